import { toast } from '@leadflow/shared-ui';
import {
  cloneElement,
  type ComponentType,
  type DOMAttributes,
  type ReactElement,
  useState,
} from 'react';

export interface OverlayProps {
  trigger: ReactElement;
}

export interface DeferredOverlayProps {
  trigger: ReactElement<DOMAttributes<HTMLElement>>;
  /** Gives a menu or popover that opens as soon as it is mounted. */
  load: () => Promise<ComponentType<OverlayProps>>;
}

/** Shows only the button until it is used, which keeps Headless UI off the first screen. */
export function DeferredOverlay({ trigger, load }: DeferredOverlayProps): ReactElement {
  const [loaded, setLoaded] = useState<{ Overlay: ComponentType<OverlayProps> }>();
  if (loaded) return <loaded.Overlay trigger={trigger} />;

  // A failure is reported when the click needs the same code.
  const preload = (): void => void load().catch(() => undefined);
  const open = (): void =>
    void load().then(
      (Overlay) => setLoaded({ Overlay }),
      () => toast.error('No se pudo abrir el menú. Revisa tu conexión e inténtalo de nuevo.'),
    );
  return cloneElement(trigger, { onPointerEnter: preload, onFocus: preload, onClick: open });
}
