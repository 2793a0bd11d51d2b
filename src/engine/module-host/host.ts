import { emitFixture } from './emit-fixture.js';
import { serveTools } from './serve-tools.js';
import { importUserModule } from './user-module.js';

/**
 * Runs a user's module in this process. The arguments are `tools FILE` or `fixture FILE EXPORT DESTINATION`.
 */
export async function runModuleHost([
  job,
  file = '',
  exportName = '',
  destination = '',
]: string[]): Promise<void> {
  // Stdout carries the protocol, so whatever the module prints goes to stderr.
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);

  const exports = await importUserModule(file);
  if (job === 'tools') await serveTools(exports, file, (message) => write(`${JSON.stringify(message)}\n`));
  else await emitFixture(exports, exportName, destination);
  process.exit(0);
}
