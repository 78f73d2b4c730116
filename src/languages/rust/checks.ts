import type { CheckVocabulary } from '../../model/checks.ts';

const SETTINGS_FILE = /(^|\/)\.?tarpaulin\.toml$/;

export const checks: CheckVocabulary = {
  runner: /^cargo-(nextest|tarpaulin|llvm-cov)$/,
  taskRunner: /^(cargo|cross)$/,
  filter: /^--(skip|no-run|lib|bins|doc|filterset|filter-expr|no-default-features)(=|$)/,
  settingsFile: SETTINGS_FILE,
  thresholdNames: (file) => (SETTINGS_FILE.test(file) ? ['fail-under'] : []),
};
