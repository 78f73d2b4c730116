import { uniqueBy } from '../../../core/lists.ts';
import { inFolder, isInside, relativePath, resolvePath, selfAndParents } from '../../../core/paths.ts';
import { type Arguments, parseArguments } from '../../../formats/arguments.ts';
import { pathsIn } from '../../../formats/manifests.ts';
import type { Tree } from '../../../git/tree.ts';
import type { RunnerCall } from '../../../model/detection.ts';
import { isKnown, type Learner, type RecipeStep } from '../../../model/recipe.ts';

const VALUED =
  /^-(tags|mod|p|run|skip|count|timeout|parallel|cpu|shuffle|vet|exec|o|bench(time)?|fuzz(time)?|list|\w+flags|cover(mode|pkg)|\w+profile|trace)$/;
/** Flags that bear on whether tests pass. The rest shape the output, or only fit the CI's machine. */
const KEPT = /^-(tags|race|short|p|parallel|vet|ldflags|gcflags)$/;

function argumentsOf({ words }: RecipeStep): Arguments {
  const own = words.slice(2, words.includes('-args') ? words.indexOf('-args') : undefined);
  const singleDashed = own.map((word) => word.replace(/^--/, '-'));
  return parseArguments(singleDashed, VALUED);
}

export function isGoTest(step: RecipeStep): boolean {
  const { words, env } = step;
  const isForOtherMachine = (env.GOOS ?? 'linux') !== 'linux' || env.GOARCH !== undefined;
  const runsNoTests = argumentsOf(step).valuesMatching(/^-(c|exec|list|bench|fuzz)$/).length > 0;
  return words[0] === 'go' && words[1] === 'test' && !isForOtherMachine && !runsNoTests;
}

/** The folders that a `go test` step names, from the repository root. */
export function testedFolders(step: RecipeStep): string[] {
  const named = argumentsOf(step).positionals.filter((word) => word.startsWith('.') && isKnown(word));
  return (named.length > 0 ? named : ['.']).flatMap((word) => resolvePath(step.cwd, word.replace(/\.\.\.$/, '')) ?? []);
}

export function moduleOf(tree: Tree, folder: string): string | undefined {
  return selfAndParents(folder).find((parent) => tree.has(inFolder(parent, 'go.mod')));
}

function callsIn(module: RunnerCall, steps: RecipeStep[], everywhere: RecipeStep[]): RunnerCall[] {
  const isAlwaysShort = everywhere.every((step) => argumentsOf(step).valuesMatching(/^-short$/).length > 0);
  const learned = steps.map((step) => {
    const parsed = argumentsOf(step);
    const flags = parsed.options
      .filter(([name, value]) => KEPT.test(name) && isKnown(value) && (name !== '-short' || isAlwaysShort))
      .map(([name, value]) => (value ? `${name}=${value}` : name));
    const folders = testedFolders(step).filter((folder) => isInside(folder, module.cwd));
    const isWhole = folders.length === 0 || folders.includes(module.cwd);
    const packages = isWhole ? [] : folders.map((folder) => `./${relativePath(module.cwd, folder)}/...`);
    const tags = flags.filter((flag) => flag.startsWith('-tags='));
    return { call: { ...module, args: [...flags, ...packages], env: step.env }, isWhole, tags: tags.join() };
  });
  // One call for each set of tags is enough, and that with the most flags is the strictest.
  const ranked = learned.toSorted(
    (a, b) => Number(b.isWhole) - Number(a.isWhole) || b.call.args.length - a.call.args.length,
  );
  const distinct = uniqueBy(ranked, ({ tags }) => tags);
  if (distinct.some(({ isWhole }) => isWhole))
    return distinct.filter(({ isWhole, tags }) => isWhole || tags).map(({ call }) => call);
  const untagged = distinct.find(({ tags }) => !tags)?.call ?? module;
  const whole = { ...untagged, args: untagged.args.filter((word) => word.startsWith('-')) };
  return [whole, ...distinct.filter(({ tags }) => tags).map(({ call }) => call)];
}

/** A generator that has to be installed first could leave its output empty. */
async function generatesOffline(tree: Tree, folder: string): Promise<boolean> {
  for (const path of pathsIn(tree, folder).filter((one) => one.endsWith('.go') && !/(^|\/)vendor\//.test(one)))
    if (/^\/\/go:generate (?!(go run|go tool|cp|sh|bash) [^@\n]*$)/m.test((await tree.readText(path)) ?? ''))
      return false;
  return true;
}

export const goLearner: Learner = {
  runsTests: (step, { workdir, invocations }) =>
    isGoTest(step) &&
    testedFolders(step).some((folder) => folder === workdir || invocations.some(({ cwd }) => isInside(folder, cwd))),
  calls: async (tree, { workdir, invocations }, tests, everywhere) =>
    invocations.flatMap((module) => {
      const reaches = (step: RecipeStep): boolean =>
        testedFolders(step).some(
          (folder) =>
            (moduleOf(tree, folder) ?? workdir) === module.cwd ||
            (folder === workdir && moduleOf(tree, folder) === undefined),
        );
      return callsIn(module, tests.filter(reaches), everywhere.filter(reaches));
    }),
  builds: async (tree, _, { words, cwd, env }) =>
    words[0] === 'go' &&
    !env.GOOS &&
    (words[1] === 'generate' ? generatesOffline(tree, cwd) : words[1] === 'build' && words.includes('-o')),
  interpreter: /^go run (\.|\S+\.go\b)/,
  vocabulary: {
    worthFollowing: /\b(go test|gotestsum)\b/,
    startsTests: /^go test( |$)/,
    housekeeping: /^(goveralls|go (tool cover|clean|version|env|get|install))\b/,
    machineVariable: /^GO(OS|ARCH|PATH|ROOT|BIN|FLAGS|TOOLCHAIN|SUMDB|WORK|\w*CACHE|111MODULE|_\w*VERSION)$/i,
    onlyCompiles: /^go build/,
  },
  withoutLauncher: ([program = '', ...args]) =>
    /(^|(^|\/)bin\/)gotestsum$/.test(program)
      ? ['go', 'test', ...(args.includes('--') ? args.slice(args.indexOf('--') + 1) : ['./...'])]
      : undefined,
  withImpliedFlags: (words, { GOFLAGS }) =>
    words[0] === 'go' && words[1] === 'test' ? words.toSpliced(2, 0, ...(GOFLAGS?.match(/\S+/g) ?? [])) : words,
  scriptIn: ([program, , script]) => (program === 'go' ? script : undefined),
  isLinter: (_, line) =>
    /\b(go (vet|fmt|mod)|gofmt|gofumpt|goimports|staticcheck|govulncheck|gosec|revive)\b/.test(line),
};
