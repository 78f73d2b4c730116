import { basename } from 'node:path/posix';
import { parse } from 'jsonc-parser';
import { folderOf } from '../../../core/paths.ts';
import { type Table, table } from '../../../formats/loose.ts';
import type { Tree } from '../../../git/tree.ts';
import type { Language } from '../../../model/facts.ts';
import { isInFixtureFolder } from './file-kinds.ts';

/** An npm package, a Go module or a Python project of the repository. */
export interface Package {
  language: Language;
  folder: string;
  name?: string;
  /** Names of the packages that it depends on. For Python and Go, a superset: every word of the manifest. */
  dependencies: ReadonlySet<string>;
  /** Its `package.json`; empty in other languages. */
  manifest: Table;
}

const MANIFESTS = /(^|\/)(package\.json|go\.mod|pyproject\.toml|setup\.py)$/;
const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];

export function isManifest(path: string): boolean {
  return MANIFESTS.test(path) && !isInFixtureFolder(path) && !/(^|\/)(node_modules|vendor|\.[^/]+)\//.test(path);
}

/** A package in a folder of fixtures, or in a hidden one, counts when another package depends on it. */
export async function readPackages(tree: Tree): Promise<Package[]> {
  const manifests = tree.paths().filter((path) => MANIFESTS.test(path) && !/(^|\/)(node_modules|vendor)\//.test(path));
  const read = (paths: string[]): Promise<Package[]> => Promise.all(paths.map((path) => readPackage(tree, path)));
  const [plain, doubtful] = await Promise.all([
    read(manifests.filter(isManifest)),
    read(manifests.filter((path) => !isManifest(path) && /(package\.json|go\.mod)$/.test(path))),
  ]);
  const isNeeded = ({ name }: Package): boolean =>
    name !== undefined &&
    plain.some(({ dependencies }) => dependencies.has(name)) &&
    !plain.some((each) => each.name === name);
  return [...plain, ...doubtful.filter(isNeeded)];
}

async function readPackage(tree: Tree, path: string): Promise<Package> {
  const folder = folderOf(path);
  if (basename(path) === 'package.json') {
    const manifest = await readSettings(tree, path);
    const dependencies = new Set(DEPENDENCY_FIELDS.flatMap((field) => Object.keys(table(manifest[field]))));
    const name = typeof manifest.name === 'string' ? manifest.name : undefined;
    return { language: 'javascript', folder, name, dependencies, manifest };
  }
  const text = (await tree.readText(path)) ?? '';
  if (basename(path) === 'go.mod') {
    const name = /^\s*module\s+"?([^\s"]+)/m.exec(text)?.[1];
    return { language: 'go', folder, name, dependencies: new Set(text.split(/[\s"]+/)), manifest: {} };
  }
  const words = text.toLowerCase().replaceAll('_', '-');
  const name = /\bname\s*=\s*["']([\w.-]+)/.exec(words)?.[1];
  return { language: 'python', folder, name, dependencies: new Set(words.match(/[\w.-]+/g)), manifest: {} };
}

/** As much of a JSON file as can be read: a broken one is the test run's to report, and editing one widens. */
export async function readSettings(tree: Tree, path: string): Promise<Table> {
  const text = (await tree.readText(path)) ?? '';
  try {
    // Many times faster, and nearly always enough.
    return table(JSON.parse(text));
  } catch {
    return table(parse(text, [], { allowTrailingComma: true }));
  }
}
