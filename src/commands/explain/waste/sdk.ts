import type { Definition } from '../../../model/definition.js';
import type { ExplainSummary } from '../../../report/explain.js';
import { atPointer } from '../../../support/json.js';

/** No server names its SDK, but these two leave marks on the definitions that they generate. */
export function findSdk(tools: readonly Definition[]): ExplainSummary['sdk'] {
  const marks = ['/_meta/fastmcp', '/_meta/_fastmcp', '/outputSchema/x-fastmcp-wrap-result'];
  if (tools.some((tool) => marks.some((mark) => atPointer(tool, mark) !== undefined))) return 'fastmcp';
  const isTitled = (tool: Definition) => atPointer(tool, '/inputSchema/title') === `${tool.name}Arguments`;
  return tools.some(isTitled) ? 'python-sdk' : undefined;
}
