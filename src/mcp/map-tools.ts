import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import { UserError } from '../core/errors.ts';
import { uncommittedFiles } from '../git/working-tree.ts';
import { listEnvironments } from '../jobs/environments.ts';
import { selectBetween } from '../jobs/select-between.ts';
import { LiveMap } from './live-map.ts';
import { answer, READ_ONLY, type ServerSettings } from './tools.ts';

export function registerMapTools(server: McpServer, { context, base }: ServerSettings): void {
  const live = new LiveMap(context);
  const { repository } = context;

  server.registerTool(
    'onus_status',
    {
      description: 'The base and head, uncommitted files, environments, and the size of the map with what it left out.',
      annotations: READ_ONLY,
    },
    async () => {
      const [{ outline }, head, uncommitted, environments] = await Promise.all([
        live.current(),
        repository.findCommit('HEAD'),
        uncommittedFiles(repository),
        listEnvironments(context),
      ]);
      const { files, symbols, components, coverage, notes } = outline();
      const tests = files.filter(({ test }) => test).length;
      const size = { files: files.length, tests, symbols: symbols.length, components: components.length, coverage };
      return answer({ base, head, uncommitted, environments, map: size, notes });
    },
  );

  server.registerTool(
    'onus_tests_for',
    {
      description: 'The test files that reach a symbol or file of the working tree, nearest first.',
      inputSchema: { symbol: z.string().describe("A name, Class.method, path#name or a file's path") },
      annotations: READ_ONLY,
    },
    async ({ symbol }) => answer({ ...(await (await live.current()).testsThatRun(symbol)) }),
  );

  server.registerTool(
    'onus_find',
    {
      description: 'Symbols of the working tree whose id (path#name) contains some text, with their lines.',
      inputSchema: { text: z.string().min(1) },
      annotations: READ_ONLY,
    },
    async ({ text }) => {
      const wanted = text.toLowerCase();
      const { symbols } = (await live.current()).outline();
      return answer({ symbols: symbols.filter(({ id }) => id.toLowerCase().includes(wanted)) });
    },
  );

  server.registerTool(
    'onus_edges',
    {
      description: 'What directly uses a symbol or file, and what it uses, with the confidence of each edge.',
      inputSchema: { id: z.string().describe("path#name, as onus_find gives it, or a file's path") },
      annotations: READ_ONLY,
    },
    async ({ id }) => {
      const { edges, files, symbols } = (await live.current()).map();
      if (!files.some(({ path }) => path === id) && !symbols.some((symbol) => symbol.id === id)) {
        throw new UserError(
          `The map has no file or symbol with the id ${JSON.stringify(id)}. Look for it with onus_find.`,
        );
      }
      return answer({ usedBy: edges.filter(({ to }) => to === id), uses: edges.filter(({ from }) => from === id) });
    },
  );

  server.registerTool(
    'onus_select',
    {
      description: 'The test files that the committed change reaches, and why: those that the judge will run.',
      annotations: READ_ONLY,
    },
    async () => {
      const { selected, truncated, widened, notes } = await selectBetween(context, { base, head: 'HEAD' });
      return answer({ selected, truncated, widened, notes, uncommitted: await uncommittedFiles(repository) });
    },
  );
}
