import { sharedStack, uniqueEmail } from '@testing/stack';
import { expect, test } from 'vitest';

const stack = await sharedStack();

test('the mailbox needs its token, and shows mail as text with its links', async () => {
  const to = uniqueEmail();
  const subject = '<b>Confirmación</b>';
  const text = 'Abre https://acme.example/?a=1&b=2 <script>';
  await stack.context.mailer.send({ to, subject, text, html: '<p>Hola</p>' });

  for (const path of ['/mailbox', '/mailbox?token=otro', '/mailbox/x.eml']) {
    const refused = await fetch(stack.url + path);
    expect(refused.status).toBe(403);
    expect(await refused.text()).not.toContain(to);
  }

  const page = await (await fetch(stack.mailboxUrl ?? '')).text();
  expect(page).toContain('&lt;b&gt;Confirmación&lt;/b&gt;');
  expect(page).toContain('<a href="https://acme.example/?a=1&amp;b=2">');
  expect(page).not.toContain('<script>');

  const link = /href="(\/mailbox\/[^"]+)"/.exec(page.slice(page.indexOf(to)))?.[1];
  const formatted = await fetch(`${stack.url}${link}`);
  expect(await formatted.text()).toContain('<p>Hola</p>');
  expect(formatted.headers.get('content-security-policy')).toContain(`default-src 'none'`);
});
