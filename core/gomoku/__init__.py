"""Five in a row: the freestyle game, and the puzzle of taking stones so that no five remain."""
