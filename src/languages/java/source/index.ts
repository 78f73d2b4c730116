import type { SourceSupport } from '../../../model/source.ts';
import { isProductSource, JVM_SOURCE } from '../project/test-sources.ts';
import { OPENS_FILES } from './opens-files.ts';

export const source: SourceSupport = {
  files: JVM_SOURCE,
  extractor: async () => (await import('./extract.ts')).javaExtractor(),
  resolver: async (files, packages) => (await import('./resolve.ts')).javaResolver(files, packages),
  opensFiles: OPENS_FILES,
  fileNames: {
    dependencies: /^(pom\.xml|build\.gradle(\.kts)?|.*\.versions\.toml)$/,
    buildConfig: /\.gradle(\.kts)?$|^(gradle\.properties|(jvm|lombok)\.config|(maven|gradle)-wrapper\.properties)$/,
    runnerConfig: /^(testng[\w-]*\.xml|junit-platform\.properties|maven\.config)$/,
    lockfile: /\.lockfile$/,
    toolSettings: /^(checkstyle|spotbugs|findbugs|pmd|detekt)[\w-]*\.(xml|ya?ml)$/,
  },
  modules: { loadByFolder: true },
  packages: {
    entryPoints: async ({ tree }) =>
      tree.paths().filter((path) => /(^|\/)src\/main\//.test(path) && isProductSource(path)),
  },
  testSupport: { libraries: /^$/, paths: /(^|\/)src\/(\w*[tT]est\w*|it)\// },
};
