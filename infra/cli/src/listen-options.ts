import { InvalidArgumentError, Option } from 'commander';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Debe ser un número entre 0 y 65535.');
}

export function portOption(description: string): Option {
  return new Option('--port <número>', `${description}; 0 elige uno libre`).argParser(parsePort);
}

export function hostOption(): Option {
  return new Option('--host <dirección>', 'dirección en la que escuchar')
    .env('LEADFLOW_HOST')
    .default('127.0.0.1');
}
