"""Notifications by Web Push: who wants them, what they are owed, and getting it to their push service."""
