"""Ways to play. A format is a deal and a scoring, and nothing outside here asks which it is."""

from stacko.host.formats.deals.daily import Daily
from stacko.host.formats.deals.position import FromPosition
from stacko.host.formats.deals.shuffled import Deal
from stacko.host.formats.deals.trial import TrialDeal
from stacko.host.formats.scorings.match import Series
from stacko.host.formats.scorings.single import Scoring
from stacko.host.formats.scorings.together import Together
from stacko.host.formats.scorings.trial import Stars
from stacko.host.stored.state import RoomState
from stacko.protocol.requests import Settings, TableOptions

# The first that is asked for has the table.
DEALS = (TrialDeal(), Daily(), FromPosition(), Deal())
SCORINGS = (Stars(), Together(), Series(), Scoring())


def deal_for(options: TableOptions) -> Deal:
    return next(deal for deal in DEALS if deal.asked_for(options))


def deal_of(state: RoomState) -> Deal:
    return next(deal for deal in DEALS if deal.name == state.deal.kind)


def scoring_of(settings: Settings) -> Scoring:
    return next(scoring for scoring in SCORINGS if scoring.asked_for(settings))


def change_settings(state: RoomState, settings: Settings) -> None:
    """Points that were won on other terms are dropped."""
    before = scoring_of(state.settings)
    if before is not scoring_of(settings) or before.terms(state.settings) != before.terms(settings):
        before.start_afresh(state)
    state.settings = settings
