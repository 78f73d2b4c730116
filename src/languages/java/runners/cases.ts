import type { TestCase } from '../../../model/runner.ts';
import { conciseMessage, withoutRepoPath } from '../../shared/runners/message.ts';
import { escapeRegExp } from '../../shared/runners/user-patterns.ts';
import type { TestSource } from '../project/test-sources.ts';
import type { BuildEventOf } from './events.ts';

/** What `Object.toString` and a lambda's class add to a name, which differs from run to run. */
const IDENTITY = /(?<=[\w;$])@[\da-f]{4,8}\b|(?<=\$\$Lambda)[$/][\dxa-f$/.]+/g;
const JVM_FRAME = /^\s+(at \S+\(.*\)( ~?\[.*\])?|\.\.\. \d+ (more|common frames omitted))$\n?/gm;
/** Lines about a crash that name the temporary files of Surefire. */
const SUREFIRE_NOISE = /^(Please refer to|Command was) .*\n?|^org\.apache\.maven\.surefire\.booter\.\w+: [\s\S]*/gm;

export function outermostOf(classname: string): string {
  return classname.replace(/(?<=[^.])\$.*/, '');
}

/** A case is named by its method and the classes around it. The class that its file is named after is left out. */
export function caseOf(event: BuildEventOf<'case'>, file: string, source: TestSource, repoPath: string): TestCase {
  const { classname, status, message, run, flaky } = event;
  const [own = ''] = source.classes;
  const isOwn = outermostOf(classname) === own;
  const around = isOwn ? classname.slice(own.length).split('$') : classname.replace(/^(\w+\.)+(?=\w)/, '').split('$');
  const method = event.name.replace(IDENTITY, '').replace(/\(\)(?=\[|$)/, '') || '(outside any test)';
  const name = withoutRepoPath([...around.filter(Boolean), method].join(' > '), repoPath);
  const line = failedAt(file, message) ?? declaredAt(source.code, method);
  return {
    file,
    name,
    status,
    ...(run && { project: run }),
    ...(line && { line }),
    ...(status === 'failed' && message && { message: withoutFrames(message, repoPath) }),
    ...(flaky && { flaky }),
  };
}

export function withoutFrames(message: string, repoPath: string): string {
  return conciseMessage(message.replace(JVM_FRAME, '').replace(SUREFIRE_NOISE, ''), repoPath);
}

function failedAt(file: string, trace = ''): number | undefined {
  const line = new RegExp(String.raw`\(${escapeRegExp(file.replace(/.*\//, ''))}:(\d+)\)`).exec(trace)?.[1];
  return line ? Number(line) : undefined;
}

function declaredAt(code: string, name: string): number | undefined {
  const method = escapeRegExp(name.replace(/[([{].*/s, ''));
  const index = code.search(new RegExp(String.raw`\b(void|fun|def)\s+\`?${method}\`?\s*\(`));
  return index < 0 ? undefined : code.slice(0, index).split('\n').length;
}
