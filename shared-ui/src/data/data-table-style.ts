import { styled } from 'styled-components';
import { bareButton, cardSurface, visuallyHidden } from '../theme/mixins';
import { color, fontSize, media } from '../theme/tokens';

export const StyledFrame = styled.div`
  ${cardSurface}
  overflow: hidden;
`;

export const StyledScroller = styled.div`
  position: relative;
  border-radius: inherit;
  outline-offset: -2px;

  ${media.desktop} {
    max-height: max(420px, 100dvh - 240px);
    overflow: auto;
    scroll-padding-top: 44px;
  }
`;

export const StyledFooter = styled.div`
  padding: 10px 16px;
  border-top: 1px solid ${color.border};

  &:empty {
    display: none;
  }
`;

export const StyledCellButton = styled.button`
  ${bareButton}
  display: inline-flex;
  max-width: 100%;
  min-height: 24px;
  align-items: center;
  gap: 4px;
  border-radius: 4px;
`;

export const StyledTable = styled.table`
  width: 100%;
  border-spacing: 0;
  font-variant-numeric: tabular-nums;

  th,
  td {
    padding: 9px 12px;
    text-align: start;
  }
  tr > :first-child {
    padding-left: 16px;
  }
  tr > :last-child {
    padding-right: 16px;
  }
  th {
    color: ${color.textMuted};
    font-size: ${fontSize.xs};
    font-weight: 500;
    white-space: nowrap;
  }
  th[aria-sort] {
    color: ${color.text};
  }
  tr[data-clickable='true'] {
    cursor: pointer;
  }
  tbody tr:hover {
    background: ${color.surfaceMuted};
  }
  tbody tr[data-highlighted='true'] {
    background: ${color.brandSoft};
  }

  ${media.desktop} {
    th {
      position: sticky;
      z-index: 1;
      top: 0;
      height: 38px;
      padding-block: 0;
      border-bottom: 1px solid ${color.border};
      background: ${color.surface};
    }
    tr + tr > td {
      border-top: 1px solid ${color.border};
    }
    [data-align='end'] {
      text-align: end;
    }
    /* Or a figure would read as part of the text beside it. */
    [data-align='end'] + :not([data-align='end']) {
      padding-left: 32px;
    }
    td[data-align='end'] > div {
      justify-content: end;
    }
    tr > [data-role='select'] {
      width: 32px;
      padding-right: 0;
    }
  }

  ${media.tablet} {
    && [data-hide-below='tablet'] {
      display: none;
    }
  }

  /* Each row becomes a card of labelled lines; the header keeps only its controls. */
  ${media.mobile} {
    &,
    thead,
    tbody {
      display: block;
    }
    tr {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 6px 12px;
      padding: 12px 16px;
    }
    thead tr {
      padding-block: 0;
    }
    thead:has(button, input) tr {
      padding-block: 8px;
      border-bottom: 1px solid ${color.border};
    }
    tr + tr {
      border-top: 1px solid ${color.border};
    }
    && tr > * {
      min-width: 0;
      padding: 0;
    }
    th:not(:has(button, input)) {
      ${visuallyHidden}
    }
    td[data-role='title'] {
      flex: 1 1 140px;
    }
    td[data-role='detail'] {
      display: flex;
      width: 100%;
      order: 1;
      align-items: center;
      justify-content: space-between;
      gap: 16px;
      overflow-wrap: anywhere;
      text-align: end;
    }
    td[data-role='detail']::before {
      flex-shrink: 0;
      color: ${color.textMuted};
      content: attr(data-label);
      font-size: ${fontSize.xs};
    }
    && [data-hide-below='mobile'],
    && td:empty {
      display: none;
    }
  }
`;
