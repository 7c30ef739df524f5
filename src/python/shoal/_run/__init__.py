"""A run: its state, rules of one's own, and its tables."""
