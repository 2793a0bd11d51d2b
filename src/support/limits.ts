export const MIB = 1024 * 1024;

/** An input above one of these sizes is refused. The docs list them. */
export const LIMITS = {
  configBytes: 16 * MIB,
  baselineBytes: 128 * MIB,
  scenarios: 50_000,
  fixtureBytes: 256 * MIB,
  replyBytes: 64 * MIB,
  answerBytes: 16 * MIB,
  recordingBytes: 64 * MIB,
  scenarioRequests: 1000,
  toolPages: 1000,
  configDepth: 64,
  replyDepth: 256,
  /** Values in a config once its YAML aliases are expanded. */
  configValues: 5_000_000,
  expandedConfigBytes: 256 * MIB,
} as const;

export function mebibytes(bytes: number): string {
  return `${Math.ceil((bytes / MIB) * 10) / 10} MiB`;
}
