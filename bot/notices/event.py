"""The notices of the event's channel."""

import logging
from itertools import takewhile

from bot.i18n import _, ngettext, sentences
from bot.markup import mention, role_mention, when
from bot.notices.registry import notice, tell_plainly
from bot.notices.scene import Scene
from bot.notices.teams import shortages
from bot.posts import Button, Post, Target
from bot.views.finish import exports, honours, round_report
from bot.views.records import plain
from bot.views.rules import summary
from bot.views.statements import statement
from bot.views.status import obstacle_text, open_boards
from bot.views.tables import dates_text, pairings_post, standings_post
from core.crosstable import System
from core.tournament import facts as f
from core.tournament.deadlines import finish_time, pairing_time
from core.tournament.schedule import signup_ends
from core.tournament.state import Phase
from core.tournament.tables import fitted
from core.tournament.terms import Interruption

log = logging.getLogger(__name__)


def _button(scene: Scene, label: str, command: str, *, primary: bool = False) -> Button:
    return Button(label, command, Target(scene.journal.id), primary)


def _with(post: Post, table: Post) -> Post:
    post.pictures, post.buttons = table.pictures, [*post.buttons, *table.buttons]
    return post


tell_plainly(f.Paused, f.Cancelled, f.Rejoined)
tell_plainly(f.Interrupted, only_if=lambda fact: fact.kind is not Interruption.OUTAGE)


@notice(f.Admitted, f.Awarded)
def good_news(scene: Scene, fact: f.Admitted | f.Awarded) -> Post:
    return scene.post(scene.ping([fact.entry]))


@notice(f.SignupOpened)
def signup_opened(scene: Scene, fact: f.SignupOpened) -> Post | None:
    if scene.event.signup_opened is None:
        return None
    return scene.post(
        summary(scene.event),
        _(
            "Press Join or say {bot} `join`, by {time}.",
            bot=scene.me,
            time=when(signup_ends(scene.event)),
        ),
        buttons=[
            _button(scene, _("Join"), "join", primary=True),
            _button(scene, _("Rules"), "rules"),
        ],
    )


@notice(f.SignupClosed)
def signup_closed(scene: Scene, fact: f.SignupClosed) -> Post | None:
    event = scene.event
    if event.round:
        return None
    players = len(event.competitors())
    lines = [
        sentences(
            ngettext("{n} player is entered.", "{n} players are entered.", players),
            _("Round 1 is published {time}.", time=when(event.schedule[0])),
        )
    ]
    if event.regulations.boards:
        lines.append(_("Captains can name a `team lineup` until each round is published."))
        lines += shortages(scene)
    if fitted(event).system is not event.regulations.system:
        lines.append(
            _(
                "{who}, that is too few for so many Swiss rounds, so it will be a round robin "
                "(rounds: {rounds}). For a shorter Swiss, use `event set rounds` before then.",
                who=scene.ping_organisers(),
                rounds=fitted(event).rounds,
            )
        )
    return scene.post(*lines)


@notice(f.Scheduled, only_if=lambda fact: fact.announce)
def rescheduled(scene: Scene, fact: f.Scheduled) -> Post:
    earlier = reversed(scene.event.lines[: scene.line.seq - 1])
    together = takewhile(lambda line: line.at == scene.line.at, earlier)
    outage = next((line for line in together if isinstance(line.fact, f.Interrupted)), None)
    cause = statement(scene.event, outage) if outage and not scene.line.actor else ""
    return scene.post(cause, dates_text(scene.event))


@notice(f.Published)
def published(scene: Scene, fact: f.Published) -> Post | None:
    event = scene.event
    if event.charter.casual:
        return None
    duty, role = event.duty_referee(fact.round), scene.setup.referee_role
    referee = mention(duty) if duty else role_mention(role) if role else mention(event.creator or 0)
    table = pairings_post(scene.journal, fact.round, page=1)
    post = scene.post(
        sentences(
            _("The round ends {time}.", time=when(event.schedule[fact.round])),
            _("Referee on duty: {who}.", who=referee),
        ),
        table.text,
        _("{who}, your bye counts as a win.", who=scene.ping([fact.bye]))
        if event.byes.get(fact.round) and fact.bye and event.regulations.system is System.SWISS
        else "",
        buttons=[_button(scene, _("My game"), "me", primary=True)],
    )
    return _with(post, table)


@notice(f.RoundClosed)
async def round_closed(scene: Scene, fact: f.RoundClosed) -> Post:
    table = await standings_post(scene.bot.workers, scene.journal, fact.round, page=1, brief=True)
    return _with(scene.post(round_report(scene.event, fact.round), table.text), table)


@notice(f.Held)
def held(scene: Scene, fact: f.Held) -> Post | None:
    event = scene.event
    if not (event.held and event.round == fact.round and (boards := open_boards(scene.journal))):
        return None
    if time := pairing_time(event):
        plan = _(
            "{who}, I will pair the next round when these have results, or {time} at the latest.",
            who=scene.ping_referees(),
            time=when(time),
        )
    else:
        plan = _("{who}, the event waits for these.", who=scene.ping_referees())
    return scene.post(plan, *boards, buttons=[_button(scene, _("Open the queue"), "ref queue")])


@notice(f.Drafted)
def drafted(scene: Scene, fact: f.Drafted) -> Post | None:
    if scene.line.actor or scene.event.draft is not fact:
        return None
    who = scene.ping_organisers()
    return scene.post(_("{who}, look at it with `event pair`, then `event publish`.", who=who))


@notice(f.Stalled)
def stalled(scene: Scene, fact: f.Stalled) -> Post | None:
    return scene.post(obstacle_text(fact), scene.ping_organisers()) if scene.event.stall else None


@notice(f.AllDecided)
def all_decided(scene: Scene, fact: f.AllDecided) -> Post | None:
    if scene.event.phase is not Phase.RUNNING:
        return None
    time = when(finish_time(scene.event))
    return scene.post(_("Unless someone appeals, the standings become final {time}.", time=time))


@notice(f.Finished)
async def finished(scene: Scene, fact: f.Finished) -> Post:
    workers, event = scene.bot.workers, scene.event
    table = await standings_post(workers, scene.journal, event.round, page=1)
    corrected = (
        _("These standings replace the earlier ones.") if event.titles[0] is not fact else ""
    )
    post = scene.post(corrected, table.text, plain(*await honours(workers, event)))
    try:
        post.files = await exports(workers, event, ("html", "pgn"))
    except Exception:  # the standings matter more than their files
        log.exception("Cannot make the files of event %s", scene.journal.id)
        post.text += "\n" + _("I could not make the files. `event export` tries again.")
    return _with(post, table)
