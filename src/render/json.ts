import type { Report } from '../report/report.js';

export function jsonText(report: Report): string {
  // The same string to any JSON reader, but no command to a runner that reads the log.
  return `${JSON.stringify(report, null, 2).replace(/##(?=(?:vso)?\[)/g, '#\\u0023')}\n`;
}
