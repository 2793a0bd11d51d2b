// eslint-disable-next-line imports/imports -- x509 needs this polyfill to be loaded first.
import 'reflect-metadata';
import { KeyObject, webcrypto } from 'node:crypto';
import { isIP } from 'node:net';
import * as x509 from '@peculiar/x509';

interface Credentials {
  key: string | Buffer;
  cert: string;
  /** This list is empty. With any other value, Node loads all its public CAs, which takes about 50 ms. */
  ca: string[];
}

/** A certificate authority for one run. Its keys exist only in this process's memory. */
export interface Authority {
  /** The CA's certificate, as PEM. */
  certificate: string;
  credentialsFor(hostname: string): Promise<Credentials>;
}

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const DAY = 24 * 60 * 60 * 1000;

/**
 * Creates the run's CA. Python 3.13 requires a host certificate to have subject and authority key
 * identifiers, and the CA to have a key usage and critical basic constraints.
 */
export async function createAuthority(): Promise<Authority> {
  const newKeys = () => webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const [authorityKeys, hostKeys] = await Promise.all([newKeys(), newKeys()]);
  const common = {
    notBefore: new Date(Date.now() - DAY),
    notAfter: new Date(Date.now() + 7 * DAY),
    signingAlgorithm: ALGORITHM,
    issuer: 'CN=lumen-bench upstream CA',
    signingKey: authorityKeys.privateKey,
  };
  const authority = await x509.X509CertificateGenerator.create({
    ...common,
    subject: common.issuer,
    publicKey: authorityKeys.publicKey,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
      await x509.SubjectKeyIdentifierExtension.create(authorityKeys.publicKey),
    ],
  });

  const issue = async (hostname: string) => {
    const certificate = await x509.X509CertificateGenerator.create({
      ...common,
      subject: 'CN=lumen-bench upstream',
      publicKey: hostKeys.publicKey,
      extensions: [
        new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
        new x509.SubjectAlternativeNameExtension([{ type: isIP(hostname) ? 'ip' : 'dns', value: hostname }]),
        await x509.SubjectKeyIdentifierExtension.create(hostKeys.publicKey),
        await x509.AuthorityKeyIdentifierExtension.create(authorityKeys.publicKey),
      ],
    });
    const key = KeyObject.from(hostKeys.privateKey).export({ type: 'pkcs8', format: 'pem' });
    return { key, cert: certificate.toString('pem'), ca: [] };
  };
  const issued = new Map<string, Promise<Credentials>>();
  return {
    certificate: `${authority.toString('pem')}\n`,
    credentialsFor(hostname) {
      if (!issued.has(hostname)) issued.set(hostname, issue(hostname));
      return issued.get(hostname)!;
    },
  };
}
