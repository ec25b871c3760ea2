"""Each fact as a sentence: the line of the log, and the opening of its notice."""

from typing import Any

from bot.chat.games import board_label, name, player, reason_text, title
from bot.chat.teams import match_text, names, offer_text, roster_text, team_name
from bot.chat.terms import ground_text, matter_text, offence_text, score_text, topic_text
from bot.gateway.markup import escape, mention, when
from bot.text.durations import duration_text
from bot.text.i18n import _, listed, ngettext, sentences
from bot.text.standings import tiebreak_name
from core.games import Effect
from core.journal import Line
from core.sides import BLACK, RED
from core.tournament import facts as f
from core.tournament.state import Event, Game
from core.tournament.terms import Departure, Ground, Interruption, Offence, Score, Timer


def statement(event: Event, line: Line[Any]) -> str:
    """Empty for the bookkeeping that nobody needs to read."""
    text = without_reason(event, line)
    return text and sentences(text, reason_text(getattr(line.fact, "reason", None)))


def without_reason(event: Event, line: Line[Any]) -> str:
    if isinstance(line.fact, f.GameFact):
        game = event.games[line.fact.game]
        tellers = (_asked, _played, _live, _ruled)
        return next(filter(None, (teller(event, game, line) for teller in tellers)), "")
    return (
        _of_event(event, line)
        or _of_entrants(event, line)
        or _of_teams(event, line)
        or _of_desk(event, line)
    )


def _of_event(event: Event, line: Line[Any]) -> str:
    match line.fact:
        case f.Created():
            return _("{event} is created.", event=title(event))
        case f.Amended():
            return _("The settings of {event} are changed.", event=title(event))
        case f.DutyNamed(referees):
            return _("Duty referees, in turn: {who}.", who=listed(map(mention, referees)))
        case f.Scheduled(announce=True):
            return _("The dates of {event} have moved.", event=title(event))
        case f.SignupOpened():
            return _("Signup for **{event}** is open.", event=title(event))
        case f.SignupClosed():
            return _("Signup for {event} has closed.", event=title(event))
        case f.Paused():
            return _("{event} is paused. No deadline runs until it resumes.", event=title(event))
        case f.Interrupted():
            return _interruption(event, line)
        case f.Cancelled():
            return _("{event} is cancelled.", event=title(event))
        case f.Drafted():
            return _("The next round of {event} is drafted.", event=title(event))
        case f.Stalled():
            return _("The next round of {event} is due but cannot be paired.", event=title(event))
        case f.Held(round):
            return _("Round {round} of {event} is held open.", round=round, event=title(event))
        case f.RoundClosed(round):
            return _("**{event}: round {round} is over.**", round=round, event=title(event))
        case f.Published(round):
            return _("**{event}: pairings for round {round}.**", round=round, event=title(event))
        case f.AllDecided():
            return _("Every result of {event} is in.", event=title(event))
        case f.Finished():
            return _("**{event} is finished.**", event=title(event))
    return ""


def _interruption(event: Event, line: Line[f.Interrupted]) -> str:
    gap = line.fact
    if gap.kind is Interruption.OUTAGE:
        return _(
            "I was away from {since} to {until}.", since=when(gap.since), until=when(gap.until)
        )
    if gap.kind is Interruption.PAUSE and all(stop.line != line.seq for stop in event.stops):
        return _(
            "{event} has resumed. A postponement covers the pause, so no deadline moves again.",
            event=title(event),
        )
    if gap.kind is Interruption.PAUSE:
        return _("{event} has resumed, and every deadline has moved.", event=title(event))
    period = duration_text(gap.until - gap.since)
    return _(
        "Every deadline of {event} is postponed by {period}.", event=title(event), period=period
    )


def _of_entrants(event: Event, line: Line[Any]) -> str:
    who = name(event, getattr(line.fact, "entry", 0))
    match line.fact:
        case f.Entered(profile=profile, corrected=True):
            region = _("Region: {region}.", region=escape(profile.region)) if profile.region else ""
            return sentences(_("The details of {who} are corrected.", who=who), region)
        case f.Entered(waiting=True):
            return _("{who} is on the waiting list of {event}.", who=who, event=title(event))
        case f.Entered() | f.Admitted():
            return _("{who} is entered in {event}.", who=who, event=title(event))
        case f.Scratched():
            return _("{who} is taken off the list.", who=who)
        case f.Departed():
            return departure_text(event, line.fact)
        case f.Rejoined():
            return _("{who} is back, and will be paired from the next round.", who=who)
        case f.Skipped(round=round, skips=True):
            return _("{who} will sit out round {round} and score nothing.", who=who, round=round)
        case f.Skipped(round=round):
            return _("{who} will play round {round} after all.", who=who, round=round)
        case f.KeptApart(entries, apart):
            pair = listed(name(event, entry) for entry in entries)
            if apart:
                return _("These will not be paired with each other: {pair}.", pair=pair)
            return _("These may be paired with each other again: {pair}.", pair=pair)
        case f.Valued(tiebreak=key, value=value):
            return _("{who} has {value:g} for {key}.", who=who, value=value, key=tiebreak_name(key))
        case f.TimeGiven(extra=extra):
            return _(
                "{who} gets extra time in every game played here: {base}, and {each} a move.",
                who=who,
                base=duration_text(extra.base),
                each=duration_text(extra.per_move),
            )
        case f.Awarded():
            return _(
                "The sportsmanship award of {event} goes to {who}.", who=who, event=title(event)
            )
        case f.ActedFor():
            return _("Referee {referee} acts for {who}.", referee=_actor(line), who=who)
    return ""


def _of_teams(event: Event, line: Line[Any]) -> str:
    match line.fact:
        case f.TeamFormed(team, captain=captain):
            return _(
                "{team} is entered, with {who} as captain.",
                team=team_name(event, team),
                who=mention(captain),
            )
        case f.Rostered(team):
            return roster_text(event, event.teams[team])
        case f.Invited() | f.Applied() | f.CaptaincyOffered():
            return offer_text(event, line.fact)
        case f.OfferClosed(line=offer):
            return _("This is off: {offer}", offer=offer_text(event, event.line(offer).fact))
        case f.LinedUp(team, round, entries):
            return _(
                "{team} in round {round}: {who}.",
                team=team_name(event, team),
                round=round,
                who=names(event, entries),
            )
        case f.CardSigned(match):
            card = match_text(event, event.matches[match])
            return sentences(_("{who} signs the card.", who=_actor(line)), card)
    return ""


def departure_text(event: Event, fact: f.Departed) -> str:
    who = name(event, fact.entry)
    if fact.how is Departure.EXPELLED:
        return _("{who} is expelled from {event}.", who=who, event=title(event))
    if fact.how is Departure.FORFEITS:
        return _("{who} is withdrawn for forfeits in a row, and may `join` again.", who=who)
    return _("{who} has withdrawn from {event}.", who=who, event=title(event))


def _of_desk(event: Event, line: Line[Any]) -> str:
    match line.fact:
        case f.Referred(private=True):
            return _("Case {case} for the referees: a private message.", case=line.seq)
        case f.Referred(matter, statement=text):
            return sentences(
                _("Case {case} for the referees: {why}.", case=line.seq, why=matter_text(matter)),
                _("Statement: {text}", text=escape(text)) if text else "",
            )
        case f.CaseClosed(case, True):
            return _("Referee {referee} upholds case {case}.", referee=_actor(line), case=case)
        case f.CaseClosed(case, False):
            return _("Referee {referee} dismisses case {case}.", referee=_actor(line), case=case)
        case f.Penalised(entry, offence=Offence.TAKEBACK):
            return _(
                "Ruling {line}: a takeback is counted against {who}.",
                line=line.seq,
                who=name(event, entry),
            )
        case f.Penalised(entry, offence=offence):
            return _(
                "Ruling {line}: {who} is given {offence}.",
                line=line.seq,
                who=name(event, entry),
                offence=offence_text(offence),
            )
        case f.Undone(seq):
            undone = without_reason(event, event.line(seq))
            return _("Line {line} no longer stands: “{undone}”", line=seq, undone=undone)
        case f.Undelivered(roles=True):
            return _(
                "I could not give the titles of {event} as roles. "
                "Give me the Manage Roles permission, then use `event titles`.",
                event=title(event),
            )
        case f.Undelivered():
            return _(
                "I could not post a notice of {event}. `setup` checks my channel and permissions, "
                "and `event status` shows where the event stands.",
                event=title(event),
            )
    return ""


def _asked(event: Event, game: Game, line: Line[Any]) -> str:
    side = getattr(line.fact, "side", None)
    who = player(event, game, side) if side else _actor(line)
    match line.fact:
        case f.Proposed(time=time):
            return _("{who} proposes to play {time}.", who=who, time=when(time))
        case f.Reported(result=result, evidence=evidence):
            said = _("{who} reports: {score}.", who=who, score=score_text(Score(result)))
            return sentences(said, evidence_text(evidence))
        case f.RecordAdded(evidence=evidence):
            return sentences(_("{who} adds the record.", who=who), evidence_text(evidence))
        case f.Claimed():
            return _("{who} makes a claim on the board.", who=who)
        case f.AdjournmentAsked(time=time) if time:
            return _("{who} asks to stop, and to play a new game {time}.", who=who, time=when(time))
        case f.AdjournmentAsked():
            return _("{who} asks to stop, and to play a new game later in the round.", who=who)
        case f.IronPawnsDemanded():
            return _("{who} demands iron pawns.", who=who)
        case f.WitnessOffered():
            return _("{who} offers to be the witness.", who=who)
        case f.Answered(topic=topic, yes=True):
            return _("{who} accepts {topic}.", who=who, topic=topic_text(topic))
        case f.Answered(topic=topic):
            return _("{who} declines {topic}.", who=who, topic=topic_text(topic))
        case f.Spoke(elsewhere=True):
            return _("{who} showed a sign of life outside the thread.", who=who)
        case f.Spoke():
            return _("{who} wrote in the thread, or tried a command.", who=who)
        case f.CheckedIn(timer=Timer.DISCONNECT):
            return _("{who} is back, and the countdown has stopped.", who=who)
        case f.CheckedIn():
            return _("{who} is here.", who=who)
    return ""


def _played(event: Event, game: Game, line: Line[Any]) -> str:
    match line.fact:
        case f.Paired():
            red, black = player(event, game, RED), player(event, game, BLACK)
            return _(
                "{red} has {First} and moves first. {black} has {Second}.", red=red, black=black
            )
        case f.TimeAgreed(time=time):
            return _("Agreed: the game is at {time}.", time=when(time))
        case f.TimeMoved(time=time):
            return _("The start has moved: the game is at {time}.", time=when(time))
        case f.TimeLapsed(interrupted=True):
            return _("The agreed time is off, and nobody loses by it.")
        case f.TimeLapsed():
            return _("Neither player checked in, so the agreed time has lapsed.")
        case f.WitnessSeated(account=account):
            return _("{who} is the witness.", who=mention(account))
        case f.IronPawnsBound():
            return iron_pawns_text()
        case f.Adjourned(time=time) if time and time >= line.at:
            return _("The game is stopped by agreement, and starts afresh {time}.", time=when(time))
        case f.Adjourned():
            return _("The game is stopped by agreement, and starts afresh at a new time.")
        case f.Warned(again=True):
            return _("I was away, so the countdown starts again in full.")
        case f.Warned(timer=Timer.NO_SHOW):
            return _("It is time for the game.")
        case f.Warned(sides=sides):
            who = player(event, game, sides[0])
            return _("{who} is reported as disconnected.", who=who)
        case f.Waived(timer=Timer.NO_SHOW):
            return _("The no-show is called off. Play now, or agree another `time`.")
        case f.Waived():
            return _("The report of a disconnection is withdrawn. Play on.")
    return ""


def _live(event: Event, game: Game, line: Line[Any]) -> str:
    match line.fact:
        case f.PlayAsked(side=side):
            return _("{who} asks to play the game here, now.", who=player(event, game, side))
        case f.PlayBegan():
            red, black = player(event, game, RED), player(event, game, BLACK)
            return _(
                "The game begins: {red} has {First}, {black} has {Second}.", red=red, black=black
            )
        case f.DrawOffered(side=side):
            return _("{who} offers a draw.", who=player(event, game, side))
        case f.TakebackAsked(side=side):
            return _("{who} asks to take back their last move.", who=player(event, game, side))
        case f.TakenBack(plies=plies):
            return ngettext("{n} move is taken back.", "{n} moves are taken back.", plies)
        case f.ClockStopped(outage=True):
            return _("I was away, and the clock stood still. If you moved meanwhile, say it again.")
        case f.ClockStopped():
            return _("The clock is stopped.")
        case f.ClockStarted():
            return _("The clock runs again.")
        case f.ClockHeld(held=True):
            return _("Referee {referee} holds the game.", referee=_actor(line))
        case f.ClockHeld():
            return _("Referee {referee} lets the game go on.", referee=_actor(line))
    return ""


def _ruled(event: Event, game: Game, line: Line[Any]) -> str:
    match line.fact:
        case f.ClaimRuled(finding=finding) if finding.effect is Effect.ORDERS_VARIATION:
            who = listed(player(event, game, side) for side in finding.must_vary)
            again = _("If the repetition goes on, `claim` again with the longer record.")
            return sentences(_("{who} must vary.", who=who), "" if game.play else again)
        case f.ClaimRuled(finding=finding) if finding.effect is Effect.LIFTS_ORDER:
            return _("The repetition was varied in time. Play on.")
        case f.Decided(score=Score.BOTH_FORFEIT as score, ground=Ground.NO_SHOW):
            return sentences(f"**{_outcome(event, game, score)}**", _("Neither player checked in."))
        case f.Decided(score=score, ground=ground):
            return sentences(f"**{_outcome(event, game, score)}**", ground_text(ground))
        case f.Voided():
            return _("{game} is void, and is to be played again.", game=board_label(game))
        case f.Extended(until=until):
            return _("This game now has until {time}.", time=when(until))
    return ""


def _outcome(event: Event, game: Game, score: Score) -> str:
    red, black = player(event, game, RED), player(event, game, BLACK)
    if len(score.losers) != 1:
        return _("{red} and {black}: {score}.", red=red, black=black, score=score_text(score))
    winner, loser = (black, red) if RED in score.losers else (red, black)
    if score.is_forfeit:
        return _("{winner} wins by forfeit against {loser}.", winner=winner, loser=loser)
    return _("{winner} wins against {loser}.", winner=winner, loser=loser)


def evidence_text(evidence: f.Evidence) -> str:
    plies = len(evidence.moves.plies) if evidence.moves else 0
    record = ngettext("{n} move was read.", "{n} moves were read.", plies)
    return sentences(
        record if evidence.moves else "",
        _("A screenshot is kept.") if evidence.screenshot else "",
        _("Link: {link}", link=escape(evidence.link)) if evidence.link else "",
    )


def iron_pawns_text() -> str:
    return _(
        "Iron pawns apply: open with 兵一进一 卒9进1 (P1+1 P9+1). "
        "Whoever later moves or captures either soldier loses."
    )


def _actor(line: Line[Any]) -> str:
    return mention(line.actor) if line.actor else _("someone")
