import type { Command } from 'commander';

const HELP_TITLES: Record<string, string> = {
  'Usage:': 'Uso:',
  'Arguments:': 'Argumentos:',
  'Options:': 'Opciones:',
  'Commands:': 'Comandos:',
};

const ERROR_TRANSLATIONS: [RegExp, string][] = [
  [/unknown command '(.*)'/, 'el comando «$1» no existe.'],
  [/unknown option '(.*)'/, 'la opción «$1» no existe.'],
  [/missing required argument '(.*)'/, 'falta el argumento «$1».'],
  [/option '(.*)' argument missing/, 'falta el valor de «$1».'],
  [/required option '(.*)' not specified/, 'falta la opción «$1».'],
  [/option '(.*?)' argument '(.*)' is invalid\./, '«$2» no es un valor válido para «$1».'],
  [
    /option '(.*?)' value '(.*)' from env '(.*)' is invalid\./,
    '«$2» no es un valor válido para $3.',
  ],
  [
    /command-argument value '(.*)' is invalid for argument '(.*?)'\./,
    '«$1» no es un valor válido para «$2».',
  ],
  [/option '(.*)' cannot be used with option '(.*)'/, '«$1» no se puede usar con «$2».'],
  [/too many arguments.*/, 'sobran argumentos.'],
  [/Allowed choices are/, 'Valores posibles:'],
  [/\(Did you mean (?:one of )?(.*)\?\)/, '¿Quisiste decir $1?'],
  [/^error:/, 'Error:'],
];

function translateError(message: string): string {
  return ERROR_TRANSLATIONS.reduce(
    (text, [pattern, spanish]) => text.replace(pattern, spanish),
    message,
  );
}

function translateUsage(usage: string): string {
  return usage.replace('[options]', '[opciones]').replace('[command]', '[comando]');
}

function translateDescription(description: string): string {
  return description
    .replace(/\bdefault: /, 'por defecto: ')
    .replace(/\bchoices: /, 'valores: ')
    .replace(/\benv: /, 'variable: ')
    .replace('display help for command', 'muestra la ayuda de un comando');
}

/** Commander speaks only English. Commands added after this call inherit the translation. */
export function speakSpanish(program: Command): Command {
  return program
    .helpOption('-h, --help', 'muestra esta ayuda')
    .configureOutput({ outputError: (message, write) => write(translateError(message)) })
    .configureHelp({
      styleTitle: (title) => HELP_TITLES[title] ?? title,
      styleUsage: translateUsage,
      styleSubcommandTerm: translateUsage,
      styleDescriptionText: translateDescription,
    });
}
