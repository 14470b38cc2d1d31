"""Every code with which the server refuses something, and the codes that close a socket."""

from enum import IntEnum
from typing import Literal

PlayerCode = Literal[
    # A move
    "too_high", "no_match", "action_in_draw_two", "must_stack", "must_name", "slot_taken",
    "nothing_held", "nothing_in_hand", "no_colour_due", "not_over_slot", "busy", "game_over",
    "not_your_turn", "out_of_time", "no_hints", "engine_fault", "tower_follows", "block_stuck",
    "holds_the_tower",
    # Seats and settings
    "not_host", "not_seated", "wrong_stage", "no_players", "no_such_seat", "table_full",
    "name_too_long", "bad_name", "removed", "seat_in_use", "no_such_guest", "not_a_person",
    "host_seat", "wrong_key", "colour_taken", "calls_closed", "not_alone", "not_your_pick",
    # Getting in
    "replaced", "no_such_table", "no_such_game", "not_found", "foreign_host", "foreign_origin",
    # The owner
    "not_owner", "link_used", "no_network", "has_games", "bad_backup",
    # Players
    "no_such_player", "too_many_players", "already_seated", "link_withdrawn", "not_progress",
    "newer_progress", "damaged_progress", "too_many_mixes",
    # Puzzles, trials and past days
    "no_such_puzzle", "no_such_trial", "no_such_day", "too_hard", "too_few_stars",
    # Limits
    "too_fast", "too_many_guesses", "too_many_watchers", "too_many_sockets", "too_many_tables",
    "server_busy", "server_full", "too_large", "too_slow",
    # What is stored
    "disk_full", "store_failed", "damaged_table", "not_a_record", "newer_record", "damaged_record",
    "store_gone", "device_full", "device_failed",
]  # fmt: skip
"""A person can meet these, so the page has words for each."""

ProgramCode = Literal[
    "bad_message", "bad_options", "bad_method", "no_hello", "repeated", "not_a_bot", "not_finite",
    "no_such_block", "no_such_level", "empty_slot", "wrong_mode", "bad_record_move",
    "only_a_screen",
]  # fmt: skip
"""Only another client than the page can meet these, or they are worded from their details."""

HTTP_STATUS: dict[str, int] = {
    "foreign_host": 403,
    "foreign_origin": 403,
    "not_owner": 403,
    "link_used": 403,
    "wrong_key": 403,
    "no_such_table": 404,
    "no_such_game": 404,
    "no_such_player": 404,
    "link_withdrawn": 403,
    "too_many_players": 429,
    "no_such_puzzle": 404,
    "no_such_trial": 404,
    "no_such_day": 404,
    "not_found": 404,
    "too_slow": 408,
    "has_games": 409,
    "too_large": 413,
    "too_many_tables": 429,
    "too_many_guesses": 429,
    "too_fast": 429,
    "damaged_table": 500,
    "store_failed": 500,
    "store_gone": 503,
    "server_busy": 503,
    "server_full": 503,
    "too_hard": 503,
    "disk_full": 507,
}
"""Any other refusal is a 400."""


class CloseCode(IntEnum):
    TRY_AGAIN = 4000
    REPLACED = 4001
    REFUSED = 4002
