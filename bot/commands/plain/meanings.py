"""What an example means for this speaker, here and now.

A phrasebook's meaning is a command as it is typed, such as `settings text: yes`, whose other
options are filled from the sentence. The few in `BY_SITUATION` become one command or another.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.candidates import Candidate, candidates, is_open
from bot.commands.context import entrant_named
from bot.commands.offers import has_offer
from bot.commands.options import EventOption
from bot.commands.plain import values
from bot.commands.plain.phrasebook import Reach
from bot.commands.plain.sentence import Hit, Sentence, Span
from bot.commands.spec import Command, Option, Typed
from bot.commands.times import TimeError, read_duration, read_times, read_zone
from bot.commands.typed import Vocabulary, arguments
from bot.commands.zones import likely_zones
from bot.text.i18n import N_, Language
from bot.text.mistakes import MistakeError
from bot.text.names import local_word
from core.journal import Actor
from core.sides import BLACK, RED, Result, Side
from core.tournament.requests import rulings
from core.tournament.requests.answers import TESTIMONY
from core.tournament.requests.attendance import is_awaited_by
from core.tournament.state import Entrant, Game, Question
from core.tournament.terms import Topic

# Commands that only show something, and so can answer a question.
VIEWS = {
    *("me", "pairings", "standings", "players", "schedule", "rules", "why", "board", "help"),
    *("turn", "where", "again", "bracket", "profile", "ratings", "season", "privacy", "events"),
    *("event status", "ref queue", "ref log", "team list", "team card", "regions", "bulletin"),
}
# Those that a sure reading carries out at once: each costs nobody a game, and can be taken back.
HARMLESS = {"here", "time", "settings", "join", "unskip", "play", "takeback", "referee", "witness"}
# Those about the speaker alone, which words about someone else never mean.
PERSONAL = {"here", "resign", "leave", "join", "skip", "unskip", "settings", "erase"}
RESULTS = ("won", "lost", "drawn", "resigned", "forfeited", "1-0", "0-1")
_LIGHT_TOPICS = (Topic.TIME, Topic.PLAY, Topic.ADJOURNMENT, Topic.WITNESS)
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


@dataclass
class Reading:
    """The command that some words mean, with its options as text."""

    command: Command
    given: dict[str, str] = field(default_factory=dict)
    sure: bool = False  # it may be carried out without asking
    fits: bool = True  # the speaker could do it now
    is_whole: bool = True  # it accounts for every word
    spans: list[Span] = field(default_factory=list)  # the words that gave its options
    advice: str = ""  # said in place of the command
    language: Language | None = None

    @property
    def is_view(self) -> bool:
        return self.command.name in VIEWS or bool(self.advice)

    def shown(self, call: Call) -> str:
        """As the reader would type it, less the speaker's own words."""
        parts = [self.command.local_name]
        for option in self.command.options:
            if (value := self.given.get(option.name)) and option.typed is not Typed.PROSE:
                flag = f"{option.local_name}: " if option.typed is Typed.FLAG else ""
                parts += [flag + local_word([value])] * (option.name != "record")
        line = " ".join(parts)
        for member in call.message.mentions if call.message else ():  # code shows no mentions
            line = line.replace(member.mention, f"@{member.display_name}")
        return "`{}`".format(line.replace("`", "'"))


class Situation:
    """A sentence, and what its speaker is in the middle of."""

    def __init__(self, call: Call, actor: Actor, sentence: Sentence, known: Vocabulary) -> None:
        self.call, self.actor, self.sentence, self.vocabulary = call, actor, sentence, known
        self.event = call.journal.state if call.journal else None

    @cached_property
    def games(self) -> list[Candidate]:
        return candidates(self.call)

    @cached_property
    def asked(self) -> dict[Topic, Question]:
        """What opponents are waiting for the speaker to answer."""
        return {topic: each for game in self.games for topic, each in game.questions.items()}

    @property
    def is_awaited(self) -> bool:
        """Whether a countdown runs until the speaker says `here`."""
        countdowns = [(each.side, each.game.sitting.countdown) for each in self.games]
        return any(countdown and side in countdown.awaiting for side, countdown in countdowns)

    @cached_property
    def round(self) -> values.Found[int] | None:
        return values.round_named(self.sentence, self.event.round if self.event else 0)

    @cached_property
    def board(self) -> values.Found[int] | None:
        return values.numbered(self.sentence, "board")

    @cached_property
    def numbers(self) -> list[Span]:
        """Words that only look like part of a time."""
        idioms = self.sentence.spans_of("nothing")
        return idioms + [span for each in (self.round, self.board) if each for span in each.spans]

    @cached_property
    def proposed(self) -> datetime | None:
        asked = self.asked.get(Topic.TIME)
        return asked.line.fact.time if asked else None

    @cached_property
    def time(self) -> values.Found[datetime | str] | None:
        agreed = (each.game.sitting.time for each in self.games if is_open(each))
        near = self.proposed or next(filter(None, agreed), None)
        return values.time_named(self.sentence, self.numbers, self.call.sent, self.call.zone, near)

    @cached_property
    def named(self) -> list[tuple[Entrant, Span]]:
        found = ((self.entrant(span), span) for span in values.people(self.sentence))
        return [(entrant, span) for entrant, span in found if entrant]

    def entrant(self, span: Span) -> Entrant | None:
        with suppress(MistakeError):
            return entrant_named(self.call, self.sentence.typed(span)) if self.event else None
        return None

    @cached_property
    def game(self) -> Game | None:
        """The one that is spoken of: by its board, by the thread, or by one of its players."""
        if self.event is None:
            return None
        round = self.round.value if self.round else self.event.round
        if self.board:
            games = self.event.round_games(round) if round <= self.event.round else []
            return next((each for each in games if each.board == self.board.value), None)
        if here := self.event.games.get(self.call.target.game):
            return here
        return self.named[0][0].games.get(round) if self.named else None

    def side(self, span: Span, game: Game | None, own: Side | None) -> Side | None:
        """Whom a `{who}` stands for."""
        sentence = self.sentence
        if entrant := self.entrant(span):
            return game.side_of(entrant.number) if game else None
        sides = {"me": own, "opponent": own and own.other}
        sides |= {colour: side for side, colour in self.call.kit.colour_words.items()}
        fitting = (w for w in sides if sentence.book.words(w).fullmatch(sentence.plain, *span))
        return sides.get(next(fitting, "none"))

    def reading(self, line: str, hit: Hit | None = None, **given: str) -> Reading:
        """A command as it is typed, with whatever else the sentence gives it."""
        spoken = self.vocabulary.find(line)
        assert spoken, f"a phrasebook means {line}, which is no command"
        command = spoken.command
        given = arguments(command, spoken.rest, lambda option, word: True) | given
        reading = Reading(command, given, sure=command.name in HARMLESS)
        for option in command.options if hit else ():
            if hit and option.name not in given and (found := self._value(option, command, hit)):
                given[option.name] = found.value
                reading.spans += found.spans
                reading.sure &= not found.guessed
        reading.fits = self._fits(command, given)
        return reading

    def _fits(self, command: Command, given: dict[str, str]) -> bool:
        if "what" in given:
            return Topic(given["what"]) in self.asked
        if command.name == "here" and self.event and is_awaited_by(self.event, self.actor):
            return True
        if command.name == "play" and "member" not in given:
            return bool(scopes.TO_PLAY.matches(self.call))
        scope = next(
            (each.scope for each in command.options if isinstance(each, EventOption)), None
        )
        return not (scope and scope.needs_game) or bool(scope and scope.matches(self.call))

    def may_use(self, meaning: str) -> bool:
        """An official's words mean nothing from anyone else."""
        roles = {"ref": self.actor.referee, "event": self.actor.organiser}
        return meaning == "event status" or roles.get(meaning.split()[0], True)

    def _value(self, option: Option, command: Command, hit: Hit) -> values.Found[str] | None:
        sentence, name = self.sentence, option.name
        if span := hit.slots.get(name) or (name == "value" and hit.slots.get("n")):
            text = sentence.typed(span).rstrip(".。")
            if span == hit.slots.get("n"):
                text = str(sentence.number(span) or text)
            return _zone(text) if name == "zone" else values.Found(text, [span], guessed=True)
        match name:
            case "round" if self.round:
                return values.Found(str(self.round.value), self.round.spans)
            case "board" | "number" if self.board:
                return values.Found(str(self.board.value), self.board.spans)
            case "board" if self.game and self.named:
                return values.Found(str(self.game.board), [self.named[0][1]])
            case "player" | "other" if len(self.named) > (place := int(name == "other")):
                entrant, span = self.named[place]
                return values.Found(self._name_of(entrant), [span])
            case "player" if (who := hit.slots.get("who")) and self.event and self.game:
                side = self.side(who, self.game, None)
                return (
                    values.Found(self._name_of(self.event.player(self.game, side)), [])
                    if side
                    else None
                )
            case "side" if (who := hit.slots.get("who")) and self.games:
                side = self.side(who, self.games[-1].game, self.games[-1].side)
                return values.Found("first" if side is RED else "second", []) if side else None
            case "member" | "players" if option.slash is not bool and values.people(sentence):
                spans = values.people(sentence)[: 1 if name == "member" else None]
                return values.Found(", ".join(map(sentence.typed, spans)), spans, guessed=True)
            case "period" | "extra":
                return values.period_named(sentence, self.numbers)
            case "when" if self.time and isinstance(self.time.value, datetime):
                return values.Found(self.local(self.time.value), self.time.spans, self.time.guessed)
            case "case" | "line" if found := values.numbered(sentence, "case"):
                return values.Found(str(found.value), found.spans)
            case "case" if option.required and self.event:
                cases = [each.line.seq for each in rulings.queue(self.event, self.actor)]
                return values.Found(str(cases[0]), []) if len(cases) == 1 else None
        return values.detail(sentence, name) if command.name in ("join", "event add") else None

    def _name_of(self, entrant: Entrant) -> str:
        with suppress(MistakeError):
            return entrant_named(self.call, entrant.profile.name).profile.name
        return f"#{entrant.number}"

    def local(self, moment: datetime) -> str:
        """With its zone, if the speaker's is in doubt and their words did not depend on it."""
        call, text = self.call, f"{moment.astimezone(self.call.zone):%Y-%m-%d %H:%M}"
        readings = (
            values.time_named(self.sentence, self.numbers, call.sent, zone, self.proposed)
            for zone in likely_zones(call)
        )
        found = {each and each.value for each in readings}
        return f"{text} {call.zone.key}" if len(found) == 1 else text

    @property
    def offers_several(self) -> bool:
        """Whether the whole sentence is a range of times, or a choice of them."""
        with suppress(TimeError):
            return len(read_times(self.sentence.text, self.call.sent, self.call.zone).moments) > 1
        return False

    def readings(self, hit: Hit) -> Iterator[Reading]:
        """None if the words mean nothing here."""
        if depends := BY_SITUATION.get(hit.meaning):
            yield from depends(self, hit)
        elif hit.meaning == "draw" and not scopes.LIVE.matches(self.call):
            yield from _result(self, hit._replace(meaning="drawn"))
        elif _ASKS_FOR.get(hit.meaning) in self.asked:
            yield self.answer(yes=True, topic=_ASKS_FOR[hit.meaning])
        elif self.may_use(hit.meaning):
            reading = self.reading(hit.meaning, hit)
            lacks_zone = "zone" in hit.slots and "zone" not in reading.given
            if not lacks_zone and (reading.fits or "what" not in reading.given):
                yield reading

    def answer(self, *, yes: bool, topic: Topic | None = None) -> Reading:
        """To the opponent. One that ends the game, or calls a referee to it, is asked about."""
        topics = [topic] if topic else list(self.asked)
        testifies = bool(topics) and all(each in TESTIMONY for each in topics)
        reading = self.reading(("confirm" if testifies else "accept") if yes else "decline")
        if topic and len(self.asked) > 1:
            reading.given["what"] = topic.value
        is_light = all(each in _LIGHT_TOPICS for each in topics) or not (yes or testifies)
        reading.sure = is_light and len(topics) == 1
        return reading


def _zone(text: str) -> values.Found[str] | None:
    """The longest zone that the text opens with."""
    for end in range(min(len(text), 30), 1, -1):
        if not text[end - 1 : end + 1].isalpha() or end == len(text) or not text[end].isascii():
            with suppress(TimeError):
                return values.Found(read_zone(text[:end]).key, [], guessed=end < len(text))
    return None


def _yes_or_no(here: Situation, hit: Hit) -> Iterator[Reading]:
    """For the bot's own question, unless an opponent has asked something since."""
    pending = here.call.services.questions.open_for(here.call)
    is_latest = pending and all(each.line.at <= pending.asked for each in here.asked.values())
    if is_latest:
        reading = here.reading(hit.meaning)
        reading.sure = True
    else:
        reading = here.answer(yes=hit.meaning == "yes")
        # The command `yes` may be for a question of the bot's that has lapsed.
        spoken = here.vocabulary.find(here.sentence.text)
        reading.sure &= pending is None and not (spoken and spoken.command.name == "yes")
    if is_latest or reading.fits:
        yield reading
    elif here.event and has_offer(here.call, here.event):
        yield here.reading("team accept" if hit.meaning == "yes" else "team decline")
    elif hit[:2] == ("no", Reach.WITHIN) and any(map(_awaits_its_time, here.games)):
        yield Reading(here.vocabulary.commands["time"], advice=_AGREED_TIME)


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
    "later": _shift,
    "earlier": _shift,
    "dropped": _drop,
    "i dropped": _own_drop,
    "nothing": lambda here, hit: iter(()),
    **dict.fromkeys(RESULTS, _result),
}
