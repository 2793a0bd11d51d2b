// `npm run bench [counting|check|upstream|ledger ...]`: prints ratios measured side by side. No test asserts a time.
import { cpus } from 'node:os';
import { BUNDLE, setup } from '../__tests__/support/bundle.js';

const SUITES = ['counting', 'check', 'upstream', 'ledger', 'secrets', 'explain', 'calls'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
const unknown = chosen.find((name) => !SUITES.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${SUITES.join(', ')}.`);

setup();
console.log(`Node ${process.versions.node}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| Work | Against | Ratio | Target | Holds | Measured |\n|---|---|--:|---|---|---|');
for (const name of chosen) {
  const { default: suite } = await import(`./${name}.js`);
  for (const { work, against, ratio, target, holds, detail } of await suite(BUNDLE)) {
    const cells = [
      work,
      against,
      `${ratio.toFixed(2)}×`,
      target,
      holds === null ? '' : holds ? 'yes' : 'NO',
      detail,
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
