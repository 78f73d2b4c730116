import { statSync } from 'node:fs';
import { Refusal } from './http.mjs';

const WRITES_DEFAULT_BRANCH = ['push', 'workflow_dispatch', 'repository_dispatch', 'schedule'];

function checkKeys(keys) {
  if (keys.length > 10 || keys.some((key) => key.length > 512 || key.includes(','))) {
    throw new Refusal(400, 'invalid cache keys');
  }
}

/** Cache v2. Entries are immutable, and belong to the ref whose run wrote them. */
export function cacheService(github) {
  const own = (run, { key, version }) =>
    github.caches.find((entry) => entry.ref === run.ref && entry.key === key && entry.version === version);
  return {
    GetCacheEntryDownloadURL(run, { key, restore_keys = [], version }) {
      const keys = [key, ...restore_keys];
      checkKeys(keys);
      for (const ref of [run.ref, run.baseRef, github.defaultRef]) {
        const visible = github.caches.filter((entry) => entry.size && entry.ref === ref && entry.version === version);
        for (const wanted of keys) {
          const found =
            visible.find((entry) => entry.key === wanted) ?? visible.findLast((entry) => entry.key.startsWith(wanted));
          if (found) {
            found.hits++;
            return { ok: true, signed_download_url: github.url + found.blob.path, matched_key: found.key };
          }
        }
      }
      return { ok: false };
    },

    CreateCacheEntry(run, { key, version }) {
      checkKeys([key]);
      if (run.cacheReadOnly || (run.ref === github.defaultRef && !WRITES_DEFAULT_BRANCH.includes(run.event))) {
        return { ok: false, message: 'cache write denied: token has no writable scopes' };
      }
      if (own(run, { key, version })) throw new Refusal(409, 'cache entry already exists');
      const blob = github.blobs.create('cache');
      github.caches.push({ key, version, ref: run.ref, blob, hits: 0 });
      return { ok: true, signed_upload_url: github.url + blob.path };
    },

    FinalizeCacheEntryUpload(run, request) {
      const entry = own(run, request);
      if (!entry || statSync(entry.blob.file).size !== Number(request.size_bytes)) return { ok: false };
      entry.size = Number(request.size_bytes);
      return { ok: true, entry_id: String(github.caches.indexOf(entry) + 1) };
    },
  };
}
