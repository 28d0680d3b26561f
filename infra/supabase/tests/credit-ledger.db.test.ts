import { randomUUID } from 'node:crypto';
import { sharedStack } from '@testing/stack';
import { describe, expect, it } from 'vitest';

async function newCompany() {
  const stack = await sharedStack();
  const account = await stack.signUp();
  const input = { input_user_id: account.userId };
  await account.client.rpc('assign_trial_credits', input);

  return {
    ...account,
    stack,
    balance: async () => (await account.client.rpc('get_user_credits', input)).data.total_credits,
    post: (kind: string, amount: number, key: string = randomUUID()) =>
      stack.sql('select private.post_credits($1, $2, $3, $4) as posted', [
        account.companyId,
        kind,
        amount,
        key,
      ]),
  };
}

describe('the credit ledger', () => {
  it('grants the trial once, however many ask at the same time', async () => {
    const { client, userId } = await (await sharedStack()).signUp();
    const input = { input_user_id: userId };

    await Promise.all(Array.from({ length: 8 }, () => client.rpc('assign_trial_credits', input)));

    expect((await client.rpc('assign_trial_credits', input)).data).toMatchObject({
      success: false,
      credits_assigned: 0,
    });
    expect((await client.rpc('get_user_credits', input)).data).toMatchObject({
      total_credits: 20,
      credit_type: 'trial',
    });
    expect((await client.from('credits').select('user_id, credits')).data).toEqual([
      { user_id: userId, credits: 20 },
    ]);
  });

  it('writes an entry once for each key', async () => {
    const company = await newCompany();
    const key = randomUUID();

    expect(await company.post('pack', 100, key)).toEqual([{ posted: true }]);
    expect(await company.post('pack', 100, key)).toEqual([{ posted: false }]);
    expect(await company.balance()).toBe(120);
  });

  it("gives the sum of a company's own entries, and zero when it has none", async () => {
    const [acme, beta] = [await newCompany(), await newCompany()];
    await acme.post('pack', 100);
    await acme.post('reserve', -30);
    await beta.post('pack', 7);

    const balances = [acme, beta].map(({ client }) => client.from('credits').select());
    expect((await Promise.all(balances)).map(({ data }) => data?.[0]?.credits)).toEqual([90, 27]);
    expect([await acme.balance(), await beta.balance()]).toEqual([90, 27]);
    expect(
      await acme.stack.sql('select private.credit_balance(gen_random_uuid()) as credits'),
    ).toEqual([{ credits: 0 }]);
  });

  it('never goes below zero', async () => {
    const company = await newCompany();

    await expect(company.post('reserve', -21)).rejects.toThrow('Créditos insuficientes');
    await Promise.allSettled(Array.from({ length: 8 }, () => company.post('reserve', -6)));
    expect(await company.balance()).toBe(2);

    await company.post('refund', -100);
    expect(await company.balance()).toBe(0);
  });

  it('refuses to change an entry, even for the database owner', async () => {
    const { stack, companyId } = await newCompany();

    for (const change of [
      'update public.credit_ledger set amount = 99',
      'delete from public.credit_ledger',
    ]) {
      await expect(stack.sql(`${change} where company_id = $1`, [companyId])).rejects.toThrow(
        'no se pueden modificar',
      );
    }
  });
});
