import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import type { LeadFilter } from '@leadflow/contracts/leads/filter';
import type { BoardStage, LeadSummary } from '@leadflow/contracts/leads/lead';
import { LEAD_STAGE_LABELS, type LeadStage } from '@leadflow/contracts/leads/stages';
import { media, Text, VisuallyHidden } from '@leadflow/shared-ui';
import { QueryState, SkeletonList } from '@leadflow/shared-ui/app';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { styled } from 'styled-components';

import { leadName } from '../describe-lead';
import { useListAddress } from '../list/use-list-address';
import { useMoveLead } from '../use-move-lead';
import { BoardCard, CardContent, StyledFace } from './board-card';
import { BoardColumn } from './board-column';
import { MAX_CARDS, type StageSizes, useBoard } from './board-queries';
import { moveFocus } from './move-focus';
import { useReleaseStage } from './use-release-stage';

const MORE_CARDS = 30;
const MOVES_REMEMBERED = 50;

const silent = (): undefined => undefined;

/** The board tells of a move itself, in Spanish and however it was made. */
const NO_NARRATION = {
  screenReaderInstructions: { draggable: '' },
  announcements: {
    onDragStart: silent,
    onDragOver: silent,
    onDragEnd: silent,
    onDragCancel: silent,
  },
};

const StyledBoard = styled.div`
  display: grid;
  height: max(420px, 100dvh - 292px);
  grid: minmax(0, 1fr) / repeat(5, minmax(200px, 1fr));
  gap: 10px;
  overflow-x: auto;

  ${media.mobile} {
    grid-template-columns: repeat(5, 82%);
  }
`;

const StyledHint = styled(Text)`
  @media (hover: none), (max-width: 767.98px) {
    display: none;
  }
`;

export interface LeadBoardProps {
  filter: LeadFilter;
  /** Told the cards on screen, stage by stage, for the panel's previous and next. */
  onLoaded: (leads: LeadSummary[]) => void;
}

export function LeadBoard({ filter, onLoaded }: LeadBoardProps): ReactElement {
  const { openLeadId, openLead, changeFilter, setLayout } = useListAddress();
  const [sizes, setSizes] = useState<StageSizes>({});
  const [draggedId, setDraggedId] = useState<unknown>();
  const [lastMove, setLastMove] = useState<{ id: string; stage: LeadStage }>();
  const movedIds = useRef<string[]>([]);
  const query = useBoard(filter, sizes, movedIds);
  const leads = useMemo(() => query.data?.flatMap((column) => column.leads) ?? [], [query.data]);
  const { move, dialog } = useMoveLead((id, stage) => {
    movedIds.current = [...new Set([id, ...movedIds.current])].slice(0, MOVES_REMEMBERED);
    setLastMove({ id, stage });
  });
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 6 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
  );
  const releaseStage = useReleaseStage();
  const dragged = leads.find(({ id }) => id === draggedId);
  const moved = leads.find(({ id }) => id === lastMove?.id);

  useEffect(() => onLoaded(leads), [leads, onLoaded]);

  // A card is another element in its new stage, and a closing dialog gives the focus to the old one.
  const arrival = moved?.stage === lastMove?.stage ? lastMove : undefined;
  const focusedMove = useRef(arrival);
  useEffect(() => {
    if (!arrival || focusedMove.current === arrival) return;
    focusedMove.current = arrival;
    setTimeout(() => document.querySelector<HTMLElement>(`[data-card="${arrival.id}"]`)?.focus());
  }, [arrival]);

  function drawColumn(column: BoardStage): ReactElement {
    const size = Math.min(column.leads.length + MORE_CARDS, MAX_CARDS);
    return (
      <BoardColumn
        key={column.stage}
        column={column}
        onShowMore={() => setSizes({ ...sizes, [column.stage]: size })}
        onShowList={() => {
          changeFilter({ stages: [column.stage] });
          setLayout('list');
        }}
      >
        {column.leads.map((lead) => (
          <BoardCard
            key={lead.id}
            lead={lead}
            isOpen={lead.id === openLeadId}
            onOpen={openLead}
            onMove={move}
          />
        ))}
      </BoardColumn>
    );
  }

  return (
    <QueryState
      query={query}
      errorTitle="Error cargando el tablero"
      skeleton={<SkeletonList rows={8} />}
    >
      {(columns) => (
        <DndContext
          sensors={sensors}
          collisionDetection={pointerWithin}
          accessibility={NO_NARRATION}
          onDragStart={({ active }) => setDraggedId(active.id)}
          onDragCancel={() => setDraggedId(undefined)}
          onDragEnd={({ over }) => {
            // A browser may cancel a touch's pointer, which is then never let go.
            const dropped = releaseStage.current === undefined ? over?.id : releaseStage.current;
            const target = columns.find(({ stage }) => stage === dropped);
            if (dragged && target) move(dragged, target.stage);
            setDraggedId(undefined);
          }}
        >
          <StyledBoard role="group" aria-label="Tablero" tabIndex={0} onKeyDown={moveFocus}>
            {columns.map(drawColumn)}
          </StyledBoard>
          <StyledHint size="xs" tone="muted">
            Arrastra una tarjeta, o recórrelas con las flechas y cámbialas de etapa con Mayús + ← o
            →.
          </StyledHint>
          <VisuallyHidden role="status">
            {moved && `${leadName(moved)} está en ${LEAD_STAGE_LABELS[moved.stage]}`}
          </VisuallyHidden>
          <DragOverlay dropAnimation={null}>
            {dragged && (
              <StyledFace as="div" $isLifted>
                <CardContent lead={dragged} />
              </StyledFace>
            )}
          </DragOverlay>
          {dialog}
        </DndContext>
      )}
    </QueryState>
  );
}
