import type { FirstSteps as Progress } from '@leadflow/contracts/leads/today';
import {
  callDatabase,
  preloadedQuery,
  readStored,
  useAccount,
  writeStored,
} from '@leadflow/shared-auth';
import {
  Button,
  Card,
  color,
  Grid,
  LinkButton,
  Row,
  Stack,
  Text,
  VisuallyHidden,
} from '@leadflow/shared-ui';
import { useQuery } from '@tanstack/react-query';
import { Circle, CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';

const STEPS = [
  {
    id: 'lead',
    title: 'Consigue un lead al que llamar o escribir',
    description: 'Describe a tu cliente ideal en una frase, o sube tu propio archivo.',
    action: 'Crear Primera Búsqueda',
    path: '/jobs',
  },
  {
    id: 'mailbox',
    title: 'Conecta tu buzón',
    description: 'Los correos salen de tu dirección, y las respuestas llegan a Hoy.',
    action: 'Conectar buzón',
    path: '/dashboard/integraciones?tab=buzones',
  },
  {
    id: 'sequence',
    title: 'Activa tu primera secuencia',
    description: 'Correos, llamadas y WhatsApp que se detienen cuando el lead responde.',
    action: 'Crear secuencia',
    path: '/dashboard/workflows',
  },
] as const;

async function fetchProgress(): Promise<Progress> {
  const progress: unknown = await callDatabase((database) => database.rpc('get_first_steps'));
  return progress as Progress;
}

interface FirstStepsProps {
  /** The company has never searched. The first step then keeps its button, though a file did it. */
  isNewcomer: boolean;
}

export function FirstSteps({ isNewcomer }: FirstStepsProps): ReactNode {
  const storageKey = `leadflow-first-steps-hidden:${useAccount().user.id}`;
  const [isHidden, setHidden] = useState(() => readStored(storageKey) !== null);
  const { data: done } = useQuery({
    queryKey: ['first-steps'],
    ...preloadedQuery('/rest/v1/rpc/get_first_steps', fetchProgress),
    enabled: !isHidden,
    meta: { tables: ['leads', 'integrations', 'workflows'] },
  });
  const pending = STEPS.filter(({ id }) => !done?.[id]);
  if (isHidden || !done || pending.length === 0) return null;

  function hide(): void {
    writeStored(storageKey, 'true');
    setHidden(true);
  }

  return (
    <Card
      as="section"
      aria-label="Primeros pasos"
      title="Primeros pasos"
      description={`${STEPS.length - pending.length} de ${STEPS.length} hechos`}
      actions={
        done.lead && (
          <Button variant="ghost" size="sm" onClick={hide}>
            Ocultar
          </Button>
        )
      }
    >
      <Grid as="ol" min={260} gap={20}>
        {STEPS.map(({ id, title, description, action, path }) => (
          <Row as="li" key={id} gap={10} align="start" wrap={false}>
            {done[id] ? (
              <CircleCheck size={20} color={color.success} aria-hidden />
            ) : (
              <Circle size={20} color={color.borderStrong} aria-hidden />
            )}
            <Stack gap={8} align="start">
              <Stack gap={2}>
                <Text weight="medium">
                  {title}
                  {done[id] && <VisuallyHidden> (hecho)</VisuallyHidden>}
                </Text>
                <Text size="sm" tone="muted">
                  {description}
                </Text>
              </Stack>
              {(!done[id] || (id === 'lead' && isNewcomer)) && (
                <LinkButton
                  to={path}
                  size="sm"
                  variant={id === 'lead' && !done.lead ? 'primary' : 'secondary'}
                >
                  {id === 'lead' && !isNewcomer ? 'Buscar leads' : action}
                </LinkButton>
              )}
            </Stack>
          </Row>
        ))}
      </Grid>
    </Card>
  );
}
