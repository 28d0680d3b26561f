import { html } from 'hono/html';

import type { MailMessage } from '../../platform/mail/mailer';

/** The first column names each row, and the others are figures. */
export interface MailTable {
  headers: string[];
  rows: string[][];
}

export interface MailContent {
  subject: string;
  heading: string;
  paragraphs: string[];
  tables?: MailTable[];
  action: { label: string; url: string };
  footnote: string;
}

// Mail programs drop style sheets, so every rule is inline.
const STYLES = {
  page: 'margin:0;padding:32px 8px;background:#f5f5f8;color:#1b1a24;font:15px/1.6 Inter,Helvetica,Arial,sans-serif',
  column: 'width:100%;max-width:520px;margin:0 auto',
  brand: 'padding:0 0 16px;color:#6d28d9;font-size:20px;font-weight:700',
  card: 'padding:28px 20px;background:#ffffff;border:1px solid #e4e3ec;border-radius:12px',
  heading: 'margin:0 0 16px;font-size:22px;line-height:1.3',
  button:
    'display:inline-block;margin:8px 0;padding:12px 24px;background:#6d28d9;color:#ffffff;border-radius:8px;font-weight:600;text-decoration:none',
  table: 'width:100%;margin:24px 0;border-collapse:collapse;font-size:12px',
  name: 'padding:6px 0;border-bottom:1px solid #e4e3ec;text-align:left',
  figure: 'padding:6px 0 6px 6px;border-bottom:1px solid #e4e3ec;text-align:right',
  address: 'margin:16px 0 0;color:#5c5a6e;font-size:13px;word-break:break-word',
  footnote: 'padding:16px 0 0;color:#5c5a6e;font-size:13px;word-break:break-word',
};

function renderTable({ headers, rows }: MailTable): ReturnType<typeof html> {
  const styleAt = (column: number): string => (column === 0 ? STYLES.name : STYLES.figure);
  const renderRow = (cells: string[]): ReturnType<typeof html> =>
    html`<tr>
      ${cells.map((cell, column) => html`<td style="${styleAt(column)}">${cell}</td>`)}
    </tr>`;

  return html`<table style="${STYLES.table}">
    <tr>
      ${headers.map((header, column) => html`<th style="${styleAt(column)}">${header}</th>`)}
    </tr>
    ${rows.map(renderRow)}
  </table>`;
}

/** Each figure beside its name, since columns do not line up in a mail's text. */
function tableAsText({ headers: [title, ...labels], rows }: MailTable): string {
  const lines = rows.map(([name, ...figures]) => {
    const named = figures.map((figure, column) => `${labels[column]} ${figure}`);
    return `- ${name}: ${named.join(', ')}`;
  });
  return [title, ...lines].join('\n');
}

function renderHtml(content: MailContent): string {
  const { subject, heading, paragraphs, tables = [], action, footnote } = content;
  const page = html`<!doctype html>
    <html lang="es">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${subject}</title>
      </head>
      <body style="${STYLES.page}">
        <table role="presentation" style="${STYLES.column}">
          <tr>
            <td style="${STYLES.brand}">LeadFlow AI</td>
          </tr>
          <tr>
            <td style="${STYLES.card}">
              <h1 style="${STYLES.heading}">${heading}</h1>
              ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)} ${tables.map(renderTable)}
              <a href="${action.url}" style="${STYLES.button}">${action.label}</a>
              <p style="${STYLES.address}">
                Si el botón no funciona, copia esta dirección en tu navegador:<br />${action.url}
              </p>
            </td>
          </tr>
          <tr>
            <td style="${STYLES.footnote}">${footnote}</td>
          </tr>
        </table>
      </body>
    </html>`;
  // The template is a promise only when one of its values is.
  return (page as string).toString();
}

/** A mail in the product's layout, as HTML and as text. Every value is escaped. */
export function brandedMail(
  to: string,
  content: MailContent,
): Required<Pick<MailMessage, 'to' | 'subject' | 'text' | 'html'>> {
  const { subject, heading, paragraphs, tables = [], action, footnote } = content;
  const body = [...paragraphs, ...tables.map(tableAsText)];
  return {
    to,
    subject: subject.replace(/\s+/g, ' '),
    text: [heading, ...body, `${action.label}: ${action.url}`, footnote].join('\n\n'),
    html: renderHtml(content),
  };
}
