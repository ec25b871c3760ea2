"""Messages that stay lose their buttons once those can do nothing, and edits name people."""

from tests.cogs.games import PERPETUAL_CHECK


def now(club, message):
    return next(each for each in club.messages if each.id == message.id)


async def test_a_claim_loses_its_buttons_once_it_is_answered(playing):
    (claim,) = await playing.thread_says("dan", f"claim {' '.join(PERPETUAL_CHECK)}")
    await playing.restart()
    assert now(playing, claim).buttons == ("Confirm", "Decline")
    await playing.thread_says("ann", "confirm")
    assert (now(playing, claim).buttons, now(playing, claim).text) == ((), claim.text)


async def test_a_call_to_a_referee_keeps_its_button_until_the_case_is_closed(playing):
    await playing.thread_says("dan", f"claim {' '.join(PERPETUAL_CHECK)}")
    said = [*await playing.thread_says("ann", "decline")]
    said += await playing.thread_says("ann", "referee those are not the moves")
    call = next(each for each in said if "Open the case" in each.buttons)
    await playing.press("referee", "Open the case")
    assert (now(playing, call).buttons, now(playing, call).text) == (call.buttons, call.text)
    await playing.type("referee", "ref result 1 1-0 a ruling")
    for case in list(playing.event.cases):
        await playing.type("referee", f"ref close {case} settled")
    assert now(playing, call).buttons == ()


async def test_an_edited_card_names_those_whom_it_does_not_ping(club):
    await club.open_event()
    await club.type("organiser", "event duty @referee")
    await club.wait(club.event.schedule[0])
    (card,) = [each for each in club.messages if "Referee on duty" in each.text]
    await club.type("referee", "ref result 2 1-0 a ruling")
    card = now(club, card)
    assert "Results: 1 of 3" in card.text
    assert ("<@" in card.content, "@referee" in card.content) == (False, True)
