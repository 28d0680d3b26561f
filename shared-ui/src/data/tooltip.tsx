import {
  cloneElement,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import { fadeIn } from '../theme/mixins';
import { color, fontSize, radius } from '../theme/tokens';

const OPEN_DELAY_MS = 300;
const CLOSE_DELAY_MS = 100;
const GAP = 8;

type Side = 'top' | 'right' | 'bottom';

const StyledTrigger = styled.span`
  display: contents;
`;

const StyledBubble = styled.span`
  width: max-content;
  max-width: min(280px, 100vw - ${2 * GAP}px);
  margin: 0;
  padding: 5px 9px;
  border: 0;
  border-radius: ${radius.sm};
  background: ${color.text};
  color: ${color.surface};
  font-size: ${fontSize.xs};
  font-weight: 500;
  text-align: start;
  white-space: normal;
  animation: ${fadeIn} 100ms;
`;

function place(bubble: HTMLElement, anchor: DOMRect, side: Side): void {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const centred = anchor.left + (anchor.width - width) / 2;
  const above = anchor.top - height - GAP;
  const vertical = side === 'top' && above > 0 ? above : anchor.bottom + GAP;
  const left = side === 'right' ? anchor.right + GAP : centred;
  const top = side === 'right' ? anchor.top + (anchor.height - height) / 2 : vertical;
  bubble.style.left = `${Math.max(GAP, Math.min(left, window.innerWidth - width - GAP))}px`;
  bubble.style.top = `${top}px`;
}

export interface TooltipProps {
  /** Nothing is shown while this is empty. */
  content: ReactNode;
  side?: Side;
  children: ReactElement<{ 'aria-describedby'?: string }>;
}

export function Tooltip({ content, side = 'top', children }: TooltipProps): ReactElement {
  const id = useId();
  const bubble = useRef<HTMLSpanElement>(null);
  const [intent, setIntent] = useState({ isOpen: false, delay: 0 });
  const [isOpen, setIsOpen] = useState(false);
  const isShown = isOpen && Boolean(content);

  useEffect(() => {
    const timer = setTimeout(() => setIsOpen(intent.isOpen), intent.delay);
    return () => clearTimeout(timer);
  }, [intent]);

  // As a native popover it escapes clipping, yet stays inside its trigger's landmark or dialog.
  useLayoutEffect(() => {
    const anchor = bubble.current?.previousElementSibling;
    if (!isShown || !bubble.current || !anchor) return undefined;
    bubble.current.showPopover();
    place(bubble.current, anchor.getBoundingClientRect(), side);

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('scroll', () => setIsOpen(false), options);
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && setIsOpen(false), options);
    return () => listening.abort();
  }, [isShown, side]);

  return (
    <StyledTrigger
      onPointerEnter={() => setIntent({ isOpen: true, delay: OPEN_DELAY_MS })}
      onPointerLeave={() => setIntent({ isOpen: false, delay: CLOSE_DELAY_MS })}
      onFocus={({ target }) => setIntent({ isOpen: target.matches(':focus-visible'), delay: 0 })}
      onBlur={() => setIntent({ isOpen: false, delay: 0 })}
    >
      {isShown ? cloneElement(children, { 'aria-describedby': id }) : children}
      {isShown && (
        <StyledBubble ref={bubble} id={id} role="tooltip" popover="manual">
          {content}
        </StyledBubble>
      )}
    </StyledTrigger>
  );
}
