"""What a replay shows at one moment: a viewer's board, and the turn that led to it."""

from app.web.render.scene import Scene, scene_of
from app.web.render.table_info import Player
from engine.match import Match
from engine.timeline import Timeline
from engine.values import Event, Value, Viewer


class Frame(Value, frozen=True):
    scene: Scene  # its `recent` events are those of the turn, as far as it has come
    move: int  # how many have been made
    turn: int  # from 1; 0 before the first
    round: int

    @property
    def events(self) -> tuple[Event, ...]:
        return self.scene.recent


def frame_after(timeline: Timeline, move: int, viewer: Viewer, players: tuple[Player, ...]) -> Frame:
    number = timeline.turn_at(move)
    turn = timeline.turns[max(number - 1, 0)]
    scene = scene_of(timeline.after(move), viewer, players, seen=timeline.events_after[turn.start])
    return Frame(scene, move, number, turn.round)


def frame_instead(
    timeline: Timeline, move: int, position: Match, viewer: Viewer, players: tuple[Player, ...]
) -> Frame:
    """A position that was reached by playing on in another way after so many moves."""
    number = timeline.turn_at(move + 1)
    turn = timeline.turns[number - 1]
    scene = scene_of(position, viewer, players, seen=timeline.events_after[turn.start])
    return Frame(scene, move, number, turn.round)
