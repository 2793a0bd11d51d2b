import * as z from 'zod/mini';
import { checkPlaceholders } from '../placeholders.js';
import type { InputIssue } from '../source.js';
import {
  commandLine,
  described,
  filePath,
  nonEmptyText,
  oneOrMore,
  optional,
  textMap,
  withDefault,
} from './common.js';

export const serviceSchema = z.strictObject({
  prepare: optional('Runs before `command`, such as to create a data folder in ${tmp}.', commandLine),
  command: described('Runs the service in the foreground. It must listen on ${port.NAME}.', commandLine),
  ready: optional('Is repeated until it succeeds, if the service listens before it is ready.', commandLine),
  setup: optional('Runs once the service is ready, to load its data.', commandLine),
  inputs: withDefault('The committed files and folders that its data comes from.', oneOrMore(filePath), []),
  env: optional("Variables added to the pinned environment of the service's commands.", textMap),
  user: optional('The account for `prepare` and `command` if lumen-bench runs as root.', nonEmptyText),
});

export type ServiceConfig = z.output<typeof serviceSchema>;

export function checkServices(services: ReadonlyMap<string, ServiceConfig>): InputIssue[] {
  const known = ['project', 'tmp', ...[...services.keys()].map((name) => `port.${name}`)];
  const hints = { fixtures: 'A service starts before any fixture exists: name a committed file.' };
  return [...services].flatMap(([name, service]) => {
    const path = ['services', name];
    const issues = checkPlaceholders(service, path, known, hints);
    const port = `\${port.${name}}`;
    if (issues.length > 0 || JSON.stringify([service.prepare, service.command, service.env]).includes(port))
      return issues;
    const message = `is never told its port, which differs in each run. Pass ${port} here or in \`env\`.`;
    return [{ path: [...path, 'command'], message }];
  });
}
