import { atPointer, type JsonObject } from '../support/json.js';

/** A tool or a prompt as the server advertised it, with every field that it sent. */
export interface Definition extends JsonObject {
  name: string;
}

/** What a step can ask a server for. Each is also the step's key in the config. */
export const TARGET_KINDS = ['tool', 'prompt', 'resource'] as const;

export interface Target {
  kind: (typeof TARGET_KINDS)[number];
  /** The name of a tool or a prompt, or the URI of a resource. */
  name: string;
}

/** Whether a tool is known to change nothing, so that it may be called although the user did not name it. */
export function isRead(tool: Definition): boolean {
  return atPointer(tool, '/annotations/readOnlyHint') === true;
}
