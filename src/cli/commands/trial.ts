import type { Command } from 'commander';

export function addTrialCommand(program: Command): void {
  program.command('trial');
}
