import type { CallChannel } from '@leadflow/contracts/leads/calls';
import type { TodayItem } from '@leadflow/contracts/leads/today';
import { useAccount, usePermission, useUnsavedGuard } from '@leadflow/shared-auth';
import {
  Anchor,
  Badge,
  Button,
  Card,
  formatDayAndMonth,
  formatPhone,
  Heading,
  Row,
  ScoreBadge,
  Stack,
  Text,
} from '@leadflow/shared-ui';
import { CalendarClock, Check } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';

import { dayOf } from '../calendar/company-days';
import { useCompanyCalendar } from '../calendar/use-company-calendar';
import { joinKnown, leadName } from '../leads/describe-lead';
import { ContactButtons } from './contact-buttons';
import { itemPath, KINDS, whoItIs } from './describe-item';
import {
  completeTask,
  createId,
  type ItemChange,
  postpone,
  putAwayReply,
  recordCall,
  withNote,
} from './item-changes';
import { ItemStory } from './item-story';
import { addWorkingDays } from './next-step';
import { OutcomeForm } from './outcome-form';
import { KeyHint } from './shortcuts';

const StyledCard = styled(Card)`
  outline: 0;
  overflow-wrap: anywhere;
  scroll-margin-top: 72px;
`;

const StyledName = styled(Anchor)`
  color: inherit;
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
`;

export interface OpenItemProps {
  item: TodayItem;
  /** The channel that was tapped in its row. */
  tapped: CallChannel | undefined;
  /** Unsaved notes by lead. They outlive the card, so that looking at another loses none. */
  drafts: Map<string, string>;
  takesFocus: boolean;
  hasLeftQueue: boolean;
  isSaving: boolean;
  onChange: (change: ItemChange) => void;
  /** The buttons that move through the queue. */
  stepper: ReactNode;
}

/** A reply or a plain task asks for no outcome until the seller calls from it. */
function expectedChannel({ kind, permission }: TodayItem): CallChannel | undefined {
  if (kind === 'reply' || kind === 'task') return undefined;
  if (permission.verdict === 'no_phone' || permission.verdict === 'suppressed') return undefined;
  return kind === 'whatsapp' && permission.verdict !== 'no_whatsapp' ? 'whatsapp' : 'call';
}

export function OpenItem(props: OpenItemProps): ReactElement {
  const { item, tapped, drafts, takesFocus, hasLeftQueue, isSaving, onChange, stepper } = props;
  const { kind, lead, task, reply } = item;
  const { user } = useAccount();
  const canWrite = usePermission('write');
  const { today, timeZone } = useCompanyCalendar();
  const card = useRef<HTMLDivElement>(null);
  // One id for the card, so that pressing again after a lost reply stores nothing twice.
  const [id] = useState(createId);
  const [used, setUsed] = useState(tapped);
  const [note, setNote] = useState(drafts.get(lead.id) ?? '');
  useUnsavedGuard('la nota de la llamada', note.trim() !== '');
  const channel = used ?? expectedChannel(item);
  const dueDay = task?.due_at ? dayOf(task.due_at, timeZone) : today;
  const nextDay = addWorkingDays(today, 1, item.holidays);
  const finish = reply ? putAwayReply(reply.id) : task && completeTask(task.id);

  useEffect(() => {
    if (!takesFocus) return;
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: 'nearest' });
  }, [takesFocus]);

  function writeNote(text: string): void {
    drafts.set(lead.id, text);
    setNote(text);
  }

  function changeWithNote(change: ItemChange): void {
    onChange(withNote(change, { id, lead_id: lead.id, body: note.trim() }));
  }

  return (
    <StyledCard
      ref={card}
      role="article"
      aria-label={`${KINDS[kind].label}: ${leadName(lead)}`}
      aria-busy={isSaving}
      tabIndex={-1}
    >
      <Stack gap={12}>
        <Stack gap={2}>
          <Row justify="between" wrap={false}>
            <Row gap={6}>
              <Badge tone={reply ? 'brand' : 'neutral'} icon={KINDS[kind].icon}>
                {KINDS[kind].label}
              </Badge>
              {dueDay < today && <Badge tone="danger">Venció el {formatDayAndMonth(dueDay)}</Badge>}
              {kind === 'new' && <ScoreBadge score={lead.quality_score} />}
              {hasLeftQueue && <Badge tone="warning">Ya no está en tu cola</Badge>}
            </Row>
            {stepper}
          </Row>
          <Heading level={3} size="lg">
            <StyledName to={itemPath(item)} aria-keyshortcuts="F" title="Abrir su ficha (F)">
              {leadName(lead)}
            </StyledName>
          </Heading>
          <Text tone="muted">
            {joinKnown([whoItIs(item), lead.phone ? formatPhone(lead.phone) : lead.email])}
          </Text>
        </Stack>
        <ItemStory item={item} />
        {/* Out of the queue, nothing says whether the contact rule still allows it. */}
        {!hasLeftQueue && <ContactButtons item={item} onContact={setUsed} />}
        {canWrite && channel && (
          <OutcomeForm
            channel={channel}
            today={today}
            holidays={item.holidays}
            hasNextStep={item.has_next_step}
            note={note}
            onNoteChange={writeNote}
            onRecord={(call) => onChange(recordCall(item, { ...call, id }, timeZone))}
          />
        )}
        {canWrite && (
          <Row>
            {finish && (reply || kind === 'task' || !channel) && (
              <Button icon={Check} aria-keyshortcuts="H" onClick={() => changeWithNote(finish)}>
                {reply ? 'Atendida' : 'Hecha'} <KeyHint>H</KeyHint>
              </Button>
            )}
            {!reply && (
              <Button
                variant="ghost"
                icon={CalendarClock}
                aria-keyshortcuts="P"
                onClick={() => {
                  const newTask = { id, assignee_id: user.id };
                  changeWithNote(postpone(item, { day: nextDay, timeZone, newTask }));
                }}
              >
                Posponer al {formatDayAndMonth(nextDay)} <KeyHint>P</KeyHint>
              </Button>
            )}
          </Row>
        )}
      </Stack>
    </StyledCard>
  );
}
