import { compareVersions } from './release';

/**
 * What migrations change on purpose in released rows, under the last release that had the old
 * values: as `schema.table.column`, or as `schema.table` where rows go. Each entry says why, and
 * needs a test of where the meaning went.
 */
const INTENDED_CHANGES: Record<string, Record<string, string>> = {
  '0.1.0': {
    'public.leads.search_text':
      'Derived, and gained the phone, tax ID and city. `lead-search.db.test.ts` searches by them.',
    'public.company_invitations.token_hash':
      'Moved to `private.invitation_tokens`, where `working/acme.ts` finds it.',
    'private.upload_changes':
      'Became `upload_claims`. `working/acme.ts` undoes a released upload with them.',
  },
};

export function intendedChangesSince(version: string): string[] {
  return Object.entries(INTENDED_CHANGES)
    .filter(([last]) => compareVersions(last, version) >= 0)
    .flatMap(([, changes]) => Object.keys(changes));
}
