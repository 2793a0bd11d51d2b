import type { Economics } from '../../config/sections/economics.js';
import type { LedgerConfig } from '../../config/sections/ledger.js';
import { price } from '../../report/economics.js';
import { type Bucket, BUCKETS, byBucket, type LedgerReport } from '../../report/ledger.js';
import { divide } from '../../report/ratios.js';
import { InputError } from '../../support/errors.js';
import { sum } from '../../support/numbers.js';
import { plural } from '../../support/text.js';
import type { RecordedCall } from './call.js';
import { BUILTIN_READ } from './format.js';
import { Totals, TotalsByName } from './totals.js';

/**
 * Reads of files with these extensions are unmeasurable, even if the row has a token count. Some programs
 * that write ledgers only guess that count from the file's size.
 */
const BINARY_EXTENSIONS = new Set(
  `.png .jpg .jpeg .gif .webp .avif .heic .bmp .ico .icns .tif .tiff .psd .pdf .doc .docx .xls .xlsx .ppt .pptx
   .zip .gz .tgz .bz2 .xz .zst .7z .rar .tar .jar .dmg .iso .exe .dll .so .dylib .a .o .bin .class .pyc .wasm
   .mp3 .mp4 .m4a .mov .avi .mkv .webm .wav .ogg .flac .ttf .otf .woff .woff2 .db .sqlite .sqlite3 .parquet`.split(
    /\s+/,
  ),
);

const YEAR_FIRST = /^(\d{4})([-/.]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?!\d)/;
/** Matches a Unix time in seconds, milliseconds, microseconds or nanoseconds. */
const EPOCH = /^(\d{10})(?:\d{3}){0,3}(?:\.\d+)?$/;
/** Matches a time that is exact to the second or better. */
const TO_THE_SECOND = /\d[:.]\d\d[:.]\d\d(?!\d)|T\d{6}|^\d{9}/;
const MOST_TOKENIZERS = 5;
/** Each call's key takes about 100 bytes of memory, and a `Set` can hold at most 16,777,216 keys. */
const MOST_CALLS = 10_000_000;
/** How many optimised reads count as recent. Timestamps are not used, since they can be in any format. */
const RECENT_READS = 20;

/** Adds up a ledger in one pass, without holding its rows in memory. */
export class Tally {
  builtinRows = 0;
  coarseDuplicates = 0;
  /** Optimised reads of a non-empty file that returned no tokens, by route. */
  readonly emptyReplies = new TotalsByName();
  readonly tokenizers = new Set<string>();
  private readonly extensions: string[] | undefined;
  private readonly seen = new Set<string>();
  private readonly recent: RecordedCall[] = [];
  /**
   * Optimised reads of a file that was just read, such as one function after its outline. Each call is credited
   * with avoiding a read of the whole file, but together they avoid only one, so the saving is overstated.
   */
  private readonly followUps = new Totals();
  private readonly buckets = byBucket(() => new Totals());
  private readonly routes = new TotalsByName();
  private readonly leaks = new TotalsByName();
  private readonly backlog = new TotalsByName();
  /**
   * Tokens saved, by `token_source`. A call that returned more than a plain read adds 0 instead of a negative
   * amount, so that each source's share of the total stays between 0 and 1.
   */
  private readonly savedBy = { measured: 0, estimated: 0, unknown: 0, unsupported: 0 };
  private readonly days = new Set<string>();
  private undated = 0;
  private duplicates = 0;
  private unmeasurableTokens = 0;
  private eligibleOptimized = 0;
  private unknownSource = 0;

  constructor(private readonly config: LedgerConfig) {
    this.extensions = config.extensions?.map((extension) => extension.toLowerCase().replace(/^\.?/, '.'));
  }

  add(call: RecordedCall): void {
    const distinct = this.seen.size;
    if (this.seen.add(callKey(call)).size === distinct) {
      this.duplicates++;
      if (!call.id && !TO_THE_SECOND.test(call.ts)) this.coarseDuplicates++;
      return;
    }
    if (distinct === MOST_CALLS)
      throw new InputError(`The ledger has over ${plural(distinct, 'call')}. Split it up, such as by month.`);
    if (call.route === BUILTIN_READ) this.builtinRows++;
    if (call.tokenizer && this.tokenizers.size < MOST_TOKENIZERS) this.tokenizers.add(call.tokenizer);
    const day = parseDay(call.ts);
    if (day) this.days.add(day);
    else this.undated++;

    const bucket = this.chooseBucket(call);
    this.buckets[bucket].add(call);
    if (bucket === 'optimized') this.addOptimized(call);
    else if (bucket === 'leaked') this.leaks.add(call.path, call);
    else if (bucket === 'unhandled') this.backlog.add(extensionOf(call.path), call);
    else if (bucket === 'unmeasurable') this.unmeasurableTokens += call.statedTokens;
  }

  private chooseBucket(call: RecordedCall): Bucket {
    if (call.failed) return 'failed';
    if (call.source === 'unsupported' || BINARY_EXTENSIONS.has(extensionOf(call.path))) return 'unmeasurable';
    if (call.route !== BUILTIN_READ) return 'optimized';
    if (call.lines < this.config.minLines) return 'underThreshold';
    if (call.partial) return 'partial';
    return this.isHandled(call) ? 'leaked' : 'unhandled';
  }

  private isHandled({ path }: RecordedCall): boolean {
    return this.extensions?.some((extension) => path.toLowerCase().endsWith(extension)) ?? true;
  }

  private addOptimized(call: RecordedCall): void {
    this.routes.add(call.route, call);
    // If the size differs, the file was edited and needed a new read anyway, so the call is not a follow-up.
    if (this.recent.some(({ full, path }) => full === call.full && path === call.path))
      this.followUps.add(call);
    if (this.recent.push(call) > RECENT_READS) this.recent.shift();
    this.savedBy[call.source] += Math.max(0, call.full - call.returned);
    if (call.returned === 0 && call.full > 0) this.emptyReplies.add(call.route, call);
    if (call.source === 'unknown') this.unknownSource++;
    if (call.lines >= this.config.minLines && this.isHandled(call)) this.eligibleOptimized++;
  }

  summary(economics: Economics, leftOut: { badRows: number; ignored: number }): LedgerReport['summary'] {
    const { optimized, leaked, unhandled, partial, underThreshold } = this.buckets;
    const builtin = [leaked, unhandled, partial, underThreshold];
    const days = [...this.days].sort();
    const calls = byBucket((bucket) => this.buckets[bucket].calls);
    const savings = optimized.savings();
    const savedOnce = savings.saved - this.followUps.full;
    const eligible = this.eligibleOptimized + leaked.calls;
    const savedBeforeOverspend = sum(Object.values(this.savedBy));
    const share = (source: RecordedCall['source']) => divide(this.savedBy[source], savedBeforeOverspend);
    return {
      calls: sum(Object.values(calls)),
      ...calls,
      duplicates: this.duplicates,
      ...leftOut,
      firstDate: days[0] ?? null,
      lastDate: days.at(-1) ?? null,
      undated: this.undated,
      ...savings,
      overspendShare: divide(savings.overspend, savedBeforeOverspend),
      missed: leaked.full + unhandled.full,
      builtinReads: sum(builtin.map(({ calls }) => calls)),
      builtinTokens: sum(builtin.map(({ returned }) => returned)),
      unmeasurableTokens: this.unmeasurableTokens,
      eligible,
      leakShare: divide(leaked.calls, eligible),
      measuredShare: share('measured'),
      estimatedShare: share('estimated'),
      unknownShare: share('unknown'),
      unknownSource: this.unknownSource,
      ...price(economics, { saved: savings.saved, rounds: optimized.calls }),
      followUps: this.followUps.calls,
      savedOnce,
      netOnce: price(economics, { saved: savedOnce, rounds: optimized.calls }).net,
    };
  }

  lists(): Pick<LedgerReport, 'rows' | 'routes' | 'leaks' | 'backlog'> {
    return {
      rows: BUCKETS.map((id) => {
        const { calls, full, returned } = this.buckets[id];
        const tokens =
          id === 'failed' || id === 'unmeasurable' ? { full: null, returned: null } : { full, returned };
        return { id, kind: 'bucket', calls, ...tokens };
      }),
      routes: this.routes
        .ranked()
        .map(([route, totals]) => ({ route, calls: totals.calls, ...totals.savings() })),
      leaks: this.leaks.ranked().map(([path, { calls, full }]) => ({ path, calls, full })),
      backlog: this.backlog.ranked().map(([extension, { calls, full }]) => ({ extension, calls, full })),
    };
  }
}

/** The key includes more than the id, because some programs that write ledgers reuse ids across sessions. */
function callKey({ id, ts, path, route, tool, lines, full, returned, failed, partial }: RecordedCall) {
  const parts = id ? [id, path, route] : [ts, path, route, tool, lines, full, returned, +failed, +partial];
  return parts.join('\0');
}

/** Returns the extension in lower case with its dot, or an empty string if the name has none. */
function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot).toLowerCase() : '';
}

/** Returns the day of a time as `2026-01-31`, or undefined for an ambiguous form such as 01/02/2026. */
function parseDay(ts: string): string | undefined {
  const [, year, , month, day] = YEAR_FIRST.exec(ts) ?? [];
  if (year) return `${year}-${month}-${day}`;
  const seconds = EPOCH.exec(ts)?.[1];
  return seconds && new Date(Number(seconds) * 1000).toISOString().slice(0, 10);
}
