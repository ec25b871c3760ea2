"""The fixed choices that facts use, such as scores and offences. Their values are stored."""

from enum import StrEnum

from core.crosstable import Outcome
from core.sides import BLACK, RED, Result, Side


class Score(StrEnum):
    """What a game gives its players: a result, or a forfeit in its place."""

    RED_WINS = "1-0"
    BLACK_WINS = "0-1"
    DRAW = "1/2-1/2"
    BOTH_LOSE = "0-0"
    BLACK_FORFEITS = "+-"
    RED_FORFEITS = "-+"
    BOTH_FORFEIT = "--"

    @staticmethod
    def loss_by(side: Side) -> "Score":
        return Score(Result.win_for(side.other))

    @staticmethod
    def forfeit_by(side: Side) -> "Score":
        return Score.RED_FORFEITS if side is RED else Score.BLACK_FORFEITS

    def outcome(self, side: Side) -> Outcome:
        return _OUTCOMES[self][side is BLACK]

    @property
    def is_forfeit(self) -> bool:
        return Outcome.FORFEIT_LOSS in _OUTCOMES[self]

    @property
    def losers(self) -> tuple[Side, ...]:
        return tuple(side for side in Side if not self.outcome(side).half_points)


_OUTCOMES = {
    Score.RED_WINS: (Outcome.WIN, Outcome.LOSS),
    Score.BLACK_WINS: (Outcome.LOSS, Outcome.WIN),
    Score.DRAW: (Outcome.DRAW, Outcome.DRAW),
    Score.BOTH_LOSE: (Outcome.LOSS, Outcome.LOSS),
    Score.BLACK_FORFEITS: (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS),
    Score.RED_FORFEITS: (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_WIN),
    Score.BOTH_FORFEIT: (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_LOSS),
}


class Ground(StrEnum):
    """Why a game has its score."""

    CONFIRMED = "confirmed"
    CONCEDED = "conceded"
    RESIGNED = "resigned"
    UNANSWERED = "unanswered"  # a report with proof stood
    CLAIM = "claim"
    BOARD = "board"
    TIME = "time"
    AGREED = "agreed"
    NO_SHOW = "no-show"
    DISCONNECT = "disconnect"
    UNRESPONSIVE = "unresponsive"
    INACTIVE = "inactive"
    NOT_RESUMED = "not-resumed"
    WITHDRAWAL = "withdrawal"
    PENALTIES = "penalties"
    RULING = "ruling"
    EXCUSED = "excused"  # a referee's forfeit that does not count towards withdrawal
    CALLED_OFF = "called-off"  # a correction changed the bracket, or a spare game fell through

    @property
    def rests_on_silence(self) -> bool:
        return self in (
            Ground.UNANSWERED,
            Ground.NO_SHOW,
            Ground.DISCONNECT,
            Ground.UNRESPONSIVE,
            Ground.INACTIVE,
            Ground.NOT_RESUMED,
        )


class Doubt(StrEnum):
    """Why a player's silence did not decide their game. `silence` has the test for each."""

    SIGN_OF_LIFE = "sign-of-life"
    NOT_TOLD = "not-told"
    UNSURE_WARNING = "unsure-warning"
    OUTAGE = "outage"
    CLOCK_RESTARTED = "clock-restarted"
    REPORT_WAITING = "report-waiting"
    OPEN_PROPOSAL = "open-proposal"
    NOT_BEGUN = "not-begun"
    NO_PROOF = "no-proof"
    OTHER_BOARD = "other-board"
    HISTORY = "history"


class Timer(StrEnum):
    """Which of the two countdowns: to turn up, or to come back."""

    NO_SHOW = "no-show"
    DISCONNECT = "disconnect"


class Topic(StrEnum):
    """What one person can ask of the players of a game."""

    TIME = "time"
    RESULT = "result"
    CLAIM = "claim"
    WITNESS = "witness"
    ADJOURNMENT = "adjournment"
    IRON_PAWNS = "iron-pawns"
    PLAY = "play"
    DRAW = "draw"
    TAKEBACK = "takeback"


class Matter(StrEnum):
    """Why something is in the referees' queue, the most urgent first."""

    CALL = "call"
    CLAIM = "claim"
    DISCONNECT = "disconnect"
    NO_SHOW = "no-show"
    UNREACHABLE = "unreachable"
    APPEAL = "appeal"
    CARD = "card"
    DISPUTE = "dispute"
    CONTRADICTION = "contradiction"
    DUPLICATE = "duplicate"
    COLOURS = "colours"
    UNCONFIRMED = "unconfirmed"
    NO_RESULT = "no-result"
    UNWITNESSED = "unwitnessed"
    SIGNATURE = "signature"

    @property
    def is_urgent(self) -> bool:
        """The players are waiting at the board."""
        return self in (Matter.CALL, Matter.CLAIM, Matter.DISCONNECT, Matter.NO_SHOW)

    @property
    def is_about_a_report(self) -> bool:
        return self in (
            Matter.DISPUTE,
            Matter.CONTRADICTION,
            Matter.DUPLICATE,
            Matter.COLOURS,
            Matter.UNCONFIRMED,
            Matter.UNWITNESSED,
        )


class Offence(StrEnum):
    FOUL = "foul"
    ILLEGAL_MOVE = "illegal-move"
    FALSE_CLAIM = "false-claim"
    TAKEBACK = "takeback"
    WARNING = "warning"

    @property
    def is_foul(self) -> bool:
        return self in (Offence.FOUL, Offence.ILLEGAL_MOVE, Offence.FALSE_CLAIM)


class Departure(StrEnum):
    """How a player came to leave the event."""

    LEFT = "left"
    REMOVED = "removed"
    FORFEITS = "forfeits"
    EXPELLED = "expelled"


class Reminder(StrEnum):
    AGREE_TIME = "agree-time"
    CHECK_IN = "check-in"
    REPORT = "report"


class Interruption(StrEnum):
    """Why the event's time stood still."""

    OUTAGE = "outage"
    PAUSE = "pause"
    POSTPONEMENT = "postponement"


class Obstacle(StrEnum):
    """Why a round that is due cannot be published."""

    TOO_FEW = "too-few"
    DEAD_END = "dead-end"
    FAULT = "fault"
