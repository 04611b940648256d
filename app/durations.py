"""Lengths of time. Unless a name says otherwise, the server counts in milliseconds."""

DAY_SECONDS = 86_400
DAY = DAY_SECONDS * 1000
