import codecs
import pickle
import re

import pytest

from streets_qt.engine import (
    VARIANTS,
    Observation,
    PositionError,
    deal,
    read_position,
    write_position,
)
from streets_qt.engine.moves import DRAW
from streets_qt.engine.text.faults import Fault, Flaw
from streets_qt.engine.text.house_rules import house_rules
from streets_qt.engine.text.lines import SIZE_LIMIT, labelled_lines, read_limited
from streets_qt.engine.text.reader import Reader
from tests.tables import LATE_GAME, holds_every_card_once, moves, pile_text

DEALT = write_position(deal(VARIANTS["rank-and-file"], 1))
COPIED = re.sub(r"stock:.*", "stock: ?", re.sub(r"\(..\)", "(?)", DEALT))
TWO_PASSES = write_position(deal(VARIANTS["forty-and-eight"], 1)).replace("pass: 1", "pass: 2")


def signs(symbols, after=""):
    def retype(text):
        return re.sub(r"(?<=\b\w)[CSHD]\b", lambda m: symbols["CSHD".index(m[0])] + after, text)

    return retype


def between_cards(separator):
    return lambda text: re.sub(r"(?<=[CSHD)]) ", separator, text)


def each_line(form):
    return lambda text: "".join(form.format(line) + "\n" for line in text.splitlines())


TYPINGS = {
    "as written": str,
    "lower case": str.lower,
    "upper case": str.upper,
    "10 for T": lambda text: re.sub(r"\bT(?=[CSHD]\b)", "10", text),
    "suit signs": signs("♣♠♥♦"),
    "hollow signs": signs("♧♤♡♢"),
    "emoji signs": signs("♣♠♥♦", "\ufe0f"),
    "spaced signs": signs([" ♣", " ♠", " ♥", " ♦"]),
    "commas": between_cards(","),
    "commas and spaces": between_cards(", "),
    "semicolons": between_cards(";"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "full-width marks": lambda text: between_cards("\uff0c")(text).replace(":", "\uff1a"),
    "variant's title": lambda text: re.sub(
        r"[a-z]+(-[a-z]+)+", lambda m: m[0].title(), text
    ).replace("-", " "),
    "lines reversed": lambda text: "\n".join(reversed(text.splitlines())),
    "blank lines and indents": lambda text: "\n" + text.replace("\n", " \n \n  "),
    "comments": lambda text: "# 1: AS\n" + text.replace("\n", " # 9H, perhaps\n"),
    "title": lambda text: "My game: Monday\n==========\n" + text,
    "title like a column": lambda text: "40 thieves, game 3\n" + text,
    "title like a pile": lambda text: "Stock still to come\n" + text,
    "title like a date": lambda text: "Move 23\n3. März\n12.3.2024\n3 (again)\n" + text,
    "title with a saint": lambda text: "Napoleon at St. Helena\n" + text,
    "title like a variant": lambda text: "Variant of the day\nBase camp\nRules OK\n" + text,
    "no colons": lambda text: "# variant: maria\n" + text.replace(":", ""),
    "no empty lines": lambda text: re.sub(r"(?m)^(waste|foundations|stock):\n", "", text),
    "words for empty": lambda text: text.replace("waste:\n", "waste: (empty)\n").replace(
        ":\n", ": -\n"
    ),
    "column labels": lambda text: re.sub(r"(?m)^(\d+):", r"Column \1.", text),
    "one bracket for a group": lambda text: text.replace(") (", " "),
    "full stops": lambda text: text.replace("\n", ".\n"),
    "spreadsheet": lambda text: "".join(
        '"' + line.replace(": ", ':","') + '",,\n' for line in text.splitlines()
    ),
    "code fence": lambda text: f"```text\n{text}```\n",
    "terminal colours": lambda text: f"\x1b[1;32m{text}\x1b[0m",
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "UTF-8": lambda text: signs("♣♠♥♦")(text).encode(),
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + signs("♣♠♥♦")(text).encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "title with plain words that are cards": lambda text: "As dealt, as it was\n" + text,
    "suit first": lambda text: re.sub(r"\b(\w)([CSHD])\b", r"\2\1", text),
    "sign first": lambda text: re.sub(r"(\w)([♣♠♥♦])", r"\2\1", signs("♣♠♥♦")(text)),
    "spaced sign first": lambda text: re.sub(r"(\w)([♣♠♥♦])", r"\2 \1", signs("♣♠♥♦")(text)),
    "cards run together": lambda text: between_cards("")(text).replace("T", "10"),
    "question marks": lambda text: text.replace("?", "??").replace("(??)", "??"),
    "bullets": each_line("- {}"),
    "stars": each_line("  * {}"),
    "quoted twice": each_line("> > {}"),
    "numbered list": lambda text: "".join(
        f"{n}. {line}\n" for n, line in enumerate(text.splitlines(), 1)
    ),
    "bold labels": lambda text: re.sub(r"(?m)^(\w+:)", r"**\1**", text),
    "underlined labels": lambda text: re.sub(r"(?m)^(\w+):", r"__\1__:", text),
    "Markdown table": lambda text: (
        "| Pile | Cards |\n|:--|---|\n" + each_line("| {} |")(text).replace(":", " |")
    ),
    "ruled lines": lambda text: text.replace("\n1:", "\n-----\n1:"),
}


def fault_in(text):
    with pytest.raises(PositionError) as caught:
        read_position(text)
    return caught.value


@pytest.mark.parametrize("typing", TYPINGS)
def test_typed_text_reads_the_same_as_written_text(typing):
    texts = (LATE_GAME, DEALT, COPIED, TWO_PASSES)
    for text in texts:
        assert write_position(read_position(TYPINGS[typing](text))) == text
    assert typing == "as written" or any(TYPINGS[typing](text) != text for text in texts)


def test_foundations_are_written_by_suit_with_the_higher_pile_first():
    jumbled = LATE_GAME.replace("9C 2C 8S 9H 4H 7D", "4H 7D 2C 9H 8S 9C")
    assert write_position(read_position(jumbled)) == LATE_GAME


def test_unknown_stock_and_face_down_cards_are_the_cards_not_listed():
    position = read_position(COPIED)
    assert (len(position.stock), len(position.unknown)) == (64, 94)
    assert holds_every_card_once(position)


def test_third_copy_is_named_with_its_line_and_the_card_that_is_missing():
    text = LATE_GAME.replace("6: JH TS 9D", "6: JH TS 9H")
    assert str(fault_in(text)) == "line 10: a third 9H; 9D is missing"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_line_numbers_count_titles_comments_and_blank_lines(line_end):
    text = "A title\n\n# a comment\n" + LATE_GAME.replace("4: 5S", "4: 5X")
    assert str(fault_in(text.replace("\n", line_end))).startswith("line 11: '5X' is not a card")


@pytest.mark.parametrize(
    ("text", "old", "new", "flaw", "line"),
    [
        (LATE_GAME, "variant: streets", "", Flaw.NO_VARIANT, 0),
        (LATE_GAME, "streets", "spider", Flaw.UNKNOWN_VARIANT, 1),
        (LATE_GAME, "stock:", "talon:", Flaw.UNKNOWN_LINE, 3),
        (LATE_GAME, "stock:", "foundat\u0131ons:", Flaw.UNKNOWN_LINE, 3),
        (LATE_GAME, "stock:", "waste:", Flaw.REPEATED_LINE, 4),
        (LATE_GAME, "stock:", "11:", Flaw.NO_SUCH_COLUMN, 3),
        (LATE_GAME, "stock:", "pass: 2", Flaw.BAD_PASS, 3),
        (LATE_GAME, "4: 5S", "4: 1S", Flaw.NOT_A_CARD, 8),
        (LATE_GAME, "4: 5S", "4: ?", Flaw.MISPLACED_UNKNOWN, 8),
        (LATE_GAME, "5: 2D", "5: (2D)", Flaw.NONE_FACE_DOWN, 9),
        (LATE_GAME, "waste: TD", "waste: (TD)", Flaw.MISPLACED_FACE_DOWN, 4),
        (LATE_GAME, "9C 2C", "9C 2C AC", Flaw.SPARE_FOUNDATION, 2),
        (LATE_GAME, "4: 5S", "4:", Flaw.MISSING_CARD, 0),
        (LATE_GAME, "5: 2D AS", "5:", Flaw.MISSING_CARDS, 0),
        (DEALT, "(3D) (AS)", "3D (AS)", Flaw.MISPLACED_FACE_DOWN, 5),
        (DEALT, "(KD) 7D", "(KD)", Flaw.MISPLACED_FACE_DOWN, 5),
        (DEALT, "(3D) (AS) (KD) 7D", "(3D) (AS) (?) 7D KD", Flaw.TOO_MANY_UNKNOWN, 0),
        (COPIED, "stock: ?", "stock: ? 3S", Flaw.MISPLACED_UNKNOWN, 3),
        (COPIED, "1: (?) (?) (?) 7D", "", Flaw.MISSING_COLUMN, 0),
        (TWO_PASSES, "pass: 2", "pass: 3", Flaw.BAD_PASS, 2),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_fault_is_named_with_its_line(text, old, new, flaw, line):
    first = fault_in(text.replace(old, new)).faults[0]
    assert (first.flaw, first.line) == (flaw, line)


@pytest.mark.parametrize(
    "first_line",
    [
        "wast: 3S 9C",
        "3S 9C",
        "waste 3S 9X",
        "waste 3X",
        "Waste 1S",
        "Discard 3S 9C 7D",
        "Home 2C AD",
        "home ad",
        "Discard 3S, on top",
        "Discard: 3S9C7D.",
        "Home = ♣2",
        "discard kd qs, on top",
        "home as",
        "3 3S 9C on the left",
    ],
)
def test_mistyped_pile_does_not_pass_for_a_title(first_line):
    assert fault_in(f"{first_line}\n" + COPIED.replace("waste:\n", "")).faults[0].line == 1


def test_title_may_mention_a_card_only_where_every_card_is_accounted_for():
    assert write_position(read_position(f"Stuck on the 9H again\n{DEALT}")) == DEALT
    for text in (f"Stuck on the 9H again\n{COPIED}", f"Discard 3S 9C 7D\n{DEALT}"):
        assert fault_in(text).faults[0].flaw is Flaw.CARDS_IN_TITLE


@pytest.mark.parametrize(
    ("old", "new", "numbers"),
    [
        ("1: (?) (?) (?) 7D", "1: (?) (?) 7D", (65, 64)),
        ("\n1: (?) (?) (?) 7D", " 7D 3S\n1:", (66, 62)),
    ],
)
def test_unknown_stock_takes_in_no_more_cards_than_it_could_hold(old, new, numbers):
    assert fault_in(COPIED.replace(old, new)).faults == (Fault(Flaw.TOO_MANY_MISSING, numbers),)


def test_message_is_one_short_printable_line_however_bad_the_text():
    message = str(fault_in(LATE_GAME + "\x07\x1b]\u2028" * 999 + "\njunk" * 999))
    assert message.isprintable() and len(message) < 400


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-32", "cp1252"])
def test_other_encodings_are_refused_as_not_utf_8(encoding):
    typed = LATE_GAME.replace("stock:", "stock: –").encode(encoding)
    assert str(fault_in(typed)).startswith("it is not UTF-8 text")


def test_fault_can_pass_between_processes():
    error = fault_in("")
    assert pickle.loads(pickle.dumps(error)).faults == error.faults


def test_text_of_1_mb_is_read_and_one_byte_more_is_refused():
    data = LATE_GAME.encode().ljust(SIZE_LIMIT, b"#")
    assert write_position(read_position(data)) == LATE_GAME
    assert "over 1 MB" in str(fault_in(data + b"#"))


def test_file_over_1_mb_is_refused_unread(tmp_path, monkeypatch):
    path = tmp_path / "large.txt"
    path.write_bytes(b"#" * (SIZE_LIMIT + 1))
    monkeypatch.setattr(type(path), "open", lambda *_: pytest.fail("the file was opened"))
    with pytest.raises(PositionError, match="over 1 MB"):
        read_limited(path)


@pytest.mark.parametrize("label", ["variant", "rules", "pass", "base", "foundations", "waste"])
def test_first_line_without_its_colon_is_not_taken_for_a_title(label):
    rules = house_rules({"passes": 2, "base": "dealt"})
    written = write_position(deal(rules, 1).after(DRAW)).replace("pass: 1", "pass: 2")
    [line] = re.findall(f"(?m)^{label}:.*\n", written)
    typed = line.replace(":", "") + written.replace(line, "")
    assert write_position(read_position(typed)) == written


def test_unknown_variant_without_its_colon_is_named():
    text = LATE_GAME.replace("variant: streets", "variant spider")
    assert str(fault_in(text)) == "line 1: 'spider' is not a variant"


def test_faulty_text_still_tells_its_piles_and_the_cards_that_are_left():
    text = "variant: spider\nfoundations: 3H\n2: 9x KD\nwaste: KD"
    draft = Reader(labelled_lines(text), VARIANTS["fortunes-favor"]).draft
    assert (pile_text(draft, 2), pile_text(draft, "foundations")) == ("KD", "3H")
    listed = set(draft.variant.cards) - draft.unknown
    assert sorted(map(str, listed)) == ["2H", "3H", "AH", "KD"]
    assert str(fault_in(text)) == "line 1: 'spider' is not a variant"


def as_seen(rules):
    return write_position(Observation(deal(rules, 1)).position)


KLONDIKE = as_seen(VARIANTS["klondike"])
STEPS = {"columns": 5, "depth": 1, "layout": "steps"}


@pytest.mark.parametrize(
    ("text", "old", "new", "message"),
    [
        (KLONDIKE, "1: QH", "1: (?) QH", "line 6: the deal hides no card in column 1"),
        (KLONDIKE, "3: (?)", "3: (?) (?)", "the deal hides only 2 in column 3"),
        (KLONDIKE, "3: (?) (?) 5C", "3: (?) 5C (?)", "lie at the start of a column"),
        (KLONDIKE, "3: (?)", "3:", "25 are not listed, and the stock can hold at most 24"),
        (KLONDIKE, "(?) ", "", "at most 24; each face-down card needs its '(?)'"),
        (
            KLONDIKE.replace("3: (?)", "3:"),
            ": ?",
            ": 4H AC ?",
            "23 are not listed, and the stock can hold at most 22",
        ),
        (
            as_seen(house_rules(STEPS | {"face_down": 2})),
            "5: (?)",
            "5: (?) (?)",
            "only 2 in column 5",
        ),
        (
            as_seen(house_rules(STEPS | {"face_down": 2})),
            "2: (?)",
            "2: (?) (?)",
            "only 1 in column 2",
        ),
        (
            as_seen(house_rules(STEPS | {"face_down": "alternate"})),
            "2: ",
            "2: 3S (?) ",
            "no card in column 2",
        ),
        (
            as_seen(VARIANTS["box-fan"]).replace("stock:", "stock: ?"),
            "1: JD",
            "1:",
            "JD is missing",
        ),
    ],
    ids=range(10),
)
def test_fault_in_steps_or_without_a_stock_is_named_by_its_true_cause(text, old, new, message):
    assert message in str(fault_in(text.replace(old, new)))


def test_a_stock_may_list_its_next_cards_and_leave_the_rest_unknown():
    text = KLONDIKE.replace("stock: ?", "stock: 4H AC ?")
    position = read_position(text)
    assert (write_position(position), len(position.stock)) == (text, 24)
    assert pile_text(position.after_line(moves("d d d")), "waste") == "4H AC ?"
