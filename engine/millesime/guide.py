"""The guided first game: three rounds for two. Whoever picks last takes what is left, without a move."""

from engine.guide import Guide, Note, bot, learner
from engine.millesime.actions import Bid, Chef, Cognac, Done, Serve, Take, Transfer

# fmt: off
GUIDE = Guide(
    options={"rounds": 3},
    seats=2,
    seed="00000000000000000000000000000000",
    script=(
        Note("aim"),
        learner((Bid(("medoc", "pomerol"), 0), "bid")),
        bot(1, Bid(("sancerre", "sauternes"), 0)),
        learner((Take(("medoc", "pomerol")), "take")),
        learner((Done(), "no_transfer")),
        bot(1, Done()),
        learner((Serve(3, (1, 1)), "serve")),
        learner((Chef(1), "chef")),
        bot(1, Serve(1, (1, 2))), bot(1, Chef(2)),

        learner((Bid(("chablis", "champagne"), 1), "second_bid")),
        bot(1, Bid(("muscadet", "sauternes"), 0)),
        learner((Take(("chablis", "champagne")), "no_order")),
        learner((Transfer(0, "chablis", "cidre"), "transfer"), (Done(), "price")),
        bot(1, Done()),
        learner((Serve(5, (1, 2)), "split")),
        learner((Chef(1), "chef_back")),

        learner((Bid(("medoc", "pomerol"), 0), "last_round")),
        bot(1, Bid(("beaujolais", "sancerre"), 0)),
        learner((Take(("medoc", "pomerol")), "take_again"), premove="pass_ahead"),
        learner((Done(), "no_transfer")),
        bot(1, Done()),
        learner((Cognac(1, 1), "block")),
        learner((Serve(3, (2, 2)), "last_order")),
        learner((Chef(1), "chef_stays")),
        bot(1, Serve(1, (3, 3))), bot(1, Chef(3)),
    ),
)
# fmt: on
