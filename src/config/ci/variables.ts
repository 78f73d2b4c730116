import { isKnown, type RecipeStep } from '../../model/recipe.ts';
import { inVocabulary } from './vocabulary.ts';

/** Variables that describe the CI's machine, its output or its uploads, or that would send a tool to the network. */
const NOT_FOR_TESTS =
  /^(CI|PATH|HOME|SHELL|TERM|TMPDIR|CC|CXX)$|^(ONUS|GITHUB|RUNNER|ACTIONS|COVERAGE|CODECOV|COVERALLS|LD_|DOCKER)|COLOR|PROXY/i;
const NAMES_SERVER = /localhost|127\.0\.0\.1|0\.0\.0\.0/;

/** The step's variables that mean the same in a sandbox. */
export function variablesFor(step: RecipeStep | undefined, hasServices = false): Record<string, string> {
  const all = Object.entries(step?.env ?? {}).filter(
    ([name]) => !NOT_FOR_TESTS.test(name) && !inVocabulary('machineVariable', name),
  );
  // Without the server, the variables beside its address would only switch on tests that cannot pass.
  if (!hasServices && all.some(([, value]) => NAMES_SERVER.test(value))) return {};
  return Object.fromEntries(all.filter(([, value]) => isKnown(value) && !/^[/~]|\$/.test(value)));
}
