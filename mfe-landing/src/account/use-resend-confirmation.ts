import { toast } from '@leadflow/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { resendConfirmation } from './auth-requests';

interface ResendOptions {
  failureText?: string;
  onSent?: () => void;
}

interface Resend {
  send: (email: string) => void;
  isSending: boolean;
}

export function useResendConfirmation({
  failureText = 'No se pudo reenviar el correo. Intenta nuevamente.',
  onSent,
}: ResendOptions = {}): Resend {
  const { mutate, isPending } = useMutation({
    mutationFn: resendConfirmation,
    onSuccess: () => {
      toast.success('Correo reenviado', {
        description: 'Se ha enviado un nuevo correo de confirmación a tu bandeja de entrada.',
      });
      onSent?.();
    },
    onError: (error) => {
      const status = 'status' in error ? error.status : undefined;
      toast.error(status === undefined ? 'Error inesperado' : 'Error al reenviar correo', {
        description:
          status === 429
            ? 'Has solicitado demasiados correos. Espera un momento antes de intentar nuevamente.'
            : failureText,
      });
    },
  });

  function send(email: string): void {
    if (email.trim() !== '') return mutate(email);
    toast.error('Error', {
      description: 'No se pudo obtener el correo electrónico. Por favor, regístrate nuevamente.',
    });
  }

  return { send, isSending: isPending };
}
