"""The notices of the event's channel."""

import logging
from contextlib import suppress
from itertools import takewhile

from bot.chat.brackets import bracket_post
from bot.chat.exports import exports
from bot.chat.finish import honours, round_report
from bot.chat.records import plain
from bot.chat.rules import own_words, summary
from bot.chat.statements import statement
from bot.chat.status import obstacle_text, open_boards
from bot.chat.tables import dates_text, pairings_post, standings_post
from bot.gateway.markup import deadline, mention, role_mention, when
from bot.gateway.posts import Button, Post, Target
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.registry import notice, tell_plainly
from bot.outbox.notices.round_pings import is_large
from bot.outbox.notices.teams import shortages
from bot.text.formats import FORMAT_WORDS, said
from bot.text.i18n import _, by_ear, listed, ngettext, sentences
from bot.text.mistakes import MistakeError
from core.tournament import facts as f
from core.tournament.deadlines import finish_time, pairing_time
from core.tournament.formats import format_of
from core.tournament.schedule import signup_ends
from core.tournament.state import Phase
from core.tournament.tables import fitted
from core.tournament.terms import Interruption

log = logging.getLogger(__name__)


def _button(context: NoticeContext, label: str, command: str, *, primary: bool = False) -> Button:
    return Button(label, command, Target(context.journal.id), primary)


def _with(post: Post, table: Post) -> Post:
    post.pictures, post.buttons = table.pictures, [*post.buttons, *table.buttons]
    return post


tell_plainly(f.Paused, f.Cancelled, f.Rejoined)
tell_plainly(f.Interrupted, only_if=lambda fact: fact.kind is not Interruption.OUTAGE)


@notice(f.Admitted, f.Awarded)
def good_news(context: NoticeContext, fact: f.Admitted | f.Awarded) -> Post:
    return context.post(context.ping([fact.entry]))


@notice(f.Announced)
def announced(context: NoticeContext, fact: f.Announced) -> Post:
    event = context.event
    players = (each.profile.account for each in event.entrants.values() if not each.departure)
    accounts = dict.fromkeys([*players, *(team.captain for team in event.teams.values())])
    others = (each for each in accounts if each and each != context.line.actor)
    return context.post("" if context.reader else listed(map(context.ping_account, others)))


@notice(f.SignupOpened)
def signup_opened(context: NoticeContext, fact: f.SignupOpened) -> Post | None:
    if context.event.signup_opened is None:
        return None
    ends = deadline(signup_ends(context.event))
    return context.post(
        summary(context.event),
        own_words(context.event.charter) if by_ear() else "",  # else its card has them
        _("To enter, press the button or tell {bot}, by {time}.", bot=context.me, time=ends)
        if by_ear()
        else _("Press Join or say {bot} `join`, by {time}.", bot=context.me, time=ends),
        buttons=[
            _button(context, _("Join"), "join", primary=True),
            _button(context, _("Rules"), "rules"),
        ],
    )


@notice(f.SignupClosed)
def signup_closed(context: NoticeContext, fact: f.SignupClosed) -> Post | None:
    event = context.event
    if event.round:
        return None
    players = len(event.competitors())
    lines = [
        sentences(
            ngettext("{n} player is entered.", "{n} players are entered.", players),
            _("Round 1 is published {time}.", time=when(event.schedule[0])),
        )
    ]
    if format_of(event).has_teams:
        lines.append(_("Captains can name a `team lineup` until each round is published."))
        lines += shortages(context)
    if fitted(event).system is not event.regulations.system:
        lines.append(
            _(
                "{who}, that is too few for so many Swiss rounds, so it will be a round robin "
                "(rounds: {rounds}). For a shorter Swiss, use `event set rounds` before then.",
                who=context.ping_organisers(),
                rounds=fitted(event).rounds,
            )
        )
    return context.post(*lines)


@notice(f.Scheduled, only_if=lambda fact: fact.announce)
def rescheduled(context: NoticeContext, fact: f.Scheduled) -> Post:
    earlier = reversed(context.event.lines[: context.line.seq - 1])
    together = takewhile(lambda line: line.at == context.line.at, earlier)
    outage = next((line for line in together if isinstance(line.fact, f.Interrupted)), None)
    cause = statement(context.event, outage) if outage and not context.line.actor else ""
    return context.post(cause, dates_text(context.event))


def _round_robin_text(context: NoticeContext, fact: f.Published) -> str:
    """Said with round 1, since a Swiss with few entrants has only now become one."""
    regulations = context.event.regulations
    if fact.round > 1 or not regulations.system.meetings:
        return ""
    words = FORMAT_WORDS[regulations.system]
    return sentences(words.summary(regulations.rounds), said(words.bye) if fact.bye else "")


@notice(f.Published)
def published(context: NoticeContext, fact: f.Published) -> Post | None:
    event = context.event
    if not format_of(event).has_rounds:
        return None
    duty, role = event.duty_referee(fact.round), context.setup.referee_role
    referee = mention(duty) if duty else role_mention(role) if role else mention(event.creator or 0)
    if by_ear() and is_large(event) and not (context.reader or format_of(event).has_teams):
        table = Post("")  # the round's pings follow, and read out every board
    else:
        table = pairings_post(context.journal, fact.round, page=1)
    post = context.post(
        _round_robin_text(context, fact),
        sentences(
            _("The round ends {time}.", time=deadline(event.schedule[fact.round])),
            _("Referee on duty: {who}.", who=referee),
        ),
        table.text,
        _("{who}, your bye counts as a win.", who=context.ping([fact.bye]))
        if event.byes.get(fact.round) and fact.bye and format_of(event).bye_scores
        else "",
        buttons=[_button(context, _("My game"), "me", primary=True)],
    )
    return _with(post, table)


@notice(f.RoundClosed)
async def round_closed(context: NoticeContext, fact: f.RoundClosed) -> Post:
    if context.event.phase is Phase.FINISHED and fact.round == context.event.round:
        return context.post(round_report(context.event, fact.round))  # the final table follows
    if any(game.line.fact.leg for game in context.event.round_games(fact.round)):
        with suppress(MistakeError):  # a correction can do away with a playoff
            table = bracket_post(context.journal, None)
            return _with(context.post(round_report(context.event, fact.round), table.text), table)
    table = await standings_post(context.workers, context.journal, fact.round, page=1, brief=True)
    return _with(context.post(round_report(context.event, fact.round), table.text), table)


@notice(f.Held)
def held(context: NoticeContext, fact: f.Held) -> Post | None:
    event = context.event
    if not (event.held and event.round == fact.round and (boards := open_boards(context.journal))):
        return None
    if time := pairing_time(event):
        plan = _(
            "{who}, I will pair the next round when these have results, or {time} at the latest.",
            who=context.ping_referees(),
            time=when(time),
        )
    else:
        plan = _("{who}, the event waits for these.", who=context.ping_referees())
    return context.post(plan, *boards, buttons=[_button(context, _("Open the queue"), "ref queue")])


@notice(f.Drafted)
def drafted(context: NoticeContext, fact: f.Drafted) -> Post | None:
    if context.line.actor or context.event.draft is not fact:
        return None
    who = context.ping_organisers()
    return context.post(_("{who}, look at it with `event pair`, then `event publish`.", who=who))


@notice(f.Stalled)
def stalled(context: NoticeContext, fact: f.Stalled) -> Post | None:
    return (
        context.post(obstacle_text(fact), context.ping_organisers())
        if context.event.stall
        else None
    )


@notice(f.AllDecided)
def all_decided(context: NoticeContext, fact: f.AllDecided) -> Post | None:
    if context.event.phase is not Phase.RUNNING:
        return None
    time = deadline(finish_time(context.event))
    return context.post(_("Unless someone appeals, the standings become final {time}.", time=time))


@notice(f.Finished)
async def finished(context: NoticeContext, fact: f.Finished) -> Post:
    workers, event = context.workers, context.event
    table = await standings_post(workers, context.journal, event.round, page=1)
    corrected = (
        _("These standings replace the earlier ones.") if event.titles[0] is not fact else ""
    )
    post = context.post(corrected, table.text, plain(*await honours(workers, event)))
    with suppress(MistakeError):  # most events have none
        table.pictures = [
            *table.pictures,
            *bracket_post(context.journal, None, said=False).pictures,
        ]
    try:
        post.files = await exports(workers, event, ("html", "pgn"))
    except Exception:  # the standings matter more than their files
        log.exception("Cannot make the files of event %s", context.journal.id)
        post.text += "\n" + _("I could not make the files. `event export` tries again.")
    return _with(post, table)
