import { sharedStack, TEST_PASSWORD, uniqueEmail } from '@testing/stack';
import { expect, test } from 'vitest';

const stack = await sharedStack();

test('signs up', async () => {
  const ana = await stack.signUp();
  const { data, error } = await ana.client.from('users').select('*');
  expect(error).toBeNull();
  console.log(data, await stack.sql(`select $1::jsonb a, $2::int[] b, now() c, 1.50 d, 2::int8 e, array[now()] f, $3::bytea g, $4::timestamptz h`, [[1,{a:2}],[1,2], new Uint8Array([1]), new Date()]));
  console.log((await stack.anonymous().auth.signUp({email: uniqueEmail(), password: TEST_PASSWORD, options:{data:{full_name:'X y'}}})).error);
  await stack.drain();
  console.log(await stack.sql('select name,state,output from pgboss.job'), await stack.sql('select queue, reason from private.dead_letters'));
  const got = await new Promise((resolve) => { const c = ana.client.channel(`company:${ana.companyId}`, {config:{private:true}}).on('broadcast',{event:'change'},resolve); ana.client.realtime.setAuth().then(()=>c.subscribe((s,e)=>{console.log(s,e); stack.sql(`update companies set name='zz' where id=$1`,[ana.companyId])}))});
  console.log(got);
}, 20000);
