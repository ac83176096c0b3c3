<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made: translated by a language model, and not reviewed by a native speaker. -->
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Asking</name>
    <message>
        <source>Play on from here</source>
        <translation>Von hier weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Start the match</source>
        <translation>Partie &amp;starten</translation>
    </message>
    <message>
        <source>Details of the game</source>
        <translation>Angaben zur Partie</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Veranstaltung</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Partie speichern als</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>← →, or the wheel</source>
        <translation>← → oder das Mausrad</translation>
    </message>
    <message>
        <source>One move back or on</source>
        <translation>Einen Zug zurück oder vor</translation>
    </message>
    <message>
        <source>Home, End, Page Up, Page Down</source>
        <translation>Pos1, Ende, Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>The start, the end, ten moves back or on</source>
        <translation>Anfang, Ende, zehn Züge zurück oder vor</translation>
    </message>
    <message>
        <source>↑ ↓</source>
        <translation>↑ ↓</translation>
    </message>
    <message>
        <source>The variations of this move</source>
        <translation>Die Varianten dieses Zuges</translation>
    </message>
    <message>
        <source>Space, + −</source>
        <translation>Leertaste, + −</translation>
    </message>
    <message>
        <source>Play or pause; faster, slower</source>
        <translation>Abspielen oder anhalten; schneller, langsamer</translation>
    </message>
    <message>
        <source>H, [ ]</source>
        <translation>H, [ ]</translation>
    </message>
    <message>
        <source>Highlights; the turning point before or after</source>
        <translation>Höhepunkte; der Wendepunkt davor oder danach</translation>
    </message>
    <message>
        <source>1 to 6, C</source>
        <translation>1 bis 6, C</translation>
    </message>
    <message>
        <source>Mark the move; write a comment</source>
        <translation>Den Zug bewerten; einen Kommentar schreiben</translation>
    </message>
    <message>
        <source>Right click or drag</source>
        <translation>Rechts klicken oder ziehen</translation>
    </message>
    <message>
        <source>A highlight or an arrow. Shift: red. Ctrl: blue. Both: yellow</source>
        <translation>Eine Hervorhebung oder ein Pfeil. Umschalt: rot. Strg: blau. Beide: gelb</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Eingabetaste</translation>
    </message>
    <message>
        <source>Point with the arrow keys: Return clicks, A draws, Esc ends</source>
        <translation>Mit den Pfeiltasten zeigen: Eingabe klickt, A zeichnet, Esc beendet</translation>
    </message>
    <message>
        <source>L, B</source>
        <translation>L, B</translation>
    </message>
    <message>
        <source>Live analysis; play its best move</source>
        <translation>Live-Analyse; ihren besten Zug spielen</translation>
    </message>
    <message>
        <source>F, V</source>
        <translation>F, V</translation>
    </message>
    <message>
        <source>Turn the board; the next camera</source>
        <translation>Das Brett drehen; die nächste Kamera</translation>
    </message>
</context>
<context>
    <name>ClusterPlot</name>
    <message>
        <source>Colour clusters</source>
        <translation>Farbgruppen</translation>
    </message>
    <message>
        <source>A dot is a cell, and a ring is about as far as a look reaches. Clusters should lie well apart.</source>
        <translation>Ein Punkt ist ein Feld, und ein Ring zeigt etwa, wie weit ein Aussehen reicht. Die Gruppen sollten weit auseinanderliegen.</translation>
    </message>
    <message>
        <source>dark to light</source>
        <translation>dunkel bis hell</translation>
    </message>
    <message>
        <source>green to red</source>
        <translation>grün bis rot</translation>
    </message>
    <message>
        <source>blue to yellow</source>
        <translation>blau bis gelb</translation>
    </message>
</context>
<context>
    <name>ColourTool</name>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Click or drag to paint cells. The right button takes the colour off.</source>
        <translation>Klicke oder ziehe, um Felder zu färben. Die rechte Taste entfernt die Farbe.</translation>
    </message>
    <message>
        <source>Paint every other cell</source>
        <translation>Jedes zweite Feld färben</translation>
    </message>
    <message>
        <source>Paint every third cell</source>
        <translation>Jedes dritte Feld färben</translation>
    </message>
</context>
<context>
    <name>DivideTool</name>
    <message>
        <source>Divide</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Click in a cell to build a wall inside it, which makes two cells of it. The part under the pointer is the new one. Click again to take the wall down.</source>
        <translation>Klicke in ein Feld, um darin eine Wand zu bauen, die zwei Felder daraus macht. Der Teil unter dem Zeiger ist der neue. Ein weiterer Klick reißt die Wand ein.</translation>
    </message>
    <message>
        <source>Sides of the new part</source>
        <translation>Seiten des neuen Teils</translation>
    </message>
    <message>
        <source>Its sides</source>
        <translation>Seine Seiten</translation>
    </message>
    <message>
        <source>Take down wall</source>
        <translation>Wand einreißen</translation>
    </message>
    <message>
        <source>Divide cell</source>
        <translation>Feld teilen</translation>
    </message>
</context>
<context>
    <name>EngineDialog</name>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Add an outside engine</source>
        <translation>Externe Engine hinzufügen</translation>
    </message>
    <message>
        <source>UCI, as chess engines speak</source>
        <translation>UCI, wie bei Schach-Engines</translation>
    </message>
    <message>
        <source>GTP, as Go and Hex engines speak</source>
        <translation>GTP, wie bei Go- und Hex-Engines</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Find the program…</source>
        <translation>Programm suchen…</translation>
    </message>
    <message>
        <source>Tafla will run this program whenever the engine plays.</source>
        <translation>Tafla startet dieses Programm immer, wenn die Engine spielt.</translation>
    </message>
    <message>
        <source>Find the program</source>
        <translation>Programm suchen</translation>
    </message>
</context>
<context>
    <name>Eraser</name>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Click or drag to rub out paint, walls, holes, drawn tracks, lines or points. A stroke keeps to the kind of thing that it began on.</source>
        <translation>Klicke oder ziehe, um Farbe, Wände, Löcher, gezeichnete Bahnen, Linien oder Punkte wegzuradieren. Ein Strich entfernt nur Dinge der Art, auf der er begonnen hat.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
</context>
<context>
    <name>GridStep</name>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Show where the board is</source>
        <translation>Zeige, wo das Brett liegt</translation>
    </message>
    <message>
        <source>Printed &amp;markers, with no click</source>
        <translation>Gedruckte &amp;Marker, ohne Klick</translation>
    </message>
    <message>
        <source>Click the four &amp;corners</source>
        <translation>Die vier &amp;Ecken anklicken</translation>
    </message>
    <message>
        <source>Click each column and &amp;row</source>
        <translation>Jede Spalte und &amp;Reihe anklicken</translation>
    </message>
    <message>
        <source>Undo a click</source>
        <translation>Klick zurücknehmen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Fitting the grid to the picture…</source>
        <translation>Das Raster wird ans Bild angepasst…</translation>
    </message>
    <message>
        <source>The markers were found. Check that the grid lies on the board.</source>
        <translation>Die Marker wurden gefunden. Prüfe, ob das Raster auf dem Brett liegt.</translation>
    </message>
    <message>
        <source>The grid is fitted to the picture. If it is off, drag a corner.</source>
        <translation>Das Raster ist ans Bild angepasst. Liegt es daneben, ziehe an einer Ecke.</translation>
    </message>
    <message>
        <source>Looking for markers…</source>
        <translation>Marker werden gesucht…</translation>
    </message>
    <message>
        <source>Drag the clicks to their cells.</source>
        <translation>Ziehe die Klicks auf ihre Felder.</translation>
    </message>
    <message>
        <source>Click %1 of %2: in the picture, click the place on the cell&apos;s edge that is picked out below.</source>
        <translation>Klick %1 von %2: Klicke im Bild auf die Stelle am Feldrand, die unten hervorgehoben ist.</translation>
    </message>
    <message>
        <source>Click %1 of %2: in the picture, click the middle of the cell that is picked out below. The board may lie at any angle.</source>
        <translation>Klick %1 von %2: Klicke im Bild auf die Mitte des Feldes, das unten hervorgehoben ist. Das Brett darf beliebig gedreht liegen.</translation>
    </message>
</context>
<context>
    <name>HoleTool</name>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Click or drag to leave cells out of the board, and again to bring them back.</source>
        <translation>Klicke oder ziehe, um Felder aus dem Brett auszusparen, und noch einmal, um sie zurückzuholen.</translation>
    </message>
    <message>
        <source>Make holes</source>
        <translation>Löcher machen</translation>
    </message>
    <message>
        <source>Fill holes</source>
        <translation>Löcher füllen</translation>
    </message>
</context>
<context>
    <name>LightsAndNameStep</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Add lights, and save the table</source>
        <translation>Lichter hinzufügen und den Tisch speichern</translation>
    </message>
    <message>
        <source>Lights show where the computer&apos;s piece goes. Without them, the screen does.</source>
        <translation>Lichter zeigen, wohin der Stein des Computers kommt. Ohne sie zeigt es der Bildschirm.</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>&amp;Try the lights</source>
        <translation>Lichter &amp;ausprobieren</translation>
    </message>
    <message>
        <source>Name of the table</source>
        <translation>Name des Tisches</translation>
    </message>
    <message>
        <source>No lights</source>
        <translation>Keine Lichter</translation>
    </message>
    <message>
        <source>The lights of “%1”</source>
        <translation>Die Lichter von „%1“</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>A few cells should be lit now, in the pieces&apos; colours.</source>
        <translation>Jetzt sollten einige Felder in den Farben der Steine leuchten.</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Drag from point to point, or click them in turn and press Esc. Pieces step along lines, and slide on where a line goes straight on. The right button cuts a line.</source>
        <translation>Ziehe von Punkt zu Punkt, oder klicke sie nacheinander an und drücke Esc. Steine ziehen entlang der Linien und gleiten weiter, wo eine Linie geradeaus führt. Die rechte Taste trennt eine Linie.</translation>
    </message>
    <message>
        <source>Join points</source>
        <translation>Punkte verbinden</translation>
    </message>
    <message>
        <source>Cut line</source>
        <translation>Linie trennen</translation>
    </message>
</context>
<context>
    <name>MovePreview</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>From %1. Moves: %2. Captures: %3.</source>
        <translation>Von %1. Züge: %2. Schlagzüge: %3.</translation>
    </message>
</context>
<context>
    <name>PictureTool</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Choose a picture, then click the cells that are to carry it.</source>
        <translation>Wähle ein Bild und klicke dann die Felder an, die es tragen sollen.</translation>
    </message>
    <message>
        <source>Import a picture…</source>
        <translation>Bild importieren…</translation>
    </message>
    <message>
        <source>Your picture %1</source>
        <translation>Dein Bild %1</translation>
    </message>
</context>
<context>
    <name>PointTool</name>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Click to add a point, and drag one to move it. The right button deletes.</source>
        <translation>Klicke, um einen Punkt hinzuzufügen, und ziehe ihn, um ihn zu verschieben. Die rechte Taste löscht.</translation>
    </message>
    <message>
        <source>Snap to a grid of half cells</source>
        <translation>Am Raster halber Felder einrasten</translation>
    </message>
    <message>
        <source>Delete all other points</source>
        <translation>Alle anderen Punkte löschen</translation>
    </message>
    <message>
        <source>Delete points</source>
        <translation>Punkte löschen</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Punkt verschieben</translation>
    </message>
</context>
<context>
    <name>RegionTool</name>
    <message>
        <source>Region</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>A region is a name for some cells, such as a goal, which rules can then use. Click or drag to put cells in or take them out.</source>
        <translation>Ein Bereich ist ein Name für einige Felder, etwa ein Ziel, den Regeln dann verwenden können. Klicke oder ziehe, um Felder aufzunehmen oder zu entfernen.</translation>
    </message>
    <message>
        <source>Whose region</source>
        <translation>Wessen Bereich</translation>
    </message>
    <message>
        <source>New region</source>
        <translation>Neuer Bereich</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Delete region</source>
        <translation>Bereich löschen</translation>
    </message>
    <message>
        <source>Every seat</source>
        <translation>Alle Plätze</translation>
    </message>
    <message>
        <source>Change region</source>
        <translation>Bereich ändern</translation>
    </message>
</context>
<context>
    <name>SamplesStep</name>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Teach it the pieces</source>
        <translation>Die Steine anlernen</translation>
    </message>
    <message>
        <source>&amp;Click a few cells</source>
        <translation>Einige Felder an&amp;klicken</translation>
    </message>
    <message>
        <source>&amp;Learn from the starting position</source>
        <translation>Aus der &amp;Startstellung lernen</translation>
    </message>
    <message>
        <source>&amp;Keep what this table has learnt</source>
        <translation>&amp;Behalten, was dieser Tisch gelernt hat</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Forgets the samples, and lets the picture run again.</source>
        <translation>Verwirft die Proben und lässt das Bild weiterlaufen.</translation>
    </message>
    <message>
        <source>Click the middle of a cell. Pieces between the cells, such as fences, need no sample: they are learnt from the first one that is played.</source>
        <translation>Klicke auf die Mitte eines Feldes. Steine zwischen den Feldern, etwa Zäune, brauchen keine Probe: Sie werden am ersten gelernt, der gespielt wird.</translation>
    </message>
    <message>
        <source>The looks stay as they were saved. The next step lets you correct them.</source>
        <translation>Das Aussehen der Steine bleibt wie gespeichert. Im nächsten Schritt kannst du es korrigieren.</translation>
    </message>
    <message>
        <source>Clear the board. The pieces are guessed from the game&apos;s colours; in the next step, put some down and correct any that are wrong.</source>
        <translation>Räume das Brett leer. Die Steine werden anhand der Farben des Spiels erraten; lege im nächsten Schritt einige hin und korrigiere, was falsch ist.</translation>
    </message>
    <message>
        <source>Set the pieces up as marked in the picture, and take your hands away.</source>
        <translation>Stelle die Steine auf, wie im Bild markiert, und nimm die Hände weg.</translation>
    </message>
    <message>
        <source>Put a few pieces of each kind on the board. Choose a look below, and click two or three cells that show it. The first click holds the picture. A look with no click is guessed from the game&apos;s colours.</source>
        <translation>Lege von jeder Art einige Steine aufs Brett. Wähle unten ein Aussehen und klicke zwei oder drei Felder an, die es zeigen. Der erste Klick hält das Bild an. Ein Aussehen ohne Klick wird anhand der Farben des Spiels erraten.</translation>
    </message>
    <message>
        <source>%1: %2 clicked, RGB %3</source>
        <translation>%1: %2 angeklickt, RGB %3</translation>
    </message>
</context>
<context>
    <name>SourceStep</name>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Point a camera at the board</source>
        <translation>Richte eine Kamera auf das Brett</translation>
    </message>
    <message>
        <source>The whole board should be in the picture, and the camera should stay where it is.</source>
        <translation>Das ganze Brett sollte im Bild sein, und die Kamera sollte an ihrem Platz bleiben.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>&amp;Lock exposure and white balance</source>
        <translation>&amp;Belichtung und Weißabgleich sperren</translation>
    </message>
    <message>
        <source>Picture or video…</source>
        <translation>Bild oder Video…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Or use pictures that you have already:</source>
        <translation>Oder nimm Bilder, die du schon hast:</translation>
    </message>
    <message>
        <source>Keeps the picture from changing when a hand comes in. Leave it off in daylight that changes a great deal.</source>
        <translation>Verhindert, dass sich das Bild ändert, wenn eine Hand hineinkommt. Lass es bei stark wechselndem Tageslicht aus.</translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <translation>Kamera wählen</translation>
    </message>
    <message>
        <source>The virtual camera, to try this out</source>
        <translation>Die virtuelle Kamera, zum Ausprobieren</translation>
    </message>
    <message>
        <source>Choose pictures of the board</source>
        <translation>Bilder des Bretts wählen</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Type a word or a number, then click the cells that are to carry it.</source>
        <translation>Gib ein Wort oder eine Zahl ein und klicke dann die Felder an, die beschriftet werden sollen.</translation>
    </message>
    <message>
        <source>Count up from cell to cell</source>
        <translation>Von Feld zu Feld hochzählen</translation>
    </message>
    <message>
        <source>Write each cell&apos;s name on it</source>
        <translation>Auf jedes Feld seinen Namen schreiben</translation>
    </message>
</context>
<context>
    <name>TrackTool</name>
    <message>
        <source>Track</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Drag through a path&apos;s cells, or click them in turn and press Esc. Drag a ladder or a snake from its start to its end. The right button takes a step out.</source>
        <translation>Ziehe durch die Felder eines Weges, oder klicke sie nacheinander an und drücke Esc. Ziehe eine Leiter oder Schlange vom Anfang zum Ende. Die rechte Taste entfernt einen Schritt.</translation>
    </message>
    <message>
        <source>Whose track</source>
        <translation>Wessen Bahn</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Gezeichnet als</translation>
    </message>
    <message>
        <source>It carries a piece that lands on it</source>
        <translation>Befördert einen Stein, der darauf landet</translation>
    </message>
    <message>
        <source>Wind through every cell</source>
        <translation>Durch alle Felder schlängeln</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Ladders</source>
        <translation>Leitern</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Schlangen</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Nicht gezeichnet</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>Eine Linie</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Delete track</source>
        <translation>Bahn löschen</translation>
    </message>
    <message>
        <source>Draw track</source>
        <translation>Bahn zeichnen</translation>
    </message>
    <message>
        <source>Change track</source>
        <translation>Bahn ändern</translation>
    </message>
    <message>
        <source>Every seat</source>
        <translation>Alle Plätze</translation>
    </message>
    <message>
        <source>New track</source>
        <translation>Neue Bahn</translation>
    </message>
</context>
<context>
    <name>VerifyStep</name>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Is this what stands there?</source>
        <translation>Steht das wirklich dort?</translation>
    </message>
    <message>
        <source>Move a few pieces to try it. Click a cell that is wrong, to correct it and teach the camera.</source>
        <translation>Bewege zur Probe einige Steine. Klicke ein falsches Feld an, um es zu korrigieren und die Kamera anzulernen.</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>Farbe von %1</translation>
    </message>
    <message>
        <source>Red, green and blue from 0 to 255, or #rrggbb.</source>
        <translation>Rot, Grün und Blau von 0 bis 255 oder #rrggbb.</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Tolerance of %1</source>
        <translation>Toleranz von %1</translation>
    </message>
    <message>
        <source>Raise it if this look is missed. Lower it if other things are taken for it.</source>
        <translation>Erhöhe sie, wenn dieses Aussehen nicht erkannt wird. Senke sie, wenn anderes dafür gehalten wird.</translation>
    </message>
    <message>
        <source>Guessed from the game&apos;s colours: %1. Put such pieces down to try it.</source>
        <translation>Anhand der Farben des Spiels erraten: %1. Lege zur Probe solche Steine hin.</translation>
    </message>
    <message>
        <source>No glare or blur was found, and no looks are too alike.</source>
        <translation>Es gibt weder Spiegelungen noch Unschärfe, und nichts sieht sich zu ähnlich.</translation>
    </message>
    <message>
        <source>What stands on %1?</source>
        <translation>Was steht auf %1?</translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Click the line between two cells, or drag along the lines, to build a wall that pieces cannot step through. Click a wall to take it down.</source>
        <translation>Klicke auf die Linie zwischen zwei Feldern oder ziehe die Linien entlang, um eine Wand zu bauen, durch die kein Stein kommt. Ein Klick auf eine Wand reißt sie ein.</translation>
    </message>
    <message>
        <source>Build wall</source>
        <translation>Wand bauen</translation>
    </message>
    <message>
        <source>Take down wall</source>
        <translation>Wand einreißen</translation>
    </message>
</context>
<context>
    <name>ai</name>
    <message>
        <source>The opponent &quot;%1&quot; was made for %2, and gives weight to features that %3 lacks: %4. Choose another opponent, or remove those weights.</source>
        <translation>Der Gegner „%1“ wurde für %2 erstellt und gewichtet Merkmale, die es in %3 nicht gibt: %4. Wähle einen anderen Gegner oder entferne diese Gewichte.</translation>
    </message>
    <message>
        <source>The opponent &quot;%1&quot; gives weight to features that %2 lacks: %3.</source>
        <translation>Der Gegner „%1“ gewichtet Merkmale, die es in %2 nicht gibt: %3.</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to choose.</source>
        <translation>Die Partie ist zu Ende, also gibt es keinen Zug zu wählen.</translation>
    </message>
    <message>
        <source>It is not the turn of seat %1.</source>
        <translation>Platz %1 ist nicht am Zug.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from %2 to %3.</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text in quotation marks.</source>
        <translation>„%1“ muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two weights.</source>
        <translation>„%1“ hat zwei Gewichte.</translation>
    </message>
    <message>
        <source>This is not a Tafla opponent: such a file has &quot;format = 1&quot; and weights.</source>
        <translation>Das ist kein Tafla-Gegner: Eine solche Datei enthält „format = 1“ und Gewichte.</translation>
    </message>
    <message>
        <source>An opponent has no &quot;%1&quot;.</source>
        <translation>Ein Gegner hat kein „%1“.</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;.</source>
        <translation>Es gibt keine Methode „%1“.</translation>
    </message>
    <message>
        <source>Write the weights under a line &quot;[weights]&quot;, one to a line.</source>
        <translation>Schreibe die Gewichte unter eine Zeile „[weights]“, eines pro Zeile.</translation>
    </message>
    <message>
        <source>This is not a Tafla opponent: it holds binary data, not text.</source>
        <translation>Das ist kein Tafla-Gegner: Die Datei enthält Binärdaten statt Text.</translation>
    </message>
    <message>
        <source>The opponent could not be saved: %1.</source>
        <translation>Der Gegner konnte nicht gespeichert werden: %1.</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Keeps the piece that must not be lost near the rim and behind others, while the rival is strong.</source>
        <translation>Hält den Stein, der nicht verloren gehen darf, nahe am Rand und hinter anderen, solange der Gegner stark ist.</translation>
    </message>
    <message>
        <source>Boldness in the ending</source>
        <translation>Mut im Endspiel</translation>
    </message>
    <message>
        <source>Brings the piece that must not be lost to the middle, once the rival is weak.</source>
        <translation>Bringt den Stein, der nicht verloren gehen darf, in die Mitte, sobald der Gegner schwach ist.</translation>
    </message>
    <message>
        <source>Free runners</source>
        <translation>Freie Vorstöße</translation>
    </message>
    <message>
        <source>Advancing pieces that none of the rival&apos;s advancing pieces can stop. They count for more as they near their goal.</source>
        <translation>Vorrückende Steine, die kein vorrückender Stein des Gegners aufhalten kann. Sie zählen umso mehr, je näher sie dem Ziel sind.</translation>
    </message>
    <message>
        <source>Share of the pieces</source>
        <translation>Anteil an den Steinen</translation>
    </message>
    <message>
        <source>A side&apos;s part of all that is on the board. It makes the side that is ahead want to exchange.</source>
        <translation>Der Anteil einer Seite an allem, was auf dem Brett steht. Wer vorn liegt, will deshalb abtauschen.</translation>
    </message>
    <message>
        <source>Closing in</source>
        <translation>Einkreisen</translation>
    </message>
    <message>
        <source>For a side that is well ahead in the ending: how near it has come to the rival, and how far it has driven it from the middle.</source>
        <translation>Für eine Seite, die im Endspiel weit vorn liegt: wie nah sie dem Gegner gekommen ist und wie weit sie ihn aus der Mitte gedrängt hat.</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>The empty cells that a side can reach sooner than any other.</source>
        <translation>Die leeren Felder, die eine Seite früher erreicht als jede andere.</translation>
    </message>
    <message>
        <source>Keeping together</source>
        <translation>Zusammenhalt</translation>
    </message>
    <message>
        <source>Pairs of a side&apos;s pieces that stand next to each other.</source>
        <translation>Paare von Steinen einer Seite, die nebeneinanderstehen.</translation>
    </message>
    <message>
        <source>Pieces that cannot be turned</source>
        <translation>Steine, die sich nicht umdrehen lassen</translation>
    </message>
    <message>
        <source>Pieces on cells that cannot be enclosed, such as corners, and a little for those in a row with them along the rim.</source>
        <translation>Steine auf Feldern, die sich nicht einschließen lassen, etwa Ecken, und ein wenig auch die, die am Rand in einer Reihe mit ihnen liegen.</translation>
    </message>
    <message>
        <source>Keeping off the corners&apos; neighbours</source>
        <translation>Die Nachbarfelder der Ecken meiden</translation>
    </message>
    <message>
        <source>Falls for each piece next to an empty cell that cannot be enclosed, which it may give away.</source>
        <translation>Sinkt für jeden Stein neben einem leeren Feld, das sich nicht einschließen lässt und das er preisgeben könnte.</translation>
    </message>
    <message>
        <source>Staying inside</source>
        <translation>Innen bleiben</translation>
    </message>
    <message>
        <source>Falls for each empty cell that a piece touches, where a rival may come to move.</source>
        <translation>Sinkt für jedes leere Feld, das ein Stein berührt und auf das ein Gegner setzen könnte.</translation>
    </message>
    <message>
        <source>Lines that lack one piece</source>
        <translation>Reihen, denen ein Stein fehlt</translation>
    </message>
    <message>
        <source>Lines that a side can still fill, and that need only one more piece.</source>
        <translation>Reihen, die eine Seite noch füllen kann und die nur noch einen Stein brauchen.</translation>
    </message>
    <message>
        <source>Lines that lack two pieces</source>
        <translation>Reihen, denen zwei Steine fehlen</translation>
    </message>
    <message>
        <source>Lines that a side can still fill, and that need two more pieces.</source>
        <translation>Reihen, die eine Seite noch füllen kann und die noch zwei Steine brauchen.</translation>
    </message>
    <message>
        <source>Lines begun</source>
        <translation>Begonnene Reihen</translation>
    </message>
    <message>
        <source>Other lines that a side has begun and can still fill. The fuller count for more.</source>
        <translation>Andere Reihen, die eine Seite begonnen hat und noch füllen kann. Vollere zählen mehr.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>A side&apos;s score, as the rules would count it now.</source>
        <translation>Die Punkte einer Seite, wie die Regeln sie jetzt zählen würden.</translation>
    </message>
    <message>
        <source>Score that is safe</source>
        <translation>Sichere Punkte</translation>
    </message>
    <message>
        <source>Pieces that count for a side and lie where no move picks them up.</source>
        <translation>Steine, die für eine Seite zählen und dort liegen, wo kein Zug sie aufnimmt.</translation>
    </message>
    <message>
        <source>Counter: %1</source>
        <translation>Zähler: %1</translation>
    </message>
    <message>
        <source>What this counter shows for a side.</source>
        <translation>Was dieser Zähler für eine Seite anzeigt.</translation>
    </message>
    <message>
        <source>Held back: %1</source>
        <translation>Zurückbehalten: %1</translation>
    </message>
    <message>
        <source>How many of these a side has not yet placed.</source>
        <translation>Wie viele davon eine Seite noch nicht gesetzt hat.</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Beweglichkeit</translation>
    </message>
    <message>
        <source>The square root of how many legal moves a side would have if it were its turn.</source>
        <translation>Die Quadratwurzel aus der Zahl der erlaubten Züge, die eine Seite hätte, wenn sie am Zug wäre.</translation>
    </message>
    <message>
        <source>Having the move</source>
        <translation>Am Zug sein</translation>
    </message>
    <message>
        <source>One for the side whose turn it is.</source>
        <translation>Eins für die Seite, die am Zug ist.</translation>
    </message>
    <message>
        <source>Shortest way</source>
        <translation>Kürzester Weg</translation>
    </message>
    <message>
        <source>Falls by one for each move that a side&apos;s leading piece still needs to reach its goal, going round any fences.</source>
        <translation>Sinkt um eins für jeden Zug, den der vorderste Stein einer Seite noch bis zum Ziel braucht, um alle Zäune herum.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Falls by one for each piece that a side still needs to join its sides of the board.</source>
        <translation>Sinkt um eins für jeden Stein, den eine Seite noch braucht, um ihre Brettseiten zu verbinden.</translation>
    </message>
    <message>
        <source>Value of a piece: %1</source>
        <translation>Wert eines Steins: %1</translation>
    </message>
    <message>
        <source>How many of these a side has, on the board or still to be placed.</source>
        <translation>Wie viele davon eine Seite hat, auf dem Brett oder im Vorrat.</translation>
    </message>
    <message>
        <source>Reserves in piles</source>
        <translation>Reserven in Stapeln</translation>
    </message>
    <message>
        <source>A side&apos;s pieces directly under its own top pieces.</source>
        <translation>Steine einer Seite direkt unter ihren eigenen obersten Steinen.</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Gefangene</translation>
    </message>
    <message>
        <source>Other sides&apos; pieces under a side&apos;s top pieces.</source>
        <translation>Fremde Steine unter den obersten Steinen einer Seite.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>How near the middle of the board a side&apos;s pieces stand. Those with a short range count most.</source>
        <translation>Wie nah an der Brettmitte die Steine einer Seite stehen. Die mit kurzer Reichweite zählen am meisten.</translation>
    </message>
    <message>
        <source>Region: %1</source>
        <translation>Bereich: %1</translation>
    </message>
    <message>
        <source>How many of a side&apos;s pieces stand in this region.</source>
        <translation>Wie viele Steine einer Seite in diesem Bereich stehen.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>How far a side&apos;s pieces have come towards where they win, score or are promoted.</source>
        <translation>Wie weit die Steine einer Seite dorthin gekommen sind, wo sie gewinnen, punkten oder umgewandelt werden.</translation>
    </message>
    <message>
        <source>Home guard</source>
        <translation>Heimwache</translation>
    </message>
    <message>
        <source>Pieces that stay on the cells which a rival is trying to reach.</source>
        <translation>Steine, die auf den Feldern bleiben, die ein Gegner erreichen will.</translation>
    </message>
    <message>
        <source>Safe cells</source>
        <translation>Sichere Felder</translation>
    </message>
    <message>
        <source>Pieces that stand in a rival&apos;s way where they cannot be sent back.</source>
        <translation>Steine, die einem Gegner dort im Weg stehen, wo sie nicht zurückgeschickt werden können.</translation>
    </message>
    <message>
        <source>How many cells a side&apos;s pieces can move to. A cell counts for less to a piece that usually has many. Where pieces can be lost, 0 is the usual.</source>
        <translation>Auf wie viele Felder die Steine einer Seite ziehen können. Für einen Stein, der meist viele hat, zählt ein Feld weniger. Wo Steine verloren gehen können, ist 0 das Übliche.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>Advancing pieces that are protected by others like them.</source>
        <translation>Vorrückende Steine, die von ihresgleichen gedeckt sind.</translation>
    </message>
    <message>
        <source>Safety of a piece: %1</source>
        <translation>Sicherheit eines Steins: %1</translation>
    </message>
    <message>
        <source>Falls as more rival pieces bear down on it and on the cells around it.</source>
        <translation>Sinkt, je mehr gegnerische Steine ihn und die Felder um ihn herum bedrohen.</translation>
    </message>
    <message>
        <source>Falls by one for each that is attacked while unprotected, or by a lesser piece.</source>
        <translation>Sinkt um eins für jeden, der ungedeckt oder von einem geringeren Stein angegriffen ist.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Open lines</source>
        <translation>Offene Reihen</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Plays any legal move.</source>
        <translation>Spielt irgendeinen erlaubten Zug.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Plays what looks good, and sometimes overlooks the reply.</source>
        <translation>Spielt, was gut aussieht, und übersieht manchmal die Antwort.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Looks two turns ahead, and misjudges a little.</source>
        <translation>Schaut zwei Züge voraus und verschätzt sich ein wenig.</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Looks as far ahead as its time allows.</source>
        <translation>Schaut so weit voraus, wie seine Zeit erlaubt.</translation>
    </message>
    <message>
        <source>The opponent &quot;random&quot; does not judge positions. Choose another.</source>
        <translation>Der Gegner „random“ bewertet keine Stellungen. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>There is no opponent &quot;%1&quot;. Choose one of: %2, or an opponent file.</source>
        <translation>Es gibt keinen Gegner „%1“. Zur Wahl stehen: %2 oder eine Gegnerdatei.</translation>
    </message>
    <message>
        <source>This game has dice or cards, so it has no exact result. Playtest it instead.</source>
        <translation>Dieses Spiel hat Würfel oder Karten und daher kein exaktes Ergebnis. Mache stattdessen einen Spieltest.</translation>
    </message>
    <message>
        <source>This game hides things from its players, so it has no exact result.</source>
        <translation>Dieses Spiel verbirgt etwas vor den Spielern und hat daher kein exaktes Ergebnis.</translation>
    </message>
    <message>
        <source>Only a game of two sides can be solved, and this one has %1.</source>
        <translation>Nur ein Spiel mit zwei Seiten lässt sich lösen, und dieses hat %1.</translation>
    </message>
    <message>
        <source>Solving was cancelled.</source>
        <translation>Das Lösen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The position was not solved within the time limit of %1 s. Allow more, or try a smaller board or a later position.</source>
        <translation>Die Stellung wurde im Zeitlimit von %1 s nicht gelöst. Gib mehr Zeit, oder versuche ein kleineres Brett oder eine spätere Stellung.</translation>
    </message>
    <message>
        <source>The position is too large to solve within the memory limit of %1 MiB. Allow more, or try a smaller board or a later position.</source>
        <translation>Die Stellung ist zu groß für das Speicherlimit von %1 MiB. Gib mehr Speicher, oder versuche ein kleineres Brett oder eine spätere Stellung.</translation>
    </message>
    <message>
        <source>%1 Neither side can force a win by ply %2.</source>
        <translation>%1 Bis Halbzug %2 kann keine Seite den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Nach %1: %2</translation>
    </message>
    <message>
        <source>The position is worth %1.</source>
        <translation>Die Stellung hat den Wert %1.</translation>
    </message>
    <message>
        <source>The best move is %1, worth %2.</source>
        <translation>Der beste Zug ist %1, mit dem Wert %2.</translation>
    </message>
    <message>
        <source>The search begins at the present position.</source>
        <translation>Die Suche beginnt bei der aktuellen Stellung.</translation>
    </message>
    <message>
        <source>Suppose that chance gives %1.</source>
        <translation>Angenommen, der Zufall ergibt %1.</translation>
    </message>
    <message>
        <source>MAX tries %1.</source>
        <translation>MAX versucht %1.</translation>
    </message>
    <message>
        <source>MIN tries %1.</source>
        <translation>MIN versucht %1.</translation>
    </message>
    <message>
        <source>The game is over here: %1.</source>
        <translation>Hier ist die Partie zu Ende: %1.</translation>
    </message>
    <message>
        <source>The search looks no further, and estimates %1.</source>
        <translation>Die Suche schaut nicht weiter und schätzt %1.</translation>
    </message>
    <message>
        <source>%1 gives %2, the highest so far, so MAX takes it.</source>
        <translation>%1 ergibt %2, den bisher höchsten Wert, also nimmt MAX ihn.</translation>
    </message>
    <message>
        <source>%1 gives %2, which is no higher, so MAX keeps %3.</source>
        <translation>%1 ergibt %2, was nicht höher ist, also bleibt MAX bei %3.</translation>
    </message>
    <message>
        <source>%1 gives %2, the lowest so far, so MIN takes it.</source>
        <translation>%1 ergibt %2, den bisher niedrigsten Wert, also nimmt MIN ihn.</translation>
    </message>
    <message>
        <source>%1 gives %2, which is no lower, so MIN keeps %3.</source>
        <translation>%1 ergibt %2, was nicht niedriger ist, also bleibt MIN bei %3.</translation>
    </message>
    <message>
        <source>MAX can get at least %1 here, but MIN can already hold it to %2 elsewhere. MIN will not come here, so the other moves are pruned.</source>
        <translation>MAX bekommt hier mindestens %1, aber MIN kann den Wert anderswo schon auf %2 begrenzen. MIN wird nicht hierherkommen, also werden die übrigen Züge abgeschnitten.</translation>
    </message>
    <message>
        <source>MIN can hold it to %1 or less here, but MAX is already sure of %2 elsewhere. MAX will not come here, so the other moves are pruned.</source>
        <translation>MIN kann den Wert hier auf höchstens %1 begrenzen, aber MAX hat anderswo schon %2 sicher. MAX wird nicht hierherkommen, also werden die übrigen Züge abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 gives %2 and comes %3 times in a hundred, which brings the weighted sum to %4.</source>
        <translation>%1 ergibt %2 und kommt in %3 von hundert Fällen vor; die gewichtete Summe beträgt damit %4.</translation>
    </message>
    <message>
        <source>The game has no seat %1.</source>
        <translation>Das Spiel hat keinen Platz %1.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde angehalten.</translation>
    </message>
    <message>
        <source>win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>win in %1</source>
        <translation>Sieg in %1</translation>
    </message>
    <message>
        <source>loss in %1</source>
        <translation>Niederlage in %1</translation>
    </message>
</context>
<context>
    <name>arm</name>
    <message>
        <source>For a stacked supply, set &quot;supply&quot; to the number of pieces in a full stack.</source>
        <translation>Setze bei einem gestapelten Vorrat „supply“ auf die Zahl der Steine in einem vollen Stapel.</translation>
    </message>
    <message>
        <source>The arm is being taught or tested.</source>
        <translation>Der Arm wird gerade angelernt oder getestet.</translation>
    </message>
    <message>
        <source>The arm&apos;s supply for %1 is used up.</source>
        <translation>Der Vorrat des Arms für %1 ist aufgebraucht.</translation>
    </message>
    <message>
        <source>Waiting for the arm. %1</source>
        <translation>Warten auf den Arm. %1</translation>
    </message>
    <message>
        <source>Waiting for the arm to start…</source>
        <translation>Warten auf den Start des Arms…</translation>
    </message>
    <message>
        <source>The arm is about to move. Keep your hands out of its reach.</source>
        <translation>Der Arm bewegt sich gleich. Halte die Hände außer Reichweite.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>The arm has been stopped.</source>
        <translation>Der Arm wurde angehalten.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The arm is moving…</source>
        <translation>Der Arm bewegt sich…</translation>
    </message>
    <message>
        <source>The gantry has run into a limit switch (GRBL alarm 1).</source>
        <translation>Das Portal ist gegen einen Endschalter gefahren (GRBL-Alarm 1).</translation>
    </message>
    <message>
        <source>A move would leave the gantry&apos;s travel (GRBL alarm 2). Teach it again.</source>
        <translation>Eine Bewegung würde den Verfahrweg des Portals verlassen (GRBL-Alarm 2). Lerne es neu an.</translation>
    </message>
    <message>
        <source>The gantry was reset while it moved (GRBL alarm 3).</source>
        <translation>Das Portal wurde während der Fahrt zurückgesetzt (GRBL-Alarm 3).</translation>
    </message>
    <message>
        <source>Homing has failed (GRBL alarm %1). Check the limit switches.</source>
        <translation>Die Referenzfahrt ist fehlgeschlagen (GRBL-Alarm %1). Prüfe die Endschalter.</translation>
    </message>
    <message>
        <source>The gantry has raised GRBL alarm %1.</source>
        <translation>Das Portal meldet den GRBL-Alarm %1.</translation>
    </message>
    <message>
        <source>The gantry is locked, and refused &quot;%1&quot; (GRBL error 9).</source>
        <translation>Das Portal ist gesperrt und hat „%1“ abgelehnt (GRBL-Fehler 9).</translation>
    </message>
    <message>
        <source>The gantry does not support &quot;%1&quot; (GRBL error 20).</source>
        <translation>Das Portal unterstützt „%1“ nicht (GRBL-Fehler 20).</translation>
    </message>
    <message>
        <source>The gantry refused &quot;%1&quot; with GRBL error %2.</source>
        <translation>Das Portal hat „%1“ mit dem GRBL-Fehler %2 abgelehnt.</translation>
    </message>
    <message>
        <source>The arm was asked to go beyond its reach.</source>
        <translation>Der Arm sollte über seine Reichweite hinausfahren.</translation>
    </message>
    <message>
        <source>The gantry on %1 runs GRBL %2.%3, and 1.1 is needed.</source>
        <translation>Auf dem Portal an %1 läuft GRBL %2.%3, nötig ist 1.1.</translation>
    </message>
    <message>
        <source>The gantry on %1 did not tell its setting $%2.</source>
        <translation>Das Portal an %1 hat seine Einstellung $%2 nicht genannt.</translation>
    </message>
    <message>
        <source>The gantry on %1 is in laser mode, in which a magnet cannot hold. Send it $32=0.</source>
        <translation>Das Portal an %1 ist im Lasermodus, in dem ein Magnet nicht halten kann. Sende ihm $32=0.</translation>
    </message>
    <message>
        <source>The gantry cannot home, and has lost its place. Push it back to where it starts.</source>
        <translation>Das Portal kann keine Referenzfahrt machen und hat seine Position verloren. Schiebe es an den Startpunkt zurück.</translation>
    </message>
    <message>
        <source>The gantry&apos;s safety door is open.</source>
        <translation>Die Schutztür des Portals ist offen.</translation>
    </message>
    <message>
        <source>The gantry&apos;s hold button was pressed.</source>
        <translation>Die Halt-Taste des Portals wurde gedrückt.</translation>
    </message>
    <message>
        <source>An answer from the gantry on %1 was lost.</source>
        <translation>Eine Antwort des Portals an %1 ist verloren gegangen.</translation>
    </message>
    <message>
        <source>The arm on %1 has restarted.</source>
        <translation>Der Arm an %1 hat neu gestartet.</translation>
    </message>
    <message>
        <source>Damaged data is coming from %1. Check the cable.</source>
        <translation>Von %1 kommen beschädigte Daten. Prüfe das Kabel.</translation>
    </message>
    <message>
        <source>The arm on %1 has fallen silent.</source>
        <translation>Der Arm an %1 meldet sich nicht mehr.</translation>
    </message>
    <message>
        <source>No arm answers on %1. Check the kind of machine, its firmware and the speed.</source>
        <translation>An %1 antwortet kein Arm. Prüfe die Art der Maschine, ihre Firmware und die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The arm on %1 has version %2 of the firmware, and version %3 is needed.</source>
        <translation>Der Arm an %1 hat die Firmware-Version %2, nötig ist Version %3.</translation>
    </message>
    <message>
        <source>The arm&apos;s firmware refused a move beyond the limit of a joint.</source>
        <translation>Die Firmware des Arms hat eine Bewegung über die Grenze eines Gelenks hinaus abgelehnt.</translation>
    </message>
    <message>
        <source>The arm&apos;s stop button was pressed.</source>
        <translation>Die Stopptaste des Arms wurde gedrückt.</translation>
    </message>
    <message>
        <source>Noise on the cable has stopped the arm.</source>
        <translation>Störungen auf dem Kabel haben den Arm angehalten.</translation>
    </message>
    <message>
        <source>The arm cannot take a piece out of an upright frame.</source>
        <translation>Der Arm kann keinen Stein aus einem senkrechten Rahmen nehmen.</translation>
    </message>
    <message>
        <source>The arm has not been taught a supply for this piece: %1.</source>
        <translation>Für diesen Stein wurde dem Arm kein Vorrat gezeigt: %1.</translation>
    </message>
    <message>
        <source>the supply for %1</source>
        <translation>den Vorrat für %1</translation>
    </message>
    <message>
        <source>a spot that it was taught</source>
        <translation>eine angelernte Stelle</translation>
    </message>
    <message>
        <source>The arm cannot reach %1 and %2 more.</source>
        <translation>Der Arm erreicht %1 und %2 weitere nicht.</translation>
    </message>
    <message>
        <source>The arm cannot reach %1.</source>
        <translation>Der Arm erreicht %1 nicht.</translation>
    </message>
    <message>
        <source>the discard spot</source>
        <translation>die Ablage</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Press the arm&apos;s confirm button.</source>
        <translation>Drücke die Bestätigungstaste des Arms.</translation>
    </message>
    <message>
        <source>Press the arm&apos;s stop button.</source>
        <translation>Drücke die Stopptaste des Arms.</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>Nichts passiert</translation>
    </message>
    <message>
        <source>No press arrived. On a MeArm the stop button joins D2 to ground, and the confirm button D3. On a gantry, the stop button is GRBL&apos;s feed hold.</source>
        <translation>Es kam kein Tastendruck an. Beim MeArm verbindet die Stopptaste D2 mit Masse, die Bestätigungstaste D3. Beim Portal ist die Stopptaste der Vorschubhalt von GRBL.</translation>
    </message>
    <message>
        <source>The buttons work.</source>
        <translation>Die Tasten funktionieren.</translation>
    </message>
    <message>
        <source>The magnet is on. Hold a piece under it. Does the piece stay?</source>
        <translation>Der Magnet ist an. Halte einen Stein darunter. Bleibt er hängen?</translation>
    </message>
    <message>
        <source>The magnet does not hold. Check its power and its pin, and that the pieces contain steel.</source>
        <translation>Der Magnet hält nicht. Prüfe seine Stromversorgung, seinen Pin und ob die Steine Stahl enthalten.</translation>
    </message>
    <message>
        <source>The magnet is off. Did the piece fall?</source>
        <translation>Der Magnet ist aus. Ist der Stein gefallen?</translation>
    </message>
    <message>
        <source>The piece sticks. A strip of tape on the magnet&apos;s face usually cures that.</source>
        <translation>Der Stein bleibt haften. Ein Streifen Klebeband auf dem Magneten hilft meist.</translation>
    </message>
    <message>
        <source>The magnet holds and lets go.</source>
        <translation>Der Magnet hält und lässt los.</translation>
    </message>
    <message>
        <source>The board or the arm has moved since the teaching. Teach it again.</source>
        <translation>Das Brett oder der Arm wurde seit dem Anlernen verschoben. Lerne den Arm neu an.</translation>
    </message>
    <message>
        <source>Is the magnet right above %1?</source>
        <translation>Steht der Magnet genau über %1?</translation>
    </message>
    <message>
        <source>Is the magnet right above the supply for %1?</source>
        <translation>Steht der Magnet genau über dem Vorrat für %1?</translation>
    </message>
    <message>
        <source>Is the magnet above the discard spot?</source>
        <translation>Steht der Magnet über der Ablage?</translation>
    </message>
    <message>
        <source>The arm finds every spot that it was taught.</source>
        <translation>Der Arm findet jede angelernte Stelle.</translation>
    </message>
    <message>
        <source>← X−</source>
        <translation>← X−</translation>
    </message>
    <message>
        <source>X+ →</source>
        <translation>X+ →</translation>
    </message>
    <message>
        <source>↑ Y+</source>
        <translation>↑ Y+</translation>
    </message>
    <message>
        <source>↓ Y−</source>
        <translation>↓ Y−</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Heben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Senken</translation>
    </message>
    <message>
        <source>10 mm</source>
        <translation>10 mm</translation>
    </message>
    <message>
        <source>2 mm</source>
        <translation>2 mm</translation>
    </message>
    <message>
        <source>0.5 mm</source>
        <translation>0,5 mm</translation>
    </message>
    <message>
        <source>It is there</source>
        <translation>Er ist dort</translation>
    </message>
    <message>
        <source>Bring the magnet to where it should drop the pieces that leave the board. The arm also rests above there, so keep it out of the camera&apos;s view of the board.</source>
        <translation>Bringe den Magneten dorthin, wo er die Steine ablegen soll, die das Brett verlassen. Dort ruht der Arm auch, er darf der Kamera also nicht die Sicht aufs Brett nehmen.</translation>
    </message>
    <message>
        <source>Fill the supply for %1, and bring the magnet down until it touches the top piece. Skip it if the arm never brings such a piece.</source>
        <translation>Fülle den Vorrat für %1 und senke den Magneten, bis er den obersten Stein berührt. Überspringe das, wenn der Arm nie einen solchen Stein bringt.</translation>
    </message>
    <message>
        <source>Bring the magnet to where a piece that it lets go falls into the first column.</source>
        <translation>Bringe den Magneten dorthin, wo ein losgelassener Stein in die erste Spalte fällt.</translation>
    </message>
    <message>
        <source>Bring the magnet to where a piece that it lets go falls into the last column.</source>
        <translation>Bringe den Magneten dorthin, wo ein losgelassener Stein in die letzte Spalte fällt.</translation>
    </message>
    <message>
        <source>Put a piece on %1, and bring the magnet down until it touches the piece&apos;s middle.</source>
        <translation>Lege einen Stein auf %1 und senke den Magneten, bis er die Mitte des Steins berührt.</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>oben links</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>Put a piece on the point that a camera is calibrated by at the %1, which is no cell&apos;s middle on this board. Bring the magnet down until it touches the piece.</source>
        <translation>Lege einen Stein auf den Punkt %1, an dem eine Kamera kalibriert wird; auf diesem Brett ist er keine Feldmitte. Senke den Magneten, bis er den Stein berührt.</translation>
    </message>
    <message>
        <source>The arm can go no further that way.</source>
        <translation>In diese Richtung kommt der Arm nicht weiter.</translation>
    </message>
    <message>
        <source>It is at X %1, Y %2, Z %3, and a step is %4 mm.</source>
        <translation>Er steht bei X %1, Y %2, Z %3, und ein Schritt ist %4 mm lang.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Keep as it was</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>No more supplies</source>
        <translation>Keine weiteren Vorräte</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The arm is taught, and reaches every cell.</source>
        <translation>Der Arm ist angelernt und erreicht jedes Feld.</translation>
    </message>
    <message>
        <source>%1 It is taught, and will leave those cells to a person.</source>
        <translation>%1 Er ist angelernt und überlässt diese Felder einem Menschen.</translation>
    </message>
    <message>
        <source>The arm has not been taught where the board is.</source>
        <translation>Dem Arm wurde nicht gezeigt, wo das Brett liegt.</translation>
    </message>
    <message>
        <source>The arm was taught by a newer version of Tafla. Update, or teach it again.</source>
        <translation>Der Arm wurde mit einer neueren Version von Tafla angelernt. Aktualisiere Tafla oder lerne ihn neu an.</translation>
    </message>
    <message>
        <source>Another kind of machine was taught for this table. Teach this one.</source>
        <translation>Für diesen Tisch wurde eine andere Art von Maschine angelernt. Lerne diese an.</translation>
    </message>
    <message>
        <source>What the arm was taught is damaged. Teach it again.</source>
        <translation>Die angelernten Daten des Arms sind beschädigt. Lerne ihn neu an.</translation>
    </message>
    <message>
        <source>The arm was taught another kind of board. Teach it again.</source>
        <translation>Der Arm wurde für eine andere Art von Brett angelernt. Lerne ihn neu an.</translation>
    </message>
    <message>
        <source>Two corners of the board were taught at the same spot. Teach the arm again.</source>
        <translation>Zwei Ecken des Bretts wurden an derselben Stelle angelernt. Lerne den Arm neu an.</translation>
    </message>
    <message>
        <source>The corners that were taught do not make the board&apos;s shape. Teach the arm again, going round them in the order asked.</source>
        <translation>Die angelernten Ecken ergeben nicht die Form des Bretts. Lerne den Arm neu an und fahre sie in der verlangten Reihenfolge ab.</translation>
    </message>
    <message>
        <source>tile</source>
        <translation>Plättchen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>base</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
</context>
<context>
    <name>blocks</name>
    <message>
        <source>The version of the file format: 1.</source>
        <translation>Die Version des Dateiformats: 1.</translation>
    </message>
    <message>
        <source>The game&apos;s name.</source>
        <translation>Der Name des Spiels.</translation>
    </message>
    <message>
        <source>How the game is played, in a sentence or two.</source>
        <translation>Wie das Spiel geht, in ein oder zwei Sätzen.</translation>
    </message>
    <message>
        <source>The places at the table, in the order of play.</source>
        <translation>Die Plätze am Tisch, in Spielreihenfolge.</translation>
    </message>
    <message>
        <source>Numbers and switches that players may change.</source>
        <translation>Zahlen und Schalter, die Spieler ändern dürfen.</translation>
    </message>
    <message>
        <source>The board.</source>
        <translation>Das Brett.</translation>
    </message>
    <message>
        <source>Walls that are part of the board.</source>
        <translation>Wände, die zum Brett gehören.</translation>
    </message>
    <message>
        <source>Colours, text and pictures on cells.</source>
        <translation>Farben, Text und Bilder auf Feldern.</translation>
    </message>
    <message>
        <source>Names for fixed sets of sites. A list gives one for each seat.</source>
        <translation>Namen für feste Mengen von Stellen. Eine Liste gibt für jeden Platz eine an.</translation>
    </message>
    <message>
        <source>Names for directions, leaps and tracks. A list gives one for each seat.</source>
        <translation>Namen für Richtungen, Sprünge und Bahnen. Eine Liste gibt für jeden Platz eine an.</translation>
    </message>
    <message>
        <source>Names for any other expressions. A list gives one for each seat.</source>
        <translation>Namen für beliebige andere Ausdrücke. Eine Liste gibt für jeden Platz einen an.</translation>
    </message>
    <message>
        <source>The kinds of piece.</source>
        <translation>Die Arten von Steinen.</translation>
    </message>
    <message>
        <source>Sets of sites that the game remembers.</source>
        <translation>Mengen von Stellen, die sich das Spiel merkt.</translation>
    </message>
    <message>
        <source>Numbers that the game remembers.</source>
        <translation>Zahlen, die sich das Spiel merkt.</translation>
    </message>
    <message>
        <source>Shuffled decks of effects.</source>
        <translation>Gemischte Kartenstapel mit Wirkungen.</translation>
    </message>
    <message>
        <source>The order of play, and dice.</source>
        <translation>Die Spielreihenfolge und die Würfel.</translation>
    </message>
    <message>
        <source>What a seat may do on its turn.</source>
        <translation>Was ein Platz tun darf, wenn er am Zug ist.</translation>
    </message>
    <message>
        <source>What must be true after every move.</source>
        <translation>Was nach jedem Zug gelten muss.</translation>
    </message>
    <message>
        <source>What happens by itself after a move.</source>
        <translation>Was nach einem Zug von selbst geschieht.</translation>
    </message>
    <message>
        <source>How the game ends. The first that holds decides.</source>
        <translation>Wie das Spiel endet. Das erste Spielende, das zutrifft, entscheidet.</translation>
    </message>
    <message>
        <source>How points are counted.</source>
        <translation>Wie Punkte gezählt werden.</translation>
    </message>
    <message>
        <source>How moves and positions are written.</source>
        <translation>Wie Züge und Stellungen notiert werden.</translation>
    </message>
    <message>
        <source>A position to begin from, instead of where the pieces say that they start.</source>
        <translation>Eine Stellung, mit der begonnen wird, statt mit den Startfeldern der Steine.</translation>
    </message>
    <message>
        <source>Positions to come back to, such as puzzles.</source>
        <translation>Stellungen zum Wiederaufrufen, etwa Rätsel.</translation>
    </message>
    <message>
        <source>Rules in Lua, instead of moves and endings.</source>
        <translation>Regeln in Lua, statt Zügen und Spielenden.</translation>
    </message>
    <message>
        <source>What the seat is called.</source>
        <translation>Wie der Platz heißt.</translation>
    </message>
    <message>
        <source>The colour of its pieces.</source>
        <translation>Die Farbe seiner Steine.</translation>
    </message>
    <message>
        <source>The direction that is forward for this seat.</source>
        <translation>Die Richtung, die für diesen Platz vorwärts ist.</translation>
    </message>
    <message>
        <source>Seats with the same team win and lose together.</source>
        <translation>Plätze im selben Team gewinnen und verlieren gemeinsam.</translation>
    </message>
    <message>
        <source>A number, or true or false.</source>
        <translation>Eine Zahl oder true oder false.</translation>
    </message>
    <message>
        <source>The smallest value allowed.</source>
        <translation>Der kleinste erlaubte Wert.</translation>
    </message>
    <message>
        <source>The largest value allowed.</source>
        <translation>Der größte erlaubte Wert.</translation>
    </message>
    <message>
        <source>What the option changes.</source>
        <translation>Was die Option ändert.</translation>
    </message>
    <message>
        <source>The shape of the cells.</source>
        <translation>Die Form der Felder.</translation>
    </message>
    <message>
        <source>The shape of the whole board.</source>
        <translation>Die Form des ganzen Bretts.</translation>
    </message>
    <message>
        <source>Cells in each row of a rectangle or rhombus.</source>
        <translation>Felder in jeder Reihe eines Rechtecks oder einer Raute.</translation>
    </message>
    <message>
        <source>Rows of a rectangle or rhombus.</source>
        <translation>Reihen eines Rechtecks oder einer Raute.</translation>
    </message>
    <message>
        <source>Cells along one side.</source>
        <translation>Felder entlang einer Seite.</translation>
    </message>
    <message>
        <source>Hexagons stand in columns instead of rows.</source>
        <translation>Sechsecke stehen in Spalten statt in Reihen.</translation>
    </message>
    <message>
        <source>Cells that are left out.</source>
        <translation>Felder, die ausgespart werden.</translation>
    </message>
    <message>
        <source>A graph&apos;s cells, each with its place as [x, y].</source>
        <translation>Die Felder eines Graphen, jedes mit seiner Lage als [x, y].</translation>
    </message>
    <message>
        <source>A graph&apos;s lines, each a list of cells.</source>
        <translation>Die Linien eines Graphen, jede eine Liste von Feldern.</translation>
    </message>
    <message>
        <source>Which edges between cells can hold pieces.</source>
        <translation>Welche Kanten zwischen Feldern Steine aufnehmen können.</translation>
    </message>
    <message>
        <source>Which corners between cells can hold pieces.</source>
        <translation>Welche Ecken zwischen Feldern Steine aufnehmen können.</translation>
    </message>
    <message>
        <source>A site can hold several pieces.</source>
        <translation>Eine Stelle kann mehrere Steine aufnehmen.</translation>
    </message>
    <message>
        <source>How cells are named.</source>
        <translation>Wie die Felder benannt werden.</translation>
    </message>
    <message>
        <source>Where row 1 is.</source>
        <translation>Wo Reihe 1 liegt.</translation>
    </message>
    <message>
        <source>Letters that name no column.</source>
        <translation>Buchstaben, die keine Spalte benennen.</translation>
    </message>
    <message>
        <source>Millimetres from one cell&apos;s centre to the next.</source>
        <translation>Millimeter von einer Feldmitte zur nächsten.</translation>
    </message>
    <message>
        <source>How the board is drawn.</source>
        <translation>Wie das Brett gezeichnet wird.</translation>
    </message>
    <message>
        <source>The colour of the board.</source>
        <translation>Die Farbe des Bretts.</translation>
    </message>
    <message>
        <source>The colour of the cells.</source>
        <translation>Die Farbe der Felder.</translation>
    </message>
    <message>
        <source>The colour of lines and walls.</source>
        <translation>Die Farbe der Linien und Wände.</translation>
    </message>
    <message>
        <source>The colour of cells that are left out. Without it they are not drawn.</source>
        <translation>Die Farbe ausgesparter Felder. Ohne sie werden diese nicht gezeichnet.</translation>
    </message>
    <message>
        <source>A picture under the cells, such as a map.</source>
        <translation>Ein Bild unter den Feldern, etwa eine Landkarte.</translation>
    </message>
    <message>
        <source>Where the picture lies, in cell widths: left, top, width and height.</source>
        <translation>Wo das Bild liegt, in Feldbreiten: links, oben, Breite und Höhe.</translation>
    </message>
    <message>
        <source>Pairs of neighbouring cells, separated by commas.</source>
        <translation>Paare benachbarter Felder, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Cells that a wall divides in two.</source>
        <translation>Felder, die eine Wand in zwei teilt.</translation>
    </message>
    <message>
        <source>The sides of the part that is walled off.</source>
        <translation>Die Seiten des abgetrennten Teils.</translation>
    </message>
    <message>
        <source>The cells to paint. A list gives them for each seat.</source>
        <translation>Die Felder, die bemalt werden. Eine Liste gibt sie für jeden Platz an.</translation>
    </message>
    <message>
        <source>A track whose every step is drawn.</source>
        <translation>Eine Bahn, von der jeder Schritt gezeichnet wird.</translation>
    </message>
    <message>
        <source>The colour. A list gives one for each seat.</source>
        <translation>Die Farbe. Eine Liste gibt für jeden Platz eine an.</translation>
    </message>
    <message>
        <source>Text on each cell. {name} stands for the cell&apos;s name.</source>
        <translation>Text auf jedem Feld. {name} steht für den Namen des Feldes.</translation>
    </message>
    <message>
        <source>A picture on each cell.</source>
        <translation>Ein Bild auf jedem Feld.</translation>
    </message>
    <message>
        <source>What is drawn for each step.</source>
        <translation>Was für jeden Schritt gezeichnet wird.</translation>
    </message>
    <message>
        <source>Where it stands at the start. A list gives the sites for each seat.</source>
        <translation>Wo er zu Beginn steht. Eine Liste gibt die Stellen für jeden Platz an.</translation>
    </message>
    <message>
        <source>How many stand on each starting site. A list goes through the sites in reading order.</source>
        <translation>Wie viele auf jeder Startstelle stehen. Eine Liste geht die Stellen in Leserichtung durch.</translation>
    </message>
    <message>
        <source>How many each seat has to place. Without it there is no limit.</source>
        <translation>Wie viele jeder Platz zum Setzen hat. Ohne Angabe gibt es keine Grenze.</translation>
    </message>
    <message>
        <source>It belongs to nobody.</source>
        <translation>Er gehört niemandem.</translation>
    </message>
    <message>
        <source>The kind of site that it is placed on.</source>
        <translation>Die Art von Stelle, auf die er gesetzt wird.</translation>
    </message>
    <message>
        <source>A drawing of a piece that covers several sites.</source>
        <translation>Die Zeichnung eines Steins, der mehrere Stellen bedeckt.</translation>
    </message>
    <message>
        <source>How a form may be turned.</source>
        <translation>Wie eine Form gedreht werden darf.</translation>
    </message>
    <message>
        <source>Moving it sets the count of quiet moves back to 0.</source>
        <translation>Ihn zu ziehen setzt die Zahl der Züge ohne Fortschritt auf 0 zurück.</translation>
    </message>
    <message>
        <source>Its letter in diagrams and notation.</source>
        <translation>Sein Buchstabe in Diagrammen und in der Notation.</translation>
    </message>
    <message>
        <source>How it is drawn. A list gives one for each seat.</source>
        <translation>Wie er gezeichnet wird. Eine Liste gibt es für jeden Platz an.</translation>
    </message>
    <message>
        <source>A picture instead of the shape. A list gives one for each seat.</source>
        <translation>Ein Bild statt der Gestalt. Eine Liste gibt für jeden Platz eines an.</translation>
    </message>
    <message>
        <source>A colour instead of its owner&apos;s. A list gives one for each seat.</source>
        <translation>Eine Farbe statt der seines Besitzers. Eine Liste gibt für jeden Platz eine an.</translation>
    </message>
    <message>
        <source>The sites that are marked at the start.</source>
        <translation>Die Stellen, die zu Beginn markiert sind.</translation>
    </message>
    <message>
        <source>When a mark goes away by itself.</source>
        <translation>Wann eine Markierung von selbst verschwindet.</translation>
    </message>
    <message>
        <source>Its value at the start. A list gives one for each seat.</source>
        <translation>Sein Wert zu Beginn. Eine Liste gibt für jeden Platz einen an.</translation>
    </message>
    <message>
        <source>There is one for the whole game instead of one for each seat.</source>
        <translation>Es gibt einen für das ganze Spiel statt einen für jeden Platz.</translation>
    </message>
    <message>
        <source>Players see it.</source>
        <translation>Die Spieler sehen ihn.</translation>
    </message>
    <message>
        <source>What the card says.</source>
        <translation>Was auf der Karte steht.</translation>
    </message>
    <message>
        <source>How many of it the deck holds.</source>
        <translation>Wie oft sie im Stapel vorkommt.</translation>
    </message>
    <message>
        <source>What happens when it is drawn.</source>
        <translation>Was geschieht, wenn sie gezogen wird.</translation>
    </message>
    <message>
        <source>Seat numbers in the order of play, which then repeats.</source>
        <translation>Platznummern in der Spielreihenfolge, die sich dann wiederholt.</translation>
    </message>
    <message>
        <source>The number of the seat that moves first.</source>
        <translation>Die Nummer des Platzes, der beginnt.</translation>
    </message>
    <message>
        <source>Dice that are rolled before each move.</source>
        <translation>Würfel, die vor jedem Zug geworfen werden.</translation>
    </message>
    <message>
        <source>What happens when a seat has no move.</source>
        <translation>Was geschieht, wenn ein Platz keinen Zug hat.</translation>
    </message>
    <message>
        <source>How many dice.</source>
        <translation>Wie viele Würfel.</translation>
    </message>
    <message>
        <source>The numbers on each die, or how many faces count up from 1.</source>
        <translation>Die Zahlen auf jedem Würfel oder wie viele Seiten ab 1 gezählt werden.</translation>
    </message>
    <message>
        <source>Puts a new piece of this kind on the board.</source>
        <translation>Setzt einen neuen Stein dieser Art aufs Brett.</translation>
    </message>
    <message>
        <source>Moves a piece from one of these sites.</source>
        <translation>Zieht einen Stein von einer dieser Stellen.</translation>
    </message>
    <message>
        <source>Takes pieces off one of these sites.</source>
        <translation>Nimmt Steine von einer dieser Stellen.</translation>
    </message>
    <message>
        <source>Empties one of these sites and drops its pieces one by one.</source>
        <translation>Leert eine dieser Stellen und verteilt ihre Steine einzeln.</translation>
    </message>
    <message>
        <source>Touches no site.</source>
        <translation>Berührt keine Stelle.</translation>
    </message>
    <message>
        <source>Where the move may end.</source>
        <translation>Wo der Zug enden darf.</translation>
    </message>
    <message>
        <source>Sites of which the piece must cover one. The first entry that applies counts.</source>
        <translation>Stellen, von denen der Stein eine bedecken muss. Der erste zutreffende Eintrag zählt.</translation>
    </message>
    <message>
        <source>Whose the new piece is.</source>
        <translation>Wem der neue Stein gehört.</translation>
    </message>
    <message>
        <source>Whose pieces may be moved.</source>
        <translation>Wessen Steine gezogen werden dürfen.</translation>
    </message>
    <message>
        <source>The directions. Without them a piece may go anywhere.</source>
        <translation>Die Richtungen. Ohne sie darf ein Stein überallhin.</translation>
    </message>
    <message>
        <source>How many steps.</source>
        <translation>Wie viele Schritte.</translation>
    </message>
    <message>
        <source>The sites that may be passed, or sown.</source>
        <translation>Die Stellen, die überquert oder besät werden dürfen.</translation>
    </message>
    <message>
        <source>What happens when the way ends before the distance is used up.</source>
        <translation>Was geschieht, wenn der Weg endet, bevor die Schritte verbraucht sind.</translation>
    </message>
    <message>
        <source>Jumps over one piece.</source>
        <translation>Springt über einen Stein.</translation>
    </message>
    <message>
        <source>Several stretches, one after another.</source>
        <translation>Mehrere Teilstrecken nacheinander.</translation>
    </message>
    <message>
        <source>What happens to another seat&apos;s pieces where the move ends.</source>
        <translation>Was am Ende des Zuges mit den Steinen eines anderen Platzes geschieht, die dort stehen.</translation>
    </message>
    <message>
        <source>How many pieces are lifted from a pile.</source>
        <translation>Wie viele Steine von einem Stapel gehoben werden.</translation>
    </message>
    <message>
        <source>The piece moves again, as part of the same move.</source>
        <translation>Der Stein zieht im selben Zug noch einmal.</translation>
    </message>
    <message>
        <source>What must be true before anything has moved.</source>
        <translation>Was gelten muss, bevor sich etwas bewegt hat.</translation>
    </message>
    <message>
        <source>What happens after the action.</source>
        <translation>Was nach der Aktion geschieht.</translation>
    </message>
    <message>
        <source>A further action that is part of the same move.</source>
        <translation>Eine weitere Aktion, die zum selben Zug gehört.</translation>
    </message>
    <message>
        <source>What must be true when the move is complete.</source>
        <translation>Was gelten muss, wenn der Zug abgeschlossen ist.</translation>
    </message>
    <message>
        <source>Only the legal moves of the highest priority may be played.</source>
        <translation>Nur die erlaubten Züge mit dem höchsten Vorrang dürfen gespielt werden.</translation>
    </message>
    <message>
        <source>What a player is told when this move&apos;s priority forbids another.</source>
        <translation>Was ein Spieler erfährt, wenn der Vorrang dieses Zuges einen anderen verbietet.</translation>
    </message>
    <message>
        <source>A name by which other moves ask for this one as their follow-up.</source>
        <translation>Ein Name, unter dem andere Züge diesen als Folgezug verlangen.</translation>
    </message>
    <message>
        <source>A word that tells this move from others between the same sites.</source>
        <translation>Ein Wort, das diesen Zug von anderen zwischen denselben Stellen unterscheidet.</translation>
    </message>
    <message>
        <source>What a player is told when this move is refused.</source>
        <translation>Was ein Spieler erfährt, wenn dieser Zug abgelehnt wird.</translation>
    </message>
    <message>
        <source>The sites or the test.</source>
        <translation>Die Stellen oder die Bedingung.</translation>
    </message>
    <message>
        <source>What a player is told when it is not met.</source>
        <translation>Was ein Spieler erfährt, wenn sie nicht erfüllt ist.</translation>
    </message>
    <message>
        <source>The piece must cover one of these sites.</source>
        <translation>Der Stein muss eine dieser Stellen bedecken.</translation>
    </message>
    <message>
        <source>When this entry applies.</source>
        <translation>Wann dieser Eintrag gilt.</translation>
    </message>
    <message>
        <source>What may be jumped.</source>
        <translation>Was übersprungen werden darf.</translation>
    </message>
    <message>
        <source>The most empty cells before the jumped piece.</source>
        <translation>Höchstzahl leerer Felder vor dem übersprungenen Stein.</translation>
    </message>
    <message>
        <source>The most empty cells between the jumped piece and the landing.</source>
        <translation>Höchstzahl leerer Felder zwischen dem übersprungenen Stein und der Landung.</translation>
    </message>
    <message>
        <source>The directions of this stretch.</source>
        <translation>Die Richtungen dieser Teilstrecke.</translation>
    </message>
    <message>
        <source>The sites that may be passed.</source>
        <translation>Die Stellen, die überquert werden dürfen.</translation>
    </message>
    <message>
        <source>Where this stretch may end.</source>
        <translation>Wo diese Teilstrecke enden darf.</translation>
    </message>
    <message>
        <source>Whether the piece must go on while it can.</source>
        <translation>Ob der Stein weiterziehen muss, solange er kann.</translation>
    </message>
    <message>
        <source>Whether only the longest chains may be played.</source>
        <translation>Ob nur die längsten Ketten gespielt werden dürfen.</translation>
    </message>
    <message>
        <source>When the move&apos;s effects happen.</source>
        <translation>Wann die Wirkungen des Zuges eintreten.</translation>
    </message>
    <message>
        <source>The piece may turn straight back.</source>
        <translation>Der Stein darf direkt umkehren.</translation>
    </message>
    <message>
        <source>The piece may land where it has been.</source>
        <translation>Der Stein darf landen, wo er schon war.</translation>
    </message>
    <message>
        <source>What a player is told when a chain is too short.</source>
        <translation>Was ein Spieler erfährt, wenn eine Kette zu kurz ist.</translation>
    </message>
    <message>
        <source>The name of the move or moves that follow.</source>
        <translation>Der Name des Zuges oder der Züge, die folgen.</translation>
    </message>
    <message>
        <source>When it follows.</source>
        <translation>Wann er folgt.</translation>
    </message>
    <message>
        <source>Whether the move stands without it.</source>
        <translation>Ob der Zug auch ohne ihn gilt.</translation>
    </message>
    <message>
        <source>Puts new pieces on the board. A list is the mover&apos;s choice.</source>
        <translation>Setzt neue Steine aufs Brett. Aus einer Liste wählt, wer am Zug ist.</translation>
    </message>
    <message>
        <source>Takes pieces off these sites.</source>
        <translation>Nimmt Steine von diesen Stellen.</translation>
    </message>
    <message>
        <source>Changes the top piece of these sites.</source>
        <translation>Ändert den obersten Stein dieser Stellen.</translation>
    </message>
    <message>
        <source>Moves the pieces of these sites.</source>
        <translation>Versetzt die Steine dieser Stellen.</translation>
    </message>
    <message>
        <source>Adds sites to a mark.</source>
        <translation>Fügt einer Markierung Stellen hinzu.</translation>
    </message>
    <message>
        <source>Takes sites out of a mark.</source>
        <translation>Nimmt Stellen aus einer Markierung heraus.</translation>
    </message>
    <message>
        <source>Sets a counter.</source>
        <translation>Setzt einen Zähler.</translation>
    </message>
    <message>
        <source>Changes who plays next.</source>
        <translation>Ändert, wer als Nächstes spielt.</translation>
    </message>
    <message>
        <source>Draws a card from a deck when the move is complete.</source>
        <translation>Zieht eine Karte von einem Stapel, wenn der Zug abgeschlossen ist.</translation>
    </message>
    <message>
        <source>The sites.</source>
        <translation>Die Stellen.</translation>
    </message>
    <message>
        <source>The new kind. A list is the mover&apos;s choice.</source>
        <translation>Die neue Art. Aus einer Liste wählt, wer am Zug ist.</translation>
    </message>
    <message>
        <source>The new owner.</source>
        <translation>Der neue Besitzer.</translation>
    </message>
    <message>
        <source>How many pieces on each site.</source>
        <translation>Wie viele Steine auf jeder Stelle.</translation>
    </message>
    <message>
        <source>Whose supply the pieces go to.</source>
        <translation>In wessen Vorrat die Steine kommen.</translation>
    </message>
    <message>
        <source>The site that pieces are carried to, or the counter&apos;s new value.</source>
        <translation>Die Stelle, auf die Steine versetzt werden, oder der neue Wert des Zählers.</translation>
    </message>
    <message>
        <source>The direction in which each piece is carried one step.</source>
        <translation>Die Richtung, in die jeder Stein um einen Schritt versetzt wird.</translation>
    </message>
    <message>
        <source>Where pieces join a pile.</source>
        <translation>Wo Steine in einen Stapel kommen.</translation>
    </message>
    <message>
        <source>When this effect happens.</source>
        <translation>Wann diese Wirkung eintritt.</translation>
    </message>
    <message>
        <source>What must be true after every move, for the seat that made it.</source>
        <translation>Was nach jedem Zug für den Platz gelten muss, der ihn gemacht hat.</translation>
    </message>
    <message>
        <source>What sets it off.</source>
        <translation>Was es auslöst.</translation>
    </message>
    <message>
        <source>What happens.</source>
        <translation>Was geschieht.</translation>
    </message>
    <message>
        <source>What ends the game.</source>
        <translation>Was das Spiel beendet.</translation>
    </message>
    <message>
        <source>The result, for the seat that the ending speaks for.</source>
        <translation>Das Ergebnis für den Platz, für den das Spielende gilt.</translation>
    </message>
    <message>
        <source>The seat that the ending speaks for.</source>
        <translation>Der Platz, für den das Spielende gilt.</translation>
    </message>
    <message>
        <source>Players may overlook it, so records and move counts ignore it.</source>
        <translation>Spieler dürfen es übersehen, daher beachten Aufzeichnungen und Zugzählungen es nicht.</translation>
    </message>
    <message>
        <source>What players are told.</source>
        <translation>Was die Spieler erfahren.</translation>
    </message>
    <message>
        <source>A seat&apos;s points. A list gives them for each seat.</source>
        <translation>Die Punkte eines Platzes. Eine Liste gibt sie für jeden Platz an.</translation>
    </message>
    <message>
        <source>Which score wins.</source>
        <translation>Welche Punktzahl gewinnt.</translation>
    </message>
    <message>
        <source>How moves are written.</source>
        <translation>Wie Züge notiert werden.</translation>
    </message>
    <message>
        <source>How positions are written.</source>
        <translation>Wie Stellungen notiert werden.</translation>
    </message>
    <message>
        <source>The mark that holds a FEN&apos;s castling rights.</source>
        <translation>Die Markierung, die die Rochaderechte einer FEN enthält.</translation>
    </message>
    <message>
        <source>The mark that holds a FEN&apos;s en passant square.</source>
        <translation>Die Markierung, die das En-passant-Feld einer FEN enthält.</translation>
    </message>
    <message>
        <source>The pieces and the turn, as text.</source>
        <translation>Die Steine und wer am Zug ist, als Text.</translation>
    </message>
    <message>
        <source>What a worksheet asks about it.</source>
        <translation>Was ein Arbeitsblatt dazu fragt.</translation>
    </message>
    <message>
        <source>The answer, for the teacher.</source>
        <translation>Die Antwort, für die Lehrkraft.</translation>
    </message>
    <message>
        <source>The option that says how many of the seats play.</source>
        <translation>Die Option, die angibt, wie viele der Plätze mitspielen.</translation>
    </message>
    <message>
        <source>The option that Shuffle sets at random.</source>
        <translation>Die Option, die „Mischen“ zufällig setzt.</translation>
    </message>
    <message>
        <source>The script.</source>
        <translation>Das Skript.</translation>
    </message>
    <message>
        <source>The rules, as people read them.</source>
        <translation>Die Regeln, wie Menschen sie lesen.</translation>
    </message>
    <message>
        <source>The chapter&apos;s heading.</source>
        <translation>Die Überschrift des Kapitels.</translation>
    </message>
    <message>
        <source>Its text. An empty line ends a paragraph.</source>
        <translation>Sein Text. Eine Leerzeile beendet einen Absatz.</translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>With its edges and corners, the board has more than the limit of 2,048 sites.</source>
        <translation>Mit Kanten und Ecken überschreitet das Brett die Grenze von 2.048 Stellen.</translation>
    </message>
    <message>
        <source>The board has no cells.</source>
        <translation>Das Brett hat keine Felder.</translation>
    </message>
    <message>
        <source>The board has more than the limit of 1,024 cells.</source>
        <translation>Das Brett überschreitet die Grenze von 1.024 Feldern.</translation>
    </message>
    <message>
        <source>Two cells are called &quot;%1&quot;.</source>
        <translation>Zwei Felder heißen „%1“.</translation>
    </message>
    <message>
        <source>Draw triangles with ^ and v, which take turns along a row and down a column.</source>
        <translation>Zeichne Dreiecke mit ^ und v, die sich in jeder Reihe und jeder Spalte abwechseln.</translation>
    </message>
    <message>
        <source>A form covers 1 to %1 sites.</source>
        <translation>Eine Form bedeckt 1 bis %1 Stellen.</translation>
    </message>
    <message>
        <source>A piece with a form needs a board of squares, hexagons or triangles.</source>
        <translation>Ein Stein mit einer Form braucht ein Brett aus Quadraten, Sechsecken oder Dreiecken.</translation>
    </message>
    <message>
        <source>This form fits nowhere on the board.</source>
        <translation>Diese Form passt nirgends aufs Brett.</translation>
    </message>
    <message>
        <source>Squares make a rectangle, a rhombus or a triangle. Use holes for other outlines.</source>
        <translation>Quadrate ergeben ein Rechteck, eine Raute oder ein Dreieck. Nimm Löcher für andere Umrisse.</translation>
    </message>
    <message>
        <source>%1 and %2 share no side for a wall to stand on.</source>
        <translation>%1 und %2 haben keine gemeinsame Seite, auf der eine Wand stehen könnte.</translation>
    </message>
    <message>
        <source>%1 already has a wall inside.</source>
        <translation>In %1 steht schon eine Wand.</translation>
    </message>
    <message>
        <source>A wall inside %1 needs some of that cell&apos;s sides, next to each other.</source>
        <translation>Eine Wand in %1 braucht einige nebeneinanderliegende Seiten dieses Feldes.</translation>
    </message>
</context>
<context>
    <name>button</name>
    <message>
        <source>Give the button either a serial port or a GPIO chip.</source>
        <translation>Gib für den Taster entweder eine serielle Schnittstelle oder einen GPIO-Chip an.</translation>
    </message>
    <message>
        <source>The button works.</source>
        <translation>Der Taster funktioniert.</translation>
    </message>
    <message>
        <source>Press the button.</source>
        <translation>Drücke den Taster.</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>Nichts passiert</translation>
    </message>
    <message>
        <source>No press arrived. Check the line&apos;s number, and what the button joins it to.</source>
        <translation>Es kam kein Tastendruck an. Prüfe die Nummer der Leitung und womit der Taster sie verbindet.</translation>
    </message>
    <message>
        <source>No press arrived. Check the speed, and that the lines &quot;down&quot; and &quot;up&quot; are sent.</source>
        <translation>Es kam kein Tastendruck an. Prüfe die Geschwindigkeit und ob die Zeilen „down“ und „up“ gesendet werden.</translation>
    </message>
    <message>
        <source>There is no GPIO chip at %1.</source>
        <translation>Unter %1 gibt es keinen GPIO-Chip.</translation>
    </message>
    <message>
        <source>You are not in the group that may use %1 (gpio).</source>
        <translation>Du bist nicht in der Gruppe, die %1 benutzen darf (gpio).</translation>
    </message>
    <message>
        <source>%1 is not a GPIO chip.</source>
        <translation>%1 ist kein GPIO-Chip.</translation>
    </message>
    <message>
        <source>%1 has no line %2, or Linux is older than 5.10.</source>
        <translation>%1 hat keine Leitung %2, oder Linux ist älter als 5.10.</translation>
    </message>
    <message>
        <source>Line %2 of %1 is in use by something else.</source>
        <translation>Die Leitung %2 von %1 wird anderweitig benutzt.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>The GPIO chip %1 has gone.</source>
        <translation>Der GPIO-Chip %1 ist verschwunden.</translation>
    </message>
</context>
<context>
    <name>camera</name>
    <message>
        <source>Adjusting to the light. Keep hands out of the picture.</source>
        <translation>Anpassung ans Licht. Halte die Hände aus dem Bild.</translation>
    </message>
    <message>
        <source>Exposure and white balance are locked.</source>
        <translation>Belichtung und Weißabgleich sind gesperrt.</translation>
    </message>
    <message>
        <source>Exposure is locked. This camera does not hold its white balance.</source>
        <translation>Die Belichtung ist gesperrt. Diese Kamera hält ihren Weißabgleich nicht fest.</translation>
    </message>
    <message>
        <source>White balance is locked. This camera does not hold its exposure.</source>
        <translation>Der Weißabgleich ist gesperrt. Diese Kamera hält ihre Belichtung nicht fest.</translation>
    </message>
    <message>
        <source>This camera holds neither exposure nor white balance. Tafla adapts to it.</source>
        <translation>Diese Kamera hält weder Belichtung noch Weißabgleich fest. Tafla passt sich daran an.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; sends no pictures. Check its cable, and close other programs that use it.</source>
        <translation>Die Kamera „%1“ sendet keine Bilder. Prüfe ihr Kabel und schließe andere Programme, die sie benutzen.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; is unplugged.</source>
        <translation>Die Kamera „%1“ ist nicht eingesteckt.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; offers no picture format that Tafla can read.</source>
        <translation>Die Kamera „%1“ bietet kein Bildformat, das Tafla lesen kann.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; has stopped: %2</source>
        <translation>Die Kamera „%1“ ist ausgefallen: %2</translation>
    </message>
    <message>
        <source>This folder holds no JPEG or PNG pictures.</source>
        <translation>Dieser Ordner enthält keine JPEG- oder PNG-Bilder.</translation>
    </message>
    <message>
        <source>Videos cannot be read, because a part of Tafla does not load: %1</source>
        <translation>Videos lassen sich nicht lesen, weil ein Teil von Tafla nicht lädt: %1</translation>
    </message>
    <message>
        <source>No camera is attached. Plug one in, or give a video, picture or folder as source.</source>
        <translation>Es ist keine Kamera angeschlossen. Stecke eine ein, oder gib ein Video, ein Bild oder einen Ordner als Quelle an.</translation>
    </message>
    <message>
        <source>There is no file or folder &quot;%1&quot;, and no camera is attached.</source>
        <translation>Es gibt keine Datei und keinen Ordner „%1“, und es ist keine Kamera angeschlossen.</translation>
    </message>
    <message>
        <source>There is no camera, file or folder &quot;%1&quot;. The cameras are: %2.</source>
        <translation>Es gibt keine Kamera, keine Datei und keinen Ordner „%1“. Die Kameras sind: %2.</translation>
    </message>
    <message>
        <source>This video&apos;s frames are beyond the limit of %1 megapixels.</source>
        <translation>Die Bilder dieses Videos überschreiten die Grenze von %1 Megapixeln.</translation>
    </message>
    <message>
        <source>This is not a picture or video that Tafla can read, or it is damaged.</source>
        <translation>Das ist kein Bild oder Video, das Tafla lesen kann, oder es ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>%1, from the bottom: %2</source>
        <translation>%1, von unten: %2</translation>
    </message>
    <message>
        <source>Dice: %1</source>
        <translation>Würfel: %1</translation>
    </message>
    <message>
        <source>Print JSON, for programs.</source>
        <translation>JSON ausgeben, für Programme.</translation>
    </message>
    <message>
        <source>A transcript holds only moves. Choose a format that can hold notes.</source>
        <translation>Eine Zugfolge enthält nur Züge. Wähle ein Format, das Anmerkungen aufnehmen kann.</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Partie %1 von %2</translation>
    </message>
    <message>
        <source>Games annotated: %1. The others were written as they were. %2</source>
        <translation>Kommentierte Partien: %1. Die übrigen wurden unverändert geschrieben. %2</translation>
    </message>
    <message>
        <source>Games left out because they are broken: %1. The first: %2</source>
        <translation>Wegen Fehlern ausgelassene Partien: %1. Die erste: %2</translation>
    </message>
    <message>
        <source>A record of one game or many, in any format.</source>
        <translation>Eine Aufzeichnung einer oder vieler Partien, in beliebigem Format.</translation>
    </message>
    <message>
        <source>The file to write. Its extension is the format.</source>
        <translation>Die zu schreibende Datei. Ihre Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>Who judges: an opponent or an outside engine. By default, strong.</source>
        <translation>Wer bewertet: ein Gegner oder eine externe Engine. Standard ist strong.</translation>
    </message>
    <message>
        <source>Add marks, winning chances and better lines to a record.</source>
        <translation>Eine Aufzeichnung um Bewertungen, Gewinnchancen und bessere Varianten ergänzen.</translation>
    </message>
    <message>
        <source>Games: %1. Plies: %2. Threads: %3. Seconds: %4. Plies a second: %5.</source>
        <translation>Partien: %1. Halbzüge: %2. Threads: %3. Sekunden: %4. Halbzüge pro Sekunde: %5.</translation>
    </message>
    <message>
        <source>Time random games.</source>
        <translation>Die Zeit für Zufallspartien messen.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Wie viele Partien gespielt werden.</translation>
    </message>
    <message>
        <source>Frames: %1. Moves: %2. Missed: %3. Milliseconds a frame: %4. For HSV masks: %5.</source>
        <translation>Bilder: %1. Züge: %2. Verpasst: %3. Millisekunden pro Bild: %4. Für HSV-Masken: %5.</translation>
    </message>
    <message>
        <source>Time the camera on a simulated game, beside whole-frame HSV masks.</source>
        <translation>Die Zeit der Kamera an einer simulierten Partie messen, im Vergleich mit HSV-Masken übers ganze Bild.</translation>
    </message>
    <message>
        <source>Chooses the game and the room.</source>
        <translation>Wählt die Partie und den Raum.</translation>
    </message>
    <message>
        <source>The server has stopped answering.</source>
        <translation>Der Server antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>Moves: %1. Missed: %2. Milliseconds, median: %3. 99th percentile: %4. Longest: %5.</source>
        <translation>Züge: %1. Verpasst: %2. Millisekunden, Median: %3. 99. Perzentil: %4. Längste: %5.</translation>
    </message>
    <message>
        <source>Time the way from a settled camera frame to the LED bytes.</source>
        <translation>Die Zeit vom ruhigen Kamerabild bis zu den LED-Bytes messen.</translation>
    </message>
    <message>
        <source>How many moves to time. Usually 200.</source>
        <translation>Wie viele Züge gemessen werden. Normalerweise 200.</translation>
    </message>
    <message>
        <source>Chooses the games and the rooms.</source>
        <translation>Wählt die Partien und die Räume.</translation>
    </message>
    <message>
        <source>From the hand leaving one table, through a server on loopback, to another&apos;s LEDs.</source>
        <translation>Von der Hand, die einen Tisch verlässt, über einen Server auf Loopback bis zu den LEDs eines anderen.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Es wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The server did not start.</source>
        <translation>Der Server ist nicht gestartet.</translation>
    </message>
    <message>
        <source>%1 moves in %2 matches were stored and reached the other seat in %3 ms (median) and %4 ms (99th percentile). The server took %5 MB.</source>
        <translation>%1 Züge in %2 Partien wurden gespeichert und erreichten den anderen Platz in %3 ms (Median) und %4 ms (99. Perzentil). Der Server brauchte %5 MB.</translation>
    </message>
    <message>
        <source>Time moves through a server of its own, on loopback, under load.</source>
        <translation>Die Zeit für Züge über einen eigenen Server auf Loopback unter Last messen.</translation>
    </message>
    <message>
        <source>Each moves once a second. Usually 1000.</source>
        <translation>In jeder fällt ein Zug pro Sekunde. Normalerweise 1000.</translation>
    </message>
    <message>
        <source>Usually 30.</source>
        <translation>Normalerweise 30.</translation>
    </message>
    <message>
        <source>Chance of winning: %1 in 100.</source>
        <translation>Gewinnchance: %1 von 100.</translation>
    </message>
    <message>
        <source>A certain win. Plies to go: %1.</source>
        <translation>Ein sicherer Sieg. Verbleibende Halbzüge: %1.</translation>
    </message>
    <message>
        <source>A loss against the best play. Plies to go: %1.</source>
        <translation>Eine Niederlage gegen bestes Spiel. Verbleibende Halbzüge: %1.</translation>
    </message>
    <message>
        <source>A draw with the best play.</source>
        <translation>Unentschieden bei bestem Spiel.</translation>
    </message>
    <message>
        <source>%1 × (%2 − %3) = %4</source>
        <translation>%1 × (%2 − %3) = %4</translation>
    </message>
    <message>
        <source>Each feature&apos;s weight × (the mover&apos;s amount − the rival&apos;s):</source>
        <translation>Gewicht jedes Merkmals × (Wert der Seite am Zug − Wert des Gegners):</translation>
    </message>
    <message>
        <source>Points in all: %1.</source>
        <translation>Punkte insgesamt: %1.</translation>
    </message>
    <message>
        <source>Depth %1: %2</source>
        <translation>Tiefe %1: %2</translation>
    </message>
    <message>
        <source>Expected play: %1</source>
        <translation>Erwartete Fortsetzung: %1</translation>
    </message>
    <message>
        <source>%1 Depth: %2. Positions: %3.</source>
        <translation>%1 Tiefe: %2. Stellungen: %3.</translation>
    </message>
    <message>
        <source>Let the computer choose a move.</source>
        <translation>Den Computer einen Zug wählen lassen.</translation>
    </message>
    <message>
        <source>random, easy, medium, strong (the default) or an opponent file.</source>
        <translation>random, easy, medium, strong (Standard) oder eine Gegnerdatei.</translation>
    </message>
    <message>
        <source>Look this many plies ahead, and then follow captures.</source>
        <translation>So viele Halbzüge vorausschauen und dann Schlagzüge verfolgen.</translation>
    </message>
    <message>
        <source>Look at about this many positions. With --seed, the answer repeats exactly.</source>
        <translation>Etwa so viele Stellungen betrachten. Mit --seed wiederholt sich die Antwort genau.</translation>
    </message>
    <message>
        <source>Show the position&apos;s value, feature by feature.</source>
        <translation>Den Wert der Stellung zeigen, Merkmal für Merkmal.</translation>
    </message>
    <message>
        <source>--sample %1 names the look &quot;%2&quot;, but this game has only: %3.</source>
        <translation>--sample %1 nennt das Aussehen „%2“, aber dieses Spiel hat nur: %3.</translation>
    </message>
    <message>
        <source>The old table cannot be copied here: %1</source>
        <translation>Der alte Tisch lässt sich nicht hierher kopieren: %1</translation>
    </message>
    <message>
        <source>The old table could not be read, and is kept under this name.</source>
        <translation>Der alte Tisch war nicht lesbar und wird unter diesem Namen aufbewahrt.</translation>
    </message>
    <message>
        <source>This is not a table file, so it is left as it is. Choose another name after -o.</source>
        <translation>Das ist keine Tischdatei, daher bleibt sie unverändert. Wähle nach -o einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 Without markers, give the centres of the four corner cells with --corners.</source>
        <translation>%1 Gib ohne Marker die Mitten der vier Eckfelder mit --corners an.</translation>
    </message>
    <message>
        <source>Cells learnt from: %1</source>
        <translation>Zum Lernen benutzte Felder: %1</translation>
    </message>
    <message>
        <source>Not sampled, so the game&apos;s colour is used.</source>
        <translation>Keine Probe, daher gilt die Farbe des Spiels.</translation>
    </message>
    <message>
        <source>The table is calibrated and saved.</source>
        <translation>Der Tisch ist kalibriert und gespeichert.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Teach the camera a board and its pieces from one picture.</source>
        <translation>Der Kamera ein Brett und seine Steine anhand eines Bildes beibringen.</translation>
    </message>
    <message>
        <source>The .tafla-table file to write. If it exists, it keeps its devices.</source>
        <translation>Die zu schreibende .tafla-table-Datei. Gibt es sie schon, behält sie ihre Geräte.</translation>
    </message>
    <message>
        <source>The centres of the top-left, top-right, bottom-right and bottom-left cells, in pixels. The board may be turned or mirrored. Without this, the board is found by its printed markers.</source>
        <translation>Die Mitten der Felder oben links, oben rechts, unten rechts und unten links, in Pixeln. Das Brett darf gedreht oder gespiegelt sein. Ohne diese Angabe wird es an seinen gedruckten Markern erkannt.</translation>
    </message>
    <message>
        <source>What stands at a pixel: &quot;empty&quot; or a seat&apos;s number. Repeatable.</source>
        <translation>Was an einem Pixel steht: „empty“ oder die Nummer eines Platzes. Wiederholbar.</translation>
    </message>
    <message>
        <source>The picture shows the starting position, so learn from every cell. --position and --moves say that it shows another.</source>
        <translation>Das Bild zeigt die Startstellung, also aus jedem Feld lernen. --position und --moves geben an, dass es eine andere zeigt.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Either true or false.</source>
        <translation>Entweder true oder false.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>Its options are:</source>
        <translation>Seine Optionen sind:</translation>
    </message>
    <message>
        <source>The game cannot be played until its errors are put right.</source>
        <translation>Das Spiel lässt sich erst spielen, wenn seine Fehler behoben sind.</translation>
    </message>
    <message>
        <source>The game has no errors.</source>
        <translation>Das Spiel hat keine Fehler.</translation>
    </message>
    <message>
        <source>List a game file&apos;s errors, warnings and options.</source>
        <translation>Fehler, Warnungen und Optionen einer Spieldatei auflisten.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 s, off the main line</source>
        <translation>%1 s, abseits der Hauptvariante</translation>
    </message>
    <message>
        <source>Wrote them to %1.</source>
        <translation>Sie wurden nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>To write them, name a folder with -o.</source>
        <translation>Um sie zu schreiben, gib mit -o einen Ordner an.</translation>
    </message>
    <message>
        <source>There is no video of --ply %1.</source>
        <translation>Von --ply %1 gibt es kein Video.</translation>
    </message>
    <message>
        <source>Cut a match&apos;s video into a clip for each move.</source>
        <translation>Das Video einer Partie in einen Clip pro Zug schneiden.</translation>
    </message>
    <message>
        <source>A match that was played with --output video.</source>
        <translation>Eine Partie, die mit --output video gespielt wurde.</translation>
    </message>
    <message>
        <source>Where to write the clips. Without it they are only listed.</source>
        <translation>Wohin die Clips geschrieben werden. Ohne Angabe werden sie nur aufgelistet.</translation>
    </message>
    <message>
        <source>Only the match&apos;s Nth move.</source>
        <translation>Nur der N-te Zug der Partie.</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Partie %1: %2</translation>
    </message>
    <message>
        <source>%1
Nothing was written. Add --skip-broken to convert the other games.</source>
        <translation>%1
Es wurde nichts geschrieben. Mit --skip-broken werden die übrigen Partien umgewandelt.</translation>
    </message>
    <message>
        <source>Write the games in a file in another format, with their variations and notes.</source>
        <translation>Die Partien einer Datei samt Varianten und Anmerkungen in einem anderen Format schreiben.</translation>
    </message>
    <message>
        <source>The file to write: .pgn, .pdn, .sgf, .blksgf, .txt or .tafla-match.</source>
        <translation>Die zu schreibende Datei: .pgn, .pdn, .sgf, .blksgf, .txt oder .tafla-match.</translation>
    </message>
    <message>
        <source>Leave out games that cannot be read.</source>
        <translation>Unlesbare Partien auslassen.</translation>
    </message>
    <message>
        <source>The lights point to %1.</source>
        <translation>Die Lichter zeigen auf %1.</translation>
    </message>
    <message>
        <source>This is %1 on the virtual table. A simulated visitor moves the pieces, the camera plug-in reads pictures of the board, and the computer answers through the LED plug-in.</source>
        <translation>Das ist %1 auf dem virtuellen Tisch. Ein simulierter Gast bewegt die Steine, das Kamera-Plug-in liest Bilder des Bretts, und der Computer antwortet über das LED-Plug-in.</translation>
    </message>
    <message>
        <source>The virtual table has stopped following the game.</source>
        <translation>Der virtuelle Tisch folgt der Partie nicht mehr.</translation>
    </message>
    <message>
        <source>To play it yourself: tafla-cli play %1 --seat 2=computer</source>
        <translation>Um selbst zu spielen: tafla-cli play %1 --seat 2=computer</translation>
    </message>
    <message>
        <source>Watch a game on the virtual table. It needs no hardware.</source>
        <translation>Einer Partie am virtuellen Tisch zusehen. Dafür ist keine Hardware nötig.</translation>
    </message>
    <message>
        <source>A further device, such as &quot;video&quot;. Repeatable.</source>
        <translation>Ein weiteres Gerät, etwa „video“. Wiederholbar.</translation>
    </message>
    <message>
        <source>Save the match in a .tafla-match file.</source>
        <translation>Die Partie in einer .tafla-match-Datei speichern.</translation>
    </message>
    <message>
        <source>How long the visitor waits before each thing it does.</source>
        <translation>Wie lange der Gast vor jeder Handlung wartet.</translation>
    </message>
    <message>
        <source>%1 Required.</source>
        <translation>%1 Erforderlich.</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 Standard: %2.</translation>
    </message>
    <message>
        <source>Attached: %1, as %2</source>
        <translation>Angeschlossen: %1, als %2</translation>
    </message>
    <message>
        <source>Nothing was found attached.</source>
        <translation>Es wurde nichts Angeschlossenes gefunden.</translation>
    </message>
    <message>
        <source>No plug-ins were found in: %1</source>
        <translation>Keine Plug-ins gefunden in: %1</translation>
    </message>
    <message>
        <source>List the plug-ins, their settings and what is attached.</source>
        <translation>Die Plug-ins, ihre Einstellungen und angeschlossene Geräte auflisten.</translation>
    </message>
    <message>
        <source>Be a UCI or GTP engine for other programs.</source>
        <translation>Anderen Programmen als UCI- oder GTP-Engine dienen.</translation>
    </message>
    <message>
        <source>random, easy, medium, an opponent file, or strong, which is the default.</source>
        <translation>random, easy, medium, eine Gegnerdatei oder strong (Standard).</translation>
    </message>
    <message>
        <source>Say what to write: --rulebook, --print, --worksheet, --diagram, --gif, --pdf or --highlights.</source>
        <translation>Gib an, was geschrieben werden soll: --rulebook, --print, --worksheet, --diagram, --gif, --pdf oder --highlights.</translation>
    </message>
    <message>
        <source>%1 goes with %2.</source>
        <translation>%1 gehört zu %2.</translation>
    </message>
    <message>
        <source>--copies goes with --print or --worksheet.</source>
        <translation>--copies gehört zu --print oder --worksheet.</translation>
    </message>
    <message>
        <source>--pixels goes with --diagram, --gif or --highlights.</source>
        <translation>--pixels gehört zu --diagram, --gif oder --highlights.</translation>
    </message>
    <message>
        <source>--game goes with --gif, --pdf or --highlights.</source>
        <translation>--game gehört zu --gif, --pdf oder --highlights.</translation>
    </message>
    <message>
        <source>Two things cannot be written to one file.</source>
        <translation>Zwei Dinge lassen sich nicht in eine Datei schreiben.</translation>
    </message>
    <message>
        <source>The game has no named positions. Give some with --exercise.</source>
        <translation>Das Spiel hat keine benannten Stellungen. Gib welche mit --exercise an.</translation>
    </message>
    <message>
        <source>There are more of --caption than there are positions.</source>
        <translation>--caption kommt öfter vor, als es Stellungen gibt.</translation>
    </message>
    <message>
        <source>Exercise %1: %2</source>
        <translation>Aufgabe %1: %2</translation>
    </message>
    <message>
        <source>Wrote %1: 1 page.</source>
        <translation>%1 geschrieben: 1 Seite.</translation>
    </message>
    <message>
        <source>Wrote %1: %2 pages.</source>
        <translation>%1 geschrieben: %2 Seiten.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Write a rule book, a print kit, a worksheet, a diagram, or a played game.</source>
        <translation>Eine Spielanleitung, einen Bastelsatz, ein Arbeitsblatt, ein Diagramm oder eine gespielte Partie schreiben.</translation>
    </message>
    <message>
        <source>Write the illustrated rule book.</source>
        <translation>Die bebilderte Spielanleitung schreiben.</translation>
    </message>
    <message>
        <source>Write a kit: the board with camera markers, pieces to cut out, and the rules.</source>
        <translation>Einen Bastelsatz schreiben: das Brett mit Kameramarkern, Steine zum Ausschneiden und die Regeln.</translation>
    </message>
    <message>
        <source>Fit the kit&apos;s board to page 1, instead of true scale.</source>
        <translation>Das Brett des Bastelsatzes auf Seite 1 einpassen, statt in Originalgröße.</translation>
    </message>
    <message>
        <source>Leave the rule book out of the kit.</source>
        <translation>Den Bastelsatz ohne Spielanleitung schreiben.</translation>
    </message>
    <message>
        <source>Write a worksheet: of the exercises, or else of the game&apos;s named positions.</source>
        <translation>Ein Arbeitsblatt schreiben: aus den Aufgaben oder sonst aus den benannten Stellungen des Spiels.</translation>
    </message>
    <message>
        <source>A position&apos;s name, some moves, or a position. Repeatable.</source>
        <translation>Der Name einer Stellung, einige Züge oder eine Stellung. Wiederholbar.</translation>
    </message>
    <message>
        <source>The question for an exercise: the first for the first, and so on.</source>
        <translation>Die Frage zu einer Aufgabe: die erste zur ersten und so weiter.</translation>
    </message>
    <message>
        <source>The worksheet&apos;s heading.</source>
        <translation>Die Überschrift des Arbeitsblatts.</translation>
    </message>
    <message>
        <source>How many kits or worksheets.</source>
        <translation>Wie viele Bastelsätze oder Arbeitsblätter.</translation>
    </message>
    <message>
        <source>The size of the sheets. By default, your country&apos;s.</source>
        <translation>Das Papierformat. Standard ist das deines Landes.</translation>
    </message>
    <message>
        <source>Write a picture of the position.</source>
        <translation>Ein Bild der Stellung schreiben.</translation>
    </message>
    <message>
        <source>Write an animation of the moves. For this and the next two, GAME may be a record: a match, PGN, SGF and so on.</source>
        <translation>Eine Animation der Züge schreiben. Hierfür und für die nächsten beiden darf GAME eine Aufzeichnung sein: eine Partie, PGN, SGF und so weiter.</translation>
    </message>
    <message>
        <source>Write the moves with their notes, and diagrams.</source>
        <translation>Die Züge mit Anmerkungen und Diagrammen schreiben.</translation>
    </message>
    <message>
        <source>Write a film of the turning points, with the match&apos;s video if it has any.</source>
        <translation>Einen Film der Wendepunkte schreiben, mit dem Video der Partie, falls vorhanden.</translation>
    </message>
    <message>
        <source>How many milliseconds the animation shows each move.</source>
        <translation>Wie viele Millisekunden die Animation jeden Zug zeigt.</translation>
    </message>
    <message>
        <source>The length of the longer side of a diagram, an animation&apos;s board or a film.</source>
        <translation>Die Länge der längeren Seite eines Diagramms, des Bretts einer Animation oder eines Films.</translation>
    </message>
    <message>
        <source>List the bundled games.</source>
        <translation>Die mitgelieferten Spiele auflisten.</translation>
    </message>
    <message>
        <source>Count the move sequences of a length, to test rules.</source>
        <translation>Die Zugfolgen einer Länge zählen, um Regeln zu testen.</translation>
    </message>
    <message>
        <source>How many moves each sequence has.</source>
        <translation>Wie viele Züge jede Folge hat.</translation>
    </message>
    <message>
        <source>%1 cannot go with --join, since the server&apos;s match settles that.</source>
        <translation>%1 passt nicht zu --join, denn das legt die Partie auf dem Server fest.</translation>
    </message>
    <message>
        <source>%1 goes with --join.</source>
        <translation>%1 gehört zu --join.</translation>
    </message>
    <message>
        <source>Give either --placed or --shown.</source>
        <translation>Gib entweder --placed oder --shown an.</translation>
    </message>
    <message>
        <source>Name a game, or give a table with --table, or a match to go on with --record.</source>
        <translation>Nenne ein Spiel, oder gib mit --table einen Tisch oder mit --record eine Partie zum Fortsetzen an.</translation>
    </message>
    <message>
        <source>--adopt takes the position from the board, so --position and --moves cannot go with it.</source>
        <translation>--adopt übernimmt die Stellung vom Brett, daher passen --position und --moves nicht dazu.</translation>
    </message>
    <message>
        <source>A camera needs a calibration. Make one with &quot;calibrate&quot;, and give it with --table.</source>
        <translation>Eine Kamera braucht eine Kalibrierung. Erstelle eine mit „calibrate“ und gib sie mit --table an.</translation>
    </message>
    <message>
        <source>--seat %1 names no seat of this game, whose seats go from 1 to %2.</source>
        <translation>--seat %1 nennt keinen Platz dieses Spiels, dessen Plätze von 1 bis %2 gehen.</translation>
    </message>
    <message>
        <source>This match is not being saved here. %1</source>
        <translation>Diese Partie wird hier nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>The invitation: %1</source>
        <translation>Die Einladung: %1</translation>
    </message>
    <message>
        <source>The server has not acknowledged the last thing that you did. Join again to see.</source>
        <translation>Der Server hat deine letzte Aktion nicht bestätigt. Tritt erneut bei, um nachzusehen.</translation>
    </message>
    <message>
        <source>The moves are saved in %1.</source>
        <translation>Die Züge sind in %1 gespeichert.</translation>
    </message>
    <message>
        <source>This match is over. A new one needs a file of its own.</source>
        <translation>Diese Partie ist zu Ende. Eine neue braucht eine eigene Datei.</translation>
    </message>
    <message>
        <source>The match goes on from where it stopped.</source>
        <translation>Die Partie geht weiter, wo sie aufgehört hat.</translation>
    </message>
    <message>
        <source>The match is saved. Give the same --record again to go on with it.</source>
        <translation>Die Partie ist gespeichert. Gib --record wieder genauso an, um sie fortzusetzen.</translation>
    </message>
    <message>
        <source>Play a match, at a table or by typing.</source>
        <translation>Eine Partie spielen, am Tisch oder über die Tastatur.</translation>
    </message>
    <message>
        <source>The game, devices and calibration to use.</source>
        <translation>Das Spiel, die Geräte und die Kalibrierung.</translation>
    </message>
    <message>
        <source>What follows the board, as NAME:KEY=VALUE,… from &quot;devices&quot;. Repeatable.</source>
        <translation>Was das Brett verfolgt, als NAME:KEY=VALUE,… aus „devices“. Wiederholbar.</translation>
    </message>
    <message>
        <source>What shows the moves, written in the same way. Repeatable.</source>
        <translation>Was die Züge anzeigt, ebenso geschrieben. Wiederholbar.</translation>
    </message>
    <message>
        <source>Who has seat K: random, easy, medium, strong (or computer), typed or physical. Other seats are physical, or typed if there is no input. Repeatable.</source>
        <translation>Wer Platz K hat: random, easy, medium, strong (oder computer), typed oder physical. Andere Plätze sind physical, ohne Eingabegerät typed. Wiederholbar.</translation>
    </message>
    <message>
        <source>Lights stand in for the pieces of the seats named, so nobody puts them down.</source>
        <translation>Lichter ersetzen die Steine der genannten Plätze, sodass niemand sie hinlegt.</translation>
    </message>
    <message>
        <source>Begin from what stands on the board now.</source>
        <translation>Mit dem beginnen, was jetzt auf dem Brett steht.</translation>
    </message>
    <message>
        <source>A move on the table counts once you type &quot;ok&quot;.</source>
        <translation>Ein Zug am Tisch zählt erst, wenn du „ok“ eingibst.</translation>
    </message>
    <message>
        <source>Physical seats roll their own dice. Type each roll, or let the move tell it.</source>
        <translation>Die Plätze am Tisch würfeln selbst. Gib jeden Wurf ein, oder lass ihn am Zug erkennen.</translation>
    </message>
    <message>
        <source>Save every move in a .tafla-match file. If it holds a match, go on with that.</source>
        <translation>Jeden Zug in einer .tafla-match-Datei speichern. Enthält sie eine Partie, wird diese fortgesetzt.</translation>
    </message>
    <message>
        <source>Take a seat in a match on a server, or watch it if it is full.</source>
        <translation>Einen Platz in einer Partie auf einem Server einnehmen oder zusehen, wenn sie voll ist.</translation>
    </message>
    <message>
        <source>What the others there call you.</source>
        <translation>Wie die anderen dich dort nennen.</translation>
    </message>
    <message>
        <source>Take no seat there.</source>
        <translation>Dort keinen Platz einnehmen.</translation>
    </message>
    <message>
        <source>Put down the others&apos; pieces, although lights could stand in for them.</source>
        <translation>Die Steine der anderen hinlegen, obwohl Lichter sie ersetzen könnten.</translation>
    </message>
    <message>
        <source>Let the computer play a game many times, and report how good it is.</source>
        <translation>Den Computer ein Spiel viele Male spielen lassen und berichten, wie gut es ist.</translation>
    </message>
    <message>
        <source>How many games to play. By default, up to 400 in about half a minute.</source>
        <translation>Wie viele Partien gespielt werden. Standard sind bis zu 400 in etwa einer halben Minute.</translation>
    </message>
    <message>
        <source>Who has seat K, or all seats: random, easy, medium, an opponent file, uci:COMMAND, gtp:COMMAND, or strong, which is the default. Repeatable.</source>
        <translation>Wer Platz K oder alle Plätze hat: random, easy, medium, eine Gegnerdatei, uci:COMMAND, gtp:COMMAND oder strong (Standard). Wiederholbar.</translation>
    </message>
    <message>
        <source>Also write the report as a web page, with charts.</source>
        <translation>Den Bericht auch als Webseite mit Diagrammen schreiben.</translation>
    </message>
    <message>
        <source>Also write the figures for a spreadsheet.</source>
        <translation>Die Zahlen auch für eine Tabellenkalkulation schreiben.</translation>
    </message>
    <message>
        <source>Compare with another version. Repeatable.</source>
        <translation>Mit einer anderen Fassung vergleichen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Compare values of an option, such as size=5,7,9 or line=3..5.</source>
        <translation>Werte einer Option vergleichen, etwa size=5,7,9 oder line=3..5.</translation>
    </message>
    <message>
        <source>Open each game with this many random moves.</source>
        <translation>Jede Partie mit so vielen Zufallszügen eröffnen.</translation>
    </message>
    <message>
        <source>How many more games each test of skill plays. 0 leaves them out.</source>
        <translation>Wie viele weitere Partien jeder Test des Könnens spielt. 0 lässt sie aus.</translation>
    </message>
    <message>
        <source>This table has no camera calibration. Make one with &quot;calibrate&quot;.</source>
        <translation>Dieser Tisch hat keine Kamerakalibrierung. Erstelle eine mit „calibrate“.</translation>
    </message>
    <message>
        <source>Every cell is clear.</source>
        <translation>Jedes Feld ist eindeutig.</translation>
    </message>
    <message>
        <source>Hard to read: %1.</source>
        <translation>Schwer zu erkennen: %1.</translation>
    </message>
    <message>
        <source>Say what stands on the board in a picture.</source>
        <translation>Sagen, was auf einem Bild auf dem Brett steht.</translation>
    </message>
    <message>
        <source>A calibrated .tafla-table file.</source>
        <translation>Eine kalibrierte .tafla-table-Datei.</translation>
    </message>
    <message>
        <source>Where the corner cells are now, if the camera has moved.</source>
        <translation>Wo die Eckfelder jetzt liegen, falls die Kamera bewegt wurde.</translation>
    </message>
    <message>
        <source>%1. Plies: %2.</source>
        <translation>%1. Halbzüge: %2.</translation>
    </message>
    <message>
        <source>Check the games in a file against their rules, and show how they stand.</source>
        <translation>Die Partien einer Datei anhand ihrer Regeln prüfen und ihren Stand zeigen.</translation>
    </message>
    <message>
        <source>This file exists, and is left as it is. Leave out --game to change its devices.</source>
        <translation>Diese Datei gibt es schon, sie bleibt unverändert. Lass --game weg, um ihre Geräte zu ändern.</translation>
    </message>
    <message>
        <source>This table has no devices. Add some with --input and --output.</source>
        <translation>Dieser Tisch hat keine Geräte. Füge welche mit --input und --output hinzu.</translation>
    </message>
    <message>
        <source>%1 is ready. %2</source>
        <translation>%1 ist bereit. %2</translation>
    </message>
    <message>
        <source>%1 has not answered yet. %2</source>
        <translation>%1 hat noch nicht geantwortet. %2</translation>
    </message>
    <message>
        <source>%1 is not working. %2</source>
        <translation>%1 funktioniert nicht. %2</translation>
    </message>
    <message>
        <source>The name of a place on the board</source>
        <translation>Der Name einer Stelle auf dem Brett</translation>
    </message>
    <message>
        <source>The input ended before the device had its answer.</source>
        <translation>Die Eingabe endete, bevor das Gerät seine Antwort hatte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of the answers.</source>
        <translation>„%1“ ist keine der Antworten.</translation>
    </message>
    <message>
        <source>The table has no device &quot;%1&quot;.</source>
        <translation>Der Tisch hat kein Gerät „%1“.</translation>
    </message>
    <message>
        <source>Put a table&apos;s devices together, test them and teach them.</source>
        <translation>Die Geräte eines Tisches zusammenstellen, testen und anlernen.</translation>
    </message>
    <message>
        <source>The .tafla-table file to use, change or make.</source>
        <translation>Die .tafla-table-Datei, die benutzt, geändert oder erstellt wird.</translation>
    </message>
    <message>
        <source>Make a new table for this game.</source>
        <translation>Einen neuen Tisch für dieses Spiel erstellen.</translation>
    </message>
    <message>
        <source>Save this in place of the table&apos;s inputs. Repeatable.</source>
        <translation>Dies anstelle der Eingabegeräte des Tisches speichern. Wiederholbar.</translation>
    </message>
    <message>
        <source>Save this in place of its outputs. Repeatable.</source>
        <translation>Dies anstelle seiner Ausgabegeräte speichern. Wiederholbar.</translation>
    </message>
    <message>
        <source>Run a self-test or a lesson of the device with that name, or number from 1. Without it, they are listed.</source>
        <translation>Einen Selbsttest oder Anlernvorgang des Geräts mit diesem Namen oder dieser Nummer (ab 1) ausführen. Ohne Angabe werden sie aufgelistet.</translation>
    </message>
    <message>
        <source>Players open %1, and a teacher %1/teacher</source>
        <translation>Spieler öffnen %1, eine Lehrkraft %1/teacher</translation>
    </message>
    <message>
        <source>--certificate and --key go together.</source>
        <translation>--certificate und --key gehören zusammen.</translation>
    </message>
    <message>
        <source>--database needs a file or a postgresql:// address.</source>
        <translation>--database braucht eine Datei oder eine postgresql://-Adresse.</translation>
    </message>
    <message>
        <source>Hold matches for players on other computers.</source>
        <translation>Partien für Spieler an anderen Computern ausrichten.</translation>
    </message>
    <message>
        <source>Usually 8235. With 0, a free one.</source>
        <translation>Normalerweise 8235. Bei 0 ein freier.</translation>
    </message>
    <message>
        <source>An SQLite file, or postgresql://… to share the matches with other servers.</source>
        <translation>Eine SQLite-Datei oder postgresql://…, um die Partien mit anderen Servern zu teilen.</translation>
    </message>
    <message>
        <source>Usually 127.0.0.1, which only this computer reaches. 0.0.0.0 is every network.</source>
        <translation>Normalerweise 127.0.0.1, was nur dieser Computer erreicht. 0.0.0.0 ist jedes Netz.</translation>
    </message>
    <message>
        <source>The address that invitations and QR codes give, as in https://games.example.org.</source>
        <translation>Die Adresse in Einladungen und QR-Codes, etwa https://games.example.org.</translation>
    </message>
    <message>
        <source>Speak TLS, with this chain in the PEM format.</source>
        <translation>TLS mit dieser Zertifikatskette im PEM-Format verwenden.</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key.</source>
        <translation>Der private Schlüssel des Zertifikats.</translation>
    </message>
    <message>
        <source>Lift the limits on one address, such as a proxy&apos;s. Repeatable.</source>
        <translation>Die Grenzen für eine Adresse aufheben, etwa die eines Proxys. Wiederholbar.</translation>
    </message>
    <message>
        <source>Moves: %1 in all, which --json lists.</source>
        <translation>Züge: insgesamt %1, die --json auflistet.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>Position: %1</source>
        <translation>Stellung: %1</translation>
    </message>
    <message>
        <source>Draw a position, and list its legal moves.</source>
        <translation>Eine Stellung zeichnen und ihre erlaubten Züge auflisten.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of 1 MiB.</source>
        <translation>Die Zeile überschreitet die Grenze von 1 MiB.</translation>
    </message>
    <message>
        <source>Positions: %1. Memory: %2 MiB. No forced win by ply %3.</source>
        <translation>Stellungen: %1. Speicher: %2 MiB. Kein erzwungener Sieg bis Halbzug %3.</translation>
    </message>
    <message>
        <source>Type some moves, or none, and press Enter. Ctrl-D ends.</source>
        <translation>Gib einige Züge oder keinen ein und drücke die Eingabetaste. Strg-D beendet.</translation>
    </message>
    <message>
        <source>Standard input, line %1: %2</source>
        <translation>Standardeingabe, Zeile %1: %2</translation>
    </message>
    <message>
        <source>Give up on a line after this many milliseconds. The default is a minute, and no limit in a game of lines.</source>
        <translation>Eine Zeile nach so vielen Millisekunden aufgeben. Standard ist eine Minute, bei Reihenspielen unbegrenzt.</translation>
    </message>
    <message>
        <source>Find the exact result after each line of moves on standard input.</source>
        <translation>Das exakte Ergebnis nach jeder Zeile von Zügen auf der Standardeingabe finden.</translation>
    </message>
    <message>
        <source>Add a best move to each answer.</source>
        <translation>Jeder Antwort einen besten Zug hinzufügen.</translation>
    </message>
    <message>
        <source>Give the result of every move, the best first.</source>
        <translation>Das Ergebnis jedes Zuges angeben, den besten zuerst.</translation>
    </message>
    <message>
        <source>The most memory to use. The default is 512.</source>
        <translation>Der höchstens benutzte Speicher. Standard ist 512.</translation>
    </message>
    <message>
        <source>The file has no openings. Write the moves of one on each line.</source>
        <translation>Die Datei enthält keine Eröffnungen. Schreibe in jede Zeile die Züge einer Eröffnung.</translation>
    </message>
    <message>
        <source>Game %1 was forfeited by %2. %3</source>
        <translation>Partie %1 hat %2 kampflos verloren. %3</translation>
    </message>
    <message>
        <source>Forfeits in all: %1.</source>
        <translation>Kampflos verloren insgesamt: %1.</translation>
    </message>
    <message>
        <source>Games called a draw for their length: %1.</source>
        <translation>Wegen ihrer Länge unentschieden gewertete Partien: %1.</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 games.</source>
        <translation>Nach %1 von %2 Partien angehalten.</translation>
    </message>
    <message>
        <source>The games are saved in %1.</source>
        <translation>Die Partien sind in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Name at least two opponents.</source>
        <translation>Nenne mindestens zwei Gegner.</translation>
    </message>
    <message>
        <source>Give either --save or --no-save.</source>
        <translation>Gib entweder --save oder --no-save an.</translation>
    </message>
    <message>
        <source>Let opponents and engines play each other, and rate them.</source>
        <translation>Gegner und Engines gegeneinander spielen lassen und ihre Spielstärke schätzen.</translation>
    </message>
    <message>
        <source>Two or more of: random, easy, medium, strong, an opponent file, uci:COMMAND and gtp:COMMAND. Each has 100 ms a move by default.</source>
        <translation>Zwei oder mehr von: random, easy, medium, strong, eine Gegnerdatei, uci:COMMAND und gtp:COMMAND. Standard sind 100 ms pro Zug.</translation>
    </message>
    <message>
        <source>How many games each two play. 20 by default.</source>
        <translation>Wie viele Partien jedes Paar spielt. Standard ist 20.</translation>
    </message>
    <message>
        <source>Begin from these moves, an opening on each line.</source>
        <translation>Mit diesen Zügen beginnen, eine Eröffnung pro Zeile.</translation>
    </message>
    <message>
        <source>Open with this many random moves. By default, enough for the games to differ.</source>
        <translation>Mit so vielen Zufallszügen eröffnen. Standard sind genug, damit sich die Partien unterscheiden.</translation>
    </message>
    <message>
        <source>Where to save the games. By default, a new folder GAME-tournament.</source>
        <translation>Wo die Partien gespeichert werden. Standard ist ein neuer Ordner GAME-tournament.</translation>
    </message>
    <message>
        <source>Save no games.</source>
        <translation>Keine Partien speichern.</translation>
    </message>
    <message>
        <source>Also write the results as a web page.</source>
        <translation>Die Ergebnisse auch als Webseite schreiben.</translation>
    </message>
    <message>
        <source>Also write the cross table for a spreadsheet.</source>
        <translation>Die Kreuztabelle auch für eine Tabellenkalkulation schreiben.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Against the best</source>
        <translation>Gegen den Besten</translation>
    </message>
    <message>
        <source>Best against the start</source>
        <translation>Bester gegen den Anfang</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Improve an opponent&apos;s weights by self-play.</source>
        <translation>Die Gewichte eines Gegners durch Spiel gegen sich selbst verbessern.</translation>
    </message>
    <message>
        <source>The .tafla-opponent file to write.</source>
        <translation>Die zu schreibende .tafla-opponent-Datei.</translation>
    </message>
    <message>
        <source>The opponent to begin from. By default, the game&apos;s starting weights.</source>
        <translation>Der Gegner, mit dem begonnen wird. Standard sind die Anfangsgewichte des Spiels.</translation>
    </message>
    <message>
        <source>How many sets of weights to try. 6 by default.</source>
        <translation>Wie viele Sätze von Gewichten versucht werden. Standard ist 6.</translation>
    </message>
    <message>
        <source>The games in each self-play and each match. 100 by default.</source>
        <translation>Die Partien in jedem Selbstspiel und jedem Wettkampf. Standard ist 100.</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1 % erledigt</translation>
    </message>
    <message>
        <source>A bundled game&apos;s id, or the path of a .tafla file.</source>
        <translation>Die Kennung eines mitgelieferten Spiels oder der Pfad einer .tafla-Datei.</translation>
    </message>
    <message>
        <source>Begin here, as &quot;show&quot; writes a position.</source>
        <translation>Hier beginnen, so geschrieben, wie „show“ eine Stellung schreibt.</translation>
    </message>
    <message>
        <source>Play these first, with spaces between them.</source>
        <translation>Zuerst diese Züge spielen, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Makes whatever is random repeat.</source>
        <translation>Macht alles Zufällige wiederholbar.</translation>
    </message>
    <message>
        <source>The most cores to use. 0, the default, is all of them.</source>
        <translation>Die Höchstzahl der Prozessorkerne. 0, der Standard, sind alle.</translation>
    </message>
    <message>
        <source>Change one of the game&apos;s options, which &quot;check&quot; lists. Repeatable.</source>
        <translation>Eine der Optionen des Spiels ändern, die „check“ auflistet. Wiederholbar.</translation>
    </message>
    <message>
        <source>How many milliseconds the computer may think about a move.</source>
        <translation>Wie viele Millisekunden der Computer über einen Zug nachdenken darf.</translation>
    </message>
    <message>
        <source>Tafla carries a board game from an idea to a real table.</source>
        <translation>Tafla bringt ein Brettspiel von der Idee auf einen echten Tisch.</translation>
    </message>
    <message>
        <source>Usage: %1 COMMAND …</source>
        <translation>Aufruf: %1 COMMAND …</translation>
    </message>
    <message>
        <source>&quot;%1 COMMAND --help&quot; explains a command, and &quot;%1 --version&quot; gives the version. The exit status is 0 when done, 1 for refused input and 2 for wrong usage.</source>
        <translation>„%1 COMMAND --help“ erklärt einen Befehl, und „%1 --version“ nennt die Version. Der Exit-Status ist 0 bei Erfolg, 1 bei abgelehnter Eingabe und 2 bei falschem Aufruf.</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTIONS]</source>
        <translation>Aufruf: %1 [OPTIONEN]</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>%1 See &quot;%2 --help&quot;.</source>
        <translation>%1 Siehe „%2 --help“.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1</source>
        <translation>Die Ausgabe lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Tafla could not go on: %1</source>
        <translation>Tafla konnte nicht weitermachen: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Chance gives %1.</source>
        <translation>Der Zufall ergibt %1.</translation>
    </message>
    <message>
        <source>%1 (Marked: %2.)</source>
        <translation>%1 (Markiert: %2.)</translation>
    </message>
    <message>
        <source>To answer, type %1.</source>
        <translation>Gib als Antwort %1 ein.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; says: %2</source>
        <translation>Das Gerät „%1“ meldet: %2</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; is ready.</source>
        <translation>Das Gerät „%1“ ist bereit.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; will be tried again. %2</source>
        <translation>Das Gerät „%1“ wird erneut versucht. %2</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no more to read.</source>
        <translation>Das Gerät „%1“ hat nichts mehr zu lesen.</translation>
    </message>
    <message>
        <source>To let the arm go on, type &quot;go&quot;.</source>
        <translation>Gib „go“ ein, damit der Arm weitermacht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected. Put quotes round a value that has spaces in it.</source>
        <translation>„%1“ wurde nicht erwartet. Setze einen Wert mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>There is no option %1. Did you mean %2?</source>
        <translation>Es gibt keine Option %1. Meintest du %2?</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>Es gibt keine Option %1.</translation>
    </message>
    <message>
        <source>%1 has to be followed by %2.</source>
        <translation>Auf %1 muss %2 folgen.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 nimmt keinen Wert.</translation>
    </message>
    <message>
        <source>%1 can be given only once.</source>
        <translation>%1 darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>%1 takes %2, not &quot;%3&quot;.</source>
        <translation>%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has to be followed by one of: %2.</source>
        <translation>Auf „%1“ muss eines hiervon folgen: %2.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Es gibt keinen Befehl „%1“. Meintest du „%2“?</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>A photograph of the board.</source>
        <translation>Ein Foto des Bretts.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>95% likely</source>
        <translation>zu 95 % wahrscheinlich</translation>
    </message>
    <message>
        <source>Playtest of %1. %2</source>
        <translation>Spieltest von %1. %2</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Versions of %1. The first: %2</source>
        <translation>Fassungen von %1. Die erste: %2</translation>
    </message>
    <message>
        <source>A file of PGN, PDN, SGF, Pentobi&apos;s games, Othello transcripts or Tafla&apos;s matches.</source>
        <translation>Eine Datei mit PGN, PDN, SGF, Pentobi-Partien, Othello-Zugfolgen oder Tafla-Partien.</translation>
    </message>
    <message>
        <source>Only this game of the file, counting from 1.</source>
        <translation>Nur diese Partie der Datei, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>There is no game %1: the last is %2.</source>
        <translation>Es gibt keine Partie %1: Die letzte ist %2.</translation>
    </message>
    <message>
        <source>%1
Reading was given up after %2 broken games in a row.</source>
        <translation>%1
Das Lesen wurde nach %2 fehlerhaften Partien in Folge aufgegeben.</translation>
    </message>
    <message>
        <source>%1
More broken games: %2.</source>
        <translation>%1
Weitere fehlerhafte Partien: %2.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>Die Partie endet unentschieden.</translation>
    </message>
    <message>
        <source>The game is won by %1.</source>
        <translation>%1 hat gewonnen.</translation>
    </message>
    <message>
        <source>The winners are %1.</source>
        <translation>Gewonnen haben %1.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>%1 to roll.</source>
        <translation>%1 würfelt.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>Scores: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Use only this camera&apos;s video.</source>
        <translation>Nur das Video dieser Kamera verwenden.</translation>
    </message>
    <message>
        <source>%1 goes with a game, but this is a record.</source>
        <translation>%1 gehört zu einem Spiel, aber dies ist eine Aufzeichnung.</translation>
    </message>
    <message>
        <source>--pixels %1 is too large for a moving picture, where the limit is %2.</source>
        <translation>--pixels %1 ist zu groß für bewegte Bilder, dort liegt die Grenze bei %2.</translation>
    </message>
    <message>
        <source>Type a move and press Enter. &quot;moves&quot; lists the legal ones, &quot;undo&quot; takes yours back, and &quot;quit&quot; ends.</source>
        <translation>Gib einen Zug ein und drücke die Eingabetaste. „moves“ listet die erlaubten auf, „undo“ nimmt deinen zurück, und „quit“ beendet.</translation>
    </message>
    <message>
        <source>The match is being saved again.</source>
        <translation>Die Partie wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>The table has asked no question with that answer.</source>
        <translation>Der Tisch hat keine Frage mit dieser Antwort gestellt.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Es gibt keinen Zug zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>How many plies the computer may look ahead.</source>
        <translation>Wie viele Halbzüge der Computer vorausschauen darf.</translation>
    </message>
    <message>
        <source>How many positions the computer may look at for a move. With --seed and no --time, the games repeat exactly.</source>
        <translation>Wie viele Stellungen der Computer für einen Zug betrachten darf. Mit --seed und ohne --time wiederholen sich die Partien genau.</translation>
    </message>
    <message>
        <source>Call a game a draw after this many plies.</source>
        <translation>Eine Partie nach so vielen Halbzügen unentschieden werten.</translation>
    </message>
    <message>
        <source>How long an outside engine may take to start, or overstep its time, before it forfeits. 10000 by default.</source>
        <translation>Wie lange eine externe Engine zum Starten brauchen oder ihre Zeit überziehen darf, bevor sie kampflos verliert. Standard ist 10000.</translation>
    </message>
    <message>
        <source>%1: %2 of %3. Ctrl-C gives the results so far.</source>
        <translation>%1: %2 von %3. Strg-C liefert die bisherigen Ergebnisse.</translation>
    </message>
    <message>
        <source>This address names no match. An invitation ends in #m= and the match&apos;s id.</source>
        <translation>Diese Adresse nennt keine Partie. Eine Einladung endet auf #m= und die Kennung der Partie.</translation>
    </message>
    <message>
        <source>%1 Type &quot;accept&quot; or &quot;decline&quot;.</source>
        <translation>%1 Gib „accept“ oder „decline“ ein.</translation>
    </message>
    <message>
        <source>Whoever has this link plays as you: %1</source>
        <translation>Wer diesen Link hat, spielt in deinem Namen: %1</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has failed, and play goes on by phone. %2</source>
        <translation>Das Gerät „%1“ ist ausgefallen, und es wird per Handy weitergespielt. %2</translation>
    </message>
    <message>
        <source>On the table: %1. %2.</source>
        <translation>Auf dem Tisch: %1. %2.</translation>
    </message>
    <message>
        <source>Phones open %1</source>
        <translation>Handys öffnen %1</translation>
    </message>
    <message>
        <source>--set needs a game or a --table.</source>
        <translation>--set braucht ein Spiel oder --table.</translation>
    </message>
    <message>
        <source>What to begin when there is no match to go on with.</source>
        <translation>Was begonnen wird, wenn es keine Partie zum Fortsetzen gibt.</translation>
    </message>
    <message>
        <source>How long lit places wait for a button. Usually 20.</source>
        <translation>Wie lange beleuchtete Stellen auf eine Taste warten. Normalerweise 20.</translation>
    </message>
    <message>
        <source>Makes the dice the same each time, for tests.</source>
        <translation>Lässt die Würfel jedes Mal gleich fallen, für Tests.</translation>
    </message>
    <message>
        <source>Run a server and a table for phones, and go on with the last match.</source>
        <translation>Einen Server und einen Tisch für Handys betreiben und die letzte Partie fortsetzen.</translation>
    </message>
    <message>
        <source>Look into a match on your server, take back moves or set it right.</source>
        <translation>In eine Partie auf deinem Server schauen, Züge zurücknehmen oder sie korrigieren.</translation>
    </message>
    <message>
        <source>What to do; &quot;help&quot; lists the words. With none, it reads lines.</source>
        <translation>Was zu tun ist; „help“ listet die Wörter auf. Ohne Angabe werden Zeilen gelesen.</translation>
    </message>
    <message>
        <source>As it was given to &quot;serve&quot; or &quot;appliance&quot;.</source>
        <translation>Wie bei „serve“ oder „appliance“ angegeben.</translation>
    </message>
    <message>
        <source>Usually the table&apos;s match, or the only one that is not over.</source>
        <translation>Normalerweise die Partie des Tisches oder die einzige, die nicht zu Ende ist.</translation>
    </message>
    <message>
        <source>The sheet is in %1.</source>
        <translation>Das Blatt steht in %1.</translation>
    </message>
    <message>
        <source>--password goes with --wifi.</source>
        <translation>--password gehört zu --wifi.</translation>
    </message>
    <message>
        <source>Make a sheet with QR codes for a table&apos;s Wi-Fi and its page.</source>
        <translation>Ein Blatt mit QR-Codes für das WLAN eines Tisches und seine Seite erstellen.</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>Das zu schreibende PDF.</translation>
    </message>
    <message>
        <source>The address that phones open, as in http://10.42.0.1.</source>
        <translation>Die Adresse, die Handys öffnen, etwa http://10.42.0.1.</translation>
    </message>
    <message>
        <source>The network to join first.</source>
        <translation>Das Netz, mit dem man sich zuerst verbindet.</translation>
    </message>
    <message>
        <source>Its password, if it has one.</source>
        <translation>Sein Passwort, falls es eines hat.</translation>
    </message>
    <message>
        <source>Usually as your locale has it.</source>
        <translation>Normalerweise wie in deiner Region üblich.</translation>
    </message>
    <message>
        <source>The socket of the host&apos;s console. Usually the database&apos;s name and &quot;.console&quot;.</source>
        <translation>Der Socket der Konsole für die Spielleitung. Normalerweise der Name der Datenbank mit „.console“.</translation>
    </message>
    <message>
        <source>This is the host&apos;s console. &quot;help&quot; lists its words, and &quot;quit&quot; ends.</source>
        <translation>Das ist die Konsole der Spielleitung. „help“ listet ihre Wörter auf, und „quit“ beendet.</translation>
    </message>
    <message>
        <source>%1 Choose another place with --console.</source>
        <translation>%1 Wähle mit --console einen anderen Ort.</translation>
    </message>
    <message>
        <source>On a server, &quot;undo&quot;, &quot;draw&quot; and &quot;pause&quot; ask the others, who &quot;accept&quot; or &quot;decline&quot;. There are also &quot;resume&quot;, &quot;resign&quot;, and &quot;link&quot; for your personal link. Before the match there are &quot;leave&quot;, and &quot;start&quot;, which gives the free seats to the computer.</source>
        <translation>Auf einem Server fragen „undo“, „draw“ und „pause“ die anderen, die mit „accept“ oder „decline“ antworten. Außerdem gibt es „resume“, „resign“ und für deinen persönlichen Link „link“. Vor der Partie gibt es „leave“ und „start“, das die freien Plätze dem Computer gibt.</translation>
    </message>
    <message>
        <source>Not now. %1</source>
        <translation>Jetzt nicht. %1</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>In the hand of %1: %2</source>
        <translation>Auf der Hand von %1: %2</translation>
    </message>
    <message>
        <source>&quot;board&quot; shows the board and your hand again.</source>
        <translation>„board“ zeigt das Brett und deine Handkarten noch einmal.</translation>
    </message>
    <message>
        <source>Type an action&apos;s name alone to choose its place with the table&apos;s buttons, and &quot;cancel&quot; to think again.</source>
        <translation>Gib nur den Namen einer Aktion ein, um ihre Stelle mit den Tasten des Tisches zu wählen, und „cancel“, um es dir anders zu überlegen.</translation>
    </message>
    <message>
        <source>&quot;press&quot; and a place&apos;s name presses its simulated buttons.</source>
        <translation>„press“ und der Name einer Stelle drückt ihre simulierten Tasten.</translation>
    </message>
    <message>
        <source>Say whose move that is, as in 1:%1.</source>
        <translation>Gib an, wessen Zug das ist, etwa 1:%1.</translation>
    </message>
    <message>
        <source>Seat %1 is not played from this terminal.</source>
        <translation>Platz %1 wird nicht von diesem Terminal aus gespielt.</translation>
    </message>
    <message>
        <source>Nothing has been done.</source>
        <translation>Es ist nichts geschehen.</translation>
    </message>
    <message>
        <source>The board has no place &quot;%1&quot;.</source>
        <translation>Das Brett hat keine Stelle „%1“.</translation>
    </message>
    <message>
        <source>These buttons are real, so press them by hand.</source>
        <translation>Diese Tasten sind echt, also drücke sie von Hand.</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>Bilder: %1</translation>
    </message>
    <message>
        <source>--record keeps a .tafla-match file. The command convert makes other formats from it.</source>
        <translation>--record führt eine .tafla-match-Datei. Der Befehl convert macht daraus andere Formate.</translation>
    </message>
    <message>
        <source>%1 writes another kind of file than this name says. Choose another name.</source>
        <translation>%1 schreibt eine andere Art von Datei, als dieser Name sagt. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>--html and --csv need a file each.</source>
        <translation>--html und --csv brauchen je eine eigene Datei.</translation>
    </message>
</context>
<context>
    <name>design</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>How the game is played, in a sentence or two</source>
        <translation>Wie das Spiel geht, in ein oder zwei Sätzen</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Bemalung</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Directions and tracks</source>
        <translation>Richtungen und Bahnen</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Decks of cards</source>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>Turns and dice</source>
        <translation>Reihenfolge und Würfel</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Laws</source>
        <translation>Grundregeln</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Spielenden</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notation</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Startstellung</translation>
    </message>
    <message>
        <source>Named positions</source>
        <translation>Benannte Stellungen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>As its name says</source>
        <translation>Wie der Name sagt</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Augenzahlen</translation>
    </message>
    <message>
        <source>As seated round the table</source>
        <translation>Wie am Tisch platziert</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Plays alone</source>
        <translation>Spielt allein</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Standard</translation>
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
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>As the size</source>
        <translation>Wie die Größe</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Flat tops</source>
        <translation>Oben flach</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Pieces on edges</source>
        <translation>Steine auf Kanten</translation>
    </message>
    <message>
        <source>Pieces on corners</source>
        <translation>Steine auf Ecken</translation>
    </message>
    <message>
        <source>Pieces can pile up</source>
        <translation>Steine sind stapelbar</translation>
    </message>
    <message>
        <source>Cell names</source>
        <translation>Feldnamen</translation>
    </message>
    <message>
        <source>Row 1 is at</source>
        <translation>Reihe 1 liegt</translation>
    </message>
    <message>
        <source>Unused letters</source>
        <translation>Ungenutzte Buchstaben</translation>
    </message>
    <message>
        <source>Cell size (mm)</source>
        <translation>Feldgröße (mm)</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Gezeichnet als</translation>
    </message>
    <message>
        <source>Board colour</source>
        <translation>Brettfarbe</translation>
    </message>
    <message>
        <source>Cell colour</source>
        <translation>Feldfarbe</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>Linienfarbe</translation>
    </message>
    <message>
        <source>Hole colour</source>
        <translation>Lochfarbe</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Nicht gezeichnet</translation>
    </message>
    <message>
        <source>Picture&apos;s place</source>
        <translation>Lage des Bildes</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Sides walled off</source>
        <translation>Abgetrennte Seiten</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>Startet auf</translation>
    </message>
    <message>
        <source>How many on each</source>
        <translation>Wie viele jeweils</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Vorrat</translation>
    </message>
    <message>
        <source>Belongs to nobody</source>
        <translation>Gehört niemandem</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>Steht auf</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>One site</source>
        <translation>Eine Stelle</translation>
    </message>
    <message>
        <source>May be turned</source>
        <translation>Drehbar</translation>
    </message>
    <message>
        <source>Moving it is progress</source>
        <translation>Sein Zug ist Fortschritt</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>Its initial</source>
        <translation>Sein Anfangsbuchstabe</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Gestalt</translation>
    </message>
    <message>
        <source>Its owner&apos;s</source>
        <translation>Die des Besitzers</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Bleibt</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>Shared by all</source>
        <translation>Für alle gemeinsam</translation>
    </message>
    <message>
        <source>Players see it</source>
        <translation>Für Spieler sichtbar</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Order of seats</source>
        <translation>Reihenfolge der Plätze</translation>
    </message>
    <message>
        <source>One after another</source>
        <translation>Der Reihe nach</translation>
    </message>
    <message>
        <source>First seat</source>
        <translation>Erster Platz</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>With no move</source>
        <translation>Ohne Zug</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Which pieces</source>
        <translation>Welche Steine</translation>
    </message>
    <message>
        <source>Take from</source>
        <translation>Nehmen von</translation>
    </message>
    <message>
        <source>Sow from</source>
        <translation>Säen von</translation>
    </message>
    <message>
        <source>Touches no site</source>
        <translation>Berührt keine Stelle</translation>
    </message>
    <message>
        <source>Ends on</source>
        <translation>Endet auf</translation>
    </message>
    <message>
        <source>Must touch</source>
        <translation>Muss berühren</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Gehört</translation>
    </message>
    <message>
        <source>Whose pieces</source>
        <translation>Wessen Steine</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Richtungen</translation>
    </message>
    <message>
        <source>To any cell</source>
        <translation>Auf jedes Feld</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Weite</translation>
    </message>
    <message>
        <source>May pass over</source>
        <translation>Darf überqueren</translation>
    </message>
    <message>
        <source>Empty cells; for sowing, all</source>
        <translation>Leere Felder; beim Säen alle</translation>
    </message>
    <message>
        <source>At the way&apos;s end</source>
        <translation>Am Ende des Weges</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Bent route</source>
        <translation>Weg mit Knick</translation>
    </message>
    <message>
        <source>Landing on a piece</source>
        <translation>Landung auf einem Stein</translation>
    </message>
    <message>
        <source>Pieces lifted</source>
        <translation>Gehobene Steine</translation>
    </message>
    <message>
        <source>Keeps going</source>
        <translation>Zieht weiter</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>And then</source>
        <translation>Und dann</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Folgezug</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Vorrang</translation>
    </message>
    <message>
        <source>When compulsory, say</source>
        <translation>Meldung bei Zwang</translation>
    </message>
    <message>
        <source>Name as a follow-up</source>
        <translation>Name als Folgezug</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>If refused, say</source>
        <translation>Meldung bei Ablehnung</translation>
    </message>
    <message>
        <source>Tafla&apos;s own explanation</source>
        <translation>Taflas eigene Erklärung</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>If not, say</source>
        <translation>Sonst melden</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Eine von</translation>
    </message>
    <message>
        <source>Applies if</source>
        <translation>Gilt, wenn</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Run-up</source>
        <translation>Anlauf</translation>
    </message>
    <message>
        <source>Run-out</source>
        <translation>Auslauf</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Hält an</translation>
    </message>
    <message>
        <source>Chains allowed</source>
        <translation>Erlaubte Ketten</translation>
    </message>
    <message>
        <source>Effects happen</source>
        <translation>Wirkungen treten ein</translation>
    </message>
    <message>
        <source>May turn back</source>
        <translation>Darf umkehren</translation>
    </message>
    <message>
        <source>May land twice</source>
        <translation>Darf zweimal landen</translation>
    </message>
    <message>
        <source>If too short, say</source>
        <translation>Meldung, wenn zu kurz</translation>
    </message>
    <message>
        <source>Move named</source>
        <translation>Zug namens</translation>
    </message>
    <message>
        <source>It is played</source>
        <translation>Er wird gespielt</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zugfolge</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Kartenstapel</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>In</translation>
    </message>
    <message>
        <source>The same kind</source>
        <translation>Dieselbe Art</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>They go to</source>
        <translation>Sie kommen in</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>In a pile</source>
        <translation>Im Stapel</translation>
    </message>
    <message>
        <source>After every move</source>
        <translation>Nach jedem Zug</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>“You” means</source>
        <translation>„Du“ ist</translation>
    </message>
    <message>
        <source>May be overlooked</source>
        <translation>Darf übersehen werden</translation>
    </message>
    <message>
        <source>Players are told</source>
        <translation>Meldung an die Spieler</translation>
    </message>
    <message>
        <source>The winner has</source>
        <translation>Der Sieger hat</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Stellungen</translation>
    </message>
    <message>
        <source>Castling mark</source>
        <translation>Rochade-Markierung</translation>
    </message>
    <message>
        <source>En passant mark</source>
        <translation>En-passant-Markierung</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The next seat</source>
        <translation>Der nächste Platz</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Only yours</source>
        <translation>Nur deine</translation>
    </message>
    <message>
        <source>Anybody&apos;s</source>
        <translation>Beliebige</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Das Spiel endet</translation>
    </message>
    <message>
        <source>The seat passes</source>
        <translation>Der Platz passt</translation>
    </message>
    <message>
        <source>The seat is skipped</source>
        <translation>Der Platz wird übersprungen</translation>
    </message>
    <message>
        <source>The move is not allowed</source>
        <translation>Der Zug ist nicht erlaubt</translation>
    </message>
    <message>
        <source>It stops there</source>
        <translation>Er hält dort an</translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation>Er prallt zurück</translation>
    </message>
    <message>
        <source>Captures it</source>
        <translation>Schlägt ihn</translation>
    </message>
    <message>
        <source>Stacks on it</source>
        <translation>Stapelt sich darauf</translation>
    </message>
    <message>
        <source>Swaps places with it</source>
        <translation>Tauscht mit ihm</translation>
    </message>
    <message>
        <source>Sends it back to its start</source>
        <translation>Schickt ihn zum Start zurück</translation>
    </message>
    <message>
        <source>Returns it to its supply</source>
        <translation>Gibt ihn in den Vorrat zurück</translation>
    </message>
    <message>
        <source>Only when it cannot go on</source>
        <translation>Erst wenn es nicht weitergeht</translation>
    </message>
    <message>
        <source>Wherever you like</source>
        <translation>Wo du willst</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Only the longest</source>
        <translation>Nur die längsten</translation>
    </message>
    <message>
        <source>After each jump</source>
        <translation>Nach jedem Sprung</translation>
    </message>
    <message>
        <source>When the chain is over</source>
        <translation>Am Ende der Kette</translation>
    </message>
    <message>
        <source>You play again</source>
        <translation>Du bist noch einmal dran</translation>
    </message>
    <message>
        <source>You miss your next turn</source>
        <translation>Du setzt einmal aus</translation>
    </message>
    <message>
        <source>The next seat misses its turn</source>
        <translation>Der nächste Platz setzt aus</translation>
    </message>
    <message>
        <source>The order of play turns round</source>
        <translation>Die Reihenfolge kehrt sich um</translation>
    </message>
    <message>
        <source>No supply</source>
        <translation>Keinen Vorrat</translation>
    </message>
    <message>
        <source>Your supply</source>
        <translation>Deinen Vorrat</translation>
    </message>
    <message>
        <source>Their owner&apos;s supply</source>
        <translation>Den Vorrat ihres Besitzers</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Du verlierst</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>The score decides</source>
        <translation>Die Punkte entscheiden</translation>
    </message>
    <message>
        <source>Whoever has just moved</source>
        <translation>Wer gerade gezogen hat</translation>
    </message>
    <message>
        <source>Whoever is to move</source>
        <translation>Wer am Zug ist</translation>
    </message>
    <message>
        <source>Each seat in turn</source>
        <translation>Jeder Platz der Reihe nach</translation>
    </message>
    <message>
        <source>The most points</source>
        <translation>Die meisten Punkte</translation>
    </message>
    <message>
        <source>The fewest points</source>
        <translation>Die wenigsten Punkte</translation>
    </message>
    <message>
        <source>Until a rule clears it</source>
        <translation>Bis eine Regel sie löscht</translation>
    </message>
    <message>
        <source>Until a piece comes or goes</source>
        <translation>Bis ein Stein kommt oder geht</translation>
    </message>
    <message>
        <source>For one move</source>
        <translation>Einen Zug lang</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Free graph</source>
        <translation>Freier Graph</translation>
    </message>
    <message>
        <source>FEN, as in chess</source>
        <translation>FEN, wie im Schach</translation>
    </message>
    <message>
        <source>PDN, as in draughts</source>
        <translation>PDN, wie bei Dame</translation>
    </message>
    <message>
        <source>By column</source>
        <translation>Nach Spalte</translation>
    </message>
    <message>
        <source>Place a piece</source>
        <translation>Einen Stein setzen</translation>
    </message>
    <message>
        <source>Move a piece</source>
        <translation>Einen Stein ziehen</translation>
    </message>
    <message>
        <source>Take pieces off</source>
        <translation>Steine wegnehmen</translation>
    </message>
    <message>
        <source>Sow a pile</source>
        <translation>Einen Haufen säen</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Add pieces</source>
        <translation>Steine hinzufügen</translation>
    </message>
    <message>
        <source>Remove pieces</source>
        <translation>Steine entfernen</translation>
    </message>
    <message>
        <source>Change pieces</source>
        <translation>Steine verwandeln</translation>
    </message>
    <message>
        <source>Carry pieces elsewhere</source>
        <translation>Steine versetzen</translation>
    </message>
    <message>
        <source>Mark sites</source>
        <translation>Stellen markieren</translation>
    </message>
    <message>
        <source>Clear a mark</source>
        <translation>Eine Markierung löschen</translation>
    </message>
    <message>
        <source>Set a counter</source>
        <translation>Einen Zähler setzen</translation>
    </message>
    <message>
        <source>Change who plays next</source>
        <translation>Ändern, wer als Nächstes spielt</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Eine Karte ziehen</translation>
    </message>
    <message>
        <source>Stand between cells</source>
        <translation>Zwischen Feldern stehen</translation>
    </message>
    <message>
        <source>Divide cells</source>
        <translation>Felder teilen</translation>
    </message>
    <message>
        <source>Paint cells</source>
        <translation>Felder bemalen</translation>
    </message>
    <message>
        <source>Draw along a track</source>
        <translation>Entlang einer Bahn zeichnen</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>beliebig viele</translation>
    </message>
    <message>
        <source>from … to …</source>
        <translation>von … bis …</translation>
    </message>
    <message>
        <source>the whole pile</source>
        <translation>der ganze Stapel</translation>
    </message>
    <message>
        <source>the same pieces on the same sites</source>
        <translation>dieselben Steine auf denselben Stellen</translation>
    </message>
    <message>
        <source>the same in every way</source>
        <translation>in jeder Hinsicht gleich</translation>
    </message>
    <message>
        <source>one more</source>
        <translation>eins mehr</translation>
    </message>
    <message>
        <source>The game has no moves yet. Add one on the Rules tab.</source>
        <translation>Das Spiel hat noch keine Züge. Füge im Reiter „Regeln“ einen hinzu.</translation>
    </message>
    <message>
        <source>The game has no ending yet, so nobody can win. Add one on the Rules tab.</source>
        <translation>Das Spiel hat noch kein Spielende, also kann niemand gewinnen. Füge im Reiter „Regeln“ eines hinzu.</translation>
    </message>
    <message>
        <source>The game has no score yet. Add one with Other › Score on the Rules tab.</source>
        <translation>Das Spiel hat noch keine Punkte. Füge sie im Reiter „Regeln“ mit Sonstiges › Punkte hinzu.</translation>
    </message>
    <message>
        <source>The game has no dice to roll. Add them under “Turns and dice” on the Rules tab.</source>
        <translation>Das Spiel hat keine Würfel. Füge sie im Reiter „Regeln“ unter „Reihenfolge und Würfel“ hinzu.</translation>
    </message>
    <message>
        <source>For several pieces on one cell, turn on “Pieces can pile up” in the board&apos;s settings.</source>
        <translation>Schalte für mehrere Steine auf einem Feld in den Bretteinstellungen „Steine sind stapelbar“ ein.</translation>
    </message>
    <message>
        <source>The board has no room on its edges. Set “Pieces on edges” in the board&apos;s settings.</source>
        <translation>Das Brett hat auf seinen Kanten keinen Platz. Stelle in den Bretteinstellungen „Steine auf Kanten“ ein.</translation>
    </message>
    <message>
        <source>The board has no room on its corners. Set “Pieces on corners” in the board&apos;s settings.</source>
        <translation>Das Brett hat auf seinen Ecken keinen Platz. Stelle in den Bretteinstellungen „Steine auf Ecken“ ein.</translation>
    </message>
    <message>
        <source>A wall stands between two cells. Name them in pairs, as in: a1 a2, b1 b2</source>
        <translation>Eine Wand steht zwischen zwei Feldern. Nenne sie paarweise, etwa: a1 a2, b1 b2</translation>
    </message>
    <message>
        <source>Drop a piece down a column</source>
        <translation>Einen Stein in eine Spalte werfen</translation>
    </message>
    <message>
        <source>Place and turn over what is trapped</source>
        <translation>Setzen und Eingeschlossenes umdrehen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step or capture</source>
        <translation>Ziehen oder schlagen</translation>
    </message>
    <message>
        <source>Slide any distance</source>
        <translation>Beliebig weit gleiten</translation>
    </message>
    <message>
        <source>Jump and capture</source>
        <translation>Springen und schlagen</translation>
    </message>
    <message>
        <source>Jump and capture, again and again</source>
        <translation>Springen und schlagen, immer wieder</translation>
    </message>
    <message>
        <source>Roll and move along a track</source>
        <translation>Würfeln und eine Bahn entlangziehen</translation>
    </message>
    <message>
        <source>Take a piece off the board</source>
        <translation>Einen Stein vom Brett nehmen</translation>
    </message>
    <message>
        <source>Get n in a row</source>
        <translation>n in eine Reihe bringen</translation>
    </message>
    <message>
        <source>Reach the far side</source>
        <translation>Die Gegenseite erreichen</translation>
    </message>
    <message>
        <source>Capture everything</source>
        <translation>Alles schlagen</translation>
    </message>
    <message>
        <source>Join two sides</source>
        <translation>Zwei Seiten verbinden</translation>
    </message>
    <message>
        <source>Reach the end of the track</source>
        <translation>Das Ende der Bahn erreichen</translation>
    </message>
    <message>
        <source>Lose when you cannot move</source>
        <translation>Verlieren, wer nicht ziehen kann</translation>
    </message>
    <message>
        <source>Most pieces when the board is full</source>
        <translation>Die meisten Steine bei vollem Brett</translation>
    </message>
    <message>
        <source>Draw when nothing happens</source>
        <translation>Unentschieden, wenn nichts geschieht</translation>
    </message>
    <message>
        <source>Promote on the far side</source>
        <translation>Auf der Gegenseite umwandeln</translation>
    </message>
    <message>
        <source>Play again after a capture</source>
        <translation>Nach dem Schlagen noch einmal ziehen</translation>
    </message>
    <message>
        <source>Play again after a six</source>
        <translation>Nach einer Sechs noch einmal ziehen</translation>
    </message>
    <message>
        <source>Capture between two of your pieces</source>
        <translation>Zwischen zwei eigenen Steinen schlagen</translation>
    </message>
    <message>
        <source>Something happens on certain cells</source>
        <translation>Auf bestimmten Feldern geschieht etwas</translation>
    </message>
    <message>
        <source>Remove what was jumped</source>
        <translation>Übersprungenes entfernen</translation>
    </message>
    <message>
        <source>Add a piece where it began</source>
        <translation>Einen Stein aufs Ausgangsfeld setzen</translation>
    </message>
    <message>
        <source>Change the piece into another</source>
        <translation>Den Stein in einen anderen verwandeln</translation>
    </message>
    <message>
        <source>Make neighbours yours</source>
        <translation>Nachbarn übernehmen</translation>
    </message>
    <message>
        <source>Carry the piece elsewhere</source>
        <translation>Den Stein versetzen</translation>
    </message>
    <message>
        <source>Play again, or miss a turn</source>
        <translation>Noch einmal ziehen oder aussetzen</translation>
    </message>
    <message>
        <source>Add to a counter</source>
        <translation>Einen Zähler erhöhen</translation>
    </message>
    <message>
        <source>Mark the cell</source>
        <translation>Das Feld markieren</translation>
    </message>
    <message>
        <source>Never leave a piece under attack</source>
        <translation>Einen Stein nie angegriffen lassen</translation>
    </message>
    <message>
        <source>Never repeat a position</source>
        <translation>Nie eine Stellung wiederholen</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>Nichts passiert</translation>
    </message>
    <message>
        <source>Blank board</source>
        <translation>Leeres Brett</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Wettlauf</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickt nach</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Lua</source>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Option for the number of players</source>
        <translation>Option für die Spielerzahl</translation>
    </message>
    <message>
        <source>All seats play</source>
        <translation>Alle Plätze spielen</translation>
    </message>
    <message>
        <source>Option that Shuffle sets</source>
        <translation>Option, die „Mischen“ setzt</translation>
    </message>
    <message>
        <source>Chapters of the rule book</source>
        <translation>Kapitel der Spielanleitung</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Take over the first piece (swap rule)</source>
        <translation>Den ersten Stein übernehmen (Tauschregel)</translation>
    </message>
    <message>
        <source>Lose by making n in a row</source>
        <translation>Mit n in einer Reihe verlieren</translation>
    </message>
    <message>
        <source>Keep the first move to the rim</source>
        <translation>Den ersten Zug auf den Rand beschränken</translation>
    </message>
</context>
<context>
    <name>device</name>
    <message>
        <source>This is not a plug-in, or it is damaged.</source>
        <translation>Das ist kein Plug-in, oder es ist beschädigt.</translation>
    </message>
    <message>
        <source>This plug-in was made for &quot;%1&quot;, but this version of Tafla needs &quot;%2&quot;.</source>
        <translation>Dieses Plug-in wurde für „%1“ erstellt, aber diese Version von Tafla braucht „%2“.</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;, since no plug-ins are installed.</source>
        <translation>Es gibt kein Gerät „%1“, da keine Plug-ins installiert sind.</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>Es gibt kein Gerät „%1“. Meintest du „%2“?</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;. The installed ones are: %2.</source>
        <translation>Es gibt kein Gerät „%1“. Installiert sind: %2.</translation>
    </message>
    <message>
        <source>The plug-in &quot;%1&quot; cannot be loaded: %2</source>
        <translation>Das Plug-in „%1“ lässt sich nicht laden: %2</translation>
    </message>
    <message>
        <source>The plug-in &quot;%1&quot; made no device.</source>
        <translation>Das Plug-in „%1“ hat kein Gerät erzeugt.</translation>
    </message>
    <message>
        <source>The plug-in &quot;%1&quot; declares the ability &quot;%2&quot;, but does not have it.</source>
        <translation>Das Plug-in „%1“ gibt die Fähigkeit „%2“ an, hat sie aber nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use lower-case letters, digits, - and _.</source>
        <translation>„%1“ ist kein gültiger Name. Verwende Kleinbuchstaben, Ziffern, - und _.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; has the unknown type &quot;%2&quot;.</source>
        <translation>Die Einstellung „%1“ hat den unbekannten Typ „%2“.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; lists no choices.</source>
        <translation>Die Einstellung „%1“ nennt keine Auswahl.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is declared twice.</source>
        <translation>Die Einstellung „%1“ ist zweimal deklariert.</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; begins with a quote, so it has to end with one.</source>
        <translation>Der Wert von „%1“ beginnt mit einem Anführungszeichen und muss daher auch mit einem enden.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no settings, so &quot;%2&quot; cannot be set.</source>
        <translation>Das Gerät „%1“ hat keine Einstellungen, daher lässt sich „%2“ nicht setzen.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no setting &quot;%2&quot;. Did you mean &quot;%3&quot;?</source>
        <translation>Das Gerät „%1“ hat keine Einstellung „%2“. Meintest du „%3“?</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no setting &quot;%2&quot;. It has: %3.</source>
        <translation>Das Gerät „%1“ hat keine Einstellung „%2“. Es hat: %3.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; needs the setting &quot;%2&quot;. %3</source>
        <translation>Das Gerät „%1“ braucht die Einstellung „%2“. %3</translation>
    </message>
    <message>
        <source>Write each setting of the device &quot;%1&quot; as key=value, not as &quot;%2&quot;.</source>
        <translation>Schreibe jede Einstellung des Geräts „%1“ als key=value, nicht als „%2“.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is given twice.</source>
        <translation>Die Einstellung „%1“ ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; goes from %2 to %3, so it cannot be %4.</source>
        <translation>Die Einstellung „%1“ geht von %2 bis %3 und kann daher nicht %4 sein.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is at least %2, so it cannot be %3.</source>
        <translation>Die Einstellung „%1“ ist mindestens %2 und kann daher nicht %3 sein.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is at most %2, so it cannot be %3.</source>
        <translation>Die Einstellung „%1“ ist höchstens %2 und kann daher nicht %3 sein.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; cannot be &quot;%2&quot;. Choose one of: %3.</source>
        <translation>Die Einstellung „%1“ kann nicht „%2“ sein. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; takes a whole number, not &quot;%2&quot;.</source>
        <translation>Die Einstellung „%1“ erwartet eine ganze Zahl, nicht „%2“.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; takes a number such as 2.5, not &quot;%2&quot;.</source>
        <translation>Die Einstellung „%1“ erwartet eine Zahl wie 2.5, nicht „%2“.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is true or false, not &quot;%2&quot;.</source>
        <translation>Die Einstellung „%1“ ist true oder false, nicht „%2“.</translation>
    </message>
</context>
<context>
    <name>dgt</name>
    <message>
        <source>A DGT board has pieces in two colours, and this game has %1 seats.</source>
        <translation>Ein DGT-Brett hat Figuren in zwei Farben, dieses Spiel aber %1 Plätze.</translation>
    </message>
    <message>
        <source>A DGT board senses one piece on a square, so it cannot count this game&apos;s heaps.</source>
        <translation>Ein DGT-Brett erkennt eine Figur pro Feld und kann daher die Haufen dieses Spiels nicht zählen.</translation>
    </message>
    <message>
        <source>No DGT board answers on %1. Check its cable and its power.</source>
        <translation>An %1 antwortet kein DGT-Brett. Prüfe Kabel und Stromversorgung.</translation>
    </message>
    <message>
        <source>The board on %1 sent something garbled, and is being read again.</source>
        <translation>Das Brett an %1 hat Unverständliches gesendet und wird neu gelesen.</translation>
    </message>
    <message>
        <source>The game is turned by %1°.</source>
        <translation>Das Spiel ist um %1° gedreht.</translation>
    </message>
    <message>
        <source>The board signals that White has won.</source>
        <translation>Das Brett meldet, dass Weiß gewonnen hat.</translation>
    </message>
    <message>
        <source>The board signals that Black has won.</source>
        <translation>Das Brett meldet, dass Schwarz gewonnen hat.</translation>
    </message>
    <message>
        <source>The board signals a draw.</source>
        <translation>Das Brett meldet ein Remis.</translation>
    </message>
    <message>
        <source>A DGT board answers on %1.</source>
        <translation>An %1 antwortet ein DGT-Brett.</translation>
    </message>
    <message>
        <source>DGT board %1 answers, with firmware %2.</source>
        <translation>Das DGT-Brett %1 antwortet, mit Firmware %2.</translation>
    </message>
</context>
<context>
    <name>editor</name>
    <message>
        <source>A board needs at least one cell.</source>
        <translation>Ein Brett braucht mindestens ein Feld.</translation>
    </message>
    <message>
        <source>The board has no %1.</source>
        <translation>Auf dem Brett gibt es %1 nicht.</translation>
    </message>
    <message>
        <source>Some of its cells are gone.</source>
        <translation>Einige seiner Felder gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a picture that Tafla can read. Use PNG, JPEG or SVG.</source>
        <translation>„%1“ ist kein Bild, das Tafla lesen kann. Verwende PNG, JPEG oder SVG.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than the limit of 100 megapixels.</source>
        <translation>„%1“ überschreitet die Grenze von 100 Megapixeln.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; is damaged or incomplete.</source>
        <translation>Das Bild „%1“ ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>What stood here no longer fits the game: %1.</source>
        <translation>Was hier stand, passt nicht mehr zum Spiel: %1.</translation>
    </message>
    <message>
        <source>That is more than one site can hold in this game.</source>
        <translation>Das ist mehr, als eine Stelle in diesem Spiel aufnehmen kann.</translation>
    </message>
    <message>
        <source>The piles were too tall for these rules, so only their top pieces are left.</source>
        <translation>Die Stapel waren zu hoch für diese Regeln, daher sind nur ihre obersten Steine übrig.</translation>
    </message>
    <message>
        <source>Pieces can start on the same cell only if the board allows piles.</source>
        <translation>Steine können nur dann auf demselben Feld starten, wenn das Brett Stapel erlaubt.</translation>
    </message>
    <message>
        <source>Put &quot;%1&quot; right first. %2</source>
        <translation>Korrigiere zuerst „%1“. %2</translation>
    </message>
    <message>
        <source>Put line %1 of the text right first. %2</source>
        <translation>Korrigiere zuerst Zeile %1 des Textes. %2</translation>
    </message>
    <message>
        <source>This would make the game larger than the limit of %1 MiB.</source>
        <translation>Damit würde das Spiel die Grenze von %1 MiB überschreiten.</translation>
    </message>
    <message>
        <source>The draft has format %1. Update Tafla to open it.</source>
        <translation>Der Entwurf hat das Format %1. Aktualisiere Tafla, um ihn zu öffnen.</translation>
    </message>
    <message>
        <source>The draft is damaged.</source>
        <translation>Der Entwurf ist beschädigt.</translation>
    </message>
    <message>
        <source>This draft is open in another window.</source>
        <translation>Dieser Entwurf ist in einem anderen Fenster geöffnet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not written as this form expects. Change it in the text.</source>
        <translation>„%1“ ist nicht so geschrieben, wie dieses Formular es erwartet. Ändere es im Text.</translation>
    </message>
    <message>
        <source>This change cannot be written into the file. Make it in the text.</source>
        <translation>Diese Änderung lässt sich nicht in die Datei schreiben. Nimm sie im Text vor.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already taken. Choose another.</source>
        <translation>Der Name „%1“ ist schon vergeben. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use letters, digits and _, and begin with a letter.</source>
        <translation>„%1“ ist kein gültiger Name. Verwende Buchstaben, Ziffern und _ und beginne mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>The rules already use &quot;%1&quot; for something else. Choose another.</source>
        <translation>Die Regeln verwenden „%1“ schon für etwas anderes. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The script uses &quot;%1&quot;. Rename it in the file&apos;s text, in both places.</source>
        <translation>Das Skript verwendet „%1“. Benenne es im Text der Datei an beiden Stellen um.</translation>
    </message>
</context>
<context>
    <name>engines</name>
    <message>
        <source>That seat has no move.</source>
        <translation>Dieser Platz hat keinen Zug.</translation>
    </message>
    <message>
        <source>It refused &quot;%1&quot;: %2</source>
        <translation>Sie hat „%1“ abgelehnt: %2</translation>
    </message>
    <message>
        <source>GTP cannot set up a position of this game. Give the moves that lead to it.</source>
        <translation>GTP kann keine Stellung dieses Spiels aufbauen. Gib die Züge an, die zu ihr führen.</translation>
    </message>
    <message>
        <source>An engine&apos;s command has to be one line.</source>
        <translation>Der Befehl einer Engine muss in einer Zeile stehen.</translation>
    </message>
    <message>
        <source>The command %1 has a quotation mark that is not closed.</source>
        <translation>Der Befehl %1 enthält ein Anführungszeichen, das nicht geschlossen wird.</translation>
    </message>
    <message>
        <source>Write an engine&apos;s option as option.NAME=VALUE, not as &quot;%1&quot;.</source>
        <translation>Schreibe die Option einer Engine als option.NAME=VALUE, nicht als „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no program. Write one after the colon, as in uci:stockfish.</source>
        <translation>„%1“ nennt kein Programm. Schreibe eines hinter den Doppelpunkt, etwa uci:stockfish.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; was not found, or is not a program.</source>
        <translation>Die Engine „%1“ wurde nicht gefunden oder ist kein Programm.</translation>
    </message>
    <message>
        <source>The engine %1 failed. %2</source>
        <translation>Die Engine %1 ist ausgefallen. %2</translation>
    </message>
    <message>
        <source>This seat was played by &quot;%1&quot;. Tafla starts no program because a file names it: choose the seat&apos;s opponent again.</source>
        <translation>Diesen Platz hat „%1“ gespielt. Tafla startet kein Programm, nur weil eine Datei es nennt: Wähle den Gegner für diesen Platz neu.</translation>
    </message>
    <message>
        <source>The engine resigns.</source>
        <translation>Die Engine gibt auf.</translation>
    </message>
    <message>
        <source>It played an illegal move. %1</source>
        <translation>Sie hat einen unerlaubten Zug gespielt. %1</translation>
    </message>
    <message>
        <source>It could not be started.</source>
        <translation>Sie ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>It flooded its output without answering.</source>
        <translation>Sie hat ihre Ausgabe überflutet, ohne zu antworten.</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Sie wurde angehalten.</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>Sie hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>It closed its input or output.</source>
        <translation>Sie hat ihre Ein- oder Ausgabe geschlossen.</translation>
    </message>
    <message>
        <source>It crashed with signal %1.</source>
        <translation>Sie ist mit Signal %1 abgestürzt.</translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation>Sie hat sich mit Status %1 beendet.</translation>
    </message>
    <message>
        <source>%1 Its last words: &quot;%2&quot;</source>
        <translation>%1 Ihre letzten Worte: „%2“</translation>
    </message>
    <message>
        <source>It has no option &quot;%1&quot;. It offers: %2.</source>
        <translation>Sie hat keine Option „%1“. Sie bietet: %2.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move of its own seat.</source>
        <translation>„%1“ ist kein Zug des eigenen Platzes.</translation>
    </message>
</context>
<context>
    <name>film</name>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation>Der Ordner lässt sich nicht anlegen: %1.</translation>
    </message>
    <message>
        <source>Not all the clips were written.</source>
        <translation>Nicht alle Clips wurden geschrieben.</translation>
    </message>
    <message>
        <source>This reel is damaged.</source>
        <translation>Diese Aufnahme ist beschädigt.</translation>
    </message>
    <message>
        <source>FFmpeg does not answer.</source>
        <translation>FFmpeg antwortet nicht.</translation>
    </message>
    <message>
        <source>Reading the video was stopped.</source>
        <translation>Das Lesen des Videos wurde angehalten.</translation>
    </message>
    <message>
        <source>A film&apos;s name has to end in .mp4.</source>
        <translation>Der Name eines Films muss auf .mp4 enden.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>There is no video of this match&apos;s moves here.</source>
        <translation>Hier gibt es kein Video von den Zügen dieser Partie.</translation>
    </message>
    <message>
        <source>Camera %1 recorded nothing.</source>
        <translation>Kamera %1 hat nichts aufgenommen.</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>%1 am Zug</translation>
    </message>
    <message>
        <source>This game has no moves, and so no highlights.</source>
        <translation>Diese Partie hat keine Züge und daher keine Höhepunkte.</translation>
    </message>
    <message>
        <source>The film was not finished, so nothing was written.</source>
        <translation>Der Film wurde nicht fertig, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Video needs FFmpeg, which is not installed. On Debian: apt install ffmpeg</source>
        <translation>Video braucht FFmpeg, das nicht installiert ist. Unter Debian: apt install ffmpeg</translation>
    </message>
    <message>
        <source>Video needs FFmpeg, but TAFLA_FFMPEG names &quot;%1&quot;, which is not a program.</source>
        <translation>Video braucht FFmpeg, aber TAFLA_FFMPEG nennt „%1“, und das ist kein Programm.</translation>
    </message>
    <message>
        <source>FFmpeg has stopped: %1.</source>
        <translation>FFmpeg hat sich beendet: %1.</translation>
    </message>
    <message>
        <source>The match of this video (%1) is gone. Delete the folder, or rename it after its match.</source>
        <translation>Die Partie zu diesem Video (%1) ist verschwunden. Lösche den Ordner oder benenne ihn nach seiner Partie.</translation>
    </message>
    <message>
        <source>This video has format %1, which needs a newer Tafla. This one reads up to %2.</source>
        <translation>Dieses Video hat das Format %1, das ein neueres Tafla braucht. Dieses liest bis %2.</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>Amazons</source>
        <translation>Amazonen</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Move an amazon like a chess queen, then shoot an arrow the same way. The last side that can move wins.</source>
        <translation>Ziehe eine Amazone wie eine Schachdame und schieße dann ebenso einen Pfeil. Wer zuletzt ziehen kann, gewinnt.</translation>
    </message>
    <message>
        <source>An amazon slides in a straight line over empty squares.</source>
        <translation>Eine Amazone zieht in gerader Linie über leere Felder.</translation>
    </message>
    <message>
        <source>The arrow flies in a straight line from the amazon, over empty squares.</source>
        <translation>Der Pfeil fliegt von der Amazone aus in gerader Linie über leere Felder.</translation>
    </message>
    <message>
        <source>One side&apos;s amazons are all shut in.</source>
        <translation>Alle Amazonen einer Seite sind eingeschlossen.</translation>
    </message>
    <message>
        <source>amazon</source>
        <translation>{=f}Amazone</translation>
    </message>
    <message>
        <source>amazons</source>
        <translation>{=p f}Amazonen</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>{=m}Pfeil</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>{=p m}Pfeile{dat:n}</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>{=m}Schuss</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schuss</translation>
    </message>
    <message>
        <source>Blokus Duo</source>
        <translation>Blokus Duo</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Blokus for two, starting near the middle of a smaller board.</source>
        <translation>Blokus zu zweit, mit Start nahe der Mitte eines kleineren Bretts.</translation>
    </message>
    <message>
        <source>Pieces may not overlap.</source>
        <translation>Steine dürfen sich nicht überlappen.</translation>
    </message>
    <message>
        <source>A piece may not share a side with one of yours.</source>
        <translation>Ein Stein darf keinen deiner Steine mit einer Seite berühren.</translation>
    </message>
    <message>
        <source>Your first piece must cover your starting cell.</source>
        <translation>Dein erster Stein muss dein Startfeld bedecken.</translation>
    </message>
    <message>
        <source>A piece must touch one of yours at a corner.</source>
        <translation>Ein Stein muss einen deiner Steine an einer Ecke berühren.</translation>
    </message>
    <message>
        <source>start</source>
        <translation>{=m}Start</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>{=m}Bonus</translation>
    </message>
    <message>
        <source>Blokus Trigon</source>
        <translation>Blokus Trigon</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blokus on triangles, with 22 pieces each. Start on any of the six marked cells.</source>
        <translation>Blokus auf Dreiecken, mit je 22 Steinen. Beginne auf einem der sechs markierten Felder.</translation>
    </message>
    <message>
        <source>Your first piece must cover a starting cell.</source>
        <translation>Dein erster Stein muss ein Startfeld bedecken.</translation>
    </message>
    <message>
        <source>Blokus</source>
        <translation>Blokus</translation>
    </message>
    <message>
        <source>Fit as many of your 21 pieces as you can. Each must touch one of yours at a corner, but never along a side.</source>
        <translation>Bringe möglichst viele deiner 21 Steine unter. Jeder muss einen eigenen an einer Ecke berühren, aber nie an einer Seite.</translation>
    </message>
    <message>
        <source>Your first piece must cover your corner.</source>
        <translation>Dein erster Stein muss deine Ecke bedecken.</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Breakthrough</translation>
    </message>
    <message>
        <source>Get a pawn to the far row. Pawns step forward or diagonally forward, and capture only diagonally.</source>
        <translation>Bringe einen Bauern in die letzte Reihe. Bauern ziehen gerade oder schräg vorwärts und schlagen nur schräg.</translation>
    </message>
    <message>
        <source>Squares along each side.</source>
        <translation>Felder entlang jeder Seite.</translation>
    </message>
    <message>
        <source>A pawn takes one step forward, and captures only diagonally.</source>
        <translation>Ein Bauer zieht einen Schritt vorwärts und schlägt nur schräg.</translation>
    </message>
    <message>
        <source>A pawn has broken through.</source>
        <translation>Ein Bauer ist durchgebrochen.</translation>
    </message>
    <message>
        <source>One side has no pawn left to move.</source>
        <translation>Eine Seite hat keinen Bauern mehr, der ziehen kann.</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>{=m}Bauer{akk:n|dat:n}</translation>
    </message>
    <message>
        <source>pawns</source>
        <translation>{=p m}Bauern</translation>
    </message>
    <message>
        <source>size</source>
        <translation>{=f}Größe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Checkers 16×16</source>
        <translation>Dame 16×16</translation>
    </message>
    <message>
        <source>Checkers on a board four times as large, with 56 men a side.</source>
        <translation>Dame auf einem viermal so großen Brett, mit 56 Steinen pro Seite.</translation>
    </message>
    <message>
        <source>A man steps diagonally forward onto an empty square, or jumps forward over an enemy.</source>
        <translation>Ein Stein zieht schräg vorwärts auf ein leeres Feld oder springt vorwärts über einen Gegner.</translation>
    </message>
    <message>
        <source>A king steps diagonally onto an empty square, or jumps over an enemy.</source>
        <translation>Eine Dame zieht schräg auf ein leeres Feld oder springt über einen Gegner.</translation>
    </message>
    <message>
        <source>You must keep jumping while you can.</source>
        <translation>Du musst weiterspringen, solange du kannst.</translation>
    </message>
    <message>
        <source>You must capture.</source>
        <translation>Du musst schlagen.</translation>
    </message>
    <message>
        <source>One side has no move left.</source>
        <translation>Eine Seite hat keinen Zug mehr.</translation>
    </message>
    <message>
        <source>Eighty moves have passed with no capture and no man moved.</source>
        <translation>Achtzig Züge lang wurde weder geschlagen noch ein einfacher Stein gezogen.</translation>
    </message>
    <message>
        <source>The same position has come up three times.</source>
        <translation>Dieselbe Stellung ist dreimal vorgekommen.</translation>
    </message>
    <message>
        <source>man</source>
        <translation>{=m}Stein</translation>
    </message>
    <message>
        <source>men</source>
        <translation>{=p m}Steine{dat:n}</translation>
    </message>
    <message>
        <source>king</source>
        <translation>{=m}König</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>{=p m}Könige{dat:n}</translation>
    </message>
    <message>
        <source>Checkers</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>Jump the other side&apos;s pieces until it has no move. A man that reaches the far row becomes a king.</source>
        <translation>Überspringe die Steine der anderen Seite, bis sie keinen Zug mehr hat. Ein Stein, der die letzte Reihe erreicht, wird zur Dame.</translation>
    </message>
    <message>
        <source>Forty moves have passed with no capture and no man moved.</source>
        <translation>Vierzig Züge lang wurde weder geschlagen noch ein einfacher Stein gezogen.</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>Attack the other king so that it has no escape.</source>
        <translation>Greife den anderen König so an, dass er nicht entkommen kann.</translation>
    </message>
    <message>
        <source>A pawn steps forward onto an empty square, or two from its start, and captures diagonally.</source>
        <translation>Ein Bauer zieht auf ein leeres Feld vor, vom Start aus auch zwei, und schlägt schräg.</translation>
    </message>
    <message>
        <source>A pawn moves diagonally only to capture.</source>
        <translation>Ein Bauer zieht nur zum Schlagen schräg.</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across.</source>
        <translation>Ein Springer springt zwei Felder in eine Richtung und eines zur Seite.</translation>
    </message>
    <message>
        <source>A bishop slides along diagonals, and a queen along any straight line.</source>
        <translation>Ein Läufer zieht auf Diagonalen, eine Dame auf jeder Geraden.</translation>
    </message>
    <message>
        <source>A rook slides along rows and columns, and a queen along any straight line.</source>
        <translation>Ein Turm zieht auf Reihen und Linien, eine Dame auf jeder Geraden.</translation>
    </message>
    <message>
        <source>A king steps one square in any direction.</source>
        <translation>Ein König zieht ein Feld in beliebiger Richtung.</translation>
    </message>
    <message>
        <source>A king may not castle out of check or through it.</source>
        <translation>Ein König darf nicht aus dem Schach oder durch ein Schach rochieren.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have not moved, with nothing between them.</source>
        <translation>Zur Rochade dürfen König und Turm noch nicht gezogen haben, und nichts darf zwischen ihnen stehen.</translation>
    </message>
    <message>
        <source>That leaves your king in check.</source>
        <translation>Danach stünde dein König im Schach.</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Schachmatt.</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>Patt.</translation>
    </message>
    <message>
        <source>Fifty moves have passed with no capture and no pawn move.</source>
        <translation>Fünfzig Züge lang wurde weder geschlagen noch ein Bauer gezogen.</translation>
    </message>
    <message>
        <source>Neither side has the pieces to give mate.</source>
        <translation>Keine Seite hat genug Figuren zum Mattsetzen.</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>{=m}Ritter</translation>
    </message>
    <message>
        <source>knights</source>
        <translation>{=p m}Springer{dat:n}</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>{=m}Läufer</translation>
    </message>
    <message>
        <source>bishops</source>
        <translation>{=p m}Läufer{dat:n}</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>{=m}Turm</translation>
    </message>
    <message>
        <source>rooks</source>
        <translation>{=p m}Türme{dat:n}</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>{=f}Dame</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>{=p f}Damen</translation>
    </message>
    <message>
        <source>castling</source>
        <translation>{=f}Rochade</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>Chinese checkers</source>
        <translation>Sternhalma</translation>
    </message>
    <message>
        <source>For two. Move your ten marbles to the opposite point of the star, by steps and chains of hops.</source>
        <translation>Für zwei. Bringe deine zehn Murmeln mit Schritten und Sprungketten in die gegenüberliegende Spitze des Sterns.</translation>
    </message>
    <message>
        <source>A marble steps to the next hole, or hops over marbles one at a time.</source>
        <translation>Eine Murmel zieht ins nächste Loch oder springt einzeln über andere Murmeln.</translation>
    </message>
    <message>
        <source>The far point is full.</source>
        <translation>Die gegenüberliegende Spitze ist voll.</translation>
    </message>
    <message>
        <source>After 300 turns, the side with more marbles in its goal wins.</source>
        <translation>Nach 300 Zügen gewinnt die Seite mit mehr Murmeln im Ziel.</translation>
    </message>
    <message>
        <source>marble</source>
        <translation>{=f}Murmel</translation>
    </message>
    <message>
        <source>marbles</source>
        <translation>{=p f}Murmeln</translation>
    </message>
    <message>
        <source>home</source>
        <translation>{=n}Haus</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>{=n}Ziel</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Vier gewinnt</translation>
    </message>
    <message>
        <source>Drop discs into the frame. The first to line up four, across, down or diagonally, wins.</source>
        <translation>Wirf Scheiben in den Rahmen. Wer zuerst vier waagerecht, senkrecht oder schräg in einer Reihe hat, gewinnt.</translation>
    </message>
    <message>
        <source>Columns in the frame.</source>
        <translation>Spalten im Rahmen.</translation>
    </message>
    <message>
        <source>Discs that a column holds.</source>
        <translation>Scheiben, die in eine Spalte passen.</translation>
    </message>
    <message>
        <source>Discs in a winning line.</source>
        <translation>Scheiben in einer Gewinnreihe.</translation>
    </message>
    <message>
        <source>That hole already holds a disc.</source>
        <translation>In diesem Loch steckt schon eine Scheibe.</translation>
    </message>
    <message>
        <source>A disc falls to the lowest free cell of its column.</source>
        <translation>Eine Scheibe fällt auf das unterste freie Feld ihrer Spalte.</translation>
    </message>
    <message>
        <source>The line is complete.</source>
        <translation>Die Reihe ist vollständig.</translation>
    </message>
    <message>
        <source>The frame is full.</source>
        <translation>Der Rahmen ist voll.</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>{=f}Scheibe</translation>
    </message>
    <message>
        <source>discs</source>
        <translation>{=p f}Scheiben</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>{=p}Spalten</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>{=p}Reihen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>line</source>
        <translation>{=f}Gewinnreihe</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Gewinnreihe</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Go</translation>
    </message>
    <message>
        <source>Surround more of the board than the other side. Stones with no empty point beside their group are captured.</source>
        <translation>Umschließe mehr vom Brett als die andere Seite. Steine, deren Gruppe an keinen leeren Punkt grenzt, werden geschlagen.</translation>
    </message>
    <message>
        <source>Lines each way.</source>
        <translation>Linien in jeder Richtung.</translation>
    </message>
    <message>
        <source>Points that White gets for playing second.</source>
        <translation>Punkte, die Weiß als Nachziehender bekommt.</translation>
    </message>
    <message>
        <source>Your stone would have no liberty.</source>
        <translation>Dein Stein hätte keine Freiheit.</translation>
    </message>
    <message>
        <source>That would bring back an earlier board (ko).</source>
        <translation>Das würde eine frühere Stellung wiederherstellen (Ko).</translation>
    </message>
    <message>
        <source>A stone already stands there.</source>
        <translation>Dort liegt schon ein Stein.</translation>
    </message>
    <message>
        <source>Both sides have passed. Every stone counts as alive.</source>
        <translation>Beide Seiten haben gepasst. Jeder Stein gilt als lebendig.</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>{=m}Stein</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>{=p m}Steine{dat:n}</translation>
    </message>
    <message>
        <source>komi</source>
        <translation>{=n}Komi</translation>
    </message>
    <message>
        <source>Komi</source>
        <translation>Komi</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Gomoku</translation>
    </message>
    <message>
        <source>Take turns to place a stone. Five or more in an unbroken line win.</source>
        <translation>Setzt abwechselnd einen Stein. Fünf oder mehr in einer lückenlosen Reihe gewinnen.</translation>
    </message>
    <message>
        <source>Stones in a winning line.</source>
        <translation>Steine in einer Gewinnreihe.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Das Brett ist voll.</translation>
    </message>
    <message>
        <source>Hexagonal chess</source>
        <translation>Hexagonalschach</translation>
    </message>
    <message>
        <source>Gliński&apos;s chess on 91 hexagons, with three bishops a side. Attack the other king so that it has no escape.</source>
        <translation>Glińskis Schach auf 91 Sechsecken, mit drei Läufern pro Seite. Greife den anderen König so an, dass er nicht entkommen kann.</translation>
    </message>
    <message>
        <source>A pawn steps forward onto an empty cell, and captures forward to either side.</source>
        <translation>Ein Bauer zieht auf ein leeres Feld vor und schlägt schräg nach vorn zu beiden Seiten.</translation>
    </message>
    <message>
        <source>A pawn moves to the side only to capture.</source>
        <translation>Ein Bauer zieht nur zum Schlagen zur Seite.</translation>
    </message>
    <message>
        <source>A knight leaps two cells straight on and one to the side.</source>
        <translation>Ein Springer springt zwei Felder geradeaus und eines zur Seite.</translation>
    </message>
    <message>
        <source>A bishop slides through corners, and a queen through sides too.</source>
        <translation>Ein Läufer zieht über Ecken, eine Dame auch über Seiten.</translation>
    </message>
    <message>
        <source>A rook slides through sides, and a queen through corners too.</source>
        <translation>Ein Turm zieht über Seiten, eine Dame auch über Ecken.</translation>
    </message>
    <message>
        <source>A king takes one step, through a side or a corner.</source>
        <translation>Ein König macht einen Schritt, über eine Seite oder eine Ecke.</translation>
    </message>
    <message>
        <source>Stalemate, which in this game is a lesser win.</source>
        <translation>Patt, was in diesem Spiel ein geringerer Sieg ist.</translation>
    </message>
    <message>
        <source>The game is going nowhere: fifty quiet moves, or the same position three times.</source>
        <translation>Die Partie kommt nicht voran: fünfzig Züge ohne Fortschritt oder dreimal dieselbe Stellung.</translation>
    </message>
    <message>
        <source>pawn line</source>
        <translation>{=f}Bauernreihe</translation>
    </message>
    <message>
        <source>pawn capture</source>
        <translation>{=f}Bauernschlagrichtung</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Join your two sides of the board with a chain of stones. There are no draws.</source>
        <translation>Verbinde deine beiden Seiten des Bretts mit einer Kette von Steinen. Ein Unentschieden gibt es nicht.</translation>
    </message>
    <message>
        <source>Cells along each side.</source>
        <translation>Felder entlang jeder Seite.</translation>
    </message>
    <message>
        <source>Blue may take over Red&apos;s first stone instead of answering it.</source>
        <translation>Blau darf den ersten Stein von Rot übernehmen, statt auf ihn zu antworten.</translation>
    </message>
    <message>
        <source>Only the very first stone can be swapped, and only in a game with that option.</source>
        <translation>Nur der allererste Stein lässt sich tauschen, und nur in einer Partie mit dieser Option.</translation>
    </message>
    <message>
        <source>The two sides are joined.</source>
        <translation>Die beiden Seiten sind verbunden.</translation>
    </message>
    <message>
        <source>near side</source>
        <translation>{=f}Startseite</translation>
    </message>
    <message>
        <source>far side</source>
        <translation>{=f}Zielseite</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>{=m}Tausch</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>International draughts</source>
        <translation>Internationale Dame</translation>
    </message>
    <message>
        <source>Draughts on 10×10. Men capture backwards too, kings fly, and the largest capture is compulsory.</source>
        <translation>Dame auf 10×10. Steine schlagen auch rückwärts, Damen ziehen beliebig weit, und der größte Schlag ist Pflicht.</translation>
    </message>
    <message>
        <source>A man steps diagonally forward onto an empty square, or jumps over an enemy.</source>
        <translation>Ein Stein zieht schräg vorwärts auf ein leeres Feld oder springt über einen Gegner.</translation>
    </message>
    <message>
        <source>A king slides along a diagonal, over empty squares, or jumps over one enemy.</source>
        <translation>Eine Dame zieht auf einer Diagonalen über leere Felder oder springt über einen Gegner.</translation>
    </message>
    <message>
        <source>You must capture as many pieces as you can.</source>
        <translation>Du musst so viele Steine schlagen wie möglich.</translation>
    </message>
    <message>
        <source>Twenty-five moves have passed with no capture and no man moved.</source>
        <translation>Fünfundzwanzig Züge lang wurde weder geschlagen noch ein einfacher Stein gezogen.</translation>
    </message>
    <message>
        <source>Kalah</source>
        <translation>Kalaha</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Sow the seeds of one of your pits round the board. Gather more in your store than the other side.</source>
        <translation>Säe die Samen aus einer deiner Mulden rund ums Brett. Sammle in deinem Speicher mehr als die andere Seite.</translation>
    </message>
    <message>
        <source>Seeds in each pit at the start.</source>
        <translation>Samen in jeder Mulde zu Beginn.</translation>
    </message>
    <message>
        <source>Choose one of your own pits that has seeds in it.</source>
        <translation>Wähle eine deiner Mulden, in der Samen liegen.</translation>
    </message>
    <message>
        <source>One side&apos;s pits are empty.</source>
        <translation>Die Mulden einer Seite sind leer.</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>{=m}Samen</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>{=p m}Samen</translation>
    </message>
    <message>
        <source>pits</source>
        <translation>{=p}Mulden</translation>
    </message>
    <message>
        <source>store</source>
        <translation>{=m}Speicher</translation>
    </message>
    <message>
        <source>circuit</source>
        <translation>{=m}Rundweg</translation>
    </message>
    <message>
        <source>across</source>
        <translation>{=m}Querweg</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Samen</translation>
    </message>
    <message>
        <source>Lasca</source>
        <translation>Laska</translation>
    </message>
    <message>
        <source>Draughts in which a jumped piece is taken along under the jumper, and a column belongs to its top piece.</source>
        <translation>Dame, bei der ein übersprungener Stein unter dem springenden mitgenommen wird und eine Säule ihrem obersten Stein gehört.</translation>
    </message>
    <message>
        <source>A soldier&apos;s column steps diagonally forward onto an empty square.</source>
        <translation>Die Säule eines Soldaten zieht schräg vorwärts auf ein leeres Feld.</translation>
    </message>
    <message>
        <source>An officer&apos;s column steps diagonally onto an empty square.</source>
        <translation>Die Säule eines Offiziers zieht schräg auf ein leeres Feld.</translation>
    </message>
    <message>
        <source>The game is going nowhere: a hundred moves with no soldier moved, or the same position three times.</source>
        <translation>Die Partie kommt nicht voran: hundert Züge, ohne dass ein Soldat gezogen hat, oder dreimal dieselbe Stellung.</translation>
    </message>
    <message>
        <source>soldier</source>
        <translation>{=m}Soldat{akk:en|dat:en}</translation>
    </message>
    <message>
        <source>soldiers</source>
        <translation>{=p m}Soldaten</translation>
    </message>
    <message>
        <source>officer</source>
        <translation>{=m}Offizier</translation>
    </message>
    <message>
        <source>officers</source>
        <translation>{=p m}Offiziere{dat:n}</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Nim</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweiter</translation>
    </message>
    <message>
        <source>Take any number of sticks from one heap. Whoever takes the last stick wins.</source>
        <translation>Nimm beliebig viele Hölzchen von einem Haufen. Wer das letzte Hölzchen nimmt, gewinnt.</translation>
    </message>
    <message>
        <source>How many heaps. They hold 3, 4, 5 sticks and so on.</source>
        <translation>Wie viele Haufen. Sie enthalten 3, 4, 5 Hölzchen und so weiter.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses instead.</source>
        <translation>Wer das letzte Hölzchen nimmt, verliert stattdessen.</translation>
    </message>
    <message>
        <source>Take at least one stick, from a heap that has some.</source>
        <translation>Nimm mindestens ein Hölzchen von einem Haufen, der welche hat.</translation>
    </message>
    <message>
        <source>The last stick is gone.</source>
        <translation>Das letzte Hölzchen ist weg.</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>{=n}Hölzchen</translation>
    </message>
    <message>
        <source>sticks</source>
        <translation>{=p n}Hölzchen</translation>
    </message>
    <message>
        <source>heaps</source>
        <translation>{=p}Haufen</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Haufen</translation>
    </message>
    <message>
        <source>misere</source>
        <translation>Misère</translation>
    </message>
    <message>
        <source>Misere</source>
        <translation>Misère</translation>
    </message>
    <message>
        <source>Nine men&apos;s morris</source>
        <translation>Mühle</translation>
    </message>
    <message>
        <source>Place nine men, then slide them. Three in a line is a mill, and takes a man. A side with two men has lost.</source>
        <translation>Setze neun Steine und ziehe sie dann. Drei in einer Reihe sind eine Mühle und nehmen einen Stein. Wer nur noch zwei Steine hat, verliert.</translation>
    </message>
    <message>
        <source>Place all your men before you move one.</source>
        <translation>Setze alle deine Steine, bevor du einen ziehst.</translation>
    </message>
    <message>
        <source>A man already stands there.</source>
        <translation>Dort steht schon ein Stein.</translation>
    </message>
    <message>
        <source>A man slides along a line to the next empty point.</source>
        <translation>Ein Stein zieht auf einer Linie zum nächsten leeren Punkt.</translation>
    </message>
    <message>
        <source>A man slides to the next point on a line, until its side has only three.</source>
        <translation>Ein Stein zieht auf einer Linie zum nächsten Punkt, bis seine Seite nur noch drei hat.</translation>
    </message>
    <message>
        <source>A mill takes one of the other side&apos;s men, and none from a mill while there are others.</source>
        <translation>Eine Mühle nimmt einen Stein der anderen Seite, aber keinen aus einer Mühle, solange es andere gibt.</translation>
    </message>
    <message>
        <source>One side has too few men, or no move.</source>
        <translation>Eine Seite hat zu wenige Steine oder keinen Zug.</translation>
    </message>
    <message>
        <source>The game is going nowhere: fifty moves with no mill, or the same position three times.</source>
        <translation>Die Partie kommt nicht voran: fünfzig Züge ohne Mühle oder dreimal dieselbe Stellung.</translation>
    </message>
    <message>
        <source>capture</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Slide a lamp along a strip of triangles, lighting the cell that it leaves. When nobody can move, most light wins.</source>
        <translation>Schiebe eine Lampe einen Streifen von Dreiecken entlang; das verlassene Feld leuchtet. Kann niemand mehr ziehen, gewinnt das meiste Licht.</translation>
    </message>
    <message>
        <source>A lamp slides along a strip of unlit triangles, and never through a wall.</source>
        <translation>Eine Lampe gleitet einen Streifen dunkler Dreiecke entlang, nie durch eine Wand.</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>{=f}Lampe</translation>
    </message>
    <message>
        <source>lamps</source>
        <translation>{=p f}Lampen</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>{=n}Licht</translation>
    </message>
    <message>
        <source>glows</source>
        <translation>{=p n}Lichter{dat:n}</translation>
    </message>
    <message>
        <source>Quoridor</source>
        <translation>Quoridor</translation>
    </message>
    <message>
        <source>Reach the far row first. On each turn, step your pawn or build a fence to make the other&apos;s way longer.</source>
        <translation>Erreiche zuerst die letzte Reihe. Ziehe in jedem Zug deine Figur oder baue einen Zaun, der den Weg der anderen verlängert.</translation>
    </message>
    <message>
        <source>Fences for each side.</source>
        <translation>Zäune für jede Seite.</translation>
    </message>
    <message>
        <source>A pawn steps to the next square or jumps the other pawn, but never through a fence.</source>
        <translation>Eine Figur zieht aufs nächste Feld oder springt über die andere, aber nie durch einen Zaun.</translation>
    </message>
    <message>
        <source>A fence may not shut a pawn off from its goal.</source>
        <translation>Ein Zaun darf keine Figur von ihrem Ziel abschneiden.</translation>
    </message>
    <message>
        <source>Fences may not overlap or cross.</source>
        <translation>Zäune dürfen sich weder überlappen noch kreuzen.</translation>
    </message>
    <message>
        <source>A pawn has reached the far row.</source>
        <translation>Eine Figur hat die letzte Reihe erreicht.</translation>
    </message>
    <message>
        <source>Nobody has got across in a thousand turns.</source>
        <translation>In tausend Zügen ist niemand hinübergekommen.</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>{=m}Zaun</translation>
    </message>
    <message>
        <source>fences</source>
        <translation>{=p m}Zäune{dat:n}</translation>
    </message>
    <message>
        <source>Fences</source>
        <translation>Zäune</translation>
    </message>
    <message>
        <source>Reversi</source>
        <translation>Reversi</translation>
    </message>
    <message>
        <source>Trap a line of the other side&apos;s discs between two of yours to turn them over. The most discs win.</source>
        <translation>Schließe eine Reihe fremder Scheiben zwischen zwei eigenen ein, um sie umzudrehen. Die meisten Scheiben gewinnen.</translation>
    </message>
    <message>
        <source>A disc already stands there.</source>
        <translation>Dort liegt schon eine Scheibe.</translation>
    </message>
    <message>
        <source>A disc must trap at least one of the other side&apos;s.</source>
        <translation>Eine Scheibe muss mindestens eine der anderen Seite einschließen.</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Noughts</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Take turns to mark a square. Three of your marks in a line win.</source>
        <translation>Markiert abwechselnd ein Feld. Drei eigene Zeichen in einer Reihe gewinnen.</translation>
    </message>
    <message>
        <source>Marks in a winning line.</source>
        <translation>Zeichen in einer Gewinnreihe.</translation>
    </message>
    <message>
        <source>That square is already marked.</source>
        <translation>Dieses Feld ist schon markiert.</translation>
    </message>
    <message>
        <source>Every square is marked.</source>
        <translation>Alle Felder sind markiert.</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>{=n}Zeichen</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>{=p n}Zeichen</translation>
    </message>
    <message>
        <source>Royal Game of Ur</source>
        <translation>Königliches Spiel von Ur</translation>
    </message>
    <message>
        <source>Race seven pieces along your route. Landing on a rival sends it back; a rosette is safe and rolls again.</source>
        <translation>Bringe sieben Steine über deine Strecke. Wer auf einem Gegner landet, schickt ihn zurück; eine Rosette schützt und lässt noch einmal würfeln.</translation>
    </message>
    <message>
        <source>Pieces for each side.</source>
        <translation>Steine für jede Seite.</translation>
    </message>
    <message>
        <source>One of your own pieces stands there.</source>
        <translation>Dort steht einer deiner eigenen Steine.</translation>
    </message>
    <message>
        <source>A piece on a rosette is safe.</source>
        <translation>Ein Stein auf einer Rosette ist sicher.</translation>
    </message>
    <message>
        <source>A piece moves along its route exactly as far as the dice say.</source>
        <translation>Ein Stein zieht auf seiner Strecke genau so weit, wie die Würfel zeigen.</translation>
    </message>
    <message>
        <source>All of one side&apos;s pieces are home.</source>
        <translation>Alle Steine einer Seite sind im Ziel.</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>{=n}Ziel</translation>
    </message>
    <message>
        <source>rosette</source>
        <translation>{=f}Rosette</translation>
    </message>
    <message>
        <source>route</source>
        <translation>{=f}Strecke</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Mein Spiel</translation>
    </message>
    <message>
        <source>My capture game</source>
        <translation>Mein Schlagspiel</translation>
    </message>
    <message>
        <source>One side has no man left that can move.</source>
        <translation>Eine Seite hat keinen Stein mehr, der ziehen kann.</translation>
    </message>
    <message>
        <source>My connection game</source>
        <translation>Mein Verbindungsspiel</translation>
    </message>
    <message>
        <source>Take turns to place a stone. The first to join all three shores with one chain of stones wins.</source>
        <translation>Setzt abwechselnd einen Stein. Wer zuerst alle drei Ufer mit einer Kette von Steinen verbindet, gewinnt.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>All three shores are joined.</source>
        <translation>Alle drei Ufer sind verbunden.</translation>
    </message>
    <message>
        <source>south</source>
        <translation>{=m}Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>{=m}Westen</translation>
    </message>
    <message>
        <source>east</source>
        <translation>{=m}Osten</translation>
    </message>
    <message>
        <source>My line game</source>
        <translation>Mein Reihenspiel</translation>
    </message>
    <message>
        <source>Take turns to place a stone next to one that is already there. The first to get four in a row wins.</source>
        <translation>Setzt abwechselnd einen Stein neben einen, der schon liegt. Wer zuerst vier in einer Reihe hat, gewinnt.</translation>
    </message>
    <message>
        <source>A stone must touch another piece along a side.</source>
        <translation>Ein Stein muss einen anderen an einer Seite berühren.</translation>
    </message>
    <message>
        <source>Four in a row.</source>
        <translation>Vier in einer Reihe.</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>{=m}Felsen</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>{=p m}Felsen</translation>
    </message>
    <message>
        <source>My race game</source>
        <translation>Mein Laufspiel</translation>
    </message>
    <message>
        <source>Roll the die and race to the last cell. Ladders lead up and snakes lead down. A star gives another turn.</source>
        <translation>Würfle und laufe um die Wette zum letzten Feld. Leitern führen hinauf, Schlangen hinab. Auf einem Stern bist du noch einmal dran.</translation>
    </message>
    <message>
        <source>A runner goes along the track exactly as far as the die says.</source>
        <translation>Ein Läufer zieht auf der Bahn genau so weit, wie der Würfel zeigt.</translation>
    </message>
    <message>
        <source>A runner has reached the goal.</source>
        <translation>Ein Läufer hat das Ziel erreicht.</translation>
    </message>
    <message>
        <source>runner</source>
        <translation>{=m}Läufer</translation>
    </message>
    <message>
        <source>runners</source>
        <translation>{=p m}Läufer{dat:n}</translation>
    </message>
    <message>
        <source>lucky</source>
        <translation>{=n}Glücksfeld</translation>
    </message>
    <message>
        <source>ladders</source>
        <translation>{=p}Leitern</translation>
    </message>
    <message>
        <source>snakes</source>
        <translation>{=p}Schlangen</translation>
    </message>
    <message>
        <source>My territory game</source>
        <translation>Mein Gebietsspiel</translation>
    </message>
    <message>
        <source>Place a stone next to one of yours, and the other side&apos;s stones that it touches become yours. The most stones win.</source>
        <translation>Setze einen Stein neben einen eigenen; fremde Steine, die er berührt, werden deine. Die meisten Steine gewinnen.</translation>
    </message>
    <message>
        <source>A stone must touch one of your own.</source>
        <translation>Ein Stein muss einen deiner eigenen berühren.</translation>
    </message>
    <message>
        <source>Nobody can place another stone.</source>
        <translation>Niemand kann noch einen Stein setzen.</translation>
    </message>
    <message>
        <source>Catan</source>
        <translation>Catan</translation>
    </message>
    <message>
        <source>Settle an island, gather what its land yields, and trade with the others. The first to ten points wins. The name Catan belongs to its publisher, Catan GmbH, which has no part in this version.</source>
        <translation>Besiedle eine Insel, sammle ihre Erträge und handle mit den anderen. Wer zuerst zehn Punkte hat, gewinnt. Der Name Catan gehört seinem Verlag, der Catan GmbH, die an dieser Fassung nicht beteiligt ist.</translation>
    </message>
    <message>
        <source>How many play.</source>
        <translation>Wie viele mitspielen.</translation>
    </message>
    <message>
        <source>0 is the beginners&apos; island. Every other number is a shuffled one.</source>
        <translation>0 ist die Insel für Einsteiger. Jede andere Zahl ist eine gemischte.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Ziel des Spiels</translation>
    </message>
    <message>
        <source>Be the first to have ten points on your own turn. A settlement is worth 1 point and a city 2. The longest road and the largest army are worth 2 each, and some development cards are worth 1.</source>
        <translation>Erreiche als Erster in deinem eigenen Zug zehn Punkte. Eine Siedlung zählt 1 Punkt, eine Stadt 2. Die längste Straße und das größte Heer zählen je 2, manche Entwicklungskarten 1.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Spielvorbereitung</translation>
    </message>
    <message>
        <source>The robber starts in the desert. In turn, each player places a settlement on a corner and a road beside it. Then all place a second pair, in the opposite order, and take one card for each tile around their second settlement.

A settlement must always be at least two edges away from every other settlement and city.</source>
        <translation>Der Räuber beginnt in der Wüste. Reihum setzt jeder eine Siedlung auf eine Ecke und eine Straße daneben. Dann setzen alle in umgekehrter Reihenfolge ein zweites Paar und nehmen für jedes Landfeld an ihrer zweiten Siedlung eine Karte.

Eine Siedlung muss immer mindestens zwei Kanten von jeder anderen Siedlung und Stadt entfernt sein.</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>Roll two dice. Each tile with that number yields its resource to everybody who has built on its corners: one card for a settlement, two for a city. The bank has 19 of each resource. If it cannot pay everybody, nobody gets that resource, unless only one player is owed it, who then takes what is left.

After rolling, trade and build as often as you like, in any order.</source>
        <translation>Wirf zwei Würfel. Jedes Landfeld mit dieser Zahl liefert seinen Rohstoff an alle, die an seinen Ecken gebaut haben: eine Karte für eine Siedlung, zwei für eine Stadt. Die Bank hat von jedem Rohstoff 19. Reicht das nicht für alle, bekommt niemand diesen Rohstoff; steht er aber nur einem Spieler zu, nimmt dieser den Rest.

Nach dem Würfeln darfst du beliebig oft und in beliebiger Reihenfolge handeln und bauen.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>A road costs wood and brick. It must join one of your roads, settlements or cities, and cannot go on past a rival&apos;s settlement or city. You have 15.

A settlement costs wood, brick, wool and wheat, and must touch one of your roads. You have 5.

A city costs 2 wheat and 3 ore. It takes the place of one of your settlements, which you get back. You have 4.

The first to have five roads in one unbroken line has the longest road. Only a longer one takes it away. A rival&apos;s settlement breaks a line. If the holder then falls behind and two others tie, nobody has it.</source>
        <translation>Eine Straße kostet Holz und Lehm. Sie muss an eine deiner Straßen, Siedlungen oder Städte anschließen und darf nicht über eine fremde Siedlung oder Stadt hinausführen. Du hast 15.

Eine Siedlung kostet Holz, Lehm, Wolle und Getreide und muss an einer deiner Straßen liegen. Du hast 5.

Eine Stadt kostet 2 Getreide und 3 Erz. Sie ersetzt eine deiner Siedlungen, die du zurückbekommst. Du hast 4.

Wer zuerst fünf Straßen in einer ununterbrochenen Linie hat, hat die längste Straße. Nur eine längere nimmt sie ihm ab. Eine fremde Siedlung unterbricht die Linie. Fällt der Inhaber dadurch zurück und liegen zwei andere gleichauf, hat sie niemand.</translation>
    </message>
    <message>
        <source>Trading</source>
        <translation>Handeln</translation>
    </message>
    <message>
        <source>On your turn, offer the others any cards for any others. Each may accept, decline or propose something else, and you choose with whom to trade. Gifts are not allowed.

The bank gives you any one card for four of one kind. With a settlement or city at a 3:1 harbour it asks for three, and at a 2:1 harbour for two of the resource that is shown there.</source>
        <translation>Biete den anderen in deinem Zug beliebige Karten gegen beliebige andere an. Jeder darf annehmen, ablehnen oder etwas anderes vorschlagen, und du wählst, mit wem du tauschst. Geschenke sind nicht erlaubt.

Die Bank gibt dir eine beliebige Karte für vier gleiche. Mit einer Siedlung oder Stadt an einem 3:1-Hafen verlangt sie drei, an einem 2:1-Hafen zwei des dort gezeigten Rohstoffs.</translation>
    </message>
    <message>
        <source>A seven</source>
        <translation>Eine Sieben</translation>
    </message>
    <message>
        <source>Nothing yields. Everybody with more than seven resource cards gives up half of them, rounded down. The player who rolled moves the robber to another tile, and takes a card at random from somebody who has built there. A tile yields nothing while the robber stands on it.</source>
        <translation>Es gibt keine Erträge. Wer mehr als sieben Rohstoffkarten hat, gibt die Hälfte ab, abgerundet. Wer gewürfelt hat, versetzt den Räuber auf ein anderes Landfeld und zieht eine zufällige Karte von jemandem, der dort gebaut hat. Solange der Räuber auf einem Feld steht, liefert es nichts.</translation>
    </message>
    <message>
        <source>Development cards</source>
        <translation>Entwicklungskarten</translation>
    </message>
    <message>
        <source>road</source>
        <translation>{=f}Straße</translation>
    </message>
    <message>
        <source>settlement</source>
        <translation>{=f}Siedlung</translation>
    </message>
    <message>
        <source>city</source>
        <translation>{=f}Stadt</translation>
    </message>
    <message>
        <source>robber</source>
        <translation>{=m}Räuber</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>{=n}Holz</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>{=m}Lehm</translation>
    </message>
    <message>
        <source>wool</source>
        <translation>{=f}Wolle</translation>
    </message>
    <message>
        <source>wheat</source>
        <translation>{=n}Getreide</translation>
    </message>
    <message>
        <source>ore</source>
        <translation>{=n}Erz</translation>
    </message>
    <message>
        <source>road building</source>
        <translation>{=m}Straßenbau</translation>
    </message>
    <message>
        <source>year of plenty</source>
        <translation>{=n}Reiches Jahr</translation>
    </message>
    <message>
        <source>monopoly</source>
        <translation>{=n}Monopol</translation>
    </message>
    <message>
        <source>victory point</source>
        <translation>{=m}Siegpunkt</translation>
    </message>
    <message>
        <source>players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>map</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>%1 has reached ten points.</source>
        <translation>%1 hat zehn Punkte erreicht.</translation>
    </message>
    <message>
        <source>Roll the dice first.</source>
        <translation>Würfle zuerst.</translation>
    </message>
    <message>
        <source>Wait until the turn goes on.</source>
        <translation>Warte, bis der Zug weitergeht.</translation>
    </message>
    <message>
        <source>There is a road here already.</source>
        <translation>Hier ist schon eine Straße.</translation>
    </message>
    <message>
        <source>This road must touch the settlement that you have just placed.</source>
        <translation>Diese Straße muss an der Siedlung liegen, die du gerade gesetzt hast.</translation>
    </message>
    <message>
        <source>A road cannot go on past another player&apos;s settlement or city.</source>
        <translation>Eine Straße darf nicht über eine fremde Siedlung oder Stadt hinausführen.</translation>
    </message>
    <message>
        <source>A road must join one of your roads, settlements or cities.</source>
        <translation>Eine Straße muss an eine deiner Straßen, Siedlungen oder Städte anschließen.</translation>
    </message>
    <message>
        <source>%1 now has the longest road, which is worth 2 points.</source>
        <translation>%1 hat jetzt die längste Straße, die 2 Punkte zählt.</translation>
    </message>
    <message>
        <source>Nobody has the longest road now.</source>
        <translation>Jetzt hat niemand die längste Straße.</translation>
    </message>
    <message>
        <source>Build a road</source>
        <translation>Straße bauen</translation>
    </message>
    <message>
        <source>Roads lead to new places for settlements.</source>
        <translation>Straßen führen zu neuen Plätzen für Siedlungen.</translation>
    </message>
    <message>
        <source>Where should the road go?</source>
        <translation>Wohin soll die Straße?</translation>
    </message>
    <message>
        <source>All 15 of your roads are on the board.</source>
        <translation>Deine 15 Straßen sind alle auf dem Brett.</translation>
    </message>
    <message>
        <source>A road costs 1 wood and 1 brick.</source>
        <translation>Eine Straße kostet 1 Holz und 1 Lehm.</translation>
    </message>
    <message>
        <source>%1 builds a road.</source>
        <translation>%1 baut eine Straße.</translation>
    </message>
    <message>
        <source>Somebody has built here already.</source>
        <translation>Hier hat schon jemand gebaut.</translation>
    </message>
    <message>
        <source>A settlement must be at least two edges away from every other settlement and city.</source>
        <translation>Eine Siedlung muss mindestens zwei Kanten von jeder anderen Siedlung und Stadt entfernt sein.</translation>
    </message>
    <message>
        <source>A settlement must touch one of your roads.</source>
        <translation>Eine Siedlung muss an einer deiner Straßen liegen.</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <translation>%1 bekommt %2.</translation>
    </message>
    <message>
        <source>Build a settlement</source>
        <translation>Siedlung bauen</translation>
    </message>
    <message>
        <source>A settlement is worth 1 point, and gets a card whenever the land beside it yields.</source>
        <translation>Eine Siedlung zählt 1 Punkt und bekommt eine Karte, wenn das Land daneben Ertrag bringt.</translation>
    </message>
    <message>
        <source>Where should the settlement go?</source>
        <translation>Wohin soll die Siedlung?</translation>
    </message>
    <message>
        <source>All 5 of your settlements are on the board. Turn one into a city.</source>
        <translation>Deine 5 Siedlungen sind alle auf dem Brett. Baue eine zur Stadt aus.</translation>
    </message>
    <message>
        <source>A settlement costs 1 wood, 1 brick, 1 wool and 1 wheat.</source>
        <translation>Eine Siedlung kostet 1 Holz, 1 Lehm, 1 Wolle und 1 Getreide.</translation>
    </message>
    <message>
        <source>%1 builds a settlement.</source>
        <translation>%1 baut eine Siedlung.</translation>
    </message>
    <message>
        <source>A city takes the place of one of your own settlements.</source>
        <translation>Eine Stadt ersetzt eine deiner eigenen Siedlungen.</translation>
    </message>
    <message>
        <source>This is a city already.</source>
        <translation>Das ist schon eine Stadt.</translation>
    </message>
    <message>
        <source>Build a city</source>
        <translation>Stadt bauen</translation>
    </message>
    <message>
        <source>A city takes the place of a settlement. It is worth 2 points, and gets two cards instead of one.</source>
        <translation>Eine Stadt ersetzt eine Siedlung. Sie zählt 2 Punkte und bekommt zwei Karten statt einer.</translation>
    </message>
    <message>
        <source>Which settlement should become a city?</source>
        <translation>Welche Siedlung soll zur Stadt werden?</translation>
    </message>
    <message>
        <source>All 4 of your cities are on the board.</source>
        <translation>Deine 4 Städte sind alle auf dem Brett.</translation>
    </message>
    <message>
        <source>A city costs 2 wheat and 3 ore.</source>
        <translation>Eine Stadt kostet 2 Getreide und 3 Erz.</translation>
    </message>
    <message>
        <source>%1 builds a city.</source>
        <translation>%1 baut eine Stadt.</translation>
    </message>
    <message>
        <source>The bank has too little %1 to pay it all.</source>
        <translation>Die Bank hat zu wenig %1, um alles auszuzahlen.</translation>
    </message>
    <message>
        <source>The robber keeps the %1 from yielding %2.</source>
        <translation>Wegen des Räubers liefert die %1 {%2 f:keine|m:keinen|kein} %2.</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>First die</source>
        <translation>Erster Würfel</translation>
    </message>
    <message>
        <source>Second die</source>
        <translation>Zweiter Würfel</translation>
    </message>
    <message>
        <source>%1 rolls %2.</source>
        <translation>%1 würfelt %2.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abwerfen</translation>
    </message>
    <message>
        <source>Which cards will you give up?</source>
        <translation>Welche Karten gibst du ab?</translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation>%1 wirft %2 ab.</translation>
    </message>
    <message>
        <source>You cannot rob yourself.</source>
        <translation>Du kannst dich nicht selbst berauben.</translation>
    </message>
    <message>
        <source>You can rob only somebody who has built beside the robber.</source>
        <translation>Du kannst nur jemanden berauben, der neben dem Räuber gebaut hat.</translation>
    </message>
    <message>
        <source>That player has no resource cards.</source>
        <translation>Dieser Spieler hat keine Rohstoffkarten.</translation>
    </message>
    <message>
        <source>Move the robber</source>
        <translation>Räuber versetzen</translation>
    </message>
    <message>
        <source>Where should the robber go?</source>
        <translation>Wohin soll der Räuber?</translation>
    </message>
    <message>
        <source>The robber must move to another tile.</source>
        <translation>Der Räuber muss auf ein anderes Landfeld.</translation>
    </message>
    <message>
        <source>Take a card</source>
        <translation>Karte rauben</translation>
    </message>
    <message>
        <source>From whom?</source>
        <translation>Von wem?</translation>
    </message>
    <message>
        <source>Which card?</source>
        <translation>Welche Karte?</translation>
    </message>
    <message>
        <source>%1 steals 1 %2 from %3.</source>
        <translation>%1 raubt 1 %2 von %3.</translation>
    </message>
    <message>
        <source>%1 steals a card from %2.</source>
        <translation>%1 raubt eine Karte von %2.</translation>
    </message>
    <message>
        <source>Buy a development card</source>
        <translation>Entwicklungskarte kaufen</translation>
    </message>
    <message>
        <source>It may be a knight, a point, or a favour. Nobody else sees it.</source>
        <translation>Sie kann ein Ritter, ein Punkt oder ein Vorteil sein. Niemand sonst sieht sie.</translation>
    </message>
    <message>
        <source>There are no development cards left.</source>
        <translation>Es gibt keine Entwicklungskarten mehr.</translation>
    </message>
    <message>
        <source>A development card costs 1 wool, 1 wheat and 1 ore.</source>
        <translation>Eine Entwicklungskarte kostet 1 Wolle, 1 Getreide und 1 Erz.</translation>
    </message>
    <message>
        <source>%1 buys a development card.</source>
        <translation>%1 kauft eine Entwicklungskarte.</translation>
    </message>
    <message>
        <source>You may play only one development card in a turn.</source>
        <translation>Du darfst pro Zug nur eine Entwicklungskarte ausspielen.</translation>
    </message>
    <message>
        <source>A development card cannot be played in the turn in which it was bought.</source>
        <translation>Eine Entwicklungskarte darf nicht in dem Zug ausgespielt werden, in dem sie gekauft wurde.</translation>
    </message>
    <message>
        <source>Play a knight</source>
        <translation>Ritter ausspielen</translation>
    </message>
    <message>
        <source>Move the robber and take a card. Three knights or more can make the largest army.</source>
        <translation>Versetze den Räuber und raube eine Karte. Drei oder mehr Ritter können das größte Heer bilden.</translation>
    </message>
    <message>
        <source>%1 now has the largest army, which is worth 2 points.</source>
        <translation>%1 hat jetzt das größte Heer, das 2 Punkte zählt.</translation>
    </message>
    <message>
        <source>Play road building</source>
        <translation>Straßenbau ausspielen</translation>
    </message>
    <message>
        <source>You cannot build a road anywhere.</source>
        <translation>Du kannst nirgends eine Straße bauen.</translation>
    </message>
    <message>
        <source>Play year of plenty</source>
        <translation>Reiches Jahr ausspielen</translation>
    </message>
    <message>
        <source>Take any two resource cards from the bank.</source>
        <translation>Nimm zwei beliebige Rohstoffkarten von der Bank.</translation>
    </message>
    <message>
        <source>Which cards will you take?</source>
        <translation>Welche Karten nimmst du?</translation>
    </message>
    <message>
        <source>The bank does not have those cards.</source>
        <translation>Die Bank hat diese Karten nicht.</translation>
    </message>
    <message>
        <source>Play monopoly</source>
        <translation>Monopol ausspielen</translation>
    </message>
    <message>
        <source>Name a resource. The others give you all that they have of it.</source>
        <translation>Nenne einen Rohstoff. Die anderen geben dir alles, was sie davon haben.</translation>
    </message>
    <message>
        <source>Which resource?</source>
        <translation>Welcher Rohstoff?</translation>
    </message>
    <message>
        <source>%1 gives %2 to %3.</source>
        <translation>%1 gibt %2 an %3.</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 hat {%2 f:keine|m:keinen|kein} %2.</translation>
    </message>
    <message>
        <source>Choose two different resources.</source>
        <translation>Wähle zwei verschiedene Rohstoffe.</translation>
    </message>
    <message>
        <source>The bank asks you for %1 %2.</source>
        <translation>Die Bank verlangt von dir %1 %2.</translation>
    </message>
    <message>
        <source>The bank has no %1 left.</source>
        <translation>Die Bank hat {f:keine|m:keinen|kein} %1 mehr.</translation>
    </message>
    <message>
        <source>Trade with the bank</source>
        <translation>Mit der Bank tauschen</translation>
    </message>
    <message>
        <source>Give four cards of one kind for any one card. A harbour lowers that to three or two.</source>
        <translation>Gib vier gleiche Karten für eine beliebige. Ein Hafen senkt das auf drei oder zwei.</translation>
    </message>
    <message>
        <source>What will you give?</source>
        <translation>Was gibst du?</translation>
    </message>
    <message>
        <source>What do you want for it?</source>
        <translation>Was willst du dafür?</translation>
    </message>
    <message>
        <source>The bank asks for four cards of one kind, or three or two at your harbour.</source>
        <translation>Die Bank verlangt vier gleiche Karten, an deinem Hafen drei oder zwei.</translation>
    </message>
    <message>
        <source>%1 gives the bank %2 for %3.</source>
        <translation>%1 gibt der Bank %2 für %3.</translation>
    </message>
    <message>
        <source>In a trade, each side must give at least one card.</source>
        <translation>Bei einem Tausch muss jede Seite mindestens eine Karte geben.</translation>
    </message>
    <message>
        <source>The same resource cannot be on both sides of a trade.</source>
        <translation>Derselbe Rohstoff darf nicht auf beiden Seiten eines Tauschs stehen.</translation>
    </message>
    <message>
        <source>Offer a trade</source>
        <translation>Tausch anbieten</translation>
    </message>
    <message>
        <source>Ask the other players for cards. Each may accept, decline or propose something else.</source>
        <translation>Bitte die anderen um Karten. Jeder darf annehmen, ablehnen oder etwas anderes vorschlagen.</translation>
    </message>
    <message>
        <source>You have no cards to offer.</source>
        <translation>Du hast keine Karten zum Anbieten.</translation>
    </message>
    <message>
        <source>%1 offers %2 for %3.</source>
        <translation>%1 bietet %2 für %3.</translation>
    </message>
    <message>
        <source>%1 accepts.</source>
        <translation>%1 nimmt an.</translation>
    </message>
    <message>
        <source>%1 declines.</source>
        <translation>%1 lehnt ab.</translation>
    </message>
    <message>
        <source>%1 would give %2 for %3.</source>
        <translation>%1 würde %2 für %3 geben.</translation>
    </message>
    <message>
        <source>%1 has not answered yet.</source>
        <translation>%1 hat noch nicht geantwortet.</translation>
    </message>
    <message>
        <source>Nobody takes the offer.</source>
        <translation>Niemand nimmt das Angebot an.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>You do not have the cards that are asked for.</source>
        <translation>Du hast die verlangten Karten nicht.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Propose something else</source>
        <translation>Gegenvorschlag machen</translation>
    </message>
    <message>
        <source>You can trade only with somebody who has accepted, or proposed something else.</source>
        <translation>Du kannst nur mit jemandem tauschen, der angenommen oder etwas anderes vorgeschlagen hat.</translation>
    </message>
    <message>
        <source>Make the trade</source>
        <translation>Tausch abschließen</translation>
    </message>
    <message>
        <source>With whom?</source>
        <translation>Mit wem?</translation>
    </message>
    <message>
        <source>%1 gives %2 to %3, and gets %4.</source>
        <translation>%1 gibt %2 an %3 und bekommt %4.</translation>
    </message>
    <message>
        <source>Withdraw the offer</source>
        <translation>Angebot zurückziehen</translation>
    </message>
    <message>
        <source>%1 withdraws the offer.</source>
        <translation>%1 zieht das Angebot zurück.</translation>
    </message>
    <message>
        <source>End my turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Wood in the bank</source>
        <translation>Holz in der Bank</translation>
    </message>
    <message>
        <source>Brick in the bank</source>
        <translation>Lehm in der Bank</translation>
    </message>
    <message>
        <source>Wool in the bank</source>
        <translation>Wolle in der Bank</translation>
    </message>
    <message>
        <source>Wheat in the bank</source>
        <translation>Getreide in der Bank</translation>
    </message>
    <message>
        <source>Ore in the bank</source>
        <translation>Erz in der Bank</translation>
    </message>
    <message>
        <source>Knights played</source>
        <translation>Gespielte Ritter</translation>
    </message>
    <message>
        <source>Road length</source>
        <translation>Straßenlänge</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Karten im Stapel</translation>
    </message>
    <message>
        <source>It is your turn. Roll the dice.</source>
        <translation>Du bist am Zug. Würfle.</translation>
    </message>
    <message>
        <source>Move the robber. That tile will yield nothing, and you take a card from somebody who has built there.</source>
        <translation>Versetze den Räuber. Dieses Feld liefert dann nichts, und du raubst eine Karte von jemandem, der dort gebaut hat.</translation>
    </message>
    <message>
        <source>Choose from whom to take a card.</source>
        <translation>Wähle, von wem du eine Karte raubst.</translation>
    </message>
    <message>
        <source>%1 is placing a settlement.</source>
        <translation>%1 setzt eine Siedlung.</translation>
    </message>
    <message>
        <source>%1 is placing a road.</source>
        <translation>%1 setzt eine Straße.</translation>
    </message>
    <message>
        <source>%1 is about to roll.</source>
        <translation>%1 würfelt gleich.</translation>
    </message>
    <message>
        <source>%1 has rolled a 7. Those with more than seven cards give up half.</source>
        <translation>%1 hat eine 7 gewürfelt. Wer mehr als sieben Karten hat, gibt die Hälfte ab.</translation>
    </message>
    <message>
        <source>%1 is moving the robber.</source>
        <translation>%1 versetzt den Räuber.</translation>
    </message>
    <message>
        <source>%1 is choosing from whom to take a card.</source>
        <translation>%1 wählt, wer beraubt wird.</translation>
    </message>
    <message>
        <source>%1 is looking for a trade.</source>
        <translation>%1 sucht einen Tausch.</translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation>%1 hat gewonnen.</translation>
    </message>
    <message>
        <source>A 7! You hold more than seven cards, so give up %1.</source>
        <translation>Eine 7! Du hast mehr als sieben Karten, also gib %1 ab.</translation>
    </message>
    <message>
        <source>Place your second settlement. You get a card from each tile around it at once.</source>
        <translation>Setze deine zweite Siedlung. Du bekommst sofort von jedem Feld ringsum eine Karte.</translation>
    </message>
    <message>
        <source>%1 is trading and building.</source>
        <translation>%1 handelt und baut.</translation>
    </message>
    <message>
        <source>Longest road: %1.</source>
        <translation>Längste Straße: %1.</translation>
    </message>
    <message>
        <source>Largest army: %1.</source>
        <translation>Größtes Heer: %1.</translation>
    </message>
    <message>
        <source>With your hidden cards, you have %1 points.</source>
        <translation>Mit deinen verdeckten Karten hast du %1 Punkte.</translation>
    </message>
    <message>
        <source>one</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>two</source>
        <translation>Zweier</translation>
    </message>
    <message>
        <source>three</source>
        <translation>Dreier</translation>
    </message>
    <message>
        <source>four a</source>
        <translation>Vierer a</translation>
    </message>
    <message>
        <source>four b</source>
        <translation>Vierer b</translation>
    </message>
    <message>
        <source>four c</source>
        <translation>Vierer c</translation>
    </message>
    <message>
        <source>five a</source>
        <translation>Fünfer a</translation>
    </message>
    <message>
        <source>five b</source>
        <translation>Fünfer b</translation>
    </message>
    <message>
        <source>five c</source>
        <translation>Fünfer c</translation>
    </message>
    <message>
        <source>five d</source>
        <translation>Fünfer d</translation>
    </message>
    <message>
        <source>six a</source>
        <translation>Sechser a</translation>
    </message>
    <message>
        <source>six b</source>
        <translation>Sechser b</translation>
    </message>
    <message>
        <source>six c</source>
        <translation>Sechser c</translation>
    </message>
    <message>
        <source>six d</source>
        <translation>Sechser d</translation>
    </message>
    <message>
        <source>six e</source>
        <translation>Sechser e</translation>
    </message>
    <message>
        <source>six f</source>
        <translation>Sechser f</translation>
    </message>
    <message>
        <source>six g</source>
        <translation>Sechser g</translation>
    </message>
    <message>
        <source>six h</source>
        <translation>Sechser h</translation>
    </message>
    <message>
        <source>six i</source>
        <translation>Sechser i</translation>
    </message>
    <message>
        <source>six j</source>
        <translation>Sechser j</translation>
    </message>
    <message>
        <source>six k</source>
        <translation>Sechser k</translation>
    </message>
    <message>
        <source>six l</source>
        <translation>Sechser l</translation>
    </message>
    <message>
        <source>A card costs wool, wheat and ore, and stays secret until you play it. You may play one in each of your turns, even before rolling, but not one that you bought in that turn.

A knight (14 cards) moves the robber and takes a card, as after a seven, but nobody discards. The first to have played three has the largest army, until somebody has played more.

Road building (2) gives two free roads. Year of plenty (2) gives any two cards from the bank. Monopoly (2) makes the others give you all their cards of one resource.

A victory point (5) counts from the moment that you buy it, and stays hidden until the game ends.</source>
        <translation>Eine Karte kostet Wolle, Getreide und Erz und bleibt geheim, bis du sie ausspielst. Du darfst in jedem deiner Züge eine ausspielen, auch vor dem Würfeln, aber keine, die du im selben Zug gekauft hast.

Ein Ritter (14 Karten) versetzt den Räuber und raubt eine Karte wie nach einer Sieben, aber niemand muss abwerfen. Wer zuerst drei ausgespielt hat, hat das größte Heer, bis jemand mehr ausgespielt hat.

Straßenbau (2) bringt zwei kostenlose Straßen. Reiches Jahr (2) bringt zwei beliebige Karten von der Bank. Beim Monopol (2) geben dir die anderen alle ihre Karten eines Rohstoffs.

Ein Siegpunkt (5) zählt ab dem Kauf und bleibt bis zum Spielende verdeckt.</translation>
    </message>
    <message>
        <source>Nobody gets anything.</source>
        <translation>Niemand bekommt etwas.</translation>
    </message>
    <message>
        <source>%1 holds %2 cards, and must give up %3.</source>
        <translation>%1 hat %2 Karten und muss %3 abgeben.</translation>
    </message>
    <message>
        <source>Every tile with that number yields. A 7 wakes the robber.</source>
        <translation>Jedes Landfeld mit dieser Zahl bringt Ertrag. Eine 7 weckt den Räuber.</translation>
    </message>
    <message>
        <source>%1 moves the robber to the desert.</source>
        <translation>%1 versetzt den Räuber in die Wüste.</translation>
    </message>
    <message>
        <source>%1 moves the robber to the %2 that yields %3.</source>
        <translation>%1 versetzt den Räuber auf die %2, die %3 liefert.</translation>
    </message>
    <message>
        <source>You draw a knight. From your next turn on, it can move the robber.</source>
        <translation>Du ziehst einen Ritter. Ab deinem nächsten Zug kann er den Räuber versetzen.</translation>
    </message>
    <message>
        <source>You draw road building. From your next turn on, it can build two free roads.</source>
        <translation>Du ziehst Straßenbau. Ab deinem nächsten Zug kannst du damit kostenlos zwei Straßen bauen.</translation>
    </message>
    <message>
        <source>You draw year of plenty. From your next turn on, it can take two cards from the bank.</source>
        <translation>Du ziehst Reiches Jahr. Ab deinem nächsten Zug kannst du damit zwei Karten von der Bank nehmen.</translation>
    </message>
    <message>
        <source>You draw monopoly. From your next turn on, it can take all of one resource from the others.</source>
        <translation>Du ziehst Monopol. Ab deinem nächsten Zug kannst du damit den anderen alles von einem Rohstoff abnehmen.</translation>
    </message>
    <message>
        <source>You draw a victory point. It counts at once, and nobody sees it until the game ends.</source>
        <translation>Du ziehst einen Siegpunkt. Er zählt sofort, und niemand sieht ihn vor dem Spielende.</translation>
    </message>
    <message>
        <source>%1 plays a knight.</source>
        <translation>%1 spielt einen Ritter aus.</translation>
    </message>
    <message>
        <source>%1 plays road building.</source>
        <translation>%1 spielt Straßenbau aus.</translation>
    </message>
    <message>
        <source>%1 plays year of plenty.</source>
        <translation>%1 spielt Reiches Jahr aus.</translation>
    </message>
    <message>
        <source>%1 plays monopoly.</source>
        <translation>%1 spielt Monopol aus.</translation>
    </message>
    <message>
        <source>Build two free roads.</source>
        <translation>Baue kostenlos zwei Straßen.</translation>
    </message>
    <message>
        <source>Say what you would give instead, and what you want for it.</source>
        <translation>Sage, was du stattdessen geben würdest und was du dafür willst.</translation>
    </message>
    <message>
        <source>Place a free road beside your new settlement. Point it to where you would like to settle next.</source>
        <translation>Setze kostenlos eine Straße neben deine neue Siedlung. Richte sie dorthin, wo du als Nächstes siedeln möchtest.</translation>
    </message>
    <message>
        <source>The dice are rolling.</source>
        <translation>Die Würfel rollen.</translation>
    </message>
    <message>
        <source>A 7! Wait while those with more than seven cards give up half. Then you move the robber.</source>
        <translation>Eine 7! Warte, bis alle mit mehr als sieben Karten die Hälfte abgegeben haben. Dann versetzt du den Räuber.</translation>
    </message>
    <message>
        <source>You are taking a card.</source>
        <translation>Du raubst eine Karte.</translation>
    </message>
    <message>
        <source>You are drawing a card.</source>
        <translation>Du ziehst eine Karte.</translation>
    </message>
    <message>
        <source>Place a free settlement on a corner. It collects from the tiles around it, and 6, 8, 5 and 9 come up most.</source>
        <translation>Setze kostenlos eine Siedlung auf eine Ecke. Sie erntet von den Feldern ringsum, und 6, 8, 5 und 9 fallen am häufigsten.</translation>
    </message>
    <message>
        <source>Place the first of your free roads.</source>
        <translation>Setze die erste deiner kostenlosen Straßen.</translation>
    </message>
    <message>
        <source>Place your second free road.</source>
        <translation>Setze deine zweite kostenlose Straße.</translation>
    </message>
    <message>
        <source>Build and trade as much as you like, and then end your turn.</source>
        <translation>Baue und handle, so viel du willst, und beende dann deinen Zug.</translation>
    </message>
    <message>
        <source>You have no resource cards. End your turn when you are ready.</source>
        <translation>Du hast keine Rohstoffkarten. Beende deinen Zug, wenn du so weit bist.</translation>
    </message>
    <message>
        <source>Your cards do not pay for anything yet. Trade for what you lack, or end your turn.</source>
        <translation>Deine Karten reichen noch für nichts. Tausche ein, was dir fehlt, oder beende deinen Zug.</translation>
    </message>
    <message>
        <source>Wait for answers to your offer, or withdraw it.</source>
        <translation>Warte auf Antworten auf dein Angebot, oder ziehe es zurück.</translation>
    </message>
    <message>
        <source>Somebody is willing. Make the trade, or withdraw your offer.</source>
        <translation>Jemand ist bereit. Schließe den Tausch ab, oder ziehe dein Angebot zurück.</translation>
    </message>
    <message>
        <source>%1 offers you %2, and wants %3 for it.</source>
        <translation>%1 bietet dir %2 und will dafür %3.</translation>
    </message>
    <message>
        <source>Your harbour takes three of a kind for any one card.</source>
        <translation>Dein Hafen nimmt drei gleiche Karten für eine beliebige.</translation>
    </message>
    <message>
        <source>Your harbour takes %1 for any one card.</source>
        <translation>Dein Hafen nimmt %1 für eine beliebige Karte.</translation>
    </message>
    <message>
        <source>You hold more than seven cards, so a 7 would cost you half.</source>
        <translation>Du hast mehr als sieben Karten, eine 7 würde dich also die Hälfte kosten.</translation>
    </message>
    <message>
        <source>%1 has yet to discard.</source>
        <translation>%1 muss noch abwerfen.</translation>
    </message>
    <message>
        <source>Hedgerows</source>
        <translation>Hecken</translation>
    </message>
    <message>
        <source>Plant hedges on edges and a few oaks on corners. Whoever first has three round a field wins its points.</source>
        <translation>Pflanze Hecken auf Kanten und einige Eichen auf Ecken. Wer zuerst drei um eine Weide hat, gewinnt ihre Punkte.</translation>
    </message>
    <message>
        <source>Oaks for each side.</source>
        <translation>Eichen für jede Seite.</translation>
    </message>
    <message>
        <source>How many hedges and oaks win a field.</source>
        <translation>Wie viele Hecken und Eichen eine Weide gewinnen.</translation>
    </message>
    <message>
        <source>A hedge grows there already.</source>
        <translation>Dort wächst schon eine Hecke.</translation>
    </message>
    <message>
        <source>Plant beside a field that is still open.</source>
        <translation>Pflanze neben einer Weide, die noch offen ist.</translation>
    </message>
    <message>
        <source>An oak grows there already.</source>
        <translation>Dort wächst schon eine Eiche.</translation>
    </message>
    <message>
        <source>That is more than half of the 27 points.</source>
        <translation>Das ist mehr als die Hälfte der 27 Punkte.</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>{=f}Hecke</translation>
    </message>
    <message>
        <source>hedges</source>
        <translation>{=p f}Hecken</translation>
    </message>
    <message>
        <source>oak</source>
        <translation>{=f}Eiche</translation>
    </message>
    <message>
        <source>oaks</source>
        <translation>{=p f}Eichen</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>{=n}Schaf{pl dat:en|pl:e}</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>{=f}Mitte</translation>
    </message>
    <message>
        <source>rim</source>
        <translation>{=m}Rand</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>{=m}Ring</translation>
    </message>
    <message>
        <source>Oaks</source>
        <translation>Eichen</translation>
    </message>
    <message>
        <source>need</source>
        <translation>Nötig</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>Nötig</translation>
    </message>
    <message>
        <source>Step forward, and jump over the other side&apos;s men to capture them. Take them all, or reach the far row, to win.</source>
        <translation>Ziehe vorwärts und springe über die Steine der anderen Seite, um sie zu schlagen. Wer alle schlägt oder die letzte Reihe erreicht, gewinnt.</translation>
    </message>
    <message>
        <source>A man steps forward, straight or diagonally, onto an empty cell.</source>
        <translation>Ein Stein zieht gerade oder diagonal vorwärts auf ein leeres Feld.</translation>
    </message>
    <message>
        <source>A man has reached the far row.</source>
        <translation>Ein Stein hat die letzte Reihe erreicht.</translation>
    </message>
</context>
<context>
    <name>games/man</name>
    <message>
        <source>man</source>
        <translation>{=m}Stein</translation>
    </message>
    <message>
        <source>men</source>
        <translation>{=p m}Steine{dat:n}</translation>
    </message>
</context>
<context>
    <name>games/man king</name>
    <message>
        <source>man</source>
        <translation>{=m}Stein</translation>
    </message>
    <message>
        <source>men</source>
        <translation>{=p m}Steine{dat:n}</translation>
    </message>
    <message>
        <source>king</source>
        <translation>{=f}Dame</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>{=p f}Damen</translation>
    </message>
</context>
<context>
    <name>games/one two i3 v3 i4 l4 o4 t4 z4 f5 i5 l5 n5 p5 t5 u5 v5 w5 x5 y5 z5</name>
    <message>
        <source>one</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>two</source>
        <translation>Zweier</translation>
    </message>
</context>
<context>
    <name>games/one two three four_a four_b four_c five_a five_b five_c five_d six_a six_b six_c six_d six_e six_f six_g six_h six_i six_j six_k six_l</name>
    <message>
        <source>one</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>two</source>
        <translation>Zweier</translation>
    </message>
</context>
<context>
    <name>games/pawn</name>
    <message>
        <source>pawn</source>
        <translation>{=m}Bauer{akk:n|dat:n}</translation>
    </message>
    <message>
        <source>pawns</source>
        <translation>{=p m}Bauern</translation>
    </message>
</context>
<context>
    <name>games/pawn fence</name>
    <message>
        <source>pawn</source>
        <translation>{=f}Figur</translation>
    </message>
    <message>
        <source>pawns</source>
        <translation>{=p f}Figuren</translation>
    </message>
</context>
<context>
    <name>games/pawn knight bishop rook queen king</name>
    <message>
        <source>pawn</source>
        <translation>{=m}Bauer{akk:n|dat:n}</translation>
    </message>
    <message>
        <source>pawns</source>
        <translation>{=p m}Bauern</translation>
    </message>
    <message>
        <source>king</source>
        <translation>{=m}König</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>{=p m}Könige{dat:n}</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>{=m}Springer</translation>
    </message>
</context>
<context>
    <name>games/road settlement city robber wood brick wool wheat ore knight road_building year_of_plenty monopoly victory_point</name>
    <message>
        <source>knight</source>
        <translation>{=m}Ritter</translation>
    </message>
</context>
<context>
    <name>games/stone</name>
    <message>
        <source>stone</source>
        <translation>{=m}Stein</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>{=p m}Steine{dat:n}</translation>
    </message>
</context>
<context>
    <name>games/stone rock</name>
    <message>
        <source>stone</source>
        <translation>{=m}Stein</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>{=p m}Steine{dat:n}</translation>
    </message>
</context>
<context>
    <name>gui</name>
    <message>
        <source>The piece that is lit comes first.</source>
        <translation>Zuerst kommt der beleuchtete Stein.</translation>
    </message>
    <message>
        <source>The table is still being read.</source>
        <translation>Der Tisch wird noch gelesen.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Du bist noch nicht am Zug.</translation>
    </message>
    <message>
        <source>Set up a table first.</source>
        <translation>Richte zuerst einen Tisch ein.</translation>
    </message>
    <message>
        <source>Give at least one seat to visitors.</source>
        <translation>Gib mindestens einen Platz an Gäste.</translation>
    </message>
    <message>
        <source>The two PINs differ. Type them again.</source>
        <translation>Die beiden PINs sind verschieden. Gib sie noch einmal ein.</translation>
    </message>
    <message>
        <source>This table has no camera. Open it in the wizard, and choose one.</source>
        <translation>Dieser Tisch hat keine Kamera. Öffne ihn im Assistenten und wähle eine.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>The camera has not been calibrated yet.</source>
        <translation>Die Kamera ist noch nicht kalibriert.</translation>
    </message>
    <message>
        <source>%1 The current match has this camera.</source>
        <translation>%1 Die laufende Partie benutzt diese Kamera.</translation>
    </message>
    <message>
        <source>The game starts from a saved position. Change that on the Test tab.</source>
        <translation>Das Spiel beginnt mit einer gespeicherten Stellung. Ändere das im Reiter „Test“.</translation>
    </message>
    <message>
        <source>The dice or the card come first.</source>
        <translation>Zuerst kommen die Würfel oder die Karte.</translation>
    </message>
    <message>
        <source>Put the board and the seats right first.</source>
        <translation>Korrigiere zuerst das Brett und die Plätze.</translation>
    </message>
    <message>
        <source>%1 is connecting.</source>
        <translation>%1 verbindet sich.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist bereit.</translation>
    </message>
    <message>
        <source>%1 is trying again.</source>
        <translation>%1 versucht es erneut.</translation>
    </message>
    <message>
        <source>%1 has no more to give.</source>
        <translation>%1 liefert nichts mehr.</translation>
    </message>
    <message>
        <source>%1 has failed.</source>
        <translation>%1 ist ausgefallen.</translation>
    </message>
    <message>
        <source>The virtual table&apos;s plug-in is not installed.</source>
        <translation>Das Plug-in des virtuellen Tisches ist nicht installiert.</translation>
    </message>
    <message>
        <source>This match is not being saved. %1</source>
        <translation>Diese Partie wird nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>This match is played on the screen. %1</source>
        <translation>Diese Partie wird am Bildschirm gespielt. %1</translation>
    </message>
    <message>
        <source>The match could not be copied into %1.</source>
        <translation>Die Partie ließ sich nicht nach %1 kopieren.</translation>
    </message>
    <message>
        <source>Its table has been set up for another game since.</source>
        <translation>Ihr Tisch wurde inzwischen für ein anderes Spiel eingerichtet.</translation>
    </message>
    <message>
        <source>Choose the version to compare with.</source>
        <translation>Wähle die Fassung, mit der verglichen wird.</translation>
    </message>
    <message>
        <source>Give the opponent a name first.</source>
        <translation>Gib dem Gegner zuerst einen Namen.</translation>
    </message>
    <message>
        <source>The match on the Play page is of another game.</source>
        <translation>Die Partie auf der Seite „Spielen“ gehört zu einem anderen Spiel.</translation>
    </message>
    <message>
        <source>%1 positions, %2 MiB</source>
        <translation>%1 Stellungen, %2 MiB</translation>
    </message>
    <message>
        <source>Tick at least two players.</source>
        <translation>Kreuze mindestens zwei Spieler an.</translation>
    </message>
    <message>
        <source>Choose a game first.</source>
        <translation>Wähle zuerst ein Spiel.</translation>
    </message>
    <message>
        <source>QR code for %1</source>
        <translation>QR-Code für %1</translation>
    </message>
    <message>
        <source>Plays board games on the screen, on a virtual table or on a real one.</source>
        <translation>Spielt Brettspiele am Bildschirm, an einem virtuellen oder an einem echten Tisch.</translation>
    </message>
    <message>
        <source>A game, table or record to open, or a link to a match.</source>
        <translation>Ein Spiel, ein Tisch oder eine Aufzeichnung zum Öffnen oder ein Link zu einer Partie.</translation>
    </message>
    <message>
        <source>The last match could not be resumed. %1</source>
        <translation>Die letzte Partie ließ sich nicht fortsetzen. %1</translation>
    </message>
    <message>
        <source>The event could not be resumed, and its file now ends in .bak. %1</source>
        <translation>Die Veranstaltung ließ sich nicht fortsetzen, und ihre Datei endet jetzt auf .bak. %1</translation>
    </message>
    <message>
        <source>That piece cannot lie that way.</source>
        <translation>So kann dieser Stein nicht liegen.</translation>
    </message>
    <message>
        <source>Choose a piece from the tray first.</source>
        <translation>Wähle zuerst einen Stein aus dem Vorrat.</translation>
    </message>
    <message>
        <source>Choose a piece on the board, or one from the tray.</source>
        <translation>Wähle einen Stein auf dem Brett oder aus dem Vorrat.</translation>
    </message>
    <message>
        <source>No legal move goes on with %1.</source>
        <translation>Kein erlaubter Zug geht mit %1 weiter.</translation>
    </message>
    <message>
        <source>Printing was not finished. Check the printer and the range of pages, or save a PDF and print that.</source>
        <translation>Der Druck wurde nicht abgeschlossen. Prüfe den Drucker und den Seitenbereich, oder speichere ein PDF und drucke dieses.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Die Stellung wurde kopiert.</translation>
    </message>
    <message>
        <source>The game has been copied as %1.</source>
        <translation>Die Partie wurde als %1 kopiert.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Your changes cannot be kept. Save them elsewhere, or discard them. %1</source>
        <translation>Deine Änderungen lassen sich nicht sichern. Speichere sie woanders oder verwirf sie. %1</translation>
    </message>
    <message>
        <source>This match is still on the Play page. Start another, and then delete it.</source>
        <translation>Diese Partie ist noch auf der Seite „Spielen“. Beginne eine andere und lösche sie dann.</translation>
    </message>
    <message>
        <source>It cannot be deleted: %1</source>
        <translation>Sie lässt sich nicht löschen: %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>This game has changed in its file since it was opened, so the file is left as it is. Use Save as.</source>
        <translation>Diese Partie wurde seit dem Öffnen in ihrer Datei geändert, daher bleibt die Datei unverändert. Verwende „Speichern unter“.</translation>
    </message>
    <message>
        <source>This table has no projector or lights.</source>
        <translation>Dieser Tisch hat weder Projektor noch Lichter.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Tisch öffnen</translation>
    </message>
    <message>
        <source>Tables (*.tafla-table)</source>
        <translation>Tische (*.tafla-table)</translation>
    </message>
    <message>
        <source>Give the table a name that does not begin with a dot and has none of these signs: %1</source>
        <translation>Gib dem Tisch einen Namen, der nicht mit einem Punkt beginnt und keines dieser Zeichen enthält: %1</translation>
    </message>
    <message>
        <source>There is already a table called &quot;%1&quot;. Choose another name.</source>
        <translation>Es gibt schon einen Tisch namens „%1“. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Before the change</source>
        <translation>Vor der Änderung</translation>
    </message>
    <message>
        <source>After the change</source>
        <translation>Nach der Änderung</translation>
    </message>
    <message>
        <source>Event mode takes moves from the board alone, and this game needs a screen for its cards and actions. Host it in the Lobby, to be played from phones.</source>
        <translation>Der Veranstaltungsmodus nimmt Züge nur vom Brett an, und dieses Spiel braucht einen Bildschirm für seine Karten und Aktionen. Richte es in der Lobby aus, damit es mit Handys gespielt wird.</translation>
    </message>
    <message>
        <source>Answer the question beside the board first.</source>
        <translation>Beantworte zuerst die Frage neben dem Brett.</translation>
    </message>
    <message>
        <source>Opens on the Play page, not on the last one shown.</source>
        <translation>Öffnet die Seite „Spielen“ statt der zuletzt gezeigten.</translation>
    </message>
</context>
<context>
    <name>hextiles</name>
    <message>
        <source>%1 speaks only SMBus, and the tiles need plain I2C.</source>
        <translation>%1 spricht nur SMBus, die Kacheln brauchen aber einfaches I2C.</translation>
    </message>
    <message>
        <source>Something holds a line of the bus %1 low. Look for a crooked connector.</source>
        <translation>Etwas zieht eine Leitung des Busses %1 auf Low. Suche nach einem schiefen Stecker.</translation>
    </message>
    <message>
        <source>The simulated bus does not answer.</source>
        <translation>Der simulierte Bus antwortet nicht.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The tiles have no test &quot;%1&quot;.</source>
        <translation>Die Kacheln haben keinen Test „%1“.</translation>
    </message>
    <message>
        <source>There is no %2 bus at %1. On a Raspberry Pi, switch it on with raspi-config.</source>
        <translation>Unter %1 gibt es keinen %2-Bus. Schalte ihn auf einem Raspberry Pi mit raspi-config ein.</translation>
    </message>
    <message>
        <source>You are not in the group that may use %1 (%2).</source>
        <translation>Du bist nicht in der Gruppe, die %1 benutzen darf (%2).</translation>
    </message>
    <message>
        <source>%1 is not an %2 bus.</source>
        <translation>%1 ist kein %2-Bus.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 lässt sich nicht verwenden: %2.</translation>
    </message>
    <message>
        <source>This game&apos;s board does not fit on the hex tiles, which are 19 hexagons in rows of 3, 4, 5, 4 and 3.</source>
        <translation>Das Brett dieses Spiels passt nicht auf die Hex-Kacheln, die aus 19 Sechsecken in Reihen zu 3, 4, 5, 4 und 3 bestehen.</translation>
    </message>
    <message>
        <source>tile %1 (row %2, place %3)</source>
        <translation>Kachel %1 (Reihe %2, Position %3)</translation>
    </message>
    <message>
        <source>tile %1 (row %2, place %3: %4)</source>
        <translation>Kachel %1 (Reihe %2, Position %3: %4)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>north-east on %1</source>
        <translation>Nordost auf %1</translation>
    </message>
    <message>
        <source>east on %1</source>
        <translation>Ost auf %1</translation>
    </message>
    <message>
        <source>south-east on %1</source>
        <translation>Südost auf %1</translation>
    </message>
    <message>
        <source>south-west on %1</source>
        <translation>Südwest auf %1</translation>
    </message>
    <message>
        <source>west on %1</source>
        <translation>West auf %1</translation>
    </message>
    <message>
        <source>north-west on %1</source>
        <translation>Nordwest auf %1</translation>
    </message>
    <message>
        <source>Everything is lit. Does a meter show 4.75 to 5.25 V at the far end of the strip?</source>
        <translation>Alles leuchtet. Zeigt ein Messgerät am fernen Ende des Streifens 4,75 bis 5,25 V?</translation>
    </message>
    <message>
        <source>Check the 3.3 V wire, and unplug one tile after another to find a short.</source>
        <translation>Prüfe die 3,3-V-Leitung und ziehe eine Kachel nach der anderen ab, um einen Kurzschluss zu finden.</translation>
    </message>
    <message>
        <source>Check the 5 V supply, or feed the strip at both ends.</source>
        <translation>Prüfe die 5-V-Versorgung, oder speise den Streifen an beiden Enden.</translation>
    </message>
    <message>
        <source>Both supplies hold.</source>
        <translation>Beide Versorgungen sind stabil.</translation>
    </message>
    <message>
        <source>Does it show 3.1 to 3.5 V at the tile farthest from the supply?</source>
        <translation>Zeigt es an der Kachel, die am weitesten von der Versorgung entfernt ist, 3,1 bis 3,5 V?</translation>
    </message>
    <message>
        <source>Looking for both chips of every tile…</source>
        <translation>Beide Chips jeder Kachel werden gesucht…</translation>
    </message>
    <message>
        <source>All 19 tiles answer, with both chips.</source>
        <translation>Alle 19 Kacheln antworten, mit beiden Chips.</translation>
    </message>
    <message>
        <source>Each of them lights on every tile.</source>
        <translation>Jedes davon leuchtet auf jeder Kachel.</translation>
    </message>
    <message>
        <source>On the tiles that stayed dark, check the LEDs and joints of these channels: %1.</source>
        <translation>Prüfe auf den dunkel gebliebenen Kacheln die LEDs und Lötstellen dieser Kanäle: %1.</translation>
    </message>
    <message>
        <source>Does a green lamp blink on every tile?</source>
        <translation>Blinkt auf jeder Kachel eine grüne Lampe?</translation>
    </message>
    <message>
        <source>Does an orange lamp blink on every tile?</source>
        <translation>Blinkt auf jeder Kachel eine orange Lampe?</translation>
    </message>
    <message>
        <source>Does a red lamp blink on every tile?</source>
        <translation>Blinkt auf jeder Kachel eine rote Lampe?</translation>
    </message>
    <message>
        <source>Does a blue lamp blink on every tile?</source>
        <translation>Blinkt auf jeder Kachel eine blaue Lampe?</translation>
    </message>
    <message>
        <source>Does a violet lamp blink on every tile?</source>
        <translation>Blinkt auf jeder Kachel eine violette Lampe?</translation>
    </message>
    <message>
        <source>Does a white lamp blink on every tile?</source>
        <translation>Blinkt auf jeder Kachel eine weiße Lampe?</translation>
    </message>
    <message>
        <source>Does a yellow lamp blink on every tile?</source>
        <translation>Blinkt auf jeder Kachel eine gelbe Lampe?</translation>
    </message>
    <message>
        <source>Does the lower left bar blink on every display?</source>
        <translation>Blinkt auf jeder Anzeige der Balken unten links?</translation>
    </message>
    <message>
        <source>Does the bottom bar blink on every display?</source>
        <translation>Blinkt auf jeder Anzeige der untere Balken?</translation>
    </message>
    <message>
        <source>Does the lower right bar blink on every display?</source>
        <translation>Blinkt auf jeder Anzeige der Balken unten rechts?</translation>
    </message>
    <message>
        <source>Does the dot blink on every display?</source>
        <translation>Blinkt auf jeder Anzeige der Punkt?</translation>
    </message>
    <message>
        <source>Does the upper right bar blink on every display?</source>
        <translation>Blinkt auf jeder Anzeige der Balken oben rechts?</translation>
    </message>
    <message>
        <source>Does the top bar blink on every display?</source>
        <translation>Blinkt auf jeder Anzeige der obere Balken?</translation>
    </message>
    <message>
        <source>Does the upper left bar blink on every display?</source>
        <translation>Blinkt auf jeder Anzeige der Balken oben links?</translation>
    </message>
    <message>
        <source>Does the middle bar blink on every display?</source>
        <translation>Blinkt auf jeder Anzeige der mittlere Balken?</translation>
    </message>
    <message>
        <source>These buttons were not heard by themselves: %1.</source>
        <translation>Diese Tasten wurden nicht einzeln erkannt: %1.</translation>
    </message>
    <message>
        <source>These came together, so look for a short: %1.</source>
        <translation>Diese kamen gemeinsam, also suche nach einem Kurzschluss: %1.</translation>
    </message>
    <message>
        <source>All 114 buttons work, each on a bit of its own.</source>
        <translation>Alle 114 Tasten funktionieren, jede auf einem eigenen Bit.</translation>
    </message>
    <message>
        <source>Press every button by itself, in any order. Each tile shows how many of its own are left. In all: %1.</source>
        <translation>Drücke jede Taste einzeln, in beliebiger Reihenfolge. Jede Kachel zeigt, wie viele ihrer Tasten noch fehlen. Insgesamt: %1.</translation>
    </message>
    <message>
        <source>The rest do nothing</source>
        <translation>Die übrigen tun nichts</translation>
    </message>
    <message>
        <source>No tile answers. Check the cable to the first one, and the 3.3 V supply.</source>
        <translation>Keine Kachel antwortet. Prüfe das Kabel zur ersten und die 3,3-V-Versorgung.</translation>
    </message>
    <message>
        <source>Check the connector of %1. Until then, play can go on by phone or screen.</source>
        <translation>Prüfe den Stecker von %1. Bis dahin lässt sich per Handy oder Bildschirm weiterspielen.</translation>
    </message>
    <message>
        <source>The lamps&apos; chip is missing on %1.</source>
        <translation>Auf %1 fehlt der Chip der Lampen.</translation>
    </message>
    <message>
        <source>The buttons&apos; chip is missing on %1.</source>
        <translation>Auf %1 fehlt der Chip der Tasten.</translation>
    </message>
    <message>
        <source>Stuck buttons are ignored: %1.</source>
        <translation>Klemmende Tasten werden ignoriert: %1.</translation>
    </message>
    <message>
        <source>The simulated bus cannot be made: %1</source>
        <translation>Der simulierte Bus lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>The strip needs a larger buffer for %1. Add spidev.bufsiz=8192 to the kernel&apos;s command line, and restart.</source>
        <translation>Der Streifen braucht für %1 einen größeren Puffer. Ergänze spidev.bufsiz=8192 in der Befehlszeile des Kernels und starte neu.</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language. Say so if a machine made the translation.</extracomment>
        <translation>Deutsch (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>Tafla will use this language when you next start it.</source>
        <translation>Tafla verwendet diese Sprache ab dem nächsten Start.</translation>
    </message>
</context>
<context>
    <name>leds</name>
    <message>
        <source>Waiting for the controller on %1.</source>
        <translation>Warten auf den Controller an %1.</translation>
    </message>
    <message>
        <source>The controller on %1 has started afresh, so the lights are sent again.</source>
        <translation>Der Controller an %1 hat neu gestartet, daher werden die Lichter erneut gesendet.</translation>
    </message>
    <message>
        <source>The controller on %1 sent noise, so the lights are sent again.</source>
        <translation>Der Controller an %1 hat Störungen gesendet, daher werden die Lichter erneut gesendet.</translation>
    </message>
    <message>
        <source>No picture of the board has come. Add a calibrated camera to the table, or map the LEDs by hand.</source>
        <translation>Es kam kein Bild des Bretts an. Füge dem Tisch eine kalibrierte Kamera hinzu, oder ordne die LEDs von Hand zu.</translation>
    </message>
    <message>
        <source>Clear the board, and keep hands out of the camera&apos;s view.</source>
        <translation>Räume das Brett leer und halte die Hände aus dem Blickfeld der Kamera.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Looking at the dark board…</source>
        <translation>Das dunkle Brett wird betrachtet…</translation>
    </message>
    <message>
        <source>Looking for LED %1…</source>
        <translation>LED %1 wird gesucht…</translation>
    </message>
    <message>
        <source>That was the last</source>
        <translation>Das war die letzte</translation>
    </message>
    <message>
        <source>Adalight needs a serial port, as in leds:port=/dev/ttyACM0.</source>
        <translation>Adalight braucht eine serielle Schnittstelle, etwa leds:port=/dev/ttyACM0.</translation>
    </message>
    <message>
        <source>The sparse protocol needs a serial port, as in leds:port=/dev/ttyACM0.</source>
        <translation>Das Sparse-Protokoll braucht eine serielle Schnittstelle, etwa leds:port=/dev/ttyACM0.</translation>
    </message>
    <message>
        <source>DDP needs the controller&apos;s address, as in leds:host=HOST:PORT.</source>
        <translation>DDP braucht die Adresse des Controllers, etwa leds:host=HOST:PORT.</translation>
    </message>
    <message>
        <source>The LEDs need either a port, for a controller on USB, or a host, for DDP.</source>
        <translation>Die LEDs brauchen entweder port, für einen Controller an USB, oder host, für DDP.</translation>
    </message>
    <message>
        <source>The host &quot;%1&quot; should be a name or an address, with :PORT from 1 to 65535 if that is not 4048.</source>
        <translation>Der Host „%1“ sollte ein Name oder eine Adresse sein, mit :PORT von 1 bis 65535, falls es nicht 4048 ist.</translation>
    </message>
    <message>
        <source>Nothing on the network is called %1.</source>
        <translation>Im Netz heißt nichts %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
    <message>
        <source>%1 LEDs need %2 mA at their dimmest, but the setting current allows %3 mA.</source>
        <translation>%1 LEDs brauchen bei geringster Helligkeit %2 mA, aber die Einstellung current erlaubt %3 mA.</translation>
    </message>
    <message>
        <source>With sites=%1 there is nothing to light, since this game puts no pieces there.</source>
        <translation>Mit sites=%1 gibt es nichts zu beleuchten, denn dieses Spiel setzt dort keine Steine.</translation>
    </message>
    <message>
        <source>The LED mapping has format %1, which needs a newer Tafla.</source>
        <translation>Die LED-Zuordnung hat das Format %1, das ein neueres Tafla braucht.</translation>
    </message>
    <message>
        <source>The LED mapping puts LED %1 at &quot;%2&quot;, which is not on this board. Choose another layout, and map the LEDs again.</source>
        <translation>Die LED-Zuordnung legt LED %1 auf „%2“, was nicht auf diesem Brett liegt. Wähle eine andere Anordnung und ordne die LEDs neu zu.</translation>
    </message>
    <message>
        <source>The LED mapping lists no LEDs. Choose another layout, and map the LEDs again.</source>
        <translation>Die LED-Zuordnung enthält keine LEDs. Wähle eine andere Anordnung und ordne die LEDs neu zu.</translation>
    </message>
    <message>
        <source>This layout has %1 LEDs, and the most is %2.</source>
        <translation>Diese Anordnung hat %1 LEDs, erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>The setting own has &quot;%1&quot;, but takes seats from 1 to %2, as in 1+2, or all, or turn.</source>
        <translation>Die Einstellung own ist „%1“, erwartet aber Plätze von 1 bis %2, etwa 1+2, oder all oder turn.</translation>
    </message>
    <message>
        <source>LED %1 is lit. Choose where it is.</source>
        <translation>LED %1 leuchtet. Wähle, wo sie liegt.</translation>
    </message>
    <message>
        <source>Not on the board</source>
        <translation>Nicht auf dem Brett</translation>
    </message>
    <message>
        <source>%1, and straight on to %2</source>
        <translation>%1 und geradeaus weiter bis %2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>No LED was found on the board, so the layout stays as it was.</source>
        <translation>Auf dem Brett wurde keine LED gefunden, daher bleibt die Anordnung unverändert.</translation>
    </message>
    <message>
        <source>LEDs mapped: %1. Cells without an LED: %2.</source>
        <translation>Zugeordnete LEDs: %1. Felder ohne LED: %2.</translation>
    </message>
    <message>
        <source>%1 To go on using this mapping, set the layout to &quot;As mapped&quot; (layout=auto).</source>
        <translation>%1 Um diese Zuordnung weiter zu verwenden, stelle die Anordnung auf „Wie zugeordnet“ (layout=auto).</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>The strip stays dark. Check its supply, that it shares a ground with the controller, and that data goes in at its DIN end.</source>
        <translation>Der Streifen bleibt dunkel. Prüfe seine Stromversorgung, die gemeinsame Masse mit dem Controller und ob die Daten am DIN-Ende ankommen.</translation>
    </message>
    <message>
        <source>Is every LED an even white, to the very end of the strip?</source>
        <translation>Leuchtet jede LED gleichmäßig weiß, bis ganz zum Ende des Streifens?</translation>
    </message>
    <message>
        <source>Colour %1 of 3. Which colour is the strip now?</source>
        <translation>Farbe %1 von 3. Welche Farbe hat der Streifen jetzt?</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>It is dark</source>
        <translation>Er ist dunkel</translation>
    </message>
    <message>
        <source>One colour is missing. The strip may have a fourth, white LED in each pixel, which its controller must be told of.</source>
        <translation>Eine Farbe fehlt. Vielleicht hat der Streifen in jedem Pixel eine vierte, weiße LED, von der sein Controller wissen muss.</translation>
    </message>
    <message>
        <source>The colours are swapped. Set the colour order to %1 (colours=%2).</source>
        <translation>Die Farben sind vertauscht. Stelle die Farbreihenfolge auf %1 (colours=%2).</translation>
    </message>
    <message>
        <source>White that fades to yellow or red is short of power. Feed the strip at both ends, or lower the current cap.</source>
        <translation>Weiß, das gelb oder rot wird, bekommt zu wenig Strom. Speise den Streifen an beiden Enden, oder senke die Stromgrenze.</translation>
    </message>
    <message>
        <source>The colours are right.</source>
        <translation>Die Farben stimmen.</translation>
    </message>
    <message>
        <source>Does a red light run along all %1 LEDs, from the first to the last?</source>
        <translation>Läuft ein rotes Licht über alle %1 LEDs, von der ersten bis zur letzten?</translation>
    </message>
    <message>
        <source>Data reaches the end of the strip.</source>
        <translation>Die Daten erreichen das Ende des Streifens.</translation>
    </message>
    <message>
        <source>Where the light stops, a joint or an LED is broken. If it stops at none, the controller may be set up for fewer LEDs.</source>
        <translation>Wo das Licht stehen bleibt, ist eine Verbindung oder eine LED defekt. Liegt es an keiner, ist der Controller vielleicht auf weniger LEDs eingestellt.</translation>
    </message>
    <message>
        <source>The layout fits the board.</source>
        <translation>Die Anordnung passt zum Brett.</translation>
    </message>
    <message>
        <source>Is %1 lit, and nothing else?</source>
        <translation>Leuchtet %1 und sonst nichts?</translation>
    </message>
    <message>
        <source>Is the column of %1 lit, and nothing else?</source>
        <translation>Leuchtet die Spalte von %1 und sonst nichts?</translation>
    </message>
    <message>
        <source>Check the first corner, the offset and the LEDs a cell, or map the LEDs.</source>
        <translation>Prüfe die erste Ecke, den Versatz und die LEDs pro Feld, oder ordne die LEDs zu.</translation>
    </message>
    <message>
        <source>Check the direction, the LEDs a cell and the spacing, or map the LEDs.</source>
        <translation>Prüfe die Richtung, die LEDs pro Feld und den Abstand, oder ordne die LEDs zu.</translation>
    </message>
    <message>
        <source>Check whether the strip runs back and forth, and the gap, or map the LEDs.</source>
        <translation>Prüfe, ob der Streifen hin und her läuft, und die Lücke, oder ordne die LEDs zu.</translation>
    </message>
    <message>
        <source>An LED is missing or extra along the way. Check the gap, or map the LEDs.</source>
        <translation>Unterwegs fehlt eine LED oder ist zu viel. Prüfe die Lücke, oder ordne die LEDs zu.</translation>
    </message>
    <message>
        <source>The simulated lights cannot listen on this computer: %1</source>
        <translation>Die simulierten Lichter können auf diesem Computer nicht empfangen: %1</translation>
    </message>
    <message>
        <source>The controller on %1 speaks version %2 of the sparse protocol, not %3. Flash it with this Tafla&apos;s leds.hex.</source>
        <translation>Der Controller an %1 spricht Version %2 des Sparse-Protokolls, nicht %3. Spiele ihm die leds.hex dieses Tafla auf.</translation>
    </message>
    <message>
        <source>The layout has %1 LEDs, but the controller on %2 drives only the first %3.</source>
        <translation>Die Anordnung hat %1 LEDs, aber der Controller an %2 steuert nur die ersten %3.</translation>
    </message>
    <message>
        <source>The controller on %1 does not answer.</source>
        <translation>Der Controller an %1 antwortet nicht.</translation>
    </message>
    <message>
        <source>The controller on %1 speaks Adalight. Choose that protocol, or flash it with Tafla&apos;s leds.hex.</source>
        <translation>Der Controller an %1 spricht Adalight. Wähle dieses Protokoll, oder spiele ihm Taflas leds.hex auf.</translation>
    </message>
    <message>
        <source>No greeting has come from %1. Check that it is flashed with Tafla&apos;s leds.hex.</source>
        <translation>Von %1 kam keine Begrüßung. Prüfe, ob Taflas leds.hex aufgespielt ist.</translation>
    </message>
    <message>
        <source>The LEDs have no test &quot;%1&quot;.</source>
        <translation>Die LEDs haben keinen Test „%1“.</translation>
    </message>
</context>
<context>
    <name>match</name>
    <message>
        <source>This file exists already, and is left as it is. Choose another name.</source>
        <translation>Diese Datei gibt es schon, sie bleibt unverändert. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The match cannot be saved: its file would pass the limit of %1 MiB.</source>
        <translation>Die Partie lässt sich nicht speichern: Ihre Datei würde die Grenze von %1 MiB überschreiten.</translation>
    </message>
    <message>
        <source>The match cannot be saved: %1.</source>
        <translation>Die Partie lässt sich nicht speichern: %1.</translation>
    </message>
    <message>
        <source>A match can be kept only in an ordinary file.</source>
        <translation>Eine Partie lässt sich nur in einer gewöhnlichen Datei aufbewahren.</translation>
    </message>
    <message>
        <source>This match is already being played. Close it there first, or choose another file.</source>
        <translation>Diese Partie wird schon gespielt. Schließe sie zuerst dort, oder wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>The match cannot be saved: its file was deleted or replaced.</source>
        <translation>Die Partie lässt sich nicht speichern: Ihre Datei wurde gelöscht oder ersetzt.</translation>
    </message>
    <message>
        <source>The number of seats in this game is %1, not %2.</source>
        <translation>Die Zahl der Plätze in diesem Spiel ist %1, nicht %2.</translation>
    </message>
    <message>
        <source>The match is already being saved in this file.</source>
        <translation>Die Partie wird schon in dieser Datei gespeichert.</translation>
    </message>
</context>
<context>
    <name>net</name>
    <message>
        <source>The server is busy drawing. Try again in a moment.</source>
        <translation>Der Server ist mit Zeichnen beschäftigt. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>There is no call %1 /api/%2.</source>
        <translation>Es gibt keinen Aufruf %1 /api/%2.</translation>
    </message>
    <message>
        <source>Give a &quot;name&quot;, as text.</source>
        <translation>Gib „name“ als Text an.</translation>
    </message>
    <message>
        <source>A name can have %1 characters at most.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>You are this class&apos;s teacher. To try it as a pupil, use a phone or a private window.</source>
        <translation>Du bist die Lehrkraft dieser Klasse. Nimm ein Handy oder ein privates Fenster, um sie als Schüler auszuprobieren.</translation>
    </message>
    <message>
        <source>This class is full: it has %1 pupils.</source>
        <translation>Diese Klasse ist voll: Sie hat %1 Schüler.</translation>
    </message>
    <message>
        <source>Somebody in this class is called %1 already. Please add an initial.</source>
        <translation>In dieser Klasse heißt schon jemand %1. Bitte ergänze einen Anfangsbuchstaben.</translation>
    </message>
    <message>
        <source>&quot;order&quot; lists pupils by their numbers, each once.</source>
        <translation>„order“ nennt die Schüler mit ihren Nummern, jeden einmal.</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Es ist noch niemand beigetreten.</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>nicht beendet</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>No class has the code %1. Check it with your teacher.</source>
        <translation>Keine Klasse hat den Code %1. Frage bei deiner Lehrkraft nach.</translation>
    </message>
    <message>
        <source>Only the teacher can do that.</source>
        <translation>Das kann nur die Lehrkraft.</translation>
    </message>
    <message>
        <source>A class can play %1 rounds. Please begin a new one.</source>
        <translation>Eine Klasse kann %1 Runden spielen. Bitte beginne eine neue.</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>This game&apos;s rules take too long for a server, which allows %1 ms for loading and %2 ms for a move.</source>
        <translation>Die Regeln dieses Spiels brauchen zu lange für einen Server, der %1 ms zum Laden und %2 ms für einen Zug erlaubt.</translation>
    </message>
    <message>
        <source>This server has no game &quot;%1&quot;.</source>
        <translation>Dieser Server hat kein Spiel „%1“.</translation>
    </message>
    <message>
        <source>You are calling too often. Wait a moment.</source>
        <translation>Du sendest zu viele Anfragen. Warte einen Moment.</translation>
    </message>
    <message>
        <source>Too many players have signed up from your address. Wait a minute.</source>
        <translation>Von deiner Adresse haben sich zu viele Spieler angemeldet. Warte eine Minute.</translation>
    </message>
    <message>
        <source>Too many wrong codes have come from your address. Wait a minute.</source>
        <translation>Von deiner Adresse kamen zu viele falsche Codes. Warte eine Minute.</translation>
    </message>
    <message>
        <source>Too many matches have been made from your address. Wait a minute.</source>
        <translation>Von deiner Adresse wurden zu viele Partien angelegt. Warte eine Minute.</translation>
    </message>
    <message>
        <source>Too much has been uploaded from your address. Wait a few minutes.</source>
        <translation>Von deiner Adresse wurde zu viel hochgeladen. Warte einige Minuten.</translation>
    </message>
    <message>
        <source>The server cannot store anything just now. Try again in a moment.</source>
        <translation>Der Server kann gerade nichts speichern. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>This server has no match &quot;%1&quot;.</source>
        <translation>Dieser Server hat keine Partie „%1“.</translation>
    </message>
    <message>
        <source>This match cannot be read. %1</source>
        <translation>Diese Partie lässt sich nicht lesen. %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Connected to %1 as %2.</source>
        <translation>Mit %1 verbunden als %2.</translation>
    </message>
    <message>
        <source>The connection to %1 is lost, and is being tried again.</source>
        <translation>Die Verbindung zu %1 ist unterbrochen und wird erneut versucht.</translation>
    </message>
    <message>
        <source>%1 It is being tried again.</source>
        <translation>%1 Es wird erneut versucht.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbindung zu %1 wird aufgebaut…</translation>
    </message>
    <message>
        <source>No server can be reached at %1 (%2).</source>
        <translation>Unter %1 ist kein Server erreichbar (%2).</translation>
    </message>
    <message>
        <source>This server does not know that personal link. Ask for an invitation.</source>
        <translation>Dieser Server kennt diesen persönlichen Link nicht. Bitte um eine Einladung.</translation>
    </message>
    <message>
        <source>Your seat cannot be remembered, so keep your personal link. %1</source>
        <translation>Dein Platz lässt sich nicht speichern, also bewahre deinen persönlichen Link auf. %1</translation>
    </message>
    <message>
        <source>Fetching the match…</source>
        <translation>Die Partie wird geladen…</translation>
    </message>
    <message>
        <source>The rules that the server has sent are not those of the match.</source>
        <translation>Die Regeln, die der Server gesendet hat, sind nicht die der Partie.</translation>
    </message>
    <message>
        <source>The game of this match cannot be loaded. %1</source>
        <translation>Das Spiel dieser Partie lässt sich nicht laden. %1</translation>
    </message>
    <message>
        <source>It cannot be written: %1</source>
        <translation>Sie lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a server&apos;s address, such as 192.168.1.5:8235, nor a link to a match.</source>
        <translation>„%1“ ist weder die Adresse eines Servers, etwa 192.168.1.5:8235, noch ein Link zu einer Partie.</translation>
    </message>
    <message>
        <source>This link is damaged. Copy the whole of it again.</source>
        <translation>Dieser Link ist beschädigt. Kopiere ihn noch einmal vollständig.</translation>
    </message>
    <message>
        <source>The match can no longer be followed. %1</source>
        <translation>Die Partie lässt sich nicht weiter verfolgen. %1</translation>
    </message>
    <message>
        <source>This file holds another match, and is left as it is. Choose another file.</source>
        <translation>Diese Datei enthält eine andere Partie und bleibt unverändert. Wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>The match begins when every seat is taken. Still free: %1.</source>
        <translation>Die Partie beginnt, wenn alle Plätze besetzt sind. Noch frei: %1.</translation>
    </message>
    <message>
        <source>The match is paused.</source>
        <translation>Die Partie ist pausiert.</translation>
    </message>
    <message>
        <source>%1 Your move will be sent then.</source>
        <translation>%1 Dein Zug wird dann gesendet.</translation>
    </message>
    <message>
        <source>You play %1.</source>
        <translation>Du spielst %1.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Du siehst zu.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>You have asked to take your move back.</source>
        <translation>Du hast gebeten, deinen Zug zurückzunehmen.</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Du hast ein Unentschieden angeboten.</translation>
    </message>
    <message>
        <source>You have asked for a pause.</source>
        <translation>Du hast um eine Pause gebeten.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 möchte einen Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 bietet ein Unentschieden an.</translation>
    </message>
    <message>
        <source>%1 asks for a pause.</source>
        <translation>%1 bittet um eine Pause.</translation>
    </message>
    <message>
        <source>That has to wait until the server can be reached again.</source>
        <translation>Das muss warten, bis der Server wieder erreichbar ist.</translation>
    </message>
    <message>
        <source>It is your vote, and your team has yet to decide.</source>
        <translation>Das ist deine Stimme; dein Team hat noch nicht entschieden.</translation>
    </message>
    <message>
        <source>Your move %1 does not count. %2</source>
        <translation>Dein Zug %1 zählt nicht. %2</translation>
    </message>
    <message>
        <source>A move has been taken back since.</source>
        <translation>Inzwischen wurde ein Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>Another move came first.</source>
        <translation>Ein anderer Zug kam zuerst.</translation>
    </message>
    <message>
        <source>A move has been taken back.</source>
        <translation>Ein Zug wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>The offer was not taken up.</source>
        <translation>Das Angebot wurde nicht angenommen.</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>Seats taken: %1 of %2</source>
        <translation>Besetzte Plätze: %1 von %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Every seat of this match is taken, but you can watch it.</source>
        <translation>Alle Plätze dieser Partie sind besetzt, aber du kannst zusehen.</translation>
    </message>
    <message>
        <source>Somebody has %1 already. Please choose another.</source>
        <translation>%1 ist schon vergeben. Bitte wähle einen anderen Platz.</translation>
    </message>
    <message>
        <source>Somebody in this match is called %1 already. Please add an initial.</source>
        <translation>In dieser Partie heißt schon jemand %1. Bitte ergänze einen Anfangsbuchstaben.</translation>
    </message>
    <message>
        <source>Too much has happened in this match. Please make a new one.</source>
        <translation>In dieser Partie ist zu viel geschehen. Bitte lege eine neue an.</translation>
    </message>
    <message>
        <source>The match has begun. Your seat is kept for you, unless you resign.</source>
        <translation>Die Partie hat begonnen. Dein Platz bleibt dir erhalten, solange du nicht aufgibst.</translation>
    </message>
    <message>
        <source>You have no seat in this match.</source>
        <translation>Du hast keinen Platz in dieser Partie.</translation>
    </message>
    <message>
        <source>The match begins when every seat is taken.</source>
        <translation>Die Partie beginnt, wenn alle Plätze besetzt sind.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>A move has been taken back since. Look at the match, and move again.</source>
        <translation>Inzwischen wurde ein Zug zurückgenommen. Sieh dir die Partie an und ziehe noch einmal.</translation>
    </message>
    <message>
        <source>The match is at ply %1, not %2. Look at it, and move again.</source>
        <translation>Die Partie steht bei Halbzug %1, nicht %2. Sieh sie dir an und ziehe noch einmal.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht am Zug.</translation>
    </message>
    <message>
        <source>That move is not yours to make.</source>
        <translation>Dieser Zug steht dir nicht zu.</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>Ein anderes Angebot wartet auf Antwort.</translation>
    </message>
    <message>
        <source>You have made no move to take back.</source>
        <translation>Du hast keinen Zug gemacht, den du zurücknehmen könntest.</translation>
    </message>
    <message>
        <source>The computer would rather play on.</source>
        <translation>Der Computer möchte lieber weiterspielen.</translation>
    </message>
    <message>
        <source>No offer is waiting for an answer.</source>
        <translation>Kein Angebot wartet auf Antwort.</translation>
    </message>
    <message>
        <source>The teacher has paused the class.</source>
        <translation>Die Lehrkraft hat die Klasse pausiert.</translation>
    </message>
    <message>
        <source>It holds an event that this version of Tafla does not know.</source>
        <translation>Sie enthält ein Ereignis, das diese Version von Tafla nicht kennt.</translation>
    </message>
    <message>
        <source>The match was called off.</source>
        <translation>Die Partie wurde abgesagt.</translation>
    </message>
    <message>
        <source>The teacher has ended this round.</source>
        <translation>Die Lehrkraft hat diese Runde beendet.</translation>
    </message>
    <message>
        <source>%1 has resigned.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>%1 has run out of time.</source>
        <translation>%1 hat die Zeit überschritten.</translation>
    </message>
    <message>
        <source>A draw has been agreed.</source>
        <translation>Es wurde ein Unentschieden vereinbart.</translation>
    </message>
    <message>
        <source>Give the &quot;sites&quot; that were tapped, by their numbers.</source>
        <translation>Gib in „sites“ die angetippten Stellen mit ihren Nummern an.</translation>
    </message>
    <message>
        <source>No legal move goes on with %1.</source>
        <translation>Kein erlaubter Zug geht mit %1 weiter.</translation>
    </message>
    <message>
        <source>Nobody has voted yet.</source>
        <translation>Es hat noch niemand abgestimmt.</translation>
    </message>
    <message>
        <source>&quot;computers&quot; gives seats from 1 to %1 to random, easy, medium or strong.</source>
        <translation>„computers“ vergibt Plätze von 1 bis %1 an random, easy, medium oder strong.</translation>
    </message>
    <message>
        <source>Leave a seat for yourself.</source>
        <translation>Lass einen Platz für dich frei.</translation>
    </message>
    <message>
        <source>Give the &quot;move&quot; as text.</source>
        <translation>Gib „move“ als Text an.</translation>
    </message>
    <message>
        <source>A move has been taken back meanwhile.</source>
        <translation>In der Zwischenzeit wurde ein Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>In a team you can only vote on moves.</source>
        <translation>In einem Team kannst du nur über Züge abstimmen.</translation>
    </message>
    <message>
        <source>This call needs your token, as &quot;Authorization: Bearer TOKEN&quot;.</source>
        <translation>Dieser Aufruf braucht dein Token, als „Authorization: Bearer TOKEN“.</translation>
    </message>
    <message>
        <source>This server does not know that token. Sign up again.</source>
        <translation>Dieser Server kennt dieses Token nicht. Melde dich neu an.</translation>
    </message>
    <message>
        <source>Name the &quot;game&quot; to play.</source>
        <translation>Nenne in „game“ das Spiel.</translation>
    </message>
    <message>
        <source>This server begins %1 matches a day at most.</source>
        <translation>Dieser Server beginnt höchstens %1 Partien am Tag.</translation>
    </message>
    <message>
        <source>A game file can have %1 MiB at most, in chunks of up to %2 KiB.</source>
        <translation>Eine Spieldatei darf höchstens %1 MiB haben, in Teilen von bis zu %2 KiB.</translation>
    </message>
    <message>
        <source>Give the chunk as &quot;data&quot;, in base 64.</source>
        <translation>Gib den Teil als „data“ in Base64 an.</translation>
    </message>
    <message>
        <source>This server has no room for more games.</source>
        <translation>Dieser Server hat keinen Platz für weitere Spiele.</translation>
    </message>
    <message>
        <source>Chunks have to come in order. Begin again with chunk 0.</source>
        <translation>Die Teile müssen der Reihe nach kommen. Beginne wieder mit Teil 0.</translation>
    </message>
    <message>
        <source>This server has no such chunk of a game.</source>
        <translation>Dieser Server hat keinen solchen Teil eines Spiels.</translation>
    </message>
    <message>
        <source>This is no certificate in the PEM format.</source>
        <translation>Das ist kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>This is no key for that certificate, in the PEM format and without a passphrase.</source>
        <translation>Das ist kein Schlüssel zu diesem Zertifikat im PEM-Format und ohne Passphrase.</translation>
    </message>
    <message>
        <source>A request can have 64 KiB at most.</source>
        <translation>Eine Anfrage darf höchstens 64 KiB haben.</translation>
    </message>
    <message>
        <source>The request is no JSON object. %1</source>
        <translation>Die Anfrage ist kein JSON-Objekt. %1</translation>
    </message>
    <message>
        <source>Port %1 of %2 cannot be listened on: %3</source>
        <translation>Port %1 von %2 lässt sich nicht öffnen: %3</translation>
    </message>
    <message>
        <source>This is a Tafla server. Its calls begin with /api/.</source>
        <translation>Das ist ein Tafla-Server. Seine Aufrufe beginnen mit /api/.</translation>
    </message>
    <message>
        <source>One connection can watch %1 matches at most.</source>
        <translation>Eine Verbindung kann höchstens %1 Partien verfolgen.</translation>
    </message>
    <message>
        <source>The database failed: %1</source>
        <translation>Datenbankfehler: %1</translation>
    </message>
    <message>
        <source>The database&apos;s address is not of the form postgresql://USER:PASSWORD@HOST:PORT/NAME.</source>
        <translation>Die Adresse der Datenbank hat nicht die Form postgresql://USER:PASSWORD@HOST:PORT/NAME.</translation>
    </message>
    <message>
        <source>Qt&apos;s database driver %1 is not installed.</source>
        <translation>Qts Datenbanktreiber %1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>The database has format %1, which needs a newer Tafla. This one knows up to %2.</source>
        <translation>Die Datenbank hat das Format %1, das ein neueres Tafla braucht. Dieses kennt Formate bis %2.</translation>
    </message>
    <message>
        <source>The match has begun. Ask the others to begin anew.</source>
        <translation>Die Partie hat begonnen. Bitte die anderen, neu anzufangen.</translation>
    </message>
    <message>
        <source>The match has not been started yet.</source>
        <translation>Die Partie wurde noch nicht gestartet.</translation>
    </message>
    <message>
        <source>&quot;offer&quot; must be take-back, draw, pause or restart.</source>
        <translation>„offer“ muss take-back, draw, pause oder restart sein.</translation>
    </message>
    <message>
        <source>That cannot be taken back, since dice or cards may have been seen.</source>
        <translation>Das lässt sich nicht zurücknehmen, da Würfel oder Karten gesehen worden sein könnten.</translation>
    </message>
    <message>
        <source>The host has moved for %1.</source>
        <translation>Die Spielleitung hat für %1 gezogen.</translation>
    </message>
    <message>
        <source>The host has taken moves back: %1.</source>
        <translation>Die Spielleitung hat Züge zurückgenommen: %1.</translation>
    </message>
    <message>
        <source>The host has looked at the whole game, hidden cards included.</source>
        <translation>Die Spielleitung hat die ganze Partie angesehen, samt verdeckten Karten.</translation>
    </message>
    <message>
        <source>A new match has taken its place.</source>
        <translation>Eine neue Partie ist an ihre Stelle getreten.</translation>
    </message>
    <message>
        <source>%1 has taken a move back.</source>
        <translation>%1 hat einen Zug zurückgenommen.</translation>
    </message>
    <message>
        <source>There are %1 moves to take back.</source>
        <translation>Es lassen sich %1 Züge zurücknehmen.</translation>
    </message>
    <message>
        <source>This match has no table with buttons.</source>
        <translation>Diese Partie hat keinen Tisch mit Tasten.</translation>
    </message>
    <message>
        <source>The table&apos;s buttons cannot be used for that.</source>
        <translation>Dafür lassen sich die Tasten des Tisches nicht verwenden.</translation>
    </message>
    <message>
        <source>First choose on your phone what to do.</source>
        <translation>Wähle zuerst auf deinem Handy, was du tun willst.</translation>
    </message>
    <message>
        <source>&quot;computer&quot; must be random, easy, medium or strong.</source>
        <translation>„computer“ muss random, easy, medium oder strong sein.</translation>
    </message>
    <message>
        <source>There would not be a seat for everybody who is here.</source>
        <translation>Dann gäbe es nicht für alle Anwesenden einen Platz.</translation>
    </message>
    <message>
        <source>This game has nothing to shuffle.</source>
        <translation>In diesem Spiel gibt es nichts zu mischen.</translation>
    </message>
    <message>
        <source>Moves that can be taken back: %1.</source>
        <translation>Züge, die sich zurücknehmen lassen: %1.</translation>
    </message>
    <message>
        <source>A seat can be given to random, easy, medium or strong, or be made free.</source>
        <translation>Ein Platz lässt sich an random, easy, medium oder strong vergeben oder mit free freigeben.</translation>
    </message>
    <message>
        <source>1. Join the table&apos;s Wi-Fi</source>
        <translation>1. Mit dem WLAN des Tisches verbinden</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Das Spiel öffnen</translation>
    </message>
    <message>
        <source>2. Open the game</source>
        <translation>2. Das Spiel öffnen</translation>
    </message>
    <message>
        <source>Or type this into a browser</source>
        <translation>Oder tippe dies in einen Browser</translation>
    </message>
    <message>
        <source>Give your name and take a seat. The phone shows what to do next.</source>
        <translation>Gib deinen Namen an und wähle einen Platz. Das Handy zeigt, wie es weitergeht.</translation>
    </message>
    <message>
        <source>Give your name and take a seat. If the phone says that this Wi-Fi has no internet, stay connected. If the page does not open, switch mobile data off.</source>
        <translation>Gib deinen Namen an und wähle einen Platz. Meldet das Handy, dass dieses WLAN kein Internet hat, bleibe verbunden. Öffnet sich die Seite nicht, schalte die mobilen Daten aus.</translation>
    </message>
    <message>
        <source>Point your phone&apos;s camera at a code. There is nothing to install.</source>
        <translation>Richte die Kamera deines Handys auf einen Code. Du musst nichts installieren.</translation>
    </message>
    <message>
        <source>A Wi-Fi network&apos;s name has 32 bytes at most.</source>
        <translation>Der Name eines WLANs hat höchstens 32 Bytes.</translation>
    </message>
    <message>
        <source>A Wi-Fi password has from 8 to 63 characters.</source>
        <translation>Ein WLAN-Passwort hat 8 bis 63 Zeichen.</translation>
    </message>
    <message>
        <source>The address can have 200 characters at most.</source>
        <translation>Die Adresse darf höchstens 200 Zeichen haben.</translation>
    </message>
    <message>
        <source>The table will show the first match that a phone makes.</source>
        <translation>Der Tisch zeigt die erste Partie, die ein Handy anlegt.</translation>
    </message>
    <message>
        <source>The table cannot show this game. %1</source>
        <translation>Der Tisch kann dieses Spiel nicht zeigen. %1</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>verbindet sich</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>being tried again</source>
        <translation>wird erneut versucht</translation>
    </message>
    <message>
        <source>no more to read</source>
        <translation>nichts mehr zu lesen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ausgefallen</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>No device is open.</source>
        <translation>Kein Gerät ist geöffnet.</translation>
    </message>
    <message>
        <source>No place is lit to be chosen.</source>
        <translation>Keine Stelle leuchtet zur Auswahl.</translation>
    </message>
    <message>
        <source>That is for a simulated device, and the table has none.</source>
        <translation>Das ist für ein simuliertes Gerät, und der Tisch hat keines.</translation>
    </message>
    <message>
        <source>This table has no buttons that choose places.</source>
        <translation>Dieser Tisch hat keine Tasten, mit denen sich Stellen wählen lassen.</translation>
    </message>
    <message>
        <source>The board has no place &quot;%1&quot;.</source>
        <translation>Das Brett hat keine Stelle „%1“.</translation>
    </message>
    <message>
        <source>The buttons of %1 are being pressed.</source>
        <translation>Die Tasten von %1 werden gedrückt.</translation>
    </message>
    <message>
        <source>Puts a new match on the table. The last one is kept.</source>
        <translation>Bringt eine neue Partie auf den Tisch. Die letzte bleibt erhalten.</translation>
    </message>
    <message>
        <source>Make the first match on a phone.</source>
        <translation>Lege die erste Partie auf einem Handy an.</translation>
    </message>
    <message>
        <source>Puts that match on the table.</source>
        <translation>Bringt diese Partie auf den Tisch.</translation>
    </message>
    <message>
        <source>It is being put on the table.</source>
        <translation>Sie wird auf den Tisch gebracht.</translation>
    </message>
    <message>
        <source>How the table&apos;s devices are.</source>
        <translation>Der Zustand der Geräte des Tisches.</translation>
    </message>
    <message>
        <source>The places that are lit to be chosen.</source>
        <translation>Die Stellen, die zur Auswahl leuchten.</translation>
    </message>
    <message>
        <source>Presses a simulator&apos;s buttons for a cell, edge or corner.</source>
        <translation>Drückt die Tasten eines Simulators für ein Feld, eine Kante oder eine Ecke.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Erledigt.</translation>
    </message>
    <message>
        <source>Pulls a simulator&apos;s cable, or one of its tiles.</source>
        <translation>Zieht das Kabel eines Simulators oder eine seiner Kacheln ab.</translation>
    </message>
    <message>
        <source>Puts it back.</source>
        <translation>Steckt es wieder ein.</translation>
    </message>
    <message>
        <source>The console&apos;s socket cannot be made, since another file has its name.</source>
        <translation>Der Socket der Konsole lässt sich nicht anlegen, weil eine andere Datei seinen Namen hat.</translation>
    </message>
    <message>
        <source>Another server has its console here.</source>
        <translation>Ein anderer Server hat hier seine Konsole.</translation>
    </message>
    <message>
        <source>The console&apos;s socket cannot be made. Its folder must be writable, and its whole path shorter than 100 characters.</source>
        <translation>Der Socket der Konsole lässt sich nicht anlegen. Sein Ordner muss beschreibbar und sein ganzer Pfad kürzer als 100 Zeichen sein.</translation>
    </message>
    <message>
        <source>Only the user who runs the server can use its console.</source>
        <translation>Nur der Benutzer, der den Server betreibt, kann dessen Konsole verwenden.</translation>
    </message>
    <message>
        <source>No server has its console here. Give the --database of one that is running.</source>
        <translation>Kein Server hat hier seine Konsole. Gib mit --database die Datenbank eines laufenden an.</translation>
    </message>
    <message>
        <source>The server has not answered.</source>
        <translation>Der Server hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>%1  %2. %3. %4</source>
        <translation>%1  %2. %3. %4</translation>
    </message>
    <message>
        <source>Moves so far: %1. Seats that are waited for: %2.</source>
        <translation>Bisherige Züge: %1. Plätze, auf die gewartet wird: %2.</translation>
    </message>
    <message>
        <source>No value&apos;s name begins with &quot;%1&quot;.</source>
        <translation>Kein Name eines Wertes beginnt mit „%1“.</translation>
    </message>
    <message>
        <source>The last moves: %1</source>
        <translation>Die letzten Züge: %1</translation>
    </message>
    <message>
        <source>Legal now: %1</source>
        <translation>Jetzt erlaubt: %1</translation>
    </message>
    <message>
        <source>Done, and everybody has been told. Moves so far: %1.</source>
        <translation>Erledigt, und alle wurden informiert. Bisherige Züge: %1.</translation>
    </message>
    <message>
        <source>This server has no match yet.</source>
        <translation>Dieser Server hat noch keine Partie.</translation>
    </message>
    <message>
        <source>Say which match is meant, with &quot;match ID&quot; or --match. &quot;matches&quot; lists them.</source>
        <translation>Gib mit „match ID“ oder --match an, welche Partie gemeint ist. „matches“ listet sie auf.</translation>
    </message>
    <message>
        <source>This list.</source>
        <translation>Diese Liste.</translation>
    </message>
    <message>
        <source>The newest matches, with their ids.</source>
        <translation>Die neuesten Partien, mit ihren Kennungen.</translation>
    </message>
    <message>
        <source>The words that follow are about this match.</source>
        <translation>Die folgenden Wörter gelten für diese Partie.</translation>
    </message>
    <message>
        <source>Every value, hidden cards too, or those whose names begin so.</source>
        <translation>Alle Werte, auch verdeckte Karten, oder die, deren Namen so beginnen.</translation>
    </message>
    <message>
        <source>The last moves, and the legal ones.</source>
        <translation>Die letzten Züge und die erlaubten.</translation>
    </message>
    <message>
        <source>Takes back a person&apos;s last move and all since, or N such moves.</source>
        <translation>Nimmt den letzten Zug einer Person und alle seither zurück, oder N solche Züge.</translation>
    </message>
    <message>
        <source>Give the number of moves to take back, from 1.</source>
        <translation>Gib an, wie viele Züge zurückgenommen werden, ab 1.</translation>
    </message>
    <message>
        <source>Makes a move for whichever seat it belongs to.</source>
        <translation>Macht einen Zug für den Platz, zu dem er gehört.</translation>
    </message>
    <message>
        <source>Corrects a number or switch that &quot;state&quot; shows.</source>
        <translation>Korrigiert eine Zahl oder einen Schalter, den „state“ zeigt.</translation>
    </message>
    <message>
        <source>Gives seat K to easy, medium or strong, or makes it free for another phone.</source>
        <translation>Gibt Platz K an easy, medium oder strong oder gibt ihn mit free für ein anderes Handy frei.</translation>
    </message>
    <message>
        <source>Each look into a match, and each change, is kept with it and shown to all.</source>
        <translation>Jeder Blick in eine Partie und jede Änderung wird mit ihr gespeichert und allen gezeigt.</translation>
    </message>
    <message>
        <source>The console has no word &quot;%1&quot;. Type &quot;help&quot; for a list.</source>
        <translation>Die Konsole kennt das Wort „%1“ nicht. „help“ zeigt eine Liste.</translation>
    </message>
    <message>
        <source>Write it as &quot;%1&quot;.</source>
        <translation>Schreibe es als „%1“.</translation>
    </message>
    <message>
        <source>%1 asks to begin anew.</source>
        <translation>%1 möchte neu beginnen.</translation>
    </message>
    <message>
        <source>The moves are saved in %1.</source>
        <translation>Die Züge sind in %1 gespeichert.</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>The host has made the seat of %1 free for somebody else.</source>
        <translation>Die Spielleitung hat den Platz von %1 für jemand anderen freigegeben.</translation>
    </message>
    <message>
        <source>The host has given the seat of %1 to the computer.</source>
        <translation>Die Spielleitung hat den Platz von %1 dem Computer gegeben.</translation>
    </message>
</context>
<context>
    <name>phone</name>
    <message>
        <source>Hidden piece</source>
        <translation>Verdeckter Stein</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Connecting again… Nothing is lost.</source>
        <translation>Verbindung wird wiederhergestellt… Nichts geht verloren.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>A game of your own</source>
        <translation>Ein eigenes Spiel</translation>
    </message>
    <message>
        <source>Its .tafla file</source>
        <translation>Seine .tafla-Datei</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Writing the rules out…</source>
        <translation>Die Regeln werden geschrieben…</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Ein Freund</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Ich</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Computer: leicht</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <translation>Computer: mittel</translation>
    </message>
    <message>
        <source>Computer: strong</source>
        <translation>Computer: stark</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 min + 5 s a move</source>
        <translation>%1 min + 5 s pro Zug</translation>
    </message>
    <message>
        <source>Choose one seat for yourself.</source>
        <translation>Wähle einen Platz für dich.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Uhren</translation>
    </message>
    <message>
        <source>By invitation only</source>
        <translation>Nur mit Einladung</translation>
    </message>
    <message>
        <source>Join a class</source>
        <translation>Einer Klasse beitreten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Your teacher&apos;s code</source>
        <translation>Der Code deiner Lehrkraft</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>%1 of %2 seats</source>
        <translation>%1 von %2 Plätzen</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>Deine Partien</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Nobody is playing yet. Begin a match, and invite your friends.</source>
        <translation>Noch spielt niemand. Beginne eine Partie und lade deine Freunde ein.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>Dein Vorname</translation>
    </message>
    <message>
        <source>Welcome to Tafla</source>
        <translation>Willkommen bei Tafla</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Lehrkraft</translation>
    </message>
    <message>
        <source>To the lobby</source>
        <translation>Zur Lobby</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>Als %1 spielen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Freunde einladen</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 möchte einen Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 bietet ein Unentschieden an.</translation>
    </message>
    <message>
        <source>%1 asks for a pause.</source>
        <translation>%1 bittet um eine Pause.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Aufgeben?</translation>
    </message>
    <message>
        <source>That ends the match, and you lose it.</source>
        <translation>Das beendet die Partie, und du verlierst sie.</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Ja, aufgeben</translation>
    </message>
    <message>
        <source>Choose a move</source>
        <translation>Wähle einen Zug</translation>
    </message>
    <message>
        <source>Make this move</source>
        <translation>Diesen Zug machen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Ask to take back</source>
        <translation>Um Rücknahme bitten</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Unentschieden anbieten</translation>
    </message>
    <message>
        <source>Pause and save</source>
        <translation>Pausieren und speichern</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Choose a move from a list</source>
        <translation>Zug aus einer Liste wählen</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Play on another device</source>
        <translation>Auf einem anderen Gerät spielen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Zurück zur Lobby</translation>
    </message>
    <message>
        <source>Your turn: %1</source>
        <translation>Du bist am Zug: %1</translation>
    </message>
    <message>
        <source>That piece cannot lie there.</source>
        <translation>Dort kann dieser Stein nicht liegen.</translation>
    </message>
    <message>
        <source>Choose a piece below first.</source>
        <translation>Wähle zuerst unten einen Stein.</translation>
    </message>
    <message>
        <source>Put it here</source>
        <translation>Hierher legen</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>Anders herum</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Hier anhalten</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Sending your move…</source>
        <translation>Dein Zug wird gesendet…</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Klasse %1</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Hallo, %1</translation>
    </message>
    <message>
        <source>You are in. Your game appears here when the teacher begins.</source>
        <translation>Du bist dabei. Deine Partie erscheint hier, wenn die Lehrkraft beginnt.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Friends scan this to join or to watch.</source>
        <translation>Freunde scannen dies, um mitzuspielen oder zuzusehen.</translation>
    </message>
    <message>
        <source>This link opens your seat on another device. Whoever has it can move for you, so keep it to yourself.</source>
        <translation>Dieser Link öffnet deinen Platz auf einem anderen Gerät. Wer ihn hat, kann für dich ziehen, also behalte ihn für dich.</translation>
    </message>
    <message>
        <source>Your personal link</source>
        <translation>Dein persönlicher Link</translation>
    </message>
    <message>
        <source>Waiting for players. Seats free: %1</source>
        <translation>Warten auf Spieler. Freie Plätze: %1</translation>
    </message>
    <message>
        <source>The teacher has paused the class</source>
        <translation>Die Lehrkraft hat die Klasse pausiert</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>You have won</source>
        <translation>Du hast gewonnen</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>Chance decides…</source>
        <translation>Der Zufall entscheidet…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 am Zug</translation>
    </message>
    <message>
        <source>Vote for your team&apos;s move</source>
        <translation>Stimme über den Zug deines Teams ab</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation>%1 auf der Hand</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>%1 is free</source>
        <translation>%1 ist frei</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (du)</translation>
    </message>
    <message>
        <source>Rolled: %1</source>
        <translation>Gewürfelt: %1</translation>
    </message>
    <message>
        <source>%1 of %2 have voted</source>
        <translation>%1 von %2 haben abgestimmt</translation>
    </message>
    <message>
        <source>Count the votes now</source>
        <translation>Stimmen jetzt auszählen</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projizieren</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>Zurück zur Klasse</translation>
    </message>
    <message>
        <source>Each at a table</source>
        <translation>Jeder an einem Tisch</translation>
    </message>
    <message>
        <source>Teams that vote</source>
        <translation>Teams, die abstimmen</translation>
    </message>
    <message>
        <source>Pick pupils in order: the first two play each other, or go to different teams. Otherwise they are shuffled. The computer takes a seat that is left over.</source>
        <translation>Wähle die Schüler der Reihe nach: Die ersten beiden spielen gegeneinander oder kommen in verschiedene Teams. Sonst wird gemischt. Einen übrigen Platz übernimmt der Computer.</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>This ends the matches that are being played.</source>
        <translation>Das beendet die laufenden Partien.</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Choose who plays whom</source>
        <translation>Wählen, wer gegen wen spielt</translation>
    </message>
    <message>
        <source>Remove from the class</source>
        <translation>Aus der Klasse entfernen</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>It gets a new code. Export this class&apos;s results first, if you want them.</source>
        <translation>Sie bekommt einen neuen Code. Exportiere vorher die Ergebnisse dieser Klasse, falls du sie brauchst.</translation>
    </message>
    <message>
        <source>Begin a new class</source>
        <translation>Neue Klasse beginnen</translation>
    </message>
    <message>
        <source>Scan this, or open the address and type the code %1</source>
        <translation>Scanne dies, oder öffne die Adresse und gib den Code %1 ein</translation>
    </message>
    <message>
        <source>Let everyone go on</source>
        <translation>Alle weiterspielen lassen</translation>
    </message>
    <message>
        <source>Pause everyone</source>
        <translation>Alle pausieren</translation>
    </message>
    <message>
        <source>Export results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Pupils: %1</source>
        <translation>Schüler: %1</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Deine Karten</translation>
    </message>
    <message>
        <source>You have no cards.</source>
        <translation>Du hast keine Karten.</translation>
    </message>
    <message>
        <source>More: %1</source>
        <translation>Mehr: %1</translation>
    </message>
    <message>
        <source>Fewer: %1</source>
        <translation>Weniger: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>First choose below what you want to do.</source>
        <translation>Wähle zuerst unten, was du tun willst.</translation>
    </message>
    <message>
        <source>Something else happened first. Please look again.</source>
        <translation>Etwas anderes kam dazwischen. Bitte sieh noch einmal hin.</translation>
    </message>
    <message>
        <source>Tap a marked place, or press its button on the table.</source>
        <translation>Tippe auf eine markierte Stelle, oder drücke ihre Taste am Tisch.</translation>
    </message>
    <message>
        <source>Tap a marked place.</source>
        <translation>Tippe auf eine markierte Stelle.</translation>
    </message>
    <message>
        <source>Use the table&apos;s buttons</source>
        <translation>Tasten des Tisches verwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 asks to begin the game anew.</source>
        <translation>%1 möchte die Partie neu beginnen.</translation>
    </message>
    <message>
        <source>Begin anew?</source>
        <translation>Neu beginnen?</translation>
    </message>
    <message>
        <source>If the others agree, this game ends, and a new one is set up with the same players.</source>
        <translation>Wenn die anderen zustimmen, endet diese Partie, und eine neue mit denselben Spielern wird aufgebaut.</translation>
    </message>
    <message>
        <source>Yes, begin anew</source>
        <translation>Ja, neu beginnen</translation>
    </message>
    <message>
        <source>Choose a place from a list</source>
        <translation>Stelle aus einer Liste wählen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Start with computers in the empty seats</source>
        <translation>Mit Computern auf den freien Plätzen starten</translation>
    </message>
    <message>
        <source>Begin anew</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Was geschehen ist</translation>
    </message>
    <message>
        <source>The game&apos;s script has an error. The match is kept. %1</source>
        <translation>Das Skript des Spiels hat einen Fehler. Die Partie bleibt erhalten. %1</translation>
    </message>
    <message>
        <source>How it stands</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Cards in hand</source>
        <translation>Handkarten</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Cards: %1</source>
        <translation>Karten: %1</translation>
    </message>
    <message>
        <source>What can I do?</source>
        <translation>Was kann ich tun?</translation>
    </message>
    <message>
        <source>Nothing just now.</source>
        <translation>Im Moment nichts.</translation>
    </message>
    <message>
        <source>Start when everybody is here.</source>
        <translation>Starte, wenn alle da sind.</translation>
    </message>
    <message>
        <source>Choose a colour to join the game.</source>
        <translation>Wähle eine Farbe, um mitzuspielen.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Leisurely</source>
        <translation>Gemächlich</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Flott</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Empty seats</source>
        <translation>Freie Plätze</translation>
    </message>
    <message>
        <source>Computers&apos; pace</source>
        <translation>Tempo der Computer</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>To the next game</source>
        <translation>Zur nächsten Partie</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>You voted for %1</source>
        <translation>Du hast für %1 gestimmt</translation>
    </message>
    <message>
        <source>Paste this into Tafla&apos;s Lobby to review the game.</source>
        <translation>Füge dies in Taflas Lobby ein, um die Partie auszuwerten.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Earlier rounds</source>
        <translation>Frühere Runden</translation>
    </message>
</context>
<context>
    <name>plugins</name>
    <message>
        <source>Robot arm</source>
        <translation>Roboterarm</translation>
    </message>
    <message>
        <source>A MeArm or a GRBL gantry that moves the pieces with an electromagnet.</source>
        <translation>Ein MeArm oder ein GRBL-Portal, das die Steine mit einem Elektromagneten bewegt.</translation>
    </message>
    <message>
        <source>Serial port</source>
        <translation>Serielle Schnittstelle</translation>
    </message>
    <message>
        <source>Where the arm is plugged in.</source>
        <translation>Wo der Arm angeschlossen ist.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>MeArm</source>
        <translation>MeArm</translation>
    </message>
    <message>
        <source>GRBL gantry</source>
        <translation>GRBL-Portal</translation>
    </message>
    <message>
        <source>A MeArm needs Tafla&apos;s firmware, and a gantry GRBL 1.1.</source>
        <translation>Ein MeArm braucht Taflas Firmware, ein Portal GRBL 1.1.</translation>
    </message>
    <message>
        <source>Height of a piece</source>
        <translation>Höhe eines Steins</translation>
    </message>
    <message>
        <source>In millimetres. Piles and stacked supplies are counted in it.</source>
        <translation>In Millimetern. Stapel und gestapelte Vorräte werden damit berechnet.</translation>
    </message>
    <message>
        <source>Pieces in a supply</source>
        <translation>Steine in einem Vorrat</translation>
    </message>
    <message>
        <source>The arm asks for a refill after this many. With 0, only when it is seen to bring nothing.</source>
        <translation>Nach so vielen bittet der Arm ums Nachfüllen. Bei 0 erst, wenn zu sehen ist, dass er nichts bringt.</translation>
    </message>
    <message>
        <source>Stacked supply</source>
        <translation>Gestapelter Vorrat</translation>
    </message>
    <message>
        <source>Each piece lies lower than the one before, rather than being fed to one spot.</source>
        <translation>Jeder Stein liegt tiefer als der vorige, statt an eine Stelle nachzurutschen.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Millimetres a second.</source>
        <translation>Millimeter pro Sekunde.</translation>
    </message>
    <message>
        <source>Travel height</source>
        <translation>Fahrhöhe</translation>
    </message>
    <message>
        <source>Millimetres above the highest spot that was taught, or less where the machine cannot go so high.</source>
        <translation>Millimeter über der höchsten angelernten Stelle, oder weniger, wo die Maschine nicht so hoch kommt.</translation>
    </message>
    <message>
        <source>Magnet pause</source>
        <translation>Magnetpause</translation>
    </message>
    <message>
        <source>Milliseconds for the magnet to take hold or let go.</source>
        <translation>Millisekunden, in denen der Magnet greift oder loslässt.</translation>
    </message>
    <message>
        <source>Serial speed</source>
        <translation>Baudrate</translation>
    </message>
    <message>
        <source>Bits a second.</source>
        <translation>Bit pro Sekunde.</translation>
    </message>
    <message>
        <source>MeArm&apos;s offset</source>
        <translation>Versatz des MeArm</translation>
    </message>
    <message>
        <source>The millimetres that the base and the magnet&apos;s mount add to the reach of the two links.</source>
        <translation>Die Millimeter, um die Sockel und Magnethalter die Reichweite der beiden Glieder verlängern.</translation>
    </message>
    <message>
        <source>Base trim</source>
        <translation>Sockeltrimmung</translation>
    </message>
    <message>
        <source>Degrees to add, if a MeArm at X 0 does not point straight ahead.</source>
        <translation>Zusätzliche Grad, wenn ein MeArm bei X 0 nicht geradeaus zeigt.</translation>
    </message>
    <message>
        <source>Shoulder trim</source>
        <translation>Schultertrimmung</translation>
    </message>
    <message>
        <source>Degrees to add, if a MeArm&apos;s upper arm is not upright when teaching begins.</source>
        <translation>Zusätzliche Grad, wenn der Oberarm eines MeArm zu Beginn des Anlernens nicht senkrecht steht.</translation>
    </message>
    <message>
        <source>Forearm trim</source>
        <translation>Unterarmtrimmung</translation>
    </message>
    <message>
        <source>Degrees to add, if a MeArm&apos;s forearm is not level when teaching begins.</source>
        <translation>Zusätzliche Grad, wenn der Unterarm eines MeArm zu Beginn des Anlernens nicht waagerecht steht.</translation>
    </message>
    <message>
        <source>Teach the arm</source>
        <translation>Den Arm anlernen</translation>
    </message>
    <message>
        <source>Jog it to the corners of the board, the discard spot and the supplies.</source>
        <translation>Fahre ihn zu den Ecken des Bretts, zur Ablage und zu den Vorräten.</translation>
    </message>
    <message>
        <source>Tour the board</source>
        <translation>Das Brett abfahren</translation>
    </message>
    <message>
        <source>Hovers over each spot that was taught.</source>
        <translation>Schwebt über jeder angelernten Stelle.</translation>
    </message>
    <message>
        <source>Test the magnet</source>
        <translation>Den Magneten testen</translation>
    </message>
    <message>
        <source>Holds a piece, and lets it go.</source>
        <translation>Hält einen Stein und lässt ihn los.</translation>
    </message>
    <message>
        <source>Test the buttons</source>
        <translation>Die Tasten testen</translation>
    </message>
    <message>
        <source>Waits for the confirm and stop buttons.</source>
        <translation>Wartet auf die Bestätigungs- und die Stopptaste.</translation>
    </message>
    <message>
        <source>Virtual robot arm</source>
        <translation>Virtueller Roboterarm</translation>
    </message>
    <message>
        <source>A simulated arm that moves the virtual table&apos;s pieces, driven by the real plug-in. It needs no teaching.</source>
        <translation>Ein simulierter Arm, der die Steine des virtuellen Tisches bewegt, gesteuert vom echten Plug-in. Er muss nicht angelernt werden.</translation>
    </message>
    <message>
        <source>Which machine stands at the far end of the cable.</source>
        <translation>Welche Maschine am anderen Ende des Kabels steht.</translation>
    </message>
    <message>
        <source>Haste</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>It moves this many times as fast as a real one.</source>
        <translation>Er bewegt sich um diesen Faktor schneller als ein echter.</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fehlgriffe</translation>
    </message>
    <message>
        <source>The magnet fails to take hold once in this many tries. With 0, never.</source>
        <translation>Bei einem von so vielen Versuchen greift der Magnet nicht. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Lost pieces</source>
        <translation>Verlorene Steine</translation>
    </message>
    <message>
        <source>One piece in this many slips off and rolls away. With 0, none.</source>
        <translation>Einer von so vielen Steinen rutscht ab und rollt weg. Bei 0 keiner.</translation>
    </message>
    <message>
        <source>A supply is empty after this many, until you tell the arm to go on. With 0, never.</source>
        <translation>Nach so vielen ist ein Vorrat leer, bis du den Arm weitermachen lässt. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>A push button on a serial port or a GPIO line, which confirms a move or stops the arm.</source>
        <translation>Ein Taster an einer seriellen Schnittstelle oder GPIO-Leitung, der einen Zug bestätigt oder den Arm anhält.</translation>
    </message>
    <message>
        <source>A press</source>
        <translation>Ein Druck</translation>
    </message>
    <message>
        <source>Confirms</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Stops the arm</source>
        <translation>Hält den Arm an</translation>
    </message>
    <message>
        <source>Confirming also tells an arm that is waiting to go on.</source>
        <translation>Bestätigen lässt auch einen wartenden Arm weitermachen.</translation>
    </message>
    <message>
        <source>For a microcontroller that sends the lines &quot;down&quot; and &quot;up&quot;.</source>
        <translation>Für einen Mikrocontroller, der die Zeilen „down“ und „up“ sendet.</translation>
    </message>
    <message>
        <source>GPIO chip</source>
        <translation>GPIO-Chip</translation>
    </message>
    <message>
        <source>In place of a serial port, such as /dev/gpiochip0.</source>
        <translation>Statt einer seriellen Schnittstelle, etwa /dev/gpiochip0.</translation>
    </message>
    <message>
        <source>GPIO line</source>
        <translation>GPIO-Leitung</translation>
    </message>
    <message>
        <source>On a Raspberry Pi, the GPIO number rather than the pin&apos;s.</source>
        <translation>Beim Raspberry Pi die GPIO-Nummer, nicht die des Pins.</translation>
    </message>
    <message>
        <source>Joins the line to</source>
        <translation>Verbindet die Leitung mit</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>The supply voltage</source>
        <translation>Der Versorgungsspannung</translation>
    </message>
    <message>
        <source>The chip&apos;s own resistor pulls the line the other way.</source>
        <translation>Der interne Widerstand des Chips zieht die Leitung in die andere Richtung.</translation>
    </message>
    <message>
        <source>Debounce</source>
        <translation>Entprellung</translation>
    </message>
    <message>
        <source>The contact has to rest for this many milliseconds before another press counts.</source>
        <translation>So viele Millisekunden muss der Kontakt ruhen, bevor ein weiterer Druck zählt.</translation>
    </message>
    <message>
        <source>Test the button</source>
        <translation>Den Taster testen</translation>
    </message>
    <message>
        <source>Waits for a press.</source>
        <translation>Wartet auf einen Tastendruck.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Reads the board from a live camera, a video, a picture or a folder of pictures.</source>
        <translation>Liest das Brett aus einer Live-Kamera, einem Video, einem Bild oder einem Ordner mit Bildern.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>A camera&apos;s number, id or name, or a video, picture or folder. Left empty, it is the first camera.</source>
        <translation>Nummer, Kennung oder Name einer Kamera oder ein Video, Bild oder Ordner. Ohne Angabe die erste Kamera.</translation>
    </message>
    <message>
        <source>Still pictures</source>
        <translation>Standbilder</translation>
    </message>
    <message>
        <source>Each picture shows the board at rest, rather than being one frame of a video.</source>
        <translation>Jedes Bild zeigt das Brett in Ruhe und ist kein Einzelbild eines Videos.</translation>
    </message>
    <message>
        <source>Lock exposure</source>
        <translation>Belichtung sperren</translation>
    </message>
    <message>
        <source>Once a live camera has adjusted to the light, its exposure and white balance are held, if it allows that.</source>
        <translation>Hat sich eine Live-Kamera ans Licht angepasst, werden Belichtung und Weißabgleich festgehalten, wenn sie das zulässt.</translation>
    </message>
    <message>
        <source>DGT chess board</source>
        <translation>DGT-Schachbrett</translation>
    </message>
    <message>
        <source>Senses chess pieces on 8×8 squares, for chess or any game that fits.</source>
        <translation>Erkennt Schachfiguren auf 8×8 Feldern, für Schach oder jedes Spiel, das darauf passt.</translation>
    </message>
    <message>
        <source>Where the board is plugged in.</source>
        <translation>Wo das Brett angeschlossen ist.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Found from the pieces</source>
        <translation>An den Steinen erkannt</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>A quarter turn clockwise</source>
        <translation>Vierteldrehung im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Auf dem Kopf</translation>
    </message>
    <message>
        <source>A quarter turn anticlockwise</source>
        <translation>Vierteldrehung gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>How the game lies on the board. Upright, the connector is at White&apos;s left.</source>
        <translation>Wie das Spiel auf dem Brett liegt. Aufrecht ist der Anschluss links von Weiß.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Ruhezeit</translation>
    </message>
    <message>
        <source>Milliseconds for which the board must be still before it is read.</source>
        <translation>Millisekunden, die das Brett ruhen muss, bevor es gelesen wird.</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Schiebezeit</translation>
    </message>
    <message>
        <source>Milliseconds for which a piece that is being slid may pause on its way.</source>
        <translation>Millisekunden, die ein geschobener Stein unterwegs anhalten darf.</translation>
    </message>
    <message>
        <source>Check the connection</source>
        <translation>Die Verbindung prüfen</translation>
    </message>
    <message>
        <source>Asks the board who it is and what stands on it.</source>
        <translation>Fragt das Brett, wer es ist und was darauf steht.</translation>
    </message>
    <message>
        <source>Try every cell</source>
        <translation>Jedes Feld ausprobieren</translation>
    </message>
    <message>
        <source>Move a piece over the whole game, to find places that sense nothing.</source>
        <translation>Bewege einen Stein über das ganze Spiel, um Stellen zu finden, die nichts erkennen.</translation>
    </message>
    <message>
        <source>Virtual DGT board</source>
        <translation>Virtuelles DGT-Brett</translation>
    </message>
    <message>
        <source>A simulated DGT board on a serial port, read by the real plug-in.</source>
        <translation>Ein simuliertes DGT-Brett an einer seriellen Schnittstelle, gelesen vom echten Plug-in.</translation>
    </message>
    <message>
        <source>Turned round</source>
        <translation>Umgedreht</translation>
    </message>
    <message>
        <source>The connector is at White&apos;s right.</source>
        <translation>Der Anschluss ist rechts von Weiß.</translation>
    </message>
    <message>
        <source>LED strip</source>
        <translation>LED-Streifen</translation>
    </message>
    <message>
        <source>Lights the board, through an Arduino on USB or WLED on the network.</source>
        <translation>Beleuchtet das Brett, über einen Arduino an USB oder WLED im Netz.</translation>
    </message>
    <message>
        <source>Where a controller with Tafla&apos;s firmware or Adalight is plugged in, such as /dev/ttyACM0.</source>
        <translation>Wo ein Controller mit Taflas Firmware oder Adalight angeschlossen ist, etwa /dev/ttyACM0.</translation>
    </message>
    <message>
        <source>Network address</source>
        <translation>Netzwerkadresse</translation>
    </message>
    <message>
        <source>The name or address of a DDP controller, as HOST or HOST:PORT. The usual port is 4048.</source>
        <translation>Name oder Adresse eines DDP-Controllers, als HOST oder HOST:PORT. Der übliche Port ist 4048.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>How the strip runs under the board.</source>
        <translation>Wie der Streifen unter dem Brett verläuft.</translation>
    </message>
    <message>
        <source>As mapped, or else in rows</source>
        <translation>Wie zugeordnet, sonst in Reihen</translation>
    </message>
    <message>
        <source>Every row the same way</source>
        <translation>Jede Reihe in gleicher Richtung</translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translation>Hin und her</translation>
    </message>
    <message>
        <source>One LED for each column</source>
        <translation>Eine LED pro Spalte</translation>
    </message>
    <message>
        <source>First corner</source>
        <translation>Erste Ecke</translation>
    </message>
    <message>
        <source>Where the strip begins, as the screen shows the board.</source>
        <translation>Wo der Streifen beginnt, so wie der Bildschirm das Brett zeigt.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Which way the strip sets out from its first corner.</source>
        <translation>Wohin der Streifen von seiner ersten Ecke aus läuft.</translation>
    </message>
    <message>
        <source>Along the rows</source>
        <translation>Entlang der Reihen</translation>
    </message>
    <message>
        <source>Along the columns</source>
        <translation>Entlang der Spalten</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>In percent.</source>
        <translation>In Prozent.</translation>
    </message>
    <message>
        <source>Current cap</source>
        <translation>Stromgrenze</translation>
    </message>
    <message>
        <source>In mA. A scene that would draw more is dimmed. Use 400 on USB power alone. With 0, there is no cap.</source>
        <translation>In mA. Ein Lichtbild, das mehr bräuchte, wird gedimmt. Nimm 400 bei reiner USB-Versorgung. Bei 0 gibt es keine Grenze.</translation>
    </message>
    <message>
        <source>Keep pieces lit</source>
        <translation>Steine beleuchtet lassen</translation>
    </message>
    <message>
        <source>Whose pieces are lit although they stand on the table: seats as in 1 or 1+3, all, or turn for the seat to move.</source>
        <translation>Wessen Steine leuchten, obwohl sie auf dem Tisch stehen: Plätze wie 1 oder 1+3, all oder turn für den Platz am Zug.</translation>
    </message>
    <message>
        <source>Flash each move</source>
        <translation>Jeden Zug blinken lassen</translation>
    </message>
    <message>
        <source>A move blinks twice once the table has accepted it.</source>
        <translation>Ein Zug blinkt zweimal, sobald der Tisch ihn angenommen hat.</translation>
    </message>
    <message>
        <source>LEDs are at</source>
        <translation>LEDs liegen an</translation>
    </message>
    <message>
        <source>Which places have LEDs, in a game that also puts pieces on edges or corners.</source>
        <translation>Welche Stellen LEDs haben, in einem Spiel, das Steine auch auf Kanten oder Ecken setzt.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Cells, then edges, then corners</source>
        <translation>Felder, dann Kanten, dann Ecken</translation>
    </message>
    <message>
        <source>LEDs a cell</source>
        <translation>LEDs pro Feld</translation>
    </message>
    <message>
        <source>How many LEDs in a row light the same place.</source>
        <translation>Wie viele LEDs nacheinander dieselbe Stelle beleuchten.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Unused LEDs before the first cell.</source>
        <translation>Ungenutzte LEDs vor dem ersten Feld.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Unused LEDs between one cell and the next.</source>
        <translation>Ungenutzte LEDs zwischen einem Feld und dem nächsten.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Unused LEDs between one row and the next.</source>
        <translation>Ungenutzte LEDs zwischen einer Reihe und der nächsten.</translation>
    </message>
    <message>
        <source>Colour order</source>
        <translation>Farbreihenfolge</translation>
    </message>
    <message>
        <source>For a strip whose colours come out swapped. The colour test tells which to choose.</source>
        <translation>Für einen Streifen mit vertauschten Farben. Der Farbtest sagt, welche zu wählen ist.</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>RBG</source>
        <translation>RBG</translation>
    </message>
    <message>
        <source>GRB</source>
        <translation>GRB</translation>
    </message>
    <message>
        <source>GBR</source>
        <translation>GBR</translation>
    </message>
    <message>
        <source>BRG</source>
        <translation>BRG</translation>
    </message>
    <message>
        <source>BGR</source>
        <translation>BGR</translation>
    </message>
    <message>
        <source>Current of one LED</source>
        <translation>Strom einer LED</translation>
    </message>
    <message>
        <source>In mA at full white, for the current cap: 55 for a WS2812B, and up to 30 for a WS2815.</source>
        <translation>In mA bei vollem Weiß, für die Stromgrenze: 55 bei einer WS2812B, bis zu 30 bei einer WS2815.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>What the controller speaks. Left alone, it is DDP for a host, and for a port what its greeting says.</source>
        <translation>Was der Controller spricht. Ohne Angabe DDP bei einem Host und bei einer Schnittstelle das, was seine Begrüßung sagt.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Sparse (Tafla&apos;s firmware)</source>
        <translation>Sparse (Taflas Firmware)</translation>
    </message>
    <message>
        <source>Adalight</source>
        <translation>Adalight</translation>
    </message>
    <message>
        <source>DDP (WLED)</source>
        <translation>DDP (WLED)</translation>
    </message>
    <message>
        <source>Bits a second, as set in the controller. Tafla&apos;s firmware uses 115200.</source>
        <translation>Bit pro Sekunde, wie im Controller eingestellt. Taflas Firmware verwendet 115200.</translation>
    </message>
    <message>
        <source>Test the colours</source>
        <translation>Die Farben testen</translation>
    </message>
    <message>
        <source>Shows red, green, blue and white, to find swapped colours or a weak supply.</source>
        <translation>Zeigt Rot, Grün, Blau und Weiß, um vertauschte Farben oder eine schwache Versorgung zu finden.</translation>
    </message>
    <message>
        <source>Run a light along</source>
        <translation>Ein Licht durchlaufen lassen</translation>
    </message>
    <message>
        <source>A red light runs along the strip, and stops at a broken joint.</source>
        <translation>Ein rotes Licht läuft den Streifen entlang und bleibt an einer defekten Verbindung stehen.</translation>
    </message>
    <message>
        <source>Test the layout</source>
        <translation>Die Anordnung testen</translation>
    </message>
    <message>
        <source>Lights four places in turn, and says which setting to check if one is wrong.</source>
        <translation>Beleuchtet nacheinander vier Stellen und sagt bei einem Fehler, welche Einstellung zu prüfen ist.</translation>
    </message>
    <message>
        <source>Map the LEDs by hand</source>
        <translation>Die LEDs von Hand zuordnen</translation>
    </message>
    <message>
        <source>Lights each LED in turn, and asks where it is.</source>
        <translation>Lässt jede LED einzeln leuchten und fragt, wo sie liegt.</translation>
    </message>
    <message>
        <source>Map the LEDs by camera</source>
        <translation>Die LEDs per Kamera zuordnen</translation>
    </message>
    <message>
        <source>Lights each LED in turn, and lets the table&apos;s camera find it.</source>
        <translation>Lässt jede LED einzeln leuchten und von der Kamera des Tisches finden.</translation>
    </message>
    <message>
        <source>Virtual LED strip</source>
        <translation>Virtueller LED-Streifen</translation>
    </message>
    <message>
        <source>A simulated controller with its strip, driven by the real LED plug-in.</source>
        <translation>Ein simulierter Controller mit seinem Streifen, gesteuert vom echten LED-Plug-in.</translation>
    </message>
    <message>
        <source>What the simulated controller speaks.</source>
        <translation>Was der simulierte Controller spricht.</translation>
    </message>
    <message>
        <source>Start-up time</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>For how many milliseconds the controller hears nothing after a reset.</source>
        <translation>Wie viele Millisekunden der Controller nach einem Reset nichts empfängt.</translation>
    </message>
    <message>
        <source>Virtual table&apos;s port</source>
        <translation>Port des virtuellen Tisches</translation>
    </message>
    <message>
        <source>Lights the virtual table whose strip listens on this port. With 0, none.</source>
        <translation>Beleuchtet den virtuellen Tisch, dessen Streifen auf diesem Port empfängt. Bei 0 keinen.</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektor</translation>
    </message>
    <message>
        <source>Projects the game onto a bare table, a real board or a Sense Board.</source>
        <translation>Projiziert das Spiel auf einen leeren Tisch, ein echtes Brett oder ein Sense Board.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Its name, or its number from 1. Left empty, it is the second screen, or a window while there is none.</source>
        <translation>Sein Name oder seine Nummer ab 1. Ohne Angabe der zweite Bildschirm oder ein Fenster, solange es keinen gibt.</translation>
    </message>
    <message>
        <source>Projects onto</source>
        <translation>Projiziert auf</translation>
    </message>
    <message>
        <source>On a real board only marks and text are drawn.</source>
        <translation>Auf ein echtes Brett werden nur Markierungen und Text gezeichnet.</translation>
    </message>
    <message>
        <source>A bare table or wall</source>
        <translation>Einen leeren Tisch oder eine Wand</translation>
    </message>
    <message>
        <source>A real board</source>
        <translation>Ein echtes Brett</translation>
    </message>
    <message>
        <source>A Sense Board</source>
        <translation>Ein Sense Board</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Clockwise. It has no effect once the picture has been fitted to a real board.</source>
        <translation>Im Uhrzeigersinn. Ohne Wirkung, sobald das Bild an ein echtes Brett angepasst ist.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A quarter turn</source>
        <translation>Eine Vierteldrehung</translation>
    </message>
    <message>
        <source>A half turn</source>
        <translation>Eine halbe Drehung</translation>
    </message>
    <message>
        <source>Three quarter turns</source>
        <translation>Eine Dreivierteldrehung</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>For a picture that comes by way of a mirror, or from under the table.</source>
        <translation>Für ein Bild, das über einen Spiegel oder von unter dem Tisch kommt.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Where the prompt, the scores and the dice are written.</source>
        <translation>Wo der Hinweis, die Punkte und die Würfel stehen.</translation>
    </message>
    <message>
        <source>Facing each seat</source>
        <translation>Jedem Platz zugewandt</translation>
    </message>
    <message>
        <source>Along the front only</source>
        <translation>Nur an der Vorderseite</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Nirgends</translation>
    </message>
    <message>
        <source>In millimetres, measured along the test card&apos;s frame. With it the board has its true size; with 0 it is as large as will fit.</source>
        <translation>In Millimetern, am Rahmen des Testbilds gemessen. Damit hat das Brett seine wahre Größe; bei 0 wird es so groß, wie es passt.</translation>
    </message>
    <message>
        <source>Picture height</source>
        <translation>Bildhöhe</translation>
    </message>
    <message>
        <source>Measured likewise. With 0 it follows from the width and the screen&apos;s shape.</source>
        <translation>Ebenso gemessen. Bei 0 folgt sie aus der Breite und dem Seitenverhältnis des Bildschirms.</translation>
    </message>
    <message>
        <source>Animate moves</source>
        <translation>Züge animieren</translation>
    </message>
    <message>
        <source>Pieces slide and fall, and whatever comes or goes fades.</source>
        <translation>Steine gleiten und fallen, und was kommt oder geht, wird ein- oder ausgeblendet.</translation>
    </message>
    <message>
        <source>Camera lag</source>
        <translation>Kameraverzögerung</translation>
    </message>
    <message>
        <source>Milliseconds until the camera sees what is projected. Raise it if aligning fails.</source>
        <translation>Millisekunden, bis die Kamera das Projizierte sieht. Erhöhe den Wert, wenn das Ausrichten scheitert.</translation>
    </message>
    <message>
        <source>Sense Board: turn</source>
        <translation>Sense Board: Drehung</translation>
    </message>
    <message>
        <source>As the Sense Board has it.</source>
        <translation>Wie beim Sense Board eingestellt.</translation>
    </message>
    <message>
        <source>Square the picture</source>
        <translation>Das Bild entzerren</translation>
    </message>
    <message>
        <source>Drag the four corners until the picture is a true rectangle on the table, or covers the Sense Board.</source>
        <translation>Ziehe die vier Ecken, bis das Bild auf dem Tisch ein echtes Rechteck ist oder das Sense Board bedeckt.</translation>
    </message>
    <message>
        <source>Fit to a real board</source>
        <translation>An ein echtes Brett anpassen</translation>
    </message>
    <message>
        <source>Drag four marks onto the corner cells of the board that lies on the table.</source>
        <translation>Ziehe vier Marken auf die Eckfelder des Bretts, das auf dem Tisch liegt.</translation>
    </message>
    <message>
        <source>Align by camera</source>
        <translation>Per Kamera ausrichten</translation>
    </message>
    <message>
        <source>Flashes stripes for about ten seconds, from which a calibrated camera finds where the board lies.</source>
        <translation>Lässt etwa zehn Sekunden lang Streifen blinken, an denen eine kalibrierte Kamera erkennt, wo das Brett liegt.</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>Testbild</translation>
    </message>
    <message>
        <source>Shows a grid, a circle and lettering, to judge focus, shape and direction.</source>
        <translation>Zeigt ein Raster, einen Kreis und Schrift, um Schärfe, Form und Richtung zu beurteilen.</translation>
    </message>
    <message>
        <source>Sense Board</source>
        <translation>Sense Board</translation>
    </message>
    <message>
        <source>Senses RFID tokens and their dials on 20×12 cells, for any game that fits.</source>
        <translation>Erkennt RFID-Spielmarken und ihre Drehregler auf 20×12 Feldern, für jedes Spiel, das darauf passt.</translation>
    </message>
    <message>
        <source>Only if it must be to fit</source>
        <translation>Nur wenn es sonst nicht passt</translation>
    </message>
    <message>
        <source>How the game lies on the board, whose long side runs from left to right.</source>
        <translation>Wie das Spiel auf dem Brett liegt, dessen lange Seite von links nach rechts verläuft.</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>The board&apos;s cells from one cell of the game to the next. With 0, as few as will do.</source>
        <translation>Die Felder des Bretts von einem Feld des Spiels zum nächsten. Bei 0 so wenige wie möglich.</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>Where the game&apos;s left side is, from 1. With 0, it is centred.</source>
        <translation>Wo die linke Seite des Spiels liegt, ab 1. Bei 0 wird es zentriert.</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Reihe</translation>
    </message>
    <message>
        <source>Where the game&apos;s top is, from 1. With 0, it is centred.</source>
        <translation>Wo die Oberkante des Spiels liegt, ab 1. Bei 0 wird es zentriert.</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Drehregler</translation>
    </message>
    <message>
        <source>Count in pits, else the kind</source>
        <translation>In Mulden die Anzahl, sonst die Art</translation>
    </message>
    <message>
        <source>The kind of piece</source>
        <translation>Die Art des Steins</translation>
    </message>
    <message>
        <source>How many pieces</source>
        <translation>Wie viele Steine</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>What a token&apos;s dial says. Kinds are numbered from 1, as the game lists them.</source>
        <translation>Was der Drehregler einer Spielmarke angibt. Die Arten sind ab 1 nummeriert, wie das Spiel sie aufführt.</translation>
    </message>
    <message>
        <source>Teach tags by placing them</source>
        <translation>Tags durch Hinlegen anlernen</translation>
    </message>
    <message>
        <source>Put down the tokens for one sort of piece after another.</source>
        <translation>Lege die Spielmarken für eine Steinart nach der anderen hin.</translation>
    </message>
    <message>
        <source>Teach tags from the starting position</source>
        <translation>Tags aus der Startstellung anlernen</translation>
    </message>
    <message>
        <source>Set up the game, and all its tokens are learnt at once.</source>
        <translation>Baue das Spiel auf, und alle seine Spielmarken werden auf einmal gelernt.</translation>
    </message>
    <message>
        <source>Virtual Sense Board</source>
        <translation>Virtuelles Sense Board</translation>
    </message>
    <message>
        <source>A simulated Sense Board on a serial port, read by the real plug-in.</source>
        <translation>Ein simuliertes Sense Board an einer seriellen Schnittstelle, gelesen vom echten Plug-in.</translation>
    </message>
    <message>
        <source>Tags taught</source>
        <translation>Tags angelernt</translation>
    </message>
    <message>
        <source>The tokens are known already. Switch it off to try teaching them.</source>
        <translation>Die Spielmarken sind schon bekannt. Schalte es aus, um das Anlernen auszuprobieren.</translation>
    </message>
    <message>
        <source>Video recorder</source>
        <translation>Videorekorder</translation>
    </message>
    <message>
        <source>Records each match from up to three cameras, so that every move can be seen again.</source>
        <translation>Nimmt jede Partie mit bis zu drei Kameras auf, sodass sich jeder Zug noch einmal ansehen lässt.</translation>
    </message>
    <message>
        <source>First camera</source>
        <translation>Erste Kamera</translation>
    </message>
    <message>
        <source>&quot;table&quot; is the camera that follows the board. Otherwise a camera&apos;s number or name, or a simulated one such as virtual:angle=90.</source>
        <translation>„table“ ist die Kamera, die das Brett verfolgt. Sonst Nummer oder Name einer Kamera oder eine simulierte wie virtual:angle=90.</translation>
    </message>
    <message>
        <source>Second camera</source>
        <translation>Zweite Kamera</translation>
    </message>
    <message>
        <source>Named in the same way. Left empty, there is none.</source>
        <translation>Ebenso angegeben. Ohne Angabe gibt es keine.</translation>
    </message>
    <message>
        <source>Third camera</source>
        <translation>Dritte Kamera</translation>
    </message>
    <message>
        <source>Taller pictures are scaled down to so many lines.</source>
        <translation>Höhere Bilder werden auf so viele Zeilen verkleinert.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>The most pictures a second, for each camera.</source>
        <translation>Die Höchstzahl der Bilder pro Sekunde, für jede Kamera.</translation>
    </message>
    <message>
        <source>Room to leave</source>
        <translation>Freizuhaltender Speicher</translation>
    </message>
    <message>
        <source>Recording pauses while fewer megabytes are free, so that matches can still be saved.</source>
        <translation>Die Aufnahme pausiert, solange weniger Megabyte frei sind, damit sich Partien noch speichern lassen.</translation>
    </message>
    <message>
        <source>Virtual table</source>
        <translation>Virtueller Tisch</translation>
    </message>
    <message>
        <source>A simulated table, seen by the real camera plug-in and lit by the real LED plug-in.</source>
        <translation>Ein simulierter Tisch, gesehen vom echten Kamera-Plug-in und beleuchtet vom echten LED-Plug-in.</translation>
    </message>
    <message>
        <source>Passing hand</source>
        <translation>Hand im Bild</translation>
    </message>
    <message>
        <source>A hand reaches over the board whenever a piece is put down or taken away.</source>
        <translation>Eine Hand greift übers Brett, wenn ein Stein hingelegt oder weggenommen wird.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>As the game draws them</source>
        <translation>Wie das Spiel sie zeichnet</translation>
    </message>
    <message>
        <source>Copper and silver coins</source>
        <translation>Kupfer- und Silbermünzen</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>Durchscheinend</translation>
    </message>
    <message>
        <source>Pen marks</source>
        <translation>Stiftzeichen</translation>
    </message>
    <message>
        <source>Figures seen at a slant</source>
        <translation>Schräg gesehene Figuren</translation>
    </message>
    <message>
        <source>What the pieces are made of.</source>
        <translation>Woraus die Steine bestehen.</translation>
    </message>
    <message>
        <source>Restless light</source>
        <translation>Unruhiges Licht</translation>
    </message>
    <message>
        <source>The light drifts, flickers and glares, and the camera&apos;s exposure follows it.</source>
        <translation>Das Licht schwankt, flackert und blendet, und die Belichtung der Kamera folgt ihm.</translation>
    </message>
    <message>
        <source>Passers-by</source>
        <translation>Passanten</translation>
    </message>
    <message>
        <source>People walk behind an upright frame.</source>
        <translation>Hinter einem senkrechten Rahmen gehen Leute vorbei.</translation>
    </message>
    <message>
        <source>Lights from above</source>
        <translation>Lichter von oben</translation>
    </message>
    <message>
        <source>The lights fall on the pieces, rather than shine from under them.</source>
        <translation>Die Lichter fallen auf die Steine, statt von unten zu leuchten.</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>The board or the camera is bumped after this many pictures, again and again. With 0, never.</source>
        <translation>Nach so vielen Bildern wird das Brett oder die Kamera angestoßen, immer wieder. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Chooses the camera&apos;s angle, the grain of the wood and the noise.</source>
        <translation>Bestimmt den Winkel der Kamera, die Maserung des Holzes und das Rauschen.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>The camera stands so many degrees round the table, as a further camera for video may.</source>
        <translation>Die Kamera steht um so viele Grad um den Tisch versetzt, wie etwa eine weitere Kamera für Video.</translation>
    </message>
    <message>
        <source>How many lines the camera&apos;s picture has.</source>
        <translation>Wie viele Zeilen das Bild der Kamera hat.</translation>
    </message>
    <message>
        <source>Port for lights</source>
        <translation>Port für Lichter</translation>
    </message>
    <message>
        <source>Takes its lights as DDP on this port, as from a virtual LED strip. With 0, it lights itself.</source>
        <translation>Empfängt seine Lichter als DDP auf diesem Port, etwa von einem virtuellen LED-Streifen. Bei 0 beleuchtet er sich selbst.</translation>
    </message>
    <message>
        <source>The most pictures a second.</source>
        <translation>Die Höchstzahl der Bilder pro Sekunde.</translation>
    </message>
    <message>
        <source>Hex tile board</source>
        <translation>Hex-Kachelbrett</translation>
    </message>
    <message>
        <source>Nineteen lit tiles with number displays and buttons, and an LED strip along their edges.</source>
        <translation>Neunzehn beleuchtete Kacheln mit Zahlenanzeigen und Tasten und einem LED-Streifen entlang ihrer Kanten.</translation>
    </message>
    <message>
        <source>I2C bus</source>
        <translation>I2C-Bus</translation>
    </message>
    <message>
        <source>The bus that the tiles share.</source>
        <translation>Der Bus, den sich die Kacheln teilen.</translation>
    </message>
    <message>
        <source>SPI port</source>
        <translation>SPI-Anschluss</translation>
    </message>
    <message>
        <source>The port whose data line drives the strip: GPIO 10 on a Raspberry Pi. Empty for no strip.</source>
        <translation>Der Anschluss, dessen Datenleitung den Streifen steuert: GPIO 10 beim Raspberry Pi. Leer, wenn es keinen Streifen gibt.</translation>
    </message>
    <message>
        <source>Of the strip, in percent.</source>
        <translation>Des Streifens, in Prozent.</translation>
    </message>
    <message>
        <source>In mA, for the strip. A scene that would draw more is dimmed. With 0, there is no cap.</source>
        <translation>In mA, für den Streifen. Ein Lichtbild, das mehr bräuchte, wird gedimmt. Bei 0 gibt es keine Grenze.</translation>
    </message>
    <message>
        <source>In place of SPI: a controller for the strip with Tafla&apos;s firmware or Adalight.</source>
        <translation>Statt SPI: ein Controller für den Streifen mit Taflas Firmware oder Adalight.</translation>
    </message>
    <message>
        <source>In place of SPI: a DDP controller for the strip, as HOST or HOST:PORT.</source>
        <translation>Statt SPI: ein DDP-Controller für den Streifen, als HOST oder HOST:PORT.</translation>
    </message>
    <message>
        <source>For a strip whose red and green come out swapped.</source>
        <translation>Für einen Streifen, bei dem Rot und Grün vertauscht sind.</translation>
    </message>
    <message>
        <source>Poll interval</source>
        <translation>Abfrageintervall</translation>
    </message>
    <message>
        <source>Milliseconds between readings of the buttons. A press counts once two readings agree.</source>
        <translation>Millisekunden zwischen zwei Abfragen der Tasten. Ein Druck zählt, sobald zwei Abfragen übereinstimmen.</translation>
    </message>
    <message>
        <source>Byte before a reading</source>
        <translation>Byte vor einer Abfrage</translation>
    </message>
    <message>
        <source>Written to each button chip before it is read: 0 drives its pins low, and 255 leaves them to their resistors.</source>
        <translation>Wird vor dem Lesen in jeden Tasten-Chip geschrieben: 0 zieht seine Pins auf Low, 255 überlässt sie ihren Widerständen.</translation>
    </message>
    <message>
        <source>Test the supplies</source>
        <translation>Die Versorgung testen</translation>
    </message>
    <message>
        <source>Lights everything, while you measure 5 V and 3.3 V with a meter.</source>
        <translation>Lässt alles leuchten, während du 5 V und 3,3 V mit einem Messgerät misst.</translation>
    </message>
    <message>
        <source>Find the tiles</source>
        <translation>Die Kacheln suchen</translation>
    </message>
    <message>
        <source>Looks for both chips of every tile.</source>
        <translation>Sucht beide Chips jeder Kachel.</translation>
    </message>
    <message>
        <source>Test the lamps</source>
        <translation>Die Lampen testen</translation>
    </message>
    <message>
        <source>Blinks each of the seven colours in turn.</source>
        <translation>Lässt die sieben Farben nacheinander blinken.</translation>
    </message>
    <message>
        <source>Test the displays</source>
        <translation>Die Anzeigen testen</translation>
    </message>
    <message>
        <source>Blinks each segment in turn.</source>
        <translation>Lässt die Segmente nacheinander blinken.</translation>
    </message>
    <message>
        <source>Waits for a press of each button.</source>
        <translation>Wartet auf einen Druck jeder Taste.</translation>
    </message>
    <message>
        <source>Virtual hex tile board</source>
        <translation>Virtuelles Hex-Kachelbrett</translation>
    </message>
    <message>
        <source>Simulated tiles, driven by the real plug-in. Click a button, a corner or a tile in their picture.</source>
        <translation>Simulierte Kacheln, gesteuert vom echten Plug-in. Klicke in ihrem Bild auf eine Taste, eine Ecke oder eine Kachel.</translation>
    </message>
    <message>
        <source>Loose tile</source>
        <translation>Lose Kachel</translation>
    </message>
    <message>
        <source>The id of the tile that drops off when the cable is pulled.</source>
        <translation>Die Kennung der Kachel, die ausfällt, wenn das Kabel gezogen wird.</translation>
    </message>
    <message>
        <source>Picture width (0 = automatic)</source>
        <translation>Bildbreite (0 = automatisch)</translation>
    </message>
    <message>
        <source>Picture height (0 = automatic)</source>
        <translation>Bildhöhe (0 = automatisch)</translation>
    </message>
    <message>
        <source>Sense Board: span (0 = automatic)</source>
        <translation>Sense Board: Schrittweite (0 = automatisch)</translation>
    </message>
    <message>
        <source>Sense Board: column (0 = centred)</source>
        <translation>Sense Board: Spalte (0 = mittig)</translation>
    </message>
    <message>
        <source>Sense Board: row (0 = centred)</source>
        <translation>Sense Board: Reihe (0 = mittig)</translation>
    </message>
</context>
<context>
    <name>projector</name>
    <message>
        <source>In the projected picture, drag each ring onto the middle of the corner cell that it names. The arrow keys nudge the yellow one, with Shift by more.</source>
        <translation>Ziehe im projizierten Bild jeden Ring auf die Mitte des Eckfeldes, das er nennt. Die Pfeiltasten verschieben den gelben, mit Umschalt weiter.</translation>
    </message>
    <message>
        <source>In the projected picture, drag the corners until the frame is a true rectangle, or lies on the rim of the Sense Board&apos;s cells. The arrow keys nudge the yellow one, with Shift by more.</source>
        <translation>Ziehe im projizierten Bild die Ecken, bis der Rahmen ein echtes Rechteck ist oder auf dem Rand der Felder des Sense Boards liegt. Die Pfeiltasten verschieben die gelbe, mit Umschalt weiter.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Next corner</source>
        <translation>Nächste Ecke</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>The picture is in place.</source>
        <translation>Das Bild sitzt.</translation>
    </message>
    <message>
        <source>The camera did not see the stripes on the board. Dim the room, and aim the projector so that its picture covers the board.</source>
        <translation>Die Kamera hat die Streifen auf dem Brett nicht gesehen. Dunkle den Raum ab und richte den Projektor so aus, dass sein Bild das Brett bedeckt.</translation>
    </message>
    <message>
        <source>The stripes that the camera saw do not fit together. Keep hands away and everything still, and raise the setting &quot;Camera lag&quot;.</source>
        <translation>Die Streifen, die die Kamera gesehen hat, passen nicht zusammen. Halte die Hände fern und alles still, und erhöhe die Einstellung „Kameraverzögerung“.</translation>
    </message>
    <message>
        <source>No picture came. The table needs a camera that has been calibrated on the board.</source>
        <translation>Es kam kein Bild. Der Tisch braucht eine Kamera, die auf das Brett kalibriert ist.</translation>
    </message>
    <message>
        <source>The picture now lies on the board.</source>
        <translation>Das Bild liegt jetzt auf dem Brett.</translation>
    </message>
    <message>
        <source>Keep hands off the board while the stripes flash.</source>
        <translation>Halte die Hände vom Brett fern, solange die Streifen blinken.</translation>
    </message>
    <message>
        <source>The projector&apos;s calibration has format %1, which needs a newer Tafla.</source>
        <translation>Die Kalibrierung des Projektors hat das Format %1, das ein neueres Tafla braucht.</translation>
    </message>
    <message>
        <source>The projector&apos;s calibration is damaged. Forget it, and square the picture again.</source>
        <translation>Die Kalibrierung des Projektors ist beschädigt. Verwirf sie und entzerre das Bild neu.</translation>
    </message>
    <message>
        <source>The projector needs a screen, and this program has no display. Start it from the desktop, or set DISPLAY.</source>
        <translation>Der Projektor braucht einen Bildschirm, und dieses Programm hat keine Anzeige. Starte es vom Desktop aus, oder setze DISPLAY.</translation>
    </message>
    <message>
        <source>Its window was closed. It comes back with the next game.</source>
        <translation>Sein Fenster wurde geschlossen. Es kommt mit der nächsten Partie zurück.</translation>
    </message>
    <message>
        <source>Part of the board lies outside the picture. Move the projector further away, or fit the picture again.</source>
        <translation>Ein Teil des Bretts liegt außerhalb des Bildes. Stelle den Projektor weiter weg, oder passe das Bild neu an.</translation>
    </message>
    <message>
        <source>Tafla: projector</source>
        <translation>Tafla: Projektor</translation>
    </message>
    <message>
        <source>The screen &quot;%1&quot; is not connected. There are: %2.</source>
        <translation>Der Bildschirm „%1“ ist nicht angeschlossen. Es gibt: %2.</translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation>%1 auf der Hand</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Is the grid sharp, the circle round, and the lettering the right way round?</source>
        <translation>Ist das Raster scharf, der Kreis rund und die Schrift richtig herum?</translation>
    </message>
    <message>
        <source>Does every outline lie on its cell of the board?</source>
        <translation>Liegt jeder Umriss auf seinem Feld des Bretts?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>The projector is in order.</source>
        <translation>Der Projektor ist in Ordnung.</translation>
    </message>
    <message>
        <source>Focus the projector and switch off its own keystone. Then set the rotation and the mirror, and square or fit the picture again.</source>
        <translation>Stelle den Projektor scharf und schalte seine eigene Trapezkorrektur aus. Stelle dann Drehung und Spiegelung ein, und entzerre das Bild oder passe es neu an.</translation>
    </message>
    <message>
        <source>There is no second screen, so the picture has a window of its own. Switch to it, and press F11 to enlarge it.</source>
        <translation>Es gibt keinen zweiten Bildschirm, daher hat das Bild ein eigenes Fenster. Wechsle dorthin und vergrößere es mit F11.</translation>
    </message>
</context>
<context>
    <name>publish</name>
    <message>
        <source>An animation&apos;s name has to end in .gif.</source>
        <translation>Der Name einer Animation muss auf .gif enden.</translation>
    </message>
    <message>
        <source>The GIF was not finished, so nothing was written.</source>
        <translation>Das GIF wurde nicht fertig, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>Für ein Bild dieser Größe reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Board, at true scale</source>
        <translation>Brett, in Originalgröße</translation>
    </message>
    <message>
        <source>Board, at %1% of true scale</source>
        <translation>Brett, in %1 % der Originalgröße</translation>
    </message>
    <message>
        <source>Glue %1 here</source>
        <translation>%1 hier ankleben</translation>
    </message>
    <message>
        <source>Cut this edge off along the line</source>
        <translation>Diesen Rand an der Linie abschneiden</translation>
    </message>
    <message>
        <source>%1: joining the board</source>
        <translation>%1: das Brett zusammensetzen</translation>
    </message>
    <message>
        <source>1. Check the ruler at the foot of a sheet. The finished board measures %1 × %2 mm.</source>
        <translation>1. Prüfe das Lineal unten auf einem Blatt. Das fertige Brett misst %1 × %2 mm.</translation>
    </message>
    <message>
        <source>2. Cut off the top and left edges that have a dashed line.</source>
        <translation>2. Schneide die oberen und linken Ränder mit gestrichelter Linie ab.</translation>
    </message>
    <message>
        <source>3. Begin with A1. Glue each sheet onto the grey strips of its neighbours, so that the halves of the small rings meet.</source>
        <translation>3. Beginne mit A1. Klebe jedes Blatt so auf die grauen Streifen seiner Nachbarn, dass sich die Hälften der kleinen Ringe treffen.</translation>
    </message>
    <message>
        <source>4. Keep the four black markers flat and uncovered, with some white around them: a camera finds the board by them.</source>
        <translation>4. Halte die vier schwarzen Marker flach und frei, mit etwas Weiß ringsum: An ihnen erkennt eine Kamera das Brett.</translation>
    </message>
    <message>
        <source>At true scale the board takes %1 sheets, and the limit is %2. Make its cells smaller, or fit it to one page.</source>
        <translation>In Originalgröße braucht das Brett %1 Blätter, die Grenze liegt bei %2. Verkleinere seine Felder, oder passe es auf eine Seite ein.</translation>
    </message>
    <message>
        <source>Map of the board&apos;s %1 sheets</source>
        <translation>Übersicht der %1 Blätter des Bretts</translation>
    </message>
    <message>
        <source>Board, sheet %1</source>
        <translation>Brett, Blatt %1</translation>
    </message>
    <message>
        <source>That would take %1 pages, and the limit is %2.</source>
        <translation>Das ergäbe %1 Seiten, die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Ziel des Spiels</translation>
    </message>
    <message>
        <source>%1: rules</source>
        <translation>%1: Regeln</translation>
    </message>
    <message>
        <source>Two-sided pieces: cut out the box, fold it on the dashes, glue it, then trim it.</source>
        <translation>Zweiseitige Steine: Schneide den Kasten aus, falte ihn an der Strichlinie, klebe ihn und schneide ihn dann zu.</translation>
    </message>
    <message>
        <source>Dice: fold each cross into a cube, and glue the grey tabs.</source>
        <translation>Würfel: Falte jedes Kreuz zu einem Würfel und klebe die grauen Laschen fest.</translation>
    </message>
    <message>
        <source>Spinners: push a toothpick through the dot, spin, and read the edge that it rests on.</source>
        <translation>Kreisel: Stecke einen Zahnstocher durch den Punkt, drehe ihn und lies die Kante ab, auf der er liegen bleibt.</translation>
    </message>
    <message>
        <source>Numbers: for each die, draw one from a cup and put it back.</source>
        <translation>Zahlen: Ziehe für jeden Würfel eine aus einem Becher und lege sie zurück.</translation>
    </message>
    <message>
        <source>Print on card, or glue the sheet to some, and cut along the outlines.</source>
        <translation>Drucke auf Karton oder klebe das Blatt darauf, und schneide entlang der Umrisse aus.</translation>
    </message>
    <message>
        <source>To cut out, sheet %1</source>
        <translation>Zum Ausschneiden, Blatt %1</translation>
    </message>
    <message>
        <source>The game has more than the limit of %1 pieces to print.</source>
        <translation>Das Spiel überschreitet die Grenze von %1 druckbaren Steinen.</translation>
    </message>
    <message>
        <source>The pieces take more than the limit of %1 pages.</source>
        <translation>Die Steine überschreiten die Grenze von %1 Seiten.</translation>
    </message>
    <message>
        <source>A ring marks a piece that can be captured.</source>
        <translation>Ein Ring markiert einen Stein, der geschlagen werden kann.</translation>
    </message>
    <message>
        <source>A move with this throw.</source>
        <translation>Ein Zug mit diesem Wurf.</translation>
    </message>
    <message>
        <source>The dots show where it can go.</source>
        <translation>Die Punkte zeigen, wohin der Stein ziehen kann.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>%1 has to cover one of the dots.</source>
        <translation>%1 muss einen der Punkte bedecken.</translation>
    </message>
    <message>
        <source>The dots show where %1 can play.</source>
        <translation>Die Punkte zeigen, wo %1 spielen kann.</translation>
    </message>
    <message>
        <source>%1 has just played the outlined piece.</source>
        <translation>%1 hat gerade den umrandeten Stein gespielt.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 plays, and what is crossed leaves the board.</source>
        <translation>%1 zieht, und das Durchgestrichene verlässt das Brett.</translation>
    </message>
    <message>
        <source>%1 plays, and the dashed arrow shows what follows.</source>
        <translation>%1 zieht, und der gestrichelte Pfeil zeigt, was folgt.</translation>
    </message>
    <message>
        <source>%1 plays.</source>
        <translation>%1 zieht.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>Die Partie endet unentschieden.</translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation>%1 hat gewonnen.</translation>
    </message>
    <message>
        <source>%1 have won.</source>
        <translation>%1 haben gewonnen.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Points: %1. %2</source>
        <translation>Punkte: %1. %2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Die Partie</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>Gewinnchancen</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>The starting position</source>
        <translation>Die Startstellung</translation>
    </message>
    <message>
        <source>After %1 by %2</source>
        <translation>Nach %1 von %2</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>Die Züge</translation>
    </message>
    <message>
        <source>The game would take more than %1 pages.</source>
        <translation>Die Partie bräuchte mehr als %1 Seiten.</translation>
    </message>
    <message>
        <source>%1: print and play</source>
        <translation>%1: ausdrucken und spielen</translation>
    </message>
    <message>
        <source>%1, kit %2 of %3</source>
        <translation>%1, Bastelsatz %2 von %3</translation>
    </message>
    <message>
        <source>The board fills one sheet at %1% of true scale, with cells %2 mm apart.</source>
        <translation>Das Brett füllt ein Blatt in %1 % der Originalgröße, mit %2 mm Feldabstand.</translation>
    </message>
    <message>
        <source>The board is at true scale on one sheet, with cells %1 mm apart.</source>
        <translation>Das Brett passt in Originalgröße auf ein Blatt, mit %1 mm Feldabstand.</translation>
    </message>
    <message>
        <source>The board is at true scale on %1 sheets, with cells %2 mm apart.</source>
        <translation>Das Brett braucht in Originalgröße %1 Blätter, mit %2 mm Feldabstand.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be written: its folder does not exist.</source>
        <translation>Die Datei lässt sich nicht schreiben: Ihren Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be written: you have no permission.</source>
        <translation>Die Datei lässt sich nicht schreiben: Dir fehlt die Berechtigung.</translation>
    </message>
    <message>
        <source>This is written as a PDF, so the name has to end in .pdf.</source>
        <translation>Das wird als PDF geschrieben, daher muss der Name auf .pdf enden.</translation>
    </message>
    <message>
        <source>A diagram&apos;s name has to end in .png or .svg.</source>
        <translation>Der Name eines Diagramms muss auf .png oder .svg enden.</translation>
    </message>
    <message>
        <source>The PDF was not finished, so nothing was written.</source>
        <translation>Das PDF wurde nicht fertig, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Each player&apos;s %1</source>
        <translation>%1 jedes Spielers</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>Spielmaterial</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Spielvorbereitung</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Sonderregeln</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Places on the board</source>
        <translation>Orte auf dem Brett</translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1 Spieler</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 Spieler</translation>
    </message>
    <message>
        <source>With luck</source>
        <translation>Mit Zufall</translation>
    </message>
    <message>
        <source>No luck</source>
        <translation>Ohne Zufall</translation>
    </message>
    <message>
        <source>%1, with %2 on the back</source>
        <translation>%1, mit %2{dat} auf der Rückseite</translation>
    </message>
    <message>
        <source>%1, with one colour on each side</source>
        <translation>%1, mit einer Farbe auf jeder Seite</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2, spare</source>
        <translation>%1 × %2, als Reserve</translation>
    </message>
    <message>
        <source>%1 × %2, and %3 spare</source>
        <translation>%1 × %2 und %3 als Reserve</translation>
    </message>
    <message>
        <source>A board of %1 × %2.</source>
        <translation>Ein Brett mit %1 × %2 Feldern.</translation>
    </message>
    <message>
        <source>A board with %1 places.</source>
        <translation>Ein Brett mit %1 Feldern.</translation>
    </message>
    <message>
        <source>The %1 deck of %2 cards.</source>
        <translation>Der Stapel „%1“ mit %2 Karten.</translation>
    </message>
    <message>
        <source>You will need a pencil and paper.</source>
        <translation>Ihr braucht Stift und Papier.</translation>
    </message>
    <message>
        <source>Shared pieces</source>
        <translation>Gemeinsame Steine</translation>
    </message>
    <message>
        <source>For each player</source>
        <translation>Für jeden Spieler</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>1 bis %1</translation>
    </message>
    <message>
        <source>A die with the faces %1.</source>
        <translation>Ein Würfel mit den Augenzahlen %1.</translation>
    </message>
    <message>
        <source>%1 dice with the faces %2.</source>
        <translation>%1 Würfel mit den Augenzahlen %2.</translation>
    </message>
    <message>
        <source>The players are %1.</source>
        <translation>Es spielen %1.</translation>
    </message>
    <message>
        <source>%1 are a team.</source>
        <translation>%1 sind ein Team.</translation>
    </message>
    <message>
        <source>The board begins empty.</source>
        <translation>Das Brett ist zu Beginn leer.</translation>
    </message>
    <message>
        <source>Lay out the pieces as shown.</source>
        <translation>Stelle die Steine auf wie abgebildet.</translation>
    </message>
    <message>
        <source>Keep your supply of pieces beside the board.</source>
        <translation>Lege deinen Vorrat an Steinen neben das Brett.</translation>
    </message>
    <message>
        <source>Shuffle each deck and put it face down.</source>
        <translation>Mische jeden Kartenstapel und lege ihn verdeckt hin.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>Deal the %1 pieces: %2.</source>
        <translation>Verteile die Steine der Art „%1“: %2.</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Säen</translation>
    </message>
    <message>
        <source>Taking</source>
        <translation>Wegnehmen</translation>
    </message>
    <message>
        <source>Placing the %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Placing a piece</source>
        <translation>Einen Stein setzen</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Einen Stein ziehen</translation>
    </message>
    <message>
        <source>Moving the %1</source>
        <translation>%1 ziehen</translation>
    </message>
    <message>
        <source>On your turn, make one of these moves.</source>
        <translation>Wenn du an der Reihe bist, mache einen dieser Züge.</translation>
    </message>
    <message>
        <source>The thick lines are walls, which nothing crosses.</source>
        <translation>Die dicken Linien sind Wände, die nichts überquert.</translation>
    </message>
    <message>
        <source>When a deck runs out, shuffle all its cards.</source>
        <translation>Ist ein Kartenstapel aufgebraucht, mische alle seine Karten.</translation>
    </message>
    <message>
        <source>The game ends when a player has no move. The score decides.</source>
        <translation>Das Spiel endet, wenn ein Spieler keinen Zug hat. Die Punkte entscheiden.</translation>
    </message>
    <message>
        <source>The game ends when nobody can move. The score decides.</source>
        <translation>Das Spiel endet, wenn niemand ziehen kann. Die Punkte entscheiden.</translation>
    </message>
    <message>
        <source>The game is drawn when a player has no move.</source>
        <translation>Das Spiel endet unentschieden, wenn ein Spieler keinen Zug hat.</translation>
    </message>
    <message>
        <source>The game is drawn when nobody can move.</source>
        <translation>Das Spiel endet unentschieden, wenn niemand ziehen kann.</translation>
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
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>The rule book was not finished.</source>
        <translation>Die Spielanleitung wurde nicht fertig.</translation>
    </message>
    <message>
        <source>Print at actual size (100%): this ruler is 4 inches long.</source>
        <translation>In tatsächlicher Größe (100 %) drucken: Dieses Lineal ist 4 Zoll lang.</translation>
    </message>
    <message>
        <source>Print at actual size (100%): this ruler is 100 mm long.</source>
        <translation>In tatsächlicher Größe (100 %) drucken: Dieses Lineal ist 100 mm lang.</translation>
    </message>
    <message>
        <source>The game is unfinished.</source>
        <translation>Die Partie ist nicht beendet.</translation>
    </message>
    <message>
        <source>%1 Points: %2.</source>
        <translation>%1 Punkte: %2.</translation>
    </message>
    <message>
        <source>A game of more than %1 moves is too long to be exported.</source>
        <translation>Eine Partie mit mehr als %1 Zügen ist zu lang für den Export.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1: Lösungen</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 am Zug.</translation>
    </message>
    <message>
        <source>A worksheet needs at least one position.</source>
        <translation>Ein Arbeitsblatt braucht mindestens eine Stellung.</translation>
    </message>
    <message>
        <source>The board at the start</source>
        <translation>Das Brett zu Beginn</translation>
    </message>
    <message>
        <source>What things cost</source>
        <translation>Was wie viel kostet</translation>
    </message>
    <message>
        <source>The numbers of pieces and cards are the most that trial games needed.</source>
        <translation>Die Anzahl der Steine und Karten ist die höchste, die Probepartien gebraucht haben.</translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Variations are nested deeper than the limit of 100,000.</source>
        <translation>Die Varianten sind tiefer verschachtelt als die Grenze von 100.000.</translation>
    </message>
    <message>
        <source>The game has more than the limit of 1,000,000 moves, variations included.</source>
        <translation>Die Partie überschreitet mit ihren Varianten die Grenze von 1.000.000 Zügen.</translation>
    </message>
    <message>
        <source>The game has more than the limit of 2,000,000 notes and properties.</source>
        <translation>Die Partie überschreitet die Grenze von 2.000.000 Anmerkungen und Eigenschaften.</translation>
    </message>
    <message>
        <source>There is no bundled game &quot;%1&quot;.</source>
        <translation>Es gibt kein mitgeliefertes Spiel „%1“.</translation>
    </message>
    <message>
        <source>No game was found. Tafla reads PGN, PDN, SGF, Othello transcripts and its own matches.</source>
        <translation>Es wurde keine Partie gefunden. Tafla liest PGN, PDN, SGF, Othello-Zugfolgen und seine eigenen Partien.</translation>
    </message>
    <message>
        <source>The file has more than the limit of 2,000,000 games.</source>
        <translation>Die Datei überschreitet die Grenze von 2.000.000 Partien.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translation>Der Text überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Partie %1: %2</translation>
    </message>
    <message>
        <source>This did not come from a file. Save it under a name.</source>
        <translation>Das stammt aus keiner Datei. Speichere es unter einem Namen.</translation>
    </message>
    <message>
        <source>The file has changed since it was opened. Save under another name.</source>
        <translation>Die Datei wurde seit dem Öffnen geändert. Speichere unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>The file&apos;s character set, %1, lacks a character in this game. Save under another name.</source>
        <translation>Dem Zeichensatz der Datei, %1, fehlt ein Zeichen dieser Partie. Speichere unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>This game cannot be told from its neighbours in the file. Save under another name.</source>
        <translation>Diese Partie lässt sich in der Datei nicht von ihren Nachbarn abgrenzen. Speichere unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>This game&apos;s rules are not those of the bundled game with its name.</source>
        <translation>Die Regeln dieses Spiels sind nicht die des gleichnamigen mitgelieferten Spiels.</translation>
    </message>
    <message>
        <source>Tafla match</source>
        <translation>Tafla-Partie</translation>
    </message>
    <message>
        <source>Portable Game Notation</source>
        <translation>Portable Game Notation</translation>
    </message>
    <message>
        <source>Portable Draughts Notation</source>
        <translation>Portable Draughts Notation</translation>
    </message>
    <message>
        <source>Smart Game Format</source>
        <translation>Smart Game Format</translation>
    </message>
    <message>
        <source>Pentobi game</source>
        <translation>Pentobi-Partie</translation>
    </message>
    <message>
        <source>Othello transcript</source>
        <translation>Othello-Zugfolge</translation>
    </message>
    <message>
        <source>The name must end in one of: %1</source>
        <translation>Der Name muss eine dieser Endungen haben: %1</translation>
    </message>
    <message>
        <source>The time at which each move was made is left out.</source>
        <translation>Die Zeitpunkte der Züge entfallen.</translation>
    </message>
    <message>
        <source>The players and the other tags are left out.</source>
        <translation>Die Spieler und die übrigen Angaben entfallen.</translation>
    </message>
    <message>
        <source>Variations are left out.</source>
        <translation>Varianten entfallen.</translation>
    </message>
    <message>
        <source>Comments, marks and drawings are left out.</source>
        <translation>Kommentare, Bewertungen und Zeichnungen entfallen.</translation>
    </message>
    <message>
        <source>The moves, which were all taken back, are left out.</source>
        <translation>Die Züge, die alle zurückgenommen wurden, entfallen.</translation>
    </message>
    <message>
        <source>Labels, lines and shapes become plain highlights and arrows.</source>
        <translation>Beschriftungen, Linien und Formen werden zu einfachen Hervorhebungen und Pfeilen.</translation>
    </message>
    <message>
        <source>SGF properties that Tafla does not know are left out.</source>
        <translation>SGF-Eigenschaften, die Tafla nicht kennt, entfallen.</translation>
    </message>
    <message>
        <source>%1 This game can be saved as: %2</source>
        <translation>%1 Diese Partie lässt sich speichern als: %2</translation>
    </message>
    <message>
        <source>The file would pass the limit of %1 MiB, so it was not written.</source>
        <translation>Die Datei würde die Grenze von %1 MiB überschreiten und wurde daher nicht geschrieben.</translation>
    </message>
    <message>
        <source>This match is being played. End it first, or save under another name.</source>
        <translation>Diese Partie wird gerade gespielt. Beende sie zuerst, oder speichere unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>A JSON object, in { and }, is expected here.</source>
        <translation>Hier wird ein JSON-Objekt in { und } erwartet.</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number from 1. Is this the right kind of file?</source>
        <translation>„format“ muss eine ganze Zahl ab 1 sein. Ist das die richtige Art von Datei?</translation>
    </message>
    <message>
        <source>The file has format %1, but this version of Tafla reads only up to format %2. Update Tafla to open it.</source>
        <translation>Die Datei hat das Format %1, aber diese Version von Tafla liest nur bis Format %2. Aktualisiere Tafla, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, in quotation marks.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, in { and }.</source>
        <translation>„%1“ muss ein Objekt in { und } sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in &quot;%2&quot; must be text, a number, true or false.</source>
        <translation>„%1“ in „%2“ muss Text, eine Zahl, true oder false sein.</translation>
    </message>
    <message>
        <source>The board has no site &quot;%1&quot;.</source>
        <translation>Das Brett hat keine Stelle „%1“.</translation>
    </message>
    <message>
        <source>&quot;seats&quot; must be a list of at most %1 seats.</source>
        <translation>„seats“ muss eine Liste von höchstens %1 Plätzen sein.</translation>
    </message>
    <message>
        <source>&quot;seed&quot; must be a whole number from 0.</source>
        <translation>„seed“ muss eine ganze Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number of milliseconds, from 0 to a year.</source>
        <translation>„%1“ muss eine ganze Zahl von Millisekunden sein, von 0 bis zu einem Jahr.</translation>
    </message>
    <message>
        <source>&quot;clock&quot; must have an &quot;initial&quot; time above 0.</source>
        <translation>„clock“ braucht in „initial“ eine Zeit über 0.</translation>
    </message>
    <message>
        <source>&quot;plies&quot; must be from 1 to the number of moves played, which is %1.</source>
        <translation>„plies“ muss zwischen 1 und der Zahl der gespielten Züge liegen, also %1.</translation>
    </message>
    <message>
        <source>One position has more than the limit of %1 variations.</source>
        <translation>Eine Stellung überschreitet die Grenze von %1 Varianten.</translation>
    </message>
    <message>
        <source>&quot;seat&quot; must be from 1 to %1.</source>
        <translation>„seat“ muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>A second match begins here. To play on, save one of them in a file of its own.</source>
        <translation>Hier beginnt eine zweite Partie. Speichere zum Weiterspielen eine davon in einer eigenen Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an event. Their names have only lower-case letters and hyphens.</source>
        <translation>„%1“ ist kein Ereignis. Deren Namen bestehen nur aus Kleinbuchstaben und Bindestrichen.</translation>
    </message>
    <message>
        <source>The starting position cannot change after the first move.</source>
        <translation>Die Startstellung kann sich nach dem ersten Zug nicht mehr ändern.</translation>
    </message>
    <message>
        <source>The match has more than the limit of %1 lines.</source>
        <translation>Die Partie überschreitet die Grenze von %1 Zeilen.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>Die Zeile überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no match.</source>
        <translation>Die Datei ist leer und enthält daher keine Partie.</translation>
    </message>
    <message>
        <source>This position fits no bundled game. Choose its game first.</source>
        <translation>Diese Stellung passt zu keinem mitgelieferten Spiel. Wähle zuerst ihr Spiel.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played. Squares are named so in Russian and Brazilian draughts, for which Tafla has no rules.</source>
        <translation>„%1“ lässt sich nicht spielen. So heißen die Felder bei russischer und brasilianischer Dame, wofür Tafla keine Regeln hat.</translation>
    </message>
    <message>
        <source>The variation that opens here is never closed with ).</source>
        <translation>Die Variante, die hier beginnt, wird nie mit ) geschlossen.</translation>
    </message>
    <message>
        <source>The comment that opens here is never closed with }.</source>
        <translation>Der Kommentar, der hier beginnt, wird nie mit } geschlossen.</translation>
    </message>
    <message>
        <source>This ) closes no variation.</source>
        <translation>Diese ) schließt keine Variante.</translation>
    </message>
    <message>
        <source>Tafla has no rules for GameType &quot;%1&quot;. It reads 20, international draughts, and 21, checkers.</source>
        <translation>Tafla hat keine Regeln für GameType „%1“. Es liest 20, internationale Dame, und 21, englische Dame.</translation>
    </message>
    <message>
        <source>Tafla has no rules for the variant &quot;%1&quot;.</source>
        <translation>Tafla hat keine Regeln für die Spielart „%1“.</translation>
    </message>
    <message>
        <source>%1 Tafla does not know how Chess960 castles.</source>
        <translation>%1 Tafla kennt die Rochade von Chess960 nicht.</translation>
    </message>
    <message>
        <source>PDN holds only checkers and international draughts.</source>
        <translation>PDN enthält nur englische und internationale Dame.</translation>
    </message>
    <message>
        <source>PGN holds only chess, hex chess and Reversi.</source>
        <translation>PGN enthält nur Schach, Hexagonalschach und Reversi.</translation>
    </message>
    <message>
        <source>This format cannot set up a position in the middle of a game.</source>
        <translation>Dieses Format kann mitten in einer Partie keine Stellung aufbauen.</translation>
    </message>
    <message>
        <source>%1 has given up the game. %2</source>
        <translation>%1 hat die Partie aufgegeben. %2</translation>
    </message>
    <message>
        <source>%1 has run out of time.</source>
        <translation>%1 hat die Zeit überschritten.</translation>
    </message>
    <message>
        <source>The game in this match cannot be loaded. %1</source>
        <translation>Das Spiel in dieser Partie lässt sich nicht laden. %1</translation>
    </message>
    <message>
        <source>Seat %1 is said to have run out of time, but it was not to move.</source>
        <translation>Platz %1 soll die Zeit überschritten haben, war aber nicht am Zug.</translation>
    </message>
    <message>
        <source>In Blokus, pieces can be set up only before the first move.</source>
        <translation>Bei Blokus lassen sich Steine nur vor dem ersten Zug aufbauen.</translation>
    </message>
    <message>
        <source>%1[%2]: %3</source>
        <translation>%1[%2]: %3</translation>
    </message>
    <message>
        <source>It is the other colour&apos;s turn.</source>
        <translation>Die andere Farbe ist am Zug.</translation>
    </message>
    <message>
        <source>Tafla&apos;s %1 has no board of the size &quot;%2&quot;.</source>
        <translation>Taflas %1 hat kein Brett der Größe „%2“.</translation>
    </message>
    <message>
        <source>Tafla has no rules for the game GM[%1].</source>
        <translation>Tafla hat keine Regeln für das Spiel GM[%1].</translation>
    </message>
    <message>
        <source>%1[%2] cannot be set up on this board.</source>
        <translation>%1[%2] lässt sich auf diesem Brett nicht aufbauen.</translation>
    </message>
    <message>
        <source>The game that opens here is never closed with ). It may have been cut off.</source>
        <translation>Die Partie, die hier beginnt, wird nie mit ) geschlossen. Vielleicht wurde sie abgeschnitten.</translation>
    </message>
    <message>
        <source>The game goes on here, after the ) that closes it.</source>
        <translation>Die Partie geht hier weiter, nach der ), die sie schließt.</translation>
    </message>
    <message>
        <source>A property such as B[pd] is expected here, not &quot;%1&quot;.</source>
        <translation>Hier wird eine Eigenschaft wie B[pd] erwartet, nicht „%1“.</translation>
    </message>
    <message>
        <source>The value of %1 that opens here is never closed with ].</source>
        <translation>Der Wert von %1, der hier beginnt, wird nie mit ] geschlossen.</translation>
    </message>
    <message>
        <source>A .blksgf file holds only Blokus, Blokus Duo and Blokus Trigon.</source>
        <translation>Eine .blksgf-Datei enthält nur Blokus, Blokus Duo und Blokus Trigon.</translation>
    </message>
    <message>
        <source>SGF holds only Go, Hex, Reversi, gomoku, chess, nine men&apos;s morris, Amazons and Blokus.</source>
        <translation>SGF enthält nur Go, Hex, Reversi, Gomoku, Schach, Mühle, Amazonen und Blokus.</translation>
    </message>
    <message>
        <source>SGF cannot hold this game with the options that were chosen.</source>
        <translation>SGF kann dieses Spiel mit den gewählten Optionen nicht aufnehmen.</translation>
    </message>
    <message>
        <source>A transcript holds only Reversi, from its usual start.</source>
        <translation>Eine Zugfolge enthält nur Reversi, ab der üblichen Startstellung.</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>A board whose edges or corners hold pieces cannot have walls inside cells.</source>
        <translation>Ein Brett, dessen Kanten oder Ecken Steine aufnehmen, kann keine Wände in Feldern haben.</translation>
    </message>
    <message>
        <source>That piece cannot go to %1.</source>
        <translation>Dieser Stein kann nicht nach %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing. %2</source>
        <translation>„%1“ fehlt. %2</translation>
    </message>
    <message>
        <source>The board has no %1. Add this to [board]: %1 = &quot;all&quot;</source>
        <translation>Das Brett hat keine „%1“. Ergänze unter [board]: %1 = &quot;all&quot;</translation>
    </message>
    <message>
        <source>The game has no pieces. Add one, as in: [pieces.stone]</source>
        <translation>Das Spiel hat keine Steine. Füge einen hinzu, etwa: [pieces.stone]</translation>
    </message>
    <message>
        <source>The game has no ending, so nobody can win. Add one under [[endings]].</source>
        <translation>Das Spiel hat kein Spielende, also kann niemand gewinnen. Füge unter [[endings]] eines hinzu.</translation>
    </message>
    <message>
        <source>The game has no score. Add one, as in: score = &quot;count(mine)&quot;</source>
        <translation>Das Spiel hat keine Punkte. Füge sie hinzu, etwa: score = &quot;count(mine)&quot;</translation>
    </message>
    <message>
        <source>&quot;roll&quot; needs dice. Add them under [turn], as in: roll = { dice = 1, faces = 6 }</source>
        <translation>„roll“ braucht Würfel. Füge sie unter [turn] hinzu, etwa: roll = { dice = 1, faces = 6 }</translation>
    </message>
    <message>
        <source>Several pieces on a site need this under [board]: piles = true</source>
        <translation>Mehrere Steine auf einer Stelle brauchen unter [board]: piles = true</translation>
    </message>
    <message>
        <source>A wall stands between two cells, as in: between = &quot;a1 a2, b1 b2&quot;</source>
        <translation>Eine Wand steht zwischen zwei Feldern, etwa: between = &quot;a1 a2, b1 b2&quot;</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; never reaches the board: give it a start, or a move that places it.</source>
        <translation>Der Stein „%1“ kommt nie aufs Brett: Gib ihm ein Startfeld oder einen Zug, der ihn setzt.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; cannot move: none of its moves leads anywhere on this board.</source>
        <translation>Der Stein „%1“ kann nicht ziehen: Keiner seiner Züge führt auf diesem Brett irgendwohin.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; cannot move: no move applies to it.</source>
        <translation>Der Stein „%1“ kann nicht ziehen: Kein Zug gilt für ihn.</translation>
    </message>
    <message>
        <source>This rule gives two moves that are both written %1, but do different things. Only the first can be played. Split the rule, and give one part a label.</source>
        <translation>Diese Regel ergibt zwei Züge, die beide %1 geschrieben werden, aber Verschiedenes tun. Nur der erste ist spielbar. Teile die Regel und gib einem Teil eine Bezeichnung (label).</translation>
    </message>
    <message>
        <source>This move and the one on line %2 are both written %1, but do different things. Only that one can be played. Give one of them a label.</source>
        <translation>Dieser Zug und der in Zeile %2 werden beide %1 geschrieben, tun aber Verschiedenes. Nur jener ist spielbar. Gib einem von ihnen eine Bezeichnung (label).</translation>
    </message>
    <message>
        <source>A game of random moves did not finish. %1</source>
        <translation>Eine Partie aus Zufallszügen kam zu keinem Ende. %1</translation>
    </message>
    <message>
        <source>There is no first move: no rule allows one from the starting position.</source>
        <translation>Es gibt keinen ersten Zug: Keine Regel erlaubt einen aus der Startstellung.</translation>
    </message>
    <message>
        <source>There is no first move: this ending already holds at the start.</source>
        <translation>Es gibt keinen ersten Zug: Dieses Spielende gilt schon zu Beginn.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Es gibt keinen Zug mehr.</translation>
    </message>
    <message>
        <source>A pile is taller than this game allows.</source>
        <translation>Ein Stapel ist höher, als dieses Spiel erlaubt.</translation>
    </message>
    <message>
        <source>The position belongs to another game.</source>
        <translation>Die Stellung gehört zu einem anderen Spiel.</translation>
    </message>
    <message>
        <source>This game has no position &quot;%1&quot;.</source>
        <translation>Dieses Spiel hat keine Stellung „%1“.</translation>
    </message>
    <message>
        <source>The position &quot;%1&quot; cannot be used. %2</source>
        <translation>Die Stellung „%1“ ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played. %2</source>
        <translation>„%1“ lässt sich nicht spielen. %2</translation>
    </message>
    <message>
        <source>That is not on the board.</source>
        <translation>Das liegt nicht auf dem Brett.</translation>
    </message>
    <message>
        <source>The game was stopped at the limit of %1 moves.</source>
        <translation>Die Partie wurde an der Grenze von %1 Zügen abgebrochen.</translation>
    </message>
    <message>
        <source>The game was stopped: a pile grew past the limit of 32 layers of different pieces, or 65,535 alike.</source>
        <translation>Die Partie wurde abgebrochen: Ein Stapel wuchs über die Grenze von 32 Schichten verschiedener oder 65.535 gleichen Steinen.</translation>
    </message>
    <message>
        <source>The game was stopped: a move went on past the limit of %1 hops and follow-ups, or had more than %2 ways to go on.</source>
        <translation>Die Partie wurde abgebrochen: Ein Zug ging über die Grenze von %1 Sprüngen und Folgezügen hinaus oder hatte mehr als %2 Fortsetzungen.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with &quot;%2&quot;.</source>
        <translation>„%1“ passt nicht zu „%2“.</translation>
    </message>
    <message>
        <source>Each entry of &quot;%1&quot; needs exactly one of: %2.</source>
        <translation>Jeder Eintrag von „%1“ braucht genau eines hiervon: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong under this [heading]. Move it above the first one.</source>
        <translation>„%1“ gehört nicht unter diese [Überschrift]. Verschiebe es über die erste.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot; here.</source>
        <translation>Hier gibt es keinen Eintrag „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table of names. %2</source>
        <translation>„%1“ muss eine Tabelle von Namen sein. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an empty list. %2</source>
        <translation>„%1“ ist eine leere Liste. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table, in { } or under a [heading]. %2</source>
        <translation>„%1“ muss eine Tabelle sein, in { } oder unter einer [Überschrift]. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a single value. %2</source>
        <translation>„%1“ muss ein einzelner Wert sein. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than the limit of %2 bytes.</source>
        <translation>„%1“ überschreitet die Grenze von %2 Bytes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Write one like &quot;#d63031&quot; or &quot;red&quot;.</source>
        <translation>„%1“ ist keine Farbe. Schreibe eine wie &quot;#d63031&quot; oder &quot;red&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;.</source>
        <translation>„%1“ kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>A key has more than %1 parts joined by dots.</source>
        <translation>Ein Schlüssel hat mehr als %1 durch Punkte verbundene Teile.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a date or a time. Put it in quotation marks.</source>
        <translation>„%1“ ist ein Datum oder eine Uhrzeit. Setze es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not a game file: it holds binary data, not text.</source>
        <translation>Das ist keine Spieldatei: Sie enthält Binärdaten statt Text.</translation>
    </message>
    <message>
        <source>This line has curly quotation marks. Use straight ones: &quot;like this&quot;.</source>
        <translation>Diese Zeile enthält typografische Anführungszeichen. Verwende gerade: &quot;so wie hier&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid TOML. %2.</source>
        <translation>„%1“ ist kein gültiges TOML. %2.</translation>
    </message>
    <message>
        <source>%1 Did you mean &quot;%2&quot;?</source>
        <translation>%1 Meintest du „%2“?</translation>
    </message>
    <message>
        <source>%1 Choose one of: %2.</source>
        <translation>%1 Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Compare with == rather than =.</source>
        <translation>Vergleiche mit == statt mit =.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of place. Is an &quot;and&quot; or an &quot;or&quot; missing?</source>
        <translation>„%1“ steht an der falschen Stelle. Fehlt ein „and“ oder ein „or“?</translation>
    </message>
    <message>
        <source>It nests deeper than the limit of %1 brackets.</source>
        <translation>Es ist tiefer verschachtelt als die Grenze von %1 Klammern.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read. %2</source>
        <translation>„%1“ lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>Eine schließende Klammer fehlt.</translation>
    </message>
    <message>
        <source>It ends too early.</source>
        <translation>Es endet zu früh.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of place.</source>
        <translation>„%1“ steht an der falschen Stelle.</translation>
    </message>
    <message>
        <source>This is not a Tafla game: it does not begin with a line like &quot;format = 1&quot;.</source>
        <translation>Das ist kein Tafla-Spiel: Es beginnt nicht mit einer Zeile wie „format = 1“.</translation>
    </message>
    <message>
        <source>The file has format %1, but this Tafla reads only up to format %2. Update Tafla to open it.</source>
        <translation>Die Datei hat das Format %1, aber dieses Tafla liest nur bis Format %2. Aktualisiere Tafla, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format number. Write: format = %2</source>
        <translation>„%1“ ist keine Formatnummer. Schreibe: format = %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a bundled game nor a file.</source>
        <translation>„%1“ ist weder ein mitgeliefertes Spiel noch eine Datei.</translation>
    </message>
    <message>
        <source>The piece must go on while it can.</source>
        <translation>Der Stein muss weiterziehen, solange er kann.</translation>
    </message>
    <message>
        <source>Another move must be played instead.</source>
        <translation>Stattdessen muss ein anderer Zug gespielt werden.</translation>
    </message>
    <message>
        <source>The longest chain must be played.</source>
        <translation>Die längste Kette muss gespielt werden.</translation>
    </message>
    <message>
        <source>The move cannot go on like that.</source>
        <translation>So kann der Zug nicht weitergehen.</translation>
    </message>
    <message>
        <source>The rules allow no such move.</source>
        <translation>Die Regeln erlauben keinen solchen Zug.</translation>
    </message>
    <message>
        <source>%1 is taken.</source>
        <translation>%1 ist besetzt.</translation>
    </message>
    <message>
        <source>No piece has that shape.</source>
        <translation>Kein Stein hat diese Form.</translation>
    </message>
    <message>
        <source>You have no such piece left.</source>
        <translation>Du hast keinen solchen Stein mehr.</translation>
    </message>
    <message>
        <source>That piece cannot be placed now.</source>
        <translation>Dieser Stein kann jetzt nicht gesetzt werden.</translation>
    </message>
    <message>
        <source>The piece does not touch where it must.</source>
        <translation>Der Stein berührt nicht, was er berühren muss.</translation>
    </message>
    <message>
        <source>There is no piece on %1.</source>
        <translation>Auf %1 steht kein Stein.</translation>
    </message>
    <message>
        <source>The piece on %1 is not yours.</source>
        <translation>Der Stein auf %1 gehört dir nicht.</translation>
    </message>
    <message>
        <source>That piece cannot be played now.</source>
        <translation>Dieser Stein kann jetzt nicht gespielt werden.</translation>
    </message>
    <message>
        <source>That piece has no move.</source>
        <translation>Dieser Stein hat keinen Zug.</translation>
    </message>
    <message>
        <source>Your own piece stands on %1.</source>
        <translation>Auf %1 steht dein eigener Stein.</translation>
    </message>
    <message>
        <source>The way to %1 is blocked.</source>
        <translation>Der Weg nach %1 ist versperrt.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>A card must be drawn first.</source>
        <translation>Zuerst muss eine Karte gezogen werden.</translation>
    </message>
    <message>
        <source>The dice must be rolled first.</source>
        <translation>Zuerst muss gewürfelt werden.</translation>
    </message>
    <message>
        <source>You have no move, and must pass.</source>
        <translation>Du hast keinen Zug und musst passen.</translation>
    </message>
    <message>
        <source>That breaks the rule on line %1 of the game&apos;s file.</source>
        <translation>Das verstößt gegen die Regel in Zeile %1 der Spieldatei.</translation>
    </message>
    <message>
        <source>a set of sites</source>
        <translation>eine Menge von Stellen</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a test</source>
        <translation>eine Bedingung</translation>
    </message>
    <message>
        <source>a direction</source>
        <translation>eine Richtung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be the same all game long, so it cannot depend on pieces or moves.</source>
        <translation>„%1“ muss die ganze Partie über gleich bleiben und darf daher nicht von Steinen oder Zügen abhängen.</translation>
    </message>
    <message>
        <source>&quot;stuck&quot; can be used only in an ending.</source>
        <translation>„stuck“ ist nur in einem Spielende erlaubt.</translation>
    </message>
    <message>
        <source>&quot;repeats&quot; can be used only in an ending, a law, or the &quot;after&quot; of a whole move.</source>
        <translation>„repeats“ ist nur in einem Spielende, einer Grundregel oder im „after“ eines ganzen Zuges erlaubt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; describes a move, and is not known when &quot;%2&quot; is worked out.</source>
        <translation>„%1“ beschreibt einen Zug und ist nicht bekannt, wenn „%2“ berechnet wird.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use letters, digits and _, and begin with a letter.</source>
        <translation>„%1“ ist kein gültiger Name. Verwende Buchstaben, Ziffern und _ und beginne mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>The game has more than the limit of %1 names.</source>
        <translation>Das Spiel überschreitet die Grenze von %1 Namen.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is also used on line %2.</source>
        <translation>Der Name „%1“ wird auch in Zeile %2 verwendet.</translation>
    </message>
    <message>
        <source>The board&apos;s size cannot depend on the board.</source>
        <translation>Die Größe des Bretts kann nicht vom Brett abhängen.</translation>
    </message>
    <message>
        <source>Working out the fixed sets and directions takes more than the limit of 200 million steps on this board.</source>
        <translation>Das Berechnen der festen Mengen und Richtungen überschreitet auf diesem Brett die Grenze von 200 Millionen Schritten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lists %2 values, but a list needs one for each of the %3 seats.</source>
        <translation>„%1“ nennt %2 Werte, aber eine Liste braucht für jeden der %3 Plätze einen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be a whole number from %3 to %4.</source>
        <translation>„%1“ ist %2, muss aber eine ganze Zahl von %3 bis %4 sein.</translation>
    </message>
    <message>
        <source>There is no piece &quot;%1&quot;.</source>
        <translation>Es gibt keinen Stein „%1“.</translation>
    </message>
    <message>
        <source>There is no mark &quot;%1&quot;.</source>
        <translation>Es gibt keine Markierung „%1“.</translation>
    </message>
    <message>
        <source>There is no counter &quot;%1&quot;.</source>
        <translation>Es gibt keinen Zähler „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but %3 is needed here.</source>
        <translation>„%1“ ist %2, aber hier wird %3 gebraucht.</translation>
    </message>
    <message>
        <source>%1 Put it inside any(…) or none(…).</source>
        <translation>%1 Setze es in any(…) oder none(…).</translation>
    </message>
    <message>
        <source>%1 Put it inside count(…).</source>
        <translation>%1 Setze es in count(…).</translation>
    </message>
    <message>
        <source>The rules have more than the limit of %1 terms.</source>
        <translation>Die Regeln überschreiten die Grenze von %1 Termen.</translation>
    </message>
    <message>
        <source>Written out, this expression has more than the limit of %1 terms.</source>
        <translation>Ausgeschrieben überschreitet dieser Ausdruck die Grenze von %1 Termen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs brackets after it, as in %1(…).</source>
        <translation>Auf „%1“ müssen Klammern folgen, wie in %1(…).</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; in this game.</source>
        <translation>In diesem Spiel gibt es kein „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is defined in terms of itself.</source>
        <translation>„%1“ ist durch sich selbst definiert.</translation>
    </message>
    <message>
        <source>Definitions nest deeper than the limit of %1.</source>
        <translation>Die Definitionen sind tiefer verschachtelt als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The board has no site &quot;%1&quot;.</source>
        <translation>Das Brett hat keine Stelle „%1“.</translation>
    </message>
    <message>
        <source>A list names more than the limit of %1 sites.</source>
        <translation>Eine Liste überschreitet die Grenze von %1 Stellen.</translation>
    </message>
    <message>
        <source>This board has no direction at %1 degrees to that one.</source>
        <translation>Dieses Brett hat keine Richtung im Winkel von %1 Grad zu dieser.</translation>
    </message>
    <message>
        <source>A leap is made of compass directions, such as up and right.</source>
        <translation>Ein Sprung besteht aus festen Richtungen wie up und right.</translation>
    </message>
    <message>
        <source>The track leaves %1 twice. For a fork, join two tracks with &quot;or&quot;.</source>
        <translation>Die Bahn verlässt %1 zweimal. Verbinde für eine Gabelung zwei Bahnen mit „or“.</translation>
    </message>
    <message>
        <source>The game has more than the limit of %1 directions.</source>
        <translation>Das Spiel überschreitet die Grenze von %1 Richtungen.</translation>
    </message>
    <message>
        <source>The picture is damaged: it is not base64.</source>
        <translation>Das Bild ist beschädigt: Es ist kein Base64.</translation>
    </message>
    <message>
        <source>There is no picture &quot;%1&quot;.</source>
        <translation>Es gibt kein Bild „%1“.</translation>
    </message>
    <message>
        <source>The pictures on the cells add up to more than the limit of 64 MiB.</source>
        <translation>Die Bilder auf den Feldern überschreiten zusammen die Grenze von 64 MiB.</translation>
    </message>
    <message>
        <source>A picture&apos;s box is its left, top, width and height, as in: [0, 0, 12, 8]</source>
        <translation>Der Rahmen eines Bildes besteht aus links, oben, Breite und Höhe, etwa: [0, 0, 12, 8]</translation>
    </message>
    <message>
        <source>The board needs &quot;%1&quot;.</source>
        <translation>Das Brett braucht „%1“.</translation>
    </message>
    <message>
        <source>%1 columns and %2 rows make more than the limit of 1,024 cells.</source>
        <translation>%1 Spalten und %2 Reihen überschreiten die Grenze von 1.024 Feldern.</translation>
    </message>
    <message>
        <source>A graph&apos;s cell needs a name of letters and digits, and a place, as in: a1 = [0, 2]</source>
        <translation>Das Feld eines Graphen braucht einen Namen aus Buchstaben und Ziffern und eine Lage, etwa: a1 = [0, 2]</translation>
    </message>
    <message>
        <source>At most 10 letters can be skipped.</source>
        <translation>Höchstens 10 Buchstaben lassen sich auslassen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs shape = &quot;graph&quot;.</source>
        <translation>„%1“ braucht shape = &quot;graph&quot;.</translation>
    </message>
    <message>
        <source>A graph has only the cells and lines that it lists, so it takes no &quot;%1&quot;.</source>
        <translation>Ein Graph hat nur die Felder und Linien, die er aufführt, und nimmt daher kein „%1“.</translation>
    </message>
    <message>
        <source>A graph has at most %1 lines through a cell, and %2 steps in all.</source>
        <translation>Ein Graph hat höchstens %1 Linien durch ein Feld und insgesamt %2 Schritte.</translation>
    </message>
    <message>
        <source>The board has more than the limit of %1 walls.</source>
        <translation>Das Brett überschreitet die Grenze von %1 Wänden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a direction on this board.</source>
        <translation>„%1“ ist auf diesem Brett keine Richtung.</translation>
    </message>
    <message>
        <source>A deck holds at most %1 cards.</source>
        <translation>Ein Kartenstapel enthält höchstens %1 Karten.</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; has no cards.</source>
        <translation>Der Kartenstapel „%1“ hat keine Karten.</translation>
    </message>
    <message>
        <source>Moves cannot be written as columns when the cells have numbers too.</source>
        <translation>Züge lassen sich nicht als Spalten notieren, wenn auch die Felder Nummern haben.</translation>
    </message>
    <message>
        <source>Say how many pieces to add: &quot;all&quot; goes only with &quot;remove&quot; and &quot;carry&quot;.</source>
        <translation>Gib an, wie viele Steine hinzukommen: „all“ passt nur zu „remove“ und „carry“.</translation>
    </message>
    <message>
        <source>This effect needs &quot;%1&quot;.</source>
        <translation>Diese Wirkung braucht „%1“.</translation>
    </message>
    <message>
        <source>A change needs &quot;into&quot;, &quot;owner&quot; or both.</source>
        <translation>Eine Verwandlung braucht „into“, „owner“ oder beides.</translation>
    </message>
    <message>
        <source>Carrying needs either &quot;to&quot; or &quot;go&quot;.</source>
        <translation>Versetzen braucht entweder „to“ oder „go“.</translation>
    </message>
    <message>
        <source>Pieces are carried in a single direction.</source>
        <translation>Steine werden in eine einzige Richtung versetzt.</translation>
    </message>
    <message>
        <source>There is no deck &quot;%1&quot;.</source>
        <translation>Es gibt keinen Kartenstapel „%1“.</translation>
    </message>
    <message>
        <source>A card&apos;s effect cannot offer a choice or draw another card.</source>
        <translation>Die Wirkung einer Karte kann keine Wahl anbieten und keine weitere Karte ziehen.</translation>
    </message>
    <message>
        <source>The forms are too many and too large for a board of this size.</source>
        <translation>Die Formen sind zu viele und zu groß für ein Brett dieser Größe.</translation>
    </message>
    <message>
        <source>A piece&apos;s letter is one of A to Z.</source>
        <translation>Der Buchstabe eines Steins ist einer von A bis Z.</translation>
    </message>
    <message>
        <source>These dice can fall in more than the limit of %1 ways.</source>
        <translation>Diese Würfel überschreiten die Grenze von %1 möglichen Würfen.</translation>
    </message>
    <message>
        <source>Seat %1 never gets a turn.</source>
        <translation>Platz %1 kommt nie an die Reihe.</translation>
    </message>
    <message>
        <source>Two pieces start on %1. Give each seat sites of its own, with a list or with rank(…).</source>
        <translation>Zwei Steine starten auf %1. Gib jedem Platz eigene Stellen, mit einer Liste oder mit rank(…).</translation>
    </message>
    <message>
        <source>A game has at most %1 seats.</source>
        <translation>Ein Spiel hat höchstens %1 Plätze.</translation>
    </message>
    <message>
        <source>A label is one word, since it is written in the move&apos;s notation.</source>
        <translation>Eine Bezeichnung ist ein einziges Wort, denn sie steht in der Notation des Zuges.</translation>
    </message>
    <message>
        <source>Sowing needs a direction: &quot;go&quot;.</source>
        <translation>Säen braucht eine Richtung: „go“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a direction: &quot;go&quot;.</source>
        <translation>„%1“ braucht eine Richtung: „go“.</translation>
    </message>
    <message>
        <source>The moves have more than the limit of %1 directions and pieces in all.</source>
        <translation>Die Züge überschreiten zusammen die Grenze von %1 Richtungen und Steinen.</translation>
    </message>
    <message>
        <source>No move is called &quot;%1&quot;.</source>
        <translation>Kein Zug heißt „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number between -1,000,000 and 1,000,000.</source>
        <translation>„%1“ ist keine Zahl zwischen -1.000.000 und 1.000.000.</translation>
    </message>
    <message>
        <source>The default of &quot;%1&quot; lies outside its min and max.</source>
        <translation>Der Standardwert von „%1“ liegt außerhalb von min und max.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is true or false, not &quot;%2&quot;.</source>
        <translation>Die Option „%1“ ist true oder false, nicht „%2“.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>Die Option „%1“ ist eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>Die Option „%1“ ist eine Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>This game has no option &quot;%1&quot;.</source>
        <translation>Dieses Spiel hat keine Option „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than the limit of %2 entries.</source>
        <translation>„%1“ überschreitet die Grenze von %2 Einträgen.</translation>
    </message>
    <message>
        <source>Value %1 of &quot;%2&quot; must be a whole number from %3 to %4 that stays the same all game long.</source>
        <translation>Wert %1 von „%2“ muss eine ganze Zahl von %3 bis %4 sein, die die ganze Partie über gleich bleibt.</translation>
    </message>
    <message>
        <source>Value %1 of &quot;%2&quot; can name only owners and kinds of piece.</source>
        <translation>Wert %1 von „%2“ darf nur Besitzer und Steinarten nennen.</translation>
    </message>
    <message>
        <source>Each step of &quot;%1&quot; must be a single direction.</source>
        <translation>Jeder Schritt von „%1“ muss eine einzelne Richtung sein.</translation>
    </message>
    <message>
        <source>Write repeats(board) or repeats(position).</source>
        <translation>Schreibe repeats(board) oder repeats(position).</translation>
    </message>
    <message>
        <source>The game has no die %1.</source>
        <translation>Das Spiel hat keinen Würfel %1.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; has no supply.</source>
        <translation>Der Stein „%1“ hat keinen Vorrat.</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot;.</source>
        <translation>Es gibt keine Funktion „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong number of values. Write it like this: %2.</source>
        <translation>„%1“ hat die falsche Anzahl von Werten. Schreibe es so: %2.</translation>
    </message>
    <message>
        <source>No piece has a supply.</source>
        <translation>Kein Stein hat einen Vorrat.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning only inside a move that has a direction.</source>
        <translation>„%1“ hat nur in einem Zug mit einer Richtung eine Bedeutung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place where this can be done.</source>
        <translation>„%1“ ist keine Stelle, an der das möglich ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be chosen here.</source>
        <translation>„%1“ steht hier nicht zur Wahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of cards like %2, with at most %3 each of: %4.</source>
        <translation>„%1“ ist keine Liste von Karten wie %2, mit jeweils höchstens %3 von: %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>This move is written like %1.</source>
        <translation>Dieser Zug wird so geschrieben: %1.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>The state has no whole number or switch &quot;%1&quot;.</source>
        <translation>Der Zustand hat keine ganze Zahl und keinen Schalter „%1“.</translation>
    </message>
    <message>
        <source>An argument of this action has nothing to choose from.</source>
        <translation>Für ein Argument dieser Aktion steht nichts zur Wahl.</translation>
    </message>
    <message>
        <source>The arguments of this action need more than the limit of 53 bits.</source>
        <translation>Die Argumente dieser Aktion überschreiten die Grenze von 53 Bit.</translation>
    </message>
    <message>
        <source>&quot;takes&quot; lists arguments, as in: takes = { a_site(&quot;Where?&quot;, board.cells) }</source>
        <translation>„takes“ führt Argumente auf, etwa: takes = { a_site(„Wo?“, board.cells) }</translation>
    </message>
    <message>
        <source>An action takes at most %1 arguments.</source>
        <translation>Eine Aktion nimmt höchstens %1 Argumente.</translation>
    </message>
    <message>
        <source>&quot;some_cards&quot; goes with no other sort of argument.</source>
        <translation>„some_cards“ passt zu keiner anderen Art von Argument.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be used only while the script loads.</source>
        <translation>„%1“ ist nur erlaubt, während das Skript lädt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name an action. Choose a word that no other has, and not &quot;set&quot;.</source>
        <translation>„%1“ kann keine Aktion benennen. Wähle ein Wort, das keine andere hat, und nicht „set“.</translation>
    </message>
    <message>
        <source>A script has at most %1 actions.</source>
        <translation>Ein Skript hat höchstens %1 Aktionen.</translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; needs a function &quot;play&quot;.</source>
        <translation>Die Aktion „%1“ braucht eine Funktion „play“.</translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; has too many arguments to try them all. Give it &quot;choices&quot;.</source>
        <translation>Die Aktion „%1“ hat zu viele Argumente, um alle zu versuchen. Gib ihr „choices“.</translation>
    </message>
    <message>
        <source>The script makes something longer than the limit of %1.</source>
        <translation>Das Skript erzeugt etwas, das länger ist als die Grenze von %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be used only in &quot;%2&quot;.</source>
        <translation>„%1“ ist nur in „%2“ erlaubt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used more than the limit of %2 times.</source>
        <translation>„%1“ wird öfter als die erlaubten %2 Mal verwendet.</translation>
    </message>
    <message>
        <source>A game with secrets needs a function &quot;redeal&quot;.</source>
        <translation>Ein Spiel mit Geheimnissen braucht eine Funktion „redeal“.</translation>
    </message>
    <message>
        <source>A pile holds at most %1 pieces.</source>
        <translation>Ein Stapel enthält höchstens %1 Steine.</translation>
    </message>
    <message>
        <source>A state must be a table.</source>
        <translation>Ein Zustand muss eine Tabelle sein.</translation>
    </message>
    <message>
        <source>One table stands in the state twice. Store a copy of it.</source>
        <translation>Eine Tabelle steht zweimal im Zustand. Speichere eine Kopie davon.</translation>
    </message>
    <message>
        <source>A state can hold only finite numbers, strings, booleans and tables.</source>
        <translation>Ein Zustand darf nur endliche Zahlen, Zeichenketten, Wahrheitswerte und Tabellen enthalten.</translation>
    </message>
    <message>
        <source>The state is larger than the limit of 256 KiB.</source>
        <translation>Der Zustand überschreitet die Grenze von 256 KiB.</translation>
    </message>
    <message>
        <source>The state&apos;s tables are more than %1 deep, or one holds itself.</source>
        <translation>Die Tabellen des Zustands sind tiefer als %1 verschachtelt, oder eine enthält sich selbst.</translation>
    </message>
    <message>
        <source>The script makes a string beyond the limit of 1 MiB.</source>
        <translation>Das Skript erzeugt eine Zeichenkette über der Grenze von 1 MiB.</translation>
    </message>
    <message>
        <source>The script needs more than the limit of 64 MiB.</source>
        <translation>Das Skript braucht mehr als die erlaubten 64 MiB.</translation>
    </message>
    <message>
        <source>The script has an error: %1</source>
        <translation>Das Skript hat einen Fehler: %1</translation>
    </message>
    <message>
        <source>The script runs for longer than the limit of 1 s. Is there a loop that never ends?</source>
        <translation>Das Skript läuft länger als die erlaubte 1 s. Gibt es eine Endlosschleife?</translation>
    </message>
    <message>
        <source>The script sets the global &quot;%1&quot; during play. Write &quot;local&quot; before it, or keep it in the state.</source>
        <translation>Das Skript setzt während des Spiels die globale Variable „%1“. Schreibe „local“ davor, oder halte sie im Zustand.</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 moves.</source>
        <translation>Es gibt mehr als die erlaubten %1 Züge.</translation>
    </message>
    <message>
        <source>The script needs a function &quot;%1&quot;, without &quot;local&quot;.</source>
        <translation>Das Skript braucht eine Funktion „%1“, ohne „local“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option with whole numbers.</source>
        <translation>„%1“ ist keine Option mit ganzen Zahlen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with a script, which takes its place.</source>
        <translation>„%1“ passt nicht zu einem Skript, das an seine Stelle tritt.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; needs a min and a max from 1 to %2.</source>
        <translation>Die Option „%1“ braucht min und max zwischen 1 und %2.</translation>
    </message>
    <message>
        <source>There is no first move: the game is over at the start.</source>
        <translation>Es gibt keinen ersten Zug: Das Spiel ist schon zu Beginn zu Ende.</translation>
    </message>
    <message>
        <source>There is no action &quot;%1&quot;.</source>
        <translation>Es gibt keine Aktion „%1“.</translation>
    </message>
    <message>
        <source>That cannot be done there. Choose one of the marked places.</source>
        <translation>Das geht dort nicht. Wähle eine der markierten Stellen.</translation>
    </message>
    <message>
        <source>Nothing can be done there now.</source>
        <translation>Dort lässt sich jetzt nichts tun.</translation>
    </message>
    <message>
        <source>There is no place for that now.</source>
        <translation>Dafür ist jetzt nirgends Platz.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Das geht jetzt nicht.</translation>
    </message>
    <message>
        <source>The host has corrected %1.</source>
        <translation>Die Spielleitung hat %1 korrigiert.</translation>
    </message>
    <message>
        <source>The host has set %1 to %2.</source>
        <translation>Die Spielleitung hat %1 auf %2 gesetzt.</translation>
    </message>
    <message>
        <source>Chance has no move now.</source>
        <translation>Der Zufall ist jetzt nicht am Zug.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht am Zug.</translation>
    </message>
    <message>
        <source>Chance cannot fall that way now.</source>
        <translation>So kann der Zufall jetzt nicht ausfallen.</translation>
    </message>
    <message>
        <source>Several seats may move, so say which, as in: %1</source>
        <translation>Mehrere Plätze dürfen ziehen, also gib an, welcher, etwa: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position of this game. %2</source>
        <translation>„%1“ ist keine Stellung dieses Spiels. %2</translation>
    </message>
    <message>
        <source>A scripted game&apos;s position is its state, as a table in { }.</source>
        <translation>Die Stellung eines Spiels mit Skript ist sein Zustand, als Tabelle in { }.</translation>
    </message>
    <message>
        <source>This game has a script, which remembers more than the pieces show, so it cannot begin from them alone.</source>
        <translation>Dieses Spiel hat ein Skript, das sich mehr merkt, als die Steine zeigen, und kann daher nicht allein mit ihnen beginnen.</translation>
    </message>
    <message>
        <source>The script gives %1 where it should give %2.</source>
        <translation>Das Skript liefert %1, wo es %2 liefern sollte.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a site&apos;s number</source>
        <translation>die Nummer einer Stelle</translation>
    </message>
    <message>
        <source>a seat from 1 to %1</source>
        <translation>einen Platz von 1 bis %1</translation>
    </message>
    <message>
        <source>the name of one of the game&apos;s pieces</source>
        <translation>den Namen eines Steins des Spiels</translation>
    </message>
    <message>
        <source>a sentence</source>
        <translation>einen Satz</translation>
    </message>
    <message>
        <source>a function</source>
        <translation>eine Funktion</translation>
    </message>
    <message>
        <source>what &quot;%1&quot; takes as its argument %2</source>
        <translation>einen Wert für Argument %2 von „%1“</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>eine Tabelle</translation>
    </message>
    <message>
        <source>A table&apos;s keys must be whole numbers or strings.</source>
        <translation>Die Schlüssel einer Tabelle müssen ganze Zahlen oder Zeichenketten sein.</translation>
    </message>
    <message>
        <source>A game of random moves had not finished after %1.</source>
        <translation>Eine Partie aus Zufallszügen war nach %1 noch nicht zu Ende.</translation>
    </message>
    <message>
        <source>&quot;advise&quot; gives %1, which is refused: %2</source>
        <translation>„advise“ liefert %1, was abgelehnt wird: %2</translation>
    </message>
    <message>
        <source>The move %1 does not always do the same. The script keeps something outside the state.</source>
        <translation>Der Zug %1 tut nicht immer dasselbe. Das Skript bewahrt etwas außerhalb des Zustands auf.</translation>
    </message>
    <message>
        <source>The state is changed by a function other than &quot;play&quot; and &quot;redeal&quot;.</source>
        <translation>Der Zustand wird von einer anderen Funktion als „play“ und „redeal“ geändert.</translation>
    </message>
    <message>
        <source>&quot;choices&quot; leaves out %1, which &quot;check&quot; allows.</source>
        <translation>„choices“ lässt %1 aus, was „check“ erlaubt.</translation>
    </message>
    <message>
        <source>&quot;choices&quot; gives %1, which is refused: %2</source>
        <translation>„choices“ liefert %1, was abgelehnt wird: %2</translation>
    </message>
    <message>
        <source>&quot;redeal&quot; changes what the viewer can see.</source>
        <translation>„redeal“ ändert, was der Betrachter sehen kann.</translation>
    </message>
    <message>
        <source>&quot;redeal&quot; depends on what the viewer cannot see, and so gives it away.</source>
        <translation>„redeal“ hängt von etwas ab, das der Betrachter nicht sehen kann, und verrät es so.</translation>
    </message>
    <message>
        <source>This function gives true. It should give nothing to allow, and a sentence to refuse.</source>
        <translation>Diese Funktion liefert true. Sie sollte zum Erlauben nichts und zum Ablehnen einen Satz liefern.</translation>
    </message>
    <message>
        <source>Chance is waited for, but the script allows it no move.</source>
        <translation>Es wird auf den Zufall gewartet, aber das Skript erlaubt ihm keinen Zug.</translation>
    </message>
    <message>
        <source>Seat %1 is waited for, but the script allows it no listed move.</source>
        <translation>Es wird auf Platz %1 gewartet, aber das Skript erlaubt ihm keinen aufgelisteten Zug.</translation>
    </message>
    <message>
        <source>The game is not over, but nobody is waited for.</source>
        <translation>Die Partie ist nicht zu Ende, aber es wird auf niemanden gewartet.</translation>
    </message>
    <message>
        <source>Choose %1 in all, not %2.</source>
        <translation>Wähle insgesamt %1, nicht %2.</translation>
    </message>
    <message>
        <source>You do not have %1.</source>
        <translation>So viel hast du nicht: %1.</translation>
    </message>
    <message>
        <source>It has %1 rows, but the board has %2.</source>
        <translation>Sie hat %1 Reihen, das Brett aber %2.</translation>
    </message>
    <message>
        <source>No piece has the letter &quot;%1&quot;.</source>
        <translation>Kein Stein hat den Buchstaben „%1“.</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; does not have %2 squares.</source>
        <translation>Die Reihe „%1“ hat nicht %2 Felder.</translation>
    </message>
    <message>
        <source>FEN describes two seats on a board of squares.</source>
        <translation>FEN beschreibt zwei Plätze auf einem Brett aus Quadraten.</translation>
    </message>
    <message>
        <source>A FEN has at most six fields.</source>
        <translation>Eine FEN hat höchstens sechs Teile.</translation>
    </message>
    <message>
        <source>Field %1 of a FEN cannot be &quot;%2&quot;.</source>
        <translation>Teil %1 einer FEN kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>Write the side to move and then each side&apos;s squares, as in W:W31,K32:B1-12</source>
        <translation>Schreibe die Seite am Zug und dann die Felder jeder Seite, etwa W:W31,K32:B1-12</translation>
    </message>
    <message>
        <source>The dice must be rolled first, as in %1.</source>
        <translation>Zuerst muss gewürfelt werden, etwa %1.</translation>
    </message>
    <message>
        <source>It could mean any of: %1</source>
        <translation>Das könnte jeder dieser Züge sein: %1</translation>
    </message>
    <message>
        <source>The columns are 1 to %1.</source>
        <translation>Die Spalten gehen von 1 bis %1.</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>Spalte %1 ist voll.</translation>
    </message>
    <message>
        <source>Nothing can be put in column %1.</source>
        <translation>In Spalte %1 lässt sich nichts setzen.</translation>
    </message>
    <message>
        <source>You cannot pass now.</source>
        <translation>Du kannst jetzt nicht passen.</translation>
    </message>
    <message>
        <source>It is not a move of this game. Moves look like these: %1</source>
        <translation>Das ist kein Zug dieses Spiels. Züge sehen so aus: %1</translation>
    </message>
    <message>
        <source>That choice is not open. Choose one of: %1</source>
        <translation>Diese Wahl ist nicht möglich. Zur Wahl stehen: %1</translation>
    </message>
    <message>
        <source>It is too long to be a move.</source>
        <translation>Das ist zu lang für einen Zug.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit this game. A position looks like this: %2</source>
        <translation>„%1“ passt nicht zu diesem Spiel. Eine Stellung sieht so aus: %2</translation>
    </message>
    <message>
        <source>%1 holds more than one piece.</source>
        <translation>Auf %1 steht mehr als ein Stein.</translation>
    </message>
    <message>
        <source>The piece on %1 is not one of this game&apos;s.</source>
        <translation>Der Stein auf %1 gehört nicht zu diesem Spiel.</translation>
    </message>
    <message>
        <source>Castling on that side is not possible.</source>
        <translation>Die Rochade ist auf dieser Seite nicht möglich.</translation>
    </message>
    <message>
        <source>No such piece can go to %1.</source>
        <translation>Keine solche Figur kann nach %1.</translation>
    </message>
    <message>
        <source>Positions of this game cannot be changed.</source>
        <translation>Stellungen dieses Spiels lassen sich nicht ändern.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
</context>
<context>
    <name>senseboard</name>
    <message>
        <source>The tags were taught by a newer Tafla, in format %1. Update Tafla, or remove the Sense Board&apos;s calibration.</source>
        <translation>Die Tags wurden mit einem neueren Tafla angelernt, im Format %1. Aktualisiere Tafla, oder entferne die Kalibrierung des Sense Boards.</translation>
    </message>
    <message>
        <source>The list of tags in the Sense Board&apos;s calibration is damaged. Remove it, and teach the tags again.</source>
        <translation>Die Liste der Tags in der Kalibrierung des Sense Boards ist beschädigt. Entferne sie und lerne die Tags neu an.</translation>
    </message>
    <message>
        <source>There is no token on %1 yet.</source>
        <translation>Auf %1 liegt noch keine Spielmarke.</translation>
    </message>
    <message>
        <source>Take away the token on %1.</source>
        <translation>Nimm die Spielmarke von %1 weg.</translation>
    </message>
    <message>
        <source>The token on %1 has the unknown tag %2. Teach it, or take it away.</source>
        <translation>Die Spielmarke auf %1 hat das unbekannte Tag %2. Lerne sie an oder nimm sie weg.</translation>
    </message>
    <message>
        <source>The dial on %1 shows %2, but this game&apos;s kinds of piece end at %3.</source>
        <translation>Der Drehregler auf %1 zeigt %2, aber die Steinarten dieses Spiels enden bei %3.</translation>
    </message>
    <message>
        <source>The token on %1 was taught for a seat that this game does not have. Teach it again, or take it away.</source>
        <translation>Die Spielmarke auf %1 wurde für einen Platz angelernt, den dieses Spiel nicht hat. Lerne sie neu an oder nimm sie weg.</translation>
    </message>
    <message>
        <source>Put each token for %1 down anywhere on the board. Placed so far: %2. Tags known in all: %3.</source>
        <translation>Lege jede Spielmarke für %1 irgendwo aufs Brett. Bisher gelegt: %2. Bekannte Tags insgesamt: %3.</translation>
    </message>
    <message>
        <source>Previous piece</source>
        <translation>Voriger Stein</translation>
    </message>
    <message>
        <source>Next piece</source>
        <translation>Nächster Stein</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Forget all tags</source>
        <translation>Alle Tags vergessen</translation>
    </message>
    <message>
        <source>The board on %1 sent something garbled, and is being read again.</source>
        <translation>Das Brett an %1 hat Unverständliches gesendet und wird neu gelesen.</translation>
    </message>
    <message>
        <source>The board on %1 has restarted or lost track, and is being read again.</source>
        <translation>Das Brett an %1 hat neu gestartet oder den Überblick verloren und wird neu gelesen.</translation>
    </message>
    <message>
        <source>The board on %1 speaks version %2 of the protocol, and has %3 by %4 cells. Tafla needs version %5, with %6 by %7.</source>
        <translation>Das Brett an %1 spricht Version %2 des Protokolls und hat %3 mal %4 Felder. Tafla braucht Version %5, mit %6 mal %7.</translation>
    </message>
    <message>
        <source>An answer from the board on %1 was lost, so it is being read again.</source>
        <translation>Eine Antwort des Bretts an %1 ging verloren, daher wird es neu gelesen.</translation>
    </message>
    <message>
        <source>No Sense Board answers on %1. Check its cable and its power.</source>
        <translation>An %1 antwortet kein Sense Board. Prüfe Kabel und Stromversorgung.</translation>
    </message>
    <message>
        <source>No tags are known yet. Teach them, or set up the whole position.</source>
        <translation>Es sind noch keine Tags bekannt. Lerne sie an, oder baue die ganze Stellung auf.</translation>
    </message>
    <message>
        <source>The Sense Board answers. Tokens on it: %1. Tags known: %2. Answers lost: %3.</source>
        <translation>Das Sense Board antwortet. Spielmarken darauf: %1. Bekannte Tags: %2. Verlorene Antworten: %3.</translation>
    </message>
    <message>
        <source>This game begins with an empty board. Teach the tags by placing them instead.</source>
        <translation>Dieses Spiel beginnt mit leerem Brett. Lerne die Tags stattdessen durch Hinlegen an.</translation>
    </message>
    <message>
        <source>Set up the starting position. %1</source>
        <translation>Baue die Startstellung auf. %1</translation>
    </message>
    <message>
        <source>Every token is in place. Is each the piece that the game has there?</source>
        <translation>Alle Spielmarken liegen. Ist jede der Stein, den das Spiel dort hat?</translation>
    </message>
    <message>
        <source>Yes, learn them</source>
        <translation>Ja, lernen</translation>
    </message>
    <message>
        <source>Tags known: %1.</source>
        <translation>Bekannte Tags: %1.</translation>
    </message>
</context>
<context>
    <name>sensing</name>
    <message>
        <source>This game has no cells to sense.</source>
        <translation>Dieses Spiel hat keine Felder zum Erfassen.</translation>
    </message>
    <message>
        <source>With a span of %1, two places of this game would share a sensor. Choose a larger span, or 0 to have one found.</source>
        <translation>Bei einer Schrittweite von %1 würden sich zwei Stellen dieses Spiels einen Sensor teilen. Wähle eine größere oder 0, um eine suchen zu lassen.</translation>
    </message>
    <message>
        <source>This game does not fit: it needs %1 columns and %2 rows, and the sensing board has %3 and %4.</source>
        <translation>Dieses Spiel passt nicht: Es braucht %1 Spalten und %2 Reihen, und das Sensorbrett hat %3 und %4.</translation>
    </message>
    <message>
        <source>From column %1 and row %2, this game reaches beyond the sensing board. It can begin at column %3 and row %4 at most.</source>
        <translation>Ab Spalte %1 und Reihe %2 ragt dieses Spiel über das Sensorbrett hinaus. Es kann spätestens bei Spalte %3 und Reihe %4 beginnen.</translation>
    </message>
    <message>
        <source>The board cannot be reached. %1</source>
        <translation>Das Brett ist nicht erreichbar. %1</translation>
    </message>
    <message>
        <source>Waiting for the board…</source>
        <translation>Warten auf das Brett…</translation>
    </message>
    <message>
        <source>%1 Occupied places of the game: %2.</source>
        <translation>%1 Besetzte Stellen des Spiels: %2.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>All %1 places sense a piece.</source>
        <translation>Alle %1 Stellen erkennen einen Stein.</translation>
    </message>
    <message>
        <source>Move a piece over each marked place. Places left: %1.</source>
        <translation>Bewege einen Stein über jede markierte Stelle. Verbleibende Stellen: %1.</translation>
    </message>
    <message>
        <source>The rest do not respond</source>
        <translation>Die übrigen reagieren nicht</translation>
    </message>
    <message>
        <source>Nothing was sensed on %1. Try another piece there, and keep metal away from the board.</source>
        <translation>Auf %1 wurde nichts erkannt. Versuche dort einen anderen Stein, und halte Metall vom Brett fern.</translation>
    </message>
</context>
<context>
    <name>serial</name>
    <message>
        <source>No simulated serial port can be made: %1</source>
        <translation>Es lässt sich keine simulierte serielle Schnittstelle anlegen: %1</translation>
    </message>
    <message>
        <source>The device on %1 has stopped taking data.</source>
        <translation>Das Gerät an %1 nimmt keine Daten mehr an.</translation>
    </message>
    <message>
        <source>The device on %1 was unplugged.</source>
        <translation>Das Gerät an %1 wurde abgezogen.</translation>
    </message>
    <message>
        <source>Nothing is plugged in at %1.</source>
        <translation>An %1 ist nichts angeschlossen.</translation>
    </message>
    <message>
        <source>Another program is using %1, or you are not in the group that may use it (dialout).</source>
        <translation>Ein anderes Programm benutzt %1, oder du bist nicht in der Gruppe, die es benutzen darf (dialout).</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a serial port: %2</source>
        <translation>%1 lässt sich nicht als serielle Schnittstelle öffnen: %2</translation>
    </message>
</context>
<context>
    <name>study</name>
    <message>
        <source>Judging positions</source>
        <translation>Stellungen werden bewertet</translation>
    </message>
    <message>
        <source>Comparing moves</source>
        <translation>Züge werden verglichen</translation>
    </message>
    <message>
        <source>The analysis was stopped.</source>
        <translation>Die Analyse wurde angehalten.</translation>
    </message>
    <message>
        <source>The folder for the games cannot be made: %1</source>
        <translation>Der Ordner für die Partien lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 Züge</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range. Write one as 3..6, or with a step as 5..13:2.</source>
        <translation>„%1“ ist kein Wertebereich. Schreibe ihn als 3..6 oder mit Schrittweite als 5..13:2.</translation>
    </message>
    <message>
        <source>%1: up from %2 to %3.</source>
        <translation>%1: von %2 auf %3 gestiegen.</translation>
    </message>
    <message>
        <source>%1: down from %2 to %3.</source>
        <translation>%1: von %2 auf %3 gesunken.</translation>
    </message>
    <message>
        <source>These games show no clear difference between %1 and %2.</source>
        <translation>Diese Partien zeigen keinen klaren Unterschied zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>A small one would take more games to show.</source>
        <translation>Ein kleiner würde sich erst in mehr Partien zeigen.</translation>
    </message>
    <message>
        <source>%1 differs from %2. %3</source>
        <translation>%1 unterscheidet sich von %2. %3</translation>
    </message>
    <message>
        <source>No version is clearly fairer than another.</source>
        <translation>Keine Fassung ist eindeutig fairer als eine andere.</translation>
    </message>
    <message>
        <source>The wins are shared most evenly in %1.</source>
        <translation>Am gleichmäßigsten verteilen sich die Siege bei %1.</translation>
    </message>
    <message>
        <source>The wins were shared most evenly in %1, but these may be as fair: %2.</source>
        <translation>Am gleichmäßigsten verteilten sich die Siege bei %1, aber diese könnten ebenso fair sein: %2.</translation>
    </message>
    <message>
        <source>A sweep takes from 2 to %1 values.</source>
        <translation>Eine Versuchsreihe braucht 2 bis %1 Werte.</translation>
    </message>
    <message>
        <source>A comparison takes from 2 to %1 versions.</source>
        <translation>Ein Vergleich braucht 2 bis %1 Fassungen.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 (likely %2)</source>
        <translation>%1 (wahrscheinlich %2)</translation>
    </message>
    <message>
        <source>No game was finished, so there is nothing to report.</source>
        <translation>Keine Partie wurde beendet, also gibt es nichts zu berichten.</translation>
    </message>
    <message>
        <source>%1 of %2 games were forfeited, which distorts every figure. %3</source>
        <translation>%1 von %2 Partien gingen kampflos verloren, was alle Zahlen verzerrt. %3</translation>
    </message>
    <message>
        <source>So few games (%1) show only the largest effects.</source>
        <translation>So wenige Partien (%1) zeigen nur die größten Effekte.</translation>
    </message>
    <message>
        <source>Play some hundreds before you change a rule.</source>
        <translation>Spiele einige Hundert, bevor du eine Regel änderst.</translation>
    </message>
    <message>
        <source>Games repeat: of %1, the number that differed was %2.</source>
        <translation>Die Partien wiederholen sich: Von %1 waren nur %2 verschieden.</translation>
    </message>
    <message>
        <source>The figures describe those few lines of play. Open with some random moves to see others.</source>
        <translation>Die Zahlen beschreiben diese wenigen Verläufe. Eröffne mit einigen Zufallszügen, um andere zu sehen.</translation>
    </message>
    <message>
        <source>All seats played at random, and people will not.</source>
        <translation>Alle Plätze haben zufällig gespielt, und das werden Menschen nicht tun.</translation>
    </message>
    <message>
        <source>That is good for finding broken rules. To judge the balance, test with opponents that think.</source>
        <translation>So findet man gut fehlerhafte Regeln. Teste die Ausgewogenheit mit Gegnern, die nachdenken.</translation>
    </message>
    <message>
        <source>Add an ending that must come: a limit on moves without a capture, a ban on repeating a position, or a supply that runs out.</source>
        <translation>Füge ein Spielende hinzu, das kommen muss: eine Grenze für Züge ohne Schlagen, ein Verbot, Stellungen zu wiederholen, oder einen Vorrat, der ausgeht.</translation>
    </message>
    <message>
        <source>%1 of %2 games had not ended after %3 moves, and count as draws.</source>
        <translation>%1 von %2 Partien waren nach %3 Zügen nicht zu Ende und zählen als unentschieden.</translation>
    </message>
    <message>
        <source>%1 of %2 games ran into Tafla&apos;s limits without ending, and count as draws.</source>
        <translation>%1 von %2 Partien stießen ohne Ende an Taflas Grenzen und zählen als unentschieden.</translation>
    </message>
    <message>
        <source>%1 of %2 games were drawn because no move was left.</source>
        <translation>%1 von %2 Partien endeten unentschieden, weil es keinen Zug mehr gab.</translation>
    </message>
    <message>
        <source>If you did not mean that, add an ending for a seat that cannot move, or let it pass.</source>
        <translation>Falls das nicht gewollt ist, füge ein Spielende für einen Platz hinzu, der nicht ziehen kann, oder lass ihn passen.</translation>
    </message>
    <message>
        <source>The seats had different opponents, so the wins do not show whether the game is fair.</source>
        <translation>Auf den Plätzen saßen verschiedene Gegner, daher zeigen die Siege nicht, ob das Spiel fair ist.</translation>
    </message>
    <message>
        <source>To judge that, put the same opponent in every seat.</source>
        <translation>Setze dafür auf jeden Platz denselben Gegner.</translation>
    </message>
    <message>
        <source>The advantage is with %1: %2 of the wins. An even share would be %3.</source>
        <translation>%1 ist im Vorteil: %2 der Siege. Ausgeglichen wären %3.</translation>
    </message>
    <message>
        <source>The odds are against %1: %2 of the wins. An even share would be %3.</source>
        <translation>%1 ist im Nachteil: %2 der Siege. Ausgeglichen wären %3.</translation>
    </message>
    <message>
        <source>Many good games have an edge of this size. Taking turns at each seat evens it out.</source>
        <translation>Viele gute Spiele haben einen Vorteil dieser Größe. Reihum die Plätze zu tauschen gleicht ihn aus.</translation>
    </message>
    <message>
        <source>Give the later seats points or a piece, restrict the first move, or let the second seat swap sides after it.</source>
        <translation>Gib den späteren Plätzen Punkte oder einen Stein, schränke den ersten Zug ein, oder lass den zweiten Platz danach die Seiten tauschen.</translation>
    </message>
    <message>
        <source>Give the weaker side points, a piece or a better start, and compare the two versions.</source>
        <translation>Gib der schwächeren Seite Punkte, einen Stein oder einen besseren Start, und vergleiche die beiden Fassungen.</translation>
    </message>
    <message>
        <source>With these opponents the seats are well balanced: the best, %1, has %2 of the wins.</source>
        <translation>Mit diesen Gegnern sind die Plätze gut ausgewogen: Der beste, %1, hat %2 der Siege.</translation>
    </message>
    <message>
        <source>These games do not show whether a seat has an advantage: %1 has %2 of the wins.</source>
        <translation>Diese Partien zeigen nicht, ob ein Platz im Vorteil ist: %1 hat %2 der Siege.</translation>
    </message>
    <message>
        <source>Four times as many games would halve the doubt.</source>
        <translation>Viermal so viele Partien würden die Unsicherheit halbieren.</translation>
    </message>
    <message>
        <source>Draws are common: %1 of the games.</source>
        <translation>Unentschieden sind häufig: %1 der Partien.</translation>
    </message>
    <message>
        <source>Make the goal easier to reach, give more room, or break ties by a score.</source>
        <translation>Mache das Ziel leichter erreichbar, schaffe mehr Raum, oder lass bei Gleichstand Punkte entscheiden.</translation>
    </message>
    <message>
        <source>Draws are rare: %1 of %2 games.</source>
        <translation>Unentschieden sind selten: %1 von %2 Partien.</translation>
    </message>
    <message>
        <source>Most games last %1 moves, counting every seat&apos;s.</source>
        <translation>Die meisten Partien dauern %1 Züge, über alle Plätze gezählt.</translation>
    </message>
    <message>
        <source>Most games last from %1 to %2 moves, counting every seat&apos;s.</source>
        <translation>Die meisten Partien dauern %1 bis %2 Züge, über alle Plätze gezählt.</translation>
    </message>
    <message>
        <source>That leaves little time to play. Look for a quick win that cannot be stopped.</source>
        <translation>Da bleibt wenig Zeit zum Spielen. Suche nach einem schnellen Sieg, der sich nicht verhindern lässt.</translation>
    </message>
    <message>
        <source>People may find that long, though computers often dawdle. A smaller board would shorten it.</source>
        <translation>Das könnte Menschen lang vorkommen, wobei Computer oft trödeln. Ein kleineres Brett würde es verkürzen.</translation>
    </message>
    <message>
        <source>In %1 of the turns there was only one legal move.</source>
        <translation>In %1 der Fälle gab es nur einen erlaubten Zug.</translation>
    </message>
    <message>
        <source>Players like to decide. Give them a second piece, or a choice of routes.</source>
        <translation>Spieler entscheiden gern. Gib ihnen einen zweiten Stein oder mehrere Wege zur Wahl.</translation>
    </message>
    <message>
        <source>A turn offered %1 moves on average, and at most %2.</source>
        <translation>Im Schnitt standen %1 Züge zur Wahl, höchstens %2.</translation>
    </message>
    <message>
        <source>Against random play, the strong opponent took %1 of the points; luck alone would give %2.</source>
        <translation>Gegen zufälliges Spiel holte der starke Gegner %1 der Punkte; Glück allein brächte %2.</translation>
    </message>
    <message>
        <source>Skill and luck both count. %1</source>
        <translation>Können und Glück zählen beide. %1</translation>
    </message>
    <message>
        <source>Skill counts. %1</source>
        <translation>Können zählt. %1</translation>
    </message>
    <message>
        <source>Thinking made little difference. %1</source>
        <translation>Nachdenken machte wenig aus. %1</translation>
    </message>
    <message>
        <source>That suits small children. For others, add decisions that matter, and see that no seat wins whatever it does.</source>
        <translation>Das passt für kleine Kinder. Füge für andere Entscheidungen hinzu, auf die es ankommt, und achte darauf, dass kein Platz gewinnt, egal was er tut.</translation>
    </message>
    <message>
        <source>It is not clear yet how much skill counts. %1</source>
        <translation>Es ist noch unklar, wie viel Können zählt. %1</translation>
    </message>
    <message>
        <source>More games would tell.</source>
        <translation>Mehr Partien würden es zeigen.</translation>
    </message>
    <message>
        <source>Thinking further pays: against the easy opponent, the strong one took %1 of the points.</source>
        <translation>Weiter zu denken lohnt sich: Gegen den leichten Gegner holte der starke %1 der Punkte.</translation>
    </message>
    <message>
        <source>By the computer&apos;s estimate the lead changed %1 times a game, and whoever led at half time lost %2 of the decided games.</source>
        <translation>Nach Schätzung des Computers wechselte die Führung %1-mal pro Partie, und wer zur Halbzeit führte, verlor %2 der entschiedenen Partien.</translation>
    </message>
    <message>
        <source>The second half seldom matters. End the game sooner, or help whoever is behind.</source>
        <translation>Auf die zweite Hälfte kommt es selten an. Beende das Spiel früher, oder hilf dem, der zurückliegt.</translation>
    </message>
    <message>
        <source>It may only be rare. Check that it can happen, or leave it out.</source>
        <translation>Vielleicht ist das nur selten. Prüfe, ob es vorkommen kann, oder lass es weg.</translation>
    </message>
    <message>
        <source>%1 was sometimes legal, but never chosen in %2 games.</source>
        <translation>%1 war manchmal erlaubt, wurde in %2 Partien aber nie gewählt.</translation>
    </message>
    <message>
        <source>Make it more rewarding, or leave it out.</source>
        <translation>Mache es lohnender, oder lass es weg.</translation>
    </message>
    <message>
        <source>%1 was never legal in %2 games.</source>
        <translation>%1 war in %2 Partien nie erlaubt.</translation>
    </message>
    <message>
        <source>%1 stood on the board, but was never moved or taken in %2 games.</source>
        <translation>%1 stand auf dem Brett, wurde in %2 Partien aber nie gezogen oder genommen.</translation>
    </message>
    <message>
        <source>Unless it is an obstacle, give it a move or leave it out.</source>
        <translation>Falls er kein Hindernis ist, gib ihm einen Zug oder lass ihn weg.</translation>
    </message>
    <message>
        <source>%1 never came into play in %2 games.</source>
        <translation>%1 kam in %2 Partien nie ins Spiel.</translation>
    </message>
    <message>
        <source>%1 never went off in %2 games.</source>
        <translation>%1 wurde in %2 Partien nie ausgelöst.</translation>
    </message>
    <message>
        <source>%1 was never drawn in %2 games.</source>
        <translation>%1 wurde in %2 Partien nie gezogen.</translation>
    </message>
    <message>
        <source>%1 ended none of %2 games.</source>
        <translation>%1 hat keine von %2 Partien beendet.</translation>
    </message>
    <message>
        <source>That is fine for a safeguard, or a mistake that good players avoid. Otherwise, check that it can happen.</source>
        <translation>Das ist in Ordnung bei einer Absicherung oder einem Fehler, den gute Spieler vermeiden. Prüfe sonst, ob es vorkommen kann.</translation>
    </message>
    <message>
        <source>Rules and pieces that were never used, in all: %1.</source>
        <translation>Nie benutzte Regeln und Steine insgesamt: %1.</translation>
    </message>
    <message>
        <source>Every rule and piece was used.</source>
        <translation>Jede Regel und jeder Stein wurde benutzt.</translation>
    </message>
    <message>
        <source>In %1 games, no piece came to or left %2 of the %3 cells: %4.</source>
        <translation>In %1 Partien hat kein Stein %2 der %3 Felder betreten oder verlassen: %4.</translation>
    </message>
    <message>
        <source>The board could be smaller, or those cells could offer something.</source>
        <translation>Das Brett könnte kleiner sein, oder diese Felder könnten etwas bieten.</translation>
    </message>
    <message>
        <source>Line %1. %2</source>
        <translation>Zeile %1. %2</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>The true share is 95% likely to lie between the whiskers.</source>
        <translation>Der wahre Anteil liegt mit 95 % Wahrscheinlichkeit innerhalb der Fehlerbalken.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Wer gewinnt</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>95% likely</source>
        <translation>zu 95 % wahrscheinlich</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>How long games last</source>
        <translation>Wie lange Partien dauern</translation>
    </message>
    <message>
        <source>The number of games of each length.</source>
        <translation>Die Zahl der Partien jeder Länge.</translation>
    </message>
    <message>
        <source>Moves of all seats, and of chance</source>
        <translation>Züge aller Plätze und des Zufalls</translation>
    </message>
    <message>
        <source>Where moves end</source>
        <translation>Wo Züge enden</translation>
    </message>
    <message>
        <source>In %1 games. Grey cells had none.</source>
        <translation>In %1 Partien. Auf grauen Feldern endete keiner.</translation>
    </message>
    <message>
        <source>How much choice there is</source>
        <translation>Wie viel Auswahl es gibt</translation>
    </message>
    <message>
        <source>The mean number of legal moves.</source>
        <translation>Die mittlere Zahl erlaubter Züge.</translation>
    </message>
    <message>
        <source>Move of the game</source>
        <translation>Zug der Partie</translation>
    </message>
    <message>
        <source>How often the lead changes</source>
        <translation>Wie oft die Führung wechselt</translation>
    </message>
    <message>
        <source>The number of games, by the computer&apos;s estimate of who leads.</source>
        <translation>Die Zahl der Partien; wer führt, schätzt der Computer.</translation>
    </message>
    <message>
        <source>Lead changes</source>
        <translation>Führungswechsel</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Skill against luck</source>
        <translation>Können gegen Glück</translation>
    </message>
    <message>
        <source>The strong opponent&apos;s points. Luck alone would reach the dashed line.</source>
        <translation>Die Punkte des starken Gegners. Glück allein käme bis zur gestrichelten Linie.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Rules and pieces</source>
        <translation>Regeln und Steine</translation>
    </message>
    <message>
        <source>The share of games in which each was used.</source>
        <translation>Der Anteil der Partien, in denen sie jeweils benutzt wurden.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Im Vergleich</translation>
    </message>
    <message>
        <source>Under each figure is the range in which the truth is 95% likely to lie.</source>
        <translation>Unter jeder Zahl steht der Bereich, in dem der wahre Wert mit 95 % Wahrscheinlichkeit liegt.</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Gewonnen von</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>The first %1.</source>
        <translation>Die ersten %1.</translation>
    </message>
    <message>
        <source>Tournament in %1</source>
        <translation>Turnier in %1</translation>
    </message>
    <message>
        <source>Games: %1, of %2 planned.</source>
        <translation>Partien: %1 von %2 geplanten.</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Share of the points</source>
        <translation>Anteil der Punkte</translation>
    </message>
    <message>
        <source>Playtest of %1</source>
        <translation>Spieltest von %1</translation>
    </message>
    <message>
        <source>Each version&apos;s own report is at the end.</source>
        <translation>Der Bericht zu jeder Fassung steht am Ende.</translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation>Fassungen von %1</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Testing skill against %1</source>
        <translation>Test des Könnens gegen %1</translation>
    </message>
    <message>
        <source>The game is over before anybody has moved, so there is nothing to test. %1</source>
        <translation>Das Spiel ist zu Ende, bevor jemand gezogen hat, also gibt es nichts zu testen. %1</translation>
    </message>
    <message>
        <source>There is no seat %1: this game&apos;s seats are 1 to %2.</source>
        <translation>Es gibt keinen Platz %1: Die Plätze dieses Spiels gehen von 1 bis %2.</translation>
    </message>
    <message>
        <source>Opponents had %1 ms a move.</source>
        <translation>Die Gegner hatten %1 ms pro Zug.</translation>
    </message>
    <message>
        <source>Opponents looked at up to %1 positions a move.</source>
        <translation>Die Gegner betrachteten bis zu %1 Stellungen pro Zug.</translation>
    </message>
    <message>
        <source>Opponents looked up to %1 plies ahead.</source>
        <translation>Die Gegner schauten bis zu %1 Halbzüge voraus.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>Never ended</source>
        <translation>Nie beendet</translation>
    </message>
    <message>
        <source>Mean length, in moves</source>
        <translation>Mittlere Länge in Zügen</translation>
    </message>
    <message>
        <source>Shortest game</source>
        <translation>Kürzeste Partie</translation>
    </message>
    <message>
        <source>Median game</source>
        <translation>Median der Partien</translation>
    </message>
    <message>
        <source>Longest game</source>
        <translation>Längste Partie</translation>
    </message>
    <message>
        <source>Moves to choose from</source>
        <translation>Züge zur Wahl</translation>
    </message>
    <message>
        <source>Lead changes a game</source>
        <translation>Führungswechsel pro Partie</translation>
    </message>
    <message>
        <source>Won from behind</source>
        <translation>Nach Rückstand gewonnen</translation>
    </message>
    <message>
        <source>Points of strong against %1</source>
        <translation>Punkte von Stark gegen %1</translation>
    </message>
    <message>
        <source>Games: %1.</source>
        <translation>Partien: %1.</translation>
    </message>
    <message>
        <source>In every seat: %1.</source>
        <translation>Auf jedem Platz: %1.</translation>
    </message>
    <message>
        <source>By seat: %1.</source>
        <translation>Nach Platz: %1.</translation>
    </message>
    <message>
        <source>Random moves at the start: %1.</source>
        <translation>Zufallszüge zu Beginn: %1.</translation>
    </message>
    <message>
        <source>Seed: %1.</source>
        <translation>Startwert: %1.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot;</source>
        <translation>Der Stein „%1“</translation>
    </message>
    <message>
        <source>The card &quot;%1&quot;</source>
        <translation>Die Karte „%1“</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Trigger %1</source>
        <translation>Auslöser %1</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>Spielende %1</translation>
    </message>
    <message>
        <source>%1 (&quot;%2&quot;)</source>
        <translation>%1 („%2“)</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Too few games were played to say who is best.</source>
        <translation>Es wurden zu wenige Partien gespielt, um zu sagen, wer am besten ist.</translation>
    </message>
    <message>
        <source>%1 took %2 of the points against %3 (%4 to %5, at 95% confidence).</source>
        <translation>%1 holte %2 der Punkte gegen %3 (%4 bis %5, bei 95 % Konfidenz).</translation>
    </message>
    <message>
        <source>%1 Most of those games were forfeited, so this says little about strength.</source>
        <translation>%1 Die meisten dieser Partien gingen kampflos aus, daher sagt das wenig über die Stärke.</translation>
    </message>
    <message>
        <source>%1 It is the stronger, by at least %2 Elo.</source>
        <translation>%1 Er ist stärker, um mindestens %2 Elo.</translation>
    </message>
    <message>
        <source>%1 That does not show it to be the stronger. More games would tell.</source>
        <translation>%1 Das belegt nicht, dass er stärker ist. Mehr Partien würden es zeigen.</translation>
    </message>
    <message>
        <source>A tournament needs a game with at least two sides.</source>
        <translation>Ein Turnier braucht ein Spiel mit mindestens zwei Seiten.</translation>
    </message>
    <message>
        <source>The game is over before it begins, so there is nothing to play.</source>
        <translation>Das Spiel ist zu Ende, bevor es beginnt, also gibt es nichts zu spielen.</translation>
    </message>
    <message>
        <source>That would be more than the limit of %1 games.</source>
        <translation>Das würde die Grenze von %1 Partien überschreiten.</translation>
    </message>
    <message>
        <source>The opening &quot;%1&quot; cannot be played. %2</source>
        <translation>Die Eröffnung „%1“ lässt sich nicht spielen. %2</translation>
    </message>
    <message>
        <source>The game was called a draw after %1 plies.</source>
        <translation>Die Partie wurde nach %1 Halbzügen unentschieden gewertet.</translation>
    </message>
    <message>
        <source>A tournament needs from 2 to %1 opponents.</source>
        <translation>Ein Turnier braucht 2 bis %1 Gegner.</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>95% within</source>
        <translation>zu 95 % in</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Won-drawn-lost</source>
        <translation>Siege-Remis-Niederlagen</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation>Das Ergebnis wird geprüft</translation>
    </message>
    <message>
        <source>No better weights were found, so the opponent is unchanged.</source>
        <translation>Es wurden keine besseren Gewichte gefunden, daher bleibt der Gegner unverändert.</translation>
    </message>
    <message>
        <source>The tuned weights are stronger: they took %1 of the points from the old ones (likely %2 to %3).</source>
        <translation>Die optimierten Gewichte sind stärker: Sie holten %1 der Punkte gegen die alten (wahrscheinlich %2 bis %3).</translation>
    </message>
    <message>
        <source>The tuned weights took %1 of the points from the old ones (likely %2 to %3), which may be luck.</source>
        <translation>Die optimierten Gewichte holten %1 der Punkte gegen die alten (wahrscheinlich %2 bis %3), was Glück sein kann.</translation>
    </message>
    <message>
        <source>This opponent plays by Monte Carlo search, which has no weights to tune. Set its method to alpha-beta.</source>
        <translation>Dieser Gegner spielt mit Monte-Carlo-Suche, die keine Gewichte zum Optimieren hat. Stelle seine Methode auf Alpha-Beta.</translation>
    </message>
    <message>
        <source>The chances of %1 rise from %2% to %3%.</source>
        <translation>Die Chancen von %1 steigen von %2 % auf %3 %.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The last move.</source>
        <translation>Der letzte Zug.</translation>
    </message>
    <message>
        <source>%1 would have forced a win.</source>
        <translation>%1 hätte den Sieg erzwungen.</translation>
    </message>
    <message>
        <source>Now %1 can no longer avoid losing. %2 was better, with chances of %3%.</source>
        <translation>Jetzt kann %1 die Niederlage nicht mehr abwenden. Besser war %2, mit Chancen von %3 %.</translation>
    </message>
    <message>
        <source>%1 was better: it gives %2 chances of %3% rather than %4%.</source>
        <translation>Besser war %1: Das gibt %2 Chancen von %3 % statt %4 %.</translation>
    </message>
    <message>
        <source>It gives %1 chances of %2%, where the obvious %3 gives %4%.</source>
        <translation>Das gibt %1 Chancen von %2 %, das naheliegende %3 dagegen %4 %.</translation>
    </message>
    <message>
        <source>A blunder. %1</source>
        <translation>Ein grober Fehler. %1</translation>
    </message>
    <message>
        <source>A mistake. %1</source>
        <translation>Ein Fehler. %1</translation>
    </message>
    <message>
        <source>An inaccuracy. %1</source>
        <translation>Eine Ungenauigkeit. %1</translation>
    </message>
    <message>
        <source>A good move, and hard to find. %1</source>
        <translation>Ein guter Zug, der schwer zu finden ist. %1</translation>
    </message>
    <message>
        <source>Brilliant, for at first it looks wrong. %1</source>
        <translation>Brillant, denn zunächst sieht er falsch aus. %1</translation>
    </message>
    <message>
        <source>It looks wrong at first, but it holds. %1</source>
        <translation>Er sieht zunächst falsch aus, hält aber. %1</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Grober Fehler</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Ungenauigkeit</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Guter Zug</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Brillanter Zug</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Interessanter Zug</translation>
    </message>
    <message>
        <source>In a game with a script, the computer has no weights to tune. It follows the script&apos;s &quot;advise&quot;.</source>
        <translation>In einem Spiel mit Skript hat der Computer keine Gewichte zum Optimieren. Er folgt dem „advise“ des Skripts.</translation>
    </message>
    <message>
        <source>Now %1 can no longer avoid losing. %2 was better.</source>
        <translation>Jetzt kann %1 die Niederlage nicht mehr abwenden. Besser war %2.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Something covers %1. Take it away, so that the whole board can be read.</source>
        <translation>Etwas verdeckt %1. Nimm es weg, damit sich das ganze Brett lesen lässt.</translation>
    </message>
    <message>
        <source>%1 has made %2 moves and %3 has made %4, which cannot happen in turn. Check the pieces, and the calibration.</source>
        <translation>%1 hat %2 Züge gemacht und %3 hat %4 gemacht, was abwechselnd nicht möglich ist. Prüfe die Steine und die Kalibrierung.</translation>
    </message>
    <message>
        <source>No legal move can have led to what is on %1.</source>
        <translation>Kein erlaubter Zug kann zu dem geführt haben, was auf %1 steht.</translation>
    </message>
    <message>
        <source>The pieces of this game cannot be told apart on this table. Set up the starting position, or give the position as text.</source>
        <translation>Die Steine dieses Spiels lassen sich an diesem Tisch nicht unterscheiden. Baue die Startstellung auf, oder gib die Stellung als Text an.</translation>
    </message>
    <message>
        <source>Confirm %1 in place of the last move.</source>
        <translation>Bestätige %1 anstelle des letzten Zuges.</translation>
    </message>
    <message>
        <source>Confirm the move %1.</source>
        <translation>Bestätige den Zug %1.</translation>
    </message>
    <message>
        <source>Which piece is it? If play goes on, the move counts as %1.</source>
        <translation>Welcher Stein ist es? Wird weitergespielt, zählt der Zug als %1.</translation>
    </message>
    <message>
        <source>That could be %1 or %2. Which was it?</source>
        <translation>Das könnte %1 oder %2 sein. Was war es?</translation>
    </message>
    <message>
        <source>That is a move out of turn, unless it replaces the last. Was it %1?</source>
        <translation>Das ist ein Zug außer der Reihe, falls er nicht den letzten ersetzt. War es %1?</translation>
    </message>
    <message>
        <source>That is a move out of turn, unless a roll allowed no move. Was it %1?</source>
        <translation>Das ist ein Zug außer der Reihe, es sei denn, ein Wurf erlaubte keinen Zug. War es %1?</translation>
    </message>
    <message>
        <source>That may be the move %1, but it is hard to make out. Set the piece straight, or confirm the move.</source>
        <translation>Das könnte der Zug %1 sein, ist aber schwer zu erkennen. Rücke den Stein zurecht, oder bestätige den Zug.</translation>
    </message>
    <message>
        <source>The device&apos;s plug-in failed: %1</source>
        <translation>Das Plug-in des Geräts ist ausgefallen: %1</translation>
    </message>
    <message>
        <source>The table does not match the game.</source>
        <translation>Der Tisch stimmt nicht mit der Partie überein.</translation>
    </message>
    <message>
        <source>Or adopt the position, to play on from it.</source>
        <translation>Oder übernimm die Stellung, um von ihr aus weiterzuspielen.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Du bist noch nicht am Zug.</translation>
    </message>
    <message>
        <source>That is not a legal move.</source>
        <translation>Das ist kein erlaubter Zug.</translation>
    </message>
    <message>
        <source>The piece on %1 has been removed.</source>
        <translation>Der Stein auf %1 wurde entfernt.</translation>
    </message>
    <message>
        <source>%1 pieces have been removed.</source>
        <translation>%1 Steine wurden entfernt.</translation>
    </message>
    <message>
        <source>The piece on %1 is of the wrong kind: %2 instead of %3.</source>
        <translation>Der Stein auf %1 ist von der falschen Art: %2 statt %3.</translation>
    </message>
    <message>
        <source>The piece on %1 has the wrong colour: %2 instead of %3.</source>
        <translation>Der Stein auf %1 hat die falsche Farbe: %2 statt %3.</translation>
    </message>
    <message>
        <source>The last move has not been made on the table yet.</source>
        <translation>Der letzte Zug wurde auf dem Tisch noch nicht ausgeführt.</translation>
    </message>
    <message>
        <source>The piece for %1 belongs in column %2, not column %3. Move it there.</source>
        <translation>Der Stein für %1 gehört in Spalte %2, nicht in Spalte %3. Bringe ihn dorthin.</translation>
    </message>
    <message>
        <source>The piece for %1 belongs on %2, not on %3. Move it there.</source>
        <translation>Der Stein für %1 gehört auf %2, nicht auf %3. Bringe ihn dorthin.</translation>
    </message>
    <message>
        <source>There are %1 new pieces at once, on %2. Make one move at a time: take away all that are not part of it.</source>
        <translation>Es gibt %1 neue Steine auf einmal, auf %2. Mache immer nur einen Zug: Nimm alle weg, die nicht dazugehören.</translation>
    </message>
    <message>
        <source>That is the wrong colour: it is the turn of %1, not %2.</source>
        <translation>Das ist die falsche Farbe: %1 ist am Zug, nicht %2.</translation>
    </message>
    <message>
        <source>A piece that has been played stays where it is.</source>
        <translation>Ein gespielter Stein bleibt, wo er ist.</translation>
    </message>
    <message>
        <source>This game is not being saved. %1</source>
        <translation>Diese Partie wird nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>This game was left unfinished</source>
        <translation>Diese Partie wurde nicht zu Ende gespielt</translation>
    </message>
    <message>
        <source>The event&apos;s &quot;%1&quot; is missing or damaged. Start the event again.</source>
        <translation>Der Eintrag „%1“ der Veranstaltung fehlt oder ist beschädigt. Starte die Veranstaltung neu.</translation>
    </message>
    <message>
        <source>You have rolled %1.</source>
        <translation>Du hast %1 gewürfelt.</translation>
    </message>
    <message>
        <source>One moment, please</source>
        <translation>Einen Moment, bitte</translation>
    </message>
    <message>
        <source>The table will be back shortly.</source>
        <translation>Der Tisch ist gleich wieder da.</translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation>Komm und spiel mit!</translation>
    </message>
    <message>
        <source>Clear the board to start a new game.</source>
        <translation>Räume das Brett leer, um eine neue Partie zu beginnen.</translation>
    </message>
    <message>
        <source>Set the pieces up as shown to start a new game.</source>
        <translation>Stelle die Steine wie gezeigt auf, um eine neue Partie zu beginnen.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation>%1 gewinnen!</translation>
    </message>
    <message>
        <source>Still playing?</source>
        <translation>Spielst du noch?</translation>
    </message>
    <message>
        <source>Make a move, or this game ends in %1 s.</source>
        <translation>Mache einen Zug, sonst endet diese Partie in %1 s.</translation>
    </message>
    <message>
        <source>The arm needs help</source>
        <translation>Der Arm braucht Hilfe</translation>
    </message>
    <message>
        <source>Is this right?</source>
        <translation>Stimmt das?</translation>
    </message>
    <message>
        <source>Check the board</source>
        <translation>Prüfe das Brett</translation>
    </message>
    <message>
        <source>Hands off, please</source>
        <translation>Bitte Hände weg</translation>
    </message>
    <message>
        <source>Move for %1</source>
        <translation>Ziehe für %1</translation>
    </message>
    <message>
        <source>Over to you</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 denkt nach…</translation>
    </message>
    <message>
        <source>Make a move for %1.</source>
        <translation>Mache einen Zug für %1.</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 am Zug</translation>
    </message>
    <message>
        <source>Make your move on the board.</source>
        <translation>Mache deinen Zug auf dem Brett.</translation>
    </message>
    <message>
        <source>Choose a PIN of %1 to %2 digits.</source>
        <translation>Wähle eine PIN mit %1 bis %2 Ziffern.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Das ist nicht die PIN.</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Try again in %1 s.</source>
        <translation>Zu viele falsche PINs. Versuche es in %1 s wieder.</translation>
    </message>
    <message>
        <source>Video will be recorded once a match begins.</source>
        <translation>Die Videoaufnahme startet, sobald eine Partie beginnt.</translation>
    </message>
    <message>
        <source>No video is being recorded, because the match is not being saved.</source>
        <translation>Es wird kein Video aufgenommen, weil die Partie nicht gespeichert wird.</translation>
    </message>
    <message>
        <source>The match is over, and video is no longer recorded.</source>
        <translation>Die Partie ist zu Ende, und es wird kein Video mehr aufgenommen.</translation>
    </message>
    <message>
        <source>No camera follows this board. Name one by its number instead.</source>
        <translation>Keine Kamera verfolgt dieses Brett. Gib stattdessen eine mit ihrer Nummer an.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>The game has no piece &quot;%1&quot;. Write a seat&apos;s number, a colon and the name of a piece.</source>
        <translation>Das Spiel hat keinen Stein „%1“. Schreibe die Nummer eines Platzes, einen Doppelpunkt und den Namen eines Steins.</translation>
    </message>
    <message>
        <source>The look of &quot;%1&quot; needs a name.</source>
        <translation>Das Aussehen von „%1“ braucht einen Namen.</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>The game is a draw.</source>
        <translation>Die Partie endet unentschieden.</translation>
    </message>
    <message>
        <source>The game is won by %1.</source>
        <translation>%1 hat gewonnen.</translation>
    </message>
    <message>
        <source>The winners are %1.</source>
        <translation>Gewonnen haben %1.</translation>
    </message>
    <message>
        <source>%1 to roll and move.</source>
        <translation>%1 würfelt und zieht.</translation>
    </message>
    <message>
        <source>Chance decides…</source>
        <translation>Der Zufall entscheidet…</translation>
    </message>
    <message>
        <source>Thinking of a move for %1…</source>
        <translation>Ein Zug für %1 wird gesucht…</translation>
    </message>
    <message>
        <source>Waiting for %1 to move.</source>
        <translation>Warten auf den Zug von %1.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>Finish the move, or put the pieces back.</source>
        <translation>Beende den Zug, oder stelle die Steine zurück.</translation>
    </message>
    <message>
        <source>Something is in the way of %1.</source>
        <translation>Etwas verdeckt %1.</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Der Tisch wird gelesen…</translation>
    </message>
    <message>
        <source>This file holds a match of %1, not of %2, and is left as it is. Choose another file.</source>
        <translation>Diese Datei enthält eine Partie %1, nicht %2, und bleibt unverändert. Wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>The match in this file has %1=%2, not %3, and is left as it is. Set that option, or choose another file.</source>
        <translation>Die Partie in dieser Datei hat %1=%2, nicht %3, und bleibt unverändert. Setze diese Option, oder wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>The match in this file was begun with another board or other pieces, and is left as it is. Choose another file.</source>
        <translation>Die Partie in dieser Datei wurde mit einem anderen Brett oder anderen Steinen begonnen und bleibt unverändert. Wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>There is no seat %1: this game&apos;s seats are 1 to %2.</source>
        <translation>Es gibt keinen Platz %1: Die Plätze dieses Spiels gehen von 1 bis %2.</translation>
    </message>
    <message>
        <source>A position can be adopted only from an input, such as a camera.</source>
        <translation>Eine Stellung lässt sich nur von einem Eingabegerät übernehmen, etwa einer Kamera.</translation>
    </message>
    <message>
        <source>A match starts either from what is on the table or from a given position, not from both.</source>
        <translation>Eine Partie beginnt entweder mit dem, was auf dem Tisch steht, oder mit einer angegebenen Stellung, nicht mit beidem.</translation>
    </message>
    <message>
        <source>Roll and move. Enter the roll if you like, or if it allows no move.</source>
        <translation>Würfle und ziehe. Gib den Wurf ein, wenn du magst oder wenn er keinen Zug erlaubt.</translation>
    </message>
    <message>
        <source>The move was recorded as %1. Was it another piece?</source>
        <translation>Der Zug wurde als %1 notiert. War es ein anderer Stein?</translation>
    </message>
    <message>
        <source>Set the pieces as the screen shows them, then tell the arm to go on.</source>
        <translation>Stelle die Steine so auf, wie der Bildschirm sie zeigt, und lass dann den Arm weitermachen.</translation>
    </message>
    <message>
        <source>The arm was interrupted, and no input can tell how far it got.</source>
        <translation>Der Arm wurde unterbrochen, und kein Eingabegerät kann sagen, wie weit er gekommen ist.</translation>
    </message>
    <message>
        <source>The arm has not put its piece where it belongs.</source>
        <translation>Der Arm hat seinen Stein nicht dorthin gelegt, wo er hingehört.</translation>
    </message>
    <message>
        <source>The arm cannot lift the piece on %1.</source>
        <translation>Der Arm kann den Stein auf %1 nicht heben.</translation>
    </message>
    <message>
        <source>The arm has brought no piece in %1 tries, so its supply may be empty.</source>
        <translation>Der Arm hat in %1 Versuchen keinen Stein gebracht; vielleicht ist sein Vorrat leer.</translation>
    </message>
    <message>
        <source>The arm is stopped until you tell it to go on.</source>
        <translation>Der Arm steht still, bis du ihn weitermachen lässt.</translation>
    </message>
    <message>
        <source>Refill it and tell the arm to go on, or make its move by hand.</source>
        <translation>Fülle ihn auf und lass den Arm weitermachen, oder führe seinen Zug von Hand aus.</translation>
    </message>
    <message>
        <source>The arm is not connected.</source>
        <translation>Der Arm ist nicht verbunden.</translation>
    </message>
    <message>
        <source>Finish the move by hand, then tell the arm to go on.</source>
        <translation>Beende den Zug von Hand und lass dann den Arm weitermachen.</translation>
    </message>
    <message>
        <source>Waiting for the arm to start…</source>
        <translation>Warten auf den Start des Arms…</translation>
    </message>
    <message>
        <source>The arm missed, and is trying again. Keep clear of the board.</source>
        <translation>Der Arm hat danebengegriffen und versucht es erneut. Halte Abstand vom Brett.</translation>
    </message>
    <message>
        <source>The arm is making the move. Keep clear of the board.</source>
        <translation>Der Arm führt den Zug aus. Halte Abstand vom Brett.</translation>
    </message>
    <message>
        <source>The arm is waiting for a clear view of the board, with no hands over it.</source>
        <translation>Der Arm wartet auf freie Sicht aufs Brett, ohne Hände darüber.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; gives no pictures.</source>
        <translation>Das Gerät „%1“ liefert keine Bilder.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; senses nothing, so it cannot be an input.</source>
        <translation>Das Gerät „%1“ erfasst nichts und kann daher kein Eingabegerät sein.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; shows nothing, so it cannot be an output.</source>
        <translation>Das Gerät „%1“ zeigt nichts an und kann daher kein Ausgabegerät sein.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has failed.</source>
        <translation>Das Gerät „%1“ ist ausgefallen.</translation>
    </message>
    <message>
        <source>Choose a game first.</source>
        <translation>Wähle zuerst ein Spiel.</translation>
    </message>
    <message>
        <source>No match has been started.</source>
        <translation>Es wurde keine Partie begonnen.</translation>
    </message>
    <message>
        <source>The input ended before the board was seen at rest, so no position was adopted.</source>
        <translation>Die Eingabe endete, bevor das Brett in Ruhe zu sehen war, daher wurde keine Stellung übernommen.</translation>
    </message>
    <message>
        <source>The server has played %1, which this version of Tafla does not allow. %2</source>
        <translation>Der Server hat %1 gespielt, was diese Version von Tafla nicht erlaubt. %2</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht am Zug.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a bundled game, and the file has no &quot;rules&quot;.</source>
        <translation>„%1“ ist kein mitgeliefertes Spiel, und die Datei enthält keine „rules“.</translation>
    </message>
    <message>
        <source>&quot;devices&quot; must be a list, in [ and ].</source>
        <translation>„devices“ muss eine Liste in [ und ] sein.</translation>
    </message>
    <message>
        <source>Device %1 needs a &quot;device&quot;, and a &quot;role&quot; that is input or output. A &quot;calibration&quot; must be an object.</source>
        <translation>Gerät %1 braucht ein „device“ und eine „role“, die input oder output ist. Eine „calibration“ muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>&quot;calibrations&quot; must hold an object for each plug-in. Calibrate again.</source>
        <translation>„calibrations“ muss für jedes Plug-in ein Objekt enthalten. Kalibriere neu.</translation>
    </message>
    <message>
        <source>This table was set up for &quot;%1&quot;, with another board or other seats than &quot;%2&quot; has here. Calibrate it again.</source>
        <translation>Dieser Tisch wurde für „%1“ eingerichtet, mit einem anderen Brett oder anderen Plätzen, als „%2“ hier hat. Kalibriere ihn neu.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no table.</source>
        <translation>Die Datei ist leer und enthält daher keinen Tisch.</translation>
    </message>
    <message>
        <source>The table would be larger than the limit of %1 MiB, so it was not saved.</source>
        <translation>Der Tisch würde die Grenze von %1 MiB überschreiten und wurde daher nicht gespeichert.</translation>
    </message>
    <message>
        <source>The computer player failed: %1</source>
        <translation>Der Computerspieler ist ausgefallen: %1</translation>
    </message>
    <message>
        <source>The pieces stand as they did before the last move.</source>
        <translation>Die Steine stehen wie vor dem letzten Zug.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>If the table is right after all, say which move was made.</source>
        <translation>Falls der Tisch doch stimmt, gib an, welcher Zug gemacht wurde.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no self-tests or lessons.</source>
        <translation>Das Gerät „%1“ hat keine Selbsttests oder Anlernvorgänge.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no procedure &quot;%2&quot;. It has: %3.</source>
        <translation>Das Gerät „%1“ hat keinen Vorgang „%2“. Es hat: %3.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Move the piece on %1 to %2.</source>
        <translation>Ziehe den Stein von %1 nach %2.</translation>
    </message>
    <message>
        <source>Change the piece on %1 to %2.</source>
        <translation>Ersetze den Stein auf %1 durch %2.</translation>
    </message>
    <message>
        <source>Change the pieces on %1 to %2.</source>
        <translation>Ersetze die Steine auf %1 durch %2.</translation>
    </message>
    <message>
        <source>Take %1 from %2.</source>
        <translation>Nimm %1 von %2.</translation>
    </message>
    <message>
        <source>Add %1 to %2.</source>
        <translation>Lege %1 auf %2 dazu.</translation>
    </message>
    <message>
        <source>Take away the piece on %1.</source>
        <translation>Nimm den Stein von %1 weg.</translation>
    </message>
    <message>
        <source>Take away the pieces on %1.</source>
        <translation>Nimm die Steine von %1 weg.</translation>
    </message>
    <message>
        <source>Drop a piece for %1 into column %2.</source>
        <translation>Wirf einen Stein für %1 in Spalte %2.</translation>
    </message>
    <message>
        <source>Put a piece for %1 on %2.</source>
        <translation>Setze einen Stein für %1 auf %2.</translation>
    </message>
    <message>
        <source>Put pieces for %1 on %2.</source>
        <translation>Setze Steine für %1 auf %2.</translation>
    </message>
    <message>
        <source>That cannot be done there. Choose one of the lit places.</source>
        <translation>Das geht dort nicht. Wähle eine der beleuchteten Stellen.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Das geht jetzt nicht.</translation>
    </message>
    <message>
        <source>That has no place on the board, so the buttons cannot choose it.</source>
        <translation>Das hat keine Stelle auf dem Brett, daher lässt es sich nicht mit den Tasten wählen.</translation>
    </message>
    <message>
        <source>No place was chosen in time, so nothing has been done.</source>
        <translation>Es wurde nicht rechtzeitig eine Stelle gewählt, daher ist nichts geschehen.</translation>
    </message>
    <message>
        <source>Hold the buttons of two edges together, to choose the lit corner between them.</source>
        <translation>Halte die Tasten zweier Kanten gleichzeitig gedrückt, um die beleuchtete Ecke dazwischen zu wählen.</translation>
    </message>
    <message>
        <source>Press the button of one lit edge.</source>
        <translation>Drücke die Taste einer beleuchteten Kante.</translation>
    </message>
    <message>
        <source>Press one button on a lit tile.</source>
        <translation>Drücke eine Taste auf einer beleuchteten Kachel.</translation>
    </message>
    <message>
        <source>Press a button at one of the lit places. Two edges held together choose their corner.</source>
        <translation>Drücke eine Taste an einer der beleuchteten Stellen. Zwei gleichzeitig gedrückte Kanten wählen ihre Ecke.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Confirm the move.</source>
        <translation>Bestätige den Zug.</translation>
    </message>
    <message>
        <source>Which move is it?</source>
        <translation>Welcher Zug ist es?</translation>
    </message>
    <message>
        <source>Roll the dice, and enter the roll.</source>
        <translation>Würfle und gib den Wurf ein.</translation>
    </message>
    <message>
        <source>This table has no buttons that choose places.</source>
        <translation>Dieser Tisch hat keine Tasten, mit denen sich Stellen wählen lassen.</translation>
    </message>
    <message>
        <source>The server&apos;s position cannot be read here. %1</source>
        <translation>Die Stellung des Servers lässt sich hier nicht lesen. %1</translation>
    </message>
    <message>
        <source>Your last move is still on its way to the server.</source>
        <translation>Dein letzter Zug ist noch auf dem Weg zum Server.</translation>
    </message>
</context>
<context>
    <name>tafla::editor::Drafts</name>
    <message>
        <source>Recover draft</source>
        <translation>Entwurf wiederherstellen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ActionButton</name>
    <message>
        <source>Cost: %1</source>
        <translation>Kosten: %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::AddMenu</name>
    <message>
        <source>Attached now</source>
        <translation>Jetzt angeschlossen</translation>
    </message>
    <message>
        <source>Simulators, to try without hardware</source>
        <translation>Simulatoren, zum Ausprobieren ohne Hardware</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ArmPane</name>
    <message>
        <source>Stop (Esc)</source>
        <translation>Stopp (Esc)</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Let the arm set &amp;up</source>
        <translation>Den Arm a&amp;ufbauen lassen</translation>
    </message>
    <message>
        <source>Stop the arm</source>
        <translation>Den Arm anhalten</translation>
    </message>
    <message>
        <source>Ends a stop, or tells the arm that you have done what it asked for.</source>
        <translation>Beendet einen Stopp oder sagt dem Arm, dass du getan hast, worum er gebeten hat.</translation>
    </message>
    <message>
        <source>The arm sets the pieces as the screen shows them.</source>
        <translation>Der Arm stellt die Steine so auf, wie der Bildschirm sie zeigt.</translation>
    </message>
    <message>
        <source>Robot arm</source>
        <translation>Roboterarm</translation>
    </message>
</context>
<context>
    <name>tafla::gui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, leer</translation>
    </message>
    <message>
        <source>%1, held by %2</source>
        <translation>%1, besetzt von %2</translation>
    </message>
    <message>
        <source>%1, occupied</source>
        <translation>%1, besetzt</translation>
    </message>
</context>
<context>
    <name>tafla::gui::CalibrationView</name>
    <message>
        <source>The arrow keys move a crosshair, finely with Shift. Space clicks, and Backspace takes a click back.</source>
        <translation>Die Pfeiltasten bewegen ein Fadenkreuz, mit Umschalt fein. Die Leertaste klickt, die Rücktaste nimmt einen Klick zurück.</translation>
    </message>
    <message>
        <source>The picture appears here once a camera or a file is chosen.</source>
        <translation>Das Bild erscheint hier, sobald eine Kamera oder eine Datei gewählt ist.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::CardView</name>
    <message>
        <source>Face down</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::CellTable</name>
    <message>
        <source>What each cell reads as</source>
        <translation>Als was jedes Feld erkannt wird</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Erkannt als</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ChoiceBar</name>
    <message>
        <source>Which way?</source>
        <translation>Welcher Weg?</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>Welcher Stein?</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>Wie viele?</translation>
    </message>
    <message>
        <source>%1 (key %2)</source>
        <translation>%1 (Taste %2)</translation>
    </message>
    <message>
        <source>&amp;End the move here</source>
        <translation>Zug hier be&amp;enden</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ClipPane</name>
    <message>
        <source>Video of the move</source>
        <translation>Video des Zuges</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>Kamera %1</translation>
    </message>
    <message>
        <source>Go to a move to see its video.</source>
        <translation>Gehe zu einem Zug, um sein Video zu sehen.</translation>
    </message>
    <message>
        <source>There is no video of this move.</source>
        <translation>Von diesem Zug gibt es kein Video.</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>Das Video wird geöffnet…</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>tafla::gui::DevicePane</name>
    <message>
        <source>The simulator above it has set this device up.</source>
        <translation>Der Simulator darüber hat dieses Gerät eingerichtet.</translation>
    </message>
    <message>
        <source>It is not running.</source>
        <translation>Es läuft nicht.</translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation>Noch kein Bild</translation>
    </message>
    <message>
        <source>What the device senses</source>
        <translation>Was das Gerät erfasst</translation>
    </message>
    <message>
        <source>Teach and test</source>
        <translation>Anlernen und testen</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Kalibrieren…</translation>
    </message>
    <message>
        <source>Forget what it was taught</source>
        <translation>Angelerntes verwerfen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::DeviceView</name>
    <message>
        <source>Make trouble</source>
        <translation>Störung auslösen</translation>
    </message>
    <message>
        <source>See what happens when this simulated device misbehaves.</source>
        <translation>Sieh, was geschieht, wenn dieses simulierte Gerät verrücktspielt.</translation>
    </message>
    <message>
        <source>Cable pulled</source>
        <translation>Kabel gezogen</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>Keine Antworten</translation>
    </message>
    <message>
        <source>Send garbage</source>
        <translation>Datenmüll senden</translation>
    </message>
    <message>
        <source>Restart it</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Click a button to press it, or a corner to hold the two beside it.</source>
        <translation>Klicke auf eine Taste, um sie zu drücken, oder auf eine Ecke, um die beiden daneben zu halten.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::EventDialog</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Visitors &amp;confirm each move, with a button or the space bar</source>
        <translation>Gäste &amp;bestätigen jeden Zug, mit einem Taster oder der Leertaste</translation>
    </message>
    <message>
        <source>&amp;Go on with the last event&apos;s tally and game</source>
        <translation>Mit Bilanz und Partie der letzten Veranstaltung &amp;fortfahren</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>PIN again</source>
        <translation>PIN wiederholen</translation>
    </message>
    <message>
        <source>Event mode</source>
        <translation>Veranstaltungsmodus</translation>
    </message>
    <message>
        <source>Minutes until an untouched game ends</source>
        <translation>Minuten, bis eine unberührte Partie endet</translation>
    </message>
    <message>
        <source> min untouched</source>
        <translation> min unberührt</translation>
    </message>
    <message>
        <source>Four digits or more</source>
        <translation>Mindestens vier Ziffern</translation>
    </message>
    <message>
        <source>Time out</source>
        <translation>Abbruch nach</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Start the event</source>
        <translation>Veranstaltung &amp;starten</translation>
    </message>
    <message>
        <source>One game after another, in full screen. Only the PIN leaves it: after a crash or a power cut, Tafla goes straight back to the same game.</source>
        <translation>Eine Partie nach der anderen, im Vollbild. Nur die PIN beendet das: Nach einem Absturz oder Stromausfall kehrt Tafla direkt zur selben Partie zurück.</translation>
    </message>
    <message>
        <source>A rehearsal of %1 on the virtual table</source>
        <translation>Eine Probe von %1 am virtuellen Tisch</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>No table has been saved yet. To run your own, finish its five steps first.</source>
        <translation>Es ist noch kein Tisch gespeichert. Schließe für deinen eigenen zuerst seine fünf Schritte ab.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::EventScreen</name>
    <message>
        <source>Tafla: event mode</source>
        <translation>Tafla: Veranstaltungsmodus</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Aufsicht</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>A rehearsal on the virtual table: click the board to move and to clear it.</source>
        <translation>Eine Probe am virtuellen Tisch: Klicke aufs Brett, um zu ziehen und es zu leeren.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ExerciseList</name>
    <message>
        <source>Positions</source>
        <translation>Stellungen</translation>
    </message>
    <message>
        <source>A question for the selected position</source>
        <translation>Eine Frage zur gewählten Stellung</translation>
    </message>
    <message>
        <source>Moves from the start, or a position</source>
        <translation>Züge vom Start aus oder eine Stellung</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>The position on the board</source>
        <translation>Die Stellung auf dem Brett</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Start</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ExportMenu</name>
    <message>
        <source>Animated &amp;GIF…</source>
        <translation>Animiertes &amp;GIF…</translation>
    </message>
    <message>
        <source>Annotated &amp;PDF…</source>
        <translation>Kommentiertes &amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;Highlights film…</source>
        <translation>Film der &amp;Höhepunkte…</translation>
    </message>
    <message>
        <source>A video &amp;clip for each move…</source>
        <translation>Ein Video&amp;clip pro Zug…</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>Animations (*.gif)</source>
        <translation>Animationen (*.gif)</translation>
    </message>
    <message>
        <source>Export the annotated game</source>
        <translation>Kommentierte Partie exportieren</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Export the highlights</source>
        <translation>Höhepunkte exportieren</translation>
    </message>
    <message>
        <source>Films (*.mp4)</source>
        <translation>Filme (*.mp4)</translation>
    </message>
    <message>
        <source>Choose where to put the folder of clips</source>
        <translation>Ort für den Ordner mit den Clips wählen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::HandPane</name>
    <message>
        <source>Show or cover the cards of %1</source>
        <translation>Die Karten von %1 zeigen oder verdecken</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Deine Karten</translation>
    </message>
    <message>
        <source>Cards of %1</source>
        <translation>Karten von %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>tafla::gui::HintBar</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation>Spielbaum</translation>
    </message>
    <message>
        <source>Watch how a computer thinks about this match, in a window of its own</source>
        <translation>In einem eigenen Fenster zusehen, wie ein Computer über diese Partie nachdenkt</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Ein guter Zug wird gesucht…</translation>
    </message>
    <message>
        <source>Try %1. %2</source>
        <translation>Versuche %1. %2</translation>
    </message>
    <message>
        <source>You seem to be ahead.</source>
        <translation>Du scheinst vorn zu liegen.</translation>
    </message>
    <message>
        <source>You seem to be behind.</source>
        <translation>Du scheinst zurückzuliegen.</translation>
    </message>
    <message>
        <source>The game looks open.</source>
        <translation>Die Partie sieht offen aus.</translation>
    </message>
    <message>
        <source>It wins.</source>
        <translation>Das gewinnt.</translation>
    </message>
    <message>
        <source>With it you can force a win.</source>
        <translation>Damit kannst du den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>With the best play, this is a draw.</source>
        <translation>Bei bestem Spiel endet das unentschieden.</translation>
    </message>
    <message>
        <source>Against the best play every move loses, so hope for a slip.</source>
        <translation>Gegen bestes Spiel verliert jeder Zug, also hoffe auf einen Fehler.</translation>
    </message>
    <message>
        <source>Try this: %1</source>
        <translation>Versuche dies: %1</translation>
    </message>
    <message>
        <source>at the star</source>
        <translation>beim Stern</translation>
    </message>
</context>
<context>
    <name>tafla::gui::HostCard</name>
    <message>
        <source>Let the local network in</source>
        <translation>Lokales Netz zulassen</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>Server &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Stop hosting</source>
        <translation>Server an&amp;halten</translation>
    </message>
    <message>
        <source>Open the &amp;teacher&apos;s page</source>
        <translation>Seite der &amp;Lehrkraft öffnen</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Port </source>
        <translation>Port </translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>Beliebiger freier Port</translation>
    </message>
    <message>
        <source>No browser could be started. Open %1 in one.</source>
        <translation>Es ließ sich kein Browser starten. Öffne %1 selbst in einem.</translation>
    </message>
    <message>
        <source>Hosting at %1</source>
        <translation>Server läuft unter %1</translation>
    </message>
    <message>
        <source>Host matches on this computer</source>
        <translation>Partien auf diesem Computer ausrichten</translation>
    </message>
    <message>
        <source>Only programs on this computer can reach the server.</source>
        <translation>Nur Programme auf diesem Computer erreichen den Server.</translation>
    </message>
    <message>
        <source>Everybody on your local network will be able to reach the server, until you stop it.</source>
        <translation>Jeder in deinem lokalen Netz wird den Server erreichen können, bis du ihn anhältst.</translation>
    </message>
    <message>
        <source>This computer is on no network. Join one or start a hotspot, and then host again.</source>
        <translation>Dieser Computer ist in keinem Netz. Verbinde dich mit einem oder starte einen Hotspot, und starte dann den Server neu.</translation>
    </message>
    <message>
        <source>Everybody on your local network can reach this server, and join its open matches. Phones scan the code. Matches are kept when you stop or close the window.</source>
        <translation>Jeder in deinem lokalen Netz kann diesen Server erreichen und seinen offenen Partien beitreten. Handys scannen den Code. Die Partien bleiben erhalten, wenn du ihn anhältst oder das Fenster schließt.</translation>
    </message>
    <message>
        <source>You are hosting. If you quit, the others cannot play on until you host again.</source>
        <translation>Dein Server läuft. Wenn du Tafla beendest, können die anderen erst weiterspielen, wenn du ihn wieder startest.</translation>
    </message>
    <message>
        <source>Stop hosting and quit</source>
        <translation>Server anhalten und beenden</translation>
    </message>
</context>
<context>
    <name>tafla::gui::HowToPlay</name>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Playing a few games to find examples…</source>
        <translation>Für Beispiele werden einige Partien gespielt…</translation>
    </message>
</context>
<context>
    <name>tafla::gui::LanguageMenu</name>
    <message>
        <source>As on this computer</source>
        <translation>Wie auf diesem Computer</translation>
    </message>
</context>
<context>
    <name>tafla::gui::LibraryPage</name>
    <message>
        <source>Unfinished matches: click one to go on</source>
        <translation>Offene Partien: Klicke eine an, um weiterzuspielen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Unfinished matches</source>
        <translation>Offene Partien</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Choose a game, or drop a game, a table or a record here.</source>
        <translation>Wähle ein Spiel, oder ziehe ein Spiel, einen Tisch oder eine Aufzeichnung hierher.</translation>
    </message>
    <message>
        <source>&amp;Start the match</source>
        <translation>Partie &amp;starten</translation>
    </message>
    <message>
        <source>Set up a real &amp;table…</source>
        <translation>Echten &amp;Tisch einrichten…</translation>
    </message>
    <message>
        <source>&amp;Edit this game</source>
        <translation>Spiel &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>D&amp;rucken…</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>Nach Zug %1</translation>
    </message>
    <message>
        <source>Open a game, table or record</source>
        <translation>Spiel, Tisch oder Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Games, tables and records (%1);;All files (*)</source>
        <translation>Spiele, Tische und Aufzeichnungen (%1);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::LobbyPage</name>
    <message>
        <source>Where to play</source>
        <translation>Wo gespielt wird</translation>
    </message>
    <message>
        <source>&amp;Light stands in for the others&apos; pieces</source>
        <translation>L&amp;icht ersetzt die Steine der anderen</translation>
    </message>
    <message>
        <source>C&amp;reate the match</source>
        <translation>Partie &amp;anlegen</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>A server&apos;s address, or an invitation</source>
        <translation>Adresse eines Servers oder eine Einladung</translation>
    </message>
    <message>
        <source>Co&amp;nnect</source>
        <translation>Verbi&amp;nden</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>Am Bildschirm</translation>
    </message>
    <message>
        <source>On the virtual table</source>
        <translation>Am virtuellen Tisch</translation>
    </message>
    <message>
        <source>On the table “%1”</source>
        <translation>Am Tisch „%1“</translation>
    </message>
    <message>
        <source>Turn this off to put down the others&apos; pieces where the lights show.</source>
        <translation>Schalte das aus, um die Steine der anderen dorthin zu legen, wo die Lichter es zeigen.</translation>
    </message>
    <message>
        <source>Play with people at other tables, on other computers or on their phones.</source>
        <translation>Spiele mit Leuten an anderen Tischen, an anderen Computern oder auf ihren Handys.</translation>
    </message>
    <message>
        <source>There are none yet. Create one, and pass its invitation on.</source>
        <translation>Es gibt noch keine. Lege eine an und gib ihre Einladung weiter.</translation>
    </message>
    <message>
        <source>Connect to a server, or host one, to see its matches and your saved ones.</source>
        <translation>Verbinde dich mit einem Server oder starte einen, um seine und deine gespeicherten Partien zu sehen.</translation>
    </message>
    <message>
        <source>If you hosted this match, press Host to go on. %1</source>
        <translation>Falls diese Partie auf deinem Server lief, drücke „Server starten“, um weiterzuspielen. %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::MainWindow</name>
    <message>
        <source>Tafla</source>
        <translation>Tafla</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>Zwischen hell und dunkel wechseln</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwerfen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::MatchForm</name>
    <message>
        <source>Where to play</source>
        <translation>Wo gespielt wird</translation>
    </message>
    <message>
        <source>&amp;Light stands in for computers&apos; pieces</source>
        <translation>&amp;Licht ersetzt die Steine des Computers</translation>
    </message>
    <message>
        <source>Play with &amp;clocks</source>
        <translation>Mit &amp;Uhren spielen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>On the virtual table</source>
        <translation>Am virtuellen Tisch</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>Am Bildschirm</translation>
    </message>
    <message>
        <source>On the table “%1”</source>
        <translation>Am Tisch „%1“</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>The projector or the LEDs show them, so nobody has to put them down.</source>
        <translation>Der Projektor oder die LEDs zeigen sie, sodass niemand sie hinlegen muss.</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Minutes for each seat</source>
        <translation>Minuten für jeden Platz</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>Zuschlag</translation>
    </message>
    <message>
        <source>Seconds that each move adds</source>
        <translation>Sekunden, die jeder Zug hinzufügt</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>Eine weitere Person</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Eine Person</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>tafla::gui::MatchList</name>
    <message>
        <source>Seat</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Zusehen</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Deine</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privat</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>Any free seat</source>
        <translation>Beliebiger freier Platz</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Beitreten</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>&amp;Weiter</translation>
    </message>
</context>
<context>
    <name>tafla::gui::MatchLog</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Was geschehen ist</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>In Worten</translation>
    </message>
    <message>
        <source>As moves</source>
        <translation>Als Züge</translation>
    </message>
    <message>
        <source>Move %1: %2 played %3</source>
        <translation>Zug %1: %2 spielte %3</translation>
    </message>
</context>
<context>
    <name>tafla::gui::MatchPanel</name>
    <message>
        <source>Confirm each move</source>
        <translation>Jeden Zug bestätigen</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Echte Würfel</translation>
    </message>
    <message>
        <source>&amp;Put the pieces right</source>
        <translation>Steine &amp;zurechtstellen</translation>
    </message>
    <message>
        <source>&amp;Adopt this position</source>
        <translation>Stellung über&amp;nehmen</translation>
    </message>
    <message>
        <source>Starts a new match from what stands on the table. This one stays in the Library.</source>
        <translation>Beginnt eine neue Partie mit dem, was auf dem Tisch steht. Diese bleibt in der Bibliothek.</translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation>Noch kein Bild</translation>
    </message>
    <message>
        <source>A move on the table counts only once it is confirmed.</source>
        <translation>Ein Zug am Tisch zählt erst, wenn er bestätigt ist.</translation>
    </message>
    <message>
        <source>People at the table roll their own dice, from the next roll on.</source>
        <translation>Die Leute am Tisch würfeln selbst, ab dem nächsten Wurf.</translation>
    </message>
    <message>
        <source>The piece is being checked…</source>
        <translation>Der Stein wird geprüft…</translation>
    </message>
    <message>
        <source>The light shows where the piece goes.</source>
        <translation>Das Licht zeigt, wohin der Stein kommt.</translation>
    </message>
    <message>
        <source>The table is being read…</source>
        <translation>Der Tisch wird gelesen…</translation>
    </message>
    <message>
        <source>Make your move on the table.</source>
        <translation>Mache deinen Zug auf dem Tisch.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 am Zug</translation>
    </message>
    <message>
        <source>Rolling</source>
        <translation>Es wird gewürfelt</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>Sieger: %1</translation>
    </message>
    <message>
        <source>Winners: %1</source>
        <translation>Sieger: %1</translation>
    </message>
    <message>
        <source>You have no move, so the turn passes.</source>
        <translation>Du hast keinen Zug, also ist der Nächste dran.</translation>
    </message>
    <message>
        <source>Put it on a dot. Wheel: rotate. Right click: flip.</source>
        <translation>Lege ihn auf einen Punkt. Mausrad: drehen. Rechtsklick: wenden.</translation>
    </message>
    <message>
        <source>It does not fit this way. Wheel: rotate. Right click: flip.</source>
        <translation>So passt er nicht. Mausrad: drehen. Rechtsklick: wenden.</translation>
    </message>
    <message>
        <source>Several routes lead there. Choose one, or click the next hop.</source>
        <translation>Mehrere Wege führen dorthin. Wähle einen, oder klicke den nächsten Sprung an.</translation>
    </message>
    <message>
        <source>Make your choice.</source>
        <translation>Triff deine Wahl.</translation>
    </message>
    <message>
        <source>Choose a piece from the tray.</source>
        <translation>Wähle einen Stein aus dem Vorrat.</translation>
    </message>
    <message>
        <source>Go on to a marked place, or press Esc to start again.</source>
        <translation>Ziehe auf eine markierte Stelle weiter, oder beginne mit Esc von vorn.</translation>
    </message>
    <message>
        <source>Click the board to make your move.</source>
        <translation>Klicke aufs Brett, um zu ziehen.</translation>
    </message>
    <message>
        <source>Click the board, or choose a piece from the tray.</source>
        <translation>Klicke aufs Brett, oder wähle einen Stein aus dem Vorrat.</translation>
    </message>
    <message>
        <source>What the camera reads</source>
        <translation>Was die Kamera erkennt</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
</context>
<context>
    <name>tafla::gui::NewMatchCard</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Pri&amp;vate: only by invitation</source>
        <translation>Pri&amp;vat: nur mit Einladung</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Spieldatei öffnen</translation>
    </message>
    <message>
        <source>A name for the match, if you like</source>
        <translation>Ein Name für die Partie, wenn du magst</translation>
    </message>
    <message>
        <source>Name of the match</source>
        <translation>Name der Partie</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Games (*.tafla);;All files (*)</source>
        <translation>Spiele (*.tafla);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::OperatorPanel</name>
    <message>
        <source>&amp;Take back</source>
        <translation>Zurück&amp;nehmen</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>&amp;Zurück zur Partie</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Aufsicht</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Gib die PIN ein.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>Neue &amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Leave event mode</source>
        <translation>Veranstaltung &amp;beenden</translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation>Noch kein Bild</translation>
    </message>
    <message>
        <source>A move that the camera missed</source>
        <translation>Ein Zug, den die Kamera verpasst hat</translation>
    </message>
    <message>
        <source>Games left unfinished: %1</source>
        <translation>Nicht beendete Partien: %1</translation>
    </message>
    <message>
        <source>&amp;Really reset it?</source>
        <translation>Wirklich zu&amp;rücksetzen?</translation>
    </message>
    <message>
        <source>&amp;Reset the tally</source>
        <translation>Bilanz zu&amp;rücksetzen</translation>
    </message>
    <message>
        <source>Type a missed move, such as %1, and press Enter</source>
        <translation>Gib einen verpassten Zug ein, etwa %1, und drücke die Eingabetaste</translation>
    </message>
</context>
<context>
    <name>tafla::gui::OptionsForm</name>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::PagePreview</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::PictureView</name>
    <message>
        <source>Camera picture</source>
        <translation>Kamerabild</translation>
    </message>
</context>
<context>
    <name>tafla::gui::PlayPage</name>
    <message>
        <source>Turn the board</source>
        <translation>Brett drehen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielregeln</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Auswerten</translation>
    </message>
    <message>
        <source>Go through this match and analyse it. The match stays as it is.</source>
        <translation>Diese Partie durchgehen und analysieren. Sie bleibt dabei unverändert.</translation>
    </message>
    <message>
        <source>&amp;Follow the lights for me</source>
        <translation>Den Lichtern &amp;für mich folgen</translation>
    </message>
    <message>
        <source>Turn this off to put down the computer&apos;s pieces yourself, rightly or wrongly.</source>
        <translation>Schalte das aus, um die Steine des Computers selbst zu legen, richtig oder falsch.</translation>
    </message>
    <message>
        <source>On the virtual table, with a simulated camera and lights</source>
        <translation>Am virtuellen Tisch, mit simulierter Kamera und Lichtern</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>Am Bildschirm</translation>
    </message>
    <message>
        <source>On the table “%1”, which is simulated</source>
        <translation>Am simulierten Tisch „%1“</translation>
    </message>
    <message>
        <source>On the table “%1”. Click the board to enter a move by hand.</source>
        <translation>Am Tisch „%1“. Klicke aufs Brett, um einen Zug von Hand einzugeben.</translation>
    </message>
    <message>
        <source>Click a column to drop a disc. The simulated camera reads it, and the computer&apos;s answer lights up, just as it would on a real table.</source>
        <translation>Klicke auf eine Spalte, um eine Scheibe einzuwerfen. Die simulierte Kamera erkennt sie, und die Antwort des Computers leuchtet auf, genau wie an einem echten Tisch.</translation>
    </message>
    <message>
        <source>Click the board to make a move. The simulated camera reads it, and the computer&apos;s answer lights up, just as it would on a real table.</source>
        <translation>Klicke aufs Brett, um zu ziehen. Die simulierte Kamera erkennt den Zug, und die Antwort des Computers leuchtet auf, genau wie an einem echten Tisch.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Choose a game in the Library.</source>
        <translation>Wähle ein Spiel in der Bibliothek.</translation>
    </message>
    <message>
        <source>Play by the rules</source>
        <translation>Nach den Regeln spielen</translation>
    </message>
    <message>
        <source>or make a mistake:</source>
        <translation>oder einen Fehler machen:</translation>
    </message>
    <message>
        <source>Put down a piece of %1, whatever the rules say</source>
        <translation>Einen Stein von %1 hinlegen, egal was die Regeln sagen</translation>
    </message>
    <message>
        <source>Take a piece off the table (or right-click it)</source>
        <translation>Einen Stein vom Tisch nehmen (oder rechts anklicken)</translation>
    </message>
    <message>
        <source>A match with hidden cards can be reviewed once it is over.</source>
        <translation>Eine Partie mit verdeckten Karten lässt sich auswerten, sobald sie zu Ende ist.</translation>
    </message>
    <message>
        <source>On the table “%1”</source>
        <translation>Am Tisch „%1“</translation>
    </message>
</context>
<context>
    <name>tafla::gui::PrintDialog</name>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>D&amp;rucken…</translation>
    </message>
    <message>
        <source>Print %1</source>
        <translation>%1 drucken</translation>
    </message>
    <message>
        <source>Pages done</source>
        <translation>Fertige Seiten</translation>
    </message>
    <message>
        <source>Page %v of %m</source>
        <translation>Seite %v von %m</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The position on the board, as a PNG or SVG picture.</source>
        <translation>Die Stellung auf dem Brett, als PNG- oder SVG-Bild.</translation>
    </message>
    <message>
        <source>Playing a few games to find examples…</source>
        <translation>Für Beispiele werden einige Partien gespielt…</translation>
    </message>
    <message>
        <source>&amp;Save picture…</source>
        <translation>Bild &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>%1-rules.pdf</source>
        <translation>%1-Regeln.pdf</translation>
    </message>
    <message>
        <source>%1-kit.pdf</source>
        <translation>%1-Bastelsatz.pdf</translation>
    </message>
    <message>
        <source>%1-worksheet.pdf</source>
        <translation>%1-Arbeitsblatt.pdf</translation>
    </message>
    <message>
        <source>%1.png</source>
        <translation>%1.png</translation>
    </message>
    <message>
        <source>game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG (*.png);;SVG (*.svg)</source>
        <translation>PNG (*.png);;SVG (*.svg)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::PrintForm</name>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>With the &amp;rule book</source>
        <translation>Mit Spiel&amp;anleitung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Print and play</source>
        <translation>Bastelsatz</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>At true scale</source>
        <translation>In Originalgröße</translation>
    </message>
    <message>
        <source>Fitted to one page</source>
        <translation>Auf eine Seite eingepasst</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ProcedurePane</name>
    <message>
        <source>Waiting for the device…</source>
        <translation>Warten auf das Gerät…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::QuestionBar</name>
    <message>
        <source>&amp;Confirm %1</source>
        <translation>%1 &amp;bestätigen</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>Der Wurf</translation>
    </message>
    <message>
        <source>The roll, such as %1</source>
        <translation>Der Wurf, etwa %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::RemoteBar</name>
    <message>
        <source>Personal link</source>
        <translation>Persönlicher Link</translation>
    </message>
    <message>
        <source>Copies a link that gives your seat to another device</source>
        <translation>Kopiert einen Link, der deinen Platz einem anderen Gerät gibt</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Copies the link by which others join or watch</source>
        <translation>Kopiert den Link, mit dem andere beitreten oder zusehen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Unentschieden anbieten</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>Give up my seat</source>
        <translation>Platz freigeben</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Die Einladung wurde kopiert.</translation>
    </message>
    <message>
        <source>Your personal link has been copied. Whoever has it plays as you.</source>
        <translation>Dein persönlicher Link wurde kopiert. Wer ihn hat, spielt in deinem Namen.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Resigning ends the match for everybody, and you lose it.</source>
        <translation>Aufgeben beendet die Partie für alle, und du verlierst sie.</translation>
    </message>
    <message>
        <source>To join, scan the code or open
%1</source>
        <translation>Zum Beitreten scanne den Code oder öffne
%1</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Jetzt starten</translation>
    </message>
    <message>
        <source>The computer takes any seats that are still free</source>
        <translation>Der Computer übernimmt alle noch freien Plätze</translation>
    </message>
</context>
<context>
    <name>tafla::gui::SeatList</name>
    <message>
        <source>Dice: %1</source>
        <translation>Würfel: %1</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>Im Vorrat: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Gepasst</translation>
    </message>
</context>
<context>
    <name>tafla::gui::SeatPanel</name>
    <message>
        <source>I am %1: show my cards</source>
        <translation>Ich bin %1: meine Karten zeigen</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie beendet</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 am Zug</translation>
    </message>
</context>
<context>
    <name>tafla::gui::SettingsForm</name>
    <message>
        <source>Show advanced settings</source>
        <translation>Erweiterte Einstellungen zeigen</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Durchsuchen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ShowButton</name>
    <message>
        <source>Project</source>
        <translation>Projizieren</translation>
    </message>
    <message>
        <source>Shows this board on a projector, or on a table&apos;s lights.</source>
        <translation>Zeigt dieses Brett auf einem Projektor oder mit den Lichtern eines Tisches.</translation>
    </message>
    <message>
        <source>On the second screen</source>
        <translation>Auf dem zweiten Bildschirm</translation>
    </message>
    <message>
        <source>On the table “%1”</source>
        <translation>Am Tisch „%1“</translation>
    </message>
    <message>
        <source>Set up a table on the Table page first</source>
        <translation>Richte zuerst auf der Seite „Tisch“ einen Tisch ein</translation>
    </message>
</context>
<context>
    <name>tafla::gui::StepPane</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Click a card to add one.</source>
        <translation>Klicke auf eine Karte, um eine hinzuzufügen.</translation>
    </message>
    <message>
        <source>Choose one of the green marks on the board.</source>
        <translation>Wähle eine der grünen Markierungen auf dem Brett.</translation>
    </message>
    <message>
        <source>One fewer: %1</source>
        <translation>Eine weniger: %1</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::TablePage</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Play…</source>
        <translation>&amp;Spielen…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Use them here</source>
        <translation>Hier verwenden</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>&amp;Add a device</source>
        <translation>Gerät &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Name of the table</source>
        <translation>Name des Tisches</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Tafla</source>
        <translation>Tafla</translation>
    </message>
    <message>
        <source>Save your changes to the table “%1”?</source>
        <translation>Deine Änderungen am Tisch „%1“ speichern?</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>&amp;Start the match</source>
        <translation>Partie &amp;starten</translation>
    </message>
    <message>
        <source>Put together the devices that follow and show a game.</source>
        <translation>Stelle die Geräte zusammen, die ein Spiel verfolgen und anzeigen.</translation>
    </message>
    <message>
        <source>%1, with unsaved changes</source>
        <translation>%1, mit ungespeicherten Änderungen</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>The match is using its devices. It can lend them for as long as this page shows.</source>
        <translation>Die Partie benutzt seine Geräte. Sie kann sie ausleihen, solange diese Seite offen ist.</translation>
    </message>
    <message>
        <source>Add a device to begin.

A projector is enough to play on a bare table.
A camera or a sensing board follows real pieces, and lights or an arm answer them.

With no hardware at hand, add a simulator.</source>
        <translation>Füge zum Anfang ein Gerät hinzu.

Ein Projektor genügt, um auf einem leeren Tisch zu spielen.
Eine Kamera oder ein Sensorbrett verfolgt echte Steine, und Lichter oder ein Arm antworten darauf.

Ohne Hardware füge einen Simulator hinzu.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::TableWizard</name>
    <message>
        <source>&amp;Open a saved table</source>
        <translation>Gespeicherten Tisch ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Put that match aside</source>
        <translation>Diese Partie beiseitelegen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Event mode…</source>
        <translation>&amp;Veranstaltungsmodus…</translation>
    </message>
    <message>
        <source>Runs a table unattended, in full screen, for the public.</source>
        <translation>Betreibt einen Tisch unbeaufsichtigt im Vollbild, für Publikum.</translation>
    </message>
    <message>
        <source>Set up a real table</source>
        <translation>Echten Tisch einrichten</translation>
    </message>
    <message>
        <source>Teach a camera your board and pieces, and play with them.</source>
        <translation>Bringe einer Kamera dein Brett und deine Steine bei und spiele damit.</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>It stays in the Library, from where it can be resumed.</source>
        <translation>Sie bleibt in der Bibliothek und lässt sich von dort fortsetzen.</translation>
    </message>
    <message>
        <source>&amp;Save and play</source>
        <translation>S&amp;peichern und spielen</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
</context>
<context>
    <name>tafla::gui::Tray</name>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>R, or the mouse wheel</source>
        <translation>R oder das Mausrad</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>F, or a right click</source>
        <translation>F oder ein Rechtsklick</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::BoardCanvas</name>
    <message>
        <source>Drag rectangles (or hold Shift)</source>
        <translation>Rechtecke ziehen (oder Umschalt halten)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Verkleinern (−)</translation>
    </message>
    <message>
        <source>Show the whole board (0)</source>
        <translation>Ganzes Brett zeigen (0)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::BoardTab</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Strike them out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Takes every cell that is gone out of the starts, regions, tracks, walls and rules.</source>
        <translation>Entfernt jedes weggefallene Feld aus Startfeldern, Bereichen, Bahnen, Wänden und Regeln.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Alle Einstellungen</translation>
    </message>
    <message>
        <source>Strike out what does not fit</source>
        <translation>Streichen, was nicht passt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>This no longer fits the board:</source>
        <translation>Das passt nicht mehr zum Brett:</translation>
    </message>
    <message>
        <source>• %1: %2</source>
        <translation>• %1: %2</translation>
    </message>
    <message>
        <source>• and %1 more</source>
        <translation>• und %1 weitere</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ColourChooser</name>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Pale green</source>
        <translation>Hellgrün</translation>
    </message>
    <message>
        <source>Pale blue</source>
        <translation>Hellblau</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Andere Farbe…</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::DesignPage</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Zurück zu deinem Spiel</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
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
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwerfen</translation>
    </message>
    <message>
        <source>Make a game of your own, with no code.</source>
        <translation>Erfinde dein eigenes Spiel, ohne zu programmieren.</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>%1, with unsaved changes</source>
        <translation>%1, mit ungespeicherten Änderungen</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Undo: %1 (Ctrl+Z)</source>
        <translation>Rückgängig: %1 (Strg+Z)</translation>
    </message>
    <message>
        <source>Redo: %1 (Ctrl+Y)</source>
        <translation>Wiederholen: %1 (Strg+Y)</translation>
    </message>
    <message>
        <source>The game has an error, which must be mended first.</source>
        <translation>Das Spiel hat einen Fehler, der zuerst behoben werden muss.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Tafla closed before “%1” was saved, but your work was kept.</source>
        <translation>Tafla wurde beendet, bevor „%1“ gespeichert war, aber deine Arbeit ist erhalten.</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>The computer plays the game many times, and says whether it is fair.</source>
        <translation>Der Computer spielt das Spiel viele Male und sagt, ob es fair ist.</translation>
    </message>
    <message>
        <source>Play on the virtual table</source>
        <translation>Am virtuellen Tisch spielen</translation>
    </message>
    <message>
        <source>Shows how well a camera reads this board and these pieces.</source>
        <translation>Zeigt, wie gut eine Kamera dieses Brett und diese Steine erkennt.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Desk</name>
    <message>
        <source>Design</source>
        <translation>Entwerfen</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Your work is not being autosaved. %1</source>
        <translation>Deine Arbeit wird nicht automatisch gesichert. %1</translation>
    </message>
    <message>
        <source>Untitled game</source>
        <translation>Unbenanntes Spiel</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Tafla games (*.tafla);;All files (*)</source>
        <translation>Tafla-Spiele (*.tafla);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Throw away the unsaved work on “%1”? It cannot be brought back.</source>
        <translation>Die ungespeicherte Arbeit an „%1“ verwerfen? Sie lässt sich nicht zurückholen.</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>Deine Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Another program has changed %1. Throw its changes away, or save yours under another name?</source>
        <translation>Ein anderes Programm hat %1 geändert. Dessen Änderungen verwerfen oder deine unter einem anderen Namen speichern?</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Throw its changes away</source>
        <translation>Dessen Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Tafla games (*.tafla)</source>
        <translation>Tafla-Spiele (*.tafla)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::DirectionPicker</name>
    <message>
        <source>Directions from the middle cell</source>
        <translation>Richtungen vom mittleren Feld aus</translation>
    </message>
    <message>
        <source>Turn with each seat</source>
        <translation>Mit jedem Platz drehen</translation>
    </message>
    <message>
        <source>The piece in the middle points forward. Without this, every seat goes the same way on the screen.</source>
        <translation>Der Stein in der Mitte zeigt nach vorn. Ohne dies zieht jeder Platz auf dem Bildschirm in dieselbe Richtung.</translation>
    </message>
    <message>
        <source>Where the piece can go</source>
        <translation>Wohin der Stein ziehen kann</translation>
    </message>
    <message>
        <source>Click to put the piece somewhere else, and right-click to put an enemy in its way.</source>
        <translation>Klicke, um den Stein woandershin zu stellen, und klicke rechts, um ihm einen Gegner in den Weg zu stellen.</translation>
    </message>
    <message>
        <source>With no direction, it may go to any cell.</source>
        <translation>Ohne Richtung darf er auf jedes Feld.</translation>
    </message>
    <message>
        <source>Click the cells that it leads to.</source>
        <translation>Klicke die Felder an, zu denen sie führt.</translation>
    </message>
    <message>
        <source>Along every line</source>
        <translation>Entlang jeder Linie</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>Alle Seiten</translation>
    </message>
    <message>
        <source>All corners</source>
        <translation>Alle Ecken</translation>
    </message>
    <message>
        <source>Change directions</source>
        <translation>Richtungen ändern</translation>
    </message>
    <message>
        <source>That one comes only with all corners. Clear “All corners” first.</source>
        <translation>Diese gibt es nur zusammen mit allen Ecken. Wähle zuerst „Alle Ecken“ ab.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Editor</name>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Change the action</source>
        <translation>Aktion ändern</translation>
    </message>
    <message>
        <source>Clear “%1”</source>
        <translation>„%1“ leeren</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>„%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>Click on the board instead</source>
        <translation>Stattdessen aufs Brett klicken</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Choose from menus instead</source>
        <translation>Stattdessen aus Menüs wählen</translation>
    </message>
    <message>
        <source>Add to “%1”</source>
        <translation>Zu „%1“ hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove from “%1”</source>
        <translation>Aus „%1“ entfernen</translation>
    </message>
    <message>
        <source>More for “%1”</source>
        <translation>Mehr zu „%1“</translation>
    </message>
    <message>
        <source>One for each seat</source>
        <translation>Für jeden Platz einzeln</translation>
    </message>
    <message>
        <source>The same for all seats</source>
        <translation>Für alle Plätze gleich</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Noch eins hinzufügen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reorder “%1”</source>
        <translation>„%1“ umordnen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The rules that use it follow a change of name.</source>
        <translation>Die Regeln, die ihn verwenden, folgen einer Umbenennung.</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>„%1“ umbenennen</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Wie üblich</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Bilder (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Your own, %1</source>
        <translation>Dein eigenes, %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Mix another colour…</source>
        <translation>Andere Farbe mischen…</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::EntryChooser</name>
    <message>
        <source>Delete it</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ExpressionTree</name>
    <message>
        <source>Cells and pieces</source>
        <translation>Felder und Steine</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Richtungen</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Something other than a number</source>
        <translation>Etwas anderes als eine Zahl</translation>
    </message>
    <message>
        <source>Names of sites</source>
        <translation>Namen von Stellen</translation>
    </message>
    <message>
        <source>Click them on the board…</source>
        <translation>Auf dem Brett anklicken…</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Put it inside “%1”</source>
        <translation>In „%1“ einsetzen</translation>
    </message>
    <message>
        <source>Keep only its first part</source>
        <translation>Nur den ersten Teil behalten</translation>
    </message>
    <message>
        <source>Type it instead</source>
        <translation>Stattdessen eintippen</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Diesen Teil entfernen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::FindBar</name>
    <message>
        <source>Find in the text</source>
        <translation>Im Text suchen</translation>
    </message>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>Suchen (Strg+F)</translation>
    </message>
    <message>
        <source>Find the one before (Shift+F3)</source>
        <translation>Vorigen Treffer suchen (Umschalt+F3)</translation>
    </message>
    <message>
        <source>Find the next (F3)</source>
        <translation>Nächsten Treffer suchen (F3)</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::GameTab</name>
    <message>
        <source>About the game</source>
        <translation>Über das Spiel</translation>
    </message>
    <message>
        <source>An option is a number or a switch that players may change, such as the board&apos;s size.</source>
        <translation>Eine Option ist eine Zahl oder ein Schalter, den Spieler ändern dürfen, etwa die Größe des Bretts.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::LooksCard</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Players put it on the board</source>
        <translation>Spieler setzen ihn aufs Brett</translation>
    </message>
    <message>
        <source>From a supply of</source>
        <translation>Aus einem Vorrat von</translation>
    </message>
    <message>
        <source>How many each seat has to place</source>
        <translation>Wie viele jeder Platz zum Setzen hat</translation>
    </message>
    <message>
        <source>It covers several cells</source>
        <translation>Er bedeckt mehrere Felder</translation>
    </message>
    <message>
        <source>The cells that the piece covers</source>
        <translation>Die Felder, die der Stein bedeckt</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Kein Bild</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Eigenes Bild</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import a picture</source>
        <translation>Bild importieren</translation>
    </message>
    <message>
        <source>Change moves</source>
        <translation>Züge ändern</translation>
    </message>
    <message>
        <source>Change form</source>
        <translation>Form ändern</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Spielfigur</translation>
    </message>
    <message>
        <source>Tile, which fills its cell</source>
        <translation>Plättchen, das sein Feld füllt</translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation>Gestalt ändern</translation>
    </message>
    <message>
        <source>Change picture</source>
        <translation>Bild ändern</translation>
    </message>
    <message>
        <source>Change supply</source>
        <translation>Vorrat ändern</translation>
    </message>
    <message>
        <source>Change these for %1 alone</source>
        <translation>Nur für %1 ändern</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::MovesCard</name>
    <message>
        <source>The piece&apos;s moves</source>
        <translation>Die Züge des Steins</translation>
    </message>
    <message>
        <source>How far</source>
        <translation>Wie weit</translation>
    </message>
    <message>
        <source>Lands on</source>
        <translation>Landet auf</translation>
    </message>
    <message>
        <source>Show this move alone on the board</source>
        <translation>Nur diesen Zug auf dem Brett zeigen</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Ein Schritt</translation>
    </message>
    <message>
        <source>Any distance</source>
        <translation>Beliebig weit</translation>
    </message>
    <message>
        <source>Jumps over a piece</source>
        <translation>Springt über einen Stein</translation>
    </message>
    <message>
        <source>Jumps and captures an enemy</source>
        <translation>Überspringt und schlägt</translation>
    </message>
    <message>
        <source>As far as the dice say</source>
        <translation>So weit wie gewürfelt</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>Leerem Feld</translation>
    </message>
    <message>
        <source>An enemy, capturing it</source>
        <translation>Gegner, und schlägt ihn</translation>
    </message>
    <message>
        <source>An empty cell or an enemy</source>
        <translation>Leerem Feld oder Gegner</translation>
    </message>
    <message>
        <source>Any cell, sharing it</source>
        <translation>Jedem Feld, und teilt es</translation>
    </message>
    <message>
        <source>As its rule says</source>
        <translation>Wie seine Regel sagt</translation>
    </message>
    <message>
        <source>Delete this move</source>
        <translation>Diesen Zug löschen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Add a move</source>
        <translation>Zug hinzufügen</translation>
    </message>
    <message>
        <source>Add a capture</source>
        <translation>Schlagzug hinzufügen</translation>
    </message>
    <message>
        <source>Add move</source>
        <translation>Zug hinzufügen</translation>
    </message>
    <message>
        <source>Delete move</source>
        <translation>Zug löschen</translation>
    </message>
    <message>
        <source>Change move</source>
        <translation>Zug ändern</translation>
    </message>
    <message>
        <source>Capture %1 of %2</source>
        <translation>Schlagzug %1 von %2</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::NameEdit</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::NumbersCard</name>
    <message>
        <source>To move</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Moves played</source>
        <translation>Gespielte Züge</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (turn %2)</source>
        <translation>%1 (Zug %2)</translation>
    </message>
    <message>
        <source>Not rolled yet</source>
        <translation>Noch nicht gewürfelt</translation>
    </message>
    <message>
        <source>Supply of %1</source>
        <translation>Vorrat an %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::PiecesTab</name>
    <message>
        <source>Seat</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>What the other seats get</source>
        <translation>Was die anderen Plätze bekommen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Set out</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Alle Einstellungen</translation>
    </message>
    <message>
        <source>Kinds of piece</source>
        <translation>Steinarten</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Add a kind of piece</source>
        <translation>Steinart hinzufügen</translation>
    </message>
    <message>
        <source>Delete this kind of piece, with its moves</source>
        <translation>Diese Steinart samt ihren Zügen löschen</translation>
    </message>
    <message>
        <source>Add piece</source>
        <translation>Stein hinzufügen</translation>
    </message>
    <message>
        <source>Delete piece</source>
        <translation>Stein löschen</translation>
    </message>
    <message>
        <source>Other seats: turned round</source>
        <translation>Andere Plätze: gedreht</translation>
    </message>
    <message>
        <source>Other seats: mirrored</source>
        <translation>Andere Plätze: gespiegelt</translation>
    </message>
    <message>
        <source>Other seats: the same cells</source>
        <translation>Andere Plätze: dieselben Felder</translation>
    </message>
    <message>
        <source>Other seats: no change</source>
        <translation>Andere Plätze: unverändert</translation>
    </message>
    <message>
        <source>Use the pieces&apos; own starts</source>
        <translation>Startfelder der Steine verwenden</translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation>Start ändern</translation>
    </message>
    <message>
        <source>The game starts from a position saved on the Test tab.</source>
        <translation>Das Spiel beginnt mit einer Stellung, die im Reiter „Test“ gespeichert wurde.</translation>
    </message>
    <message>
        <source>Dots show where it can go, and rings what it can capture. Click to put it somewhere else, and right-click to put an enemy in its way.</source>
        <translation>Punkte zeigen, wohin er ziehen kann, und Ringe, was er schlagen kann. Klicke, um ihn woandershin zu stellen, und klicke rechts, um ihm einen Gegner in den Weg zu stellen.</translation>
    </message>
    <message>
        <source>Click or drag where this piece stands at the start. The right button takes pieces off.</source>
        <translation>Klicke oder ziehe dort, wo dieser Stein zu Beginn steht. Die rechte Taste nimmt Steine weg.</translation>
    </message>
    <message>
        <source>The script says where pieces stand and how they move.</source>
        <translation>Das Skript bestimmt, wo Steine stehen und wie sie ziehen.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::PlayCard</name>
    <message>
        <source>The computer plays</source>
        <translation>Der Computer spielt</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Unentschieden.</translation>
    </message>
    <message>
        <source>Won by %1.</source>
        <translation>Sieg für %1.</translation>
    </message>
    <message>
        <source>%1 rolled %2</source>
        <translation>%1 würfelte %2</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 denkt nach…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>%1 am Zug</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Eine Karte ziehen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>From the supply</source>
        <translation>Aus dem Vorrat</translation>
    </message>
    <message>
        <source>End the move here</source>
        <translation>Zug hier beenden</translation>
    </message>
    <message>
        <source>Does not play</source>
        <translation>Spielt nicht</translation>
    </message>
    <message>
        <source>Plays against %1</source>
        <translation>Spielt gegen %1</translation>
    </message>
    <message>
        <source>Plays every seat</source>
        <translation>Spielt alle Plätze</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::PositionsCard</name>
    <message>
        <source>Saved positions</source>
        <translation>Gespeicherte Stellungen</translation>
    </message>
    <message>
        <source>A name for this position</source>
        <translation>Ein Name für diese Stellung</translation>
    </message>
    <message>
        <source>Make this the game&apos;s start</source>
        <translation>Zur Startstellung machen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Delete this saved position</source>
        <translation>Diese gespeicherte Stellung löschen</translation>
    </message>
    <message>
        <source>Delete position</source>
        <translation>Stellung löschen</translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation>Start ändern</translation>
    </message>
    <message>
        <source>The game now starts like this.</source>
        <translation>Das Spiel beginnt jetzt so.</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Stellung %1</translation>
    </message>
    <message>
        <source>Save position</source>
        <translation>Stellung speichern</translation>
    </message>
    <message>
        <source>Saved in the game as “%1”.</source>
        <translation>Im Spiel gespeichert als „%1“.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ProblemList</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Show more problems at once</source>
        <translation>Mehr Probleme auf einmal zeigen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Alles gut</translation>
    </message>
    <message>
        <source>One error</source>
        <translation>Ein Fehler</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>One warning</source>
        <translation>Eine Warnung</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 Warnungen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::RuleList</name>
    <message>
        <source>“%1” leads %2.</source>
        <translation>„%1“ führt %2.</translation>
    </message>
    <message>
        <source>“%1” is %2.</source>
        <translation>„%1“ steht für: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The deck “%1” has %n kind(s) of card.</source>
        <translation>
            <numerusform>Der Kartenstapel „%1“ hat %n Kartenart.</numerusform>
            <numerusform>Der Kartenstapel „%1“ hat %n Kartenarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>%1: none yet</source>
        <translation>%1: noch keine</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::RulesTab</name>
    <message>
        <source>Move this rule up</source>
        <translation>Diese Regel nach oben schieben</translation>
    </message>
    <message>
        <source>Move this rule down</source>
        <translation>Diese Regel nach unten schieben</translation>
    </message>
    <message>
        <source>Duplicate this rule</source>
        <translation>Diese Regel duplizieren</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Diese Regel entfernen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Add a move</source>
        <translation>Zug hinzufügen</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>Add an ending</source>
        <translation>Spielende hinzufügen</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Add another kind of rule</source>
        <translation>Eine andere Art von Regel hinzufügen</translation>
    </message>
    <message>
        <source>Remove a rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>Duplicate a rule</source>
        <translation>Regel duplizieren</translation>
    </message>
    <message>
        <source>Reorder the rules</source>
        <translation>Regeln umordnen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ScriptTab</name>
    <message>
        <source>Every script has these: the first state, whose turn it is, who has won, and what a seat sees.</source>
        <translation>Die hat jedes Skript: den ersten Zustand, wer am Zug ist, wer gewonnen hat und was ein Platz sieht.</translation>
    </message>
    <message>
        <source>Something that can be done. Give a sentence from may or check to refuse it. Only play changes the state.</source>
        <translation>Etwas, das getan werden kann. Liefere aus may oder check einen Satz, um es abzulehnen. Nur play ändert den Zustand.</translation>
    </message>
    <message>
        <source>What an action takes.</source>
        <translation>Was eine Aktion entgegennimmt.</translation>
    </message>
    <message>
        <source>In view: pieces on the board, cards in a hand, and numbers. HIDDEN is the back of a card.</source>
        <translation>In view: Steine auf dem Brett, Karten auf der Hand und Zahlen. HIDDEN ist die Rückseite einer Karte.</translation>
    </message>
    <message>
        <source>Who is waited for, which may be several seats or CHANCE; the points; what to do now.</source>
        <translation>Auf wen gewartet wird, auch mehrere Plätze oder CHANCE; die Punkte; was jetzt zu tun ist.</translation>
    </message>
    <message>
        <source>For the computer: a new deal of what the viewer cannot see, and a move of your own choosing.</source>
        <translation>Für den Computer: ein neues Austeilen dessen, was der Betrachter nicht sieht, und ein Zug deiner Wahl.</translation>
    </message>
    <message>
        <source>Sentences, and notices for everybody or for some seats.</source>
        <translation>Sätze und Mitteilungen für alle oder für einige Plätze.</translation>
    </message>
    <message>
        <source>The board, the number of seats and the options.</source>
        <translation>Das Brett, die Zahl der Plätze und die Optionen.</translation>
    </message>
    <message>
        <source>Start a script</source>
        <translation>Ein Skript beginnen</translation>
    </message>
    <message>
        <source>Rules that blocks cannot say</source>
        <translation>Regeln, die sich mit Bausteinen nicht sagen lassen</translation>
    </message>
    <message>
        <source>Most games need no script. For hidden hands, bids, trades or moves out of turn, write the rules in the language Lua.</source>
        <translation>Die meisten Spiele brauchen kein Skript. Schreibe die Regeln für verdeckte Karten, Gebote, Handel oder Züge außer der Reihe in der Sprache Lua.</translation>
    </message>
    <message>
        <source>The board and the pieces stay. A small working script takes the place of all that is on the Rules tab, and Undo brings that back.</source>
        <translation>Das Brett und die Steine bleiben. Ein kleines lauffähiges Skript ersetzt alles im Reiter „Regeln“, und „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Remove the script</source>
        <translation>Skript entfernen</translation>
    </message>
    <message>
        <source>Beside the script</source>
        <translation>Neben dem Skript</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Spickzettel</translation>
    </message>
    <message>
        <source>Rule book and settings</source>
        <translation>Anleitung und Einstellungen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::SetUpCard</name>
    <message>
        <source>Clear the board</source>
        <translation>Brett leeren</translation>
    </message>
    <message>
        <source>No rules apply. Choose a piece to put down, or drag any piece anywhere.</source>
        <translation>Hier gelten keine Regeln. Wähle einen Stein zum Hinlegen, oder ziehe einen beliebigen Stein irgendwohin.</translation>
    </message>
    <message>
        <source>Move pieces</source>
        <translation>Steine bewegen</translation>
    </message>
    <message>
        <source>Take pieces off (or right-click them)</source>
        <translation>Steine wegnehmen (oder rechts anklicken)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The mark “%1”</source>
        <translation>Die Markierung „%1“</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ShapeCard</name>
    <message>
        <source>Cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Cells along one side</source>
        <translation>Felder entlang einer Seite</translation>
    </message>
    <message>
        <source>Names of the cells</source>
        <translation>Namen der Felder</translation>
    </message>
    <message>
        <source>The picture&apos;s width, in cells</source>
        <translation>Die Breite des Bildes, in Feldern</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Free points and lines</source>
        <translation>Freie Punkte und Linien</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Rhombus</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>a1, b1, c1</source>
        <translation>a1, b1, c1</translation>
    </message>
    <message>
        <source>A1, B1, C1</source>
        <translation>A1, B1, C1</translation>
    </message>
    <message>
        <source>1, 2, 3 from the top</source>
        <translation>1, 2, 3 von oben</translation>
    </message>
    <message>
        <source>1, 2, 3 winding</source>
        <translation>1, 2, 3 geschlängelt</translation>
    </message>
    <message>
        <source> cells wide</source>
        <translation> Felder breit</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Change the cells</source>
        <translation>Felder ändern</translation>
    </message>
    <message>
        <source>Change the outline</source>
        <translation>Umriss ändern</translation>
    </message>
    <message>
        <source>Rename the cells</source>
        <translation>Felder umbenennen</translation>
    </message>
    <message>
        <source>Scale the picture</source>
        <translation>Bild skalieren</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Brettgröße ändern</translation>
    </message>
    <message>
        <source>Change the board&apos;s picture</source>
        <translation>Bild des Bretts ändern</translation>
    </message>
    <message>
        <source>Take the picture away</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Put a picture under the board…</source>
        <translation>Bild unters Brett legen…</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::SitePicker</name>
    <message>
        <source>Cells to choose from</source>
        <translation>Felder zur Auswahl</translation>
    </message>
    <message>
        <source>From each seat&apos;s side</source>
        <translation>Von der Seite jedes Platzes</translation>
    </message>
    <message>
        <source>Whole rows are then chosen for the first seat, and turn with the others.</source>
        <translation>Ganze Reihen werden dann für den ersten Platz gewählt und drehen sich mit den anderen.</translation>
    </message>
    <message>
        <source>Click or drag over the cells.</source>
        <translation>Klicke oder ziehe über die Felder.</translation>
    </message>
    <message>
        <source>Choose cells</source>
        <translation>Felder wählen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::StartScreen</name>
    <message>
        <source>Go on with one of your games</source>
        <translation>An einem deiner Spiele weiterarbeiten</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Ein neues Spiel beginnen</translation>
    </message>
    <message>
        <source>Change a copy of a known game</source>
        <translation>Die Kopie eines bekannten Spiels ändern</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Your unsaved work on “%1” was kept, as of %2.</source>
        <translation>Deine ungespeicherte Arbeit an „%1“ ist erhalten, Stand %2.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::TestTab</name>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Aufbauen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>There is nothing to test until the board and the seats are put right.</source>
        <translation>Es gibt nichts zu testen, bis das Brett und die Plätze korrigiert sind.</translation>
    </message>
    <message>
        <source>The wheel or R turns the piece, and the right button or F flips it.</source>
        <translation>Das Mausrad oder R dreht den Stein, die rechte Taste oder F wendet ihn.</translation>
    </message>
    <message>
        <source>The game has errors, so this is played without the rules that are at fault.</source>
        <translation>Das Spiel hat Fehler, daher wird ohne die fehlerhaften Regeln gespielt.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::TextTab</name>
    <message>
        <source>The game file&apos;s text</source>
        <translation>Der Text der Spieldatei</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>The game&apos;s script</source>
        <translation>Das Skript des Spiels</translation>
    </message>
    <message>
        <source>Tab indents. To leave the script, press Escape and then Tab.</source>
        <translation>Tab rückt ein. Um das Skript zu verlassen, drücke Esc und dann Tab.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Workbench</name>
    <message>
        <source>Parts of the game</source>
        <translation>Teile des Spiels</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The text has a mistake that keeps the forms from reading it. Click the error below to mend it, or undo.</source>
        <translation>Der Text hat einen Fehler, sodass die Formulare ihn nicht lesen können. Klicke unten auf den Fehler, um ihn zu beheben, oder mache die Änderung rückgängig.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>A game with a script is tried with “Play it”, above, which has room for hands and actions.</source>
        <translation>Ein Spiel mit Skript wird oben mit „Spielen“ ausprobiert, wo Platz für Handkarten und Aktionen ist.</translation>
    </message>
    <message>
        <source>This game&apos;s moves and endings are on the Script tab.</source>
        <translation>Die Züge und Spielenden dieses Spiels stehen im Reiter „Skript“.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Workspace</name>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::CompareTab</name>
    <message>
        <source>What to compare</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Did a change make the game fairer? Compare it with another version, or try several values of one of its options.</source>
        <translation>Hat eine Änderung das Spiel fairer gemacht? Vergleiche es mit einer anderen Fassung, oder probiere mehrere Werte einer seiner Optionen.</translation>
    </message>
    <message>
        <source>The option&apos;s values</source>
        <translation>Die Werte der Option</translation>
    </message>
    <message>
        <source>A list such as 5, 7, 9; or a range such as 3..6, or 0.5..8.5:2 with a step</source>
        <translation>Eine Liste wie 5, 7, 9 oder ein Bereich wie 3..6, mit Schrittweite 0.5..8.5:2</translation>
    </message>
    <message>
        <source>This and another version</source>
        <translation>Diese und eine andere Fassung</translation>
    </message>
    <message>
        <source>Values of “%1”</source>
        <translation>Werte von „%1“</translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation>Fassungen von %1</translation>
    </message>
    <message>
        <source>% of games</source>
        <translation>% der Partien</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Wins in each version</source>
        <translation>Siege in jeder Fassung</translation>
    </message>
    <message>
        <source>Wins, with 95% confidence intervals</source>
        <translation>Siege, mit 95-%-Konfidenzintervallen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::GameChooser</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Spiel öffnen</translation>
    </message>
    <message>
        <source>Games (*.tafla)</source>
        <translation>Spiele (*.tafla)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::HeatMap</name>
    <message>
        <source>Where moves end</source>
        <translation>Wo Züge enden</translation>
    </message>
    <message>
        <source>Moves that ended on %1: %L2</source>
        <translation>Züge, die auf %1 endeten: %L2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::LabPage</name>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Let the computer find out whether a game is any good.</source>
        <translation>Lass den Computer herausfinden, ob ein Spiel etwas taugt.</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Build a computer player, try it, and watch it think.</source>
        <translation>Baue einen Computerspieler, probiere ihn aus und sieh ihm beim Denken zu.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Entwerfen</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation>Spielbaum</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::OpponentTab</name>
    <message>
        <source>Open an opponent</source>
        <translation>Gegner öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>New or open…</source>
        <translation>Neu oder öffnen…</translation>
    </message>
    <message>
        <source>The opponent&apos;s name</source>
        <translation>Der Name des Gegners</translation>
    </message>
    <message>
        <source>Play against it</source>
        <translation>Gegen ihn spielen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Unsaved opponent</source>
        <translation>Ungespeicherter Gegner</translation>
    </message>
    <message>
        <source>Save the changes to this opponent first?</source>
        <translation>Zuerst die Änderungen an diesem Gegner speichern?</translation>
    </message>
    <message>
        <source>A new opponent</source>
        <translation>Ein neuer Gegner</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Opponent %1</source>
        <translation>Gegner %1</translation>
    </message>
    <message>
        <source>Opponents (*%1)</source>
        <translation>Gegner (*%1)</translation>
    </message>
    <message>
        <source>Weights that this game has no use for are left out: %1.</source>
        <translation>Gewichte, die dieses Spiel nicht braucht, entfallen: %1.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>%1 has %L2 points: a %3% chance to win.</source>
        <translation>%1 hat %L2 Punkte: eine Gewinnchance von %3 %.</translation>
    </message>
    <message>
        <source>In a game with a script, the computer follows the script&apos;s own advice, or else plays games out. Weights change nothing here.</source>
        <translation>In einem Spiel mit Skript folgt der Computer dem Rat des Skripts oder spielt sonst Partien zu Ende. Gewichte ändern hier nichts.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::PlaytestForm</name>
    <message>
        <source>How many games to play</source>
        <translation>Wie viele Partien gespielt werden</translation>
    </message>
    <message>
        <source>The most time for a move</source>
        <translation>Die Höchstzeit für einen Zug</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Random moves at the start of each game, so that the games differ</source>
        <translation>Zufallszüge zu Beginn jeder Partie, damit sich die Partien unterscheiden</translation>
    </message>
    <message>
        <source>at random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>For about 20 s</source>
        <translation>Etwa 20 s lang</translation>
    </message>
    <message>
        <source>To suit the game</source>
        <translation>Passend zum Spiel</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>How they play</source>
        <translation>Wie sie spielen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Time a move</source>
        <translation>Zeit pro Zug</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>Erste Züge</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::PlaytestTab</name>
    <message>
        <source>The computer plays the game against itself, and reports who wins, how long it takes, whether skill matters and which rules are never used. Press Playtest to begin.</source>
        <translation>Der Computer spielt das Spiel gegen sich selbst und berichtet, wer gewinnt, wie lange es dauert, ob Können zählt und welche Regeln nie benutzt werden. Drücke zum Start „Spieltest“.</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Playtest of %1</source>
        <translation>Spieltest von %1</translation>
    </message>
    <message>
        <source>Where moves end: the darker, the more often</source>
        <translation>Wo Züge enden: je dunkler, desto öfter</translation>
    </message>
    <message>
        <source>% of games</source>
        <translation>% der Partien</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Wins, with 95% confidence intervals</source>
        <translation>Siege, mit 95-%-Konfidenzintervallen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Moves in a game</source>
        <translation>Züge in einer Partie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>% of the points</source>
        <translation>% der Punkte</translation>
    </message>
    <message>
        <source>Against Random</source>
        <translation>Gegen Zufall</translation>
    </message>
    <message>
        <source>Against Easy</source>
        <translation>Gegen Leicht</translation>
    </message>
    <message>
        <source>What Strong scores. Luck alone gives the dashed line</source>
        <translation>Was Stark holt. Glück allein ergibt die gestrichelte Linie</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Erlaubte Züge</translation>
    </message>
    <message>
        <source>Drama</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>Changes of the lead</source>
        <translation>Führungswechsel</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Rules and pieces</source>
        <translation>Regeln und Steine</translation>
    </message>
    <message>
        <source>Games that used it</source>
        <translation>Partien, die es benutzten</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::PositionPane</name>
    <message>
        <source>Go to a position</source>
        <translation>Zu einer Stellung gehen</translation>
    </message>
    <message>
        <source>Play a move</source>
        <translation>Einen Zug spielen</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Gehe zu…</translation>
    </message>
    <message>
        <source>Play…</source>
        <translation>Spielen…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Start</translation>
    </message>
    <message>
        <source>A random position</source>
        <translation>Eine zufällige Stellung</translation>
    </message>
    <message>
        <source>The match on the Play page</source>
        <translation>Die Partie auf der Seite „Spielen“</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>Die Partie endet unentschieden.</translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation>%1 hat gewonnen.</translation>
    </message>
    <message>
        <source>Chance is to move. Choose what happens under Play.</source>
        <translation>Der Zufall ist am Zug. Wähle unter „Spielen“, was geschieht.</translation>
    </message>
    <message>
        <source>%1 to move. Choose the move under Play.</source>
        <translation>%1 am Zug. Wähle den Zug unter „Spielen“.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>Won by %1.</source>
        <translation>Sieg für %1.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::ReportSheet</name>
    <message>
        <source>Save as a web page…</source>
        <translation>Als Webseite speichern…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::RunBar</name>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3</source>
        <translation>%1: %L2 von %L3</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::SolveTab</name>
    <message>
        <source>The most memory that the solver may take</source>
        <translation>Der Speicher, den der Löser höchstens belegen darf</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>Solve this position</source>
        <translation>Diese Stellung lösen</translation>
    </message>
    <message>
        <source>The value of each move</source>
        <translation>Der Wert jedes Zuges</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>Bei perfektem Spiel</translation>
    </message>
    <message>
        <source>The solver tries every way in which the game can go on. That works for small games, and near the end of large ones. Double-click a move to play it.</source>
        <translation>Der Löser probiert jede mögliche Fortsetzung. Das geht bei kleinen Spielen und gegen Ende von großen. Ein Doppelklick auf einen Zug spielt ihn.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>With perfect play, this is a draw.</source>
        <translation>Bei perfektem Spiel endet das unentschieden.</translation>
    </message>
    <message>
        <source>%1 wins, on move %2 from here.</source>
        <translation>%1 gewinnt, im %2. Zug von hier.</translation>
    </message>
    <message>
        <source>%1 loses, on move %2 from here.</source>
        <translation>%1 verliert, im %2. Zug von hier.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Sieg in %1</translation>
    </message>
    <message>
        <source>Loss in %1</source>
        <translation>Niederlage in %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::ThinkingForm</name>
    <message>
        <source>How it searches</source>
        <translation>Wie er sucht</translation>
    </message>
    <message>
        <source>What ends its thinking</source>
        <translation>Was sein Nachdenken beendet</translation>
    </message>
    <message>
        <source>How many moves it looks ahead, counting both sides</source>
        <translation>Wie viele Züge er vorausschaut, beide Seiten gezählt</translation>
    </message>
    <message>
        <source>The time for each move</source>
        <translation>Die Zeit für jeden Zug</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Whichever suits</source>
        <translation>Was am besten passt</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alpha-Beta</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation>Monte-Carlo</translation>
    </message>
    <message>
        <source>Alpha-beta judges positions by the sliders. Monte Carlo plays games out instead.</source>
        <translation>Alpha-Beta bewertet Stellungen nach den Reglern. Monte-Carlo spielt stattdessen Partien zu Ende.</translation>
    </message>
    <message>
        <source>For a time</source>
        <translation>Nach Zeit</translation>
    </message>
    <message>
        <source>To a depth</source>
        <translation>Nach Tiefe</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>How much it misjudges positions, and how often it overlooks a reply</source>
        <translation>Wie sehr er Stellungen falsch einschätzt und wie oft er eine Antwort übersieht</translation>
    </message>
    <message>
        <source>Thinks by</source>
        <translation>Denkt mit</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TournamentTab</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Games between each two, half of them with the seats exchanged</source>
        <translation>Partien für jedes Paar, die Hälfte mit getauschten Plätzen</translation>
    </message>
    <message>
        <source>The most time for a move</source>
        <translation>Die Höchstzeit für einen Zug</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Start the tournament</source>
        <translation>Turnier starten</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Engine hinzufügen…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Time a move</source>
        <translation>Zeit pro Zug</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TournamentView</name>
    <message>
        <source>Everybody plays everybody, each opening from both sides. Tick who plays, and start the tournament to see who is stronger, and how surely.</source>
        <translation>Jeder spielt gegen jeden, jede Eröffnung von beiden Seiten. Kreuze an, wer mitspielt, und starte das Turnier, um zu sehen, wer stärker ist und wie sicher.</translation>
    </message>
    <message>
        <source>Games played: %L1 of %L2.</source>
        <translation>Gespielte Partien: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Tournament in %1</source>
        <translation>Turnier in %1</translation>
    </message>
    <message>
        <source>Wins – draws – losses, of each row against each column</source>
        <translation>Siege – Unentschieden – Niederlagen jeder Zeile gegen jede Spalte</translation>
    </message>
    <message>
        <source>Elo, with 95% confidence intervals</source>
        <translation>Elo, mit 95-%-Konfidenzintervallen</translation>
    </message>
    <message>
        <source>Games. Double-click one to open it. They are saved in %1</source>
        <translation>Partien. Ein Doppelklick öffnet eine. Sie sind gespeichert in %1</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 (%2 by forfeit)</source>
        <translation>%1 (%2 kampflos)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Players, in the order of the seats</source>
        <translation>Spieler, in der Reihenfolge der Plätze</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Gewonnen von</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Why it ended</source>
        <translation>Warum sie endete</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TreeCanvas</name>
    <message>
        <source>Game tree</source>
        <translation>Spielbaum</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>(moves left out here: %1)</source>
        <translation>(hier ausgelassene Züge: %1)</translation>
    </message>
    <message>
        <source>▲ MAX</source>
        <translation>▲ MAX</translation>
    </message>
    <message>
        <source>▼ MIN</source>
        <translation>▼ MIN</translation>
    </message>
    <message>
        <source>● Chance</source>
        <translation>● Zufall</translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation>%1, %2 %</translation>
    </message>
    <message>
        <source>α %1
β %2</source>
        <translation>α %1
β %2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TreePanel</name>
    <message>
        <source>How many moves ahead it looks</source>
        <translation>Wie viele Züge er vorausschaut</translation>
    </message>
    <message>
        <source>How many moves it tries in each position</source>
        <translation>Wie viele Züge er in jeder Stellung versucht</translation>
    </message>
    <message>
        <source>&amp;Prune (alpha-beta)</source>
        <translation>&amp;Abschneiden (Alpha-Beta)</translation>
    </message>
    <message>
        <source>&amp;Best moves first</source>
        <translation>&amp;Beste Züge zuerst</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Trying the most promising move first lets it prune more.</source>
        <translation>Wird der aussichtsreichste Zug zuerst versucht, lässt sich mehr abschneiden.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Der Schritt davor</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The next step. After the last comes the first.</source>
        <translation>Der nächste Schritt. Nach dem letzten kommt der erste.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Step of the search</source>
        <translation>Schritt der Suche</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The game is over, so there is nothing to search.</source>
        <translation>Die Partie ist zu Ende, also gibt es nichts zu suchen.</translation>
    </message>
    <message>
        <source>Positions so far: %L1. In all, %L2 with pruning and %L3 without: pruning saves %4%.</source>
        <translation>Stellungen bisher: %L1. Insgesamt %L2 mit Abschneiden und %L3 ohne: Das spart %4 %.</translation>
    </message>
    <message>
        <source>A tree deeper than %1 would be too large to draw.</source>
        <translation>Ein Baum, der tiefer ist als %1, wäre zu groß zum Zeichnen.</translation>
    </message>
    <message>
        <source>This game has hidden cards, so there is no one tree to show: the computer has to guess.</source>
        <translation>Dieses Spiel hat verdeckte Karten, daher gibt es keinen einzelnen Baum zu zeigen: Der Computer muss raten.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TreeTab</name>
    <message>
        <source>Follow the match…</source>
        <translation>Der Partie folgen…</translation>
    </message>
    <message>
        <source>Each position at the bottom gets the points of the Design tab. MAX takes the highest value below it, and MIN the lowest. A cross marks a branch that cannot change the result, so it is pruned.</source>
        <translation>Jede Stellung ganz unten bekommt die Punkte aus dem Reiter „Entwerfen“. MAX nimmt den höchsten Wert unter sich, MIN den niedrigsten. Ein Kreuz markiert einen Zweig, der das Ergebnis nicht ändern kann und daher abgeschnitten wird.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TreeWindow</name>
    <message>
        <source>When the tree changes</source>
        <translation>Wann sich der Baum ändert</translation>
    </message>
    <message>
        <source>How the computer thinks</source>
        <translation>Wie der Computer denkt</translation>
    </message>
    <message>
        <source>The computer&apos;s moves</source>
        <translation>Bei Zügen des Computers</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>Bei jedem Zug</translation>
    </message>
    <message>
        <source>Hold this tree</source>
        <translation>Diesen Baum festhalten</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>On %1 (%2 × %3)</source>
        <translation>Auf %1 (%2 × %3)</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Vollbild verlassen</translation>
    </message>
    <message>
        <source>Start a match, and its tree will show here.</source>
        <translation>Beginne eine Partie, dann erscheint hier ihr Baum.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TuneCard</name>
    <message>
        <source>The tuned weights&apos; score against the old ones, round by round</source>
        <translation>Das Ergebnis der optimierten Gewichte gegen die alten, Runde für Runde</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Tune lets it play itself, and moves the sliders if other weights win more.</source>
        <translation>„Optimieren“ lässt ihn gegen sich selbst spielen und verschiebt die Regler, wenn andere Gewichte öfter gewinnen.</translation>
    </message>
    <message>
        <source>Its share of the points against the old weights, after each round.</source>
        <translation>Sein Anteil an den Punkten gegen die alten Gewichte, nach jeder Runde.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::WeightsForm</name>
    <message>
        <source>What counts</source>
        <translation>Was zählt</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Wie viel</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::AnalysisCard</name>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2 %</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation>%1 verliert</translation>
    </message>
    <message>
        <source>Who analyses</source>
        <translation>Wer analysiert</translation>
    </message>
    <message>
        <source>Time for each position</source>
        <translation>Zeit für jede Stellung</translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation>&amp;Live</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>How far the analysis is</source>
        <translation>Wie weit die Analyse ist</translation>
    </message>
    <message>
        <source>Shows the computer&apos;s move in every position that you visit. Key: L. B plays that move.</source>
        <translation>Zeigt den Zug des Computers in jeder Stellung, die du besuchst. Taste: L. B spielt diesen Zug.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Engine hinzufügen…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>&amp;Analysieren</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::ChanceChart</name>
    <message>
        <source>Winning chances through the game</source>
        <translation>Gewinnchancen im Verlauf der Partie</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2 %</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Commands</name>
    <message>
        <source>&amp;Promote the variation</source>
        <translation>Variante auf&amp;werten</translation>
    </message>
    <message>
        <source>Make this the &amp;main line</source>
        <translation>Zur &amp;Hauptvariante machen</translation>
    </message>
    <message>
        <source>&amp;Delete from here</source>
        <translation>Ab hier &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Remove arrows and highlights</source>
        <translation>Pfeile und Hervorhebungen ent&amp;fernen</translation>
    </message>
    <message>
        <source>Play on from &amp;here…</source>
        <translation>&amp;Von hier weiterspielen…</translation>
    </message>
    <message>
        <source>Play on…</source>
        <translation>Weiterspielen…</translation>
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
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Copy the game</source>
        <translation>Partie &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the p&amp;osition</source>
        <translation>&amp;Stellung kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste a record or position</source>
        <translation>Aufzeichnung oder Stellung &amp;einfügen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Players and &amp;event…</source>
        <translation>S&amp;pieler und Veranstaltung…</translation>
    </message>
    <message>
        <source>&amp;Remove the analysis</source>
        <translation>&amp;Analyse entfernen</translation>
    </message>
    <message>
        <source>&amp;Discard my changes…</source>
        <translation>&amp;Meine Änderungen verwerfen…</translation>
    </message>
    <message>
        <source>Discard every change to this game that has not been saved?</source>
        <translation>Alle ungespeicherten Änderungen an dieser Partie verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Tasten und Maus</translation>
    </message>
    <message>
        <source>This file&apos;s format cannot hold everything. %1 To keep it all, save as a Tafla match.</source>
        <translation>Das Format dieser Datei kann nicht alles aufnehmen. %1 Speichere als Tafla-Partie, um alles zu behalten.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Document</name>
    <message>
        <source>Add a move</source>
        <translation>Zug hinzufügen</translation>
    </message>
    <message>
        <source>Make the main line</source>
        <translation>Zur Hauptvariante machen</translation>
    </message>
    <message>
        <source>Promote the variation</source>
        <translation>Variante aufwerten</translation>
    </message>
    <message>
        <source>Delete moves</source>
        <translation>Züge löschen</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Remove the drawings</source>
        <translation>Zeichnungen entfernen</translation>
    </message>
    <message>
        <source>Change the details</source>
        <translation>Angaben ändern</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Take in the match&apos;s moves</source>
        <translation>Züge der Partie übernehmen</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::GameList</name>
    <message>
        <source>Which games to list</source>
        <translation>Welche Partien aufgelistet werden</translation>
    </message>
    <message>
        <source>Delete this match</source>
        <translation>Diese Partie löschen</translation>
    </message>
    <message>
        <source>Search the games</source>
        <translation>Partien durchsuchen</translation>
    </message>
    <message>
        <source>Player, game, date…</source>
        <translation>Spieler, Spiel, Datum…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>My matches</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Eingefügt</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Delete your unsaved changes to this game?</source>
        <translation>Deine ungespeicherten Änderungen an dieser Partie löschen?</translation>
    </message>
    <message>
        <source>Delete this match and the others in its file for good?</source>
        <translation>Diese Partie und die anderen in ihrer Datei endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete this match and its video for good?</source>
        <translation>Diese Partie und ihr Video endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete this match for good?</source>
        <translation>Diese Partie endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Partien: %1</translation>
    </message>
    <message>
        <source>Found: %1 of %2</source>
        <translation>Gefunden: %1 von %2</translation>
    </message>
    <message>
        <source>%1 · broken: %2</source>
        <translation>%1 · fehlerhaft: %2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::GameTable</name>
    <message>
        <source>Broken</source>
        <translation>Fehlerhaft</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>fehlerhaft</translation>
    </message>
    <message>
        <source>Broken · from line %1</source>
        <translation>Fehlerhaft · ab Zeile %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::MoveList</name>
    <message>
        <source>(set-up)</source>
        <translation>(Aufbau)</translation>
    </message>
    <message>
        <source>(note)</source>
        <translation>(Anmerkung)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Move on the board to add the first move.</source>
        <translation>Ziehe auf dem Brett, um den ersten Zug hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::NotesCard</name>
    <message>
        <source>%1 (key %2)</source>
        <translation>%1 (Taste %2)</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Dein Kommentar</translation>
    </message>
    <message>
        <source>Rate the position</source>
        <translation>Stellung bewerten</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Ausgeglichen</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Der einzige Zug</translation>
    </message>
    <message>
        <source>A new move</source>
        <translation>Eine Neuerung</translation>
    </message>
    <message>
        <source>%1 is slightly better</source>
        <translation>%1 steht etwas besser</translation>
    </message>
    <message>
        <source>%1 is better</source>
        <translation>%1 steht besser</translation>
    </message>
    <message>
        <source>%1 is winning</source>
        <translation>%1 steht auf Gewinn</translation>
    </message>
    <message>
        <source>Comment on this position</source>
        <translation>Diese Stellung kommentieren</translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation>%1 kommentieren</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::ReplayPage</name>
    <message>
        <source>Open a record</source>
        <translation>Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Records (%1);;All files (*)</source>
        <translation>Aufzeichnungen (%1);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Stage</name>
    <message>
        <source>A draw.</source>
        <translation>Unentschieden.</translation>
    </message>
    <message>
        <source>Won by %1.</source>
        <translation>Sieg für %1.</translation>
    </message>
    <message>
        <source>Choose the roll</source>
        <translation>Wurf wählen</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
    <message>
        <source>Chance decides.</source>
        <translation>Der Zufall entscheidet.</translation>
    </message>
    <message>
        <source>This is a variation.</source>
        <translation>Das ist eine Variante.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Standing</name>
    <message>
        <source>Chances of winning</source>
        <translation>Gewinnchancen</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Transport</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation>Höhepunkte</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Moves a second (keys + and −)</source>
        <translation>Züge pro Sekunde (Tasten + und −)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Plays only the turning points (H). The keys [ and ] step through them.</source>
        <translation>Spielt nur die Wendepunkte ab (H). Die Tasten [ und ] gehen sie einzeln durch.</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message>
        <source>%1 of %2: %3. %4</source>
        <translation>%1 von %2: %3. %4</translation>
    </message>
    <message>
        <source>Analyse the game to find its turning points.</source>
        <translation>Analysiere die Partie, um ihre Wendepunkte zu finden.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Workspace</name>
    <message>
        <source>Turn the board</source>
        <translation>Brett drehen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Choose a match from the list</source>
        <translation>Wähle eine Partie aus der Liste</translation>
    </message>
    <message>
        <source>Or open, drop or paste a record or a position:
PGN, PDN, SGF, Pentobi, an Othello transcript, FEN, or just the moves.</source>
        <translation>Oder öffne eine Aufzeichnung oder Stellung, ziehe sie hierher oder füge sie ein:
PGN, PDN, SGF, Pentobi, eine Othello-Zugfolge, FEN oder einfach die Züge.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Go through any match, analyse it, annotate it and share it.</source>
        <translation>Gehe jede Partie durch, analysiere, kommentiere und teile sie.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>tafla::projector::ProjectorPlugin</name>
    <message>
        <source>Screen %1 (%2×%3)</source>
        <translation>Bildschirm %1 (%2×%3)</translation>
    </message>
</context>
<context>
    <name>tafla::table::Visitor</name>
    <message>
        <source>The visitor puts it right.</source>
        <translation>Der Gast korrigiert es.</translation>
    </message>
    <message>
        <source>The visitor plays a piece of the wrong colour.</source>
        <translation>Der Gast spielt einen Stein der falschen Farbe.</translation>
    </message>
    <message>
        <source>The visitor plays %1.</source>
        <translation>Der Gast spielt %1.</translation>
    </message>
</context>
<context>
    <name>trial</name>
    <message>
        <source>No socket can be opened on this computer: %1</source>
        <translation>Auf diesem Computer lässt sich kein Socket öffnen: %1</translation>
    </message>
    <message>
        <source>The server has stopped answering.</source>
        <translation>Der Server antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The camera or the LEDs have stopped answering.</source>
        <translation>Die Kamera oder die LEDs antworten nicht mehr.</translation>
    </message>
    <message>
        <source>The camera followed none of the moves.</source>
        <translation>Die Kamera hat keinen der Züge erkannt.</translation>
    </message>
</context>
<context>
    <name>video</name>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation>Der Ordner lässt sich nicht anlegen: %1.</translation>
    </message>
    <message>
        <source>FFmpeg has stopped.</source>
        <translation>FFmpeg hat sich beendet.</translation>
    </message>
    <message>
        <source>It sends no pictures.</source>
        <translation>Sie sendet keine Bilder.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; is named twice.</source>
        <translation>Die Kamera „%1“ ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>There is no camera to record from. Name one as camera1.</source>
        <translation>Es gibt keine Kamera für die Aufnahme. Gib eine als camera1 an.</translation>
    </message>
    <message>
        <source>The disk is nearly full, and its last %1 MB are left for saving matches.</source>
        <translation>Der Datenträger ist fast voll, und seine letzten %1 MB bleiben zum Speichern von Partien frei.</translation>
    </message>
    <message>
        <source>No video is being recorded. %1</source>
        <translation>Es wird kein Video aufgenommen. %1</translation>
    </message>
    <message>
        <source>No video is being recorded.</source>
        <translation>Es wird kein Video aufgenommen.</translation>
    </message>
    <message>
        <source>Recording video from one camera.</source>
        <translation>Videoaufnahme mit einer Kamera.</translation>
    </message>
    <message>
        <source>Recording video from %1 cameras.</source>
        <translation>Videoaufnahme mit %1 Kameras.</translation>
    </message>
    <message>
        <source>%1 Camera %2: %3</source>
        <translation>%1 Kamera %2: %3</translation>
    </message>
</context>
<context>
    <name>vision</name>
    <message>
        <source>The position to learn from does not belong to this game.</source>
        <translation>Die Stellung, aus der gelernt werden soll, gehört nicht zu diesem Spiel.</translation>
    </message>
    <message>
        <source>The sample at %1 shows nothing that this game has.</source>
        <translation>Die Probe bei %1 zeigt nichts, was es in diesem Spiel gibt.</translation>
    </message>
    <message>
        <source>The sample at %1 is not on the board. Give the middle of a cell, in pixels from the picture&apos;s top left, and check the corners.</source>
        <translation>Die Probe bei %1 liegt nicht auf dem Brett. Gib die Mitte eines Feldes an, in Pixeln von der linken oberen Bildecke, und prüfe die Ecken.</translation>
    </message>
    <message>
        <source>Two samples fall on %1, one of &quot;%2&quot; and one of &quot;%3&quot;. Remove the wrong one.</source>
        <translation>Zwei Proben fallen auf %1, eine von „%2“ und eine von „%3“. Entferne die falsche.</translation>
    </message>
    <message>
        <source>The picture is %1 by %2 pixels, but the calibration is for %3 by %4. Give the board&apos;s corners in this picture, or calibrate again.</source>
        <translation>Das Bild hat %1 mal %2 Pixel, aber die Kalibrierung gilt für %3 mal %4. Gib die Ecken des Bretts in diesem Bild an, oder kalibriere neu.</translation>
    </message>
    <message>
        <source>The calibration&apos;s &quot;%1&quot; is missing or damaged. Calibrate again.</source>
        <translation>Der Eintrag „%1“ der Kalibrierung fehlt oder ist beschädigt. Kalibriere neu.</translation>
    </message>
    <message>
        <source>The camera is not calibrated. Calibrate it for this game first.</source>
        <translation>Die Kamera ist nicht kalibriert. Kalibriere sie zuerst für dieses Spiel.</translation>
    </message>
    <message>
        <source>The calibration has version %1, but this Tafla reads only up to %2. Update Tafla, or calibrate again.</source>
        <translation>Die Kalibrierung hat die Version %1, aber dieses Tafla liest nur bis %2. Aktualisiere Tafla, oder kalibriere neu.</translation>
    </message>
    <message>
        <source>The clicks lie in one line, or two on one spot. Drag them to the cells that are shown, or start again.</source>
        <translation>Die Klicks liegen auf einer Linie oder zwei auf derselben Stelle. Ziehe sie auf die gezeigten Felder, oder beginne neu.</translation>
    </message>
    <message>
        <source>Click %1 does not line up with the others. Drag it to its cell, or start again if a cell was skipped.</source>
        <translation>Klick %1 passt nicht zu den anderen. Ziehe ihn auf sein Feld, oder beginne neu, falls ein Feld ausgelassen wurde.</translation>
    </message>
    <message>
        <source>The markers do not lie as they were printed. Flatten the board, and check that its sheets are joined at their marks.</source>
        <translation>Die Marker liegen nicht so, wie sie gedruckt wurden. Glätte das Brett und prüfe, ob seine Blätter an den Marken zusammengefügt sind.</translation>
    </message>
    <message>
        <source>The markers belong to the board of another game, or of another size. Choose the game and options that it was printed for, or print this game&apos;s board.</source>
        <translation>Die Marker gehören zum Brett eines anderen Spiels oder einer anderen Größe. Wähle das Spiel und die Optionen, für die es gedruckt wurde, oder drucke das Brett dieses Spiels.</translation>
    </message>
    <message>
        <source>Only %1 of the board&apos;s four markers can be seen, and three are needed. Uncover them, and bring the whole sheet into the picture.</source>
        <translation>Von den vier Markern des Bretts sind nur %1 zu sehen, nötig sind drei. Lege sie frei und bringe das ganze Blatt ins Bild.</translation>
    </message>
    <message>
        <source>No printed markers can be seen in the picture.</source>
        <translation>Im Bild sind keine gedruckten Marker zu sehen.</translation>
    </message>
    <message>
        <source>There is no picture yet.</source>
        <translation>Es gibt noch kein Bild.</translation>
    </message>
    <message>
        <source>The picture could not be searched for markers. Use a smaller or squarer one.</source>
        <translation>Das Bild ließ sich nicht nach Markern durchsuchen. Verwende ein kleineres oder weniger längliches.</translation>
    </message>
    <message>
        <source>The corner %1 is outside the picture, which is %2 by %3 pixels. Give corners in pixels from the picture&apos;s top left.</source>
        <translation>Die Ecke %1 liegt außerhalb des Bildes, das %2 mal %3 Pixel hat. Gib die Ecken in Pixeln von der linken oberen Bildecke an.</translation>
    </message>
    <message>
        <source>Three of the corners lie in one line, or two on one spot. Give the centres of the board&apos;s four corner cells.</source>
        <translation>Drei der Ecken liegen auf einer Linie oder zwei auf derselben Stelle. Gib die Mitten der vier Eckfelder des Bretts an.</translation>
    </message>
    <message>
        <source>The corners cross over or fold inwards. Give them in order around the board: top left, top right, bottom right, bottom left.</source>
        <translation>Die Ecken überkreuzen sich oder knicken nach innen. Gib sie der Reihe nach ums Brett herum an: oben links, oben rechts, unten rechts, unten links.</translation>
    </message>
    <message>
        <source>A camera cannot follow this board, because its cells lie in one line.</source>
        <translation>Eine Kamera kann dieses Brett nicht verfolgen, weil seine Felder auf einer Linie liegen.</translation>
    </message>
    <message>
        <source>With these corners a cell is less than %1 pixels wide. Check them, or bring the camera closer.</source>
        <translation>Mit diesen Ecken ist ein Feld weniger als %1 Pixel breit. Prüfe sie, oder bringe die Kamera näher heran.</translation>
    </message>
    <message>
        <source>With these corners the board is seen almost edge on. Check them, or point the camera more squarely at the board.</source>
        <translation>Mit diesen Ecken ist das Brett fast von der Kante zu sehen. Prüfe sie, oder richte die Kamera senkrechter aufs Brett.</translation>
    </message>
    <message>
        <source>This game has nothing that a camera could see.</source>
        <translation>Dieses Spiel hat nichts, was eine Kamera sehen könnte.</translation>
    </message>
    <message>
        <source>This picture is damaged or cut short. Copy it again, or take another.</source>
        <translation>Dieses Bild ist beschädigt oder abgeschnitten. Kopiere es noch einmal, oder nimm ein anderes auf.</translation>
    </message>
    <message>
        <source>There is no such picture.</source>
        <translation>Dieses Bild gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a picture.</source>
        <translation>Das ist ein Ordner oder ein Gerät, kein Bild.</translation>
    </message>
    <message>
        <source>This picture cannot be opened: %1.</source>
        <translation>Dieses Bild lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>This is not a picture that Tafla can read. Use a JPEG or PNG file.</source>
        <translation>Das ist kein Bild, das Tafla lesen kann. Verwende eine JPEG- oder PNG-Datei.</translation>
    </message>
    <message>
        <source>This picture is %1 by %2 pixels, and the limit is %3 megapixels. Scale it down.</source>
        <translation>Dieses Bild hat %1 mal %2 Pixel, die Grenze liegt bei %3 Megapixeln. Verkleinere es.</translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation>Für dieses Bild reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>A camera cannot follow this board, because its cells are too far apart.</source>
        <translation>Eine Kamera kann dieses Brett nicht verfolgen, weil seine Felder zu weit auseinanderliegen.</translation>
    </message>
    <message>
        <source>The board could not be cut out of the picture. Check the corners, or use a smaller picture.</source>
        <translation>Das Brett ließ sich nicht aus dem Bild ausschneiden. Prüfe die Ecken, oder verwende ein kleineres Bild.</translation>
    </message>
    <message>
        <source>The camera does not see %1.</source>
        <translation>Die Kamera sieht %1 nicht.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks too much like an empty cell. Check the samples, add light, or use pieces that stand out from the board and from what is behind it.</source>
        <translation>„%1“ sieht einem leeren Feld zu ähnlich. Prüfe die Proben, sorge für mehr Licht, oder nimm Steine, die sich vom Brett und vom Hintergrund abheben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; look too alike. Check the samples, use white light, or choose pieces that differ more.</source>
        <translation>„%1“ und „%2“ sehen sich zu ähnlich. Prüfe die Proben, verwende weißes Licht, oder wähle Steine, die sich stärker unterscheiden.</translation>
    </message>
    <message>
        <source>The picture is very dark. Add light, and lock the exposure again afterwards.</source>
        <translation>Das Bild ist sehr dunkel. Sorge für mehr Licht und sperre danach die Belichtung neu.</translation>
    </message>
    <message>
        <source>The picture is blurred. Focus the camera, clean its lens, and steady its stand.</source>
        <translation>Das Bild ist unscharf. Stelle die Kamera scharf, reinige ihr Objektiv und stabilisiere ihr Stativ.</translation>
    </message>
    <message>
        <source>Some cells are only %1 pixels wide. Bring the camera closer, or point it more squarely at the board.</source>
        <translation>Manche Felder sind nur %1 Pixel breit. Bringe die Kamera näher heran, oder richte sie senkrechter aufs Brett.</translation>
    </message>
    <message>
        <source>The picture does not show %1. Move the camera back.</source>
        <translation>Das Bild zeigt %1 nicht. Stelle die Kamera weiter weg.</translation>
    </message>
    <message>
        <source>There is glare on %1. Move the lamp or the camera aside, or stand a plain card behind the frame.</source>
        <translation>Auf %1 spiegelt sich Licht. Rücke die Lampe oder die Kamera zur Seite, oder stelle einen einfarbigen Karton hinter den Rahmen.</translation>
    </message>
    <message>
        <source>There is glare on %1. Move the lamp or the camera aside, or soften the light.</source>
        <translation>Auf %1 spiegelt sich Licht. Rücke die Lampe oder die Kamera zur Seite, oder sorge für weicheres Licht.</translation>
    </message>
</context>
<context>
    <name>words</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, {%2 p:|adj:|ein:ein{%2 f dat:er|f:e|dat:em|n:|akk:en} |dein:dein{%2 f dat:er|f:e|dat:em|n:|akk:en} |kein:kein{%2 f dat:er|f:e|dat:em|n:|akk:en} }%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 {kein adj:oder|kein:und|oder} {%2 p:|adj:|ein:ein{%2 f dat:er|f:e|dat:em|n:|akk:en} |dein:dein{%2 f dat:er|f:e|dat:em|n:|akk:en} |kein:kein{%2 f dat:er|f:e|dat:em|n:|akk:en} }%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>an %1</source>
        <translation>{f dat:einer|f:eine|dat:einem|n:ein|akk:einen|ein} %1{+art ein}</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>{f dat:einer|f:eine|dat:einem|n:ein|akk:einen|ein} %1{+art ein}</translation>
    </message>
    <message>
        <source>which</source>
        <translation>welche</translation>
    </message>
    <message>
        <source>going</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>how many</source>
        <translation>wie viele</translation>
    </message>
    <message>
        <source>first</source>
        <translation>erste</translation>
    </message>
    <message>
        <source>second</source>
        <translation>zweite</translation>
    </message>
    <message>
        <source>What stands there</source>
        <translation>Was dort steht</translation>
    </message>
    <message>
        <source>empty cells</source>
        <translation>leere Felder</translation>
    </message>
    <message>
        <source>your pieces</source>
        <translation>deine Steine</translation>
    </message>
    <message>
        <source>enemy pieces</source>
        <translation>gegnerische Steine</translation>
    </message>
    <message>
        <source>any pieces</source>
        <translation>beliebige Steine</translation>
    </message>
    <message>
        <source>your team-mates&apos; pieces</source>
        <translation>Steine deiner Mitspieler im Team</translation>
    </message>
    <message>
        <source>nobody&apos;s pieces</source>
        <translation>Steine ohne Besitzer</translation>
    </message>
    <message>
        <source>cells under attack</source>
        <translation>angegriffene Felder</translation>
    </message>
    <message>
        <source>piles that hold…</source>
        <translation>Stapel mit…</translation>
    </message>
    <message>
        <source>piles of a height</source>
        <translation>Stapel einer Höhe</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>This move</source>
        <translation>Dieser Zug</translation>
    </message>
    <message>
        <source>where the move ends</source>
        <translation>wo der Zug endet</translation>
    </message>
    <message>
        <source>where the move begins</source>
        <translation>wo der Zug beginnt</translation>
    </message>
    <message>
        <source>what the move passes or jumps</source>
        <translation>was der Zug überquert oder überspringt</translation>
    </message>
    <message>
        <source>where the action before ended</source>
        <translation>wo die vorige Aktion endete</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Places on the board</source>
        <translation>Orte auf dem Brett</translation>
    </message>
    <message>
        <source>rows from your side (−1 is the far row)</source>
        <translation>Reihen von deiner Seite aus (−1 ist die letzte)</translation>
    </message>
    <message>
        <source>rows by number</source>
        <translation>Reihen nach Nummer</translation>
    </message>
    <message>
        <source>columns by number</source>
        <translation>Spalten nach Nummer</translation>
    </message>
    <message>
        <source>chosen cells</source>
        <translation>gewählte Felder</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>{=p n}Felder{dat:n}</translation>
    </message>
    <message>
        <source>the rim of the board</source>
        <translation>der Rand des Bretts</translation>
    </message>
    <message>
        <source>towards</source>
        <translation>in Richtung</translation>
    </message>
    <message>
        <source>dark cells</source>
        <translation>dunkle Felder</translation>
    </message>
    <message>
        <source>light cells</source>
        <translation>helle Felder</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>überall</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>nirgends</translation>
    </message>
    <message>
        <source>all cells</source>
        <translation>alle Felder</translation>
    </message>
    <message>
        <source>the edges between cells</source>
        <translation>{dat:den|die} Kanten zwischen Feldern</translation>
    </message>
    <message>
        <source>the corners between cells</source>
        <translation>{dat:den|die} Ecken zwischen Feldern</translation>
    </message>
    <message>
        <source>Neighbours, lines and groups</source>
        <translation>Nachbarn, Reihen und Gruppen</translation>
    </message>
    <message>
        <source>next to…</source>
        <translation>neben…</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>in a straight line from…</source>
        <translation>in gerader Linie von…</translation>
    </message>
    <message>
        <source>from</source>
        <translation>von</translation>
    </message>
    <message>
        <source>through</source>
        <translation>durch</translation>
    </message>
    <message>
        <source>most steps</source>
        <translation>höchstens Schritte</translation>
    </message>
    <message>
        <source>connected to…</source>
        <translation>verbunden mit…</translation>
    </message>
    <message>
        <source>trapped between…</source>
        <translation>eingeschlossen zwischen…</translation>
    </message>
    <message>
        <source>one end</source>
        <translation>ein Ende</translation>
    </message>
    <message>
        <source>what is trapped</source>
        <translation>was eingeschlossen ist</translation>
    </message>
    <message>
        <source>other end</source>
        <translation>anderes Ende</translation>
    </message>
    <message>
        <source>part of a line</source>
        <translation>Teil einer Reihe</translation>
    </message>
    <message>
        <source>part of a line of an exact length</source>
        <translation>Teil einer Reihe von genauer Länge</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>all of these at once</source>
        <translation>alles davon zugleich</translation>
    </message>
    <message>
        <source>any of these</source>
        <translation>irgendetwas davon</translation>
    </message>
    <message>
        <source>anything but…</source>
        <translation>alles außer…</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Auf dem Brett</translation>
    </message>
    <message>
        <source>there is at least one…</source>
        <translation>es gibt mindestens ein…</translation>
    </message>
    <message>
        <source>there is no…</source>
        <translation>es gibt kein…</translation>
    </message>
    <message>
        <source>there is a line</source>
        <translation>es gibt eine Reihe</translation>
    </message>
    <message>
        <source>one group connects…</source>
        <translation>eine Gruppe verbindet…</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>you have no legal move</source>
        <translation>du keinen erlaubten Zug hast</translation>
    </message>
    <message>
        <source>Compare numbers</source>
        <translation>Zahlen vergleichen</translation>
    </message>
    <message>
        <source>is exactly</source>
        <translation>ist genau</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>is more than</source>
        <translation>ist mehr als</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>ist weniger als</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>all of these hold</source>
        <translation>alles davon gilt</translation>
    </message>
    <message>
        <source>any of these holds</source>
        <translation>eines davon gilt</translation>
    </message>
    <message>
        <source>this does not hold</source>
        <translation>dies gilt nicht</translation>
    </message>
    <message>
        <source>this holds for every player</source>
        <translation>dies gilt für jeden Spieler</translation>
    </message>
    <message>
        <source>this holds for some player</source>
        <translation>dies gilt für irgendeinen Spieler</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>the number of…</source>
        <translation>die Anzahl von…</translation>
    </message>
    <message>
        <source>the pieces in piles</source>
        <translation>die Steine in Stapeln</translation>
    </message>
    <message>
        <source>on</source>
        <translation>auf</translation>
    </message>
    <message>
        <source>the number of separate groups</source>
        <translation>die Anzahl getrennter Gruppen</translation>
    </message>
    <message>
        <source>the pieces in your supply</source>
        <translation>die Steine in deinem Vorrat</translation>
    </message>
    <message>
        <source>your supply of one kind</source>
        <translation>dein Vorrat einer Art</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>Die bisherige Partie</translation>
    </message>
    <message>
        <source>the roll of the dice</source>
        <translation>{=f}{dat:der|die} Augenzahl</translation>
    </message>
    <message>
        <source>one die (1 is the highest)</source>
        <translation>ein Würfel (1 ist der höchste)</translation>
    </message>
    <message>
        <source>the length of this move</source>
        <translation>{=f}{dat:der|die} Länge dieses Zuges</translation>
    </message>
    <message>
        <source>the pieces that this move captured</source>
        <translation>die in diesem Zug geschlagenen Steine</translation>
    </message>
    <message>
        <source>the moves played</source>
        <translation>die gespielten Züge</translation>
    </message>
    <message>
        <source>the moves without progress</source>
        <translation>die Züge ohne Fortschritt</translation>
    </message>
    <message>
        <source>the passes in a row</source>
        <translation>wie oft in Folge gepasst wurde</translation>
    </message>
    <message>
        <source>how often this came up before</source>
        <translation>wie oft dies schon vorkam</translation>
    </message>
    <message>
        <source>board or position</source>
        <translation>board oder position</translation>
    </message>
    <message>
        <source>your seat&apos;s number</source>
        <translation>{=f}{dat:der|die} Nummer deines Platzes</translation>
    </message>
    <message>
        <source>the number of players</source>
        <translation>{=f}{dat:der|die} Anzahl der Spieler</translation>
    </message>
    <message>
        <source>Calculate</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>minus</translation>
    </message>
    <message>
        <source>times</source>
        <translation>mal</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>geteilt durch</translation>
    </message>
    <message>
        <source>the remainder after dividing by</source>
        <translation>der Rest beim Teilen durch</translation>
    </message>
    <message>
        <source>the smaller of two</source>
        <translation>die kleinere von zweien</translation>
    </message>
    <message>
        <source>the larger of two</source>
        <translation>die größere von zweien</translation>
    </message>
    <message>
        <source>rounded down</source>
        <translation>abgerundet</translation>
    </message>
    <message>
        <source>Several ways</source>
        <translation>Mehrere Richtungen</translation>
    </message>
    <message>
        <source>through any side</source>
        <translation>über eine beliebige Seite</translation>
    </message>
    <message>
        <source>diagonally</source>
        <translation>diagonal</translation>
    </message>
    <message>
        <source>through any corner</source>
        <translation>über eine beliebige Ecke</translation>
    </message>
    <message>
        <source>in any direction</source>
        <translation>in beliebiger Richtung</translation>
    </message>
    <message>
        <source>along any straight line</source>
        <translation>entlang einer beliebigen Geraden</translation>
    </message>
    <message>
        <source>between a cell and its edges or corners</source>
        <translation>zwischen einem Feld und seinen Kanten oder Ecken</translation>
    </message>
    <message>
        <source>to the cell with row and column exchanged</source>
        <translation>auf das Feld mit vertauschter Reihe und Spalte</translation>
    </message>
    <message>
        <source>As the player sits</source>
        <translation>Aus Sicht des Spielers</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>vorwärts</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>rückwärts</translation>
    </message>
    <message>
        <source>sideways</source>
        <translation>seitwärts</translation>
    </message>
    <message>
        <source>diagonally forward</source>
        <translation>diagonal vorwärts</translation>
    </message>
    <message>
        <source>diagonally backward</source>
        <translation>diagonal rückwärts</translation>
    </message>
    <message>
        <source>to your left</source>
        <translation>nach links (von dir aus)</translation>
    </message>
    <message>
        <source>to your right</source>
        <translation>nach rechts (von dir aus)</translation>
    </message>
    <message>
        <source>forward and to your left</source>
        <translation>nach vorn links</translation>
    </message>
    <message>
        <source>forward and to your right</source>
        <translation>nach vorn rechts</translation>
    </message>
    <message>
        <source>backward and to your left</source>
        <translation>nach hinten links</translation>
    </message>
    <message>
        <source>backward and to your right</source>
        <translation>nach hinten rechts</translation>
    </message>
    <message>
        <source>The same for everybody</source>
        <translation>Für alle gleich</translation>
    </message>
    <message>
        <source>up</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>down</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>nach links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>up and to the left</source>
        <translation>nach oben links</translation>
    </message>
    <message>
        <source>up and to the right</source>
        <translation>nach oben rechts</translation>
    </message>
    <message>
        <source>down and to the left</source>
        <translation>nach unten links</translation>
    </message>
    <message>
        <source>down and to the right</source>
        <translation>nach unten rechts</translation>
    </message>
    <message>
        <source>straight on</source>
        <translation>geradeaus</translation>
    </message>
    <message>
        <source>straight back</source>
        <translation>gerade zurück</translation>
    </message>
    <message>
        <source>to either side</source>
        <translation>zu einer der beiden Seiten</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>a leap, turned any way</source>
        <translation>ein Sprung, beliebig gedreht</translation>
    </message>
    <message>
        <source>a leap, one way only</source>
        <translation>ein Sprung, nur in eine Richtung</translation>
    </message>
    <message>
        <source>along a track</source>
        <translation>entlang einer Bahn</translation>
    </message>
    <message>
        <source>the opposite of…</source>
        <translation>das Gegenteil von…</translation>
    </message>
    <message>
        <source>turned either way</source>
        <translation>nach beiden Seiten gedreht</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>It depends</source>
        <translation>Je nachdem</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>one or the other, by a test</source>
        <translation>das eine oder das andere, nach einer Bedingung</translation>
    </message>
    <message>
        <source>if</source>
        <translation>wenn</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>for the next player</source>
        <translation>für den nächsten Spieler</translation>
    </message>
    <message>
        <source>for one seat</source>
        <translation>für einen Platz</translation>
    </message>
    <message>
        <source>seat</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>%1 of the next player&apos;s</source>
        <translation>%1 des nächsten Spielers</translation>
    </message>
    <message>
        <source>%1 that belongs to nobody</source>
        <translation>%1 ohne Besitzer</translation>
    </message>
    <message>
        <source>take another turn</source>
        <translation>mache noch einen Zug</translation>
    </message>
    <message>
        <source>miss your next turn</source>
        <translation>setze einmal aus</translation>
    </message>
    <message>
        <source>skip the next player</source>
        <translation>überspringe den nächsten Spieler</translation>
    </message>
    <message>
        <source>reverse the order of play</source>
        <translation>kehre die Spielreihenfolge um</translation>
    </message>
    <message>
        <source>If it lands on other pieces, it goes on top of them.</source>
        <translation>Landet der Stein auf anderen, kommt er obenauf.</translation>
    </message>
    <message>
        <source>If it lands on another piece, the two change places.</source>
        <translation>Landet der Stein auf einem anderen, tauschen beide die Plätze.</translation>
    </message>
    <message>
        <source>An enemy piece that it lands on goes back to its start.</source>
        <translation>Ein gegnerischer Stein auf dem Zielfeld geht an seinen Start zurück.</translation>
    </message>
    <message>
        <source>An enemy piece that it lands on goes back to its owner&apos;s supply.</source>
        <translation>Ein gegnerischer Stein auf dem Zielfeld geht in den Vorrat seines Besitzers zurück.</translation>
    </message>
    <message>
        <source>any number of</source>
        <translation>beliebig viele</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>one step %1</source>
        <translation>einen Schritt %1</translation>
    </message>
    <message>
        <source>any distance %1</source>
        <translation>beliebig weit %1</translation>
    </message>
    <message>
        <source>%1, as many steps as you rolled,</source>
        <translation>um die gewürfelte Augenzahl %1</translation>
    </message>
    <message>
        <source>%1, as many steps as %2,</source>
        <translation>%1 (so viele Schritte wie %2{nom})</translation>
    </message>
    <message>
        <source>%1 steps %2</source>
        <translation>%1 Schritte %2</translation>
    </message>
    <message>
        <source>a piece from your supply</source>
        <translation>{=m}{f dat:einer|f:eine|dat:einem|n:ein|akk:einen|ein} Stein aus deinem Vorrat</translation>
    </message>
    <message>
        <source>Place %1 on a free edge between %2.</source>
        <translation>Setze %1{akk} auf eine freie Kante zwischen %2{dat}.</translation>
    </message>
    <message>
        <source>Place %1 on a free corner between %2.</source>
        <translation>Setze %1{akk} auf eine freie Ecke zwischen %2{dat}.</translation>
    </message>
    <message>
        <source>Place %1 on %2.</source>
        <translation>Lege %1{akk} auf %2{akk}.</translation>
    </message>
    <message>
        <source>Place %1 %2.</source>
        <translation>Setze %1{akk} %2{hin}.</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 über %2{akk}</translation>
    </message>
    <message>
        <source>%1 onto %2</source>
        <translation>%1 auf %2{akk}</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>to an empty %1 or to capture an enemy piece</source>
        <translation>auf {f:eine leere|n:ein leeres|einen leeren} %1{akk} oder schlage so einen gegnerischen Stein</translation>
    </message>
    <message>
        <source>to capture %1</source>
        <translation>und schlage dabei %1{akk}</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>auf %1{akk}</translation>
    </message>
    <message>
        <source>Move %1 %2, anywhere on the board.</source>
        <translation>Ziehe %1{akk} frei über das ganze Brett %2.</translation>
    </message>
    <message>
        <source>Jump %1 %2 %3.</source>
        <translation>Springe mit %1{dat} %2 %3.</translation>
    </message>
    <message>
        <source>Move %1 %2 %3.</source>
        <translation>Ziehe %1{akk} %2 %3.</translation>
    </message>
    <message>
        <source>Nothing blocks its way.</source>
        <translation>Nichts versperrt den Weg.</translation>
    </message>
    <message>
        <source>It may pass only %1.</source>
        <translation>Der Weg darf nur über %1{akk} führen.</translation>
    </message>
    <message>
        <source>If the way ends first, it stops there.</source>
        <translation>Endet der Weg vorher, hält der Stein dort an.</translation>
    </message>
    <message>
        <source>If the way ends first, it goes back for the steps that are left.</source>
        <translation>Endet der Weg vorher, geht der Stein die übrigen Schritte zurück.</translation>
    </message>
    <message>
        <source>The whole pile moves.</source>
        <translation>Der ganze Stapel zieht.</translation>
    </message>
    <message>
        <source>You lift %1 pieces off the pile.</source>
        <translation>Du hebst %1 Steine vom Stapel.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Nimm %1{akk}.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Take %1 %2 from %3.</source>
        <translation>Nimm %1 %2{akk} von %3{dat}.</translation>
    </message>
    <message>
        <source>Pick up all the %1 from one %2 %3, and drop them one by one %4.</source>
        <translation>Nimm alle %1{akk art} aus {%2 f:einer|einem} %2{dat} %3 und verteile sie einzeln %4.</translation>
    </message>
    <message>
        <source>Drop them only %1.</source>
        <translation>Verteile sie nur %1{hin}.</translation>
    </message>
    <message>
        <source>This move does nothing yet.</source>
        <translation>Dieser Zug tut noch nichts.</translation>
    </message>
    <message>
        <source>You may pass.</source>
        <translation>Du darfst passen.</translation>
    </message>
    <message>
        <source>You may choose %1.</source>
        <translation>Du darfst %1{akk} wählen.</translation>
    </message>
    <message>
        <source>Otherwise it must cover %1.</source>
        <translation>Andernfalls muss der Stein %1{akk} bedecken.</translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation>Dann %1.</translation>
    </message>
    <message>
        <source>When it has stopped, %1.</source>
        <translation>Sobald der Stein steht, %1.</translation>
    </message>
    <message>
        <source>This is allowed only if afterwards %1.</source>
        <translation>Nach dem Zug muss gelten, dass %1.</translation>
    </message>
    <message>
        <source>Whenever you can do this, it goes before any ordinary move.</source>
        <translation>Wann immer das möglich ist, geht es jedem gewöhnlichen Zug vor.</translation>
    </message>
    <message>
        <source>You may do this only if you have no other move.</source>
        <translation>Das darfst du nur, wenn du keinen anderen Zug hast.</translation>
    </message>
    <message>
        <source>This is %1, which only follows another move.</source>
        <translation>Das ist der Zug %1, der nur auf einen anderen folgt.</translation>
    </message>
    <message>
        <source>This is allowed only if %1.</source>
        <translation>Das ist nur erlaubt, wenn %1.</translation>
    </message>
    <message>
        <source>It must not land %1.</source>
        <translation>Der Stein darf nicht %1 landen.</translation>
    </message>
    <message>
        <source>It must land %1.</source>
        <translation>Der Stein muss %1 landen.</translation>
    </message>
    <message>
        <source>If %1, it must cover %2.</source>
        <translation>Wenn %1, muss der Stein %2{akk} bedecken.</translation>
    </message>
    <message>
        <source>It must cover %1.</source>
        <translation>Der Stein muss %1{akk} bedecken.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>It jumps over %1.</source>
        <translation>Der Stein springt über %1{akk}.</translation>
    </message>
    <message>
        <source>It may cross %1 empty %3 before the jump, and %2 empty %3 after it.</source>
        <translation>Der Stein darf vor dem Sprung %1 leere %3 überqueren und danach %2 leere %3.</translation>
    </message>
    <message>
        <source>It goes %1 onto %2.</source>
        <translation>Der Stein zieht %1 auf %2{akk}.</translation>
    </message>
    <message>
        <source>It goes %1.</source>
        <translation>Der Stein zieht %1.</translation>
    </message>
    <message>
        <source>It may go on in the same way as often as you like.</source>
        <translation>Der Stein darf beliebig oft auf dieselbe Weise weiterziehen.</translation>
    </message>
    <message>
        <source>It must go on in the same way for as long as it can.</source>
        <translation>Der Stein muss auf dieselbe Weise weiterziehen, solange er kann.</translation>
    </message>
    <message>
        <source>You must choose a longest such run.</source>
        <translation>Du musst eine der längsten solchen Folgen wählen.</translation>
    </message>
    <message>
        <source>It may not turn straight back.</source>
        <translation>Der Stein darf nicht direkt umkehren.</translation>
    </message>
    <message>
        <source>It may not land where it has been.</source>
        <translation>Der Stein darf nicht landen, wo er schon war.</translation>
    </message>
    <message>
        <source>you may play %1</source>
        <translation>darfst du %1{akk} spielen</translation>
    </message>
    <message>
        <source>you must play %1</source>
        <translation>musst du %1{akk} spielen</translation>
    </message>
    <message>
        <source>you must play %1 if you can</source>
        <translation>musst du nach Möglichkeit %1{akk} spielen</translation>
    </message>
    <message>
        <source>If %1, %2.</source>
        <translation>Wenn %1, %2.</translation>
    </message>
    <message>
        <source>After that, %1.</source>
        <translation>Danach %1.</translation>
    </message>
    <message>
        <source>the top piece of %2</source>
        <translation>den obersten Stein von %2{dat}</translation>
    </message>
    <message>
        <source>the top %1 pieces of %2</source>
        <translation>die obersten %1 Steine von %2{dat}</translation>
    </message>
    <message>
        <source>put %1 under %2</source>
        <translation>lege %1{akk} unter %2{akk}</translation>
    </message>
    <message>
        <source>put %1 on %2</source>
        <translation>setze %1{akk} auf %2{akk}</translation>
    </message>
    <message>
        <source>take %1 into your supply</source>
        <translation>nimm %1{akk} in deinen Vorrat</translation>
    </message>
    <message>
        <source>return %1 to its owner&apos;s supply</source>
        <translation>gib %1{akk} in den Vorrat des Besitzers zurück</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>entferne %1{akk}</translation>
    </message>
    <message>
        <source>move %1 one step %2</source>
        <translation>versetze %1{akk} einen Schritt %2</translation>
    </message>
    <message>
        <source>put %1 under the pile on %2</source>
        <translation>lege %1{akk} unter den Stapel auf %2{dat}</translation>
    </message>
    <message>
        <source>move %1 to %2</source>
        <translation>versetze %1{akk} auf %2{akk}</translation>
    </message>
    <message>
        <source>take over %1</source>
        <translation>übernimm %1{akk}</translation>
    </message>
    <message>
        <source>a piece</source>
        <translation>{=m}{f dat:einer|f:eine|dat:einem|n:ein|akk:einen|ein} Stein</translation>
    </message>
    <message>
        <source>change %1 into %2</source>
        <translation>verwandle %1{akk} in %2{akk}</translation>
    </message>
    <message>
        <source>%1 of yours</source>
        <translation>%1 deiner Farbe</translation>
    </message>
    <message>
        <source>mark %1 as %2</source>
        <translation>markiere %1{akk} mit %2{dat}</translation>
    </message>
    <message>
        <source>take the mark %2 off %1</source>
        <translation>entferne die Markierung %2 von %1{dat}</translation>
    </message>
    <message>
        <source>draw a card from the deck %1</source>
        <translation>ziehe eine Karte vom Stapel %1</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>tue nichts</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>erhöhe %2{akk} um %1{akk}</translation>
    </message>
    <message>
        <source>take %1 from %2</source>
        <translation>verringere %2{akk} um %1{akk}</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>setze %1{akk} auf %2{akk}</translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation>%1 (wenn %2)</translation>
    </message>
    <message>
        <source>points</source>
        <translation>{=p m}Punkte{dat:n}</translation>
    </message>
    <message>
        <source>point</source>
        <translation>{=m}Punkt</translation>
    </message>
    <message>
        <source>pits</source>
        <translation>{=p f}Mulden</translation>
    </message>
    <message>
        <source>pit</source>
        <translation>{=f}Mulde</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>{=p n}Felder{dat:n}</translation>
    </message>
    <message>
        <source>space</source>
        <translation>{=n}Feld</translation>
    </message>
    <message>
        <source>squares</source>
        <translation>{=p n}Felder{dat:n}</translation>
    </message>
    <message>
        <source>square</source>
        <translation>{=n}Feld</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>{=n}Feld</translation>
    </message>
    <message>
        <source>%1 (for the next player)</source>
        <translation>%1 (für den nächsten Spieler)</translation>
    </message>
    <message>
        <source>%1 (for seat %2)</source>
        <translation>%1 (für Platz %2)</translation>
    </message>
    <message>
        <source>along a row or column</source>
        <translation>waagerecht oder senkrecht</translation>
    </message>
    <message>
        <source>along a line</source>
        <translation>entlang einer Linie</translation>
    </message>
    <message>
        <source>in any of the six directions</source>
        <translation>in eine der sechs Richtungen</translation>
    </message>
    <message>
        <source>along a strip of triangles</source>
        <translation>entlang eines Streifens von Dreiecken</translation>
    </message>
    <message>
        <source>along %1</source>
        <translation>{p:über die|f:auf der|m:auf dem|entlang} %1{nom}</translation>
    </message>
    <message>
        <source>along the track</source>
        <translation>entlang der Bahn</translation>
    </message>
    <message>
        <source>the opposite way to %1</source>
        <translation>in die Gegenrichtung (statt %1)</translation>
    </message>
    <message>
        <source>%1° to either side of %2</source>
        <translation>%2, aber um %1° zur einen oder anderen Seite gedreht</translation>
    </message>
    <message>
        <source>by a leap (%1, turned any way)</source>
        <translation>mit einem Sprung (%1, beliebig gedreht)</translation>
    </message>
    <message>
        <source>by a leap (%1)</source>
        <translation>mit einem Sprung (%1)</translation>
    </message>
    <message>
        <source>A script decides the moves and the end.</source>
        <translation>Ein Skript bestimmt die Züge und das Ende.</translation>
    </message>
    <message>
        <source>on the dark cells</source>
        <translation>auf den dunklen Feldern</translation>
    </message>
    <message>
        <source>on the light cells</source>
        <translation>auf den hellen Feldern</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf {hin:%1{akk}|%1{dat}}</translation>
    </message>
    <message>
        <source>seat %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2{akk}</translation>
    </message>
    <message>
        <source>%1 is a game for one player.</source>
        <translation>%1 ist ein Spiel für eine Person.</translation>
    </message>
    <message>
        <source>%1 is a game for %2 players: %3.</source>
        <translation>%1 ist ein Spiel für %2 Spieler: %3.</translation>
    </message>
    <message>
        <source>%1 plays for the team %2.</source>
        <translation>%1 spielt für das Team %2.</translation>
    </message>
    <message>
        <source>%1 plays alone.</source>
        <translation>%1 spielt allein.</translation>
    </message>
    <message>
        <source>For this seat, forward is %1.</source>
        <translation>Für diesen Platz heißt vorwärts: %1.</translation>
    </message>
    <message>
        <source>%1 is on unless you switch it off.</source>
        <translation>%1 ist an, sofern du es nicht ausschaltest.</translation>
    </message>
    <message>
        <source>%1 is off unless you switch it on.</source>
        <translation>%1 ist aus, sofern du es nicht einschaltest.</translation>
    </message>
    <message>
        <source>%1 is usually %2, and can be from %3 to %4.</source>
        <translation>%1 ist normalerweise %2 und kann zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>%1 is usually %2.</source>
        <translation>%1 ist normalerweise %2.</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>{=p n}Sechsecke{dat:n}</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>{=p n}Dreiecke{dat:n}</translation>
    </message>
    <message>
        <source>The board has %1 %2.</source>
        <translation>Das Brett hat %1 %2.</translation>
    </message>
    <message>
        <source>The board has %1 by %2 %3.</source>
        <translation>Das Brett hat %1 mal %2 %3.</translation>
    </message>
    <message>
        <source>The board is a hexagon of %1, %2 to a side.</source>
        <translation>Das Brett ist ein Sechseck aus %1{dat}, mit %2 pro Seite.</translation>
    </message>
    <message>
        <source>The board is a triangle of %1, %2 to a side.</source>
        <translation>Das Brett ist ein Dreieck aus %1{dat}, mit %2 pro Seite.</translation>
    </message>
    <message>
        <source>The board is a star of %1, with points of %2 rows.</source>
        <translation>Das Brett ist ein Stern aus %1{dat}, mit Spitzen aus %2 Reihen.</translation>
    </message>
    <message>
        <source>The board is a rhombus of %1, %2 to a side.</source>
        <translation>Das Brett ist eine Raute aus %1{dat}, mit %2 pro Seite.</translation>
    </message>
    <message>
        <source>No piece ever stands %1.</source>
        <translation>Kein Stein steht jemals %1.</translation>
    </message>
    <message>
        <source>Several pieces can share one %1.</source>
        <translation>Mehrere Steine können sich {f:eine|n:ein|einen} %1{akk} teilen.</translation>
    </message>
    <message>
        <source>A wall divides %1 in two.</source>
        <translation>Eine Wand teilt %1 in zwei Hälften.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Walls part %1.</source>
        <translation>Wände trennen %1.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Arrows lead %1.</source>
        <translation>Pfeile führen %1.</translation>
    </message>
    <message>
        <source>Ladders lead %1.</source>
        <translation>Leitern führen %1.</translation>
    </message>
    <message>
        <source>Snakes lead %1.</source>
        <translation>Schlangen führen %1.</translation>
    </message>
    <message>
        <source>Lines lead %1.</source>
        <translation>Linien führen %1.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>den Text „%1“</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>There is %1 %2.</source>
        <translation>Es gibt %1 %2.</translation>
    </message>
    <message>
        <source>At the start there are %1 %2 %3.</source>
        <translation>Zu Beginn gibt es %1 %2 %3.</translation>
    </message>
    <message>
        <source>At the start there are %1 %2.</source>
        <translation>Zu Beginn gibt es %1 %2.</translation>
    </message>
    <message>
        <source>Each player has %1 %2 to place.</source>
        <translation>Jeder Spieler hat %1 %2{akk} zum Setzen.</translation>
    </message>
    <message>
        <source>The supply of %1 is %2.</source>
        <translation>Der Vorrat an %1{dat} beträgt %2.</translation>
    </message>
    <message>
        <source>No %1 are on the board at the start.</source>
        <translation>Zu Beginn sind keine %1 auf dem Brett.</translation>
    </message>
    <message>
        <source>On the board they belong to nobody.</source>
        <translation>Auf dem Brett gehören sie niemandem.</translation>
    </message>
    <message>
        <source>They may not be turned.</source>
        <translation>Sie dürfen nicht gedreht werden.</translation>
    </message>
    <message>
        <source>They may be turned, but not flipped.</source>
        <translation>Sie dürfen gedreht, aber nicht gewendet werden.</translation>
    </message>
    <message>
        <source>They may be turned and flipped.</source>
        <translation>Sie dürfen gedreht und gewendet werden.</translation>
    </message>
    <message>
        <source>The mark %1 lasts for one move.</source>
        <translation>Die Markierung %1 bleibt einen Zug lang.</translation>
    </message>
    <message>
        <source>The mark %1 lasts until a piece comes or goes there.</source>
        <translation>Die Markierung %1 bleibt, bis dort ein Stein kommt oder geht.</translation>
    </message>
    <message>
        <source>The mark %1 stays until a rule takes it off.</source>
        <translation>Die Markierung %1 bleibt, bis eine Regel sie entfernt.</translation>
    </message>
    <message>
        <source>At the start it is on %1.</source>
        <translation>Zu Beginn liegt sie auf %1{dat}.</translation>
    </message>
    <message>
        <source>Everybody shares the count %1, which begins at %2.</source>
        <translation>Alle teilen sich den Zähler %1, der bei %2{dat} beginnt.</translation>
    </message>
    <message>
        <source>Each player keeps a count of %1, which begins at %2.</source>
        <translation>Jeder Spieler führt den Zähler %1, der bei %2{dat} beginnt.</translation>
    </message>
    <message>
        <source>When you draw “%1”, %2.</source>
        <translation>Wenn du „%1“ ziehst, %2.</translation>
    </message>
    <message>
        <source>The deck has %1 of these.</source>
        <translation>Der Stapel enthält %1 davon.</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>1 bis %1</translation>
    </message>
    <message>
        <source>Before each move, roll a die that shows %1.</source>
        <translation>Wirf vor jedem Zug einen Würfel, der %1 zeigt.</translation>
    </message>
    <message>
        <source>Before each move, roll %1 dice that each show %2.</source>
        <translation>Wirf vor jedem Zug %1 Würfel, die jeweils %2 zeigen.</translation>
    </message>
    <message>
        <source>Take turns, beginning with %1.</source>
        <translation>Gezogen wird reihum, %1 beginnt.</translation>
    </message>
    <message>
        <source>The order of play is %1, again and again.</source>
        <translation>Die Spielreihenfolge ist %1, immer wieder von vorn.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Kannst du nicht ziehen, passt du.</translation>
    </message>
    <message>
        <source>If you cannot move, your turn is skipped.</source>
        <translation>Kannst du nicht ziehen, wirst du übersprungen.</translation>
    </message>
    <message>
        <source>If you cannot move, the game is over.</source>
        <translation>Kannst du nicht ziehen, ist das Spiel zu Ende.</translation>
    </message>
    <message>
        <source>A move is allowed only if afterwards %1.</source>
        <translation>Nach jedem Zug muss gelten, dass %1.</translation>
    </message>
    <message>
        <source>When %1, %2.</source>
        <translation>Wenn %1, %2.</translation>
    </message>
    <message>
        <source>After every move, %1.</source>
        <translation>Nach jedem Zug %1.</translation>
    </message>
    <message>
        <source>if, on your turn, %1</source>
        <translation>{=ohne}zu Beginn deines Zuges, wenn %1</translation>
    </message>
    <message>
        <source>if, after your move, %1</source>
        <translation>{=ohne}nach deinem Zug, wenn %1</translation>
    </message>
    <message>
        <source>when %1</source>
        <translation>{=komma}wenn %1</translation>
    </message>
    <message>
        <source>You win %1.</source>
        <translation>Du gewinnst{komma:,} %1.</translation>
    </message>
    <message>
        <source>You lose %1.</source>
        <translation>Du verlierst{komma:,} %1.</translation>
    </message>
    <message>
        <source>The game is drawn %1.</source>
        <translation>Das Spiel endet unentschieden{komma:,} %1.</translation>
    </message>
    <message>
        <source>The position %1 comes with a question: %2</source>
        <translation>Zur Stellung %1 gehört eine Frage: %2</translation>
    </message>
    <message>
        <source>You can come back to the position %1.</source>
        <translation>Du kannst zur Stellung %1 zurückkehren.</translation>
    </message>
    <message>
        <source>The rule book has the chapter %1.</source>
        <translation>Die Spielanleitung hat das Kapitel %1.</translation>
    </message>
    <message>
        <source>Your score is %1.</source>
        <translation>Deine Punktzahl ist %1.</translation>
    </message>
    <message>
        <source>The lowest score wins.</source>
        <translation>Die niedrigste Punktzahl gewinnt.</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>Die höchste Punktzahl gewinnt.</translation>
    </message>
    <message>
        <source>Moves are written as in chess.</source>
        <translation>Züge werden wie im Schach notiert.</translation>
    </message>
    <message>
        <source>A move is written as the number of its column.</source>
        <translation>Ein Zug wird als Nummer seiner Spalte notiert.</translation>
    </message>
    <message>
        <source>A move is written with the names of its cells.</source>
        <translation>Ein Zug wird mit den Namen seiner Felder notiert.</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>no cell</source>
        <translation>{=n}kein{dat:em} Feld</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere{dat:n}</translation>
    </message>
    <message>
        <source>what was passed over</source>
        <translation>{=n}{dat:dem Übersprungenen|das Übersprungene}</translation>
    </message>
    <message>
        <source>the %1 where the move began</source>
        <translation>{p dat:den|p gen:der|p:die|f dat:der|f:die|dat:dem|n:das|akk:den|der} %1 am Anfang des Zuges</translation>
    </message>
    <message>
        <source>the %1 just played</source>
        <translation>{p dat:den|p gen:der|p:die|f dat:der|f:die|dat:dem|n:das|akk:den|der} gerade gespielt{dat:en|p:en|f:e|n:e|akk:en|e} %1</translation>
    </message>
    <message>
        <source>the %1 just reached</source>
        <translation>{p dat:den|p gen:der|p:die|f dat:der|f:die|dat:dem|n:das|akk:den|der} gerade erreicht{dat:en|p:en|f:e|n:e|akk:en|e} %1</translation>
    </message>
    <message>
        <source>empty %1</source>
        <translation>leer{art dat:en|art p:en|p dat:en|p gen:er|p:e|f dat:er|f:e|dat:em|weak n:e|n:es|akk:en|weak:e|er} %1</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>{=p m}Steine{dat:n}</translation>
    </message>
    <message>
        <source>piece</source>
        <translation>{=m}Stein</translation>
    </message>
    <message>
        <source>enemy %1</source>
        <translation>gegnerisch{art dat:en|art p:en|p dat:en|p gen:er|p:e|f dat:er|f:e|dat:em|weak n:e|n:es|akk:en|weak:e|er} %1{+adj}</translation>
    </message>
    <message>
        <source>allied %1</source>
        <translation>verbündet{art dat:en|art p:en|p dat:en|p gen:er|p:e|f dat:er|f:e|dat:em|weak n:e|n:es|akk:en|weak:e|er} %1{+adj}</translation>
    </message>
    <message>
        <source>neutral %1</source>
        <translation>neutral{art dat:en|art p:en|p dat:en|p gen:er|p:e|f dat:er|f:e|dat:em|weak n:e|n:es|akk:en|weak:e|er} %1{+adj}</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>dein{p dat:en|p gen:er|p:e|f dat:er|f:e|dat:em|n:|akk:en} %1{+art dein}</translation>
    </message>
    <message>
        <source>none of your %1</source>
        <translation>kein{f dat:er|f:e|dat:em|n:es|akk:en|er} deiner %1{gen art}</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>kein{p dat:en|p gen:er|p:e|f dat:er|f:e|dat:em|n:|akk:en} %1{+art kein}</translation>
    </message>
    <message>
        <source>each of your %1</source>
        <translation>jed{f dat:er|f:e|dat:em|n:es|akk:en|er} deiner %1{gen art}</translation>
    </message>
    <message>
        <source>each %1</source>
        <translation>jed{f dat:er|f:e|dat:em|n:es|akk:en|er} %1{+art weak}</translation>
    </message>
    <message>
        <source>one of your %1</source>
        <translation>ein{f dat:er|f:e|dat:em|n:es|akk:en|er} deiner %1{gen art}</translation>
    </message>
    <message>
        <source>%2 if %1, and otherwise %3</source>
        <translation>%2, wenn %1{nom}, und sonst %3</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>{f dat:einer|f:eine|dat:einem|n:ein|akk:einen|ein} beliebig{dat:en|f:e|n:es|akk:en|er} %1</translation>
    </message>
    <message>
        <source>%1, if it is %2,</source>
        <translation>%1, wenn {f:sie|n:es|er} %2{ist} ist,</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1{dat}{ist: besetzt}</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1{akk}</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>nicht (%1)</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>either %1</source>
        <translation>entweder %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in {hin:%1{akk}|%1{dat}}</translation>
    </message>
    <message>
        <source>with %1 in the pile</source>
        <translation>mit %1{dat} im Stapel</translation>
    </message>
    <message>
        <source>marked %1</source>
        <translation>{ist:mit %1{dat} markiert|mit der Markierung %1{nom}}</translation>
    </message>
    <message>
        <source>with no piece</source>
        <translation>{ist:leer|ohne Stein}</translation>
    </message>
    <message>
        <source>on a dark %1</source>
        <translation>auf {hin f:eine dunkle|hin n:ein dunkles|hin:einen dunklen|f:einer dunklen|einem dunklen} %1</translation>
    </message>
    <message>
        <source>on a light %1</source>
        <translation>auf {hin f:eine helle|hin n:ein helles|hin:einen hellen|f:einer hellen|einem hellen} %1</translation>
    </message>
    <message>
        <source>under attack</source>
        <translation>{ist:angegriffen|unter Angriff}</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>auf dem Weg</translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation>in Reihe %1</translation>
    </message>
    <message>
        <source>in rows %1 to %2</source>
        <translation>in {hin:die|den} Reihen %1 bis %2</translation>
    </message>
    <message>
        <source>in column %1</source>
        <translation>in Spalte %1</translation>
    </message>
    <message>
        <source>in columns %1 to %2</source>
        <translation>in {hin:die|den} Spalten %1 bis %2</translation>
    </message>
    <message>
        <source>with a pile of %1</source>
        <translation>mit einem Stapel von %1{dat}</translation>
    </message>
    <message>
        <source>with a pile of %1 to %2</source>
        <translation>mit einem Stapel von %1{dat} bis %2{dat}</translation>
    </message>
    <message>
        <source>in your first row</source>
        <translation>in {hin:deine erste|deiner ersten} Reihe</translation>
    </message>
    <message>
        <source>in the far row</source>
        <translation>in {hin:die letzte|der letzten} Reihe</translation>
    </message>
    <message>
        <source>in row %1 from the far side</source>
        <translation>in Reihe %1 von der Gegenseite aus</translation>
    </message>
    <message>
        <source>in your first %1 rows</source>
        <translation>in deine{hin:|n} ersten %1 Reihen</translation>
    </message>
    <message>
        <source>in the farthest %1 rows</source>
        <translation>in {hin:die|den} letzten %1 Reihen</translation>
    </message>
    <message>
        <source>in row %1 from your side</source>
        <translation>in Reihe %1 von deiner Seite aus</translation>
    </message>
    <message>
        <source>in rows %1 to %2 from your side</source>
        <translation>in {hin:die|den} Reihen %1 bis %2 von deiner Seite aus</translation>
    </message>
    <message>
        <source>the rim</source>
        <translation>{=m}{dat:dem|akk:den|der} Rand</translation>
    </message>
    <message>
        <source>the top edge</source>
        <translation>{=m}{dat:dem|akk:den|der} ober{dat:en|akk:en|e} Rand</translation>
    </message>
    <message>
        <source>the bottom edge</source>
        <translation>{=m}{dat:dem|akk:den|der} unter{dat:en|akk:en|e} Rand</translation>
    </message>
    <message>
        <source>the left edge</source>
        <translation>{=m}{dat:dem|akk:den|der} link{dat:en|akk:en|e} Rand</translation>
    </message>
    <message>
        <source>the right edge</source>
        <translation>{=m}{dat:dem|akk:den|der} recht{dat:en|akk:en|e} Rand</translation>
    </message>
    <message>
        <source>the far edge</source>
        <translation>{=m}{dat:dem|akk:den|der} gegenüberliegend{dat:en|akk:en|e} Rand</translation>
    </message>
    <message>
        <source>your own edge</source>
        <translation>{=m}{dat:deinem eigenen|akk:deinen eigenen|dein eigener} Rand</translation>
    </message>
    <message>
        <source>the last %1 going %2</source>
        <translation>{p dat:den|p gen:der|p:die|f dat:der|f:die|dat:dem|n:das|akk:den|der} letzt{dat:en|p:en|f:e|n:e|akk:en|e} %1 (%2)</translation>
    </message>
    <message>
        <source>at least %1 of %2</source>
        <translation>mindestens %1{nom} %2</translation>
    </message>
    <message>
        <source>next to %1</source>
        <translation>neben {hin:%1{akk}|%1{dat}}</translation>
    </message>
    <message>
        <source>touching %1</source>
        <translation>in Kontakt mit %1{dat}</translation>
    </message>
    <message>
        <source>touching %1 at a side or corner</source>
        <translation>an einer Seite oder Ecke von %1{dat}</translation>
    </message>
    <message>
        <source>corner to corner with %1</source>
        <translation>Ecke an Ecke mit %1{dat}</translation>
    </message>
    <message>
        <source>diagonally next to %1</source>
        <translation>diagonal neben {hin:%1{akk}|%1{dat}}</translation>
    </message>
    <message>
        <source>just above %1</source>
        <translation>direkt über {hin:%1{akk}|%1{dat}}</translation>
    </message>
    <message>
        <source>just below %1</source>
        <translation>direkt unter {hin:%1{akk}|%1{dat}}</translation>
    </message>
    <message>
        <source>just left of %1</source>
        <translation>direkt links von %1{dat}</translation>
    </message>
    <message>
        <source>just right of %1</source>
        <translation>direkt rechts von %1{dat}</translation>
    </message>
    <message>
        <source>just behind %1</source>
        <translation>direkt hinter {hin:%1{akk}|%1{dat}}</translation>
    </message>
    <message>
        <source>just before %1</source>
        <translation>unmittelbar vor {hin:%1{akk}|%1{dat}}</translation>
    </message>
    <message>
        <source>just in front of %1</source>
        <translation>direkt vor {hin:%1{akk}|%1{dat}}</translation>
    </message>
    <message>
        <source>beside %1</source>
        <translation>seitlich neben {hin:%1{akk}|%1{dat}}</translation>
    </message>
    <message>
        <source>side by side with %1</source>
        <translation>Seite an Seite mit %1{dat}</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>in a group that touches %1</source>
        <translation>in einer Gruppe mit Kontakt zu %1{dat}</translation>
    </message>
    <message>
        <source>in an empty area that touches %1</source>
        <translation>in einem leeren Gebiet mit Kontakt zu %1{dat}</translation>
    </message>
    <message>
        <source>in an empty area that touches %1 but %2</source>
        <translation>in einem leeren Gebiet mit Kontakt zu %1{dat}, aber zu %2{dat}</translation>
    </message>
    <message>
        <source>in a line of %1 or more</source>
        <translation>in einer Reihe von %1{dat} oder mehr</translation>
    </message>
    <message>
        <source>in a line of exactly %1</source>
        <translation>in einer Reihe von genau %1{dat}</translation>
    </message>
    <message>
        <source>in a line of %3 between %1 and %2</source>
        <translation>in einer Reihe von %3{dat} zwischen %1{dat} und %2{dat}</translation>
    </message>
    <message>
        <source>in an unbroken line between %1 and %2</source>
        <translation>in einer lückenlosen Reihe zwischen %1{dat} und %2{dat}</translation>
    </message>
    <message>
        <source>within reach of %1</source>
        <translation>in Reichweite von %1{dat}</translation>
    </message>
    <message>
        <source>joined through %2 to %1</source>
        <translation>{ist:über %2{akk} mit %1{dat} verbunden|mit Verbindung über %2{akk} zu %1{dat}}</translation>
    </message>
    <message>
        <source>one step %2 from %1</source>
        <translation>einen Schritt %2 von %1{dat}</translation>
    </message>
    <message>
        <source>up to %4 steps %2 from %1 over %3</source>
        <translation>bis zu %4 Schritte %2 von %1{dat} über %3{akk}</translation>
    </message>
    <message>
        <source>in a straight line from %1, across %3</source>
        <translation>in gerader Linie von %1{dat} über %3{akk}</translation>
    </message>
    <message>
        <source>in a straight line %2 from %1, across %3</source>
        <translation>in gerader Linie %2 von %1{dat} über %3{akk}</translation>
    </message>
    <message>
        <source>Kinds of piece</source>
        <translation>Steinarten</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Tracks and named directions</source>
        <translation>Bahnen und benannte Richtungen</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>other than %1</source>
        <translation>nicht genau %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>weniger als %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>minus %1</source>
        <translation>minus %1</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 plus %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 mal %2</translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation>%1 geteilt durch %2{akk}</translation>
    </message>
    <message>
        <source>the remainder of %1 divided by %2</source>
        <translation>{=m}{dat:dem|akk:den|der} Rest von %1{dat} geteilt durch %2{akk}</translation>
    </message>
    <message>
        <source>the number of %1 just covered</source>
        <translation>{=f}{dat:der|die} Anzahl der gerade bedeckten %1{gen}</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>{=f}{dat:der|die} Anzahl {%1 p:%1{gen}|von %1{dat}}</translation>
    </message>
    <message>
        <source>the number of groups of %1</source>
        <translation>{=f}{dat:der|die} Anzahl der Gruppen aus %1{dat}</translation>
    </message>
    <message>
        <source>the number of %1 in your supply</source>
        <translation>{=f}{dat:der|die} Anzahl der %1{gen} in deinem Vorrat</translation>
    </message>
    <message>
        <source>the highest die</source>
        <translation>{=m}{dat:dem|akk:den|der} höchste{dat:n|akk:n} Würfel</translation>
    </message>
    <message>
        <source>die %1, counted from the highest</source>
        <translation>Würfel %1 (vom höchsten an gezählt)</translation>
    </message>
    <message>
        <source>how often this position has come up before</source>
        <translation>{=f}{dat:der|die} Anzahl früherer Vorkommen dieser Stellung</translation>
    </message>
    <message>
        <source>the smaller of %1 and %2</source>
        <translation>{=n}{dat:dem|das} Minimum von %1{dat} und %2{dat}</translation>
    </message>
    <message>
        <source>the larger of %1 and %2</source>
        <translation>{=n}{dat:dem|das} Maximum von %1{dat} und %2{dat}</translation>
    </message>
    <message>
        <source>%1 (rounded down)</source>
        <translation>%1 (abgerundet)</translation>
    </message>
    <message>
        <source>%2 if %1</source>
        <translation>%2 (wenn %1{nom})</translation>
    </message>
    <message>
        <source>1 if %1</source>
        <translation>1 (wenn %1{nom})</translation>
    </message>
    <message>
        <source>the number of pieces in your supply</source>
        <translation>{=f}{dat:der|die} Anzahl der Steine in deinem Vorrat</translation>
    </message>
    <message>
        <source>the number of pieces captured</source>
        <translation>{=f}{dat:der|die} Anzahl der geschlagenen Steine</translation>
    </message>
    <message>
        <source>the number of moves played</source>
        <translation>{=f}{dat:der|die} Anzahl der gespielten Züge</translation>
    </message>
    <message>
        <source>the number of moves without progress</source>
        <translation>{=f}{dat:der|die} Anzahl der Züge ohne Fortschritt</translation>
    </message>
    <message>
        <source>the number of passes in a row</source>
        <translation>{=f}{dat:der|die} Anzahl der in Folge gepassten Züge</translation>
    </message>
    <message>
        <source>%1 ends the move %2</source>
        <translation>%1 den Zug %2 beendet</translation>
    </message>
    <message>
        <source>the move ends %1</source>
        <translation>der Zug %1 endet</translation>
    </message>
    <message>
        <source>the move does not end %1</source>
        <translation>der Zug nicht %1 endet</translation>
    </message>
    <message>
        <source>there is a way from %1 to %2</source>
        <translation>es einen Weg von %1{dat} zu %2{dat} gibt</translation>
    </message>
    <message>
        <source>there is no way from %1 to %2</source>
        <translation>es keinen Weg von %1{dat} zu %2{dat} gibt</translation>
    </message>
    <message>
        <source>its group is %1</source>
        <translation>seine Gruppe %1{ist} ist</translation>
    </message>
    <message>
        <source>its group is not %1</source>
        <translation>seine Gruppe nicht %1{ist} ist</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 %2{ist} ist</translation>
    </message>
    <message>
        <source>the board is full</source>
        <translation>das Brett voll ist</translation>
    </message>
    <message>
        <source>%1 is on the board</source>
        <translation>%1 auf dem Brett ist</translation>
    </message>
    <message>
        <source>%1 is left</source>
        <translation>%1 übrig ist</translation>
    </message>
    <message>
        <source>this position has not come up before</source>
        <translation>diese Stellung noch nicht vorgekommen ist</translation>
    </message>
    <message>
        <source>the same position has come up %1 times</source>
        <translation>dieselbe Stellung %1-mal vorgekommen ist</translation>
    </message>
    <message>
        <source>no move has been played</source>
        <translation>noch kein Zug gespielt wurde</translation>
    </message>
    <message>
        <source>%1 moves have been played</source>
        <translation>%1 Züge gespielt wurden</translation>
    </message>
    <message>
        <source>%1 single moves have passed without progress</source>
        <translation>%1 Einzelzüge ohne Fortschritt vergangen sind</translation>
    </message>
    <message>
        <source>there have been %1 passes in a row</source>
        <translation>%1-mal in Folge gepasst wurde</translation>
    </message>
    <message>
        <source>you rolled %1</source>
        <translation>du %1{akk} gewürfelt hast</translation>
    </message>
    <message>
        <source>your supply is used up</source>
        <translation>dein Vorrat aufgebraucht ist</translation>
    </message>
    <message>
        <source>you play %1</source>
        <translation>du %1 spielst</translation>
    </message>
    <message>
        <source>you have %1 %2 %3</source>
        <translation>du %1 %2{akk} %3 hast</translation>
    </message>
    <message>
        <source>on the board</source>
        <translation>auf dem Brett</translation>
    </message>
    <message>
        <source>you have %1 %2 in a row</source>
        <translation>du %1 %2{akk} in einer Reihe hast</translation>
    </message>
    <message>
        <source>there are %1 %2 in a row</source>
        <translation>es %1 %2{akk} in einer Reihe gibt</translation>
    </message>
    <message>
        <source>one group of %1 connects %2</source>
        <translation>eine Gruppe aus %1{dat} %2{akk} verbindet</translation>
    </message>
    <message>
        <source>%1, and likewise for every other player</source>
        <translation>%1 und dasselbe für jeden anderen Spieler gilt</translation>
    </message>
    <message>
        <source>%1, or likewise for any other player</source>
        <translation>%1 oder dasselbe für einen anderen Spieler gilt</translation>
    </message>
    <message>
        <source>you have a legal move</source>
        <translation>du einen erlaubten Zug hast</translation>
    </message>
    <message>
        <source>(always)</source>
        <translation>(immer)</translation>
    </message>
    <message>
        <source>(never)</source>
        <translation>(nie)</translation>
    </message>
    <message>
        <source>the option %1 is on</source>
        <translation>die Option %1 an ist</translation>
    </message>
    <message>
        <source>the option %1 is off</source>
        <translation>die Option %1 aus ist</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>es nicht zutrifft, dass %1</translation>
    </message>
    <message>
        <source>The game ends %1. Then the score decides.</source>
        <translation>Das Spiel endet{komma:,} %1. Dann entscheiden die Punkte.</translation>
    </message>
    <message>
        <source>directly between %1 and %2</source>
        <translation>direkt zwischen %1{dat} und %2{dat}</translation>
    </message>
    <message>
        <source>exactly one move has been played</source>
        <translation>genau ein Zug gespielt wurde</translation>
    </message>
    <message>
        <source>more than one move has been played</source>
        <translation>mehr als ein Zug gespielt wurde</translation>
    </message>
    <message>
        <source>your move has captured a piece</source>
        <translation>dein Zug einen Stein geschlagen hat</translation>
    </message>
    <message>
        <source>just one enemy piece is on the board</source>
        <translation>nur noch ein gegnerischer Stein auf dem Brett ist</translation>
    </message>
    <message>
        <source>nobody has a legal move</source>
        <translation>niemand einen erlaubten Zug hat</translation>
    </message>
    <message>
        <source>one step short of %2 going %1</source>
        <translation>einen Schritt vor %2{dat}, wenn man %1 geht</translation>
    </message>
</context>
<context>
    <name>words/number</name>
    <message>
        <source>%1 is %2</source>
        <translation>%1 %2 ist</translation>
    </message>
</context>
<context>
    <name>words/plural</name>
    <message>
        <source>%1</source>
        <extracomment>Marks a piece&apos;s name as plural, also if it is a designer&apos;s own and has no translation.</extracomment>
        <translation>{=+p}%1{+pl}</translation>
    </message>
</context>
</TS>
