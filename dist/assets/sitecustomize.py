"""lumen-bench loads this into a server's Python processes, since some Python clients ignore HTTPS_PROXY.

It sends each connection to a host other than loopback through the proxy. TLS still checks the original name.
It also sets the clock of `time` and `datetime`. Timers and TLS do not read that one.
"""

import os
import sys


def _redirect_connections(proxy_port):
    import _socket
    import re
    import socket

    loopback = re.compile(r"((.+\.)?localhost\.?|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|::1?|)$", re.I)
    literal = re.compile(r"[\d.]+$|.*:")
    real_getaddrinfo = socket.getaddrinfo
    addresses = {}
    names = {}

    def text(host):
        return host.decode() if isinstance(host, (bytes, bytearray)) else host or ""

    def getaddrinfo(host, port, family=0, type=0, proto=0, flags=0):
        # Each host name gets a made-up address, so that no DNS is needed. open_tunnel maps it back.
        name = text(host)
        is_local = loopback.match(name) or name == socket.gethostname()
        is_remote_stream = type in (0, socket.SOCK_STREAM) and not is_local and not literal.match(name)
        if is_remote_stream and not flags & (socket.AI_PASSIVE | socket.AI_NUMERICHOST):
            host = addresses.setdefault(name, "198.18.%d.%d" % divmod(len(addresses) + 1, 256))
            names[host] = name
        return real_getaddrinfo(host, port, family, type, proto, flags)

    def is_remote(sock, address):
        is_tcp = sock.family in (socket.AF_INET, socket.AF_INET6) and sock.type == socket.SOCK_STREAM
        return is_tcp and not loopback.match(text(address[0]))

    def open_tunnel(sock, address):
        # This blocks even a non-blocking socket, which is brief because the proxy is on loopback.
        host = names.get(address[0], text(address[0]))
        endpoint = "%s:%d" % ("[%s]" % host if ":" in host else host, address[1])
        timeout = sock.gettimeout()
        sock.settimeout(timeout or None)
        try:
            proxy = "127.0.0.1" if sock.family == socket.AF_INET else "::ffff:127.0.0.1"
            _socket.socket.connect(sock, (proxy, proxy_port))
            _socket.socket.sendall(sock, ("CONNECT %s HTTP/1.1\r\n\r\n" % endpoint).encode())
            reply = b""
            while not reply.endswith(b"\r\n\r\n"):
                byte = _socket.socket.recv(sock, 1)
                if not byte:
                    break
                reply += byte
            if not reply.startswith(b"HTTP/1.1 200"):
                raise ConnectionRefusedError("lumen-bench refused the connection to " + endpoint)
        finally:
            sock.settimeout(timeout)

    def connect(sock, address):
        if is_remote(sock, address):
            return open_tunnel(sock, address)
        return _socket.socket.connect(sock, address)

    def connect_ex(sock, address):
        if not is_remote(sock, address):
            return _socket.socket.connect_ex(sock, address)
        try:
            open_tunnel(sock, address)
            return 0
        except OSError as error:
            import errno

            return error.errno or errno.ECONNREFUSED

    socket.getaddrinfo = getaddrinfo
    socket.socket.connect = connect
    socket.socket.connect_ex = connect_ex

    if sys.platform == "win32":
        # The default event loop of Windows connects without socket.connect.
        from asyncio.proactor_events import BaseProactorEventLoop

        real_sock_connect = BaseProactorEventLoop.sock_connect

        async def sock_connect(loop, sock, address):
            if is_remote(sock, address):
                return open_tunnel(sock, address)
            return await real_sock_connect(loop, sock, address)

        BaseProactorEventLoop.sock_connect = sock_connect


def _trust_authority(authority_file):
    # A client that loads its own list of CAs, such as certifi's, does not read SSL_CERT_FILE.
    import ssl

    load = ssl.SSLContext.load_verify_locations

    def load_verify_locations(context, *args, **kwargs):
        load(context, *args, **kwargs)
        load(context, authority_file)

    ssl.SSLContext.load_verify_locations = load_verify_locations


def _set_clock(path):
    # The file holds a time in milliseconds, or 0 for the real one. After each change, the clock runs on from there.
    import datetime
    import gc
    import time

    real_time_ns = time.time_ns
    applied = (None, 0)

    def time_ns():
        nonlocal applied
        # The file is opened each time, since a forked child or a daemon may have closed a kept descriptor.
        try:
            with open(path, "rb", 0) as file:
                setting = file.read(32)
        except OSError:
            setting = applied[0]
        if setting != applied[0]:
            start = int(setting.split()[0]) * 10**6
            applied = (setting, start and start - real_time_ns())
        return real_time_ns() + applied[1]

    def seconds():
        return time_ns() / 10**9

    def replace(name, function):
        # Like a built-in and unlike a function, this takes no `self` as an attribute of a class, and is copied by name.
        members = {"__call__": lambda _, *args: function(*args), "__reduce__": lambda _: name}
        setattr(time, name, type(name, (), {**members, "__module__": "time", "__name__": name})())

    def defaulting_to_now(convert):
        return lambda value=None: convert(seconds() if value is None else value)

    replace("time", seconds)
    replace("time_ns", time_ns)
    for name in ("localtime", "gmtime", "ctime"):
        replace(name, defaulting_to_now(getattr(time, name)))
    strftime, asctime = time.strftime, time.asctime
    replace("strftime", lambda pattern, value=None: strftime(pattern, value or time.localtime()))
    replace("asctime", lambda value=None: asctime(value or time.localtime()))

    def now(cls, tz=None):
        return cls.fromtimestamp(seconds(), tz)

    def utcnow(cls):
        return cls.fromtimestamp(seconds(), datetime.timezone.utc).replace(tzinfo=None)

    def today(cls):
        return cls.fromtimestamp(seconds())

    # The classes are changed in place. A subclass in their stead would fail pydantic's and C code's checks of types.
    for cls, method in ((datetime.datetime, now), (datetime.datetime, utcnow), (datetime.date, today)):
        gc.get_referents(cls.__dict__)[0][method.__name__] = classmethod(method)
    (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()
    open(path + ".seen", "w").close()


def _is_launcher():
    words = getattr(sys, "orig_argv", None) or getattr(sys, "argv", [])
    return any(os.path.basename(word).split(".")[0] in ("pip", "pip3", "pipx") for word in words[:4])


def _leave_launcher_port():
    # A launcher's downloads pass through a port of their own, which the server and its children must not use.
    launcher = os.environ["LUMEN_BENCH_PROXY"]
    for name in [name for name, value in os.environ.items() if value == launcher]:
        os.environ[name] = os.environ["LUMEN_BENCH_SERVER_PROXY"]


def _run_next_sitecustomize():
    # This module hides the user's or the distribution's own, which comes later on the path.
    import importlib.machinery
    import importlib.util

    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [path for path in sys.path if os.path.abspath(path) != here]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize")
    if spec and spec.loader:
        sys.modules["sitecustomize"] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)


if os.environ.get("LUMEN_BENCH_SERVER_PROXY") and not _is_launcher():
    _leave_launcher_port()
if os.environ.get("LUMEN_BENCH_PROXY"):
    _redirect_connections(int(os.environ["LUMEN_BENCH_PROXY"].split(":")[-1]))
if os.environ.get("LUMEN_BENCH_CA"):
    _trust_authority(os.environ["LUMEN_BENCH_CA"])
if os.path.exists(os.environ.get("LUMEN_BENCH_CLOCK", "")) and sys.implementation.name == "cpython":
    _set_clock(os.environ["LUMEN_BENCH_CLOCK"])
_run_next_sitecustomize()
