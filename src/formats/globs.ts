import { type Context, createContext, runInContext } from 'node:vm';
import picomatch from 'picomatch';
import { UserError } from '../core/errors.ts';

const BASE_MILLISECONDS = 2000;
/** Added for each glob and path. An ordinary match takes a hundredth of it. */
const MATCH_MILLISECONDS = 0.05;
/** A match that may backtrack more often than this is run where it can be stopped, which is slow. */
const MAX_UNWATCHED_STEPS = 1e9;
const MAX_UNWATCHED_WILDCARDS = 8;

let context: Context | undefined;

/**
 * Matches paths as picomatch does. Its expressions can backtrack for years, so globs that take far longer than ordinary
 * ones are refused.
 */
export function globMatcher(
  globs: readonly string[],
  options: { dot?: boolean; ignore?: string[] } = {},
): (path: string) => boolean {
  const all = [...globs, ...(options.ignore ?? [])];
  const [riskiest] = all.map((glob) => ({ glob, safe: longestSafePath(glob) })).sort((a, b) => a.safe - b.safe);
  if (!riskiest) return () => false;
  let matches: picomatch.Matcher | undefined;
  let millisecondsLeft = BASE_MILLISECONDS;
  const timedMatch = (path: string): boolean => {
    const started = performance.now();
    matches ??= picomatch([...globs], options);
    const answer = matches(path);
    millisecondsLeft += all.length * MATCH_MILLISECONDS - (performance.now() - started);
    return answer;
  };
  return (path) => {
    const answer =
      path.length <= riskiest.safe ? timedMatch(path) : withinTime(BASE_MILLISECONDS, () => timedMatch(path));
    if (answer !== undefined && millisecondsLeft > 0) return answer;
    throw new UserError(
      `The glob ${riskiest.glob.slice(0, 200)} takes too long to match ${path.slice(0, 200)}. Give it fewer wildcards.`,
    );
  };
}

/** Undefined where the time ran out. Only a script's time limit interrupts a regular expression. */
export function withinTime<T>(milliseconds: number, work: () => T): T | undefined {
  context ??= createContext();
  context.work = work;
  try {
    return runInContext('work()', context, { timeout: Math.ceil(milliseconds) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}

/** At worst, each choice doubles the steps, and k wildcards divide a path of n characters in (n + k)^k / k! ways. */
function longestSafePath(glob: string): number {
  const plain = glob.replace(/[+*]\(([\w.|-]+)\)/g, (group, words: string) =>
    joinInOneWay(words.split('|')) ? '*' : group,
  );
  const repeatsAGroup = /[+*]\(|[)}]\+/.test(plain);
  const wildcards = Math.max(1, plain.match(/\*+|[+!]/g)?.length ?? 0);
  if (repeatsAGroup || wildcards > MAX_UNWATCHED_WILDCARDS) return -1;
  let steps = MAX_UNWATCHED_STEPS / 2 ** (plain.match(/[,|?]/g)?.length ?? 0);
  for (let k = 2; k <= wildcards; k++) steps *= k;
  return steps ** (1 / wildcards) - wildcards;
}

/** Words of which none starts another, or none ends another, spell no text in two ways. */
function joinInOneWay(words: string[]): boolean {
  const noneHolds = (at: 'startsWith' | 'endsWith'): boolean =>
    words.every((word, index) => words.every((other, place) => place === index || !word[at](other)));
  return noneHolds('startsWith') || noneHolds('endsWith');
}

/** Undefined for a pattern that does not compile. The tool that the pattern is meant for reports that. */
export function regExpOf(source: string, flags = ''): RegExp | undefined {
  try {
    return new RegExp(source, flags);
  } catch {
    return undefined;
  }
}
