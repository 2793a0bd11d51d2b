import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMATS } from '../render/formats.js';
import { messageOf } from '../support/errors.js';
import { parseShard, type Shard } from '../support/shard.js';

// The flags that several commands share.

export function configOption(): Option {
  return new Option('--config <file>', 'the config (default: lumen-bench.yml, .yaml or .json here)');
}

export function onlyOption(description = 'only the rows whose id matches; may be repeated'): Option {
  return new Option('--only <glob>', description).argParser(collect);
}

/** Parses a flag that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The flags that name a server where there is no config. They fill a `ServerFlags`. */
export function urlOption(): Option {
  return new Option('--url <url>', "the server's HTTP endpoint");
}

export function serverOption(description = "a server in .mcp.json or an editor's mcp.json"): Option {
  return new Option('--server <name>', description);
}

export function envOption(): Option {
  return new Option('--env <name[=value]>', 'a variable for the server; may be repeated').argParser(collect);
}

export function headerOption(): Option {
  return new Option('--header <name: value>', 'a header for --url; may be repeated').argParser(collect);
}

export function callOption(): Option {
  return new Option(
    '--call <tool json>',
    `also make this call, as in 'search {"q":"slow"}'; the JSON is optional; may be repeated`,
  ).argParser(collect);
}

export function shardOption(): Option {
  return new Option(
    '--shard <i/n>',
    'only this part of the whole, as in 2/4; `report` merges the parts',
  ).argParser((text): Shard => {
    try {
      return parseShard(text);
    } catch (error) {
      throw new InvalidArgumentError(messageOf(error));
    }
  });
}

export function positiveInteger(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of at least 1.');
}

/** Adds a command that prints a report. */
export function reportingCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addOption(
      new Option('--format <format>', 'how to print the result').choices(FORMATS).default('terminal'),
    )
    .option('--output <file>', 'write the result to a file');
}
