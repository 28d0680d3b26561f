import { describeField } from '@leadflow/contracts/search/describe-field';
import type { ScoreReason, ScoreWeights } from '@leadflow/contracts/search/score';
import type { WantedGroup } from './compile-criteria';
import { hasTrait, MAX_SIZE_LEVEL, sizeLevelOf } from './traits';

type FitKind = 'sector' | 'place' | 'size' | 'role' | 'keywords';

/** All that a match's score depends on. */
export interface Evidence {
  traits: number;
  /** The record's headcount band lies wholly inside the size asked for. */
  isSizeInside: boolean;
  /** The record contradicts the ICP, so its fit earns nothing. */
  isMisfit?: boolean;
  /** The criterion that the record met, of each kind. It words the reasons and earns no points. */
  met?: Partial<Record<FitKind, string>>;
}

export interface Score {
  score: number;
  reasons: ScoreReason[];
}

const FIT_KINDS = ['sector', 'place', 'size', 'role', 'keywords'] as const;
const CONTACT_REASONS = [
  ['email', 'Tiene correo', 'Sin correo válido'],
  ['phone', 'Tiene teléfono', 'Sin teléfono válido'],
  ['person', 'Tiene persona de contacto', 'Sin persona de contacto'],
  ['website', 'Tiene sitio web', 'Sin sitio web'],
] as const;
type ContactKind = (typeof CONTACT_REASONS)[number][0];

const NO_EXCEPTION = 'No está entre las excepciones';
const MISFIT: ScoreReason = { label: 'Ya no cumple el ICP de su búsqueda', points: 0 };
const SHARE_WHEN_LIKELY = 0.7;
const SHARE_WHEN_UNKNOWN = 0.3;
const SHARE_FOR_SIZE = 1 / 3;

const sum = (values: readonly number[]): number => values.reduce((left, right) => left + right, 0);
const pointsOf = (reasons: readonly ScoreReason[]): number =>
  sum(reasons.map(({ points }) => points));

/** The share of a criterion's points that the evidence earns, and why. */
function judge(kind: FitKind, { traits, isSizeInside, met }: Evidence): [number, string] {
  const label = met?.[kind] ?? '';
  if (kind === 'place') return [1, `Ubicación: ${label}`];
  if (kind === 'keywords') return [1, `Palabra clave: ${label}`];
  if (kind === 'sector') {
    return hasTrait(traits, 'activity')
      ? [1, `Sector: ${label}`]
      : [SHARE_WHEN_LIKELY, `Sector deducido del nombre: ${label}`];
  }
  if (kind === 'role') {
    return hasTrait(traits, 'title')
      ? [1, `Cargo: ${label}`]
      : [SHARE_WHEN_UNKNOWN, 'Cargo sin confirmar: la fuente no indica el cargo'];
  }
  if (!hasTrait(traits, 'headcount')) {
    return [SHARE_WHEN_UNKNOWN, 'Tamaño sin confirmar: la fuente no indica el número de empleados'];
  }
  return isSizeInside
    ? [1, `Tamaño: ${label}`]
    : [SHARE_WHEN_LIKELY, `Su rango de empleados coincide en parte con: ${label}`];
}

/** Whole numbers in the proportions of `weights` that add up to exactly `total`. */
function apportion(total: number, weights: readonly number[]): number[] {
  const whole = sum(weights);
  if (whole === 0) {
    return apportion(
      total,
      weights.map(() => 1),
    );
  }
  let running = 0;
  return weights.map((weight) => {
    const before = Math.round((total * running) / whole);
    running += weight;
    return Math.round((total * running) / whole) - before;
  });
}

type Part = FitKind | 'fields' | 'exceptions' | ContactKind;

function askedParts(wanted: WantedGroup): Part[] {
  const { sectors: sector, places: place, sizes: size, roles: role, keywords } = wanted;
  const asked = { sector, place, size, role, keywords };
  const parts: Part[] = FIT_KINDS.filter((kind) => asked[kind].length > 0);
  if (wanted.fields.some(({ isNegated }) => !isNegated)) parts.push('fields');
  return parts.length === 0 && wanted.hasIcp ? ['exceptions'] : parts;
}

/** The most that each part can earn, and the parts that are about whom to reach and how. */
function shareOut(
  asked: readonly Part[],
  weights: ScoreWeights,
): { points: Map<Part, number>; contact: Part[] } {
  const weightOf = (part: Part): number =>
    part === 'fields' || part === 'exceptions' ? weights.size : weights[part];
  const channels = CONTACT_REASONS.map(([trait]) => trait);
  const [fitTotal = 0, contactTotal = 0] = apportion(
    100,
    asked.length === 0 ? [0, 1] : [sum(FIT_KINDS.map(weightOf)), sum(channels.map(weightOf))],
  );
  // The right company fits whether or not its source names the person.
  const isRoleContact = asked.includes('role') && asked.length > 1 && contactTotal > 0;
  const fit = asked.filter((part) => part !== 'role' || !isRoleContact);
  const contact: Part[] = isRoleContact ? ['role', ...channels] : channels;
  const shares = (parts: Part[], total: number): [Part, number][] => {
    const points = parts.length === 0 ? [] : apportion(total, parts.map(weightOf));
    return parts.map((part, position) => [part, points[position] ?? 0]);
  };
  return { points: new Map([...shares(fit, fitTotal), ...shares(contact, contactTotal)]), contact };
}

/** Every match earns the same here, since a record that fails a field criterion is no match. */
function fieldReasons({ fields, uncheckedFields }: WantedGroup, total: number): ScoreReason[] {
  const required = fields.filter(({ isNegated }) => !isNegated);
  const points =
    required.length === 0
      ? []
      : apportion(
          total,
          required.map(() => 1),
        );
  return [
    ...required.map((field, index) => ({
      label: describeField(field),
      points: points[index] ?? 0,
    })),
    ...uncheckedFields.map((field) => ({
      label: `Sin comprobar: ${field.isNegated ? 'excepto ' : ''}${describeField(field)}`,
      points: 0,
    })),
  ];
}

/** Among equal fits the larger company ranks first: size makes up for some missing contact points. */
function sizeReasons(wanted: WantedGroup, traits: number, missing: number): ScoreReason[] {
  const hasHeadcount = hasTrait(traits, 'headcount');
  if (!wanted.hasIcp || (wanted.capsSize && !hasHeadcount)) return [];
  const level = sizeLevelOf(traits);
  const points = Math.round((missing * SHARE_FOR_SIZE * level) / MAX_SIZE_LEVEL);
  const basis = hasHeadcount ? 'empleados' : 'ingresos';
  const label = `Tamaño por ${basis}: nivel ${level} de ${MAX_SIZE_LEVEL}`;
  return points === 0 ? [] : [{ label, points }];
}

/** Fit plus contactability, out of 100. With no ICP, contactability is the whole score. */
export function createScorer(
  wanted: WantedGroup,
  weights: ScoreWeights,
): (evidence: Evidence) => Score {
  const asked = askedParts(wanted);
  const kinds = FIT_KINDS.filter((kind) => asked.includes(kind));
  const { points, contact } = shareOut(asked, weights);
  const most = (part: Part): number => points.get(part) ?? 0;
  const contactTotal = sum(contact.map(most));
  const shared = [
    ...(asked.includes('exceptions') ? [{ label: NO_EXCEPTION, points: most('exceptions') }] : []),
    ...fieldReasons(wanted, most('fields')),
  ];

  return (evidence) => {
    const fit = kinds.map((kind): ScoreReason => {
      const [share, label] = judge(kind, evidence);
      return { label, points: Math.floor(most(kind) * share) };
    });
    const channels = CONTACT_REASONS.map(([trait, present, absent]): ScoreReason =>
      hasTrait(evidence.traits, trait)
        ? { label: present, points: most(trait) }
        : { label: absent, points: 0 },
    );
    const role = contact.includes('role') ? (fit[kinds.indexOf('role')]?.points ?? 0) : 0;
    const missing = contactTotal - role - pointsOf(channels);
    const reasons = evidence.isMisfit
      ? [MISFIT, ...channels]
      : [...fit, ...shared, ...channels, ...sizeReasons(wanted, evidence.traits, missing)];
    return { score: pointsOf(reasons), reasons };
  };
}
