import * as z from 'zod';
import { UserError } from '../core/errors.ts';
import { decodeText } from '../core/text.ts';
import type { Submission } from './submission.ts';

const side = z.object({ sha: z.string() });
const eventSchema = z.object({
  pull_request: z.object({
    number: z.int(),
    title: z.string().optional(),
    html_url: z.string().optional(),
    user: z.object({ login: z.string() }).nullish(),
    base: side,
    head: side,
  }),
});

/** What a GitHub event says of its pull request. The head is the author's commit, not GitHub's trial merge. */
export function readPullRequest(
  bytes: Uint8Array,
  name: string,
): Pick<Submission, 'base' | 'head' | 'summary' | 'pullRequest'> {
  try {
    const { number, title, html_url, user, base, head } = eventSchema.parse(JSON.parse(decodeText(bytes))).pull_request;
    return {
      base: base.sha,
      head: head.sha,
      summary: title,
      pullRequest: { number, url: html_url, author: user?.login },
    };
  } catch (cause) {
    throw new UserError(`${name} is not a pull request's event. Run on \`pull_request\`, or use \`onus submit\`.`, {
      cause,
    });
  }
}
