"""Reads the coach's sentences as a player would, and checks them by trying moves on the table.

It knows nothing of how a sentence was chosen. A card's name stands for any card of that face.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import accumulate, pairwise

from streets_qt.engine import Move, Observation, Position
from streets_qt.engine.actions import actions, spell_out
from streets_qt.engine.cards import KING
from streets_qt.engine.moves import DRAW, HOME, WASTE, column
from streets_qt.engine.observation import shows_a_card
from streets_qt.engine.options import UNLIMITED

_CARD = "(?:10|[2-9AJQK])[♣♠♥♦]"
_PARTS = {"<card>": f"({_CARD})", "<cards>": f"((?:{_CARD}(?:, | and )?)+)", "<n>": r"(\d+)"}


def read(sentence, readings):
    """Gives the pattern that a sentence matches, and whether the sentence is true."""
    for pattern, is_true in readings.items():
        if match := re.fullmatch(re.sub("<[a-z]+>", lambda m: _PARTS[m[0]], pattern), sentence):
            return pattern, is_true(*(int(x) if x and x.isdigit() else x for x in match.groups()))
    raise AssertionError(f"no player could read this: {sentence}")


def name(card):
    return card.face.label


def names(cards):
    return Counter(map(name, cards))


def listed(text):
    return Counter(re.findall(_CARD, text))


def home(position):
    return names(card for cards in position.foundations for card in cards)


def takes(position, card, pile):
    """Whether the rules would let a card go there from the waste."""
    return not replace(position, waste=(card,)).refusal(Move(WASTE, pile))


def takes_from_anywhere(position, card, number):
    other = number % len(position.columns)
    columns = tuple((card,) if n == other else each for n, each in enumerate(position.columns))
    table = replace(position, columns=columns, face_down=(0,) * len(columns))
    is_legal = not table.refusal(Move(column(other), column(number - 1)))
    return is_legal and takes(position, card, column(number - 1))


def covers(position, label):
    """How many cards lie on each copy of a card that is in sight."""
    return [
        len(cards) - 1 - index
        for cards in (*position.columns, position.waste)
        for index, card in enumerate(cards)
        if name(card) == label and card not in position.unknown
    ]


def jotted(position, action):
    """A card, and where it goes: "home", the card that it is built on, or a column's number."""
    if action == DRAW:
        return None
    beneath = () if action.target == HOME else position.cards(action.target)
    place = "home" if action.target == HOME else action.target.slot + 1
    return name(position.moved_cards(action)[0]), name(beneath[-1]) if beneath else place


def comes_round(position):
    return position.variant.passes == UNLIMITED and position.pass_number > 1


def brought_up(position):
    """The cards that come to the top of the waste in two rounds of nothing but draws."""
    tops = set(names(position.waste[-1:]))
    for _ in range(2 * len(position.stock + position.waste) + 2):
        if position.can_draw:
            position = position.after(DRAW)
            tops.update(names(position.waste[-1:]))
    return tops


def is_newly_in_reach(position, other, label):
    [card, *_] = (each for each in position.stock + position.waste if name(each) == label)
    piles = [HOME, *(pile for pile in position.column_piles if position.cards(pile))]
    has_a_place = any(takes(position, card, pile) for pile in piles)
    return has_a_place and label in brought_up(position) - brought_up(other)


def turned_up(start, end):
    """The number of the column whose face-down card has been turned up, if any."""
    tops = enumerate((cards[-1:] for cards in end.columns), 1)
    return next((number for number, top in tops if start.unknown.intersection(top)), None)


class Followed:
    """The table along a line, as far as a draw of a new card or so many actions."""

    def __init__(self, seen, line, most=None):
        self.along, self.moves, draws = [seen], [], False
        self.after_draws = []  # The index in `moves` of each that had to be drawn to.
        for before, action in actions(seen, line):
            if action == DRAW and comes_round(before):
                draws = True
                continue
            if action == DRAW or (draws and action.source != WASTE) or len(self.moves) == most:
                break
            self.after_draws += [len(self.moves)] * draws
            draws = False
            self.moves.append(jotted(before, action))
            self.along.append(before.after_line(spell_out(before, action)))
            if shows_a_card(before, self.along[-1]):
                break
        self.end = self.along[-1]


def cases(seen, ours, theirs):
    """How to read each maxim's case: what is said of one plan's end against another's."""
    talon, their_talon = (names((*each.waste, *each.stock)) for each in (ours, theirs))

    def has_a_space(number, what):
        pack = seen.variant.cards[:52]
        taken = {card for card in pack if takes_from_anywhere(ours, card, number)}
        wanted = {card for card in pack if "any" in what or card.rank == KING}
        is_as_said = (
            takes(ours, pack[0], column(number - 1)) if "waste" in what else taken == wanted
        )
        return is_as_said and not ours.columns[number - 1] and () not in theirs.columns

    def is_kept(card, count):
        [kept] = {each.face for each in seen.variant.cards if name(each) == card}
        away = names(seen.variant.cards) - home(theirs)
        faces = {each.face for each in seen.variant.cards if seen.variant.builds(each, kept)}
        return card in home(theirs) - home(ours) and count == sum(away[f.label] for f in faces)

    def is_kept_out(card, number, other):
        here, there = (names(each.columns[number - 1]) for each in (ours, theirs))
        hides = not theirs.unknown.isdisjoint(theirs.columns[number - 1])
        beneath = list(map(name, theirs.columns[number - 1]))
        is_in_the_way = other in beneath[:-1] and other not in names(
            theirs.columns[number - 1][-1:]
        )
        is_twin_left = there[card] and any(
            name(each) == card and each not in ours.columns[number - 1]
            for each in theirs.columns[number - 1]
        )
        return (there[card] > here[card] or is_twin_left) and (
            hides if not other else is_in_the_way
        )

    def digs_deeper(number, *counts):
        numbers = turned_up(seen, ours), turned_up(seen, theirs)
        hidden = tuple(len(seen.unknown.intersection(seen.columns[n - 1])) for n in numbers)
        return number == numbers[0] and counts == hidden and counts[0] > counts[1]

    def misfits(position):
        pairs = (pair for cards in position.columns for pair in pairwise(cards))
        return Counter(
            (name(card), name(onto)) for onto, card in pairs if not seen.variant.builds(card, onto)
        )

    return {
        "Keep a column empty.": {
            "leaves column <n> empty(, ready for any card|, ready for a king| for the waste).": (
                has_a_space
            ),
            "leaves <n> columns empty(?: instead of <n>)?.": lambda count, other: (
                (count, other or 0) == (ours.columns.count(()), theirs.columns.count(()))
            ),
        },
        "Clear the waste, low cards first.": {
            "gets the <cards> off the waste.": lambda cards: (
                listed(cards) <= names(seen.waste) and listed(cards) <= their_talon - talon
            ),
            "gets the <card> and <n> more cards off the waste.": lambda card, count: (
                card in their_talon - talon and (their_talon - talon).total() == count + 1
            ),
        },
        "Work towards the foundations.": {
            "gets the <cards> home.": lambda cards: listed(cards) <= home(ours) - home(theirs),
            "gets <n> more cards home.": lambda n: ours.cards_home - theirs.cards_home == n > 1,
        },
        "Keep a card down while others need it.": {
            "keeps the <card> in play, as a place for <n> cards? not yet home.": is_kept
        },
        "Uncover the cards that go home next.": {
            "digs out the <card>, and sends it home.": lambda card: (
                card in home(ours) - home(seen) and max(covers(seen, card)) > 0
            ),
            "leaves <n> cards? on the <card> instead of <n>.": lambda count, card, other: (
                count in covers(ours, card) and count < other in covers(theirs, card)
            ),
            "leaves the <card> uncovered.": lambda card: (
                0 in covers(ours, card) and max(covers(theirs, card)) > 0
            ),
        },
        "Put cards in sequence.": {
            "takes the <card> off the <card>, which it does not fit.": lambda *pair: (
                pair in misfits(seen) - misfits(ours) and pair in misfits(theirs)
            )
        },
        "Do not build on a column that you must take apart.": {
            "keeps the <card> out of column <n>, (?:which has a card to turn up|where it blocks "
            "the <card>).": is_kept_out
        },
        "Turn up cards, from the longest pile first.": {
            "turns up a card in column <n>.": lambda number: (
                (turned_up(seen, ours), turned_up(seen, theirs)) == (number, None)
            ),
            "turns up a card in column <n>, which hides <n>, and not in one that hides <n>.": (
                digs_deeper
            ),
        },
        "Bring the cards that you need within reach.": {
            "lets draws reach the <card>, which has a place.": lambda card: is_newly_in_reach(
                ours, theirs, card
            )
        },
    }


def read_case(maxim, case, seen, ours, theirs):
    """Gives the pattern of a principle's case, and whether it is true."""
    subjects = "This plan|The better plan|The start of that plan|The solution|Drawing"
    subject, rest = re.fullmatch(f"({subjects}) (.*)", case).groups()
    pattern, is_true = read(rest, cases(seen, ours, theirs)[maxim])
    return pattern, is_true and (subject != "Drawing" or ours == seen)


class Hinted(Followed):
    """A hint's line, beside the `obvious` one."""

    def __init__(self, position, line, obvious):
        self.position, self.line, self.seen = position, line, Observation(position).position
        super().__init__(self.seen, line)
        self.obvious = Followed(self.seen, obvious)

    def check(self, sentences):
        """Yields each sentence with its pattern, and whether it is true."""
        ends, sentences = (self.seen, self.end, self.obvious.end), iter(sentences)
        plain = self._of_both() | (self._of_moves() if self.moves else self._of_draw())
        for readings in cases(*ends).values():
            plain |= {f"This plan {pattern}": is_true for pattern, is_true in readings.items()}
        for sentence in sentences:
            if sentence in cases(*ends):
                yield (case := next(sentences)), *read_case(sentence, case, *ends)
            else:
                yield sentence, *read(sentence, plain)

    def _of_both(self):
        def is_obvious(card, home, onto):
            moves = [(c, to if isinstance(to, str) else None) for c, to in self.obvious.moves]
            return (card, "home" if home else onto) in moves

        return {
            "An empty column must be filled at once.": self._is_forced,
            r"The obvious play, with (?:the other )?<card>\S* "
            "(?:(home)|on (?:the other )?<card>|to a space), does not.": (is_obvious),
            "The obvious play does not.": lambda: self.obvious.moves,
            "Drawing now would not.": lambda: self.seen.can_draw and not self.obvious.moves,
        }

    def _of_moves(self):
        seen, after, later = self.seen, self.along[1], self.moves[1:]
        action = next(actions(seen, self.line))[1]

        def is_uncovered(label):
            return covers(after, label).count(0) and 1 in {
                count - len(seen.moved_cards(action)) + 1 for count in covers(seen, label)
            }

        def is_without_draws(moves):
            return all(index >= moves for index in self.after_draws)

        def is_fetched(card, place):
            is_next = self.line[0] == DRAW and self.moves[0][0] == card
            return is_next and place in (self.moves[0][1], type(self.moves[0][1]))

        return {
            "Once it is drawn, the <card> goes home.": lambda card: is_fetched(card, "home"),
            "Once it is drawn, the <card> goes on the <card>.": is_fetched,
            "Once it is drawn, the <card> goes to an empty column.": lambda c: is_fetched(c, int),
            "This uncovers the <card>, which goes home.": lambda card: (
                is_uncovered(card) and (card, "home") in later
            ),
            "This uncovers the <card>, which goes on the <card>.": lambda card, onto: (
                is_uncovered(card) and (card, onto) in later
            ),
            "This uncovers the <card>, which goes to an empty column.": lambda card: (
                is_uncovered(card) and any(c == card and isinstance(to, int) for c, to in later)
            ),
            "The <card>( in the waste)? can then go on the <card>.": lambda card, waste, onto: (
                later[0] == (card, onto)
                and (not waste or card in names(seen.waste))
                and is_without_draws(2)
            ),
            "This uncovers the <card>, as a place for the <card>.": lambda onto, card: (
                is_uncovered(onto) and (card, onto) in later
            ),
            "Later in the plan, the <card> goes on the <card>.": lambda *move: move in later,
            "The <card> can then follow it home.": lambda card: (
                later[0] == (card, "home") and self.moves[0][1] == "home" and is_without_draws(2)
            ),
            "Later in the plan, the <card> follows it home.": lambda card: (card, "home") in later,
            "This empties column <n> for the <card>.": lambda number, card: (
                seen.columns[number - 1]
                and not after.columns[number - 1]
                and (card, number) in later
            ),
        }

    def _is_forced(self):
        empty = [pile for pile in self.seen.column_piles if not self.seen.cards(pile)]
        return empty and all(m == DRAW or m.target in empty for m in self.seen.legal_moves())

    def _of_draw(self):
        seen, position, drawn = self.seen, self.position, []
        for move in self.line:
            if move != DRAW:
                break
            before, position = position, position.after(DRAW)
            drawn += map(name, position.waste[len(before.waste) :])
        then = jotted(position, move)

        def comes_back():
            later = accumulate([DRAW] * 2 * len(seen.variant.cards), Position.after, initial=seen)
            return sum(each.waste == seen.waste for each in later) > 1

        return {
            "The stock comes round again, so it costs nothing to see more of it first.": comes_back,
            "The next card is the <card>.": lambda card: drawn == [card],
            "The next draw ends with the <card>.": lambda card: (
                name(self.position.after(DRAW).waste[-1]) == card
            ),
            "The line draws <n> cards, as far as the <card>.": lambda n, card: (
                (len(drawn), drawn[-1]) == (n, card)
            ),
            "That goes (?:home|on the <card>).": lambda onto: (
                move.source == WASTE and then[1] == (onto or "home")
            ),
        }


def slips(seen, worse):
    """How to read what is said of a plan's first action, or of the one that it draws to."""
    steps = list(actions(seen, worse))
    first = next((each for each in steps if each[1] != DRAW), steps[0])
    before, action = first if comes_round(seen) and first[1].source == WASTE else steps[0]
    card, place = jotted(before, action) or (None, None)
    tail = r"(?: so soon| from the waste| (from|in) column <n>)?"

    def is_there(word, number):
        return not word or (action.source if word == "from" else action.target).slot == number - 1

    return {
        "Drawing so soon": lambda: action == DRAW,
        f"Sending the <card> home{tail}": lambda c, *at: (
            (c, "home") == (card, place) and is_there(*at)
        ),
        f"Putting the <card> on the <card>{tail}": lambda c, onto, *at: (
            (c, onto) == (card, place) and is_there(*at)
        ),
        f"Filling an empty column with the <card>{tail}": lambda c, *at: (
            c == card and isinstance(place, int) and is_there(*at)
        ),
    }
