import { generateList } from '@leadflow/prospecting/testing/generate-list';

import { addTeammate } from '../../support/accounts';
import type { RunningSite } from '../../support/site';
import { elapsedMs } from '../measurement';
import { startOtherUser } from '../other-user';
import { expectCount } from './bench-site';
import * as jobs from './user-jobs';
import { tidyUp, type WatchedJob, watchJob } from './watch-job';

export const JOB_NAMES = {
  directory: 'Uploading a directory',
  upload: 'Uploading own leads',
  update: 'Uploading them as an update',
  undo: 'Undoing that update',
  tag: 'Tagging them',
  export: 'Exporting the company',
  workflow: 'A two-step workflow',
  removal: 'Removing their owner',
  account: 'Deleting their uploader',
  company: 'Deleting the company',
};

export type JobName = keyof typeof JOB_NAMES;

export interface CompanyLife {
  jobs: Record<JobName, WatchedJob>;
  idleWaits: number[];
  bareUpdateMilliseconds: number;
}

const BARE_BATCH_ROWS = 1000;

/** Every lead is assigned to one seller. `growth` changes the headcount of each. */
function leadsFile(size: number, seller: string, growth = 0): string {
  const [headers = [], ...rows] = generateList(size).toRows();
  const headcount = headers.indexOf('Empleados');
  const grown = rows.map((cells) => cells.with(headcount, String(+cells[headcount]! + growth)));
  const lines = [[...headers, 'Vendedor'], ...grown.map((cells) => [...cells, seller])];
  return lines.map((cells) => cells.join(';')).join('\n');
}

async function timeBareUpdate(site: RunningSite, companyId: string): Promise<number> {
  await tidyUp(site);
  const batches = await site.sql<{ ids: string }>(
    `select array_agg(id)::text as ids
     from (select id, row_number() over () as place from public.leads where company_id = $1) as leads
     group by (place - 1) / ${BARE_BATCH_ROWS}`,
    [companyId],
  );
  return elapsedMs(async () => {
    for (const { ids } of batches) {
      await site.sql(
        `set local session_replication_role = replica;
         update public.leads set tags = tags || 'base'::text, updated_at = now()
         where id = any ('${ids}')`,
      );
    }
  });
}

/** Every long job in turn, in one company of `size` leads, while another company is at work. */
export async function runCompanyLife(site: RunningSite, size: number): Promise<CompanyLife> {
  const owner = await site.signUp({ plan: 'empresarial' });
  const uploader = await addTeammate(site, owner, 'administrador');
  const seller = await addTeammate(site, owner);
  const [file, newerFile] = [leadsFile(size, seller.email), leadsFile(size, seller.email, 1)];
  const workflowId = await jobs.addTwoStepWorkflow(site, owner);
  const other = startOtherUser(site, await site.signUp());
  const watch = (job: () => Promise<unknown>) => watchJob(site, other, job);
  const expectLeads = async (condition: string, expected: number) => {
    const [leads] = await site.sql<{ count: number }>(
      `select count(*) from public.leads where company_id = $1 and not is_sample and ${condition}`,
      [owner.companyId],
    );
    expectCount(`leads with ${condition}`, leads?.count, expected);
  };

  try {
    const idleWaits = await other.takeIdleTimes();
    const directory = await watch(() => jobs.upload(site, uploader, file, 'directory'));
    const upload = await watch(() => jobs.upload(site, uploader, file, 'leads'));
    await expectLeads(`owner_id = '${seller.userId}' and user_id = '${uploader.userId}'`, size);

    let updateId = '';
    const update = await watch(async () => {
      const receipt = await jobs.upload(site, uploader, newerFile, 'leads');
      expectCount('updated leads', receipt.updated_count, size);
      updateId = receipt.id;
    });
    const undo = await watch(() => jobs.undo(site, uploader, updateId));
    const bareUpdateMilliseconds = await timeBareUpdate(site, owner.companyId);
    const watched = {
      directory,
      upload,
      update,
      undo,
      tag: await watch(() => jobs.tagAll(site, owner, size)),
      export: await watch(() => jobs.exportCompany(owner)),
      workflow: await watch(() => jobs.runWorkflow(site, owner, workflowId, size)),
      removal: await watch(() => jobs.removeMember(site, owner, seller)),
      account: await watch(() => jobs.deleteAccount(site, uploader)),
    };
    await expectLeads(`owner_id is null and user_id is null and tags @> '{feria,visto}'`, size);
    const company = await watch(() => jobs.deleteCompany(site, owner));
    return { jobs: { ...watched, company }, idleWaits, bareUpdateMilliseconds };
  } finally {
    await other.stop();
  }
}
