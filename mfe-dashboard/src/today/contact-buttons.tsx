import type { CallChannel } from '@leadflow/contracts/leads/calls';
import type { TodayItem } from '@leadflow/contracts/leads/today';
import { formatDateTime, LinkButton, media, Row, Stack, Text } from '@leadflow/shared-ui';
import { Mail, MessageCircle, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

import { channelLinks, itemPath } from './describe-item';
import { KeyHint } from './shortcuts';

const StyledButtons = styled(Row)`
  &:empty {
    display: none;
  }
  ${media.mobile} {
    > a {
      min-height: 46px;
      flex: 1 0 40%;
    }
    > a:first-child:nth-last-child(3) {
      flex-basis: 100%;
    }
  }
`;

interface ContactButtonsProps {
  item: TodayItem;
  onContact: (channel: CallChannel) => void;
}

export function ContactButtons({ item, onContact }: ContactButtonsProps): ReactElement {
  const { kind, lead, permission } = item;
  const links = channelLinks(item);
  const isByMail = kind === 'reply' || (permission.verdict === 'no_phone' && lead.email !== null);
  const isByWhatsApp = kind === 'whatsapp' && links.whatsapp !== undefined;

  return (
    <Stack gap={8}>
      <StyledButtons>
        {isByMail && (
          <LinkButton to={itemPath(item)} variant="primary" icon={Mail} aria-keyshortcuts="R">
            {kind === 'reply' ? 'Responder' : 'Escribir'} <KeyHint>R</KeyHint>
          </LinkButton>
        )}
        {links.call && (
          <LinkButton
            href={links.call}
            variant={isByMail || isByWhatsApp ? 'secondary' : 'primary'}
            icon={Phone}
            aria-keyshortcuts="L"
            onClick={() => onContact('call')}
          >
            Llamar <KeyHint>L</KeyHint>
          </LinkButton>
        )}
        {links.whatsapp && (
          <LinkButton
            href={links.whatsapp}
            target="_blank"
            variant={isByWhatsApp ? 'primary' : 'secondary'}
            icon={MessageCircle}
            aria-keyshortcuts="W"
            onClick={() => onContact('whatsapp')}
          >
            WhatsApp <KeyHint>W</KeyHint>
          </LinkButton>
        )}
      </StyledButtons>
      {permission.verdict !== 'now' && (
        <Text
          size="sm"
          tone={['later', 'suppressed'].includes(permission.verdict) ? 'warning' : 'muted'}
        >
          {permission.reason}
          {permission.verdict === 'later' &&
            ` Podrás desde el ${formatDateTime(permission.opens_at)} (tu hora).`}
        </Text>
      )}
    </Stack>
  );
}
