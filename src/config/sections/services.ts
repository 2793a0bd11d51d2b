import * as z from 'zod/mini';
import { commandLine, described, filePath, oneOrMore, optional, withDefault } from './common.js';

export const serviceSchema = z.strictObject({
  command: described('Starts the service, which must listen on ${port.NAME}.', commandLine),
  setup: optional('Runs once the service listens, to load its data.', commandLine),
  inputs: withDefault('The committed files that its data comes from.', oneOrMore(filePath), []),
});

export type ServiceConfig = z.output<typeof serviceSchema>;
