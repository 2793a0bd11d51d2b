import type { Command } from 'commander';
import { reportingCommand } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

interface Flags extends OutputOptions {
  comment?: boolean;
  commentKey?: string;
}

export function addReportCommand(program: Command): void {
  reportingCommand(program, 'report', 'merge saved JSON reports and render them')
    .argument('<reports...>', 'files, folders or globs')
    .option('--comment', "in a workflow, also comment on the event's pull request, using GITHUB_TOKEN")
    .option('--comment-key <key>', 'name the one comment that is kept; implies --comment')
    .action((reports: string[], flags: Flags) =>
      runAndPrint(flags, async (context) => {
        const { report } = await import('../../commands/report/command.js');
        const merged = await report({ reports }, context);
        if (flags.comment || flags.commentKey) {
          const { commentFromCli } = await import('../../github/cli-comment.js');
          await commentFromCli(merged, flags.commentKey, context);
        }
        return merged;
      }),
    );
}
