import { color, fontSize, radius, Row, Stack } from '@leadflow/shared-ui';
import { diffWordsWithSpace } from 'diff';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const StyledDiff = styled(Stack)`
  font-size: ${fontSize.sm};

  > p {
    padding: 10px 12px;
    border: 1px solid ${color.border};
    border-radius: ${radius.md};
    background: ${color.surface};
    white-space: pre-wrap;
  }
  del {
    background: ${color.dangerSoft};
    color: ${color.danger};
  }
  ins {
    background: ${color.successSoft};
    color: ${color.success};
  }
`;

export interface TextDiffProps {
  before: string;
  after: string;
  beforeLabel: string;
  afterLabel: string;
}

export function TextDiff({ before, after, beforeLabel, afterLabel }: TextDiffProps): ReactElement {
  return (
    <StyledDiff gap={6}>
      <Row gap={12}>
        <del>{beforeLabel}</del>
        <ins>{afterLabel}</ins>
      </Row>
      <p>
        {diffWordsWithSpace(before, after).map(({ value, added, removed }, index) => {
          if (added) return <ins key={index}>{value}</ins>;
          return removed ? <del key={index}>{value}</del> : value;
        })}
      </p>
    </StyledDiff>
  );
}
