import {
  describeFrame,
  RELEASE_ERROR_LABELS,
  type ReleaseError,
} from '@leadflow/contracts/remotes/release-errors';
import type {
  ReleaseDetails,
  ReleaseEvent,
  RemoteDetails,
} from '@leadflow/contracts/remotes/releases';
import type { RemoteToken } from '@leadflow/contracts/remotes/shipping';

function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString('es')} ${count === 1 ? one : many}`;
}

function describeVersion(
  { active, canary, fallback }: RemoteDetails,
  release: ReleaseDetails,
): string {
  const { version, publishedAt, errorRate, loads, loadTime } = release;
  const companies = canary?.companies?.map(({ name }) => ` y para ${name}`).join('') ?? '';
  const notes = [
    version === active && 'activa',
    version === canary?.version && `canario al ${canary.percent} %${companies}`,
    version === fallback && 'de reserva',
    errorRate !== null && counted(loads, 'carga', 'cargas'),
    loadTime && `${loadTime.median} ms de mediana y ${loadTime.p95} ms de p95`,
    errorRate !== null && `${errorRate.toLocaleString('es')} % de fallos`,
  ];
  const summary = notes.filter(Boolean).join(', ');
  return `  ${version.padEnd(14)} ${publishedAt.slice(0, 10)}  ${summary}`.trimEnd();
}

export function describeRemote(remote: RemoteDetails): string {
  const versions = remote.releases.map((release) => describeVersion(remote, release));
  return [remote.name, ...versions].join('\n');
}

export function describeEvent(event: ReleaseEvent): string {
  const { createdAt, remote, action, version, actor, detail } = event;
  return [createdAt, remote, action, version ?? '-', actor, detail ?? ''].join('  ').trimEnd();
}

export function describeReleaseError(error: ReleaseError): string {
  const { version, kind, message, count, lastSeenAt, frames } = error;
  return [
    [version, RELEASE_ERROR_LABELS[kind], counted(count, 'vez', 'veces'), lastSeenAt].join('  '),
    `  ${message}`,
    ...frames.map((frame) => `    ${describeFrame(frame)}`),
  ].join('\n');
}

export function describeStoredToken({
  id,
  remote,
  label,
  lastUsedAt,
  revokedAt,
}: RemoteToken): string {
  const use = lastUsedAt ? `usado el ${lastUsedAt.slice(0, 10)}` : 'sin usar';
  const state = revokedAt ? `revocado el ${revokedAt.slice(0, 10)}` : use;
  return [id, remote, state, label ?? ''].join('  ').trimEnd();
}
