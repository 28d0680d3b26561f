import {
  Menu as HeadlessMenu,
  MenuButton,
  MenuItem,
  MenuItems,
  MenuSeparator,
} from '@headlessui/react';
import { Check, type LucideIcon } from 'lucide-react';
import { Fragment, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { styled } from 'styled-components';
import { bareButton } from '../theme/mixins';
import { color, radius } from '../theme/tokens';
import { ANCHOR_SPACING, anchoredStyle, useOpeningTrigger, type AnchoredProps } from './anchored';

/** An open menu is drawn at the end of the document, outside every other landmark. */
function MenuLandmark(props: ComponentProps<'div'>): ReactElement {
  return (
    <section aria-label="Menú abierto">
      <div {...props} />
    </section>
  );
}

const StyledItems = styled(MenuItems)`
  ${anchoredStyle}
  min-width: 200px;
  padding: 5px;

  [role='separator'] {
    margin: 5px -5px;
    border-top: 1px solid ${color.border};
  }
`;

const StyledHeader = styled.div`
  max-width: 260px;
  padding: 6px 9px;
`;

const StyledItem = styled.button<{ $destructive?: boolean }>`
  ${bareButton}
  display: flex;
  width: 100%;
  align-items: center;
  gap: 9px;
  padding: 6px 9px;
  border-radius: ${radius.sm};
  color: ${({ $destructive }) => ($destructive ? color.danger : color.text)};
  text-decoration: none;

  > span {
    flex: 1;
  }
  > svg {
    color: ${({ $destructive }) => ($destructive ? 'inherit' : color.textMuted)};
  }
  &[data-focus] {
    background: ${color.surfaceHover};
  }
  &[data-disabled] {
    cursor: not-allowed;
    opacity: 0.55;
  }
`;

export interface MenuAction {
  label: string;
  icon?: LucideIcon;
  onSelect?: () => void;
  to?: string;
  destructive?: boolean;
  disabled?: boolean;
  /** Marks the current one of several choices. */
  checked?: boolean;
}

export type MenuEntry = MenuAction | 'separator';

function drawAction({ icon: Icon, to, ...action }: MenuAction): ReactElement {
  const shared = { $destructive: action.destructive, onClick: () => action.onSelect?.() };
  const content = (
    <>
      {Icon && <Icon size={15} aria-hidden />}
      <span>{action.label}</span>
      {action.checked && <Check size={15} aria-hidden />}
    </>
  );
  return to === undefined ? (
    <StyledItem type="button" aria-current={action.checked} {...shared}>
      {content}
    </StyledItem>
  ) : (
    <StyledItem as={Link} to={to} {...shared}>
      {content}
    </StyledItem>
  );
}

export interface MenuProps extends AnchoredProps {
  items: readonly MenuEntry[];
  header?: ReactNode;
}

export function Menu({
  trigger,
  items,
  header,
  align = 'end',
  defaultOpen,
}: MenuProps): ReactElement {
  const triggerRef = useOpeningTrigger(defaultOpen);
  return (
    <HeadlessMenu>
      <MenuButton as={Fragment} ref={triggerRef}>
        {trigger}
      </MenuButton>
      <StyledItems
        forwardedAs={MenuLandmark}
        modal={false}
        anchor={{ to: `bottom ${align}`, ...ANCHOR_SPACING }}
      >
        {header && (
          <>
            <StyledHeader>{header}</StyledHeader>
            <MenuSeparator />
          </>
        )}
        {items.map((item, index) =>
          item === 'separator' ? (
            <MenuSeparator key={index} />
          ) : (
            <MenuItem key={index} disabled={item.disabled}>
              {drawAction(item)}
            </MenuItem>
          ),
        )}
      </StyledItems>
    </HeadlessMenu>
  );
}
