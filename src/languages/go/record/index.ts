import { posix } from 'node:path';
import { groupBy } from '../../../core/lists.ts';
import { folderOf, isInside, selfAndParents } from '../../../core/paths.ts';
import type { FunctionBody, Recorder } from '../../../model/footprint.ts';
import { numberedParts } from '../../shared/record/parts.ts';
import { touchesReader } from '../../shared/record/touches.ts';
import { requestFile } from '../../shared/runners/results.ts';
import { fieldOf, type Syntax } from '../../shared/source/tree-sitter.ts';
import { spanOf, withSyntax } from '../../shared/watch/syntax.ts';
import { testsDeclaredIn } from '../runners/go-source.ts';
import { placesOf } from '../watch/places.ts';
import { dormantIn } from './dormant.ts';
import eachFile from './each-file.sh?raw';
import script from './record.sh?raw';
import recorder from './recorder.go.txt?raw';

const TOOLS = {
  'go-record.sh': script,
  // This takes the place of the runner's own script.
  'go-package.sh': eachFile,
  'recorder.go': recorder,
  'import-recorder.go': 'package testdeps\n\nimport _ "internal/onusrecord"\n',
};

export const goRecorder: Recorder = {
  runners: ['go'],
  bodiesOf: async ({ path, text }) => (await withSyntax('go', text, (root) => bodiesIn(root, path, text))) ?? [],
  dormantIn: async (text) => (await withSyntax('go', text, (root) => dormantIn(root, text))) ?? [],
  batchesOf: (files) => [...groupBy(files, folderOf).values()],
  partsOf: numberedParts,
  async command({ tree, files }, plain) {
    const tests = groupBy(await testsDeclaredIn(tree, files), ({ file }) => file);
    const lines = files.map((file) => `${(tests.get(file) ?? []).map(({ name }) => name).join('\t')}\n`);
    const parts = requestFile(lines.join(''), 'parts');
    return {
      ...plain,
      command: `export ONUS_PARTS=${parts.name}; . "$ONUS_TOOLS/go-record.sh"; ${plain.command}`,
      tools: { ...plain.tools, ...TOOLS, ...parts.tools },
    };
  },
  async read(request, output) {
    const touches = await touchesReader()(request, output);
    if ('blind' in touches) return touches;
    const inputs = output.files.get('inputs.tsv')?.toString();
    if (!inputs) return { blind: 'Go did not list what its tests are built from' };
    for (const [kind, folder = '', name = ''] of inputs.split('\n').map((line) => line.split('\t'))) {
      if (kind === 'CgoFiles') return { blind: `it is linked with the C code of ${posix.basename(folder)}` };
      // The main package that Go generates has an absolute name.
      if (!isInside(folder, output.repoPath) || posix.isAbsolute(name)) continue;
      const inPackage = (path: string): string => posix.relative(output.repoPath, posix.join(folder, path));
      touches[kind === 'GoFiles' ? 'loaded' : 'read'].push(inPackage(name));
      // A pattern may take in a file that is added beside or above an embedded one.
      if (kind === 'EmbedFiles') touches.listed.push(...selfAndParents(folderOf(name)).map(inPackage));
    }
    return touches;
  },
};

function bodiesIn(root: Syntax, path: string, text: string): FunctionBody[] {
  return placesOf(root, path, text).flatMap(({ kind, node }, site) => {
    const body = kind === 'function' ? fieldOf(node, 'body') : undefined;
    return body ? { site, ...spanOf(body), outward: '' } : [];
  });
}
