import { resolve } from 'node:path';

/** The `server` section as `init` writes it. */
export type ServerSection = {
  command?: string[];
  cwd?: string;
  url?: string;
  headers?: Record<string, string>;
  module?: string;
  env?: Record<string, string>;
  build?: string[];
  home?: 'scratch' | 'own';
  roots?: string[];
};

/** A server as the user named it. */
export interface NamedServer {
  section: ServerSection;
  /** The folder that relative paths in `section` are resolved from. */
  from: string;
  /** The prefix of the variables that are made up for its secrets, as in `NAME_TOKEN`. */
  name: string;
}

export function mapValues(
  map: Record<string, string> | undefined,
  change: (value: string, key: string) => string,
): Record<string, string> | undefined {
  return map && Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}

/** The section without its empty keys. */
export function compact<Section extends object>(section: Section): Section {
  const isFilled = (value: unknown) => value === true || Object.keys(value ?? {}).length > 0;
  return Object.fromEntries(Object.entries(section).filter(([, value]) => isFilled(value))) as Section;
}

export function workingFolder({ cwd }: ServerSection, projectFolder: string): string {
  return resolve(projectFolder, cwd ?? '.');
}

/** Splits `--flag=value`. A plain word has no flag. */
export function splitFlag(word: string): [flag: string, value: string] {
  const flag = /^--?[\w-]+=/.exec(word)?.[0] ?? '';
  return [flag, word.slice(flag.length)];
}

/** Each value that the server is started with, and the name of its variable or flag. */
export function settingsOf({ command = [], env = {} }: ServerSection): [name: string, value: string][] {
  const words = command.map((word, index): [string, string] => {
    const [flag, value] = splitFlag(word);
    return [flag || (/^-+\w[^=]*$/.test(command[index - 1] ?? '') ? command[index - 1]! : ''), value];
  });
  return [...words.slice(1), ...Object.entries(env)];
}

export function variableName(text: string): string {
  return text
    .toUpperCase()
    .replace(/\W+/g, '_')
    .replace(/^_+|_+$/g, '')
    .replace(/^(?=\d|$)/, 'MCP_');
}
