import { remember } from '../../../core/collections.ts';
import { folderOf, inFolder, isInside, joinPath } from '../../../core/paths.ts';
import { globMatcher } from '../../../formats/globs.ts';
import type { FileIndex } from '../../../git/file-index.ts';
import type { LocalPackage } from '../../../model/detection.ts';
import { OWN_PACKAGE, type Resolution, type Resolver } from '../../../model/facts.ts';
import { EMBED } from './specifiers.ts';

const CODE_RUNNERS =
  /^(os\/exec|plugin|golang\.org\/x\/tools\/go\/packages|.*\/testscript|.*\/testcontainers-go|.*\/gexec)$/;

export function goResolver(files: FileIndex, modules: readonly LocalPackage[]): Resolver {
  const known = new Map<string, Resolution>();
  const sourcesIn = (folder: string, withTests: boolean): string[] =>
    files.filesIn(folder).filter((path) => path.endsWith('.go') && (withTests || !path.endsWith('_test.go')));

  const imported = (specifier: string): Resolution => {
    const folders = modules.flatMap(({ name, folder }) => [
      ...(name && isInside(specifier, name) ? [joinPath(folder, `.${specifier.slice(name.length)}`)] : []),
      inFolder(folder, `vendor/${specifier}`),
    ]);
    return {
      files: folders.flatMap((folder) => sourcesIn(folder, false)),
      opaque: CODE_RUNNERS.test(specifier) ? 'process' : undefined,
    };
  };

  return (specifier, importer) => {
    const folder = folderOf(importer);
    if (specifier === OWN_PACKAGE) {
      // A folder's test files are compiled together, those of its external test package included.
      const isTest = importer.endsWith('_test.go');
      return remember(known, `${isTest}\0${folder}`, () => ({ files: sourcesIn(folder, isTest) }));
    }
    if (!specifier.startsWith(EMBED)) return remember(known, specifier, () => imported(specifier));
    const pattern = specifier.slice(EMBED.length) || '*';
    const matches = globMatcher([pattern, `${pattern}/**`], { dot: true });
    return { files: files.filesBelow(folder).filter((path) => matches(folder ? path.slice(folder.length + 1) : path)) };
  };
}
