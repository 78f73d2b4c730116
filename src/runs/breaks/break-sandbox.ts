import { groupBy, unique } from '../../core/lists.ts';
import { delayOf } from '../../core/time.ts';
import type { Tree } from '../../git/tree.ts';
import { runnerFor } from '../../languages/runners.ts';
import type { Invocation, Suite } from '../../model/project.ts';
import type { RunRequest } from '../../model/runner.ts';
import type { SwitchedBody } from '../../model/strength.ts';
import { type Sandbox, StepFailed } from '../../sandbox/sandbox.ts';
import { type BreakCandidate, interleave } from '../../strength/candidates.ts';
import { type BrokenRun, failuresOf } from '../../strength/outcome.ts';
import { Hits, probedFiles, withTexts } from '../../strength/probes.ts';
import { Source } from '../../strength/source.ts';
import { type TappedValues, tappedValuesIn } from '../../strength/taps.ts';
import { runTests, toolsFor } from '../run-tests.ts';
import type { LentBuild } from '../shortcuts.ts';
import { INTACT, withFilesWritten } from './break-script.ts';
import { withOwnTests } from './own-tests.ts';

const MOST_SWITCHES = 40;
/** Above the ids of the head's probes, which a lent build holds. */
const FIRST_PROBE = 2 ** 20;

export interface TestCommand {
  suite: Suite;
  invocation: Invocation;
  /** The tests need the runner's other files loaded beside them. */
  loadsAll?: boolean;
}

/** Tests to run. */
export interface Scope extends TestCommand, Pick<RunRequest, 'files' | 'cases' | 'bail'> {
  /** Without it, only the budget ends the run. */
  limitSeconds?: number;
  /** Files that put taps into the tests, for this run only. */
  tapped?: ReadonlyMap<string, string>;
}

export interface ScopeRun extends BrokenRun {
  manifest: string;
  seconds: number;
  hits: Hits;
  values: TappedValues;
}

/** What breaks need from the engine that runs tests. */
export interface BreakHost {
  /** Installs for `tree`, but fills the sandbox with `written`: probes and switches must not cause another install. */
  open(
    suite: Suite,
    request: { tree: Tree; written: Tree; tools: Record<string, string>; lent?: LentBuild },
  ): Promise<Sandbox>;
  /** The head's build, if these test files can do without one that has the breaks in it. */
  lend(command: TestCommand, files: readonly string[]): Promise<LentBuild | undefined>;
  /** Whether the suite builds each tree before its tests run. */
  builds(suite: Suite, tree: Tree): Promise<boolean>;
  /** How many sandboxes may be open at once. */
  capacity: number;
  /** Aborts when the time for breaks is over. */
  signal: AbortSignal;
}

/** Runs tests on one tree again and again, each time with at most one break. It is replaced when a run damages it. */
export class BreakSandbox {
  readonly #host: BreakHost;
  readonly #suite: Suite;
  readonly #tree: Tree;
  #written: Tree;
  readonly #switches = new Map<BreakCandidate, number>();
  #sandbox: Sandbox | undefined;
  #tools: Record<string, string> = {};
  #loan: { lent: LentBuild; candidates: readonly BreakCandidate[] } | undefined;
  #serial = 0;
  #wroteOver = false;

  constructor(host: BreakHost, suite: Suite, tree: Tree, written = tree) {
    this.#host = host;
    this.#suite = suite;
    this.#tree = tree;
    this.#written = written;
  }

  /** Tests of built output would not see a file that is written over, so these breaks go into the one build. */
  async compileIn(candidates: readonly BreakCandidate[], lent?: LentBuild): Promise<void> {
    this.#loan = lent && { lent, candidates };
    const builds = !lent && ((await this.#host.builds(this.#suite, this.#tree)) || (await this.#recompilesSlowly()));
    await this.#switchIn([
      ...candidates.filter((candidate) => builds && !compilesInRun(candidate)),
      ...likeliest(candidates.filter(compilesInRun)),
    ]);
  }

  /** Undefined for a break that does not parse. Rejects when the time for breaks is over, or with `StepFailed`. */
  async runWith(candidate: BreakCandidate, scope: Scope): Promise<ScopeRun | undefined> {
    await this.#open();
    const id = [...this.#switches].find(([each]) => each.id === candidate.id)?.[1];
    if (id !== undefined) {
      const run = await this.#run(scope, new Map(), { ONUS_BREAK: String(id) }, id);
      if (await this.#startsOver(run, scope)) return this.runWith(candidate, scope);
      // The watcher may have left this body out, or it may be code that runs only while the compiler does.
      if (run.reached || !compilesInRun(candidate)) return run;
    }
    const broken = await brokenSource(candidate);
    if (!broken) return undefined;
    // A probe in the broken file shows that the tests ran it, and not a copy that was built or cached before.
    const { start, text } = candidate.edit;
    const rewritten = broken.sites.findIndex((site) => site.kind === 'function' && site.start === start);
    const isWhole = candidate.kind === 'undone' && rewritten >= 0;
    const site = isWhole ? rewritten : broken.entryAround({ start, end: start + text.length });
    const probe = FIRST_PROBE + this.#serial;
    const files = await probedFiles(new Map([[broken, new Map([[site, probe]])]]), this.#tree);
    const run = await this.#run(scope, await this.#withOwnTests([candidate], files), {}, probe);
    return (await this.#returnsLoan(run)) ? this.runWith(candidate, scope) : run;
  }

  /** With no break. */
  async run(scope: Scope): Promise<ScopeRun> {
    const run = await this.#run(scope, new Map(), {});
    return (await this.#startsOver(run, scope)) ? this.run(scope) : run;
  }

  async close(): Promise<void> {
    await this.#sandbox?.close();
    this.#sandbox = undefined;
  }

  async #recompilesSlowly(): Promise<boolean> {
    const answers = this.#suite.invocations.map((each) => runnerFor(each.runner).recompilesSlowly?.(each, this.#tree));
    return (await Promise.all(answers)).includes(true);
  }

  async #switchIn(candidates: readonly BreakCandidate[]): Promise<void> {
    if (candidates.length + this.#switches.size === 0) return;
    this.#switches.clear();
    const texts = new Map<string, string>();
    for (const [path, own] of groupBy(candidates, ({ unit }) => unit.source.path)) {
      const { source } = (own[0] as BreakCandidate).unit;
      if (!source.watcher.withSwitches) continue;
      const bodies: SwitchedBody[] = [];
      for (const candidate of own) {
        const site = source.functionAround(candidate.edit);
        const { body } = source.site(site);
        if (!body || !(await brokenSource(candidate))) continue;
        // Ids below zero are those of no other probe.
        const id = -1 - this.#switches.size;
        this.#switches.set(candidate, id);
        bodies.push({ id, site, text: source.edited(candidate.edit, body) });
      }
      if (bodies.length === 0) continue;
      // The switches fire probes, and so need the files that probes do.
      for (const [needed, text] of await source.watcher.watch([], this.#tree)) texts.set(needed, text);
      texts.set(path, await source.watcher.withSwitches(source, bodies, this.#tree));
    }
    this.#written = withTexts(this.#tree, await this.#withOwnTests(candidates, texts));
  }

  #withOwnTests(candidates: readonly BreakCandidate[], texts: Map<string, string>): Promise<Map<string, string>> {
    const sources = new Set(candidates.map(({ unit }) => unit.source));
    return withOwnTests({ tree: this.#tree, suite: this.#suite }, sources, texts);
  }

  async #startsOver(run: ScopeRun, { tapped }: Scope): Promise<boolean> {
    return (await this.#returnsLoan(run)) || (!tapped && this.#dropsSwitches(run));
  }

  /** A probe of the head's shows that the tests run built code, which needs a build with the breaks in it. */
  async #returnsLoan({ hits }: ScopeRun): Promise<boolean> {
    if (!this.#loan || !hits.fired().some((probe) => probe >= 0 && probe < FIRST_PROBE)) return false;
    await this.close();
    await this.compileIn(this.#loan.candidates);
    return true;
  }

  /** One body that does not compile keeps all the tests from loading. */
  async #dropsSwitches({ result }: ScopeRun): Promise<boolean> {
    const suspects = [...this.#switches.keys()].filter(compilesInRun);
    if (suspects.length === 0 || !failuresOf(result).some(({ loading }) => loading)) return false;
    await this.close();
    await this.#dropSome(suspects);
    return true;
  }

  /** Old bodies are the likeliest not to compile, so they go first. A break with no switch is written over its file. */
  async #dropSome(suspects: readonly BreakCandidate[]): Promise<void> {
    const old = suspects.filter(({ kind }) => kind === 'undone');
    const dropped = old.length > 0 ? old : suspects;
    await this.#switchIn([...this.#switches.keys()].filter((candidate) => !dropped.includes(candidate)));
  }

  async #run(
    scope: Scope,
    broken: Map<string, string>,
    env: Record<string, string>,
    probe?: number,
  ): Promise<ScopeRun> {
    const files = new Map([...(scope.tapped ?? []), ...broken]);
    const sandbox = await this.#open();
    const { invocation, cases, bail, loadsAll, limitSeconds } = scope;
    const request = {
      invocation,
      files: scope.files,
      cases,
      bail,
      loadsAll,
      tree: this.#tree,
      watched: true,
      narrowsTypeCheck: true,
      isForBreak: true,
    };
    const tools = Object.entries(await toolsFor([request])).filter(([name, text]) => this.#tools[name] !== text);
    Object.assign(this.#tools, Object.fromEntries(tools));
    const serial = this.#serial++;
    // A build tool that goes by the times of files would not see that a broken file was put back.
    const switched = files.size > 0 || this.#wroteOver ? [] : [...this.#switches.keys()];
    const keeps = unique(switched.flatMap(({ unit }) => unit.source.watcher.compiledInto ?? []));
    this.#wroteOver = files.size > 0;
    const wrapped: Sandbox = {
      run: (asked) =>
        sandbox.run({
          ...asked,
          command: withFilesWritten(asked.command, { files, tools, serial, keeps }),
          env: { ...asked.env, ...env },
        }),
      close: () => sandbox.close(),
    };
    const limits = limitSeconds === undefined ? [] : [AbortSignal.timeout(Math.ceil(delayOf(limitSeconds)))];
    const started = Date.now();
    const { recorded, result } = await runTests(wrapped, request, AbortSignal.any([this.#host.signal, ...limits]));
    const seconds = (Date.now() - started) / 1000;
    this.#host.signal.throwIfAborted();
    const { output, id: manifest } = recorded;
    // What a failing test left in a service cannot be seen from here.
    const mayHaveSoiled = Object.keys(this.#suite.environment.services).length > 0 && failuresOf(result).length > 0;
    if (!output.files.has(INTACT) || mayHaveSoiled) await this.close();
    const hits = new Hits(output, result);
    const reached = probe !== undefined && hits.fired().includes(probe);
    return { result, reached, hung: output.timedOut, manifest, seconds, hits, values: tappedValuesIn(output.files) };
  }

  async #open(): Promise<Sandbox> {
    this.#host.signal.throwIfAborted();
    if (this.#sandbox) return this.#sandbox;
    const [suite, tree] = [this.#suite, this.#tree];
    this.#tools = await toolsFor(suite.invocations.map((invocation) => ({ invocation, files: [], tree })));
    try {
      this.#sandbox = await this.#host.open(suite, {
        tree,
        written: this.#written,
        tools: this.#tools,
        lent: this.#loan?.lent,
      });
      return this.#sandbox;
    } catch (error) {
      if (!(error instanceof StepFailed) || (this.#switches.size === 0 && !this.#loan)) throw error;
      if (this.#loan) return this.compileIn(this.#loan.candidates).then(() => this.#open());
      // The build rejects the switches. Tests that load the sources can still see a file that is written over.
      await this.#dropSome([...this.#switches.keys()]);
      return this.#open();
    }
  }
}

/** Whether sandboxes may stay open while others work. One that is idle costs nothing, unless it has services. */
export function hasRoomForMore({ capacity }: { capacity: number }, commands: readonly { suite: Suite }[]): boolean {
  return capacity > 1 && commands.every(({ suite }) => Object.keys(suite.environment.services).length === 0);
}

export function compilesInRun({ unit }: BreakCandidate): boolean {
  return unit.source.watcher.compilesInRun === true;
}

/** Each switch is another copy of a function to compile, so only the first breaks of the first functions get one. */
function likeliest(candidates: readonly BreakCandidate[]): BreakCandidate[] {
  return interleave([...groupBy(candidates, ({ unit }) => unit).values()]).slice(0, MOST_SWITCHES);
}

function brokenSource({ unit: { source }, edit }: BreakCandidate): Promise<Source | undefined> {
  return Source.parse(source.watcher, source.path, source.edited(edit));
}
