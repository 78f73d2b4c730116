import { LANGUAGES } from '../../languages/index.ts';
import type { CheckVocabulary } from '../../model/checks.ts';

const CODECOV = /(^|\/)\.?codecov\.ya?ml$/;

/** Tools that belong to no language that Onus knows. */
const GENERAL: CheckVocabulary = {
  runner: /^onus$/,
  taskRunner: /^(make|just|task)$/,
  filter: /^--(exclude|ignore)(=|$)/,
  settingsFile: /^(Makefile|\.?codecov\.ya?ml)$/,
  thresholdNames: (file) => (CODECOV.test(file) ? [String.raw`(?<=^\s*)target`] : []),
};

export const VOCABULARIES = [GENERAL, ...LANGUAGES.flatMap(({ checks }) => checks ?? [])];

export function isKnownAs(kind: Exclude<keyof CheckVocabulary, 'thresholdNames'>, word: string): boolean {
  return VOCABULARIES.some((vocabulary) => vocabulary[kind]?.test(word));
}
