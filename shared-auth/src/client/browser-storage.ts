type StorageArea = 'localStorage' | 'sessionStorage';

/** Reads a stored text. Browsers throw when storage is blocked; that counts as nothing stored. */
export function readStored(key: string, area: StorageArea = 'localStorage'): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** Stores a text, or removes it when `value` is null. */
export function writeStored(
  key: string,
  value: string | null,
  area: StorageArea = 'localStorage',
): void {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, value);
  } catch {
    // With storage blocked the site still works; it only forgets.
  }
}
