"""Runs a contract suite inside the host's worker, where pytest cannot run an event loop."""

import ast
import inspect
import itertools
import secrets

import js
from pyodide.ffi import create_proxy

from stacko.device.connection import PortConnection
from stacko.device.database import Database
from stacko.device.store import DeviceStore
from stacko.device.workers import DeviceWorkers

_OF_MACHINES = ("starlette", "stacko.server", "testkit.host.memory", "testkit.host.virtual")


def load(source):
    """A suite's names, without the other implementations."""
    module, names = ast.parse(source), {"VirtualClock": None, "VirtualLoop": None}
    module.body = [s for s in module.body if not getattr(s, "module", "").startswith(_OF_MACHINES)]
    exec(compile(module, "suite", "exec"), names)
    return names


async def run(source):
    """Gives the number of cases."""
    suite, cases = load(source), 0
    for name, test in suite.items():
        if name.startswith("test_"):
            marks = [mark.args for mark in getattr(test, "pytestmark", ())]
            for values in itertools.product(*(values for _, values in marks)):
                fixture = _FIXTURES[next(iter(inspect.signature(test).parameters))]
                named = {name: value for (name, _), value in zip(marks, values, strict=True)}
                await test(await fixture(suite), **named)
                cases += 1
    return cases


async def _store(_):
    return await DeviceStore.open(Database(await js.Database.open(secrets.token_hex(), None)))


async def _workers(_):
    return DeviceWorkers(js.startJob)


async def _ends(suite):
    channel, client = js.MessageChannel.new(), suite["Listener"]("", "")
    port = channel.port2

    class Socket:
        async def send(self, text):
            port.postMessage(text)

        async def close(self):
            port.postMessage(0)

    def hear(event):
        if isinstance(data := event.data, int):
            client.on_close(client.socket, data)
        else:
            client.receive(data if isinstance(data, str) else data.to_bytes())

    client.socket, port.onmessage = Socket(), create_proxy(hear)
    return PortConnection(channel.port1), client


_FIXTURES = {"store": _store, "workers": _workers, "ends": _ends}
