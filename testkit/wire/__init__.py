"""A double of Discord on loopback, and a real `caipan run` process to play against it."""
