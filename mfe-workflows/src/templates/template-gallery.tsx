import type { WorkflowTemplate } from '@leadflow/contracts/workflows';
import { Badge, Heading, LinkButton, Row, Stack, Text } from '@leadflow/shared-ui';
import { Chip, QueryState } from '@leadflow/shared-ui/app';
import { Star } from 'lucide-react';
import { type ReactElement, useState } from 'react';

import { NEW_WORKFLOW_PATH } from '../paths';
import { CATEGORY_LABELS, toOptions } from '../vocabulary/labels';
import { StyledCardGrid, StyledGridCard } from '../workflows/card-grid';
import { FlowPreview } from '../workflows/flow-preview';
import { useTemplates } from './use-templates';

const TAGS_SHOWN = 3;
const CATEGORIES = toOptions({ '': 'Todos', ...CATEGORY_LABELS });

function TemplateCard({ template }: { template: WorkflowTemplate }): ReactElement {
  const { id, name, description, category, tags, is_featured } = template;
  const hiddenTags = tags.slice(TAGS_SHOWN);
  return (
    <StyledGridCard>
      <Stack gap={6}>
        <Row justify="between">
          <Text size="xs" tone="muted" weight="medium">
            {CATEGORY_LABELS[category]}
          </Text>
          {is_featured && (
            <Badge tone="brand" icon={Star}>
              Destacado
            </Badge>
          )}
        </Row>
        <Heading level={2} size="sm">
          {name}
        </Heading>
        <Text size="sm" tone="muted">
          {description}
        </Text>
      </Stack>
      <Stack gap={14} align="start">
        <FlowPreview {...template} />
        <Row gap={4}>
          {tags.slice(0, TAGS_SHOWN).map((tag) => (
            <Badge key={tag}>{tag}</Badge>
          ))}
          {hiddenTags.length > 0 && <Badge>+{hiddenTags.length}</Badge>}
        </Row>
        <LinkButton
          to={`${NEW_WORKFLOW_PATH}?template=${encodeURIComponent(id)}`}
          size="sm"
          aria-label={`Usar template: ${name}`}
        >
          Usar template
        </LinkButton>
      </Stack>
    </StyledGridCard>
  );
}

export function TemplateGallery(): ReactElement {
  const query = useTemplates();
  const [category, setCategory] = useState('');
  return (
    <>
      <Row role="group" aria-label="Categoría">
        {CATEGORIES.map(({ value, label }) => (
          <Chip key={value} selected={value === category} onClick={() => setCategory(value)}>
            {label}
          </Chip>
        ))}
      </Row>
      <QueryState query={query}>
        {(templates) => (
          <StyledCardGrid aria-label="Templates">
            {templates
              .filter((template) => category === '' || template.category === category)
              .map((template) => (
                <TemplateCard key={template.id} template={template} />
              ))}
          </StyledCardGrid>
        )}
      </QueryState>
    </>
  );
}
