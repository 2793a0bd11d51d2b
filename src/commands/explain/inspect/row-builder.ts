import type { Project } from '../../../config/project.js';
import { listMeasuredSteps, type Scenario } from '../../../config/scenarios.js';
import { ReplyCache } from '../../../engine/baseline/reply-cache.js';
import { compareRow } from '../../../engine/compare/comparison.js';
import { groupMoves } from '../../../engine/compare/moves.js';
import type { MeasuredRun, Measurement } from '../../../engine/measure/run.js';
import { snapshotReader } from '../../../engine/snapshots/earlier.js';
import type { Run } from '../../../model/entry.js';
import type { Reply } from '../../../model/reply.js';
import { kindOf, rowKeyOf } from '../../../model/row.js';
import type { ExplainRow } from '../../../report/explain.js';
import { type JsonObject, parseJson } from '../../../support/json.js';
import { ChangeExplainer } from '../change/explainer.js';
import { PassageCopier } from '../cost/passages.js';
import type { Counters } from '../counters.js';
import { isTooLarge, type Payload, toPayloads } from '../payload.js';
import { findWaste } from '../waste/waste.js';
import { allClients } from './clients.js';
import { dissect } from './details.js';

const CHARACTERS_IN_A_REPORT = { each: 1_000_000, inAll: 4_000_000 };
const CHARACTERS_ON_A_PAGE = { each: 200_000, inAll: 500_000 };

interface RowOptions {
  project: Project;
  counters: Counters;
  run: MeasuredRun;
  baseline: Run | undefined;
  /** If true, each reply is broken down. If false, it is only searched for waste. */
  inDetail: boolean;
  forPage: boolean;
}

/** Makes the report's row for each of a run's rows. */
export class RowBuilder {
  private readonly copier: PassageCopier;
  private explainer: ChangeExplainer | undefined;

  constructor(private readonly options: RowOptions) {
    const { counters, forPage } = options;
    const limits = forPage ? CHARACTERS_ON_A_PAGE : CHARACTERS_IN_A_REPORT;
    this.copier = new PassageCopier(counters, { ...limits, withPieces: forPage });
  }

  /** The row must have figures. */
  async build(measurement: Measurement, scenario: Scenario | undefined): Promise<ExplainRow> {
    const { project, counters, run, inDetail } = this.options;
    const { kind, id, variant, figures, clients = {}, error, micros } = measurement;
    const replies = run.replies.load(measurement)!;
    const payloads = toPayloads(kind, replies);
    const isSearched = !isTooLarge(payloads);
    const row = {
      kind,
      id,
      variant,
      ...figures!,
      clients: Object.keys(clients).length > 0 ? clients : undefined,
      ...(kindOf({ kind }).form === 'definition' && (await this.countParts(payloads[0]!))),
      error,
      micros,
      runs: micros === null ? 0 : 1,
      ...(isSearched ? await findWaste(kind, payloads, counters.count) : { waste: null, together: null }),
    };
    if (!inDetail) return row;
    const { definitions } = run.offers.find((offer) => offer.variant === variant)!;
    const steps = (scenario ? listMeasuredSteps(scenario) : []).map(({ target }, index) => ({
      ...replies[index]!,
      figures: (measurement.steps?.[index] ?? measurement).figures!,
      isTool: target.kind === 'tool',
      definition: definitions.find(({ name }) => name === target.name),
    }));
    const all = isSearched ? await allClients(steps, project.config.clients, counters.count) : undefined;
    return {
      ...row,
      clients: all?.tokens ?? row.clients,
      anatomy: { ...(await dissect(payloads, steps, this.copier, counters)), clients: all?.details },
      change: await this.explainChange(measurement, replies),
    };
  }

  /** Says why a row differs from the checkout's baseline, if it does and can be compared. */
  private async explainChange(row: Measurement, present: Reply[]) {
    const { project, counters, baseline, run } = this.options;
    const comparison = compareRow(
      baseline?.rows.get(rowKeyOf(row)),
      row,
      baseline?.tokenizer === run.tokenizer,
    );
    if (comparison.state !== 'compared' || !comparison.entry.figures) return undefined;
    const { entry, moves } = comparison;
    const moved = groupMoves(moves);
    this.explainer ??= new ChangeExplainer(
      { readSnapshot: snapshotReader(project), store: new ReplyCache(project.folder) },
      counters,
    );
    return this.explainer.explain({
      ...moved,
      entry,
      present,
      clients: row.clients,
      isKnownToDiffer: Boolean(moved.stepChanges),
    });
  }

  /**
   * Counts a definition's description and schema. The row that lists the resources has neither, and is
   * skipped: it is the only definition without a `name`.
   */
  private async countParts({ text }: Payload): Promise<Pick<ExplainRow, 'description' | 'schema'>> {
    const { name, description, inputSchema, arguments: promptArguments } = parseJson(text) as JsonObject;
    if (name === undefined) return {};
    const countJson = (value: unknown) => this.options.counters.count(JSON.stringify(value) ?? '');
    return {
      description: await countJson(description),
      schema: await countJson(inputSchema ?? promptArguments),
    };
  }
}
