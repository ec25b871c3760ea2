"""The Smart Game Format: each game's properties and main line, whichever game it is."""

import re
from typing import NamedTuple

from sgfmill import sgf_grammar

_START = re.compile(r"\(\s*+;[\s;]*+[A-Za-z]{1,20}\s*+\[")
_SET_UP = ("AB", "AW", "AE")


class SgfGame(NamedTuple):
    properties: dict[str, str]  # the first value of each on the main line, apart from moves
    moves: list[tuple[str, str]]  # "B" or "W", and the move as written

    @property
    def places_pieces(self) -> bool:
        return any(self.properties.get(name) for name in _SET_UP)

    def result(self, first: str) -> str:
        """As PGN writes it, or empty. `first` is the letter of the side that begins."""
        stated = self.properties.get("RE", "")
        if won := re.match(r"([BW])(?:lack|hite)?(?: ?\+|$| wins| won)", stated, re.IGNORECASE):
            return "1-0" if won[1].upper() == first else "0-1"
        if stated.lower() in ("0", "d", "draw", "jigo", "1/2-1/2"):
            return "1/2-1/2"
        return stated if stated in ("1-0", "0-1") else ""


def recognises(text: str) -> bool:
    return bool(_START.search(text))


def games_in(text: str) -> list[SgfGame]:
    """Each tree's first branch. Raises `ValueError` for a damaged file."""
    trees = sgf_grammar.parse_sgf_collection(text.encode(errors="replace"))
    return [_game(list(sgf_grammar.main_sequence_iter(tree))) for tree in trees]


def _game(nodes: list[dict[str, list[bytes]]]) -> SgfGame:
    game = SgfGame({}, [])
    for node in nodes:
        for name, values in node.items():
            texts = [sgf_grammar.simpletext_value(each).decode().strip() for each in values]
            if name in ("B", "W"):
                game.moves.extend((name, text) for text in texts)
            else:
                game.properties.setdefault(name, texts[0])
    return game
