import { diffLines } from 'diff';
import { openCommit } from '../selection/commits.mjs';

/** Each keeps the assertion's operands running, and checks nothing. A call that must throw stays as it is. */
const EMPTIED = [
  [/\bassert(?:\.(?!throws|rejects)\w+)?\((?=.*(?:[;,({[]|\))$)/, 'Array.of('],
  [
    /\bexpect\((?!\s*(?:async )?\(\) =>)/,
    'Object((none) => (none = new Proxy(() => {}, { get: (_, key) => key === "then" ? undefined : none, apply: () => none })))()(',
  ],
];
const EMPTIED_BY_ENDING = {
  py: [
    [/^(\s*)assert /, '$1_ = '],
    [/\bself\.assert(?!Raises|Warns)\w+\(/, '(lambda *given, **named: None)('],
  ],
  go: [[/\bt\.(?:Error|Fatal)(f?)\(/, 't.Log$1(']],
};

/** The commit with its parent's tests. */
export function withoutNewTests(clone, { id, tests }) {
  const parent = openCommit(clone, `${id}^`);
  return openCommit(clone, id).commitTexts(tests.map((path) => [path, textOf(parent, path)]));
}

/** The commit with every assertion that it adds emptied. Undefined if it adds none, as when it only extends a table. */
export function withEmptyAssertions(clone, { id, tests }) {
  const [parent, commit] = [openCommit(clone, `${id}^`), openCommit(clone, id)];
  const texts = tests.flatMap((path) => {
    const text = textOf(commit, path) ?? '';
    const rules = EMPTIED_BY_ENDING[path.split('.').at(-1)] ?? EMPTIED;
    const empty = (line) => rules.reduce((edited, rule) => edited.replace(...rule), line);
    const emptied = diffLines(textOf(parent, path) ?? '', text)
      .filter(({ removed }) => !removed)
      .map(({ added, value }) => (added ? value.split('\n').map(empty).join('\n') : value))
      .join('');
    return emptied === text ? [] : [[path, emptied]];
  });
  return texts.length > 0 ? commit.commitTexts(texts) : undefined;
}

const textOf = (commit, path) => (commit.paths.includes(path) ? commit.read(path) : undefined);
