import type { Language } from '../model/language.ts';
import { LANGUAGES } from './index.ts';

/** The language of a source file that the map can read. */
export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ source }) => source?.files.test(path));
}
