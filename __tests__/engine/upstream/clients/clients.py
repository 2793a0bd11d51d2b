"""Prints what each of Python's usual clients gets for a URL, with and without the proxy variables."""

import asyncio
import ssl
import sys
import urllib.request

import aiohttp
import certifi
import httpx
import requests
import sitecustomize

url = sys.argv[1]


async def asynchronous():
    own_list = ssl.create_default_context(cafile=certifi.where())
    async with aiohttp.ClientSession() as session, httpx.AsyncClient(transport=httpx.AsyncHTTPTransport()) as client:
        return [
            await (await session.get(url)).text(),
            await (await session.get(url, ssl=own_list)).text(),
            (await client.get(url)).text,
        ]


print(
    sitecustomize.OWNER,
    urllib.request.urlopen(url).read().decode(),
    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).read().decode(),
    requests.get(url).text,
    httpx.get(url).text,
    httpx.get(url, trust_env=False).text,
    *asyncio.run(asynchronous()),
)
