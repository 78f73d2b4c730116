import { extname } from 'node:path/posix';
import { closureOf, remember } from '../../core/collections.ts';
import { folderOf, inFolder, nameOf } from '../../core/paths.ts';
import { displayName, EXPORT_PREFIX, type Unit } from '../../model/facts.ts';
import type { Module, Modules } from './modules.ts';

export interface SymbolRef {
  file: string;
  name: string;
}

/** Where a name leads. */
export interface Trail {
  /** Every binding on the way, the declarations at its end, and exports of that name that were removed. */
  passed: SymbolRef[];
  /** Modules that the name stands for as a whole. */
  namespaces: Module[];
  /** Modules that do not show the name, so that any part of them may supply it. */
  searched: Module[];
  /** The name goes on into a declaration, as `a.b` does when `a` is a function. */
  inside: boolean;
  /** The name ends at something that exists. */
  live: boolean;
}

/** Follows names through imports, re-exports and namespaces. */
export class Names {
  readonly #modules: Modules;
  readonly #starsByName = new Map<Module, Map<string, Unit[]>>();
  readonly #offered = new Map<Module, string[]>();
  #trail: Trail = emptyTrail();
  #seen = new Map<string, boolean>();

  constructor(modules: Modules) {
    this.#modules = modules;
  }

  /** A dotted path, as code in this module would write it. */
  follow(module: Module, dotted: string): Trail {
    const [name = '', ...rest] = dotted.split('.');
    return this.#walk(() => this.#local(module, name, rest));
  }

  followBinding(module: Module, unit: Unit): Trail {
    return this.#walk(() => this.#unit(module, unit, []));
  }

  /** The functions and classes that a dotted path names exactly, and the bindings on the way. None if it may name anything else. */
  holdersOf(module: Module, dotted: string): { holders: SymbolRef[]; bindings: SymbolRef[] } {
    const { passed, namespaces, searched, inside } = this.follow(module, dotted);
    const kindOf = ({ file, name }: SymbolRef): string | undefined =>
      this.#modules
        .get(file)
        ?.byName.get(name)
        ?.find(({ kind }) => kind !== 'type')?.kind;
    const holders = passed.filter((symbol) => kindOf(symbol) === 'function' || kindOf(symbol) === 'class');
    const bindings = passed.filter((symbol) => !holders.includes(symbol));
    const exact =
      !inside && namespaces.length + searched.length === 0 && !bindings.some((symbol) => kindOf(symbol) === 'variable');
    return { holders: exact ? holders : [], bindings };
  }

  modulesOf(paths: readonly string[]): Module[] {
    return paths.flatMap((path) => this.#modules.get(path) ?? []);
  }

  #walk(start: () => void): Trail {
    this.#trail = emptyTrail();
    this.#seen = new Map();
    start();
    return this.#trail;
  }

  #local(module: Module, name: string, rest: string[]): boolean {
    const units = module.byName.get(name);
    if (units) this.#trail.passed.push({ file: module.path, name });
    for (const unit of units ?? []) this.#unit(module, unit, rest);
    if (!module.source?.modules.starsBindNames) return units !== undefined;
    this.#removedExport(module, name);
    return this.#stars(module, name, rest) || units !== undefined;
  }

  #unit(module: Module, unit: Unit, rest: string[]): void {
    if (unit.from !== undefined) {
      this.#into(this.modulesOf(module.filesOf(unit.from)), unit.member === undefined ? rest : [unit.member, ...rest]);
    } else if (unit.member === undefined || !this.#local(module, unit.member, rest)) {
      this.#trail.live = true;
      this.#trail.inside ||= rest.length > 0;
    }
  }

  #into(targets: readonly Module[], [name, ...rest]: string[]): void {
    if (name === undefined || targets.length === 0) {
      this.#trail.namespaces.push(...targets);
      this.#trail.live = true;
      return;
    }
    const lacking = targets.filter((target) => !this.#export(target, name, rest));
    // Where a folder's files share their names, it is normal for all but one of them to lack a name.
    if (!targets[0]?.source?.modules.loadByFolder) this.#trail.searched.push(...lacking);
  }

  #export(module: Module, name: string, rest: string[]): boolean {
    const key = `${module.path}\0${name}`;
    const known = this.#seen.get(key);
    if (known !== undefined) return known;
    this.#seen.set(key, false);
    const found = this.#findExport(module, name, rest);
    this.#seen.set(key, found);
    return found;
  }

  #findExport(module: Module, name: string, rest: string[]): boolean {
    this.#removedExport(module, name);
    if (module.facts.commonjs && name === 'default') {
      this.#into([module], rest);
      return true;
    }
    const local = module.byName.has(EXPORT_PREFIX + name) ? EXPORT_PREFIX + name : name;
    const exported = local !== name || module.byName.get(name)?.some((unit) => unit.exported);
    const submodules = this.#submodules(module, name);
    if (submodules.length > 0) this.#into(submodules, rest);
    if (exported) return this.#local(module, local, rest);
    return (!module.source?.modules.loadByFolder && this.#stars(module, name, rest)) || submodules.length > 0;
  }

  #removedExport(module: Module, name: string): void {
    if (module.removed?.exports.has(name)) this.#trail.passed.push({ file: module.path, name: EXPORT_PREFIX + name });
  }

  #submodules(module: Module, name: string): Module[] {
    const index = module.source?.modules.folderModule;
    if (nameOf(module.path) !== index) return [];
    const stem = inFolder(folderOf(module.path), name);
    return this.modulesOf([stem + extname(index), `${stem}/${index}`]);
  }

  #stars(module: Module, name: string, rest: string[]): boolean {
    let found = false;
    for (const star of this.#starIndex(module).get(name) ?? []) {
      const { live } = this.#trail;
      this.#trail.passed.push({ file: module.path, name: star.name });
      const offered = this.modulesOf(module.filesOf(star.from ?? '')).filter((target) =>
        this.#export(target, name, rest),
      );
      if (module.removed?.stars.includes(star)) this.#trail.live = live;
      else found ||= offered.length > 0;
    }
    return found;
  }

  /** Without this index, each look-up in a barrel would ask every file that the barrel lists. */
  #starIndex(module: Module): Map<string, Unit[]> {
    const through = (from: Module, star: Unit): Module[] => this.modulesOf(from.filesOf(star.from ?? ''));
    return remember(this.#starsByName, module, () => {
      const index = new Map<string, Unit[]>();
      for (const star of module.stars) {
        const sources = closureOf(through(module, star), (source) =>
          source.source?.modules.loadByFolder ? [] : source.stars.flatMap((inner) => through(source, inner)),
        );
        for (const name of new Set([...sources].flatMap((source) => this.#namesOffered(source)))) {
          remember(index, name, () => []).push(star);
        }
      }
      return index;
    });
  }

  #namesOffered(module: Module): string[] {
    return remember(this.#offered, module, () => [
      ...exportedNames(module.facts.units),
      ...(module.removed?.exports ?? []),
    ]);
  }
}

export function exportedNames(units: readonly Unit[]): string[] {
  return units.filter(isExported).map(({ name }) => displayName(name));
}

export function isExported({ name, exported }: Unit): boolean {
  return exported === true || name.startsWith(EXPORT_PREFIX);
}

function emptyTrail(): Trail {
  return { passed: [], namespaces: [], searched: [], inside: false, live: false };
}
