"""English."""

from engine.garcon.grammar.base import Grammar, Role, inflected, with_s

GRAMMAR = Grammar(
    words={
        Role.NOT: """
            no not nor neither never without except instead_of rather_than wasn't wasnt weren't werent isn't
            isnt aren't don't_think dont_think didn't_have didn't_see didn't_order something_with
        """,
        Role.WITH: "with topped_with filled_with made_with",
        Role.OF: "of made_of made_from",
        Role.AND: "and or plus n",
        Role.ARTICLE: "a an the some any another",
        Role.PREPARATION: inflected(
            """
            sauce ketchup jam jelly pie tart crumble pudding mousse yogurt yoghurt smoothie shake milkshake
            syrup oil paste puree dip ring split peel seed powder spread sorbet curry omelette brownie crisp
            flake candy sweet_wrapper tree wine liqueur vinegar stock fondue butter mustard dressing
            hot_chocolate corn_dog ice_cube grape_fruit fruit_cocktail tortilla_chip potato_chip pine_apple
            egg_plant ginger_bread jelly_fish star_fish black_pepper
            """,
            "- s",
        ),
        Role.FOOD: inflected(
            """
            apple apricot almond bacon bean berry blueberry caramel cinnamon coffee egg fruit garlic ginger
            ham lentil lime mango mint mushroom nut pea peach peanut pepperoni pineapple plum pork potato
            pumpkin raspberry rice salami salmon tuna turkey vanilla vegetable veggie
            """,
            "- s",
        ),
        Role.DESCRIPTION: """
            baked big black boiled brown chocolate_chip choc_chip cold cooked covered cream creamy dark
            delicious flavor flavored flavour flavoured fresh fried frosted frozen glazed green grilled hot
            iced large little mixed nice pink raw red ripe roast roasted salted sliced small smoked soft spicy
            sweet tasty toasted warm white whole yellow glasses boxes bunches
        """
        + inflected(
            """
            bag bar bit bottle bowl box bunch can carton cone cup ear glass head jar leg mug nugget pack
            packet piece plate portion pot roll scoop serving slice stack stick wedge wing
            """,
            "- s",
        ),
        Role.BEING: "is was were are be been it there that s really even more have had",
        Role.FILLER: """
            about actually after again ah all also am anything as at before believe both but by came can't
            card cards certainly could couple d definitely did didn't do does don't dont dozen eh else er erm
            few finally first for forget forgot from get give go got guess ha has he her here him his hm hmm
            hmmm how i idea if im in just knew know last left let like ll lot lots m many may maybe me mean
            might much must my need next no_clue no_idea not_sure no_wait now oh ok okay on one only oops
            order ordered other our perhaps please pretty probably re recall remember right said saw say
            second see she so somebody someone something sorry still sure t take thank thanks thats them then
            theres these they thing think third this those thought to too top tray uh uhm um umm up us ve very
            wait want wanted we well what when where which who why will would x yeah yep yes you your two
            three four five six seven eight nine ten half pair_of
            apparently course either guessing hang hold honestly kind oh_no possibly
            several should sort suppose surely than though type
        """,
    },
    false_friends="pain pains limo limos cole hummer",
    inflect=with_s,
    flavour_before=r".*[^s]",  # "cherry cake" is one dish, and "cherries cake" two
)
