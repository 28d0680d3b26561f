export const WORKFLOWS_PATH = '/dashboard/workflows';
export const NEW_WORKFLOW_PATH = `${WORKFLOWS_PATH}/nuevo`;
export const INTEGRATIONS_PATH = '/dashboard/integraciones';

export function workflowPath(id: string): string {
  return `${WORKFLOWS_PATH}/${id}`;
}

export function runsPath(id: string): string {
  return `${workflowPath(id)}?tab=ejecuciones`;
}
