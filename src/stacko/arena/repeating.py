"""The command that plays one game of a match again."""

import shlex
import subprocess
import sys

from stacko.arena.match import Match


def command_for(match: Match, number: int) -> str:
    usual = Match(match.bots)
    words = ["stacko", "arena", "--bots", ",".join(match.bots)]
    words += ["--seed", str(match.seed), "--game", str(number)]
    if match.seconds != usual.seconds:
        words += ["--seconds", str(match.seconds)]
    if match.limit is not None:
        words += ["--limit", str(match.limit)]
    if match.house_rules:
        words += ["--house-rules", ",".join(match.house_rules)]
    if (blocks := match.blocks) is not None:
        words += ["--blocks", blocks if isinstance(blocks, str) else ",".join(blocks)]
    if match.hand is not None:
        words += ["--physics", "--hand", match.hand]
    return typed(words)


def typed(words: list[str]) -> str:
    """Quoted for this system's shell."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
