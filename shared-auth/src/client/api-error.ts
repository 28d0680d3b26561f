const UNEXPECTED = 'Ocurrió un error inesperado. Por favor intenta nuevamente.';
const OFFLINE = 'No pudimos conectar con el servidor. Revisa tu conexión e intenta de nuevo.';

const MESSAGE_BY_STATUS: Record<number, string> = {
  0: OFFLINE,
  400: 'Los datos enviados no son válidos.',
  401: 'Sesión expirada. Por favor, inicia sesión nuevamente.',
  403: 'No tienes permiso para realizar esta acción.',
  404: 'No encontramos lo que buscas.',
  406: 'No encontramos lo que buscas.',
  409: 'El cambio entra en conflicto con datos que ya existen.',
  413: 'El contenido es demasiado grande.',
  429: 'Demasiados intentos. Espera un momento e intenta de nuevo.',
  502: OFFLINE,
  503: OFFLINE,
  504: OFFLINE,
};

interface ApiErrorDetails {
  /** The HTTP status, or 0 when the server was not reached. */
  status: number;
  code?: string;
  cause?: unknown;
}

/** A failed call. Its message is Spanish and fit to show. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: string | undefined;

  constructor(message: string | undefined, { status, code, cause }: ApiErrorDetails) {
    super(message ?? MESSAGE_BY_STATUS[status] ?? UNEXPECTED, { cause });
    this.status = status;
    this.code = code;
  }
}

/** Spanish text for anything that was thrown. */
export function errorMessage(error: unknown, fallback: string = UNEXPECTED): string {
  return error instanceof ApiError ? error.message : fallback;
}

/** Whether asking again could give another answer. */
export function isTransient(error: unknown): boolean {
  return !(error instanceof ApiError) || error.status === 0 || error.status >= 500;
}

/** Reads the `{ error: { code, message } }` body with which our functions refuse a request. */
export function errorFromReply(status: number, text: string): ApiError {
  try {
    const { error } = JSON.parse(text) as { error?: { code?: string; message?: string } };
    return new ApiError(error?.message, { status, code: error?.code });
  } catch {
    return new ApiError(undefined, { status });
  }
}

/** `fetch` that throws an `ApiError` unless the reply is a success. */
export async function request(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch((cause: unknown) => {
    throw init?.signal?.aborted ? cause : new ApiError(undefined, { status: 0, cause });
  });
  if (!response.ok) throw errorFromReply(response.status, await response.text());
  return response;
}
