import type { Purchase, PurchaseOutcome } from '@leadflow/contracts/billing/billing';
import {
  callDatabase,
  callFunction,
  refreshTables,
  retryIdempotent,
  useAccount,
  useMutationOnce,
} from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { reportFailure } from '../report-failure';

export function usePurchase(): UseMutationResult<void, Error, Purchase> {
  return useMutationOnce({
    async mutationFn(body: Purchase, idempotencyKey) {
      const request = { body, idempotencyKey };
      const outcome = await callFunction<PurchaseOutcome>('billing/purchase', request);
      if (outcome.method === 'stripe') return location.assign(outcome.checkoutUrl);
      await refreshTables('orders');
      toast.success('Pedido enviado', { description: 'Lo aprobaremos al recibir el pago.' });
    },
  });
}

export function useCancelOrder(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (orderId) =>
      callDatabase((database) => database.rpc('cancel_order', { order_id: orderId })),
    onSuccess: () => void toast.success('Pedido cancelado'),
    onError: reportFailure('No pudimos cancelar el pedido'),
    onSettled: () => refreshTables('orders'),
  });
}

export function useOpenPortal(): UseMutationResult<void, Error, void> {
  return useMutation({
    async mutationFn() {
      const { url } = await callFunction<{ url: string }>('billing/portal', { method: 'POST' });
      location.assign(url);
    },
    onError: reportFailure('No pudimos abrir la facturación'),
  });
}

export function useSaveLowBalanceThreshold(): UseMutationResult<unknown, Error, number> {
  const { company } = useAccount();
  return useMutation({
    mutationFn: (threshold) =>
      callDatabase((database) =>
        database
          .from('companies')
          .update({ low_credits_threshold: threshold })
          .eq('id', company.id)
          .select('id')
          .single(),
      ),
    retry: retryIdempotent,
    async onSuccess() {
      await refreshTables('companies');
      toast.success('Aviso de saldo guardado');
    },
    onError: reportFailure('No pudimos guardar el aviso'),
  });
}
