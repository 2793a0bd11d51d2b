import type { Project } from '../../config/project.js';
import type { Scenario } from '../../config/scenarios.js';
import type { Harness } from '../../engine/measure/harness.js';
import type { Outcome } from '../../engine/measure/steps.js';
import { serialiseHar } from '../../engine/upstream/answers/har.js';
import { locateRecording } from '../../engine/upstream/answers/recording-file.js';
import { buildKey, differencesBetween, type RequestKey } from '../../engine/upstream/answers/request-key.js';
import { isListed } from '../../engine/upstream/hosts.js';
import type { Exchange } from '../../engine/upstream/http.js';
import { writeAtomically } from '../../support/write.js';
import { stableExchanges } from '../record/stable.js';
import type { Draft } from './draft.js';

const MOST_REPAIRS = 5;
/** A request that differs in more parts than this is another request. */
const MOST_IGNORED = 3;

export function writeRecording(
  project: Project,
  id: string | undefined,
  { exchanges, time }: Pick<Draft, 'exchanges' | 'time'>,
): void {
  if (exchanges.length === 0 && time === undefined) return;
  // A recording with no answers still sets the clock.
  const empty = { log: { version: '1.2', _recordedAt: new Date(time ?? 0), entries: [] } };
  const text =
    exchanges.length > 0
      ? serialiseHar(stableExchanges(exchanges, project.config.upstream!))
      : `${JSON.stringify(empty, null, 2)}\n`;
  writeAtomically(locateRecording(project, id).path, text);
}

/** Gives the server a draft's recording, and completes one that lacks a request. */
export class Answers {
  private misses: RequestKey[] = [];

  /** If the harness has recordings, they are in a scratch folder. */
  constructor(private readonly harness: Harness) {
    if (harness.upstream) harness.upstream.onMiss = (_, key) => this.misses.push(key);
  }

  async serve(draft: Draft, scenario: Scenario, run: () => Promise<Outcome>) {
    const { project, upstream } = this.harness;
    if (!upstream) return { outcome: await run(), hosts: [] };
    const { ignore, refuse } = upstream.config;
    const before = [ignore.query.length, ignore.body.length] as const;
    for (let repairs = 0; ; repairs++) {
      writeRecording(project, scenario.id, draft);
      this.misses = [];
      const outcome = await run();
      if (repairs < MOST_REPAIRS && this.misses.filter((key) => this.repair(draft, key)).length > 0) continue;
      if (outcome.failures.length > 0) [ignore.query.length, ignore.body.length] = before;
      const named = refuse.filter((host) => host !== '*');
      const hosts = upstream
        .listHosts(scenario)
        .filter((hostname) => !isListed(named, { hostname, port: 443 }));
      return { outcome, hosts };
    }
  }

  /**
   * The user's server may have had the answer from an earlier call. If not, the same call has made a slightly
   * different request, so what differs is a time or a nonce.
   */
  private repair(draft: Draft, missed: RequestKey): boolean {
    const { config } = this.harness.upstream!;
    const { ignore, refuse } = config;
    const compare = (exchange: Exchange) =>
      differencesBetween(buildKey(stableExchanges([exchange], config)[0]!.request, ignore), missed, false);
    const cached = draft.spare.find((exchange) => compare(exchange).length === 0);
    if (cached && !draft.exchanges.includes(cached)) return draft.exchanges.push(cached) > 0;
    // The user's session did without this host.
    const { hostname } = new URL(missed.address);
    if (draft.spare.length > 0 && !draft.spare.some(({ request }) => request.url.hostname === hostname))
      return !refuse.includes(hostname) && refuse.push(hostname) > 0;
    const sent = JSON.stringify(draft.steps.map(({ args }) => args));
    const [nearest] = draft.exchanges
      .map(compare)
      .filter((found) =>
        found.every(
          ({ part, name, expected, actual }) =>
            /^(query|body)$/.test(part) &&
            name &&
            expected &&
            actual &&
            !sent.includes(JSON.stringify(expected)),
        ),
      )
      .sort((a, b) => a.length - b.length);
    if (!nearest?.length || nearest.length > MOST_IGNORED) return false;
    for (const { part, name } of nearest)
      if (!ignore[part as 'query'].includes(name)) ignore[part as 'query' | 'body'].push(name);
    return true;
  }
}
