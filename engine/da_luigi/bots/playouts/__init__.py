"""Hundreds of games played on at once, as arrays, by players who go by tastes and a network.

The last axis of every array counts the games, so that numpy works on long runs of them. Worths are whole
thousandths of a point, which are exact and quick. Like an outline, a play-out counts a guest's
special as a few points, and keeps no limit on the store.
"""
