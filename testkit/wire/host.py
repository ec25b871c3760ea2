"""A `caipan run` process that can reach nothing but the double."""

import asyncio
import os
import signal
import sys
import time
from pathlib import Path

import psutil

from testkit.wire.double import TOKEN, until

ROOT = Path(__file__).parents[2]


class Host:
    def __init__(self, double, folder, token=TOKEN, env=(), **settings):
        self._double, self._folder = double, folder
        inherited = {  # a proxy of this machine's would take the bot's requests off loopback
            name: value
            for name, value in os.environ.items()
            if not (name.startswith("CAIPAN_") or name.lower().endswith("_proxy"))
        }
        self._env = (
            inherited
            | dict(env)
            | {
                "PYTHONPATH": os.pathsep.join(filter(None, [str(ROOT), os.getenv("PYTHONPATH")])),
                "DISCORD_TOKEN": token,
                **{f"CAIPAN_{name.upper()}": str(value) for name, value in settings.items()},
            }
        )
        self.database = folder / "caipan.db"
        self.process = None
        self.lines = []  # of its log, over all its runs

    async def __aenter__(self):
        return self

    async def __aexit__(self, *error):
        if self.process:
            self.kill()
            await self.ended()

    @property
    def log(self):
        return "".join(self.lines)

    @property
    def family(self):
        """The bot's process, then its workers."""
        process = psutil.Process(self.process.pid)
        return [process, *process.children(recursive=True)]

    async def launch(self):
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "testkit.wire.launcher", str(self._double.port)),
            cwd=self._folder,
            env=self._env,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reading = asyncio.create_task(self._read(self.process.stdout))

    async def start(self):
        """Returns the seconds that it took to be ready."""
        began, before = time.monotonic(), len(self.lines)
        await self.launch()
        await until(lambda: self._reading.done() or "Connected" in "".join(self.lines[before:]), 60)
        assert not self._reading.done(), self.log
        return time.monotonic() - began

    def kill(self, how=signal.SIGKILL):
        if self.process.returncode is None:
            self.process.send_signal(how)

    async def ended(self):
        """Its exit status, once it and every worker of its have gone."""
        async with asyncio.timeout(30):
            await self._reading
            return await self.process.wait()

    async def _read(self, output):
        async for line in output:
            self.lines.append(line.decode())
