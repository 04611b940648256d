"""Many pages at once: after a restart, and round one table. `benchmarks.crowds` has the large cases."""

import asyncio
import re
from contextlib import AsyncExitStack, ExitStack, contextmanager

import pytest
from websockets.sync.client import connect

from app.web.http.greetings import GreetingQueue
from app.web.pages.spectators import PAGE_SIZE
from tests.support.party import Party
from tests.support.server import Server, eventually


@contextmanager
def greetings_held_up(server):
    """As if a crowd were ahead in the queue."""
    turns = AsyncExitStack()
    for table in ("one", "another"):
        server.call(turns.enter_async_context(server.site.greetings.turn(table)))
    try:
        yield
    finally:
        server.call(turns.aclose())


def test_moves_go_before_greetings_and_pages_that_gave_up_cost_nothing(database_url, olives):
    with Server(database_url, metrics=True) as server:
        playing, patient, *abandoned = (Party(server, "olives").start() for _ in range(6))
        server.restart()
        address = server.url.replace("http", "ws") + "/t/{}/ws"
        with ExitStack() as stack:
            with greetings_held_up(server):
                for party in abandoned:
                    with connect(address.format(party.code), proxy=None):
                        pass
                page = stack.enter_context(connect(address.format(patient.code), proxy=None))
                eventually(lambda: server.metric("tablee_sockets") == 1)
                playing.act(0, "take", olives=1)
            assert "olives" in page.recv(15)
            assert server.metric("tablee_rooms") == 2


@pytest.mark.anyio
async def test_a_few_tables_are_greeted_at_a_time_each_with_all_its_pages():
    queue, inside, seen = GreetingQueue(), [], []

    async def greet(table):
        async with queue.turn(table):
            inside.append(table)
            await asyncio.sleep(0)
            seen.append("".join(inside))
            inside.remove(table)

    await asyncio.gather(*map(greet, "abcde" + "cde" * 2))
    assert len(seen) == 11 and max(len(set(together)) for together in seen) == 2
    assert all(any(together.count(table) == 3 for together in seen) for table in "cde")


@pytest.fixture
def crowd(server):
    party = Party(server).start()
    with ExitStack() as stack:
        fans = [stack.enter_context(party.page()) for _ in range(PAGE_SIZE + 5)]
        for number, fan in enumerate(fans):
            assert fan.do("join", name=f"<Fan {number}>", sit=False)[0] == "done"
        yield party, fans


def listing(party, seat=0, page=1):
    cookie = {"cookie": f"seat={party.tokens[seat]}"}
    return party.server.http.get(f"/t/{party.code}/spectators?page={page}", headers=cookie)


def test_an_arrival_sends_the_host_a_count_and_no_list(crowd):
    party, fans = crowd
    with party.page(0) as host, party.page(1):
        host.sync()
        before = len(host.frames)
        with party.page() as late:
            late.do("join", name="Late", sit=False)
            host.until(f"{len(fans) + 1} people are watching")
            host.sync()
        assert sum(map(len, host.frames[before:])) < 1000
        assert "Fan" not in host.first


def test_the_list_counts_those_who_gave_no_name(crowd):
    party, fans = crowd
    with party.page(0) as host, party.page():
        host.until(f"{len(fans) + 1} people are watching")
        assert "Watching without a name: 1<" in listing(party).text


def test_the_host_pages_through_the_spectators_and_removes_one(crowd):
    party, fans = crowd
    first, last = listing(party).text, listing(party, page=99).text
    assert re.findall(r"&lt;Fan (\d+)&gt;", first + last) == [str(number) for number in range(len(fans))]
    assert "Page 1 of 2" in first and "Page 2 of 2" in last
    remove = re.findall(r'hx-post="(.*?)"', last)[-1]
    assert listing(party, seat=1).status_code == 403
    assert party.server.http.post(remove, headers={"cookie": f"seat={party.tokens[1]}"}).status_code == 403
    assert listing(party, page=2).text == last
    after = party.server.http.post(remove, headers={"cookie": f"seat={party.tokens[0]}"}).text
    assert f"Fan {len(fans) - 1}" not in after and f"Fan {len(fans) - 2}" in after
    assert fans[-1].until("removed you")
