"""Any other game, such as go: the bot takes its results and keeps its records unread."""

from typing import ClassVar, NoReturn

from bot.games.kit import Exhibit, Kit, UnusableError, WhyUnusable
from bot.text.i18n import N_, _
from core.sides import BLACK, RED, Side


class Other(Kit):
    colours = (N_("First player"), N_("Second player"))
    colour_words: ClassVar[dict[Side, str]] = {RED: "first", BLACK: "second"}
    playable = False

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        text = _("This event takes results only: I do not know its game's rules.")
        raise UnusableError(WhyUnusable.NO_MOVES, Exhibit([text]))

    read = verdict = claim = write = opening = read_move = result = _refuse
    menu = say = describe = describe_part = draw = _refuse


KIT = Other()
