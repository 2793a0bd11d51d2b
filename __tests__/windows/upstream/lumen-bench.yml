server:
  module: tools.mjs
  env: { BASE: '${upstream.url}' }
upstream:
  base: https://api.example.test
  secrets: { API_KEY: stand-in }
scenarios:
  get:
    tool: get
    answers: [{ request: 'GET https://api.example.test/items?key=stand-in', file: answer.txt }]
    expect: { count: { second line: 2 } }
