import { existsSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import escapeRegExp from 'escape-string-regexp';
import { findConfig, type Project, projectFrom } from '../../../config/project.js';
import { CONFIG_NAMES } from '../../../config/project-files.js';
import { parseSource } from '../../../config/source.js';
import type { Context } from '../../../support/context.js';
import { InputError } from '../../../support/errors.js';
import { relativePath } from '../../../support/files.js';
import { atPointer, fromPointer, type JsonObject } from '../../../support/json.js';
import { LIMITS } from '../../../support/limits.js';
import { type EditableText, readEditableText } from '../../../support/saved-text.js';
import { writeAtomically } from '../../../support/write.js';
import { withEntries, withoutEntries } from './editor.js';
import { blockLines } from './entry.js';

/** A change to one top-level section, or to the top level itself if `section` is undefined. */
export interface Edit {
  section: string | undefined;
  remove?: readonly string[];
  /** An entry that is there already is replaced. */
  add: JsonObject;
}

/** Reads the config file, if there is one, and produces edited versions of its text. */
export class ConfigFile {
  readonly path: string;
  readonly name: string;
  readonly folder: string;
  private readonly file: EditableText | undefined;

  constructor(named: string | undefined, cwd: string) {
    this.path = findConfig(named, cwd) ?? join(cwd, CONFIG_NAMES[0]);
    this.name = relativePath(cwd, this.path);
    this.folder = dirname(this.path);
    this.file = readEditableText(this.path, this.name, LIMITS.configBytes);
    const twin = ['.yml', '.yaml', '.json']
      .map((extension) => this.stem + extension)
      .find((name) => existsSync(join(this.folder, name)));
    if (!this.file && twin)
      throw new InputError(
        `${twin} exists, and would share its baseline and snapshots with ${this.name}. Choose another name.`,
      );
  }

  /** The text on disk, with its line ends unchanged. Undefined if there is no file. */
  get saved(): string | undefined {
    return this.file?.text;
  }

  /** Whether the file holds anything but comments and white space. */
  get hasContent(): boolean {
    return /^\s*[^\s#]/m.test(this.saved ?? '');
  }

  private get stem(): string {
    return parse(this.path).name;
  }

  keysOf(text: string): JsonObject {
    return this.parse(text).value as JsonObject;
  }

  projectOf(text: string, context: Context): Project {
    const source = { ...this.parse(text), isUnsaved: text !== this.saved };
    return projectFrom(source, this.folder, context);
  }

  /** Sets the text at a JSON pointer below a section. It is replaced where it stands, if it can be, to keep the comments. */
  replaced(text: string, pointer: string, value: string): string {
    const expected = this.keysOf(text);
    const keys = fromPointer(pointer);
    const holder = keys.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}) as JsonObject, expected);
    const old = String(holder[keys.at(-1)!]);
    holder[keys.at(-1)!] = value;
    for (const { 0: found, index } of text.matchAll(new RegExp(`["']?${escapeRegExp(old)}["']?`, 'g'))) {
      const after = text.slice(0, index) + JSON.stringify(value) + text.slice(index + found.length);
      if (this.parsesAs(after, expected, undefined)) return after;
    }
    const [section, key] = keys as [string, string];
    return this.edited(text, [{ section, add: { [key]: atPointer(expected, `/${section}/${key}`) } }]);
  }

  /** Applies the edits to the text. It parses each result and throws if any other value changed. */
  edited(text: string, edits: readonly Edit[]): string {
    return edits.reduce((before, { section, remove: removed = [], add: entries }) => {
      const add = Object.entries(entries).map(([key, value]) => ({ key, value }));
      if (removed.length + add.length === 0) return before;
      const config = this.keysOf(before);
      const present = Object.entries((section === undefined ? config : config[section]) ?? {});
      const remove = present.flatMap(([key]) =>
        removed.includes(key) || Object.hasOwn(entries, key) ? key : [],
      );
      const mapping = { ...Object.fromEntries(present.filter(([key]) => !remove.includes(key))), ...entries };
      const shorter = section === undefined ? before : withoutEntries(before, section, remove);
      const after = shorter && withEntries(shorter, section, add);
      const expected = section === undefined ? mapping : { ...config, [section]: mapping };
      if (after && this.parsesAs(after, expected, section)) return after;
      const removal = remove.length > 0 ? ` remove ${remove.join(', ')} and` : '';
      throw new InputError(
        `${this.name}: \`${section ?? 'the top level'}\` is written in a way that cannot be added to, such as an alias. Nothing was changed. Write it out as a plain mapping, or${removal} add this to it:`,
        { file: this.name, detail: add.flatMap((entry) => blockLines(entry)).join('\n') },
      );
    }, text);
  }

  async write(text: string): Promise<void> {
    writeAtomically(this.path, this.file ? await this.file.encode(text) : text);
  }

  private parsesAs(text: string, expected: JsonObject, section: string | undefined): boolean {
    try {
      const value = this.keysOf(text);
      // A block mapping that lost its last entry reads as null.
      if (section !== undefined) value[section] ??= {};
      return isDeepStrictEqual(value, JSON.parse(JSON.stringify(expected)));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  private parse(text: string) {
    return parseSource(this.name, text.replace(/\r\n?/g, '\n'));
  }
}
