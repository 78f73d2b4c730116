import type { CheckVocabulary } from '../../model/checks.ts';

const SETTINGS_FILE = /(^|\/)(pom\.xml|[^/]+\.gradle(\.kts)?)$/;

export const checks: CheckVocabulary = {
  runner: /^(junit-platform-console|testng)$/,
  taskRunner: /^(\.\/)?(mvn|gradle)w?$/,
  testingTask: /^(package|verify|install|check|build)$/,
  filter:
    /^(-D(skip(Tests|ITs)|maven\.test\.(skip|failure\.ignore)|(it\.)?test|(excludedG|g)roups|surefire\.(ex|in)cludes)|-pl|--projects|--tests|--exclude-task)(=|$)/,
  settingsFile: SETTINGS_FILE,
  thresholdNames: (file, text) => (SETTINGS_FILE.test(file) && /jacoco/i.test(text) ? ['minimum>?'] : []),
};
