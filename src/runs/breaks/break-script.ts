import { randomUUID } from 'node:crypto';
import { folderOf } from '../../core/paths.ts';
import { shellQuote } from '../../core/shell.ts';
import { killByVariableScript } from '../../sandbox/command/command.ts';

/** Appears in `$ONUS_OUT` when a run left the repository's files as it found them, apart from new ones. */
export const INTACT = 'intact';

const NOTES = '"$ONUS_SCRATCH/breaks"';
const FIND = 'find . -name node_modules -prune -o -name __pycache__ -prune -o';
/** Later than any real file, and before 32-bit times end. */
const FAR_FUTURE = Date.UTC(2037, 0);

export interface Writes {
  /** Texts by repository path, for this run only. */
  files: ReadonlyMap<string, string>;
  /** Files for `$ONUS_TOOLS` that the sandbox does not have yet. */
  tools: [name: string, text: string][];
  /** Counts the runs in the sandbox. */
  serial: number;
  /** Patterns for the new paths of earlier runs that this run may use. */
  keeps?: readonly string[];
}

/** Wraps a test command so that it runs with files written over the repository's, and the next one finds no trace of it. */
export function withFilesWritten(command: string, { files, tools, serial, keeps = [] }: Writes): string {
  const marker = `ONUS_TRIAL=${randomUUID()}`;
  // Caches that go by a file's size and time would take one break for another written in the same second.
  const stamp = new Date(FAR_FUTURE + serial * 60_000).toISOString().replace(/\D/g, '').slice(0, 12);
  const writes = [...files].map(([path, text], nth) => {
    const [file, kept] = [shellQuote(`./${path}`), `${NOTES}/kept-${nth}`];
    return {
      write: `{ [ ! -e ${file} ] || cp -p ${file} ${kept}; } && mkdir -p ${shellQuote(`./${folderOf(path)}`)} &&
printf %s ${shellQuote(text)} >${file} && touch -t ${stamp} ${file} || exit`,
      restore: `if [ -e ${kept} ]; then cp -p ${kept} ${file} && rm ${kept}; else rm -f ${file}; fi || exit`,
    };
  });
  const toolWrites = tools.map(([name, text]) => {
    const file = `"$ONUS_TOOLS"/${shellQuote(name)}`;
    return `printf %s ${shellQuote(text)} >${file} && chmod +x ${file} || exit`;
  });
  const unlessKept = keeps.map((pattern) => ` | grep -vE ${shellQuote(pattern)}`).join('');
  // New files are removed before the next run, because this run's results may be among them.
  return `(
cd "$ONUS_REPO" && mkdir -p ${NOTES} || exit
[ -e ${NOTES}/files ] || { ${FIND} -print >${NOTES}/files; touch ${NOTES}/start; }
${FIND} -print | grep -vxFf ${NOTES}/files${unlessKept} | while IFS= read -r added; do rm -rf "./\${added#./}"; done
${[...toolWrites, ...writes.map(({ write }) => write)].join('\n')}
) || exit
(export ${marker}; eval ${shellQuote(command)})
code=$?
(
${killByVariableScript(marker)}
cd "$ONUS_REPO" || exit
${writes.map(({ restore }) => restore).join('\n')}
${FIND} -print >${NOTES}/now
! grep -qvxFf ${NOTES}/now ${NOTES}/files || exit
! ${FIND} -type f -newer ${NOTES}/start -print | grep -qxFf ${NOTES}/files || exit
true >"$ONUS_OUT/${INTACT}"
)
exit $code`;
}
