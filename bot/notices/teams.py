"""The notices of a team event."""

from bot.i18n import _, listed, sentences
from bot.notices.registry import notice
from bot.notices.scene import Scene
from bot.posts import Button, Post, Target
from bot.views.teams import card_post, shortage_text, team_name
from core.tournament import facts as f
from core.tournament.matches import card_is_ready
from core.tournament.rosters import held_game, invited, short_teams

TEAMS_WARNED = 40


@notice(f.Invited, f.Applied, f.CaptaincyOffered)
def offered(scene: Scene, fact: f.Invited | f.Applied | f.CaptaincyOffered) -> Post | None:
    team = scene.event.teams[fact.team]
    if scene.line.seq not in team.offers:
        return None
    if isinstance(fact, f.Invited):
        who = scene.ping([fact.entry])
    else:
        who = scene.ping_account(team.captain if isinstance(fact, f.Applied) else fact.captain)
    return scene.post(
        _("{who}, say `team accept` or `team decline`.", who=who),
        buttons=[
            scene.button(_("Accept"), "team accept", primary=True),
            scene.button(_("Decline"), "team decline"),
        ],
    )


@notice(f.OfferClosed)
def offer_closed(scene: Scene, fact: f.OfferClosed) -> Post:
    """Whoever made the offer hears that it is off."""
    author = scene.event.line(fact.line).actor
    return scene.post(scene.ping_account(author) if author and author != scene.line.actor else "")


@notice(f.Rostered, only_if=lambda fact: fact.non_members)
def boards_held(scene: Scene, fact: f.Rostered) -> Post | None:
    event, team = scene.event, scene.event.teams[fact.team]
    held = [
        entry
        for entry in fact.non_members
        if (game := held_game(event, team, entry)) and game.line.at == scene.line.at
    ]
    if not held:
        return scene.post()
    post = scene.post(
        buttons=[
            Button(_("Accept"), "team accept", Target(scene.journal.id), primary=True),
            Button(_("Decline"), "team decline", Target(scene.journal.id)),
        ]
    )
    post.text = _(
        "{who}, you have not answered {team}, so you are not in the team. A board that would be "
        "empty is held for you this round. `team accept`, or arranging that game, puts you in. "
        "`team decline` leaves you free to join another team.",
        who=scene.ping(held),
        team=team_name(event, team.number),
    )
    return post


def shortages(scene: Scene) -> list[str]:
    """The last call to short teams, to those whom they wait for, and to players with no team."""
    event, lines = scene.event, []
    for team in short_teams(event)[:TEAMS_WARNED]:
        waiting = scene.ping(invited(team))
        captain = scene.ping_account(team.captain)
        lines.append(
            sentences(
                _("**{team}**, captain {who}.", team=team_name(event, team.number), who=captain),
                shortage_text(event, team),
                _("{who}, say `team accept` or `team decline`.", who=waiting) if waiting else "",
            )
        )
    if lines:
        who = scene.ping_organisers()
        lines.append(_("{who}, an empty board is a forfeit. `team add` fills it.", who=who))
    taken = {entry for team in event.teams.values() for entry in (*team.roster, *invited(team))}
    if free := [each.number for each in event.competitors() if each.number not in taken]:
        who = scene.ping(free[:TEAMS_WARNED])
        lines.append(_("{who}, you are in no team. `team join TEAM` asks for a place.", who=who))
    return lines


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
