"""The likeliest thing that a line means here, when no example phrase accounts for all of it."""

from collections.abc import Iterator
from itertools import islice

from bot.commands.plain import values
from bot.commands.plain.classifier import classifier_for
from bot.commands.plain.meanings import RESULTS, readings
from bot.commands.plain.phrasebook import PERSON, Reach
from bot.commands.plain.reading import PERSONAL, Reading, is_costly
from bot.commands.plain.sentence import WRITTEN_MOVE, Hit
from bot.commands.plain.situation import Situation
from bot.commands.spec import Typed
from core.tournament.terms import Topic

_MEANINGS_TRIED = 12
_READINGS_COMPARED = 4
# Scores are logarithms of likelihoods. These two are likelier than their words alone say.
_EXPECTED = 2
_SMALL_TALK = 1
_LEAD = 0.5  # that a guess needs over the next
_LEAD_TO_LOSE = 2
_LEAD_OVER_A_PHRASE = 5


def guess(here: Situation, partial: Reading | None) -> Reading | None:
    """None unless it is clearly likelier than small talk, and than a `partial` reading."""
    if not _is_open_to_guesses(here):
        return None
    found = sorted(islice(_fitting(here), _READINGS_COMPARED), key=lambda each: -each[1])
    if not found or (best := found[0][0]) is None or not _is_meant(here, best):
        return None
    if partial and _is_same(partial, best):
        return None
    rival = next((score for each, score in found if not (each and _is_same(each, best))), None)
    has_support = partial and partial.fits and partial.spans
    needed = _LEAD_TO_LOSE if is_costly(best.command, best.given) else _LEAD
    needed = _LEAD_OVER_A_PHRASE if has_support else needed
    return best if rival is None or found[0][1] - rival >= needed else None


def _is_same(one: Reading, other: Reading) -> bool:
    return one.command is other.command and one.given.get("topic") == other.given.get("topic")


def _is_open_to_guesses(here: Situation) -> bool:
    """Not if it gives a command its text, is a move or an idiom, or names no real board."""
    sentence, spoken = here.sentence, here.vocabulary.find(here.sentence.text)
    if spoken and spoken.command.text_option and (sentence.book.spaced or " " in sentence.text):
        return False
    is_idiom = sentence.spans_of("nothing") and not sentence.is_question
    if WRITTEN_MOVE.search(sentence.text) and not sentence.hits:
        return False
    return not (is_idiom or (here.board and not here.game))


def _is_meant(here: Situation, reading: Reading) -> bool:
    """A step is not, if the line denies it, or only asks about it or supposes it."""
    sentence, name = here.sentence, reading.command.name
    is_how_to = name == "help" and reading.given
    if is_how_to or (name in ("me", "why", "turn") and _is_a_stranger(here)):
        return sentence.is_question
    if reading.is_view or (name, reading.given) == ("settings", {}):
        return True
    is_of_another = PERSON in sentence.plain or sentence.book.words("others").match(sentence.plain)
    if name in PERSONAL and is_of_another:
        return False
    if sentence.has("hedge") or (sentence.is_question and not sentence.is_request):
        return name == "decline" and sentence.is_enquiry  # 我啥时候输了
    named = (hit for hit in sentence.hits if hit.meaning.split()[0] == name)
    before = (sentence.plain[sentence.clauses_of(hit.span)[0] : hit.span[0]] for hit in named)
    return not any(sentence.has("not", each) for each in before)


def _fitting(here: Situation) -> Iterator[tuple[Reading | None, float]]:
    """None stands for small talk."""
    sentence, classifier = here.sentence, classifier_for(here.sentence.book)
    is_negative = sentence.has("not", sentence.book.words("request").sub(" ", sentence.plain))
    for meaning, score in classifier.ranked(sentence.plain)[:_MEANINGS_TRIED]:
        if meaning == "nothing":
            yield None, score + _SMALL_TALK
        is_entered_already = meaning == "join" and not _is_a_stranger(here)
        for reading in _readings_of(here, meaning):
            if is_negative and not reading.is_view and meaning not in classifier.negative:
                yield None, score
            elif reading.fits and _is_complete(reading) and not is_entered_already:
                reading.sure, reading.is_whole, reading.is_guess = False, False, True
                yield reading, score + _EXPECTED * _is_expected(here, meaning)


def _is_expected(here: Situation, meaning: str) -> bool:
    """An answer to what the opponent asked, a check-in that is awaited, or a stranger's entry."""
    expected = {"here": here.is_awaited, "join": _is_a_stranger(here)}
    return expected.get(meaning, "what:" in meaning)


def _is_a_stranger(here: Situation) -> bool:
    return bool(here.event and here.call.account not in here.event.by_account)


def _readings_of(here: Situation, meaning: str) -> Iterator[Reading]:
    sentence, slots = here.sentence, {}
    verb, _what, topic = meaning.partition(" what: ")
    if topic:
        if Topic(topic) in here.asked:
            yield here.answer(yes=verb == "accept", topic=Topic(topic))
        return
    if meaning in RESULTS and any(each.game.play for each in here.games):
        return  # the board decides that game
    if meaning.startswith("{who} "):
        if not (people := values.people(sentence)):
            return
        meaning, slots["who"] = meaning.removeprefix("{who} "), people[0]
    for pattern in sentence.book.each_of("count"):
        if found := pattern.search(sentence.plain):
            slots["n"] = found.span("n")
    yield from readings(here, Hit(meaning, Reach.WITHIN, (0, len(sentence.plain)), slots))


def _is_complete(reading: Reading) -> bool:
    """Its words give all that the command needs. They are also its reason."""
    needed = (e for e in reading.command.options if e.required and e.typed is not Typed.PROSE)
    return all(each.name in reading.given for each in needed)
