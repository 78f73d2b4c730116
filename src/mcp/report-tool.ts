import { resolve } from 'node:path';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import pLimit from 'p-limit';
import * as z from 'zod';
import type { Logger } from '../core/logger.ts';
import { isInside } from '../core/paths.ts';
import { printable } from '../core/text.ts';
import { runReport } from '../jobs/report.ts';
import type { Context } from '../jobs/request.ts';
import { workingHead } from '../jobs/steps/working-head.ts';
import type { Report } from '../model/report.ts';
import { documentOf } from '../report/compose.ts';
import { markdownOf } from '../report/markdown.ts';
import { answer, cancellable, type ServerSettings } from './tools.ts';

/** About 4,000 tokens of an agent's context. */
const MAX_REPORT_BYTES = 16_000;

export function registerReportTool(server: McpServer, settings: ServerSettings): void {
  const oneAtATime = pLimit(1);

  server.registerTool(
    'onus_report',
    {
      description:
        'The verdict that a pull request of the working tree would get, uncommitted work included: pass, review, inconclusive or fail. Runs the tests that reach the change, and names each failing, weakened or missing test. May take minutes.',
      inputSchema: {
        budgetSeconds: z.number().positive().optional().describe("Default: the project's own, or 600"),
      },
    },
    async ({ budgetSeconds }, { signal, _meta, sendNotification }) => {
      const progressToken = _meta?.progressToken;
      let progress = 0;
      // A client may give up on a call that stays silent for a minute.
      const log = alsoTelling(settings.context.log, (message) => {
        if (progressToken === undefined) return;
        const params = { progressToken, progress: ++progress, message: printable(message) };
        sendNotification({ method: 'notifications/progress', params }).catch(() => {});
      });
      const report = await oneAtATime(() =>
        reportOnWorkingTree({ ...cancellable(settings.context, signal), log }, settings.base, budgetSeconds),
      );
      return answer({ verdict: report.verdict, report: compactReport(report) });
    },
  );
}

/** The report in Markdown, without the sections that a person would see folded. */
export function compactReport(report: Report): string {
  const document = documentOf(report);
  return markdownOf({ ...document, sections: document.sections.filter(({ folded }) => !folded) }, MAX_REPORT_BYTES);
}

async function reportOnWorkingTree(context: Context, base: string, budgetSeconds?: number): Promise<Report> {
  const { storeDir, config } = context;
  const ownPaths = [storeDir, config && 'onDisk' in config && config.onDisk].flatMap((path) =>
    path ? resolve(path) : [],
  );
  const head = await workingHead(context, (file) => ownPaths.some((path) => isInside(file, path)));
  const { report, cleanedUp } = await runReport(context, { base, ...head, behavior: true, budgetSeconds });
  await cleanedUp;
  return report;
}

function alsoTelling(log: Logger, listener: (message: string) => void): Logger {
  return {
    info(message) {
      log.info(message);
      listener(message);
    },
    warn: (message) => log.warn(message),
    debug: (message) => log.debug(message),
  };
}
