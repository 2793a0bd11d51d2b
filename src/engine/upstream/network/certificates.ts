import { generateKeyPairSync, type KeyObject, randomBytes, sign, X509Certificate } from 'node:crypto';
import { isIPv4 } from 'node:net';
import { promisify } from 'node:util';
import { AsnConvert, OctetString } from '@peculiar/asn1-schema';
// `@peculiar/x509` is built on this package. It needs less code here, but takes twice as long to load and run.
import * as x509 from '@peculiar/asn1-x509';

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

/** The issuer or the subject of a certificate. */
interface Party {
  name: x509.Name;
  privateKey: KeyObject;
  publicKey: x509.SubjectPublicKeyInfo;
  keyId: Buffer;
}

const COMMON_NAME = '2.5.4.3';
const ECDSA_WITH_SHA256 = new x509.AlgorithmIdentifier({ algorithm: '1.2.840.10045.4.3.2' });
/** The parameters are the curve's object identifier, 1.2.840.10045.3.1.7, as DER. */
const P256_KEY = new x509.AlgorithmIdentifier({
  algorithm: '1.2.840.10045.2.1',
  parameters: Uint8Array.from(Buffer.from('06082a8648ce3d030107', 'hex')).buffer,
});
const P256_POINT_BYTES = 65;
/** The server's clock can differ from ours, as under faketime. The keys end with the run in any case. */
const VALID_MS = 20 * 365 * 24 * 60 * 60 * 1000;

/**
 * Creates the run's CA. Python 3.13 requires a host certificate to have subject and authority key
 * identifiers, and the CA to have a key usage and critical basic constraints.
 */
export async function createAuthority(): Promise<Authority> {
  const authority = newParty('lumen-bench upstream CA');
  const constraints = new x509.BasicConstraints({ cA: true, pathLenConstraint: 0 });
  const usage = new x509.KeyUsage(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign);
  const certificate = await certify(authority, authority, [
    extension(x509.id_ce_basicConstraints, constraints, { critical: true }),
    extension(x509.id_ce_keyUsage, usage, { critical: true }),
  ]);

  const issue = async (hostname: string): Promise<Credentials> => {
    const host = newParty('lumen-bench upstream');
    const isAddress = isIPv4(hostname) || hostname.includes(':');
    const name = new x509.GeneralName(isAddress ? { iPAddress: hostname } : { dNSName: hostname });
    const keyIdentifier = new x509.KeyIdentifier(authority.keyId);
    const cert = await certify(host, authority, [
      extension(x509.id_ce_extKeyUsage, new x509.ExtendedKeyUsage([x509.id_kp_serverAuth])),
      extension(x509.id_ce_subjectAltName, new x509.SubjectAlternativeName([name])),
      extension(x509.id_ce_authorityKeyIdentifier, new x509.AuthorityKeyIdentifier({ keyIdentifier })),
    ]);
    return { key: host.privateKey.export({ type: 'pkcs8', format: 'pem' }), cert, ca: [] };
  };
  const issued = new Map<string, Promise<Credentials>>();
  return {
    certificate,
    credentialsFor(hostname) {
      if (!issued.has(hostname)) issued.set(hostname, issue(hostname));
      return issued.get(hostname)!;
    },
  };
}

function newParty(commonName: string): Party {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const point = Uint8Array.from(
    publicKey.export({ type: 'spki', format: 'der' }).subarray(-P256_POINT_BYTES),
  );
  const value = new x509.AttributeValue({ printableString: commonName });
  const attribute = new x509.AttributeTypeAndValue({ type: COMMON_NAME, value });
  return {
    name: new x509.Name([new x509.RelativeDistinguishedName([attribute])]),
    privateKey,
    publicKey: new x509.SubjectPublicKeyInfo({ algorithm: P256_KEY, subjectPublicKey: point.buffer }),
    keyId: randomBytes(20),
  };
}

function extension(extnID: string, value: object, { critical = false } = {}): x509.Extension {
  return new x509.Extension({ extnID, critical, extnValue: new OctetString(AsnConvert.serialize(value)) });
}

/** Returns the subject's certificate, as PEM. */
async function certify(subject: Party, issuer: Party, extensions: x509.Extension[]): Promise<string> {
  const tbsCertificate = new x509.TBSCertificate({
    version: x509.Version.v3,
    // The first byte keeps the number positive and free of leading zeros, as DER requires.
    serialNumber: Uint8Array.of(1, ...randomBytes(15)).buffer,
    signature: ECDSA_WITH_SHA256,
    issuer: issuer.name,
    validity: new x509.Validity({
      notBefore: new Date(Date.now() - VALID_MS),
      notAfter: new Date(Date.now() + VALID_MS),
    }),
    subject: subject.name,
    subjectPublicKeyInfo: subject.publicKey,
    extensions: new x509.Extensions([
      ...extensions,
      extension(x509.id_ce_subjectKeyIdentifier, new x509.SubjectKeyIdentifier(subject.keyId)),
    ]),
  });
  const signed = Buffer.from(AsnConvert.serialize(tbsCertificate));
  const signatureValue = Uint8Array.from(await promisify(sign)('sha256', signed, issuer.privateKey)).buffer;
  const certificate = new x509.Certificate({
    tbsCertificate,
    signatureAlgorithm: ECDSA_WITH_SHA256,
    signatureValue,
  });
  return new X509Certificate(Buffer.from(AsnConvert.serialize(certificate))).toString();
}
