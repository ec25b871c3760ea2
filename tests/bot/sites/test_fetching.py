from datetime import UTC, datetime

import pytest

from bot.games import kit_for
from bot.gateway.proxy import Proxy
from bot.sites import Fetcher, Link, SiteError, Trouble, find_links
from bot.sites.web import Internet
from core.games import Terms
from core.sides import BLACK, RED, Result
from core.sites import Progress, Site
from testkit.sites import LINKS, Played, SiteDouble

BEGAN = datetime(2026, 1, 2, 20, tzinfo=UTC)
FAULTS = {
    404: Trouble.MISSING,
    429: Trouble.BUSY,
    503: Trouble.DOWN,
    302: Trouble.CHANGED,
    "slow": Trouble.DOWN,
    "huge": Trouble.CHANGED,
    "garbled": Trouble.CHANGED,
}


async def trouble(fetching):
    with pytest.raises(SiteError) as caught:
        await fetching
    return caught.value.trouble


@pytest.mark.parametrize("site", Site)
async def test_a_finished_and_a_running_game_are_read(site):
    async with SiteDouble() as double:
        fetcher, double.answers = Fetcher(double, paced=False), Played(BEGAN).answers(site)
        game = await fetcher.game(LINKS[site])
        double.answers = Played(BEGAN, result=None).answers(site)
        assert (await fetcher.game(LINKS[site])).progress is Progress.RUNNING
    assert (game.names, game.result) == ({RED: "ann88", BLACK: "dan88"}, Result.RED_WINS)
    assert game.began[0] <= BEGAN <= game.began[1]
    line = "e2e4 e7e5 g1f3 b8c6" if site is Site.LICHESS else "h2e2 h9g7 h0g2 i9h9"
    assert kit_for(game.kind).read(game.record, Terms()).line == line


@pytest.mark.parametrize("site", Site)
@pytest.mark.parametrize("fault", FAULTS)
async def test_a_bad_answer_is_named_and_leads_nowhere(site, fault):
    async with SiteDouble(timeout=0.05 if fault == "slow" else 5) as double:
        double.answers, double.fault = Played(BEGAN).answers(site), fault
        assert await trouble(Fetcher(double, paced=False).game(LINKS[site])) is FAULTS[fault]
    assert set(double.seen) <= set(double.answers)


async def test_a_site_is_left_alone_for_a_minute_after_a_429():
    now, link = [0], LINKS[Site.LICHESS]
    async with SiteDouble() as double:
        fetcher, double.fault = Fetcher(double, clock=lambda: now[0]), 429
        await trouble(fetcher.game(link))
        double.answers, double.fault = Played(BEGAN).answers(link.site), None
        assert (await trouble(fetcher.game(link)), len(double.seen)) == (Trouble.BUSY, 1)
        now[0] = 61
        assert await fetcher.game(link) is await fetcher.game(link)
        assert len(double.seen) == 2


async def test_one_member_cannot_use_up_a_site():
    now = [0]
    async with SiteDouble() as double:
        fetcher, found = Fetcher(double, clock=lambda: now[0]), []
        for member in [1] * 7 + [2]:
            now[0] += 2
            found.append(await trouble(fetcher.game(LINKS[Site.LICHESS], member)))
    assert found == [Trouble.MISSING] * 6 + [Trouble.BUSY, Trouble.MISSING]


async def test_the_proxy_is_used():
    async with SiteDouble() as proxy, SiteDouble() as site:
        await trouble(Internet(Proxy(proxy.origin, None)).request(f"{site.origin}/game"))
    assert (len(proxy.seen), site.seen) == (1, [])


@pytest.mark.parametrize(
    ("text", "site", "id"),
    [
        ("playok.com/p/?g=xq123.txt#12", Site.PLAYOK, "xq123"),
        ("<https://www.PlayOK.com/p/?g=gm7>", Site.PLAYOK, "gm7"),
        ("https://lichess.org/aBcd1234WXYZ", Site.LICHESS, "aBcd1234"),
        ("https://lichess.org/abcd1234/black#3", Site.LICHESS, "abcd1234"),
        ("https://playstrategy.org/abcd1234/../../api?x=1", Site.PLAYSTRATEGY, "abcd1234"),
        ("https://elephantchess.io/game?id=Ab12&x=1", Site.ELEPHANTCHESS, "Ab12"),
    ],
)
def test_only_the_site_and_the_id_are_taken_from_a_link(text, site, id):
    assert find_links(text) == ([Link(site, id)], "")


@pytest.mark.parametrize(
    "text",
    [
        "https://lichess.org.example/abcd1234",
        "https://notlichess.org/abcd1234",
        "https://example.org/lichess.org/abcd1234",
        "https://example.org/?to=https://lichess.org/abcd1234",
        "https://lichess.org@example.org/abcd1234",
        "https://lichess.org/training",
        '[Site "https://lichess.org/abcd1234"]\n1. e4',
    ],
)
def test_what_only_looks_like_a_link_is_none(text):
    assert find_links(text) == ([], text)
