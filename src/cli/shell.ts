import type { Format } from '../render/formats.js';
import { EXIT_STATUS, isAborted, type Report } from '../report/report.js';
import { type Context, type Environment, isSwitchedOn } from '../support/context.js';
import { Secrets } from '../support/secrets.js';
import type { Host, Output } from './host.js';
import { launcherOf } from './launcher.js';
import { refuseOverwrite, writeOutput } from './output-file.js';
import { terminalProgress } from './progress.js';

export interface OutputOptions {
  format: Format;
  output?: string;
  config?: string;
}

/**
 * Runs a command for the terminal: gives it a context, prints its report and sets the exit status.
 * `reports` are the saved reports that the command will read.
 */
export async function runAndPrint(
  host: Host,
  { format, output, config }: OutputOptions,
  command: (context: Context) => Promise<Report>,
  reports: readonly string[] = [],
): Promise<void> {
  const progress = terminalProgress(host);
  const context = { cwd: host.cwd(), env: host.env, progress, secrets: new Secrets() };
  const [, script = ''] = host.argv;
  const request = output === undefined ? undefined : { output, config, reports };
  if (request) refuseOverwrite(request, context);

  // Start the command before importing the renderers, so that they load while the server starts.
  const [report, { render }] = await Promise.all([command(context), import('../render/render.js')]);
  progress.clear();
  host.exitCode = EXIT_STATUS[report.verdict];

  const launcher = launcherOf(script, context.cwd);
  const print = (stream: Output, as: Format) =>
    stream.write(render(report, as, { colour: wantsColour(stream, host.env), launcher }));
  // Show on stderr why a run aborted or failed, even if the result goes to a file.
  if (isAborted(report) || (request && report.verdict !== 'pass')) print(host.stderr, 'terminal');
  if (request) writeOutput(request, context, format, render(report, format, { launcher }));
  else if (!isAborted(report) || format !== 'terminal') print(host.stdout, format);
}

function wantsColour(stream: Output, { NO_COLOR, FORCE_COLOR, TERM }: Environment): boolean {
  return !NO_COLOR && (isSwitchedOn(FORCE_COLOR) || (stream.isTTY === true && TERM !== 'dumb'));
}
