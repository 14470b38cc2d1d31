"""One game from a given position. Later games are shuffled, with its house rules and blocks."""

from datetime import date

from msgspec.structs import replace

from stacko.errors import RefusedError
from stacko.host.formats.deals.shuffled import Deal
from stacko.host.stored.state import RoomState
from stacko.protocol.requests import SeatOptions, TableOptions
from stacko.protocol.views import numbered_blocks
from stacko.rules import BLOCK_SETS, HOUSE_RULES, Game
from stacko.rules.blocks import MIN_BLOCKS


class FromPosition(Deal):
    name = "position"
    earns = False

    def asked_for(self, options: TableOptions) -> bool:
        return options.position is not None

    def usual_seats(self, options: TableOptions) -> tuple[SeatOptions, ...]:
        return (SeatOptions(),) * Game.parse(options.position or "").players

    def open_table(self, state: RoomState, options: TableOptions, today: date) -> Game:
        game = Game.parse(options.position or "")
        settings = state.settings
        seats = state.roster.seats
        if game.outcome:
            raise RefusedError("game_over", "in that position the tower has already fallen")
        if game.players != len(seats):
            raise RefusedError(
                "bad_options",
                f"the position has {game.players} players, and there are {len(seats)} seats",
            )
        own = (rule for rule in HOUSE_RULES if rule in game.house_rules)
        rules = tuple(dict.fromkeys((*settings.house_rules, *own)))
        state.settings = replace(settings, house_rules=rules, blocks=settings.blocks or _set(game))
        return game

    def choose_next(self, state: RoomState) -> None:
        state.deal.kind = "shuffled"
        super().choose_next(state)


def _set(game: Game) -> str | tuple[str, ...] | None:
    blocks = sorted(numbered_blocks(game))
    name = next((n for n, named in BLOCK_SETS.items() if sorted(map(str, named)) == blocks), None)
    return None if name == "standard" or len(blocks) < MIN_BLOCKS else name or tuple(blocks)
