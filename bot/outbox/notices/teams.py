"""The notices of a team event."""

from bot.chat.teams import card_post, shortage_text, team_name
from bot.gateway.posts import Button, Post, Target
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.prompts import consent_buttons
from bot.outbox.notices.registry import notice
from bot.text.i18n import _, by_ear, listed, sentences
from core.tournament import facts as f
from core.tournament.matches import card_is_ready
from core.tournament.rosters import held_game, invited, short_teams

TEAMS_WARNED = 40


@notice(f.Invited, f.Applied, f.CaptaincyOffered)
def offered(
    context: NoticeContext, fact: f.Invited | f.Applied | f.CaptaincyOffered
) -> Post | None:
    team = context.event.teams[fact.team]
    if context.line.seq not in team.offers:
        return None
    if isinstance(fact, f.Invited):
        who = context.ping([fact.entry])
    else:
        who = context.ping_account(team.captain if isinstance(fact, f.Applied) else fact.captain)
    return context.post(
        _("{who}, is that all right?", who=who)
        if by_ear()
        else _("{who}, say `team accept` or `team decline`.", who=who),
        buttons=consent_buttons(context, "team"),
    )


@notice(f.OfferClosed)
def offer_closed(context: NoticeContext, fact: f.OfferClosed) -> Post:
    """Whoever made the offer hears that it is off."""
    author = context.event.line(fact.line).actor
    return context.post(
        context.ping_account(author) if author and author != context.line.actor else ""
    )


@notice(f.Rostered, only_if=lambda fact: fact.non_members)
def boards_held(context: NoticeContext, fact: f.Rostered) -> Post | None:
    event, team = context.event, context.event.teams[fact.team]
    held = [
        entry
        for entry in fact.non_members
        if (game := held_game(event, team, entry)) and game.line.at == context.line.at
    ]
    if not held:
        return context.post()
    post = context.post(
        buttons=[
            Button(_("Accept"), "team accept", Target(context.journal.id), primary=True),
            Button(_("Decline"), "team decline", Target(context.journal.id)),
        ]
    )
    post.text = sentences(
        _(
            "{who}, you have not answered {team}, so you are not in the team. "
            "A board that would be empty is held for you this round.",
            who=context.ping(held),
            team=team_name(event, team.number),
        ),
        _("A yes, or arranging that game, puts you in. A no leaves you free to join another team.")
        if by_ear()
        else _(
            "`team accept`, or arranging that game, puts you in. "
            "`team decline` leaves you free to join another team."
        ),
    )
    return post


def shortages(context: NoticeContext) -> list[str]:
    """The last call to short teams, to those whom they wait for, and to players with no team."""
    event, lines = context.event, []
    for team in short_teams(event)[:TEAMS_WARNED]:
        waiting = context.ping(invited(team))
        captain = context.ping_account(team.captain)
        lines.append(
            sentences(
                _("**{team}**, captain {who}.", team=team_name(event, team.number), who=captain),
                shortage_text(event, team),
                _("{who}, say `team accept` or `team decline`.", who=waiting) if waiting else "",
            )
        )
    if lines:
        who = context.ping_organisers()
        lines.append(_("{who}, an empty board is a forfeit. `team add` fills it.", who=who))
    taken = {entry for team in event.teams.values() for entry in (*team.roster, *invited(team))}
    if free := [each.number for each in event.competitors() if each.number not in taken]:
        who = context.ping(free[:TEAMS_WARNED])
        lines.append(_("{who}, you are in no team. `team join TEAM` asks for a place.", who=who))
    return lines


@notice(f.CardMade)
def card_made(context: NoticeContext, fact: f.CardMade) -> Post | None:
    match = context.event.matches[fact.match]
    if match.card_line != context.line.seq or not card_is_ready(match):
        return None
    card = card_post(context.event, match)
    captains = listed(
        context.ping_account(context.event.teams[team].captain) for team in match.teams
    )
    post = context.post(
        card.text,
        _("{who}, is this card right? If not, give your reason.", who=captains)
        if by_ear()
        else _("{who}, say `team sign`, or `team dispute` with your reason.", who=captains),
        buttons=[
            context.button(_("Sign"), "team sign", primary=True),
            context.button(_("Dispute"), "team dispute"),
        ],
    )
    post.pictures = card.pictures
    return post


@notice(f.Walkover)
def walkover(context: NoticeContext, fact: f.Walkover) -> Post:
    return context.post(_("{who} wins against an empty board.", who=context.ping([fact.entry])))
