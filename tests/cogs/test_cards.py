"""Living cards and play by taps."""

import random
import re
from datetime import timedelta

import pytest

from bot.games import kit_for
from bot.outbox.cards import keeper
from core.games import GameKind, Terms
from core.sides import BLACK
from core.tournament.terms import Ground, Score

KIT = kit_for(GameKind.XIANGQI)


def posts(club, where):
    """What the bot has left there, private replies included."""
    return [m for m in club.messages if m.from_bot and m.kind == "message" and m.place == where]


def card(club):
    return [each for each in posts(club, club.thread("ann")) if not each.only_for][-1]


def in_channel(club, text):
    (found,) = [m for m in club.messages if text in m.text and m.place.kind == "channel"]
    return found


async def tap(club, move):
    """The two taps of a move on board 1."""
    play = club.game().play
    mover = club.seats()[play.turn is BLACK]
    piece, moves = next(each for each in KIT.menu(play.moves).items() if move in each[1])
    await club.pick(mover, piece)
    return await club.press(mover, moves[move])


async def begin_by_taps(club, *settings):
    await club.start_event(*settings)
    await club.press("dan", "Play here")
    await club.press("ann", "Accept")


@pytest.fixture
async def live(club):
    await begin_by_taps(club)
    return club


async def test_a_game_elsewhere_takes_three_presses_each_and_leaves_one_public_message(playing):
    await playing.type("ann", "settings zone: UTC")
    await playing.press("ann", "Propose a time")
    await playing.fill("ann", "tomorrow 8pm")
    await playing.press("dan", "Accept")
    await playing.wait(playing.game().sitting.time - timedelta(minutes=2))
    await playing.press("ann", "I'm here")
    await playing.press("dan", "I'm here")
    await playing.wait("40m")
    await playing.press("ann", "I won")
    await playing.fill("ann")
    await playing.press("dan", "Confirm")
    (left,) = posts(playing, playing.thread("ann"))
    assert ("ann wins against dan" in left.text, left.buttons) == (True, ())
    assert playing.game().score is Score.RED_WINS


async def test_forty_moves_each_by_taps_leave_one_message(live):
    chance = random.Random(1)
    for _ in range(80):
        moves = live.game().play.moves
        legal = [move for group in KIT.menu(moves).values() for move in group]
        await live.wait("5s")
        await tap(live, chance.choice([m for m in legal if not KIT.result(moves.then(m), Terms())]))
    sent = [each for each in live.history if each.from_bot and each.place == live.thread("ann")]
    assert len(live.game().moves.plies) == 80
    assert (len(posts(live, live.thread("ann"))), len(sent)) == (1, 2)


async def test_a_board_offers_only_what_applies(playing):
    assert card(playing).buttons[:2] == ("Propose a time", "Play here")
    await playing.press("dan", "Play here")
    assert card(playing).buttons[:3] == ("Accept", "Decline", "Propose a time")
    await playing.press("ann", "Accept")
    assert card(playing).buttons == ("Draw", "Resign")
    await tap(playing, "h2e2")
    await playing.press("dan", "Draw")
    assert card(playing).buttons == ("Accept", "Decline", "Takeback", "Resign")
    await playing.type("referee", "ref result 1 0-1 a ruling")
    assert not any(each.rows for each in posts(playing, playing.thread("ann")))


async def test_a_piece_shows_its_moves_with_captures_marked_and_can_be_put_back(live):
    (picked,) = await live.pick("ann", "cannon on h2")
    red = [each.label for row in picked.rows for each in row if each.style == "danger"]
    assert red == ["C2+7 (h2h9) × horse"]
    refused = await live.changes_nothing(live.press("dan", "C2=5 (h2e2)"))
    assert refused[0].only_you
    await live.press("ann", "Not this move")
    assert card(live).buttons == ("Draw", "Resign")


@pytest.mark.parametrize(
    ("game", "typed", "piece", "move"),
    [("chess", "e4 d5", "pawn on e4", "exd5 (e4d5) × pawn"), ("gomoku", "", "File h", "h8")],
)
async def test_the_other_games_are_played_by_taps(club, game, typed, piece, move):
    await begin_by_taps(club, f"game {game}")
    await club.moves(typed.split()) if typed else None
    await club.pick("ann", piece)
    await club.press("ann", move)
    assert club.game().play.turn is BLACK


async def test_both_clocks_are_shown_and_red_stays_at_the_bottom(live):
    await live.wait("1m")
    (moved,) = await tap(live, "h2e2")
    assert re.search("dan's runs out in 1[12] minutes; ann has 10 minutes", moved.text)
    board = await live.slash("ann", "/board", where="thread")
    assert moved.files[0].data == board[0].files[0].data


async def test_a_tap_on_resign_asks_first(live):
    await live.changes_nothing(live.press("ann", "Resign"))
    await live.press("ann", "Yes")
    assert live.game().score is Score.BLACK_WINS


async def test_a_typed_move_brings_the_card_down_and_pings(live):
    (moved,) = await live.thread_says("ann", "h2e2")
    assert (moved.edited, moved.pinged) == (False, ("dan",))
    assert posts(live, live.thread("ann")) == [moved]


async def test_a_slow_game_pings_for_every_move(club):
    await begin_by_taps(club, "clock 24h/move")
    assert [(await tap(club, move))[0].pinged for move in ("h2e2", "h9g7")] == [("dan",), ("ann",)]


async def test_a_player_who_was_kept_waiting_is_pinged(live):
    await live.wait("6m")
    assert (await tap(live, "h2e2"))[0].pinged == ("dan",)


@pytest.mark.parametrize(("clock", "within"), [("10m", "2m"), ("15s/move", "8s")])
async def test_a_turn_that_began_quietly_gets_a_call_well_before_the_flag(club, clock, within):
    await begin_by_taps(club, f"clock {clock}")
    assert (await tap(club, "h2e2"))[0].pinged == ()
    (call,) = await club.wait(within)
    assert (call.pinged, club.game().score) == (("dan",), None)
    (moved,) = await tap(club, "h9g7")
    assert posts(club, club.thread("ann")) == [moved]
    await club.wait("11m")
    assert club.game().decision.fact.ground is Ground.TIME


async def test_no_flag_falls_on_a_player_whom_no_call_could_reach(live):
    await tap(live, "h2e2")
    await live.deny("send_messages_in_threads")
    await live.deny("send_messages")
    await live.wait("1h")
    assert (live.game().score, len(live.game().cases)) == (None, 1)


async def test_a_check_in_never_deletes_the_opponents_warning(playing):
    await playing.reach_the_agreed_time()
    warning = card(playing)
    await playing.thread_says("ann", "here")
    await playing.wait("16m")
    (kept,) = [each for each in playing.messages if each.id == warning.id]
    assert (kept.text, kept.buttons) == (warning.text, ())
    assert playing.game().score is Score.BLACK_FORFEITS


async def test_a_card_survives_a_restart_and_its_deletion(playing):
    await playing.reach_the_agreed_time()
    await playing.restart()
    before = card(playing).id
    (edited,) = await playing.press("ann", "I'm here")
    assert (edited.id, edited.edited) == (before, True)
    await playing.delete(edited)
    await playing.type("dan", "here", where="dm")
    assert "Both players are here" in card(playing).text


async def test_text_mode_gets_every_step_as_a_new_message(club):
    await club.type("dan", "settings text: yes")
    await begin_by_taps(club)
    await tap(club, "h2e2")
    await club.thread_says("dan", "h9g7")
    public = [m for m in club.history if m.place == club.thread("ann") and not m.only_for]
    assert not any(each.edited or each.deleted for each in public)
    assert sum("Red cannon" in each.text or "Black horse" in each.text for each in public) == 2


async def test_a_postponement_reaches_the_cards(playing):
    before = card(playing).text
    await playing.type("organiser", "event postpone 1d")
    await playing.type("organiser", "yes")
    assert card(playing).edited
    assert card(playing).text != before


async def test_a_private_call_leaves_the_card_alone(playing):
    await playing.thread_says("ann", "time tomorrow 8pm")
    await playing.thread_says("dan", "accept")
    assert (await playing.type("ann", "referee dan is rude", where="dm")).edits == []


async def test_the_signup_card_counts_and_names_and_closes(club):
    await club.open_event(players=("ann", "bob"))
    await club.press("cat", "Join")
    await club.press("bob", "Leave")
    signup = in_channel(club, "entered:")
    assert "2 entered: ann, cat." in signup.text
    await club.delete(signup)
    await club.type("dan", "join")
    assert in_channel(club, "3 entered:").buttons == ("Join", "Leave", "Rules")
    await club.wait(club.event.schedule[0])
    assert in_channel(club, "3 entered:").buttons == ("Rules",)


async def test_edits_that_pile_up_are_merged_and_outlast_a_restart(club, monkeypatch):
    await club.open_event(players=("ann",))
    monkeypatch.setattr(club.bot.cards, "_gap", keeper.EDIT_GAP)
    for name in ("bob", "cat", "dan"):
        assert (await club.type(name, "join")).edits == []
    (edit,) = (await club.restart()).edits
    assert "4 entered" in edit.text


async def test_the_round_and_the_standings_follow_the_results(playing):
    await playing.type("referee", "ref result 2 1-0 a ruling")
    assert "Result: Red wins" in in_channel(playing, "Results: 1 of 3").text
    await playing.finish_round()
    await playing.type("referee", "ref result 1 1-0 a ruling")
    standings = in_channel(playing, "Standings in round 2")
    await playing.type("referee", "ref result 2 1-0 a ruling")
    (later,) = (await playing.wait(keeper.STANDINGS_GAP)).edits
    assert (later.id, later.files == standings.files) == (standings.id, False)


async def test_turning_a_cards_page_is_private(club):
    await club.start_event(players=[f"p{n}" for n in range(44)])
    (page,) = await club.press("p1", "Next page")
    assert page.edited is False
    await club.type("referee", "ref result 1 1-0 a ruling")
    assert "Board 1:" in in_channel(club, "Results: 1 of 22").text
