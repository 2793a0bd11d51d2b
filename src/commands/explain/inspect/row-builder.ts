import type { Project } from '../../../config/project.js';
import { ReplyCache } from '../../../engine/baseline/reply-cache.js';
import { compareRow } from '../../../engine/compare/comparison.js';
import { groupMoves } from '../../../engine/compare/moves.js';
import type { Measurement } from '../../../engine/measure/run.js';
import { snapshotReader } from '../../../engine/snapshots/earlier.js';
import type { Run } from '../../../model/entry.js';
import type { Reply } from '../../../model/reply.js';
import { isScenario, kindOf, rowKeyOf } from '../../../model/row.js';
import type { Warning } from '../../../report/common.js';
import type { ExplainRow } from '../../../report/explain.js';
import { type JsonObject, parseJson } from '../../../support/json.js';
import { ChangeExplainer } from '../change/explainer.js';
import { PassageCopier } from '../cost/passages.js';
import type { Counters } from '../counters.js';
import { isTooLarge, type Payload, toPayloads } from '../payload.js';
import { Alternatives } from '../waste/alternatives.js';
import { findWaste } from '../waste/waste.js';
import { allClients, type MeasuredStep } from './clients.js';
import { dissect } from './details.js';

const CHARACTERS_IN_A_REPORT = { each: 1_000_000, inAll: 4_000_000 };
const CHARACTERS_ON_A_PAGE = { each: 200_000, inAll: 500_000 };

interface RowOptions {
  project: Project;
  counters: Counters;
  baseline?: Run;
  without?: readonly string[];
  forPage: boolean;
}

/** Makes the report's rows. */
export class RowBuilder {
  private readonly alternatives: Alternatives;
  private readonly copier: PassageCopier;
  private explainer: ChangeExplainer | undefined;

  constructor(private readonly options: RowOptions) {
    const { counters, forPage, without = [] } = options;
    const limits = forPage ? CHARACTERS_ON_A_PAGE : CHARACTERS_IN_A_REPORT;
    this.copier = new PassageCopier(counters, { ...limits, withPieces: forPage });
    this.alternatives = new Alternatives(without, counters.count);
  }

  /** The row must have figures. With `steps` it is broken down, and without them only searched for waste. */
  async build(measurement: Measurement, replies: Reply[], steps?: MeasuredStep[]): Promise<ExplainRow> {
    const { project, counters } = this.options;
    const { kind, id, variant, figures, clients = {}, error, micros, loading, upFront } = measurement;
    // No model sees a tool that is for an app alone, so there is nothing to save in it.
    const payloads = loading === 'never' ? [] : toPayloads(kind, replies);
    const isSearched = !isTooLarge(payloads);
    const wantsFormats = steps !== undefined && isScenario(measurement) && !error;
    const row = {
      kind,
      id,
      variant,
      ...figures!,
      clients: Object.keys(clients).length > 0 ? clients : undefined,
      ...(kindOf({ kind }).form === 'definition' && payloads[0] && (await this.countParts(payloads[0]))),
      ...{ loading, upFront, error },
      micros,
      runs: micros === null ? 0 : 1,
      ...(isSearched ? await findWaste(kind, payloads, counters.count) : { waste: null, together: null }),
      ...(isSearched && (await this.alternatives.countFor(payloads, figures!.media, wantsFormats))),
    };
    if (!steps) return row;
    const all = isSearched ? await allClients(steps, project.config.clients, counters.count) : undefined;
    return {
      ...row,
      clients: all?.tokens ?? row.clients,
      anatomy: { ...(await dissect(payloads, steps, this.copier, counters)), clients: all?.details },
      change: await this.explainChange(measurement, replies),
    };
  }

  /** Call it once all the rows are built. */
  listWarnings(rows: readonly ExplainRow[]): Warning[] {
    const message =
      'the reply is too large to break down, so it was counted but not searched for waste. Try a smaller one.';
    const tooLarge = rows.flatMap(({ kind, id, waste }) =>
      waste ? [] : { code: 'too-large', kind, id, message },
    );
    return tooLarge.length === rows.length ? tooLarge : [...tooLarge, ...this.alternatives.listWarnings()];
  }

  /** Says why a row differs from the checkout's baseline, if it does and can be compared. */
  private async explainChange(row: Measurement, present: Reply[]) {
    const { project, counters, baseline } = this.options;
    const comparison = compareRow(
      baseline?.rows.get(rowKeyOf(row)),
      row,
      baseline?.tokenizer === project.config.tokenizer,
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
