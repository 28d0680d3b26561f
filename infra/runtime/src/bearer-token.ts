/** The token of an `Authorization` header. */
export function bearerToken(authorization: string | undefined | null): string | undefined {
  return /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
}
