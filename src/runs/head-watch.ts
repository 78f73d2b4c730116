import type { Tree } from '../git/tree.ts';
import type { Event, Run, RunEvent, SuiteRunEvent } from '../model/events.ts';
import type { CaseRef } from '../model/report.ts';
import type { RunnerOutput } from '../model/runner.ts';
import { BLIND_MARK, HITS_PREFIX } from '../model/strength.ts';
import type { WatchedEvent } from '../model/strength-events.ts';
import { type ChangedCode, type CodeChange, changedCodeOf } from '../strength/changed-code.ts';
import { failuresOf, newFailures } from '../strength/outcome.ts';
import { Hits, probedFiles, watchedEvent, withTexts } from '../strength/probes.ts';
import type { Source } from '../strength/source.ts';
import type { TestCommand } from './breaks/break-sandbox.ts';
import type { WatchedRun } from './breaks/changed-code-breaks.ts';

type Execute = (written?: Tree) => Promise<{ run: RunEvent | SuiteRunEvent; output: RunnerOutput }>;
type Executed = Awaited<ReturnType<Execute>>;

interface WatchedCommand extends TestCommand {
  /** Setup was given the sources, so tests may run what it built from them without probes. */
  builtInSetup?: boolean;
}

export interface HeadRun {
  target: WatchedCommand;
  /** Compiles these sources without probes, and runs no test. */
  compile(paths: string[]): Promise<Executed>;
  /** Runs the tests, with `written` in place of the head's files if it is given. */
  execute: Execute;
  /** The same, for as few tests as hold these failures. */
  retry(failures: CaseRef[], written?: Tree): Promise<Executed>;
  /** What the same tests did at the base. */
  atBase(): Promise<Run[]>;
}

/** Puts probes into the head's runs, and keeps them from changing a result. */
export class HeadWatch {
  readonly code: ChangedCode;
  #runs: WatchedRun[] = [];
  #doubtful = false;
  /** The head with probes in it, if it has any. */
  readonly written: Tree | undefined;
  /** The sources whose probes could hide a compiler's error. */
  readonly #hiding: readonly Source[];

  static async of(change: CodeChange): Promise<HeadWatch> {
    const code = await changedCodeOf(change);
    const texts = await probedFiles(code.probes, change.head);
    const hiding: Source[] = [];
    for (const [source] of code.probes)
      if (await source.watcher.hidesErrors?.(source.path, change.head)) hiding.push(source);
    return new HeadWatch(code, texts.size > 0 ? withTexts(change.head, texts) : undefined, hiding);
  }

  private constructor(code: ChangedCode, written: Tree | undefined, hiding: readonly Source[]) {
    this.#hiding = hiding;
    this.code = code;
    this.written = written;
  }

  /** The runs to try breaks against. None if some tests ran where probes cannot see, because those might notice a break. */
  get runs(): readonly WatchedRun[] {
    return this.#doubtful ? [] : this.#runs;
  }

  /** What the probes saw, the run that counts as the head's, and any run that repeated it. */
  async run({ target, compile, execute, retry, atBase }: HeadRun): Promise<Event[]> {
    const first = await execute(this.written);
    // No probe has a part in an install, or in the end of the budget.
    if (!this.written || first.run.failedStep === 'setup' || first.run.stoppedBy === 'budget') return [first.run];
    const failsNoMoreThan = ({ run }: Executed, other: Run): boolean =>
      newFailures(run.result, other.result).length === 0;
    // The project's own coverage tool would measure the probes too.
    const measuresCoverage = target.suite.environment.coverage.length > 0;
    const hiding = this.#hiding.filter(({ watcher }) => first.run.files.some(watcher.handles)).map(({ path }) => path);
    if (!measuresCoverage && hiding.length > 0) {
      const doubt = 'the code compiles only when it is watched';
      if (!failsNoMoreThan(await compile(hiding), first.run))
        return [this.#keep(target, first, doubt), (await execute()).run];
    }
    const known = failuresOf(first.run.result).length > 0 ? (await atBase()).map(({ result }) => result) : [];
    const suspects = newFailures(first.run.result, ...known);
    if (suspects.length === 0 && !measuresCoverage) return [this.#keep(target, first), first.run];

    const retried = measuresCoverage ? undefined : (await retry(suspects)).run;
    if (retried && newFailures(first.run.result, retried.result, ...known).length === 0)
      return [this.#keep(target, first), first.run, retried];

    const narrow = retried?.retry === 'narrow' ? [retried] : [];
    const plain = retried?.retry === 'same' ? { ...retried, retry: undefined } : (await execute()).run;
    const both: Event[] = measuresCoverage ? [plain] : [first.run, ...narrow, { ...plain, retry: 'same' }];
    const gone = newFailures(first.run.result, plain.result);
    if (gone.length === 0) return [this.#keep(target, first), ...both];
    // Either the probes made a test fail, or it is flaky and its failure is worth recording.
    let second = await retry(gone, this.written);
    if (second.run.retry === 'narrow' && failsNoMoreThan(second, plain)) second = await execute(this.written);
    if (failsNoMoreThan(second, plain)) return [this.#keep(target, first), this.#keep(target, second), ...both];
    return [this.#keepUpset(target, first, plain), plain];
  }

  #keep(target: WatchedCommand, watched: Executed, doubt = blindness(target, watched.output)): WatchedEvent {
    this.#doubtful ||= doubt !== undefined;
    return watchedEvent(watched.run.manifest, this.#remember(target, watched), doubt);
  }

  /** A test that fails before any probe fires in it, such as a limit on a bundle's size, objects to the probes' text. */
  #keepUpset(target: WatchedCommand, watched: Executed, plain: Run): WatchedEvent {
    if (blindness(target, watched.output)) return this.#keep(target, watched);
    const tests = newFailures(watched.run.result, plain.result);
    const hits = this.#remember(target, watched, { tests, result: plain.result, seconds: plain.seconds });
    const objectsToText = tests.every((test) => test.name !== '' && !hits.mayHaveFiredAny(test));
    return {
      ...watchedEvent(watched.run.manifest, hits, 'some tests fail only when they are watched'),
      ...(objectsToText && { sparesHeardFiles: true }),
    };
  }

  #remember(target: WatchedCommand, { run, output }: Executed, upset?: WatchedRun['upset']): Hits {
    const { files, result, seconds } = run;
    const hits = new Hits(output, result);
    const isReplaced = (earlier: WatchedRun): boolean =>
      earlier.invocation === target.invocation && earlier.files.every((file) => files.includes(file));
    const kept = this.#runs.filter((earlier) => !isReplaced(earlier));
    this.#runs = [...kept, { ...target, files, result, seconds, hits, upset }];
    return hits;
  }
}

function blindness(
  { suite, invocation: { runner }, builtInSetup }: WatchedCommand,
  { files }: RunnerOutput,
): string | undefined {
  if (suite.environment.seed) return 'code that `seed` runs or starts, such as a server, cannot be watched';
  if (builtInSetup) return 'code that `setup` builds cannot be watched, so move any build there to `build`';
  if (files.has(BLIND_MARK)) return 'some tests run where they cannot be watched';
  const records = [...files].filter(([name]) => name.startsWith(HITS_PREFIX));
  // A custom command may hand its tests to a program that records nothing. A step, such as a type check, may run no code.
  const isBlind =
    runner === 'custom'
      ? records.every(([, content]) => content.length === 0)
      : runner === 'script' && records.length === 0;
  return isBlind ? 'the test command cannot be watched' : undefined;
}
