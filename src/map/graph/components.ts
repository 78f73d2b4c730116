import { closureOf, remember } from '../../core/collections.ts';
import { groupBy } from '../../core/lists.ts';
import { folderOf, joinPath, selfAndParents } from '../../core/paths.ts';
import type { MappedPackage } from './packages.ts';

export interface Component {
  name: string;
  path: string;
}

/** The declared components, else the repository's packages; `root` holds whatever is left. */
export class Components {
  readonly all: Component[];
  readonly #byFolder = new Map<string, Component>();
  readonly #ofFolder = new Map<string, Component>();
  readonly #dependants = new Map<Component, Set<Component>>();

  constructor(declared: Record<string, string>, packages: readonly MappedPackage[]) {
    const listed = Object.entries(declared).map(([name, path]) => ({ name, path: joinPath('', path) }));
    const named = packages.filter(
      ({ name, folder, language }) => folder !== '' && (name || !language.source?.packages?.needName),
    );
    const byName = groupBy(packages, ({ name }) => name);
    const labelOf = ({ name, componentName = name }: MappedPackage): string | undefined => componentName;
    const byLabel = groupBy(packages, labelOf);
    const detected = named.map((each) => {
      const label = each.language.source?.packages?.namedByImportPath ? undefined : labelOf(each);
      return {
        name: label && label !== 'root' && byLabel.get(label)?.length === 1 ? label : each.folder,
        path: each.folder,
      };
    });
    for (const component of [...(listed.length > 0 ? listed : detected), { name: 'root', path: '' }]) {
      if (!this.#byFolder.has(component.path)) this.#byFolder.set(component.path, component);
    }
    this.all = [...this.#byFolder.values()];
    for (const user of packages) {
      for (const used of [...user.dependencies].flatMap((name) => byName.get(name) ?? [])) {
        const [from, to] = [this.#ofFolderPath(user.folder), this.#ofFolderPath(used.folder)];
        if (from !== to && used.language === user.language) remember(this.#dependants, to, () => new Set()).add(from);
      }
    }
  }

  of(path: string): Component {
    return this.#ofFolderPath(folderOf(path));
  }

  /** Pairs of a component and one that its manifests depend on. */
  declaredDependencies(): [Component, Component][] {
    return [...this.#dependants].flatMap(([used, users]) =>
      [...users].map((user): [Component, Component] => [user, used]),
    );
  }

  /** The component, and those whose manifests depend on it to any depth. */
  withDependants(component: Component): Set<Component> {
    return closureOf([component], (each) => this.#dependants.get(each) ?? []);
  }

  #ofFolderPath(folder: string): Component {
    return remember(this.#ofFolder, folder, () => {
      const nearest = selfAndParents(folder).find((each) => this.#byFolder.has(each));
      return this.#byFolder.get(nearest ?? '') as Component;
    });
  }
}
