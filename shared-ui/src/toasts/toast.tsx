import { toast as hotToast } from 'react-hot-toast/headless';
import type { Tone } from '../theme/tokens';
import { ToastCard, type ToastAction } from './toast-card';

const DEFAULT_DURATION_MS = 4000;

export interface ToastOptions {
  description?: string;
  action?: ToastAction;
  duration?: number;
  /** A toast replaces the one that has the same id. */
  id?: string;
}

type ShowToast = (title: string, options?: ToastOptions) => string;

function showWithTone(tone: Tone): ShowToast {
  return (title, { description, action, duration = DEFAULT_DURATION_MS, id } = {}) =>
    hotToast.custom(
      (shown) => (
        <ToastCard
          tone={tone}
          title={title}
          description={description}
          action={action}
          onClose={() => hotToast.dismiss(shown.id)}
        />
      ),
      { id, duration },
    );
}

export const toast = {
  success: showWithTone('success'),
  error: showWithTone('danger'),
  warning: showWithTone('warning'),
  info: showWithTone('info'),
  /** Without an id, closes them all. */
  dismiss: (id?: string): void => hotToast.dismiss(id),
};
