import type { DeclaredContribution, RemoteRoute } from './declaration';

/** The children of a 24 by 24 stroked SVG. */
export type IconShape = [element: string, attributes: Record<string, string>][];

export interface ScriptFile {
  /** Relative to the release's `baseUrl`. */
  file: string;
  integrity: string;
}

export interface RegistryRoute extends RemoteRoute {
  iconShape?: IconShape;
}

export interface RegistryContribution extends DeclaredContribution {
  iconShape?: IconShape;
}

export interface RegistryRelease {
  version: string;
  /** Ends in a slash. May be on another origin. */
  baseUrl: string;
  /** The URL of the Module Federation container. */
  entry: string;
  /** The subresource-integrity hash of `entry`, which holds those of all other scripts. */
  integrity: string;
  /** The container's global name, unique to the build. */
  container: string;
  routes: RegistryRoute[];
  slots?: RegistryContribution[];
  /** For each page and contribution, the scripts that it needs besides `entry`, and the shell's lazy singletons. */
  pages: Record<string, { scripts: ScriptFile[]; singletons: string[] }>;
}

export interface RegistryRemote extends RegistryRelease {
  name: string;
  /** Loaded instead by a stable share of browsers, and by the companies that it names. */
  canary: (RegistryRelease & { percent: number; namesCompanies?: boolean }) | null;
  /** The last good version, loaded when the active one cannot be. */
  fallback: RegistryRelease | null;
  /** The latest versions that were replaced and not withdrawn. An open tab may keep using them. */
  earlier?: string[];
}

/** `/registry.json`, also inlined in the HTML. */
export interface Registry {
  /** The version of the shell that these releases were checked against. */
  shell: string;
  remotes: RegistryRemote[];
}

/** `/config.json`, also inlined in the HTML as `<script id="leadflow-config">`. */
export interface SiteConfig {
  supabaseUrl: string;
  supabaseKey: string;
}

/** Inlined in a prerendered page: what the browser needs to hydrate it. */
export interface PrerenderedPage {
  remote: string;
  version: string;
  path: string;
  data: unknown;
}

/** The ids of the elements through which the server's HTML hands things to the shell. */
export const ELEMENT_IDS = {
  root: 'root',
  config: 'leadflow-config',
  registry: 'leadflow-registry',
  prerendered: 'leadflow-prerendered',
  preloadPlan: 'leadflow-preload',
  sessionNotice: 'leadflow-session-notice',
} as const;
