"""An event's bulletin: one self-contained web page, and one PGN of all its games."""

from bot.exports.bulletin.page import Notes, bulletin_html
from bot.exports.bulletin.rounds import games_pgn

__all__ = ["Notes", "bulletin_html", "games_pgn"]
