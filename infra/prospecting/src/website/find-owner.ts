import { bareCompanyName } from '../normalise/company-name';
import { attribution, textBefore } from './attribution';
import { legalNamesIn } from './legal-names';
import { linesOf, type Spot } from './page';
import { isLegalKind } from './page-kind';
import { isSiteName, type Site } from './site';
import type { Found, SiteFacts } from './site-facts';
import { readTaxId, taxIdsIn } from './tax-ids';

/** A mention, with what speaks for its being the owner's. */
interface Claim extends Found {
  weight: number;
}

const COPYRIGHT = /©|copyright|derechos reservados/i;
const DEFINES_ITSELF =
  /^[ ,.("“]*(?:en (?:adelante|lo sucesivo)|con domicilio|identificad[ao]|con (?:[cn]\.?i\.?[ft]|ru[ct]|cuit)|(?:es|ser[aá]|como) (?:el |la )?(?:responsable|titular))/i;
const NAME_LABEL =
  /^(?:(?:nombre o )?(?:raz[oó]n|denominaci[oó]n) social|titular(?: de la web| del sitio(?: web)?)?) ?: ?(\p{Lu}[^,;:|(\d[]{3,70})$/iu;
const PLATFORM =
  /^(?:google|facebook|meta|amazon|microsoft|paypal|stripe|redsys|ionos|arsys|dinahosting|ovh|hostinger|webempresa|raiola|banco)\b/;
const STRONG = 2;

function weigh(spot: Spot): number | null {
  const whose = attribution(spot);
  if (whose === 'other') return null;
  const { line, page } = spot;
  const isSignature = line.text.length < 200 && COPYRIGHT.test(line.text);
  if (isSignature || (whose === 'owner' && isLegalKind(page.kind))) return STRONG;
  return line.zone === 'chrome' || whose === 'owner' ? 1 : 0;
}

function* nameClaims(site: Site): Generator<Claim> {
  for (const { value, page } of site.declared.legalName) yield { value, page, weight: STRONG };
  for (const { value: name, page } of site.declared.name) {
    for (const { value } of legalNamesIn(name)) yield { value, page, weight: STRONG };
  }
  for (const place of linesOf(site.pages)) {
    const { line, page } = place;
    const names = legalNamesIn(line.text);
    for (const { value, at, end } of names) {
      const weight = weigh({ ...place, at });
      const isDefined =
        isLegalKind(page.kind) && DEFINES_ITSELF.test(line.text.slice(end, end + 50));
      if (weight !== null) {
        yield { value, page: page.url, weight: weight + (isDefined ? STRONG : 0) };
      }
    }
    // A sole trader's name has no legal form.
    const labelled = names.length === 0 ? NAME_LABEL.exec(line.text)?.[1] : undefined;
    if (labelled?.includes(' ') && isLegalKind(page.kind)) {
      yield { value: labelled.replace(/[. ]+$/, ''), page: page.url, weight: STRONG };
    }
  }
}

/** Claims grouped by what they claim, the best supported first. Of equals, the first shown. */
function rank(claims: Claim[], keyOf: (value: string) => string): Claim[] {
  const groups = new Map<string, { best: Claim; count: number }>();
  for (const claim of claims) {
    const { best = claim, count = 0 } = groups.get(keyOf(claim.value)) ?? {};
    groups.set(keyOf(claim.value), {
      best: claim.weight > best.weight ? claim : best,
      count: count + 1,
    });
  }
  const support = ({ best, count }: { best: Claim; count: number }): number =>
    best.weight + Math.min(count - 1, 3) / 2;
  return [...groups.values()].sort((a, b) => support(b) - support(a)).map(({ best }) => best);
}

function findLegalName(site: Site): Claim | undefined {
  const claims = [...nameClaims(site)].flatMap((claim) => {
    if (isSiteName(claim.value, site)) return { ...claim, weight: claim.weight + STRONG + 1 };
    return PLATFORM.test(bareCompanyName(claim.value)) ? [] : claim;
  });
  return rank(claims, bareCompanyName).find(({ weight }) => weight >= STRONG);
}

function* taxIdClaims(site: Site, legalName: string | undefined): Generator<Claim> {
  for (const { value: written, page } of [...site.declared.taxID, ...site.declared.vatID]) {
    const value = readTaxId(written, site.country);
    if (value !== null) yield { value, page, weight: 2 * STRONG };
  }
  const owner = legalName === undefined ? undefined : bareCompanyName(legalName);
  for (const place of linesOf(site.pages)) {
    const { line, page, lineIndex } = place;
    // A table or a list of terms has the label in one block and the value in the next.
    const next =
      line.text.length < 40 ? ` ${page.lines[lineIndex + 1]?.text.slice(0, 30) ?? ''}` : '';
    const found = taxIdsIn(line.text + next, site.country).filter(
      ({ at }) => at < line.text.length,
    );
    for (const [position, { value, at }] of found.entries()) {
      const spot = { ...place, at };
      const weight = weigh(spot);
      const before = textBefore(spot);
      const named = legalNamesIn(before).at(-1);
      const isOwners = named !== undefined && bareCompanyName(named.value) === owner;
      // A name speaks for the first number after it, and no further.
      const isFirstAfterName = taxIdsIn(before.slice(named?.end ?? 0), site.country).length === 0;
      if (weight === null || !isFirstAfterName) continue;
      if (isOwners) yield { value, page: page.url, weight: weight + 2 * STRONG };
      else if (named === undefined && position === 0) {
        const isExpected = isLegalKind(page.kind) || page.kind === 'contact';
        if (weight > 0 || isExpected) yield { value, page: page.url, weight };
      }
    }
  }
}

function toFound(claim: Claim | undefined): Found | null {
  return claim === undefined ? null : { value: claim.value, page: claim.page };
}

/** Who runs the site. Between two tax IDs with nothing to choose by, it gives none. */
export function findOwner(site: Site): Pick<SiteFacts, 'legalName' | 'taxId'> {
  const legalName = findLegalName(site);
  const [taxId, rival] = rank([...taxIdClaims(site, legalName?.value)], String);
  const isContested = taxId !== undefined && rival !== undefined && rival.weight >= taxId.weight;
  return { legalName: toFound(legalName), taxId: isContested ? null : toFound(taxId) };
}
