const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** Legal forms and acronyms that would otherwise pass for words. */
const CAPITALS = words(
  'SA SAS SAU SAC SAA SAB SAPI SACI SAIC SAL SPA LTDA EIRL EU BIC AIE UTE SOFOM INC ' +
    'ESE ESP IPS EPS ONG USA TIC TI IT IA II III IV VI VII VIII IX XI XII XX XXI',
);
/** Well-known bodies and kinds of school, which no rule tells from a word. */
const INSTITUTIONS = words(
  'SENA DIAN DANE ICA ICETEX ICFES INVIMA INPEC ANDI ISA EAFIT UNAD UIS UNAM UAM UANL ITAM ITESO ' +
    'IMSS ISSSTE INEGI SAT SEP CONALEP UNED ESADE IESE CEU CEOE CSIC ADIF IES CEIP UBA YPF AFIP ' +
    'INTA ANSES SUNAT SENATI INACAP DUOC ONU OEA UNESCO UNICEF',
);
const PREPOSITIONS = words('DE DEL EN PARA POR CON AL');
const ARTICLES = words('EL LA LOS LAS');
const CONJUNCTIONS = words('Y E O A');

const LONGEST_ACRONYM = 4;
const VOWEL = /[AEIOUYÁÉÍÓÚÜÀÈÒÏ]/;
const ONSET = /^(?:.|[BCFGKP][LR]|[DT]R|[CPSTW]H|LL|S[CKLMNPTW])?$/;
const CODA = /^(?:.|[LNR][DKST]|[DT]S|[CST]H|CK|FT|LL|NG|RM|S[ST])?$/;

/** A short run of letters that nobody would read aloud as a word. */
function isAcronym(word: string): boolean {
  const consonants = word.split(VOWEL);
  if (CAPITALS.has(word) || INSTITUTIONS.has(word) || consonants.length === 1) return true;
  if (word.length > LONGEST_ACRONYM) return false;
  return !ONSET.test(consonants[0] ?? '') || !CODA.test(consonants.at(-1) ?? '');
}

/** The short name that a company sets apart after its full one, and that is made of its letters. */
function findShortName(name: string): string | undefined {
  const [, full = '', short = ''] =
    /^(.+ .+?) (?:[-–] |\(|SIGLA )([A-Z]{3,9})(?:\)|$| S\.?A)/.exec(name) ?? [];
  let found = 0;
  for (const letter of full.normalize('NFD')) if (letter === short[found]) found += 1;
  const isMadeOfIt = found === short.length && full[0] === short[0];
  return short && isMadeOfIt && !full.includes(short) ? short : undefined;
}

function capitalise(word: string): string {
  if (isAcronym(word) || (word.length <= LONGEST_ACRONYM && /\d/.test(word))) return word;
  return word.toLowerCase().replace(/\p{L}/u, (first) => first.toUpperCase());
}

function isMinorWord(word: string, before: string, after: string): boolean {
  if (PREPOSITIONS.has(word)) return true;
  // "Banco de la República", but "Hotel El Prado".
  if (ARTICLES.has(word)) return PREPOSITIONS.has(before);
  // Beside another lone letter it is an initial, as in "S A S".
  return CONJUNCTIONS.has(word) && (word === 'Y' || (before.length > 1 && after.length > 1));
}

/**
 * A name that came all in capitals, in ordinary case, with its legal form and acronyms kept. One
 * that has any small letter was written with care, and stays as it is. It is only for showing.
 */
export function formatCompanyName(name: string): string {
  if (/\p{Ll}/u.test(name)) return name;
  const parts = name.normalize('NFC').trim().split(/\s+/);
  const shortName = findShortName(parts.join(' '));

  return parts
    .map((part, place) => {
      const [before, after] = [parts[place - 1], parts[place + 1]];
      if (before && after && isMinorWord(part, before, after)) return part.toLowerCase();
      return part
        .replaceAll(/[\p{L}\d]+/gu, (word) => (word === shortName ? word : capitalise(word)))
        .replace(/(?<=\p{L}['’])S$/u, 's');
    })
    .join(' ');
}

/** As `formatCompanyName`, for a person, whose name holds no acronyms. */
export function formatPersonName(name: string): string {
  if (/\p{Ll}/u.test(name)) return name;
  return name
    .normalize('NFC')
    .toLowerCase()
    .replaceAll(/\p{L}+/gu, (word) => word.charAt(0).toUpperCase() + word.slice(1))
    .replaceAll(/(?<= )(?:De(?: L(?:a|as|os))?|Del|Y)(?= )/g, (particle) => particle.toLowerCase());
}
