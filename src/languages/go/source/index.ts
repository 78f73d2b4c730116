import type { SourceSupport } from '../../../model/source.ts';
import { OPENS_FILES } from './specifiers.ts';

export const source: SourceSupport = {
  files: /\.go$/,
  extractor: async () => (await import('./extract.ts')).goExtractor(),
  resolver: async (files, packages) => (await import('./resolve.ts')).goResolver(files, packages),
  opensFiles: OPENS_FILES,
  readsUnnamedFiles: /go:embed/,
  fileNames: {
    dependencies: /^go\.mod$/,
    lockfile: /^go\.(work\.)?sum$/,
    toolSettings: /^\.?(golangci|goreleaser)\.(jsonc?|json5|ya?ml|toml|ini)$/i,
    installFolder: /^vendor$/,
  },
  modules: { loadByFolder: true, starsBindNames: true },
  packages: { namedByImportPath: true },
  testSupport: { libraries: /^(testing|github\.com\/stretchr\/testify\/\w+)$/, paths: /(^|\/)\w+test\/[^/]+\.go$/ },
};
