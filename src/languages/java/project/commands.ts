import { folderOf, resolvePath } from '../../../core/paths.ts';
import { type Arguments, parseArguments } from '../../../formats/arguments.ts';
import type { RunnerCall } from '../../../model/detection.ts';
import { isKnown, type RecipeStep } from '../../../model/recipe.ts';
import type { BuildTool } from './modules.ts';

const VALUED: Record<BuildTool, RegExp> = {
  maven:
    /^(-(f|P|D|pl|s|gs|t|T|rf|l|b)|--(file|activate-profiles|define|projects|settings|global-settings|toolchains|threads|resume-from|log-file|color))$/,
  gradle:
    /^(-(p|P|D|x|I|g|b|c)|--(project-dir|project-prop|system-prop|exclude-task|init-script|tests|console|warning-mode|max-workers))$/,
};
const TESTING_TASK: Record<BuildTool, RegExp> = {
  maven: /^(test|package|integration-test|verify|install|deploy)$/,
  gradle: /(^|:)(test|check|build|\w+Test)$/,
};
const SKIPS_TESTS = /^(-D(skipTests|maven\.test\.skip(\.exec)?)(=true)?|-x:?(test|check))$/;
/** Properties that hold credentials, pick single tests, or only fit the CI's machine. */
const UNFIT_PROPERTY =
  /^-[DP](test=|it\.test=|maven\.(repo|wagon|resolver|test\.failure)|https?\.|aether\.|style\.|sonar\.|gpg\.|org\.slf4j|org\.gradle\.|[^=]*(token|password|secret|key)[^=]*=)/i;

/** The goal that a person would use to fetch the dependencies. */
export const FETCH_GOAL: Record<BuildTool, string> = { maven: 'dependency:go-offline', gradle: 'dependencies' };
const PROGRAM: Record<BuildTool, string> = { maven: 'mvn', gradle: 'gradle' };

export interface BuildCommand {
  tool: BuildTool;
  /** Phases and goals, or tasks. */
  tasks: string[];
  /** Profiles, properties and excluded tasks, each as one word. */
  flags: string[];
  parsed: Arguments;
}

export function buildCommandOf([program = '', ...args]: readonly string[]): BuildCommand | undefined {
  const name = /(?:^|\/)(mvn|gradle)[wd]?$/.exec(program)?.[1];
  if (!name) return undefined;
  const tool = name === 'mvn' ? 'maven' : 'gradle';
  const parsed = parseArguments(args, VALUED[tool]);
  const flags = parsed.list.flatMap(({ words }) => {
    const spelled = words
      .join('')
      .replace(/^--(activate-profiles|project-prop)=?/, '-P')
      .replace(/^--(define|system-prop)=?/, '-D')
      .replace(/^--exclude-task=?/, '-x');
    return /^-[PDx]./.test(spelled) ? [spelled] : [];
  });
  return { tool, tasks: parsed.positionals, flags, parsed };
}

/** A step that builds and tests, with the folder of its build and only the flags that a sandbox can repeat. */
export function buildStepOf({ words, cwd }: RecipeStep): (BuildCommand & { folder: string }) | undefined {
  const command = buildCommandOf(words);
  if (!command) return undefined;
  const { tool, tasks, flags, parsed } = command;
  if (!tasks.some((task) => TESTING_TASK[tool].test(task)) || flags.some((flag) => SKIPS_TESTS.test(flag)))
    return undefined;
  const [named = '.'] = parsed.valuesMatching(tool === 'maven' ? /^(-f|--file)$/ : /^(-p|--project-dir)$/);
  const folder = resolvePath(cwd, named.endsWith('.xml') ? folderOf(named) || '.' : named) ?? cwd;
  return { ...command, folder, flags: flags.filter((flag) => isKnown(flag) && !UNFIT_PROPERTY.test(flag)) };
}

/** The command that fetches what this call needs. */
export function installFor({ runner, args }: RunnerCall): string[] {
  const tool = runner === 'maven' ? 'maven' : 'gradle';
  const flags = args.filter((word) => /^-[PD]/.test(word));
  return [PROGRAM[tool], FETCH_GOAL[tool], ...flags, ...(args.includes('verify') ? [TO_VERIFY] : [])];
}

/** Tells setup that the tests run up to Maven's `verify` phase, which takes more plugins. */
export const TO_VERIFY = '-Donus.phase=verify';
