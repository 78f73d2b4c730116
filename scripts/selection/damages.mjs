import { createHash } from 'node:crypto';
import { posix } from 'node:path';

/** A repeatable stream of choices. */
export function seeded(seed) {
  let count = 0;
  const fraction = () => createHash('sha256').update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
  const pick = (items, weightOf = () => 1) => {
    const weights = items.map(weightOf);
    let rest = fraction() * weights.reduce((sum, weight) => sum + weight, 0);
    return items.find((_, index) => {
      rest -= weights[index];
      return rest < 0;
    });
  };
  return { pick };
}

// Damages work on plain text, so that they share no blind spot with the parsers in Onus.
const TOKEN = /[\w\x80-\xff]+|[=!<>]=+|&&|\|\||[^\s]/g;
const OPPOSITES = new Map(
  ['== !=', '=== !==', '< >=', '> <=', '+ -', '* /', '&& ||', 'and or', 'true false', 'True False']
    .map((pair) => pair.split(' '))
    .flatMap(([one, other]) => [
      [one, other],
      [other, one],
    ]),
);

function alterToken(token) {
  if (/^\d+$/.test(token)) return String(BigInt(token) + 1n);
  return OPPOSITES.get(token) ?? `${token}x`;
}

/** `rewrite` gets one token, the space after it and the next token, and returns what replaces the three. */
const tokenEdit =
  (rewrite) =>
  ([line], random) => {
    const tokens = [...line.matchAll(TOKEN)];
    // Punctuation is drawn less often, because damage to it is nearly always a plain syntax error.
    const token = random.pick(tokens, ([text]) => (/\w/.test(text) || OPPOSITES.has(text) ? 4 : 1));
    const next = tokens[tokens.indexOf(token) + 1];
    const end = token.index + token[0].length;
    const middle = rewrite(token[0], line.slice(end, next?.index ?? end), next?.[0] ?? '');
    const rest = line.slice(next ? next.index + next[0].length : end);
    return { removed: [line], added: [line.slice(0, token.index) + middle + rest] };
  };

/** Each takes the lines from the drawn one onwards. */
const TEXT_DAMAGES = {
  'delete line': ([line]) => ({ removed: [line], added: [] }),
  'repeat line': ([line]) => ({ removed: [line], added: [line, line] }),
  'swap lines': (lines) => ({ removed: lines.slice(0, 2), added: lines.slice(0, 2).reverse() }),
  'alter line': ([line], random) => {
    const cut = line.slice(0, -Math.ceil(line.trim().length / 2));
    return { removed: [line], added: [random.pick([`  ${line}`, `# ${line}`, `// ${line}`, cut, line.toUpperCase()])] };
  },
  'delete token': tokenEdit((_token, space, next) => space + next),
  'repeat token': tokenEdit((token, space, next) => `${token} ${token}${space}${next}`),
  'swap tokens': tokenEdit((token, space, next) => next + space + token),
  'alter token': tokenEdit((token, space, next) => alterToken(token) + space + next),
};

/** Each returns the file's new path, or null. */
const FILE_DAMAGES = {
  'delete file': () => null,
  'rename file': (path, _paths, random) => {
    const { dir, name, ext, base } = posix.parse(path);
    return posix.join(dir, random.pick([`${name}2${ext}`, `old_${base}`, `${base}.bak`]));
  },
  'move file': (path, paths, random) => {
    const folders = new Set([...paths.map(posix.dirname), posix.join(posix.dirname(path), 'moved')]);
    return posix.join(random.pick([...folders]), posix.basename(path));
  },
};

export const KINDS = [...Object.keys(TEXT_DAMAGES), ...Object.keys(FILE_DAMAGES)];

/**
 * Draws `{kind, path, to}` or `{kind, path, line, removed, added}`, or nothing when the draw would change nothing.
 * Text is Latin-1 throughout, which keeps every byte of a file.
 */
export function drawDamage({ kind, path, text, paths }, random) {
  if (kind in FILE_DAMAGES) {
    const to = FILE_DAMAGES[kind](path, paths, random);
    return paths.some((taken) => taken === to || taken.startsWith(`${to}/`)) ? undefined : { kind, path, to };
  }
  const lines = text.split('\n');
  const index = random.pick([...lines.keys()].filter((each) => lines[each].trim() !== ''));
  if (index === undefined || text.includes('\0')) return undefined;
  const damage = { kind, path, line: index + 1, ...TEXT_DAMAGES[kind](lines.slice(index), random) };
  return damagedText(text, damage) === text ? undefined : damage;
}

export function damagedText(text, { line, removed, added }) {
  return text
    .split('\n')
    .toSpliced(line - 1, removed.length, ...added)
    .join('\n');
}

export function describeDamage({ kind, path, to, line, removed, added }) {
  if (line) return `${kind} at ${path}:${line}, ${JSON.stringify(removed)} to ${JSON.stringify(added)}`;
  return to ? `${kind} ${path} to ${to}` : `${kind} ${path}`;
}
