import type { Node } from '@babel/types';
import { sha256 } from '../../../core/hash.ts';
import { isTypeOnly, keyName, TYPE_KEYS, unwrap } from './syntax.ts';

const LAYOUT_KEYS = new Set(['start', 'end', 'loc', 'range', 'extra', 'shorthand']);
const MODIFIER_KEYS = new Set(['accessibility', 'readonly', 'override', 'definite', 'abstract']);

/** A digest of the syntax that ignores layout, comments, quotes and, unless `withTypes`, types. */
export function fingerprintOf(root: Node, withTypes: boolean): string {
  return sha256(
    JSON.stringify(root, function (this: Node, key: string, value: unknown): unknown {
      if (LAYOUT_KEYS.has(key)) return undefined;
      if (key === 'key' && 'computed' in this) return keyName(value as Node, Boolean(this.computed)) ?? value;
      if (key === 'value' && this.type === 'JSXText') return this.value.replace(/[ \t]*\r?\n[ \t\r\n]*/g, '\n');
      // The parser does not look inside patterns, and a bad one stops the whole file from loading.
      if (key === 'pattern' && this.type === 'RegExpLiteral') return new RegExp(this.pattern, this.flags).source;
      if (typeof value === 'bigint') return String(value);
      if (Array.isArray(value)) {
        return value.filter(
          (item: Node | null) => item?.type !== 'EmptyStatement' && (withTypes || !item || !isTypeOnly(item)),
        );
      }
      if (withTypes) return value;
      if (TYPE_KEYS.has(key) || MODIFIER_KEYS.has(key)) return undefined;
      if (key === 'optional' && !this.type.startsWith('Optional')) return undefined;
      return typeof value === 'object' && value ? unwrap(value as Node) : value;
    }),
  );
}
