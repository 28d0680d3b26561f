const GIVES_SESSION = /\/auth\/v1\/(token|verify|signup)\b/;

/**
 * A session's `expires_at` is on the server's clock, and a device's can be hours off. Without it,
 * supabase-js counts `expires_in` from the device's own time, with which it is later compared.
 */
export const fetchWithLocalExpiry: typeof fetch = async (address, options) => {
  const response = await fetch(address, options);
  if (!response.ok || !GIVES_SESSION.test(response.url)) return response;
  const session = (await response.json()) as object;
  return new Response(JSON.stringify({ ...session, expires_at: undefined }), response);
};
