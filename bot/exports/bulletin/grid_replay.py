"""What the page's script needs to replay a game on a square board: chess or gomoku."""

import json

from bot.exports.bulletin.replay import Replay
from bot.games import Kit
from bot.text.i18n import _, current_locale
from bot.text.moves import side_name
from core.games import Moves
from core.sides import Side


def grid_replay_of(kit: Kit, moves: Moves) -> Replay:
    """`moves` is JSON, a ply each: its number, notation and words, and the cells it changed."""
    first, *frames = kit.frames(moves)
    steps: list[tuple[int, str, str, dict[int, str]]] = []
    words, before = [], first.cells
    for frame in frames:
        if not steps or frame.number != steps[-1][0]:
            words.append(f"{frame.number}.")
        words.append(frame.move)
        changed = {n: new for n, new in enumerate(frame.cells) if new != before[n]}
        steps.append((frame.number, frame.move, frame.spoken, changed))
        before = frame.cells
    return Replay(" ".join(words), json.dumps(steps, ensure_ascii=False), first.cells)


def grid_script_data(kit: Kit) -> dict[str, object]:
    locale = current_locale()
    return {
        "grid": True,
        "order": "".join(kit.piece_names()),
        "pieces": kit.piece_names(),
        "sides": {side: side_name(side) for side in Side},
        "words": {
            "start": _("Starting position"),
            "side": _("{side}'s pieces: {pieces}.", side="{side}", pieces="{pieces}"),
            "group": _("{piece} on {points}", piece="{piece}", points="{points}"),
            "comma": locale.comma,
            "semicolon": locale.semicolon,
        },
    }
