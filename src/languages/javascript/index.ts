import type { Language } from '../../model/language.ts';
import { checks } from './checks.ts';
import { install } from './install/index.ts';
import { project } from './project/index.ts';
import { jest } from './runners/jest/jest.ts';
import { mocha } from './runners/mocha/mocha.ts';
import { nodeTest } from './runners/node-test/node-test.ts';
import { inPackageScript } from './runners/package-script.ts';
import { RUNNER_ENTRIES } from './runners/reporting/index.ts';
import { reportingRunner } from './runners/reporting/runner.ts';
import { vitest } from './runners/vitest/vitest.ts';
import { source } from './source/index.ts';
import { withProbesRecorded } from './watch/preload.ts';

export const javascript: Language = {
  name: 'javascript',
  project,
  install,
  runners: [vitest, jest, nodeTest, mocha, ...RUNNER_ENTRIES.map(reportingRunner)],
  wrapCommand: (request, command) => inPackageScript(request, request.watched ? withProbesRecorded(command) : command),
  source,
  checks,
  watch: async () => (await import('./watch/index.ts')).javascriptWatcher,
  record: async () => (await import('./record/index.ts')).javascriptRecorder,
};
