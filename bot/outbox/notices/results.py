"""The notices of how a game ends: reports, claims and results."""

from functools import partial

from bot.chat.games import player
from bot.chat.records import claim_post, kit_of, plain, terms_of, worded
from bot.chat.statements.games import evidence_text, winner_text
from bot.games import Look
from bot.gateway.markup import when
from bot.gateway.posts import Post
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.game import game_of, is_first_game, is_standing
from bot.outbox.notices.registry import notice
from bot.text.durations import duration_text
from bot.text.i18n import _, by_ear, sentences
from core.sides import Result, Side
from core.tournament import facts as f
from core.tournament.formats import format_of
from core.tournament.outcomes import can_contest
from core.tournament.schedule import appeal_ends
from core.tournament.silence import proves, was_played
from core.tournament.terms import Ground, Topic
from core.tournament.timeouts import awaits_ruling

_BY_THE_PLAYERS = (Ground.CONFIRMED, Ground.CONCEDED, Ground.RESIGNED)
_AT_THE_BOARD = (Ground.BOARD, Ground.AGREED, Ground.RESIGNED)


def _confirmation(context: NoticeContext, fact: f.Ask, *lines: str, stated: bool = True) -> Post:
    question = game_of(context).questions.get(fact.topic)
    who = context.ping_sides(question.awaiting if question else fact.asked)
    return context.post(
        *lines,
        _("{who}, is that right?", who=who)
        if by_ear()
        else _("{who}, say `confirm` or `decline`.", who=who),
        buttons=[
            context.button(_("Confirm"), "confirm", primary=True),
            context.button(_("Decline"), "decline"),
        ],
        stated=stated,
    )


def _report_by_ear(context: NoticeContext, fact: f.Reported) -> str:
    """Empty for a draw, whose usual statement says nothing twice."""
    who, other = (player(context.event, game_of(context), s) for s in (fact.side, fact.side.other))
    if fact.result is Result.win_for(fact.side):
        return sentences(_("{who} reports their own win.", who=who), evidence_text(fact.evidence))
    if fact.result is Result.win_for(fact.side.other):
        said = _("{who} reports a win for {winner}.", who=who, winner=other)
        return sentences(said, evidence_text(fact.evidence))
    return ""


@notice(f.Reported)
async def reported(context: NoticeContext, fact: f.Reported) -> Post:
    """Where the board itself ends the game, the one who confirms is told how."""
    kit, moves, ending = kit_of(context.event), fact.evidence.moves, ""
    if moves and (moves.by_board or moves.irregular):
        terms = terms_of(context.event, game_of(context))
        ending = plain(*(await worded(context.workers, kit.verdict, moves, terms, Look())).lines)
    if not is_standing(context, Topic.RESULT) or awaits_ruling(context.event, game_of(context)):
        post = context.post(ending)
    else:
        if by_ear() and (said := _report_by_ear(context, fact)):
            post = _confirmation(context, fact, said, ending, stated=False)
        else:
            post = _confirmation(context, fact, ending, winner_text(context.event, fact))
        period = duration_text(context.event.regulations.confirm_within)
        post.text += "\n" + (
            _("With no answer in {period}, it may stand.", period=period)
            if proves(fact) and was_played(game_of(context), context.line)
            else _("With no answer in {period}, it goes to a referee.", period=period)
        )
        _ask_for_site_name(context, fact, post)
    if moves:
        post.pictures = [partial(kit.draw, moves, Look())]
    return post


def _ask_for_site_name(context: NoticeContext, fact: f.Reported, post: Post) -> None:
    check, side = fact.evidence.check, fact.side.other
    account = context.event.player(game_of(context), side).profile.account
    name = check and (check.red if side is Side.RED else check.black)
    if check and name and check.site not in context.members[account].site_names:
        post.text += "\n" + _(
            "{who}, if you are {name} on {site}, say `site me` and I will remember it.",
            who=player(context.event, game_of(context), side),
            name=plain(name),
            site=check.site.label,
        )
        post.buttons = [*post.buttons, context.button(_("That is my name there"), "site me")]


@notice(f.Claimed)
async def claimed(context: NoticeContext, fact: f.Claimed) -> Post:
    analysis = await claim_post(context.workers, context.event, fact)
    warning = _("Nothing is decided until these moves are confirmed as the ones played.")
    if is_standing(context, Topic.CLAIM):
        post = _confirmation(context, fact, analysis.text, warning)
    else:
        post = context.post(analysis.text)
    post.pictures, post.files = analysis.pictures, analysis.files
    return post


@notice(f.ClaimRuled, only_if=lambda fact: fact.finding.must_vary or fact.finding.order)
def claim_ruled(context: NoticeContext, fact: f.ClaimRuled) -> Post | None:
    if fact.finding.result:
        return None
    if not (fact.finding.contestable and can_contest(context.event, game_of(context))):
        return context.post(context.ping_sides())
    offer = _(
        "This turns on a chase or a mate threat. If either of you disagrees, say `referee` before "
        "playing on: the order and any clock of mine then wait for a referee."
    )
    button = context.button(_("Ask a referee"), "referee")
    return context.post(f"{context.ping_sides()} {offer}", buttons=[button])


@notice(f.Decided)
def decided(context: NoticeContext, fact: f.Decided) -> Post:
    event, game = context.event, game_of(context)
    if game.play and (fact.ground in _AT_THE_BOARD or not format_of(event).has_referees):
        return context.post(_("{who}, the game is over.", who=context.ping_sides()))
    if fact.ground in _BY_THE_PLAYERS:
        has_evidence = game.moves or any(r.fact.evidence.exists for r in game.reports.values())
        is_known = by_ear() and not is_first_game(context)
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
