<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AdjustView</name>
    <message>
        <source>For this roll</source>
        <translation>Für diesen Wurf</translation>
    </message>
    <message>
        <source>Select a piece to change it.</source>
        <translation>Wählen Sie einen Spielstein, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>Give turn</source>
        <translation>Zug geben</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>AlignTool</name>
    <message>
        <source>Now drag from the middle of another hex in the picture, far from the first, to its hex on the grid.</source>
        <translation>Ziehen Sie nun von der Mitte eines anderen, weit vom ersten entfernten Felds im Bild zu seinem Feld im Raster.</translation>
    </message>
    <message>
        <source>Drag from the middle of a hex in the picture to that hex on the grid.</source>
        <translation>Ziehen Sie von der Mitte eines Felds im Bild zu diesem Feld im Raster.</translation>
    </message>
    <message>
        <source>Take a second hex well away from the first.</source>
        <translation>Nehmen Sie ein zweites Feld, das weit vom ersten entfernt ist.</translation>
    </message>
</context>
<context>
    <name>AncientsCaptions</name>
    <message numerus="yes">
        <source>%1: lose %n block(s)</source>
        <translation>
            <numerusform>%1: %n Block verlieren</numerusform>
            <numerusform>%1: %n Blöcke verlieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Off the board: no banner</source>
        <translation>Vom Spielplan: kein Banner</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Angriff auf %1</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Schuss auf %1</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Standhalten</translation>
    </message>
    <message>
        <source>Evade: only %1 hits, no battle back</source>
        <translation>Ausweichen: nur %1 trifft, kein Zurückschlagen</translation>
    </message>
    <message>
        <source>First Strike: the defender rolls first</source>
        <translation>Erstschlag: Der Verteidiger würfelt zuerst</translation>
    </message>
    <message>
        <source>No battle back</source>
        <translation>Nicht zurückschlagen</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Cancel a sword: one hit fewer</source>
        <translation>Schwert aufheben: ein Treffer weniger</translation>
    </message>
    <message>
        <source>Take the sword: he may cancel a flag</source>
        <translation>Schwert hinnehmen: Er darf eine Flagge aufheben</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Nachrücken</translation>
    </message>
    <message>
        <source>Advance into %1</source>
        <translation>Auf %1 nachrücken</translation>
    </message>
    <message>
        <source>Rally card (%1)</source>
        <translation>Karte „Sammeln“ (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1, with a %2: back to %n block(s)</source>
        <translation>
            <numerusform>%1, mit %2: wieder %n Block</numerusform>
            <numerusform>%1, mit %2: wieder %n Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Set up the rest as suggested</source>
        <translation>Rest wie vorgeschlagen aufstellen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n banner(s)</source>
        <translation>
            <numerusform>%1 von %n Banner</numerusform>
            <numerusform>%1 von %n Bannern</numerusform>
        </translation>
    </message>
    <message>
        <source>No banners</source>
        <translation>Keine Banner</translation>
    </message>
    <message>
        <source>Command %1</source>
        <translation>Kommando %1</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Ignore none</source>
        <translation>Keine ignorieren</translation>
    </message>
    <message numerus="yes">
        <source>Ignore %n flag(s)</source>
        <translation>
            <numerusform>%n Flagge ignorieren</numerusform>
            <numerusform>%n Flaggen ignorieren</numerusform>
        </translation>
    </message>
    <message>
        <source>hold the hex</source>
        <translation>Feld halten</translation>
    </message>
    <message numerus="yes">
        <source>retreat %n hex(es)</source>
        <translation>
            <numerusform>%n Feld Rückzug</numerusform>
            <numerusform>%n Felder Rückzug</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n Block</numerusform>
            <numerusform>%n Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 attack %2</source>
        <translation>%1: %2 angreifen</translation>
    </message>
    <message>
        <source>%1 fire at %2</source>
        <translation>%1 schießt auf %2</translation>
    </message>
    <message>
        <source>Do not move</source>
        <translation>Nicht bewegen</translation>
    </message>
    <message>
        <source>Give no orders, and end the turn</source>
        <translation>Keine Befehle, Zug beenden</translation>
    </message>
    <message>
        <source>End the orders</source>
        <translation>Befehle beenden</translation>
    </message>
    <message>
        <source>End the moves</source>
        <translation>Bewegung beenden</translation>
    </message>
    <message>
        <source>End the battles</source>
        <translation>Kämpfe beenden</translation>
    </message>
    <message numerus="yes">
        <source>End the battles, though %n unit(s) could still fight</source>
        <translation>
            <numerusform>Kämpfe beenden, obwohl %n Einheit noch kämpfen könnte</numerusform>
            <numerusform>Kämpfe beenden, obwohl %n Einheiten noch kämpfen könnten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es) %1 (%2)</source>
        <translation>
            <numerusform>%n Feld %1 (%2)</numerusform>
            <numerusform>%n Felder %1 (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Kein Wurf</translation>
    </message>
    <message>
        <source>%2 of %1 cards</source>
        <translation>%2 von %1 Karten</translation>
    </message>
    <message>
        <source>No further card</source>
        <translation>Keine weitere Karte</translation>
    </message>
</context>
<context>
    <name>AncientsDrawing</name>
    <message>
        <source>That is farther than anything can fire.</source>
        <translation>So weit kann nichts schießen.</translation>
    </message>
    <message>
        <source>The line of sight is clear.</source>
        <translation>Die Sichtlinie ist frei.</translation>
    </message>
    <message>
        <source>no battle</source>
        <translation>kein Kampf</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AncientsGestures</name>
    <message>
        <source>After a move to a hex that is dotted red, the unit cannot battle this turn.</source>
        <translation>Nach einer Bewegung auf ein rot gepunktetes Feld kann die Einheit in diesem Zug nicht kämpfen.</translation>
    </message>
    <message numerus="yes">
        <source>As a field card it orders only %n unit(s), all in one section.</source>
        <translation>
            <numerusform>Als Feldkarte befiehlt sie nur %n Einheit, alle in einem Sektor.</numerusform>
            <numerusform>Als Feldkarte befiehlt sie nur %n Einheiten, alle in einem Sektor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AncientsOverrideControls</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n Block</numerusform>
            <numerusform>%n Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved %1</source>
        <translation>Bewegt: %1</translation>
    </message>
    <message>
        <source>Remove, for no banner</source>
        <translation>Entfernen, ohne Banner</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>Leader near</source>
        <translation>Anführer nah</translation>
    </message>
    <message>
        <source>Outflanked</source>
        <translation>Eingekreist</translation>
    </message>
    <message>
        <source>Target’s leader</source>
        <translation>Anführer beim Ziel</translation>
    </message>
    <message>
        <source>Target supported</source>
        <translation>Ziel unterstützt</translation>
    </message>
    <message>
        <source>Blocked by edge or terrain</source>
        <translation>Durch Rand oder Gelände blockiert</translation>
    </message>
    <message>
        <source>Retreat blocked</source>
        <translation>Rückzug blockiert</translation>
    </message>
    <message>
        <source>Blocked by units</source>
        <translation>Durch Einheiten blockiert</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>%1: bring back %2</source>
        <translation>%1: %2 zurückholen</translation>
    </message>
    <message>
        <source>%1: new %2</source>
        <translation>%1: %2 (neu)</translation>
    </message>
</context>
<context>
    <name>BalanceText</name>
    <message>
        <source>%1% (%2 to %3)</source>
        <translation>%1 % (%2 bis %3)</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>greedy</source>
        <translation>gierig</translation>
    </message>
    <message>
        <source>tactical</source>
        <translation>taktisch</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) of %1 (%2) against %3 (%4), of %5 player turns on average.</source>
        <translation>
            <numerusform>%n Partie %1 (%2) gegen %3 (%4), mit im Schnitt %5 Spielerzügen.</numerusform>
            <numerusform>%n Partien %1 (%2) gegen %3 (%4), mit im Schnitt %5 Spielerzügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Unfinished after %1 player turns</source>
        <translation>Nach %1 Spielerzügen nicht beendet</translation>
    </message>
    <message>
        <source>Most games had no winner.</source>
        <translation>Die meisten Partien hatten keinen Sieger.</translation>
    </message>
    <message>
        <source>Even: neither army is measurably ahead.</source>
        <translation>Ausgeglichen: Keine Armee liegt messbar vorn.</translation>
    </message>
    <message>
        <source>Too few games to tell who is ahead.</source>
        <translation>Zu wenige Partien, um zu sagen, wer vorn liegt.</translation>
    </message>
    <message>
        <source>Nearly even: %1 is a little ahead.</source>
        <translation>Fast ausgeglichen: %1 liegt knapp vorn.</translation>
    </message>
    <message>
        <source>Lopsided: %1 wins about %2 in 10 of the games that are won.</source>
        <translation>Einseitig: %1 gewinnt etwa %2 von 10 Partien, die einen Sieger haben.</translation>
    </message>
    <message>
        <source>%1 has an edge, and wins about %2 in 10 of the games that are won.</source>
        <translation>%1 ist im Vorteil und gewinnt etwa %2 von 10 Partien, die einen Sieger haben.</translation>
    </message>
    <message>
        <source>Too close to call: the wins of %1 differ by %2 points (%3 to %4).</source>
        <translation>Zu knapp für eine Aussage: Die Siegquote (%1) weicht um %2 Prozentpunkte ab (%3 bis %4).</translation>
    </message>
    <message>
        <source>%1 wins more often in this version: %2 points (%3 to %4).</source>
        <translation>%1 gewinnt in dieser Fassung öfter: %2 Prozentpunkte (%3 bis %4).</translation>
    </message>
    <message>
        <source>%1 wins less often in this version: %2 points (%3 to %4).</source>
        <translation>%1 gewinnt in dieser Fassung seltener: %2 Prozentpunkte (%3 bis %4).</translation>
    </message>
    <message>
        <source>These are a computer’s results, not people’s. The ranges are 95% intervals.</source>
        <translation>Dies sind Ergebnisse eines Computers, nicht von Menschen. Die Spannen sind 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>No verdict: random play says nothing about a battle’s balance.</source>
        <translation>Kein Urteil: Zufälliges Spiel sagt nichts über die Ausgewogenheit einer Schlacht.</translation>
    </message>
    <message>
        <source>planner</source>
        <translation>planend</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) of %1 (%2) against %3 (%4), of %5 game turns on average.</source>
        <translation>
            <numerusform>%n Partie %1 (%2) gegen %3 (%4), im Mittel mit %5 Spielzügen.</numerusform>
            <numerusform>%n Partien %1 (%2) gegen %3 (%4), im Mittel mit %5 Spielzügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 withdraws at %n rout point(s).</source>
        <translation>
            <numerusform>%1 zieht bei %n Fluchtpunkt ab.</numerusform>
            <numerusform>%1 zieht bei %n Fluchtpunkten ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins with %n banner(s).</source>
        <translation>
            <numerusform>%1 siegt mit %n Banner.</numerusform>
            <numerusform>%1 siegt mit %n Bannern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules of victory: %1.</source>
        <translation>Siegregeln: %1.</translation>
    </message>
    <message>
        <source>Unfinished after %1 game turns</source>
        <translation>Nach %1 Spielzügen nicht beendet</translation>
    </message>
    <message>
        <source>Every hex was used.</source>
        <translation>Jedes Feld wurde genutzt.</translation>
    </message>
    <message numerus="yes">
        <source>No piece ever stopped in %n hex(es), of %1.</source>
        <translation>
            <numerusform>In %n von %1 Feldern stand nie eine Figur.</numerusform>
            <numerusform>In %n von %1 Feldern stand nie eine Figur.</numerusform>
        </translation>
    </message>
    <message>
        <source>These games show neither army ahead, so there is nothing to mend.</source>
        <translation>In diesen Partien liegt keine Armee vorn; es gibt also nichts auszugleichen.</translation>
    </message>
    <message>
        <source>No small change made the battle fairer.</source>
        <translation>Keine kleine Änderung machte die Schlacht ausgewogener.</translation>
    </message>
    <message>
        <source>%1 then takes %2 of the games that are won.</source>
        <translation>%1 holt dann %2 der entschiedenen Partien.</translation>
    </message>
    <message>
        <source>What each special rule adds to the wins of %1</source>
        <translation>Was jede Sonderregel zu den Siegen beiträgt: %1</translation>
    </message>
    <message>
        <source>%1 points (%2 to %3)</source>
        <translation>%1 Punkte (%2 bis %3)</translation>
    </message>
</context>
<context>
    <name>BattleCard</name>
    <message>
        <source>Referee</source>
        <translation>Leiten</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>The army after %1, if you played it on paper</source>
        <translation>Die Armee nach %1, wenn Sie auf Papier gespielt haben</translation>
    </message>
</context>
<context>
    <name>BattleFile</name>
    <message>
        <source>Another program, or another window of Acies, is writing to %1. That file is left as it is, and this battle goes on in %2.</source>
        <translation>Ein anderes Programm oder ein anderes Acies-Fenster schreibt in %1. Diese Datei bleibt, wie sie ist, und die Schlacht wird in %2 fortgeführt.</translation>
    </message>
    <message>
        <source>The battle goes on, but it is not being saved. Use “Save a copy” to keep it.</source>
        <translation>Die Schlacht geht weiter, wird aber nicht gespeichert. Sichern Sie sie mit „Kopie speichern“.</translation>
    </message>
</context>
<context>
    <name>BattleForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Victory, in your own words</source>
        <translation>Sieg, in eigenen Worten</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>What is reconstructed</source>
        <translation>Was rekonstruiert ist</translation>
    </message>
    <message>
        <source>Takes its rules from  (a file, or a bundled id)</source>
        <translation>Übernimmt Regeln aus  (Datei oder mitgelieferte ID)</translation>
    </message>
    <message>
        <source>Starts under</source>
        <translation>Beginnt mit</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Kurzname</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Groups that set up freely or arrive later</source>
        <translation>Gruppen, die frei aufgestellt werden oder später eintreffen</translation>
    </message>
</context>
<context>
    <name>BattleReader</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>no. %1 from your left</source>
        <translation>Nr. %1 von links</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>BattleRoster</name>
    <message>
        <source>%1, %2, %3, %4</source>
        <translation>%1, %2, %3, %4</translation>
    </message>
</context>
<context>
    <name>Battlefield</name>
    <message>
        <source>Overview of the map</source>
        <translation>Übersicht der Karte</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>BoardHint</name>
    <message>
        <source>Hex %1_   Enter picks it; Shift+Enter moves the selection there.</source>
        <translation>Feld %1_   Eingabe wählt es; Umschalt+Eingabe bewegt die Auswahl dorthin.</translation>
    </message>
    <message>
        <source>Pick the hex where the piece stands, or press Esc.</source>
        <translation>Wählen Sie das Feld, auf dem der Spielstein steht, oder drücken Sie Esc.</translation>
    </message>
    <message>
        <source>Pick a hex, then point at another.</source>
        <translation>Wählen Sie ein Feld und zeigen Sie dann auf ein anderes.</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2, %n hex(es). %3</source>
        <translation>
            <numerusform>%1 bis %2, %n Feld. %3</numerusform>
            <numerusform>%1 bis %2, %n Felder. %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap pieces or sweep over them, then drag one.</source>
        <translation>Spielsteine antippen oder überstreichen, dann einen ziehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) will move as one.</source>
        <translation>
            <numerusform>%n Spielstein wird bewegt.</numerusform>
            <numerusform>%n Spielsteine werden gemeinsam bewegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Space picks it; Shift+Enter moves the selection here.</source>
        <translation>%1. Die Leertaste wählt es; Umschalt+Eingabe bewegt die Auswahl hierher.</translation>
    </message>
    <message>
        <source>Drag any piece anywhere, or select it.</source>
        <translation>Einen Spielstein an eine beliebige Stelle ziehen oder auswählen.</translation>
    </message>
    <message>
        <source>Shift and drag puts a piece anywhere.</source>
        <translation>Umschalt+Ziehen setzt einen Spielstein an jede Stelle.</translation>
    </message>
    <message>
        <source>Drag pieces to where they stand. Type / and a hex to go there.</source>
        <translation>Spielsteine auf ihre Felder ziehen. / und ein Feld eingeben, um dorthin zu springen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Feld %1</translation>
    </message>
</context>
<context>
    <name>BoardInput</name>
    <message>
        <source>Part of the group would leave the board.</source>
        <translation>Ein Teil der Gruppe würde den Spielplan verlassen.</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>%1. This battle needs %2, and your box holds %3.</source>
        <translation>%1. Diese Schlacht braucht %2, Ihre Box enthält %3.</translation>
    </message>
    <message>
        <source>Boxes like this</source>
        <translation>Solche Boxen</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>Alle Plättchen</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Alle Blöcke</translation>
    </message>
    <message>
        <source>Blocks for one army: %1</source>
        <translation>Blöcke für eine Armee: %1</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Plättchen: %1</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Spielbretter</translation>
    </message>
    <message>
        <source>Decks of cards</source>
        <translation>Kartensätze</translation>
    </message>
    <message>
        <source>Sets of dice</source>
        <translation>Würfelsätze</translation>
    </message>
    <message>
        <source>Victory banners</source>
        <translation>Siegesbanner</translation>
    </message>
    <message>
        <source>Markers for special rules</source>
        <translation>Marker für Sonderregeln</translation>
    </message>
</context>
<context>
    <name>BuilderView</name>
    <message>
        <source>Earlier</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>CampaignRoom</name>
    <message>
        <source>Tick the pieces that are lost, raise the TQ of veterans, and add reinforcements. We could not establish the campaign’s tables, so take the numbers from your copy.</source>
        <translation>Haken Sie die Verluste an, erhöhen Sie die TQ der Veteranen und fügen Sie Verstärkungen hinzu. Die Tabellen der Kampagne konnten wir nicht ermitteln; nehmen Sie die Zahlen aus Ihrem Exemplar.</translation>
    </message>
    <message>
        <source>Add a reinforcement</source>
        <translation>Verstärkung hinzufügen</translation>
    </message>
    <message>
        <source>Print the army…</source>
        <translation>Armee drucken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Set up %1 with this army</source>
        <translation>%1 mit dieser Armee aufbauen</translation>
    </message>
</context>
<context>
    <name>CardView</name>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Several sections</source>
        <translation>Mehrere Abschnitte</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Find a card (C)</source>
        <translation>Karte suchen (C)</translation>
    </message>
</context>
<context>
    <name>ChairText</name>
    <message>
        <source>Both armies on one phone</source>
        <translation>Beide Armeen auf einem Handy</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Schiedsrichter</translation>
    </message>
    <message>
        <source>Watcher</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ChartSheet</name>
    <message>
        <source>A correction, in bold, holds for this battle and for every new one. Empty a cell to put its value back.</source>
        <translation>Eine Korrektur (fett) gilt für diese Schlacht und für jede neue. Leeren Sie eine Zelle, um ihren Wert wiederherzustellen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>Correct the %n other open table(s) too</source>
        <translation>
            <numerusform>Auch %n weiteren offenen Tisch korrigieren</numerusform>
            <numerusform>Auch die %n weiteren offenen Tische korrigieren</numerusform>
        </translation>
    </message>
    <message>
        <source>What this battle needs of Simple…</source>
        <translation>Was diese Schlacht von Simple braucht…</translation>
    </message>
</context>
<context>
    <name>ChipForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>Combined pick list</source>
        <translation>Gesamtmaterialliste</translation>
    </message>
    <message numerus="yes">
        <source>The club is short of %n item(s).</source>
        <translation>
            <numerusform>Dem Club fehlt Material bei %n Posten.</numerusform>
            <numerusform>Dem Club fehlt Material bei %n Posten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is known to be short.</source>
        <translation>Soweit bekannt, fehlt nichts.</translation>
    </message>
    <message>
        <source>A dash means that the inventory does not say.</source>
        <translation>Ein Strich heißt, dass der Bestand dazu nichts angibt.</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>In the inventory</source>
        <translation>Im Bestand</translation>
    </message>
    <message>
        <source>Short by</source>
        <translation>Es fehlen</translation>
    </message>
    <message>
        <source>Block set “%1”</source>
        <translation>Blocksatz „%1“</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Clubabend</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Tisch %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n Tisch</numerusform>
            <numerusform>%n Tische</numerusform>
        </translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Counter</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s).</source>
        <translation>
            <numerusform>%n Einheit.</numerusform>
            <numerusform>%n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Great Battles of History</source>
        <translation>Great Battles of History</translation>
    </message>
    <message>
        <source>Score slips</source>
        <translation>Ergebniszettel</translation>
    </message>
    <message>
        <source>Two games, with sides swapped</source>
        <translation>Zwei Partien mit Seitenwechsel</translation>
    </message>
    <message>
        <source>Rout points inflicted</source>
        <translation>Zugefügte Fluchtpunkte</translation>
    </message>
    <message>
        <source>Banners won</source>
        <translation>Gewonnene Banner</translation>
    </message>
    <message>
        <source>As %1

%2: ______     Won ☐</source>
        <translation>Als %1

%2: ______     Sieg ☐</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Game 1</source>
        <translation>Partie 1</translation>
    </message>
    <message>
        <source>Game 2</source>
        <translation>Partie 2</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Winner of the match:</source>
        <translation>Gesamtsieger:</translation>
    </message>
</context>
<context>
    <name>ClubDisplay</name>
    <message>
        <source>Club night – Acies</source>
        <translation>Clubabend – Acies</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ClubRoom</name>
    <message>
        <source>The round before</source>
        <translation>Vorige Runde</translation>
    </message>
    <message>
        <source>The round after</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Name the players and add a battle. Acies then pairs them, and opens a table for each game.</source>
        <translation>Tragen Sie die Spieler ein und fügen Sie eine Schlacht hinzu. Acies bildet dann die Paarungen und öffnet für jede Partie einen Tisch.</translation>
    </message>
    <message>
        <source>Results come in from the tables. For a game on paper, type the banners won or the rout points inflicted, and press Won or Drawn.</source>
        <translation>Die Ergebnisse kommen von den Tischen. Tragen Sie für eine Partie auf Papier die gewonnenen Banner oder die zugefügten Fluchtpunkte ein und drücken Sie „Sieg“ oder „Remis“.</translation>
    </message>
    <message>
        <source>Print the tables’ cards…</source>
        <translation>Tischkarten drucken…</translation>
    </message>
    <message>
        <source>Take back this round</source>
        <translation>Diese Runde zurücknehmen</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Screen for a projector</source>
        <translation>Anzeige für den Beamer</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
</context>
<context>
    <name>Combat</name>
    <message>
        <source>%1 fire at %2.</source>
        <translation>%1: schießt auf %2.</translation>
    </message>
    <message>
        <source>%1 attack %2.</source>
        <translation>%1: greift %2 an.</translation>
    </message>
    <message>
        <source>Bonus combat: %1 attack %2.</source>
        <translation>Bonusnahkampf: %1 gegen %2.</translation>
    </message>
    <message>
        <source>%1 battle back.</source>
        <translation>%1: schlägt zurück.</translation>
    </message>
    <message>
        <source>%1 do not battle back.</source>
        <translation>%1: schlägt nicht zurück.</translation>
    </message>
    <message>
        <source>First Strike: %1 roll first, and will not battle back.</source>
        <translation>Erstschlag: Die Einheit %1 würfelt zuerst und wird nicht zurückschlagen.</translation>
    </message>
    <message>
        <source>%1 hold the wall, so they roll first and will not battle back.</source>
        <translation>%1: hält die Mauer, würfelt daher zuerst und wird nicht zurückschlagen.</translation>
    </message>
    <message>
        <source>The two no longer face each other, so the attack is over.</source>
        <translation>Die beiden stehen sich nicht mehr gegenüber; der Angriff ist damit vorbei.</translation>
    </message>
    <message>
        <source>No hits on %1.</source>
        <translation>Keine Treffer gegen %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lose %n block(s), leaving %2.</source>
        <translation>
            <numerusform>%1: verliert %n Block und hat noch %2.</numerusform>
            <numerusform>%1: verliert %n Blöcke und hat noch %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 regain a block, making %2.</source>
        <translation>%1: erhält einen Block zurück und hat jetzt %2.</translation>
    </message>
    <message>
        <source>%1 are eliminated.</source>
        <translation>%1: eliminiert.</translation>
    </message>
    <message>
        <source>Do %1 stand against %2, or evade?</source>
        <translation>%1: gegen %2 standhalten oder ausweichen?</translation>
    </message>
    <message>
        <source>Attack by %1 on %2</source>
        <translation>%1: Angriff auf %2</translation>
    </message>
    <message>
        <source>Fire by %1 at %2</source>
        <translation>%1: Schuss auf %2</translation>
    </message>
    <message>
        <source>Battle back by %1 against %2</source>
        <translation>%1: Zurückschlagen gegen %2</translation>
    </message>
    <message>
        <source>First Strike by %1 against %2</source>
        <translation>%1: Erstschlag gegen %2</translation>
    </message>
    <message>
        <source>Re-roll for %1</source>
        <translation>Erneuter Wurf für %1</translation>
    </message>
    <message>
        <source>Casualty check for %1</source>
        <translation>Verlustprobe für %1</translation>
    </message>
    <message>
        <source>%1 tries to slip past %2</source>
        <translation>%1 versucht, an der Einheit %2 vorbeizukommen</translation>
    </message>
    <message>
        <source>Rampage of %1 against %2</source>
        <translation>%1: Amoklauf gegen %2</translation>
    </message>
    <message>
        <source>Marsh test at %2 for %1</source>
        <translation>Sumpfprobe auf %2 für %1</translation>
    </message>
    <message>
        <source>The dice show %2. Does %1 cancel a sword, or keep his hold on a flag?</source>
        <translation>Die Würfel zeigen %2. Hebt %1 ein Schwert auf, oder behält er sich eine Flagge vor?</translation>
    </message>
    <message numerus="yes">
        <source>%1 face %n flag(s). How many do they ignore?</source>
        <translation>
            <numerusform>%n Flagge gegen %1. Wie viele werden ignoriert?</numerusform>
            <numerusform>%n Flaggen gegen %1. Wie viele werden ignoriert?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es). Where do they stop?</source>
        <translation>
            <numerusform>%1: muss sich %n Feld zurückziehen. Wo endet der Rückzug?</numerusform>
            <numerusform>%1: muss sich %n Felder zurückziehen. Wo endet der Rückzug?</numerusform>
        </translation>
    </message>
    <message>
        <source>Where do %1 evade to?</source>
        <translation>%1: wohin ausweichen?</translation>
    </message>
    <message>
        <source>Where does %1 evade to?</source>
        <translation>Wohin weicht %1 aus?</translation>
    </message>
    <message>
        <source>Do %1 advance into %2?</source>
        <translation>%1: auf %2 nachrücken?</translation>
    </message>
    <message>
        <source>%1 may ride on one more hex.</source>
        <translation>%1: darf ein Feld weiterreiten.</translation>
    </message>
    <message>
        <source>%1 may fight a bonus combat.</source>
        <translation>%1: darf einen Bonusnahkampf führen.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice for %1.</source>
        <translation>
            <numerusform>%n Würfel für %1.</numerusform>
            <numerusform>%n Würfel für %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice for %1 at full strength.</source>
        <translation>
            <numerusform>%n Würfel für %1 in voller Stärke.</numerusform>
            <numerusform>%n Würfel für %1 in voller Stärke.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice for elephants against %1.</source>
        <translation>
            <numerusform>%n Würfel für Elefanten gegen %1.</numerusform>
            <numerusform>%n Würfel für Elefanten gegen %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>2 dice: the unit has not moved.</source>
        <translation>2 Würfel: Die Einheit hat sich nicht bewegt.</translation>
    </message>
    <message>
        <source>1 die: the unit has moved.</source>
        <translation>1 Würfel: Die Einheit hat sich bewegt.</translation>
    </message>
    <message numerus="yes">
        <source>Always %n dice, moved or not.</source>
        <translation>
            <numerusform>Immer %n Würfel, ob bewegt oder nicht.</numerusform>
            <numerusform>Immer %n Würfel, ob bewegt oder nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer out of this terrain: %1.</source>
        <translation>
            <numerusform>%n Würfel weniger aus diesem Gelände heraus: %1.</numerusform>
            <numerusform>%n Würfel weniger aus diesem Gelände heraus: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice out of this terrain: %1.</source>
        <translation>
            <numerusform>Höchstens %n Würfel aus diesem Gelände heraus: %1.</numerusform>
            <numerusform>Höchstens %n Würfel aus diesem Gelände heraus: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice into this terrain: %1.</source>
        <translation>
            <numerusform>Höchstens %n Würfel in dieses Gelände hinein: %1.</numerusform>
            <numerusform>Höchstens %n Würfel in dieses Gelände hinein: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice from a hill.</source>
        <translation>
            <numerusform>Höchstens %n Würfel von einem Hügel aus.</numerusform>
            <numerusform>Höchstens %n Würfel von einem Hügel aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice uphill.</source>
        <translation>
            <numerusform>Höchstens %n Würfel bergauf.</numerusform>
            <numerusform>Höchstens %n Würfel bergauf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice more for %1.</source>
        <translation>
            <numerusform>%n Würfel mehr durch „%1“.</numerusform>
            <numerusform>%n Würfel mehr durch „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice more.</source>
        <translation>
            <numerusform>%n Würfel mehr.</numerusform>
            <numerusform>%n Würfel mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer.</source>
        <translation>
            <numerusform>%n Würfel weniger.</numerusform>
            <numerusform>%n Würfel weniger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each sword that hit is rolled again.</source>
        <translation>Jedes Schwert, das getroffen hat, wird erneut gewürfelt.</translation>
    </message>
    <message>
        <source>Only %1 hits.</source>
        <translation>Nur %1 trifft.</translation>
    </message>
    <message>
        <source>His unit is gone: he dies on a helmet.</source>
        <translation>Seine Einheit ist verloren: Er fällt bei einem Helm.</translation>
    </message>
    <message>
        <source>His unit lost blocks: he dies on two helmets.</source>
        <translation>Seine Einheit hat Blöcke verloren: Er fällt bei zwei Helmen.</translation>
    </message>
    <message>
        <source>Any helmet kills him.</source>
        <translation>Jeder Helm tötet ihn.</translation>
    </message>
    <message>
        <source>a hit on %1.</source>
        <translation>Treffer gegen %1.</translation>
    </message>
    <message>
        <source>a miss; it takes %2 to hit %1.</source>
        <translation>kein Treffer; gegen %1 ist %2 nötig.</translation>
    </message>
    <message>
        <source>a miss; only %1 hits.</source>
        <translation>kein Treffer; nur %1 trifft.</translation>
    </message>
    <message>
        <source>ignored; elephants shrug off one hit from horses.</source>
        <translation>ignoriert; Elefanten stecken einen Treffer von Pferden weg.</translation>
    </message>
    <message>
        <source>ignored; camels shrug off one hit from horses.</source>
        <translation>ignoriert; Kamele stecken einen Treffer von Pferden weg.</translation>
    </message>
    <message>
        <source>a miss with missiles.</source>
        <translation>kein Treffer im Fernkampf.</translation>
    </message>
    <message>
        <source>a miss against a unit that evades.</source>
        <translation>kein Treffer gegen eine ausweichende Einheit.</translation>
    </message>
    <message>
        <source>a retreat, unless it is ignored.</source>
        <translation>Rückzug, sofern sie nicht ignoriert wird.</translation>
    </message>
    <message>
        <source>a hit, thanks to %1.</source>
        <translation>Treffer dank %1.</translation>
    </message>
    <message>
        <source>a miss; no leader is with the unit or beside it.</source>
        <translation>kein Treffer; kein Anführer ist bei der Einheit oder neben ihr.</translation>
    </message>
    <message>
        <source>a miss; leaders do nothing for elephants.</source>
        <translation>kein Treffer; Anführer nützen Elefanten nichts.</translation>
    </message>
    <message>
        <source>a miss; %1 does nothing for a rival’s troops.</source>
        <translation>kein Treffer; %1 hilft den Truppen eines Rivalen nicht.</translation>
    </message>
    <message>
        <source>a hit.</source>
        <translation>Treffer.</translation>
    </message>
    <message>
        <source>a miss; %1 do not hit on swords.</source>
        <translation>kein Treffer; für %1 treffen Schwerter nicht.</translation>
    </message>
    <message>
        <source>ignored, as %1 may ignore one.</source>
        <translation>ignoriert; der Typ %1 darf eines ignorieren.</translation>
    </message>
    <message>
        <source>ignored, thanks to the %1.</source>
        <translation>ignoriert dank des Geländes (%1).</translation>
    </message>
    <message>
        <source>ignored; swords never hurt elephants.</source>
        <translation>ignoriert; Schwerter verletzen Elefanten nie.</translation>
    </message>
    <message>
        <source>cancelled by %1.</source>
        <translation>aufgehoben durch %1.</translation>
    </message>
    <message>
        <source>the leader falls.</source>
        <translation>der Anführer fällt.</translation>
    </message>
    <message>
        <source>a miss; only a helmet kills a leader.</source>
        <translation>kein Treffer; nur ein Helm tötet einen Anführer.</translation>
    </message>
    <message>
        <source>One flag can be ignored, thanks to %1.</source>
        <translation>Eine Flagge darf dank %1 ignoriert werden.</translation>
    </message>
    <message>
        <source>One flag can be ignored: two friends stand beside the unit.</source>
        <translation>Eine Flagge darf ignoriert werden: Zwei eigene Spielsteine stehen neben der Einheit.</translation>
    </message>
    <message>
        <source>One flag can be ignored: elephants do not fear horses.</source>
        <translation>Eine Flagge darf ignoriert werden: Elefanten fürchten keine Pferde.</translation>
    </message>
    <message>
        <source>One flag can be ignored: the unit was at full strength.</source>
        <translation>Eine Flagge darf ignoriert werden: Die Einheit hatte volle Stärke.</translation>
    </message>
    <message>
        <source>One flag can be ignored, thanks to the %1.</source>
        <translation>Eine Flagge darf dank des Geländes (%1) ignoriert werden.</translation>
    </message>
    <message>
        <source>%1 ignore every flag and hold their ground.</source>
        <translation>%1: ignoriert jede Flagge und hält die Stellung.</translation>
    </message>
    <message>
        <source>Horses flee one hex farther for each flag from %1.</source>
        <translation>Pferde fliehen für jede Flagge, die %1 würfeln, ein Feld weiter.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es), at %2 for each flag.</source>
        <translation>
            <numerusform>%1: muss sich %n Feld zurückziehen, %2 je Flagge.</numerusform>
            <numerusform>%1: muss sich %n Felder zurückziehen, %2 je Flagge.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 retreat to %2.</source>
        <translation>%1: zieht sich nach %2 zurück.</translation>
    </message>
    <message>
        <source>%1 retreat to %2, where %3 stops them.</source>
        <translation>%1: zieht sich nach %2 zurück, wo %3 die Einheit aufhält.</translation>
    </message>
    <message numerus="yes">
        <source>%1 have nowhere to go, and fall %n hex(es) short.</source>
        <translation>
            <numerusform>%1: kann nirgendwohin; %n Feld Rückzug fehlt.</numerusform>
            <numerusform>%1: kann nirgendwohin; %n Felder Rückzug fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 evade: only their colour hits.</source>
        <translation>%1: weicht aus; nur die eigene Farbe trifft.</translation>
    </message>
    <message>
        <source>%1 evade to %2.</source>
        <translation>%1: weicht nach %2 aus.</translation>
    </message>
    <message>
        <source>The crews of %1 abandon them. The unit leaves the board, for no banner.</source>
        <translation>%1: von den Mannschaften aufgegeben. Die Einheit verlässt den Spielplan; dafür gibt es kein Banner.</translation>
    </message>
    <message>
        <source>%1 rampage against %2.</source>
        <translation>%1: läuft Amok gegen %2.</translation>
    </message>
    <message>
        <source>%1 cannot retreat, and trample %2.</source>
        <translation>%1: kann sich nicht zurückziehen und trampelt %2 nieder.</translation>
    </message>
    <message>
        <source>%1 survives his check (%2).</source>
        <translation>%1 übersteht seine Probe (%2).</translation>
    </message>
    <message>
        <source>%1 fails his check (%2).</source>
        <translation>%1 besteht seine Probe nicht (%2).</translation>
    </message>
    <message>
        <source>%1 has had his check for this roll already.</source>
        <translation>%1 hat seine Probe für diesen Wurf schon abgelegt.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 fällt.</translation>
    </message>
    <message>
        <source>%1 evades to %2.</source>
        <translation>%1 weicht nach %2 aus.</translation>
    </message>
    <message>
        <source>%1 leaves the field, for no banner.</source>
        <translation>%1 verlässt das Schlachtfeld; dafür gibt es kein Banner.</translation>
    </message>
    <message>
        <source>%1 has no way out.</source>
        <translation>%1 hat keinen Ausweg.</translation>
    </message>
    <message>
        <source>%1 advance into %2.</source>
        <translation>%1: rückt auf %2 nach.</translation>
    </message>
    <message>
        <source>%1 ride on to %2.</source>
        <translation>%1: reitet nach %2 weiter.</translation>
    </message>
    <message>
        <source>War machines never advance.</source>
        <translation>Kriegsmaschinen rücken nie nach.</translation>
    </message>
    <message>
        <source>%1 have moved this turn, so they cannot advance out of the %2.</source>
        <translation>%1: hat sich in diesem Zug bewegt und kann daher nicht aus diesem Gelände (%2) nachrücken.</translation>
    </message>
    <message>
        <source>%1 have no leader attached, so there is no bonus combat.</source>
        <translation>%1: kein Anführer angeschlossen, daher kein Bonusnahkampf.</translation>
    </message>
    <message>
        <source>%1 have just entered the %2, so there is no bonus combat.</source>
        <translation>%1: hat dieses Gelände (%2) eben betreten, daher kein Bonusnahkampf.</translation>
    </message>
    <message>
        <source>There is no line of sight past %1.</source>
        <translation>Die Sichtlinie ist durch %1 blockiert.</translation>
    </message>
    <message>
        <source>There is no line of sight past the %1 at %2.</source>
        <translation>Die Sichtlinie ist durch das Gelände auf %2 (%1) blockiert.</translation>
    </message>
    <message>
        <source>There is no line of sight past the higher ground at %1.</source>
        <translation>Die Sichtlinie ist durch das höhere Gelände auf %1 blockiert.</translation>
    </message>
    <message>
        <source>There is no line of sight between an obstruction and the edge of the board.</source>
        <translation>Zwischen einem Hindernis und dem Spielplanrand gibt es keine Sichtlinie.</translation>
    </message>
    <message>
        <source>The line of sight runs along a hexside that is obstructed on both sides.</source>
        <translation>Die Sichtlinie verläuft entlang einer Feldkante, die auf beiden Seiten verstellt ist.</translation>
    </message>
    <message>
        <source>%1 of %2 blocks; hit on %3.</source>
        <translation>%1 von %2 Blöcken; wird bei %3 getroffen.</translation>
    </message>
    <message numerus="yes">
        <source>Moves %n hex(es).</source>
        <translation>
            <numerusform>Zieht %n Feld.</numerusform>
            <numerusform>Zieht %n Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moves up to %n hex(es), or %1 and attacks.</source>
        <translation>
            <numerusform>Zieht bis zu %n Feld, oder %1 mit Angriff.</numerusform>
            <numerusform>Zieht bis zu %n Felder, oder %1 mit Angriff.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice: %1 attacking, %2 battling back.</source>
        <translation>Würfel: %1 beim Angriff, %2 beim Zurückschlagen.</translation>
    </message>
    <message>
        <source>Dice: by opponent, %1 against medium infantry.</source>
        <translation>Würfel: je nach Gegner, %1 gegen Mittlere Infanterie.</translation>
    </message>
    <message numerus="yes">
        <source>Fires %n dice, to range %1.</source>
        <translation>
            <numerusform>Schießt mit %n Würfel, bis Reichweite %1.</numerusform>
            <numerusform>Schießt mit %n Würfeln, bis Reichweite %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swords hit in close combat.</source>
        <translation>Schwerter treffen im Nahkampf.</translation>
    </message>
    <message>
        <source>Swords miss when it attacks.</source>
        <translation>Schwerter treffen beim Angriff nicht.</translation>
    </message>
    <message>
        <source>Swords hit when %1.</source>
        <translation>Schwerter treffen %1.</translation>
    </message>
    <message>
        <source>Swords hit some targets when %1.</source>
        <translation>Schwerter treffen manche Ziele %1.</translation>
    </message>
    <message>
        <source>Helmets hit.</source>
        <translation>Helme treffen.</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n helmet(s) hit.</source>
        <translation>
            <numerusform>Bis zu %n Helm trifft.</numerusform>
            <numerusform>Bis zu %n Helme treffen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ignores %n sword(s).</source>
        <translation>
            <numerusform>Ignoriert %n Schwert.</numerusform>
            <numerusform>Ignoriert %n Schwerter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignores all swords.</source>
        <translation>Ignoriert alle Schwerter.</translation>
    </message>
    <message>
        <source>%1 cancels a sword or a flag.</source>
        <translation>%1 hebt ein Schwert oder eine Flagge auf.</translation>
    </message>
    <message>
        <source>%1 cancels a sword and a flag.</source>
        <translation>%1 hebt ein Schwert und eine Flagge auf.</translation>
    </message>
    <message>
        <source>Never evades.</source>
        <translation>Weicht nie aus.</translation>
    </message>
    <message>
        <source>May evade anyone.</source>
        <translation>Darf jedem ausweichen.</translation>
    </message>
    <message>
        <source>May evade foot and heavy mounted.</source>
        <translation>Darf Fußtruppen und schweren Berittenen ausweichen.</translation>
    </message>
    <message>
        <source>May evade foot and elephants.</source>
        <translation>Darf Fußtruppen und Elefanten ausweichen.</translation>
    </message>
    <message>
        <source>May evade, by a special rule.</source>
        <translation>Darf durch eine Sonderregel ausweichen.</translation>
    </message>
    <message numerus="yes">
        <source>Retreats %n hex(es) a flag.</source>
        <translation>
            <numerusform>Zieht sich je Flagge %n Feld zurück.</numerusform>
            <numerusform>Zieht sich je Flagge %n Felder zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Has its pilum.</source>
        <translation>Hat noch das Pilum.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot retreat: take %n block(s) off each unit in their rear hexes, on the table and on the screen.</source>
        <translation>
            <numerusform>%1: kann sich nicht zurückziehen. Nehmen Sie jeder Einheit auf den Feldern dahinter %n Block ab, auf dem Tisch und auf dem Bildschirm.</numerusform>
            <numerusform>%1: kann sich nicht zurückziehen. Nehmen Sie jeder Einheit auf den Feldern dahinter %n Blöcke ab, auf dem Tisch und auf dem Bildschirm.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counted in its dice already:</source>
        <translation>In den Würfeln schon enthalten:</translation>
    </message>
</context>
<context>
    <name>CombatView</name>
    <message>
        <source>This roll uses reconstructed values</source>
        <translation>Dieser Wurf nutzt rekonstruierte Werte</translation>
    </message>
    <message>
        <source>Result, report and rematch…</source>
        <translation>Ergebnis, Bericht und Revanche…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tabellen</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>CommandSheet</name>
    <message>
        <source>Commands and keys</source>
        <translation>Befehle und Tasten</translation>
    </message>
    <message>
        <source>Search the commands…</source>
        <translation>Befehle durchsuchen…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1: no errors in “%2”.</source>
        <translation>%1: keine Fehler in „%2“.</translation>
    </message>
    <message>
        <source>Print one JSON object for each file, on one line.</source>
        <translation>Für jede Datei ein JSON-Objekt in einer Zeile ausgeben.</translation>
    </message>
    <message>
        <source>Validates scenarios.</source>
        <translation>Prüft Szenarien.</translation>
    </message>
    <message>
        <source>Works out rulings, explains them, and compares them with what they expect.</source>
        <translation>Ermittelt Regelentscheide, erklärt sie und vergleicht sie mit dem erwarteten Ergebnis.</translation>
    </message>
    <message>
        <source>Gives the exact odds of a ruling, whatever its rolls.</source>
        <translation>Nennt die exakten Chancen eines Regelentscheids, unabhängig von seinen Würfen.</translation>
    </message>
    <message>
        <source>Replays a saved battle and reports on it.</source>
        <translation>Spielt eine gespeicherte Schlacht nach und berichtet darüber.</translation>
    </message>
    <message>
        <source>Writes the sheets for a battle or a club night as .pdf, or the map alone as .png or .svg.</source>
        <translation>Schreibt die Bögen für eine Schlacht oder einen Clubabend als .pdf oder nur die Karte als .png oder .svg.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>a4 (the default) or letter.</source>
        <translation>a4 (Vorgabe) oder letter.</translation>
    </message>
    <message>
        <source>colour (the default), or black for sparing black and white.</source>
        <translation>colour (Vorgabe) oder black für sparsames Schwarzweiß.</translation>
    </message>
    <message>
        <source>all, or some of: setup, pick-list, aids, large-map, contents, score-slips.</source>
        <translation>all oder eine Auswahl aus: setup, pick-list, aids, large-map, contents, score-slips.</translation>
    </message>
    <message>
        <source>How many tables play each battle.</source>
        <translation>An wie vielen Tischen jede Schlacht gespielt wird.</translation>
    </message>
    <message>
        <source>Figures to use over the kept inventory, such as boxes=3,hill=18.</source>
        <translation>Zahlen, die Vorrang vor dem gespeicherten Bestand haben, etwa boxes=3,hill=18.</translation>
    </message>
    <message>
        <source>The width of a .png or .svg, in pixels.</source>
        <translation>Die Breite einer .png- oder .svg-Datei in Pixeln.</translation>
    </message>
    <message>
        <source>Plays whole games and counts the results.</source>
        <translation>Spielt ganze Partien und zählt die Ergebnisse.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Wie viele Partien gespielt werden.</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>Derselbe Seed ergibt dieselben Partien.</translation>
    </message>
    <message>
        <source>An earlier version of the battle, to compare with.</source>
        <translation>Eine frühere Fassung der Schlacht zum Vergleich.</translation>
    </message>
    <message>
        <source>One of the games, counted from 1, to save as a battle.</source>
        <translation>Eine der Partien, ab 1 gezählt, die als Schlacht gespeichert werden soll.</translation>
    </message>
    <message>
        <source>The file to save that game in.</source>
        <translation>Die Datei, in der diese Partie gespeichert wird.</translation>
    </message>
    <message>
        <source>How many games to play at once; by default, one on each core.</source>
        <translation>Wie viele Partien gleichzeitig laufen; Vorgabe ist eine je Kern.</translation>
    </message>
    <message>
        <source>Converts between a scenario (.yaml), a Tiled map (.tmx) and a roster (.csv, .tsv), or from a force list (.txt).</source>
        <translation>Konvertiert zwischen Szenario (.yaml), Tiled-Karte (.tmx) und Truppenliste (.csv, .tsv) oder aus einer Armeeliste (.txt).</translation>
    </message>
    <message>
        <source>A scenario to take everything else from.</source>
        <translation>Ein Szenario, aus dem alles Übrige übernommen wird.</translation>
    </message>
    <message>
        <source>The game that a Tiled map is for; by default, ancients.</source>
        <translation>Das Spiel, für das eine Tiled-Karte gedacht ist; Vorgabe: ancients.</translation>
    </message>
    <message>
        <source>Writes the JSON Schema of scenario files, for text editors.</source>
        <translation>Schreibt das JSON-Schema der Szenariodateien, für Texteditoren.</translation>
    </message>
    <message>
        <source>Acies: a scenario editor and referee for ancients wargames.</source>
        <translation>Acies: Szenario-Editor und Spielleiter für Wargames zur Antike.</translation>
    </message>
    <message>
        <source>Opens the window, with a scenario or a saved battle.</source>
        <translation>Öffnet das Fenster, mit einem Szenario oder einer gespeicherten Schlacht.</translation>
    </message>
    <message>
        <source>Each takes --lang CODE and --help. The id of a bundled battle serves as a FILE.</source>
        <translation>Jeder Befehl versteht --lang CODE und --help. Als FILE dient auch die ID einer mitgelieferten Schlacht.</translation>
    </message>
    <message>
        <source>The language of messages and sheets.</source>
        <translation>Die Sprache der Meldungen und Bögen.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>acies: there is no translation into “%1”, so English is used.</source>
        <translation>acies: Es gibt keine Übersetzung für „%1“, daher wird Englisch verwendet.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>the usage is: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Try “acies --help”.</source>
        <translation>Versuchen Sie „acies --help“.</translation>
    </message>
    <message>
        <source>OUT must end in .yaml, .tmx, .csv or .tsv.</source>
        <translation>OUT muss auf .yaml, .tmx, .csv oder .tsv enden.</translation>
    </message>
    <message>
        <source>--system takes ancients or gboh.</source>
        <translation>--system erwartet ancients oder gboh.</translation>
    </message>
    <message>
        <source>--into goes with a .tmx, .csv, .tsv or .txt file.</source>
        <translation>--into gilt nur für eine .tmx-, .csv-, .tsv- oder .txt-Datei.</translation>
    </message>
    <message>
        <source>The rules forbid this.</source>
        <translation>Die Regeln verbieten das.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for a roll of %n dice.</source>
        <translation>
            <numerusform>Ein Wurf mit %n Würfel steht aus.</numerusform>
            <numerusform>Ein Wurf mit %n Würfeln steht aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is as expected.</source>
        <translation>Das Ergebnis ist wie erwartet.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n banner(s)</source>
        <translation>
            <numerusform>%1: %n Banner</numerusform>
            <numerusform>%1: %n Banner</numerusform>
        </translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>eliminiert</translation>
    </message>
    <message>
        <source>off the board</source>
        <translation>nicht auf dem Spielplan</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n Block</numerusform>
            <numerusform>%n Blöcke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n rout point(s)</source>
        <translation>
            <numerusform>%1: %n Fluchtpunkt</numerusform>
            <numerusform>%1: %n Fluchtpunkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>routed</source>
        <translation>auf der Flucht</translation>
    </message>
    <message>
        <source>-o must name a .pdf, .png or .svg file.</source>
        <translation>-o muss eine .pdf-, .png- oder .svg-Datei nennen.</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter.</source>
        <translation>--paper erwartet a4 oder letter.</translation>
    </message>
    <message>
        <source>--ink takes colour or black.</source>
        <translation>--ink erwartet colour oder black.</translation>
    </message>
    <message>
        <source>a .png or .svg file holds one map; several battles need a .pdf.</source>
        <translation>Eine .png- oder .svg-Datei fasst eine Karte; für mehrere Schlachten ist eine .pdf-Datei nötig.</translation>
    </message>
    <message>
        <source>--width takes a number of pixels from %1 to %2.</source>
        <translation>--width erwartet eine Pixelzahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>--parts takes “all”, or some of these with commas between them: %1.</source>
        <translation>--parts erwartet „all“ oder, durch Kommas getrennt, eine Auswahl aus: %1.</translation>
    </message>
    <message>
        <source>--tables takes a number from 1 to %1 for each battle, with commas between them.</source>
        <translation>--tables erwartet für jede Schlacht eine Zahl von 1 bis %1, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>--box takes figures such as boxes=3,hill=18,medium-infantry=32.</source>
        <translation>--box erwartet Angaben wie boxes=3,hill=18,medium-infantry=32.</translation>
    </message>
    <message>
        <source>--games and --threads take a whole number above 0, and --seed one of 0 or more.</source>
        <translation>--games und --threads erwarten eine ganze Zahl über 0, --seed eine ab 0.</translation>
    </message>
    <message>
        <source>--game takes the number of one of the games, and -o the file to save it in.</source>
        <translation>--game erwartet die Nummer einer der Partien und -o die Datei, in der sie gespeichert wird.</translation>
    </message>
    <message>
        <source>%1: %2, or %3</source>
        <translation>%1: %2, also %3</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play, of the first %1:</source>
        <translation>Partien, in denen die jeweilige Sonderregel zum Tragen kam, unter den ersten %1:</translation>
    </message>
    <message>
        <source>--system goes with a .tmx file.</source>
        <translation>--system gehört zu einer .tmx-Datei.</translation>
    </message>
    <message>
        <source>Write OUT even if it holds a scenario, ruling or battle that would be lost.</source>
        <translation>OUT auch dann schreiben, wenn dabei ein Szenario, eine Entscheidung oder eine Schlacht verloren geht.</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Schnellentscheid</translation>
    </message>
    <message>
        <source>New battle: free table, or strict play…</source>
        <translation>Neue Schlacht: freier Tisch oder strenges Spiel…</translation>
    </message>
    <message>
        <source>Name the table and its players, or close it…</source>
        <translation>Tisch und Spieler benennen oder Tisch schließen…</translation>
    </message>
    <message>
        <source>Go to the start of any turn…</source>
        <translation>Zum Anfang eines Zugs springen…</translation>
    </message>
    <message>
        <source>Result, report and rematch…</source>
        <translation>Ergebnis, Bericht und Revanche…</translation>
    </message>
    <message>
        <source>Table display, for a second screen</source>
        <translation>Tischanzeige für einen zweiten Bildschirm</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Save a copy of the scenario with the ratings and ground that you have corrected</source>
        <translation>Eine Kopie des Szenarios mit den von Ihnen korrigierten Werten und Geländefeldern speichern</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Search the rules…</source>
        <translation>Regeln durchsuchen…</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Go through the log, where Enter opens a line’s rule</source>
        <translation>Den Verlauf durchgehen; Eingabe öffnet die Regel einer Zeile</translation>
    </message>
    <message>
        <source>Adjust the roll, the selected piece or the score</source>
        <translation>Den Wurf, den gewählten Spielstein oder den Stand ändern</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>The next open battle</source>
        <translation>Die nächste offene Schlacht</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Commands and keys</source>
        <translation>Befehle und Tasten</translation>
    </message>
    <message>
        <source>A die: green, blue, red, helmet, flag or sword</source>
        <translation>Ein Würfel: Grün, Blau, Rot, Helm, Flagge oder Schwert</translation>
    </message>
    <message>
        <source>A die</source>
        <translation>Ein Würfel</translation>
    </message>
    <message>
        <source>Let Acies roll</source>
        <translation>Acies würfeln lassen</translation>
    </message>
    <message>
        <source>The highlighted answer</source>
        <translation>Die hervorgehobene Antwort</translation>
    </message>
    <message>
        <source>Take back a die, or the last answer</source>
        <translation>Einen Würfel oder die letzte Antwort zurücknehmen</translation>
    </message>
    <message>
        <source>Drop the typed dice, the selection or a move</source>
        <translation>Eingegebene Würfel, Auswahl oder Bewegung verwerfen</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Play First Strike</source>
        <translation>Erstschlag spielen</translation>
    </message>
    <message>
        <source>No: decline what is offered</source>
        <translation>Nein: das Angebot ablehnen</translation>
    </message>
    <message>
        <source>End the turn, or this part of it</source>
        <translation>Den Zug oder diesen Teil davon beenden</translation>
    </message>
    <message>
        <source>Name a card</source>
        <translation>Eine Karte nennen</translation>
    </message>
    <message>
        <source>For this roll: the unit has moved</source>
        <translation>Für diesen Wurf: Die Einheit hat sich bewegt</translation>
    </message>
    <message>
        <source>For this roll: a leader is near</source>
        <translation>Für diesen Wurf: Ein Anführer ist nahe</translation>
    </message>
    <message>
        <source>For this roll: the unit is outflanked</source>
        <translation>Für diesen Wurf: Die Einheit ist eingekreist</translation>
    </message>
    <message>
        <source>For this roll: the target has a leader</source>
        <translation>Für diesen Wurf: Das Ziel hat einen Anführer</translation>
    </message>
    <message>
        <source>For this roll: the target is supported</source>
        <translation>Für diesen Wurf: Das Ziel ist unterstützt</translation>
    </message>
    <message>
        <source>For this roll: the target’s retreat is blocked</source>
        <translation>Für diesen Wurf: Der Rückzug des Ziels ist blockiert</translation>
    </message>
    <message>
        <source>For this roll: units block the elephant’s retreat</source>
        <translation>Für diesen Wurf: Einheiten blockieren den Rückzug des Elefanten</translation>
    </message>
    <message>
        <source>One die more, or fewer</source>
        <translation>Ein Würfel mehr oder weniger</translation>
    </message>
    <message>
        <source>Raise or lower this roll</source>
        <translation>Diesen Wurf erhöhen oder senken</translation>
    </message>
    <message>
        <source>The selected unit: one block more, or fewer</source>
        <translation>Gewählte Einheit: ein Block mehr oder weniger</translation>
    </message>
    <message>
        <source>The selected unit: one hit more, or fewer</source>
        <translation>Gewählte Einheit: ein Treffer mehr oder weniger</translation>
    </message>
    <message>
        <source>The selected unit: one hex more moved, or fewer</source>
        <translation>Gewählte Einheit: ein Feld mehr oder weniger bewegt</translation>
    </message>
    <message>
        <source>The selected unit: turn right, or left</source>
        <translation>Gewählte Einheit: nach rechts oder links drehen</translation>
    </message>
    <message>
        <source>The selected unit: it has just moved</source>
        <translation>Gewählte Einheit: hat sich gerade bewegt</translation>
    </message>
    <message>
        <source>The selected unit: its missiles</source>
        <translation>Gewählte Einheit: ihre Geschosse</translation>
    </message>
    <message>
        <source>Go to a hex by its name</source>
        <translation>Zu einem Feld springen, nach seinem Namen</translation>
    </message>
    <message>
        <source>Pick the hex that the arrow keys have reached</source>
        <translation>Das mit den Pfeiltasten erreichte Feld wählen</translation>
    </message>
    <message>
        <source>Move the selection to that hex</source>
        <translation>Die Auswahl auf dieses Feld bewegen</translation>
    </message>
    <message>
        <source>Show what blocks a line of sight</source>
        <translation>Zeigen, was eine Sichtlinie blockiert</translation>
    </message>
    <message>
        <source>Gather a group, to drag as one</source>
        <translation>Eine Gruppe bilden, um sie gemeinsam zu ziehen</translation>
    </message>
    <message>
        <source>Overrule: drag or select any piece</source>
        <translation>Eingreifen: beliebigen Spielstein ziehen oder wählen</translation>
    </message>
    <message>
        <source>Put a piece on the board</source>
        <translation>Einen Spielstein auf den Spielplan setzen</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>See the board from the other seat</source>
        <translation>Den Spielplan vom anderen Platz sehen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show the whole battle</source>
        <translation>Die ganze Schlacht zeigen</translation>
    </message>
    <message>
        <source>The section on the screen’s left</source>
        <translation>Der Sektor links im Bild</translation>
    </message>
    <message>
        <source>The centre section</source>
        <translation>Der mittlere Sektor</translation>
    </message>
    <message>
        <source>The section on the screen’s right</source>
        <translation>Der Sektor rechts im Bild</translation>
    </message>
    <message>
        <source>Who plays both armies, or each in turn: random, greedy, tactical (the default) or planner.</source>
        <translation>Wer beide Armeen spielt, oder jede der Reihe nach: random, greedy, tactical (Vorgabe) oder planner.</translation>
    </message>
    <message>
        <source>Looks for small changes that make the battle fair.</source>
        <translation>Sucht kleine Änderungen, die die Schlacht ausgleichen.</translation>
    </message>
    <message>
        <source>Measures what each special rule is worth.</source>
        <translation>Misst, was jede Sonderregel wert ist.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fairer versions:</source>
        <translation>Ausgewogenere Fassungen:</translation>
    </message>
    <message>
        <source>Stopped early. These are the games played so far.</source>
        <translation>Vorzeitig angehalten. Dies sind die bisher gespielten Partien.</translation>
    </message>
    <message>
        <source>--player takes random, greedy, tactical or planner, or two of them with a comma between.</source>
        <translation>--player nimmt random, greedy, tactical oder planner, oder zwei davon mit einem Komma dazwischen.</translation>
    </message>
    <message>
        <source>Let the computer choose, if the deck is tracked; or give a hint in solo play</source>
        <translation>Den Computer wählen lassen, wenn der Stapel verfolgt wird; im Solospiel ein Tipp</translation>
    </message>
    <message>
        <source>Serves scenarios, saved battles or an event to phones, until it is stopped.</source>
        <translation>Stellt Szenarien, gespeicherte Schlachten oder eine Veranstaltung für Handys bereit, bis es beendet wird.</translation>
    </message>
    <message>
        <source>Where to listen; by default on 127.0.0.1, which only this computer can reach, and a free port.</source>
        <translation>Adresse und Port; ohne Angabe 127.0.0.1, das nur dieser Rechner erreicht, und ein freier Port.</translation>
    </message>
    <message>
        <source>How a scenario is played: on a free table (the default), strictly, or strictly with Acies dealing the cards.</source>
        <translation>Wie ein Szenario gespielt wird: am freien Tisch (Vorgabe), streng, oder streng mit Acies als Kartengeber.</translation>
    </message>
    <message>
        <source>Begin each scenario afresh, though its last battle is unfinished.</source>
        <translation>Jedes Szenario neu beginnen, auch wenn seine letzte Schlacht nicht beendet ist.</translation>
    </message>
    <message>
        <source>Print the links as one line of JSON.</source>
        <translation>Die Links als eine Zeile JSON ausgeben.</translation>
    </message>
    <message>
        <source>%1, saved in %2</source>
        <translation>%1, gespeichert in %2</translation>
    </message>
    <message>
        <source>The organiser’s page: %1</source>
        <translation>Seite der Turnierleitung: %1</translation>
    </message>
    <message>
        <source>The screen for a projector: %1</source>
        <translation>Anzeige für den Beamer: %1</translation>
    </message>
    <message>
        <source>Only this computer can open these links. For phones, give --listen its address on their network.</source>
        <translation>Nur dieser Rechner kann diese Links öffnen. Geben Sie für Handys mit --listen seine Adresse in deren Netz an.</translation>
    </message>
    <message>
        <source>The links are not encrypted. Every answer is saved at once, and Ctrl+C stops.</source>
        <translation>Die Verbindungen sind nicht verschlüsselt. Jede Antwort wird sofort gespeichert, und Strg+C beendet.</translation>
    </message>
    <message>
        <source>--listen takes an address of this computer and a port, such as 192.168.1.7:8000.</source>
        <translation>--listen erwartet eine Adresse dieses Rechners und einen Port, etwa 192.168.1.7:8000.</translation>
    </message>
    <message>
        <source>--play takes free, strict or dealt.</source>
        <translation>--play erwartet free, strict oder dealt.</translation>
    </message>
    <message>
        <source>only one event can be served at a time.</source>
        <translation>es kann nur eine Veranstaltung zugleich laufen.</translation>
    </message>
    <message>
        <source>cannot listen on %1: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>The name of the club night.</source>
        <translation>Der Name des Clubabends.</translation>
    </message>
    <message>
        <source>Its date, as it is to be printed.</source>
        <translation>Sein Datum, so wie es gedruckt werden soll.</translation>
    </message>
    <message>
        <source>Leave out the blank pages that give each table its own leaves.</source>
        <translation>Die leeren Seiten weglassen, durch die jeder Tisch eigene Blätter erhält.</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play, of its share of the first %1:</source>
        <translation>Partien, in denen die jeweilige Sonderregel zum Tragen kam, unter ihrem Anteil an den ersten %1:</translation>
    </message>
</context>
<context>
    <name>ControlFlow</name>
    <message>
        <source>Lower: %1</source>
        <translation>Verringern: %1</translation>
    </message>
    <message>
        <source>Lower: %1 (%2)</source>
        <translation>Verringern: %1 (%2)</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Erhöhen: %1</translation>
    </message>
    <message>
        <source>Raise: %1 (%2)</source>
        <translation>Erhöhen: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message>
        <source>In %1  Rg %2  Ch %3</source>
        <extracomment>A leader&apos;s initiative, range and charisma, on a small counter.</extracomment>
        <translation>In %1  Rw %2  Ch %3</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Routed, on a counter.</extracomment>
        <translation>F</translation>
    </message>
    <message>
        <source>D</source>
        <extracomment>Depleted, reduced, low on missiles, out of missiles, on a counter.</extracomment>
        <translation>D</translation>
    </message>
    <message>
        <source>½</source>
        <translation>½</translation>
    </message>
    <message>
        <source>M1</source>
        <translation>M1</translation>
    </message>
    <message>
        <source>M0</source>
        <translation>M0</translation>
    </message>
    <message>
        <source>E</source>
        <extracomment>Engaged, on a counter.</extracomment>
        <translation>G</translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message>
        <source>Deployment</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>A ? marks what is reconstructed. Where your counters differ, trust them.</source>
        <translation>Ein ? kennzeichnet Rekonstruiertes. Wo Ihre Counter abweichen, gelten diese.</translation>
    </message>
    <message>
        <source>Totals and withdrawal</source>
        <translation>Summen und Abzug</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Rout points</source>
        <translation>Fluchtpunkte</translation>
    </message>
    <message>
        <source>Rout ratio</source>
        <translation>Fluchtquote</translation>
    </message>
    <message>
        <source>Withdraws at</source>
        <translation>Abzug bei</translation>
    </message>
    <message>
        <source>Retreat edge</source>
        <translation>Rückzugsrand</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 (even hexes)</source>
        <translation>%1 (gerade Felder)</translation>
    </message>
    <message>
        <source>%1 (odd hexes)</source>
        <translation>%1 (ungerade Felder)</translation>
    </message>
    <message>
        <source>%1 (2 ea)</source>
        <translation>%1 (je 2)</translation>
    </message>
    <message>
        <source>%1, facing %2</source>
        <translation>%1, Front %2</translation>
    </message>
    <message>
        <source>suggested: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Size-TQ-MA</source>
        <translation>Größe-TQ-MA</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichw.</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>heroic</source>
        <translation>heroisch</translation>
    </message>
    <message>
        <source>not used in Simple</source>
        <translation>entfällt in Simple</translation>
    </message>
    <message>
        <source>strategy %1</source>
        <translation>Strategie %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line command(s)</source>
        <translation>
            <numerusform>%n Linienbefehl</numerusform>
            <numerusform>%n Linienbefehle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 [OC]</source>
        <translation>%1 [OC]</translation>
    </message>
    <message>
        <source>Commander / seizures</source>
        <translation>Kommandeur / Übernahmen</translation>
    </message>
    <message>
        <source>(by a roll)</source>
        <translation>(per Wurf)</translation>
    </message>
    <message>
        <source>(auxiliaries)</source>
        <translation>(Hilfstruppen)</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Gruppe: %1</translation>
    </message>
    <message>
        <source>%1 (its line may skip a hex)</source>
        <translation>%1 (die Linie darf ein Feld auslassen)</translation>
    </message>
    <message>
        <source>Formation chart, for Simple GBoH</source>
        <translation>Formationstabelle, für Simple GBoH</translation>
    </message>
    <message>
        <source>Units with a reduced side:</source>
        <translation>Einheiten mit reduzierter Seite:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1, in every third hex</source>
        <translation>%1, in jedem dritten Feld</translation>
    </message>
    <message>
        <source>%1, in every other hex</source>
        <translation>%1, in jedem zweiten Feld</translation>
    </message>
    <message>
        <source>Lines, for SPQR</source>
        <translation>Linien, für SPQR</translation>
    </message>
    <message>
        <source>Rout-point track.</source>
        <translation>Fluchtpunktleiste.</translation>
    </message>
    <message>
        <source>One marker counts the ones, and another the tens.</source>
        <translation>Ein Marker zählt die Einer, ein zweiter die Zehner.</translation>
    </message>
    <message>
        <source>orders only %1</source>
        <translation>befehligt nur %1</translation>
    </message>
</context>
<context>
    <name>DepthSheet</name>
    <message>
        <source>Which rules will you play by?</source>
        <translation>Nach welchen Regeln spielen Sie?</translation>
    </message>
    <message>
        <source>How closely should Acies follow the game?</source>
        <translation>Wie genau soll Acies dem Spiel folgen?</translation>
    </message>
    <message>
        <source>SPQR, on a free table</source>
        <translation>SPQR, am freien Tisch</translation>
    </message>
    <message>
        <source>Simple GBoH, on a free table</source>
        <translation>Simple GBoH, am freien Tisch</translation>
    </message>
    <message>
        <source>SPQR, turn by turn: every leader, order and move is entered and checked.</source>
        <translation>SPQR, Zug um Zug: Jeder Anführer, jeder Befehl und jede Bewegung wird eingegeben und geprüft.</translation>
    </message>
    <message>
        <source>Simple GBoH, turn by turn: every activation and move is entered and checked.</source>
        <translation>Simple GBoH, Zug um Zug: Jede Aktivierung und jede Bewegung wird eingegeben und geprüft.</translation>
    </message>
    <message>
        <source>Free table: drag pieces to where they stand, and ask for any combat or rally.</source>
        <translation>Freier Tisch: Spielsteine auf ihre Felder ziehen und beliebige Kämpfe oder Sammelversuche abfragen.</translation>
    </message>
    <message>
        <source>Strict: every card, order and move is entered and checked. Hands stay secret.</source>
        <translation>Streng: Jede Karte, jeder Befehl und jede Bewegung wird eingegeben und geprüft. Handkarten bleiben geheim.</translation>
    </message>
    <message>
        <source>Strict, with the deck tracked: every card dealt or drawn is entered too. The computer can then play an army.</source>
        <translation>Streng, mit Kartenstapel: Auch jede ausgeteilte oder gezogene Karte wird eingegeben. Dann kann der Computer eine Armee spielen.</translation>
    </message>
    <message>
        <source>A battle that is under way stays open at its own table.</source>
        <translation>Eine laufende Schlacht bleibt an ihrem eigenen Tisch offen.</translation>
    </message>
    <message>
        <source>Alone, against the computer…</source>
        <translation>Allein gegen den Computer…</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Helm</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Let Acies roll (A)</source>
        <translation>Acies würfeln lassen (A)</translation>
    </message>
    <message>
        <source>Under each die: the chart’s row, and its hits to the attacker (and the defender).</source>
        <translation>Unter jeder Zahl: die Tabellenzeile und ihre Treffer für Angreifer (und Verteidiger).</translation>
    </message>
</context>
<context>
    <name>EditorMenus</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Paste a deployment table…</source>
        <translation>Aufstellungstabelle einfügen…</translation>
    </message>
    <message>
        <source>Paste a force list…</source>
        <translation>Armeeliste einfügen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Select all of this type</source>
        <translation>Alle dieses Typs auswählen</translation>
    </message>
    <message>
        <source>Turn counter, rampart or stream</source>
        <translation>Counter, Wall oder Bach drehen</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Give the other army the same</source>
        <translation>Der anderen Armee dasselbe geben</translation>
    </message>
    <message>
        <source>Take off the map, to come later</source>
        <translation>Von der Karte nehmen, kommt später</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit the armies, or the map</source>
        <translation>Armeen oder Karte einpassen</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Next battle</source>
        <translation>Nächste Schlacht</translation>
    </message>
    <message>
        <source>Trace from a picture…</source>
        <translation>Von einem Bild abpausen…</translation>
    </message>
    <message>
        <source>Align the picture again</source>
        <translation>Bild neu ausrichten</translation>
    </message>
    <message>
        <source>Take the picture away</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>What your box holds</source>
        <translation>Inhalt Ihrer Box</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Pick up what is in a hex</source>
        <translation>Den Inhalt eines Feldes aufnehmen</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Balance lab…</source>
        <translation>Balance-Labor…</translation>
    </message>
</context>
<context>
    <name>EditorRoom</name>
    <message>
        <source>Another program has changed this file. Take up its version (Undo goes back)</source>
        <translation>Ein anderes Programm hat diese Datei geändert. Dessen Fassung übernehmen („Zurück“ macht das rückgängig)</translation>
    </message>
</context>
<context>
    <name>EntryIcon</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>EpicPages</name>
    <message>
        <source>Overall commander</source>
        <translation>Oberbefehlshaber</translation>
    </message>
    <message numerus="yes">
        <source>Your hand starts with %n card(s).</source>
        <translation>
            <numerusform>Ihre Hand beginnt mit %n Karte.</numerusform>
            <numerusform>Ihre Hand beginnt mit %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>1. Cards</source>
        <translation>1. Karten</translation>
    </message>
    <message>
        <source>Field cards</source>
        <translation>Feldkarten</translation>
    </message>
    <message>
        <source>Army card</source>
        <translation>Armeekarte</translation>
    </message>
    <message>
        <source>2. Initiative</source>
        <translation>2. Initiative</translation>
    </message>
    <message>
        <source>3. Moves and battles</source>
        <translation>3. Bewegungen und Kämpfe</translation>
    </message>
    <message>
        <source>4. Draw</source>
        <translation>4. Nachziehen</translation>
    </message>
    <message numerus="yes">
        <source>The deck of %n card(s)</source>
        <translation>
            <numerusform>Der Stapel aus %n Karte</numerusform>
            <numerusform>Der Stapel aus %n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Your pieces, with those on a section line</source>
        <translation>Ihre Spielsteine, samt denen auf einer Sektorgrenze</translation>
    </message>
    <message>
        <source>With a card.</source>
        <translation>Mit Karte.</translation>
    </message>
    <message>
        <source>With none.</source>
        <translation>Ohne Karte.</translation>
    </message>
    <message numerus="yes">
        <source>in the enemy’s turn, with %n dice more</source>
        <translation>
            <numerusform>im Zug des Gegners, mit %n Würfel mehr</numerusform>
            <numerusform>im Zug des Gegners, mit %n Würfeln mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>as %n field card(s)</source>
        <translation>
            <numerusform>als %n Feldkarte</numerusform>
            <numerusform>als %n Feldkarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>as a field card, for up to %n unit(s)</source>
        <translation>
            <numerusform>als Feldkarte, für bis zu %n Einheit</numerusform>
            <numerusform>als Feldkarte, für bis zu %n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>as an army card</source>
        <translation>als Armeekarte</translation>
    </message>
    <message>
        <source>as a field card for each section that it reaches</source>
        <translation>als eine Feldkarte je Sektor, den sie erreicht</translation>
    </message>
    <message>
        <source>as an army card, or %1</source>
        <translation>als Armeekarte oder %1</translation>
    </message>
</context>
<context>
    <name>EpicTerm</name>
    <message>
        <source>left general</source>
        <translation>linker General</translation>
    </message>
    <message>
        <source>centre general</source>
        <translation>General im Zentrum</translation>
    </message>
    <message>
        <source>right general</source>
        <translation>rechter General</translation>
    </message>
    <message>
        <source>left and centre generals</source>
        <translation>Generäle links und im Zentrum</translation>
    </message>
    <message>
        <source>left and right generals</source>
        <translation>Generäle links und rechts</translation>
    </message>
    <message>
        <source>centre and right generals</source>
        <translation>Generäle im Zentrum und rechts</translation>
    </message>
    <message>
        <source>all three generals</source>
        <translation>alle drei Generäle</translation>
    </message>
    <message>
        <source>the whole army</source>
        <translation>die ganze Armee</translation>
    </message>
    <message>
        <source>the ordinary 60 cards</source>
        <translation>die üblichen 60 Karten</translation>
    </message>
    <message>
        <source>the Epic deck of 100 cards</source>
        <translation>der Epic-Stapel mit 100 Karten</translation>
    </message>
    <message>
        <source>as for one flag</source>
        <translation>wie bei einer Flagge</translation>
    </message>
    <message>
        <source>by its full move</source>
        <translation>um ihre volle Bewegung</translation>
    </message>
    <message>
        <source>the general himself</source>
        <translation>der General selbst</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>der Gegner</translation>
    </message>
    <message>
        <source>Order One Unit Left</source>
        <translation>Eine Einheit links</translation>
    </message>
    <message>
        <source>Order One Unit Center</source>
        <translation>Eine Einheit im Zentrum</translation>
    </message>
    <message>
        <source>Order One Unit Right</source>
        <translation>Eine Einheit rechts</translation>
    </message>
    <message>
        <source>Coordinated Advance</source>
        <translation>Koordinierter Vormarsch</translation>
    </message>
    <message>
        <source>Part Ranks and Pass Through</source>
        <translation>Reihen öffnen und durchziehen</translation>
    </message>
    <message>
        <source>Retire and Reform</source>
        <translation>Zurück und neu formieren</translation>
    </message>
    <message>
        <source>his own initiative</source>
        <translation>eigene Initiative</translation>
    </message>
</context>
<context>
    <name>EraseTool</name>
    <message>
        <source>Click or drag to remove pieces, then terrain.</source>
        <translation>Klicken oder ziehen, um erst Spielsteine, dann Gelände zu entfernen.</translation>
    </message>
</context>
<context>
    <name>EveningPages</name>
    <message>
        <source>Table cards</source>
        <translation>Tischkarten</translation>
    </message>
    <message>
        <source>Join the laptop’s network, then point your phone’s camera at your own code.</source>
        <translation>Verbinden Sie sich mit dem Netz des Laptops und richten Sie die Handykamera auf Ihren eigenen Code.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
</context>
<context>
    <name>Event</name>
    <message>
        <source>no dice</source>
        <translation>keine Würfel</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: your Command is now %n card(s). Draw up to it at the end of a turn, and draw nothing while you hold more.</source>
        <translation>
            <numerusform>%1: Ihr Kommandowert beträgt jetzt %n Karte. Ziehen Sie am Zugende bis zu diesem Wert nach, aber nichts, solange Sie mehr haben.</numerusform>
            <numerusform>%1: Ihr Kommandowert beträgt jetzt %n Karten. Ziehen Sie am Zugende bis zu diesem Wert nach, aber nichts, solange Sie mehr haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 passes: discard %n card(s) and draw as many.</source>
        <translation>
            <numerusform>%1 passt: %n Karte abwerfen und ebenso viele ziehen.</numerusform>
            <numerusform>%1 passt: %n Karten abwerfen und ebenso viele ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle the draw pile, but not the discards.</source>
        <translation>Mischen Sie den Nachziehstapel, aber nicht den Ablagestapel.</translation>
    </message>
    <message numerus="yes">
        <source>Pass, and change %n card(s)</source>
        <translation>
            <numerusform>Passen und %n Karte tauschen</numerusform>
            <numerusform>Passen und %n Karten tauschen</numerusform>
        </translation>
    </message>
    <message>
        <source>No one may pass straight after a pass, his own or the enemy’s.</source>
        <translation>Niemand darf direkt nach einem Passen passen, weder nach dem eigenen noch nach dem des Gegners.</translation>
    </message>
    <message>
        <source>%1 has lost the leader that it needs in order to pass.</source>
        <translation>%1: hat den Anführer verloren, der zum Passen nötig ist.</translation>
    </message>
    <message>
        <source>%1 rallies its line: %2.</source>
        <translation>%1 sammelt die Linie: %2.</translation>
    </message>
    <message>
        <source>Rally the line (%1)</source>
        <translation>Linie sammeln (%1)</translation>
    </message>
    <message>
        <source>%1 have moved or battled this turn.</source>
        <translation>%1: hat sich in diesem Zug bewegt oder gekämpft.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 invokes this rule (use %2): %3</source>
        <translation>%1 nutzt diese Regel (%2. Einsatz): %3</translation>
    </message>
    <message numerus="yes">
        <source>a miss; no more than %n helmet(s) can hit.</source>
        <translation>
            <numerusform>kein Treffer; höchstens %n Helm kann treffen.</numerusform>
            <numerusform>kein Treffer; höchstens %n Helme können treffen.</numerusform>
        </translation>
    </message>
    <message>
        <source>a miss; helmets from %1 serve only the unit in the same hex.</source>
        <translation>kein Treffer; %1 lässt Helme nur für die Einheit im selben Feld treffen.</translation>
    </message>
    <message>
        <source>%1 will not enter the hex of a rival’s unit, %2.</source>
        <translation>%1 betritt nicht das Feld der Einheit eines Rivalen: %2.</translation>
    </message>
    <message>
        <source>a hit, by this unit’s special rule.</source>
        <translation>Treffer durch die Sonderregel dieser Einheit.</translation>
    </message>
    <message>
        <source>a miss; this unit’s swords do not hit this target at this range.</source>
        <translation>kein Treffer; die Schwerter dieser Einheit treffen dieses Ziel auf diese Entfernung nicht.</translation>
    </message>
    <message>
        <source>Outflanked: half the dice, rounded up, and no more than %1.</source>
        <translation>Eingekreist: die Hälfte der Würfel, aufgerundet, und höchstens %1.</translation>
    </message>
    <message>
        <source>a miss; the unit is outflanked.</source>
        <translation>kein Treffer; die Einheit ist eingekreist.</translation>
    </message>
    <message>
        <source>%1 throw their pila at %2.</source>
        <translation>%1: wirft Pila auf %2.</translation>
    </message>
    <message>
        <source>Pila of %1 at %2</source>
        <translation>%1: Pila auf %2</translation>
    </message>
    <message>
        <source>Swords and %1 hit, and a flag counts as usual.</source>
        <translation>Schwerter und %1 treffen, eine Flagge zählt wie üblich.</translation>
    </message>
    <message>
        <source>%1 throw pila at %2</source>
        <translation>%1: Pila auf %2 werfen</translation>
    </message>
    <message>
        <source>That unit has no pila to throw.</source>
        <translation>Diese Einheit hat keine Pila zum Werfen.</translation>
    </message>
    <message>
        <source>a hit; this unit needs no leader.</source>
        <translation>Treffer; diese Einheit braucht keinen Anführer.</translation>
    </message>
    <message>
        <source>ignored, by the target’s special rule.</source>
        <translation>ignoriert durch die Sonderregel des Ziels.</translation>
    </message>
    <message>
        <source>One flag can be ignored, by the unit’s special rule.</source>
        <translation>Eine Flagge darf durch die Sonderregel der Einheit ignoriert werden.</translation>
    </message>
    <message>
        <source>No move is allowed to %1 in this battle.</source>
        <translation>%1: darf sich in dieser Schlacht nicht bewegen.</translation>
    </message>
    <message>
        <source>No move is allowed to %1 before turn %2.</source>
        <translation>%1: darf sich vor Zug %2 nicht bewegen.</translation>
    </message>
    <message>
        <source>%2 is barred to %1.</source>
        <translation>%2 ist für %1 gesperrt.</translation>
    </message>
    <message>
        <source>%1 brings up its reserve.</source>
        <translation>%1: zieht die Reserve heran.</translation>
    </message>
    <message>
        <source>%1 come up to %2.</source>
        <translation>%1: rückt nach %2 auf.</translation>
    </message>
    <message>
        <source>Bring up the reserve</source>
        <translation>Reserve heranziehen</translation>
    </message>
    <message>
        <source>No unit of the reserve is free to move.</source>
        <translation>Keine Einheit der Reserve kann sich bewegen.</translation>
    </message>
    <message>
        <source>%1 change places with %2.</source>
        <translation>%1 und %2 tauschen die Plätze.</translation>
    </message>
    <message>
        <source>Swap %1 with %2</source>
        <translation>%1 und %2 tauschen</translation>
    </message>
    <message>
        <source>Only two adjacent units of the kinds that the rule names may change places.</source>
        <translation>Nur zwei benachbarte Einheiten der Arten, die die Regel nennt, dürfen die Plätze tauschen.</translation>
    </message>
    <message>
        <source>At least one of the two must have no enemy unit adjacent.</source>
        <translation>Mindestens eine der beiden darf keine feindliche Einheit neben sich haben.</translation>
    </message>
    <message>
        <source>%1 have changed places this turn, and may not battle in this way.</source>
        <translation>%1: hat in diesem Zug den Platz getauscht und darf so nicht kämpfen.</translation>
    </message>
    <message>
        <source>Only 1 die at a unit in refuge.</source>
        <translation>Nur 1 Würfel gegen eine Einheit in Zuflucht.</translation>
    </message>
    <message>
        <source>1 die more from a refuge.</source>
        <translation>1 Würfel mehr aus einer Zuflucht heraus.</translation>
    </message>
    <message>
        <source>ignored; the target is in refuge.</source>
        <translation>ignoriert; das Ziel ist in Zuflucht.</translation>
    </message>
    <message>
        <source>%1 are in refuge, and ignore every flag.</source>
        <translation>%1: ist in Zuflucht und ignoriert jede Flagge.</translation>
    </message>
    <message>
        <source>%1: does any unit take refuge?</source>
        <translation>%1: Sucht eine Einheit Zuflucht?</translation>
    </message>
    <message>
        <source>%1 take refuge.</source>
        <translation>%1: sucht Zuflucht.</translation>
    </message>
    <message>
        <source>%1 are relieved, and no longer in refuge.</source>
        <translation>%1: wird entsetzt und ist nicht mehr in Zuflucht.</translation>
    </message>
    <message>
        <source>There is no refuge for %1 here.</source>
        <translation>Hier gibt es keine Zuflucht für %1.</translation>
    </message>
    <message>
        <source>%1 may take refuge only if they have not moved or battled, and no enemy unit is adjacent.</source>
        <translation>%1: darf nur Zuflucht suchen, wenn sich die Einheit weder bewegt noch gekämpft hat und keine feindliche Einheit benachbart ist.</translation>
    </message>
    <message>
        <source>%1 are in refuge, and move only when a Leadership card relieves them.</source>
        <translation>%1: ist in Zuflucht und bewegt sich erst, wenn eine Führungskarte Entsatz bringt.</translation>
    </message>
    <message>
        <source>%1 took refuge last turn, and cannot be relieved so soon.</source>
        <translation>%1: hat im letzten Zug Zuflucht gesucht und kann so bald nicht entsetzt werden.</translation>
    </message>
    <message>
        <source>%1 have moved, so they cannot fire at a unit in refuge.</source>
        <translation>%1: hat sich bewegt und kann daher nicht auf eine Einheit in Zuflucht schießen.</translation>
    </message>
    <message>
        <source>%1: which piece withdraws next?</source>
        <translation>%1: Welcher Spielstein zieht sich als Nächstes zurück?</translation>
    </message>
    <message>
        <source>Choose where to withdraw %1.</source>
        <translation>Wählen Sie das Rückzugsfeld für %1.</translation>
    </message>
    <message numerus="yes">
        <source>Units that withdrew the whole way may recover: %n more block(s) to give.</source>
        <translation>
            <numerusform>Einheiten, die sich die ganze Strecke zurückgezogen haben, dürfen sich erholen: Noch %n Block ist zu vergeben.</numerusform>
            <numerusform>Einheiten, die sich die ganze Strecke zurückgezogen haben, dürfen sich erholen: Noch %n Blöcke sind zu vergeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 orders a general withdrawal.</source>
        <translation>%1: befiehlt den allgemeinen Rückzug.</translation>
    </message>
    <message>
        <source>%1 cannot withdraw at all.</source>
        <translation>%1: kann sich gar nicht zurückziehen.</translation>
    </message>
    <message>
        <source>Order a general withdrawal</source>
        <translation>Allgemeinen Rückzug befehlen</translation>
    </message>
    <message>
        <source>%1 return to the battle at full strength.</source>
        <translation>%1: kehrt in voller Stärke in die Schlacht zurück.</translation>
    </message>
    <message>
        <source>Bring %1 back at %2</source>
        <translation>%1 auf %2 zurückholen</translation>
    </message>
    <message numerus="yes">
        <source>%1 may bring back %n more unit(s) this turn.</source>
        <translation>
            <numerusform>%1: darf in diesem Zug noch %n Einheit zurückholen.</numerusform>
            <numerusform>%1: darf in diesem Zug noch %n Einheiten zurückholen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only an eliminated unit that the rule names can return.</source>
        <translation>Zurückkehren kann nur eine eliminierte Einheit, die die Regel nennt.</translation>
    </message>
    <message numerus="yes">
        <source>No more than %n unit(s) may return in a turn.</source>
        <translation>
            <numerusform>Je Zug darf höchstens %n Einheit zurückkehren.</numerusform>
            <numerusform>Je Zug dürfen höchstens %n Einheiten zurückkehren.</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit on returning cavalry keeps out %1.</source>
        <translation>Die Obergrenze für zurückkehrende Kavallerie schließt %1 aus.</translation>
    </message>
    <message>
        <source>A unit returns to an empty entry hex with no enemy unit adjacent.</source>
        <translation>Eine Einheit kehrt auf ein leeres Eingangsfeld zurück, zu dem keine feindliche Einheit benachbart ist.</translation>
    </message>
    <message>
        <source>Arriving on the field: %1.</source>
        <translation>Ankunft auf dem Schlachtfeld: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer against higher ground.</source>
        <translation>
            <numerusform>%n Würfel weniger gegen höheres Gelände.</numerusform>
            <numerusform>%n Würfel weniger gegen höheres Gelände.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a free loss for %1, and gives no banner.</source>
        <translation>%1: Dies ist ein freier Verlust, der kein Banner einbringt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n free loss(es) left.</source>
        <translation>
            <numerusform>%1: noch %n freier Verlust.</numerusform>
            <numerusform>%1: noch %n freie Verluste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is worth %n banner(s).</source>
        <translation>
            <numerusform>%1 ist %n Banner wert.</numerusform>
            <numerusform>%1 ist %n Banner wert.</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 dead, his army gives up the fight.</source>
        <translation>%1 ist tot, und seine Armee gibt den Kampf auf.</translation>
    </message>
    <message>
        <source>%1 loses if %2 falls.</source>
        <translation>%1 verliert, wenn %2 fällt.</translation>
    </message>
    <message>
        <source>%1 has reached its goal. %2 has until the end of its next turn to do the same and draw.</source>
        <translation>%1 hat das Ziel erreicht. %2 kann bis zum Ende des nächsten eigenen Zugs gleichziehen und so ein Unentschieden erzwingen.</translation>
    </message>
    <message>
        <source>%1 has not made up the difference.</source>
        <translation>%1: hat den Rückstand nicht aufgeholt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has been played %n time(s), which ends the battle.</source>
        <translation>
            <numerusform>„%1“ wurde %n-mal gespielt; damit endet die Schlacht.</numerusform>
            <numerusform>„%1“ wurde %n-mal gespielt; damit endet die Schlacht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played %1 of %2 times.</source>
        <translation>%1-mal von %2 gespielt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds the objective with %n unit(s).</source>
        <translation>
            <numerusform>%1: hält das Ziel mit %n Einheit.</numerusform>
            <numerusform>%1: hält das Ziel mit %n Einheiten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n piece(s) on its objective: the mission is accomplished.</source>
        <translation>
            <numerusform>%1 hat %n Spielstein im Ziel: Die Mission ist erfüllt.</numerusform>
            <numerusform>%1 hat %n Spielsteine im Ziel: Die Mission ist erfüllt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has completed it.</source>
        <translation>%1: erfüllt.</translation>
    </message>
    <message>
        <source>Leaving the board, for good: %1.</source>
        <translation>Verlässt den Spielplan endgültig: %1.</translation>
    </message>
    <message>
        <source>Take %1 off the board</source>
        <translation>%1 vom Spielplan nehmen</translation>
    </message>
    <message>
        <source>All of %1 that survives has left the board.</source>
        <translation>%1: Alle Überlebenden haben den Spielplan verlassen.</translation>
    </message>
    <message>
        <source>%1: %2 off the field, %3 still on it.</source>
        <translation>%1: %2 abgezogen, %3 noch auf dem Schlachtfeld.</translation>
    </message>
    <message>
        <source>Only a piece that began the turn on an exit hex may leave.</source>
        <translation>Nur ein Spielstein, der den Zug auf einem Ausgangsfeld begonnen hat, darf den Spielplan verlassen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not leave more than %n unit(s) behind.</source>
        <translation>
            <numerusform>%1 darf nicht mehr als %n Einheit zurücklassen.</numerusform>
            <numerusform>%1 darf nicht mehr als %n Einheiten zurücklassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1: nimmt %2 ein.</translation>
    </message>
    <message>
        <source>Take the terrain tile off %1.</source>
        <translation>Das Geländeplättchen von %1 entfernen.</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es) not yet taken.</source>
        <translation>
            <numerusform>%n Feld noch nicht eingenommen.</numerusform>
            <numerusform>%n Felder noch nicht eingenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds hexes worth %n banner(s).</source>
        <translation>
            <numerusform>%1: hält Felder im Wert von %n Banner.</numerusform>
            <numerusform>%1: hält Felder im Wert von %n Bannern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each side has had %n turn(s), and time is up.</source>
        <translation>
            <numerusform>Jede Seite hatte %n Zug, die Zeit ist um.</numerusform>
            <numerusform>Jede Seite hatte %n Züge, die Zeit ist um.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1 of %2.</source>
        <translation>Zug %1 von %2.</translation>
    </message>
    <message>
        <source>Nightfall (%2 needed: %1)</source>
        <translation>Einbruch der Nacht (nötig: %1 × %2)</translation>
    </message>
    <message>
        <source>Night falls (%1).</source>
        <translation>Die Nacht bricht herein (%1).</translation>
    </message>
    <message>
        <source>There is still light to fight by (%1).</source>
        <translation>Noch ist es hell genug zum Kämpfen (%1).</translation>
    </message>
    <message>
        <source>Rolled for after each round, from turn %1.</source>
        <translation>Wird ab Runde %1 nach jeder Runde ausgewürfelt.</translation>
    </message>
    <message>
        <source>%1 rolls: %2</source>
        <translation>%1 würfelt: %2</translation>
    </message>
    <message>
        <source>%1: pick a piece (%2).</source>
        <translation>%1: Wählen Sie einen Spielstein (%2).</translation>
    </message>
    <message>
        <source>%1: pick a hex (%2).</source>
        <translation>%1: Wählen Sie ein Feld (%2).</translation>
    </message>
    <message>
        <source>%1: choose (%2).</source>
        <translation>%1: Wählen Sie (%2).</translation>
    </message>
    <message>
        <source>%1 rolls %2.</source>
        <translation>%1 würfelt %2.</translation>
    </message>
    <message>
        <source>Chosen: %1.</source>
        <translation>Gewählt: %1.</translation>
    </message>
    <message>
        <source>“%1” stands at %2.</source>
        <translation>„%1“ steht auf %2.</translation>
    </message>
    <message>
        <source>%1: “%2” stands at %3.</source>
        <translation>%1: „%2“ steht auf %3.</translation>
    </message>
    <message>
        <source>“%2” markers on %1: %3.</source>
        <translation>%1 – Marker „%2“: %3.</translation>
    </message>
    <message>
        <source>There is no room for %1.</source>
        <translation>Kein Platz: %1.</translation>
    </message>
    <message>
        <source>Placed in %2: %1.</source>
        <translation>Auf %2 gestellt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>A retreat of %n hex(es) for %1.</source>
        <translation>
            <numerusform>%1: Rückzug um %n Feld.</numerusform>
            <numerusform>%1: Rückzug um %n Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move or battle this turn for %1.</source>
        <translation>%1: in diesem Zug weder Bewegung noch Kampf.</translation>
    </message>
    <message>
        <source>Going over to %2: %1.</source>
        <translation>Übergelaufen zu %2: %1.</translation>
    </message>
    <message>
        <source>Replace %1 with %2.</source>
        <translation>Ersetzen: %1. Neuer Typ: %2.</translation>
    </message>
    <message>
        <source>New terrain in %1: %2.</source>
        <translation>Neues Gelände auf %1: %2.</translation>
    </message>
    <message>
        <source>%1: you hold no cards.</source>
        <translation>%1: Sie haben keine Karten.</translation>
    </message>
    <message>
        <source>The battle ends: %1.</source>
        <translation>Die Schlacht endet: %1.</translation>
    </message>
    <message>
        <source>The rule “%1” goes round in a circle. House rules are stopped until the next action, after %2 clauses or %3 effects.</source>
        <translation>Die Regel „%1“ dreht sich im Kreis. Nach %2 Klauseln oder %3 Wirkungen ruhen die Hausregeln bis zur nächsten Aktion.</translation>
    </message>
    <message>
        <source>%1 may not %2.</source>
        <translation>%1: „%2“ ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>%1 must %2.</source>
        <translation>%1: Pflicht ist „%2“.</translation>
    </message>
    <message>
        <source>That card cannot be played now. %1</source>
        <translation>Diese Karte kann jetzt nicht gespielt werden. %1</translation>
    </message>
    <message>
        <source>That cannot be done now. %1</source>
        <translation>Das geht jetzt nicht. %1</translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a battle.</source>
        <translation>
            <numerusform>Das geht nur %n-mal je Schlacht.</numerusform>
            <numerusform>Das geht nur %n-mal je Schlacht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a turn.</source>
        <translation>
            <numerusform>Das geht nur %n-mal je Zug.</numerusform>
            <numerusform>Das geht nur %n-mal je Zug.</numerusform>
        </translation>
    </message>
    <message>
        <source>No more than %1 can be ignored.</source>
        <translation>Mehr als %1 dürfen nicht ignoriert werden.</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n banner(s): %1.</source>
        <translation>
            <numerusform>%n Banner wert: %1.</numerusform>
            <numerusform>%n Banner wert: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice, by a special rule.</source>
        <translation>
            <numerusform>%n Würfel, laut Sonderregel.</numerusform>
            <numerusform>%n Würfel, laut Sonderregel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n dice.</source>
        <translation>
            <numerusform>Mindestens %n Würfel.</numerusform>
            <numerusform>Mindestens %n Würfel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice.</source>
        <translation>
            <numerusform>Höchstens %n Würfel.</numerusform>
            <numerusform>Höchstens %n Würfel.</numerusform>
        </translation>
    </message>
    <message>
        <source>no effect, by a special rule.</source>
        <translation>keine Wirkung, laut Sonderregel.</translation>
    </message>
    <message>
        <source>%1 by a special rule.</source>
        <translation>%1 laut Sonderregel.</translation>
    </message>
    <message>
        <source>%1: play an army card, or the first of up to three field cards.</source>
        <translation>%1: Spielen Sie eine Armeekarte oder die erste von bis zu drei Feldkarten.</translation>
    </message>
    <message>
        <source>%1: is there a further field card?</source>
        <translation>%1: Folgt eine weitere Feldkarte?</translation>
    </message>
    <message>
        <source>%1, %2: give the orders for %3.</source>
        <translation>%1, %2: Geben Sie die Befehle (%3).</translation>
    </message>
    <message>
        <source>%1, %2: with no card, he may roll for initiative.</source>
        <translation>%1, %2: Ohne Karte darf er um die Initiative würfeln.</translation>
    </message>
    <message>
        <source>%1: which unit of this section retreats (%2)?</source>
        <translation>%1: Welche Einheit dieses Sektors zieht sich zurück (%2)?</translation>
    </message>
    <message>
        <source>%1: which unit of this section loses a block (%2)?</source>
        <translation>%1: Welche Einheit dieses Sektors verliert einen Block (%2)?</translation>
    </message>
    <message>
        <source>A colour orders a unit of that colour, and a helmet any piece. A flag makes a unit retreat, and a sword costs one a block.</source>
        <translation>Eine Farbe befiehlt eine Einheit dieser Farbe, ein Helm einen beliebigen Spielstein. Eine Flagge zwingt eine Einheit zum Rückzug, ein Schwert kostet eine einen Block.</translation>
    </message>
    <message>
        <source>Who picks the unit is unconfirmed, and is a setting of the Epic rule.</source>
        <translation>Wer die Einheit wählt, ist unbestätigt und in der Epic-Regel einstellbar.</translation>
    </message>
    <message>
        <source>How far it retreats is unconfirmed, and is a setting of the Epic rule.</source>
        <translation>Wie weit sie zurückweicht, ist unbestätigt und in der Epic-Regel einstellbar.</translation>
    </message>
    <message>
        <source>The section lines divide the board in thirds. That is unconfirmed; a scenario can state its own.</source>
        <translation>Die Sektorgrenzen dritteln den Spielplan. Das ist unbestätigt; ein Szenario kann eigene angeben.</translation>
    </message>
    <message>
        <source>%1 plays %2 (%3).</source>
        <translation>%1 spielt %2 (%3).</translation>
    </message>
    <message>
        <source>%1 plays a second %2 (%3).</source>
        <translation>%1 spielt ein zweites Mal %2 (%3).</translation>
    </message>
    <message>
        <source>Initiative (%1): %2.</source>
        <translation>Initiative (%1): %2.</translation>
    </message>
    <message>
        <source>Initiative (%1): no roll.</source>
        <translation>Initiative (%1): kein Wurf.</translation>
    </message>
    <message>
        <source>No piece of this section fits that face, so nothing happens.</source>
        <translation>Kein Spielstein dieses Sektors passt zu diesem Wurf, also geschieht nichts.</translation>
    </message>
    <message>
        <source>No battle this turn for %1.</source>
        <translation>%1: in diesem Zug kein Kampf.</translation>
    </message>
    <message numerus="yes">
        <source>%1: draw %n card(s), and discard one of them.</source>
        <translation>
            <numerusform>%1: Ziehen Sie %n Karte und legen Sie eine davon ab.</numerusform>
            <numerusform>%1: Ziehen Sie %n Karten und legen Sie eine davon ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>An army card is played alone, and a field card has been played already.</source>
        <translation>Eine Armeekarte wird allein gespielt, und es liegt schon eine Feldkarte aus.</translation>
    </message>
    <message>
        <source>%2 has been played there already (%1). Only a second copy of a section card may join it.</source>
        <translation>Dort wurde schon %2 gespielt (%1). Nur ein zweites Exemplar einer Sektorkarte darf hinzukommen.</translation>
    </message>
    <message>
        <source>That would count as more than three field cards.</source>
        <translation>Das zählte als mehr als drei Feldkarten.</translation>
    </message>
    <message>
        <source>A Counter Attack copies the enemy’s army card, or the card of the general opposite. There was none.</source>
        <translation>Ein Gegenangriff kopiert die Armeekarte des Gegners oder die Karte des Generals gegenüber. Es gab keine.</translation>
    </message>
    <message>
        <source>The commander must play at least one card.</source>
        <translation>Der Oberbefehlshaber muss mindestens eine Karte spielen.</translation>
    </message>
    <message>
        <source>%1 cannot be played in that way.</source>
        <translation>%1 kann so nicht gespielt werden.</translation>
    </message>
    <message>
        <source>These orders are for another section (%2), so they do not reach %1.</source>
        <translation>%1: Diese Befehle gelten einem anderen Sektor (%2).</translation>
    </message>
</context>
<context>
    <name>EventPlan</name>
    <message>
        <source>The event’s name</source>
        <translation>Name der Veranstaltung</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>One name to a line</source>
        <translation>Ein Name pro Zeile</translation>
    </message>
    <message>
        <source>A battle for each round</source>
        <translation>Eine Schlacht pro Runde</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add a battle</source>
        <translation>Schlacht hinzufügen</translation>
    </message>
    <message>
        <source>Return games, with sides swapped</source>
        <translation>Rückspiele mit Seitentausch</translation>
    </message>
    <message>
        <source>At the tables</source>
        <translation>An den Tischen</translation>
    </message>
    <message>
        <source>A free table: only combats are entered</source>
        <translation>Freier Tisch: Nur Kämpfe werden eingegeben</translation>
    </message>
    <message>
        <source>Strict play, with real cards</source>
        <translation>Strenges Spiel mit echten Karten</translation>
    </message>
    <message>
        <source>Strict play, and Acies deals</source>
        <translation>Strenges Spiel, Acies gibt die Karten</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>Neue Veranstaltung</translation>
    </message>
</context>
<context>
    <name>FieldTool</name>
    <message>
        <source>Nothing in that hex can go in this field.</source>
        <translation>Nichts auf diesem Feld passt in diese Eingabe.</translation>
    </message>
    <message>
        <source>Click or drag on the map to add to the field or take from it. Esc ends that.</source>
        <translation>Auf der Karte klicken oder ziehen, um die Eingabe zu ergänzen oder zu kürzen. Esc beendet das.</translation>
    </message>
</context>
<context>
    <name>Fighter</name>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 files (%2);;All files (*)</source>
        <translation>%1-Dateien (%2);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Nothing was saved: that file holds a scenario, ruling or battle that would be lost. Pick another name.</source>
        <translation>Nichts wurde gespeichert: Diese Datei enthält ein Szenario, eine Entscheidung oder eine Schlacht, die verloren ginge. Wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>New: standard board</source>
        <translation>Neu: Standardspielplan</translation>
    </message>
    <message>
        <source>New: two boards, one above the other</source>
        <translation>Neu: zwei Spielpläne übereinander</translation>
    </message>
    <message>
        <source>New: two boards, side by side</source>
        <translation>Neu: zwei Spielpläne nebeneinander</translation>
    </message>
    <message>
        <source>New: Epic battle</source>
        <translation>Neu: Epic-Schlacht</translation>
    </message>
    <message>
        <source>New: Great Battles of History</source>
        <translation>Neu: Great Battles of History</translation>
    </message>
    <message>
        <source>Make this Epic</source>
        <translation>In eine Epic-Schlacht umwandeln</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern als…</translation>
    </message>
    <message>
        <source>Import a Tiled map…</source>
        <translation>Tiled-Karte importieren…</translation>
    </message>
    <message>
        <source>Import a roster…</source>
        <translation>Truppenliste importieren…</translation>
    </message>
    <message>
        <source>Export the map for Tiled…</source>
        <translation>Karte für Tiled exportieren…</translation>
    </message>
    <message>
        <source>Export the roster…</source>
        <translation>Truppenliste exportieren…</translation>
    </message>
    <message>
        <source>Export the schema for text editors…</source>
        <translation>Schema für Texteditoren exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>FormPages</name>
    <message>
        <source>Paste a deployment table…</source>
        <translation>Aufstellungstabelle einfügen…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>What your box of Ancients holds. A battle that needs more is pointed out at the foot of the window.</source>
        <translation>Was Ihre Ancients-Schachtel enthält. Braucht eine Schlacht mehr, steht das unten im Fenster.</translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message>
        <source>Lower: %1</source>
        <translation>Verringern: %1</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Erhöhen: %1</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Pick on the map: %1</source>
        <translation>Auf der Karte wählen: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (Pflichtangabe)</translation>
    </message>
</context>
<context>
    <name>FormView</name>
    <message>
        <source>Fewer conditions</source>
        <translation>Weniger Bedingungen</translation>
    </message>
    <message>
        <source>More conditions</source>
        <translation>Mehr Bedingungen</translation>
    </message>
</context>
<context>
    <name>GameLine</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Score of %1</source>
        <translation>Punktzahl von %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>Zum Tisch</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
</context>
<context>
    <name>Gboh</name>
    <message>
        <source>Pre-shock check for %1, on TQ %2</source>
        <translation>Probe vor dem Schockkampf für %1, gegen TQ %2</translation>
    </message>
    <message>
        <source>Shock, on column %1</source>
        <translation>Schockkampf, in Spalte %1</translation>
    </message>
    <message>
        <source>Shock, with a modifier of %1</source>
        <translation>Schockkampf, mit Modifikator %1</translation>
    </message>
    <message>
        <source>Casualty check for %1, who is hit on a 0</source>
        <translation>Verlustprobe für %1, der bei einer 0 getroffen wird</translation>
    </message>
    <message>
        <source>%1 is hit: roll for his fate</source>
        <translation>%1 ist getroffen: Würfeln Sie sein Schicksal aus</translation>
    </message>
    <message>
        <source>Saving roll for %1, on TQ %2</source>
        <translation>Rettungswurf für %1, gegen TQ %2</translation>
    </message>
    <message>
        <source>Check for %1, one hit short of TQ %2 in an enemy zone of control</source>
        <translation>Probe für %1: einen Treffer unter TQ %2 in einer feindlichen Kontrollzone</translation>
    </message>
    <message>
        <source>Check for %1, as routers push through</source>
        <translation>Probe für %1, da Fliehende hindurchdrängen</translation>
    </message>
    <message>
        <source>Check for %1, as the unit beneath them routs</source>
        <translation>Probe für %1, da die Einheit darunter flieht</translation>
    </message>
    <message>
        <source>%1 must advance. Which further hex do they cover?</source>
        <translation>%1: muss nachrücken. Welches weitere Feld wird besetzt?</translation>
    </message>
    <message>
        <source>Check for %1, who wheel in an enemy zone of control</source>
        <translation>Probe für %1: Schwenk in einer feindlichen Kontrollzone</translation>
    </message>
    <message>
        <source>%1 tries to rally %2, on %3 or less</source>
        <translation>%1 versucht, %2 zu sammeln, bei %3 oder weniger</translation>
    </message>
    <message>
        <source>Roll for the hits that %1 come back with</source>
        <translation>%1: Wurf für die Treffer, mit denen die Einheit zurückkehrt</translation>
    </message>
    <message>
        <source>Where do %1 run to?</source>
        <translation>%1: wohin fliehen?</translation>
    </message>
    <message>
        <source>Where do %1 retreat to?</source>
        <translation>%1: wohin zurückziehen?</translation>
    </message>
    <message>
        <source>Column %1 for %2 against the %3 of %4.</source>
        <translation>Spalte %1 für %2 gegen %4, Angriffsseite: %3.</translation>
    </message>
    <message>
        <source>Shift %1 for Size.</source>
        <translation>Spaltenverschiebung %1 für die Größe.</translation>
    </message>
    <message>
        <source>Shift %1: every defender is in woods or marsh.</source>
        <translation>Spaltenverschiebung %1: Alle Verteidiger stehen in Wald oder Sumpf.</translation>
    </message>
    <message>
        <source>Shift %1 for height.</source>
        <translation>Spaltenverschiebung %1 für die Höhe.</translation>
    </message>
    <message>
        <source>Shift %1 for a depleted unit.</source>
        <translation>Spaltenverschiebung %1 für eine dezimierte Einheit.</translation>
    </message>
    <message>
        <source>Shift %1: friendly phalanxes cover the flanks.</source>
        <translation>Spaltenverschiebung %1: Eigene Phalangen decken die Flanken.</translation>
    </message>
    <message>
        <source>The attacker is superior by position, which doubles the defender’s hits.</source>
        <translation>Der Angreifer ist durch seine Stellung überlegen; das verdoppelt die Treffer, die der Verteidiger erleidet.</translation>
    </message>
    <message>
        <source>The attacker’s weapons are superior, which doubles the defender’s hits.</source>
        <translation>Die Waffen des Angreifers sind überlegen; das verdoppelt die Treffer, die der Verteidiger erleidet.</translation>
    </message>
    <message>
        <source>The defender’s weapons are superior, which triples the attacker’s hits.</source>
        <translation>Die Waffen des Verteidigers sind überlegen; das verdreifacht die Treffer, die der Angreifer erleidet.</translation>
    </message>
    <message>
        <source>Modifier %1 for the charisma of %2.</source>
        <translation>Modifikator %1 für das Charisma von %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for the death of %2.</source>
        <translation>Modifikator %1 für den Tod von %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for hits beyond TQ.</source>
        <translation>Modifikator %1 für Treffer über der TQ.</translation>
    </message>
    <message>
        <source>Modifier %1 for having attacked.</source>
        <translation>Modifikator %1, weil die Einheit angegriffen hat.</translation>
    </message>
    <message>
        <source>Modifier %1 for being depleted.</source>
        <translation>Modifikator %1, weil die Einheit dezimiert ist.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is in woods.</source>
        <translation>Modifikator %1: Das Ziel steht im Wald.</translation>
    </message>
    <message>
        <source>Modifier %1: point-blank into the front of heavy foot.</source>
        <translation>Modifikator %1: aus nächster Nähe in die Front schwerer Fußtruppen.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is heavy foot.</source>
        <translation>Modifikator %1: Das Ziel sind schwere Fußtruppen.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is skirmishers.</source>
        <translation>Modifikator %1: Das Ziel sind Plänkler.</translation>
    </message>
    <message>
        <source>Modifier %1 for shooting on the move.</source>
        <translation>Modifikator %1 für Schießen in Bewegung.</translation>
    </message>
    <message>
        <source>Modifier %1 for %2 against the %3 of %4.</source>
        <translation>Modifikator %1 für %2 gegen %4, Angriffsseite: %3.</translation>
    </message>
    <message>
        <source>Modifier %1 for TQ.</source>
        <translation>Modifikator %1 für die TQ.</translation>
    </message>
    <message>
        <source>Modifier %1 for Size.</source>
        <translation>Modifikator %1 für die Größe.</translation>
    </message>
    <message>
        <source>Modifier %1 for hits already taken.</source>
        <translation>Modifikator %1 für schon erlittene Treffer.</translation>
    </message>
    <message>
        <source>Modifier %1 for the charge.</source>
        <translation>Modifikator %1 für den Ansturm.</translation>
    </message>
    <message>
        <source>Modifier %1 for %2.</source>
        <translation>Modifikator %1 für %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for pila.</source>
        <translation>Modifikator %1 für Pila.</translation>
    </message>
    <message>
        <source>Modifier %1 for charging pikes.</source>
        <translation>Modifikator %1 für den Ansturm gegen Piken.</translation>
    </message>
    <message>
        <source>Modifier %1 from the shock result.</source>
        <translation>Modifikator %1 aus dem Schockergebnis.</translation>
    </message>
    <message>
        <source>Simple’s missile table is not known; this one is borrowed from SPQR.</source>
        <translation>Die Fernkampftabelle von Simple ist nicht bekannt; diese stammt aus SPQR.</translation>
    </message>
    <message>
        <source>A roll of %1 or less hits.</source>
        <translation>Ein Wurf von %1 oder weniger trifft.</translation>
    </message>
    <message>
        <source>One hex beyond range, downhill: only a 0 hits.</source>
        <translation>Ein Feld über die Reichweite hinaus, bergab: Nur eine 0 trifft.</translation>
    </message>
    <message>
        <source>Against skirmishers the attacker’s hits are halved, and at most 1.</source>
        <translation>Gegen Plänkler erleidet der Angreifer nur die halben Treffer, höchstens 1.</translation>
    </message>
    <message>
        <source>Light cavalry inflicts half its hits on formed foot.</source>
        <translation>Leichte Kavallerie fügt formierten Fußtruppen nur die halben Treffer zu.</translation>
    </message>
    <message numerus="yes">
        <source>%1 take %n hit(s), making %2 on TQ %3.</source>
        <translation>
            <numerusform>%1: erleidet %n Treffer und hat jetzt %2 bei TQ %3.</numerusform>
            <numerusform>%1: erleidet %n Treffer und hat jetzt %2 bei TQ %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>A %1 misses.</source>
        <translation>Eine %1 trifft nicht.</translation>
    </message>
    <message>
        <source>%1 are low on missiles, with one shot left.</source>
        <translation>%1: Die Geschosse werden knapp, ein Schuss bleibt.</translation>
    </message>
    <message>
        <source>%1 have no missiles left.</source>
        <translation>%1: hat keine Geschosse mehr.</translation>
    </message>
    <message>
        <source>%1 pass, with a %2.</source>
        <translation>%1: besteht mit einer %2.</translation>
    </message>
    <message>
        <source>%1 fail, with a %2.</source>
        <translation>%1: scheitert mit einer %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 stand, with %n hit(s).</source>
        <translation>
            <numerusform>%1: hält mit %n Treffer stand.</numerusform>
            <numerusform>%1: hält mit %n Treffern stand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both sides would rout, but %1 hold on with %n hit(s).</source>
        <translation>
            <numerusform>Beide Seiten würden fliehen, aber die Einheit %1 hält mit %n Treffer stand.</numerusform>
            <numerusform>Beide Seiten würden fliehen, aber die Einheit %1 hält mit %n Treffern stand.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rout.</source>
        <translation>%1: flieht.</translation>
    </message>
    <message>
        <source>%1 run to %2.</source>
        <translation>%1: flieht nach %2.</translation>
    </message>
    <message>
        <source>%1 have no way out.</source>
        <translation>%1: hat keinen Ausweg.</translation>
    </message>
    <message>
        <source>%1 leave the map.</source>
        <translation>%1: verlässt die Karte.</translation>
    </message>
    <message>
        <source>Eliminated: %1.</source>
        <translation>Eliminiert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 suffers %n rout point(s), making %2.</source>
        <translation>
            <numerusform>%1: erleidet %n Fluchtpunkt und steht jetzt bei %2.</numerusform>
            <numerusform>%1: erleidet %n Fluchtpunkte und steht jetzt bei %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 suffers %n rout point(s), making %2 (the value is borrowed from SPQR).</source>
        <translation>
            <numerusform>%1: erleidet %n Fluchtpunkt und steht jetzt bei %2 (der Wert stammt aus SPQR).</numerusform>
            <numerusform>%1: erleidet %n Fluchtpunkte und steht jetzt bei %2 (der Wert stammt aus SPQR).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 advance into %2.</source>
        <translation>%1: rückt auf %2 nach.</translation>
    </message>
    <message>
        <source>%1 wheel into %2.</source>
        <translation>%1: schwenkt auf %2 ein.</translation>
    </message>
    <message>
        <source>%1 rally, depleted, and may face as they like.</source>
        <translation>%1: sammelt sich, ist dezimiert und darf sich beliebig ausrichten.</translation>
    </message>
    <message>
        <source>%1 is caught alone.</source>
        <translation>%1 wird allein gestellt.</translation>
    </message>
    <message>
        <source>%1 is caught alone. Simple’s rule for this is not known, so the players must settle his fate.</source>
        <translation>%1 wird allein gestellt. Die Regel von Simple dafür ist nicht bekannt; die Spieler müssen sein Schicksal selbst klären.</translation>
    </message>
    <message>
        <source>%1 is unhurt.</source>
        <translation>%1 bleibt unverletzt.</translation>
    </message>
    <message>
        <source>%1 is finished for the turn.</source>
        <translation>%1 ist für diesen Zug fertig.</translation>
    </message>
    <message>
        <source>%1 is wounded: he is finished for the turn, and his ratings fall by %2.</source>
        <translation>%1 ist verwundet: Er ist für diesen Zug fertig, und seine Werte sinken um %2.</translation>
    </message>
    <message>
        <source>No shock attack here can be made by %1.</source>
        <translation>%1: kann hier keinen Schockangriff führen.</translation>
    </message>
    <message>
        <source>%1 have none of the defenders in a front hex.</source>
        <translation>%1: hat keinen der Verteidiger in einem Frontfeld.</translation>
    </message>
    <message>
        <source>None of the attackers has %1 in a front hex.</source>
        <translation>Keiner der Angreifer hat %1 in einem Frontfeld.</translation>
    </message>
    <message>
        <source>The chart allows no attack by %1 on %2.</source>
        <translation>Die Tabelle erlaubt keinen Angriff durch %1 auf %2.</translation>
    </message>
    <message>
        <source>An attack from both the front and a flank or the rear must name a flank or rear unit first.</source>
        <translation>Bei einem Angriff aus der Front und zugleich aus Flanke oder Rücken muss zuerst eine Einheit in Flanke oder Rücken benannt werden.</translation>
    </message>
    <message>
        <source>%1 cannot end their move in that hex.</source>
        <translation>%1: kann die Bewegung nicht auf diesem Feld beenden.</translation>
    </message>
    <message>
        <source>No shot can be taken by %1.</source>
        <translation>%1: kann nicht schießen.</translation>
    </message>
    <message>
        <source>In Simple, pila are not shot; they give a bonus in a charge.</source>
        <translation>In Simple wird mit Pila nicht geschossen; sie geben einen Bonus beim Ansturm.</translation>
    </message>
    <message>
        <source>Only the top unit of a stack shoots, and %1 are underneath.</source>
        <translation>Nur die oberste Einheit eines Stapels schießt, und die Einheit %1 liegt unten.</translation>
    </message>
    <message>
        <source>Light infantry archers move or shoot, not both.</source>
        <translation>Bogenschützen der leichten Infanterie bewegen sich oder schießen, nicht beides.</translation>
    </message>
    <message numerus="yes">
        <source>It is %n hex(es) to the target, which is out of range for %1.</source>
        <translation>
            <numerusform>Das Ziel ist %n Feld entfernt und damit für %1 außer Reichweite.</numerusform>
            <numerusform>Das Ziel ist %n Felder entfernt und damit für %1 außer Reichweite.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shoot through their front or flanks only.</source>
        <translation>%1: schießt nur durch die Front oder die Flanken.</translation>
    </message>
    <message>
        <source>There is no line of sight to %1.</source>
        <translation>Es gibt keine Sichtlinie auf %1.</translation>
    </message>
    <message>
        <source>Simple has no rallying.</source>
        <translation>In Simple gibt es kein Sammeln.</translation>
    </message>
    <message>
        <source>A rally takes a leader and a routed unit of his own army.</source>
        <translation>Zum Sammeln braucht es einen Anführer und eine fliehende Einheit seiner eigenen Armee.</translation>
    </message>
    <message>
        <source>%1 are out of the command range of %2.</source>
        <translation>%1: ist außerhalb der Kommandoreichweite von %2.</translation>
    </message>
    <message>
        <source>%1 can rally or recover only in clear terrain.</source>
        <translation>%1: kann sich nur in offenem Gelände sammeln oder erholen.</translation>
    </message>
    <message>
        <source>%1 cannot rally or recover so near to %2.</source>
        <translation>%1: kann sich so nah am Feind weder sammeln noch erholen. Zu nah: %2.</translation>
    </message>
    <message>
        <source>%1 has tried to rally %2 already this turn.</source>
        <translation>%1 hat in diesem Zug schon versucht, %2 zu sammeln.</translation>
    </message>
    <message>
        <source>Only a unit with hits recovers, and not one that is routed or has just rallied.</source>
        <translation>Nur eine Einheit mit Treffern erholt sich, und keine, die flieht oder sich eben gesammelt hat.</translation>
    </message>
    <message>
        <source>Simple’s first edition has no recovery of hits. A scenario can switch it on.</source>
        <translation>In der ersten Auflage von Simple gibt es keine Erholung von Treffern. Ein Szenario kann sie einschalten.</translation>
    </message>
    <message>
        <source>No leader has %1 in his command range.</source>
        <translation>Kein Anführer hat %1 in seiner Kommandoreichweite.</translation>
    </message>
    <message>
        <source>%1 began the turn in the zone of control of %2, who have not moved.</source>
        <translation>%1: hat den Zug in der Kontrollzone der Einheit %2 begonnen, die sich nicht bewegt hat.</translation>
    </message>
    <message>
        <source>%1 would not be wholly on the map.</source>
        <translation>%1: stünde nicht ganz auf der Karte.</translation>
    </message>
    <message>
        <source>That takes a number from %1 to %2.</source>
        <translation>Dafür ist eine Zahl von %1 bis %2 nötig.</translation>
    </message>
    <message>
        <source>Rout check for %1, on TQ %2</source>
        <translation>Fluchtprobe für %1, gegen TQ %2</translation>
    </message>
    <message>
        <source>Pursuit check for %1, on TQ %2</source>
        <translation>Verfolgungsprobe für %1, gegen TQ %2</translation>
    </message>
    <message>
        <source>Check for %1 after their retreat, on TQ %2</source>
        <translation>Probe für %1 nach dem Rückzug, gegen TQ %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 ride on for up to %n hex(es). Where to?</source>
        <translation>
            <numerusform>%1: reitet bis zu %n Feld weiter. Wohin?</numerusform>
            <numerusform>%1: reitet bis zu %n Felder weiter. Wohin?</numerusform>
        </translation>
    </message>
    <message>
        <source>Does an attacker follow up?</source>
        <translation>Setzt ein Angreifer nach?</translation>
    </message>
    <message>
        <source>The die shows %1.</source>
        <translation>Der Würfel zeigt %1.</translation>
    </message>
    <message>
        <source>%1 join the shock.</source>
        <translation>%1: nimmt am Schockkampf teil.</translation>
    </message>
    <message>
        <source>The type of %1 counts.</source>
        <translation>Es zählt der Typ der Einheit %1.</translation>
    </message>
    <message>
        <source>Modifier %1 from the referee.</source>
        <translation>Modifikator %1 vom Spielleiter.</translation>
    </message>
    <message>
        <source>Modifier %1 for terrain, from your chart.</source>
        <translation>Modifikator %1 für das Gelände, aus Ihrer Tabelle.</translation>
    </message>
    <message>
        <source>%1 advance into %2, and may turn one corner.</source>
        <translation>%1: rückt auf %2 nach und darf sich um eine Ecke drehen.</translation>
    </message>
    <message>
        <source>%1 keep their order with a %2, and may do nothing more this turn.</source>
        <translation>%1: wahrt mit einer %2 die Ordnung und darf in diesem Zug nichts mehr tun.</translation>
    </message>
    <message>
        <source>%1 fail with a %2, and pursue.</source>
        <translation>%1: scheitert mit einer %2 und nimmt die Verfolgung auf.</translation>
    </message>
    <message>
        <source>The pursuit carries %1 this far.</source>
        <translation>Die Verfolgung führt %1 bis hierher.</translation>
    </message>
    <message>
        <source>%1 pursue off the map, for no rout points. If recalled, they come back within 2 hexes of %2.</source>
        <translation>%1: verfolgt über den Kartenrand hinaus, ohne Fluchtpunkte zu kosten. Bei einem Rückruf kehrt die Einheit höchstens 2 Felder von %2 entfernt zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%1 recover %n hit(s), leaving %2.</source>
        <translation>
            <numerusform>%1: baut %n Treffer ab und hat noch %2.</numerusform>
            <numerusform>%1: baut %n Treffer ab und hat noch %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one, as %1 could shoot at them.</source>
        <translation>Nur einen, da die Einheit %1 auf sie schießen könnte.</translation>
    </message>
    <message>
        <source>%1 refill their missiles.</source>
        <translation>%1: füllt die Geschosse auf.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>%1 has %2 rout points against a limit of %3, and withdraws.</source>
        <translation>%1 hat %2 Fluchtpunkte bei einer Schwelle von %3 und zieht ab.</translation>
    </message>
    <message>
        <source>Simple’s modifier for this terrain is not known, so none is applied.</source>
        <translation>Der Modifikator von Simple für dieses Gelände ist nicht bekannt, daher wird keiner angewendet.</translation>
    </message>
    <message>
        <source>Simple’s terrain costs are not known; these are borrowed from SPQR.</source>
        <translation>Die Geländekosten von Simple sind nicht bekannt; diese stammen aus SPQR.</translation>
    </message>
    <message>
        <source>Simple may force this cavalry to pursue. Its test is not known, so none is made.</source>
        <translation>Simple zwingt diese Kavallerie möglicherweise zur Verfolgung. Die Probe dafür ist nicht bekannt und entfällt daher.</translation>
    </message>
    <message>
        <source>Recovery is borrowed from SPQR.</source>
        <translation>Die Erholung stammt aus SPQR.</translation>
    </message>
    <message>
        <source>Simple’s rule for both armies withdrawing is not known; this one is borrowed from SPQR.</source>
        <translation>Die Regel von Simple für den Abzug beider Armeen ist nicht bekannt; diese stammt aus SPQR.</translation>
    </message>
    <message>
        <source>The Barbarian module’s own rules for %1 are not known; these are borrowed from Roman legions.</source>
        <translation>Die eigenen Regeln des Barbarian-Moduls für %1 sind nicht bekannt; diese stammen von den römischen Legionen.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 %3 of %1.</source>
        <translation>Rekonstruiert: %2 %3 für %1.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 %3 and %4 %5 of %1.</source>
        <translation>Rekonstruiert: %2 %3 und %4 %5 für %1.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 at level %3 in %1.</source>
        <translation>Rekonstruiert: %2, Stufe %3, auf %1.</translation>
    </message>
    <message>
        <source>Reconstructed: clear, even ground at %1.</source>
        <translation>Rekonstruiert: offenes, ebenes Gelände auf %1.</translation>
    </message>
    <message>
        <source>The referee turns %1 to face %2.</source>
        <translation>Der Spielleiter dreht %1 mit der Front %2.</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n hit(s).</source>
        <translation>
            <numerusform>Der Spielleiter setzt %1 auf %n Treffer.</numerusform>
            <numerusform>Der Spielleiter setzt %1 auf %n Treffer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee lowers the ratings of %1 by %n point(s).</source>
        <translation>
            <numerusform>Der Spielleiter senkt die Werte von %1 um %n Punkt.</numerusform>
            <numerusform>Der Spielleiter senkt die Werte von %1 um %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee counts %1 as having just moved.</source>
        <translation>Der Spielleiter wertet %1 als eben bewegt.</translation>
    </message>
    <message>
        <source>The referee counts %1 as not having moved.</source>
        <translation>Der Spielleiter wertet %1 als nicht bewegt.</translation>
    </message>
    <message>
        <source>The referee puts %1 on top.</source>
        <translation>Der Spielleiter legt %1 nach oben.</translation>
    </message>
    <message>
        <source>The referee corrects %1: %2 %3.</source>
        <translation>Der Spielleiter korrigiert %1: %2 %3.</translation>
    </message>
    <message>
        <source>The referee corrects %1: %2 at level %3.</source>
        <translation>Der Spielleiter korrigiert %1: %2, Stufe %3.</translation>
    </message>
    <message>
        <source>The referee corrects a cell of the chart “%1” to %2.</source>
        <translation>Der Spielleiter korrigiert eine Zelle der Tabelle „%1“ auf %2.</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n rout point(s).</source>
        <translation>
            <numerusform>%1: Der Spielleiter setzt den Stand auf %n Fluchtpunkt.</numerusform>
            <numerusform>%1: Der Spielleiter setzt den Stand auf %n Fluchtpunkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take %2 off the map.</source>
        <translation>%1: %2 von der Karte nehmen.</translation>
    </message>
    <message>
        <source>%1: take the hits off %2.</source>
        <translation>%1: der Einheit %2 die Treffer abnehmen.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the ratings of %2 are now %n point(s) lower.</source>
        <translation>
            <numerusform>%1: Die Werte von %2 sind jetzt um %n Punkt niedriger.</numerusform>
            <numerusform>%1: Die Werte von %2 sind jetzt um %n Punkte niedriger.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: mark %2 as %3.</source>
        <translation>%1: %2 als „%3“ markieren.</translation>
    </message>
    <message>
        <source>%1: %2 no longer count as %3.</source>
        <translation>%1: Für %2 gilt „%3“ nicht mehr.</translation>
    </message>
    <message>
        <source>%1: turn %2 to face %3.</source>
        <translation>%1: %2 mit der Front %3 drehen.</translation>
    </message>
    <message>
        <source>%1: turn %2 toward your own edge.</source>
        <translation>%1: %2 zum eigenen Rand drehen.</translation>
    </message>
    <message>
        <source>%1: your rout points stand at %2.</source>
        <translation>%1: Ihre Fluchtpunkte stehen bei %2.</translation>
    </message>
    <message>
        <source>The referee takes %1 off the map, for no rout points.</source>
        <translation>Der Spielleiter nimmt %1 von der Karte, ohne Fluchtpunkte.</translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es), to %3.</source>
        <translation>
            <numerusform>%1: %2 um %n Feld bewegen, auf %3.</numerusform>
            <numerusform>%1: %2 um %n Felder bewegen, auf %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es), to %3 and %4.</source>
        <translation>
            <numerusform>%1: %2 um %n Feld bewegen, auf %3 und %4.</numerusform>
            <numerusform>%1: %2 um %n Felder bewegen, auf %3 und %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es).</source>
        <translation>
            <numerusform>%1: %2 um %n Feld bewegen.</numerusform>
            <numerusform>%1: %2 um %n Felder bewegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 run toward their own edge.</source>
        <translation>%1: flieht in Richtung des eigenen Rands.</translation>
    </message>
    <message>
        <source>%1 advance.</source>
        <translation>%1: rückt nach.</translation>
    </message>
    <message>
        <source>%1 advance, and may turn one corner.</source>
        <translation>%1: rückt nach und darf sich um eine Ecke drehen.</translation>
    </message>
    <message>
        <source>%1 wheel in.</source>
        <translation>%1: schwenkt ein.</translation>
    </message>
    <message>
        <source>%1 is at its limit, and withdraws when the turn ends.</source>
        <translation>%1: hat die Schwelle erreicht und zieht am Zugende ab.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n routed unit(s), which will run on when the turn ends.</source>
        <translation>
            <numerusform>%1: hat %n fliehende Einheit, die am Zugende weiterflieht.</numerusform>
            <numerusform>%1: hat %n fliehende Einheiten, die am Zugende weiterfliehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may set up “%2” anywhere in its outlined zone.</source>
        <translation>%1: darf „%2“ überall in der umrandeten Zone aufstellen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n piece(s) of “%2” outside their set-up zone.</source>
        <translation>
            <numerusform>%1: %n Spielstein von „%2“ steht außerhalb der Aufstellungszone.</numerusform>
            <numerusform>%1: %n Spielsteine von „%2“ stehen außerhalb der Aufstellungszone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hand out %n hit(s) as their owner pleases. Who takes the next?</source>
        <translation>
            <numerusform>%1: verteilt %n Treffer nach Belieben des Besitzers. Wer erleidet den nächsten?</numerusform>
            <numerusform>%1: verteilt %n Treffer nach Belieben des Besitzers. Wer erleidet den nächsten?</numerusform>
        </translation>
    </message>
    <message>
        <source>The modifiers come to %1, which makes it %2.</source>
        <translation>Die Modifikatoren ergeben %1, das macht %2.</translation>
    </message>
    <message>
        <source>Row %1 gives hits of %2 to the attacker and %3 to the defender.</source>
        <translation>Zeile %1 ergibt an Treffern: %2 für den Angreifer und %3 für den Verteidiger.</translation>
    </message>
    <message numerus="yes">
        <source>%1: mark %2 with %n hit(s) in all.</source>
        <translation>
            <numerusform>%1: %2 mit insgesamt %n Treffer markieren.</numerusform>
            <numerusform>%1: %2 mit insgesamt %n Treffern markieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your line of %n unit(s) now stands from %2 to %3.</source>
        <translation>
            <numerusform>%1: Ihre Linie aus %n Einheit steht jetzt von %2 bis %3.</numerusform>
            <numerusform>%1: Ihre Linie aus %n Einheiten steht jetzt von %2 bis %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take off the map</source>
        <translation>Von der Karte nehmen</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) in all</source>
        <translation>
            <numerusform>Insgesamt %n Treffer</numerusform>
            <numerusform>Insgesamt %n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the hits off</source>
        <translation>Treffer entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Ratings %n point(s) lower</source>
        <translation>
            <numerusform>Werte %n Punkt niedriger</numerusform>
            <numerusform>Werte %n Punkte niedriger</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark as %3</source>
        <translation>Als „%3“ markieren</translation>
    </message>
    <message>
        <source>No longer %3</source>
        <translation>Nicht mehr „%3“</translation>
    </message>
    <message>
        <source>Turn to face %3</source>
        <translation>Front %3 drehen</translation>
    </message>
    <message>
        <source>Turn toward your own edge</source>
        <translation>Zum eigenen Rand drehen</translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es), to %3</source>
        <translation>
            <numerusform>%n Feld bewegen, auf %3</numerusform>
            <numerusform>%n Felder bewegen, auf %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es), to %3 and %4</source>
        <translation>
            <numerusform>%n Feld bewegen, auf %3 und %4</numerusform>
            <numerusform>%n Felder bewegen, auf %3 und %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es)</source>
        <translation>
            <numerusform>%n Feld bewegen</numerusform>
            <numerusform>%n Felder bewegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Modifier %1 for African elephants against Indian ones.</source>
        <translation>Modifikator %1 für afrikanische Elefanten gegen indische.</translation>
    </message>
    <message>
        <source>Only an unmodified 0 puts a lone leader at risk.</source>
        <translation>Nur eine unmodifizierte 0 gefährdet einen einzelnen Anführer.</translation>
    </message>
    <message>
        <source>%1 will not attack the front of elephants.</source>
        <translation>%1: kein Angriff auf die Front von Elefanten.</translation>
    </message>
    <message>
        <source>TQ check for %1 (TQ %2), to close ranks</source>
        <translation>TQ-Probe für %1 (TQ %2), um die Reihen zu schließen</translation>
    </message>
    <message>
        <source>Where do %1 come out?</source>
        <translation>Wo kommen %1 heraus?</translation>
    </message>
    <message>
        <source>Do %1 let the elephants through?</source>
        <translation>Lassen %1 die Elefanten durch?</translation>
    </message>
    <message>
        <source>Do %1 withdraw before the rampage?</source>
        <translation>Weichen %1 vor der Raserei zurück?</translation>
    </message>
    <message>
        <source>Rampage of %1: roll %2 of at most 4</source>
        <translation>Raserei von %1: Wurf %2 von höchstens 4</translation>
    </message>
    <message>
        <source>%1 pass through to %2.</source>
        <translation>%1 ziehen durch nach %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for opening ranks.</source>
        <translation>Modifikator %1 für das Öffnen der Reihen.</translation>
    </message>
    <message>
        <source>%1 open their ranks.</source>
        <translation>%1 öffnen ihre Reihen.</translation>
    </message>
    <message>
        <source>With its ranks open the defender takes half the hits, rounded down, and the elephants one fewer.</source>
        <translation>Mit offenen Reihen erleidet der Verteidiger die Hälfte der Treffer, abgerundet, und die Elefanten einen weniger.</translation>
    </message>
    <message>
        <source>If so, they add 1 to their pre-shock roll and take half the shock’s hits. The elephants take one hit fewer, and come out behind them.</source>
        <translation>Wenn ja, addieren sie 1 zum Wurf vor dem Schock und erleiden die Hälfte der Treffer. Die Elefanten erleiden einen Treffer weniger und kommen hinter ihnen heraus.</translation>
    </message>
    <message>
        <source>%1 are killed by their drivers.</source>
        <translation>%1 werden von ihren Treibern getötet.</translation>
    </message>
    <message>
        <source>1 to 6 name a hexside, clockwise from 1 to the %1. On a 0 they head for the nearest friend.</source>
        <translation>1 bis 6 nennen eine Feldseite, im Uhrzeigersinn ab der 1 (%1). Bei 0 laufen sie auf die nächste eigene Einheit zu.</translation>
    </message>
    <message>
        <source>The rampage of %1 is over: it has had four rolls, or no unit is within 7 hexes.</source>
        <translation>Die Raserei von %1 ist vorbei: Es gab vier Würfe, oder keine Einheit steht im Umkreis von 7 Feldern.</translation>
    </message>
    <message>
        <source>On 7 to 9 they run straight away from the unit that routed them.</source>
        <translation>Bei 7 bis 9 laufen sie geradewegs von der Einheit weg, die sie in die Flucht schlug.</translation>
    </message>
    <message>
        <source>On 7 to 9 their drivers kill them.</source>
        <translation>Bei 7 bis 9 werden sie von ihren Treibern getötet.</translation>
    </message>
    <message>
        <source>%1 rampage into %2.</source>
        <translation>%1 rasen nach %2.</translation>
    </message>
    <message>
        <source>%1 cannot let the attacker through. That takes one unit of foot with an empty rear hex, charged in front by one elephant unit.</source>
        <translation>%1: Durchlassen ist nicht möglich. Dazu braucht es eine Fußeinheit mit freiem Rückenfeld, die von einer Elefanteneinheit frontal angestürmt wird.</translation>
    </message>
    <message>
        <source>%1 run into %2 (%3).</source>
        <translation>%1 prallen auf %2 (%3).</translation>
    </message>
    <message>
        <source>%1 shy at the elephants: 2 hits for each hex beside them.</source>
        <translation>%1 scheuen vor den Elefanten: 2 Treffer für jedes Feld neben ihnen.</translation>
    </message>
    <message>
        <source>%1 cannot get away, and is trampled.</source>
        <translation>%1 kann nicht ausweichen und wird zertrampelt.</translation>
    </message>
    <message>
        <source>Modifier %1 for elephants against the front of heavy foot.</source>
        <translation>Modifikator %1 für Elefanten gegen die Front schweren Fußvolks.</translation>
    </message>
    <message>
        <source>%1 have made a pursuit check, and may not move, shoot or attack again this turn.</source>
        <translation>%1: Nach der Verfolgungsprobe sind in diesem Zug weder Bewegung noch Beschuss noch Angriff erlaubt.</translation>
    </message>
    <message>
        <source>Which cavalry makes the pursuit check?</source>
        <translation>Welche Kavallerie legt die Verfolgungsprobe ab?</translation>
    </message>
    <message>
        <source>%1 must advance. Into which hex?</source>
        <translation>%1: Vorrücken ist Pflicht. In welches Feld?</translation>
    </message>
    <message>
        <source>The screen of %1 shoots at %2</source>
        <translation>Der Schirm von %1 schießt auf %2</translation>
    </message>
    <message>
        <source>A leader’s elephant is lost on a 0. After the first roll, 7 to 9 calms it.</source>
        <translation>Der Elefant eines Anführers geht bei einer 0 verloren. Nach dem ersten Wurf beruhigt ihn eine 7 bis 9.</translation>
    </message>
    <message>
        <source>%1 are set to move, and cannot shoot.</source>
        <translation>%1: ist marschbereit und kann nicht schießen.</translation>
    </message>
    <message>
        <source>The attacker is superior by position, which triples the hits of a double-depth phalanx.</source>
        <translation>Der Angreifer ist durch seine Stellung überlegen, was die Treffer einer Phalanx in doppelter Tiefe verdreifacht.</translation>
    </message>
    <message>
        <source>Modifier %1 for double depth.</source>
        <translation>Modifikator %1 für doppelte Tiefe.</translation>
    </message>
    <message>
        <source>Modifier %1 for facing a double-depth phalanx.</source>
        <translation>Modifikator %1 gegen eine Phalanx in doppelter Tiefe.</translation>
    </message>
    <message>
        <source>Modifier %1 for having routed foot.</source>
        <translation>Modifikator %1, da Fußvolk geflohen ist.</translation>
    </message>
    <message>
        <source>%1 are set to move.</source>
        <translation>%1: wird marschbereit gemacht.</translation>
    </message>
    <message>
        <source>Both phalanxes rout, each to hexes of its own.</source>
        <translation>Beide Phalangen fliehen, jede in eigene Felder.</translation>
    </message>
    <message>
        <source>The hits beyond the TQ of %1 fall on the leader’s elephant.</source>
        <translation>%1: Die Treffer über der TQ gehen auf den Elefanten des Anführers.</translation>
    </message>
    <message>
        <source>The screen of %1 is low on missiles, with one shot left.</source>
        <translation>%1: Dem Schirm bleibt ein Schuss.</translation>
    </message>
    <message>
        <source>The screen of %1 has no missiles left.</source>
        <translation>%1: Der Schirm hat keine Geschosse mehr.</translation>
    </message>
    <message>
        <source>%1 are engaged.</source>
        <translation>%1: ist gebunden.</translation>
    </message>
    <message>
        <source>That takes elephants, other than a leader’s, beside enemy cavalry.</source>
        <translation>Dazu müssen Elefanten, außer dem eines Anführers, neben feindlicher Kavallerie stehen.</translation>
    </message>
    <message>
        <source>No shot is made by or at %1, who are engaged.</source>
        <translation>%1: Wer gebunden ist, schießt nicht und wird nicht beschossen.</translation>
    </message>
    <message>
        <source>%1 does not command %2.</source>
        <translation>%1 befehligt die Einheit %2 nicht.</translation>
    </message>
    <message>
        <source>%1 do not move and attack until their army has half the rout points at which it withdraws.</source>
        <translation>%1: Bewegung und Angriff zugleich sind erst erlaubt, wenn die Armee die Hälfte der Fluchtpunkte hat, bei denen sie abzieht.</translation>
    </message>
    <message>
        <source>An elephant’s screen shoots in reaction only.</source>
        <translation>Der Schirm eines Elefanten schießt nur als Reaktion.</translation>
    </message>
    <message>
        <source>Check for %1, who cannot get away from the elephants, on TQ %2</source>
        <translation>Probe für %1, gegen TQ %2: kein Entkommen vor den Elefanten</translation>
    </message>
    <message>
        <source>Pursuit check for %1, who pursue on more than %2</source>
        <translation>Verfolgungsprobe für %1: Verfolgung bei mehr als %2</translation>
    </message>
    <message>
        <source>%1 have lost their rider, and rampage on 7 to 9</source>
        <translation>%1: Der Reiter ist gefallen; Amoklauf bei 7 bis 9</translation>
    </message>
    <message>
        <source>%1 cannot shock, and must fall back. Where to?</source>
        <translation>%1: kann nicht angreifen und muss sich lösen. Wohin?</translation>
    </message>
    <message>
        <source>Modifier %1 for Numidians.</source>
        <translation>Modifikator %1 für Numider.</translation>
    </message>
    <message>
        <source>Modifier %1 in an enemy zone of control.</source>
        <translation>Modifikator %1 in einer feindlichen Kontrollzone.</translation>
    </message>
    <message>
        <source>%1 must withdraw from the elephants.</source>
        <translation>%1: muss sich vor den Elefanten absetzen.</translation>
    </message>
    <message>
        <source>%1 are led off the field.</source>
        <translation>%1: wird vom Feld geführt.</translation>
    </message>
    <message>
        <source>%1 break off, and fall back to %2.</source>
        <translation>%1: löst sich und weicht nach %2 zurück.</translation>
    </message>
    <message>
        <source>%1 come next to %2.</source>
        <translation>%1: kommt neben %2.</translation>
    </message>
    <message>
        <source>%1 are set to shoot.</source>
        <translation>%1: wird schussbereit gemacht.</translation>
    </message>
    <message>
        <source>%1 (unconfirmed).</source>
        <translation>%1 (unbestätigt).</translation>
    </message>
    <message>
        <source>Hits are shared evenly, the odd one to the named unit.</source>
        <translation>Treffer werden gleichmäßig verteilt, der überzählige geht an die benannte Einheit.</translation>
    </message>
    <message>
        <source>The hits of %1 have reached their TQ, which routs them.</source>
        <translation>%1: Die Treffer haben die TQ erreicht, die Einheit flieht.</translation>
    </message>
    <message>
        <source>%1 rout, and do not come back.</source>
        <translation>%1: flieht und kehrt nicht zurück.</translation>
    </message>
    <message>
        <source>%1 flip to their reduced side, shed their hits and retreat.</source>
        <translation>%1: wird auf die reduzierte Seite gedreht, legt alle Treffer ab und zieht sich zurück.</translation>
    </message>
    <message>
        <source>%1 have nowhere to retreat, and rout.</source>
        <translation>%1: kann sich nirgendwohin zurückziehen und flieht.</translation>
    </message>
    <message>
        <source>Only cavalry, skirmishers and light infantry retreat before shock, and only from slower attackers.</source>
        <translation>Nur Kavallerie, Plänkler und leichte Infanterie ziehen sich vor dem Schockkampf zurück, und nur vor langsameren Angreifern.</translation>
    </message>
    <message numerus="yes">
        <source>%1 retreat before the shock, to %2, with %n movement point(s).</source>
        <translation>
            <numerusform>%1: zieht sich vor dem Schockkampf nach %2 zurück, mit %n Bewegungspunkt.</numerusform>
            <numerusform>%1: zieht sich vor dem Schockkampf nach %2 zurück, mit %n Bewegungspunkten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Above its TQ a unit routs, and otherwise it retreats.</source>
        <translation>Über ihrer TQ flieht eine Einheit, sonst zieht sie sich zurück.</translation>
    </message>
    <message>
        <source>Pick a unit, then its target. To rally, pick the leader, then the routed unit.</source>
        <translation>Wählen Sie eine Einheit, dann ihr Ziel. Zum Sammeln erst den Anführer, dann die fliehende Einheit.</translation>
    </message>
</context>
<context>
    <name>GbohAid</name>
    <message>
        <source>Player aid</source>
        <translation>Spielhilfe</translation>
    </message>
    <message>
        <source>Seizure attempts, in Simple:</source>
        <translation>Übernahmeversuche, in Simple:</translation>
    </message>
    <message>
        <source>Your attacks</source>
        <translation>Ihre Angriffe</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>SPQR
Simple</source>
        <translation>SPQR
Simple</translation>
    </message>
    <message>
        <source>SPQR: the base column from the front, a flank and the rear, and who is superior in a frontal attack (AS the attacker; DS the defender; DSm unless he is out of missiles). Simple: the modifier from the front, and from a flank or the rear.</source>
        <translation>SPQR: die Grundspalte aus Front, Flanke und Rücken, und wer beim Frontalangriff überlegen ist (AS der Angreifer; DS der Verteidiger; DSm, sofern er noch Geschosse hat). Simple: der Modifikator aus der Front und aus Flanke oder Rücken.</translation>
    </message>
    <message>
        <source>Missiles: highest roll that hits</source>
        <translation>Fernkampf: höchster Wurf, der trifft</translation>
    </message>
    <message>
        <source>Range 1</source>
        <translation>Entf. 1</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>MP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>Hits: PH, HI</source>
        <translation>Treffer: PH, HI</translation>
    </message>
    <message>
        <source>Other foot</source>
        <translation>Übrige zu Fuß</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>unpassierbar</translation>
    </message>
    <message>
        <source>Missiles and terrain are SPQR’s. Simple has charts of its own, which we could not establish.</source>
        <translation>Fernkampf und Gelände stammen aus SPQR. Simple hat eigene Tabellen, die wir nicht ermitteln konnten.</translation>
    </message>
    <message>
        <source>A star marks a figure that you have corrected.</source>
        <translation>Ein Stern kennzeichnet einen Wert, den Sie korrigiert haben.</translation>
    </message>
    <message>
        <source>Special units, in SPQR</source>
        <translation>Besondere Einheiten in SPQR</translation>
    </message>
</context>
<context>
    <name>GbohCaptions</name>
    <message>
        <source>One to %1</source>
        <translation>Einen an: %1</translation>
    </message>
    <message>
        <source>Share them evenly</source>
        <translation>Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Shock %1</source>
        <translation>Schock gegen %1</translation>
    </message>
    <message>
        <source>Shoot at %1</source>
        <translation>Schuss auf %1</translation>
    </message>
    <message>
        <source>%1 rallies %2</source>
        <translation>%1 sammelt %2</translation>
    </message>
    <message>
        <source>Recover hits</source>
        <translation>Treffer abbauen</translation>
    </message>
    <message>
        <source>%1 attack too</source>
        <translation>%1: greift mit an</translation>
    </message>
    <message>
        <source>%1 are attacked too</source>
        <translation>%1: wird mit angegriffen</translation>
    </message>
    <message>
        <source>Count the type of %1</source>
        <translation>Typ zählen: %1</translation>
    </message>
    <message>
        <source>%1 retreat before the shock</source>
        <translation>%1: Rückzug vor dem Schockkampf</translation>
    </message>
    <message>
        <source>Off the map: eliminated</source>
        <translation>Von der Karte: eliminiert</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Off the map</source>
        <translation>Von der Karte</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n rout point(s)</source>
        <translation>
            <numerusform>%1 von %n Fluchtpunkt</numerusform>
            <numerusform>%1 von %n Fluchtpunkten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rout point(s)</source>
        <translation>
            <numerusform>%n Fluchtpunkt</numerusform>
            <numerusform>%n Fluchtpunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Retreats %1</source>
        <translation>Rückzug: %1</translation>
    </message>
    <message>
        <source>%1, turn %2</source>
        <translation>%1, Zug %2</translation>
    </message>
    <message>
        <source>%1 of the %2.</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>Formation: %1.</source>
        <translation>Formation: %1.</translation>
    </message>
    <message>
        <source>Its counter says %1.</source>
        <translation>Auf dem Counter steht %1.</translation>
    </message>
    <message>
        <source>Missile: %1, range %2.</source>
        <translation>Fernwaffe: %1, Reichweite %2.</translation>
    </message>
    <message>
        <source>It counts as TQ %1 now.</source>
        <translation>Zählt jetzt mit TQ %1.</translation>
    </message>
    <message>
        <source>It has a reduced side.</source>
        <translation>Hat eine reduzierte Seite.</translation>
    </message>
    <message>
        <source>Overall commander.</source>
        <translation>Oberbefehlshaber.</translation>
    </message>
    <message>
        <source>Heroic.</source>
        <translation>Heroisch.</translation>
    </message>
    <message>
        <source>Seizure attempts: %1.</source>
        <translation>Übernahmeversuche: %1.</translation>
    </message>
    <message>
        <source>Rout points if lost: %1.</source>
        <translation>Fluchtpunkte bei Verlust: %1.</translation>
    </message>
    <message>
        <source>A value with a question mark is reconstructed: correct it, or press it if it is right.</source>
        <translation>Ein Wert mit Fragezeichen ist rekonstruiert: Korrigieren Sie ihn, oder klicken Sie darauf, wenn er stimmt.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Geschosse</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>low</source>
        <translation>knapp</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>off the map</source>
        <translation>nicht auf der Karte</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, Stufe %2</translation>
    </message>
    <message numerus="yes">
        <source>TQ %1, Size %2, MA %3, %n hit(s)</source>
        <translation>
            <numerusform>TQ %1, Größe %2, MA %3, %n Treffer</numerusform>
            <numerusform>TQ %1, Größe %2, MA %3, %n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Initiative %1, range %2</source>
        <translation>Initiative %1, Reichweite %2</translation>
    </message>
    <message>
        <source>Let them through</source>
        <translation>Durchlassen</translation>
    </message>
    <message>
        <source>%1 withdraw</source>
        <translation>%1: absetzen</translation>
    </message>
    <message>
        <source>%1 slips away</source>
        <translation>%1 entwischt</translation>
    </message>
    <message>
        <source>Stand firm</source>
        <translation>Standhalten</translation>
    </message>
    <message>
        <source>The screen of %1 shoots at %2</source>
        <translation>Der Schirm von %1 schießt auf %2</translation>
    </message>
    <message>
        <source>They have just come next to %1</source>
        <translation>Soeben neben %1 gekommen</translation>
    </message>
    <message>
        <source>Fall back to %1</source>
        <translation>Nach %1 zurückweichen</translation>
    </message>
    <message>
        <source>Set to shoot</source>
        <translation>Schussbereit machen</translation>
    </message>
    <message>
        <source>Set to move</source>
        <translation>Marschbereit machen</translation>
    </message>
    <message>
        <source>Its screen of archers shoots in reaction only.</source>
        <translation>Sein Schirm aus Bogenschützen schießt nur als Reaktion.</translation>
    </message>
    <message>
        <source>%1 rides an elephant, which goes wherever he does.</source>
        <translation>%1 reitet einen Elefanten, der überallhin mitgeht.</translation>
    </message>
    <message>
        <source>Rank: %1.</source>
        <translation>Rang: %1.</translation>
    </message>
</context>
<context>
    <name>GbohDrawing</name>
    <message>
        <source>%1 ZOC</source>
        <translation>%1 ZOC</translation>
    </message>
    <message>
        <source>The line of sight is clear.</source>
        <translation>Die Sichtlinie ist frei.</translation>
    </message>
    <message>
        <source>The line of sight is blocked at %1.</source>
        <translation>Die Sichtlinie ist auf %1 blockiert.</translation>
    </message>
</context>
<context>
    <name>GbohOverrideControls</name>
    <message>
        <source>Wounds %1</source>
        <translation>Wunden %1</translation>
    </message>
    <message>
        <source>Eliminate</source>
        <translation>Eliminieren</translation>
    </message>
    <message>
        <source>Remove, for no points</source>
        <translation>Entfernen, ohne Punkte</translation>
    </message>
    <message>
        <source>Shoots on the move</source>
        <translation>Schießt in Bewegung</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Ansturm</translation>
    </message>
    <message>
        <source>%1 charging</source>
        <translation>%1: Ansturm</translation>
    </message>
    <message>
        <source>Extra modifier %1</source>
        <translation>Zusatzmodifikator %1</translation>
    </message>
    <message>
        <source>%1: bring on %2</source>
        <translation>%1: %2 ins Spiel bringen</translation>
    </message>
    <message>
        <source>%1 %2?</source>
        <translation>%1 %2?</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Hits %1</source>
        <translation>Treffer %1</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Just moved</source>
        <translation>Eben bewegt</translation>
    </message>
    <message>
        <source>Missiles: full</source>
        <translation>Geschosse: voll</translation>
    </message>
    <message>
        <source>Missiles: low</source>
        <translation>Geschosse: knapp</translation>
    </message>
    <message>
        <source>Missiles: none</source>
        <translation>Geschosse: keine</translation>
    </message>
    <message>
        <source>Put on top</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Stufe</translation>
    </message>
</context>
<context>
    <name>GbohTurn</name>
    <message>
        <source>Drag pieces to their places in the outlined zones, then begin.</source>
        <translation>Ziehen Sie die Spielsteine auf ihre Plätze in den umrandeten Zonen und beginnen Sie dann.</translation>
    </message>
    <message>
        <source>The scenario does not say who starts. Agree, or let the higher roll decide.</source>
        <translation>Das Szenario sagt nicht, wer beginnt. Einigen Sie sich, oder lassen Sie den höheren Wurf entscheiden.</translation>
    </message>
    <message>
        <source>Set up: %1.</source>
        <translation>Aufgestellt: %1.</translation>
    </message>
    <message>
        <source>The scenario fixes the place of %1. Shift and drag to overrule it.</source>
        <translation>Das Szenario legt den Platz für %1 fest. Mit Umschalt+Ziehen setzen Sie sich darüber hinweg.</translation>
    </message>
    <message>
        <source>%2 is outside the set-up zone of %1.</source>
        <translation>%2 liegt außerhalb der Aufstellungszone für %1.</translation>
    </message>
    <message>
        <source>Both sides have a leader of initiative %2. %1 rolls, and the higher die goes first.</source>
        <translation>Beide Seiten haben einen Anführer mit Initiative %2. %1 würfelt; der höhere Wurf beginnt.</translation>
    </message>
    <message>
        <source>Both commanders are elite. %1 rolls, and adds %2.</source>
        <translation>Beide Oberbefehlshaber sind Elite. %1 würfelt und addiert %2.</translation>
    </message>
    <message>
        <source>%1 is elite, and may open the turn with one early orders phase.</source>
        <translation>%1 ist Elite und darf den Zug mit einer vorgezogenen Befehlsphase eröffnen.</translation>
    </message>
    <message>
        <source>%1 is due, with initiative %3.</source>
        <translation>%1 ist an der Reihe, mit Initiative %3.</translation>
    </message>
    <message>
        <source>Which leader of initiative %3 goes next for %2?</source>
        <translation>%2: Welcher Anführer mit Initiative %3 ist als Nächster dran?</translation>
    </message>
    <message>
        <source>Every leader is finished. Routers run and missiles refill, and then each army checks for withdrawal.</source>
        <translation>Alle Anführer sind fertig. Fliehende laufen weiter und Geschosse werden aufgefüllt; dann prüft jede Armee, ob sie abzieht.</translation>
    </message>
    <message>
        <source>%1 trumps on %2 or less</source>
        <translation>%1 trumpft bei %2 oder weniger</translation>
    </message>
    <message>
        <source>Does %1 try to trump %2?</source>
        <translation>%1: versuchen, %2 zu übertrumpfen?</translation>
    </message>
    <message>
        <source>%1 keeps his momentum on %2 or less</source>
        <translation>%1 behält sein Momentum bei %2 oder weniger</translation>
    </message>
    <message>
        <source>A 9 for momentum is rolled again</source>
        <translation>Nach einer 9 beim Momentum wird erneut gewürfelt</translation>
    </message>
    <message>
        <source>A tie: neither has an early phase.</source>
        <translation>Gleichstand: Keiner erhält eine vorgezogene Phase.</translation>
    </message>
    <message>
        <source>A tie: both roll again.</source>
        <translation>Gleichstand: Beide würfeln erneut.</translation>
    </message>
    <message>
        <source>%1 goes first.</source>
        <translation>%1 beginnt.</translation>
    </message>
    <message>
        <source>%1 gives orders.</source>
        <translation>%1 erteilt Befehle.</translation>
    </message>
    <message>
        <source>%1 trumps.</source>
        <translation>%1 trumpft.</translation>
    </message>
    <message>
        <source>%1 is bypassed, and will have no momentum.</source>
        <translation>%1 wird übergangen und erhält kein Momentum.</translation>
    </message>
    <message>
        <source>%1 waits to be freed from the enemy’s zone of control.</source>
        <translation>%1 wartet darauf, aus der feindlichen Kontrollzone befreit zu werden.</translation>
    </message>
    <message>
        <source>%1 keeps his momentum.</source>
        <translation>%1 behält sein Momentum.</translation>
    </message>
    <message>
        <source>%1 may activate any one leader, even one who is finished.</source>
        <translation>%1: darf einen beliebigen Anführer aktivieren, auch einen, der schon fertig ist.</translation>
    </message>
    <message>
        <source>Nothing more comes of it.</source>
        <translation>Weiter geschieht nichts.</translation>
    </message>
    <message>
        <source>No one else is activated this turn.</source>
        <translation>In diesem Zug wird niemand mehr aktiviert.</translation>
    </message>
    <message>
        <source>%1 has a withdrawal pre-arranged.</source>
        <translation>%1 hat ein Absetzen vorbereitet.</translation>
    </message>
    <message>
        <source>The pre-arranged withdrawal finishes %1, and limits the overall commander to two phases.</source>
        <translation>Durch das vorbereitete Absetzen ist %1 fertig, und der Oberbefehlshaber ist auf zwei Phasen beschränkt.</translation>
    </message>
    <message>
        <source>It is not that leader’s turn. The lowest initiative goes first.</source>
        <translation>Dieser Anführer ist nicht an der Reihe. Die niedrigste Initiative beginnt.</translation>
    </message>
    <message>
        <source>A trump takes a waiting leader who outranks his friend in initiative, or at least matches his enemy. A side tries once in an activation.</source>
        <translation>Zum Trumpfen braucht es einen wartenden Anführer, dessen Initiative höher ist als die des eigenen oder mindestens so hoch wie die des feindlichen Anführers. Jede Seite hat je Aktivierung einen Versuch.</translation>
    </message>
    <message>
        <source>%1 has trumped, and must give at least one order.</source>
        <translation>%1 hat getrumpft und muss mindestens einen Befehl erteilen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n order(s) left. Drag a unit, or click it and then a hex or a target.</source>
        <translation>
            <numerusform>%1 hat noch %n Befehl. Ziehen Sie eine Einheit, oder klicken Sie auf sie und dann auf ein Feld oder Ziel.</numerusform>
            <numerusform>%1 hat noch %n Befehle. Ziehen Sie eine Einheit, oder klicken Sie auf sie und dann auf ein Feld oder Ziel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line command by %1. Drag any unit to move the whole line, or click one to move it alone or shoot.</source>
        <translation>Linienbefehl von %1. Ziehen Sie eine Einheit, um die ganze Linie zu bewegen, oder klicken Sie auf eine, um sie allein zu bewegen oder zu schießen.</translation>
    </message>
    <message>
        <source>%1 may give a line command on %2 or less</source>
        <translation>%1 darf bei %2 oder weniger einen Linienbefehl erteilen</translation>
    </message>
    <message>
        <source>Modifier %1: part of the line is in an enemy zone of control.</source>
        <translation>Modifikator %1: Ein Teil der Linie steht in einer feindlichen Kontrollzone.</translation>
    </message>
    <message numerus="yes">
        <source>%1 commands a line of %n unit(s), with %2.</source>
        <translation>
            <numerusform>%1 befehligt eine Linie aus %n Einheit, darunter %2.</numerusform>
            <numerusform>%1 befehligt eine Linie aus %n Einheiten, darunter %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gives no line command in this phase, but may give individual orders.</source>
        <translation>%1 erteilt in dieser Phase keinen Linienbefehl, darf aber Einzelbefehle erteilen.</translation>
    </message>
    <message>
        <source>%1 go on top.</source>
        <translation>%1: kommt nach oben.</translation>
    </message>
    <message>
        <source>%1 stays where he is when his unit moves.</source>
        <translation>%1 bleibt stehen, wenn sich seine Einheit bewegt.</translation>
    </message>
    <message>
        <source>%1 goes along when his unit moves.</source>
        <translation>%1 zieht mit, wenn sich seine Einheit bewegt.</translation>
    </message>
    <message>
        <source>%1 are recalled, and come back.</source>
        <translation>%1: wird zurückgerufen und kehrt zurück.</translation>
    </message>
    <message>
        <source>A replacement for %1 joins %2, and is finished for the turn.</source>
        <translation>Ein Ersatz für %1 schließt sich der Einheit %2 an und ist für diesen Zug fertig.</translation>
    </message>
    <message>
        <source>A replacement’s ratings are not known; the scenario gives him initiative %1 and range %2.</source>
        <translation>Die Werte eines Ersatzanführers sind nicht bekannt; das Szenario gibt ihm Initiative %1 und Reichweite %2.</translation>
    </message>
    <message>
        <source>%1 is in an enemy zone of control. He gives no orders, but units in his range may still attack.</source>
        <translation>%1 steht in einer feindlichen Kontrollzone. Er erteilt keine Befehle, aber Einheiten in seiner Reichweite dürfen dennoch angreifen.</translation>
    </message>
    <message>
        <source>%1 has no orders left.</source>
        <translation>%1 hat keine Befehle mehr.</translation>
    </message>
    <message>
        <source>That takes two orders, and %1 has only one left.</source>
        <translation>Das kostet zwei Befehle, und %1 hat nur noch einen.</translation>
    </message>
    <message>
        <source>The line command does not take in %1, and a leader gives no individual orders besides.</source>
        <translation>Der Linienbefehl schließt %1 nicht ein, und ein Anführer erteilt daneben keine Einzelbefehle.</translation>
    </message>
    <message>
        <source>Only the overall commander can order that.</source>
        <translation>Das kann nur der Oberbefehlshaber befehlen.</translation>
    </message>
    <message>
        <source>%1 must end within range of the line.</source>
        <translation>%1 muss seine Bewegung in Reichweite der Linie beenden.</translation>
    </message>
    <message>
        <source>%1 has given individual orders, or all his line commands.</source>
        <translation>%1 hat Einzelbefehle oder schon alle seine Linienbefehle erteilt.</translation>
    </message>
    <message>
        <source>%1 cannot command a line from an enemy zone of control.</source>
        <translation>%1 kann aus einer feindlichen Kontrollzone keine Linie befehligen.</translation>
    </message>
    <message>
        <source>%1 may give no line command in this phase.</source>
        <translation>%1 darf in dieser Phase keinen Linienbefehl erteilen.</translation>
    </message>
    <message>
        <source>By the army’s line table, %1 are in no such line.</source>
        <translation>%1: gehört nach der Linientabelle der Armee zu keiner solchen Linie.</translation>
    </message>
    <message>
        <source>%1 must be within 2 hexes of the line, and see it.</source>
        <translation>%1 darf höchstens 2 Felder von der Linie entfernt sein und muss sie sehen.</translation>
    </message>
    <message>
        <source>Only a subordinate who has been lost is replaced, and only while replacements last.</source>
        <translation>Ersetzt wird nur ein verlorener Unterführer, und nur, solange es Ersatz gibt.</translation>
    </message>
    <message>
        <source>A recall is for pursuers who left the map in an earlier turn, and takes the whole phase.</source>
        <translation>Ein Rückruf gilt Verfolgern, die die Karte in einem früheren Zug verlassen haben, und kostet die ganze Phase.</translation>
    </message>
    <message>
        <source>They come back in an empty hex on the map’s edge, within 2 hexes of %1.</source>
        <translation>Sie kehren auf ein leeres Feld am Kartenrand zurück, höchstens 2 Felder von %1 entfernt.</translation>
    </message>
    <message>
        <source>The other side is playing, so %1 cannot act.</source>
        <translation>%1: kann nicht handeln, da die andere Seite am Zug ist.</translation>
    </message>
    <message>
        <source>%1 are routed, and take no order but a rally.</source>
        <translation>%1: ist auf der Flucht und nimmt nur den Befehl zum Sammeln an.</translation>
    </message>
    <message>
        <source>%1 have just rallied, and take no orders until next turn.</source>
        <translation>%1: hat sich eben gesammelt und nimmt bis zum nächsten Zug keine Befehle an.</translation>
    </message>
    <message>
        <source>%1 have not been activated.</source>
        <translation>%1: wurde nicht aktiviert.</translation>
    </message>
    <message>
        <source>%1 shot without moving, and may not move now.</source>
        <translation>%1: hat aus dem Stand geschossen und darf sich jetzt nicht mehr bewegen.</translation>
    </message>
    <message>
        <source>The move of %1 is over.</source>
        <translation>%1: Die Bewegung ist beendet.</translation>
    </message>
    <message>
        <source>%1 have shot already.</source>
        <translation>%1: hat schon geschossen.</translation>
    </message>
    <message>
        <source>%1 have recovered hits, and neither move nor shoot.</source>
        <translation>%1: hat Treffer abgebaut und darf sich weder bewegen noch schießen.</translation>
    </message>
    <message>
        <source>A unit recovers 2 hits at most, and only if it neither moves nor shoots.</source>
        <translation>Eine Einheit baut höchstens 2 Treffer ab, und nur, wenn sie sich weder bewegt noch schießt.</translation>
    </message>
    <message>
        <source>The last step of %1 was not toward that target.</source>
        <translation>%1: Der letzte Schritt führte nicht auf dieses Ziel zu.</translation>
    </message>
    <message>
        <source>Shock attacks are declared once all moves are done.</source>
        <translation>Schockangriffe werden angesagt, wenn alle Bewegungen beendet sind.</translation>
    </message>
    <message>
        <source>The scenario has that rule switched off.</source>
        <translation>Im Szenario ist diese Regel ausgeschaltet.</translation>
    </message>
    <message>
        <source>Which formation or group does %1 put in command?</source>
        <translation>%1: Welche Formation oder Gruppe wird unter Kommando gestellt?</translation>
    </message>
    <message>
        <source>Initiative roll for “%1”. On a 9 only one of its formations activates.</source>
        <translation>Initiativewurf für „%1“. Bei einer 9 wird nur eine der Formationen aktiviert.</translation>
    </message>
    <message>
        <source>Only one formation of the group activates. Which?</source>
        <translation>Nur eine Formation der Gruppe wird aktiviert. Welche?</translation>
    </message>
    <message>
        <source>One unbroken line is in command beyond the commander’s range. Which?</source>
        <translation>Eine lückenlose Linie steht auch jenseits der Reichweite des Kommandeurs unter Kommando. Welche?</translation>
    </message>
    <message>
        <source>%1 moves and shoots. Drag a unit to move its line, or click it to move it alone or shoot.</source>
        <translation>%1: bewegen und schießen. Ziehen Sie eine Einheit, um ihre Linie zu bewegen, oder klicken Sie auf sie, um sie allein zu bewegen oder zu schießen.</translation>
    </message>
    <message>
        <source>Does %1 try to seize the next turn?</source>
        <translation>%1: versuchen, den nächsten Zug zu übernehmen?</translation>
    </message>
    <message>
        <source>%1 seizes the turn on %2 or less</source>
        <translation>%1 übernimmt den Zug bei %2 oder weniger</translation>
    </message>
    <message>
        <source>All the others are activated too, out of command. Skirmish and cavalry formations among them may leave an enemy zone of control for 1 hit.</source>
        <translation>Alle anderen werden ebenfalls aktiviert, ohne Kommando. Plänkler- und Kavallerieformationen darunter dürfen eine feindliche Kontrollzone für 1 Treffer verlassen.</translation>
    </message>
    <message>
        <source>The turn was seized, so nothing else is activated.</source>
        <translation>Der Zug wurde übernommen, daher wird sonst nichts aktiviert.</translation>
    </message>
    <message>
        <source>“%1” is activated.</source>
        <translation>„%1“ wird aktiviert.</translation>
    </message>
    <message>
        <source>The auxiliaries are activated.</source>
        <translation>Die Hilfstruppen werden aktiviert.</translation>
    </message>
    <message>
        <source>%1 needs %2 or less.</source>
        <translation>%1 braucht %2 oder weniger.</translation>
    </message>
    <message>
        <source>“%1” answers to its commander.</source>
        <translation>„%1“ folgt dem eigenen Kommandeur.</translation>
    </message>
    <message>
        <source>“%1” is wholly out of command.</source>
        <translation>„%1“ ist vollständig ohne Kommando.</translation>
    </message>
    <message>
        <source>“%1” cannot join the group. Its commander must be in range of %2, and with or beside one of his own units.</source>
        <translation>„%1“ kann sich der Gruppe nicht anschließen. Der Kommandeur der Formation muss in Reichweite von %2 sein und bei oder neben einer seiner eigenen Einheiten stehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n of its unit(s) are out of command.</source>
        <translation>
            <numerusform>%n Einheit davon ist ohne Kommando.</numerusform>
            <numerusform>%n Einheiten davon sind ohne Kommando.</numerusform>
        </translation>
    </message>
    <message>
        <source>How auxiliaries come to be in command is not known; the scenario’s setting is used.</source>
        <translation>Wie Hilfstruppen unter Kommando kommen, ist nicht bekannt; es gilt die Einstellung des Szenarios.</translation>
    </message>
    <message>
        <source>The roll is unconfirmed, and any modifiers or penalty for failure are not known.</source>
        <translation>Der Wurf ist unbestätigt; etwaige Modifikatoren oder eine Strafe für den Fehlschlag sind nicht bekannt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 seizes the turn, and has %n attempt(s) left.</source>
        <translation>
            <numerusform>%1 übernimmt den Zug und hat noch %n Versuch.</numerusform>
            <numerusform>%1 übernimmt den Zug und hat noch %n Versuche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fails, and has %n attempt(s) left.</source>
        <translation>
            <numerusform>%1 scheitert und hat noch %n Versuch.</numerusform>
            <numerusform>%1 scheitert und hat noch %n Versuche.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leader has no attempts left.</source>
        <translation>Dieser Anführer hat keine Versuche mehr.</translation>
    </message>
    <message>
        <source>%1 move to %2.</source>
        <translation>%1: zieht nach %2.</translation>
    </message>
    <message>
        <source>%1 rides to %2.</source>
        <translation>%1 reitet nach %2.</translation>
    </message>
    <message>
        <source>The line moves, with %1 going to %2.</source>
        <translation>Die Linie bewegt sich; die Einheit %1 zieht dabei nach %2.</translation>
    </message>
    <message>
        <source>%1 get only as far as %2.</source>
        <translation>%1: kommt nur bis %2.</translation>
    </message>
    <message>
        <source>%1 cannot keep up, and stay.</source>
        <translation>%1: kann nicht mithalten und bleibt stehen.</translation>
    </message>
    <message>
        <source>%1 turn to face %2.</source>
        <translation>%1: dreht die Front %2.</translation>
    </message>
    <message>
        <source>%1 have moved before in this turn.</source>
        <translation>%1: hat sich in diesem Zug schon einmal bewegt.</translation>
    </message>
    <message>
        <source>A further move in one turn costs a hit when it ends.</source>
        <translation>Eine weitere Bewegung im selben Zug kostet an ihrem Ende einen Treffer.</translation>
    </message>
    <message>
        <source>Check for %1, who stretch their march, on TQ %2</source>
        <translation>Probe für %1 wegen des verlängerten Marschs, gegen TQ %2</translation>
    </message>
    <message>
        <source>Which way do %1 face?</source>
        <translation>%1: wohin ausrichten?</translation>
    </message>
    <message>
        <source>%1 form column.</source>
        <translation>%1: bildet eine Kolonne.</translation>
    </message>
    <message>
        <source>%1 leave column.</source>
        <translation>%1: löst die Kolonne auf.</translation>
    </message>
    <message>
        <source>The attacker is superior against a column, which doubles the defender’s hits.</source>
        <translation>Gegen eine Kolonne ist der Angreifer überlegen; das verdoppelt die Treffer, die der Verteidiger erleidet.</translation>
    </message>
    <message>
        <source>The line of %1 extends: the top units step sideways.</source>
        <translation>Die Linie der Einheit %1 wird verlängert: Die oberen Einheiten treten zur Seite.</translation>
    </message>
    <message>
        <source>%1 dart forward to throw at %2. Leave the counter in place.</source>
        <translation>%1: stößt vor und wirft auf %2. Lassen Sie den Counter liegen.</translation>
    </message>
    <message>
        <source>Simple’s conditions for hit and run are not known; these are borrowed from SPQR.</source>
        <translation>Die Bedingungen von Simple für Hit and Run sind nicht bekannt; diese stammen aus SPQR.</translation>
    </message>
    <message>
        <source>%1 cannot leave the zone of control of %2, who are no slower.</source>
        <translation>%1: kann die Kontrollzone der Einheit %2 nicht verlassen, da diese nicht langsamer ist.</translation>
    </message>
    <message>
        <source>%1 are out of command, and cannot leave an enemy zone of control.</source>
        <translation>%1: ist ohne Kommando und kann eine feindliche Kontrollzone nicht verlassen.</translation>
    </message>
    <message>
        <source>%1 have turned in an enemy zone of control, and stay in their hex.</source>
        <translation>%1: hat sich in einer feindlichen Kontrollzone gedreht und bleibt auf dem Feld.</translation>
    </message>
    <message>
        <source>%1 are out of command, and may not move next to an enemy.</source>
        <translation>%1: ist ohne Kommando und darf nicht neben einen Feind ziehen.</translation>
    </message>
    <message>
        <source>%1 began in an enemy zone of control, and may not move next to an enemy again.</source>
        <translation>%1: hat in einer feindlichen Kontrollzone begonnen und darf nicht wieder neben einen Feind ziehen.</translation>
    </message>
    <message>
        <source>A leader enters an enemy zone of control only with a friendly unit, or to join one.</source>
        <translation>Ein Anführer betritt eine feindliche Kontrollzone nur mit einer eigenen Einheit oder um sich einer anzuschließen.</translation>
    </message>
    <message numerus="yes">
        <source>There is no way for %1 to reach %2 with %n movement point(s).</source>
        <translation>
            <numerusform>%1: kann %2 mit %n Bewegungspunkt auf keinem Weg erreichen.</numerusform>
            <numerusform>%1: kann %2 mit %n Bewegungspunkten auf keinem Weg erreichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot turn that way now.</source>
        <translation>%1: kann sich jetzt nicht so drehen.</translation>
    </message>
    <message>
        <source>%1 have no movement point left for that.</source>
        <translation>%1: hat dafür keinen Bewegungspunkt mehr.</translation>
    </message>
    <message>
        <source>No column is formed by %1.</source>
        <translation>%1: bildet keine Kolonne.</translation>
    </message>
    <message>
        <source>%1 are too close to the enemy for that.</source>
        <translation>%1: ist dafür zu nah am Feind.</translation>
    </message>
    <message>
        <source>Under a line command, a stack of legion foot that has not moved extends into an empty, clear flank hex outside enemy zones.</source>
        <translation>Unter einem Linienbefehl dehnt sich ein Stapel Legionsinfanterie, der sich nicht bewegt hat, in ein leeres, offenes Flankenfeld außerhalb feindlicher Kontrollzonen aus.</translation>
    </message>
    <message>
        <source>%1 have no clear path through their front to %2.</source>
        <translation>%1: hat durch die Front keinen freien Weg zum Ziel %2.</translation>
    </message>
    <message>
        <source>Any reactions to %1?</source>
        <translation>Reaktionen auf %1?</translation>
    </message>
    <message>
        <source>Any reactions to these moves?</source>
        <translation>Reaktionen auf diese Bewegungen?</translation>
    </message>
    <message>
        <source>Check for %1, who turn to meet the enemy, on TQ %2</source>
        <translation>Probe für %1 zum Drehen gegen den Feind, gegen TQ %2</translation>
    </message>
    <message>
        <source>Do %1 shoot back at %2?</source>
        <translation>%1: auf %2 zurückschießen?</translation>
    </message>
    <message>
        <source>Where do %1 withdraw to?</source>
        <translation>%1: wohin absetzen?</translation>
    </message>
    <message>
        <source>Where does %1 slip away to?</source>
        <translation>Wohin entwischt %1?</translation>
    </message>
    <message>
        <source>%1 is alone, and is lost unless he slips away. Where to?</source>
        <translation>%1 ist allein und verloren, wenn er nicht entwischt. Wohin?</translation>
    </message>
    <message>
        <source>Modifier %1 for the difference in MA.</source>
        <translation>Modifikator %1 für den Unterschied in der MA.</translation>
    </message>
    <message>
        <source>Modifier %1 from the scenario’s settings.</source>
        <translation>Modifikator %1 aus den Einstellungen des Szenarios.</translation>
    </message>
    <message>
        <source>%1 withdraw to %2.</source>
        <translation>%1: setzt sich nach %2 ab.</translation>
    </message>
    <message>
        <source>They are approached from the %1, which costs a hit.</source>
        <translation>Die Richtung der Annäherung (%1) kostet die Einheit einen Treffer.</translation>
    </message>
    <message>
        <source>%1 slips away to %2.</source>
        <translation>%1 entwischt nach %2.</translation>
    </message>
    <message>
        <source>The details are not known. Here a roll of TQ or less turns the unit one corner.</source>
        <translation>Die Einzelheiten sind nicht bekannt. Hier dreht ein Wurf von höchstens der TQ die Einheit um eine Ecke.</translation>
    </message>
    <message>
        <source>Simple’s conditions for reaction fire are not known; these are borrowed from SPQR.</source>
        <translation>Die Bedingungen von Simple für Reaktionsbeschuss sind nicht bekannt; diese stammen aus SPQR.</translation>
    </message>
    <message numerus="yes">
        <source>%n shock(s) declared. To add an attack or take one back, click the unit and then its target.</source>
        <translation>
            <numerusform>%n Schockangriff angesagt. Um einen Angriff hinzuzufügen oder zurückzunehmen, klicken Sie auf die Einheit und dann auf ihr Ziel.</numerusform>
            <numerusform>%n Schockangriffe angesagt. Um einen Angriff hinzuzufügen oder zurückzunehmen, klicken Sie auf die Einheit und dann auf ihr Ziel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does any defender retreat before the shock?</source>
        <translation>Zieht sich ein Verteidiger vor dem Schockkampf zurück?</translation>
    </message>
    <message>
        <source>Units that have advanced may turn one corner.</source>
        <translation>Nachgerückte Einheiten dürfen sich um eine Ecke drehen.</translation>
    </message>
    <message>
        <source>%1 will attack %2.</source>
        <translation>%1: wird %2 angreifen.</translation>
    </message>
    <message>
        <source>%1 will not attack %2.</source>
        <translation>%1: wird %2 nicht angreifen.</translation>
    </message>
    <message>
        <source>%1 will not attack.</source>
        <translation>%1: wird nicht angreifen.</translation>
    </message>
    <message>
        <source>All who may attack will.</source>
        <translation>Alle, die angreifen dürfen, greifen an.</translation>
    </message>
    <message>
        <source>%1 have charged, and must attack.</source>
        <translation>%1: ist angestürmt und muss angreifen.</translation>
    </message>
    <message>
        <source>%1 are in the attacker’s zone of control, so someone must attack them.</source>
        <translation>%1: steht in der Kontrollzone des Angreifers und muss daher von jemandem angegriffen werden.</translation>
    </message>
    <message>
        <source>That attack by %1 has been declared already.</source>
        <translation>%1: Dieser Angriff ist schon angesagt.</translation>
    </message>
    <message>
        <source>Nothing moves until this question is answered. Shift and drag to overrule.</source>
        <translation>Nichts bewegt sich, bis diese Frage beantwortet ist. Mit Umschalt+Ziehen setzen Sie sich darüber hinweg.</translation>
    </message>
    <message>
        <source>%1 has moved, and gives no further line command.</source>
        <translation>%1 hat sich bewegt und gibt keinen weiteren Linienbefehl.</translation>
    </message>
    <message>
        <source>Under one line command units either move, and may shoot as they go, or all shoot where they stand.</source>
        <translation>Unter einem Linienbefehl ziehen die Einheiten und dürfen dabei schießen, oder alle schießen aus dem Stand.</translation>
    </message>
    <message>
        <source>Light foot other than archers harasses an enemy 2 hexes off who is no faster. Light horse harasses a slower one 2 to 4 hexes off, but not skirmishers.</source>
        <translation>Leichtes Fußvolk außer Bogenschützen plänkelt gegen einen nicht schnelleren Feind in 2 Feldern Abstand. Leichte Reiter plänkeln gegen einen langsameren in 2 bis 4 Feldern, aber nicht gegen Plänkler.</translation>
    </message>
    <message>
        <source>Do %1 shoot at %2 as they withdraw?</source>
        <translation>%1: Beim Absetzen auf %2 schießen?</translation>
    </message>
    <message>
        <source>A phalanx turns by wheeling, which costs it 2 hits or more, and can rout it.</source>
        <translation>Eine Phalanx dreht durch Schwenken. Das kostet sie mindestens 2 Treffer und kann sie in die Flucht schlagen.</translation>
    </message>
    <message>
        <source>%1 stay in their hex in the phase in which the top unit moves off.</source>
        <translation>%1: In der Phase, in der die obere Einheit abzieht, bleibt die untere stehen.</translation>
    </message>
    <message>
        <source>%1 has a withdrawal pre-arranged. He gives only individual orders to that line, and none to move.</source>
        <translation>%1 hat ein Absetzen vorbereitet. Er gibt nur Einzelbefehle an diese Linie, und keinen zur Bewegung.</translation>
    </message>
    <message>
        <source>Does %1 place an elephant leader?</source>
        <translation>%1: einen Elefantenführer einsetzen?</translation>
    </message>
    <message>
        <source>Place %1, an elephant leader, on %2.</source>
        <translation>Setzen Sie den Elefantenführer %1 auf %2.</translation>
    </message>
    <message>
        <source>%1 is taken off the map.</source>
        <translation>%1 wird von der Karte genommen.</translation>
    </message>
    <message>
        <source>%1 may move from now on.</source>
        <translation>%1: darf von nun an ziehen.</translation>
    </message>
    <message>
        <source>%1 may turn, but stay until the enemy is within 3 hexes, or the rest of the legion 6 hexes off.</source>
        <translation>%1: darf drehen, bleibt aber stehen, bis der Feind auf 3 Felder heran oder die übrige Legion 6 Felder entfernt ist.</translation>
    </message>
    <message>
        <source>A scorpion does one thing in a phase: it moves, shoots, recovers or changes between moving and shooting.</source>
        <translation>Ein Skorpion tut in einer Phase nur eines: ziehen, schießen, sich erholen oder umrüsten.</translation>
    </message>
    <message>
        <source>In one phase %1 orders the legions’ cavalry or the allies’, not both.</source>
        <translation>In einer Phase befehligt %1 die Reiter der Legionen oder die der Bundesgenossen, nicht beide.</translation>
    </message>
    <message>
        <source>In one phase %1 orders one class of one legion, or any velites.</source>
        <translation>In einer Phase befehligt %1 eine Klasse einer Legion oder beliebige Veliten.</translation>
    </message>
    <message>
        <source>Give the order to %1, and his elephant goes with him.</source>
        <translation>Geben Sie den Befehl %1; sein Elefant geht mit.</translation>
    </message>
    <message>
        <source>%1 takes overall command, with a strategy of 1.</source>
        <translation>%1 übernimmt den Oberbefehl, mit Strategie 1.</translation>
    </message>
    <message>
        <source>%1 stays with the elephants all through this phase.</source>
        <translation>%1 bleibt die ganze Phase bei den Elefanten.</translation>
    </message>
    <message>
        <source>Which proconsul takes overall command?</source>
        <translation>Welcher Prokonsul übernimmt den Oberbefehl?</translation>
    </message>
    <message>
        <source>Modifier %1 for a proconsul.</source>
        <translation>Modifikator %1 für einen Prokonsul.</translation>
    </message>
    <message>
        <source>%1 may shoot now, with no order.</source>
        <translation>%1: darf jetzt ohne Befehl schießen.</translation>
    </message>
    <message>
        <source>%1 are engaged and in the leader’s range, so they must attack.</source>
        <translation>%1: ist gebunden und in Reichweite des Anführers, muss also angreifen.</translation>
    </message>
    <message>
        <source>Under an elephant leader %1 must go as far as they can, and turn only before they start.</source>
        <translation>%1: Unter einem Elefantenführer wird so weit wie möglich gezogen und nur vor dem Start gedreht.</translation>
    </message>
    <message>
        <source>On the overall commander’s order, a phalanx moves in under one that is straight ahead of it, with the same facing.</source>
        <translation>Auf Befehl des Oberbefehlshabers rückt eine Phalanx unter eine, die mit gleicher Ausrichtung direkt vor ihr steht.</translation>
    </message>
    <message>
        <source>%1 have had their first orders. They now move only for a leader who is with the elephants all through his phase.</source>
        <translation>%1: Die ersten Befehle sind erteilt. Jetzt ziehen sie nur noch für einen Anführer, der die ganze Phase bei den Elefanten steht.</translation>
    </message>
    <message>
        <source>%1 are set to shoot. It takes an order to set them to move.</source>
        <translation>%1: ist schussbereit. Marschbereit wird die Einheit nur durch einen Befehl.</translation>
    </message>
    <message>
        <source>No move or turn is allowed to %1 while engaged.</source>
        <translation>%1: Wer gebunden ist, darf weder ziehen noch drehen.</translation>
    </message>
    <message>
        <source>%1 shoot once in each of two friendly phases of a turn, and twice in each enemy phase.</source>
        <translation>%1: schießt je einmal in zwei eigenen Phasen eines Zugs und zweimal in jeder feindlichen.</translation>
    </message>
    <message>
        <source>%1 comes back with %2, and is finished for the turn.</source>
        <translation>%1 kehrt bei %2 zurück und ist für diesen Zug fertig.</translation>
    </message>
    <message>
        <source>%1 form double depth under %2. Both have finished moving.</source>
        <translation>%1: bildet doppelte Tiefe unter %2. Beide haben ihre Bewegung beendet.</translation>
    </message>
    <message>
        <source>The line through %1 is in command.</source>
        <translation>Die Linie durch %1 steht unter Kommando.</translation>
    </message>
    <message>
        <source>%1 seized the turn, so the activation must be his.</source>
        <translation>%1 hat den Zug übernommen, daher muss es seine Aktivierung sein.</translation>
    </message>
    <message>
        <source>Heavy units that moved into contact must attack.</source>
        <translation>Schwere Einheiten, die in Kontakt gezogen sind, müssen angreifen.</translation>
    </message>
    <message>
        <source>%1 have nowhere to retreat, and by the scenario’s setting stay.</source>
        <translation>%1: kann sich nirgendwohin zurückziehen und bleibt gemäß der Einstellung des Szenarios stehen.</translation>
    </message>
    <message>
        <source>%1 acts on his own, and needs no roll.</source>
        <translation>%1 handelt selbständig und braucht keinen Wurf.</translation>
    </message>
</context>
<context>
    <name>GbohTurnCaptions</name>
    <message>
        <source>%1 starts</source>
        <translation>%1 beginnt</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>%1 aktivieren</translation>
    </message>
    <message>
        <source>%1 tries to trump</source>
        <translation>%1 versucht zu trumpfen</translation>
    </message>
    <message>
        <source>%1 waits</source>
        <translation>%1 wartet</translation>
    </message>
    <message>
        <source>%1 pre-arranges a withdrawal</source>
        <translation>%1 bereitet das Absetzen vor</translation>
    </message>
    <message numerus="yes">
        <source>%1 tries (%n left)</source>
        <translation>
            <numerusform>%1 versucht es (noch %n)</numerusform>
            <numerusform>%1 versucht es (noch %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shoot at %2</source>
        <translation>%1: auf %2 schießen</translation>
    </message>
    <message>
        <source>Shoot at %2, then move</source>
        <translation>Auf %2 schießen, dann bewegen</translation>
    </message>
    <message>
        <source>Harass %2</source>
        <translation>Gegen %2 plänkeln</translation>
    </message>
    <message>
        <source>Go on top</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Extend the line into %1</source>
        <translation>Linie nach %1 verlängern</translation>
    </message>
    <message>
        <source>Ride with the unit</source>
        <translation>Mit der Einheit ziehen</translation>
    </message>
    <message>
        <source>Stay when the unit moves</source>
        <translation>Nicht mit der Einheit ziehen</translation>
    </message>
    <message>
        <source>The line of %1 withdraws</source>
        <translation>Linie absetzen: %1</translation>
    </message>
    <message>
        <source>%1 attack %2</source>
        <translation>%1: %2 angreifen</translation>
    </message>
    <message>
        <source>%1 leave %2 alone</source>
        <translation>%1: %2 nicht angreifen</translation>
    </message>
    <message>
        <source>%1 do not attack</source>
        <translation>%1: nicht angreifen</translation>
    </message>
    <message>
        <source>All who may attack</source>
        <translation>Alle, die angreifen dürfen</translation>
    </message>
    <message>
        <source>End the moves</source>
        <translation>Bewegung beenden</translation>
    </message>
    <message>
        <source>Resolve the shocks</source>
        <translation>Schockkämpfe austragen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Movement points left: %1.</source>
        <translation>Übrige Bewegungspunkte: %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>must attack</source>
        <translation>muss angreifen</translation>
    </message>
    <message>
        <source>Auxiliaries</source>
        <translation>Hilfstruppen</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Gruppe: %1</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1, unter %2</translation>
    </message>
    <message numerus="yes">
        <source>Line of %n unit(s), %1 to %2</source>
        <translation>
            <numerusform>Linie aus %n Einheit, %1 bis %2</numerusform>
            <numerusform>Linie aus %n Einheiten, %1 bis %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Front %1</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Face about</source>
        <translation>Kehrt</translation>
    </message>
    <message>
        <source>%1 turn right</source>
        <translation>%1: rechts drehen</translation>
    </message>
    <message>
        <source>%1 turn left</source>
        <translation>%1: links drehen</translation>
    </message>
    <message>
        <source>%1 face about</source>
        <translation>%1: kehrt</translation>
    </message>
    <message>
        <source>Leave column, to the right</source>
        <translation>Kolonne auflösen, nach rechts</translation>
    </message>
    <message>
        <source>Leave column, to the left</source>
        <translation>Kolonne auflösen, nach links</translation>
    </message>
    <message>
        <source>Form column, to the left</source>
        <translation>Kolonne bilden, nach links</translation>
    </message>
    <message>
        <source>Form column, to the right</source>
        <translation>Kolonne bilden, nach rechts</translation>
    </message>
    <message>
        <source>Decline all</source>
        <translation>Alle ablehnen</translation>
    </message>
    <message>
        <source>Stay, and be lost</source>
        <translation>Bleiben und verloren gehen</translation>
    </message>
    <message>
        <source>Do not try</source>
        <translation>Nicht versuchen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Make no attack</source>
        <translation>Nicht angreifen</translation>
    </message>
    <message>
        <source>Place him on %1</source>
        <translation>Auf %1 setzen</translation>
    </message>
    <message>
        <source>Take %1 off</source>
        <translation>%1 herunternehmen</translation>
    </message>
</context>
<context>
    <name>GbohTurnDrawing</name>
    <message numerus="yes">
        <source>%1 MP, %n hit(s)</source>
        <translation>
            <numerusform>%1 BP, %n Treffer</numerusform>
            <numerusform>%1 BP, %n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 MP</source>
        <translation>%1 BP</translation>
    </message>
</context>
<context>
    <name>GbohTurnGestures</name>
    <message>
        <source>Outlined units are in command and may still move. Any other activated unit is out of command.</source>
        <translation>Umrandete Einheiten stehen unter Kommando und dürfen sich noch bewegen. Jede andere aktivierte Einheit ist ohne Kommando.</translation>
    </message>
    <message>
        <source>Outlined pieces can take an order.</source>
        <translation>Umrandete Spielsteine können einen Befehl erhalten.</translation>
    </message>
    <message>
        <source>A unit marked ! must attack. Click a unit for its choices.</source>
        <translation>Eine mit ! markierte Einheit muss angreifen. Ein Klick auf eine Einheit zeigt ihre Möglichkeiten.</translation>
    </message>
    <message>
        <source>Click an outlined hex for its choices.</source>
        <translation>Ein Klick auf ein umrandetes Feld zeigt dessen Möglichkeiten.</translation>
    </message>
    <message>
        <source>To pre-arrange a line’s withdrawal for this turn, click its leader now.</source>
        <translation>Um das Absetzen einer Linie für diesen Zug vorzubereiten, klicken Sie jetzt auf ihren Anführer.</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Still to act, by initiative: %1.</source>
        <translation>Noch an der Reihe, nach Initiative: %1.</translation>
    </message>
</context>
<context>
    <name>GbohTurnOverrideControls</name>
    <message>
        <source>Order: recall %1</source>
        <translation>Befehl: %1 zurückrufen</translation>
    </message>
    <message>
        <source>Order: replace %1</source>
        <translation>Befehl: %1 ersetzen</translation>
    </message>
</context>
<context>
    <name>GeneralsView</name>
    <message>
        <source>Show the whole battle</source>
        <translation>Die ganze Schlacht zeigen</translation>
    </message>
    <message>
        <source>Go to this section</source>
        <translation>Zu diesem Sektor</translation>
    </message>
</context>
<context>
    <name>GuideBar</name>
    <message>
        <source>To the Library</source>
        <translation>Zur Bibliothek</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Referee a first combat</source>
        <translation>Einen ersten Kampf leiten</translation>
    </message>
    <message>
        <source>Build a battle</source>
        <translation>Eine Schlacht entwerfen</translation>
    </message>
    <message>
        <source>Make a rule</source>
        <translation>Eine Regel erstellen</translation>
    </message>
    <message>
        <source>Run a club night</source>
        <translation>Einen Clubabend leiten</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Neuigkeiten</translation>
    </message>
</context>
<context>
    <name>HexContents</name>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
</context>
<context>
    <name>HouseTerm</name>
    <message>
        <source>your own rules</source>
        <translation>eigene Regeln</translation>
    </message>
    <message>
        <source>that side</source>
        <translation>diese Seite</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>der Gegner</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>the piece’s colour</source>
        <translation>die Farbe des Spielsteins</translation>
    </message>
    <message>
        <source>wagon</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>Feldzeichen</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>no one</source>
        <translation>niemandem</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>jedem</translation>
    </message>
    <message>
        <source>foot and heavy mounted units</source>
        <translation>Fußtruppen und schweren Berittenen</translation>
    </message>
    <message>
        <source>foot and elephants</source>
        <translation>Fußtruppen und Elefanten</translation>
    </message>
    <message>
        <source>no advance</source>
        <translation>kein Nachrücken</translation>
    </message>
    <message>
        <source>a bonus combat with a leader</source>
        <translation>ein Bonusnahkampf mit Anführer</translation>
    </message>
    <message>
        <source>a bonus combat</source>
        <translation>ein Bonusnahkampf</translation>
    </message>
    <message>
        <source>an extra hex and a bonus combat</source>
        <translation>ein weiteres Feld und ein Bonusnahkampf</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>as an action</source>
        <translation>als Aktion</translation>
    </message>
    <message>
        <source>as the battle starts</source>
        <translation>zu Beginn der Schlacht</translation>
    </message>
    <message>
        <source>as a turn starts</source>
        <translation>zu Beginn eines Zugs</translation>
    </message>
    <message>
        <source>as a turn ends</source>
        <translation>am Ende eines Zugs</translation>
    </message>
    <message>
        <source>when a card is played</source>
        <translation>wenn eine Karte gespielt wird</translation>
    </message>
    <message>
        <source>when a piece is ordered</source>
        <translation>wenn ein Spielstein einen Befehl erhält</translation>
    </message>
    <message>
        <source>when a piece has entered a hex</source>
        <translation>wenn ein Spielstein ein Feld betreten hat</translation>
    </message>
    <message>
        <source>before a roll</source>
        <translation>vor einem Wurf</translation>
    </message>
    <message>
        <source>after a roll</source>
        <translation>nach einem Wurf</translation>
    </message>
    <message>
        <source>when a piece is hit</source>
        <translation>wenn ein Spielstein getroffen wird</translation>
    </message>
    <message>
        <source>when a piece is lost</source>
        <translation>wenn ein Spielstein verloren geht</translation>
    </message>
    <message>
        <source>when a banner is won</source>
        <translation>wenn ein Banner gewonnen wird</translation>
    </message>
    <message>
        <source>when a piece arrives</source>
        <translation>wenn ein Spielstein eintrifft</translation>
    </message>
    <message>
        <source>whenever the board changes</source>
        <translation>bei jeder Änderung auf dem Spielplan</translation>
    </message>
    <message>
        <source>before the card</source>
        <translation>vor der Karte</translation>
    </message>
    <message>
        <source>with the orders</source>
        <translation>bei den Befehlen</translation>
    </message>
    <message>
        <source>with the moves</source>
        <translation>bei den Bewegungen</translation>
    </message>
    <message>
        <source>with the battles</source>
        <translation>bei den Kämpfen</translation>
    </message>
    <message>
        <source>the piece</source>
        <translation>dieser Spielstein</translation>
    </message>
    <message>
        <source>the acting piece</source>
        <translation>der handelnde Spielstein</translation>
    </message>
    <message>
        <source>the opposing piece</source>
        <translation>der gegnerische Spielstein</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>have moved</source>
        <translation>bewegt</translation>
    </message>
    <message>
        <source>are ordered</source>
        <translation>mit Befehl</translation>
    </message>
    <message>
        <source>have battled</source>
        <translation>nach einem Kampf</translation>
    </message>
    <message>
        <source>have been hurt</source>
        <translation>mit Verlusten</translation>
    </message>
    <message>
        <source>have a leader</source>
        <translation>mit Anführer</translation>
    </message>
    <message>
        <source>are supported</source>
        <translation>unterstützt</translation>
    </message>
    <message>
        <source>are beside the enemy</source>
        <translation>neben dem Gegner</translation>
    </message>
    <message>
        <source>are routed</source>
        <translation>auf der Flucht</translation>
    </message>
    <message>
        <source>have been eliminated</source>
        <translation>eliminiert</translation>
    </message>
    <message>
        <source>have left the board</source>
        <translation>vom Spielplan abgezogen</translation>
    </message>
    <message>
        <source>have yet to arrive</source>
        <translation>noch nicht eingetroffen</translation>
    </message>
    <message>
        <source>that hex</source>
        <translation>dieses Feld</translation>
    </message>
    <message>
        <source>next to that hex</source>
        <translation>neben diesem Feld</translation>
    </message>
    <message>
        <source>just ahead of that hex</source>
        <translation>direkt vor diesem Feld</translation>
    </message>
    <message>
        <source>just behind that hex</source>
        <translation>direkt hinter diesem Feld</translation>
    </message>
    <message>
        <source>the left section</source>
        <translation>linker Sektor</translation>
    </message>
    <message>
        <source>the centre section</source>
        <translation>mittlerer Sektor</translation>
    </message>
    <message>
        <source>the right section</source>
        <translation>rechter Sektor</translation>
    </message>
    <message>
        <source>the chosen section</source>
        <translation>gewählter Sektor</translation>
    </message>
    <message>
        <source>move</source>
        <translation>sich bewegen</translation>
    </message>
    <message>
        <source>enter</source>
        <translation>das Feld betreten</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>anhalten</translation>
    </message>
    <message>
        <source>move through friendly units</source>
        <translation>durch eigene Einheiten ziehen</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>nachrücken</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>angreifen</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>schießen</translation>
    </message>
    <message>
        <source>battle back</source>
        <translation>zurückschlagen</translation>
    </message>
    <message>
        <source>fight a bonus combat</source>
        <translation>einen Bonusnahkampf führen</translation>
    </message>
    <message>
        <source>evade</source>
        <translation>ausweichen</translation>
    </message>
    <message>
        <source>be ordered</source>
        <translation>Befehle erhalten</translation>
    </message>
    <message>
        <source>play the card</source>
        <translation>die Karte spielen</translation>
    </message>
    <message>
        <source>throwing pila</source>
        <translation>beim Pilumwurf</translation>
    </message>
    <message>
        <source>a pre-shock check</source>
        <translation>bei einer Probe vor dem Schockkampf</translation>
    </message>
    <message>
        <source>a shock</source>
        <translation>im Schockkampf</translation>
    </message>
    <message>
        <source>a TQ check</source>
        <translation>bei einer TQ-Probe</translation>
    </message>
    <message>
        <source>a saving roll</source>
        <translation>bei einem Rettungswurf</translation>
    </message>
    <message>
        <source>a check at the brink</source>
        <translation>bei einer Probe kurz vor der Flucht</translation>
    </message>
    <message>
        <source>a rally</source>
        <translation>beim Sammeln</translation>
    </message>
    <message>
        <source>hits on rallying</source>
        <translation>für die Treffer beim Sammeln</translation>
    </message>
    <message>
        <source>a leader’s check</source>
        <translation>bei der Probe eines Anführers</translation>
    </message>
    <message>
        <source>initiative</source>
        <translation>um die Initiative</translation>
    </message>
    <message>
        <source>a trump</source>
        <translation>beim Trumpfen</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>für das Momentum</translation>
    </message>
    <message>
        <source>a seizure</source>
        <translation>bei einer Übernahme</translation>
    </message>
    <message>
        <source>a line command</source>
        <translation>für einen Linienbefehl</translation>
    </message>
    <message>
        <source>a pursuit</source>
        <translation>bei einer Verfolgung</translation>
    </message>
    <message>
        <source>have not moved</source>
        <translation>nicht bewegt</translation>
    </message>
    <message>
        <source>are not ordered</source>
        <translation>ohne Befehl</translation>
    </message>
    <message>
        <source>have not battled</source>
        <translation>vor einem Kampf</translation>
    </message>
    <message>
        <source>are unhurt</source>
        <translation>ohne Verluste</translation>
    </message>
    <message>
        <source>have no leader</source>
        <translation>ohne Anführer</translation>
    </message>
    <message>
        <source>are not supported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>are not beside the enemy</source>
        <translation>nicht neben dem Gegner</translation>
    </message>
    <message>
        <source>are not routed</source>
        <translation>nicht auf der Flucht</translation>
    </message>
    <message>
        <source>have not been eliminated</source>
        <translation>nicht eliminiert</translation>
    </message>
    <message>
        <source>have not left the board</source>
        <translation>nicht abgezogen</translation>
    </message>
    <message>
        <source>have arrived</source>
        <translation>eingetroffen</translation>
    </message>
</context>
<context>
    <name>HouseWording</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1, times %2</source>
        <translation>%1, mal %2</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 wird %2</translation>
    </message>
    <message>
        <source>%1 goes down by %2</source>
        <translation>%1 sinkt um %2</translation>
    </message>
    <message>
        <source>%1 goes up by %2</source>
        <translation>%1 steigt um %2</translation>
    </message>
    <message>
        <source>%1 is never below %2</source>
        <translation>%1 liegt nie unter %2</translation>
    </message>
    <message>
        <source>%1 is never above %2</source>
        <translation>%1 liegt nie über %2</translation>
    </message>
    <message>
        <source>%1 stays as it is</source>
        <translation>%1 bleibt unverändert</translation>
    </message>
    <message>
        <source>%1 can ignore no flag</source>
        <translation>%1 dürfen keine Flagge ignorieren</translation>
    </message>
    <message>
        <source>%1 can ignore no sword</source>
        <translation>%1 dürfen kein Schwert ignorieren</translation>
    </message>
    <message>
        <source>the number of dice for %1</source>
        <translation>die Zahl der Würfel für %1</translation>
    </message>
    <message>
        <source>the number of swords ignored by %1</source>
        <translation>die Zahl der ignorierten Schwerter für %1</translation>
    </message>
    <message>
        <source>the number of flags ignored by %1</source>
        <translation>die Zahl der ignorierten Flaggen für %1</translation>
    </message>
    <message>
        <source>the move of %1</source>
        <translation>die Bewegung für %1</translation>
    </message>
    <message>
        <source>the move before an attack by %1</source>
        <translation>die Bewegung vor einem Angriff durch %1</translation>
    </message>
    <message>
        <source>the move before fire by %1</source>
        <translation>die Bewegung vor dem Fernkampf durch %1</translation>
    </message>
    <message>
        <source>the range of %1</source>
        <translation>die Reichweite für %1</translation>
    </message>
    <message>
        <source>the retreat for each flag of %1</source>
        <translation>der Rückzug je Flagge für %1</translation>
    </message>
    <message>
        <source>the worth to the enemy of %1</source>
        <translation>der Wert, den der Gegner für %1 erhält,</translation>
    </message>
    <message>
        <source>the number of a card’s orders for %1</source>
        <translation>die Zahl der Befehle einer Karte (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1, always with %n dice</source>
        <translation>
            <numerusform>%1, stets mit %n Würfel</numerusform>
            <numerusform>%1, stets mit %n Würfeln</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hit on %2</source>
        <translation>%1 treffen mit %2</translation>
    </message>
    <message>
        <source>%1 gain nothing by %2</source>
        <translation>%1 bewirken nichts mit %2</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>nichts geschieht</translation>
    </message>
    <message>
        <source>%1 may not play a card</source>
        <translation>%1 darf keine Karte spielen</translation>
    </message>
    <message>
        <source>%1 may %2</source>
        <translation>%1 dürfen %2</translation>
    </message>
    <message>
        <source>%1 may not %2</source>
        <translation>%1 dürfen nicht: %2</translation>
    </message>
    <message>
        <source>%1 must %2</source>
        <translation>%1 müssen %2</translation>
    </message>
    <message>
        <source>for each side, %1</source>
        <translation>für jede Seite: %1</translation>
    </message>
    <message>
        <source>if %1, %2</source>
        <translation>sofern gilt „%1“: %2</translation>
    </message>
    <message>
        <source>if %1, %2, and otherwise %3</source>
        <translation>sofern gilt „%1“: %2, und sonst: %3</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n-mal</numerusform>
            <numerusform>%n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and only while %3, %2</source>
        <translation>%1 und nur, solange gilt „%3“: %2</translation>
    </message>
    <message>
        <source>for each hex in %1, %2</source>
        <translation>Feld für Feld (%1): %2</translation>
    </message>
    <message>
        <source>%1 may pick one of %2</source>
        <translation>%1 darf einen Spielstein wählen (%2)</translation>
    </message>
    <message>
        <source>%1 picks one of %2</source>
        <translation>%1 wählt einen Spielstein (%2)</translation>
    </message>
    <message>
        <source>%1 may pick a hex: %2</source>
        <translation>%1 darf ein Feld wählen (%2)</translation>
    </message>
    <message>
        <source>%1 picks a hex: %2</source>
        <translation>%1 wählt ein Feld (%2)</translation>
    </message>
    <message>
        <source>%1 picks a section</source>
        <translation>%1 wählt einen Sektor</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>%1 chooses %2</source>
        <translation>%1 wählt %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %n dice</source>
        <translation>
            <numerusform>%1 wirft %n Würfel</numerusform>
            <numerusform>%1 wirft %n Würfel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n hit(s) to %1</source>
        <translation>
            <numerusform>%n Treffer zufügen (%1)</numerusform>
            <numerusform>%n Treffer zufügen (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n block(s) off %1</source>
        <translation>
            <numerusform>%n Block entfernen (%1)</numerusform>
            <numerusform>%n Blöcke entfernen (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n hit(s) off %1</source>
        <translation>
            <numerusform>%n Treffer entfernen (%1)</numerusform>
            <numerusform>%n Treffer entfernen (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n block(s) back to %1</source>
        <translation>
            <numerusform>%n Block zurückgeben (%1)</numerusform>
            <numerusform>%n Blöcke zurückgeben (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>push %1 back as for %n flag(s)</source>
        <translation>
            <numerusform>Rückzug wie bei %n Flagge (%1)</numerusform>
            <numerusform>Rückzug wie bei %n Flaggen (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>push %1 back %n hex(es)</source>
        <translation>
            <numerusform>Rückzug um %n Feld (%1)</numerusform>
            <numerusform>Rückzug um %n Felder (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>place %1 in %2</source>
        <translation>neu aufstellen: %1 (Standort: %2)</translation>
    </message>
    <message>
        <source>bring on the %1 in %2</source>
        <translation>die Gruppe „%1“ trifft ein (Standort: %2)</translation>
    </message>
    <message>
        <source>bring on the %1</source>
        <translation>die Gruppe „%1“ trifft ein</translation>
    </message>
    <message>
        <source>%1, ordered and with one hex of movement spent</source>
        <translation>%1, mit Befehl und einem verbrauchten Feld Bewegung</translation>
    </message>
    <message>
        <source>take %1 off the board, for no score</source>
        <translation>ohne Wertung vom Spielplan nehmen (%1)</translation>
    </message>
    <message>
        <source>eliminate %1</source>
        <translation>eliminieren (%1)</translation>
    </message>
    <message>
        <source>hand %1 over to %2</source>
        <translation>%2 übernimmt: %1</translation>
    </message>
    <message>
        <source>replace %1 with %2</source>
        <translation>ersetzen durch %2 (%1)</translation>
    </message>
    <message>
        <source>the terrain in %1 becomes %2</source>
        <translation>das Gelände (%1) wird zu: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n banner(s)</source>
        <translation>
            <numerusform>%1 verliert %n Banner</numerusform>
            <numerusform>%1 verliert %n Banner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %n banner(s)</source>
        <translation>
            <numerusform>%1 gewinnt %n Banner</numerusform>
            <numerusform>%1 gewinnt %n Banner</numerusform>
        </translation>
    </message>
    <message>
        <source>the Command of %1</source>
        <translation>das Kommando (%1)</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>Befehl erteilen (%1)</translation>
    </message>
    <message>
        <source>there is no further move or battle this turn for %1</source>
        <translation>in diesem Zug keine Bewegung und kein Kampf mehr (%1)</translation>
    </message>
    <message>
        <source>the turn goes on to the moves, with no card’s orders</source>
        <translation>der Zug geht ohne Kartenbefehle zu den Bewegungen über</translation>
    </message>
    <message>
        <source>%1 wins the battle</source>
        <translation>%1 gewinnt die Schlacht</translation>
    </message>
    <message>
        <source>the battle ends, and the better score wins</source>
        <translation>die Schlacht endet, und der bessere Stand gewinnt</translation>
    </message>
    <message>
        <source>the battle is drawn</source>
        <translation>die Schlacht endet unentschieden</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>on an order to %1</source>
        <translation>bei einem Befehl an %1</translation>
    </message>
    <message>
        <source>after a move by %1</source>
        <translation>nach einer Bewegung durch %1</translation>
    </message>
    <message>
        <source>before a roll by %1</source>
        <translation>vor einem Wurf für %1</translation>
    </message>
    <message>
        <source>after a roll by %1</source>
        <translation>nach einem Wurf für %1</translation>
    </message>
    <message>
        <source>on a hit against %1</source>
        <translation>bei einem Treffer gegen %1</translation>
    </message>
    <message>
        <source>on the loss of %1</source>
        <translation>bei einem Verlust (%1)</translation>
    </message>
    <message>
        <source>on the arrival of %1</source>
        <translation>beim Eintreffen (%1)</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in a battle</source>
        <translation>
            <numerusform>%n-mal je Schlacht</numerusform>
            <numerusform>%n-mal je Schlacht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in a turn</source>
        <translation>
            <numerusform>%n-mal je Zug</numerusform>
            <numerusform>%n-mal je Zug</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>the piece is among %1</source>
        <translation>der Spielstein gehört dazu: %1</translation>
    </message>
    <message>
        <source>it is up against %1</source>
        <translation>es geht gegen %1</translation>
    </message>
    <message>
        <source>it is in %1</source>
        <translation>der Standort ist %1</translation>
    </message>
    <message>
        <source>it crosses a hexside with %1 on one side and %2 on the other</source>
        <translation>es geht über eine Feldkante zwischen %1 einerseits und %2 andererseits</translation>
    </message>
    <message>
        <source>the roll is for %1</source>
        <translation>gewürfelt wird %1</translation>
    </message>
    <message>
        <source>the card is %1</source>
        <translation>die Karte ist %1</translation>
    </message>
    <message>
        <source>it is the turn of %1</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>all of these hold (%1)</source>
        <translation>all dies trifft zu (%1)</translation>
    </message>
    <message>
        <source>one of these holds (%1)</source>
        <translation>eines davon trifft zu (%1)</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>dies trifft nicht zu (%1)</translation>
    </message>
    <message>
        <source>it is turn %1 or later</source>
        <translation>es ist Zug %1 oder später</translation>
    </message>
    <message>
        <source>%1 dice match</source>
        <translation>%1 Würfel sind gleich</translation>
    </message>
    <message>
        <source>a die shows %1</source>
        <translation>ein Würfel zeigt %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is from %2 to %3</source>
        <translation>%1 ist %2 bis %3</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 ist mindestens %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 ist höchstens %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 ist größer als %2</translation>
    </message>
    <message>
        <source>the total of rout points of %1</source>
        <translation>die Summe der Fluchtpunkte (%1)</translation>
    </message>
    <message>
        <source>the number of banners of %1</source>
        <translation>die Zahl der Banner (%1)</translation>
    </message>
    <message>
        <source>the count of “%1” for %2</source>
        <translation>der Zähler „%1“ (%2)</translation>
    </message>
    <message>
        <source>the count of “%1”</source>
        <translation>der Zähler „%1“</translation>
    </message>
    <message>
        <source>the number of “%1” markers on %2</source>
        <translation>die Zahl der Marker „%1“ (%2)</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>die Zahl der Spielsteine (%1)</translation>
    </message>
    <message>
        <source>the number of dice that show %1</source>
        <translation>die Zahl der Würfel mit %1</translation>
    </message>
    <message>
        <source>the number of dice that match</source>
        <translation>die Zahl der gleichen Würfel</translation>
    </message>
    <message>
        <source>the die</source>
        <translation>der Wurf</translation>
    </message>
    <message>
        <source>the distance to the nearest of %1</source>
        <translation>der Abstand zum nächsten Spielstein (%1)</translation>
    </message>
    <message>
        <source>the number of hexes that the piece has moved</source>
        <translation>die Zahl der vom Spielstein gezogenen Felder</translation>
    </message>
    <message>
        <source>the piece’s TQ less its hits</source>
        <translation>die TQ des Spielsteins abzüglich seiner Treffer</translation>
    </message>
    <message>
        <source>the piece’s number of blocks</source>
        <translation>die Zahl der Blöcke des Spielsteins</translation>
    </message>
    <message>
        <source>the number of the turn</source>
        <translation>die Nummer des Zugs</translation>
    </message>
    <message>
        <source>%1 for each die that shows its colour</source>
        <translation>%1, je Würfel in seiner Farbe</translation>
    </message>
    <message>
        <source>%1 for each %2 rolled</source>
        <translation>%1, je Würfel mit %2</translation>
    </message>
    <message>
        <source>take all “%1” markers off %2</source>
        <translation>alle Marker „%1“ entfernen (%2)</translation>
    </message>
    <message numerus="yes">
        <source>set %2 to %n “%1” marker(s)</source>
        <translation>
            <numerusform>auf %n Marker „%1“ bringen (%2)</numerusform>
            <numerusform>auf %n Marker „%1“ bringen (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n “%1” marker(s) off %2</source>
        <translation>
            <numerusform>%n Marker „%1“ entfernen (%2)</numerusform>
            <numerusform>%n Marker „%1“ entfernen (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>put %n “%1” marker(s) on %2</source>
        <translation>
            <numerusform>%n Marker „%1“ legen (%2)</numerusform>
            <numerusform>%n Marker „%1“ legen (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 modify the die by %2</source>
        <translation>%1 würfeln mit %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice more</source>
        <translation>
            <numerusform>%1 werfen %n Würfel mehr</numerusform>
            <numerusform>%1 werfen %n Würfel mehr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice fewer</source>
        <translation>
            <numerusform>%1 werfen %n Würfel weniger</numerusform>
            <numerusform>%1 werfen %n Würfel weniger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll at most %n dice</source>
        <translation>
            <numerusform>%1 werfen höchstens %n Würfel</numerusform>
            <numerusform>%1 werfen höchstens %n Würfel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move up to %n hex(es)</source>
        <translation>
            <numerusform>%1 ziehen bis zu %n Feld</numerusform>
            <numerusform>%1 ziehen bis zu %n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are worth %2 to the enemy</source>
        <translation>%1 sind dem Gegner %2 wert</translation>
    </message>
    <message>
        <source>for each %1 rolled</source>
        <translation>je Würfel mit %1</translation>
    </message>
    <message>
        <source>for %1, each in turn, %2</source>
        <translation>%1, jeweils einzeln: %2</translation>
    </message>
    <message>
        <source>%1 picks one of its %2</source>
        <translation>%1 wählt einen eigenen Spielstein (%2)</translation>
    </message>
    <message>
        <source>when %1 plays %2</source>
        <translation>wenn %1 die Karte %2 spielt</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>sofern gilt „%1“</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>am Standort „%1“</translation>
    </message>
    <message>
        <source>across a hexside between %1 and %2</source>
        <translation>über eine Feldkante zwischen %1 und %2</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>when %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>mit der Karte %1</translation>
    </message>
    <message>
        <source>from turn %1</source>
        <translation>ab Zug %1</translation>
    </message>
    <message>
        <source>except %1</source>
        <translation>außer %1</translation>
    </message>
    <message>
        <source>there are %1</source>
        <translation>es gibt %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 has at least %n banner(s)</source>
        <translation>
            <numerusform>%1 hat mindestens %n Banner</numerusform>
            <numerusform>%1 hat mindestens %n Banner</numerusform>
        </translation>
    </message>
    <message>
        <source>go one way or the other</source>
        <translation>je nach Lage</translation>
    </message>
    <message numerus="yes">
        <source>Add %n card(s) of this name to the deck.</source>
        <translation>
            <numerusform>Dem Stapel wird %n Karte dieses Namens hinzugefügt.</numerusform>
            <numerusform>Dem Stapel werden %n Karten dieses Namens hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives the orders of %1.</source>
        <translation>Sie gibt die Befehle der Karte %1.</translation>
    </message>
    <message>
        <source>The following holds only under this card.</source>
        <translation>Das Folgende gilt nur mit dieser Karte.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Ratings that are not listed under “known” are only typical of their type.</source>
        <translation>Werte, die nicht unter „known“ stehen, sind nur typisch für ihren Truppentyp.</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>On the table</source>
        <translation>Auf dem Tisch</translation>
    </message>
</context>
<context>
    <name>KeyInput</name>
    <message>
        <source>Some dice are typed already. Esc takes them back.</source>
        <translation>Einige Würfel sind schon eingegeben. Esc nimmt sie zurück.</translation>
    </message>
    <message>
        <source>This comes first, and then the turn can end.</source>
        <translation>Erst dies, dann kann der Zug enden.</translation>
    </message>
    <message>
        <source>There is no hex “%1”.</source>
        <translation>Es gibt kein Feld „%1“.</translation>
    </message>
    <message>
        <source>The roll is made with its last die.</source>
        <translation>Der Wurf gilt mit seinem letzten Würfel.</translation>
    </message>
    <message>
        <source>No answer is highlighted, so Enter does nothing.</source>
        <translation>Keine Antwort ist hervorgehoben, daher bewirkt Eingabe nichts.</translation>
    </message>
    <message>
        <source>The key “%1” does nothing here. Press ? for the commands.</source>
        <translation>Die Taste „%1“ bewirkt hier nichts. ? zeigt die Befehle.</translation>
    </message>
    <message>
        <source>The key “%1” cannot be used now. It stands for this: %2</source>
        <translation>Die Taste „%1“ ist jetzt nicht verwendbar. Sie bedeutet: %2</translation>
    </message>
</context>
<context>
    <name>LabSheet</name>
    <message>
        <source>Balance lab</source>
        <translation>Balance-Labor</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The computer is playing both armies…</source>
        <translation>Der Computer spielt beide Armeen…</translation>
    </message>
    <message>
        <source>The battle has changed since this run.</source>
        <translation>Die Schlacht wurde seit diesem Lauf geändert.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Length, in player turns</source>
        <translation>Dauer, in Spielerzügen</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play</source>
        <translation>Partien, in denen die jeweilige Sonderregel zum Tragen kam</translation>
    </message>
    <message>
        <source>Losses in a game, on average</source>
        <translation>Verluste je Partie, im Schnitt</translation>
    </message>
    <message>
        <source>Where the fighting falls: each hex’s share of all attacks and shots</source>
        <translation>Wo gekämpft wird: Anteil jedes Felds an allen Angriffen und Schüssen</translation>
    </message>
    <message>
        <source>Keep this run to compare with</source>
        <translation>Lauf zum Vergleich merken</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Step through it</source>
        <translation>Nachspielen</translation>
    </message>
    <message>
        <source>Opens it at a table of its own. Redo plays it on.</source>
        <translation>Öffnet sie an einem eigenen Tisch. „Vor“ spielt sie weiter.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Length, in turns</source>
        <translation>Dauer in Zügen</translation>
    </message>
</context>
<context>
    <name>LabStudies</name>
    <message>
        <source>Find a fair version</source>
        <translation>Ausgewogene Fassung suchen</translation>
    </message>
    <message>
        <source>What is each rule worth?</source>
        <translation>Was ist jede Regel wert?</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Changes the scenario. Undo takes it back.</source>
        <translation>Ändert das Szenario. Rückgängig nimmt es zurück.</translation>
    </message>
</context>
<context>
    <name>LabelSheet</name>
    <message>
        <source>This table</source>
        <translation>Dieser Tisch</translation>
    </message>
    <message>
        <source>Its name, such as “Table 2”</source>
        <translation>Sein Name, etwa „Tisch 2“</translation>
    </message>
    <message>
        <source>Who plays the %1</source>
        <translation>Wer spielt: %1</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Tisch schließen</translation>
    </message>
    <message>
        <source>The battle stays saved, and the Library can resume it</source>
        <translation>Die Schlacht bleibt gespeichert und lässt sich in der Bibliothek fortsetzen</translation>
    </message>
    <message>
        <source>Go on as a free table</source>
        <translation>Als freien Tisch fortsetzen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Left general</source>
        <translation>Linker General</translation>
    </message>
    <message>
        <source>Centre general</source>
        <translation>General im Zentrum</translation>
    </message>
    <message>
        <source>Right general</source>
        <translation>Rechter General</translation>
    </message>
</context>
<context>
    <name>LevelTool</name>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Click or drag to paint. A right click removes; Esc goes back to selecting.</source>
        <translation>Zum Malen klicken oder ziehen. Rechtsklick entfernt; Esc kehrt zur Auswahl zurück.</translation>
    </message>
</context>
<context>
    <name>LibraryRoom</name>
    <message>
        <source>Where you left off</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>Show all older battles (%1)</source>
        <translation>Alle älteren Schlachten zeigen (%1)</translation>
    </message>
    <message>
        <source>New here? Referee your first combat in five minutes</source>
        <translation>Neu hier? Leiten Sie Ihren ersten Kampf in fünf Minuten</translation>
    </message>
    <message>
        <source>Show more (%1)</source>
        <translation>Mehr zeigen (%1)</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Show every reason of every roll</source>
        <translation>Alle Gründe jedes Wurfs zeigen</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – Acies</source>
        <translation>%1 – Acies</translation>
    </message>
    <message>
        <source>Acies</source>
        <translation>Acies</translation>
    </message>
</context>
<context>
    <name>Map</name>
    <message>
        <source>Retreat edge: %1</source>
        <translation>Rückzugsrand: %1</translation>
    </message>
    <message>
        <source>N</source>
        <extracomment>North, on a compass.</extracomment>
        <translation>N</translation>
    </message>
</context>
<context>
    <name>MapForm</name>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Hexes across</source>
        <translation>Felder je Reihe</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Left section line</source>
        <translation>Linke Sektorlinie</translation>
    </message>
    <message>
        <source>Right section line</source>
        <translation>Rechte Sektorlinie</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Reihe</translation>
    </message>
    <message>
        <source>Odd columns are shifted</source>
        <translation>Ungerade Spalten sind versetzt</translation>
    </message>
    <message>
        <source>Higher columns lie to the</source>
        <translation>Höhere Spalten liegen im</translation>
    </message>
    <message>
        <source>Zones, for set-up, objectives, exits and entries</source>
        <translation>Zonen für Aufstellung, Ziele, Ausgänge und Eingänge</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Stream along</source>
        <translation>Bach entlang</translation>
    </message>
    <message>
        <source>Protected sides</source>
        <translation>Geschützte Seiten</translation>
    </message>
</context>
<context>
    <name>MapImportSheet</name>
    <message>
        <source>What does each tile stand for?</source>
        <translation>Wofür steht welche Kachel?</translation>
    </message>
    <message>
        <source>Ancients</source>
        <translation>Ancients</translation>
    </message>
    <message>
        <source>Great Battles of History</source>
        <translation>Great Battles of History</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>A tile that is left unmatched is clear ground.</source>
        <translation>Eine Kachel ohne Zuordnung ist offenes Gelände.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Replace the open map</source>
        <translation>Geöffnete Karte ersetzen</translation>
    </message>
    <message>
        <source>Open as a new battle</source>
        <translation>Als neue Schlacht öffnen</translation>
    </message>
</context>
<context>
    <name>MapText</name>
    <message>
        <source>[%1]&#xa0;%2 (%3)</source>
        <translation>[%1] %2 (%3)</translation>
    </message>
    <message>
        <source>[%1]&#xa0;%2</source>
        <translation>[%1] %2</translation>
    </message>
    <message>
        <source>Outlined:</source>
        <translation>Umrandet:</translation>
    </message>
    <message>
        <source>Large map</source>
        <translation>Große Karte</translation>
    </message>
    <message>
        <source>%1 of %2 across, %3 of %4 down</source>
        <translation>Spalte %1 von %2, Reihe %3 von %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>MoveReply</name>
    <message>
        <source>It has not moved</source>
        <translation>Nicht bewegt</translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es) or less</source>
        <translation>
            <numerusform>Höchstens %n Feld bewegt</numerusform>
            <numerusform>Höchstens %n Felder bewegt</numerusform>
        </translation>
    </message>
    <message>
        <source>It moved</source>
        <translation>Bewegt</translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es)</source>
        <translation>
            <numerusform>%n Feld bewegt</numerusform>
            <numerusform>%n Felder bewegt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es) or more</source>
        <translation>
            <numerusform>Mindestens %n Feld bewegt</numerusform>
            <numerusform>Mindestens %n Felder bewegt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MusterLine</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size %1, MA %2</source>
        <translation>Größe %1, MA %2</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Größe %1</translation>
    </message>
    <message>
        <source>MA %1</source>
        <translation>MA %1</translation>
    </message>
    <message>
        <source>TQ %1</source>
        <translation>TQ %1</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a reinforcement like %1</source>
        <translation>Verstärkung wie %1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>MusterSheet</name>
    <message>
        <source>%1 (TQ %2 to %3)</source>
        <translation>%1 (TQ %2 auf %3)</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Counter</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nummern</translation>
    </message>
    <message>
        <source>After %1, before %2</source>
        <translation>Nach %1, vor %2</translation>
    </message>
    <message>
        <source>Survivors:</source>
        <translation>Überlebende:</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 und %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n Anführer</numerusform>
            <numerusform>%n Anführer</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses:</source>
        <translation>Verluste:</translation>
    </message>
    <message>
        <source>Veterans:</source>
        <translation>Veteranen:</translation>
    </message>
    <message>
        <source>Reinforcements:</source>
        <translation>Verstärkungen:</translation>
    </message>
    <message>
        <source>The army now:</source>
        <translation>Die Armee jetzt:</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) of Size %1, worth %2 rout points. It withdraws at %3.</source>
        <translation>
            <numerusform>%n Einheit mit Größe %1 und %2 Fluchtpunkten. Sie zieht bei %3 ab.</numerusform>
            <numerusform>%n Einheiten mit Größe %1 und %2 Fluchtpunkten. Sie zieht bei %3 ab.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>OddsText</name>
    <message>
        <source>regains %1</source>
        <translation>erhält %1 zurück</translation>
    </message>
    <message>
        <source>unhurt</source>
        <translation>unversehrt</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>eliminiert</translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation>verliert %1</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>Rückzug</translation>
    </message>
    <message numerus="yes">
        <source>stands with %n hit(s)</source>
        <translation>
            <numerusform>hält mit %n Treffer stand</numerusform>
            <numerusform>hält mit %n Treffern stand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes %n hit(s)</source>
        <translation>
            <numerusform>erleidet %n Treffer</numerusform>
            <numerusform>erleidet %n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>routs</source>
        <translation>flieht</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>fällt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>OddsView</name>
    <message>
        <source>Odds, to the end of this combat</source>
        <translation>Chancen bis zum Ende dieses Kampfs</translation>
    </message>
    <message>
        <source>If it stands</source>
        <translation>Bei Standhalten</translation>
    </message>
    <message>
        <source>If it evades</source>
        <translation>Bei Ausweichen</translation>
    </message>
    <message>
        <source>The odds show here before each roll of a combat.</source>
        <translation>Hier stehen die Chancen vor jedem Wurf eines Kampfs.</translation>
    </message>
</context>
<context>
    <name>OwnUnit</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>An object, and no unit. It never battles, any piece may enter its hex, and it moves only into empty hexes, by the terrain limits of %1.</source>
        <translation>Ein Objekt und keine Einheit. Es kämpft nie, jeder Spielstein darf sein Feld betreten, und es zieht nur auf leere Felder, mit den Geländegrenzen für %1.</translation>
    </message>
    <message>
        <source>As %1.</source>
        <translation>Wie %1.</translation>
    </message>
    <message>
        <source>As %1, but for these figures.</source>
        <translation>Wie %1, bis auf diese Werte.</translation>
    </message>
</context>
<context>
    <name>OwnersBar</name>
    <message numerus="yes">
        <source>This battle can need %n figure(s) or rules of Simple that we could not establish. Do you have the book?</source>
        <translation>
            <numerusform>Diese Schlacht kann %n Angabe aus Simple brauchen, die wir nicht ermitteln konnten. Haben Sie das Regelbuch?</numerusform>
            <numerusform>Diese Schlacht kann %n Angaben aus Simple brauchen, die wir nicht ermitteln konnten. Haben Sie das Regelbuch?</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill them in…</source>
        <translation>Eintragen…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
</context>
<context>
    <name>OwnersLine</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>OwnersSheet</name>
    <message>
        <source>Your book of Simple GBoH</source>
        <translation>Ihr Regelbuch von Simple GBoH</translation>
    </message>
    <message>
        <source>These are the figures and rules that this battle can need, and that we could not establish. Until you answer, Acies uses what is shown in grey or outlined. Type a value, or paste several to fill a chart from that cell on. NA means out of range or forbidden.</source>
        <translation>Diese Zahlen und Regeln kann die Schlacht brauchen, und wir konnten sie nicht ermitteln. Bis Sie antworten, nimmt Acies, was grau oder umrandet ist. Tippen Sie einen Wert, oder fügen Sie mehrere ein, um eine Tabelle ab dieser Zelle zu füllen. NA heißt außer Reichweite oder verboten.</translation>
    </message>
    <message>
        <source>Nothing is open. Your answers are kept for every new battle.</source>
        <translation>Nichts ist offen. Ihre Antworten gelten für jede neue Schlacht.</translation>
    </message>
    <message numerus="yes">
        <source>%n still open. Your answers are kept for every new battle.</source>
        <translation>
            <numerusform>Noch %n offen. Ihre Antworten gelten für jede neue Schlacht.</numerusform>
            <numerusform>Noch %n offen. Ihre Antworten gelten für jede neue Schlacht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take answers from a file…</source>
        <translation>Antworten aus einer Datei übernehmen…</translation>
    </message>
    <message>
        <source>Share yours as a file…</source>
        <translation>Eigene als Datei weitergeben…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Schnellentscheid</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Let Acies roll</source>
        <translation>Acies würfeln lassen</translation>
    </message>
    <message>
        <source>Let the dice count</source>
        <translation>Würfel gelten lassen</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Name a card</source>
        <translation>Eine Karte nennen</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Keep in mind</source>
        <translation>Nicht vergessen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Setup map</source>
        <translation>Aufstellungskarte</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Noch einmal würfeln</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show the whole battle</source>
        <translation>Die ganze Schlacht zeigen</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Spielbrett</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Keine Verbindung. Neuer Versuch…</translation>
    </message>
    <message>
        <source>Withdraw this code</source>
        <translation>Diesen Code sperren</translation>
    </message>
    <message>
        <source>Withdraw it? Phones that have this code will lose their seat.</source>
        <translation>Sperren? Handys mit diesem Code verlieren ihren Platz.</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Umstände</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>Enter the result</source>
        <translation>Ergebnis eintragen</translation>
    </message>
    <message>
        <source>Table cards (PDF)</source>
        <translation>Tischkarten (PDF)</translation>
    </message>
    <message>
        <source>Standings (PDF)</source>
        <translation>Rangliste (PDF)</translation>
    </message>
    <message>
        <source>Standings (CSV)</source>
        <translation>Rangliste (CSV)</translation>
    </message>
    <message>
        <source>Screen for a projector</source>
        <translation>Anzeige für den Beamer</translation>
    </message>
    <message>
        <source>Take back this round</source>
        <translation>Diese Runde zurücknehmen</translation>
    </message>
    <message>
        <source>This link is not encrypted.</source>
        <translation>Diese Verbindung ist nicht verschlüsselt.</translation>
    </message>
</context>
<context>
    <name>PageRail</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Show the side panel (F9)</source>
        <translation>Seitenleiste zeigen (F9)</translation>
    </message>
    <message>
        <source>Fold the side panel away (F9)</source>
        <translation>Seitenleiste einklappen (F9)</translation>
    </message>
</context>
<context>
    <name>PaletteView</name>
    <message>
        <source>Search terrain and units</source>
        <translation>Gelände und Einheiten suchen</translation>
    </message>
    <message>
        <source>No terrain or unit has that name.</source>
        <translation>Kein Gelände und keine Einheit heißt so.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Units and leaders</source>
        <translation>Einheiten und Anführer</translation>
    </message>
</context>
<context>
    <name>PanTool</name>
    <message>
        <source>Drag to move the map. The middle button always does.</source>
        <translation>Ziehen verschiebt die Karte. Mit der mittleren Maustaste geht das immer.</translation>
    </message>
</context>
<context>
    <name>PasteSheet</name>
    <message>
        <source>Deployment table</source>
        <translation>Aufstellungstabelle</translation>
    </message>
    <message>
        <source>Force list</source>
        <translation>Armeeliste</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Paste a deployment table, or a roster with its headings</source>
        <translation>Aufstellungstabelle oder Truppenliste mit Überschriften einfügen</translation>
    </message>
    <message>
        <source>Paste a force list, or a roster with its headings</source>
        <translation>Streitkräfteliste oder Truppentabelle mit Überschriften einfügen</translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Click where the first piece goes.</source>
        <translation>Klicken Sie dorthin, wo der erste Spielstein stehen soll.</translation>
    </message>
</context>
<context>
    <name>PhonesSheet</name>
    <message>
        <source>Which network are the phones on?</source>
        <translation>In welchem Netz sind die Handys?</translation>
    </message>
    <message>
        <source>Phones on</source>
        <translation>Handys an</translation>
    </message>
    <message>
        <source>Each player can have the table on a phone, with nothing to install and no internet. The phones and this computer must share a network, such as the club’s Wi-Fi or a phone’s hotspot.</source>
        <translation>Jeder Spieler kann den Tisch auf dem Handy haben, ohne Installation und ohne Internet. Die Handys und dieser Rechner müssen im selben Netz sein, etwa im WLAN des Clubs oder im Hotspot eines Handys.</translation>
    </message>
    <message>
        <source>Pick a seat, and let its player scan the code.</source>
        <translation>Wählen Sie einen Platz und lassen Sie dessen Spieler den Code scannen.</translation>
    </message>
    <message>
        <source>Open a battle under Referee, and come back here for its codes.</source>
        <translation>Öffnen Sie eine Schlacht beim Schiedsrichter und holen Sie dann hier ihre Codes.</translation>
    </message>
    <message>
        <source>Acies deals the cards</source>
        <translation>Acies gibt die Karten</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
    <message>
        <source>The link is not encrypted, so someone on the same network could listen in. Use a network that you trust.</source>
        <translation>Die Verbindung ist nicht verschlüsselt; wer im selben Netz ist, könnte mitlesen. Nutzen Sie ein Netz, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>Withdraw this code</source>
        <translation>Diesen Code sperren</translation>
    </message>
    <message>
        <source>Phones that have it lose their seat, and a new code takes its place.</source>
        <translation>Handys mit diesem Code verlieren ihren Platz, und ein neuer Code ersetzt ihn.</translation>
    </message>
    <message>
        <source>Print the table’s card…</source>
        <translation>Tischkarte drucken…</translation>
    </message>
    <message>
        <source>Switch phones off</source>
        <translation>Handys ausschalten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>PickList</name>
    <message>
        <source>Pick list</source>
        <translation>Materialliste</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>%1, block set “%2”</source>
        <translation>%1, Blocksatz „%2“</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n Block</numerusform>
            <numerusform>%n Blöcke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, for %n unit(s)</source>
        <translation>
            <numerusform>%1, für %n Einheit</numerusform>
            <numerusform>%1, für %n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Terrain tiles, banners and markers</source>
        <translation>Geländeplättchen, Banner und Marker</translation>
    </message>
    <message>
        <source>A board’s lowest level takes no tile. Each level above it is one hill tile, and other terrain lies on top.</source>
        <translation>Die unterste Stufe eines Spielplans braucht kein Plättchen. Jede Stufe darüber ist ein Hügelplättchen, anderes Gelände liegt obenauf.</translation>
    </message>
    <message>
        <source>Victory banners: %1</source>
        <translation>Siegesbanner: %1</translation>
    </message>
    <message>
        <source>Markers: %1</source>
        <translation>Marker: %1</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hill tile(s)</source>
        <translation>
            <numerusform>%n Hügelplättchen</numerusform>
            <numerusform>%n Hügelplättchen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, toward %2</source>
        <translation>%1, Richtung %2</translation>
    </message>
    <message>
        <source>leader %1</source>
        <translation>Anführer %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Placement, row by row from the top</source>
        <translation>Platzierung, Reihe für Reihe von oben</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Aside</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>There is nothing to pick.</source>
        <translation>Es gibt nichts zu wählen.</translation>
    </message>
    <message>
        <source>Boards and cards</source>
        <translation>Spielbretter und Karten</translation>
    </message>
    <message numerus="yes">
        <source>This battle takes %n boxes, since each has one board. Look in all of them for its blocks and tiles.</source>
        <translation>
            <numerusform>Diese Schlacht braucht %n Schachteln, da jede ein Spielbrett hat. Suchen Sie Blöcke und Plättchen in allen.</numerusform>
            <numerusform>Diese Schlacht braucht %n Schachteln, da jede ein Spielbrett hat. Suchen Sie Blöcke und Plättchen in allen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Spielbretter</translation>
    </message>
    <message>
        <source>Command cards</source>
        <translation>Kommandokarten</translation>
    </message>
</context>
<context>
    <name>PickerTool</name>
    <message>
        <source>Click a piece or a hex to go on with its like.</source>
        <translation>Spielstein oder Feld anklicken, um mit derselben Art weiterzuarbeiten.</translation>
    </message>
</context>
<context>
    <name>PieceForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Kurzname</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Feld</translation>
    </message>
</context>
<context>
    <name>PieceName</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n Block</numerusform>
            <numerusform>%n Blöcke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerAid</name>
    <message>
        <source>Player aid</source>
        <translation>Spielhilfe</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bew.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Schuss</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Move: hexes (and still attack). Dice: attacking / battling back. Fire: dice if it has not moved, to that range. Flag: hexes to retreat. All are for a unit at full strength on clear ground, with no leader.</source>
        <translation>Bew.: Felder (und mit Angriff). Würfel: beim Angriff / beim Zurückschlagen. Schuss: Würfel ohne Bewegung, bis zu dieser Reichweite. Flagge: Felder Rückzug. Alles gilt für eine Einheit in voller Stärke in offenem Gelände, ohne Anführer.</translation>
    </message>
    <message>
        <source>Impassable.</source>
        <translation>Unpassierbar.</translation>
    </message>
    <message>
        <source>Impassable to %1.</source>
        <translation>Unpassierbar für %1.</translation>
    </message>
    <message>
        <source>Stops a move.</source>
        <translation>Beendet die Bewegung.</translation>
    </message>
    <message>
        <source>Stops %1.</source>
        <translation>Stoppt %1.</translation>
    </message>
    <message>
        <source>No battle in the turn of entry.</source>
        <translation>Kein Kampf im Zug des Betretens.</translation>
    </message>
    <message>
        <source>No battle in the turn of entry for %1.</source>
        <translation>Kein Kampf im Zug des Betretens für %1.</translation>
    </message>
    <message numerus="yes">
        <source>Close combat into or out of it: %n dice at most.</source>
        <translation>
            <numerusform>Nahkampf hinein oder heraus: höchstens %n Würfel.</numerusform>
            <numerusform>Nahkampf hinein oder heraus: höchstens %n Würfel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire into it: %n dice at most.</source>
        <translation>
            <numerusform>Fernkampf hinein: höchstens %n Würfel.</numerusform>
            <numerusform>Fernkampf hinein: höchstens %n Würfel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire out of it: %n dice at most.</source>
        <translation>
            <numerusform>Fernkampf heraus: höchstens %n Würfel.</numerusform>
            <numerusform>Fernkampf heraus: höchstens %n Würfel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Close combat out of it: %n dice fewer.</source>
        <translation>
            <numerusform>Nahkampf heraus: %n Würfel weniger.</numerusform>
            <numerusform>Nahkampf heraus: %n Würfel weniger.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire out of it: %n dice fewer.</source>
        <translation>
            <numerusform>Fernkampf heraus: %n Würfel weniger.</numerusform>
            <numerusform>Fernkampf heraus: %n Würfel weniger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks sight.</source>
        <translation>Blockiert die Sicht.</translation>
    </message>
    <message>
        <source>Shelters any unit.</source>
        <translation>Schützt alle Einheiten.</translation>
    </message>
    <message>
        <source>Shelters %1.</source>
        <translation>Schützt %1.</translation>
    </message>
    <message numerus="yes">
        <source>They ignore %n sword(s) in close combat.</source>
        <translation>
            <numerusform>Sie ignorieren im Nahkampf %n Schwert.</numerusform>
            <numerusform>Sie ignorieren im Nahkampf %n Schwerter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They may ignore %n flag(s).</source>
        <translation>
            <numerusform>Sie dürfen %n Flagge ignorieren.</numerusform>
            <numerusform>Sie dürfen %n Flaggen ignorieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>That holds only across its protected sides.</source>
        <translation>Das gilt nur über die geschützten Seiten hinweg.</translation>
    </message>
    <message>
        <source>No effect.</source>
        <translation>Keine Wirkung.</translation>
    </message>
    <message>
        <source>A hill blocks sight across it.</source>
        <translation>Ein Hügel blockiert die Sicht über ihn hinweg.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
</context>
<context>
    <name>PreferencesSheet</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The translations are model-made. Corrections are welcome.</source>
        <translation>Die Übersetzungen stammen von einem KI-Modell. Korrekturen sind willkommen.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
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
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Buttons and forms grow as far as the window has room. Rulings and the log grow in any case.</source>
        <translation>Schaltflächen und Formulare wachsen, soweit das Fenster Platz bietet. Entscheide und das Protokoll wachsen in jedem Fall.</translation>
    </message>
    <message>
        <source>Acies %1 is unofficial. The games belong to their designers and to GMT Games.</source>
        <translation>Acies %1 ist inoffiziell. Die Spiele gehören ihren Autoren und GMT Games.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>PrintChoices</name>
    <message>
        <source>This battle</source>
        <translation>Diese Schlacht</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Clubabend</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>PDF-Export…</translation>
    </message>
    <message>
        <source>The club’s inventory…</source>
        <translation>Bestand des Clubs…</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Paper, ink and language</source>
        <translation>Papier, Farbe und Sprache</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Schwarzweiß</translation>
    </message>
    <message>
        <source>Language: %1</source>
        <translation>Sprache: %1</translation>
    </message>
    <message>
        <source>The map alone</source>
        <translation>Nur die Karte</translation>
    </message>
    <message>
        <source>Export PNG…</source>
        <translation>PNG-Export…</translation>
    </message>
    <message>
        <source>Export SVG…</source>
        <translation>SVG-Export…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>The name of the event</source>
        <translation>Der Name der Veranstaltung</translation>
    </message>
    <message>
        <source>Its date</source>
        <translation>Das Datum</translation>
    </message>
    <message>
        <source>Tables, in the order picked</source>
        <translation>Tische, in der gewählten Folge</translation>
    </message>
    <message>
        <source>Tables %1–%2: %3</source>
        <translation>Tische %1–%2: %3</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Tisch %1: %2</translation>
    </message>
    <message>
        <source>Each table on its own leaves, for printing on both sides</source>
        <translation>Jeder Tisch auf eigenen Blättern, für beidseitigen Druck</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
</context>
<context>
    <name>PrintRoom</name>
    <message>
        <source>Pick at least one battle and one part.</source>
        <translation>Wählen Sie mindestens eine Schlacht und einen Teil.</translation>
    </message>
    <message>
        <source>What one box of Ancients holds, and how many boxes the club has. A figure that is left empty is not checked.</source>
        <translation>Was eine Ancients-Box enthält und wie viele Boxen der Club hat. Eine leer gelassene Zahl wird nicht geprüft.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>there is no such file, and no bundled battle has that name.</source>
        <translation>Diese Datei gibt es nicht, und keine mitgelieferte Schlacht heißt so.</translation>
    </message>
    <message>
        <source>the file cannot be read: %1.</source>
        <translation>Die Datei ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>the file could not be saved (%1). If it existed, it is unchanged.</source>
        <translation>Die Datei konnte nicht gespeichert werden (%1). Falls es sie schon gab, ist sie unverändert.</translation>
    </message>
    <message>
        <source>this is not a scenario, which has entries such as “title:” and “armies:”.</source>
        <translation>Dies ist kein Szenario; ein solches hat Einträge wie „title:“ und „armies:“.</translation>
    </message>
    <message>
        <source>this is a saved battle, not a scenario. Open it in the window, or use “acies replay”.</source>
        <translation>Dies ist eine gespeicherte Schlacht, kein Szenario. Öffnen Sie sie im Fenster oder mit „acies replay“.</translation>
    </message>
    <message>
        <source>the file does not say its format, so “format: %1” is assumed.</source>
        <translation>Die Datei nennt ihr Format nicht, daher wird „format: %1“ angenommen.</translation>
    </message>
    <message>
        <source>this file is in format %1, from a newer Acies; this one reads up to format %2.</source>
        <translation>Diese Datei hat das Format %1 eines neueren Acies; dieses liest bis Format %2.</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>the file is nested deeper than the limit of %1 levels.</source>
        <translation>Die Datei ist tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 nodes.</source>
        <translation>Die Datei hat mehr als die erlaubten %1 Knoten.</translation>
    </message>
    <message>
        <source>the map has more than the limit of %1 hexes.</source>
        <translation>Die Karte hat mehr als die erlaubten %1 Felder.</translation>
    </message>
    <message>
        <source>the armies have more than the limit of %1 pieces.</source>
        <translation>Die Armeen haben mehr als die erlaubten %1 Spielsteine.</translation>
    </message>
    <message>
        <source>the battle has more than the limit of %1 answers.</source>
        <translation>Die Schlacht hat mehr als die erlaubten %1 Eingaben.</translation>
    </message>
    <message>
        <source>a roll has more than the limit of %1 dice.</source>
        <translation>Ein Wurf hat mehr als die erlaubten %1 Würfel.</translation>
    </message>
    <message>
        <source>this line is indented with a tab. Use spaces.</source>
        <translation>Diese Zeile ist mit einem Tabulator eingerückt. Verwenden Sie Leerzeichen.</translation>
    </message>
    <message>
        <source>this is a no-break space, as in text copied from a web page. Type an ordinary space in its place.</source>
        <translation>Dies ist ein geschütztes Leerzeichen, wie in Text, der von einer Webseite kopiert wurde. Ersetzen Sie es durch ein gewöhnliches.</translation>
    </message>
    <message>
        <source>this line of backticks came along with text copied from a web page. Remove it.</source>
        <translation>Diese Zeile aus Backticks wurde von einer Webseite mitkopiert. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>the quotation mark %1 that opens here is never closed.</source>
        <translation>Das hier geöffnete Anführungszeichen %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>the bracket %1 that opens here is never closed.</source>
        <translation>Die hier geöffnete Klammer %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>this colon is out of place. Put a text that holds “: ” in double quotes, and check that this line is indented like its neighbours.</source>
        <translation>Dieser Doppelpunkt gehört nicht hierher. Setzen Sie einen Text, der „: “ enthält, in doppelte Anführungszeichen, und prüfen Sie, ob diese Zeile wie ihre Nachbarn eingerückt ist.</translation>
    </message>
    <message>
        <source>this line does not line up with the entries above it, or something follows a finished value.</source>
        <translation>Diese Zeile ist nicht bündig mit den Einträgen darüber, oder auf einen abgeschlossenen Wert folgt noch etwas.</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing here. Inside brackets, put a text that holds ? : [ ] { } or a comma in double quotes.</source>
        <translation>Hier fehlt ein Komma oder eine schließende Klammer. Setzen Sie innerhalb von Klammern einen Text, der ? : [ ] { } oder ein Komma enthält, in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>this alias names no anchor. If it is a text that begins with *, put it in double quotes.</source>
        <translation>Dieser Alias nennt keinen Anker. Ist es ein Text, der mit * beginnt, setzen Sie ihn in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>this alias stands for something that contains it.</source>
        <translation>Dieser Alias steht für etwas, das ihn selbst enthält.</translation>
    </message>
    <message>
        <source>this entry has no name. Write a word before the colon; the word “null” needs double quotes.</source>
        <translation>Dieser Eintrag hat keinen Namen. Schreiben Sie ein Wort vor den Doppelpunkt; das Wort „null“ braucht doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” is given twice; the first is on line %2.</source>
        <translation>„%1“ ist doppelt angegeben, zuerst in Zeile %2.</translation>
    </message>
    <message>
        <source>a second document begins here. A file holds only one; remove the “---” above.</source>
        <translation>Hier beginnt ein zweites Dokument. Eine Datei enthält nur eines; entfernen Sie das „---“ darüber.</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>Dies ist kein gültiges YAML (%1).</translation>
    </message>
    <message>
        <source>one value is expected here, not a list or a group of entries. Put a text with brackets in double quotes.</source>
        <translation>Hier wird ein einzelner Wert erwartet, keine Liste oder Gruppe von Einträgen. Setzen Sie einen Text mit Klammern in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” takes entries of the form “name: value”.</source>
        <translation>„%1“ erwartet Einträge der Form „Name: Wert“.</translation>
    </message>
    <message>
        <source>this item must hold entries, such as {type: auxilia, at: C4}.</source>
        <translation>Dieses Element muss Einträge enthalten, etwa {type: auxilia, at: C4}.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %3 to %4, not “%2”.</source>
        <translation>„%1“ erwartet eine ganze Zahl von %3 bis %4, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” takes true or false, not “%2”.</source>
        <translation>„%1“ erwartet true oder false, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>Hier fehlt „%1“.</translation>
    </message>
    <message>
        <source>there is no “%1” here.</source>
        <translation>„%1“ gibt es hier nicht.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. It is kept in the file, and has no effect.</source>
        <translation>„%1“ hat hier keine Bedeutung. Es bleibt in der Datei, ohne Wirkung.</translation>
    </message>
    <message>
        <source>“%1” stands alone here. Several values go in square brackets, as in “at: [C4, C7]”.</source>
        <translation>„%1“ steht hier allein. Mehrere Werte gehören in eckige Klammern, wie in „at: [C4, C7]“.</translation>
    </message>
    <message>
        <source>“%1” is not a type of unit.</source>
        <translation>„%1“ ist kein Einheitentyp.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of terrain.</source>
        <translation>„%1“ ist keine Geländeart.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of special rule.</source>
        <translation>„%1“ ist keine Art von Sonderregel.</translation>
    </message>
    <message>
        <source>“%1” is not a face of the die.</source>
        <translation>„%1“ ist keine Würfelseite.</translation>
    </message>
    <message>
        <source>no piece has the id “%1”.</source>
        <translation>Kein Spielstein hat die ID „%1“.</translation>
    </message>
    <message>
        <source>no leader is called “%1”.</source>
        <translation>Kein Anführer heißt „%1“.</translation>
    </message>
    <message>
        <source>no army has the id “%1”.</source>
        <translation>Keine Armee hat die ID „%1“.</translation>
    </message>
    <message>
        <source>the battle that this one is based on has no army “%1”.</source>
        <translation>Die Schlacht, auf der diese beruht, hat keine Armee „%1“.</translation>
    </message>
    <message>
        <source>no zone is called “%1”.</source>
        <translation>Keine Zone heißt „%1“.</translation>
    </message>
    <message>
        <source>no group is called “%1”.</source>
        <translation>Keine Gruppe heißt „%1“.</translation>
    </message>
    <message>
        <source>no piece has the force or tag “%1”.</source>
        <translation>Kein Spielstein hat das Kontingent oder Kennzeichen „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not allowed here.</source>
        <translation>„%1“ ist hier nicht erlaubt.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. Write a row letter and a number, such as E7, or a run such as C3-C6.</source>
        <translation>„%1“ ist kein Feld. Schreiben Sie einen Reihenbuchstaben und eine Zahl, etwa E7, oder eine Folge wie C3-C6.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. On two boards, write the map too, such as 2/E7, or a run such as 1/C3-C6.</source>
        <translation>„%1“ ist kein Feld. Nennen Sie bei zwei Spielplänen auch den Plan, etwa 2/E7, oder eine Folge wie 1/C3-C6.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. Write four digits, such as 0709, or a run such as 1610-18.</source>
        <translation>„%1“ ist kein Feld. Schreiben Sie vier Ziffern, etwa 0709, oder eine Folge wie 1610-18.</translation>
    </message>
    <message>
        <source>“%1” joins more than two hexes. List each two-hex unit by itself.</source>
        <translation>„%1“ verbindet mehr als zwei Felder. Führen Sie jede Zwei-Felder-Einheit einzeln auf.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 liegt außerhalb des Spielplans.</translation>
    </message>
    <message>
        <source>%1 is off the board: that row ends at %2.</source>
        <translation>%1 liegt außerhalb des Spielplans: Diese Reihe endet bei %2.</translation>
    </message>
    <message>
        <source>the board has no row “%1”.</source>
        <translation>Der Spielplan hat keine Reihe „%1“.</translation>
    </message>
    <message>
        <source>the run %1 must stay in one row.</source>
        <translation>Die Folge %1 muss in einer Reihe bleiben.</translation>
    </message>
    <message>
        <source>“sections” takes two hex numbers, the smaller first, such as [5, 9].</source>
        <translation>„sections“ erwartet zwei Feldnummern, die kleinere zuerst, etwa [5, 9].</translation>
    </message>
    <message>
        <source>%1 cannot be both %2 and %3. Only a hill shares a hex with another kind.</source>
        <translation>%1 kann nicht zugleich %2 und %3 sein. Nur ein Hügel teilt sich ein Feld mit einer anderen Geländeart.</translation>
    </message>
    <message>
        <source>%1 is given two levels.</source>
        <translation>Für %1 sind zwei Stufen angegeben.</translation>
    </message>
    <message>
        <source>%1 has protected sides, but is not a rampart.</source>
        <translation>%1 hat geschützte Seiten, ist aber kein Wall.</translation>
    </message>
    <message>
        <source>“%1” is neither a bundled battle nor a file beside this one.</source>
        <translation>„%1“ ist weder eine mitgelieferte Schlacht noch eine Datei neben dieser.</translation>
    </message>
    <message>
        <source>“%1”, which this file is based on, has an error on its line %2.</source>
        <translation>„%1“, worauf diese Datei beruht, hat einen Fehler in Zeile %2.</translation>
    </message>
    <message>
        <source>“%1” leads back to itself through “based-on”, or through too many files.</source>
        <translation>„%1“ führt über „based-on“ auf sich selbst zurück oder über zu viele Dateien.</translation>
    </message>
    <message>
        <source>“%1”, which this file is based on, is of another game system.</source>
        <translation>„%1“, worauf diese Datei beruht, gehört zu einem anderen Spielsystem.</translation>
    </message>
    <message>
        <source>a battle needs two entries under “armies”, and this file has %1.</source>
        <translation>Eine Schlacht braucht zwei Einträge unter „armies“, diese Datei hat %1.</translation>
    </message>
    <message>
        <source>both armies have the same edge. One sits at the bottom and the other at the top.</source>
        <translation>Beide Armeen haben denselben Rand. Eine sitzt unten, die andere oben.</translation>
    </message>
    <message>
        <source>both armies are marked to move first.</source>
        <translation>Für beide Armeen ist angegeben, dass sie beginnen.</translation>
    </message>
    <message>
        <source>%1 has no units.</source>
        <translation>%1 hat keine Einheiten.</translation>
    </message>
    <message>
        <source>%1 needs %2 banners, but the enemy has only %3 units and leaders to lose.</source>
        <translation>%1 braucht %2 Banner, aber der Gegner hat nur %3 Einheiten und Anführer zu verlieren.</translation>
    </message>
    <message>
        <source>two pieces are called “%1”. Give one of them another name or id.</source>
        <translation>Zwei Spielsteine heißen „%1“. Geben Sie einem davon einen anderen Namen oder eine andere ID.</translation>
    </message>
    <message>
        <source>“%1” names one piece, so it takes one hex.</source>
        <translation>„%1“ benennt einen einzelnen Spielstein und erwartet daher ein einziges Feld.</translation>
    </message>
    <message>
        <source>a unit cannot have %1 blocks when it starts with %2. Raise “start-blocks” for an oversized unit.</source>
        <translation>Eine Einheit kann nicht %1 Blöcke haben, wenn sie mit %2 beginnt. Erhöhen Sie für eine übergroße Einheit „start-blocks“.</translation>
    </message>
    <message>
        <source>two units stand on %1.</source>
        <translation>Auf %1 stehen zwei Einheiten.</translation>
    </message>
    <message>
        <source>a two-hex unit lies along its own flanks, and with this facing %1 and %2 do not.</source>
        <translation>Eine Zwei-Felder-Einheit liegt entlang ihrer eigenen Flanken; bei dieser Ausrichtung tun %1 und %2 das nicht.</translation>
    </message>
    <message>
        <source>a unit with %1 hits and TQ %2 would have routed already.</source>
        <translation>Eine Einheit mit %1 Treffern und TQ %2 wäre schon geflohen.</translation>
    </message>
    <message>
        <source>too many units stand on %1. Two may stack, but not with a two-hex unit.</source>
        <translation>Auf %1 stehen zu viele Einheiten. Zwei dürfen gestapelt werden, aber nicht mit einer Zwei-Felder-Einheit.</translation>
    </message>
    <message>
        <source>the units on %1 must face the same way.</source>
        <translation>Die Einheiten auf %1 müssen gleich ausgerichtet sein.</translation>
    </message>
    <message>
        <source>two leaders stand on %1.</source>
        <translation>Auf %1 stehen zwei Anführer.</translation>
    </message>
    <message>
        <source>pieces of both armies stand on %1.</source>
        <translation>Auf %1 stehen Spielsteine beider Armeen.</translation>
    </message>
    <message>
        <source>this piece cannot stand on %1, which is impassable to it (%2).</source>
        <translation>Dieser Spielstein kann nicht auf %1 stehen; das Feld ist für ihn unpassierbar (%2).</translation>
    </message>
    <message>
        <source>this piece has no hex. Give it “at”, or a group that is set up freely or arrives later.</source>
        <translation>Dieser Spielstein hat kein Feld. Geben Sie ihm „at“ oder eine Gruppe, die frei aufgestellt wird oder später eintrifft.</translation>
    </message>
    <message>
        <source>the suggested hex %1 is outside this piece’s set-up zone.</source>
        <translation>Das vorgeschlagene Feld %1 liegt außerhalb der Aufstellungszone dieses Spielsteins.</translation>
    </message>
    <message>
        <source>the set-up zones have too few hexes for the units that set up in them.</source>
        <translation>Die Aufstellungszonen haben zu wenige Felder für die Einheiten, die dort aufgestellt werden.</translation>
    </message>
    <message>
        <source>this “%1” rule contradicts or repeats the “%2” rule on line %3. Switch one off, or narrow what it applies to.</source>
        <translation>Diese Regel „%1“ widerspricht der Regel „%2“ in Zeile %3 oder wiederholt sie. Schalten Sie eine aus, oder schränken Sie ein, wofür sie gilt.</translation>
    </message>
    <message>
        <source>this “%1” rule waits for a mission, but no “mission” rule is switched on.</source>
        <translation>Diese Regel „%1“ wartet auf eine Mission, aber keine Regel „mission“ ist eingeschaltet.</translation>
    </message>
    <message>
        <source>this “%1” rule needs more faces than it rolls dice, so it never takes effect.</source>
        <translation>Diese Regel „%1“ verlangt mehr Symbole, als sie Würfel wirft, und tritt daher nie in Kraft.</translation>
    </message>
    <message>
        <source>this “%1” rule needs “where”, since a piece of its group has no hex of its own.</source>
        <translation>Diese Regel „%1“ braucht „where“, da ein Spielstein ihrer Gruppe kein eigenes Feld hat.</translation>
    </message>
    <message>
        <source>“%1” does not work with hills. Use “elevation”, or a terrain kind of your own.</source>
        <translation>„%1“ funktioniert nicht mit Hügeln. Verwenden Sie „elevation“ oder eine eigene Geländeart.</translation>
    </message>
    <message>
        <source>this “%1” rule names a kind of terrain that exists already.</source>
        <translation>Diese Regel „%1“ nennt eine Geländeart, die es schon gibt.</translation>
    </message>
    <message>
        <source>the action is over before this roll.</source>
        <translation>Die Aktion ist vor diesem Wurf schon beendet.</translation>
    </message>
    <message numerus="yes">
        <source>this roll has %1 dice, but the “%2” roll that is due takes %n.</source>
        <translation>
            <numerusform>Dieser Wurf hat %1 Würfel, der fällige Wurf „%2“ braucht aber %n.</numerusform>
            <numerusform>Dieser Wurf hat %1 Würfel, der fällige Wurf „%2“ braucht aber %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was expected to be %2, but is %3.</source>
        <translation>Für „%1“ wurde %2 erwartet, es ist aber %3.</translation>
    </message>
    <message>
        <source>the result has no “%1” here.</source>
        <translation>Das Ergebnis hat hier kein „%1“.</translation>
    </message>
    <message>
        <source>this is not a saved battle: it has no “record”.</source>
        <translation>Dies ist keine gespeicherte Schlacht: „record“ fehlt.</translation>
    </message>
    <message>
        <source>the position that the battle kept up to here is damaged.</source>
        <translation>Die Stellung, die die Schlacht bis hierher gespeichert hat, ist beschädigt.</translation>
    </message>
    <message>
        <source>no formation is called “%1”.</source>
        <translation>Keine Formation heißt „%1“.</translation>
    </message>
    <message>
        <source>“%1” does not say which columns are meant, since on this map they rise to the %2.</source>
        <translation>„%1“ sagt nicht, welche Spalten gemeint sind, denn auf dieser Karte steigen sie in Richtung „%2“.</translation>
    </message>
    <message>
        <source>%1 has %2 units, but its stated total is %3.</source>
        <translation>%1 hat %2 Einheiten, die angegebene Summe ist aber %3.</translation>
    </message>
    <message>
        <source>the units of %1 add up to Size %2, but the stated total is %3.</source>
        <translation>%1: Die Einheiten ergeben zusammen Größe %2, die angegebene Summe ist aber %3.</translation>
    </message>
    <message>
        <source>the units of %1 are worth %2 rout points, but the stated total is %3.</source>
        <translation>%1: Die Einheiten sind %2 Fluchtpunkte wert, die angegebene Summe ist aber %3.</translation>
    </message>
    <message>
        <source>by its rout ratio %1 withdraws at %2, but the stated level is %3.</source>
        <translation>Nach der Fluchtquote zieht %1 bei %2 ab, die angegebene Schwelle ist aber %3.</translation>
    </message>
    <message>
        <source>the charts have no “%1” here.</source>
        <translation>Die Tabellen haben hier kein „%1“.</translation>
    </message>
    <message>
        <source>row “%1” has %2 cells for %3 columns.</source>
        <translation>Zeile „%1“ hat %2 Zellen für %3 Spalten.</translation>
    </message>
    <message>
        <source>“%1” cannot stand in chart “%2” at row %3, column %4.</source>
        <translation>„%1“ ist in Tabelle „%2“, Zeile %3, Spalte %4 nicht erlaubt.</translation>
    </message>
    <message>
        <source>this row needs its units, colour and hexes, parted by | or by tabs.</source>
        <translation>Diese Zeile braucht Einheiten, Farbe und Felder, getrennt durch | oder Tabulatoren.</translation>
    </message>
    <message>
        <source>counters: %1; hexes: %2. They do not match, so %3 will be placed, in the first hexes.</source>
        <translation>Counter: %1; Felder: %2. Das passt nicht zusammen; aufgestellt werden daher %3, auf den ersten Feldern.</translation>
    </message>
    <message>
        <source>there is no such unit yet for %1 to stand with.</source>
        <translation>Es gibt noch keine solche Einheit, bei der %1 stehen könnte.</translation>
    </message>
    <message>
        <source>this action has too many outcomes for exact odds.</source>
        <translation>Diese Aktion hat für exakte Chancen zu viele mögliche Ausgänge.</translation>
    </message>
    <message>
        <source>the file’s lists of hexes add up to more than the limit of %1.</source>
        <translation>Die Feldlisten der Datei haben zusammen mehr als die erlaubten %1 Felder.</translation>
    </message>
    <message>
        <source>the list is past the limit of %1 lines of %2 characters.</source>
        <translation>Die Liste überschreitet die Grenze von %1 Zeilen zu je %2 Zeichen.</translation>
    </message>
    <message>
        <source>the map’s layers have more than the limit of %1 cells in all.</source>
        <translation>Die Ebenen der Karte haben zusammen mehr als die erlaubten %1 Zellen.</translation>
    </message>
    <message>
        <source>the map uses more than the limit of %1 different tiles.</source>
        <translation>Die Karte verwendet mehr als die erlaubten %1 verschiedenen Kacheln.</translation>
    </message>
    <message>
        <source>the layer “%1” unpacks to more than its %2 cells; the limit for a map is %3 hexes.</source>
        <translation>Die Ebene „%1“ ergibt entpackt mehr als ihre %2 Zellen; die Grenze für eine Karte liegt bei %3 Feldern.</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of %1 megapixels. Scale it down first.</source>
        <translation>Das Bild überschreitet die Grenze von %1 Megapixeln. Verkleinern Sie es zuerst.</translation>
    </message>
    <message>
        <source>the file cannot be read as a picture: %1.</source>
        <translation>Die Datei lässt sich nicht als Bild lesen: %1.</translation>
    </message>
    <message>
        <source>“%1” is taken for a comment. If it is part of the text, put the whole text in double quotes.</source>
        <translation>„%1“ wird als Kommentar gelesen. Gehört es zum Text, setzen Sie den ganzen Text in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>the file breaks off in this line. The battle opens at its last whole answer.</source>
        <translation>Die Datei bricht in dieser Zeile ab. Die Schlacht wird bei ihrer letzten vollständigen Eingabe geöffnet.</translation>
    </message>
    <message>
        <source>this is not valid XML (%1).</source>
        <translation>Dies ist kein gültiges XML (%1).</translation>
    </message>
    <message>
        <source>the file declares entities of its own, which Tiled never does.</source>
        <translation>Die Datei deklariert eigene Entitäten, was Tiled nie tut.</translation>
    </message>
    <message>
        <source>this is not a Tiled map. For a tileset, open the map that uses it.</source>
        <translation>Dies ist keine Tiled-Karte. Öffnen Sie statt eines Kachelsatzes die Karte, die ihn verwendet.</translation>
    </message>
    <message>
        <source>this map is “%1”, and only hexagonal maps can be read.</source>
        <translation>Diese Karte ist vom Typ „%1“; nur hexagonale Karten können gelesen werden.</translation>
    </message>
    <message>
        <source>the tiles of the layer “%1” are damaged.</source>
        <translation>Die Kacheln der Ebene „%1“ sind beschädigt.</translation>
    </message>
    <message>
        <source>the layer “%1” does not match the map’s size. Tiles: %2; cells: %3.</source>
        <translation>Die Ebene „%1“ passt nicht zur Größe der Karte. Kacheln: %2; Zellen: %3.</translation>
    </message>
    <message>
        <source>the tileset “%1” is missing, too large or unreadable, so its tiles have no names.</source>
        <translation>Der Kachelsatz „%1“ fehlt, ist zu groß oder nicht lesbar, daher haben seine Kacheln keine Namen.</translation>
    </message>
    <message>
        <source>the layer “%1” is hidden, and is left out.</source>
        <translation>Die Ebene „%1“ ist ausgeblendet und wird ausgelassen.</translation>
    </message>
    <message>
        <source>the picture layer “%1” is left out.</source>
        <translation>Die Bildebene „%1“ wird ausgelassen.</translation>
    </message>
    <message numerus="yes">
        <source>in the layer “%1”, no label can be made of %n object(s) with no name.</source>
        <translation>
            <numerusform>In der Ebene „%1“ lässt sich aus %n Objekt ohne Namen keine Beschriftung machen.</numerusform>
            <numerusform>In der Ebene „%1“ lassen sich aus %n Objekten ohne Namen keine Beschriftungen machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>the label “%1” lies off the map, and is left out.</source>
        <translation>Die Beschriftung „%1“ liegt außerhalb der Karte und wird ausgelassen.</translation>
    </message>
    <message numerus="yes">
        <source>the tile “%1” matches no terrain, so it is taken as clear ground in %n hex(es).</source>
        <translation>
            <numerusform>Die Kachel „%1“ entspricht keinem Gelände und gilt daher in %n Feld als offenes Gelände.</numerusform>
            <numerusform>Die Kachel „%1“ entspricht keinem Gelände und gilt daher in %n Feldern als offenes Gelände.</numerusform>
        </translation>
    </message>
    <message>
        <source>the map’s hexes have flat tops, so it has been turned a quarter: its left edge is now the bottom.</source>
        <translation>Die Felder der Karte sind oben flach, daher wurde sie um eine Vierteldrehung gedreht: Ihr linker Rand liegt jetzt unten.</translation>
    </message>
    <message>
        <source>a board has long and short rows in turn, so clear hexes were added or dropped at its sides. Hexes before: %1; now: %2.</source>
        <translation>Ein Spielplan hat abwechselnd lange und kurze Reihen, daher wurden an den Seiten offene Felder ergänzt oder entfernt. Felder vorher: %1; jetzt: %2.</translation>
    </message>
    <message>
        <source>a map of Great Battles of History has at most 100 hexes each way.</source>
        <translation>Eine Karte für Great Battles of History hat in jeder Richtung höchstens 100 Felder.</translation>
    </message>
    <message>
        <source>this map has another shape than the scenario’s board, so its pieces, zones and rules would not fit.</source>
        <translation>Diese Karte hat eine andere Form als der Spielplan des Szenarios, daher würden dessen Spielsteine, Zonen und Regeln nicht passen.</translation>
    </message>
    <message>
        <source>a Tiled map holds only the ground. Not carried: %1.</source>
        <translation>Eine Tiled-Karte enthält nur das Gelände. Nicht übernommen: %1.</translation>
    </message>
    <message>
        <source>“%1” is a terrain of this battle’s own, and is written as “%2”.</source>
        <translation>„%1“ ist ein eigenes Gelände dieser Schlacht und wird als „%2“ geschrieben.</translation>
    </message>
    <message>
        <source>no row near the top names the columns. A roster needs a header such as “army, type, name, at”.</source>
        <translation>Keine der ersten Zeilen benennt die Spalten. Eine Truppenliste braucht eine Kopfzeile wie „army, type, name, at“.</translation>
    </message>
    <message>
        <source>the column “%1” means nothing here, and is left out.</source>
        <translation>Die Spalte „%1“ hat hier keine Bedeutung und wird ausgelassen.</translation>
    </message>
    <message>
        <source>the column “%1” gives “%2” a second time.</source>
        <translation>Die Spalte „%1“ gibt „%2“ ein zweites Mal an.</translation>
    </message>
    <message>
        <source>“%1” is in a column with no heading, and is left out. If it belongs to the cell before, put both in double quotes.</source>
        <translation>„%1“ steht in einer Spalte ohne Überschrift und wird ausgelassen. Gehört es zur Zelle davor, setzen Sie beides zusammen in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>this row names no piece, and is left out.</source>
        <translation>Diese Zeile nennt keinen Spielstein und wird ausgelassen.</translation>
    </message>
    <message>
        <source>“%1” would be a third army.</source>
        <translation>„%1“ wäre eine dritte Armee.</translation>
    </message>
    <message>
        <source>pieces with no army are given to %1.</source>
        <translation>Spielsteine ohne Armee gehen an: %1.</translation>
    </message>
    <message>
        <source>the battle has no army “%2”, so its pieces are given to %1.</source>
        <translation>Die Schlacht hat keine Armee „%2“, daher gehen deren Spielsteine an: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: no hex is given for %n piece(s), now placed at the army’s own edge.</source>
        <translation>
            <numerusform>%1: Für %n Spielstein ist kein Feld angegeben; er steht jetzt am eigenen Rand der Armee.</numerusform>
            <numerusform>%1: Für %n Spielsteine ist kein Feld angegeben; sie stehen jetzt am eigenen Rand der Armee.</numerusform>
        </translation>
    </message>
    <message>
        <source>a roster holds only the pieces. Not carried: %1.</source>
        <translation>Eine Truppenliste enthält nur die Spielsteine. Nicht übernommen: %1.</translation>
    </message>
    <message>
        <source>no line counts any pieces, as “x2 Light Infantry, x1 Leader (Varro)” does.</source>
        <translation>Keine Zeile zählt Spielsteine auf, wie etwa „x2 Light Infantry, x1 Leader (Varro)“.</translation>
    </message>
    <message>
        <source>force lists are for Ancients. For Great Battles of History, paste a deployment table.</source>
        <translation>Armeelisten sind für Ancients gedacht. Fügen Sie für Great Battles of History eine Aufstellungstabelle ein.</translation>
    </message>
    <message>
        <source>each leader needs his name in brackets, as in “x2 Leaders (Varro and Paullus)”.</source>
        <translation>jeder Anführer braucht seinen Namen in Klammern, wie in „x2 Leaders (Varro and Paullus)“.</translation>
    </message>
    <message>
        <source>“%1” is not carried over. A special rule or a note can say it.</source>
        <translation>„%1“ wird nicht übernommen. Eine Sonderregel oder eine Notiz kann es festhalten.</translation>
    </message>
    <message>
        <source>this battle has one board, so “Map %1” is taken to be that.</source>
        <translation>Diese Schlacht hat nur einen Spielplan, daher wird „Map %1“ als dieser verstanden.</translation>
    </message>
    <message>
        <source>the set-up zone has too few free hexes on this map, so the pieces stand at their own edge with no zone.</source>
        <translation>Die Aufstellungszone hat auf dieser Karte zu wenige freie Felder, daher stehen die Spielsteine ohne Zone am eigenen Rand.</translation>
    </message>
    <message>
        <source>the map has no room for these pieces.</source>
        <translation>Die Karte hat keinen Platz für diese Spielsteine.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are taken for two armies. If they are one, spell them alike.</source>
        <translation>„%1“ und „%2“ gelten als zwei Armeen. Ist es nur eine, schreiben Sie die Namen gleich.</translation>
    </message>
    <message>
        <source>the roster lists no pieces.</source>
        <translation>Die Truppenliste enthält keine Spielsteine.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>%1 The choices are %2.</source>
        <translation>%1 Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>this differs from “%1” in a way that “based-on” cannot say, so all that it took from there is now written out in this file.</source>
        <translation>Die Datei weicht von „%1“ auf eine Weise ab, die „based-on“ nicht ausdrücken kann. Daher steht alles, was sie von dort übernahm, jetzt in ihr selbst.</translation>
    </message>
    <message>
        <source>“%1” is a formation of the other army.</source>
        <translation>„%1“ ist eine Formation der anderen Armee.</translation>
    </message>
    <message>
        <source>exactly one of these belongs here: %1.</source>
        <translation>hierher gehört genau eines davon: %1.</translation>
    </message>
    <message>
        <source>this battle was played with a later Acies, which is needed to open it.</source>
        <translation>diese Schlacht wurde mit einem neueren Acies gespielt, das zum Öffnen nötig ist.</translation>
    </message>
    <message>
        <source>this file holds a scenario, ruling or battle that would be lost, so it is left as it is. Write to another file; or, to keep the rest of a scenario when converting, name it with --into. --replace replaces it anyway.</source>
        <translation>diese Datei enthält ein Szenario, eine Entscheidung oder eine Schlacht, die verloren ginge, und bleibt daher unverändert. Schreiben Sie in eine andere Datei; oder nennen Sie beim Umwandeln das Szenario mit --into, um den Rest zu behalten. --replace ersetzt sie trotzdem.</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file, so nothing was saved there.</source>
        <translation>dies ist ein Gerät oder eine Pipe, keine Datei; dort wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>this is not a text file, or is UTF-16 with no byte-order mark. If it is text, save it again with the encoding UTF-8.</source>
        <translation>dies ist keine Textdatei oder UTF-16 ohne Bytereihenfolge-Marke. Falls es Text ist, speichern Sie ihn erneut mit der Kodierung UTF-8.</translation>
    </message>
    <message>
        <source>this is a workbook or another packed document, not a text file. In a spreadsheet, choose “Save as” and “CSV UTF-8”, and open that file.</source>
        <translation>dies ist eine Arbeitsmappe oder ein anderes gepacktes Dokument, keine Textdatei. Wählen Sie in der Tabellenkalkulation „Speichern unter“ und „CSV UTF-8“ und öffnen Sie diese Datei.</translation>
    </message>
    <message>
        <source>the file is not UTF-8, so this letter cannot be read. Open it in the program that made it, choose “Save as”, and pick the encoding UTF-8 (in a spreadsheet, “CSV UTF-8”).</source>
        <translation>die Datei ist nicht UTF-8, daher ist dieser Buchstabe unlesbar. Öffnen Sie sie im Programm, das sie erstellt hat, wählen Sie „Speichern unter“ und die Kodierung UTF-8 (in einer Tabellenkalkulation „CSV UTF-8“).</translation>
    </message>
    <message>
        <source>%1 has no units, so no game can be played. Place both armies first.</source>
        <translation>%1 hat keine Einheiten, daher kann keine Partie gespielt werden. Stellen Sie zuerst beide Armeen auf.</translation>
    </message>
    <message>
        <source>this answer is not possible at this point of the battle. %1</source>
        <translation>Diese Eingabe ist an dieser Stelle der Schlacht nicht möglich. %1</translation>
    </message>
    <message>
        <source>from about here the replay no longer agrees with the record, as when a rule has been corrected since. The battle opens at the position that it kept, with its old log; undo stops there. %1</source>
        <translation>Etwa ab hier stimmt das Nachspielen nicht mehr mit der Aufzeichnung überein, etwa weil seither eine Regel korrigiert wurde. Die Schlacht öffnet in der gespeicherten Stellung, mit ihrem alten Protokoll; weiter zurück geht es nicht. %1</translation>
    </message>
    <message>
        <source>your corrections are left out, so that the ruling is the same for everyone. To use them, copy “charts” from this file into the ruling.</source>
        <translation>Ihre Korrekturen bleiben unberücksichtigt, damit die Entscheidung für alle gleich ausfällt. Um sie zu verwenden, kopieren Sie „charts“ aus dieser Datei in die Entscheidung.</translation>
    </message>
    <message>
        <source>this is not well-formed JSON: %1.</source>
        <translation>dies ist kein wohlgeformtes JSON: %1.</translation>
    </message>
    <message>
        <source>the layer “%1” is stored as “%2”. In Tiled’s map properties, set the tile layer format to CSV.</source>
        <translation>die Ebene „%1“ ist als „%2“ gespeichert. Stellen Sie in den Karteneigenschaften von Tiled das Kachelebenenformat auf CSV.</translation>
    </message>
    <message>
        <source>the offset of the layer “%1” moves some of its tiles off the map, and those are left out.</source>
        <translation>der Versatz der Ebene „%1“ schiebt einige Kacheln von der Karte; sie werden ausgelassen.</translation>
    </message>
    <message>
        <source>the object “%1” is hidden, and is left out.</source>
        <translation>das Objekt „%1“ ist ausgeblendet und wird ausgelassen.</translation>
    </message>
    <message>
        <source>the quotation mark that opens this cell has no partner at the cell’s end. Close it there, and double any quotation mark inside the cell.</source>
        <translation>zum Anführungszeichen am Anfang dieser Zelle fehlt das Gegenstück an ihrem Ende. Schließen Sie es dort und verdoppeln Sie jedes Anführungszeichen in der Zelle.</translation>
    </message>
    <message>
        <source>that game is too long for a saved battle. Pick another.</source>
        <translation>diese Partie ist zu lang für eine gespeicherte Schlacht. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>this is not understood, and would be lost, since the change needs its part of the file written afresh. Mend it or take it out first.</source>
        <translation>dies wird nicht verstanden und ginge verloren, da die Änderung diesen Teil der Datei neu schreiben muss. Berichtigen oder entfernen Sie es zuerst.</translation>
    </message>
    <message>
        <source>the zone “%1” has no hex on this board, so the rule “%2” cannot apply there. Give the zone hexes, or switch the rule off.</source>
        <translation>die Zone „%1“ hat kein Feld auf diesem Spielplan, daher kann die Regel „%2“ dort nicht gelten. Geben Sie der Zone Felder oder schalten Sie die Regel aus.</translation>
    </message>
    <message>
        <source>the rule “%1” is for hexes that this map does not have, so it cannot apply. Give it others, or switch it off.</source>
        <translation>die Regel „%1“ gilt für Felder, die diese Karte nicht hat, und kann daher nicht greifen. Geben Sie ihr andere oder schalten Sie sie aus.</translation>
    </message>
    <message>
        <source>the template “%1” is missing, too large or unreadable, so its objects have only what the map says of them.</source>
        <translation>die Vorlage „%1“ fehlt, ist zu groß oder unlesbar, daher haben ihre Objekte nur, was die Karte über sie sagt.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) lack a rating, and have the one typical of their type, marked as reconstructed.</source>
        <translation>
            <numerusform>%n Spielstein fehlt ein Wert; er erhält den typischen, als rekonstruiert markiert.</numerusform>
            <numerusform>%n Spielsteinen fehlt ein Wert; sie erhalten den typischen, als rekonstruiert markiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>A position of this battle has no entry “%1”.</source>
        <translation>Eine Stellung dieser Schlacht hat keinen Eintrag „%1“.</translation>
    </message>
    <message>
        <source>This is not a position that the battle could be in.</source>
        <translation>In dieser Stellung kann die Schlacht nicht sein.</translation>
    </message>
    <message>
        <source>This is no answer in this battle.</source>
        <translation>Das ist in dieser Schlacht keine Antwort.</translation>
    </message>
    <message>
        <source>This does nothing, since it states no effect or change.</source>
        <translation>Das bewirkt nichts, denn es nennt weder Wirkung noch Änderung.</translation>
    </message>
    <message>
        <source>“%1” cannot be used here.</source>
        <translation>„%1“ kann hier nicht verwendet werden.</translation>
    </message>
    <message>
        <source>“%1” speaks of something that is not known at this point of the clause.</source>
        <translation>„%1“ bezieht sich auf etwas, das an dieser Stelle der Klausel nicht bekannt ist.</translation>
    </message>
    <message>
        <source>“%1” holds for as long as its conditions do, so it needs a clause with “when: always”.</source>
        <translation>„%1“ gilt, solange seine Bedingungen gelten, und braucht daher eine Klausel mit „when: always“.</translation>
    </message>
    <message>
        <source>“%1” happens at a moment, so its clause needs a “when” other than “always”.</source>
        <translation>„%1“ geschieht zu einem Zeitpunkt, daher braucht die Klausel ein anderes „when“ als „always“.</translation>
    </message>
    <message>
        <source>The condition “%1” can never hold.</source>
        <translation>Die Bedingung „%1“ kann nie zutreffen.</translation>
    </message>
    <message>
        <source>No piece of this battle fits this part.</source>
        <translation>Kein Spielstein dieser Schlacht passt zu diesem Baustein.</translation>
    </message>
    <message>
        <source>No hex of this map fits this part.</source>
        <translation>Kein Feld dieser Karte passt zu diesem Baustein.</translation>
    </message>
    <message>
        <source>No hexside lies between these two places.</source>
        <translation>Zwischen diesen beiden Orten liegt keine Feldkante.</translation>
    </message>
    <message>
        <source>No rule sets a counter “%1” that the armies share.</source>
        <translation>Keine Regel setzt einen gemeinsamen Zähler „%1“.</translation>
    </message>
    <message>
        <source>No rule sets a counter “%1” for an army.</source>
        <translation>Keine Regel setzt einen Zähler „%1“ für eine Armee.</translation>
    </message>
    <message>
        <source>No rule puts a marker “%1” on a piece.</source>
        <translation>Keine Regel legt einen Marker „%1“ auf einen Spielstein.</translation>
    </message>
    <message>
        <source>No rule puts a marker “%1” in a hex.</source>
        <translation>Keine Regel legt einen Marker „%1“ auf ein Feld.</translation>
    </message>
    <message>
        <source>The house rules of a battle can have no more than %1 parts.</source>
        <translation>Die Hausregeln einer Schlacht dürfen höchstens %1 Bausteine haben.</translation>
    </message>
    <message>
        <source>A battle can have no more than %1 unit types of its own.</source>
        <translation>Eine Schlacht darf höchstens %1 eigene Einheitentypen haben.</translation>
    </message>
    <message>
        <source>“%1” is a word of the game’s already. Give this type another id.</source>
        <translation>„%1“ ist schon ein Wort des Spiels. Geben Sie diesem Typ eine andere Kennung.</translation>
    </message>
    <message>
        <source>“%1” is not, in the end, like any type of the game’s.</source>
        <translation>„%1“ geht auf keinen Typ des Spiels zurück.</translation>
    </message>
    <message>
        <source>Only a battle of Ancients can have unit types of its own.</source>
        <translation>Nur eine Schlacht für Ancients kann eigene Einheitentypen haben.</translation>
    </message>
    <message>
        <source>There are two objects in %1.</source>
        <translation>Auf %1 stehen zwei Objekte.</translation>
    </message>
    <message>
        <source>this “%1” rule leaves too few cards for both hands and a draw pile.</source>
        <translation>diese Regel „%1“ lässt zu wenige Karten für beide Hände und einen Nachziehstapel.</translation>
    </message>
    <message>
        <source>this “%1” rule names only cards that this battle’s deck does not have.</source>
        <translation>diese Regel „%1“ nennt nur Karten, die der Stapel dieser Schlacht nicht hat.</translation>
    </message>
    <message>
        <source>the deck has no room for the card of this “%1” rule. A battle can have 27 kinds of its own.</source>
        <translation>im Stapel ist kein Platz für die Karte dieser Regel „%1“. Eine Schlacht kann 27 eigene Arten haben.</translation>
    </message>
    <message>
        <source>the rider “%1” must be a leader of this army in the same hex, with one elephant to himself.</source>
        <translation>der Reiter „%1“ muss ein Anführer dieser Armee im selben Feld sein und genau einen Elefanten haben.</translation>
    </message>
    <message>
        <source>there are too many outcomes to follow them all, so these odds are good to about 1 point.</source>
        <translation>es gibt zu viele Ausgänge, um alle zu verfolgen; die Chancen sind auf etwa 1 Punkt genau.</translation>
    </message>
    <message>
        <source>“%1” may hold no more than %2 entries.</source>
        <translation>„%1“ darf höchstens %2 Einträge haben.</translation>
    </message>
    <message>
        <source>“%1” is in this round twice.</source>
        <translation>„%1“ kommt in dieser Runde zweimal vor.</translation>
    </message>
    <message>
        <source>two players are called “%1”.</source>
        <translation>zwei Spieler heißen „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not among the players, and is taken for one who has left.</source>
        <translation>„%1“ steht nicht bei den Spielern und gilt als ausgeschieden.</translation>
    </message>
    <message>
        <source>a game’s “%1” must be a list of two.</source>
        <translation>„%1“ muss bei einer Partie eine Liste mit zwei Einträgen sein.</translation>
    </message>
    <message>
        <source>a result needs either “winner”, with one of the game’s two players, or “drawn: true”.</source>
        <translation>ein Ergebnis braucht entweder „winner“ mit einem der beiden Spieler oder „drawn: true“.</translation>
    </message>
    <message>
        <source>the battle “%1” cannot be found, or has errors.</source>
        <translation>die Schlacht „%1“ wurde nicht gefunden oder hat Fehler.</translation>
    </message>
    <message>
        <source>another copy of Acies is running this event.</source>
        <translation>eine andere Instanz von Acies leitet diese Veranstaltung.</translation>
    </message>
    <message>
        <source>no installed font has the character “%1”, so it will not print. Install %2.</source>
        <translation>keine installierte Schrift hat das Zeichen „%1“, daher wird es nicht gedruckt. Installieren Sie %2.</translation>
    </message>
</context>
<context>
    <name>ProblemLine</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ProblemRows</name>
    <message>
        <source>In the rule “%1”: %2</source>
        <translation>In der Regel „%1“: %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>QuickForm</name>
    <message>
        <source>Roll again</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Save as a ruling file…</source>
        <translation>Als Entscheid speichern…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A circumstance is flipped at a free table, for a roll that it bears on.</source>
        <translation>Ein Umstand lässt sich nur am freien Tisch umschalten, und nur für einen Wurf, den er betrifft.</translation>
    </message>
    <message>
        <source>That cannot be done at this point.</source>
        <translation>Das geht an dieser Stelle nicht.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Die Schlacht ist vorbei.</translation>
    </message>
    <message>
        <source>There is no such piece, hex or army in this battle.</source>
        <translation>Diesen Spielstein, dieses Feld oder diese Armee gibt es in dieser Schlacht nicht.</translation>
    </message>
    <message>
        <source>This battle has no such special rule.</source>
        <translation>Diese Schlacht hat keine solche Sonderregel.</translation>
    </message>
    <message numerus="yes">
        <source>This roll takes %n dice, not %1.</source>
        <translation>
            <numerusform>Dieser Wurf braucht %n Würfel, nicht %1.</numerusform>
            <numerusform>Dieser Wurf braucht %n Würfel, nicht %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No roll is waiting.</source>
        <translation>Es steht kein Wurf aus.</translation>
    </message>
    <message>
        <source>The number must be from 0 to %1.</source>
        <translation>Die Zahl muss im Bereich 0 bis %1 liegen.</translation>
    </message>
    <message>
        <source>Not on the board: %1.</source>
        <translation>Nicht auf dem Spielplan: %1.</translation>
    </message>
    <message>
        <source>A saved battle holds no more than %1 answers.</source>
        <translation>Eine gespeicherte Schlacht fasst höchstens %1 Eingaben.</translation>
    </message>
    <message>
        <source>Only a unit on the board can battle; leaders never do.</source>
        <translation>Nur eine Einheit auf dem Spielplan kann kämpfen; Anführer kämpfen nie.</translation>
    </message>
    <message>
        <source>The target must be an enemy on the board.</source>
        <translation>Das Ziel muss ein Feind auf dem Spielplan sein.</translation>
    </message>
    <message>
        <source>%1 is with a unit, and cannot be singled out.</source>
        <translation>%1 ist bei einer Einheit und kann nicht einzeln zum Ziel werden.</translation>
    </message>
    <message>
        <source>Close combat needs an adjacent target, and there is a gap before %1.</source>
        <translation>Ein Nahkampf braucht ein benachbartes Ziel. Nicht benachbart: %1.</translation>
    </message>
    <message>
        <source>%1 have battled this turn already.</source>
        <translation>%1: hat in diesem Zug schon gekämpft.</translation>
    </message>
    <message>
        <source>%1 would have no dice to roll.</source>
        <translation>%1: hätte keine Würfel.</translation>
    </message>
    <message>
        <source>No unit may fire under %1.</source>
        <translation>Mit „%1“ darf keine Einheit schießen.</translation>
    </message>
    <message>
        <source>No unit may attack in close combat under %1.</source>
        <translation>Mit „%1“ darf keine Einheit im Nahkampf angreifen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 have moved %n hex(es), too far for this kind of battle.</source>
        <translation>
            <numerusform>%1: hat sich %n Feld bewegt, zu weit für diese Kampfart.</numerusform>
            <numerusform>%1: hat sich %n Felder bewegt, zu weit für diese Kampfart.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot battle in the turn that they enter the %2.</source>
        <translation>%1: kann nicht in dem Zug kämpfen, in dem dieses Gelände (%2) betreten wird.</translation>
    </message>
    <message>
        <source>%1 have no missiles, so they can only attack an adjacent enemy.</source>
        <translation>%1: hat keine Fernwaffen und kann daher nur einen benachbarten Feind angreifen.</translation>
    </message>
    <message>
        <source>%1 cannot fire while an enemy unit is adjacent.</source>
        <translation>%1: kann nicht schießen, solange eine feindliche Einheit benachbart ist.</translation>
    </message>
    <message numerus="yes">
        <source>It is %n hex(es) to %1, and the unit fires from 2 to %2.</source>
        <translation>
            <numerusform>Das Ziel %1 ist %n Feld entfernt; die Einheit schießt auf Entfernung 2 bis %2.</numerusform>
            <numerusform>Das Ziel %1 ist %n Felder entfernt; die Einheit schießt auf Entfernung 2 bis %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may attack a wall only if they began the turn beside it.</source>
        <translation>%1: darf eine Mauer nur angreifen, wenn die Einheit den Zug neben ihr begonnen hat.</translation>
    </message>
    <message>
        <source>%1 have charged, and must attack.</source>
        <translation>%1: ist angestürmt und muss angreifen.</translation>
    </message>
    <message>
        <source>%1 may not evade %2.</source>
        <translation>%1: darf der Einheit %2 nicht ausweichen.</translation>
    </message>
    <message>
        <source>%1 have no open hex behind them to evade into.</source>
        <translation>%1: hat kein freies Feld hinter sich, um auszuweichen.</translation>
    </message>
    <message>
        <source>%1 must evade two hexes toward their own edge, or one if there is no way to a second.</source>
        <translation>%1: muss zwei Felder in Richtung des eigenen Rands ausweichen, oder eines, wenn kein zweites erreichbar ist.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat the whole %n hex(es) toward their own edge if any path allows it, or else as far as they can.</source>
        <translation>
            <numerusform>%1: muss sich %n Feld in Richtung des eigenen Rands zurückziehen, wenn irgendein Weg das erlaubt, sonst so weit wie möglich.</numerusform>
            <numerusform>%1: muss sich die vollen %n Felder in Richtung des eigenen Rands zurückziehen, wenn irgendein Weg das erlaubt, sonst so weit wie möglich.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must evade one to three hexes toward his own edge, and cannot stop with an enemy or another leader.</source>
        <translation>%1 muss ein bis drei Felder in Richtung des eigenen Rands ausweichen und kann nicht bei einem Feind oder einem anderen Anführer anhalten.</translation>
    </message>
    <message>
        <source>That is no piece of %1 on the board.</source>
        <translation>%1: Das ist kein eigener Spielstein auf dem Spielplan.</translation>
    </message>
    <message>
        <source>%1 cannot be holding %2.</source>
        <translation>%1: kann „%2“ nicht auf der Hand haben.</translation>
    </message>
    <message>
        <source>Every copy of %1 is in the discards.</source>
        <translation>Alle Exemplare von „%1“ liegen im Ablagestapel.</translation>
    </message>
    <message>
        <source>There is no order for %1.</source>
        <translation>Für %1 gibt es keinen Befehl.</translation>
    </message>
    <message>
        <source>No further order can be given to %1 this turn.</source>
        <translation>%1: kann in diesem Zug keinen weiteren Befehl erhalten.</translation>
    </message>
    <message>
        <source>%1 does not order %2.</source>
        <translation>„%1“ erteilt keinen Befehl an %2.</translation>
    </message>
    <message>
        <source>%1 has no order left for that piece.</source>
        <translation>„%1“ hat für diesen Spielstein keinen Befehl mehr übrig.</translation>
    </message>
    <message>
        <source>The single order must go to a unit.</source>
        <translation>Der einzige Befehl muss an eine Einheit gehen.</translation>
    </message>
    <message>
        <source>%1 is not in the card’s section.</source>
        <translation>%1: steht nicht im Sektor der Karte.</translation>
    </message>
    <message>
        <source>%2 cannot leave his unit under %1.</source>
        <translation>%2 kann seine Einheit mit „%1“ nicht verlassen.</translation>
    </message>
    <message>
        <source>No ordered piece is adjacent to %1.</source>
        <translation>%1: ist zu keinem befehligten Spielstein benachbart.</translation>
    </message>
    <message>
        <source>No further move is open to %1 this turn.</source>
        <translation>%1: kann sich in diesem Zug nicht weiter bewegen.</translation>
    </message>
    <message>
        <source>No piece may move under %1.</source>
        <translation>Mit „%1“ darf sich kein Spielstein bewegen.</translation>
    </message>
    <message>
        <source>%2 is out of reach for %1.</source>
        <translation>%2 ist für %1 nicht erreichbar.</translation>
    </message>
    <message>
        <source>The %2 is impassable to %1.</source>
        <translation>Dieses Gelände (%2) ist für %1 unpassierbar.</translation>
    </message>
    <message>
        <source>%1 is occupied.</source>
        <translation>%1 ist besetzt.</translation>
    </message>
    <message>
        <source>There is a leader at %1 already.</source>
        <translation>Auf %1 steht schon ein Anführer.</translation>
    </message>
    <message>
        <source>That hex is outside the set-up zone of %1.</source>
        <translation>Dieses Feld liegt außerhalb der Aufstellungszone für %1.</translation>
    </message>
    <message>
        <source>%1 must start with a unit of the type that the scenario names.</source>
        <translation>%1 muss bei einer Einheit des Typs beginnen, den das Szenario nennt.</translation>
    </message>
    <message>
        <source>%1 is needed for a piece that has nowhere else to set up.</source>
        <translation>%1 wird für einen Spielstein gebraucht, der nirgendwo sonst aufgestellt werden kann.</translation>
    </message>
    <message>
        <source>%1 has no leader on the board, so the card orders one unit and rallies nothing.</source>
        <translation>%1: kein Anführer auf dem Spielplan; die Karte befehligt daher eine Einheit und sammelt nichts.</translation>
    </message>
    <message>
        <source>This rally cannot serve %1.</source>
        <translation>Dieses Sammeln gilt nicht für %1.</translation>
    </message>
    <message>
        <source>%1 have lost no blocks.</source>
        <translation>%1: hat keine Blöcke verloren.</translation>
    </message>
    <message>
        <source>No leader who would rally %1 is near enough.</source>
        <translation>Kein Anführer, der %1 sammeln würde, ist nah genug.</translation>
    </message>
    <message>
        <source>No die is left that can restore a block to %1.</source>
        <translation>Es ist kein Würfel übrig, der der Einheit %1 einen Block zurückgeben kann.</translation>
    </message>
    <message>
        <source>This cannot be done under %1.</source>
        <translation>Das geht mit „%1“ nicht.</translation>
    </message>
    <message>
        <source>This must be declared before the turn’s card is played.</source>
        <translation>Das muss angesagt werden, bevor die Karte des Zugs gespielt wird.</translation>
    </message>
    <message>
        <source>%1 may not do this before its turn %2.</source>
        <translation>%1: darf das nicht vor dem eigenen Zug %2.</translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a battle, and once in a turn.</source>
        <translation>
            <numerusform>Das ist nur %n-mal je Schlacht erlaubt, und einmal je Zug.</numerusform>
            <numerusform>Das ist nur %n-mal je Schlacht erlaubt, und einmal je Zug.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has not accomplished its mission yet.</source>
        <translation>%1: hat die Mission noch nicht erfüllt.</translation>
    </message>
    <message>
        <source>%1 and %2 belong to rival forces, and one card serves one force.</source>
        <translation>%1 und %2 gehören zu rivalisierenden Kontingenten, und eine Karte gilt nur für ein Kontingent.</translation>
    </message>
    <message>
        <source>That is for another seat to say.</source>
        <translation>Das entscheidet ein anderer Platz.</translation>
    </message>
    <message>
        <source>That question has been answered already.</source>
        <translation>Diese Frage ist schon beantwortet.</translation>
    </message>
    <message>
        <source>The defender has yet to say whether it strikes first.</source>
        <translation>Der Verteidiger muss noch sagen, ob er zuerst zuschlägt.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>%n game turn(s).</source>
        <translation>
            <numerusform>%n Spielzug.</numerusform>
            <numerusform>%n Spielzüge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player turn(s).</source>
        <translation>
            <numerusform>%n Spielerzug.</numerusform>
            <numerusform>%n Spielerzüge.</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle is not over.</source>
        <translation>Die Schlacht ist noch nicht vorbei.</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) taken</source>
        <translation>
            <numerusform>%n Treffer erlitten</numerusform>
            <numerusform>%n Treffer erlitten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) lost</source>
        <translation>
            <numerusform>%n Block verloren</numerusform>
            <numerusform>%n Blöcke verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%1 (%2):</source>
        <translation>%1 (%2):</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n Anführer</numerusform>
            <numerusform>%n Anführer</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses and luck are counted from where the battle was reopened under corrected rules.</source>
        <translation>Verluste und Glück zählen ab der Stelle, an der die Schlacht mit korrigierten Regeln wieder geöffnet wurde.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Result at %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>Die Schlacht</translation>
    </message>
    <message>
        <source>It rolled no dice in combat.</source>
        <translation>Sie hat im Kampf nicht gewürfelt.</translation>
    </message>
    <message numerus="yes">
        <source>Luck: its %n roll(s) gave the enemy %1 more hits than they cost it, against %2 expected (%3).</source>
        <translation>
            <numerusform>Glück: In %n Wurf erlitt der Gegner %1 Treffer mehr als die Armee selbst, erwartet waren %2 (%3).</numerusform>
            <numerusform>Glück: In %n Würfen erlitt der Gegner %1 Treffer mehr als die Armee selbst, erwartet waren %2 (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck: hits in %n roll(s) came to %1, against %2 expected (%3).</source>
        <translation>
            <numerusform>Glück: %1 Treffer in %n Wurf, erwartet waren %2 (%3).</numerusform>
            <numerusform>Glück: %1 Treffer in %n Würfen, erwartet waren %2 (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1; %2 and %3 eliminated. %4</source>
        <translation>%1; %2 und %3 eliminiert. %4</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation>Als Markdown speichern…</translation>
    </message>
    <message>
        <source>Rematch, sides swapped</source>
        <translation>Revanche mit Seitenwechsel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ReshapeSheet</name>
    <message>
        <source>The board now</source>
        <translation>Der Spielplan jetzt</translation>
    </message>
    <message>
        <source>The new board</source>
        <translation>Der neue Spielplan</translation>
    </message>
    <message>
        <source>Put the old map here: %1</source>
        <translation>Die alte Karte hierhin legen: %1</translation>
    </message>
    <message>
        <source>Where does the old map go on the new board?</source>
        <translation>Wohin kommt die alte Karte auf dem neuen Spielplan?</translation>
    </message>
    <message>
        <source>Keep the hexes’ names</source>
        <translation>Feldnamen beibehalten</translation>
    </message>
    <message>
        <source>Nothing falls off.</source>
        <translation>Nichts fällt weg.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Change the board</source>
        <translation>Spielplan ändern</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>%1. Units: %2. Blocks: %3. Leaders: %4.</source>
        <translation>%1. Einheiten: %2. Blöcke: %3. Anführer: %4.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Leaders cancel swords</source>
        <translation>Anführer heben Schwerter auf</translation>
    </message>
    <message>
        <source>An attached leader cancels a sword, in place of a flag or as well.</source>
        <translation>Ein angeschlossener Anführer hebt ein Schwert auf, statt einer Flagge oder zusätzlich.</translation>
    </message>
    <message>
        <source>Helmet limit</source>
        <translation>Helmgrenze</translation>
    </message>
    <message>
        <source>Only so many helmets hit in one roll.</source>
        <translation>In einem Wurf trifft nur eine bestimmte Zahl von Helmen.</translation>
    </message>
    <message>
        <source>Junior leaders</source>
        <translation>Rangniedere Anführer</translation>
    </message>
    <message>
        <source>Some leaders give helmet hits only to their own unit.</source>
        <translation>Manche Anführer geben nur ihrer eigenen Einheit Helmtreffer.</translation>
    </message>
    <message>
        <source>Rival forces</source>
        <translation>Rivalisierende Kontingente</translation>
    </message>
    <message>
        <source>The forces of one army share no card and no leader.</source>
        <translation>Die Kontingente einer Armee teilen weder Karten noch Anführer.</translation>
    </message>
    <message>
        <source>Swords hit</source>
        <translation>Schwerter treffen</translation>
    </message>
    <message>
        <source>Units hit on swords where they otherwise would not.</source>
        <translation>Einheiten treffen mit Schwertern, wo sie es sonst nicht täten.</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>Einkreisung</translation>
    </message>
    <message>
        <source>A surrounded unit battles back weakly.</source>
        <translation>Eine umzingelte Einheit schlägt nur schwach zurück.</translation>
    </message>
    <message>
        <source>Extra dice</source>
        <translation>Zusätzliche Würfel</translation>
    </message>
    <message>
        <source>Units roll more dice, or fewer.</source>
        <translation>Einheiten werfen mehr oder weniger Würfel.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Fernwaffen</translation>
    </message>
    <message>
        <source>Units fire that otherwise could not, or fire farther.</source>
        <translation>Einheiten schießen, die es sonst nicht könnten, oder schießen weiter.</translation>
    </message>
    <message>
        <source>May evade</source>
        <translation>Darf ausweichen</translation>
    </message>
    <message>
        <source>Units evade attackers that they otherwise could not.</source>
        <translation>Einheiten weichen Angreifern aus, denen sie sonst nicht ausweichen könnten.</translation>
    </message>
    <message>
        <source>Retreat distance</source>
        <translation>Rückzugsweite</translation>
    </message>
    <message>
        <source>Units retreat another distance for each flag.</source>
        <translation>Einheiten ziehen sich je Flagge um eine andere Strecke zurück.</translation>
    </message>
    <message>
        <source>Pila</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Each legionary unit has one volley, thrown before its first close combat.</source>
        <translation>Jede Legionärseinheit hat eine Salve, die sie vor ihrem ersten Nahkampf wirft.</translation>
    </message>
    <message>
        <source>Marian and Julian legions</source>
        <translation>Marianische und julianische Legionen</translation>
    </message>
    <message>
        <source>Legionaries throw pila as missiles, and Julian ones march faster.</source>
        <translation>Legionäre werfen Pila als Fernwaffe, und julianische marschieren schneller.</translation>
    </message>
    <message>
        <source>Elite units</source>
        <translation>Eliteeinheiten</translation>
    </message>
    <message>
        <source>Units score helmets by themselves, or ignore swords and flags.</source>
        <translation>Einheiten treffen ohne Anführer mit Helmen oder ignorieren Schwerter und Flaggen.</translation>
    </message>
    <message>
        <source>Longer move</source>
        <translation>Längere Bewegung</translation>
    </message>
    <message>
        <source>Units move farther.</source>
        <translation>Einheiten bewegen sich eine größere Strecke.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marsch</translation>
    </message>
    <message>
        <source>Units move farther while they keep away from the enemy.</source>
        <translation>Einheiten bewegen sich weiter, solange sie dem Feind fernbleiben.</translation>
    </message>
    <message>
        <source>Held in place</source>
        <translation>Festgehalten</translation>
    </message>
    <message>
        <source>Pieces may not move, for the first turns or at all.</source>
        <translation>Spielsteine dürfen sich in den ersten Zügen oder gar nicht bewegen.</translation>
    </message>
    <message>
        <source>Barred hexes</source>
        <translation>Gesperrte Felder</translation>
    </message>
    <message>
        <source>Units may not enter some hexes, or battle into them.</source>
        <translation>Einheiten dürfen manche Felder nicht betreten oder nicht in sie hinein kämpfen.</translation>
    </message>
    <message>
        <source>Reserve move</source>
        <translation>Reservebewegung</translation>
    </message>
    <message>
        <source>A free move before the card, a few times in a battle.</source>
        <translation>Eine freie Bewegung vor der Karte, einige Male je Schlacht.</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Ablösung</translation>
    </message>
    <message>
        <source>Two neighbours change places for one order.</source>
        <translation>Zwei Nachbarn tauschen für einen Befehl die Plätze.</translation>
    </message>
    <message>
        <source>Taking refuge</source>
        <translation>Zuflucht suchen</translation>
    </message>
    <message>
        <source>Units make a stand until a leader relieves them.</source>
        <translation>Einheiten harren aus, bis ein Anführer sie entsetzt.</translation>
    </message>
    <message>
        <source>General withdrawal</source>
        <translation>Allgemeiner Rückzug</translation>
    </message>
    <message>
        <source>Once, in place of a turn, the whole army falls back.</source>
        <translation>Einmal weicht anstelle eines Zugs die ganze Armee zurück.</translation>
    </message>
    <message>
        <source>Returning units</source>
        <translation>Zurückkehrende Einheiten</translation>
    </message>
    <message>
        <source>Eliminated units come back, each in place of an order.</source>
        <translation>Eliminierte Einheiten kehren zurück, jede anstelle eines Befehls.</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>Changed card</source>
        <translation>Geänderte Karte</translation>
    </message>
    <message>
        <source>A card’s orders, sections or dice change.</source>
        <translation>Befehle, Sektoren oder Würfel einer Karte ändern sich.</translation>
    </message>
    <message>
        <source>Opening hand</source>
        <translation>Starthand</translation>
    </message>
    <message>
        <source>Cards that a first hand must hold, or may not.</source>
        <translation>Karten, die eine Starthand enthalten muss oder nicht enthalten darf.</translation>
    </message>
    <message>
        <source>Changing Command</source>
        <translation>Wechselnder Kommandowert</translation>
    </message>
    <message>
        <source>A hand grows or shrinks, by turn or when a leader dies.</source>
        <translation>Die Kartenhand wächst oder schrumpft, je nach Zug oder wenn ein Anführer fällt.</translation>
    </message>
    <message>
        <source>Pass turn</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>A side changes cards in place of its turn.</source>
        <translation>Eine Seite tauscht anstelle ihres Zugs Karten.</translation>
    </message>
    <message>
        <source>Swords rally</source>
        <translation>Sammeln mit Schwertern</translation>
    </message>
    <message>
        <source>Swords on the Rally card restore blocks.</source>
        <translation>Schwerter bei der Karte „Sammeln“ bringen Blöcke zurück.</translation>
    </message>
    <message>
        <source>Line rally</source>
        <translation>Linie sammeln</translation>
    </message>
    <message>
        <source>After some cards, idle units near a leader roll to regain a block.</source>
        <translation>Nach manchen Karten würfeln untätige Einheiten nahe einem Anführer darum, einen Block zurückzuerhalten.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhenstufen</translation>
    </message>
    <message>
        <source>Levels take the place of hills, for dice and for sight.</source>
        <translation>Stufen ersetzen Hügel, für Würfel und Sicht.</translation>
    </message>
    <message>
        <source>Changed terrain</source>
        <translation>Geändertes Gelände</translation>
    </message>
    <message>
        <source>A kind of terrain has other effects.</source>
        <translation>Eine Geländeart hat andere Wirkungen.</translation>
    </message>
    <message>
        <source>Terrain of your own</source>
        <translation>Eigenes Gelände</translation>
    </message>
    <message>
        <source>A new kind of terrain, with its effects.</source>
        <translation>Eine neue Geländeart mit ihren Wirkungen.</translation>
    </message>
    <message>
        <source>Fordable and impassable hexes</source>
        <translation>Durchwatbare und unpassierbare Felder</translation>
    </message>
    <message>
        <source>Some hexes count as another kind of terrain.</source>
        <translation>Manche Felder zählen als eine andere Geländeart.</translation>
    </message>
    <message>
        <source>Free loss</source>
        <translation>Freier Verlust</translation>
    </message>
    <message>
        <source>The first losses of some units give no banner.</source>
        <translation>Die ersten Verluste mancher Einheiten bringen kein Banner ein.</translation>
    </message>
    <message>
        <source>Leader’s worth</source>
        <translation>Wert eines Anführers</translation>
    </message>
    <message>
        <source>A leader is worth more banners, or none.</source>
        <translation>Ein Anführer ist mehr Banner wert, oder keines.</translation>
    </message>
    <message>
        <source>Irreplaceable leader</source>
        <translation>Unersetzlicher Anführer</translation>
    </message>
    <message>
        <source>A side loses at once when a named leader is killed.</source>
        <translation>Eine Seite verliert sofort, wenn ein bestimmter Anführer fällt.</translation>
    </message>
    <message>
        <source>Reply turn</source>
        <translation>Nachzug</translation>
    </message>
    <message>
        <source>The losing side has one more turn in which to force a draw.</source>
        <translation>Die unterlegene Seite hat noch einen Zug, um ein Unentschieden zu erzwingen.</translation>
    </message>
    <message>
        <source>Drawn by a card</source>
        <translation>Unentschieden durch Karte</translation>
    </message>
    <message>
        <source>The battle is drawn when a card is played once too often.</source>
        <translation>Die Schlacht endet unentschieden, wenn eine Karte einmal zu oft gespielt wird.</translation>
    </message>
    <message>
        <source>Sudden death by ground</source>
        <translation>Sofortsieg durch Gelände</translation>
    </message>
    <message>
        <source>A side wins when enough of its units stand in some hexes.</source>
        <translation>Eine Seite gewinnt, wenn genug ihrer Einheiten auf bestimmten Feldern stehen.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>A side must bring enough pieces to some hexes.</source>
        <translation>Eine Seite muss genug Spielsteine auf bestimmte Felder bringen.</translation>
    </message>
    <message>
        <source>Leaving the board</source>
        <translation>Spielplan verlassen</translation>
    </message>
    <message>
        <source>Pieces exit by given hexes, for banners or for the win.</source>
        <translation>Spielsteine verlassen den Plan über bestimmte Felder, für Banner oder den Sieg.</translation>
    </message>
    <message>
        <source>Banner for taking a hex</source>
        <translation>Banner für ein erobertes Feld</translation>
    </message>
    <message>
        <source>A banner, once and for good, for each objective taken.</source>
        <translation>Ein Banner, einmalig und dauerhaft, für jedes eingenommene Ziel.</translation>
    </message>
    <message>
        <source>Banner for holding hexes</source>
        <translation>Banner für gehaltene Felder</translation>
    </message>
    <message>
        <source>Banners that last while hexes are held.</source>
        <translation>Banner, die zählen, solange Felder gehalten werden.</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Zugbegrenzung</translation>
    </message>
    <message>
        <source>The battle ends after so many turns.</source>
        <translation>Die Schlacht endet nach einer bestimmten Zahl von Zügen.</translation>
    </message>
    <message>
        <source>Nightfall</source>
        <translation>Einbruch der Nacht</translation>
    </message>
    <message>
        <source>Dice decide when the battle ends.</source>
        <translation>Würfel entscheiden, wann die Schlacht endet.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Your own words, printed on the sheet and shown to the referee.</source>
        <translation>Ihr eigener Text, auf den Bogen gedruckt und dem Spielleiter angezeigt.</translation>
    </message>
    <message>
        <source>Only after the mission</source>
        <translation>Erst nach der Mission</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Also these units</source>
        <translation>Auch diese Einheiten</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Only at the start of its turn</source>
        <translation>Nur zu Beginn des eigenen Zugs</translation>
    </message>
    <message>
        <source>May not enter</source>
        <translation>Darf nicht betreten</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>Impassable to</source>
        <translation>Unpassierbar für</translation>
    </message>
    <message>
        <source>No attacks or fire into them either</source>
        <translation>Auch kein Angriff oder Schuss hinein</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Blockiert die Sicht</translation>
    </message>
    <message>
        <source>Cancel a sword and a flag</source>
        <translation>Heben Schwert und Flagge auf</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Cavalry in a turn</source>
        <translation>Kavallerie je Zug</translation>
    </message>
    <message>
        <source>Cavalry of each type in a battle</source>
        <translation>Kavallerie je Typ und Schlacht</translation>
    </message>
    <message>
        <source>Orders in the centre</source>
        <translation>Befehle im Zentrum</translation>
    </message>
    <message>
        <source>Change in Command</source>
        <translation>Änderung des Kommandowerts</translation>
    </message>
    <message>
        <source>Most dice in close combat</source>
        <translation>Max. Würfel im Nahkampf</translation>
    </message>
    <message>
        <source>Extra dice in close combat</source>
        <translation>Zusatzwürfel im Nahkampf</translation>
    </message>
    <message>
        <source>Dice lost in close combat out of it</source>
        <translation>Würfelabzug im Nahkampf heraus</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Zählt als</translation>
    </message>
    <message>
        <source>Dice under Darken the Sky</source>
        <translation>Würfel bei „Verdunkelt den Himmel“</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Cards changed</source>
        <translation>Getauschte Karten</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Drill</translation>
    </message>
    <message>
        <source>Units in a turn</source>
        <translation>Einheiten je Zug</translation>
    </message>
    <message>
        <source>Not under these cards</source>
        <translation>Nicht mit diesen Karten</translation>
    </message>
    <message>
        <source>Extra orders</source>
        <translation>Zusatzbefehle</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>In fire, only against</source>
        <translation>Im Fernkampf nur gegen</translation>
    </message>
    <message>
        <source>Most dice in fire into it</source>
        <translation>Max. Würfel im Fernkampf hinein</translation>
    </message>
    <message>
        <source>Most dice in fire out of it</source>
        <translation>Max. Würfel im Fernkampf heraus</translation>
    </message>
    <message>
        <source>Extra dice in fire</source>
        <translation>Zusatzwürfel im Fernkampf</translation>
    </message>
    <message>
        <source>Dice lost in fire out of it</source>
        <translation>Würfelabzug im Fernkampf heraus</translation>
    </message>
    <message>
        <source>In fire, only up to range</source>
        <translation>Im Fernkampf nur bis Entfernung</translation>
    </message>
    <message>
        <source>Flags ignored</source>
        <translation>Ignorierte Flaggen</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kontingent</translation>
    </message>
    <message>
        <source>Helmets with a great leader</source>
        <translation>Helme mit großem Feldherrn</translation>
    </message>
    <message>
        <source>Great leaders</source>
        <translation>Große Feldherren</translation>
    </message>
    <message>
        <source>Reach of a great leader</source>
        <translation>Reichweite eines großen Feldherrn</translation>
    </message>
    <message>
        <source>Great leaders help adjacent units too</source>
        <translation>Große Feldherren helfen auch Nachbareinheiten</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Helmets that hit</source>
        <translation>Helme, die treffen</translation>
    </message>
    <message>
        <source>Helmets hit with no leader</source>
        <translation>Helme treffen ohne Anführer</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Must hold</source>
        <translation>Zu halten</translation>
    </message>
    <message>
        <source>Standing in</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Kind of terrain</source>
        <translation>Geländeart</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Orders on the left</source>
        <translation>Befehle links</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Drawn like</source>
        <translation>Gezeichnet wie</translation>
    </message>
    <message>
        <source>May still attack</source>
        <translation>Darf noch angreifen</translation>
    </message>
    <message>
        <source>Most dice</source>
        <translation>Max. Würfel</translation>
    </message>
    <message>
        <source>With or beside these leaders</source>
        <translation>Bei oder neben diesen Anführern</translation>
    </message>
    <message>
        <source>Faces needed</source>
        <translation>Nötige Symbole</translation>
    </message>
    <message>
        <source>No battle on entry for</source>
        <translation>Kein Kampf beim Betreten für</translation>
    </message>
    <message>
        <source>Never straight after a pass</source>
        <translation>Nie direkt nach einem Passen</translation>
    </message>
    <message>
        <source>On losing these leaders</source>
        <translation>Bei Verlust dieser Anführer</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Units and leaders</source>
        <translation>Einheiten und Anführer</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Wie oft gespielt</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Reach in linked hexes</source>
        <translation>Reichweite in verbundenen Feldern</translation>
    </message>
    <message>
        <source>Leaders who must wait</source>
        <translation>Anführer, die warten müssen</translation>
    </message>
    <message>
        <source>Units that recover a block</source>
        <translation>Einheiten, die einen Block zurückerhalten</translation>
    </message>
    <message>
        <source>Remove the tile</source>
        <translation>Plättchen entfernen</translation>
    </message>
    <message>
        <source>Orders on the right</source>
        <translation>Befehle rechts</translation>
    </message>
    <message>
        <source>Gives cover to</source>
        <translation>Gibt Deckung für</translation>
    </message>
    <message>
        <source>Shown to the referee</source>
        <translation>Dem Spielleiter angezeigt</translation>
    </message>
    <message>
        <source>Shuffle the draw pile afterwards</source>
        <translation>Danach Nachziehstapel mischen</translation>
    </message>
    <message>
        <source>Pieces stay in</source>
        <translation>Spielsteine bleiben in</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stoppt</translation>
    </message>
    <message>
        <source>A sword serves</source>
        <translation>Ein Schwert gilt für</translation>
    </message>
    <message>
        <source>Units for each sword</source>
        <translation>Einheiten je Schwert</translation>
    </message>
    <message>
        <source>Swords ignored</source>
        <translation>Ignorierte Schwerter</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Kennzeichen</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Times in a battle</source>
        <translation>Wie oft je Schlacht</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Einheitentypen</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Dice lost uphill</source>
        <translation>Würfelabzug bergauf</translation>
    </message>
    <message>
        <source>Uses in a battle</source>
        <translation>Einsätze je Schlacht</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Only while one of these is on the board</source>
        <translation>Nur solange einer davon auf dem Spielplan ist</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Winner, whatever the banners</source>
        <translation>Sieger, unabhängig von Bannern</translation>
    </message>
    <message>
        <source>Wins the battle</source>
        <translation>Gewinnt die Schlacht</translation>
    </message>
    <message>
        <source>With these leaders</source>
        <translation>Mit diesen Anführern</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Advance out of a ford</source>
        <translation>Nachrücken aus einer Furt</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Kommando</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>Blocks now</source>
        <translation>Blöcke jetzt</translation>
    </message>
    <message>
        <source>Blocks at the start</source>
        <translation>Blöcke zu Beginn</translation>
    </message>
    <message>
        <source>Hexes moved</source>
        <translation>Bewegte Felder</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>Withdraws at</source>
        <translation>Abzug bei</translation>
    </message>
    <message>
        <source>Rout ratio (%)</source>
        <translation>Fluchtquote (%)</translation>
    </message>
    <message>
        <source>Stated totals</source>
        <translation>Angegebene Summen</translation>
    </message>
    <message>
        <source>Rout points</source>
        <translation>Fluchtpunkte</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formationen</translation>
    </message>
    <message>
        <source>Formation groups</source>
        <translation>Formationsgruppen</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Kommandeure</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Kommandeur</translation>
    </message>
    <message>
        <source>Types act singly (and/or)</source>
        <translation>Typen handeln einzeln (und/oder)</translation>
    </message>
    <message>
        <source>Skirmish formation</source>
        <translation>Plänklerformation</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>A unit in every nth hex</source>
        <translation>Eine Einheit in jedem n-ten Feld</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>TQ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>MA</source>
        <translation>MA</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Fernwaffe</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Counter number</source>
        <translation>Counternummer</translation>
    </message>
    <message>
        <source>Printed as</source>
        <translation>Aufdruck</translation>
    </message>
    <message>
        <source>Has a reduced side</source>
        <translation>Hat reduzierte Seite</translation>
    </message>
    <message>
        <source>Not reconstructed</source>
        <translation>Nicht rekonstruiert</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>Line commands</source>
        <translation>Linienbefehle</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Seizure attempts</source>
        <translation>Übernahmeversuche</translation>
    </message>
    <message>
        <source>Overall commander</source>
        <translation>Oberbefehlshaber</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>Heroic</source>
        <translation>Heroisch</translation>
    </message>
    <message>
        <source>Left out of Simple</source>
        <translation>Entfällt in Simple</translation>
    </message>
    <message>
        <source>Cavalry pursues in SPQR</source>
        <translation>Kavallerie verfolgt in SPQR</translation>
    </message>
    <message>
        <source>Units recover hits in Simple</source>
        <translation>Einheiten bauen in Simple Treffer ab</translation>
    </message>
    <message>
        <source>Hexes that are not reconstructed</source>
        <translation>Nicht rekonstruierte Felder</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Vor dem Spiel</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Counter</translation>
    </message>
    <message>
        <source>Playing time</source>
        <translation>Spieldauer</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>He is</source>
        <translation>Er ist</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Unterstützt</translation>
    </message>
    <message>
        <source>Hexes of room to retreat</source>
        <translation>Freie Felder für den Rückzug</translation>
    </message>
    <message>
        <source>Outflanked</source>
        <translation>Eingekreist</translation>
    </message>
    <message>
        <source>Pilum thrown</source>
        <translation>Pilum geworfen</translation>
    </message>
    <message>
        <source>In refuge</source>
        <translation>In Zuflucht</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Comes from the</source>
        <translation>Angriffsseite</translation>
    </message>
    <message>
        <source>With a leader</source>
        <translation>Mit Anführer</translation>
    </message>
    <message>
        <source>Depleted</source>
        <translation>Dezimiert</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Auf der Flucht</translation>
    </message>
    <message>
        <source>On its reduced side</source>
        <translation>Auf reduzierter Seite</translation>
    </message>
    <message>
        <source>Low on missiles</source>
        <translation>Geschosse knapp</translation>
    </message>
    <message>
        <source>Out of missiles</source>
        <translation>Ohne Geschosse</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Retreat blocked</source>
        <translation>Rückzug blockiert</translation>
    </message>
    <message>
        <source>Replacement leaders in SPQR</source>
        <translation>Ersatzanführer in SPQR</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Next battle (a bundled id, or a file)</source>
        <translation>Nächste Schlacht (mitgelieferte ID oder Datei)</translation>
    </message>
    <message>
        <source>Unconfirmed rules</source>
        <translation>Unbestätigte Regeln</translation>
    </message>
    <message>
        <source>Simple: one roll serves a whole group</source>
        <translation>Simple: Ein Wurf gilt für eine ganze Gruppe</translation>
    </message>
    <message>
        <source>Simple: a line in command must reach into its commander’s range</source>
        <translation>Simple: Eine Linie unter Kommando muss in die Reichweite ihres Kommandeurs ragen</translation>
    </message>
    <message>
        <source>Simple: auxiliaries in command need a leader in range</source>
        <translation>Simple: Hilfstruppen unter Kommando brauchen einen Anführer in Reichweite</translation>
    </message>
    <message>
        <source>Simple: a leader who seizes the turn activates his own formation</source>
        <translation>Simple: Wer den Zug übernimmt, aktiviert seine eigene Formation</translation>
    </message>
    <message>
        <source>Simple: a third turn running may be seized</source>
        <translation>Simple: Ein dritter Zug in Folge darf übernommen werden</translation>
    </message>
    <message>
        <source>Simple: entering an enemy zone ends a move</source>
        <translation>Simple: Das Betreten einer feindlichen Kontrollzone beendet die Bewegung</translation>
    </message>
    <message>
        <source>Simple: movement points to turn a corner</source>
        <translation>Simple: Bewegungspunkte für eine Drehung um eine Ecke</translation>
    </message>
    <message>
        <source>Simple: hits for a phalanx’s pivot</source>
        <translation>Simple: Treffer für den Schwenk einer Phalanx</translation>
    </message>
    <message>
        <source>Simple: a leader’s MA</source>
        <translation>Simple: MA eines Anführers</translation>
    </message>
    <message>
        <source>Simple: legion foot stacks in pairs</source>
        <translation>Simple: Legionsinfanterie wird paarweise gestapelt</translation>
    </message>
    <message>
        <source>Simple: a threatened unit may try to turn</source>
        <translation>Simple: Eine bedrohte Einheit darf versuchen, sich zu drehen</translation>
    </message>
    <message>
        <source>Simple: units may form column</source>
        <translation>Simple: Einheiten dürfen Kolonnen bilden</translation>
    </message>
    <message>
        <source>Simple: reaction fire, as in SPQR</source>
        <translation>Simple: Reaktionsbeschuss, wie in SPQR</translation>
    </message>
    <message>
        <source>Simple: hit and run, as SPQR’s harassment</source>
        <translation>Simple: Hit and Run, wie das Plänkeln in SPQR</translation>
    </message>
    <message>
        <source>Simple: missiles run out, as in SPQR</source>
        <translation>Simple: Geschosse gehen aus, wie in SPQR</translation>
    </message>
    <message>
        <source>Simple: heavy units that charge must attack</source>
        <translation>Simple: Anstürmende schwere Einheiten müssen angreifen</translation>
    </message>
    <message>
        <source>Simple: faster light troops and cavalry may retreat before shock</source>
        <translation>Simple: Schnellere leichte Truppen und Kavallerie dürfen sich vor dem Schockkampf zurückziehen</translation>
    </message>
    <message>
        <source>Simple: added to every rout check</source>
        <translation>Simple: Zuschlag auf jede Fluchtprobe</translation>
    </message>
    <message>
        <source>Simple: a unit routs when its hits reach its TQ</source>
        <translation>Simple: Eine Einheit flieht, wenn ihre Treffer ihre TQ erreichen</translation>
    </message>
    <message>
        <source>Simple: a unit with nowhere to retreat routs</source>
        <translation>Simple: Eine Einheit ohne Rückzugsweg flieht</translation>
    </message>
    <message>
        <source>SPQR: legions of class Van or Main drill as Roman ones</source>
        <translation>SPQR: Legionen der Klasse Van oder Main exerzieren wie römische</translation>
    </message>
    <message>
        <source>SPQR: a replacement’s initiative</source>
        <translation>SPQR: Initiative eines Ersatzanführers</translation>
    </message>
    <message>
        <source>SPQR: a replacement’s range</source>
        <translation>SPQR: Reichweite eines Ersatzanführers</translation>
    </message>
    <message>
        <source>Block set, if not the army’s own</source>
        <translation>Blocksatz, falls nicht der eigene der Armee</translation>
    </message>
    <message>
        <source>Command range</source>
        <translation>Kommandoreichweite</translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>Blockiert durch</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Hausregel</translation>
    </message>
    <message>
        <source>A rule of your own, put together from parts: when, if and then.</source>
        <translation>Eine eigene Regel aus Bausteinen: wann, falls und dann.</translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation>Klauseln</translation>
    </message>
    <message>
        <source>Plainer words for the sheet</source>
        <translation>Einfachere Worte für das Blatt</translation>
    </message>
    <message>
        <source>Times in a battle, for each side</source>
        <translation>Male je Schlacht und Seite</translation>
    </message>
    <message>
        <source>Times in a turn</source>
        <translation>Male je Zug</translation>
    </message>
    <message>
        <source>Taken by one of</source>
        <translation>Ausgeführt von</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Angeboten</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Falls</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Solange</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Just</source>
        <translation>Nur</translation>
    </message>
    <message>
        <source>Kinds of piece</source>
        <translation>Arten von Spielsteinen</translation>
    </message>
    <message>
        <source>That</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>With the marker</source>
        <translation>Mit dem Marker</translation>
    </message>
    <message>
        <source>Near other pieces</source>
        <translation>Nahe anderen Spielsteinen</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Außer</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sektor</translation>
    </message>
    <message>
        <source>On the baseline of</source>
        <translation>Auf der Grundlinie von</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Besetzt von</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Und</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>More than</source>
        <translation>Mehr als</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Würfelseiten</translation>
    </message>
    <message>
        <source>Faces that hit</source>
        <translation>Seiten, die treffen</translation>
    </message>
    <message>
        <source>Faces that do nothing</source>
        <translation>Seiten ohne Wirkung</translation>
    </message>
    <message>
        <source>May decline</source>
        <translation>Darf verzichten</translation>
    </message>
    <message>
        <source>Counted in flags</source>
        <translation>In Flaggen gezählt</translation>
    </message>
    <message>
        <source>Ordered as they enter</source>
        <translation>Beim Eintreffen mit Befehl</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>The better score wins</source>
        <translation>Der bessere Stand gewinnt</translation>
    </message>
    <message>
        <source>Across a hexside</source>
        <translation>Über eine Feldkante</translation>
    </message>
    <message>
        <source>The roll is for</source>
        <translation>Gewürfelt wird</translation>
    </message>
    <message>
        <source>Whose turn it is</source>
        <translation>Wer am Zug ist</translation>
    </message>
    <message>
        <source>Any of</source>
        <translation>Eines von</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>Alle von</translation>
    </message>
    <message>
        <source>None of</source>
        <translation>Keines von</translation>
    </message>
    <message>
        <source>The turn</source>
        <translation>Der Zug</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Der Spielstand</translation>
    </message>
    <message>
        <source>A counter</source>
        <translation>Ein Zähler</translation>
    </message>
    <message>
        <source>Markers on the piece</source>
        <translation>Marker auf dem Spielstein</translation>
    </message>
    <message>
        <source>Markers in the hex</source>
        <translation>Marker auf dem Feld</translation>
    </message>
    <message>
        <source>A number of pieces</source>
        <translation>Eine Zahl von Spielsteinen</translation>
    </message>
    <message>
        <source>Dice that show a face</source>
        <translation>Würfel mit einer Seite</translation>
    </message>
    <message>
        <source>Dice that match</source>
        <translation>Gleiche Würfel</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Der Wurf</translation>
    </message>
    <message>
        <source>A distance</source>
        <translation>Ein Abstand</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Modifier to a roll</source>
        <translation>Modifikator eines Wurfs</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Move and still attack</source>
        <translation>Bewegung vor einem Angriff</translation>
    </message>
    <message>
        <source>Move and still fire</source>
        <translation>Bewegung vor dem Fernkampf</translation>
    </message>
    <message>
        <source>Hexes for each flag</source>
        <translation>Felder je Flagge</translation>
    </message>
    <message>
        <source>Worth of a lost piece</source>
        <translation>Wert eines verlorenen Spielsteins</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Verbieten</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>Vorschreiben</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Only if…</source>
        <translation>Nur falls …</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>For each piece</source>
        <translation>Für jeden Spielstein</translation>
    </message>
    <message>
        <source>For each hex</source>
        <translation>Für jedes Feld</translation>
    </message>
    <message>
        <source>For each army</source>
        <translation>Für jede Armee</translation>
    </message>
    <message>
        <source>Pick a piece</source>
        <translation>Spielstein wählen</translation>
    </message>
    <message>
        <source>Pick a hex</source>
        <translation>Feld wählen</translation>
    </message>
    <message>
        <source>Pick a section</source>
        <translation>Sektor wählen</translation>
    </message>
    <message>
        <source>Choose an option</source>
        <translation>Option wählen</translation>
    </message>
    <message>
        <source>Change a counter</source>
        <translation>Zähler ändern</translation>
    </message>
    <message>
        <source>Mark a piece</source>
        <translation>Spielstein markieren</translation>
    </message>
    <message>
        <source>Mark a hex</source>
        <translation>Feld markieren</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer zufügen</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Verluste ersetzen</translation>
    </message>
    <message>
        <source>Push back</source>
        <translation>Zurückdrängen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Bring on a group</source>
        <translation>Gruppe eintreffen lassen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Eliminate</source>
        <translation>Eliminieren</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Übergeben</translation>
    </message>
    <message>
        <source>Change type</source>
        <translation>Typ ändern</translation>
    </message>
    <message>
        <source>Change terrain</source>
        <translation>Gelände ändern</translation>
    </message>
    <message>
        <source>Change the score</source>
        <translation>Spielstand ändern</translation>
    </message>
    <message>
        <source>Change Command</source>
        <translation>Kommando ändern</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Befehl erteilen</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Skip the card</source>
        <translation>Karte auslassen</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Schlacht beenden</translation>
    </message>
    <message>
        <source>Tell the referee</source>
        <translation>Hinweis an den Schiedsrichter</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>White border</source>
        <translation>Weißer Rand</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Move and still battle</source>
        <translation>Bewegung vor einem Kampf</translation>
    </message>
    <message>
        <source>Dice in a battle back</source>
        <translation>Würfel beim Zurückschlagen</translation>
    </message>
    <message>
        <source>Hits on swords</source>
        <translation>Trifft mit Schwertern</translation>
    </message>
    <message>
        <source>Evades</source>
        <translation>Weicht aus vor</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Nach einem Sieg</translation>
    </message>
    <message>
        <source>An object, and no unit</source>
        <translation>Ein Objekt und keine Einheit</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Epic</translation>
    </message>
    <message>
        <source>A commander gives up to three cards a turn to his three generals.</source>
        <translation>Ein Oberbefehlshaber gibt seinen drei Generälen bis zu drei Karten je Zug.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>A general’s flag sends a unit back (unconfirmed)</source>
        <translation>Rückzug nach der Flagge eines Generals (unbestätigt)</translation>
    </message>
    <message>
        <source>The unit that suffers is picked by (unconfirmed)</source>
        <translation>Die betroffene Einheit wählt (unbestätigt)</translation>
    </message>
    <message>
        <source>Changed deck</source>
        <translation>Geänderter Kartenstapel</translation>
    </message>
    <message>
        <source>The deck has more copies of some cards, or fewer, or none.</source>
        <translation>Der Stapel hat von manchen Karten mehr, weniger oder keine Exemplare.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>It gives the orders of</source>
        <translation>Sie gibt die Befehle von</translation>
    </message>
    <message>
        <source>On a 1, an elephant rampages to the</source>
        <translation>Bei einer 1 rast ein Elefant Richtung</translation>
    </message>
    <message>
        <source>Of an allied wing (ala)</source>
        <translation>Aus einem Flügel der Bundesgenossen (Ala)</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>Ab Zug</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>The leader whose elephant it is</source>
        <translation>Der Anführer, dem dieser Elefant gehört</translation>
    </message>
    <message>
        <source>Commands only</source>
        <translation>Befehligt nur</translation>
    </message>
    <message>
        <source>Worth only his initiative</source>
        <translation>Nur seine Initiative wert</translation>
    </message>
    <message>
        <source>Only on turn</source>
        <translation>Nur in Zug</translation>
    </message>
    <message>
        <source>Only on a roll of at most</source>
        <translation>Nur bei einem Wurf von höchstens</translation>
    </message>
    <message>
        <source>Independent subordinates</source>
        <translation>Selbstständige Unterführer</translation>
    </message>
    <message>
        <source>Elephant command</source>
        <translation>Elefantenführung</translation>
    </message>
    <message>
        <source>SPQR, optional: after their first orders, elephants need a leader among them.</source>
        <translation>SPQR, optional: Nach ihren ersten Befehlen brauchen Elefanten einen Anführer in ihrer Mitte.</translation>
    </message>
    <message>
        <source>Engaged</source>
        <translation>Im Nahkampf gebunden</translation>
    </message>
    <message>
        <source>SPQR, optional: units that a shock leaves in contact must fight on.</source>
        <translation>SPQR, optional: Einheiten, die nach einem Schockkampf in Kontakt bleiben, müssen weiterkämpfen.</translation>
    </message>
    <message>
        <source>Pursuit ratings</source>
        <translation>Verfolgungswerte</translation>
    </message>
    <message>
        <source>SPQR, optional: cavalry checks for pursuit by its type, and not by its TQ.</source>
        <translation>SPQR, optional: Die Verfolgungsprobe richtet sich nach dem Typ der Kavallerie, nicht nach ihrer TQ.</translation>
    </message>
    <message>
        <source>Double-depth phalanxes</source>
        <translation>Phalanx in doppelter Tiefe</translation>
    </message>
    <message>
        <source>SPQR: two phalanxes may stand in the same hexes.</source>
        <translation>SPQR: Zwei Phalangen dürfen in denselben Feldern stehen.</translation>
    </message>
    <message>
        <source>Triarii doctrine</source>
        <translation>Doktrin der Triarier</translation>
    </message>
    <message>
        <source>SPQR: the triarii stay back until they are needed.</source>
        <translation>SPQR: Die Triarier bleiben zurück, bis sie gebraucht werden.</translation>
    </message>
    <message>
        <source>A group waits off the board, and enters later.</source>
        <translation>Eine Gruppe wartet außerhalb des Spielplans und kommt später ins Spiel.</translation>
    </message>
    <message>
        <source>Simple: a unit with a reduced side flips, sheds its hits and retreats in place of a first rout</source>
        <translation>Simple: Eine Einheit mit reduzierter Seite wird statt der ersten Flucht gewendet, verliert ihre Treffer und weicht zurück</translation>
    </message>
    <message>
        <source>Simple: a seizure needs a roll of the leader’s initiative or less, with no modifier or penalty</source>
        <translation>Simple: Eine Übernahme braucht einen Wurf bis zur Initiative des Anführers, ohne Modifikator oder Strafe</translation>
    </message>
    <message>
        <source>Simple: units recover hits as in SPQR</source>
        <translation>Simple: Einheiten bauen Treffer ab wie in SPQR</translation>
    </message>
    <message>
        <source>Simple: in a rout check a unit routs above its TQ, and otherwise retreats</source>
        <translation>Simple: Bei einer Fluchtprobe flieht eine Einheit über ihrer TQ und weicht sonst zurück</translation>
    </message>
    <message>
        <source>Simple: a routed unit leaves the map for good</source>
        <translation>Simple: Eine geflohene Einheit verlässt die Karte für immer</translation>
    </message>
    <message>
        <source>Simple: hits are shared evenly, the odd one to the named unit</source>
        <translation>Simple: Treffer werden gleichmäßig verteilt, der überzählige geht an die benannte Einheit</translation>
    </message>
    <message>
        <source>Simple: Samnite legions fight as Roman ones</source>
        <translation>Simple: Samnitische Legionen kämpfen wie römische</translation>
    </message>
    <message>
        <source>Simple: if both armies withdraw, the one less far past its level wins</source>
        <translation>Simple: Ziehen beide Armeen ab, gewinnt die, die ihre Schwelle weniger überschritten hat</translation>
    </message>
    <message>
        <source>SPQR: they need no leave for a first line command.</source>
        <translation>SPQR: Für den ersten Linienbefehl brauchen sie keine Erlaubnis.</translation>
    </message>
</context>
<context>
    <name>RuleChooser</name>
    <message>
        <source>Search the kinds of special rule, the presets, and other battles’ rules</source>
        <translation>Arten von Sonderregeln, Vorlagen und Regeln anderer Schlachten durchsuchen</translation>
    </message>
    <message>
        <source>No rule has all of those words. Try fewer, or add a house rule and make it from parts.</source>
        <translation>Keine Regel enthält all diese Wörter. Versuchen Sie weniger, oder setzen Sie eine Hausregel aus Bausteinen zusammen.</translation>
    </message>
</context>
<context>
    <name>RuleLine</name>
    <message>
        <source>Edit chart</source>
        <translation>Tabelle ändern</translation>
    </message>
</context>
<context>
    <name>RuleSheet</name>
    <message>
        <source>Rule: %1</source>
        <translation>Regel: %1</translation>
    </message>
    <message>
        <source>Open its chart</source>
        <translation>Tabelle öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Search the rules…</source>
        <translation>Regeln durchsuchen…</translation>
    </message>
</context>
<context>
    <name>RuleTemplates</name>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Ready-made elites and generals</source>
        <translation>Fertige Eliten und Feldherren</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>A preset needs a name, and a rule that is switched on.</source>
        <translation>Eine Vorlage braucht einen Namen und eine eingeschaltete Regel.</translation>
    </message>
    <message>
        <source>“Add a rule” now offers “%1”.</source>
        <translation>„Regel hinzufügen“ bietet jetzt „%1“ an.</translation>
    </message>
    <message>
        <source>Examples made from parts</source>
        <translation>Beispiele aus Bausteinen</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Rows are lettered from A at the bottom, and hexes are numbered from the left as seen from row A.</source>
        <translation>Die Reihen tragen Buchstaben, von A am unteren Rand an; die Felder sind, von Reihe A aus gesehen, von links nummeriert.</translation>
    </message>
    <message>
        <source>A hex has room for one unit and one leader, both of the same side.</source>
        <translation>Ein Feld bietet Platz für eine Einheit und einen Anführer, beide von derselben Seite.</translation>
    </message>
    <message>
        <source>Start from the unit’s own dice. Take off any that its terrain costs, come down to the lowest terrain cap, and then add dice from the card or a leader. With no dice left there is no battle.</source>
        <translation>Ausgangspunkt sind die eigenen Würfel der Einheit. Ziehen Sie ab, was ihr Gelände kostet, kürzen Sie auf die niedrigste Obergrenze des Geländes und addieren Sie dann Würfel durch die Karte oder einen Anführer. Bleibt kein Würfel, gibt es keinen Kampf.</translation>
    </message>
    <message>
        <source>The target’s colour always hits, and a flag drives it back. In close combat a sword hits too, unless the roller is light, and so does a helmet when a leader is near. Each hit removes a block.</source>
        <translation>Die Farbe des Ziels trifft immer, und eine Flagge treibt es zurück. Im Nahkampf trifft auch ein Schwert, außer die würfelnde Einheit ist leicht, und ebenso ein Helm, wenn ein Anführer in der Nähe ist. Jeder Treffer entfernt einen Block.</translation>
    </message>
    <message>
        <source>Each type has its own blocks, move, dice, evasion and retreat. Select a unit to see its figures in this battle.</source>
        <translation>Jeder Typ hat eigene Werte für Blöcke, Bewegung, Würfel, Ausweichen und Rückzug. Wählen Sie eine Einheit aus, um ihre Werte in dieser Schlacht zu sehen.</translation>
    </message>
    <message>
        <source>Warriors and barbarian chariots that begin a combat with all their blocks roll one more die and may ignore a flag, until that combat ends.</source>
        <translation>Krieger und Barbarenstreitwagen, die einen Kampf mit allen Blöcken beginnen, werfen bis zum Ende dieses Kampfs einen Würfel mehr und dürfen eine Flagge ignorieren.</translation>
    </message>
    <message>
        <source>Warriors take a second hex only to get beside an enemy unit, and must then attack.</source>
        <translation>Krieger ziehen nur dann ein zweites Feld, wenn sie so neben eine feindliche Einheit gelangen, und müssen dann angreifen.</translation>
    </message>
    <message>
        <source>In close combat with horses a camel ignores one blue hit, and each of its flags drives them one hex farther.</source>
        <translation>Im Nahkampf mit Pferden ignoriert ein Kamel einen blauen Treffer, und jede seiner Flaggen treibt sie ein Feld weiter.</translation>
    </message>
    <message>
        <source>Set up the pieces as the scenario shows, shuffle, and deal each side as many cards as its Command.</source>
        <translation>Stellen Sie die Spielsteine auf, wie es das Szenario zeigt, mischen Sie, und geben Sie jeder Seite so viele Karten, wie ihr Kommandowert beträgt.</translation>
    </message>
    <message>
        <source>Play a card, name the pieces that it orders, move them all, battle with them one at a time, and draw.</source>
        <translation>Eine Karte spielen, die befehligten Spielsteine benennen, alle bewegen, nacheinander mit ihnen kämpfen und nachziehen.</translation>
    </message>
    <message>
        <source>A piece takes one order a turn at most, and only an ordered piece moves or battles.</source>
        <translation>Ein Spielstein erhält je Zug höchstens einen Befehl, und nur ein befehligter Spielstein bewegt sich oder kämpft.</translation>
    </message>
    <message>
        <source>An attached leader gets an order of his own only from a section card, Order Mounted Troops or I Am Spartacus, and leaves before his unit moves.</source>
        <translation>Ein angeschlossener Anführer erhält nur durch eine Sektorkarte, „Befehl an berittene Truppen“ oder „Ich bin Spartacus“ einen eigenen Befehl und verlässt seine Einheit, bevor sie sich bewegt.</translation>
    </message>
    <message>
        <source>Linked hexes touch one another in a chain, as the pieces stand before anything moves.</source>
        <translation>Verbundene Felder grenzen in einer Kette aneinander, so wie die Spielsteine vor jeder Bewegung stehen.</translation>
    </message>
    <message>
        <source>A unit moves in any direction up to its allowance, but not into another unit, an enemy leader or impassable ground.</source>
        <translation>Eine Einheit zieht in beliebiger Richtung bis zu ihrer Bewegungsweite, aber nicht auf eine andere Einheit, einen feindlichen Anführer oder in unpassierbares Gelände.</translation>
    </message>
    <message>
        <source>A unit with no leader may enter a lone friendly leader’s hex. It stops there, and he joins it.</source>
        <translation>Eine Einheit ohne Anführer darf das Feld eines einzelnen eigenen Anführers betreten. Sie hält dort an, und er schließt sich ihr an.</translation>
    </message>
    <message>
        <source>A leader alone moves up to 3 hexes, through friends but not through enemies, and may not end with another leader.</source>
        <translation>Ein Anführer allein zieht bis zu 3 Felder, durch eigene, aber nicht durch feindliche Spielsteine, und darf nicht bei einem anderen Anführer enden.</translation>
    </message>
    <message>
        <source>An ordered unit fires or attacks once, at one enemy. A bonus combat and Darken the Sky are the exceptions.</source>
        <translation>Eine befehligte Einheit schießt oder greift einmal an, gegen einen Feind. Ausnahmen sind der Bonusnahkampf und „Verdunkelt den Himmel“.</translation>
    </message>
    <message>
        <source>A missile unit with no enemy unit beside it may fire at an enemy in sight, from 2 hexes up to its range. The target can neither evade nor battle back.</source>
        <translation>Eine Fernkampfeinheit, neben der keine feindliche Einheit steht, darf auf einen Feind in Sicht schießen, ab 2 Feldern bis zu ihrer Reichweite. Das Ziel kann weder ausweichen noch zurückschlagen.</translation>
    </message>
    <message>
        <source>Fire takes 2 dice, or 1 after moving. Auxilia that moved 2 hexes and war machines that moved at all cannot fire.</source>
        <translation>Geschossen wird mit 2 Würfeln, nach einer Bewegung mit 1. Auxilia, die 2 Felder gezogen sind, und Kriegsmaschinen, die sich überhaupt bewegt haben, können nicht schießen.</translation>
    </message>
    <message>
        <source>Pieces of either side, forests, camps, walls and hills block a line of sight that crosses their hex. The two end hexes never do.</source>
        <translation>Spielsteine beider Seiten, Wälder, Lager, Mauern und Hügel blockieren eine Sichtlinie, die ihr Feld kreuzt. Die beiden Endfelder blockieren nie.</translation>
    </message>
    <message>
        <source>A line exactly along a hexside is blocked only if both sides of it are obstructed.</source>
        <translation>Eine Linie genau entlang einer Feldkante ist nur blockiert, wenn beide Seiten verstellt sind.</translation>
    </message>
    <message>
        <source>The edge of the board counts as an obstruction beside a line that runs along it.</source>
        <translation>Der Spielplanrand zählt als Hindernis neben einer Linie, die an ihm entlangläuft.</translation>
    </message>
    <message>
        <source>A hill between two hexes blocks sight, unless both stand on that same hill.</source>
        <translation>Ein Hügel zwischen zwei Feldern blockiert die Sicht, außer beide liegen auf ebendiesem Hügel.</translation>
    </message>
    <message>
        <source>The defender stands, evades or strikes first. The attacker rolls; blocks come off, a leader is checked, and flags are settled. If the defender is gone the attacker may advance; otherwise it battles back.</source>
        <translation>Der Verteidiger hält stand, weicht aus oder führt einen Erstschlag. Der Angreifer würfelt; Blöcke werden entfernt, ein Anführer legt seine Probe ab, und Flaggen werden abgehandelt. Ist der Verteidiger fort, darf der Angreifer nachrücken; sonst schlägt der Verteidiger zurück.</translation>
    </message>
    <message>
        <source>Some units ignore a sword or a colour on every close-combat roll, as do foot behind a rampart or in a camp. This never applies to fire.</source>
        <translation>Manche Einheiten ignorieren bei jedem Nahkampfwurf ein Schwert oder eine Farbe, ebenso Fußtruppen hinter einem Wall oder in einem Lager. Im Fernkampf gilt das nie.</translation>
    </message>
    <message>
        <source>A defender that is still in its hex may strike back, with no order and no dice from the card. It never advances.</source>
        <translation>Ein Verteidiger, der noch auf seinem Feld steht, darf zurückschlagen, ohne Befehl und ohne Würfel durch die Karte. Er rückt nie nach.</translation>
    </message>
    <message>
        <source>A unit that may evade this attacker, and has a rear hex open, is hit only by its colour. It then falls back 2 hexes, or 1 if that is all there is. No one battles back or advances.</source>
        <translation>Eine Einheit, die diesem Angreifer ausweichen darf und ein freies Feld hinter sich hat, wird nur von ihrer Farbe getroffen. Danach weicht sie 2 Felder zurück, oder 1, wenn nicht mehr möglich ist. Niemand schlägt zurück oder rückt nach.</translation>
    </message>
    <message>
        <source>A war machine that evades and survives is taken off the board, for no banner.</source>
        <translation>Eine Kriegsmaschine, die ausweicht und überlebt, wird vom Spielplan genommen; dafür gibt es kein Banner.</translation>
    </message>
    <message>
        <source>With this card the defender rolls before the attacker, who goes on only if it is still in its hex. There is no battle back afterwards.</source>
        <translation>Mit dieser Karte würfelt der Verteidiger vor dem Angreifer, der nur weitermacht, wenn er noch auf seinem Feld steht. Danach wird nicht zurückgeschlagen.</translation>
    </message>
    <message>
        <source>On each roll a unit may ignore one flag for an attached leader, one for support, and one for each of full strength, cover and an elite ability.</source>
        <translation>Bei jedem Wurf darf eine Einheit eine Flagge für einen angeschlossenen Anführer ignorieren, eine für Unterstützung und je eine für volle Stärke, Deckung und eine Elitefähigkeit.</translation>
    </message>
    <message>
        <source>A unit is supported when two or more neighbouring hexes hold a friendly unit or lone leader. Elephants give support but get none.</source>
        <translation>Eine Einheit ist unterstützt, wenn auf mindestens zwei Nachbarfeldern eine eigene Einheit oder ein einzelner eigener Anführer steht. Elefanten geben Unterstützung, erhalten aber keine.</translation>
    </message>
    <message>
        <source>Each flag that is not ignored drives a unit back by its type’s retreat distance, and all of it must be covered.</source>
        <translation>Jede nicht ignorierte Flagge treibt eine Einheit um die Rückzugsweite ihres Typs zurück, und die ganze Strecke muss zurückgelegt werden.</translation>
    </message>
    <message>
        <source>Every step of a retreat goes toward the unit’s own edge. Its owner picks the way, and an attached leader goes along.</source>
        <translation>Jeder Schritt eines Rückzugs führt zum eigenen Rand der Einheit. Ihr Besitzer wählt den Weg, und ein angeschlossener Anführer zieht mit.</translation>
    </message>
    <message>
        <source>A unit loses a block for each hex of its retreat that it cannot cover. It must take a way with no loss if there is one.</source>
        <translation>Eine Einheit verliert einen Block für jedes Feld ihres Rückzugs, das sie nicht zurücklegen kann. Gibt es einen Weg ohne Verlust, muss sie ihn nehmen.</translation>
    </message>
    <message>
        <source>A unit with no leader that retreats onto a lone friendly leader stops there with no further loss, and he joins it.</source>
        <translation>Eine Einheit ohne Anführer, die sich auf einen einzelnen eigenen Anführer zurückzieht, hält dort ohne weiteren Verlust an, und er schließt sich ihr an.</translation>
    </message>
    <message>
        <source>An elephant’s dice depend on its opponent: 2 against the lightest troops, up to 5 against heavy infantry, and 1 against a lone leader.</source>
        <translation>Die Würfel eines Elefanten hängen vom Gegner ab: 2 gegen die leichtesten Truppen, bis zu 5 gegen schwere Infanterie und 1 gegen einen einzelnen Anführer.</translation>
    </message>
    <message>
        <source>Each sword that hits for an elephant is rolled again, for as long as swords come up. The new faces count in full.</source>
        <translation>Jedes Schwert, mit dem ein Elefant trifft, wird erneut gewürfelt, solange Schwerter fallen. Die neuen Symbole zählen voll.</translation>
    </message>
    <message>
        <source>An elephant takes no hits from swords.</source>
        <translation>Ein Elefant erleidet keine Treffer durch Schwerter.</translation>
    </message>
    <message>
        <source>A leader gives an elephant neither helmet hits nor an ignored flag.</source>
        <translation>Ein Anführer gibt einem Elefanten weder Helmtreffer noch eine ignorierte Flagge.</translation>
    </message>
    <message>
        <source>In close combat with horses an elephant ignores one red hit and may ignore one flag, and its flags drive them one hex farther.</source>
        <translation>Im Nahkampf mit Pferden ignoriert ein Elefant einen roten Treffer und darf eine Flagge ignorieren, und seine Flaggen treiben sie ein Feld weiter.</translation>
    </message>
    <message>
        <source>Before an elephant retreats, 2 dice are rolled against each neighbour, friend or foe. Only a unit’s colour hits it, and a helmet kills a lone leader.</source>
        <translation>Bevor sich ein Elefant zurückzieht, werden gegen jeden Nachbarn, ob Freund oder Feind, 2 Würfel geworfen. Eine Einheit wird nur von ihrer Farbe getroffen, und ein Helm tötet einen einzelnen Anführer.</translation>
    </message>
    <message>
        <source>When units block an elephant’s retreat, it is they who pay: each loses a block for every hex that it could not cover.</source>
        <translation>Blockieren Einheiten den Rückzug eines Elefanten, tragen sie den Schaden: Jede verliert einen Block für jedes Feld, das er nicht zurücklegen konnte.</translation>
    </message>
    <message>
        <source>An attacker whose target has died or retreated may move into the empty hex.</source>
        <translation>Ein Angreifer, dessen Ziel eliminiert wurde oder sich zurückgezogen hat, darf auf das leere Feld ziehen.</translation>
    </message>
    <message>
        <source>No one advances after fire, an evade, a battle back or an attack on a lone leader, and a war machine never does.</source>
        <translation>Nach Fernkampf, Ausweichen, Zurückschlagen oder einem Angriff auf einen einzelnen Anführer rückt niemand nach, und eine Kriegsmaschine tut es nie.</translation>
    </message>
    <message>
        <source>After its first advance of a turn, cavalry may move one more hex in any direction.</source>
        <translation>Nach ihrem ersten Nachrücken in einem Zug darf Kavallerie ein weiteres Feld in beliebiger Richtung ziehen.</translation>
    </message>
    <message>
        <source>After advancing, mounted units, warriors and foot with an attached leader may attack once more.</source>
        <translation>Nach dem Nachrücken dürfen berittene Einheiten, Krieger und Fußtruppen mit angeschlossenem Anführer noch einmal angreifen.</translation>
    </message>
    <message>
        <source>Winning a bonus combat allows one last advance, and nothing further.</source>
        <translation>Ein gewonnener Bonusnahkampf erlaubt ein letztes Nachrücken und sonst nichts mehr.</translation>
    </message>
    <message>
        <source>Forest and broken ground deny a bonus combat to units that cannot battle on entering them. Only a unit that has not moved advances out of a marsh.</source>
        <translation>Wald und unwegsames Gelände verwehren den Bonusnahkampf den Einheiten, die beim Betreten nicht kämpfen können. Aus einem Sumpf rückt nur eine Einheit nach, die sich nicht bewegt hat.</translation>
    </message>
    <message>
        <source>In close combat, helmets hit if a friendly leader is with the roller or beside it. This is not so for elephants, or against an evader.</source>
        <translation>Im Nahkampf treffen Helme, wenn ein eigener Anführer bei oder neben der würfelnden Einheit steht. Das gilt nicht für Elefanten und nicht gegen Ausweichende.</translation>
    </message>
    <message>
        <source>When his unit loses blocks, a leader dies on two helmets from 2 dice. If it is eliminated, he dies on a helmet from 1 die, and otherwise evades.</source>
        <translation>Verliert seine Einheit Blöcke, fällt ein Anführer bei zwei Helmen mit 2 Würfeln. Wird sie eliminiert, fällt er bei einem Helm mit 1 Würfel und weicht sonst aus.</translation>
    </message>
    <message>
        <source>One check covers a roll together with the retreat that it causes.</source>
        <translation>Eine Probe deckt einen Wurf samt dem Rückzug ab, den er auslöst.</translation>
    </message>
    <message>
        <source>Only a lone leader can be a target. Any helmet kills him; otherwise he must evade.</source>
        <translation>Nur ein einzelner Anführer kann ein Ziel sein. Jeder Helm tötet ihn; sonst muss er ausweichen.</translation>
    </message>
    <message>
        <source>A leader evades 1 to 3 hexes toward his own edge, and may leave the board for no banner. With nowhere to go he is eliminated.</source>
        <translation>Ein Anführer weicht 1 bis 3 Felder zum eigenen Rand hin aus und darf den Spielplan verlassen, ohne ein Banner zu kosten. Kann er nirgendwohin, wird er eliminiert.</translation>
    </message>
    <message>
        <source>For each enemy unit that an evading leader passes through, that unit rolls its dice, and any helmet kills him.</source>
        <translation>Jede feindliche Einheit, durch die ein ausweichender Anführer zieht, wirft ihre Würfel, und jeder Helm tötet ihn.</translation>
    </message>
    <message>
        <source>Each enemy unit eliminated and each enemy leader killed is worth a banner, whatever the cause.</source>
        <translation>Jede eliminierte feindliche Einheit und jeder getötete feindliche Anführer ist ein Banner wert, gleich aus welchem Grund.</translation>
    </message>
    <message>
        <source>A side wins as soon as it has the banners that the scenario asks for, even in the middle of a combat.</source>
        <translation>Eine Seite gewinnt, sobald sie die vom Szenario verlangten Banner hat, auch mitten in einem Kampf.</translation>
    </message>
    <message>
        <source>A leader who evades off the board and a war machine that is abandoned give no banner.</source>
        <translation>Ein Anführer, der vom Spielplan ausweicht, und eine aufgegebene Kriegsmaschine bringen kein Banner ein.</translation>
    </message>
    <message>
        <source>Clear ground has no effect.</source>
        <translation>Offenes Gelände hat keine Wirkung.</translation>
    </message>
    <message>
        <source>A forest stops a move, and only light foot and warriors battle on entering it. It caps close combat at 2 dice and fire into it at 1, and blocks sight.</source>
        <translation>Ein Wald beendet die Bewegung, und nur leichte Fußtruppen und Krieger kämpfen beim Betreten. Er begrenzt den Nahkampf auf 2 Würfel, den Fernkampf hinein auf 1, und blockiert die Sicht.</translation>
    </message>
    <message>
        <source>Close combat onto a hill is capped at 2 dice. From a hill, foot roll at most 3 and mounted units at most 2.</source>
        <translation>Nahkampf auf einen Hügel hinauf ist auf 2 Würfel begrenzt. Von einem Hügel aus werfen Fußtruppen höchstens 3, berittene Einheiten höchstens 2.</translation>
    </message>
    <message>
        <source>Broken ground stops mounted units, who cannot battle on entering it, and bars war machines. It caps close combat at 2 dice.</source>
        <translation>Unwegsames Gelände stoppt berittene Einheiten, die beim Betreten nicht kämpfen können, und ist für Kriegsmaschinen gesperrt. Es begrenzt den Nahkampf auf 2 Würfel.</translation>
    </message>
    <message>
        <source>No piece may enter a river that is not fordable.</source>
        <translation>Kein Spielstein darf einen Fluss betreten, der nicht durchwatbar ist.</translation>
    </message>
    <message>
        <source>A fordable river stops a move. It caps close combat at 2 dice, and fire out of it at 1.</source>
        <translation>Ein durchwatbarer Fluss beendet die Bewegung. Er begrenzt den Nahkampf auf 2 Würfel und den Fernkampf heraus auf 1.</translation>
    </message>
    <message>
        <source>No piece may enter the sea or a lake.</source>
        <translation>Kein Spielstein darf das Meer oder einen See betreten.</translation>
    </message>
    <message>
        <source>A steep hill is impassable, and blocks sight.</source>
        <translation>Ein Steilhang ist unpassierbar und blockiert die Sicht.</translation>
    </message>
    <message>
        <source>Foot that are attacked across a protected side ignore one sword and may ignore one flag; against fire, only the flag.</source>
        <translation>Fußtruppen, die über eine geschützte Seite angegriffen werden, ignorieren ein Schwert und dürfen eine Flagge ignorieren; gegen Fernkampf nur die Flagge.</translation>
    </message>
    <message>
        <source>Foot that defend a camp ignore one sword in close combat and may ignore one flag. Any unit in it rolls one die fewer.</source>
        <translation>Fußtruppen, die ein Lager verteidigen, ignorieren im Nahkampf ein Schwert und dürfen eine Flagge ignorieren. Jede Einheit darin wirft einen Würfel weniger.</translation>
    </message>
    <message>
        <source>A marsh stops a move and bars war machines. It caps close combat at 2 dice, and fire out of it at 1.</source>
        <translation>Ein Sumpf beendet die Bewegung und ist für Kriegsmaschinen gesperrt. Er begrenzt den Nahkampf auf 2 Würfel und den Fernkampf heraus auf 1.</translation>
    </message>
    <message>
        <source>Roll a die for each marsh hex entered. A unit loses a block on its colour, and a lone leader dies on a helmet.</source>
        <translation>Werfen Sie für jedes betretene Sumpffeld einen Würfel. Eine Einheit verliert bei ihrer Farbe einen Block, und ein einzelner Anführer stirbt bei einem Helm.</translation>
    </message>
    <message>
        <source>A bridge caps close combat at 2 dice and fire from it at 1. Foot on it may ignore one flag.</source>
        <translation>Eine Brücke begrenzt den Nahkampf auf 2 Würfel und den Fernkampf von ihr aus auf 1. Fußtruppen auf ihr dürfen eine Flagge ignorieren.</translation>
    </message>
    <message>
        <source>A wall caps close combat at 2 dice. Its defender ignores one sword and may ignore one flag.</source>
        <translation>Eine Mauer begrenzt den Nahkampf auf 2 Würfel. Ihr Verteidiger ignoriert ein Schwert und darf eine Flagge ignorieren.</translation>
    </message>
    <message>
        <source>Only foot and leaders climb a wall, and only from beside it. Its defender strikes first at any attacker who is not on the wall too.</source>
        <translation>Nur Fußtruppen und Anführer ersteigen eine Mauer, und nur von einem Nachbarfeld aus. Ihr Verteidiger schlägt gegen jeden Angreifer zuerst zu, der nicht selbst auf der Mauer steht.</translation>
    </message>
    <message>
        <source>A fortified city wall is impassable, and blocks sight.</source>
        <translation>Eine befestigte Stadtmauer ist unpassierbar und blockiert die Sicht.</translation>
    </message>
    <message>
        <source>Each order goes to a unit or leader in that section. A hex on a section line belongs to both.</source>
        <translation>Jeder Befehl geht an eine Einheit oder einen Anführer in diesem Sektor. Ein Feld auf einer Sektorlinie gehört zu beiden.</translation>
    </message>
    <message>
        <source>Orders as many green units as the side’s Command. Light foot may pass through friends.</source>
        <translation>Befehligt so viele grüne Einheiten, wie der Kommandowert der Seite beträgt. Leichte Fußtruppen dürfen durch eigene Truppen ziehen.</translation>
    </message>
    <message>
        <source>Orders as many blue units as the side’s Command.</source>
        <translation>Befehligt so viele blaue Einheiten, wie der Kommandowert der Seite beträgt.</translation>
    </message>
    <message>
        <source>Orders as many red units as the side’s Command.</source>
        <translation>Befehligt so viele rote Einheiten, wie der Kommandowert der Seite beträgt.</translation>
    </message>
    <message>
        <source>Orders as many mounted units and leaders as the side’s Command.</source>
        <translation>Befehligt so viele berittene Einheiten und Anführer, wie der Kommandowert der Seite beträgt.</translation>
    </message>
    <message>
        <source>Orders a leader’s hex and a few more that are linked to it, or else any one unit.</source>
        <translation>Befehligt das Feld eines Anführers und einige weitere, die damit verbunden sind, oder stattdessen eine beliebige Einheit.</translation>
    </message>
    <message>
        <source>Orders every unit that is beside an enemy unit. None moves or fires, and each has 2 more dice in its first close combat.</source>
        <translation>Befehligt jede Einheit, die neben einer feindlichen Einheit steht. Keine bewegt sich oder schießt, und jede hat in ihrem ersten Nahkampf 2 Würfel mehr.</translation>
    </message>
    <message>
        <source>Repeats the enemy’s last card on the same part of the board, with your own Command.</source>
        <translation>Wiederholt die letzte Karte des Gegners im selben Teil des Spielplans, mit Ihrem eigenen Kommandowert.</translation>
    </message>
    <message>
        <source>Orders every missile unit. None moves or attacks, and each may fire twice.</source>
        <translation>Befehligt jede Fernkampfeinheit. Keine bewegt sich oder greift an, und jede darf zweimal schießen.</translation>
    </message>
    <message>
        <source>Orders up to 4 linked foot units, which may move 2 hexes and still attack; warriors may move 3. None fires.</source>
        <translation>Befehligt bis zu 4 verbundene Einheiten zu Fuß, die 2 Felder ziehen und noch angreifen dürfen; Krieger dürfen 3 ziehen. Keine schießt.</translation>
    </message>
    <message>
        <source>It is played in the enemy’s turn, to roll before an attacker. As a turn’s card it orders nothing.</source>
        <translation>Sie wird im Zug des Gegners gespielt, um vor einem Angreifer zu würfeln. Als Karte eines Zugs erteilt sie keinen Befehl.</translation>
    </message>
    <message>
        <source>Roll as many dice as your Command. Each colour orders a unit of that colour and each helmet any piece, with one more die in battle. Then the deck is reshuffled.</source>
        <translation>Werfen Sie so viele Würfel, wie Ihr Kommandowert beträgt. Jede Farbe befehligt eine Einheit dieser Farbe und jeder Helm einen beliebigen Spielstein, mit einem Würfel mehr im Kampf. Danach wird der Kartenstapel neu gemischt.</translation>
    </message>
    <message>
        <source>Orders one linked group of foot units of any size, each moving 1 hex at most.</source>
        <translation>Befehligt eine beliebig große verbundene Gruppe von Einheiten zu Fuß, die je höchstens 1 Feld ziehen.</translation>
    </message>
    <message>
        <source>Orders as many mounted units as the side’s Command, with one more die in close combat. Heavy ones may move 3. None fires.</source>
        <translation>Befehligt so viele berittene Einheiten, wie der Kommandowert der Seite beträgt, mit einem Würfel mehr im Nahkampf. Schwere dürfen 3 Felder ziehen. Keine schießt.</translation>
    </message>
    <message>
        <source>Orders as many green units as the side’s Command. They move, fire and move again, and do not attack.</source>
        <translation>Befehligt so viele grüne Einheiten, wie der Kommandowert der Seite beträgt. Sie bewegen sich, schießen und bewegen sich erneut, und greifen nicht an.</translation>
    </message>
    <message>
        <source>Roll as many dice as your Command. A colour restores a block to a unit of that colour, and a helmet to any, if it is with or beside a leader. Elephants and chariots never rally.</source>
        <translation>Werfen Sie so viele Würfel, wie Ihr Kommandowert beträgt. Eine Farbe gibt einer Einheit dieser Farbe einen Block zurück und ein Helm einer beliebigen, sofern sie bei oder neben einem Anführer steht. Elefanten und Streitwagen sammeln sich nie.</translation>
    </message>
    <message>
        <source>A side with no unit of the kind that a card names orders any one unit, with no benefit from the card.</source>
        <translation>Eine Seite, die keine Einheit der auf einer Karte genannten Art hat, befehligt eine beliebige Einheit, ohne Vorteil durch die Karte.</translation>
    </message>
    <message>
        <source>A card may be played even if it orders nothing.</source>
        <translation>Eine Karte darf auch gespielt werden, wenn sie keinen Befehl erteilt.</translation>
    </message>
    <message>
        <source>When the draw pile runs out, the discards are shuffled into a new one.</source>
        <translation>Ist der Nachziehstapel aufgebraucht, werden die abgelegten Karten zu einem neuen gemischt.</translation>
    </message>
    <message>
        <source>The referee may overrule anything. Acies refuses only what the table could not hold.</source>
        <translation>Der Spielleiter darf sich über alles hinwegsetzen. Acies verweigert nur, was auf dem Tisch nicht stehen könnte.</translation>
    </message>
    <message>
        <source>This is what the players must now do with their pieces.</source>
        <translation>Das müssen die Spieler jetzt mit ihren Spielsteinen tun.</translation>
    </message>
    <message>
        <source>The die has ten sides and is read 0 to 9. A TQ check fails only on a roll above TQ.</source>
        <translation>Der Würfel hat zehn Seiten und wird von 0 bis 9 gelesen. Eine TQ-Probe misslingt nur bei einem Wurf über der TQ.</translation>
    </message>
    <message>
        <source>A hex is named by two digits for its column and two for its place along it.</source>
        <translation>Ein Feld wird mit zwei Ziffern für seine Spalte und zweien für seinen Platz darin bezeichnet.</translation>
    </message>
    <message>
        <source>The printed map was not to hand, so this ground is our reconstruction. Click a hex to correct its terrain and level from your own map.</source>
        <translation>Die gedruckte Karte lag nicht vor, daher ist dieses Gelände unsere Rekonstruktion. Klicken Sie auf ein Feld, um Gelände und Stufe nach Ihrer eigenen Karte zu korrigieren.</translation>
    </message>
    <message>
        <source>This rating is our reconstruction. Select the unit to correct it from your own counter.</source>
        <translation>Dieser Wert ist unsere Rekonstruktion. Wählen Sie die Einheit aus, um ihn nach Ihrem eigenen Counter zu korrigieren.</translation>
    </message>
    <message>
        <source>This rating is our reconstruction. Select the leader to correct it from your own counter.</source>
        <translation>Dieser Wert ist unsere Rekonstruktion. Wählen Sie den Anführer aus, um ihn nach Ihrem eigenen Counter zu korrigieren.</translation>
    </message>
    <message>
        <source>The Barbarian module has its own missile and shock rules for Samnite legions, which we could not establish. They fight here as Roman legions; add what your rulebook says as an extra modifier.</source>
        <translation>Das Barbarian-Modul hat eigene Fernkampf- und Schockregeln für samnitische Legionen, die wir nicht ermitteln konnten. Sie kämpfen hier wie römische Legionen; ergänzen Sie, was Ihr Regelheft sagt, als Zusatzmodifikator.</translation>
    </message>
    <message>
        <source>A game turn ends when all leaders have acted. Routed units then run, missiles are refilled, and each army checks for withdrawal.</source>
        <translation>Ein Spielzug endet, wenn alle Anführer gehandelt haben. Dann laufen fliehende Einheiten weiter, Geschosse werden aufgefüllt, und jede Armee prüft, ob sie abzieht.</translation>
    </message>
    <message>
        <source>Chargers and their targets make a TQ check first, and take any excess as hits. Leaders present are checked. One die is then read on the clash column, with charisma added; superiority doubles the defender’s hits or triples the attacker’s. An attacker takes on every enemy to its front that no friend is attacking.</source>
        <translation>Anstürmende und ihre Ziele legen zuerst eine TQ-Probe ab und erleiden jeden Überschuss als Treffer. Anwesende Anführer legen eine Probe ab. Dann wird ein Würfel, plus Charisma, in der Aufprallspalte abgelesen; Überlegenheit verdoppelt die Treffer am Verteidiger oder verdreifacht die am Angreifer. Ein Angreifer kämpft gegen jeden Feind in seiner Front, den keine andere eigene Einheit angreift.</translation>
    </message>
    <message>
        <source>The two types that count, and whether the attack comes from front, flank or rear, give the column to start from.</source>
        <translation>Die beiden maßgeblichen Typen und ob der Angriff aus Front, Flanke oder Rücken kommt, ergeben die Ausgangsspalte.</translation>
    </message>
    <message>
        <source>In a frontal attack the chart says whether either side’s weapons are superior. An attack on flank or rear is usually superior by position.</source>
        <translation>Beim Frontalangriff sagt die Tabelle, ob die Waffen einer Seite überlegen sind. Ein Angriff in Flanke oder Rücken ist meist durch die Stellung überlegen.</translation>
    </message>
    <message>
        <source>The column moves right for the attacker and left for the defender: for the ratio of Sizes, woods or marsh, height, depletion, and phalanxes that cover each other’s flanks.</source>
        <translation>Die Spalte verschiebt sich zugunsten des Angreifers nach rechts und zugunsten des Verteidigers nach links: für das Größenverhältnis, Wald oder Sumpf, Höhe, Dezimierung und Phalangen, die einander die Flanken decken.</translation>
    </message>
    <message>
        <source>The modified roll, kept within 0 to 9, and the final column give each side’s hits.</source>
        <translation>Der modifizierte Wurf, begrenzt auf 0 bis 9, und die endgültige Spalte ergeben die Treffer, die jede Seite erleidet.</translation>
    </message>
    <message>
        <source>If every unit in a shock would rout, only the side that is furthest past its TQ does, and on a tie the defender.</source>
        <translation>Würden alle Einheiten eines Schockkampfs fliehen, flieht nur die Seite, die am weitesten über ihrer TQ liegt, bei Gleichstand der Verteidiger.</translation>
    </message>
    <message>
        <source>After a shock, a unit one hit short of its TQ in an enemy zone of control checks. It sheds a hit if it passes, and routs if it fails.</source>
        <translation>Nach einem Schockkampf legt eine Einheit, die einen Treffer unter ihrer TQ in einer feindlichen Kontrollzone steht, eine Probe ab. Besteht sie, baut sie einen Treffer ab; sonst flieht sie.</translation>
    </message>
    <message>
        <source>Attackers must enter the hexes that the defenders left. Terrain hits apply but never rout them, and a one-hex unit may then turn a corner.</source>
        <translation>Angreifer müssen die Felder betreten, die die Verteidiger verlassen haben. Geländetreffer gelten, treiben sie aber nie in die Flucht, und eine Ein-Feld-Einheit darf sich danach um eine Ecke drehen.</translation>
    </message>
    <message>
        <source>A phalanx advances only with both halves, or wheels into its centre front hex if one enemy is left to its front.</source>
        <translation>Eine Phalanx rückt nur mit beiden Hälften nach, oder schwenkt in ihr mittleres Frontfeld, wenn in ihrer Front noch ein Feind übrig ist.</translation>
    </message>
    <message>
        <source>A pursuer follows the rout and fights again on contact. If its victims are gone it rides on toward their edge: half its MA after foot, all of it after cavalry.</source>
        <translation>Ein Verfolger folgt den Fliehenden und kämpft bei Kontakt erneut. Sind seine Opfer fort, reitet er auf deren Rand zu: nach Fußtruppen mit halber, nach Kavallerie mit ganzer MA.</translation>
    </message>
    <message>
        <source>Pursuers that leave the map cost no rout points. The overall commander can recall them.</source>
        <translation>Verfolger, die die Karte verlassen, kosten keine Fluchtpunkte. Der Oberbefehlshaber kann sie zurückrufen.</translation>
    </message>
    <message>
        <source>A modified roll at or below the chart’s number for that weapon and range gives one hit.</source>
        <translation>Ein modifizierter Wurf, der höchstens den Tabellenwert für diese Waffe und Entfernung erreicht, ergibt einen Treffer.</translation>
    </message>
    <message>
        <source>A unit shoots once an order, through its front or flanks.</source>
        <translation>Eine Einheit schießt einmal je Befehl, durch ihre Front oder ihre Flanken.</translation>
    </message>
    <message>
        <source>Woods, villages, units and higher ground block sight, even along one side of the line. A bow shoots over a unit that is nearer to it than to the target.</source>
        <translation>Wälder, Dörfer, Einheiten und höheres Gelände blockieren die Sicht, auch wenn sie nur an einer Seite der Linie liegen. Ein Bogen schießt über eine Einheit hinweg, die ihm näher ist als dem Ziel.</translation>
    </message>
    <message>
        <source>At a lower target a unit reaches one hex farther, where only a 0 hits.</source>
        <translation>Gegen ein tiefer gelegenes Ziel reicht eine Einheit ein Feld weiter; dort trifft nur eine 0.</translation>
    </message>
    <message>
        <source>An unmodified 9, or 7 to 9 with javelins, leaves a unit with one shot.</source>
        <translation>Nach einer unmodifizierten 9, bei Wurfspeeren 7 bis 9, bleibt einer Einheit noch ein Schuss.</translation>
    </message>
    <message>
        <source>Legionaries have one throw. Foot with javelins have none left after any shock.</source>
        <translation>Legionäre haben einen Wurf. Fußtruppen mit Wurfspeeren haben nach jedem Schockkampf keine mehr.</translation>
    </message>
    <message>
        <source>At the end of a turn a unit refills, if it is outside enemy zones of control and no enemy can shoot at it.</source>
        <translation>Am Zugende füllt eine Einheit ihre Geschosse auf, wenn sie außerhalb feindlicher Kontrollzonen steht und kein Feind auf sie schießen kann.</translation>
    </message>
    <message>
        <source>A phalanx turns by swinging one half forward, for a hit. In an enemy zone of control it also checks, and takes at least one more.</source>
        <translation>Eine Phalanx dreht sich, indem sie eine Hälfte nach vorn schwenkt, für einen Treffer. In einer feindlichen Kontrollzone legt sie außerdem eine Probe ab und erleidet mindestens einen weiteren.</translation>
    </message>
    <message>
        <source>Command range is counted in hexes that are free of enemy units and impassable ground, and of enemy zones of control where no friend stands.</source>
        <translation>Die Kommandoreichweite wird über Felder gezählt, die frei sind von feindlichen Einheiten, unpassierbarem Gelände und feindlichen Kontrollzonen, in denen keine eigene Einheit steht.</translation>
    </message>
    <message>
        <source>Rough ground, streams and slopes cost movement points and hits, most of all for heavy foot. Villages and rivers are impassable.</source>
        <translation>Schwieriges Gelände, Bäche und Hänge kosten Bewegungspunkte und Treffer, am meisten für schwere Fußtruppen. Dörfer und Flüsse sind unpassierbar.</translation>
    </message>
    <message>
        <source>A stack adds its Sizes in shock. Only the top unit shoots, and it takes the missile hits unless they come from the rear.</source>
        <translation>Ein Stapel addiert im Schockkampf seine Größen. Nur die obere Einheit schießt, und sie erleidet die Fernkampftreffer, außer diese kommen von hinten.</translation>
    </message>
    <message>
        <source>When the upper unit of a stack routs, the lower goes too. When the lower routs, the upper must check.</source>
        <translation>Flieht die obere Einheit eines Stapels, flieht die untere mit. Flieht die untere, muss die obere eine Probe ablegen.</translation>
    </message>
    <message>
        <source>A routing unit faces its own edge, drops its hits and runs 2 hexes. Skirmishers are eliminated instead.</source>
        <translation>Eine fliehende Einheit dreht sich zum eigenen Rand, legt ihre Treffer ab und läuft 2 Felder. Plänkler werden stattdessen eliminiert.</translation>
    </message>
    <message>
        <source>Routers take the most direct open way, through friends if they must. With no way out, or off the map, they are eliminated.</source>
        <translation>Fliehende nehmen den direktesten freien Weg, notfalls durch eigene Truppen. Ohne Ausweg oder außerhalb der Karte werden sie eliminiert.</translation>
    </message>
    <message>
        <source>A routed unit has TQ 1, and any hit eliminates it.</source>
        <translation>Eine fliehende Einheit hat TQ 1, und jeder Treffer eliminiert sie.</translation>
    </message>
    <message>
        <source>At the end of a turn routed phalanxes are eliminated, and other routers run their whole MA.</source>
        <translation>Am Zugende werden fliehende Phalangen eliminiert, und andere Fliehende laufen ihre ganze MA.</translation>
    </message>
    <message>
        <source>An order removes 2 hits from a unit that is in clear terrain and not beside an enemy, or 1 if enemy missiles can reach it. It is given once a phase, and the unit neither moves nor shoots.</source>
        <translation>Ein Befehl nimmt einer Einheit, die in offenem Gelände und nicht neben einem Feind steht, 2 Treffer ab, oder 1, wenn feindliche Geschosse sie erreichen können. Er wird einmal je Phase erteilt, und die Einheit bewegt sich weder, noch schießt sie.</translation>
    </message>
    <message>
        <source>A leader rallies a safe routed unit on his initiative plus one or less, once a turn. If it fails the unit runs on, or is eliminated if the roll is above its TQ.</source>
        <translation>Ein Anführer sammelt eine fliehende Einheit, die in Sicherheit ist, mit einem Wurf von höchstens seiner Initiative plus eins, einmal je Zug. Misslingt das, flieht die Einheit weiter, oder sie wird eliminiert, wenn der Wurf über ihrer TQ liegt.</translation>
    </message>
    <message>
        <source>A rallied unit is depleted for the rest of the battle, and rolls for the hits that it comes back with. Foot have no missiles.</source>
        <translation>Eine gesammelte Einheit ist für den Rest der Schlacht dezimiert und würfelt aus, mit wie vielen Treffern sie zurückkehrt. Fußtruppen haben keine Geschosse.</translation>
    </message>
    <message>
        <source>A leader in a shock, or in a hex shot at with a 0, is a casualty on a 0. A second roll of 7 or 8 lowers his ratings, and 9 kills him.</source>
        <translation>Ein Anführer in einem Schockkampf oder auf einem Feld, das mit einer 0 beschossen wurde, wird bei einer 0 getroffen. Ein zweiter Wurf von 7 oder 8 senkt seine Werte, und eine 9 tötet ihn.</translation>
    </message>
    <message>
        <source>A leader who is caught alone by the enemy is eliminated.</source>
        <translation>Ein Anführer, den der Feind allein stellt, wird eliminiert.</translation>
    </message>
    <message>
        <source>A lost unit counts its TQ, a phalanx double, skirmishers and elephants 2, and a named leader five times his initiative. An army at its limit at the end of a turn withdraws.</source>
        <translation>Eine verlorene Einheit zählt ihre TQ, eine Phalanx das Doppelte, Plänkler und Elefanten 2 und ein namentlich genannter Anführer das Fünffache seiner Initiative. Eine Armee, die am Zugende ihre Schwelle erreicht hat, zieht ab.</translation>
    </message>
    <message>
        <source>The sides take player turns in turn, unless one is seized. Each ends with the withdrawal check.</source>
        <translation>Die Seiten wechseln sich mit ihren Spielerzügen ab, außer einer wird übernommen. Jeder endet mit der Prüfung auf Abzug.</translation>
    </message>
    <message>
        <source>A unit attacks enemies in its front hexes, and attacks or is attacked only once a turn.</source>
        <translation>Eine Einheit greift Feinde in ihren Frontfeldern an. Je Zug greift sie nur einmal an und wird nur einmal angegriffen.</translation>
    </message>
    <message>
        <source>Several units may attack one, and one several. Each side adds its Sizes.</source>
        <translation>Mehrere Einheiten dürfen eine angreifen, und eine mehrere. Jede Seite addiert ihre Größen.</translation>
    </message>
    <message>
        <source>A side with several units names the one whose type counts, the attacker first.</source>
        <translation>Eine Seite mit mehreren Einheiten benennt die, deren Typ zählt, der Angreifer zuerst.</translation>
    </message>
    <message>
        <source>An attack from both the front and a flank or the rear must name a unit on the flank or rear.</source>
        <translation>Bei einem Angriff aus der Front und zugleich aus Flanke oder Rücken muss eine Einheit in Flanke oder Rücken benannt werden.</translation>
    </message>
    <message>
        <source>A defender that did not begin the turn in an enemy zone of control may fall back before the shock, keeping its facing; light infantry then checks. That only faster cavalry and light troops may, and by the difference in MA, is unconfirmed.</source>
        <translation>Ein Verteidiger, der den Zug nicht in einer feindlichen Kontrollzone begonnen hat, darf vor dem Schockkampf zurückweichen und behält dabei seine Ausrichtung; leichte Infanterie legt danach eine Probe ab. Dass das nur schnellere Kavallerie und leichte Truppen dürfen, und zwar um den Unterschied in der MA, ist unbestätigt.</translation>
    </message>
    <message>
        <source>The weapon matrix gives a modifier for the two named types, and forbids a few attacks.</source>
        <translation>Die Waffenmatrix gibt einen Modifikator für die beiden benannten Typen an und verbietet einige Angriffe.</translation>
    </message>
    <message>
        <source>All modifiers are added to one roll. A plus favours the attacker.</source>
        <translation>Alle Modifikatoren werden zu einem Wurf addiert. Ein Plus begünstigt den Angreifer.</translation>
    </message>
    <message>
        <source>The weapon matrix gives a modifier for the two named types, through the front or through flank and rear.</source>
        <translation>Die Waffenmatrix gibt einen Modifikator für die beiden benannten Typen an, durch die Front oder durch Flanke und Rücken.</translation>
    </message>
    <message>
        <source>Add the difference in TQ between the named units, up to 3 either way.</source>
        <translation>Addieren Sie den TQ-Unterschied der benannten Einheiten, bis zu 3 in jede Richtung.</translation>
    </message>
    <message>
        <source>The side that is larger by 2 Size or more gets 1, or 2 if it is at least double.</source>
        <translation>Die Seite, deren Größe um 2 oder mehr höher ist, erhält 1, oder 2, wenn sie mindestens doppelt so groß ist.</translation>
    </message>
    <message>
        <source>Add the defenders’ hits less the attackers’, up to 3 either way.</source>
        <translation>Addieren Sie die Treffer an den Verteidigern abzüglich derer an den Angreifern, bis zu 3 in jede Richtung.</translation>
    </message>
    <message>
        <source>Add 1 if an attacker has moved into contact this turn.</source>
        <translation>Addieren Sie 1, wenn ein Angreifer in diesem Zug in Kontakt gezogen ist.</translation>
    </message>
    <message>
        <source>A leader stacked with either side gives it 1. A heroic leader who is in a shock this turn gives it to all within 2 hexes.</source>
        <translation>Ein Anführer im Stapel einer Seite gibt ihr 1. Ein heroischer Anführer, der in diesem Zug an einem Schockkampf teilnimmt, gibt das allen im Umkreis von 2 Feldern.</translation>
    </message>
    <message>
        <source>Legionaries who moved to attack add 1 for their pila.</source>
        <translation>Legionäre, die sich zum Angriff bewegt haben, addieren 1 für ihre Pila.</translation>
    </message>
    <message>
        <source>Take off 1 for charging the front of a phalanx, unless the attacker is PH or HI.</source>
        <translation>Ziehen Sie 1 ab für den Ansturm auf die Front einer Phalanx, außer der Angreifer ist PH oder HI.</translation>
    </message>
    <message>
        <source>The terrain modifier that is best for the defender applies. We could not establish Simple’s values; type them into the chart from your own copy.</source>
        <translation>Es gilt der Geländemodifikator, der für den Verteidiger am günstigsten ist. Die Werte von Simple konnten wir nicht ermitteln; tragen Sie sie aus Ihrem Exemplar in die Tabelle ein.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s terrain chart. Until you type it in, SPQR’s costs are borrowed.</source>
        <translation>Die Geländetabelle von Simple konnten wir nicht ermitteln. Bis Sie sie eintragen, gelten die Kosten aus SPQR.</translation>
    </message>
    <message>
        <source>The modified roll gives each side’s hits, and perhaps a retreat, a rout check or a rout.</source>
        <translation>Der modifizierte Wurf ergibt die Treffer, die jede Seite erleidet, und eventuell einen Rückzug, eine Fluchtprobe oder eine Flucht.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: a unit that rolls above its TQ routs, and otherwise it retreats.</source>
        <translation>Nach unserer Erinnerung, unbestätigt: Eine Einheit, die über ihre TQ würfelt, flieht, sonst zieht sie sich zurück.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: a unit routs when its hits reach its TQ.</source>
        <translation>Nach unserer Erinnerung, unbestätigt: Eine Einheit flieht, wenn ihre Treffer ihre TQ erreichen.</translation>
    </message>
    <message>
        <source>We could not establish how Simple shares hits. Here they are shared evenly, with the odd one on the named unit.</source>
        <translation>Wie Simple Treffer verteilt, konnten wir nicht ermitteln. Hier werden sie gleichmäßig verteilt, der überzählige geht an die benannte Einheit.</translation>
    </message>
    <message>
        <source>A retreat is one hex, straight away from the enemy if it can be, and never into a front hex or an enemy zone of control. Off the map, the unit is eliminated.</source>
        <translation>Ein Rückzug geht ein Feld weit, wenn möglich gerade vom Feind weg, und nie in ein Frontfeld oder eine feindliche Kontrollzone. Außerhalb der Karte ist die Einheit eliminiert.</translation>
    </message>
    <message>
        <source>There is no rallying in Simple. As we recall it, a routed unit leaves the map and counts its rout points.</source>
        <translation>In Simple gibt es kein Sammeln. Nach unserer Erinnerung verlässt eine fliehende Einheit die Karte und zählt ihre Fluchtpunkte.</translation>
    </message>
    <message>
        <source>A reduced side has 2 less TQ. As we recall it, a full unit that has one flips and retreats in place of routing.</source>
        <translation>Eine reduzierte Seite hat 2 TQ weniger. Nach unserer Erinnerung wird eine volle Einheit, die eine solche Seite hat, umgedreht und zieht sich zurück, statt zu fliehen.</translation>
    </message>
    <message>
        <source>An attacker must enter the hex that its defender left, and may then turn a corner. Defenders never advance.</source>
        <translation>Ein Angreifer muss das Feld betreten, das sein Verteidiger verlassen hat, und darf sich danach um eine Ecke drehen. Verteidiger rücken nie nach.</translation>
    </message>
    <message>
        <source>Simple’s first edition has no recovery of hits. A scenario may switch on SPQR’s rule for it.</source>
        <translation>In der ersten Auflage von Simple gibt es keine Erholung von Treffern. Ein Szenario darf dafür die Regel aus SPQR einschalten.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s missile table. Until you type it in, SPQR’s is borrowed.</source>
        <translation>Die Fernkampftabelle von Simple konnten wir nicht ermitteln. Bis Sie sie eintragen, gilt die aus SPQR.</translation>
    </message>
    <message>
        <source>In Simple, pila are not shot. They add to a charge instead.</source>
        <translation>In Simple wird mit Pila nicht geschossen. Sie verstärken stattdessen einen Ansturm.</translation>
    </message>
    <message>
        <source>Victorious cavalry may have to pursue, but we could not establish the test. Make it by your rulebook, and drag the unit.</source>
        <translation>Siegreiche Kavallerie muss eventuell verfolgen, aber die Probe dafür konnten wir nicht ermitteln. Legen Sie sie nach Ihrem Regelheft ab und ziehen Sie die Einheit an ihren Platz.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s leader casualties. Settle them by your rulebook, and eliminate the leader here if he falls.</source>
        <translation>Die Anführerverluste von Simple konnten wir nicht ermitteln. Klären Sie sie nach Ihrem Regelheft, und eliminieren Sie den Anführer hier, wenn er fällt.</translation>
    </message>
    <message>
        <source>An army withdraws, and loses, when its rout points reach the scenario’s level.</source>
        <translation>Eine Armee zieht ab und verliert, wenn ihre Fluchtpunkte die Schwelle des Szenarios erreichen.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s rout points. Until you type them in, SPQR’s are borrowed.</source>
        <translation>Die Fluchtpunkte von Simple konnten wir nicht ermitteln. Bis Sie sie eintragen, gelten die aus SPQR.</translation>
    </message>
    <message>
        <source>Pieces that set up freely may stand anywhere in their zone. The map shows only a suggestion: drag them to where the player has put them.</source>
        <translation>Frei aufgestellte Spielsteine dürfen überall in ihrer Zone stehen. Die Karte zeigt nur einen Vorschlag: Ziehen Sie sie dorthin, wo der Spieler sie hingestellt hat.</translation>
    </message>
    <message>
        <source>Leaders go in order of initiative, the lowest first. In a tie between the sides the higher roll goes first, and they then take turns. Within a side the owner chooses.</source>
        <translation>Anführer handeln in der Reihenfolge ihrer Initiative, die niedrigste zuerst. Bei Gleichstand zwischen den Seiten beginnt der höhere Wurf, danach wechseln sie sich ab. Innerhalb einer Seite wählt der Besitzer.</translation>
    </message>
    <message>
        <source>After an orders phase, a roll at or below his initiative earns a leader another, up to three in a turn. He has none if he was in an enemy zone of control, trumped or bypassed.</source>
        <translation>Nach einer Befehlsphase bringt ein Wurf von höchstens seiner Initiative einem Anführer eine weitere, bis zu drei je Zug. Er erhält keine, wenn er in einer feindlichen Kontrollzone stand, übertrumpft oder übergangen wurde.</translation>
    </message>
    <message>
        <source>A 9 for momentum is rolled again. On 0 or 1 the opponent activates any leader, and on a 9 the activations end.</source>
        <translation>Nach einer 9 beim Momentum wird erneut gewürfelt. Bei 0 oder 1 aktiviert der Gegner einen beliebigen Anführer, und bei einer 9 enden die Aktivierungen.</translation>
    </message>
    <message>
        <source>In place of the leader due, a waiting friend of higher initiative may try to go, on a roll at or below it. If he fails he is finished.</source>
        <translation>Anstelle des Anführers, der an der Reihe ist, darf ein wartender eigener mit höherer Initiative zu handeln versuchen, mit einem Wurf von höchstens dieser Initiative. Scheitert er, ist er fertig.</translation>
    </message>
    <message>
        <source>After a successful trump or momentum roll, a waiting enemy of at least that initiative may roll to take over. Whoever loses is finished.</source>
        <translation>Nach einem gelungenen Trumpf- oder Momentumwurf darf ein wartender feindlicher Anführer mit mindestens dieser Initiative würfeln, um zu übernehmen. Wer unterliegt, ist fertig.</translation>
    </message>
    <message>
        <source>Leaders whom a trump jumps over lose their momentum, and the trumper must do something.</source>
        <translation>Anführer, die ein Trumpf überspringt, verlieren ihr Momentum, und wer trumpft, muss etwas tun.</translation>
    </message>
    <message>
        <source>An elite overall commander may open the turn with one orders phase, his own or that of a leader in his range. It counts as one of that leader’s three.</source>
        <translation>Ein Elite-Oberbefehlshaber darf den Zug mit einer Befehlsphase eröffnen, seiner eigenen oder der eines Anführers in seiner Reichweite. Sie zählt als eine der drei dieses Anführers.</translation>
    </message>
    <message>
        <source>A leader who passes is finished. One who is due in an enemy zone of control may wait, and goes next once he is freed, with no momentum.</source>
        <translation>Ein Anführer, der passt, ist fertig. Wer in einer feindlichen Kontrollzone an die Reihe kommt, darf warten und handelt als Nächster, sobald er befreit ist, ohne Momentum.</translation>
    </message>
    <message>
        <source>In a phase a leader gives individual orders up to his initiative, or else line commands up to his line rating.</source>
        <translation>In einer Phase erteilt ein Anführer entweder Einzelbefehle bis zur Höhe seiner Initiative oder Linienbefehle bis zur Höhe seines Linienwerts.</translation>
    </message>
    <message>
        <source>An order lets one unit move and shoot, recover hits, rally, or change places in its stack. No unit moves or shoots twice in a phase. A stack takes two orders, or one if the overall commander goes with it.</source>
        <translation>Ein Befehl lässt eine Einheit ziehen und schießen, Treffer abbauen, sich sammeln oder im Stapel den Platz tauschen. Keine Einheit zieht oder schießt in einer Phase zweimal. Ein Stapel braucht zwei Befehle, oder einen, wenn der Oberbefehlshaber mitzieht.</translation>
    </message>
    <message>
        <source>A line command moves or fires any of the units of one line. The leader starts within 2 hexes of it, in sight and outside enemy zones. Unless it is all flank to flank or all front to rear, only units in his range count.</source>
        <translation>Ein Linienbefehl lässt beliebige Einheiten einer Linie ziehen oder schießen. Der Anführer beginnt höchstens 2 Felder von ihr entfernt, in Sicht und außerhalb feindlicher Kontrollzonen. Steht sie nicht durchweg Flanke an Flanke oder durchweg Front an Rücken, zählen nur Einheiten in seiner Reichweite.</translation>
    </message>
    <message>
        <source>A subordinate gives line commands on turn 1, or within the overall commander’s range, or on a roll at or below that commander’s strategy. By momentum he always rolls, and must have given one in his first phase.</source>
        <translation>Ein Unterführer erteilt Linienbefehle in Zug 1, oder in Reichweite des Oberbefehlshabers, oder bei einem Wurf von höchstens dessen Strategiewert. In einer Momentumphase würfelt er immer und muss in seiner ersten Phase einen erteilt haben.</translation>
    </message>
    <message>
        <source>A subordinate in an enemy zone of control gives no orders, though units in his range may attack.</source>
        <translation>Ein Unterführer in einer feindlichen Kontrollzone erteilt keine Befehle; Einheiten in seiner Reichweite dürfen aber angreifen.</translation>
    </message>
    <message>
        <source>Only the overall commander orders himself out of an enemy zone, moves another leader, places a replacement or recalls pursuers.</source>
        <translation>Nur der Oberbefehlshaber befiehlt sich selbst aus einer feindlichen Kontrollzone heraus, bewegt einen anderen Anführer, setzt einen Ersatz ein oder ruft Verfolger zurück.</translation>
    </message>
    <message>
        <source>A unit enters front hexes only, must pay the whole cost of each, and takes terrain hits at once.</source>
        <translation>Eine Einheit betritt nur Frontfelder, muss für jedes die vollen Kosten zahlen und erleidet Geländetreffer sofort.</translation>
    </message>
    <message>
        <source>Each move after a unit’s first in a turn costs it a hit. Skirmishers are exempt.</source>
        <translation>Jede Bewegung einer Einheit nach ihrer ersten in einem Zug kostet sie einen Treffer. Plänkler sind ausgenommen.</translation>
    </message>
    <message>
        <source>Turning costs 1 movement point a corner: none for skirmishers, and 1 for any angle for legion foot. In rough ground each corner also costs a hit.</source>
        <translation>Drehen kostet 1 Bewegungspunkt je Ecke: für Plänkler nichts, für Legionsinfanterie 1 für jeden beliebigen Winkel. In schwierigem Gelände kostet jede Ecke außerdem einen Treffer.</translation>
    </message>
    <message>
        <source>A phalanx may stretch to one more movement point. On its first move that takes a TQ check, and on a later one it makes the penalty 2 hits.</source>
        <translation>Eine Phalanx darf ihren Marsch um einen Bewegungspunkt verlängern. Bei ihrer ersten Bewegung erfordert das eine TQ-Probe, bei einer späteren steigt die Strafe auf 2 Treffer.</translation>
    </message>
    <message>
        <source>When an enemy comes adjacent, a unit that no other enemy holds may turn one corner, once a phase, for at least a hit. Cavalry turns free against foot. A phalanx may only face about.</source>
        <translation>Zieht ein Feind neben sie, darf sich eine Einheit, die kein anderer Feind bindet, einmal je Phase um eine Ecke drehen, für mindestens einen Treffer. Kavallerie dreht sich gegen Fußtruppen umsonst. Eine Phalanx darf nur kehrtmachen.</translation>
    </message>
    <message>
        <source>Foot enters or leaves column for 1 movement point at the end of a move. A column is faster, has 2 less TQ, cannot fight or react, and its attacker is superior.</source>
        <translation>Fußtruppen bilden eine Kolonne oder lösen sie auf, für 1 Bewegungspunkt am Ende einer Bewegung. Eine Kolonne ist schneller, hat 2 TQ weniger, kann weder kämpfen noch reagieren, und ihr Angreifer ist überlegen.</translation>
    </message>
    <message>
        <source>Entering an enemy zone of control ends a move. To leave one, a unit needs an empty front hex and a higher MA than every enemy that holds it and could attack.</source>
        <translation>Das Betreten einer feindlichen Kontrollzone beendet die Bewegung. Um eine zu verlassen, braucht eine Einheit ein leeres Frontfeld und eine höhere MA als jeder Feind, der sie bindet und angreifen könnte.</translation>
    </message>
    <message>
        <source>A unit that is held by only one such enemy, and holds none itself, may turn for up to half its MA. It then stays in its hex.</source>
        <translation>Eine Einheit, die nur von einem solchen Feind gebunden wird und selbst keinen bindet, darf höchstens ihre halbe MA zum Drehen ausgeben. Sie bleibt dann auf ihrem Feld.</translation>
    </message>
    <message>
        <source>The top units of a line of legion stacks may step sideways into empty clear hexes: as a reaction, or under a line command, which takes 2 off their MA.</source>
        <translation>Die oberen Einheiten einer Linie von Legionsstapeln dürfen seitlich auf leere, offene Felder treten: als Reaktion oder unter einem Linienbefehl, was ihre MA um 2 senkt.</translation>
    </message>
    <message>
        <source>A faster unit may back away from an enemy who comes within 2 hexes, by the difference in MA; skirmishers go 2 hexes. Most foot takes a hit for it. A line of cavalry near a leader may go together, and so may foot whose withdrawal was pre-arranged.</source>
        <translation>Eine schnellere Einheit darf sich vor einem Feind, der bis auf 2 Felder herankommt, um den Unterschied in der MA absetzen; Plänkler gehen 2 Felder. Die meisten Fußtruppen erleiden dafür einen Treffer. Eine Kavallerielinie nahe einem Anführer darf sich gemeinsam absetzen, ebenso Fußtruppen, deren Absetzen vorbereitet wurde.</translation>
    </message>
    <message>
        <source>Light troops may dart forward, throw at range 1 and return, for their whole move. The enemy may turn and shoot, and all the shots are simultaneous.</source>
        <translation>Leichte Truppen dürfen vorstoßen, auf Entfernung 1 werfen und zurückkehren, was ihre ganze Bewegung kostet. Der Feind darf sich drehen und schießen, und alle Schüsse fallen gleichzeitig.</translation>
    </message>
    <message>
        <source>Without an order a unit may shoot at an enemy who enters its zone of control, who leaves it (at range 2), or who has shot at it.</source>
        <translation>Ohne Befehl darf eine Einheit auf einen Feind schießen, der ihre Kontrollzone betritt, sie verlässt (auf Entfernung 2) oder auf sie geschossen hat.</translation>
    </message>
    <message>
        <source>A subordinate can be replaced while replacement counters last. The overall commander cannot.</source>
        <translation>Ein Unterführer kann ersetzt werden, solange Ersatzcounter da sind. Der Oberbefehlshaber nicht.</translation>
    </message>
    <message>
        <source>Each army’s line table says which types may form a line together, and how far apart.</source>
        <translation>Die Linientabelle jeder Armee sagt, welche Typen zusammen eine Linie bilden dürfen und in welchem Abstand.</translation>
    </message>
    <message>
        <source>The Barbarian module’s legions stack as Roman ones do. Whether they also turn, extend and withdraw so is not known, and is a setting.</source>
        <translation>Die Legionen des Barbarian-Moduls werden wie römische gestapelt. Ob sie sich auch so drehen, ausdehnen und absetzen, ist nicht bekannt und lässt sich einstellen.</translation>
    </message>
    <message>
        <source>The scenario may name the side that starts.</source>
        <translation>Das Szenario kann die Seite nennen, die beginnt.</translation>
    </message>
    <message>
        <source>A player activates, moves and shoots, declares all his shocks and resolves them in turn. Then each army checks for withdrawal. The order is unconfirmed.</source>
        <translation>Ein Spieler aktiviert, bewegt und schießt, sagt alle seine Schockangriffe an und trägt sie nacheinander aus. Dann prüft jede Armee, ob sie abzieht. Die Reihenfolge ist unbestätigt.</translation>
    </message>
    <message>
        <source>Each row of the formation chart is a formation. One with no commander is auxiliaries.</source>
        <translation>Jede Zeile der Formationstabelle ist eine Formation. Eine ohne Kommandeur zählt als Hilfstruppen.</translation>
    </message>
    <message>
        <source>Activating a formation activates its units and its commander.</source>
        <translation>Wird eine Formation aktiviert, werden ihre Einheiten und ihr Kommandeur aktiviert.</translation>
    </message>
    <message>
        <source>A formation joins a group if its commander is in the group commander’s range, and with or beside one of his own units.</source>
        <translation>Eine Formation schließt sich einer Gruppe an, wenn ihr Kommandeur in Reichweite des Gruppenkommandeurs ist und bei oder neben einer seiner eigenen Einheiten steht.</translation>
    </message>
    <message>
        <source>A group with no commander rolls. A formation whose commander’s initiative is below the roll is out of command, and on a 9 only one formation activates.</source>
        <translation>Eine Gruppe ohne Kommandeur würfelt. Eine Formation, deren Kommandeur eine Initiative unter dem Wurf hat, ist ohne Kommando, und bei einer 9 wird nur eine Formation aktiviert.</translation>
    </message>
    <message>
        <source>Unless the turn was seized, any or all formations may be activated, but only one formation or group is in command.</source>
        <translation>Sofern der Zug nicht übernommen wurde, dürfen beliebige oder alle Formationen aktiviert werden, aber nur eine Formation oder Gruppe steht unter Kommando.</translation>
    </message>
    <message>
        <source>A unit is in command within its commander’s range, or in one unbroken line of its formation that reaches into that range.</source>
        <translation>Eine Einheit steht unter Kommando, wenn sie in Reichweite ihres Kommandeurs ist oder in einer einzigen lückenlosen Linie ihrer Formation, die in diese Reichweite ragt.</translation>
    </message>
    <message>
        <source>A unit out of command may not move next to an enemy or leave an enemy zone of control. It may turn there until it faces an enemy.</source>
        <translation>Eine Einheit ohne Kommando darf weder neben einen Feind ziehen noch eine feindliche Kontrollzone verlassen. Sie darf sich dort drehen, bis sie einen Feind in der Front hat.</translation>
    </message>
    <message>
        <source>A unit that leaves an enemy zone of control may not move next to an enemy again that turn.</source>
        <translation>Eine Einheit, die eine feindliche Kontrollzone verlässt, darf in diesem Zug nicht wieder neben einen Feind ziehen.</translation>
    </message>
    <message>
        <source>We could not establish how auxiliaries come to be in command. By default they are within any friendly leader’s range.</source>
        <translation>Wie Hilfstruppen unter Kommando kommen, konnten wir nicht ermitteln. Standardmäßig sind sie es in Reichweite eines beliebigen eigenen Anführers.</translation>
    </message>
    <message>
        <source>A leader has so many attempts at seizure for the whole battle, and spends one whether or not it succeeds.</source>
        <translation>Ein Anführer hat für die ganze Schlacht eine feste Zahl von Übernahmeversuchen und verbraucht jeweils einen, ob er gelingt oder nicht.</translation>
    </message>
    <message>
        <source>A seizure gives a second turn running. As we recall it, unconfirmed: it needs a roll at or below the leader’s initiative, the activation is his, and there is no third turn.</source>
        <translation>Eine Übernahme bringt einen zweiten Zug in Folge. Nach unserer Erinnerung, unbestätigt: Nötig ist ein Wurf von höchstens der Initiative des Anführers, die Aktivierung ist seine, und einen dritten Zug gibt es nicht.</translation>
    </message>
    <message>
        <source>On a seized turn only one formation or group is activated.</source>
        <translation>In einem übernommenen Zug wird nur eine Formation oder Gruppe aktiviert.</translation>
    </message>
    <message>
        <source>We could not establish whether a seizure has modifiers, or its failure a penalty. Add your own at the roll.</source>
        <translation>Ob es für eine Übernahme Modifikatoren oder für ihren Fehlschlag eine Strafe gibt, konnten wir nicht ermitteln. Ergänzen Sie beim Wurf Ihre eigenen.</translation>
    </message>
    <message>
        <source>A unit enters front hexes only, up to its MA, and may take hits for terrain and for passing through friends.</source>
        <translation>Eine Einheit betritt nur Frontfelder, bis zu ihrer MA, und kann durch Gelände und beim Durchqueren eigener Truppen Treffer erleiden.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: entering an enemy’s front hex ends a move, and turning costs 1 movement point a corner.</source>
        <translation>Nach unserer Erinnerung, unbestätigt: Das Betreten eines feindlichen Frontfelds beendet die Bewegung, und Drehen kostet 1 Bewegungspunkt je Ecke.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: one unit stands in a hex, or two of legion foot.</source>
        <translation>Nach unserer Erinnerung, unbestätigt: Auf einem Feld steht eine Einheit, oder zwei der Legionsinfanterie.</translation>
    </message>
    <message>
        <source>A threatened unit may try to turn toward the enemy by a roll against TQ. We could not establish the details.</source>
        <translation>Eine bedrohte Einheit darf mit einem Wurf gegen die TQ versuchen, sich zum Feind zu drehen. Die Einzelheiten konnten wir nicht ermitteln.</translation>
    </message>
    <message>
        <source>An optional rule: away from the enemy, a unit enters or leaves column for 1 movement point at the end of its move. A column has 1 more MA and one front hex.</source>
        <translation>Eine optionale Regel: Abseits des Feinds bildet eine Einheit am Ende ihrer Bewegung für 1 Bewegungspunkt eine Kolonne oder löst sie auf. Eine Kolonne hat 1 MA mehr und ein einziges Frontfeld.</translation>
    </message>
    <message>
        <source>Simple has reaction fire, and hit and run. We could not establish their conditions, and borrow SPQR’s.</source>
        <translation>Simple kennt Reaktionsbeschuss und Hit and Run. Die Bedingungen dafür konnten wir nicht ermitteln und übernehmen die aus SPQR.</translation>
    </message>
    <message>
        <source>In one turn a unit attacks at most once, and is attacked at most once.</source>
        <translation>In einem Zug greift eine Einheit höchstens einmal an und wird höchstens einmal angegriffen.</translation>
    </message>
    <message>
        <source>One order in that section. At the draw, take one card more than is due, and discard one of those drawn.</source>
        <translation>Ein Befehl in diesem Sektor. Beim Nachziehen nehmen Sie eine Karte mehr und legen eine der gezogenen ab.</translation>
    </message>
    <message>
        <source>Up to three units may each go 2 hexes, through friendly units that have no order, and still battle.</source>
        <translation>Bis zu drei Einheiten dürfen je 2 Felder ziehen, auch durch eigene Einheiten ohne Befehl, und noch kämpfen.</translation>
    </message>
    <message>
        <source>Up to three units each fall back 2 hexes, regain a lost block, and do not battle. Elephants and heavy chariots cannot.</source>
        <translation>Bis zu drei Einheiten weichen je 2 Felder zurück, erhalten einen verlorenen Block zurück und kämpfen nicht. Elefanten und schwere Streitwagen können das nicht.</translation>
    </message>
    <message>
        <source>The board is 26 hexes by 9, in three sections. Where their lines run is unconfirmed: in thirds, unless the scenario states its own.</source>
        <translation>Der Spielplan misst 26 mal 9 Felder, in drei Sektoren. Der Verlauf der Grenzen ist unbestätigt: in Dritteln, sofern das Szenario keine eigenen angibt.</translation>
    </message>
    <message>
        <source>The commander plays at least one card: up to three field cards, or a single army card.</source>
        <translation>Der Oberbefehlshaber spielt mindestens eine Karte: bis zu drei Feldkarten oder eine einzelne Armeekarte.</translation>
    </message>
    <message>
        <source>A field card goes to one general, and orders pieces in his section alone.</source>
        <translation>Eine Feldkarte geht an einen General und befiehlt nur Spielsteine in seinem Sektor.</translation>
    </message>
    <message>
        <source>Two identical section cards may go to one general, who has the orders of both. They count as two.</source>
        <translation>Zwei gleiche Sektorkarten dürfen an einen General gehen, der die Befehle beider hat. Sie zählen als zwei.</translation>
    </message>
    <message>
        <source>A card that orders in several sections counts once for each, and is the card of each of those generals. Leadership, Double Time and Line Command may reach one section, two neighbours or all three.</source>
        <translation>Eine Karte, die in mehreren Sektoren befiehlt, zählt für jeden einmal und ist die Karte jedes dieser Generäle. Führung, Laufschritt und Linienbefehl dürfen einen Sektor, zwei benachbarte oder alle drei erreichen.</translation>
    </message>
    <message>
        <source>An army card orders anywhere, and is played alone. Its Command is the number of cards in hand, itself included. No general rolls.</source>
        <translation>Eine Armeekarte befiehlt überall und wird allein gespielt. Ihr Kommando ist die Zahl der Handkarten, sie selbst eingerechnet. Kein General würfelt.</translation>
    </message>
    <message>
        <source>After field cards, a general who has none may roll one die. A colour orders one of his units of that colour, and a helmet any piece. A flag makes one of his units retreat, and a sword costs one a block; that unit does not battle.</source>
        <translation>Nach den Feldkarten darf ein General ohne Karte einen Würfel werfen. Eine Farbe befiehlt eine seiner Einheiten dieser Farbe, ein Helm einen beliebigen Spielstein. Eine Flagge zwingt eine seiner Einheiten zum Rückzug, ein Schwert kostet eine einen Block; diese Einheit kämpft nicht.</translation>
    </message>
    <message>
        <source>No piece takes two orders in a turn. A card’s benefits belong to the pieces that it ordered.</source>
        <translation>Kein Spielstein erhält zwei Befehle in einem Zug. Die Vorteile einer Karte gelten für die Spielsteine, die sie befohlen hat.</translation>
    </message>
    <message>
        <source>All the army’s orders are given, then all moves are made, and then all battles are fought.</source>
        <translation>Erst werden alle Befehle der Armee gegeben, dann alle Bewegungen ausgeführt und dann alle Kämpfe.</translation>
    </message>
    <message>
        <source>Draw two cards, or one if two would take the hand above its starting size.</source>
        <translation>Ziehen Sie zwei Karten, oder eine, wenn zwei die Hand über ihre Anfangsgröße brächten.</translation>
    </message>
    <message>
        <source>In Epic, First Strike adds 2 dice; or 1, with the Epic deck.</source>
        <translation>In Epic gibt Erstschlag 2 Würfel mehr, mit dem Epic-Stapel 1.</translation>
    </message>
    <message>
        <source>In Epic, Counter Attack copies the enemy’s army card, or the field card of the general opposite.</source>
        <translation>In Epic kopiert Gegenangriff die Armeekarte des Gegners oder die Feldkarte des Generals gegenüber.</translation>
    </message>
    <message>
        <source>African elephants add 1 to their pre-shock roll when they fight Indian ones.</source>
        <translation>Afrikanische Elefanten addieren 1 zu ihrem Wurf vor dem Schock, wenn sie gegen indische kämpfen.</translation>
    </message>
    <message>
        <source>A routed phalanx runs straight back or straight forward, toward its own edge if it can. If it runs back, it turns about.</source>
        <translation>Eine fliehende Phalanx läuft gerade zurück oder gerade vorwärts, wenn möglich zu ihrem eigenen Rand. Läuft sie zurück, macht sie kehrt.</translation>
    </message>
    <message>
        <source>Foot that is charged in front by one elephant unit may let it through, if a rear hex is empty. It adds 1 to its pre-shock roll, takes half the hits, and checks TQ afterwards.</source>
        <translation>Fußtruppen, die von einer Elefanteneinheit frontal angestürmt werden, dürfen sie durchlassen, wenn ein Rückenfeld frei ist. Sie addieren 1 zum Wurf vor dem Schock, erleiden die Hälfte der Treffer und machen danach eine TQ-Probe.</translation>
    </message>
    <message>
        <source>Routed elephants rampage 3 hexes for each roll, and are lost after four rolls at most. A unit in their way takes 1 hit in front and otherwise 2; cavalry always takes 2.</source>
        <translation>Fliehende Elefanten rasen je Wurf 3 Felder weit und sind nach höchstens vier Würfen verloren. Eine Einheit im Weg erleidet von vorn 1 Treffer, sonst 2; Kavallerie immer 2.</translation>
    </message>
    <message>
        <source>Cavalry never attacks the front of elephants, nor chooses to enter their zone of control. Each hex that it enters beside them costs 2 hits.</source>
        <translation>Kavallerie greift Elefanten nie von vorn an und betritt nie freiwillig ihre Kontrollzone. Jedes Feld, das sie neben ihnen betritt, kostet 2 Treffer.</translation>
    </message>
    <message>
        <source>A unit routs when its hits reach its TQ. In a shock a phalanx first has a saving roll, harder if it attacked, unless it was taken in flank or rear.</source>
        <translation>Eine Einheit flieht, wenn ihre Treffer ihre TQ erreichen. Im Schockkampf hat eine Phalanx zuvor einen Rettungswurf, der nach eigenem Angriff schwerer ist, außer sie wurde in Flanke oder Rücken gefasst.</translation>
    </message>
    <message>
        <source>Cavalry that routs all its defenders makes a TQ check, and pursues if it fails. Either way it may then only react and recover in that turn.</source>
        <translation>Kavallerie, die alle Verteidiger in die Flucht schlägt, legt eine TQ-Probe ab und verfolgt, wenn sie misslingt. So oder so darf sie in diesem Zug nur noch reagieren und sich erholen.</translation>
    </message>
    <message>
        <source>One unit stands in a hex, or two of legion foot. A friend that routers push through takes a hit and a TQ check; velites and units of one legion cost less.</source>
        <translation>In einem Feld steht eine Einheit, oder zwei des Legionsfußvolks. Ein Freund, durch den Fliehende drängen, erleidet einen Treffer und legt eine TQ-Probe ab; Veliten und Einheiten derselben Legion kosten weniger.</translation>
    </message>
    <message>
        <source>An elephant’s riders throw as mounted javelins. Its screen of archers shoots in reaction only, with missiles of its own, and then both may shoot.</source>
        <translation>Die Reiter eines Elefanten werfen wie berittene Speerwerfer. Sein Schirm aus Bogenschützen schießt nur als Reaktion, mit eigenen Geschossen; dann dürfen beide schießen.</translation>
    </message>
    <message>
        <source>When elephants come next to enemy cavalry, it must withdraw. If it cannot, it checks TQ and takes at least 1 hit, and is eliminated if that routs it.</source>
        <translation>Kommen Elefanten neben feindliche Kavallerie, muss diese sich absetzen. Kann sie es nicht, legt sie eine TQ-Probe ab, erleidet mindestens 1 Treffer und ist vernichtet, wenn sie dadurch flieht.</translation>
    </message>
    <message>
        <source>A leader’s elephant goes wherever he does, stacks with any friend but cavalry, has no zone of control and never attacks. If either is lost, roll for the other.</source>
        <translation>Der Elefant eines Anführers geht überallhin mit, stapelt mit allen Freunden außer Kavallerie, hat keine Kontrollzone und greift nie an. Geht einer von beiden verloren, wird für den anderen gewürfelt.</translation>
    </message>
    <message>
        <source>After their first orders, elephants move only for a leader who stays with one of them, or for an elephant leader. One of those may be placed as a turn ends, and two may be in play. He has initiative 1, and sends his line of elephants its whole MA with no turn on the way.</source>
        <translation>Nach ihren ersten Befehlen ziehen Elefanten nur für einen Anführer, der bei einem von ihnen bleibt, oder für einen Elefantenführer. Von diesen darf am Zugende einer eingesetzt werden, und zwei dürfen im Spiel sein. Er hat Initiative 1 und schickt seine Elefantenlinie ihre volle MA weit, ohne Drehung unterwegs.</translation>
    </message>
    <message>
        <source>Units of both sides that a shock leaves in their hexes are engaged, until one side routs or advances, or they are out of each other’s zones.</source>
        <translation>Einheiten beider Seiten, die nach einem Schockkampf in ihren Feldern bleiben, sind gebunden, bis eine Seite flieht oder vorrückt oder sie nicht mehr in der Zone der anderen stehen.</translation>
    </message>
    <message>
        <source>An engaged unit does not move, turn, shoot or pursue, and is not shot at.</source>
        <translation>Eine gebundene Einheit zieht, dreht, schießt und verfolgt nicht und wird nicht beschossen.</translation>
    </message>
    <message>
        <source>Within the active leader’s range an engaged unit must shock, whatever he commands.</source>
        <translation>In Reichweite des aktiven Anführers muss eine gebundene Einheit angreifen, gleich wen er befehligt.</translation>
    </message>
    <message>
        <source>Cavalry, skirmishers and light infantry that are engaged with slower units may fall back one hex instead. Those that cannot shock must.</source>
        <translation>Kavallerie, Plänkler und leichte Infanterie, die mit langsameren Einheiten gebunden sind, dürfen stattdessen ein Feld zurückweichen. Wer nicht angreifen kann, muss es.</translation>
    </message>
    <message>
        <source>In one phase a tribune gives individual orders to one class of one legion’s foot, and a prefect of allies to one class of one ala; all velites are one class. Either may command any line of foot.</source>
        <translation>In einer Phase gibt ein Tribun Einzelbefehle an eine Klasse des Fußvolks einer Legion, ein Präfekt der Bundesgenossen an eine Klasse einer Ala; alle Veliten sind eine Klasse. Beide dürfen jede Linie aus Fußvolk befehligen.</translation>
    </message>
    <message>
        <source>A cavalry prefect commands only cavalry. In one phase his individual orders go to the legions’ or to the allies’.</source>
        <translation>Ein Reiterpräfekt befehligt nur Kavallerie. In einer Phase gehen seine Einzelbefehle an die der Legionen oder an die der Bundesgenossen.</translation>
    </message>
    <message>
        <source>For one order the overall commander puts a lost tribune or prefect back, as often as need be, with a unit that he commands.</source>
        <translation>Für einen Befehl setzt der Oberbefehlshaber einen verlorenen Tribun oder Präfekten wieder ein, so oft wie nötig, bei einer Einheit, die dieser befehligt.</translation>
    </message>
    <message>
        <source>A proconsul takes 1 off his roll for a line command beyond the overall commander’s range, and succeeds him if he dies, with a strategy of 1.</source>
        <translation>Ein Prokonsul zieht 1 von seinem Wurf für einen Linienbefehl außerhalb der Reichweite des Oberbefehlshabers ab und folgt diesem im Todesfall nach, mit Strategie 1.</translation>
    </message>
    <message>
        <source>In his first phase a subordinate, unless he is a replacement, gives line commands anywhere and with no roll.</source>
        <translation>In seiner ersten Phase gibt ein Unterführer, sofern er kein Ersatz ist, Linienbefehle überall und ohne Wurf.</translation>
    </message>
    <message>
        <source>Triarii may turn, but do not move until an enemy other than elephants is within 3 hexes and sight of their line, or all other legion foot is 6 hexes off. They do not move and attack until their army has half its withdrawal level.</source>
        <translation>Triarier dürfen drehen, ziehen aber erst, wenn ein Feind außer Elefanten in Sicht und höchstens 3 Felder von ihrer Linie steht oder alles übrige Legionsfußvolk 6 Felder entfernt ist. Aus der Bewegung greifen sie erst an, wenn ihre Armee die halbe Rückzugsschwelle erreicht hat.</translation>
    </message>
    <message>
        <source>A scorpion moves and defends as light infantry, has no facing and never attacks. It is eliminated if it routs.</source>
        <translation>Ein Skorpion zieht und verteidigt sich wie leichte Infanterie, hat keine Ausrichtung und greift nie an. Flieht er, ist er vernichtet.</translation>
    </message>
    <message>
        <source>A scorpion is set either to shoot or to move. Changing takes an order from any leader, and its whole phase.</source>
        <translation>Ein Skorpion ist entweder schussbereit oder marschbereit. Das Umrüsten kostet einen Befehl eines beliebigen Anführers und seine ganze Phase.</translation>
    </message>
    <message>
        <source>With no order, a scorpion shoots once in each of two friendly phases of a turn, and twice in each enemy phase, at any moment of its moves.</source>
        <translation>Ohne Befehl schießt ein Skorpion je einmal in zwei eigenen Phasen eines Zugs und zweimal in jeder feindlichen, zu jedem Zeitpunkt ihrer Bewegungen.</translation>
    </message>
    <message>
        <source>A scorpion reaches 7 hexes, and never runs out of bolts.</source>
        <translation>Ein Skorpion reicht 7 Felder weit, und die Bolzen gehen ihm nie aus.</translation>
    </message>
    <message>
        <source>On the overall commander’s order a phalanx moves in under one straight ahead of it, for 1 more movement point. Only he orders the pair.</source>
        <translation>Auf Befehl des Oberbefehlshabers rückt eine Phalanx für 1 weiteren Bewegungspunkt unter eine direkt vor ihr. Nur er befehligt das Paar.</translation>
    </message>
    <message>
        <source>A pair moves as one for two orders, with MA 4. It cannot wheel, face about or form column, and no unit enters its hexes.</source>
        <translation>Ein Paar zieht für zwei Befehle gemeinsam, mit MA 4. Es kann weder schwenken noch kehrtmachen noch eine Kolonne bilden, und keine Einheit betritt seine Felder.</translation>
    </message>
    <message>
        <source>Its Sizes add. The top phalanx checks first, or the lower from the rear, and the other only if that takes hits. Before a shock its target adds 1 to the roll, and in defence it takes 1 off.</source>
        <translation>Die Größen addieren sich. Die obere Phalanx legt die Probe zuerst ab, von hinten die untere; die andere nur, wenn jene Treffer erleidet. Vor dem Schockkampf addiert ihr Ziel 1 zum Wurf, und in der Verteidigung zieht sie 1 ab.</translation>
    </message>
    <message>
        <source>In flank or rear a pair takes triple hits. The odd hit is the top phalanx’s.</source>
        <translation>In Flanke oder Rücken erleidet ein Paar dreifache Treffer. Der überzählige geht an die obere Phalanx.</translation>
    </message>
    <message>
        <source>If one phalanx of a pair routs, both do, to separate hexes. One that finds none is eliminated.</source>
        <translation>Flieht eine Phalanx eines Paars, fliehen beide, in getrennte Felder. Wer keine findet, ist vernichtet.</translation>
    </message>
</context>
<context>
    <name>RuleWording</name>
    <message>
        <source>a leader</source>
        <translation>ein Anführer</translation>
    </message>
    <message>
        <source>it gives %1 orders at most</source>
        <translation>die Karte erteilt höchstens %1 Befehle</translation>
    </message>
    <message>
        <source>its orders on the left are %1</source>
        <translation>die Zahl der Befehle links beträgt %1</translation>
    </message>
    <message>
        <source>its orders in the centre are %1</source>
        <translation>die Zahl der Befehle im Zentrum beträgt %1</translation>
    </message>
    <message>
        <source>its orders on the right are %1</source>
        <translation>die Zahl der Befehle rechts beträgt %1</translation>
    </message>
    <message>
        <source>its orders, or the dice rolled for them, change by %1</source>
        <translation>die Befehle oder die dafür geworfenen Würfel ändern sich um %1</translation>
    </message>
    <message>
        <source>its units’ attack dice change by %1</source>
        <translation>die Angriffswürfel der befehligten Einheiten ändern sich um %1</translation>
    </message>
    <message>
        <source>its units’ fire dice change by %1</source>
        <translation>die Fernkampfwürfel der befehligten Einheiten ändern sich um %1</translation>
    </message>
    <message>
        <source>it may also order %1</source>
        <translation>die Karte darf auch %1 befehligen</translation>
    </message>
    <message>
        <source>When %1 plays %2, %3.</source>
        <translation>Spielt %1 eine betroffene Karte (%2), gilt: %3.</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>eine der Seiten</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>nichts ändert sich</translation>
    </message>
    <message>
        <source>This lasts while %1 is on the board.</source>
        <translation>Das gilt, solange %1 auf dem Spielplan ist.</translation>
    </message>
    <message>
        <source>%1 starts with %2 in hand, and draws the rest.</source>
        <translation>%1 hat zu Beginn auf der Hand: %2. Der Rest wird gezogen.</translation>
    </message>
    <message>
        <source>%1 starts without %2, which is shuffled into the deck after the deal.</source>
        <translation>%1 beginnt ohne diese Karten, die nach dem Austeilen in den Stapel gemischt werden: %2.</translation>
    </message>
    <message>
        <source>The opening hands are dealt as usual.</source>
        <translation>Die Starthände werden wie üblich ausgeteilt.</translation>
    </message>
    <message>
        <source>The Command of %1 changes by %2 when it loses %4.</source>
        <translation>%1: Der Kommandowert ändert sich um %2, wenn %4 verloren geht.</translation>
    </message>
    <message numerus="yes">
        <source>The Command of %1 changes by %2 at the start of its turn %3, for %n turn(s) running.</source>
        <translation>
            <numerusform>%1: Der Kommandowert ändert sich zu Beginn des eigenen Zugs %3 um %2, und zwar in %n Zug.</numerusform>
            <numerusform>%1: Der Kommandowert ändert sich ab dem eigenen Zug %3 jeweils zu Zugbeginn um %2, in %n Zügen nacheinander.</numerusform>
        </translation>
    </message>
    <message>
        <source>A side draws up to its Command at the end of a turn, and draws nothing while it holds more.</source>
        <translation>Eine Seite zieht am Zugende bis zu ihrem Kommandowert nach und zieht nichts, solange sie mehr Karten hat.</translation>
    </message>
    <message numerus="yes">
        <source>From its turn %2 on, %1 may pass in place of its turn, discarding %n card(s) and drawing as many.</source>
        <translation>
            <numerusform>Ab dem eigenen Zug %2 darf %1 anstelle eines Zugs passen und dabei %n Karte abwerfen und ebenso viele ziehen.</numerusform>
            <numerusform>Ab dem eigenen Zug %2 darf %1 anstelle eines Zugs passen und dabei %n Karten abwerfen und ebenso viele ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The draw pile is then shuffled.</source>
        <translation>Danach wird der Nachziehstapel gemischt.</translation>
    </message>
    <message numerus="yes">
        <source>A side may pass %n time(s) in the battle.</source>
        <translation>
            <numerusform>Eine Seite darf in der Schlacht %n-mal passen.</numerusform>
            <numerusform>Eine Seite darf in der Schlacht %n-mal passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It may not pass in two of its turns running, or straight after an enemy pass.</source>
        <translation>Eine Seite darf weder in zwei eigenen Zügen nacheinander passen noch direkt nach einem Passen des Gegners.</translation>
    </message>
    <message>
        <source>It needs %1 on the board.</source>
        <translation>Dazu muss %1 auf dem Spielplan sein.</translation>
    </message>
    <message>
        <source>On the Rally card, %1 may use a sword to restore a block to any eligible unit.</source>
        <translation>Bei der Karte „Sammeln“ darf %1 mit einem Schwert einer beliebigen berechtigten Einheit einen Block zurückgeben.</translation>
    </message>
    <message numerus="yes">
        <source>At the end of a turn under %1, roll %n dice for %2 that have lost blocks, have neither moved nor battled, and are within %3 linked hexes of a leader.</source>
        <translation>
            <numerusform>Werfen Sie am Ende eines Zugs mit passender Karte (%1) %n Würfel für %2, sofern sie Blöcke verloren, sich weder bewegt noch gekämpft haben und höchstens %3 verbundene Felder von einem Anführer entfernt sind.</numerusform>
            <numerusform>Werfen Sie am Ende eines Zugs mit passender Karte (%1) %n Würfel für %2, sofern sie Blöcke verloren, sich weder bewegt noch gekämpft haben und höchstens %3 verbundene Felder von einem Anführer entfernt sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 the reach is %2.</source>
        <translation>Von %1 aus beträgt die Reichweite %2.</translation>
    </message>
    <message numerus="yes">
        <source>Each may regain one block: on its colour, on a helmet, or on a flag if it then retreats in full. A sword serves up to %n unit(s) of %1.</source>
        <translation>
            <numerusform>Jede Einheit darf einen Block zurückerhalten: bei ihrer Farbe, bei einem Helm oder bei einer Flagge, wenn sie sich danach die volle Strecke zurückzieht. Ein Schwert gilt für bis zu %n Einheit des Typs %1.</numerusform>
            <numerusform>Jede Einheit darf einen Block zurückerhalten: bei ihrer Farbe, bei einem Helm oder bei einer Flagge, wenn sie sich danach die volle Strecke zurückzieht. Ein Schwert gilt für bis zu %n Einheiten des Typs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may invoke this %n time(s).</source>
        <translation>
            <numerusform>%1 darf dies %n-mal nutzen.</numerusform>
            <numerusform>%1 darf dies %n-mal nutzen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is worth %n banner(s) each time.</source>
        <translation>
            <numerusform>Es ist jedes Mal %n Banner wert.</numerusform>
            <numerusform>Es ist jedes Mal %n Banner wert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, if attached, may cancel one sword hit on his unit in each roll, in place of ignoring a flag.</source>
        <translation>%1 darf, wenn er angeschlossen ist, bei jedem Wurf einen Schwerttreffer gegen seine Einheit aufheben, statt eine Flagge zu ignorieren.</translation>
    </message>
    <message>
        <source>%1 may do both.</source>
        <translation>Beides zugleich ist erlaubt für %1.</translation>
    </message>
    <message numerus="yes">
        <source>No more than %n helmet(s) can hit in one roll.</source>
        <translation>
            <numerusform>In einem Wurf kann höchstens %n Helm treffen.</numerusform>
            <numerusform>In einem Wurf können höchstens %n Helme treffen.</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 attached or adjacent, the limit is %2.</source>
        <translation>Ist %1 angeschlossen oder benachbart, liegt die Grenze bei %2.</translation>
    </message>
    <message>
        <source>With %1 attached, the limit is %2.</source>
        <translation>Ist %1 angeschlossen, liegt die Grenze bei %2.</translation>
    </message>
    <message>
        <source>Helmet hits from %1 serve only the unit in the same hex.</source>
        <translation>Helmtreffer, die %1 ermöglicht, gelten nur für die Einheit im selben Feld.</translation>
    </message>
    <message>
        <source>%1 may order only one of its forces with each card. A leader never moves into the hex of another force’s unit, and gives it no helmets, support, rally or link.</source>
        <translation>%1 darf mit jeder Karte nur eines der eigenen Kontingente befehligen. Ein Anführer zieht nie auf das Feld einer Einheit eines anderen Kontingents und gibt ihr weder Helme noch Unterstützung, Sammeln oder Verbindung.</translation>
    </message>
    <message>
        <source>firing at %1</source>
        <translation>im Fernkampf gegen %1</translation>
    </message>
    <message>
        <source>%1 within range %2</source>
        <translation>%1 bis Entfernung %2</translation>
    </message>
    <message>
        <source>%1 hit on swords when %2.</source>
        <translation>Für %1 gilt: Schwerter treffen %2.</translation>
    </message>
    <message>
        <source>%1 are outflanked if each of the six hexes around them holds or touches an enemy unit; never at the edge of the board. They then battle back with half their dice, rounded up, %2 at most, and their helmets miss.</source>
        <translation>Für %1 gilt: Sie sind eingekreist, wenn jedes der sechs Felder um sie herum eine feindliche Einheit enthält oder an eine grenzt; nie am Spielplanrand. Sie schlagen dann mit der Hälfte ihrer Würfel zurück, aufgerundet und höchstens mit %2, und ihre Helme treffen nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice fewer when %2.</source>
        <translation>
            <numerusform>Für %1 gilt: %n Würfel weniger %2.</numerusform>
            <numerusform>Für %1 gilt: %n Würfel weniger %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice more, above any terrain limit, when %2.</source>
        <translation>
            <numerusform>Für %1 gilt: %n Würfel mehr %2, auch über jede Obergrenze des Geländes hinaus.</numerusform>
            <numerusform>Für %1 gilt: %n Würfel mehr %2, auch über jede Obergrenze des Geländes hinaus.</numerusform>
        </translation>
    </message>
    <message>
        <source>This holds only against %1.</source>
        <translation>Das gilt nur gegen %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may fire at up to range %2, always with %n dice.</source>
        <translation>
            <numerusform>Für %1 gilt: Sie dürfen bis Reichweite %2 schießen, immer mit %n Würfel.</numerusform>
            <numerusform>Für %1 gilt: Sie dürfen bis Reichweite %2 schießen, immer mit %n Würfeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may fire at up to range %2, with 2 dice, or 1 after moving.</source>
        <translation>Für %1 gilt: Sie dürfen bis Reichweite %2 schießen, mit 2 Würfeln, nach einer Bewegung mit 1.</translation>
    </message>
    <message>
        <source>%1 may evade when attacked by %2.</source>
        <translation>Für %1 gilt: Sie dürfen bei einem Angriff durch %2 ausweichen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 retreat %n hex(es) for each flag.</source>
        <translation>
            <numerusform>Für %1 gilt: %n Feld Rückzug je Flagge.</numerusform>
            <numerusform>Für %1 gilt: %n Felder Rückzug je Flagge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 start with a pilum marker. Before its first close combat, unless the defender evades, each spends it to roll %n dice, the attacker first: colours, swords and flags count. If that kills a unit or drives it back, the attack is over.</source>
        <translation>
            <numerusform>Für %1 gilt: Sie beginnen mit einem Pilum-Marker. Sofern der Verteidiger nicht ausweicht, gibt jede Einheit ihn vor ihrem ersten Nahkampf aus, um %n Würfel zu werfen, der Angreifer zuerst: Farben, Schwerter und Flaggen zählen. Wird dadurch eine Einheit eliminiert oder zurückgetrieben, ist der Angriff vorbei.</numerusform>
            <numerusform>Für %1 gilt: Sie beginnen mit einem Pilum-Marker. Sofern der Verteidiger nicht ausweicht, gibt jede Einheit ihn vor ihrem ersten Nahkampf aus, um %n Würfel zu werfen, der Angreifer zuerst: Farben, Schwerter und Flaggen zählen. Wird dadurch eine Einheit eliminiert oder zurückgetrieben, ist der Angriff vorbei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under Darken the Sky a unit may instead throw %n dice at an adjacent enemy unit.</source>
        <translation>
            <numerusform>Mit „Verdunkelt den Himmel“ darf eine Einheit stattdessen %n Würfel gegen eine benachbarte feindliche Einheit werfen.</numerusform>
            <numerusform>Mit „Verdunkelt den Himmel“ darf eine Einheit stattdessen %n Würfel gegen eine benachbarte feindliche Einheit werfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may fire 1 die at range 2, even after moving a hex.</source>
        <translation>Für %1 gilt: Sie dürfen mit 1 Würfel auf Entfernung 2 schießen, auch nach einer Bewegung um ein Feld.</translation>
    </message>
    <message>
        <source>They may instead move 2 hexes and not battle.</source>
        <translation>Sie dürfen stattdessen 2 Felder ziehen, ohne zu kämpfen.</translation>
    </message>
    <message>
        <source>%1 are elite.</source>
        <translation>Elitestatus gilt für %1.</translation>
    </message>
    <message>
        <source>Their helmets hit in close combat with no leader near.</source>
        <translation>Ihre Helme treffen im Nahkampf auch ohne Anführer in der Nähe.</translation>
    </message>
    <message numerus="yes">
        <source>They ignore %n sword(s) in close combat.</source>
        <translation>
            <numerusform>Sie ignorieren im Nahkampf %n Schwert.</numerusform>
            <numerusform>Sie ignorieren im Nahkampf %n Schwerter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They may ignore %n flag(s).</source>
        <translation>
            <numerusform>Sie dürfen %n Flagge ignorieren.</numerusform>
            <numerusform>Sie dürfen %n Flaggen ignorieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) and still attack.</source>
        <translation>
            <numerusform>Für %1 gilt: Sie dürfen %n Feld ziehen und noch angreifen.</numerusform>
            <numerusform>Für %1 gilt: Sie dürfen %n Felder ziehen und noch angreifen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) if they do not battle.</source>
        <translation>
            <numerusform>Für %1 gilt: Sie dürfen %n Feld ziehen, wenn sie nicht kämpfen.</numerusform>
            <numerusform>Für %1 gilt: Sie dürfen %n Felder ziehen, wenn sie nicht kämpfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) if they neither start in nor enter a hex beside an enemy unit.</source>
        <translation>
            <numerusform>Für %1 gilt: Sie dürfen %n Feld ziehen, wenn sie weder auf einem Feld neben einer feindlichen Einheit beginnen noch ein solches betreten.</numerusform>
            <numerusform>Für %1 gilt: Sie dürfen %n Felder ziehen, wenn sie weder auf einem Feld neben einer feindlichen Einheit beginnen noch ein solches betreten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a move may not enter %1.</source>
        <translation>Für eine solche Bewegung gesperrt: %1.</translation>
    </message>
    <message>
        <source>It is not allowed under %1.</source>
        <translation>Sie ist mit diesen Karten nicht erlaubt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not move or advance for %n turn(s) of their side.</source>
        <translation>
            <numerusform>Für %1 gilt: Sie dürfen sich %n Zug ihrer Seite lang weder bewegen noch nachrücken.</numerusform>
            <numerusform>Für %1 gilt: Sie dürfen sich %n Züge ihrer Seite lang weder bewegen noch nachrücken.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may not move or advance.</source>
        <translation>Für %1 gilt: Sie dürfen sich weder bewegen noch nachrücken.</translation>
    </message>
    <message>
        <source>%1 may not move, advance, attack or fire into %2.</source>
        <translation>Für %1 gilt: Sie dürfen in diesen Bereich weder ziehen noch nachrücken, angreifen oder schießen: %2.</translation>
    </message>
    <message>
        <source>%1 may not move or advance into %2.</source>
        <translation>Für %1 gilt: Sie dürfen in diesen Bereich weder ziehen noch nachrücken: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Before the card is played, %1 may each move up to %n hex(es), neither starting in nor entering a hex beside an enemy unit. The card may then order them as usual.</source>
        <translation>
            <numerusform>Für %1 gilt: Bevor die Karte gespielt wird, darf jede Einheit bis zu %n Feld ziehen, wobei sie weder auf einem Feld neben einer feindlichen Einheit beginnt noch ein solches betritt. Die Karte darf sie danach wie üblich befehligen.</numerusform>
            <numerusform>Für %1 gilt: Bevor die Karte gespielt wird, darf jede Einheit bis zu %n Felder ziehen, wobei sie weder auf einem Feld neben einer feindlichen Einheit beginnt noch ein solches betritt. Die Karte darf sie danach wie üblich befehligen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done %n time(s) in the battle, from that side’s turn %1 on.</source>
        <translation>
            <numerusform>Das ist in der Schlacht %n-mal erlaubt, ab Zug %1 dieser Seite.</numerusform>
            <numerusform>Das ist in der Schlacht %n-mal erlaubt, ab Zug %1 dieser Seite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under %1, one order lets two adjacent units change places, if one of them has no enemy unit adjacent. This is open to %2.</source>
        <translation>Mit passender Karte (%1) lässt ein Befehl zwei benachbarte Einheiten die Plätze tauschen, wenn neben einer von ihnen keine feindliche Einheit steht. Das gilt für %2.</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>jede Karte</translation>
    </message>
    <message>
        <source>%1, and to %2</source>
        <translation>%1 sowie für %2</translation>
    </message>
    <message>
        <source>They may then attack, but not fire.</source>
        <translation>Sie dürfen danach angreifen, aber nicht schießen.</translation>
    </message>
    <message>
        <source>They may not battle that turn.</source>
        <translation>Sie dürfen in diesem Zug nicht kämpfen.</translation>
    </message>
    <message>
        <source>At the end of their turn, %1 in %2 that have not moved or battled, and have no enemy unit adjacent, may take refuge and regain a block.</source>
        <translation>Für %1 gilt: Am Ende ihres Zugs dürfen sie Zuflucht suchen und einen Block zurückerhalten, wenn sie im Zufluchtsbereich (%2) stehen, sich weder bewegt noch gekämpft haben und keine feindliche Einheit benachbart ist.</translation>
    </message>
    <message>
        <source>The mission must be accomplished first.</source>
        <translation>Zuvor muss die Mission erfüllt sein.</translation>
    </message>
    <message>
        <source>A unit in refuge ignores every flag and the first sword of an attack, is never outflanked, and battles back with 1 die more. Only unmoved units may fire at it, with 1 die. It moves only under a Leadership card, which ends the refuge, and not in the very next turn.</source>
        <translation>Eine Einheit in Zuflucht ignoriert jede Flagge und das erste Schwert eines Angriffs, ist nie eingekreist und schlägt mit 1 Würfel mehr zurück. Nur unbewegte Einheiten dürfen auf sie schießen, mit 1 Würfel. Sie bewegt sich nur durch eine Führungskarte, was die Zuflucht beendet, und nicht gleich im nächsten Zug.</translation>
    </message>
    <message>
        <source>Once, from its turn %2 on, %1 may withdraw in place of its turn: every piece retreats from 1 to %3 hexes, and a unit that cannot loses a block.</source>
        <translation>Einmal, ab dem eigenen Zug %2, darf %1 anstelle eines Zugs den allgemeinen Rückzug antreten: Jeder Spielstein zieht sich 1 bis %3 Felder zurück, und eine Einheit, die das nicht kann, verliert einen Block.</translation>
    </message>
    <message>
        <source>Pieces in %1 stay.</source>
        <translation>Spielsteine in diesem Bereich bleiben stehen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Of those that went the whole way, %n unit(s) may then regain a block.</source>
        <translation>
            <numerusform>Von denen, die die ganze Strecke zurückgelegt haben, darf danach %n Einheit einen Block zurückerhalten.</numerusform>
            <numerusform>Von denen, die die ganze Strecke zurückgelegt haben, dürfen danach %n Einheiten je einen Block zurückerhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under %3, %1 that were eliminated may return at full strength, each in place of an order, to an empty hex in %2 with no enemy unit adjacent. They do nothing else that turn.</source>
        <translation>Für %1 gilt: Mit passender Karte (%3) dürfen sie, wenn sie eliminiert wurden, in voller Stärke zurückkehren, jede Einheit anstelle eines Befehls, auf ein leeres Feld im Eingangsbereich (%2), zu dem keine feindliche Einheit benachbart ist. Sie tun in diesem Zug sonst nichts.</translation>
    </message>
    <message numerus="yes">
        <source>A turn allows %n unit(s), and no more than %1 of cavalry.</source>
        <translation>
            <numerusform>Je Zug ist %n Einheit erlaubt, an Kavallerie höchstens %1.</numerusform>
            <numerusform>Je Zug sind %n Einheiten erlaubt, davon höchstens %1 Kavallerie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of each type of cavalry, only %n unit(s) may return in the battle.</source>
        <translation>
            <numerusform>Von jedem Kavallerietyp darf in der Schlacht nur %n Einheit zurückkehren.</numerusform>
            <numerusform>Von jedem Kavallerietyp dürfen in der Schlacht nur %n Einheiten zurückkehren.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wait off the board until their side plays %3, from its turn %2 on.</source>
        <translation>%1 warten außerhalb des Spielplans, bis ihre Seite, frühestens in ihrem Zug %2, eine passende Karte spielt (%3).</translation>
    </message>
    <message>
        <source>%1 wait off the board until the start of their side’s turn %2.</source>
        <translation>%1 warten außerhalb des Spielplans, bis Zug %2 ihrer Seite beginnt.</translation>
    </message>
    <message>
        <source>They enter in %1.</source>
        <translation>Sie kommen hier ins Spiel: %1.</translation>
    </message>
    <message>
        <source>They enter where the map shows them.</source>
        <translation>Sie kommen dort ins Spiel, wo der Plan sie zeigt.</translation>
    </message>
    <message numerus="yes">
        <source>Levels take the place of the usual hill rules. Close combat against a higher level has %n dice fewer, and a hex higher than the firer’s blocks fire.</source>
        <translation>
            <numerusform>Höhenstufen ersetzen die üblichen Hügelregeln. Nahkampf gegen eine höhere Stufe hat %n Würfel weniger, und ein Feld, das höher liegt als das des Schützen, blockiert den Fernkampf.</numerusform>
            <numerusform>Höhenstufen ersetzen die üblichen Hügelregeln. Nahkampf gegen eine höhere Stufe hat %n Würfel weniger, und ein Feld, das höher liegt als das des Schützen, blockiert den Fernkampf.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this battle, %1 hexes differ from the rulebook as follows.</source>
        <translation>In dieser Schlacht weichen Felder der Art „%1“ wie folgt vom Regelheft ab.</translation>
    </message>
    <message>
        <source>%1 hexes are like clear ground, except as follows.</source>
        <translation>Felder der Art „%1“ wirken wie offenes Gelände, mit folgenden Ausnahmen.</translation>
    </message>
    <message>
        <source>Treat %1 as %2.</source>
        <translation>%1: zählt als %2.</translation>
    </message>
    <message>
        <source>They are impassable to %1.</source>
        <translation>Sie sind unpassierbar für %1.</translation>
    </message>
    <message>
        <source>They stop %1.</source>
        <translation>Sie stoppen %1.</translation>
    </message>
    <message>
        <source>They keep %1 from battling in the turn of entry.</source>
        <translation>Sie hindern %1 im Zug des Betretens am Kämpfen.</translation>
    </message>
    <message>
        <source>They give cover to %1.</source>
        <translation>Sie bieten Deckung für %1.</translation>
    </message>
    <message numerus="yes">
        <source>Close combat into or out of them has %n dice at most.</source>
        <translation>
            <numerusform>Nahkampf hinein oder heraus hat höchstens %n Würfel.</numerusform>
            <numerusform>Nahkampf hinein oder heraus hat höchstens %n Würfel.</numerusform>
        </translation>
    </message>
    <message>
        <source>They set no limit on close-combat dice.</source>
        <translation>Sie begrenzen die Nahkampfwürfel nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Fire into them has %n dice at most.</source>
        <translation>
            <numerusform>Fernkampf hinein hat höchstens %n Würfel.</numerusform>
            <numerusform>Fernkampf hinein hat höchstens %n Würfel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire into them is not limited.</source>
        <translation>Fernkampf hinein ist nicht begrenzt.</translation>
    </message>
    <message numerus="yes">
        <source>Fire out of them has %n dice at most.</source>
        <translation>
            <numerusform>Fernkampf heraus hat höchstens %n Würfel.</numerusform>
            <numerusform>Fernkampf heraus hat höchstens %n Würfel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire out of them is not limited.</source>
        <translation>Fernkampf heraus ist nicht begrenzt.</translation>
    </message>
    <message numerus="yes">
        <source>A unit in one attacks and battles back with %n dice fewer.</source>
        <translation>
            <numerusform>Eine Einheit darin hat beim Angriff und beim Zurückschlagen %n Würfel weniger.</numerusform>
            <numerusform>Eine Einheit darin hat beim Angriff und beim Zurückschlagen %n Würfel weniger.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A unit in one fires with %n dice fewer.</source>
        <translation>
            <numerusform>Eine Einheit darin schießt mit %n Würfel weniger.</numerusform>
            <numerusform>Eine Einheit darin schießt mit %n Würfeln weniger.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A defender in one ignores %n sword(s).</source>
        <translation>
            <numerusform>Ein Verteidiger darin ignoriert %n Schwert.</numerusform>
            <numerusform>Ein Verteidiger darin ignoriert %n Schwerter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A defender in one may ignore %n flag(s).</source>
        <translation>
            <numerusform>Ein Verteidiger darin darf %n Flagge ignorieren.</numerusform>
            <numerusform>Ein Verteidiger darin darf %n Flaggen ignorieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>They block line of sight.</source>
        <translation>Sie blockieren die Sichtlinie.</translation>
    </message>
    <message>
        <source>They do not block line of sight.</source>
        <translation>Sie blockieren die Sichtlinie nicht.</translation>
    </message>
    <message numerus="yes">
        <source>No banner is won for the first %n unit(s) that a side loses among %1.</source>
        <translation>
            <numerusform>Für %1 gilt: Die %n. Einheit, die eine Seite davon verliert, bringt kein Banner ein.</numerusform>
            <numerusform>Für %1 gilt: Die ersten %n Einheiten, die eine Seite davon verliert, bringen kein Banner ein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Killing %1 is worth %n banner(s).</source>
        <translation>
            <numerusform>Fällt %1, bringt das %n Banner ein.</numerusform>
            <numerusform>Fällt %1, bringt das %n Banner ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>If %1 is killed, his side loses at once.</source>
        <translation>Fällt %1, verliert seine Seite sofort.</translation>
    </message>
    <message>
        <source>When a side has its banners, play goes on to the end of the enemy’s next turn. If the enemy has its own by then, the battle is drawn.</source>
        <translation>Hat eine Seite ihre Banner, wird bis zum Ende des nächsten gegnerischen Zugs weitergespielt. Hat der Gegner bis dahin auch seine, endet die Schlacht unentschieden.</translation>
    </message>
    <message numerus="yes">
        <source>The battle is drawn at once when %1 has been played %n time(s), not counting a Counter Attack.</source>
        <translation>
            <numerusform>Die Schlacht endet sofort unentschieden, wenn eine betroffene Karte (%1) zum %n. Mal gespielt wurde; ein „Gegenangriff“ zählt nicht mit.</numerusform>
            <numerusform>Die Schlacht endet sofort unentschieden, wenn eine betroffene Karte (%1) zum %n. Mal gespielt wurde; ein „Gegenangriff“ zählt nicht mit.</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle is won at once when %1 of %2 stand in %3.</source>
        <translation>Für %2 gilt: Die Schlacht ist sofort gewonnen, sobald ihre Zahl im Zielbereich (%3) %1 erreicht.</translation>
    </message>
    <message>
        <source>The mission is accomplished once %1 of %2 stand in %3 at the end of an enemy turn.</source>
        <translation>Für %2 gilt: Die Mission ist erfüllt, sobald ihre Zahl im Zielbereich (%3) am Ende eines gegnerischen Zugs mindestens %1 beträgt.</translation>
    </message>
    <message>
        <source>That wins the battle.</source>
        <translation>Damit ist die Schlacht gewonnen.</translation>
    </message>
    <message>
        <source>%1 that begin a turn in %2 may be ordered off the board by %3, for good and at no cost in banners.</source>
        <translation>Für %1 gilt: Beginnen sie einen Zug im Ausgangsbereich (%2), dürfen sie mit passender Karte (%3) vom Spielplan befohlen werden, endgültig und ohne Banner zu kosten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not leave more than %n unit(s) behind.</source>
        <translation>
            <numerusform>%1 darf nicht mehr als %n Einheit zurücklassen.</numerusform>
            <numerusform>%1 darf nicht mehr als %n Einheiten zurücklassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each unit that leaves wins %n banner(s).</source>
        <translation>
            <numerusform>Jede Einheit, die den Spielplan verlässt, bringt %n Banner ein.</numerusform>
            <numerusform>Jede Einheit, die den Spielplan verlässt, bringt %n Banner ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins when all of its survivors have left.</source>
        <translation>%1 gewinnt, wenn alle eigenen Überlebenden den Spielplan verlassen haben.</translation>
    </message>
    <message numerus="yes">
        <source>%1 win %n banner(s), once and for good, for each hex in %2 that they hold at the start of their turn.</source>
        <translation>
            <numerusform>Für %1 gilt: Sie gewinnen einmalig und dauerhaft %n Banner für jedes Feld im Zielbereich (%2), das sie zu Beginn ihres Zugs halten.</numerusform>
            <numerusform>Für %1 gilt: Sie gewinnen einmalig und dauerhaft %n Banner für jedes Feld im Zielbereich (%2), das sie zu Beginn ihres Zugs halten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 win %n banner(s), once and for good, for each hex in %2 that they take.</source>
        <translation>
            <numerusform>Für %1 gilt: Sie gewinnen einmalig und dauerhaft %n Banner für jedes Feld im Zielbereich (%2), das sie einnehmen.</numerusform>
            <numerusform>Für %1 gilt: Sie gewinnen einmalig und dauerhaft %n Banner für jedes Feld im Zielbereich (%2), das sie einnehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its tile is then removed.</source>
        <translation>Sein Plättchen wird dann entfernt.</translation>
    </message>
    <message>
        <source>A banner comes at the start of their turn, and goes as soon as the ground is lost.</source>
        <translation>Ein Banner kommt zu Beginn ihres Zugs hinzu und entfällt, sobald das Gelände verloren geht.</translation>
    </message>
    <message>
        <source>A banner goes as soon as the ground is lost.</source>
        <translation>Ein Banner entfällt, sobald das Gelände verloren geht.</translation>
    </message>
    <message numerus="yes">
        <source>The battle ends when each side has had %n turn(s).</source>
        <translation>
            <numerusform>Die Schlacht endet, wenn jede Seite %n Zug hatte.</numerusform>
            <numerusform>Die Schlacht endet, wenn jede Seite %n Züge hatte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From round %1 on, roll %n dice once both sides have had their turn. Night ends the battle if %2 or more show %3.</source>
        <translation>
            <numerusform>Werfen Sie ab Runde %1 jeweils %n Würfel, sobald beide Seiten am Zug waren. Die Nacht beendet die Schlacht, wenn mindestens %2-mal %3 fällt.</numerusform>
            <numerusform>Werfen Sie ab Runde %1 jeweils %n Würfel, sobald beide Seiten am Zug waren. Die Nacht beendet die Schlacht, wenn mindestens %2-mal %3 fällt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 then wins.</source>
        <translation>Dann gewinnt %1.</translation>
    </message>
    <message>
        <source>It is then drawn.</source>
        <translation>Sie endet dann unentschieden.</translation>
    </message>
    <message>
        <source>The side with more banners then wins.</source>
        <translation>Dann gewinnt die Seite mit mehr Bannern.</translation>
    </message>
    <message>
        <source>This is an Epic battle, played with %1. Each turn the commander plays one army card, or up to three field cards for his generals.</source>
        <translation>Dies ist eine Epic-Schlacht (%1). In jedem Zug spielt der Oberbefehlshaber eine Armeekarte oder bis zu drei Feldkarten für seine Generäle.</translation>
    </message>
    <message>
        <source>Unconfirmed: after a general’s flag a unit retreats %1, and %2 picks the unit that a flag or sword falls on.</source>
        <translation>Unbestätigt: Nach der Flagge eines Generals weicht eine Einheit %1 zurück, und %2 wählt die Einheit, die Flagge oder Schwert trifft.</translation>
    </message>
    <message>
        <source>Take these cards out of the deck: %1.</source>
        <translation>Diese Karten kommen aus dem Stapel: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n copy(s) of each of these cards: %1.</source>
        <translation>
            <numerusform>Der Stapel hat je %n Exemplar dieser Karten: %1.</numerusform>
            <numerusform>Der Stapel hat je %n Exemplare dieser Karten: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1 alone.</source>
        <translation>Nur für %1.</translation>
    </message>
    <message>
        <source>Cavalry pursues on a roll above 5 if it is LC or LN, and otherwise above 3. Add 1 for Numidians and 2 after foot. Subtract a leader’s charisma, and 1 in an enemy zone of control.</source>
        <translation>Kavallerie verfolgt bei einem Wurf über 5, wenn sie LC oder LN ist, sonst über 3. Addieren Sie 1 für Numider und 2 nach Fußvolk. Ziehen Sie das Charisma eines Anführers ab, und 1 in einer feindlichen Kontrollzone.</translation>
    </message>
    <message>
        <source>%1 wait off the map. From turn %2 on, roll as each turn starts: they enter on %3 or less.</source>
        <translation>%1 warten außerhalb der Karte. Ab Zug %2 wird zu Beginn jedes Zugs gewürfelt: Bei %3 oder weniger kommen sie ins Spiel.</translation>
    </message>
    <message>
        <source>%1 wait off the map until turn %2 starts.</source>
        <translation>%1 warten außerhalb der Karte, bis Zug %2 beginnt.</translation>
    </message>
    <message numerus="yes">
        <source>The battle ends after %n turn(s). The army with fewer rout points then wins.</source>
        <translation>
            <numerusform>Die Schlacht endet nach %n Zug. Dann gewinnt die Armee mit weniger Fluchtpunkten.</numerusform>
            <numerusform>Die Schlacht endet nach %n Zügen. Dann gewinnt die Armee mit weniger Fluchtpunkten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each hex in %2 is worth %n banner(s) while %1 hold it.</source>
        <translation>
            <numerusform>Jedes Feld im Zielbereich (%2) ist %n Banner wert, solange es gehalten wird. Das gilt für %1.</numerusform>
            <numerusform>Jedes Feld im Zielbereich (%2) ist %n Banner wert, solange es gehalten wird. Das gilt für %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hexes in %2 are worth %n banner(s) while %1 hold %3.</source>
        <translation>
            <numerusform>Die Felder im Zielbereich (%2) sind %n Banner wert, solange man %3 hält. Das gilt für %1.</numerusform>
            <numerusform>Die Felder im Zielbereich (%2) sind %n Banner wert, solange man %3 hält. Das gilt für %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A unit is outflanked if each of the six hexes around it holds or touches an enemy unit; never at the edge of the board. It then battles back with half its dice, rounded up, %2 at most, and its helmets miss.</source>
        <translation>Eine Einheit ist eingekreist, wenn jedes der sechs Felder um sie herum eine feindliche Einheit enthält oder an eine grenzt; nie am Spielplanrand. Sie schlägt dann mit der Hälfte ihrer Würfel zurück, aufgerundet und höchstens mit %2, und ihre Helme treffen nicht.</translation>
    </message>
    <message>
        <source>Any piece may enter them.</source>
        <translation>Jeder Spielstein darf sie betreten.</translation>
    </message>
    <message>
        <source>They do not stop a move.</source>
        <translation>Sie beenden die Bewegung nicht.</translation>
    </message>
    <message>
        <source>A unit may battle in the turn of entry.</source>
        <translation>Eine Einheit darf im Zug des Betretens kämpfen.</translation>
    </message>
    <message>
        <source>They give no cover.</source>
        <translation>Sie geben keine Deckung.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>This battle is played by the base rules.</source>
        <translation>Diese Schlacht wird nach den Grundregeln gespielt.</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (aus)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Add a rule…</source>
        <translation>Regel hinzufügen…</translation>
    </message>
    <message>
        <source>To keep these as house rules, name them</source>
        <translation>Name, um sie als Hausregeln zu speichern</translation>
    </message>
    <message>
        <source>Try this rule</source>
        <translation>Regel ausprobieren</translation>
    </message>
</context>
<context>
    <name>ScenarioChanges</name>
    <message>
        <source>They are battles of different games.</source>
        <translation>Es sind Schlachten verschiedener Spiele.</translation>
    </message>
    <message>
        <source>%1 moves first.</source>
        <translation>%1 zieht zuerst.</translation>
    </message>
    <message>
        <source>The map differs.</source>
        <translation>Die Karte ist anders.</translation>
    </message>
    <message>
        <source>The settings or the types of unit differ.</source>
        <translation>Die Einstellungen oder die Einheitentypen sind anders.</translation>
    </message>
    <message>
        <source>The armies, the map and the rules are the same.</source>
        <translation>Armeen, Karte und Regeln sind gleich.</translation>
    </message>
    <message>
        <source>%1 withdraws at %2, in place of %3.</source>
        <translation>%1 zieht bei %2 ab statt bei %3.</translation>
    </message>
    <message>
        <source>%1 has a Command of %2, in place of %3.</source>
        <translation>%1 hat Kommando %2 statt %3.</translation>
    </message>
    <message>
        <source>Banners for %1 to win: %2, in place of %3.</source>
        <translation>Banner zum Sieg (%1): %2 statt %3.</translation>
    </message>
    <message>
        <source>%1 has one unit fewer: %2 in %3.</source>
        <translation>%1 hat eine Einheit weniger: %2 in %3.</translation>
    </message>
    <message>
        <source>%1 has one unit more: %2 in %3.</source>
        <translation>%1 hat eine Einheit mehr: %2 in %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 in %3 with %n block(s).</source>
        <translation>
            <numerusform>%1: %2 in %3 mit %n Block.</numerusform>
            <numerusform>%1: %2 in %3 mit %n Blöcken.</numerusform>
        </translation>
    </message>
    <message>
        <source>The units of %1 differ.</source>
        <translation>%1: Die Einheiten sind anders.</translation>
    </message>
    <message>
        <source>The leaders of %1 differ.</source>
        <translation>%1: Die Anführer sind anders.</translation>
    </message>
    <message>
        <source>The rule “%1” differs.</source>
        <translation>Die Regel „%1“ ist anders.</translation>
    </message>
    <message>
        <source>The rule “%1” is off.</source>
        <translation>Die Regel „%1“ ist aus.</translation>
    </message>
    <message>
        <source>The rule “%1” is on.</source>
        <translation>Die Regel „%1“ ist an.</translation>
    </message>
</context>
<context>
    <name>ScenarioTabs</name>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (ungespeichert)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ScoreBar</name>
    <message>
        <source>Its turn · %1</source>
        <translation>Am Zug · %1</translation>
    </message>
</context>
<context>
    <name>SearchBar</name>
    <message>
        <source>Find a battle, an army or a leader</source>
        <translation>Schlacht, Armee oder Anführer suchen</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Stop listing %1. Its files stay as they are.</source>
        <translation>%1 nicht mehr auflisten. Die Dateien bleiben, wie sie sind.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click or drag a box to select; Ctrl adds. Drag pieces to move them, or a leader by his name.</source>
        <translation>Zum Auswählen klicken oder Rahmen aufziehen; Strg fügt hinzu. Spielsteine zum Verschieben ziehen, Anführer am Namen.</translation>
    </message>
</context>
<context>
    <name>SelectionView</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>SelectorWording</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>units and leaders</source>
        <translation>Einheiten und Anführer</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>that side’s %1</source>
        <translation>%1 dieser Seite</translation>
    </message>
    <message>
        <source>the enemy’s %1</source>
        <translation>%1 des Gegners</translation>
    </message>
    <message>
        <source>%2’s %1</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation>%1 der Gruppe „%2“</translation>
    </message>
    <message>
        <source>%1 of the force “%2”</source>
        <translation>%1 des Kontingents „%2“</translation>
    </message>
    <message>
        <source>%1 marked “%2”</source>
        <translation>%1 mit dem Kennzeichen „%2“</translation>
    </message>
    <message>
        <source>%1 with %2 attached</source>
        <translation>%1 mit %2 als angeschlossenem Anführer</translation>
    </message>
    <message>
        <source>%1 with or beside %2</source>
        <translation>%1 bei oder neben %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (Standort: %2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 within %n hex(es) of %2</source>
        <translation>
            <numerusform>%1 im Umkreis von %n Feld um %2</numerusform>
            <numerusform>%1 im Umkreis von %n Feldern um %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 that %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (except %2)</source>
        <translation>%1 (ausgenommen %2)</translation>
    </message>
    <message>
        <source>any hex</source>
        <translation>jedes Feld</translation>
    </message>
    <message>
        <source>any %1 hex</source>
        <translation>jedes Feld der Art %1</translation>
    </message>
    <message>
        <source>%1 of level %2</source>
        <translation>%1 auf Stufe %2</translation>
    </message>
    <message>
        <source>%1 on the baseline of %2</source>
        <translation>%1 auf der Grundlinie (%2)</translation>
    </message>
    <message>
        <source>%1 with %2 in it</source>
        <translation>%1 (darauf: %2)</translation>
    </message>
    <message>
        <source>%1, if empty</source>
        <translation>%1, falls leer</translation>
    </message>
    <message>
        <source>%1, if occupied</source>
        <translation>%1, falls besetzt</translation>
    </message>
    <message>
        <source>each side</source>
        <translation>jede Seite</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Reihe %1</translation>
    </message>
    <message>
        <source>rows %1–%2</source>
        <translation>Reihen %1–%2</translation>
    </message>
    <message>
        <source>no hex</source>
        <translation>kein Feld</translation>
    </message>
    <message>
        <source>%1 with “%2” markers</source>
        <translation>%1 mit Markern „%2“</translation>
    </message>
    <message>
        <source>%1 with no “%2” marker</source>
        <translation>%1 ohne Marker „%2“</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>▶&#xa0;moves first</source>
        <translation>▶ beginnt</translation>
    </message>
    <message>
        <source>retreats %1</source>
        <translation>Rückzug nach %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>a reconstruction</source>
        <translation>eine Rekonstruktion</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Reconstruction.</source>
        <translation>Rekonstruktion.</translation>
    </message>
    <message>
        <source>War council</source>
        <translation>Kriegsrat</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message numerus="yes">
        <source>%n banner(s).</source>
        <translation>
            <numerusform>%n Banner.</numerusform>
            <numerusform>%n Banner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores no banners.</source>
        <translation>Erhält keine Banner.</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Sonderregeln</translation>
    </message>
    <message>
        <source>Fords.</source>
        <translation>Furten.</translation>
    </message>
    <message>
        <source>A unit may advance out of a ford only if it began the turn there.</source>
        <translation>Eine Einheit darf aus einer Furt nur nachrücken, wenn sie den Zug dort begonnen hat.</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Vor dem Spiel</translation>
    </message>
    <message>
        <source>%1, %2:</source>
        <translation>%1, %2:</translation>
    </message>
    <message>
        <source>Set up freely in %1; the map shows a suggestion.</source>
        <translation>Freie Aufstellung in %1; die Karte zeigt einen Vorschlag.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) of Size %1, worth %2 rout points. Retreats to the %3.</source>
        <translation>
            <numerusform>%n Einheit mit Größe %1, im Wert von %2 Fluchtpunkten. Rückzug nach %3.</numerusform>
            <numerusform>%n Einheiten mit Gesamtgröße %1, im Wert von %2 Fluchtpunkten. Rückzug nach %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Withdraws at %n rout point(s).</source>
        <translation>
            <numerusform>Zieht bei %n Fluchtpunkt ab.</numerusform>
            <numerusform>Zieht bei %n Fluchtpunkten ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cavalry does not pursue.</source>
        <translation>Kavallerie verfolgt nicht.</translation>
    </message>
    <message>
        <source>Units recover hits in Simple, as they do in SPQR.</source>
        <translation>Einheiten bauen in Simple Treffer ab, wie in SPQR.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Led by %1.</source>
        <translation>Geführt von %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n command card(s).</source>
        <translation>
            <numerusform>%n Kommandokarte.</numerusform>
            <numerusform>%n Kommandokarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sits at the top edge.</source>
        <translation>Sitzt am oberen Rand.</translation>
    </message>
    <message>
        <source>Sits at the bottom edge.</source>
        <translation>Sitzt am unteren Rand.</translation>
    </message>
    <message>
        <source>Moves first.</source>
        <translation>Beginnt.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>%1 beginnt bei einer Einheit des Typs %2.</translation>
    </message>
    <message>
        <source>Set up freely at step %1, in %2; the map shows a suggestion.</source>
        <translation>Freie Aufstellung in Schritt %1 (Bereich: %2); der Plan zeigt einen Vorschlag.</translation>
    </message>
    <message>
        <source>In a rampage, a 1 is the hexside nearest the %1, and 2 to 6 follow clockwise.</source>
        <translation>Beim Amoklauf ist die 1 die Feldseite, die am ehesten nach %1 weist; 2 bis 6 folgen im Uhrzeigersinn.</translation>
    </message>
</context>
<context>
    <name>SidePages</name>
    <message>
        <source>Paste cells from a spreadsheet…</source>
        <translation>Zellen aus einer Tabelle einfügen…</translation>
    </message>
</context>
<context>
    <name>SoloSheet</name>
    <message>
        <source>Which army is yours?</source>
        <translation>Welche Armee führen Sie?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Wie gut soll der Computer spielen?</translation>
    </message>
    <message>
        <source>Easy (%1)</source>
        <translation>Leicht (%1)</translation>
    </message>
    <message>
        <source>Sound (%1)</source>
        <translation>Solide (%1)</translation>
    </message>
    <message>
        <source>Hard (%1)</source>
        <translation>Schwer (%1)</translation>
    </message>
    <message>
        <source>Play by Simple GBoH, and not SPQR</source>
        <translation>Nach Simple GBoH statt SPQR spielen</translation>
    </message>
    <message>
        <source>You move both armies on the table, and roll for both or have Acies roll. Acies deals any cards, so leave yours in the box.</source>
        <translation>Sie bewegen beide Armeen auf dem Tisch und würfeln für beide oder lassen Acies würfeln. Karten teilt Acies aus; Ihre bleiben in der Schachtel.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
</context>
<context>
    <name>SoloText</name>
    <message numerus="yes">
        <source>With it, %n unit(s) can attack or shoot this turn.</source>
        <translation>
            <numerusform>Damit kann %n Einheit in diesem Zug angreifen oder schießen.</numerusform>
            <numerusform>Damit können %n Einheiten in diesem Zug angreifen oder schießen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With it, %n unit(s) can move to better hexes.</source>
        <translation>
            <numerusform>Damit kann %n Einheit auf bessere Felder ziehen.</numerusform>
            <numerusform>Damit können %n Einheiten auf bessere Felder ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That gives it a target: %1.</source>
        <translation>So hat sie ein Ziel: %1.</translation>
    </message>
    <message>
        <source>That brings it nearer to the enemy.</source>
        <translation>So kommt sie dem Feind näher.</translation>
    </message>
    <message>
        <source>That takes it farther from the enemy.</source>
        <translation>So entfernt sie sich vom Feind.</translation>
    </message>
    <message>
        <source>That brings it nearer to its objective.</source>
        <translation>So kommt sie ihrem Ziel näher.</translation>
    </message>
    <message>
        <source>On average the enemy loses %1 blocks by it, and you lose %2.</source>
        <translation>Im Mittel verliert der Feind dabei %1 Blöcke, und Sie verlieren %2.</translation>
    </message>
    <message>
        <source>Nothing more that can be done here would gain anything.</source>
        <translation>Nichts, was hier noch möglich ist, brächte etwas.</translation>
    </message>
    <message>
        <source>Of the choices here, the computer rates this one highest.</source>
        <translation>Von den Möglichkeiten hier bewertet der Computer diese am höchsten.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 spielt %2.</translation>
    </message>
    <message>
        <source>%1 plays %2. Ordered: %3.</source>
        <translation>%1 spielt %2. Befehl haben: %3.</translation>
    </message>
    <message>
        <source>Your hand: %1.</source>
        <translation>Ihre Hand: %1.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Hint: %1. %2</source>
        <translation>Tipp: %1. %2</translation>
    </message>
</context>
<context>
    <name>SoloView</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Lower: %1</source>
        <translation>Verringern: %1</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Erhöhen: %1</translation>
    </message>
</context>
<context>
    <name>SummaryText</name>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>SPQR and Simple GBoH</source>
        <translation>SPQR und Simple GBoH</translation>
    </message>
    <message>
        <source>Base rules</source>
        <translation>Grundregeln</translation>
    </message>
    <message numerus="yes">
        <source>%n special rule(s)</source>
        <translation>
            <numerusform>%n Sonderregel</numerusform>
            <numerusform>%n Sonderregeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>TableDisplay</name>
    <message>
        <source>Table display – Acies</source>
        <translation>Tischanzeige – Acies</translation>
    </message>
</context>
<context>
    <name>TableTabBar</name>
    <message>
        <source>Quick ruling</source>
        <translation>Schnellentscheid</translation>
    </message>
    <message>
        <source>New battle…</source>
        <translation>Neue Schlacht…</translation>
    </message>
</context>
<context>
    <name>Term</name>
    <message>
        <source>light infantry</source>
        <translation>Leichte Infanterie</translation>
    </message>
    <message>
        <source>light bowmen</source>
        <translation>Leichte Bogenschützen</translation>
    </message>
    <message>
        <source>light slingers</source>
        <translation>Leichte Schleuderer</translation>
    </message>
    <message>
        <source>auxilia</source>
        <translation>Auxilia</translation>
    </message>
    <message>
        <source>medium infantry</source>
        <translation>Mittlere Infanterie</translation>
    </message>
    <message>
        <source>warriors</source>
        <translation>Krieger</translation>
    </message>
    <message>
        <source>heavy infantry</source>
        <translation>Schwere Infanterie</translation>
    </message>
    <message>
        <source>heavy war machines</source>
        <translation>Schwere Kriegsmaschinen</translation>
    </message>
    <message>
        <source>light cavalry</source>
        <translation>Leichte Kavallerie</translation>
    </message>
    <message>
        <source>light bow cavalry</source>
        <translation>Leichte Bogenreiter</translation>
    </message>
    <message>
        <source>medium cavalry</source>
        <translation>Mittlere Kavallerie</translation>
    </message>
    <message>
        <source>heavy cavalry</source>
        <translation>Schwere Kavallerie</translation>
    </message>
    <message>
        <source>cataphract cavalry</source>
        <translation>Kataphrakten</translation>
    </message>
    <message>
        <source>barbarian chariots</source>
        <translation>Barbarenstreitwagen</translation>
    </message>
    <message>
        <source>heavy chariots</source>
        <translation>Schwere Streitwagen</translation>
    </message>
    <message>
        <source>camels</source>
        <translation>Kamele</translation>
    </message>
    <message>
        <source>cataphract camels</source>
        <translation>Kamelkataphrakten</translation>
    </message>
    <message>
        <source>elephants</source>
        <translation>Elefanten</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>foot units</source>
        <translation>Fußtruppen</translation>
    </message>
    <message>
        <source>light foot</source>
        <translation>leichte Fußtruppen</translation>
    </message>
    <message>
        <source>mounted units</source>
        <translation>berittene Einheiten</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>chariots</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>cavalry and chariots</source>
        <translation>Kavallerie und Streitwagen</translation>
    </message>
    <message>
        <source>heavy mounted units</source>
        <translation>schwere berittene Einheiten</translation>
    </message>
    <message>
        <source>light (green) units</source>
        <translation>leichte (grüne) Einheiten</translation>
    </message>
    <message>
        <source>medium (blue) units</source>
        <translation>mittlere (blaue) Einheiten</translation>
    </message>
    <message>
        <source>heavy (red) units</source>
        <translation>schwere (rote) Einheiten</translation>
    </message>
    <message>
        <source>clear ground</source>
        <translation>offenes Gelände</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>broken ground</source>
        <translation>unwegsames Gelände</translation>
    </message>
    <message>
        <source>river</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>fordable river</source>
        <translation>durchwatbarer Fluss</translation>
    </message>
    <message>
        <source>sea or lake</source>
        <translation>Meer oder See</translation>
    </message>
    <message>
        <source>steep hill</source>
        <translation>Steilhang</translation>
    </message>
    <message>
        <source>rampart</source>
        <translation>Wall</translation>
    </message>
    <message>
        <source>fortified camp</source>
        <translation>befestigtes Lager</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>city wall</source>
        <translation>Stadtmauer</translation>
    </message>
    <message>
        <source>fortified city wall</source>
        <translation>befestigte Stadtmauer</translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>helmet</source>
        <translation>Helm</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>in refuge</source>
        <translation>in Zuflucht</translation>
    </message>
    <message>
        <source>pilum thrown</source>
        <translation>Pilum geworfen</translation>
    </message>
    <message>
        <source>has battled</source>
        <translation>hat gekämpft</translation>
    </message>
    <message>
        <source>leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>elites and generals</source>
        <translation>Eliten und Feldherren</translation>
    </message>
    <message>
        <source>movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>cards and turns</source>
        <translation>Karten und Züge</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>only if it began the turn there</source>
        <translation>nur, wenn sie den Zug dort begonnen hat</translation>
    </message>
    <message>
        <source>every piece</source>
        <translation>alle Spielsteine</translation>
    </message>
    <message>
        <source>no piece</source>
        <translation>keine Spielsteine</translation>
    </message>
    <message>
        <source>lone leaders</source>
        <translation>einzelne Anführer</translation>
    </message>
    <message>
        <source>no card</source>
        <translation>keine Karte</translation>
    </message>
    <message>
        <source>Order Two Units Left</source>
        <translation>Zwei Einheiten links</translation>
    </message>
    <message>
        <source>Order Two Units Center</source>
        <translation>Zwei Einheiten im Zentrum</translation>
    </message>
    <message>
        <source>Order Two Units Right</source>
        <translation>Zwei Einheiten rechts</translation>
    </message>
    <message>
        <source>Order Three Units Left</source>
        <translation>Drei Einheiten links</translation>
    </message>
    <message>
        <source>Order Three Units Center</source>
        <translation>Drei Einheiten im Zentrum</translation>
    </message>
    <message>
        <source>Order Three Units Right</source>
        <translation>Drei Einheiten rechts</translation>
    </message>
    <message>
        <source>Order Four Units Left</source>
        <translation>Vier Einheiten links</translation>
    </message>
    <message>
        <source>Order Four Units Center</source>
        <translation>Vier Einheiten im Zentrum</translation>
    </message>
    <message>
        <source>Order Four Units Right</source>
        <translation>Vier Einheiten rechts</translation>
    </message>
    <message>
        <source>Coordinated Attack</source>
        <translation>Koordinierter Angriff</translation>
    </message>
    <message>
        <source>Out Flanked</source>
        <translation>Überflügeln</translation>
    </message>
    <message>
        <source>Order Light Troops</source>
        <translation>Befehl an leichte Truppen</translation>
    </message>
    <message>
        <source>Order Medium Troops</source>
        <translation>Befehl an mittlere Truppen</translation>
    </message>
    <message>
        <source>Order Heavy Troops</source>
        <translation>Befehl an schwere Truppen</translation>
    </message>
    <message>
        <source>Order Mounted Troops</source>
        <translation>Befehl an berittene Truppen</translation>
    </message>
    <message>
        <source>Inspired Left Leadership</source>
        <translation>Inspirierte Führung links</translation>
    </message>
    <message>
        <source>Inspired Center Leadership</source>
        <translation>Inspirierte Führung im Zentrum</translation>
    </message>
    <message>
        <source>Inspired Right Leadership</source>
        <translation>Inspirierte Führung rechts</translation>
    </message>
    <message>
        <source>Leadership Any Section</source>
        <translation>Führung in beliebigem Sektor</translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation>Schild an Schild</translation>
    </message>
    <message>
        <source>Counter Attack</source>
        <translation>Gegenangriff</translation>
    </message>
    <message>
        <source>Darken the Sky</source>
        <translation>Verdunkelt den Himmel</translation>
    </message>
    <message>
        <source>Double Time</source>
        <translation>Laufschritt</translation>
    </message>
    <message>
        <source>First Strike</source>
        <translation>Erstschlag</translation>
    </message>
    <message>
        <source>I Am Spartacus</source>
        <translation>Ich bin Spartacus</translation>
    </message>
    <message>
        <source>Line Command</source>
        <translation>Linienbefehl</translation>
    </message>
    <message>
        <source>Mounted Charge</source>
        <translation>Reitersturm</translation>
    </message>
    <message>
        <source>Move-Fire-Move</source>
        <translation>Bewegen-Schießen-Bewegen</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>a section card</source>
        <translation>eine Sektorkarte</translation>
    </message>
    <message>
        <source>a Leadership card</source>
        <translation>eine Führungskarte</translation>
    </message>
    <message>
        <source>firing</source>
        <translation>im Fernkampf</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>beim Angriff</translation>
    </message>
    <message>
        <source>battling back</source>
        <translation>beim Zurückschlagen</translation>
    </message>
    <message>
        <source>striking first</source>
        <translation>beim Erstschlag</translation>
    </message>
    <message>
        <source>on your left</source>
        <translation>auf Ihrem linken Flügel</translation>
    </message>
    <message>
        <source>between your left and centre</source>
        <translation>zwischen Ihrem linken Flügel und Zentrum</translation>
    </message>
    <message>
        <source>in your centre</source>
        <translation>in Ihrem Zentrum</translation>
    </message>
    <message>
        <source>between your centre and right</source>
        <translation>zwischen Ihrem Zentrum und rechten Flügel</translation>
    </message>
    <message>
        <source>on your right</source>
        <translation>auf Ihrem rechten Flügel</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>nach links</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>straight ahead</source>
        <translation>geradeaus</translation>
    </message>
    <message>
        <source>ahead and to the left</source>
        <translation>nach vorn links</translation>
    </message>
    <message>
        <source>ahead and to the right</source>
        <translation>nach vorn rechts</translation>
    </message>
    <message>
        <source>straight back</source>
        <translation>gerade nach hinten</translation>
    </message>
    <message>
        <source>back and to the left</source>
        <translation>nach hinten links</translation>
    </message>
    <message>
        <source>back and to the right</source>
        <translation>nach hinten rechts</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>unterer Rand</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>oberer Rand</translation>
    </message>
    <message>
        <source>Marian</source>
        <translation>marianisch</translation>
    </message>
    <message>
        <source>Julian</source>
        <translation>julianisch</translation>
    </message>
    <message>
        <source>most banners wins</source>
        <translation>die meisten Banner gewinnen</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>each hex by itself</source>
        <translation>jedes Feld einzeln</translation>
    </message>
    <message>
        <source>more than half</source>
        <translation>mehr als die Hälfte</translation>
    </message>
    <message>
        <source>more than the enemy</source>
        <translation>mehr als der Gegner</translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>as the battle starts</source>
        <translation>zu Beginn der Schlacht</translation>
    </message>
    <message>
        <source>as a turn starts</source>
        <translation>zu Beginn eines Zugs</translation>
    </message>
    <message>
        <source>as a turn ends</source>
        <translation>am Ende eines Zugs</translation>
    </message>
    <message>
        <source>when a card is played</source>
        <translation>wenn eine Karte gespielt wird</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>phalangites</source>
        <translation>Phalangiten</translation>
    </message>
    <message>
        <source>legionaries</source>
        <translation>Legionäre</translation>
    </message>
    <message>
        <source>barbarian infantry</source>
        <translation>Barbareninfanterie</translation>
    </message>
    <message>
        <source>peltasts</source>
        <translation>Peltasten</translation>
    </message>
    <message>
        <source>skirmishers</source>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>Roman cavalry</source>
        <translation>Römische Kavallerie</translation>
    </message>
    <message>
        <source>lancers</source>
        <translation>Lanzenreiter</translation>
    </message>
    <message>
        <source>front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>flank</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>Rücken</translation>
    </message>
    <message>
        <source>woods</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>Bach</translation>
    </message>
    <message>
        <source>standard, 13 by 9</source>
        <translation>Standard, 13 × 9</translation>
    </message>
    <message>
        <source>two, one above the other</source>
        <translation>zwei, übereinander</translation>
    </message>
    <message>
        <source>two, side by side</source>
        <translation>zwei, nebeneinander</translation>
    </message>
    <message>
        <source>of its own size</source>
        <translation>eigene Größe</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>upper right</source>
        <translation>rechts oben</translation>
    </message>
    <message>
        <source>upper left</source>
        <translation>links oben</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>lower left</source>
        <translation>links unten</translation>
    </message>
    <message>
        <source>lower right</source>
        <translation>rechts unten</translation>
    </message>
    <message>
        <source>no road</source>
        <translation>keine Straße</translation>
    </message>
    <message>
        <source>dirt road</source>
        <translation>Feldweg</translation>
    </message>
    <message>
        <source>Roman road</source>
        <translation>Römerstraße</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>auf der Flucht</translation>
    </message>
    <message>
        <source>depleted</source>
        <translation>dezimiert</translation>
    </message>
    <message>
        <source>reduced</source>
        <translation>reduziert</translation>
    </message>
    <message>
        <source>low on missiles</source>
        <translation>Geschosse knapp</translation>
    </message>
    <message>
        <source>out of missiles</source>
        <translation>ohne Geschosse</translation>
    </message>
    <message>
        <source>in column</source>
        <translation>in Kolonne</translation>
    </message>
    <message>
        <source>moved this turn</source>
        <translation>diesen Zug bewegt</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>out of command</source>
        <translation>ohne Kommando</translation>
    </message>
    <message>
        <source>just rallied</source>
        <translation>eben gesammelt</translation>
    </message>
    <message>
        <source>done pursuing</source>
        <translation>Verfolgung beendet</translation>
    </message>
    <message>
        <source>in a shock this turn</source>
        <translation>diesen Zug im Schockkampf</translation>
    </message>
    <message>
        <source>hex</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>TQ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>MA</source>
        <translation>MA</translation>
    </message>
    <message>
        <source>initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>charisma</source>
        <translation>Charisma</translation>
    </message>
    <message>
        <source>bow</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>javelin</source>
        <translation>Wurfspeer</translation>
    </message>
    <message>
        <source>up and to the left (F0)</source>
        <translation>nach links oben (F0)</translation>
    </message>
    <message>
        <source>the higher columns (F1)</source>
        <translation>zu den höheren Spalten (F1)</translation>
    </message>
    <message>
        <source>up and to the right (F2)</source>
        <translation>nach rechts oben (F2)</translation>
    </message>
    <message>
        <source>down and to the right (F3)</source>
        <translation>nach rechts unten (F3)</translation>
    </message>
    <message>
        <source>the lower columns (F4)</source>
        <translation>zu den niedrigeren Spalten (F4)</translation>
    </message>
    <message>
        <source>down and to the left (F5)</source>
        <translation>nach links unten (F5)</translation>
    </message>
    <message>
        <source>SPQR</source>
        <translation>SPQR</translation>
    </message>
    <message>
        <source>Simple GBoH</source>
        <translation>Simple GBoH</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>SPQR: clash, front</source>
        <translation>SPQR: Aufprall, Front</translation>
    </message>
    <message>
        <source>SPQR: clash, flank</source>
        <translation>SPQR: Aufprall, Flanke</translation>
    </message>
    <message>
        <source>SPQR: clash, rear</source>
        <translation>SPQR: Aufprall, Rücken</translation>
    </message>
    <message>
        <source>SPQR: weapon superiority</source>
        <translation>SPQR: Waffenüberlegenheit</translation>
    </message>
    <message>
        <source>SPQR: attacker’s hits</source>
        <translation>SPQR: Treffer am Angreifer</translation>
    </message>
    <message>
        <source>SPQR: defender’s hits</source>
        <translation>SPQR: Treffer am Verteidiger</translation>
    </message>
    <message>
        <source>SPQR: missiles</source>
        <translation>SPQR: Fernkampf</translation>
    </message>
    <message>
        <source>SPQR: missile modifiers</source>
        <translation>SPQR: Fernkampfmodifikatoren</translation>
    </message>
    <message>
        <source>SPQR: terrain</source>
        <translation>SPQR: Gelände</translation>
    </message>
    <message>
        <source>SPQR: hits on rallying</source>
        <translation>SPQR: Treffer beim Sammeln</translation>
    </message>
    <message>
        <source>Simple: weapons, front</source>
        <translation>Simple: Waffen, Front</translation>
    </message>
    <message>
        <source>Simple: weapons, flank and rear</source>
        <translation>Simple: Waffen, Flanke und Rücken</translation>
    </message>
    <message>
        <source>Simple: shock results</source>
        <translation>Simple: Schockergebnisse</translation>
    </message>
    <message>
        <source>Simple: missiles</source>
        <translation>Simple: Fernkampf</translation>
    </message>
    <message>
        <source>Simple: missile modifiers</source>
        <translation>Simple: Fernkampfmodifikatoren</translation>
    </message>
    <message>
        <source>Simple: terrain</source>
        <translation>Simple: Gelände</translation>
    </message>
    <message>
        <source>Simple: rout points</source>
        <translation>Simple: Fluchtpunkte</translation>
    </message>
    <message>
        <source>mounted javelin</source>
        <translation>Wurfspeer, beritten</translation>
    </message>
    <message>
        <source>mounted bow</source>
        <translation>Bogen, beritten</translation>
    </message>
    <message>
        <source>add</source>
        <translation>Zuschlag</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>unwegsam</translation>
    </message>
    <message>
        <source>up one level</source>
        <translation>1 Stufe hinauf</translation>
    </message>
    <message>
        <source>up more</source>
        <translation>mehr hinauf</translation>
    </message>
    <message>
        <source>down</source>
        <translation>hinab</translation>
    </message>
    <message>
        <source>at PH or HI</source>
        <translation>auf PH oder HI</translation>
    </message>
    <message>
        <source>point-blank, front</source>
        <translation>ganz nah, Front</translation>
    </message>
    <message>
        <source>at SK</source>
        <translation>auf SK</translation>
    </message>
    <message>
        <source>on the move</source>
        <translation>in Bewegung</translation>
    </message>
    <message>
        <source>MP</source>
        <translation>BP</translation>
    </message>
    <message>
        <source>PH, HI</source>
        <translation>PH, HI</translation>
    </message>
    <message>
        <source>other foot</source>
        <translation>übrige zu Fuß</translation>
    </message>
    <message>
        <source>EL</source>
        <translation>EL</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>Schock</translation>
    </message>
    <message>
        <source>TQ up to 5</source>
        <translation>TQ bis 5</translation>
    </message>
    <message>
        <source>TQ from 6</source>
        <translation>TQ ab 6</translation>
    </message>
    <message>
        <source>attacker’s hits</source>
        <translation>Treffer am Angreifer</translation>
    </message>
    <message>
        <source>attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>defender’s hits</source>
        <translation>Treffer am Verteidiger</translation>
    </message>
    <message>
        <source>defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>times rating</source>
        <translation>mal Wert</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>other units</source>
        <translation>übrige Einheiten</translation>
    </message>
    <message>
        <source>having moved</source>
        <translation>bewegt</translation>
    </message>
    <message>
        <source>having a leader near</source>
        <translation>Anführer in der Nähe</translation>
    </message>
    <message>
        <source>outflanked</source>
        <translation>eingekreist</translation>
    </message>
    <message>
        <source>having a leader attached</source>
        <translation>Anführer angeschlossen</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>unterstützt</translation>
    </message>
    <message>
        <source>having their retreat blocked</source>
        <translation>Rückzug blockiert</translation>
    </message>
    <message>
        <source>close combat</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>Fernkampf</translation>
    </message>
    <message>
        <source>rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>line rally</source>
        <translation>Linie sammeln</translation>
    </message>
    <message>
        <source>attached</source>
        <translation>angeschlossen</translation>
    </message>
    <message>
        <source>adjacent</source>
        <translation>benachbart</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>back</source>
        <translation>nach hinten</translation>
    </message>
    <message>
        <source>into the empty hex</source>
        <translation>in das leere Feld</translation>
    </message>
    <message>
        <source>having units behind them</source>
        <translation>Einheiten im Rücken</translation>
    </message>
    <message>
        <source>the edge or terrain</source>
        <translation>Rand oder Gelände</translation>
    </message>
    <message>
        <source>left flank</source>
        <translation>linker Flügel</translation>
    </message>
    <message>
        <source>left of centre</source>
        <translation>links der Mitte</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>right of centre</source>
        <translation>rechts der Mitte</translation>
    </message>
    <message>
        <source>right flank</source>
        <translation>rechter Flügel</translation>
    </message>
    <message>
        <source>scorpions</source>
        <translation>Skorpione</translation>
    </message>
    <message>
        <source>screen low on missiles</source>
        <translation>Schirm knapp an Geschossen</translation>
    </message>
    <message>
        <source>screen out of missiles</source>
        <translation>Schirm ohne Geschosse</translation>
    </message>
    <message>
        <source>engaged</source>
        <translation>gebunden</translation>
    </message>
    <message>
        <source>set to move</source>
        <translation>marschbereit</translation>
    </message>
    <message>
        <source>tribune</source>
        <translation>Tribun</translation>
    </message>
    <message>
        <source>prefect of allies</source>
        <translation>Präfekt der Bundesgenossen</translation>
    </message>
    <message>
        <source>proconsul</source>
        <translation>Prokonsul</translation>
    </message>
    <message>
        <source>cavalry prefect</source>
        <translation>Reiterpräfekt</translation>
    </message>
    <message>
        <source>elephant leader</source>
        <translation>Elefantenführer</translation>
    </message>
    <message>
        <source>SPQR: scorpions</source>
        <translation>SPQR: Skorpione</translation>
    </message>
    <message>
        <source>elephants’ screen</source>
        <translation>Elefantenschirm</translation>
    </message>
    <message>
        <source>scorpion</source>
        <translation>Skorpion</translation>
    </message>
    <message>
        <source>bolt</source>
        <translation>Bolzen</translation>
    </message>
    <message>
        <source>survivor</source>
        <translation>überlebt</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>Veteran</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>reinforcement</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Simple: points of the rules</source>
        <translation>Simple: Regelfragen</translation>
    </message>
</context>
<context>
    <name>TerrainTool</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Click or drag to paint. R, or another click, turns it.</source>
        <translation>Zum Malen klicken oder ziehen. R oder ein weiterer Klick dreht.</translation>
    </message>
    <message>
        <source>Click or drag to paint. A right click removes; Esc goes back to selecting.</source>
        <translation>Zum Malen klicken oder ziehen. Rechtsklick entfernt; Esc kehrt zur Auswahl zurück.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>ACIES</source>
        <translation>ACIES</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Leiten</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (ungespeichert)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Zum Editor</translation>
    </message>
    <message>
        <source>Language, theme and text size (Ctrl+,)</source>
        <translation>Sprache, Design und Textgröße (Strg+,)</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Phones on</source>
        <translation>Handys an</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Handys…</translation>
    </message>
    <message>
        <source>Acies is listening on %1.</source>
        <translation>Acies ist unter %1 erreichbar.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
</context>
<context>
    <name>Totals</name>
    <message>
        <source>%1, as stated</source>
        <translation>%1, wie angegeben</translation>
    </message>
    <message>
        <source>%1, but %2 is stated</source>
        <translation>%1, angegeben ist aber %2</translation>
    </message>
    <message>
        <source>%1. Units: %2. Size: %3. Rout points: %4. Withdraws at: %5.</source>
        <translation>%1. Einheiten: %2. Größe: %3. Fluchtpunkte: %4. Abzug bei: %5.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
</context>
<context>
    <name>TranslationView</name>
    <message>
        <source>Pick a language, and write each text in it. Whatever you leave empty is shown as you first wrote it.</source>
        <translation>Wählen Sie eine Sprache und übersetzen Sie jeden Text. Was leer bleibt, erscheint im Original.</translation>
    </message>
</context>
<context>
    <name>TrialSheet</name>
    <message>
        <source>With the rule</source>
        <translation>Mit der Regel</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Ohne sie</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Andere Stellung</translation>
    </message>
    <message>
        <source>Keep as a ruling file…</source>
        <translation>Als Entscheiddatei speichern …</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message>
        <source>%1: where do you place %2?</source>
        <translation>%1: Wo stellen Sie %2 auf?</translation>
    </message>
    <message>
        <source>Pick an attacker, then its target.</source>
        <translation>Wählen Sie einen Angreifer, dann sein Ziel.</translation>
    </message>
    <message>
        <source>%1: which card do you play?</source>
        <translation>%1: Welche Karte spielen Sie?</translation>
    </message>
    <message>
        <source>%1: which card is drawn?</source>
        <translation>%1: Welche Karte wird gezogen?</translation>
    </message>
    <message numerus="yes">
        <source>%1: discard %n more card(s).</source>
        <translation>
            <numerusform>%1: noch %n Karte abwerfen.</numerusform>
            <numerusform>%1: noch %n Karten abwerfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: give the orders for %2.</source>
        <translation>%1: Befehle für „%2“ erteilen.</translation>
    </message>
    <message>
        <source>%1 rolls for orders</source>
        <translation>%1: Wurf für die Befehle</translation>
    </message>
    <message>
        <source>%1: which piece moves next?</source>
        <translation>%1: Welcher Spielstein zieht als Nächstes?</translation>
    </message>
    <message>
        <source>Choose a hex for %1.</source>
        <translation>Wählen Sie ein Feld für %1.</translation>
    </message>
    <message>
        <source>%1: which unit battles next?</source>
        <translation>%1: Welche Einheit kämpft als Nächstes?</translation>
    </message>
    <message>
        <source>%1 rolls to rally</source>
        <translation>%1: Wurf zum Sammeln</translation>
    </message>
    <message>
        <source>Still to be spent: %1. Which unit regains a block?</source>
        <translation>Noch zu vergeben: %1. Welche Einheit erhält einen Block zurück?</translation>
    </message>
    <message>
        <source>Set up: %1.</source>
        <translation>Aufgestellt: %1.</translation>
    </message>
    <message>
        <source>There is no room to set up %1; the referee may place the piece.</source>
        <translation>Für %1 ist bei der Aufstellung kein Platz; der Spielleiter darf den Spielstein setzen.</translation>
    </message>
    <message>
        <source>%2, turn %1</source>
        <translation>%2, Zug %1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1: spielt „%2“.</translation>
    </message>
    <message>
        <source>It acts as %1.</source>
        <translation>Die Karte wirkt wie „%1“.</translation>
    </message>
    <message>
        <source>There is no card to copy.</source>
        <translation>Es gibt keine Karte zum Kopieren.</translation>
    </message>
    <message>
        <source>The card orders nothing.</source>
        <translation>Die Karte erteilt keinen Befehl.</translation>
    </message>
    <message>
        <source>The army has nothing that %1 calls for, so it orders any one unit instead.</source>
        <translation>Die Armee hat nichts, was „%1“ verlangt, und befehligt stattdessen eine beliebige Einheit.</translation>
    </message>
    <message>
        <source>Ordered: %1.</source>
        <translation>Befehl an: %1.</translation>
    </message>
    <message>
        <source>The dice for orders show %1.</source>
        <translation>Die Befehlswürfel zeigen %1.</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n hex(es) to %2: %1.</source>
        <translation>
            <numerusform>Um %n Feld nach %2 bewegt: %1.</numerusform>
            <numerusform>Um %n Felder nach %2 bewegt: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n card(s) from the shuffled deck.</source>
        <translation>
            <numerusform>%1: %n Karte vom gemischten Stapel nehmen.</numerusform>
            <numerusform>%1: %n Karten vom gemischten Stapel nehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take a %2 card out of the deck for your opening hand.</source>
        <translation>%1: eine Karte „%2“ aus dem Stapel suchen und auf die Starthand nehmen.</translation>
    </message>
    <message>
        <source>%1: your opening hand may not hold %2. Leave it out of the deal, and shuffle it in afterwards.</source>
        <translation>%1: Ihre Starthand darf „%2“ nicht enthalten. Lassen Sie die Karte beim Austeilen weg und mischen Sie sie danach ein.</translation>
    </message>
    <message numerus="yes">
        <source>%1: draw %n card(s).</source>
        <translation>
            <numerusform>%1: %n Karte ziehen.</numerusform>
            <numerusform>%1: %n Karten ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The draw pile is empty: shuffle the discards into a new one.</source>
        <translation>Der Nachziehstapel ist leer: Mischen Sie die abgelegten Karten zu einem neuen.</translation>
    </message>
    <message>
        <source>Shuffle the draw pile, the discards and the card just played together.</source>
        <translation>Mischen Sie den Nachziehstapel, den Ablagestapel und die eben gespielte Karte zusammen.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice, the army’s Command.</source>
        <translation>
            <numerusform>%n Würfel, der Kommandowert der Armee.</numerusform>
            <numerusform>%n Würfel, der Kommandowert der Armee.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are %n block(s) short, and may rally.</source>
        <translation>
            <numerusform>%1: hat %n Block zu wenig und darf sich sammeln.</numerusform>
            <numerusform>%1: hat %n Blöcke zu wenig und darf sich sammeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>a block for %1.</source>
        <translation>ein Block für %1.</translation>
    </message>
    <message>
        <source>no eligible unit takes it.</source>
        <translation>keine berechtigte Einheit nimmt ihn.</translation>
    </message>
    <message>
        <source>restores nothing.</source>
        <translation>bringt nichts zurück.</translation>
    </message>
    <message>
        <source>Invoke the note (%1)</source>
        <translation>Notiz anwenden (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %n banner(s), making %2 of %3.</source>
        <translation>
            <numerusform>%1: gewinnt %n Banner und hat jetzt %2 von %3.</numerusform>
            <numerusform>%1: gewinnt %n Banner und hat jetzt %2 von %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n banner(s), leaving %2 of %3.</source>
        <translation>
            <numerusform>%1: verliert %n Banner und hat noch %2 von %3.</numerusform>
            <numerusform>%1: verliert %n Banner und hat noch %2 von %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has all the banners that it needs.</source>
        <translation>%1: hat alle nötigen Banner.</translation>
    </message>
    <message>
        <source>Both armies have all the banners that they need.</source>
        <translation>Beide Armeen haben alle nötigen Banner.</translation>
    </message>
    <message>
        <source>%1 wins the battle.</source>
        <translation>%1 gewinnt die Schlacht.</translation>
    </message>
    <message>
        <source>The battle is drawn.</source>
        <translation>Die Schlacht endet unentschieden.</translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n block(s) off %2, %3.</source>
        <translation>
            <numerusform>%1: der Einheit %2 %3 %n Block abnehmen.</numerusform>
            <numerusform>%1: der Einheit %2 %3 %n Blöcke abnehmen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: give %n block(s) back to %2, %3.</source>
        <translation>
            <numerusform>%1: der Einheit %2 %3 %n Block zurückgeben.</numerusform>
            <numerusform>%1: der Einheit %2 %3 %n Blöcke zurückgeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take %2, %3, off the board.</source>
        <translation>%1: %2 %3 vom Spielplan nehmen.</translation>
    </message>
    <message>
        <source>%1: put %2 on the board, %3.</source>
        <translation>%1: %2 auf den Spielplan setzen, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es) %3, to %4.</source>
        <translation>
            <numerusform>%1: %2 um %n Feld %3 bewegen, auf %4.</numerusform>
            <numerusform>%1: %2 um %n Felder %3 bewegen, auf %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take the pilum marker off %2, %3.</source>
        <translation>%1: der Einheit %2 %3 den Pilum-Marker abnehmen.</translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n banner(s).</source>
        <translation>
            <numerusform>%1: %n Banner nehmen.</numerusform>
            <numerusform>%1: %n Banner nehmen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: give back %n banner(s).</source>
        <translation>
            <numerusform>%1: %n Banner zurückgeben.</numerusform>
            <numerusform>%1: %n Banner zurückgeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee puts %1 on %2.</source>
        <translation>Der Spielleiter setzt %1 auf %2.</translation>
    </message>
    <message>
        <source>The referee takes %1 off the board, for no banner.</source>
        <translation>Der Spielleiter nimmt %1 vom Spielplan; dafür gibt es kein Banner.</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n block(s).</source>
        <translation>
            <numerusform>Der Spielleiter setzt %1 auf %n Block.</numerusform>
            <numerusform>Der Spielleiter setzt %1 auf %n Blöcke.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee marks %1: %2.</source>
        <translation>Der Spielleiter markiert %1: %2.</translation>
    </message>
    <message>
        <source>The referee takes a mark off %1: %2.</source>
        <translation>Der Spielleiter entfernt für %1 eine Markierung: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The referee notes a move of %n hex(es) by %1 this turn.</source>
        <translation>
            <numerusform>Der Spielleiter vermerkt für %1 in diesem Zug eine Bewegung um %n Feld.</numerusform>
            <numerusform>Der Spielleiter vermerkt für %1 in diesem Zug eine Bewegung um %n Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n banner(s).</source>
        <translation>
            <numerusform>%1: Der Spielleiter setzt den Stand auf %n Banner.</numerusform>
            <numerusform>%1: Der Spielleiter setzt den Stand auf %n Banner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets this roll to %n dice.</source>
        <translation>
            <numerusform>Der Spielleiter setzt diesen Wurf auf %n Würfel.</numerusform>
            <numerusform>Der Spielleiter setzt diesen Wurf auf %n Würfel.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee gives the turn to %1.</source>
        <translation>Der Spielleiter übergibt den Zug an: %1.</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 in place.</source>
        <translation>%1: %2 von %3 in Stellung.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n use(s) left.</source>
        <translation>
            <numerusform>%1: noch %n Einsatz.</numerusform>
            <numerusform>%1: noch %n Einsätze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n use(s) left, from its turn %2.</source>
        <translation>
            <numerusform>%1: noch %n Einsatz, ab dem eigenen Zug %2.</numerusform>
            <numerusform>%1: noch %n Einsätze, ab dem eigenen Zug %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>For this action, the referee counts %1 as %2.</source>
        <translation>Für diese Aktion legt der Spielleiter fest: Für %1 gilt „%2“.</translation>
    </message>
    <message>
        <source>For this action, the referee does not count %1 as %2.</source>
        <translation>Für diese Aktion legt der Spielleiter fest: Für %1 gilt „%2“ nicht.</translation>
    </message>
    <message>
        <source>The battle goes on as a free table.</source>
        <translation>Die Schlacht geht am freien Tisch weiter.</translation>
    </message>
    <message numerus="yes">
        <source>There is room on the table for %1 to retreat %n more hex(es): drag them to where they end.</source>
        <translation>
            <numerusform>%1: Auf dem Tisch ist Platz für %n weiteres Feld Rückzug. Ziehen Sie die Einheit auf ihr Zielfeld.</numerusform>
            <numerusform>%1: Auf dem Tisch ist Platz für %n weitere Felder Rückzug. Ziehen Sie die Einheit auf ihr Zielfeld.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open now; pick one of the lit hexes.</source>
        <translation>Jetzt möglich; wählen Sie eines der hervorgehobenen Felder.</translation>
    </message>
    <message>
        <source>Open now; select a piece that may use it, such as %1.</source>
        <translation>Jetzt möglich; wählen Sie einen Spielstein, der es nutzen darf, etwa %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take %n block(s) off %2.</source>
        <translation>
            <numerusform>%2: %n Block entfernen.</numerusform>
            <numerusform>%2: %n Blöcke entfernen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n block(s) back to %2.</source>
        <translation>
            <numerusform>%2: %n Block zurückgeben.</numerusform>
            <numerusform>%2: %n Blöcke zurückgeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take %2 off the board.</source>
        <translation>%2 vom Spielplan nehmen.</translation>
    </message>
    <message numerus="yes">
        <source>Move %2 %n hex(es) %3.</source>
        <translation>
            <numerusform>%2 um %n Feld %3 bewegen.</numerusform>
            <numerusform>%2 um %n Felder %3 bewegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the pilum marker off %2.</source>
        <translation>%2: Pilum-Marker entfernen.</translation>
    </message>
    <message>
        <source>%1 fall back.</source>
        <translation>%1: zieht sich zurück.</translation>
    </message>
    <message>
        <source>%1 get away.</source>
        <translation>%1: entkommt.</translation>
    </message>
    <message>
        <source>Do %1 advance?</source>
        <translation>%1: nachrücken?</translation>
    </message>
    <message>
        <source>%1 advance.</source>
        <translation>%1: rückt nach.</translation>
    </message>
    <message>
        <source>The rules went on for %1 steps with no question, so the battle is stopped. Undo, and look at its special rules.</source>
        <translation>Die Regeln liefen %1 Schritte ohne eine Frage weiter, daher wird die Schlacht angehalten. Machen Sie den Schritt rückgängig und prüfen Sie die Sonderregeln.</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left.</source>
        <translation>
            <numerusform>Noch %n Befehl.</numerusform>
            <numerusform>Noch %n Befehle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left %1.</source>
        <translation>
            <numerusform>Noch %n Befehl %1.</numerusform>
            <numerusform>Noch %n Befehle %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left for the colour %1.</source>
        <translation>
            <numerusform>Noch %n Befehl für die Farbe %1.</numerusform>
            <numerusform>Noch %n Befehle für die Farbe %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n block(s) off</source>
        <translation>
            <numerusform>%n Block abnehmen</numerusform>
            <numerusform>%n Blöcke abnehmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n block(s) back</source>
        <translation>
            <numerusform>%n Block zurückgeben</numerusform>
            <numerusform>%n Blöcke zurückgeben</numerusform>
        </translation>
    </message>
    <message>
        <source>Take off the board</source>
        <translation>Vom Spielplan nehmen</translation>
    </message>
    <message>
        <source>Put on the board</source>
        <translation>Auf den Spielplan stellen</translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es) %3, to %4</source>
        <translation>
            <numerusform>%n Feld %3, auf %4</numerusform>
            <numerusform>%n Felder %3, auf %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es) %3</source>
        <translation>
            <numerusform>%n Feld %3 bewegen</numerusform>
            <numerusform>%n Felder %3 bewegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the pilum marker off</source>
        <translation>Pilum-Marker abnehmen</translation>
    </message>
</context>
<context>
    <name>UnitTool</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Click or drag to place. A right click removes; Esc goes back to selecting.</source>
        <translation>Zum Setzen klicken oder ziehen. Rechtsklick entfernt; Esc kehrt zur Auswahl zurück.</translation>
    </message>
    <message>
        <source>There is no room for it there.</source>
        <translation>Dort ist kein Platz dafür.</translation>
    </message>
    <message>
        <source>Leader %1</source>
        <translation>Anführer %1</translation>
    </message>
</context>
<context>
    <name>UnitTypeForm</name>
    <message>
        <source>Unit types and objects of your own</source>
        <translation>Eigene Einheitentypen und Objekte</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Kurzname</translation>
    </message>
</context>
<context>
    <name>Unplayable</name>
    <message>
        <source>This scenario has errors. Mend them in the Editor first.</source>
        <translation>Dieses Szenario hat Fehler. Beheben Sie sie zuerst im Editor.</translation>
    </message>
</context>
<context>
    <name>ViewText</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%2: %1</source>
        <translation>%2: %1</translation>
    </message>
    <message>
        <source>Roll the d10</source>
        <translation>W10 werfen</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>%n Würfel werfen</numerusform>
            <numerusform>%n Würfel werfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Nichts ändert sich.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
</context>
<context>
    <name>YamlView</name>
    <message>
        <source>The scenario as YAML</source>
        <translation>Das Szenario als YAML</translation>
    </message>
</context>
<context>
    <name>acies::campaign::Campaign</name>
    <message>
        <source>Open the scenario of the next battle</source>
        <translation>Szenario der nächsten Schlacht öffnen</translation>
    </message>
    <message>
        <source>The next battle could not be opened.</source>
        <translation>Die nächste Schlacht ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>That battle has no army with the id “%1”.</source>
        <translation>Diese Schlacht hat keine Armee mit der Kennung „%1“.</translation>
    </message>
    <message>
        <source>Save the army list as</source>
        <translation>Armeeliste speichern unter</translation>
    </message>
</context>
<context>
    <name>acies::club::Evening</name>
    <message>
        <source>That change cannot be written into the event’s file, which is left as it is.</source>
        <translation>Diese Änderung lässt sich nicht in die Datei der Veranstaltung schreiben; sie bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>Every game of this round needs a result first.</source>
        <translation>Zuerst braucht jede Partie dieser Runde ein Ergebnis.</translation>
    </message>
    <message>
        <source>It takes two players to make a round.</source>
        <translation>Für eine Runde braucht es zwei Spieler.</translation>
    </message>
    <message>
        <source>Add a battle for the next round.</source>
        <translation>Fügen Sie eine Schlacht für die nächste Runde hinzu.</translation>
    </message>
    <message>
        <source>These players cannot be paired again without a repeat.</source>
        <translation>Diese Spieler lassen sich nicht noch einmal ohne Wiederholung paaren.</translation>
    </message>
    <message>
        <source>A round that has results cannot be taken back.</source>
        <translation>Eine Runde mit Ergebnissen lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>The battle in %1 is missing, so its table begins again.</source>
        <translation>Die Schlacht in %1 fehlt, daher beginnt ihr Tisch von vorn.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tisch %1</translation>
    </message>
</context>
<context>
    <name>acies::editor::Document</name>
    <message>
        <source>New battle</source>
        <translation>Neue Schlacht</translation>
    </message>
    <message>
        <source>Southern Army</source>
        <translation>Südarmee</translation>
    </message>
    <message>
        <source>Northern Army</source>
        <translation>Nordarmee</translation>
    </message>
    <message>
        <source>The YAML cannot be read. Mend it or undo it first, so that nothing you typed is lost.</source>
        <translation>Das YAML ist nicht lesbar. Korrigieren Sie es zuerst oder machen Sie die Änderung rückgängig, damit nichts von Ihrer Eingabe verloren geht.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and this is its new state. Undo goes back.</source>
        <translation>Ein anderes Programm hat die Datei geändert; dies ist ihr neuer Stand. „Zurück“ macht das rückgängig.</translation>
    </message>
    <message>
        <source>The file has been moved or deleted. The scenario stays open, and Save writes it again.</source>
        <translation>Die Datei wurde verschoben oder gelöscht. Das Szenario bleibt geöffnet, und „Speichern“ schreibt sie neu.</translation>
    </message>
    <message>
        <source>Your unsaved changes cannot be kept against a crash. Save the scenario soon.</source>
        <translation>Ihre ungespeicherten Änderungen lassen sich nicht gegen einen Absturz sichern. Speichern Sie das Szenario bald.</translation>
    </message>
    <message>
        <source>The change has not been made.</source>
        <translation>Die Änderung wurde nicht vorgenommen.</translation>
    </message>
</context>
<context>
    <name>acies::editor::Editor</name>
    <message>
        <source>Hex %1</source>
        <translation>Feld %1</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n Spielstein</numerusform>
            <numerusform>%n Spielsteine</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::editor::MapCanvas</name>
    <message>
        <source>There is no room for it there.</source>
        <translation>Dort ist kein Platz dafür.</translation>
    </message>
    <message>
        <source>A hex holds one unit and one leader, of the same army, and every piece must stay on the board.</source>
        <translation>Ein Feld fasst eine Einheit und einen Anführer derselben Armee, und jeder Spielstein muss auf dem Spielplan bleiben.</translation>
    </message>
</context>
<context>
    <name>acies::editor::MapImport</name>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hex(es)</source>
        <translation>
            <numerusform>%1: %n Feld</numerusform>
            <numerusform>%1: %n Felder</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::editor::Paste</name>
    <message numerus="yes">
        <source>%1: %n piece(s) set up in %2</source>
        <translation>
            <numerusform>%1: %n Spielstein, Aufstellung in %2</numerusform>
            <numerusform>%1: %n Spielsteine, Aufstellung in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n piece(s) at %2</source>
        <translation>
            <numerusform>%1: %n Spielstein auf %2</numerusform>
            <numerusform>%1: %n Spielsteine auf %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, %2: %3</source>
        <translation>Zeile %1, %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>They replace %n piece(s).</source>
        <translation>
            <numerusform>Sie ersetzen %n Spielstein.</numerusform>
            <numerusform>Sie ersetzen %n Spielsteine.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table gives no ratings, so new pieces have typical ones, marked as reconstructed.</source>
        <translation>Die Tabelle nennt keine Werte; neue Spielsteine erhalten daher typische, als rekonstruiert markierte Werte.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n piece(s)</source>
        <translation>
            <numerusform>%1: %n Spielstein</numerusform>
            <numerusform>%1: %n Spielsteine</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>acies::editor::Reshaping</name>
    <message>
        <source>Ground is lost in %1.</source>
        <translation>Gelände geht verloren in %1.</translation>
    </message>
    <message>
        <source>The pieces in %1 leave the map, and stay in the roster.</source>
        <translation>Die Spielsteine in %1 verlassen die Karte und bleiben in der Truppenliste.</translation>
    </message>
    <message>
        <source>Zones and rules lose %1.</source>
        <translation>Zonen und Regeln verlieren %1.</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleBuilder</name>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>a moment…</source>
        <translation>ein Zeitpunkt …</translation>
    </message>
    <message>
        <source>a further clause…</source>
        <translation>eine weitere Klausel …</translation>
    </message>
    <message>
        <source>a condition…</source>
        <translation>eine Bedingung …</translation>
    </message>
    <message>
        <source>an effect…</source>
        <translation>eine Wirkung …</translation>
    </message>
    <message>
        <source>an option…</source>
        <translation>eine Option …</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Option hinzufügen</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleList</name>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Flavour line, for the sheet</source>
        <translation>Stimmungstext für den Bogen</translation>
    </message>
    <message>
        <source>The palette now has its units.</source>
        <translation>Die Palette enthält jetzt ihre Einheiten.</translation>
    </message>
    <message>
        <source>objective, goal</source>
        <translation>Ziel, Zielfeld</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleTrialView</name>
    <message>
        <source>Open only here: %1.</source>
        <translation>Nur hier möglich: %1.</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Nichts geschieht.</translation>
    </message>
    <message>
        <source>In many random turns this rule never made a difference. Check that the battle has the pieces and places that it speaks of.</source>
        <translation>In vielen zufälligen Zügen hat diese Regel nie etwas geändert. Prüfen Sie, ob die Schlacht die Spielsteine und Orte hat, die sie nennt.</translation>
    </message>
    <message>
        <source>Mend the errors first. They are listed at the foot of the window.</source>
        <translation>Beheben Sie zuerst die Fehler. Sie stehen unten im Fenster.</translation>
    </message>
</context>
<context>
    <name>acies::editor::ScenarioFiles</name>
    <message>
        <source>The file could not be opened.</source>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Open a picture to trace from</source>
        <translation>Bild zum Abpausen öffnen</translation>
    </message>
    <message>
        <source>Another program has changed this file. Save the scenario as</source>
        <translation>Ein anderes Programm hat diese Datei geändert. Szenario speichern als</translation>
    </message>
    <message>
        <source>Save the scenario as</source>
        <translation>Szenario speichern als</translation>
    </message>
    <message>
        <source>Import a Tiled map</source>
        <translation>Tiled-Karte importieren</translation>
    </message>
    <message>
        <source>Import a roster</source>
        <translation>Truppenliste importieren</translation>
    </message>
    <message>
        <source>Only part of the file could be imported.</source>
        <translation>Nur ein Teil der Datei konnte importiert werden.</translation>
    </message>
    <message>
        <source>The file has been imported.</source>
        <translation>Die Datei wurde importiert.</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exportieren als</translation>
    </message>
    <message>
        <source>The file has been exported.</source>
        <translation>Die Datei wurde exportiert.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Only a battle of Ancients on the standard board can be made Epic.</source>
        <translation>Nur eine Ancients-Schlacht auf dem Standardplan lässt sich in Epic umwandeln.</translation>
    </message>
    <message>
        <source>This is a new scenario. Its Command and banners are proposals, and its special rules keep their numbers.</source>
        <translation>Dies ist ein neues Szenario. Kommando und Banner sind Vorschläge, und die Sonderregeln behalten ihre Zahlen.</translation>
    </message>
    <message>
        <source>%1 (Epic)</source>
        <translation>%1 (Epic)</translation>
    </message>
</context>
<context>
    <name>acies::editor::SelectionCommands</name>
    <message>
        <source>First copy some pieces of this game.</source>
        <translation>Kopieren Sie zuerst Spielsteine dieses Spiels.</translation>
    </message>
</context>
<context>
    <name>acies::forms::Form</name>
    <message>
        <source>To add one, fill in:</source>
        <translation>Zum Hinzufügen ausfüllen:</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nr. %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>1610-18, 2209</source>
        <translation>1610-18, 2209</translation>
    </message>
    <message>
        <source>C3-C6, E7</source>
        <translation>C3-C6, E7</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2, or “none”.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 oder „keine“ ein.</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 ein.</translation>
    </message>
</context>
<context>
    <name>acies::lab::Lab</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>killed in %1</source>
        <translation>gefallen in %1</translation>
    </message>
    <message>
        <source>%1 blocks; lost in %2</source>
        <translation>%1 Blöcke; verloren in %2</translation>
    </message>
    <message>
        <source>Mend the scenario’s errors first.</source>
        <translation>Beheben Sie zuerst die Fehler im Szenario.</translation>
    </message>
    <message>
        <source>Against the kept run of “%1”. %2</source>
        <translation>Im Vergleich zum gemerkten Lauf von „%1“. %2</translation>
    </message>
    <message>
        <source>This run is kept. Change the battle and run again to compare.</source>
        <translation>Dieser Lauf ist gemerkt. Ändern Sie die Schlacht und starten Sie zum Vergleich erneut.</translation>
    </message>
    <message>
        <source>Lab game %1</source>
        <translation>Laborpartie %1</translation>
    </message>
    <message>
        <source>lost in %1</source>
        <translation>verloren in %1</translation>
    </message>
    <message>
        <source>Fairer versions</source>
        <translation>Ausgewogenere Fassungen</translation>
    </message>
    <message>
        <source>Rout points lost: %1</source>
        <translation>Verlorene Fluchtpunkte: %1</translation>
    </message>
    <message>
        <source>Final banners: %1</source>
        <translation>Banner am Ende: %1</translation>
    </message>
    <message>
        <source>Red hexes have over half as many as the busiest, and green ones over a quarter. A dot marks a hex that was never used.</source>
        <translation>Rote Felder haben über halb so viele wie das umkämpfteste, grüne über ein Viertel. Ein Punkt zeigt ein nie genutztes Feld.</translation>
    </message>
</context>
<context>
    <name>acies::library::BattleSearch</name>
    <message>
        <source>No date</source>
        <translation>Ohne Datum</translation>
    </message>
    <message>
        <source>%1–%2 BC</source>
        <translation>%1–%2 v. Chr.</translation>
    </message>
    <message>
        <source>AD %1–%2</source>
        <translation>%1–%2 n. Chr.</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Jede Zeit</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Beide Spiele</translation>
    </message>
    <message>
        <source>Ancients</source>
        <translation>Ancients</translation>
    </message>
    <message>
        <source>Great Battles</source>
        <translation>Great Battles</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Jede Größe</translation>
    </message>
    <message>
        <source>Up to %1 units</source>
        <translation>Bis zu %1 Einheiten</translation>
    </message>
    <message>
        <source>%1 to %2 units</source>
        <translation>%1 bis %2 Einheiten</translation>
    </message>
    <message>
        <source>More than %1 units</source>
        <translation>Mehr als %1 Einheiten</translation>
    </message>
    <message>
        <source>Reading your folders…</source>
        <translation>Ihre Ordner werden gelesen…</translation>
    </message>
    <message>
        <source>No battle fits.</source>
        <translation>Keine Schlacht passt.</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n Schlacht</numerusform>
            <numerusform>%n Schlachten</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder of battles</source>
        <translation>Ordner mit Schlachten hinzufügen</translation>
    </message>
</context>
<context>
    <name>acies::library::Library</name>
    <message>
        <source>Recover unsaved changes to %1 (%2)</source>
        <translation>Ungespeicherte Änderungen wiederherstellen: %1 (%2)</translation>
    </message>
    <message>
        <source>Resume %1 (%2)</source>
        <translation>Fortsetzen: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>acies::manual::ManualBrowser</name>
    <message>
        <source>No page has all of those words</source>
        <translation>Keine Seite enthält all diese Wörter</translation>
    </message>
    <message>
        <source>Pages that have those words</source>
        <translation>Seiten mit diesen Wörtern</translation>
    </message>
</context>
<context>
    <name>acies::manual::ManualWindow</name>
    <message>
        <source>The Acies manual</source>
        <translation>Das Acies-Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Search the manual, which is in English</source>
        <translation>Im Handbuch suchen (auf Englisch)</translation>
    </message>
</context>
<context>
    <name>acies::organiser::Organiser</name>
    <message>
        <source>The event has been opened, with a warning.</source>
        <translation>Die Veranstaltung wurde mit einer Warnung geöffnet.</translation>
    </message>
    <message>
        <source>The event could not be opened.</source>
        <translation>Die Veranstaltung konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Clubabend</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>Two players are called “%1”. Add an initial to one of them.</source>
        <translation>Zwei Spieler heißen „%1“. Ergänzen Sie bei einem eine Initiale.</translation>
    </message>
    <message>
        <source>An event can have no more than %1 players.</source>
        <translation>Eine Veranstaltung kann höchstens %1 Spieler haben.</translation>
    </message>
    <message>
        <source>Save the standings as</source>
        <translation>Rangliste speichern unter</translation>
    </message>
</context>
<context>
    <name>acies::organiser::Phones</name>
    <message>
        <source>This computer only, to try it in a browser</source>
        <translation>Nur dieser Rechner, zum Ausprobieren im Browser</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Acies cannot listen on that network: %1</source>
        <translation>Acies kann dieses Netz nicht nutzen: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>acies::phones::Host</name>
    <message>
        <source>This code opens no seat just now. The round may be over, or the code withdrawn. Scan a new one.</source>
        <translation>Dieser Code öffnet gerade keinen Platz. Vielleicht ist die Runde vorbei oder der Code gesperrt. Scannen Sie einen neuen.</translation>
    </message>
    <message>
        <source>Too many phones are using this code, or this laptop. Close the page on one of them, and wait a minute.</source>
        <translation>Zu viele Handys nutzen diesen Code oder diesen Laptop. Schließen Sie die Seite auf einem davon und warten Sie eine Minute.</translation>
    </message>
</context>
<context>
    <name>acies::phones::Panel</name>
    <message>
        <source>This undo needs the other side or the referee. They have been asked.</source>
        <translation>Diese Rücknahme braucht die Gegenseite oder den Schiedsrichter. Sie sind gefragt worden.</translation>
    </message>
    <message>
        <source>%1 asks to take back the last step.</source>
        <translation>%1 möchte den letzten Schritt zurücknehmen.</translation>
    </message>
    <message>
        <source>The enemy’s dice count once you have had your say.</source>
        <translation>Die Würfel des Gegners gelten erst, wenn Sie entschieden haben.</translation>
    </message>
    <message>
        <source>Your dice count once the other side has had its say.</source>
        <translation>Ihre Würfel gelten erst, wenn die Gegenseite entschieden hat.</translation>
    </message>
    <message>
        <source>Waiting for: %1</source>
        <translation>Warten auf: %1</translation>
    </message>
    <message>
        <source>The battle had moved on before that arrived, so it was left out. This is how things stand now.</source>
        <translation>Die Schlacht war schon weiter, als das ankam; es wurde daher ausgelassen. So steht es jetzt.</translation>
    </message>
</context>
<context>
    <name>acies::phones::Scoreboard</name>
    <message>
        <source>Club night</source>
        <translation>Clubabend</translation>
    </message>
    <message>
        <source>No round has been paired yet.</source>
        <translation>Noch keine Runde gepaart.</translation>
    </message>
    <message>
        <source>Round %1, return game: %2</source>
        <translation>Runde %1, Rückspiel: %2</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>%1 has a bye, which counts as a win.</source>
        <translation>%1 hat ein Freilos, das als Sieg zählt.</translation>
    </message>
    <message>
        <source>Begin the return games</source>
        <translation>Rückspiele beginnen</translation>
    </message>
    <message>
        <source>Pair the first round</source>
        <translation>Erste Runde paaren</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Nächste Runde paaren</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tisch %1</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederl.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
</context>
<context>
    <name>acies::print::PrintPreview</name>
    <message>
        <source>%1 (as it is open)</source>
        <translation>%1 (wie geöffnet)</translation>
    </message>
    <message>
        <source>Setup sheet</source>
        <translation>Aufbaubogen</translation>
    </message>
    <message>
        <source>Pick list and placement</source>
        <translation>Materialliste und Platzierung</translation>
    </message>
    <message>
        <source>Player aids</source>
        <translation>Spielhilfen</translation>
    </message>
    <message>
        <source>Large map, over several pages</source>
        <translation>Große Karte, auf mehreren Seiten</translation>
    </message>
    <message>
        <source>Contents and combined pick list</source>
        <translation>Inhalt und Gesamtmaterialliste</translation>
    </message>
    <message>
        <source>Score slips</source>
        <translation>Ergebniszettel</translation>
    </message>
    <message numerus="yes">
        <source>The inventory is short of %n item(s).</source>
        <translation>
            <numerusform>Der Bestand reicht bei %n Posten nicht.</numerusform>
            <numerusform>Der Bestand reicht bei %n Posten nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exportieren als</translation>
    </message>
    <message>
        <source>No installed font has these characters, so they will not print: %1. Install %2, and start Acies again.</source>
        <translation>Keine installierte Schrift hat diese Zeichen, daher werden sie nicht gedruckt: %1. Installieren Sie %2 und starten Sie Acies neu.</translation>
    </message>
</context>
<context>
    <name>acies::referee::BattleFiles</name>
    <message>
        <source>The battle has been opened, with a warning.</source>
        <translation>Die Schlacht wurde mit einer Warnung geöffnet.</translation>
    </message>
    <message>
        <source>The battle could not be opened.</source>
        <translation>Die Schlacht konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Nothing was saved: that is the scenario’s own file, which a battle never changes. Pick another name.</source>
        <translation>Es wurde nichts gespeichert: Das ist die Datei des Szenarios, die eine Schlacht nie ändert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Save a copy of the battle as</source>
        <translation>Kopie der Schlacht speichern als</translation>
    </message>
    <message>
        <source>Save the corrected scenario as</source>
        <translation>Korrigiertes Szenario speichern als</translation>
    </message>
    <message>
        <source>Save the ruling as</source>
        <translation>Entscheid speichern als</translation>
    </message>
    <message>
        <source>Save the battle report as</source>
        <translation>Schlachtbericht speichern als</translation>
    </message>
    <message>
        <source>Next battle, with the survivors of the %1</source>
        <translation>Nächste Schlacht, mit den Überlebenden von „%1“</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
</context>
<context>
    <name>acies::referee::Briefing</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Was this turn’s card one of these?</source>
        <translation>War die Karte dieses Zugs eine von diesen?</translation>
    </message>
    <message>
        <source>That depends on the turn’s card. Which was played?</source>
        <translation>Das hängt von der Karte des Zugs ab. Welche wurde gespielt?</translation>
    </message>
    <message>
        <source>That is the ruling.</source>
        <translation>So lautet der Entscheid.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>The latest answer</source>
        <translation>Die letzte Eingabe</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>You dragged %1. Was that a move just now?</source>
        <translation>Gezogen: %1. War das gerade eine Bewegung?</translation>
    </message>
    <message>
        <source>You dragged %1. Was that a move of this turn?</source>
        <translation>Gezogen: %1. War das eine Bewegung in diesem Zug?</translation>
    </message>
    <message>
        <source>Now pick its target.</source>
        <translation>Wählen Sie nun das Ziel.</translation>
    </message>
    <message>
        <source>Who is given %1?</source>
        <translation>Wer erhält die Karte %1?</translation>
    </message>
    <message>
        <source>Acies deals in this battle, so cards are played on the players’ own phones.</source>
        <translation>In dieser Schlacht gibt Acies die Karten; sie werden daher auf den Handys der Spieler ausgespielt.</translation>
    </message>
</context>
<context>
    <name>acies::referee::CardGrid</name>
    <message>
        <source>Inspired</source>
        <translation>Inspiriert</translation>
    </message>
</context>
<context>
    <name>acies::referee::ChartEditor</name>
    <message>
        <source>Your corrected charts are not in use, and will not be changed, until this is mended: %1</source>
        <translation>Ihre korrigierten Tabellen werden weder verwendet noch geändert, bis dies behoben ist: %1</translation>
    </message>
    <message>
        <source>We could not establish this chart. For a ? the figure is borrowed from SPQR, if SPQR has one. Type in your own.</source>
        <translation>Diese Tabelle konnten wir nicht ermitteln. Bei einem ? wird der Wert aus SPQR übernommen, sofern es dort einen gibt. Tragen Sie Ihre eigenen Werte ein.</translation>
    </message>
    <message>
        <source>A row is the defender, and a column the attacker. NA forbids the attack.</source>
        <translation>Die Zeile ist der Verteidiger, die Spalte der Angreifer. NA verbietet den Angriff.</translation>
    </message>
    <message>
        <source>A row is the modified roll, from −3 or less to 12 or more.</source>
        <translation>Die Zeile ist der modifizierte Wurf, von −3 oder weniger bis 12 oder mehr.</translation>
    </message>
    <message>
        <source>A row is the modified roll, and a column the final one of the clash.</source>
        <translation>Die Zeile ist der modifizierte Wurf, die Spalte die endgültige Aufprallspalte.</translation>
    </message>
    <message>
        <source>The highest roll that hits, by range.</source>
        <translation>Der höchste Wurf, der trifft, nach Entfernung.</translation>
    </message>
    <message>
        <source>Movement points, then hits by kind of unit.</source>
        <translation>Bewegungspunkte, dann Treffer nach Art der Einheit.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>“%1” cannot stand in that cell, which takes %2.</source>
        <translation>„%1“ passt nicht in diese Zelle. Erlaubt ist: %2.</translation>
    </message>
</context>
<context>
    <name>acies::referee::CombatCard</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Off the board</source>
        <translation>Nicht auf dem Spielplan</translation>
    </message>
</context>
<context>
    <name>acies::referee::CommandList</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>acies::referee::GeneralsBar</name>
    <message>
        <source>no card yet</source>
        <translation>noch keine Karte</translation>
    </message>
    <message>
        <source>has yet to order</source>
        <translation>muss noch befehlen</translation>
    </message>
    <message>
        <source>may roll for initiative</source>
        <translation>darf würfeln</translation>
    </message>
    <message>
        <source>gives orders now</source>
        <translation>befiehlt jetzt</translation>
    </message>
    <message numerus="yes">
        <source>%n to move</source>
        <translation>
            <numerusform>%n zu bewegen</numerusform>
            <numerusform>%n zu bewegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to battle</source>
        <translation>
            <numerusform>%n vor dem Kampf</numerusform>
            <numerusform>%n vor dem Kampf</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, twice</source>
        <translation>%1, zweimal</translation>
    </message>
    <message>
        <source>That general cannot be given this card.</source>
        <translation>Dieser General kann diese Karte nicht erhalten.</translation>
    </message>
</context>
<context>
    <name>acies::referee::Guide</name>
    <message>
        <source>Your first combat</source>
        <translation>Ihr erster Kampf</translation>
    </message>
    <message>
        <source>Roman Army</source>
        <translation>Römisches Heer</translation>
    </message>
    <message>
        <source>Carthaginian Army</source>
        <translation>Karthagisches Heer</translation>
    </message>
    <message>
        <source>The screen follows the real table. Drag the dark unit one hex forward, so that it touches the enemy.</source>
        <translation>Der Bildschirm folgt dem echten Tisch. Ziehen Sie die dunkle Einheit ein Feld vor, sodass sie den Feind berührt.</translation>
    </message>
    <message>
        <source>To start a combat, click the attacker and then its target. Dragging it onto the target does the same.</source>
        <translation>Für einen Kampf klicken Sie auf den Angreifer und dann auf sein Ziel. Ihn auf das Ziel zu ziehen geht auch.</translation>
    </message>
    <message>
        <source>The card says how many dice to roll, and why. Click the faces that came up, or type them. With no dice at hand, try b, h, f, g and g.</source>
        <translation>Die Tafel rechts nennt die Zahl der Würfel und den Grund. Klicken oder tippen Sie die gefallenen Seiten. Ohne Würfel: b, h, f, g und g.</translation>
    </message>
    <message>
        <source>Each die says what it did. Now there is a choice: press Enter for the highlighted answer, or just type the next roll.</source>
        <translation>Bei jedem Würfel steht, was er bewirkt hat. Nun gibt es eine Wahl: Eingabe nimmt die hervorgehobene Antwort, oder tippen Sie gleich den nächsten Wurf.</translation>
    </message>
    <message>
        <source>Another roll is due, and the card says whose. Enter it in the same way, or press A to let Acies roll. Backspace takes back a die.</source>
        <translation>Ein weiterer Wurf steht an; die Tafel sagt, wessen. Geben Sie ihn ebenso ein, oder A lässt Acies würfeln. Die Rücktaste nimmt einen Würfel zurück.</translation>
    </message>
    <message>
        <source>The yellow box says what to do on the table. A click on any line opens its rule, Ctrl+Z undoes, and ? lists every command. That is all there is to it.</source>
        <translation>Der gelbe Kasten sagt, was am Tisch zu tun ist. Ein Klick auf eine Zeile öffnet ihre Regel, Strg+Z macht rückgängig, ? zeigt alle Befehle. Das ist alles.</translation>
    </message>
</context>
<context>
    <name>acies::referee::OddsChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Chancen werden berechnet…</translation>
    </message>
    <message>
        <source>There are too many outcomes for exact odds.</source>
        <translation>Für exakte Chancen gibt es zu viele mögliche Ausgänge.</translation>
    </message>
    <message>
        <source>No one can be hurt by this roll.</source>
        <translation>Dieser Wurf kann niemandem schaden.</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, geschätzt</translation>
    </message>
</context>
<context>
    <name>acies::referee::OfferList</name>
    <message>
        <source>Another card</source>
        <translation>Andere Karte</translation>
    </message>
</context>
<context>
    <name>acies::referee::OverridePanel</name>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>“%1”, %3: %2</source>
        <translation>„%1“, %3: %2</translation>
    </message>
</context>
<context>
    <name>acies::referee::OwnersPage</name>
    <message>
        <source>This scenario decides it for this battle.</source>
        <translation>Für diese Schlacht legt das Szenario es fest.</translation>
    </message>
    <message>
        <source>Acies knows no other way, so overrule it when it arises.</source>
        <translation>Acies kennt keine andere Art; überstimmen Sie es, wenn der Fall eintritt.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n value(s) more than this chart has cells from there on.</source>
        <translation>
            <numerusform>Das ist %n Wert mehr, als diese Tabelle ab dort Zellen hat.</numerusform>
            <numerusform>Das sind %n Werte mehr, als diese Tabelle ab dort Zellen hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save your charts as</source>
        <translation>Ihre Tabellen speichern unter</translation>
    </message>
    <message>
        <source>Open another player’s charts</source>
        <translation>Tabellen eines anderen Spielers öffnen</translation>
    </message>
    <message>
        <source>Those charts could not be read.</source>
        <translation>Diese Tabellen ließen sich nicht lesen.</translation>
    </message>
    <message numerus="yes">
        <source>The file differs from your own answers in %n cell(s). Yours were kept.</source>
        <translation>
            <numerusform>Die Datei weicht in %n Zelle von Ihren Antworten ab. Ihre wurden behalten.</numerusform>
            <numerusform>Die Datei weicht in %n Zellen von Ihren Antworten ab. Ihre wurden behalten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::referee::QuickQuestion</name>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Has just moved</source>
        <translation>Eben bewegt</translation>
    </message>
    <message>
        <source>Hexes moved</source>
        <translation>Bewegte Felder</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Schnellentscheid</translation>
    </message>
</context>
<context>
    <name>acies::referee::QuickRulingForm</name>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Ancients, base rules</source>
        <translation>Ancients, Grundregeln</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>acies::referee::RefereeSeat</name>
    <message>
        <source>Fall back to %1</source>
        <translation>Zurück auf %1</translation>
    </message>
    <message>
        <source>No roll is waiting, so that die does not count.</source>
        <translation>Kein Wurf steht an, daher zählt dieser Würfel nicht.</translation>
    </message>
    <message>
        <source>Taken as answered: %1.</source>
        <translation>Als Antwort angenommen: %1.</translation>
    </message>
    <message>
        <source>No roll is waiting.</source>
        <translation>Es steht kein Wurf aus.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>That must wait. This comes first: %1</source>
        <translation>Das muss warten. Zuerst kommt dies: %1</translation>
    </message>
</context>
<context>
    <name>acies::referee::SoloPlayer</name>
    <message>
        <source>The computer’s next step</source>
        <translation>Nächster Schritt des Computers</translation>
    </message>
    <message>
        <source>Let the computer choose for %1</source>
        <translation>Computer wählt für %1</translation>
    </message>
</context>
<context>
    <name>acies::referee::TableTabs</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>acies::table::Tables</name>
    <message>
        <source>This battle could not be saved. Use “Save a copy” to keep it, or close again to give it up.</source>
        <translation>Diese Schlacht konnte nicht gespeichert werden. Sichern Sie sie mit „Kopie speichern“, oder schließen Sie erneut, um sie zu verwerfen.</translation>
    </message>
</context>
<context>
    <name>acies::ui::Preferences</name>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>acies::window::Workspace</name>
    <message>
        <source>This battle keeps the map and rules that it began with. “New battle” takes up your changes.</source>
        <translation>Diese Schlacht behält die Karte und die Regeln, mit denen sie begonnen hat. „Neue Schlacht“ übernimmt Ihre Änderungen.</translation>
    </message>
    <message>
        <source>Open a scenario or a saved battle</source>
        <translation>Szenario oder gespeicherte Schlacht öffnen</translation>
    </message>
    <message>
        <source>Save the ruling as</source>
        <translation>Entscheid speichern als</translation>
    </message>
    <message>
        <source>Mend the errors first. They are listed at the foot of the window.</source>
        <translation>Beheben Sie zuerst die Fehler. Sie stehen unten im Fenster.</translation>
    </message>
</context>
</TS>
