import type { Command } from 'commander';
import type { InitOptions } from '../../commands/init/command.js';
import type { Host } from '../host.js';
import { collect, configOption, reportingCommand } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

const EXAMPLES = `
Examples:
  lumen-bench init -- node build/server.js
  lumen-bench init --url http://127.0.0.1:3000/mcp -- npm start
  lumen-bench init --server docs
  lumen-bench init                (again, to add new tools)`;

export function addInitCommand(program: Command, host: Host): void {
  reportingCommand(program, 'init', 'write a config and a workflow for a server')
    .usage('[options] [-- <server command>]')
    .argument('[command...]', 'starts the server; put -- before it')
    .option('--try', 'call the reads offline on sample data, and keep those that answer well')
    .option('--url <url>', "the server's HTTP endpoint")
    .option('--module <file>', 'a file that exports listTools() and callTool()')
    .option(
      '--server <name>',
      "a server in .mcp.json or an editor's mcp.json; not needed if there is only one",
    )
    .option('--env <name[=value]>', 'a variable for the server; may be repeated', collect)
    .option('--header <name: value>', 'a header for --url; may be repeated', collect)
    .option('--build <command>', 'builds the server before each run')
    .option(
      '--draft <glob>',
      'draft these tools from their schemas; `*` alone takes only reads, and with --try a write needs its exact name; may be repeated',
      collect,
    )
    .option('--no-workflow', 'write no workflow')
    .addOption(configOption())
    .addHelpText('after', EXAMPLES)
    .action(async (command: string[], flags: OutputOptions & Omit<InitOptions, 'command'>) => {
      const { init } = await import('../../commands/init/command.js');
      await runAndPrint(host, flags, (context) => init({ ...flags, command }, context));
    });
}
