"""Reads the coach's sentences as a player would, and checks them by trying moves on the table.

It knows nothing of how a sentence was chosen. A card's name stands for any card of that face.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import accumulate, pairwise

from streets_qt.engine import Move, Observation, Position
from streets_qt.engine.actions import actions, carry_refusal, spell_out
from streets_qt.engine.cards import KING
from streets_qt.engine.moves import DRAW, HOME, WASTE, column
from streets_qt.engine.observation import shows_a_card, until_unseen
from streets_qt.engine.options import UNLIMITED, Spaces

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


def is_near_home(position, label, others):
    """Whether a card could go home once at most so many others had."""
    free = replace(position, variant=replace(position.variant, spaces=Spaces.ANY))
    left = {name(card): card for pile in (*free.columns, free.stock, free.waste) for card in pile}
    ready = [card for card in left.values() if takes(free, card, HOME)]
    if label in names(ready) or not others:
        return label in names(ready)
    lifted = (replace(free, waste=(*free.waste, card)).after(Move(WASTE, HOME)) for card in ready)
    return any(is_near_home(each, label, others - 1) for each in lifted)


def covers(position, label):
    """How many cards lie on each copy of a card that is in sight."""
    return [
        len(cards) - 1 - index
        for cards in (*position.columns, position.waste)
        for index, card in enumerate(cards)
        if name(card) == label and card not in position.unknown
    ]


def guests(position, label, cards):
    """How many of the cards could be built on the one that ends a column. None if none does."""
    free = replace(position, variant=replace(position.variant, spaces=Spaces.ANY))
    for pile in free.column_piles:
        if label in names(free.cards(pile)[-1:]):
            return sum(takes(free, card, pile) for card in cards)
    return None


def odds(position):
    """The unseen cards that could build or go home, and all of them."""
    piles = [HOME, *(pile for pile in position.column_piles if position.cards(pile))]
    playing = sum(any(takes(position, card, pile) for pile in piles) for card in position.unknown)
    return playing, len(position.unknown)


def breaks(position):
    pairs = (pair for cards in position.columns for pair in pairwise(cards))
    return sum(
        not position.variant.builds(card, onto)
        for onto, card in pairs
        if position.unknown.isdisjoint((card, onto))
    )


def jotted(position, action):
    """A card, and where it goes: "home", the card that it is built on, or a column's number."""
    if action == DRAW:
        return None
    beneath = () if action.target == HOME else position.cards(action.target)
    place = "home" if action.target == HOME else action.target.slot + 1
    return name(position.moved_cards(action)[0]), name(beneath[-1]) if beneath else place


def stays_down_for(position, label, count):
    return guests(position, label, {*position.unknown, *position.stock, *position.waste}) == count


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


def has_a_use_for_a_space(position):
    """Whether some card that the player knows of could ever be moved to an empty column."""
    bare = replace(position, columns=((),) * len(position.columns))
    bare = replace(bare, face_down=(0,) * len(bare.columns))
    in_columns = {card for cards in position.columns for card in cards[1:]} - position.unknown
    off_the_table = {*position.stock, *position.waste}
    if position.variant.spaces is Spaces.KINGS:
        off_the_table -= position.unknown
    return (
        position.variant.spaces in (Spaces.ANY, Spaces.AUTOMATIC)
        or any(takes(bare, card, column(0)) for card in off_the_table)
        or any(takes_from_anywhere(bare, card, 1) for card in in_columns)
    )


def turned_up(start, end):
    """The number of the column whose face-down card has been turned up, if any."""
    tops = enumerate((cards[-1:] for cards in end.columns), 1)
    return next((number for number, top in tops if start.unknown.intersection(top)), None)


class Hinted:
    """The table before a hint, after each action of its line, and at the times that it may name."""

    def __init__(self, position, line):
        self.position, self.line = position, line
        self.seen = seen = Observation(position).position
        self.along, self.moves, draws = [seen], [], False
        self.after_draws = []  # The index in `moves` of each that had to be drawn to.
        for before, action in actions(seen, line):
            if action == DRAW and comes_round(before):
                draws = True
                continue
            if action == DRAW or (draws and action.source != WASTE):
                draws = True
                break
            self.after_draws += [len(self.moves)] * draws
            draws = False
            self.moves.append(jotted(before, action))
            self.along.append(before.after_line(spell_out(before, action)))
            if shows_a_card(before, self.along[-1]):
                break
        self.times = {
            "For now": seen,
            "After this move": self.along[1] if line[0] != DRAW else None,
            "By the next draw" if draws and not self.after_draws else "At the plan's end": (
                self.along[-1]
            ),
        }

    def check(self, sentences):
        """Yields each sentence with its pattern, and whether it is true."""
        at = None
        for sentence in sentences:
            when, _, rest = sentence.partition(", ")
            if when in self.times or when == "At that point":
                at = self.times.get(when, at)
                yield sentence, *read(rest, self._of_a_position(at))
            else:
                yield sentence, *read(sentence, self._of_moves() if self.moves else self._of_draw())
            at = at if when in self.times or when == "At that point" else None

    def _sent_home(self, at):
        """The cards that have gone home, but for that of the first move."""
        return home(at) - home(self.along[1] if self.moves[0][1] == "home" else self.seen)

    def _of_a_position(self, at):
        seen = self.seen

        def is_dug(label, count, wanted):
            is_there = count in covers(at, label) and max(covers(seen, label)) > count
            return is_there and is_near_home(at, label, 0 if "ready" in wanted else 2)

        def is_one_run(number, first, last):
            cards = at.columns[number - 1]
            are_ends = (name(cards[0]), name(cards[-1])) == (first, last)
            return are_ends and all(at.variant.builds(b, a) for a, b in pairwise(cards))

        def turns_up(number, hidden):
            is_new = at.columns[number - 1][-1] in at.unknown
            unknown = sum(card in at.unknown for cards in at.columns for card in cards)
            return is_new and hidden == unknown - 1

        wanted = "and a foundation (is ready for it|will want it soon)."
        return {
            "a card turns up in column <n>, leaving <n> face down in all.": turns_up,
            "<n> more cards have gone home.": lambda n: self._sent_home(at).total() == n,
            "column <n> is empty.": lambda n: not at.columns[n - 1] and has_a_use_for_a_space(seen),
            "column <n> is empty, for when a king turns up.": lambda n: (
                not at.columns[n - 1]
                and any(card.rank == KING and takes(at, card, column(n - 1)) for card in at.unknown)
            ),
            "draws can reach the <card>, which has a place.": lambda card: is_newly_in_reach(
                at, seen, card
            ),
            "the waste is empty.": lambda: seen.waste and not at.waste,
            "the waste is down by <n>, to <n>.": lambda by, to: (
                (len(seen.waste), len(at.waste)) == (by + to, to)
            ),
            f"the <card> is uncovered, {wanted}": lambda card, how: is_dug(card, 0, how),
            f"only one card is left on the <card>, {wanted}": lambda c, how: is_dug(c, 1, how),
            f"<n> cards are left on the <card>, {wanted}": lambda n, c, how: is_dug(c, n, how),
            "column <n> is one run, from the <card> to the <card>.": is_one_run,
            "the <card> is uncovered, and <n> of the unseen cards can go on it.": lambda card, n: (
                guests(at, card, at.unknown) == n
            ),
            "a foundation is ready for the <card>, with <n> unseen.": lambda card, n: (
                is_near_home(at, card, 0) and names(at.unknown)[card] == n
            ),
            "the last unseen card (has a place|can neither build nor go home).": lambda how: (
                odds(at) == (how == "has a place", 1)
            ),
            "<n> of the <n> unseen cards could build or go home(?:, up from <n>)?.": (
                lambda some, of, was: odds(at) == (some, of) and was in (None, odds(seen)[0])
            ),
        }

    def _of_moves(self):
        seen, after, along, later = self.seen, self.along[1], self.along, self.moves[1:]

        def is_uncovered(label):
            return covers(after, label).count(0) and 1 in {
                count - len(seen.moved_cards(self.action)) + 1 for count in covers(seen, label)
            }

        def is_emptied(number, moves=1):
            was, now = (along[at].columns[number - 1] for at in (moves - 1, moves))
            return was and not now and has_a_use_for_a_space(seen) and is_without_draws(moves)

        def is_without_draws(moves):
            return all(index >= moves for index in self.after_draws)

        def is_fetched(card, place):
            is_next = self.line[0] == DRAW and self.moves[0][0] == card
            return is_next and place in (self.moves[0][1], type(self.moves[0][1]))

        def takes_just(number, what):
            cards = seen.variant.cards[:52]
            taken = {card for card in cards if takes_from_anywhere(after, card, number)}
            return taken == {card for card in cards if what == "any card" or card.rank == KING}

        def would_be_buried(label):
            drawn = seen.after(DRAW)
            while drawn.stock:
                drawn = drawn.after(DRAW)
            comes_back = drawn.can_draw
            return name(seen.waste[-1]) == label == self.moves[0][0] and not comes_back

        self.action = next(actions(seen, self.line))[1]
        return {
            "An empty column must be filled at once.": self._is_forced,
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
            "Later in the plan, the <card> goes on the <card>.": lambda *move: move in later,
            "The <card> can then follow it home.": lambda card: (
                later[0] == (card, "home") and self.moves[0][1] == "home" and is_without_draws(2)
            ),
            "Later in the plan, the <card> follows it home.": lambda card: (card, "home") in later,
            "This empties column <n>(?: for the <card>)?.": lambda number, card: (
                is_emptied(number) and (not card or (card, number) in later)
            ),
            "Column <n> is then empty, and can take (any card|a king).": lambda number, what: (
                is_emptied(number) and takes_just(number, what)
            ),
            "The plan empties column <n> in <n> moves.": is_emptied,
            "The plan sends the <cards> home.": lambda cards: (
                listed(cards) <= self._sent_home(along[-1])
            ),
            "The next draw would have buried the <card>.": would_be_buried,
            "Within <n> moves, <n> more cards go home.": lambda moves, count: (
                self._sent_home(along[moves]).total() >= count and is_without_draws(moves)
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
        carried = (
            Move(source, target, count)
            for source in seen.column_piles
            for target in seen.column_piles
            for count in range(2, seen.run_length(source.slot) + 1)
        )
        others = {*seen.legal_moves(), *(m for m in carried if not carry_refusal(seen, m))} - {DRAW}

        def would_bury(card, number, other):
            moves = (m for m in others if m.target == column(number - 1))
            is_legal = card in names(seen.moved_cards(each)[0] for each in moves)
            return is_legal and other in names(seen.columns[number - 1])

        def splits_a_run(move):
            if move.source not in seen.column_piles or move.target == HOME:
                return False
            cards = seen.cards(move.source)[-move.count - 1 :]
            return len(cards) > move.count and seen.variant.builds(cards[1], cards[0])

        def comes_back():
            later = accumulate([DRAW] * 2 * len(seen.variant.cards), Position.after, initial=seen)
            return sum(each.waste == seen.waste for each in later) > 1

        return {
            "An empty column must be filled at once.": self._is_forced,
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
            "No card in the columns or the waste can move.": lambda: all(
                each.source == HOME for each in others
            ),
            "Column <n> stays empty for a better use than the <card>.": lambda number, card: (
                (card, number) in (jotted(seen, each) for each in others)
            ),
            "The <card> stays down as a place for <n> of the cards yet to be played.": (
                lambda card, n: is_near_home(seen, card, 0) and stays_down_for(seen, card, n)
            ),
            "Putting the <card> in column <n> would bury the <card> deeper.": would_bury,
            "The other moves would only shift part of a run.": lambda: all(
                map(splits_a_run, others)
            ),
            "The <card> in the waste has nowhere to go.": lambda card: (
                name(seen.waste[-1]) == card and all(each.source != WASTE for each in others)
            ),
        }


def advantages(seen, worse, better):
    """How to read what is said for one plan against another."""
    plans = [until_unseen(seen, line) for line in (better, worse)]
    whole, _ = (seen.after_line(plan) for plan in plans)
    ours, theirs = (seen.after_line(p[:-1] if p[-1:] == (DRAW,) else p) for p in plans)
    talon, their_talon = (names((*each.waste, *each.stock)) for each in (ours, theirs))

    def has_spaces(count, other):
        are_counts = (ours.columns.count(()), theirs.columns.count(())) == (count, other or 0)
        return are_counts and not whole.forced_move and has_a_use_for_a_space(theirs)

    def digs_deeper(number, *counts):
        numbers = turned_up(seen, ours), turned_up(seen, theirs)
        hidden = tuple(len(seen.unknown.intersection(seen.columns[n - 1])) for n in numbers)
        return number == numbers[0] and counts == hidden

    def is_less_covered(card, count=0, other=None):
        is_other = other is None or other in covers(theirs, card)
        return count in covers(whole, card) and is_other and is_near_home(ours, card, 2)

    return {
        "It turns up a card in column <n>.": lambda n: (
            (turned_up(seen, ours), turned_up(seen, theirs)) == (n, None)
        ),
        "It turns up a card in column <n>, which has <n> face down, where the other column has"
        " <n>.": digs_deeper,
        "It lets draws reach the <card>, which has a place.": lambda card: is_newly_in_reach(
            ours, theirs, card
        ),
        "It leaves the <card> where a draw can fetch it when it is needed.": lambda card: (
            card in brought_up(ours) and card not in their_talon
        ),
        "It ends with an empty column.": lambda: has_spaces(1, 0),
        "It ends with <n> empty columns instead of (?:none|<n>).": has_spaces,
        "It sends the <cards> home.": lambda cards: (
            listed(cards) <= (home(ours) - home(seen)) & (home(ours) - home(theirs))
        ),
        "It sends <n> other cards home.": lambda n: (home(ours) - home(theirs)).total() >= n,
        "It gets the <cards> out of the waste.": lambda cards: listed(cards) <= their_talon - talon,
        "It plays <n> more cards from the waste.": lambda n: (
            their_talon.total() - talon.total() == n
        ),
        "The <card> stays down as a place for <n> of the cards yet to be played.": lambda card, n: (
            card in home(theirs) - home(ours) and stays_down_for(ours, card, n)
        ),
        "It leaves the <card> uncovered, which is wanted soon.": is_less_covered,
        "The <card> is wanted soon, and the cards left on it are <n>, not <n>.": is_less_covered,
        "It leaves the <card> alone in column <n>, which is nearly a space.": lambda card, n: (
            names(ours.columns[n - 1]) == {card: 1} and has_a_use_for_a_space(ours)
        ),
        "It leaves only two cards in column <n>, which is easier to empty.": lambda n: (
            len(ours.columns[n - 1]) == 2 < len(theirs.columns[n - 1])
            and has_a_use_for_a_space(ours)
        ),
        "At its end, <n> of the <n> unseen cards could build or go home, not <n>.": (
            lambda some, of, other: (*odds(ours), odds(theirs)[0]) == (some, of, other)
        ),
        "It leaves fewer cards out of sequence.": lambda: breaks(ours) < breaks(theirs),
        "It does not bury the <card> any deeper.": lambda card: (
            min(covers(whole, card)) <= max(covers(seen, card), default=0)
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
