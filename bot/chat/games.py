"""Players and games in a sentence."""

from dataclasses import replace

from bot.chat.terms import score_text
from bot.engine import destinations
from bot.engine.journals import EventJournal
from bot.gateway.markup import channel_link, channel_mention, escape, when
from bot.text.i18n import _, by_ear, listed, sentences
from core.crosstable import Crosstable
from core.sides import BLACK, RED, Side
from core.tournament.formats import format_of
from core.tournament.formats.contenders import seeding
from core.tournament.progress import Step, wait_of
from core.tournament.state import Event, Game
from core.tournament.tables import crosstable

THREAD_NAME_LENGTH = 50  # characters; Discord allows 100 units, and one may take two
_MARKS = {"1/2-1/2": "½-½", "+-": "+ : −", "-+": "− : +", "--": "− : −"}


def plain_name(event: Event, entry: int) -> str:
    entrant = event.entrants.get(entry)
    return (entrant and entrant.profile.name) or _("Entry {entry}", entry=entry)


def name(event: Event, entry: int) -> str:
    return escape(plain_name(event, entry))


def named_crosstable(event: Event, rounds: int | None = None) -> Crosstable:
    """With a name even for those who have been erased."""
    table = crosstable(event, rounds)
    players = tuple(
        row if row.name else replace(row, name=plain_name(event, entrant.number))
        for row, entrant in zip(table.players, seeding(event), strict=True)
    )
    return replace(table, players=players)


def player(event: Event, game: Game, side: Side) -> str:
    return name(event, game.player(side))


def title(event: Event) -> str:
    return escape(event.charter.name)


def reason_text(reason: str | None) -> str:
    return _("Reason: {reason}", reason=escape(reason)) if reason else ""


def thread_name(event: Event, game: Game) -> str:
    if not format_of(event).has_rounds:
        return " – ".join(plain_name(event, game.player(side))[:22] for side in Side)
    return _(
        "R{round} B{board}: {red} – {black}",
        round=game.round,
        board=game.board,
        red=plain_name(event, game.player(RED))[:18],
        black=plain_name(event, game.player(BLACK))[:18],
    )[:THREAD_NAME_LENGTH]


def board_label(game: Game) -> str:
    return _("Round {round}, board {board}", round=game.round, board=game.board)


def board_heading(journal: EventJournal, game: Game) -> str:
    """Says which game a notice is about, when it is read outside that game's thread."""
    return f"**{title(journal.state)}** · {board_label(game)} {thread_link(journal, game)}".strip()


def thread_link(journal: EventJournal, game: Game) -> str:
    """A link shows its thread's title, which is the pairing. So by ear it has words of its own,
    and there is none to an erased player's thread."""
    address = journal.addresses.get(destinations.thread(game.number))
    named = all(journal.state.player(game, side).profile.name for side in Side)
    if not (address and named):
        return ""
    if by_ear():
        return channel_link(_("Open the thread"), journal.guild, address.channel)
    return channel_mention(address.channel)


def pairing_text(event: Event, game: Game) -> str:
    return sentences(
        pair_text(game.board, player(event, game, RED), player(event, game, BLACK)),
        _("Called off.") if game.is_off else "",
        _("Result: {score}.", score=score_text(game.score))
        if game.score and not game.is_off
        else "",
        _("The winner's spare game on board {board} counts instead.", board=game.spare.board)
        if game.spare and game.is_replaced
        else "",
    )


def site_names(event: Event, game: Game) -> str:
    names = listed(
        f"{player(event, game, side)} = {escape(site_name)}"
        for side in Side
        if (site_name := event.player(game, side).profile.site_name)
    )
    return names and _("On the playing site: {names}.", names=names)


def score_mark(game: Game) -> str:
    """For a picture."""
    return _MARKS.get(game.score, game.score.value) if game.score else ""


def pair_text(board: int, red: str, black: str) -> str:
    return _("Board {board}: {red} has {First} against {black}.", board=board, red=red, black=black)


def wait_text(event: Event, game: Game) -> str:
    """For whom the game waits, for what, and until when."""
    if (wait := wait_of(event, game)) is None:
        return ""
    who = listed(player(event, game, side) for side in wait.sides)
    until = when(wait.until) if wait.until else ""
    match wait.step:  # by ear, a command's words are left to its button
        case Step.AGREE_TIME if by_ear():
            waiting = _("Waiting for {who} to settle when to play.", who=who)
        case Step.ANSWER_TIME if by_ear():
            return _("Waiting for {who} to answer.", who=who)
        case Step.CONFIRM if by_ear():
            waiting = _("Waiting for {who} to answer.", who=who)
        case Step.START if by_ear():
            return _("The game is at {until}; {who} to check in then.", who=who, until=until)
        case Step.CHECK_IN if by_ear():
            waiting = _("Waiting for {who} to check in.", who=who)
        case Step.AGREE_TIME:
            return _("Waiting for {who} to agree a `time`, by {until}.", who=who, until=until)
        case Step.ANSWER_TIME:
            return _("Waiting for {who} to `accept` or `decline` {until}.", who=who, until=until)
        case Step.START:
            return _("The game is at {until}; {who} to say `here` then.", who=who, until=until)
        case Step.PLAY if game.sitting.site_board:
            return _("Waiting for {who} to play on the site. I will collect the result.", who=who)
        case Step.PLAY:
            return _("Waiting for {who} to play and `report`, by {until}.", who=who, until=until)
        case Step.RULING:
            return _("Waiting for a referee.")
        case Step.CHECK_IN:
            waiting = _("Waiting for {who} to say `here`.", who=who)
        case Step.MOVE:
            waiting = _("Waiting for {who} to `move`.", who=who)
        case Step.CONFIRM:
            waiting = _("Waiting for {who} to `confirm` or `decline`.", who=who)
    return sentences(waiting, until and _("The deadline is {until}.", until=until))
