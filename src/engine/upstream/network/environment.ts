import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { rootCertificates } from 'node:tls';
import type { Environment } from '../../../support/context.js';
import { nativeToPosix } from '../../../support/files.js';
import { bundledFile } from '../../../support/package.js';
import { buildJavaOptions } from './java.js';
import type { Ports } from './proxy.js';

/** NODE_EXTRA_CA_CERTS adds to Node's built-in CAs. The rest of `CA_VARIABLES` replace a client's CAs. */
const NODE_VARIABLE = 'NODE_EXTRA_CA_CERTS';
const CA_VARIABLES = [
  NODE_VARIABLE,
  'SSL_CERT_FILE',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'AWS_CA_BUNDLE',
  'HTTPLIB2_CA_CERTS',
  'GIT_SSL_CAINFO',
  'CARGO_HTTP_CAINFO',
  'DENO_CERT',
];

export interface Interception {
  /** An empty folder that lasts as long as the server's process. */
  folder: string;
  ports: Ports;
  /** The certificate of the run's CA. It is undefined if the run decrypts nothing. */
  certificate: string | undefined;
  /** Whether any host is passed through. If so, the server must still trust the public CAs. */
  passesThrough: boolean;
  /** The file through which the server's clock is set, if it is. */
  clockFile: string | undefined;
}

/** The server's environment, changed so that its HTTP clients use the proxy and trust the run's CA. */
export function interceptingEnvironment(env: Environment, interception: Interception): Environment {
  const { folder, ports, clockFile } = interception;
  const preload = join(folder, 'upstream-preload.cjs');
  // The preloads are copied, because Python would otherwise write __pycache__ into the installed package.
  for (const name of ['upstream-preload.cjs', 'sitecustomize.py'])
    copyFileSync(bundledFile(`assets/${name}`), join(folder, name));

  // The preloads move each process that is no launcher to the server's port.
  const [proxy, serverProxy] = [ports.launcher || ports.proxy, ports.proxy].map(
    (port) => `http://127.0.0.1:${port}`,
  ) as [string, string];
  const trust = trustVariables(env, interception);
  const java = buildJavaOptions(folder, ports.proxy, certificatesIn(trust.SSL_CERT_FILE));
  const proxies = {
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    ALL_PROXY: proxy,
    NO_PROXY: 'localhost,127.0.0.1,::1',
  };
  const lowerCase = Object.entries(proxies).map(([name, value]) => [name.toLowerCase(), value] as const);
  const own: Environment = {
    ...proxies,
    ...(process.platform !== 'win32' && Object.fromEntries(lowerCase)),
    ...trust,
    ...(ports.launcher > 0 && { LUMEN_BENCH_SERVER_PROXY: serverProxy }),
    ...(clockFile && { LUMEN_BENCH_CLOCK: clockFile }),
    LUMEN_BENCH_PROXY: proxy,
    LUMEN_BENCH_REDIRECT: `127.0.0.1:${ports.redirect}`,
    NODE_OPTIONS: `--require ${JSON.stringify(nativeToPosix(preload))} ${env.NODE_OPTIONS ?? ''}`.trim(),
    PYTHONPATH: env.PYTHONPATH ? `${folder}${delimiter}${env.PYTHONPATH}` : folder,
    JAVA_TOOL_OPTIONS: `${env.JAVA_TOOL_OPTIONS ?? ''} ${java}`.trim(),
    // npm's update check is turned off, because it can run after start-up and would then have no answer.
    NPM_CONFIG_UPDATE_NOTIFIER: 'false',
  };
  const kept = Object.entries(env).filter(([name]) => !Object.hasOwn(own, name.toUpperCase()));
  return { ...Object.fromEntries(kept), ...own };
}

function trustVariables(env: Environment, { folder, certificate, passesThrough }: Interception): Environment {
  if (!certificate) return {};
  const paths = new Map<string, string>();
  const fileWith = (others: string) => {
    const path = paths.get(others) ?? join(folder, `ca-${paths.size}.pem`);
    if (!paths.has(others)) writeFileSync(path, certificate + others);
    paths.set(others, path);
    return path;
  };
  const usual = passesThrough ? (certificatesIn(env.SSL_CERT_FILE) ?? rootCertificates.join('\n')) : '';
  const variables = CA_VARIABLES.map((name): [string, string] => [
    name,
    fileWith(certificatesIn(env[name]) ?? (name === NODE_VARIABLE ? '' : usual)),
  ]);
  return { ...Object.fromEntries(variables), LUMEN_BENCH_CA: fileWith('') };
}

/** The certificates in the files that the user's own variables name. */
export function trustedByUser(env: Environment): string[] {
  return [...new Set(CA_VARIABLES.flatMap((name) => certificatesIn(env[name]) ?? []))];
}

function certificatesIn(path: string | undefined): string | undefined {
  return path && existsSync(path) && statSync(path).isFile() ? readFileSync(path, 'utf8') : undefined;
}
