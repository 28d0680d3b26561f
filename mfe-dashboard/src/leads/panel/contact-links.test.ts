import { expect, test } from 'vitest';

import { type Contactable, contactLinks, webLink } from './contact-links';

const lead: Contactable = {
  email: 'a&cc=b@sol.example',
  phone: '+573001112233',
  flags: [],
  is_sample: false,
  is_suppressed: false,
};

test('a lead is reached by mail, phone and WhatsApp', () => {
  expect(contactLinks(lead)).toEqual({
    mail: 'mailto:a%26cc%3Db@sol.example',
    call: 'tel:+573001112233',
    whatsApp: 'https://wa.me/573001112233',
  });
});

test.each<Partial<Contactable>>([
  { is_sample: true },
  { is_suppressed: true },
  { flags: ['unsubscribed', 'invalid_phone'] },
])('but not with %j', (state) => {
  expect(contactLinks({ ...lead, ...state })).toEqual({});
});

test('only a web address becomes a link', () => {
  const written = ['sol.example/a', 'javascript:alert(1)', 'no tiene', 'ftp://sol.example'];

  expect(written.map(webLink)).toEqual(['https://sol.example/a', null, null, null]);
});
