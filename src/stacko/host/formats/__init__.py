"""Ways to play. A format is a deal and a scoring, and a twist changes one game of it.

Nothing outside here asks which one a table has.
"""

from stacko.host.formats.deals.daily import Daily
from stacko.host.formats.deals.position import FromPosition
from stacko.host.formats.deals.shuffled import Deal
from stacko.host.formats.deals.trial import TrialDeal
from stacko.host.formats.scorings.match import Series
from stacko.host.formats.scorings.single import Scoring
from stacko.host.formats.scorings.together import Together
from stacko.host.formats.scorings.trial import Stars
from stacko.host.formats.twists.dark import Dark
from stacko.host.formats.twists.die import Die
from stacko.host.formats.twists.gold import Gold
from stacko.host.formats.twists.heavy import Heavy
from stacko.host.formats.twists.hurry import BurningFuse
from stacko.host.formats.twists.ice import Ice
from stacko.host.formats.twists.plain import Twist
from stacko.host.formats.twists.ruin import Ruin
from stacko.host.formats.twists.wobbly import Wobbly
from stacko.host.stored.state import RoomState
from stacko.protocol.requests import Settings, TableOptions

# The first that is asked for has the table.
DEALS = (TrialDeal(), Daily(), FromPosition(), Deal())
SCORINGS = (Stars(), Together(), Series(), Scoring())
TWISTS = {
    twist.name: twist
    for twist in (Twist(), Ice(), Wobbly(), Heavy(), Dark(), Gold(), BurningFuse(), Die(), Ruin())
}


def deal_for(options: TableOptions) -> Deal:
    return next(deal for deal in DEALS if deal.asked_for(options))


def deal_of(state: RoomState) -> Deal:
    return next(deal for deal in DEALS if deal.name == state.deal.kind)


def scoring_of(settings: Settings) -> Scoring:
    return next(scoring for scoring in SCORINGS if scoring.asked_for(settings))


def twist_of(state: RoomState) -> Twist:
    return TWISTS[state.round.twist]


def playable_twists(settings: Settings) -> list[Twist]:
    listed = (TWISTS[name] for name in settings.twists)
    return [twist for twist in listed if settings.physics or not twist.needs_physics]


def plans_ahead(state: RoomState) -> bool:
    """Are bots and hints to look for traps?"""
    return twist_of(state).foreseeable and not scoring_of(state.settings).cooperative


def change_settings(state: RoomState, settings: Settings) -> None:
    """Points that were won on other terms are dropped."""
    before = scoring_of(state.settings)
    if before is not scoring_of(settings) or before.terms(state.settings) != before.terms(settings):
        before.start_afresh(state)
    state.settings = settings
