/** Everything that one release counts differently from another. A baseline's `counting` selects the rules. */
export interface CountingRules {
  version: number;
  /** The `data` of a JSON-RPC error is counted with its message. */
  countsErrorData: boolean;
  /** A path is also normalised after an escape, in a diff, in a URL and percent-encoded. */
  normalisesEmbeddedPaths: boolean;
  /** `copy` leaves out what git ignores, and leaves the line ends of a PDF alone. */
  copiesAsGitDoes: boolean;
  /** A scrub rule touches a definition only if the definition varies between runs. */
  scrubsVaryingDefinitionsOnly: boolean;
  /** Tools that appear after `tools/list_changed` are rows, and must be covered. */
  gatesLaterTools: boolean;
  /** Git, run in the fixture folder, does not find the project's own repository. */
  hidesProjectRepository: boolean;
  /** A fixture that the server's own section names is there whenever the server runs. */
  writesServerFixtures: boolean;
  /** An entry also holds each step's figures and what was scrubbed, and `maxTokens` bounds a reply before scrubbing. */
  recordsReplyDetail: boolean;
}

/** Released rules are frozen, since committed baselines depend on them. */
export const COUNTING_RULES = {
  1: {
    version: 1,
    countsErrorData: false,
    normalisesEmbeddedPaths: false,
    copiesAsGitDoes: false,
    scrubsVaryingDefinitionsOnly: false,
    gatesLaterTools: false,
    hidesProjectRepository: false,
    writesServerFixtures: false,
    recordsReplyDetail: false,
  },
  2: {
    version: 2,
    countsErrorData: true,
    normalisesEmbeddedPaths: true,
    copiesAsGitDoes: true,
    scrubsVaryingDefinitionsOnly: true,
    gatesLaterTools: true,
    hidesProjectRepository: true,
    writesServerFixtures: true,
    recordsReplyDetail: true,
  },
} as const satisfies Record<number, CountingRules>;

export type Counting = keyof typeof COUNTING_RULES;

/** A whole `bless` writes this counting. */
export const LATEST_COUNTING = 2 satisfies Counting;
export const LATEST_RULES: CountingRules = COUNTING_RULES[LATEST_COUNTING];
