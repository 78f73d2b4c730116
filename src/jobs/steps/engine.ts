import { storeOf } from '../../evidence/default-store.ts';
import { Engine, type EngineOptions } from '../../runs/engine.ts';
import type { Context } from '../request.ts';
import { cacheDirOf } from './change.ts';

export function engineFor(
  context: Context,
  options: Pick<EngineOptions, 'suites' | 'base' | 'changeName' | 'isShard' | 'triesBreaks'>,
): Engine {
  return new Engine({ ...context, ...options, store: storeOf(context), cacheDir: cacheDirOf(context) });
}
