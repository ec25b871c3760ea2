"""The notices of a game up to its result. A ping goes only to someone who must act or know."""

from discord.utils import utcnow

from bot.chat.brackets import stakes_text
from bot.chat.controls import controls
from bot.chat.games import player, site_names
from bot.chat.live import clock_text
from bot.chat.records import kit_of
from bot.chat.statements import iron_pawns_text
from bot.chat.times import local_times, time_buttons
from bot.gateway.markup import clock, escape_around_links, one_line, time_until, when
from bot.gateway.posts import Button, Post
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.prompts import (
    ask_consent,
    consent_buttons,
    here_button,
    how_to_answer,
    time_button,
    when_to_play,
)
from bot.outbox.notices.registry import notice, tell_plainly
from bot.text.durations import duration_text
from bot.text.i18n import _, by_ear, sentences
from core.sides import Side
from core.tournament import facts as f
from core.tournament.brackets import clock_of
from core.tournament.fold.play import STILL_AT_HAND
from core.tournament.formats import format_of
from core.tournament.requests.answers import TESTIMONY
from core.tournament.schedule import appeal_closes, game_ends, last_start
from core.tournament.silence import CHECK_IN_OPENS
from core.tournament.state import Event, Game
from core.tournament.terms import Reminder, Timer, Topic
from core.tournament.timeouts import countdown_ends, has_reminder, is_at_set_time, period_of


def game_of(context: NoticeContext) -> Game:
    assert context.game
    return context.game


def _report(context: NoticeContext) -> list[Button]:
    return [
        context.button(_("I won"), "report win"),
        context.button(_("I lost"), "report loss"),
        context.button(_("We drew"), "report draw"),
    ]


def is_standing(context: NoticeContext, topic: Topic) -> bool:
    question = game_of(context).questions.get(topic)
    return question is not None and question.line is context.line


tell_plainly(f.OrderContested, f.Waived, f.WitnessSeated, f.RecordAdded, f.ActedFor)


@notice(f.Paired)
def paired(context: NoticeContext, fact: f.Paired) -> Post | None:
    event, game = context.event, game_of(context)
    if not format_of(event).has_rounds:
        return None
    if by_ear():
        return _paired_by_ear(context, fact)
    ends = when(game_ends(event, game))
    if fact.fixed_time:
        step = _(
            "{who}, the game starts {time}. Say `here` before then, and `report` by {ends}.",
            who=context.ping_sides(),
            time=when(fact.fixed_time),
            ends=ends,
        )
    else:
        step = _(
            "{who}, agree a time: one says `time tomorrow 8pm`, the other `accept`. "
            "Start by {last}, and `report` by {ends}.",
            who=context.ping_sides(),
            last=when(last_start(event, game)),
            ends=ends,
        )
    return context.post(
        stakes_text(event, game),
        site_names(event, game),
        step,
        _("Ask someone to watch and say `witness` here.")
        if event.regulations.witness_required
        else "",
        _where_to_play(event),
        _("Put {bot} before a command, or use its slash form.", bot=context.me),
        buttons=controls(context.journal, game, sites=context.has_sites).buttons,
    )


def _where_to_play(event: Event) -> str:
    if venue := event.charter.venue:
        return _("Where to play: {venue}", venue=escape_around_links(one_line(venue)))
    if not kit_of(event).playable:
        return ""
    return _("Any site will do.") if by_ear() else _("Play on any site, or here with `play`.")


def _paired_by_ear(context: NoticeContext, fact: f.Paired) -> Post:
    """Each player is named once, and how to go about a game is explained before their first."""
    event, game = context.event, game_of(context)
    red, black = (context.ping_sides([side]) for side in Side)
    needs_witness, is_first = event.regulations.witness_required, is_first_game(context)
    if fact.fixed_time:
        step = _("Check in by {time}, when the game starts.", time=when(fact.fixed_time))
    else:
        step = when_to_play(last_start(event, game))
    advice = [
        "" if fact.fixed_time else _("One says the time, and the other `accept`."),
        _("Ask someone to watch and say `witness` here.") if needs_witness else "",
        _where_to_play(event),
        _("Put {bot} before what you say to me, or press a button.", bot=context.me),
    ]
    post = context.post(
        _("{red} has {First}, {black} has {Second}.", red=red, black=black),
        stakes_text(event, game),
        site_names(event, game),
        step,
        *(advice if is_first else [_("You need a witness.")] * needs_witness),
        stated=False,
    )
    post.buttons = controls(context.journal, game, sites=context.has_sites).buttons
    return post


def is_first_game(context: NoticeContext) -> bool:
    """Whether either player is new: they had no game in the round before."""
    game = game_of(context)
    earlier = context.event.round_games(game.round - 1) if game.round > 1 else []
    played = {each.player(side) for each in earlier for side in Side}
    return any(game.player(side) not in played for side in Side)


@notice(f.Proposed)
def proposed(context: NoticeContext, fact: f.Proposed) -> Post:
    if not is_standing(context, fact.topic):
        return context.post()
    event, game, who = context.event, game_of(context), context.ping_sides([fact.side.other])
    zones = {side: context.members[event.player(game, side).profile.account].zone for side in Side}
    if not fact.later:
        return ask_consent(context, who, local_times(event, fact, zones))
    accept, decline = consent_buttons(context)
    return context.post(
        local_times(event, fact, zones),
        _("{who}, which number suits you?", who=who)
        if by_ear()
        else _("{who}, say the number of one, or `decline`.", who=who),
        buttons=[*time_buttons(fact, accept.target), decline],
    )


@notice(f.AdjournmentAsked, f.WitnessOffered, f.PlayAsked, f.DrawOffered, f.TakebackAsked)
def asked(context: NoticeContext, fact: f.Ask | f.WitnessOffered) -> Post:
    sides = [fact.side.other] if isinstance(fact, f.Ask) else list(Side)
    if not is_standing(context, fact.topic if isinstance(fact, f.Ask) else Topic.WITNESS):
        return context.post()
    is_play = isinstance(fact, f.PlayAsked)
    control = clock_text(clock_of(context.event, game_of(context))) if is_play else ""
    return ask_consent(context, context.ping_sides(sides), control)


@notice(f.IronPawnsDemanded)
def iron_pawns(context: NoticeContext, fact: f.IronPawnsDemanded) -> Post:
    who = context.ping_sides([fact.side.other])
    return context.post(
        iron_pawns_text() if by_ear() else "",
        _("{who}, they cannot be refused. Is that understood?", who=who)
        if by_ear()
        else _("{who}, they cannot be refused. Say `accept` to acknowledge them.", who=who),
        buttons=consent_buttons(context)[:1],
    )


@notice(f.IronPawnsBound)
def iron_pawns_bound(context: NoticeContext, fact: f.IronPawnsBound) -> Post:
    """By ear the rule came with the demand."""
    return context.post(_("Iron pawns are agreed."), stated=False) if by_ear() else context.post()


def _is_news(fact: f.Answered) -> bool:
    """A yes is told by what it brings about, and a no to a result or a claim by its case."""
    return fact.topic is Topic.WITNESS or not (fact.yes or fact.topic in TESTIMONY)


@notice(f.Answered, only_if=_is_news)
def answered(context: NoticeContext, fact: f.Answered) -> Post | None:
    if by_ear() and fact.yes and game_of(context).witness:  # which is about to be said
        return None
    if fact.topic is Topic.TIME and fact.side:
        return _new_time(context, [fact.side.other])
    return context.post()


@notice(f.TimeLapsed, f.Adjourned, f.Voided)
def start_again(context: NoticeContext, fact: object) -> Post:
    if isinstance(fact, f.Adjourned) and fact.time and game_of(context).sitting.time:
        return context.post()
    return _new_time(context, [fact.asked_by] if isinstance(fact, f.Adjourned) else list(Side))


def _new_time(context: NoticeContext, sides: list[Side]) -> Post:
    last, who = last_start(context.event, game_of(context)), context.ping_sides(sides)
    if last <= utcnow():
        return context.post(_("{who}, if you need more time to play, call a `referee`.", who=who))
    return context.post(
        f"{who} {when_to_play(last)}"
        if by_ear()
        else _("{who}, propose a `time` up to {last}.", who=who, last=when(last)),
        buttons=[time_button(context)],
    )


@notice(f.TimeAgreed, f.TimeMoved)
def time_agreed(context: NoticeContext, fact: f.TimeAgreed | f.TimeMoved) -> Post:
    who, period = context.ping_sides(), duration_text(CHECK_IN_OPENS)
    if not by_ear():
        step = _(
            "{who}, say `here` when you are ready, from {period} before it.", who=who, period=period
        )
    elif is_first_game(context) or not has_reminder(game_of(context).sitting):
        step = _("{who}, check in from {period} before it.", who=who, period=period)
    else:
        return context.post(_("{who}, I will remind you.", who=who))
    return context.post(step, buttons=[here_button(context)])


@notice(f.Warned)
def warned(context: NoticeContext, fact: f.Warned) -> Post | None:
    countdown = game_of(context).sitting.countdown
    if countdown is None or countdown.line is not context.line:
        return None
    period = period_of(context.event, fact)
    values = {
        "who": context.ping_sides(countdown.awaiting),
        "bot": context.me,
        "period": duration_text(period),
        "time": clock(countdown_ends(context.event, game_of(context)) or utcnow() + period),
    }
    if not by_ear():
        order = _(
            "{who}, say {bot} `here` or press the button within {period}, by {time}.", **values
        )
    elif fact.timer is Timer.DISCONNECT:
        order = _("{who}, are you still there? Answer within {period}, by {time}.", **values)
    else:
        order = _("{who}, check in within {period}, by {time}.", **values)
    if fact.doubt:
        otherwise = _("Otherwise a referee decides.")
    elif fact.timer is Timer.DISCONNECT:
        otherwise = _("Otherwise you lose the game.")
    elif is_at_set_time(game_of(context)):
        otherwise = _("Otherwise you forfeit.")
    else:
        otherwise = _("Otherwise you forfeit, if your opponent is here.")
    how = how_to_answer(context) if by_ear() else ""
    return context.post(sentences(order, otherwise, how), buttons=[here_button(context)])


@notice(f.Spoke, only_if=lambda fact: fact.awaited)
def spoke(context: NoticeContext, fact: f.Spoke) -> Post | None:
    game, who = game_of(context), context.ping_sides([fact.side])
    if (ruling := game.decision) and ruling.seq < context.line.seq and not game.cases:
        ends = appeal_closes(context.event, ruling, game.player(fact.side))
        text = _(
            "{who}, this game was decided without you. You can `appeal` until {time}, "
            "unless the standings are final sooner.",
            who=who,
            time=when(ends or context.line.at),
        )
        return Post(text)
    countdown = game.sitting.countdown
    if countdown is None or fact.side not in countdown.awaiting:
        return None
    if by_ear():
        text = sentences(_("{who}, you have not checked in yet.", who=who), how_to_answer(context))
        return Post(text, [here_button(context)])
    if fact.elsewhere:
        text = _("{who}, you have not checked in yet. Say {bot} `here`.", who=who, bot=context.me)
        return Post(text, [here_button(context)])
    hint = _(
        "I saw you write, but that is not a check-in. To check in, say {bot} `here`.",
        bot=context.me,
    )
    return context.post(hint, buttons=[here_button(context)])


@notice(f.CheckedIn)
def checked_in(context: NoticeContext, fact: f.CheckedIn) -> Post:
    game = game_of(context)
    if fact.timer is Timer.DISCONNECT:
        opponent = player(context.event, game, fact.side.other)
        return context.post(_("{who}, if that is not so, say `decline`.", who=opponent))
    if not game.sitting.under_way or game.sitting.present[fact.side.other] > context.line.at:
        return context.post(iron_pawns_text() if game.iron_pawns and not by_ear() else "")
    kept_waiting = context.line.at - game.sitting.present[fact.side.other] > STILL_AT_HAND
    who = context.ping_sides([fact.side.other]) if kept_waiting else ""
    begin = _("Both players are here. Afterwards, `report` the result with the record.")
    return context.post(
        f"{who} {begin}".strip(),
        iron_pawns_text() if game.iron_pawns else "",
        buttons=[*_report(context), context.button(_("My opponent dropped"), "dropped")],
        stated=not by_ear(),
    )


@notice(f.Reminded)
def reminded(context: NoticeContext, fact: f.Reminded) -> Post | None:
    game = game_of(context)
    if game.score:
        return None
    who = context.ping_sides(fact.sides)
    if fact.about is Reminder.REPORT:
        text = _("{who}, please `report` the result.", who=who)
        return context.post(text, buttons=_report(context))
    if fact.about is Reminder.CHECK_IN and game.sitting.time:
        time = when(game.sitting.time)
        text = _("{who}, your game starts {time}. Say `here` when ready.", who=who, time=time)
        if by_ear():
            time = time_until(game.sitting.time)
            text = _("{who}, the game starts {time}. Please check in.", who=who, time=time)
        return context.post(text, buttons=[here_button(context)])
    last = last_start(context.event, game)
    if by_ear():
        warning = _("{who}, a player who never responds forfeits.", who=who)
        text = sentences(warning, when_to_play(last))
    else:
        text = _(
            "{who}, this game has no time yet and must start by {last}. "
            "Propose or `accept` a `time`: a player who never responds forfeits.",
            who=who,
            last=when(last),
        )
    return context.post(text, buttons=[time_button(context)])


@notice(f.Extended)
def extended(context: NoticeContext, fact: f.Extended) -> Post:
    return context.post(context.ping_sides() if fact.reason else "")
