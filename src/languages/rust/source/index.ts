import { folderOf } from '../../../core/paths.ts';
import { table } from '../../../formats/loose.ts';
import type { SourceSupport } from '../../../model/source.ts';
import { MANIFEST, manifestIn } from '../project/packages.ts';
import { cratesOf, isProduct } from './crates.ts';
import { rustFacts } from './extract.ts';
import { OPENS_FILES } from './includes.ts';
import { rustResolver } from './resolve.ts';

const PUBLISHING_TOOL = /^(release(-plz)?|docs(\.rs)?|dist|deb|(generate-)?rpm|wix|binstall|git-cliff)$/;

export const source: SourceSupport = {
  files: /\.rs$/,
  extractor: async () => rustFacts,
  resolver: rustResolver,
  opensFiles: OPENS_FILES,
  fileNames: {
    dependencies: MANIFEST,
    buildConfig: /^rust-toolchain(\.toml)?$/,
    toolSettings: /^\.?(rustfmt|clippy|deny|release|release-plz|cliff|tarpaulin|taplo)\.toml$/,
  },
  modules: { loadByFolder: true },
  packages: {
    needName: true,
    async nativeLibraries(files, changed) {
      const crates = await cratesOf(files.tree);
      // Another build system may compile a source that is in no crate.
      const placed = new Set(crates.flatMap((crate) => crate.files.map(({ path }) => path)));
      const strays = changed.filter((path) => path.endsWith('.rs') && !placed.has(path));
      return [...crates.filter(({ native }) => native).map(({ root }) => root), ...strays];
    },
    async entryPoints(files, _, servesTests) {
      const products = (await cratesOf(files.tree)).filter((crate) => isProduct(crate) || crate.kind === 'build');
      return products.filter((crate) => !servesTests(crate.package.folder)).map(({ root }) => root);
    },
  },
  settings: {
    manifests: MANIFEST,
    // The map follows a manifest's targets and documents. Build scripts and macros may read its free-form metadata too.
    async runnerPart(tree, path) {
      const manifest = await manifestIn(tree, folderOf(path));
      const tools = ['package', 'workspace'].flatMap((section) => Object.entries(table(manifest, section, 'metadata')));
      return JSON.stringify(tools.filter(([tool]) => !PUBLISHING_TOOL.test(tool)));
    },
  },
  // Rust's facts name no libraries, because its test framework is part of the language.
  testSupport: { libraries: /^$/ },
};
