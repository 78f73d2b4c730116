/** The specifier, or its last segment, that JSX imports without saying so. */
export const ANY_JSX_RUNTIME = '(jsx runtime)';

/** Packages through which a test can run the repository's code without importing it. */
export const CODE_RUNNERS = new Set(
  `child_process cluster worker_threads execa cross-spawn nano-spawn tinyexec zx shelljs node-pty piscina tinypool
  workerpool jest-worker miniflare wrangler cloudflare:test esbuild rollup rolldown webpack tsup jiti import-fresh
  import-from importx require-all require-dir require-directory @fastify/autoload playwright playwright-core
  @playwright/test puppeteer testcontainers @nuxt/test-utils @oclif/test`.split(/\s+/),
);

export const TEST_LIBRARIES =
  /^(vitest|jest|@jest\/globals|mocha|chai|sinon|should|expect|supertest|nock|fast-check|(node|bun):test|@testing-library\/[^/]+|@vue\/test-utils)(\/|$)/;

/** Product code asserts too, so these mark test support only beside other signs. */
export const ASSERT_LIBRARIES = /^(node:)?assert(\/strict)?$/;
