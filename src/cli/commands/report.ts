import type { Command } from 'commander';
import type { Context } from '../../support/context.js';
import type { Host } from '../host.js';
import { reportingCommand } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

interface Flags extends OutputOptions {
  comment?: boolean;
  commentKey?: string;
}

export function addReportCommand(program: Command, host: Host): void {
  reportingCommand(program, 'report', 'merge saved JSON reports and render them')
    .argument('<reports...>', 'files, folders or globs')
    .option('--comment', "in a workflow, also comment on the event's pull request, using GITHUB_TOKEN")
    .option('--comment-key <key>', 'name the one comment that is kept; implies --comment')
    .action(async (reports: string[], flags: Flags) => {
      const { report } = await import('../../commands/report/command.js');
      const run = async (context: Context) => {
        const merged = await report({ reports }, context);
        if (flags.comment || flags.commentKey) {
          const { commentFromCli } = await import('../../github/cli-comment.js');
          await commentFromCli(merged, flags.commentKey, context);
        }
        return merged;
      };
      await runAndPrint(
        host,
        flags,
        run,
        flags.output === undefined ? [] : await savedReports(reports, host.cwd()),
      );
    });
}

/**
 * The files that the patterns match. A pattern with no match is ignored here, since the command reports it.
 */
async function savedReports(patterns: readonly string[], cwd: string): Promise<string[]> {
  const { filesFor } = await import('../../commands/report/read.js');
  const found = await Promise.all(patterns.map((pattern) => filesFor(pattern, cwd).catch(() => [])));
  return found.flat();
}
