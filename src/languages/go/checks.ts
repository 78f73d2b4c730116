import type { CheckVocabulary } from '../../model/checks.ts';

const SETTINGS_FILE = /(^|\/)\.testcoverage\.ya?ml$/;

export const checks: CheckVocabulary = {
  runner: /^(gotestsum|ginkgo)$/,
  taskRunner: /^go$/,
  filter: /^-(run|skip|short)(=|$)/,
  settingsFile: SETTINGS_FILE,
  thresholdNames: (file) => (SETTINGS_FILE.test(file) ? [String.raw`(?<=^\s*)(?:total|package|file)`] : []),
};
