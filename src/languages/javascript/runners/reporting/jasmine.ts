import { joinPath } from '../../../../core/paths.ts';
import { flagNames } from '../../../../formats/arguments.ts';
import { recordOf } from '../../../shared/runners/results.ts';
import { globsFrom } from '../../../shared/runners/script-paths.ts';
import { readLiterals, valuesAt } from '../config-literals.ts';
import { isOwnFile, modulesAt, SCRIPT_FILE } from '../javascript.ts';
import type { RunnerEntry } from './entry.ts';
import reporter from './jasmine-reporter.cjs?raw';

const CONFIGS = ['mjs', 'json', 'js'].map((ending) => `spec/support/jasmine.${ending}`);

export const jasmine: RunnerEntry = {
  name: 'jasmine',
  program: ['jasmine'],
  syntax: { valued: flagNames('config') },
  dropped: flagNames('failFast stopOnFailure reporter parallel'),
  flags: '"--helper=$ONUS_TOOLS/jasmine-reporter.cjs"',
  tools: { 'jasmine-reporter.cjs': reporter },
  reportVariable: 'ONUS_JASMINE_REPORT',
  namesFilesBy: 'glob',
  takesFiles: 'one-process',
  marker: 'global.__onusLoads(file);',
  finished: /^done$/,
  matchesNothing: /^Incomplete: No specs found/,
  async collection(args, cwd, tree, env) {
    const named = args.valuesOf('config')[0] ?? env.JASMINE_CONFIG_PATH;
    const configs = modulesAt(tree, cwd, named === undefined ? CONFIGS : [named]).slice(0, 1);
    const settings = configs[0] ? await readLiterals(tree, configs[0]) : [];
    const folder = joinPath(cwd, valuesAt(settings, 'spec_dir')[0] ?? '');
    const isSpec =
      args.positionals.length > 0
        ? globsFrom(cwd, args.positionals)
        : globsFrom(folder, valuesAt(settings, 'spec_files'));
    const matchers = [globsFrom(folder, valuesAt(settings, 'helpers')), globsFrom(cwd, args.valuesOf('helper'))];
    const helpers = tree.paths().filter((path) => isOwnFile(path, '') && matchers.some((matches) => matches(path)));
    return {
      collects: (path) => SCRIPT_FILE.test(path) && isSpec(path),
      configs: [...configs, ...helpers],
      required: [...args.valuesOf('require'), ...valuesAt(settings, 'requires')],
    };
  },
  async parse({ text }) {
    const lines = text.split('\n').slice(0, -1);
    const records = lines.filter((line) => line !== 'done').map(recordOf);
    // The reporter lists every file as unanswered when the specs start, and that holds unless it gets to the end.
    return lines.includes('done') ? records.filter(({ type }) => type !== 'file') : records;
  },
};
