import {
  Anchor,
  Avatar,
  Badge,
  Card,
  color,
  EmptyState,
  LinkButton,
  radius,
  ScoreBadge,
  Stack,
  Text,
} from '@leadflow/shared-ui';
import { QueryState } from '@leadflow/shared-ui/app';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import { leadName, leadSubtitle } from '../leads/describe-lead';
import { useLeadsToContact } from './home-queries';

const StyledLead = styled(Anchor)`
  display: flex;
  align-items: center;
  gap: 10px;
  margin-inline: -8px;
  padding: 6px 8px;
  border-radius: ${radius.md};
  color: inherit;
  text-decoration: none;

  > div {
    flex: 1;
  }
  &:hover {
    background: ${color.surfaceHover};
  }
`;

export interface LeadsToContactProps {
  sample: boolean;
}

export function LeadsToContact({ sample }: LeadsToContactProps): ReactElement {
  const leads = useLeadsToContact(sample);
  const listPath = `/dashboard/leads?stage=nuevo&sort=-quality_score${sample ? '&view=demo' : ''}`;

  return (
    <Card
      title="Por contactar"
      description="Los leads nuevos con mejor puntuación."
      actions={
        <LinkButton to={listPath} size="sm">
          Ver todos
        </LinkButton>
      }
    >
      <QueryState
        query={leads}
        errorTitle="Error cargando los leads"
        empty={
          <EmptyState
            icon={Users}
            title="No quedan leads nuevos"
            description="Haz otra búsqueda para seguir prospectando."
          />
        }
      >
        {(rows) => (
          <Stack as="ul" gap={2}>
            {rows.map((lead) => (
              <li key={lead.id}>
                <StyledLead to={`${listPath}&lead=${lead.id}`}>
                  <Avatar name={leadName(lead)} size={30} />
                  <Stack gap={0}>
                    <Text weight="medium" truncate>
                      {leadName(lead)}
                    </Text>
                    <Text size="xs" tone="muted" truncate>
                      {leadSubtitle(lead)}
                    </Text>
                  </Stack>
                  {sample && <Badge tone="warning">Ejemplo</Badge>}
                  <ScoreBadge score={lead.quality_score} />
                </StyledLead>
              </li>
            ))}
          </Stack>
        )}
      </QueryState>
    </Card>
  );
}
