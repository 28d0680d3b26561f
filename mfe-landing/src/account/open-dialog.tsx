export function OpenDialog(): null {
  return null;
}
