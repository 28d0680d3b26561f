/**
 * What today's migrations change on purpose in released rows, as `schema.table.column`, or as
 * `schema.table` where rows go. Each entry says why, and needs a test of where the meaning went.
 */
export const INTENDED_CHANGES: Record<string, string> = {
  'public.leads.search_text':
    'Derived, and gained the phone, tax ID and city. `lead-search.db.test.ts` searches by them.',
  'public.company_invitations.token_hash':
    'Moved to `private.invitation_tokens`, where `working.ts` finds it.',
  'private.upload_changes':
    'Became `upload_claims`. `working.ts` undoes a released upload with them.',
};
