import { useAccount } from '@leadflow/shared-auth';
import {
  Badge,
  Card,
  EmptyState,
  Row,
  SegmentedControl,
  Stack,
  Text,
  TextButton,
  TextLink,
} from '@leadflow/shared-ui';
import { QueryState, SkeletonList, Switch } from '@leadflow/shared-ui/app';
import { CircleCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';

import { endOfDay } from '../calendar/company-days';
import { useCompanyCalendar } from '../calendar/use-company-calendar';
import { leadName, leadPath } from '../leads/describe-lead';
import { useMembers } from '../leads/use-members';
import { type OpenTaskFilter, type TaskWithLead, useOpenTasks } from './task-queries';
import { TaskRow } from './task-row';

const FIRST_TASKS = 6;
const MORE_TASKS = 25;

const PERIODS = [
  { value: 'due', label: 'Para hoy' },
  { value: 'later', label: 'Próximas' },
] as const;

function LeadLink({ task }: { task: TaskWithLead }): ReactElement {
  return (
    <>
      <Text as="span" size="sm">
        <TextLink to={leadPath(task.lead_id)}>{leadName(task.lead)}</TextLink>
      </Text>
      {task.lead.is_sample && <Badge tone="warning">Ejemplo</Badge>}
    </>
  );
}

export function DueTasks(): ReactElement {
  const { user } = useAccount();
  const { members } = useMembers();
  const calendar = useCompanyCalendar();
  const [period, setPeriod] = useState<OpenTaskFilter['period']>('due');
  const [isWholeTeam, setWholeTeam] = useState(false);
  const [shown, setShown] = useState(FIRST_TASKS);
  const tasks = useOpenTasks({
    period,
    endOfToday: endOfDay(calendar.today, calendar.timeZone),
    assigneeId: isWholeTeam ? null : user.id,
    limit: shown + 1,
  });

  return (
    <Card
      as="section"
      aria-label="Tareas"
      title="Tareas"
      actions={
        <SegmentedControl label="Plazo" options={PERIODS} value={period} onChange={setPeriod} />
      }
    >
      <Stack>
        {members.length > 1 && (
          <Switch label="De todo el equipo" checked={isWholeTeam} onChange={setWholeTeam} />
        )}
        <QueryState
          query={tasks}
          errorTitle="Error cargando las tareas"
          skeleton={<SkeletonList rows={3} />}
          empty={
            <EmptyState
              icon={CircleCheck}
              tone="success"
              title={period === 'due' ? 'Nada pendiente para hoy' : 'No hay tareas próximas'}
              description="Las tareas se crean en la ficha de un lead o con un workflow."
            />
          }
        >
          {(rows) => (
            <>
              <Stack as="ul">
                {rows.slice(0, shown).map((task) => (
                  <TaskRow
                    key={task.id}
                    task={task}
                    calendar={calendar}
                    about={<LeadLink task={task} />}
                  />
                ))}
              </Stack>
              {rows.length > shown && (
                <Row>
                  <TextButton onClick={() => setShown(shown + MORE_TASKS)}>
                    Ver más tareas
                  </TextButton>
                </Row>
              )}
            </>
          )}
        </QueryState>
      </Stack>
    </Card>
  );
}
