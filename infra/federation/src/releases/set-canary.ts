import { UserFacingError } from '@leadflow/runtime/user-facing-error';

import { resolveCompanies } from './canary-companies';
import { dataVersionOf } from './data-version';
import {
  changeStore,
  type Operator,
  requireRelease,
  requireRemote,
  saveRemote,
} from './release-store';
import { goLive, NO_CANARY } from './switch-release';

function describeAudience(percent: number, companies: number): string {
  const parts = [
    percent > 0 && `${percent} % de los navegadores`,
    companies > 0 && `${companies} ${companies === 1 ? 'empresa' : 'empresas'}`,
  ];
  return parts.filter(Boolean).join(' y ');
}

/** Gives a version to a share of browsers and to some companies. To nobody withdraws it. */
export async function setCanary(
  operator: Operator,
  name: string,
  version: string,
  percent: number,
  companies: string[] = [],
): Promise<void> {
  const { database, actor } = operator;
  if (!Number.isInteger(percent) || percent < 0 || percent > 100) {
    throw new UserFacingError('El porcentaje debe ser un número entero entre 0 y 100.');
  }
  if (percent === 0 && companies.length === 0) {
    return changeStore(database, async (sql) => {
      const state = await requireRemote(sql, name);
      if (state.canary !== version) {
        throw new UserFacingError(`«${version}» no es la versión canario de ${name}.`);
      }
      await saveRemote(sql, { ...state, ...NO_CANARY }, { action: 'withdraw', actor, version });
    });
  }

  return goLive(operator, name, version, async (sql, state) => {
    if (!state.active) {
      throw new UserFacingError(
        `${name} no tiene una versión activa con la que comparar el canario.`,
      );
    }
    if (state.active === version) {
      throw new UserFacingError(`«${version}» ya es la versión activa de ${name}.`);
    }
    if (dataVersionOf(await requireRelease(sql, name, version)) > state.dataVersion) {
      throw new UserFacingError(
        `«${version}» escribe datos que la versión activa no puede leer, así que no pueden ` +
          'convivir. Pruébala con una vista previa y actívala para todos.',
      );
    }
    const canaryCompanies = await resolveCompanies(sql, companies);
    if (state.canary !== version) {
      const forget = 'delete from private.release_reports where remote = $1 and version = $2';
      await sql.query(forget, [name, version]);
    }
    await saveRemote(
      sql,
      { ...state, canary: version, canaryPercent: percent, canaryCompanies },
      {
        action: 'canary',
        actor,
        version,
        detail: describeAudience(percent, canaryCompanies.length),
      },
    );
  });
}
