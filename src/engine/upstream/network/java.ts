import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Java reads none of the usual variables, so it gets the proxy and the CAs as system properties. */
export function buildJavaOptions(folder: string, port: number, certificates: string | undefined): string {
  const properties = ['http', 'https'].flatMap((scheme) => [
    `${scheme}.proxyHost=127.0.0.1`,
    `${scheme}.proxyPort=${port}`,
  ]);
  if (certificates) {
    const path = join(folder, 'ca.jks');
    writeFileSync(path, buildTrustStore(certificates));
    const mark = path.includes('"') ? "'" : '"';
    properties.push(`javax.net.ssl.trustStore=${mark}${path}${mark}`, 'javax.net.ssl.trustStoreType=JKS');
  }
  return properties.map((property) => `-D${property}`).join(' ');
}

const JKS = { magic: 0xfeedfeed, version: 2, trustedCertificate: 2, salt: 'Mighty Aphrodite' };

/** Converts PEM certificates to a Java key store with an empty password. */
function buildTrustStore(pem: string): Buffer {
  const toNumber = (value: number, bytes = 4) =>
    Buffer.from(value.toString(16).padStart(bytes * 2, '0'), 'hex');
  const toText = (text: string) => [toNumber(text.length, 2), Buffer.from(text)];
  const entries = [...pem.matchAll(/-BEGIN CERTIFICATE-+([^-]+)/g)].map(([, base64], index) => {
    const der = Buffer.from(base64!, 'base64');
    const [alias, created] = [toText(`ca-${index}`), toNumber(0, 8)];
    return [
      toNumber(JKS.trustedCertificate),
      ...alias,
      created,
      ...toText('X.509'),
      toNumber(der.length),
      der,
    ];
  });
  const store = Buffer.concat([
    toNumber(JKS.magic),
    toNumber(JKS.version),
    toNumber(entries.length),
    ...entries.flat(),
  ]);
  return Buffer.concat([store, createHash('sha1').update(JKS.salt).update(store).digest()]);
}
