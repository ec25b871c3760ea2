"""Choosing among the things that a line could mean, and judging how sure the choice is."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bot.commands.call import Call
from bot.commands.context import choose_event, is_entered
from bot.commands.plain.meanings import PERSONAL, Reading, Situation
from bot.commands.plain.phrasebook import PERSON, WORD, Reach, is_traditional, plain
from bot.commands.plain.sentence import Hit, Sentence, Span, books_for, is_inside
from bot.commands.spec import Typed
from bot.commands.typed import Spoken, Vocabulary, arguments, fits, has_flag
from bot.text.mistakes import MistakeError
from core.text import LINK

LONGEST = 200  # characters, not counting a record

# Where a record begins: on a new line, at a link or a tag, at move 1, or at two moves in a row.
_MOVE = r"(?:[一-鿿][一-鿿\d][进進退平][一-鿿\d]|[A-Za-z]\d[-+=.]\d|[a-iA-I]\d-?[a-iA-I]\d)"
_RECORD = re.compile(rf"\n|{LINK.pattern}|\[\w|(?<![\w:.-])1\. ?[^\d\s]|{_MOVE}[\s,，]+{_MOVE}")
_ANSWERS = ("yes", "no", "accept", "confirm", "decline")
_QUOTES = re.compile('["“「『]|~~')


class _Rank(NamedTuple):
    """The greatest wins."""

    fits: bool
    suits_mood: bool  # a view for a question, and an act for a statement or a request
    specific: bool  # more than a yes or a no
    length: int


async def read(call: Call, line: str, vocabulary: Vocabulary) -> Reading | None:
    """What the line means from this speaker, if anything. It changes nothing, not even the call."""
    start = _RECORD.search(line)
    words, record = (line[: start.start()], line[start.start() :]) if start else (line, "")
    words = " ".join(unicodedata.normalize("NFC", words).split())
    if not 0 < len(words) <= LONGEST:
        return None
    found = call.journal, call.target
    try:
        if call.journal is None:
            with suppress(MistakeError):
                await choose_event(call, None, is_entered)
        chosen = call.journal
        actor = await call.actor()
        names = [each.profile.name for each in chosen.state.entrants.values()] if chosen else []
        for book in books_for(words, call.language):
            sentence = Sentence(words, book, names)
            reading = _best(Situation(call, actor, sentence, vocabulary))
            if reading is None and (respelt := sentence.respelt()) != words:
                reading = _best(Situation(call, actor, Sentence(respelt, book, names), vocabulary))
                if reading:
                    reading.sure = False
            if reading:
                reading.sure &= not reading.is_view
                reading.language = book.traditional if is_traditional(words) else book.language
                return _with_record(call, reading, record.strip())
    finally:
        call.journal, call.target = found
    return None


def _with_record(call: Call, reading: Reading, record: str) -> Reading | None:
    """Beside a record or a file, only words that could come with one count."""
    if not (record or call.attachments):
        return reading
    if reading.command.name in ("report", "claim", "judge"):
        reading.given |= {"record": record} if record else {}
        return reading
    return reading if reading.command.name in ("confirm", "referee", "appeal") else None


def is_doubtful(call: Call, spoken: Spoken, line: str) -> bool:
    """Whether a line that begins with a command's name should first be tried as plain words."""
    name, rest = spoken.command.name, spoken.rest
    if name in ("yes", "no") and not rest:  # it may be meant for the opponent
        return call.services.questions.open_for(call) is None
    if name == "report" and rest:  # words of any kind pass for its record
        return "result" not in arguments(spoken.command, rest, partial(fits, call))
    return (name in ("board", "judge") and bool(rest[:1].isalpha())) or is_talk(call, spoken, line)


def is_talk(call: Call, spoken: Spoken, line: str) -> bool:
    """Whether a line only begins like a command, so that its free text is not to be trusted.

    报名成功了吗 gives no name, and "referee is asleep" no statement.
    """
    command, free = spoken.command, spoken.command.text_option
    if free is None or not spoken.rest or len(spoken.rest) > LONGEST or "\n" in spoken.rest:
        return False
    if any(each.required for each in command.options if each is not free):
        return False
    if has_flag(command, spoken.rest):
        return False
    rest = plain(spoken.rest)
    is_glued = line.removesuffix(spoken.rest)[-1:].isalpha() and not rest[0].isascii()
    if is_glued and free.name in ("name", "reason", "statement"):
        return True
    for book in books_for(line, call.language):
        sentence = Sentence(_RECORD.split(spoken.rest)[0], book)
        if book.words("runs-on").match(rest):
            return True
        if sentence.is_question and not free.may_ask and command.name != "help":
            return True
        words = WORD.findall(spoken.rest)
        if free.name == "name" and book.spaced and len(words) > 1:
            return all(word in book.vocabulary for word in words)
    return False


def _best(here: Situation) -> Reading | None:
    sentence = here.sentence
    ranked = sorted(_ranked(here), key=lambda each: each[0], reverse=True)
    if sentence.is_question and not (ranked and ranked[0][0].suits_mood and ranked[0][0].fits):
        if explained := _explanation(here):
            return explained
        ranked = [each for each in ranked if each[0].suits_mood or each[2].is_view]
    if not ranked:
        return None
    _rank, hit, reading = ranked[0]
    agreeing = [each for each in ranked if each[2].command is reading.command]
    spans = [span for _, other, same in agreeing for span in (other.span, *same.spans)]
    if reading.command.name not in _ANSWERS:  # as in "ok, I am here"
        spans += [each.span for each in sentence.hits if each.meaning == "yes"]
    is_all = not _has_words(sentence, sentence.besides(spans))
    is_passing = reading.is_view and hit.reach is Reach.ALONE and not sentence.is_question
    if not is_all and (is_passing or not reading.fits):
        return None
    reading.sure &= (
        reading.fits and is_all and not sentence.is_question and not _QUOTES.search(sentence.text)
    )
    reading.sure &= all(each[2].given == reading.given for each in agreeing)
    _add_reason(sentence, hit, reading, is_all=is_all)
    return reading


def _ranked(here: Situation) -> Iterator[tuple[_Rank, Hit, Reading]]:
    sentence = here.sentence
    hits = [hit for hit in sentence.hits if hit.reach and hit.meaning != "time"]
    if here.time:
        span = here.time.spans[-1]
        is_number = len(here.time.spans) == 1 and sentence.number(span) and not here.proposed
        if not (is_number or any(is_inside(span, hit.span) for hit in hits)):
            hits.append(Hit("time", Reach.WITHIN, span, {}))
    for hit in hits:
        for reading in here.readings(hit):
            own = [
                each.span for each in sentence.hits if each.meaning == hit.meaning and each.reach
            ]
            if not reading.is_view and _is_disowned(sentence, hit, reading, own + reading.spans):
                continue
            length = sum(end - start for start, end in {*own, *reading.spans})
            reading.spans += own
            specific = hit.meaning not in ("yes", "no") and not _is_aside(here, hit)
            suits = _suits_mood(sentence, hit, reading)
            yield _Rank(reading.fits, suits, specific, length), hit, reading


def _is_aside(here: Situation, hit: Hit) -> bool:
    """A day with no hour, or a time beside something else to do, is seldom a proposal."""
    if hit.meaning != "time" or here.time is None:
        return False
    others = {each.meaning for each in here.sentence.hits if each.reach}
    is_vague = isinstance(here.time.value, str) or here.sentence.typed(hit.span).isdigit()
    return (is_vague and bool(others - {"time"})) or bool(others - {"time", "yes", "no", "play"})


def _suits_mood(sentence: Sentence, hit: Hit, reading: Reading) -> bool:
    if reading.is_view:
        return sentence.is_question or hit.reach is Reach.ALONE
    if not sentence.is_question:
        return True
    if sentence.is_enquiry or reading.command.name in _ANSWERS[:4]:
        return False
    rest = sentence.besides([hit.span, *reading.spans], sentence.clauses_of(hit.span))
    return sentence.is_request or hit.meaning == "time" or not _has_words(sentence, rest)


def _is_disowned(sentence: Sentence, hit: Hit, reading: Reading, spans: list[Span]) -> bool:
    """Whether its clause denies it, only supposes it, or says it of someone else."""
    rest = sentence.besides(spans, sentence.clauses_of(hit.span))
    rest = sentence.book.words("request").sub(" ", rest)
    is_refusal = reading.command.name in ("no", "decline")
    if sentence.has("hedge", rest) or (sentence.has("not", rest) and not is_refusal):
        return True
    is_personal = reading.command.name in PERSONAL or (
        hit.meaning in ("won", "lost") and "who" not in hit.slots
    )
    others = ("others", "red", "black", "white")
    return is_personal and (PERSON in rest or any(sentence.has(each, rest) for each in others))


def _has_words(sentence: Sentence, rest: str) -> bool:
    for words in ("request", "question"):
        rest = sentence.book.words(words).sub(" ", rest)
    return any(each.isalnum() for each in rest)


def _explanation(here: Situation) -> Reading | None:
    """For a question that no example asks: the view of its topic, or the help for its command."""
    hits = [hit for hit in here.sentence.hits if hit.meaning not in ("yes", "no", "nothing")]
    for hit in sorted(hits, key=lambda hit: (hit.length, hit.reach), reverse=True):
        if here.may_use(hit.meaning) and (spoken := here.vocabulary.find(hit.meaning)):
            reading = here.reading(hit.meaning, hit)
            return reading if reading.is_view else here.reading("help", topic=spoken.command.name)
    return None


def _add_reason(sentence: Sentence, hit: Hit, reading: Reading, *, is_all: bool) -> None:
    """The clauses after the command's own; failing those, all of the speaker's words."""
    free = reading.command.text_option
    if free and free.typed is Typed.PROSE and (free.required or not is_all):
        after = sentence.text[sentence.clauses_of(hit.span)[1] :].lstrip(" ,，.。:：;；!！")
        reading.given.setdefault(free.name, after if len(after) > 1 else sentence.text)
