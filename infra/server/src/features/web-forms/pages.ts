import { FORM_FIELD_LABELS } from '@leadflow/contracts/leads/web-forms';
import type { Context } from 'hono';
import { html } from 'hono/html';
import { type Markup, type PlainPage, sendPlainPage } from '../../platform/http/plain-page';

import { maxAnswerLength, type OpenForm, type Question } from './open-form';

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; background: Canvas; }
main { max-width: 30rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
h1 { margin: 0 0 0.25rem; font-size: 1.5rem; line-height: 1.25; }
p { margin: 0 0 1rem; }
form, label { display: grid; gap: 0.25rem; }
form { gap: 0.85rem; }
input, textarea { min-width: 0; padding: 0.5rem 0.65rem; border: 1px solid #85858f;
  border-radius: 0.5rem; font: inherit; resize: vertical; }
button { padding: 0.65rem 1.25rem; border: 0; border-radius: 0.5rem; font: inherit;
  color: #fff; background: #6d28d9; cursor: pointer; }
.consent { grid-template-columns: auto 1fr; gap: 0.5rem; align-items: start; font-size: 0.9rem; }
.consent span { white-space: pre-line; }
[role=alert] { padding: 0.65rem; border-radius: 0.5rem; color: #7f1d1d; background: #fee2e2; }
[hidden] { display: none; }
`;

/** No person sees this field, and no browser knows what to fill it with. */
export const HONEYPOT = 'referencia_interna';

const INPUTS: Record<Exclude<Question, 'message'>, [type: string, autocomplete: string]> = {
  email: ['email', 'email'],
  full_name: ['text', 'name'],
  phone: ['tel', 'tel'],
  company_name: ['text', 'organization'],
  title: ['text', 'organization-title'],
  website: ['text', 'url'],
  city: ['text', 'address-level2'],
};

function control(question: Question, value: string): Markup {
  const maxLength = maxAnswerLength(question);
  if (question === 'message') {
    return html`<textarea name="message" rows="3" maxlength="${maxLength}">${value}</textarea>`;
  }
  const [type, autocomplete] = INPUTS[question];
  return html`<input
    name="${question}"
    type="${type}"
    autocomplete="${autocomplete}"
    maxlength="${maxLength}"
    value="${value}"
    ${question === 'email' ? 'required' : ''}
  />`;
}

export function formPage(
  form: OpenForm,
  sent: Record<string, string> = {},
  problem = '',
): PlainPage {
  const questions = form.questions.map(
    (question) =>
      html`<label>
        ${FORM_FIELD_LABELS[question]}${question === 'email' ? ' (obligatorio)' : ''}
        ${control(question, sent[question] ?? '')}
      </label>`,
  );
  const content = html`${problem ? html`<p role="alert">${problem}</p>` : ''}
    <form method="post">
      ${questions}
      <label hidden>Deja esto vacío <input name="${HONEYPOT}" autocomplete="off" /></label>
      <label class="consent">
        <input
          type="checkbox"
          name="consent"
          value="${form.consentVersion}"
          required
          ${sent.consent === form.consentVersion ? 'checked' : ''}
        />
        <span>${form.consentText}</span>
      </label>
      <button>Enviar</button>
    </form>`;
  return { title: form.name, text: `Tus datos los recibe ${form.companyName}.`, content };
}

export function confirmationPage(
  companyName: string,
  email: string,
  consentText: string,
): PlainPage {
  return {
    title: 'Confirma tu correo',
    text: `Al confirmar ${email}, das a ${companyName} este consentimiento:`,
    content: html`<p>«${consentText}»</p>
      <form method="post"><button>Confirmar</button></form>`,
  };
}

/** Any site may frame a form. None may frame a confirmation, where one click gives consent. */
export function showPage(
  request: Context,
  page: PlainPage,
  { mayBeFramed = true } = {},
): Promise<Response> {
  return sendPlainPage(request, page, { style: STYLE, mayBeFramed });
}
