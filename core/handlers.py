"""Finding the functions that deal with a kind of fact."""

from collections.abc import Callable
from typing import Generic, TypeVar, get_args, get_type_hints

from core.journal import Fact

R = TypeVar("R")


class Handlers(Generic[R]):
    """Functions that return `R`, each for the facts named by the type of its `line` parameter.

    One that takes `line: Line[A | B]` is for `A`, `B` and their subclasses.
    """

    def __init__(self) -> None:
        self._all: list[tuple[type[Fact], Callable[..., R]]] = []
        self._by_kind: dict[type[Fact], list[Callable[..., R]]] = {}

    def add(self, function: Callable[..., R]) -> None:
        (kinds,) = get_args(get_type_hints(function)["line"])
        self._all.append((kinds, function))
        self._by_kind.clear()

    def of(self, kind: type[Fact]) -> list[Callable[..., R]]:
        if kind not in self._by_kind:
            self._by_kind[kind] = [each for kinds, each in self._all if issubclass(kind, kinds)]
        return self._by_kind[kind]
