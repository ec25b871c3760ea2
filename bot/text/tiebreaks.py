"""What each tie-break measures, in a sentence."""

from bot.text.i18n import N_, _

_ENTERED = N_("A value entered by a referee.")
_MEANINGS = {
    "buchholz": N_("The sum of the opponents' points."),
    "buchholz-cut1": N_("The sum of the opponents' points, without the lowest."),
    "buchholz-cut2": N_("The sum of the opponents' points, without the lowest two."),
    "buchholz-cuts": N_("The sum of the opponents' points, without the lowest, then the next too."),
    "median-buchholz": N_("The sum of the opponents' points, without the highest and the lowest."),
    "median-buchholz2": N_("The sum of the opponents' points, without two at each end."),
    "buchholz-peel": N_("The sum of the opponents' points, leaving out rounds from the first."),
    "buchholz-peel-back": N_("The sum of the opponents' points, leaving out rounds from the last."),
    "opponents-buchholz": N_("The sum of the points of the opponents' opponents."),
    "sonneborn-berger": N_("The points of beaten opponents, plus half those of drawn ones."),
    "beaten-sum": N_("The points of the opponents who were beaten."),
    "drawn-sum": N_("The points of the opponents who were drawn with."),
    "lost-sum": N_("The points of the opponents who won."),
    "total-score": N_(
        "Points, plus the opponents' points over half the top score, less the rounds."
    ),
    "progressive": N_("The sum of the scores after each round."),
    "progressive-peel": N_("The sum of the running scores, leaving out rounds from the first."),
    "progressive-peel-back": N_("The sum of the running scores, leaving out rounds from the last."),
    "previous-rounds": N_("The score a round earlier, then the round before that, and so on."),
    "drop-lowest-groups": N_("Points without the games against the lowest scorers, then the next."),
    "best-opponent-score": N_("The points of the strongest opponent, then of the next."),
    "best-opponent-rank": N_("The place of the best opponent, then of the next."),
    "opponent-rating": N_("The sum of the opponents' ratings, without the lowest."),
    "average-opponent-rating": N_("The mean of the opponents' ratings."),
    "direct-encounter": N_("Points in the games between those who are level, if all have met."),
    "wins": N_("The number of wins."),
    "black-wins": N_("Wins with the second move."),
    "black-games": N_("Games with the second move."),
    "black-in-encounter": N_("Of two who are level, who had the second move against the other."),
    "unbeaten": N_("1 for never having lost."),
    "win-streak": N_("The longest run of wins."),
    "match-points": N_("2 for winning the games against one opponent, and 1 for sharing them."),
    "fouls": N_("Fouls; fewer is better."),
    "warnings": N_("Serious warnings; fewer is better."),
    "time-used": N_("Seconds used on the clock; fewer is better."),
    "extra-time": N_("Moves made in extra time; fewer is better."),
    "infractions": N_("Infractions, entered by a referee; fewer is better."),
    "material-lost": N_("Material lost, entered by a referee; less is better."),
    "playoff": _ENTERED,
    "level-difference": _ENTERED,
    "manual": _ENTERED,
    "older": N_("The older player comes first. Ages are not shown."),
    "younger": N_("The younger player comes first. Ages are not shown."),
    "lots": N_("A recorded drawing of lots."),
    "start-number": N_("The lower start number comes first."),
    **dict.fromkeys(
        ("game-points", "total-game-points"), N_("The points of all the team's games.")
    ),
    "board-sonneborn-berger": N_("The sum of the Sonneborn-Berger values of the team's players."),
    "game-wins": N_("The games that the team's players won."),
    "board-black-wins": N_("The games that the team's players won with the second move."),
    "board-black-games": N_("The games that the team's players had with the second move."),
}


def tiebreak_meaning(key: str) -> str:
    return _(_MEANINGS[key])
