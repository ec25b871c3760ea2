"""The organiser's panel: what an event waits for, and the likely next steps."""

from discord.utils import format_dt

from bot.chat.rules import summary
from bot.chat.status import status_text
from bot.engine.journals import EventJournal
from bot.gateway.posts import Button, Post, Target
from bot.text.i18n import _, by_ear
from core.tournament.deadlines import pairing_time
from core.tournament.formats import format_of
from core.tournament.state import Event, Phase


def panel_post(journal: EventJournal) -> Post:
    event, target = journal.state, Target(journal.id)
    lines = [status_text(journal, hint=not by_ear())]
    if event.phase is Phase.SIGNUP and not event.signup_opened:  # else its card says this
        lines.append(summary(event, dated=False))
    if _is_pairing(event) and not (event.pause or by_ear()) and (time := pairing_time(event)):
        lines.append(_("Next pairings: {time}.", time=format_dt(time, "R")))
    steps = _next_steps(event)
    buttons = [
        *(Button(label, line, target, at == 0) for at, (line, label) in enumerate(steps.items())),
        Button(_("Refresh"), "event panel", target),
    ]
    return Post("\n".join(lines), buttons)


def _is_pairing(event: Event) -> bool:
    return not (event.is_over or format_of(event).is_played_out(event))


def _next_steps(event: Event) -> dict[str, str]:
    """Each command with its label, the most pressing first."""
    over, before, pairing = event.is_over, event.phase is Phase.SIGNUP, _is_pairing(event)
    is_ready = before and len(event.competitors()) > 1
    is_awaited = pairing and bool(event.stall or event.draft or event.regulations.review)
    steps = (
        (event.pause and not over, "event resume", _("Resume")),
        (event.cases, "ref queue", _("Open the queue")),
        (before and not (event.signup_opened or is_ready), "event open", _("Open signup")),
        (is_awaited and (event.round or is_ready), "event pair", _("Preview the pairings")),
        (is_ready and not event.pause, "event start", _("Start now")),
        (not (over or pairing or event.open_games), "event finish", _("Finish now")),
        (over, "event new", _("New event")),
        (over and event.round, "event export", _("Bulletin and files")),
        (before, "players", _("Players")),
        (event.round, "standings", _("Standings")),
        (pairing, "more event add", _("Add a player")),
        (not over, "event edit", _("Change settings")),
        (event.round and not (over or event.pause), "more event pause", _("Pause")),
    )
    return {line: label for applies, line, label in steps if applies}
