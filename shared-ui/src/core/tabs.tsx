import type { LucideIcon } from 'lucide-react';
import { useId, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatNumber } from '../format/numbers';
import { Badge } from './badge';
import { Stack } from './layout';
import { tabListStyle, tabStyle } from './tab-style';
import { useCentredTab } from './use-centred-tab';

const StyledList = styled.div`
  ${tabListStyle}
`;

const StyledTab = styled.button`
  ${tabStyle}
`;

export interface TabItem<Id extends string> {
  id: Id;
  label: string;
  icon?: LucideIcon;
  count?: number;
}

export interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly TabItem<Id>[];
  value: Id;
  onChange: (id: NoInfer<Id>) => void;
  /** The content of the open tab. */
  children: ReactNode;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  value,
  onChange,
  children,
}: TabsProps<Id>): ReactElement {
  const prefix = useId();
  const row = useCentredTab<HTMLDivElement>(value);

  function moveWithKeys(event: KeyboardEvent, index: number): void {
    const targets: Record<string, number | undefined> = {
      ArrowRight: (index + 1) % tabs.length,
      ArrowLeft: index - 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    const tab = target === undefined ? undefined : tabs.at(target);
    if (!tab) return;
    event.preventDefault();
    onChange(tab.id);
    document.getElementById(`${prefix}-tab-${tab.id}`)?.focus();
  }

  return (
    <Stack gap={20}>
      <StyledList ref={row} role="tablist" aria-label={label}>
        {tabs.map(({ id, label: tabLabel, icon: Icon, count }, index) => (
          <StyledTab
            key={id}
            id={`${prefix}-tab-${id}`}
            type="button"
            role="tab"
            aria-selected={id === value}
            aria-controls={`${prefix}-panel`}
            tabIndex={id === value ? 0 : -1}
            onClick={() => onChange(id)}
            onKeyDown={(event) => moveWithKeys(event, index)}
          >
            {Icon && <Icon size={15} aria-hidden />}
            {tabLabel}
            {count !== undefined && <Badge>{formatNumber(count)}</Badge>}
          </StyledTab>
        ))}
      </StyledList>
      <Stack
        gap={20}
        id={`${prefix}-panel`}
        role="tabpanel"
        aria-labelledby={`${prefix}-tab-${value}`}
      >
        {children}
      </Stack>
    </Stack>
  );
}
