import { basename, extname } from 'node:path/posix';
import { groupBy } from '../../core/lists.ts';
import { folderOf, inFolder, isInside, selfAndParents } from '../../core/paths.ts';
import { ASSERT_LIBRARIES, TEST_LIBRARIES } from '../../languages/javascript/source/libraries.ts';
import { closureOf, remember } from '../../languages/shared/source/collections.ts';
import {
  isBuildConfig,
  isDocumentation,
  isInFixtureFolder,
  isLockfile,
  isNamedForTesting,
  isNamedLikeTestSupport,
  isRunnerConfig,
  isSnapshot,
  mayBeNamedForTests,
  testFolderOf,
} from '../../languages/shared/source/file-kinds.ts';
import { isDeclaration, languageOf } from '../../model/facts.ts';
import type { Module, Modules } from '../graph/modules.ts';
import { Readers } from './readers.ts';

const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|go\.mod|requirements[^/]*\.txt)$/;
const ENTRY_NAME = /^(__init__|__main__|index|main|app|server|cli)$/;
const OTHER_TEST_LIBRARIES = /^(pytest|unittest|testing|github\.com\/stretchr\/testify\/\w+)$/;

/** What can be told from paths alone: `named` is harness for certain, `placed` unless the product uses it. */
export class HarnessPaths {
  readonly #preloaded: ReadonlySet<string>;
  readonly #foldersWithTests: ReadonlySet<string | undefined>;

  constructor(tests: Iterable<string>, preloaded: Iterable<string>) {
    this.#preloaded = new Set(preloaded);
    this.#foldersWithTests = new Set([...tests].map(testFolderOf));
  }

  signOf(path: string): 'named' | 'placed' | undefined {
    if (isInFixtureFolder(path)) return 'placed';
    // Dependencies go with the code, and the cross run restores a manifest's test settings by itself.
    if (MANIFEST.test(path) || isLockfile(path)) return undefined;
    if (this.#preloaded.has(path) || isRunnerConfig(path) || isSnapshot(path)) return 'named';
    const folder = testFolderOf(path);
    if (folder === undefined || /^(readme|\.git)/i.test(basename(path))) return undefined;
    // `spec` often holds an API description.
    return /spec|e2e/i.test(basename(folder)) && !this.isAmongTests(path) ? undefined : 'placed';
  }

  /** It is in a test folder that holds tests. */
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
  /** The tests, by the name of what each is named after. */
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
    if ((await this.#shipped()).has(path) || (await this.#isShippedPython(module))) return false;
    return (module.language === 'javascript' && imports(module, TEST_LIBRARIES)) || !(await this.#product()).has(path);
  }

  /** Expected values, wherever they lie: tests import or read the file, and nothing else is seen to. */
  async #isDataOfTests(path: string): Promise<boolean> {
    if (isDocumentation(path) || isBuildConfig(path) || isLockfile(path) || MANIFEST.test(path)) return false;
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
    const importers = new Map<string, string[]>();
    for (const { path, dependencies } of modules) {
      for (const file of dependencies) remember(importers, file, () => []).push(path);
    }
    const homes = modules
      .filter(
        ({ path, facts }) => product.has(path) && facts.reads && facts.units.some(({ paths }) => paths?.includes('.')),
      )
      .map(({ path }) => folderOf(path));
    return { importers, readers: new Readers(modules, this.#modules.packages, tested), productHomes: new Set(homes) };
  }

  /** Sources that may be helpers, and whose importing tests are each named after another file that they import. */
  #borrowedByTests(): Promise<Set<string>> {
    return remember(this.#closures, 'borrowed', async () => {
      await this.#reachedByTests();
      const [borrowed, tested] = [new Set<string>(), new Set<string>()];
      for (const test of this.#tests) {
        const files = this.#modules.get(test)?.dependencies ?? [];
        const isSubject = (file: string): boolean => basename(file, extname(file)) === subjectOf(test);
        const hasSubject = files.some(isSubject);
        for (const file of files) (hasSubject && !isSubject(file) ? borrowed : tested).add(file);
      }
      return new Set(
        [...borrowed].filter((file) => !tested.has(file) && this.#mayBeHelper(this.#modules.get(file) as Module)),
      );
    });
  }

  /**
   * An application's entry point may have no importer but tests too. It differs in that it uses other files. A Go file, and
   * any ordinary module of a Python package, is part of its package whoever uses it.
   */
  #mayBeHelper(module: Module): boolean {
    const { path, language, dependencies } = module;
    if (!language || language === 'go' || ENTRY_NAME.test(stemOf(path))) return false;
    if (this.#subjects.has(basename(path, extname(path)))) return false;
    const isInPackage = language === 'python' && this.#modules.files.tree.has(inFolder(folderOf(path), '__init__.py'));
    return mayBeNamedForTests(path) || holdsOnlyValues(module) || (dependencies.length === 0 && !isInPackage);
  }

  #looksLikeSupport(module: Module): boolean {
    if (imports(module, TEST_LIBRARIES) || imports(module, OTHER_TEST_LIBRARIES)) return true;
    // `stub.js` beside `stub.test.js` is what is being tested.
    const isSubject = this.#subjects.has(stemOf(module.path)) && stemOf(module.path) !== 'index';
    return !isSubject && (isNamedLikeTestSupport(module.path) || imports(module, ASSERT_LIBRARIES));
  }

  /** A module needs no importer to be part of a package. Support for tests is part of it only if it is tested itself. */
  async #isShippedPython(module: Module): Promise<boolean> {
    const { path } = module;
    if (this.#paths.isAmongTests(path) || /(^|\/)tests\//.test(path)) return false;
    const inPackage = path.endsWith('.py') && this.#modules.files.tree.has(inFolder(folderOf(path), '__init__.py'));
    if (!inPackage) return false;
    const [top = '', ...below] = path.replace(/^src\/|\.py$/g, '').split('/');
    if (top.startsWith('pytest_')) return true;
    if (isNamedLikeTestSupport(top)) return false;
    if (!below.some(isNamedForTesting) && !imports(module, OTHER_TEST_LIBRARIES)) return true;
    const namesakes = below
      .filter((name, index) => index === below.length - 1 || isNamedForTesting(name))
      .flatMap((name) => this.#subjects.get(name.replace(/^_+/, '')) ?? []);
    return (await this.#modules.load(namesakes)).has(path);
  }

  #reachedByTests(): Promise<Set<string>> {
    return remember(this.#closures, 'tests', () => this.#modules.load(this.#tests));
  }

  /** What the packages' entry points reach. */
  #shipped(): Promise<Set<string>> {
    return remember(this.#closures, 'shipped', async () => {
      const { files, packages } = this.#modules;
      const offered = packages.filter(
        ({ language, folder, manifest }) =>
          language === 'javascript' && !(manifest.private && this.#paths.signOf(`${folder}/`)),
      );
      if (offered.length === 0) return new Set<string>();
      const resolver = await (await import('../../languages/javascript/source/resolve.ts')).JavaScriptResolver.open(
        files,
        packages,
      );
      return this.#imported(
        offered.flatMap((each) => resolver.entryPoints(each).filter((path) => isInside(path, each.folder))),
      );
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

  /** By imports alone: naming a file in a string, or having a mock of it, makes it no part of the product. */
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

function imports({ facts }: Module, libraries: RegExp): boolean {
  return facts.imports.some((specifier) => libraries.test(specifier));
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
