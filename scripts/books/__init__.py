"""The search behind scripts/make_books.py."""
