import { posix } from 'node:path';
import { joinPath } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import { withoutRepoPath } from './message.ts';

export interface NamedFile {
  file: string;
  /** What a dotted name holds after the file, such as a class. */
  rest: string;
}

/** Finds the file that a JUnit producer means by a path, a module name or a class name. Ambiguous names find none. */
export function fileFinder(
  tree: Tree,
  tests: readonly string[],
  cwd: string,
  repoPath: string,
): (name: string) => NamedFile | undefined {
  const byEnding = new Map<string, string | undefined>();
  for (const path of new Set(tests)) {
    const parts = path.split('/');
    for (const ending of parts.map((_, index) => parts.slice(index).join('/'))) {
      for (const key of new Set([ending, ending.slice(0, ending.length - posix.extname(ending).length)])) {
        byEnding.set(key, byEnding.has(key) ? undefined : path);
      }
    }
  }
  const find = (name: string): NamedFile | undefined => {
    const path = withoutRepoPath(name.replaceAll('\\', '/'), repoPath);
    const file =
      [joinPath(cwd, path), joinPath('', path)].find((one) => tree.has(one)) ?? byEnding.get(joinPath('', path));
    if (file) return { file, rest: '' };
    const parts = path.split(/\.|::|\$(?=\w)/);
    for (let end = parts.length; end > 0; end--) {
      const module = parts.slice(0, end).join('/');
      const dotted = byEnding.get(joinPath(cwd, module)) ?? byEnding.get(module);
      if (dotted) return { file: dotted, rest: parts.slice(end).join('.') };
    }
    return undefined;
  };
  const found = new Map<string, NamedFile | undefined>();
  return (name) => {
    if (!found.has(name)) found.set(name, name.length < 1000 ? find(name) : undefined);
    return found.get(name);
  };
}
