import { areReordered, compareCompanies, comparePeople } from './compare-names';
import type { FactName, Facts } from './facts';
import type { Evidence } from './identity-keys';

/** Only `same` merges. A doubtful pair stays two, and is worth showing to a person. */
export type Verdict = 'same' | 'doubtful' | 'different';

/** A fact that either side lacks neither agrees nor differs. */
class Pair {
  constructor(
    readonly left: Facts,
    readonly right: Facts,
  ) {}

  bothHave(name: FactName): boolean {
    return this.left[name] !== undefined && this.right[name] !== undefined;
  }

  agrees(name: FactName): boolean {
    return this.left[name]?.some((value) => this.right[name]?.includes(value)) ?? false;
  }

  differs(name: FactName): boolean {
    return this.bothHave(name) && !this.agrees(name);
  }

  isElsewhere(): boolean {
    return this.differs('country') || this.differs('city') || this.differs('address');
  }

  /** The system that both came from holds them as two records. */
  isKeptApart(): boolean {
    return this.agrees('system') && this.differs('recordId');
  }
}

function count(...signs: boolean[]): number {
  return signs.filter(Boolean).length;
}

/** Accountants, families and assistants lend their mailbox. */
function byMailbox(pair: Pair): Verdict {
  const people = comparePeople(pair.left, pair.right);
  if (people === 'equal' || people === 'alike') return 'same';
  const isOtherCompany =
    !pair.agrees('taxId') && compareCompanies(pair.left, pair.right) === 'unlike';
  const against = count(isOtherCompany, pair.differs('phone'));
  if (people === 'unlike') return against > 0 ? 'different' : 'doubtful';
  if (people === 'near') return against > 0 ? 'doubtful' : 'same';
  if (!isOtherCompany) return 'same';
  return against > 1 ? 'different' : 'doubtful';
}

/** One name at one company or on one phone. Namesakes share a switchboard, but not a mobile. */
function byPersonName(pair: Pair, evidence: Evidence): Verdict {
  if (pair.agrees('ownMailbox') || pair.agrees('profile')) return 'same';
  if (pair.differs('profile')) return 'different';
  if (pair.isKeptApart()) return 'doubtful';
  if (pair.agrees('mobile')) return 'same';
  if (pair.differs('ownMailbox')) return pair.differs('phone') ? 'different' : 'doubtful';
  if (evidence === 'm') return 'same';
  return pair.differs('phone') && pair.isElsewhere() ? 'doubtful' : 'same';
}

/** A group, a franchise or a trade association gives one website to many companies. */
function byDomain(pair: Pair): Verdict {
  const names = compareCompanies(pair.left, pair.right);
  const isOtherPhone = pair.differs('companyPhone');
  if (names === 'unlike') {
    if (isOtherPhone || pair.differs('city') || pair.differs('country')) return 'different';
    const mayBeTradeName = !pair.bothHave('legalName') && !pair.differs('companyMailbox');
    return mayBeTradeName && pair.agrees('companyPhone') ? 'same' : 'doubtful';
  }
  if (pair.isKeptApart()) return 'doubtful';
  if (pair.agrees('companyPhone')) return 'same';
  if (names !== 'unknown' && pair.differs('country')) return 'doubtful';
  if (names !== 'alike') return 'same';
  const isSister = pair.bothHave('legalName') && (isOtherPhone || pair.isElsewhere());
  return isSister || (isOtherPhone && pair.isElsewhere()) ? 'doubtful' : 'same';
}

/** A registered name is one company's in its country, with all its branches. A sign is anyone's. */
function byCompanyName(pair: Pair): Verdict {
  if (pair.isKeptApart()) return 'doubtful';
  if (pair.agrees('companyPhone') || pair.agrees('domain')) return 'same';
  const against = count(
    pair.differs('companyPhone'),
    pair.isElsewhere(),
    pair.differs('domain') || pair.differs('companyMailbox'),
  );
  if (!pair.bothHave('genericName')) {
    const isOtherPlace = pair.isElsewhere() || (pair.differs('domain') && !pair.agrees('city'));
    return pair.bothHave('legalName') || against < 2 || !isOtherPlace ? 'same' : 'doubtful';
  }
  if (against === 0 || (pair.agrees('address') && !pair.isElsewhere())) return 'same';
  return against > 1 ? 'different' : 'doubtful';
}

/** `Ana Acosta Bravo` and `Ana Bravo Acosta` have the same keys, and are two people or a slip. */
function unlessReordered(pair: Pair, verdict: Verdict): Verdict {
  if (verdict !== 'same' || !areReordered(pair.left, pair.right)) return verdict;
  const isSlip = pair.agrees('ownMailbox') || pair.agrees('profile') || pair.agrees('mobile');
  return isSlip ? 'same' : 'doubtful';
}

/** The one identity rule: what a shared key is worth against all else that is known of two leads. */
export function judge(evidence: Evidence, left: Facts, right: Facts): Verdict {
  const pair = new Pair(left, right);
  if (evidence === 'r') return 'same';
  if (pair.differs('taxId') || pair.differs('scope')) return 'different';
  if (evidence === 'e') return unlessReordered(pair, byMailbox(pair));
  if (evidence === 'm' || evidence === 'p') {
    return unlessReordered(pair, byPersonName(pair, evidence));
  }
  if (evidence === 'x') return unlessReordered(pair, 'same');
  if (pair.agrees('taxId')) return 'same';
  if (evidence === 'd') return byDomain(pair);
  return evidence === 'n' ? byCompanyName(pair) : 'same';
}
