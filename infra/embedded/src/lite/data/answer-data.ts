import type { App } from '@supabase/lite';

import { observeLite } from '../request-scope';
import { explainRefusal, restError } from './data-errors';
import { nestingProblem } from './request-shape';

const MAX_ECHOED_ADDRESS_LENGTH = 2000;

/** Lite keeps only the last of several `or` or `and` filters, so a delete would take too much. */
function joinRepeatedGroups(url: URL): URL {
  const groups = ['or', 'and'].flatMap((operator) =>
    url.searchParams.getAll(operator).map((conditions) => operator + conditions),
  );
  if (groups.length < 2) return url;

  const joined = new URL(url);
  joined.searchParams.delete('or');
  joined.searchParams.set('and', `(${groups.join(',')})`);
  return joined;
}

function quotePlusSigns(name: string, filter: string): string {
  if (filter.includes('"')) return filter;
  if (/(?:^|\.)(?:or|and)$/.test(name)) {
    return filter.replace(/(?<=\.n?eq\.|[(,])\+\d+(?=[,)])/g, '"$&"');
  }
  return /^(?:not\.)?in\.\(/.test(filter)
    ? filter.replace(/(?<=[(,])\+\d+(?=[,)])/g, '"$&"')
    : filter.replace(/(?<=^(?:not\.)?n?eq\.)\+\d+$/, '"$&"');
}

/** Lite reads `+34612345678` as a number unless it is quoted, and would match no phone. */
function keepPhonesAsText(url: URL): URL {
  if (!/%2B\d/i.test(url.search)) return url;
  const quoted = new URL(url);
  quoted.search = new URLSearchParams(
    [...url.searchParams].map(([name, filter]): [string, string] => [
      name,
      quotePlusSigns(name, filter),
    ]),
  ).toString();
  return quoted;
}

/** One request to the data API, from a caller whose session has been checked. */
export async function answerData(lite: App, request: Request, url: URL): Promise<Response> {
  const problem = nestingProblem(url);
  if (problem) return restError(400, 'PGRST100', problem);

  const mended = joinRepeatedGroups(keepPhonesAsText(url));
  const [response, { error }] = await observeLite(async () =>
    lite.fetch(mended === url ? request : new Request(mended, request), { peerAddress: null }),
  );
  if (!response.ok) return explainRefusal(response, error);

  // This header repeats the query, and Node's own client drops a reply with 16 KB of headers.
  if (url.search.length > MAX_ECHOED_ADDRESS_LENGTH) response.headers.delete('content-location');
  return response;
}
