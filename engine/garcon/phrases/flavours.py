"""Finds the dishes that a phrase mentions but does not mean: "tomato soup", "pizza without cheese"."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence

from engine.garcon.grammar import GRAMMARS
from engine.garcon.grammar.base import Role
from engine.garcon.phrases.meanings import Term

_BEFORE_A_DISH = (Role.ARTICLE, Role.DESCRIPTION)
_AFTER_A_NOT = (*_BEFORE_A_DISH, Role.BEING, Role.OF, Role.WITH)
_OFF_THE_MENU = (Role.PREPARATION, Role.FOOD, Role.UNKNOWN)


class Relations:
    """How the terms of one phrase bear on each other. Terms are known by their index."""

    def __init__(
        self,
        terms: Sequence[Term],
        flavours: Mapping[str, Collection[str]],
        is_uninflected: Callable[[Term], bool],
    ) -> None:
        self._terms, self._flavours, self._is_uninflected = terms, flavours, is_uninflected
        self._belongs_to: dict[int, int] = {}
        self.doubtful: set[int] = set()  # these may be a dish, or only the flavour of one
        for at in reversed(range(len(terms))):
            self._flavour_before(at)
        for at, term in enumerate(terms):
            if at not in self._belongs_to and term.role in (Role.DISH, *_OFF_THE_MENU):
                self._flavour_after(at)
                self._denial(at)

    def head_of(self, at: int) -> int:
        """The term that this one describes in the end, or itself."""
        while at in self._belongs_to:
            at = self._belongs_to[at]
        return at

    def _flavour_before(self, at: int) -> None:
        """As in "tomato soup"."""
        term, after = self._terms[at], self._next(at, +1, (Role.DESCRIPTION,))
        if term.role not in (Role.DISH, Role.FOOD) or after is None:
            return
        following, head = self._terms[after], self._terms[self.head_of(after)]
        languages = term.languages & following.languages or following.languages
        patterns = [GRAMMARS[language].flavour_before for language in languages]
        if not any(pattern and re.fullmatch(pattern, term.key) for pattern in patterns):
            return
        if self._takes(following, term):
            self._belongs_to[at] = after
        elif self._takes(head, term):  # "lemon honey tea"
            self.doubtful.add(at)

    def _flavour_after(self, at: int) -> None:
        """As in "gâteau au chocolat"."""
        term, first = self._terms[at], self._first_of(at)
        before = self._next(first, -1, _BEFORE_A_DISH)
        if before is None:
            return
        earlier = self._terms[before]
        if earlier.role in (Role.WITH, Role.OF):
            self._linked(at, before)
        elif term.role is not Role.DISH or self._next(first, -1, (Role.DESCRIPTION,)) != before:
            return  # an article begins a new dish
        elif earlier.role is Role.AND:
            self._second_flavour(at, before)
        elif earlier.item == term.item and first == at:  # "udko kurczaka"
            self._belongs_to[at] = before
        elif self._takes(earlier, term) and _flavour_may_follow(term.languages & earlier.languages):
            self.doubtful.add(at)

    def _linked(self, at: int, link: int) -> None:
        term, before = self._terms[at], self._next(link, -1, (Role.DESCRIPTION,))
        resumed = before is None or self._terms[before].role is Role.AND  # "… et aux fraises"
        if resumed:
            before = self._dish_before(link)
        if before is None:
            return
        head = self._terms[self.head_of(before)]
        is_the_same = head.role is Role.DISH and head.item == term.item
        fits = is_the_same or self._takes(head, term) or self._takes(self._terms[before], term)
        is_of = self._terms[link].role is Role.OF
        if is_of and not fits and (resumed or head.role is not Role.DISH):
            return  # "un kilo de tomates"
        if fits or head.role in _OFF_THE_MENU:
            if resumed and (is_of or link - before > 2 or self._terms[link - 1].role is not Role.AND):
                self.doubtful.add(at)
            else:
                self._belongs_to[at] = before
        elif head.role is Role.DISH and any(term.item in each for each in self._flavours.values()):
            self.doubtful.add(at)  # "fish with lemon", but not "fish with fries"

    def _second_flavour(self, at: int, conjunction: int) -> None:
        """As in "pizza with cheese and tomato", which may be one dish or two."""
        term, first = self._terms[at], self._next(conjunction, -1, (Role.DESCRIPTION,))
        if first is None or self.head_of(first) >= first:
            return
        has_cases = all(GRAMMARS[language].has_cases for language in self._terms[first].languages)
        if self._takes(self._terms[self.head_of(first)], term) and not (
            has_cases and self._is_uninflected(term)
        ):
            self.doubtful.add(at)

    def _denial(self, at: int) -> None:
        """As in "no pizza" and "pizzy nie było"."""
        term = self._terms[at]
        if term.role is not Role.DISH or at in self._belongs_to:
            return
        denial = self._next(self._first_of(at), -1, _AFTER_A_NOT)
        if denial is None or self._terms[denial].role is not Role.NOT:
            denial = self._next(at, +1, (Role.BEING,))
            if denial is None or self._next(denial, +1, _AFTER_A_NOT) is not None:
                return
        word = self._terms[denial]
        if word.role is Role.NOT and not _is_polish_well(word, term):
            self._belongs_to[at] = denial

    def _takes(self, head: Term, flavour: Term) -> bool:
        if head.role is Role.PREPARATION:
            return True
        if head.item is None or head.item not in self._flavours:
            return False
        return flavour.item is None or flavour.item in self._flavours[head.item]

    def _first_of(self, at: int) -> int:
        """Where a dish begins, with the flavours before it."""
        while (before := self._next(at, -1, (Role.DESCRIPTION,))) is not None:
            if self._belongs_to.get(before) != at:
                break
            at = before
        return at

    def _dish_before(self, at: int) -> int | None:
        return next((index for index in reversed(range(at)) if self._terms[index].role is Role.DISH), None)

    def _next(self, at: int, step: int, skipping: Collection[Role]) -> int | None:
        """The nearest term of another role, on the left or the right, with no punctuation between."""
        while 0 <= at + step < len(self._terms) and not self._terms[max(at, at + step)].apart:
            at += step
            if self._terms[at].role not in skipping:
                return at
        return None


def _flavour_may_follow(languages: Collection[str]) -> bool:
    """Not if the words are English too: "burger steak" is a list."""
    return "en" not in languages and any(GRAMMARS[language].flavour_after for language in languages)


def _is_polish_well(word: Term, dish: Term) -> bool:
    """In Polish, "no" means "well"."""
    return word.key == "no" and dish.languages == {"pl"}
