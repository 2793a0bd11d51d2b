import { readFileSync, writeFileSync } from 'node:fs';

const [input, out] = process.argv.slice(2);
const teams = readFileSync(input, 'utf8').trim().split('\n');
writeFileSync(out, `${JSON.stringify(teams.map((name, id) => ({ id, name })), null, 2)}\n`);
