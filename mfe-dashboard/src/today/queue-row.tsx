import { type CallChannel, describeTouch } from '@leadflow/contracts/leads/calls';
import type { TodayItem } from '@leadflow/contracts/leads/today';
import {
  bareButton,
  color,
  formatPhone,
  LinkButton,
  media,
  radius,
  Text,
} from '@leadflow/shared-ui';
import { MessageCircle, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import { joinKnown, leadName } from '../leads/describe-lead';
import { channelLinks, whoItIs } from './describe-item';

const StyledRow = styled.li`
  display: flex;
  align-items: center;
  border-radius: ${radius.md};

  &:hover,
  &:has([aria-current='true']) {
    background: ${color.surfaceMuted};
  }
  &:has([aria-current='true']) {
    box-shadow: inset 0 0 0 1px ${color.borderStrong};
  }
  > button {
    ${bareButton}
    display: grid;
    min-width: 0;
    flex: 1;
    padding: 6px 10px;
    border-radius: inherit;
    outline-offset: -2px;
  }
  > a {
    margin-right: 4px;
  }
  ${media.mobile} {
    > a {
      width: 44px;
      min-height: 44px;
    }
  }
`;

interface QueueRowProps {
  item: TodayItem;
  isOpen: boolean;
  onOpen: (channel?: CallChannel) => void;
}

export function QueueRow({ item, isOpen, onOpen }: QueueRowProps): ReactElement {
  const { kind, lead, task, reply, last_touch } = item;
  const links = channelLinks(item);
  const channel = kind === 'whatsapp' && links.whatsapp ? 'whatsapp' : 'call';
  const name = leadName(lead);
  const who = whoItIs(item);
  const exchange = reply?.text ?? (last_touch && describeTouch(last_touch));

  return (
    <StyledRow>
      <button type="button" aria-current={isOpen} onClick={() => onOpen()}>
        <Text as="span" tone="muted" size="sm" truncate>
          <Text as="span" tone="default" size="md" weight="medium">
            {name}
          </Text>
          {who && ` · ${who}`}
        </Text>
        <Text as="span" size="xs" tone="muted" truncate>
          {joinKnown([lead.phone ? formatPhone(lead.phone) : lead.email, task?.title, exchange])}
        </Text>
      </button>
      {links[channel] && (
        <LinkButton
          href={links[channel]}
          target={channel === 'whatsapp' ? '_blank' : undefined}
          variant="ghost"
          icon={channel === 'call' ? Phone : MessageCircle}
          aria-label={`${channel === 'call' ? 'Llamar' : 'WhatsApp'} a ${name}`}
          onClick={() => onOpen(channel)}
        />
      )}
    </StyledRow>
  );
}
