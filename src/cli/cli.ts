import { inspect } from 'node:util';
import { Command, CommanderError } from 'commander';
import { InputError, UserError } from '../support/errors.js';
import { VERSION } from '../support/package.js';
import { addCallCommands } from './commands/add.js';
import { addCorpusCommand } from './commands/corpus.js';
import { addDiffCommand } from './commands/diff.js';
import { addExplainCommand } from './commands/explain.js';
import { addGateCommands } from './commands/gate.js';
import { addHistoryCommand } from './commands/history.js';
import { addInitCommand } from './commands/init.js';
import { addLedgerCommand } from './commands/ledger.js';
import { addMeterCommand } from './commands/meter.js';
import { addRecordCommand } from './commands/record.js';
import { addReportCommand } from './commands/report.js';
import { addTrialCommand } from './commands/trial.js';
import type { Host } from './host.js';
import { runAndPrint } from './shell.js';

/** The commands, by what a user wants. */
const COMMANDS = {
  'Look:': [addExplainCommand, addDiffCommand, addHistoryCommand],
  'Set up:': [addInitCommand, addCallCommands, addRecordCommand],
  'Gate:': [addGateCommands, addReportCommand],
  'Prove a saving:': [addCorpusCommand, addLedgerCommand, addMeterCommand, addTrialCommand],
};

const EXIT_STATUSES = `
Exit status:
  0  passed
  1  the gate failed
  2  could not measure`;

export async function runCli(host: Host): Promise<void> {
  const args = host.argv.slice(2);
  const program = new Command('lumen-bench')
    .description('Stops an agent tool from quietly getting more expensive.')
    .version(VERSION)
    .addHelpText('after', EXIT_STATUSES)
    .showHelpAfterError('Add --help for the commands and their flags.')
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
    })
    .exitOverride();
  for (const [group, adders] of Object.entries(COMMANDS))
    for (const add of adders) add(program.commandsGroup(group), host);
  program.commandsGroup('Help:').helpCommand(true);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    host.exitCode = 2;
    if (error instanceof CommanderError) await reportUsageError(host, args, error);
    else host.stderr.write(`${error instanceof UserError ? `error: ${error.message}` : inspect(error)}\n`);
  }
}

/** Commander has printed the error to stderr. A script that asked for JSON also gets a report on stdout. */
async function reportUsageError(host: Host, args: string[], error: CommanderError): Promise<void> {
  if (!/(^| )--format[ =]json( |$)/.test(args.join(' '))) return;
  const { runCommand } = await import('../commands/run-command.js');
  const refuse = () => Promise.reject(new InputError(error.message.replace(/^error: /, '')));
  await runAndPrint(host, { format: 'json' }, (context) => runCommand(args[0]!, {}, context, refuse));
}
