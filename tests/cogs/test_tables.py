async def test_standings_name_a_late_tie_break_that_decided(club):
    await club.start_event("tiebreaks fouls wins buchholz sonneborn-berger black-games")
    await club.type("referee", "ref result 1 1-0 Seen")
    for board in (2, 3):
        await club.type("referee", f"ref result {board} 0-1 Seen")
    places = (await club.type("ann", "standings")).text.splitlines()
    places = [line for line in places if line.startswith("Place")]
    decided = [line.endswith("Ahead of the next on black games.") for line in places]
    assert decided == [False, True, False, True, False, False]
    assert all("black games" in line for line in places)


async def test_a_name_with_no_font_is_joined_by_the_accounts(club):
    await club.open_event(players=())
    await club.type("ann", "join ᏣᎳᎩ")
    await club.type("bob", "join สมชาย")
    assert [each.profile.name for each in club.event.entrants.values()] == ["ᏣᎳᎩ (ann)", "สมชาย"]
