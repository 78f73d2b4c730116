import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as e}from"./chunk-JXQA2DPP.js";var o="(jsx runtime)",s=new Set(`child_process cluster worker_threads execa cross-spawn nano-spawn tinyexec zx shelljs node-pty piscina tinypool
  workerpool jest-worker miniflare wrangler esbuild rollup rolldown webpack tsup playwright playwright-core
  @playwright/test puppeteer testcontainers`.split(/\s+/)),r=new Set(`jiti import-fresh import-from importx require-all require-dir require-directory @fastify/autoload @nuxt/test-utils
  @oclif/test unplugin-auto-import unplugin-vue-components cloudflare:test`.split(/\s+/));function i(t){return s.has(t)?"process":r.has(t)?"computed":void 0}e(i,"opacityOf");var n=/^(vitest|jest|@jest\/globals|mocha|chai|sinon|should|expect|supertest|nock|fast-check|(node|bun):test|@testing-library\/[^/]+|@vue\/test-utils)(\/|$)/,p=/^(node:)?assert(\/strict)?$/;export{o as a,i as b,n as c,p as d};
