import { ApiError, errorMessage } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';

/** The database words each refusal itself: "Solo los administradores pueden…". */
export function reportFailure(title: string, error: unknown): void {
  const isRefusal = error instanceof ApiError && error.code === '42501';
  toast.error(isRefusal ? 'Sin permisos' : title, { description: errorMessage(error) });
}

export async function loadOrReport<Data>(loading: Promise<Data>): Promise<Data> {
  try {
    return await loading;
  } catch (error) {
    toast.error('Error cargando CMS', { id: 'cms-load', description: errorMessage(error) });
    throw error;
  }
}
