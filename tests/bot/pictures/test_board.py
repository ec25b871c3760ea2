from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import product

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.pictures import MAX_ALT, alt_text
from bot.pictures.board import Marks, draw_board
from bot.pictures.palette import BLUE, FLAME, INK, IVORY, WOOD
from bot.text.i18n import Language, speaking
from core.sides import BLACK, RED
from core.xiangqi.board import Board
from core.xiangqi.record import Record
from core.xiangqi.squares import SQUARE_NAMES, from_iccs

CHECK = "3k5/9/9/9/9/9/9/9/9/3RK4 b"


def drawn(board, **options):
    return Image.open(BytesIO(draw_board(board, **options).data)).convert("RGB")


def around(image, name):
    """The cell around a point, with Red at the bottom."""
    rank, file = divmod(SQUARE_NAMES.index(name), 9)
    left, top = 32 + 80 * file, 48 + 80 * (9 - rank)
    return image.crop((left, top, left + 80, top + 80))


def points_showing(image, colour):
    def shows(cell):
        near = (n for n, each in cell.getcolors() if max(map(distance, each, colour)) < 12)
        return sum(near) > 60

    def distance(a, b):
        return abs(a - b)

    return {name for name in SQUARE_NAMES if shows(around(image, name))}


@pytest.mark.parametrize(("language", "marks"), list(product(Language, Marks)))
def test_a_board_is_a_wide_small_png_with_its_position_as_alt_text(language, marks):
    with speaking(language):
        picture = draw_board(Board(), marks=marks)
    image = Image.open(BytesIO(picture.data))
    assert image.format == "PNG"
    assert image.width >= 750
    assert len(picture.data) < 80_000
    general = {
        "en": "general on e9",
        "zh-Hans": "将在五路十线",
        "zh-Hant": "將在五路十線",
        "vi": "tướng ở lộ 5 hàng 10",
    }
    assert general[language] in picture.alt


def test_pieces_stand_on_their_points_from_either_side():
    board = Board("3k5/9/9/9/9/9/9/9/9/R3K4 w")
    assert points_showing(drawn(board), INK) == {"d9"}
    assert points_showing(drawn(board), IVORY) == {"d9", "a0", "e0"}
    assert points_showing(drawn(board, bottom=BLACK), INK) == {"f0"}
    assert points_showing(drawn(board, bottom=BLACK), IVORY) == {"f0", "i9", "e9"}


@pytest.mark.parametrize("marks", Marks)
def test_every_kind_has_its_own_mark_and_the_sides_differ_in_grey(marks):
    cells = {
        piece: around(drawn(Board(f"3k5/9/9/9/{piece}8/9/9/9/9/4K4"), marks=marks), "a5")
        for piece in "ABNRCPabnrcp"
    }
    assert len({cell.tobytes() for cell in cells.values()}) == 12
    grey = {piece: ImageStat.Stat(cell.convert("L")).mean[0] for piece, cell in cells.items()}
    assert all(grey[piece] > grey[piece.lower()] + 40 for piece in "ABNRCP")


def test_edges_are_smooth():
    colours = {colour for _, colour in around(drawn(Board()), "e0").getcolors()}
    assert len(colours) > 20
    assert WOOD in colours


def test_the_last_move_is_marked_at_both_ends():
    move = from_iccs("h2e2")
    board = Record((move,)).board()
    assert points_showing(drawn(board, last_move=move), BLUE) == {"h2", "e2"}
    assert points_showing(drawn(board), BLUE) == set()
    assert draw_board(board, last_move=move).alt.endswith("The last move was h2 to e2.")


def test_check_is_marked_until_the_general_is_taken():
    board = Board(CHECK)
    assert points_showing(drawn(board), FLAME) == {"d9"}
    board.push(from_iccs("d9d8"))
    assert points_showing(drawn(board), FLAME) == {"d8"}
    board.push(from_iccs("d0d8"))
    assert points_showing(drawn(board), FLAME) == set()
    assert draw_board(board).alt.startswith("Black's general has been taken.")


def test_arrows_run_between_their_points_and_are_told_in_words():
    options = {"arrows": [from_iccs("a0a2")] * 2, "threats": [from_iccs("h2h5")]}
    image = drawn(Board(), **options)
    assert points_showing(image, BLUE) == {"a0", "a1", "a2"}
    assert points_showing(image, FLAME) == {"h2", "h3", "h4", "h5"}
    assert draw_board(Board(), **options).alt.endswith(
        "Solid arrows show moves: a0 to a2. Dotted arrows show threats: h2 to h5."
    )


def test_a_move_and_its_return_do_not_hide_each_other():
    there, back = from_iccs("a0a2"), from_iccs("a2a0")
    cell = around(drawn(Board(), arrows=[there, back]), "a1")
    assert [cell.getpixel((x, 30)) == BLUE for x in (29, 40, 51)] == [True, False, True]


def test_drawing_leaves_the_board_and_later_pictures_alone():
    board = Board(CHECK)
    before = drawn(board)
    drawn(board, last_move=from_iccs("a0d0"), arrows=[from_iccs("d9e9")])
    assert board.key() == Board(CHECK).key()
    assert ImageChops.difference(before, drawn(board)).getbbox() is None


def test_threads_draw_what_one_thread_draws():
    def draw(job):
        move, bottom, language = job
        with speaking(language):
            return draw_board(Record((move,)).board(), last_move=move, bottom=bottom)

    jobs = list(product(list(Board().legal_moves())[:8], (RED, BLACK), Language))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(draw, jobs)) == list(map(draw, jobs))


def test_alt_text_is_cut_between_sentences():
    cut = alt_text(["A sentence."] * 200)
    assert cut.endswith("A sentence. …")
    assert MAX_ALT - 20 < len(cut) <= MAX_ALT
    assert len(alt_text(["x" * 5000])) == MAX_ALT
