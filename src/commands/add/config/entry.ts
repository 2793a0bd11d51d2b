import { dump } from 'js-yaml';
import { isObject } from '../../../support/json.js';

/** A key to add to a mapping of the config. */
export interface Entry {
  key: string;
  value: unknown;
}

const WIDTH = 100;

/** A collection that is nested `flowLevel` deep or deeper is written on one line. */
export function yamlLines(value: unknown, flowLevel: number): string[] {
  const options = { flowLevel, lineWidth: -1, noRefs: true, flowBracketPadding: true };
  return dump(value, options).trimEnd().split('\n');
}

/**
 * Writes an entry of a block mapping. Each field takes one line, but `steps` and long fields take several.
 */
export function blockLines({ key, value }: Entry): string[] {
  if (!isObject(value)) return yamlLines({ [key]: value }, 1);
  const fields = Object.entries(value).flatMap(([name, field]) => {
    const short = yamlLines({ [name]: field }, 1);
    const lines =
      name === 'steps'
        ? yamlLines({ [name]: field }, 3)
        : short[0]!.length > WIDTH
          ? yamlLines({ [name]: field }, 2)
          : short;
    return lines.map((line) => `  ${line}`);
  });
  return [
    yamlLines({ [key]: 0 }, 1)
      .join('\n')
      .replace(/ 0$/, ''),
    ...fields,
  ];
}

/** An entry of a flow mapping. It is written as JSON, which is YAML too. */
export function flowLines({ key, value }: Entry, indent: string): string[] {
  return `${JSON.stringify(key)}: ${JSON.stringify(value, null, indent)}`.split('\n');
}
