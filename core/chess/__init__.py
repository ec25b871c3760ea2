"""Chess, on python-chess. Only a chess event imports this, for the library is an extra."""
