import { type DragEvent, type HTMLAttributes, type KeyboardEvent, useState } from 'react';

const KEY_MOVES: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

export interface Reordering {
  /** For the grip, which is dragged or takes the arrow keys. */
  gripProps: (index: number) => HTMLAttributes<HTMLElement>;
  itemProps: (index: number) => HTMLAttributes<HTMLElement>;
  /** Where a line should show that the dragged item would land. */
  dropSide: (index: number) => 'before' | 'after' | null;
}

export function useReordering(move: (from: number, to: number) => void): Reordering {
  const [drag, setDrag] = useState<{ from: number; to: number } | null>(null);

  return {
    gripProps: (index) => ({
      draggable: true,
      onDragStart({ currentTarget, dataTransfer }: DragEvent<HTMLElement>) {
        const item = currentTarget.closest('li') ?? currentTarget;
        const grip = currentTarget.getBoundingClientRect();
        const box = item.getBoundingClientRect();
        dataTransfer.effectAllowed = 'move';
        // Firefox starts no drag that carries no data.
        dataTransfer.setData('application/x-workflow-step', String(index));
        dataTransfer.setDragImage(item, grip.x - box.x, grip.y - box.y);
        setDrag({ from: index, to: index });
      },
      onDragEnd: () => setDrag(null),
      onKeyDown(event: KeyboardEvent) {
        const offset = KEY_MOVES[event.key];
        if (offset === undefined) return;
        event.preventDefault();
        move(index, index + offset);
      },
    }),

    itemProps: (index) => ({
      onDragOver(event: DragEvent) {
        if (!drag) return;
        event.preventDefault();
        if (drag.to !== index) setDrag({ ...drag, to: index });
      },
      onDrop(event: DragEvent) {
        if (!drag) return;
        event.preventDefault();
        move(drag.from, index);
        setDrag(null);
      },
    }),

    dropSide(index) {
      if (drag?.to !== index || drag.from === index) return null;
      return index < drag.from ? 'before' : 'after';
    },
  };
}
