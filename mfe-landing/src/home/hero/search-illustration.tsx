import {
  Avatar,
  Badge,
  color,
  Divider,
  media,
  Row,
  ScoreBadge,
  Stack,
  Text,
} from '@leadflow/shared-ui';
import { Building, CircleCheck, MapPin, Search, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import { StyledWindow } from '../window-frame';

const MATCHES = [
  { name: 'Cauce Software', place: 'Medellín', staff: 140, score: 96, reach: 'Correo y teléfono' },
  { name: 'Nodo Datos', place: 'Envigado', staff: 85, score: 91, reach: 'Correo y teléfono' },
  { name: 'Ceiba Nube', place: 'Rionegro', staff: 62, score: 87, reach: 'Correo' },
  { name: 'Altura Apps', place: 'Sabaneta', staff: 54, score: 78, reach: 'Teléfono' },
];

const RECEIPT = { Encontrados: 24, 'Ya eran tuyos': 3, Excluidos: 1, Entregados: 20 };

const StyledPrompt = styled(Stack)`
  padding: 20px 24px;
  border-bottom: 1px solid ${color.border};

  ${media.mobile} {
    padding: 16px;
  }
`;

const StyledResults = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 250px;

  > :last-child {
    padding: 20px 24px;
    border-left: 1px solid ${color.border};
    background: ${color.canvas};
  }
  ${media.mobile} {
    grid-template-columns: minmax(0, 1fr);

    > :last-child {
      display: none;
    }
  }
`;

const StyledMatch = styled.div`
  display: grid;
  grid-template-columns: auto 1fr 140px auto;
  align-items: center;
  gap: 12px;
  padding: 12px 24px;

  & + & {
    border-top: 1px solid ${color.border};
  }
  ${media.mobile} {
    grid-template-columns: auto 1fr auto;
    padding-inline: 16px;

    > p {
      display: none;
    }
  }
`;

/** Drawn with the product's own components, so it costs no download and follows the theme. */
export function SearchIllustration(): ReactElement {
  return (
    <StyledWindow
      role="img"
      aria-label="Ejemplo: una búsqueda de empresas de software en Antioquia, con sus leads puntuados y su recibo"
    >
      <StyledPrompt gap={12}>
        <Row gap={12} wrap={false}>
          <Search size={18} color={color.brandText} />
          <Text size="lg" weight="medium">
            Empresas de software en Antioquia con más de 50 empleados
          </Text>
        </Row>
        <Row justify="between">
          <Row gap={6}>
            <Badge tone="brand" icon={Building}>
              Software
            </Badge>
            <Badge tone="brand" icon={MapPin}>
              Antioquia
            </Badge>
            <Badge tone="brand" icon={Users}>
              Más de 50
            </Badge>
          </Row>
          <Badge>Datos de ejemplo</Badge>
        </Row>
      </StyledPrompt>
      <StyledResults>
        <div>
          {MATCHES.map(({ name, place, staff, score, reach }) => (
            <StyledMatch key={name}>
              <Avatar name={name} size={34} />
              <div>
                <Text weight="medium">{name}</Text>
                <Text size="xs" tone="muted">
                  {place} · {staff} empleados
                </Text>
              </div>
              <Text size="sm" tone="muted">
                {reach}
              </Text>
              <ScoreBadge score={score} />
            </StyledMatch>
          ))}
        </div>
        <Stack gap={11}>
          <Row justify="between">
            <Text weight="semibold">Recibo</Text>
            <Badge tone="success" icon={CircleCheck}>
              Completada
            </Badge>
          </Row>
          {Object.entries(RECEIPT).map(([label, count]) => (
            <Row key={label} justify="between">
              <Text tone="muted">{label}</Text>
              {count}
            </Row>
          ))}
          <Divider />
          <Row justify="between">
            <strong>Cobrado</strong>
            <strong>{RECEIPT.Entregados} créditos</strong>
          </Row>
        </Stack>
      </StyledResults>
    </StyledWindow>
  );
}
