import type { CheckVocabulary } from '../../model/checks.ts';

const MEASURES = '(?:lines|branches|functions|statements)';

export const checks: CheckVocabulary = {
  runner: /^(vitest|jest|mocha|ava|tap)$/,
  taskRunner: /^(npm|pnpm|yarn|bun|deno|node|turbo|nx|lerna|playwright)$/,
  filter:
    /^(-[tg]|--(f?grep|ignore|exclude|testNamePattern|testPath(Ignore)?Patterns?|test-(name|skip)-pattern|test-only|onlyChanged|changed|passWithNoTests|if-present))(=|$)/,
  settingsFile: /^(package\.json|\.?(nyc|c8)(rc|\.config)(\.\w+)?|(jest|vite|vitest)\.(\w+\.)?config\.\w+)$/,
  thresholdNames(_, text) {
    // A bare measure, such as `lines`, is a threshold only in a file that sets and checks them.
    const isChecked =
      /coverageThreshold|thresholds|check-?coverage/i.test(text) && !/check-?coverage["']?\s*[:=]\s*false/i.test(text);
    return [`test-coverage-${MEASURES}`, ...(isChecked ? [String.raw`(?<![\w.])(?<!\w-)${MEASURES}`] : [])];
  },
};
