import type { Project } from '../../../config/project.js';
import { ReplyCache } from '../../../engine/baseline/reply-cache.js';
import { compareRow } from '../../../engine/compare/comparison.js';
import { groupMoves } from '../../../engine/compare/moves.js';
import type { Measurement } from '../../../engine/measure/run.js';
import { snapshotReader } from '../../../engine/snapshots/earlier.js';
import type { Run } from '../../../model/entry.js';
import type { Reply } from '../../../model/reply.js';
import { isScenario, kindOf, rowKeyOf } from '../../../model/row.js';
import { runWarning, type Warning } from '../../../report/common.js';
import type { ExplainRow } from '../../../report/explain.js';
import { type JsonObject, parseJson } from '../../../support/json.js';
import { ChangeExplainer } from '../change/explainer.js';
import { PassageCopier } from '../cost/breakdown.js';
import { type Counters, isTooLarge, type Payload, toPayloads } from '../payload.js';
import { withoutPointers } from '../waste/json-rules.js';
import { countPayloads, findWaste } from '../waste/waste.js';
import { allClients, dissect, type MeasuredStep } from './details.js';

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
  /** The pointers of `--without` that matched a field. */
  private readonly found = new Set<string>();
  private readonly copier: PassageCopier;
  private explainer: ChangeExplainer | undefined;

  constructor(private readonly options: RowOptions) {
    const { counters, forPage } = options;
    const limits = forPage ? CHARACTERS_ON_A_PAGE : CHARACTERS_IN_A_REPORT;
    this.copier = new PassageCopier(counters, { ...limits, withPieces: forPage });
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
      ...(isSearched && (await this.countAlternatives(payloads, figures!.media, wantsFormats))),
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
    if (tooLarge.length === rows.length) return tooLarge;
    const idle = (this.options.without ?? []).filter((pointer) => !this.found.has(pointer));
    const advice = 'matches no field. Copy a pointer from the table of fields.';
    return [...tooLarge, ...idle.map((each) => runWarning('idle-pointer', `--without ${each} ${advice}`))];
  }

  /** Recounts a row in other formats, and without the fields that `--without` names. */
  private async countAlternatives(payloads: readonly Payload[], media: number, wantsFormats: boolean) {
    const { without: pointers = [], counters } = this.options;
    // The formats' libraries are loaded only for a reply that could hold JSON.
    const mayHoldJson = wantsFormats && payloads.every((each) => /[[{]/.test(each.text + each.structured));
    const countFormats = mayHoldJson ? (await import('../waste/formats.js')).countFormats : undefined;
    const formats = await countFormats?.(payloads, counters.count);
    if (pointers.length === 0) return { formats };
    const drop = withoutPointers(pointers, this.found);
    const lean = payloads.map((all) => ({ ...all, text: drop(all.text), structured: drop(all.structured) }));
    const { returned, text, structured } = await countPayloads(lean, counters.count);
    const without = { returned: returned + media, text, structured };
    return { formats, without, formatsWithout: await countFormats?.(lean, counters.count) };
  }

  /** Says why a row differs from the checkout's baseline, if it does and can be compared. */
  private async explainChange(row: Measurement, present: Reply[]) {
    const { project, counters, baseline } = this.options;
    const hasSameTokenizer = baseline?.tokenizer === project.config.tokenizer;
    const comparison = compareRow(baseline?.rows.get(rowKeyOf(row)), row, hasSameTokenizer);
    if (comparison.state !== 'compared' || !comparison.entry.figures) return undefined;
    const { entry, moves } = comparison;
    const moved = groupMoves(moves);
    const sources = { readSnapshot: snapshotReader(project), store: new ReplyCache(project.folder) };
    this.explainer ??= new ChangeExplainer(sources, counters);
    const isKnownToDiffer = Boolean(moved.stepChanges);
    return this.explainer.explain({ ...moved, entry, present, clients: row.clients, isKnownToDiffer });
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
