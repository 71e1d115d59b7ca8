"""Everything that is stored or exported, and how it is checked on the way back in."""
