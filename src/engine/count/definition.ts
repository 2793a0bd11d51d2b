import type { ToolDefinition } from '../dispatch/dispatcher.js';
import type { JsonObject } from '../../support/json.js';
import { type Count, type Figures, NO_FIGURES } from './figures.js';

/** The parts of a tool's definition that a model is shown, and its `outputSchema`. */
export function gatedDefinition({
  name,
  description,
  inputSchema,
  outputSchema,
}: ToolDefinition): JsonObject {
  return { name, description, inputSchema, outputSchema };
}

export function definitionFigures({ outputSchema, ...shown }: JsonObject, count: Count): Figures {
  const text = count(JSON.stringify(shown));
  const schema =
    outputSchema === undefined || outputSchema === null ? 0 : count(JSON.stringify(outputSchema));
  return { ...NO_FIGURES, returned: text, text, outputSchema: schema };
}
