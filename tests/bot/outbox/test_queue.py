import asyncio

from bot.engine import destinations
from bot.engine.journals import EventJournal
from bot.gateway.pacing import Pace, urgency
from bot.outbox.queue import AT_ONCE, OutboxQueue
from storage.outbox import Notice, Priority


async def test_an_urgent_request_overtakes_those_that_wait():
    pace, order = Pace(1_000), []

    async def request(name, priority):
        urgency.set(priority)
        await pace.wait()
        order.append(name)

    bulk = [request(n, Priority.BULK) for n in range(3)]
    await asyncio.gather(*bulk, request("reply", Priority.ORDINARY), request("90 s", 0))
    assert order == [0, "90 s", "reply", 1, 2]


async def test_threads_that_discord_holds_up_delay_no_countdown_and_no_other_event():
    large, small = EventJournal(1, 1), EventJournal(2, 2)
    begun, released = [], asyncio.Event()

    async def deliver(journal, notice):
        begun.append((journal.id, notice.seq))
        if journal is large and notice.seq <= AT_ONCE[Priority.BULK]:
            await released.wait()

    queue = OutboxQueue(deliver)
    queue.start()
    queue.follow(
        large, [Notice(1, n, destinations.thread(n), Priority.BULK) for n in range(1, 501)]
    )
    queue.follow(large, [Notice(1, 501, destinations.thread(400), Priority.COUNTDOWN)])
    queue.follow(small, [Notice(2, 1, destinations.thread(1), Priority.BULK)])
    await asyncio.sleep(0.01)
    assert begun == [(1, 1), (1, 2), (1, 3), (1, 400), (2, 1), (1, 501)]

    released.set()
    for _ in range(1_000):
        await asyncio.sleep(0)
    assert sorted(begun) == [*((1, n) for n in range(1, 502)), (2, 1)]
    await queue.stop()
