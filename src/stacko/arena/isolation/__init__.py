"""A bot in a process of its own: `proxy` is the referee's end, and `host` is the bot's."""
