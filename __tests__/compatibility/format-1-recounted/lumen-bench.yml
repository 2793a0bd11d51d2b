server: { command: [node, server.mjs] }
scrub: [uuids]
scenarios:
  found: { tool: find, args: { id: a } }
  refused: { tool: find, expect: { error: true } }
  twice:
    steps: [{ tool: find, args: { id: a } }, { tool: find, args: { id: b } }]
