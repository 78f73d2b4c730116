import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';

const IDENTITY = ['-c', 'user.name=Onus tests', '-c', 'user.email=tests@onus.invalid'];

/** A bare repository, as GitHub keeps it. */
export class HostedRepository {
  constructor(root, fullName) {
    this.dir = join(root, fullName);
    execFileSync('git', ['init', '-q', '--bare', '-b', 'main', this.dir]);
    for (const setting of ['uploadpack.allowAnySHA1InWant', 'uploadpack.allowFilter', 'http.receivepack']) {
      this.git('config', setting, 'true');
    }
  }

  git(...args) {
    return execFileSync('git', ['-C', this.dir, ...IDENTITY, ...args], { encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  has(commit) {
    return spawnSync('git', ['-C', this.dir, 'cat-file', '-e', `${commit}^{commit}`]).status === 0;
  }

  mergeBase(base, head) {
    return spawnSync('git', ['-C', this.dir, 'merge-base', base, head], { encoding: 'utf8' }).stdout.trim();
  }

  /** Points `ref` at a revision of the repository in `dir`, and returns its id. */
  receive(dir, revision, ref) {
    execFileSync('git', ['-C', dir, 'push', '-q', '--force', this.dir, `${revision}:${ref}`]);
    return this.git('rev-parse', ref);
  }

  merge(base, head, ref) {
    const tree = this.git('merge-tree', '--write-tree', base, head);
    const commit = this.git('commit-tree', '-p', base, '-p', head, '-m', `Merge ${head} into ${base}`, tree);
    this.git('update-ref', ref, commit);
    return commit;
  }
}

/** Git's own smart HTTP server. */
export async function serveGit(root, request, url, body) {
  const backend = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
      PATH_INFO: url.pathname.replace('.git/', '/'),
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'] ?? '',
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
    },
  });
  backend.stdin.on('error', () => {}).end(body);
  const output = await buffer(backend.stdout);
  const end = output.indexOf('\r\n\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(
    output
      .toString('latin1', 0, end)
      .split('\r\n')
      .map((line) => line.split(': ')),
  );
  return { status: Number.parseInt(Status, 10), headers, bytes: output.subarray(end + 4) };
}
