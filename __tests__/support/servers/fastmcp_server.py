"""A FastMCP server with a task and roots. It serves HTTP at PORT if that is set, and stdio otherwise."""

import asyncio
import os

from fastmcp import Context, FastMCP
from fastmcp.server.tasks import TaskConfig

mcp = FastMCP("fast", version="1.2.3")


@mcp.tool(task=TaskConfig(mode="required"))
async def report() -> str:
    await asyncio.sleep(0.1)
    return "A report on five ledgers"


@mcp.tool
async def where(ctx: Context) -> str:
    return str((await ctx.list_roots())[0].uri)


if "PORT" in os.environ:
    mcp.run("http", host="127.0.0.1", port=int(os.environ["PORT"]))
else:
    mcp.run()
