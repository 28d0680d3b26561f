import { color, Row, Stack } from '@leadflow/shared-ui';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';

export interface CheckListProps {
  items: readonly string[];
}

export function CheckList({ items }: CheckListProps): ReactElement {
  return (
    <Stack as="ul" gap={8}>
      {items.map((item, index) => (
        <Row as="li" key={index} wrap={false} gap={10}>
          <Check size={15} color={color.success} aria-hidden />
          {item}
        </Row>
      ))}
    </Stack>
  );
}
