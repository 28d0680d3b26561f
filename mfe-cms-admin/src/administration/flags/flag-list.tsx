import { type FeatureFlag, isFeatureEnabled } from '@leadflow/contracts/accounts/feature-flags';
import { useFeatureFlags } from '@leadflow/shared-auth';
import { Card, formatList, Grid, Stack } from '@leadflow/shared-ui';
import { Switch } from '@leadflow/shared-ui/app';
import { type ReactElement, useRef } from 'react';
import { useSwitchFlag } from './flag-requests';

const CATEGORIES: Array<{ id: FeatureFlag['category']; title: string }> = [
  { id: 'core', title: 'Básicas' },
  { id: 'advanced', title: 'Avanzadas' },
  { id: 'debug', title: 'Diagnóstico' },
];

/** Everyone lands on the panel, so no flag closes it. */
const ALWAYS_ON = 'dashboard';

interface FlagSwitchProps {
  flag: FeatureFlag;
  flags: readonly FeatureFlag[];
}

function listNames(flags: readonly FeatureFlag[]): string {
  return formatList(flags.map(({ name }) => name));
}

function describeDependencies({ flag, flags }: FlagSwitchProps): string {
  if (flag.id === ALWAYS_ON) return 'Siempre está disponible.';
  const dependencies = flags.filter(({ id }) => flag.dependencies.includes(id));
  const missing = dependencies.filter(({ id }) => !isFeatureEnabled(flags, id));
  if (missing.length > 0) return `Sin efecto hasta que actives ${listNames(missing)}.`;
  return dependencies.length > 0 ? `Depende de ${listNames(dependencies)}.` : '';
}

function FlagSwitch({ flag, flags }: FlagSwitchProps): ReactElement {
  const change = useSwitchFlag();
  const lastChange = useRef<Promise<unknown>>(Promise.resolve());

  // A change made during another would join it and be lost, so it waits. A toast tells of failures.
  function switchTo(enabled: boolean): void {
    lastChange.current = lastChange.current
      .then(() => change.mutateAsync({ id: flag.id, enabled }))
      .catch(() => null);
  }

  return (
    <Switch
      label={flag.name}
      hint={`${flag.description}. ${describeDependencies({ flag, flags })}`}
      checked={change.isPending ? change.variables.enabled : flag.enabled}
      disabled={flag.id === ALWAYS_ON && flag.enabled}
      onChange={switchTo}
    />
  );
}

function byDependenciesThenName(left: FeatureFlag, right: FeatureFlag): number {
  const difference = left.dependencies.length - right.dependencies.length;
  return difference || left.name.localeCompare(right.name, 'es');
}

export function FlagList(): ReactElement {
  const flags = useFeatureFlags().toSorted(byDependenciesThenName);

  return (
    <Grid min={300}>
      {CATEGORIES.map(({ id, title }) => (
        <Card key={id} title={title}>
          <Stack>
            {flags
              .filter(({ category }) => category === id)
              .map((flag) => (
                <FlagSwitch key={flag.id} flag={flag} flags={flags} />
              ))}
          </Stack>
        </Card>
      ))}
    </Grid>
  );
}
