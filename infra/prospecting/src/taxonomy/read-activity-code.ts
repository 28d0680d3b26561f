import type { CodeScheme } from './sector';

export interface ActivityCode {
  digits: string;
  scheme: CodeScheme;
}

const CODE =
  /^\s*(?:ciiu|cnae|scian|naics)?[\s:([]*([A-U])?[\s-]?(\d{1,6}(?:\.\d{1,2}){0,2})(?![\d\p{L}])[\s)\]:.–—-]*/iu;

/** Classes that Colombia's CIIU numbers differently from the ISIC Rev. 4 of other countries. */
const ISIC_TO_CIIU = new Map(
  `0122:0121 0123:0121 0124:0121 0125:0121 0127:0123 0114:0124 0145:0144 0146:0145 0144:0143
  1010:1011 1020:1012 1030:1020 1040:1030 1050:1040 1061:1051 1062:1052 1071:1081 1072:1071
  1073:1082 1074:1083 1075:1084 1079:1089 1080:1090 1920:1921 3100:3110 4510:4511 4540:4541
  4630:4631 4721:4729 4722:4724 4763:4762 4772:4773 4773:4774 4774:4775 6419:6412 6622:6621
  6621:6629 8510:8513 8530:8544 8549:8559 8541:8552 8542:8553 8550:8560 8620:8621`
    .split(/\s+/)
    .map((pair) => [pair.slice(0, 4), pair.slice(5)]),
);
// Argentina's CLAE files road freight where ISIC has passenger transport.
const ARGENTINE_ROAD_FREIGHT = '4922';

function likelySchemes(written: string, letter: boolean, country: string | null): CodeScheme[] {
  if (country === 'ES' || /^\d\d\.\d\d?$/.test(written)) return ['cnae'];
  if (!letter && (country === 'MX' || (country === null && written.length > 4))) return ['scian'];
  return country === null && !letter ? ['ciiu', 'cnae'] : ['ciiu'];
}

function asColombian(digits: string, country: string | null): string {
  if (country === null || country === 'CO') return digits;
  const isicClass = digits.slice(0, 4);
  if (country === 'AR' && isicClass === ARGENTINE_ROAD_FREIGHT) return '4923';
  return ISIC_TO_CIIU.get(isicClass) ?? isicClass;
}

/** Each way to read the code that a text starts with ("J6201 - …", "62.01"), the likeliest first. */
export function readActivityCode(
  text: string,
  stated: CodeScheme | null,
  country: string | null,
): ActivityCode[] {
  const [, letter, written] = CODE.exec(text) ?? [];
  if (written === undefined || written.length < 2) return [];
  const schemes = stated ? [stated] : likelySchemes(written, letter !== undefined, country);
  const plain = written.replace(/\.0$/, '').replaceAll('.', '');
  // A spreadsheet drops the leading zero of farming and mining classes: 0111 becomes 111.
  const mayLackZero = plain.length % 2 === 1 && letter === undefined && !written.includes('.');
  return schemes.flatMap((scheme) =>
    (mayLackZero && scheme !== 'scian' ? [`0${plain}`, plain] : [plain]).map((digits) => ({
      digits: scheme === 'ciiu' ? asColombian(digits, country) : digits,
      scheme,
    })),
  );
}

export function withoutActivityCode(text: string): string {
  return text.replace(CODE, '').trim();
}
