import * as z from 'zod/mini';
import { checkPlaceholders } from '../placeholders.js';
import type { Config } from '../schema.js';
import type { AddIssue } from '../source.js';
import { looseText, nonEmptyText, oneOrMore, optional, textMap, withDefault } from './common.js';
import { clientKeys, type ServerConfig } from './server.js';

export const variantName = z
  .string()
  .check(
    z.regex(/^[A-Za-z][\w.-]*$/, 'start the name with a letter, and use only letters, digits, _ . and -.'),
  );

export const variantSchema = z.strictObject({
  args: withDefault('Words added to `server.command`.', z.array(looseText), []),
  env: withDefault('Variables added to `server.env`.', textMap, {}),
  ...clientKeys,
  scenarios: optional(
    'Globs of the scenarios to run; by default, each one whose tools the variant offers.',
    oneOrMore(nonEmptyText),
  ),
});

type VariantConfig = z.output<typeof variantSchema>;

export function applyVariant(server: ServerConfig, variant: VariantConfig): ServerConfig {
  const { args, env, protocol = server.protocol, capabilities } = variant;
  return {
    ...server,
    command: server.command && [...server.command, ...args],
    env: { ...server.env, ...env },
    protocol,
    capabilities: { ...server.capabilities, ...capabilities },
  };
}

export function checkVariants(add: AddIssue, { variants, server, scenarios }: Config, known: string[]): void {
  for (const [name, { args, env }] of variants) {
    const path = ['variants', name];
    checkPlaceholders(add, { args, env }, path, known);
    if (!server?.command && !server?.module && args.length + Object.keys(env).length > 0)
      add(path, 'a variant starts the server another way, so it needs `server.command`.');
    else if (args.length > 0 && !server?.command)
      add([...path, 'args'], 'a module takes no arguments. Use `env`.');
    for (const id of [...scenarios.keys()].filter((id) => id.startsWith(`${name}:`)))
      add(['scenarios', id], `ids that start with "${name}:" belong to that variant. Rename it.`);
  }
}
