import { ArrowLeft } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useDocumentTitle } from '../browser/use-document-title';
import { LinkButton } from '../core/button';
import { Row, Stack } from '../core/layout';
import { Heading, Text } from '../core/text';
import { TitledHeader } from '../core/titled-header';
import { media } from '../theme/tokens';

const StyledPage = styled(Stack)<{ $narrow: boolean }>`
  width: 100%;
  max-width: ${({ $narrow }) => ($narrow ? 920 : 1400)}px;
  margin-inline: auto;
  padding: 28px 32px 56px;

  ${media.tablet} {
    padding: 20px 16px 48px;
  }
`;

export interface PageProps {
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ narrow = false, children }: PageProps): ReactElement {
  return (
    <StyledPage gap={24} $narrow={narrow}>
      {children}
    </StyledPage>
  );
}

const StyledTitles = styled(Stack)`
  flex: 1 1 280px;

  > a {
    margin: -8px 0 2px -10px;
  }
`;

export interface PageHeaderProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  badge?: ReactNode;
  back?: { to: string; label: string };
}

export function PageHeader({
  title,
  description,
  actions,
  badge,
  back,
}: PageHeaderProps): ReactElement {
  useDocumentTitle(title);
  return (
    <Row justify="between" align={description || back ? 'end' : 'center'} gap={16}>
      <StyledTitles gap={4} align="start">
        {back && (
          <LinkButton to={back.to} variant="ghost" size="sm" icon={ArrowLeft}>
            {back.label}
          </LinkButton>
        )}
        <Row gap={10}>
          <Heading level={1}>{title}</Heading>
          {badge}
        </Row>
        {description && (
          <Text as="div" tone="muted">
            {description}
          </Text>
        )}
      </StyledTitles>
      {actions && <Row>{actions}</Row>}
    </Row>
  );
}

export interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, children, ...header }: SectionProps): ReactElement {
  const id = useId();
  return (
    <Stack as="section" gap={12} aria-labelledby={id}>
      <TitledHeader level={2} title={<span id={id}>{title}</span>} {...header} />
      {children}
    </Stack>
  );
}
