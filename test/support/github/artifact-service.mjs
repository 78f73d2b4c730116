import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Refusal } from './http.mjs';

export function addArtifact(github, run, name, { type = 'application/octet-stream', expiresAt = undefined } = {}) {
  const headers = { 'content-type': type, 'content-disposition': `attachment; filename="${name}"` };
  const blob = github.blobs.create('artifact', headers);
  const artifact = { id: github.nextId(), runId: run.id, attempt: run.attempt, name, blob, expiresAt, expired: false };
  github.artifacts.push(artifact);
  return artifact;
}

export function finalizeArtifact(artifact) {
  const bytes = readFileSync(artifact.blob.file);
  artifact.size = bytes.length;
  artifact.digest = `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
}

/** Artifacts are immutable, and their names unique in one attempt of a run. */
export function artifactService(github) {
  const named = (run, name) => github.artifacts.findLast((each) => each.runId === run.id && each.name === name);
  return {
    CreateArtifact(run, { name, mime_type, expires_at }) {
      if (/["<>:|*?\\/\r\n]/.test(name)) throw new Refusal(400, 'invalid artifact name');
      if (named(run, name)?.attempt === run.attempt) {
        throw new Refusal(409, 'an artifact with this name already exists on the workflow run');
      }
      const { blob } = addArtifact(github, run, name, { type: mime_type, expiresAt: expires_at });
      return { ok: true, signed_upload_url: github.url + blob.path };
    },

    FinalizeArtifact(run, { name, size, hash }) {
      const artifact = named(run, name);
      finalizeArtifact(artifact);
      return { ok: artifact.size === Number(size) && artifact.digest === hash, artifact_id: String(artifact.id) };
    },

    ListArtifacts(run, { name_filter, id_filter, workflow_run_backend_id, workflow_job_run_backend_id }) {
      const artifacts = github.artifacts
        .filter(({ runId, digest }) => runId === run.id && digest)
        .filter(({ name, id }) => name === (name_filter ?? name) && id === Number(id_filter ?? id))
        .map(({ id, name, size, digest }) => ({
          workflow_run_backend_id,
          workflow_job_run_backend_id,
          database_id: String(id),
          name,
          size: String(size),
          digest,
        }));
      return { artifacts };
    },

    GetSignedArtifactURL: (run, { name }) => ({ signed_url: github.url + named(run, name).blob.path }),
  };
}
