import { nameSome } from '../core/lists.ts';
import { nameOf } from '../core/paths.ts';
import type { CaseRef } from '../model/report.ts';

/** Where all tests load one package, any skipped test may reach any code. Beyond this many, names have to tell them apart. */
const FEW = 3;

/** A sentence to follow a finding about the function `within` of the file `path`, or nothing. */
export function mentionOfSkipped(skipped: readonly CaseRef[], path: string, within: string): string {
  if (skipped.length === 0) return '';
  const letters = (text = ''): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const subjects = [/[\p{L}\p{N}_]+(?=\(|$)/u.exec(within)?.[0], nameOf(path).split('.')[0]]
    .map(letters)
    .filter(Boolean);
  const isNamedAlike = ({ file, name }: CaseRef): boolean =>
    subjects.some((subject) => letters(nameOf(file) + name).includes(subject));
  const likely = skipped.length > FEW ? skipped.filter(isNamedAlike) : skipped;
  if (likely.length === 0) return ` ${skipped.length} skipped tests may reach it.`;
  return ` These tests may reach it, but were skipped: ${nameSome(likely.map(({ file, name }) => `${name} (${file})`))}.`;
}
