"""The notices of the referees' desk."""

from bot import places
from bot.i18n import _, ngettext, sentences
from bot.markup import when
from bot.notices.registry import notice
from bot.notices.scene import Scene
from bot.posts import Button, Post, Target
from bot.views.desk import case_line
from bot.views.games import title
from bot.views.statements import departure_text, statement
from core.journal import Account, Actor
from core.tournament import facts as f
from core.tournament.deadlines import is_urgent
from core.tournament.privacy import is_kept_from
from core.tournament.schedule import appeal_ends
from core.tournament.terms import Departure, Matter, Offence

CASES_LISTED = 10


def _queue_button(scene: Scene) -> Button:
    return Button(_("Open the queue"), "ref queue", Target(scene.journal.id), primary=True)


def beckoning(scene: Scene, who: str) -> Post:
    """All that a channel is ever told of a private call."""
    post = scene.post(buttons=[_queue_button(scene)])
    post.text = _("{who}, please look at `ref queue`.", who=who)
    return post


def _private(scene: Scene, seq: int) -> Post | None:
    if (case := scene.event.cases.get(seq)) is None:
        return None
    if scene.place == places.CHANNEL:  # the bot knew of nobody to tell
        return beckoning(scene, scene.ping_all_referees())
    if not scene.reader or is_kept_from(scene.event, Actor(Account(scene.reader)), case.line.fact):
        return None
    text = sentences(
        f"**{title(scene.event)}**",
        statement(scene.event, case.line),
        _("Other referees may not see it, so please look at it now."),
    )
    opening = Button(_("Open the case"), f"ref queue {seq}", Target(scene.journal.id), primary=True)
    return Post(text, [opening])


@notice(f.Referred, only_if=lambda fact: fact.matter is not Matter.SIGNATURE)
def referred(scene: Scene, fact: f.Referred) -> Post | None:
    if fact.private:
        return _private(scene, scene.line.seq)
    if (case := scene.event.cases.get(scene.line.seq)) is None:
        return scene.post()
    if not is_urgent(scene.event, case):
        # The other player has a story to tell too.
        side = scene.game.side_of(fact.entry) if scene.game else None
        other = scene.ping_sides([side.other]) if side else ""
        advice = _("A referee will decide. `referee` adds your statement.")
        return scene.post(f"{other} {advice}".strip())
    return scene.post(
        _("{who}, please look at this now.", who=scene.ping_referees()),
        buttons=[scene.button(_("Open the case"), f"ref queue {scene.line.seq}", primary=True)],
    )


@notice(f.Digested, f.Escalated)
def digest(scene: Scene, fact: f.Digested | f.Escalated) -> Post | None:
    if confidant := places.confidant_at(scene.place):
        return _private(scene, confidant[0])
    waiting = [scene.event.cases[seq] for seq in fact.cases if seq in scene.event.cases]
    if not (cases := [case for case in waiting if not case.line.fact.private]):
        untold = any(not case.line.fact.told for case in waiting)
        return beckoning(scene, scene.ping_organisers()) if untold else None
    if isinstance(fact, f.Digested):
        heading = ngettext(
            "{who}, {n} case is waiting for a referee.",
            "{who}, {n} cases are waiting for a referee.",
            len(cases),
            who=scene.ping_referees(),
        )
    else:
        heading = ngettext(
            "{who}, no referee has dealt with {n} case.",
            "{who}, no referee has dealt with {n} cases.",
            len(cases),
            who=scene.ping_organisers(),
        )
    lines = [case_line(scene.journal, case) for case in cases[:CASES_LISTED]]
    return scene.post(heading, *lines, buttons=[_queue_button(scene)])


@notice(f.CaseClosed, only_if=lambda fact: fact.upheld is not None)
def case_closed(scene: Scene, fact: f.CaseClosed) -> Post:
    entry = scene.event.line(fact.case).fact.entry
    return scene.post(scene.ping([entry]) if entry else "")


@notice(f.Penalised, f.Departed)
def disciplined(scene: Scene, fact: f.Penalised | f.Departed) -> Post:
    if isinstance(fact, f.Penalised) and fact.offence is Offence.TAKEBACK and not fact.reason:
        return scene.post()
    if isinstance(fact, f.Departed) and fact.how is Departure.LEFT:
        return Post(departure_text(scene.event, fact))  # their reason is for the organisers
    ends = when(appeal_ends(scene.event, scene.line, fact.entry))
    who = scene.ping([fact.entry])
    return scene.post(
        _("{who}, an `appeal` with its reason is open until {time}.", who=who, time=ends)
    )


@notice(f.Undone)
def undone(scene: Scene, fact: f.Undone) -> Post:
    return scene.post(scene.ping(scene.event.affected(scene.event.line(fact.line))))


@notice(f.Undelivered)
def undelivered(scene: Scene, fact: f.Undelivered) -> Post:
    return scene.post(scene.ping_organisers() if fact.roles else "")
