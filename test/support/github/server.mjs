import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { artifactService } from './artifact-service.mjs';
import { cacheService } from './cache-service.mjs';
import { serveGit } from './hosted-repository.mjs';
import { Refusal, readJson, send } from './http.mjs';
import { restCall } from './rest-service.mjs';

const TWIRP = /^\/twirp\/github\.actions\.results\.api\.v1\.(Cache|Artifact)Service\/(\w+)$/;
const GIT = /\/(info\/refs|git-upload-pack|git-receive-pack)$/;

const FAULTS = {
  403: { json: { message: 'Resource not accessible by integration' } },
  429: { json: { message: 'You have exceeded a secondary rate limit' }, headers: { 'retry-after': '1' } },
};

function twirpCall(github, request, name, method) {
  const methods = name === 'Cache' ? cacheService(github) : artifactService(github);
  return {
    service: name.toLowerCase(),
    operation: method,
    async handle() {
      const run = github.runs.find(({ runtimeToken }) => request.headers.authorization === `Bearer ${runtimeToken}`);
      if (!run) throw new Refusal(401, 'unauthenticated');
      return { json: methods[method](run, await readJson(request)) };
    },
  };
}

async function gitCall(github, request, url) {
  const body = await buffer(request);
  const pushing = url.href.includes('git-receive-pack');
  return {
    service: pushing || body.includes('onus/records') ? 'records' : 'git',
    operation: url.pathname.split('/').at(-1),
    handle() {
      github.authorize(request, pushing ? 'contents:write' : 'contents:read');
      return serveGit(github.gitRoot, request, url, body);
    },
  };
}

function callOf(github, request, response) {
  const url = new URL(request.url, github.url);
  const twirp = TWIRP.exec(url.pathname);
  if (twirp) return twirpCall(github, request, twirp[1], twirp[2]);
  if (GIT.test(url.pathname)) return gitCall(github, request, url);
  if (!url.pathname.startsWith('/blobs/')) return restCall(github, request, url);
  const handle = () => github.blobs.serve(request, response, url);
  return { service: url.pathname.split('/')[2], operation: `${request.method} blob`, handle };
}

/** The start of a successful answer, and then no connection. */
function breakOff(response) {
  response.writeHead(200, { 'content-type': 'application/json' });
  response.write('{', () => setTimeout(() => response.destroy(), 100));
}

async function answer(github, request, response) {
  const { service, operation, handle } = await callOf(github, request, response);
  const seen = { service, operation, at: Date.now() };
  github.requests.push(seen);
  const fault = github.faults.find(
    (each) => each.times > 0 && each.service === service && operation === (each.operation ?? operation),
  );
  if (fault) fault.times--;
  const result = !fault || fault.afterEffect ? await handle() : undefined;
  seen.bytes = result?.bytes?.length ?? 0;
  if (!fault) return result;
  if (fault.answer === 'hang') return undefined;
  if (fault.answer === 'cut') return breakOff(response);
  return { status: fault.answer, ...(FAULTS[fault.answer] ?? { json: { message: 'Server Error' } }) };
}

export async function listen(github) {
  const server = createServer(async (request, response) => {
    try {
      const result = await answer(github, request, response);
      if (result) send(response, result);
    } catch (error) {
      if (response.headersSent || request.readableAborted) return void response.destroy();
      const status = error instanceof Refusal ? error.status : 500;
      if ([400, 422, 500].includes(status)) github.violations.push(`${request.url}: ${error.message}`);
      send(response, { status, json: { message: error.message, msg: error.message } });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}
