import { resolve } from 'node:path';
import type { Format } from '../render/formats.js';
import { render } from '../render/render.js';
import { EXIT_STATUS, isAborted, type Report } from '../report/report.js';
import { type Context, isSwitchedOn } from '../support/context.js';
import { InputError } from '../support/errors.js';
import { writeAtomically } from '../support/files.js';
import { Secrets } from '../support/secrets.js';
import { terminalProgress } from './progress.js';

export interface OutputOptions {
  format: Format;
  output?: string;
}

/** Runs a command for the terminal: lends it a context, prints its report and sets the exit status. */
export async function runAndPrint(
  options: OutputOptions,
  command: (context: Context) => Promise<Report>,
): Promise<void> {
  const progress = terminalProgress(process.stderr);
  const report = await command({
    cwd: process.cwd(),
    env: process.env,
    progress,
    secrets: new Secrets(),
  });
  progress.clear();
  process.exitCode = EXIT_STATUS[report.verdict];

  const { format, output } = options;
  const print = async (stream: NodeJS.WriteStream, as: Format) =>
    stream.write(await render(report, as, { colour: wantsColour(stream) }));
  // Whoever watches the terminal learns why a run stopped or failed, wherever the result goes.
  if (isAborted(report) || (output !== undefined && report.verdict !== 'pass'))
    await print(process.stderr, 'terminal');
  if (output !== undefined) writeAtomically(outputPath(output, report), await render(report, format));
  else if (!isAborted(report) || format !== 'terminal') await print(process.stdout, format);
}

function outputPath(output: string, report: Report): string {
  const inputs = [report.run.config, 'baselineFile' in report ? report.baselineFile : null];
  if (!inputs.some((input) => input && resolve(input) === resolve(output))) return resolve(output);
  throw new InputError(`--output ${output} would overwrite the config or the baseline. Name another file.`);
}

function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return !NO_COLOR && (isSwitchedOn(FORCE_COLOR) || (stream.isTTY && TERM !== 'dumb'));
}
