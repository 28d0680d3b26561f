import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { color, fontSize, toneColor } from '../theme/tokens';
import { Row } from './layout';
import { VisuallyHidden } from './text';

const STATES = {
  done: { label: 'completada', fill: toneColor.success.soft, mark: toneColor.success.text },
  current: { label: 'en curso', fill: color.brandSolid, mark: color.onSolid },
  failed: { label: 'interrumpida', fill: toneColor.danger.soft, mark: toneColor.danger.text },
  waiting: { label: 'pendiente', fill: toneColor.neutral.soft, mark: toneColor.neutral.text },
} as const;

type StepState = keyof typeof STATES;

const StyledStep = styled.li<{ $state: StepState }>`
  position: relative;
  display: flex;
  align-items: center;
  gap: 6px;
  margin-right: 8px;
  color: ${({ $state }) => ($state === 'current' ? color.text : color.textMuted)};
  font-size: ${fontSize.sm};
  font-weight: ${({ $state }) => ($state === 'current' ? 600 : 400)};

  > :first-child {
    display: grid;
    width: 20px;
    height: 20px;
    place-items: center;
    border-radius: 50%;
    background: ${({ $state }) => STATES[$state].fill};
    color: ${({ $state }) => STATES[$state].mark};
    font-size: 0.6875rem;
    font-weight: 600;
  }
`;

export interface StepperProps {
  label: string;
  steps: readonly string[];
  /** The index of the step in progress: -1 before the first, `steps.length` after the last. */
  current: number;
  failed?: boolean;
}

export function Stepper({ label, steps, current, failed = false }: StepperProps): ReactElement {
  function stateOf(index: number): StepState {
    if (index === current) return failed ? 'failed' : 'current';
    return index < current ? 'done' : 'waiting';
  }

  return (
    <Row as="ol" aria-label={label}>
      {steps.map((step, index) => {
        const state = stateOf(index);
        const marks = { done: <Check size={12} />, failed: <X size={12} /> };
        return (
          <StyledStep key={step} $state={state} aria-current={state === 'current' && 'step'}>
            <span aria-hidden>
              {state === 'done' || state === 'failed' ? marks[state] : index + 1}
            </span>
            {step}
            <VisuallyHidden>: {STATES[state].label}</VisuallyHidden>
          </StyledStep>
        );
      })}
    </Row>
  );
}
