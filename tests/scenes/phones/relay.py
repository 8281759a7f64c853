"""A link between a page and the host, on loopback, that can be slow or go dead."""

import asyncio
import contextlib
import math
from threading import Thread
from urllib.parse import urlsplit

_PACKET = 1400


class Relay:
    """`address` leads to the same page as the one given. `delay` is that of a round trip."""

    def __init__(self, address, bits_a_second=math.inf, delay=0.0):
        self._target, self._rate, self._delay = urlsplit(address), bits_a_second / 8, delay / 2
        self.is_dead = False  # it then swallows everything, and tells neither end
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._connect, self._target.hostname, 0))
        port = self._server.sockets[0].getsockname()[1]
        self.address = address.replace(f":{self._target.port}/", f":{port}/")

    def close(self):
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _stop(self):
        self._server.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _connect(self, page_reader, page_writer):
        with contextlib.suppress(OSError, asyncio.CancelledError), contextlib.closing(page_writer):
            reader, writer = await asyncio.open_connection(self._target.hostname, self._target.port)
            with contextlib.closing(writer):
                await asyncio.gather(
                    self._pass(page_reader, writer), self._pass(reader, page_writer)
                )

    async def _pass(self, reader, writer):
        packets, free_at = asyncio.Queue(), 0.0
        delivering = asyncio.create_task(self._deliver(packets, writer))
        while packet := await reader.read(_PACKET):
            free_at = max(free_at, self._loop.time()) + len(packet) / self._rate
            packets.put_nowait((free_at + self._delay, packet))
        packets.put_nowait(None)
        await delivering

    async def _deliver(self, packets, writer):
        while next_one := await packets.get():
            due, packet = next_one
            await asyncio.sleep(due - self._loop.time())
            if not (self.is_dead or writer.is_closing()):
                writer.write(packet)
        if not self.is_dead:
            writer.close()
