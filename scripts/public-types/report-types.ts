import * as is from 'typescript/ast/is';
import { type Checker, type Symbol, type Type, TypeFlags } from 'typescript/sync';

import { isForeign, isOfTheLanguage, type OpenPackage } from './read-exports';

/**
 * One line for each place where a value crosses between a package and a remote:
 * `"@leadflow/shared-ui:Button (0) .size": "takes undefined | 'md' | 'sm'"`.
 * `(0)` is a parameter, `()` a result, `[]` an element and `…` the inherited HTML attributes.
 */
export type TypeLines = Record<string, string>;

export interface TypeReport {
  version: string;
  types: TypeLines;
}

export type Flow = 'takes' | 'gives';

const MAX_DEPTH = 7;
const CONTAINERS = ['Promise', 'PromiseLike', 'Set', 'ReadonlySet'];

/** A place, the types that it may hold, and whether it may be left out. */
interface Place {
  path: string;
  flow: Flow;
  types: Type[];
  isOptional?: boolean;
  /** The library's own name for it, such as `ReactNode`. */
  libraryAlias?: string;
}

function membersOf(checker: Checker, type: Type): Type[] {
  const isGeneric = type.isTypeParameter() || type.isSubstitutionType();
  const bound = isGeneric ? (checker.getBaseConstraintOfType(type) ?? type) : type;
  return bound.isUnionType() && !libraryAliasOf(bound) ? [...bound.getTypes()] : [bound];
}

function libraryAliasOf(type: Type): string | undefined {
  const alias = type.getAliasSymbol();
  return alias && isForeign(alias) && !isOfTheLanguage(alias) ? alias.name : undefined;
}

/** `title?: ReactNode` is a union with no name to the compiler, so the name is read as written. */
function writtenLibraryAlias(checker: Checker, symbol: Symbol): string | undefined {
  if (symbol.declarations.length !== 1) return undefined;
  const node = symbol.declarations[0]?.resolve();
  const written = node && 'type' in node ? (node.type as typeof node | undefined) : undefined;
  if (!written || !is.isTypeReferenceNode(written)) return undefined;
  return libraryAliasOf(checker.getTypeFromTypeNode(written));
}

/** `object`, `array` and `function` go on in lines of their own. */
function nameOf(checker: Checker, type: Type): string {
  if (type.isTypeParameter() || type.flags & TypeFlags.Any) return 'unknown';
  const alias = libraryAliasOf(type);
  if (alias) return alias;
  if (type.isIntersectionType()) {
    const parts = type.getTypes();
    const isPlain = parts.every((part) => part.isObjectType());
    return isPlain ? 'object' : parts.map((part) => nameOf(checker, part)).join(' & ');
  }
  if (!type.isObjectType()) {
    const isComputed = type.isConditionalType() || type.isIndexedAccessType() || type.isIndexType();
    return isComputed ? 'unknown' : checker.typeToString(type).replaceAll('"', "'");
  }
  if (checker.isArrayType(type) || checker.isTupleType(type)) return 'array';
  const symbol = type.getSymbol();
  if (symbol && isForeign(symbol) && !symbol.name.startsWith('__')) return symbol.name;
  return type.getCallSignatures().length > 0 ? 'function' : 'object';
}

function opposite(flow: Flow): Flow {
  return flow === 'takes' ? 'gives' : 'takes';
}

function placesInFunction(checker: Checker, type: Type, { path, flow }: Place): Place[] {
  const signature = type.getCallSignatures().at(-1);
  if (!signature) return [];
  const parameters = signature.getParameters().map((parameter, index): Place => {
    const node = parameter.valueDeclaration?.resolve();
    return {
      path: `${path} (${index})`,
      flow: opposite(flow),
      types: [checker.getTypeOfSymbol(parameter)],
      isOptional:
        node !== undefined &&
        is.isParameterDeclaration(node) &&
        (node.dotDotDotToken !== undefined || checker.isOptionalParameter(node)),
    };
  });
  return [...parameters, { path: `${path} ()`, flow, types: [signature.getReturnType()] }];
}

function placesInObjects(checker: Checker, objects: Type[], { path, flow }: Place): Place[] {
  const own = objects.flatMap((type) => type.getProperties()).filter((one) => !isForeign(one));
  return [...new Set(own.map(({ name }) => name))].toSorted().map((name): Place => {
    const found = own.filter((property) => property.name === name);
    const types = found.map((property) => checker.getTypeOfSymbol(property));
    const [only] = found.length === 1 ? found : [];
    return {
      path: `${path} .${name}`,
      flow,
      types,
      isOptional: found.length < objects.length,
      libraryAlias: only && writtenLibraryAlias(checker, only),
    };
  });
}

function placesInside(checker: Checker, members: Map<Type, string>, place: Place): Place[] {
  const named = (...names: string[]): Type[] =>
    [...members].filter(([, name]) => names.includes(name)).map(([type]) => type);
  const contents = named('array', ...CONTAINERS).flatMap((type): Place[] => {
    const items = type.isTypeReference() ? checker.getTypeArguments(type) : [];
    return items.map((item, index) => ({
      path: `${place.path} [${checker.isTupleType(type) ? index : ''}]`,
      flow: place.flow,
      types: [item],
    }));
  });
  return [
    ...contents,
    ...named('function').flatMap((type) => placesInFunction(checker, type, place)),
    ...placesInObjects(checker, named('object'), place),
  ];
}

/** The interfaces that props inherit, such as `ButtonHTMLAttributes`, instead of their 280 names. */
function inheritedBy(objects: Type[]): string[] {
  const inherited = objects.flatMap((type) => type.getProperties()).filter(isForeign);
  const owners = inherited.flatMap(({ declarations: [declaration] }) => {
    const owner = declaration?.resolve()?.parent;
    return owner && is.isInterfaceDeclaration(owner) ? [owner.name.text] : [];
  });
  return [...new Set(owners)].toSorted();
}

function addLines(checker: Checker, lines: TypeLines, place: Place, above: Type[]): void {
  const types = place.types.flatMap((type) => membersOf(checker, type));
  const isOptional = place.isOptional || types.some(({ flags }) => flags & TypeFlags.Undefined);
  const members = new Map(
    place.libraryAlias ? [] : types.map((type) => [type, nameOf(checker, type)]),
  );
  const names = new Set(place.libraryAlias ? [place.libraryAlias] : members.values());
  if (isOptional) names.add('undefined');
  if (names.has('true') && names.delete('false')) names.add('boolean').delete('true');
  lines[place.path] = `${place.flow} ${[...names].toSorted().join(' | ')}`;

  for (const type of above) members.delete(type);
  if (place.path.split(' ').length > MAX_DEPTH) return;
  const objects = [...members].filter(([, name]) => name === 'object').map(([type]) => type);
  const inherited = place.flow === 'takes' ? inheritedBy(objects) : [];
  if (inherited.length > 0) lines[`${place.path} …`] = `takes ${inherited.join(' | ')} | undefined`;
  for (const inner of placesInside(checker, members, place)) {
    addLines(checker, lines, inner, [...above, ...members.keys()]);
  }
}

export function reportTypes({ version, checker, exports }: OpenPackage): TypeReport {
  const types: TypeLines = {};
  for (const { specifier, name, symbol, isValue } of exports) {
    const path = `${specifier}:${name}`;
    if (!isValue) types[path] = 'gives type';
    else {
      addLines(
        checker,
        types,
        { path, flow: 'gives', types: [checker.getTypeOfSymbol(symbol)] },
        [],
      );
    }
  }
  return { version, types };
}
