import { type Command, InvalidArgumentError, Option } from 'commander';

import { dataDirectoryOption } from '../stored-state';
import type * as remoteActions from '../remote/remote-actions';

type Actions = typeof remoteActions;

const NAME = ['<nombre>', 'nombre del módulo, como mfe-workflows'] as const;
const VERSION = ['<versión>', 'una versión publicada'] as const;

function lazily(name: keyof Actions): (...parameters: unknown[]) => Promise<void> {
  return async (...parameters) => {
    const actions = await import('../remote/remote-actions');
    await Reflect.apply(actions[name], undefined, parameters);
  };
}

function parsePercent(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 100) return Number(text);
  throw new InvalidArgumentError('Debe ser un número entero entre 0 y 100.');
}

function parseMinutes(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Debe ser un número entero de minutos.');
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function registerRemoteCommand(program: Command): Command {
  const remote = program.command('remote').description('publica y gestiona los módulos del sitio');
  const add = (
    name: string,
    action: keyof Actions,
    description: string,
    parent = remote,
  ): Command =>
    parent
      .command(name)
      .description(description)
      .option('--site <dirección>', 'el sitio; su token va en LEADFLOW_REMOTE_TOKEN')
      .addOption(dataDirectoryOption())
      .action(lazily(action));

  add('new', 'scaffold', 'crea un módulo que ya funciona')
    .argument(...NAME)
    .option('--dir <carpeta>', 'lo crea en esta carpeta, como proyecto aparte con el kit');
  add('publish', 'publish', 'compila un módulo y lo guarda como una versión, sin activarla')
    .argument(...NAME)
    .option('--version <versión>', 'nombre de la versión; por defecto, el hash de su contenido')
    .addOption(new Option('--from <carpeta>', 'toma un módulo ya compilado').conflicts('dir'))
    .option('--dir <carpeta>', 'compila el código de esta carpeta')
    .option(
      '--base-url <dirección>',
      'carpeta de otro origen, como un CDN, que ya sirve sus archivos',
    );
  add('preview', 'preview', 'da un enlace que muestra una versión a un solo navegador')
    .argument(...NAME)
    .argument(...VERSION)
    .option('--minutes <número>', 'cuánto dura; por defecto 60, y como mucho 7 días', parseMinutes);
  add('promote', 'promote', 'activa una versión para todos')
    .argument(...NAME)
    .argument(...VERSION);
  add('canary', 'canary', 'da una versión a una parte de los navegadores o a unas empresas')
    .argument(...NAME)
    .argument(...VERSION)
    .option('--percent <número>', 'porcentaje de navegadores; 0 la retira', parsePercent)
    .option('--company <empresa>', 'nombre o identificador; se puede repetir', collect);
  add('rollback', 'rollback', 'vuelve a la última versión anterior que funcionó').argument(...NAME);
  add('disable', 'disable', 'quita un módulo del sitio y conserva sus versiones').argument(...NAME);
  add(
    'unpin',
    'unpin',
    'deja que la versión compilada con el sitio vuelva a sustituir a la activa',
  ).argument(...NAME);
  add('list', 'list', 'muestra los módulos y sus versiones').option('--json', 'en formato JSON');
  add('history', 'history', 'muestra quién cambió qué')
    .argument('[nombre]', 'solo este módulo')
    .option('--json', 'en formato JSON');
  add('errors', 'errors', 'muestra los errores de un módulo, con su línea de código')
    .argument(...NAME)
    .argument('[versión]', 'solo esta versión')
    .option('--json', 'en formato JSON');
  add('verify', 'verify', 'comprueba los hashes y la compatibilidad de lo que se sirve');

  const token = remote
    .command('token')
    .description('gestiona los tokens con que publica un equipo');
  add('create', 'createToken', 'crea un token que solo sirve para un módulo', token)
    .argument(...NAME)
    .option('--label <texto>', 'para qué es, como «CI»');
  add('list', 'listTokens', 'muestra los tokens', token).option('--json', 'en formato JSON');
  add('revoke', 'revokeToken', 'anula un token y sus enlaces de vista previa', token).argument(
    '<id>',
    'el identificador que muestra «token list»',
  );
  return remote;
}
