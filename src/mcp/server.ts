import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { VERSION } from '../core/version.ts';
import { registerEvidenceTools } from './evidence-tools.ts';
import { registerMapTools } from './map-tools.ts';
import { registerReportTool } from './report-tool.ts';
import type { ServerSettings } from './tools.ts';

const INSTRUCTIONS =
  'Find the tests for what you change with onus_tests_for. Before you open a pull request, call onus_report and mend what it finds. If a judge expects a submission: commit, run the tests with onus_env_run, and give the manifests of the passing runs to onus_submit.';

/** Closing cancels the calls under way, and the process ends once they have removed their containers. */
export async function serve(settings: ServerSettings): Promise<void> {
  const server = new McpServer({ name: 'onus', version: VERSION }, { instructions: INSTRUCTIONS });
  registerReportTool(server, settings);
  registerEvidenceTools(server, settings);
  registerMapTools(server, settings);
  const close = (): void => void server.close();
  process.stdin.once('end', close);
  settings.context.signal.addEventListener('abort', close);
  await server.connect(new StdioServerTransport());
}
