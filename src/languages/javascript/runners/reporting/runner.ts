import { unique } from '../../../../core/lists.ts';
import { shellJoin } from '../../../../core/shell.ts';
import { type Arguments, parseArguments } from '../../../../formats/arguments.ts';
import type { Tree } from '../../../../git/tree.ts';
import type { Invocation } from '../../../../model/project.ts';
import type { Runner, RunRequest } from '../../../../model/runner.ts';
import { BLIND_MARK } from '../../../../model/strength.ts';
import { type BuiltFiles, builtAs, builtFiles, sourcesOf } from '../built-tests.ts';
import {
  actingOnOthers,
  CONVENTIONAL_TEST,
  conventions,
  isOwnFile,
  modulesAt,
  nodeCommand,
  transformConfigs,
  withoutTests,
} from '../javascript.ts';
import { readBatches } from './batches.ts';
import driver from './driver.cjs?raw';
import type { RunnerEntry } from './entry.ts';

interface FoundTests {
  isTest(path: string): boolean;
  collected: string[];
  preloaded: string[];
  built: BuiltFiles;
}

function argumentsOf({ syntax, dropped }: RunnerEntry, { args }: Pick<Invocation, 'args'>): Arguments {
  const parsed = parseArguments(args, syntax);
  return dropped ? parsed.without(dropped) : parsed;
}

export async function testFilesOf(
  entry: RunnerEntry,
  invocation: Pick<Invocation, 'args' | 'cwd' | 'env'>,
  tree: Tree,
): Promise<FoundTests> {
  const { cwd, env } = invocation;
  const { collects, configs, required = [] } = await entry.collection(argumentsOf(entry, invocation), cwd, tree, env);
  const outputs = await builtFiles(tree, cwd);
  const built = new Map([...builtAs(outputs, collects)].filter(([source]) => !collects(source)));
  const loaded = [...configs, ...modulesAt(tree, cwd, required), ...sourcesOf(outputs, cwd, required)];
  const isTest = (path: string): boolean =>
    isOwnFile(path, '') && (collects(path) || built.has(path)) && !loaded.includes(path);
  const collected = tree.paths().filter(isTest).sort();
  const unconventional = collected.filter((path) => !CONVENTIONAL_TEST.test(path));
  const shared = [
    ...(entry.marker ? await withoutTests(tree, unconventional) : []),
    ...(entry.marker || entry.onlyHides === 'run' ? await actingOnOthers(tree, collected) : []),
  ];
  return { isTest, collected, built, preloaded: unique([...loaded, ...shared, ...transformConfigs(tree, cwd)]) };
}

/** The files of each start of the runner. None of these runners can load a file without running it. */
function batchesOf({ takesFiles }: RunnerEntry, request: RunRequest, { collected, preloaded }: FoundTests): string[][] {
  const wanted = new Set(request.all || request.loadsAll ? collected : request.files);
  if (!collected.some((file) => wanted.has(file))) return [];
  const files = collected.filter((file) => wanted.has(file) || preloaded.includes(file));
  return takesFiles === 'each' ? files.map((file) => [file]) : [files];
}

export function reportingRunner(entry: RunnerEntry): Runner {
  const { name, aliases, attachments, program, flags, printsReport, reportVariable, namesFilesBy, marker } = entry;
  return {
    name,
    aliases,
    attachments,
    conventions,
    hidesUnfocused: entry.onlyHides !== undefined,
    sharesProcess: () => entry.takesFiles === 'one-process',
    async layout(invocation, tree) {
      const { isTest, preloaded } = await testFilesOf(entry, invocation, tree);
      return { isTest, preloaded };
    },
    async command(request) {
      const { invocation, tree } = request;
      const files = await testFilesOf(entry, invocation, tree);
      const isBlind = request.watched && (await entry.isBlind?.(request));
      const words = shellJoin([...program, ...argumentsOf(entry, invocation).flagWords()]);
      const steps = [
        `onus_need ${program[0]}`,
        ...(isBlind ? [`true >"$ONUS_OUT/${BLIND_MARK}"`] : []),
        `exec node "$ONUS_TOOLS/driver.cjs" ${words} ${flags}`.trim(),
      ];
      const settings = {
        batches: batchesOf(entry, request, files),
        built: [...files.built],
        finished: entry.finished.source,
        matchesNothing: entry.matchesNothing?.source,
        printsReport,
        reportVariable,
        namesFilesBy,
        marker,
      };
      return nodeCommand(request, steps, { 'driver.cjs': driver, ...entry.tools }, settings);
    },
    read: async (request, output) =>
      readBatches(entry, request, output, await testFilesOf(entry, request.invocation, request.tree)),
  };
}
