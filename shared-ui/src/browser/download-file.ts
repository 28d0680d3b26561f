const REVOKE_DELAY_MS = 60_000;

export function downloadFile(
  content: Blob | string,
  fileName: string,
  type = 'text/plain;charset=utf-8',
): void {
  const url = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type }) : content,
  );
  const link = document.createElement('a');
  link.href = url;
  link.download = fileName;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(url), REVOKE_DELAY_MS);
}
