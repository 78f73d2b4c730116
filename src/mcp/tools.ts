import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { EnvironmentRequest } from '../jobs/environments.ts';
import type { Context } from '../jobs/request.ts';

/** Chosen by whoever starts the server. No tool lets the agent change them. */
export interface ServerSettings {
  context: Context;
  base: string;
  token?: EnvironmentRequest['token'];
  /** An existing environment for every run, in place of a fresh one each time. */
  environment?: string;
}

/** The context of one call, which ends when the client cancels the call or the server stops. */
export function cancellable(context: Context, cancelled: AbortSignal): Context {
  const signal = AbortSignal.any([context.signal, cancelled]);
  signal.throwIfAborted();
  return { ...context, signal };
}

export const READ_ONLY = { readOnlyHint: true, openWorldHint: false };

/** An agent's context is small, so a long list is cut. */
const MAX_ITEMS = 200;

/** Each list that was cut is counted under `omitted`. */
export function answer(fields: Record<string, unknown>): CallToolResult {
  const long = Object.entries(fields).flatMap(([name, value]) =>
    Array.isArray(value) && value.length > MAX_ITEMS ? [{ name, value }] : [],
  );
  const structuredContent = {
    ...fields,
    ...Object.fromEntries(long.map(({ name, value }) => [name, value.slice(0, MAX_ITEMS)])),
    ...(long.length > 0 && {
      omitted: Object.fromEntries(long.map(({ name, value }) => [name, value.length - MAX_ITEMS])),
    }),
  };
  return { content: [{ type: 'text', text: JSON.stringify(structuredContent) }], structuredContent };
}
