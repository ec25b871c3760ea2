"""The notices of a game's thread. A ping goes only to someone who must act or must know."""

from functools import partial

from discord.utils import utcnow

from bot.games import Look
from bot.i18n import _, listed, sentences
from bot.markup import clock, escape, when
from bot.notices.registry import notice, tell_plainly
from bot.notices.scene import Scene
from bot.posts import Button, Post
from bot.views.games import player
from bot.views.live import clock_text
from bot.views.records import claim_post, kit_of, plain, terms_of, worded
from bot.views.statements import iron_pawns_text
from bot.wording.durations import duration_text
from core.sides import Result, Side
from core.tournament import facts as f
from core.tournament.fold_play import STILL_AT_HAND
from core.tournament.requests.answers import TESTIMONY
from core.tournament.schedule import appeal_closes, appeal_ends, game_ends, last_start
from core.tournament.silence import CHECK_IN_OPENS, proves, was_played
from core.tournament.state import Game
from core.tournament.terms import Ground, Reminder, Timer, Topic
from core.tournament.timeouts import awaits_ruling, is_at_set_time, period_of

_BY_THE_PLAYERS = (Ground.CONFIRMED, Ground.CONCEDED, Ground.RESIGNED)
_AT_THE_BOARD = (Ground.BOARD, Ground.AGREED, Ground.RESIGNED)


def _game(scene: Scene) -> Game:
    assert scene.game
    return scene.game


def _here(scene: Scene) -> Button:
    return scene.button(_("I'm here"), "here", primary=True)


def _report(scene: Scene) -> list[Button]:
    return [
        scene.button(_("I won"), "report win"),
        scene.button(_("I lost"), "report loss"),
        scene.button(_("We drew"), "report draw"),
    ]


def _propose(scene: Scene) -> Button:
    return scene.button(_("Propose a time"), "time", primary=True)


def _is_standing(scene: Scene, topic: Topic) -> bool:
    question = _game(scene).questions.get(topic)
    return question is not None and question.line is scene.line


tell_plainly(f.Waived, f.WitnessSeated, f.IronPawnsBound, f.RecordAdded, f.ActedFor)


@notice(f.Paired)
def paired(scene: Scene, fact: f.Paired) -> Post | None:
    event, game = scene.event, _game(scene)
    if event.charter.casual:
        return None
    ends = when(game_ends(event, game))
    if fact.fixed_time:
        step = _(
            "{who}, the game starts {time}. Say `here` before then, and `report` by {ends}.",
            who=scene.ping_sides(),
            time=when(fact.fixed_time),
            ends=ends,
        )
    else:
        step = _(
            "{who}, agree a time: one says `time tomorrow 8pm`, the other `accept`. "
            "Start by {last}, and `report` by {ends}.",
            who=scene.ping_sides(),
            last=when(last_start(event, game)),
            ends=ends,
        )
    site_names = listed(
        f"{player(event, game, side)} = {escape(site_name)}"
        for side in Side
        if (site_name := event.player(game, side).profile.site_name)
    )
    return scene.post(
        site_names and _("On the playing site: {names}.", names=site_names),
        step,
        _("Ask someone to watch and say `witness` here.")
        if event.regulations.witness_required
        else "",
        sentences(
            _("Play on any site, or here with `play`.") if kit_of(event).playable else "",
            _("Put {bot} before a command, or use its slash form.", bot=scene.me),
        ),
        buttons=[_here(scene) if fact.fixed_time else _propose(scene), *_report(scene)],
    )


@notice(
    f.Proposed, f.AdjournmentAsked, f.WitnessOffered, f.PlayAsked, f.DrawOffered, f.TakebackAsked
)
def asked(scene: Scene, fact: f.Ask | f.WitnessOffered) -> Post:
    sides = [fact.side.other] if isinstance(fact, f.Ask) else list(Side)
    if not _is_standing(scene, fact.topic if isinstance(fact, f.Ask) else Topic.WITNESS):
        return scene.post()
    return scene.post(
        clock_text(scene.event.regulations.clock) if isinstance(fact, f.PlayAsked) else "",
        _("{who}, say `accept` or `decline`.", who=scene.ping_sides(sides)),
        buttons=[
            scene.button(_("Accept"), "accept", primary=True),
            scene.button(_("Decline"), "decline"),
        ],
    )


@notice(f.IronPawnsDemanded)
def iron_pawns(scene: Scene, fact: f.IronPawnsDemanded) -> Post:
    who = scene.ping_sides([fact.side.other])
    return scene.post(
        _("{who}, they cannot be refused. Say `accept` to acknowledge them.", who=who),
        buttons=[scene.button(_("Accept"), "accept", primary=True)],
    )


def _is_news(fact: f.Answered) -> bool:
    """A yes is told by what it brings about, and a no to a result or a claim by its case."""
    return fact.topic is Topic.WITNESS or not (fact.yes or fact.topic in TESTIMONY)


@notice(f.Answered, only_if=_is_news)
def answered(scene: Scene, fact: f.Answered) -> Post:
    if fact.topic is Topic.TIME and fact.side:
        return _new_time(scene, [fact.side.other])
    return scene.post()


@notice(f.TimeLapsed, f.Adjourned, f.Voided)
def start_again(scene: Scene, fact: object) -> Post:
    if isinstance(fact, f.Adjourned) and fact.time and _game(scene).sitting.time:
        return scene.post()
    return _new_time(scene, [fact.asked_by] if isinstance(fact, f.Adjourned) else list(Side))


def _new_time(scene: Scene, sides: list[Side]) -> Post:
    last = last_start(scene.event, _game(scene))
    if last <= utcnow():
        who = scene.ping_sides(sides)
        return scene.post(_("{who}, if you need more time to play, call a `referee`.", who=who))
    return scene.post(
        _("{who}, propose a `time` up to {last}.", who=scene.ping_sides(sides), last=when(last)),
        buttons=[_propose(scene)],
    )


@notice(f.TimeAgreed, f.TimeMoved)
def time_agreed(scene: Scene, fact: f.TimeAgreed | f.TimeMoved) -> Post:
    return scene.post(
        _(
            "{who}, say `here` when you are ready, from {period} before it.",
            who=scene.ping_sides(),
            period=duration_text(CHECK_IN_OPENS),
        ),
        buttons=[_here(scene)],
    )


@notice(f.Warned)
def warned(scene: Scene, fact: f.Warned) -> Post | None:
    countdown = _game(scene).sitting.countdown
    if countdown is None or countdown.line is not scene.line:
        return None
    period = period_of(scene.event, fact)
    values = {
        "who": scene.ping_sides(countdown.awaiting),
        "bot": scene.me,
        "period": duration_text(period),
        "time": clock(utcnow() + period),
    }
    order = _("{who}, say {bot} `here` or press the button within {period}, by {time}.", **values)
    if fact.doubt:
        otherwise = _("Otherwise a referee decides.")
    elif fact.timer is Timer.DISCONNECT:
        otherwise = _("Otherwise you lose the game.")
    elif is_at_set_time(_game(scene)):
        otherwise = _("Otherwise you forfeit.")
    else:
        otherwise = _("Otherwise you forfeit, if your opponent is here.")
    return scene.post(sentences(order, otherwise), buttons=[_here(scene)])


@notice(f.Spoke, only_if=lambda fact: fact.awaited)
def spoke(scene: Scene, fact: f.Spoke) -> Post | None:
    game, who = _game(scene), scene.ping_sides([fact.side])
    if (ruling := game.decision) and ruling.seq < scene.line.seq and not game.cases:
        ends = appeal_closes(scene.event, ruling, game.player(fact.side))
        text = _(
            "{who}, this game was decided without you. You can `appeal` until {time}, "
            "unless the standings are final sooner.",
            who=who,
            time=when(ends or scene.line.at),
        )
        return Post(text)
    countdown = game.sitting.countdown
    if countdown is None or fact.side not in countdown.awaiting:
        return None
    if fact.elsewhere:
        text = _("{who}, you have not checked in yet. Say {bot} `here`.", who=who, bot=scene.me)
        return Post(text, [_here(scene)])
    hint = _(
        "I saw you write, but that is not a check-in. To check in, say {bot} `here`.", bot=scene.me
    )
    return scene.post(hint, buttons=[_here(scene)])


@notice(f.CheckedIn)
def checked_in(scene: Scene, fact: f.CheckedIn) -> Post:
    game = _game(scene)
    if fact.timer is Timer.DISCONNECT:
        opponent = player(scene.event, game, fact.side.other)
        return scene.post(_("{who}, if that is not so, say `decline`.", who=opponent))
    if not game.sitting.under_way or game.sitting.present[fact.side.other] > scene.line.at:
        return scene.post(iron_pawns_text() if game.iron_pawns else "")
    kept_waiting = scene.line.at - game.sitting.present[fact.side.other] > STILL_AT_HAND
    return scene.post(
        scene.ping_sides([fact.side.other]) if kept_waiting else "",
        _("Both players are here. Afterwards, `report` the result with the record."),
        iron_pawns_text() if game.iron_pawns else "",
        buttons=[*_report(scene), scene.button(_("My opponent dropped"), "dropped")],
    )


@notice(f.Reminded)
def reminded(scene: Scene, fact: f.Reminded) -> Post | None:
    game = _game(scene)
    if game.score:
        return None
    who = scene.ping_sides(fact.sides)
    if fact.about is Reminder.REPORT:
        text = _("{who}, please `report` the result.", who=who)
        return scene.post(text, buttons=_report(scene))
    if fact.about is Reminder.CHECK_IN and game.sitting.time:
        time = when(game.sitting.time)
        text = _("{who}, your game starts {time}. Say `here` when ready.", who=who, time=time)
        return scene.post(text, buttons=[_here(scene)])
    text = _(
        "{who}, this game has no time yet and must start by {last}. "
        "Propose or `accept` a `time`: a player who never responds forfeits.",
        who=who,
        last=when(last_start(scene.event, game)),
    )
    return scene.post(text, buttons=[_propose(scene)])


def _confirmation(scene: Scene, fact: f.Ask, *lines: str) -> Post:
    who = scene.ping_sides([fact.side.other])
    return scene.post(
        *lines,
        _("{who}, say `confirm` or `decline`.", who=who),
        buttons=[
            scene.button(_("Confirm"), "confirm", primary=True),
            scene.button(_("Decline"), "decline"),
        ],
    )


def _winner(scene: Scene, fact: f.Reported) -> list[str]:
    """By name, since whoever confirms may not have their colour in mind."""
    return [
        _("That is a win for {who}.", who=player(scene.event, _game(scene), side))
        for side in Side
        if fact.result is Result.win_for(side)
    ]


@notice(f.Reported)
async def reported(scene: Scene, fact: f.Reported) -> Post:
    """Where the board itself ends the game, the one who confirms is told how."""
    kit, moves, ending = kit_of(scene.event), fact.evidence.moves, ""
    if moves and (moves.by_board or moves.irregular):
        terms = terms_of(scene.event, _game(scene))
        ending = plain(*(await worded(scene.bot.workers, kit.verdict, moves, terms, Look())).lines)
    if not _is_standing(scene, Topic.RESULT) or awaits_ruling(scene.event, _game(scene)):
        post = scene.post(ending)
    else:
        post = _confirmation(scene, fact, ending, *_winner(scene, fact))
        period = duration_text(scene.event.regulations.confirm_within)
        post.text += "\n" + (
            _("With no answer in {period}, it may stand.", period=period)
            if proves(fact) and was_played(_game(scene), scene.line)
            else _("With no answer in {period}, it goes to a referee.", period=period)
        )
    if moves:
        post.pictures = [partial(kit.draw, moves, Look())]
    return post


@notice(f.Claimed)
async def claimed(scene: Scene, fact: f.Claimed) -> Post:
    analysis = await claim_post(scene.bot.workers, scene.event, fact)
    warning = _("Nothing is decided until these moves are confirmed as the ones played.")
    if _is_standing(scene, Topic.CLAIM):
        post = _confirmation(scene, fact, analysis.text, warning)
    else:
        post = scene.post(analysis.text)
    post.pictures, post.files = analysis.pictures, analysis.files
    return post


@notice(f.ClaimRuled, only_if=lambda fact: fact.finding.must_vary or fact.finding.order)
def claim_ruled(scene: Scene, fact: f.ClaimRuled) -> Post | None:
    return None if fact.finding.result else scene.post(scene.ping_sides())


@notice(f.Decided)
def decided(scene: Scene, fact: f.Decided) -> Post:
    event, game = scene.event, _game(scene)
    if game.play and (event.charter.casual or fact.ground in _AT_THE_BOARD):
        return scene.post(_("{who}, the game is over.", who=scene.ping_sides()))
    if fact.ground in _BY_THE_PLAYERS:
        has_evidence = game.moves or any(r.fact.evidence.exists for r in game.reports.values())
        return scene.post(
            "" if has_evidence else _("If you have the record, add it with `report`.")
        )
    if fact.ground is Ground.WITHDRAWAL:
        winners = [side for side in Side if side not in fact.score.losers]
        return scene.post(scene.ping_sides(winners))
    sides = fact.score.losers or tuple(Side)
    ends = min(appeal_ends(event, scene.line, game.player(side)) for side in sides)
    who = scene.ping_sides(tuple(Side) if fact.ground in (Ground.RULING, Ground.EXCUSED) else sides)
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
    return scene.post(*lines)


@notice(f.Extended)
def extended(scene: Scene, fact: f.Extended) -> Post:
    return scene.post(scene.ping_sides() if fact.reason else "")
