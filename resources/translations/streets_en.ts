<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BackToWinnable</name>
    <message numerus="yes">
        <source>Went back %n turn(s), to the last position with a known win.</source>
        <translation>
            <numerusform>Went back %n turn, to the last position with a known win.</numerusform>
            <numerusform>Went back %n turns, to the last position with a known win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message numerus="yes">
        <source>{result} in %n move(s) and {time}.</source>
        <translation>
            <numerusform>{result} in %n move and {time}.</numerusform>
            <numerusform>{result} in %n moves and {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Streak: %n day.</numerusform>
            <numerusform>Streak: %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DataActions</name>
    <message numerus="yes">
        <source>Exported the %n game(s) that the filters select.</source>
        <translation>
            <numerusform>Exported the %n game that the filters select.</numerusform>
            <numerusform>Exported the %n games that the filters select.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message numerus="yes">
        <source>Last %n day(s)</source>
        <translation>
            <numerusform>Last %n day</numerusform>
            <numerusform>Last %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeChart</name>
    <message numerus="yes">
        <source>Every card: %n game(s) won.</source>
        <translation>
            <numerusform>Every card: %n game won.</numerusform>
            <numerusform>Every card: %n games won.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{least} to {most} cards: %n game(s) lost.</source>
        <translation>
            <numerusform>{least} to {most} cards: %n game lost.</numerusform>
            <numerusform>{least} to {most} cards: %n games lost.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MeanChart</name>
    <message numerus="yes">
        <source>{name}: {mean} in the last %n game(s)</source>
        <translation>
            <numerusform>{name}: {mean} in the last %n game</numerusform>
            <numerusform>{name}: {mean} in the last %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MistakeList</name>
    <message numerus="yes">
        <source>%n game(s) still to be searched for mistakes</source>
        <translation>
            <numerusform>%n game still to be searched for mistakes</numerusform>
            <numerusform>%n games still to be searched for mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), at {points} points of chance on average</source>
        <translation>
            <numerusform>%n time, at {points} points of chance on average</numerusform>
            <numerusform>%n times, at {points} points of chance on average</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PositionEditor</name>
    <message numerus="yes">
        <source>No faults. The stock has %n card(s).</source>
        <translation>
            <numerusform>No faults. The stock has %n card.</numerusform>
            <numerusform>No faults. The stock has %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>%n more to retry</source>
        <translation>
            <numerusform>%n more to retry</numerusform>
            <numerusform>%n more to retry</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Find the best %n move(s).</source>
        <translation>
            <numerusform>Find the best %n move.</numerusform>
            <numerusform>Find the best %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No win is left, and good play ends with %n card(s) out: {moves}</source>
        <translation>
            <numerusform>No win is left, and good play ends with %n card out: {moves}</numerusform>
            <numerusform>No win is left, and good play ends with %n cards out: {moves}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Principles</name>
    <message numerus="yes">
        <source>{plan} keeps the {card} in play, as a place for %n card(s) not yet home.</source>
        <translation>
            <numerusform>{plan} keeps the {card} in play, as a place for %n card not yet home.</numerusform>
            <numerusform>{plan} keeps the {card} in play, as a place for %n cards not yet home.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{plan} leaves %n card(s) on the {card} instead of {0}.</source>
        <translation>
            <numerusform>{plan} leaves %n card on the {card} instead of {0}.</numerusform>
            <numerusform>{plan} leaves %n cards on the {card} instead of {0}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlesPage</name>
    <message numerus="yes">
        <source>of %n puzzle(s)</source>
        <translation>
            <numerusform>of %n puzzle</numerusform>
            <numerusform>of %n puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message numerus="yes">
        <source>After %n puzzle(s): {rating}.</source>
        <translation>
            <numerusform>After %n puzzle: {rating}.</numerusform>
            <numerusform>After %n puzzles: {rating}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message numerus="yes">
        <source>{slip} keeps about %n card(s) from getting home.</source>
        <translation>
            <numerusform>{slip} keeps about %n card from getting home.</numerusform>
            <numerusform>{slip} keeps about %n cards from getting home.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message numerus="yes">
        <source>It takes %n deck(s).</source>
        <translation>
            <numerusform>It takes %n deck.</numerusform>
            <numerusform>It takes %n decks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n column(s).</source>
        <translation>
            <numerusform>It has %n column.</numerusform>
            <numerusform>It has %n columns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each column gets %n card(s).</source>
        <translation>
            <numerusform>Each column gets %n card.</numerusform>
            <numerusform>Each column gets %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deal lays %n row(s) face down.</source>
        <translation>
            <numerusform>The deal lays %n row face down.</numerusform>
            <numerusform>The deal lays %n rows face down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n pass(es) through the stock.</source>
        <translation>
            <numerusform>You have %n pass through the stock.</numerusform>
            <numerusform>You have %n passes through the stock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A draw turns %n card(s).</source>
        <translation>
            <numerusform>A draw turns %n card.</numerusform>
            <numerusform>A draw turns %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first column gets %n card(s), and each next column one more.</source>
        <translation>
            <numerusform>The first column gets %n card, and each next column one more.</numerusform>
            <numerusform>The first column gets %n cards, and each next column one more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A column has up to %n card(s) face down, but never its last.</source>
        <translation>
            <numerusform>A column has up to %n card face down, but never its last.</numerusform>
            <numerusform>A column has up to %n cards face down, but never its last.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deal leaves %n card(s) in the stock. Click it to draw to the waste, where only the top card can be played.</source>
        <translation>
            <numerusform>The deal leaves %n card in the stock. Click it to draw to the waste, where only the top card can be played.</numerusform>
            <numerusform>The deal leaves %n cards in the stock. Click it to draw to the waste, where only the top card can be played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n pass(es), each further pass costs {points}.</source>
        <translation>
            <numerusform>After %n pass, each further pass costs {points}.</numerusform>
            <numerusform>After %n passes, each further pass costs {points}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SavingErrors</name>
    <message numerus="yes">
        <source>%n saved game(s) could not be resumed, because of damage.</source>
        <translation>
            <numerusform>%n saved game could not be resumed, because of damage.</numerusform>
            <numerusform>%n saved games could not be resumed, because of damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could be rescued from it.</source>
        <translation>
            <numerusform>%n game could be rescued from it.</numerusform>
            <numerusform>%n games could be rescued from it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The newest automatic backup, from {date}, holds %n finished game(s). Restoring it adds what is missing. You can also do that later, in the statistics.</source>
        <translation>
            <numerusform>The newest automatic backup, from {date}, holds %n finished game. Restoring it adds what is missing. You can also do that later, in the statistics.</numerusform>
            <numerusform>The newest automatic backup, from {date}, holds %n finished games. Restoring it adds what is missing. You can also do that later, in the statistics.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeenStockPanel</name>
    <message numerus="yes">
        <source>%n not yet seen</source>
        <translation>
            <numerusform>%n not yet seen</numerusform>
            <numerusform>%n not yet seen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SkillPage</name>
    <message numerus="yes">
        <source>of %n deal(s)</source>
        <translation>
            <numerusform>of %n deal</numerusform>
            <numerusform>of %n deals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Graded: {graded} of %n finished game(s).</source>
        <translation>
            <numerusform>Graded: {graded} of %n finished game.</numerusform>
            <numerusform>Graded: {graded} of %n finished games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation>
            <numerusform>%n card face down</numerusform>
            <numerusform>%n cards face down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), {first} to {last}</source>
        <translation>
            <numerusform>%n card, {first} to {last}</numerusform>
            <numerusform>%n cards, {first} to {last}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{variant}, with %n card(s) home.</source>
        <translation>
            <numerusform>{variant}, with %n card home.</numerusform>
            <numerusform>{variant}, with %n cards home.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>Restored %n game(s).</source>
        <translation>
            <numerusform>Restored %n game.</numerusform>
            <numerusform>Restored %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n game(s) that you already had.</source>
        <translation>
            <numerusform>Skipped %n game that you already had.</numerusform>
            <numerusform>Skipped %n games that you already had.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>%n pass(es) left</source>
        <translation>
            <numerusform>%n pass left</numerusform>
            <numerusform>%n passes left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message numerus="yes">
        <source>{cards}: %n unseen</source>
        <translation>
            <numerusform>{cards}: %n unseen</numerusform>
            <numerusform>{cards}: %n unseen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message numerus="yes">
        <source>Win rate over the last %n game(s)</source>
        <translation>
            <numerusform>Win rate over the last %n game</numerusform>
            <numerusform>Win rate over the last %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VariantChooser</name>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won {won} of %n game(s).</source>
        <translation>
            <numerusform>You have won {won} of %n game.</numerusform>
            <numerusform>You have won {won} of %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_Box</name>
    <message numerus="yes">
        <source>%n More</source>
        <translation>
            <numerusform>%n More</numerusform>
            <numerusform>%n More</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>_VariantScores</name>
    <message numerus="yes">
        <source>of %n finished game(s)</source>
        <translation>
            <numerusform>of %n finished game</numerusform>
            <numerusform>of %n finished games</numerusform>
        </translation>
    </message>
</context>
</TS>
