import type { FileIndex } from '../git/file-index.ts';
import type { Tree } from '../git/tree.ts';
import type { LocalPackage } from './detection.ts';
import type { Extractor, Facts, Resolver } from './facts.ts';

/** How the map reads one language. Parsers are heavy, so `extractor` and `resolver` import theirs when first called. */
export interface SourceSupport {
  /** Matches the paths of its source files. */
  files: RegExp;
  extractor(): Promise<Extractor>;
  /** `packages` holds only this language's packages, here and below. */
  resolver(files: FileIndex, packages: readonly LocalPackage[]): Promise<Resolver>;
  /** Matches source text that may open files. */
  opensFiles: RegExp;
  /** Matches source text that may load or read files without spelling their names. */
  readsUnnamedFiles?: RegExp;
  /** The sources that a string in code may name, where it can leave out or respell the extension. */
  sourcesNamedBy?(literal: string, isInRunnerConfig: boolean): string[];
  fileNames: FileNames;
  modules: ModuleRules;
  packages?: PackageRules;
  testSupport: TestSupportRules;
  settings?: SettingsRules;
  /** For a language whose types are dropped before it runs, and checked separately. */
  types?: {
    /** Reads a file as the type checker does. */
    extractor(): Promise<Extractor>;
    /** Matches the sources that have types. */
    files: RegExp;
    /** Matches the files that only declare types, which count without being imported. */
    declarations: RegExp;
  };
  /** For a language whose runner can run the examples in comments and documents. */
  doctests?: {
    areCollected(tree: Tree, commands: string): Promise<boolean>;
    mayBeIn(tree: Tree, document: string): Promise<boolean>;
  };
}

/** Patterns for the name of a file, without its folder. */
export interface FileNames {
  runnerConfig?: RegExp;
  /** Manifests and compiler settings. Code may import them, but they act on files that do not. */
  buildConfig?: RegExp;
  /** Lists dependencies. */
  dependencies?: RegExp;
  /** Lockfiles with a name other than `*.lock` or `*-lock.json`. */
  lockfile?: RegExp;
  /** Settings of linters and formatters, which no test run reads. */
  toolSettings?: RegExp;
  /** Source that only configures the documentation's generator. */
  docsConfig?: RegExp;
  /** Sources that start a program or a package, besides `index`, `main` and the like. */
  entryPoint?: RegExp;
  /** Folders that hold other people's packages. */
  installFolder?: RegExp;
}

export interface ModuleRules {
  /** The files of a folder share their names, and compile and load as one. */
  loadByFolder?: boolean;
  /** A star import brings names into the importing file's own scope. */
  starsBindNames?: boolean;
  /** Every import is also an export. */
  exportImports?: boolean;
  /** The source shows the whole order of loading, so an edit to imports that keeps the order changes nothing. */
  showLoadOrder?: boolean;
  /** The name of the file that makes its folder a module, whose other files are then its members. */
  folderModule?: string;
  /** The files that a module's dotted name may mean, given the name's parts. */
  filesOf?(parts: readonly string[], files: FileIndex): string[];
  /** The dotted names by which settings may name a source. */
  namesOf?(path: string, tree: Tree): string[];
}

export interface PackageRules {
  /** A package's name starts the import paths of its files, and is too long to name a component. */
  namedByImportPath?: boolean;
  /** A manifest without a name only holds settings for its folder. */
  needName?: boolean;
  /** The list of dependencies is a superset, and so cannot show that a package among fixtures is in use. */
  guessDependencies?: boolean;
  /** Code reads files outside its package only by spelling `..`. */
  confineReads?: boolean;
  /** The sources that these packages offer to their users. `servesTests` tells a folder of test support. */
  entryPoints?(
    files: FileIndex,
    packages: readonly LocalPackage[],
    servesTests: (folder: string) => boolean,
  ): Promise<string[]>;
  /** The sources from which a build makes libraries that code in other languages may load, as far as `changed` may affect them. */
  nativeLibraries?(files: FileIndex, changed: readonly string[]): Promise<string[]>;
  /** The manifest of the package in `folder` that does not build without this document. */
  manifestNeeding?(tree: Tree, folder: string, document: string): Promise<string | undefined>;
}

export interface TestSupportRules {
  /** Matches the specifiers of test frameworks. */
  libraries: RegExp;
  /** A file that imports one of `libraries` serves tests even if product code imports that file. */
  librariesAreProof?: boolean;
  /** Matches the specifiers of assertion libraries, which product code uses too. */
  assertLibraries?: RegExp;
  /** Matches the paths that convention gives to test support. */
  paths?: RegExp;
  /** A snapshot is named after its test file without that file's extension. */
  snapshotsDropExtension?: boolean;
  /** For a module that needs no importer to be part of a package: whether its package ships it. */
  isShipped?(path: string, facts: Facts, isTestedAs: (names: string[]) => Promise<boolean>): Promise<boolean>;
}

export interface SettingsRules {
  /** Matches the names of manifests that also hold a test runner's settings. */
  manifests: RegExp;
  /** The part of such a manifest's text that the runner reads. */
  runnerPart(tree: Tree, path: string): Promise<string>;
  /** A manifest without the fields that only describe the package, for those that `hasMetadata` matches. */
  withoutMetadata?(text: string, name: string): string;
  hasMetadata?: RegExp;
  /** Matches the names of settings files that list sources without loading them. */
  passive?: RegExp;
}
