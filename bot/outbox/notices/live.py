"""The notices of a game played in its thread. Each move is told in words; the board follows."""

from functools import partial

from discord.utils import utcnow

from bot.chat.controls import controls
from bot.chat.live import clock_text, spoken, time_in_hand, time_left
from bot.chat.records import kit_of, plain
from bot.chat.text_mode import in_text_mode
from bot.games import Look
from bot.gateway.markup import when
from bot.gateway.posts import Post
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.registry import notice, tell_plainly
from bot.text.i18n import _, by_ear, sentences
from core.games import Moves
from core.tournament import facts as f
from core.tournament.clocks import flag_falls
from core.tournament.state import Game, Play


def _turn_post(context: NoticeContext, *lines: str, moves: Moves | None = None) -> Post:
    """With whose move it is, if this notice is still the one that starts their clock."""
    game, kit = context.game, kit_of(context.event)
    if game is None or (play := game.play) is None:
        return context.post(*lines)
    current = play.running == context.line.seq and not game.score
    if current:
        lines += (_prompt(context, game, play),)
    post = context.post(*lines)
    mover = context.members[context.event.player(game, play.turn).profile.account]
    sees = not in_text_mode(context.event, [mover])
    if sees and (current or moves):
        post.pictures = [partial(kit.draw, moves or play.moves, Look(marks=mover.marks))]
    if current and sees:
        post.menus, post.buttons = controls(context.journal, game)
    return post


def _prompt(context: NoticeContext, game: Game, play: Play) -> str:
    who = context.ping_sides([play.turn])
    if by_ear():
        left = spoken(time_in_hand(context.event, game, play))
        return _("{who} to move, {left} left.", who=who, left=left)
    return sentences(_("{who} to move.", who=who), time_left(context.event, game, play))


@notice(f.PlayBegan)
def began(context: NoticeContext, fact: f.PlayBegan) -> Post:
    how = _(
        "Say {bot} and your move, in any notation. "
        "Also `board`, `draw`, `takeback`, `claim` and `resign`.",
        bot=context.me,
    )
    opening = kit_of(context.event).say
    prescribed = [opening(fact.moves.upto(ply + 1)) for ply in range(len(fact.moves.plies))]
    control = "" if by_ear() else clock_text(fact.control)  # it was said with the offer to play
    return _turn_post(context, control, how, plain(*prescribed))


@notice(f.Moved)
def moved(context: NoticeContext, fact: f.Moved) -> Post:
    moves = _moves_until(context)
    said = plain(kit_of(context.event).say(moves))
    if not by_ear():
        said = _("Move {number}. {move}", number=(len(moves.plies) + 1) // 2, move=said)
    hint = _("A `claim` is now possible: a repetition, or the move limit.")
    return _turn_post(context, said, hint if fact.claimable else "", moves=moves)


def _moves_until(context: NoticeContext) -> Moves:
    """The game as it stood after this line, which a slow notice may have been overtaken by."""
    assert context.game
    if (play := context.game.play) and play.running == context.line.seq:
        return play.moves
    moves = Moves("")
    for line in context.event.lines[context.game.line.seq : context.line.seq]:
        match line.fact:
            case f.PlayBegan(context.game.number, opening):
                moves = opening
            case f.Moved(context.game.number, move=move):
                moves = moves.then(move)
            case f.TakenBack(context.game.number, plies):
                moves = moves.upto(len(moves.plies) - plies)
    return moves


@notice(f.TakenBack)
def taken_back(context: NoticeContext, fact: f.TakenBack) -> Post:
    return _turn_post(context)


@notice(f.ClockStarted)
def clock_started(context: NoticeContext, fact: f.ClockStarted) -> Post | None:
    play = context.game.play if context.game else None
    if play is None or play.running != context.line.seq:
        return None
    last = kit_of(context.event).say(play.moves) if play.moves.line else ""
    return _turn_post(context, last and _("The last move I have: {move}", move=plain(last)))


@notice(f.ClockStopped)
def clock_stopped(context: NoticeContext, fact: f.ClockStopped) -> Post:
    play = context.game.play if context.game else None
    if play is None or play.held or play.postponed <= context.line.at:
        return context.post()
    restart = _(
        "{who}, it runs again {time}, or sooner if a `referee` starts it.",
        who=context.ping_sides(),
        time=when(play.postponed),
    )
    return context.post(restart)


tell_plainly(f.ClockHeld, f.TimeGiven)


@notice(f.Nudged)
def nudged(context: NoticeContext, fact: f.Nudged) -> Post | None:
    game = context.game
    if not (game and (play := game.play) and play.nudged and play.running and not game.score):
        return None
    return context.post(_("{who} to move.", who=context.ping_sides([fact.side])))


@notice(f.TimeLow)
def time_low(context: NoticeContext, fact: f.TimeLow) -> Post | None:
    game = context.game
    if not (game and (play := game.play) and play.warned and not game.score):
        return None
    if (falls := flag_falls(context.event, game, play)) is None or falls <= utcnow():
        return None
    left = spoken(falls - utcnow())
    return context.post(
        _("{who}, you have {left} left.", who=context.ping_sides([fact.side]), left=left)
    )
