"""Pages that drag, in a process of their own, so that they share no lock with the host."""

import asyncio
import json
import math
import time
from dataclasses import dataclass, field

from websockets.asyncio.client import connect

RATE = 60  # touches a second
JUMP_TICKS = 11  # between two jumps
SETTLING_SECONDS = 2.5  # for a slow page to get its first picture, and for the guard to pass


@dataclass
class Finger:
    """What one page does, in CSS pixels, and what it then has seen."""

    socket: str
    token: str
    size: tuple[int, int]
    way: str = "wait"  # "sweep" over the bench, "jump" on and off a place, or "wait"
    piece: tuple[float, float] = (0, 0)
    place: tuple[float, float] = (0, 0)  # where the piece can land
    bench: tuple[float, float] = (0, 0)
    bytes: int = 0
    pictures: int = 0
    delays: list[float] = field(default_factory=list)  # from a jump to its picture's last byte
    backlog: float = 0  # from the last touch to the last picture

    def point(self, tick):
        if self.way == "jump":
            x, y = self.piece if tick // JUMP_TICKS % 2 else self.place
            return x + tick % 2, y
        reach, angle = 0.3 * min(self.size) * math.sin(tick / 20), math.radians(tick)
        return self.bench[0] + reach * math.cos(angle), self.bench[1] + reach * math.sin(angle)


def run(fingers, seconds):
    async def together():
        await asyncio.gather(*(_play(finger, seconds) for finger in fingers))

    asyncio.run(together())
    return fingers


async def _play(finger, seconds):
    jumped_at, pictured_at = None, 0.0

    async def send(kind, **values):
        await link.send(json.dumps({"type": kind, **values}))

    async def touch(stroke, point):
        if finger.way != "wait":
            await send("touch", stroke=stroke, finger=0, x=round(point[0]), y=round(point[1]))

    async def receive():
        nonlocal jumped_at, pictured_at
        async for data in link:
            finger.bytes += len(data)
            if isinstance(data, str) and json.loads(data)["type"] == "picture":
                pictured_at, finger.pictures = time.perf_counter(), finger.pictures + 1
                if jumped_at:
                    finger.delays.append(pictured_at - jumped_at)
                jumped_at = None
                await send("drawn")

    async def beat():
        while True:
            await asyncio.sleep(0.25)
            await send("beat")

    async with connect(finger.socket, proxy=None) as link:
        width, height = finger.size
        await send("hello", token=finger.token, width=width, height=height, density=300)
        tasks = [asyncio.create_task(work()) for work in (receive, beat)]
        await asyncio.sleep(SETTLING_SECONDS)
        await touch("down", finger.piece)
        await asyncio.sleep(SETTLING_SECONDS)
        finger.bytes, finger.pictures, start = 0, 0, time.perf_counter()
        for tick in range(seconds * RATE):
            await asyncio.sleep(start + tick / RATE - time.perf_counter())
            if finger.way == "jump" and tick % JUMP_TICKS == 0:
                jumped_at = jumped_at or time.perf_counter()
            await touch("move", finger.point(tick))
        stopped_at = time.perf_counter()
        await asyncio.sleep(SETTLING_SECONDS)
        finger.backlog = max(0, pictured_at - stopped_at)
        for task in tasks:
            task.cancel()
