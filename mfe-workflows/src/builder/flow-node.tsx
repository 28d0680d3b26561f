import {
  bareButton,
  cardSurface,
  color,
  IconTile,
  media,
  radius,
  Stack,
  Text,
  type Tone,
} from '@leadflow/shared-ui';
import { ChevronDown, type LucideIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import { styled } from 'styled-components';

const StyledNode = styled.div<{ $isOpen: boolean; $hasProblem: boolean }>`
  ${cardSurface}
  border-color: ${({ $isOpen, $hasProblem }) => ($hasProblem && color.danger) || ($isOpen && color.brand) || color.border};
`;

const StyledHeader = styled.div`
  display: flex;
  align-items: center;
  padding-right: 8px;
`;

const StyledToggle = styled.button`
  ${bareButton}
  display: flex;
  min-width: 0;
  flex: 1;
  align-items: center;
  gap: 12px;
  padding: 12px 6px 12px 14px;
  border-radius: ${radius.lg};
  overflow-wrap: anywhere;
  text-align: left;

  > :nth-child(2) {
    flex: 1;
  }
  > svg {
    flex: none;
    color: ${color.textMuted};

    ${media.phone} {
      display: none;
    }
  }
  &[aria-expanded='true'] > svg {
    rotate: 180deg;
  }
`;

const StyledBody = styled(Stack)`
  padding: 16px 14px;
  border-top: 1px solid ${color.border};
`;

/** The line between two nodes, with whatever sits on it. */
export const StyledConnector = styled.div`
  display: flex;
  min-height: 28px;
  align-items: center;
  justify-content: center;
  background: linear-gradient(${color.borderStrong} 0 0) center / 1px 100% no-repeat;
`;

/** One node of the flow is open at a time. */
export interface NodeState {
  isOpen: boolean;
  onToggle: () => void;
}

interface FlowNodeProps extends NodeState {
  icon: LucideIcon;
  tone: Tone;
  /** A few words above the title, that place the node in the flow. */
  caption: string;
  title: ReactNode;
  summary?: ReactNode;
  problem?: string;
  controls?: ReactNode;
  children: ReactNode;
}

export function FlowNode({
  icon,
  tone,
  caption,
  title,
  summary,
  problem,
  controls,
  isOpen,
  onToggle,
  children,
}: FlowNodeProps): ReactElement {
  const bodyId = useId();
  return (
    <StyledNode $isOpen={isOpen} $hasProblem={problem !== undefined}>
      <StyledHeader>
        <StyledToggle
          type="button"
          aria-expanded={isOpen}
          aria-controls={isOpen ? bodyId : undefined}
          onClick={onToggle}
        >
          <IconTile icon={icon} tone={tone} size={36} />
          <Stack as="span" gap={0}>
            <Text as="span" size="xs" tone="muted">
              {caption}
            </Text>
            <Text as="span" weight="semibold">
              {title}
            </Text>
            {summary}
            {problem && !isOpen && (
              <Text as="span" size="sm" tone="danger">
                {problem}
              </Text>
            )}
          </Stack>
          <ChevronDown size={16} aria-hidden />
        </StyledToggle>
        {controls}
      </StyledHeader>
      {isOpen && <StyledBody id={bodyId}>{children}</StyledBody>}
    </StyledNode>
  );
}

interface JoinedLinesProps {
  lines: string[];
  /** The word that joins the lines. */
  joiner: string;
}

export function JoinedLines({ lines, joiner }: JoinedLinesProps): ReactElement[] {
  return lines.map((line, index) => (
    <span key={index}>
      {index > 0 && (
        <>
          <br />
          <Text as="span" tone="muted" weight="regular">
            {joiner}
          </Text>{' '}
        </>
      )}
      {line}
    </span>
  ));
}
