import type { ExportNamedDeclaration, ImportDeclaration, Node, Statement, VariableDeclarator } from '@babel/types';
import { EXPORT_PREFIX, listOf, type Member, TOP_LEVEL, type Unit, type UnitKind } from '../../../model/facts.ts';
import { LoadEffects } from './load-effects.ts';
import {
  boundNames,
  dottedName,
  firstName,
  isTypeOnly,
  keyName,
  linesOf,
  requiredSpecifier,
  unwrap,
} from './syntax.ts';

/** Splits a program into units, each with the syntax that it is made of. Bindings have none. */
export class TopLevel {
  readonly parts: { unit: Unit; syntax?: Node }[] = [];
  readonly imports = new Set<string>();
  readonly bareImports: string[] = [];
  readonly typeImports = new Set<string>();
  readonly effects = new LoadEffects();
  commonjs = false;
  /** Functions, classes and objects made in this file: setting their properties concerns only their users. */
  readonly #owned = new Set<string>();
  /** For a value that took its properties from one other value: that other value. */
  readonly #merged = new Map<string, string | undefined>();

  constructor(body: readonly Statement[]) {
    for (const statement of body) {
      const inner = 'declaration' in statement ? statement.declaration : statement;
      if (inner?.type === 'ImportDeclaration') this.#import(inner);
      if (inner?.type === 'FunctionDeclaration' && inner.id) this.effects.declare(inner.id.name, 'local');
    }
    for (const statement of body) this.#statement(statement, false);
  }

  #statement(node: Node, exported: boolean): void {
    if (node.type === 'EmptyStatement') return;
    if (isTypeOnly(node)) {
      const id = node.type === 'VariableDeclaration' ? node.declarations[0]?.id : 'id' in node ? node.id : undefined;
      const name = (id && keyName(id)) ?? TOP_LEVEL;
      this.parts.push({
        unit: { name, kind: 'type', ...linesOf(node), exported: exported || undefined },
        syntax: node,
      });
    } else if (node.type === 'ImportDeclaration') {
      // `import { type A }` counts as a load: some compilers keep it as a bare import.
      (isTypeKind(node.importKind) ? this.typeImports : this.imports).add(node.source.value);
    } else if (node.type === 'ExportNamedDeclaration') {
      if (node.declaration) this.#statement(node.declaration, true);
      else this.#exportList(node);
    } else if (node.type === 'ExportAllDeclaration') {
      const from = node.source.value;
      (node.exportKind === 'type' ? this.typeImports : this.imports).add(from);
      if (node.exportKind !== 'type') this.#bind(node, { name: `* ${from}`, kind: 'star', from });
    } else if (node.type === 'ExportDefaultDeclaration') {
      this.#exportDefault(node.declaration);
    } else if (node.type === 'VariableDeclaration') {
      for (const declarator of node.declarations) this.#variable(declarator, exported, node.kind);
    } else if (node.type === 'TSImportEqualsDeclaration' && node.moduleReference.type === 'TSExternalModuleReference') {
      this.#required(node, node.id.name, node.moduleReference.expression.value, undefined, node.isExport);
    } else if ('id' in node && node.id?.type === 'Identifier') {
      this.#define(node.id.name, node, node, exported);
    } else if (
      node.type !== 'ExpressionStatement' ||
      !(this.#merge(node.expression) || this.#assignment(node.expression))
    ) {
      this.parts.push({ unit: { name: TOP_LEVEL, kind: 'statement', ...linesOf(node), effect: true }, syntax: node });
    }
  }

  #bind(at: Node, binding: Pick<Unit, 'name' | 'kind' | 'from' | 'member' | 'exported'>): void {
    this.parts.push({ unit: { ...binding, ...linesOf(at) } });
  }

  #define(name: string, syntax: Node, value: Node | null | undefined, exported = false, acts = false): Unit {
    const effect = acts || !this.effects.isHarmless(value) || undefined;
    const inner = value ? unwrap(value) : undefined;
    const kind = kindOf(inner);
    if (kind !== 'variable' || inner?.type === 'ObjectExpression') this.#owned.add(name);
    this.effects.declare(name, 'local');
    const members = listOf(membersOf(inner));
    const unit: Unit = { name, kind, ...linesOf(syntax), exported: exported || undefined, effect, members };
    this.parts.push({ unit, syntax });
    return unit;
  }

  #import(node: ImportDeclaration): void {
    const from = node.source.value;
    if (isTypeKind(node.importKind)) return;
    if (node.specifiers.length === 0) this.bareImports.push(from);
    for (const specifier of node.specifiers) {
      const named = specifier.type === 'ImportSpecifier';
      if (named && isTypeKind(specifier.importKind)) continue;
      const implied = specifier.type === 'ImportDefaultSpecifier' ? 'default' : undefined;
      const member = named ? keyName(specifier.imported) : implied;
      this.effects.declare(specifier.local.name, member ? 'import' : 'namespace');
      this.#bind(specifier, { name: specifier.local.name, kind: 'import', from, member });
    }
  }

  #exportList(node: ExportNamedDeclaration): void {
    const from = node.source?.value;
    if (from !== undefined) (node.exportKind === 'type' ? this.typeImports : this.imports).add(from);
    for (const specifier of node.specifiers) {
      const name = EXPORT_PREFIX + keyName(specifier.exported);
      const named = specifier.type === 'ExportSpecifier';
      if (node.exportKind === 'type' || (named && specifier.exportKind === 'type'))
        this.#bind(specifier, { name, kind: 'type' });
      else this.#bind(specifier, { name, kind: 'export', from, member: named ? keyName(specifier.local) : undefined });
    }
  }

  #exportDefault(value: Node): void {
    const name = `${EXPORT_PREFIX}default`;
    const declared = value.type.endsWith('Declaration') && 'id' in value && value.id ? keyName(value.id) : undefined;
    if (declared || isTypeOnly(value)) this.#statement(value, false);
    else this.#define(name, value, value);
    if (declared) this.#bind(value, { name, kind: 'export', member: declared });
  }

  #variable(node: VariableDeclarator, exported: boolean, keyword: string): void {
    const from = node.init ? requiredSpecifier(unwrap(node.init)) : undefined;
    const plain = node.id.type === 'Identifier';
    const picks = node.id.type === 'ObjectPattern' ? plainProperties(node.id.properties) : undefined;
    if (from !== undefined && node.id.type === 'Identifier') {
      this.#required(node, node.id.name, from, undefined, exported);
    } else if (from !== undefined && picks?.length && picks.every(({ value }) => value.type === 'Identifier')) {
      for (const { name, value } of picks) this.#required(value, dottedName(value) ?? '', from, name, exported);
    } else {
      const names = boundNames(node.id);
      // The keyword is part of the meaning: assigning to a `const` throws.
      const syntax = Object.assign(node, { keyword });
      for (const name of names.length > 0 ? names : [TOP_LEVEL])
        this.#define(name, syntax, node.init, exported, !plain);
    }
  }

  #required(at: Node, name: string, from: string, member: string | undefined, exported: boolean): void {
    this.imports.add(from);
    this.effects.declare(name, 'import');
    if (member) this.effects.readsImports = true;
    this.#bind(at, { name, kind: 'import', from, member, exported: exported || undefined });
  }

  /** True when the expression is a CommonJS export or sets a property by name. */
  #assignment(node: Node): boolean {
    if (node.type !== 'AssignmentExpression' || node.operator !== '=') return false;
    const target = dottedName(node.left);
    if (!target?.includes('.')) return false;
    const exportName = /^(?:module\.)?exports\.([^.]+)$/.exec(target)?.[1];
    const value = unwrap(node.right);
    this.commonjs ||= exportName !== undefined || target === 'module.exports';
    if (target === 'module.exports') {
      const listed = value.type === 'ObjectExpression' ? plainProperties(value.properties) : undefined;
      for (const { name, value: each } of listed ?? [{ name: 'default', value }])
        this.#define(EXPORT_PREFIX + name, each, each);
    } else if (exportName) {
      this.#define(EXPORT_PREFIX + exportName, value, value);
    } else {
      this.#setProperty(target, node, value);
    }
    return true;
  }

  #setProperty(target: string, node: Node, value: Node): void {
    const property = target.slice(target.lastIndexOf('.') + 1);
    const holder = target.slice(0, -property.length - 1).replace(/\.prototype$/, '');
    // A function's own `name` and `length` cannot be set.
    const plain = this.effects.isHarmless(value) && property !== 'name' && property !== 'length';
    if (plain && this.#owned.has(holder)) {
      this.#extend(holder, node, [{ name: property, ...linesOf(node) }]);
      return;
    }
    const root = firstName(holder);
    const merged = holder !== root ? this.#merged.get(root) : undefined;
    const unit = this.#define(target, node, value, false, true);
    if (plain) unit.storesInto = merged ? merged + holder.slice(root.length) : holder;
  }

  /** `Object.assign(local, ...)`, when it runs none of the repository's code. */
  #merge(node: Node): boolean {
    if (node.type !== 'CallExpression' || dottedName(node.callee) !== 'Object.assign') return false;
    const [target = '', source, ...more] = node.arguments.map(dottedName);
    if (!this.#owned.has(target) || !node.arguments.every((arg) => this.effects.isHarmless(arg))) return false;
    this.#merged.set(target, more.length === 0 && !this.#merged.has(target) ? source : undefined);
    this.#extend(target, node);
    return true;
  }

  #extend(name: string, syntax: Node, members?: Member[]): void {
    this.parts.push({ unit: { name, kind: 'statement', ...linesOf(syntax), members }, syntax });
  }
}

function isTypeKind(kind: string | null | undefined): boolean {
  return kind === 'type' || kind === 'typeof';
}

function kindOf(value: Node | undefined): UnitKind {
  if (value?.type.startsWith('Class')) return 'class';
  return value && /Function|ObjectMethod/.test(value.type) ? 'function' : 'variable';
}

/** An object's properties, unless a spread or a computed key hides some. */
function plainProperties(properties: readonly Node[]): { name: string; value: Node }[] | undefined {
  const plain: { name: string; value: Node }[] = [];
  for (const property of properties) {
    if (property.type !== 'ObjectProperty' && property.type !== 'ObjectMethod') return undefined;
    const name = keyName(property.key, property.computed);
    if (name === undefined) return undefined;
    plain.push({ name, value: property.type === 'ObjectProperty' ? property.value : property });
  }
  return plain;
}

function* membersOf(value: Node | undefined): Generator<Member> {
  const isClass = value?.type === 'ClassDeclaration' || value?.type === 'ClassExpression';
  for (const member of isClass ? value.body.body : value?.type === 'ObjectExpression' ? value.properties : []) {
    const isFunction =
      /Method$/.test(member.type) || ('value' in member && kindOf(member.value ?? undefined) === 'function');
    const name = isFunction && 'key' in member && !isTypeOnly(member) ? keyName(member.key) : undefined;
    if (name) yield { name, ...linesOf(member) };
  }
}
