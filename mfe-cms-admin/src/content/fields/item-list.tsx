import { bareButton, color, IconButton, radius, Row, Stack, Text } from '@leadflow/shared-ui';
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { styled } from 'styled-components';

const StyledItem = styled.li`
  border: 1px solid ${color.border};
  border-radius: ${radius.md};

  > :first-child {
    padding: 3px;
  }
  > :nth-child(2) {
    padding: 12px;
    border-top: 1px solid ${color.border};
  }
  &[data-invalid='true'] {
    border-color: ${color.danger};
  }
`;

const StyledToggle = styled.button`
  ${bareButton}
  display: flex;
  min-width: 0;
  min-height: 30px;
  flex: 1;
  align-items: center;
  gap: 6px;
  padding-inline: 6px;
  border-radius: ${radius.sm};
`;

export interface ItemListProps<Item> {
  items: readonly Item[];
  onChange: (items: Item[]) => void;
  titleOf: (item: Item) => string;
  hasProblem: (index: number) => boolean;
  fixed?: boolean;
  drawEditor: (item: Item, index: number, change: (item: Item) => void) => ReactNode;
  drawAddButton: (add: (item: Item) => void) => ReactNode;
}

/** Items that open one at a time, and can be added, moved and removed. */
export function ItemList<Item>({
  items,
  onChange,
  titleOf,
  hasProblem,
  fixed = false,
  drawEditor,
  drawAddButton,
}: ItemListProps<Item>): ReactElement {
  const id = useId();
  const [openIndex, setOpenIndex] = useState<number>();

  function add(item: Item): void {
    onChange([...items, item]);
    setOpenIndex(items.length);
  }

  function remove(index: number): void {
    onChange(items.toSpliced(index, 1));
    setOpenIndex(undefined);
  }

  function move(item: Item, from: number, step: 1 | -1): void {
    const to = from + step;
    onChange(items.toSpliced(from, 1).toSpliced(to, 0, item));
    if (openIndex === from || openIndex === to) setOpenIndex(from + to - openIndex);
    // The focus follows the item. At either end, only the opposite button is enabled.
    const isAtEnd = to === 0 || to === items.length - 1;
    document.getElementById(`${id}-${to}-move${isAtEnd ? -step : step}`)?.focus();
  }

  function drawControls(item: Item, index: number): ReactElement {
    const title = titleOf(item);
    return (
      <>
        <IconButton
          id={`${id}-${index}-move-1`}
          size="sm"
          icon={ArrowUp}
          label={`Subir ${title}`}
          disabled={index === 0}
          onClick={() => move(item, index, -1)}
        />
        <IconButton
          id={`${id}-${index}-move1`}
          size="sm"
          icon={ArrowDown}
          label={`Bajar ${title}`}
          disabled={index === items.length - 1}
          onClick={() => move(item, index, 1)}
        />
        <IconButton
          size="sm"
          icon={Trash2}
          label={`Quitar ${title}`}
          onClick={() => remove(index)}
        />
      </>
    );
  }

  function drawItem(item: Item, index: number): ReactElement {
    const isOpen = index === openIndex;
    const Chevron = isOpen ? ChevronDown : ChevronRight;
    return (
      <StyledItem key={index} data-invalid={hasProblem(index)}>
        <Row gap={0} wrap={false}>
          <StyledToggle
            type="button"
            aria-expanded={isOpen}
            onClick={() => setOpenIndex(isOpen ? undefined : index)}
          >
            <Chevron size={14} aria-hidden />
            <Text as="span" size="sm" truncate>
              {titleOf(item)}
            </Text>
            {hasProblem(index) && (
              <Text as="span" size="xs" tone="danger">
                Revisar
              </Text>
            )}
          </StyledToggle>
          {!fixed && drawControls(item, index)}
        </Row>
        {isOpen && (
          <Stack gap={12}>
            {drawEditor(item, index, (changed) => onChange(items.with(index, changed)))}
          </Stack>
        )}
      </StyledItem>
    );
  }

  return (
    <Stack gap={8}>
      <Stack as="ol" gap={6}>
        {items.map(drawItem)}
      </Stack>
      {!fixed && <div>{drawAddButton(add)}</div>}
    </Stack>
  );
}
