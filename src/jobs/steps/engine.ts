import { EvidenceStore } from '../../evidence/store.ts';
import { Engine, type EngineOptions } from '../../runs/engine.ts';
import type { Context } from '../request.ts';
import { cacheDirOf, storeDirOf } from './change.ts';

export function engineFor(
  context: Context,
  options: Pick<EngineOptions, 'suites' | 'base' | 'changeName' | 'isShard'>,
): Engine {
  return new Engine({
    ...context,
    ...options,
    store: new EvidenceStore(storeDirOf(context)),
    cacheDir: cacheDirOf(context),
  });
}
