import { shellJoin } from '../../core/shell.ts';
import type { PlanEvent, StartEvent } from '../../model/events.ts';
import type { Finding } from './compare.ts';

const COMMIT_DIGITS = 12;

/** The command that repeats, in a sandbox, the run that showed a finding. */
export function reproduceCommand(
  { subject, shownBy: [first] }: Finding,
  plan: PlanEvent,
  start: StartEvent,
): string | undefined {
  if (!first) return undefined;
  const { side, files } = first.run;
  const flags = [
    ...(side === 'head' ? [] : ['--side', side]),
    ...(subject.kind === 'case' ? ['--case', subject.name] : []),
  ];
  return commandWith(plan, start, flags, subject.file || files[0]);
}

export function commandWith(
  { reproduceFlags = [] }: PlanEvent,
  { baseTip, headCommit }: StartEvent,
  flags: string[],
  file: string | undefined,
): string {
  const command = shellJoin([
    ...['onus', 'reproduce', '--base', baseTip.slice(0, COMMIT_DIGITS), '--head', headCommit.slice(0, COMMIT_DIGITS)],
    ...reproduceFlags,
    ...flags,
    ...(file ? [file.replace(/^-/, './-')] : []),
  ]);
  // Control characters are always inside single quotes. Spelled out, they survive being printed and copied.
  return command.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, (text) => `'$'${hexEscapes(text)}''`);
}

function hexEscapes(text: string): string {
  return Buffer.from(text).toString('hex').replace(/../g, '\\x$&');
}
