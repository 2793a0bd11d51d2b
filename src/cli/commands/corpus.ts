import type { Command } from 'commander';

export function addCorpusCommand(program: Command): void {
  program.command('corpus');
}
