"""The five-in-a-row removal puzzle."""

from dataclasses import replace

from bot.chat.records import exhibit_post, worded
from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.options import as_typed, number
from bot.commands.spec import Option, Typed, command
from bot.commands.uploads import downloads
from bot.games.puzzle import check_answer, show_solution
from bot.text.i18n import N_, _, sentences
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.gomoku.puzzle import LARGEST, Puzzle


def _side(call: Call, text: str) -> int:
    try:
        return number(1, LARGEST)(call, text)
    except MistakeError as error:
        example = _("Give the rows and then the columns, such as `puzzle 7 8`.")
        raise MistakeError(sentences(str(error), example)) from None


ROWS = Option("rows", N_("How many rows"), _side, Typed.WORD, True, slash=int)
COLUMNS = replace(ROWS, name="columns", description=N_("How many columns"))
ANSWER = Option(
    "answer",
    N_("Your own answer: the stones taken, or a grid"),
    as_typed,
    Typed.VERBATIM,
)


class Puzzles(Subject):
    @command(
        "puzzle",
        N_("Take the fewest stones from a full board so that no five are in a line"),
        ROWS,
        COLUMNS,
        ANSWER,
        files=True,
        form=False,
    )
    async def puzzle(
        self, call: Call, rows: int | None, columns: int | None, answer: str | None
    ) -> None:
        if not (rows and columns):  # a command with a file may come without its other options
            raise MistakeError(_("Give the rows and then the columns, such as `puzzle 7 8`."))
        answers: list[bytes | str] = [answer] if answer else []
        answers += [file.data for file in await downloads(call)]
        if len(answers) > 1:
            raise MistakeError(_("Give one answer, as text or as a file."))
        puzzle = Puzzle(rows, columns)
        if answers:
            exhibit = await worded(call.workers, check_answer, puzzle, answers[0])
        else:
            exhibit = show_solution(puzzle)
        await call.reply(exhibit_post(exhibit))


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Puzzles(bot))
