<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Streets</source>
        <translation>Über Streets</translation>
    </message>
    <message>
        <source>Made with Qt {qt} and PySide6 {pyside} on Python {python}. Qt and PySide6 are © The Qt Company Ltd. and other contributors, and are used under the {licence}. Their source is at {source}.</source>
        <translation>Erstellt mit Qt {qt} und PySide6 {pyside} auf Python {python}. Qt und PySide6 sind © The Qt Company Ltd. und andere Mitwirkende und werden unter der {licence} verwendet. Ihr Quelltext liegt auf {source}.</translation>
    </message>
    <message>
        <source>Streets, Forty Thieves, Klondike and their families, with hints that win.</source>
        <translation>Streets, Forty Thieves, Klondike und ihre Familien, mit Tipps, die gewinnen.</translation>
    </message>
    <message>
        <source>The game, its cards and its sounds are under the MIT licence.</source>
        <translation>Das Spiel, seine Karten und seine Klänge stehen unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>The compiled solver is running.</source>
        <translation>Der kompilierte Löser läuft.</translation>
    </message>
    <message>
        <source>The slow, interpreted solver is running. For the fast one, install a C compiler and then install the game again.</source>
        <translation>Der langsame, interpretierte Löser läuft. Für den schnellen installiere einen C-Compiler und danach das Spiel erneut.</translation>
    </message>
</context>
<context>
    <name>Autoplay</name>
    <message>
        <source>Watch the &amp;Solver Play</source>
        <translation>Dem &amp;Löser zusehen</translation>
    </message>
</context>
<context>
    <name>Back</name>
    <message>
        <source>Lattice</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Sunburst</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Scales</source>
        <translation>Schuppen</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
</context>
<context>
    <name>BackToWinnable</name>
    <message>
        <source>&amp;Back to Winnable</source>
        <translation>&amp;Zurück zum Gewinnweg</translation>
    </message>
    <message>
        <source>Looking for the last winnable position…</source>
        <translation>Suche nach der letzten gewinnbaren Stellung…</translation>
    </message>
    <message>
        <source>This game was lost from the start.</source>
        <translation>Diese Partie war von Anfang an verloren.</translation>
    </message>
    <message>
        <source>No win was found, even from the start. There may still be one.</source>
        <translation>Selbst vom Anfang aus wurde kein Gewinnweg gefunden. Es kann trotzdem einen geben.</translation>
    </message>
    <message numerus="yes">
        <source>Went back %n turn(s), to the last position with a known win.</source>
        <translation>
            <numerusform>%n Zug zurück, zur letzten Stellung mit bekanntem Gewinnweg.</numerusform>
            <numerusform>%n Züge zurück, zur letzten Stellung mit bekanntem Gewinnweg.</numerusform>
        </translation>
    </message>
    <message>
        <source>This position can be won as it is. H gives a hint.</source>
        <translation>Diese Stellung ist so, wie sie ist, zu gewinnen. H gibt einen Tipp.</translation>
    </message>
</context>
<context>
    <name>BalanceChart</name>
    <message>
        <source>Balance after each game</source>
        <translation>Konto nach jeder Partie</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>After game {game}: {balance}.</source>
        <translation>Nach Partie {game}: {balance}.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Daily Calendar</source>
        <translation>Kalender der Tagesspiele</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Days won in a row. Days made up count.</source>
        <translation>In Folge gewonnene Tage. Nachgeholte Tage zählen mit.</translation>
    </message>
    <message>
        <source>Copy to &amp;Share</source>
        <translation>Zum &amp;Teilen kopieren</translation>
    </message>
    <message>
        <source>Every daily deal can be won. A disc is a day won, and a ring one tried.</source>
        <translation>Jedes Tagesspiel ist gewinnbar. Eine Scheibe heißt gewonnen, ein Ring versucht.</translation>
    </message>
    <message>
        <source>Best: {best}. Days won: {won}</source>
        <translation>Rekord: {best}. Gewonnen: {won}</translation>
    </message>
    <message>
        <source>&amp;Play Again</source>
        <translation>Noch einmal &amp;spielen</translation>
    </message>
    <message>
        <source>Make It U&amp;p</source>
        <translation>&amp;Nachholen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Missed. It can still be made up.</source>
        <translation>Verpasst. Der Tag lässt sich noch nachholen.</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <translation>Noch nicht gespielt.</translation>
    </message>
    <message numerus="yes">
        <source>{result} in %n move(s) and {time}.</source>
        <translation>
            <numerusform>{result} in %n Zug und {time}.</numerusform>
            <numerusform>{result} in %n Zügen und {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{result}, with {home} of {cards} cards home.</source>
        <translation>{result}, mit {home} von {cards} Karten im Ziel.</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Versucht</translation>
    </message>
    <message>
        <source>Tries: {count}.</source>
        <translation>Versuche: {count}.</translation>
    </message>
    <message>
        <source>Made up later.</source>
        <translation>Später nachgeholt.</translation>
    </message>
    <message>
        <source>{variant}, daily deal of {day}: {result}</source>
        <translation>{variant}, Tagesspiel vom {day}: {result}</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Serie: %n Tag.</numerusform>
            <numerusform>Serie: %n Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied: “{text}”</source>
        <translation>Kopiert: „{text}“</translation>
    </message>
</context>
<context>
    <name>CardPicker</name>
    <message>
        <source>Which card was drawn?</source>
        <translation>Welche Karte wurde gezogen?</translation>
    </message>
    <message>
        <source>Which card was turned up in column {number}?</source>
        <translation>Welche Karte wurde in Spalte {number} aufgedeckt?</translation>
    </message>
    <message>
        <source>Type it, or click it.</source>
        <translation>Eintippen oder anklicken.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Card {number} of {count}: which was drawn first, and lies lowest?</source>
        <translation>Karte {number} von {count}: Welche wurde zuerst gezogen und liegt unten?</translation>
    </message>
    <message>
        <source>Card {number} of {count}: which lies in the middle?</source>
        <translation>Karte {number} von {count}: Welche liegt in der Mitte?</translation>
    </message>
    <message>
        <source>Card {number} of {count}: which was drawn last, and lies on top?</source>
        <translation>Karte {number} von {count}: Welche wurde zuletzt gezogen und liegt oben?</translation>
    </message>
    <message>
        <source>Every {card} has been seen.</source>
        <translation>Alle {card} waren schon zu sehen.</translation>
    </message>
    <message>
        <source>Type a rank, then C, S, H or D.</source>
        <translation>Erst der Wert, dann C, S, H oder D.</translation>
    </message>
</context>
<context>
    <name>CardsLeft</name>
    <message>
        <source>Cards that are left</source>
        <translation>Übrige Karten</translation>
    </message>
</context>
<context>
    <name>Chance</name>
    <message>
        <source>How likely fair hints are to win, from what you can see.</source>
        <translation>Wie wahrscheinlich faire Tipps gewinnen, nach dem, was du sehen kannst.</translation>
    </message>
    <message>
        <source>Other Plans</source>
        <translation>Andere Pläne</translation>
    </message>
    <message>
        <source>Show the &amp;Chance of Winning</source>
        <translation>Gewinn&amp;chance zeigen</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>While the chance is shown, a win counts as aided.</source>
        <translation>Solange die Chance angezeigt wird, zählt ein Sieg als Sieg mit Hilfe.</translation>
    </message>
    <message>
        <source>Plans, with the chance that fair hints win</source>
        <translation>Pläne, mit der Chance, dass faire Tipps gewinnen</translation>
    </message>
    <message>
        <source>There is only one idea here.</source>
        <translation>Hier gibt es nur eine Idee.</translation>
    </message>
    <message>
        <source>No move that helps was found.</source>
        <translation>Es wurde kein Zug gefunden, der hilft.</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
    <message>
        <source>Show this plan</source>
        <translation>Diesen Plan zeigen</translation>
    </message>
</context>
<context>
    <name>Copying</name>
    <message>
        <source>&amp;Copy or Save</source>
        <translation>K&amp;opieren oder speichern</translation>
    </message>
    <message>
        <source>&amp;Copy Position</source>
        <translation>Stellung &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy with &amp;Hidden Cards</source>
        <translation>Mit &amp;verdeckten Karten kopieren</translation>
    </message>
    <message>
        <source>Copy the Whole &amp;Game</source>
        <translation>&amp;Ganze Partie kopieren</translation>
    </message>
    <message>
        <source>&amp;Save Position…</source>
        <translation>Stellung &amp;speichern…</translation>
    </message>
    <message>
        <source>Save &amp;with Hidden Cards…</source>
        <translation>&amp;Mit verdeckten Karten speichern…</translation>
    </message>
    <message>
        <source>Sa&amp;ve the Whole Game…</source>
        <translation>Ganze &amp;Partie speichern…</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>Die Partie wurde kopiert.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Die Stellung wurde kopiert.</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Save the Position</source>
        <translation>Stellung speichern</translation>
    </message>
    <message>
        <source>Positions and games (*.txt);;All files (*)</source>
        <translation>Stellungen und Partien (*.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The game has been saved as “{file}”.</source>
        <translation>Die Partie wurde als „{file}“ gespeichert.</translation>
    </message>
    <message>
        <source>The position has been saved as “{file}”.</source>
        <translation>Die Stellung wurde als „{file}“ gespeichert.</translation>
    </message>
    <message>
        <source>“{file}” could not be saved. {why}.</source>
        <translation>„{file}“ konnte nicht gespeichert werden. {why}.</translation>
    </message>
    <message>
        <source>This game cannot be written, because the cards that you have named do not fit its opening. Its position can.</source>
        <translation>Diese Partie lässt sich nicht aufschreiben, weil die genannten Karten nicht zu ihrem Anfang passen. Ihre Stellung schon.</translation>
    </message>
    <message>
        <source>{done} Its hidden cards are left out.</source>
        <translation>{done} Die verdeckten Karten sind weggelassen.</translation>
    </message>
    <message>
        <source>{done} It shows the hidden cards.</source>
        <translation>{done} Sie zeigt die verdeckten Karten.</translation>
    </message>
    <message>
        <source>{done} It shows the hidden cards, which counts as an aid.</source>
        <translation>{done} Sie zeigt die verdeckten Karten, was als Hilfe zählt.</translation>
    </message>
</context>
<context>
    <name>DataActions</name>
    <message>
        <source>Export Games</source>
        <translation>Partien exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Back Up Games</source>
        <translation>Partien sichern</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Restore Games</source>
        <translation>Partien wiederherstellen</translation>
    </message>
    <message>
        <source>Erase the statistics and history of {variant}?</source>
        <translation>Statistik und Verlauf von {variant} löschen?</translation>
    </message>
    <message>
        <source>Reset Statistics</source>
        <translation>Statistik zurücksetzen</translation>
    </message>
    <message>
        <source>A backup is made first, so Restore can bring them back. Other variants and your game in progress stay as they are.</source>
        <translation>Zuvor wird eine Sicherung angelegt, aus der du alles wiederherstellen kannst. Andere Varianten und deine laufende Partie bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Backups (*.sqlite3)</source>
        <translation>Sicherungen (*.sqlite3)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message numerus="yes">
        <source>Exported the %n game(s) that the filters select.</source>
        <translation>
            <numerusform>%n Partie exportiert, die zu den Filtern passt.</numerusform>
            <numerusform>%n Partien exportiert, die zu den Filtern passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All games are backed up in {path}.</source>
        <translation>Alle Partien sind in {path} gesichert.</translation>
    </message>
    <message>
        <source>Erased. The backup is {path}.</source>
        <translation>Gelöscht. Die Sicherung ist {path}.</translation>
    </message>
</context>
<context>
    <name>DealNumberDialog</name>
    <message>
        <source>Play Deal Number</source>
        <translation>Spiel nach Nummer</translation>
    </message>
    <message>
        <source>&amp;Number of the deal to play in {variant}:</source>
        <translation>&amp;Nummer des Spiels in {variant}:</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>A number gives the same cards as that game in PySolFC.</source>
        <translation>Eine Nummer ergibt dieselben Karten wie in PySolFC.</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>PySolFC&apos;s &apos;ms&apos; deals from 32000 up use a shuffle that this game lacks</source>
        <translation>die „ms“-Spiele von PySolFC werden ab 32000 auf eine Art gemischt, die dieses Spiel nicht kennt</translation>
    </message>
    <message>
        <source>a deal number is a whole number from 1 to 10^20</source>
        <translation>eine Spielnummer ist eine ganze Zahl von 1 bis 10^20</translation>
    </message>
</context>
<context>
    <name>DeckLibrary</name>
    <message>
        <source>Your deck could not be read, so the built-in one is on the table.</source>
        <translation>Dein Kartenblatt ließ sich nicht lesen, daher liegt das eingebaute auf dem Tisch.</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>It is damaged. Remove it, and add its file again.</source>
        <translation>Es ist beschädigt. Entferne es, und füge seine Datei erneut hinzu.</translation>
    </message>
    <message>
        <source>“{deck}” cannot be used. {why}</source>
        <translation>„{deck}“ lässt sich nicht verwenden. {why}</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message>
        <source>It could not be saved. {cause}</source>
        <translation>Es ließ sich nicht speichern. {cause}</translation>
    </message>
    <message>
        <source>It is too intricate to draw.</source>
        <translation>Es ist zu aufwendig zu zeichnen.</translation>
    </message>
    <message>
        <source>It is not SVG, or it is damaged ({error}).</source>
        <translation>Die Datei ist kein SVG oder beschädigt ({error}).</translation>
    </message>
    <message>
        <source>It is not SVG.</source>
        <translation>Die Datei ist kein SVG.</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Das ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>It is damaged, or was cut short.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>It is too large: a deck may have {count} MB when unpacked.</source>
        <translation>Es ist zu groß: Entpackt darf ein Kartenblatt {count} MB haben.</translation>
    </message>
    <message>
        <source>It refers to another file, which a deck may not.</source>
        <translation>Es verweist auf eine andere Datei, was ein Kartenblatt nicht darf.</translation>
    </message>
    <message>
        <source>It is too large: its pictures may have {count} million pixels.</source>
        <translation>Es ist zu groß: Seine Bilder dürfen {count} Millionen Pixel haben.</translation>
    </message>
    <message>
        <source>It has a picture that is not sound PNG or JPEG.</source>
        <translation>Es enthält ein Bild, das kein intaktes PNG oder JPEG ist.</translation>
    </message>
    <message>
        <source>Its cards are too long or too wide for a table.</source>
        <translation>Seine Karten sind zu lang oder zu breit für einen Tisch.</translation>
    </message>
    <message>
        <source>Two of its cards would look alike: {one} and {other}.</source>
        <translation>Zwei seiner Karten sähen gleich aus: {one} und {other}.</translation>
    </message>
    <message>
        <source>the back</source>
        <translation>die Rückseite</translation>
    </message>
    <message>
        <source>It has no cards as KDE or Aisleriot name them.</source>
        <translation>Es enthält keine Karten, die wie bei KDE oder Aisleriot benannt sind.</translation>
    </message>
    <message>
        <source>It is incomplete: it lacks {cards}.</source>
        <translation>Es ist unvollständig. Was fehlt: {cards}.</translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <translation>Kartenblätter</translation>
    </message>
    <message>
        <source>&amp;Add from a File…</source>
        <translation>Aus Datei &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Drawing “{deck}”…</source>
        <translation>„{deck}“ wird gezeichnet…</translation>
    </message>
    <message>
        <source>The decks of KPat and Aisleriot appear here if they are installed. You can also add an SVG file in the form of either.</source>
        <translation>Die Kartenblätter von KPat und Aisleriot erscheinen hier, wenn sie installiert sind. Du kannst auch eine SVG-Datei in einem ihrer Formate hinzufügen.</translation>
    </message>
    <message>
        <source>Decks (*.svg *.svgz);;All files (*)</source>
        <translation>Kartenblätter (*.svg *.svgz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Add a Deck</source>
        <translation>Kartenblatt hinzufügen</translation>
    </message>
</context>
<context>
    <name>DraftPicture</name>
    <message>
        <source>Picture of the position</source>
        <translation>Bild der Stellung</translation>
    </message>
</context>
<context>
    <name>EmptyPage</name>
    <message>
        <source>&amp;Show All Games</source>
        <translation>Alle Partien an&amp;zeigen</translation>
    </message>
    <message>
        <source>No finished games match</source>
        <translation>Keine beendete Partie passt</translation>
    </message>
    <message>
        <source>Try other filters.</source>
        <translation>Versuch es mit anderen Filtern.</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Noch keine beendete Partie</translation>
    </message>
    <message>
        <source>A game counts once you win it, or give it up for another deal. Your win rate, streaks and records will then appear here.</source>
        <translation>Eine Partie zählt, sobald du sie gewinnst oder für ein anderes Spiel aufgibst. Dann erscheinen hier deine Siegquote, Serien und Rekorde.</translation>
    </message>
    <message>
        <source>Your game in progress is saved. If you are stuck, press H for a hint.</source>
        <translation>Deine laufende Partie ist gespeichert. Wenn du feststeckst, gibt H einen Tipp.</translation>
    </message>
    <message>
        <source>Played on another computer? Restore brings in its backup.</source>
        <translation>An einem anderen Computer gespielt? „Wiederherstellen“ liest dessen Sicherung ein.</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>The last game is over. {result}</source>
        <translation>Die letzte Partie ist vorbei. {result}</translation>
    </message>
    <message>
        <source>The stock has gone round with nothing to play. Only a move with the other cards could change that.</source>
        <translation>Der Talon ist einmal durchgelaufen, ohne dass eine Karte passte. Nur ein Zug mit den übrigen Karten könnte das ändern.</translation>
    </message>
    <message>
        <source>The hints end here. You can go back, or deal again.</source>
        <translation>Hier enden die Tipps. Du kannst zurückgehen oder neu geben.</translation>
    </message>
    <message>
        <source>A new game will count this one as lost.</source>
        <translation>Mit einer neuen Partie zählt diese als verloren.</translation>
    </message>
    <message>
        <source>The only moves left go in circles.</source>
        <translation>Die übrigen Züge führen nur im Kreis.</translation>
    </message>
    <message>
        <source>The stock brings up nothing to play, and no other move is left.</source>
        <translation>Der Talon bringt keine spielbare Karte, und es gibt keinen anderen Zug mehr.</translation>
    </message>
    <message>
        <source>The stock brings up nothing to play, and the other moves go in circles.</source>
        <translation>Der Talon bringt keine spielbare Karte, und die übrigen Züge führen nur im Kreis.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Es gibt keinen Zug mehr.</translation>
    </message>
</context>
<context>
    <name>ErrorsFeature</name>
    <message>
        <source>Open the Log</source>
        <translation>Protokoll öffnen</translation>
    </message>
    <message>
        <source>Something went wrong ({error}). You can play on. The details are in {log}</source>
        <translation>Etwas ist schiefgegangen ({error}). Du kannst weiterspielen. Näheres steht in {log}</translation>
    </message>
</context>
<context>
    <name>Families</name>
    <message>
        <source>Like Forty Thieves: built by suit</source>
        <translation>Wie Forty Thieves: in derselben Farbe</translation>
    </message>
    <message>
        <source>Like Streets: built in alternate colours</source>
        <translation>Wie Streets: abwechselnd rot und schwarz</translation>
    </message>
    <message>
        <source>Built more freely</source>
        <translation>Mit freierem Anlegen</translation>
    </message>
    <message>
        <source>Like Klondike</source>
        <translation>Wie Klondike</translation>
    </message>
    <message>
        <source>No stock</source>
        <translation>Ohne Talon</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>it is over 1 MB, far too large for a position</source>
        <translation>das ist über 1 MB und damit viel zu groß für eine Stellung</translation>
    </message>
    <message>
        <source>it is not UTF-8 text; save it again as UTF-8</source>
        <translation>das ist kein Text in UTF-8; speichere ihn noch einmal als UTF-8</translation>
    </message>
    <message>
        <source>no line names the variant, such as &apos;variant: streets&apos;</source>
        <translation>keine Zeile nennt die Variante, etwa „variant: streets“</translation>
    </message>
    <message>
        <source>this board from another program names no variant; put a line such as &apos;variant: forty-thieves&apos; above it</source>
        <translation>diese Auslage aus einem anderen Programm nennt keine Variante; setze eine Zeile wie &apos;variant: forty-thieves&apos; darüber</translation>
    </message>
    <message>
        <source>the JSON breaks off or is faulty at character {0}</source>
        <translation>das JSON bricht bei Zeichen {0} ab oder ist dort fehlerhaft</translation>
    </message>
    <message>
        <source>each pile of Solvitaire’s JSON must be a list of cards, such as “10H”</source>
        <translation>jeder Stapel in Solvitaires JSON muss eine Liste von Karten wie „10H“ sein</translation>
    </message>
    <message>
        <source>this game of KPat’s is damaged, or was cut short</source>
        <translation>diese Partie aus KPat ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>this game is in KPat’s old format; open it in KPat, and save it again</source>
        <translation>diese Partie hat das alte Format von KPat; öffne sie in KPat, und speichere sie neu</translation>
    </message>
    <message>
        <source>it is KPat’s {0}, which this program does not play</source>
        <translation>das ist {0} aus KPat, das dieses Programm nicht spielt</translation>
    </message>
    <message>
        <source>it is KPat’s {0}, with options that this program does not play</source>
        <translation>das ist {0} aus KPat, mit Optionen, die dieses Programm nicht spielt</translation>
    </message>
    <message>
        <source>KPat does not save the options of {0}; name your rules in a line above it, if they are here: {1}</source>
        <translation>KPat speichert die Optionen von {0} nicht; nenne deine Regeln in einer Zeile darüber, falls sie hier stehen: {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a variant</source>
        <translation>„{0}“ ist keine Variante</translation>
    </message>
    <message>
        <source>house rules need a line such as &apos;rules: columns=9 runs=all&apos;</source>
        <translation>Hausregeln brauchen eine Zeile wie &apos;rules: columns=9 runs=all&apos;</translation>
    </message>
    <message>
        <source>a line of rules needs &apos;variant: house&apos;</source>
        <translation>eine Zeile mit Regeln braucht &apos;variant: house&apos;</translation>
    </message>
    <message>
        <source>no line names the rank of the base, such as &apos;base: 7&apos;</source>
        <translation>keine Zeile nennt den Grundwert, etwa &apos;base: 7&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a rank that this variant starts from</source>
        <translation>&apos;{0}&apos; ist kein Wert, mit dem diese Variante beginnt</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a pile; a line starts like &apos;waste:&apos; or &apos;3:&apos;</source>
        <translation>„{0}“ ist kein Stapel; eine Zeile beginnt etwa mit „waste:“ oder „3:“</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; lists cards but names no pile; start it like &apos;waste:&apos;, or with &apos;#&apos; for a comment</source>
        <translation>„{0}“ nennt Karten, aber keinen Stapel; beginne etwa mit „waste:“, oder mit „#“ für einen Kommentar</translation>
    </message>
    <message>
        <source>a second line for &apos;{0}&apos;</source>
        <translation>für „{0}“ gibt es schon eine Zeile</translation>
    </message>
    <message>
        <source>there is no column {0}; this variant has {1}</source>
        <translation>es gibt keine Spalte {0}; diese Variante hat {1}</translation>
    </message>
    <message>
        <source>no line for column {0}; write &apos;{1}:&apos; alone if it is empty</source>
        <translation>für Spalte {0} fehlt die Zeile; schreibe nur „{1}:“, wenn sie leer ist</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a pass; this variant has {1}</source>
        <translation>„{0}“ ist kein Durchgang; diese Variante hat {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not the number of a pass</source>
        <translation>&apos;{0}&apos; ist nicht die Nummer eines Durchgangs</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a card</source>
        <translation>„{0}“ ist keine Karte</translation>
    </message>
    <message>
        <source>&apos;?&apos; stands at the end of the stock, or as &apos;(?)&apos; in a column</source>
        <translation>„?“ steht am Ende des Talons oder als „(?)“ in einer Spalte</translation>
    </message>
    <message>
        <source>too many cards are face down; the deal hides only {1} in column {0}</source>
        <translation>zu viele Karten sind verdeckt; das Geben verdeckt in Spalte {0} nur {1}</translation>
    </message>
    <message>
        <source>the deal hides no card in column {0}</source>
        <translation>das Geben verdeckt in Spalte {0} keine Karte</translation>
    </message>
    <message>
        <source>face-down cards lie at the start of a column, under a face-up card</source>
        <translation>verdeckte Karten liegen am Anfang einer Spalte, unter einer offenen Karte</translation>
    </message>
    <message>
        <source>only every second card of a column is face down, and never the last</source>
        <translation>nur jede zweite Karte einer Spalte ist verdeckt, und nie die letzte</translation>
    </message>
    <message>
        <source>{0} would be one foundation too many of its suit</source>
        <translation>{0} wäre ein Zielstapel dieser Farbe zu viel</translation>
    </message>
    <message>
        <source>a second {0}</source>
        <translation>{0} kommt hier zum zweiten Mal vor</translation>
    </message>
    <message>
        <source>a third {0}</source>
        <translation>{0} kommt hier zum dritten Mal vor</translation>
    </message>
    <message>
        <source>a fourth {0}</source>
        <translation>{0} kommt hier zum vierten Mal vor</translation>
    </message>
    <message>
        <source>a fifth {0}</source>
        <translation>{0} kommt hier zum fünften Mal vor</translation>
    </message>
    <message>
        <source>{0} is missing</source>
        <translation>{0} fehlt</translation>
    </message>
    <message>
        <source>{0} are missing</source>
        <translation>{0} fehlen</translation>
    </message>
    <message>
        <source>too many cards are missing: {0} are not listed, and the stock can hold at most {1}</source>
        <translation>es fehlen zu viele Karten: {0} sind nicht genannt, und der Talon fasst höchstens {1}</translation>
    </message>
    <message>
        <source>each face-down card needs its &apos;(?)&apos;</source>
        <translation>jede verdeckte Karte braucht ihr „(?)“</translation>
    </message>
    <message>
        <source>{0} cards are marked &apos;(?)&apos;, but only {1} are not listed</source>
        <translation>es sind mehr Karten mit „(?)“ markiert ({0}), als ungenannt bleiben ({1})</translation>
    </message>
    <message>
        <source>move {0}, &apos;{1}&apos;, is not a move such as 3-7, w-f or d</source>
        <translation>Zug {0}, „{1}“, ist kein Zug wie 3-7, w-f oder d</translation>
    </message>
    <message>
        <source>move {0}, {1}</source>
        <translation>Zug {0}, {1}</translation>
    </message>
    <message>
        <source>move {0}, {1}, turns up a card that the text leaves unknown</source>
        <translation>Zug {0}, {1}, deckt eine Karte auf, die der Text offenlässt</translation>
    </message>
    <message>
        <source>it has {0} moves, and a game may have {1}</source>
        <translation>er hat {0} Züge, und eine Partie darf {1} haben</translation>
    </message>
    <message>
        <source>line {line}: {fault}</source>
        <translation>Zeile {line}: {fault}</translation>
    </message>
</context>
<context>
    <name>Felt</name>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Schiefer</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>All variants</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>&amp;Unaided</source>
        <translation>Oh&amp;ne Hilfe</translation>
    </message>
    <message>
        <source>&amp;Favourites</source>
        <translation>&amp;Favoriten</translation>
    </message>
    <message numerus="yes">
        <source>Last %n day(s)</source>
        <translation>
            <numerusform>Letzter %n Tag</numerusform>
            <numerusform>Letzte %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>All deals</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Winnable deals</source>
        <translation>Gewinnbare Spiele</translation>
    </message>
    <message>
        <source>Easy deals</source>
        <translation>Leichte Spiele</translation>
    </message>
    <message>
        <source>Medium deals</source>
        <translation>Mittlere Spiele</translation>
    </message>
    <message>
        <source>Hard deals</source>
        <translation>Schwere Spiele</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Tagesspiele</translation>
    </message>
    <message>
        <source>Replayed deals</source>
        <translation>Wiederholte Spiele</translation>
    </message>
    <message>
        <source>Random deals</source>
        <translation>Zufällige Spiele</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>Best</source>
        <translation>Am besten</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Ungenau</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>{chance} (earlier)</source>
        <translation>{chance} (zuvor)</translation>
    </message>
    <message>
        <source>Chance {chance}</source>
        <translation>Chance {chance}</translation>
    </message>
    <message>
        <source>Perhaps a little better: {plan}</source>
        <translation>Vielleicht etwas besser: {plan}</translation>
    </message>
    <message>
        <source>{slip} You played: {played} Better: {plan}</source>
        <translation>{slip} Du spieltest: {played} Besser: {plan}</translation>
    </message>
    <message>
        <source>{slip} Better: {plan}</source>
        <translation>{slip} Besser: {plan}</translation>
    </message>
    <message>
        <source>The game could no longer be won here, whatever was played.</source>
        <translation>Hier war die Partie mit keinem Zug mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>With every card seen, there was a win here.</source>
        <translation>Alle Karten waren bekannt, und hier gab es einen Gewinnweg.</translation>
    </message>
    <message>
        <source>Nothing clearly better was found. The chance was {chance}.</source>
        <translation>Nichts klar Besseres wurde gefunden. Die Chance war {chance}.</translation>
    </message>
    <message>
        <source>draw on</source>
        <translation>weiterziehen</translation>
    </message>
    <message>
        <source>{actions}, and {count} more moves.</source>
        <translation>{actions} und {count} weitere Züge.</translation>
    </message>
    <message>
        <source>With every card seen, that wins.</source>
        <translation>Alle Karten sind bekannt, und das gewinnt.</translation>
    </message>
</context>
<context>
    <name>Hardness</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Moderate</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Sehr schwer</translation>
    </message>
    <message>
        <source>{hardness}: fair hints win about {wins} in 100.</source>
        <translation>{hardness}: Faire Tipps gewinnen etwa {wins} von 100.</translation>
    </message>
    <message>
        <source>{hardness}: fair hints hardly ever win.</source>
        <translation>{hardness}: Faire Tipps gewinnen fast nie.</translation>
    </message>
    <message>
        <source>It is not known how many deals can be won.</source>
        <translation>Wie viele Spiele zu gewinnen sind, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>With every card known, at least {least}% of deals can be won.</source>
        <translation>Bei offenen Karten sind mindestens {least} % der Spiele zu gewinnen.</translation>
    </message>
    <message>
        <source>With every card known, {least} to {most}% of deals can be won.</source>
        <translation>Bei offenen Karten sind {least} bis {most} % der Spiele zu gewinnen.</translation>
    </message>
</context>
<context>
    <name>HelpFeature</name>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>&amp;Tastatur und Maus</translation>
    </message>
    <message>
        <source>&amp;About Streets</source>
        <translation>Über &amp;Streets</translation>
    </message>
    <message>
        <source>The solver is the slow one, because no C compiler was found when the game was installed. Hints take longer and find fewer wins.</source>
        <translation>Es läuft der langsame Löser, weil bei der Installation kein C-Compiler gefunden wurde. Tipps dauern länger und finden weniger Gewinnwege.</translation>
    </message>
    <message>
        <source>This is {variant}.</source>
        <translation>Das ist {variant}.</translation>
    </message>
    <message>
        <source>Send every card to the top row.</source>
        <translation>Bringe alle Karten in die obere Reihe.</translation>
    </message>
    <message>
        <source>Drag a card or click it, and click the stock to draw.</source>
        <translation>Verschiebe eine Karte oder klicke sie an, und klicke zum Ziehen auf den Talon.</translation>
    </message>
    <message>
        <source>Drag a card or click it.</source>
        <translation>Verschiebe eine Karte oder klicke sie an.</translation>
    </message>
    <message>
        <source>H gives a hint, and a win then counts as aided.</source>
        <translation>H gibt einen Tipp, und ein Sieg zählt dann als Sieg mit Hilfe.</translation>
    </message>
    <message>
        <source>Start playing, or choose another game.</source>
        <translation>Spiel los, oder wähle ein anderes Spiel.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>{action}, and keep the {last} down.</source>
        <translation>{action} und lass {last} unten.</translation>
    </message>
    <message>
        <source>{action}, and keep the {cards} and {last} down.</source>
        <translation>{action} und lass {cards} und {last} unten.</translation>
    </message>
    <message>
        <source>The game is won.</source>
        <translation>Das Spiel ist gewonnen.</translation>
    </message>
    <message>
        <source>No move that helps was found, with any card of the stock.</source>
        <translation>Es wurde kein Zug gefunden, der hilft, auch mit keiner Karte des Talons.</translation>
    </message>
    <message>
        <source>Fair hint</source>
        <translation>Fairer Tipp</translation>
    </message>
    <message>
        <source>No win was found. Fair hint</source>
        <translation>Kein Gewinnweg gefunden. Fairer Tipp</translation>
    </message>
    <message>
        <source>This position is lost. Fair hint</source>
        <translation>Diese Stellung ist verloren. Fairer Tipp</translation>
    </message>
    <message>
        <source>Some cards are unknown. Fair hint</source>
        <translation>Einige Karten sind unbekannt. Fairer Tipp</translation>
    </message>
    <message>
        <source>Winning hint (sees the hidden cards)</source>
        <translation>Gewinnzug (kennt die verdeckten Karten)</translation>
    </message>
    <message>
        <source>Winning hint (sees the stock)</source>
        <translation>Gewinnzug (kennt den Talon)</translation>
    </message>
    <message>
        <source>Winning hint</source>
        <translation>Gewinnzug</translation>
    </message>
    <message>
        <source>{action}, and keep it down.</source>
        <translation>{action} und lass sie unten.</translation>
    </message>
    <message>
        <source>other {card}</source>
        <translation>die andere {card}</translation>
    </message>
    <message>
        <source>No simple cause was found.</source>
        <translation>Eine einfache Ursache wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>However you play, you run out of room before the {card} can move.</source>
        <translation>Wie auch immer gespielt wird: Der Platz geht aus, bevor {card} bewegt werden kann.</translation>
    </message>
    <message>
        <source>{card} in the waste</source>
        <translation>{card} in der Ablage</translation>
    </message>
    <message>
        <source>{card} in column {column}</source>
        <translation>{card} in Spalte {column}</translation>
    </message>
    <message>
        <source>This position is lost, and no move helps.</source>
        <translation>Diese Stellung ist verloren, und kein Zug hilft.</translation>
    </message>
    <message>
        <source>No win was found, nor any move that helps.</source>
        <translation>Es wurde weder ein Gewinnweg gefunden noch ein Zug, der hilft.</translation>
    </message>
    <message>
        <source>No move that helps was found.</source>
        <translation>Es wurde kein Zug gefunden, der hilft.</translation>
    </message>
</context>
<context>
    <name>HintsFeature</name>
    <message>
        <source>The next move of a win. It may look at hidden cards. (H)</source>
        <translation>Der nächste Zug eines Gewinnwegs. Darf verdeckte Karten sehen. (H)</translation>
    </message>
    <message>
        <source>A good move, from what you can see. (Shift+H)</source>
        <translation>Ein guter Zug, nach dem, was du siehst. (Umschalt+H)</translation>
    </message>
    <message>
        <source>Ask for a hint, or try a move before you play it.</source>
        <translation>Frag nach einem Tipp, oder probiere einen Zug aus, bevor du ihn spielst.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Peeking &amp;Hint (Sees Hidden Cards)</source>
        <translation>S&amp;picktipp (sieht verdeckte Karten)</translation>
    </message>
    <message>
        <source>Peeking Hint</source>
        <translation>Spicktipp</translation>
    </message>
    <message>
        <source>&amp;Fair Hint (Sees What You See)</source>
        <translation>&amp;Fairer Tipp (sieht, was du siehst)</translation>
    </message>
    <message>
        <source>Fair Hint</source>
        <translation>Fairer Tipp</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Play the hint (Enter)</source>
        <translation>Tipp ausführen (Eingabe)</translation>
    </message>
    <message>
        <source>Show the Plan</source>
        <translation>Plan zeigen</translation>
    </message>
    <message>
        <source>Looking harder for a win… Shift+H gives a fair hint now.</source>
        <translation>Suche gründlicher nach einem Gewinnweg… Umschalt+H gibt sofort einen fairen Tipp.</translation>
    </message>
    <message>
        <source>Looking for a win…</source>
        <translation>Suche nach einem Gewinnweg…</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Undos</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Im Ziel</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Most cards on the foundations</source>
        <translation>Meiste Karten auf den Zielstapeln</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History of games</source>
        <translation>Verlauf der Partien</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>Play Deal &amp;Again</source>
        <translation>Noch ein&amp;mal spielen</translation>
    </message>
    <message>
        <source>★ Favourite</source>
        <translation>★ Favorit</translation>
    </message>
    <message>
        <source>A note on this game</source>
        <translation>Eine Notiz zu dieser Partie</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>No games match.</source>
        <translation>Keine Partie passt.</translation>
    </message>
    <message>
        <source>This game has not been graded yet.</source>
        <translation>Diese Partie ist noch nicht bewertet.</translation>
    </message>
    <message>
        <source>This game stays out of win rates and streaks.</source>
        <translation>Diese Partie zählt nicht für Siegquoten und Serien.</translation>
    </message>
</context>
<context>
    <name>HomeChart</name>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Cards sent home</source>
        <translation>Karten im Ziel</translation>
    </message>
    <message>
        <source>Most cards on the foundations</source>
        <translation>Meiste Karten auf den Zielstapeln</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message numerus="yes">
        <source>Every card: %n game(s) won.</source>
        <translation>
            <numerusform>Alle Karten: %n Partie gewonnen.</numerusform>
            <numerusform>Alle Karten: %n Partien gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{least} to {most} cards: %n game(s) lost.</source>
        <translation>
            <numerusform>{least} bis {most} Karten: %n Partie verloren.</numerusform>
            <numerusform>{least} bis {most} Karten: %n Partien verloren.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House Rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>Start &amp;from:</source>
        <translation>&amp;Vorlage:</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>Spei&amp;chern…</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>These are the rules of {variant}.</source>
        <translation>Das sind die Regeln von {variant}.</translation>
    </message>
    <message>
        <source>Trying some deals…</source>
        <translation>Einige Spiele werden ausprobiert…</translation>
    </message>
    <message>
        <source>House rules (*.toml);;All files (*)</source>
        <translation>Hausregeln (*.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open House Rules</source>
        <translation>Hausregeln öffnen</translation>
    </message>
    <message>
        <source>“{file}” could not be opened. {why}</source>
        <translation>„{file}“ konnte nicht geöffnet werden. {why}</translation>
    </message>
    <message>
        <source>Save House Rules</source>
        <translation>Hausregeln speichern</translation>
    </message>
    <message>
        <source>The rules have been saved as “{file}”.</source>
        <translation>Die Regeln wurden als „{file}“ gespeichert.</translation>
    </message>
</context>
<context>
    <name>Indicator</name>
    <message>
        <source>Checking…</source>
        <translation>Prüfe…</translation>
    </message>
    <message>
        <source>Show Whether It Can Be &amp;Won</source>
        <translation>Anzeigen, ob &amp;gewinnbar</translation>
    </message>
    <message>
        <source>While the indicator is on, a win counts as aided.</source>
        <translation>Solange die Anzeige an ist, zählt ein Sieg als Sieg mit Hilfe.</translation>
    </message>
    <message>
        <source>A win has been found from this position.</source>
        <translation>Von dieser Stellung aus wurde ein Gewinnweg gefunden.</translation>
    </message>
    <message>
        <source>It is not known whether this position can be won.</source>
        <translation>Es ist nicht bekannt, ob diese Stellung zu gewinnen ist.</translation>
    </message>
    <message>
        <source>This position is proven lost.</source>
        <translation>Diese Stellung ist nachweislich verloren.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>An empty column takes any card, and lets you carry a run. Make one when you can, and fill it only if you see how to empty it again.</source>
        <translation>Eine leere Spalte nimmt jede Karte und lässt dich eine Reihe versetzen. Schaff eine, wenn du kannst, und fülle sie nur, wenn du siehst, wie sie wieder leer wird.</translation>
    </message>
    <message>
        <source>Each draw buries the waste deeper. A low card that is buried holds up its whole foundation, so work hardest for those.</source>
        <translation>Jedes Ziehen begräbt die Ablage tiefer. Eine begrabene niedrige Karte hält alle über ihr auf, also kümmere dich um diese zuerst.</translation>
    </message>
    <message>
        <source>A card that goes home makes room for the next. Before you draw, look for a few moves that set one free.</source>
        <translation>Eine hochgelegte Karte macht Platz für die nächste. Such vor dem Ziehen nach ein paar Zügen, die eine freilegen.</translation>
    </message>
    <message>
        <source>Nothing can be built on a card that has gone home. Keep it down while the cards that could go on it still need a place.</source>
        <translation>An eine hochgelegte Karte lässt sich nichts mehr anlegen. Lass sie unten, solange die Karten, die auf sie passen, noch einen Platz brauchen.</translation>
    </message>
    <message>
        <source>See which cards the foundations want next, and count what lies on them. Take cards off those, and put none on.</source>
        <translation>Sieh nach, welche Karten oben als Nächstes gebraucht werden, und zähle, was auf ihnen liegt. Nimm Karten von ihnen weg, und leg keine darauf.</translation>
    </message>
    <message>
        <source>A card that lies out of sequence has to move some day. Move it while it has a place, so that its column becomes one run.</source>
        <translation>Eine Karte außer der Reihe muss irgendwann weg. Versetze sie, solange sie einen Platz hat, damit ihre Spalte zu einer Reihe wird.</translation>
    </message>
    <message>
        <source>Whatever you build on a mixed column must move again before the cards beneath can. Build on a column that is one run, or wait.</source>
        <translation>Was du an eine ungeordnete Spalte anlegst, muss wieder weg, bevor die Karten darunter frei werden. Leg an eine Spalte an, die eine einzige Reihe ist, oder warte.</translation>
    </message>
    <message>
        <source>You cannot win until every card is face up. If you have a choice, dig where the most cards are hidden.</source>
        <translation>Du gewinnst erst, wenn jede Karte offen liegt. Hast du die Wahl, dann grabe dort, wo die meisten Karten verdeckt sind.</translation>
    </message>
    <message>
        <source>Only every third card of the stock comes to the top. Taking one card shifts those behind it, so see what that brings up in the next pass.</source>
        <translation>Nur jede dritte Karte des Talons kommt nach oben. Nimmst du eine, verschieben sich alle dahinter. Sieh also nach, was das im nächsten Durchgang bringt.</translation>
    </message>
</context>
<context>
    <name>LongSearch</name>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation>Länger suchen</translation>
    </message>
    <message>
        <source>Looking for a win, or a proof that there is none…</source>
        <translation>Suche nach einem Gewinnweg oder nach dem Beweis, dass es keinen gibt…</translation>
    </message>
    <message>
        <source>This position is proven lost. Looking for the cause…</source>
        <translation>Diese Stellung ist nachweislich verloren. Suche nach der Ursache…</translation>
    </message>
    <message>
        <source>This position can be won.</source>
        <translation>Diese Stellung lässt sich gewinnen.</translation>
    </message>
    <message>
        <source>Neither a win nor a proof was found, so it is still not known.</source>
        <translation>Weder ein Gewinnweg noch ein Beweis wurde gefunden. Die Frage bleibt offen.</translation>
    </message>
    <message>
        <source>This position is proven lost. {cause}</source>
        <translation>Diese Stellung ist nachweislich verloren. {cause}</translation>
    </message>
</context>
<context>
    <name>LossWarning</name>
    <message>
        <source>Give Up This Game?</source>
        <translation>Diese Partie aufgeben?</translation>
    </message>
    <message>
        <source>Your game of {variant}, deal {number}, will count as a loss.</source>
        <translation>Deine Partie {variant}, Spiel {number}, zählt dann als Niederlage.</translation>
    </message>
    <message>
        <source>Restarting it, choosing another variant or quitting would keep it going.</source>
        <translation>Wenn du von vorn beginnst, die Variante wechselst oder das Programm beendest, läuft sie weiter.</translation>
    </message>
    <message>
        <source>&amp;Give Up</source>
        <translation>&amp;Aufgeben</translation>
    </message>
    <message>
        <source>&amp;Keep Playing</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Don’t warn me again</source>
        <translation>&amp;Nicht mehr warnen</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Show the &amp;Coach</source>
        <translation>&amp;Trainer zeigen</translation>
    </message>
</context>
<context>
    <name>MeanChart</name>
    <message numerus="yes">
        <source>{name}: {mean} in the last %n game(s)</source>
        <translation>
            <numerusform>{name}: {mean} in %n Partie</numerusform>
            <numerusform>{name}: {mean} in den letzten %n Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>After game {game}: a mean of {mean}.</source>
        <translation>Nach Partie {game}: im Mittel {mean}.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Zug</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trainer</translation>
    </message>
    <message>
        <source>When the coach speaks</source>
        <translation>Wenn der Trainer spricht</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>MistakeList</name>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>No mistake against a principle has been found yet</source>
        <translation>Noch kein Verstoß gegen eine Faustregel gefunden</translation>
    </message>
    <message>
        <source>The principles that cost you most</source>
        <translation>Die Faustregeln, die dich am meisten kosten</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) still to be searched for mistakes</source>
        <translation>
            <numerusform>%n Partie wird noch auf Fehler geprüft</numerusform>
            <numerusform>%n Partien werden noch auf Fehler geprüft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), at {points} points of chance on average</source>
        <translation>
            <numerusform>%n-mal, für {points} Punkte der Chance</numerusform>
            <numerusform>%n-mal, im Mittel für {points} Punkte der Chance</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Moments</name>
    <message>
        <source>You could not have known</source>
        <translation>Das konntest du nicht wissen</translation>
    </message>
    <message>
        <source>The move was sound, and the card that came was against you.</source>
        <translation>Der Zug war in Ordnung, aber die nächste Karte war gegen dich.</translation>
    </message>
    <message>
        <source>The move was sound, and lost only because of the hidden cards.</source>
        <translation>Der Zug war in Ordnung und verlor nur wegen der verdeckten Karten.</translation>
    </message>
    <message>
        <source>The win that it gave up takes a computer’s search to find.</source>
        <translation>Den Gewinnweg, den er aufgab, findet nur die Suche eines Computers.</translation>
    </message>
    <message>
        <source>You could not have known. {why}</source>
        <translation>Das konntest du nicht wissen. {why}</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>sent home</source>
        <translation>hochlegen</translation>
    </message>
</context>
<context>
    <name>NewGameFeature</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neue Partie</translation>
    </message>
    <message>
        <source>New Game &amp;With</source>
        <translation>Neue Partie &amp;mit</translation>
    </message>
    <message>
        <source>Daily C&amp;alendar…</source>
        <translation>&amp;Kalender der Tagesspiele…</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Play Deal N&amp;umber…</source>
        <translation>Spiel nach N&amp;ummer…</translation>
    </message>
    <message>
        <source>&amp;Any Deal</source>
        <translation>&amp;Beliebiges Spiel</translation>
    </message>
    <message>
        <source>A Winnable Deal, &amp;Easy</source>
        <translation>Gewinnbares Spiel, &amp;leicht</translation>
    </message>
    <message>
        <source>A Winnable Deal, &amp;Medium</source>
        <translation>Gewinnbares Spiel, &amp;mittel</translation>
    </message>
    <message>
        <source>A Winnable Deal, &amp;Hard</source>
        <translation>Gewinnbares Spiel, &amp;schwer</translation>
    </message>
    <message>
        <source>The &amp;Daily Deal</source>
        <translation>&amp;Tagesspiel</translation>
    </message>
    <message>
        <source>No winnable deal of that difficulty turned up.</source>
        <translation>Es fand sich kein gewinnbares Spiel dieser Stufe.</translation>
    </message>
    <message>
        <source>Looking for a winnable deal…</source>
        <translation>Suche nach einem gewinnbaren Spiel…</translation>
    </message>
    <message>
        <source>That deal is the one on the table. Restart takes it from the top.</source>
        <translation>Dieses Spiel liegt schon auf dem Tisch. „Von vorn“ beginnt es neu.</translation>
    </message>
    <message>
        <source>You have finished this deal before, so it stays out of win rates and streaks.</source>
        <translation>Du hast dieses Spiel schon einmal beendet, daher zählt es nicht für Siegquoten und Serien.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Your long-run rate is likely to lie in the interval, shaded in the chart.</source>
        <translation>Deine langfristige Quote liegt wahrscheinlich in dem Intervall, das im Diagramm schattiert ist.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>A game counts once it is won, or given up for another deal.</source>
        <translation>Eine Partie zählt, sobald sie gewonnen oder für ein anderes Spiel aufgegeben ist.</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Aktuelle Serie</translation>
    </message>
    <message>
        <source>Wins in a row, aided or not.</source>
        <translation>Siege in Folge, mit oder ohne Hilfe.</translation>
    </message>
    <message>
        <source>Losses known winnable</source>
        <translation>Verloren, aber gewinnbar</translation>
    </message>
    <message>
        <source>Lost games whose deal has a known win. The others may have one too.</source>
        <translation>Verlorene Partien, für deren Spiel ein Gewinnweg bekannt ist. Auch die anderen können einen haben.</translation>
    </message>
    <message>
        <source>Records of wins</source>
        <translation>Rekorde der Siege</translation>
    </message>
    <message>
        <source>Clean wins</source>
        <translation>Glatte Siege</translation>
    </message>
    <message>
        <source>Wins with undo</source>
        <translation>Siege mit Rücknahme</translation>
    </message>
    <message>
        <source>Aided wins</source>
        <translation>Siege mit Hilfe</translation>
    </message>
    <message>
        <source>All wins</source>
        <translation>Alle Siege</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Zeit (Median)</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Median moves</source>
        <translation>Züge (Median)</translation>
    </message>
    <message>
        <source>95% interval: {interval}</source>
        <translation>95-%-Intervall: {interval}</translation>
    </message>
    <message>
        <source>{won} won, {lost} lost</source>
        <translation>{won} gewonnen, {lost} verloren</translation>
    </message>
    <message>
        <source>Best streak: {wins}</source>
        <translation>Beste Serie: {wins}</translation>
    </message>
    <message>
        <source>of {lost} lost</source>
        <translation>von {lost} verlorenen</translation>
    </message>
</context>
<context>
    <name>Pause</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Paused. Press P or click the table to go on.</source>
        <translation>Pause. Weiter mit P oder einem Klick auf den Tisch.</translation>
    </message>
    <message>
        <source>The game goes on.</source>
        <translation>Die Partie geht weiter.</translation>
    </message>
</context>
<context>
    <name>PlanPreview</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>The plan, move {number} of {count}. Nothing is played</source>
        <translation>Der Plan, Zug {number} von {count}. Nichts wird gespielt</translation>
    </message>
    <message>
        <source>The end of the plan. Nothing is played</source>
        <translation>Das Ende des Plans. Nichts wird gespielt</translation>
    </message>
    <message>
        <source>What follows depends on the new card.</source>
        <translation>Wie es weitergeht, hängt von der neuen Karte ab.</translation>
    </message>
</context>
<context>
    <name>PlayFeature</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Re&amp;start</source>
        <translation>&amp;Von vorn</translation>
    </message>
    <message>
        <source>&amp;Draw a Card</source>
        <translation>Karte &amp;ziehen</translation>
    </message>
    <message>
        <source>&amp;Draw Cards</source>
        <translation>Karten &amp;ziehen</translation>
    </message>
    <message>
        <source>Send All &amp;Home</source>
        <translation>Alles &amp;hochlegen</translation>
    </message>
    <message>
        <source>Send Home &amp;Automatically</source>
        <translation>&amp;Automatisch hochlegen</translation>
    </message>
    <message>
        <source>No card can go home.</source>
        <translation>Keine Karte lässt sich hochlegen.</translation>
    </message>
    <message>
        <source>Back at the start. Undo brings your game back, and Redo goes move by move.</source>
        <translation>Zurück am Anfang. „Rückgängig“ holt deine Partie zurück, „Wiederholen“ geht Zug um Zug.</translation>
    </message>
    <message>
        <source>Sent home automatically in {variant}, from your next move: {setting}.</source>
        <translation>Automatisch hochlegen in {variant}, ab deinem nächsten Zug: {setting}.</translation>
    </message>
</context>
<context>
    <name>PositionEditor</name>
    <message>
        <source>Enter a Position</source>
        <translation>Stellung eingeben</translation>
    </message>
    <message>
        <source>Position text</source>
        <translation>Text der Stellung</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play this position (Ctrl+Enter)</source>
        <translation>Diese Stellung spielen (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Go on to the &amp;next column by itself</source>
        <translation>Von selbst zur &amp;nächsten Spalte</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Click or type each column’s cards.</source>
        <translation>Klicke oder tippe die Karten jeder Spalte.</translation>
    </message>
    <message>
        <source>&amp;Blank Form</source>
        <translation>&amp;Leere Vorlage</translation>
    </message>
    <message>
        <source>Click the cards, or type them like 9H, 10S or Q♦. The playable card of a pile comes last, but the stock’s next card first, and a foundation needs only its top card. You will be asked for each “?” as it turns up. Your own game is kept.</source>
        <translation>Klicke die Karten an, oder tippe sie wie 9H, 10S oder Q♦. Die spielbare Karte eines Stapels steht zuletzt, die nächste des Talons aber zuerst, und ein Zielstapel braucht nur seine oberste. Nach jedem „?“ wirst du gefragt, sobald es aufgedeckt wird. Deine eigene Partie bleibt erhalten.</translation>
    </message>
    <message>
        <source>No faults, and every card is known.</source>
        <translation>Keine Fehler, und alle Karten sind bekannt.</translation>
    </message>
    <message>
        <source>No faults.</source>
        <translation>Keine Fehler.</translation>
    </message>
    <message numerus="yes">
        <source>No faults. The stock has %n card(s).</source>
        <translation>
            <numerusform>Keine Fehler. Der Talon hat %n Karte.</numerusform>
            <numerusform>Keine Fehler. Der Talon hat %n Karten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PositionsFeature</name>
    <message>
        <source>Br&amp;ing a Game</source>
        <translation>Partie &amp;übernehmen</translation>
    </message>
    <message>
        <source>&amp;Enter a Position…</source>
        <translation>&amp;Stellung eingeben…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Öff&amp;nen…</translation>
    </message>
    <message>
        <source>There is no text to paste.</source>
        <translation>Es gibt keinen Text zum Einfügen.</translation>
    </message>
    <message>
        <source>The text could not be pasted. {why}</source>
        <translation>Der Text konnte nicht eingefügt werden. {why}</translation>
    </message>
    <message>
        <source>Positions and games (*.txt *.kpat *.xml);;All files (*)</source>
        <translation>Stellungen und Partien (*.txt *.kpat *.xml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>KPat allowed a move that these rules do not, so the game begins after it.</source>
        <translation>KPat hat einen Zug erlaubt, den diese Regeln nicht erlauben. Das Spiel beginnt daher nach diesem Zug.</translation>
    </message>
    <message>
        <source>KPat does not save the options of {game}. Choose the rules that you played, if they are here.</source>
        <translation>KPat speichert die Optionen von {game} nicht. Wähle die Regeln, nach denen du gespielt hast, falls sie hier stehen.</translation>
    </message>
    <message>
        <source>Open a Position or a Game</source>
        <translation>Stellung oder Partie öffnen</translation>
    </message>
    <message>
        <source>“{file}” could not be opened. {why}</source>
        <translation>„{file}“ konnte nicht geöffnet werden. {why}</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Das ist keine gewöhnliche Datei.</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Play It</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>The tutorial ends here. Your own game is waiting.</source>
        <translation>Die Einführung endet hier. Deine eigene Partie wartet.</translation>
    </message>
    <message>
        <source>That is the whole game.</source>
        <translation>Das ist schon das ganze Spiel.</translation>
    </message>
    <message>
        <source>That is allowed, but follow the mark for now. {text}</source>
        <translation>Das ist erlaubt, aber folge jetzt der Markierung. {text}</translation>
    </message>
    <message>
        <source>Tutorial, {number} of {count}</source>
        <translation>Einführung, {number} von {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n more to retry</source>
        <translation>
            <numerusform>Noch %n Stellung</numerusform>
            <numerusform>Noch %n Stellungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Next Position</source>
        <translation>Nächste Stellung</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>Finde einen besseren Zug.</translation>
    </message>
    <message>
        <source>In your game you played: {plan}</source>
        <translation>In deiner Partie spieltest du: {plan}</translation>
    </message>
    <message>
        <source>Play on until a card goes home.</source>
        <translation>Spiel weiter, bis eine Karte hochgeht.</translation>
    </message>
    <message>
        <source>Make your moves, and then draw.</source>
        <translation>Mach deine Züge, und zieh dann.</translation>
    </message>
    <message>
        <source>Play on until a face-down card turns up.</source>
        <translation>Spiel weiter, bis eine Karte aufgedeckt wird.</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>Gelöst.</translation>
    </message>
    <message>
        <source>Make the moves that are worth making, if any, and then draw.</source>
        <translation>Mach die Züge, die sich lohnen, falls es welche gibt, und zieh dann.</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>That goes wrong.</source>
        <translation>Das geht schief.</translation>
    </message>
    <message>
        <source>That does no harm. Go on.</source>
        <translation>Das schadet nicht. Weiter.</translation>
    </message>
    <message>
        <source>Right. Go on.</source>
        <translation>Richtig. Weiter.</translation>
    </message>
    <message>
        <source>Puzzle rated {puzzle}, you {player}</source>
        <translation>Aufgabe mit Wertung {puzzle}, du {player}</translation>
    </message>
    <message numerus="yes">
        <source>Find the best %n move(s).</source>
        <translation>
            <numerusform>Finde den besten Zug (%n).</numerusform>
            <numerusform>Finde die besten %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>The obvious play loses this game. No card goes home by itself.</source>
        <translation>Das Naheliegende verliert diese Partie. Keine Karte geht von selbst hoch.</translation>
    </message>
    <message>
        <source>All Puzzles</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>Lesson, {number} of {count}</source>
        <translation>Lektion, {number} von {count}</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Your plan is about as good as the best.</source>
        <translation>Dein Plan ist etwa so gut wie der beste.</translation>
    </message>
    <message>
        <source>Your plan keeps the win.</source>
        <translation>Dein Plan bewahrt den Gewinn.</translation>
    </message>
    <message>
        <source>No win was found here, nor any better plan.</source>
        <translation>Hier wurde kein Gewinnweg gefunden, und auch kein besserer Plan.</translation>
    </message>
    <message>
        <source>This try is over. {text}</source>
        <translation>Dieser Versuch ist zu Ende. {text}</translation>
    </message>
    <message>
        <source>{grade}. This one will come back</source>
        <translation>{grade}. Diese Stellung kommt wieder</translation>
    </message>
    <message>
        <source>That may not be bad, but there is more to find.</source>
        <translation>Das mag nicht schlecht sein, aber es gibt mehr zu finden.</translation>
    </message>
    <message>
        <source>Next Puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfe…</translation>
    </message>
    <message>
        <source>The best that is left is: {moves}</source>
        <translation>Das Beste, was bleibt: {moves}</translation>
    </message>
    <message>
        <source>The chance falls from {before} to {after}.</source>
        <translation>Die Chance fällt von {before} auf {after}.</translation>
    </message>
    <message numerus="yes">
        <source>No win is left, and good play ends with %n card(s) out: {moves}</source>
        <translation>
            <numerusform>Es bleibt kein Gewinnweg, und gutes Spiel endet mit %n übrigen Karte: {moves}</numerusform>
            <numerusform>Es bleibt kein Gewinnweg, und gutes Spiel endet mit %n übrigen Karten: {moves}</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is left, and no move helps.</source>
        <translation>Es bleibt kein Gewinnweg, und kein Zug hilft.</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>There is a better way.</source>
        <translation>Es geht besser.</translation>
    </message>
</context>
<context>
    <name>PracticeFeature</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Retry My &amp;Mistakes</source>
        <translation>Meine &amp;Fehler üben</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Aufgaben</translation>
    </message>
    <message>
        <source>Back to My Game</source>
        <translation>Zu meiner Partie</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Einführung</translation>
    </message>
    <message>
        <source>Looking for mistakes in the games that are not graded yet…</source>
        <translation>Suche nach Fehlern in den Partien, die noch nicht bewertet sind…</translation>
    </message>
    <message>
        <source>No mistake is waiting. They come from finished games in which you took no peeking hint, and one that you miss comes back the next day.</source>
        <translation>Kein Fehler wartet. Fehler stammen aus beendeten Partien, in denen du keinen Spicktipp genommen hast, und ein verfehlter kommt am nächsten Tag wieder.</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Looks</source>
        <translation>A&amp;ussehen</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>All&amp;gemein</translation>
    </message>
    <message>
        <source>As the system has it</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Tisch:</translation>
    </message>
    <message>
        <source>Card &amp;back:</source>
        <translation>&amp;Rückseite:</translation>
    </message>
    <message>
        <source>Cards:</source>
        <translation>Karten:</translation>
    </message>
    <message>
        <source>Large &amp;index</source>
        <translation>Große &amp;Eckzeichen</translation>
    </message>
    <message>
        <source>D&amp;ecks</source>
        <translation>Karte&amp;nblätter</translation>
    </message>
    <message>
        <source>&amp;Four colours</source>
        <translation>&amp;Vier Farben</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>Light or &amp;dark:</source>
        <translation>Hell oder &amp;dunkel:</translation>
    </message>
    <message>
        <source>The backs, the large index and four colours are for the built-in deck.</source>
        <translation>Rückseiten, großer Index und vier Farben gelten für das eingebaute Kartenblatt.</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>No score</source>
        <translation>Keine Wertung</translation>
    </message>
    <message>
        <source>Standard points</source>
        <translation>Standardpunkte</translation>
    </message>
    <message>
        <source>Vegas dollars</source>
        <translation>Vegas-Dollar</translation>
    </message>
    <message>
        <source>La&amp;nguage:</source>
        <translation>S&amp;prache:</translation>
    </message>
    <message>
        <source>&amp;Animation:</source>
        <translation>&amp;Animation:</translation>
    </message>
    <message>
        <source>Sent home a&amp;utomatically in {variant}:</source>
        <translation>Auto&amp;matisch hochlegen in {variant}:</translation>
    </message>
    <message>
        <source>Scor&amp;ing in {variant}:</source>
        <translation>Wertung &amp;in {variant}:</translation>
    </message>
    <message>
        <source>Cli&amp;ck a card, and then its place</source>
        <translation>&amp;Erst die Karte anklicken, dann ihren Platz</translation>
    </message>
    <message>
        <source>Left-ha&amp;nded table</source>
        <translation>Tisch für &amp;Linkshänder</translation>
    </message>
    <message>
        <source>Show only the top card of the &amp;waste</source>
        <translation>Nur die &amp;oberste Karte der Ablage zeigen</translation>
    </message>
    <message>
        <source>Show the cl&amp;ock</source>
        <translation>Uh&amp;r zeigen</translation>
    </message>
    <message>
        <source>&amp;Warn before a new game records a loss</source>
        <translation>&amp;Warnen, bevor eine neue Partie eine Niederlage einträgt</translation>
    </message>
    <message>
        <source>G&amp;rade finished games while the computer is idle</source>
        <translation>&amp;Beendete Partien bewerten, wenn der Rechner ruht</translation>
    </message>
    <message>
        <source>S&amp;peak to older screen readers</source>
        <translation>Mit älteren &amp;Screenreadern sprechen</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>&amp;Klänge abspielen</translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation>{language} (von einem KI-Modell übersetzt)</translation>
    </message>
</context>
<context>
    <name>PreferencesFeature</name>
    <message>
        <source>&amp;Preferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview of the table and the cards</source>
        <translation>Vorschau des Tischs und der Karten</translation>
    </message>
</context>
<context>
    <name>Principles</name>
    <message>
        <source>{plan} leaves {0} columns empty.</source>
        <translation>{plan} lässt {0} Spalten leer.</translation>
    </message>
    <message>
        <source>{plan} leaves {0} columns empty instead of {1}.</source>
        <translation>{plan} lässt {0} Spalten leer statt {1}.</translation>
    </message>
    <message>
        <source>{plan} leaves column {column} empty, ready for a king.</source>
        <translation>{plan} lässt Spalte {column} für einen König leer.</translation>
    </message>
    <message>
        <source>{plan} leaves column {column} empty, ready for any card.</source>
        <translation>{plan} lässt Spalte {column} leer, bereit für jede Karte.</translation>
    </message>
    <message>
        <source>{plan} leaves column {column} empty for the waste.</source>
        <translation>{plan} lässt Spalte {column} für die Ablage leer.</translation>
    </message>
    <message>
        <source>{plan} gets the {card} and {0} more cards off the waste.</source>
        <translation>{plan} holt {card} und {0} weitere Karten aus der Ablage.</translation>
    </message>
    <message>
        <source>{plan} gets the {cards} off the waste.</source>
        <translation>{plan} holt {cards} aus der Ablage.</translation>
    </message>
    <message>
        <source>{plan} gets {0} more cards home.</source>
        <translation>{plan} legt {0} Karten mehr hoch.</translation>
    </message>
    <message>
        <source>{plan} gets the {cards} home.</source>
        <translation>{plan} legt {cards} hoch.</translation>
    </message>
    <message numerus="yes">
        <source>{plan} keeps the {card} in play, as a place for %n card(s) not yet home.</source>
        <translation>
            <numerusform>{plan} lässt {card} im Spiel, als Platz für %n Karte, die noch nicht oben ist.</numerusform>
            <numerusform>{plan} lässt {card} im Spiel, als Platz für %n Karten, die noch nicht oben sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>{plan} digs out the {card}, and sends it home.</source>
        <translation>{plan} legt {card} frei und dann hoch.</translation>
    </message>
    <message numerus="yes">
        <source>{plan} leaves %n card(s) on the {card} instead of {0}.</source>
        <translation>
            <numerusform>{plan} lässt %n Karte auf {card} statt {0}.</numerusform>
            <numerusform>{plan} lässt %n Karten auf {card} statt {0}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{plan} leaves the {card} uncovered.</source>
        <translation>{plan} lässt {card} frei liegen.</translation>
    </message>
    <message>
        <source>{plan} takes the {card} off the {other}, which it does not fit.</source>
        <translation>{plan} nimmt {card} von {other}, wohin die Karte nicht passt.</translation>
    </message>
    <message>
        <source>{plan} keeps the {card} out of column {column}, which has a card to turn up.</source>
        <translation>{plan} hält {card} aus Spalte {column} heraus, wo noch eine Karte aufzudecken ist.</translation>
    </message>
    <message>
        <source>{plan} keeps the {card} out of column {column}, where it blocks the {other}.</source>
        <translation>{plan} hält {card} aus Spalte {column} heraus, wo die Karte {other} blockiert.</translation>
    </message>
    <message>
        <source>{plan} turns up a card in column {column}, which hides {0}, and not in one that hides {1}.</source>
        <translation>{plan} deckt in Spalte {column} auf, die {0} verbirgt, und nicht in einer, die {1} verbirgt.</translation>
    </message>
    <message>
        <source>{plan} turns up a card in column {column}.</source>
        <translation>{plan} deckt in Spalte {column} eine Karte auf.</translation>
    </message>
    <message>
        <source>{plan} lets draws reach the {card}, which has a place.</source>
        <translation>{plan} macht {card} durch Ziehen erreichbar, und die Karte hat einen Platz.</translation>
    </message>
    <message>
        <source>Keep a column empty</source>
        <translation>Halte eine Spalte leer</translation>
    </message>
    <message>
        <source>Clear the waste, low cards first</source>
        <translation>Räume die Ablage, niedrige Karten zuerst</translation>
    </message>
    <message>
        <source>Work towards the foundations</source>
        <translation>Arbeite darauf hin, Karten hochzulegen</translation>
    </message>
    <message>
        <source>Keep a card down while others need it</source>
        <translation>Lass eine Karte unten, solange andere sie brauchen</translation>
    </message>
    <message>
        <source>Uncover the cards that go home next</source>
        <translation>Leg die Karten frei, die als Nächstes hochgehen</translation>
    </message>
    <message>
        <source>Put cards in sequence</source>
        <translation>Bring Karten in die Reihe</translation>
    </message>
    <message>
        <source>Do not build on a column that you must take apart</source>
        <translation>Leg nicht an eine Spalte an, die du abbauen musst</translation>
    </message>
    <message>
        <source>Turn up cards, from the longest pile first</source>
        <translation>Decke Karten auf, im längsten Stapel zuerst</translation>
    </message>
    <message>
        <source>Bring the cards that you need within reach</source>
        <translation>Mach die Karten erreichbar, die du brauchst</translation>
    </message>
</context>
<context>
    <name>PuzzleList</name>
    <message>
        <source>All Puzzles</source>
        <translation>Alle Aufgaben</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Principle</source>
        <translation>Faustregel</translation>
    </message>
    <message>
        <source>Only those I have &amp;tried</source>
        <translation>Nur die &amp;versuchten</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Any principle</source>
        <translation>Jede Faustregel</translation>
    </message>
    <message>
        <source>A long ending, which opens as a side game</source>
        <translation>Ein langes Endspiel, das als Nebenpartie öffnet</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Solved at once</source>
        <translation>Sofort gelöst</translation>
    </message>
    <message>
        <source>Solved later</source>
        <translation>Später gelöst</translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation>Nicht gelöst</translation>
    </message>
</context>
<context>
    <name>PuzzlesPage</name>
    <message>
        <source>Puzzle rating</source>
        <translation>Aufgabenwertung</translation>
    </message>
    <message>
        <source>It is for all variants and all time.</source>
        <translation>Sie gilt für alle Varianten und die ganze Zeit.</translation>
    </message>
    <message>
        <source>Solved at the first try</source>
        <translation>Im ersten Versuch gelöst</translation>
    </message>
    <message>
        <source>Only the first try counts for the rating.</source>
        <translation>Nur der erste Versuch zählt für die Wertung.</translation>
    </message>
    <message>
        <source>Solved in the end</source>
        <translation>Insgesamt gelöst</translation>
    </message>
    <message>
        <source>At any try, with hints or not.</source>
        <translation>In irgendeinem Versuch, mit oder ohne Tipps.</translation>
    </message>
    <message>
        <source>at best {rating}</source>
        <translation>am höchsten {rating}</translation>
    </message>
    <message numerus="yes">
        <source>of %n puzzle(s)</source>
        <translation>
            <numerusform>von %n Aufgabe</numerusform>
            <numerusform>von %n Aufgaben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Puzzles tried</source>
        <translation>Versuchte Aufgaben</translation>
    </message>
    <message>
        <source>Rating after each puzzle</source>
        <translation>Wertung nach jeder Aufgabe</translation>
    </message>
    <message numerus="yes">
        <source>After %n puzzle(s): {rating}.</source>
        <translation>
            <numerusform>Nach %n Aufgabe: {rating}.</numerusform>
            <numerusform>Nach %n Aufgaben: {rating}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>{cards} and {last}</source>
        <translation>{cards} und {last}</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>unter 1 %</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>über 99 %</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent} %</translation>
    </message>
    <message numerus="yes">
        <source>{slip} keeps about %n card(s) from getting home.</source>
        <translation>
            <numerusform>{slip} kostet etwa %n Karte im Ziel.</numerusform>
            <numerusform>{slip} kostet etwa %n Karten im Ziel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Filling an empty column with the {card}</source>
        <translation>{card} in eine leere Spalte zu legen</translation>
    </message>
    <message>
        <source>Sending the {card} home</source>
        <translation>{card} hochzulegen</translation>
    </message>
    <message>
        <source>Putting the {card} on the {other}</source>
        <translation>{card} auf {other} zu legen</translation>
    </message>
    <message>
        <source>Drawing so soon</source>
        <translation>So früh zu ziehen</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Das Ziehen</translation>
    </message>
    <message>
        <source>The start of that plan</source>
        <translation>Der Anfang dieses Plans</translation>
    </message>
    <message>
        <source>The better plan</source>
        <translation>Der bessere Plan</translation>
    </message>
    <message>
        <source>{slip} in column {column}</source>
        <translation>In Spalte {column} {slip}</translation>
    </message>
    <message>
        <source>{slip} takes the chance from {before} to {after}.</source>
        <translation>{slip} senkt die Chance von {before} auf {after}.</translation>
    </message>
    <message>
        <source>{slip} is where it starts to go wrong.</source>
        <translation>{slip} ist der erste Schritt in die falsche Richtung.</translation>
    </message>
    <message>
        <source>The {card} in the waste can then go on the {other}.</source>
        <translation>{card} aus der Ablage passt dann auf {other}.</translation>
    </message>
    <message>
        <source>This uncovers the {card}, which goes home.</source>
        <translation>Das legt {card} frei, für den Zielstapel.</translation>
    </message>
    <message>
        <source>This uncovers the {card}, which goes on the {other}.</source>
        <translation>Das legt {card} frei, und die Karte kommt auf {other}.</translation>
    </message>
    <message>
        <source>The obvious play, with {move}, does not.</source>
        <translation>Das Naheliegende, mit {move}, tut das nicht.</translation>
    </message>
    <message>
        <source>The obvious play does not.</source>
        <translation>Das Naheliegende tut das nicht.</translation>
    </message>
    <message>
        <source>Drawing now would not.</source>
        <translation>Jetzt zu ziehen täte das nicht.</translation>
    </message>
    <message>
        <source>This uncovers the {card}, which goes to an empty column.</source>
        <translation>Das legt {card} frei, und die Karte kommt in eine leere Spalte.</translation>
    </message>
    <message>
        <source>The {card} can then go on the {other}.</source>
        <translation>{card} passt dann auf {other}.</translation>
    </message>
    <message>
        <source>An empty column must be filled at once.</source>
        <translation>Eine leere Spalte muss sofort gefüllt werden.</translation>
    </message>
    <message>
        <source>Once it is drawn, the {card} goes on the {other}.</source>
        <translation>Sobald {card} gezogen ist, kommt die Karte auf {other}.</translation>
    </message>
    <message>
        <source>Once it is drawn, the {card} goes home.</source>
        <translation>Sobald {card} gezogen ist, wird die Karte hochgelegt.</translation>
    </message>
    <message>
        <source>Once it is drawn, the {card} goes to an empty column.</source>
        <translation>Sobald {card} gezogen ist, kommt die Karte in eine leere Spalte.</translation>
    </message>
    <message>
        <source>This uncovers the {other}, as a place for the {card}.</source>
        <translation>Das legt {other} frei, als Platz für {card}.</translation>
    </message>
    <message>
        <source>Later in the plan, the {card} goes on the {other}.</source>
        <translation>Später im Plan kommt {card} auf {other}.</translation>
    </message>
    <message>
        <source>This empties column {column} for the {card}.</source>
        <translation>Das leert Spalte {column} für {card}.</translation>
    </message>
    <message>
        <source>The {card} can then follow it home.</source>
        <translation>{card} kann dann auf den Zielstapel folgen.</translation>
    </message>
    <message>
        <source>Later in the plan, the {card} follows it home.</source>
        <translation>Später im Plan folgt {card} auf den Zielstapel.</translation>
    </message>
    <message>
        <source>The next card is the {card}.</source>
        <translation>Die nächste Karte ist {card}.</translation>
    </message>
    <message>
        <source>The stock comes round again, so it costs nothing to see more of it first.</source>
        <translation>Der Talon kommt wieder, also kostet es nichts, erst mehr von ihm zu sehen.</translation>
    </message>
    <message>
        <source>The line draws {0} cards, as far as the {card}.</source>
        <translation>Der Gewinnweg zieht {0} Karten, bis {card}.</translation>
    </message>
    <message>
        <source>The next draw ends with the {card}.</source>
        <translation>Nach dem nächsten Ziehen liegt {card} oben.</translation>
    </message>
    <message>
        <source>That goes home.</source>
        <translation>Diese Karte wird hochgelegt.</translation>
    </message>
    <message>
        <source>That goes on the {other}.</source>
        <translation>Diese Karte kommt auf {other}.</translation>
    </message>
    <message>
        <source>{slip} so soon</source>
        <translation>So früh {slip}</translation>
    </message>
    <message>
        <source>{slip} from the waste</source>
        <translation>Aus der Ablage {slip}</translation>
    </message>
    <message>
        <source>{slip} from column {column}</source>
        <translation>Aus Spalte {column} {slip}</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>Dieser Plan</translation>
    </message>
    <message>
        <source>All begin with: {moves}</source>
        <translation>Alle beginnen mit: {moves}</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Every card is home.</source>
        <translation>Alle Karten sind im Ziel.</translation>
    </message>
    <message>
        <source>A clean win!</source>
        <translation>Ein glatter Sieg!</translation>
    </message>
    <message>
        <source>You won, with undo.</source>
        <translation>Gewonnen, mit Rücknahme.</translation>
    </message>
    <message>
        <source>You won, with aid.</source>
        <translation>Gewonnen, mit Hilfe.</translation>
    </message>
    <message>
        <source>It is your first in {variant}.</source>
        <translation>Das ist dein erster Sieg in {variant}.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>You got {home} of {count} cards home.</source>
        <translation>Du hast {home} von {count} Karten ins Ziel gebracht.</translation>
    </message>
    <message>
        <source>That beats your best loss, {best}. The mean is {mean}.</source>
        <translation>Das übertrifft deine beste Niederlage mit {best}. Der Schnitt ist {mean}.</translation>
    </message>
    <message>
        <source>In losses your best is {best}, and your mean {mean}.</source>
        <translation>Bei Niederlagen ist dein Bestwert {best} und dein Schnitt {mean}.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>This game was won, so every position in it was winnable.</source>
        <translation>Diese Partie wurde gewonnen, also war jede ihrer Stellungen gewinnbar.</translation>
    </message>
    <message>
        <source>The last position could still be won.</source>
        <translation>Die letzte Stellung war noch zu gewinnen.</translation>
    </message>
    <message>
        <source>This game was lost from the start.</source>
        <translation>Diese Partie war von Anfang an verloren.</translation>
    </message>
    <message>
        <source>Looking for the turning point…</source>
        <translation>Suche nach dem Wendepunkt…</translation>
    </message>
    <message>
        <source>The analysis was stopped too soon to tell.</source>
        <translation>Die Analyse wurde zu früh angehalten, um etwas zu sagen.</translation>
    </message>
    <message>
        <source>The cards that went home at the deal lost the game.</source>
        <translation>Das Hochlegen nach dem Geben hat die Partie verloren.</translation>
    </message>
    <message>
        <source>No win was found once cards had gone home at the deal, though there may be one.</source>
        <translation>Nach dem Hochlegen zu Beginn wurde kein Gewinnweg gefunden; es kann aber einen geben.</translation>
    </message>
    <message>
        <source>The fault was that the {card} went home by itself.</source>
        <translation>Schuld war das automatische Hochlegen von {card}.</translation>
    </message>
    <message>
        <source>There was still a win before the {card} went home by itself.</source>
        <translation>Vor dem automatischen Hochlegen von {card} gab es noch einen Gewinnweg.</translation>
    </message>
    <message>
        <source>Once cards had gone home at the deal, it was lost.</source>
        <translation>Nach dem Hochlegen zu Beginn war sie verloren.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Ein Tipp wird gesucht…</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Bewertung läuft…</translation>
    </message>
    <message>
        <source>Partly graded.</source>
        <translation>Teilweise bewertet.</translation>
    </message>
    <message>
        <source>Each decision is judged by what you could see then.</source>
        <translation>Jede Entscheidung wird nach dem beurteilt, was du damals sehen konntest.</translation>
    </message>
    <message>
        <source>Accuracy {accuracy}.</source>
        <translation>Genauigkeit {accuracy}.</translation>
    </message>
    <message>
        <source>With every card known: {finding}</source>
        <translation>Mit allen Karten bekannt: {finding}</translation>
    </message>
    <message>
        <source>In hindsight, this is lost. {cause}</source>
        <translation>Im Nachhinein ist das verloren. {cause}</translation>
    </message>
    <message>
        <source>In hindsight, this wins: {move}</source>
        <translation>Im Nachhinein gewinnt das: {move}</translation>
    </message>
    <message>
        <source>Make any move to try it.</source>
        <translation>Mach einen Zug, um ihn auszuprobieren.</translation>
    </message>
    <message>
        <source>The game goes no further.</source>
        <translation>Weiter geht die Partie nicht.</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Dein Versuch</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>The arrow keys and the wheel step through the line.</source>
        <translation>Pfeiltasten und Mausrad führen durch die Zugfolge.</translation>
    </message>
    <message>
        <source>Next in this line</source>
        <translation>Weiter in dieser Zugfolge</translation>
    </message>
    <message>
        <source>You played: {moves}</source>
        <translation>Gespielt: {moves}</translation>
    </message>
    <message>
        <source>Moves {first} to {last} are one decision. Its grade is at move {move}.</source>
        <translation>Die Züge {first} bis {last} sind eine Entscheidung. Ihre Bewertung steht bei Zug {move}.</translation>
    </message>
    <message>
        <source>cards home at the deal</source>
        <translation>das Hochlegen beim Geben</translation>
    </message>
    <message>
        <source>{move} by itself</source>
        <translation>{move} (von selbst)</translation>
    </message>
    <message>
        <source>Shift keeps a card from going home by itself.</source>
        <translation>Die Umschalttaste verhindert das automatische Hochlegen.</translation>
    </message>
    <message>
        <source>Try a move from here, or go back to the game.</source>
        <translation>Probiere von hier einen Zug, oder geh zurück zur Partie.</translation>
    </message>
    <message>
        <source>This line ends here.</source>
        <translation>Diese Zugfolge endet hier.</translation>
    </message>
    <message>
        <source>Move {number} lost the game.</source>
        <translation>Zug {number} hat die Partie verloren.</translation>
    </message>
    <message>
        <source>No win was found after move {number}, though there may be one.</source>
        <translation>Nach Zug {number} wurde kein Gewinnweg gefunden; es kann aber einen geben.</translation>
    </message>
    <message>
        <source>No win is known: a position with unknown cards cannot be searched.</source>
        <translation>Kein Gewinnweg bekannt: Eine Stellung mit unbekannten Karten lässt sich nicht durchsuchen.</translation>
    </message>
    <message>
        <source>No win was found, even from the start, though there may be one.</source>
        <translation>Selbst vom Anfang aus wurde kein Gewinnweg gefunden; es kann aber einen geben.</translation>
    </message>
    <message>
        <source>After move {number} it was certainly lost.</source>
        <translation>Nach Zug {number} war sie sicher verloren.</translation>
    </message>
</context>
<context>
    <name>ReviewFeature</name>
    <message>
        <source>Review It Anyway</source>
        <translation>Trotzdem ansehen</translation>
    </message>
    <message>
        <source>Review the Last Game</source>
        <translation>Letzte Partie ansehen</translation>
    </message>
    <message>
        <source>&amp;Review Game</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>A try cannot turn up a card that was unknown here.</source>
        <translation>Ein Versuch kann keine Karte aufdecken, die hier unbekannt war.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>&amp;Give Up and Review</source>
        <translation>Auf&amp;geben und zurückblicken</translation>
    </message>
    <message>
        <source>Next Mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Bookmark This Position</source>
        <translation>Lesezeichen für diese Stellung</translation>
    </message>
    <message>
        <source>Export the Game with My Lines…</source>
        <translation>Partie mit meinen Zugfolgen exportieren…</translation>
    </message>
    <message>
        <source>Close Review</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>First Key Moment</source>
        <translation>Erste Schlüsselstelle</translation>
    </message>
    <message>
        <source>Show the Win</source>
        <translation>Gewinnweg zeigen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Search Longer</source>
        <translation>Länger suchen</translation>
    </message>
    <message>
        <source>Show the Better Plan</source>
        <translation>Besseren Plan zeigen</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Back to the Game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>Play On from Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>This game isn’t over, so a review would count as an aid.</source>
        <translation>Diese Partie läuft noch, daher würde ein Rückblick als Hilfe zählen.</translation>
    </message>
    <message>
        <source>No move has been made yet. Past games are in the statistics.</source>
        <translation>Es wurde noch nicht gezogen. Frühere Partien stehen in der Statistik.</translation>
    </message>
    <message>
        <source>Export the Game</source>
        <translation>Partie exportieren</translation>
    </message>
    <message>
        <source>Games (*.txt);;All files (*)</source>
        <translation>Partien (*.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The cards that you named do not fit this game’s opening.</source>
        <translation>Die Karten, die du genannt hast, passen nicht zum Anfang dieser Partie.</translation>
    </message>
    <message>
        <source>The game and your lines have been saved as “{file}”.</source>
        <translation>Die Partie und deine Zugfolgen wurden als „{file}“ gespeichert.</translation>
    </message>
    <message>
        <source>Analysing: {percent}%</source>
        <translation>Analyse: {percent} %</translation>
    </message>
    <message>
        <source>The dotted mark is your move, and the solid one is the better move.</source>
        <translation>Die gepunktete Markierung ist dein Zug, die durchgezogene der bessere.</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Abzweigung</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>As dealt</source>
        <translation>Wie gegeben</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>Zug {number} von {total}</translation>
    </message>
    <message>
        <source>In hindsight, with every card known</source>
        <translation>Im Nachhinein, mit allen Karten</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
</context>
<context>
    <name>ReviewSheet</name>
    <message>
        <source>Lists of the review</source>
        <translation>Listen des Rückblicks</translation>
    </message>
    <message>
        <source>Key Moments</source>
        <translation>Schlüsselstellen</translation>
    </message>
    <message>
        <source>My Lines</source>
        <translation>Gemerkt</translation>
    </message>
    <message>
        <source>The moves that you have tried, and your bookmarks</source>
        <translation>Die Züge, die du ausprobiert hast, und deine Lesezeichen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Move {number}: {what}</source>
        <translation>Zug {number}: {what}</translation>
    </message>
</context>
<context>
    <name>RowList</name>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>Das Geben</translation>
    </message>
    <message>
        <source>The columns</source>
        <translation>Die Spalten</translation>
    </message>
    <message>
        <source>The stock and the waste</source>
        <translation>Talon und Ablage</translation>
    </message>
    <message>
        <source>The foundations</source>
        <translation>Die Zielstapel</translation>
    </message>
    <message>
        <source>&amp;Decks:</source>
        <translation>&amp;Kartenspiele:</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n deck(s).</source>
        <translation>
            <numerusform>Man braucht %n Kartenspiel.</numerusform>
            <numerusform>Man braucht %n Kartenspiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Co&amp;lumns:</source>
        <translation>S&amp;palten:</translation>
    </message>
    <message numerus="yes">
        <source>It has %n column(s).</source>
        <translation>
            <numerusform>Es gibt %n Spalte.</numerusform>
            <numerusform>Es gibt %n Spalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards in &amp;each:</source>
        <translation>Karten &amp;je Spalte:</translation>
    </message>
    <message numerus="yes">
        <source>Each column gets %n card(s).</source>
        <translation>
            <numerusform>Jede Spalte bekommt %n Karte.</numerusform>
            <numerusform>Jede Spalte bekommt %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Face do&amp;wn:</source>
        <translation>V&amp;erdeckt:</translation>
    </message>
    <message>
        <source>Only the last card of each column is face up.</source>
        <translation>Nur die letzte Karte jeder Spalte liegt offen.</translation>
    </message>
    <message>
        <source>All but the last</source>
        <translation>Alle bis auf die letzte</translation>
    </message>
    <message>
        <source>Every other row</source>
        <translation>Jede zweite Reihe</translation>
    </message>
    <message numerus="yes">
        <source>The deal lays %n row(s) face down.</source>
        <translation>
            <numerusform>%n Reihe liegt verdeckt.</numerusform>
            <numerusform>%n Reihen liegen verdeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Build on:</source>
        <translation>&amp;Anlegen an:</translation>
    </message>
    <message>
        <source>Columns build down in the same suit.</source>
        <translation>In den Spalten wird absteigend in derselben Farbe angelegt.</translation>
    </message>
    <message>
        <source>A 9♥ goes on a 10♥.</source>
        <translation>9♥ passt auf 10♥.</translation>
    </message>
    <message>
        <source>The same suit</source>
        <translation>Dieselbe Farbe</translation>
    </message>
    <message>
        <source>Columns build down in alternate colours.</source>
        <translation>In den Spalten wird absteigend angelegt, Rot und Schwarz im Wechsel.</translation>
    </message>
    <message>
        <source>A 9♥ goes on a 10♣ or a 10♠.</source>
        <translation>9♥ passt auf 10♣ oder 10♠.</translation>
    </message>
    <message>
        <source>The other colour</source>
        <translation>Rot und Schwarz im Wechsel</translation>
    </message>
    <message>
        <source>Columns build down in any other suit.</source>
        <translation>In den Spalten wird absteigend in jeder anderen Farbe angelegt.</translation>
    </message>
    <message>
        <source>A 9♥ goes on any 10 but a 10♥.</source>
        <translation>9♥ passt auf jede 10 außer 10♥.</translation>
    </message>
    <message>
        <source>Any other suit</source>
        <translation>Jede andere Farbe</translation>
    </message>
    <message>
        <source>Columns build down in any suit.</source>
        <translation>In den Spalten wird absteigend in beliebiger Farbe angelegt.</translation>
    </message>
    <message>
        <source>A 9♥ goes on any 10.</source>
        <translation>9♥ passt auf jede 10.</translation>
    </message>
    <message>
        <source>Any suit</source>
        <translation>Jede Farbe</translation>
    </message>
    <message>
        <source>A &amp;king may go on an ace</source>
        <translation>Ein Köni&amp;g passt auf ein Ass</translation>
    </message>
    <message>
        <source>&amp;Runs that move:</source>
        <translation>F&amp;olgen ziehen:</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A run is any number of cards that are built on one another.</source>
        <translation>Eine Folge besteht aus beliebig vielen Karten, die aufeinander passen.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Only a run of one suit moves whole.</source>
        <translation>Nur eine Folge einer Farbe zieht als Ganzes.</translation>
    </message>
    <message>
        <source>Those in one suit</source>
        <translation>Nur in einer Farbe</translation>
    </message>
    <message>
        <source>E&amp;mpty columns take:</source>
        <translation>&amp;Leere Spalten nehmen:</translation>
    </message>
    <message>
        <source>Any card</source>
        <translation>Jede Karte</translation>
    </message>
    <message>
        <source>The waste card</source>
        <translation>Die Karte der Ablage</translation>
    </message>
    <message>
        <source>Empty columns fill at once from the waste, or else the stock.</source>
        <translation>Leere Spalten füllen sich sofort aus der Ablage, sonst aus dem Talon.</translation>
    </message>
    <message>
        <source>When both are used up, any card may fill one.</source>
        <translation>Sind beide aufgebraucht, darf jede Karte hinein.</translation>
    </message>
    <message>
        <source>The waste card, at once</source>
        <translation>Sofort die Karte der Ablage</translation>
    </message>
    <message>
        <source>P&amp;asses:</source>
        <translation>&amp;Durchgänge:</translation>
    </message>
    <message>
        <source>Fo&amp;undations start at:</source>
        <translation>Grund&amp;wert:</translation>
    </message>
    <message>
        <source>Cards ma&amp;y come back from a foundation</source>
        <translation>Karten dürfen vom Zielstapel z&amp;urück</translation>
    </message>
    <message>
        <source>Such a card stays down until you move it, or another has been on it and left.</source>
        <translation>Eine solche Karte bleibt unten, bis du sie bewegst oder eine andere auf ihr lag und wieder weg ist.</translation>
    </message>
    <message>
        <source>Dealt &amp;in:</source>
        <translation>Gegeben &amp;in:</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Even rows</source>
        <translation>Gleichen Reihen</translation>
    </message>
    <message>
        <source>&amp;Cards in a draw:</source>
        <translation>Ka&amp;rten beim Ziehen:</translation>
    </message>
    <message numerus="yes">
        <source>A draw turns %n card(s).</source>
        <translation>
            <numerusform>Beim Ziehen wird %n Karte aufgedeckt.</numerusform>
            <numerusform>Beim Ziehen werden %n Karten aufgedeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You see them all, and can play the last one turned.</source>
        <translation>Du siehst sie alle und kannst die zuletzt aufgedeckte spielen.</translation>
    </message>
    <message numerus="yes">
        <source>The first column gets %n card(s), and each next column one more.</source>
        <translation>
            <numerusform>Die erste Spalte bekommt %n Karte und jede weitere eine mehr.</numerusform>
            <numerusform>Die erste Spalte bekommt %n Karten und jede weitere eine mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A column has up to %n card(s) face down, but never its last.</source>
        <translation>
            <numerusform>In einer Spalte ist höchstens %n Karte verdeckt, aber nie die letzte.</numerusform>
            <numerusform>In einer Spalte sind bis zu %n Karten verdeckt, aber nie die letzte.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty column stays empty.</source>
        <translation>Eine leere Spalte bleibt leer.</translation>
    </message>
    <message>
        <source>Runs move whole.</source>
        <translation>Folgen ziehen im Ganzen.</translation>
    </message>
    <message>
        <source>Cards can come back from a foundation.</source>
        <translation>Karten dürfen vom Zielstapel zurück.</translation>
    </message>
    <message>
        <source>Every card in the columns is face up.</source>
        <translation>Alle Karten in den Spalten liegen offen.</translation>
    </message>
    <message>
        <source>Any card may fill an empty column.</source>
        <translation>Jede Karte darf in eine leere Spalte.</translation>
    </message>
    <message>
        <source>You go through the stock once.</source>
        <translation>Der Talon wird einmal durchgespielt.</translation>
    </message>
    <message>
        <source>A king may go on an ace.</source>
        <translation>Ein König passt auf ein Ass.</translation>
    </message>
    <message>
        <source>The deal says which rank starts the foundations.</source>
        <translation>Der Grundwert der Zielstapel wird aufgedeckt.</translation>
    </message>
    <message>
        <source>The foundations are started for you.</source>
        <translation>Die Zielstapel sind schon begonnen.</translation>
    </message>
    <message>
        <source>Foundations alternate in colour.</source>
        <translation>Auf den Zielstapeln wechseln Rot und Schwarz.</translation>
    </message>
    <message>
        <source>An ace follows a king there.</source>
        <translation>Auf den König folgt dort das Ass.</translation>
    </message>
    <message>
        <source>Cards in th&amp;e first:</source>
        <translation>Karte&amp;n in der ersten:</translation>
    </message>
    <message>
        <source>A rank that is dealt</source>
        <translation>Wird aufgedeckt</translation>
    </message>
    <message>
        <source>Foundations build up from {first} to {last}.</source>
        <translation>Die Zielstapel werden von {first} bis {last} aufgebaut.</translation>
    </message>
    <message>
        <source>T&amp;he foundations are started at the deal</source>
        <translation>Die Zielstapel sind schon &amp;begonnen</translation>
    </message>
    <message>
        <source>Fou&amp;ndations build on:</source>
        <translation>&amp;Zielstapel folgen:</translation>
    </message>
    <message>
        <source>A foundation keeps to one suit.</source>
        <translation>Ein Zielstapel bleibt bei einer Farbe.</translation>
    </message>
    <message>
        <source>Every other row is face down, but never the last.</source>
        <translation>Jede zweite Reihe ist verdeckt, aber nie die letzte.</translation>
    </message>
    <message>
        <source>A card turns up when it is uncovered.</source>
        <translation>Eine Karte wird aufgedeckt, sobald sie frei liegt.</translation>
    </message>
    <message>
        <source>Only one card moves at a time.</source>
        <translation>Es zieht immer nur eine Karte.</translation>
    </message>
    <message>
        <source>You can still drag a run, and it is carried card by card through the empty columns: one carries 2 cards, two carry 4, three carry 8. The column that it goes to is not counted.</source>
        <translation>Du kannst trotzdem eine Folge verschieben: Sie wird Karte für Karte über die leeren Spalten umgelegt. Eine reicht für 2 Karten, zwei für 4, drei für 8. Die Spalte, auf die sie kommt, zählt nicht mit.</translation>
    </message>
    <message>
        <source>Only a king may fill an empty column.</source>
        <translation>Nur ein König darf eine leere Spalte füllen.</translation>
    </message>
    <message>
        <source>Kings</source>
        <translation>Könige</translation>
    </message>
    <message>
        <source>Only the top waste card may fill an empty column.</source>
        <translation>Nur die oberste Karte der Ablage darf eine leere Spalte füllen.</translation>
    </message>
    <message>
        <source>You may go through the stock as often as you like.</source>
        <translation>Du darfst beliebig oft durch den Talon gehen.</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message numerus="yes">
        <source>You have %n pass(es) through the stock.</source>
        <translation>
            <numerusform>Du hast %n Durchgang durch den Talon.</numerusform>
            <numerusform>Du hast %n Durchgänge durch den Talon.</numerusform>
        </translation>
    </message>
    <message>
        <source>When it is empty, click its place to turn the waste over.</source>
        <translation>Wenn er leer ist, klicke auf seinen Platz, um die Ablage umzudrehen.</translation>
    </message>
    <message>
        <source>A card on a foundation stays there.</source>
        <translation>Eine Karte auf einem Zielstapel bleibt dort.</translation>
    </message>
    <message>
        <source>Send all {cards} cards home to the {piles} foundations.</source>
        <translation>Bringe alle {cards} Karten auf die {piles} Zielstapel.</translation>
    </message>
    <message numerus="yes">
        <source>The deal leaves %n card(s) in the stock. Click it to draw to the waste, where only the top card can be played.</source>
        <translation>
            <numerusform>Nach dem Geben liegt %n Karte im Talon. Klicke auf ihn, um auf die Ablage zu ziehen. Nur deren oberste Karte ist spielbar.</numerusform>
            <numerusform>Nach dem Geben liegen %n Karten im Talon. Klicke auf ihn, um auf die Ablage zu ziehen. Nur deren oberste Karte ist spielbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the cards are dealt at once.</source>
        <translation>Alle Karten werden auf einmal gegeben.</translation>
    </message>
    <message>
        <source>No score is shown. You can choose one in Preferences.</source>
        <translation>Es wird keine Wertung gezeigt. Du kannst in den Einstellungen eine wählen.</translation>
    </message>
    <message>
        <source>You can change the scoring in Preferences.</source>
        <translation>Du kannst die Wertung in den Einstellungen ändern.</translation>
    </message>
    <message>
        <source>A game costs {stake}, which you pay at your first move, and each card on a foundation pays {prize}. Your balance runs on from game to game.</source>
        <translation>Eine Partie kostet {stake}, die du beim ersten Zug zahlst, und jede Karte auf einem Zielstapel bringt {prize}. Dein Konto läuft von Partie zu Partie weiter.</translation>
    </message>
    <message>
        <source>A card that goes home scores {points} points.</source>
        <translation>Eine Karte, die ins Ziel geht, bringt {points} Punkte.</translation>
    </message>
    <message>
        <source>A card from the waste to a column scores {points}.</source>
        <translation>Eine Karte von der Ablage auf eine Spalte bringt {points}.</translation>
    </message>
    <message>
        <source>Turning up a card in a column scores {points}.</source>
        <translation>Eine Karte in einer Spalte aufzudecken bringt {points}.</translation>
    </message>
    <message>
        <source>Taking a card back from a foundation costs {points}.</source>
        <translation>Eine Karte vom Zielstapel zurückzuholen kostet {points}.</translation>
    </message>
    <message numerus="yes">
        <source>After %n pass(es), each further pass costs {points}.</source>
        <translation>
            <numerusform>Nach %n Durchgang kostet jeder weitere {points}.</numerusform>
            <numerusform>Nach %n Durchgängen kostet jeder weitere {points}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every playable card goes home to a foundation by itself. Hold Shift as you move to keep back those that you might still need.</source>
        <translation>Jede passende Karte wird von selbst auf einen Zielstapel hochgelegt. Halte beim Zug die Umschalttaste, um die unten zu lassen, die du noch brauchen könntest.</translation>
    </message>
    <message>
        <source>A card goes home to a foundation by itself when that can never cost you the game.</source>
        <translation>Eine Karte wird von selbst auf einen Zielstapel hochgelegt, wenn dich das nie die Partie kosten kann.</translation>
    </message>
    <message>
        <source>No card goes to a foundation by itself.</source>
        <translation>Keine Karte geht von selbst auf einen Zielstapel.</translation>
    </message>
    <message>
        <source>The two-deck classic.</source>
        <translation>Der Klassiker mit zwei Kartenspielen.</translation>
    </message>
    <message>
        <source>The game that most people call Solitaire.</source>
        <translation>Das Spiel, das die meisten Solitär nennen.</translation>
    </message>
    <message>
        <source>The same as {variant}.</source>
        <translation>Genau wie {variant}.</translation>
    </message>
    <message>
        <source>Like {variant}.</source>
        <translation>Wie {variant}.</translation>
    </message>
    <message>
        <source>You can change that under Send Home Automatically in the Move menu.</source>
        <translation>Das kannst du im Menü „Zug“ unter „Automatisch hochlegen“ ändern.</translation>
    </message>
    <message>
        <source>title must be plain text of at most {most} characters</source>
        <translation>title muss einfacher Text von höchstens {most} Zeichen sein</translation>
    </message>
    <message>
        <source>{option} is given twice</source>
        <translation>{option} ist zweimal angegeben</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not a rule such as columns=9</source>
        <translation>&apos;{text}&apos; ist keine Regel wie columns=9</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>title must be text in quotation marks</source>
        <translation>title muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>based_on is &apos;{text}&apos;, which is not a variant</source>
        <translation>based_on ist &apos;{text}&apos;, und das ist keine Variante</translation>
    </message>
    <message>
        <source>House Rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>it is over 20 kB, far too large for house rules</source>
        <translation>sie hat über 20 kB, viel zu viel für Hausregeln</translation>
    </message>
    <message>
        <source>it is not TOML, such as columns = 9 or runs = &quot;all&quot;: {cause}</source>
        <translation>sie ist kein TOML wie columns = 9 oder runs = &quot;all&quot;: {cause}</translation>
    </message>
    <message>
        <source>it has no rules, such as columns = 9</source>
        <translation>sie enthält keine Regeln wie columns = 9</translation>
    </message>
    <message>
        <source>&apos;{text}&apos; is not an option; they are {options}</source>
        <translation>&apos;{text}&apos; ist keine Option; es gibt {options}</translation>
    </message>
    <message>
        <source>{option} cannot be &apos;{text}&apos;; choose from {values}</source>
        <translation>{option} kann nicht &apos;{text}&apos; sein; zur Wahl stehen {values}</translation>
    </message>
    <message>
        <source>there are too few cards for that deal</source>
        <translation>dafür gibt es zu wenige Karten</translation>
    </message>
    <message>
        <source>the last card of each column must be face up</source>
        <translation>die letzte Karte jeder Spalte muss offen liegen</translation>
    </message>
    <message>
        <source>the foundations cannot be started before their rank is dealt</source>
        <translation>die Zielstapel können nicht begonnen werden, bevor ihr Grundwert aufgedeckt ist</translation>
    </message>
    <message>
        <source>cards cannot come back from foundations of mixed colours</source>
        <translation>von Zielstapeln in Rot und Schwarz können keine Karten zurückkommen</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules of {variant}</source>
        <translation>Regeln von {variant}</translation>
    </message>
    <message>
        <source>Also called: {names}.</source>
        <translation>Heißt auch: {names}.</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Die Wertung</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Ratschläge</translation>
    </message>
</context>
<context>
    <name>SavingErrors</name>
    <message>
        <source>Not being saved</source>
        <translation>Wird nicht gespeichert</translation>
    </message>
    <message>
        <source>Your latest turns could not be saved. {cause}</source>
        <translation>Deine letzten Züge konnten nicht gespeichert werden. {cause}</translation>
    </message>
    <message>
        <source>If you quit now, they are lost. You can save them to a file elsewhere, and bring them back later with Restore in the statistics.</source>
        <translation>Wenn du jetzt beendest, gehen sie verloren. Du kannst sie woanders in einer Datei speichern und später in der Statistik mit „Wiederherstellen“ zurückholen.</translation>
    </message>
    <message>
        <source>Quit Without Saving?</source>
        <translation>Ohne Speichern beenden?</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>&amp;Save Elsewhere…</source>
        <translation>&amp;Woanders speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <translation>&amp;Trotzdem beenden</translation>
    </message>
    <message>
        <source>Save Games Elsewhere</source>
        <translation>Partien woanders speichern</translation>
    </message>
    <message>
        <source>Backups (*.sqlite3)</source>
        <translation>Sicherungen (*.sqlite3)</translation>
    </message>
    <message>
        <source>Your games are being saved again.</source>
        <translation>Deine Partien werden wieder gespeichert.</translation>
    </message>
    <message>
        <source>Install that release to use your saved games.</source>
        <translation>Installiere jene Version, um deine gespeicherten Partien zu nutzen.</translation>
    </message>
    <message>
        <source>Play on: saving resumes by itself when it can.</source>
        <translation>Spiel ruhig weiter: Sobald es geht, wird von selbst wieder gespeichert.</translation>
    </message>
    <message>
        <source>Your games are not being saved. {cause} {advice}</source>
        <translation>Deine Partien werden nicht gespeichert. {cause} {advice}</translation>
    </message>
    <message numerus="yes">
        <source>%n saved game(s) could not be resumed, because of damage.</source>
        <translation>
            <numerusform>%n gespeicherte Partie ist beschädigt und konnte nicht fortgesetzt werden.</numerusform>
            <numerusform>%n gespeicherte Partien sind beschädigt und konnten nicht fortgesetzt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games from an earlier release could not be taken over. {cause}</source>
        <translation>Partien aus einer früheren Version konnten nicht übernommen werden. {cause}</translation>
    </message>
    <message>
        <source>Your settings file could not be read, so the defaults apply. The file is kept as {name}.</source>
        <translation>Deine Einstellungsdatei konnte nicht gelesen werden, daher gelten die Vorgaben. Die Datei bleibt als {name} erhalten.</translation>
    </message>
    <message>
        <source>The file of your saved games was deleted or moved while the game was open. It has been written again, with all your games.</source>
        <translation>Die Datei mit deinen Partien wurde gelöscht oder verschoben, während das Programm lief. Sie wurde mit all deinen Partien neu geschrieben.</translation>
    </message>
    <message>
        <source>Another program has written over your saved games. What you have played since the launch has been saved again. If earlier games are missing, choose Restore in the statistics.</source>
        <translation>Ein anderes Programm hat deine gespeicherten Partien überschrieben. Was du seit dem Start gespielt hast, wurde erneut gespeichert. Falls frühere Partien fehlen, wähle in der Statistik „Wiederherstellen“.</translation>
    </message>
    <message>
        <source>The file of your saved games was replaced while the game was open. The games of both the old and the new file have been kept.</source>
        <translation>Die Datei mit deinen Partien wurde ersetzt, während das Programm lief. Die Partien aus der alten und aus der neuen Datei bleiben erhalten.</translation>
    </message>
    <message>
        <source>The file of your saved games is damaged. It has been set aside in {folder}.</source>
        <translation>Die Datei mit deinen Partien ist beschädigt. Sie wurde in {folder} beiseitegelegt.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could be rescued from it.</source>
        <translation>
            <numerusform>%n Partie konnte daraus gerettet werden.</numerusform>
            <numerusform>%n Partien konnten daraus gerettet werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No game could be rescued from it.</source>
        <translation>Keine Partie konnte daraus gerettet werden.</translation>
    </message>
    <message>
        <source>Saved Games Damaged</source>
        <translation>Gespeicherte Partien beschädigt</translation>
    </message>
    <message>
        <source>&amp;Restore Backup</source>
        <translation>Sicherung &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Nicht jetzt</translation>
    </message>
    <message>
        <source>There is no automatic backup. If you have one of your own, choose Restore in the statistics.</source>
        <translation>Es gibt keine automatische Sicherung. Wenn du eine eigene hast, wähle „Wiederherstellen“ in der Statistik.</translation>
    </message>
    <message numerus="yes">
        <source>The newest automatic backup, from {date}, holds %n finished game(s). Restoring it adds what is missing. You can also do that later, in the statistics.</source>
        <translation>
            <numerusform>Die neueste automatische Sicherung vom {date} enthält %n beendete Partie. Das Wiederherstellen ergänzt, was fehlt. Das geht auch später in der Statistik.</numerusform>
            <numerusform>Die neueste automatische Sicherung vom {date} enthält %n beendete Partien. Das Wiederherstellen ergänzt, was fehlt. Das geht auch später in der Statistik.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScorePage</name>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Bestes Ergebnis</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Mittleres Ergebnis</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Scores of each variant</source>
        <translation>Wertung jeder Variante</translation>
    </message>
    <message>
        <source>Open a row to see its chart.</source>
        <translation>Wenn du eine Zeile öffnest, siehst du ihr Diagramm.</translation>
    </message>
    <message>
        <source>This variant keeps no score. You can choose one in Preferences.</source>
        <translation>Diese Variante hat keine Wertung. Du kannst in den Einstellungen eine wählen.</translation>
    </message>
    <message>
        <source>None of these games has a score.</source>
        <translation>Keine dieser Partien hat eine Wertung.</translation>
    </message>
    <message>
        <source>None of the variants that you have played keeps a score. You can choose one in Preferences.</source>
        <translation>Keine der Varianten, die du gespielt hast, hat eine Wertung. Du kannst in den Einstellungen eine wählen.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Zusammen</translation>
    </message>
</context>
<context>
    <name>SeenStock</name>
    <message>
        <source>Show the Stoc&amp;k I Have Seen</source>
        <translation>Gesehenen Talo&amp;n zeigen</translation>
    </message>
</context>
<context>
    <name>SeenStockPanel</name>
    <message>
        <source>Cards to come</source>
        <translation>Kommende Karten</translation>
    </message>
    <message>
        <source>In this pass</source>
        <translation>In diesem Durchgang</translation>
    </message>
    <message numerus="yes">
        <source>%n not yet seen</source>
        <translation>
            <numerusform>%n noch nicht gesehen</numerusform>
            <numerusform>%n noch nicht gesehen</numerusform>
        </translation>
    </message>
    <message>
        <source>In the next pass</source>
        <translation>Im nächsten Durchgang</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>unknown card</source>
        <translation>unbekannte Karte</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard and Mouse</source>
        <translation>Tastatur und Maus</translation>
    </message>
    <message>
        <source>With the mouse or a finger</source>
        <translation>Mit Maus oder Finger</translation>
    </message>
    <message>
        <source>With the keyboard</source>
        <translation>Mit der Tastatur</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Move a card or a run</source>
        <translation>Eine Karte oder eine Folge bewegen</translation>
    </message>
    <message>
        <source>Click or tap</source>
        <translation>Klicken oder tippen</translation>
    </message>
    <message>
        <source>Send it to its best place: a foundation, else the column with the longest run, else an empty column</source>
        <translation>An den besten Platz schicken: auf einen Zielstapel, sonst in die Spalte mit der längsten Folge, sonst in eine leere Spalte</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Send it to a foundation</source>
        <translation>Auf einen Zielstapel schicken</translation>
    </message>
    <message>
        <source>Click the stock</source>
        <translation>Klick auf den Talon</translation>
    </message>
    <message>
        <source>Draw, or turn the waste over</source>
        <translation>Ziehen oder die Ablage umdrehen</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>Umschalt halten</translation>
    </message>
    <message>
        <source>Keep cards that you might still need from going home</source>
        <translation>Karten unten halten, die du noch brauchen könntest</translation>
    </message>
    <message>
        <source>Arrows, Home, End</source>
        <translation>Pfeile, Pos1, Ende</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Den Cursor bewegen</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Auf, Ab</translation>
    </message>
    <message>
        <source>In a column, take more or less of the run</source>
        <translation>In einer Spalte mehr oder weniger von der Folge nehmen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Pick cards up, put them down, or draw</source>
        <translation>Karten aufnehmen, hinlegen oder ziehen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Play the hint, or send cards to their best place</source>
        <translation>Den Tipp ausführen oder Karten an ihren besten Platz schicken</translation>
    </message>
    <message>
        <source>1 to 9, 0, -, =</source>
        <translation>1 bis 9, 0 und die zwei Tasten daneben</translation>
    </message>
    <message>
        <source>Pick up from, or put down on, columns 1 to 12</source>
        <translation>In den Spalten 1 bis 12 aufnehmen oder hinlegen</translation>
    </message>
    <message>
        <source>The same for columns 13 to 16</source>
        <translation>Dasselbe für die Spalten 13 bis 16</translation>
    </message>
    <message>
        <source>Pick up the top card of the waste</source>
        <translation>Die oberste Karte der Ablage aufnehmen</translation>
    </message>
    <message>
        <source>Send the card to a foundation</source>
        <translation>Die Karte auf einen Zielstapel schicken</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put the cards back</source>
        <translation>Die Karten zurücklegen</translation>
    </message>
    <message>
        <source>Shift with a move</source>
        <translation>Umschalt beim Zug</translation>
    </message>
    <message>
        <source>Have a screen reader read this pile, or all</source>
        <translation>Diesen Stapel oder alle vom Bildschirmleser vorlesen lassen</translation>
    </message>
</context>
<context>
    <name>SideGames</name>
    <message>
        <source>&amp;Back to My Game</source>
        <translation>&amp;Zurück zu meiner Partie</translation>
    </message>
    <message>
        <source>Back to the Si&amp;de Game</source>
        <translation>Zurück zur Ne&amp;benpartie</translation>
    </message>
    <message>
        <source>This is a side game, outside your win rates. Your own game is waiting.</source>
        <translation>Diese Nebenpartie zählt nicht für deine Siegquoten. Deine eigene Partie wartet.</translation>
    </message>
</context>
<context>
    <name>SkillPage</name>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Graded games</source>
        <translation>Bewertete Partien</translation>
    </message>
    <message>
        <source>Cards sent home</source>
        <translation>Karten im Ziel</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Du gewannst</translation>
    </message>
    <message>
        <source>Of the deals that have been graded.</source>
        <translation>Von den Spielen, die bewertet wurden.</translation>
    </message>
    <message>
        <source>Fair hints won</source>
        <translation>Faire Tipps gewannen</translation>
    </message>
    <message>
        <source>They played the same deals, seeing what you saw.</source>
        <translation>Sie spielten dieselben Spiele und sahen nicht mehr als du.</translation>
    </message>
    <message>
        <source>Could be won</source>
        <translation>Gewinnbar waren</translation>
    </message>
    <message>
        <source>The deals with a known win, if every card is seen.</source>
        <translation>Die Spiele mit bekanntem Gewinnweg, wenn man jede Karte sieht.</translation>
    </message>
    <message>
        <source>&amp;Grade games when idle</source>
        <translation>&amp;Partien in Ruhezeiten bewerten</translation>
    </message>
    <message numerus="yes">
        <source>of %n deal(s)</source>
        <translation>
            <numerusform>von %n Spiel</numerusform>
            <numerusform>von %n Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>of the same deals</source>
        <translation>derselben Spiele</translation>
    </message>
    <message>
        <source>{lost} proven lost, {unknown} not known</source>
        <translation>{lost} verloren, {unknown} unbekannt</translation>
    </message>
    <message>
        <source>No deal compared yet</source>
        <translation>Noch nichts verglichen</translation>
    </message>
    <message numerus="yes">
        <source>Graded: {graded} of %n finished game(s).</source>
        <translation>
            <numerusform>Bewertet: {graded} von %n beendeten Partie.</numerusform>
            <numerusform>Bewertet: {graded} von %n beendeten Partien.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message>
        <source>Foundation {number} of {suit}</source>
        <translation>Zielstapel {suit} {number}</translation>
    </message>
    <message>
        <source>Foundation of {suit}</source>
        <translation>Zielstapel {suit}</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Spalte {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation>
            <numerusform>%n Karte verdeckt</numerusform>
            <numerusform>%n Karten verdeckt</numerusform>
        </translation>
    </message>
    <message>
        <source>Picked up: {cards}.</source>
        <translation>Aufgenommen: {cards}.</translation>
    </message>
    <message>
        <source>Picked up: {cards}. Fits: {places}.</source>
        <translation>Aufgenommen: {cards}. Passt auf: {places}.</translation>
    </message>
    <message>
        <source>Put back.</source>
        <translation>Zurückgelegt.</translation>
    </message>
    <message>
        <source>Its twin: {pile}.</source>
        <translation>Zwilling: {pile}.</translation>
    </message>
    <message>
        <source>Undone. {turn}</source>
        <translation>Zurückgenommen. {turn}</translation>
    </message>
    <message>
        <source>New deal of {variant}.</source>
        <translation>Neues Spiel {variant}.</translation>
    </message>
    <message>
        <source>The {card} is kept down.</source>
        <translation>{card} bleibt unten.</translation>
    </message>
    <message>
        <source>Every card is home.</source>
        <translation>Alle Karten sind im Ziel.</translation>
    </message>
    <message>
        <source>{pile}: {contents}.</source>
        <translation>{pile}: {contents}.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>empty, starts with the {card}</source>
        <translation>leer, beginnt mit {card}</translation>
    </message>
    <message>
        <source>{card} (kept down)</source>
        <translation>{card} (bleibt unten)</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), {first} to {last}</source>
        <translation>
            <numerusform>%n Karte, {first} bis {last}</numerusform>
            <numerusform>%n Karten, {first} bis {last}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>empty, the waste can be turned over</source>
        <translation>leer, die Ablage kann umgedreht werden</translation>
    </message>
    <message>
        <source>empty, no pass left</source>
        <translation>leer, kein Durchgang mehr</translation>
    </message>
    <message>
        <source>{cards}, pass {number} of {passes}</source>
        <translation>{cards}, Durchgang {number} von {passes}</translation>
    </message>
    <message>
        <source>{cards}, pass {number}</source>
        <translation>{cards}, Durchgang {number}</translation>
    </message>
    <message numerus="yes">
        <source>{variant}, with %n card(s) home.</source>
        <translation>
            <numerusform>{variant}, mit %n Karte im Ziel.</numerusform>
            <numerusform>{variant}, mit %n Karten im Ziel.</numerusform>
        </translation>
    </message>
    <message>
        <source>The waste is turned over.</source>
        <translation>Die Ablage wird umgedreht.</translation>
    </message>
    <message>
        <source>Drawn: {card}, on top of {others}.</source>
        <translation>Gezogen: {card}, darunter {others}.</translation>
    </message>
    <message>
        <source>Drawn: {card}.</source>
        <translation>Gezogen: {card}.</translation>
    </message>
    <message>
        <source>Moved to column {number}: {cards}.</source>
        <translation>In Spalte {number} gelegt: {cards}.</translation>
    </message>
    <message>
        <source>To the foundations: {cards}.</source>
        <translation>Auf die Zielstapel: {cards}.</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>{number}%</source>
        <translation>{number} %</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Winnable</source>
        <translation>Gewinnbar</translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Wiederholt</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Eingegeben</translation>
    </message>
    <message>
        <source>From a review</source>
        <translation>Aus Rückblick</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Clean win</source>
        <translation>Glatter Sieg</translation>
    </message>
    <message>
        <source>Win with undo</source>
        <translation>Sieg mit Rücknahme</translation>
    </message>
    <message>
        <source>Aided win</source>
        <translation>Sieg mit Hilfe</translation>
    </message>
    <message>
        <source>Lost, winnable</source>
        <translation>Verloren, gewinnbar</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>No aid was used.</source>
        <translation>Es wurde keine Hilfe genutzt.</translation>
    </message>
    <message>
        <source>hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>fair hints</source>
        <translation>faire Tipps</translation>
    </message>
    <message>
        <source>the winnability indicator</source>
        <translation>die Gewinnbarkeitsanzeige</translation>
    </message>
    <message>
        <source>Back to Winnable</source>
        <translation>„Zurück zum Gewinnweg“</translation>
    </message>
    <message>
        <source>the solver’s play</source>
        <translation>das Spiel des Lösers</translation>
    </message>
    <message>
        <source>a copy of the hidden cards</source>
        <translation>eine Kopie der verdeckten Karten</translation>
    </message>
    <message>
        <source>a review before the end</source>
        <translation>ein Rückblick vor dem Ende</translation>
    </message>
    <message>
        <source>the chance of winning</source>
        <translation>die Gewinnchance</translation>
    </message>
    <message>
        <source>the tutor</source>
        <translation>der Tutor</translation>
    </message>
    <message>
        <source>Aids used: {aids}.</source>
        <translation>Genutzte Hilfen: {aids}.</translation>
    </message>
    <message numerus="yes">
        <source>Restored %n game(s).</source>
        <translation>
            <numerusform>%n Partie wiederhergestellt.</numerusform>
            <numerusform>%n Partien wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n game(s) that you already had.</source>
        <translation>
            <numerusform>%n Partie übersprungen, die du schon hattest.</numerusform>
            <numerusform>%n Partien übersprungen, die du schon hattest.</numerusform>
        </translation>
    </message>
    <message>
        <source>Part of the backup could not be read.</source>
        <translation>Ein Teil der Sicherung war nicht lesbar.</translation>
    </message>
    <message>
        <source>That did not work. {cause}</source>
        <translation>Das hat nicht geklappt. {cause}</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Rese&amp;t…</source>
        <translation>Z&amp;urücksetzen…</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Gesamt&amp;bild</translation>
    </message>
    <message>
        <source>S&amp;kill</source>
        <translation>&amp;Können</translation>
    </message>
    <message>
        <source>S&amp;core</source>
        <translation>Wer&amp;tung</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Auf&amp;gaben</translation>
    </message>
    <message>
        <source>Var&amp;iants</source>
        <translation>Var&amp;ianten</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Back Up…</source>
        <translation>Si&amp;chern…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Wiederherstellen…</translation>
    </message>
    <message>
        <source>Replayed deals are shown apart. They stay out of your other figures.</source>
        <translation>Wiederholte Spiele werden getrennt gezeigt. Sie zählen nicht zu deinen anderen Zahlen.</translation>
    </message>
    <message>
        <source>Choose one variant first.</source>
        <translation>Wähle zuerst eine Variante.</translation>
    </message>
</context>
<context>
    <name>StatisticsFeature</name>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistik</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Score {score}</source>
        <translation>Stand {score}</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>{home}/{count} home</source>
        <translation>{home}/{count} im Ziel</translation>
    </message>
    <message>
        <source>Balance {dollars}</source>
        <translation>Konto {dollars}</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>Permission for {path} is denied, or its disk is read-only.</source>
        <translation>Der Zugriff auf {path} ist verweigert, oder der Datenträger ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Another program has locked {path}.</source>
        <translation>Ein anderes Programm hat {path} gesperrt.</translation>
    </message>
    <message>
        <source>{path} cannot be read or written ({detail}).</source>
        <translation>{path} lässt sich nicht lesen oder schreiben ({detail}).</translation>
    </message>
    <message>
        <source>{path} is damaged.</source>
        <translation>{path} ist beschädigt.</translation>
    </message>
    <message>
        <source>{path} was written by a newer release, and has been left untouched.</source>
        <translation>{path} stammt von einer neueren Version und wurde nicht angetastet.</translation>
    </message>
    <message>
        <source>{path} is not a backup of this game. Backups end in .sqlite3.</source>
        <translation>{path} ist keine Sicherung dieses Spiels. Sicherungen enden auf .sqlite3.</translation>
    </message>
    <message>
        <source>{path} is over 1 GB, too large for a backup.</source>
        <translation>{path} ist über 1 GB groß, zu groß für eine Sicherung.</translation>
    </message>
    <message>
        <source>{path} is where your games are kept now. Choose another file.</source>
        <translation>In {path} liegen deine Partien gerade. Wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>The moves of this game are damaged.</source>
        <translation>Die Züge dieser Partie sind beschädigt.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>No move has been made, so there is nothing to grade.</source>
        <translation>Es wurde kein Zug gemacht, also gibt es nichts zu bewerten.</translation>
    </message>
    <message>
        <source>You won, from a chance as low as {chance}.</source>
        <translation>Du hast gewonnen, obwohl die Chance einmal nur {chance} war.</translation>
    </message>
    <message>
        <source>You won, and the odds were with you all the way.</source>
        <translation>Du hast gewonnen, und es sah die ganze Zeit gut aus.</translation>
    </message>
    <message>
        <source>This was a hard game: the chance was never above {chance}.</source>
        <translation>Das war eine schwere Partie: Die Chance lag nie über {chance}.</translation>
    </message>
    <message>
        <source>The odds were still with you when the game stopped.</source>
        <translation>Es sah noch gut aus, als die Partie abbrach.</translation>
    </message>
    <message>
        <source>The odds were with you until move {move}.</source>
        <translation>Bis Zug {move} sah es gut aus.</translation>
    </message>
    <message>
        <source>You drew cards, but made none of the moves that they allow.</source>
        <translation>Du hast Karten gezogen, aber keinen der möglichen Züge gemacht.</translation>
    </message>
    <message>
        <source>Many of your moves only went to and fro.</source>
        <translation>Viele deiner Züge gingen nur hin und her.</translation>
    </message>
    <message>
        <source>No move was a real mistake, but small losses added up.</source>
        <translation>Kein Zug war ein echter Fehler, aber kleine Verluste haben sich summiert.</translation>
    </message>
    <message>
        <source>You made no real mistake.</source>
        <translation>Du hast keinen echten Fehler gemacht.</translation>
    </message>
    <message>
        <source>That is where you went wrong most</source>
        <translation>Dort lag dein größter Fehler</translation>
    </message>
    <message>
        <source>You went wrong most at move {move}</source>
        <translation>Dein größter Fehler war Zug {move}</translation>
    </message>
    <message>
        <source>{fault}, and the lesson of this game is “{maxim}”.</source>
        <translation>{fault}, und die Lehre dieser Partie ist „{maxim}“.</translation>
    </message>
    <message>
        <source>The cards fell kindly.</source>
        <translation>Die Karten fielen günstig.</translation>
    </message>
    <message>
        <source>The cards fell badly, which was no fault of yours.</source>
        <translation>Die Karten fielen schlecht, wofür du nichts kannst.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>No pass left</source>
        <translation>Kein Durchg. mehr</translation>
    </message>
    <message numerus="yes">
        <source>%n pass(es) left</source>
        <translation>
            <numerusform>Noch %n Durchg.</numerusform>
            <numerusform>Noch %n Durchg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last pass</source>
        <translation>Letzter Durchg.</translation>
    </message>
    <message>
        <source>Pass {number}/{passes}</source>
        <translation>Durchg. {number}/{passes}</translation>
    </message>
    <message>
        <source>Pass {number}</source>
        <translation>Durchg. {number}</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Kartentisch</translation>
    </message>
    <message>
        <source>Arrows move, Space picks up and puts down, R reads a pile and A reads all. If those keys are silent, turn on “Speak to older screen readers” in Preferences.</source>
        <translation>Pfeile bewegen, die Leertaste nimmt auf und legt ab, R liest einen Stapel und A alle. Bleiben diese Tasten stumm, schalten Sie in den Einstellungen „Mit älteren Screenreadern sprechen“ ein.</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>The chance of winning, from 0 to 100%. The band is hindsight.</source>
        <translation>Die Gewinnchance, von 0 bis 100 %. Das Band zeigt das Wissen im Nachhinein.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>You see every card of a draw. The best reason to play the top one is often the card beneath it.</source>
        <translation>Du siehst jede gezogene Karte. Der beste Grund, die oberste zu spielen, ist oft die Karte darunter.</translation>
    </message>
    <message>
        <source>A card that you take from the waste shifts all that come after it, so the next pass brings other cards to the top. A pass in which you take none repeats itself.</source>
        <translation>Eine Karte, die du von der Ablage nimmst, verschiebt alle späteren, sodass im nächsten Durchgang andere oben liegen. Ein Durchgang, in dem du keine nimmst, wiederholt sich.</translation>
    </message>
    <message>
        <source>Every card of the waste comes round again. Play one when it helps you to move a card in the columns, and not just because it fits.</source>
        <translation>Jede Karte der Ablage kommt wieder. Spiele eine, wenn sie dir hilft, eine Karte in den Spalten zu bewegen, und nicht nur, weil sie passt.</translation>
    </message>
    <message>
        <source>Every card has four places to land, so there is nearly always a move. The skill is in leaving most of them unmade, and saving each place for the waste.</source>
        <translation>Jede Karte passt auf vier andere, also gibt es fast immer einen Zug. Die Kunst ist, die meisten zu lassen und jeden Platz für die Ablage aufzusparen.</translation>
    </message>
    <message>
        <source>Choose one column at the start and work to empty it. A card has only two places to land, so little moves until you have one.</source>
        <translation>Wähle zu Beginn eine Spalte und arbeite darauf hin, sie zu leeren. Eine Karte passt nur auf zwei andere, daher bewegt sich bis dahin wenig.</translation>
    </message>
    <message>
        <source>A long run costs nothing to move, so join the pieces of a suit whenever that uncovers a card.</source>
        <translation>Eine lange Folge zu bewegen kostet nichts. Füge die Stücke einer Farbe also zusammen, wann immer das eine Karte freilegt.</translation>
    </message>
    <message>
        <source>Columns of three are soon emptied. Look for two or three empty ones before the waste grows deep.</source>
        <translation>Spalten aus drei Karten sind schnell geleert. Leere zwei oder drei, bevor die Ablage tief wird.</translation>
    </message>
    <message>
        <source>With a column fewer and a longer stock than Streets, the waste decides the game. Start runs on high cards, which leave room for many more.</source>
        <translation>Mit einer Spalte weniger und einem längeren Talon als bei Streets entscheidet die Ablage. Beginne Folgen auf hohen Karten: Sie lassen Platz für viele weitere.</translation>
    </message>
    <message>
        <source>Twenty cards are hidden, and runs move freely. Gather the open cards into a few long runs to get at the rest.</source>
        <translation>Zwanzig Karten sind verdeckt, und Folgen ziehen frei. Sammle die offenen Karten in wenigen langen Folgen, um an den Rest zu kommen.</translation>
    </message>
    <message>
        <source>You see only ten cards at first. Keep digging in a column that you have started on, since its last card leaves an empty column behind.</source>
        <translation>Anfangs siehst du nur zehn Karten. Grabe in einer angefangenen Spalte weiter, denn ihre letzte Karte hinterlässt eine leere Spalte.</translation>
    </message>
    <message>
        <source>Cards move singly, so a run built over hidden cards may seal them in for good. Build on the columns that are already open.</source>
        <translation>Karten ziehen einzeln, daher kann eine Folge über verdeckten Karten diese für immer einschließen. Baue auf den Spalten, die schon offen sind.</translation>
    </message>
    <message>
        <source>A card has six places to land, and the columns are short. Clear a few at once, for the stock is long.</source>
        <translation>Eine Karte passt auf sechs andere, und die Spalten sind kurz. Leere gleich einige, denn der Talon ist lang.</translation>
    </message>
    <message>
        <source>Spend the first pass on low cards and on emptying a column. The high cards that you let go by will come round again.</source>
        <translation>Nutze den ersten Durchgang für niedrige Karten und um eine Spalte zu leeren. Die hohen Karten, die du vorbeiziehen lässt, kommen wieder.</translation>
    </message>
    <message>
        <source>The game is won by turning up the 21 hidden cards. When you have the choice, dig in the column that hides the most.</source>
        <translation>Du gewinnst, indem du die 21 verdeckten Karten aufdeckst. Wenn du die Wahl hast, grabe in der Spalte, die am meisten verbirgt.</translation>
    </message>
    <message>
        <source>Only every third card of the stock comes to the top. Go through it once to see what it holds: by standard scoring, the first four passes are free.</source>
        <translation>Nur jede dritte Karte des Talons kommt oben zu liegen. Geh ihn einmal durch, um zu sehen, was er enthält: Bei der Standardwertung sind die ersten vier Durchgänge frei.</translation>
    </message>
    <message>
        <source>Few games are won in one pass, but eleven cards home repay the stake. When you are stuck, send home all that you can before you deal again.</source>
        <translation>In einem Durchgang gelingen nur wenige Partien, aber elf Karten im Ziel bringen den Einsatz zurück. Wenn du feststeckst, bringe alles ins Ziel, was geht, bevor du neu gibst.</translation>
    </message>
    <message>
        <source>Spend the first two passes on turning up hidden cards. In the third, play every waste card that you can, for it will not come again.</source>
        <translation>Nutze die ersten zwei Durchgänge, um verdeckte Karten aufzudecken. Spiele im dritten jede Karte der Ablage, die passt, denn sie kommt nicht wieder.</translation>
    </message>
    <message>
        <source>Choose the column that is easiest to clear, and clear it. Until it goes home, a king can move only to an empty column, so look at what each king covers.</source>
        <translation>Wähle die Spalte, die am leichtesten zu leeren ist, und leere sie. Bis er ins Ziel geht, kann ein König nur auf eine leere Spalte ziehen. Sieh also nach, was jeder König bedeckt.</translation>
    </message>
    <message>
        <source>An empty column is worth more than a few cards home. Fill it only with something that can leave again, or that frees a good part of the waste.</source>
        <translation>Eine leere Spalte ist mehr wert als ein paar Karten im Ziel. Fülle sie nur mit etwas, das wieder weg kann oder einen guten Teil der Ablage befreit.</translation>
    </message>
    <message>
        <source>An empty column takes the top waste card at once. Empty one when that card is worth saving, or covers one that is.</source>
        <translation>Eine leere Spalte nimmt sofort die oberste Karte der Ablage. Leere eine, wenn diese Karte es wert ist oder eine solche verdeckt.</translation>
    </message>
    <message>
        <source>When a card has nowhere to go, look at the foundations: a card taken back may be the missing step.</source>
        <translation>Wenn eine Karte nirgends passt, sieh auf die Zielstapel: Eine zurückgeholte Karte kann das fehlende Glied sein.</translation>
    </message>
    <message>
        <source>Read the waste before you draw. A low card buried there holds up its whole foundation unless its twin is still to come.</source>
        <translation>Lies die Ablage, bevor du ziehst. Eine dort begrabene niedrige Karte hält ihren ganzen Zielstapel auf, wenn ihr Zwilling nicht noch kommt.</translation>
    </message>
    <message>
        <source>Of two moves that look alike, make the one that turns a card up.</source>
        <translation>Mache von zwei ähnlichen Zügen den, der eine Karte aufdeckt.</translation>
    </message>
    <message>
        <source>Only a king can use an empty column. Before you give up a column’s last card, see that a king is ready to move there.</source>
        <translation>Nur ein König kann eine leere Spalte nutzen. Bevor du die letzte Karte einer Spalte hergibst, sieh nach, ob ein König dafür bereitliegt.</translation>
    </message>
    <message>
        <source>A column that you empty is gone for good. Keep its last card for as long as another card may need to lie on it.</source>
        <translation>Eine geleerte Spalte ist für immer verloren. Behalte ihre letzte Karte, solange eine andere sie noch zum Anlegen brauchen könnte.</translation>
    </message>
    <message>
        <source>Work for an empty column first, since it is the only place that takes any card. Fill it with something that can leave again.</source>
        <translation>Arbeite zuerst auf eine leere Spalte hin, denn nur sie nimmt jede Karte. Fülle sie mit etwas, das wieder weg kann.</translation>
    </message>
    <message>
        <source>Every card is in sight, so take your time. Find the cards that the foundations need next, and plan how to reach them before you move.</source>
        <translation>Alle Karten liegen offen, also lass dir Zeit. Suche die Karten, die die Zielstapel als Nächstes brauchen, und plane vor dem Zug, wie du sie erreichst.</translation>
    </message>
    <message>
        <source>A run is quick to build and slow to move. Don’t build one over a low card that you will soon need.</source>
        <translation>Eine Folge ist schnell gebaut und schwer zu bewegen. Baue keine über einer niedrigen Karte, die du bald brauchst.</translation>
    </message>
    <message>
        <source>Each suit is a game of its own. Push one foundation of a suit well ahead, and keep the twins in the columns to build on.</source>
        <translation>Jede Farbe ist ein Spiel für sich. Treibe einen Zielstapel der Farbe weit voran und behalte die Zwillinge zum Anlegen in den Spalten.</translation>
    </message>
    <message>
        <source>Keep the foundations fairly level. A card that has gone home early is one place fewer for the suits that lag behind.</source>
        <translation>Halte die Zielstapel etwa gleich hoch. Eine Karte, die früh ins Ziel geht, ist ein Platz weniger für die Farben, die zurückliegen.</translation>
    </message>
    <message>
        <source>The waste comes back in the same order, so you can plan the last pass to its end before you turn it over.</source>
        <translation>Die Ablage kehrt in derselben Reihenfolge wieder. Du kannst den letzten Durchgang also zu Ende planen, bevor du sie umdrehst.</translation>
    </message>
</context>
<context>
    <name>ToolBar</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Show U&amp;nseen Cards</source>
        <translation>&amp;Ungesehene Karten zeigen</translation>
    </message>
    <message>
        <source>Point Out &amp;Twins and Places</source>
        <translation>Z&amp;willinge und Plätze zeigen</translation>
    </message>
    <message>
        <source>Point at a card to see its twin and where it could go.</source>
        <translation>Zeige auf eine Karte, um ihren Zwilling und ihre möglichen Plätze zu sehen.</translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>Unseen cards</source>
        <translation>Ungesehene Karten</translation>
    </message>
    <message>
        <source>all suits</source>
        <translation>alle Farben</translation>
    </message>
    <message>
        <source>all cards</source>
        <translation>alle Karten</translation>
    </message>
    <message numerus="yes">
        <source>{cards}: %n unseen</source>
        <translation>
            <numerusform>{cards}: %n ungesehen</numerusform>
            <numerusform>{cards}: %n ungesehen</numerusform>
        </translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message numerus="yes">
        <source>Win rate over the last %n game(s)</source>
        <translation>
            <numerusform>Siegquote der letzten %n Partie</numerusform>
            <numerusform>Siegquote der letzten %n Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Win rate so far</source>
        <translation>Bisherige Siegquote</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>After game {game}: {rate}, with a 95% interval of {interval}.</source>
        <translation>Nach Partie {game}: {rate}, mit einem 95-%-Intervall von {interval}.</translation>
    </message>
</context>
<context>
    <name>TutorFeature</name>
    <message>
        <source>Take It Back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>T&amp;utor: Stop Me after a Blunder</source>
        <translation>&amp;Tutor: nach einem Patzer anhalten</translation>
    </message>
    <message>
        <source>The tutor will stop you after a blunder. A win counts as aided.</source>
        <translation>Der Tutor hält dich nach einem Patzer an. Ein Sieg zählt als Sieg mit Hilfe.</translation>
    </message>
    <message>
        <source>Tutor</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>That is a blunder.</source>
        <translation>Das ist ein Patzer.</translation>
    </message>
</context>
<context>
    <name>Tutorial</name>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>The worth of an empty column</source>
        <translation>Der Wert einer leeren Spalte</translation>
    </message>
    <message>
        <source>Carrying a run</source>
        <translation>Eine Folge umlegen</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>Die Ablage</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Send all 104 cards home to the eight foundations in the top row. Each starts with an ace. Drag the A♥ there, or just click it.</source>
        <translation>Leg alle 104 Karten auf die acht Zielstapel in der oberen Reihe. Jeder beginnt mit einem Ass. Zieh das A♥ dorthin, oder klick es einfach an.</translation>
    </message>
    <message>
        <source>A foundation goes up in its suit, as far as the king. Send the 2♥ home.</source>
        <translation>Ein Zielstapel wächst in seiner Farbe bis zum König. Leg die 2♥ hoch.</translation>
    </message>
    <message>
        <source>Only the last card of a column can move. It goes on a card that is one higher: in Streets of the other colour, and in Forty Thieves of the same suit. Put the 8♠ on the 9♥.</source>
        <translation>Nur die letzte Karte einer Spalte ist frei. Sie passt auf eine um eins höhere: in Streets abwechselnd rot und schwarz, in Forty Thieves in derselben Farbe. Leg die 8♠ auf die 9♥.</translation>
    </message>
    <message>
        <source>Build for a reason. Here you are digging for the A♠ in column 3. Put the 7♦ on the 8♠.</source>
        <translation>Leg nur mit Grund an. Hier willst du an das A♠ in Spalte 3. Leg die 7♦ auf die 8♠.</translation>
    </message>
    <message>
        <source>One card still covers the ace. Put the 6♣ on the 7♦.</source>
        <translation>Eine Karte bedeckt das Ass noch. Leg die 6♣ auf die 7♦.</translation>
    </message>
    <message>
        <source>Send the A♠ home, and column 3 is empty. Nothing in this game is worth more.</source>
        <translation>Leg das A♠ hoch, und Spalte 3 ist leer. Nichts ist in diesem Spiel mehr wert.</translation>
    </message>
    <message>
        <source>Any card may go into an empty column. The 9♠ has no other place, and it covers the 3♥. Park it in column 3.</source>
        <translation>In eine leere Spalte darf jede Karte. Die 9♠ hat keinen anderen Platz und bedeckt die 3♥. Parke sie in Spalte 3.</translation>
    </message>
    <message>
        <source>That frees the 3♥. Send it home.</source>
        <translation>Das befreit die 3♥. Leg sie hoch.</translation>
    </message>
    <message>
        <source>Now put the 9♠ on the 10♦, and you have the column back. Fill an empty column only if you see how to empty it again, or gain much by it.</source>
        <translation>Leg jetzt die 9♠ auf die 10♦, und du hast die Spalte zurück. Füll eine leere Spalte nur, wenn du siehst, wie sie wieder leer wird, oder viel dadurch gewinnst.</translation>
    </message>
    <message>
        <source>Cards move one at a time, but an empty column lets you carry a run of two, and two of them a run of four. Drag the J♥, with the 10♣ on it, to the Q♠.</source>
        <translation>Karten ziehen einzeln, aber mit einer leeren Spalte legst du eine Folge von zwei Karten um, mit zweien eine von vier. Zieh den J♥ samt der 10♣ auf die Q♠.</translation>
    </message>
    <message>
        <source>The column is still empty, and the 2♠ is free. Send it home.</source>
        <translation>Die Spalte ist noch leer, und die 2♠ ist frei. Leg sie hoch.</translation>
    </message>
    <message>
        <source>When no move is worth making, click the stock to draw a card. You go through the stock only once.</source>
        <translation>Wenn sich kein Zug lohnt, klick auf den Talon, um eine Karte zu ziehen. Der Talon wird nur einmal durchgespielt.</translation>
    </message>
    <message>
        <source>Only the top card of the waste can be played, and the next draw buries it. So play it if you can. Put the 5♥ on the 6♣.</source>
        <translation>Nur die oberste Karte der Ablage ist spielbar, und die nächste begräbt sie. Spiel sie also, wenn du kannst. Leg die 5♥ auf die 6♣.</translation>
    </message>
    <message>
        <source>There are two decks, so every card has a twin. Either 4♥ could go home, but only one can now. Choose the one that frees more: it lies on an ace, in column 8.</source>
        <translation>Bei zwei Kartenspielen hat jede Karte einen Zwilling. Beide 4♥ passen nach oben, aber jetzt nur eine. Nimm die, die mehr befreit: Sie liegt in Spalte 8 auf einem Ass.</translation>
    </message>
    <message>
        <source>The other 4♥ would only have freed a king. Send the A♣ home.</source>
        <translation>Die andere 4♥ hätte nur einen König befreit. Leg das A♣ hoch.</translation>
    </message>
    <message>
        <source>In a real game, cards also go home by themselves, and Shift with a move keeps down those that you may still need. H gives a hint, and a review shows what you could have done better.</source>
        <translation>In einer echten Partie werden Karten auch von selbst hochgelegt; die Umschalttaste hält die unten, die du noch brauchen könntest. H gibt einen Tipp, und der Rückblick zeigt, was besser gewesen wäre.</translation>
    </message>
</context>
<context>
    <name>VariantChooser</name>
    <message>
        <source>Choose a Variant</source>
        <translation>Variante wählen</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Any family</source>
        <translation>Jede Familie</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Kartenspiele</translation>
    </message>
    <message>
        <source>Any decks</source>
        <translation>Alle Größen</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n Kartenspiel</numerusform>
            <numerusform>%n Kartenspiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Hardness</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Any hardness</source>
        <translation>Jede Schwierigkeit</translation>
    </message>
    <message>
        <source>No variant fits.</source>
        <translation>Keine Variante passt.</translation>
    </message>
    <message>
        <source>&amp;Favourite</source>
        <translation>&amp;Favorit</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>&amp;Hausregeln…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Deine Spiele</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Won {won} of {played}</source>
        <translation>Siege: {won} von {played}</translation>
    </message>
    <message>
        <source>Also called: {names}.</source>
        <translation>Heißt auch: {names}.</translation>
    </message>
    <message>
        <source>House rules stay while they are on the table, or their game is in progress.</source>
        <translation>Hausregeln bleiben, solange sie auf dem Tisch liegen oder ihre Partie läuft.</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message numerus="yes">
        <source>You have won {won} of %n game(s).</source>
        <translation>
            <numerusform>Du hast {won} von %n Partie gewonnen.</numerusform>
            <numerusform>Du hast {won} von %n Partien gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A game is in progress.</source>
        <translation>Eine Partie läuft.</translation>
    </message>
</context>
<context>
    <name>VariantGrid</name>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
</context>
<context>
    <name>VariantsFeature</name>
    <message>
        <source>Choose &amp;Variant…</source>
        <translation>&amp;Variante wählen…</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>&amp;House Rules…</source>
        <translation>&amp;Hausregeln…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
</context>
<context>
    <name>VariantsPage</name>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Fastest win</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Statistics of each variant</source>
        <translation>Statistik jeder Variante</translation>
    </message>
    <message>
        <source>Open a row to see its charts and records.</source>
        <translation>Wenn du eine Zeile öffnest, siehst du ihre Diagramme und Rekorde.</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>Alle Varianten</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Winnable</source>
        <translation>Gewinnbar</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
</context>
<context>
    <name>WatchBar</name>
    <message>
        <source>The solver is playing</source>
        <translation>Der Löser spielt</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Take Over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Press Esc or click the table to take over.</source>
        <translation>Übernimm mit Esc oder einem Klick auf den Tisch.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>WhatAbout</name>
    <message>
        <source>Play My Move</source>
        <translation>Meinen Zug spielen</translation>
    </message>
    <message>
        <source>Show the Better Plan</source>
        <translation>Besseren Plan zeigen</translation>
    </message>
    <message>
        <source>What About &amp;My Move?</source>
        <translation>Und &amp;mein Zug?</translation>
    </message>
    <message>
        <source>It will be compared with the best plan, and not played.</source>
        <translation>Er wird mit dem besten Plan verglichen und nicht gespielt.</translation>
    </message>
    <message>
        <source>Make a move on the table.</source>
        <translation>Mach einen Zug auf dem Tisch.</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Wird bewertet…</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit} {rank}</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Ziehe vom Talon</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Ziehe eine Karte</translation>
    </message>
    <message>
        <source>Turn the waste over</source>
        <translation>Drehe die Ablage um</translation>
    </message>
    <message>
        <source>Draw until the {card} is on top of the waste</source>
        <translation>Ziehe, bis {card} oben auf der Ablage liegt</translation>
    </message>
    <message>
        <source>the other {card}</source>
        <translation>die andere {card}</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>ziehen</translation>
    </message>
    <message>
        <source>turn over</source>
        <translation>umdrehen</translation>
    </message>
    <message>
        <source>{cards} home</source>
        <translation>{cards} hoch</translation>
    </message>
    <message>
        <source>{cards} on {other}</source>
        <translation>{cards} auf {other}</translation>
    </message>
    <message>
        <source>{cards} to a space</source>
        <translation>{cards} in Lücke</translation>
    </message>
    <message>
        <source>There is no place for the {card}.</source>
        <translation>Für {card} gibt es keinen Platz.</translation>
    </message>
    <message>
        <source>Take the {card} back from its foundation to column {target}</source>
        <translation>Hole {card} vom Zielstapel zurück in Spalte {target}</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to a foundation</source>
        <translation>Lege {card} von der Ablage auf einen Zielstapel</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}</source>
        <translation>Lege {card} von der Ablage in Spalte {target}</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to a foundation</source>
        <translation>Lege {card} von Spalte {source} auf einen Zielstapel</translation>
    </message>
    <message>
        <source>Move the run {card}–{last} from column {source} to column {target}</source>
        <translation>Lege die Folge {card}–{last} von Spalte {source} in Spalte {target}</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}</source>
        <translation>Lege {card} von Spalte {source} in Spalte {target}</translation>
    </message>
    <message>
        <source>That run is too long: without this space, only {cards} cards can be carried.</source>
        <translation>Die Folge ist zu lang: Ohne diese Lücke lassen sich nur {cards} Karten tragen.</translation>
    </message>
    <message>
        <source>A run needs a second empty column to be carried into this one.</source>
        <translation>Eine Folge braucht eine zweite leere Spalte, um in diese zu kommen.</translation>
    </message>
    <message>
        <source>With no empty column to carry it through, a run moves one card at a time.</source>
        <translation>Ohne leere Spalte zum Umlegen zieht eine Folge nur Karte für Karte.</translation>
    </message>
    <message>
        <source>That run is too long: one empty column carries two cards.</source>
        <translation>Diese Folge ist zu lang: Eine leere Spalte reicht für zwei Karten.</translation>
    </message>
    <message>
        <source>That run is too long: {columns} empty columns carry {cards} cards.</source>
        <translation>Diese Folge ist zu lang: {columns} leere Spalten reichen für {cards} Karten.</translation>
    </message>
    <message>
        <source>Cards cannot go there.</source>
        <translation>Dorthin können keine Karten.</translation>
    </message>
    <message>
        <source>There is no card there.</source>
        <translation>Dort liegt keine Karte.</translation>
    </message>
    <message>
        <source>The stock is empty, and no pass is left.</source>
        <translation>Der Talon ist leer, und es gibt keinen Durchgang mehr.</translation>
    </message>
    <message>
        <source>There is no card to draw.</source>
        <translation>Es gibt keine Karte zu ziehen.</translation>
    </message>
    <message>
        <source>The {card} is covered: only the top card of that pile can move.</source>
        <translation>{card} liegt nicht frei: Nur die oberste Karte dieses Stapels kann ziehen.</translation>
    </message>
    <message>
        <source>A face-down card cannot move.</source>
        <translation>Eine verdeckte Karte kann nicht ziehen.</translation>
    </message>
    <message>
        <source>The {card} cannot move: it and the cards on it are not a run.</source>
        <translation>{card} kann nicht ziehen: Diese Karte und die darauf bilden keine Folge.</translation>
    </message>
    <message>
        <source>Only one card at a time can go there.</source>
        <translation>Dorthin kann nur eine Karte auf einmal.</translation>
    </message>
    <message>
        <source>No foundation is ready for the {card}.</source>
        <translation>Kein Zielstapel ist bereit für {card}.</translation>
    </message>
    <message>
        <source>The {card} cannot go on the {onto}. {building}</source>
        <translation>{card} passt nicht auf {onto}. {building}</translation>
    </message>
    <message>
        <source>Every Playable Card</source>
        <translation>Jede passende Karte</translation>
    </message>
    <message>
        <source>Safe Cards Only</source>
        <translation>Nur sichere Karten</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Easy deal {number}</source>
        <translation>Leichtes Spiel {number}</translation>
    </message>
    <message>
        <source>Medium deal {number}</source>
        <translation>Mittleres Spiel {number}</translation>
    </message>
    <message>
        <source>Hard deal {number}</source>
        <translation>Schweres Spiel {number}</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>Daily deal {number}</source>
        <translation>Tagesspiel {number}</translation>
    </message>
    <message>
        <source>Deal {number}, replayed</source>
        <translation>Spiel {number}, wiederholt</translation>
    </message>
    <message>
        <source>Imported game</source>
        <translation>Importierte Partie</translation>
    </message>
    <message>
        <source>Played on from a review</source>
        <translation>Aus einem Rückblick fortgesetzt</translation>
    </message>
    <message>
        <source>${amount}</source>
        <translation>{amount} $</translation>
    </message>
</context>
<context>
    <name>_Box</name>
    <message numerus="yes">
        <source>%n More</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>_Month</name>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
</context>
<context>
    <name>_VariantScores</name>
    <message>
        <source>A game has the score with which it was won or given up.</source>
        <translation>Eine Partie zählt mit dem Stand, bei dem sie gewonnen oder aufgegeben wurde.</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>What your games have paid, less their stakes.</source>
        <translation>Was deine Partien eingebracht haben, abzüglich der Einsätze.</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Bestes Ergebnis</translation>
    </message>
    <message>
        <source>Mean score</source>
        <translation>Mittleres Ergebnis</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message numerus="yes">
        <source>of %n finished game(s)</source>
        <translation>
            <numerusform>aus %n beendeten Partie</numerusform>
            <numerusform>aus %n beendeten Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>with {dollars} for the game in progress</source>
        <translation>mit {dollars} für die laufende Partie</translation>
    </message>
</context>
</TS>
