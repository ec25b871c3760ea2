"""The tie-break orders of the Chinese rule book, by its clause numbers."""

BOOK_ORDERS = {
    # A round robin, and one of two-game matches
    "14.1": (
        "sonneborn-berger",
        "wins",
        "direct-encounter",
        "fouls",
        "black-games",
        "black-in-encounter",
    ),
    "14.2": ("match-points", "wins", "direct-encounter", "fouls", "black-wins"),
    # A Swiss, by opponents or by running score
    "14.3.1": ("buchholz", "wins", "fouls", "black-games", "previous-rounds"),
    "14.3.2": ("progressive", "wins", "fouls", "black-games", "progressive-peel"),
    # Teams in a round robin, in a Swiss, and in a Swiss by game points
    "14.5": (
        "game-points",
        "wins",
        "game-wins",
        "direct-encounter",
        "fouls",
        "board-black-wins",
        "board-black-games",
    ),
    "14.6": ("buchholz", "game-points", "wins", "game-wins", "fouls", "previous-rounds"),
    "14.7": ("total-game-points",),
}
