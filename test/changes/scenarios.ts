import { DIALECTS } from './dialects.ts';
import { pullRequest, reportOn } from './pull-request.ts';

/** One kind of change, in a top folder of its own, and the rows that the report must have for that folder. */
export type Scenarios = Record<string, { base?: object; head: object; rows?: string[] }>;

export const costs = (value, rest = {}) => ({ name: 'costs', check: `price() == ${value}`, ...rest });
export const positive = { name: 'positive', check: 'price() > 0' };

export const expectedRows = (scenarios: Scenarios) =>
  Object.fromEntries(Object.entries(scenarios).flatMap(([name, { rows }]) => (rows ? [[name, rows]] : [])));

/** Writes scenarios in one runner's dialect, and reports on many of them as one pull request. */
export function scenariosFor(runner) {
  const dialect = DIALECTS[runner];
  const sound = (dir, cases = [costs(10)], options = {}) => ({
    ...dialect.code(dir, 10),
    ...dialect.tests(dir, cases, options),
  });
  /** The code breaks, and `head` edits the tests or their harness so that they still pass. */
  const hide = (dir, head, rows = ['changed'], base = sound(dir, [costs(10), positive])) => ({
    [dir]: { base, head: { ...dialect.code(dir, 9), ...head }, rows },
  });
  const report = (scenarios: Scenarios, { behavior = {}, args = [], env = {} } = {}) => {
    const side = (name) => Object.assign({}, ...Object.values(scenarios).map((scenario) => scenario[name]));
    const declaration = { environment: { behavior: { runner, ...behavior } } };
    return reportOn(pullRequest({ ...dialect.root(), ...side('base') }, side('head'), declaration), args, env);
  };
  return { ...dialect, sound, hide, report };
}
