"""The game under way in a room."""
