import type { LedgerConfig } from '../../config/sections/ledger.js';
import type { Bucket } from '../../report/ledger.js';
import type { RecordedCall } from './call.js';
import { BUILTIN_READ } from './format.js';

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

/** Returns the extension in lower case with its dot, or an empty string if the name has none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot).toLowerCase() : '';
}

/** Puts each call in a bucket, by the extensions and the threshold in the config. */
export class BucketRules {
  private readonly extensions: string[] | undefined;
  private readonly minLines: number;

  constructor({ extensions, minLines }: LedgerConfig) {
    this.extensions = extensions?.map((extension) => extension.toLowerCase().replace(/^\.?/, '.'));
    this.minLines = minLines;
  }

  bucketOf(call: RecordedCall): Bucket {
    if (call.failed) return 'failed';
    if (call.source === 'unsupported' || BINARY_EXTENSIONS.has(extensionOf(call.path))) return 'unmeasurable';
    if (call.route !== BUILTIN_READ) return 'optimized';
    if (call.lines < this.minLines) return 'underThreshold';
    if (call.partial) return 'partial';
    return this.isEligible(call) ? 'leaked' : 'unhandled';
  }

  /**
   * Whether this read should have gone through an MCP tool: the file has at least `minLines` lines and, if
   * `extensions` is set, one of those extensions.
   */
  isEligible({ path, lines }: RecordedCall): boolean {
    if (lines < this.minLines) return false;
    const name = path.toLowerCase();
    return this.extensions?.some((extension) => name.endsWith(extension)) ?? true;
  }
}
