import type { Person } from '@leadflow/contracts/leads/privacy';
import { formatCount, toast } from '@leadflow/shared-ui';
import { ConfirmDialog } from '@leadflow/shared-ui/overlays';
import type { ReactElement } from 'react';

import { useErasePerson } from './privacy-queries';

export interface EraseDialogProps {
  person: Person;
  subject: string;
  onErased: () => void;
  onClose: () => void;
}

export function EraseDialog({
  person,
  subject,
  onErased,
  onClose,
}: EraseDialogProps): ReactElement {
  const { mutateAsync } = useErasePerson();

  async function erase(): Promise<void> {
    const { leads, file_rows } = await mutateAsync(person);
    const rows = formatCount(file_rows, 'fila de tus archivos', 'filas de tus archivos');
    toast.success('Datos borrados', {
      description: `${formatCount(leads, 'lead', 'leads')} y ${rows}.`,
    });
    onClose();
    onErased();
  }

  return (
    <ConfirmDialog
      open
      destructive
      title={`¿Borrar los datos de ${subject}?`}
      description={
        'Se borran su ficha, notas, tareas e historial, también de la papelera, y sus filas en tus directorios. ' +
        'Su correo y su teléfono desaparecen poco después de los campos, etiquetas, notas y mensajes de otros leads. ' +
        'Solo queda una huella en la lista de supresión, para que no vuelva. No se puede ' +
        'deshacer, y no alcanza a lo que ya exportaste o enviaste a tu CRM.'
      }
      confirmLabel="Borrar para siempre"
      onClose={onClose}
      onConfirm={erase}
    />
  );
}
