"""The addresses of the page's screens. The server and the page both go by this list."""

PAGES = {
    "start": "/",
    "table": "/t/{code}",
    "screen": "/t/{code}/screen",
    "tv": "/tv",
    "game": "/t/{code}/games/{round}",
    "gameReview": "/t/{code}/games/{round}/review",
    "share": "/r/{share}",
    "shareReview": "/r/{share}/review",
    "replay": "/replay",
    "daily": "/daily",
    "day": "/daily/{name}",
    "ladder": "/ladder",
    "puzzles": "/puzzles",
    "puzzle": "/puzzles/{name}",
    "referee": "/referee",
    "family": "/family",
    "players": "/players",
    "player": "/players/{player}",
    "owner": "/owner",
}
