"""An event under the rule book's pairing, scoring and tie-breaks."""

FOUR = ("ann", "bob", "cat", "dan")


async def test_why_gives_the_steps_of_the_cards(club):
    await club.start_event("engine cxa")
    await club.finish_round()
    text = (await club.type("ann", "why")).text
    assert "was first in order" in text and "has Red" in text


async def test_a_clause_number_stands_for_its_tiebreaks(club):
    await club.open_event("tiebreaks warnings, 14.3.2")
    assert club.event.regulations.tiebreaks[:3] == ("warnings", "progressive", "wins")


async def test_a_draw_can_be_worth_more_to_black(club):
    await club.open_event(players=FOUR)
    assert (
        "less than a win" in (await club.type("organiser", "event set second-draw-points 2")).text
    )
    await club.type("organiser", "event set win-points 3")
    await club.type("organiser", "event set second-draw-points 2")
    assert "a draw 1 and a loss 0. Black scores 2" in (await club.type("ann", "rules")).text
    await club.wait(club.event.schedule[0])
    await club.type("referee", "ref result 1 draw agreed")
    red, black = club.seats()
    text = (await club.type("ann", "standings")).text
    assert f"{black}, points 2" in text and f"{red}, points 1" in text


async def test_an_early_leaver_is_struck_out_of_a_round_robin(club):
    await club.start_event("system round-robin", "strike-leavers yes")
    winner, leaver = club.seats()
    await club.finish_round()
    assert f"{winner}, points 1" in (await club.type("ann", "standings")).text
    await club.type(leaver, "leave moving house")
    await club.type(leaver, "yes")
    assert f"{winner}, points 0" in (await club.type("ann", "standings")).text
    for _ in range(4):
        await club.finish_round()
    met = {frozenset((g.line.fact.red, g.line.fact.black)) for g in club.event.games.values()}
    assert len(met) == len(club.event.games) == 15
