"""A file's bytes as text."""


def decoded(data: bytes) -> str | None:
    """None if it is not text in an encoding that people's programs write."""
    from charset_normalizer import from_bytes  # slow to import

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "gb18030", "cp950", "cp1252"]).best()
    return None if best is None else str(best)
