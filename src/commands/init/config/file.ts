import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CONFIG_NAMES, findConfig, type Project, projectFrom } from '../../../config/project.js';
import { parseSource } from '../../../config/source.js';
import type { Context } from '../../../support/context.js';
import { InputError } from '../../../support/errors.js';
import { relativePath, writeAtomically } from '../../../support/files.js';
import type { JsonObject } from '../../../support/json.js';
import { LIMITS } from '../../../support/limits.js';
import { readSavedText, sniffEncoding } from '../../../support/saved-text.js';
import type { ServerSection } from '../server/section.js';
import { withEntries } from './editor.js';
import { blockLines, type Entry } from './entry.js';
import { skeleton } from './skeleton.js';

/** The config on disk, if there is one, and the texts that it may become. */
export class ConfigFile {
  readonly path: string;
  readonly name: string;
  readonly folder: string;
  /** With its own line ends, and without its byte-order mark. Undefined where there is no file. */
  readonly saved: string | undefined;
  private readonly encoding: ReturnType<typeof sniffEncoding> = 'utf-8';
  private readonly mark: string = '';

  constructor(named: string | undefined, cwd: string) {
    this.path = findConfig(named, cwd) ?? join(cwd, CONFIG_NAMES[0]);
    this.name = relativePath(cwd, this.path);
    this.folder = dirname(this.path);
    // This refuses what no other command could read.
    if (readSavedText(this.path, this.name, LIMITS.configBytes) === undefined) return;
    const bytes = readFileSync(this.path);
    this.encoding = sniffEncoding(bytes);
    const text = new TextDecoder(this.encoding, { ignoreBOM: true }).decode(bytes);
    this.mark = text.startsWith('\ufeff') ? '\ufeff' : '';
    this.saved = text.slice(this.mark.length);
  }

  /** Whether there is anything but comments. */
  get hasContent(): boolean {
    return /^\s*[^\s#]/m.test(this.saved ?? '');
  }

  projectOf(text: string, context: Context): Project {
    return projectFrom(this.parse(text), this.folder, context);
  }

  withServer(server: ServerSection): string {
    const { saved = '' } = this;
    const entries = Object.entries(server).map(([key, value]): Entry => ({ key, value }));
    if (this.hasContent) return this.extended(saved, { server: entries });
    const text = skeleton(server, this.path.endsWith('.json') ? 'json' : 'yaml');
    return saved.trim() ? `${saved}\n${text}` : text;
  }

  /** Reads the result back, so that a layout that the editor misjudged can never cost the user a value. */
  extended(text: string, additions: Record<string, readonly Entry[]>): string {
    return Object.entries(additions).reduce((before, [section, entries]) => {
      if (entries.length === 0) return before;
      const config = this.parse(before).value as Record<string, JsonObject | undefined>;
      const added = Object.fromEntries(entries.map(({ key, value }) => [key, value]));
      const after = withEntries(before, section, entries);
      if (after && this.holds(after, { ...config, [section]: { ...config[section], ...added } }))
        return after;
      throw new InputError(
        `${this.name}: \`${section}\` is written in a way that init cannot add to, such as an alias. Nothing was changed. Write it out as a plain mapping, or add this to it:`,
        { file: this.name, detail: entries.flatMap((entry) => blockLines(entry)).join('\n') },
      );
    }, text);
  }

  write(text: string): void {
    const bytes = Buffer.from(this.mark + text, this.encoding === 'utf-8' ? 'utf8' : 'utf16le');
    writeAtomically(this.path, this.encoding === 'utf-16be' ? bytes.swap16() : bytes);
  }

  private holds(text: string, value: unknown): boolean {
    try {
      return isDeepStrictEqual(this.parse(text).value, JSON.parse(JSON.stringify(value)));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  private parse(text: string) {
    return parseSource(this.name, text.replace(/\r\n?/g, '\n'));
  }
}
