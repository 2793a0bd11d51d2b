import { readFileSync } from 'node:fs';

const [port, file] = process.argv.slice(2);
await fetch(`http://127.0.0.1:${port}`, { method: 'PUT', body: readFileSync(file) });
