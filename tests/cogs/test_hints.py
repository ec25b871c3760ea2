"""What a reader needs is in the message itself."""


async def test_other_sections_leaders_have_their_deciding_tiebreak(club):
    await club.open_event("sections Open, U1600", "rounds 3", players=())
    for n in range(12):
        await club.type(f"p{n}", f"join rating: {1700 if n < 4 else 1500}")
    await club.wait(club.event.schedule[0])
    await club.finish_round()
    await club.finish_round()
    await club.finish_round()
    leaders = (await club.type("p0", "standings")).text.partition("U1600")[2]
    assert "Ahead of the next on" in leaders


async def test_a_wrong_zone_is_answered_with_the_servers_own(club):
    await club.type("organiser", "setup zone: Europe/Berlin")
    answer = (await club.type("ann", "settings zone: Narnia")).text
    assert ("Europe/Berlin" in answer, "Shanghai" in answer) == (True, False)


async def test_nobody_is_surprised_by_a_swiss_that_becomes_a_round_robin(club):
    await club.open_event(players=("ann", "bob", "cat"))
    await club.slash("organiser", "/event panel")
    assert "round robin" in (await club.press("organiser", "Start now")).text
    pairings = (await club.press("organiser", "Yes")).text
    assert "A round robin: everyone plays everyone. A bye scores nothing." in pairings
