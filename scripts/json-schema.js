// Prints the config's JSON Schema, for editors. Run under tsx.
import * as z from 'zod/mini';
import { SCHEMA_URL } from '../src/commands/init/config/skeleton.ts';
import { configSchema } from '../src/config/schema.ts';

const { $schema, ...schema } = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' });
const published = {
  $schema,
  $id: SCHEMA_URL,
  title: 'lumen-bench config',
  ...schema,
  patternProperties: { '^x-': { description: 'Free, as a place for YAML anchors.' } },
};
console.log(JSON.stringify(published, null, 2));
