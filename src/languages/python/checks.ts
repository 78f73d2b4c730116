import type { CheckVocabulary } from '../../model/checks.ts';

export const checks: CheckVocabulary = {
  runner: /^(pytest|py\.test|unittest|tox|nox)$/,
  taskRunner: /^(hatch|pdm|poe|.*manage\.py)$/,
  filter: /^(-[km]|--(ignore(-glob)?|deselect|lf|last-failed|collect-only|co))(=|$)/,
  settingsFile: /^(pyproject\.toml|setup\.cfg|(tox|\.?pytest)\.ini|\.coveragerc(\.toml)?|noxfile\.py)$/,
  thresholdNames: () => ['fail[-_]under'],
};
