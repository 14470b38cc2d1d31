"""What tests and benchmarks share."""

from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
