import type { Report } from '../report/report.js';

export function jsonText(report: Report): string {
  // A CI runner reads `##[` in a log as a command. Escaping one `#` prevents that, and leaves the parsed
  // value unchanged.
  return `${JSON.stringify(report, null, 2).replace(/##(?=(?:vso)?\[)/g, '#\\u0023')}\n`;
}
