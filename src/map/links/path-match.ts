import { basename, join } from 'node:path/posix';
import { unescape as unescapeUrl } from 'node:querystring';
import { unique } from '../../core/lists.ts';
import { isInside, joinPath, selfAndParents } from '../../core/paths.ts';
import type { FileIndex } from '../../git/file-index.ts';
import { isInstalled } from '../graph/file-kinds.ts';
import type { MappedPackage } from '../graph/packages.ts';

/** Matches the paths that other tools print, on other machines, to the repository's files. */
export class PathMatcher {
  readonly #files: FileIndex;
  readonly #importRoots: MappedPackage[];

  constructor(files: FileIndex, packages: readonly MappedPackage[]) {
    this.#files = files;
    this.#importRoots = packages.filter(({ language }) => language.source?.packages?.namedByImportPath);
  }

  /**
   * The files that a reported path may mean: one when it is clear. `place` is the repository folder of the report that
   * gave it, and `roots` are the source roots that the report names.
   */
  match(reported: string, { place, roots = [] }: { place?: string; roots?: readonly string[] } = {}): string[] {
    const path = normalize(reported);
    if (isInstalled(path) && !this.#files.tree.has(path)) return [];
    if (path.startsWith('/')) return this.#longestTail(path);
    const inModules = this.#importRoots.flatMap(({ name, folder }) =>
      name && isInside(path, name) ? joinPath(folder, `.${path.slice(name.length)}`) : [],
    );
    const inRoots = roots.map(normalize).flatMap((root) => {
      const joined = join(root, path);
      // A match counts here only if it includes part of the root. The bare path is tried below.
      return root.startsWith('/')
        ? this.#longestTail(joined).filter((file) => file.length > path.length)
        : this.#near(joined, place);
    });
    const found = [inModules.filter((file) => this.#files.tree.has(file)), inRoots, this.#near(path, place)].find(
      (each) => each.length > 0,
    );
    if (found) return unique(found);
    const tail = path.replace(/^(\.\.\/)+/, '');
    const longer = this.#files.endingWith(tail);
    return longer.length > 0 ? longer : this.#longestTail(tail);
  }

  /** Tools write paths from where they ran, which is the report's folder or one above it. */
  #near(path: string, place = ''): string[] {
    return this.#files.firstOf(selfAndParents(place).map((folder) => joinPath(folder, path)));
  }

  #longestTail(path: string): string[] {
    const tails = this.#files.named(basename(path)).filter((file) => `/${path}`.endsWith(`/${file}`));
    if (tails.length > 0) return [tails.reduce((longest, file) => (file.length > longest.length ? file : longest))];
    // A service's image often holds one folder of the repository: /app/src/a.ts is services/billing/src/a.ts.
    const steps = path.split('/').filter(Boolean);
    for (let from = 0; from < steps.length - 1; from++) {
      const found = this.#files.endingWith(steps.slice(from).join('/'));
      if (found.length > 0) return found;
    }
    return [];
  }
}

function normalize(reported: string): string {
  const path =
    reported.startsWith('file://') && URL.canParse(reported) ? unescapeUrl(new URL(reported).pathname) : reported;
  // A reported path may be absolute, and `joinPath` would make it relative.
  return join(
    path
      .trim()
      .replaceAll('\\', '/')
      .replace(/^\/?[A-Za-z]:\//, '/'),
  );
}
