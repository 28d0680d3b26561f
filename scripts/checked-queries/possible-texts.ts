import type { Node } from 'typescript/ast';
import * as is from 'typescript/ast/is';
import { type Checker, type Type, TypeFlags } from 'typescript/sync';

import { evaluateInModule } from './module-scope';

/** What one caller passes for each parameter of the function that holds the statement. */
export type Arguments = ReadonlyMap<string, Node>;

/** Null when the text is known only as the program runs. */
type Texts = string[] | null;

export function unionMembers(type: Type): readonly Type[] {
  return type.isUnionType() ? type.getTypes() : [type];
}

function textsOfType(type: Type): Texts {
  if (type.flags & TypeFlags.Number) return ['1'];
  const members = unionMembers(type);
  const literals = members.filter((member) => member.isLiteralType());
  return literals.length === members.length ? literals.map(({ value }) => String(value)) : null;
}

function constantBehind(checker: Checker, node: Node): Node | undefined {
  const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration?.resolve();
  if (!declaration || !is.isVariableDeclaration(declaration)) return undefined;
  return declaration.parent.getText().startsWith('const') ? declaration.initializer : undefined;
}

/** Every text that an expression can give: both sides of a condition, each member of a union. */
export async function possibleTexts(
  checker: Checker,
  node: Node,
  given: Arguments,
): Promise<Texts> {
  const textsOf = (inner: Node): Promise<Texts> => possibleTexts(checker, inner, given);

  if (is.isStringLiteral(node) || is.isNoSubstitutionTemplateLiteral(node)) return [node.text];
  if (is.isConditionalExpression(node)) {
    const whenTrue = await textsOf(node.whenTrue);
    const whenFalse = await textsOf(node.whenFalse);
    return whenTrue && whenFalse && [...whenTrue, ...whenFalse];
  }
  if (is.isTemplateExpression(node)) {
    let texts = [node.head.text];
    for (const { expression, literal } of node.templateSpans) {
      const holes = await textsOf(expression);
      if (!holes) return null;
      texts = texts.flatMap((start) => holes.map((hole) => start + hole + literal.text));
    }
    return texts;
  }
  if (is.isElementAccessExpression(node)) {
    const table = constantBehind(checker, node.expression);
    const entries = table && is.isObjectLiteralExpression(table) ? [...table.properties] : [];
    if (entries.length > 0 && entries.every((entry) => is.isPropertyAssignment(entry))) {
      const texts = await Promise.all(entries.map(({ initializer }) => textsOf(initializer)));
      return texts.every((text) => text !== null) ? texts.flat() : null;
    }
  }
  if (is.isIdentifier(node)) {
    const argument = given.get(node.text);
    if (argument) return possibleTexts(checker, argument, new Map());
    const constant = constantBehind(checker, node);
    if (constant) return textsOf(constant);
  }

  const literals = textsOfType(checker.getTypeAtLocation(node));
  if (literals) return literals;
  const value = await evaluateInModule(node.getSourceFile().fileName, node.getText());
  return value === null ? null : [value];
}
