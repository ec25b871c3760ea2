"""Whole games, read from whatever a player brings and written for other programs."""

import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import islice

from core.text import decoded, first_link
from core.xiangqi.notation import write_chinese, write_wxf
from core.xiangqi.record import Record
from core.xiangqi.records import cbf, cbr, dhj, dhtmlxq, pfc, pgn, qq, sgf, text, xqf
from core.xiangqi.records.draft import RecordDraft
from core.xiangqi.records.errors import (
    MAX_FILE_BYTES,
    MAX_GAME_BYTES,
    MAX_PLIES,
    Fault,
    RecordError,
)
from core.xiangqi.records.replay import replay
from core.xiangqi.squares import iccs

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_GAME_BYTES",
    "MAX_PLIES",
    "Fault",
    "Format",
    "RecordError",
    "read_game",
    "read_games",
    "write_record",
]

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avif)", re.S)


class Format(StrEnum):
    """PGN in one of three notations, or DhtmlXQ."""

    CHINESE = "chinese"
    WXF = "wxf"
    ICCS = "iccs"
    DHTMLXQ = "dhtmlxq"


def read_games(data: bytes | str) -> Iterator[Record | RecordError]:
    """Each game in turn, or why it was refused. There is always at least one item."""
    try:
        for draft in _drafts(data, MAX_FILE_BYTES):
            try:
                yield replay(draft)
            except RecordError as error:
                yield error
    except RecordError as error:
        yield error


def read_game(data: bytes | str) -> Record:
    """The one game in a paste or a file. Raises `RecordError`."""
    draft, *others = islice(_drafts(data, MAX_GAME_BYTES), 2)
    record = replay(draft)
    if others:
        raise RecordError(Fault.SEVERAL_GAMES)
    return record


def write_record(record: Record, format: Format) -> str:
    match format:
        case Format.CHINESE:
            return pgn.write(record, "Chinese", write_chinese)
        case Format.WXF:
            return pgn.write(record, "WXF", write_wxf)
        case Format.ICCS:
            return pgn.write(record, "ICCS", lambda _, move: _hyphenated(iccs(move)))
        case Format.DHTMLXQ:
            return dhtmlxq.write(record)


def _hyphenated(move: str) -> str:
    return f"{move[:2]}-{move[2:]}".upper()


def _drafts(data: bytes | str, limit: int) -> Iterator[RecordDraft]:
    if len(data) > limit:
        raise RecordError(Fault.TOO_LARGE, str(limit))
    if isinstance(data, str):
        drafts = _text_drafts(data)
    elif xqf.recognises(data):
        drafts = xqf.read(data)
    elif cbr.recognises(data):
        drafts = cbr.read(data)
    elif qq.is_ccm(data):
        drafts = qq.read_ccm(data)
    else:
        data = _decoded(data)
        drafts = _text_drafts(data)
    if first := next(drafts, None):
        yield first
        yield from drafts
    elif isinstance(data, str) and (link := first_link(data)):
        raise RecordError(Fault.ONLY_A_LINK, link)
    else:
        raise RecordError(Fault.NO_MOVES)


def _text_drafts(content: str) -> Iterator[RecordDraft]:
    if qq.is_che(content):
        return qq.read_che(content)
    for format in (cbf, pfc, dhj, dhtmlxq, sgf):
        if format.recognises(content):
            drafts: Iterator[RecordDraft] = format.read(content)
            return drafts
    return text.read(content)


def _decoded(data: bytes) -> str:
    if _PICTURE.match(data):
        raise RecordError(Fault.ONLY_A_PICTURE)
    if (content := decoded(data)) is None:
        raise RecordError(Fault.UNKNOWN_FILE)
    return content
