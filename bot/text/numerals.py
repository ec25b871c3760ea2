"""Whole numbers in Arabic digits or Chinese numerals."""

import re

NUMERAL = "[〇零一二两兩三四五六七八九十廿百千]+"
# 两三 is "two or three", not 23. Digits are read one by one only in a year or a rating.
_VAGUE = re.compile("[一二两三四五六七八九]{2,3}")


def whole_number(text: str) -> int | None:
    """None unless all of the text is one number."""
    if re.fullmatch("[0-9]{1,9}", text):
        return int(text)
    text = text.replace("兩", "两").replace("〇", "零").replace("廿", "二十")
    if len(text) > 9 or not re.fullmatch(NUMERAL, text) or _VAGUE.fullmatch(text):
        return None
    from cn2an import cn2an  # slow to import

    try:
        return int(cn2an(text, "smart"))
    except (ValueError, KeyError):
        return None
