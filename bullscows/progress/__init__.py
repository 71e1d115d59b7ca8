"""What the history says of the player: figures, streaks, the path, and what to try next."""
