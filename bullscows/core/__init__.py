"""Numbers, clues, sets of numbers, and seeded chance."""
