"""A game: its rules, its set-up and its moves."""
