"""Dishes of a plain list that are given by a piece of their name: "carbonara", "steak and chips" (G28)."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

import regex

from engine.garcon.grammar.base import Grammar, Role
from engine.garcon.phrases.list_slips import ListSlips
from engine.garcon.phrases.list_words import IN_BRACKETS, LINKS, Found, keys_in, list_words
from engine.garcon.phrases.meanings import CONTENT_ROLES
from engine.garcon.phrases.words import Word
from engine.garcon.spelling import bare, bare_spellings

_FEWEST_LETTERS = 3
_MOST_WORDS = 8  # of a piece, besides the small ones
_BREAK = regex.compile(r"[&.!?]")


class _Stretch(NamedTuple):
    """Of a text: a whole name, a piece of one, or a word that is neither."""

    first: int
    last: int
    item: str | None
    is_whole: bool = False


class ListPieces:
    def __init__(
        self,
        names: Mapping[str, Sequence[str]],
        grammar: Grammar,
        roles: Mapping[str, Role],
        *,
        foods: Container[str],
        name_slips: ListSlips,
    ) -> None:
        """Each dish's first name is the printed one. `foods` are the everyday words for food."""
        self._roles, self._foods, self._name_slips = roles, foods, name_slips
        self._dishes_with: dict[str, set[str]] = defaultdict(set)
        self._numbered = {it for it in names if any(map(str.isdigit, IN_BRACKETS.sub("", names[it][0])))}
        printed: dict[str, str] = {}
        for item, (name, *others) in names.items():
            for key in keys_in(", ".join(others)):
                self._dishes_with[key].add(item)
            for word in list_words(name):
                text = name[word.start : word.end].lower()
                printed |= dict.fromkeys(bare_spellings(text), word.key)
                for key in {*bare_spellings(text), *map(bare, grammar.inflect(text))}:
                    self._dishes_with[key].add(item)
        self._word_slips = ListSlips(printed)

    def found(self, text: str, words: Sequence[Word], whole: Found) -> Found:
        """The pieces among these words, of which `whole` has the whole names."""
        stretches = self._stretches(words, whole)
        return {
            it.first: (it.last - it.first + 1, it.item)
            for at, it in enumerate(stretches)
            if it.item
            and not it.is_whole
            and all(
                self._stands_by_itself(it, other, text, words) for other in stretches[max(at - 1, 0) : at]
            )
            and all(self._stands_by_itself(it, other, text, words) for other in stretches[at + 1 : at + 2])
        }

    def dishes_with(self, words: Sequence[Word]) -> set[str]:
        """Those whose names have all of these words, in any order."""
        each = [self._with_word(word.key) for word in words if not self._is_small(word.key)]
        return set.intersection(*each) if each else set()

    def _with_word(self, key: str) -> set[str]:
        if key in self._dishes_with:
            return self._dishes_with[key]
        meant = None if key in self._roles else self._word_slips.meant(key)
        return self._dishes_with[meant] if meant else set()

    def _stretches(self, words: Sequence[Word], whole: Mapping[int, tuple[int, str]]) -> list[_Stretch]:
        single, at = [], 0
        while at < len(words):
            length, item = whole.get(at, (1, None))
            if item or not self._is_small(words[at].key):
                single.append(_Stretch(at, at + length - 1, item, is_whole=bool(item)))
            at += length
        dishes = [self.dishes_with(words[it.first : it.last + 1]) for it in single]
        stretches, at = [], 0
        while at < len(single):
            end, shared = at + 1, dishes[at]
            while end < min(at + _MOST_WORDS, len(single)) and shared & dishes[end]:
                if any(map(self._ends_a_piece, words[single[end - 1].last + 1 : single[end].first])):
                    break
                if words[single[end].first].apart:
                    break
                end, shared = end + 1, shared & dishes[end]
            piece = self._piece(single[at:end], shared, words)
            stretches.append(piece or single[at])
            at = end if piece else at + 1
        return stretches

    def _piece(self, run: list[_Stretch], dishes: set[str], words: Sequence[Word]) -> _Stretch | None:
        """Whole names side by side stay what they are, so a piece needs a word of its own."""
        own = [words[it.first].key for it in run if not it.is_whole]
        if len(dishes) != 1 or not any(sum(map(str.isalpha, key)) >= _FEWEST_LETTERS for key in own):
            return None
        [item] = dishes
        has_a_slip = any(key not in self._dishes_with for key in own)
        if has_a_slip and (item in self._numbered or self._name_slips.is_like_another(item)):
            return None
        return _Stretch(run[0].first, run[-1].last, item)

    def _stands_by_itself(self, piece: _Stretch, other: _Stretch, text: str, words: Sequence[Word]) -> bool:
        """With its neighbour it may be another dish: "chicken curry" does not name the chicken wings."""
        left, right = sorted((piece, other))
        between = words[left.last + 1 : right.first]
        if any(word.apart for word in (*between, words[right.first])):
            return True
        if _BREAK.search(text, words[left.last].end, words[right.first].start):
            return True
        if between:
            return not any(self._is_link(word.key) for word in between)
        if other.item is None:
            return other is left and words[other.first].key.isdigit()  # "2 risottos"
        # Among dishes, an everyday word may only say what its neighbour is: "margherita pizza".
        return piece.first < piece.last or words[piece.first].key not in self._foods

    def _ends_a_piece(self, word: Word) -> bool:
        return word.apart or self._roles.get(word.key) is Role.NOT

    def _is_link(self, key: str) -> bool:
        return self._roles[key] in (Role.WITH, Role.OF) if key in self._roles else key in LINKS

    def _is_small(self, key: str) -> bool:
        return self._roles[key] not in CONTENT_ROLES if key in self._roles else key in LINKS
