import { errorMessage } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';

/** A mutation's `onError`: a toast with this title, and the cause under it. */
export function reportFailure(title: string): (error: Error) => void {
  return (error) => void toast.error(title, { description: errorMessage(error) });
}
