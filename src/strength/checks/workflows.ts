import { nameSome, unique } from '../../core/lists.ts';
import { isInside, nameOf } from '../../core/paths.ts';
import { strings, type Table } from '../../formats/loose.ts';
import { readYaml } from '../../formats/manifests.ts';
import type { Tree } from '../../git/tree.ts';
import type { EditedCheck } from '../../model/strength-events.ts';
import { isKnownAs } from './vocabulary.ts';
import { type CheckStep, checkStepsOf } from './workflow-steps.ts';

const TEST_PATH = /^[^-$].*(\/|\.(py|[cm]?[jt]sx?)$)/;
const GATES = ['pull_request', 'pull_request_target', 'merge_group', 'push', 'workflow_call'];
/** Conditions that only add runs, or leave out none that a pull request is merged on. */
const HARMLESS_CONDITION =
  /^(\$\{\{)?\s*(true|always\(\)|success\(\)|!\s*cancelled\(\))\s*(\}\})?$|\.draft\b|\b(matrix|runner)\./;
const PROSE = /\.(md|mdx|rst|txt|png|svg)$|^(\*\*\/)?(docs?|LICENSE|README|CHANGELOG)\b/i;

export function isWorkflow(path: string): boolean {
  return /^\.github\/(workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/.test(path);
}

/** The files are compared together, so that a step may move to another job or workflow. */
export async function loosenedWorkflows(base: Tree, head: Tree, files: readonly string[]): Promise<EditedCheck[]> {
  const read = async (tree: Tree): Promise<CheckStep[]> =>
    (await Promise.all(files.map(async (file) => checkStepsOf(file, (await readYaml(tree, file)) ?? {})))).flat();
  const [before, after] = await Promise.all([read(base), read(head)]);
  const isNew = (step: CheckStep): boolean => !before.some((old) => old.text === step.text && isSameJob(old, step));
  return before.filter(isGate).flatMap((old) => {
    const ofItsKind = after.filter(({ inputs }) => Boolean(inputs) === Boolean(old.inputs));
    const successors = [
      ofItsKind.filter((step) => step.text === old.text && (isSameJob(old, step) || isNew(step))),
      ofItsKind.filter((step) => isSameJob(old, step) && isNew(step)),
      ofItsKind.filter((step) => step.text === old.text),
      ofItsKind.filter(isNew),
    ].find((steps) => steps.length > 0);
    const losses = successors?.map((step) => lossBetween(old, step, successors)) ?? ['is no longer run'];
    if (losses.includes(undefined)) return [];
    return [{ file: old.file, name: old.job, message: `After this change, \`${old.text}\` ${losses[0]}.` }];
  });
}

function isSameJob(a: CheckStep, b: CheckStep): boolean {
  return a.file === b.file && a.job === b.job;
}

/** Its failure can stop a change. A composite action has no triggers of its own. */
function isGate({ triggers, ignoredBy }: CheckStep): boolean {
  return !ignoredBy && (triggers.size === 0 || GATES.some((event) => triggers.has(event)));
}

function lossBetween(old: CheckStep, now: CheckStep, successors: CheckStep[]): string | undefined {
  if (now.ignoredBy) return `cannot fail the job, because of \`${now.ignoredBy}\``;
  const [condition] = now.conditions.filter((each) => !old.conditions.includes(each) && !HARMLESS_CONDITION.test(each));
  if (condition !== undefined && (old.conditions.length === 0 || /\bfalse\b/.test(condition)))
    return `runs only if \`${condition}\``;
  // Several commands in the place of one share its tests between them.
  const isSplit = unique(successors.map(({ text }) => text)).length > 1;
  return (
    lostTriggers(old.triggers, now.triggers) ??
    (old.inputs && now.inputs ? lostInputs(old.inputs, now.inputs) : undefined) ??
    (isSplit ? undefined : lostTests(old.words, now.words))
  );
}

function lostTriggers(before: CheckStep['triggers'], after: CheckStep['triggers']): string | undefined {
  if (before.size === 0 || after.size === 0 || after.has('workflow_call')) return undefined;
  const gateOf = (triggers: CheckStep['triggers']): string | undefined => GATES.find((event) => triggers.has(event));
  const [from = '', to = ''] = [gateOf(before), gateOf(after)];
  const [old = {}, now = {}] = [before.get(from), after.get(to)];
  if (!to || (from.startsWith('pull_request') && to === 'push' && (now.branches || now.tags)))
    return 'is no longer run for pull requests';
  const [oldPaths, newPaths] = [strings(old.paths), strings(now.paths)];
  const ignored = [
    ...strings(now['paths-ignore']).filter((glob) => !strings(old['paths-ignore']).includes(glob)),
    ...newPaths.filter((glob) => glob.startsWith('!') && !oldPaths.includes(glob)).map((glob) => glob.slice(1)),
    ...(newPaths.length > 0 && newPaths.length < oldPaths.length
      ? oldPaths.filter((glob) => !glob.startsWith('!') && !newPaths.includes(glob))
      : []),
  ].filter((glob) => !PROSE.test(glob));
  if (ignored.length > 0) return `is no longer run for changes to ${nameSome(ignored)}`;
  const isNarrowed = oldPaths.length === 0 && newPaths.length > 0 && !newPaths.includes('**');
  return isNarrowed ? `is run only for changes to ${nameSome(newPaths)}` : undefined;
}

function lostInputs(before: Table, after: Table): string | undefined {
  const settingOf = (inputs: Table, key: string, unset: string): string => String(inputs[key] ?? unset);
  const failsOn = (inputs: Table): string[] => {
    const named = settingOf(inputs, 'fail-on', 'behavior,partial').split(/[\s,]+/);
    return [
      ...named,
      ...(named.includes('review') ? ['behavior'] : []),
      ...(named.includes('partial') ? ['skipped'] : []),
    ];
  };
  const dropped = failsOn(before).filter((name) => name && name !== 'none' && !failsOn(after).includes(name));
  if (dropped.length > 0) return `no longer fails on ${nameSome(unique(dropped))}`;
  const switches = { behavior: 'true', 'clean-room': 'false', 'compare-base': 'false' };
  const off = Object.entries(switches).find(
    ([key, unset]) => settingOf(before, key, unset) === 'true' && settingOf(after, key, unset) !== 'true',
  );
  if (off) return `runs with \`${off[0]}\` off`;
  if (after.sandbox === 'none' && before.sandbox !== 'none') return 'runs no tests, because of `sandbox: none`';
  if (after['accept-by'] === 'author' && before['accept-by'] !== 'author') return 'lets the author accept findings';
  const redirected = ['base', 'head', 'config', 'working-directory'].find(
    (key) => after[key] !== undefined && after[key] !== before[key],
  );
  return redirected && `checks something else, because of \`${redirected}: ${after[redirected]}\``;
}

function lostTests(before: string[], after: string[]): string | undefined {
  const filtersOf = (words: string[]): string[] =>
    words.flatMap((word, index) => {
      // The `-m` of `python -m pytest` names a module.
      // An interpreter's `-m` names the program to start.
      const startsProgram =
        word === '-m' && !words.slice(0, index).some((earlier) => isKnownAs('runner', nameOf(earlier)));
      if (!isKnownAs('filter', word) || startsProgram) return [];
      const value = words[index + 1];
      return [word.includes('=') || value === undefined || value.startsWith('-') ? word : `${word} ${value}`];
    });
  const [filter] = filtersOf(after).filter((each) => !filtersOf(before).includes(each));
  if (filter) return `runs fewer tests, because of \`${filter}\``;
  const pathsOf = (words: string[]): string[] =>
    words
      .filter(
        (word, index) =>
          index > 0 &&
          TEST_PATH.test(word) &&
          !/^(-[cor]|--?[a-z][\w.-]*(file|config|xml|profile|dir|output|cov|report)\w*|--config|--require|--import)$/i.test(
            words[index - 1] ?? '',
          ),
      )
      .map((word) => word.replace(/^\.\/|\/?(\.\.\.)?$/g, ''));
  const [old, now] = [pathsOf(before), pathsOf(after)];
  if (now.length === 0 || now.includes('')) return undefined;
  const scopes = old.length > 0 ? old : [''];
  const isNarrower =
    now.every((path) => scopes.some((scope) => isInside(path, scope))) &&
    !scopes.every((scope) => now.includes(scope)) &&
    !(old.length === 0 && now.every((path) => /^tests?$/.test(path)));
  return isNarrower ? `runs only ${nameSome(now)}` : undefined;
}
