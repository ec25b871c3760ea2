"""Ratings, profiles, copies, repeats and seasons, through the real bot."""

from datetime import UTC, datetime

from core.tournament.state import Phase
from storage import careers
from storage.summaries import Pool

FOUR = ("ann", "bob", "cat", "dan")
EVENING = "Blitz start: 2026-01-02 19:00 preset: one-evening"


def newest(club):
    return club.bot.store.events()[-1]


async def play(club, order=FOUR, result=None):
    """One round in which whoever is earlier in `order` wins, and the finish."""
    event = newest(club).state
    await club.type("organiser", "event start")
    for game in list(event.open_games.values()):
        red, black = (
            event.entrants[e].profile.account for e in (game.line.fact.red, game.line.fact.black)
        )
        accounts = [club.account(name) for name in order]
        score = result or ("1-0" if accounts.index(red) < accounts.index(black) else "0-1")
        await club.type("referee", f"ref result {game.board} {score} played in the hall")
    await club.wait("1h")
    assert event.phase is Phase.FINISHED


async def first_evening(club, *settings, players=FOUR):
    await club.open_event("rounds 1", *settings, players=players, create=EVENING)


async def another(club, players=FOUR):
    await club.type("organiser", "event copy tomorrow 7pm")
    for name in players:
        await club.type(name, "join")


async def ratings(club):
    ranking = await careers.ranking(club.bot.database, Pool(club.journal.guild, "xiangqi"))
    return {each.name: round(each.rating.value) for each in ranking}


async def tables(club):
    names = ("summaries", "placings", "meetings")
    return [await club.bot.database.rows(f"SELECT * FROM {name}") for name in names]


async def test_ratings_seed_the_next_event_and_details_are_asked_once(club):
    await first_evening(club)
    await club.type("dan", "join Daniel region: Hubei")
    await play(club, FOUR[::-1])
    assert await ratings(club) == {"Daniel": 1662, "cat": 1662, "ann": 1338, "bob": 1338}
    await club.restart()
    await club.restart()
    await another(club, ["ann", "dan"])
    await club.type("organiser", "event add @cat")
    await club.type("bob", "join rating: 2000")
    profiles = [each.profile for each in newest(club).state.entrants.values()]
    assert [(each.name, each.region, each.rating) for each in profiles] == [
        ("ann", None, 1338),
        ("Daniel", "Hubei", 1662),
        ("cat", None, 1662),
        ("bob", None, 2000),
    ]
    await club.type("dan", "join region: -")
    assert newest(club).state.entrants[2].profile.region is None


async def test_a_profile_has_a_text_form_and_answers_by_dm_and_in_chinese(club):
    await first_evening(club)
    assert "Nobody has a rating" in (await club.type("ann", "ratings")).text
    assert "not finished" in (await club.type("ann", "profile")).text
    await play(club)
    (reply,) = await club.type("ann", "profile", where="dm")
    for words in ("1662 (provisional)", "rank 1 of 4", "Against cat: 1 won", "Grandmaster titles"):
        assert words in reply.text
    assert [file.name for file in reply.files] == ["rating.png"]
    assert "0 won, 0 drawn, 1 lost" in (await club.type("bob", "profile ca against: @ann")).text
    assert "no rated game" in (await club.type("bob", "profile against: ann")).text
    assert "Against ann: 0 won" in (await club.type("bob", "profile CAT")).text
    assert "Nobody called" in (await club.type("bob", "profile zed")).text
    assert "ann，等级分 1662" in (await club.type("bob", "等级分榜")).text


async def test_a_forfeit_is_not_rated(club):
    await first_evening(club)
    await club.type("organiser", "event start")
    await club.wait("3h")
    await club.wait("1h")
    assert club.event.phase is Phase.FINISHED
    assert await ratings(club) == {}
    assert "No rating yet" in (await club.type("ann", "profile")).text


async def test_corrections_and_erasures_flow_through_as_in_a_rebuild(club, monkeypatch):
    monkeypatch.setattr("bot.engine.summariser.EVENTS_AT_ONCE", 2)
    await first_evening(club)
    await club.type("dan", "join Daniel region: Hubei")
    await play(club)
    for order in (FOUR[::-1], FOUR):
        await another(club)
        await play(club, order)
    seen = [await ratings(club)]
    await club.type("referee", "ref result 1 0-1 event: 1 entered the wrong way round")
    await club.type("referee", "yes")
    await club.wait("1h")
    seen.append(await ratings(club))
    await club.type("dan", "erase")
    await club.type("dan", "yes")
    seen.append(await ratings(club))
    assert seen[0]["ann"] != seen[1]["ann"]
    assert set(seen[2]) == {"ann", "bob", "cat"}
    running = await tables(club)
    assert not any(word in str(running) for word in ("Daniel", "Hubei", str(club.account("dan"))))

    await club.bot.database.rows("DELETE FROM summaries")
    assert await tables(club) == [[], [], []]
    await club.restart()
    assert await tables(club) == running
    await another(club, ["dan"])
    profile = newest(club).state.entrants[1].profile
    assert (profile.name, profile.region, profile.rating) == ("dan", None, None)


async def test_each_server_numbers_its_events_from_one_and_remembers_only_its_own(club):
    await first_evening(club)
    await club.type("ann", "join Annabel region: Hubei")
    other = await club.add_server("Other", "lobby")
    await club.type("organiser", "event create Late 2020-01-01", where=other)
    await club.type("organiser", "event create Far 2026-02-01", where=other)
    await club.restart()
    await club.type("organiser", "event create Further 2026-03-01", where=other)
    listed = (await club.type("ann", "events", where=other)).text
    assert "Far (event 1)" in listed
    assert "Further (event 2)" in listed
    await club.type("ann", "join event: 2", where=other)
    assert newest(club).state.entrants[1].profile.name == "ann"


async def test_a_copy_has_the_organisers_settings_not_those_fitted_to_a_small_field(club):
    await club.open_event("rounds 5", players=FOUR, create=EVENING)
    await club.type("organiser", "event duty @referee")
    chosen = club.event.regulations
    await club.wait(club.event.schedule[0])
    assert club.event.regulations != chosen
    await club.type("ann", "event copy 2026-01-09")
    assert len(club.bot.store.events()) == 1
    await club.type("organiser", "event copy Winter Blitz 2026-01-09")
    copy = newest(club).state
    assert (copy.charter.name, copy.regulations) == ("Winter Blitz", chosen)
    assert (copy.duty, copy.entrants) == (club.event.duty, {})
    assert copy.schedule[0] == datetime(2026, 1, 9, 19, tzinfo=UTC)


async def test_a_repeat_holds_its_hour_opens_once_and_stops(club):
    await club.type("organiser", "setup zone: America/New_York")
    await club.type("organiser", "event create Blitz start: 2026-02-27 19:00 preset: one-evening")
    await club.type("organiser", "event repeat every Friday 7pm")
    await club.wait(datetime(2026, 3, 1, 12, tzinfo=UTC))
    await club.restart()
    await club.restart(after="7d")  # over the start of one, and the opening of the next
    await club.restart()
    events = [(await club.bot.store.get(id)).state for id in (2, 3, 4)]
    assert [(each.charter.name, each.schedule[0]) for each in events[::2]] == [
        ("Blitz", datetime(2026, 2, 28, 0, tzinfo=UTC)),
        ("Blitz #3", datetime(2026, 3, 13, 23, tzinfo=UTC)),
    ]
    assert events[0].phase is Phase.CANCELLED  # nobody entered
    assert "Only an organiser" in (await club.type("ann", "event repeat stop event: 3")).text
    await club.type("organiser", "event repeat stop event: 1")
    await club.wait("30d")
    assert newest(club).number == 3


async def test_a_crash_between_the_new_event_and_the_note_of_it_makes_no_second(club, monkeypatch):
    await first_evening(club)
    await club.type("organiser", "event repeat weekly")
    await play(club)
    with monkeypatch.context() as patch:
        patch.setattr("core.series.NoteRepeat.decide", lambda *arguments: [])
        await club.wait("4d")
    await club.restart()
    assert (newest(club).number, newest(club).title) == (2, "Blitz #2")
    assert list(club.bot.store.server(newest(club).guild).state.repeats) == [newest(club).id]


async def test_a_series_has_a_table_of_best_scores_and_passes_its_roles_on(club):
    await first_evening(club)
    await club.type("organiser", "定期举办 每周五晚上7点 最好站数：2")
    assert "No event of Blitz" in (await club.type("ann", "season")).text
    await play(club)
    assert "Grandmaster (Blitz)" in club.roles("ann")
    for _ in range(2):
        await club.wait("7d" if newest(club).number > 1 else "4d")
        for name in FOUR:
            await club.type(name, "join")
        await play(club, ("cat", "bob", "dan", "ann"))
    table = (await club.type("ann", "season")).text
    assert "best 2 events" in table
    assert "Rank 1: " in table and ", on 2. Events played: 3." in table and ", on 3" not in table
    holders = [name for name in FOUR if "Grandmaster (Blitz)" in club.roles(name)]
    winners = newest(club).state.titles[-1].grandmasters
    assert holders == sorted(newest(club).state.entrants[e].profile.name for e in winners)
    assert [role.name for role in club.bot.guilds[0].roles if "#" in role.name] == []


async def test_every_friday_at_the_end_of_a_new_events_name_repeats_it(club):
    await club.type("organiser", "event create Every Move Counts, every Friday 7pm")
    await club.type("organiser", "创建赛事 每周赛 2026-01-09")
    repeated, single = club.bot.store.events()
    assert (repeated.title, single.title) == ("Every Move Counts", "每周赛")
    assert repeated.state.schedule[0] == datetime(2026, 1, 2, 19, tzinfo=UTC)
    assert list(club.bot.store.server(single.guild).state.repeats) == [repeated.id]


async def test_a_series_can_be_made_by_hand_from_a_finished_event_and_left(club):
    await first_evening(club)
    await play(club)
    assert "no series" in (await club.type("ann", "season")).text
    assert "Manage Server" in (await club.type("ann", "event series Mine")).text
    await club.type("organiser", "event series Winter Tour best: 1")
    assert "Winter Tour" in (await club.type("organiser", "event copy Friday")).text
    assert (
        "ann, on 1. Events played: 1." in (await club.type("bob", "season winter", where="dm")).text
    )
    assert "Which series" in (await club.type("bob", "season Summer")).text
    await club.type("organiser", "event series none event: 1")
    assert "has finished yet" in (await club.type("bob", "season")).text


async def test_nobody_talks_their_way_into_a_lower_section(club):
    await first_evening(club)
    await play(club)
    assert "1662" in (await club.type("ann", "what is my rating")).text
    await another(club, ["ann"])
    await club.type("organiser", "event set sections Open, U1500")
    assert "Only an organiser" in (await club.type("ann", "join rating: 1200")).text
    assert newest(club).state.entrants[1].profile.rating == 1662
    await club.type("organiser", "event add @ann rating: 1200")
    assert newest(club).state.entrants[1].profile.rating == 1200
