import re

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from streets_qt.coach.grades import Grade, Judgement
from streets_qt.coach.time_limits import LONGER
from streets_qt.coach.turning_point import Conclusion
from streets_qt.engine import STREETS, Observation, deal
from streets_qt.engine.game import Game
from streets_qt.engine.moves import DRAW
from streets_qt.engine.record import Aid, GameRecord, Kind, Outcome
from streets_qt.engine.variants import AutoLift
from streets_qt.features.new_game.dealer import deal_choice_key
from streets_qt.solver import Verdict, solve
from streets_qt.storage.saved_games import find_review
from tests.coach.games import (
    DRAW_TRAP,
    LIFT_TRAP,
    broken_search,
    endless_search,
    game_of,
    vain_search,
)
from tests.driver import LEFT
from tests.features.coach_steps import answer, ask, draw_into_trap, listen, marks, rest, solve_with
from tests.tables import ONE_FROM_HOME, faces, moves, table


def panel(player):
    return player.window.findChild(QWidget, "review")


def sheet(player):
    return player.window.findChild(QWidget, "review-sheet")


def said(player):
    return player.window.coach_panel.remark


def hindsight(player):
    """The last paragraph of the summary, which has to be showing."""
    return said(player).text.partition("\nWith every card known: ")[2]


def rows(listing):
    return [listing.item(row).text() for row in range(listing.count())]


def give_up_and_review(player):
    player.press("Ctrl+Shift+E")


def summed_up_trap(player):
    draw_into_trap(player, 6)
    give_up_and_review(player)
    rest(player)


def review_trap(player):
    summed_up_trap(player)
    player.review.go_to(4)
    player.settle()


def test_one_command_gives_up_and_opens_the_review_on_its_summary_and_key_moments(player):
    summed_up_trap(player)
    assert (player.record_of("forty-thieves"), player.review.record.aids) == ((0, 1), set())
    assert int(said(player).point.removeprefix("Accuracy ").rstrip(".")) < 50
    assert said(player).text.startswith("The odds were with you until move 5. That is where you ")
    assert hindsight(player) == "Move 5 lost the game."
    moments = rows(sheet(player).moments)
    assert moments[0] == "Summary" and "Move 5: Blunder. Work towards the foundations" in moments


def test_a_key_moment_shows_the_losing_move_with_the_winning_one_beside_it(player):
    summed_up_trap(player)
    listing = sheet(player).moments
    [item] = listing.findItems("Move 5:", Qt.MatchFlag.MatchStartsWith)
    QTest.mouseClick(listing.viewport(), LEFT, pos=listing.visualItemRect(item).center())
    assert player.model.game.cursor == 4
    assert marks(player) == [("PLAYED", "d"), ("HINT", "w-f")]
    assert said(player).text.endswith("this wins: Move the A♠ from the waste to a foundation.")
    player.assert_table_shows_model()


def test_after_giving_up_the_next_deal_is_of_the_kind_that_the_player_chose(player):
    player.settings.set(deal_choice_key(DRAW_TRAP.variant), Kind.DAILY.value)
    summed_up_trap(player)
    player.push("Close Review")
    assert (player.model.record.kind, player.dialog) == (Kind.DAILY, None)


def test_no_win_found_is_kept_apart_from_lost(player, monkeypatch):
    def never_proves(position, budget, **options):
        analysis = solve(position, budget, **options)
        return vain_search(position, budget) if analysis.verdict is Verdict.LOST else analysis

    solve_with(monkeypatch, never_proves)
    summed_up_trap(player)
    assert hindsight(player) == "No win was found after move 5, though there may be one."


def test_an_automatic_lift_at_fault_is_named(player):
    player.set_up(LIFT_TRAP)
    player.play(moves("1-f")[0])
    give_up_and_review(player)
    rest(player)
    assert hindsight(player) == (
        "Move 1 lost the game. The fault was that the 6♥ went home by itself."
    )
    player.press("Home")
    assert said(player).text.endswith("to a foundation, and keep the 6♥ down.")


def test_the_lifts_at_the_deal_can_be_the_fault(player):
    game = Game.begin(LIFT_TRAP, AutoLift.ALL)
    player.review.open(GameRecord.begin(game))
    rest(player)
    assert hindsight(player).startswith("The cards that went home at the deal lost the game.")


def test_a_game_given_up_too_soon_shows_how_it_could_go_on(player):
    draw_into_trap(player, 4)
    give_up_and_review(player)
    rest(player)
    assert hindsight(player) == "The last position could still be won."
    player.review.go_to(4)
    assert marks(player) == [("HINT", "w-f")]


def test_a_win_is_reviewed_from_its_banner_and_stays_clean(player, monkeypatch):
    solve_with(monkeypatch, broken_search)
    player.set_up(table(ONE_FROM_HOME))
    player.press("D")
    player.push("Review")
    rest(player)
    assert hindsight(player).startswith("This game was won")
    assert not player.model.record.aids


def test_keys_step_through_the_game_and_a_screen_reader_follows(player, monkeypatch):
    review_trap(player)
    heard, cursors = listen(player, monkeypatch), []
    for keys in ("Right", "End", "Left", "Home"):
        player.press(keys)
        cursors.append(player.model.game.cursor)
    assert cursors == [5, 6, 5, 0]
    assert any(". Lost. " in text and "However you play, " in text for text in heard)
    assert re.match(r"Move \d+ of \d+\. Winnable\. Best: You played: draw\. ", heard[-1])
    slider = QAccessible.queryAccessibleInterface(panel(player).timeline)
    assert slider.role() is QAccessible.Role.Slider


def test_the_mouse_scrubs_along_the_timeline(player):
    review_trap(player)
    timeline, left = panel(player).timeline, Qt.MouseButton.LeftButton
    QTest.mousePress(timeline, left, pos=QPoint(round(timeline.x_of(1.5)), 20))
    assert player.model.game.cursor == 1
    QTest.mouseMove(timeline, QPoint(timeline.width() + 50, 20))
    QTest.mouseRelease(timeline, left)
    assert player.model.game.cursor == 6
    player.assert_table_shows_model()


def test_winnable_and_lost_differ_by_pattern_as_well_as_colour(player):
    review_trap(player)
    timeline = panel(player).timeline
    image = timeline.grab().toImage()

    def colours(cursor):
        left = round(timeline.x_of(cursor))
        return {image.pixel(x, timeline.band.center().y()) for x in range(left + 2, left + 20)}

    assert (len(colours(1)), len(colours(6))) == (1, 2)


def test_a_review_changes_nothing_and_esc_returns_to_the_game(player):
    review_trap(player)
    player.play(moves("w-f")[0])
    player.press("Esc")
    assert panel(player).isVisible() and player.model.game.turns == player.review.record.line.turns
    player.press("Esc")
    assert panel(player) is None
    assert not (player.model.is_viewing or player.model.record.is_started)
    assert player.table.hasFocus()


def test_playing_on_is_a_side_game_that_hints_can_win(player, monkeypatch):
    review_trap(player)
    player.push("Play On from Here")
    solve_with(monkeypatch, broken_search)
    while not player.model.position.is_won:
        ask(player)
        player.press("Return")
    record = player.model.record
    assert (record.kind, record.outcome, record.is_counted) == (Kind.CONTINUED, Outcome.WON, False)


def test_reviewing_a_game_in_progress_warns_and_counts_as_an_aid(player):
    draw_into_trap(player, 6)
    game_id = player.model.record.id
    player.press("Ctrl+E")
    assert "count as an aid" in player.banner("review-is-an-aid")
    assert not player.model.record.aids

    player.push("Review It Anyway")
    rest(player)
    player.review.go_to(4)
    player.push("Play On from Here")
    record = player.model.record
    assert (record.id, record.game.cursor, record.aids) == (game_id, 4, {Aid.REVIEW})


def test_reviewing_an_old_game_of_the_deal_in_progress_is_an_aid_too(player):
    old = GameRecord.begin(Game(DRAW_TRAP))
    draw_into_trap(player, 1)
    player.model.switch_variant(STREETS)
    player.review.open(old)
    assert player.model.record_of(DRAW_TRAP.variant).aids == {Aid.REVIEW}
    assert not player.model.record.aids


def test_the_analysis_can_be_stopped_and_taken_up_again(player, monkeypatch):
    draw_into_trap(player, 6)
    with monkeypatch.context() as patch:
        solve_with(patch, endless_search)
        give_up_and_review(player)
        player.wait_until(lambda: hindsight(player) == "Looking for the turning point…")
        player.push("Stop")
        rest(player)
    assert hindsight(player) == "The analysis was stopped too soon to tell."

    player.push("Analyse")
    rest(player)
    assert hindsight(player) == "Move 5 lost the game."


def test_leaving_the_review_cancels_its_analysis(player, monkeypatch):
    solve_with(monkeypatch, endless_search)
    draw_into_trap(player, 6)
    give_up_and_review(player)
    player.push("Close Review")
    rest(player)
    assert player.banner("failure") is None


def test_with_nothing_played_it_says_where_games_are(player):
    player.press("Ctrl+E")
    assert "statistics" in player.status
    assert not player.model.is_viewing


def test_the_panel_fits_a_small_window(player):
    player.window.resize(800, 600)
    review_trap(player)
    assert player.window.size().toTuple() == (800, 600)
    assert panel(player).minimumSizeHint().width() <= 800
    assert player.table.height() > 600 / 2


def test_search_longer_settles_what_the_analysis_left_open(player, monkeypatch):
    def only_with_the_longest_budget(position, budget, **options):
        is_long = budget == player.session.verdicts.budgets.budget(LONGER)
        return (solve if is_long else vain_search)(position, budget, **options)

    solve_with(monkeypatch, only_with_the_longest_budget)
    draw_into_trap(player, 6)
    review = player.review
    review.open(player.model.record)
    rest(player)
    assert review.hindsight.conclusion is Conclusion.NO_WIN_FOUND
    player.push("Search Longer")
    player.wait_until(lambda: review.hindsight.progress == 1, timeout=30_000)
    assert review.hindsight.conclusion is Conclusion.MOVE_LOST
    assert review.hindsight.turning_point == 4


def test_what_a_review_proved_is_there_at_once_after_quitting(player, monkeypatch):
    review_trap(player)
    game_id = player.review.record.id
    solve_with(monkeypatch, vain_search)
    player.relaunch()
    review = player.review
    review.open(answer(player, player.app.archive.game(game_id)))
    assert review.hindsight.conclusion is Conclusion.MOVE_LOST
    rest(player)
    assert review.hindsight.turning_point == 4


def test_a_blunder_is_graded_listed_and_set_beside_the_better_plan(player):
    review_trap(player)
    assert (said(player).heading, said(player).point) == ("Blunder", "You played: draw.")
    assert said(player).text.startswith("Drawing so soon takes the chance from ")
    assert "Better: A♠ home, A♠ home, 2♠ home" in said(player).text
    assert " Work towards the foundations. The better plan gets " in said(player).text
    row = sheet(player).moves.currentItem()
    assert [row.text(column) for column in range(3)] == ["5", "draw", "Blunder"]
    chances = player.review.annotations.chances
    assert (len(chances), chances[4] > 0.9, chances[5] < 0.15) == (7, True, True)


def test_the_move_list_and_next_mistake_lead_to_their_positions(player):
    review_trap(player)
    sheet(player).setCurrentWidget(moves_listed := sheet(player).moves)
    player.settle()
    moves_listed.scrollToTop()
    second = moves_listed.visualItemRect(moves_listed.topLevelItem(1)).center()
    QTest.mouseClick(moves_listed.viewport(), Qt.MouseButton.LeftButton, pos=second)
    assert player.model.game.cursor == 1
    player.press("N")
    assert player.model.game.cursor == player.review.annotations.mistakes[0] > 1
    player.assert_table_shows_model()


def test_the_better_plan_is_stepped_through_and_back_leads_into_the_game(player):
    review_trap(player)
    game = player.model.game
    player.push("Show the Better Plan")
    assert marks(player) == [("HINT", "w-f")]
    player.press("Right")
    assert player.model.position.cards_home > game.position.cards_home
    assert panel(player).timeline.value() == 4
    player.assert_table_shows_model()
    player.press("Left")
    player.press("Left")
    assert player.model.game == game.at(3)


def test_the_win_of_hindsight_can_be_followed_to_its_end(player):
    summed_up_trap(player)
    player.push("Show the Win")
    while player.model.game.can_redo:
        player.press("Right")
    assert player.model.position.is_won
    player.push("Back to the Game")
    assert player.model.game == player.review.record.line.at(4)


def test_a_move_tried_on_the_table_is_judged_and_changes_no_game(player):
    review_trap(player)
    playing, reviewed = player.model.record, player.review.record
    player.play(moves("w-f")[0])
    rest(player)
    assert player.coach_says.startswith("Your try: Best.")
    assert panel(player).timeline.hasFocus()
    player.press("Esc")
    player.press("D")
    assert (player.review.fork, player.model.game.cursor) == (None, 5), "the game's own move"
    assert (player.model.record, player.review.record) == (playing, reviewed)


def test_a_try_in_a_typed_game_never_turns_up_an_unknown_card(player):
    player.review.open(GameRecord.begin(Game(Observation(deal(STREETS, 1)).position)))
    player.press("D")
    assert "was unknown here" in player.status
    assert not player.model.game.turns


def test_grades_are_stored_with_the_game_and_not_made_again(player, monkeypatch):
    summed_up_trap(player)
    game_id, summary = player.review.record.id, said(player).text
    player.relaunch()
    monkeypatch.setattr("streets_qt.coach.grading.judge", broken_search)
    player.review.open(answer(player, player.app.archive.game(game_id)))
    rest(player)
    assert said(player).text == summary
    assert player.banner("failure") is None


def test_grades_reach_a_game_that_waits_in_another_variant(player):
    draw_into_trap(player, 2)
    waiting = player.model.record
    player.model.switch_variant(STREETS)
    player.review.open(waiting)
    rest(player)
    assert answer(player, player.app.archive.ask(lambda db: find_review(db, waiting.id)))


def test_a_bad_lift_of_a_card_that_was_named_as_it_was_drawn_is_shown(player, monkeypatch):
    def blunder(seen, line, **_):
        if line != moves("w-f"):
            return Judgement(0.5)
        return Judgement(0.5, 0.3, Grade.BLUNDER, moves("w-1 d"))

    monkeypatch.setattr("streets_qt.coach.grading.judge", blunder)
    typed = Observation(table("foundations: 4H / 1: 6S")).position
    game = Game(typed).play(DRAW, AutoLift.ALL, named=faces("5H"))
    player.review.open(GameRecord.begin(game))
    rest(player)
    player.press("Home")
    assert "Better: 5♥ on 6♠, draw." in said(player).text
    assert "Shift keeps a card from going home by itself." in said(player).text
    assert "Show the Better Plan" not in player.buttons()
    assert said(player).point == "You played: draw, 5♥ home by itself."


def test_the_numbers_of_a_long_game_fit_the_list(player, monkeypatch):
    monkeypatch.setattr(player.review, "analyse", lambda: None)
    position = table("stock: AS / 1: KH 8D / 2: 9S / 3: 9C")
    game = game_of(position, "1-2 " + "2-3 3-2 " * 700)
    player.review.open(GameRecord.begin(game))
    player.press("End")
    moves_list = sheet(player).moves
    last = moves_list.model().index(1400, 0)
    assert last.data() == "1401"
    assert moves_list.columnWidth(0) >= moves_list.sizeHintForIndex(last).width()
