export interface SetupPy {
  name: string | undefined;
  /** Undefined when the list is computed. */
  dependencies: string[] | undefined;
  extras: [string, string[] | undefined][];
  buildRequirements: string[];
}

const STRING = /"[^"\\\n]*"|'[^'\\\n]*'/.source;
const KEY = /["']([\w.-]+)["']\s*(?::|\]\s*=(?!=))\s*/g;
const LIST = new RegExp(`^[[(]\\s*(?:(?:${STRING})\\s*(?:,\\s*|(?=[\\])])))*[\\])]`);

/** Reads the requirements that a setup.py gives as literals. Whatever it computes is reported as unknown. */
export function readSetupPy(script: string): SetupPy {
  const source = script.replace(new RegExp(`(${STRING})|#.*`, 'g'), '$1');
  const after = (keyword: string): string | undefined => {
    const match = [...source.matchAll(new RegExp(`\\b${keyword}\\s*=(?!=)\\s*`, 'g'))].at(-1);
    return match && source.slice(match.index + match[0].length);
  };
  /** The text of a value, following a name that is assigned once and used once. */
  const resolve = (expression: string): string => {
    const name = /^([A-Za-z_]\w*)\s*[,)}]/.exec(expression)?.[1];
    if (!name) return expression;
    const uses = source
      .replace(new RegExp(`\\b${name}\\s*=\\s*${name}\\b`), name)
      .match(new RegExp(`\\b${name}\\b(?!["'])`, 'g'));
    const assignment = new RegExp(`^${name}\\s*=\\s*`, 'm').exec(source);
    return assignment && uses?.length === 2 ? source.slice(assignment.index + assignment[0].length) : '';
  };
  const literalList = (expression: string): string[] | undefined => {
    const value = resolve(expression);
    const literal = LIST.exec(value)?.[0];
    if (literal === undefined || /^\s*(\+|if\b)/.test(value.slice(literal.length))) return undefined;
    return (literal.match(new RegExp(STRING, 'g')) ?? []).map((item) => item.slice(1, -1));
  };
  const required = after('install_requires');
  const optional = after('extras_require');
  const extras = /^\{[^}]*/.exec(resolve(optional ?? ''))?.[0];
  const hidesArguments = /setup\([\s\S]*\*\*\w|\bpbr\b/.test(source);
  return {
    name: /^["']([\w.-]+)["']/.exec(after('name') ?? '')?.[1],
    dependencies: required === undefined ? (hidesArguments ? undefined : []) : literalList(required),
    // Of extras that are computed, any key in the script may be a name. pip only warns of one that is not.
    extras: [...(extras ?? (optional ? source : '')).matchAll(KEY)].map((match) => [
      match[1] ?? '',
      extras ? literalList(`${extras.slice(match.index + match[0].length)}}`) : undefined,
    ]),
    buildRequirements: literalList(after('setup_requires') ?? '') ?? [],
  };
}
