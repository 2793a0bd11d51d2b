server:
  command: [node, server.mjs]
  env:
    TRACKER_KEY: '${env.TRACKER_KEY}'
    STORE_URL: 'http://127.0.0.1:${port.store}'
snapshots: true
services:
  store:
    prepare: [node, -e, "fs.writeFileSync(process.env.STORE_FILE, '')"]
    command: [node, store.mjs, '${port.store}']
    setup: [node, load.mjs, '${port.store}', data/teams.txt]
    inputs: [data/teams.txt]
    env: { STORE_FILE: '${tmp}/rows' }
fixtures:
  roster.json:
    command: [node, roster.mjs, data/teams.txt, '${out}']
    inputs: [roster.mjs, data/teams.txt]
upstream:
  secrets: { TRACKER_KEY: stand-in-key }
  ignore: { query: [nonce] }
  answers:
    - { request: 'GET https://api.example.test/v1/status', text: operational }
scenarios:
  search:
    tool: search
    args: { query: export }
    expect: { contains: [Slow export, Export drops the header, stand-in-key] }
  status:
    tool: status
    expect: { contains: [operational] }
  create:
    tool: create
    args: { title: Slow import }
    answers:
      - { request: 'POST https://api.example.test/v*/tickets', status: 201, json: { id: 7 } }
      - { request: 'GET https://api.example.test/v*/tickets/7', file: data/ticket.json }
    expect: { contains: [Slow import] }
  teams:
    tool: teams
    expect: { contains: [billing] }
  roster:
    tool: read
    fixture: roster.json
    args: { path: '${fixture}' }
    expect: { contains: [support] }
