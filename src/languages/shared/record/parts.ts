import type { RunnerOutput, RunRequest } from '../../../model/runner.ts';

const PARTS = 'parts/';

/**
 * For a command that starts a process for each file. That of the request's file N has `parts/N` as its `$ONUS_OUT`, and
 * its exit code in `parts/N/exit`.
 */
export function numberedParts({ files }: Pick<RunRequest, 'files'>, output: RunnerOutput): RunnerOutput[] {
  return files.map((_, index) => {
    const own = filesOfPart(output.files, [`${PARTS}${index}/`]);
    return { ...output, files: own, exitCode: own.get('exit')?.toString().trim() === '0' ? 0 : 1 };
  });
}

/** What is written outside `parts` counts for every part. The files in `folders` are appended to their namesakes. */
export function filesOfPart(all: RunnerOutput['files'], folders: readonly string[]): Map<string, Buffer> {
  const files = new Map([...all].filter(([name]) => !name.startsWith(PARTS)));
  for (const [name, content] of all) {
    const folder = folders.find((each) => name.startsWith(each));
    if (folder === undefined) continue;
    const inPart = name.slice(folder.length);
    files.set(inPart, Buffer.concat([files.get(inPart) ?? Buffer.of(), content]));
  }
  return files;
}
