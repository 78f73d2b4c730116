import { type Step, splitAssignments } from '../../../formats/shell-steps.ts';
import type { RunnerCall } from '../../../model/detection.ts';

export type Command = Pick<Step, 'env' | 'words'> & { launcher?: string[] };

const RUNNERS = new Map<string, RunnerCall['runner']>([
  ['vitest', 'vitest'],
  ['jest', 'jest'],
  ['mocha', 'mocha'],
  ['_mocha', 'mocha'],
  ['ava', 'ava'],
  ['jasmine', 'jasmine'],
  ['tap', 'tap'],
  ['tape', 'tape'],
]);
/** Runners that are the `test` command of a program. */
const HAS_TEST_COMMAND = /^(bun|playwright)$/;
/** A runner's other commands, which run no tests. */
const OTHER_COMMAND = /^(bench|reset-cache|init|build|report|plugin|list|repl|replay)$/;
const EXEC = /^(npx|bunx|pnpx|(npm|pnpm|yarn) exec|bun x)( -\S*)* /;
/** Wrappers that take options of their own, up to the command they run. */
const WRAPPER = /^(nyc|c8|istanbul|time)$/;
/** Wrappers that the command cannot do without. */
const PROVIDER = /^(dotenvx?|env-cmd|xvfb-run|xvfb-maybe)$/;
/** Commands that configure Jest, start it and hand it their arguments. */
const STARTS_JEST =
  /^((react-scripts(-ts)?|craco|react-app-rewired|rescripts|tsdx|dts|kcd-scripts) test|wp-scripts test-unit-js)$/;
const WRAPPED =
  /^(vitest|jest|_?mocha|node|tsx|npm|pnpm|yarn|npx|cross-env|ava|tape?|uvu|jasmine|playwright|bun|react-scripts|craco|react-app-rewired|vue-cli-service|tsdx|turbo|nx)$/;

/** `./node_modules/jest/bin/jest.js` is `jest`. */
function programOf(word: string): string {
  const [, bin, folder] =
    /node_modules\/(?:\.bin\/([^/]+)$|(jest|mocha|vitest|jasmine|tape)(?:-cli)?\/(?:bin\/|vitest\.mjs|dist\/cli(?:-wrapper)?\.js))/.exec(
      word,
    ) ?? [];
  return bin ?? folder ?? word;
}

/** The command inside `cross-env`, `npx`, coverage tools and the like, with the variables that they set. */
export function unwrap({ env, words, launcher = [] }: Command): Required<Command> {
  const [first = '', ...rest] = words;
  const program = programOf(first);
  const inner = (innerWords: string[], innerEnv = {}): Required<Command> =>
    unwrap({ env: { ...env, ...innerEnv }, words: innerWords, launcher });
  if (program === 'cross-env' || program === 'env') {
    const split = splitAssignments(rest);
    return inner(split.words, split.env);
  }
  const exec = EXEC.exec(words.join(' '))?.[0];
  if (exec && !/ (-r|--recursive|-ws|--workspaces?|--filter|-[wF])\b/.test(exec))
    return inner(words.slice(exec.split(' ').length - 1));
  const wrapped = rest.findIndex((word) => WRAPPED.test(programOf(word)));
  if (PROVIDER.test(program) && wrapped >= 0) {
    return unwrap({ env, words: rest.slice(wrapped), launcher: [...launcher, ...words.slice(0, wrapped + 1)] });
  }
  if (WRAPPER.test(program) && wrapped >= 0) {
    return inner(rest.slice(wrapped).filter((word) => program !== 'istanbul' || word !== '--'));
  }
  // A script that is handed a runner's command line is there to start it.
  if (program === 'node' && !rest[0]?.startsWith('-') && RUNNERS.has(rest[1] ?? '')) return inner(rest.slice(1));
  const script = rest.findIndex((word) => word.includes('node_modules/') && RUNNERS.has(programOf(word)));
  if (program === 'node' && script >= 0) {
    const options = [env.NODE_OPTIONS ?? [], rest.slice(0, script)].flat().join(' ');
    return inner(rest.slice(script), options ? { NODE_OPTIONS: options } : {});
  }
  return { env, launcher, words: words.length > 0 ? [program, ...rest] : [] };
}

/** For a command that is already unwrapped. */
export function runnerCall({ env, words }: Command, cwd: string, dependencies: string[] = []): RunnerCall | undefined {
  const [program = '', ...args] = words;
  const wrapper = words.slice(0, 2);
  const isVueJest =
    wrapper.join(' ') === 'vue-cli-service test:unit' && dependencies.includes('@vue/cli-plugin-unit-jest');
  if (isVueJest || STARTS_JEST.test(wrapper.join(' ')))
    return { runner: 'jest', program: wrapper, cwd, args: words.slice(2), env };
  const runner = RUNNERS.get(program);
  if (runner === 'jasmine') {
    // Jasmine takes `NAME=value` as a variable.
    const variables = args.filter((word) => /^\w+=/.test(word));
    const others = args.filter((word) => !variables.includes(word));
    return { runner, cwd, args: others, env: { ...env, ...splitAssignments(variables).env } };
  }
  if (runner) return OTHER_COMMAND.test(args[0] ?? '') ? undefined : { runner, cwd, args, env };
  if (HAS_TEST_COMMAND.test(program) && args[0] === 'test')
    return { runner: program, program: wrapper, cwd, args: args.slice(1), env };
  // After a file's name, `--test` is that file's own option.
  if (!args.includes('--test') || !args[0]?.startsWith('-') || (program !== 'node' && program !== 'tsx'))
    return undefined;
  return { runner: 'node:test', cwd, args: program === 'tsx' ? ['--import', 'tsx', ...args] : args, env };
}

export function bareCall(runner: string, cwd: string): RunnerCall {
  if (HAS_TEST_COMMAND.test(runner)) return { runner, program: [runner, 'test'], cwd, args: [], env: {} };
  return { runner, cwd, args: runner === 'node:test' ? ['--test'] : [], env: {} };
}
