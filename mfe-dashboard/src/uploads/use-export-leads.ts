import type { ExportRequest } from '@leadflow/contracts/leads/exports';
import { downloadFromFunction } from '@leadflow/shared-auth';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { reportFailure } from '../report-failure';

export function useExportLeads(): UseMutationResult<void, Error, ExportRequest> {
  return useMutation({
    mutationFn: (body: ExportRequest) => downloadFromFunction('export-leads', { body }),
    onError: reportFailure('No se pudo exportar'),
  });
}
