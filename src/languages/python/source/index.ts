import type { SourceSupport } from '../../../model/source.ts';
import { filesOf, INIT, isShipped, manifestNeeding, namesOf, TEST_LIBRARIES } from './packaging.ts';
import { doctests, settings } from './settings.ts';
import { OPENS_FILES } from './specifiers.ts';

export const source: SourceSupport = {
  files: /\.py$/,
  extractor: async () => (await import('./extract.ts')).pythonExtractor(),
  resolver: async (files, packages) => (await import('./resolve.ts')).pythonResolver(files, packages),
  opensFiles: OPENS_FILES,
  fileNames: {
    runnerConfig: /^(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini)$/i,
    buildConfig: /^(setup|(site|user)customize)\.py$/i,
    dependencies: /^(pyproject\.toml|setup\.cfg|requirements.*\.txt)$/,
    toolSettings: /^(\.?(ruff|mypy|pyrightconfig)\.(jsonc?|json5|ya?ml|toml|ini)|\.flake8|\.?pylintrc)$/i,
    docsConfig: /^conf\.py$/,
    entryPoint: /^__(init|main)__\./,
    installFolder: /^site-packages$/,
  },
  modules: { starsBindNames: true, exportImports: true, folderModule: INIT, filesOf, namesOf },
  packages: { guessDependencies: true, manifestNeeding },
  testSupport: { libraries: TEST_LIBRARIES, snapshotsDropExtension: true, isShipped },
  settings,
  doctests,
};
