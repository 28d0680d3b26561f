export interface Place {
  /** `CO`, `CO.antioquia`, `CO.antioquia.medellin`, or `zone.latinoamerica`. */
  id: string;
  name: string;
  kind: 'zone' | 'country' | 'region' | 'city';
  /** ISO 3166 alpha-2. Null for a zone. */
  country: string | null;
  parentId: string | null;
  /** A better-known place has the same name, so this one needs its region or country beside it. */
  isMinor: boolean;
  /** The places that make up a zone. */
  memberIds: readonly string[];
}

/**
 * Each region with its cities, separated by commas. A name is followed by its other spellings
 * after `/`; `~` marks a demonym and a leading `?` a minor namesake. `Parent > Child` nests regions.
 */
export type RegionTable = Readonly<Record<string, string>>;
