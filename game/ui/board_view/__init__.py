"""The board: where things lie, the squares and the tokens."""
