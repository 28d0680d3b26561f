import { isFiller, readSectorAt, type SectorMention } from '../taxonomy/read-sector';
import { isVague } from './function-words';
import { endOfRun, isPlainWordAt } from './read-unknown';
import { type Sentence, writtenText } from './tokenise';

/**
 * Reads on after a trade whose goods the taxonomy lacks. "Fabricantes de bolsas plásticas" ends in
 * goods that it has. "Fabricantes de tornillos" does not, and keeps its words to look for.
 */
export function withComplement(
  sentence: Sentence,
  sector: SectorMention,
): SectorMention & { complement?: string } {
  if (!sector.isBareTrade) return sector;
  const { words, stems } = sentence;
  let start = sector.end;
  while (words[start] === 'de' || isFiller(stems[start] ?? '')) start += 1;
  if (!isPlainWordAt(sentence, start) || isVague(stems[start] ?? '')) return sector;

  const end = endOfRun(sentence, start, isPlainWordAt);
  for (let position = start + 1; position < end; position += 1) {
    const goods = readSectorAt(stems, position, sector.trades);
    if (goods && !goods.isBareTrade && goods.trades.length > 0) return goods;
  }
  return { ...sector, end, complement: writtenText(sentence, start, end) };
}
