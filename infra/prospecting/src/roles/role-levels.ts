import { fold } from '../text/fold';
import { isDepartment } from './role-lexicon';
import { DEPARTMENTS, type Seniority } from './vocabulary';

/**
 * How high an ICP asks a person to be. "Gerente", "director" and "jefe" name the same post in
 * different countries, so all of them ask for `head`. A chief officer asks for `top`.
 */
const ROLE_LEVELS = {
  owner: 'Dueños y fundadores',
  top: 'Alta dirección',
  head: 'Responsables',
  any: 'Equipo',
} as const;
export type RoleLevel = keyof typeof ROLE_LEVELS;

/** The levels that a title satisfies. */
export function levelsOf(seniority: Seniority | null, title: string): RoleLevel[] {
  if (seniority === 'owner') return ['owner', 'top', 'head', 'any'];
  if (seniority === null || seniority === 'staff') return ['any'];
  // In Latin America the "gerente" of an area is its chief officer.
  const isTop = seniority !== 'manager' || /\bgerente\b/.test(fold(title));
  return isTop ? ['top', 'head', 'any'] : ['head', 'any'];
}

export function roleLabel(level: RoleLevel, area: string): string {
  if (area === 'any') return level === 'head' ? 'Gerentes y directivos' : ROLE_LEVELS[level];
  if (area === 'general') return DEPARTMENTS.general.label;
  const name = isDepartment(area) ? DEPARTMENTS[area].label : area;
  return `${level === 'top' ? 'Dirección' : ROLE_LEVELS[level]} de ${name.toLowerCase()}`;
}
