import { configError, type Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import { runWarning, type Warning } from '../../report/common.js';
import { grouped } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import { gitIgnoreOf } from '../fixtures/ignored.js';
import type { Measurement } from './measurement.js';
import type { Completed } from './outcome.js';

const CLIENT_CUTOFF = 25_000;
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** `recording` adds those that matter only when the reply is about to be frozen. */
export function replyWarnings(
  scenario: Scenario,
  outcome: Completed,
  { recording }: { recording: boolean },
): Warning[] {
  const warnings: Warning[] = [];
  const warn = (code: string, message: string) =>
    warnings.push({ code, kind: 'scenario', id: scenario.id, message });

  const largest = Math.max(...outcome.steps.map(({ figures }) => figures.returned));
  if (largest > CLIENT_CUTOFF && scenario.limits.maxTokens === undefined) {
    const cutoff = `common clients cut a reply at ${grouped(CLIENT_CUTOFF)}`;
    warn(
      'large-reply',
      `the reply is ${grouped(largest)} tokens, and ${cutoff}. Page it, or set limits.maxTokens to accept it.`,
    );
  }
  if (!recording) return warnings;

  if (largest === 0 && outcome.figures.blobBytes === 0 && !scenario.expect) {
    warn('empty-reply', 'the reply is empty. If the server indexes its folder at start, set `fresh: true`.');
  }
  for (const pointer of outcome.absentPins)
    warn('absent-pin', `the pin ${pointer} finds nothing. Check the pointer.`);
  const today = scenario.gate === 'exact' && todayIn(outcome);
  if (today) {
    const rule = /^\d{4}-/.test(today) ? 'timestamps, dates' : `timestamps, { pattern: ..., with: ... }`;
    warn(
      'todays-date',
      `the reply holds today's date (${today}), so it may change tomorrow. Add \`scrub: [${rule}]\`.`,
    );
  }
  return warnings;
}

/** A scenario's own `maxOverFull` that has no plain read to be measured against. */
export function idleLimitWarnings(project: Project, measurements: readonly Measurement[]): Warning[] {
  const message = 'its maxOverFull cannot fail, since it has no text fixture. Add one, or use maxTokens.';
  return measurements
    .filter(
      ({ id, full }) =>
        full === null && typeof project.config.scenarios.get(id)?.limits?.maxOverFull === 'number',
    )
    .map(({ kind, id }) => ({ code: 'idle-limit', kind, id, message }));
}

function todayIn({ steps }: Completed): string | undefined {
  const now = new Date();
  const [year, month, day] = [now.getUTCFullYear(), now.getUTCMonth() + 1, now.getUTCDate()];
  const name = MONTHS[month - 1]!.replace(/(?<=^...).*/, '(?:$&)?');
  const forms = [
    `${year}[-/]0?${month}[-/]0?${day}`,
    `0?${month}/0?${day}/${year}`,
    `0?${day}[./]0?${month}[./]${year}`,
    `${name} 0?${day},? ${year}`,
    `0?${day} ${name} ${year}`,
  ];
  const pattern = new RegExp(`(?<!\\d)(?:${forms.join('|')})(?!\\d)`);
  const texts = steps.flatMap(({ channels }) => [channels.text, channels.structured]);
  return texts.map((text) => pattern.exec(text)?.[0]).find(Boolean);
}

/** Tools that honour .gitignore would not see ignored fixtures, and would look cheap. An ignored folder is an error. */
export async function ignoredFixtureWarnings(project: Project, paths: readonly string[]): Promise<Warning[]> {
  if (paths.length === 0) return [];
  const { fixtureDir } = project.config;
  const ignoredBy = await gitIgnoreOf(project.folder);
  const consequence = 'so a tool that honours it would see nothing and look cheap';
  const folderRule = ignoredBy(`${fixtureDir}/`);
  if (folderRule && !ignoredBy('')) {
    const remedy = 'Remove that rule (the folder is deleted after each run), or set another `fixtureDir`.';
    throw configError(
      project,
      ['fixtureDir'],
      `${folderRule} ignores ${fixtureDir}/, ${consequence}. ${remedy}`,
    );
  }
  const ignored = paths.map((path) => `${fixtureDir}/${path}`).filter(ignoredBy);
  if (ignored.length === 0) return [];
  const others = ignored.length > 1 ? ` and ${plural(ignored.length - 1, 'more fixture')}` : '';
  const message = `${ignoredBy(ignored[0]!)} ignores ${ignored[0]}${others}, ${consequence}. Add the line !${fixtureDir}/** to it.`;
  return [runWarning('ignored-fixture', message)];
}
