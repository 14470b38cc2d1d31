"""What a finished game is worth. `single` lists the questions."""
