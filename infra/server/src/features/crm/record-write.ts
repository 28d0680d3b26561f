import { RateLimitedError, RejectedError, RevokedError } from '../connections/integration-errors';
import type { CrmOutcome, CrmValue, Written } from './connector';
import {
  type CrmLink,
  type CrmLinks,
  type CrmObject,
  isUnconfirmedCreation,
  NO_LINK,
} from './links';
import { type Changes, planWrite, type ReadProperty, toValues, type WritePlan } from './plan-write';

/** Creating the record now could duplicate one that the CRM's search does not show yet. */
class CreationInDoubtError extends Error {
  override readonly name = 'CreationInDoubtError';
}

export interface FoundRecord {
  id: string;
  read: ReadProperty;
  /** Whether it is the record that the link names, perhaps merged into another. */
  isLinked: boolean;
}

/** One write to one record, noted before it leaves so that a crash forgets nothing. */
export class RecordWrite {
  private constructor(
    private readonly links: CrmLinks,
    private readonly object: CrmObject,
    private readonly key: string,
    readonly remoteId: string | null,
    private readonly plan: WritePlan,
    private readonly isRecovered: boolean,
  ) {}

  /** With no record found, the write creates one. */
  static async prepare(
    links: CrmLinks,
    [object, key]: [CrmObject, string],
    record: FoundRecord | null,
    wanted: CrmValue[],
  ): Promise<RecordWrite> {
    const link = await links.find(object, key);
    const isRecovered = record !== null && isUnconfirmedCreation(link);
    const history: CrmLink = record?.isLinked || isRecovered ? link : NO_LINK;
    const plan = planWrite(wanted, record?.read ?? ((): null => null), history);
    return new RecordWrite(links, object, key, record?.id ?? null, plan, isRecovered);
  }

  get changes(): Changes {
    return this.plan.changes;
  }

  get isNeeded(): boolean {
    return this.remoteId === null || Object.keys(this.changes).length > 0;
  }

  /** For a record that only a search index could have found. */
  async refuseDoubtfulCreation(): Promise<void> {
    if (this.remoteId === null && (await this.links.isCreationInDoubt(this.object, this.key))) {
      throw new CreationInDoubtError();
    }
  }

  /** Sends the write if it is needed. `send` gives the record's id. */
  async perform(send: (changes: Changes) => Promise<string>): Promise<Written & { id: string }> {
    const id =
      this.remoteId !== null && !this.isNeeded
        ? this.remoteId
        : await RecordWrite.sending([this], () => send(this.changes));
    return { ...(await this.confirm(id)), id };
  }

  /** Notes the writes, and takes the notes back if the CRM says that it did none of them. */
  static async sending<Reply>(writes: RecordWrite[], send: () => Promise<Reply>): Promise<Reply> {
    for (const write of writes) await write.note(toValues(write.changes));
    try {
      return await send();
    } catch (error) {
      if ([RejectedError, RevokedError, RateLimitedError].some((kind) => error instanceof kind)) {
        for (const write of writes) await write.withdraw();
      }
      throw error;
    }
  }

  async confirm(remoteId: string): Promise<Written> {
    const { changes, kept } = this.plan;
    const written = { ...this.plan.written, ...toValues(changes) };
    await this.links.save(this.object, this.key, { remoteId, written, unconfirmed: null });
    if (this.remoteId === null || this.isRecovered) return { status: 'created', kept };
    return { status: this.isNeeded ? 'updated' : 'unchanged', kept };
  }

  async withdraw(): Promise<void> {
    await this.note(null);
  }

  private async note(unconfirmed: CrmLink['unconfirmed']): Promise<void> {
    const link = { remoteId: this.remoteId, written: this.plan.written, unconfirmed };
    await this.links.save(this.object, this.key, link);
  }
}

/** The outcome of an error that concerns one lead. Any other is thrown again. */
export function failureOf(leadId: string, error: unknown): CrmOutcome {
  if (error instanceof CreationInDoubtError) return { leadId, status: 'in_doubt' };
  if (error instanceof RejectedError) return { leadId, status: 'rejected', reason: error.message };
  throw error;
}
