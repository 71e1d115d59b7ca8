"""What builds on the coach and the levels: reviews, puzzles, and advice on paper games."""
