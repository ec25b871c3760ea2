"""The report on a round, and the honours at the end."""

from collections import Counter

from bot.chat.games import name, plain_name
from bot.chat.rankings import ranking
from bot.chat.regions import ranked_regions
from bot.engine.workers import Workers
from bot.text.i18n import _, listed, sentences
from core.sides import BLACK, RED
from core.standings.teams import board_prizes
from core.tournament.formats.contenders import seeding
from core.tournament.state import Event
from core.tournament.tables import played_every_round
from core.tournament.terms import Score

NAMES_LISTED = 60  # in chat; the bulletin has them all
UPSET_GAP = 100  # rating points


def round_report(event: Event, round: int) -> str:
    games = event.round_games(round)
    scores = [game.score for game in games]
    counts = _(
        "{First} won {red}, {Second} won {black}. Draws: {draws}. Forfeits: {forfeits}.",
        red=scores.count(Score.RED_WINS),
        black=scores.count(Score.BLACK_WINS),
        draws=scores.count(Score.DRAW),
        forfeits=sum(score.is_forfeit for score in scores if score),
    )
    upsets = []
    for game in games:
        if game.score in (Score.RED_WINS, Score.BLACK_WINS):
            side = RED if game.score is Score.RED_WINS else BLACK
            winner, loser = event.player(game, side), event.player(game, side.other)
            if winner.profile.rating and loser.profile.rating:
                upsets.append(
                    (loser.profile.rating - winner.profile.rating, winner.number, loser.number)
                )
    gap, won, lost = max(upsets, default=(0, 0, 0))
    upset = _(
        "The upset of the round: {winner} beat {loser}, who is rated {gap} higher.",
        winner=name(event, won),
        loser=name(event, lost),
        gap=gap,
    )
    return sentences(counts, upset if gap >= UPSET_GAP else "")


async def honours(workers: Workers, event: Event, limit: int | None = NAMES_LISTED) -> list[str]:
    """Plain text."""

    def names(each: list[str]) -> str:
        rest = len(each[limit:]) if limit else 0
        return listed([*each[:limit], *([_("and {n} more", n=rest)] if rest else [])])

    def entries(each: tuple[int, ...]) -> str:
        return names([plain_name(event, entry) for entry in each])

    table, ranked = await ranking(workers, event)
    lines = []
    firsts = [each for each in ranked if each.rank == 1 and not each.group]
    shared = Counter(each.section for each in firsts)
    for each in firsts if table.pools else ():
        if shared[each.section] == 1:
            winner = _("{who} is the winner.", who=table.players[each.start - 1].name)
            lines.append(" · ".join(filter(None, [each.section, winner])))
    for titles in event.titles[-1:]:
        if titles.grandmasters:
            lines.append(_("Grandmasters: {who}.", who=entries(titles.grandmasters)))
        if titles.masters:
            lines.append(_("Masters: {who}.", who=entries(titles.masters)))
    for board, best in enumerate(board_prizes(table) if table.teams else (), 1):
        if best:
            who = names([player.name for player in best])
            prize = _("Best on board {board}: {who}.", board=board, who=who)
            lines.append(prize if board <= table.boards else _("Best reserve: {who}.", who=who))
    if awarded := tuple(award.entry for award in event.awards):
        lines.append(_("Sportsmanship award: {who}.", who=entries(awarded)))
    entrants = seeding(event)
    by_rank = (entrants[standing.start - 1] for standing in ranked)
    if finishers := tuple(each.number for each in by_rank if played_every_round(event, each)):
        lines.append(_("Played every round: {who}.", who=entries(finishers)))
    if regions := await ranked_regions(workers, event):
        places = [f"{each.rank}. {each.name} ({each.total:g})" for each in regions]
        lines.append(
            _("Regions, by the sum of their best places: {regions}.", regions=names(places))
        )
    return lines
