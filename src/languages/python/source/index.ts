import type { SourceSupport } from '../../../model/source.ts';
import { filesOf, INIT, isShipped, manifestNeeding, namesOf, TEST_LIBRARIES } from './packaging.ts';
import { doctests, settings } from './settings.ts';

export const source: SourceSupport = {
  files: /\.py$/,
  extractor: async () => (await import('./extract.ts')).pythonExtractor(),
  resolver: async (files, packages) => (await import('./resolve.ts')).pythonResolver(files, packages),
  opensFiles:
    /\bopen\(|\bpathlib\b|\bos\.(path|listdir|scandir|walk)\b|\b(glob|resources|pkgutil|shutil|subprocess|fileinput|linecache)\b/,
  fileNames: {
    runnerConfig: /^(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini)$/i,
    buildConfig: /^(setup|(site|user)customize)\.py$/i,
    dependencies: /^(pyproject\.toml|setup\.cfg|requirements.*\.txt)$/,
    toolSettings: /^(\.?(ruff|mypy|pyrightconfig)\.(jsonc?|json5|ya?ml|toml|ini)|\.flake8|\.?pylintrc)$/i,
    docsConfig: /^conf\.py$/,
    installFolder: /^site-packages$/,
  },
  modules: { starsBindNames: true, exportImports: true, folderModule: INIT, filesOf, namesOf },
  packages: { guessDependencies: true, manifestNeeding },
  testSupport: { libraries: TEST_LIBRARIES, isShipped },
  settings,
  doctests,
};
