<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.streets_qt.StreetsQt</id>
  <name>Streets</name>
  <summary>Solitaire with hints that win</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="org.streets_qt">
    <name>The streets-qt contributors</name>
  </developer>
  <description>
    <p>
      Play Klondike, Streets, Forty Thieves and their relatives, 90 games in all, on a table that
      is easy to read. A solver looks for a win and shows it to you one move at a time.
    </p>
    <ul>
      <li>Hints from a winning line, or fair hints that see only what you see</li>
      <li>Winnable deals in three grades, and a daily deal</li>
      <li>A review that grades each decision and finds the turning point</li>
      <li>Puzzles, and a second try at your own mistakes</li>
      <li>Standard scoring and Vegas dollars</li>
      <li>Unlimited undo, and statistics that last</li>
      <li>Play by mouse, touch or keyboard, with large-index and four-colour decks</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.streets_qt.StreetsQt.desktop</launchable>
  <provides>
    <binary>streets-qt</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">600</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
