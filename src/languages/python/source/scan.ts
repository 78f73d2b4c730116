import { ANY_NAME, listOf, type Opacity, type Unit } from '../../../model/facts.ts';
import { pathsIn } from '../../shared/source/path-literals.ts';
import { fieldOf, fieldsOf, type Syntax, textOf } from '../../shared/source/tree-sitter.ts';
import { ALL_BELOW, MAYBE_MODULE, MAYBE_PREFIX } from './specifiers.ts';

export interface PythonScope {
  source: string;
  readsFiles: boolean;
  listsFolders: boolean;
  /** Bindings that imports inside functions and blocks make. They count for the whole file. */
  innerImports: Unit[];
}

const IMPORTERS = /(^|\.)(import_module|__import__|importorskip)$/;
const COMPUTED_LOADERS =
  /(^|\.)(spec_from_file_location|SourceFileLoader|entry_points|iter_entry_points|walk_packages|iter_modules|autodiscover\w*|resolve_name)$/;
const PROCESS_STARTERS = /^os\.(system|popen|exec\w+|spawn\w+|posix_spawnp?)$|(^|\.)create_subprocess_\w+$/;
const PROCESS_FIXTURES = new Set(['pytester', 'testdir', 'script_runner']);
const FOLDER_LISTERS = /^(listdir|scandir|walk|iterdir|r?glob|iglob|copytree)$/;

/** The names that an import statement binds, and the specifiers that it loads. */
export function readImport(node: Syntax, source: string): { bindings: Unit[]; specifiers: string[] } {
  const spell = (name: Syntax | undefined): string => textOf(name, source).replace(/[\s\\]/g, '');
  const module = node.type === 'import_from_statement' ? spell(fieldOf(node, 'module_name')) : undefined;
  const at = { line: node.line, end: node.end };
  const bindings: Unit[] = [];
  const specifiers = module === undefined ? [] : [module];
  if (node.children.some(({ type }) => type === 'wildcard_import'))
    bindings.push({ name: `* ${module}`, kind: 'star', from: module, ...at });
  for (const imported of fieldsOf(node, 'name')) {
    const alias = spell(fieldOf(imported, 'alias'));
    const name = spell(alias ? fieldOf(imported, 'name') : imported);
    if (module === undefined) {
      const top = name.split('.')[0] ?? name;
      bindings.push({ name: alias || top, kind: 'import', from: alias ? name : top, ...at });
      specifiers.push(name);
    } else {
      bindings.push({ name: alias || name, kind: 'import', from: module, member: name, ...at });
      specifiers.push(`${module}${module.endsWith('.') ? '' : '.'}${name}${MAYBE_MODULE}`);
    }
  }
  return { bindings, specifiers };
}

export function isImport({ type }: Syntax): boolean {
  return type === 'import_statement' || type === 'import_from_statement';
}

/** `if TYPE_CHECKING:` with no other branch. */
export function isForTypeCheckers(node: Syntax, source: string): boolean {
  return (
    node.type === 'if_statement' &&
    !fieldOf(node, 'alternative') &&
    /^(\w+\.)?TYPE_CHECKING$/.test(textOf(fieldOf(node, 'condition'), source))
  );
}

export function dottedName(node: Syntax | undefined, source: string): string | undefined {
  if (node?.type === 'identifier') return textOf(node, source);
  const object = node?.type === 'attribute' ? dottedName(fieldOf(node, 'object'), source) : undefined;
  return object && `${object}.${textOf(fieldOf(node, 'attribute'), source)}`;
}

/** Fills in what a unit's syntax refers to. The refs include local names, which the caller must filter out. */
export function scanInto(unit: Unit, root: Syntax, file: PythonScope): void {
  const { source } = file;
  const refs = new Set<string>();
  const calls = new Set<string>();
  const methodCalls = new Set<string>();
  const uses = new Set<string>();
  const lazyImports = new Set<string>();
  const paths = new Set<string>();
  let opaque: Opacity | undefined;

  const literal = (text: string): void => {
    for (const path of pathsIn(text, file.readsFiles)) paths.add(path);
    // `mock.patch`, settings files and entry points name modules in strings, and quoted annotations name classes.
    if (/^[A-Za-z_]\w*([.:][A-Za-z_]\w*)+$/.test(text) || unit.name === 'pytest_plugins')
      uses.add(text.replace(':', '.') + MAYBE_PREFIX);
    if (/^[A-Z]\w*$/.test(text)) refs.add(text);
  };
  const call = (node: Syntax): void => {
    const callee = fieldOf(node, 'function');
    const name = dottedName(callee, source) ?? '';
    const method = textOf(fieldOf(callee, 'attribute'), source);
    calls.add(name);
    if (method) methodCalls.add(method);
    if (IMPORTERS.test(name)) {
      const [, first, , second] = fieldOf(node, 'arguments')?.children ?? [];
      const fixed = /^['"]([A-Za-z_][\w.]*)['"]$/.exec(textOf(first, source))?.[1];
      const home = packageOf(textOf(first, source), textOf(second, source));
      if (fixed) uses.add(fixed + MAYBE_MODULE);
      else if (home) uses.add(home + ALL_BELOW);
      else opaque ??= 'computed';
    } else if (PROCESS_STARTERS.test(name)) opaque = 'process';
    else if (COMPUTED_LOADERS.test(name) || (name === 'exec' && file.readsFiles)) opaque ??= 'computed';
    else if (/^(globals|vars|locals|exec|eval)$/.test(name)) refs.add(ANY_NAME);
    file.listsFolders ||= file.readsFiles && FOLDER_LISTERS.test(method || name);
  };
  const visit = (node: Syntax): void => {
    const dotted = dottedName(node, source);
    if (dotted) {
      refs.add(dotted);
      if (dotted === 'sys.modules') refs.add(ANY_NAME);
      if (dotted === '__file__') literal('.');
      if (PROCESS_FIXTURES.has(dotted)) opaque = 'process';
    } else if (isImport(node)) {
      const { bindings, specifiers } = readImport(node, source);
      file.innerImports.push(
        ...bindings.map((binding) => ({ ...binding, exported: unit.kind === 'statement' || undefined })),
      );
      for (const specifier of specifiers) lazyImports.add(specifier);
    } else if (node.type === 'string_content') {
      literal(textOf(node, source));
    } else {
      if (node.type === 'call') call(node);
      for (const child of node.children) {
        if (child.field !== 'attribute' && !(child.field === 'name' && child.type === 'identifier')) visit(child);
      }
    }
  };
  visit(root);
  Object.assign(unit, {
    refs: [...refs],
    calls: [...calls],
    methodCalls: listOf(methodCalls),
    uses: listOf(uses),
    lazyImports: listOf(lazyImports),
    paths: listOf(paths),
    opaque,
  });
}

/** The package that a computed module name stays in, going by the text of `import_module`'s arguments. */
function packageOf(name: string, anchor: string): string | undefined {
  if (!/^f?['"]\.[^.]/.test(name)) return /^f?['"]([A-Za-z_][\w.]*)\./.exec(name)?.[1];
  return /^(package=)?__(name|package)__$/.test(anchor) ? '.' : /^(?:package=)?['"]([\w.]+)['"]$/.exec(anchor)?.[1];
}
