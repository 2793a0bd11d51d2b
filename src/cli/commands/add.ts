import type { Command } from 'commander';
import type { AddOptions } from '../../commands/add/command.js';
import type { Host } from '../host.js';
import { collect, configOption, reportingCommand } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

const EXAMPLES = `
Examples:
  lumen-bench add                          (what capture kept)
  lumen-bench add search '{"q":"slow"}'
  lumen-bench add --from session.jsonl --allow create_note`;

export function addCallCommands(program: Command, host: Host): void {
  program
    .command('capture')
    .description("serve the project's server to any client over stdio, and keep the calls for `add`")
    .addOption(configOption())
    .action(async ({ config }: { config?: string }) => {
      const { capture } = await import('../../commands/capture/command.js');
      await capture(config);
    });

  reportingCommand(
    program,
    'add',
    'turn real calls into scenarios: a typed one, those that were captured, or a log',
  )
    .argument('[tool]', 'a tool to call now')
    .argument('[json]', 'its arguments')
    .option(
      '--from <file>',
      "JSON-RPC lines, the Inspector's export, or a transcript of Claude Code, Codex or Gemini CLI; may be repeated",
      collect,
    )
    .option(
      '--allow <glob>',
      "repeat these tools' calls, although they are not known to be reads; may be repeated",
      collect,
    )
    .addOption(configOption())
    .addHelpText('after', EXAMPLES)
    .action(async (tool: string | undefined, json: string | undefined, flags: OutputOptions & AddOptions) => {
      const { add } = await import('../../commands/add/command.js');
      await runAndPrint(host, flags, (context) => add({ ...flags, tool, json }, context), flags.from);
    });
}
