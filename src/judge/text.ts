import type { Decision, Judgement } from './check.ts';

const MARKS: Record<Decision, string> = { approve: 'ok', escalate: 'ESCALATE', reject: 'REJECT' };
const ANSWERS: Record<Decision, string> = { approve: 'Approve', escalate: 'Escalate', reject: 'Reject' };

export function renderJudgement({ decision, base, head, checks }: Judgement): string {
  const lines = checks.map(({ name, decision: said, detail, run }) => {
    const subject = run ? `${name} (run ${run.slice(0, 12)})` : name;
    // Indented, so that a line of a command's output cannot pose as a check.
    return `  ${MARKS[said].padEnd(9)}${subject}: ${detail.trimEnd().replaceAll('\n', `\n${' '.repeat(11)}| `)}`;
  });
  return [`${ANSWERS[decision]}: ${head.slice(0, 12)} against ${base.slice(0, 12)}`, ...lines].join('\n');
}
