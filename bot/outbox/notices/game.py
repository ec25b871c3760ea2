"""The notices of a game's thread. A ping goes only to someone who must act or must know."""

from functools import partial

from discord.utils import utcnow

from bot.chat.brackets import stakes_text
from bot.chat.controls import controls
from bot.chat.games import player, site_names
from bot.chat.live import clock_text
from bot.chat.records import claim_post, kit_of, plain, terms_of, worded
from bot.chat.statements import iron_pawns_text
from bot.chat.statements.games import evidence_text
from bot.games import Look
from bot.gateway.markup import clock, time_until, when
from bot.gateway.posts import Button, Post
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.registry import notice, tell_plainly
from bot.text.durations import duration_text
from bot.text.i18n import _, by_ear, sentences
from core.sides import Result, Side
from core.tournament import facts as f
from core.tournament.brackets import clock_of
from core.tournament.fold.play import STILL_AT_HAND
from core.tournament.formats import format_of
from core.tournament.outcomes import can_contest
from core.tournament.requests.answers import TESTIMONY
from core.tournament.schedule import appeal_closes, appeal_ends, game_ends, last_start
from core.tournament.silence import CHECK_IN_OPENS, proves, was_played
from core.tournament.state import Game
from core.tournament.terms import Ground, Reminder, Timer, Topic
from core.tournament.timeouts import awaits_ruling, countdown_ends, is_at_set_time, period_of

_BY_THE_PLAYERS = (Ground.CONFIRMED, Ground.CONCEDED, Ground.RESIGNED)
_AT_THE_BOARD = (Ground.BOARD, Ground.AGREED, Ground.RESIGNED)


def _game(context: NoticeContext) -> Game:
    assert context.game
    return context.game


def _here(context: NoticeContext) -> Button:
    return context.button(_("I'm here"), "here", primary=True)


def _report(context: NoticeContext) -> list[Button]:
    return [
        context.button(_("I won"), "report win"),
        context.button(_("I lost"), "report loss"),
        context.button(_("We drew"), "report draw"),
    ]


def _propose(context: NoticeContext) -> Button:
    return context.button(_("Propose a time"), "time", primary=True)


def _is_standing(context: NoticeContext, topic: Topic) -> bool:
    question = _game(context).questions.get(topic)
    return question is not None and question.line is context.line


tell_plainly(
    f.OrderContested, f.Waived, f.WitnessSeated, f.IronPawnsBound, f.RecordAdded, f.ActedFor
)


@notice(f.Paired)
def paired(context: NoticeContext, fact: f.Paired) -> Post | None:
    event, game = context.event, _game(context)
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
        sentences(
            _("Play on any site, or here with `play`.") if kit_of(event).playable else "",
            _("Put {bot} before a command, or use its slash form.", bot=context.me),
        ),
        buttons=controls(context.journal, game).buttons,
    )


def _paired_by_ear(context: NoticeContext, fact: f.Paired) -> Post:
    """Each player is named once, and how to go about a game is explained before their first."""
    event, game = context.event, _game(context)
    red, black = (context.ping_sides([side]) for side in Side)
    needs_witness, is_first = event.regulations.witness_required, _is_first_game(context)
    if fact.fixed_time:
        step = _("Say `here` by {time}, when the game starts.", time=when(fact.fixed_time))
    else:
        step = _("Agree a time, and start by {last}.", last=when(last_start(event, game)))
    advice = [
        "" if fact.fixed_time else _("One says the time, and the other `accept`."),
        _("Ask someone to watch and say `witness` here.") if needs_witness else "",
        _("Play on any site, or here with `play`.") if kit_of(event).playable else "",
        _("Put {bot} before a command, or use its slash form.", bot=context.me),
    ]
    post = context.post(
        _("{red} has {First}, {black} has {Second}.", red=red, black=black),
        stakes_text(event, game),
        site_names(event, game),
        step,
        *(advice if is_first else [_("You need a witness.")] * needs_witness),
        stated=False,
    )
    post.buttons = controls(context.journal, game).buttons
    return post


def _is_first_game(context: NoticeContext) -> bool:
    """Whether either player is new: they had no game in the round before."""
    game = _game(context)
    earlier = context.event.round_games(game.round - 1) if game.round > 1 else []
    played = {each.player(side) for each in earlier for side in Side}
    return any(game.player(side) not in played for side in Side)


@notice(
    f.Proposed, f.AdjournmentAsked, f.WitnessOffered, f.PlayAsked, f.DrawOffered, f.TakebackAsked
)
def asked(context: NoticeContext, fact: f.Ask | f.WitnessOffered) -> Post:
    sides = [fact.side.other] if isinstance(fact, f.Ask) else list(Side)
    if not _is_standing(context, fact.topic if isinstance(fact, f.Ask) else Topic.WITNESS):
        return context.post()
    return context.post(
        clock_text(clock_of(context.event, _game(context)))
        if isinstance(fact, f.PlayAsked)
        else "",
        _("{who}, say `accept` or `decline`.", who=context.ping_sides(sides)),
        buttons=[
            context.button(_("Accept"), "accept", primary=True),
            context.button(_("Decline"), "decline"),
        ],
    )


@notice(f.IronPawnsDemanded)
def iron_pawns(context: NoticeContext, fact: f.IronPawnsDemanded) -> Post:
    who = context.ping_sides([fact.side.other])
    return context.post(
        _("{who}, they cannot be refused. Say `accept` to acknowledge them.", who=who),
        buttons=[context.button(_("Accept"), "accept", primary=True)],
    )


def _is_news(fact: f.Answered) -> bool:
    """A yes is told by what it brings about, and a no to a result or a claim by its case."""
    return fact.topic is Topic.WITNESS or not (fact.yes or fact.topic in TESTIMONY)


@notice(f.Answered, only_if=_is_news)
def answered(context: NoticeContext, fact: f.Answered) -> Post | None:
    if by_ear() and fact.yes and _game(context).witness:  # which is about to be said
        return None
    if fact.topic is Topic.TIME and fact.side:
        return _new_time(context, [fact.side.other])
    return context.post()


@notice(f.TimeLapsed, f.Adjourned, f.Voided)
def start_again(context: NoticeContext, fact: object) -> Post:
    if isinstance(fact, f.Adjourned) and fact.time and _game(context).sitting.time:
        return context.post()
    return _new_time(context, [fact.asked_by] if isinstance(fact, f.Adjourned) else list(Side))


def _new_time(context: NoticeContext, sides: list[Side]) -> Post:
    last = last_start(context.event, _game(context))
    if last <= utcnow():
        who = context.ping_sides(sides)
        return context.post(_("{who}, if you need more time to play, call a `referee`.", who=who))
    return context.post(
        _("{who}, propose a `time` up to {last}.", who=context.ping_sides(sides), last=when(last)),
        buttons=[_propose(context)],
    )


@notice(f.TimeAgreed, f.TimeMoved)
def time_agreed(context: NoticeContext, fact: f.TimeAgreed | f.TimeMoved) -> Post:
    if by_ear() and not _is_first_game(context):
        step = _("{who}, say `here` then.", who=context.ping_sides())
        return context.post(step, buttons=[_here(context)])
    return context.post(
        _(
            "{who}, say `here` when you are ready, from {period} before it.",
            who=context.ping_sides(),
            period=duration_text(CHECK_IN_OPENS),
        ),
        buttons=[_here(context)],
    )


@notice(f.Warned)
def warned(context: NoticeContext, fact: f.Warned) -> Post | None:
    countdown = _game(context).sitting.countdown
    if countdown is None or countdown.line is not context.line:
        return None
    period = period_of(context.event, fact)
    values = {
        "who": context.ping_sides(countdown.awaiting),
        "bot": context.me,
        "period": duration_text(period),
        "time": clock(countdown_ends(context.event, _game(context)) or utcnow() + period),
    }
    order = _("{who}, say {bot} `here` or press the button within {period}, by {time}.", **values)
    if fact.doubt:
        otherwise = _("Otherwise a referee decides.")
    elif fact.timer is Timer.DISCONNECT:
        otherwise = _("Otherwise you lose the game.")
    elif is_at_set_time(_game(context)):
        otherwise = _("Otherwise you forfeit.")
    else:
        otherwise = _("Otherwise you forfeit, if your opponent is here.")
    return context.post(sentences(order, otherwise), buttons=[_here(context)])


@notice(f.Spoke, only_if=lambda fact: fact.awaited)
def spoke(context: NoticeContext, fact: f.Spoke) -> Post | None:
    game, who = _game(context), context.ping_sides([fact.side])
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
    if fact.elsewhere:
        text = _("{who}, you have not checked in yet. Say {bot} `here`.", who=who, bot=context.me)
        return Post(text, [_here(context)])
    hint = _(
        "I saw you write, but that is not a check-in. To check in, say {bot} `here`.",
        bot=context.me,
    )
    return context.post(hint, buttons=[_here(context)])


@notice(f.CheckedIn)
def checked_in(context: NoticeContext, fact: f.CheckedIn) -> Post:
    game = _game(context)
    if fact.timer is Timer.DISCONNECT:
        opponent = player(context.event, game, fact.side.other)
        return context.post(_("{who}, if that is not so, say `decline`.", who=opponent))
    if not game.sitting.under_way or game.sitting.present[fact.side.other] > context.line.at:
        return context.post(iron_pawns_text() if game.iron_pawns else "")
    kept_waiting = context.line.at - game.sitting.present[fact.side.other] > STILL_AT_HAND
    who = context.ping_sides([fact.side.other]) if kept_waiting else ""
    begin = _("Both players are here. Afterwards, `report` the result with the record.")
    return context.post(
        f"{who} {begin}".strip(),
        iron_pawns_text() if game.iron_pawns else "",
        buttons=[*_report(context), context.button(_("My opponent dropped"), "dropped")],
    )


@notice(f.Reminded)
def reminded(context: NoticeContext, fact: f.Reminded) -> Post | None:
    game = _game(context)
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
            text = _("{who}, the game starts {time}. Say `here`.", who=who, time=time)
        return context.post(text, buttons=[_here(context)])
    text = _(
        "{who}, this game has no time yet and must start by {last}. "
        "Propose or `accept` a `time`: a player who never responds forfeits.",
        who=who,
        last=when(last_start(context.event, game)),
    )
    return context.post(text, buttons=[_propose(context)])


def _confirmation(context: NoticeContext, fact: f.Ask, *lines: str, stated: bool = True) -> Post:
    question = _game(context).questions.get(fact.topic)
    who = context.ping_sides(question.awaiting if question else fact.asked)
    return context.post(
        *lines,
        _("{who}, say `confirm` or `decline`.", who=who),
        buttons=[
            context.button(_("Confirm"), "confirm", primary=True),
            context.button(_("Decline"), "decline"),
        ],
        stated=stated,
    )


def _report_by_ear(context: NoticeContext, fact: f.Reported) -> str:
    """Empty for a draw, whose usual statement says nothing twice."""
    who, other = (player(context.event, _game(context), s) for s in (fact.side, fact.side.other))
    if fact.result is Result.win_for(fact.side):
        return sentences(_("{who} reports their own win.", who=who), evidence_text(fact.evidence))
    if fact.result is Result.win_for(fact.side.other):
        said = _("{who} reports a win for {winner}.", who=who, winner=other)
        return sentences(said, evidence_text(fact.evidence))
    return ""


def _winner(context: NoticeContext, fact: f.Reported) -> list[str]:
    """By name, since whoever confirms may not have their colour in mind."""
    return [
        _("That is a win for {who}.", who=player(context.event, _game(context), side))
        for side in Side
        if fact.result is Result.win_for(side)
    ]


@notice(f.Reported)
async def reported(context: NoticeContext, fact: f.Reported) -> Post:
    """Where the board itself ends the game, the one who confirms is told how."""
    kit, moves, ending = kit_of(context.event), fact.evidence.moves, ""
    if moves and (moves.by_board or moves.irregular):
        terms = terms_of(context.event, _game(context))
        ending = plain(*(await worded(context.workers, kit.verdict, moves, terms, Look())).lines)
    if not _is_standing(context, Topic.RESULT) or awaits_ruling(context.event, _game(context)):
        post = context.post(ending)
    else:
        if by_ear() and (said := _report_by_ear(context, fact)):
            post = _confirmation(context, fact, said, ending, stated=False)
        else:
            post = _confirmation(context, fact, ending, *_winner(context, fact))
        period = duration_text(context.event.regulations.confirm_within)
        post.text += "\n" + (
            _("With no answer in {period}, it may stand.", period=period)
            if proves(fact) and was_played(_game(context), context.line)
            else _("With no answer in {period}, it goes to a referee.", period=period)
        )
        _ask_for_site_name(context, fact, post)
    if moves:
        post.pictures = [partial(kit.draw, moves, Look())]
    return post


def _ask_for_site_name(context: NoticeContext, fact: f.Reported, post: Post) -> None:
    check, side = fact.evidence.check, fact.side.other
    account = context.event.player(_game(context), side).profile.account
    name = check and (check.red if side is Side.RED else check.black)
    if check and name and check.site not in context.members[account].site_names:
        post.text += "\n" + _(
            "{who}, if you are {name} on {site}, say `site me` and I will remember it.",
            who=player(context.event, _game(context), side),
            name=plain(name),
            site=check.site.label,
        )
        post.buttons = [*post.buttons, context.button(_("That is my name there"), "site me")]


@notice(f.Claimed)
async def claimed(context: NoticeContext, fact: f.Claimed) -> Post:
    analysis = await claim_post(context.workers, context.event, fact)
    warning = _("Nothing is decided until these moves are confirmed as the ones played.")
    if _is_standing(context, Topic.CLAIM):
        post = _confirmation(context, fact, analysis.text, warning)
    else:
        post = context.post(analysis.text)
    post.pictures, post.files = analysis.pictures, analysis.files
    return post


@notice(f.ClaimRuled, only_if=lambda fact: fact.finding.must_vary or fact.finding.order)
def claim_ruled(context: NoticeContext, fact: f.ClaimRuled) -> Post | None:
    if fact.finding.result:
        return None
    if not (fact.finding.contestable and can_contest(context.event, _game(context))):
        return context.post(context.ping_sides())
    offer = _(
        "This turns on a chase or a mate threat. If either of you disagrees, say `referee` before "
        "playing on: the order and any clock of mine then wait for a referee."
    )
    button = context.button(_("Ask a referee"), "referee")
    return context.post(f"{context.ping_sides()} {offer}", buttons=[button])


@notice(f.Decided)
def decided(context: NoticeContext, fact: f.Decided) -> Post:
    event, game = context.event, _game(context)
    if game.play and (fact.ground in _AT_THE_BOARD or not format_of(event).has_referees):
        return context.post(_("{who}, the game is over.", who=context.ping_sides()))
    if fact.ground in _BY_THE_PLAYERS:
        has_evidence = game.moves or any(r.fact.evidence.exists for r in game.reports.values())
        is_known = by_ear() and not _is_first_game(context)
        return context.post(
            "" if has_evidence or is_known else _("If you have the record, add it with `report`.")
        )
    if fact.ground is Ground.CALLED_OFF:
        return context.post(context.ping_sides())
    if fact.ground is Ground.WITHDRAWAL:
        winners = [side for side in Side if side not in fact.score.losers]
        return context.post(context.ping_sides(winners))
    sides = fact.score.losers or tuple(Side)
    ends = min(appeal_ends(event, context.line, game.player(side)) for side in sides)
    who = context.ping_sides(
        tuple(Side) if fact.ground in (Ground.RULING, Ground.EXCUSED) else sides
    )
    lines = [
        _("{who}, an `appeal` with its reason is open until {time}.", who=who, time=when(ends))
    ]
    if fact.ground.rests_on_silence:
        lines = [
            _("{who}, you can `appeal` when you are back, until the standings are final.", who=who)
        ]
    if fact.ground is Ground.DISCONNECT:
        lines.append(_("If you were back at the board in time, say `decline`: a referee decides."))
    if fact.ground in (Ground.NO_SHOW, Ground.DISCONNECT) and len(sides) == 1:
        lines.append(_("The winner can `waive` this and play."))
    elif fact.score.is_forfeit:
        lines.append(_("If you did play, `report` it: a confirmed result replaces a forfeit."))
    return context.post(*lines)


@notice(f.Extended)
def extended(context: NoticeContext, fact: f.Extended) -> Post:
    return context.post(context.ping_sides() if fact.reason else "")
