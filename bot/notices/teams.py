"""The notices of a team event."""

from bot.i18n import _, listed
from bot.notices.registry import notice
from bot.notices.scene import Scene
from bot.posts import Post
from bot.views.teams import card_post
from core.tournament import facts as f
from core.tournament.matches import card_is_ready


@notice(f.CardMade)
def card_made(scene: Scene, fact: f.CardMade) -> Post | None:
    match = scene.event.matches[fact.match]
    if match.card_line != scene.line.seq or not card_is_ready(match):
        return None
    card = card_post(scene.event, match)
    captains = listed(scene.ping_account(scene.event.teams[team].captain) for team in match.teams)
    post = scene.post(
        card.text,
        _("{who}, say `team sign`, or `team dispute` with your reason.", who=captains),
        buttons=[
            scene.button(_("Sign"), "team sign", primary=True),
            scene.button(_("Dispute"), "team dispute"),
        ],
    )
    post.pictures = card.pictures
    return post


@notice(f.Walkover)
def walkover(scene: Scene, fact: f.Walkover) -> Post:
    return scene.post(_("{who} wins against an empty board.", who=scene.ping([fact.entry])))
