"""Why a request was refused, and what to do next."""

from datetime import datetime
from enum import Enum

from bot.chat.terms import score_text
from bot.gateway.markup import escape, when
from bot.text.choices import local_word
from bot.text.i18n import N_, _, listed
from core import erasure, server
from core.journal import RefusedError
from core.tournament.refusals import Refusal
from core.tournament.terms import Score

SENTENCES: dict[Enum, str] = {
    server.ServerRefusal.MANAGERS_ONLY: N_(
        "That needs the Manage Server permission or the organiser role."
    ),
    server.ServerRefusal.NOT_BANNED: N_("That member is not banned here."),
    erasure.ErasureRefusal.STILL_PLAYING: N_(
        "You are still playing in {name}. Ask again when it is over, or `leave` it first."
    ),
    erasure.ErasureRefusal.EVENT_UNFINISHED: N_(
        "{name} is not over. Use `event finish` or `event cancel` first."
    ),
    erasure.ErasureRefusal.SURE_TO_ERASE_MEMBER: N_(
        "Erase your name, details, words, files and settings, in every server? Your results stay, "
        "under an entry number. That cannot be undone."
    ),
    erasure.ErasureRefusal.SURE_TO_ERASE_SERVER: N_(
        "Erase every event, game, ban and setting of {name}? That cannot be undone."
    ),
    erasure.ErasureRefusal.ERASED: N_("That was erased with this server's data."),
    Refusal.ORGANISERS_ONLY: N_("Only an organiser can do that."),
    Refusal.REFEREES_ONLY: N_("Only a referee can do that. `referee` calls one."),
    Refusal.NOT_ENTERED: N_("You are not in this event. `join` enters you."),
    Refusal.NOT_YOUR_GAME: N_("That is not your game. `me` shows yours."),
    Refusal.OWN_GAME: N_("That concerns your own game, so someone else has to do it."),
    Refusal.OWN_RULING: N_("This appeal is against your own ruling, so someone else decides it."),
    Refusal.EVENT_OVER: N_("That event is over."),
    Refusal.NOT_STARTED: N_("That has to wait until the event has started."),
    Refusal.PAUSED: N_("The event is paused until an organiser uses `event resume`."),
    Refusal.NOT_PAUSED: N_("The event is not paused."),
    Refusal.FROZEN: N_("The regulations froze when round 1 was published. Dates can still move."),
    Refusal.NOT_A_KEY: N_(
        "That value would not count: `rules` lists the tie-breaks, and teams take no entered "
        "values. For a playoff to decide places, add `playoff` with `event set tiebreaks` before "
        "round 1. After that, hold it as an event of its own, with `event create`."
    ),
    Refusal.NOT_ENTERED_BY_HAND: N_(
        "I work that tie-break out myself, so a value would not count. `why PLAYER` shows how."
    ),
    Refusal.IN_THE_PAST: N_("I read that as {time}, which has passed. Give a later time."),
    Refusal.TOO_EARLY: N_("That would cut the round before it short. Give a time after {time}."),
    Refusal.NO_SUCH_ROUND: N_("Round {round} is not one of the rounds still to be paired."),
    Refusal.NO_MORE_ROUNDS: N_("The last round has been paired."),
    Refusal.LAST_START_TOO_LONG: N_(
        "Players would have too little time to start: "
        "`last-start` can be at most half of `round-length`."
    ),
    Refusal.NOT_DUTCH: N_(
        "The FIDE engine pairs round 1 by halves, and does not keep regions apart."
    ),
    Refusal.CAP_TOO_LOW: N_("{players} players already have a place. Remove some first."),
    Refusal.TOO_FEW: N_("A round needs at least two players or teams. Add some, or end the event."),
    Refusal.FIELD_CHANGED: N_("The event changed while I was working on that. Please try again."),
    Refusal.NO_DRAFT: N_("There is no draft. `event pair` makes one."),
    Refusal.NOT_IN_DRAFT: N_("Both players have to be in the draft."),
    Refusal.STILL_OPEN: N_(
        "Final standings wait for every result and appeal. `event status` shows what is open."
    ),
    Refusal.SIGNUP_CLOSED: N_("Signup is not open. An organiser can still add you."),
    Refusal.BANNED: N_("You were expelled, and cannot enter until an organiser lifts that."),
    Refusal.ALREADY_ENTERED: N_("You are already entered. `me` shows what is next."),
    Refusal.PLAYER_BANNED: N_(
        "{name} was expelled from an earlier event. `event unban` lifts that."
    ),
    Refusal.PLAYER_ENTERED: N_("{name} is already entered. Nobody was added."),
    Refusal.NAME_TAKEN: N_("The name {name} is taken in this event. Please give another."),
    Refusal.BIRTH_YEAR_NEEDED: N_(
        "This event breaks ties by age. Add `born: YEAR`, by DM or slash to keep it private."
    ),
    Refusal.FULL: N_("An event holds at most {limit} entries."),
    Refusal.ROUND_ROBIN_IS_FIXED: N_("A round robin's players and pairings are fixed."),
    Refusal.NOT_PLAYING: N_("That player is not playing in this event."),
    Refusal.REASON_NEEDED: N_("Please say why you are leaving, as in `leave I am travelling`."),
    Refusal.SAME_PLAYER: N_("Name two different players."),
    Refusal.ALREADY_SO: N_("That is already so. Nothing was changed."),
    Refusal.NO_TEAMS: N_("This is not a team event. `event set boards 4` makes it one."),
    Refusal.TEAMS_FIXED: N_("That was fixed when round 1 was published."),
    Refusal.CAPTAINS_ONLY: N_("Only the team's captain can do that."),
    Refusal.WHICH_TEAM: N_("Which team? Add `team: NAME`."),
    Refusal.ONE_TEAM_EACH: N_("You can enter one team, as its captain. An organiser can do more."),
    Refusal.HAS_A_TEAM: N_("{name} is in a team already, or is on the waiting list."),
    Refusal.NAME_THE_TEAM: N_("Name the team, as in `team join Cannons`. `team list` shows them."),
    Refusal.NO_OFFER: N_(
        "No such offer waits for your answer. `team join TEAM` asks a team for a place."
    ),
    Refusal.SEVERAL_OFFERS: N_("Several offers wait for an answer. Add the team's name."),
    Refusal.ROSTER_STARTED: N_("After the start, only an organiser can take a player off a team."),
    Refusal.DETAILS_FIXED: N_(
        "Names and ratings were fixed at the start. "
        "An organiser can correct a region or a site name with `event add`."
    ),
    Refusal.SURE_TO_CORRECT: N_(
        "{name} is entered already. Change their details? To add a namesake, give another name."
    ),
    Refusal.SURE_TO_GIVE_UP_BOARD: N_(
        "{team} would forfeit board {board}, which was held for you. Decline all the same?"
    ),
    Refusal.SURE_OF_SHORT_TEAMS: N_(
        "These teams are short of players: {teams}. An empty board is a forfeit. "
        "Start all the same?"
    ),
    Refusal.SURE_OF_SHORT_ROUND_ROBIN: N_(
        "These teams are short of players: {teams}. An empty board is a forfeit. There are also "
        "too few teams for a Swiss. Start all the same, as a round robin (rounds: {rounds})?"
    ),
    Refusal.WHOLE_ROSTER: N_("Name everyone on the roster, once each."),
    Refusal.OUT_OF_ORDER: N_("That breaks the board order: {higher} sits above {lower}."),
    Refusal.LINEUP_SIZE: N_("Name at most {boards} different players."),
    Refusal.NOT_ON_ROSTER: N_("{name} is not on the roster, or is not playing that round."),
    Refusal.NO_CARD: N_("That card is not ready to sign, or has changed. `team card` shows it."),
    Refusal.TWO_TEAMS: N_("A Scheveningen is for exactly two teams, so `boards` has to be set."),
    Refusal.INDIVIDUALS_ONLY: N_("That is only for events without teams."),
    Refusal.NO_GAME: N_("You have no game at the moment. `me` shows what is next."),
    Refusal.DECIDED: N_("This game already has its result: {score}. If it is wrong, `appeal`."),
    Refusal.OUTSIDE_ROUND: N_(
        "I read that as {time}, but games of this round have to start by {last}."
    ),
    Refusal.UNDER_WAY: N_("The game has begun, so it is too late for that."),
    Refusal.NO_TIME_AGREED: N_(
        "No time is agreed, so there is nothing to check in for. "
        "Propose one with `time`, even `time now`, or just play and `report`."
    ),
    Refusal.CHECK_IN_NOT_OPEN: N_("It is too early. Check-in opens {time}."),
    Refusal.ALREADY_HERE: N_("You are already checked in."),
    Refusal.FORFEITED: N_(
        "The time to check in has run out and the game is forfeited. "
        "Your opponent can `waive` that, or you can `appeal`."
    ),
    Refusal.DISCONNECTED: N_(
        "The time to return has run out and the game is lost. "
        "If you were back at the board in time, say `decline` and a referee will decide."
    ),
    Refusal.COUNTDOWN_RUNNING: N_("A countdown is already running in this game."),
    Refusal.NOT_BEGUN: N_("Nobody can drop from a game that has not begun. It starts {time}."),
    Refusal.ONE_REPORT_EACH: N_(
        "Only reports of different games can be decided together. Decide case {line} by itself."
    ),
    Refusal.WHO_DROPPED: N_(
        "Say who dropped, as in `dropped first`. A player can only report their opponent."
    ),
    Refusal.NOTHING_TO_WAIVE: N_("There is no countdown or forfeit for you to call off."),
    Refusal.NOTHING_TO_ANSWER: N_("Nothing is waiting for your answer. `me` shows what is next."),
    Refusal.SEVERAL_QUESTIONS: N_(
        "Several things wait for your answer. Add one of these words: {topics}."
    ),
    Refusal.ALREADY_ASKED: N_("That has been asked already, and waits for an answer."),
    Refusal.PROPOSAL_EXPIRED: N_("The proposed time, {time}, has passed. Propose another `time`."),
    Refusal.CANNOT_REFUSE: N_("Iron pawns cannot be refused. Say `accept` to acknowledge them."),
    Refusal.XIANGQI_ONLY: N_("That exists only in xiangqi."),
    Refusal.LIVE: N_("This game is being played here, so I keep its moves, time and result."),
    Refusal.NOT_LIVE: N_("No game is being played in the thread. `play` starts one."),
    Refusal.NOT_YOUR_TURN: N_("It is not your move."),
    Refusal.STALE_MOVE: N_("That was for an earlier position, so I did not play it. See `board`."),
    Refusal.CLOCK_STOPPED: N_("The clock is stopped, so the game waits too."),
    Refusal.NOTHING_TO_TAKE_BACK: N_("You have no move to take back."),
    Refusal.NO_MORE_TAKEBACKS: N_("One more takeback would lose you the game, so I will not ask."),
    Refusal.SURE_TO_LOSE: N_("That move loses the game at once. Play it anyway?"),
    Refusal.SURE_TO_PESTER: N_("Two more draw offers than your opponent is a foul. Offer anyway?"),
    Refusal.SURE_OF_MOVE: N_("Your move: {move}"),
    Refusal.HAS_WITNESS: N_("This game has a witness already."),
    Refusal.RESULT_NEEDED: N_("How did it end? Say `report win`, `report loss` or `report draw`."),
    Refusal.RECORD_NEEDED: N_(
        "This event needs the record, a link or a screenshot. Paste or attach it to your `report`."
    ),
    Refusal.REPORT_PENDING: N_("A result has been reported. `confirm` or `decline` it first."),
    Refusal.WITH_REFEREE: N_("This is with the referees. `referee` adds your statement."),
    Refusal.NO_SUCH_CASE: N_("There is no open case {line}. `ref queue` lists them."),
    Refusal.NEEDS_RESULT: N_("There is no single report to uphold here. Use `ref result`."),
    Refusal.NOTHING_TO_APPROVE: N_("No result is waiting for your approval."),
    Refusal.NOT_A_RULING: N_("Line {line} is not a ruling in force. `ref log` gives the numbers."),
    Refusal.NOTHING_TO_APPEAL: N_("There is no result or ruling for you to appeal against."),
    Refusal.APPEAL_LATE: N_("The time to appeal ran out {time}. You can still call a `referee`."),
    Refusal.ALREADY_CALLED: N_("The referees have that already."),
    Refusal.ALREADY_APPEALED: N_("You have appealed against that ruling already."),
    Refusal.SURE_TO_LEAVE: N_(
        "Leave the event? Your unplayed game and every remaining round count as losses."
    ),
    Refusal.SURE_TO_REMOVE: N_(
        "Remove {name}? Their unplayed game and every remaining round count as losses."
    ),
    Refusal.SURE_TO_EXPEL: N_(
        "Expel {name}? They are also banned from this server's later events."
    ),
    Refusal.SURE_TO_CANCEL: N_("Cancel {name}? That cannot be undone."),
    Refusal.SURE_TO_FINISH: N_("Finish the event now? Rounds that would not be played: {rounds}."),
    Refusal.SURE_TO_PAIR_PAST: N_(
        "Round {round} still has open games. Pair the next round, counting them as draws "
        "for the pairing only?"
    ),
    Refusal.SURE_OF_ROUND_ROBIN: N_(
        "{players} entries are too few for so many Swiss rounds. Play a round robin instead "
        "(rounds: {rounds})? For a shorter Swiss, use `event set rounds` first."
    ),
    Refusal.SURE_OF_REMATCH: N_("That pairs players who have met or are kept apart. Swap anyway?"),
}


def explain(error: RefusedError) -> str:
    details = {name: _shown(value) for name, value in error.details.items()}
    return _(SENTENCES[error.reason], **details)


def _shown(value: object) -> str:
    match value:
        case datetime():
            return when(value)
        case Score():
            return score_text(value)
        case list():
            return listed(map(escape, value))
        case tuple():
            return listed(f"`{local_word(each)}`" for each in value)
    return escape(str(value))
