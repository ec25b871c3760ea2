"""What an event, or one player, is waiting for."""

from datetime import datetime

from bot.chat.brackets import stakes_text, standing_lines
from bot.chat.games import board_label, name, pairing_text, thread_link, title, wait_text
from bot.chat.live import turn_text
from bot.chat.statements import departure_text, iron_pawns_text, statement
from bot.chat.tables import points_of
from bot.chat.teams import offers_post, roster_text
from bot.engine.journals import EventJournal
from bot.gateway.markup import escape, mention, when
from bot.gateway.posts import Button, Post, Target
from bot.text.i18n import _, listed, ngettext, sentences
from bot.text.names import local_word
from bot.text.pairing import explain_dead_end
from core.sides import RED
from core.tournament import facts as f
from core.tournament.attendance import arrival
from core.tournament.deadlines import finish_time, pairing_time
from core.tournament.formats import format_of
from core.tournament.progress import Step, wait_of
from core.tournament.requests.organising import is_unsettled
from core.tournament.rosters import offers_awaiting, team_joined
from core.tournament.schedule import game_ends, signup_ends
from core.tournament.state import Entrant, Event, Game, Phase
from core.tournament.terms import Obstacle

BOARDS_LISTED = 15


def game_line(journal: EventJournal, game: Game) -> str:
    event = journal.state
    earlier = _("Round {round}:", round=game.round) if game.round != event.round else ""
    text = sentences(earlier, pairing_text(event, game), wait_text(event, game))
    return f"{text} {thread_link(journal, game)}".strip()


def open_boards(journal: EventJournal) -> list[str]:
    event = journal.state
    games = [game for game in event.games.values() if wait_of(event, game)]
    lines = [game_line(journal, game) for game in games[:BOARDS_LISTED]]
    if more := len(games[BOARDS_LISTED:]):
        lines.append(
            ngettext("And {n} more: see `schedule`.", "And {n} more: see `schedule`.", more)
        )
    return lines


def obstacle_text(stall: f.Stalled) -> str:
    if stall.obstacle is Obstacle.TOO_FEW:
        return _(
            "There are too few players or teams to pair. An organiser can add some, "
            "or use `event finish` or `event cancel`."
        )
    if stall.relaxation:
        advice = _(
            "An organiser can permit that with `event publish allow: {rule}`, or `event finish`.",
            rule=local_word(stall.relaxation),
        )
        return sentences(explain_dead_end(stall.relaxation), advice)
    return _("Pairing failed. An organiser can try again with `event publish`.")


def next_text(event: Event) -> str:
    """What happens next to the event as a whole, and who it waits for."""
    if event.phase is Phase.CANCELLED:
        return _("The event was cancelled.")
    if event.phase is Phase.FINISHED:
        return _("The event is finished. `standings` has the result.")
    if event.pause:
        return _("The event is paused until an organiser uses `event resume`.")
    if event.stall:
        return obstacle_text(event.stall)
    if format_of(event).is_played_out(event):
        if is_unsettled(event):
            return _("Final standings wait for every result and appeal.")
        time = when(finish_time(event))
        return _("Unless someone appeals, the standings become final {time}.", time=time)
    if format_of(event).awaits_results(event):
        return _("What comes next depends on the games that are open.")
    if (latest := pairing_time(event)) is None:
        return _("The next round waits for an organiser's `event publish`.")
    if event.held:
        return _("The next round waits for the open games, until {time}.", time=when(latest))
    planned = when(event.schedule[event.round])
    if event.round and event.regulations.back_to_back:
        return _("Each round follows as soon as the last has ended.")
    return _("Round {round} is published {time}.", round=event.round + 1, time=planned)


def status_text(journal: EventJournal, *, hint: bool = True) -> str:
    """The `hint` is how to open signup."""
    event = journal.state
    players = sum(not entrant.departure for entrant in event.competitors())
    if event.signup_opened:
        signup = _("Signup is open until {time}.", time=when(signup_ends(event)))
    elif event.phase is Phase.SIGNUP:
        signup = _("Signup is closed; `event open` opens it.") if hint else _("Signup is closed.")
    else:
        signup = ""
    cases = sum(not case.line.fact.private for case in event.cases.values())
    lines = [
        _("**{event}** (event {id})", event=title(event), id=journal.number),
        sentences(
            ngettext("{n} player is entered.", "{n} players are entered.", players),
            signup,
            _(
                "This is round {round} of {rounds}.",
                round=event.round,
                rounds=event.regulations.rounds,
            )
            if event.round and not event.seeds
            else _("This is round {round}. See `bracket`.", round=event.round) * bool(event.seeds),
            next_text(event),
        ),
    ]
    if not event.is_over:
        lines += open_boards(journal)
    if cases:
        lines.append(
            ngettext("{n} case is in `ref queue`.", "{n} cases are in `ref queue`.", cases)
        )
    return "\n".join(lines)


def me_post(journal: EventJournal, entrant: Entrant, now: datetime) -> Post:
    event = journal.state
    who = name(event, entrant.number)
    lines = [_("**{event}**: you are entered as {who}.", event=title(event), who=who)]
    buttons: list[Button] = []
    if entrant.waiting:
        lines.append(_("You are on the waiting list. I will tell you if a place comes free."))
    if format_of(event).has_teams:
        team = team_joined(event, entrant.number)
        lines.append(roster_text(event, team) if team else _("You are in no team yet."))
        offers = offers_awaiting(event, entrant.profile.account, entrant.number)
        asking = offers_post(journal, [] if event.is_over else offers)
        lines, buttons = [*lines, asking.text], [*asking.buttons]
    if not event.is_over and arrival(event, entrant):
        lines.append(_("Say `here` to be paired."))
    if entrant.departure:
        lines.append(departure_text(event, entrant.departure.fact))
    if event.round:
        lines.append(_("Your points: {points}.", points=points_of(event, entrant, event.round)))
    lines += standing_lines(event, entrant)
    if event.byes.get(event.round) == entrant.number:
        lines.append(_("You have the bye in round {round}.", round=event.round))
    elif event.round and not (event.is_over or event.round in {*entrant.games, *entrant.pool_byes}):
        lines.append(_("You have no game in round {round}.", round=event.round))
    for game in entrant.games.values():
        if not event.is_over and (game.round == event.round or wait_of(event, game)):
            lines += _my_game(journal, game, entrant, now)
            buttons = _next_buttons(journal, game, entrant)
    if skips := sorted(round for round in entrant.skips if round > event.round):
        lines.append(_("Rounds that you will sit out: {rounds}.", rounds=listed(map(str, skips))))
    return Post("\n".join(filter(None, [*lines, next_text(event)])), buttons)


def _my_game(journal: EventJournal, game: Game, entrant: Entrant, now: datetime) -> list[str]:
    event, side = journal.state, game.side_of(entrant.number) or RED
    opponent = event.player(game, side.other).profile
    values = {"game": board_label(game), "who": name(event, game.player(side.other))}
    seat = (
        _("{game}: you have {First} against {who}.", **values)
        if side is RED
        else _("{game}: you have {Second} against {who}.", **values)
    )
    site = opponent.site_name
    return [
        f"{seat} {thread_link(journal, game)}".strip(),
        "" if game.score else stakes_text(event, game),
        _("On the playing site they are {name}.", name=escape(site)) if site else "",
        _("{who} is the witness.", who=mention(game.witness)) if game.witness else "",
        iron_pawns_text() if game.iron_pawns else "",
        statement(event, game.decision) if game.decision else "",
        *(statement(event, q.line) for q in game.questions.values() if side in q.awaiting),
        turn_text(event, game, side, now),
        _("This game now has until {time}.", time=when(game_ends(event, game)))
        if game.extensions and not game.score
        else "",
    ]


def _next_buttons(journal: EventJournal, game: Game, entrant: Entrant) -> list[Button]:
    side, wait = game.side_of(entrant.number), wait_of(journal.state, game)
    asked = [q.line.seq for q in game.questions.values() if side in q.awaiting]
    target = Target(journal.id, game.number, asked[0] if asked else 0)
    if len(asked) == 1:
        return [
            Button(_("Accept"), "accept", target, True),
            Button(_("Decline"), "decline", target),
        ]
    offers = {
        Step.AGREE_TIME: Button(_("Propose a time"), "time", target, True),
        Step.START: Button(_("I'm here"), "here", target, True),
        Step.CHECK_IN: Button(_("I'm here"), "here", target, True),
    }
    return [offers[wait.step]] if wait and side in wait.sides and wait.step in offers else []
