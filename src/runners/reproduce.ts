import type { Invocation } from '../config/project.ts';
import { shellQuote } from '../core/shell.ts';

/** `command` as typed at the repository root, with the script's folder and variables. */
export function typedAtRoot({ cwd, env }: Invocation, command: string): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${shellQuote(value)} `);
  const line = `${cwd ? `cd ${shellQuote(cwd.replace(/^-/, './-'))} && ` : ''}${variables.join('')}${command}`;
  // Such characters are always inside single quotes. Spelled out, they survive being printed and copied.
  return line.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, (text) => `'$'${hexEscapes(text)}''`);
}

function hexEscapes(text: string): string {
  return Buffer.from(text).toString('hex').replace(/../g, '\\x$&');
}

/** The parts of a case's name; none for a whole file, or for a case that stands for something other than one test. */
export function partsOf(name: string | undefined): string[] {
  return name === undefined || /\((outside any test|whole file)\)$/.test(name) ? [] : name.split(' > ');
}

/** Control characters become escapes too, so that a printed pattern stays one line that can be copied. */
export function escapeRegExp(text: string): string {
  return text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\p{Cc}/gu, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/** `flag` and a pattern for the case. Runners join a name's parts with a space, and a title may itself hold ` > `. */
export function nameFilter(flag: string, name: string | undefined): string[] {
  const parts = partsOf(name);
  return parts.length === 0 ? [] : [flag, `${parts.map(escapeRegExp).join('.*')}$`];
}
