import re
from datetime import UTC, datetime

import pytest

from bot.gateway.markup import escape
from bot.rehearsal import File
from bot.rehearsal.markdown import Span, spans

NOW = datetime(2026, 1, 1, 12, tzinfo=UTC)


def read(content):
    return [span for span in spans(content, lambda mention: "@alice", NOW) if span.text]


def test_markdown():
    assert read("**<@1> *won*** `a*b*` <t:1767269700:R>") == [
        Span("@alice", ("bold", "mention")),
        Span(" ", ("bold",)),
        Span("won", ("bold", "italic")),
        Span(" "),
        Span("a*b*", ("code",)),
        Span(" "),
        Span("in 15 minutes", ("time",)),
    ]


@pytest.mark.parametrize("name", ["**a**", "_a_ ||b||", "<@1>", "# a", "`a`", "a\\", "1. a"])
def test_escaped_text_stays_text(name):
    runs = read(f"**{escape(name)}**")
    assert "".join(run.text for run in runs) == name
    assert {run.styles for run in runs} == {("bold",)}


async def test_the_page_folds_threads_and_marks_what_is_private(toy):
    await toy.type("alice", "board One")
    await toy.wait("1d")
    await toy.type("alice", "later", where="dm")
    toy.note("Alice accepts.")
    await toy.press("alice", "Accept")
    page = toy.save().read_text("utf-8")
    thread = page[page.index('<details class="thread">') : page.rindex("</details>")]
    for text in ("Friday, 2 January 2026", "Alice accepts.", "Only alice can see this"):
        assert text in thread
    assert "DM with alice" in page.replace(thread, "")
    [link] = re.findall(r'<img src="(.+?)" alt="A &#34;board&#34;"', thread)
    assert (toy.folder / link).read_bytes() == b"png"


async def test_members_text_and_files_stay_inert(toy):
    await toy.type("<u>eve", "board <script>x</script>", files=[File("../../a.html", b"<p>")])
    toy.note("<script>")
    page = toy.save("<script>").read_text("utf-8")
    assert "<script" not in page
    assert "<u>" not in page
    assert (toy.folder / "files" / "001-.._.._a.html.txt").read_bytes() == b"<p>"


async def test_a_note_about_a_thread_stands_there_and_is_listed_at_the_top(toy):
    await toy.type("alice", "board One")
    toy.note("Late: Alice has not come.", toy.thread("alice"))
    toy.note("The end.")
    page = toy.save().read_text("utf-8")
    assert '<a href="#note-1">Late</a>' in page
    assert page.count("<aside") == 2
    assert page.index('id="note-1"') < page.rindex("</details>") < page.index('id="note-2"')
