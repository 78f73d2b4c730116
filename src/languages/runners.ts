import { unique } from '../core/lists.ts';
import type { Runner, RunRequest, TestConventions } from '../model/runner.ts';
import { LANGUAGES } from './index.ts';
import { customRunner } from './shared/runners/custom.ts';
import { scriptRunner } from './shared/runners/script.ts';

const LANGUAGE_RUNNERS: readonly Runner[] = LANGUAGES.flatMap(({ runners }) => runners);
const CONVENTIONS: readonly TestConventions[] = unique(
  LANGUAGE_RUNNERS.flatMap(({ conventions }) => conventions ?? []),
);
const RUNNERS: readonly Runner[] = [...LANGUAGE_RUNNERS, customRunner(CONVENTIONS), scriptRunner(CONVENTIONS)];

export function runnerFor(name: string): Runner {
  const runner = RUNNERS.find((one) => one.name === name || one.aliases?.includes(name));
  if (!runner) throw new Error(`Onus has no test runner named ${name}.`);
  return runner;
}

/** A runner's command with what the project's own scripts would give it. */
export async function wrappedCommand(request: RunRequest, command: string): Promise<string> {
  let wrapped = command;
  for (const language of LANGUAGES) wrapped = (await language.wrapCommand?.(request, wrapped)) ?? wrapped;
  return wrapped;
}
