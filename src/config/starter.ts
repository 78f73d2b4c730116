import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import workflow from '../../docs/examples/check.yml?raw';
import { uniqueBy } from '../core/lists.ts';
import { text } from '../formats/loose.ts';
import { inlineEntry, type Tree } from '../git/tree.ts';
import { commandOf } from '../languages/shared/project/invocations.ts';
import type { Project, Suite } from '../model/project.ts';
import { DECLARATION_NAMES, loadProject } from './load.ts';

const HEADER = `# How Onus checks this repository. Every key is optional: what is left out is detected.
# Runners and their flags come from the test script. Edits apply once they are merged.
`;
const EXAMPLE = {
  environment: {
    image: 'IMAGE_WITH_THE_TOOLCHAIN',
    setup: 'COMMAND_THAT_INSTALLS_DEPENDENCIES',
    behavior: { command: 'COMMAND_THAT_WRITES reports/onus-behavior.xml {files}' },
  },
};

/** An `onus.yaml` that spells out what was detected. Where that would change anything, it does so in comments. */
export async function starterDeclaration(tree: Tree, project: Project): Promise<string> {
  const environments = project.suites.map((suite) => suite.environment);
  const entries = environments.map(({ workdir, image, setup, build }) => ({
    root: workdir || '.',
    image: text(image),
    setup,
    build,
  }));
  const withoutBuilds = distinct(entries.map(({ build: _, ...entry }) => entry));
  const candidates = [distinct(entries), withoutBuilds].map((suites) => {
    const [{ root, ...environment } = { root: '' }] = suites;
    return suites.length === 1 && root === '.' ? { environment } : { suites };
  });
  const recipes = project.unrunnable.flatMap(({ suite }) => suite ?? []);
  if (recipes.length > 0) {
    const running = project.suites.filter(({ invocations }) => invocations.length > 0);
    const roots = distinct(running.map(({ environment }) => ({ root: environment.workdir || '.' })));
    return commented('To run the tests that Onus cannot run by itself, start from this', {
      suites: [...roots, ...recipes],
    });
  }
  for (const candidate of environments.length > 0 ? candidates : []) {
    const source = `${HEADER}${asYaml(candidate)}`;
    const loaded = await loadProject(tree.with([[DECLARATION_NAMES[0], inlineEntry(source)]]));
    if (isDeepStrictEqual(loaded.suites, project.suites)) return source;
  }
  return environments.length > 0 ? commented('Detected now', candidates[1]) : commented('For example', EXAMPLE);
}

function commented(title: string, shown: unknown): string {
  return `${HEADER}#\n# ${title}:\n${asYaml(shown).replace(/^(?=.)/gm, '# ')}`;
}

function distinct<T>(values: T[]): T[] {
  return uniqueBy(values, (value) => JSON.stringify(value));
}

function asYaml(value: unknown): string {
  return stringify(value, { lineWidth: 0 });
}

export function starterWorkflow(defaultBranch: string, action: string): string {
  const branches = stringify([defaultBranch], { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 });
  return workflow.replace('[main]', () => branches.trim()).replaceAll('OWNER/onus@v1', () => action);
}

export function describeSuite({ name, environment, invocations, stepsNotRun }: Suite): string {
  const { image, setup, build } = environment;
  const calls = invocations.map((call) => (call.cwd === '' ? commandOf(call) : `${commandOf(call)} (in ${call.cwd})`));
  const rows = Object.entries({
    image: [typeof image === 'string' ? image : "built from the devcontainer's Dockerfile"],
    setup: [setup ?? []].flat(),
    build: [build ?? []].flat(),
    tests: calls,
    'not run': stepsNotRun,
  });
  const lines = rows.flatMap(([label, values]) =>
    values.map((value, index) => `  ${(index === 0 ? label : '').padEnd(9)}${value}`),
  );
  return [`Suite ${name}`, ...lines].join('\n');
}
