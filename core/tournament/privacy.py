"""Who may not know of a private call: anyone whom it names, or whose game it may concern.

In doubt it is hidden, since another referee can always read it.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import timedelta

from core.journal import Account, Actor, Fact, Line, is_line_of
from core.sides import Side
from core.tournament import facts as f
from core.tournament.state import Entrant, Event, Game

_MENTION = re.compile(r"<@!?(\d{1,18}|[1-8]\d{18})>", re.ASCII)
_NUMERAL = r"(\d{1,4}|[一二三四五六七八九十])"
_BOARD = re.compile(rf"(?:board|table|(?<![a-z])b) ?#?(\d{{1,4}})|{_NUMERAL} ?[号號]?[台臺桌]")
_ROUND = re.compile(rf"(?:round|(?<![a-z])r) ?#?(\d{{1,4}})|{_NUMERAL} ?[轮輪]")
_NEARBY, _AT_ONCE = 10, timedelta(seconds=30)  # in lines, and in time
_NOT_NAMES = {"the", "and", "ref", "referee", "arbiter", "organiser", "organizer", "裁判"}


def private_call(event: Event, line: Line[Fact]) -> Line[f.Referred] | None:
    """The private call that a line makes or answers."""
    about = event.line(line.fact.case) if isinstance(line.fact, f.CaseClosed) else line
    return about if is_line_of(about, f.Referred) and about.fact.private else None


def is_hidden(event: Event, actor: Actor, line: Line[Fact]) -> bool:
    """So is the sign of life that came with a hidden call, which would give away its author."""
    if isinstance(line.fact, f.Spoke):
        return any(
            is_hidden(event, actor, near)
            for near in event.lines[max(0, line.seq - _NEARBY) : line.seq + _NEARBY]
            if isinstance(near.fact, f.Referred)
            and near.actor == line.actor
            and abs(near.at - line.at) < _AT_ONCE
        )
    call = private_call(event, line)
    return call is not None and is_kept_from(event, actor, call.fact)


def is_kept_from(event: Event, actor: Actor, call: f.Referred) -> bool:
    """Also from someone who has met the caller, or taken a name in it, since it was made."""
    own = event.by_account.get(actor.account) if actor.account else None
    names = [*actor.names, *([own.profile.name] if own else [])]
    games = [event.games[call.game]] if call.game else []
    if caller := event.entrants.get(call.entry or 0):
        games += caller.games.values()
    return (
        actor.account in call.kept_from
        or is_named(call.statement or "", names)
        or any(actor.account in _parties(event, game) for game in games)
    )


def concerned_by(event: Event, statement: str) -> set[Account]:
    """Those whom it mentions or names, their opponents, and the players of the boards it gives."""
    text, accounts = _folded(statement), set(map(Account, _MENTION.findall(statement)))
    text = _MENTION.sub(" ", text)
    named = [
        entrant
        for entrant in event.entrants.values()
        if entrant.profile.account in accounts or any(_holds(text, n) for n in _aliases(entrant))
    ]
    boards, rounds = _numbers(_BOARD, text), _numbers(_ROUND, text)
    games = [game for entrant in named for game in entrant.games.values()]
    games += [game for game in event.games.values() if game.board in boards]
    for game in games:
        if not rounds or game.round in rounds:
            accounts.update(_parties(event, game))
    return accounts | {each.profile.account for each in named if each.profile.account}


def is_named(statement: str, names: Iterable[str]) -> bool:
    """In full, or as people shorten a name: "Wang" for Wang Wei, 王裁判 or 小明 for 王小明."""
    text = _MENTION.sub(" ", _folded(statement))
    return any(_holds(text, form) for name in names for form in _forms(_folded(name)))


def _forms(name: str) -> Iterator[str]:
    yield name
    for part in re.findall(r"[一-鿿]+|[^\W_一-鿿]+", name):
        if part in _NOT_NAMES or part.isdigit():
            continue
        if re.match(r"[一-鿿]", part):
            part = part.replace("裁判", "") or part
            yield from (part[0] + title for title in ("裁", "老师", "老師"))
            yield from ("老" + part[0], part[-2:] if len(part) > 1 else name)
        elif len(part) > 1:
            yield part


def _aliases(entrant: Entrant) -> Iterator[str]:
    return (_folded(name) for name in (entrant.profile.name, entrant.profile.site_name) if name)


def _holds(text: str, name: str) -> bool:
    """As a word of its own, where the script has words."""
    words = name.split()
    if not words or words[0] not in text:
        return False
    before, after = (re.match("[a-z0-9]", end) for end in (words[0][0], words[-1][-1]))
    pattern = r"\s*".join(map(re.escape, words))
    pattern = ("(?<![a-z0-9])" if before else "") + pattern + ("(?![a-z0-9])" if after else "")
    return re.search(pattern, text) is not None


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _numbers(pattern: re.Pattern[str], text: str) -> set[int]:
    found = (latin or chinese for latin, chinese in pattern.findall(text))
    return {int(each if each.isdecimal() else unicodedata.numeric(each)) for each in found}


def _parties(event: Event, game: Game) -> set[Account]:
    """Its players; in a team event, everyone of the two teams."""
    entries, captains = [game.player(side) for side in Side], []
    if match := event.match_of(game):
        teams = [event.teams[team] for team in match.teams]
        entries += [entry for team in teams for entry in team.roster]
        captains = [team.captain for team in teams]
    accounts = (event.entrants[entry].profile.account for entry in entries)
    return {account for account in (*accounts, *captains) if account}
