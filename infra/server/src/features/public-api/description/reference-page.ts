import { html, raw } from 'hono/html';

import type { Operation } from '../operation';
import { OPERATION_GROUPS } from '../operations/all-operations';
import { CONVENTIONS } from './conventions';
import { type JsonSchema, jsonSchemaOf, propertiesOf } from './json-schema';

type Html = ReturnType<typeof html>;

const STYLE = `
  :root { color-scheme: light dark; --brand: light-dark(#6d28d9, #c4b5fd); --line: #8884 }
  html { background: Canvas; color: CanvasText }
  body { margin: 0 auto; max-width: 72rem; padding: 1.5rem; font: 15px/1.55 Inter, system-ui, sans-serif }
  h1 { line-height: 1.2 }
  a, .method { color: var(--brand) }
  nav { display: none }
  nav a { display: block; padding: 0.1rem 0; text-decoration: none }
  nav strong { display: block; margin-top: 0.75rem }
  article { border-top: 1px solid var(--line); padding: 0.25rem 0 1rem }
  h2 { margin: 2.5rem 0 0 }
  code { font-size: 0.9em; overflow-wrap: anywhere }
  pre { background: #8882; border-radius: 8px; padding: 1rem; white-space: pre-wrap }
  th:last-child { width: 48% }
  .method, summary { font-weight: 600 }
  summary { cursor: pointer; padding: 0.25rem 0 }
  table { border-collapse: collapse; table-layout: fixed; width: 100%; font-size: 14px }
  td, th { border-top: 1px solid var(--line); padding: 0.35rem 0.75rem 0.35rem 0; text-align: left; vertical-align: top }
  @media (min-width: 60rem) {
    body { display: grid; grid-template-columns: 18rem minmax(0, 1fr); gap: 2rem }
    nav { display: block; position: sticky; top: 1rem; max-height: 95vh; overflow: auto; font-size: 14px }
  }`;

function typeOf(schema: JsonSchema): string {
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' | ');
  if (schema.enum) return schema.enum.map(String).join(' | ');
  return schema.format ?? [schema.type ?? 'any'].flat().join(' | ');
}

/** The fields of nested objects follow their parent, as `data.email`. */
function fieldRows(schema: JsonSchema, marksRequired: boolean, prefix = ''): Html[] {
  if (schema.anyOf) return schema.anyOf.flatMap((each) => fieldRows(each, marksRequired, prefix));
  if (typeof schema.items === 'object' && !Array.isArray(schema.items)) {
    return fieldRows(schema.items, marksRequired, prefix);
  }
  return propertiesOf(schema).flatMap(([name, field]) => [
    html`<tr>
      <td><code>${prefix}${name}</code></td>
      <td>${typeOf(field)}</td>
      <td>
        ${marksRequired && schema.required?.includes(name) && html`<strong>Obligatorio.</strong>`}
        ${field.description}
        ${field.default !== undefined && `Por defecto, ${JSON.stringify(field.default)}.`}
      </td>
    </tr>`,
    ...fieldRows(field, marksRequired, `${prefix}${name}.`),
  ]);
}

function fieldTable(title: string, rows: Html[]): Html | null {
  if (rows.length === 0) return null;
  return html`<details>
    <summary>${title}</summary>
    <table>
      <tr>
        <th>Campo</th>
        <th>Tipo</th>
        <th>Qué es</th>
      </tr>
      ${rows}
    </table>
  </details>`;
}

function operationArticle(operation: Operation): Html {
  const { name, method, path, scope, summary, description, tool } = operation;
  const input = fieldRows(jsonSchemaOf(operation.input), true);
  return html`<article id="${name}">
    <h3>${summary}</h3>
    <p>
      <code><span class="method">${method.toUpperCase()}</span> ${path}</code> · Permiso
      <code>${scope}</code> ${tool && html`· Herramienta <code>${tool}</code>`}
    </p>
    <p>${description}</p>
    ${fieldTable(method === 'get' ? 'Parámetros' : 'Cuerpo', input)}
    ${fieldTable('Respuesta', fieldRows(jsonSchemaOf(operation.output), false))}
  </article>`;
}

/** One document, with no script, font or picture. */
export function referencePage(address: string): Html {
  const example = [
    `curl ${address}/leads`,
    '-H "Authorization: Bearer $CLAVE"',
    '-H "Content-Type: application/json"',
    `-d '{"full_name": "Eva Gil", "email": "eva@sol.example"}'`,
  ].join(' \\\n  ');
  const links = OPERATION_GROUPS.map(
    ({ title, operations }) =>
      html`<strong>${title}</strong>
        ${operations.map(({ name, summary }) => html`<a href="#${name}">${summary}</a>`)}`,
  );
  const sections = OPERATION_GROUPS.map(
    ({ title, about, operations }) =>
      html`<h2>${title}</h2>
        <p>${about}</p>
        ${operations.map(operationArticle)}`,
  );
  const conventions = Object.entries(CONVENTIONS).map(
    ([title, text]) => html`<p><strong>${title}.</strong> ${text}</p>`,
  );
  return html`<!doctype html>
    <html lang="es">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>API de LeadFlow AI</title>
        <style>
          ${raw(STYLE)}
        </style>
      </head>
      <body>
        <nav aria-label="Operaciones">${links}</nav>
        <main>
          <h1>API de LeadFlow AI</h1>
          <p>
            Las rutas cuelgan de <code>${address}</code>. Para generar un cliente, usa la
            <a href="/api/v1/openapi.json">descripción OpenAPI 3.1</a>.
          </p>
          <pre><code>${example}</code></pre>
          ${conventions} ${sections}
        </main>
      </body>
    </html>`;
}
