/** Replaced at build time. */
declare const SINGLETON_VERSIONS: Record<string, string>;
declare const IS_DEVELOPMENT: boolean;

interface Window {
  /** Left by the boot script: stops watching, and returns the last button pressed so far. */
  takeEarlyClick?: () => HTMLElement | null;
}
