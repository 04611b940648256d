"""The three levels of bot."""

from engine.bots import Mind, Plan
from engine.millesime.heuristic import choose
from engine.millesime.view import View


def bot(mind: Mind[View]) -> Plan:
    assert mind.view.you is not None
    return Plan(choose(mind.view, mind.view.you))
