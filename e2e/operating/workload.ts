import { startSearch } from '@testing/searches';
import type { TestUser } from '@testing/stack/stack-tools';

/** A directory of distinct software companies. Two batches share none. */
export function directoryFile(batch: string, rows: number): string {
  const lines = Array.from({ length: rows }, (_, index) => {
    const name = `${batch}x${index}`;
    return `Programas ${name} SAS,ventas@${name}.example.com,Desarrollo de software,Medellín,Colombia`;
  });
  return ['Empresa,Correo,Sector,Ciudad,País', ...lines].join('\n');
}

export function searchSoftware(user: TestUser, targetCount: number): Promise<string> {
  return startSearch(user, 'Empresas de software en Antioquia', { target_count: targetCount });
}
