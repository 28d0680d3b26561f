import { randomUUID } from 'node:crypto';

import type { ConnectResponse } from '@leadflow/contracts/connections/integrations';
import type { WorkflowRun, WorkflowStep } from '@leadflow/contracts/workflows/runs';

import type { StackTools, TestUser } from './stack/stack-tools';
import { waitFor } from './stack/waiting';

type Part = Record<
  string,
  string | number | boolean | Record<string, string | number | string[] | null>
>;

export interface WorkflowOutline {
  name?: string;
  status?: string;
  /** `lead_created` by default. Ids are filled in. */
  triggers?: Part[];
  conditions?: Part[];
  actions: Part[];
}

export const MAIL_STEP = {
  type: 'send_email',
  parameters: { subject: 'Hola, {{nombre}}', body: 'Una idea para {{empresa}}.' },
};
export const TASK_STEP = { type: 'create_task', parameters: { title: 'Llamar a {{nombre}}' } };

export function tagStep(tag: string, delay_minutes = 0): Part {
  return { type: 'add_tag', parameters: { tag }, delay_minutes };
}

export function withIds(parts: Part[]): Part[] {
  return parts.map((part, index) => ({ id: `part-${index}`, ...part }));
}

/** A new company, with what tests of workflows and integrations do for it. */
export async function openCompany(stack: StackTools, existing?: TestUser) {
  const user = existing ?? (await stack.signUp({ plan: 'profesional' }));
  const { client, companyId } = user;

  return {
    ...user,

    async addWorkflow(outline: WorkflowOutline): Promise<string> {
      const { data } = await client
        .from('workflows')
        .insert({
          name: outline.name ?? 'Seguimiento',
          status: outline.status ?? 'active',
          triggers: withIds(outline.triggers ?? [{ type: 'lead_created' }]),
          conditions: withIds(outline.conditions ?? []),
          actions: withIds(outline.actions),
        })
        .select('id')
        .single()
        .throwOnError();
      return data.id;
    },

    async setStatus(workflowId: string, status: string): Promise<void> {
      await client.from('workflows').update({ status }).eq('id', workflowId).throwOnError();
    },

    /** In one statement, as an upload would. Returns their ids in the order given. */
    async addLeads<const Leads extends object[]>(...leads: Leads) {
      const rows = leads.map((lead) => {
        const id = randomUUID();
        return {
          id,
          full_name: 'Lucía Gómez',
          company_name: `Andina ${id.slice(0, 8)}`,
          email: `lucia.${id.slice(0, 8)}@andina.example`,
          country: 'PE',
          quality_score: 75,
          stage: 'nuevo',
          legal_basis: 'legitimate_interest',
          is_sample: false,
          ...lead,
        };
      });
      const columns = `id, full_name, company_name, email, phone, title, country, quality_score,
        stage, legal_basis, is_sample, job_id, headcount_min, industry, website`;
      await stack.sql(
        `insert into public.leads (company_id, source, ${columns})
         select $1, 'Prueba', ${columns} from jsonb_populate_recordset(null::public.leads, $2::jsonb)`,
        [companyId, rows],
      );
      return rows.map(({ id }) => id) as { [Index in keyof Leads]: string };
    },

    /** Its tag is too long, so the database refuses to add another until it is removed. */
    async addUntaggableLead(): Promise<string> {
      const id = randomUUID();
      await stack.sql(
        `insert into public.leads (id, company_id, source, company_name, tags)
         values ($1, $2, 'Prueba', 'Andina', array[repeat('x', 61)])`,
        [id, companyId],
      );
      return id;
    },

    async connect(connection: object): Promise<ConnectResponse> {
      const response = await user.call('integrations', connection);
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()) as ConnectResponse;
    },

    /** So that a test of something else does not depend on the hour at which it runs. */
    async allowMailAtAnyTime(): Promise<void> {
      const allDay = { from: '00:00', to: '24:00' };
      await client
        .from('contact_rules')
        .insert({
          country: '*',
          weekdays: allDay,
          saturday: allDay,
          sunday: allDay,
          skips_holidays: false,
        })
        .throwOnError();
    },

    /** Once the queue is idle, oldest first. */
    async runs(leadId?: string) {
      await stack.drain();
      return stack.sql<WorkflowRun & { steps: WorkflowStep[] }>(
        `select run.*, (
           select coalesce(jsonb_agg(step order by position), '[]')
           from public.workflow_steps as step where execution_id = run.id
         ) as steps
         from public.workflow_executions as run
         where company_id = $1 and ($2::uuid is null or lead_id = $2) order by created_at`,
        [companyId, leadId ?? null],
      );
    },

    /** Once the queue is idle. */
    async rows<Row = Record<string, unknown>>(table: string): Promise<Row[]> {
      await stack.drain();
      return stack.sql<Row>(`select * from public.${table} where company_id = $1`, [companyId]);
    },

    /** Spends every remaining attempt of the company's failing jobs, and gives their dead letters. */
    async exhaustRetries(queue: string): Promise<{ id: string }[]> {
      return waitFor('a dead letter', async () => {
        await stack.skipRetryDelays();
        await stack.drain();
        const letters = await stack.sql<{ id: string }>(
          `select id from private.dead_letters where queue = $1 and exists (
             select from (
               select id from public.integration_deliveries where company_id = $2
               union all select id from public.workflow_executions where company_id = $2
             ) as own where strpos(data::text, own.id::text) > 0
           )`,
          [queue, companyId],
        );
        return letters.length > 0 && letters;
      });
    },
  };
}

export type TestCompany = Awaited<ReturnType<typeof openCompany>>;
