import type { Report } from '../report/report.js';

export function jsonText(report: Report): string {
  // A JSON reader gets the same string, but a runner that reads the log sees no command.
  return `${JSON.stringify(report, null, 2).replace(/##(?=(?:vso)?\[)/g, '#\\u0023')}\n`;
}
