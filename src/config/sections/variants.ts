import * as z from 'zod/mini';
import { checkPlaceholders } from '../placeholders.js';
import type { InputIssue } from '../source.js';
import { looseText, nonEmptyText, oneOrMore, optional, textMap, withDefault } from './common.js';
import type { ServerConfig } from './server.js';

export const variantName = z
  .string()
  .check(
    z.regex(/^[A-Za-z][\w.-]*$/, 'start the name with a letter, and use only letters, digits, _ . and -.'),
  );

export const variantSchema = z.strictObject({
  args: withDefault('Words added to `server.command`.', z.array(looseText), []),
  env: withDefault('Variables added to `server.env`.', textMap, {}),
  scenarios: optional(
    'Globs of the scenarios to run; by default, each one whose tools the variant offers.',
    oneOrMore(nonEmptyText),
  ),
});

export type VariantConfig = z.output<typeof variantSchema>;

export function serverOfVariant(server: ServerConfig, { args, env }: VariantConfig): ServerConfig {
  return {
    ...server,
    command: server.command && [...server.command, ...args],
    env: { ...server.env, ...env },
  };
}

export function checkVariants(
  variants: ReadonlyMap<string, VariantConfig>,
  server: ServerConfig | undefined,
  scenarioIds: readonly string[],
  placeholders: readonly string[],
): InputIssue[] {
  return [...variants].flatMap(([name, { args, env }]) => {
    const path = ['variants', name];
    const issues = checkPlaceholders({ args, env }, path, placeholders);
    if (!server?.command && !server?.module)
      issues.push({
        path,
        message: 'a variant starts the server another way, so it needs `server.command`.',
      });
    else if (args.length > 0 && !server.command)
      issues.push({ path: [...path, 'args'], message: 'a module takes no arguments. Use `env`.' });
    for (const id of scenarioIds.filter((id) => id.startsWith(`${name}:`)))
      issues.push({
        path: ['scenarios', id],
        message: `ids that start with "${name}:" belong to that variant. Rename it.`,
      });
    return issues;
  });
}
