import { getInput, getMultilineInput } from '@actions/core';
import { InputError } from '../support/errors.js';
import { backslashesToSlashes } from '../support/files.js';
import { parseShard, type Shard } from '../support/shard.js';
import { quote, suggestion } from '../support/text.js';

const COMMANDS = ['check', 'corpus', 'ledger', 'trial', 'report'] as const;
const COMMENT_MODES = ['always', 'on-change', 'never'] as const;

const REFUSED_COMMANDS = new Map([
  [
    'bless',
    'The action never writes the baseline unasked, since a gate that blesses itself cannot fail. Set bless-label, or run `lumen-bench bless` and commit the result.',
  ],
  [
    'record',
    'The action never records, since that calls the real API with real secrets. Run `lumen-bench record` on your own machine and commit the recordings.',
  ],
]);

export interface Inputs {
  command: (typeof COMMANDS)[number];
  config: string | undefined;
  workingDirectory: string;
  token: string | undefined;
  comment: (typeof COMMENT_MODES)[number];
  commentKey: string | undefined;
  approveLabel: string | undefined;
  blessLabel: string | undefined;
  shard: Shard | undefined;
  jobs: number | undefined;
  reports: string[];
  cache: boolean;
}

export function readInputs(): Inputs {
  const refusal = REFUSED_COMMANDS.get(getInput('command').toLowerCase());
  if (refusal) throw new InputError(refusal);
  const command = choice('command', COMMANDS);
  const onlyFor = (name: string, commands: Inputs['command'][]) => {
    if (!optional(name) || commands.includes(command)) return optional(name);
    throw new InputError(`The input ${name} is for ${commands.join(' and ')}, not ${command}. Remove it.`);
  };
  const shard = onlyFor('shard', ['check', 'trial']);
  const jobs = onlyFor('jobs', ['check', 'trial']);
  if (jobs && !/^[1-9]\d{0,8}$/.test(jobs))
    throw new InputError(`The input jobs cannot be ${quote(jobs)}. Give a whole number of at least 1.`);
  if (!onlyFor('reports', ['report']) && command === 'report')
    throw new InputError('command: report needs the input reports: the files, folders or globs to merge.');
  const approveLabel = onlyFor('approve-label', ['check', 'report']);
  const blessLabel = onlyFor('bless-label', ['check', 'report']);
  if (blessLabel && blessLabel.toLowerCase() === approveLabel?.toLowerCase())
    throw new InputError(
      'bless-label is taken off after use, and approve-label must stay on. Name two labels.',
    );
  return {
    command,
    config: optional('config'),
    workingDirectory: backslashesToSlashes(optional('working-directory') ?? '.'),
    token: optional('github-token'),
    comment: choice('comment', COMMENT_MODES),
    commentKey: optional('comment-key'),
    approveLabel,
    blessLabel,
    shard: shard ? parseShard(shard) : undefined,
    jobs: jobs ? Number(jobs) : undefined,
    reports: getMultilineInput('reports').filter(Boolean),
    cache: choice('cache', ['true', 'false']) === 'true',
  };
}

function optional(name: string): string | undefined {
  return getInput(name) || undefined;
}

/** The first of `choices` is the default. */
function choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
  const given = optional(name) ?? choices[0]!;
  const chosen = choices.find((each) => each === given.toLowerCase());
  if (chosen) return chosen;
  throw new InputError(`The input ${name} cannot be ${quote(given)}. ${suggestion(given, choices)}`);
}
