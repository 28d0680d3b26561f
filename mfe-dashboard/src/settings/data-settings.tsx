import { downloadFromFunction, useAccount, usePermission } from '@leadflow/shared-auth';
import { Alert, Button, Card, LinkButton, Row, Text } from '@leadflow/shared-ui';
import { QueryState } from '@leadflow/shared-ui/app';
import { useMutation } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { reportFailure } from '../report-failure';
import { DeleteAccountDialog } from './delete-account-dialog';
import { type Member, useTeam } from './team-requests';

function ExportCard(): ReactElement {
  const canExport = usePermission('manage_company');
  const download = useMutation({
    mutationFn: () => downloadFromFunction('account/export'),
    onError: reportFailure('No pudimos exportar'),
  });

  return (
    <Card
      title="Exportar los datos de la empresa"
      description="Un archivo JSON con leads, búsquedas, notas, tareas, flujos, equipo y créditos. No incluye claves de API ni las filas de los directorios."
    >
      {canExport ? (
        <Row>
          <Button icon={Download} loading={download.isPending} onClick={() => download.mutate()}>
            Descargar todos los datos
          </Button>
        </Row>
      ) : (
        <Text tone="muted">Pídeselo a un propietario o administrador.</Text>
      )}
    </Card>
  );
}

function Deletion({ members }: { members: Member[] }): ReactElement {
  const { user, role } = useAccount();
  const [isConfirming, setIsConfirming] = useState(false);
  const others = members.filter((member) => member.user_id !== user.id);
  const needsHeir =
    role === 'propietario' &&
    others.length > 0 &&
    others.every((member) => member.role !== 'propietario');

  if (needsHeir) {
    return (
      <Alert
        action={
          <LinkButton to="/dashboard/configuracion/equipo" size="sm">
            Ir al equipo
          </LinkButton>
        }
      >
        Eres el último propietario. Antes de irte, nombra a otro o quita a los demás miembros.
      </Alert>
    );
  }
  return (
    <Row>
      <Button variant="danger" icon={Trash2} onClick={() => setIsConfirming(true)}>
        Eliminar mi cuenta
      </Button>
      {isConfirming && (
        <DeleteAccountDialog
          deletesCompany={others.length === 0}
          onClose={() => setIsConfirming(false)}
        />
      )}
    </Row>
  );
}

export function DataSettings(): ReactElement {
  const team = useTeam();
  return (
    <>
      <ExportCard />
      <Card
        title="Eliminar la cuenta"
        description="No se puede deshacer. Si no queda nadie más en la empresa, se elimina con todos sus datos."
      >
        <QueryState query={team}>{(members) => <Deletion members={members} />}</QueryState>
      </Card>
    </>
  );
}
