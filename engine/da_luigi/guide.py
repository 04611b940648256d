"""The guided first game: the basic edition for two, with a pile of six guests."""

from engine.da_luigi.actions import Buy, Push, SeatGuest, Serve, Welcome
from engine.guide import Guide, Note, bot, learner

# fmt: off
GUIDE = Guide(
    options={"guests": 3},
    seats=2,
    seed="00000000000000000000000000000000",
    script=(
        Note("aim"),
        learner((Buy(4, 2), "first_stall"), (Push(60), ""), (Push(50), ""), (Push(40), "")),
        Note("served"),
        bot(1, Buy(3, 1), Push(60), Push(40)),
        learner((Welcome(), "welcome")),
        learner((SeatGuest(1), "give_away")),
        Note("shared_out"),
        bot(1, Buy(3, 3), Push(30), Push(40)),
        learner(
            (Buy(3, 2), "clocks"),
            (Push(50), "push"),
            (Push(20), "door"),
            (Serve("water", 10), "contested"),
        ),
        bot(1, Buy(3, 2), Push(50), Push(20)),
        learner((Welcome(), "last_guests")),
        learner((SeatGuest(0), "keep")),
        learner((SeatGuest(0), "keep_again")),
        Note("final_round"),
        bot(1, Buy(1, 2)),
        learner((Buy(1, 1), "last_stall"), (Serve("water", 40), "last_guest")),
    ),
)
# fmt: on
