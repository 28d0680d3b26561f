import { Button, type ButtonProps } from '@leadflow/shared-ui';
import type { ReactElement } from 'react';

import { openAccountDialog, preloadAccountDialogs } from '../account/account-dialog-state';

export interface AccountButtonProps extends ButtonProps {
  opens: 'login' | 'signup';
}

export function AccountButton({ opens, ...rest }: AccountButtonProps): ReactElement {
  return (
    <Button
      aria-haspopup="dialog"
      onClick={() => openAccountDialog(opens)}
      onPointerEnter={preloadAccountDialogs}
      onFocus={preloadAccountDialogs}
      {...rest}
    />
  );
}
