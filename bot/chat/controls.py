"""The buttons and menus that apply to a game as it stands."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.chat.records import kit_of
from bot.chat.terms import topic_text
from bot.chat.times import time_buttons
from bot.engine.journals import EventJournal
from bot.gateway.posts import Button, Menu, Target
from bot.text.i18n import _
from bot.text.names import Naming, local_name
from core.tournament.formats import format_of
from core.tournament.progress import Step, wait_of
from core.tournament.requests.answers import TESTIMONY
from core.tournament.requests.results import can_be_replaced
from core.tournament.requests.sites import board_obstacle, is_awaited
from core.tournament.state import Event, Game, Phase, Play
from core.tournament.terms import Topic

MOST_DESTINATIONS = 19  # as buttons: four rows of five, with the way back
QUESTIONS_SHOWN = 2  # a row each; any older one is answered by typing

# The commands whose buttons are decided here, whatever a notice would offer.
MANAGED = {"accept", "decline", "confirm", "here", "time", "play", "dropped", "report"}
MANAGED |= {"draw", "takeback", "resign"}

MakeButton = Callable[..., Button]


class Controls(NamedTuple):
    menus: list[Menu]
    buttons: list[Button]


def controls(journal: EventJournal, game: Game, *, sites: bool = False) -> Controls:
    """What is asked of the players comes first, and each kind of step has a row of its own.

    `sites` is whether the host lets the bot reach playing sites.
    """
    event, play = journal.state, None if game.score else game.play
    if event.phase is Phase.CANCELLED:
        return Controls([], [])

    def button(label: str, command: str, line: int = game.line.seq, **style: bool) -> Button:
        return Button(label, command, Target(journal.id, game.number, line), **style)

    rows = list(_answers(journal, game, button))
    if play:
        rows.append(_at_the_board(game, play, button))
    elif not game.score:
        rows += [_next_steps(event, game, button, sites), _reports(event, button)]
    elif can_be_replaced(game) and not game.play:
        rows.append(_reports(event, button))
    buttons = [each._replace(new_row=not n) for row in rows for n, each in enumerate(row)]
    return Controls([piece_menu(journal, game, play)] if play and play.running else [], buttons)


def _answers(journal: EventJournal, game: Game, button: MakeButton) -> Iterator[list[Button]]:
    """The newest question has the plain labels, and an older one is named on its buttons."""
    asked = sorted(game.questions.items(), key=lambda each: -each[1].line.seq)
    for older, (topic, question) in enumerate(asked[:QUESTIONS_SHOWN]):
        about, line = f" ({topic_text(topic)})" if older else "", question.line.seq
        yes, command = (_("Confirm"), "confirm") if topic in TESTIMONY else (_("Accept"), "accept")
        row = [button(yes + about, command, line, primary=True)]
        if topic is Topic.TIME and question.line.fact.later:
            row = time_buttons(question.line.fact, Target(journal.id, game.number, line))
        if topic is not Topic.IRON_PAWNS:
            row.append(button(_("Decline") + about, "decline", line))
        yield row


def _at_the_board(game: Game, play: Play, button: MakeButton) -> list[Button]:
    offer = local_name(Naming.COMMAND, "draw") or _("Draw")  # a language may name the result apart
    row = [] if Topic.DRAW in game.questions else [button(offer, "draw")]
    if Topic.TAKEBACK not in game.questions and len(play.moves.plies) > play.opening:
        row.append(button(_("Takeback"), "takeback"))
    return [*row, button(_("Resign"), "resign", danger=True)]


def _next_steps(event: Event, game: Game, button: MakeButton, sites: bool) -> list[Button]:
    sitting, wait, row = game.sitting, wait_of(event, game), []
    step = wait.step if wait else None
    if sitting.countdown or (sitting.time and not (sitting.under_way or game.reports)):
        row.append(button(_("I'm here"), "here", primary=True))
    if game.reports or not format_of(event).has_rounds:
        return row
    if step in (Step.AGREE_TIME, Step.ANSWER_TIME) or (step is Step.START and not game.set_time):
        row.append(button(_("Propose a time"), "time", primary=step is Step.AGREE_TIME))
    if kit_of(event).playable and Topic.PLAY not in game.questions:
        row.append(button(_("Play here"), "play"))
    if is_awaited(game):
        return [*row, button(_("My link"), "play site", primary=True)]
    if sites and Topic.PLAY not in game.questions and not board_obstacle(event, game):
        row.append(button(_("Play on a site"), "play site"))
    if sitting.under_way and not sitting.countdown:
        row.append(button(_("My opponent dropped"), "dropped"))
    return row


def _reports(event: Event, button: MakeButton) -> list[Button]:
    """From the pairing to the result: a game needs no arranging, and a report can be answered."""
    if not format_of(event).has_rounds:
        return []
    return [
        button(_("I won"), "report win"),
        button(_("I lost"), "report loss"),
        button(_("We drew"), "report draw"),
    ]


def piece_menu(journal: EventJournal, game: Game, play: Play, label: str = "") -> Menu:
    """The first tap of a move. It is good for this turn only."""
    groups = kit_of(journal.state).menu(play.moves)
    pieces = {f"group: {n}": name for n, name in enumerate(groups, 1)}
    return Menu(label or _("Choose what to move"), "move", pieces, _turn(journal, game, play))


def destinations(journal: EventJournal, game: Game, play: Play, group: int) -> Controls:
    """The second tap: where that piece can go. A capture is red, and names what it takes."""
    kit, target = kit_of(journal.state), _turn(journal, game, play)
    piece, moves = list(kit.menu(play.moves).items())[group - 1]
    taken = kit.captures(play.moves)
    labels = {
        move: f"{label} × {taken[move]}" if move in taken else label
        for move, label in moves.items()
    }
    # The spaces keep the ids apart, which Discord insists on.
    menus, back = (
        [piece_menu(journal, game, play, piece)],
        Button(_("Not this move"), " move", target),
    )
    if len(labels) > MOST_DESTINATIONS:
        return Controls([*menus, Menu(_("Where to?"), "move ", labels, target)], [back])
    buttons = [
        Button(label, f"move {move}", target, primary=move not in taken, danger=move in taken)
        for move, label in labels.items()
    ]
    return Controls(menus, [*buttons, back])


def _turn(journal: EventJournal, game: Game, play: Play) -> Target:
    return Target(journal.id, game.number, play.running or 0)
