"""Write the playthroughs again. Each keeps its moves; delete its file to have the bots play a new game."""

from engine import registry
from tests.engine.playthroughs import path_of, played_by_bots, replayed, written_out

for game in registry.games().values():
    path = path_of(game)
    match = replayed(game, path.read_text("utf-8")) if path.exists() else played_by_bots(game)
    path.write_text(written_out(match), "utf-8")
    print(f"{path.name}: {len(match.moves)} moves")
