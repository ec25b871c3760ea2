"""The kinds of event that the model plays in. A new format is one more entry in `SETUPS`."""

from dataclasses import dataclass
from datetime import timedelta

HONEST = "ann"
OTHERS = ("bob", "cat", "dan")


@dataclass(frozen=True)
class Setup:
    """What the organiser types before signup (`settings`), and after it (`arrangements`)."""

    preset: str = "community"
    settings: tuple[str, ...] = ("rounds 2",)
    arrangements: tuple[str, ...] = ()
    players: tuple[str, ...] = (HONEST, *OTHERS)
    drawn_rounds: int = 0  # a referee draws their games, so that her story starts after them
    answering: tuple[str, ...] = ()  # the roll call
    spare_with: str = ""  # both win by forfeit, and her story is their spare game

    async def start(self, club):
        """Leaves her first round just published."""
        await club.type("organiser", "setup referees: @Referee")
        await club.type("organiser", f"event create Cup January 2 7pm preset: {self.preset}")
        for setting in self.settings:
            await club.type("organiser", f"event set {setting}")
        for name in self.players:
            await club.type(name, "join")
        for line in self.arrangements:
            await club.type("organiser", line)
        await club.wait(club.event.schedule[0] - timedelta(minutes=1))
        for name in self.answering:
            await club.type(name, "here")
        await club.wait(club.event.schedule[0])
        if self.spare_with:
            await self._pair_a_spare_game(club)
        for round in range(1, self.drawn_rounds + 1):
            for game in club.event.round_games(round):
                await club.type("referee", f"ref result {game.board} draw Agreed beforehand.")
            await club.wait(club.event.schedule[round])
        assert club.event.round == self.drawn_rounds + 1, "\n".join(map(str, club.messages))

    async def _pair_a_spare_game(self, club):
        for line in ("here", "spare game"):
            for name in (HONEST, self.spare_with):
                await club.type(name, line)
            await club.wait("21m" if line == "here" else "1s")
        assert club.event.spare_games


SETUPS = {
    "community": Setup(),
    "one-evening": Setup("one-evening"),
    "roll-call": Setup("one-evening", answering=(HONEST, "bob", "cat")),
    "spare-game": Setup("one-evening", settings=("rounds 1",), spare_with="bob"),
    "piaoyi": Setup("piaoyi"),
    "wxf-as-black": Setup("wxf", players=("bob", "cat", HONEST, "dan")),
    "correspondence": Setup(settings=("system round-robin", "clock 24h/move")),
    "knockout": Setup(settings=("system knockout", "match-games 2")),
    "double-knockout": Setup("one-evening", settings=("system double-knockout",)),
    "match": Setup(settings=("system match", "rounds 2"), players=(HONEST, "bob")),
    "decider": Setup(settings=("system knockout", "fast-games 0"), drawn_rounds=1),
    "top-cut": Setup(settings=("rounds 1", "top-cut 4"), drawn_rounds=1),
    "groups": Setup(settings=("groups 2",), drawn_rounds=1),
    "playoff": Setup(settings=("rounds 1", "playoff yes"), drawn_rounds=1),
    "sections": Setup(
        settings=("rounds 2", "sections Open, U1600"),
        arrangements=("event add @ann rating: 1700", "event add @bob rating: 1650"),
    ),
    "teams": Setup(
        settings=("boards 2", "system double-round-robin"),
        arrangements=(
            "team create Cannons captain: @ann",
            "team add ann, bob team: Cannons",
            "team create Horses captain: @cat",
            "team add cat, dan team: Horses",
        ),
    ),
}
