import { appendFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

createServer(async (request, response) => {
  appendFileSync(process.env.STORE_FILE, await text(request));
  response.end(readFileSync(process.env.STORE_FILE));
}).listen(Number(process.argv[2]), '127.0.0.1');
