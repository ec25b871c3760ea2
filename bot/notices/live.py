"""The notices of a game played in its thread. Each move is told in words; the board follows."""

from functools import partial

from discord.utils import utcnow

from bot.games import Look
from bot.i18n import _, sentences
from bot.markup import when
from bot.notices.registry import notice, tell_plainly
from bot.notices.scene import Scene
from bot.posts import Menu, Post, Target
from bot.views.live import clock_text, spoken, time_left
from bot.views.records import kit_of, plain
from core.games import Moves
from core.tournament import facts as f
from core.tournament.clocks import flag_falls


def _turn_post(scene: Scene, *lines: str, moves: Moves | None = None) -> Post:
    """With whose move it is, if this notice is still the one that starts their clock."""
    game, kit = scene.game, kit_of(scene.event)
    if game is None or (play := game.play) is None:
        return scene.post(*lines)
    current = play.running == scene.line.seq and not game.score
    if current:
        prompt = _("{who} to move.", who=scene.ping_sides([play.turn]))
        lines += (sentences(prompt, time_left(scene.event, game, play)),)
    post = scene.post(*lines)
    mover = scene.bot.members[scene.event.player(game, play.turn).profile.account]
    if not mover.text_only and (current or moves):
        post.pictures = [partial(kit.draw, moves or play.moves, Look(play.turn, mover.marks))]
    if current and not mover.text_only:
        target = Target(scene.journal.id, game.number, scene.line.seq)
        pieces = {f"group: {n}": label for n, label in enumerate(kit.menu(play.moves), 1)}
        post.menus = [Menu(_("Choose what to move"), "move", pieces, target)]
    return post


@notice(f.PlayBegan)
def began(scene: Scene, fact: f.PlayBegan) -> Post:
    how = _(
        "Say {bot} and your move, in any notation. "
        "Also `board`, `draw`, `takeback`, `claim` and `resign`.",
        bot=scene.me,
    )
    opening = kit_of(scene.event).say
    prescribed = [opening(fact.moves.upto(ply + 1)) for ply in range(len(fact.moves.plies))]
    return _turn_post(scene, clock_text(fact.control), how, plain(*prescribed))


@notice(f.Moved)
def moved(scene: Scene, fact: f.Moved) -> Post:
    moves = _moves_until(scene)
    said = _(
        "Move {number}. {move}",
        number=(len(moves.plies) + 1) // 2,
        move=plain(kit_of(scene.event).say(moves)),
    )
    hint = _("A `claim` is now possible: a repetition, or the move limit.")
    return _turn_post(scene, said, hint if fact.claimable else "", moves=moves)


def _moves_until(scene: Scene) -> Moves:
    """The game as it stood after this line, which a slow notice may have been overtaken by."""
    assert scene.game
    if (play := scene.game.play) and play.running == scene.line.seq:
        return play.moves
    moves = Moves("")
    for line in scene.event.lines[scene.game.line.seq : scene.line.seq]:
        match line.fact:
            case f.PlayBegan(scene.game.number, opening):
                moves = opening
            case f.Moved(scene.game.number, move=move):
                moves = moves.then(move)
            case f.TakenBack(scene.game.number, plies):
                moves = moves.upto(len(moves.plies) - plies)
    return moves


@notice(f.TakenBack)
def taken_back(scene: Scene, fact: f.TakenBack) -> Post:
    return _turn_post(scene)


@notice(f.ClockStarted)
def clock_started(scene: Scene, fact: f.ClockStarted) -> Post | None:
    play = scene.game.play if scene.game else None
    if play is None or play.running != scene.line.seq:
        return None
    last = kit_of(scene.event).say(play.moves) if play.moves.line else ""
    return _turn_post(scene, last and _("The last move I have: {move}", move=plain(last)))


@notice(f.ClockStopped)
def clock_stopped(scene: Scene, fact: f.ClockStopped) -> Post:
    play = scene.game.play if scene.game else None
    if play is None or play.held or play.postponed <= scene.line.at:
        return scene.post()
    restart = _(
        "{who}, it runs again {time}, or sooner if a `referee` starts it.",
        who=scene.ping_sides(),
        time=when(play.postponed),
    )
    return scene.post(restart)


tell_plainly(f.ClockHeld, f.TimeGiven)


@notice(f.TimeLow)
def time_low(scene: Scene, fact: f.TimeLow) -> Post | None:
    game = scene.game
    if not (game and (play := game.play) and play.warned and not game.score):
        return None
    if (falls := flag_falls(scene.event, game, play)) is None or falls <= utcnow():
        return None
    left = spoken(falls - utcnow())
    return scene.post(
        _("{who}, you have {left} left.", who=scene.ping_sides([fact.side]), left=left)
    )
