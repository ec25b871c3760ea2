"""What was said in private stays there."""


def in_public(club):
    return " ".join(each.text for each in club.messages if each.from_bot and not each.only_for)


async def test_a_yes_typed_in_public_does_not_repeat_a_reason_given_in_private(playing):
    await playing.type("ann", "leave my mother is ill", where="dm")
    await playing.thread_says("ann", "yes")
    assert playing.event.entrants[1].departure
    assert "mother" not in in_public(playing)


async def test_a_private_call_is_never_tied_to_its_game(playing):
    await playing.type("ann", "referee he is using an engine", where="dm")
    (case,) = playing.event.cases
    replies = await playing.type("referee", f"ref decide {case} dismiss no engine", where="dm")
    assert "engine" not in in_public(playing)
    assert not any(each.place.kind == "thread" for each in replies)


async def test_an_opponent_who_referees_cannot_read_a_private_call(club):
    await club.start_event(players=("ann", "bob", "cat", "referee", "eve", "fay"))
    await club.type("ann", "referee he is using an engine", where="dm")
    (case,) = club.event.cases
    for text in ("ref queue", f"ref queue {case}", "ref log", "ref log 1"):
        assert "private" not in (await club.type("referee", text, where="dm")).text
