import { errorMessage } from '@leadflow/shared-auth';
import { Button, Card, formatCount, Row, toast } from '@leadflow/shared-ui';
import { Field, Form, Textarea } from '@leadflow/shared-ui/app';
import { Ban } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';

import { useAddSuppressions } from './privacy-queries';

const LEFT_OVER = 'Estas líneas no son un correo, un dominio ni un teléfono válidos.';

export function SuppressionForm(): ReactElement {
  const [text, setText] = useState('');
  const { mutate, data, error, isPending } = useAddSuppressions();
  const values = text.split(/[\n,;]/).filter((value) => value.trim() !== '');
  const problem = error ? errorMessage(error) : data?.rejected.length ? LEFT_OVER : undefined;

  function submit(event: FormEvent): void {
    event.preventDefault();
    mutate(values, {
      onSuccess({ accepted, rejected }) {
        setText(rejected.join('\n'));
        if (accepted > 0) {
          toast.success(formatCount(accepted, 'entrada suprimida', 'entradas suprimidas'));
        }
      },
    });
  }

  return (
    <Card title="No contactar" description="Un dominio suprime a toda su empresa.">
      <Form onSubmit={submit}>
        <Field label="Correos, dominios o teléfonos" hint="Uno por línea." error={problem}>
          <Textarea rows={2} value={text} onChange={({ target }) => setText(target.value)} />
        </Field>
        <Row>
          <Button
            type="submit"
            variant="primary"
            icon={Ban}
            disabled={values.length === 0}
            loading={isPending}
          >
            Añadir a la lista
          </Button>
        </Row>
      </Form>
    </Card>
  );
}
