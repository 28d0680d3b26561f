import type { Upload } from '@leadflow/contracts/lists/uploads';

import { startSearch } from '../../support/searches';
import type { RunningSite } from '../../support/site';
import type { TestUser } from '../../support/stack';
import { startUpload, type UploadOptions } from '../../support/uploads';
import { openCompany, tagStep } from '../../support/workflow-tools';
import { expectCount, untilRow } from './bench-site';

/* Each starts a job as a user does, waits for its end, and fails unless it did all its work. */

async function readOk(response: Response): Promise<void> {
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  await response.arrayBuffer();
}

async function untilUploadIs(site: RunningSite, id: string, status: string): Promise<Upload> {
  const ended = await untilRow<Upload>(
    site,
    `select * from public.uploads where id = $1 and status not in ('importing', 'undoing')`,
    id,
  );
  if (ended.status !== status) throw new Error(`The upload is ${ended.status}.`);
  return ended;
}

export async function upload(
  site: RunningSite,
  user: TestUser,
  csv: string,
  purpose: UploadOptions['purpose'],
): Promise<Upload> {
  return untilUploadIs(site, (await startUpload(user, csv, { purpose })).id, 'completed');
}

export async function undo(site: RunningSite, user: TestUser, id: string): Promise<void> {
  await readOk(await user.call(`uploads/${id}`, undefined, { method: 'DELETE' }));
  await untilUploadIs(site, id, 'undone');
}

export async function tagAll(site: RunningSite, user: TestUser, leads: number): Promise<void> {
  const change = { action: 'add_tag', value: 'feria' };
  await user.client.rpc('start_bulk_action', { filter: {}, change }).throwOnError();
  const { done } = await untilRow<{ done: number }>(
    site,
    `select done from public.bulk_actions where company_id = $1 and status <> 'running'`,
    user.companyId,
  );
  expectCount('tagged leads', done, leads);
}

export async function exportCompany(user: TestUser): Promise<void> {
  const response = await user.call('account/export');
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  await response.body!.pipeTo(new WritableStream());
}

export async function addTwoStepWorkflow(site: RunningSite, user: TestUser): Promise<string> {
  const company = await openCompany(site, user);
  return company.addWorkflow({
    triggers: [{ type: 'manual' }],
    actions: [tagStep('visto'), { type: 'change_stage', parameters: { stage: 'contactado' } }],
  });
}

/** Over all the leads of a company in which no lead has been contacted. */
export async function runWorkflow(site: RunningSite, user: TestUser, id: string, leads: number) {
  await user.client.rpc('run_workflow', { workflow_id: id, lead_filter: {} }).throwOnError();
  await untilRow(
    site,
    `select from private.lead_tallies
     where company_id = $1 and not is_sample and facet = 'stages' and value = 'contactado'
     having sum(amount) = $2`,
    user.companyId,
    leads,
  );
}

export async function search(site: RunningSite, user: TestUser, leads: number): Promise<void> {
  const id = await startSearch(user, 'Empresas de software en Antioquia', { target_count: leads });
  const { leads_found } = await untilRow<{ leads_found: number }>(
    site,
    `select leads_found from public.jobs where id = $1 and status in ('completed', 'failed')`,
    id,
  );
  expectCount('delivered leads', leads_found, leads);
}

export async function removeMember(site: RunningSite, owner: TestUser, member: TestUser) {
  await owner.client.rpc('remove_member', { member_id: member.userId }).throwOnError();
  await untilRow(
    site,
    `select from private.lead_tallies where company_id = $1 and facet = 'owners' and value = $2
     having coalesce(sum(amount), 0) = 0`,
    owner.companyId,
    member.userId,
  );
}

export async function deleteAccount(site: RunningSite, user: TestUser): Promise<void> {
  await readOk(await user.call('account/delete', { password: user.password }));
  const isGone = 'select where not exists (select from public.users where id = $1)';
  await untilRow(site, isGone, user.userId);
}

/** By deleting the account of its only member. */
export async function deleteCompany(site: RunningSite, owner: TestUser): Promise<void> {
  await deleteAccount(site, owner);
  const isGone = 'select where not exists (select from public.companies where id = $1)';
  await untilRow(site, isGone, owner.companyId);
}
