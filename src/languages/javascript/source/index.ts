import { isInside } from '../../../core/paths.ts';
import type { SourceSupport } from '../../../model/source.ts';
import { ASSERT_LIBRARIES, OPENS_FILES, SOURCE_FILE, TEST_LIBRARIES } from './libraries.ts';
import { fileNames, settings } from './settings.ts';

export const source: SourceSupport = {
  files: SOURCE_FILE,
  extractor: async () => (await import('./extract.ts')).extractJavaScript,
  resolver: async (files, packages) =>
    (await (await import('./resolve.ts')).javascriptResolver(files, packages)).resolve,
  opensFiles: OPENS_FILES,
  readsUnnamedFiles:
    /npm_package_|import\.meta\.glob|require\.context|(import|require)\(\s*(`[^`]*\$\{|['"][^'"]*['"]\s*\+)/,
  sourcesNamedBy(literal, isInRunnerConfig) {
    if (SOURCE_FILE.test(literal)) return [literal, literal.replace(/js$/, 'ts')];
    const isPath = /^\.\.?\/./.test(literal) || (isInRunnerConfig && literal.includes('/'));
    return isPath ? [`${literal}.ts`, `${literal}.js`] : [];
  },
  fileNames,
  modules: { showLoadOrder: true },
  packages: {
    needName: true,
    confineReads: true,
    async entryPoints(files, packages, servesTests) {
      const offered = packages.filter(({ folder, manifest }) => !(manifest.private && servesTests(folder)));
      if (offered.length === 0) return [];
      const resolver = await (await import('./resolve.ts')).javascriptResolver(files, packages);
      return offered.flatMap((each) => resolver.entryPoints(each).filter((path) => isInside(path, each.folder)));
    },
  },
  testSupport: { libraries: TEST_LIBRARIES, librariesAreProof: true, assertLibraries: ASSERT_LIBRARIES },
  settings,
  types: {
    extractor: async () => (await import('./type-facts.ts')).extractTypes,
    files: /\.[cm]?tsx?$/,
    declarations: /\.d\.[cm]?ts$/,
  },
};
