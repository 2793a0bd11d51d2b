import type { Command } from 'commander';

export function addMeterCommand(program: Command): void {
  program.command('meter');
}
