import type { TypeLines, TypeReport } from './report-types';

interface Line {
  isTaken: boolean;
  members: string[];
}

const ANYTHING = ['unknown', 'void'];
const RENDERABLE = ['string', 'number', 'boolean', 'null', 'undefined', 'ReactElement'];

function parse(line: string): Line {
  return {
    isTaken: line.startsWith('takes'),
    members: line.slice(line.indexOf(' ') + 1).split(' | '),
  };
}

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf(' ')));
}

function widen(member: string): string {
  if (member.startsWith("'")) return 'string';
  if (/^-?\d/.test(member)) return 'number';
  return member === 'true' || member === 'false' ? 'boolean' : member;
}

function admits(members: string[], member: string): boolean {
  return (
    [member, widen(member), ...ANYTHING].some((name) => members.includes(name)) ||
    (members.includes('ReactNode') && RENDERABLE.includes(widen(member)))
  );
}

function describeChange(before: Line, after: Line): string | null {
  if (before.isTaken) {
    const lost = before.members.filter((member) => !admits(after.members, member));
    if (lost.length === 0) return null;
    return lost.join() === 'undefined'
      ? 'ahora es obligatorio'
      : `ya no admite ${lost.join(' | ')}`;
  }
  const added = after.members.filter((member) => !admits(before.members, member));
  return added.length > 0 ? `ahora puede dar ${added.join(' | ')}` : null;
}

/** Whether a remote written for the release already passes the thing that `path` is a part of. */
function isAlreadyPassed(released: TypeLines, path: string): boolean {
  const parent = released[parentOf(path)];
  const step = path.slice(path.lastIndexOf(' ') + 1);
  if (parent === undefined || !/^(\.|\(\d)/.test(step)) return false;
  return parse(parent).members.includes(step.startsWith('.') ? 'object' : 'function');
}

/** What would break a remote written for the release. Additions and wider props are not breaks. */
export function findBreaks(released: TypeLines, current: TypeLines): string[] {
  const breaks = new Map<string, string>();
  for (const [path, line] of Object.entries(released)) {
    const now = current[path];
    const change = now === undefined ? 'ya no existe' : describeChange(parse(line), parse(now));
    if (change) breaks.set(path, change);
  }
  for (const [path, line] of Object.entries(current)) {
    const { isTaken, members } = parse(line);
    if (path in released || !isTaken || admits(members, 'undefined')) continue;
    if (isAlreadyPassed(released, path)) breaks.set(path, 'es nuevo y obligatorio');
  }
  return [...breaks]
    .filter(([path]) => !breaks.has(parentOf(path)))
    .map(([path, change]) => `${path} ${change}`);
}

/** As npm's `^` reads it: before 1.0, the second number is the major one. */
function majorOf(version: string): [number, number] {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return [major, major === 0 ? minor : 0];
}

/** The breaks that no new major version answers for. With one, the site refuses older remotes. */
export function findUndeclaredBreaks(released: TypeReport, current: TypeReport): string[] {
  const before = majorOf(released.version);
  const after = majorOf(current.version);
  const isRaised = (after[0] - before[0] || after[1] - before[1]) > 0;
  return isRaised ? [] : findBreaks(released.types, current.types);
}
