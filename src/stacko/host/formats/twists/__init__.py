"""A twist changes one game. `plain` lists the questions."""
