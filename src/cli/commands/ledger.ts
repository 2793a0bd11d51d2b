import type { Command } from 'commander';
import type { LedgerOptions } from '../../commands/ledger/command.js';
import { DEFAULT_LEDGER_FILE } from '../../support/files.js';
import type { Host } from '../host.js';
import { configOption, reportingCommand } from '../options.js';
import { type OutputOptions, runAndPrint } from '../shell.js';

export function addLedgerCommand(program: Command, host: Host): void {
  reportingCommand(program, 'ledger', 'report what the tools saved in recorded use')
    .argument(
      '[file]',
      `JSON Lines, CSV or SQLite (default: ledger.file in the config, or ${DEFAULT_LEDGER_FILE})`,
    )
    .addOption(configOption())
    .action(async (file: string | undefined, flags: OutputOptions & LedgerOptions) => {
      const { ledger } = await import('../../commands/ledger/command.js');
      await runAndPrint(host, flags, (context) => ledger({ ...flags, file }, context));
    });
}
