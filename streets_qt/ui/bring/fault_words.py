"""The faults of position text, in the player's language."""

from PySide6.QtCore import QCoreApplication

from streets_qt.engine.position_text import Fault, Flaw


def fault(found: Fault) -> str:
    text = _wording(found.flaw).format(*found.arguments)
    if found.line is None:
        return text
    with_line = QCoreApplication.translate("Faults", "Line {line}: {fault}")
    return with_line.format(line=found.line, fault=text)


def _wording(flaw: Flaw) -> str:
    """The placeholders are numbered, in the order of the fault's arguments."""
    return {
        Flaw.TOO_LARGE: QCoreApplication.translate(
            "Faults", "It is over 1 MB, far too large for a position."
        ),
        Flaw.NOT_TEXT: QCoreApplication.translate(
            "Faults", "It is not text in UTF-8, or in UTF-16 with a byte order mark."
        ),
        Flaw.NO_VARIANT: QCoreApplication.translate(
            "Faults", "No line names the variant, such as “variant: streets”."
        ),
        Flaw.UNKNOWN_VARIANT: QCoreApplication.translate("Faults", "“{0}” is not a variant."),
        Flaw.UNKNOWN_LINE: QCoreApplication.translate(
            "Faults", "“{0}” is not a pile. A line starts like “waste:” or “3:”."
        ),
        Flaw.REPEATED_LINE: QCoreApplication.translate(
            "Faults", "There is a line for “{0}” already."
        ),
        Flaw.NO_SUCH_COLUMN: QCoreApplication.translate(
            "Faults", "There is no column {0}: this variant has {1}."
        ),
        Flaw.MISSING_COLUMN: QCoreApplication.translate(
            "Faults", "Column {0} has no line. Write “{1}:” alone if it is empty."
        ),
        Flaw.BAD_PASS: QCoreApplication.translate(
            "Faults", "“{0}” is not a pass: this variant has {1}."
        ),
        Flaw.NOT_A_CARD: QCoreApplication.translate("Faults", "“{0}” is not a card."),
        Flaw.MISPLACED_UNKNOWN: QCoreApplication.translate(
            "Faults", "“?” stands alone for the whole stock, or as “(?)” in a column."
        ),
        Flaw.MISPLACED_FACE_DOWN: QCoreApplication.translate(
            "Faults", "Face-down cards lie at the start of a column, under a face-up card."
        ),
        Flaw.TOO_MANY_FACE_DOWN: QCoreApplication.translate(
            "Faults", "Too many cards are face down: a column of this variant has at most {0}."
        ),
        Flaw.THIRD_FOUNDATION: QCoreApplication.translate(
            "Faults", "{0} would be a third foundation of its suit."
        ),
        Flaw.THIRD_COPY: QCoreApplication.translate("Faults", "This is a third {0}."),
        Flaw.MISSING_CARD: QCoreApplication.translate("Faults", "{0} is missing."),
        Flaw.MISSING_CARDS: QCoreApplication.translate("Faults", "{0} are missing."),
        Flaw.TOO_MANY_UNKNOWN: QCoreApplication.translate(
            "Faults", "More cards are marked “(?)” ({0}) than are left unlisted ({1})."
        ),
    }[flaw]
