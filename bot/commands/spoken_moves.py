"""Finding a move in a line that has other words round it: 那我马8进7, h8+7 please."""

import re
from collections.abc import Iterator
from itertools import product

from bot.commands.plain.phrasebook import Phrasebook, phrasebooks, plain

LONGEST_LINE = 60
_VERBS = re.compile(r"走棋|走|下|应|来|改走|\b(?:play|move|go|with|is|my|đi|nước)\b")
_GAPS = re.compile(r"[\s,.!:;~]+")


def inner_parts(line: str) -> Iterator[str]:
    """Each part of the line that has only filler and words for moving round it, longest first."""
    if len(line) > LONGEST_LINE:
        return
    spans = {span for book in phrasebooks() for span in _cores(plain(line), book)}
    for start, end in sorted(spans, key=lambda span: (span[0] - span[1], span)):
        if 3 <= end - start < len(line) and (part := line[start:end]) == part.strip():
            yield part


def _cores(text: str, book: Phrasebook) -> Iterator[tuple[int, int]]:
    patterns = book.words("filler"), _VERBS, _GAPS
    idle = sorted(found.span() for each in patterns for found in each.finditer(text))
    starts, ends = {0}, {len(text)}
    for start, end in idle:
        if start in starts:
            starts.add(end)
    for start, end in reversed(idle):
        if end in ends:
            ends.add(start)
    return product(starts, ends)
