import { describeTouch } from '@leadflow/contracts/leads/calls';
import type { TodayItem } from '@leadflow/contracts/leads/today';
import { color, Stack, Text } from '@leadflow/shared-ui';
import { RelativeTime } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const StyledQuote = styled(Text)`
  padding-left: 10px;
  border-left: 2px solid ${color.borderStrong};
  overflow-wrap: anywhere;
  white-space: pre-wrap;
`;

const StyledExcerpt = styled(StyledQuote)`
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
`;

/** A greeting and the blank line after it would fill most of the excerpt. */
function withoutBlankLines(text: string): string {
  return text.trim().replaceAll(/\n\s*\n/g, '\n');
}

/** What is to be done, and the last exchange. */
export function ItemStory({ item }: { item: TodayItem }): ReactElement {
  const { task, reply, last_touch } = item;
  const touch = reply
    ? ({ kind: 'reply', at: reply.sent_at, outcome: null, text: reply.text } as const)
    : last_touch;

  return (
    <Stack gap={6}>
      {task && <Text weight="medium">{task.title}</Text>}
      {task?.prepared_text && <StyledQuote size="sm">{task.prepared_text}</StyledQuote>}
      <Text size="sm" tone="muted">
        {touch ? (
          <>
            {describeTouch(touch)} · <RelativeTime value={touch.at} />
          </>
        ) : (
          'Nadie lo ha contactado todavía.'
        )}
      </Text>
      {touch?.text && <StyledExcerpt size="sm">{withoutBlankLines(touch.text)}</StyledExcerpt>}
    </Stack>
  );
}
