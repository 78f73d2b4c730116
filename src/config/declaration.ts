import { diffChars } from 'diff';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { core } from 'zod';
import { messageOf, UserError } from '../core/errors.ts';
import { isTable, table } from '../formats/loose.ts';
import { type Declaration, declarationSchema, jsonSchema } from './schema.ts';

type Path = PropertyKey[];

const MAX_PROBLEMS = 10;
const SECTIONS = [
  'environment',
  'behavior',
  'env',
  'services',
  'suites',
  'components',
  'tests',
  'lanes',
  'inputs',
  'coverage',
];
const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [a, b]',
  object: 'a section of `key: value` lines',
  record: 'a section of `key: value` lines',
};

/** Reads `onus.yaml`. A mistake is a `UserError` that gives its line. */
export function parseDeclaration(source: string, name: string): Declaration {
  const lineCounter = new LineCounter();
  const document = parseDocument(source.replace(/\r\n?/g, '\n'), { lineCounter, merge: true, prettyErrors: false });
  const at = (offset: number): string => `${name}:${lineCounter.linePos(offset).line}`;
  const [syntax] = document.errors;
  if (syntax) throw new UserError(`${at(syntax.pos[0])}: not valid YAML: ${syntax.message}.`);
  const result = declarationSchema.safeParse(plainValue(document, name) ?? {}, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap(explain).slice(0, MAX_PROBLEMS);
  throw new UserError(problems.map(({ path, message }) => `${at(offsetOf(document, path))}: ${message}`).join('\n'));
}

function plainValue(document: Document, name: string): unknown {
  try {
    visit(document, {
      Pair(_, { key, value }) {
        if (!isScalar(key)) return undefined;
        // A section with nothing under it, as when its lines are commented out.
        if (isScalar(value) && value.value === null && SECTIONS.includes(String(key.value))) return visit.REMOVE;
        // Commands and variables are text as written: `true` is a program, and 3.10 is not 3.1.
        const isCommand = ['setup', 'build', 'seed', 'ready'].includes(String(key.value));
        const texts = key.value === 'env' && isMap(value) ? value.items.map((pair) => pair.value) : [];
        for (const node of isCommand ? [value] : texts)
          if (isScalar(node)) node.value = node.value === null ? '' : node.source;
        return undefined;
      },
    });
    return document.toJS();
  } catch (cause) {
    throw new UserError(`${name} is not valid YAML: ${messageOf(cause)}.`, { cause });
  }
}

function explain(issue: core.$ZodIssue): { path: Path; message: string }[] {
  const { path } = issue;
  if (issue.code !== 'unrecognized_keys') return [{ path, message: `${nameOf(path)} ${complaint(issue)}.` }];
  const known = keysAt(path);
  return issue.keys.map((key) => ({
    path: [...path, key],
    message: `unknown key "${key}" in ${nameOf(path)}. Did you mean "${nearest(key, known)}"? Known keys: ${known.join(', ')}.`,
  }));
}

function complaint(issue: core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'invalid_key':
      return issue.issues.map((inner) => inner.message).join(', ');
    case 'too_small':
      if (issue.origin === 'string') return 'must not be empty';
      return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`;
    case 'too_big':
      return `must be at most ${issue.maximum}`;
    default:
      return issue.message;
  }
}

function nameOf(path: Path): string {
  const name = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`)).join('');
  return name.slice(1) || 'the file';
}

function keysAt(path: Path): string[] {
  const section = path.reduce<unknown>((schema, part) => {
    const { items, additionalProperties } = table(schema);
    return [table(schema, 'properties')[String(part)], items, additionalProperties].find(isTable);
  }, jsonSchema());
  return Object.keys(table(section, 'properties'));
}

function nearest(key: string, names: string[]): string | undefined {
  const likeness = (name: string): number => {
    const shared = diffChars(key.slice(0, 100), name, { ignoreCase: true }).filter(
      (part) => !part.added && !part.removed,
    );
    return shared.reduce((sum, part) => sum + part.count, 0) / (key.length + name.length);
  };
  return names.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

/** Where the deepest part of `path` that the file has begins. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const part of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === part) : undefined;
    node = isSeq(node) ? node.items[Number(part)] : pair?.value;
    const mark = pair?.key ?? node;
    if (isNode(mark)) offset = mark.range?.[0] ?? offset;
  }
  return offset;
}
