import { LANGUAGES } from '../../languages/index.ts';
import type { Vocabulary } from '../../model/recipe.ts';

export function inVocabulary(kind: keyof Vocabulary, text: string): boolean {
  return LANGUAGES.some(({ project }) => project.learner.vocabulary[kind]?.test(text));
}
