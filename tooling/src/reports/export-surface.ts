import ts from 'typescript';
import { type Fact, STEP, type Surface } from './surface';

const FLIPPED = { in: 'out', out: 'in', either: 'either' } as const;

const isOurs = (symbol: ts.Symbol | undefined): boolean =>
  symbol?.declarations?.every(
    (declaration) => !declaration.getSourceFile().fileName.includes('/node_modules/'),
  ) ?? false;

/** Two long unions would only add noise: what React can draw, and the access rules, which grow with every area. */
function summarise(types: string[]): string[] {
  if (types.includes('ReactPortal')) return ['ReactNode'];
  return types.includes('"signed-in"') ? ['Access'] : types;
}

/** Walks exported types as far as they are the workspace's own. A library's type counts as its name. */
class SurfaceWalker {
  readonly surface: Surface = {};

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly maxDepth: number,
  ) {}

  private membersOf(type: ts.Type): ts.Type[] {
    const isLibraryAlias = type.aliasSymbol !== undefined && !isOurs(type.aliasSymbol);
    return type.isUnion() && !isLibraryAlias
      ? type.types.filter((one) => !(one.flags & ts.TypeFlags.Undefined))
      : [type];
  }

  private isOpen(type: ts.Type): boolean {
    if (type.isIntersection()) return type.types.some((one) => this.isOpen(one));
    return (type.flags & ts.TypeFlags.Object) !== 0 && isOurs(type.symbol);
  }

  private nameOf(type: ts.Type): string {
    if (type.flags & ts.TypeFlags.BooleanLike) return 'boolean';
    if (type.flags & ts.TypeFlags.Instantiable || type.isIntersection())
      return this.isOpen(type) ? 'object' : 'generic';
    if (this.checker.isArrayLikeType(type)) return 'array';
    if (type.getCallSignatures().length > 0 && !type.symbol?.name.match(/^[A-Z].*Component/))
      return 'function';
    if (this.isOpen(type)) return 'object';
    return (type.aliasSymbol ?? type.symbol)?.name ?? this.checker.typeToString(type);
  }

  private addSymbol(
    path: string,
    symbol: ts.Symbol,
    flow: Fact['flow'],
    required: boolean,
    depth: number,
  ): void {
    this.add(path, this.checker.getTypeOfSymbol(symbol), flow, required, depth);
  }

  add(path: string, type: ts.Type, flow: Fact['flow'], required: boolean, depth = 0): void {
    const members = this.membersOf(type);
    const mayBeUndefined = type.isUnion() && members.length < type.types.length && members[0] !== type;
    const names = members.map((one) => this.nameOf(one));
    // The members of a union of objects are walked in turn, and each adds to the same paths.
    const known = this.surface[path];
    const types = summarise([...new Set([...(known?.types ?? []), ...names])].sort());
    this.surface[path] = { flow, required: required && !mayBeUndefined && known?.required !== false, types };
    if (depth >= this.maxDepth) return;

    for (const member of members) {
      if (this.checker.isArrayType(member)) {
        const [item] = this.checker.getTypeArguments(member as ts.TypeReference);
        if (item) this.add(`${path}${STEP}[]`, item, flow, false, depth + 1);
      }
      if (!this.isOpen(member)) continue;
      for (const property of member
        .getProperties()
        .filter((one) => isOurs(one) && one.name !== 'prototype')) {
        this.addSymbol(
          path + STEP + property.name,
          property,
          flow,
          !(property.flags & ts.SymbolFlags.Optional),
          depth + 1,
        );
      }
      for (const signature of member.getCallSignatures()) {
        signature.parameters.forEach((parameter, index) => {
          const isOptional = this.checker.isOptionalParameter(
            parameter.valueDeclaration as ts.ParameterDeclaration,
          );
          this.addSymbol(
            `${path}${STEP}argument ${index + 1}`,
            parameter,
            FLIPPED[flow],
            !isOptional,
            depth + 1,
          );
        });
        this.add(`${path}${STEP}returns`, signature.getReturnType(), flow, true, depth + 1);
      }
    }
  }
}

/** What some entry files export, by a prefix for their names, with members down to a depth. */
export function exportSurface(
  program: ts.Program,
  entries: Record<string, string>,
  maxDepth: number,
): Surface {
  const checker = program.getTypeChecker();
  const walker = new SurfaceWalker(checker, maxDepth);
  for (const [prefix, file] of Object.entries(entries)) {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is not a module`);
    for (const exported of checker
      .getExportsOfModule(module)
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      if (symbol.flags & ts.SymbolFlags.Value)
        walker.add(prefix + exported.name, checker.getTypeOfSymbol(symbol), 'out', true);
      else
        walker.add(`${prefix}type ${exported.name}`, checker.getDeclaredTypeOfSymbol(symbol), 'either', true);
    }
  }
  return walker.surface;
}
