"""A worker's first job. Starting, importing and loading the font take it most of a second."""

import gc

from bot.games import Look, kit_for
from bot.pictures.tables import PairingRow, draw_pairings
from core.games import GameKind, Terms


def warm_up() -> None:
    kit = kit_for(GameKind.XIANGQI)
    kit.verdict(kit.opening(Terms()), Terms(), Look())
    kit.draw(kit.opening(Terms()), Look())
    draw_pairings("Cup", "1", [PairingRow(1, "Red", "0", "Black", "0", "")])
    gc.freeze()  # what is loaded stays, and need not be searched for garbage
