import { configError, type Project } from '../../config/project.js';
import { blocksOf } from '../../model/reply.js';
import { runWarning, type Warning } from '../../report/common.js';
import { isObject } from '../../support/json.js';
import { grouped } from '../../support/numbers.js';
import { plural, quote } from '../../support/text.js';
import { callsOtherTools, warnOfCutTexts } from '../clients/definitions.js';
import { findClientLosses } from '../clients/losses.js';
import type { RowLosses } from '../clients/warnings.js';
import { readGitIgnore } from '../fixtures/ignored.js';
import type { Advertised } from './listing.js';
import type { MeasuredScenario } from './scenario-row.js';

const CLIENT_CUTOFF = 25_000;
const KNOWN_BLOCKS = new Set<unknown>(['text', 'image', 'audio', 'resource', 'resource_link', 'error']);

export function replyWarnings({ runner, scenario, row, replies, calls }: MeasuredScenario): Warning[] {
  const warnings: Warning[] = [];
  const warn = (code: string, message: string) =>
    warnings.push({ code, kind: row.kind, id: row.id, message });
  const ownLimits = runner.project.config.scenarios.get(scenario.id)?.limits;
  if (row.full === null && typeof ownLimits?.maxOverFull === 'number')
    warn(
      'idle-limit',
      'its maxOverFull cannot fail, since it has no text fixture. Add one, or use maxTokens.',
    );
  if (!row.figures) return warnings;

  const largest = Math.max(...(row.steps ?? [row]).map(({ figures }) => figures!.returned));
  if (largest > CLIENT_CUTOFF && scenario.limits.maxTokens === undefined) {
    const cutoff = `common clients cut a reply at ${grouped(CLIENT_CUTOFF)}`;
    warn(
      'large-reply',
      `the reply is ${grouped(largest)} tokens, and ${cutoff}. Page it, or set limits.maxTokens to accept it.`,
    );
  }
  for (const unchecked of new Set(replies.map(({ schemaWarning }) => schemaWarning)))
    if (unchecked) warn('unchecked-pattern', unchecked);
  const blocks = replies.flatMap(({ result }) => blocksOf(result));
  for (const type of new Set(blocks.map((block) => (isObject(block) ? block.type : undefined)))) {
    const consequence = 'It is counted whole, but clients may drop or refuse it.';
    if (!KNOWN_BLOCKS.has(type))
      warn(
        'unknown-block',
        `the reply has a content block of the unknown type ${quote(type, 40)}. ${consequence}`,
      );
  }
  if (calls.some(({ raw }) => raw.refusedRoots)) {
    const consequence = 'so this may be a short fallback reply. Set `server.roots`.';
    warn('refused-roots', `the server asked for roots during the call and was refused, ${consequence}`);
  }
  return warnings;
}

/** What each client would cut or drop from a scenario's replies. Empty if every reply reaches the model whole. */
export function findLosses({ runner, scenario, row, replies }: MeasuredScenario): RowLosses[] {
  const losses = replies.flatMap((call, index) => {
    const counted = { channels: call.channels, figures: (row.steps?.[index] ?? row).figures! };
    return call.step.target.kind === 'tool'
      ? findClientLosses(call, counted, runner.project.config.clients)
      : [];
  });
  const acceptsSize = scenario.limits.maxTokens !== undefined;
  return losses.length > 0 ? [{ kind: row.kind, id: row.id, losses, acceptsSize }] : [];
}

/** `servers` are what the plain server, and then each variant, advertises. */
export function definitionWarnings({ config }: Project, servers: readonly Advertised[]): Warning[] {
  const { tools } = servers[0]!;
  const gateway = tools.find(callsOtherTools);
  const isSeenBehind = servers.some((server) => !server.tools.some(callsOtherTools));
  const remedy = 'Call each from a scenario with `unlisted: true`, or add a variant that lists them all.';
  const hidden = `${gateway?.name} calls other tools by name, and coverage cannot see those that are not listed. ${remedy}`;
  const acceptsSize = typeof config.limits.maxDefinitionTokens === 'number';
  return [
    ...(gateway && !isSeenBehind ? [runWarning('hidden-tools', hidden)] : []),
    ...(acceptsSize
      ? []
      : warnOfCutTexts(
          servers.flatMap((server) => server.tools),
          servers.flatMap(({ instructions }) => instructions ?? []),
        )),
  ];
}

/**
 * Warns about fixtures that .gitignore matches, since a tool that skips them would look cheap. Throws if the
 * whole fixture folder is ignored, unless the project's folder is ignored too.
 */
export function ignoredFixtureWarnings(project: Project, paths: readonly string[]): Warning[] {
  if (paths.length === 0) return [];
  const { fixtureDir } = project.config;
  const ignoredBy = readGitIgnore(project.folder);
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
