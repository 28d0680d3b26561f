import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { CallExpression, Node } from 'typescript/ast';
import * as is from 'typescript/ast/is';
import { API, type Checker } from 'typescript/sync';

import { projectPath } from '../../infra/runtime/src/project-path';
import { type ClaimedColumn, claimedRow } from './claimed-row';
import { type Arguments, possibleTexts } from './possible-texts';

export interface Statement {
  /** `file:line` */
  place: string;
  /** Each form that it can take. Null when it is put together as the program runs. */
  texts: string[] | null;
  row: ClaimedColumn[];
}

function callsIn(node: Node, calls: CallExpression[] = []): CallExpression[] {
  if (is.isCallExpression(node)) calls.push(node);
  node.forEachChild((child) => void callsIn(child, calls));
  return calls;
}

function isQuery(checker: Checker, { expression }: CallExpression): boolean {
  if (!/\bquery$/.test(expression.getText())) return false;
  const declaration = checker.getTypeAtLocation(expression).getSymbol()?.declarations[0];
  return declaration?.path.endsWith('/contracts/src/database/sql.ts') ?? false;
}

/** What each caller gives the function around `node`, if all its callers are in the same file. */
function callersOf(node: Node): Arguments[] {
  if (is.isSourceFile(node)) return [];
  if (!is.isFunctionDeclaration(node)) return callersOf(node.parent);
  if (node.getText().startsWith('export')) return [];

  return callsIn(node.getSourceFile())
    .filter(({ expression }) => expression.getText() === node.name?.text)
    .map((call) => {
      const pairs = node.parameters.map(({ name, initializer }, index): [string, Node][] => {
        const value = call.arguments[index] ?? initializer;
        return value ? [[name.getText(), value]] : [];
      });
      return new Map([...pairs].flat());
    });
}

async function textsOf(checker: Checker, statement: Node): Promise<string[] | null> {
  const callers = callersOf(statement);
  const texts = new Set<string>();
  for (const given of callers.length > 0 ? callers : [new Map<string, Node>()]) {
    const found = await possibleTexts(checker, statement, given);
    if (!found) return null;
    for (const text of found) texts.add(text);
  }
  return [...texts];
}

/** Every call to `Sql.query` in a TypeScript project, as the compiler sees it. */
export async function findStatements(tsconfig: string): Promise<Statement[]> {
  const config = projectPath(tsconfig);
  const api = new API({ cwd: projectPath() });
  try {
    const project = api.createSnapshot({ openProjects: [config] }).getConfiguredProject(config);
    if (!project) throw new Error(`${config} did not open.`);
    const { checker, program } = project;

    const statements: Statement[] = [];
    for (const file of program.getSourceFileNames()) {
      if (file.includes('/node_modules/') || !/\bquery[<(]/.test(readFileSync(file, 'utf8'))) {
        continue;
      }
      const source = program.getSourceFile(file);
      for (const call of source ? callsIn(source) : []) {
        const [statement] = call.arguments;
        if (!statement || !isQuery(checker, call)) continue;
        const { line } = call.getSourceFile().getLineAndCharacterOfPosition(call.getStart());
        statements.push({
          place: `${relative(projectPath(), file)}:${line + 1}`,
          texts: await textsOf(checker, statement),
          row: claimedRow(checker, call),
        });
      }
    }
    return statements;
  } finally {
    api.close();
  }
}
