"""The guided first game: three rounds and one Garçon card. Dishes are tapped, so no typo stops a learner."""

from engine.garcon.actions import Challenge, Deal, Gift, GiveUp, Order, Pick
from engine.guide import TIME_UP, Guide, Note, bot, learner

# fmt: off
GUIDE = Guide(
    options={"naming": "pictures", "garcons": 1},
    seats=3,
    seed="00000000000000000000000000000242",
    script=(
        Note("aim"),
        learner((Order(), "first_order")), Note("remember"), TIME_UP,
        bot(1, Order()), Note("covered"), TIME_UP,
        bot(2, Challenge()),
        learner((Pick("chicken"), "challenged")),
        learner((Pick("pizza"), "against_the_sand")),
        Note("challenger_pays"), TIME_UP,

        bot(2, Order()), TIME_UP,
        learner((Order(), "too_easy")), TIME_UP,
        bot(1, Order()), TIME_UP,
        bot(2, Order()), TIME_UP,
        learner((Challenge(), "challenge")),
        Note("holding"),
        bot(1, Pick("honey")), bot(2, Pick("orange")), bot(1, GiveUp()), bot(2, GiveUp()),
        learner((Deal("carrot"), "deal")),
        Note("dealt"), TIME_UP,

        bot(1, Order()), Note("remember"), TIME_UP,
        bot(2, Order()), Note("covered"), TIME_UP,
        learner((Order(), "garcon_hides")),
        learner((Pick("cucumber"), "garcon")),
        learner((Pick("pear"), "no_mistake")),
        learner((Gift("cucumber", 2), "gift"), (Gift("pear", 1), "last_gift")),
    ),
)
# fmt: on
