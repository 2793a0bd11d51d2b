// lumen-bench loads this into a server's Node processes, since many Node clients ignore HTTPS_PROXY.
// It sends each connection to a host other than loopback to the proxy. TLS still checks the original name.
// It also sets the clock that JavaScript sees. Timers and TLS do not read that one.
'use strict';
const fs = require('node:fs');
const net = require('node:net');

const LAUNCHER = /(^|[\\/])(np[mx]|pnp[mx]|yarn(pkg)?|corepack)(-cli|-\d[^\\/]*)?(\.[cm]?js)?$/;
const LOOPBACK = /^((.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|::1?)$/i;

const portOf = (address) => Number(address.split(':').at(-1));

/** Deno obeys NODE_OPTIONS too, and throws for what it has no permission for. It reads the proxy variables. */
function ifPermitted(action) {
  try {
    action();
  } catch (error) {
    if (!/^(NotCapable|PermissionDenied)$/.test(error.name) && error.code !== 'ERR_ACCESS_DENIED')
      throw error;
  }
}

/** A launcher's downloads pass through a port of their own, which the server and its children must not use. */
function leaveLauncherPort(env) {
  const { LUMEN_BENCH_PROXY: launcher, LUMEN_BENCH_SERVER_PROXY: server } = env;
  for (const [name, value] of Object.entries(env))
    if (value === launcher || value === `${launcher}/`) env[name] = server;
}

function redirectConnections(proxyPort, redirectPort) {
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
function trustAuthority(authorityFile) {
  const tls = require('node:tls');
  const { createSecureContext } = tls;
  tls.createSecureContext = (options) => {
    if (!options?.ca) return createSecureContext(options);
    return createSecureContext({
      ...options,
      ca: [options.ca, fs.readFileSync(authorityFile)].flat(),
    });
  };
}

/** The file holds a time, or 0 for the real one. After each change of the file, the clock runs on from there. */
function setClock(file) {
  const descriptor = fs.openSync(file, 'r');
  const { readSync } = fs;
  const realNow = Date.now;
  const [setting, applied] = [Buffer.alloc(32), Buffer.alloc(32)];
  let offset = 0;
  const now = () => {
    readSync(descriptor, setting, 0, setting.length, 0);
    if (!setting.equals(applied)) {
      setting.copy(applied);
      const time = parseInt(setting.toString());
      offset = time && time - realNow();
    }
    return realNow() + offset;
  };

  // A proxy keeps the prototype, so `instanceof` and subclasses work as before.
  Date.now = now;
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (real, args, target) => Reflect.construct(real, args.length > 0 ? args : [now()], target),
    apply: (Real) => new Real(now()).toString(),
  });

  const formats = Intl.DateTimeFormat.prototype;
  const { formatToParts } = formats;
  const { get: getFormat } = Object.getOwnPropertyDescriptor(formats, 'format');
  formats.formatToParts = function (date = now()) {
    return formatToParts.call(this, date);
  };
  Object.defineProperty(formats, 'format', {
    get() {
      const format = getFormat.call(this);
      return (date = now()) => format(date);
    },
  });
  fs.writeFileSync(`${file}.seen`, '');
}

ifPermitted(() => {
  const { env } = process;
  const isLauncher =
    LAUNCHER.test(process.argv[1] ?? '') || /^((pre|post)?install|prepare)$/.test(env.npm_lifecycle_event);
  if (env.LUMEN_BENCH_SERVER_PROXY && !isLauncher) leaveLauncherPort(env);
  if (env.LUMEN_BENCH_REDIRECT)
    redirectConnections(portOf(env.LUMEN_BENCH_PROXY), portOf(env.LUMEN_BENCH_REDIRECT));
  if (env.LUMEN_BENCH_CA) trustAuthority(env.LUMEN_BENCH_CA);
  // A process that outlives the run, such as a daemon, can start children once the file is gone.
  if (env.LUMEN_BENCH_CLOCK && !isLauncher && fs.existsSync(env.LUMEN_BENCH_CLOCK))
    setClock(env.LUMEN_BENCH_CLOCK);
});
