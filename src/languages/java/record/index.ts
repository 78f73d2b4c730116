import { sha256 } from '../../../core/hash.ts';
import type { FunctionBody, Recorder } from '../../../model/footprint.ts';
import { numberedParts } from '../../shared/record/parts.ts';
import { touchesReader } from '../../shared/record/touches.ts';
import { descendants, fieldOf } from '../../shared/source/tree-sitter.ts';
import { spanOf } from '../../shared/watch/syntax.ts';
import { delegationIn } from '../watch/expressions.ts';
import { type JavaFile, withJavaFile } from '../watch/file.ts';
import { METHOD, placesOf } from '../watch/places.ts';
import { dormantIn } from './dormant.ts';
import classFile from './OnusClassFile.java?raw';
import hook from './OnusHook.java?raw';
import agent from './OnusRecorder.java?raw';
import { traceToOrigins } from './origins.ts';
import script from './record.sh?raw';

const TOOLS = {
  'java-record.sh': script,
  'java-recorder/OnusClassFile.java': classFile,
  'java-recorder/OnusHook.java': hook,
  'java-recorder/OnusRecorder.java': agent,
};
/** What the build tools hand to the JVMs of tests, and write into every jar. */
const LITTER = /(?:^|\/)(?:target\/surefire[^/]*|build\/tmp|\.gradle)(?:\/|$)|\.exec$|!\/META-INF\/MANIFEST\.MF$/;

export const javaRecorder: Recorder = {
  runners: ['maven', 'gradle'],
  bodiesOf: async ({ path, text }) => (await withJavaFile(text, (file) => bodiesIn(file, path))) ?? [],
  dormantIn: async (text) => (await withJavaFile(text, dormantIn)) ?? [],
  // The build tool starts once, and forks a JVM for each class.
  batchesOf: (files) => [[...files]],
  partsOf: numberedParts,
  async command({ files }, plain) {
    const listed = files.map((file) => `${file}\n`).join('');
    const list = `java-recorded-${sha256(listed).slice(0, 12)}`;
    return {
      ...plain,
      command: `. "$ONUS_TOOLS/java-record.sh"; ONUS_RECORDED="$ONUS_TOOLS/${list}"; onus_start_recording
(${plain.command}
)
onus_status=$?; onus_share_records; exit $onus_status`,
      tools: { ...plain.tools, ...TOOLS, [list]: listed },
    };
  },
  async read(request, output) {
    const touches = await touchesReader(LITTER)(request, output);
    return 'blind' in touches ? touches : traceToOrigins(touches, request.tree);
  },
};

/** Lambdas outside methods, initialisers and constants are left to the map. */
function bodiesIn(file: JavaFile, path: string): FunctionBody[] {
  return placesOf(file, path).flatMap(({ kind, node }, site) => {
    const body = kind === 'function' && METHOD.test(node.type) ? fieldOf(node, 'body') : undefined;
    if (!body) return [];
    // Another constructor runs before the probe, and may throw. Reflection finds a method's classes without running it.
    const classes = descendants(body, 'class_body').map((each) => {
      const declaration = file.holderOf(each);
      const isAnonymous = declaration.type === 'object_creation_expression';
      return file.textOf(isAnonymous ? fieldOf(declaration, 'type') : declaration);
    });
    return { site, ...spanOf(body), outward: [file.textOf(delegationIn(body)), ...classes].join('\n').trim() };
  });
}
