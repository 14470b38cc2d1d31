"""Something true to say of each player at the end of a match."""

from collections.abc import Mapping, Sequence
from typing import get_args

from stacko.protocol.views import Feat, Honour

_LAST_RESORTS = ("stood", "toppled")


def honours_of(feats: Sequence[Mapping[Feat, int]]) -> list[Honour | None]:
    """Each gets a feat of their own: one that they lead in, or else come nearest to leading."""
    kinds: tuple[Feat, ...] = get_args(Feat)
    most = {kind: max(own.get(kind, 0) for own in feats) for kind in kinds} if feats else {}
    claims = sorted(
        (kind in _LAST_RESORTS, -own[kind] / most[kind], kinds.index(kind), player, kind)
        for player, own in enumerate(feats)
        for kind in kinds
        if own.get(kind)
    )
    given: dict[int, Feat] = {}
    for may_repeat in (False, True):
        for *_, player, kind in claims:
            if may_repeat or (kind != "toppled" and kind not in given.values()):
                given.setdefault(player, kind)
    return [
        Honour(given[player], own[given[player]]) if player in given else None
        for player, own in enumerate(feats)
    ]
