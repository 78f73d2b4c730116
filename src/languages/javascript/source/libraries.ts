import type { Opacity } from '../../../model/facts.ts';

/** The specifier, or its last segment, that JSX imports without saying so. */
export const ANY_JSX_RUNTIME = '(jsx runtime)';

/** Starts the specifier that stands for a bundler's glob import. */
export const GLOB = 'glob:';

const PROCESS_STARTERS = new Set(
  `child_process cluster worker_threads execa cross-spawn nano-spawn tinyexec zx shelljs node-pty piscina tinypool
  workerpool jest-worker miniflare wrangler esbuild rollup rolldown webpack tsup playwright playwright-core
  @playwright/test puppeteer testcontainers`.split(/\s+/),
);
const LOADERS = new Set(
  `jiti import-fresh import-from importx require-all require-dir require-directory @fastify/autoload @nuxt/test-utils
  @oclif/test unplugin-auto-import unplugin-vue-components cloudflare:test`.split(/\s+/),
);

/** How a package lets a test run the repository's code without importing it, if it does. */
export function opacityOf(name: string): Opacity | undefined {
  return PROCESS_STARTERS.has(name) ? 'process' : LOADERS.has(name) ? 'computed' : undefined;
}

export const TEST_LIBRARIES =
  /^(vitest|jest|@jest\/globals|mocha|chai|sinon|should|expect|supertest|nock|fast-check|(node|bun):test|@testing-library\/[^/]+|@vue\/test-utils)(\/|$)/;

/** Product code asserts too, so these mark test support only beside other signs. */
export const ASSERT_LIBRARIES = /^(node:)?assert(\/strict)?$/;

export const OPENS_FILES =
  /['"](node:)?(fs|fs\/promises|fs-extra|graceful-fs|glob|globby|fast-glob|tinyglobby|child_process|execa)['"]|\b(__dirname|import\.meta\.(dirname|url)|Bun\.file|Deno\.(read|open))/;

export const SOURCE_FILE = /\.([cm]?[jt]s|[jt]sx)$/;
