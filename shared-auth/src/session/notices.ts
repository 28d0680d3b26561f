export interface Notice {
  kind: 'success' | 'error' | 'info' | 'warning';
  title: string;
  description?: string;
}

export type Notify = (notice: Notice) => void;

let show: Notify | undefined;

/** The shell supplies the toasts, so this package does not depend on the design system. */
export function setNotifier(notifier: Notify): void {
  show = notifier;
}

export function notify(notice: Notice): void {
  show?.(notice);
}
