import { reportError } from '../audit/error-reporter';
import { callFunction } from '../client/functions';
import type { LeadflowClient } from '../client/supabase';
import { unwrap } from '../client/unwrap';
import { notify } from './notices';

interface TrialReply {
  success: boolean;
  credits_assigned: number;
}

function report(error: unknown): false {
  reportError(error, { category: 'system' });
  return false;
}

/** Asks for the trial's credits, which the server grants once. A failure is only logged. */
export async function claimTrialCredits(client: LeadflowClient, userId: string): Promise<boolean> {
  try {
    const result = await client.rpc('assign_trial_credits', { input_user_id: userId });
    const { success, credits_assigned: credits } = unwrap(result) as unknown as TrialReply;
    if (!success) return false;
    notify({
      kind: 'success',
      title: '¡Bienvenido a LeadFlow AI!',
      description: `Tienes ${credits} créditos de prueba disponibles.`,
    });
    callFunction('send-welcome-email', { body: { userId } }).catch(report);
    return true;
  } catch (error) {
    return report(error);
  }
}
