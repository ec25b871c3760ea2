import unicodedata

import pytest

from bot.pictures import fonts, lettering
from bot.pictures.fonts import font
from bot.pictures.lettering import Face, drawable, fitted
from bot.text.i18n import Language


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("王小明 歐陽鋒 김민수 Иван", "王小明 歐陽鋒 김민수 Иван"),
        (unicodedata.normalize("NFD", "Nguyễn Thị Đào"), "Nguyễn Thị Đào"),
        ("Ann 🎉👨‍👩‍👧 Lee", "Ann Lee"),
        ("🐉🐉", "(dragon)"),
        ("𝓐𝓵𝓲𝓬𝓮", "Alice"),
        ("Łukasz Yıldız", "Łukasz Yıldız"),
        ("สมศักดิ์ 7", "สมศักดิ์ 7"),
        ("ᏣᎳ 7", "?? 7"),
        ("ᏣᎳᎩ (tsalagi)", "tsalagi"),
        ("Ann (Hanoi)", "Ann (Hanoi)"),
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
        assert font(*face).getlength(text) <= 300
        return text, face.size

    assert fit("王" * 8) == ("王" * 8, 36)
    assert fit("王" * 10) == ("王" * 10, 30)
    assert fit("王" * 10_000) == ("王" * 9 + "...", 28)


def test_the_face_follows_the_language():
    assert font(20, Language.SIMPLIFIED).getname()[0] == "Noto Sans CJK SC"
    assert font(20, Language.TRADITIONAL).getname()[0] == "Noto Sans CJK TC"


@pytest.mark.skipif(not fonts.can_shape(), reason="needs FriBiDi")
def test_arabic_is_joined_and_runs_from_the_right():
    face = Face(36, Language.ENGLISH)
    assert [run for run, _ in lettering._runs("محمد علي 7")] == ["7", " ", "محمد علي"]
    assert lettering.length("ببب", face) < 2 * lettering.length("ب", face)


def test_without_shaping_only_scripts_that_need_none_are_drawn(monkeypatch):
    monkeypatch.setattr(fonts, "can_shape", lambda: False)
    assert [fonts.script_of.__wrapped__(letter) for letter in "กمक"] == ["Thai", None, None]
