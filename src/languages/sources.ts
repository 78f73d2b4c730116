import type { Language } from '../model/language.ts';
import type { SourceSupport } from '../model/source.ts';
import { LANGUAGES } from './index.ts';

export const SOURCES: readonly SourceSupport[] = LANGUAGES.flatMap(({ source }) => source ?? []);

/** The language of a source file that the map can read. */
export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ source }) => source?.files.test(path));
}

export function sourceOf(path: string): SourceSupport | undefined {
  return languageOf(path)?.source;
}
