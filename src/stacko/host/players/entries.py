"""The kinds of entry. Each has a key, a value, and a rank that says which of two is kept.

This is the format of the store and of progress files alike, so a released kind never changes.
"""

import re
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, json

from stacko.host.ports import Store
from stacko.host.stored.model import PROFILE, Entry
from stacko.protocol.players import Family, GameResult, Member
from stacko.protocol.requests import Character, SeatColour, Settings
from stacko.protocol.trials import MOST_STARS, Hat, Scene
from stacko.rules import BLOCK_SETS, COLOURS, MAX_BLOCKS, MAX_PLAYERS

Count = Annotated[int, Meta(ge=0, lt=2**31)]
Moment = Annotated[int, Meta(ge=0, lt=2**53)]
SOLVED, STARRED = 1, 2

_BLOCKS = [*(colour + face for face in "1234DRS" for colour in COLOURS), "W"]
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Profile(Struct, frozen=True):
    name: str
    character: Character
    colour: SeatColour
    made: Moment = 0
    hat: Hat = "none"
    scene: Scene = "home"


class FirstTry(Struct, frozen=True, rename="camel"):
    """The first game on a day's tower."""

    blocks: Count
    over: bool
    on_the_day: bool
    hinted: bool
    code: str | None = None
    round: Count | None = None

    @property
    def counts(self) -> bool:
        return self.over and not self.hinted

    def rank(self) -> int:
        return (2 * self.blocks + self.on_the_day + 2 if self.counts else 1) if self.over else 0


class Slips(Struct, frozen=True):
    """A puzzle's hints and misses."""

    hints: Count = 0
    misses: Count = 0
    at: Moment = 0


class TeamBest(Struct, frozen=True):
    levels: Count
    team: Annotated[tuple[Member, ...], Meta(max_length=MAX_PLAYERS)]


class Mix(Struct, frozen=True):
    blocks: Annotated[tuple[str, ...], Meta(max_length=MAX_BLOCKS)]
    at: Moment


class TableVisit(Struct, frozen=True):
    at: Moment
    dismissed: bool = False


class Kind(NamedTuple):
    value: Any
    """Its type."""
    rank: Callable[[Any], int] = int
    rest: str = r"[\w.-]{1,200}"
    """What follows the kind's name and a dot in its keys."""
    in_files: bool = True


_DAY, _PUZZLE = r"20\d\d-\d\d-\d\d", r"s?[\d-]{1,10}"
_TERMS = r"(physics|steady|gentle)\.[\w.-]{1,200}"

KINDS = {
    PROFILE: Kind(Profile, lambda profile: profile.made, in_files=False),
    "device": Kind(Moment, in_files=False),
    "link": Kind(Moment, in_files=False),
    "table": Kind(TableVisit, lambda visit: visit.at, in_files=False),
    "day": Kind(FirstTry, FirstTry.rank, _DAY),
    "puzzle": Kind(Annotated[int, Meta(ge=0, le=STARRED)], rest=_PUZZLE),
    "slips": Kind(Slips, lambda slips: slips.hints + slips.misses, _PUZZLE),
    "trial": Kind(Annotated[int, Meta(ge=1, le=MOST_STARS)], rest=r"[a-z0-9-]{1,40}"),
    "beaten": Kind(Count),
    "beatenGently": Kind(Count),
    "best": Kind(Count, rest=_TERMS),
    "team": Kind(TeamBest, lambda best: best.levels, _TERMS),
    "game": Kind(GameResult, lambda game: game.started),
    "family": Kind(Family, lambda _: 0, "usual"),
    "mix": Kind(Mix, lambda mix: mix.at),
    # Only the first release wrote these: a best that names no team, and a day's own par.
    "together": Kind(Count, rest=_TERMS),
    "par": Kind(Count, lambda par: -par, _DAY),
}


def file_kind(key: str) -> Kind | None:
    """None for a key that no progress file holds."""
    name, _, rest = key.partition(".")
    kind = KINDS.get(name)
    return kind if kind and kind.in_files and re.fullmatch(kind.rest, rest, re.ASCII) else None


def entry(player: str, key: str, value: object) -> Entry:
    return Entry(player, key, KINDS[key.partition(".")[0]].rank(value), json.encode(value))


def value_of(stored: Entry) -> Any:
    return json.decode(stored.value, type=KINDS[stored.key.partition(".")[0]].value)


async def read(store: Store, player: str, prefix: str = "") -> dict[str, Any]:
    """By key, the highest rank first. Kinds from a newer release are left alone."""
    found = await store.entries(player, prefix)
    return {each.key: value_of(each) for each in found if each.key.partition(".")[0] in KINDS}


def terms(settings: Settings, gentle: bool) -> str:
    """What changes a best's difficulty, as part of a key."""
    way = "steady" if not settings.physics else "gentle" if gentle else "physics"
    chosen = settings.blocks or "standard"
    blocks = chosen if isinstance(chosen, str) else mix_key(chosen)
    return ".".join([way, *[blocks] * (blocks != "standard"), *sorted(set(settings.house_rules))])


def mix_key(blocks: tuple[str, ...]) -> str:
    """A named set's name, or else the number of each block in base 36."""
    for name, named in BLOCK_SETS.items():
        if sorted(map(str, named)) == sorted(blocks):
            return name
    counts = (divmod(blocks.count(block), 36) for block in _BLOCKS)
    return "".join(f"{tens or ''}{_DIGITS[ones]}" for tens, ones in counts)
