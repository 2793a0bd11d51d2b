import { createPrivateKey, X509Certificate } from 'node:crypto';
import { expect, test } from 'vitest';
import { createAuthority } from '../../../src/engine/upstream/network/certificates.js';

const authority = await createAuthority();
const ca = new X509Certificate(authority.certificate);

test.each([
  ['api.example.test', 'DNS:api.example.test'],
  ['192.0.2.7', 'IP Address:192.0.2.7'],
  ['2001:db8::1', 'IP Address:2001:DB8:0:0:0:0:0:1'],
])("the certificate for %s names it, matches its key, and is signed by the run's CA", async (host, name) => {
  const { cert, key } = await authority.credentialsFor(host);
  const certificate = new X509Certificate(cert);
  expect(certificate).toMatchObject({ subjectAltName: name, ca: false });
  expect(certificate.checkPrivateKey(createPrivateKey(key))).toBe(true);
  expect(certificate.checkIssued(ca) && certificate.verify(ca.publicKey)).toBe(true);
});

test('each run has a CA of its own', async () => {
  const other = new X509Certificate((await createAuthority()).certificate);
  expect([ca.ca, ca.verify(ca.publicKey), ca.verify(other.publicKey)]).toEqual([true, true, false]);
});
