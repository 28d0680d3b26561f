import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { EmptyState } from '../core/empty-state';
import { Skeleton } from '../core/skeleton';
import { Text } from '../core/text';
import { Checkbox } from '../forms/toggles';
import { ColumnHeader } from './data-table-header';
import {
  StyledCellButton,
  StyledFooter,
  StyledFrame,
  StyledScroller,
  StyledTable,
} from './data-table-style';
import type { Column, DataTableProps } from './data-table-types';

const SKELETON_WIDTHS = ['70%', '50%', '80%', '60%', '45%', '65%'];

function roleOf<Row>(column: Column<Row>): string {
  return column.hideHeader ? 'actions' : 'detail';
}

function drawCells<Row>(
  columns: readonly Column<Row>[],
  content: (column: Column<Row>, isFirst: boolean) => ReactNode,
): ReactElement[] {
  return columns.map((column, index) => (
    <td
      key={column.id}
      data-role={index === 0 ? 'title' : roleOf(column)}
      data-label={column.header}
      data-align={column.align}
      data-hide-below={column.hideBelow}
    >
      {content(column, index === 0)}
    </td>
  ));
}

/** Clicks also bubble up from a cell's own controls and from the menus that they open. */
function isClickOnRowItself({ target, currentTarget }: MouseEvent): boolean {
  return (
    target instanceof Element &&
    currentTarget.contains(target) &&
    !target.closest('a, button, input, select, label, [data-role="select"]') &&
    !window.getSelection()?.toString()
  );
}

export function DataTable<Row>({
  label,
  columns,
  rows,
  getRowId,
  loading = false,
  empty = <EmptyState tone="neutral" title="No hay nada que mostrar" />,
  sort,
  onSortChange,
  selection,
  onRowClick,
  activeRowId,
  footer,
}: DataTableProps<Row>): ReactElement {
  const ids = rows.map((row) => getRowId(row));
  const selectedCount = ids.filter((id) => selection?.selectedIds.has(id)).length;

  function select(changedIds: readonly string[], isSelected: boolean): void {
    const next = new Set(selection?.selectedIds);
    for (const id of changedIds) {
      if (isSelected) next.add(id);
      else next.delete(id);
    }
    selection?.onChange(next);
  }

  function drawRow(row: Row): ReactElement {
    const id = getRowId(row);
    const isSelected = selection?.selectedIds.has(id) ?? false;
    return (
      <tr
        key={id}
        data-clickable={onRowClick !== undefined}
        data-highlighted={isSelected || id === activeRowId}
        onClick={(event) => isClickOnRowItself(event) && onRowClick?.(row)}
      >
        {selection && (
          <td data-role="select">
            <Checkbox
              hideLabel
              label={`Seleccionar ${selection.getLabel(row)}`}
              checked={isSelected}
              onChange={() => select([id], !isSelected)}
            />
          </td>
        )}
        {drawCells(columns, (column, isFirst) =>
          isFirst && onRowClick ? (
            <StyledCellButton type="button" onClick={() => onRowClick(row)}>
              {column.cell(row)}
            </StyledCellButton>
          ) : (
            column.cell(row)
          ),
        )}
      </tr>
    );
  }

  function drawSkeletonRow(width: string): ReactElement {
    return (
      <tr key={width} aria-hidden>
        {selection && <td data-role="select" aria-hidden />}
        {drawCells(columns, (_, isFirst) => (
          <Skeleton width={width} height={isFirst ? 30 : 14} />
        ))}
      </tr>
    );
  }

  return (
    <StyledFrame>
      {rows.length === 0 && !loading ? (
        empty
      ) : (
        <StyledScroller role="group" aria-label={`Tabla: ${label}`} tabIndex={0}>
          <StyledTable aria-label={label} aria-busy={loading}>
            <thead>
              <tr>
                {selection && (
                  <th scope="col" data-role="select">
                    <Checkbox
                      hideLabel
                      label="Seleccionar todas las filas"
                      checked={selectedCount > 0 && selectedCount === ids.length}
                      indeterminate={selectedCount > 0 && selectedCount < ids.length}
                      onChange={() => select(ids, selectedCount < ids.length)}
                    />
                  </th>
                )}
                {columns.map((column) => (
                  <ColumnHeader
                    key={column.id}
                    column={column}
                    sort={sort}
                    onSortChange={onSortChange}
                  />
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.length === 0 ? SKELETON_WIDTHS.map(drawSkeletonRow) : rows.map(drawRow)}
            </tbody>
          </StyledTable>
        </StyledScroller>
      )}
      {footer && <StyledFooter>{footer}</StyledFooter>}
    </StyledFrame>
  );
}

const StyledLines = styled.span`
  display: inline-grid;
  max-width: min(100%, 360px);
  line-height: 1.4;
  vertical-align: middle;
`;

export interface TwoLineCellProps {
  primary: ReactNode;
  secondary?: ReactNode;
}

function titleOf(content: ReactNode): string | undefined {
  return typeof content === 'string' ? content : undefined;
}

export function TwoLineCell({ primary, secondary }: TwoLineCellProps): ReactElement {
  return (
    <StyledLines>
      <Text as="span" weight="medium" truncate title={titleOf(primary)}>
        {primary}
      </Text>
      {secondary && (
        <Text as="span" size="xs" tone="muted" truncate title={titleOf(secondary)}>
          {secondary}
        </Text>
      )}
    </StyledLines>
  );
}
