<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Streets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Qt {qt} and PySide6 {pyside} on Python {python}. Qt and PySide6 are © The Qt Company Ltd. and other contributors, and are used under the {licence}. Their source is at {source}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streets, Forty Thieves and their family, with hints that win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game, its cards and its sounds are under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiled solver is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slow, interpreted solver is running. For the fast one, install a C compiler and then install the game again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Advice</name>
    <message>
        <source>Every card has four places to land, so there is nearly always a move. The skill is in leaving most of them unmade, and saving each place for the waste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one column at the start and work to empty it. A card has only two places to land, so little moves until you have one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long run costs nothing to move, so join the pieces of a suit whenever that uncovers a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns of three are soon emptied. Look for two or three empty ones before the waste grows deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a column fewer and a longer stock than Streets, the waste decides the game. Start runs on high cards, which leave room for many more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty cards are hidden, and runs move freely. Gather the open cards into a few long runs to get at the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You see only ten cards at first. Keep digging in a column that you have started on, since its last card leaves an empty column behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards move singly, so a run built over hidden cards may seal them in for good. Build on the columns that are already open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card has six places to land, and the columns are short. Clear a few at once, for the stock is the longest in the family.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spend the first pass on low cards and on emptying a column. The high cards that you let go by will come round again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty column is worth more than a few cards home. Fill it only with something that can leave again, or that frees a good part of the waste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the waste before you draw. A low card buried there holds up its whole foundation unless its twin is still to come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of two moves that look alike, make the one that turns a card up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run is quick to build and slow to move. Don’t build one over a low card that you will soon need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each suit is a game of its own. Push one foundation of a suit well ahead, and keep the twins in the columns to build on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the foundations fairly level. A card that has gone home early is one place fewer for the suits that lag behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a waste card has nowhere to go, look at the foundations: a card taken back may be the missing step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waste comes back in the same order, so you can plan the last pass to its end before you turn it over.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Back</name>
    <message>
        <source>Lattice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BringFeature</name>
    <message>
        <source>P&amp;osition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Type a Position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy with &amp;Hidden Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;with Hidden Cards…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardPicker</name>
    <message>
        <source>Which card was drawn?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which card was turned up in column {number}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type it, or click it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both {card} have been seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a rank, then C, S, H or D.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Chores</name>
    <message>
        <source>Export Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back Up Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase the statistics and history of {variant}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backup is made first, so Restore can bring them back. Other variants and your game in progress stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups (*.sqlite3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported the %n game(s) that the filters select.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All games are backed up in {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased. The backup is {path}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DealNumberDialog</name>
    <message>
        <source>Play Deal Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Number of the deal to play in {variant}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number gives the same cards as that game in PySolFC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 10²⁰.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EmptyPage</name>
    <message>
        <source>&amp;Show All Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finished games match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another variant, period or kind of deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game counts once you win it, or give it up for another deal. Your win rate, streaks and records will then appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game in progress is saved. If you are stuck, press H for a hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played on another computer? Restore brings in its backup.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>Every card is home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s) and {time}. A clean win!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s) and {time}, with undo.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s) and {time}, with aid.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The only moves left go in circles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>The position has been copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions (*.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position has been saved as “{file}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{file}” could not be saved. {why}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done} Its hidden cards are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done} It shows the hidden cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done} It shows the hidden cards, which counts as an aid.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FailureNotice</name>
    <message>
        <source>Open the Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong ({error}). You can play on. The details are in {log}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Line {line}: {fault}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is over 1 MB, far too large for a position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not text in UTF-8, or in UTF-16 with a byte order mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line names the variant, such as “variant: streets”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not a variant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not a pile. A line starts like “waste:” or “3:”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a line for “{0}” already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column {0}: this variant has {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {0} has no line. Write “{1}:” alone if it is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not a pass: this variant has {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“?” stands alone for the whole stock, or as “(?)” in a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face-down cards lie at the start of a column, under a face-up card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many cards are face down: a column of this variant has at most {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} would be a third foundation of its suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a third {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More cards are marked “(?)” ({0}) than are left unlisted ({1}).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Felt</name>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Varia&amp;nt:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All variants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Period:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deals:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Last %n day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winnable only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Hardness</name>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hardness}: fair hints win about {wins} in 100.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Streets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a card, or click it to send it to its best place. Click the stock to draw. Press H for a hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver is the slow one, because no C compiler was found when the game was installed. Hints take longer and find fewer wins.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HintFeature</name>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next move of a win. It may look at the stock. (H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fair Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A good move, from what you can see. (Shift+H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play the Hint	Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking harder for a win… Shift+H gives a fair hint now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a win…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver failed ({error}). Your game is safe, and the log has details.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>{action}, and keep the {last} down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{action}, and keep the {cards} and {last} down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings the next card into play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begins the second pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends a card home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empties column {column}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns up a card in column {column}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncovers the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a place for the {card} in the waste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a place for the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a card out of the waste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds on the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses an empty column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair hint: {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win was found. Fair hint: {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position is lost. Fair hint: {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some cards are unknown. Fair hint: {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning hint (sees the hidden cards): {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning hint (sees the stock): {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning hint: {hint}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position is lost, and no move helps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win was found, nor any move that helps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move that helps was found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most cards on the foundations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History of games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Deal &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No games match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game stays out of win rates and streaks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HomeChart</name>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards sent home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most cards on the foundations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every card: %n game(s) won.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{least} to {most} cards: %n game(s) lost.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>There is no text to paste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text could not be pasted. {why}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions (*.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{file}” could not be opened. {why}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>IndicatorFeature</name>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Whether It Can Be &amp;Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While the indicator is on, a win counts as aided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win has been found from this position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known whether this position can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position is proven lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Arrows, Home, End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a column, take more or less of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick cards up, put them down, or draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the hint, or send cards to their best place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 9, 0, -, =</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up from, or put down on, columns 1 to 12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up the top card of the waste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the card to a foundation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the cards back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift with a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep unsafe lifts down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a screen reader read this pile, or all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LossWarning</name>
    <message>
        <source>Give Up This Game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game of {variant}, deal {number}, will count as a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarting it, choosing another variant or quitting would keep it going.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Don&apos;t warn me again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveMenu</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Draw a Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Auto-Lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto-lift in {variant}, from your next move: {setting}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back at the start. Redo plays your moves again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewGameMenu</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Deal N&amp;umber…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose &amp;Variant…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Game &amp;With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Any Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Winnable Deal, &amp;Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Winnable Deal, &amp;Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Winnable Deal, &amp;Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Daily Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a winnable deal…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That deal is the one on the table. Restart takes it from the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have finished this deal before, so it stays out of win rates and streaks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Outlook</name>
    <message>
        <source>Winnable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Win rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your long-run rate is likely to lie in the interval, shaded in the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game counts once it is won, or given up for another deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins in a row, aided or not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses known winnable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost games whose deal has a known win. The others may have one too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records of wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins with undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aided wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval: {interval}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{won} won, {lost} lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak: {wins}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of {lost} lost</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused. Press P or click the table to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PositionEditor</name>
    <message>
        <source>Type a Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this position (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write cards like 9H, 10S or Q♦, with the playable card of each pile last, and only the top card of each foundation. “stock: ?” and “(?)” stand for cards that you cannot see: you will be asked for each as it turns up. Your own game is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Blank Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type each column’s cards after its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No faults, and every card is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No faults. The stock has %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card &amp;back:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large &amp;index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Four colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light or &amp;dark:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>La&amp;nguage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animation:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;uto-lift in {variant}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left-&amp;handed table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only the &amp;top card of the waste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Warn before a new game records a loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds need the game to be installed with its “sound” extra.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview of the table and the cards</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Not being saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your games are being saved again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install that release to use your saved games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on: saving resumes by itself when it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your games are not being saved. {cause} {advice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n saved game(s) could not be resumed, because of damage. Your other games and your statistics are unharmed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Saved Games Damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of your saved games is damaged. It has been set aside in {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could be rescued from it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No game could be rescued from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore Backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no automatic backup. If you have one of your own, choose Restore in the statistics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The newest automatic backup, from {date}, holds %n finished game(s). Restoring it adds what is missing. You can also do that later, in the statistics.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This game was won, so every position in it was winnable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last position could still be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game was lost from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the turning point…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis was stopped too soon to tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As dealt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes no further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: the lifts at the deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played: {action}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning: {move}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lifts at the deal lost the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win was found after move {number}, though there may be one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win was found after the lifts at the deal, though there may be one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fault was the automatic lift of the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was still a win before the automatic lift of the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win is known: a position with unknown cards cannot be searched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win was found, even from the start, though there may be one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the lifts at the deal it was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After move {number} it was certainly lost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewFeature</name>
    <message>
        <source>&amp;Review Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review It Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the Last Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game isn’t over, so a review would count as an aid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move has been made yet. Past games are in the statistics.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play On from Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send all 104 cards of two decks home to the eight foundations. There are two to a suit, each built up from ace to king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stock and the waste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The foundations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{columns} columns of {depth}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds in suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds on the other colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds on any other suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) face down.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Runs move whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) through the stock.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cards can come back from a foundation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic, from which the others are made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are {columns} columns of {depth} cards, and {stock} in the stock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Each column starts with %n card(s) face down. A card turns up when it is uncovered.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Every card in the columns is face up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns build down in suit: a 9♥ goes on a 10♥.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns build down on the other colour: a 9♥ goes on a 10♣ or a 10♠.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns build down on any other suit: a 9♥ goes on any 10 but a 10♥.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run of cards built on one another moves whole, however long it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one card moves at a time. You can still drag a run, and it is carried card by card through the empty columns: one carries 2 cards, two carry 4, three carry 8. The column that it goes to is not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any card may fill an empty column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You have %n pass(es) through the stock. When it is empty, click its place to turn the waste over.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Draw one card at a time to the waste. Only the top waste card can be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You go through the stock once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A foundation’s top card can come back to a column. It stays down until you move it, or another card has been on it and left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card on a foundation stays there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every playable card is lifted to a foundation by itself. Hold Shift as you move to keep back those that you might still need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card is lifted to a foundation by itself when that can never cost you the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card goes to a foundation by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can change that under Auto-Lift in the Move menu.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules of {variant}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard and Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the mouse or a finger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a card or a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or tap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it to its best place: a foundation, else the column with the longest run, else an empty column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it to a foundation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep back unsafe lifts for this turn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SideGameSwitch</name>
    <message>
        <source>&amp;Back to My Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Si&amp;de Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a side game, outside your win rates. Your own game is waiting.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Foundation {number} of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up: {cards}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked up: {cards}. Fits: {places}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its twin: {pile}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone. {turn}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New deal of {variant}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} is kept down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every card is home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{pile}: {contents}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card} (kept down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), {first} to {last}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{cards}, pass {number} of {passes}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{variant}, with %n card(s) home.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn: {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved to column {number}: {cards}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the foundations: {cards}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win with undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aided win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost, winnable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No aid was used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fair hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the winnability indicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the solver’s play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a copy of the hidden cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a review before the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aids used: {aids}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Restored %n game(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n game(s) that you already had.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Part of the backup could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That did not work. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission for {path} is denied, or its disk is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has locked {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be read or written ({detail}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was written by a newer release, and has been left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not a backup of this game. Backups end in .sqlite3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is over 1 GB, too large for a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is where your games are kept now. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves of this game are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rese&amp;t…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Var&amp;iants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replayed deals are shown apart. They stay out of your other figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one variant first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsFeature</name>
    <message>
        <source>S&amp;tatistics</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatusFacts</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass {number}/{passes}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows move, Space picks up and puts down, R reads a pile and A reads all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrackerFeature</name>
    <message>
        <source>Show &amp;Unseen Cards</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>Unseen cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all suits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{cards}: %n unseen</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message numerus="yes">
        <source>Win rate over the last %n game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Win rate so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After game {game}: {rate}, with a 95% interval of {interval}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TwinsFeature</name>
    <message>
        <source>Point Out &amp;Twins and Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a card to see its twin and where it could go.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VariantChooser</name>
    <message>
        <source>Choose a Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You have won {won} of %n game(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No game finished yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game is in progress.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VariantsPage</name>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics of each variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a row to see its charts and records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All variants</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WatchBar</name>
    <message>
        <source>The solver is playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Esc or click the table to take over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WatchFeature</name>
    <message>
        <source>Watch the &amp;Solver Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WayBackFeature</name>
    <message>
        <source>&amp;Back to Winnable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the last winnable position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Went back %n turn(s), to the last position with a known win.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This position can be won as it is. H gives a hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game was lost from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No win was found, even from the start. There may still be one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WindowMenu</name>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no place for the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the {card} back from its foundation to column {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the {card} from the waste to a foundation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to a foundation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the run {card}–{last} from column {source} to column {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no empty column to carry it through, a run moves one card at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That run is too long: one empty column carries two cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That run is too long: {columns} empty columns carry {cards} cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} cannot go on the {onto}: columns build down in the same suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} cannot go on the {onto}: columns build down in alternate colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} cannot go on the {onto}: columns build down in any other suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards cannot go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no card there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stock is empty, and no pass is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} is covered: only the top card of that pile can move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A face-down card cannot move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} cannot move: it and the cards on it are not a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one card at a time can go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No foundation is ready for the {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {variant}, a card cannot come back from a foundation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every Playable Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe Cards Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy deal {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium deal {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard deal {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily deal {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal {number}, replayed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played on from a review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
