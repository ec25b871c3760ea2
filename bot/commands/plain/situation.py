"""A sentence and what its speaker is in the middle of, which together fill a command's options."""

from contextlib import suppress
from datetime import datetime
from functools import cached_property

from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.candidates import Candidate, candidates, is_open
from bot.commands.context import entrant_named
from bot.commands.options import EventOption
from bot.commands.plain import values
from bot.commands.plain.reading import HARMLESS, Reading
from bot.commands.plain.sentence import WRITTEN_MOVE, Hit, Sentence, Span
from bot.commands.spec import Command, Option
from bot.commands.times import TimeError, read_times, read_zone
from bot.commands.typed import Vocabulary, arguments
from bot.commands.zones import likely_zones
from bot.text.mistakes import MistakeError
from core.journal import Actor
from core.sides import RED, Side
from core.tournament.requests import rulings
from core.tournament.requests.answers import TESTIMONY
from core.tournament.requests.attendance import is_awaited_by
from core.tournament.state import Entrant, Game, Question
from core.tournament.terms import Topic

_LIGHT_TOPICS = (Topic.TIME, Topic.PLAY, Topic.ADJOURNMENT, Topic.WITNESS)


class Situation:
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
        patterns = self.sentence.book.words("no-time"), WRITTEN_MOVE
        found = (each for pattern in patterns for each in pattern.finditer(self.sentence.plain))
        idioms = self.sentence.spans_of("nothing") + [each.span() for each in found]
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
