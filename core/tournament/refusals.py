"""The reasons for which an event refuses a request."""

from enum import Enum, auto


class Refusal(Enum):
    # Who may
    ORGANISERS_ONLY = auto()
    REFEREES_ONLY = auto()
    NOT_ENTERED = auto()
    NOT_YOUR_GAME = auto()
    OWN_GAME = auto()
    OWN_RULING = auto()

    # The event
    EVENT_OVER = auto()
    NOT_STARTED = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    FROZEN = auto()
    NOT_A_KEY = auto()
    NOT_ENTERED_BY_HAND = auto()
    IN_THE_PAST = auto()
    TOO_EARLY = auto()
    NO_SUCH_ROUND = auto()
    NO_MORE_ROUNDS = auto()
    LAST_START_TOO_LONG = auto()
    NOT_DUTCH = auto()
    DRAW_WORTH_A_WIN = auto()
    CAP_TOO_LOW = auto()
    TOO_FEW = auto()
    FIELD_CHANGED = auto()
    NO_DRAFT = auto()
    NOT_IN_DRAFT = auto()
    STILL_OPEN = auto()

    # Entrants
    SIGNUP_CLOSED = auto()
    BANNED = auto()
    ALREADY_ENTERED = auto()
    PLAYER_BANNED = auto()
    PLAYER_ENTERED = auto()
    NAME_TAKEN = auto()
    BIRTH_YEAR_NEEDED = auto()
    FULL = auto()
    ROUND_ROBIN_IS_FIXED = auto()
    NOT_PLAYING = auto()
    REASON_NEEDED = auto()
    SAME_PLAYER = auto()
    ALREADY_SO = auto()
    DETAILS_FIXED = auto()

    # Teams
    NO_TEAMS = auto()
    TEAMS_FIXED = auto()
    CAPTAINS_ONLY = auto()
    WHICH_TEAM = auto()
    ONE_TEAM_EACH = auto()
    HAS_A_TEAM = auto()
    NAME_THE_TEAM = auto()
    NO_OFFER = auto()
    SEVERAL_OFFERS = auto()
    ROSTER_STARTED = auto()
    WHOLE_ROSTER = auto()
    OUT_OF_ORDER = auto()
    LINEUP_SIZE = auto()
    NOT_ON_ROSTER = auto()
    NO_CARD = auto()
    TWO_TEAMS = auto()
    INDIVIDUALS_ONLY = auto()

    # A game
    NO_GAME = auto()
    DECIDED = auto()
    OUTSIDE_ROUND = auto()
    UNDER_WAY = auto()
    NO_TIME_AGREED = auto()
    CHECK_IN_NOT_OPEN = auto()
    ALREADY_HERE = auto()
    FORFEITED = auto()
    DISCONNECTED = auto()
    COUNTDOWN_RUNNING = auto()
    WHO_DROPPED = auto()
    NOT_BEGUN = auto()
    ONE_REPORT_EACH = auto()
    NOTHING_TO_WAIVE = auto()
    NOTHING_TO_ANSWER = auto()
    SEVERAL_QUESTIONS = auto()
    ALREADY_ASKED = auto()
    PROPOSAL_EXPIRED = auto()
    WHICH_TIME = auto()
    CANNOT_REFUSE = auto()
    XIANGQI_ONLY = auto()
    HAS_WITNESS = auto()
    RESULT_NEEDED = auto()
    RECORD_NEEDED = auto()
    REPORT_PENDING = auto()
    WITH_REFEREE = auto()

    # A game played in its thread
    LIVE = auto()
    NOT_LIVE = auto()
    NOT_YOUR_TURN = auto()
    STALE_MOVE = auto()
    CLOCK_STOPPED = auto()
    NOTHING_TO_TAKE_BACK = auto()
    NO_MORE_TAKEBACKS = auto()

    # Referees
    NO_SUCH_CASE = auto()
    NEEDS_RESULT = auto()
    NOTHING_TO_APPROVE = auto()
    NOT_A_RULING = auto()
    NOTHING_TO_APPEAL = auto()
    APPEAL_LATE = auto()
    ALREADY_CALLED = auto()
    ALREADY_APPEALED = auto()

    # Questions asked before a step that is hard to take back
    SURE_TO_LEAVE = auto()
    SURE_TO_REMOVE = auto()
    SURE_TO_EXPEL = auto()
    SURE_TO_CANCEL = auto()
    SURE_TO_FINISH = auto()
    SURE_TO_PAIR_PAST = auto()
    SURE_OF_ROUND_ROBIN = auto()
    SURE_OF_REMATCH = auto()
    SURE_OF_SHORT_TEAMS = auto()
    SURE_OF_SHORT_ROUND_ROBIN = auto()
    SURE_TO_GIVE_UP_BOARD = auto()
    SURE_TO_CORRECT = auto()
    SURE_TO_LOSE = auto()
    SURE_TO_PESTER = auto()
    SURE_OF_MOVE = auto()


class StageRefusal(Enum):
    """About sections, stages and brackets."""

    RESULTS_FIRST = auto()
    TWO_PLAYERS = auto()
    NOT_FOR_TEAMS = auto()
    ALREADY_A_BRACKET = auto()
    DRAW_IS_FIXED = auto()
    SURE_TO_REDRAW = auto()


class SiteRefusal(Enum):
    """About a board on a playing site."""

    NO_SITE = auto()
    EXTRA_TIME = auto()
    CLOCK_TOO_LONG = auto()
    BEING_MADE = auto()


class AttendanceRefusal(Enum):
    """Why a step of check-in is refused."""

    ROLL_NOT_CALLED = auto()
    SURE_TO_CUT_ROLL_SHORT = auto()
    NO_SPARE_GAME = auto()
