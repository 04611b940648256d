"""Polish."""

from collections.abc import Iterable

from engine.garcon.grammar.base import Grammar, Role, inflected

_SAME_SOUNDS = (("ó", "u"), ("ch", "h"), ("rz", "ż"), ("ż", "rz"), ("ą", "on"), ("ę", "en"), ("ę", "em"))
_FLEETING_E = ("ek", "el")  # ogórek, ogórka; precel, precla


def decline(name: str) -> Iterable[str]:
    """The regular cases of a noun. Irregular ones are listed with the names."""
    if " " in name or name.endswith(("i", "y", "e", "u", "ę", "ą", "ów", "em", "ami")):
        return ()
    stem = name.rstrip("ao")
    if stem == name and name.endswith(_FLEETING_E) and len(name) > len("stek"):
        stem = name[:-2] + name[-1]
    velar, soft = stem.endswith(("k", "g")), stem.endswith(("l", "i", "cz", "dz", "sz", "zz"))
    y = "" if stem.endswith("i") else "i" if velar or stem.endswith("l") else "y"
    endings = ["ami", "ach", *(["e"] if soft else [])]
    if name.endswith("a"):
        forms = [stem[:-1] + "ek", stem[:-1] + "ce"] if name.endswith("ka") else []
        return [*forms, *(stem + ending for ending in [*endings, y, "ę", "ą"])]
    endings += ["a", "u", "iem" if velar else "em"]
    return [stem + ending for ending in (endings if name.endswith("o") else [*endings, y, "ów"])]


def _sound_alikes(name: str) -> Iterable[str]:
    return (name.replace(right, wrong) for right, wrong in _SAME_SOUNDS if right in name)


def _declined(nouns: str) -> str:
    return "".join(f" {form} " for noun in nouns.split() for form in (noun, *decline(noun)))


GRAMMAR = Grammar(
    words={
        Role.NOT: "nie bez ani zamiast oprócz żadnej żadnego żadnych coś_z coś_ze",
        Role.WITH: "z ze o_smaku",
        Role.AND: "i oraz albo lub no_i",
        Role.PREPARATION: _declined("sos dżem jogurt kompot tarta mus syrop galaretka zapiekanka konfitura")
        + "kawa kawę kisiel budyń ryż pasta_z gorąca_czekolada gorącą_czekoladę kostka_lodu kostki_lodu",
        Role.DESCRIPTION: _declined(
            """
            butelka filiżanka gałka garnek kawałek kolba kromka kubek miska owoc paczka plaster plasterek
            porcja puszka słoik szklanka tabliczka talerz
            """
        )
        + "kiść"
        + inflected(
            """
            arbuzow bananow biał brokułow cebulow ciepł cytrynow czarn czekoladow czerwon duż gorąc gotowan
            grillowan gruszkow grzybow jabłkow jarzynow kiszon kokosow kukurydzian malinow mał marchewkow
            mięsn miodow mleczn mrożon ogórkow owocow pieczon pomarańczow pomidorow rybn serow smażon śwież
            śmietankow truskawkow waniliow warzywn winogronow wiśniow zielon zimn żółt
            """,
            "y a e ą ego ej ym ych ymi",
        )
        + inflected("grec rus słod wiejs włos", "ki ka kie ką kiego kiej kim kich"),
        Role.BEING: "jest są był była było były ma to tam już też",
        Role.FILLER: """
            a aha ale by chcę chwila chyba ci co coś czekaj czy dalej dla do dobra dobrze dziękuję eee hmm ja
            jak jakaś jakiś jakieś jeszcze karta kilka ktoś mam mamy mi mnie może myślę na najpierw nic no
            nie_wiem nie_pamiętam nie_mam_pojęcia nie_jestem o od oj parę oczywiście ojej pamiętam pewien
            pewna pewnie pewno po poproszę potem proszę raz razy również się ta tacy tak także te tego ten
            teraz tę trochę tu tylko w wiem więc właśnie wydaje yyy za zamawiam zamówił zamówiła zapomniałam
            zapomniałem zaraz jeden jedna jedno jedną dwa dwie trzy cztery pięć sześć siedem osiem dziewięć
            dziesięć pół
        """,
    },
    inflect=decline,
    sound_alikes=_sound_alikes,
    has_cases=True,
)
