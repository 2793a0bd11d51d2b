import { isObject } from '../../support/json.js';

/** The `Mcp-Param-*` headers that a stateless HTTP server demands for arguments marked `x-mcp-header`. */
export function parameterHeaders(schema: unknown, value: unknown): Record<string, string> {
  if (!isObject(schema)) return {};
  const name = schema['x-mcp-header'];
  if (typeof name === 'string' && ['string', 'number', 'boolean'].includes(typeof value)) {
    return { [`Mcp-Param-${name}`]: headerValue(String(value)) };
  }
  if (!isObject(schema.properties) || !isObject(value)) return {};
  return Object.entries(schema.properties).reduce(
    (headers, [key, property]) => ({ ...headers, ...parameterHeaders(property, value[key]) }),
    {},
  );
}

function headerValue(text: string): string {
  const needsNoEncoding = /^[\t -~]+$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
  return needsNoEncoding ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}
