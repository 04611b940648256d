"""Fits the weights of the bots and the review, and measures how good they are. See docs/review.md."""
