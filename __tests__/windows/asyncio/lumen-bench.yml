server:
  command: [python, server.py]
  timeout: 120
upstream: {}
scenarios:
  pull: { tool: pull, expect: { contains: '{} on 2026-03-01' } }
