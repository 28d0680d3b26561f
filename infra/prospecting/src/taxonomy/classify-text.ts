import { foldedWords } from '../text/fold';
import { unique } from '../text/lists';
import { contentStems, isConnector, stem } from '../text/stem';
import { isConjunction, isFiller, narrowSectors, readSectorAt } from './read-sector';
import type { SectorMention } from './read-sector';
import { sectorLexicon } from './sector-lexicon';
import { isPartOf } from './sectors';

const EXCEPTION = /\b(?:excepto|salvo|except|excluyendo|no incluye)\b[^;)]*/giu;

/** "Transporte de carga (excepto mudanzas)" says nothing in favour of "mudanzas". */
export function withoutExceptions(text: string): string {
  return text.replace(EXCEPTION, ' ');
}

function stemsWithCommas(text: string): string[] {
  return text.split(/[,/]/).flatMap((part) => [...foldedWords(part).map(stem), ',']);
}

/**
 * The first noun of each item of a list says what a company is. What follows can narrow it, but
 * not change it: "software para hoteles" is not a hotel.
 */
function sectorsOfClause(clause: string): string[] {
  const stems = stemsWithCommas(clause);
  const items: SectorMention[] = [];
  let isItemStart = true;
  for (let position = 0; position < stems.length;) {
    const word = stems[position] ?? '';
    const previous = items.at(-1);
    const mention = readSectorAt(stems, position, previous?.trades);
    const isGoverned = previous !== undefined && previous.trades.length > 0;
    if (mention && mention.ids.length > 0) {
      const isOutsideTrade = isGoverned && mention.trades.length === 0;
      if (isItemStart && !isOutsideTrade) items.push(mention);
      else if (previous) previous.ids = narrowSectors(previous.ids, mention.ids) ?? previous.ids;
      isItemStart = false;
    } else if (word === 'para' || word === 'for') {
      break;
    } else if (isConjunction(word)) {
      isItemStart = true;
    } else if (!isConnector(word) && !isFiller(word) && isConnector(stems[position + 1] ?? '')) {
      isItemStart = false;
    }
    position = mention?.end ?? position + 1;
  }
  return items.flatMap(({ ids }) => ids);
}

/** The sectors that a description of an activity names, in Spanish or as a CRM's industry. */
export function sectorsOfDescription(text: string): string[] {
  const industry = sectorLexicon().industries.get(contentStems(text).join(' '));
  const ids = industry ?? withoutExceptions(text).split(/[;|]/).flatMap(sectorsOfClause);
  // A company that only says "construcción" is taken for a builder.
  return unique(ids.includes('construction') ? [...ids, 'builders'] : ids);
}

/** Every sector whose own name appears in a company's name or tags. Goods alone do not count. */
export function sectorsNamedIn(stems: readonly string[]): string[] {
  const ids: string[] = [];
  for (let position = 0; position < stems.length;) {
    const term = sectorLexicon().terms.longestAt(stems, position, isConnector);
    ids.push(...(term?.values ?? []));
    position = term?.end ?? position + 1;
  }
  return ids;
}

/** What a company's name suggests, for a record that states no activity. */
export function sectorsOfName(name: string): string[] {
  const described = sectorsOfDescription(name);
  const isTrader = described.some((id) => isPartOf(id, 'trade'));
  if (isTrader) return described;
  const stems = foldedWords(name).map(stem);
  // Banks often fuse the word into their brand.
  const isBank = stems.some((word) => word.endsWith('bank') || word.startsWith('bank'));
  return unique([...described, ...sectorsNamedIn(stems), ...(isBank ? ['banks'] : [])]);
}
