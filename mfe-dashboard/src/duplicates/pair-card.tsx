import {
  type DuplicatePair,
  type DuplicateSide,
  EVIDENCE_LABELS,
} from '@leadflow/contracts/leads/duplicates';
import { usePermission } from '@leadflow/shared-auth';
import {
  Badge,
  Button,
  Card,
  formatPhone,
  Grid,
  Row,
  Stack,
  Text,
  TextLink,
} from '@leadflow/shared-ui';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import { joinKnown } from '../leads/describe-lead';
import { organisationPath } from '../organisations/describe-organisation';

const StyledSide = styled(Stack)`
  overflow-wrap: anywhere;
`;

export interface PairCardProps {
  pair: DuplicatePair;
  onCompare: () => void;
  onDismiss: () => void;
}

export function PairCard({ pair, onCompare, onDismiss }: PairCardProps): ReactElement {
  const canWrite = usePermission('write');
  const isLead = pair.kind === 'lead';
  const pathOf = ({ id }: DuplicateSide): string => (isLead ? `?lead=${id}` : organisationPath(id));

  return (
    <Card as="li" padding={16}>
      <Stack gap={12}>
        <Row>
          <Badge>{isLead ? 'Leads' : 'Empresas'}</Badge>
          <Text size="sm" tone="muted">
            {EVIDENCE_LABELS[pair.evidence]}
          </Text>
        </Row>
        <Grid min={220} gap={12}>
          {pair.sides.map((side) => (
            <StyledSide key={side.id} gap={2} align="start">
              <TextLink to={pathOf(side)}>{side.name ?? 'Sin nombre'}</TextLink>
              <Text size="sm" tone="muted">
                {joinKnown(side.details.map(formatPhone))}
              </Text>
            </StyledSide>
          ))}
        </Grid>
        {canWrite && (
          <Row justify="end">
            <Button size="sm" variant="ghost" onClick={onDismiss}>
              {isLead ? 'No son el mismo' : 'No son la misma'}
            </Button>
            <Button size="sm" onClick={onCompare}>
              Comparar y fusionar
            </Button>
          </Row>
        )}
      </Stack>
    </Card>
  );
}
