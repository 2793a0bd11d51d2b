import type { Project } from '../../../config/project.js';
import type { Baseline } from '../../../engine/baseline/baseline.js';
import type { Observation } from '../../../engine/measure/measurement.js';
import type { MeasuredStep } from '../../../engine/measure/outcome.js';
import { kindOf } from '../../../model/row.js';
import type { ExplainRow } from '../../../report/explain.js';
import { type JsonObject, parseJson } from '../../../support/json.js';
import { PassageCopier } from '../cost/passages.js';
import type { Counters } from '../counters.js';
import { isTooLarge, type Payload, payloadsOf } from '../payload.js';
import { findWaste } from '../waste/waste.js';
import { allClients } from './clients.js';
import { detailsOf } from './details.js';
import { baselineComparer, type CompareWithBaseline, rulesOf } from './since-baseline.js';

const CHARACTERS_IN_A_REPORT = { each: 1_000_000, inAll: 4_000_000 };
const CHARACTERS_ON_A_PAGE = { each: 200_000, inAll: 500_000 };

interface RowOptions {
  project: Project;
  counters: Counters;
  baseline: Baseline | undefined;
  /** If true, each reply is broken down. If false, it is only searched for waste. */
  inDetail: boolean;
  forPage: boolean;
}

/** Makes the report's row for each reply, so that the reply itself need not be kept. */
export class RowBuilder {
  private readonly copier: PassageCopier;
  private readonly compare: CompareWithBaseline;

  constructor(private readonly options: RowOptions) {
    const { project, counters, baseline, forPage } = options;
    const limits = forPage ? CHARACTERS_ON_A_PAGE : CHARACTERS_IN_A_REPORT;
    this.copier = new PassageCopier(counters, { ...limits, withPieces: forPage });
    this.compare = baselineComparer(project, baseline, counters);
  }

  /** The observation must have figures. */
  async rowOf(observation: Observation, steps: readonly MeasuredStep[]): Promise<ExplainRow> {
    const { project, counters, baseline, inDetail } = this.options;
    const { kind, id, variant, figures, clients, error, micros } = observation.measurement;
    const payloads = payloadsOf(kind, observation.replies, rulesOf(baseline));
    const isSearched = !isTooLarge(payloads);
    const row = {
      kind,
      id,
      variant,
      ...figures!,
      clients: Object.keys(clients).length > 0 ? clients : undefined,
      ...(kindOf({ kind }).form === 'definition' && (await this.partsOfDefinition(payloads[0]!))),
      error,
      micros,
      runs: micros === null ? 0 : 1,
      ...(isSearched ? await findWaste(kind, payloads, counters.count) : { waste: null, together: null }),
    };
    if (!inDetail) return row;
    const all = isSearched ? await allClients(steps, project.config.clients, counters.count) : undefined;
    return {
      ...row,
      clients: all?.tokens ?? row.clients,
      anatomy: { ...(await detailsOf(payloads, steps, this.copier, counters)), clients: all?.details },
      change: await this.compare(observation),
    };
  }

  /**
   * Counts a definition's description and schema. The row that lists the resources has neither, and is
   * skipped: it is the only definition without a `name`.
   */
  private async partsOfDefinition({ text }: Payload): Promise<Pick<ExplainRow, 'description' | 'schema'>> {
    const { name, description, inputSchema, arguments: promptArguments } = parseJson(text) as JsonObject;
    if (name === undefined) return {};
    const tokensOf = (value: unknown) => this.options.counters.count(JSON.stringify(value) ?? '');
    return {
      description: await tokensOf(description),
      schema: await tokensOf(inputSchema ?? promptArguments),
    };
  }
}
