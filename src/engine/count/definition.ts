import type { Definition } from '../../model/definition.js';
import { type Figures, NO_FIGURES } from '../../model/figures.js';
import type { Count } from '../../model/tokenizer.js';
import type { JsonObject } from '../../support/json.js';

/** The parts of a tool's definition that a model is shown, and its `outputSchema`. */
export function gatedDefinition({ name, description, inputSchema, outputSchema }: Definition): JsonObject {
  return { name, description, inputSchema, outputSchema };
}

export function definitionFigures({ outputSchema, ...shown }: JsonObject, count: Count): Figures {
  const text = count(JSON.stringify(shown));
  const schema =
    outputSchema === undefined || outputSchema === null ? 0 : count(JSON.stringify(outputSchema));
  return { ...NO_FIGURES, returned: text, text, outputSchema: schema };
}
