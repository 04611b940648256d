"""French."""

from engine.garcon.grammar.base import Grammar, Role, inflected, with_s

GRAMMAR = Grammar(
    words={
        Role.NOT: """
            pas non ni sans sauf aucun aucune jamais au_lieu quelque_chose_au quelque_chose_avec truc_au
            truc_aux truc_à truc_avec
        """,
        Role.WITH: "au aux à_la à_l avec saveur goût parfum",
        Role.OF: "de d",
        Role.AND: "et ou",
        Role.ARTICLE: "le la les l un une du des de_la de_l",
        Role.PREPARATION: inflected(
            """
            tarte tartelette sauce confiture compote yaourt mousse sirop purée coulis sorbet huile quiche
            gratin omelette clafouti flan éclair bonbon fondue liqueur zeste crème café riz
            chocolat_chaud pain_au_chocolat pain_aux_raisin pain_d_épice pomme_de_terre citron_vert raisin_sec
            """,
            "- s",
        )
        + " pains_au_chocolat pommes_de_terre raisins_secs",
        Role.DESCRIPTION: "frais fraîche fraîches gros grosse morceau morceaux blanc blanche bon bonne"
        + inflected("chaud cuit froid grand grillé noir pané petit râpé rôti sucré vert", "- e s es")
        + inflected(
            """
            assiette barquette barre boîte bol boule bout bouteille brique briquette canette carré cornet
            grappe jaune paquet part pépite plat portion pot rouge sachet tablette tasse tranche verre
            """,
            "- s",
        ),
        Role.BEING: "est était étaient avait y il c ce ça eu vraiment",
        Role.FILLER: """
            à ah ai aller alors après as attends aussi autre autres avais avant beaucoup ben bah bien carte
            cette ces comme commandé crois dans déjà dit donc elle en encore enfin ensuite être euh heu hein
            hum ils j je m ma mais me merci mes moi mon ne nous on oublié ouais oui par pardon pense peu peut
            plaît plateau pour prends puis qu que quelques qui quoi rappelle reste rien sais sais_pas
            souviens_pas rappelle_pas pas_sûr pas_sûre aucune_idée se semble sera si sont souviens stp suis
            sur svp te tort toi tout très tu veux voilà voudrais vous deux trois quatre cinq six sept huit
            neuf dix
        """,
    },
    false_friends="pommes",
    inflect=with_s,
    flavour_after=True,
)
