import { type Compilation, type Compiler, type Dependency, NormalModule } from 'webpack';

export interface ImportFacts {
  /** By request, each use as its chain of names: `ordersApi.get` is `['ordersApi', 'get']`. */
  used: Map<string, string[][]>;
  /** By file, the names that it exports, where webpack can tell. */
  provided: Map<string, string[]>;
}

function usesIn({ dependencies, blocks }: Pick<NormalModule, 'dependencies' | 'blocks'>): Dependency[] {
  return [...dependencies, ...blocks.flatMap(usesIn)];
}

function record({ modules, moduleGraph }: Compilation, facts: ImportFacts): void {
  for (const module of modules) {
    if (!(module instanceof NormalModule)) continue;
    const exports = moduleGraph.getProvidedExports(module);
    if (Array.isArray(exports)) facts.provided.set(module.resource, exports);
    // A library's own imports are its affair, and shared-api's are not the remote's needs.
    if (/[\\/](node_modules|shared-api[\\/]src)[\\/]/.test(module.resource)) continue;
    for (const { request, ids, type } of usesIn(module) as (Dependency & {
      request?: string;
      ids?: string[];
    })[]) {
      if (request === undefined || request.startsWith('.') || type === 'harmony side effect evaluation')
        continue;
      facts.used.set(request, [...(facts.used.get(request) ?? []), ids ?? []]);
    }
  }
}

/** A plugin that notes what a build really imports and exports, for the release gate. */
export function readImports(): { facts: ImportFacts; plugin: (compiler: Compiler) => void } {
  const facts: ImportFacts = { used: new Map(), provided: new Map() };
  const plugin = (compiler: Compiler): void => {
    compiler.hooks.thisCompilation.tap('read-imports', (compilation) => {
      // Exports are known by now, and imports have not yet been pointed past the modules that re-export them.
      compilation.hooks.seal.tap('read-imports', () => record(compilation, facts));
    });
  };
  return { facts, plugin };
}
