interface RowKindFacts {
  /** Whether the config asks for such a row, or the server advertises it. */
  source: 'config' | 'server';
  /** `reply` if the counted value has the shape of a tool result; `definition` if it is descriptive JSON. */
  form: 'reply' | 'definition';
  /** The word that messages use for the row's content. */
  noun: string;
  /** A label that tells the row apart from a scenario of the same id, as in `search (definition)`. */
  tag?: string;
  /** For a row that defines one tool or prompt, the key with which a scenario's step calls it. */
  target?: 'tool' | 'prompt';
  /** Whether clients send the row to the model before any call. `maxDefinitionsTokens` limits their total. */
  isSentUpFront?: boolean;
}

/** Every kind of row, in the order of a report. */
export const ROW_KINDS = {
  scenario: { source: 'config', form: 'reply', noun: 'reply' },
  definition: {
    source: 'server',
    form: 'definition',
    noun: 'definition',
    tag: 'definition',
    target: 'tool',
    isSentUpFront: true,
  },
  instructions: {
    source: 'server',
    form: 'reply',
    noun: 'instructions',
    tag: 'server',
    isSentUpFront: true,
  },
  prompt: {
    source: 'server',
    form: 'definition',
    noun: 'prompt',
    tag: 'prompt',
    target: 'prompt',
  },
  resources: { source: 'server', form: 'definition', noun: 'list of resources', tag: 'server' },
} as const satisfies Record<string, RowKindFacts>;

export type RowKind = keyof typeof ROW_KINDS;
export const ROW_KIND_NAMES = Object.keys(ROW_KINDS) as [RowKind, ...RowKind[]];

export function kindOf({ kind }: { kind: RowKind }): RowKindFacts {
  return ROW_KINDS[kind];
}

export function isAdvertised(row: { kind: RowKind }): boolean {
  return kindOf(row).source === 'server';
}

/** Accepts a row, a problem or a warning. For the last two, `kind` may be null or any other string. */
export function isScenario({ kind }: { kind: string | null }): boolean {
  return ROW_KIND_NAMES.some((name) => name === kind && !isAdvertised({ kind: name }));
}

export interface RowKey {
  kind: RowKind;
  id: string;
}

/** A server has at most one row of each of these kinds, so their ids are fixed. */
export const INSTRUCTIONS_ID = 'instructions';
export const RESOURCES_ID = 'resources';

export function rowKeyOf({ kind, id }: { kind: string | null; id: string | null }): string {
  return `${kind}:${id}`;
}

/** A variant's rows have the id `NAME:ID`. */
export function rowIdOf(name: string, variant: string | undefined): string {
  return variant === undefined ? name : `${variant}:${name}`;
}

/** The row's id without its variant: the name of the scenario, tool or prompt. */
export function nameOf({ id, variant }: { id: string; variant?: string }): string {
  return variant === undefined ? id : id.slice(variant.length + 1);
}

/** Reads a row's variant from the start of its id, because a baseline does not record variants. */
export function findVariant(
  { id }: { id: string },
  { variants }: { variants: ReadonlyMap<string, unknown> },
) {
  return [...variants.keys()].find((name) => id.startsWith(rowIdOf('', name)));
}
