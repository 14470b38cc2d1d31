"""The slow work, as plain functions for `Workers` to run. It does not load the engine."""
