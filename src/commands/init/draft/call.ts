import { compileSchema } from '../../../engine/replies/output-schema.js';
import type { Definition } from '../../../model/definition.js';
import { eachString, isObject, type JsonObject, mapStrings } from '../../../support/json.js';
import { clip } from '../../../support/text.js';
import { isOutputPath, isPathLike, pathNeedOf, wantsRelativePath } from './paths.js';
import { SAMPLE_HOST, SAMPLE_PAGE, SAMPLE_REPO_FILE, SAMPLE_TABLE, type SampleName } from './samples.js';
import {
  CannotDraft,
  flattened,
  listAt,
  numberAt,
  numberWithin,
  propertiesOf,
  type Property,
  typeOf,
} from './schema.js';
import { selectFrom, sqlPropertyOf } from './sql.js';
import {
  isCredential,
  isHost,
  isUrl,
  namesSearch,
  sampleForContent,
  takesAnyText,
  textsFor,
} from './text.js';
import { effectOf, isWrite, opensPage } from './traits.js';
import { anyOf, lastWord } from './words.js';

/** An argument whose value the draft has to make up, because the schema offers none. */
export interface Blank {
  name: string;
  /**
   * `text` accepts any value. So does `search`, though it might find nothing. The other kinds must name
   * something that exists.
   */
  kind: 'text' | 'search' | 'path' | 'name' | 'number' | 'table';
}

export interface DraftedCall {
  args: JsonObject;
  /** The config's names for the fixtures that the call uses. */
  fixtures: string[];
  /** Made-up answers to the HTTP requests that the call will cause. */
  answers: JsonObject[];
  blanks: Blank[];
}

/** What `--try` varies between its attempts at one tool. */
export interface Choices {
  /** The index of the value to take from each list of possible values. 0 is the likeliest to work. */
  alternative?: number;
  /** Values for blanks, by name. */
  given?: ReadonlyMap<string, unknown>;
  /** Optional properties to include. */
  included?: ReadonlySet<string>;
  /** Whether an earlier step has read a fixture. */
  hasFixture?: boolean;
}

const MAX_VALUES = 1000;
/** A list at this depth is left empty, so that a recursive schema ends. */
const MAX_LIST_DEPTH = 5;
const namesWait = anyOf('duration delay sleep wait');
const namesAmount = anyOf('limit max count size top end');

/** Drafts arguments from a tool's schema. Throws `CannotDraft`. */
export function draftCall(
  tool: Definition,
  nameOf: (sample: SampleName) => string,
  choices: Choices = {},
): DraftedCall {
  const root = isObject(tool.inputSchema) ? tool.inputSchema : {};
  const call = new Drafter(tool, root, nameOf, choices).draft();
  eachString(call.args, (text) => {
    if (isWebAddress(text) && !text.startsWith(`https://${SAMPLE_HOST}/`))
      throw new CannotDraft('its example call would fetch a URL');
  });
  return call;
}

export function guessesIn({ blanks }: DraftedCall): string[] {
  return blanks
    .filter(({ kind }) => kind === 'name' || kind === 'number' || kind === 'table')
    .map(({ name }) => name);
}

export function takesFixturePath({ args }: DraftedCall): boolean {
  return /\$\{fixtures(\.abs)?\}/.test(JSON.stringify(args));
}

/** Describes how the arguments violate the tool's input schema. Undefined if they are valid. */
export function schemaBreachOf({ inputSchema }: Definition, { args }: DraftedCall): string | undefined {
  const asSent = mapStrings(args, (text) =>
    text.replace('${fixtures.abs}', '/fixtures').replace('${fixtures}', 'fixtures'),
  );
  try {
    const cause = compileSchema(inputSchema as JsonObject)
      .validate(asSent)
      .errors.at(-1);
    return cause && clip(`${cause.instanceLocation.slice(1)} ${cause.error}`.trim(), 200);
  } catch {
    // A schema that cannot be compiled here might still work on the server, so assume that the call is valid.
    return undefined;
  }
}

function isWebAddress(value: unknown): boolean {
  return typeof value === 'string' && /^(https?|wss?|ftp):\/\//i.test(value);
}

/** Escapes a server's text, so that it is not read as a placeholder. */
export function literal<T>(value: T): T {
  return mapStrings(value, (text) => text.replaceAll('${', () => '$${'));
}

class Drafter {
  private readonly call: DraftedCall = { args: {}, fixtures: [], answers: [], blanks: [] };
  private values = 0;

  constructor(
    private readonly tool: Definition,
    private readonly root: JsonObject,
    private readonly nameOf: (sample: SampleName) => string,
    private readonly choices: Choices,
  ) {}

  draft(): DraftedCall {
    const args = this.object(flattened(this.root, this.root, 0), 0);
    return { ...this.call, args };
  }

  private object(schema: JsonObject, depth: number): JsonObject {
    const example = listAt(schema, 'examples').find(isObject) ?? {};
    const required = new Set([...listAt(schema, 'required').map(String), ...Object.keys(example)]);
    const declared = propertiesOf(schema);
    const properties = [...new Set([...Object.keys(declared), ...required])].map((name): Property => {
      const shown = Object.hasOwn(example, name) && { default: example[name] };
      return { tool: this.tool, name, schema: { ...flattened(declared[name], this.root, depth), ...shown } };
    });
    if (properties.some(({ schema }) => isWebAddress(schema.default)))
      throw new CannotDraft('by default it would fetch a URL');
    const chosen = this.chosen(properties, required, depth === 0);
    return Object.fromEntries(chosen.map((property) => [property.name, this.value(property, depth + 1, 0)]));
  }

  /**
   * Chooses the properties to fill. Optional ones are left out, so that the gate notices if a default
   * changes. The exceptions are: an input path, which would default to the project; a long wait, which is cut
   * short; the main input of a tool that requires nothing; a browser's URL; and those in `choices.included`.
   */
  private chosen(properties: Property[], required: ReadonlySet<string>, isTop: boolean): Property[] {
    const isNeeded = (property: Property) =>
      required.has(property.name) ||
      (isTop &&
        (this.choices.included?.has(property.name) ||
          (opensPage(this.tool) && lastWord(property.name) === 'url')));
    const paths = properties.filter((property) => this.isPath(property));
    const inputs = paths.filter((path) => !isOutputPath(path));
    const input = isTop && !inputs.some(isNeeded) && inputs[0];
    const rest = properties.filter((property) => !paths.includes(property));
    const mainInput = isTop && required.size === 0 && rest.find(isMainInput);
    // Paths come first, since the other values depend on whether there is one.
    return [
      ...paths.filter((path) => isNeeded(path) || path === input),
      ...rest.filter((property) => isNeeded(property) || isLongWait(property) || property === mainInput),
    ];
  }

  private isPath(property: Property): boolean {
    const { schema } = property;
    const leaf = typeOf(schema) === 'array' ? flattened(schema.items, this.root, 0) : schema;
    return typeOf(leaf) === 'string' && !leaf.enum && !('const' in leaf) && isPathLike(property);
  }

  /**
   * `position` is the value's index in a list. It is used to make the items differ, as some schemas require.
   */
  private value(property: Property, depth: number, position: number): unknown {
    if (++this.values > MAX_VALUES) throw new CannotDraft('its input needs too many values');
    const { name, schema } = property;
    const type = typeOf(schema);
    if (this.isPath(property)) return type === 'array' ? this.list(property, depth) : this.path(property);
    if (isLongWait(property)) return numberWithin(schema, 1);
    // Always draft a SELECT. An example from the schema could be a statement that writes.
    if (name === sqlPropertyOf(this.tool) && type === 'string')
      return selectFrom(String(this.blank({ name: 'table_name', kind: 'table' }, [SAMPLE_TABLE])));
    const offered = offeredValues(this.tool, schema);
    if (offered.length > 0) return literal(offered[(position + this.offeredValueIndex()) % offered.length]);

    if (type === 'object') return this.object(schema, depth);
    if (type === 'array') return this.list(property, depth);
    if (type === 'boolean' || type === 'null') return type === 'null' ? null : false;
    if (type === 'string') return this.text(property, depth, position);
    const number = numberWithin(schema, (namesAmount(name) ? 10 : 1) + position);
    return /^(id|number)$/.test(lastWord(name)) ? this.blank({ name, kind: 'number' }, [number]) : number;
  }

  /**
   * The index into the values that the schema offers. A tool that might write always gets 0, because a later
   * value could be an action such as "delete".
   */
  private offeredValueIndex(): number {
    return effectOf(this.tool) === 'reads' ? (this.choices.alternative ?? 0) : 0;
  }

  private blank(blank: Blank, options: readonly unknown[]): unknown {
    const { blanks } = this.call;
    if (!blanks.some(({ name }) => name === blank.name)) blanks.push(blank);
    return this.choices.given?.get(blank.name) ?? this.pick(options);
  }

  private pick<T>(options: readonly T[]): T {
    return options[Math.min(this.choices.alternative ?? 0, options.length - 1)]!;
  }

  private list({ tool, name, schema }: Property, depth: number): unknown[] {
    const tuple = [...listAt(schema, 'prefixItems'), ...listAt(schema, 'items')];
    const wanted = Math.max(tuple.length, numberAt(schema, 'minItems') ?? 0, depth < MAX_LIST_DEPTH ? 1 : 0);
    const length = Math.min(wanted, numberAt(schema, 'maxItems') ?? wanted, MAX_VALUES);
    return Array.from({ length }, (_, position) => {
      const item = flattened(tuple[position] ?? schema.items, this.root, depth);
      return this.value(
        { tool, name, schema: { description: schema.description, ...item } },
        depth + 1,
        position,
      );
    });
  }

  private text(property: Property, depth: number, position: number): unknown {
    const { name } = property;
    if (isHost(property)) throw new CannotDraft(`\`${name}\` needs an address to reach`);
    if (isCredential(property)) throw new CannotDraft(`\`${name}\` needs a credential`);
    if (isUrl(property)) return this.url(property);
    const hasFixture = this.call.fixtures.length > 0;
    const isInput = depth === 1 && !hasFixture && !isWrite(effectOf(this.tool));
    const content = isInput && !this.choices.alternative && sampleForContent(property);
    if (content) {
      this.use(content);
      return '${fixture.text}';
    }
    const texts = textsFor(property, hasFixture || this.choices.hasFixture === true);
    const kind = namesSearch(name) ? 'search' : takesAnyText(property) ? 'text' : 'name';
    return this.blank(
      { name, kind },
      texts.map((text) => text + (position || '')),
    );
  }

  /**
   * A browser gets a local page. Any other tool gets a made-up URL, whose answer is written into the
   * scenario.
   */
  private url({ name }: Property): unknown {
    if (opensPage(this.tool)) {
      // Some browser servers refuse file URLs.
      if (this.choices.alternative) return `data:text/html,${SAMPLE_PAGE}`;
      return `file://\${fixtures.abs}/${this.use('sample.html')}`;
    }
    const url = `https://${SAMPLE_HOST}/sample.html`;
    const value = this.blank({ name, kind: 'name' }, [url]);
    const answer = {
      request: `GET https://${SAMPLE_HOST}/*`,
      headers: { 'content-type': 'text/html' },
      text: SAMPLE_PAGE,
    };
    // Only the first attempt includes the answer. A scenario fails if an answer is never requested, so a tool
    // that only parses URLs needs an attempt without it.
    if (value === url && !this.choices.alternative && !isWrite(effectOf(this.tool)))
      this.call.answers = [answer];
    return value;
  }

  private path(property: Property): unknown {
    const { name } = property;
    const path = pathNeedOf(property);
    if (path.need === 'other-format')
      throw new CannotDraft(`\`${name}\` needs a real ${path.format} file; add one as a \`copy\` fixture`);
    if (path.need === 'file-in-repository') return SAMPLE_REPO_FILE;
    const [absolute, relative] = ['${fixtures.abs}/', '${fixtures}/'];
    const [usual, unusual] = wantsRelativePath(property) ? [relative, absolute] : [absolute, relative];
    if (path.need === 'output') return this.pick([usual, unusual]) + path.name;
    // A tool that might write gets only paths in the fixture folder. A bare name could resolve to a file of
    // the project.
    const onlyReads = effectOf(this.tool) === 'reads';
    // The tool might expect the path of one of the server's own documents. `--try` can take that from an
    // earlier reply.
    const given = onlyReads ? this.blank({ name, kind: 'path' }, [undefined]) : undefined;
    if (given !== undefined) return given;
    const options: [string, SampleName][] = [
      [usual, path.sample],
      [usual, path.other],
      [unusual, path.sample],
      [onlyReads ? '' : usual, path.sample],
    ];
    const [base, sample] = this.pick(options);
    return base + this.use(sample);
  }

  private use(sample: SampleName): string {
    const name = this.nameOf(sample);
    if (!this.call.fixtures.includes(name)) this.call.fixtures.push(name);
    return name;
  }
}

function isMainInput({ tool, name, schema }: Property): boolean {
  const isQuery = lastWord(name) === 'query' || name === sqlPropertyOf(tool);
  return (schema.default ?? null) === null && (isQuery || listAt(schema, 'examples').length > 0);
}

function isLongWait({ name, schema }: Property): boolean {
  return namesWait(name) && (numberAt(schema, 'default') ?? 0) > 1;
}

/** The values that the schema itself offers, best first. */
function offeredValues(tool: Definition, schema: JsonObject): unknown[] {
  if ('const' in schema) return [schema.const];
  // Values such as "error" and "delete" go last. If the tool's effect is unknown, values such as "list" go
  // first.
  const rank = (choice: unknown) => {
    const effect = effectOf({ name: String(choice) });
    if (anyOf('error fail failure')(choice) || effect === 'destroys') return 3;
    return effectOf(tool) !== 'unknown'
      ? 0
      : ['reads', 'unknown'].includes(effect)
        ? Number(effect !== 'reads')
        : 2;
  };
  const choices = listAt(schema, 'enum').toSorted((a, b) => rank(a) - rank(b));
  const offered = [schema.default, ...listAt(schema, 'examples'), schema.example, ...choices];
  return [...new Set(offered)].filter((value) => value !== undefined && value !== null && value !== '');
}
