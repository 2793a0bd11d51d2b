"""An MCP server with the date in its request and an age in its reply. It also uses pydantic, TLS and a timer."""

import asyncio
import copy
import datetime
import json
import logging
import sys
import time
import urllib.request

import pydantic


class Ledger(pydantic.BaseModel):
    created: datetime.datetime
    seen: datetime.datetime = pydantic.Field(default_factory=datetime.datetime.now)
    stamp: float = pydantic.Field(default_factory=time.time)


def describe_age():
    answer = urllib.request.urlopen(f"https://api.example.test/ledger?day={datetime.date.today()}")
    ledger = Ledger.model_validate_json(answer.read())
    asyncio.run(asyncio.sleep(0.01))
    logging.Formatter("%(asctime)s").format(logging.makeLogRecord({}))
    assert copy.deepcopy(time.time)() > ledger.stamp and time.strftime("%Y") == str(ledger.seen.year)
    assert type(Ledger(created=datetime.datetime.now(datetime.UTC)).created) is datetime.datetime
    return f"{(ledger.seen - ledger.created.replace(tzinfo=None)).days} days old"


METHODS = {
    "initialize": lambda: {
        "protocolVersion": "2025-06-18",
        "capabilities": {"tools": {}},
        "serverInfo": {"name": "clock", "version": "1"},
    },
    "tools/list": lambda: {"tools": [{"name": "age", "inputSchema": {"type": "object"}}]},
    "tools/call": lambda: {"content": [{"type": "text", "text": describe_age()}]},
}

for line in sys.stdin:
    message = json.loads(line)
    if "id" in message:
        method = METHODS.get(message["method"])
        outcome = {"result": method()} if method else {"error": {"code": -32601, "message": "No such method"}}
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], **outcome}), flush=True)
