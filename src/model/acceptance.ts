import { sha256 } from '../core/hash.ts';
import type { Report, Row } from './report.ts';
import { wordingOf } from './row-kinds.ts';

/** A person accepted the finding, or the whole row, that has this id. */
export interface Acceptance {
  id: string;
  by: string;
}

export const ACCEPT_COMMAND = '/onus accept';

/** An id has 128 bits, because an author who chooses both of two findings can collide them in the square root of the tries. */
export function idOf(shown: unknown): string {
  return sha256(JSON.stringify(shown)).slice(0, 32);
}

/** One id for all of a row's findings, which keeps the line to paste short. */
export function wholeRowId({ cases }: Row): string {
  return idOf(cases.map(({ id }) => id).sort());
}

/** The rows with only those findings that are accepted, or with only those that are not. */
export function rowsWhere(state: 'accepted' | 'open', rows: readonly Row[]): Row[] {
  return rows.flatMap((row) => {
    const cases = row.cases.filter(({ acceptedBy }) => (acceptedBy === undefined) === (state === 'open'));
    if (cases.length === row.cases.length) return [row];
    return cases.length > 0 ? [{ ...row, cases, title: wordingOf(row.subkind, cases).title(cases.length) }] : [];
  });
}

/** Every finding that asks for a review, accepted or not. */
export function acceptable({ changes, sandbox }: Report): { id?: string; acceptedBy?: string }[] {
  return [...changes.flatMap(({ cases }) => cases), ...(sandbox?.findings ?? [])].filter(({ id }) => id !== undefined);
}

export function acceptancesIn(report: Report): Acceptance[] {
  return acceptable(report).flatMap(({ id, acceptedBy }) => (id && acceptedBy ? [{ id, by: acceptedBy }] : []));
}
