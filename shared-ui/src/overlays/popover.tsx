import { Popover as HeadlessPopover, PopoverButton, PopoverPanel } from '@headlessui/react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ANCHOR_SPACING, anchoredStyle, useOpeningTrigger, type AnchoredProps } from './anchored';

const StyledRoot = styled(HeadlessPopover)`
  display: inline-flex;
  max-width: 100%;
`;

const StyledPanel = styled(PopoverPanel)<{ $width: number; $padding: number }>`
  ${anchoredStyle}
  width: min(${({ $width }) => $width}px, 100vw - 16px);
  padding: ${({ $padding }) => $padding}px;
`;

export interface PopoverProps extends AnchoredProps {
  label: string;
  width?: number;
  padding?: number;
  children: ReactNode | ((close: () => void) => ReactNode);
}

export function Popover({
  trigger,
  label,
  width = 300,
  padding = 14,
  align = 'start',
  defaultOpen,
  children,
}: PopoverProps): ReactElement {
  const triggerRef = useOpeningTrigger(defaultOpen);
  return (
    <StyledRoot>
      <PopoverButton as={Fragment} ref={triggerRef}>
        {trigger}
      </PopoverButton>
      <StyledPanel
        role="dialog"
        aria-label={label}
        anchor={{ to: `bottom ${align}`, ...ANCHOR_SPACING }}
        $width={width}
        $padding={padding}
      >
        {({ close }: { close: () => void }) => (
          <div>{typeof children === 'function' ? children(() => close()) : children}</div>
        )}
      </StyledPanel>
    </StyledRoot>
  );
}
