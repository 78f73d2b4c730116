import { fstatSync, lstatSync, type Stats } from 'node:fs';
import { resolve } from 'node:path';
import { isInside } from '../core/paths.ts';
import type { Context } from '../jobs/request.ts';
import type { RequestedHead } from '../jobs/steps/working-head.ts';
import type { ContextOptions, MapInputs } from './options.ts';

export const HEAD_HELP = 'the change (default: the working tree, with its uncommitted work)';

interface HeadOptions extends ContextOptions, MapInputs {
  head?: string;
  evidence?: string[];
  bundle?: string;
}

/** `--head`, or else the working tree as a commit. */
export async function headOf(context: Context, options: HeadOptions): Promise<RequestedHead> {
  if (options.head !== undefined) return { head: options.head };
  const { workingHead } = await import('../jobs/steps/working-head.ts');
  return workingHead(context, ownFilesOf(options));
}

/** What this command reads as options or writes, as in `onus report >report.txt`, is no part of the change. */
function ownFilesOf({ traces, coverage, evidence, bundle, store, config }: HeadOptions): (file: string) => boolean {
  const named = [traces, coverage, evidence, bundle, store, config]
    .flat()
    .flatMap((path) => (path ? resolve(path) : []));
  const outputs = [process.stdout, process.stderr].map(({ fd }) => fstatSync(fd)).filter((stats) => stats.isFile());
  const isOutput = (stats: Stats | undefined): boolean =>
    outputs.some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino);
  return (file) =>
    named.some((path) => isInside(file, path)) ||
    (outputs.length > 0 && isOutput(lstatSync(file, { throwIfNoEntry: false })));
}
