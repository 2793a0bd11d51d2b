import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Project } from '../../../config/project.js';
import { withCounter } from '../../../engine/count/counter.js';
import { countReply } from '../../../engine/count/figures.js';
import { blankFields } from '../../../engine/measure/run.js';
import { channelsOf, isError } from '../../../model/reply.js';
import { listWarnings } from '../../../report/common.js';
import { InputError } from '../../../support/errors.js';
import { backslashesToSlashes } from '../../../support/files.js';
import { isDeeperThan, isObject, type JsonObject, parseJson } from '../../../support/json.js';
import { LIMITS } from '../../../support/limits.js';
import { decodeSavedText, readSavedText } from '../../../support/saved-text.js';
import { loadCounters } from '../payload.js';
import { type Inspection, type InspectionOptions, summariseWaste } from './inspection.js';
import { RowBuilder } from './row-builder.js';

/** Explains a saved reply, or any other text, as one row. The file `-` is standard input. */
export async function inspectFile(
  file: string,
  project: Project,
  options: InspectionOptions,
): Promise<Inspection> {
  const id = file === '-' ? 'standard input' : file;
  const text =
    file === '-'
      ? decodeSavedText(await buffer(process.stdin), id)
      : readSavedText(resolve(project.context.cwd, backslashesToSlashes(file)), id, LIMITS.replyBytes);
  if (text === undefined) throw new InputError(`There is no file ${file}. Check the path after --file.`);
  if (text === '') throw new InputError(`There is nothing to count: ${id} is empty.`);

  const saved = findToolResult(parseJson(text));
  const result = saved ?? { content: [{ type: 'text', text }] };
  const reply = { tool: '', result: project.context.secrets.redact(result) };
  const isMasked = JSON.stringify(reply.result) !== JSON.stringify(result);
  const masked = listWarnings({
    'masked-secret': isMasked && `${id} seems to hold a secret. It is shown and counted as a mask.`,
  });
  return withCounter(project, async (count) => {
    const figures = await countReply(channelsOf(reply.result), count);
    const builder = new RowBuilder({ ...options, project, counters: await loadCounters(project, count) });
    const measured = { ...blankFields(), id, input: '', figures, error: isError(reply.result) };
    const steps = saved ? [{ ...reply, figures, isTool: true, definition: undefined }] : [];
    const rows = [await builder.build({ ...measured, kind: 'scenario', gate: 'exact' }, [reply], steps)];
    const warnings = [...masked, ...builder.listWarnings(rows)];
    const summary = summariseWaste(rows, project.config.tokenizer, []);
    return { rows, summary, problems: [], warnings, offers: [] };
  });
}

const RESULT_KEYS = ['content', 'structuredContent', 'isError', 'resultType', '_meta'];

/**
 * A tool's result, alone or in its JSON-RPC response. JSON with any other key is only data that has a `content`, and
 * reading it as a result would leave its other fields uncounted.
 */
function findToolResult(json: unknown): JsonObject | undefined {
  const isResponse = isObject(json) && json.jsonrpc === '2.0';
  const result = isResponse ? json.result : json;
  if (!isObject(result) || isDeeperThan(result, LIMITS.replyDepth)) return undefined;
  const { content = 'structuredContent' in result && [] } = result;
  const hasBlocks = Array.isArray(content) && content.every((block) => isObject(block) && 'type' in block);
  return hasBlocks && (isResponse || Object.keys(result).every((key) => RESULT_KEYS.includes(key)))
    ? result
    : undefined;
}
