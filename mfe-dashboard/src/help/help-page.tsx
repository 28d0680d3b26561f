import { useAccess } from '@leadflow/shared-auth';
import { Card, color, Heading, radius, Row, Stack, Text, TextLink } from '@leadflow/shared-ui';
import { NavTabs, Page, PageHeader } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { styled } from 'styled-components';
import { GUIDES, type GuideStep } from './guides';

const ROOT = '/dashboard/ayuda';

const StyledStepNumber = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 28px;
  height: 28px;
  border-radius: ${radius.full};
  background: ${color.brandSoft};
  color: ${color.brandText};
  font-weight: 600;
`;

function GuideSteps({ steps }: { steps: GuideStep[] }): ReactElement {
  return (
    <Card padding={24}>
      <Stack as="ol" gap={24}>
        {steps.map(({ title, text, link }, index) => (
          <Row key={title} as="li" gap={16} align="start" wrap={false}>
            <StyledStepNumber aria-hidden>{index + 1}</StyledStepNumber>
            <Stack gap={4} align="start">
              <Heading level={2} size="sm">
                {title}
              </Heading>
              <Text tone="muted">{text}</Text>
              {link && <TextLink to={link.to}>{link.label}</TextLink>}
            </Stack>
          </Row>
        ))}
      </Stack>
    </Card>
  );
}

export function HelpPage(): ReactElement {
  const hasAccess = useAccess();
  const guides = GUIDES.filter(({ id }) => hasAccess({ flag: id }));
  const tabs = guides.map(({ id, label, icon }) => ({ to: `${ROOT}/${id}`, label, icon }));

  return (
    <Page narrow>
      <PageHeader title="Centro de Ayuda" description="Guías breves para el día a día." />
      <NavTabs label="Guías" tabs={tabs} />
      <Routes>
        {guides.map(({ id, steps }) => (
          <Route key={id} path={id} element={<GuideSteps steps={steps} />} />
        ))}
        <Route path="*" element={<Navigate to={tabs[0]?.to ?? '/dashboard'} replace />} />
      </Routes>
    </Page>
  );
}
