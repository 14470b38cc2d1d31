"""What each side needs from a match's last game."""

from collections.abc import Sequence
from itertools import permutations

from stacko.protocol.views import Need


def need_of(
    side: int, points: Sequence[int], winner: int, standing: int
) -> tuple[Need, int | None]:
    """With the side that has to fall. A tie on points is only a chance, since blocks decide it."""
    leads = {}
    for won, lost in permutations(range(len(points)), 2):
        final = [
            before + {won: winner, lost: 0}.get(each, standing)
            for each, before in enumerate(points)
        ]
        leads[won, lost] = final.pop(side) - max(final)
    if all(lead > 0 for lead in leads.values()):
        return "nothing", None
    if all(lead > 0 for (_, lost), lead in leads.items() if lost != side):
        return "to_stand", None
    as_winner = {lost: lead for (won, lost), lead in leads.items() if won == side}
    enough = [lost for lost, lead in as_winner.items() if lead > 0]
    if len(enough) == len(as_winner):
        return "to_win", None
    if enough:
        return "to_win_over", enough[0]
    return "to_win_with_help" if 0 in as_winner.values() else "out", None
