/** What two records share, by the first letter of an identity key. */
export const EVIDENCE_LABELS = {
  r: 'Mismo identificador de registro',
  e: 'Mismo correo',
  l: 'Mismo perfil de LinkedIn',
  m: 'Mismo nombre y teléfono',
  p: 'Mismo nombre en la misma empresa',
  x: 'Mismos datos',
  t: 'Mismo identificador fiscal',
  d: 'Mismo dominio web',
  n: 'Mismo nombre de empresa',
  f: 'Mismo teléfono',
} as const;

export const MAX_DUPLICATES_COUNTED = 1000;

export type DuplicateKind = 'lead' | 'organisation';

export interface DuplicateSide {
  id: string;
  name: string | null;
  details: string[];
  created_at: string;
}

export interface DuplicatePair {
  kind: DuplicateKind;
  evidence: keyof typeof EVIDENCE_LABELS;
  sides: [DuplicateSide, DuplicateSide];
}

/** What `list_duplicates` returns. */
export interface DuplicatePage {
  total: number;
  pairs: DuplicatePair[];
}

export type MergeSide = 'kept' | 'absorbed';

/** The body of `POST /functions/v1/merges`. */
export interface MergeRequest {
  kind: DuplicateKind;
  kept_id: string;
  absorbed_id: string;
  /** Whose value stays, by the key of a `MergeChoice`. One that is left out takes the proposal. */
  sides?: Partial<Record<string, MergeSide>>;
}

export interface MergeReply {
  id: string;
  /** A job is still moving the leads of a large organisation. */
  is_moving: boolean;
}

/** What `DELETE /functions/v1/merges/<id>` answers. */
export interface UndoMergeReply extends Pick<MergeReply, 'is_moving'> {
  /** False when nothing was left to undo. */
  undone: boolean;
}
