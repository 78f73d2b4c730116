import { basename } from 'node:path/posix';
import { remember } from '../../core/collections.ts';
import { unique } from '../../core/lists.ts';
import type { CallEnd, TracedCall } from '../../formats/signals.ts';
import { SOURCES } from '../../languages/sources.ts';
import { displayName, isDeclaration, type Unit } from '../../model/facts.ts';
import type { Component, Components } from '../graph/components.ts';
import type { Module, Modules } from '../graph/modules.ts';
import type { SymbolRef } from '../graph/names.ts';
import { type Link, LOAD, WHOLE } from '../graph/symbol-graph.ts';
import { PathMatcher } from './path-match.ts';

/** A call from a symbol into a service that is named like a component. */
export interface ComponentCall {
  from: SymbolRef;
  to: string;
}

export interface ResolvedCalls {
  links: Link[];
  componentCalls: ComponentCall[];
  /** Calls between services of which only the caller's component is known. */
  serviceCalls: { from: string; to: string }[];
}

/** Places traced calls in the map, and loads the modules that they name. Calls that it cannot place are left out. */
export async function resolveCalls(
  calls: readonly TracedCall[],
  modules: Modules,
  components: Components,
): Promise<ResolvedCalls> {
  const resolved: ResolvedCalls = { links: [], componentCalls: [], serviceCalls: [] };
  if (calls.length === 0) return resolved;
  const matcher = new PathMatcher(modules.files, modules.packages);
  const componentOf = ({ service }: CallEnd): Component | undefined =>
    service
      ? components.all.find(({ name, path }) => [name, basename(name), basename(path)].includes(service))
      : undefined;
  const filesByEnd = new Map<string, string[]>();
  const filesOf = (end: CallEnd): string[] =>
    remember(filesByEnd, JSON.stringify(end), () => {
      const component = componentOf(end);
      const found = end.file ? matcher.match(end.file, { place: component?.path }) : filesOfDottedName(end, modules);
      const own = found.filter((file) => components.of(file) === component);
      return own.length > 0 ? own : found;
    });
  await modules.load(calls.flatMap(({ from, to }) => [...filesOf(from), ...filesOf(to)]));
  const symbolsOf = (end: CallEnd, otherwise: string): SymbolRef[] =>
    filesOf(end).flatMap((file) => {
      const names = unitsOf(modules.get(file) as Module, end).map(({ name }) => name);
      return (names.length > 0 ? unique(names) : [otherwise]).map((name) => ({ file, name }));
    });
  for (const call of calls) {
    const [callers, callees] = [symbolsOf(call.from, LOAD), symbolsOf(call.to, WHOLE)];
    const [source, target] = [componentOf(call.from), componentOf(call.to)];
    for (const from of callers) {
      for (const to of callees) resolved.links.push({ from, to });
      if (target && target !== components.of(from.file)) resolved.componentCalls.push({ from, to: target.name });
    }
    if (callers.length === 0 && source && target && source !== target)
      resolved.serviceCalls.push({ from: source.name, to: target.name });
  }
  return resolved;
}

/** A span may name only a dotted module: `orders.api.list_users`. */
function filesOfDottedName({ namespace, function: name }: CallEnd, { files }: Modules): string[] {
  const steps = [namespace, name].filter(Boolean).join('.').split('.');
  for (let length = steps.length - 1; length > 0; length--) {
    const found = SOURCES.flatMap(({ modules }) => modules.filesOf?.(steps.slice(0, length), files) ?? []);
    if (found.length > 0) return found;
  }
  return [];
}

/** Matches by name first, because a trace may be older than the tree, and lines move. */
function unitsOf({ facts }: Module, { namespace, function: written, line }: CallEnd): Unit[] {
  const declared = facts.units.filter((unit) => isDeclaration(unit) || unit.members);
  const steps: string[] = written?.match(/[\p{L}\p{N}_$]+/gu) ?? [];
  const name = steps.at(-1);
  if (name === undefined || name === 'anonymous')
    return facts.units.filter((unit) => line && unit.line <= line && line <= unit.end);
  const qualifiers = [...steps.slice(0, -1), ...(namespace?.split(/[.:/\\]/) ?? [])];
  const owners = declared.filter(({ members }) => members?.some((member) => member.name === name));
  const choices = [
    owners.filter((unit) => qualifiers.includes(displayName(unit.name))),
    declared.filter((unit) => displayName(unit.name).split('.').at(-1) === name),
    owners,
    declared.filter((unit) => steps.includes(displayName(unit.name))),
  ];
  return choices.find((units) => units.length > 0) ?? [];
}
