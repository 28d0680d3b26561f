import { commaList, unique } from '../text/lists';
import { PhraseIndex } from '../text/phrase-index';
import { lazy } from '../text/remember';
import { contentStems } from '../text/stem';
import type { SectorEntry } from './sector';
import { findSector, isPartOf, SECTORS } from './sectors';
import { FILLER_WORDS, type Trade, TRADES } from './trades';

export interface Specialty {
  sectorId: string;
  goods: string;
}

export interface SectorLexicon {
  terms: PhraseIndex<string>;
  trades: PhraseIndex<Trade>;
  /** Every sector that handles the goods. */
  goods: PhraseIndex<string>;
  specialties: PhraseIndex<Specialty>;
  /** By the stems of a whole English industry name, which may span several sectors. */
  industries: Map<string, string[]>;
  fillers: ReadonlySet<string>;
  spellings: string[];
}

function goodsHandledBy(sector: SectorEntry): string[] {
  const suppliers = sector.goodsOf?.split(' ') ?? [];
  const sources = SECTORS.filter(({ id }) => suppliers.some((supplier) => isPartOf(id, supplier)));
  return unique(
    [sector, ...sources].flatMap(({ goods, specialties }) => [
      ...commaList(goods),
      ...commaList(specialties),
    ]),
  );
}

/** Most food wholesalers sell "alimentos", and few sell "café". */
function specialtiesOf(sector: SectorEntry): string[] {
  const mainSupplier = findSector(sector.goodsOf?.split(' ')[0] ?? '');
  const staples = [...commaList(sector.goods), ...commaList(mainSupplier?.goods)];
  const label = contentStems(sector.label);
  return goodsHandledBy(sector).filter(
    (goods) =>
      !staples.includes(goods) && !contentStems(goods).every((stem) => label.includes(stem)),
  );
}

export const sectorLexicon = lazy((): SectorLexicon => {
  const lexicon: SectorLexicon = {
    terms: new PhraseIndex(),
    trades: new PhraseIndex(),
    goods: new PhraseIndex(),
    specialties: new PhraseIndex(),
    industries: new Map(),
    fillers: new Set(contentStems(FILLER_WORDS)),
    spellings: [FILLER_WORDS],
  };
  const add = <Value>(index: PhraseIndex<Value>, phrases: string[], value: Value): void => {
    for (const phrase of phrases) index.add(contentStems(phrase), value);
    lexicon.spellings.push(...phrases);
  };
  for (const trade of TRADES) add(lexicon.trades, commaList(trade.words), trade);
  for (const sector of SECTORS) {
    add(lexicon.terms, commaList(sector.terms), sector.id);
    add(lexicon.goods, goodsHandledBy(sector), sector.id);
    for (const goods of specialtiesOf(sector)) {
      lexicon.specialties.add(contentStems(goods), { sectorId: sector.id, goods });
    }
  }
  for (const sector of SECTORS) {
    for (const name of commaList(sector.english)) {
      const key = contentStems(name).join(' ');
      lexicon.industries.set(key, [...(lexicon.industries.get(key) ?? []), sector.id]);
    }
  }
  for (const [key, ids] of lexicon.industries) {
    const stems = key.split(' ');
    const isSpanishToo = [lexicon.terms, lexicon.goods, lexicon.trades].some(
      (index) => index.longestAt(stems, 0)?.end === stems.length,
    );
    if (!isSpanishToo) for (const id of ids) lexicon.terms.add(stems, id);
  }
  return lexicon;
});
