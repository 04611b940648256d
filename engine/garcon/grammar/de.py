"""German."""

from engine.garcon.grammar.base import Grammar, Role, inflected

GRAMMAR = Grammar(
    words={
        Role.NOT: "nicht nie ohne weder statt anstatt außer etwas_mit was_mit irgendwas_mit"
        + inflected("kein", "- e en em er"),
        Role.WITH: "mit",
        Role.OF: "aus von vom",
        Role.AND: "und oder sowie",
        Role.ARTICLE: "der die das den dem nen etwas" + inflected("ein", "- e en em er"),
        Role.PREPARATION: """
            soße sauce marmelade konfitüre gelee joghurt quark pudding mus brei püree sirup öl shake smoothie
            tarte strudel auflauf ringe stäbchen bonbon bonbons likör wein reis heiße_schokolade
        """,
        Role.FOOD: """
            ananas apfel aprikose beere blaubeere bohne butter champignon creme ei erbse erdnuss frucht
            früchte gemüse gulasch hack haselnuss heidelbeere himbeere ingwer kaffee kamille karamell
            kartoffel knoblauch kohl kraut kräuter kürbis lachs linse mandel mango marmor marzipan minze mohn
            nuss obst pfefferminz pfirsich pflaume pilz rhabarber rind roggen sahne salami schinken schwein
            spargel spinat streusel thunfisch vanille vollkorn weizen zimt zucker zwetschge
        """,
        Role.DESCRIPTION: """
            becher blatt brat bund dose flasche glas grill kanne kännchen kopf kugel kugeln laib mini packung
            portion portionen riegel schale scheibe scheiben schüssel stange stück stücke stückchen tafel
            tasse tassen teller topf tüte voll
        """
        + inflected(
            """
            braun eiskalt frisch frittiert gebacken gebraten gegrillt gekocht gelb gemischt groß grün heiß
            kalt klein lecker reif rot sauer saur scharf schwarz süß warm weiß
            """,
            "- e en em er es",
        ),
        Role.BEING: "ist sind war waren wars gab gabs gibt es da dabei mehr auch",
        Role.FILLER: """
            aber ach äh ähm ah alles also am an auf außerdem bestellt bestimmt bin bisschen bitte danach danke
            dann dazu denke denn dies diese dieser doch drauf du eben eigentlich einmal er erinnere erst
            eventuell fehlt für ganz genau gern gerne gewesen glaub glaube gut hab habe haben halt hat hatte
            hätte hatten hier hm ich ihr im in ja jemand jetzt karte keine_ahnung kommt kam lag lagen mal man
            meine mich mir möchte moment muss na natürlich nee nehme nein nicht_mehr nicht_sicher nichts noch
            nochmal nun nur oh paar schon sicher sie so sonst tablett vergessen viel viele vielleicht warte
            was weiß_nicht weiß_es_nicht weiß_ich_nicht wie wieder wir wohl zuerst zuletzt zum zweimal zwei
            drei vier fünf sechs sieben acht neun zehn
        """,
        # They only look like compounds of a dish.
        Role.UNKNOWN: """
            einbürgern fleischkäse fruchtfleisch kleinbürger rotenburger suppenküchen weißenburger
        """,
    },
    flavour_before=r".*[^e]|kae?se|schokolade",  # "Tomaten Suppe" is one dish, and "Tomate Suppe" two
    joints=("", "n", "en", "s", "e", "er"),
    portions="becher dose flasche glas kanne kugel kugeln laib riegel scheibe scheiben schüssel stück stücke "
    "stückchen tafel tasse tassen teller topf tüte",
)
