import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addArtifact, finalizeArtifact } from './artifact-service.mjs';
import { Blobs } from './blobs.mjs';
import { HostedRepository } from './hosted-repository.mjs';
import { Refusal } from './http.mjs';
import { listen } from './server.mjs';

const READ_ONLY = { contents: 'read', checks: 'read', 'pull-requests': 'read', actions: 'read' };
const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** One private repository on a GitHub that lives on loopback: git, the cache, artifacts and REST. */
class GitHub {
  fullName = 'example/shop';
  defaultRef = 'refs/heads/main';
  runs = [];
  pulls = new Map();
  checks = [];
  comments = [];
  /** Each person's access to the repository. Anyone else can read it. */
  access = { author: 'write', reviewer: 'write', owner: 'admin' };
  artifacts = [];
  caches = [];
  requests = [];
  /** Requests that broke GitHub's description of its API, or one of its limits. */
  violations = [];
  faults = [];
  /** Run ids label what is made in the container engine, which every stand-in shares. */
  #lastId = randomInt(1e9, 9e9);
  #server;

  async start() {
    this.dir = mkdtempSync(join(tmpdir(), 'test-onus-github-'));
    this.gitRoot = join(this.dir, 'git');
    this.blobs = new Blobs(join(this.dir, 'blobs'));
    this.repository = this.host(this.fullName);
    this.#server = await listen(this);
    const { port } = this.#server.address();
    this.url = `http://127.0.0.1:${port}`;
    // The Actions packages take any other host for GitHub Enterprise Server. Git resolves this one to loopback.
    this.serverUrl = `http://github.localhost:${port}`;
    return this;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
    rmSync(this.dir, { recursive: true, force: true });
  }

  host(fullName) {
    return new HostedRepository(this.gitRoot, fullName);
  }

  nextId() {
    return ++this.#lastId;
  }

  /**
   * Makes a service (cache, artifact, checks, comments, compare, pulls, records, git) give `answer`: a status, 'hang'
   * or 'cut'. With `afterEffect` the request is carried out first, as when only the response is lost.
   */
  fail(service, answer, { times = Number.POSITIVE_INFINITY, operation = undefined, afterEffect = false } = {}) {
    this.faults.push({ service, answer, times, operation, afterEffect });
  }

  authorize(request, permission) {
    const [scheme, credential = ''] = (request.headers.authorization ?? '').split(' ');
    const token = /^basic$/i.test(scheme) ? atob(credential).split(':')[1] : credential;
    const run = this.runs.find((each) => each.token === token);
    if (!run) throw new Refusal(401, 'Bad credentials');
    const [scope, level] = permission.split(':');
    if (![level, 'write'].includes(run.permissions[scope])) {
      throw new Refusal(403, 'Resource not accessible by integration');
    }
    return run;
  }

  /**
   * A workflow run, with its tokens. By default on the tip of the default branch.
   * @param {string} event
   * @param {Record<string, any>} [fields]
   */
  startRun(
    event,
    { payload, permissions = { contents: 'read', 'pull-requests': 'read', checks: 'write' }, ...rest } = {},
  ) {
    const scp = `Actions.Results:${randomUUID()}:${randomUUID()}`;
    const run = {
      id: this.nextId(),
      attempt: 1,
      status: 'in_progress',
      conclusion: null,
      event,
      ref: this.defaultRef,
      sha: rest.sha ?? this.repository.git('rev-parse', this.defaultRef),
      payload: { repository: { full_name: this.fullName, default_branch: 'main' }, ...payload },
      permissions,
      token: `ghs_${randomBytes(18).toString('hex')}`,
      runtimeToken: `${base64url({ alg: 'none' })}.${base64url({ scp })}.unsigned`,
      ...rest,
    };
    this.runs.push(run);
    return run;
  }

  /**
   * Pushes a revision of the local repository in `dir`, and returns the `push` run.
   * @param {string} dir
   * @param {string} [revision]
   * @param {Record<string, any>} [fields]
   */
  push(dir, revision = 'main', { ref = this.defaultRef, ...options } = {}) {
    const sha = this.repository.receive(dir, revision, ref);
    return this.startRun('push', { ref, sha, payload: { ref, after: sha }, ...options });
  }

  /** Opens a pull request for a revision in `dir`, or pushes to the open one, and returns the `pull_request` run. */
  pullRequest(dir, revision, { number = 1, fork = false, branch = `change-${number}`, ...options } = {}) {
    const head = this.repository.receive(dir, revision, `refs/pull/${number}/head`);
    const base = this.repository.git('rev-parse', this.defaultRef);
    const owner = fork ? 'contributor' : 'example';
    const pull = {
      number,
      user: { login: fork ? 'contributor' : 'author' },
      updated_at: new Date().toISOString(),
      base: { ref: 'main', sha: base, repo: { full_name: this.fullName } },
      head: { ref: branch, sha: head, label: `${owner}:${branch}`, repo: { full_name: `${owner}/shop` } },
    };
    this.pulls.set(number, pull);
    const ref = `refs/pull/${number}/merge`;
    return this.startRun('pull_request', {
      ref,
      baseRef: this.defaultRef,
      sha: this.repository.merge(base, head, ref),
      payload: { action: 'synchronize', number, pull_request: pull },
      ...(fork && { permissions: READ_ONLY }),
      ...options,
    });
  }

  mergeGroup(dir, revision) {
    const base_sha = this.repository.git('rev-parse', this.defaultRef);
    const ref = `refs/heads/gh-readonly-queue/main/pr-1-${base_sha}`;
    const sha = this.repository.merge(base_sha, this.repository.receive(dir, revision, 'refs/pull/1/head'), ref);
    const head_commit = { timestamp: new Date().toISOString() };
    return this.startRun('merge_group', {
      ref,
      sha,
      payload: { merge_group: { base_sha, head_sha: sha, head_ref: ref, head_commit } },
    });
  }

  /** Posts a person's comment on a pull request, and returns the `issue_comment` run. */
  comment(login, body, { number = 1, type = 'User' } = {}) {
    const now = new Date().toISOString();
    const comment = { id: this.nextId(), issue: number, user: { login, type }, body, created_at: now, updated_at: now };
    this.comments.push(comment);
    return this.#commentRun('created', comment);
  }

  editComment(comment, body) {
    const changes = { body: { from: comment.body } };
    Object.assign(comment, { body, updated_at: new Date(Date.parse(comment.updated_at) + 1000).toISOString() });
    return this.#commentRun('edited', comment, changes);
  }

  #commentRun(action, comment, changes = undefined) {
    return this.startRun('issue_comment', {
      permissions: { ...READ_ONLY, checks: 'write', actions: 'write' },
      payload: { action, comment, changes, issue: { number: comment.issue, state: 'open', pull_request: {} } },
    });
  }

  /** Ends a run's attempt, after which it can be repeated. */
  finish(run, exitCode) {
    Object.assign(run, { status: 'completed', conclusion: exitCode === 0 ? 'success' : 'failure' });
  }

  /** The `workflow_run` that follows a pull request's run. As for a fork, it names no pull request. */
  workflowRun(after, conclusion = 'success') {
    const { head } = after.payload.pull_request;
    const workflow_run = {
      id: after.id,
      name: 'Onus',
      run_attempt: after.attempt,
      event: after.event,
      conclusion,
      head_sha: head.sha,
      head_branch: head.ref,
      head_repository: head.repo,
      pull_requests: [],
    };
    const permissions = { ...READ_ONLY, checks: 'write' };
    return this.startRun('workflow_run', { permissions, payload: { action: 'completed', workflow_run } });
  }

  /** Gives a run an artifact, as a job of its own could. */
  plantArtifact(run, name, file) {
    const artifact = addArtifact(this, run, name);
    copyFileSync(file, artifact.blob.file);
    finalizeArtifact(artifact);
    return artifact;
  }

  /** What a runner tells an action about its run. Every address is this server's. */
  environment(run) {
    return {
      GITHUB_SERVER_URL: this.serverUrl,
      GITHUB_API_URL: this.url,
      GITHUB_GRAPHQL_URL: `${this.url}/graphql`,
      ACTIONS_RESULTS_URL: `${this.url}/`,
      ACTIONS_RUNTIME_URL: `${this.url}/`,
      ACTIONS_CACHE_URL: `${this.url}/`,
      ACTIONS_CACHE_SERVICE_V2: 'true',
      ACTIONS_RUNTIME_TOKEN: run.runtimeToken,
      GITHUB_REPOSITORY: this.fullName,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
      GITHUB_EVENT_NAME: run.event,
      GITHUB_REF: run.ref,
      GITHUB_SHA: run.sha,
    };
  }
}

export function startGitHub() {
  return new GitHub().start();
}
