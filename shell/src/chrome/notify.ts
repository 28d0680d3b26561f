import type { Notice } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';

export function notify({ kind, title, description }: Notice): void {
  toast[kind](title, { description });
}
