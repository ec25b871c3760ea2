"""Short games from the start position, as coordinates."""

# Red mates with two cannons.
MATE = ["b2e2", "a6a5", "e2e6", "a5a4", "h2h4", "i6i5", "h4e4"]
SHUFFLE = ["b0c2", "b9c7", "c2b0", "c7b9"]
# Red's chariot checks from d9 and d8 in turn, three times over.
PERPETUAL_CHECK = [
    "a0a1",
    "a6a5",
    "a1d1",
    "a5a4",
    "d1d9",
    "e9e8",
    *["d9d8", "e8e9", "d8d9", "e9e8"] * 3,
]
