"""A whole event with made-up players, played through the real bot on the rehearsal stage."""
