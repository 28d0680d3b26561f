import { usePermission } from '@leadflow/shared-auth';
import { Button, Card, Row } from '@leadflow/shared-ui';
import { Field, Form, Input } from '@leadflow/shared-ui/app';
import { Download, Eraser } from 'lucide-react';
import { type ReactElement, useState } from 'react';

import { EraseDialog } from './erase-dialog';
import { useExportPerson } from './privacy-queries';

export function PersonRequests(): ReactElement {
  const canWrite = usePermission('write');
  const personExport = useExportPerson();
  const [text, setText] = useState('');
  const [isErasing, setErasing] = useState(false);
  const email = text.trim();
  const isEmail = /^\S+@\S+\.\S+$/.test(email);

  return (
    <Card
      title="Atender a una persona"
      description="Cuando alguien pide saber qué datos suyos tienes, o que los borres."
    >
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          personExport.mutate({ email });
        }}
      >
        <Field
          label="Correo de la persona"
          hint="Si no tiene correo, abre su ficha en Leads y usa el menú de acciones."
        >
          <Input
            inputMode="email"
            autoComplete="off"
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        </Field>
        <Row>
          <Button
            type="submit"
            icon={Download}
            disabled={!isEmail}
            loading={personExport.isPending}
          >
            Exportar sus datos
          </Button>
          {canWrite && (
            <Button icon={Eraser} disabled={!isEmail} onClick={() => setErasing(true)}>
              Borrar sus datos
            </Button>
          )}
        </Row>
      </Form>
      {isErasing && (
        <EraseDialog
          person={{ email }}
          subject={email}
          onErased={() => setText('')}
          onClose={() => setErasing(false)}
        />
      )}
    </Card>
  );
}
