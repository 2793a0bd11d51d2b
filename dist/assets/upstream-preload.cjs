// lumen-bench loads this into a server's Node processes, since many Node clients ignore HTTPS_PROXY.
// It sends each connection to a host other than loopback to the proxy. TLS still checks the original name.
'use strict';
const net = require('node:net');

const portOf = (address = '') => Number(address.split(':').at(-1));
const proxyPort = portOf(process.env.LUMEN_BENCH_PROXY);
const redirectPort = portOf(process.env.LUMEN_BENCH_REDIRECT);
const authorityFile = process.env.LUMEN_BENCH_CA;
const LOOPBACK = /^((.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|::1?)$/i;

function redirectConnections() {
  const { connect } = net.Socket.prototype;
  net.Socket.prototype.connect = function (...args) {
    // net.connect() passes its arguments as one list.
    const given = Array.isArray(args[0]) ? args[0] : args;
    const { path, host, port, ...options } =
      typeof given[0] === 'object' ? (given[0] ?? {}) : { port: given[0], host: given[1] };
    if (path || typeof host !== 'string' || host === '' || LOOPBACK.test(host) || !Number(port))
      return connect.apply(this, args);

    // A TLS socket cannot send a plain CONNECT, so a second connection tells the proxy the destination.
    this.prependOnceListener('connect', () => {
      const endpoint = `${host.includes(':') ? `[${host}]` : host}:${port}`;
      net
        .connect(proxyPort, '127.0.0.1')
        .on('error', (error) => this.destroy(error))
        .end(`CONNECT ${endpoint} HTTP/1.1\r\nx-redirected-port: ${this.localPort}\r\n\r\n`)
        .resume();
    });
    const redirected = { ...options, host: '127.0.0.1', port: redirectPort, localAddress: undefined };
    connect.call(this, redirected, ...given.filter((argument) => typeof argument === 'function'));
    // If TLS starts later on this socket, Node checks the certificate against `_host`.
    this._host = host;
    // Loopback needs no keep-alive probes, and Wine fails a connection that asks for them this early.
    this.setKeepAlive = () => this;
    return this;
  };
}

/** A client that brings its own list of CAs does not read NODE_EXTRA_CA_CERTS. */
function trustAuthority() {
  const tls = require('node:tls');
  const { createSecureContext } = tls;
  tls.createSecureContext = (options) => {
    if (!options?.ca) return createSecureContext(options);
    return createSecureContext({
      ...options,
      ca: [options.ca, require('node:fs').readFileSync(authorityFile)].flat(),
    });
  };
}

if (redirectPort) redirectConnections();
if (authorityFile) trustAuthority();
