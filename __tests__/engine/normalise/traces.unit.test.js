import { expect, test } from 'vitest';
import { machineTraceIn } from '../../../src/engine/normalise/traces.js';

test.each([
  ['GET api.figma.com/v1', false],
  ['see figma.com', false],
  ['https://example.test/acme/figma/issues', false],
  ['figma://file/1 from @figma/sdk', false],
  ['Summary of figma.', true],
  ['https://example.test and figma/src', true],
])('in a checkout called figma, %j warns: %s', (text, warns) => {
  const machine = { facts: { roots: [{ path: '/ci/figma', alias: '/project' }] } };
  expect(machineTraceIn([text], { machine, inputs: { paths: [], texts: [] } }) !== undefined).toBe(warns);
});
