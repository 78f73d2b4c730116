import { UserError } from '../core/errors.ts';
import type { Shard } from '../model/events.ts';

const MOST_SHARDS = 256;

export function parseShard(text: string): Shard {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new UserError(
    `${JSON.stringify(text)} is not a shard. Give I/N with I from 1 to N, such as 2/3, and N up to ${MOST_SHARDS}.`,
  );
}
