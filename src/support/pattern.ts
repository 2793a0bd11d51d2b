/** A regular expression from a config. `^` and `$` match at every line. */
export function userPattern(source: string, flags = ''): RegExp {
  // Unicode mode refuses harmless escapes such as `\-`, so it is only for the patterns that need it.
  return new RegExp(source, `${flags}m${/\\[pPu]\{/.test(source) ? 'u' : ''}`);
}
