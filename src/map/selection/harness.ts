import { basename, extname } from 'node:path/posix';
import { closureOf, remember } from '../../core/collections.ts';
import { groupBy } from '../../core/lists.ts';
import { folderOf, inFolder, selfAndParents } from '../../core/paths.ts';
import { isInFixtureFolder, isNamedLikeTestSupport, testFolderOf } from '../../languages/shared/test-names.ts';
import { languageOf, SOURCES } from '../../languages/sources.ts';
import { isDeclaration } from '../../model/facts.ts';
import {
  isBuildConfig,
  isDocumentation,
  isLockfile,
  isRunnerConfig,
  isSnapshot,
  listsDependencies,
  mayBeNamedForTests,
} from '../graph/file-kinds.ts';
import { importersIn, type Module, type Modules } from '../graph/modules.ts';
import { Readers } from './readers.ts';

const ENTRY_NAME = /^(index|main|app|server|cli)$/;

/** Tells harness by path alone. A `named` file is harness for certain, and a `placed` one unless the product uses it. */
export class HarnessPaths {
  readonly #preloaded: ReadonlySet<string>;
  readonly #foldersWithTests: ReadonlySet<string | undefined>;

  constructor(tests: Iterable<string>, preloads: readonly { path: string }[]) {
    this.#preloaded = new Set(preloads.map(({ path }) => path));
    this.#foldersWithTests = new Set([...tests].map(testFolderOf));
  }

  signOf(path: string): 'named' | 'placed' | undefined {
    if (isInFixtureFolder(path)) return 'placed';
    // Dependencies belong to the code. The cross run restores a manifest's test settings separately.
    if (listsDependencies(path) || isLockfile(path)) return undefined;
    if (this.#preloaded.has(path) || isRunnerConfig(path) || isSnapshot(path)) return 'named';
    const folder = testFolderOf(path);
    if (folder === undefined || /^(readme|\.git)/i.test(basename(path))) return undefined;
    // `spec` often holds an API description.
    return /spec|e2e/i.test(basename(folder)) && !this.isAmongTests(path) ? undefined : 'placed';
  }

  /** Whether the file is in a test folder that holds tests. */
  isAmongTests(path: string): boolean {
    const folder = testFolderOf(path);
    return folder !== undefined && this.#foldersWithTests.has(folder);
  }
}

/** Who uses what, among all the sources of a tree. */
interface Users {
  importers: Map<string, string[]>;
  readers: Readers;
  /** The folders of product code that opens files from its own folder. */
  productHomes: Set<string>;
}

/** Tells the files that judge the code from the code itself, in one tree. */
export class Harness {
  readonly #modules: Modules;
  readonly #paths: HarnessPaths;
  readonly #tests: ReadonlySet<string>;
  /** The tests, by the name of the source that each one is named after. */
  readonly #subjects: ReadonlyMap<string, string[]>;
  #users: Promise<Users> | undefined;
  readonly #closures = new Map<string, Promise<Set<string>>>();

  constructor(modules: Modules, paths: HarnessPaths, tests: ReadonlySet<string>) {
    this.#modules = modules;
    this.#paths = paths;
    this.#tests = new Set([...tests].filter((test) => modules.files.tree.has(test)));
    this.#subjects = groupBy([...this.#tests], subjectOf);
  }

  async includes(path: string): Promise<boolean> {
    const sign = this.#paths.signOf(path);
    if (sign === 'named') return true;
    if (!languageOf(path) && !sign) return this.#isDataOfTests(path);
    if (!languageOf(path)) return sign === 'placed' && !(path.endsWith('.json') && (await this.#product()).has(path));
    const module = await this.#modules.open(path);
    if (!sign && this.#mayBeHelper(module) && (await this.#borrowedByTests()).has(path))
      return !(await this.#shipped()).has(path) && !(await this.#product()).has(path);
    if (!sign && !(this.#looksLikeSupport(module) && (await this.#reachedByTests()).has(path))) return false;
    if ((await this.#shipped()).has(path) || (await this.#isShippedWithFolder(module))) return false;
    return (
      (module.source?.testSupport.librariesAreProof && imports(module, 'libraries')) ||
      !(await this.#product()).has(path)
    );
  }

  /** Whether the file holds expected values, wherever it lies: tests import or read it, and no product code does. */
  async #isDataOfTests(path: string): Promise<boolean> {
    if (isDocumentation(path) || isBuildConfig(path) || isLockfile(path) || listsDependencies(path)) return false;
    this.#users ??= this.#findUsers();
    const { importers, readers, productHomes } = await this.#users;
    const [product, shipped] = [await this.#product(), await this.#shipped()];
    const users = [...(importers.get(path) ?? []), ...readers.of(path).map(({ file }) => file)];
    const servesTests = (file: string): boolean => this.#tests.has(file) || !(product.has(file) || shipped.has(file));
    const isBesideReader = selfAndParents(folderOf(path)).some((folder) => productHomes.has(folder));
    const mayBeProducts = shipped.has(path) || (isBesideReader && !mayBeNamedForTests(path));
    return users.length > 0 && users.every(servesTests) && !mayBeProducts;
  }

  async #findUsers(): Promise<Users> {
    const [tested, product] = [await this.#reachedByTests(), await this.#product()];
    const modules = [...this.#modules.all()].filter(({ path }) => tested.has(path) || product.has(path));
    const homes = modules
      .filter(
        ({ path, facts }) => product.has(path) && facts.reads && facts.units.some(({ paths }) => paths?.includes('.')),
      )
      .map(({ path }) => folderOf(path));
    const readers = new Readers(modules, this.#modules.packages, tested);
    return { importers: importersIn(modules), readers, productHomes: new Set(homes) };
  }

  /** Likely helpers: every test that imports one tests another file, which is its namesake or else holds more than values. */
  #borrowedByTests(): Promise<Set<string>> {
    return remember(this.#closures, 'borrowed', async () => {
      await this.#reachedByTests();
      const [borrowed, tested] = [new Set<string>(), new Set<string>()];
      for (const test of this.#tests) {
        const files = this.#modules.get(test)?.dependencies ?? [];
        const namesakes = files.filter((file) => basename(file, extname(file)) === subjectOf(test));
        const hasLogic = (file: string): boolean => {
          const module = this.#modules.get(file);
          return module?.source !== undefined && !holdsOnlyValues(module);
        };
        const subjects = namesakes.length > 0 ? namesakes : files.filter(hasLogic);
        for (const file of files) (subjects.length > 0 && !subjects.includes(file) ? borrowed : tested).add(file);
      }
      return new Set(
        [...borrowed].filter((file) => !tested.has(file) && this.#mayBeHelper(this.#modules.get(file) as Module)),
      );
    });
  }

  /**
   * An application's entry point may have no importer but tests too. It differs from a helper in that it uses other
   * files. A file that compiles with its folder, or lies in a folder that is a module, is part of its package whoever uses it.
   */
  #mayBeHelper(module: Module): boolean {
    const { path, source, dependencies } = module;
    if (
      !source ||
      source.modules.loadByFolder ||
      ENTRY_NAME.test(stemOf(path)) ||
      source.fileNames.entryPoint?.test(basename(path))
    )
      return false;
    if (this.#subjects.has(basename(path, extname(path)))) return false;
    return (
      mayBeNamedForTests(path) ||
      holdsOnlyValues(module) ||
      (dependencies.length === 0 && !this.#isInFolderModule(module))
    );
  }

  #looksLikeSupport(module: Module): boolean {
    if (imports(module, 'libraries')) return true;
    // A file named `stub` is the thing under test when a test is named after it.
    const isSubject = this.#subjects.has(stemOf(module.path)) && stemOf(module.path) !== 'index';
    const hasSupportName = isNamedLikeTestSupport(module.path) || module.source?.testSupport.paths?.test(module.path);
    return !isSubject && (hasSupportName || imports(module, 'assertLibraries'));
  }

  #isInFolderModule({ path, source }: Module): boolean {
    const index = source?.modules.folderModule;
    return index !== undefined && this.#modules.files.tree.has(inFolder(folderOf(path), index));
  }

  async #isShippedWithFolder(module: Module): Promise<boolean> {
    const { path, source, facts } = module;
    if (this.#paths.isAmongTests(path) || /(^|\/)tests\//.test(path) || !this.#isInFolderModule(module)) return false;
    const isTestedAs = async (names: string[]): Promise<boolean> =>
      (await this.#modules.load(names.flatMap((name) => this.#subjects.get(name) ?? []))).has(path);
    return source?.testSupport.isShipped?.(path, facts, isTestedAs) ?? false;
  }

  #reachedByTests(): Promise<Set<string>> {
    return remember(this.#closures, 'tests', () => this.#modules.load(this.#tests));
  }

  /** What the packages' entry points reach. */
  #shipped(): Promise<Set<string>> {
    return remember(this.#closures, 'shipped', async () => {
      const servesTests = (folder: string): boolean => this.#paths.signOf(`${folder}/`) !== undefined;
      const entries = SOURCES.map(
        (source) =>
          source.packages?.entryPoints?.(this.#modules.files, this.#modules.packagesOf(source), servesTests) ?? [],
      );
      return this.#imported((await Promise.all(entries)).flat());
    });
  }

  /** What is imported by sources that show no sign of serving tests. */
  #product(): Promise<Set<string>> {
    return remember(this.#closures, 'product', async () => {
      const sources = this.#modules.files.tree
        .paths()
        .filter((path) => languageOf(path) && !this.#tests.has(path) && !this.#paths.signOf(path));
      await this.#modules.load(sources);
      // Scripts, benchmarks and examples borrow test support without making it part of the product.
      const plain = sources.filter(
        (path) => !/(^|\/)(scripts?|bench\w*|examples?|tools)\/|\.(bench|stories|config)\./.test(path),
      );
      const borrowed = await this.#borrowedByTests();
      return this.#imported(
        plain.filter((path) => !borrowed.has(path) && !this.#looksLikeSupport(this.#modules.get(path) as Module)),
      );
    });
  }

  /** Follows imports alone: naming a file in a string, or having a mock of it, makes it no part of the product. */
  async #imported(roots: string[]): Promise<Set<string>> {
    await this.#modules.load(roots);
    return closureOf(roots, (path) => {
      const module = this.#modules.get(path);
      const typeOnly = module?.facts.typeImports?.filter((specifier) => !module.facts.imports.includes(specifier));
      return [...(module?.links ?? [])].flatMap(([specifier, { files }]) =>
        typeOnly?.includes(specifier) || /[*~]$/.test(specifier) ? [] : files,
      );
    });
  }
}

function imports({ facts, source }: Module, kind: 'libraries' | 'assertLibraries'): boolean {
  return facts.imports.some((specifier) => source?.testSupport[kind]?.test(specifier));
}

function holdsOnlyValues({ facts }: Module): boolean {
  const declared = facts.units.filter(isDeclaration);
  return declared.length > 0 && declared.every(({ kind, members, calls }) => kind === 'variable' && !members && !calls);
}

function subjectOf(test: string): string {
  return stemOf(test).replace(/^test_|_test$/, '');
}

function stemOf(path: string): string {
  return basename(path).replace(/\..*/, '');
}
