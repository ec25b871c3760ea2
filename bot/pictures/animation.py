"""A game as an animated GIF."""

from collections.abc import Iterator

from PIL import GifImagePlugin, Image, ImageChops, ImageDraw

from bot.pictures import Picture, alt_text
from bot.pictures.lettering import fitted, write
from bot.pictures.palette import FRAME, GOLD, UNUSED_INDEX, indexed
from bot.pictures.pieces import Marks
from bot.pictures.surface import Layout, paint
from bot.text.i18n import _, current_language, ngettext
from bot.text.moves import move_text, result_text, side_name
from bot.text.positions import describe_position
from core.sides import BLACK, RED, Side
from core.xiangqi.record import Record

_CELL, _LONG_GAME_CELL = 64, 40
_LONG_GAME = 600  # plies; the smaller board keeps the longest game well inside an upload
_BAND = 44  # pixels above the board for the players, and below it for the move
_PLY_MS, _END_MS = 1000, 5000
_UNCHANGED = [255] + [0] * 255


def draw_game(record: Record, *, bottom: Side = RED, marks: Marks = Marks.CHINESE) -> Picture:
    """Frames are written as they are drawn, each holding only the pixels that changed.

    Pillow's own writer would keep every frame: a gigabyte for the longest game.
    """
    cell = _CELL if len(record.moves) <= _LONG_GAME else _LONG_GAME_CELL
    frames = _frames(record, Layout(cell, Side(bottom), Marks(marks), current_language()))
    shown = next(frames)
    chunks, _palette = GifImagePlugin.getheader(shown.copy(), info={"loop": 0, "optimize": False})
    chunks += GifImagePlugin.getdata(shown, duration=_PLY_MS, disposal=1)
    for ply, frame in enumerate(frames, 1):
        change = ImageChops.difference(_indices(shown), _indices(frame))
        box = change.getbbox() or (0, 0, 1, 1)
        patch = frame.crop(box)
        patch.paste(UNUSED_INDEX, mask=change.crop(box).point(_UNCHANGED, "1"))
        duration = _END_MS if ply == len(record.moves) else _PLY_MS
        chunks += GifImagePlugin.getdata(
            patch, box[:2], duration=duration, disposal=1, transparency=UNUSED_INDEX
        )
        shown = frame
    opening = ngettext(
        "An animation of a game of {n} move. The final position follows.",
        "An animation of a game of {n} moves. The final position follows.",
        (len(record.moves) + 1) // 2,
    )
    alt = alt_text([opening, *describe_position(record.board())])
    return Picture("game.gif", b"".join(chunks) + b";", alt)


def _indices(image: Image.Image) -> Image.Image:
    return Image.frombuffer("L", image.size, image.tobytes(), "raw", "L", 0, 1)


def _frames(record: Record, look: Layout) -> Iterator[Image.Image]:
    width, height = look.size
    page = indexed(Image.new("RGB", (width, height + 2 * _BAND), FRAME))
    page.paste(_band(look, _player(record.red, RED), _player(record.black, BLACK)))
    board = record.board(0)
    black_first = board.turn is BLACK
    page.paste(_band(look, _("Starting position"), ""), (0, _BAND + height))
    page.paste(paint(look, board, None), (0, _BAND))
    yield page.copy()
    for ply, move in enumerate(record.moves):
        caption = (
            f"{(ply + black_first) // 2 + 1}. {side_name(board.turn)} {move_text(board, move)}"
        )
        ended = ply + 1 == len(record.moves) and record.result
        board.push(move)
        page.paste(paint(look, board, move), (0, _BAND))
        band = _band(look, caption, result_text(record.result) if ended else "")
        page.paste(band, (0, _BAND + height))
        yield page.copy()


def _player(name: str, side: Side) -> str:
    return _("{side}: {name}", side=side_name(side), name=name) if name else ""


def _band(look: Layout, left: str, right: str) -> Image.Image:
    width, margin = look.size[0], look.margin[0]
    band = Image.new("RGB", (width, _BAND), FRAME)
    draw = ImageDraw.Draw(band)
    for text, x, align in ((left, margin, "l"), (right, width - margin, "r")):
        text, face = fitted(text, width / 2 - margin * 1.5, look.cell * 2 // 5, look.language)
        write(draw, (x, 31), text, GOLD, face, align)
    return indexed(band)
