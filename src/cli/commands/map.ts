import type { Command } from 'commander';
import type { FolderMap } from '../../jobs/map.ts';
import { summarizeMap, summarizeSelection, summarizeTestsFor } from '../../map/export/summary.ts';
import { HEAD_HELP, headOf } from '../head.ts';
import {
  type ContextOptions,
  contextOf,
  detectionOf,
  type FormatOptions,
  formatOf,
  type MapInputs,
  printResult,
  withConfig,
  withFormat,
  withMapInputs,
} from '../options.ts';
import { print, printLargeJson, stderrLogger } from '../terminal.ts';

type MapOptions = FormatOptions & ContextOptions & MapInputs;

export function registerMap(program: Command): void {
  withMapOptions(program.command('select'))
    .description('list the tests that reach a change, and why; needs no container engine')
    .option('--base <ref>', 'the branch that the change would merge into (default: the default branch)')
    .option('--head <ref>', HEAD_HELP)
    .action(async (options: MapOptions & { base?: string; head?: string }) => {
      const context = await contextOf(options);
      const { selectBetween } = await import('../../jobs/select-between.ts');
      const selection = await selectBetween(context, { ...options, ...(await headOf(context, options)) });
      printResult(options, selection, summarizeSelection(selection));
    });

  withMapOptions(program.command('map'))
    .description("map a folder's files, symbols and dependencies")
    .argument('[dir]', 'the folder', '.')
    .action(async (dir: string, options: MapOptions) => {
      const { map } = await openMap(dir, options);
      if (formatOf(options) === 'json') await printLargeJson(map());
      else print(summarizeMap(map()));
    });

  withMapOptions(program.command('query').description('ask the map').command('tests-for'))
    .description('list the tests that reach a symbol')
    .argument('<symbol>', "a name, Class.method, path#name, or a file's path")
    .option('--dir <dir>', 'the folder to map', '.')
    .action(async (symbol: string, options: MapOptions & { dir: string }) => {
      const { notes, testsThatRun } = await openMap(options.dir, options);
      for (const note of notes) stderrLogger.info(note);
      const found = await testsThatRun(symbol);
      printResult(options, found, summarizeTestsFor(found));
    });
}

function withMapOptions(command: Command): Command {
  return withMapInputs(withFormat(withConfig(command), ['text', 'json']));
}

async function openMap(dir: string, options: MapOptions): Promise<FolderMap> {
  const { mapOfFolder } = await import('../../jobs/map.ts');
  const { cacheDirOf } = await import('../../jobs/steps/change.ts');
  const { Repository } = await import('../../git/repository.ts');
  // Outside a repository there is nowhere to keep a cache.
  const repository = await Repository.open(dir).catch(() => undefined);
  const cacheDir = repository && cacheDirOf({ repository });
  return mapOfFolder(dir, { ...options, repository, cacheDir, ...detectionOf(options) });
}
