import type { Opacity } from '../../model/facts.ts';
import { isForeignSource } from '../graph/file-kinds.ts';
import type { Module } from '../graph/modules.ts';
import type { SymbolRef } from '../graph/names.ts';
import { LOAD } from '../graph/symbol-graph.ts';

/** A file through which tests may reach code that the map cannot name. */
export interface BlindSpot {
  file: string;
  kind: Opacity;
  reason: string;
  symbols: SymbolRef[];
}

export function blindSpotsOf(module: Module, isTest: boolean): BlindSpot[] {
  const { path: file, facts, source, links } = module;
  const spots = new Map<Opacity, BlindSpot>();
  const add = (kind: Opacity, name: string, detail = ''): void => {
    const spot = spots.get(kind) ?? { file, kind, reason: reasonFor(kind, detail), symbols: [] };
    spot.symbols.push({ file, name });
    spots.set(kind, spot);
  };
  if (facts.problem) add('unparsed', LOAD, facts.problem);
  if (!source && (isTest || isForeignSource(file))) add('language', LOAD);
  for (const unit of facts.units) if (unit.opaque) add(unit.opaque, unit.name);
  for (const [specifier, { opaque }] of links) {
    if (!opaque) continue;
    const users = facts.units.filter(({ from, uses, lazyImports }) =>
      [from, ...(uses ?? []), ...(lazyImports ?? [])].includes(specifier),
    );
    for (const { name } of users) add(opaque, name, specifier);
    const actsOnLoad =
      opaque === 'unresolved' ||
      opaque === 'redirected' ||
      source?.modules.loadByFolder ||
      users.every(({ kind }) => kind === 'star');
    if (actsOnLoad && facts.imports.includes(specifier)) add(opaque, LOAD, specifier);
  }
  return [...spots.values()];
}

function reasonFor(kind: Opacity, detail: string): string {
  const cause = {
    process: 'starts a process or a worker',
    computed: 'loads code by a computed name',
    unresolved: `imports ${detail}, which the map cannot find`,
    redirected: `imports ${detail}, which may be an alias for a file that the map cannot find`,
    unparsed: `could not be parsed (${detail})`,
    language: 'is in a language that the map does not read',
  }[kind];
  return `${cause}, so its tests may reach any changed code`;
}
