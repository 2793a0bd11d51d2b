server: { command: [node, server.mjs] }
snapshots: true
clients: [claude-code, codex, gemini-cli]
cover: [tools, prompts, resources]
variants:
  slim: { args: [--slim], scenarios: [tickets/open] }
waive: { "adm*": changes the account }
scenarios:
  tickets/open: { tool: list, pin: /_meta/page }
  steps:
    scrub: [{ pattern: "trace: .*", with: trace }]
    steps: [{ tool: list, measure: false }, { tool: trace }, { tool: chart }]
  varying: { tool: trace, gate: ceiling, limits: { maxTokens: 400 } }
  lookUp: { tool: lookUp, expect: { contains: "Error: no such ticket" } }
  refuse: { tool: refuse, expect: { error: true } }
  unlock: { tool: unlock, fresh: true }
  review: { prompt: review }
  schema: { resource: "db://schema" }
