"""The menu of one game: its dishes, their prices, and the matcher that knows their names."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

from engine.card_sets import STANDARD, CardSet, Cells, Fingerprinted
from engine.garcon.items import BUILT_IN, CHILDREN, IDS_IN_A_SET, Item
from engine.garcon.names import MENU_NAMES, food_words, names_in
from engine.garcon.phrases import ListMatcher, Matcher, Part
from engine.garcon.prices import cents_in

ALSO_SEPARATOR = ", "


class Menu(Fingerprinted):
    """Get one from `menu_of`. Two sets use the same ids, so an id means nothing without its menu."""

    def __init__(self, built_in: str, language: str, cards: tuple[Cells, ...]) -> None:
        self._content = (built_in, language, cards)
        super().__init__(self._content)
        self.built_in = built_in  # its id, or nothing for someone's own
        self.language = language  # the only one in which it is shown and named, if there is such a one
        listed = BUILT_IN[built_in] if built_in else _items(cards, language)
        self.items = {item.id: item for item in listed}
        self.price = {item.id: item.price for item in listed}
        self.average = sum(self.price.values()) // len(listed)
        self.cheapest, self.dearest = min(self.price.values()), max(self.price.values())
        self.in_coins = built_in == CHILDREN
        # G26: the sort is stable, so of equal prices the one that is listed first is the dearer.
        by_price = sorted(listed, key=lambda item: -item.price)
        self._rank = {item.id: rank for rank, item in enumerate(by_price)}

    def __reduce__(self) -> tuple[object, ...]:
        """Another process builds its own from the cards."""
        return _menu, self._content

    def dearest_first(self, cards: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(cards, key=self._rank.__getitem__))

    def total(self, cards: Iterable[str]) -> int:
        return sum(self.price[card] for card in cards)

    def name(self, card: str, language: str = "en") -> str:
        """As printed on the card for a reader of this language."""
        return self.items[card].names[self.language or language]

    def parts(self, text: str) -> list[Part]:
        """Of a typed text, from left to right."""
        parts = self._matcher.parts(text)
        return [part if part.item in self.items else part._replace(item=None) for part in parts]

    def heard(self, text: str, language: str, *, finished: bool) -> list[Part]:
        """The dishes in a transcript. While it is not `finished`, those that may yet change are left out."""
        parts = self._matcher.heard(text, self.language or language, finished=finished)
        return [part for part in parts if part.item in self.items]

    @cached_property
    def _matcher(self) -> Matcher | ListMatcher:
        if self.built_in:
            return built_in_matcher(self.language)
        names = {id: (self.name(id), *item.also) for id, item in self.items.items()}
        pictures = {id: item.picture for id, item in self.items.items()}
        return ListMatcher(names, pictures, self.language, food_words())


def menu_of(cards: CardSet | None, answers: str = "any") -> Menu:
    """`answers` is the option of that name. A set with a language of its own keeps that."""
    built_in = cards.built_in if cards else STANDARD
    language = (cards.language if cards else "") or ("" if answers == "any" else answers)
    return _menu(built_in, language, cards.cards if cards else ())


@cache
def built_in_matcher(language: str = "") -> Matcher:
    return Matcher(names_in(language) if language else MENU_NAMES)


def _menu(built_in: str, language: str, cards: tuple[Cells, ...]) -> Menu:
    # Views leave the usual menu out of their JSON, and know it by its identity.
    return USUAL if (built_in, language) == (STANDARD, "") else _recent(built_in, language, cards)


def _items(cards: tuple[Cells, ...], language: str) -> tuple[Item, ...]:
    return tuple(
        Item(id, cents_in(price) or 0, "dishes", {language: name}, picture, _split(also))
        for id, (name, price, picture, also) in zip(IDS_IN_A_SET, cards, strict=False)
    )


def _split(also: str) -> tuple[str, ...]:
    return tuple(also.split(ALSO_SEPARATOR)) if also else ()


_recent = lru_cache(32)(Menu)
USUAL = Menu(STANDARD, "", ())
