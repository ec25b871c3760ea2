"""What an example means for this speaker, here and now.

A phrasebook's meaning is a command as it is typed, such as `settings text: yes`, whose other
options are filled from the sentence. The few in `BY_SITUATION` become one command or another.
"""

from collections.abc import Callable, Iterator
from datetime import datetime

from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.candidates import Candidate, is_open
from bot.commands.offers import has_offer
from bot.commands.plain import values
from bot.commands.plain.phrasebook import Reach
from bot.commands.plain.reading import Reading, is_costly
from bot.commands.plain.sentence import Hit
from bot.commands.plain.situation import Situation
from bot.commands.times import read_duration
from bot.text.i18n import N_
from core.sides import BLACK, RED, Result, Side
from core.tournament.matches import owes_signature
from core.tournament.requests.answers import TESTIMONY
from core.tournament.terms import Reminder, Topic

RESULTS = ("won", "lost", "drawn", "resigned", "forfeited", "1-0", "0-1")
# To ask for what the opponent has just asked for is to agree.
_ASKS_FOR = {
    "play": Topic.PLAY,
    "draw": Topic.DRAW,
    "adjourn": Topic.ADJOURNMENT,
    "takeback": Topic.TAKEBACK,
    "ironpawns": Topic.IRON_PAWNS,
}
_SCORES = {Result.RED_WINS: "1-0", Result.BLACK_WINS: "0-1", Result.DRAW: "draw"}
_OWN_DROP = N_(
    "Get back to your game as fast as you can. If a countdown starts, `here` stops it. "
    "If you cannot get back, `adjourn` asks to play later."
)
_AGREED_TIME = N_(
    "The agreed time stands until your opponent accepts another. "
    "Propose one with `time`, or call a `referee`."
)


def readings(here: Situation, hit: Hit) -> Iterator[Reading]:
    """None if the words mean nothing here."""
    if depends := BY_SITUATION.get(hit.meaning):
        yield from depends(here, hit)
    elif hit.meaning == "draw" and not scopes.LIVE.matches(here.call):
        yield from _result(here, hit._replace(meaning="drawn"))
    elif _ASKS_FOR.get(hit.meaning) in here.asked:
        yield here.answer(yes=True, topic=_ASKS_FOR[hit.meaning])
    elif here.may_use(hit.meaning):
        reading = here.reading(hit.meaning, hit)
        lacks_zone = "zone" in hit.slots and "zone" not in reading.given
        if not lacks_zone and (reading.fits or "what" not in reading.given):
            yield reading


def _yes_or_no(here: Situation, hit: Hit) -> Iterator[Reading]:
    """For the bot's own question, unless an opponent has asked something since."""
    pending = here.call.services.questions.open_for(here.call)
    is_latest = pending and (not here.asked or pending.is_latest(here.call))
    if is_latest:
        reading = here.reading(hit.meaning)
        reading.sure = hit.meaning == "no" or not (pending and _needs_its_word(here, pending.call))
    else:
        reading = here.answer(yes=hit.meaning == "yes")
        # The command `yes` may be for a question of the bot's that has lapsed.
        spoken = here.vocabulary.find(here.sentence.text)
        reading.sure &= pending is None and not (spoken and spoken.command.name == "yes")
    if is_latest or reading.fits:
        yield reading
    elif here.event and has_offer(here.call, here.event):
        yield here.reading("team accept" if hit.meaning == "yes" else "team decline")
    elif here.event and not here.call.target.game and owes_signature(here.event, here.call.account):
        yield here.reading("team sign" if hit.meaning == "yes" else "team dispute")
    elif hit.meaning == "yes" and (here.is_awaited or any(map(_is_reminded, here.games))):
        reading = here.reading("here")
        reading.sure = here.is_awaited  # after a reminder it may only mean "noted"
        yield reading
    elif hit[:2] == ("no", Reach.WITHIN) and any(map(_awaits_its_time, here.games)):
        yield Reading(here.vocabulary.commands["time"], advice=_AGREED_TIME)


def _needs_its_word(here: Situation, asked: Call) -> bool:
    """A mere "ok" loses no game that was only guessed at, nor while it could answer an opponent."""
    is_doubtful = asked.read_in_part or bool(asked.read_as and here.asked)
    return is_doubtful and asked.command is not None and is_costly(asked.command, asked.given)


def _is_reminded(each: Candidate) -> bool:
    sitting = each.game.sitting
    is_absent = _awaits_its_time(each) and each.side not in sitting.present
    return is_absent and Reminder.CHECK_IN in sitting.reminded


def _awaits_its_time(each: Candidate) -> bool:
    return is_open(each) and bool(each.side and each.game.sitting.time) and not each.has_begun


def _time(here: Situation, hit: Hit) -> Iterator[Reading]:
    if here.time is None:
        return
    moment, spans, guessed = here.time
    if here.is_awaited and isinstance(moment, datetime) and moment <= here.call.sent:  # here now
        return
    if here.offers_several:
        reading, spans = (
            here.reading("time", when=here.sentence.text),
            [(0, len(here.sentence.plain))],
        )
        reading.sure = not any(each.has_begun for each in here.games)
    elif moment == here.proposed and not here.asked[Topic.TIME].line.fact.later:
        reading = here.answer(yes=True, topic=Topic.TIME)
    else:
        text = moment if isinstance(moment, str) else here.local(moment)
        reading = here.reading("time", when=text)
        guessed &= not (here.proposed and moment in here.asked[Topic.TIME].line.fact.times)
        reading.sure = not guessed and not any(each.has_begun for each in here.games)
    reading.spans = spans
    if reading.fits:
        yield reading


def _choice(here: Situation, hit: Hit) -> Iterator[Reading]:
    """One of several times that the opponent has offered, by its place in the list.

    With no such offer, "time 8" is an hour, and "the last one" only shows how things stand.
    """
    times = here.asked[Topic.TIME].line.fact.times if here.proposed else ()
    ends = {"first choice": 1, "last choice": len(times)}
    number = (here.sentence.number(hit.slots["n"]) or 0) if hit.slots else ends[hit.meaning]
    if not (times[1:] and 0 < number <= len(times)):
        if hit.slots and hit.reach is Reach.ALONE and here.time:
            yield from _time(here, hit)
        elif hit.span == (0, len(here.sentence.plain.rstrip(".!"))):
            yield here.reading("me")
        return
    reading = here.reading("accept", choice=str(number))
    others = (*times[: number - 1], *times[number:])
    hours = {each.astimezone(here.call.zone).hour % 12 for each in others}
    has_bot_asked = here.call.services.questions.open_for(here.call) is not None
    reading.sure = not (has_bot_asked or (hit.slots and number in hours))
    reading.spans = here.sentence.spans_of("yes")
    yield reading


def _understood(here: Situation, hit: Hit) -> Iterator[Reading]:
    """Iron pawns cannot be refused, so this is all that they wait for."""
    if Topic.IRON_PAWNS in here.asked:
        reading = here.answer(yes=True, topic=Topic.IRON_PAWNS)
        reading.sure = True
        yield reading


def _puzzled(here: Situation, hit: Hit) -> Iterator[Reading]:
    """The very words to say, which text mode leaves to the buttons; or else the next step."""
    reading = here.reading("me")
    if here.is_awaited:
        reading.advice = N_("Say `here`.")
    elif list(here.asked) == [Topic.IRON_PAWNS]:
        reading.advice = N_("Iron pawns cannot be refused. Say `accept` to acknowledge them.")
    elif here.asked and all(topic in TESTIMONY for topic in here.asked):
        reading.advice = N_("Say `confirm` if it is true, and `decline` if it is not.")
    elif here.asked:
        reading.advice = N_("Say `accept` or `decline`. `me` repeats the question.")
    yield reading


def _shift(here: Situation, hit: Hit) -> Iterator[Reading]:
    """An hour later than what the opponent proposed, or earlier."""
    if here.proposed and (period := values.period_named(here.sentence, here.numbers)):
        shift = read_duration(period.value) * (1 if hit.meaning == "later" else -1)
        reading = here.reading("time", when=here.local(here.proposed + shift))
        reading.sure, reading.spans = False, period.spans
        yield reading


def _own_drop(here: Situation, hit: Hit) -> Iterator[Reading]:
    reading = here.reading("here")
    reading.sure = False
    if not here.is_awaited:
        reading.advice, reading.fits = _OWN_DROP, True
    yield reading


def _drop(here: Situation, hit: Hit) -> Iterator[Reading]:
    mine = next((each for each in here.games if is_open(each)), None)
    own, game = (mine.side, mine.game) if mine else (None, here.game)
    side = here.side(hit.slots["who"], game, own) if "who" in hit.slots else None
    if own and side is own:
        yield from _own_drop(here, hit)
    elif side and not own:
        reading = here.reading("dropped", side="first" if side is RED else "second")
        reading.fits = bool(game)
        yield reading
    elif side or "who" not in hit.slots:
        yield here.reading("dropped")


def _result(here: Situation, hit: Hit) -> Iterator[Reading]:
    """A player reports it, resigns or offers a draw; a referee rules it."""
    own_games = [each for each in here.games if each.side and here.game in (None, each.game)]
    mine = next(filter(is_open, own_games), own_games[-1] if own_games else None)
    own, game = (mine.side, mine.game) if mine else (None, here.game)
    side = here.side(hit.slots["who"], game, own) if "who" in hit.slots else own
    if hit.meaning in ("1-0", "0-1") and "who" not in hit.slots:
        side = RED
    if hit.meaning == "drawn":
        result = Result.DRAW
    elif side is None:
        return
    else:
        result = Result.win_for(side if hit.meaning in ("won", "1-0") else side.other)
    if mine and own:
        yield from _own_result(here, hit, mine, own, result)
    elif Topic.RESULT in here.asked:  # a witness
        agrees = here.asked[Topic.RESULT].line.fact.result is result
        yield here.answer(yes=agrees, topic=Topic.RESULT)
    elif here.actor.referee:
        forfeit = hit.meaning == "forfeited" and ("+-" if side is BLACK else "-+")
        yield here.reading("ref result", hit, result=forfeit or _SCORES[result])


def _own_result(
    here: Situation, hit: Hit, mine: Candidate, own: Side, result: Result
) -> Iterator[Reading]:
    word = "draw" if result is Result.DRAW else "win" if result is Result.win_for(own) else "loss"
    report = mine.questions.get(Topic.RESULT)
    if word == "loss" and hit.meaning in ("forfeited", "resigned"):
        yield here.reading("resign")
    elif hit.meaning == "forfeited":  # the bot's own countdown decides that
        yield here.reading("me")
    elif mine.game.play:
        if word != "win":
            yield here.reading("draw" if word == "draw" else "resign")
    elif report and report.line.fact.result is result:
        yield here.answer(yes=True, topic=Topic.RESULT)
    else:
        reading = here.reading("report", result=word)
        # A win still needs the opponent's word. A bare 1-0 may be the speaker's own score.
        is_plain = "who" in hit.slots and hit.meaning in ("won", "1-0")
        reading.sure = word == "win" and is_plain and not report
        yield reading


BY_SITUATION: dict[str, Callable[[Situation, Hit], Iterator[Reading]]] = {
    "yes": _yes_or_no,
    "no": _yes_or_no,
    "time": _time,
    **dict.fromkeys(("choice", "first choice", "last choice"), _choice),
    "understood": _understood,
    "puzzled": _puzzled,
    "later": _shift,
    "earlier": _shift,
    "dropped": _drop,
    "i dropped": _own_drop,
    "nothing": lambda here, hit: iter(()),
    **dict.fromkeys(RESULTS, _result),
}
