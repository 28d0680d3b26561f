import { readSession } from '../session/session-state';
import { ApiError, errorFromReply, request } from './api-error';
import { announceFault } from './api-faults';
import { getSupabase } from './supabase';

export interface FunctionOptions {
  /** POST when there is a body, otherwise GET. */
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Sent as JSON. */
  body?: unknown;
  query?: Record<string, string | number | boolean | undefined>;
  headers?: Record<string, string>;
  /** From `useMutationOnce`, for a route that creates or charges. */
  idempotencyKey?: string;
  signal?: AbortSignal;
}

export interface UploadOptions extends Omit<FunctionOptions, 'body' | 'idempotencyKey'> {
  /** Told the share that has been sent, from 0 to 1. */
  onProgress?: (share: number) => void;
}

function functionUrl(path: string, query: FunctionOptions['query'] = {}): string {
  const url = new URL(`/functions/v1/${path.replace(/^\//, '')}`, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url.href;
}

async function authorization(): Promise<Record<string, string>> {
  if (readSession().status === 'anonymous') return {};
  const { data } = await (await getSupabase()).auth.getSession();
  return data.session ? { authorization: `Bearer ${data.session.access_token}` } : {};
}

async function send(path: string, options: FunctionOptions): Promise<Response> {
  const { body, query, headers, idempotencyKey, signal } = options;
  const hasBody = body !== undefined;
  const method = options.method ?? (hasBody ? 'POST' : 'GET');
  const origin = new Error();
  return request(functionUrl(path, query), {
    method,
    headers: {
      ...(hasBody && { 'content-type': 'application/json' }),
      ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
      ...(await authorization()),
      ...headers,
    },
    body: hasBody ? JSON.stringify(body) : undefined,
    signal,
  }).catch((error: unknown) => {
    if (error instanceof ApiError && isFault(error)) {
      // Without ids, so that the same fault on two records counts as one.
      const route = path.replace(/[\da-f-]{36}/g, ':id');
      announceFault(origin, `${method} /functions/v1/${route} responde ${error.status}`);
    }
    throw error;
  });
}

/** A record that someone has just deleted is no fault of the code that asked for it. */
function isFault({ status, code }: ApiError): boolean {
  return status >= 500 || code === 'unknown_route';
}

function parseReply(text: string): unknown {
  return text === '' ? undefined : JSON.parse(text);
}

/** Calls `/functions/v1/<path>` as the signed-in user and returns its JSON. */
export async function callFunction<Reply = void>(
  path: string,
  options: FunctionOptions = {},
): Promise<Reply> {
  const response = await send(path, options);
  return parseReply(await response.text()) as Reply;
}

/** Sends a file as the request's body. `fetch` cannot report upload progress, hence XHR. */
export async function uploadToFunction<Reply = void>(
  path: string,
  content: Blob | FormData,
  { method = 'POST', query, headers, signal, onProgress }: UploadOptions = {},
): Promise<Reply> {
  const allHeaders = { ...(await authorization()), ...headers };
  signal?.throwIfAborted();
  const text = await new Promise<string>((resolve, reject) => {
    const upload = new XMLHttpRequest();
    upload.open(method, functionUrl(path, query));
    for (const [name, value] of Object.entries(allHeaders)) upload.setRequestHeader(name, value);
    upload.upload.addEventListener('progress', ({ loaded, total }) => {
      if (total > 0) onProgress?.(loaded / total);
    });
    upload.addEventListener('load', () => {
      if (upload.status < 300) resolve(upload.responseText);
      else reject(errorFromReply(upload.status, upload.responseText));
    });
    upload.addEventListener('error', () => reject(new ApiError(undefined, { status: 0 })));
    upload.addEventListener('abort', () => reject(new DOMException('Aborted', 'AbortError')));
    signal?.addEventListener('abort', () => upload.abort(), { once: true });
    upload.send(content);
  });
  return parseReply(text) as Reply;
}

/** Hands a file to the browser's downloads. */
export function saveFile(content: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function attachmentName(response: Response): string | undefined {
  const disposition = response.headers.get('content-disposition') ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/i.exec(disposition)?.[1];
}

/** Saves a function's reply as a file, under the name that the server gives it by default. */
export async function downloadFromFunction(
  path: string,
  { fileName, ...options }: FunctionOptions & { fileName?: string } = {},
): Promise<void> {
  const response = await send(path, options);
  const content = await response.blob().catch((cause: unknown) => {
    throw new ApiError('La descarga se interrumpió. Intenta de nuevo.', { status: 0, cause });
  });
  saveFile(content, fileName ?? attachmentName(response) ?? 'leadflow');
}
