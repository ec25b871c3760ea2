"""An HTTP proxy on loopback that leads to the double, and nowhere else."""

import asyncio
from contextlib import suppress


class Proxy:
    def __init__(self, double):
        self._double = double
        self._relays = set()
        self.carried = bytearray()  # towards the double

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *error):
        self._server.close()
        await asyncio.wait_for(asyncio.gather(*self._relays), 10)

    async def _relay(self, reader, writer):
        """The double reads a proxy's form of request as it is."""
        self._relays.add(asyncio.current_task())
        answers, onward = await asyncio.open_connection("127.0.0.1", self._double.port)
        await asyncio.gather(
            _pipe(reader, onward, self.carried), _pipe(answers, writer, bytearray())
        )


async def _pipe(reader, writer, copy):
    with suppress(ConnectionError):
        while data := await reader.read(2**16):
            copy += data
            writer.write(data)
    writer.close()
