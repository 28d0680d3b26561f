import { useFeature, usePermission } from '@leadflow/shared-auth';
import { Button, color, font, media, toast } from '@leadflow/shared-ui';
import { Plus, TextSearch } from 'lucide-react';
import { type ReactElement, useEffectEvent, useLayoutEffect, useState } from 'react';
import { styled } from 'styled-components';

import type { NavigationItem } from '../../navigation/navigation-item';
import type * as Dialogs from './quick-dialogs';
import { useEarlyTyping } from './use-early-typing';

const SHORTCUT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K';

const StyledAction = styled(Button)`
  margin-right: 4px;

  kbd {
    margin-left: 28px;
    color: ${color.textMuted};
    font: 0.6875rem ${font.body};
  }
  ${media.tablet} {
    width: 30px;
    margin: 0;
    padding: 0;
    border-color: transparent;
    background: none;
    box-shadow: none;
    color: ${color.textMuted};

    > :not(svg) {
      display: none;
    }
  }
`;

interface Opened {
  dialog: 'palette' | 'new-lead';
  text: string;
}

function loadDialogs(): Promise<typeof Dialogs> {
  return import(/* webpackChunkName: 'quick-dialogs' */ './quick-dialogs');
}

/** Ctrl+K and "Nuevo lead", on every screen. Their code is fetched when one is first wanted. */
export function QuickActions({ navigation }: { navigation: NavigationItem[] }): ReactElement {
  const hasLeads = useFeature('leads');
  const canAdd = usePermission('write') && hasLeads;
  const [dialogs, setDialogs] = useState<typeof Dialogs>();
  const [opened, setOpened] = useState<Opened>();
  const close = (): void => setOpened(undefined);
  // A failure is reported when the click needs the same code.
  const preload = (): void => void loadDialogs().then(setDialogs, () => undefined);

  function open(wanted: Opened): void {
    setOpened(wanted);
    loadDialogs().then(setDialogs, () => {
      close();
      toast.error('No se pudo abrir. Revisa tu conexión e inténtalo de nuevo.');
    });
  }

  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    const { ctrlKey, metaKey, altKey, shiftKey, key } = event;
    if (!(ctrlKey || metaKey) || altKey || shiftKey || key.toLowerCase() !== 'k') return;
    event.preventDefault();
    if (opened?.dialog === 'palette') close();
    else if (!opened) open({ dialog: 'palette', text: '' });
  });
  useLayoutEffect(() => {
    document.addEventListener('keydown', handleKey);
    return () => document.removeEventListener('keydown', handleKey);
  }, []);

  useEarlyTyping(opened !== undefined && !dialogs, {
    onEdit: (edit) => setOpened((current) => current && { ...current, text: edit(current.text) }),
    onEscape: close,
  });

  const addLead = (text = ''): void => open({ dialog: 'new-lead', text });
  const eager = { onPointerEnter: preload, onFocus: preload };
  return (
    <>
      <StyledAction
        size="sm"
        icon={TextSearch}
        aria-label="Ir a un lead o a un comando"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => open({ dialog: 'palette', text: '' })}
        {...eager}
      >
        <span>Ir a…</span>
        <kbd aria-hidden>{SHORTCUT}</kbd>
      </StyledAction>
      {canAdd && (
        <StyledAction
          size="sm"
          icon={Plus}
          aria-label="Nuevo lead"
          onClick={() => addLead()}
          {...eager}
        >
          <span>Nuevo lead</span>
        </StyledAction>
      )}
      {dialogs && opened?.dialog === 'palette' && (
        <dialogs.Palette
          initialText={opened.text}
          navigation={navigation}
          onAddLead={canAdd ? addLead : undefined}
          onClose={close}
        />
      )}
      {dialogs && opened?.dialog === 'new-lead' && (
        <dialogs.NewLeadDialog text={opened.text} onClose={close} />
      )}
    </>
  );
}
