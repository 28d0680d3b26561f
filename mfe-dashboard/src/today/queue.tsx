import type { TodayItem, TodayQueue } from '@leadflow/contracts/leads/today';
import {
  Button,
  formatCount,
  Heading,
  IconButton,
  media,
  Row,
  Stack,
  Text,
  visuallyHidden,
} from '@leadflow/shared-ui';
import { ChevronDown, ChevronUp, Undo2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { styled } from 'styled-components';

import { joinKnown } from '../leads/describe-lead';
import { OpenItem } from './open-item';
import { QueueList, SIDE_BY_SIDE } from './queue-list';
import { KeyHint, useShortcuts } from './shortcuts';
import { useItemChange } from './use-item-change';
import { useQueueCursor } from './use-queue-cursor';

const StyledHeader = styled(Row)`
  min-height: 30px;

  > h2,
  > [role='status'] {
    flex-shrink: 0;
  }
  > [role='status'] {
    margin-right: auto;
  }
`;

const StyledMessage = styled(Text)`
  ${media.phone} {
    ${visuallyHidden}
  }
`;

const StyledPanes = styled.div`
  display: grid;
  align-items: start;
  gap: 16px;
  grid-template-columns: minmax(0, 1fr);

  ${SIDE_BY_SIDE} {
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
  }
`;

interface QueueProps {
  queue: TodayQueue;
  /** Reads the queue again, and gives its items. */
  reload: () => Promise<TodayItem[]>;
  onShowMore: (() => void) | undefined;
  empty: ReactNode;
  footer: ReactNode;
}

export function totalOf({ counts }: TodayQueue): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

export function Queue({ queue, reload, onShowMore, empty, footer }: QueueProps): ReactElement {
  const { items, calls_made } = queue;
  const section = useRef<HTMLDivElement>(null);
  const { item, index, visit, channel, open, advance } = useQueueCursor(items);
  const [drafts] = useState(() => new Map<string, string>());
  const total = totalOf(queue);
  useShortcuts(section);

  const changes = useItemChange({
    onUndone: open,
    onDone: async (done, before) => {
      drafts.delete(done.lead.id);
      advance(done, before, await reload());
    },
  });

  function step(by: number): void {
    const next = index === -1 ? items[0] : items[index + by];
    if (next || index === -1) open(next);
    if (index + by >= items.length - 1) onShowMore?.();
  }

  const stepper = (
    <Row gap={0} wrap={false}>
      <IconButton
        size="sm"
        icon={ChevronUp}
        label="Anterior (K)"
        aria-keyshortcuts="K"
        repeatable
        disabled={index === 0}
        onClick={() => step(-1)}
      />
      <IconButton
        size="sm"
        icon={ChevronDown}
        label="Siguiente (J)"
        aria-keyshortcuts="J"
        repeatable
        disabled={index !== -1 && index === total - 1}
        onClick={() => step(1)}
      />
    </Row>
  );

  return (
    <Stack as="section" ref={section} gap={10} aria-label="Hoy">
      <StyledHeader gap={10} wrap={false}>
        <Heading level={2} size="lg">
          Hoy
        </Heading>
        <Text role="status" tone="muted" size="sm">
          {joinKnown([
            formatCount(total, 'pendiente', 'pendientes'),
            calls_made > 0 ? formatCount(calls_made, 'anotada', 'anotadas') : null,
          ])}
        </Text>
        <StyledMessage aria-live="polite" size="sm" tone="muted" truncate>
          {changes.message}
        </StyledMessage>
        {changes.undo && (
          <Button
            variant="ghost"
            size="sm"
            icon={Undo2}
            aria-keyshortcuts="Z"
            onClick={changes.undo}
          >
            Deshacer <KeyHint>Z</KeyHint>
          </Button>
        )}
      </StyledHeader>
      {item ? (
        <StyledPanes>
          <OpenItem
            key={visit}
            item={item}
            tapped={channel}
            drafts={drafts}
            takesFocus={visit > 0}
            hasLeftQueue={index === -1 && !changes.isSaving}
            isSaving={changes.isSaving}
            stepper={stepper}
            onChange={(change) => changes.make({ ...change, item, before: items })}
          />
          {items.length > 0 && (
            <QueueList queue={queue} open={item} onOpen={open} onShowMore={onShowMore} />
          )}
        </StyledPanes>
      ) : (
        empty
      )}
      {footer}
    </Stack>
  );
}
