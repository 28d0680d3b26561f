import { html } from 'hono/html';
import type { Email } from 'postal-mime';

type Markup = ReturnType<typeof html>;

export interface StoredMail {
  file: string;
  mail: Email;
}

const STYLES = html`<style>
  :root {
    color-scheme: light dark;
    font:
      16px/1.5 system-ui,
      sans-serif;
  }
  body {
    max-width: 46rem;
    margin: 0 auto;
    padding: 2rem 1rem;
    overflow-wrap: anywhere;
    background: light-dark(#f7f7fa, #111117);
    color: light-dark(#1b1b24, #ececf3);
  }
  h1,
  h2 {
    margin: 0;
    line-height: 1.25;
  }
  h2 {
    font-size: 1.125rem;
  }
  a {
    color: light-dark(#6d28d9, #c4b5fd);
  }
  article {
    margin-top: 1rem;
    padding: 1.25rem;
    border-radius: 12px;
    background: light-dark(#fff, #1b1b24);
    border: 1px solid light-dark(#e2e2ea, #30303d);
  }
  pre {
    margin: 0;
    font: inherit;
    white-space: pre-wrap;
  }
  .detail {
    margin: 0.25rem 0 1rem;
    font-size: 0.875rem;
    color: light-dark(#5b5b6b, #a9a9ba);
  }
</style>`;

const dateFormat = new Intl.DateTimeFormat('es', { dateStyle: 'medium', timeStyle: 'medium' });

function withLinks(text: string): (string | Markup)[] {
  return text
    .split(/(https?:\/\/[^\s<>"]+)/)
    .map((part, index) => (index % 2 === 1 ? html`<a href="${part}">${part}</a>` : part));
}

function renderMail({ file, mail }: StoredMail, token: string): Markup {
  const recipients = mail.to?.map(({ address }) => address).join(', ');
  const sentAt = mail.date && dateFormat.format(new Date(mail.date));
  const formatted =
    mail.html && html`· <a href="/mailbox/${file}?token=${token}">Ver con formato</a>`;
  return html`<article>
    <h2>${mail.subject}</h2>
    <p class="detail">Para ${recipients} · ${sentAt} ${formatted}</p>
    <pre>${withLinks(mail.text?.trim() ?? '')}</pre>
  </article>`;
}

function renderPage(content: Markup): Markup {
  return html`<!doctype html>
    <html lang="es">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Buzón local · LeadFlow AI</title>
        ${STYLES}
      </head>
      <body>
        <main>
          <h1>Buzón local</h1>
          ${content}
        </main>
      </body>
    </html>`;
}

export function renderMailbox(mails: StoredMail[], token: string): Markup {
  const empty = html`<article>
    Todavía no hay correos. Los nuevos aparecerán al actualizar.
  </article>`;
  return renderPage(
    html`<p class="detail">
        Sin un servidor de correo (SMTP_URL), LeadFlow AI guarda aquí lo que enviaría.
        <a href="/mailbox?token=${token}">Actualizar</a>
      </p>
      ${mails.length > 0 ? mails.map((mail) => renderMail(mail, token)) : empty}`,
  );
}

export function renderRefusal(): Markup {
  return renderPage(
    html`<p>Abre el buzón con el enlace que muestra la terminal al iniciar LeadFlow AI.</p>`,
  );
}
