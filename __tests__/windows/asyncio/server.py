"""An MCP server that connects through asyncio's own loop and ignores the proxy variables, as aiohttp does."""

import asyncio
import datetime
import json
import sys


async def pull():
    reader, writer = await asyncio.open_connection("api.example.test", 443, ssl=True)
    writer.write(b"GET /pull HTTP/1.1\r\nhost: api.example.test\r\n\r\n")
    await reader.readuntil(b"\r\n\r\n")
    return f"{(await reader.read(2)).decode()} on {datetime.date.today()}"


METHODS = {
    "initialize": lambda: {
        "protocolVersion": "2025-06-18",
        "capabilities": {"tools": {}},
        "serverInfo": {"name": "asyncio", "version": "1"},
    },
    "tools/list": lambda: {"tools": [{"name": "pull", "inputSchema": {"type": "object"}}]},
    "tools/call": lambda: {"content": [{"type": "text", "text": asyncio.run(pull())}]},
}

for line in sys.stdin:
    message = json.loads(line)
    if "id" in message:
        method = METHODS.get(message["method"])
        outcome = {"result": method()} if method else {"error": {"code": -32601, "message": "No such method"}}
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], **outcome}), flush=True)
