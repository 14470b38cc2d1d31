"""Where a game went wrong, from its record. docs/bots.md says what is proved and what is not."""

from stacko.protocol.review import Finding, Review, ReviewPoint
from stacko.review.findings import proved_turning_point, review

__all__ = ["Finding", "Review", "ReviewPoint", "proved_turning_point", "review"]
