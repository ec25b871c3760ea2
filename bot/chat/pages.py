"""A long list, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.gateway.posts import Button, Target
from bot.pictures.tables import PAGE_ROWS
from bot.text.i18n import _
from bot.text.mistakes import MistakeError

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    rows: Sequence[T]
    number: int
    count: int

    @property
    def next(self) -> int:
        """After the last comes the first."""
        return self.number % self.count + 1

    def footer(self, command: str) -> str:
        """`command` is what to type for another page, in the reader's language."""
        if self.count == 1:
            return ""
        return _(
            "Page {page} of {pages}. For another, say {command}.",
            page=self.number,
            pages=self.count,
            command=command,
        )

    def buttons(self, command: str, target: Target) -> list[Button]:
        turns = {self.number - 1: _("Previous page"), self.number + 1: _("Next page")}
        return [
            Button(label, f"{command} page: {number}", target)
            for number, label in turns.items()
            if 1 <= number <= self.count
        ]


def paged(rows: Sequence[T], number: int | None, size: int = PAGE_ROWS) -> Page[T]:
    number, count = number or 1, max(1, -(-len(rows) // size))
    if number > count:
        raise MistakeError(_("The last page is {pages}.", pages=count))
    return Page(rows[(number - 1) * size : number * size], number, count)
