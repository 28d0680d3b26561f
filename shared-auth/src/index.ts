export {
  useAccess,
  useAccount,
  useFeature,
  useFeatureFlags,
  useOptionalAccount,
  usePermission,
} from './access/access-hooks';
export type { AccessConditions } from './access/access-rules';
export { type LogCategory, logEvent } from './audit/audit-log';
export { reportError } from './audit/error-reporter';
export { ApiError, errorMessage, isTransient } from './client/api-error';
export { readStored, writeStored } from './client/browser-storage';
export {
  callFunction,
  downloadFromFunction,
  type FunctionOptions,
  saveFile,
  type UploadOptions,
  uploadToFunction,
} from './client/functions';
export { callOnce, insertOnce } from './client/once';
export { getSiteConfig, type SiteConfig } from './client/site-config';
export {
  callDatabase,
  getSupabase,
  type LeadflowClient,
  openDetachedSupabase,
  readPublicRows,
} from './client/supabase';
export { unwrap } from './client/unwrap';
export { type LiveStatus, useLiveStatus } from './live/live-status';
export { refreshTables, useTableChange } from './live/table-changes';
export { changedFields } from './queries/changed-fields';
export { preloadedQuery } from './queries/preloaded';
export { retryIdempotent } from './queries/query-client';
export { useMutationOnce } from './queries/use-mutation-once';
export { AuthProvider } from './session/auth-provider';
export type { MailLink } from './session/mail-link';
export type { Notice, Notify } from './session/notices';
export { type SessionGate, useSessionGate, useSignedInDestination } from './session/session-gate';
export {
  atomPerUser,
  type SessionState,
  type SessionUser,
  useMailLink,
  useSession,
} from './session/session-state';
export { signOut } from './session/sign-out';
export { startSession } from './session/start-session';
export {
  draftsAtom,
  listPlaces,
  useUnsavedGuard,
  useUnsavedWarning,
  useUnsavedWork,
} from './session/unsaved-work';
export { useKeptDraft } from './session/use-kept-draft';
export { type Contribution, type ListContributions, SlotsContext, useSlot } from './slots/use-slot';
