import { ACCEPT_COMMAND, rowsWhere, wholeRowId } from '../model/acceptance.ts';
import type { Report } from '../model/report.ts';
import { code, type Line, type Section } from './document.ts';

const MOST_IDS_OF_A_ROW = 10;

/** The line that accepts every finding that is still open. */
export function acceptSection({ verdict, changes, sandbox }: Report): Section {
  const ids = [
    ...changes.flatMap((row) => {
      const open = rowsWhere('open', [row]).flatMap(({ cases }) => cases.flatMap(({ id }) => id ?? []));
      return open.length > MOST_IDS_OF_A_ROW ? wholeRowId(row) : open;
    }),
    ...(sandbox?.findings ?? []).flatMap(({ id, acceptedBy }) => (id && !acceptedBy ? id : [])),
  ];
  const line = ['If these findings are intended, a reviewer posts this as a comment on the pull request:'];
  const blocks = [{ kind: 'message' as const, text: [ACCEPT_COMMAND, ...ids].join(' ') }];
  return {
    title: 'To accept',
    tone: 'review',
    items: verdict === 'review' && ids.length > 0 ? [{ line, blocks }] : [],
  };
}

/** Ends a finding's line with who accepted it, or else with the id to accept it by. */
export function acceptanceNote({ id, acceptedBy }: { id?: string; acceptedBy?: string }): Line {
  if (acceptedBy) return [' (accepted by ', code(acceptedBy), ')'];
  return id ? [' (id ', code(id), ')'] : [];
}
