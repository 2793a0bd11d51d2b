// An HTTPS API on loopback. It takes a JSON file with its key and certificate, and prints its port.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';

const body = JSON.stringify(Array.from({ length: 100 }, (_, id) => ({ id, title: `Item number ${id}` })));
const server = createServer(JSON.parse(readFileSync(process.argv[2], 'utf8')), (_, response) =>
  response.setHeader('content-type', 'application/json').end(body),
);
server.listen(0, '127.0.0.1', () => console.log(server.address().port));
