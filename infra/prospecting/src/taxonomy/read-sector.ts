import { unique } from '../text/lists';
import type { PhraseIndex, PhraseMatch } from '../text/phrase-index';
import { isConnector } from '../text/stem';
import { sectorLexicon } from './sector-lexicon';
import { broadest, isPartOf, narrowest, SECTORS } from './sectors';
import type { Trade } from './trades';

export interface SectorMention {
  /** Empty for a trade, such as "proveedores", that names no sector by itself. */
  ids: string[];
  /** The position after its last word. */
  end: number;
  /** The trades that govern it, and go on governing a list: "tiendas de ropa y calzado". */
  trades: readonly Trade[];
  /** A trade with no goods that the taxonomy knows, such as "fabricantes de tornillos". */
  isBareTrade: boolean;
}

const PRODUCERS = ['manufacturing', 'agriculture', 'mining'];
const CONJUNCTIONS = new Set(['y', 'e', 'o', 'u', ',']);

export function isConjunction(word: string | undefined): boolean {
  return CONJUNCTIONS.has(word ?? '');
}

export function isFiller(stem: string): boolean {
  return sectorLexicon().fillers.has(stem);
}

function phraseAt<Value>(
  index: PhraseIndex<Value>,
  stems: readonly string[],
  start: number,
): PhraseMatch<Value> | null {
  return index.longestAt(stems, start, isConnector);
}

function inside(ids: readonly string[], containers: readonly string[]): string[] {
  return ids.filter((id) => containers.some((container) => isPartOf(id, container)));
}

function handlers(goods: readonly string[], trades: readonly Trade[]): string[] {
  return broadest(
    inside(
      goods,
      trades.flatMap(({ within }) => within),
    ),
  );
}

/** The next phrase, past connectors and fillers, but never past "para": that names a customer. */
function nextPhrase<Value>(
  index: PhraseIndex<Value>,
  stems: readonly string[],
  start: number,
): PhraseMatch<Value> | null {
  for (let position = start; position < stems.length; position += 1) {
    const match = phraseAt(index, stems, position);
    if (match) return match;
    const word = stems[position] ?? '';
    if (word === 'para' || isConjunction(word) || !(isConnector(word) || isFiller(word))) break;
  }
  return null;
}

function readTrade(stems: readonly string[], start: number): SectorMention | null {
  const lexicon = sectorLexicon();
  const first = phraseAt(lexicon.trades, stems, start);
  if (!first) return null;
  let { end, values: trades } = first;
  for (;;) {
    const isListed = isConjunction(stems[end]);
    const next = phraseAt(lexicon.trades, stems, isListed || stems[end] === 'de' ? end + 1 : end);
    if (!next) break;
    // In "industria minera" or "talleres de reparación" the second word narrows the first.
    trades = isListed ? [...trades, ...next.values] : next.values;
    end = next.end;
  }
  const goods = nextPhrase(lexicon.goods, stems, end);
  const term = nextPhrase(lexicon.terms, stems, end);
  const ids = handlers(goods?.values ?? [], trades);
  // A "proveedor" may supply a service, so a sector's name comes before goods spelled the same.
  const isSupplier = trades.every(({ alone }) => alone.length === 0);
  if (goods && ids.length > 0 && goods.end >= (term?.end ?? 0) + Number(isSupplier)) {
    return { ids, end: goods.end, trades, isBareTrade: false };
  }
  // "Proveedores de software" and "industria hotelera" are the sector that follows.
  if (term) return { ids: [...term.values], end: term.end, trades: [], isBareTrade: false };
  return { ids: unique(trades.flatMap(({ alone }) => alone)), end, trades, isBareTrade: true };
}

function readGoods(
  stems: readonly string[],
  start: number,
  governing: readonly Trade[],
): SectorMention | null {
  const goods = phraseAt(sectorLexicon().goods, stems, start);
  if (!goods) return null;
  const isPostponed = stems[goods.end] === 'al';
  const postponed = isPostponed ? nextPhrase(sectorLexicon().trades, stems, goods.end) : null;
  const trades = postponed?.values ?? governing;
  const traded = handlers(goods.values, trades);
  if (traded.length > 0) {
    return { ids: traded, end: postponed?.end ?? goods.end, trades, isBareTrade: false };
  }
  const producers = inside(goods.values, PRODUCERS);
  const ids = broadest(producers.length > 0 ? producers : goods.values);
  return { ids, end: goods.end, trades: [], isBareTrade: false };
}

/** A sector's name, with its own goods if they follow: "concesionarios de carros usados". */
function readTerm(stems: readonly string[], start: number): SectorMention | null {
  const term = phraseAt(sectorLexicon().terms, stems, start);
  if (!term) return null;
  const goods = nextPhrase(sectorLexicon().goods, stems, term.end);
  const handling = broadest(inside(goods?.values ?? [], term.values));
  const { ids, end } =
    goods && handling.length > 0
      ? { ids: handling, end: goods.end }
      : { ids: [...term.values], end: term.end };
  return { ids, end, trades: [], isBareTrade: false };
}

/** The sector named at a position. `governing` are the trades of the previous item of a list. */
export function readSectorAt(
  stems: readonly string[],
  start: number,
  governing: readonly Trade[] = [],
): SectorMention | null {
  const named = readTerm(stems, start);
  const goods = readGoods(stems, start, governing);
  const readings = goods?.trades.length ? [goods, named] : [named, goods];
  let best: SectorMention | null = null;
  for (const reading of [...readings, readTrade(stems, start)]) {
    if (reading && reading.end > (best?.end ?? start)) best = reading;
  }
  return best;
}

/**
 * What is left of `head` once `modifier` narrows it, as "aéreo" narrows "transporte de carga".
 * Null when the two have nothing in common.
 */
export function narrowSectors(
  head: readonly string[],
  modifier: readonly string[],
): string[] | null {
  const nested = [...inside(modifier, head), ...inside(head, modifier)];
  if (nested.length > 0) return narrowest(nested);
  const shared = inside(
    inside(
      SECTORS.map(({ id }) => id),
      head,
    ),
    modifier,
  );
  return shared.length > 0 ? broadest(shared) : null;
}
