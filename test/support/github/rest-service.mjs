import { Refusal, readJson } from './http.mjs';
import { operation } from './openapi.mjs';

const BOT = { login: 'github-actions[bot]', type: 'Bot' };

function refuseOver(limit, size, what) {
  if (size > limit) throw new Refusal(422, `${what} is ${size}, over the limit of ${limit}`);
}

/** The limits that GitHub enforces beyond its description. */
function checkOutput({ summary = '', text = '', annotations = [] } = {}) {
  refuseOver(65_535, Buffer.byteLength(summary), 'summary');
  refuseOver(65_535, Buffer.byteLength(text), 'text');
  for (const { title = '', message, start_line, path } of annotations) {
    refuseOver(255, title.length, 'annotation title');
    refuseOver(65_536, Buffer.byteLength(message), 'annotation message');
    if (start_line < 1 || path === '' || message === '') throw new Refusal(422, 'invalid annotation');
  }
}

function byId(list, id) {
  const found = list.find((each) => each.id === id);
  if (!found) throw new Refusal(404, 'Not Found');
  return found;
}

function paged(items, { per_page = 30, page = 1 }, url, wrap = (slice) => slice) {
  const size = Math.min(per_page, 100);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  const headers = items.length > page * size ? { link: `<${next}>; rel="next"` } : {};
  return { headers, json: wrap(items.slice((page - 1) * size, page * size)) };
}

const checkJson = ({ annotations, output, ...check }) => ({
  ...check,
  output: { ...output, annotations_count: annotations.length },
});

function updateCheck(check, { output: { annotations = [], ...output } = {}, ...fields }) {
  Object.assign(check, fields, { output });
  check.annotations.push(...annotations);
  return checkJson(check);
}

/** Every run of the stand-in belongs to one workflow. */
const WORKFLOW_ID = 1;

function runJson({ id, attempt, event, status, conclusion, sha, payload }) {
  const { sha: head_sha = sha, ref: head_branch, repo: head_repository } = payload.pull_request?.head ?? {};
  return {
    id,
    workflow_id: WORKFLOW_ID,
    run_attempt: attempt,
    event,
    status,
    conclusion,
    head_sha,
    head_branch,
    head_repository,
  };
}

const rerun = (jobs) => [
  'runs',
  'actions:write',
  (github, { params }) => {
    const run = byId(github.runs, params.run_id);
    if (run.status !== 'completed') throw new Refusal(403, 'This workflow is already running');
    if (jobs === 'failed' && run.conclusion !== 'failure')
      throw new Refusal(403, 'This workflow run cannot be retried');
    Object.assign(run, { attempt: run.attempt + 1, status: 'queued', conclusion: null });
    return { status: 201, json: {} };
  },
];

/** By operation id: the service that faults name, the permission it needs, and what it does. */
/** @type {Record<string, any>} */
const ROUTES = {
  'checks/create': [
    'checks',
    'checks:write',
    (github, { body }) => {
      checkOutput(body.output);
      if (!github.repository.has(body.head_sha)) throw new Refusal(422, 'No commit found for SHA');
      const id = github.nextId();
      const check = { id, html_url: `${github.serverUrl}/${github.fullName}/runs/${id}`, annotations: [] };
      github.checks.push({ ...check, postedAt: Date.now() });
      return { status: 201, json: updateCheck(github.checks.at(-1), body) };
    },
  ],
  'checks/update': [
    'checks',
    'checks:write',
    (github, { params, body }) => {
      checkOutput(body.output);
      return { json: updateCheck(byId(github.checks, params.check_run_id), body) };
    },
  ],
  'checks/get': [
    'checks',
    'checks:read',
    (github, { params }) => ({
      json: checkJson(byId(github.checks, params.check_run_id)),
    }),
  ],
  'checks/list-for-ref': [
    'checks',
    'checks:read',
    (github, { params, url }) => {
      const all = github.checks.filter(({ head_sha, name }) => head_sha === params.ref && name === params.check_name);
      const listed = (params.filter === 'all' ? all : all.slice(-1)).map(checkJson).reverse();
      return paged(listed, params, url, (check_runs) => ({ total_count: listed.length, check_runs }));
    },
  ],
  'issues/list-comments': [
    'comments',
    'pull-requests:read',
    (github, { params, url }) =>
      paged(
        github.comments.filter(({ issue }) => issue === params.issue_number),
        params,
        url,
      ),
  ],
  'issues/create-comment': [
    'comments',
    'pull-requests:write',
    (github, { params, body, run }) => {
      refuseOver(65_536, body.body.length, 'comment');
      github.comments.push({ id: github.nextId(), issue: params.issue_number, user: run.user ?? BOT, ...body });
      return { status: 201, json: github.comments.at(-1) };
    },
  ],
  'issues/update-comment': [
    'comments',
    'pull-requests:write',
    (github, { params, body }) => {
      refuseOver(65_536, body.body.length, 'comment');
      return { json: Object.assign(byId(github.comments, params.comment_id), body) };
    },
  ],
  'users/get-authenticated': [
    'users',
    'contents:read',
    (_, { run }) => {
      if (!run.user) throw new Refusal(403, 'Resource not accessible by integration');
      return { json: run.user };
    },
  ],
  'pulls/list': [
    'pulls',
    'pull-requests:read',
    (github, { params, url }) =>
      paged(
        [...github.pulls.values()].filter(({ head }) => head.label === params.head),
        params,
        url,
      ),
  ],
  'pulls/get': [
    'pulls',
    'pull-requests:read',
    (github, { params }) => ({ json: github.pulls.get(params.pull_number) }),
  ],
  'repos/get-collaborator-permission-level': [
    'users',
    'contents:read',
    (github, { params }) => ({ json: { permission: github.access[params.username] ?? 'read' } }),
  ],
  'actions/get-workflow-run': [
    'runs',
    'actions:read',
    (github, { params }) => ({ json: runJson(byId(github.runs, params.run_id)) }),
  ],
  'actions/list-workflow-runs': [
    'runs',
    'actions:read',
    (github, { params, url }) => {
      const listed = github.runs
        .map(runJson)
        .filter(({ event, head_sha }) => event === params.event && head_sha === params.head_sha);
      return paged(listed, params, url, (workflow_runs) => ({ total_count: listed.length, workflow_runs }));
    },
  ],
  'actions/re-run-workflow': rerun('all'),
  'actions/re-run-workflow-failed-jobs': rerun('failed'),
  'repos/compare-commits': [
    'compare',
    'contents:read',
    (github, { params }) => {
      const sha = github.repository.mergeBase(params.base, params.head);
      if (!sha) throw new Refusal(404, 'No common ancestor');
      return { json: { merge_base_commit: { sha } } };
    },
  ],
  'actions/list-workflow-run-artifacts': [
    'artifact',
    'actions:read',
    (github, { params, url }) => {
      byId(github.runs, params.run_id);
      const listed = github.artifacts
        .filter(({ runId, name, digest }) => runId === params.run_id && digest && name === (params.name ?? name))
        .map(({ id, name, size, digest, expired }) => ({ id, name, size_in_bytes: size, digest, expired }));
      return paged(listed, params, url, (artifacts) => ({ total_count: listed.length, artifacts }));
    },
  ],
  'actions/get-actions-cache-list': [
    'cache',
    'actions:read',
    (github, { params, url }) => {
      const listed = github.caches
        .filter(({ ref, key }) => ref === params.ref && key.startsWith(params.key))
        .map(({ ref, key }) => ({ ref, key }));
      return paged(listed, params, url, (actions_caches) => ({ total_count: listed.length, actions_caches }));
    },
  ],
  'actions/download-artifact': [
    'artifact',
    'actions:read',
    (github, { params }) => {
      const { expired, blob } = byId(github.artifacts, params.artifact_id);
      if (expired) throw new Refusal(410, 'Artifact has expired');
      return { status: 302, headers: { location: github.url + blob.path } };
    },
  ],
};

const routes = Object.entries(ROUTES).map(([id, [service, permission, handle]]) => ({
  id,
  service,
  permission,
  handle,
  ...operation(id),
}));

export function restCall(github, request, url) {
  const route = routes.find(({ match }) => match(request.method, url));
  if (!route) throw new Refusal(400, `no such operation: ${request.method} ${url.pathname}`);
  return {
    service: route.service,
    operation: route.id,
    async handle() {
      const run = github.authorize(request, route.permission);
      const params = route.match(request.method, url);
      const body = await readJson(request);
      const problem = route.problem(params, body);
      if (problem) throw new Refusal(422, problem);
      if (params.owner && `${params.owner}/${params.repo}` !== github.fullName) throw new Refusal(404, 'Not Found');
      return route.handle(github, { params, body, url, run });
    },
  };
}
