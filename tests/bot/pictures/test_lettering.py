import unicodedata

import pytest

from bot.pictures.lettering import drawable, fitted, font
from bot.text.i18n import Language


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("王小明 歐陽鋒 김민수 Иван", "王小明 歐陽鋒 김민수 Иван"),
        (unicodedata.normalize("NFD", "Nguyễn Thị Đào"), "Nguyễn Thị Đào"),
        ("Ann 🎉👨‍👩‍👧 Lee", "Ann Lee"),
        ("🐉🐉", "(dragon)"),
        ("𝓐𝓵𝓲𝓬𝓮", "Alice"),
        ("Łukasz Yıldız", "Lukasz Yildiz"),
        ("กข 7", "?? 7"),
        ("two\nlines\u202e\x00", "two lines"),
        ("", ""),
    ],
)
def test_names_are_drawn_without_boxes(name, shown):
    assert drawable(name) == shown


def test_every_vietnamese_letter_is_in_the_font():
    tones = ("", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323")
    letters = "đ" + "".join(vowel + tone for vowel in "aăâeêioôơuưy" for tone in tones)
    for case in (letters, letters.upper()):
        assert drawable(case) == unicodedata.normalize("NFC", case)


def test_a_long_name_is_shrunk_and_then_cut():
    def fit(name):
        text, face = fitted(name, 300, 36, Language.ENGLISH)
        assert face.getlength(text) <= 300
        return text, face.size

    assert fit("王" * 8) == ("王" * 8, 36)
    assert fit("王" * 10) == ("王" * 10, 30)
    assert fit("王" * 10_000) == ("王" * 9 + "...", 28)


def test_the_face_follows_the_language():
    assert font(20, Language.SIMPLIFIED).getname()[0] == "Noto Sans CJK SC"
    assert font(20, Language.TRADITIONAL).getname()[0] == "Noto Sans CJK TC"
