import { setTimeout as sleep } from 'node:timers/promises';
import type { Octokit } from '@octokit/rest';
import { messageOf } from '../../core/errors.ts';
import type { Job } from '../job.ts';
import { secondsFor } from './waits.ts';

const REQUEST_SECONDS = 20;
const LONGEST_RATE_LIMIT_SECONDS = 60;
const RETRIES = 2;

export async function openApi({ apiUrl, settings }: Job): Promise<Octokit> {
  const [{ Octokit }, { retry }, { throttling }, { defaults }] = await Promise.all([
    import('@octokit/rest'),
    import('@octokit/plugin-retry'),
    import('@octokit/plugin-throttling'),
    import('@actions/github/lib/utils'),
  ]);
  const throughProxy: typeof fetch = defaults.request?.fetch;
  const timeout = Math.ceil(1000 * Math.min(REQUEST_SECONDS, secondsFor('check') / 3));
  const fetchWhole = async (url: string, init: RequestInit): Promise<Response> => {
    const response = await throughProxy(url, { ...init, signal: AbortSignal.timeout(timeout) });
    // Octokit takes a body that breaks off for an empty one, and so for an empty list.
    await response.clone().arrayBuffer();
    return response;
  };
  const waitOut = (seconds: number, _request: unknown, _api: unknown, retried: number): boolean =>
    seconds <= LONGEST_RATE_LIMIT_SECONDS && retried < RETRIES;
  const quiet = (): void => {};
  return new (Octokit.plugin(retry, throttling))({
    auth: settings.token,
    baseUrl: apiUrl,
    userAgent: 'onus',
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    request: { fetch: fetchWhole },
    retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 410, 422, 429] },
    throttle: { onRateLimit: waitOut, onSecondaryRateLimit: waitOut },
  });
}

/** Octokit gives 500 to a request that got no response. */
export function statusOf(error: unknown): number {
  return (error as { status?: number }).status ?? 0;
}

export function isDenied(error: unknown): boolean {
  return statusOf(error) === 403 && !/rate limit/i.test(messageOf(error));
}

/**
 * Makes a write that must not happen twice. One that failed may still have been carried out, so it is repeated only
 * when GitHub answered it and `find` shows that it was not. `write` passes its argument on as Octokit's `request`.
 */
export async function writeOnce<T>(
  write: (request: { retries: 0 }) => Promise<{ data: T }>,
  find: () => Promise<T | undefined>,
): Promise<T> {
  for (let retried = 0; ; retried++) {
    try {
      return (await write({ retries: 0 })).data;
    } catch (error) {
      if (statusOf(error) < 500) throw error;
      await sleep(1000 * 2 ** retried);
      const found = await find();
      if (found) return found;
      if (retried === RETRIES || !(error as { response?: unknown }).response) throw error;
    }
  }
}
