"""The stored model and its migrations, which every store shares."""
