import { compileSchema } from '../../../engine/measure/output-schema.js';
import type { Definition } from '../../../model/definition.js';
import { eachString, isObject, type JsonObject, mapStrings } from '../../../support/json.js';
import { clip } from '../../../support/text.js';
import { isPathLike, pathNeedOf, type Property, type SampleName, wantsRelativePath } from './paths.js';
import { CannotDraft, flattened, listAt, numberAt, numberWithin, propertiesOf, typeOf } from './schema.js';
import { isAddress, isCredential, sampleForContent, sampleText } from './text.js';
import { changesState } from './traits.js';
import { anyOf, lastWord } from './words.js';

export interface DraftedCall {
  tool: Definition;
  args: JsonObject;
  /** By the names that they have in the config. */
  fixtures: string[];
  takesPath: boolean;
  /** The properties that need the id of something that exists, which no schema tells. */
  guesses: string[];
}

const MOST_VALUES = 1000;
/** From here down a list is left empty, which ends a tree. */
const DEEPEST_LIST = 5;
const namesWait = anyOf('duration delay sleep wait');
const namesAmount = anyOf('limit max count size top end');

/** Drafts arguments from a tool's schema alone. Throws `CannotDraft`. */
export function draftCall(tool: Definition, nameOf: (sample: SampleName) => string): DraftedCall {
  const root = isObject(tool.inputSchema) ? tool.inputSchema : {};
  const call = new Drafter(tool, root, nameOf).draft();
  eachString(call.args, (text) => {
    if (isWebAddress(text)) throw new CannotDraft('its example call would fetch a URL');
  });
  const breach = breachOf(root, call);
  if (breach) throw new CannotDraft(`no draft fits its input schema: ${breach}`);
  return call;
}

function breachOf(schema: JsonObject, { args, fixtures }: DraftedCall): string | undefined {
  const asSent = mapStrings(args, (text) =>
    text.replace(
      /^\$\{fixture(s)?(\.abs)?\}/,
      (_, all, absolute) => `${absolute ? '/' : ''}fixtures${all ? '' : `/${fixtures[0]}`}`,
    ),
  );
  try {
    const cause = compileSchema(schema).validate(asSent).errors.at(-1);
    return cause && clip(`${cause.instanceLocation.slice(1)} ${cause.error}`.trim(), 200);
  } catch {
    // A schema that cannot be checked here may still be one that its server accepts.
    return undefined;
  }
}

function isWebAddress(value: unknown): boolean {
  return typeof value === 'string' && /^(https?|wss?|ftp):\/\//i.test(value);
}

/** A server's text must not be read as a placeholder. */
function literal(value: unknown): unknown {
  return mapStrings(value, (text) => text.replaceAll('${', () => '$${'));
}

class Drafter {
  private readonly call: DraftedCall;
  private values = 0;

  constructor(
    private readonly tool: Definition,
    private readonly root: JsonObject,
    private readonly nameOf: (sample: SampleName) => string,
  ) {
    this.call = { tool, args: {}, fixtures: [], takesPath: false, guesses: [] };
  }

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
   * An optional property is left to its default, so that the gate sees that default change. But a path would default
   * to the live repository, a wait would slow every run, and a tool that requires nothing may still need a subject.
   */
  private chosen(properties: Property[], required: ReadonlySet<string>, isTop: boolean): Property[] {
    const isRequired = ({ name }: Property) => required.has(name);
    const paths = properties.filter((property) => this.isPath(property));
    const rest = properties.filter((property) => !paths.includes(property));
    const subject = isTop && required.size === 0 && rest.find(isSubject);
    // Paths come first, since the other values depend on whether there is one.
    return [
      ...(isTop && !paths.some(isRequired) ? paths.slice(0, 1) : paths.filter(isRequired)),
      ...rest.filter((property) => isRequired(property) || isLongWait(property) || property === subject),
    ];
  }

  private isPath(property: Property): boolean {
    const { schema } = property;
    const leaf = typeOf(schema) === 'array' ? flattened(schema.items, this.root, 0) : schema;
    return typeOf(leaf) === 'string' && !leaf.enum && !('const' in leaf) && isPathLike(property);
  }

  /** `position` is the place in a list, whose items may have to differ. */
  private value(property: Property, depth: number, position: number): unknown {
    if (++this.values > MOST_VALUES) throw new CannotDraft('its input needs too many values');
    const { name, schema } = property;
    const type = typeOf(schema);
    if (this.isPath(property)) return type === 'array' ? this.list(property, depth) : this.path(property);
    if (isLongWait(property)) return numberWithin(schema, 1);
    const given = givenValues(schema);
    if (given.length > 0) return literal(given[position % given.length]);

    if (type === 'object') return this.object(schema, depth);
    if (type === 'array') return this.list(property, depth);
    if (type === 'boolean' || type === 'null') return type === 'null' ? null : false;
    if (lastWord(name) === 'id') this.call.guesses.push(name);
    if (type !== 'string') return numberWithin(schema, (namesAmount(name) ? 10 : 1) + position);
    return this.text(property, depth) + (position > 0 ? position : '');
  }

  private list({ tool, name, schema }: Property, depth: number): unknown[] {
    const tuple = [...listAt(schema, 'prefixItems'), ...listAt(schema, 'items')];
    const wanted = Math.max(tuple.length, numberAt(schema, 'minItems') ?? 0, depth < DEEPEST_LIST ? 1 : 0);
    const length = Math.min(wanted, numberAt(schema, 'maxItems') ?? wanted, MOST_VALUES);
    return Array.from({ length }, (_, position) => {
      const item = flattened(tuple[position] ?? schema.items, this.root, depth);
      return this.value(
        { tool, name, schema: { description: schema.description, ...item } },
        depth + 1,
        position,
      );
    });
  }

  private text(property: Property, depth: number): string {
    if (isAddress(property)) throw new CannotDraft(`\`${property.name}\` needs an address to reach`);
    if (isCredential(property)) throw new CannotDraft(`\`${property.name}\` needs a credential`);
    const hasFixture = this.call.fixtures.length > 0;
    const isInput = depth === 1 && !hasFixture && !changesState(this.tool);
    const content = isInput && sampleForContent(property);
    if (!content) return sampleText(property, hasFixture);
    this.call.fixtures.push(this.nameOf(content));
    return '${fixture.text}';
  }

  private path(property: Property): string {
    const path = pathNeedOf(property);
    if (path.need === 'other-format')
      throw new CannotDraft(
        `\`${property.name}\` needs a real ${path.format} file; add one as a \`copy\` fixture`,
      );
    this.call.takesPath = true;
    const form = wantsRelativePath(property) ? '' : '.abs';
    if (path.need === 'unused-name') return `\${fixtures${form}}/${path.name}`;
    const { fixtures } = this.call;
    const name = this.nameOf(path.sample);
    if (!fixtures.includes(name)) fixtures.push(name);
    return name === fixtures[0] ? `\${fixture${form}}` : `\${fixtures${form}}/${name}`;
  }
}

function isSubject({ name, schema }: Property): boolean {
  return (
    (schema.default ?? null) === null && (lastWord(name) === 'query' || listAt(schema, 'examples').length > 0)
  );
}

function isLongWait({ name, schema }: Property): boolean {
  return namesWait(name) && (numberAt(schema, 'default') ?? 0) > 1;
}

/** The values that the schema itself offers, best first. */
function givenValues(schema: JsonObject): unknown[] {
  if ('const' in schema) return [schema.const];
  // A choice such as "error" makes a tool show its failure, which is not its usual reply.
  const isFailure = (choice: unknown) => Number(anyOf('error fail failure')(choice));
  const choices = listAt(schema, 'enum').toSorted((a, b) => isFailure(a) - isFailure(b));
  const offered = [schema.default, ...listAt(schema, 'examples'), schema.example, ...choices];
  return [...new Set(offered)].filter((value) => value !== undefined && value !== null && value !== '');
}
