import type { Run } from '../model/events.ts';

/** The run as if it had been given only these of its files. */
export function narrowedTo(run: Run, files: ReadonlySet<string>): Run {
  const kept = ({ file }: { file: string }): boolean => files.has(file);
  return {
    ...run,
    files: [...files],
    result: {
      cases: run.result.cases.filter(kept),
      files: run.result.files.filter(kept),
      unseen: run.result.unseen?.filter(kept),
      leftBehind: run.result.leftBehind,
      errors: [],
    },
  };
}
