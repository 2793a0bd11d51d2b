import { existsSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { findConfig, type Project, projectFrom } from '../../../config/project.js';
import { CONFIG_NAMES } from '../../../config/project-files.js';
import { parseSource } from '../../../config/source.js';
import type { Context } from '../../../support/context.js';
import { InputError } from '../../../support/errors.js';
import { relativePath, writeAtomically } from '../../../support/files.js';
import { isObject, type JsonObject } from '../../../support/json.js';
import { LIMITS } from '../../../support/limits.js';
import { type EditableText, readEditableText } from '../../../support/saved-text.js';
import { withEntries, withoutEntries } from './editor.js';
import { blockLines, type Entry } from './entry.js';
import { skeleton } from './skeleton.js';

/** A change to one top-level section, or to the top level itself if `section` is undefined. */
export interface Edit {
  section: string | undefined;
  remove?: readonly string[];
  add: readonly Entry[];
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

  /**
   * The value for the `baseline` key. Undefined if the config has a default name, and so the default
   * baseline.
   */
  get ownBaseline(): string | undefined {
    return CONFIG_NAMES.some((name) => name === basename(this.path))
      ? undefined
      : `${this.stem}.baseline.json`;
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

  /** Returns the saved text with the missing `keys` added, or a new config if the file has no content. */
  withKeys(keys: JsonObject): string {
    const { saved = '' } = this;
    if (!this.hasContent) {
      const text = skeleton(keys, this.path.endsWith('.json') ? 'json' : 'yaml');
      return saved.trim() ? `${saved}\n${text}` : text;
    }
    const entriesOf = (value: JsonObject) =>
      Object.entries(value).map(([key, item]): Entry => ({ key, value: item }));
    const edits = entriesOf(keys).flatMap((entry): Edit[] => {
      const present = this.keysOf(saved)[entry.key];
      if (!isObject(entry.value))
        return present === undefined && entry.value !== null ? [{ section: undefined, add: [entry] }] : [];
      return [
        {
          section: entry.key,
          add: entriesOf(entry.value).filter(({ key }) => !(isObject(present) && key in present)),
        },
      ];
    });
    return this.edited(saved, edits);
  }

  /** Applies the edits to the text. It parses each result and throws if any other value changed. */
  edited(text: string, edits: readonly Edit[]): string {
    return edits.reduce((before, { section, remove = [], add }) => {
      if (remove.length + add.length === 0) return before;
      const config = this.keysOf(before);
      const old = Object.entries((section === undefined ? config : config[section]) ?? {}).filter(
        ([key]) => !remove.includes(key),
      );
      const mapping = Object.fromEntries([
        ...old,
        ...add.map(({ key, value }): [string, unknown] => [key, value]),
      ]);
      const shorter = section === undefined ? before : withoutEntries(before, section, remove);
      const after = shorter && withEntries(shorter, section, add);
      const expected = section === undefined ? mapping : { ...config, [section]: mapping };
      if (after && this.parsesAs(after, expected, section)) return after;
      const removal = remove.length > 0 ? ` remove ${remove.join(', ')} and` : '';
      throw new InputError(
        `${this.name}: \`${section ?? 'the top level'}\` is written in a way that init cannot add to, such as an alias. Nothing was changed. Write it out as a plain mapping, or${removal} add this to it:`,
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
