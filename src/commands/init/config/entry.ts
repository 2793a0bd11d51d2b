import { dump } from 'js-yaml';
import { isObject } from '../../../support/json.js';

/** A key to add to a mapping of the config. */
export interface Entry {
  key: string;
  value: unknown;
  /** Left out of JSON. */
  comment?: string;
}

const WIDTH = 100;

/** With collections from `flowLevel` down on one line. */
export function yamlLines(value: unknown, flowLevel: number): string[] {
  const options = { flowLevel, lineWidth: -1, noRefs: true, flowBracketPadding: true };
  return dump(value, options).trimEnd().split('\n');
}

/** For a block mapping: each field of the entry on one line, or where that is long, each of its items. */
export function blockLines({ key, value, comment }: Entry): string[] {
  const remark = comment ? [`# ${comment.replace(/[^ -~]/g, '?')}`] : [];
  if (!isObject(value)) return [...remark, ...yamlLines({ [key]: value }, 1)];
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
    ...remark,
    yamlLines({ [key]: 0 }, 1)
      .join('\n')
      .replace(/ 0$/, ''),
    ...fields,
  ];
}

/** For a flow mapping. It is JSON, which is YAML too. */
export function flowLines({ key, value }: Entry, indent: string): string[] {
  return `${JSON.stringify(key)}: ${JSON.stringify(value, null, indent)}`.split('\n');
}
