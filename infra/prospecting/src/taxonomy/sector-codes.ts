import { commaList, unique } from '../text/lists';
import { lazy } from '../text/remember';
import type { CodeScheme, SectorEntry } from './sector';
import { findSector, SECTORS } from './sectors';

interface CodeRule {
  id: string;
  included: string[];
  carvedOut: string[];
}

function ruleOf(sector: SectorEntry, scheme: CodeScheme): CodeRule {
  const codes = sector[scheme]?.split(' ') ?? [];
  return {
    id: sector.id,
    included: codes.filter((code) => !code.startsWith('-')),
    carvedOut: codes.filter((code) => code.startsWith('-')).map((code) => code.slice(1)),
  };
}

const rules = lazy((): Record<CodeScheme, CodeRule[]> => ({
  ciiu: SECTORS.map((sector) => ruleOf(sector, 'ciiu')),
  cnae: SECTORS.map((sector) => ruleOf(sector, 'cnae')),
  scian: SECTORS.map((sector) => ruleOf(sector, 'scian')),
}));

/** Every sector that covers a code, from the finest to the broadest. */
export function sectorsOfCode(digits: string, scheme: CodeScheme): string[] {
  const covers = (prefix: string): boolean => digits.startsWith(prefix);
  return rules()
    [scheme].filter(({ included, carvedOut }) => included.some(covers) && !carvedOut.some(covers))
    .map(({ id, included }) => ({ id, depth: included.find(covers)?.length ?? 0 }))
    .sort((left, right) => right.depth - left.depth)
    .map(({ id }) => id);
}

/** The catalogued sectors of a criterion's id, which may list several or add words to one. */
function sectorsOfTerm(termId: string): SectorEntry[] {
  return termId.split('|').flatMap((id) => findSector(id.split('+')[0] ?? '') ?? []);
}

/** Code prefixes that cover a criterion, for asking an outside register. They may cover more. */
export function sectorCodes(termId: string, scheme: CodeScheme): string[] {
  return unique(sectorsOfTerm(termId).flatMap((sector) => ruleOf(sector, scheme).included));
}

/** Words for a criterion, the most usual first, for a source that only searches text. */
export function sectorSearchTerms(termId: string, language: 'es' | 'en'): string[] {
  const words = [...termId.matchAll(/text:([^|+]+)/g)].map(([, text]) => text ?? '');
  if (words.length > 0) return words;
  return sectorsOfTerm(termId).flatMap(({ english, terms, goods, label }) => {
    const spanish = [...commaList(terms), ...commaList(goods), label];
    return language === 'en' && english ? commaList(english) : spanish;
  });
}
