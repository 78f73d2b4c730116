import { closureOf } from '../../../core/collections.ts';
import { folderOf } from '../../../core/paths.ts';
import type { Tree, TreeEntry } from '../../../git/tree.ts';
import { descendants, fieldOf, fieldsOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { partsOf, tokensIn, withSyntax } from '../../shared/watch/syntax.ts';
import { KNOWN_TO_GO, QUIET_IMPORT } from './dormant.ts';

const CHANGES_PROCESS = /\bos\.(?:Setenv|Unsetenv|Clearenv|Chdir)\b/;
const IMPORT_PATH_OR_WORD = /(?<=^\t|^import )"[^"\n]+"(?=\r?$)|[\p{L}\p{N}_]+/gmu;
const wordsByFile = new WeakMap<TreeEntry, ReadonlySet<string>>();

/** An import, a declaration or a directive of a test file. */
interface TestFilePart {
  code: string;
  /** A method goes by its type, since only code that has the type can call it. */
  names: string[];
  words: ReadonlySet<string>;
  /** Only its own file can use the names. */
  isImport: boolean;
  /** It does nothing until some code names it. */
  isPassive: boolean;
  leavesState: boolean;
}

/**
 * A folder's test files compile as one. An edit to one of them still concerns no other if all that it adds, alters or
 * removes does nothing until it is named, and no other file names that or its users.
 */
export async function staysInTestFile(path: string, base: Tree, head: Tree): Promise<boolean> {
  const neighbours = [...head.entries].filter(
    ([each]) => each !== path && each.endsWith('.go') && folderOf(each) === folderOf(path),
  );
  const vocabularies = await Promise.all(neighbours.map(([, entry]) => wordsIn(entry)));
  const isElsewhere = (word: string): boolean => vocabularies.some((words) => words.has(word));
  const [before, after] = await Promise.all(
    [base, head].map(async (tree) => {
      const text = await tree.readText(path);
      const isOnBothSides = base.has(path) && head.has(path);
      return text === undefined
        ? []
        : withSyntax('go', text, (root) => partsIn(root, text, isElsewhere, isOnBothSides));
    }),
  );
  if (!before || !after) return false;
  const activeIn = (parts: TestFilePart[]): string =>
    JSON.stringify(parts.flatMap(({ isPassive, code }) => (isPassive ? [] : code)));
  const missingFrom = (other: TestFilePart[]) => (part: TestFilePart) => !other.some(({ code }) => code === part.code);
  const edited = [...before.filter(missingFrom(after)), ...after.filter(missingFrom(before))];
  if (activeIn(before) !== activeIn(after) || edited.some(({ leavesState }) => leavesState)) return false;
  const usersOf = ({ names }: TestFilePart): TestFilePart[] =>
    [...before, ...after].filter(({ words }) => names.some((name) => words.has(name)));
  return [...closureOf(edited, usersOf)].every(
    ({ isPassive, isImport, names }) => isPassive && (isImport || !names.some(isElsewhere)),
  );
}

async function wordsIn(entry: TreeEntry): Promise<ReadonlySet<string>> {
  const words = wordsByFile.get(entry) ?? new Set((await entry.read()).toString().match(IMPORT_PATH_OR_WORD));
  wordsByFile.set(entry, words);
  return words;
}

function partsIn(
  root: Syntax,
  text: string,
  isElsewhere: (word: string) => boolean,
  isOnBothSides: boolean,
): TestFilePart[] {
  const partOf = (node: Syntax, names: string[], isPassive: boolean): TestFilePart => {
    const tokens = tokensIn(node, text).map((token) => token.text);
    return {
      code: node.type === 'comment' ? textOf(node, text) : JSON.stringify(tokens),
      names,
      words: new Set(tokens),
      isImport: node.type === 'import_spec',
      isPassive: isPassive && !names.some((name) => name === 'TestMain' || KNOWN_TO_GO.test(name)),
      leavesState: assignsOutside(node, text) || CHANGES_PROCESS.test(textOf(node, text)),
    };
  };
  return root.children.flatMap((node): TestFilePart | TestFilePart[] => {
    // The package and the build constraints of a whole new or deleted file apply only to its own parts.
    if (node.type === 'package_clause' || /^\/\/go:build /.test(textOf(node, text)))
      return isOnBothSides ? partOf(node, [], false) : [];
    if (node.type === 'comment') return /^\/\/go:/.test(textOf(node, text)) ? partOf(node, [], false) : [];
    if (node.type === 'import_declaration')
      return descendants(node, 'import_spec').map((spec) => {
        const [from, alias] = [textOf(fieldOf(spec, 'path'), text), textOf(fieldOf(spec, 'name'), text)];
        const name = alias || (/(\w+)(?:[./]v\d+)?"$/.exec(from)?.[1] ?? '');
        const isLinkedAnyway = QUIET_IMPORT.test(from) || isElsewhere(from);
        return partOf(spec, [name], isLinkedAnyway && alias !== '.');
      });
    if (!node.type.endsWith('_declaration')) return [];
    const runsAtStart = node.type === 'var_declaration' && descendants(node, 'call_expression').length > 0;
    return partOf(
      node,
      namesOf(node).map((name) => textOf(name, text)),
      !runsAtStart,
    );
  });
}

function namesOf(declaration: Syntax): Syntax[] {
  const receiver = fieldOf(declaration, 'receiver');
  if (receiver) return descendants(receiver, 'type_identifier').slice(0, 1);
  const holders = declaration.children.flatMap((child) => (child.type.endsWith('_list') ? child.children : child));
  return declaration.type === 'function_declaration'
    ? fieldsOf(declaration, 'name')
    : holders.flatMap((spec) => fieldsOf(spec, 'name'));
}

/** Whether code assigns to a variable that it does not declare, which later tests of the process would then see. */
function assignsOutside(node: Syntax, text: string): boolean {
  const all = (...types: string[]): Syntax[] => types.flatMap((type) => descendants(node, type));
  const declared = [
    ...all('parameter_declaration', 'variadic_parameter_declaration', 'var_spec').flatMap((each) =>
      fieldsOf(each, 'name'),
    ),
    ...all('short_var_declaration', 'range_clause').flatMap((each) => partsOf(fieldOf(each, 'left'))),
  ];
  const own = new Set(['_', ...declared.map((name) => textOf(name, text))]);
  const targets = [
    ...all('assignment_statement').flatMap((each) => partsOf(fieldOf(each, 'left'))),
    ...all('inc_statement', 'dec_statement'),
  ];
  return targets.some((target) => !own.has(textOf(descendants(target, 'identifier')[0], text)));
}
