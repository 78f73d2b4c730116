import { folderOf, inFolder, isInside, selfAndParents } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import type { RunnerCall } from '../../../model/detection.ts';
import { plainCall } from '../../shared/project/invocations.ts';

export const DJANGO_TESTS = /^\s*(from|import) (django|rest_framework)(\.test\b| import test\b)/m;
const SETTINGS = /(?:--settings|DJANGO_SETTINGS_MODULE)["'\]\s,=]+([A-Za-z_][\w.]*)(?![\w.[(])/;
const STATIC_MANIFEST = /^[^#\n]*ManifestStaticFilesStorage/m;
/** Where a project says which settings its tests use, the most specific first. */
const NAMES_SETTINGS = ['tox.ini', 'runtests.py', 'Makefile', 'manage.py'];
const USUAL_SETTINGS = ['tests/settings.py', 'test_settings.py'];

interface DjangoTests {
  call: RunnerCall;
  /** The manage.py that has to collect the static files before a page can render. */
  collectsStatic: string | undefined;
  notesUnlessSet: Record<string, string>;
}

/** What `manage.py test` would run, as a call of pytest with pytest-django. */
export async function djangoCall(tree: Tree, root: string, tests: string[]): Promise<DjangoTests> {
  const isSite = (folder: string): boolean =>
    isInside(folder, root) && tree.has(inFolder(folder, 'manage.py')) && tests.every((test) => isInside(test, folder));
  const cwd = selfAndParents(folderOf(tests[0] ?? '')).find(isSite) ?? root;
  const settings = await settingsModule(tree, cwd);
  // Django collects only TestCase classes. The variable, where `environment.env` sets it, wins over the option.
  const options = ['python_files=test*.py', 'python_classes=', 'python_functions='];
  if (settings) options.push(`DJANGO_SETTINGS_MODULE=${settings}`);
  const manage = inFolder(cwd, 'manage.py');
  const source = settings && (await tree.readText(inFolder(cwd, `${settings.replaceAll('.', '/')}.py`)));
  const note = `No Django settings were found for the tests in ${cwd || 'the repository'}. Put them in a module, and in onus.yaml set \`DJANGO_SETTINGS_MODULE\` under \`environment.env\` to its name.`;
  return {
    call: { ...plainCall('pytest', cwd), args: options.flatMap((option) => ['-o', option]) },
    collectsStatic: tree.has(manage) && STATIC_MANIFEST.test(source ?? '') ? manage : undefined,
    notesUnlessSet: settings ? {} : { DJANGO_SETTINGS_MODULE: note },
  };
}

async function settingsModule(tree: Tree, folder: string): Promise<string | undefined> {
  const sources = await Promise.all(NAMES_SETTINGS.map((name) => tree.readText(inFolder(folder, name))));
  const usual = USUAL_SETTINGS.find((path) => tree.has(inFolder(folder, path)));
  return SETTINGS.exec(sources.join('\n'))?.[1] ?? usual?.replace(/\.py$/, '').replace('/', '.');
}
