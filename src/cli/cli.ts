import { Command, CommanderError } from 'commander';
import { exitOnSignals } from '../support/cleanup.js';
import { InputError, UserError } from '../support/errors.js';
import { VERSION } from '../support/package.js';
import { addCorpusCommand } from './commands/corpus.js';
import { addExplainCommand } from './commands/explain.js';
import { addGateCommands } from './commands/gate.js';
import { addHistoryCommand } from './commands/history.js';
import { addInitCommand } from './commands/init.js';
import { addLedgerCommand } from './commands/ledger.js';
import { addMeterCommand } from './commands/meter.js';
import { addRecordCommand } from './commands/record.js';
import { addReportCommand } from './commands/report.js';
import { addTrialCommand } from './commands/trial.js';
import { runAndPrint } from './shell.js';
import { exitOnWriteFailure } from './streams.js';

const COMMANDS = [
  addInitCommand,
  addGateCommands,
  addRecordCommand,
  addExplainCommand,
  addHistoryCommand,
  addCorpusCommand,
  addLedgerCommand,
  addMeterCommand,
  addTrialCommand,
  addReportCommand,
];

const EXIT_STATUSES = `
Exit status:
  0  passed
  1  the gate failed
  2  could not measure`;

export async function runCli(args: string[]): Promise<void> {
  exitOnSignals();
  exitOnWriteFailure();

  const program = new Command('lumen-bench')
    .description('Stops an agent tool from quietly getting more expensive.')
    .version(VERSION)
    .addHelpText('after', EXIT_STATUSES)
    .showHelpAfterError('Add --help for the commands and their flags.')
    .exitOverride();
  for (const add of COMMANDS) add(program);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    process.exitCode = 2;
    if (error instanceof CommanderError) await reportUsageError(args, error);
    else console.error(error instanceof UserError ? `error: ${error.message}` : error);
  }
}

/** Commander has printed the error to stderr. A script that asked for JSON also gets a report on stdout. */
async function reportUsageError(args: string[], error: CommanderError): Promise<void> {
  if (!/(^| )--format[ =]json( |$)/.test(args.join(' '))) return;
  const { runCommand } = await import('../commands/run-command.js');
  const refuse = () => Promise.reject(new InputError(error.message.replace(/^error: /, '')));
  await runAndPrint({ format: 'json' }, (context) => runCommand(args[0]!, {}, context, refuse));
}
