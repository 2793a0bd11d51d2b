import type { Warning } from '../report/common.js';

export function warning(code: string, message: string): Warning {
  return { code, kind: null, id: null, message };
}
