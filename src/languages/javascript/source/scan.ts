import type { CallExpression, NewExpression, Node, OptionalCallExpression } from '@babel/types';
import { ANY_NAME, listOf, type Opacity, type Unit } from '../../../model/facts.ts';
import { pathsIn } from '../../shared/source/path-literals.ts';
import { GLOB, SOURCE_FILE } from './libraries.ts';
import { dottedName, firstName, isTypeOnly, keyName, literalOf, TYPE_KEYS } from './syntax.ts';

/** What the scans of one file's units share. */
export interface FileScope {
  names: ReadonlySet<string>;
  commonjs: boolean;
  /** Types refer to names just as code does. */
  typesRun: boolean;
  /** The text has `import(`, which may sit inside a type. */
  importsInTypes: boolean;
  readsFiles: boolean;
  /** The specifier and the names that JSX stands for. */
  jsx: { runtime: string; factories: string[] };
  typeImports: Set<string>;
  listsFolders: boolean;
}

const MODULE_LOADERS =
  /^(require|module\.require|require\.resolve|import\.meta\.resolve|proxyquire|rewire|esmock|(jest|vi|vitest)\.(mock|doMock|unstable_mockModule|(require|import)(Actual|Mock)|(create|gen)MockFromModule)|(t\.)?mock\.module)$/;
const PROCESS_STARTERS = /^(Bun\.(spawn|spawnSync|\$)|Deno\.(Command|run)|Worker|SharedWorker)$/;
const FOLDER_LISTERS = /(^|\.)(readdir|opendir|readDir|glob|globby|fg|walk|cp|copy)(Sync)?$/;
/** Runner settings under these keys list files without loading them. */
const LISTING_KEYS = /^(coverage\w*|collectCoverageFrom|exclude|include|ignores?|testMatch|\w+IgnorePatterns)$/;

/** Collects what one unit's syntax refers to. A local that shadows a top-level name counts as that name. */
export class UnitScan {
  readonly #file: FileScope;
  readonly #refs = new Set<string>();
  readonly #calls = new Set<string>();
  readonly #methodCalls = new Set<string>();
  readonly #uses = new Set<string>();
  readonly #paths = new Set<string>();
  /** Local constants that hide a runtime's own module, such as `node:fs`, from bundlers. */
  readonly #strings = new Map<string, string>();
  #opaque: Opacity | undefined;
  #inListing = false;
  #inClass = false;
  #inType = false;

  static into(unit: Unit, node: Node, file: FileScope): void {
    const scan = new UnitScan(file);
    scan.#visit(node);
    scan.#refs.delete(unit.name);
    unit.refs = listOf(scan.#refs);
    unit.calls = listOf(scan.#calls);
    unit.methodCalls = listOf(scan.#methodCalls);
    unit.uses = listOf(scan.#uses);
    unit.paths = listOf(scan.#paths);
    unit.opaque = scan.#opaque;
  }

  private constructor(file: FileScope) {
    this.#file = file;
  }

  #visit(node: Node): void {
    switch (node.type) {
      case 'Identifier':
      case 'MemberExpression':
      case 'OptionalMemberExpression':
      case 'JSXMemberExpression':
      case 'JSXIdentifier': {
        const dotted = dottedName(node);
        if (dotted) this.#refer(dotted);
        if (dotted && node.type !== 'Identifier') return;
        break;
      }
      case 'StringLiteral':
        this.#literal(node.value.replace('<rootDir>', '.'));
        return;
      case 'TemplateElement':
        this.#literal(node.value.cooked ?? '');
        return;
      case 'NumericLiteral':
      case 'BooleanLiteral':
      case 'PrivateName':
        return;
      case 'ThisExpression':
        // In `exports.a = function () { this.b() }`, `this` is the module.
        if (this.#file.commonjs && !this.#inClass) this.#refs.add(ANY_NAME);
        return;
      case 'CallExpression':
      case 'OptionalCallExpression':
      case 'NewExpression':
        if (this.#call(node)) return;
        break;
      case 'JSXElement':
      case 'JSXFragment':
        this.#uses.add(this.#file.jsx.runtime);
        for (const factory of this.#file.jsx.factories) this.#refer(factory);
        break;
      case 'VariableDeclaration':
        for (const { id, init } of node.kind === 'const' ? node.declarations : []) {
          if (id.type === 'Identifier' && init?.type === 'StringLiteral' && /^\w+:/.test(init.value))
            this.#strings.set(id.name, init.value);
        }
        break;
      case 'TSImportType':
        this.#file.typeImports.add(literalOf(node.argument) ?? '');
        break;
      case 'ObjectProperty':
        if (!this.#inListing && LISTING_KEYS.test(keyName(node.key, node.computed) ?? '')) {
          this.#inListing = true;
          this.#visit(node.value);
          this.#inListing = false;
          return;
        }
        break;
      case 'ClassBody':
        if (this.#inClass) break;
        this.#inClass = true;
        this.#children(node);
        this.#inClass = false;
        return;
    }
    if (isTypeOnly(node)) this.#type(node, true);
    else this.#children(node);
  }

  #children(node: Node): void {
    const fields = node as unknown as Record<string, Node | (Node | null)[] | string | null>;
    for (const key in fields) {
      const child = fields[key];
      if (typeof child !== 'object' || child === null || key === 'loc' || key === 'extra') continue;
      if ((key === 'key' || key === 'property') && !fields.computed) continue;
      const isType = TYPE_KEYS.has(key);
      for (const item of Array.isArray(child) ? child : [child]) {
        if (!item?.type) continue;
        if (isType) this.#type(item, false);
        else this.#visit(item);
      }
    }
  }

  #type(node: Node, entered: boolean): void {
    if (!this.#file.typesRun && !this.#file.importsInTypes) return;
    const outer = this.#inType;
    this.#inType = !this.#file.typesRun;
    if (entered) this.#children(node);
    else this.#visit(node);
    this.#inType = outer;
  }

  #refer(dotted: string): boolean {
    if (this.#inType) return false;
    const name = firstName(dotted);
    const known = this.#file.names.has(name);
    if (known) this.#refs.add(dotted);
    else if (name === 'eval' || name === 'exports' || dotted.startsWith('module.exports')) this.#refs.add(ANY_NAME);
    else if (name === '__dirname' || dotted === 'import.meta.dirname') this.#literal('.');
    return known;
  }

  #literal(text: string): void {
    if (this.#inListing || this.#inType) return;
    for (const path of pathsIn(text, this.#file.readsFiles)) this.#paths.add(path);
  }

  /** True when the call has been dealt with in full. */
  #call(node: CallExpression | OptionalCallExpression | NewExpression): boolean {
    const callee = node.callee.type === 'Import' ? 'require' : (dottedName(node.callee) ?? '');
    const [first, ...rest] = node.arguments;
    if (first && (MODULE_LOADERS.test(callee) || isFreshRequire(node.callee))) {
      this.#load(first);
      if (literalOf(first) === undefined) return false;
      this.#refer(callee);
      for (const arg of rest) this.#visit(arg);
      return true;
    }
    if (first && (callee.startsWith('import.meta.glob') || callee === 'require.context')) {
      for (const each of first.type === 'ArrayExpression' ? first.elements : [first]) {
        const pattern = literalOf(each ?? undefined) ?? '';
        if (pattern === '') this.#opaque ??= 'computed';
        else if (pattern[0] !== '!') this.#uses.add(GLOB + pattern + (callee === 'require.context' ? '/**' : ''));
      }
    } else if (PROCESS_STARTERS.test(callee)) {
      this.#opaque = 'process';
    } else if (this.#file.readsFiles && FOLDER_LISTERS.test(callee)) {
      this.#file.listsFolders = true;
    }
    if (this.#refer(callee)) this.#calls.add(callee);
    const method = node.callee.type === 'MemberExpression' && !node.callee.computed ? node.callee : undefined;
    if (method && method.object.type !== 'CallExpression') this.#methodCalls.add(keyName(method.property) ?? '');
    return false;
  }

  #load(specifier: Node): void {
    const literal = literalOf(specifier) ?? this.#strings.get(dottedName(specifier) ?? '');
    if (literal !== undefined) this.#uses.add(literal);
    // `vi.mock(import('./a.js'))` names its module through the inner import.
    else if (specifier.type !== 'CallExpression' || specifier.callee.type !== 'Import') this.#loadComputed(specifier);
  }

  #loadComputed(specifier: Node): void {
    // A computed specifier that starts with a relative folder is taken to stay below it.
    const folder = /^\.\.?\/([^*?{[(]*\/)?/.exec(leadingText(specifier))?.[0];
    if (folder && /[^./]/.test(folder)) this.#uses.add(`${folder}*`);
    else this.#opaque ??= 'computed';
    // Bundlers turn a template that ends in an extension into a glob, which may also match documents and images.
    const parts = specifier.type === 'TemplateLiteral' ? specifier.quasis.map(({ value }) => value.cooked) : [];
    const pattern = parts.join('*').replace(/\?.*/, '');
    if (/\/.*\.\w+$/.test(pattern) && !SOURCE_FILE.test(pattern)) this.#uses.add(GLOB + pattern);
  }
}

function isFreshRequire(callee: Node): boolean {
  return callee.type === 'CallExpression' && (dottedName(callee.callee)?.endsWith('createRequire') ?? false);
}

function leadingText(node: Node): string {
  if (node.type === 'TemplateLiteral') return node.quasis[0]?.value.cooked ?? '';
  if (node.type === 'BinaryExpression' && node.operator === '+') return leadingText(node.left);
  return literalOf(node) ?? '';
}
