"""Any record, with or without an event: judging it, and stepping through it."""

import re
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.chat.records import exhibit_post, kit_of, plain, record_file, worded
from bot.client import Caipan
from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.candidates import choose_game
from bot.commands.context import choose_event, game_named
from bot.commands.links import linked_record, one_link
from bot.commands.options import BOARD, ROUND, SIDE, number, switch
from bot.commands.regulations import GAME, member_of
from bot.commands.spec import Option, Typed, command
from bot.commands.spoken_moves import LONGEST_LINE
from bot.commands.typed import fold
from bot.commands.uploads import RECORD, downloads
from bot.games import Kit, Look, UnusableError, WhyUnusable, kit_for
from bot.gateway.posts import Button, Post, Target
from bot.text.i18n import N_, _, by_ear, speaking
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.games import GameKind, Moves, Terms
from core.sides import RED, Side
from core.xiangqi.records import MAX_PLIES, Format
from core.xiangqi.rulings import Rules

RECORDS_KEPT = 500  # the latest pastes, for stepping through
# A part of the board as it is asked for in speech: 五路, 3线, 最近4步.
_PART = re.compile(r"(\w{1,2})路|(\w{1,2})[线線]|最近(\d+)[步着著]?")
_read_last = number(1, 40)

RULES = Option(
    "rules",
    N_("The rules on repetition"),
    member_of(Rules),
    choices={rules.value: rules.value for rules in Rules},
)
BOARD_OPTIONS = (
    Option(
        "move",
        N_("After how many steps; each side's move is one"),
        number(0, MAX_PLIES),
        Typed.WORD,
        sense="number",
        slash=int,
    ),
    replace(SIDE, description=N_("List only this side's pieces")),
    RECORD,
    Option("column", N_("List only this file"), lambda call, text: fold(text)),
    Option("row", N_("List only this rank"), lambda call, text: fold(text)),
    Option("last", N_("List the last so many moves"), _read_last, slash=int),
    replace(BOARD, name="number", typed=Typed.FLAG, sense="board"),
    ROUND,
    replace(
        SIDE,
        name="bottom",
        description=N_("The side at the bottom"),
        typed=Typed.FLAG,
    ),
    switch("gif", N_("The whole game as an animation")),
    Option(
        "format",
        N_("Also send the record as a file"),
        member_of(Format),
        choices={each.value: each.value for each in Format},
    ),
)


class Shown(NamedTuple):
    """A game to look at. `target` is how its buttons find it again."""

    kit: Kit
    moves: Moves
    target: Target
    viewer: Side = RED


class Records(Subject):
    def __init__(self, bot: Caipan) -> None:
        super().__init__(bot)
        self._kept: dict[int, Shown] = {}  # by the member who pasted it, and by its buttons' number
        bot.dispatcher.fallbacks.append(self._try_as_record)

    @command(
        "judge",
        N_("Judge any game record"),
        replace(RECORD, required=True),
        RULES,
        GAME,
        files=True,
        public=True,
        menu=N_("Judge this record"),
    )
    async def judge(
        self, call: Call, record: str | None, rules: Rules | None, game: GameKind | None
    ) -> None:
        await self._judge(call, record, rules, game)

    async def _judge(
        self, call: Call, text: str | None, rules: Rules | None, game: GameKind | None
    ) -> None:
        local = call.journal.state.regulations.rules if call.journal else Rules.CXA_2011
        with call.speaking():
            kit, data = await _paste(call, text, kit_for(game) if game else call.kit)
        look = Look(marks=call.preferences.marks)
        with speaking(call.language, kit.colours):
            moves, exhibit = await worded(
                call.workers, kit.judge, data, Terms(rules or local), look
            )
            post = exhibit_post(exhibit)
            if call.text_mode:
                post.text += "\n" + plain(*kit.describe(moves))
            post.buttons = _steps(self._keep(call, kit, moves), len(moves.plies), RED)
            await call.reply(post)

    async def _try_as_record(self, call: Call, text: str) -> bool:
        """While they play, a short line with a move in it is a failed move or a remark."""
        is_short = len(text) <= LONGEST_LINE and "\n" not in text and not call.attachments
        is_playing = is_short and bool(scopes.LIVE.matches(call))
        try:
            if not is_playing:
                await self._judge(call, text, None, None)
                return True
            await worded(call.workers, call.kit.read, text, Terms())
        except UnusableError as error:
            if error.fault is WhyUnusable.NO_MOVES and not call.attachments:
                return False
            if not is_playing:
                raise
        with call.speaking():
            await call.reply(
                _("I played no move. Say your move by itself, or put `judge` before a record.")
            )
        return True

    @command(
        "board",
        N_("Show a position, or step through a game"),
        *BOARD_OPTIONS,
        files=True,
        form=False,
        public=True,
    )
    async def board(
        self,
        call: Call,
        move: int | None,
        side: Side | None,
        record: str | None,
        column: str | None,
        row: str | None,
        last: int | None,
        number: int | None,
        round: int | None,
        bottom: Side | None,
        gif: bool | None,
        format: Format | None,
    ) -> None:
        if asked := _PART.fullmatch(fold(record or "")):
            record, column, row = None, asked[1], asked[2]
            last = _read_last(call, asked[3]) if asked[3] else last
        shown = await self._game_meant(call, record, number, round)
        kit, length = shown.kit, len(shown.moves.plies)
        plies, look = (
            length if move is None else move,
            Look(bottom or shown.viewer, call.preferences.marks),
        )
        if plies > length:
            raise MistakeError(_("This game ends at step {last}.", last=length))
        moves = shown.moves.upto(plies)
        with speaking(call.language, kit.colours):
            if part := side or (column and ("file", column)) or (row and ("rank", row)):
                await call.reply(plain(*kit.describe_part(moves, part, shown.viewer)))
                return
            listed = range(max(1, plies + 1 - (last or 1)), plies + 1)
            lines = [_caption(shown, ply) for ply in listed] or [_("The start position.")]
            if last:
                await call.reply(plain(*lines))
                return
            post = Post(plain(*lines, *kit.describe(moves, shown.viewer)))
            if format:
                post.files = [await record_file(call.workers, kit, shown.moves, format)]
            if gif and not call.text_mode:
                post.pictures = [partial(kit.animate, shown.moves, look)]
                await call.reply(post)
                return
            post.pictures = [partial(kit.draw, moves, look)]
            post.buttons = _steps(shown, plies, look.bottom)
            await call.turn_page(post)

    async def _game_meant(
        self, call: Call, text: str | None, board: int | None, round: int | None
    ) -> Shown:
        """What came with the command; else the game named or at hand; else the last paste."""
        if text or call.attachments:
            kit, data = await _paste(call, text, call.kit)
            moves, notes = await worded(call.workers, kit.read_with_notes, data, Terms())
            if notes:
                await call.reply(plain(*notes))
            return self._keep(call, kit, moves)
        if call.target.line and not call.target.journal:
            if call.target.line not in self._kept:
                raise MistakeError(_("I no longer have that record. Please paste it again."))
            return self._kept[call.target.line]
        if shown := await _event_game(call, board, round):
            return shown
        return self._kept.get(call.account) or Shown(call.kit, call.kit.opening(Terms()), Target())

    def _keep(self, call: Call, kit: Kit, moves: Moves) -> Shown:
        shown = Shown(kit, moves, Target(line=abs(hash(moves))))
        for key in (shown.target.line, call.account):
            self._kept.pop(key, None)
            self._kept[key] = shown
        while len(self._kept) > 2 * RECORDS_KEPT:
            del self._kept[next(iter(self._kept))]
        return shown


async def _event_game(call: Call, board: int | None, round: int | None) -> Shown | None:
    if board:
        await choose_event(call, None, None)
    elif scopes.LIVE.matches(call):
        await choose_game(call, scopes.LIVE)
    game = game_named(call, board, round) if board or call.target.game else None
    moves = game and (game.play.moves if game.play else game.moves)
    if not (game and moves and call.journal):
        if board:
            raise MistakeError(_("That game has no record yet."))
        return None
    own = call.journal.state.by_account.get(call.account)
    viewer = game.side_of(own.number if own else None) or RED
    return Shown(kit_of(call.journal.state), moves, Target(call.journal.id, game.number), viewer)


async def _paste(call: Call, text: str | None, kit: Kit) -> tuple[Kit, bytes | str]:
    """The record, and its game: `kit`, unless a playing site says which it is."""
    files = await downloads(call)
    if len(files) > 1:
        raise MistakeError(_("Please attach at most {limit} files.", limit=1))
    if files:
        return kit, files[0].data
    link, _remark = one_link(text)
    return await linked_record(call, link) if link else (kit, text or "")


def _caption(shown: Shown, ply: int) -> str:
    return _(
        "Step {move} of {moves}. {said}",
        move=ply,
        moves=len(shown.moves.plies),
        said=shown.kit.say(shown.moves.upto(ply)),
    )


def _steps(shown: Shown, plies: int, bottom: Side) -> list[Button]:
    last, target = len(shown.moves.plies), shown.target
    below, above = ("first", "second") if bottom is RED else ("second", "first")
    steps = {plies - 1: _("Back"), plies + 1: _("Forward"), 0: _("Start"), last: _("End")}
    buttons = [
        Button(label, f"board {to} bottom: {below}", target)
        for to, label in sorted(steps.items())
        if 0 <= to <= last and to != plies
    ]
    if by_ear():  # the rest are about pictures
        return buttons
    buttons.append(Button(_("Turn the board"), f"board {plies} bottom: {above}", target))
    if shown.kit.animated and last:
        buttons.append(Button(_("Animate"), f"board gif: yes bottom: {below}", target))
    return buttons


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Records(bot))
