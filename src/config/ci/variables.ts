import { isKnown, type RecipeStep } from './recipe.ts';

/** Variables that describe the CI's machine, its output or its uploads, or that would send a tool to the network. */
const NOT_FOR_TESTS =
  /^(CI|PATH|HOME|SHELL|TERM|TMPDIR|VIRTUAL_ENV|GO(OS|ARCH|PATH|ROOT|BIN|PROXY|FLAGS|TOOLCHAIN|SUMDB|WORK|\w*CACHE|111MODULE|_\w*VERSION)|PYTEST_ADDOPTS|CC|CXX)$|^(ONUS|GITHUB|RUNNER|ACTIONS|PIP|UV|POETRY|PDM|TOX|NPM|YARN|PNPM|COREPACK|HUSKY|TURBO|NX|COVERAGE|CODECOV|COVERALLS|CIBW|LD_|DOCKER)|COLOR|PROXY|(NODE|PYTHON)_VERSION/i;
const NAMES_SERVER = /localhost|127\.0\.0\.1|0\.0\.0\.0/;

/** The step's variables that mean the same in a sandbox. */
export function variablesFor(step: RecipeStep | undefined, hasServices = false): Record<string, string> {
  const all = Object.entries(step?.env ?? {}).filter(([name]) => !NOT_FOR_TESTS.test(name));
  // Without the server, the variables beside its address would only switch on tests that cannot pass.
  if (!hasServices && all.some(([, value]) => NAMES_SERVER.test(value))) return {};
  return Object.fromEntries(all.filter(([, value]) => isKnown(value) && !/^[/~]|\$/.test(value)));
}
