import { type messages, parse, type PGlite, protocol, types } from '@electric-sql/pglite';
import { SAME_PLAN } from '@leadflow/contracts/database/sql';

import type { StatementResult } from './engine';

type Reply = messages.BackendMessage;

interface Prepared {
  name: string;
  parameterTypes: number[];
}

const { serialize } = protocol;
const UNNAMED = '';
const MAX_KEPT_PLANS = 100;

/**
 * Runs statements through PGlite's wire protocol. Its own `query` cannot keep a plan, and copies
 * hundreds of parsers for each statement, and short steps cannot afford either.
 */
export class PgliteStatements {
  readonly #pglite: PGlite;
  readonly #kept = new Map<string, Prepared>();
  #namesGiven = 0;

  constructor(pglite: PGlite) {
    this.#pglite = pglite;
  }

  run(text: string, parameters: readonly unknown[]): Promise<StatementResult> {
    return this.#exchange(async () => {
      const { name, parameterTypes } = await (text.startsWith(SAME_PLAN)
        ? this.#prepareOnce(text)
        : this.#prepare(UNNAMED, text));
      const values = parameters.map((value, index) => this.#toText(value, parameterTypes[index]));
      return this.#send(
        serialize.bind({ statement: name, values }),
        serialize.describe({ type: 'P' }),
        serialize.execute({}),
      );
    });
  }

  runScript(script: string): Promise<StatementResult> {
    if (script.startsWith(SAME_PLAN)) return this.run(script, []);
    return this.#exchange(() => this.#send(serialize.query(script)));
  }

  async #prepare(name: string, text: string): Promise<Prepared> {
    const replies = await this.#send(
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    return { name, parameterTypes: parse.parseDescribeStatementResults(replies) };
  }

  async #prepareOnce(text: string): Promise<Prepared> {
    const known = this.#kept.get(text);
    if (known) return known;

    const [oldest] = this.#kept;
    if (oldest && this.#kept.size >= MAX_KEPT_PLANS) {
      await this.#send(serialize.close({ type: 'S', name: oldest[1].name }));
      this.#kept.delete(oldest[0]);
    }
    this.#namesGiven += 1;
    const prepared = await this.#prepare(`kept_${this.#namesGiven}`, text);
    this.#kept.set(text, prepared);
    return prepared;
  }

  #toText(value: unknown, typeId = 0): string | null {
    if (value === null || value === undefined) return null;
    return (this.#pglite.serializers[typeId] ?? String)(value);
  }

  #send(...parts: Uint8Array[]): Promise<Reply[]> {
    return this.#pglite.execProtocolStream(Buffer.concat(parts), { syncToFs: false });
  }

  /** After an error, the server ignores all until the sync. */
  #exchange(ask: () => Promise<Reply[]>): Promise<StatementResult> {
    return this.#pglite.runExclusive(async () =>
      this.#lastResult(await ask().finally(() => this.#send(serialize.sync()))),
    );
  }

  #lastResult(replies: readonly Reply[]): StatementResult {
    const { parsers } = this.#pglite;
    let result: StatementResult = { rows: [], affectedRows: 0 };
    let columns: messages.Field[] = [];
    let rows: StatementResult['rows'] = [];

    for (const reply of replies) {
      if (reply.name === 'rowDescription') {
        columns = (reply as messages.RowDescriptionMessage).fields;
      } else if (reply.name === 'dataRow') {
        const { fields } = reply as messages.DataRowMessage;
        const entries = columns.map(({ name, dataTypeID }, index): [string, unknown] => [
          name,
          types.parseType(fields[index] ?? null, dataTypeID, parsers),
        ]);
        rows.push(Object.fromEntries(entries));
      } else if (reply.name === 'commandComplete') {
        const count = /\d+$/.exec((reply as messages.CommandCompleteMessage).text);
        result = { rows, affectedRows: Number(count?.[0] ?? 0) };
        rows = [];
      }
    }
    return result;
  }
}
