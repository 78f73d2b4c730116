import { execFileSync } from 'node:child_process';
import { sortOf } from '../selection/sample.mjs';

const NEITHER_FIX_NOR_FEATURE =
  /^(chore|refactor|style|docs?|test|ci|build|perf)\b|refactor|clean|lint|typ(o|ing|e hint)|renam|drop|moderni[sz]|simplif|release|bump|deprecat|speed|faster|optimi[sz]/i;

/** The commits of a clone's main line that change a source file, newest first. */
export function sourceCommits(clone, ref) {
  const log = execFileSync(
    'git',
    ['log', '--first-parent', '--min-parents=1', '--diff-merges=first-parent', '--no-renames', '--name-only'].concat([
      '--format=%x00%h%x01%s%x01%b%x01',
      ref,
    ]),
    { cwd: clone, encoding: 'utf8', maxBuffer: 2 ** 30 },
  );
  return log
    .split('\0')
    .slice(1)
    .map((entry) => {
      const [id, subject, body, names] = entry.split('\x01');
      const paths = names.split('\n').filter(Boolean);
      const of = (sort) => paths.filter((path) => sortOf(path) === sort && !/\.config\.|\.d\.ts$/.test(path));
      const title = subject.startsWith('Merge pull request') ? body.split('\n')[0] : subject;
      return { id, title, sources: of('sources'), tests: of('tests') };
    })
    .filter(({ sources }) => sources.length > 0);
}

/** Goes by the title, so that Onus's own reading of a commit has no part in choosing it. */
export const bringsTests = ({ title, tests }) => tests.length > 0 && !NEITHER_FIX_NOR_FEATURE.test(title);
