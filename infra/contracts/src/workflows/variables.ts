import { CUSTOM_VARIABLE_PREFIX } from '../fields/custom';
import { type FieldDefinition, labelFor, startingWith } from '../fields/field';

const SENDER_VARIABLES = { remitente: 'Remitente', mi_empresa: 'Tu empresa' };
const MOST_WRITTEN = [
  'first_name',
  'full_name',
  'title',
  'company_name',
  'industry',
  'city',
  'country',
];

/** A value for every variable, null where the lead has none. */
export type TemplateValues = Record<keyof typeof SENDER_VARIABLES, string> &
  Record<string, string | null>;

/** The label of each variable of a mail, task or notice: `{{nombre}}`, or `{{nombre|equipo}}`. */
export function templateVariables(fields: readonly FieldDefinition[]): Map<string, string> {
  const ofLead = startingWith(fields, MOST_WRITTEN).flatMap((field): [string, string][] =>
    field.variable ? [[field.variable, labelFor(field, 'variable')]] : [],
  );
  return new Map([...ofLead, ...Object.entries(SENDER_VARIABLES)]);
}

export interface RenderedTemplate {
  text: string;
  /** Variables that had neither a value nor a fallback. */
  missing: string[];
}

const PLACEHOLDER = /\{\{([^{}|]*)(?:\|([^{}]*))?\}\}/g;

export function isCustomVariable(name: string): boolean {
  return name.startsWith(CUSTOM_VARIABLE_PREFIX);
}

export function findUnknownVariables(
  template: string,
  fields: readonly FieldDefinition[],
): string[] {
  const variables = templateVariables(fields);
  return [...template.matchAll(PLACEHOLDER)]
    .map(([, name = '']) => name.trim())
    .filter((name) => !variables.has(name));
}

/** Braces with what they enclose, or closing ones with the word before them. */
const BRACED = /\{+[^{}]*\}*|[^\s{}]*\}+/g;
const SOUND_VARIABLE = new RegExp(`^${PLACEHOLDER.source}$`);
const LONGEST_EXCERPT = 24;

/** The start of a variable with too few or too many braces, which a lead would get as typed. */
export function findBrokenVariable(
  template: string,
  fields: readonly FieldDefinition[],
): string | undefined {
  const variables = templateVariables(fields);
  const broken = template.match(BRACED)?.find((piece) => {
    if (SOUND_VARIABLE.test(piece)) return false;
    const name = /[\w.]+/.exec(piece)?.[0] ?? '';
    return /\{\{|\}\}/.test(piece) || variables.has(name);
  });
  return broken?.split('\n')[0]?.slice(0, LONGEST_EXCERPT);
}

/** For reading at a glance: `Hola, {{nombre|equipo}}` becomes `Hola, [nombre]`. */
export function outlineTemplate(template: string): string {
  return template.replace(
    PLACEHOLDER,
    (_placeholder, name: string) =>
      `[${name.replace(CUSTOM_VARIABLE_PREFIX, '').replaceAll('_', ' ')}]`,
  );
}

function inOneLine(value: string | null | undefined): string | undefined {
  return value?.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/**
 * Fills a template in one pass, so a value that looks like a variable stays as it is. An empty
 * variable takes the template's fallback, or else its stand-in.
 */
export function renderTemplate(
  template: string,
  values: TemplateValues,
  standIns: Record<string, string> = {},
): RenderedTemplate {
  const missing = new Set<string>();
  const text = template.replace(PLACEHOLDER, (placeholder, rawName: string, written?: string) => {
    const name = rawName.trim();
    if (!Object.hasOwn(values, name) && !isCustomVariable(name)) return placeholder;

    const value = inOneLine(values[name]);
    if (value) return value;
    const fallback = written ?? inOneLine(standIns[name]);
    if (fallback === undefined) missing.add(name);
    return fallback?.trim() ?? '';
  });
  return { text, missing: [...missing] };
}
