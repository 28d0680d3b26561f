import { ApiError } from '../client/api-error';
import { auditLog, type LogCategory, logEvent } from './audit-log';

const REPEAT_WINDOW_MS = 5000;

export interface ErrorReportOptions {
  category?: LogCategory;
  metadata?: Record<string, unknown>;
}

let lastReport = { message: '', time: 0 };

/** Sends an error to the audit log. One that repeats in a loop is sent every 5 s at most. */
export function reportError(
  error: unknown,
  { category = 'context', metadata }: ErrorReportOptions = {},
): void {
  const message = error instanceof Error ? error.message : String(error);
  if (message === lastReport.message && Date.now() - lastReport.time < REPEAT_WINDOW_MS) return;
  lastReport = { message, time: Date.now() };
  logEvent(category, message, {
    ...(error instanceof Error && { stack: error.stack }),
    ...(error instanceof ApiError && { status: error.status, code: error.code }),
    ...metadata,
  });
}

function onWindowError(event: Event): void {
  if (event instanceof ErrorEvent) {
    // Page translators and extensions move React's nodes; the browser logs the other errors itself.
    if (event.message.includes('removeChild')) {
      console.warn('DOM changed outside React', event.error);
    }
    reportError(event.error ?? event.message, {
      category: 'dom',
      metadata: { file: event.filename, line: event.lineno },
    });
  } else if (event.target instanceof Element) {
    const file = event.target.getAttribute('src') ?? event.target.getAttribute('href');
    reportError(`Failed to load ${file}`, { category: 'resource', metadata: { file } });
  }
}

/** Reports uncaught errors, rejected promises and resources that fail to load. */
export function installErrorReporter(): void {
  // Resource errors do not bubble, so they are only seen while capturing.
  window.addEventListener('error', onWindowError, true);
  window.addEventListener('unhandledrejection', ({ reason }) => {
    reportError(reason, { category: 'api' });
  });
  window.addEventListener('pagehide', auditLog.flush);
}
