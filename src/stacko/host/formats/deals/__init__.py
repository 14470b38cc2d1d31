"""Which tower is built, and which seats it allows. `shuffled` lists the questions."""
