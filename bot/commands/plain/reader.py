"""Choosing among the things that a line could mean, and judging how sure the choice is."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from bot.commands.call import Call
from bot.commands.context import choose_event, is_entered
from bot.commands.plain import values
from bot.commands.plain.guessing import guess
from bot.commands.plain.meanings import RESULTS, readings
from bot.commands.plain.phrasebook import PERSON, Reach, is_traditional
from bot.commands.plain.reading import PERSONAL, Reading
from bot.commands.plain.sentence import WRITTEN_MOVE, Hit, Sentence, Span, books_for, is_inside
from bot.commands.plain.situation import Situation
from bot.commands.spec import Typed
from bot.commands.typed import Vocabulary
from bot.text.mistakes import MistakeError
from core.journal import Actor
from core.text import LINK

LONGEST = 200  # characters, not counting a record

_MOVE = WRITTEN_MOVE.pattern
# Where a record begins: on a new line, at a link or a tag, at move 1, or at two moves in a row.
RECORD = re.compile(rf"\n|{LINK.pattern}|\[\w|(?<![\w:.-])1\. ?[^\d\s]|{_MOVE}[\s,，]+{_MOVE}")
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
    start = RECORD.search(line)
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
            if reading := _understood(call, actor, Sentence(words, book, names), vocabulary):
                reading.sure &= not reading.is_view
                reading.language = book.traditional if is_traditional(words) else book.language
                return _with_record(call, reading, record.strip())
    finally:
        call.journal, call.target = found
    return None


def _understood(
    call: Call, actor: Actor, sentence: Sentence, vocabulary: Vocabulary
) -> Reading | None:
    """As it stands or else as a guess: with its slips mended, or by what it resembles."""
    here = Situation(call, actor, sentence, vocabulary)
    exact = _best(here)
    may_lack_its_day = exact and exact.command.name == "time" and not exact.sure  # tomorow 8pm
    may_have_slips = not (exact or sentence.hits) or (may_lack_its_day and sentence.book.spaced)
    for text in sentence.respellings() if may_have_slips else ():
        respelt = Sentence(text, sentence.book, sentence.names)
        if (reading := _best(Situation(call, actor, respelt, vocabulary))) and reading.fits:
            reading.sure = False
            return reading
    if exact and (exact.is_whole or (exact.fits and exact.command.name == "time")):
        return exact
    if guessed := guess(here, exact):
        _add_reason(sentence, (0, len(sentence.plain)), guessed)
        return guessed
    if exact or vocabulary.find(sentence.text) or sentence.spans_of("nothing"):
        return exact
    return _check_in(here)


def _check_in(here: Situation) -> Reading | None:
    """Whoever speaks while their countdown runs is probably there, unless they deny it."""
    sentence = here.sentence
    if not here.is_awaited or sentence.is_question or sentence.has("not") or sentence.has("hedge"):
        return None
    return Reading(here.vocabulary.commands["here"], is_whole=False)


def _with_record(call: Call, reading: Reading, record: str) -> Reading | None:
    """Beside a record or a file, only words that could come with one count."""
    if not (record or call.attachments):
        return reading
    if reading.command.name in ("report", "claim", "judge"):
        reading.given |= {"record": record} if record else {}
        return reading
    return reading if reading.command.name in ("confirm", "referee", "appeal") else None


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
        spans += sentence.spans_of("yes")
    is_all = not _has_words(sentence, sentence.besides(spans))
    is_passing = reading.is_view and hit.reach is Reach.ALONE and not sentence.is_question
    if not is_all and (is_passing or not reading.fits):
        return None
    reading.sure &= (
        reading.fits and is_all and not sentence.is_question and not _QUOTES.search(sentence.text)
    )
    weak = sentence.book.words("weak")
    reading.sure &= not any(map(weak.fullmatch, (sentence.plain[slice(*hit.span)], sentence.plain)))
    reading.sure &= all(each[2].given == reading.given for each in agreeing)
    reading.is_whole = is_all
    _add_reason(sentence, hit.span, reading)
    return reading


def _ranked(here: Situation) -> Iterator[tuple[_Rank, Hit, Reading]]:
    sentence = here.sentence
    hits = [hit for hit in sentence.hits if hit.reach and hit.meaning != "time"]
    if any(hit.meaning not in ("help", "nothing") for hit in sentence.hits):  # 请假怎么弄
        hits = [hit for hit in hits if hit[:2] != ("help", Reach.WITHIN)]
    if here.time:
        span = here.time.spans[-1]
        is_passing = isinstance(here.time.value, str) and hits  # 好，晚上见
        if not (is_passing or any(is_inside(span, hit.span) for hit in hits)):
            hits.append(Hit("time", Reach.WITHIN, span, {}))
    elif here.proposed and _turns_down_a_time(here):
        hits.append(Hit("no", Reach.WITHIN, sentence.clauses[0], {}))
    for hit in hits:
        for reading in readings(here, hit):
            own = sentence.spans_of(hit.meaning)
            if not reading.is_view and _is_disowned(sentence, hit, reading, own + reading.spans):
                continue
            length = sum(end - start for start, end in {*own, *reading.spans})
            reading.spans += own
            specific = hit.meaning not in ("yes", "no") and not _is_incidental(here, hit)
            suits = _suits_mood(sentence, hit, reading)
            yield _Rank(reading.fits, suits, specific, length), hit, reading


def _turns_down_a_time(here: Situation) -> bool:
    sentence = here.sentence
    is_negative = sentence.has("not") or sentence.has("busy")
    is_firm = not (sentence.is_question or sentence.has("hedge") or sentence.hits)
    return is_negative and is_firm and values.names_a_time(sentence, here.numbers)


def _is_incidental(here: Situation, hit: Hit) -> bool:
    """A bare number, or a time beside something else to do, is seldom a proposal."""
    if hit.meaning != "time" or here.time is None:
        return False
    others = {each.meaning for each in here.sentence.hits if each.reach}
    is_now = isinstance(here.time.value, datetime) and here.time.value <= here.call.sent
    is_vague = (is_now or here.sentence.typed(hit.span).isdigit()) and "no" not in others
    return (is_vague and bool(others - {"time"})) or bool(others - {"time", "yes", "no", "play"})


def _suits_mood(sentence: Sentence, hit: Hit, reading: Reading) -> bool:
    if reading.is_view:
        return sentence.is_question or hit.reach is Reach.ALONE
    if not sentence.is_question:
        return True
    if sentence.is_enquiry or reading.command.name in _ANSWERS[:4]:
        return False
    if hit.meaning in (*RESULTS, "here", "dropped"):  # a fact is asked about, not asked for
        return sentence.is_request
    rest = sentence.besides([hit.span, *reading.spans], sentence.clauses_of(hit.span))
    return sentence.is_request or hit.meaning == "time" or not _has_words(sentence, rest)


def _is_disowned(sentence: Sentence, hit: Hit, reading: Reading, own: list[Span]) -> bool:
    """Whether its clause denies it, only supposes it, or says it of someone else."""
    start, end = sentence.clauses_of(hit.span)
    after = sentence.plain[end:]
    is_brushed_off = after.startswith("?") and sentence.has("not", after)  # resign? never
    is_denied = is_brushed_off or sentence.qualifies("not", hit.span, own)
    is_idiom = any(
        first < hit.span[1] and hit.span[0] < last for first, last in sentence.spans_of("nothing")
    )
    if (
        (is_idiom and hit.meaning in (*RESULTS, "resign"))
        or sentence.qualifies("hedge", hit.span, own)
        or (is_denied and reading.command.name not in ("no", "decline"))
    ):
        return True
    names_nobody = hit.meaning in ("won", "lost") and not hit.slots
    if names_nobody and any(each.slots for each in sentence.hits if each.meaning == hit.meaning):
        return True  # 你输了 holds a 输了
    if reading.command.name in PERSONAL or names_nobody:
        others = ("others", "red", "black", "white")
        is_named = PERSON in sentence.besides(own, (start, end))
        return is_named or any(sentence.qualifies(each, hit.span, own) for each in others)
    return False


def _has_words(sentence: Sentence, rest: str) -> bool:
    for words in ("request", "question"):
        rest = sentence.book.words(words).sub(" ", rest)
    return any(each.isalnum() for each in rest)


def _explanation(here: Situation) -> Reading | None:
    """For a question that no example asks: the view of its topic, or the help for its command."""
    hits = [
        hit
        for hit in here.sentence.hits
        if hit.meaning not in ("yes", "no")
        and "what:" not in hit.meaning
        and "zone" not in hit.slots
    ]
    for hit in sorted(hits, key=lambda hit: (hit.length, hit.reach), reverse=True):
        if here.may_use(hit.meaning) and (spoken := here.vocabulary.find(hit.meaning)):
            reading = here.reading(hit.meaning, hit)
            if not reading.is_view and hit.meaning != "settings":
                reading = here.reading("help", topic=spoken.command.name)
            reading.is_whole, reading.spans = False, [hit.span] if hit.reach else []
            return reading
    return None


def _add_reason(sentence: Sentence, span: Span, reading: Reading) -> None:
    """The clauses after the command's own; failing those, all of the speaker's words."""
    free = reading.command.text_option
    if free and free.typed is Typed.PROSE and (free.required or not reading.is_whole):
        after = sentence.text[sentence.clauses_of(span)[1] :].lstrip(" ,，.。:：;；!！")
        reading.given.setdefault(free.name, after if len(after) > 1 else sentence.text)
