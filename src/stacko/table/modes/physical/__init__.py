"""Play on real physics."""
