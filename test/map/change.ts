import { readCalls } from '../../src/jobs/signals.ts';
import type { ProjectLayout } from '../../src/map/selection/project-layout.ts';
import { selectTests } from '../../src/map/selection/select.ts';
import type { Project } from '../../src/model/project.ts';
import { treeOf } from '../support/repo.ts';

export const layout = {
  isTest: (path) => /\.test(-d)?\.\w+$|_test\.go$|(^|\/)test_\w+\.py$/.test(path),
  checksTypes: (path) => path.includes('.test-d.'),
  targetsFor: (path) => (path.startsWith('excluded/') ? [] : [{}]),
  typeChecks: [],
  preloaded: [],
};

export const projectWith = ({ components = {}, behavior = {}, suites = [] } = {}) => ({
  suites,
  components,
  tests: { coverage: [] },
  behavior: { ignore: [], ...behavior },
});

/** Selects for `edits` made to `files`. An edit is new content, `null`, or `[old text, new text]`. */
export async function select(
  files,
  edits,
  { project = {}, preloaded = [], typeChecks = [], traces = [], coverage = undefined, ...rest } = {},
) {
  const after = { ...files };
  for (const [path, edit] of Object.entries(edits)) {
    if (edit === null) delete after[path];
    else if (!Array.isArray(edit)) after[path] = edit;
    else if (files[path].includes(edit[0])) after[path] = files[path].replace(edit[0], edit[1]);
    else throw new Error(`${path} does not hold ${edit[0]}`);
  }
  const selection = await selectTests({
    project: projectWith(project) as Project,
    layout: { ...layout, preloaded, typeChecks } as ProjectLayout,
    base: treeOf(files),
    head: treeOf(after),
    calls: await readCalls(traces),
    testLines: coverage?.testLines ?? {},
    ...rest,
  });
  return {
    ...selection,
    files: selection.selected.map(({ file }) => file).sort(),
    roles: Object.fromEntries(selection.changes.map(({ path, role }) => [path, role])),
  };
}

export const selected = async (files, edits, options) => (await select(files, edits, options)).files;

/** A test file that imports and uses these names. */
export const using = (names, from) => `import { ${names} } from '${from}';\ntest('it', () => use(${names}));\n`;
