import { UserError } from '../core/errors.ts';

export interface Right {
  kind: 'net' | 'secret';
  /** A host, `*.` and a domain for its subdomains, or the name of a secret. */
  pattern: string;
}

const PREFIXES = { net: 'net:host:', secret: 'secret:' } as const;
const SHAPES = { net: /^(\*\.)?[a-z\d_][a-z\d_-]*(\.[a-z\d_][a-z\d_-]*)*$/, secret: /^[A-Za-z_]\w*$/ } as const;

export const RIGHT_KINDS = ['net', 'secret'] as const;

export function parseRight(text: string): Right {
  const kind = RIGHT_KINDS.find((name) => text.startsWith(PREFIXES[name]));
  if (kind) {
    const pattern = text.slice(PREFIXES[kind].length);
    const right = { kind, pattern: kind === 'net' ? pattern.toLowerCase() : pattern };
    if (isWellFormed(right)) return right;
  }
  throw new UserError(
    `${JSON.stringify(text)} is not a right. Write net:host:api.example.com or net:host:*.example.com (no scheme, port or path), or secret:NAME.`,
  );
}

export function formatRight({ kind, pattern }: Right): string {
  return PREFIXES[kind] + pattern;
}

export function isWellFormed({ kind, pattern }: Right): boolean {
  return SHAPES[kind].test(pattern);
}

export function isWildcard({ pattern }: Right): boolean {
  return pattern.startsWith('*.');
}

/** Matches the values that a right allows. A wildcard right also matches itself and narrower wildcards. */
export function regexOf({ pattern }: Right): string {
  return `^${pattern.replaceAll('.', '\\.').replace('*', '.+')}$`;
}
