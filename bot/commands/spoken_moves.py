"""Finding a move in a line that has other words round it: 那我马8进7, R2+9 taking your rook."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from bot.commands.call import Call
from bot.commands.plain.phrasebook import Phrasebook, phrasebooks, plain
from bot.commands.plain.sentence import WRITTEN_MOVE, Sentence, books_for
from bot.games import UnusableError, WhyUnusable
from bot.games.kit import HeardMove, Kit
from core.games import Moves

LONGEST_LINE = 60
_GAPS = re.compile(r"[\s,.!:;~]+")
# Four characters of Chinese notation, a word with a digit, or the four words of a move.
_PARTS = tuple(
    re.compile(f"(?=({each}))")
    for each in (r"[一-鿿][一-鿿\d][进退平][一-鿿\d]", r"(?<!\S)[a-z]\S*\d", r"\b(?:\w+ ){3}\w+")
)


def hear(call: Call, kit: Kit, moves: Moves, text: str) -> HeardMove:
    """A move with other words round it may be a remark, so it is neither sure nor an offence."""
    try:
        return kit.hear_move(moves, text, call.preferences.notation)
    except UnusableError as error:
        if error.fault is WhyUnusable.ILLEGAL_MOVE or len(text) > LONGEST_LINE:
            raise
        failure = error
    for guess in _guesses(call, kit, moves, text):
        try:
            return guess()._replace(sure=False)
        except UnusableError as error:
            if error.fault is not WhyUnusable.NO_MOVES:
                failure = UnusableError(WhyUnusable.OTHER, error.exhibit)
    raise failure


def _guesses(call: Call, kit: Kit, moves: Moves, line: str) -> Iterator[Callable[[], HeardMove]]:
    """First what has only filler round it, the longest first, and then whatever it may hold."""

    def heard(span: tuple[int, int]) -> HeardMove:
        return kit.hear_move(moves, line[slice(*span)], call.preferences.notation)

    text = plain(line)
    spans = {span for book in phrasebooks() for span in _cores(text, book)}
    for start, end in sorted(spans, key=lambda span: (span[0] - span[1], span)):
        if 3 <= end - start < len(line) and line[start:end] == line[start:end].strip():
            yield partial(heard, (start, end))
    is_record = len(WRITTEN_MOVE.findall(line)) > 1
    if not is_record and _is_own_step(Sentence(line, books_for(line, call.language)[0])):
        parts = (each.span(1) for pattern in _PARTS for each in pattern.finditer(text))
        yield from (partial(heard, span) for span in parts)
        yield lambda: HeardMove(kit.described_move(moves, line))


def _is_own_step(sentence: Sentence) -> bool:
    """No other request, and not denied, supposed, asked about or said of another move."""
    if any(hit.reach and hit.meaning not in ("yes", "play", "takeback") for hit in sentence.hits):
        return False
    if sentence.is_question or sentence.book.words("others").match(sentence.plain):
        return False
    return not any(map(sentence.has, ("not", "hedge", "looks-back")))


def _cores(text: str, book: Phrasebook) -> Iterator[tuple[int, int]]:
    patterns = book.words("filler"), book.words("moving"), _GAPS
    idle = sorted(found.span() for each in patterns for found in each.finditer(text))
    starts, ends = {0}, {len(text)}
    for start, end in idle:
        if start in starts:
            starts.add(end)
    for start, end in reversed(idle):
        if end in ends:
            ends.add(start)
    return product(starts, ends)
