"""An event's regulations in plain words."""

from bot.chat.live import clock_text
from bot.chat.stage_rules import bracket_rules, sections_rules, stages_summary
from bot.gateway.markup import quoted, when
from bot.text.durations import duration_text
from bot.text.formats import FORMAT_WORDS, said
from bot.text.i18n import _, listed, sentences
from bot.text.rulings import rules_name
from bot.text.standings import points_text, tiebreak_name
from core.crosstable import System
from core.games import GameKind
from core.standings import TIEBREAKS
from core.tournament import half_byes
from core.tournament.attendance import has_check_in
from core.tournament.formats import format_under
from core.tournament.leavers import strikes_leavers
from core.tournament.regulations import MAX_ENTRANTS, Charter, Regulations
from core.tournament.state import Event
from core.tournament.stops import DAY


def summary(event: Event, *, dated: bool = True) -> str:
    first = _("Round 1 is published {time}.", time=when(event.schedule[0])) if dated else ""
    return sentences(
        _format(event.regulations), first, _pace(event.regulations, event.charter.zone)
    )


def own_words(charter: Charter) -> str:
    """What the organiser wrote."""
    parts = {
        "": charter.description,
        _("**Where to play**"): charter.venue,
        _("**Prizes**"): charter.prizes,
        _("**The organiser's clauses**"): charter.clauses,
    }
    return "\n".join(
        f"{heading}\n{quoted(text)}".strip() for heading, text in parts.items() if text
    )


def _format(regulations: Regulations) -> str:
    is_match = regulations.system is System.MATCH
    rounds = (
        format_under(regulations).fitted(regulations, 2).rounds if is_match else regulations.rounds
    )
    system = FORMAT_WORDS[regulations.system].summary(rounds)
    capped = regulations.cap < MAX_ENTRANTS
    cap = _("There are {cap} places, then a waiting list.", cap=regulations.cap) if capped else ""
    teams = _(
        "Teams play on {boards} boards, in order of rating. A captain starts with `team create`.",
        boards=regulations.boards,
    )
    has_teams = format_under(regulations).has_teams
    allowed = half_byes.allowance(regulations)
    byes = _("Half-point byes for each player, by `skip`, before the last round: {n}.", n=allowed)
    return sentences(
        system,
        stages_summary(regulations),
        teams if has_teams else "",
        cap,
        byes if allowed else "",
    )


def _pace(regulations: Regulations, zone: str) -> str:
    length = duration_text(regulations.round_length)
    if regulations.back_to_back:
        return _(
            "Games start {delay} after their pairings. "
            "A round lasts up to {length}, and the next follows at once.",
            delay=duration_text(regulations.start_after),
            length=length,
        )
    if regulations.round_length % DAY:
        return _("A round lasts {length}, and the next is published when it ends.", length=length)
    return _(
        "A round lasts {length}, and is published at {hour} in the time zone {zone}.",
        length=length,
        hour=f"{regulations.publish_at:%H:%M}",
        zone=zone.replace("_", " "),
    )


def _scoring(r: Regulations, order: tuple[str, ...], started: bool) -> str:
    game = _(
        "A win scores {win}, a draw {draw} and a loss 0.",
        win=r.win_points,
        draw=points_text(r.scale.draw),
    )
    if r.second_draw_points:
        game = sentences(
            game, _("{Second} scores {points} for a draw.", points=r.second_draw_points)
        )
    words = FORMAT_WORDS[r.system]
    if not order:  # a bracket decides
        return game
    first, *ties = order
    replaced = _("After any perfect score, places go by {key}.", key=tiebreak_name(first))
    if TIEBREAKS[first].leads:
        replaced = _("Places go first by {key}, and then by points.", key=tiebreak_name(first))
    elif first != "total-score":
        ties.insert(0, first)
    struck = _("If someone leaves before playing half of the others, their games count for nobody.")
    return sentences(
        game,
        said(words.match) if format_under(r).has_teams else "",
        said(words.bye),
        struck if strikes_leavers(r) else "",
        "" if started else said(words.small_field),
        "" if first in ties else replaced,
        _("Ties are broken by: {order}.", order=listed(map(tiebreak_name, ties))) if ties else "",
    )


def _playing(charter: Charter) -> str:
    if charter.venue:
        return _("**Playing.** Play where the organiser says.")
    if charter.regulations.game is GameKind.OTHER:
        return _("**Playing.** Play on any site.")
    return _("**Playing.** Play on any site, or in your thread with `play`.")


def _titles(r: Regulations) -> str:
    grandmasters = _("The top {n} are Grandmasters.", n=r.grandmasters) if r.grandmasters else ""
    masters = _("The top {percent}% are Masters.", percent=r.masters_percent)
    titles = sentences(grandmasters, masters if r.masters_percent else "")
    return sentences(_("**Titles.**"), titles) if titles and not format_under(r).has_teams else ""


def rules_text(charter: Charter, order: tuple[str, ...], *, started: bool = False) -> str:
    """`order` is the tie-breaks. Until it has `started`, a Swiss may yet become a round robin."""
    r = charter.regulations
    paragraphs = [
        own_words(charter),
        sentences(_format(r), _pace(r, charter.zone), _scoring(r, order, started)),
        _(
            "**Roll call.** Say `here` in the {period} before round 1. Only those who answer are "
            "paired, unless fewer than two do. In a Swiss, a latecomer or a player who missed a "
            "game says `here` to play from the next round, and two whose opponents did not come "
            "may play a `spare game` for the point.",
            period=duration_text(r.check_in),
        )
        if has_check_in(r)
        else "",
        sections_rules(r),
        bracket_rules(r),
        _(
            "**Arranging.** There is no time to agree on. If a board is still open when the round "
            "ends, the next round waits up to {hold}.",
            hold=duration_text(r.hold),
        )
        if r.back_to_back
        else _(
            "**Arranging.** Agree a time with `time` and `accept`, at least {last} before the "
            "round ends. If a proposal stands for a quarter of the round, a player who never "
            "responds forfeits. If neither does anything, both forfeit. If a board is still open "
            "at the end, the next round waits up to {hold}.",
            last=duration_text(r.last_start),
            hold=duration_text(r.hold),
        ),
        sentences(
            _(
                "**Being there.** Check in with `here`. More than {no_show} after my warning is a "
                "forfeit. If you are reported as `dropped`, you have {disconnect} to say `here`. "
                "Time for which I was away never counts.",
                no_show=duration_text(r.no_show),
                disconnect=duration_text(r.disconnect),
            ),
            _("If neither player comes, both forfeit.")
            if r.back_to_back
            else _("If neither player comes, the time lapses and you may agree another."),
            _("In any doubt, a referee decides."),
        ),
        sentences(
            _playing(charter),
            clock_text(r.clock),
            _(
                "The rules are {rules}. Repetition and the limit of {limit} moves each without a "
                "capture are ruled on a `claim`. Either player may demand `ironpawns` beforehand.",
                rules=rules_name(r.rules),
                limit=r.move_limit,
            )
            if r.game is GameKind.XIANGQI
            else "",
            _("In a thread, an illegal move is a foul.") if r.illegal_is_foul else "",
            _("A reported result needs a `witness`, or else a referee's approval.")
            if r.witness_required
            else "",
        ),
        sentences(
            _(
                "**Results.** One player uses `report`, and the other `confirm` or `decline`. "
                "After {period} without an answer, a report stands if both had checked in and "
                "it has the whole game's record. Any other goes to a referee.",
                period=duration_text(r.confirm_within),
            ),
            _("Every report needs a record, a link or a screenshot.") if r.record_required else "",
        ),
        sentences(
            _(
                "**Discipline.** A game is lost by {fouls} fouls, {illegal} illegal moves, "
                "{takebacks} takebacks, or {claims} false move-limit claims with no capture "
                "between them. {warnings} serious warnings expel. You can `appeal` within "
                "{appeal}, or {absent} if you were absent.",
                fouls=r.fouls_to_lose,
                illegal=r.illegal_moves_to_lose,
                takebacks=r.takebacks_to_lose,
                claims=r.false_claims_to_lose,
                warnings=r.warnings_to_expel,
                appeal=duration_text(r.appeal_within),
                absent=duration_text(r.absent_appeal_within),
            ),
            _(
                "For a loss by silence, that time runs from when I next hear from you, until the "
                "standings are final."
            ),
            _("{n} unexcused forfeits in a row withdraw a player.", n=r.forfeits_to_withdraw)
            if r.forfeits_to_withdraw
            else "",
        ),
        _titles(r),
    ]
    return "\n".join(filter(None, paragraphs))
