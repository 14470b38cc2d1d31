"""The two ways of moving a block: with steady hands, or on real physics."""
