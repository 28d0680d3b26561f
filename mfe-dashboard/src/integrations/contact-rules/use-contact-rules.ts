import type { ContactRule } from '@leadflow/contracts/mailboxes/contact-rules';
import { callDatabase, changedFields, refreshTables, useAccount } from '@leadflow/shared-auth';
import { toast } from '@leadflow/shared-ui';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { reportFailure } from '../../report-failure';

/** Only the rules that the company has changed or added. */
export function useCompanyRules(): UseQueryResult<ContactRule[]> {
  return useQuery({
    queryKey: ['contact-rules'],
    queryFn: async () =>
      (await callDatabase((database) =>
        database.from('contact_rules').select('*'),
      )) as ContactRule[],
    meta: { tables: ['contact_rules'] },
  });
}

/** Saves only what differs from `opened`, so that a colleague's other changes are kept. */
export function useSaveRule(opened: ContactRule): UseMutationResult<unknown, Error, ContactRule> {
  const { company } = useAccount();
  return useMutation({
    async mutationFn(rule: ContactRule) {
      const place = { company_id: company.id, country: rule.country };
      await callDatabase((database) =>
        database.from('contact_rules').upsert({ ...rule, ...place }, { ignoreDuplicates: true }),
      );
      await callDatabase((database) =>
        database
          .from('contact_rules')
          .update({ ...changedFields(opened, rule), ...place })
          .match(place),
      );
    },
    onSuccess() {
      toast.success('Regla guardada');
      void refreshTables('contact_rules');
    },
  });
}

export function useResetRule(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (country: string) =>
      callDatabase((database) => database.from('contact_rules').delete().eq('country', country)),
    onSuccess() {
      toast.success('Vuelve a aplicarse la regla por defecto');
      void refreshTables('contact_rules');
    },
    onError: reportFailure('No se pudo restablecer'),
  });
}
