import { unique, uniqueBy } from '../../../core/lists.ts';
import { relativePath } from '../../../core/paths.ts';
import { shellJoin, shellQuote } from '../../../core/shell.ts';
import { assignments } from '../../../formats/shell-steps.ts';
import type { RunnerCall } from '../../../model/detection.ts';
import type { Invocation } from '../../../model/project.ts';

export const DECLARE_A_COMMAND =
  '`environment.behavior.command`: a command that runs the test files given as `{files}` and writes JUnit XML to reports/onus-behavior.xml.';

export function plainCall(runner: RunnerCall['runner'], cwd: string): RunnerCall {
  return { runner, cwd, args: [], env: {} };
}

export function commandOf({ env, runner, args, custom, step, program = [runner], script }: RunnerCall): string {
  const command = step?.command ?? shellJoin([...(script?.launcher ?? []), ...program, ...args]);
  return custom?.command ?? [...assignments(env), command].join(' ');
}

/** Drops repeated calls, and names each of the rest by what tells it from the others. */
export function withVariants(calls: RunnerCall[], root: string): Invocation[] {
  const distinct = uniqueBy(calls, (call) => [call.cwd, commandOf(call), ...(call.script?.before ?? [])].join('\0'));
  const runners = distinct.filter(({ step }) => !step);
  return distinct.map((call) => {
    // A step that is added beside a runner leaves that runner's variant as it was.
    const peers = call.step ? distinct : runners;
    const neighbours = peers.filter(({ cwd }) => cwd === call.cwd).length;
    const folder = neighbours < peers.length ? relativePath(root, call.cwd) || '.' : '';
    const isAlone = call.step ? distinct.length === 1 : neighbours === 1;
    const isRepeat = distinct.find((one) => one.cwd === call.cwd && commandOf(one) === commandOf(call)) !== call;
    const name = isRepeat ? `${commandOf(call)} after ${call.script?.before.at(-1)}` : commandOf(call);
    return { ...call, variant: [folder, isAlone ? '' : name].filter(Boolean).join(': ') };
  });
}

/** The head's invocations, each under the variant of the base's that it is most like. */
export function withVariantsOf(base: readonly Invocation[], head: readonly Invocation[]): Invocation[] {
  // Tests that the head's script has stopped calling are gone, even though Onus could still find a runner for them.
  const kept = head.filter(({ inferred, cwd }) => !inferred || !base.some((old) => old.cwd === cwd && !old.inferred));
  const pairs = base
    .flatMap((old) =>
      kept.filter((now) => now.cwd === old.cwd && now.runner === old.runner).map((now) => ({ old, now })),
    )
    .map((pair) => ({ ...pair, likeness: likeness(pair.old, pair.now) }))
    .sort((a, b) => b.likeness - a.likeness);
  const partners = new Map<Invocation, Invocation>();
  for (const { old, now } of pairs) {
    if (!partners.has(now) && ![...partners.values()].includes(old)) partners.set(now, old);
  }
  const taken = new Set(base.map(({ variant }) => variant));
  return kept.map((now) => {
    const fresh = taken.has(now.variant) ? `${now.cwd || '.'}: ${commandOf(now)}` : now.variant;
    return { ...now, variant: partners.get(now)?.variant ?? fresh };
  });
}

/** The share of words that two calls have in common, the name of their script among them. Equal commands rank first. */
function likeness(one: Invocation, other: Invocation): number {
  if (commandOf(one) === commandOf(other)) return 2;
  const wordsOf = (call: Invocation): string[] => unique([...commandOf(call).split(' '), `\0${call.script?.name}`]);
  const [a, b] = [wordsOf(one), wordsOf(other)];
  return a.filter((word) => b.includes(word)).length / unique([...a, ...b]).length;
}

export function commandIn(
  workdir: string,
  { cwd, env, text }: Pick<RunnerCall, 'cwd' | 'env'> & { text: string },
): string {
  const command = [...assignments(env), text].join(' ');
  return cwd === workdir ? command : `(cd ${shellQuote(relativePath(workdir, cwd))} && ${command})`;
}
