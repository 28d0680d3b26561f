import type { Sql } from '@leadflow/contracts/database/sql';
import type { IntegrationProvider } from '@leadflow/contracts/connections/integrations';
import type { LeadStage } from '@leadflow/contracts/leads/stages';

import type { NewTask } from '../../leads/insert-tasks';
import type { Lead } from '../../leads/store/read-leads';

export interface LeadChange {
  addedTags: string[];
  ownerId?: string;
  stage?: LeadStage;
  /** The workflows that led to the change of stage, which it cannot trigger again. */
  chain?: string[];
}

export interface NewNotice {
  user_id: string;
  title: string;
  message: string;
  link: string;
}

export interface NewDelivery {
  integration_id: string;
  provider: IntegrationProvider;
  lead_id: string;
  execution_id: string;
  step_position: number;
}

/** What the steps have decided. `writeEffects` stores each kind with one statement. */
export interface Effects {
  /** By the lead's id. */
  leads: Map<string, LeadChange>;
  /** By the id of an "assign" step, the number of the last turn that it dealt. */
  turns: Map<string, number>;
  tasks: NewTask[];
  notices: NewNotice[];
  deliveries: NewDelivery[];
}

interface BatchOutline {
  sql: Sql;
  /** The id is null while trying a workflow that has not been saved. */
  workflow: { id: string | null; companyId: string; name: string; authorId: string | null };
  /** Locked, and kept up to date as the steps change them. */
  leads: Lead[];
  now: Date;
}

/** The steps that many leads take in one transaction, so that each happens exactly once. */
export interface Batch extends BatchOutline {
  effects: Effects;
  /** Gives the result of `read`, which runs once in the batch for each key. */
  once<Value>(key: string, read: () => Promise<Value>): Promise<Value>;
}

export function openBatch(outline: BatchOutline): Batch {
  const known = new Map<string, Promise<unknown>>();
  return {
    ...outline,
    effects: { leads: new Map(), turns: new Map(), tasks: [], notices: [], deliveries: [] },
    once<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
      if (!known.has(key)) known.set(key, read());
      return known.get(key) as Promise<Value>;
    },
  };
}
