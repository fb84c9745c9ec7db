"""The core's sizes, and how a card, a move and a place are packed into an integer.

This module is not compiled. `packaging/codes_header.py` makes a Cython header of it, so it may hold
only `NAME: Final = ...` and functions from `int` to `int`, with values that fit in 31 bits.
"""

from typing import Final

# Cards. A face is a suit and a rank. 0 is no card, and a suit has a spare rank at each end.
# `rules.Rules.code` numbers them so that every foundation goes by suit from 1 to KING.
SUITS: Final = 4
KING: Final = 13
DECK_BITS: Final = 2
DECKS: Final = 1 << DECK_BITS
CARDS: Final = DECKS * SUITS * KING
FOUNDATIONS: Final = DECKS * SUITS
COPIES: Final = 2 * DECKS  # The foundations of a home suit. In alternate colours there are two.
COUNT_OF_CARDS_BITS: Final = 8
TALLY_BITS: Final = 7  # How far apart counts stand in a digest, where they may overlap.
RANK_BITS: Final = 4
RANKS: Final = 1 << RANK_BITS
FACE_BITS: Final = RANK_BITS + 2
FACES: Final = 1 << FACE_BITS
CARD_CODES: Final = DECKS * FACES
COPY_CODES: Final = COPIES * FACES  # A face, plus FACES for each copy of it that is nearer.


def make_face(suit: int, rank: int) -> int:
    return suit << RANK_BITS | rank


def suit_of(face: int) -> int:
    return face >> RANK_BITS


def rank_of(face: int) -> int:
    return face & (RANKS - 1)


def lookalike(face: int) -> int:
    """The face of the same rank and colour in the other suit."""
    return face ^ RANKS


def make_card(face: int, deck: int) -> int:
    return face << DECK_BITS | deck


def face_of(card: int) -> int:
    return card >> DECK_BITS


# Piles. The columns come first, from 0.
MOST_COLUMNS: Final = 16
WASTE: Final = MOST_COLUMNS
STOCK: Final = WASTE + 1
PILES: Final = STOCK + 1
HOME: Final = PILES
SLOTS: Final = CARDS + 1  # In a pile: the floor, and then room for every card.
MOST_PASSES: Final = 9
MOST_DRAWN: Final = 3
ALL_CLOSED: Final = SLOTS  # No card of the talon is open.
JOURNAL: Final = 4 * SLOTS  # A move, a round of the stock, and all that then follows by itself.

# What may fill an empty column.
ANY_CARD: Final = 0
ONLY_KINGS: Final = 1
ONLY_THE_WASTE: Final = 2
THE_WASTE_AT_ONCE: Final = 3

# Moves. A move names a face only where a card goes to or comes from a foundation. In any other,
# the count of a long run goes on into the bits of the face.
PILE_BITS: Final = 5
COUNT_BITS: Final = 4
COUNT_SHIFT: Final = 2 * PILE_BITS
FACE_SHIFT: Final = COUNT_SHIFT + COUNT_BITS
MOVE_BITS: Final = FACE_SHIFT + FACE_BITS
DRAW: Final = STOCK | WASTE << PILE_BITS | 1 << COUNT_SHIFT
TURN_WASTE: Final = WASTE | STOCK << PILE_BITS | 1 << COUNT_SHIFT


def make_move(source: int, target: int, count: int, face: int) -> int:
    return source | target << PILE_BITS | count << COUNT_SHIFT | face << FACE_SHIFT


def make_lift(source: int, face: int) -> int:
    return make_move(source, HOME, 1, face)


def make_reach(place: int, target: int) -> int:
    """Draw until the waste has `place` cards, and then play its top one."""
    return make_move(STOCK, target, place, 0)


def is_draw(move: int) -> int:
    return move in (DRAW, TURN_WASTE)


def is_reach(move: int) -> int:
    return move_source(move) == STOCK and move_target(move) != WASTE


def reach_place(move: int) -> int:
    return move >> COUNT_SHIFT


def move_source(move: int) -> int:
    return move & ((1 << PILE_BITS) - 1)


def move_target(move: int) -> int:
    return move >> PILE_BITS & ((1 << PILE_BITS) - 1)


def move_count(move: int) -> int:
    return 1 if HOME in (move_source(move), move_target(move)) else move >> COUNT_SHIFT


def move_face(move: int) -> int:
    return move >> FACE_SHIFT


# A position has at most a lift of each card, a move of each to an empty column, a move to each
# column from each card of the rank below, and a draw.
MOST_MOVES: Final = 2 * CARDS + MOST_COLUMNS * FOUNDATIONS + 1
MOST_PIECES: Final = KING  # Of a run that is carried as one move. Single moves can carry more.
TAKE_BACK_EFFORT: Final = 2  # The card has to go home again.

# The tables of `weights.Prices`. A stage is a share of the stock, in the last pass or before it.
STOCK_STAGES: Final = 4
STAGES: Final = 2 * STOCK_STAGES
CARDS_A_STAGE: Final = 10  # For each deck.
PRICE_BITS: Final = 8  # Prices and shares are in 256ths.
WHOLE: Final = 1 << PRICE_BITS
BURIALS: Final = 2 * CARDS
MOST_TIED_COLUMNS: Final = 15
MOST_PRICED_FACE_DOWN: Final = 8
MOST_PRICED_RUNS: Final = 7

# What a card in a column lies on, and what lies somewhere beneath it.
ON_FLOOR: Final = 0
IN_RUN: Final = 1
ON_OTHER_CARD: Final = 2
FOOTINGS: Final = 3
COVERINGS: Final = 3  # No lower card; a lower card; a lower card of its own suit.

# What a card in the waste is to the one beneath it.
UNRELATED: Final = 0
HOSTS_NEXT: Final = 1
PRECEDES_NEXT: Final = 2
PAIRINGS: Final = 3

# When the columns that the waste ties up are counted.
AT_EACH_HEIGHT: Final = 0
AT_WORST: Final = 1
AT_TOP: Final = 2
CROWDINGS: Final = 3

# The prices of a card that a foundation needs, in the order of `weights._Need`.
IF_DUE: Final = 0
IF_READY: Final = 1
IF_LAGGING: Final = 2
IF_HOSTLESS: Final = 3
IF_HOSTLESS_AND_LAGGING: Final = 4
NEXT_IS_DUE: Final = 5
NEXT_IS_READY: Final = 6
NEED_FIELDS: Final = 7

# A spot says where a card is, and sorts by how hard the card is to reach.
PLACE_BITS: Final = 6
PLACES: Final = 1 << PLACE_BITS
NO_SPOT: Final = 1000 << (COUNT_OF_CARDS_BITS + PLACE_BITS)

# Places come in this order: out of play, unseen, in a column, in the waste, in the stock.
UNSEEN: Final = 1
FIRST_IN_COLUMN: Final = 2
COLUMN_BURIALS: Final = 12
FIRST_IN_WASTE: Final = FIRST_IN_COLUMN + COLUMN_BURIALS * FOOTINGS
FIRST_IN_STOCK: Final = FIRST_IN_WASTE + 14  # As many as `weights._WASTE_DEPTHS`.


def make_spot(burial: int, waste_depth: int, place: int) -> int:
    return (burial << COUNT_OF_CARDS_BITS | waste_depth) << PLACE_BITS | place


def spot_waste_depth(spot: int) -> int:
    return spot >> PLACE_BITS & ((1 << COUNT_OF_CARDS_BITS) - 1)


def spot_place(spot: int) -> int:
    return spot & (PLACES - 1)


# The network's inputs. A card's zone says how hard it is to get at.
UNSEEN_ZONE: Final = 0
TOP_RUN: Final = 1  # Plus one if it lies on its host, and two if a card lies on it.
SECOND_RUN: Final = 5  # Plus one if a card of its own run lies on it.
DEEP_RUN: Final = 7  # Plus one under three runs or more.
WASTE_ZONE: Final = 9  # The top, near it, further, and deep.
STOCK_ZONE: Final = 13  # Known to come soon, or later.
ZONES: Final = 15
NO_HOST: Final = 7  # The worst of the grades that `survey` gives a host.


def make_location(burial: int, pile: int, slot: int) -> int:
    """Says where a card lies. Of two locations, the lower is easier to get at."""
    return (burial << PILE_BITS | pile) << COUNT_OF_CARDS_BITS | slot


def location_pile(location: int) -> int:
    return location >> COUNT_OF_CARDS_BITS & ((1 << PILE_BITS) - 1)


def location_slot(location: int) -> int:
    return location & ((1 << COUNT_OF_CARDS_BITS) - 1)


# The network. Its rows come in groups of three kinds, and a context adds to each of its parts.
FOUNDATION_GROUP: Final = 0
COLUMN_GROUP: Final = 1
TALON_GROUP: Final = 2
GROUP_KINDS: Final = 3
HIDDEN_BIAS: Final = 3
CHANCE_WEIGHTS: Final = 4
HOME_WEIGHTS: Final = 5
CONTEXT_PARTS: Final = 6
FEATURE_TABLES: Final = 25
CONTEXT_ROWS: Final = 8  # Of one position.
MOST_FEATURES: Final = 9 * CARDS + 4 * MOST_COLUMNS
MOST_GROUPS: Final = GROUP_KINDS * MOST_COLUMNS
UNITS: Final = 64
SUMS: Final = GROUP_KINDS * UNITS
CONTEXT_WIDTH: Final = CONTEXT_PARTS * UNITS
WEIGHT_BITS: Final = 10  # Its weights and sums are in 1,024ths.
SUM_BITS: Final = 2  # The hidden layer takes a quarter of each sum.
COST_BITS: Final = 12  # It takes the cost in 4,096ths.
MOST_OF_A_GROUP: Final = (2 << WEIGHT_BITS) - 1  # So sixteen groups add up within 16 bits.

# How many results each cache keeps. Each is a power of two.
CACHED_COLUMNS: Final = 512
CACHED_WASTES: Final = 2048
CACHED_LIVE_POSITIONS: Final = 1024
COUNTED_OUTLINES: Final = 1 << 18

# An entry is a position that waits in a search, in 64 bits: from the top, its score, the node that
# it comes from, the effort of the move from there, and that move.
EFFORT_BITS: Final = 6
NODE_BITS: Final = 21
NODE_SHIFT: Final = MOVE_BITS + EFFORT_BITS
SCORE_SHIFT: Final = NODE_SHIFT + NODE_BITS
SCORE_BITS: Final = 64 - SCORE_SHIFT
SCORE_OF_NO_COST: Final = 1 << 15  # A cost may be negative, and a score may not.
NOISE_BITS: Final = 8
SALTS: Final = 64 - NOISE_BITS  # Each takes its noise from other bits of a position's key.
SHORTLIST: Final = 16

# A step of a script is a card and its goal: the card to land on, or one of these.
TO_EMPTY: Final = CARD_CODES
TO_HOME: Final = TO_EMPTY + 1
TO_WASTE: Final = TO_HOME + 1  # Plus the number of the pass.
TO_STOCK: Final = TO_WASTE + MOST_PASSES + 1  # The same, for turning the waste over.
STEP_FIELD_BITS: Final = 9
TAKEN_BACK: Final = 1 << 2 * STEP_FIELD_BITS  # Marks the step of a take-back.
MOST_WAITING_STEPS: Final = 8


def make_step(card: int, goal: int) -> int:
    return card | goal << STEP_FIELD_BITS


def step_card(step: int) -> int:
    return step & ((1 << STEP_FIELD_BITS) - 1)


def step_goal(step: int) -> int:
    return step >> STEP_FIELD_BITS & ((1 << STEP_FIELD_BITS) - 1)


# The SAT solver. A literal is twice its variable's number, plus one for "not". It has a value at
# each event, and an atom is a literal at one event. A row is a literal's atoms at 64 events, which
# are the lanes of one word.
TRUE_VARIABLE: Final = 1
FIRST_EVENT_VARIABLE: Final = 2
LITERAL_BITS: Final = 14
LITERALS: Final = 1 << LITERAL_BITS
LANE_BITS: Final = 6
LANES: Final = 1 << LANE_BITS
MOST_WORDS: Final = 8
NO_EVENT: Final = -1

# Why an atom holds, where it is not for a rule.
BY_DECISION: Final = -1
BY_CLAUSE: Final = -2
BY_ORDER: Final = -3

# A clause is these fields, and then its atoms.
CLAUSE_SIZE: Final = 0
CLAUSE_GLUE: Final = 1
CLAUSE_IS_USED: Final = 2
CLAUSE_NEXT: Final = 3  # One for each of its first two atoms.
CLAUSE_ATOMS: Final = 5


def make_row(literal: int, word: int) -> int:
    return word << LITERAL_BITS | literal


def row_literal(row: int) -> int:
    return row & (LITERALS - 1)


def make_atom(literal: int, event: int) -> int:
    return row_atom(make_row(literal, event >> LANE_BITS), atom_lane(event))


def row_atom(row: int, lane: int) -> int:
    return row << LANE_BITS | lane


def atom_row(atom: int) -> int:
    return atom >> LANE_BITS


def atom_lane(atom: int) -> int:
    return atom & (LANES - 1)


def atom_event(atom: int) -> int:
    return atom >> (LITERAL_BITS + LANE_BITS) << LANE_BITS | atom_lane(atom)


def negation(atom: int) -> int:
    return atom ^ LANES


def has_happened(event: int) -> int:
    """The literal that holds at an event and at each one after it."""
    return 2 * (FIRST_EVENT_VARIABLE + event)


def atom_subject(atom: int) -> int:
    """The event that an atom of `has_happened`, or of its negation, speaks of."""
    return (row_literal(atom_row(atom)) >> 1) - FIRST_EVENT_VARIABLE


def precedes(event: int, other: int) -> int:
    return make_atom(has_happened(event), other)
