"""The card table: a view of one position, which knows the engine but not the game in progress.

`geometry` and `intents` are pure. `scene` shows the cards, `pointer` and `keyboard` take input,
`screen_reader` speaks, and `view.TableView` joins them for the rest of the program.
"""
