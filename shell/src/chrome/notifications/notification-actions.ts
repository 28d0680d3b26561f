import { callDatabase, errorMessage, refreshTables } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';

interface Outcomes {
  success?: string;
  failure: string;
}

async function report(change: Promise<unknown>, { success, failure }: Outcomes): Promise<void> {
  try {
    await change;
    await refreshTables('notifications');
    if (success) toast.success(success, { id: 'notification-action' });
  } catch (error) {
    toast.error(failure, { description: errorMessage(error) });
  }
}

export function markAsRead(id: string): Promise<void> {
  return report(
    callDatabase((database) => database.from('notifications').update({ read: true }).eq('id', id)),
    { failure: 'Error marcando notificación como leída' },
  );
}

export function markAllAsRead(): Promise<void> {
  return report(
    callDatabase((database) =>
      database.from('notifications').update({ read: true }).eq('read', false),
    ),
    {
      success: 'Todas las notificaciones marcadas como leídas',
      failure: 'Error marcando todas como leídas',
    },
  );
}

export function deleteNotification(id: string): Promise<void> {
  return report(
    callDatabase((database) => database.from('notifications').delete().eq('id', id)),
    { success: 'Notificación eliminada', failure: 'Error eliminando notificación' },
  );
}
