import type { Authorizer, Biscuit } from '@biscuit-auth/biscuit-wasm';
import { UserError } from '../core/errors.ts';
import { unique } from '../core/lists.ts';
import { parseKey } from './keys.ts';
import { loadBiscuit } from './loader.ts';
import { formatRight, isWellFormed, isWildcard, RIGHT_KINDS, type Right, regexOf } from './rights.ts';

export interface Grants {
  task: string;
  hosts: string[];
  secrets: string[];
  /** Rights that the token was minted with and attenuation took away or narrowed, written as `--right` takes them. */
  withheld: string[];
  /** The earliest end that any block sets, in Unix milliseconds. */
  expiresAt?: number;
}

const TASK_ID = /^[A-Za-z\d][\w.-]*$/;
const EXPIRY_CHECK = 'check if time($now), $now <= {expiry};';
const EXPIRY = /check if time\(\$\w+\), \$\w+ <=? ([\dT:+Z-]+)/g;
// The library's default of one millisecond refuses honest tokens on a busy machine.
const RUN_LIMITS = { max_facts: 10_000, max_iterations: 100, max_time_micro: 5_000_000 };

export async function mintToken(
  privateKeyHex: string,
  { task, rights, expiresAt }: { task: string; rights: Right[]; expiresAt: Date },
): Promise<string> {
  if (!TASK_ID.test(task)) {
    throw new UserError(
      'The task id names its environment: use letters and digits, with ".", "_" or "-" between them.',
    );
  }
  const { BiscuitBuilder, PrivateKey } = await loadBiscuit();
  const builder = new BiscuitBuilder();
  builder.addCodeWithParameters(`task({task}); ${EXPIRY_CHECK}`, { task, expiry: dateTerm(expiresAt) }, {});
  for (const right of rights) {
    builder.addCodeWithParameters('right({kind}, {pattern}, {regex});', { ...right, regex: regexOf(right) }, {});
  }
  return builder.build(parseKey(PrivateKey, privateKeyHex, 'root.key')).toBase64();
}

/** A token that keeps only `rights`, if any are given, and ends no later than `expiresAt`. Needs no private key. */
export async function attenuateToken(
  token: string,
  publicKeyHex: string,
  { rights, expiresAt }: { rights: Right[]; expiresAt?: Date },
): Promise<string> {
  const biscuit = await openToken(token, publicKeyHex);
  const held = await survivorsOf(biscuit, rights);
  const lacking = rights.filter((right) => !held.includes(right));
  if (lacking.length > 0) {
    throw new UserError(`The token does not grant ${lacking.map(formatRight).join(', ')}, and can only be narrowed.`);
  }
  const block = new (await loadBiscuit()).BlockBuilder();
  if (expiresAt) block.addCodeWithParameters(EXPIRY_CHECK, { expiry: dateTerm(expiresAt) }, {});
  for (const right of rights) {
    block.addCodeWithParameters('keep({kind}, {pattern}, {regex});', { ...right, regex: regexOf(right) }, {});
  }
  if (rights.length > 0) {
    // An earlier block's `keep` facts are out of this check's sight, and a later block's too.
    block.addCode('check if operation($kind, $value), keep($kind, $pattern, $regex), $value.matches($regex);');
  }
  return biscuit.appendBlock(block).toBase64();
}

/** The rights that survive every block of the token. Refuses one that is forged, expired or narrowed to nothing. */
export async function grantsOf(token: string, publicKeyHex: string): Promise<Grants> {
  const biscuit = await openToken(token, publicKeyHex);
  const firstBlock = biscuit.getBlockSource(0);
  const task = /^task\("(.*)"\);$/m.exec(firstBlock)?.[1];
  if (task === undefined) throw new UserError('The token names no task. Make one with `onus token mint --task`.');
  const minted = RIGHT_KINDS.flatMap((kind) =>
    [...firstBlock.matchAll(new RegExp(`^right\\("${kind}", "([^"]*)"`, 'gm'))].map(([, pattern = '']) => ({
      kind,
      pattern,
    })),
  );
  // A later block may cut a wildcard down to hosts that only it names.
  const named = [...laterBlocks(biscuit).matchAll(/"([\w.*-]+)"/g)].map(([, pattern = '']): Right => {
    return { kind: 'net', pattern };
  });
  const granted = await survivorsOf(biscuit, [...minted, ...named].filter(isWellFormed));
  const withheld = minted.filter((right) => !granted.includes(right)).map(formatRight);
  if (granted.length === 0 && withheld.length > 0) {
    throw new UserError(`The token was narrowed, and no longer grants ${withheld.join(', ')}. Ask for a wider one.`);
  }
  const patterns = (kind: Right['kind']): string[] =>
    unique(granted.filter((right) => right.kind === kind).map((right) => right.pattern)).sort();
  const [expiresAt] = expiriesIn(firstBlock + laterBlocks(biscuit))
    .map(Date.parse)
    .sort((a, b) => a - b);
  return { task, hosts: patterns('net'), secrets: patterns('secret'), withheld, expiresAt };
}

function expiriesIn(checks: string): string[] {
  return [...checks.matchAll(EXPIRY)].map(([, time = '']) => time);
}

async function openToken(token: string, publicKeyHex: string): Promise<Biscuit> {
  const library = await loadBiscuit();
  const publicKey = parseKey(library.PublicKey, publicKeyHex, 'root.pub');
  let biscuit: Biscuit;
  try {
    biscuit = library.Biscuit.fromBytes(Buffer.from(token, 'base64url'), publicKey);
  } catch (cause) {
    throw new UserError(
      /signature/i.test(JSON.stringify(cause))
        ? 'The token is forged, or was minted with another key: its signature does not match this public key.'
        : 'The token is forged or damaged: it is not a Biscuit token. Pass all that `onus token mint` printed.',
      { cause },
    );
  }
  const failed = refusalOf(await authorizerFor(biscuit)) ?? '';
  const [expiry] = expiriesIn(failed);
  if (expiry) throw new UserError(`The token expired at ${expiry}. Ask for a new one.`);
  return biscuit;
}

async function survivorsOf(biscuit: Biscuit, candidates: Right[]): Promise<Right[]> {
  // A block may allow a wildcard except for one host. The proxy cannot make exceptions, so the wildcard goes.
  const hasExceptions = laterBlocks(biscuit).includes('!');
  const survivors: Right[] = [];
  for (const right of candidates) {
    if (hasExceptions && isWildcard(right)) continue;
    const authorizer = await authorizerFor(biscuit);
    authorizer.addCodeWithParameters('operation({kind}, {pattern});', { ...right }, {});
    if (refusalOf(authorizer) === undefined) survivors.push(right);
  }
  return survivors;
}

async function authorizerFor(biscuit: Biscuit): Promise<Authorizer> {
  const authorizer = new (await loadBiscuit()).Authorizer();
  authorizer.addCodeWithParameters(
    'time({now}); allow if operation($kind, $value), right($kind, $pattern, $regex), $value.matches($regex);',
    { now: dateTerm(new Date()) },
    {},
  );
  authorizer.addToken(biscuit);
  return authorizer;
}

/** The library's account of the checks that failed, or nothing when the operation is allowed. */
function refusalOf(authorizer: Authorizer): string | undefined {
  try {
    authorizer.authorizeWithLimits(RUN_LIMITS);
    return undefined;
  } catch (error) {
    return JSON.stringify(error);
  }
}

function laterBlocks(biscuit: Biscuit): string {
  return Array.from({ length: biscuit.countBlocks() - 1 }, (_, index) => biscuit.getBlockSource(index + 1)).join('');
}

function dateTerm(date: Date): { date: string } {
  return { date: date.toISOString() };
}
