<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made: translated by a language model, and not reviewed by a native speaker. -->
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>Asking</name>
    <message>
        <source>Play on from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← →, or the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move back or on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home, End, Page Up, Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start, the end, ten moves back or on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ ↓</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variations of this move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space, + −</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause; faster, slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H, [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlights; the turning point before or after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to 6, C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the move; write a comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right click or drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A highlight or an arrow. Shift: red. Ctrl: blue. Both: yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point with the arrow keys: Return clicks, A draws, Esc ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L, B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live analysis; play its best move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F, V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the board; the next camera</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClusterPlot</name>
    <message>
        <source>Colour clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dot is a cell, and a ring is about as far as a look reaches. Clusters should lie well apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark to light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green to red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue to yellow</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ColourTool</name>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to paint cells. The right button takes the colour off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint every other cell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DivideTool</name>
    <message>
        <source>Divide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click in a cell to build a wall inside it, which makes two cells of it. The part under the pointer is the new one. Click again to take the wall down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides of the new part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take down wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide cell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EngineDialog</name>
    <message>
        <source>Protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an outside engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UCI, as chess engines speak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GTP, as Go and Hex engines speak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla will run this program whenever the engine plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the program</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Eraser</name>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to rub out paint, walls, holes, drawn tracks, lines or points. A stroke keeps to the kind of thing that it began on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GridStep</name>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show where the board is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed &amp;markers, with no click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the four &amp;corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click each column and &amp;row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo a click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting the grid to the picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The markers were found. Check that the grid lies on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid is fitted to the picture. If it is off, drag a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for markers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the clicks to their cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click %1 of %2: in the picture, click the place on the cell&apos;s edge that is picked out below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click %1 of %2: in the picture, click the middle of the cell that is picked out below. The board may lie at any angle.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HoleTool</name>
    <message>
        <source>Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to leave cells out of the board, and again to bring them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill holes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LightsAndNameStep</name>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add lights, and save the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights show where the computer&apos;s piece goes. Without them, the screen does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try the lights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No lights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lights of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few cells should be lit now, in the pieces&apos; colours.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from point to point, or click them in turn and press Esc. Pieces step along lines, and slide on where a line goes straight on. The right button cuts a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MovePreview</name>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1. Moves: %2. Captures: %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PictureTool</name>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture, then click the cells that are to carry it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your picture %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PointTool</name>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add a point, and drag one to move it. The right button deletes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to a grid of half cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete all other points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move point</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RegionTool</name>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A region is a name for some cells, such as a goal, which rules can then use. Click or drag to put cells in or take them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change region</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SamplesStep</name>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach it the pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Click a few cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn from the starting position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep what this table has learnt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgets the samples, and lets the picture run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the middle of a cell. Pieces between the cells, such as fences, need no sample: they are learnt from the first one that is played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The looks stay as they were saved. The next step lets you correct them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the board. The pieces are guessed from the game&apos;s colours; in the next step, put some down and correct any that are wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the pieces up as marked in the picture, and take your hands away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a few pieces of each kind on the board. Choose a look below, and click two or three cells that show it. The first click holds the picture. A look with no click is guessed from the game&apos;s colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 clicked, RGB %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SourceStep</name>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point a camera at the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole board should be in the picture, and the camera should stay where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lock exposure and white balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture or video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or use pictures that you have already:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the picture from changing when a hand comes in. Leave it off in daylight that changes a great deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The virtual camera, to try this out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose pictures of the board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a word or a number, then click the cells that are to carry it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count up from cell to cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each cell&apos;s name on it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrackTool</name>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag through a path&apos;s cells, or click them in turn and press Esc. Drag a ladder or a snake from its start to its end. The right button takes a step out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It carries a piece that lands on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind through every cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New track</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VerifyStep</name>
    <message>
        <source>Verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this what stands there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a few pieces to try it. Click a cell that is wrong, to correct it and teach the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RGB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red, green and blue from 0 to 255, or #rrggbb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise it if this look is missed. Lower it if other things are taken for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guessed from the game&apos;s colours: %1. Put such pieces down to try it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No glare or blur was found, and no looks are too alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands on %1?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the line between two cells, or drag along the lines, to build a wall that pieces cannot step through. Click a wall to take it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take down wall</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ai</name>
    <message>
        <source>The opponent &quot;%1&quot; was made for %2, and gives weight to features that %3 lacks: %4. Choose another opponent, or remove those weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent &quot;%1&quot; gives weight to features that %2 lacks: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over, so there is no move to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not the turn of seat %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Tafla opponent: such a file has &quot;format = 1&quot; and weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has format %1, but this Tafla reads only up to format %2. Update Tafla to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format number. Write: format = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An opponent has no &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the weights under a line &quot;[weights]&quot;, one to a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Tafla opponent: it holds binary data, not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent could not be saved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the piece that must not be lost near the rim and behind others, while the rival is strong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boldness in the ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings the piece that must not be lost to the middle, once the rival is weak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free runners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advancing pieces that none of the rival&apos;s advancing pieces can stop. They count for more as they near their goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side&apos;s part of all that is on the board. It makes the side that is ahead want to exchange.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a side that is well ahead in the ending: how near it has come to the rival, and how far it has driven it from the middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Territory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The empty cells that a side can reach sooner than any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of a side&apos;s pieces that stand next to each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces that cannot be turned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces on cells that cannot be enclosed, such as corners, and a little for those in a row with them along the rim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeping off the corners&apos; neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls for each piece next to an empty cell that cannot be enclosed, which it may give away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staying inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls for each empty cell that a piece touches, where a rival may come to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that lack one piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that a side can still fill, and that need only one more piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that lack two pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines that a side can still fill, and that need two more pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines begun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other lines that a side has begun and can still fill. The fuller count for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side&apos;s score, as the rules would count it now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score that is safe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces that count for a side and lie where no move picks them up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this counter shows for a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held back: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of these a side has not yet placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The square root of how many legal moves a side would have if it were its turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Having the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for the side whose turn it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls by one for each move that a side&apos;s leading piece still needs to reach its goal, going round any fences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls by one for each piece that a side still needs to join its sides of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of a piece: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of these a side has, on the board or still to be placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserves in piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side&apos;s pieces directly under its own top pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other sides&apos; pieces under a side&apos;s top pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How near the middle of the board a side&apos;s pieces stand. Those with a short range count most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of a side&apos;s pieces stand in this region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a side&apos;s pieces have come towards where they win, score or are promoted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces that stay on the cells which a rival is trying to reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces that stand in a rival&apos;s way where they cannot be sent back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cells a side&apos;s pieces can move to. A cell counts for less to a piece that usually has many. Where pieces can be lost, 0 is the usual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advancing pieces that are protected by others like them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safety of a piece: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls as more rival pieces bear down on it and on the cells around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falls by one for each that is attacked while unprotected, or by a lesser piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safety</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays any legal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays what looks good, and sometimes overlooks the reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks two turns ahead, and misjudges a little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks as far ahead as its time allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent &quot;random&quot; does not judge positions. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no opponent &quot;%1&quot;. Choose one of: %2, or an opponent file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has dice or cards, so it has no exact result. Playtest it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game hides things from its players, so it has no exact result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a game of two sides can be solved, and this one has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position was not solved within the time limit of %1 s. Allow more, or try a smaller board or a later position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is too large to solve within the memory limit of %1 MiB. Allow more, or try a smaller board or a later position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Neither side can force a win by ply %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is worth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best move is %1, worth %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search begins at the present position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that chance gives %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAX tries %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIN tries %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search looks no further, and estimates %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives %2, the highest so far, so MAX takes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives %2, which is no higher, so MAX keeps %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives %2, the lowest so far, so MIN takes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives %2, which is no lower, so MIN keeps %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MAX can get at least %1 here, but MIN can already hold it to %2 elsewhere. MIN will not come here, so the other moves are pruned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MIN can hold it to %1 or less here, but MAX is already sure of %2 elsewhere. MAX will not come here, so the other moves are pruned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives %2 and comes %3 times in a hundred, which brings the weighted sum to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no seat %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>win in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>arm</name>
    <message>
        <source>For a stacked supply, set &quot;supply&quot; to the number of pieces in a full stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm is being taught or tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm&apos;s supply for %1 is used up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the arm. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the arm to start…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm is about to move. Keep your hands out of its reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm has been stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm is moving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry has run into a limit switch (GRBL alarm 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move would leave the gantry&apos;s travel (GRBL alarm 2). Teach it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry was reset while it moved (GRBL alarm 3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Homing has failed (GRBL alarm %1). Check the limit switches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry has raised GRBL alarm %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry is locked, and refused &quot;%1&quot; (GRBL error 9).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry does not support &quot;%1&quot; (GRBL error 20).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry refused &quot;%1&quot; with GRBL error %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm was asked to go beyond its reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry on %1 runs GRBL %2.%3, and 1.1 is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry on %1 did not tell its setting $%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry on %1 is in laser mode, in which a magnet cannot hold. Send it $32=0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry cannot home, and has lost its place. Push it back to where it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry&apos;s safety door is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gantry&apos;s hold button was pressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer from the gantry on %1 was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm on %1 has restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged data is coming from %1. Check the cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm on %1 has fallen silent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No arm answers on %1. Check the kind of machine, its firmware and the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm on %1 has version %2 of the firmware, and version %3 is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm&apos;s firmware refused a move beyond the limit of a joint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm&apos;s stop button was pressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise on the cable has stopped the arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm cannot take a piece out of an upright frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm has not been taught a supply for this piece: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the supply for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spot that it was taught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm cannot reach %1 and %2 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm cannot reach %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the discard spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the arm&apos;s confirm button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the arm&apos;s stop button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No press arrived. On a MeArm the stop button joins D2 to ground, and the confirm button D3. On a gantry, the stop button is GRBL&apos;s feed hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buttons work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The magnet is on. Hold a piece under it. Does the piece stay?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The magnet does not hold. Check its power and its pin, and that the pieces contain steel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The magnet is off. Did the piece fall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece sticks. A strip of tape on the magnet&apos;s face usually cures that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The magnet holds and lets go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board or the arm has moved since the teaching. Teach it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the magnet right above %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the magnet right above the supply for %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the magnet above the discard spot?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm finds every spot that it was taught.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← X−</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X+ →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ Y+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↓ Y−</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0.5 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the magnet to where it should drop the pieces that leave the board. The arm also rests above there, so keep it out of the camera&apos;s view of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the supply for %1, and bring the magnet down until it touches the top piece. Skip it if the arm never brings such a piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the magnet to where a piece that it lets go falls into the first column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the magnet to where a piece that it lets go falls into the last column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a piece on %1, and bring the magnet down until it touches the piece&apos;s middle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a piece on the point that a camera is calibrated by at the %1, which is no cell&apos;s middle on this board. Bring the magnet down until it touches the piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm can go no further that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is at X %1, Y %2, Z %3, and a step is %4 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as it was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more supplies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm is taught, and reaches every cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It is taught, and will leave those cells to a person.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm has not been taught where the board is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm was taught by a newer version of Tafla. Update, or teach it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another kind of machine was taught for this table. Teach this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the arm was taught is damaged. Teach it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm was taught another kind of board. Teach it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two corners of the board were taught at the same spot. Teach the arm again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corners that were taught do not make the board&apos;s shape. Teach the arm again, going round them in the order asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>base</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>blocks</name>
    <message>
        <source>The version of the file format: 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the game is played, in a sentence or two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The places at the table, in the order of play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers and switches that players may change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls that are part of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours, text and pictures on cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names for fixed sets of sites. A list gives one for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names for directions, leaps and tracks. A list gives one for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names for any other expressions. A list gives one for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kinds of piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets of sites that the game remembers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers that the game remembers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffled decks of effects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of play, and dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a seat may do on its turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What must be true after every move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens by itself after a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the game ends. The first that holds decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How points are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How moves and positions are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position to begin from, instead of where the pieces say that they start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions to come back to, such as puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules in Lua, instead of moves and endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the seat is called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of its pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction that is forward for this seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats with the same team win and lose together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number, or true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest value allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest value allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the option changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of the cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of the whole board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells in each row of a rectangle or rhombus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of a rectangle or rhombus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells along one side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexagons stand in columns instead of rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph&apos;s cells, each with its place as [x, y].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph&apos;s lines, each a list of cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which edges between cells can hold pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which corners between cells can hold pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A site can hold several pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How cells are named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where row 1 is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters that name no column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millimetres from one cell&apos;s centre to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the board is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of lines and walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of cells that are left out. Without it they are not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture under the cells, such as a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the picture lies, in cell widths: left, top, width and height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of neighbouring cells, separated by commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that a wall divides in two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides of the part that is walled off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells to paint. A list gives them for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A track whose every step is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour. A list gives one for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text on each cell. {name} stands for the cell&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture on each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is drawn for each step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it stands at the start. A list gives the sites for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many stand on each starting site. A list goes through the sites in reading order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many each seat has to place. Without it there is no limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It belongs to nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of site that it is placed on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drawing of a piece that covers several sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a form may be turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving it sets the count of quiet moves back to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its letter in diagrams and notation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it is drawn. A list gives one for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture instead of the shape. A list gives one for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colour instead of its owner&apos;s. A list gives one for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sites that are marked at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a mark goes away by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value at the start. A list gives one for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one for the whole game instead of one for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the card says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of it the deck holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens when it is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat numbers in the order of play, which then repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of the seat that moves first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice that are rolled before each move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens when a seat has no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers on each die, or how many faces count up from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts a new piece of this kind on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves a piece from one of these sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes pieces off one of these sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empties one of these sites and drops its pieces one by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touches no site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the move may end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sites of which the piece must cover one. The first entry that applies counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose the new piece is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose pieces may be moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The directions. Without them a piece may go anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sites that may be passed, or sown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens when the way ends before the distance is used up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps over one piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several stretches, one after another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens to another seat&apos;s pieces where the move ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pieces are lifted from a pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece moves again, as part of the same move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What must be true before anything has moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens after the action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A further action that is part of the same move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What must be true when the move is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the legal moves of the highest priority may be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a player is told when this move&apos;s priority forbids another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name by which other moves ask for this one as their follow-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word that tells this move from others between the same sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a player is told when this move is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sites or the test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a player is told when it is not met.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece must cover one of these sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When this entry applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What may be jumped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most empty cells before the jumped piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most empty cells between the jumped piece and the landing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The directions of this stretch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sites that may be passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where this stretch may end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the piece must go on while it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether only the longest chains may be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the move&apos;s effects happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece may turn straight back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece may land where it has been.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a player is told when a chain is too short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the move or moves that follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the move stands without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts new pieces on the board. A list is the mover&apos;s choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes pieces off these sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the top piece of these sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the pieces of these sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds sites to a mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes sites out of a mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets a counter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes who plays next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a card from a deck when the move is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new kind. A list is the mover&apos;s choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pieces on each site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose supply the pieces go to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site that pieces are carried to, or the counter&apos;s new value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction in which each piece is carried one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where pieces join a pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When this effect happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What must be true after every move, for the seat that made it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sets it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What ends the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result, for the seat that the ending speaks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seat that the ending speaks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players may overlook it, so records and move counts ignore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What players are told.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seat&apos;s points. A list gives them for each seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which score wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How moves are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How positions are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark that holds a FEN&apos;s castling rights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark that holds a FEN&apos;s en passant square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces and the turn, as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a worksheet asks about it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer, for the teacher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option that says how many of the seats play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option that Shuffle sets at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules, as people read them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chapter&apos;s heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text. An empty line ends a paragraph.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>With its edges and corners, the board has more than the limit of 2,048 sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has no cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has more than the limit of 1,024 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cells are called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw triangles with ^ and v, which take turns along a row and down a column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A form covers 1 to %1 sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece with a form needs a board of squares, hexagons or triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This form fits nowhere on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares make a rectangle, a rhombus or a triangle. Use holes for other outlines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 share no side for a wall to stand on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has a wall inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall inside %1 needs some of that cell&apos;s sides, next to each other.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>button</name>
    <message>
        <source>Give the button either a serial port or a GPIO chip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The button works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No press arrived. Check the line&apos;s number, and what the button joins it to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No press arrived. Check the speed, and that the lines &quot;down&quot; and &quot;up&quot; are sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no GPIO chip at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are not in the group that may use %1 (gpio).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a GPIO chip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no line %2, or Linux is older than 5.10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %2 of %1 is in use by something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPIO chip %1 has gone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>camera</name>
    <message>
        <source>Adjusting to the light. Keep hands out of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposure and white balance are locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposure is locked. This camera does not hold its white balance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White balance is locked. This camera does not hold its exposure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This camera holds neither exposure nor white balance. Tafla adapts to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; sends no pictures. Check its cable, and close other programs that use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; is unplugged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; offers no picture format that Tafla can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; has stopped: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder holds no JPEG or PNG pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Videos cannot be read, because a part of Tafla does not load: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No camera is attached. Plug one in, or give a video, picture or folder as source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file or folder &quot;%1&quot;, and no camera is attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no camera, file or folder &quot;%1&quot;. The cameras are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This video&apos;s frames are beyond the limit of %1 megapixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a picture or video that Tafla can read, or it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>%1 (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from the bottom: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, for programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OUT must be a file in a folder that exists and can be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transcript holds only moves. Choose a format that can hold notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .tafla-match file holds one game, and there are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games annotated: %1. The others were written as they were. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games left out because they are broken: %1. The first: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record of one game or many, in any format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write. Its extension is the format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who judges: an opponent or an outside engine. By default, strong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add marks, winning chances and better lines to a record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games: %1. Plies: %2. Threads: %3. Seconds: %4. Plies a second: %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time random games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames: %1. Moves: %2. Missed: %3. Milliseconds a frame: %4. For HSV masks: %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time the camera on a simulated game, beside whole-frame HSV masks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the game and the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves: %1. Missed: %2. Milliseconds, median: %3. 99th percentile: %4. Longest: %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time the way from a settled camera frame to the LED bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many moves to time. Usually 200.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the games and the rooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the hand leaving one table, through a server on loopback, to another&apos;s LEDs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves in %2 matches were stored and reached the other seat in %3 ms (median) and %4 ms (99th percentile). The server took %5 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time moves through a server of its own, on loopback, under load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each moves once a second. Usually 1000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually 30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of winning: %1 in 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A certain win. Plies to go: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loss against the best play. Plies to go: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw with the best play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × (%2 − %3) = %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each feature&apos;s weight × (the mover&apos;s amount − the rival&apos;s):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points in all: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected play: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Depth: %2. Positions: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the computer choose a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random, easy, medium, strong (the default) or an opponent file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look this many plies ahead, and then follow captures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at about this many positions. With --seed, the answer repeats exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the position&apos;s value, feature by feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--sample %1 names the look &quot;%2&quot;, but this game has only: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old table cannot be copied here: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old table could not be read, and is kept under this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a table file, so it is left as it is. Choose another name after -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Without markers, give the centres of the four corner cells with --corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells learnt from: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sampled, so the game&apos;s colour is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is calibrated and saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach the camera a board and its pieces from one picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .tafla-table file to write. If it exists, it keeps its devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centres of the top-left, top-right, bottom-right and bottom-left cells, in pixels. The board may be turned or mirrored. Without this, the board is found by its printed markers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands at a pixel: &quot;empty&quot; or a seat&apos;s number. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture shows the starting position, so learn from every cell. --position and --moves say that it shows another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its options are:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be played until its errors are put right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a game file&apos;s errors, warnings and options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s, off the main line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote them to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To write them, name a folder with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no video of --ply %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut a match&apos;s video into a clip for each move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match that was played with --output video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write the clips. Without it they are only listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the match&apos;s Nth move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Nothing was written. Add --skip-broken to convert the other games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the games in a file in another format, with their variations and notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write: .pgn, .pdn, .sgf, .blksgf, .txt or .tafla-match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out games that cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lights point to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1 on the virtual table. A simulated visitor moves the pieces, the camera plug-in reads pictures of the board, and the computer answers through the LED plug-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The virtual table has stopped following the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To play it yourself: tafla-cli play %1 --seat 2=computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a game on the virtual table. It needs no hardware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A further device, such as &quot;video&quot;. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the match in a .tafla-match file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the visitor waits before each thing it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached: %1, as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was found attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plug-ins were found in: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the plug-ins, their settings and what is attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be a UCI or GTP engine for other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random, easy, medium, an opponent file, or strong, which is the default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to write: --rulebook, --print, --worksheet, --diagram, --gif, --pdf or --highlights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--copies goes with --print or --worksheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--pixels goes with --diagram, --gif or --highlights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--game goes with --gif, --pdf or --highlights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two things cannot be written to one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no named positions. Give some with --exercise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more of --caption than there are positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercise %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1: 1 page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1: %2 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a rule book, a print kit, a worksheet, a diagram, or a played game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the illustrated rule book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a kit: the board with camera markers, pieces to cut out, and the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the kit&apos;s board to page 1, instead of true scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the rule book out of the kit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a worksheet: of the exercises, or else of the game&apos;s named positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position&apos;s name, some moves, or a position. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The question for an exercise: the first for the first, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worksheet&apos;s heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many kits or worksheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the sheets. By default, your country&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a picture of the position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an animation of the moves. For this and the next two, GAME may be a record: a match, PGN, SGF and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the moves with their notes, and diagrams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a film of the turning points, with the match&apos;s video if it has any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many milliseconds the animation shows each move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the longer side of a diagram, an animation&apos;s board or a film.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the bundled games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the move sequences of a length, to test rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many moves each sequence has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot go with --join, since the server&apos;s match settles that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes with --join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --placed or --shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a game, or give a table with --table, or a match to go on with --record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--adopt takes the position from the board, so --position and --moves cannot go with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A camera needs a calibration. Make one with &quot;calibrate&quot;, and give it with --table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seat %1 names no seat of this game, whose seats go from 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match is not being saved here. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The invitation: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has not acknowledged the last thing that you did. Join again to see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves are saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match is over. A new one needs a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match goes on from where it stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is saved. Give the same --record again to go on with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a match, at a table or by typing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game, devices and calibration to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What follows the board, as NAME:KEY=VALUE,… from &quot;devices&quot;. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What shows the moves, written in the same way. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who has seat K: random, easy, medium, strong (or computer), typed or physical. Other seats are physical, or typed if there is no input. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights stand in for the pieces of the seats named, so nobody puts them down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin from what stands on the board now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move on the table counts once you type &quot;ok&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Physical seats roll their own dice. Type each roll, or let the move tell it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save every move in a .tafla-match file. If it holds a match, go on with that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a seat in a match on a server, or watch it if it is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the others there call you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take no seat there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put down the others&apos; pieces, although lights could stand in for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the computer play a game many times, and report how good it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many games to play. By default, up to 400 in about half a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who has seat K, or all seats: random, easy, medium, an opponent file, uci:COMMAND, gtp:COMMAND, or strong, which is the default. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the report as a web page, with charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the figures for a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with another version. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare values of an option, such as size=5,7,9 or line=3..5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open each game with this many random moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many more games each test of skill plays. 0 leaves them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has no camera calibration. Make one with &quot;calibrate&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell is clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard to read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what stands on the board in a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A calibrated .tafla-table file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the corner cells are now, if the camera has moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Plies: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the games in a file against their rules, and show how they stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file exists, and is left as it is. Leave out --game to change its devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has no devices. Add some with --input and --output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not answered yet. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not working. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a place on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input ended before the device had its answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of the answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no device &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a table&apos;s devices together, test them and teach them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .tafla-table file to use, change or make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new table for this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this in place of the table&apos;s inputs. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this in place of its outputs. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a self-test or a lesson of the device with that name, or number from 1. Without it, they are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players open %1, and a teacher %1/teacher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--certificate and --key go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--database needs a file or a postgresql:// address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold matches for players on other computers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually 8235. With 0, a free one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An SQLite file, or postgresql://… to share the matches with other servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually 127.0.0.1, which only this computer reaches. 0.0.0.0 is every network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address that invitations and QR codes give, as in https://games.example.org.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak TLS, with this chain in the PEM format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate&apos;s private key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift the limits on one address, such as a proxy&apos;s. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves: %1 in all, which --json lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a position, and list its legal moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than the limit of 1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions: %1. Memory: %2 MiB. No forced win by ply %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type some moves, or none, and press Enter. Ctrl-D ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard input, line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up on a line after this many milliseconds. The default is a minute, and no limit in a game of lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the exact result after each line of moves on standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a best move to each answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the result of every move, the best first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most memory to use. The default is 512.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no openings. Write the moves of one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %1 was forfeited by %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forfeits in all: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games called a draw for their length: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The games are saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at least two opponents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --save or --no-save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let opponents and engines play each other, and rate them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two or more of: random, easy, medium, strong, an opponent file, uci:COMMAND and gtp:COMMAND. Each has 100 ms a move by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many games each two play. 20 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin from these moves, an opening on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open with this many random moves. By default, enough for the games to differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to save the games. By default, a new folder GAME-tournament.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save no games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the results as a web page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the cross table for a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best against the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Improve an opponent&apos;s weights by self-play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The .tafla-opponent file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent to begin from. By default, the game&apos;s starting weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many sets of weights to try. 6 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The games in each self-play and each match. 100 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bundled game&apos;s id, or the path of a .tafla file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin here, as &quot;show&quot; writes a position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play these first, with spaces between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes whatever is random repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most cores to use. 0, the default, is all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change one of the game&apos;s options, which &quot;check&quot; lists. Repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many milliseconds the computer may think about a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla carries a board game from an idea to a real table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 COMMAND …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1 COMMAND --help&quot; explains a command, and &quot;%1 --version&quot; gives the version. The exit status is 0 when done, 1 for refused input and 2 for wrong usage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1 [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See &quot;%2 --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla could not go on: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance gives %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Marked: %2.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To answer, type %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; says: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; will be tried again. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no more to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To let the arm go on, type &quot;go&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected. Put quotes round a value that has spaces in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option %1. Did you mean %2?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has to be followed by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be given only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has to be followed by one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A photograph of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest of %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions of %1. The first: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of PGN, PDN, SGF, Pentobi&apos;s games, Othello transcripts or Tafla&apos;s matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this game of the file, counting from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game %1: the last is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Reading was given up after %2 broken games in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
More broken games: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is won by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winners are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use only this camera&apos;s video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes with a game, but this is a record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--pixels %1 is too large for a moving picture, where the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a move and press Enter. &quot;moves&quot; lists the legal ones, &quot;undo&quot; takes yours back, and &quot;quit&quot; ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is being saved again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has asked no question with that answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many plies the computer may look ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many positions the computer may look at for a move. With --seed and no --time, the games repeat exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a game a draw after this many plies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long an outside engine may take to start, or overstep its time, before it forfeits. 10000 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a file in a folder that exists and can be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3. Ctrl-C gives the results so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This address names no match. An invitation ends in #m= and the match&apos;s id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Type &quot;accept&quot; or &quot;decline&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a server, &quot;undo&quot;, &quot;draw&quot; and &quot;pause&quot; ask the others, who &quot;accept&quot; or &quot;decline&quot;. There are also &quot;resume&quot;, &quot;resign&quot;, &quot;leave&quot; before the start, and &quot;link&quot; for your personal link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever has this link plays as you: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>design</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the game is played, in a sentence or two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directions and tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks of cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns and dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As its name says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As seated round the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat tops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces on edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces on corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces can pile up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row 1 is at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell size (mm)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hole colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture&apos;s place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sides walled off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many on each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belongs to nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May be turned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving it is progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its initial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its owner&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared by all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players see it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One after another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sow from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Touches no site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To any cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May pass over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty cells; for sowing, all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the way&apos;s end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bent route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landing on a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces lifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps going</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When compulsory, say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name as a follow-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If refused, say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla&apos;s own explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If not, say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run-out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chains allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects happen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May turn back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May land twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If too short, say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After every move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“You” means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May be overlooked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players are told</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Castling mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>En passant mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anybody&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seat passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seat is skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move is not allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stops there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captures it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps places with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends it back to its start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns it to its supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only when it cannot go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever you like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the longest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After each jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the chain is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You miss your next turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next seat misses its turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of play turns round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their owner&apos;s supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score decides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever has just moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever is to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each seat in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fewest points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until a rule clears it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until a piece comes or goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For one move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN, as in chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDN, as in draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take pieces off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sow a pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry pieces elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark sites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear a mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change who plays next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand between cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw along a track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from … to …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the whole pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same pieces on the same sites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same in every way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no moves yet. Add one on the Rules tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no ending yet, so nobody can win. Add one on the Rules tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no score yet. Add one with Other › Score on the Rules tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no dice to roll. Add them under “Turns and dice” on the Rules tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For several pieces on one cell, turn on “Pieces can pile up” in the board&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has no room on its edges. Set “Pieces on edges” in the board&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has no room on its corners. Set “Pieces on corners” in the board&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall stands between two cells. Name them in pairs, as in: a1 a2, b1 b2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a piece down a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place and turn over what is trapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step or capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide any distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump and capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump and capture, again and again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll and move along a track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a piece off the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get n in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the far side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join two sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the end of the track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose when you cannot move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most pieces when the board is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw when nothing happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote on the far side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again after a capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again after a six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture between two of your pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something happens on certain cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove what was jumped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a piece where it began</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the piece into another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make neighbours yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry the piece elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again, or miss a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to a counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never leave a piece under attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never repeat a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Territory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>device</name>
    <message>
        <source>This is not a plug-in, or it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This plug-in was made for &quot;%1&quot;, but this version of Tafla needs &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;, since no plug-ins are installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;. The installed ones are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plug-in &quot;%1&quot; cannot be loaded: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plug-in &quot;%1&quot; made no device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plug-in &quot;%1&quot; declares the ability &quot;%2&quot;, but does not have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use lower-case letters, digits, - and _.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; has the unknown type &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; lists no choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is declared twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; begins with a quote, so it has to end with one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no settings, so &quot;%2&quot; cannot be set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no setting &quot;%2&quot;. Did you mean &quot;%3&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no setting &quot;%2&quot;. It has: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; needs the setting &quot;%2&quot;. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each setting of the device &quot;%1&quot; as key=value, not as &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; goes from %2 to %3, so it cannot be %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is at least %2, so it cannot be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is at most %2, so it cannot be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; cannot be &quot;%2&quot;. Choose one of: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; takes a whole number, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; takes a number such as 2.5, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is true or false, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>dgt</name>
    <message>
        <source>A DGT board has pieces in two colours, and this game has %1 seats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A DGT board senses one piece on a square, so it cannot count this game&apos;s heaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No DGT board answers on %1. Check its cable and its power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board on %1 sent something garbled, and is being read again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is turned by %1°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board signals that White has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board signals that Black has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board signals a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A DGT board answers on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DGT board %1 answers, with firmware %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>editor</name>
    <message>
        <source>A board needs at least one cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of its cells are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a picture that Tafla can read. Use PNG, JPEG or SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than the limit of 100 megapixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; is damaged or incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stood here no longer fits the game: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than one site can hold in this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piles were too tall for these rules, so only their top pieces are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces can start on the same cell only if the board allows piles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put &quot;%1&quot; right first. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put line %1 of the text right first. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would make the game larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft has format %1. Update Tafla to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This draft is open in another window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not written as this form expects. Change it in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This change cannot be written into the file. Make it in the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already taken. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use letters, digits and _, and begin with a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules already use &quot;%1&quot; for something else. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>engines</name>
    <message>
        <source>That seat has no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refused &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GTP cannot set up a position of this game. Give the moves that lead to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An engine&apos;s command has to be one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command %1 has a quotation mark that is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an engine&apos;s option as option.NAME=VALUE, not as &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no program. Write one after the colon, as in uci:stockfish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; was not found, or is not a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine %1 failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This seat was played by &quot;%1&quot;. Tafla starts no program because a file names it: choose the seat&apos;s opponent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine resigns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It played an illegal move. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It flooded its output without answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It closed its input or output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It crashed with signal %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its last words: &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no option &quot;%1&quot;. It offers: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>film</name>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all the clips were written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This reel is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFmpeg does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the video was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A film&apos;s name has to end in .mp4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no video of this match&apos;s moves here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera %1 recorded nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no moves, and so no highlights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The film was not finished, so nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video needs FFmpeg, which is not installed. On Debian: apt install ffmpeg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video needs FFmpeg, but TAFLA_FFMPEG names &quot;%1&quot;, which is not a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFmpeg has stopped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match of this video (%1) is gone. Delete the folder, or rename it after its match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This video has format %1, which needs a newer Tafla. This one reads up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>Amazons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move an amazon like a chess queen, then shoot an arrow the same way. The last side that can move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An amazon slides in a straight line over empty squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow flies in a straight line from the amazon, over empty squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side&apos;s amazons are all shut in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>amazon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>amazons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blokus Duo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blokus for two, starting near the middle of a smaller board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces may not overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece may not share a side with one of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first piece must cover your starting cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece must touch one of yours at a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blokus Trigon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blokus on triangles, with 22 pieces each. Start on any of the six marked cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first piece must cover a starting cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blokus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit as many of your 21 pieces as you can. Each must touch one of yours at a corner, but never along a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first piece must cover your corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a pawn to the far row. Pawns step forward or diagonally forward, and capture only diagonally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares along each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pawn takes one step forward, and captures only diagonally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pawn has broken through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side has no pawn left to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pawns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkers 16×16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkers on a board four times as large, with 56 men a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man steps diagonally forward onto an empty square, or jumps forward over an enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king steps diagonally onto an empty square, or jumps over an enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must keep jumping while you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side has no move left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eighty moves have passed with no capture and no man moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same position has come up three times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>men</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump the other side&apos;s pieces until it has no move. A man that reaches the far row becomes a king.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forty moves have passed with no capture and no man moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack the other king so that it has no escape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pawn steps forward onto an empty square, or two from its start, and captures diagonally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pawn moves diagonally only to capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bishop slides along diagonals, and a queen along any straight line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rook slides along rows and columns, and a queen along any straight line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king steps one square in any direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king may not castle out of check or through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have not moved, with nothing between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves your king in check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fifty moves have passed with no capture and no pawn move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither side has the pieces to give mate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>knight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>knights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bishop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bishops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>castling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese checkers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For two. Move your ten marbles to the opposite point of the star, by steps and chains of hops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A marble steps to the next hole, or hops over marbles one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The far point is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After 300 turns, the side with more marbles in its goal wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marbles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop discs into the frame. The first to line up four, across, down or diagonally, wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns in the frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discs that a column holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discs in a winning line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That hole already holds a disc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disc falls to the lowest free cell of its column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>discs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surround more of the board than the other side. Stones with no empty point beside their group are captured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines each way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points that White gets for playing second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your stone would have no liberty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would bring back an earlier board (ko).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone already stands there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides have passed. Every stone counts as alive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>komi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Komi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns to place a stone. Five or more in an unbroken line win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones in a winning line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexagonal chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gliński&apos;s chess on 91 hexagons, with three bishops a side. Attack the other king so that it has no escape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pawn steps forward onto an empty cell, and captures forward to either side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pawn moves to the side only to capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knight leaps two cells straight on and one to the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bishop slides through corners, and a queen through sides too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rook slides through sides, and a queen through corners too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king takes one step, through a side or a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalemate, which in this game is a lesser win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is going nowhere: fifty quiet moves, or the same position three times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pawn line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pawn capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join your two sides of the board with a chain of stones. There are no draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells along each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue may take over Red&apos;s first stone instead of answering it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the very first stone can be swapped, and only in a game with that option.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two sides are joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>far side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>International draughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draughts on 10×10. Men capture backwards too, kings fly, and the largest capture is compulsory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man steps diagonally forward onto an empty square, or jumps over an enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king slides along a diagonal, over empty squares, or jumps over one enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must capture as many pieces as you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty-five moves have passed with no capture and no man moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kalah</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sow the seeds of one of your pits round the board. Gather more in your store than the other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds in each pit at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of your own pits that has seeds in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side&apos;s pits are empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>circuit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasca</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draughts in which a jumped piece is taken along under the jumper, and a column belongs to its top piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A soldier&apos;s column steps diagonally forward onto an empty square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An officer&apos;s column steps diagonally onto an empty square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is going nowhere: a hundred moves with no soldier moved, or the same position three times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>soldier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>soldiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>officer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>officers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take any number of sticks from one heap. Whoever takes the last stick wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many heaps. They hold 3, 4, 5 sticks and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take at least one stick, from a heap that has some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last stick is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sticks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>misere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine men&apos;s morris</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place nine men, then slide them. Three in a line is a mill, and takes a man. A side with two men has lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place all your men before you move one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man already stands there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man slides along a line to the next empty point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man slides to the next point on a line, until its side has only three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mill takes one of the other side&apos;s men, and none from a mill while there are others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side has too few men, or no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is going nowhere: fifty moves with no mill, or the same position three times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prism</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide a lamp along a strip of triangles, lighting the cell that it leaves. When nobody can move, most light wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lamp slides along a strip of unlit triangles, and never through a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quoridor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the far row first. On each turn, step your pawn or build a fence to make the other&apos;s way longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fences for each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pawn steps to the next square or jumps the other pawn, but never through a fence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fence may not shut a pawn off from its goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fences may not overlap or cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pawn has reached the far row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has got across in a thousand turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reversi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trap a line of the other side&apos;s discs between two of yours to turn them over. The most discs win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disc already stands there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disc must trap at least one of the other side&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noughts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns to mark a square. Three of your marks in a line win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks in a winning line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That square is already marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every square is marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Royal Game of Ur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race seven pieces along your route. Landing on a rival sends it back; a rosette is safe and rolls again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces for each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of your own pieces stands there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece on a rosette is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece moves along its route exactly as far as the dice say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of one side&apos;s pieces are home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rosette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My capture game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward or sideways, and jump over the other side&apos;s men to capture them. Take them all to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man steps forward or sideways onto an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side has no man left that can move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thirty moves have passed with no capture, so the larger army wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My connection game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns to place a stone. The first to join all three shores with one chain of stones wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three shores are joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My line game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns to place a stone next to one that is already there. The first to get four in a row wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone must touch another piece along a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My race game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die and race to the last cell. Ladders lead up and snakes lead down. A star gives another turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A runner goes along the track exactly as far as the die says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A runner has reached the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lucky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ladders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My territory game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a stone next to one of yours, and the other side&apos;s stones that it touches become yours. The most stones win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone must touch one of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody can place another stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle an island, gather what its land yields, and trade with the others. The first to ten points wins. The name Catan belongs to its publisher, Catan GmbH, which has no part in this version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is the beginners&apos; island. Every other number is a shuffled one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the first to have ten points on your own turn. A settlement is worth 1 point and a city 2. The longest road and the largest army are worth 2 each, and some development cards are worth 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robber starts in the desert. In turn, each player places a settlement on a corner and a road beside it. Then all place a second pair, in the opposite order, and take one card for each tile around their second settlement.

A settlement must always be at least two edges away from every other settlement and city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll two dice. Each tile with that number yields its resource to everybody who has built on its corners: one card for a settlement, two for a city. The bank has 19 of each resource. If it cannot pay everybody, nobody gets that resource, unless only one player is owed it, who then takes what is left.

After rolling, trade and build as often as you like, in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A road costs wood and brick. It must join one of your roads, settlements or cities, and cannot go on past a rival&apos;s settlement or city. You have 15.

A settlement costs wood, brick, wool and wheat, and must touch one of your roads. You have 5.

A city costs 2 wheat and 3 ore. It takes the place of one of your settlements, which you get back. You have 4.

The first to have five roads in one unbroken line has the longest road. Only a longer one takes it away. A rival&apos;s settlement breaks a line. If the holder then falls behind and two others tie, nobody has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, offer the others any cards for any others. Each may accept, decline or propose something else, and you choose with whom to trade. Gifts are not allowed.

The bank gives you any one card for four of one kind. With a settlement or city at a 3:1 harbour it asks for three, and at a 2:1 harbour for two of the resource that is shown there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yields. Everybody with more than seven resource cards gives up half of them, rounded down. The player who rolled moves the robber to another tile, and takes a card at random from somebody who has built there. A tile yields nothing while the robber stands on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Development cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card costs wool, wheat and ore, and stays secret until you play it. You may play one in each of your turns, even before rolling, but not one that you bought in that turn.

A knight (14 cards) moves the robber and takes a card, as after a seven, but nobody discards. The first to have played three has the largest army, until somebody has played more.

Road building (2) gives two roads for nothing. Year of plenty (2) gives any two cards from the bank. Monopoly (2) makes the others give you all their cards of one resource.

A victory point (5) counts from the moment that you buy it, and stays hidden until the game ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settlement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>robber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wheat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>road building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>year of plenty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>monopoly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>victory point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has reached ten points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the dice first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait until the turn goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a road here already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This road must touch the settlement that you have just placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A road cannot go on past another player&apos;s settlement or city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A road must join one of your roads, settlements or cities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now has the longest road, which is worth 2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has the longest road now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roads lead to new places for settlements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where should the road go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All 15 of your roads are on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A road costs 1 wood and 1 brick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 builds a road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody has built here already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A settlement must be at least two edges away from every other settlement and city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A settlement must touch one of your roads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a settlement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A settlement is worth 1 point, and gets a card whenever the land beside it yields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where should the settlement go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All 5 of your settlements are on the board. Turn one into a city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A settlement costs 1 wood, 1 brick, 1 wool and 1 wheat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 builds a settlement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A city takes the place of one of your own settlements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a city already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A city takes the place of a settlement. It is worth 2 points, and gets two cards instead of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which settlement should become a city?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All 4 of your cities are on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A city costs 2 wheat and 3 ore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 builds a city.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bank has too little %1 to pay it all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robber keeps the %1 from yielding %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolls %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cards will you give up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot rob yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can rob only somebody who has built beside the robber.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That player has no resource cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the robber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where should the robber go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robber must move to another tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves the robber.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From whom?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which card?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steals 1 %2 from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steals a card from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Year of plenty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monopoly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy a development card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be a knight, a point, or a favour. Nobody else sees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no development cards left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A development card costs 1 wool, 1 wheat and 1 ore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your new card is: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 buys a development card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may play only one development card in a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A development card cannot be played in the turn in which it was bought.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays a card: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a knight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the robber and take a card. Three knights or more can make the largest army.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 now has the largest army, which is worth 2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play road building</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build two roads for nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot build a road anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play year of plenty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take any two resource cards from the bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cards will you take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bank does not have those cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play monopoly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a resource. The others give you all that they have of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which resource?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two different resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bank asks you for %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bank has no %1 left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade with the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give four cards of one kind for any one card. A harbour lowers that to three or two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will you give?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do you want for it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bank asks for four cards of one kind, or three or two at your harbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives the bank %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a trade, each side must give at least one card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same resource cannot be on both sides of a trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer a trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the other players for cards. Each may accept, decline or propose something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no cards to offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 offers %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 declines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would give %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not answered yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody takes the offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You do not have the cards that are asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propose something else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can trade only with somebody who has accepted, or proposed something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With whom?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives %2 to %3, and gets %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw the offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 withdraws the offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End my turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood in the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick in the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wool in the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheat in the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ore in the bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knights played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a settlement on a corner. It will collect from the tiles around it, and numbers near 7 come up most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a road beside your new settlement. Point it to where you would like to settle next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is your turn. Roll the dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 7! Wait while those with more than seven cards give up half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the robber. That tile will yield nothing, and you take a card from somebody who has built there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from whom to take a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade and build as much as you like, and then end your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a road for nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for answers to your offer. Then make the trade, or withdraw it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is placing a settlement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is placing a road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is about to roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has rolled a 7. Those with more than seven cards give up half.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is moving the robber.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is choosing from whom to take a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is looking for a trade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 7! You hold more than seven cards, so give up %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 offers you a trade. What do you say?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place your second settlement. You get a card from each tile around it at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is trading and building.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest road: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest army: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With your hidden cards, you have %1 points.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>games/man</name>
    <message>
        <source>man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>men</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>games/man king</name>
    <message>
        <source>man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>men</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>games/pawn</name>
    <message>
        <source>pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pawns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>games/pawn fence</name>
    <message>
        <source>pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pawns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>games/pawn knight bishop rook queen king</name>
    <message>
        <source>pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pawns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>knight</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>games/road settlement city robber wood brick wool wheat ore knight road_building year_of_plenty monopoly victory_point</name>
    <message>
        <source>knight</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>games/stone</name>
    <message>
        <source>stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>games/stone rock</name>
    <message>
        <source>stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stones</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gui</name>
    <message>
        <source>The piece that is lit comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is still being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a table first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one seat to visitors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two PINs differ. Type them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has no camera. Open it in the wizard, and choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera has not been calibrated yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The current match has this camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game starts from a saved position. Change that on the Test tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice or the card come first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the board and the seats right first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is connecting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is trying again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no more to give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The virtual table&apos;s plug-in is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match is not being saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match is played on the screen. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match could not be copied into %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its table has been set up for another game since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the version to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the opponent a name first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match on the Play page is of another game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 positions, %2 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least two players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QR code for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays board games on the screen, on a virtual table or on a real one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game, table or record to open, or a link to a match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last match could not be resumed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event could not be resumed, and its file now ends in .bak. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That piece cannot lie that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a piece from the tray first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a piece on the board, or one from the tray.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No legal move goes on with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printing was not finished. Check the printer and the range of pages, or save a PDF and print that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has been copied as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes cannot be kept. Save them elsewhere, or discard them. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match is still on the Play page. Start another, and then delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be deleted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has changed in its file since it was opened, so the file is left as it is. Use Save as.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has no projector or lights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.tafla-table)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the table a name that does not begin with a dot and has none of these signs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a table called &quot;%1&quot;. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language. Say so if a machine made the translation.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla will use this language when you next start it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>leds</name>
    <message>
        <source>Waiting for the controller on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller on %1 has started afresh, so the lights are sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller on %1 sent noise, so the lights are sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture of the board has come. Add a calibrated camera to the table, or map the LEDs by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the board, and keep hands out of the camera&apos;s view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at the dark board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for LED %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adalight needs a serial port, as in leds:port=/dev/ttyACM0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sparse protocol needs a serial port, as in leds:port=/dev/ttyACM0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DDP needs the controller&apos;s address, as in leds:host=HOST:PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LEDs need either a port, for a controller on USB, or a host, for DDP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host &quot;%1&quot; should be a name or an address, with :PORT from 1 to 65535 if that is not 4048.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing on the network is called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 LEDs need %2 mA at their dimmest, but the setting current allows %3 mA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With sites=%1 there is nothing to light, since this game puts no pieces there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LED mapping has format %1, which needs a newer Tafla.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LED mapping puts LED %1 at &quot;%2&quot;, which is not on this board. Choose another layout, and map the LEDs again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LED mapping lists no LEDs. Choose another layout, and map the LEDs again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This layout has %1 LEDs, and the most is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting own has &quot;%1&quot;, but takes seats from 1 to %2, as in 1+2, or all, or turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LED %1 is lit. Choose where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and straight on to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No LED was found on the board, so the layout stays as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LEDs mapped: %1. Cells without an LED: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 To go on using this mapping, set the layout to &quot;As mapped&quot; (layout=auto).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strip stays dark. Check its supply, that it shares a ground with the controller, and that data goes in at its DIN end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is every LED an even white, to the very end of the strip?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour %1 of 3. Which colour is the strip now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One colour is missing. The strip may have a fourth, white LED in each pixel, which its controller must be told of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours are swapped. Set the colour order to %1 (colours=%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White that fades to yellow or red is short of power. Feed the strip at both ends, or lower the current cap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does a red light run along all %1 LEDs, from the first to the last?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data reaches the end of the strip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the light stops, a joint or an LED is broken. If it stops at none, the controller may be set up for fewer LEDs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout fits the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is %1 lit, and nothing else?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the column of %1 lit, and nothing else?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the first corner, the offset and the LEDs a cell, or map the LEDs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the direction, the LEDs a cell and the spacing, or map the LEDs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check whether the strip runs back and forth, and the gap, or map the LEDs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An LED is missing or extra along the way. Check the gap, or map the LEDs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulated lights cannot listen on this computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller on %1 speaks version %2 of the sparse protocol, not %3. Flash it with this Tafla&apos;s leds.hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout has %1 LEDs, but the controller on %2 drives only the first %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller on %1 does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The controller on %1 speaks Adalight. Choose that protocol, or flash it with Tafla&apos;s leds.hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No greeting has come from %1. Check that it is flashed with Tafla&apos;s leds.hex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LEDs have no test &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>match</name>
    <message>
        <source>This file exists already, and is left as it is. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match cannot be saved: its file would pass the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match cannot be saved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match can be kept only in an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match is already being played. Close it there first, or choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match cannot be saved: its file was deleted or replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of seats in this game is %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is already being saved in this file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>net</name>
    <message>
        <source>The server is busy drawing. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no call %1 /api/%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a &quot;name&quot;, as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name can have %1 characters at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are this class&apos;s teacher. To try it as a pupil, use a phone or a private window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This class is full: it has %1 pupils.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody in this class is called %1 already. Please add an initial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;order&quot; lists pupils by their numbers, each once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No class has the code %1. Check it with your teacher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the teacher can do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class can play %1 rounds. Please begin a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game&apos;s rules take too long for a server, which allows %1 ms for loading and %2 ms for a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server has no game &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are calling too often. Wait a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many players have signed up from your address. Wait a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many wrong codes have come from your address. Wait a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many matches have been made from your address. Wait a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too much has been uploaded from your address. Wait a few minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server cannot store anything just now. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server has no match &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match cannot be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected to %1 as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 is lost, and is being tried again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It is being tried again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server can be reached at %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server does not know that personal link. Ask for an invitation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your seat cannot be remembered, so keep your personal link. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetching the match…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules that the server has sent are not those of the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game of this match cannot be loaded. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a server&apos;s address, such as 192.168.1.5:8235, nor a link to a match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link is damaged. Copy the whole of it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match can no longer be followed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds another match, and is left as it is. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match begins when every seat is taken. Still free: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Your move will be sent then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have asked to take your move back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have asked for a pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for a pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That has to wait until the server can be reached again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is your vote, and your team has yet to decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move %1 does not count. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move has been taken back since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another move came first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move has been taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The offer was not taken up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats taken: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every seat of this match is taken, but you can watch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody has %1 already. Please choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody in this match is called %1 already. Please add an initial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too much has happened in this match. Please make a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match has begun. Your seat is kept for you, unless you resign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no seat in this match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match begins when every seat is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move has been taken back since. Look at the match, and move again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is at ply %1, not %2. Look at it, and move again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move is not yours to make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have made no move to take back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer would rather play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No offer is waiting for an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teacher has paused the class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds an event that this version of Tafla does not know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match was called off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teacher has ended this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has run out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw has been agreed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the &quot;sites&quot; that were tapped, by their numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No legal move goes on with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has voted yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;computers&quot; gives seats from 1 to %1 to random, easy, medium or strong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave a seat for yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the &quot;move&quot; as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move has been taken back meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a team you can only vote on moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This call needs your token, as &quot;Authorization: Bearer TOKEN&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server does not know that token. Sign up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the &quot;game&quot; to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server begins %1 matches a day at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game file can have %1 MiB at most, in chunks of up to %2 KiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the chunk as &quot;data&quot;, in base 64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server has no room for more games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chunks have to come in order. Begin again with chunk 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This server has no such chunk of a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no certificate in the PEM format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no key for that certificate, in the PEM format and without a passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request can have 64 KiB at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request is no JSON object. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 of %2 cannot be listened on: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Tafla server. Its calls begin with /api/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One connection can watch %1 matches at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database&apos;s address is not of the form postgresql://USER:PASSWORD@HOST:PORT/NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt&apos;s database driver %1 is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database has format %1, which needs a newer Tafla. This one knows up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match has begun. Ask the others to begin anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match has not been started yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;offer&quot; must be take-back, draw, pause or restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be taken back, since dice or cards may have been seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has moved for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has taken moves back: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has looked at the whole game, hidden cards included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new match has taken its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has taken a move back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 moves to take back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match has no table with buttons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s buttons cannot be used for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First choose on your phone what to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;computer&quot; must be random, easy, medium or strong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There would not be a seat for everybody who is here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has nothing to shuffle.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>phone</name>
    <message>
        <source>Hidden piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting again… Nothing is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its .tafla file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the rules out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min + 5 s a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one seat for yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By invitation only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your teacher&apos;s code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is playing yet. Begin a match, and invite your friends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to Tafla</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the lobby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for a pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That ends the match, and you lose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask to take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause and save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a move from a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on another device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That piece cannot lie there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a piece below first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending your move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are in. Your game appears here when the teacher begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QR code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friends scan this to join or to watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link opens your seat on another device. Whoever has it can move for you, so keep it to yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your personal link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for players. Seats free: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teacher has paused the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance decides…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vote for your team&apos;s move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolled: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 have voted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the votes now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each at a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teams that vote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick pupils in order: the first two play each other, or go to different teams. Otherwise they are shuffled. The computer takes a seat that is left over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ends the matches that are being played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose who plays whom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets a new code. Export this class&apos;s results first, if you want them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin a new class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan this, or open the address and type the code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let everyone go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pupils: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>plugins</name>
    <message>
        <source>Robot arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A MeArm or a GRBL gantry that moves the pieces with an electromagnet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serial port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the arm is plugged in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MeArm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GRBL gantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A MeArm needs Tafla&apos;s firmware, and a gantry GRBL 1.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In millimetres. Piles and stacked supplies are counted in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces in a supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm asks for a refill after this many. With 0, only when it is seen to bring nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacked supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each piece lies lower than the one before, rather than being fed to one spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millimetres a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travel height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millimetres above the highest spot that was taught, or less where the machine cannot go so high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnet pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds for the magnet to take hold or let go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serial speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MeArm&apos;s offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The millimetres that the base and the magnet&apos;s mount add to the reach of the two links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base trim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees to add, if a MeArm at X 0 does not point straight ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoulder trim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees to add, if a MeArm&apos;s upper arm is not upright when teaching begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forearm trim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees to add, if a MeArm&apos;s forearm is not level when teaching begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach the arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jog it to the corners of the board, the discard spot and the supplies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tour the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hovers over each spot that was taught.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the magnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds a piece, and lets it go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the buttons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for the confirm and stop buttons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual robot arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated arm that moves the virtual table&apos;s pieces, driven by the real plug-in. It needs no teaching.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which machine stands at the far end of the cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Haste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves this many times as fast as a real one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The magnet fails to take hold once in this many tries. With 0, never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One piece in this many slips off and rolls away. With 0, none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A supply is empty after this many, until you tell the arm to go on. With 0, never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A push button on a serial port or a GPIO line, which confirms a move or stops the arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops the arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirming also tells an arm that is waiting to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a microcontroller that sends the lines &quot;down&quot; and &quot;up&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPIO chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of a serial port, such as /dev/gpiochip0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPIO line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a Raspberry Pi, the GPIO number rather than the pin&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the line to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The supply voltage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chip&apos;s own resistor pulls the line the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contact has to rest for this many milliseconds before another press counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for a press.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the board from a live camera, a video, a picture or a folder of pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A camera&apos;s number, id or name, or a video, picture or folder. Left empty, it is the first camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each picture shows the board at rest, rather than being one frame of a video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock exposure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once a live camera has adjusted to the light, its exposure and white balance are held, if it allows that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DGT chess board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Senses chess pieces on 8×8 squares, for chess or any game that fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the board is plugged in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found from the pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quarter turn clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quarter turn anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the game lies on the board. Upright, the connector is at White&apos;s left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds for which the board must be still before it is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds for which a piece that is being slid may pause on its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks the board who it is and what stands on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try every cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a piece over the whole game, to find places that sense nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual DGT board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated DGT board on a serial port, read by the real plug-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turned round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connector is at White&apos;s right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LED strip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights the board, through an Arduino on USB or WLED on the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a controller with Tafla&apos;s firmware or Adalight is plugged in, such as /dev/ttyACM0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name or address of a DDP controller, as HOST or HOST:PORT. The usual port is 4048.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the strip runs under the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As mapped, or else in rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row the same way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One LED for each column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the strip begins, as the screen shows the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which way the strip sets out from its first corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In percent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In mA. A scene that would draw more is dimmed. Use 400 on USB power alone. With 0, there is no cap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep pieces lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose pieces are lit although they stand on the table: seats as in 1 or 1+3, all, or turn for the seat to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flash each move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move blinks twice once the table has accepted it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LEDs are at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which places have LEDs, in a game that also puts pieces on edges or corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells, then edges, then corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LEDs a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many LEDs in a row light the same place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused LEDs before the first cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused LEDs between one cell and the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused LEDs between one row and the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a strip whose colours come out swapped. The colour test tells which to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RGB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RBG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GRB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GBR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BRG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BGR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current of one LED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In mA at full white, for the current cap: 55 for a WS2812B, and up to 30 for a WS2815.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the controller speaks. Left alone, it is DDP for a host, and for a port what its greeting says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparse (Tafla&apos;s firmware)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adalight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DDP (WLED)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits a second, as set in the controller. Tafla&apos;s firmware uses 115200.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows red, green, blue and white, to find swapped colours or a weak supply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a light along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A red light runs along the strip, and stops at a broken joint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights four places in turn, and says which setting to check if one is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map the LEDs by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights each LED in turn, and asks where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map the LEDs by camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights each LED in turn, and lets the table&apos;s camera find it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual LED strip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated controller with its strip, driven by the real LED plug-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the simulated controller speaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start-up time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For how many milliseconds the controller hears nothing after a reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual table&apos;s port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights the virtual table whose strip listens on this port. With 0, none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects the game onto a bare table, a real board or a Sense Board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name, or its number from 1. Left empty, it is the second screen, or a window while there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects onto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a real board only marks and text are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bare table or wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Sense Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clockwise. It has no effect once the picture has been fitted to a real board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quarter turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A half turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three quarter turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a picture that comes by way of a mirror, or from under the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the prompt, the scores and the dice are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing each seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the front only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In millimetres, measured along the test card&apos;s frame. With it the board has its true size; with 0 it is as large as will fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured likewise. With 0 it follows from the width and the screen&apos;s shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animate moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces slide and fall, and whatever comes or goes fades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera lag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds until the camera sees what is projected. Raise it if aligning fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sense Board: turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the Sense Board has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sense Board: span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sense Board: column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sense Board: row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the four corners until the picture is a true rectangle on the table, or covers the Sense Board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit to a real board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag four marks onto the corner cells of the board that lies on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align by camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flashes stripes for about ten seconds, from which a calibrated camera finds where the board lies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a grid, a circle and lettering, to judge focus, shape and direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sense Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Senses RFID tokens and their dials on 20×12 cells, for any game that fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if it must be to fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the game lies on the board, whose long side runs from left to right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board&apos;s cells from one cell of the game to the next. With 0, as few as will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the game&apos;s left side is, from 1. With 0, it is centred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the game&apos;s top is, from 1. With 0, it is centred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count in pits, else the kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a token&apos;s dial says. Kinds are numbered from 1, as the game lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach tags by placing them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put down the tokens for one sort of piece after another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach tags from the starting position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up the game, and all its tokens are learnt at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual Sense Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated Sense Board on a serial port, read by the real plug-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags taught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tokens are known already. Switch it off to try teaching them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video recorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records each match from up to three cameras, so that every move can be seen again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;table&quot; is the camera that follows the board. Otherwise a camera&apos;s number or name, or a simulated one such as virtual:angle=90.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named in the same way. Left empty, there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taller pictures are scaled down to so many lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most pictures a second, for each camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording pauses while fewer megabytes are free, so that matches can still be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated table, seen by the real camera plug-in and lit by the real LED plug-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passing hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand reaches over the board whenever a piece is put down or taken away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the game draws them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copper and silver coins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pen marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures seen at a slant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the pieces are made of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restless light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The light drifts, flickers and glares, and the camera&apos;s exposure follows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passers-by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People walk behind an upright frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lights from above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lights fall on the pieces, rather than shine from under them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board or the camera is bumped after this many pictures, again and again. With 0, never.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the camera&apos;s angle, the grain of the wood and the noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera stands so many degrees round the table, as a further camera for video may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many lines the camera&apos;s picture has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port for lights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes its lights as DDP on this port, as from a virtual LED strip. With 0, it lights itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most pictures a second.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>projector</name>
    <message>
        <source>In the projected picture, drag each ring onto the middle of the corner cell that it names. The arrow keys nudge the yellow one, with Shift by more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the projected picture, drag the corners until the frame is a true rectangle, or lies on the rim of the Sense Board&apos;s cells. The arrow keys nudge the yellow one, with Shift by more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera did not see the stripes on the board. Dim the room, and aim the projector so that its picture covers the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stripes that the camera saw do not fit together. Keep hands away and everything still, and raise the setting &quot;Camera lag&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture came. The table needs a camera that has been calibrated on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture now lies on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep hands off the board while the stripes flash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The projector&apos;s calibration has format %1, which needs a newer Tafla.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The projector&apos;s calibration is damaged. Forget it, and square the picture again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The projector needs a screen, and this program has no display. Start it from the desktop, or set DISPLAY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its window was closed. It comes back with the next game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the board lies outside the picture. Move the projector further away, or fit the picture again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla: projector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The screen &quot;%1&quot; is not connected. There are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no second screen, so the picture is in a window. F11 enlarges it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the grid sharp, the circle round, and the lettering the right way round?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does every outline lie on its cell of the board?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The projector is in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus the projector and switch off its own keystone. Then set the rotation and the mirror, and square or fit the picture again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>publish</name>
    <message>
        <source>An animation&apos;s name has to end in .gif.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GIF was not finished, so nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board, at true scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board, at %1% of true scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glue %1 here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut this edge off along the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: joining the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Check the ruler at the foot of a sheet. The finished board measures %1 × %2 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2. Cut off the top and left edges that have a dashed line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3. Begin with A1. Glue each sheet onto the grey strips of its neighbours, so that the halves of the small rings meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4. Keep the four black markers flat and uncovered, with some white around them: a camera finds the board by them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At true scale the board takes %1 sheets, and the limit is %2. Make its cells smaller, or fit it to one page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of the board&apos;s %1 sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board, sheet %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would take %1 pages, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-sided pieces: cut out the box, fold it on the dashes, glue it, then trim it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice: fold each cross into a cube, and glue the grey tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spinners: push a toothpick through the dot, spin, and read the edge that it rests on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers: for each die, draw one from a cup and put it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print on card, or glue the sheet to some, and cut along the outlines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To cut out, sheet %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has more than the limit of %1 pieces to print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces take more than the limit of %1 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ring marks a piece that can be captured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move with this throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dots show where it can go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has to cover one of the dots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dots show where %1 can play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has just played the outlined piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays, and what is crossed leaves the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays, and the dashed arrow shows what follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starting position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game would take more than %1 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: print and play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, kit %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board fills one sheet at %1% of true scale, with cells %2 mm apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is at true scale on one sheet, with cells %1 mm apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is at true scale on %1 sheets, with cells %2 mm apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: you have no permission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is written as a PDF, so the name has to end in .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diagram&apos;s name has to end in .png or .svg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF was not finished, so nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player&apos;s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2 on the back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with one colour on each side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2, spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2, and %3 spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board of %1 × %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board with %1 places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 deck of %2 cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will need a pencil and paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die with the faces %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dice with the faces %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The players are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are a team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board begins empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay out the pieces as shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep your supply of pieces beside the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle each deck and put it face down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal the %1 pieces: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving the %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, make one of these moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thick lines are walls, which nothing crosses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a deck runs out, shuffle all its cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends when a player has no move. The score decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends when nobody can move. The score decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is drawn when a player has no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is drawn when nobody can move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a game that is made of blocks has a rule book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule book was not finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print at actual size (100%): this ruler is 4 inches long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print at actual size (100%): this ruler is 100 mm long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Points: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game of more than %1 moves is too long to be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worksheet needs at least one position.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variations are nested deeper than the limit of 100,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has more than the limit of 1,000,000 moves, variations included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has more than the limit of 2,000,000 notes and properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no bundled game &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game was found. Tafla reads PGN, PDN, SGF, Othello transcripts and its own matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of 2,000,000 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This did not come from a file. Save it under a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed since it was opened. Save under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s character set, %1, lacks a character in this game. Save under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game cannot be told from its neighbours in the file. Save under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game&apos;s rules are not those of the bundled game with its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portable Game Notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portable Draughts Notation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smart Game Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pentobi game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Othello transcript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time at which each move was made is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The players and the other tags are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variations are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comments, marks and drawings are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves, which were all taken back, are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels, lines and shapes become plain highlights and arrows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF properties that Tafla does not know are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 This game can be saved as: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file would pass the limit of %1 MiB, so it was not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match is being played. End it first, or save under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON object, in { and }, is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number from 1. Is this the right kind of file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has format %1, but this version of Tafla reads only up to format %2. Update Tafla to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, in { and }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; in &quot;%2&quot; must be text, a number, true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has no site &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;seats&quot; must be a list of at most %1 seats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;seed&quot; must be a whole number from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number of milliseconds, from 0 to a year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;clock&quot; must have an &quot;initial&quot; time above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;plies&quot; must be from 1 to the number of moves played, which is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One position has more than the limit of %1 variations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;seat&quot; must be from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second match begins here. To play on, save one of them in a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an event. Their names have only lower-case letters and hyphens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starting position cannot change after the first move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match has more than the limit of %1 lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty, so it holds no match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position fits no bundled game. Choose its game first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played. Squares are named so in Russian and Brazilian draughts, for which Tafla has no rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variation that opens here is never closed with ).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comment that opens here is never closed with }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ) closes no variation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla has no rules for GameType &quot;%1&quot;. It reads 20, international draughts, and 21, checkers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla has no rules for the variant &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Tafla does not know how Chess960 castles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDN holds only checkers and international draughts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PGN holds only chess, hex chess and Reversi.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format cannot set up a position in the middle of a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has given up the game. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has run out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game in this match cannot be loaded. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 is said to have run out of time, but it was not to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Blokus, pieces can be set up only before the first move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[%2]: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the other colour&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla&apos;s %1 has no board of the size &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla has no rules for the game GM[%1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[%2] cannot be set up on this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game that opens here is never closed with ). It may have been cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on here, after the ) that closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A property such as B[pd] is expected here, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1 that opens here is never closed with ].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .blksgf file holds only Blokus, Blokus Duo and Blokus Trigon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF holds only Go, Hex, Reversi, gomoku, chess, nine men&apos;s morris, Amazons and Blokus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF cannot hold this game with the options that were chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transcript holds only Reversi, from its usual start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>A board whose edges or corners hold pieces cannot have walls inside cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That piece cannot go to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has no %1. Add this to [board]: %1 = &quot;all&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no pieces. Add one, as in: [pieces.stone]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no ending, so nobody can win. Add one under [[endings]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no score. Add one, as in: score = &quot;count(mine)&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;roll&quot; needs dice. Add them under [turn], as in: roll = { dice = 1, faces = 6 }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several pieces on a site need this under [board]: piles = true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall stands between two cells, as in: between = &quot;a1 a2, b1 b2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; never reaches the board: give it a start, or a move that places it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; cannot move: none of its moves leads anywhere on this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; cannot move: no move applies to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule gives two moves that are both written %1, but do different things. Only the first can be played. Split the rule, and give one part a label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This move and the one on line %2 are both written %1, but do different things. Only that one can be played. Give one of them a label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game of random moves did not finish. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no first move: no rule allows one from the starting position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no first move: this ending already holds at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pile is taller than this game allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position belongs to another game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no position &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position &quot;%1&quot; cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was stopped at the limit of %1 moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was stopped: a pile grew past the limit of 32 layers of different pieces, or 65,535 alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was stopped: a move went on past the limit of %1 hops and follow-ups, or had more than %2 ways to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entry of &quot;%1&quot; needs exactly one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong under this [heading]. Move it above the first one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot; here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table of names. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an empty list. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table, in { } or under a [heading]. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a single value. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than the limit of %2 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Write one like &quot;#d63031&quot; or &quot;red&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key has more than %1 parts joined by dots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a date or a time. Put it in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a game file: it holds binary data, not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line has curly quotation marks. Use straight ones: &quot;like this&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid TOML. %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with == rather than =.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of place. Is an &quot;and&quot; or an &quot;or&quot; missing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It nests deeper than the limit of %1 brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ends too early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Tafla game: it does not begin with a line like &quot;format = 1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has format %1, but this Tafla reads only up to format %2. Update Tafla to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format number. Write: format = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a bundled game nor a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece must go on while it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another move must be played instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest chain must be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move cannot go on like that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules allow no such move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece has that shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no such piece left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That piece cannot be placed now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece does not touch where it must.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no piece on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece on %1 is not yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That piece cannot be played now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That piece has no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own piece stands on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way to %1 is blocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card must be drawn first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice must be rolled first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no move, and must pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That breaks the rule on line %1 of the game&apos;s file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a set of sites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be the same all game long, so it cannot depend on pieces or moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;stuck&quot; can be used only in an ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;repeats&quot; can be used only in an ending, a law, or the &quot;after&quot; of a whole move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; describes a move, and is not known when &quot;%2&quot; is worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use letters, digits and _, and begin with a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has more than the limit of %1 names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is also used on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board&apos;s size cannot depend on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the fixed sets and directions takes more than the limit of 200 million steps on this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; lists %2 values, but a list needs one for each of the %3 seats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be a whole number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no piece &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no mark &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no counter &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but %3 is needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Put it inside any(…) or none(…).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Put it inside count(…).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules have more than the limit of %1 terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written out, this expression has more than the limit of %1 terms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs brackets after it, as in %1(…).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; in this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is defined in terms of itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definitions nest deeper than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has no site &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list names more than the limit of %1 sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has no direction at %1 degrees to that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leap is made of compass directions, such as up and right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track leaves %1 twice. For a fork, join two tracks with &quot;or&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has more than the limit of %1 directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is damaged: it is not base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pictures on the cells add up to more than the limit of 64 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture&apos;s box is its left, top, width and height, as in: [0, 0, 12, 8]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board needs &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 columns and %2 rows make more than the limit of 1,024 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph&apos;s cell needs a name of letters and digits, and a place, as in: a1 = [0, 2]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most 10 letters can be skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs shape = &quot;graph&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph has only the cells and lines that it lists, so it takes no &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph has at most %1 lines through a cell, and %2 steps in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has more than the limit of %1 walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a direction on this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck holds at most %1 cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; has no cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves cannot be written as columns when the cells have numbers too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say how many pieces to add: &quot;all&quot; goes only with &quot;remove&quot; and &quot;carry&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This effect needs &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change needs &quot;into&quot;, &quot;owner&quot; or both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carrying needs either &quot;to&quot; or &quot;go&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces are carried in a single direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no deck &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card&apos;s effect cannot offer a choice or draw another card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forms are too many and too large for a board of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece&apos;s letter is one of A to Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These dice can fall in more than the limit of %1 ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 never gets a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pieces start on %1. Give each seat sites of its own, with a list or with rank(…).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game has at most %1 seats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label is one word, since it is written in the move&apos;s notation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sowing needs a direction: &quot;go&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a direction: &quot;go&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves have more than the limit of %1 directions and pieces in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move is called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number between -1,000,000 and 1,000,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default of &quot;%1&quot; lies outside its min and max.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is true or false, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no option &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than the limit of %2 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value %1 of &quot;%2&quot; must be a whole number from %3 to %4 that stays the same all game long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value %1 of &quot;%2&quot; can name only owners and kinds of piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step of &quot;%1&quot; must be a single direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write repeats(board) or repeats(position).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no die %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; has no supply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong number of values. Write it like this: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece has a supply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning only inside a move that has a direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place where this can be done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be chosen here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of cards like %2, with at most %3 each of: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This move is written like %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has no whole number or switch &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An argument of this action has nothing to choose from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arguments of this action need more than the limit of 53 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;takes&quot; lists arguments, as in: takes = { a_site(&quot;Where?&quot;, board.cells) }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action takes at most %1 arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;some_cards&quot; goes with no other sort of argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be used only while the script loads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name an action. Choose a word that no other has, and not &quot;set&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script has at most %1 actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; needs a function &quot;play&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; has too many arguments to try them all. Give it &quot;choices&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script makes something longer than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be used only in &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used more than the limit of %2 times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game with secrets needs a function &quot;redeal&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pile holds at most %1 pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state must be a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One table stands in the state twice. Store a copy of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state can hold only finite numbers, strings, booleans and tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state is larger than the limit of 256 KiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state&apos;s tables are more than %1 deep, or one holds itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script makes a string beyond the limit of 1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script needs more than the limit of 64 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script has an error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script runs for longer than the limit of 1 s. Is there a loop that never ends?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script sets the global &quot;%1&quot; during play. Write &quot;local&quot; before it, or keep it in the state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than the limit of %1 moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script needs a function &quot;%1&quot;, without &quot;local&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option with whole numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with a script, which takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; needs a min and a max from 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no first move: the game is over at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no action &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done there. Choose one of the marked places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be done there now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no place for that now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has corrected %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has set %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance has no move now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance cannot fall that way now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several seats may move, so say which, as in: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position of this game. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scripted game&apos;s position is its state, as a table in { }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has a script, which remembers more than the pieces show, so it cannot begin from them alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script gives %1 where it should give %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a site&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a seat from 1 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of one of the game&apos;s pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what &quot;%1&quot; takes as its argument %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table&apos;s keys must be whole numbers or strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game of random moves had not finished after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;advise&quot; gives %1, which is refused: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move %1 does not always do the same. The script keeps something outside the state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state is changed by a function other than &quot;play&quot; and &quot;redeal&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;choices&quot; leaves out %1, which &quot;check&quot; allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;choices&quot; gives %1, which is refused: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;redeal&quot; changes what the viewer can see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;redeal&quot; depends on what the viewer cannot see, and so gives it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This function gives true. It should give nothing to allow, and a sentence to refuse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance is waited for, but the script allows it no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 is waited for, but the script allows it no listed move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is not over, but nobody is waited for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose %1 in all, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You do not have %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 rows, but the board has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece has the letter &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; does not have %2 squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN describes two seats on a board of squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A FEN has at most six fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field %1 of a FEN cannot be &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the side to move and then each side&apos;s squares, as in W:W31,K32:B1-12</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice must be rolled first, as in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could mean any of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns are 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be put in column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot pass now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a move of this game. Moves look like these: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That choice is not open. Choose one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too long to be a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit this game. A position looks like this: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds more than one piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece on %1 is not one of this game&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Castling on that side is not possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such piece can go to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions of this game cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>senseboard</name>
    <message>
        <source>The tags were taught by a newer Tafla, in format %1. Update Tafla, or remove the Sense Board&apos;s calibration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of tags in the Sense Board&apos;s calibration is damaged. Remove it, and teach the tags again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no token on %1 yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take away the token on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token on %1 has the unknown tag %2. Teach it, or take it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dial on %1 shows %2, but this game&apos;s kinds of piece end at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token on %1 was taught for a seat that this game does not have. Teach it again, or take it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put each token for %1 down anywhere on the board. Placed so far: %2. Tags known in all: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget all tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board on %1 sent something garbled, and is being read again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board on %1 has restarted or lost track, and is being read again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board on %1 speaks version %2 of the protocol, and has %3 by %4 cells. Tafla needs version %5, with %6 by %7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer from the board on %1 was lost, so it is being read again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Sense Board answers on %1. Check its cable and its power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tags are known yet. Teach them, or set up the whole position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Sense Board answers. Tokens on it: %1. Tags known: %2. Answers lost: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game begins with an empty board. Teach the tags by placing them instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up the starting position. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every token is in place. Is each the piece that the game has there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, learn them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags known: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sensing</name>
    <message>
        <source>This game has no cells to sense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a span of %1, two places of this game would share a sensor. Choose a larger span, or 0 to have one found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game does not fit: it needs %1 columns and %2 rows, and the sensing board has %3 and %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From column %1 and row %2, this game reaches beyond the sensing board. It can begin at column %3 and row %4 at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board cannot be reached. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Occupied places of the game: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 places sense a piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a piece over each marked place. Places left: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest do not respond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sensed on %1. Try another piece there, and keep metal away from the board.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>serial</name>
    <message>
        <source>No simulated serial port can be made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device on %1 has stopped taking data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device on %1 was unplugged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is plugged in at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is using %1, or you are not in the group that may use it (dialout).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened as a serial port: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study</name>
    <message>
        <source>Judging positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for the games cannot be made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range. Write one as 3..6, or with a step as 5..13:2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: up from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: down from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These games show no clear difference between %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small one would take more games to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 differs from %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No version is clearly fairer than another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wins are shared most evenly in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wins were shared most evenly in %1, but these may be as fair: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep takes from 2 to %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comparison takes from 2 to %1 versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (likely %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game was finished, so there is nothing to report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 games were forfeited, which distorts every figure. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So few games (%1) show only the largest effects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play some hundreds before you change a rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games repeat: of %1, the number that differed was %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures describe those few lines of play. Open with some random moves to see others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All seats played at random, and people will not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is good for finding broken rules. To judge the balance, test with opponents that think.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an ending that must come: a limit on moves without a capture, a ban on repeating a position, or a supply that runs out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 games had not ended after %3 moves, and count as draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 games ran into Tafla&apos;s limits without ending, and count as draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 games were drawn because no move was left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you did not mean that, add an ending for a seat that cannot move, or let it pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seats had different opponents, so the wins do not show whether the game is fair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To judge that, put the same opponent in every seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The advantage is with %1: %2 of the wins. An even share would be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odds are against %1: %2 of the wins. An even share would be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many good games have an edge of this size. Taking turns at each seat evens it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the later seats points or a piece, restrict the first move, or let the second seat swap sides after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the weaker side points, a piece or a better start, and compare the two versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these opponents the seats are well balanced: the best, %1, has %2 of the wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These games do not show whether a seat has an advantage: %1 has %2 of the wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four times as many games would halve the doubt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws are common: %1 of the games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the goal easier to reach, give more room, or break ties by a score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws are rare: %1 of %2 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most games last %1 moves, counting every seat&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most games last from %1 to %2 moves, counting every seat&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves little time to play. Look for a quick win that cannot be stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People may find that long, though computers often dawdle. A smaller board would shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 of the turns there was only one legal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players like to decide. Give them a second piece, or a choice of routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn offered %1 moves on average, and at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against random play, the strong opponent took %1 of the points; luck alone would give %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skill and luck both count. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skill counts. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking made little difference. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That suits small children. For others, add decisions that matter, and see that no seat wins whatever it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear yet how much skill counts. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More games would tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking further pays: against the easy opponent, the strong one took %1 of the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the computer&apos;s estimate the lead changed %1 times a game, and whoever led at half time lost %2 of the decided games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second half seldom matters. End the game sooner, or help whoever is behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may only be rare. Check that it can happen, or leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was sometimes legal, but never chosen in %2 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it more rewarding, or leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was never legal in %2 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stood on the board, but was never moved or taken in %2 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless it is an obstacle, give it a move or leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 never came into play in %2 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 never went off in %2 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was never drawn in %2 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended none of %2 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is fine for a safeguard, or a mistake that good players avoid. Otherwise, check that it can happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules and pieces that were never used, in all: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every rule and piece was used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 games, no piece came to or left %2 of the %3 cells: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board could be smaller, or those cells could offer something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true share is 95% likely to lie between the whiskers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long games last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of games of each length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves of all seats, and of chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where moves end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 games. Grey cells had none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much choice there is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean number of legal moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the lead changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of games, by the computer&apos;s estimate of who leads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skill against luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strong opponent&apos;s points. Luck alone would reach the dashed line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules and pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of games in which each was used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under each figure is the range in which the truth is 95% likely to lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournament in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games: %1, of %2 planned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each version&apos;s own report is at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing skill against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over before anybody has moved, so there is nothing to test. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no seat %1: this game&apos;s seats are 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents had %1 ms a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents looked at up to %1 positions a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents looked up to %1 plies ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean length, in moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves to choose from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead changes a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won from behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points of strong against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every seat: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By seat: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random moves at the start: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (&quot;%2&quot;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few games were played to say who is best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took %2 of the points against %3 (%4 to %5, at 95% confidence).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Most of those games were forfeited, so this says little about strength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It is the stronger, by at least %2 Elo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 That does not show it to be the stronger. More games would tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tournament needs a game with at least two sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over before it begins, so there is nothing to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would be more than the limit of %1 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opening &quot;%1&quot; cannot be played. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was called a draw after %1 plies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tournament needs from 2 to %1 opponents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won-drawn-lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No better weights were found, so the opponent is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tuned weights are stronger: they took %1 of the points from the old ones (likely %2 to %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tuned weights took %1 of the points from the old ones (likely %2 to %3), which may be luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This opponent plays by Monte Carlo search, which has no weights to tune. Set its method to alpha-beta.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chances of %1 rise from %2% to %3%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would have forced a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now %1 can no longer avoid losing. %2 was better, with chances of %3%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was better: it gives %2 chances of %3% rather than %4%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives %1 chances of %2%, where the obvious %3 gives %4%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blunder. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mistake. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An inaccuracy. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A good move, and hard to find. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brilliant, for at first it looks wrong. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks wrong at first, but it holds. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Something covers %1. Take it away, so that the whole board can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has made %2 moves and %3 has made %4, which cannot happen in turn. Check the pieces, and the calibration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No legal move can have led to what is on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces of this game cannot be told apart on this table. Set up the starting position, or give the position as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm %1 in place of the last move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the move %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which piece is it? If play goes on, the move counts as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That could be %1 or %2. Which was it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a move out of turn, unless it replaces the last. Was it %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a move out of turn, unless a roll allowed no move. Was it %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That may be the move %1, but it is hard to make out. Set the piece straight, or confirm the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device&apos;s plug-in failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table does not match the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or adopt the position, to play on from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a legal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece on %1 has been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pieces have been removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece on %1 is of the wrong kind: %2 instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece on %1 has the wrong colour: %2 instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last move has not been made on the table yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece for %1 belongs in column %2, not column %3. Move it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece for %1 belongs on %2, not on %3. Move it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 new pieces at once, on %2. Make one move at a time: take away all that are not part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the wrong colour: it is the turn of %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece that has been played stays where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is not being saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game was left unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event&apos;s &quot;%1&quot; is missing or damaged. Start the event again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have rolled %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One moment, please</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table will be back shortly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the board to start a new game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the pieces up as shown to start a new game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a move, or this game ends in %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm needs help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands off, please</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over to you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a move for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make your move on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a PIN of %1 to %2 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many wrong PINs. Try again in %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video will be recorded once a match begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No video is being recorded, because the match is not being saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is over, and video is no longer recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No camera follows this board. Name one by its number instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no piece &quot;%1&quot;. Write a seat&apos;s number, a colon and the name of a piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The look of &quot;%1&quot; needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is won by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winners are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to roll and move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance decides…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking of a move for %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1 to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the move, or put the pieces back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something is in the way of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds a match of %1, not of %2, and is left as it is. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match in this file has %1=%2, not %3, and is left as it is. Set that option, or choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match in this file was begun with another board or other pieces, and is left as it is. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no seat %1: this game&apos;s seats are 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position can be adopted only from an input, such as a camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match starts either from what is on the table or from a given position, not from both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll and move. Enter the roll if you like, or if it allows no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move was recorded as %1. Was it another piece?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the pieces as the screen shows them, then tell the arm to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm was interrupted, and no input can tell how far it got.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm has not put its piece where it belongs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm cannot lift the piece on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm has brought no piece in %1 tries, so its supply may be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm is stopped until you tell it to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refill it and tell the arm to go on, or make its move by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm is not connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the move by hand, then tell the arm to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the arm to start…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm missed, and is trying again. Keep clear of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm is making the move. Keep clear of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm is waiting for a clear view of the board, with no hands over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; gives no pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; senses nothing, so it cannot be an input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; shows nothing, so it cannot be an output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match has been started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input ended before the board was seen at rest, so no position was adopted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has played %1, which this version of Tafla does not allow. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a bundled game, and the file has no &quot;rules&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;devices&quot; must be a list, in [ and ].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device %1 needs a &quot;device&quot;, and a &quot;role&quot; that is input or output. A &quot;calibration&quot; must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;calibrations&quot; must hold an object for each plug-in. Calibrate again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table was set up for &quot;%1&quot;, with another board or other seats than &quot;%2&quot; has here. Calibrate it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty, so it holds no table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table would be larger than the limit of %1 MiB, so it was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer player failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pieces stand as they did before the last move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the table is right after all, say which move was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no self-tests or lessons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no procedure &quot;%2&quot;. It has: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the piece on %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the piece on %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the pieces on %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take away the piece on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take away the pieces on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a piece for %1 into column %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a piece for %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put pieces for %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::editor::Drafts</name>
    <message>
        <source>Recover draft</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::AddMenu</name>
    <message>
        <source>Attached now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulators, to try without hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::ArmPane</name>
    <message>
        <source>Stop (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the arm set &amp;up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends a stop, or tells the arm that you have done what it asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm sets the pieces as the screen shows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot arm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, held by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, occupied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::CalibrationView</name>
    <message>
        <source>The arrow keys move a crosshair, finely with Shift. Space clicks, and Backspace takes a click back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture appears here once a camera or a file is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::CellTable</name>
    <message>
        <source>What each cell reads as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RGB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::ChoiceBar</name>
    <message>
        <source>Which way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (key %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End the move here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::ClipPane</name>
    <message>
        <source>Video of the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a move to see its video.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no video of this move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::DevicePane</name>
    <message>
        <source>The simulator above it has set this device up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the device senses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach and test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget what it was taught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::DeviceView</name>
    <message>
        <source>Make trouble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what happens when this simulated device misbehaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable pulled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::EventDialog</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visitors &amp;confirm each move, with a button or the space bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go on with the last event&apos;s tally and game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PIN again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes until an untouched game ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> min untouched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four digits or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One game after another, in full screen. Only the PIN leaves it: after a crash or a power cut, Tafla goes straight back to the same game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rehearsal of %1 on the virtual table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::EventScreen</name>
    <message>
        <source>Tafla: event mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rehearsal on the virtual table: click the board to move and to clear it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::ExerciseList</name>
    <message>
        <source>Positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question for the selected position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves from the start, or a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::ExportMenu</name>
    <message>
        <source>Animated &amp;GIF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotated &amp;PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Highlights film…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A video &amp;clip for each move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animations (*.gif)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the annotated game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Films (*.mp4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to put the folder of clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::HintBar</name>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch how a computer thinks about this match, in a window of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You seem to be ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You seem to be behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game looks open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With it you can force a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the best play, this is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the best play every move loses, so hope for a slip.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::HostCard</name>
    <message>
        <source>Let the local network in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop hosting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;teacher&apos;s page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No browser could be started. Open %1 in one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosting at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host matches on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only programs on this computer can reach the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody on your local network will be able to reach the server, until you stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer is on no network. Join one or start a hotspot, and then host again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody on your local network can reach this server, and join its open matches. Phones scan the code. Matches are kept when you stop or close the window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::HowToPlay</name>
    <message>
        <source>Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing a few games to find examples…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::LanguageMenu</name>
    <message>
        <source>As on this computer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::LibraryPage</name>
    <message>
        <source>Unfinished matches: click one to go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game, or drop a game, a table or a record here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a real &amp;table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game, table or record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games, tables and records (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::LobbyPage</name>
    <message>
        <source>Where to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light stands in for the others&apos; pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;reate the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server&apos;s address, or an invitation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;nnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the virtual table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the table “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn this off to put down the others&apos; pieces where the lights show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with people at other tables, on other computers or on their phones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none yet. Create one, and pass its invitation on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a server, or host one, to see its matches and your saved ones.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::MainWindow</name>
    <message>
        <source>Tafla</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::MatchForm</name>
    <message>
        <source>Where to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light stands in for computers&apos; pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with &amp;clocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the virtual table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the table “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The projector or the LEDs show them, so nobody has to put them down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minutes for each seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Increment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds that each move adds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::MatchList</name>
    <message>
        <source>Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any free seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::MatchPanel</name>
    <message>
        <source>Confirm each move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Put the pieces right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Adopt this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a new match from what stands on the table. This one stays in the Library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move on the table counts only once it is confirmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People at the table roll their own dice, from the next roll on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece is being checked…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The light shows where the piece goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is being read…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make your move on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winners: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no move, so the turn passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it on a dot. Wheel: rotate. Right click: flip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fit this way. Wheel: rotate. Right click: flip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several routes lead there. Choose one, or click the next hop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make your choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a piece from the tray.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on to a marked place, or press Esc to start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the board to make your move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the board, or choose a piece from the tray.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the camera reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2 played %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::NewMatchCard</name>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pri&amp;vate: only by invitation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for the match, if you like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games (*.tafla);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::OperatorPanel</name>
    <message>
        <source>&amp;Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave event mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move that the camera missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games left unfinished: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Really reset it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the tally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a missed move, such as %1, and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::PagePreview</name>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::PictureView</name>
    <message>
        <source>Camera picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::PlayPage</name>
    <message>
        <source>Turn the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through this match and analyse it. The match stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow the lights for me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn this off to put down the computer&apos;s pieces yourself, rightly or wrongly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the virtual table, with a simulated camera and lights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the table “%1”, which is simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the table “%1”. Click the board to enter a move by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a column to drop a disc. The simulated camera reads it, and the computer&apos;s answer lights up, just as it would on a real table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the board to make a move. The simulated camera reads it, and the computer&apos;s answer lights up, just as it would on a real table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game in the Library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play by the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or make a mistake:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put down a piece of %1, whatever the rules say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a piece off the table (or right-click it)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::PrintDialog</name>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %v of %m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position on the board, as a PNG or SVG picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing a few games to find examples…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-rules.pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-kit.pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-worksheet.pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG (*.png);;SVG (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::PrintForm</name>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the &amp;rule book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print and play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At true scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted to one page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> pixels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::ProcedurePane</name>
    <message>
        <source>Waiting for the device…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::QuestionBar</name>
    <message>
        <source>&amp;Confirm %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roll, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::RemoteBar</name>
    <message>
        <source>Personal link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies a link that gives your seat to another device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the link by which others join or watch</source>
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
    <message>
        <source>Offer a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up my seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your personal link has been copied. Whoever has it plays as you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resigning ends the match for everybody, and you lose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To join, scan the code or open
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::SeatList</name>
    <message>
        <source>Dice: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::SettingsForm</name>
    <message>
        <source>Show advanced settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::ShowButton</name>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows this board on a projector, or on a table&apos;s lights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the second screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the table “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a table on the Table page first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::TablePage</name>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use them here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes to the table “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put together the devices that follow and show a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is using its devices. It can lend them for as long as this page shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a device to begin.

A projector is enough to play on a bare table.
A camera or a sensing board follows real pieces, and lights or an arm answer them.

With no hardware at hand, add a simulator.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::TableWizard</name>
    <message>
        <source>&amp;Open a saved table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put that match aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Event mode…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a table unattended, in full screen, for the public.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a real table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach a camera your board and pieces, and play with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays in the Library, from where it can be resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save and play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::Tray</name>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R, or the mouse wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F, or a right click</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::BoardCanvas</name>
    <message>
        <source>Drag rectangles (or hold Shift)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole board (0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::BoardTab</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike them out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes every cell that is gone out of the starts, regions, tracks, walls and rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike out what does not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This no longer fits the board:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>• %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>• and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ColourChooser</name>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pale green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pale blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::DesignPage</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a game of your own, with no code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: %1 (Ctrl+Z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo: %1 (Ctrl+Y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has an error, which must be mended first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla closed before “%1” was saved, but your work was kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Desk</name>
    <message>
        <source>Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work is not being autosaved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla games (*.tafla);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw away the unsaved work on “%1”? It cannot be brought back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1. Throw its changes away, or save yours under another name?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw its changes away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafla games (*.tafla)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::DirectionPicker</name>
    <message>
        <source>Directions from the middle cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn with each seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece in the middle points forward. Without this, every seat goes the same way on the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the piece can go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to put the piece somewhere else, and right-click to put an enemy in its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no direction, it may go to any cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the cells that it leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along every line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That one comes only with all corners. Clear “All corners” first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Editor</name>
    <message>
        <source>More settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click on the board instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from menus instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Remove from “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More for “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for all seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules that use it follow a change of name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix another colour…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::EntryChooser</name>
    <message>
        <source>Delete it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ExpressionTree</name>
    <message>
        <source>Cells and pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something other than a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names of sites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click them on the board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it inside “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only its first part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type it instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::FindBar</name>
    <message>
        <source>Find in the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the one before (Shift+F3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the next (F3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::GameTab</name>
    <message>
        <source>About the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An option is a number or a switch that players may change, such as the board&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::LooksCard</name>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players put it on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a supply of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many each seat has to place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It covers several cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells that the piece covers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile, which fills its cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change these for %1 alone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::MovesCard</name>
    <message>
        <source>The piece&apos;s moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lands on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this move alone on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps over a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps and captures an enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As far as the dice say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy, capturing it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty cell or an enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any cell, sharing it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As its rule says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::NameEdit</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::NumbersCard</name>
    <message>
        <source>To move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (turn %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not rolled yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supply of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::PiecesTab</name>
    <message>
        <source>Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the other seats get</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds of piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a kind of piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this kind of piece, with its moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other seats: turned round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other seats: mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other seats: the same cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other seats: no change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the pieces&apos; own starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game starts from a position saved on the Test tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots show where it can go, and rings what it can capture. Click to put it somewhere else, and right-click to put an enemy in its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag where this piece stands at the start. The right button takes pieces off.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::PlayCard</name>
    <message>
        <source>The computer plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolled %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the move here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays every seat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::PositionsCard</name>
    <message>
        <source>Saved positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this the game&apos;s start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this saved position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game now starts like this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in the game as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ProblemList</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more problems at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::RuleList</name>
    <message>
        <source>“%1” leads %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The deck “%1” has %n kind(s) of card.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: none yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::RulesTab</name>
    <message>
        <source>Move this rule up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this rule down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate this rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another kind of rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder the rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::SetUpCard</name>
    <message>
        <source>Clear the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rules apply. Choose a piece to put down, or drag any piece anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take pieces off (or right-click them)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ShapeCard</name>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells along one side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names of the cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture&apos;s width, in cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free points and lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rhombus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a1, b1, c1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A1, B1, C1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1, 2, 3 from the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1, 2, 3 winding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> cells wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the board&apos;s picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the picture away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a picture under the board…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::SitePicker</name>
    <message>
        <source>Cells to choose from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From each seat&apos;s side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole rows are then chosen for the first seat, and turn with the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag over the cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose cells</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::StartScreen</name>
    <message>
        <source>Go on with one of your games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a copy of a known game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your unsaved work on “%1” was kept, as of %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::TestTab</name>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to test until the board and the seats are put right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel or R turns the piece, and the right button or F flips it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has errors, so this is played without the rules that are at fault.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::TextTab</name>
    <message>
        <source>The game file&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Workbench</name>
    <message>
        <source>Parts of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has a mistake that keeps the forms from reading it. Click the error below to mend it, or undo.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Workspace</name>
    <message>
        <source>Choose a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::CompareTab</name>
    <message>
        <source>What to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did a change make the game fairer? Compare it with another version, or try several values of one of its options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option&apos;s values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list such as 5, 7, 9; or a range such as 3..6, or 0.5..8.5:2 with a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This and another version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins in each version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins, with 95% confidence intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::GameChooser</name>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games (*.tafla)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::HeatMap</name>
    <message>
        <source>Where moves end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves that ended on %1: %L2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::LabPage</name>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the computer find out whether a game is any good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a computer player, try it, and watch it think.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::OpponentTab</name>
    <message>
        <source>Open an opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New or open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play against it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to this opponent first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents (*%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights that this game has no use for are left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %L2 points: a %3% chance to win.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::PlaytestForm</name>
    <message>
        <source>How many games to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most time for a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random moves at the start of each game, so that the games differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For about 20 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To suit the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How they play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::PlaytestTab</name>
    <message>
        <source>The computer plays the game against itself, and reports who wins, how long it takes, whether skill matters and which rules are never used. Press Playtest to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where moves end: the darker, the more often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins, with 95% confidence intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves in a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What Strong scores. Luck alone gives the dashed line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drama</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes of the lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules and pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games that used it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::PositionPane</name>
    <message>
        <source>Go to a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match on the Play page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance is to move. Choose what happens under Play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move. Choose the move under Play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::ReportSheet</name>
    <message>
        <source>Save as a web page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::RunBar</name>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %L2 of %L3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::SolveTab</name>
    <message>
        <source>The most memory that the solver may take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of each move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver tries every way in which the game can go on. That works for small games, and near the end of large ones. Double-click a move to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With perfect play, this is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins, on move %2 from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses, on move %2 from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::ThinkingForm</name>
    <message>
        <source>How it searches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What ends its thinking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many moves it looks ahead, counting both sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time for each move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever suits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha-beta judges positions by the sliders. Monte Carlo plays games out instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To a depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much it misjudges positions, and how often it overlooks a reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinks by</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TournamentTab</name>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games between each two, half of them with the seats exchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most time for a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time a move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TournamentView</name>
    <message>
        <source>Everybody plays everybody, each opening from both sides. Tick who plays, and start the tournament to see who is stronger, and how surely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games played: %L1 of %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournament in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins – draws – losses, of each row against each column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elo, with 95% confidence intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games. Double-click one to open it. They are saved in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 by forfeit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players, in the order of the seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TreeCanvas</name>
    <message>
        <source>Game tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pruned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(moves left out here: %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▲ MAX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▼ MIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>● Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>α %1
β %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TreePanel</name>
    <message>
        <source>How many moves ahead it looks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many moves it tries in each position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Prune (alpha-beta)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Best moves first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the most promising move first lets it prune more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next step. After the last comes the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step of the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over, so there is nothing to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions so far: %L1. In all, %L2 with pruning and %L3 without: pruning saves %4%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tree deeper than %1 would be too large to draw.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TreeTab</name>
    <message>
        <source>Follow the match…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each position at the bottom gets the points of the Design tab. MAX takes the highest value below it, and MIN the lowest. A cross marks a branch that cannot change the result, so it is pruned.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TreeWindow</name>
    <message>
        <source>When the tree changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the computer thinks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer&apos;s moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold this tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1 (%2 × %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a match, and its tree will show here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TuneCard</name>
    <message>
        <source>The tuned weights&apos; score against the old ones, round by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune lets it play itself, and moves the sliders if other weights win more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its share of the points against the old weights, after each round.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::WeightsForm</name>
    <message>
        <source>What counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::AnalysisCard</name>
    <message>
        <source>%1 %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who analyses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time for each position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the analysis is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the computer&apos;s move in every position that you visit. Key: L. B plays that move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::ChanceChart</name>
    <message>
        <source>Winning chances through the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Commands</name>
    <message>
        <source>&amp;Promote the variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this the &amp;main line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove arrows and highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on from &amp;here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the p&amp;osition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste a record or position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and &amp;event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove the analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard my changes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard every change to this game that has not been saved?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file&apos;s format cannot hold everything. %1 To keep it all, save as a Tafla match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Document</name>
    <message>
        <source>Add a move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the main line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Promote the variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the drawings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take in the match&apos;s moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::GameList</name>
    <message>
        <source>Which games to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player, game, date…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete your unsaved changes to this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this match and the others in its file for good?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this match and its video for good?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this match for good?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · broken: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::GameTable</name>
    <message>
        <source>Broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken · from line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::MoveList</name>
    <message>
        <source>(set-up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(note)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move on the board to add the first move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::NotesCard</name>
    <message>
        <source>%1 (key %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate the position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is slightly better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment on this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::ReplayPage</name>
    <message>
        <source>Open a record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Stage</name>
    <message>
        <source>A draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a variation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Standing</name>
    <message>
        <source>Chances of winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Transport</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves a second (keys + and −)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays only the turning points (H). The keys [ and ] step through them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse the game to find its turning points.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Workspace</name>
    <message>
        <source>Turn the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a match from the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or open, drop or paste a record or a position:
PGN, PDN, SGF, Pentobi, an Othello transcript, FEN, or just the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through any match, analyse it, annotate it and share it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::projector::ProjectorPlugin</name>
    <message>
        <source>Screen %1 (%2×%3)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>tafla::table::Visitor</name>
    <message>
        <source>The visitor puts it right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visitor plays a piece of the wrong colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visitor plays %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>trial</name>
    <message>
        <source>No socket can be opened on this computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera or the LEDs have stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera followed none of the moves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>video</name>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FFmpeg has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sends no pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no camera to record from. Name one as camera1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is nearly full, and its last %1 MB are left for saving matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No video is being recorded. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No video is being recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording video from one camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording video from %1 cameras.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Camera %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>vision</name>
    <message>
        <source>The position to learn from does not belong to this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample at %1 shows nothing that this game has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sample at %1 is not on the board. Give the middle of a cell, in pixels from the picture&apos;s top left, and check the corners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two samples fall on %1, one of &quot;%2&quot; and one of &quot;%3&quot;. Remove the wrong one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is %1 by %2 pixels, but the calibration is for %3 by %4. Give the board&apos;s corners in this picture, or calibrate again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calibration&apos;s &quot;%1&quot; is missing or damaged. Calibrate again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera is not calibrated. Calibrate it for this game first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calibration has version %1, but this Tafla reads only up to %2. Update Tafla, or calibrate again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clicks lie in one line, or two on one spot. Drag them to the cells that are shown, or start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click %1 does not line up with the others. Drag it to its cell, or start again if a cell was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The markers do not lie as they were printed. Flatten the board, and check that its sheets are joined at their marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The markers belong to the board of another game, or of another size. Choose the game and options that it was printed for, or print this game&apos;s board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of the board&apos;s four markers can be seen, and three are needed. Uncover them, and bring the whole sheet into the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No printed markers can be seen in the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be searched for markers. Use a smaller or squarer one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corner %1 is outside the picture, which is %2 by %3 pixels. Give corners in pixels from the picture&apos;s top left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of the corners lie in one line, or two on one spot. Give the centres of the board&apos;s four corner cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corners cross over or fold inwards. Give them in order around the board: top left, top right, bottom right, bottom left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A camera cannot follow this board, because its cells lie in one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these corners a cell is less than %1 pixels wide. Check them, or bring the camera closer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these corners the board is seen almost edge on. Check them, or point the camera more squarely at the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has nothing that a camera could see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture is damaged or cut short. Copy it again, or take another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder or a device, not a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a picture that Tafla can read. Use a JPEG or PNG file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture is %1 by %2 pixels, and the limit is %3 megapixels. Scale it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A camera cannot follow this board, because its cells are too far apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board could not be cut out of the picture. Check the corners, or use a smaller picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera does not see %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks too much like an empty cell. Check the samples, add light, or use pieces that stand out from the board and from what is behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; look too alike. Check the samples, use white light, or choose pieces that differ more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is very dark. Add light, and lock the exposure again afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is blurred. Focus the camera, clean its lens, and steady its stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some cells are only %1 pixels wide. Bring the camera closer, or point it more squarely at the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture does not show %1. Move the camera back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is glare on %1. Move the lamp or the camera aside, or stand a plain card behind the frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is glare on %1. Move the lamp or the camera aside, or soften the light.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>words</name>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>going</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enemy pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your team-mates&apos; pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody&apos;s pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells under attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piles that hold…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piles of a height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where the move ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where the move begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what the move passes or jumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where the action before ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows from your side (−1 is the far row)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows by number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>columns by number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chosen cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rim of the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>towards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the edges between cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the corners between cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours, lines and groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a straight line from…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>most steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connected to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trapped between…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what is trapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>part of a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>part of a line of an exact length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all of these at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any of these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anything but…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is at least one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one group connects…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you have no legal move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is more than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is less than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all of these hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any of these holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this does not hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this holds for every player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this holds for some player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pieces in piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of separate groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pieces in your supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your supply of one kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the roll of the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one die (1 is the highest)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the length of this move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pieces that this move captured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the moves played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the moves without progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the passes in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how often this came up before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>board or position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your seat&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calculate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>divided by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the remainder after dividing by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the smaller of two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the larger of two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rounded down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through any side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diagonally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through any corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in any direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along any straight line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between a cell and its edges or corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to the cell with row and column exchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the player sits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sideways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diagonally forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diagonally backward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to your left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to your right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forward and to your left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forward and to your right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backward and to your left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backward and to your right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for everybody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up and to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up and to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down and to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down and to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>straight on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>straight back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to either side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a leap, turned any way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a leap, one way only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along a track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the opposite of…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turned either way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It depends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one or the other, by a test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the next player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for one seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the next player&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 that belongs to nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take another turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>miss your next turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skip the next player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reverse the order of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it lands on other pieces, it goes on top of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it lands on another piece, the two change places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy piece that it lands on goes back to its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy piece that it lands on goes back to its owner&apos;s supply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any number of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any distance %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as many steps as you rolled,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as many steps as %2,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece from your supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1 on a free edge between %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1 on a free corner between %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 onto %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to an empty %1 or to capture an enemy piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to capture %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 %2, anywhere on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump %1 %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing blocks its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may pass only %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the way ends first, it stops there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the way ends first, it goes back for the steps that are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole pile moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lift %1 pieces off the pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 %2 from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick up all the %1 from one %2 %3, and drop them one by one %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop them only %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This move does nothing yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may choose %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise it must cover %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it has stopped, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is allowed only if afterwards %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whenever you can do this, it goes before any ordinary move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may do this only if you have no other move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1, which only follows another move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is allowed only if %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must not land %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must land %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1, it must cover %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must cover %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It jumps over %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may cross %1 empty %3 before the jump, and %2 empty %3 after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes %1 onto %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may go on in the same way as often as you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must go on in the same way for as long as it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must choose a longest such run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may not turn straight back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may not land where it has been.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you may play %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you must play %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you must play %1 if you can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After that, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top piece of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top %1 pieces of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put %1 under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take %1 into your supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return %1 to its owner&apos;s supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1 one step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put %1 under the pile on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take over %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change %1 into %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mark %1 as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the mark %2 off %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draw a card from the deck %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (for the next player)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (for seat %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along a row or column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in any of the six directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along a strip of triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along the track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the opposite way to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1° to either side of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by a leap (%1, turned any way)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by a leap (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script decides the moves and the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the dark cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the light cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a game for one player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a game for %2 players: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays for the team %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this seat, forward is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on unless you switch it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off unless you switch it on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is usually %2, and can be from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is usually %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has %1 by %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is a hexagon of %1, %2 to a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is a triangle of %1, %2 to a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is a star of %1, with points of %2 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is a rhombus of %1, %2 to a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece ever stands %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several pieces can share one %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall divides %1 in two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls part %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows lead %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladders lead %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snakes lead %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines lead %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start there are %1 %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start there are %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player has %1 %2 to place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The supply of %1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 are on the board at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the board they belong to nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They may not be turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They may be turned, but not flipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They may be turned and flipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark %1 lasts for one move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark %1 lasts until a piece comes or goes there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark %1 stays until a rule takes it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start it is on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody shares the count %1, which begins at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player keeps a count of %1, which begins at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you draw “%1”, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has %1 of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before each move, roll a die that shows %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before each move, roll %1 dice that each show %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns, beginning with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of play is %1, again and again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you cannot move, your turn is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you cannot move, the game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is allowed only if afterwards %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After every move, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if, on your turn, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if, after your move, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>when %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lose %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is drawn %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends and the score decides %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position %1 comes with a question: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can come back to the position %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule book has the chapter %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your score is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest score wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves are written as in chess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is written as the number of its column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is written with the names of its cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what was passed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 where the move began</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 just played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 just reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enemy %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allied %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neutral %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of your %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each of your %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of your %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 if %1, and otherwise %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, if it is %2,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>either %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with %1 in the pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marked %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with no piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on a dark %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on a light %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in rows %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in columns %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with a pile of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with a pile of %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in your first row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the far row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in row %1 from the far side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in your first %1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the farthest %1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in row %1 from your side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in rows %1 to %2 from your side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bottom edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the left edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the right edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the far edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your own edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last %1 going %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>touching %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>touching %1 at a side or corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corner to corner with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diagonally next to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just above %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just below %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just left of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just right of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just behind %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just before %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just in front of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beside %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>side by side with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one step %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a group that touches %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in an empty area that touches %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in an empty area that touches %1 but %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a line of %1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a line of exactly %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a line of %3 between %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in an unbroken line between %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within reach of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joined through %2 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one step %2 from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %4 steps %2 from %1 over %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a straight line from %1, across %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a straight line %2 from %1, across %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds of piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracks and named directions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>minus %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the remainder of %1 divided by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of %1 just covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of groups of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of %1 in your supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the highest die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>die %1, counted from the highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how often this position has come up before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the smaller of %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the larger of %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (rounded down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 if %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 if %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of pieces in your supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of pieces captured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of moves played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of moves without progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of passes in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends the move %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the move ends %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the move does not end %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is a way from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no way from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its group is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its group is not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this position has not come up before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same position has come up %1 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no move has been played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one move has been played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves have been played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 single moves have passed without progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there have been %1 passes in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you rolled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your supply is used up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you play %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you have %1 %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you have %1 %2 in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 %2 in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one group of %1 connects %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and likewise for every other player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or likewise for any other player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you have a legal move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(always)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(never)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the option %1 is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the option %1 is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>words/plural</name>
    <message>
        <source>%1</source>
        <extracomment>Marks a piece&apos;s name as plural, also if it is a designer&apos;s own and has no translation.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
