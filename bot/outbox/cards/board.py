"""A board's card: the latest news, what still stands, and the controls that apply now."""

from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any

from discord.utils import format_dt, utcnow

from bot.chat.brackets import stakes_text
from bot.chat.controls import MANAGED, controls
from bot.chat.games import player, site_names, wait_text
from bot.chat.live import spoken
from bot.chat.records import kit_of, plain
from bot.chat.statements import statement
from bot.games import Look
from bot.gateway.posts import Post
from bot.outbox.cards.routing import is_routine
from bot.outbox.notices import NoticeContext, compose
from bot.text.i18n import _, sentences
from core.journal import Line
from core.sides import BLACK, RED, Side
from core.tournament import facts as f
from core.tournament.clocks import allowance, flag_falls, per_move
from core.tournament.fold.play import STILL_AT_HAND
from core.tournament.progress import Step, wait_of
from core.tournament.state import NEVER, Event, Game, Phase, Play

LONGEST_QUIET_TURN = timedelta(hours=3)  # with more time than this, nobody sits and waits


async def board_card(context: NoticeContext, game: Game, news: Post | None) -> Post:
    """`news` is the notice of the context's line, and gives the card its pings."""
    event = context.event
    told = {context.line.seq: news} if news else {}
    for line in _standing(event, game):
        is_to_come = news and line.seq > context.line.seq and line.seq not in game.delivered
        if not (is_to_come or line.seq in told) and (post := await compose(context.about(line))):
            told[line.seq] = post
    parts = [told[seq] for seq in sorted(told)]
    asks = any(part.buttons or part.menus for part in parts)
    lines = [
        *([] if game.line.seq in told else _heading(event, game)),
        *_reports(event, game, set(told)),
        *(part.text for part in parts),
        *_state(event, game, set(told), asks=asks),
    ]
    menus, buttons = controls(context.journal, game, sites=context.has_sites)
    latest = news or (parts[-1] if parts else Post(""))
    others = (each for each in latest.buttons if each not in buttons)
    buttons += [each for each in others if each.command.split()[0] not in MANAGED]
    menus += [each for each in latest.menus if each.command != "move"]
    pictures = next((part.pictures for part in reversed(parts) if part.pictures), ())
    if moves := game.play.moves if game.play else game.moves if game.score else None:
        viewer = event.player(game, game.play.turn if game.play else RED)
        look = Look(RED, context.members[viewer.profile.account].marks)
        pictures = [partial(kit_of(event).draw, moves, look)]
    text = "\n".join(filter(None, lines))
    return replace(news or Post(""), text=text, buttons=buttons, menus=menus, pictures=pictures)


def _standing(event: Event, game: Game) -> list[Line[Any]]:
    """The lines whose notices still ask something of the players."""
    if event.phase is Phase.CANCELLED:
        return []
    lines = [question.line for question in game.questions.values()]
    if game.sitting.countdown:
        lines.append(game.sitting.countdown.line)
    if game.play and game.play.running and not game.score:
        lines.append(event.line(game.play.running))
    wait = wait_of(event, game)
    untouched = not (lines or game.seen or game.sitting.time != game.set_time)
    if untouched and wait and wait.step in (Step.AGREE_TIME, Step.START):
        lines.append(game.line)
    return [line for line in lines if is_routine(line.fact)]


def _heading(event: Event, game: Game) -> list[str]:
    red, black = player(event, game, RED), player(event, game, BLACK)
    return [
        _("**{red}** ({First}) against **{black}** ({Second})", red=red, black=black),
        stakes_text(event, game),
        "" if game.play or game.score else site_names(event, game),
    ]


def _reports(event: Event, game: Game, told: set[int]) -> list[str]:
    """What each player has reported, while a referee has yet to decide between them."""
    reports = () if game.score else game.reports.values()
    return [statement(event, line) for line in reports if line.seq not in told]


def _state(event: Event, game: Game, told: set[int], *, asks: bool) -> list[str]:
    play, decision = game.play, game.decision
    if decision:
        moved = any(isinstance(event.line(seq).fact, f.Moved) for seq in told)
        last = kit_of(event).say(play.moves) if play and play.moves.line and not moved else ""
        return [
            last and _("The last move: {move}", move=plain(last)),
            "" if decision.seq in told else statement(event, decision),
        ]
    if event.phase is Phase.CANCELLED:
        return [_("This game will not be played, since the event is cancelled.")]
    if play and play.running:
        return [_clocks(event, game, play)]
    if play:
        return [sentences(_("The clock is stopped."), wait_text(event, game))]
    return [] if asks else [wait_text(event, game)]


def _clocks(event: Event, game: Game, play: Play) -> str:
    """Discord counts a relative time down by itself, so the running clock needs no edits."""
    waiting = play.turn.other
    falls = flag_falls(event, game, play) or utcnow() + allowance(event, game, play)
    return _(
        "Clocks: {mover}'s runs out {time}; {other} has {left}.",
        mover=player(event, game, play.turn),
        time=format_dt(falls, "R"),
        other=player(event, game, waiting),
        left=spoken(play.bank[waiting] + per_move(event, game, play, waiting)),
    )


def may_be_quiet(context: NoticeContext, game: Game, news: Post) -> bool:
    """Whether an edit will do, though it notifies nobody.

    The one call that is ever left out is "your move" in a quick game, to a player who has only
    just moved. If they do not answer it they are nudged, and no flag falls on them before that.
    """
    if not (news.pings or news.role_pings):
        return True
    play = game.play
    return (
        play is not None
        and isinstance(context.line.fact, f.Moved | f.TakenBack)
        and allowance(context.event, game, play) <= LONGEST_QUIET_TURN
        and _is_at_hand(game, play.turn)
    )


def reaches_both(context: NoticeContext, game: Game, news: Post) -> bool:
    """Whether the old card can go. Deleting it takes back a ping that may not have been seen."""
    counted_out = game.sitting.countdown.awaiting if game.sitting.countdown else ()
    return all(
        context.event.player(game, side).profile.account in (*news.pings, context.line.actor)
        or (_is_at_hand(game, side) and side not in counted_out)
        for side in Side
    )


def _is_at_hand(game: Game, side: Side) -> bool:
    return game.seen.get(side, NEVER) >= utcnow() - STILL_AT_HAND
