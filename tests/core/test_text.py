import pytest

from core.text import decoded, first_link


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("炮二平五", "gbk"),
        ("炮二平五", "cp950"),
        *(("1. Ｒ１＋２", each) for each in ("gbk", "cp950", "utf-8", "utf-16")),
        *((f'[Red "{name}"] C2=5', "gbk") for name in ("洪智", "老王", "赵鑫鑫", "許銀川")),
        *((f"name\n{name}\n", "cp950") for name in ("呂欽\n李四", "徐天紅", "獨孤求敗")),
        *(
            (f"name\n{name}\n", "cp1252")
            for name in ("José", "Étienne", "Jörg Weiß", "João Gonçalves")
        ),
        ("Lại Lý Huynh 🏆", "utf-8"),
        ("", "utf-8"),
    ],
)
def test_a_few_characters_are_enough(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_bytes_in_no_encoding_are_no_text():
    assert decoded(bytes(range(255, 0, -1))) is None


def test_a_broken_chinese_file_is_not_taken_for_a_western_one():
    assert decoded("姓名\n张三\n李四".encode("gbk")[:-1]) is None


@pytest.mark.parametrize("text", ["1. P2–5 M8.7 ½-½", "Ann “Rook” Lee, 5 €"])
def test_western_punctuation(text):
    assert decoded(text.encode("cp1252")) == text


@pytest.mark.parametrize("around", ["{}", "<{}>", "(see {})", '"{}"', "{{{}}}", "棋谱{}炮二平五"])
@pytest.mark.parametrize(
    "link", ["https://example.org/a?b=1&c[]=%20#d", "http://example.org/a_(b)"]
)
def test_a_link_ends_where_the_text_goes_on(around, link):
    assert first_link(around.format(link)) == link


def test_an_endless_link_is_cut():
    assert first_link("https://" + "a" * 5000) == "https://" + "a" * 500
