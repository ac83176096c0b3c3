<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-made: translated by a language model, and not reviewed by a native speaker. -->
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>Asking</name>
    <message>
        <source>Play on from here</source>
        <translation>Seguir jugando desde aquí</translation>
    </message>
    <message>
        <source>&amp;Start the match</source>
        <translation>&amp;Empezar la partida</translation>
    </message>
    <message>
        <source>Details of the game</source>
        <translation>Datos de la partida</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Guardar la partida como</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Teclas y ratón</translation>
    </message>
    <message>
        <source>← →, or the wheel</source>
        <translation>← →, o la rueda</translation>
    </message>
    <message>
        <source>One move back or on</source>
        <translation>Una jugada atrás o adelante</translation>
    </message>
    <message>
        <source>Home, End, Page Up, Page Down</source>
        <translation>Inicio, Fin, Re Pág, Av Pág</translation>
    </message>
    <message>
        <source>The start, the end, ten moves back or on</source>
        <translation>El principio, el final, diez jugadas atrás o adelante</translation>
    </message>
    <message>
        <source>↑ ↓</source>
        <translation>↑ ↓</translation>
    </message>
    <message>
        <source>The variations of this move</source>
        <translation>Las variantes de esta jugada</translation>
    </message>
    <message>
        <source>Space, + −</source>
        <translation>Espacio, + −</translation>
    </message>
    <message>
        <source>Play or pause; faster, slower</source>
        <translation>Reproducir o pausar; más rápido, más lento</translation>
    </message>
    <message>
        <source>H, [ ]</source>
        <translation>H, [ ]</translation>
    </message>
    <message>
        <source>Highlights; the turning point before or after</source>
        <translation>Momentos clave; el anterior o el siguiente</translation>
    </message>
    <message>
        <source>1 to 6, C</source>
        <translation>1 a 6, C</translation>
    </message>
    <message>
        <source>Mark the move; write a comment</source>
        <translation>Valorar la jugada; escribir un comentario</translation>
    </message>
    <message>
        <source>Right click or drag</source>
        <translation>Clic derecho o arrastrar</translation>
    </message>
    <message>
        <source>A highlight or an arrow. Shift: red. Ctrl: blue. Both: yellow</source>
        <translation>Un resalte o una flecha. Mayús: rojo. Ctrl: azul. Ambas: amarillo</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Point with the arrow keys: Return clicks, A draws, Esc ends</source>
        <translation>Señalar con las flechas: Intro hace clic, A dibuja, Esc termina</translation>
    </message>
    <message>
        <source>L, B</source>
        <translation>L, B</translation>
    </message>
    <message>
        <source>Live analysis; play its best move</source>
        <translation>Análisis en directo; hacer su mejor jugada</translation>
    </message>
    <message>
        <source>F, V</source>
        <translation>F, V</translation>
    </message>
    <message>
        <source>Turn the board; the next camera</source>
        <translation>Girar el tablero; la cámara siguiente</translation>
    </message>
</context>
<context>
    <name>ClusterPlot</name>
    <message>
        <source>Colour clusters</source>
        <translation>Grupos de color</translation>
    </message>
    <message>
        <source>A dot is a cell, and a ring is about as far as a look reaches. Clusters should lie well apart.</source>
        <translation>Cada punto es una casilla, y cada anillo indica hasta dónde llega un aspecto. Los grupos deben quedar bien separados.</translation>
    </message>
    <message>
        <source>dark to light</source>
        <translation>de oscuro a claro</translation>
    </message>
    <message>
        <source>green to red</source>
        <translation>de verde a rojo</translation>
    </message>
    <message>
        <source>blue to yellow</source>
        <translation>de azul a amarillo</translation>
    </message>
</context>
<context>
    <name>ColourTool</name>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Click or drag to paint cells. The right button takes the colour off.</source>
        <translation>Haz clic o arrastra para pintar casillas. El botón derecho quita el color.</translation>
    </message>
    <message>
        <source>Paint every other cell</source>
        <translation>Pintar casillas alternas</translation>
    </message>
    <message>
        <source>Paint every third cell</source>
        <translation>Pintar una de cada tres casillas</translation>
    </message>
</context>
<context>
    <name>DivideTool</name>
    <message>
        <source>Divide</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Click in a cell to build a wall inside it, which makes two cells of it. The part under the pointer is the new one. Click again to take the wall down.</source>
        <translation>Haz clic en una casilla para levantar dentro un muro que la parte en dos. La parte bajo el puntero es la nueva. Otro clic derriba el muro.</translation>
    </message>
    <message>
        <source>Sides of the new part</source>
        <translation>Lados de la parte nueva</translation>
    </message>
    <message>
        <source>Its sides</source>
        <translation>Sus lados</translation>
    </message>
    <message>
        <source>Take down wall</source>
        <translation>Derribar muro</translation>
    </message>
    <message>
        <source>Divide cell</source>
        <translation>Dividir casilla</translation>
    </message>
</context>
<context>
    <name>EngineDialog</name>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>Add an outside engine</source>
        <translation>Añadir un motor externo</translation>
    </message>
    <message>
        <source>UCI, as chess engines speak</source>
        <translation>UCI, como los motores de ajedrez</translation>
    </message>
    <message>
        <source>GTP, as Go and Hex engines speak</source>
        <translation>GTP, como los motores de go y Hex</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Find the program…</source>
        <translation>Buscar el programa…</translation>
    </message>
    <message>
        <source>Tafla will run this program whenever the engine plays.</source>
        <translation>Tafla ejecutará este programa siempre que juegue el motor.</translation>
    </message>
    <message>
        <source>Find the program</source>
        <translation>Buscar el programa</translation>
    </message>
</context>
<context>
    <name>Eraser</name>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Click or drag to rub out paint, walls, holes, drawn tracks, lines or points. A stroke keeps to the kind of thing that it began on.</source>
        <translation>Haz clic o arrastra para borrar pintura, muros, huecos, recorridos dibujados, líneas o puntos. Cada trazo solo borra cosas del tipo sobre el que empezó.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>GridStep</name>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Show where the board is</source>
        <translation>Indica dónde está el tablero</translation>
    </message>
    <message>
        <source>Printed &amp;markers, with no click</source>
        <translation>&amp;Marcadores impresos, sin clics</translation>
    </message>
    <message>
        <source>Click the four &amp;corners</source>
        <translation>Clic en las cuatro &amp;esquinas</translation>
    </message>
    <message>
        <source>Click each column and &amp;row</source>
        <translation>Clic en cada columna y &amp;fila</translation>
    </message>
    <message>
        <source>Undo a click</source>
        <translation>Deshacer un clic</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Fitting the grid to the picture…</source>
        <translation>Ajustando la cuadrícula a la imagen…</translation>
    </message>
    <message>
        <source>The markers were found. Check that the grid lies on the board.</source>
        <translation>Se han encontrado los marcadores. Comprueba que la cuadrícula coincide con el tablero.</translation>
    </message>
    <message>
        <source>The grid is fitted to the picture. If it is off, drag a corner.</source>
        <translation>La cuadrícula está ajustada a la imagen. Si no coincide, arrastra una esquina.</translation>
    </message>
    <message>
        <source>Looking for markers…</source>
        <translation>Buscando marcadores…</translation>
    </message>
    <message>
        <source>Drag the clicks to their cells.</source>
        <translation>Arrastra los clics a sus casillas.</translation>
    </message>
    <message>
        <source>Click %1 of %2: in the picture, click the place on the cell&apos;s edge that is picked out below.</source>
        <translation>Clic %1 de %2: en la imagen, haz clic en el punto del borde de la casilla que se destaca abajo.</translation>
    </message>
    <message>
        <source>Click %1 of %2: in the picture, click the middle of the cell that is picked out below. The board may lie at any angle.</source>
        <translation>Clic %1 de %2: en la imagen, haz clic en el centro de la casilla que se destaca abajo. El tablero puede estar en cualquier ángulo.</translation>
    </message>
</context>
<context>
    <name>HoleTool</name>
    <message>
        <source>Hole</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>Click or drag to leave cells out of the board, and again to bring them back.</source>
        <translation>Haz clic o arrastra para quitar casillas del tablero, y otra vez para recuperarlas.</translation>
    </message>
    <message>
        <source>Make holes</source>
        <translation>Hacer huecos</translation>
    </message>
    <message>
        <source>Fill holes</source>
        <translation>Rellenar huecos</translation>
    </message>
</context>
<context>
    <name>LightsAndNameStep</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add lights, and save the table</source>
        <translation>Añade luces y guarda la mesa</translation>
    </message>
    <message>
        <source>Lights show where the computer&apos;s piece goes. Without them, the screen does.</source>
        <translation>Las luces indican dónde va la pieza del ordenador. Sin ellas, lo indica la pantalla.</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>Luces</translation>
    </message>
    <message>
        <source>&amp;Try the lights</source>
        <translation>&amp;Probar las luces</translation>
    </message>
    <message>
        <source>Name of the table</source>
        <translation>Nombre de la mesa</translation>
    </message>
    <message>
        <source>No lights</source>
        <translation>Sin luces</translation>
    </message>
    <message>
        <source>The lights of “%1”</source>
        <translation>Las luces de «%1»</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>A few cells should be lit now, in the pieces&apos; colours.</source>
        <translation>Ahora deberían estar encendidas algunas casillas, con los colores de las piezas.</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Drag from point to point, or click them in turn and press Esc. Pieces step along lines, and slide on where a line goes straight on. The right button cuts a line.</source>
        <translation>Arrastra de punto a punto, o haz clic en ellos por orden y pulsa Esc. Las piezas avanzan por las líneas y se deslizan donde una línea sigue recta. El botón derecho corta una línea.</translation>
    </message>
    <message>
        <source>Join points</source>
        <translation>Unir puntos</translation>
    </message>
    <message>
        <source>Cut line</source>
        <translation>Cortar línea</translation>
    </message>
</context>
<context>
    <name>MovePreview</name>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>From %1. Moves: %2. Captures: %3.</source>
        <translation>Desde %1. Jugadas: %2. Capturas: %3.</translation>
    </message>
</context>
<context>
    <name>PictureTool</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Choose a picture, then click the cells that are to carry it.</source>
        <translation>Elige una imagen y haz clic en las casillas que deban llevarla.</translation>
    </message>
    <message>
        <source>Import a picture…</source>
        <translation>Importar una imagen…</translation>
    </message>
    <message>
        <source>Your picture %1</source>
        <translation>Tu imagen %1</translation>
    </message>
</context>
<context>
    <name>PointTool</name>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Click to add a point, and drag one to move it. The right button deletes.</source>
        <translation>Haz clic para añadir un punto y arrástralo para moverlo. El botón derecho lo elimina.</translation>
    </message>
    <message>
        <source>Snap to a grid of half cells</source>
        <translation>Ajustar a una rejilla de medias casillas</translation>
    </message>
    <message>
        <source>Delete all other points</source>
        <translation>Eliminar los demás puntos</translation>
    </message>
    <message>
        <source>Delete points</source>
        <translation>Eliminar puntos</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Añadir punto</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Mover punto</translation>
    </message>
</context>
<context>
    <name>RegionTool</name>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>A region is a name for some cells, such as a goal, which rules can then use. Click or drag to put cells in or take them out.</source>
        <translation>Una región es un nombre para unas casillas, como una meta, que luego pueden usar las reglas. Haz clic o arrastra para añadir o quitar casillas.</translation>
    </message>
    <message>
        <source>Whose region</source>
        <translation>De quién es la región</translation>
    </message>
    <message>
        <source>New region</source>
        <translation>Nueva región</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Delete region</source>
        <translation>Eliminar región</translation>
    </message>
    <message>
        <source>Every seat</source>
        <translation>Todos los puestos</translation>
    </message>
    <message>
        <source>Change region</source>
        <translation>Cambiar región</translation>
    </message>
</context>
<context>
    <name>SamplesStep</name>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Teach it the pieces</source>
        <translation>Enséñale las piezas</translation>
    </message>
    <message>
        <source>&amp;Click a few cells</source>
        <translation>&amp;Clic en algunas casillas</translation>
    </message>
    <message>
        <source>&amp;Learn from the starting position</source>
        <translation>&amp;Aprender de la posición inicial</translation>
    </message>
    <message>
        <source>&amp;Keep what this table has learnt</source>
        <translation>C&amp;onservar lo que ha aprendido esta mesa</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Forgets the samples, and lets the picture run again.</source>
        <translation>Olvida las muestras y deja correr de nuevo la imagen.</translation>
    </message>
    <message>
        <source>Click the middle of a cell. Pieces between the cells, such as fences, need no sample: they are learnt from the first one that is played.</source>
        <translation>Haz clic en el centro de una casilla. Las piezas que van entre casillas, como las vallas, no necesitan muestra: se aprenden de la primera que se juega.</translation>
    </message>
    <message>
        <source>The looks stay as they were saved. The next step lets you correct them.</source>
        <translation>Los aspectos quedan como se guardaron. En el paso siguiente puedes corregirlos.</translation>
    </message>
    <message>
        <source>Clear the board. The pieces are guessed from the game&apos;s colours; in the next step, put some down and correct any that are wrong.</source>
        <translation>Vacía el tablero. Las piezas se deducen de los colores del juego; en el paso siguiente, coloca algunas y corrige las que estén mal.</translation>
    </message>
    <message>
        <source>Set the pieces up as marked in the picture, and take your hands away.</source>
        <translation>Coloca las piezas como se marca en la imagen y aparta las manos.</translation>
    </message>
    <message>
        <source>Put a few pieces of each kind on the board. Choose a look below, and click two or three cells that show it. The first click holds the picture. A look with no click is guessed from the game&apos;s colours.</source>
        <translation>Pon en el tablero algunas piezas de cada tipo. Elige abajo un aspecto y haz clic en dos o tres casillas que lo muestren. El primer clic congela la imagen. Un aspecto sin clics se deduce de los colores del juego.</translation>
    </message>
    <message>
        <source>%1: %2 clicked, RGB %3</source>
        <translation>%1: %2 con clic, RGB %3</translation>
    </message>
</context>
<context>
    <name>SourceStep</name>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Point a camera at the board</source>
        <translation>Apunta una cámara al tablero</translation>
    </message>
    <message>
        <source>The whole board should be in the picture, and the camera should stay where it is.</source>
        <translation>Debe verse todo el tablero, y la cámara no debe moverse.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>&amp;Lock exposure and white balance</source>
        <translation>&amp;Bloquear exposición y balance de blancos</translation>
    </message>
    <message>
        <source>Picture or video…</source>
        <translation>Imagen o vídeo…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Or use pictures that you have already:</source>
        <translation>O usa imágenes que ya tengas:</translation>
    </message>
    <message>
        <source>Keeps the picture from changing when a hand comes in. Leave it off in daylight that changes a great deal.</source>
        <translation>Evita que la imagen cambie cuando entra una mano. Desactívalo si la luz del día cambia mucho.</translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <translation>Elige una cámara</translation>
    </message>
    <message>
        <source>The virtual camera, to try this out</source>
        <translation>La cámara virtual, para probar</translation>
    </message>
    <message>
        <source>Choose pictures of the board</source>
        <translation>Elegir imágenes del tablero</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Type a word or a number, then click the cells that are to carry it.</source>
        <translation>Escribe una palabra o un número y haz clic en las casillas que deban llevarlo.</translation>
    </message>
    <message>
        <source>Count up from cell to cell</source>
        <translation>Numerar de casilla en casilla</translation>
    </message>
    <message>
        <source>Write each cell&apos;s name on it</source>
        <translation>Escribir en cada casilla su nombre</translation>
    </message>
</context>
<context>
    <name>TrackTool</name>
    <message>
        <source>Track</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Drag through a path&apos;s cells, or click them in turn and press Esc. Drag a ladder or a snake from its start to its end. The right button takes a step out.</source>
        <translation>Arrastra por las casillas de un camino, o haz clic en ellas por orden y pulsa Esc. Arrastra una escalera o una serpiente de principio a fin. El botón derecho quita un paso.</translation>
    </message>
    <message>
        <source>Whose track</source>
        <translation>De quién es el recorrido</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Se dibuja como</translation>
    </message>
    <message>
        <source>It carries a piece that lands on it</source>
        <translation>Transporta la pieza que cae en él</translation>
    </message>
    <message>
        <source>Wind through every cell</source>
        <translation>Serpentear por todas las casillas</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Ladders</source>
        <translation>Escaleras</translation>
    </message>
    <message>
        <source>Snakes</source>
        <translation>Serpientes</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Sin dibujar</translation>
    </message>
    <message>
        <source>A line</source>
        <translation>Una línea</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>Delete track</source>
        <translation>Eliminar recorrido</translation>
    </message>
    <message>
        <source>Draw track</source>
        <translation>Dibujar recorrido</translation>
    </message>
    <message>
        <source>Change track</source>
        <translation>Cambiar recorrido</translation>
    </message>
    <message>
        <source>Every seat</source>
        <translation>Todos los puestos</translation>
    </message>
    <message>
        <source>New track</source>
        <translation>Nuevo recorrido</translation>
    </message>
</context>
<context>
    <name>VerifyStep</name>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Is this what stands there?</source>
        <translation>¿Es esto lo que hay?</translation>
    </message>
    <message>
        <source>Move a few pieces to try it. Click a cell that is wrong, to correct it and teach the camera.</source>
        <translation>Mueve algunas piezas para probar. Haz clic en una casilla equivocada para corregirla y enseñar a la cámara.</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Colour of %1</source>
        <translation>Color de %1</translation>
    </message>
    <message>
        <source>Red, green and blue from 0 to 255, or #rrggbb.</source>
        <translation>Rojo, verde y azul de 0 a 255, o #rrggbb.</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>Tolerance of %1</source>
        <translation>Tolerancia de %1</translation>
    </message>
    <message>
        <source>Raise it if this look is missed. Lower it if other things are taken for it.</source>
        <translation>Súbela si no se reconoce este aspecto. Bájala si se confunden otras cosas con él.</translation>
    </message>
    <message>
        <source>Guessed from the game&apos;s colours: %1. Put such pieces down to try it.</source>
        <translation>Deducido de los colores del juego: %1. Coloca piezas así para probar.</translation>
    </message>
    <message>
        <source>No glare or blur was found, and no looks are too alike.</source>
        <translation>No hay reflejos ni desenfoque, y ningún aspecto se parece demasiado a otro.</translation>
    </message>
    <message>
        <source>What stands on %1?</source>
        <translation>¿Qué hay en %1?</translation>
    </message>
</context>
<context>
    <name>WallTool</name>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Click the line between two cells, or drag along the lines, to build a wall that pieces cannot step through. Click a wall to take it down.</source>
        <translation>Haz clic en la línea entre dos casillas, o arrastra por las líneas, para levantar un muro que las piezas no pueden cruzar. Haz clic en un muro para derribarlo.</translation>
    </message>
    <message>
        <source>Build wall</source>
        <translation>Levantar muro</translation>
    </message>
    <message>
        <source>Take down wall</source>
        <translation>Derribar muro</translation>
    </message>
</context>
<context>
    <name>ai</name>
    <message>
        <source>The opponent &quot;%1&quot; was made for %2, and gives weight to features that %3 lacks: %4. Choose another opponent, or remove those weights.</source>
        <translation>El rival «%1» se hizo para %2 y da peso a rasgos que no existen en %3: %4. Elige otro rival o quita esos pesos.</translation>
    </message>
    <message>
        <source>The opponent &quot;%1&quot; gives weight to features that %2 lacks: %3.</source>
        <translation>El rival «%1» da peso a rasgos que no existen en %2: %3.</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to choose.</source>
        <translation>La partida ha terminado, así que no hay jugada que elegir.</translation>
    </message>
    <message>
        <source>It is not the turn of seat %1.</source>
        <translation>No es el turno del puesto %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>«%1» debe ser un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from %2 to %3.</source>
        <translation>«%1» debe ser un número de %2 a %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a text in quotation marks.</source>
        <translation>«%1» debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given two weights.</source>
        <translation>«%1» tiene dos pesos.</translation>
    </message>
    <message>
        <source>This is not a Tafla opponent: such a file has &quot;format = 1&quot; and weights.</source>
        <translation>Esto no es un rival de Tafla: esos archivos tienen «format = 1» y pesos.</translation>
    </message>
    <message>
        <source>An opponent has no &quot;%1&quot;.</source>
        <translation>Un rival no tiene «%1».</translation>
    </message>
    <message>
        <source>There is no method &quot;%1&quot;.</source>
        <translation>No existe el método «%1».</translation>
    </message>
    <message>
        <source>Write the weights under a line &quot;[weights]&quot;, one to a line.</source>
        <translation>Escribe los pesos bajo una línea «[weights]», uno por línea.</translation>
    </message>
    <message>
        <source>This is not a Tafla opponent: it holds binary data, not text.</source>
        <translation>Esto no es un rival de Tafla: contiene datos binarios, no texto.</translation>
    </message>
    <message>
        <source>The opponent could not be saved: %1.</source>
        <translation>No se ha podido guardar el rival: %1.</translation>
    </message>
    <message>
        <source>Shelter</source>
        <translation>Refugio</translation>
    </message>
    <message>
        <source>Keeps the piece that must not be lost near the rim and behind others, while the rival is strong.</source>
        <translation>Mantiene cerca del borde y detrás de otras la pieza que no se puede perder, mientras el rival es fuerte.</translation>
    </message>
    <message>
        <source>Boldness in the ending</source>
        <translation>Audacia en el final</translation>
    </message>
    <message>
        <source>Brings the piece that must not be lost to the middle, once the rival is weak.</source>
        <translation>Lleva al centro la pieza que no se puede perder, cuando el rival ya es débil.</translation>
    </message>
    <message>
        <source>Free runners</source>
        <translation>Piezas pasadas</translation>
    </message>
    <message>
        <source>Advancing pieces that none of the rival&apos;s advancing pieces can stop. They count for more as they near their goal.</source>
        <translation>Piezas que avanzan sin que pueda detenerlas ninguna de las que avanza el rival. Valen más cuanto más cerca están de su meta.</translation>
    </message>
    <message>
        <source>Share of the pieces</source>
        <translation>Proporción de las piezas</translation>
    </message>
    <message>
        <source>A side&apos;s part of all that is on the board. It makes the side that is ahead want to exchange.</source>
        <translation>La parte de un bando en todo lo que hay en el tablero. Hace que quien va ganando quiera cambiar piezas.</translation>
    </message>
    <message>
        <source>Closing in</source>
        <translation>Cerco</translation>
    </message>
    <message>
        <source>For a side that is well ahead in the ending: how near it has come to the rival, and how far it has driven it from the middle.</source>
        <translation>Para un bando con mucha ventaja en el final: cuánto se ha acercado al rival y cuánto lo ha alejado del centro.</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Territorio</translation>
    </message>
    <message>
        <source>The empty cells that a side can reach sooner than any other.</source>
        <translation>Las casillas vacías a las que un bando llega antes que cualquier otro.</translation>
    </message>
    <message>
        <source>Keeping together</source>
        <translation>Cohesión</translation>
    </message>
    <message>
        <source>Pairs of a side&apos;s pieces that stand next to each other.</source>
        <translation>Pares de piezas de un bando que están juntas.</translation>
    </message>
    <message>
        <source>Pieces that cannot be turned</source>
        <translation>Piezas que no se pueden voltear</translation>
    </message>
    <message>
        <source>Pieces on cells that cannot be enclosed, such as corners, and a little for those in a row with them along the rim.</source>
        <translation>Piezas en casillas que no se pueden encerrar, como las esquinas, y un poco las que están en fila con ellas por el borde.</translation>
    </message>
    <message>
        <source>Keeping off the corners&apos; neighbours</source>
        <translation>Evitar las vecinas de las esquinas</translation>
    </message>
    <message>
        <source>Falls for each piece next to an empty cell that cannot be enclosed, which it may give away.</source>
        <translation>Baja por cada pieza junto a una casilla vacía que no se puede encerrar y que podría regalar.</translation>
    </message>
    <message>
        <source>Staying inside</source>
        <translation>Quedarse dentro</translation>
    </message>
    <message>
        <source>Falls for each empty cell that a piece touches, where a rival may come to move.</source>
        <translation>Baja por cada casilla vacía que toca una pieza y en la que podría jugar un rival.</translation>
    </message>
    <message>
        <source>Lines that lack one piece</source>
        <translation>Líneas a las que falta una pieza</translation>
    </message>
    <message>
        <source>Lines that a side can still fill, and that need only one more piece.</source>
        <translation>Líneas que un bando aún puede completar y que solo necesitan una pieza más.</translation>
    </message>
    <message>
        <source>Lines that lack two pieces</source>
        <translation>Líneas a las que faltan dos piezas</translation>
    </message>
    <message>
        <source>Lines that a side can still fill, and that need two more pieces.</source>
        <translation>Líneas que un bando aún puede completar y que necesitan dos piezas más.</translation>
    </message>
    <message>
        <source>Lines begun</source>
        <translation>Líneas empezadas</translation>
    </message>
    <message>
        <source>Other lines that a side has begun and can still fill. The fuller count for more.</source>
        <translation>Otras líneas que un bando ha empezado y aún puede completar. Las más llenas valen más.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>A side&apos;s score, as the rules would count it now.</source>
        <translation>La puntuación de un bando, tal como la contarían ahora las reglas.</translation>
    </message>
    <message>
        <source>Score that is safe</source>
        <translation>Puntuación asegurada</translation>
    </message>
    <message>
        <source>Pieces that count for a side and lie where no move picks them up.</source>
        <translation>Piezas que cuentan para un bando y están donde ninguna jugada las recoge.</translation>
    </message>
    <message>
        <source>Counter: %1</source>
        <translation>Contador: %1</translation>
    </message>
    <message>
        <source>What this counter shows for a side.</source>
        <translation>Lo que marca este contador para un bando.</translation>
    </message>
    <message>
        <source>Held back: %1</source>
        <translation>En reserva: %1</translation>
    </message>
    <message>
        <source>How many of these a side has not yet placed.</source>
        <translation>Cuántas de estas le quedan a un bando por colocar.</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Movilidad</translation>
    </message>
    <message>
        <source>The square root of how many legal moves a side would have if it were its turn.</source>
        <translation>La raíz cuadrada del número de jugadas legales que tendría un bando si fuera su turno.</translation>
    </message>
    <message>
        <source>Having the move</source>
        <translation>Tener el turno</translation>
    </message>
    <message>
        <source>One for the side whose turn it is.</source>
        <translation>Uno para el bando al que le toca.</translation>
    </message>
    <message>
        <source>Shortest way</source>
        <translation>Camino más corto</translation>
    </message>
    <message>
        <source>Falls by one for each move that a side&apos;s leading piece still needs to reach its goal, going round any fences.</source>
        <translation>Baja en uno por cada jugada que aún necesita la pieza más adelantada de un bando para llegar a su meta, rodeando las vallas.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Conexión</translation>
    </message>
    <message>
        <source>Falls by one for each piece that a side still needs to join its sides of the board.</source>
        <translation>Baja en uno por cada pieza que aún necesita un bando para unir sus lados del tablero.</translation>
    </message>
    <message>
        <source>Value of a piece: %1</source>
        <translation>Valor de una pieza: %1</translation>
    </message>
    <message>
        <source>How many of these a side has, on the board or still to be placed.</source>
        <translation>Cuántas de estas tiene un bando, en el tablero o por colocar.</translation>
    </message>
    <message>
        <source>Reserves in piles</source>
        <translation>Reservas en las pilas</translation>
    </message>
    <message>
        <source>A side&apos;s pieces directly under its own top pieces.</source>
        <translation>Las piezas de un bando justo debajo de sus propias piezas superiores.</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Prisioneras</translation>
    </message>
    <message>
        <source>Other sides&apos; pieces under a side&apos;s top pieces.</source>
        <translation>Las piezas de otros bandos bajo las piezas superiores de un bando.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>How near the middle of the board a side&apos;s pieces stand. Those with a short range count most.</source>
        <translation>Lo cerca del centro del tablero que están las piezas de un bando. Cuentan más las de corto alcance.</translation>
    </message>
    <message>
        <source>Region: %1</source>
        <translation>Región: %1</translation>
    </message>
    <message>
        <source>How many of a side&apos;s pieces stand in this region.</source>
        <translation>Cuántas piezas de un bando hay en esta región.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>How far a side&apos;s pieces have come towards where they win, score or are promoted.</source>
        <translation>Cuánto han avanzado las piezas de un bando hacia donde ganan, puntúan o coronan.</translation>
    </message>
    <message>
        <source>Home guard</source>
        <translation>Retaguardia</translation>
    </message>
    <message>
        <source>Pieces that stay on the cells which a rival is trying to reach.</source>
        <translation>Piezas que se quedan en las casillas a las que intenta llegar un rival.</translation>
    </message>
    <message>
        <source>Safe cells</source>
        <translation>Casillas seguras</translation>
    </message>
    <message>
        <source>Pieces that stand in a rival&apos;s way where they cannot be sent back.</source>
        <translation>Piezas que estorban a un rival donde no se las puede mandar de vuelta.</translation>
    </message>
    <message>
        <source>How many cells a side&apos;s pieces can move to. A cell counts for less to a piece that usually has many. Where pieces can be lost, 0 is the usual.</source>
        <translation>A cuántas casillas pueden ir las piezas de un bando. Una casilla cuenta menos para una pieza que suele tener muchas. Donde se pueden perder piezas, 0 es lo habitual.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Apoyo</translation>
    </message>
    <message>
        <source>Advancing pieces that are protected by others like them.</source>
        <translation>Piezas que avanzan protegidas por otras como ellas.</translation>
    </message>
    <message>
        <source>Safety of a piece: %1</source>
        <translation>Seguridad de una pieza: %1</translation>
    </message>
    <message>
        <source>Falls as more rival pieces bear down on it and on the cells around it.</source>
        <translation>Baja cuantas más piezas rivales la amenazan a ella y a las casillas que la rodean.</translation>
    </message>
    <message>
        <source>Falls by one for each that is attacked while unprotected, or by a lesser piece.</source>
        <translation>Baja en uno por cada una que está atacada sin defensa, o por una pieza menor.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Seguridad</translation>
    </message>
    <message>
        <source>Open lines</source>
        <translation>Líneas abiertas</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Plays any legal move.</source>
        <translation>Hace cualquier jugada legal.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Plays what looks good, and sometimes overlooks the reply.</source>
        <translation>Juega lo que parece bueno y a veces no ve la respuesta.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Looks two turns ahead, and misjudges a little.</source>
        <translation>Mira dos turnos por delante y se equivoca un poco.</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Looks as far ahead as its time allows.</source>
        <translation>Mira tan lejos como le permite su tiempo.</translation>
    </message>
    <message>
        <source>The opponent &quot;random&quot; does not judge positions. Choose another.</source>
        <translation>El rival «random» no evalúa posiciones. Elige otro.</translation>
    </message>
    <message>
        <source>There is no opponent &quot;%1&quot;. Choose one of: %2, or an opponent file.</source>
        <translation>No existe el rival «%1». Elige entre: %2, o un archivo de rival.</translation>
    </message>
    <message>
        <source>This game has dice or cards, so it has no exact result. Playtest it instead.</source>
        <translation>Este juego tiene dados o cartas, así que no tiene un resultado exacto. Haz una prueba de juego.</translation>
    </message>
    <message>
        <source>This game hides things from its players, so it has no exact result.</source>
        <translation>Este juego oculta cosas a sus jugadores, así que no tiene un resultado exacto.</translation>
    </message>
    <message>
        <source>Only a game of two sides can be solved, and this one has %1.</source>
        <translation>Solo se puede resolver un juego de dos bandos, y este tiene %1.</translation>
    </message>
    <message>
        <source>Solving was cancelled.</source>
        <translation>Se ha cancelado la resolución.</translation>
    </message>
    <message>
        <source>The position was not solved within the time limit of %1 s. Allow more, or try a smaller board or a later position.</source>
        <translation>La posición no se ha resuelto en el límite de %1 s. Concede más tiempo, o prueba con un tablero menor o una posición posterior.</translation>
    </message>
    <message>
        <source>The position is too large to solve within the memory limit of %1 MiB. Allow more, or try a smaller board or a later position.</source>
        <translation>La posición es demasiado grande para el límite de memoria de %1 MiB. Concede más, o prueba con un tablero menor o una posición posterior.</translation>
    </message>
    <message>
        <source>%1 Neither side can force a win by ply %2.</source>
        <translation>%1 Ningún bando puede forzar la victoria hasta la media jugada %2.</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Tras %1: %2</translation>
    </message>
    <message>
        <source>The position is worth %1.</source>
        <translation>La posición vale %1.</translation>
    </message>
    <message>
        <source>The best move is %1, worth %2.</source>
        <translation>La mejor jugada es %1, que vale %2.</translation>
    </message>
    <message>
        <source>The search begins at the present position.</source>
        <translation>La búsqueda empieza en la posición actual.</translation>
    </message>
    <message>
        <source>Suppose that chance gives %1.</source>
        <translation>Supongamos que el azar da %1.</translation>
    </message>
    <message>
        <source>MAX tries %1.</source>
        <translation>MAX prueba %1.</translation>
    </message>
    <message>
        <source>MIN tries %1.</source>
        <translation>MIN prueba %1.</translation>
    </message>
    <message>
        <source>The game is over here: %1.</source>
        <translation>Aquí termina la partida: %1.</translation>
    </message>
    <message>
        <source>The search looks no further, and estimates %1.</source>
        <translation>La búsqueda no mira más allá y estima %1.</translation>
    </message>
    <message>
        <source>%1 gives %2, the highest so far, so MAX takes it.</source>
        <translation>%1 da %2, lo más alto hasta ahora, así que MAX lo toma.</translation>
    </message>
    <message>
        <source>%1 gives %2, which is no higher, so MAX keeps %3.</source>
        <translation>%1 da %2, que no es más alto, así que MAX se queda con %3.</translation>
    </message>
    <message>
        <source>%1 gives %2, the lowest so far, so MIN takes it.</source>
        <translation>%1 da %2, lo más bajo hasta ahora, así que MIN lo toma.</translation>
    </message>
    <message>
        <source>%1 gives %2, which is no lower, so MIN keeps %3.</source>
        <translation>%1 da %2, que no es más bajo, así que MIN se queda con %3.</translation>
    </message>
    <message>
        <source>MAX can get at least %1 here, but MIN can already hold it to %2 elsewhere. MIN will not come here, so the other moves are pruned.</source>
        <translation>MAX consigue aquí al menos %1, pero MIN ya puede dejarlo en %2 por otro camino. MIN no vendrá aquí, así que se podan las demás jugadas.</translation>
    </message>
    <message>
        <source>MIN can hold it to %1 or less here, but MAX is already sure of %2 elsewhere. MAX will not come here, so the other moves are pruned.</source>
        <translation>MIN puede dejarlo aquí en %1 o menos, pero MAX ya tiene asegurado %2 por otro camino. MAX no vendrá aquí, así que se podan las demás jugadas.</translation>
    </message>
    <message>
        <source>%1 gives %2 and comes %3 times in a hundred, which brings the weighted sum to %4.</source>
        <translation>%1 da %2 y sale %3 veces de cada cien, lo que lleva la suma ponderada a %4.</translation>
    </message>
    <message>
        <source>The game has no seat %1.</source>
        <translation>El juego no tiene puesto %1.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Se ha detenido la búsqueda.</translation>
    </message>
    <message>
        <source>win</source>
        <translation>victoria</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>derrota</translation>
    </message>
    <message>
        <source>win in %1</source>
        <translation>victoria en %1</translation>
    </message>
    <message>
        <source>loss in %1</source>
        <translation>derrota en %1</translation>
    </message>
</context>
<context>
    <name>arm</name>
    <message>
        <source>For a stacked supply, set &quot;supply&quot; to the number of pieces in a full stack.</source>
        <translation>Para una reserva apilada, pon en «supply» el número de piezas de una pila completa.</translation>
    </message>
    <message>
        <source>The arm is being taught or tested.</source>
        <translation>Se está enseñando o probando el brazo.</translation>
    </message>
    <message>
        <source>The arm&apos;s supply for %1 is used up.</source>
        <translation>Se ha agotado la reserva del brazo para %1.</translation>
    </message>
    <message>
        <source>Waiting for the arm. %1</source>
        <translation>Esperando al brazo. %1</translation>
    </message>
    <message>
        <source>Waiting for the arm to start…</source>
        <translation>Esperando a que arranque el brazo…</translation>
    </message>
    <message>
        <source>The arm is about to move. Keep your hands out of its reach.</source>
        <translation>El brazo va a moverse. Mantén las manos fuera de su alcance.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>The arm has been stopped.</source>
        <translation>Se ha detenido el brazo.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The arm is moving…</source>
        <translation>El brazo se está moviendo…</translation>
    </message>
    <message>
        <source>The gantry has run into a limit switch (GRBL alarm 1).</source>
        <translation>El pórtico ha chocado con un final de carrera (alarma 1 de GRBL).</translation>
    </message>
    <message>
        <source>A move would leave the gantry&apos;s travel (GRBL alarm 2). Teach it again.</source>
        <translation>Un movimiento se saldría del recorrido del pórtico (alarma 2 de GRBL). Vuelve a enseñarle.</translation>
    </message>
    <message>
        <source>The gantry was reset while it moved (GRBL alarm 3).</source>
        <translation>El pórtico se reinició mientras se movía (alarma 3 de GRBL).</translation>
    </message>
    <message>
        <source>Homing has failed (GRBL alarm %1). Check the limit switches.</source>
        <translation>Ha fallado la vuelta al origen (alarma %1 de GRBL). Revisa los finales de carrera.</translation>
    </message>
    <message>
        <source>The gantry has raised GRBL alarm %1.</source>
        <translation>El pórtico ha dado la alarma %1 de GRBL.</translation>
    </message>
    <message>
        <source>The gantry is locked, and refused &quot;%1&quot; (GRBL error 9).</source>
        <translation>El pórtico está bloqueado y ha rechazado «%1» (error 9 de GRBL).</translation>
    </message>
    <message>
        <source>The gantry does not support &quot;%1&quot; (GRBL error 20).</source>
        <translation>El pórtico no admite «%1» (error 20 de GRBL).</translation>
    </message>
    <message>
        <source>The gantry refused &quot;%1&quot; with GRBL error %2.</source>
        <translation>El pórtico ha rechazado «%1» con el error %2 de GRBL.</translation>
    </message>
    <message>
        <source>The arm was asked to go beyond its reach.</source>
        <translation>Se ha pedido al brazo que vaya más allá de su alcance.</translation>
    </message>
    <message>
        <source>The gantry on %1 runs GRBL %2.%3, and 1.1 is needed.</source>
        <translation>El pórtico de %1 usa GRBL %2.%3, y hace falta la 1.1.</translation>
    </message>
    <message>
        <source>The gantry on %1 did not tell its setting $%2.</source>
        <translation>El pórtico de %1 no ha indicado su ajuste $%2.</translation>
    </message>
    <message>
        <source>The gantry on %1 is in laser mode, in which a magnet cannot hold. Send it $32=0.</source>
        <translation>El pórtico de %1 está en modo láser, en el que un imán no puede sujetar. Envíale $32=0.</translation>
    </message>
    <message>
        <source>The gantry cannot home, and has lost its place. Push it back to where it starts.</source>
        <translation>El pórtico no puede volver al origen y ha perdido su posición. Empújalo hasta su punto de partida.</translation>
    </message>
    <message>
        <source>The gantry&apos;s safety door is open.</source>
        <translation>La puerta de seguridad del pórtico está abierta.</translation>
    </message>
    <message>
        <source>The gantry&apos;s hold button was pressed.</source>
        <translation>Se ha pulsado el botón de pausa del pórtico.</translation>
    </message>
    <message>
        <source>An answer from the gantry on %1 was lost.</source>
        <translation>Se ha perdido una respuesta del pórtico de %1.</translation>
    </message>
    <message>
        <source>The arm on %1 has restarted.</source>
        <translation>El brazo de %1 se ha reiniciado.</translation>
    </message>
    <message>
        <source>Damaged data is coming from %1. Check the cable.</source>
        <translation>Llegan datos dañados de %1. Revisa el cable.</translation>
    </message>
    <message>
        <source>The arm on %1 has fallen silent.</source>
        <translation>El brazo de %1 ha dejado de responder.</translation>
    </message>
    <message>
        <source>No arm answers on %1. Check the kind of machine, its firmware and the speed.</source>
        <translation>No responde ningún brazo en %1. Revisa el tipo de máquina, su firmware y la velocidad.</translation>
    </message>
    <message>
        <source>The arm on %1 has version %2 of the firmware, and version %3 is needed.</source>
        <translation>El brazo de %1 tiene la versión %2 del firmware, y hace falta la versión %3.</translation>
    </message>
    <message>
        <source>The arm&apos;s firmware refused a move beyond the limit of a joint.</source>
        <translation>El firmware del brazo ha rechazado un movimiento más allá del límite de una articulación.</translation>
    </message>
    <message>
        <source>The arm&apos;s stop button was pressed.</source>
        <translation>Se ha pulsado el botón de parada del brazo.</translation>
    </message>
    <message>
        <source>Noise on the cable has stopped the arm.</source>
        <translation>El ruido en el cable ha detenido el brazo.</translation>
    </message>
    <message>
        <source>The arm cannot take a piece out of an upright frame.</source>
        <translation>El brazo no puede sacar una pieza de un marco vertical.</translation>
    </message>
    <message>
        <source>The arm has not been taught a supply for this piece: %1.</source>
        <translation>No se le ha enseñado al brazo una reserva para esta pieza: %1.</translation>
    </message>
    <message>
        <source>the supply for %1</source>
        <translation>la reserva de %1</translation>
    </message>
    <message>
        <source>a spot that it was taught</source>
        <translation>un punto que se le enseñó</translation>
    </message>
    <message>
        <source>The arm cannot reach %1 and %2 more.</source>
        <translation>El brazo no alcanza %1 ni otros %2 lugares.</translation>
    </message>
    <message>
        <source>The arm cannot reach %1.</source>
        <translation>El brazo no alcanza %1.</translation>
    </message>
    <message>
        <source>the discard spot</source>
        <translation>el punto de descarte</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Press the arm&apos;s confirm button.</source>
        <translation>Pulsa el botón de confirmación del brazo.</translation>
    </message>
    <message>
        <source>Press the arm&apos;s stop button.</source>
        <translation>Pulsa el botón de parada del brazo.</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>No pasa nada</translation>
    </message>
    <message>
        <source>No press arrived. On a MeArm the stop button joins D2 to ground, and the confirm button D3. On a gantry, the stop button is GRBL&apos;s feed hold.</source>
        <translation>No ha llegado ninguna pulsación. En un MeArm, el botón de parada une D2 a masa, y el de confirmación, D3. En un pórtico, el botón de parada es la pausa de avance de GRBL.</translation>
    </message>
    <message>
        <source>The buttons work.</source>
        <translation>Los botones funcionan.</translation>
    </message>
    <message>
        <source>The magnet is on. Hold a piece under it. Does the piece stay?</source>
        <translation>El imán está encendido. Pon una pieza debajo. ¿Se queda pegada?</translation>
    </message>
    <message>
        <source>The magnet does not hold. Check its power and its pin, and that the pieces contain steel.</source>
        <translation>El imán no sujeta. Revisa su alimentación y su pin, y que las piezas contengan acero.</translation>
    </message>
    <message>
        <source>The magnet is off. Did the piece fall?</source>
        <translation>El imán está apagado. ¿Ha caído la pieza?</translation>
    </message>
    <message>
        <source>The piece sticks. A strip of tape on the magnet&apos;s face usually cures that.</source>
        <translation>La pieza se queda pegada. Suele arreglarse con un trozo de cinta en la cara del imán.</translation>
    </message>
    <message>
        <source>The magnet holds and lets go.</source>
        <translation>El imán sujeta y suelta.</translation>
    </message>
    <message>
        <source>The board or the arm has moved since the teaching. Teach it again.</source>
        <translation>El tablero o el brazo se han movido desde que se le enseñó. Vuelve a enseñarle.</translation>
    </message>
    <message>
        <source>Is the magnet right above %1?</source>
        <translation>¿Está el imán justo encima de %1?</translation>
    </message>
    <message>
        <source>Is the magnet right above the supply for %1?</source>
        <translation>¿Está el imán justo encima de la reserva de %1?</translation>
    </message>
    <message>
        <source>Is the magnet above the discard spot?</source>
        <translation>¿Está el imán encima del punto de descarte?</translation>
    </message>
    <message>
        <source>The arm finds every spot that it was taught.</source>
        <translation>El brazo encuentra todos los puntos que se le enseñaron.</translation>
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
        <translation>Subir</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Bajar</translation>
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
        <translation>Ya está ahí</translation>
    </message>
    <message>
        <source>Bring the magnet to where it should drop the pieces that leave the board. The arm also rests above there, so keep it out of the camera&apos;s view of the board.</source>
        <translation>Lleva el imán adonde deba soltar las piezas que salen del tablero. El brazo también descansa ahí, así que no debe tapar el tablero a la cámara.</translation>
    </message>
    <message>
        <source>Fill the supply for %1, and bring the magnet down until it touches the top piece. Skip it if the arm never brings such a piece.</source>
        <translation>Llena la reserva de %1 y baja el imán hasta que toque la pieza de arriba. Omítelo si el brazo nunca trae una pieza así.</translation>
    </message>
    <message>
        <source>Bring the magnet to where a piece that it lets go falls into the first column.</source>
        <translation>Lleva el imán adonde una pieza que suelte caiga en la primera columna.</translation>
    </message>
    <message>
        <source>Bring the magnet to where a piece that it lets go falls into the last column.</source>
        <translation>Lleva el imán adonde una pieza que suelte caiga en la última columna.</translation>
    </message>
    <message>
        <source>Put a piece on %1, and bring the magnet down until it touches the piece&apos;s middle.</source>
        <translation>Pon una pieza en %1 y baja el imán hasta que toque su centro.</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>arriba a la izquierda</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>arriba a la derecha</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>abajo a la derecha</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>abajo a la izquierda</translation>
    </message>
    <message>
        <source>Put a piece on the point that a camera is calibrated by at the %1, which is no cell&apos;s middle on this board. Bring the magnet down until it touches the piece.</source>
        <translation>Pon una pieza en el punto de calibración de la cámara que está %1, que en este tablero no es el centro de ninguna casilla. Baja el imán hasta que toque la pieza.</translation>
    </message>
    <message>
        <source>The arm can go no further that way.</source>
        <translation>El brazo no puede ir más lejos en esa dirección.</translation>
    </message>
    <message>
        <source>It is at X %1, Y %2, Z %3, and a step is %4 mm.</source>
        <translation>Está en X %1, Y %2, Z %3, y un paso son %4 mm.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Keep as it was</source>
        <translation>Dejar como estaba</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>No more supplies</source>
        <translation>No hay más reservas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>The arm is taught, and reaches every cell.</source>
        <translation>El brazo ha aprendido y alcanza todas las casillas.</translation>
    </message>
    <message>
        <source>%1 It is taught, and will leave those cells to a person.</source>
        <translation>%1 Ha aprendido, y dejará esas casillas a una persona.</translation>
    </message>
    <message>
        <source>The arm has not been taught where the board is.</source>
        <translation>No se le ha enseñado al brazo dónde está el tablero.</translation>
    </message>
    <message>
        <source>The arm was taught by a newer version of Tafla. Update, or teach it again.</source>
        <translation>Al brazo le enseñó una versión más reciente de Tafla. Actualiza o vuelve a enseñarle.</translation>
    </message>
    <message>
        <source>Another kind of machine was taught for this table. Teach this one.</source>
        <translation>Para esta mesa se enseñó a otro tipo de máquina. Enseña a esta.</translation>
    </message>
    <message>
        <source>What the arm was taught is damaged. Teach it again.</source>
        <translation>Lo que aprendió el brazo está dañado. Vuelve a enseñarle.</translation>
    </message>
    <message>
        <source>The arm was taught another kind of board. Teach it again.</source>
        <translation>Al brazo se le enseñó otro tipo de tablero. Vuelve a enseñarle.</translation>
    </message>
    <message>
        <source>Two corners of the board were taught at the same spot. Teach the arm again.</source>
        <translation>Se enseñaron dos esquinas del tablero en el mismo punto. Vuelve a enseñar al brazo.</translation>
    </message>
    <message>
        <source>The corners that were taught do not make the board&apos;s shape. Teach the arm again, going round them in the order asked.</source>
        <translation>Las esquinas enseñadas no forman la figura del tablero. Vuelve a enseñar al brazo, recorriéndolas en el orden indicado.</translation>
    </message>
    <message>
        <source>tile</source>
        <translation>loseta</translation>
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
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>El archivo supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>No existe ese archivo.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>No se puede abrir el archivo: %1.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
</context>
<context>
    <name>blocks</name>
    <message>
        <source>The version of the file format: 1.</source>
        <translation>La versión del formato de archivo: 1.</translation>
    </message>
    <message>
        <source>The game&apos;s name.</source>
        <translation>El nombre del juego.</translation>
    </message>
    <message>
        <source>How the game is played, in a sentence or two.</source>
        <translation>Cómo se juega, en una o dos frases.</translation>
    </message>
    <message>
        <source>The places at the table, in the order of play.</source>
        <translation>Los puestos de la mesa, en orden de juego.</translation>
    </message>
    <message>
        <source>Numbers and switches that players may change.</source>
        <translation>Números e interruptores que los jugadores pueden cambiar.</translation>
    </message>
    <message>
        <source>The board.</source>
        <translation>El tablero.</translation>
    </message>
    <message>
        <source>Walls that are part of the board.</source>
        <translation>Muros que forman parte del tablero.</translation>
    </message>
    <message>
        <source>Colours, text and pictures on cells.</source>
        <translation>Colores, texto e imágenes en las casillas.</translation>
    </message>
    <message>
        <source>Names for fixed sets of sites. A list gives one for each seat.</source>
        <translation>Nombres para conjuntos fijos de lugares. Una lista da uno para cada puesto.</translation>
    </message>
    <message>
        <source>Names for directions, leaps and tracks. A list gives one for each seat.</source>
        <translation>Nombres para direcciones, saltos y recorridos. Una lista da uno para cada puesto.</translation>
    </message>
    <message>
        <source>Names for any other expressions. A list gives one for each seat.</source>
        <translation>Nombres para cualquier otra expresión. Una lista da una para cada puesto.</translation>
    </message>
    <message>
        <source>The kinds of piece.</source>
        <translation>Los tipos de pieza.</translation>
    </message>
    <message>
        <source>Sets of sites that the game remembers.</source>
        <translation>Conjuntos de lugares que el juego recuerda.</translation>
    </message>
    <message>
        <source>Numbers that the game remembers.</source>
        <translation>Números que el juego recuerda.</translation>
    </message>
    <message>
        <source>Shuffled decks of effects.</source>
        <translation>Mazos barajados de efectos.</translation>
    </message>
    <message>
        <source>The order of play, and dice.</source>
        <translation>El orden de juego y los dados.</translation>
    </message>
    <message>
        <source>What a seat may do on its turn.</source>
        <translation>Lo que puede hacer un puesto en su turno.</translation>
    </message>
    <message>
        <source>What must be true after every move.</source>
        <translation>Lo que debe cumplirse tras cada jugada.</translation>
    </message>
    <message>
        <source>What happens by itself after a move.</source>
        <translation>Lo que ocurre por sí solo tras una jugada.</translation>
    </message>
    <message>
        <source>How the game ends. The first that holds decides.</source>
        <translation>Cómo termina el juego. Decide el primer final que se cumple.</translation>
    </message>
    <message>
        <source>How points are counted.</source>
        <translation>Cómo se cuentan los puntos.</translation>
    </message>
    <message>
        <source>How moves and positions are written.</source>
        <translation>Cómo se anotan las jugadas y las posiciones.</translation>
    </message>
    <message>
        <source>A position to begin from, instead of where the pieces say that they start.</source>
        <translation>Una posición desde la que empezar, en vez de las casillas iniciales de las piezas.</translation>
    </message>
    <message>
        <source>Positions to come back to, such as puzzles.</source>
        <translation>Posiciones a las que volver, como problemas.</translation>
    </message>
    <message>
        <source>Rules in Lua, instead of moves and endings.</source>
        <translation>Reglas en Lua, en vez de jugadas y finales.</translation>
    </message>
    <message>
        <source>What the seat is called.</source>
        <translation>Cómo se llama el puesto.</translation>
    </message>
    <message>
        <source>The colour of its pieces.</source>
        <translation>El color de sus piezas.</translation>
    </message>
    <message>
        <source>The direction that is forward for this seat.</source>
        <translation>La dirección que es hacia delante para este puesto.</translation>
    </message>
    <message>
        <source>Seats with the same team win and lose together.</source>
        <translation>Los puestos del mismo equipo ganan y pierden juntos.</translation>
    </message>
    <message>
        <source>A number, or true or false.</source>
        <translation>Un número, o true o false.</translation>
    </message>
    <message>
        <source>The smallest value allowed.</source>
        <translation>El menor valor permitido.</translation>
    </message>
    <message>
        <source>The largest value allowed.</source>
        <translation>El mayor valor permitido.</translation>
    </message>
    <message>
        <source>What the option changes.</source>
        <translation>Lo que cambia la opción.</translation>
    </message>
    <message>
        <source>The shape of the cells.</source>
        <translation>La forma de las casillas.</translation>
    </message>
    <message>
        <source>The shape of the whole board.</source>
        <translation>La forma de todo el tablero.</translation>
    </message>
    <message>
        <source>Cells in each row of a rectangle or rhombus.</source>
        <translation>Casillas de cada fila de un rectángulo o rombo.</translation>
    </message>
    <message>
        <source>Rows of a rectangle or rhombus.</source>
        <translation>Filas de un rectángulo o rombo.</translation>
    </message>
    <message>
        <source>Cells along one side.</source>
        <translation>Casillas a lo largo de un lado.</translation>
    </message>
    <message>
        <source>Hexagons stand in columns instead of rows.</source>
        <translation>Los hexágonos van en columnas en vez de en filas.</translation>
    </message>
    <message>
        <source>Cells that are left out.</source>
        <translation>Casillas que se omiten.</translation>
    </message>
    <message>
        <source>A graph&apos;s cells, each with its place as [x, y].</source>
        <translation>Las casillas de un grafo, cada una con su posición como [x, y].</translation>
    </message>
    <message>
        <source>A graph&apos;s lines, each a list of cells.</source>
        <translation>Las líneas de un grafo, cada una como lista de casillas.</translation>
    </message>
    <message>
        <source>Which edges between cells can hold pieces.</source>
        <translation>Qué aristas entre casillas admiten piezas.</translation>
    </message>
    <message>
        <source>Which corners between cells can hold pieces.</source>
        <translation>Qué esquinas entre casillas admiten piezas.</translation>
    </message>
    <message>
        <source>A site can hold several pieces.</source>
        <translation>Un lugar admite varias piezas.</translation>
    </message>
    <message>
        <source>How cells are named.</source>
        <translation>Cómo se nombran las casillas.</translation>
    </message>
    <message>
        <source>Where row 1 is.</source>
        <translation>Dónde está la fila 1.</translation>
    </message>
    <message>
        <source>Letters that name no column.</source>
        <translation>Letras que no nombran ninguna columna.</translation>
    </message>
    <message>
        <source>Millimetres from one cell&apos;s centre to the next.</source>
        <translation>Milímetros del centro de una casilla al de la siguiente.</translation>
    </message>
    <message>
        <source>How the board is drawn.</source>
        <translation>Cómo se dibuja el tablero.</translation>
    </message>
    <message>
        <source>The colour of the board.</source>
        <translation>El color del tablero.</translation>
    </message>
    <message>
        <source>The colour of the cells.</source>
        <translation>El color de las casillas.</translation>
    </message>
    <message>
        <source>The colour of lines and walls.</source>
        <translation>El color de las líneas y los muros.</translation>
    </message>
    <message>
        <source>The colour of cells that are left out. Without it they are not drawn.</source>
        <translation>El color de las casillas omitidas. Sin él no se dibujan.</translation>
    </message>
    <message>
        <source>A picture under the cells, such as a map.</source>
        <translation>Una imagen bajo las casillas, como un mapa.</translation>
    </message>
    <message>
        <source>Where the picture lies, in cell widths: left, top, width and height.</source>
        <translation>Dónde está la imagen, en anchos de casilla: izquierda, arriba, ancho y alto.</translation>
    </message>
    <message>
        <source>Pairs of neighbouring cells, separated by commas.</source>
        <translation>Pares de casillas vecinas, separados por comas.</translation>
    </message>
    <message>
        <source>Cells that a wall divides in two.</source>
        <translation>Casillas que un muro parte en dos.</translation>
    </message>
    <message>
        <source>The sides of the part that is walled off.</source>
        <translation>Los lados de la parte que queda separada.</translation>
    </message>
    <message>
        <source>The cells to paint. A list gives them for each seat.</source>
        <translation>Las casillas que se pintan. Una lista las da para cada puesto.</translation>
    </message>
    <message>
        <source>A track whose every step is drawn.</source>
        <translation>Un recorrido del que se dibuja cada paso.</translation>
    </message>
    <message>
        <source>The colour. A list gives one for each seat.</source>
        <translation>El color. Una lista da uno para cada puesto.</translation>
    </message>
    <message>
        <source>Text on each cell. {name} stands for the cell&apos;s name.</source>
        <translation>Texto en cada casilla. {name} representa el nombre de la casilla.</translation>
    </message>
    <message>
        <source>A picture on each cell.</source>
        <translation>Una imagen en cada casilla.</translation>
    </message>
    <message>
        <source>What is drawn for each step.</source>
        <translation>Lo que se dibuja en cada paso.</translation>
    </message>
    <message>
        <source>Where it stands at the start. A list gives the sites for each seat.</source>
        <translation>Dónde está al principio. Una lista da los lugares de cada puesto.</translation>
    </message>
    <message>
        <source>How many stand on each starting site. A list goes through the sites in reading order.</source>
        <translation>Cuántas hay en cada lugar inicial. Una lista recorre los lugares en orden de lectura.</translation>
    </message>
    <message>
        <source>How many each seat has to place. Without it there is no limit.</source>
        <translation>Cuántas tiene cada puesto para colocar. Sin esto no hay límite.</translation>
    </message>
    <message>
        <source>It belongs to nobody.</source>
        <translation>No es de nadie.</translation>
    </message>
    <message>
        <source>The kind of site that it is placed on.</source>
        <translation>El tipo de lugar en el que se coloca.</translation>
    </message>
    <message>
        <source>A drawing of a piece that covers several sites.</source>
        <translation>El dibujo de una pieza que cubre varios lugares.</translation>
    </message>
    <message>
        <source>How a form may be turned.</source>
        <translation>Cómo se puede girar una forma.</translation>
    </message>
    <message>
        <source>Moving it sets the count of quiet moves back to 0.</source>
        <translation>Moverla pone a 0 la cuenta de jugadas sin avance.</translation>
    </message>
    <message>
        <source>Its letter in diagrams and notation.</source>
        <translation>Su letra en los diagramas y la notación.</translation>
    </message>
    <message>
        <source>How it is drawn. A list gives one for each seat.</source>
        <translation>Cómo se dibuja. Una lista lo indica para cada puesto.</translation>
    </message>
    <message>
        <source>A picture instead of the shape. A list gives one for each seat.</source>
        <translation>Una imagen en vez de la figura. Una lista da una para cada puesto.</translation>
    </message>
    <message>
        <source>A colour instead of its owner&apos;s. A list gives one for each seat.</source>
        <translation>Un color en vez del de su dueño. Una lista da uno para cada puesto.</translation>
    </message>
    <message>
        <source>The sites that are marked at the start.</source>
        <translation>Los lugares marcados al principio.</translation>
    </message>
    <message>
        <source>When a mark goes away by itself.</source>
        <translation>Cuándo desaparece sola una marca.</translation>
    </message>
    <message>
        <source>Its value at the start. A list gives one for each seat.</source>
        <translation>Su valor al principio. Una lista da uno para cada puesto.</translation>
    </message>
    <message>
        <source>There is one for the whole game instead of one for each seat.</source>
        <translation>Hay uno para todo el juego en vez de uno por puesto.</translation>
    </message>
    <message>
        <source>Players see it.</source>
        <translation>Los jugadores lo ven.</translation>
    </message>
    <message>
        <source>What the card says.</source>
        <translation>Lo que dice la carta.</translation>
    </message>
    <message>
        <source>How many of it the deck holds.</source>
        <translation>Cuántas hay en el mazo.</translation>
    </message>
    <message>
        <source>What happens when it is drawn.</source>
        <translation>Lo que ocurre al robarla.</translation>
    </message>
    <message>
        <source>Seat numbers in the order of play, which then repeats.</source>
        <translation>Números de puesto en el orden de juego, que luego se repite.</translation>
    </message>
    <message>
        <source>The number of the seat that moves first.</source>
        <translation>El número del puesto que empieza.</translation>
    </message>
    <message>
        <source>Dice that are rolled before each move.</source>
        <translation>Dados que se tiran antes de cada jugada.</translation>
    </message>
    <message>
        <source>What happens when a seat has no move.</source>
        <translation>Lo que ocurre cuando un puesto no tiene jugada.</translation>
    </message>
    <message>
        <source>How many dice.</source>
        <translation>Cuántos dados.</translation>
    </message>
    <message>
        <source>The numbers on each die, or how many faces count up from 1.</source>
        <translation>Los números de cada dado, o cuántas caras se cuentan desde 1.</translation>
    </message>
    <message>
        <source>Puts a new piece of this kind on the board.</source>
        <translation>Pone en el tablero una pieza nueva de este tipo.</translation>
    </message>
    <message>
        <source>Moves a piece from one of these sites.</source>
        <translation>Mueve una pieza desde uno de estos lugares.</translation>
    </message>
    <message>
        <source>Takes pieces off one of these sites.</source>
        <translation>Retira piezas de uno de estos lugares.</translation>
    </message>
    <message>
        <source>Empties one of these sites and drops its pieces one by one.</source>
        <translation>Vacía uno de estos lugares y reparte sus piezas de una en una.</translation>
    </message>
    <message>
        <source>Touches no site.</source>
        <translation>No toca ningún lugar.</translation>
    </message>
    <message>
        <source>Where the move may end.</source>
        <translation>Dónde puede terminar la jugada.</translation>
    </message>
    <message>
        <source>Sites of which the piece must cover one. The first entry that applies counts.</source>
        <translation>Lugares de los que la pieza debe cubrir uno. Cuenta la primera entrada que se aplique.</translation>
    </message>
    <message>
        <source>Whose the new piece is.</source>
        <translation>De quién es la pieza nueva.</translation>
    </message>
    <message>
        <source>Whose pieces may be moved.</source>
        <translation>De quién son las piezas que se pueden mover.</translation>
    </message>
    <message>
        <source>The directions. Without them a piece may go anywhere.</source>
        <translation>Las direcciones. Sin ellas, una pieza puede ir a cualquier parte.</translation>
    </message>
    <message>
        <source>How many steps.</source>
        <translation>Cuántos pasos.</translation>
    </message>
    <message>
        <source>The sites that may be passed, or sown.</source>
        <translation>Los lugares por los que se puede pasar o sembrar.</translation>
    </message>
    <message>
        <source>What happens when the way ends before the distance is used up.</source>
        <translation>Lo que ocurre si el camino acaba antes de agotar la distancia.</translation>
    </message>
    <message>
        <source>Jumps over one piece.</source>
        <translation>Salta sobre una pieza.</translation>
    </message>
    <message>
        <source>Several stretches, one after another.</source>
        <translation>Varios tramos, uno tras otro.</translation>
    </message>
    <message>
        <source>What happens to another seat&apos;s pieces where the move ends.</source>
        <translation>Lo que ocurre con las piezas de otro puesto donde termina la jugada.</translation>
    </message>
    <message>
        <source>How many pieces are lifted from a pile.</source>
        <translation>Cuántas piezas se levantan de una pila.</translation>
    </message>
    <message>
        <source>The piece moves again, as part of the same move.</source>
        <translation>La pieza vuelve a moverse, como parte de la misma jugada.</translation>
    </message>
    <message>
        <source>What must be true before anything has moved.</source>
        <translation>Lo que debe cumplirse antes de mover nada.</translation>
    </message>
    <message>
        <source>What happens after the action.</source>
        <translation>Lo que ocurre tras la acción.</translation>
    </message>
    <message>
        <source>A further action that is part of the same move.</source>
        <translation>Otra acción que forma parte de la misma jugada.</translation>
    </message>
    <message>
        <source>What must be true when the move is complete.</source>
        <translation>Lo que debe cumplirse al completar la jugada.</translation>
    </message>
    <message>
        <source>Only the legal moves of the highest priority may be played.</source>
        <translation>Solo se pueden hacer las jugadas legales de mayor prioridad.</translation>
    </message>
    <message>
        <source>What a player is told when this move&apos;s priority forbids another.</source>
        <translation>Lo que se dice al jugador cuando la prioridad de esta jugada prohíbe otra.</translation>
    </message>
    <message>
        <source>A name by which other moves ask for this one as their follow-up.</source>
        <translation>Un nombre con el que otras jugadas piden esta como continuación.</translation>
    </message>
    <message>
        <source>A word that tells this move from others between the same sites.</source>
        <translation>Una palabra que distingue esta jugada de otras entre los mismos lugares.</translation>
    </message>
    <message>
        <source>What a player is told when this move is refused.</source>
        <translation>Lo que se dice al jugador cuando se rechaza esta jugada.</translation>
    </message>
    <message>
        <source>The sites or the test.</source>
        <translation>Los lugares o la condición.</translation>
    </message>
    <message>
        <source>What a player is told when it is not met.</source>
        <translation>Lo que se dice al jugador cuando no se cumple.</translation>
    </message>
    <message>
        <source>The piece must cover one of these sites.</source>
        <translation>La pieza debe cubrir uno de estos lugares.</translation>
    </message>
    <message>
        <source>When this entry applies.</source>
        <translation>Cuándo se aplica esta entrada.</translation>
    </message>
    <message>
        <source>What may be jumped.</source>
        <translation>Lo que se puede saltar.</translation>
    </message>
    <message>
        <source>The most empty cells before the jumped piece.</source>
        <translation>El máximo de casillas vacías antes de la pieza saltada.</translation>
    </message>
    <message>
        <source>The most empty cells between the jumped piece and the landing.</source>
        <translation>El máximo de casillas vacías entre la pieza saltada y la llegada.</translation>
    </message>
    <message>
        <source>The directions of this stretch.</source>
        <translation>Las direcciones de este tramo.</translation>
    </message>
    <message>
        <source>The sites that may be passed.</source>
        <translation>Los lugares por los que se puede pasar.</translation>
    </message>
    <message>
        <source>Where this stretch may end.</source>
        <translation>Dónde puede terminar este tramo.</translation>
    </message>
    <message>
        <source>Whether the piece must go on while it can.</source>
        <translation>Si la pieza debe seguir mientras pueda.</translation>
    </message>
    <message>
        <source>Whether only the longest chains may be played.</source>
        <translation>Si solo se pueden jugar las cadenas más largas.</translation>
    </message>
    <message>
        <source>When the move&apos;s effects happen.</source>
        <translation>Cuándo ocurren los efectos de la jugada.</translation>
    </message>
    <message>
        <source>The piece may turn straight back.</source>
        <translation>La pieza puede volver directamente atrás.</translation>
    </message>
    <message>
        <source>The piece may land where it has been.</source>
        <translation>La pieza puede caer donde ya ha estado.</translation>
    </message>
    <message>
        <source>What a player is told when a chain is too short.</source>
        <translation>Lo que se dice al jugador cuando una cadena es demasiado corta.</translation>
    </message>
    <message>
        <source>The name of the move or moves that follow.</source>
        <translation>El nombre de la jugada o las jugadas que siguen.</translation>
    </message>
    <message>
        <source>When it follows.</source>
        <translation>Cuándo sigue.</translation>
    </message>
    <message>
        <source>Whether the move stands without it.</source>
        <translation>Si la jugada vale sin ella.</translation>
    </message>
    <message>
        <source>Puts new pieces on the board. A list is the mover&apos;s choice.</source>
        <translation>Pone piezas nuevas en el tablero. De una lista elige quien mueve.</translation>
    </message>
    <message>
        <source>Takes pieces off these sites.</source>
        <translation>Retira piezas de estos lugares.</translation>
    </message>
    <message>
        <source>Changes the top piece of these sites.</source>
        <translation>Cambia la pieza superior de estos lugares.</translation>
    </message>
    <message>
        <source>Moves the pieces of these sites.</source>
        <translation>Traslada las piezas de estos lugares.</translation>
    </message>
    <message>
        <source>Adds sites to a mark.</source>
        <translation>Añade lugares a una marca.</translation>
    </message>
    <message>
        <source>Takes sites out of a mark.</source>
        <translation>Quita lugares de una marca.</translation>
    </message>
    <message>
        <source>Sets a counter.</source>
        <translation>Fija un contador.</translation>
    </message>
    <message>
        <source>Changes who plays next.</source>
        <translation>Cambia quién juega después.</translation>
    </message>
    <message>
        <source>Draws a card from a deck when the move is complete.</source>
        <translation>Roba una carta de un mazo al completar la jugada.</translation>
    </message>
    <message>
        <source>The sites.</source>
        <translation>Los lugares.</translation>
    </message>
    <message>
        <source>The new kind. A list is the mover&apos;s choice.</source>
        <translation>El nuevo tipo. De una lista elige quien mueve.</translation>
    </message>
    <message>
        <source>The new owner.</source>
        <translation>El nuevo dueño.</translation>
    </message>
    <message>
        <source>How many pieces on each site.</source>
        <translation>Cuántas piezas en cada lugar.</translation>
    </message>
    <message>
        <source>Whose supply the pieces go to.</source>
        <translation>A qué reserva van las piezas.</translation>
    </message>
    <message>
        <source>The site that pieces are carried to, or the counter&apos;s new value.</source>
        <translation>El lugar al que se trasladan las piezas, o el nuevo valor del contador.</translation>
    </message>
    <message>
        <source>The direction in which each piece is carried one step.</source>
        <translation>La dirección en la que cada pieza se traslada un paso.</translation>
    </message>
    <message>
        <source>Where pieces join a pile.</source>
        <translation>Por dónde entran las piezas en una pila.</translation>
    </message>
    <message>
        <source>When this effect happens.</source>
        <translation>Cuándo ocurre este efecto.</translation>
    </message>
    <message>
        <source>What must be true after every move, for the seat that made it.</source>
        <translation>Lo que debe cumplirse tras cada jugada, para el puesto que la hizo.</translation>
    </message>
    <message>
        <source>What sets it off.</source>
        <translation>Lo que lo dispara.</translation>
    </message>
    <message>
        <source>What happens.</source>
        <translation>Lo que ocurre.</translation>
    </message>
    <message>
        <source>What ends the game.</source>
        <translation>Lo que termina el juego.</translation>
    </message>
    <message>
        <source>The result, for the seat that the ending speaks for.</source>
        <translation>El resultado, para el puesto al que se refiere el final.</translation>
    </message>
    <message>
        <source>The seat that the ending speaks for.</source>
        <translation>El puesto al que se refiere el final.</translation>
    </message>
    <message>
        <source>Players may overlook it, so records and move counts ignore it.</source>
        <translation>Los jugadores pueden pasarlo por alto, así que los registros y los recuentos de jugadas lo ignoran.</translation>
    </message>
    <message>
        <source>What players are told.</source>
        <translation>Lo que se dice a los jugadores.</translation>
    </message>
    <message>
        <source>A seat&apos;s points. A list gives them for each seat.</source>
        <translation>Los puntos de un puesto. Una lista los da para cada puesto.</translation>
    </message>
    <message>
        <source>Which score wins.</source>
        <translation>Qué puntuación gana.</translation>
    </message>
    <message>
        <source>How moves are written.</source>
        <translation>Cómo se anotan las jugadas.</translation>
    </message>
    <message>
        <source>How positions are written.</source>
        <translation>Cómo se anotan las posiciones.</translation>
    </message>
    <message>
        <source>The mark that holds a FEN&apos;s castling rights.</source>
        <translation>La marca que guarda los derechos de enroque de un FEN.</translation>
    </message>
    <message>
        <source>The mark that holds a FEN&apos;s en passant square.</source>
        <translation>La marca que guarda la casilla de captura al paso de un FEN.</translation>
    </message>
    <message>
        <source>The pieces and the turn, as text.</source>
        <translation>Las piezas y el turno, como texto.</translation>
    </message>
    <message>
        <source>What a worksheet asks about it.</source>
        <translation>Lo que pregunta sobre ella una hoja de ejercicios.</translation>
    </message>
    <message>
        <source>The answer, for the teacher.</source>
        <translation>La respuesta, para el docente.</translation>
    </message>
    <message>
        <source>The option that says how many of the seats play.</source>
        <translation>La opción que indica cuántos puestos juegan.</translation>
    </message>
    <message>
        <source>The option that Shuffle sets at random.</source>
        <translation>La opción que «Barajar» fija al azar.</translation>
    </message>
    <message>
        <source>The script.</source>
        <translation>El script.</translation>
    </message>
    <message>
        <source>The rules, as people read them.</source>
        <translation>Las reglas, tal como las lee la gente.</translation>
    </message>
    <message>
        <source>The chapter&apos;s heading.</source>
        <translation>El título del capítulo.</translation>
    </message>
    <message>
        <source>Its text. An empty line ends a paragraph.</source>
        <translation>Su texto. Una línea vacía termina un párrafo.</translation>
    </message>
</context>
<context>
    <name>board</name>
    <message>
        <source>With its edges and corners, the board has more than the limit of 2,048 sites.</source>
        <translation>Con sus aristas y esquinas, el tablero supera el límite de 2048 lugares.</translation>
    </message>
    <message>
        <source>The board has no cells.</source>
        <translation>El tablero no tiene casillas.</translation>
    </message>
    <message>
        <source>The board has more than the limit of 1,024 cells.</source>
        <translation>El tablero supera el límite de 1024 casillas.</translation>
    </message>
    <message>
        <source>Two cells are called &quot;%1&quot;.</source>
        <translation>Dos casillas se llaman «%1».</translation>
    </message>
    <message>
        <source>Draw triangles with ^ and v, which take turns along a row and down a column.</source>
        <translation>Dibuja los triángulos con ^ y v, que se alternan en cada fila y cada columna.</translation>
    </message>
    <message>
        <source>A form covers 1 to %1 sites.</source>
        <translation>Una forma cubre de 1 a %1 lugares.</translation>
    </message>
    <message>
        <source>A piece with a form needs a board of squares, hexagons or triangles.</source>
        <translation>Una pieza con forma necesita un tablero de cuadrados, hexágonos o triángulos.</translation>
    </message>
    <message>
        <source>This form fits nowhere on the board.</source>
        <translation>Esta forma no cabe en ninguna parte del tablero.</translation>
    </message>
    <message>
        <source>Squares make a rectangle, a rhombus or a triangle. Use holes for other outlines.</source>
        <translation>Los cuadrados forman un rectángulo, un rombo o un triángulo. Usa huecos para otros contornos.</translation>
    </message>
    <message>
        <source>%1 and %2 share no side for a wall to stand on.</source>
        <translation>%1 y %2 no comparten ningún lado en el que pueda ir un muro.</translation>
    </message>
    <message>
        <source>%1 already has a wall inside.</source>
        <translation>%1 ya tiene un muro dentro.</translation>
    </message>
    <message>
        <source>A wall inside %1 needs some of that cell&apos;s sides, next to each other.</source>
        <translation>Un muro dentro de %1 necesita algunos lados contiguos de esa casilla.</translation>
    </message>
</context>
<context>
    <name>button</name>
    <message>
        <source>Give the button either a serial port or a GPIO chip.</source>
        <translation>Indica para el pulsador un puerto serie o un chip GPIO, no ambos.</translation>
    </message>
    <message>
        <source>The button works.</source>
        <translation>El pulsador funciona.</translation>
    </message>
    <message>
        <source>Press the button.</source>
        <translation>Acciona el pulsador.</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>No pasa nada</translation>
    </message>
    <message>
        <source>No press arrived. Check the line&apos;s number, and what the button joins it to.</source>
        <translation>No ha llegado ninguna pulsación. Revisa el número de la línea y a qué la une el pulsador.</translation>
    </message>
    <message>
        <source>No press arrived. Check the speed, and that the lines &quot;down&quot; and &quot;up&quot; are sent.</source>
        <translation>No ha llegado ninguna pulsación. Revisa la velocidad y que se envíen las líneas «down» y «up».</translation>
    </message>
    <message>
        <source>There is no GPIO chip at %1.</source>
        <translation>No hay ningún chip GPIO en %1.</translation>
    </message>
    <message>
        <source>You are not in the group that may use %1 (gpio).</source>
        <translation>No estás en el grupo que puede usar %1 (gpio).</translation>
    </message>
    <message>
        <source>%1 is not a GPIO chip.</source>
        <translation>%1 no es un chip GPIO.</translation>
    </message>
    <message>
        <source>%1 has no line %2, or Linux is older than 5.10.</source>
        <translation>%1 no tiene la línea %2, o Linux es anterior a 5.10.</translation>
    </message>
    <message>
        <source>Line %2 of %1 is in use by something else.</source>
        <translation>La línea %2 de %1 ya está en uso.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>The GPIO chip %1 has gone.</source>
        <translation>El chip GPIO %1 ha desaparecido.</translation>
    </message>
</context>
<context>
    <name>camera</name>
    <message>
        <source>Adjusting to the light. Keep hands out of the picture.</source>
        <translation>Adaptándose a la luz. Mantén las manos fuera de la imagen.</translation>
    </message>
    <message>
        <source>Exposure and white balance are locked.</source>
        <translation>La exposición y el balance de blancos están bloqueados.</translation>
    </message>
    <message>
        <source>Exposure is locked. This camera does not hold its white balance.</source>
        <translation>La exposición está bloqueada. Esta cámara no mantiene su balance de blancos.</translation>
    </message>
    <message>
        <source>White balance is locked. This camera does not hold its exposure.</source>
        <translation>El balance de blancos está bloqueado. Esta cámara no mantiene su exposición.</translation>
    </message>
    <message>
        <source>This camera holds neither exposure nor white balance. Tafla adapts to it.</source>
        <translation>Esta cámara no mantiene ni la exposición ni el balance de blancos. Tafla se adapta a ella.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; sends no pictures. Check its cable, and close other programs that use it.</source>
        <translation>La cámara «%1» no envía imágenes. Revisa su cable y cierra otros programas que la usen.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; is unplugged.</source>
        <translation>La cámara «%1» está desconectada.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; offers no picture format that Tafla can read.</source>
        <translation>La cámara «%1» no ofrece ningún formato de imagen que Tafla pueda leer.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; has stopped: %2</source>
        <translation>La cámara «%1» se ha detenido: %2</translation>
    </message>
    <message>
        <source>This folder holds no JPEG or PNG pictures.</source>
        <translation>Esta carpeta no contiene imágenes JPEG ni PNG.</translation>
    </message>
    <message>
        <source>Videos cannot be read, because a part of Tafla does not load: %1</source>
        <translation>No se pueden leer vídeos, porque una parte de Tafla no se carga: %1</translation>
    </message>
    <message>
        <source>No camera is attached. Plug one in, or give a video, picture or folder as source.</source>
        <translation>No hay ninguna cámara conectada. Conecta una, o indica como fuente un vídeo, una imagen o una carpeta.</translation>
    </message>
    <message>
        <source>There is no file or folder &quot;%1&quot;, and no camera is attached.</source>
        <translation>No existe el archivo o la carpeta «%1», y no hay ninguna cámara conectada.</translation>
    </message>
    <message>
        <source>There is no camera, file or folder &quot;%1&quot;. The cameras are: %2.</source>
        <translation>No existe ninguna cámara, archivo o carpeta «%1». Las cámaras son: %2.</translation>
    </message>
    <message>
        <source>This video&apos;s frames are beyond the limit of %1 megapixels.</source>
        <translation>Los fotogramas de este vídeo superan el límite de %1 megapíxeles.</translation>
    </message>
    <message>
        <source>This is not a picture or video that Tafla can read, or it is damaged.</source>
        <translation>Esto no es una imagen ni un vídeo que Tafla pueda leer, o está dañado.</translation>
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
        <translation>%1, desde abajo: %2</translation>
    </message>
    <message>
        <source>Dice: %1</source>
        <translation>Dados: %1</translation>
    </message>
    <message>
        <source>Print JSON, for programs.</source>
        <translation>Escribir JSON, para programas.</translation>
    </message>
    <message>
        <source>A transcript holds only moves. Choose a format that can hold notes.</source>
        <translation>Una transcripción solo contiene jugadas. Elige un formato que admita notas.</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Partida %1 de %2</translation>
    </message>
    <message>
        <source>Games annotated: %1. The others were written as they were. %2</source>
        <translation>Partidas anotadas: %1. Las demás se han escrito como estaban. %2</translation>
    </message>
    <message>
        <source>Games left out because they are broken: %1. The first: %2</source>
        <translation>Partidas omitidas por estar dañadas: %1. La primera: %2</translation>
    </message>
    <message>
        <source>A record of one game or many, in any format.</source>
        <translation>Un registro de una o muchas partidas, en cualquier formato.</translation>
    </message>
    <message>
        <source>The file to write. Its extension is the format.</source>
        <translation>El archivo que se escribe. Su extensión indica el formato.</translation>
    </message>
    <message>
        <source>Who judges: an opponent or an outside engine. By default, strong.</source>
        <translation>Quién evalúa: un rival o un motor externo. Por defecto, strong.</translation>
    </message>
    <message>
        <source>Add marks, winning chances and better lines to a record.</source>
        <translation>Añadir a un registro valoraciones, probabilidades de ganar y líneas mejores.</translation>
    </message>
    <message>
        <source>Games: %1. Plies: %2. Threads: %3. Seconds: %4. Plies a second: %5.</source>
        <translation>Partidas: %1. Medias jugadas: %2. Hilos: %3. Segundos: %4. Medias jugadas por segundo: %5.</translation>
    </message>
    <message>
        <source>Time random games.</source>
        <translation>Cronometrar partidas aleatorias.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Cuántas partidas jugar.</translation>
    </message>
    <message>
        <source>Frames: %1. Moves: %2. Missed: %3. Milliseconds a frame: %4. For HSV masks: %5.</source>
        <translation>Fotogramas: %1. Jugadas: %2. Perdidas: %3. Milisegundos por fotograma: %4. Con máscaras HSV: %5.</translation>
    </message>
    <message>
        <source>Time the camera on a simulated game, beside whole-frame HSV masks.</source>
        <translation>Cronometrar la cámara en una partida simulada, frente a máscaras HSV de fotograma completo.</translation>
    </message>
    <message>
        <source>Chooses the game and the room.</source>
        <translation>Elige la partida y la sala.</translation>
    </message>
    <message>
        <source>The server has stopped answering.</source>
        <translation>El servidor ha dejado de responder.</translation>
    </message>
    <message>
        <source>Moves: %1. Missed: %2. Milliseconds, median: %3. 99th percentile: %4. Longest: %5.</source>
        <translation>Jugadas: %1. Perdidas: %2. Milisegundos, mediana: %3. Percentil 99: %4. Máximo: %5.</translation>
    </message>
    <message>
        <source>Time the way from a settled camera frame to the LED bytes.</source>
        <translation>Cronometrar el camino desde un fotograma estable hasta los bytes de los LED.</translation>
    </message>
    <message>
        <source>How many moves to time. Usually 200.</source>
        <translation>Cuántas jugadas cronometrar. Normalmente, 200.</translation>
    </message>
    <message>
        <source>Chooses the games and the rooms.</source>
        <translation>Elige las partidas y las salas.</translation>
    </message>
    <message>
        <source>From the hand leaving one table, through a server on loopback, to another&apos;s LEDs.</source>
        <translation>Desde que la mano deja una mesa, pasando por un servidor en loopback, hasta los LED de otra.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Se ha cancelado.</translation>
    </message>
    <message>
        <source>The server did not start.</source>
        <translation>El servidor no ha arrancado.</translation>
    </message>
    <message>
        <source>%1 moves in %2 matches were stored and reached the other seat in %3 ms (median) and %4 ms (99th percentile). The server took %5 MB.</source>
        <translation>Se guardaron %1 jugadas de %2 partidas, que llegaron al otro puesto en %3 ms (mediana) y %4 ms (percentil 99). El servidor ocupó %5 MB.</translation>
    </message>
    <message>
        <source>Time moves through a server of its own, on loopback, under load.</source>
        <translation>Cronometrar jugadas a través de un servidor propio, en loopback y con carga.</translation>
    </message>
    <message>
        <source>Each moves once a second. Usually 1000.</source>
        <translation>En cada una se mueve una vez por segundo. Normalmente, 1000.</translation>
    </message>
    <message>
        <source>Usually 30.</source>
        <translation>Normalmente, 30.</translation>
    </message>
    <message>
        <source>Chance of winning: %1 in 100.</source>
        <translation>Probabilidad de ganar: %1 de 100.</translation>
    </message>
    <message>
        <source>A certain win. Plies to go: %1.</source>
        <translation>Victoria segura. Medias jugadas restantes: %1.</translation>
    </message>
    <message>
        <source>A loss against the best play. Plies to go: %1.</source>
        <translation>Derrota contra el mejor juego. Medias jugadas restantes: %1.</translation>
    </message>
    <message>
        <source>A draw with the best play.</source>
        <translation>Empate con el mejor juego.</translation>
    </message>
    <message>
        <source>%1 × (%2 − %3) = %4</source>
        <translation>%1 × (%2 − %3) = %4</translation>
    </message>
    <message>
        <source>Each feature&apos;s weight × (the mover&apos;s amount − the rival&apos;s):</source>
        <translation>Peso de cada rasgo × (cantidad de quien mueve − la del rival):</translation>
    </message>
    <message>
        <source>Points in all: %1.</source>
        <translation>Puntos en total: %1.</translation>
    </message>
    <message>
        <source>Depth %1: %2</source>
        <translation>Profundidad %1: %2</translation>
    </message>
    <message>
        <source>Expected play: %1</source>
        <translation>Continuación prevista: %1</translation>
    </message>
    <message>
        <source>%1 Depth: %2. Positions: %3.</source>
        <translation>%1 Profundidad: %2. Posiciones: %3.</translation>
    </message>
    <message>
        <source>Let the computer choose a move.</source>
        <translation>Dejar que el ordenador elija una jugada.</translation>
    </message>
    <message>
        <source>random, easy, medium, strong (the default) or an opponent file.</source>
        <translation>random, easy, medium, strong (por defecto) o un archivo de rival.</translation>
    </message>
    <message>
        <source>Look this many plies ahead, and then follow captures.</source>
        <translation>Mirar tantas medias jugadas por delante y luego seguir las capturas.</translation>
    </message>
    <message>
        <source>Look at about this many positions. With --seed, the answer repeats exactly.</source>
        <translation>Examinar aproximadamente tantas posiciones. Con --seed, la respuesta se repite exactamente.</translation>
    </message>
    <message>
        <source>Show the position&apos;s value, feature by feature.</source>
        <translation>Mostrar el valor de la posición, rasgo por rasgo.</translation>
    </message>
    <message>
        <source>--sample %1 names the look &quot;%2&quot;, but this game has only: %3.</source>
        <translation>--sample %1 nombra el aspecto «%2», pero este juego solo tiene: %3.</translation>
    </message>
    <message>
        <source>The old table cannot be copied here: %1</source>
        <translation>No se puede copiar aquí la mesa anterior: %1</translation>
    </message>
    <message>
        <source>The old table could not be read, and is kept under this name.</source>
        <translation>No se ha podido leer la mesa anterior, que se conserva con este nombre.</translation>
    </message>
    <message>
        <source>This is not a table file, so it is left as it is. Choose another name after -o.</source>
        <translation>Esto no es un archivo de mesa, así que se deja como está. Elige otro nombre tras -o.</translation>
    </message>
    <message>
        <source>%1 Without markers, give the centres of the four corner cells with --corners.</source>
        <translation>%1 Sin marcadores, indica con --corners los centros de las cuatro casillas de las esquinas.</translation>
    </message>
    <message>
        <source>Cells learnt from: %1</source>
        <translation>Casillas de las que se ha aprendido: %1</translation>
    </message>
    <message>
        <source>Not sampled, so the game&apos;s colour is used.</source>
        <translation>Sin muestra, así que se usa el color del juego.</translation>
    </message>
    <message>
        <source>The table is calibrated and saved.</source>
        <translation>La mesa está calibrada y guardada.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>Teach the camera a board and its pieces from one picture.</source>
        <translation>Enseñar a la cámara un tablero y sus piezas con una sola imagen.</translation>
    </message>
    <message>
        <source>The .tafla-table file to write. If it exists, it keeps its devices.</source>
        <translation>El archivo .tafla-table que se escribe. Si existe, conserva sus dispositivos.</translation>
    </message>
    <message>
        <source>The centres of the top-left, top-right, bottom-right and bottom-left cells, in pixels. The board may be turned or mirrored. Without this, the board is found by its printed markers.</source>
        <translation>Los centros de las casillas superior izquierda, superior derecha, inferior derecha e inferior izquierda, en píxeles. El tablero puede estar girado o reflejado. Sin esto, se localiza por sus marcadores impresos.</translation>
    </message>
    <message>
        <source>What stands at a pixel: &quot;empty&quot; or a seat&apos;s number. Repeatable.</source>
        <translation>Lo que hay en un píxel: «empty» o el número de un puesto. Repetible.</translation>
    </message>
    <message>
        <source>The picture shows the starting position, so learn from every cell. --position and --moves say that it shows another.</source>
        <translation>La imagen muestra la posición inicial, así que se aprende de todas las casillas. --position y --moves indican que muestra otra.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Either true or false.</source>
        <translation>O true o false.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>Its options are:</source>
        <translation>Sus opciones son:</translation>
    </message>
    <message>
        <source>The game cannot be played until its errors are put right.</source>
        <translation>No se puede jugar hasta corregir los errores del juego.</translation>
    </message>
    <message>
        <source>The game has no errors.</source>
        <translation>El juego no tiene errores.</translation>
    </message>
    <message>
        <source>List a game file&apos;s errors, warnings and options.</source>
        <translation>Listar los errores, avisos y opciones de un archivo de juego.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 s, off the main line</source>
        <translation>%1 s, fuera de la línea principal</translation>
    </message>
    <message>
        <source>Wrote them to %1.</source>
        <translation>Se han escrito en %1.</translation>
    </message>
    <message>
        <source>To write them, name a folder with -o.</source>
        <translation>Para escribirlos, indica una carpeta con -o.</translation>
    </message>
    <message>
        <source>There is no video of --ply %1.</source>
        <translation>No hay vídeo de --ply %1.</translation>
    </message>
    <message>
        <source>Cut a match&apos;s video into a clip for each move.</source>
        <translation>Cortar el vídeo de una partida en un clip por jugada.</translation>
    </message>
    <message>
        <source>A match that was played with --output video.</source>
        <translation>Una partida jugada con --output video.</translation>
    </message>
    <message>
        <source>Where to write the clips. Without it they are only listed.</source>
        <translation>Dónde escribir los clips. Sin esto, solo se listan.</translation>
    </message>
    <message>
        <source>Only the match&apos;s Nth move.</source>
        <translation>Solo la jugada número N de la partida.</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Partida %1: %2</translation>
    </message>
    <message>
        <source>%1
Nothing was written. Add --skip-broken to convert the other games.</source>
        <translation>%1
No se ha escrito nada. Añade --skip-broken para convertir las demás partidas.</translation>
    </message>
    <message>
        <source>Write the games in a file in another format, with their variations and notes.</source>
        <translation>Escribir las partidas de un archivo en otro formato, con sus variantes y notas.</translation>
    </message>
    <message>
        <source>The file to write: .pgn, .pdn, .sgf, .blksgf, .txt or .tafla-match.</source>
        <translation>El archivo que se escribe: .pgn, .pdn, .sgf, .blksgf, .txt o .tafla-match.</translation>
    </message>
    <message>
        <source>Leave out games that cannot be read.</source>
        <translation>Omitir las partidas que no se puedan leer.</translation>
    </message>
    <message>
        <source>The lights point to %1.</source>
        <translation>Las luces señalan %1.</translation>
    </message>
    <message>
        <source>This is %1 on the virtual table. A simulated visitor moves the pieces, the camera plug-in reads pictures of the board, and the computer answers through the LED plug-in.</source>
        <translation>Esto es %1 en la mesa virtual. Un visitante simulado mueve las piezas, el complemento de cámara lee imágenes del tablero y el ordenador responde mediante el complemento de LED.</translation>
    </message>
    <message>
        <source>The virtual table has stopped following the game.</source>
        <translation>La mesa virtual ha dejado de seguir la partida.</translation>
    </message>
    <message>
        <source>To play it yourself: tafla-cli play %1 --seat 2=computer</source>
        <translation>Para jugar tú: tafla-cli play %1 --seat 2=computer</translation>
    </message>
    <message>
        <source>Watch a game on the virtual table. It needs no hardware.</source>
        <translation>Ver una partida en la mesa virtual. No necesita hardware.</translation>
    </message>
    <message>
        <source>A further device, such as &quot;video&quot;. Repeatable.</source>
        <translation>Otro dispositivo, como «video». Repetible.</translation>
    </message>
    <message>
        <source>Save the match in a .tafla-match file.</source>
        <translation>Guardar la partida en un archivo .tafla-match.</translation>
    </message>
    <message>
        <source>How long the visitor waits before each thing it does.</source>
        <translation>Cuánto espera el visitante antes de cada cosa que hace.</translation>
    </message>
    <message>
        <source>%1 Required.</source>
        <translation>%1 Obligatorio.</translation>
    </message>
    <message>
        <source>%1 Default: %2.</source>
        <translation>%1 Por defecto: %2.</translation>
    </message>
    <message>
        <source>Attached: %1, as %2</source>
        <translation>Conectado: %1, como %2</translation>
    </message>
    <message>
        <source>Nothing was found attached.</source>
        <translation>No se ha encontrado nada conectado.</translation>
    </message>
    <message>
        <source>No plug-ins were found in: %1</source>
        <translation>No se han encontrado complementos en: %1</translation>
    </message>
    <message>
        <source>List the plug-ins, their settings and what is attached.</source>
        <translation>Listar los complementos, sus ajustes y lo que está conectado.</translation>
    </message>
    <message>
        <source>Be a UCI or GTP engine for other programs.</source>
        <translation>Hacer de motor UCI o GTP para otros programas.</translation>
    </message>
    <message>
        <source>random, easy, medium, an opponent file, or strong, which is the default.</source>
        <translation>random, easy, medium, un archivo de rival o strong (por defecto).</translation>
    </message>
    <message>
        <source>Say what to write: --rulebook, --print, --worksheet, --diagram, --gif, --pdf or --highlights.</source>
        <translation>Indica qué escribir: --rulebook, --print, --worksheet, --diagram, --gif, --pdf o --highlights.</translation>
    </message>
    <message>
        <source>%1 goes with %2.</source>
        <translation>%1 va con %2.</translation>
    </message>
    <message>
        <source>--copies goes with --print or --worksheet.</source>
        <translation>--copies va con --print o --worksheet.</translation>
    </message>
    <message>
        <source>--pixels goes with --diagram, --gif or --highlights.</source>
        <translation>--pixels va con --diagram, --gif o --highlights.</translation>
    </message>
    <message>
        <source>--game goes with --gif, --pdf or --highlights.</source>
        <translation>--game va con --gif, --pdf o --highlights.</translation>
    </message>
    <message>
        <source>Two things cannot be written to one file.</source>
        <translation>No se pueden escribir dos cosas en un mismo archivo.</translation>
    </message>
    <message>
        <source>The game has no named positions. Give some with --exercise.</source>
        <translation>El juego no tiene posiciones con nombre. Indica algunas con --exercise.</translation>
    </message>
    <message>
        <source>There are more of --caption than there are positions.</source>
        <translation>Hay más --caption que posiciones.</translation>
    </message>
    <message>
        <source>Exercise %1: %2</source>
        <translation>Ejercicio %1: %2</translation>
    </message>
    <message>
        <source>Wrote %1: 1 page.</source>
        <translation>Se ha escrito %1: 1 página.</translation>
    </message>
    <message>
        <source>Wrote %1: %2 pages.</source>
        <translation>Se ha escrito %1: %2 páginas.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se ha escrito %1.</translation>
    </message>
    <message>
        <source>Write a rule book, a print kit, a worksheet, a diagram, or a played game.</source>
        <translation>Escribir un reglamento, un kit imprimible, una hoja de ejercicios, un diagrama o una partida jugada.</translation>
    </message>
    <message>
        <source>Write the illustrated rule book.</source>
        <translation>Escribir el reglamento ilustrado.</translation>
    </message>
    <message>
        <source>Write a kit: the board with camera markers, pieces to cut out, and the rules.</source>
        <translation>Escribir un kit: el tablero con marcadores para la cámara, piezas para recortar y las reglas.</translation>
    </message>
    <message>
        <source>Fit the kit&apos;s board to page 1, instead of true scale.</source>
        <translation>Ajustar el tablero del kit a la página 1, en vez de a tamaño real.</translation>
    </message>
    <message>
        <source>Leave the rule book out of the kit.</source>
        <translation>Dejar el reglamento fuera del kit.</translation>
    </message>
    <message>
        <source>Write a worksheet: of the exercises, or else of the game&apos;s named positions.</source>
        <translation>Escribir una hoja de ejercicios: con los indicados o, si no, con las posiciones con nombre del juego.</translation>
    </message>
    <message>
        <source>A position&apos;s name, some moves, or a position. Repeatable.</source>
        <translation>El nombre de una posición, unas jugadas o una posición. Repetible.</translation>
    </message>
    <message>
        <source>The question for an exercise: the first for the first, and so on.</source>
        <translation>La pregunta de un ejercicio: la primera para el primero, y así sucesivamente.</translation>
    </message>
    <message>
        <source>The worksheet&apos;s heading.</source>
        <translation>El título de la hoja de ejercicios.</translation>
    </message>
    <message>
        <source>How many kits or worksheets.</source>
        <translation>Cuántos kits u hojas de ejercicios.</translation>
    </message>
    <message>
        <source>The size of the sheets. By default, your country&apos;s.</source>
        <translation>El tamaño del papel. Por defecto, el de tu país.</translation>
    </message>
    <message>
        <source>Write a picture of the position.</source>
        <translation>Escribir una imagen de la posición.</translation>
    </message>
    <message>
        <source>Write an animation of the moves. For this and the next two, GAME may be a record: a match, PGN, SGF and so on.</source>
        <translation>Escribir una animación de las jugadas. Para esta opción y las dos siguientes, GAME puede ser un registro: una partida, PGN, SGF, etc.</translation>
    </message>
    <message>
        <source>Write the moves with their notes, and diagrams.</source>
        <translation>Escribir las jugadas con sus notas y diagramas.</translation>
    </message>
    <message>
        <source>Write a film of the turning points, with the match&apos;s video if it has any.</source>
        <translation>Escribir una película de los momentos clave, con el vídeo de la partida si lo hay.</translation>
    </message>
    <message>
        <source>How many milliseconds the animation shows each move.</source>
        <translation>Cuántos milisegundos muestra la animación cada jugada.</translation>
    </message>
    <message>
        <source>The length of the longer side of a diagram, an animation&apos;s board or a film.</source>
        <translation>La longitud del lado mayor de un diagrama, del tablero de una animación o de una película.</translation>
    </message>
    <message>
        <source>List the bundled games.</source>
        <translation>Listar los juegos incluidos.</translation>
    </message>
    <message>
        <source>Count the move sequences of a length, to test rules.</source>
        <translation>Contar las secuencias de jugadas de una longitud, para probar reglas.</translation>
    </message>
    <message>
        <source>How many moves each sequence has.</source>
        <translation>Cuántas jugadas tiene cada secuencia.</translation>
    </message>
    <message>
        <source>%1 cannot go with --join, since the server&apos;s match settles that.</source>
        <translation>%1 no puede ir con --join, pues eso lo fija la partida del servidor.</translation>
    </message>
    <message>
        <source>%1 goes with --join.</source>
        <translation>%1 va con --join.</translation>
    </message>
    <message>
        <source>Give either --placed or --shown.</source>
        <translation>Indica --placed o --shown, no ambos.</translation>
    </message>
    <message>
        <source>Name a game, or give a table with --table, or a match to go on with --record.</source>
        <translation>Nombra un juego, o indica una mesa con --table, o una partida que continuar con --record.</translation>
    </message>
    <message>
        <source>--adopt takes the position from the board, so --position and --moves cannot go with it.</source>
        <translation>--adopt toma la posición del tablero, así que no admite --position ni --moves.</translation>
    </message>
    <message>
        <source>A camera needs a calibration. Make one with &quot;calibrate&quot;, and give it with --table.</source>
        <translation>Una cámara necesita calibración. Haz una con «calibrate» e indícala con --table.</translation>
    </message>
    <message>
        <source>--seat %1 names no seat of this game, whose seats go from 1 to %2.</source>
        <translation>--seat %1 no nombra ningún puesto de este juego, cuyos puestos van de 1 a %2.</translation>
    </message>
    <message>
        <source>This match is not being saved here. %1</source>
        <translation>Esta partida no se está guardando aquí. %1</translation>
    </message>
    <message>
        <source>The invitation: %1</source>
        <translation>La invitación: %1</translation>
    </message>
    <message>
        <source>The server has not acknowledged the last thing that you did. Join again to see.</source>
        <translation>El servidor no ha confirmado lo último que hiciste. Vuelve a unirte para comprobarlo.</translation>
    </message>
    <message>
        <source>The moves are saved in %1.</source>
        <translation>Las jugadas están guardadas en %1.</translation>
    </message>
    <message>
        <source>This match is over. A new one needs a file of its own.</source>
        <translation>Esta partida ha terminado. Una nueva necesita su propio archivo.</translation>
    </message>
    <message>
        <source>The match goes on from where it stopped.</source>
        <translation>La partida continúa donde se quedó.</translation>
    </message>
    <message>
        <source>The match is saved. Give the same --record again to go on with it.</source>
        <translation>La partida está guardada. Indica el mismo --record para continuarla.</translation>
    </message>
    <message>
        <source>Play a match, at a table or by typing.</source>
        <translation>Jugar una partida, en una mesa o con el teclado.</translation>
    </message>
    <message>
        <source>The game, devices and calibration to use.</source>
        <translation>El juego, los dispositivos y la calibración que se usan.</translation>
    </message>
    <message>
        <source>What follows the board, as NAME:KEY=VALUE,… from &quot;devices&quot;. Repeatable.</source>
        <translation>Lo que sigue el tablero, como NAME:KEY=VALUE,… de «devices». Repetible.</translation>
    </message>
    <message>
        <source>What shows the moves, written in the same way. Repeatable.</source>
        <translation>Lo que muestra las jugadas, escrito de igual modo. Repetible.</translation>
    </message>
    <message>
        <source>Who has seat K: random, easy, medium, strong (or computer), typed or physical. Other seats are physical, or typed if there is no input. Repeatable.</source>
        <translation>Quién ocupa el puesto K: random, easy, medium, strong (o computer), typed o physical. Los demás son physical, o typed si no hay entrada. Repetible.</translation>
    </message>
    <message>
        <source>Lights stand in for the pieces of the seats named, so nobody puts them down.</source>
        <translation>Las luces sustituyen a las piezas de los puestos indicados, así que nadie las coloca.</translation>
    </message>
    <message>
        <source>Begin from what stands on the board now.</source>
        <translation>Empezar con lo que hay ahora en el tablero.</translation>
    </message>
    <message>
        <source>A move on the table counts once you type &quot;ok&quot;.</source>
        <translation>Una jugada en la mesa cuenta cuando escribes «ok».</translation>
    </message>
    <message>
        <source>Physical seats roll their own dice. Type each roll, or let the move tell it.</source>
        <translation>Los puestos físicos tiran sus propios dados. Escribe cada tirada, o deja que se deduzca de la jugada.</translation>
    </message>
    <message>
        <source>Save every move in a .tafla-match file. If it holds a match, go on with that.</source>
        <translation>Guardar cada jugada en un archivo .tafla-match. Si ya contiene una partida, se continúa.</translation>
    </message>
    <message>
        <source>Take a seat in a match on a server, or watch it if it is full.</source>
        <translation>Ocupar un puesto en una partida de un servidor, o verla si está completa.</translation>
    </message>
    <message>
        <source>What the others there call you.</source>
        <translation>Cómo te llaman allí los demás.</translation>
    </message>
    <message>
        <source>Take no seat there.</source>
        <translation>No ocupar allí ningún puesto.</translation>
    </message>
    <message>
        <source>Put down the others&apos; pieces, although lights could stand in for them.</source>
        <translation>Colocar las piezas de los demás, aunque las luces pudieran sustituirlas.</translation>
    </message>
    <message>
        <source>Let the computer play a game many times, and report how good it is.</source>
        <translation>Dejar que el ordenador juegue muchas veces a un juego e informar de lo bueno que es.</translation>
    </message>
    <message>
        <source>How many games to play. By default, up to 400 in about half a minute.</source>
        <translation>Cuántas partidas jugar. Por defecto, hasta 400 en medio minuto aproximadamente.</translation>
    </message>
    <message>
        <source>Who has seat K, or all seats: random, easy, medium, an opponent file, uci:COMMAND, gtp:COMMAND, or strong, which is the default. Repeatable.</source>
        <translation>Quién ocupa el puesto K, o todos: random, easy, medium, un archivo de rival, uci:COMMAND, gtp:COMMAND o strong (por defecto). Repetible.</translation>
    </message>
    <message>
        <source>Also write the report as a web page, with charts.</source>
        <translation>Escribir también el informe como página web, con gráficos.</translation>
    </message>
    <message>
        <source>Also write the figures for a spreadsheet.</source>
        <translation>Escribir también las cifras para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Compare with another version. Repeatable.</source>
        <translation>Comparar con otra versión. Repetible.</translation>
    </message>
    <message>
        <source>Compare values of an option, such as size=5,7,9 or line=3..5.</source>
        <translation>Comparar valores de una opción, como size=5,7,9 o line=3..5.</translation>
    </message>
    <message>
        <source>Open each game with this many random moves.</source>
        <translation>Abrir cada partida con tantas jugadas aleatorias.</translation>
    </message>
    <message>
        <source>How many more games each test of skill plays. 0 leaves them out.</source>
        <translation>Cuántas partidas más juega cada prueba de habilidad. Con 0 se omiten.</translation>
    </message>
    <message>
        <source>This table has no camera calibration. Make one with &quot;calibrate&quot;.</source>
        <translation>Esta mesa no tiene calibración de cámara. Haz una con «calibrate».</translation>
    </message>
    <message>
        <source>Every cell is clear.</source>
        <translation>Todas las casillas se leen con claridad.</translation>
    </message>
    <message>
        <source>Hard to read: %1.</source>
        <translation>Difícil de leer: %1.</translation>
    </message>
    <message>
        <source>Say what stands on the board in a picture.</source>
        <translation>Decir qué hay en el tablero de una imagen.</translation>
    </message>
    <message>
        <source>A calibrated .tafla-table file.</source>
        <translation>Un archivo .tafla-table calibrado.</translation>
    </message>
    <message>
        <source>Where the corner cells are now, if the camera has moved.</source>
        <translation>Dónde están ahora las casillas de las esquinas, si la cámara se ha movido.</translation>
    </message>
    <message>
        <source>%1. Plies: %2.</source>
        <translation>%1. Medias jugadas: %2.</translation>
    </message>
    <message>
        <source>Check the games in a file against their rules, and show how they stand.</source>
        <translation>Comprobar las partidas de un archivo con sus reglas y mostrar cómo van.</translation>
    </message>
    <message>
        <source>This file exists, and is left as it is. Leave out --game to change its devices.</source>
        <translation>Este archivo ya existe y se deja como está. Omite --game para cambiar sus dispositivos.</translation>
    </message>
    <message>
        <source>This table has no devices. Add some with --input and --output.</source>
        <translation>Esta mesa no tiene dispositivos. Añádelos con --input y --output.</translation>
    </message>
    <message>
        <source>%1 is ready. %2</source>
        <translation>%1 está listo. %2</translation>
    </message>
    <message>
        <source>%1 has not answered yet. %2</source>
        <translation>%1 aún no ha respondido. %2</translation>
    </message>
    <message>
        <source>%1 is not working. %2</source>
        <translation>%1 no funciona. %2</translation>
    </message>
    <message>
        <source>The name of a place on the board</source>
        <translation>El nombre de un lugar del tablero</translation>
    </message>
    <message>
        <source>The input ended before the device had its answer.</source>
        <translation>La entrada terminó antes de que el dispositivo tuviera su respuesta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of the answers.</source>
        <translation>«%1» no es ninguna de las respuestas.</translation>
    </message>
    <message>
        <source>The table has no device &quot;%1&quot;.</source>
        <translation>La mesa no tiene el dispositivo «%1».</translation>
    </message>
    <message>
        <source>Put a table&apos;s devices together, test them and teach them.</source>
        <translation>Reunir los dispositivos de una mesa, probarlos y enseñarles.</translation>
    </message>
    <message>
        <source>The .tafla-table file to use, change or make.</source>
        <translation>El archivo .tafla-table que se usa, cambia o crea.</translation>
    </message>
    <message>
        <source>Make a new table for this game.</source>
        <translation>Crear una mesa nueva para este juego.</translation>
    </message>
    <message>
        <source>Save this in place of the table&apos;s inputs. Repeatable.</source>
        <translation>Guardar esto en lugar de las entradas de la mesa. Repetible.</translation>
    </message>
    <message>
        <source>Save this in place of its outputs. Repeatable.</source>
        <translation>Guardar esto en lugar de sus salidas. Repetible.</translation>
    </message>
    <message>
        <source>Run a self-test or a lesson of the device with that name, or number from 1. Without it, they are listed.</source>
        <translation>Ejecutar una autoprueba o una lección del dispositivo con ese nombre, o número desde 1. Sin esto, se listan.</translation>
    </message>
    <message>
        <source>Players open %1, and a teacher %1/teacher</source>
        <translation>Los jugadores abren %1, y el docente, %1/teacher</translation>
    </message>
    <message>
        <source>--certificate and --key go together.</source>
        <translation>--certificate y --key van juntos.</translation>
    </message>
    <message>
        <source>--database needs a file or a postgresql:// address.</source>
        <translation>--database necesita un archivo o una dirección postgresql://.</translation>
    </message>
    <message>
        <source>Hold matches for players on other computers.</source>
        <translation>Alojar partidas para jugadores de otros ordenadores.</translation>
    </message>
    <message>
        <source>Usually 8235. With 0, a free one.</source>
        <translation>Normalmente, 8235. Con 0, uno libre.</translation>
    </message>
    <message>
        <source>An SQLite file, or postgresql://… to share the matches with other servers.</source>
        <translation>Un archivo SQLite, o postgresql://… para compartir las partidas con otros servidores.</translation>
    </message>
    <message>
        <source>Usually 127.0.0.1, which only this computer reaches. 0.0.0.0 is every network.</source>
        <translation>Normalmente, 127.0.0.1, a la que solo llega este ordenador. 0.0.0.0 son todas las redes.</translation>
    </message>
    <message>
        <source>The address that invitations and QR codes give, as in https://games.example.org.</source>
        <translation>La dirección que dan las invitaciones y los códigos QR, como https://games.example.org.</translation>
    </message>
    <message>
        <source>Speak TLS, with this chain in the PEM format.</source>
        <translation>Usar TLS, con esta cadena en formato PEM.</translation>
    </message>
    <message>
        <source>The certificate&apos;s private key.</source>
        <translation>La clave privada del certificado.</translation>
    </message>
    <message>
        <source>Lift the limits on one address, such as a proxy&apos;s. Repeatable.</source>
        <translation>Quitar los límites a una dirección, como la de un proxy. Repetible.</translation>
    </message>
    <message>
        <source>Moves: %1 in all, which --json lists.</source>
        <translation>Jugadas: %1 en total, que se listan con --json.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Jugadas: %1</translation>
    </message>
    <message>
        <source>Position: %1</source>
        <translation>Posición: %1</translation>
    </message>
    <message>
        <source>Draw a position, and list its legal moves.</source>
        <translation>Dibujar una posición y listar sus jugadas legales.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of 1 MiB.</source>
        <translation>La línea supera el límite de 1 MiB.</translation>
    </message>
    <message>
        <source>Positions: %1. Memory: %2 MiB. No forced win by ply %3.</source>
        <translation>Posiciones: %1. Memoria: %2 MiB. Sin victoria forzada hasta la media jugada %3.</translation>
    </message>
    <message>
        <source>Type some moves, or none, and press Enter. Ctrl-D ends.</source>
        <translation>Escribe unas jugadas, o ninguna, y pulsa Intro. Ctrl-D termina.</translation>
    </message>
    <message>
        <source>Standard input, line %1: %2</source>
        <translation>Entrada estándar, línea %1: %2</translation>
    </message>
    <message>
        <source>Give up on a line after this many milliseconds. The default is a minute, and no limit in a game of lines.</source>
        <translation>Abandonar una línea tras tantos milisegundos. Por defecto, un minuto, y sin límite en un juego de alinear.</translation>
    </message>
    <message>
        <source>Find the exact result after each line of moves on standard input.</source>
        <translation>Hallar el resultado exacto tras cada línea de jugadas de la entrada estándar.</translation>
    </message>
    <message>
        <source>Add a best move to each answer.</source>
        <translation>Añadir a cada respuesta una jugada óptima.</translation>
    </message>
    <message>
        <source>Give the result of every move, the best first.</source>
        <translation>Dar el resultado de cada jugada, empezando por la mejor.</translation>
    </message>
    <message>
        <source>The most memory to use. The default is 512.</source>
        <translation>El máximo de memoria. Por defecto, 512.</translation>
    </message>
    <message>
        <source>The file has no openings. Write the moves of one on each line.</source>
        <translation>El archivo no tiene aperturas. Escribe en cada línea las jugadas de una.</translation>
    </message>
    <message>
        <source>Game %1 was forfeited by %2. %3</source>
        <translation>%2 perdió la partida %1 por descalificación. %3</translation>
    </message>
    <message>
        <source>Forfeits in all: %1.</source>
        <translation>Descalificaciones en total: %1.</translation>
    </message>
    <message>
        <source>Games called a draw for their length: %1.</source>
        <translation>Partidas declaradas empate por su duración: %1.</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 games.</source>
        <translation>Detenido tras %1 de %2 partidas.</translation>
    </message>
    <message>
        <source>The games are saved in %1.</source>
        <translation>Las partidas están guardadas en %1.</translation>
    </message>
    <message>
        <source>Name at least two opponents.</source>
        <translation>Nombra al menos dos rivales.</translation>
    </message>
    <message>
        <source>Give either --save or --no-save.</source>
        <translation>Indica --save o --no-save, no ambos.</translation>
    </message>
    <message>
        <source>Let opponents and engines play each other, and rate them.</source>
        <translation>Enfrentar a rivales y motores, y estimar su fuerza.</translation>
    </message>
    <message>
        <source>Two or more of: random, easy, medium, strong, an opponent file, uci:COMMAND and gtp:COMMAND. Each has 100 ms a move by default.</source>
        <translation>Dos o más de: random, easy, medium, strong, un archivo de rival, uci:COMMAND y gtp:COMMAND. Por defecto, cada uno tiene 100 ms por jugada.</translation>
    </message>
    <message>
        <source>How many games each two play. 20 by default.</source>
        <translation>Cuántas partidas juega cada pareja. Por defecto, 20.</translation>
    </message>
    <message>
        <source>Begin from these moves, an opening on each line.</source>
        <translation>Empezar con estas jugadas, una apertura por línea.</translation>
    </message>
    <message>
        <source>Open with this many random moves. By default, enough for the games to differ.</source>
        <translation>Abrir con tantas jugadas aleatorias. Por defecto, las suficientes para que las partidas difieran.</translation>
    </message>
    <message>
        <source>Where to save the games. By default, a new folder GAME-tournament.</source>
        <translation>Dónde guardar las partidas. Por defecto, una carpeta nueva GAME-tournament.</translation>
    </message>
    <message>
        <source>Save no games.</source>
        <translation>No guardar partidas.</translation>
    </message>
    <message>
        <source>Also write the results as a web page.</source>
        <translation>Escribir también los resultados como página web.</translation>
    </message>
    <message>
        <source>Also write the cross table for a spreadsheet.</source>
        <translation>Escribir también la tabla cruzada para una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Against the best</source>
        <translation>Contra el mejor</translation>
    </message>
    <message>
        <source>Best against the start</source>
        <translation>El mejor contra el inicial</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>se conserva</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Improve an opponent&apos;s weights by self-play.</source>
        <translation>Mejorar los pesos de un rival haciéndolo jugar contra sí mismo.</translation>
    </message>
    <message>
        <source>The .tafla-opponent file to write.</source>
        <translation>El archivo .tafla-opponent que se escribe.</translation>
    </message>
    <message>
        <source>The opponent to begin from. By default, the game&apos;s starting weights.</source>
        <translation>El rival del que se parte. Por defecto, los pesos iniciales del juego.</translation>
    </message>
    <message>
        <source>How many sets of weights to try. 6 by default.</source>
        <translation>Cuántos conjuntos de pesos probar. Por defecto, 6.</translation>
    </message>
    <message>
        <source>The games in each self-play and each match. 100 by default.</source>
        <translation>Las partidas de cada sesión contra sí mismo y de cada duelo. Por defecto, 100.</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1 % hecho</translation>
    </message>
    <message>
        <source>A bundled game&apos;s id, or the path of a .tafla file.</source>
        <translation>El identificador de un juego incluido, o la ruta de un archivo .tafla.</translation>
    </message>
    <message>
        <source>Begin here, as &quot;show&quot; writes a position.</source>
        <translation>Empezar aquí, tal como «show» escribe una posición.</translation>
    </message>
    <message>
        <source>Play these first, with spaces between them.</source>
        <translation>Hacer antes estas jugadas, separadas por espacios.</translation>
    </message>
    <message>
        <source>Makes whatever is random repeat.</source>
        <translation>Hace que todo lo aleatorio se repita.</translation>
    </message>
    <message>
        <source>The most cores to use. 0, the default, is all of them.</source>
        <translation>El máximo de núcleos. 0, el valor por defecto, son todos.</translation>
    </message>
    <message>
        <source>Change one of the game&apos;s options, which &quot;check&quot; lists. Repeatable.</source>
        <translation>Cambiar una de las opciones del juego, que lista «check». Repetible.</translation>
    </message>
    <message>
        <source>How many milliseconds the computer may think about a move.</source>
        <translation>Cuántos milisegundos puede pensar el ordenador una jugada.</translation>
    </message>
    <message>
        <source>Tafla carries a board game from an idea to a real table.</source>
        <translation>Tafla lleva un juego de mesa de la idea a una mesa de verdad.</translation>
    </message>
    <message>
        <source>Usage: %1 COMMAND …</source>
        <translation>Uso: %1 COMMAND …</translation>
    </message>
    <message>
        <source>&quot;%1 COMMAND --help&quot; explains a command, and &quot;%1 --version&quot; gives the version. The exit status is 0 when done, 1 for refused input and 2 for wrong usage.</source>
        <translation>«%1 COMMAND --help» explica un comando, y «%1 --version» da la versión. El código de salida es 0 si todo va bien, 1 si se rechaza la entrada y 2 si el uso es incorrecto.</translation>
    </message>
    <message>
        <source>Usage: %1 [OPTIONS]</source>
        <translation>Uso: %1 [OPCIONES]</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Ejemplo: %1</translation>
    </message>
    <message>
        <source>%1 See &quot;%2 --help&quot;.</source>
        <translation>%1 Consulta «%2 --help».</translation>
    </message>
    <message>
        <source>The output cannot be written: %1</source>
        <translation>No se puede escribir la salida: %1</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>No hay memoria suficiente para esto.</translation>
    </message>
    <message>
        <source>Tafla could not go on: %1</source>
        <translation>Tafla no ha podido continuar: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Chance gives %1.</source>
        <translation>El azar da %1.</translation>
    </message>
    <message>
        <source>%1 (Marked: %2.)</source>
        <translation>%1 (Marcado: %2.)</translation>
    </message>
    <message>
        <source>To answer, type %1.</source>
        <translation>Para responder, escribe %1.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; says: %2</source>
        <translation>El dispositivo «%1» dice: %2</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; is ready.</source>
        <translation>El dispositivo «%1» está listo.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; will be tried again. %2</source>
        <translation>Se volverá a intentar con el dispositivo «%1». %2</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no more to read.</source>
        <translation>El dispositivo «%1» no tiene nada más que leer.</translation>
    </message>
    <message>
        <source>To let the arm go on, type &quot;go&quot;.</source>
        <translation>Para que el brazo continúe, escribe «go».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not expected. Put quotes round a value that has spaces in it.</source>
        <translation>No se esperaba «%1». Pon entre comillas los valores que tengan espacios.</translation>
    </message>
    <message>
        <source>There is no option %1. Did you mean %2?</source>
        <translation>No existe la opción %1. ¿Querías decir %2?</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>No existe la opción %1.</translation>
    </message>
    <message>
        <source>%1 has to be followed by %2.</source>
        <translation>Tras %1 debe ir %2.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 no admite ningún valor.</translation>
    </message>
    <message>
        <source>%1 can be given only once.</source>
        <translation>%1 solo se puede indicar una vez.</translation>
    </message>
    <message>
        <source>%1 takes %2, not &quot;%3&quot;.</source>
        <translation>%1 admite %2, no «%3».</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 admite un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has to be followed by one of: %2.</source>
        <translation>Tras «%1» debe ir uno de estos: %2.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>No existe el comando «%1». ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>A photograph of the board.</source>
        <translation>Una fotografía del tablero.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>95% likely</source>
        <translation>probable al 95 %</translation>
    </message>
    <message>
        <source>Playtest of %1. %2</source>
        <translation>Prueba de juego de %1. %2</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Versions of %1. The first: %2</source>
        <translation>Versiones de %1. La primera: %2</translation>
    </message>
    <message>
        <source>A file of PGN, PDN, SGF, Pentobi&apos;s games, Othello transcripts or Tafla&apos;s matches.</source>
        <translation>Un archivo de PGN, PDN, SGF, partidas de Pentobi, transcripciones de Othello o partidas de Tafla.</translation>
    </message>
    <message>
        <source>Only this game of the file, counting from 1.</source>
        <translation>Solo esta partida del archivo, contando desde 1.</translation>
    </message>
    <message>
        <source>There is no game %1: the last is %2.</source>
        <translation>No existe la partida %1: la última es la %2.</translation>
    </message>
    <message>
        <source>%1
Reading was given up after %2 broken games in a row.</source>
        <translation>%1
Se abandonó la lectura tras %2 partidas dañadas seguidas.</translation>
    </message>
    <message>
        <source>%1
More broken games: %2.</source>
        <translation>%1
Más partidas dañadas: %2.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>La partida acaba en empate.</translation>
    </message>
    <message>
        <source>The game is won by %1.</source>
        <translation>Gana %1.</translation>
    </message>
    <message>
        <source>The winners are %1.</source>
        <translation>Ganan %1.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>%1 to roll.</source>
        <translation>Tira %1.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Juega %1.</translation>
    </message>
    <message>
        <source>Scores: %1</source>
        <translation>Puntuaciones: %1</translation>
    </message>
    <message>
        <source>Use only this camera&apos;s video.</source>
        <translation>Usar solo el vídeo de esta cámara.</translation>
    </message>
    <message>
        <source>%1 goes with a game, but this is a record.</source>
        <translation>%1 va con un juego, pero esto es un registro.</translation>
    </message>
    <message>
        <source>--pixels %1 is too large for a moving picture, where the limit is %2.</source>
        <translation>--pixels %1 es demasiado para una imagen en movimiento, cuyo límite es %2.</translation>
    </message>
    <message>
        <source>Type a move and press Enter. &quot;moves&quot; lists the legal ones, &quot;undo&quot; takes yours back, and &quot;quit&quot; ends.</source>
        <translation>Escribe una jugada y pulsa Intro. «moves» lista las legales, «undo» deshace la tuya y «quit» termina.</translation>
    </message>
    <message>
        <source>The match is being saved again.</source>
        <translation>La partida vuelve a guardarse.</translation>
    </message>
    <message>
        <source>The table has asked no question with that answer.</source>
        <translation>La mesa no ha hecho ninguna pregunta con esa respuesta.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>No hay ninguna jugada que deshacer.</translation>
    </message>
    <message>
        <source>How many plies the computer may look ahead.</source>
        <translation>Cuántas medias jugadas por delante puede mirar el ordenador.</translation>
    </message>
    <message>
        <source>How many positions the computer may look at for a move. With --seed and no --time, the games repeat exactly.</source>
        <translation>Cuántas posiciones puede examinar el ordenador por jugada. Con --seed y sin --time, las partidas se repiten exactamente.</translation>
    </message>
    <message>
        <source>Call a game a draw after this many plies.</source>
        <translation>Declarar empate tras tantas medias jugadas.</translation>
    </message>
    <message>
        <source>How long an outside engine may take to start, or overstep its time, before it forfeits. 10000 by default.</source>
        <translation>Cuánto puede tardar un motor externo en arrancar, o pasarse de tiempo, antes de ser descalificado. Por defecto, 10000.</translation>
    </message>
    <message>
        <source>%1: %2 of %3. Ctrl-C gives the results so far.</source>
        <translation>%1: %2 de %3. Ctrl-C da los resultados hasta ahora.</translation>
    </message>
    <message>
        <source>This address names no match. An invitation ends in #m= and the match&apos;s id.</source>
        <translation>Esta dirección no nombra ninguna partida. Una invitación acaba en #m= y el identificador de la partida.</translation>
    </message>
    <message>
        <source>%1 Type &quot;accept&quot; or &quot;decline&quot;.</source>
        <translation>%1 Escribe «accept» o «decline».</translation>
    </message>
    <message>
        <source>Whoever has this link plays as you: %1</source>
        <translation>Quien tenga este enlace juega en tu nombre: %1</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has failed, and play goes on by phone. %2</source>
        <translation>El dispositivo «%1» ha fallado, y se sigue jugando con el móvil. %2</translation>
    </message>
    <message>
        <source>On the table: %1. %2.</source>
        <translation>En la mesa: %1. %2.</translation>
    </message>
    <message>
        <source>Phones open %1</source>
        <translation>Los móviles abren %1</translation>
    </message>
    <message>
        <source>--set needs a game or a --table.</source>
        <translation>--set necesita un juego o --table.</translation>
    </message>
    <message>
        <source>What to begin when there is no match to go on with.</source>
        <translation>Qué empezar cuando no hay ninguna partida que continuar.</translation>
    </message>
    <message>
        <source>How long lit places wait for a button. Usually 20.</source>
        <translation>Cuánto esperan un botón los lugares iluminados. Normalmente, 20.</translation>
    </message>
    <message>
        <source>Makes the dice the same each time, for tests.</source>
        <translation>Hace que los dados salgan siempre igual, para pruebas.</translation>
    </message>
    <message>
        <source>Run a server and a table for phones, and go on with the last match.</source>
        <translation>Ejecutar un servidor y una mesa para móviles, y continuar la última partida.</translation>
    </message>
    <message>
        <source>Look into a match on your server, take back moves or set it right.</source>
        <translation>Examinar una partida de tu servidor, deshacer jugadas o corregirla.</translation>
    </message>
    <message>
        <source>What to do; &quot;help&quot; lists the words. With none, it reads lines.</source>
        <translation>Qué hacer; «help» lista las palabras. Sin ninguna, lee líneas.</translation>
    </message>
    <message>
        <source>As it was given to &quot;serve&quot; or &quot;appliance&quot;.</source>
        <translation>Tal como se indicó a «serve» o «appliance».</translation>
    </message>
    <message>
        <source>Usually the table&apos;s match, or the only one that is not over.</source>
        <translation>Normalmente, la partida de la mesa, o la única que no ha terminado.</translation>
    </message>
    <message>
        <source>The sheet is in %1.</source>
        <translation>La hoja está en %1.</translation>
    </message>
    <message>
        <source>--password goes with --wifi.</source>
        <translation>--password va con --wifi.</translation>
    </message>
    <message>
        <source>Make a sheet with QR codes for a table&apos;s Wi-Fi and its page.</source>
        <translation>Crear una hoja con códigos QR para la wifi de una mesa y su página.</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>El PDF que se escribe.</translation>
    </message>
    <message>
        <source>The address that phones open, as in http://10.42.0.1.</source>
        <translation>La dirección que abren los móviles, como http://10.42.0.1.</translation>
    </message>
    <message>
        <source>The network to join first.</source>
        <translation>La red a la que conectarse primero.</translation>
    </message>
    <message>
        <source>Its password, if it has one.</source>
        <translation>Su contraseña, si la tiene.</translation>
    </message>
    <message>
        <source>Usually as your locale has it.</source>
        <translation>Normalmente, el de tu configuración regional.</translation>
    </message>
    <message>
        <source>The socket of the host&apos;s console. Usually the database&apos;s name and &quot;.console&quot;.</source>
        <translation>El socket de la consola del anfitrión. Normalmente, el nombre de la base de datos y «.console».</translation>
    </message>
    <message>
        <source>This is the host&apos;s console. &quot;help&quot; lists its words, and &quot;quit&quot; ends.</source>
        <translation>Esta es la consola del anfitrión. «help» lista sus palabras, y «quit» termina.</translation>
    </message>
    <message>
        <source>%1 Choose another place with --console.</source>
        <translation>%1 Elige otro sitio con --console.</translation>
    </message>
    <message>
        <source>On a server, &quot;undo&quot;, &quot;draw&quot; and &quot;pause&quot; ask the others, who &quot;accept&quot; or &quot;decline&quot;. There are also &quot;resume&quot;, &quot;resign&quot;, and &quot;link&quot; for your personal link. Before the match there are &quot;leave&quot;, and &quot;start&quot;, which gives the free seats to the computer.</source>
        <translation>En un servidor, «undo», «draw» y «pause» preguntan a los demás, que responden «accept» o «decline». También existen «resume», «resign» y «link» para tu enlace personal. Antes de la partida están «leave» y «start», que da los puestos libres al ordenador.</translation>
    </message>
    <message>
        <source>Not now. %1</source>
        <translation>Ahora no. %1</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>In the hand of %1: %2</source>
        <translation>En la mano de %1: %2</translation>
    </message>
    <message>
        <source>&quot;board&quot; shows the board and your hand again.</source>
        <translation>«board» vuelve a mostrar el tablero y tu mano.</translation>
    </message>
    <message>
        <source>Type an action&apos;s name alone to choose its place with the table&apos;s buttons, and &quot;cancel&quot; to think again.</source>
        <translation>Escribe solo el nombre de una acción para elegir su lugar con los botones de la mesa, y «cancel» para pensarlo mejor.</translation>
    </message>
    <message>
        <source>&quot;press&quot; and a place&apos;s name presses its simulated buttons.</source>
        <translation>«press» y el nombre de un lugar pulsa sus botones simulados.</translation>
    </message>
    <message>
        <source>Say whose move that is, as in 1:%1.</source>
        <translation>Indica de quién es la jugada, como en 1:%1.</translation>
    </message>
    <message>
        <source>Seat %1 is not played from this terminal.</source>
        <translation>El puesto %1 no se juega desde este terminal.</translation>
    </message>
    <message>
        <source>Nothing has been done.</source>
        <translation>No se ha hecho nada.</translation>
    </message>
    <message>
        <source>The board has no place &quot;%1&quot;.</source>
        <translation>El tablero no tiene el lugar «%1».</translation>
    </message>
    <message>
        <source>These buttons are real, so press them by hand.</source>
        <translation>Estos botones son reales, así que púlsalos a mano.</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>Fotogramas: %1</translation>
    </message>
    <message>
        <source>--record keeps a .tafla-match file. The command convert makes other formats from it.</source>
        <translation>--record guarda un archivo .tafla-match. El comando convert crea otros formatos a partir de él.</translation>
    </message>
    <message>
        <source>%1 writes another kind of file than this name says. Choose another name.</source>
        <translation>%1 escribe un tipo de archivo distinto del que indica este nombre. Elige otro nombre.</translation>
    </message>
    <message>
        <source>--html and --csv need a file each.</source>
        <translation>--html y --csv necesitan cada uno su propio archivo.</translation>
    </message>
</context>
<context>
    <name>design</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>How the game is played, in a sentence or two</source>
        <translation>Cómo se juega, en una o dos frases</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Puestos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Muros</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintura</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Directions and tracks</source>
        <translation>Direcciones y recorridos</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definiciones</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>Decks of cards</source>
        <translation>Mazos de cartas</translation>
    </message>
    <message>
        <source>Turns and dice</source>
        <translation>Turnos y dados</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Laws</source>
        <translation>Leyes</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Disparadores</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notación</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>Named positions</source>
        <translation>Posiciones con nombre</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>As its name says</source>
        <translation>Como dice su nombre</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Caras</translation>
    </message>
    <message>
        <source>As seated round the table</source>
        <translation>Según su sitio en la mesa</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipo</translation>
    </message>
    <message>
        <source>Plays alone</source>
        <translation>Juega solo</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Normalmente</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Como mínimo</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>As the size</source>
        <translation>Como el tamaño</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Flat tops</source>
        <translation>Lado plano arriba</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Pieces on edges</source>
        <translation>Piezas en aristas</translation>
    </message>
    <message>
        <source>Pieces on corners</source>
        <translation>Piezas en esquinas</translation>
    </message>
    <message>
        <source>Pieces can pile up</source>
        <translation>Las piezas se apilan</translation>
    </message>
    <message>
        <source>Cell names</source>
        <translation>Nombres de casilla</translation>
    </message>
    <message>
        <source>Row 1 is at</source>
        <translation>La fila 1 está</translation>
    </message>
    <message>
        <source>Unused letters</source>
        <translation>Letras sin usar</translation>
    </message>
    <message>
        <source>Cell size (mm)</source>
        <translation>Tamaño de casilla (mm)</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>Se dibuja como</translation>
    </message>
    <message>
        <source>Board colour</source>
        <translation>Color del tablero</translation>
    </message>
    <message>
        <source>Cell colour</source>
        <translation>Color de casilla</translation>
    </message>
    <message>
        <source>Line colour</source>
        <translation>Color de línea</translation>
    </message>
    <message>
        <source>Hole colour</source>
        <translation>Color de hueco</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Sin dibujar</translation>
    </message>
    <message>
        <source>Picture&apos;s place</source>
        <translation>Posición de la imagen</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Dentro de</translation>
    </message>
    <message>
        <source>Sides walled off</source>
        <translation>Lados separados</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>How many on each</source>
        <translation>Cuántas en cada una</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Belongs to nobody</source>
        <translation>No es de nadie</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>Va sobre</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>One site</source>
        <translation>Un lugar</translation>
    </message>
    <message>
        <source>May be turned</source>
        <translation>Se puede girar</translation>
    </message>
    <message>
        <source>Moving it is progress</source>
        <translation>Moverla es un avance</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Its initial</source>
        <translation>Su inicial</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Its owner&apos;s</source>
        <translation>El de su dueño</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>Shared by all</source>
        <translation>Común a todos</translation>
    </message>
    <message>
        <source>Players see it</source>
        <translation>Los jugadores lo ven</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>Order of seats</source>
        <translation>Orden de los puestos</translation>
    </message>
    <message>
        <source>One after another</source>
        <translation>Uno tras otro</translation>
    </message>
    <message>
        <source>First seat</source>
        <translation>Primer puesto</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>With no move</source>
        <translation>Sin jugada</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Which pieces</source>
        <translation>Qué piezas</translation>
    </message>
    <message>
        <source>Take from</source>
        <translation>Retirar de</translation>
    </message>
    <message>
        <source>Sow from</source>
        <translation>Sembrar desde</translation>
    </message>
    <message>
        <source>Touches no site</source>
        <translation>No toca ningún lugar</translation>
    </message>
    <message>
        <source>Ends on</source>
        <translation>Termina en</translation>
    </message>
    <message>
        <source>Must touch</source>
        <translation>Debe tocar</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Dueño</translation>
    </message>
    <message>
        <source>Whose pieces</source>
        <translation>De quién</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Direcciones</translation>
    </message>
    <message>
        <source>To any cell</source>
        <translation>A cualquier casilla</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>May pass over</source>
        <translation>Puede pasar por</translation>
    </message>
    <message>
        <source>Empty cells; for sowing, all</source>
        <translation>Casillas vacías; al sembrar, todas</translation>
    </message>
    <message>
        <source>At the way&apos;s end</source>
        <translation>Al final del camino</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Saltos</translation>
    </message>
    <message>
        <source>Bent route</source>
        <translation>Ruta con giros</translation>
    </message>
    <message>
        <source>Landing on a piece</source>
        <translation>Al caer en una pieza</translation>
    </message>
    <message>
        <source>Pieces lifted</source>
        <translation>Piezas levantadas</translation>
    </message>
    <message>
        <source>Keeps going</source>
        <translation>Sigue moviendo</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Solo si</translation>
    </message>
    <message>
        <source>And then</source>
        <translation>Y luego</translation>
    </message>
    <message>
        <source>Follow-up</source>
        <translation>Continuación</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Prioridad</translation>
    </message>
    <message>
        <source>When compulsory, say</source>
        <translation>Si es obligatoria, decir</translation>
    </message>
    <message>
        <source>Name as a follow-up</source>
        <translation>Nombre como continuación</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>If refused, say</source>
        <translation>Si se rechaza, decir</translation>
    </message>
    <message>
        <source>Tafla&apos;s own explanation</source>
        <translation>La explicación de Tafla</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>If not, say</source>
        <translation>Si no, decir</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Uno de</translation>
    </message>
    <message>
        <source>Applies if</source>
        <translation>Se aplica si</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Run-up</source>
        <translation>Carrerilla</translation>
    </message>
    <message>
        <source>Run-out</source>
        <translation>Frenada</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Se detiene</translation>
    </message>
    <message>
        <source>Chains allowed</source>
        <translation>Cadenas permitidas</translation>
    </message>
    <message>
        <source>Effects happen</source>
        <translation>Los efectos ocurren</translation>
    </message>
    <message>
        <source>May turn back</source>
        <translation>Puede volver atrás</translation>
    </message>
    <message>
        <source>May land twice</source>
        <translation>Puede repetir casilla</translation>
    </message>
    <message>
        <source>If too short, say</source>
        <translation>Si es corta, decir</translation>
    </message>
    <message>
        <source>Move named</source>
        <translation>Jugada llamada</translation>
    </message>
    <message>
        <source>It is played</source>
        <translation>Se juega</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>On</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>En</translation>
    </message>
    <message>
        <source>The same kind</source>
        <translation>El mismo tipo</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Dueño</translation>
    </message>
    <message>
        <source>They go to</source>
        <translation>Van a</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>In a pile</source>
        <translation>En una pila</translation>
    </message>
    <message>
        <source>After every move</source>
        <translation>Tras cada jugada</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuando</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>“You” means</source>
        <translation>«Tú» es</translation>
    </message>
    <message>
        <source>May be overlooked</source>
        <translation>Puede pasarse por alto</translation>
    </message>
    <message>
        <source>Players are told</source>
        <translation>Mensaje a los jugadores</translation>
    </message>
    <message>
        <source>The winner has</source>
        <translation>Gana quien tiene</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Castling mark</source>
        <translation>Marca de enroque</translation>
    </message>
    <message>
        <source>En passant mark</source>
        <translation>Marca de captura al paso</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The next seat</source>
        <translation>El puesto siguiente</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Only yours</source>
        <translation>Solo tuyas</translation>
    </message>
    <message>
        <source>Anybody&apos;s</source>
        <translation>De cualquiera</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>El juego termina</translation>
    </message>
    <message>
        <source>The seat passes</source>
        <translation>El puesto pasa</translation>
    </message>
    <message>
        <source>The seat is skipped</source>
        <translation>Se salta el puesto</translation>
    </message>
    <message>
        <source>The move is not allowed</source>
        <translation>La jugada no se permite</translation>
    </message>
    <message>
        <source>It stops there</source>
        <translation>Se detiene ahí</translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation>Rebota</translation>
    </message>
    <message>
        <source>Captures it</source>
        <translation>La captura</translation>
    </message>
    <message>
        <source>Stacks on it</source>
        <translation>Se apila encima</translation>
    </message>
    <message>
        <source>Swaps places with it</source>
        <translation>Se intercambia con ella</translation>
    </message>
    <message>
        <source>Sends it back to its start</source>
        <translation>La manda a su salida</translation>
    </message>
    <message>
        <source>Returns it to its supply</source>
        <translation>La devuelve a su reserva</translation>
    </message>
    <message>
        <source>Only when it cannot go on</source>
        <translation>Solo cuando no puede seguir</translation>
    </message>
    <message>
        <source>Wherever you like</source>
        <translation>Donde quieras</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Only the longest</source>
        <translation>Solo las más largas</translation>
    </message>
    <message>
        <source>After each jump</source>
        <translation>Tras cada salto</translation>
    </message>
    <message>
        <source>When the chain is over</source>
        <translation>Al acabar la cadena</translation>
    </message>
    <message>
        <source>You play again</source>
        <translation>Vuelves a jugar</translation>
    </message>
    <message>
        <source>You miss your next turn</source>
        <translation>Pierdes tu próximo turno</translation>
    </message>
    <message>
        <source>The next seat misses its turn</source>
        <translation>El puesto siguiente pierde su turno</translation>
    </message>
    <message>
        <source>The order of play turns round</source>
        <translation>Se invierte el orden de juego</translation>
    </message>
    <message>
        <source>No supply</source>
        <translation>Ninguna reserva</translation>
    </message>
    <message>
        <source>Your supply</source>
        <translation>Tu reserva</translation>
    </message>
    <message>
        <source>Their owner&apos;s supply</source>
        <translation>La reserva de su dueño</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Pierdes</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Es un empate</translation>
    </message>
    <message>
        <source>The score decides</source>
        <translation>Decide la puntuación</translation>
    </message>
    <message>
        <source>Whoever has just moved</source>
        <translation>Quien acaba de mover</translation>
    </message>
    <message>
        <source>Whoever is to move</source>
        <translation>Quien debe mover</translation>
    </message>
    <message>
        <source>Each seat in turn</source>
        <translation>Cada puesto por turno</translation>
    </message>
    <message>
        <source>The most points</source>
        <translation>Más puntos</translation>
    </message>
    <message>
        <source>The fewest points</source>
        <translation>Menos puntos</translation>
    </message>
    <message>
        <source>Until a rule clears it</source>
        <translation>Hasta que una regla la quite</translation>
    </message>
    <message>
        <source>Until a piece comes or goes</source>
        <translation>Hasta que llegue o salga una pieza</translation>
    </message>
    <message>
        <source>For one move</source>
        <translation>Una jugada</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>Free graph</source>
        <translation>Grafo libre</translation>
    </message>
    <message>
        <source>FEN, as in chess</source>
        <translation>FEN, como en ajedrez</translation>
    </message>
    <message>
        <source>PDN, as in draughts</source>
        <translation>PDN, como en damas</translation>
    </message>
    <message>
        <source>By column</source>
        <translation>Por columna</translation>
    </message>
    <message>
        <source>Place a piece</source>
        <translation>Colocar una pieza</translation>
    </message>
    <message>
        <source>Move a piece</source>
        <translation>Mover una pieza</translation>
    </message>
    <message>
        <source>Take pieces off</source>
        <translation>Retirar piezas</translation>
    </message>
    <message>
        <source>Sow a pile</source>
        <translation>Sembrar un montón</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Add pieces</source>
        <translation>Añadir piezas</translation>
    </message>
    <message>
        <source>Remove pieces</source>
        <translation>Quitar piezas</translation>
    </message>
    <message>
        <source>Change pieces</source>
        <translation>Cambiar piezas</translation>
    </message>
    <message>
        <source>Carry pieces elsewhere</source>
        <translation>Trasladar piezas</translation>
    </message>
    <message>
        <source>Mark sites</source>
        <translation>Marcar lugares</translation>
    </message>
    <message>
        <source>Clear a mark</source>
        <translation>Quitar una marca</translation>
    </message>
    <message>
        <source>Set a counter</source>
        <translation>Fijar un contador</translation>
    </message>
    <message>
        <source>Change who plays next</source>
        <translation>Cambiar quién juega después</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Robar una carta</translation>
    </message>
    <message>
        <source>Stand between cells</source>
        <translation>Estar entre casillas</translation>
    </message>
    <message>
        <source>Divide cells</source>
        <translation>Dividir casillas</translation>
    </message>
    <message>
        <source>Paint cells</source>
        <translation>Pintar casillas</translation>
    </message>
    <message>
        <source>Draw along a track</source>
        <translation>Dibujar por un recorrido</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>cualquier número</translation>
    </message>
    <message>
        <source>from … to …</source>
        <translation>de … a …</translation>
    </message>
    <message>
        <source>the whole pile</source>
        <translation>toda la pila</translation>
    </message>
    <message>
        <source>the same pieces on the same sites</source>
        <translation>las mismas piezas en los mismos lugares</translation>
    </message>
    <message>
        <source>the same in every way</source>
        <translation>igual en todo</translation>
    </message>
    <message>
        <source>one more</source>
        <translation>uno más</translation>
    </message>
    <message>
        <source>The game has no moves yet. Add one on the Rules tab.</source>
        <translation>El juego aún no tiene jugadas. Añade una en la pestaña Reglas.</translation>
    </message>
    <message>
        <source>The game has no ending yet, so nobody can win. Add one on the Rules tab.</source>
        <translation>El juego aún no tiene final, así que nadie puede ganar. Añade uno en la pestaña Reglas.</translation>
    </message>
    <message>
        <source>The game has no score yet. Add one with Other › Score on the Rules tab.</source>
        <translation>El juego aún no tiene puntuación. Añádela con Otra › Puntuación en la pestaña Reglas.</translation>
    </message>
    <message>
        <source>The game has no dice to roll. Add them under “Turns and dice” on the Rules tab.</source>
        <translation>El juego no tiene dados. Añádelos en «Turnos y dados», en la pestaña Reglas.</translation>
    </message>
    <message>
        <source>For several pieces on one cell, turn on “Pieces can pile up” in the board&apos;s settings.</source>
        <translation>Para poner varias piezas en una casilla, activa «Las piezas se apilan» en los ajustes del tablero.</translation>
    </message>
    <message>
        <source>The board has no room on its edges. Set “Pieces on edges” in the board&apos;s settings.</source>
        <translation>El tablero no tiene sitio en sus aristas. Ajusta «Piezas en aristas» en los ajustes del tablero.</translation>
    </message>
    <message>
        <source>The board has no room on its corners. Set “Pieces on corners” in the board&apos;s settings.</source>
        <translation>El tablero no tiene sitio en sus esquinas. Ajusta «Piezas en esquinas» en los ajustes del tablero.</translation>
    </message>
    <message>
        <source>A wall stands between two cells. Name them in pairs, as in: a1 a2, b1 b2</source>
        <translation>Un muro va entre dos casillas. Nómbralas por pares, como en: a1 a2, b1 b2</translation>
    </message>
    <message>
        <source>Drop a piece down a column</source>
        <translation>Dejar caer una pieza por una columna</translation>
    </message>
    <message>
        <source>Place and turn over what is trapped</source>
        <translation>Colocar y voltear lo encerrado</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Step or capture</source>
        <translation>Avanzar o capturar</translation>
    </message>
    <message>
        <source>Slide any distance</source>
        <translation>Deslizarse cualquier distancia</translation>
    </message>
    <message>
        <source>Jump and capture</source>
        <translation>Saltar y capturar</translation>
    </message>
    <message>
        <source>Jump and capture, again and again</source>
        <translation>Saltar y capturar, una y otra vez</translation>
    </message>
    <message>
        <source>Roll and move along a track</source>
        <translation>Tirar y avanzar por un recorrido</translation>
    </message>
    <message>
        <source>Take a piece off the board</source>
        <translation>Retirar una pieza del tablero</translation>
    </message>
    <message>
        <source>Get n in a row</source>
        <translation>Conseguir n en raya</translation>
    </message>
    <message>
        <source>Reach the far side</source>
        <translation>Llegar al lado opuesto</translation>
    </message>
    <message>
        <source>Capture everything</source>
        <translation>Capturarlo todo</translation>
    </message>
    <message>
        <source>Join two sides</source>
        <translation>Unir dos lados</translation>
    </message>
    <message>
        <source>Reach the end of the track</source>
        <translation>Llegar al final del recorrido</translation>
    </message>
    <message>
        <source>Lose when you cannot move</source>
        <translation>Perder si no puedes mover</translation>
    </message>
    <message>
        <source>Most pieces when the board is full</source>
        <translation>Más piezas con el tablero lleno</translation>
    </message>
    <message>
        <source>Draw when nothing happens</source>
        <translation>Empate si no pasa nada</translation>
    </message>
    <message>
        <source>Promote on the far side</source>
        <translation>Coronar en el lado opuesto</translation>
    </message>
    <message>
        <source>Play again after a capture</source>
        <translation>Repetir tras una captura</translation>
    </message>
    <message>
        <source>Play again after a six</source>
        <translation>Repetir tras un seis</translation>
    </message>
    <message>
        <source>Capture between two of your pieces</source>
        <translation>Capturar entre dos piezas tuyas</translation>
    </message>
    <message>
        <source>Something happens on certain cells</source>
        <translation>Algo ocurre en ciertas casillas</translation>
    </message>
    <message>
        <source>Remove what was jumped</source>
        <translation>Quitar lo saltado</translation>
    </message>
    <message>
        <source>Add a piece where it began</source>
        <translation>Añadir una pieza donde empezó</translation>
    </message>
    <message>
        <source>Change the piece into another</source>
        <translation>Convertir la pieza en otra</translation>
    </message>
    <message>
        <source>Make neighbours yours</source>
        <translation>Hacer tuyas las vecinas</translation>
    </message>
    <message>
        <source>Carry the piece elsewhere</source>
        <translation>Trasladar la pieza</translation>
    </message>
    <message>
        <source>Play again, or miss a turn</source>
        <translation>Repetir o perder un turno</translation>
    </message>
    <message>
        <source>Add to a counter</source>
        <translation>Sumar a un contador</translation>
    </message>
    <message>
        <source>Mark the cell</source>
        <translation>Marcar la casilla</translation>
    </message>
    <message>
        <source>Never leave a piece under attack</source>
        <translation>No dejar nunca una pieza atacada</translation>
    </message>
    <message>
        <source>Never repeat a position</source>
        <translation>No repetir nunca una posición</translation>
    </message>
    <message>
        <source>Nothing happens</source>
        <translation>No pasa nada</translation>
    </message>
    <message>
        <source>Blank board</source>
        <translation>Tablero en blanco</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>En raya</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Territorio</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Conexión</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Mira hacia</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>Lua</source>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Option for the number of players</source>
        <translation>Opción del número de jugadores</translation>
    </message>
    <message>
        <source>All seats play</source>
        <translation>Juegan todos los puestos</translation>
    </message>
    <message>
        <source>Option that Shuffle sets</source>
        <translation>Opción que fija «Barajar»</translation>
    </message>
    <message>
        <source>Chapters of the rule book</source>
        <translation>Capítulos del reglamento</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Take over the first piece (swap rule)</source>
        <translation>Quedarse la primera pieza (regla del cambio)</translation>
    </message>
    <message>
        <source>Lose by making n in a row</source>
        <translation>Perder por hacer n en raya</translation>
    </message>
    <message>
        <source>Keep the first move to the rim</source>
        <translation>Limitar la primera jugada al borde</translation>
    </message>
</context>
<context>
    <name>device</name>
    <message>
        <source>This is not a plug-in, or it is damaged.</source>
        <translation>Esto no es un complemento, o está dañado.</translation>
    </message>
    <message>
        <source>This plug-in was made for &quot;%1&quot;, but this version of Tafla needs &quot;%2&quot;.</source>
        <translation>Este complemento se hizo para «%1», pero esta versión de Tafla necesita «%2».</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;, since no plug-ins are installed.</source>
        <translation>No existe el dispositivo «%1», pues no hay complementos instalados.</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;. Did you mean &quot;%2&quot;?</source>
        <translation>No existe el dispositivo «%1». ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;. The installed ones are: %2.</source>
        <translation>No existe el dispositivo «%1». Los instalados son: %2.</translation>
    </message>
    <message>
        <source>The plug-in &quot;%1&quot; cannot be loaded: %2</source>
        <translation>No se puede cargar el complemento «%1»: %2</translation>
    </message>
    <message>
        <source>The plug-in &quot;%1&quot; made no device.</source>
        <translation>El complemento «%1» no ha creado ningún dispositivo.</translation>
    </message>
    <message>
        <source>The plug-in &quot;%1&quot; declares the ability &quot;%2&quot;, but does not have it.</source>
        <translation>El complemento «%1» declara la capacidad «%2», pero no la tiene.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use lower-case letters, digits, - and _.</source>
        <translation>«%1» no vale como nombre. Usa minúsculas, dígitos, - y _.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; has the unknown type &quot;%2&quot;.</source>
        <translation>El ajuste «%1» tiene el tipo desconocido «%2».</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; lists no choices.</source>
        <translation>El ajuste «%1» no ofrece opciones.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is declared twice.</source>
        <translation>El ajuste «%1» está declarado dos veces.</translation>
    </message>
    <message>
        <source>The value of &quot;%1&quot; begins with a quote, so it has to end with one.</source>
        <translation>El valor de «%1» empieza con comillas, así que debe acabar con ellas.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no settings, so &quot;%2&quot; cannot be set.</source>
        <translation>El dispositivo «%1» no tiene ajustes, así que no se puede fijar «%2».</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no setting &quot;%2&quot;. Did you mean &quot;%3&quot;?</source>
        <translation>El dispositivo «%1» no tiene el ajuste «%2». ¿Querías decir «%3»?</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no setting &quot;%2&quot;. It has: %3.</source>
        <translation>El dispositivo «%1» no tiene el ajuste «%2». Tiene: %3.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; needs the setting &quot;%2&quot;. %3</source>
        <translation>El dispositivo «%1» necesita el ajuste «%2». %3</translation>
    </message>
    <message>
        <source>Write each setting of the device &quot;%1&quot; as key=value, not as &quot;%2&quot;.</source>
        <translation>Escribe cada ajuste del dispositivo «%1» como key=value, no como «%2».</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is given twice.</source>
        <translation>El ajuste «%1» se ha indicado dos veces.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; goes from %2 to %3, so it cannot be %4.</source>
        <translation>El ajuste «%1» va de %2 a %3, así que no puede ser %4.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is at least %2, so it cannot be %3.</source>
        <translation>El ajuste «%1» es como mínimo %2, así que no puede ser %3.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is at most %2, so it cannot be %3.</source>
        <translation>El ajuste «%1» es como máximo %2, así que no puede ser %3.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; cannot be &quot;%2&quot;. Choose one of: %3.</source>
        <translation>El ajuste «%1» no puede ser «%2». Elige entre: %3.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; takes a whole number, not &quot;%2&quot;.</source>
        <translation>El ajuste «%1» admite un número entero, no «%2».</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; takes a number such as 2.5, not &quot;%2&quot;.</source>
        <translation>El ajuste «%1» admite un número como 2.5, no «%2».</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; is true or false, not &quot;%2&quot;.</source>
        <translation>El ajuste «%1» es true o false, no «%2».</translation>
    </message>
</context>
<context>
    <name>dgt</name>
    <message>
        <source>A DGT board has pieces in two colours, and this game has %1 seats.</source>
        <translation>Un tablero DGT tiene piezas de dos colores, y este juego tiene %1 puestos.</translation>
    </message>
    <message>
        <source>A DGT board senses one piece on a square, so it cannot count this game&apos;s heaps.</source>
        <translation>Un tablero DGT detecta una pieza por casilla, así que no puede contar los montones de este juego.</translation>
    </message>
    <message>
        <source>No DGT board answers on %1. Check its cable and its power.</source>
        <translation>No responde ningún tablero DGT en %1. Revisa su cable y su alimentación.</translation>
    </message>
    <message>
        <source>The board on %1 sent something garbled, and is being read again.</source>
        <translation>El tablero de %1 ha enviado algo ininteligible y se está leyendo de nuevo.</translation>
    </message>
    <message>
        <source>The game is turned by %1°.</source>
        <translation>El juego está girado %1°.</translation>
    </message>
    <message>
        <source>The board signals that White has won.</source>
        <translation>El tablero indica que han ganado las blancas.</translation>
    </message>
    <message>
        <source>The board signals that Black has won.</source>
        <translation>El tablero indica que han ganado las negras.</translation>
    </message>
    <message>
        <source>The board signals a draw.</source>
        <translation>El tablero indica tablas.</translation>
    </message>
    <message>
        <source>A DGT board answers on %1.</source>
        <translation>Un tablero DGT responde en %1.</translation>
    </message>
    <message>
        <source>DGT board %1 answers, with firmware %2.</source>
        <translation>El tablero DGT %1 responde, con el firmware %2.</translation>
    </message>
</context>
<context>
    <name>editor</name>
    <message>
        <source>A board needs at least one cell.</source>
        <translation>Un tablero necesita al menos una casilla.</translation>
    </message>
    <message>
        <source>The board has no %1.</source>
        <translation>El tablero no tiene %1.</translation>
    </message>
    <message>
        <source>Some of its cells are gone.</source>
        <translation>Algunas de sus casillas ya no existen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a picture that Tafla can read. Use PNG, JPEG or SVG.</source>
        <translation>«%1» no es una imagen que Tafla pueda leer. Usa PNG, JPEG o SVG.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is larger than the limit of 100 megapixels.</source>
        <translation>«%1» supera el límite de 100 megapíxeles.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; is damaged or incomplete.</source>
        <translation>La imagen «%1» está dañada o incompleta.</translation>
    </message>
    <message>
        <source>What stood here no longer fits the game: %1.</source>
        <translation>Lo que había aquí ya no encaja en el juego: %1.</translation>
    </message>
    <message>
        <source>That is more than one site can hold in this game.</source>
        <translation>Eso es más de lo que cabe en un lugar en este juego.</translation>
    </message>
    <message>
        <source>The piles were too tall for these rules, so only their top pieces are left.</source>
        <translation>Las pilas eran demasiado altas para estas reglas, así que solo quedan sus piezas superiores.</translation>
    </message>
    <message>
        <source>Pieces can start on the same cell only if the board allows piles.</source>
        <translation>Las piezas solo pueden empezar en la misma casilla si el tablero permite pilas.</translation>
    </message>
    <message>
        <source>Put &quot;%1&quot; right first. %2</source>
        <translation>Corrige antes «%1». %2</translation>
    </message>
    <message>
        <source>Put line %1 of the text right first. %2</source>
        <translation>Corrige antes la línea %1 del texto. %2</translation>
    </message>
    <message>
        <source>This would make the game larger than the limit of %1 MiB.</source>
        <translation>Así el juego superaría el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The draft has format %1. Update Tafla to open it.</source>
        <translation>El borrador tiene el formato %1. Actualiza Tafla para abrirlo.</translation>
    </message>
    <message>
        <source>The draft is damaged.</source>
        <translation>El borrador está dañado.</translation>
    </message>
    <message>
        <source>This draft is open in another window.</source>
        <translation>Este borrador está abierto en otra ventana.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not written as this form expects. Change it in the text.</source>
        <translation>«%1» no está escrito como espera este formulario. Cámbialo en el texto.</translation>
    </message>
    <message>
        <source>This change cannot be written into the file. Make it in the text.</source>
        <translation>Este cambio no se puede escribir en el archivo. Hazlo en el texto.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is already taken. Choose another.</source>
        <translation>El nombre «%1» ya está en uso. Elige otro.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use letters, digits and _, and begin with a letter.</source>
        <translation>«%1» no vale como nombre. Usa letras, dígitos y _, y empieza por una letra.</translation>
    </message>
    <message>
        <source>The rules already use &quot;%1&quot; for something else. Choose another.</source>
        <translation>Las reglas ya usan «%1» para otra cosa. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The script uses &quot;%1&quot;. Rename it in the file&apos;s text, in both places.</source>
        <translation>El script usa «%1». Cámbiale el nombre en el texto del archivo, en ambos sitios.</translation>
    </message>
</context>
<context>
    <name>engines</name>
    <message>
        <source>That seat has no move.</source>
        <translation>Ese puesto no tiene jugada.</translation>
    </message>
    <message>
        <source>It refused &quot;%1&quot;: %2</source>
        <translation>Ha rechazado «%1»: %2</translation>
    </message>
    <message>
        <source>GTP cannot set up a position of this game. Give the moves that lead to it.</source>
        <translation>GTP no puede montar una posición de este juego. Indica las jugadas que llevan a ella.</translation>
    </message>
    <message>
        <source>An engine&apos;s command has to be one line.</source>
        <translation>El comando de un motor debe ocupar una sola línea.</translation>
    </message>
    <message>
        <source>The command %1 has a quotation mark that is not closed.</source>
        <translation>El comando %1 tiene unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>Write an engine&apos;s option as option.NAME=VALUE, not as &quot;%1&quot;.</source>
        <translation>Escribe la opción de un motor como option.NAME=VALUE, no como «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no program. Write one after the colon, as in uci:stockfish.</source>
        <translation>«%1» no nombra ningún programa. Escribe uno tras los dos puntos, como en uci:stockfish.</translation>
    </message>
    <message>
        <source>The engine &quot;%1&quot; was not found, or is not a program.</source>
        <translation>El motor «%1» no se ha encontrado o no es un programa.</translation>
    </message>
    <message>
        <source>The engine %1 failed. %2</source>
        <translation>El motor %1 ha fallado. %2</translation>
    </message>
    <message>
        <source>This seat was played by &quot;%1&quot;. Tafla starts no program because a file names it: choose the seat&apos;s opponent again.</source>
        <translation>En este puesto jugaba «%1». Tafla no ejecuta un programa porque lo nombre un archivo: vuelve a elegir el rival de este puesto.</translation>
    </message>
    <message>
        <source>The engine resigns.</source>
        <translation>El motor abandona.</translation>
    </message>
    <message>
        <source>It played an illegal move. %1</source>
        <translation>Ha hecho una jugada ilegal. %1</translation>
    </message>
    <message>
        <source>It could not be started.</source>
        <translation>No se ha podido iniciar.</translation>
    </message>
    <message>
        <source>It flooded its output without answering.</source>
        <translation>Ha inundado su salida sin responder.</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Se ha detenido.</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>No ha respondido a tiempo.</translation>
    </message>
    <message>
        <source>It closed its input or output.</source>
        <translation>Ha cerrado su entrada o su salida.</translation>
    </message>
    <message>
        <source>It crashed with signal %1.</source>
        <translation>Se ha caído con la señal %1.</translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation>Ha terminado con el código %1.</translation>
    </message>
    <message>
        <source>%1 Its last words: &quot;%2&quot;</source>
        <translation>%1 Sus últimas palabras: «%2»</translation>
    </message>
    <message>
        <source>It has no option &quot;%1&quot;. It offers: %2.</source>
        <translation>No tiene la opción «%1». Ofrece: %2.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move of its own seat.</source>
        <translation>«%1» no es una jugada de su propio puesto.</translation>
    </message>
</context>
<context>
    <name>film</name>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation>No se puede crear la carpeta: %1.</translation>
    </message>
    <message>
        <source>Not all the clips were written.</source>
        <translation>No se han escrito todos los clips.</translation>
    </message>
    <message>
        <source>This reel is damaged.</source>
        <translation>Esta grabación está dañada.</translation>
    </message>
    <message>
        <source>FFmpeg does not answer.</source>
        <translation>FFmpeg no responde.</translation>
    </message>
    <message>
        <source>Reading the video was stopped.</source>
        <translation>Se ha detenido la lectura del vídeo.</translation>
    </message>
    <message>
        <source>A film&apos;s name has to end in .mp4.</source>
        <translation>El nombre de una película debe acabar en .mp4.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>No se puede escribir el archivo: %1.</translation>
    </message>
    <message>
        <source>There is no video of this match&apos;s moves here.</source>
        <translation>Aquí no hay vídeo de las jugadas de esta partida.</translation>
    </message>
    <message>
        <source>Camera %1 recorded nothing.</source>
        <translation>La cámara %1 no ha grabado nada.</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>This game has no moves, and so no highlights.</source>
        <translation>Esta partida no tiene jugadas, y por tanto tampoco momentos clave.</translation>
    </message>
    <message>
        <source>The film was not finished, so nothing was written.</source>
        <translation>La película no se terminó, así que no se ha escrito nada.</translation>
    </message>
    <message>
        <source>Video needs FFmpeg, which is not installed. On Debian: apt install ffmpeg</source>
        <translation>El vídeo necesita FFmpeg, que no está instalado. En Debian: apt install ffmpeg</translation>
    </message>
    <message>
        <source>Video needs FFmpeg, but TAFLA_FFMPEG names &quot;%1&quot;, which is not a program.</source>
        <translation>El vídeo necesita FFmpeg, pero TAFLA_FFMPEG nombra «%1», que no es un programa.</translation>
    </message>
    <message>
        <source>FFmpeg has stopped: %1.</source>
        <translation>FFmpeg se ha detenido: %1.</translation>
    </message>
    <message>
        <source>The match of this video (%1) is gone. Delete the folder, or rename it after its match.</source>
        <translation>La partida de este vídeo (%1) ya no existe. Elimina la carpeta o ponle el nombre de su partida.</translation>
    </message>
    <message>
        <source>This video has format %1, which needs a newer Tafla. This one reads up to %2.</source>
        <translation>Este vídeo tiene el formato %1, que necesita un Tafla más reciente. Este lee hasta el %2.</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>Amazons</source>
        <translation>Amazonas</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Move an amazon like a chess queen, then shoot an arrow the same way. The last side that can move wins.</source>
        <translation>Mueve una amazona como una dama de ajedrez y luego dispara una flecha del mismo modo. Gana el último bando que pueda mover.</translation>
    </message>
    <message>
        <source>An amazon slides in a straight line over empty squares.</source>
        <translation>Una amazona se desliza en línea recta por casillas vacías.</translation>
    </message>
    <message>
        <source>The arrow flies in a straight line from the amazon, over empty squares.</source>
        <translation>La flecha vuela en línea recta desde la amazona, por casillas vacías.</translation>
    </message>
    <message>
        <source>One side&apos;s amazons are all shut in.</source>
        <translation>Todas las amazonas de un bando están encerradas.</translation>
    </message>
    <message>
        <source>amazon</source>
        <translation>{=f}amazona</translation>
    </message>
    <message>
        <source>amazons</source>
        <translation>{=f}amazonas</translation>
    </message>
    <message>
        <source>arrow</source>
        <translation>{=f}flecha</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>{=f}flechas</translation>
    </message>
    <message>
        <source>shot</source>
        <translation>disparo</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Blokus Duo</source>
        <translation>Blokus Duo</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Blokus for two, starting near the middle of a smaller board.</source>
        <translation>Blokus para dos, empezando cerca del centro de un tablero más pequeño.</translation>
    </message>
    <message>
        <source>Pieces may not overlap.</source>
        <translation>Las piezas no pueden solaparse.</translation>
    </message>
    <message>
        <source>A piece may not share a side with one of yours.</source>
        <translation>Una pieza no puede compartir un lado con otra tuya.</translation>
    </message>
    <message>
        <source>Your first piece must cover your starting cell.</source>
        <translation>Tu primera pieza debe cubrir tu casilla de salida.</translation>
    </message>
    <message>
        <source>A piece must touch one of yours at a corner.</source>
        <translation>Una pieza debe tocar otra tuya por una esquina.</translation>
    </message>
    <message>
        <source>start</source>
        <translation>{=f}salida</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>{=f}bonificación</translation>
    </message>
    <message>
        <source>Blokus Trigon</source>
        <translation>Blokus Trigon</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blokus on triangles, with 22 pieces each. Start on any of the six marked cells.</source>
        <translation>Blokus sobre triángulos, con 22 piezas cada uno. Empieza en cualquiera de las seis casillas marcadas.</translation>
    </message>
    <message>
        <source>Your first piece must cover a starting cell.</source>
        <translation>Tu primera pieza debe cubrir una casilla de salida.</translation>
    </message>
    <message>
        <source>Blokus</source>
        <translation>Blokus</translation>
    </message>
    <message>
        <source>Fit as many of your 21 pieces as you can. Each must touch one of yours at a corner, but never along a side.</source>
        <translation>Encaja todas las que puedas de tus 21 piezas. Cada una debe tocar otra tuya por una esquina, pero nunca por un lado.</translation>
    </message>
    <message>
        <source>Your first piece must cover your corner.</source>
        <translation>Tu primera pieza debe cubrir tu esquina.</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Breakthrough</translation>
    </message>
    <message>
        <source>Get a pawn to the far row. Pawns step forward or diagonally forward, and capture only diagonally.</source>
        <translation>Lleva un peón a la última fila. Los peones avanzan de frente o en diagonal, y solo capturan en diagonal.</translation>
    </message>
    <message>
        <source>Squares along each side.</source>
        <translation>Casillas de cada lado.</translation>
    </message>
    <message>
        <source>A pawn takes one step forward, and captures only diagonally.</source>
        <translation>Un peón avanza un paso y solo captura en diagonal.</translation>
    </message>
    <message>
        <source>A pawn has broken through.</source>
        <translation>Un peón se ha abierto paso.</translation>
    </message>
    <message>
        <source>One side has no pawn left to move.</source>
        <translation>A un bando no le queda ningún peón que mover.</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>peón</translation>
    </message>
    <message>
        <source>pawns</source>
        <translation>peones</translation>
    </message>
    <message>
        <source>size</source>
        <translation>tamaño</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Checkers 16×16</source>
        <translation>Damas 16×16</translation>
    </message>
    <message>
        <source>Checkers on a board four times as large, with 56 men a side.</source>
        <translation>Damas en un tablero cuatro veces mayor, con 56 fichas por bando.</translation>
    </message>
    <message>
        <source>A man steps diagonally forward onto an empty square, or jumps forward over an enemy.</source>
        <translation>Una ficha avanza en diagonal a una casilla vacía, o salta hacia delante sobre una enemiga.</translation>
    </message>
    <message>
        <source>A king steps diagonally onto an empty square, or jumps over an enemy.</source>
        <translation>Una dama se mueve en diagonal a una casilla vacía, o salta sobre una enemiga.</translation>
    </message>
    <message>
        <source>You must keep jumping while you can.</source>
        <translation>Debes seguir saltando mientras puedas.</translation>
    </message>
    <message>
        <source>You must capture.</source>
        <translation>Debes capturar.</translation>
    </message>
    <message>
        <source>One side has no move left.</source>
        <translation>Un bando se ha quedado sin jugadas.</translation>
    </message>
    <message>
        <source>Eighty moves have passed with no capture and no man moved.</source>
        <translation>Han pasado ochenta jugadas sin capturas y sin mover más que damas.</translation>
    </message>
    <message>
        <source>The same position has come up three times.</source>
        <translation>La misma posición se ha dado tres veces.</translation>
    </message>
    <message>
        <source>man</source>
        <translation>{=f}ficha</translation>
    </message>
    <message>
        <source>men</source>
        <translation>{=f}fichas</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>reyes</translation>
    </message>
    <message>
        <source>Checkers</source>
        <translation>Damas inglesas</translation>
    </message>
    <message>
        <source>Jump the other side&apos;s pieces until it has no move. A man that reaches the far row becomes a king.</source>
        <translation>Salta sobre las piezas del otro bando hasta dejarlo sin jugadas. La ficha que llega a la última fila se convierte en dama.</translation>
    </message>
    <message>
        <source>Forty moves have passed with no capture and no man moved.</source>
        <translation>Han pasado cuarenta jugadas sin capturas y sin mover más que damas.</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>Attack the other king so that it has no escape.</source>
        <translation>Ataca al otro rey de modo que no tenga escapatoria.</translation>
    </message>
    <message>
        <source>A pawn steps forward onto an empty square, or two from its start, and captures diagonally.</source>
        <translation>Un peón avanza a una casilla vacía, o dos desde su salida, y captura en diagonal.</translation>
    </message>
    <message>
        <source>A pawn moves diagonally only to capture.</source>
        <translation>Un peón solo va en diagonal para capturar.</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across.</source>
        <translation>Un caballo salta dos casillas en una dirección y una de lado.</translation>
    </message>
    <message>
        <source>A bishop slides along diagonals, and a queen along any straight line.</source>
        <translation>Un alfil se desliza por las diagonales, y una dama por cualquier recta.</translation>
    </message>
    <message>
        <source>A rook slides along rows and columns, and a queen along any straight line.</source>
        <translation>Una torre se desliza por filas y columnas, y una dama por cualquier recta.</translation>
    </message>
    <message>
        <source>A king steps one square in any direction.</source>
        <translation>Un rey se mueve una casilla en cualquier dirección.</translation>
    </message>
    <message>
        <source>A king may not castle out of check or through it.</source>
        <translation>Un rey no puede enrocar estando en jaque ni pasando por un jaque.</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have not moved, with nothing between them.</source>
        <translation>El enroque exige un rey y una torre que no se hayan movido, sin nada entre ellos.</translation>
    </message>
    <message>
        <source>That leaves your king in check.</source>
        <translation>Eso deja a tu rey en jaque.</translation>
    </message>
    <message>
        <source>Checkmate.</source>
        <translation>Jaque mate.</translation>
    </message>
    <message>
        <source>Stalemate.</source>
        <translation>Rey ahogado.</translation>
    </message>
    <message>
        <source>Fifty moves have passed with no capture and no pawn move.</source>
        <translation>Han pasado cincuenta jugadas sin capturas ni movimientos de peón.</translation>
    </message>
    <message>
        <source>Neither side has the pieces to give mate.</source>
        <translation>Ningún bando tiene piezas suficientes para dar mate.</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>caballero</translation>
    </message>
    <message>
        <source>knights</source>
        <translation>caballos</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>alfil</translation>
    </message>
    <message>
        <source>bishops</source>
        <translation>alfiles</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>{=f}torre</translation>
    </message>
    <message>
        <source>rooks</source>
        <translation>{=f}torres</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>{=f}dama</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>{=f}damas</translation>
    </message>
    <message>
        <source>castling</source>
        <translation>enroque</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>saltada</translation>
    </message>
    <message>
        <source>Chinese checkers</source>
        <translation>Damas chinas</translation>
    </message>
    <message>
        <source>For two. Move your ten marbles to the opposite point of the star, by steps and chains of hops.</source>
        <translation>Para dos. Lleva tus diez canicas a la punta opuesta de la estrella, con pasos y cadenas de saltos.</translation>
    </message>
    <message>
        <source>A marble steps to the next hole, or hops over marbles one at a time.</source>
        <translation>Una canica pasa al agujero de al lado, o salta sobre otras canicas de una en una.</translation>
    </message>
    <message>
        <source>The far point is full.</source>
        <translation>La punta opuesta está llena.</translation>
    </message>
    <message>
        <source>After 300 turns, the side with more marbles in its goal wins.</source>
        <translation>Tras 300 turnos, gana el bando con más canicas en su meta.</translation>
    </message>
    <message>
        <source>marble</source>
        <translation>{=f}canica</translation>
    </message>
    <message>
        <source>marbles</source>
        <translation>{=f}canicas</translation>
    </message>
    <message>
        <source>home</source>
        <translation>{=f}casa</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>{=f}meta</translation>
    </message>
    <message>
        <source>Connect Four</source>
        <translation>Conecta cuatro</translation>
    </message>
    <message>
        <source>Drop discs into the frame. The first to line up four, across, down or diagonally, wins.</source>
        <translation>Deja caer discos en el marco. Gana el primero que alinee cuatro, en horizontal, vertical o diagonal.</translation>
    </message>
    <message>
        <source>Columns in the frame.</source>
        <translation>Columnas del marco.</translation>
    </message>
    <message>
        <source>Discs that a column holds.</source>
        <translation>Discos que caben en una columna.</translation>
    </message>
    <message>
        <source>Discs in a winning line.</source>
        <translation>Discos de una línea ganadora.</translation>
    </message>
    <message>
        <source>That hole already holds a disc.</source>
        <translation>Ese hueco ya tiene un disco.</translation>
    </message>
    <message>
        <source>A disc falls to the lowest free cell of its column.</source>
        <translation>Un disco cae a la casilla libre más baja de su columna.</translation>
    </message>
    <message>
        <source>The line is complete.</source>
        <translation>La línea está completa.</translation>
    </message>
    <message>
        <source>The frame is full.</source>
        <translation>El marco está lleno.</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>disco</translation>
    </message>
    <message>
        <source>discs</source>
        <translation>discos</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>columnas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>filas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>line</source>
        <translation>línea</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Go</translation>
    </message>
    <message>
        <source>Surround more of the board than the other side. Stones with no empty point beside their group are captured.</source>
        <translation>Rodea más tablero que el otro bando. Se capturan las piedras cuyo grupo no tiene ningún punto vacío al lado.</translation>
    </message>
    <message>
        <source>Lines each way.</source>
        <translation>Líneas en cada dirección.</translation>
    </message>
    <message>
        <source>Points that White gets for playing second.</source>
        <translation>Puntos que recibe Blanco por jugar segundo.</translation>
    </message>
    <message>
        <source>Your stone would have no liberty.</source>
        <translation>Tu piedra no tendría ninguna libertad.</translation>
    </message>
    <message>
        <source>That would bring back an earlier board (ko).</source>
        <translation>Eso repetiría un tablero anterior (ko).</translation>
    </message>
    <message>
        <source>A stone already stands there.</source>
        <translation>Ahí ya hay una piedra.</translation>
    </message>
    <message>
        <source>Both sides have passed. Every stone counts as alive.</source>
        <translation>Ambos bandos han pasado. Todas las piedras cuentan como vivas.</translation>
    </message>
    <message>
        <source>stone</source>
        <translation>{=f}piedra</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>{=f}piedras</translation>
    </message>
    <message>
        <source>komi</source>
        <translation>komi</translation>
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
        <translation>Colocad una piedra por turnos. Ganan cinco o más en una línea continua.</translation>
    </message>
    <message>
        <source>Stones in a winning line.</source>
        <translation>Piedras de una línea ganadora.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>El tablero está lleno.</translation>
    </message>
    <message>
        <source>Hexagonal chess</source>
        <translation>Ajedrez hexagonal</translation>
    </message>
    <message>
        <source>Gliński&apos;s chess on 91 hexagons, with three bishops a side. Attack the other king so that it has no escape.</source>
        <translation>El ajedrez de Gliński sobre 91 hexágonos, con tres alfiles por bando. Ataca al otro rey de modo que no tenga escapatoria.</translation>
    </message>
    <message>
        <source>A pawn steps forward onto an empty cell, and captures forward to either side.</source>
        <translation>Un peón avanza a una casilla vacía, y captura hacia delante a uno u otro lado.</translation>
    </message>
    <message>
        <source>A pawn moves to the side only to capture.</source>
        <translation>Un peón solo va de lado para capturar.</translation>
    </message>
    <message>
        <source>A knight leaps two cells straight on and one to the side.</source>
        <translation>Un caballo salta dos casillas en línea recta y una de lado.</translation>
    </message>
    <message>
        <source>A bishop slides through corners, and a queen through sides too.</source>
        <translation>Un alfil se desliza por las esquinas, y una dama también por los lados.</translation>
    </message>
    <message>
        <source>A rook slides through sides, and a queen through corners too.</source>
        <translation>Una torre se desliza por los lados, y una dama también por las esquinas.</translation>
    </message>
    <message>
        <source>A king takes one step, through a side or a corner.</source>
        <translation>Un rey da un paso, por un lado o una esquina.</translation>
    </message>
    <message>
        <source>Stalemate, which in this game is a lesser win.</source>
        <translation>Rey ahogado, que en este juego es una victoria menor.</translation>
    </message>
    <message>
        <source>The game is going nowhere: fifty quiet moves, or the same position three times.</source>
        <translation>La partida no avanza: cincuenta jugadas sin progreso, o la misma posición tres veces.</translation>
    </message>
    <message>
        <source>pawn line</source>
        <translation>línea de peones</translation>
    </message>
    <message>
        <source>pawn capture</source>
        <translation>captura de peón</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Join your two sides of the board with a chain of stones. There are no draws.</source>
        <translation>Une tus dos lados del tablero con una cadena de piedras. No hay empates.</translation>
    </message>
    <message>
        <source>Cells along each side.</source>
        <translation>Casillas de cada lado.</translation>
    </message>
    <message>
        <source>Blue may take over Red&apos;s first stone instead of answering it.</source>
        <translation>Azul puede quedarse con la primera piedra de Rojo en vez de responderla.</translation>
    </message>
    <message>
        <source>Only the very first stone can be swapped, and only in a game with that option.</source>
        <translation>Solo se puede cambiar la primera piedra, y solo en una partida con esa opción.</translation>
    </message>
    <message>
        <source>The two sides are joined.</source>
        <translation>Los dos lados están unidos.</translation>
    </message>
    <message>
        <source>near side</source>
        <translation>lado cercano</translation>
    </message>
    <message>
        <source>far side</source>
        <translation>lado lejano</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>cambio</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>International draughts</source>
        <translation>Damas internacionales</translation>
    </message>
    <message>
        <source>Draughts on 10×10. Men capture backwards too, kings fly, and the largest capture is compulsory.</source>
        <translation>Damas en 10×10. Las fichas capturan también hacia atrás, las damas vuelan y la captura mayor es obligatoria.</translation>
    </message>
    <message>
        <source>A man steps diagonally forward onto an empty square, or jumps over an enemy.</source>
        <translation>Una ficha avanza en diagonal a una casilla vacía, o salta sobre una enemiga.</translation>
    </message>
    <message>
        <source>A king slides along a diagonal, over empty squares, or jumps over one enemy.</source>
        <translation>Una dama se desliza por una diagonal, por casillas vacías, o salta sobre una enemiga.</translation>
    </message>
    <message>
        <source>You must capture as many pieces as you can.</source>
        <translation>Debes capturar tantas piezas como puedas.</translation>
    </message>
    <message>
        <source>Twenty-five moves have passed with no capture and no man moved.</source>
        <translation>Han pasado veinticinco jugadas sin capturas y sin mover más que damas.</translation>
    </message>
    <message>
        <source>Kalah</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Sow the seeds of one of your pits round the board. Gather more in your store than the other side.</source>
        <translation>Siembra las semillas de uno de tus hoyos alrededor del tablero. Reúne en tu granero más que el otro bando.</translation>
    </message>
    <message>
        <source>Seeds in each pit at the start.</source>
        <translation>Semillas en cada hoyo al principio.</translation>
    </message>
    <message>
        <source>Choose one of your own pits that has seeds in it.</source>
        <translation>Elige uno de tus hoyos que tenga semillas.</translation>
    </message>
    <message>
        <source>One side&apos;s pits are empty.</source>
        <translation>Los hoyos de un bando están vacíos.</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>{=f}semilla</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>{=f}semillas</translation>
    </message>
    <message>
        <source>pits</source>
        <translation>{=p}hoyos</translation>
    </message>
    <message>
        <source>store</source>
        <translation>granero</translation>
    </message>
    <message>
        <source>circuit</source>
        <translation>circuito</translation>
    </message>
    <message>
        <source>across</source>
        <translation>cruce</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>Lasca</source>
        <translation>Lasca</translation>
    </message>
    <message>
        <source>Draughts in which a jumped piece is taken along under the jumper, and a column belongs to its top piece.</source>
        <translation>Damas en las que la pieza saltada se lleva bajo la que salta, y cada columna pertenece a su pieza superior.</translation>
    </message>
    <message>
        <source>A soldier&apos;s column steps diagonally forward onto an empty square.</source>
        <translation>La columna de un soldado avanza en diagonal a una casilla vacía.</translation>
    </message>
    <message>
        <source>An officer&apos;s column steps diagonally onto an empty square.</source>
        <translation>La columna de un oficial se mueve en diagonal a una casilla vacía.</translation>
    </message>
    <message>
        <source>The game is going nowhere: a hundred moves with no soldier moved, or the same position three times.</source>
        <translation>La partida no avanza: cien jugadas sin mover un soldado, o la misma posición tres veces.</translation>
    </message>
    <message>
        <source>soldier</source>
        <translation>soldado</translation>
    </message>
    <message>
        <source>soldiers</source>
        <translation>soldados</translation>
    </message>
    <message>
        <source>officer</source>
        <translation>oficial</translation>
    </message>
    <message>
        <source>officers</source>
        <translation>oficiales</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Nim</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Take any number of sticks from one heap. Whoever takes the last stick wins.</source>
        <translation>Toma los palillos que quieras de un montón. Gana quien toma el último.</translation>
    </message>
    <message>
        <source>How many heaps. They hold 3, 4, 5 sticks and so on.</source>
        <translation>Cuántos montones. Tienen 3, 4, 5 palillos, y así sucesivamente.</translation>
    </message>
    <message>
        <source>Whoever takes the last stick loses instead.</source>
        <translation>Quien toma el último palillo pierde en vez de ganar.</translation>
    </message>
    <message>
        <source>Take at least one stick, from a heap that has some.</source>
        <translation>Toma al menos un palillo, de un montón que tenga alguno.</translation>
    </message>
    <message>
        <source>The last stick is gone.</source>
        <translation>Ya no queda ningún palillo.</translation>
    </message>
    <message>
        <source>stick</source>
        <translation>palillo</translation>
    </message>
    <message>
        <source>sticks</source>
        <translation>palillos</translation>
    </message>
    <message>
        <source>heaps</source>
        <translation>montones</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Montones</translation>
    </message>
    <message>
        <source>misere</source>
        <translation>misère</translation>
    </message>
    <message>
        <source>Misere</source>
        <translation>Misère</translation>
    </message>
    <message>
        <source>Nine men&apos;s morris</source>
        <translation>Juego del molino</translation>
    </message>
    <message>
        <source>Place nine men, then slide them. Three in a line is a mill, and takes a man. A side with two men has lost.</source>
        <translation>Coloca nueve fichas y luego deslízalas. Tres en línea son un molino y quitan una ficha. Pierde el bando que se queda con dos.</translation>
    </message>
    <message>
        <source>Place all your men before you move one.</source>
        <translation>Coloca todas tus fichas antes de mover una.</translation>
    </message>
    <message>
        <source>A man already stands there.</source>
        <translation>Ahí ya hay una ficha.</translation>
    </message>
    <message>
        <source>A man slides along a line to the next empty point.</source>
        <translation>Una ficha se desliza por una línea al siguiente punto vacío.</translation>
    </message>
    <message>
        <source>A man slides to the next point on a line, until its side has only three.</source>
        <translation>Una ficha se desliza al siguiente punto de una línea, hasta que a su bando solo le quedan tres.</translation>
    </message>
    <message>
        <source>A mill takes one of the other side&apos;s men, and none from a mill while there are others.</source>
        <translation>Un molino quita una ficha del otro bando, y ninguna de un molino mientras haya otras.</translation>
    </message>
    <message>
        <source>One side has too few men, or no move.</source>
        <translation>Un bando tiene muy pocas fichas, o no tiene jugada.</translation>
    </message>
    <message>
        <source>The game is going nowhere: fifty moves with no mill, or the same position three times.</source>
        <translation>La partida no avanza: cincuenta jugadas sin molino, o la misma posición tres veces.</translation>
    </message>
    <message>
        <source>capture</source>
        <translation>captura</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Prism</source>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Slide a lamp along a strip of triangles, lighting the cell that it leaves. When nobody can move, most light wins.</source>
        <translation>Desliza una lámpara por una franja de triángulos, iluminando la casilla que deja. Cuando nadie puede mover, gana quien tiene más luz.</translation>
    </message>
    <message>
        <source>A lamp slides along a strip of unlit triangles, and never through a wall.</source>
        <translation>Una lámpara se desliza por una franja de triángulos sin luz, y nunca a través de un muro.</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>{=f}lámpara</translation>
    </message>
    <message>
        <source>lamps</source>
        <translation>{=f}lámparas</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>{=f}luz</translation>
    </message>
    <message>
        <source>glows</source>
        <translation>{=f}luces</translation>
    </message>
    <message>
        <source>Quoridor</source>
        <translation>Quoridor</translation>
    </message>
    <message>
        <source>Reach the far row first. On each turn, step your pawn or build a fence to make the other&apos;s way longer.</source>
        <translation>Llega antes a la última fila. En cada turno, mueve tu peón o pon una valla para alargar el camino del otro.</translation>
    </message>
    <message>
        <source>Fences for each side.</source>
        <translation>Vallas de cada bando.</translation>
    </message>
    <message>
        <source>A pawn steps to the next square or jumps the other pawn, but never through a fence.</source>
        <translation>Un peón pasa a la casilla de al lado o salta al otro peón, pero nunca a través de una valla.</translation>
    </message>
    <message>
        <source>A fence may not shut a pawn off from its goal.</source>
        <translation>Una valla no puede dejar a un peón sin camino a su meta.</translation>
    </message>
    <message>
        <source>Fences may not overlap or cross.</source>
        <translation>Las vallas no pueden solaparse ni cruzarse.</translation>
    </message>
    <message>
        <source>A pawn has reached the far row.</source>
        <translation>Un peón ha llegado a la última fila.</translation>
    </message>
    <message>
        <source>Nobody has got across in a thousand turns.</source>
        <translation>Nadie ha cruzado en mil turnos.</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>{=f}valla</translation>
    </message>
    <message>
        <source>fences</source>
        <translation>{=f}vallas</translation>
    </message>
    <message>
        <source>Fences</source>
        <translation>Vallas</translation>
    </message>
    <message>
        <source>Reversi</source>
        <translation>Reversi</translation>
    </message>
    <message>
        <source>Trap a line of the other side&apos;s discs between two of yours to turn them over. The most discs win.</source>
        <translation>Encierra una línea de discos del otro bando entre dos tuyos para voltearlos. Gana quien tiene más discos.</translation>
    </message>
    <message>
        <source>A disc already stands there.</source>
        <translation>Ahí ya hay un disco.</translation>
    </message>
    <message>
        <source>A disc must trap at least one of the other side&apos;s.</source>
        <translation>Un disco debe encerrar al menos uno del otro bando.</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Noughts</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Take turns to mark a square. Three of your marks in a line win.</source>
        <translation>Marcad una casilla por turnos. Ganan tres marcas tuyas en línea.</translation>
    </message>
    <message>
        <source>Marks in a winning line.</source>
        <translation>Marcas de una línea ganadora.</translation>
    </message>
    <message>
        <source>That square is already marked.</source>
        <translation>Esa casilla ya está marcada.</translation>
    </message>
    <message>
        <source>Every square is marked.</source>
        <translation>Todas las casillas están marcadas.</translation>
    </message>
    <message>
        <source>mark</source>
        <translation>{=f}marca</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>{=f}marcas</translation>
    </message>
    <message>
        <source>Royal Game of Ur</source>
        <translation>Juego real de Ur</translation>
    </message>
    <message>
        <source>Race seven pieces along your route. Landing on a rival sends it back; a rosette is safe and rolls again.</source>
        <translation>Lleva siete piezas por tu ruta. Caer sobre una rival la manda de vuelta; una roseta protege y da otra tirada.</translation>
    </message>
    <message>
        <source>Pieces for each side.</source>
        <translation>Piezas de cada bando.</translation>
    </message>
    <message>
        <source>One of your own pieces stands there.</source>
        <translation>Ahí hay una pieza tuya.</translation>
    </message>
    <message>
        <source>A piece on a rosette is safe.</source>
        <translation>Una pieza en una roseta está a salvo.</translation>
    </message>
    <message>
        <source>A piece moves along its route exactly as far as the dice say.</source>
        <translation>Una pieza avanza por su ruta exactamente lo que marquen los dados.</translation>
    </message>
    <message>
        <source>All of one side&apos;s pieces are home.</source>
        <translation>Todas las piezas de un bando han llegado a la meta.</translation>
    </message>
    <message>
        <source>finish</source>
        <translation>{=f}meta</translation>
    </message>
    <message>
        <source>rosette</source>
        <translation>{=f}roseta</translation>
    </message>
    <message>
        <source>route</source>
        <translation>{=f}ruta</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Mi juego</translation>
    </message>
    <message>
        <source>My capture game</source>
        <translation>Mi juego de capturas</translation>
    </message>
    <message>
        <source>One side has no man left that can move.</source>
        <translation>A un bando no le queda ninguna ficha que pueda mover.</translation>
    </message>
    <message>
        <source>My connection game</source>
        <translation>Mi juego de conexión</translation>
    </message>
    <message>
        <source>Take turns to place a stone. The first to join all three shores with one chain of stones wins.</source>
        <translation>Colocad una piedra por turnos. Gana el primero que una las tres orillas con una cadena de piedras.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Esa casilla está ocupada.</translation>
    </message>
    <message>
        <source>All three shores are joined.</source>
        <translation>Las tres orillas están unidas.</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>My line game</source>
        <translation>Mi juego de alinear</translation>
    </message>
    <message>
        <source>Take turns to place a stone next to one that is already there. The first to get four in a row wins.</source>
        <translation>Colocad por turnos una piedra junto a otra que ya esté. Gana el primero que consiga cuatro en raya.</translation>
    </message>
    <message>
        <source>A stone must touch another piece along a side.</source>
        <translation>Una piedra debe tocar otra pieza por un lado.</translation>
    </message>
    <message>
        <source>Four in a row.</source>
        <translation>Cuatro en raya.</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>{=f}roca</translation>
    </message>
    <message>
        <source>rocks</source>
        <translation>{=f}rocas</translation>
    </message>
    <message>
        <source>My race game</source>
        <translation>Mi juego de carreras</translation>
    </message>
    <message>
        <source>Roll the die and race to the last cell. Ladders lead up and snakes lead down. A star gives another turn.</source>
        <translation>Tira el dado y corre hasta la última casilla. Las escaleras suben y las serpientes bajan. Una estrella da otro turno.</translation>
    </message>
    <message>
        <source>A runner goes along the track exactly as far as the die says.</source>
        <translation>Un corredor avanza por el recorrido exactamente lo que marque el dado.</translation>
    </message>
    <message>
        <source>A runner has reached the goal.</source>
        <translation>Un corredor ha llegado a la meta.</translation>
    </message>
    <message>
        <source>runner</source>
        <translation>corredor</translation>
    </message>
    <message>
        <source>runners</source>
        <translation>corredores</translation>
    </message>
    <message>
        <source>lucky</source>
        <translation>suerte</translation>
    </message>
    <message>
        <source>ladders</source>
        <translation>{=f p}escaleras</translation>
    </message>
    <message>
        <source>snakes</source>
        <translation>{=f p}serpientes</translation>
    </message>
    <message>
        <source>My territory game</source>
        <translation>Mi juego de territorio</translation>
    </message>
    <message>
        <source>Place a stone next to one of yours, and the other side&apos;s stones that it touches become yours. The most stones win.</source>
        <translation>Coloca una piedra junto a otra tuya, y las del otro bando que toque pasan a ser tuyas. Gana quien tiene más piedras.</translation>
    </message>
    <message>
        <source>A stone must touch one of your own.</source>
        <translation>Una piedra debe tocar otra tuya.</translation>
    </message>
    <message>
        <source>Nobody can place another stone.</source>
        <translation>Nadie puede colocar más piedras.</translation>
    </message>
    <message>
        <source>Catan</source>
        <translation>Catán</translation>
    </message>
    <message>
        <source>Settle an island, gather what its land yields, and trade with the others. The first to ten points wins. The name Catan belongs to its publisher, Catan GmbH, which has no part in this version.</source>
        <translation>Coloniza una isla, recoge lo que da su tierra y comercia con los demás. Gana el primero en llegar a diez puntos. El nombre Catan pertenece a su editorial, Catan GmbH, que no interviene en esta versión.</translation>
    </message>
    <message>
        <source>How many play.</source>
        <translation>Cuántos juegan.</translation>
    </message>
    <message>
        <source>0 is the beginners&apos; island. Every other number is a shuffled one.</source>
        <translation>0 es la isla para principiantes. Cualquier otro número es una barajada.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Be the first to have ten points on your own turn. A settlement is worth 1 point and a city 2. The longest road and the largest army are worth 2 each, and some development cards are worth 1.</source>
        <translation>Sé el primero en tener diez puntos en tu propio turno. Un poblado vale 1 punto y una ciudad, 2. La carretera más larga y el mayor ejército valen 2 cada uno, y algunas cartas de desarrollo valen 1.</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>The robber starts in the desert. In turn, each player places a settlement on a corner and a road beside it. Then all place a second pair, in the opposite order, and take one card for each tile around their second settlement.

A settlement must always be at least two edges away from every other settlement and city.</source>
        <translation>El ladrón empieza en el desierto. Por turnos, cada jugador coloca un poblado en una esquina y una carretera a su lado. Luego todos colocan un segundo par, en orden inverso, y toman una carta por cada loseta que rodea su segundo poblado.

Un poblado debe estar siempre a dos aristas o más de cualquier otro poblado o ciudad.</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un turno</translation>
    </message>
    <message>
        <source>Roll two dice. Each tile with that number yields its resource to everybody who has built on its corners: one card for a settlement, two for a city. The bank has 19 of each resource. If it cannot pay everybody, nobody gets that resource, unless only one player is owed it, who then takes what is left.

After rolling, trade and build as often as you like, in any order.</source>
        <translation>Tira dos dados. Cada loseta con ese número da su recurso a todos los que han construido en sus esquinas: una carta por poblado y dos por ciudad. La banca tiene 19 de cada recurso. Si no puede pagar a todos, nadie recibe ese recurso, salvo que solo se le deba a un jugador, que entonces se lleva lo que quede.

Después de tirar, comercia y construye cuanto quieras, en cualquier orden.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Construir</translation>
    </message>
    <message>
        <source>A road costs wood and brick. It must join one of your roads, settlements or cities, and cannot go on past a rival&apos;s settlement or city. You have 15.

A settlement costs wood, brick, wool and wheat, and must touch one of your roads. You have 5.

A city costs 2 wheat and 3 ore. It takes the place of one of your settlements, which you get back. You have 4.

The first to have five roads in one unbroken line has the longest road. Only a longer one takes it away. A rival&apos;s settlement breaks a line. If the holder then falls behind and two others tie, nobody has it.</source>
        <translation>Una carretera cuesta madera y arcilla. Debe unirse a una de tus carreteras, poblados o ciudades, y no puede seguir más allá de un poblado o una ciudad rival. Tienes 15.

Un poblado cuesta madera, arcilla, lana y trigo, y debe tocar una de tus carreteras. Tienes 5.

Una ciudad cuesta 2 de trigo y 3 de mineral. Sustituye a uno de tus poblados, que recuperas. Tienes 4.

El primero que tenga cinco carreteras en una línea continua tiene la carretera más larga. Solo se la quita otra más larga. Un poblado rival corta la línea. Si quien la tenía se queda atrás y otros dos empatan, no la tiene nadie.</translation>
    </message>
    <message>
        <source>Trading</source>
        <translation>Comerciar</translation>
    </message>
    <message>
        <source>On your turn, offer the others any cards for any others. Each may accept, decline or propose something else, and you choose with whom to trade. Gifts are not allowed.

The bank gives you any one card for four of one kind. With a settlement or city at a 3:1 harbour it asks for three, and at a 2:1 harbour for two of the resource that is shown there.</source>
        <translation>En tu turno, ofrece a los demás las cartas que quieras a cambio de otras. Cada uno puede aceptar, rechazar o proponer otra cosa, y tú eliges con quién cambiar. No se permiten regalos.

La banca te da una carta cualquiera por cuatro iguales. Con un poblado o una ciudad en un puerto 3:1 pide tres, y en un puerto 2:1, dos del recurso que se muestra allí.</translation>
    </message>
    <message>
        <source>A seven</source>
        <translation>Un siete</translation>
    </message>
    <message>
        <source>Nothing yields. Everybody with more than seven resource cards gives up half of them, rounded down. The player who rolled moves the robber to another tile, and takes a card at random from somebody who has built there. A tile yields nothing while the robber stands on it.</source>
        <translation>Nada produce. Quien tenga más de siete cartas de recurso entrega la mitad, redondeando hacia abajo. El jugador que ha tirado lleva el ladrón a otra loseta y roba una carta al azar a alguien que haya construido allí. Una loseta no produce mientras el ladrón esté en ella.</translation>
    </message>
    <message>
        <source>Development cards</source>
        <translation>Cartas de desarrollo</translation>
    </message>
    <message>
        <source>road</source>
        <translation>{=f}carretera</translation>
    </message>
    <message>
        <source>settlement</source>
        <translation>poblado</translation>
    </message>
    <message>
        <source>city</source>
        <translation>{=f}ciudad</translation>
    </message>
    <message>
        <source>robber</source>
        <translation>ladrón</translation>
    </message>
    <message>
        <source>wood</source>
        <translation>{=f}madera</translation>
    </message>
    <message>
        <source>brick</source>
        <translation>{=f}arcilla</translation>
    </message>
    <message>
        <source>wool</source>
        <translation>{=f}lana</translation>
    </message>
    <message>
        <source>wheat</source>
        <translation>trigo</translation>
    </message>
    <message>
        <source>ore</source>
        <translation>mineral</translation>
    </message>
    <message>
        <source>road building</source>
        <translation>{=f}construcción de carreteras</translation>
    </message>
    <message>
        <source>year of plenty</source>
        <translation>año de abundancia</translation>
    </message>
    <message>
        <source>monopoly</source>
        <translation>monopolio</translation>
    </message>
    <message>
        <source>victory point</source>
        <translation>punto de victoria</translation>
    </message>
    <message>
        <source>players</source>
        <translation>jugadores</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>map</source>
        <translation>mapa</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>%1 has reached ten points.</source>
        <translation>%1 ha llegado a diez puntos.</translation>
    </message>
    <message>
        <source>Roll the dice first.</source>
        <translation>Tira antes los dados.</translation>
    </message>
    <message>
        <source>Wait until the turn goes on.</source>
        <translation>Espera a que siga el turno.</translation>
    </message>
    <message>
        <source>There is a road here already.</source>
        <translation>Aquí ya hay una carretera.</translation>
    </message>
    <message>
        <source>This road must touch the settlement that you have just placed.</source>
        <translation>Esta carretera debe tocar el poblado que acabas de colocar.</translation>
    </message>
    <message>
        <source>A road cannot go on past another player&apos;s settlement or city.</source>
        <translation>Una carretera no puede seguir más allá del poblado o la ciudad de otro jugador.</translation>
    </message>
    <message>
        <source>A road must join one of your roads, settlements or cities.</source>
        <translation>Una carretera debe unirse a una de tus carreteras, poblados o ciudades.</translation>
    </message>
    <message>
        <source>%1 now has the longest road, which is worth 2 points.</source>
        <translation>%1 tiene ahora la carretera más larga, que vale 2 puntos.</translation>
    </message>
    <message>
        <source>Nobody has the longest road now.</source>
        <translation>Ahora nadie tiene la carretera más larga.</translation>
    </message>
    <message>
        <source>Build a road</source>
        <translation>Construir carretera</translation>
    </message>
    <message>
        <source>Roads lead to new places for settlements.</source>
        <translation>Las carreteras llevan a nuevos sitios para poblados.</translation>
    </message>
    <message>
        <source>Where should the road go?</source>
        <translation>¿Dónde va la carretera?</translation>
    </message>
    <message>
        <source>All 15 of your roads are on the board.</source>
        <translation>Tus 15 carreteras están ya en el tablero.</translation>
    </message>
    <message>
        <source>A road costs 1 wood and 1 brick.</source>
        <translation>Una carretera cuesta 1 de madera y 1 de arcilla.</translation>
    </message>
    <message>
        <source>%1 builds a road.</source>
        <translation>%1 construye una carretera.</translation>
    </message>
    <message>
        <source>Somebody has built here already.</source>
        <translation>Aquí ya ha construido alguien.</translation>
    </message>
    <message>
        <source>A settlement must be at least two edges away from every other settlement and city.</source>
        <translation>Un poblado debe estar a dos aristas o más de cualquier otro poblado o ciudad.</translation>
    </message>
    <message>
        <source>A settlement must touch one of your roads.</source>
        <translation>Un poblado debe tocar una de tus carreteras.</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <translation>%1 recibe %2.</translation>
    </message>
    <message>
        <source>Build a settlement</source>
        <translation>Construir poblado</translation>
    </message>
    <message>
        <source>A settlement is worth 1 point, and gets a card whenever the land beside it yields.</source>
        <translation>Un poblado vale 1 punto, y recibe una carta cada vez que produce la tierra de al lado.</translation>
    </message>
    <message>
        <source>Where should the settlement go?</source>
        <translation>¿Dónde va el poblado?</translation>
    </message>
    <message>
        <source>All 5 of your settlements are on the board. Turn one into a city.</source>
        <translation>Tus 5 poblados están ya en el tablero. Convierte uno en ciudad.</translation>
    </message>
    <message>
        <source>A settlement costs 1 wood, 1 brick, 1 wool and 1 wheat.</source>
        <translation>Un poblado cuesta 1 de madera, 1 de arcilla, 1 de lana y 1 de trigo.</translation>
    </message>
    <message>
        <source>%1 builds a settlement.</source>
        <translation>%1 construye un poblado.</translation>
    </message>
    <message>
        <source>A city takes the place of one of your own settlements.</source>
        <translation>Una ciudad sustituye a uno de tus propios poblados.</translation>
    </message>
    <message>
        <source>This is a city already.</source>
        <translation>Esto ya es una ciudad.</translation>
    </message>
    <message>
        <source>Build a city</source>
        <translation>Construir ciudad</translation>
    </message>
    <message>
        <source>A city takes the place of a settlement. It is worth 2 points, and gets two cards instead of one.</source>
        <translation>Una ciudad sustituye a un poblado. Vale 2 puntos, y recibe dos cartas en vez de una.</translation>
    </message>
    <message>
        <source>Which settlement should become a city?</source>
        <translation>¿Qué poblado pasa a ser ciudad?</translation>
    </message>
    <message>
        <source>All 4 of your cities are on the board.</source>
        <translation>Tus 4 ciudades están ya en el tablero.</translation>
    </message>
    <message>
        <source>A city costs 2 wheat and 3 ore.</source>
        <translation>Una ciudad cuesta 2 de trigo y 3 de mineral.</translation>
    </message>
    <message>
        <source>%1 builds a city.</source>
        <translation>%1 construye una ciudad.</translation>
    </message>
    <message>
        <source>The bank has too little %1 to pay it all.</source>
        <translation>La banca no tiene suficiente %1 para pagarlo todo.</translation>
    </message>
    <message>
        <source>The robber keeps the %1 from yielding %2.</source>
        <translation>El ladrón impide que el %1 produzca %2.</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Tirar los dados</translation>
    </message>
    <message>
        <source>First die</source>
        <translation>Primer dado</translation>
    </message>
    <message>
        <source>Second die</source>
        <translation>Segundo dado</translation>
    </message>
    <message>
        <source>%1 rolls %2.</source>
        <translation>%1 saca %2.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Which cards will you give up?</source>
        <translation>¿Qué cartas entregas?</translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation>%1 descarta %2.</translation>
    </message>
    <message>
        <source>You cannot rob yourself.</source>
        <translation>No puedes robarte a ti.</translation>
    </message>
    <message>
        <source>You can rob only somebody who has built beside the robber.</source>
        <translation>Solo puedes robar a alguien que haya construido junto al ladrón.</translation>
    </message>
    <message>
        <source>That player has no resource cards.</source>
        <translation>Ese jugador no tiene cartas de recurso.</translation>
    </message>
    <message>
        <source>Move the robber</source>
        <translation>Mover al ladrón</translation>
    </message>
    <message>
        <source>Where should the robber go?</source>
        <translation>¿Adónde va el ladrón?</translation>
    </message>
    <message>
        <source>The robber must move to another tile.</source>
        <translation>El ladrón debe ir a otra loseta.</translation>
    </message>
    <message>
        <source>Take a card</source>
        <translation>Robar una carta</translation>
    </message>
    <message>
        <source>From whom?</source>
        <translation>¿A quién?</translation>
    </message>
    <message>
        <source>Which card?</source>
        <translation>¿Qué carta?</translation>
    </message>
    <message>
        <source>%1 steals 1 %2 from %3.</source>
        <translation>%1 roba 1 de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 steals a card from %2.</source>
        <translation>%1 roba una carta a %2.</translation>
    </message>
    <message>
        <source>Buy a development card</source>
        <translation>Comprar carta de desarrollo</translation>
    </message>
    <message>
        <source>It may be a knight, a point, or a favour. Nobody else sees it.</source>
        <translation>Puede ser un caballero, un punto o un favor. Nadie más la ve.</translation>
    </message>
    <message>
        <source>There are no development cards left.</source>
        <translation>No quedan cartas de desarrollo.</translation>
    </message>
    <message>
        <source>A development card costs 1 wool, 1 wheat and 1 ore.</source>
        <translation>Una carta de desarrollo cuesta 1 de lana, 1 de trigo y 1 de mineral.</translation>
    </message>
    <message>
        <source>%1 buys a development card.</source>
        <translation>%1 compra una carta de desarrollo.</translation>
    </message>
    <message>
        <source>You may play only one development card in a turn.</source>
        <translation>Solo puedes jugar una carta de desarrollo por turno.</translation>
    </message>
    <message>
        <source>A development card cannot be played in the turn in which it was bought.</source>
        <translation>Una carta de desarrollo no se puede jugar en el turno en que se compró.</translation>
    </message>
    <message>
        <source>Play a knight</source>
        <translation>Jugar un caballero</translation>
    </message>
    <message>
        <source>Move the robber and take a card. Three knights or more can make the largest army.</source>
        <translation>Mueve al ladrón y roba una carta. Tres caballeros o más pueden formar el mayor ejército.</translation>
    </message>
    <message>
        <source>%1 now has the largest army, which is worth 2 points.</source>
        <translation>%1 tiene ahora el mayor ejército, que vale 2 puntos.</translation>
    </message>
    <message>
        <source>Play road building</source>
        <translation>Jugar construcción de carreteras</translation>
    </message>
    <message>
        <source>You cannot build a road anywhere.</source>
        <translation>No puedes construir una carretera en ningún sitio.</translation>
    </message>
    <message>
        <source>Play year of plenty</source>
        <translation>Jugar año de abundancia</translation>
    </message>
    <message>
        <source>Take any two resource cards from the bank.</source>
        <translation>Toma de la banca dos cartas de recurso cualesquiera.</translation>
    </message>
    <message>
        <source>Which cards will you take?</source>
        <translation>¿Qué cartas tomas?</translation>
    </message>
    <message>
        <source>The bank does not have those cards.</source>
        <translation>La banca no tiene esas cartas.</translation>
    </message>
    <message>
        <source>Play monopoly</source>
        <translation>Jugar monopolio</translation>
    </message>
    <message>
        <source>Name a resource. The others give you all that they have of it.</source>
        <translation>Nombra un recurso. Los demás te dan todo lo que tengan de él.</translation>
    </message>
    <message>
        <source>Which resource?</source>
        <translation>¿Qué recurso?</translation>
    </message>
    <message>
        <source>%1 gives %2 to %3.</source>
        <translation>%1 da %2 a %3.</translation>
    </message>
    <message>
        <source>%1 has no %2.</source>
        <translation>%1 no tiene %2.</translation>
    </message>
    <message>
        <source>Choose two different resources.</source>
        <translation>Elige dos recursos distintos.</translation>
    </message>
    <message>
        <source>The bank asks you for %1 %2.</source>
        <translation>La banca te pide %1 de %2.</translation>
    </message>
    <message>
        <source>The bank has no %1 left.</source>
        <translation>A la banca no le queda %1.</translation>
    </message>
    <message>
        <source>Trade with the bank</source>
        <translation>Cambiar con la banca</translation>
    </message>
    <message>
        <source>Give four cards of one kind for any one card. A harbour lowers that to three or two.</source>
        <translation>Da cuatro cartas iguales por una cualquiera. Un puerto lo baja a tres o dos.</translation>
    </message>
    <message>
        <source>What will you give?</source>
        <translation>¿Qué das?</translation>
    </message>
    <message>
        <source>What do you want for it?</source>
        <translation>¿Qué quieres a cambio?</translation>
    </message>
    <message>
        <source>The bank asks for four cards of one kind, or three or two at your harbour.</source>
        <translation>La banca pide cuatro cartas iguales, o tres o dos en tu puerto.</translation>
    </message>
    <message>
        <source>%1 gives the bank %2 for %3.</source>
        <translation>%1 da a la banca %2 por %3.</translation>
    </message>
    <message>
        <source>In a trade, each side must give at least one card.</source>
        <translation>En un cambio, cada parte debe dar al menos una carta.</translation>
    </message>
    <message>
        <source>The same resource cannot be on both sides of a trade.</source>
        <translation>El mismo recurso no puede estar en las dos partes de un cambio.</translation>
    </message>
    <message>
        <source>Offer a trade</source>
        <translation>Ofrecer un cambio</translation>
    </message>
    <message>
        <source>Ask the other players for cards. Each may accept, decline or propose something else.</source>
        <translation>Pide cartas a los demás. Cada uno puede aceptar, rechazar o proponer otra cosa.</translation>
    </message>
    <message>
        <source>You have no cards to offer.</source>
        <translation>No tienes cartas que ofrecer.</translation>
    </message>
    <message>
        <source>%1 offers %2 for %3.</source>
        <translation>%1 ofrece %2 por %3.</translation>
    </message>
    <message>
        <source>%1 accepts.</source>
        <translation>%1 acepta.</translation>
    </message>
    <message>
        <source>%1 declines.</source>
        <translation>%1 no acepta.</translation>
    </message>
    <message>
        <source>%1 would give %2 for %3.</source>
        <translation>%1 daría %2 por %3.</translation>
    </message>
    <message>
        <source>%1 has not answered yet.</source>
        <translation>%1 aún no ha respondido.</translation>
    </message>
    <message>
        <source>Nobody takes the offer.</source>
        <translation>Nadie acepta la oferta.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>You do not have the cards that are asked for.</source>
        <translation>No tienes las cartas que se piden.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Propose something else</source>
        <translation>Proponer otra cosa</translation>
    </message>
    <message>
        <source>You can trade only with somebody who has accepted, or proposed something else.</source>
        <translation>Solo puedes cambiar con alguien que haya aceptado o propuesto otra cosa.</translation>
    </message>
    <message>
        <source>Make the trade</source>
        <translation>Cerrar el cambio</translation>
    </message>
    <message>
        <source>With whom?</source>
        <translation>¿Con quién?</translation>
    </message>
    <message>
        <source>%1 gives %2 to %3, and gets %4.</source>
        <translation>%1 da %2 a %3, y recibe %4.</translation>
    </message>
    <message>
        <source>Withdraw the offer</source>
        <translation>Retirar la oferta</translation>
    </message>
    <message>
        <source>%1 withdraws the offer.</source>
        <translation>%1 retira la oferta.</translation>
    </message>
    <message>
        <source>End my turn</source>
        <translation>Terminar mi turno</translation>
    </message>
    <message>
        <source>Wood in the bank</source>
        <translation>Madera en la banca</translation>
    </message>
    <message>
        <source>Brick in the bank</source>
        <translation>Arcilla en la banca</translation>
    </message>
    <message>
        <source>Wool in the bank</source>
        <translation>Lana en la banca</translation>
    </message>
    <message>
        <source>Wheat in the bank</source>
        <translation>Trigo en la banca</translation>
    </message>
    <message>
        <source>Ore in the bank</source>
        <translation>Mineral en la banca</translation>
    </message>
    <message>
        <source>Knights played</source>
        <translation>Caballeros jugados</translation>
    </message>
    <message>
        <source>Road length</source>
        <translation>Longitud de carretera</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartas en el mazo</translation>
    </message>
    <message>
        <source>It is your turn. Roll the dice.</source>
        <translation>Es tu turno. Tira los dados.</translation>
    </message>
    <message>
        <source>Move the robber. That tile will yield nothing, and you take a card from somebody who has built there.</source>
        <translation>Mueve al ladrón. Esa loseta no producirá, y robas una carta a alguien que haya construido allí.</translation>
    </message>
    <message>
        <source>Choose from whom to take a card.</source>
        <translation>Elige a quién robar una carta.</translation>
    </message>
    <message>
        <source>%1 is placing a settlement.</source>
        <translation>%1 está colocando un poblado.</translation>
    </message>
    <message>
        <source>%1 is placing a road.</source>
        <translation>%1 está colocando una carretera.</translation>
    </message>
    <message>
        <source>%1 is about to roll.</source>
        <translation>%1 va a tirar.</translation>
    </message>
    <message>
        <source>%1 has rolled a 7. Those with more than seven cards give up half.</source>
        <translation>%1 ha sacado un 7. Quienes tienen más de siete cartas entregan la mitad.</translation>
    </message>
    <message>
        <source>%1 is moving the robber.</source>
        <translation>%1 está moviendo al ladrón.</translation>
    </message>
    <message>
        <source>%1 is choosing from whom to take a card.</source>
        <translation>%1 está eligiendo a quién robar una carta.</translation>
    </message>
    <message>
        <source>%1 is looking for a trade.</source>
        <translation>%1 busca un cambio.</translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation>Ha ganado %1.</translation>
    </message>
    <message>
        <source>A 7! You hold more than seven cards, so give up %1.</source>
        <translation>¡Un 7! Tienes más de siete cartas, así que entrega %1.</translation>
    </message>
    <message>
        <source>Place your second settlement. You get a card from each tile around it at once.</source>
        <translation>Coloca tu segundo poblado. Recibes al momento una carta de cada loseta que lo rodea.</translation>
    </message>
    <message>
        <source>%1 is trading and building.</source>
        <translation>%1 está comerciando y construyendo.</translation>
    </message>
    <message>
        <source>Longest road: %1.</source>
        <translation>Carretera más larga: %1.</translation>
    </message>
    <message>
        <source>Largest army: %1.</source>
        <translation>Mayor ejército: %1.</translation>
    </message>
    <message>
        <source>With your hidden cards, you have %1 points.</source>
        <translation>Con tus cartas ocultas, tienes %1 puntos.</translation>
    </message>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tres</translation>
    </message>
    <message>
        <source>four a</source>
        <translation>cuatro a</translation>
    </message>
    <message>
        <source>four b</source>
        <translation>cuatro b</translation>
    </message>
    <message>
        <source>four c</source>
        <translation>cuatro c</translation>
    </message>
    <message>
        <source>five a</source>
        <translation>cinco a</translation>
    </message>
    <message>
        <source>five b</source>
        <translation>cinco b</translation>
    </message>
    <message>
        <source>five c</source>
        <translation>cinco c</translation>
    </message>
    <message>
        <source>five d</source>
        <translation>cinco d</translation>
    </message>
    <message>
        <source>six a</source>
        <translation>seis a</translation>
    </message>
    <message>
        <source>six b</source>
        <translation>seis b</translation>
    </message>
    <message>
        <source>six c</source>
        <translation>seis c</translation>
    </message>
    <message>
        <source>six d</source>
        <translation>seis d</translation>
    </message>
    <message>
        <source>six e</source>
        <translation>seis e</translation>
    </message>
    <message>
        <source>six f</source>
        <translation>seis f</translation>
    </message>
    <message>
        <source>six g</source>
        <translation>seis g</translation>
    </message>
    <message>
        <source>six h</source>
        <translation>seis h</translation>
    </message>
    <message>
        <source>six i</source>
        <translation>seis i</translation>
    </message>
    <message>
        <source>six j</source>
        <translation>seis j</translation>
    </message>
    <message>
        <source>six k</source>
        <translation>seis k</translation>
    </message>
    <message>
        <source>six l</source>
        <translation>seis l</translation>
    </message>
    <message>
        <source>A card costs wool, wheat and ore, and stays secret until you play it. You may play one in each of your turns, even before rolling, but not one that you bought in that turn.

A knight (14 cards) moves the robber and takes a card, as after a seven, but nobody discards. The first to have played three has the largest army, until somebody has played more.

Road building (2) gives two free roads. Year of plenty (2) gives any two cards from the bank. Monopoly (2) makes the others give you all their cards of one resource.

A victory point (5) counts from the moment that you buy it, and stays hidden until the game ends.</source>
        <translation>Una carta cuesta lana, trigo y mineral, y es secreta hasta que la juegas. Puedes jugar una en cada uno de tus turnos, incluso antes de tirar, pero no la que hayas comprado en ese turno.

Un caballero (14 cartas) mueve al ladrón y roba una carta, como tras un siete, pero nadie se descarta. El primero que juegue tres tiene el mayor ejército, hasta que alguien juegue más.

Construcción de carreteras (2) da dos carreteras gratis. Año de abundancia (2) da dos cartas cualesquiera de la banca. Monopolio (2) obliga a los demás a darte todas sus cartas de un recurso.

Un punto de victoria (5) cuenta desde que lo compras, y queda oculto hasta el final de la partida.</translation>
    </message>
    <message>
        <source>Nobody gets anything.</source>
        <translation>Nadie recibe nada.</translation>
    </message>
    <message>
        <source>%1 holds %2 cards, and must give up %3.</source>
        <translation>%1 tiene %2 cartas y debe entregar %3.</translation>
    </message>
    <message>
        <source>Every tile with that number yields. A 7 wakes the robber.</source>
        <translation>Producen todas las losetas con ese número. Un 7 despierta al ladrón.</translation>
    </message>
    <message>
        <source>%1 moves the robber to the desert.</source>
        <translation>%1 lleva al ladrón al desierto.</translation>
    </message>
    <message>
        <source>%1 moves the robber to the %2 that yields %3.</source>
        <translation>%1 lleva al ladrón al %2 que produce %3.</translation>
    </message>
    <message>
        <source>You draw a knight. From your next turn on, it can move the robber.</source>
        <translation>Robas un caballero. Desde tu próximo turno, puede mover al ladrón.</translation>
    </message>
    <message>
        <source>You draw road building. From your next turn on, it can build two free roads.</source>
        <translation>Robas construcción de carreteras. Desde tu próximo turno, permite construir dos carreteras gratis.</translation>
    </message>
    <message>
        <source>You draw year of plenty. From your next turn on, it can take two cards from the bank.</source>
        <translation>Robas año de abundancia. Desde tu próximo turno, permite tomar dos cartas de la banca.</translation>
    </message>
    <message>
        <source>You draw monopoly. From your next turn on, it can take all of one resource from the others.</source>
        <translation>Robas monopolio. Desde tu próximo turno, permite quitar a los demás todo lo de un recurso.</translation>
    </message>
    <message>
        <source>You draw a victory point. It counts at once, and nobody sees it until the game ends.</source>
        <translation>Robas un punto de victoria. Cuenta al momento, y nadie lo ve hasta el final de la partida.</translation>
    </message>
    <message>
        <source>%1 plays a knight.</source>
        <translation>%1 juega un caballero.</translation>
    </message>
    <message>
        <source>%1 plays road building.</source>
        <translation>%1 juega construcción de carreteras.</translation>
    </message>
    <message>
        <source>%1 plays year of plenty.</source>
        <translation>%1 juega año de abundancia.</translation>
    </message>
    <message>
        <source>%1 plays monopoly.</source>
        <translation>%1 juega monopolio.</translation>
    </message>
    <message>
        <source>Build two free roads.</source>
        <translation>Construye dos carreteras gratis.</translation>
    </message>
    <message>
        <source>Say what you would give instead, and what you want for it.</source>
        <translation>Di qué darías en su lugar, y qué quieres a cambio.</translation>
    </message>
    <message>
        <source>Place a free road beside your new settlement. Point it to where you would like to settle next.</source>
        <translation>Coloca una carretera gratis junto a tu nuevo poblado. Dirígela adonde quieras asentarte después.</translation>
    </message>
    <message>
        <source>The dice are rolling.</source>
        <translation>Los dados están rodando.</translation>
    </message>
    <message>
        <source>A 7! Wait while those with more than seven cards give up half. Then you move the robber.</source>
        <translation>¡Un 7! Espera a que quienes tienen más de siete cartas entreguen la mitad. Luego mueves al ladrón.</translation>
    </message>
    <message>
        <source>You are taking a card.</source>
        <translation>Estás robando una carta.</translation>
    </message>
    <message>
        <source>You are drawing a card.</source>
        <translation>Estás robando una carta del mazo.</translation>
    </message>
    <message>
        <source>Place a free settlement on a corner. It collects from the tiles around it, and 6, 8, 5 and 9 come up most.</source>
        <translation>Coloca un poblado gratis en una esquina. Cobra de las losetas que lo rodean, y 6, 8, 5 y 9 son los que más salen.</translation>
    </message>
    <message>
        <source>Place the first of your free roads.</source>
        <translation>Coloca la primera de tus carreteras gratis.</translation>
    </message>
    <message>
        <source>Place your second free road.</source>
        <translation>Coloca tu segunda carretera gratis.</translation>
    </message>
    <message>
        <source>Build and trade as much as you like, and then end your turn.</source>
        <translation>Construye y comercia cuanto quieras, y luego termina tu turno.</translation>
    </message>
    <message>
        <source>You have no resource cards. End your turn when you are ready.</source>
        <translation>No tienes cartas de recurso. Termina tu turno cuando quieras.</translation>
    </message>
    <message>
        <source>Your cards do not pay for anything yet. Trade for what you lack, or end your turn.</source>
        <translation>Tus cartas aún no pagan nada. Cambia por lo que te falte, o termina tu turno.</translation>
    </message>
    <message>
        <source>Wait for answers to your offer, or withdraw it.</source>
        <translation>Espera las respuestas a tu oferta, o retírala.</translation>
    </message>
    <message>
        <source>Somebody is willing. Make the trade, or withdraw your offer.</source>
        <translation>Alguien está dispuesto. Cierra el cambio, o retira tu oferta.</translation>
    </message>
    <message>
        <source>%1 offers you %2, and wants %3 for it.</source>
        <translation>%1 te ofrece %2, y quiere %3 a cambio.</translation>
    </message>
    <message>
        <source>Your harbour takes three of a kind for any one card.</source>
        <translation>Tu puerto acepta tres cartas iguales por una cualquiera.</translation>
    </message>
    <message>
        <source>Your harbour takes %1 for any one card.</source>
        <translation>Tu puerto acepta %1 por una carta cualquiera.</translation>
    </message>
    <message>
        <source>You hold more than seven cards, so a 7 would cost you half.</source>
        <translation>Tienes más de siete cartas, así que un 7 te costaría la mitad.</translation>
    </message>
    <message>
        <source>%1 has yet to discard.</source>
        <translation>%1 aún tiene que descartarse.</translation>
    </message>
    <message>
        <source>Hedgerows</source>
        <translation>Setos</translation>
    </message>
    <message>
        <source>Plant hedges on edges and a few oaks on corners. Whoever first has three round a field wins its points.</source>
        <translation>Planta setos en las aristas y unos pocos robles en las esquinas. Quien primero tenga tres alrededor de un campo gana sus puntos.</translation>
    </message>
    <message>
        <source>Oaks for each side.</source>
        <translation>Robles de cada bando.</translation>
    </message>
    <message>
        <source>How many hedges and oaks win a field.</source>
        <translation>Cuántos setos y robles ganan un campo.</translation>
    </message>
    <message>
        <source>A hedge grows there already.</source>
        <translation>Ahí ya crece un seto.</translation>
    </message>
    <message>
        <source>Plant beside a field that is still open.</source>
        <translation>Planta junto a un campo que siga abierto.</translation>
    </message>
    <message>
        <source>An oak grows there already.</source>
        <translation>Ahí ya crece un roble.</translation>
    </message>
    <message>
        <source>That is more than half of the 27 points.</source>
        <translation>Eso es más de la mitad de los 27 puntos.</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>seto</translation>
    </message>
    <message>
        <source>hedges</source>
        <translation>setos</translation>
    </message>
    <message>
        <source>oak</source>
        <translation>roble</translation>
    </message>
    <message>
        <source>oaks</source>
        <translation>robles</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>{=f}oveja{pl:s}</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>rim</source>
        <translation>borde</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>anillo</translation>
    </message>
    <message>
        <source>Oaks</source>
        <translation>Robles</translation>
    </message>
    <message>
        <source>need</source>
        <translation>necesarios</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>Necesarios</translation>
    </message>
    <message>
        <source>Step forward, and jump over the other side&apos;s men to capture them. Take them all, or reach the far row, to win.</source>
        <translation>Avanza y salta sobre las fichas del otro bando para capturarlas. Captúralas todas o llega a la última fila para ganar.</translation>
    </message>
    <message>
        <source>A man steps forward, straight or diagonally, onto an empty cell.</source>
        <translation>Una ficha avanza, en línea recta o en diagonal, a una casilla vacía.</translation>
    </message>
    <message>
        <source>A man has reached the far row.</source>
        <translation>Una ficha ha llegado a la última fila.</translation>
    </message>
</context>
<context>
    <name>games/man</name>
    <message>
        <source>man</source>
        <translation>{=f}ficha</translation>
    </message>
    <message>
        <source>men</source>
        <translation>{=f}fichas</translation>
    </message>
</context>
<context>
    <name>games/man king</name>
    <message>
        <source>man</source>
        <translation>{=f}ficha</translation>
    </message>
    <message>
        <source>men</source>
        <translation>{=f}fichas</translation>
    </message>
    <message>
        <source>king</source>
        <translation>{=f}dama</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>{=f}damas</translation>
    </message>
</context>
<context>
    <name>games/one two i3 v3 i4 l4 o4 t4 z4 f5 i5 l5 n5 p5 t5 u5 v5 w5 x5 y5 z5</name>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
</context>
<context>
    <name>games/one two three four_a four_b four_c five_a five_b five_c five_d six_a six_b six_c six_d six_e six_f six_g six_h six_i six_j six_k six_l</name>
    <message>
        <source>one</source>
        <translation>uno</translation>
    </message>
    <message>
        <source>two</source>
        <translation>dos</translation>
    </message>
</context>
<context>
    <name>games/pawn</name>
    <message>
        <source>pawn</source>
        <translation>peón</translation>
    </message>
    <message>
        <source>pawns</source>
        <translation>peones</translation>
    </message>
</context>
<context>
    <name>games/pawn fence</name>
    <message>
        <source>pawn</source>
        <translation>peón</translation>
    </message>
    <message>
        <source>pawns</source>
        <translation>peones</translation>
    </message>
</context>
<context>
    <name>games/pawn knight bishop rook queen king</name>
    <message>
        <source>pawn</source>
        <translation>peón</translation>
    </message>
    <message>
        <source>pawns</source>
        <translation>peones</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>reyes</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>caballo</translation>
    </message>
</context>
<context>
    <name>games/road settlement city robber wood brick wool wheat ore knight road_building year_of_plenty monopoly victory_point</name>
    <message>
        <source>knight</source>
        <translation>caballero</translation>
    </message>
</context>
<context>
    <name>games/stone</name>
    <message>
        <source>stone</source>
        <translation>{=f}piedra</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>{=f}piedras</translation>
    </message>
</context>
<context>
    <name>games/stone rock</name>
    <message>
        <source>stone</source>
        <translation>{=f}piedra</translation>
    </message>
    <message>
        <source>stones</source>
        <translation>{=f}piedras</translation>
    </message>
</context>
<context>
    <name>gui</name>
    <message>
        <source>The piece that is lit comes first.</source>
        <translation>Primero va la pieza iluminada.</translation>
    </message>
    <message>
        <source>The table is still being read.</source>
        <translation>Aún se está leyendo la mesa.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Todavía no es tu turno.</translation>
    </message>
    <message>
        <source>Set up a table first.</source>
        <translation>Prepara antes una mesa.</translation>
    </message>
    <message>
        <source>Give at least one seat to visitors.</source>
        <translation>Da al menos un puesto a los visitantes.</translation>
    </message>
    <message>
        <source>The two PINs differ. Type them again.</source>
        <translation>Los dos PIN no coinciden. Vuelve a escribirlos.</translation>
    </message>
    <message>
        <source>This table has no camera. Open it in the wizard, and choose one.</source>
        <translation>Esta mesa no tiene cámara. Ábrela en el asistente y elige una.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>The camera has not been calibrated yet.</source>
        <translation>La cámara aún no está calibrada.</translation>
    </message>
    <message>
        <source>%1 The current match has this camera.</source>
        <translation>%1 La partida actual usa esta cámara.</translation>
    </message>
    <message>
        <source>The game starts from a saved position. Change that on the Test tab.</source>
        <translation>El juego empieza desde una posición guardada. Cámbialo en la pestaña Prueba.</translation>
    </message>
    <message>
        <source>The dice or the card come first.</source>
        <translation>Primero van los dados o la carta.</translation>
    </message>
    <message>
        <source>Put the board and the seats right first.</source>
        <translation>Corrige antes el tablero y los puestos.</translation>
    </message>
    <message>
        <source>%1 is connecting.</source>
        <translation>%1 se está conectando.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1: a punto.</translation>
    </message>
    <message>
        <source>%1 is trying again.</source>
        <translation>%1 lo está reintentando.</translation>
    </message>
    <message>
        <source>%1 has no more to give.</source>
        <translation>%1 no tiene nada más que dar.</translation>
    </message>
    <message>
        <source>%1 has failed.</source>
        <translation>%1 ha fallado.</translation>
    </message>
    <message>
        <source>The virtual table&apos;s plug-in is not installed.</source>
        <translation>El complemento de la mesa virtual no está instalado.</translation>
    </message>
    <message>
        <source>This match is not being saved. %1</source>
        <translation>Esta partida no se está guardando. %1</translation>
    </message>
    <message>
        <source>This match is played on the screen. %1</source>
        <translation>Esta partida se juega en la pantalla. %1</translation>
    </message>
    <message>
        <source>The match could not be copied into %1.</source>
        <translation>No se ha podido copiar la partida en %1.</translation>
    </message>
    <message>
        <source>Its table has been set up for another game since.</source>
        <translation>Su mesa se ha preparado después para otro juego.</translation>
    </message>
    <message>
        <source>Choose the version to compare with.</source>
        <translation>Elige la versión con la que comparar.</translation>
    </message>
    <message>
        <source>Give the opponent a name first.</source>
        <translation>Ponle antes un nombre al rival.</translation>
    </message>
    <message>
        <source>The match on the Play page is of another game.</source>
        <translation>La partida de la página Jugar es de otro juego.</translation>
    </message>
    <message>
        <source>%1 positions, %2 MiB</source>
        <translation>%1 posiciones, %2 MiB</translation>
    </message>
    <message>
        <source>Tick at least two players.</source>
        <translation>Marca al menos dos jugadores.</translation>
    </message>
    <message>
        <source>Choose a game first.</source>
        <translation>Elige antes un juego.</translation>
    </message>
    <message>
        <source>QR code for %1</source>
        <translation>Código QR de %1</translation>
    </message>
    <message>
        <source>Plays board games on the screen, on a virtual table or on a real one.</source>
        <translation>Juega a juegos de mesa en la pantalla, en una mesa virtual o en una de verdad.</translation>
    </message>
    <message>
        <source>A game, table or record to open, or a link to a match.</source>
        <translation>Un juego, una mesa o un registro que abrir, o un enlace a una partida.</translation>
    </message>
    <message>
        <source>The last match could not be resumed. %1</source>
        <translation>No se ha podido reanudar la última partida. %1</translation>
    </message>
    <message>
        <source>The event could not be resumed, and its file now ends in .bak. %1</source>
        <translation>No se ha podido reanudar el evento, y su archivo acaba ahora en .bak. %1</translation>
    </message>
    <message>
        <source>That piece cannot lie that way.</source>
        <translation>Esa pieza no puede ir así.</translation>
    </message>
    <message>
        <source>Choose a piece from the tray first.</source>
        <translation>Elige antes una pieza de la bandeja.</translation>
    </message>
    <message>
        <source>Choose a piece on the board, or one from the tray.</source>
        <translation>Elige una pieza del tablero o de la bandeja.</translation>
    </message>
    <message>
        <source>No legal move goes on with %1.</source>
        <translation>Ninguna jugada legal sigue con %1.</translation>
    </message>
    <message>
        <source>Printing was not finished. Check the printer and the range of pages, or save a PDF and print that.</source>
        <translation>La impresión no ha terminado. Revisa la impresora y el intervalo de páginas, o guarda un PDF e imprímelo.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Se ha copiado la posición.</translation>
    </message>
    <message>
        <source>The game has been copied as %1.</source>
        <translation>Se ha copiado la partida como %1.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Your changes cannot be kept. Save them elsewhere, or discard them. %1</source>
        <translation>No se pueden conservar tus cambios. Guárdalos en otro sitio o descártalos. %1</translation>
    </message>
    <message>
        <source>This match is still on the Play page. Start another, and then delete it.</source>
        <translation>Esta partida sigue en la página Jugar. Empieza otra y luego elimínala.</translation>
    </message>
    <message>
        <source>It cannot be deleted: %1</source>
        <translation>No se puede eliminar: %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>This game has changed in its file since it was opened, so the file is left as it is. Use Save as.</source>
        <translation>Esta partida ha cambiado en su archivo desde que se abrió, así que el archivo se deja como está. Usa Guardar como.</translation>
    </message>
    <message>
        <source>This table has no projector or lights.</source>
        <translation>Esta mesa no tiene proyector ni luces.</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Otro archivo…</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Abrir una mesa</translation>
    </message>
    <message>
        <source>Tables (*.tafla-table)</source>
        <translation>Mesas (*.tafla-table)</translation>
    </message>
    <message>
        <source>Give the table a name that does not begin with a dot and has none of these signs: %1</source>
        <translation>Ponle a la mesa un nombre que no empiece por un punto ni tenga ninguno de estos signos: %1</translation>
    </message>
    <message>
        <source>There is already a table called &quot;%1&quot;. Choose another name.</source>
        <translation>Ya hay una mesa llamada «%1». Elige otro nombre.</translation>
    </message>
    <message>
        <source>Before the change</source>
        <translation>Antes del cambio</translation>
    </message>
    <message>
        <source>After the change</source>
        <translation>Después del cambio</translation>
    </message>
    <message>
        <source>Event mode takes moves from the board alone, and this game needs a screen for its cards and actions. Host it in the Lobby, to be played from phones.</source>
        <translation>El modo evento solo toma jugadas del tablero, y este juego necesita una pantalla para sus cartas y acciones. Alójalo en la Sala para jugarlo con móviles.</translation>
    </message>
    <message>
        <source>Answer the question beside the board first.</source>
        <translation>Responde antes a la pregunta que hay junto al tablero.</translation>
    </message>
    <message>
        <source>Opens on the Play page, not on the last one shown.</source>
        <translation>Abre la página «Jugar», no la última que se mostró.</translation>
    </message>
</context>
<context>
    <name>hextiles</name>
    <message>
        <source>%1 speaks only SMBus, and the tiles need plain I2C.</source>
        <translation>%1 solo admite SMBus, y las losetas necesitan I2C normal.</translation>
    </message>
    <message>
        <source>Something holds a line of the bus %1 low. Look for a crooked connector.</source>
        <translation>Algo mantiene a nivel bajo una línea del bus %1. Busca un conector torcido.</translation>
    </message>
    <message>
        <source>The simulated bus does not answer.</source>
        <translation>El bus simulado no responde.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The tiles have no test &quot;%1&quot;.</source>
        <translation>Las losetas no tienen la prueba «%1».</translation>
    </message>
    <message>
        <source>There is no %2 bus at %1. On a Raspberry Pi, switch it on with raspi-config.</source>
        <translation>No hay ningún bus %2 en %1. En una Raspberry Pi, actívalo con raspi-config.</translation>
    </message>
    <message>
        <source>You are not in the group that may use %1 (%2).</source>
        <translation>No estás en el grupo que puede usar %1 (%2).</translation>
    </message>
    <message>
        <source>%1 is not an %2 bus.</source>
        <translation>%1 no es un bus %2.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>No se puede usar %1: %2.</translation>
    </message>
    <message>
        <source>This game&apos;s board does not fit on the hex tiles, which are 19 hexagons in rows of 3, 4, 5, 4 and 3.</source>
        <translation>El tablero de este juego no cabe en las losetas hexagonales, que son 19 hexágonos en filas de 3, 4, 5, 4 y 3.</translation>
    </message>
    <message>
        <source>tile %1 (row %2, place %3)</source>
        <translation>la loseta %1 (fila %2, posición %3)</translation>
    </message>
    <message>
        <source>tile %1 (row %2, place %3: %4)</source>
        <translation>la loseta %1 (fila %2, posición %3: %4)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>north-east on %1</source>
        <translation>noreste en %1</translation>
    </message>
    <message>
        <source>east on %1</source>
        <translation>este en %1</translation>
    </message>
    <message>
        <source>south-east on %1</source>
        <translation>sureste en %1</translation>
    </message>
    <message>
        <source>south-west on %1</source>
        <translation>suroeste en %1</translation>
    </message>
    <message>
        <source>west on %1</source>
        <translation>oeste en %1</translation>
    </message>
    <message>
        <source>north-west on %1</source>
        <translation>noroeste en %1</translation>
    </message>
    <message>
        <source>Everything is lit. Does a meter show 4.75 to 5.25 V at the far end of the strip?</source>
        <translation>Todo está encendido. ¿Marca un multímetro de 4,75 a 5,25 V en el extremo lejano de la tira?</translation>
    </message>
    <message>
        <source>Check the 3.3 V wire, and unplug one tile after another to find a short.</source>
        <translation>Revisa el cable de 3,3 V, y desconecta una loseta tras otra para encontrar un cortocircuito.</translation>
    </message>
    <message>
        <source>Check the 5 V supply, or feed the strip at both ends.</source>
        <translation>Revisa la alimentación de 5 V, o alimenta la tira por ambos extremos.</translation>
    </message>
    <message>
        <source>Both supplies hold.</source>
        <translation>Las dos alimentaciones aguantan.</translation>
    </message>
    <message>
        <source>Does it show 3.1 to 3.5 V at the tile farthest from the supply?</source>
        <translation>¿Marca de 3,1 a 3,5 V en la loseta más alejada de la fuente?</translation>
    </message>
    <message>
        <source>Looking for both chips of every tile…</source>
        <translation>Buscando los dos chips de cada loseta…</translation>
    </message>
    <message>
        <source>All 19 tiles answer, with both chips.</source>
        <translation>Responden las 19 losetas, con sus dos chips.</translation>
    </message>
    <message>
        <source>Each of them lights on every tile.</source>
        <translation>Todas se encienden en todas las losetas.</translation>
    </message>
    <message>
        <source>On the tiles that stayed dark, check the LEDs and joints of these channels: %1.</source>
        <translation>En las losetas que no se encendieron, revisa los LED y las soldaduras de estos canales: %1.</translation>
    </message>
    <message>
        <source>Does a green lamp blink on every tile?</source>
        <translation>¿Parpadea una luz verde en todas las losetas?</translation>
    </message>
    <message>
        <source>Does an orange lamp blink on every tile?</source>
        <translation>¿Parpadea una luz naranja en todas las losetas?</translation>
    </message>
    <message>
        <source>Does a red lamp blink on every tile?</source>
        <translation>¿Parpadea una luz roja en todas las losetas?</translation>
    </message>
    <message>
        <source>Does a blue lamp blink on every tile?</source>
        <translation>¿Parpadea una luz azul en todas las losetas?</translation>
    </message>
    <message>
        <source>Does a violet lamp blink on every tile?</source>
        <translation>¿Parpadea una luz violeta en todas las losetas?</translation>
    </message>
    <message>
        <source>Does a white lamp blink on every tile?</source>
        <translation>¿Parpadea una luz blanca en todas las losetas?</translation>
    </message>
    <message>
        <source>Does a yellow lamp blink on every tile?</source>
        <translation>¿Parpadea una luz amarilla en todas las losetas?</translation>
    </message>
    <message>
        <source>Does the lower left bar blink on every display?</source>
        <translation>¿Parpadea la barra inferior izquierda en todos los visores?</translation>
    </message>
    <message>
        <source>Does the bottom bar blink on every display?</source>
        <translation>¿Parpadea la barra inferior en todos los visores?</translation>
    </message>
    <message>
        <source>Does the lower right bar blink on every display?</source>
        <translation>¿Parpadea la barra inferior derecha en todos los visores?</translation>
    </message>
    <message>
        <source>Does the dot blink on every display?</source>
        <translation>¿Parpadea el punto en todos los visores?</translation>
    </message>
    <message>
        <source>Does the upper right bar blink on every display?</source>
        <translation>¿Parpadea la barra superior derecha en todos los visores?</translation>
    </message>
    <message>
        <source>Does the top bar blink on every display?</source>
        <translation>¿Parpadea la barra superior en todos los visores?</translation>
    </message>
    <message>
        <source>Does the upper left bar blink on every display?</source>
        <translation>¿Parpadea la barra superior izquierda en todos los visores?</translation>
    </message>
    <message>
        <source>Does the middle bar blink on every display?</source>
        <translation>¿Parpadea la barra central en todos los visores?</translation>
    </message>
    <message>
        <source>These buttons were not heard by themselves: %1.</source>
        <translation>Estos botones no se detectaron por separado: %1.</translation>
    </message>
    <message>
        <source>These came together, so look for a short: %1.</source>
        <translation>Estos llegaron juntos, así que busca un cortocircuito: %1.</translation>
    </message>
    <message>
        <source>All 114 buttons work, each on a bit of its own.</source>
        <translation>Funcionan los 114 botones, cada uno en su propio bit.</translation>
    </message>
    <message>
        <source>Press every button by itself, in any order. Each tile shows how many of its own are left. In all: %1.</source>
        <translation>Pulsa cada botón por separado, en cualquier orden. Cada loseta muestra cuántos le faltan. En total: %1.</translation>
    </message>
    <message>
        <source>The rest do nothing</source>
        <translation>El resto no hace nada</translation>
    </message>
    <message>
        <source>No tile answers. Check the cable to the first one, and the 3.3 V supply.</source>
        <translation>No responde ninguna loseta. Revisa el cable de la primera y la alimentación de 3,3 V.</translation>
    </message>
    <message>
        <source>Check the connector of %1. Until then, play can go on by phone or screen.</source>
        <translation>Revisa el conector de %1. Mientras, se puede seguir jugando con el móvil o la pantalla.</translation>
    </message>
    <message>
        <source>The lamps&apos; chip is missing on %1.</source>
        <translation>Falta el chip de las luces en %1.</translation>
    </message>
    <message>
        <source>The buttons&apos; chip is missing on %1.</source>
        <translation>Falta el chip de los botones en %1.</translation>
    </message>
    <message>
        <source>Stuck buttons are ignored: %1.</source>
        <translation>Se ignoran los botones atascados: %1.</translation>
    </message>
    <message>
        <source>The simulated bus cannot be made: %1</source>
        <translation>No se puede crear el bus simulado: %1</translation>
    </message>
    <message>
        <source>The strip needs a larger buffer for %1. Add spidev.bufsiz=8192 to the kernel&apos;s command line, and restart.</source>
        <translation>La tira necesita un búfer mayor para %1. Añade spidev.bufsiz=8192 a la línea de comandos del núcleo y reinicia.</translation>
    </message>
</context>
<context>
    <name>language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language. Say so if a machine made the translation.</extracomment>
        <translation>Español (traducción automática)</translation>
    </message>
    <message>
        <source>Tafla will use this language when you next start it.</source>
        <translation>Tafla usará este idioma la próxima vez que lo inicies.</translation>
    </message>
</context>
<context>
    <name>leds</name>
    <message>
        <source>Waiting for the controller on %1.</source>
        <translation>Esperando al controlador de %1.</translation>
    </message>
    <message>
        <source>The controller on %1 has started afresh, so the lights are sent again.</source>
        <translation>El controlador de %1 se ha reiniciado, así que se vuelven a enviar las luces.</translation>
    </message>
    <message>
        <source>The controller on %1 sent noise, so the lights are sent again.</source>
        <translation>El controlador de %1 ha enviado ruido, así que se vuelven a enviar las luces.</translation>
    </message>
    <message>
        <source>No picture of the board has come. Add a calibrated camera to the table, or map the LEDs by hand.</source>
        <translation>No ha llegado ninguna imagen del tablero. Añade a la mesa una cámara calibrada, o asigna los LED a mano.</translation>
    </message>
    <message>
        <source>Clear the board, and keep hands out of the camera&apos;s view.</source>
        <translation>Vacía el tablero y mantén las manos fuera de la vista de la cámara.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Looking at the dark board…</source>
        <translation>Mirando el tablero apagado…</translation>
    </message>
    <message>
        <source>Looking for LED %1…</source>
        <translation>Buscando el LED %1…</translation>
    </message>
    <message>
        <source>That was the last</source>
        <translation>Ese era el último</translation>
    </message>
    <message>
        <source>Adalight needs a serial port, as in leds:port=/dev/ttyACM0.</source>
        <translation>Adalight necesita un puerto serie, como en leds:port=/dev/ttyACM0.</translation>
    </message>
    <message>
        <source>The sparse protocol needs a serial port, as in leds:port=/dev/ttyACM0.</source>
        <translation>El protocolo sparse necesita un puerto serie, como en leds:port=/dev/ttyACM0.</translation>
    </message>
    <message>
        <source>DDP needs the controller&apos;s address, as in leds:host=HOST:PORT.</source>
        <translation>DDP necesita la dirección del controlador, como en leds:host=HOST:PORT.</translation>
    </message>
    <message>
        <source>The LEDs need either a port, for a controller on USB, or a host, for DDP.</source>
        <translation>Los LED necesitan port, para un controlador por USB, o host, para DDP.</translation>
    </message>
    <message>
        <source>The host &quot;%1&quot; should be a name or an address, with :PORT from 1 to 65535 if that is not 4048.</source>
        <translation>El host «%1» debe ser un nombre o una dirección, con :PORT de 1 a 65535 si no es 4048.</translation>
    </message>
    <message>
        <source>Nothing on the network is called %1.</source>
        <translation>Nada en la red se llama %1.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>No se puede conectar con %1: %2</translation>
    </message>
    <message>
        <source>%1 LEDs need %2 mA at their dimmest, but the setting current allows %3 mA.</source>
        <translation>%1 LED necesitan %2 mA con el brillo mínimo, pero el ajuste current permite %3 mA.</translation>
    </message>
    <message>
        <source>With sites=%1 there is nothing to light, since this game puts no pieces there.</source>
        <translation>Con sites=%1 no hay nada que iluminar, pues este juego no pone piezas ahí.</translation>
    </message>
    <message>
        <source>The LED mapping has format %1, which needs a newer Tafla.</source>
        <translation>La asignación de LED tiene el formato %1, que necesita un Tafla más reciente.</translation>
    </message>
    <message>
        <source>The LED mapping puts LED %1 at &quot;%2&quot;, which is not on this board. Choose another layout, and map the LEDs again.</source>
        <translation>La asignación pone el LED %1 en «%2», que no está en este tablero. Elige otra disposición y vuelve a asignar los LED.</translation>
    </message>
    <message>
        <source>The LED mapping lists no LEDs. Choose another layout, and map the LEDs again.</source>
        <translation>La asignación no contiene ningún LED. Elige otra disposición y vuelve a asignar los LED.</translation>
    </message>
    <message>
        <source>This layout has %1 LEDs, and the most is %2.</source>
        <translation>Esta disposición tiene %1 LED, y el máximo es %2.</translation>
    </message>
    <message>
        <source>The setting own has &quot;%1&quot;, but takes seats from 1 to %2, as in 1+2, or all, or turn.</source>
        <translation>El ajuste own tiene «%1», pero admite puestos de 1 a %2, como 1+2, o all, o turn.</translation>
    </message>
    <message>
        <source>LED %1 is lit. Choose where it is.</source>
        <translation>El LED %1 está encendido. Elige dónde está.</translation>
    </message>
    <message>
        <source>Not on the board</source>
        <translation>Fuera del tablero</translation>
    </message>
    <message>
        <source>%1, and straight on to %2</source>
        <translation>%1, y en línea recta hasta %2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>No LED was found on the board, so the layout stays as it was.</source>
        <translation>No se ha encontrado ningún LED en el tablero, así que la disposición queda como estaba.</translation>
    </message>
    <message>
        <source>LEDs mapped: %1. Cells without an LED: %2.</source>
        <translation>LED asignados: %1. Casillas sin LED: %2.</translation>
    </message>
    <message>
        <source>%1 To go on using this mapping, set the layout to &quot;As mapped&quot; (layout=auto).</source>
        <translation>%1 Para seguir usando esta asignación, pon la disposición en «Según la asignación» (layout=auto).</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>The strip stays dark. Check its supply, that it shares a ground with the controller, and that data goes in at its DIN end.</source>
        <translation>La tira sigue apagada. Revisa su alimentación, que comparta masa con el controlador y que los datos entren por su extremo DIN.</translation>
    </message>
    <message>
        <source>Is every LED an even white, to the very end of the strip?</source>
        <translation>¿Lucen todos los LED un blanco uniforme, hasta el final de la tira?</translation>
    </message>
    <message>
        <source>Colour %1 of 3. Which colour is the strip now?</source>
        <translation>Color %1 de 3. ¿De qué color está ahora la tira?</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>It is dark</source>
        <translation>Está apagada</translation>
    </message>
    <message>
        <source>One colour is missing. The strip may have a fourth, white LED in each pixel, which its controller must be told of.</source>
        <translation>Falta un color. Puede que la tira tenga un cuarto LED, blanco, en cada píxel, lo que hay que indicar a su controlador.</translation>
    </message>
    <message>
        <source>The colours are swapped. Set the colour order to %1 (colours=%2).</source>
        <translation>Los colores están cambiados. Pon el orden de colores en %1 (colours=%2).</translation>
    </message>
    <message>
        <source>White that fades to yellow or red is short of power. Feed the strip at both ends, or lower the current cap.</source>
        <translation>Al blanco que se vuelve amarillo o rojo le falta corriente. Alimenta la tira por ambos extremos, o baja el límite de corriente.</translation>
    </message>
    <message>
        <source>The colours are right.</source>
        <translation>Los colores son correctos.</translation>
    </message>
    <message>
        <source>Does a red light run along all %1 LEDs, from the first to the last?</source>
        <translation>¿Recorre una luz roja los %1 LED, del primero al último?</translation>
    </message>
    <message>
        <source>Data reaches the end of the strip.</source>
        <translation>Los datos llegan al final de la tira.</translation>
    </message>
    <message>
        <source>Where the light stops, a joint or an LED is broken. If it stops at none, the controller may be set up for fewer LEDs.</source>
        <translation>Donde se para la luz hay una unión o un LED roto. Si no es así, puede que el controlador esté configurado para menos LED.</translation>
    </message>
    <message>
        <source>The layout fits the board.</source>
        <translation>La disposición encaja con el tablero.</translation>
    </message>
    <message>
        <source>Is %1 lit, and nothing else?</source>
        <translation>¿Hay luz en %1, y en ningún otro sitio?</translation>
    </message>
    <message>
        <source>Is the column of %1 lit, and nothing else?</source>
        <translation>¿Hay luz en la columna de %1, y en ningún otro sitio?</translation>
    </message>
    <message>
        <source>Check the first corner, the offset and the LEDs a cell, or map the LEDs.</source>
        <translation>Revisa la primera esquina, el desplazamiento y los LED por casilla, o asigna los LED.</translation>
    </message>
    <message>
        <source>Check the direction, the LEDs a cell and the spacing, or map the LEDs.</source>
        <translation>Revisa la dirección, los LED por casilla y el espaciado, o asigna los LED.</translation>
    </message>
    <message>
        <source>Check whether the strip runs back and forth, and the gap, or map the LEDs.</source>
        <translation>Revisa si la tira va y vuelve, y el hueco, o asigna los LED.</translation>
    </message>
    <message>
        <source>An LED is missing or extra along the way. Check the gap, or map the LEDs.</source>
        <translation>Falta o sobra un LED por el camino. Revisa el hueco, o asigna los LED.</translation>
    </message>
    <message>
        <source>The simulated lights cannot listen on this computer: %1</source>
        <translation>Las luces simuladas no pueden escuchar en este ordenador: %1</translation>
    </message>
    <message>
        <source>The controller on %1 speaks version %2 of the sparse protocol, not %3. Flash it with this Tafla&apos;s leds.hex.</source>
        <translation>El controlador de %1 usa la versión %2 del protocolo sparse, no la %3. Grábale el leds.hex de este Tafla.</translation>
    </message>
    <message>
        <source>The layout has %1 LEDs, but the controller on %2 drives only the first %3.</source>
        <translation>La disposición tiene %1 LED, pero el controlador de %2 solo maneja los primeros %3.</translation>
    </message>
    <message>
        <source>The controller on %1 does not answer.</source>
        <translation>El controlador de %1 no responde.</translation>
    </message>
    <message>
        <source>The controller on %1 speaks Adalight. Choose that protocol, or flash it with Tafla&apos;s leds.hex.</source>
        <translation>El controlador de %1 usa Adalight. Elige ese protocolo, o grábale el leds.hex de Tafla.</translation>
    </message>
    <message>
        <source>No greeting has come from %1. Check that it is flashed with Tafla&apos;s leds.hex.</source>
        <translation>No ha llegado ningún saludo de %1. Comprueba que tiene grabado el leds.hex de Tafla.</translation>
    </message>
    <message>
        <source>The LEDs have no test &quot;%1&quot;.</source>
        <translation>Los LED no tienen la prueba «%1».</translation>
    </message>
</context>
<context>
    <name>match</name>
    <message>
        <source>This file exists already, and is left as it is. Choose another name.</source>
        <translation>Este archivo ya existe y se deja como está. Elige otro nombre.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>No existe ese archivo.</translation>
    </message>
    <message>
        <source>The match cannot be saved: its file would pass the limit of %1 MiB.</source>
        <translation>No se puede guardar la partida: su archivo superaría el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The match cannot be saved: %1.</source>
        <translation>No se puede guardar la partida: %1.</translation>
    </message>
    <message>
        <source>A match can be kept only in an ordinary file.</source>
        <translation>Una partida solo se puede guardar en un archivo normal.</translation>
    </message>
    <message>
        <source>This match is already being played. Close it there first, or choose another file.</source>
        <translation>Esta partida ya se está jugando. Ciérrala antes allí, o elige otro archivo.</translation>
    </message>
    <message>
        <source>The match cannot be saved: its file was deleted or replaced.</source>
        <translation>No se puede guardar la partida: su archivo se ha eliminado o sustituido.</translation>
    </message>
    <message>
        <source>The number of seats in this game is %1, not %2.</source>
        <translation>El número de puestos de este juego es %1, no %2.</translation>
    </message>
    <message>
        <source>The match is already being saved in this file.</source>
        <translation>La partida ya se está guardando en este archivo.</translation>
    </message>
</context>
<context>
    <name>net</name>
    <message>
        <source>The server is busy drawing. Try again in a moment.</source>
        <translation>El servidor está ocupado dibujando. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>There is no call %1 /api/%2.</source>
        <translation>No existe la llamada %1 /api/%2.</translation>
    </message>
    <message>
        <source>Give a &quot;name&quot;, as text.</source>
        <translation>Indica «name», como texto.</translation>
    </message>
    <message>
        <source>A name can have %1 characters at most.</source>
        <translation>Un nombre puede tener como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3.</source>
        <translation>«%1» debe ser un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>You are this class&apos;s teacher. To try it as a pupil, use a phone or a private window.</source>
        <translation>Eres el docente de esta clase. Para probarla como alumno, usa un móvil o una ventana privada.</translation>
    </message>
    <message>
        <source>This class is full: it has %1 pupils.</source>
        <translation>Esta clase está completa: tiene %1 alumnos.</translation>
    </message>
    <message>
        <source>Somebody in this class is called %1 already. Please add an initial.</source>
        <translation>Alguien de esta clase ya se llama %1. Añade una inicial, por favor.</translation>
    </message>
    <message>
        <source>&quot;order&quot; lists pupils by their numbers, each once.</source>
        <translation>«order» enumera a los alumnos por su número, una vez cada uno.</translation>
    </message>
    <message>
        <source>Nobody has joined yet.</source>
        <translation>Aún no se ha unido nadie.</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>sin terminar</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>win</source>
        <translation>victoria</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>derrota</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>No class has the code %1. Check it with your teacher.</source>
        <translation>Ninguna clase tiene el código %1. Compruébalo con tu docente.</translation>
    </message>
    <message>
        <source>Only the teacher can do that.</source>
        <translation>Eso solo puede hacerlo el docente.</translation>
    </message>
    <message>
        <source>A class can play %1 rounds. Please begin a new one.</source>
        <translation>Una clase puede jugar %1 rondas. Empieza una nueva, por favor.</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Equipo %1</translation>
    </message>
    <message>
        <source>This game&apos;s rules take too long for a server, which allows %1 ms for loading and %2 ms for a move.</source>
        <translation>Las reglas de este juego tardan demasiado para un servidor, que concede %1 ms para cargar y %2 ms por jugada.</translation>
    </message>
    <message>
        <source>This server has no game &quot;%1&quot;.</source>
        <translation>Este servidor no tiene el juego «%1».</translation>
    </message>
    <message>
        <source>You are calling too often. Wait a moment.</source>
        <translation>Haces demasiadas peticiones. Espera un momento.</translation>
    </message>
    <message>
        <source>Too many players have signed up from your address. Wait a minute.</source>
        <translation>Se han registrado demasiados jugadores desde tu dirección. Espera un minuto.</translation>
    </message>
    <message>
        <source>Too many wrong codes have come from your address. Wait a minute.</source>
        <translation>Han llegado demasiados códigos erróneos desde tu dirección. Espera un minuto.</translation>
    </message>
    <message>
        <source>Too many matches have been made from your address. Wait a minute.</source>
        <translation>Se han creado demasiadas partidas desde tu dirección. Espera un minuto.</translation>
    </message>
    <message>
        <source>Too much has been uploaded from your address. Wait a few minutes.</source>
        <translation>Se han subido demasiados datos desde tu dirección. Espera unos minutos.</translation>
    </message>
    <message>
        <source>The server cannot store anything just now. Try again in a moment.</source>
        <translation>El servidor no puede guardar nada ahora mismo. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
        <source>This server has no match &quot;%1&quot;.</source>
        <translation>Este servidor no tiene la partida «%1».</translation>
    </message>
    <message>
        <source>This match cannot be read. %1</source>
        <translation>No se puede leer esta partida. %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Connected to %1 as %2.</source>
        <translation>Conectado a %1 como %2.</translation>
    </message>
    <message>
        <source>The connection to %1 is lost, and is being tried again.</source>
        <translation>Se ha perdido la conexión con %1 y se está reintentando.</translation>
    </message>
    <message>
        <source>%1 It is being tried again.</source>
        <translation>%1 Se está reintentando.</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
    <message>
        <source>No server can be reached at %1 (%2).</source>
        <translation>No hay ningún servidor accesible en %1 (%2).</translation>
    </message>
    <message>
        <source>This server does not know that personal link. Ask for an invitation.</source>
        <translation>Este servidor no conoce ese enlace personal. Pide una invitación.</translation>
    </message>
    <message>
        <source>Your seat cannot be remembered, so keep your personal link. %1</source>
        <translation>No se puede recordar tu puesto, así que guarda tu enlace personal. %1</translation>
    </message>
    <message>
        <source>Fetching the match…</source>
        <translation>Obteniendo la partida…</translation>
    </message>
    <message>
        <source>The rules that the server has sent are not those of the match.</source>
        <translation>Las reglas que ha enviado el servidor no son las de la partida.</translation>
    </message>
    <message>
        <source>The game of this match cannot be loaded. %1</source>
        <translation>No se puede cargar el juego de esta partida. %1</translation>
    </message>
    <message>
        <source>It cannot be written: %1</source>
        <translation>No se puede escribir: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a server&apos;s address, such as 192.168.1.5:8235, nor a link to a match.</source>
        <translation>«%1» no es la dirección de un servidor, como 192.168.1.5:8235, ni un enlace a una partida.</translation>
    </message>
    <message>
        <source>This link is damaged. Copy the whole of it again.</source>
        <translation>Este enlace está dañado. Vuelve a copiarlo entero.</translation>
    </message>
    <message>
        <source>The match can no longer be followed. %1</source>
        <translation>Ya no se puede seguir la partida. %1</translation>
    </message>
    <message>
        <source>This file holds another match, and is left as it is. Choose another file.</source>
        <translation>Este archivo contiene otra partida y se deja como está. Elige otro archivo.</translation>
    </message>
    <message>
        <source>The match begins when every seat is taken. Still free: %1.</source>
        <translation>La partida empieza cuando estén ocupados todos los puestos. Aún libres: %1.</translation>
    </message>
    <message>
        <source>The match is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>%1 Your move will be sent then.</source>
        <translation>%1 Tu jugada se enviará entonces.</translation>
    </message>
    <message>
        <source>You play %1.</source>
        <translation>Juegas con %1.</translation>
    </message>
    <message>
        <source>You are watching.</source>
        <translation>Estás mirando.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>You have asked to take your move back.</source>
        <translation>Has pedido deshacer tu jugada.</translation>
    </message>
    <message>
        <source>You have offered a draw.</source>
        <translation>Has ofrecido un empate.</translation>
    </message>
    <message>
        <source>You have asked for a pause.</source>
        <translation>Has pedido una pausa.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 pide deshacer una jugada.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 ofrece un empate.</translation>
    </message>
    <message>
        <source>%1 asks for a pause.</source>
        <translation>%1 pide una pausa.</translation>
    </message>
    <message>
        <source>That has to wait until the server can be reached again.</source>
        <translation>Eso tendrá que esperar a que el servidor vuelva a estar accesible.</translation>
    </message>
    <message>
        <source>It is your vote, and your team has yet to decide.</source>
        <translation>Es tu voto, y tu equipo aún no ha decidido.</translation>
    </message>
    <message>
        <source>Your move %1 does not count. %2</source>
        <translation>Tu jugada %1 no cuenta. %2</translation>
    </message>
    <message>
        <source>A move has been taken back since.</source>
        <translation>Después se ha deshecho una jugada.</translation>
    </message>
    <message>
        <source>Another move came first.</source>
        <translation>Otra jugada llegó antes.</translation>
    </message>
    <message>
        <source>A move has been taken back.</source>
        <translation>Se ha deshecho una jugada.</translation>
    </message>
    <message>
        <source>The offer was not taken up.</source>
        <translation>No se ha aceptado la oferta.</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordenador: %1</translation>
    </message>
    <message>
        <source>Seats taken: %1 of %2</source>
        <translation>Puestos ocupados: %1 de %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Being played</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Every seat of this match is taken, but you can watch it.</source>
        <translation>Todos los puestos de esta partida están ocupados, pero puedes verla.</translation>
    </message>
    <message>
        <source>Somebody has %1 already. Please choose another.</source>
        <translation>Alguien tiene ya %1. Elige otro, por favor.</translation>
    </message>
    <message>
        <source>Somebody in this match is called %1 already. Please add an initial.</source>
        <translation>Alguien de esta partida ya se llama %1. Añade una inicial, por favor.</translation>
    </message>
    <message>
        <source>Too much has happened in this match. Please make a new one.</source>
        <translation>Han pasado demasiadas cosas en esta partida. Crea una nueva, por favor.</translation>
    </message>
    <message>
        <source>The match has begun. Your seat is kept for you, unless you resign.</source>
        <translation>La partida ha empezado. Se te guarda el puesto, salvo que abandones.</translation>
    </message>
    <message>
        <source>You have no seat in this match.</source>
        <translation>No tienes puesto en esta partida.</translation>
    </message>
    <message>
        <source>The match begins when every seat is taken.</source>
        <translation>La partida empieza cuando estén ocupados todos los puestos.</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>A move has been taken back since. Look at the match, and move again.</source>
        <translation>Después se ha deshecho una jugada. Mira la partida y vuelve a mover.</translation>
    </message>
    <message>
        <source>The match is at ply %1, not %2. Look at it, and move again.</source>
        <translation>La partida va por la media jugada %1, no la %2. Mírala y vuelve a mover.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>That move is not yours to make.</source>
        <translation>Esa jugada no te corresponde.</translation>
    </message>
    <message>
        <source>Another offer is waiting for its answer.</source>
        <translation>Hay otra oferta esperando respuesta.</translation>
    </message>
    <message>
        <source>You have made no move to take back.</source>
        <translation>No has hecho ninguna jugada que deshacer.</translation>
    </message>
    <message>
        <source>The computer would rather play on.</source>
        <translation>El ordenador prefiere seguir jugando.</translation>
    </message>
    <message>
        <source>No offer is waiting for an answer.</source>
        <translation>No hay ninguna oferta esperando respuesta.</translation>
    </message>
    <message>
        <source>The teacher has paused the class.</source>
        <translation>El docente ha pausado la clase.</translation>
    </message>
    <message>
        <source>It holds an event that this version of Tafla does not know.</source>
        <translation>Contiene un suceso que esta versión de Tafla no conoce.</translation>
    </message>
    <message>
        <source>The match was called off.</source>
        <translation>La partida se ha suspendido.</translation>
    </message>
    <message>
        <source>The teacher has ended this round.</source>
        <translation>El docente ha terminado esta ronda.</translation>
    </message>
    <message>
        <source>%1 has resigned.</source>
        <translation>%1 ha abandonado.</translation>
    </message>
    <message>
        <source>%1 has run out of time.</source>
        <translation>A %1 se le ha acabado el tiempo.</translation>
    </message>
    <message>
        <source>A draw has been agreed.</source>
        <translation>Se ha acordado un empate.</translation>
    </message>
    <message>
        <source>Give the &quot;sites&quot; that were tapped, by their numbers.</source>
        <translation>Indica en «sites» los lugares tocados, por su número.</translation>
    </message>
    <message>
        <source>No legal move goes on with %1.</source>
        <translation>Ninguna jugada legal sigue con %1.</translation>
    </message>
    <message>
        <source>Nobody has voted yet.</source>
        <translation>Aún no ha votado nadie.</translation>
    </message>
    <message>
        <source>&quot;computers&quot; gives seats from 1 to %1 to random, easy, medium or strong.</source>
        <translation>«computers» asigna puestos de 1 a %1 a random, easy, medium o strong.</translation>
    </message>
    <message>
        <source>Leave a seat for yourself.</source>
        <translation>Deja un puesto para ti.</translation>
    </message>
    <message>
        <source>Give the &quot;move&quot; as text.</source>
        <translation>Indica «move» como texto.</translation>
    </message>
    <message>
        <source>A move has been taken back meanwhile.</source>
        <translation>Entretanto se ha deshecho una jugada.</translation>
    </message>
    <message>
        <source>In a team you can only vote on moves.</source>
        <translation>En un equipo solo puedes votar jugadas.</translation>
    </message>
    <message>
        <source>This call needs your token, as &quot;Authorization: Bearer TOKEN&quot;.</source>
        <translation>Esta llamada necesita tu token, como «Authorization: Bearer TOKEN».</translation>
    </message>
    <message>
        <source>This server does not know that token. Sign up again.</source>
        <translation>Este servidor no conoce ese token. Vuelve a registrarte.</translation>
    </message>
    <message>
        <source>Name the &quot;game&quot; to play.</source>
        <translation>Indica en «game» el juego.</translation>
    </message>
    <message>
        <source>This server begins %1 matches a day at most.</source>
        <translation>Este servidor empieza como máximo %1 partidas al día.</translation>
    </message>
    <message>
        <source>A game file can have %1 MiB at most, in chunks of up to %2 KiB.</source>
        <translation>Un archivo de juego puede tener como máximo %1 MiB, en fragmentos de hasta %2 KiB.</translation>
    </message>
    <message>
        <source>Give the chunk as &quot;data&quot;, in base 64.</source>
        <translation>Indica el fragmento como «data», en base 64.</translation>
    </message>
    <message>
        <source>This server has no room for more games.</source>
        <translation>Este servidor no tiene sitio para más juegos.</translation>
    </message>
    <message>
        <source>Chunks have to come in order. Begin again with chunk 0.</source>
        <translation>Los fragmentos deben llegar en orden. Empieza de nuevo por el fragmento 0.</translation>
    </message>
    <message>
        <source>This server has no such chunk of a game.</source>
        <translation>Este servidor no tiene ese fragmento de un juego.</translation>
    </message>
    <message>
        <source>This is no certificate in the PEM format.</source>
        <translation>Esto no es un certificado en formato PEM.</translation>
    </message>
    <message>
        <source>This is no key for that certificate, in the PEM format and without a passphrase.</source>
        <translation>Esto no es una clave para ese certificado, en formato PEM y sin contraseña.</translation>
    </message>
    <message>
        <source>A request can have 64 KiB at most.</source>
        <translation>Una petición puede tener como máximo 64 KiB.</translation>
    </message>
    <message>
        <source>The request is no JSON object. %1</source>
        <translation>La petición no es un objeto JSON. %1</translation>
    </message>
    <message>
        <source>Port %1 of %2 cannot be listened on: %3</source>
        <translation>No se puede escuchar en el puerto %1 de %2: %3</translation>
    </message>
    <message>
        <source>This is a Tafla server. Its calls begin with /api/.</source>
        <translation>Esto es un servidor de Tafla. Sus llamadas empiezan por /api/.</translation>
    </message>
    <message>
        <source>One connection can watch %1 matches at most.</source>
        <translation>Una conexión puede seguir como máximo %1 partidas.</translation>
    </message>
    <message>
        <source>The database failed: %1</source>
        <translation>Ha fallado la base de datos: %1</translation>
    </message>
    <message>
        <source>The database&apos;s address is not of the form postgresql://USER:PASSWORD@HOST:PORT/NAME.</source>
        <translation>La dirección de la base de datos no tiene la forma postgresql://USER:PASSWORD@HOST:PORT/NAME.</translation>
    </message>
    <message>
        <source>Qt&apos;s database driver %1 is not installed.</source>
        <translation>No está instalado el controlador de base de datos %1 de Qt.</translation>
    </message>
    <message>
        <source>The database has format %1, which needs a newer Tafla. This one knows up to %2.</source>
        <translation>La base de datos tiene el formato %1, que necesita un Tafla más reciente. Este conoce hasta el %2.</translation>
    </message>
    <message>
        <source>The match has begun. Ask the others to begin anew.</source>
        <translation>La partida ha empezado. Pide a los demás empezar de nuevo.</translation>
    </message>
    <message>
        <source>The match has not been started yet.</source>
        <translation>La partida aún no se ha iniciado.</translation>
    </message>
    <message>
        <source>&quot;offer&quot; must be take-back, draw, pause or restart.</source>
        <translation>«offer» debe ser take-back, draw, pause o restart.</translation>
    </message>
    <message>
        <source>That cannot be taken back, since dice or cards may have been seen.</source>
        <translation>Eso no se puede deshacer, porque pueden haberse visto dados o cartas.</translation>
    </message>
    <message>
        <source>The host has moved for %1.</source>
        <translation>El anfitrión ha movido por %1.</translation>
    </message>
    <message>
        <source>The host has taken moves back: %1.</source>
        <translation>El anfitrión ha deshecho jugadas: %1.</translation>
    </message>
    <message>
        <source>The host has looked at the whole game, hidden cards included.</source>
        <translation>El anfitrión ha mirado toda la partida, cartas ocultas incluidas.</translation>
    </message>
    <message>
        <source>A new match has taken its place.</source>
        <translation>Una partida nueva ha ocupado su lugar.</translation>
    </message>
    <message>
        <source>%1 has taken a move back.</source>
        <translation>%1 ha deshecho una jugada.</translation>
    </message>
    <message>
        <source>There are %1 moves to take back.</source>
        <translation>Se pueden deshacer %1 jugadas.</translation>
    </message>
    <message>
        <source>This match has no table with buttons.</source>
        <translation>Esta partida no tiene una mesa con botones.</translation>
    </message>
    <message>
        <source>The table&apos;s buttons cannot be used for that.</source>
        <translation>Los botones de la mesa no sirven para eso.</translation>
    </message>
    <message>
        <source>First choose on your phone what to do.</source>
        <translation>Elige antes en tu móvil qué hacer.</translation>
    </message>
    <message>
        <source>&quot;computer&quot; must be random, easy, medium or strong.</source>
        <translation>«computer» debe ser random, easy, medium o strong.</translation>
    </message>
    <message>
        <source>There would not be a seat for everybody who is here.</source>
        <translation>No habría puesto para todos los presentes.</translation>
    </message>
    <message>
        <source>This game has nothing to shuffle.</source>
        <translation>Este juego no tiene nada que barajar.</translation>
    </message>
    <message>
        <source>Moves that can be taken back: %1.</source>
        <translation>Jugadas que se pueden deshacer: %1.</translation>
    </message>
    <message>
        <source>A seat can be given to random, easy, medium or strong, or be made free.</source>
        <translation>Un puesto se puede dar a random, easy, medium o strong, o liberar con free.</translation>
    </message>
    <message>
        <source>1. Join the table&apos;s Wi-Fi</source>
        <translation>1. Conéctate a la wifi de la mesa</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Abre el juego</translation>
    </message>
    <message>
        <source>2. Open the game</source>
        <translation>2. Abre el juego</translation>
    </message>
    <message>
        <source>Or type this into a browser</source>
        <translation>O escribe esto en un navegador</translation>
    </message>
    <message>
        <source>Give your name and take a seat. The phone shows what to do next.</source>
        <translation>Da tu nombre y ocupa un puesto. El móvil indica qué hacer después.</translation>
    </message>
    <message>
        <source>Give your name and take a seat. If the phone says that this Wi-Fi has no internet, stay connected. If the page does not open, switch mobile data off.</source>
        <translation>Da tu nombre y ocupa un puesto. Si el móvil dice que esta wifi no tiene internet, mantén la conexión. Si la página no se abre, desactiva los datos móviles.</translation>
    </message>
    <message>
        <source>Point your phone&apos;s camera at a code. There is nothing to install.</source>
        <translation>Apunta la cámara de tu móvil a un código. No hay que instalar nada.</translation>
    </message>
    <message>
        <source>A Wi-Fi network&apos;s name has 32 bytes at most.</source>
        <translation>El nombre de una red wifi tiene 32 bytes como máximo.</translation>
    </message>
    <message>
        <source>A Wi-Fi password has from 8 to 63 characters.</source>
        <translation>Una contraseña de wifi tiene de 8 a 63 caracteres.</translation>
    </message>
    <message>
        <source>The address can have 200 characters at most.</source>
        <translation>La dirección puede tener 200 caracteres como máximo.</translation>
    </message>
    <message>
        <source>The table will show the first match that a phone makes.</source>
        <translation>La mesa mostrará la primera partida que cree un móvil.</translation>
    </message>
    <message>
        <source>The table cannot show this game. %1</source>
        <translation>La mesa no puede mostrar este juego. %1</translation>
    </message>
    <message>
        <source>connecting</source>
        <translation>conectando</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>listo</translation>
    </message>
    <message>
        <source>being tried again</source>
        <translation>reintentando</translation>
    </message>
    <message>
        <source>no more to read</source>
        <translation>nada más que leer</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>ha fallado</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>No device is open.</source>
        <translation>No hay ningún dispositivo abierto.</translation>
    </message>
    <message>
        <source>No place is lit to be chosen.</source>
        <translation>No hay ningún lugar iluminado para elegir.</translation>
    </message>
    <message>
        <source>That is for a simulated device, and the table has none.</source>
        <translation>Eso es para un dispositivo simulado, y la mesa no tiene ninguno.</translation>
    </message>
    <message>
        <source>This table has no buttons that choose places.</source>
        <translation>Esta mesa no tiene botones para elegir lugares.</translation>
    </message>
    <message>
        <source>The board has no place &quot;%1&quot;.</source>
        <translation>El tablero no tiene el lugar «%1».</translation>
    </message>
    <message>
        <source>The buttons of %1 are being pressed.</source>
        <translation>Se están pulsando los botones de %1.</translation>
    </message>
    <message>
        <source>Puts a new match on the table. The last one is kept.</source>
        <translation>Pone una partida nueva en la mesa. La anterior se conserva.</translation>
    </message>
    <message>
        <source>Make the first match on a phone.</source>
        <translation>Crea la primera partida en un móvil.</translation>
    </message>
    <message>
        <source>Puts that match on the table.</source>
        <translation>Pone esa partida en la mesa.</translation>
    </message>
    <message>
        <source>It is being put on the table.</source>
        <translation>Se está poniendo en la mesa.</translation>
    </message>
    <message>
        <source>How the table&apos;s devices are.</source>
        <translation>Cómo están los dispositivos de la mesa.</translation>
    </message>
    <message>
        <source>The places that are lit to be chosen.</source>
        <translation>Los lugares iluminados para elegir.</translation>
    </message>
    <message>
        <source>Presses a simulator&apos;s buttons for a cell, edge or corner.</source>
        <translation>Pulsa los botones de un simulador para una casilla, arista o esquina.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Hecho.</translation>
    </message>
    <message>
        <source>Pulls a simulator&apos;s cable, or one of its tiles.</source>
        <translation>Desconecta el cable de un simulador, o una de sus losetas.</translation>
    </message>
    <message>
        <source>Puts it back.</source>
        <translation>Lo vuelve a conectar.</translation>
    </message>
    <message>
        <source>The console&apos;s socket cannot be made, since another file has its name.</source>
        <translation>No se puede crear el socket de la consola, porque otro archivo tiene su nombre.</translation>
    </message>
    <message>
        <source>Another server has its console here.</source>
        <translation>Otro servidor tiene aquí su consola.</translation>
    </message>
    <message>
        <source>The console&apos;s socket cannot be made. Its folder must be writable, and its whole path shorter than 100 characters.</source>
        <translation>No se puede crear el socket de la consola. Su carpeta debe admitir escritura, y su ruta completa debe tener menos de 100 caracteres.</translation>
    </message>
    <message>
        <source>Only the user who runs the server can use its console.</source>
        <translation>Solo el usuario que ejecuta el servidor puede usar su consola.</translation>
    </message>
    <message>
        <source>No server has its console here. Give the --database of one that is running.</source>
        <translation>Ningún servidor tiene aquí su consola. Indica con --database la de uno que esté en marcha.</translation>
    </message>
    <message>
        <source>The server has not answered.</source>
        <translation>El servidor no ha respondido.</translation>
    </message>
    <message>
        <source>%1  %2. %3. %4</source>
        <translation>%1  %2. %3. %4</translation>
    </message>
    <message>
        <source>Moves so far: %1. Seats that are waited for: %2.</source>
        <translation>Jugadas hasta ahora: %1. Puestos a los que se espera: %2.</translation>
    </message>
    <message>
        <source>No value&apos;s name begins with &quot;%1&quot;.</source>
        <translation>Ningún nombre de valor empieza por «%1».</translation>
    </message>
    <message>
        <source>The last moves: %1</source>
        <translation>Las últimas jugadas: %1</translation>
    </message>
    <message>
        <source>Legal now: %1</source>
        <translation>Legales ahora: %1</translation>
    </message>
    <message>
        <source>Done, and everybody has been told. Moves so far: %1.</source>
        <translation>Hecho, y se ha avisado a todos. Jugadas hasta ahora: %1.</translation>
    </message>
    <message>
        <source>This server has no match yet.</source>
        <translation>Este servidor aún no tiene ninguna partida.</translation>
    </message>
    <message>
        <source>Say which match is meant, with &quot;match ID&quot; or --match. &quot;matches&quot; lists them.</source>
        <translation>Indica a qué partida te refieres, con «match ID» o --match. «matches» las lista.</translation>
    </message>
    <message>
        <source>This list.</source>
        <translation>Esta lista.</translation>
    </message>
    <message>
        <source>The newest matches, with their ids.</source>
        <translation>Las partidas más recientes, con sus identificadores.</translation>
    </message>
    <message>
        <source>The words that follow are about this match.</source>
        <translation>Las palabras que siguen se refieren a esta partida.</translation>
    </message>
    <message>
        <source>Every value, hidden cards too, or those whose names begin so.</source>
        <translation>Todos los valores, cartas ocultas incluidas, o aquellos cuyo nombre empieza así.</translation>
    </message>
    <message>
        <source>The last moves, and the legal ones.</source>
        <translation>Las últimas jugadas, y las legales.</translation>
    </message>
    <message>
        <source>Takes back a person&apos;s last move and all since, or N such moves.</source>
        <translation>Deshace la última jugada de una persona y todas las posteriores, o N jugadas así.</translation>
    </message>
    <message>
        <source>Give the number of moves to take back, from 1.</source>
        <translation>Indica el número de jugadas que deshacer, desde 1.</translation>
    </message>
    <message>
        <source>Makes a move for whichever seat it belongs to.</source>
        <translation>Hace una jugada por el puesto al que corresponda.</translation>
    </message>
    <message>
        <source>Corrects a number or switch that &quot;state&quot; shows.</source>
        <translation>Corrige un número o un interruptor que muestra «state».</translation>
    </message>
    <message>
        <source>Gives seat K to easy, medium or strong, or makes it free for another phone.</source>
        <translation>Da el puesto K a easy, medium o strong, o lo libera con free para otro móvil.</translation>
    </message>
    <message>
        <source>Each look into a match, and each change, is kept with it and shown to all.</source>
        <translation>Cada consulta de una partida, y cada cambio, se guarda con ella y se muestra a todos.</translation>
    </message>
    <message>
        <source>The console has no word &quot;%1&quot;. Type &quot;help&quot; for a list.</source>
        <translation>La consola no tiene la palabra «%1». Escribe «help» para ver una lista.</translation>
    </message>
    <message>
        <source>Write it as &quot;%1&quot;.</source>
        <translation>Escríbelo como «%1».</translation>
    </message>
    <message>
        <source>%1 asks to begin anew.</source>
        <translation>%1 pide empezar de nuevo.</translation>
    </message>
    <message>
        <source>The moves are saved in %1.</source>
        <translation>Las jugadas están guardadas en %1.</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>The host has made the seat of %1 free for somebody else.</source>
        <translation>El anfitrión ha liberado el puesto de %1 para otra persona.</translation>
    </message>
    <message>
        <source>The host has given the seat of %1 to the computer.</source>
        <translation>El anfitrión ha dado el puesto de %1 al ordenador.</translation>
    </message>
</context>
<context>
    <name>phone</name>
    <message>
        <source>Hidden piece</source>
        <translation>Pieza oculta</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Connecting again… Nothing is lost.</source>
        <translation>Reconectando… No se pierde nada.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>A game of your own</source>
        <translation>Un juego tuyo</translation>
    </message>
    <message>
        <source>Its .tafla file</source>
        <translation>Su archivo .tafla</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Writing the rules out…</source>
        <translation>Redactando las reglas…</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amigo</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Yo</translation>
    </message>
    <message>
        <source>Computer: easy</source>
        <translation>Ordenador: fácil</translation>
    </message>
    <message>
        <source>Computer: medium</source>
        <translation>Ordenador: medio</translation>
    </message>
    <message>
        <source>Computer: strong</source>
        <translation>Ordenador: fuerte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>%1 min + 5 s a move</source>
        <translation>%1 min + 5 s por jugada</translation>
    </message>
    <message>
        <source>Choose one seat for yourself.</source>
        <translation>Elige un puesto para ti.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Relojes</translation>
    </message>
    <message>
        <source>By invitation only</source>
        <translation>Solo por invitación</translation>
    </message>
    <message>
        <source>Join a class</source>
        <translation>Unirse a una clase</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Your teacher&apos;s code</source>
        <translation>El código de tu docente</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>%1 of %2 seats</source>
        <translation>%1 de %2 puestos</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>Tus partidas</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Nobody is playing yet. Begin a match, and invite your friends.</source>
        <translation>Aún no juega nadie. Empieza una partida e invita a tus amigos.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Your first name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Welcome to Tafla</source>
        <translation>Te damos la bienvenida a Tafla</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Docente</translation>
    </message>
    <message>
        <source>To the lobby</source>
        <translation>A la sala</translation>
    </message>
    <message>
        <source>Play as %1</source>
        <translation>Jugar con %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Invite friends</source>
        <translation>Invitar a amigos</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 pide deshacer una jugada.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 ofrece un empate.</translation>
    </message>
    <message>
        <source>%1 asks for a pause.</source>
        <translation>%1 pide una pausa.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>¿Abandonar?</translation>
    </message>
    <message>
        <source>That ends the match, and you lose it.</source>
        <translation>Eso termina la partida, y la pierdes.</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Sí, abandonar</translation>
    </message>
    <message>
        <source>Choose a move</source>
        <translation>Elige una jugada</translation>
    </message>
    <message>
        <source>Make this move</source>
        <translation>Hacer esta jugada</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Ask to take back</source>
        <translation>Pedir deshacer</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Ofrecer un empate</translation>
    </message>
    <message>
        <source>Pause and save</source>
        <translation>Pausar y guardar</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Choose a move from a list</source>
        <translation>Elegir una jugada de una lista</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Play on another device</source>
        <translation>Jugar en otro dispositivo</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>Your turn: %1</source>
        <translation>Tu turno: %1</translation>
    </message>
    <message>
        <source>That piece cannot lie there.</source>
        <translation>Esa pieza no puede ir ahí.</translation>
    </message>
    <message>
        <source>Choose a piece below first.</source>
        <translation>Elige antes una pieza abajo.</translation>
    </message>
    <message>
        <source>Put it here</source>
        <translation>Ponerla aquí</translation>
    </message>
    <message>
        <source>Another way</source>
        <translation>De otra forma</translation>
    </message>
    <message>
        <source>Stop here</source>
        <translation>Parar aquí</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Sending your move…</source>
        <translation>Enviando tu jugada…</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>Clase %1</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Hola, %1</translation>
    </message>
    <message>
        <source>You are in. Your game appears here when the teacher begins.</source>
        <translation>Ya estás dentro. Tu partida aparecerá aquí cuando empiece el docente.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Friends scan this to join or to watch.</source>
        <translation>Tus amigos escanean esto para unirse o mirar.</translation>
    </message>
    <message>
        <source>This link opens your seat on another device. Whoever has it can move for you, so keep it to yourself.</source>
        <translation>Este enlace abre tu puesto en otro dispositivo. Quien lo tenga puede mover por ti, así que no lo compartas.</translation>
    </message>
    <message>
        <source>Your personal link</source>
        <translation>Tu enlace personal</translation>
    </message>
    <message>
        <source>Waiting for players. Seats free: %1</source>
        <translation>Esperando jugadores. Puestos libres: %1</translation>
    </message>
    <message>
        <source>The teacher has paused the class</source>
        <translation>El docente ha pausado la clase</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Es un empate</translation>
    </message>
    <message>
        <source>You have won</source>
        <translation>Has ganado</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victoria de %1</translation>
    </message>
    <message>
        <source>Chance decides…</source>
        <translation>Decide el azar…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>Vote for your team&apos;s move</source>
        <translation>Vota la jugada de tu equipo</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation>%1 en mano</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>puntos: %1</translation>
    </message>
    <message>
        <source>%1 is free</source>
        <translation>%1 está libre</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (tú)</translation>
    </message>
    <message>
        <source>Rolled: %1</source>
        <translation>Tirada: %1</translation>
    </message>
    <message>
        <source>%1 of %2 have voted</source>
        <translation>Han votado %1 de %2</translation>
    </message>
    <message>
        <source>Count the votes now</source>
        <translation>Contar los votos ya</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyectar</translation>
    </message>
    <message>
        <source>Back to the class</source>
        <translation>Volver a la clase</translation>
    </message>
    <message>
        <source>Each at a table</source>
        <translation>Cada uno en una mesa</translation>
    </message>
    <message>
        <source>Teams that vote</source>
        <translation>Equipos que votan</translation>
    </message>
    <message>
        <source>Pick pupils in order: the first two play each other, or go to different teams. Otherwise they are shuffled. The computer takes a seat that is left over.</source>
        <translation>Elige a los alumnos por orden: los dos primeros se enfrentan, o van a equipos distintos. Si no, se sortean. El ordenador ocupa el puesto que sobre.</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>Nueva ronda</translation>
    </message>
    <message>
        <source>This ends the matches that are being played.</source>
        <translation>Esto termina las partidas en juego.</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Choose who plays whom</source>
        <translation>Elegir quién juega con quién</translation>
    </message>
    <message>
        <source>Remove from the class</source>
        <translation>Sacar de la clase</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nueva clase</translation>
    </message>
    <message>
        <source>It gets a new code. Export this class&apos;s results first, if you want them.</source>
        <translation>Tendrá un código nuevo. Exporta antes los resultados de esta clase, si los quieres.</translation>
    </message>
    <message>
        <source>Begin a new class</source>
        <translation>Empezar una clase nueva</translation>
    </message>
    <message>
        <source>Scan this, or open the address and type the code %1</source>
        <translation>Escanea esto, o abre la dirección y escribe el código %1</translation>
    </message>
    <message>
        <source>Let everyone go on</source>
        <translation>Dejar que todos sigan</translation>
    </message>
    <message>
        <source>Pause everyone</source>
        <translation>Pausar a todos</translation>
    </message>
    <message>
        <source>Export results</source>
        <translation>Exportar resultados</translation>
    </message>
    <message>
        <source>Pupils: %1</source>
        <translation>Alumnos: %1</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Tus cartas</translation>
    </message>
    <message>
        <source>You have no cards.</source>
        <translation>No tienes cartas.</translation>
    </message>
    <message>
        <source>More: %1</source>
        <translation>Más: %1</translation>
    </message>
    <message>
        <source>Fewer: %1</source>
        <translation>Menos: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>First choose below what you want to do.</source>
        <translation>Elige antes abajo qué quieres hacer.</translation>
    </message>
    <message>
        <source>Something else happened first. Please look again.</source>
        <translation>Ha pasado otra cosa antes. Vuelve a mirar, por favor.</translation>
    </message>
    <message>
        <source>Tap a marked place, or press its button on the table.</source>
        <translation>Toca un lugar marcado, o pulsa su botón en la mesa.</translation>
    </message>
    <message>
        <source>Tap a marked place.</source>
        <translation>Toca un lugar marcado.</translation>
    </message>
    <message>
        <source>Use the table&apos;s buttons</source>
        <translation>Usar los botones de la mesa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>%1 asks to begin the game anew.</source>
        <translation>%1 pide empezar la partida de nuevo.</translation>
    </message>
    <message>
        <source>Begin anew?</source>
        <translation>¿Empezar de nuevo?</translation>
    </message>
    <message>
        <source>If the others agree, this game ends, and a new one is set up with the same players.</source>
        <translation>Si los demás aceptan, esta partida termina y se prepara otra con los mismos jugadores.</translation>
    </message>
    <message>
        <source>Yes, begin anew</source>
        <translation>Sí, empezar de nuevo</translation>
    </message>
    <message>
        <source>Choose a place from a list</source>
        <translation>Elegir un lugar de una lista</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Start with computers in the empty seats</source>
        <translation>Empezar con ordenadores en los puestos libres</translation>
    </message>
    <message>
        <source>Begin anew</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Lo que ha pasado</translation>
    </message>
    <message>
        <source>The game&apos;s script has an error. The match is kept. %1</source>
        <translation>El script del juego tiene un error. La partida se conserva. %1</translation>
    </message>
    <message>
        <source>How it stands</source>
        <translation>Cómo va</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Cards in hand</source>
        <translation>Cartas en mano</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Cards: %1</source>
        <translation>Cartas: %1</translation>
    </message>
    <message>
        <source>What can I do?</source>
        <translation>¿Qué puedo hacer?</translation>
    </message>
    <message>
        <source>Nothing just now.</source>
        <translation>Nada por ahora.</translation>
    </message>
    <message>
        <source>Start when everybody is here.</source>
        <translation>Empieza cuando estén todos.</translation>
    </message>
    <message>
        <source>Choose a colour to join the game.</source>
        <translation>Elige un color para unirte a la partida.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Usar estos</translation>
    </message>
    <message>
        <source>Leisurely</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Ágil</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Al instante</translation>
    </message>
    <message>
        <source>Empty seats</source>
        <translation>Puestos libres</translation>
    </message>
    <message>
        <source>Computers&apos; pace</source>
        <translation>Ritmo de los ordenadores</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>To the next game</source>
        <translation>A la partida siguiente</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Ordenador (%1)</translation>
    </message>
    <message>
        <source>You voted for %1</source>
        <translation>Has votado por %1</translation>
    </message>
    <message>
        <source>Paste this into Tafla&apos;s Lobby to review the game.</source>
        <translation>Pega esto en la Sala de Tafla para revisar la partida.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Earlier rounds</source>
        <translation>Rondas anteriores</translation>
    </message>
</context>
<context>
    <name>plugins</name>
    <message>
        <source>Robot arm</source>
        <translation>Brazo robótico</translation>
    </message>
    <message>
        <source>A MeArm or a GRBL gantry that moves the pieces with an electromagnet.</source>
        <translation>Un MeArm o un pórtico GRBL que mueve las piezas con un electroimán.</translation>
    </message>
    <message>
        <source>Serial port</source>
        <translation>Puerto serie</translation>
    </message>
    <message>
        <source>Where the arm is plugged in.</source>
        <translation>Dónde está conectado el brazo.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>MeArm</source>
        <translation>MeArm</translation>
    </message>
    <message>
        <source>GRBL gantry</source>
        <translation>Pórtico GRBL</translation>
    </message>
    <message>
        <source>A MeArm needs Tafla&apos;s firmware, and a gantry GRBL 1.1.</source>
        <translation>Un MeArm necesita el firmware de Tafla, y un pórtico, GRBL 1.1.</translation>
    </message>
    <message>
        <source>Height of a piece</source>
        <translation>Altura de una pieza</translation>
    </message>
    <message>
        <source>In millimetres. Piles and stacked supplies are counted in it.</source>
        <translation>En milímetros. Con ella se calculan las pilas y las reservas apiladas.</translation>
    </message>
    <message>
        <source>Pieces in a supply</source>
        <translation>Piezas en una reserva</translation>
    </message>
    <message>
        <source>The arm asks for a refill after this many. With 0, only when it is seen to bring nothing.</source>
        <translation>Tras tantas, el brazo pide que la rellenes. Con 0, solo cuando se ve que no trae nada.</translation>
    </message>
    <message>
        <source>Stacked supply</source>
        <translation>Reserva apilada</translation>
    </message>
    <message>
        <source>Each piece lies lower than the one before, rather than being fed to one spot.</source>
        <translation>Cada pieza queda más abajo que la anterior, en vez de llegar siempre al mismo punto.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Millimetres a second.</source>
        <translation>Milímetros por segundo.</translation>
    </message>
    <message>
        <source>Travel height</source>
        <translation>Altura de traslado</translation>
    </message>
    <message>
        <source>Millimetres above the highest spot that was taught, or less where the machine cannot go so high.</source>
        <translation>Milímetros sobre el punto más alto que se le enseñó, o menos donde la máquina no llega tan arriba.</translation>
    </message>
    <message>
        <source>Magnet pause</source>
        <translation>Pausa del imán</translation>
    </message>
    <message>
        <source>Milliseconds for the magnet to take hold or let go.</source>
        <translation>Milisegundos para que el imán sujete o suelte.</translation>
    </message>
    <message>
        <source>Serial speed</source>
        <translation>Velocidad del puerto</translation>
    </message>
    <message>
        <source>Bits a second.</source>
        <translation>Bits por segundo.</translation>
    </message>
    <message>
        <source>MeArm&apos;s offset</source>
        <translation>Desplazamiento del MeArm</translation>
    </message>
    <message>
        <source>The millimetres that the base and the magnet&apos;s mount add to the reach of the two links.</source>
        <translation>Los milímetros que la base y el soporte del imán suman al alcance de los dos eslabones.</translation>
    </message>
    <message>
        <source>Base trim</source>
        <translation>Corrección de la base</translation>
    </message>
    <message>
        <source>Degrees to add, if a MeArm at X 0 does not point straight ahead.</source>
        <translation>Grados que sumar, si un MeArm en X 0 no apunta al frente.</translation>
    </message>
    <message>
        <source>Shoulder trim</source>
        <translation>Corrección del hombro</translation>
    </message>
    <message>
        <source>Degrees to add, if a MeArm&apos;s upper arm is not upright when teaching begins.</source>
        <translation>Grados que sumar, si el brazo de un MeArm no está vertical al empezar a enseñarle.</translation>
    </message>
    <message>
        <source>Forearm trim</source>
        <translation>Corrección del antebrazo</translation>
    </message>
    <message>
        <source>Degrees to add, if a MeArm&apos;s forearm is not level when teaching begins.</source>
        <translation>Grados que sumar, si el antebrazo de un MeArm no está horizontal al empezar a enseñarle.</translation>
    </message>
    <message>
        <source>Teach the arm</source>
        <translation>Enseñar al brazo</translation>
    </message>
    <message>
        <source>Jog it to the corners of the board, the discard spot and the supplies.</source>
        <translation>Llévalo a las esquinas del tablero, al punto de descarte y a las reservas.</translation>
    </message>
    <message>
        <source>Tour the board</source>
        <translation>Recorrer el tablero</translation>
    </message>
    <message>
        <source>Hovers over each spot that was taught.</source>
        <translation>Se sitúa sobre cada punto que se le enseñó.</translation>
    </message>
    <message>
        <source>Test the magnet</source>
        <translation>Probar el imán</translation>
    </message>
    <message>
        <source>Holds a piece, and lets it go.</source>
        <translation>Sujeta una pieza y la suelta.</translation>
    </message>
    <message>
        <source>Test the buttons</source>
        <translation>Probar los botones</translation>
    </message>
    <message>
        <source>Waits for the confirm and stop buttons.</source>
        <translation>Espera los botones de confirmación y de parada.</translation>
    </message>
    <message>
        <source>Virtual robot arm</source>
        <translation>Brazo robótico virtual</translation>
    </message>
    <message>
        <source>A simulated arm that moves the virtual table&apos;s pieces, driven by the real plug-in. It needs no teaching.</source>
        <translation>Un brazo simulado que mueve las piezas de la mesa virtual, manejado por el complemento real. No hay que enseñarle.</translation>
    </message>
    <message>
        <source>Which machine stands at the far end of the cable.</source>
        <translation>Qué máquina hay al otro extremo del cable.</translation>
    </message>
    <message>
        <source>Haste</source>
        <translation>Prisa</translation>
    </message>
    <message>
        <source>It moves this many times as fast as a real one.</source>
        <translation>Se mueve tantas veces más rápido que uno real.</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>The magnet fails to take hold once in this many tries. With 0, never.</source>
        <translation>El imán no sujeta en uno de cada tantos intentos. Con 0, nunca.</translation>
    </message>
    <message>
        <source>Lost pieces</source>
        <translation>Piezas perdidas</translation>
    </message>
    <message>
        <source>One piece in this many slips off and rolls away. With 0, none.</source>
        <translation>Una de cada tantas piezas se resbala y rueda. Con 0, ninguna.</translation>
    </message>
    <message>
        <source>A supply is empty after this many, until you tell the arm to go on. With 0, never.</source>
        <translation>Tras tantas, la reserva queda vacía hasta que mandas continuar al brazo. Con 0, nunca.</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Pulsador</translation>
    </message>
    <message>
        <source>A push button on a serial port or a GPIO line, which confirms a move or stops the arm.</source>
        <translation>Un pulsador en un puerto serie o una línea GPIO, que confirma una jugada o detiene el brazo.</translation>
    </message>
    <message>
        <source>A press</source>
        <translation>Una pulsación</translation>
    </message>
    <message>
        <source>Confirms</source>
        <translation>Confirma</translation>
    </message>
    <message>
        <source>Stops the arm</source>
        <translation>Detiene el brazo</translation>
    </message>
    <message>
        <source>Confirming also tells an arm that is waiting to go on.</source>
        <translation>Confirmar también manda continuar a un brazo que espera.</translation>
    </message>
    <message>
        <source>For a microcontroller that sends the lines &quot;down&quot; and &quot;up&quot;.</source>
        <translation>Para un microcontrolador que envía las líneas «down» y «up».</translation>
    </message>
    <message>
        <source>GPIO chip</source>
        <translation>Chip GPIO</translation>
    </message>
    <message>
        <source>In place of a serial port, such as /dev/gpiochip0.</source>
        <translation>En lugar de un puerto serie, como /dev/gpiochip0.</translation>
    </message>
    <message>
        <source>GPIO line</source>
        <translation>Línea GPIO</translation>
    </message>
    <message>
        <source>On a Raspberry Pi, the GPIO number rather than the pin&apos;s.</source>
        <translation>En una Raspberry Pi, el número de GPIO, no el del pin.</translation>
    </message>
    <message>
        <source>Joins the line to</source>
        <translation>Une la línea a</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>The supply voltage</source>
        <translation>La tensión de alimentación</translation>
    </message>
    <message>
        <source>The chip&apos;s own resistor pulls the line the other way.</source>
        <translation>La resistencia interna del chip lleva la línea al nivel contrario.</translation>
    </message>
    <message>
        <source>Debounce</source>
        <translation>Antirrebote</translation>
    </message>
    <message>
        <source>The contact has to rest for this many milliseconds before another press counts.</source>
        <translation>El contacto debe reposar tantos milisegundos antes de que cuente otra pulsación.</translation>
    </message>
    <message>
        <source>Test the button</source>
        <translation>Probar el pulsador</translation>
    </message>
    <message>
        <source>Waits for a press.</source>
        <translation>Espera una pulsación.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Reads the board from a live camera, a video, a picture or a folder of pictures.</source>
        <translation>Lee el tablero de una cámara en directo, un vídeo, una imagen o una carpeta de imágenes.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>A camera&apos;s number, id or name, or a video, picture or folder. Left empty, it is the first camera.</source>
        <translation>El número, identificador o nombre de una cámara, o un vídeo, imagen o carpeta. Si se deja vacío, la primera cámara.</translation>
    </message>
    <message>
        <source>Still pictures</source>
        <translation>Imágenes fijas</translation>
    </message>
    <message>
        <source>Each picture shows the board at rest, rather than being one frame of a video.</source>
        <translation>Cada imagen muestra el tablero en reposo, en vez de ser un fotograma de un vídeo.</translation>
    </message>
    <message>
        <source>Lock exposure</source>
        <translation>Bloquear exposición</translation>
    </message>
    <message>
        <source>Once a live camera has adjusted to the light, its exposure and white balance are held, if it allows that.</source>
        <translation>Cuando una cámara en directo se ha adaptado a la luz, se fijan su exposición y su balance de blancos, si lo permite.</translation>
    </message>
    <message>
        <source>DGT chess board</source>
        <translation>Tablero de ajedrez DGT</translation>
    </message>
    <message>
        <source>Senses chess pieces on 8×8 squares, for chess or any game that fits.</source>
        <translation>Detecta piezas de ajedrez en 8×8 casillas, para el ajedrez o cualquier juego que quepa.</translation>
    </message>
    <message>
        <source>Where the board is plugged in.</source>
        <translation>Dónde está conectado el tablero.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Found from the pieces</source>
        <translation>Deducido de las piezas</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Derecho</translation>
    </message>
    <message>
        <source>A quarter turn clockwise</source>
        <translation>Un cuarto de vuelta a la derecha</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Del revés</translation>
    </message>
    <message>
        <source>A quarter turn anticlockwise</source>
        <translation>Un cuarto de vuelta a la izquierda</translation>
    </message>
    <message>
        <source>How the game lies on the board. Upright, the connector is at White&apos;s left.</source>
        <translation>Cómo está el juego sobre el tablero. Derecho, el conector queda a la izquierda de las blancas.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Reposo</translation>
    </message>
    <message>
        <source>Milliseconds for which the board must be still before it is read.</source>
        <translation>Milisegundos que el tablero debe estar quieto antes de leerlo.</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Deslizamiento</translation>
    </message>
    <message>
        <source>Milliseconds for which a piece that is being slid may pause on its way.</source>
        <translation>Milisegundos que una pieza que se desliza puede detenerse por el camino.</translation>
    </message>
    <message>
        <source>Check the connection</source>
        <translation>Comprobar la conexión</translation>
    </message>
    <message>
        <source>Asks the board who it is and what stands on it.</source>
        <translation>Pregunta al tablero quién es y qué tiene encima.</translation>
    </message>
    <message>
        <source>Try every cell</source>
        <translation>Probar cada casilla</translation>
    </message>
    <message>
        <source>Move a piece over the whole game, to find places that sense nothing.</source>
        <translation>Pasa una pieza por todo el juego, para encontrar lugares que no detectan nada.</translation>
    </message>
    <message>
        <source>Virtual DGT board</source>
        <translation>Tablero DGT virtual</translation>
    </message>
    <message>
        <source>A simulated DGT board on a serial port, read by the real plug-in.</source>
        <translation>Un tablero DGT simulado en un puerto serie, leído por el complemento real.</translation>
    </message>
    <message>
        <source>Turned round</source>
        <translation>Dado la vuelta</translation>
    </message>
    <message>
        <source>The connector is at White&apos;s right.</source>
        <translation>El conector queda a la derecha de las blancas.</translation>
    </message>
    <message>
        <source>LED strip</source>
        <translation>Tira de LED</translation>
    </message>
    <message>
        <source>Lights the board, through an Arduino on USB or WLED on the network.</source>
        <translation>Ilumina el tablero, mediante un Arduino por USB o WLED en la red.</translation>
    </message>
    <message>
        <source>Where a controller with Tafla&apos;s firmware or Adalight is plugged in, such as /dev/ttyACM0.</source>
        <translation>Dónde está conectado un controlador con el firmware de Tafla o Adalight, como /dev/ttyACM0.</translation>
    </message>
    <message>
        <source>Network address</source>
        <translation>Dirección de red</translation>
    </message>
    <message>
        <source>The name or address of a DDP controller, as HOST or HOST:PORT. The usual port is 4048.</source>
        <translation>El nombre o la dirección de un controlador DDP, como HOST o HOST:PORT. El puerto habitual es el 4048.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>How the strip runs under the board.</source>
        <translation>Cómo va la tira bajo el tablero.</translation>
    </message>
    <message>
        <source>As mapped, or else in rows</source>
        <translation>Según la asignación, o por filas</translation>
    </message>
    <message>
        <source>Every row the same way</source>
        <translation>Todas las filas en el mismo sentido</translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>One LED for each column</source>
        <translation>Un LED por columna</translation>
    </message>
    <message>
        <source>First corner</source>
        <translation>Primera esquina</translation>
    </message>
    <message>
        <source>Where the strip begins, as the screen shows the board.</source>
        <translation>Dónde empieza la tira, tal como la pantalla muestra el tablero.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Which way the strip sets out from its first corner.</source>
        <translation>Hacia dónde sale la tira desde su primera esquina.</translation>
    </message>
    <message>
        <source>Along the rows</source>
        <translation>Por las filas</translation>
    </message>
    <message>
        <source>Along the columns</source>
        <translation>Por las columnas</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>In percent.</source>
        <translation>En porcentaje.</translation>
    </message>
    <message>
        <source>Current cap</source>
        <translation>Límite de corriente</translation>
    </message>
    <message>
        <source>In mA. A scene that would draw more is dimmed. Use 400 on USB power alone. With 0, there is no cap.</source>
        <translation>En mA. Una escena que consumiría más se atenúa. Usa 400 si solo se alimenta por USB. Con 0, no hay límite.</translation>
    </message>
    <message>
        <source>Keep pieces lit</source>
        <translation>Mantener piezas iluminadas</translation>
    </message>
    <message>
        <source>Whose pieces are lit although they stand on the table: seats as in 1 or 1+3, all, or turn for the seat to move.</source>
        <translation>De quién son las piezas que se iluminan aunque estén en la mesa: puestos como 1 o 1+3, all, o turn para el puesto que mueve.</translation>
    </message>
    <message>
        <source>Flash each move</source>
        <translation>Destello en cada jugada</translation>
    </message>
    <message>
        <source>A move blinks twice once the table has accepted it.</source>
        <translation>Una jugada parpadea dos veces cuando la mesa la acepta.</translation>
    </message>
    <message>
        <source>LEDs are at</source>
        <translation>Los LED están en</translation>
    </message>
    <message>
        <source>Which places have LEDs, in a game that also puts pieces on edges or corners.</source>
        <translation>Qué lugares tienen LED, en un juego que también pone piezas en aristas o esquinas.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Aristas</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Cells, then edges, then corners</source>
        <translation>Casillas, luego aristas, luego esquinas</translation>
    </message>
    <message>
        <source>LEDs a cell</source>
        <translation>LED por casilla</translation>
    </message>
    <message>
        <source>How many LEDs in a row light the same place.</source>
        <translation>Cuántos LED seguidos iluminan el mismo lugar.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Unused LEDs before the first cell.</source>
        <translation>LED sin usar antes de la primera casilla.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <source>Unused LEDs between one cell and the next.</source>
        <translation>LED sin usar entre una casilla y la siguiente.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>Unused LEDs between one row and the next.</source>
        <translation>LED sin usar entre una fila y la siguiente.</translation>
    </message>
    <message>
        <source>Colour order</source>
        <translation>Orden de colores</translation>
    </message>
    <message>
        <source>For a strip whose colours come out swapped. The colour test tells which to choose.</source>
        <translation>Para una tira cuyos colores salen cambiados. La prueba de colores indica cuál elegir.</translation>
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
        <translation>Corriente de un LED</translation>
    </message>
    <message>
        <source>In mA at full white, for the current cap: 55 for a WS2812B, and up to 30 for a WS2815.</source>
        <translation>En mA con blanco pleno, para el límite de corriente: 55 para un WS2812B, y hasta 30 para un WS2815.</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>What the controller speaks. Left alone, it is DDP for a host, and for a port what its greeting says.</source>
        <translation>Lo que habla el controlador. Si no se toca, DDP para un host, y para un puerto, lo que diga su saludo.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Sparse (Tafla&apos;s firmware)</source>
        <translation>Sparse (firmware de Tafla)</translation>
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
        <translation>Bits por segundo, como esté configurado en el controlador. El firmware de Tafla usa 115200.</translation>
    </message>
    <message>
        <source>Test the colours</source>
        <translation>Probar los colores</translation>
    </message>
    <message>
        <source>Shows red, green, blue and white, to find swapped colours or a weak supply.</source>
        <translation>Muestra rojo, verde, azul y blanco, para detectar colores cambiados o una alimentación débil.</translation>
    </message>
    <message>
        <source>Run a light along</source>
        <translation>Hacer correr una luz</translation>
    </message>
    <message>
        <source>A red light runs along the strip, and stops at a broken joint.</source>
        <translation>Una luz roja recorre la tira y se para en una unión rota.</translation>
    </message>
    <message>
        <source>Test the layout</source>
        <translation>Probar la disposición</translation>
    </message>
    <message>
        <source>Lights four places in turn, and says which setting to check if one is wrong.</source>
        <translation>Ilumina cuatro lugares por turno y, si alguno falla, indica qué ajuste revisar.</translation>
    </message>
    <message>
        <source>Map the LEDs by hand</source>
        <translation>Asignar los LED a mano</translation>
    </message>
    <message>
        <source>Lights each LED in turn, and asks where it is.</source>
        <translation>Enciende los LED de uno en uno y pregunta dónde están.</translation>
    </message>
    <message>
        <source>Map the LEDs by camera</source>
        <translation>Asignar los LED con la cámara</translation>
    </message>
    <message>
        <source>Lights each LED in turn, and lets the table&apos;s camera find it.</source>
        <translation>Enciende los LED de uno en uno y deja que los encuentre la cámara de la mesa.</translation>
    </message>
    <message>
        <source>Virtual LED strip</source>
        <translation>Tira de LED virtual</translation>
    </message>
    <message>
        <source>A simulated controller with its strip, driven by the real LED plug-in.</source>
        <translation>Un controlador simulado con su tira, manejado por el complemento de LED real.</translation>
    </message>
    <message>
        <source>What the simulated controller speaks.</source>
        <translation>Lo que habla el controlador simulado.</translation>
    </message>
    <message>
        <source>Start-up time</source>
        <translation>Tiempo de arranque</translation>
    </message>
    <message>
        <source>For how many milliseconds the controller hears nothing after a reset.</source>
        <translation>Durante cuántos milisegundos no oye nada el controlador tras un reinicio.</translation>
    </message>
    <message>
        <source>Virtual table&apos;s port</source>
        <translation>Puerto de la mesa virtual</translation>
    </message>
    <message>
        <source>Lights the virtual table whose strip listens on this port. With 0, none.</source>
        <translation>Ilumina la mesa virtual cuya tira escucha en este puerto. Con 0, ninguna.</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyector</translation>
    </message>
    <message>
        <source>Projects the game onto a bare table, a real board or a Sense Board.</source>
        <translation>Proyecta el juego sobre una mesa vacía, un tablero real o un Sense Board.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Its name, or its number from 1. Left empty, it is the second screen, or a window while there is none.</source>
        <translation>Su nombre, o su número desde 1. Si se deja vacío, la segunda pantalla, o una ventana mientras no la haya.</translation>
    </message>
    <message>
        <source>Projects onto</source>
        <translation>Proyecta sobre</translation>
    </message>
    <message>
        <source>On a real board only marks and text are drawn.</source>
        <translation>Sobre un tablero real solo se dibujan marcas y texto.</translation>
    </message>
    <message>
        <source>A bare table or wall</source>
        <translation>Una mesa vacía o una pared</translation>
    </message>
    <message>
        <source>A real board</source>
        <translation>Un tablero real</translation>
    </message>
    <message>
        <source>A Sense Board</source>
        <translation>Un Sense Board</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Clockwise. It has no effect once the picture has been fitted to a real board.</source>
        <translation>En sentido horario. No tiene efecto una vez ajustada la imagen a un tablero real.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>A quarter turn</source>
        <translation>Un cuarto de vuelta</translation>
    </message>
    <message>
        <source>A half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Three quarter turns</source>
        <translation>Tres cuartos de vuelta</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Reflejada</translation>
    </message>
    <message>
        <source>For a picture that comes by way of a mirror, or from under the table.</source>
        <translation>Para una imagen que llega por un espejo, o desde debajo de la mesa.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Where the prompt, the scores and the dice are written.</source>
        <translation>Dónde se escriben la indicación, las puntuaciones y los dados.</translation>
    </message>
    <message>
        <source>Facing each seat</source>
        <translation>De cara a cada puesto</translation>
    </message>
    <message>
        <source>Along the front only</source>
        <translation>Solo por delante</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>En ninguna parte</translation>
    </message>
    <message>
        <source>In millimetres, measured along the test card&apos;s frame. With it the board has its true size; with 0 it is as large as will fit.</source>
        <translation>En milímetros, medido en el marco de la carta de ajuste. Con él, el tablero tiene su tamaño real; con 0, es tan grande como quepa.</translation>
    </message>
    <message>
        <source>Picture height</source>
        <translation>Alto de la imagen</translation>
    </message>
    <message>
        <source>Measured likewise. With 0 it follows from the width and the screen&apos;s shape.</source>
        <translation>Medido igual. Con 0 se deduce del ancho y de la proporción de la pantalla.</translation>
    </message>
    <message>
        <source>Animate moves</source>
        <translation>Animar las jugadas</translation>
    </message>
    <message>
        <source>Pieces slide and fall, and whatever comes or goes fades.</source>
        <translation>Las piezas se deslizan y caen, y lo que llega o se va se funde.</translation>
    </message>
    <message>
        <source>Camera lag</source>
        <translation>Retardo de la cámara</translation>
    </message>
    <message>
        <source>Milliseconds until the camera sees what is projected. Raise it if aligning fails.</source>
        <translation>Milisegundos hasta que la cámara ve lo proyectado. Súbelo si falla la alineación.</translation>
    </message>
    <message>
        <source>Sense Board: turn</source>
        <translation>Sense Board: giro</translation>
    </message>
    <message>
        <source>As the Sense Board has it.</source>
        <translation>Como lo tenga el Sense Board.</translation>
    </message>
    <message>
        <source>Square the picture</source>
        <translation>Escuadrar la imagen</translation>
    </message>
    <message>
        <source>Drag the four corners until the picture is a true rectangle on the table, or covers the Sense Board.</source>
        <translation>Arrastra las cuatro esquinas hasta que la imagen sea un rectángulo exacto sobre la mesa, o cubra el Sense Board.</translation>
    </message>
    <message>
        <source>Fit to a real board</source>
        <translation>Ajustar a un tablero real</translation>
    </message>
    <message>
        <source>Drag four marks onto the corner cells of the board that lies on the table.</source>
        <translation>Arrastra cuatro marcas a las casillas de las esquinas del tablero que hay en la mesa.</translation>
    </message>
    <message>
        <source>Align by camera</source>
        <translation>Alinear con la cámara</translation>
    </message>
    <message>
        <source>Flashes stripes for about ten seconds, from which a calibrated camera finds where the board lies.</source>
        <translation>Proyecta franjas durante unos diez segundos, con las que una cámara calibrada averigua dónde está el tablero.</translation>
    </message>
    <message>
        <source>Test card</source>
        <translation>Carta de ajuste</translation>
    </message>
    <message>
        <source>Shows a grid, a circle and lettering, to judge focus, shape and direction.</source>
        <translation>Muestra una cuadrícula, un círculo y letras, para juzgar el enfoque, la forma y la orientación.</translation>
    </message>
    <message>
        <source>Sense Board</source>
        <translation>Sense Board</translation>
    </message>
    <message>
        <source>Senses RFID tokens and their dials on 20×12 cells, for any game that fits.</source>
        <translation>Detecta fichas RFID y sus diales en 20×12 casillas, para cualquier juego que quepa.</translation>
    </message>
    <message>
        <source>Only if it must be to fit</source>
        <translation>Solo si hace falta para que quepa</translation>
    </message>
    <message>
        <source>How the game lies on the board, whose long side runs from left to right.</source>
        <translation>Cómo está el juego sobre el tablero, cuyo lado largo va de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>The board&apos;s cells from one cell of the game to the next. With 0, as few as will do.</source>
        <translation>Las casillas del tablero entre una casilla del juego y la siguiente. Con 0, las mínimas necesarias.</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Primera columna</translation>
    </message>
    <message>
        <source>Where the game&apos;s left side is, from 1. With 0, it is centred.</source>
        <translation>Dónde está el lado izquierdo del juego, desde 1. Con 0, se centra.</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Primera fila</translation>
    </message>
    <message>
        <source>Where the game&apos;s top is, from 1. With 0, it is centred.</source>
        <translation>Dónde está la parte superior del juego, desde 1. Con 0, se centra.</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Diales</translation>
    </message>
    <message>
        <source>Count in pits, else the kind</source>
        <translation>La cantidad en hoyos; si no, el tipo</translation>
    </message>
    <message>
        <source>The kind of piece</source>
        <translation>El tipo de pieza</translation>
    </message>
    <message>
        <source>How many pieces</source>
        <translation>Cuántas piezas</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>What a token&apos;s dial says. Kinds are numbered from 1, as the game lists them.</source>
        <translation>Lo que indica el dial de una ficha. Los tipos se numeran desde 1, en el orden del juego.</translation>
    </message>
    <message>
        <source>Teach tags by placing them</source>
        <translation>Enseñar etiquetas colocándolas</translation>
    </message>
    <message>
        <source>Put down the tokens for one sort of piece after another.</source>
        <translation>Coloca las fichas de un tipo de pieza tras otro.</translation>
    </message>
    <message>
        <source>Teach tags from the starting position</source>
        <translation>Enseñar etiquetas con la posición inicial</translation>
    </message>
    <message>
        <source>Set up the game, and all its tokens are learnt at once.</source>
        <translation>Monta el juego, y todas sus fichas se aprenden a la vez.</translation>
    </message>
    <message>
        <source>Virtual Sense Board</source>
        <translation>Sense Board virtual</translation>
    </message>
    <message>
        <source>A simulated Sense Board on a serial port, read by the real plug-in.</source>
        <translation>Un Sense Board simulado en un puerto serie, leído por el complemento real.</translation>
    </message>
    <message>
        <source>Tags taught</source>
        <translation>Etiquetas enseñadas</translation>
    </message>
    <message>
        <source>The tokens are known already. Switch it off to try teaching them.</source>
        <translation>Las fichas ya se conocen. Desactívalo para probar a enseñarlas.</translation>
    </message>
    <message>
        <source>Video recorder</source>
        <translation>Grabadora de vídeo</translation>
    </message>
    <message>
        <source>Records each match from up to three cameras, so that every move can be seen again.</source>
        <translation>Graba cada partida con hasta tres cámaras, para poder volver a ver cada jugada.</translation>
    </message>
    <message>
        <source>First camera</source>
        <translation>Primera cámara</translation>
    </message>
    <message>
        <source>&quot;table&quot; is the camera that follows the board. Otherwise a camera&apos;s number or name, or a simulated one such as virtual:angle=90.</source>
        <translation>«table» es la cámara que sigue el tablero. Si no, el número o el nombre de una cámara, o una simulada como virtual:angle=90.</translation>
    </message>
    <message>
        <source>Second camera</source>
        <translation>Segunda cámara</translation>
    </message>
    <message>
        <source>Named in the same way. Left empty, there is none.</source>
        <translation>Se indica igual. Si se deja vacío, no hay.</translation>
    </message>
    <message>
        <source>Third camera</source>
        <translation>Tercera cámara</translation>
    </message>
    <message>
        <source>Taller pictures are scaled down to so many lines.</source>
        <translation>Las imágenes más altas se reducen a tantas líneas.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>The most pictures a second, for each camera.</source>
        <translation>El máximo de imágenes por segundo, para cada cámara.</translation>
    </message>
    <message>
        <source>Room to leave</source>
        <translation>Espacio que reservar</translation>
    </message>
    <message>
        <source>Recording pauses while fewer megabytes are free, so that matches can still be saved.</source>
        <translation>La grabación se pausa mientras queden menos megabytes libres, para que aún se puedan guardar partidas.</translation>
    </message>
    <message>
        <source>Virtual table</source>
        <translation>Mesa virtual</translation>
    </message>
    <message>
        <source>A simulated table, seen by the real camera plug-in and lit by the real LED plug-in.</source>
        <translation>Una mesa simulada, vista por el complemento de cámara real e iluminada por el de LED real.</translation>
    </message>
    <message>
        <source>Passing hand</source>
        <translation>Mano que pasa</translation>
    </message>
    <message>
        <source>A hand reaches over the board whenever a piece is put down or taken away.</source>
        <translation>Una mano pasa sobre el tablero cada vez que se pone o se quita una pieza.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>As the game draws them</source>
        <translation>Como las dibuja el juego</translation>
    </message>
    <message>
        <source>Copper and silver coins</source>
        <translation>Monedas de cobre y de plata</translation>
    </message>
    <message>
        <source>Translucent</source>
        <translation>Translúcidas</translation>
    </message>
    <message>
        <source>Pen marks</source>
        <translation>Marcas de bolígrafo</translation>
    </message>
    <message>
        <source>Figures seen at a slant</source>
        <translation>Figuras vistas de lado</translation>
    </message>
    <message>
        <source>What the pieces are made of.</source>
        <translation>De qué son las piezas.</translation>
    </message>
    <message>
        <source>Restless light</source>
        <translation>Luz inestable</translation>
    </message>
    <message>
        <source>The light drifts, flickers and glares, and the camera&apos;s exposure follows it.</source>
        <translation>La luz varía, parpadea y deslumbra, y la exposición de la cámara la sigue.</translation>
    </message>
    <message>
        <source>Passers-by</source>
        <translation>Transeúntes</translation>
    </message>
    <message>
        <source>People walk behind an upright frame.</source>
        <translation>Pasa gente por detrás de un marco vertical.</translation>
    </message>
    <message>
        <source>Lights from above</source>
        <translation>Luces desde arriba</translation>
    </message>
    <message>
        <source>The lights fall on the pieces, rather than shine from under them.</source>
        <translation>Las luces caen sobre las piezas, en vez de brillar desde debajo.</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>The board or the camera is bumped after this many pictures, again and again. With 0, never.</source>
        <translation>El tablero o la cámara reciben un golpe cada tantas imágenes. Con 0, nunca.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Chooses the camera&apos;s angle, the grain of the wood and the noise.</source>
        <translation>Elige el ángulo de la cámara, la veta de la madera y el ruido.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>The camera stands so many degrees round the table, as a further camera for video may.</source>
        <translation>La cámara está a tantos grados alrededor de la mesa, como puede estarlo otra cámara para vídeo.</translation>
    </message>
    <message>
        <source>How many lines the camera&apos;s picture has.</source>
        <translation>Cuántas líneas tiene la imagen de la cámara.</translation>
    </message>
    <message>
        <source>Port for lights</source>
        <translation>Puerto para las luces</translation>
    </message>
    <message>
        <source>Takes its lights as DDP on this port, as from a virtual LED strip. With 0, it lights itself.</source>
        <translation>Recibe sus luces por DDP en este puerto, como de una tira de LED virtual. Con 0, se ilumina sola.</translation>
    </message>
    <message>
        <source>The most pictures a second.</source>
        <translation>El máximo de imágenes por segundo.</translation>
    </message>
    <message>
        <source>Hex tile board</source>
        <translation>Tablero de losetas</translation>
    </message>
    <message>
        <source>Nineteen lit tiles with number displays and buttons, and an LED strip along their edges.</source>
        <translation>Diecinueve losetas iluminadas, con visores numéricos y botones, y una tira de LED por sus aristas.</translation>
    </message>
    <message>
        <source>I2C bus</source>
        <translation>Bus I2C</translation>
    </message>
    <message>
        <source>The bus that the tiles share.</source>
        <translation>El bus que comparten las losetas.</translation>
    </message>
    <message>
        <source>SPI port</source>
        <translation>Puerto SPI</translation>
    </message>
    <message>
        <source>The port whose data line drives the strip: GPIO 10 on a Raspberry Pi. Empty for no strip.</source>
        <translation>El puerto cuya línea de datos maneja la tira: GPIO 10 en una Raspberry Pi. Vacío si no hay tira.</translation>
    </message>
    <message>
        <source>Of the strip, in percent.</source>
        <translation>De la tira, en porcentaje.</translation>
    </message>
    <message>
        <source>In mA, for the strip. A scene that would draw more is dimmed. With 0, there is no cap.</source>
        <translation>En mA, para la tira. Una escena que consumiría más se atenúa. Con 0, no hay límite.</translation>
    </message>
    <message>
        <source>In place of SPI: a controller for the strip with Tafla&apos;s firmware or Adalight.</source>
        <translation>En lugar de SPI: un controlador para la tira con el firmware de Tafla o Adalight.</translation>
    </message>
    <message>
        <source>In place of SPI: a DDP controller for the strip, as HOST or HOST:PORT.</source>
        <translation>En lugar de SPI: un controlador DDP para la tira, como HOST o HOST:PORT.</translation>
    </message>
    <message>
        <source>For a strip whose red and green come out swapped.</source>
        <translation>Para una tira en la que el rojo y el verde salen cambiados.</translation>
    </message>
    <message>
        <source>Poll interval</source>
        <translation>Intervalo de sondeo</translation>
    </message>
    <message>
        <source>Milliseconds between readings of the buttons. A press counts once two readings agree.</source>
        <translation>Milisegundos entre lecturas de los botones. Una pulsación cuenta cuando coinciden dos lecturas.</translation>
    </message>
    <message>
        <source>Byte before a reading</source>
        <translation>Byte antes de una lectura</translation>
    </message>
    <message>
        <source>Written to each button chip before it is read: 0 drives its pins low, and 255 leaves them to their resistors.</source>
        <translation>Se escribe en cada chip de botones antes de leerlo: 0 pone sus pines a nivel bajo, y 255 los deja a sus resistencias.</translation>
    </message>
    <message>
        <source>Test the supplies</source>
        <translation>Probar la alimentación</translation>
    </message>
    <message>
        <source>Lights everything, while you measure 5 V and 3.3 V with a meter.</source>
        <translation>Lo enciende todo mientras mides 5 V y 3,3 V con un multímetro.</translation>
    </message>
    <message>
        <source>Find the tiles</source>
        <translation>Buscar las losetas</translation>
    </message>
    <message>
        <source>Looks for both chips of every tile.</source>
        <translation>Busca los dos chips de cada loseta.</translation>
    </message>
    <message>
        <source>Test the lamps</source>
        <translation>Probar las luces</translation>
    </message>
    <message>
        <source>Blinks each of the seven colours in turn.</source>
        <translation>Hace parpadear por turno cada uno de los siete colores.</translation>
    </message>
    <message>
        <source>Test the displays</source>
        <translation>Probar los visores</translation>
    </message>
    <message>
        <source>Blinks each segment in turn.</source>
        <translation>Hace parpadear por turno cada segmento.</translation>
    </message>
    <message>
        <source>Waits for a press of each button.</source>
        <translation>Espera una pulsación de cada botón.</translation>
    </message>
    <message>
        <source>Virtual hex tile board</source>
        <translation>Tablero de losetas virtual</translation>
    </message>
    <message>
        <source>Simulated tiles, driven by the real plug-in. Click a button, a corner or a tile in their picture.</source>
        <translation>Losetas simuladas, manejadas por el complemento real. Haz clic en un botón, una esquina o una loseta de su imagen.</translation>
    </message>
    <message>
        <source>Loose tile</source>
        <translation>Loseta suelta</translation>
    </message>
    <message>
        <source>The id of the tile that drops off when the cable is pulled.</source>
        <translation>El identificador de la loseta que se desconecta al tirar del cable.</translation>
    </message>
    <message>
        <source>Picture width (0 = automatic)</source>
        <translation>Ancho de la imagen (0 = automático)</translation>
    </message>
    <message>
        <source>Picture height (0 = automatic)</source>
        <translation>Alto de la imagen (0 = automático)</translation>
    </message>
    <message>
        <source>Sense Board: span (0 = automatic)</source>
        <translation>Sense Board: paso (0 = automático)</translation>
    </message>
    <message>
        <source>Sense Board: column (0 = centred)</source>
        <translation>Sense Board: columna (0 = centrado)</translation>
    </message>
    <message>
        <source>Sense Board: row (0 = centred)</source>
        <translation>Sense Board: fila (0 = centrado)</translation>
    </message>
</context>
<context>
    <name>projector</name>
    <message>
        <source>In the projected picture, drag each ring onto the middle of the corner cell that it names. The arrow keys nudge the yellow one, with Shift by more.</source>
        <translation>En la imagen proyectada, arrastra cada anillo al centro de la casilla de esquina que nombra. Las flechas mueven un poco el amarillo, y más con Mayús.</translation>
    </message>
    <message>
        <source>In the projected picture, drag the corners until the frame is a true rectangle, or lies on the rim of the Sense Board&apos;s cells. The arrow keys nudge the yellow one, with Shift by more.</source>
        <translation>En la imagen proyectada, arrastra las esquinas hasta que el marco sea un rectángulo exacto, o coincida con el borde de las casillas del Sense Board. Las flechas mueven un poco la amarilla, y más con Mayús.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Next corner</source>
        <translation>Esquina siguiente</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>The picture is in place.</source>
        <translation>La imagen está en su sitio.</translation>
    </message>
    <message>
        <source>The camera did not see the stripes on the board. Dim the room, and aim the projector so that its picture covers the board.</source>
        <translation>La cámara no ha visto las franjas en el tablero. Oscurece la sala y orienta el proyector para que su imagen cubra el tablero.</translation>
    </message>
    <message>
        <source>The stripes that the camera saw do not fit together. Keep hands away and everything still, and raise the setting &quot;Camera lag&quot;.</source>
        <translation>Las franjas que ha visto la cámara no encajan. Aparta las manos, no muevas nada y sube el ajuste «Retardo de la cámara».</translation>
    </message>
    <message>
        <source>No picture came. The table needs a camera that has been calibrated on the board.</source>
        <translation>No ha llegado ninguna imagen. La mesa necesita una cámara calibrada con el tablero.</translation>
    </message>
    <message>
        <source>The picture now lies on the board.</source>
        <translation>La imagen ya coincide con el tablero.</translation>
    </message>
    <message>
        <source>Keep hands off the board while the stripes flash.</source>
        <translation>No acerques las manos al tablero mientras parpadean las franjas.</translation>
    </message>
    <message>
        <source>The projector&apos;s calibration has format %1, which needs a newer Tafla.</source>
        <translation>La calibración del proyector tiene el formato %1, que necesita un Tafla más reciente.</translation>
    </message>
    <message>
        <source>The projector&apos;s calibration is damaged. Forget it, and square the picture again.</source>
        <translation>La calibración del proyector está dañada. Olvídala y vuelve a escuadrar la imagen.</translation>
    </message>
    <message>
        <source>The projector needs a screen, and this program has no display. Start it from the desktop, or set DISPLAY.</source>
        <translation>El proyector necesita una pantalla, y este programa no tiene ninguna. Inícialo desde el escritorio, o define DISPLAY.</translation>
    </message>
    <message>
        <source>Its window was closed. It comes back with the next game.</source>
        <translation>Se ha cerrado su ventana. Volverá con la próxima partida.</translation>
    </message>
    <message>
        <source>Part of the board lies outside the picture. Move the projector further away, or fit the picture again.</source>
        <translation>Parte del tablero queda fuera de la imagen. Aleja el proyector o vuelve a ajustar la imagen.</translation>
    </message>
    <message>
        <source>Tafla: projector</source>
        <translation>Tafla: proyector</translation>
    </message>
    <message>
        <source>The screen &quot;%1&quot; is not connected. There are: %2.</source>
        <translation>La pantalla «%1» no está conectada. Hay: %2.</translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation>%1 en mano</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Delante</translation>
    </message>
    <message>
        <source>Is the grid sharp, the circle round, and the lettering the right way round?</source>
        <translation>¿Se ve la cuadrícula nítida, el círculo redondo y las letras al derecho?</translation>
    </message>
    <message>
        <source>Does every outline lie on its cell of the board?</source>
        <translation>¿Cae cada contorno sobre su casilla del tablero?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>The projector is in order.</source>
        <translation>El proyector está bien.</translation>
    </message>
    <message>
        <source>Focus the projector and switch off its own keystone. Then set the rotation and the mirror, and square or fit the picture again.</source>
        <translation>Enfoca el proyector y desactiva su corrección trapezoidal. Luego fija la rotación y el reflejo, y vuelve a escuadrar o ajustar la imagen.</translation>
    </message>
    <message>
        <source>There is no second screen, so the picture has a window of its own. Switch to it, and press F11 to enlarge it.</source>
        <translation>No hay una segunda pantalla, así que la imagen tiene su propia ventana. Cambia a ella y pulsa F11 para ampliarla.</translation>
    </message>
</context>
<context>
    <name>publish</name>
    <message>
        <source>An animation&apos;s name has to end in .gif.</source>
        <translation>El nombre de una animación debe acabar en .gif.</translation>
    </message>
    <message>
        <source>The GIF was not finished, so nothing was written.</source>
        <translation>El GIF no se terminó, así que no se ha escrito nada.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>No hay memoria suficiente para una imagen de este tamaño.</translation>
    </message>
    <message>
        <source>Board, at true scale</source>
        <translation>Tablero, a tamaño real</translation>
    </message>
    <message>
        <source>Board, at %1% of true scale</source>
        <translation>Tablero, al %1 % del tamaño real</translation>
    </message>
    <message>
        <source>Glue %1 here</source>
        <translation>Pega aquí %1</translation>
    </message>
    <message>
        <source>Cut this edge off along the line</source>
        <translation>Corta este borde por la línea</translation>
    </message>
    <message>
        <source>%1: joining the board</source>
        <translation>%1: cómo unir el tablero</translation>
    </message>
    <message>
        <source>1. Check the ruler at the foot of a sheet. The finished board measures %1 × %2 mm.</source>
        <translation>1. Comprueba la regla del pie de una hoja. El tablero terminado mide %1 × %2 mm.</translation>
    </message>
    <message>
        <source>2. Cut off the top and left edges that have a dashed line.</source>
        <translation>2. Corta los bordes superiores e izquierdos que tengan línea discontinua.</translation>
    </message>
    <message>
        <source>3. Begin with A1. Glue each sheet onto the grey strips of its neighbours, so that the halves of the small rings meet.</source>
        <translation>3. Empieza por A1. Pega cada hoja sobre las franjas grises de sus vecinas, de modo que coincidan las mitades de los anillos pequeños.</translation>
    </message>
    <message>
        <source>4. Keep the four black markers flat and uncovered, with some white around them: a camera finds the board by them.</source>
        <translation>4. Mantén los cuatro marcadores negros planos y descubiertos, con algo de blanco alrededor: con ellos localiza el tablero una cámara.</translation>
    </message>
    <message>
        <source>At true scale the board takes %1 sheets, and the limit is %2. Make its cells smaller, or fit it to one page.</source>
        <translation>A tamaño real el tablero ocupa %1 hojas, y el límite es %2. Reduce sus casillas o ajústalo a una página.</translation>
    </message>
    <message>
        <source>Map of the board&apos;s %1 sheets</source>
        <translation>Plano de las %1 hojas del tablero</translation>
    </message>
    <message>
        <source>Board, sheet %1</source>
        <translation>Tablero, hoja %1</translation>
    </message>
    <message>
        <source>That would take %1 pages, and the limit is %2.</source>
        <translation>Eso ocuparía %1 páginas, y el límite es %2.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>%1: rules</source>
        <translation>%1: reglas</translation>
    </message>
    <message>
        <source>Two-sided pieces: cut out the box, fold it on the dashes, glue it, then trim it.</source>
        <translation>Piezas de dos caras: recorta el recuadro, dóblalo por la línea discontinua, pégalo y repasa el borde.</translation>
    </message>
    <message>
        <source>Dice: fold each cross into a cube, and glue the grey tabs.</source>
        <translation>Dados: dobla cada cruz en forma de cubo y pega las pestañas grises.</translation>
    </message>
    <message>
        <source>Spinners: push a toothpick through the dot, spin, and read the edge that it rests on.</source>
        <translation>Perinolas: atraviesa el punto con un palillo, hazla girar y lee el lado sobre el que queda.</translation>
    </message>
    <message>
        <source>Numbers: for each die, draw one from a cup and put it back.</source>
        <translation>Números: por cada dado, saca uno de un vaso y devuélvelo.</translation>
    </message>
    <message>
        <source>Print on card, or glue the sheet to some, and cut along the outlines.</source>
        <translation>Imprime en cartulina, o pega la hoja sobre una, y recorta por los contornos.</translation>
    </message>
    <message>
        <source>To cut out, sheet %1</source>
        <translation>Para recortar, hoja %1</translation>
    </message>
    <message>
        <source>The game has more than the limit of %1 pieces to print.</source>
        <translation>El juego supera el límite de %1 piezas para imprimir.</translation>
    </message>
    <message>
        <source>The pieces take more than the limit of %1 pages.</source>
        <translation>Las piezas superan el límite de %1 páginas.</translation>
    </message>
    <message>
        <source>A ring marks a piece that can be captured.</source>
        <translation>Un anillo señala una pieza que se puede capturar.</translation>
    </message>
    <message>
        <source>A move with this throw.</source>
        <translation>Una jugada con esta tirada.</translation>
    </message>
    <message>
        <source>The dots show where it can go.</source>
        <translation>Los puntos indican adónde puede ir.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>%1 has to cover one of the dots.</source>
        <translation>%1 debe cubrir uno de los puntos.</translation>
    </message>
    <message>
        <source>The dots show where %1 can play.</source>
        <translation>Los puntos indican dónde puede jugar %1.</translation>
    </message>
    <message>
        <source>%1 has just played the outlined piece.</source>
        <translation>%1 acaba de jugar la pieza resaltada.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 plays, and what is crossed leaves the board.</source>
        <translation>Juega %1, y lo tachado sale del tablero.</translation>
    </message>
    <message>
        <source>%1 plays, and the dashed arrow shows what follows.</source>
        <translation>Juega %1, y la flecha discontinua indica lo que sigue.</translation>
    </message>
    <message>
        <source>%1 plays.</source>
        <translation>Juega %1.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>La partida acaba en empate.</translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation>Ha ganado %1.</translation>
    </message>
    <message>
        <source>%1 have won.</source>
        <translation>Han ganado %1.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Points: %1. %2</source>
        <translation>Puntos: %1. %2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <translation>Ordenador (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>La partida</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>Probabilidades de ganar</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
    <message>
        <source>The starting position</source>
        <translation>La posición inicial</translation>
    </message>
    <message>
        <source>After %1 by %2</source>
        <translation>Tras %1 de %2</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>Las jugadas</translation>
    </message>
    <message>
        <source>The game would take more than %1 pages.</source>
        <translation>La partida ocuparía más de %1 páginas.</translation>
    </message>
    <message>
        <source>%1: print and play</source>
        <translation>%1: imprime y juega</translation>
    </message>
    <message>
        <source>%1, kit %2 of %3</source>
        <translation>%1, kit %2 de %3</translation>
    </message>
    <message>
        <source>The board fills one sheet at %1% of true scale, with cells %2 mm apart.</source>
        <translation>El tablero llena una hoja al %1 % del tamaño real, con casillas cada %2 mm.</translation>
    </message>
    <message>
        <source>The board is at true scale on one sheet, with cells %1 mm apart.</source>
        <translation>El tablero está a tamaño real en una hoja, con casillas cada %1 mm.</translation>
    </message>
    <message>
        <source>The board is at true scale on %1 sheets, with cells %2 mm apart.</source>
        <translation>El tablero está a tamaño real en %1 hojas, con casillas cada %2 mm.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Esto es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be written: its folder does not exist.</source>
        <translation>No se puede escribir el archivo: su carpeta no existe.</translation>
    </message>
    <message>
        <source>The file cannot be written: you have no permission.</source>
        <translation>No se puede escribir el archivo: no tienes permiso.</translation>
    </message>
    <message>
        <source>This is written as a PDF, so the name has to end in .pdf.</source>
        <translation>Esto se escribe como PDF, así que el nombre debe acabar en .pdf.</translation>
    </message>
    <message>
        <source>A diagram&apos;s name has to end in .png or .svg.</source>
        <translation>El nombre de un diagrama debe acabar en .png o .svg.</translation>
    </message>
    <message>
        <source>The PDF was not finished, so nothing was written.</source>
        <translation>El PDF no se terminó, así que no se ha escrito nada.</translation>
    </message>
    <message>
        <source>Each player&apos;s %1</source>
        <translation>%1 de cada jugador</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Reglas especiales</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>El final del juego</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Places on the board</source>
        <translation>Lugares del tablero</translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1 jugador</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 jugadores</translation>
    </message>
    <message>
        <source>With luck</source>
        <translation>Con azar</translation>
    </message>
    <message>
        <source>No luck</source>
        <translation>Sin azar</translation>
    </message>
    <message>
        <source>%1, with %2 on the back</source>
        <translation>%1, con %2 al dorso</translation>
    </message>
    <message>
        <source>%1, with one colour on each side</source>
        <translation>%1, con un color en cada cara</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2, spare</source>
        <translation>%1 × %2, de repuesto</translation>
    </message>
    <message>
        <source>%1 × %2, and %3 spare</source>
        <translation>%1 × %2, y %3 de repuesto</translation>
    </message>
    <message>
        <source>A board of %1 × %2.</source>
        <translation>Un tablero de %1 × %2.</translation>
    </message>
    <message>
        <source>A board with %1 places.</source>
        <translation>Un tablero con %1 casillas.</translation>
    </message>
    <message>
        <source>The %1 deck of %2 cards.</source>
        <translation>El mazo «%1», de %2 cartas.</translation>
    </message>
    <message>
        <source>You will need a pencil and paper.</source>
        <translation>Necesitaréis lápiz y papel.</translation>
    </message>
    <message>
        <source>Shared pieces</source>
        <translation>Piezas comunes</translation>
    </message>
    <message>
        <source>For each player</source>
        <translation>Para cada jugador</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>1 a %1</translation>
    </message>
    <message>
        <source>A die with the faces %1.</source>
        <translation>Un dado con las caras %1.</translation>
    </message>
    <message>
        <source>%1 dice with the faces %2.</source>
        <translation>%1 dados con las caras %2.</translation>
    </message>
    <message>
        <source>The players are %1.</source>
        <translation>Juegan %1.</translation>
    </message>
    <message>
        <source>%1 are a team.</source>
        <translation>%1 forman un equipo.</translation>
    </message>
    <message>
        <source>The board begins empty.</source>
        <translation>El tablero empieza vacío.</translation>
    </message>
    <message>
        <source>Lay out the pieces as shown.</source>
        <translation>Coloca las piezas como se muestra.</translation>
    </message>
    <message>
        <source>Keep your supply of pieces beside the board.</source>
        <translation>Deja tu reserva de piezas junto al tablero.</translation>
    </message>
    <message>
        <source>Shuffle each deck and put it face down.</source>
        <translation>Baraja cada mazo y ponlo boca abajo.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Deal the %1 pieces: %2.</source>
        <translation>Reparte las piezas de tipo «%1»: %2.</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Sembrar</translation>
    </message>
    <message>
        <source>Taking</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Placing the %1</source>
        <translation>Cómo colocar: %1</translation>
    </message>
    <message>
        <source>Placing a piece</source>
        <translation>Colocar una pieza</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Mover una pieza</translation>
    </message>
    <message>
        <source>Moving the %1</source>
        <translation>Cómo mover: %1</translation>
    </message>
    <message>
        <source>On your turn, make one of these moves.</source>
        <translation>En tu turno, haz una de estas jugadas.</translation>
    </message>
    <message>
        <source>The thick lines are walls, which nothing crosses.</source>
        <translation>Las líneas gruesas son muros, que nada puede cruzar.</translation>
    </message>
    <message>
        <source>When a deck runs out, shuffle all its cards.</source>
        <translation>Cuando se agote un mazo, baraja todas sus cartas.</translation>
    </message>
    <message>
        <source>The game ends when a player has no move. The score decides.</source>
        <translation>El juego termina cuando un jugador no tiene jugada. Decide la puntuación.</translation>
    </message>
    <message>
        <source>The game ends when nobody can move. The score decides.</source>
        <translation>El juego termina cuando nadie puede mover. Decide la puntuación.</translation>
    </message>
    <message>
        <source>The game is drawn when a player has no move.</source>
        <translation>Hay empate cuando un jugador no tiene jugada.</translation>
    </message>
    <message>
        <source>The game is drawn when nobody can move.</source>
        <translation>Hay empate cuando nadie puede mover.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>The rule book was not finished.</source>
        <translation>El reglamento no se terminó.</translation>
    </message>
    <message>
        <source>Print at actual size (100%): this ruler is 4 inches long.</source>
        <translation>Imprime a tamaño real (100 %): esta regla mide 4 pulgadas.</translation>
    </message>
    <message>
        <source>Print at actual size (100%): this ruler is 100 mm long.</source>
        <translation>Imprime a tamaño real (100 %): esta regla mide 100 mm.</translation>
    </message>
    <message>
        <source>The game is unfinished.</source>
        <translation>La partida está sin terminar.</translation>
    </message>
    <message>
        <source>%1 Points: %2.</source>
        <translation>%1 Puntos: %2.</translation>
    </message>
    <message>
        <source>A game of more than %1 moves is too long to be exported.</source>
        <translation>Una partida de más de %1 jugadas es demasiado larga para exportarla.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1: soluciones</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Juega %1.</translation>
    </message>
    <message>
        <source>A worksheet needs at least one position.</source>
        <translation>Una hoja de ejercicios necesita al menos una posición.</translation>
    </message>
    <message>
        <source>The board at the start</source>
        <translation>El tablero al principio</translation>
    </message>
    <message>
        <source>What things cost</source>
        <translation>Lo que cuesta cada cosa</translation>
    </message>
    <message>
        <source>The numbers of pieces and cards are the most that trial games needed.</source>
        <translation>Las cantidades de piezas y cartas son las máximas que necesitaron las partidas de prueba.</translation>
    </message>
</context>
<context>
    <name>record</name>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>No se puede escribir el archivo: %1.</translation>
    </message>
    <message>
        <source>Variations are nested deeper than the limit of 100,000.</source>
        <translation>Las variantes se anidan más allá del límite de 100 000.</translation>
    </message>
    <message>
        <source>The game has more than the limit of 1,000,000 moves, variations included.</source>
        <translation>La partida supera el límite de 1 000 000 de jugadas, variantes incluidas.</translation>
    </message>
    <message>
        <source>The game has more than the limit of 2,000,000 notes and properties.</source>
        <translation>La partida supera el límite de 2 000 000 de notas y propiedades.</translation>
    </message>
    <message>
        <source>There is no bundled game &quot;%1&quot;.</source>
        <translation>No hay ningún juego incluido «%1».</translation>
    </message>
    <message>
        <source>No game was found. Tafla reads PGN, PDN, SGF, Othello transcripts and its own matches.</source>
        <translation>No se ha encontrado ninguna partida. Tafla lee PGN, PDN, SGF, transcripciones de Othello y sus propias partidas.</translation>
    </message>
    <message>
        <source>The file has more than the limit of 2,000,000 games.</source>
        <translation>El archivo supera el límite de 2 000 000 de partidas.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MiB.</source>
        <translation>El texto supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Partida %1: %2</translation>
    </message>
    <message>
        <source>This did not come from a file. Save it under a name.</source>
        <translation>Esto no viene de un archivo. Guárdalo con un nombre.</translation>
    </message>
    <message>
        <source>The file has changed since it was opened. Save under another name.</source>
        <translation>El archivo ha cambiado desde que se abrió. Guarda con otro nombre.</translation>
    </message>
    <message>
        <source>The file&apos;s character set, %1, lacks a character in this game. Save under another name.</source>
        <translation>Al juego de caracteres del archivo, %1, le falta un carácter de esta partida. Guarda con otro nombre.</translation>
    </message>
    <message>
        <source>This game cannot be told from its neighbours in the file. Save under another name.</source>
        <translation>Esta partida no se distingue de sus vecinas en el archivo. Guarda con otro nombre.</translation>
    </message>
    <message>
        <source>This game&apos;s rules are not those of the bundled game with its name.</source>
        <translation>Las reglas de este juego no son las del juego incluido del mismo nombre.</translation>
    </message>
    <message>
        <source>Tafla match</source>
        <translation>Partida de Tafla</translation>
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
        <translation>Partida de Pentobi</translation>
    </message>
    <message>
        <source>Othello transcript</source>
        <translation>Transcripción de Othello</translation>
    </message>
    <message>
        <source>The name must end in one of: %1</source>
        <translation>El nombre debe acabar en una de estas extensiones: %1</translation>
    </message>
    <message>
        <source>The time at which each move was made is left out.</source>
        <translation>Se omite el momento de cada jugada.</translation>
    </message>
    <message>
        <source>The players and the other tags are left out.</source>
        <translation>Se omiten los jugadores y los demás datos.</translation>
    </message>
    <message>
        <source>Variations are left out.</source>
        <translation>Se omiten las variantes.</translation>
    </message>
    <message>
        <source>Comments, marks and drawings are left out.</source>
        <translation>Se omiten los comentarios, las valoraciones y los dibujos.</translation>
    </message>
    <message>
        <source>The moves, which were all taken back, are left out.</source>
        <translation>Se omiten las jugadas, que se deshicieron todas.</translation>
    </message>
    <message>
        <source>Labels, lines and shapes become plain highlights and arrows.</source>
        <translation>Las etiquetas, líneas y figuras pasan a ser resaltes y flechas simples.</translation>
    </message>
    <message>
        <source>SGF properties that Tafla does not know are left out.</source>
        <translation>Se omiten las propiedades SGF que Tafla no conoce.</translation>
    </message>
    <message>
        <source>%1 This game can be saved as: %2</source>
        <translation>%1 Esta partida se puede guardar como: %2</translation>
    </message>
    <message>
        <source>The file would pass the limit of %1 MiB, so it was not written.</source>
        <translation>El archivo superaría el límite de %1 MiB, así que no se ha escrito.</translation>
    </message>
    <message>
        <source>This match is being played. End it first, or save under another name.</source>
        <translation>Esta partida se está jugando. Termínala antes, o guarda con otro nombre.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Esto no es JSON válido: %1.</translation>
    </message>
    <message>
        <source>A JSON object, in { and }, is expected here.</source>
        <translation>Aquí se espera un objeto JSON, entre { y }.</translation>
    </message>
    <message>
        <source>&quot;format&quot; must be a whole number from 1. Is this the right kind of file?</source>
        <translation>«format» debe ser un número entero desde 1. ¿Es el tipo de archivo correcto?</translation>
    </message>
    <message>
        <source>The file has format %1, but this version of Tafla reads only up to format %2. Update Tafla to open it.</source>
        <translation>El archivo tiene el formato %1, pero esta versión de Tafla solo lee hasta el formato %2. Actualiza Tafla para abrirlo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text, in quotation marks.</source>
        <translation>«%1» debe ser texto, entre comillas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be an object, in { and }.</source>
        <translation>«%1» debe ser un objeto, entre { y }.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in &quot;%2&quot; must be text, a number, true or false.</source>
        <translation>«%1» en «%2» debe ser texto, un número, true o false.</translation>
    </message>
    <message>
        <source>The board has no site &quot;%1&quot;.</source>
        <translation>El tablero no tiene el lugar «%1».</translation>
    </message>
    <message>
        <source>&quot;seats&quot; must be a list of at most %1 seats.</source>
        <translation>«seats» debe ser una lista de %1 puestos como máximo.</translation>
    </message>
    <message>
        <source>&quot;seed&quot; must be a whole number from 0.</source>
        <translation>«seed» debe ser un número entero desde 0.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number of milliseconds, from 0 to a year.</source>
        <translation>«%1» debe ser un número entero de milisegundos, de 0 a un año.</translation>
    </message>
    <message>
        <source>&quot;clock&quot; must have an &quot;initial&quot; time above 0.</source>
        <translation>«clock» debe tener un tiempo «initial» mayor que 0.</translation>
    </message>
    <message>
        <source>&quot;plies&quot; must be from 1 to the number of moves played, which is %1.</source>
        <translation>«plies» debe ir de 1 al número de jugadas hechas, que es %1.</translation>
    </message>
    <message>
        <source>One position has more than the limit of %1 variations.</source>
        <translation>Una posición supera el límite de %1 variantes.</translation>
    </message>
    <message>
        <source>&quot;seat&quot; must be from 1 to %1.</source>
        <translation>«seat» debe ir de 1 a %1.</translation>
    </message>
    <message>
        <source>A second match begins here. To play on, save one of them in a file of its own.</source>
        <translation>Aquí empieza una segunda partida. Para seguir jugando, guarda una de ellas en su propio archivo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an event. Their names have only lower-case letters and hyphens.</source>
        <translation>«%1» no es un suceso. Sus nombres solo tienen minúsculas y guiones.</translation>
    </message>
    <message>
        <source>The starting position cannot change after the first move.</source>
        <translation>La posición inicial no puede cambiar tras la primera jugada.</translation>
    </message>
    <message>
        <source>The match has more than the limit of %1 lines.</source>
        <translation>La partida supera el límite de %1 líneas.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>La línea supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no match.</source>
        <translation>El archivo está vacío, así que no contiene ninguna partida.</translation>
    </message>
    <message>
        <source>This position fits no bundled game. Choose its game first.</source>
        <translation>Esta posición no encaja con ningún juego incluido. Elige antes su juego.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played. Squares are named so in Russian and Brazilian draughts, for which Tafla has no rules.</source>
        <translation>No se puede jugar «%1». Así se nombran las casillas en las damas rusas y brasileñas, para las que Tafla no tiene reglas.</translation>
    </message>
    <message>
        <source>The variation that opens here is never closed with ).</source>
        <translation>La variante que se abre aquí nunca se cierra con ).</translation>
    </message>
    <message>
        <source>The comment that opens here is never closed with }.</source>
        <translation>El comentario que se abre aquí nunca se cierra con }.</translation>
    </message>
    <message>
        <source>This ) closes no variation.</source>
        <translation>Este ) no cierra ninguna variante.</translation>
    </message>
    <message>
        <source>Tafla has no rules for GameType &quot;%1&quot;. It reads 20, international draughts, and 21, checkers.</source>
        <translation>Tafla no tiene reglas para GameType «%1». Lee 20, damas internacionales, y 21, damas inglesas.</translation>
    </message>
    <message>
        <source>Tafla has no rules for the variant &quot;%1&quot;.</source>
        <translation>Tafla no tiene reglas para la variante «%1».</translation>
    </message>
    <message>
        <source>%1 Tafla does not know how Chess960 castles.</source>
        <translation>%1 Tafla no sabe cómo se enroca en Chess960.</translation>
    </message>
    <message>
        <source>PDN holds only checkers and international draughts.</source>
        <translation>PDN solo admite damas inglesas e internacionales.</translation>
    </message>
    <message>
        <source>PGN holds only chess, hex chess and Reversi.</source>
        <translation>PGN solo admite ajedrez, ajedrez hexagonal y Reversi.</translation>
    </message>
    <message>
        <source>This format cannot set up a position in the middle of a game.</source>
        <translation>Este formato no puede montar una posición en mitad de una partida.</translation>
    </message>
    <message>
        <source>%1 has given up the game. %2</source>
        <translation>%1 ha abandonado la partida. %2</translation>
    </message>
    <message>
        <source>%1 has run out of time.</source>
        <translation>A %1 se le ha acabado el tiempo.</translation>
    </message>
    <message>
        <source>The game in this match cannot be loaded. %1</source>
        <translation>No se puede cargar el juego de esta partida. %1</translation>
    </message>
    <message>
        <source>Seat %1 is said to have run out of time, but it was not to move.</source>
        <translation>Consta que al puesto %1 se le acabó el tiempo, pero no le tocaba mover.</translation>
    </message>
    <message>
        <source>In Blokus, pieces can be set up only before the first move.</source>
        <translation>En Blokus, solo se pueden montar piezas antes de la primera jugada.</translation>
    </message>
    <message>
        <source>%1[%2]: %3</source>
        <translation>%1[%2]: %3</translation>
    </message>
    <message>
        <source>It is the other colour&apos;s turn.</source>
        <translation>Es el turno del otro color.</translation>
    </message>
    <message>
        <source>Tafla&apos;s %1 has no board of the size &quot;%2&quot;.</source>
        <translation>El %1 de Tafla no tiene tablero de tamaño «%2».</translation>
    </message>
    <message>
        <source>Tafla has no rules for the game GM[%1].</source>
        <translation>Tafla no tiene reglas para el juego GM[%1].</translation>
    </message>
    <message>
        <source>%1[%2] cannot be set up on this board.</source>
        <translation>%1[%2] no se puede montar en este tablero.</translation>
    </message>
    <message>
        <source>The game that opens here is never closed with ). It may have been cut off.</source>
        <translation>La partida que se abre aquí nunca se cierra con ). Puede que esté cortada.</translation>
    </message>
    <message>
        <source>The game goes on here, after the ) that closes it.</source>
        <translation>La partida sigue aquí, tras el ) que la cierra.</translation>
    </message>
    <message>
        <source>A property such as B[pd] is expected here, not &quot;%1&quot;.</source>
        <translation>Aquí se espera una propiedad como B[pd], no «%1».</translation>
    </message>
    <message>
        <source>The value of %1 that opens here is never closed with ].</source>
        <translation>El valor de %1 que se abre aquí nunca se cierra con ].</translation>
    </message>
    <message>
        <source>A .blksgf file holds only Blokus, Blokus Duo and Blokus Trigon.</source>
        <translation>Un archivo .blksgf solo admite Blokus, Blokus Duo y Blokus Trigon.</translation>
    </message>
    <message>
        <source>SGF holds only Go, Hex, Reversi, gomoku, chess, nine men&apos;s morris, Amazons and Blokus.</source>
        <translation>SGF solo admite go, Hex, Reversi, gomoku, ajedrez, el juego del molino, Amazonas y Blokus.</translation>
    </message>
    <message>
        <source>SGF cannot hold this game with the options that were chosen.</source>
        <translation>SGF no admite este juego con las opciones elegidas.</translation>
    </message>
    <message>
        <source>A transcript holds only Reversi, from its usual start.</source>
        <translation>Una transcripción solo admite Reversi, desde su inicio habitual.</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>A board whose edges or corners hold pieces cannot have walls inside cells.</source>
        <translation>Un tablero cuyas aristas o esquinas admiten piezas no puede tener muros dentro de las casillas.</translation>
    </message>
    <message>
        <source>That piece cannot go to %1.</source>
        <translation>Esa pieza no puede ir a %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing. %2</source>
        <translation>Falta «%1». %2</translation>
    </message>
    <message>
        <source>The board has no %1. Add this to [board]: %1 = &quot;all&quot;</source>
        <translation>El tablero no tiene «%1». Añade esto a [board]: %1 = &quot;all&quot;</translation>
    </message>
    <message>
        <source>The game has no pieces. Add one, as in: [pieces.stone]</source>
        <translation>El juego no tiene piezas. Añade una, como en: [pieces.stone]</translation>
    </message>
    <message>
        <source>The game has no ending, so nobody can win. Add one under [[endings]].</source>
        <translation>El juego no tiene final, así que nadie puede ganar. Añade uno en [[endings]].</translation>
    </message>
    <message>
        <source>The game has no score. Add one, as in: score = &quot;count(mine)&quot;</source>
        <translation>El juego no tiene puntuación. Añádela, como en: score = &quot;count(mine)&quot;</translation>
    </message>
    <message>
        <source>&quot;roll&quot; needs dice. Add them under [turn], as in: roll = { dice = 1, faces = 6 }</source>
        <translation>«roll» necesita dados. Añádelos en [turn], como en: roll = { dice = 1, faces = 6 }</translation>
    </message>
    <message>
        <source>Several pieces on a site need this under [board]: piles = true</source>
        <translation>Varias piezas en un lugar necesitan esto en [board]: piles = true</translation>
    </message>
    <message>
        <source>A wall stands between two cells, as in: between = &quot;a1 a2, b1 b2&quot;</source>
        <translation>Un muro va entre dos casillas, como en: between = &quot;a1 a2, b1 b2&quot;</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; never reaches the board: give it a start, or a move that places it.</source>
        <translation>La pieza «%1» nunca llega al tablero: dale una casilla inicial, o una jugada que la coloque.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; cannot move: none of its moves leads anywhere on this board.</source>
        <translation>La pieza «%1» no puede moverse: ninguna de sus jugadas lleva a ningún sitio en este tablero.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; cannot move: no move applies to it.</source>
        <translation>La pieza «%1» no puede moverse: no se le aplica ninguna jugada.</translation>
    </message>
    <message>
        <source>This rule gives two moves that are both written %1, but do different things. Only the first can be played. Split the rule, and give one part a label.</source>
        <translation>Esta regla da dos jugadas que se escriben %1, pero hacen cosas distintas. Solo se puede hacer la primera. Divide la regla y pon una etiqueta (label) a una parte.</translation>
    </message>
    <message>
        <source>This move and the one on line %2 are both written %1, but do different things. Only that one can be played. Give one of them a label.</source>
        <translation>Esta jugada y la de la línea %2 se escriben %1, pero hacen cosas distintas. Solo se puede hacer aquella. Pon una etiqueta (label) a una de ellas.</translation>
    </message>
    <message>
        <source>A game of random moves did not finish. %1</source>
        <translation>Una partida de jugadas aleatorias no terminó. %1</translation>
    </message>
    <message>
        <source>There is no first move: no rule allows one from the starting position.</source>
        <translation>No hay primera jugada: ninguna regla permite una desde la posición inicial.</translation>
    </message>
    <message>
        <source>There is no first move: this ending already holds at the start.</source>
        <translation>No hay primera jugada: este final ya se cumple al principio.</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>No queda ninguna jugada.</translation>
    </message>
    <message>
        <source>A pile is taller than this game allows.</source>
        <translation>Una pila es más alta de lo que permite este juego.</translation>
    </message>
    <message>
        <source>The position belongs to another game.</source>
        <translation>La posición es de otro juego.</translation>
    </message>
    <message>
        <source>This game has no position &quot;%1&quot;.</source>
        <translation>Este juego no tiene la posición «%1».</translation>
    </message>
    <message>
        <source>The position &quot;%1&quot; cannot be used. %2</source>
        <translation>No se puede usar la posición «%1». %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be played. %2</source>
        <translation>No se puede jugar «%1». %2</translation>
    </message>
    <message>
        <source>That is not on the board.</source>
        <translation>Eso no está en el tablero.</translation>
    </message>
    <message>
        <source>The game was stopped at the limit of %1 moves.</source>
        <translation>La partida se detuvo en el límite de %1 jugadas.</translation>
    </message>
    <message>
        <source>The game was stopped: a pile grew past the limit of 32 layers of different pieces, or 65,535 alike.</source>
        <translation>La partida se detuvo: una pila superó el límite de 32 capas de piezas distintas, o 65 535 iguales.</translation>
    </message>
    <message>
        <source>The game was stopped: a move went on past the limit of %1 hops and follow-ups, or had more than %2 ways to go on.</source>
        <translation>La partida se detuvo: una jugada superó el límite de %1 saltos y continuaciones, o tenía más de %2 formas de seguir.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Jugada %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with &quot;%2&quot;.</source>
        <translation>«%1» no va con «%2».</translation>
    </message>
    <message>
        <source>Each entry of &quot;%1&quot; needs exactly one of: %2.</source>
        <translation>Cada entrada de «%1» necesita exactamente uno de estos: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not belong under this [heading]. Move it above the first one.</source>
        <translation>«%1» no va bajo este [encabezado]. Muévelo por encima del primero.</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot; here.</source>
        <translation>Aquí no existe el campo «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table of names. %2</source>
        <translation>«%1» debe ser una tabla de nombres. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an empty list. %2</source>
        <translation>«%1» es una lista vacía. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a table, in { } or under a [heading]. %2</source>
        <translation>«%1» debe ser una tabla, entre { } o bajo un [encabezado]. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a single value. %2</source>
        <translation>«%1» debe ser un solo valor. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is longer than the limit of %2 bytes.</source>
        <translation>«%1» supera el límite de %2 bytes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false.</source>
        <translation>«%1» debe ser true o false.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour. Write one like &quot;#d63031&quot; or &quot;red&quot;.</source>
        <translation>«%1» no es un color. Escribe uno como &quot;#d63031&quot; o &quot;red&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;.</source>
        <translation>«%1» no puede ser «%2».</translation>
    </message>
    <message>
        <source>A key has more than %1 parts joined by dots.</source>
        <translation>Una clave tiene más de %1 partes unidas por puntos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a date or a time. Put it in quotation marks.</source>
        <translation>«%1» es una fecha o una hora. Ponlo entre comillas.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This is not a game file: it holds binary data, not text.</source>
        <translation>Esto no es un archivo de juego: contiene datos binarios, no texto.</translation>
    </message>
    <message>
        <source>This line has curly quotation marks. Use straight ones: &quot;like this&quot;.</source>
        <translation>Esta línea tiene comillas tipográficas. Usa las rectas: &quot;así&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not valid TOML. %2.</source>
        <translation>«%1» no es TOML válido. %2.</translation>
    </message>
    <message>
        <source>%1 Did you mean &quot;%2&quot;?</source>
        <translation>%1 ¿Querías decir «%2»?</translation>
    </message>
    <message>
        <source>%1 Choose one of: %2.</source>
        <translation>%1 Elige entre: %2.</translation>
    </message>
    <message>
        <source>Compare with == rather than =.</source>
        <translation>Compara con == en vez de =.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of place. Is an &quot;and&quot; or an &quot;or&quot; missing?</source>
        <translation>«%1» está fuera de lugar. ¿Falta un «and» o un «or»?</translation>
    </message>
    <message>
        <source>It nests deeper than the limit of %1 brackets.</source>
        <translation>Se anida más allá del límite de %1 paréntesis.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read. %2</source>
        <translation>No se puede leer «%1». %2</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>Falta un paréntesis de cierre.</translation>
    </message>
    <message>
        <source>It ends too early.</source>
        <translation>Termina demasiado pronto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of place.</source>
        <translation>«%1» está fuera de lugar.</translation>
    </message>
    <message>
        <source>This is not a Tafla game: it does not begin with a line like &quot;format = 1&quot;.</source>
        <translation>Esto no es un juego de Tafla: no empieza con una línea como «format = 1».</translation>
    </message>
    <message>
        <source>The file has format %1, but this Tafla reads only up to format %2. Update Tafla to open it.</source>
        <translation>El archivo tiene el formato %1, pero este Tafla solo lee hasta el formato %2. Actualiza Tafla para abrirlo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format number. Write: format = %2</source>
        <translation>«%1» no es un número de formato. Escribe: format = %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a bundled game nor a file.</source>
        <translation>«%1» no es un juego incluido ni un archivo.</translation>
    </message>
    <message>
        <source>The piece must go on while it can.</source>
        <translation>La pieza debe seguir mientras pueda.</translation>
    </message>
    <message>
        <source>Another move must be played instead.</source>
        <translation>Hay que hacer otra jugada en su lugar.</translation>
    </message>
    <message>
        <source>The longest chain must be played.</source>
        <translation>Hay que jugar la cadena más larga.</translation>
    </message>
    <message>
        <source>The move cannot go on like that.</source>
        <translation>La jugada no puede seguir así.</translation>
    </message>
    <message>
        <source>The rules allow no such move.</source>
        <translation>Las reglas no permiten esa jugada.</translation>
    </message>
    <message>
        <source>%1 is taken.</source>
        <translation>Ya hay una pieza en %1.</translation>
    </message>
    <message>
        <source>No piece has that shape.</source>
        <translation>Ninguna pieza tiene esa forma.</translation>
    </message>
    <message>
        <source>You have no such piece left.</source>
        <translation>No te queda ninguna pieza así.</translation>
    </message>
    <message>
        <source>That piece cannot be placed now.</source>
        <translation>Esa pieza no se puede colocar ahora.</translation>
    </message>
    <message>
        <source>The piece does not touch where it must.</source>
        <translation>La pieza no toca donde debe.</translation>
    </message>
    <message>
        <source>There is no piece on %1.</source>
        <translation>No hay ninguna pieza en %1.</translation>
    </message>
    <message>
        <source>The piece on %1 is not yours.</source>
        <translation>La pieza de %1 no es tuya.</translation>
    </message>
    <message>
        <source>That piece cannot be played now.</source>
        <translation>Esa pieza no se puede jugar ahora.</translation>
    </message>
    <message>
        <source>That piece has no move.</source>
        <translation>Esa pieza no tiene jugada.</translation>
    </message>
    <message>
        <source>Your own piece stands on %1.</source>
        <translation>En %1 hay una pieza tuya.</translation>
    </message>
    <message>
        <source>The way to %1 is blocked.</source>
        <translation>El camino a %1 está bloqueado.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>A card must be drawn first.</source>
        <translation>Antes hay que robar una carta.</translation>
    </message>
    <message>
        <source>The dice must be rolled first.</source>
        <translation>Antes hay que tirar los dados.</translation>
    </message>
    <message>
        <source>You have no move, and must pass.</source>
        <translation>No tienes jugada y debes pasar.</translation>
    </message>
    <message>
        <source>That breaks the rule on line %1 of the game&apos;s file.</source>
        <translation>Eso incumple la regla de la línea %1 del archivo del juego.</translation>
    </message>
    <message>
        <source>a set of sites</source>
        <translation>un conjunto de lugares</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a test</source>
        <translation>una condición</translation>
    </message>
    <message>
        <source>a direction</source>
        <translation>una dirección</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be the same all game long, so it cannot depend on pieces or moves.</source>
        <translation>«%1» debe ser igual durante toda la partida, así que no puede depender de piezas ni de jugadas.</translation>
    </message>
    <message>
        <source>&quot;stuck&quot; can be used only in an ending.</source>
        <translation>«stuck» solo se puede usar en un final.</translation>
    </message>
    <message>
        <source>&quot;repeats&quot; can be used only in an ending, a law, or the &quot;after&quot; of a whole move.</source>
        <translation>«repeats» solo se puede usar en un final, una ley o el «after» de una jugada completa.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; describes a move, and is not known when &quot;%2&quot; is worked out.</source>
        <translation>«%1» describe una jugada, y no se conoce al calcular «%2».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use letters, digits and _, and begin with a letter.</source>
        <translation>«%1» no vale como nombre. Usa letras, dígitos y _, y empieza por una letra.</translation>
    </message>
    <message>
        <source>The game has more than the limit of %1 names.</source>
        <translation>El juego supera el límite de %1 nombres.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is also used on line %2.</source>
        <translation>El nombre «%1» también se usa en la línea %2.</translation>
    </message>
    <message>
        <source>The board&apos;s size cannot depend on the board.</source>
        <translation>El tamaño del tablero no puede depender del tablero.</translation>
    </message>
    <message>
        <source>Working out the fixed sets and directions takes more than the limit of 200 million steps on this board.</source>
        <translation>Calcular los conjuntos fijos y las direcciones supera en este tablero el límite de 200 millones de pasos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lists %2 values, but a list needs one for each of the %3 seats.</source>
        <translation>«%1» enumera %2 valores, pero una lista necesita uno para cada uno de los %3 puestos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be a whole number from %3 to %4.</source>
        <translation>«%1» es %2, pero debe ser un número entero de %3 a %4.</translation>
    </message>
    <message>
        <source>There is no piece &quot;%1&quot;.</source>
        <translation>No existe la pieza «%1».</translation>
    </message>
    <message>
        <source>There is no mark &quot;%1&quot;.</source>
        <translation>No existe la marca «%1».</translation>
    </message>
    <message>
        <source>There is no counter &quot;%1&quot;.</source>
        <translation>No existe el contador «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but %3 is needed here.</source>
        <translation>«%1» es %2, pero aquí hace falta %3.</translation>
    </message>
    <message>
        <source>%1 Put it inside any(…) or none(…).</source>
        <translation>%1 Ponlo dentro de any(…) o none(…).</translation>
    </message>
    <message>
        <source>%1 Put it inside count(…).</source>
        <translation>%1 Ponlo dentro de count(…).</translation>
    </message>
    <message>
        <source>The rules have more than the limit of %1 terms.</source>
        <translation>Las reglas superan el límite de %1 términos.</translation>
    </message>
    <message>
        <source>Written out, this expression has more than the limit of %1 terms.</source>
        <translation>Una vez desarrollada, esta expresión supera el límite de %1 términos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs brackets after it, as in %1(…).</source>
        <translation>«%1» necesita paréntesis detrás, como en %1(…).</translation>
    </message>
    <message>
        <source>There is no &quot;%1&quot; in this game.</source>
        <translation>En este juego no existe «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is defined in terms of itself.</source>
        <translation>«%1» se define en función de sí mismo.</translation>
    </message>
    <message>
        <source>Definitions nest deeper than the limit of %1.</source>
        <translation>Las definiciones se anidan más allá del límite de %1.</translation>
    </message>
    <message>
        <source>The board has no site &quot;%1&quot;.</source>
        <translation>El tablero no tiene el lugar «%1».</translation>
    </message>
    <message>
        <source>A list names more than the limit of %1 sites.</source>
        <translation>Una lista supera el límite de %1 lugares.</translation>
    </message>
    <message>
        <source>This board has no direction at %1 degrees to that one.</source>
        <translation>Este tablero no tiene ninguna dirección a %1 grados de esa.</translation>
    </message>
    <message>
        <source>A leap is made of compass directions, such as up and right.</source>
        <translation>Un salto se compone de direcciones fijas, como up y right.</translation>
    </message>
    <message>
        <source>The track leaves %1 twice. For a fork, join two tracks with &quot;or&quot;.</source>
        <translation>El recorrido sale dos veces de %1. Para una bifurcación, une dos recorridos con «or».</translation>
    </message>
    <message>
        <source>The game has more than the limit of %1 directions.</source>
        <translation>El juego supera el límite de %1 direcciones.</translation>
    </message>
    <message>
        <source>The picture is damaged: it is not base64.</source>
        <translation>La imagen está dañada: no es base64.</translation>
    </message>
    <message>
        <source>There is no picture &quot;%1&quot;.</source>
        <translation>No existe la imagen «%1».</translation>
    </message>
    <message>
        <source>The pictures on the cells add up to more than the limit of 64 MiB.</source>
        <translation>Las imágenes de las casillas suman más del límite de 64 MiB.</translation>
    </message>
    <message>
        <source>A picture&apos;s box is its left, top, width and height, as in: [0, 0, 12, 8]</source>
        <translation>El recuadro de una imagen es su izquierda, arriba, ancho y alto, como en: [0, 0, 12, 8]</translation>
    </message>
    <message>
        <source>The board needs &quot;%1&quot;.</source>
        <translation>El tablero necesita «%1».</translation>
    </message>
    <message>
        <source>%1 columns and %2 rows make more than the limit of 1,024 cells.</source>
        <translation>%1 columnas y %2 filas superan el límite de 1024 casillas.</translation>
    </message>
    <message>
        <source>A graph&apos;s cell needs a name of letters and digits, and a place, as in: a1 = [0, 2]</source>
        <translation>La casilla de un grafo necesita un nombre de letras y dígitos, y una posición, como en: a1 = [0, 2]</translation>
    </message>
    <message>
        <source>At most 10 letters can be skipped.</source>
        <translation>Se pueden omitir 10 letras como máximo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs shape = &quot;graph&quot;.</source>
        <translation>«%1» necesita shape = &quot;graph&quot;.</translation>
    </message>
    <message>
        <source>A graph has only the cells and lines that it lists, so it takes no &quot;%1&quot;.</source>
        <translation>Un grafo solo tiene las casillas y líneas que enumera, así que no admite «%1».</translation>
    </message>
    <message>
        <source>A graph has at most %1 lines through a cell, and %2 steps in all.</source>
        <translation>Un grafo tiene como máximo %1 líneas por casilla, y %2 pasos en total.</translation>
    </message>
    <message>
        <source>The board has more than the limit of %1 walls.</source>
        <translation>El tablero supera el límite de %1 muros.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a direction on this board.</source>
        <translation>«%1» no es una dirección en este tablero.</translation>
    </message>
    <message>
        <source>A deck holds at most %1 cards.</source>
        <translation>Un mazo tiene como máximo %1 cartas.</translation>
    </message>
    <message>
        <source>The deck &quot;%1&quot; has no cards.</source>
        <translation>El mazo «%1» no tiene cartas.</translation>
    </message>
    <message>
        <source>Moves cannot be written as columns when the cells have numbers too.</source>
        <translation>Las jugadas no se pueden anotar como columnas si las casillas también tienen número.</translation>
    </message>
    <message>
        <source>Say how many pieces to add: &quot;all&quot; goes only with &quot;remove&quot; and &quot;carry&quot;.</source>
        <translation>Indica cuántas piezas añadir: «all» solo va con «remove» y «carry».</translation>
    </message>
    <message>
        <source>This effect needs &quot;%1&quot;.</source>
        <translation>Este efecto necesita «%1».</translation>
    </message>
    <message>
        <source>A change needs &quot;into&quot;, &quot;owner&quot; or both.</source>
        <translation>Un cambio necesita «into», «owner» o ambos.</translation>
    </message>
    <message>
        <source>Carrying needs either &quot;to&quot; or &quot;go&quot;.</source>
        <translation>Un traslado necesita «to» o «go».</translation>
    </message>
    <message>
        <source>Pieces are carried in a single direction.</source>
        <translation>Las piezas se trasladan en una sola dirección.</translation>
    </message>
    <message>
        <source>There is no deck &quot;%1&quot;.</source>
        <translation>No existe el mazo «%1».</translation>
    </message>
    <message>
        <source>A card&apos;s effect cannot offer a choice or draw another card.</source>
        <translation>El efecto de una carta no puede ofrecer una elección ni robar otra carta.</translation>
    </message>
    <message>
        <source>The forms are too many and too large for a board of this size.</source>
        <translation>Las formas son demasiadas y demasiado grandes para un tablero de este tamaño.</translation>
    </message>
    <message>
        <source>A piece&apos;s letter is one of A to Z.</source>
        <translation>La letra de una pieza va de la A a la Z.</translation>
    </message>
    <message>
        <source>These dice can fall in more than the limit of %1 ways.</source>
        <translation>Estos dados superan el límite de %1 resultados posibles.</translation>
    </message>
    <message>
        <source>Seat %1 never gets a turn.</source>
        <translation>Al puesto %1 nunca le llega el turno.</translation>
    </message>
    <message>
        <source>Two pieces start on %1. Give each seat sites of its own, with a list or with rank(…).</source>
        <translation>Dos piezas empiezan en %1. Da a cada puesto sus propios lugares, con una lista o con rank(…).</translation>
    </message>
    <message>
        <source>A game has at most %1 seats.</source>
        <translation>Un juego tiene como máximo %1 puestos.</translation>
    </message>
    <message>
        <source>A label is one word, since it is written in the move&apos;s notation.</source>
        <translation>Una etiqueta es una sola palabra, pues se escribe en la notación de la jugada.</translation>
    </message>
    <message>
        <source>Sowing needs a direction: &quot;go&quot;.</source>
        <translation>Sembrar necesita una dirección: «go».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a direction: &quot;go&quot;.</source>
        <translation>«%1» necesita una dirección: «go».</translation>
    </message>
    <message>
        <source>The moves have more than the limit of %1 directions and pieces in all.</source>
        <translation>Las jugadas superan en total el límite de %1 direcciones y piezas.</translation>
    </message>
    <message>
        <source>No move is called &quot;%1&quot;.</source>
        <translation>Ninguna jugada se llama «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number between -1,000,000 and 1,000,000.</source>
        <translation>«%1» no es un número entre -1 000 000 y 1 000 000.</translation>
    </message>
    <message>
        <source>The default of &quot;%1&quot; lies outside its min and max.</source>
        <translation>El valor por defecto de «%1» queda fuera de su min y su max.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is true or false, not &quot;%2&quot;.</source>
        <translation>La opción «%1» es true o false, no «%2».</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>La opción «%1» es un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>La opción «%1» es un número de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>This game has no option &quot;%1&quot;.</source>
        <translation>Este juego no tiene la opción «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than the limit of %2 entries.</source>
        <translation>«%1» supera el límite de %2 entradas.</translation>
    </message>
    <message>
        <source>Value %1 of &quot;%2&quot; must be a whole number from %3 to %4 that stays the same all game long.</source>
        <translation>El valor %1 de «%2» debe ser un número entero de %3 a %4 que no cambie en toda la partida.</translation>
    </message>
    <message>
        <source>Value %1 of &quot;%2&quot; can name only owners and kinds of piece.</source>
        <translation>El valor %1 de «%2» solo puede nombrar dueños y tipos de pieza.</translation>
    </message>
    <message>
        <source>Each step of &quot;%1&quot; must be a single direction.</source>
        <translation>Cada paso de «%1» debe ser una sola dirección.</translation>
    </message>
    <message>
        <source>Write repeats(board) or repeats(position).</source>
        <translation>Escribe repeats(board) o repeats(position).</translation>
    </message>
    <message>
        <source>The game has no die %1.</source>
        <translation>El juego no tiene el dado %1.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot; has no supply.</source>
        <translation>La pieza «%1» no tiene reserva.</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot;.</source>
        <translation>No existe la función «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the wrong number of values. Write it like this: %2.</source>
        <translation>«%1» tiene un número incorrecto de valores. Escríbelo así: %2.</translation>
    </message>
    <message>
        <source>No piece has a supply.</source>
        <translation>Ninguna pieza tiene reserva.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a meaning only inside a move that has a direction.</source>
        <translation>«%1» solo tiene sentido dentro de una jugada con dirección.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place where this can be done.</source>
        <translation>«%1» no es un lugar donde se pueda hacer esto.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be chosen here.</source>
        <translation>Aquí no se puede elegir «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of cards like %2, with at most %3 each of: %4.</source>
        <translation>«%1» no es una lista de cartas como %2, con un máximo de %3 de cada una de estas: %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation>«%1» no es un número de %2 a %3.</translation>
    </message>
    <message>
        <source>This move is written like %1.</source>
        <translation>Esta jugada se escribe así: %1.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>The state has no whole number or switch &quot;%1&quot;.</source>
        <translation>El estado no tiene ningún número entero ni interruptor «%1».</translation>
    </message>
    <message>
        <source>An argument of this action has nothing to choose from.</source>
        <translation>Un argumento de esta acción no tiene nada entre lo que elegir.</translation>
    </message>
    <message>
        <source>The arguments of this action need more than the limit of 53 bits.</source>
        <translation>Los argumentos de esta acción superan el límite de 53 bits.</translation>
    </message>
    <message>
        <source>&quot;takes&quot; lists arguments, as in: takes = { a_site(&quot;Where?&quot;, board.cells) }</source>
        <translation>«takes» enumera argumentos, como en: takes = { a_site(«¿Dónde?», board.cells) }</translation>
    </message>
    <message>
        <source>An action takes at most %1 arguments.</source>
        <translation>Una acción admite como máximo %1 argumentos.</translation>
    </message>
    <message>
        <source>&quot;some_cards&quot; goes with no other sort of argument.</source>
        <translation>«some_cards» no va con ningún otro tipo de argumento.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be used only while the script loads.</source>
        <translation>«%1» solo se puede usar mientras se carga el script.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name an action. Choose a word that no other has, and not &quot;set&quot;.</source>
        <translation>«%1» no puede nombrar una acción. Elige una palabra que no tenga otra, y que no sea «set».</translation>
    </message>
    <message>
        <source>A script has at most %1 actions.</source>
        <translation>Un script tiene como máximo %1 acciones.</translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; needs a function &quot;play&quot;.</source>
        <translation>La acción «%1» necesita una función «play».</translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; has too many arguments to try them all. Give it &quot;choices&quot;.</source>
        <translation>La acción «%1» tiene demasiados argumentos para probarlos todos. Dale «choices».</translation>
    </message>
    <message>
        <source>The script makes something longer than the limit of %1.</source>
        <translation>El script crea algo más largo que el límite de %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be used only in &quot;%2&quot;.</source>
        <translation>«%1» solo se puede usar en «%2».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used more than the limit of %2 times.</source>
        <translation>«%1» se usa más veces que el límite de %2.</translation>
    </message>
    <message>
        <source>A game with secrets needs a function &quot;redeal&quot;.</source>
        <translation>Un juego con secretos necesita una función «redeal».</translation>
    </message>
    <message>
        <source>A pile holds at most %1 pieces.</source>
        <translation>Una pila tiene como máximo %1 piezas.</translation>
    </message>
    <message>
        <source>A state must be a table.</source>
        <translation>Un estado debe ser una tabla.</translation>
    </message>
    <message>
        <source>One table stands in the state twice. Store a copy of it.</source>
        <translation>Una tabla aparece dos veces en el estado. Guarda una copia.</translation>
    </message>
    <message>
        <source>A state can hold only finite numbers, strings, booleans and tables.</source>
        <translation>Un estado solo puede contener números finitos, cadenas, booleanos y tablas.</translation>
    </message>
    <message>
        <source>The state is larger than the limit of 256 KiB.</source>
        <translation>El estado supera el límite de 256 KiB.</translation>
    </message>
    <message>
        <source>The state&apos;s tables are more than %1 deep, or one holds itself.</source>
        <translation>Las tablas del estado tienen más de %1 niveles, o una se contiene a sí misma.</translation>
    </message>
    <message>
        <source>The script makes a string beyond the limit of 1 MiB.</source>
        <translation>El script crea una cadena que supera el límite de 1 MiB.</translation>
    </message>
    <message>
        <source>The script needs more than the limit of 64 MiB.</source>
        <translation>El script necesita más del límite de 64 MiB.</translation>
    </message>
    <message>
        <source>The script has an error: %1</source>
        <translation>El script tiene un error: %1</translation>
    </message>
    <message>
        <source>The script runs for longer than the limit of 1 s. Is there a loop that never ends?</source>
        <translation>El script tarda más del límite de 1 s. ¿Hay un bucle que no termina?</translation>
    </message>
    <message>
        <source>The script sets the global &quot;%1&quot; during play. Write &quot;local&quot; before it, or keep it in the state.</source>
        <translation>El script asigna la variable global «%1» durante el juego. Escribe «local» delante, o guárdala en el estado.</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 moves.</source>
        <translation>Se supera el límite de %1 jugadas.</translation>
    </message>
    <message>
        <source>The script needs a function &quot;%1&quot;, without &quot;local&quot;.</source>
        <translation>El script necesita una función «%1», sin «local».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option with whole numbers.</source>
        <translation>«%1» no es una opción de números enteros.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not go with a script, which takes its place.</source>
        <translation>«%1» no va con un script, que ocupa su lugar.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; needs a min and a max from 1 to %2.</source>
        <translation>La opción «%1» necesita un min y un max de 1 a %2.</translation>
    </message>
    <message>
        <source>There is no first move: the game is over at the start.</source>
        <translation>No hay primera jugada: el juego ya ha terminado al principio.</translation>
    </message>
    <message>
        <source>There is no action &quot;%1&quot;.</source>
        <translation>No existe la acción «%1».</translation>
    </message>
    <message>
        <source>That cannot be done there. Choose one of the marked places.</source>
        <translation>Eso no se puede hacer ahí. Elige uno de los lugares marcados.</translation>
    </message>
    <message>
        <source>Nothing can be done there now.</source>
        <translation>Ahora no se puede hacer nada ahí.</translation>
    </message>
    <message>
        <source>There is no place for that now.</source>
        <translation>Ahora no hay sitio para eso.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
    <message>
        <source>The host has corrected %1.</source>
        <translation>El anfitrión ha corregido %1.</translation>
    </message>
    <message>
        <source>The host has set %1 to %2.</source>
        <translation>El anfitrión ha puesto %1 en %2.</translation>
    </message>
    <message>
        <source>Chance has no move now.</source>
        <translation>El azar no tiene jugada ahora.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>Chance cannot fall that way now.</source>
        <translation>El azar no puede dar eso ahora.</translation>
    </message>
    <message>
        <source>Several seats may move, so say which, as in: %1</source>
        <translation>Pueden mover varios puestos, así que indica cuál, como en: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a position of this game. %2</source>
        <translation>«%1» no es una posición de este juego. %2</translation>
    </message>
    <message>
        <source>A scripted game&apos;s position is its state, as a table in { }.</source>
        <translation>La posición de un juego con script es su estado, como tabla entre { }.</translation>
    </message>
    <message>
        <source>This game has a script, which remembers more than the pieces show, so it cannot begin from them alone.</source>
        <translation>Este juego tiene un script, que recuerda más de lo que muestran las piezas, así que no puede empezar solo con ellas.</translation>
    </message>
    <message>
        <source>The script gives %1 where it should give %2.</source>
        <translation>El script da %1 donde debería dar %2.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a site&apos;s number</source>
        <translation>el número de un lugar</translation>
    </message>
    <message>
        <source>a seat from 1 to %1</source>
        <translation>un puesto de 1 a %1</translation>
    </message>
    <message>
        <source>the name of one of the game&apos;s pieces</source>
        <translation>el nombre de una de las piezas del juego</translation>
    </message>
    <message>
        <source>a sentence</source>
        <translation>una frase</translation>
    </message>
    <message>
        <source>a function</source>
        <translation>una función</translation>
    </message>
    <message>
        <source>what &quot;%1&quot; takes as its argument %2</source>
        <translation>lo que «%1» admite como argumento %2</translation>
    </message>
    <message>
        <source>a table</source>
        <translation>una tabla</translation>
    </message>
    <message>
        <source>A table&apos;s keys must be whole numbers or strings.</source>
        <translation>Las claves de una tabla deben ser números enteros o cadenas.</translation>
    </message>
    <message>
        <source>A game of random moves had not finished after %1.</source>
        <translation>Una partida de jugadas aleatorias no había terminado tras %1.</translation>
    </message>
    <message>
        <source>&quot;advise&quot; gives %1, which is refused: %2</source>
        <translation>«advise» da %1, que se rechaza: %2</translation>
    </message>
    <message>
        <source>The move %1 does not always do the same. The script keeps something outside the state.</source>
        <translation>La jugada %1 no siempre hace lo mismo. El script guarda algo fuera del estado.</translation>
    </message>
    <message>
        <source>The state is changed by a function other than &quot;play&quot; and &quot;redeal&quot;.</source>
        <translation>Una función distinta de «play» y «redeal» cambia el estado.</translation>
    </message>
    <message>
        <source>&quot;choices&quot; leaves out %1, which &quot;check&quot; allows.</source>
        <translation>«choices» omite %1, que «check» permite.</translation>
    </message>
    <message>
        <source>&quot;choices&quot; gives %1, which is refused: %2</source>
        <translation>«choices» da %1, que se rechaza: %2</translation>
    </message>
    <message>
        <source>&quot;redeal&quot; changes what the viewer can see.</source>
        <translation>«redeal» cambia lo que puede ver el observador.</translation>
    </message>
    <message>
        <source>&quot;redeal&quot; depends on what the viewer cannot see, and so gives it away.</source>
        <translation>«redeal» depende de lo que el observador no puede ver, y así lo revela.</translation>
    </message>
    <message>
        <source>This function gives true. It should give nothing to allow, and a sentence to refuse.</source>
        <translation>Esta función da true. Debe no dar nada para permitir, y dar una frase para rechazar.</translation>
    </message>
    <message>
        <source>Chance is waited for, but the script allows it no move.</source>
        <translation>Se espera al azar, pero el script no le permite ninguna jugada.</translation>
    </message>
    <message>
        <source>Seat %1 is waited for, but the script allows it no listed move.</source>
        <translation>Se espera al puesto %1, pero el script no le permite ninguna jugada listada.</translation>
    </message>
    <message>
        <source>The game is not over, but nobody is waited for.</source>
        <translation>La partida no ha terminado, pero no se espera a nadie.</translation>
    </message>
    <message>
        <source>Choose %1 in all, not %2.</source>
        <translation>Elige %1 en total, no %2.</translation>
    </message>
    <message>
        <source>You do not have %1.</source>
        <translation>No tienes %1.</translation>
    </message>
    <message>
        <source>It has %1 rows, but the board has %2.</source>
        <translation>Tiene %1 filas, pero el tablero tiene %2.</translation>
    </message>
    <message>
        <source>No piece has the letter &quot;%1&quot;.</source>
        <translation>Ninguna pieza tiene la letra «%1».</translation>
    </message>
    <message>
        <source>The row &quot;%1&quot; does not have %2 squares.</source>
        <translation>La fila «%1» no tiene %2 casillas.</translation>
    </message>
    <message>
        <source>FEN describes two seats on a board of squares.</source>
        <translation>FEN describe dos puestos en un tablero de cuadrados.</translation>
    </message>
    <message>
        <source>A FEN has at most six fields.</source>
        <translation>Un FEN tiene como máximo seis campos.</translation>
    </message>
    <message>
        <source>Field %1 of a FEN cannot be &quot;%2&quot;.</source>
        <translation>El campo %1 de un FEN no puede ser «%2».</translation>
    </message>
    <message>
        <source>Write the side to move and then each side&apos;s squares, as in W:W31,K32:B1-12</source>
        <translation>Escribe el bando que mueve y luego las casillas de cada bando, como en W:W31,K32:B1-12</translation>
    </message>
    <message>
        <source>The dice must be rolled first, as in %1.</source>
        <translation>Antes hay que tirar los dados, como en %1.</translation>
    </message>
    <message>
        <source>It could mean any of: %1</source>
        <translation>Podría ser cualquiera de estas: %1</translation>
    </message>
    <message>
        <source>The columns are 1 to %1.</source>
        <translation>Las columnas van de 1 a %1.</translation>
    </message>
    <message>
        <source>Column %1 is full.</source>
        <translation>La columna %1 está llena.</translation>
    </message>
    <message>
        <source>Nothing can be put in column %1.</source>
        <translation>No se puede poner nada en la columna %1.</translation>
    </message>
    <message>
        <source>You cannot pass now.</source>
        <translation>Ahora no puedes pasar.</translation>
    </message>
    <message>
        <source>It is not a move of this game. Moves look like these: %1</source>
        <translation>No es una jugada de este juego. Las jugadas son así: %1</translation>
    </message>
    <message>
        <source>That choice is not open. Choose one of: %1</source>
        <translation>Esa elección no es posible. Elige entre: %1</translation>
    </message>
    <message>
        <source>It is too long to be a move.</source>
        <translation>Es demasiado largo para ser una jugada.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit this game. A position looks like this: %2</source>
        <translation>«%1» no encaja en este juego. Una posición es así: %2</translation>
    </message>
    <message>
        <source>%1 holds more than one piece.</source>
        <translation>En %1 hay más de una pieza.</translation>
    </message>
    <message>
        <source>The piece on %1 is not one of this game&apos;s.</source>
        <translation>La pieza de %1 no es de este juego.</translation>
    </message>
    <message>
        <source>Castling on that side is not possible.</source>
        <translation>No se puede enrocar por ese lado.</translation>
    </message>
    <message>
        <source>No such piece can go to %1.</source>
        <translation>Ninguna pieza así puede ir a %1.</translation>
    </message>
    <message>
        <source>Positions of this game cannot be changed.</source>
        <translation>Las posiciones de este juego no se pueden cambiar.</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
</context>
<context>
    <name>senseboard</name>
    <message>
        <source>The tags were taught by a newer Tafla, in format %1. Update Tafla, or remove the Sense Board&apos;s calibration.</source>
        <translation>Las etiquetas las enseñó un Tafla más reciente, en el formato %1. Actualiza Tafla, o elimina la calibración del Sense Board.</translation>
    </message>
    <message>
        <source>The list of tags in the Sense Board&apos;s calibration is damaged. Remove it, and teach the tags again.</source>
        <translation>La lista de etiquetas de la calibración del Sense Board está dañada. Elimínala y vuelve a enseñar las etiquetas.</translation>
    </message>
    <message>
        <source>There is no token on %1 yet.</source>
        <translation>Aún no hay ninguna ficha en %1.</translation>
    </message>
    <message>
        <source>Take away the token on %1.</source>
        <translation>Quita la ficha de %1.</translation>
    </message>
    <message>
        <source>The token on %1 has the unknown tag %2. Teach it, or take it away.</source>
        <translation>La ficha de %1 tiene la etiqueta desconocida %2. Enséñala o quítala.</translation>
    </message>
    <message>
        <source>The dial on %1 shows %2, but this game&apos;s kinds of piece end at %3.</source>
        <translation>El dial de %1 marca %2, pero los tipos de pieza de este juego acaban en %3.</translation>
    </message>
    <message>
        <source>The token on %1 was taught for a seat that this game does not have. Teach it again, or take it away.</source>
        <translation>La ficha de %1 se enseñó para un puesto que este juego no tiene. Vuelve a enseñarla o quítala.</translation>
    </message>
    <message>
        <source>Put each token for %1 down anywhere on the board. Placed so far: %2. Tags known in all: %3.</source>
        <translation>Pon cada ficha de %1 en cualquier parte del tablero. Colocadas hasta ahora: %2. Etiquetas conocidas en total: %3.</translation>
    </message>
    <message>
        <source>Previous piece</source>
        <translation>Pieza anterior</translation>
    </message>
    <message>
        <source>Next piece</source>
        <translation>Pieza siguiente</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Forget all tags</source>
        <translation>Olvidar todas las etiquetas</translation>
    </message>
    <message>
        <source>The board on %1 sent something garbled, and is being read again.</source>
        <translation>El tablero de %1 ha enviado algo ininteligible y se está leyendo de nuevo.</translation>
    </message>
    <message>
        <source>The board on %1 has restarted or lost track, and is being read again.</source>
        <translation>El tablero de %1 se ha reiniciado o ha perdido el hilo, y se está leyendo de nuevo.</translation>
    </message>
    <message>
        <source>The board on %1 speaks version %2 of the protocol, and has %3 by %4 cells. Tafla needs version %5, with %6 by %7.</source>
        <translation>El tablero de %1 usa la versión %2 del protocolo y tiene %3 por %4 casillas. Tafla necesita la versión %5, con %6 por %7.</translation>
    </message>
    <message>
        <source>An answer from the board on %1 was lost, so it is being read again.</source>
        <translation>Se ha perdido una respuesta del tablero de %1, así que se está leyendo de nuevo.</translation>
    </message>
    <message>
        <source>No Sense Board answers on %1. Check its cable and its power.</source>
        <translation>No responde ningún Sense Board en %1. Revisa su cable y su alimentación.</translation>
    </message>
    <message>
        <source>No tags are known yet. Teach them, or set up the whole position.</source>
        <translation>Aún no se conoce ninguna etiqueta. Enséñalas, o monta la posición completa.</translation>
    </message>
    <message>
        <source>The Sense Board answers. Tokens on it: %1. Tags known: %2. Answers lost: %3.</source>
        <translation>El Sense Board responde. Fichas encima: %1. Etiquetas conocidas: %2. Respuestas perdidas: %3.</translation>
    </message>
    <message>
        <source>This game begins with an empty board. Teach the tags by placing them instead.</source>
        <translation>Este juego empieza con el tablero vacío. Enseña las etiquetas colocándolas.</translation>
    </message>
    <message>
        <source>Set up the starting position. %1</source>
        <translation>Monta la posición inicial. %1</translation>
    </message>
    <message>
        <source>Every token is in place. Is each the piece that the game has there?</source>
        <translation>Todas las fichas están en su sitio. ¿Es cada una la pieza que el juego tiene ahí?</translation>
    </message>
    <message>
        <source>Yes, learn them</source>
        <translation>Sí, aprenderlas</translation>
    </message>
    <message>
        <source>Tags known: %1.</source>
        <translation>Etiquetas conocidas: %1.</translation>
    </message>
</context>
<context>
    <name>sensing</name>
    <message>
        <source>This game has no cells to sense.</source>
        <translation>Este juego no tiene casillas que detectar.</translation>
    </message>
    <message>
        <source>With a span of %1, two places of this game would share a sensor. Choose a larger span, or 0 to have one found.</source>
        <translation>Con un paso de %1, dos lugares de este juego compartirían sensor. Elige un paso mayor, o 0 para que se busque uno.</translation>
    </message>
    <message>
        <source>This game does not fit: it needs %1 columns and %2 rows, and the sensing board has %3 and %4.</source>
        <translation>Este juego no cabe: necesita %1 columnas y %2 filas, y el tablero sensor tiene %3 y %4.</translation>
    </message>
    <message>
        <source>From column %1 and row %2, this game reaches beyond the sensing board. It can begin at column %3 and row %4 at most.</source>
        <translation>Desde la columna %1 y la fila %2, este juego se sale del tablero sensor. Puede empezar como mucho en la columna %3 y la fila %4.</translation>
    </message>
    <message>
        <source>The board cannot be reached. %1</source>
        <translation>No se puede conectar con el tablero. %1</translation>
    </message>
    <message>
        <source>Waiting for the board…</source>
        <translation>Esperando al tablero…</translation>
    </message>
    <message>
        <source>%1 Occupied places of the game: %2.</source>
        <translation>%1 Lugares ocupados del juego: %2.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>All %1 places sense a piece.</source>
        <translation>Los %1 lugares detectan una pieza.</translation>
    </message>
    <message>
        <source>Move a piece over each marked place. Places left: %1.</source>
        <translation>Pasa una pieza por cada lugar marcado. Lugares restantes: %1.</translation>
    </message>
    <message>
        <source>The rest do not respond</source>
        <translation>El resto no responde</translation>
    </message>
    <message>
        <source>Nothing was sensed on %1. Try another piece there, and keep metal away from the board.</source>
        <translation>No se ha detectado nada en %1. Prueba ahí con otra pieza, y mantén el metal lejos del tablero.</translation>
    </message>
</context>
<context>
    <name>serial</name>
    <message>
        <source>No simulated serial port can be made: %1</source>
        <translation>No se puede crear un puerto serie simulado: %1</translation>
    </message>
    <message>
        <source>The device on %1 has stopped taking data.</source>
        <translation>El dispositivo de %1 ha dejado de aceptar datos.</translation>
    </message>
    <message>
        <source>The device on %1 was unplugged.</source>
        <translation>Se ha desconectado el dispositivo de %1.</translation>
    </message>
    <message>
        <source>Nothing is plugged in at %1.</source>
        <translation>No hay nada conectado en %1.</translation>
    </message>
    <message>
        <source>Another program is using %1, or you are not in the group that may use it (dialout).</source>
        <translation>Otro programa está usando %1, o no estás en el grupo que puede usarlo (dialout).</translation>
    </message>
    <message>
        <source>%1 cannot be opened as a serial port: %2</source>
        <translation>No se puede abrir %1 como puerto serie: %2</translation>
    </message>
</context>
<context>
    <name>study</name>
    <message>
        <source>Judging positions</source>
        <translation>Evaluando posiciones</translation>
    </message>
    <message>
        <source>Comparing moves</source>
        <translation>Comparando jugadas</translation>
    </message>
    <message>
        <source>The analysis was stopped.</source>
        <translation>Se ha detenido el análisis.</translation>
    </message>
    <message>
        <source>The folder for the games cannot be made: %1</source>
        <translation>No se puede crear la carpeta de las partidas: %1</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 jugadas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range. Write one as 3..6, or with a step as 5..13:2.</source>
        <translation>«%1» no es un intervalo. Escríbelo como 3..6, o con un paso como 5..13:2.</translation>
    </message>
    <message>
        <source>%1: up from %2 to %3.</source>
        <translation>%1: sube de %2 a %3.</translation>
    </message>
    <message>
        <source>%1: down from %2 to %3.</source>
        <translation>%1: baja de %2 a %3.</translation>
    </message>
    <message>
        <source>These games show no clear difference between %1 and %2.</source>
        <translation>Estas partidas no muestran una diferencia clara entre %1 y %2.</translation>
    </message>
    <message>
        <source>A small one would take more games to show.</source>
        <translation>Una pequeña necesitaría más partidas para verse.</translation>
    </message>
    <message>
        <source>%1 differs from %2. %3</source>
        <translation>%1 difiere de %2. %3</translation>
    </message>
    <message>
        <source>No version is clearly fairer than another.</source>
        <translation>Ninguna versión es claramente más justa que otra.</translation>
    </message>
    <message>
        <source>The wins are shared most evenly in %1.</source>
        <translation>Las victorias se reparten mejor en %1.</translation>
    </message>
    <message>
        <source>The wins were shared most evenly in %1, but these may be as fair: %2.</source>
        <translation>Las victorias se repartieron mejor en %1, pero estas pueden ser igual de justas: %2.</translation>
    </message>
    <message>
        <source>A sweep takes from 2 to %1 values.</source>
        <translation>Un barrido admite de 2 a %1 valores.</translation>
    </message>
    <message>
        <source>A comparison takes from 2 to %1 versions.</source>
        <translation>Una comparación admite de 2 a %1 versiones.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 (likely %2)</source>
        <translation>%1 (probablemente %2)</translation>
    </message>
    <message>
        <source>No game was finished, so there is nothing to report.</source>
        <translation>No se terminó ninguna partida, así que no hay nada de que informar.</translation>
    </message>
    <message>
        <source>%1 of %2 games were forfeited, which distorts every figure. %3</source>
        <translation>%1 de %2 partidas acabaron en descalificación, lo que distorsiona todas las cifras. %3</translation>
    </message>
    <message>
        <source>So few games (%1) show only the largest effects.</source>
        <translation>Tan pocas partidas (%1) solo muestran los efectos más grandes.</translation>
    </message>
    <message>
        <source>Play some hundreds before you change a rule.</source>
        <translation>Juega unos cientos antes de cambiar una regla.</translation>
    </message>
    <message>
        <source>Games repeat: of %1, the number that differed was %2.</source>
        <translation>Las partidas se repiten: de %1, el número de distintas fue %2.</translation>
    </message>
    <message>
        <source>The figures describe those few lines of play. Open with some random moves to see others.</source>
        <translation>Las cifras describen esas pocas líneas de juego. Abre con algunas jugadas aleatorias para ver otras.</translation>
    </message>
    <message>
        <source>All seats played at random, and people will not.</source>
        <translation>Todos los puestos jugaron al azar, y la gente no lo hará.</translation>
    </message>
    <message>
        <source>That is good for finding broken rules. To judge the balance, test with opponents that think.</source>
        <translation>Eso sirve para encontrar reglas defectuosas. Para juzgar el equilibrio, prueba con rivales que piensen.</translation>
    </message>
    <message>
        <source>Add an ending that must come: a limit on moves without a capture, a ban on repeating a position, or a supply that runs out.</source>
        <translation>Añade un final que tenga que llegar: un límite de jugadas sin captura, la prohibición de repetir una posición o una reserva que se agote.</translation>
    </message>
    <message>
        <source>%1 of %2 games had not ended after %3 moves, and count as draws.</source>
        <translation>%1 de %2 partidas no habían terminado tras %3 jugadas, y cuentan como empates.</translation>
    </message>
    <message>
        <source>%1 of %2 games ran into Tafla&apos;s limits without ending, and count as draws.</source>
        <translation>%1 de %2 partidas llegaron a los límites de Tafla sin terminar, y cuentan como empates.</translation>
    </message>
    <message>
        <source>%1 of %2 games were drawn because no move was left.</source>
        <translation>%1 de %2 partidas acabaron en empate porque no quedaban jugadas.</translation>
    </message>
    <message>
        <source>If you did not mean that, add an ending for a seat that cannot move, or let it pass.</source>
        <translation>Si no era tu intención, añade un final para el puesto que no pueda mover, o déjalo pasar.</translation>
    </message>
    <message>
        <source>The seats had different opponents, so the wins do not show whether the game is fair.</source>
        <translation>Los puestos tenían rivales distintos, así que las victorias no indican si el juego es justo.</translation>
    </message>
    <message>
        <source>To judge that, put the same opponent in every seat.</source>
        <translation>Para juzgarlo, pon el mismo rival en todos los puestos.</translation>
    </message>
    <message>
        <source>The advantage is with %1: %2 of the wins. An even share would be %3.</source>
        <translation>La ventaja es de %1: el %2 de las victorias. Lo equilibrado sería el %3.</translation>
    </message>
    <message>
        <source>The odds are against %1: %2 of the wins. An even share would be %3.</source>
        <translation>%1 está en desventaja: el %2 de las victorias. Lo equilibrado sería el %3.</translation>
    </message>
    <message>
        <source>Many good games have an edge of this size. Taking turns at each seat evens it out.</source>
        <translation>Muchos buenos juegos tienen una ventaja así. Se compensa turnándose en los puestos.</translation>
    </message>
    <message>
        <source>Give the later seats points or a piece, restrict the first move, or let the second seat swap sides after it.</source>
        <translation>Da puntos o una pieza a los puestos posteriores, restringe la primera jugada, o deja que el segundo puesto cambie de bando tras ella.</translation>
    </message>
    <message>
        <source>Give the weaker side points, a piece or a better start, and compare the two versions.</source>
        <translation>Da al bando más débil puntos, una pieza o un inicio mejor, y compara las dos versiones.</translation>
    </message>
    <message>
        <source>With these opponents the seats are well balanced: the best, %1, has %2 of the wins.</source>
        <translation>Con estos rivales los puestos están bien equilibrados: el mejor, %1, tiene el %2 de las victorias.</translation>
    </message>
    <message>
        <source>These games do not show whether a seat has an advantage: %1 has %2 of the wins.</source>
        <translation>Estas partidas no muestran si algún puesto tiene ventaja: %1 tiene el %2 de las victorias.</translation>
    </message>
    <message>
        <source>Four times as many games would halve the doubt.</source>
        <translation>Con cuatro veces más partidas, la duda se reduciría a la mitad.</translation>
    </message>
    <message>
        <source>Draws are common: %1 of the games.</source>
        <translation>Los empates son frecuentes: el %1 de las partidas.</translation>
    </message>
    <message>
        <source>Make the goal easier to reach, give more room, or break ties by a score.</source>
        <translation>Haz el objetivo más fácil de alcanzar, da más espacio, o desempata por puntos.</translation>
    </message>
    <message>
        <source>Draws are rare: %1 of %2 games.</source>
        <translation>Los empates son raros: %1 de %2 partidas.</translation>
    </message>
    <message>
        <source>Most games last %1 moves, counting every seat&apos;s.</source>
        <translation>La mayoría de las partidas dura %1 jugadas, contando las de todos los puestos.</translation>
    </message>
    <message>
        <source>Most games last from %1 to %2 moves, counting every seat&apos;s.</source>
        <translation>La mayoría de las partidas dura de %1 a %2 jugadas, contando las de todos los puestos.</translation>
    </message>
    <message>
        <source>That leaves little time to play. Look for a quick win that cannot be stopped.</source>
        <translation>Eso deja poco tiempo para jugar. Busca una victoria rápida que no se pueda impedir.</translation>
    </message>
    <message>
        <source>People may find that long, though computers often dawdle. A smaller board would shorten it.</source>
        <translation>A la gente puede parecerle largo, aunque los ordenadores suelen remolonear. Un tablero menor lo acortaría.</translation>
    </message>
    <message>
        <source>In %1 of the turns there was only one legal move.</source>
        <translation>En el %1 de los turnos solo había una jugada legal.</translation>
    </message>
    <message>
        <source>Players like to decide. Give them a second piece, or a choice of routes.</source>
        <translation>A los jugadores les gusta decidir. Dales una segunda pieza, o varias rutas.</translation>
    </message>
    <message>
        <source>A turn offered %1 moves on average, and at most %2.</source>
        <translation>Un turno ofrecía %1 jugadas de media, y %2 como máximo.</translation>
    </message>
    <message>
        <source>Against random play, the strong opponent took %1 of the points; luck alone would give %2.</source>
        <translation>Contra el juego aleatorio, el rival fuerte logró el %1 de los puntos; solo con suerte lograría el %2.</translation>
    </message>
    <message>
        <source>Skill and luck both count. %1</source>
        <translation>Cuentan tanto la habilidad como la suerte. %1</translation>
    </message>
    <message>
        <source>Skill counts. %1</source>
        <translation>La habilidad cuenta. %1</translation>
    </message>
    <message>
        <source>Thinking made little difference. %1</source>
        <translation>Pensar sirvió de poco. %1</translation>
    </message>
    <message>
        <source>That suits small children. For others, add decisions that matter, and see that no seat wins whatever it does.</source>
        <translation>Eso va bien para niños pequeños. Para los demás, añade decisiones que importen, y cuida de que ningún puesto gane haga lo que haga.</translation>
    </message>
    <message>
        <source>It is not clear yet how much skill counts. %1</source>
        <translation>Aún no está claro cuánto cuenta la habilidad. %1</translation>
    </message>
    <message>
        <source>More games would tell.</source>
        <translation>Más partidas lo aclararían.</translation>
    </message>
    <message>
        <source>Thinking further pays: against the easy opponent, the strong one took %1 of the points.</source>
        <translation>Pensar más compensa: contra el rival fácil, el fuerte logró el %1 de los puntos.</translation>
    </message>
    <message>
        <source>By the computer&apos;s estimate the lead changed %1 times a game, and whoever led at half time lost %2 of the decided games.</source>
        <translation>Según el ordenador, la ventaja cambió de manos %1 veces por partida, y quien iba delante a la mitad perdió el %2 de las partidas decididas.</translation>
    </message>
    <message>
        <source>The second half seldom matters. End the game sooner, or help whoever is behind.</source>
        <translation>La segunda mitad rara vez importa. Termina antes el juego, o ayuda a quien va detrás.</translation>
    </message>
    <message>
        <source>It may only be rare. Check that it can happen, or leave it out.</source>
        <translation>Puede que solo sea raro. Comprueba que puede ocurrir, o quítalo.</translation>
    </message>
    <message>
        <source>%1 was sometimes legal, but never chosen in %2 games.</source>
        <translation>%1 fue legal a veces, pero nunca se eligió en %2 partidas.</translation>
    </message>
    <message>
        <source>Make it more rewarding, or leave it out.</source>
        <translation>Haz que compense más, o quítala.</translation>
    </message>
    <message>
        <source>%1 was never legal in %2 games.</source>
        <translation>%1 nunca fue legal en %2 partidas.</translation>
    </message>
    <message>
        <source>%1 stood on the board, but was never moved or taken in %2 games.</source>
        <translation>%1 estuvo en el tablero, pero nunca se movió ni se retiró en %2 partidas.</translation>
    </message>
    <message>
        <source>Unless it is an obstacle, give it a move or leave it out.</source>
        <translation>Salvo que sea un obstáculo, dale una jugada o quítala.</translation>
    </message>
    <message>
        <source>%1 never came into play in %2 games.</source>
        <translation>%1 nunca entró en juego en %2 partidas.</translation>
    </message>
    <message>
        <source>%1 never went off in %2 games.</source>
        <translation>%1 nunca se activó en %2 partidas.</translation>
    </message>
    <message>
        <source>%1 was never drawn in %2 games.</source>
        <translation>%1 nunca se robó en %2 partidas.</translation>
    </message>
    <message>
        <source>%1 ended none of %2 games.</source>
        <translation>%1 no terminó ninguna de %2 partidas.</translation>
    </message>
    <message>
        <source>That is fine for a safeguard, or a mistake that good players avoid. Otherwise, check that it can happen.</source>
        <translation>Está bien si es una salvaguarda, o un error que los buenos jugadores evitan. Si no, comprueba que puede ocurrir.</translation>
    </message>
    <message>
        <source>Rules and pieces that were never used, in all: %1.</source>
        <translation>Reglas y piezas que nunca se usaron, en total: %1.</translation>
    </message>
    <message>
        <source>Every rule and piece was used.</source>
        <translation>Se usaron todas las reglas y piezas.</translation>
    </message>
    <message>
        <source>In %1 games, no piece came to or left %2 of the %3 cells: %4.</source>
        <translation>En %1 partidas, ninguna pieza entró ni salió de %2 de las %3 casillas: %4.</translation>
    </message>
    <message>
        <source>The board could be smaller, or those cells could offer something.</source>
        <translation>El tablero podría ser menor, o esas casillas podrían ofrecer algo.</translation>
    </message>
    <message>
        <source>Line %1. %2</source>
        <translation>Línea %1. %2</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Conclusiones</translation>
    </message>
    <message>
        <source>The true share is 95% likely to lie between the whiskers.</source>
        <translation>La proporción real está entre los bigotes con un 95 % de probabilidad.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Quién gana</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>95% likely</source>
        <translation>probable al 95 %</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>How long games last</source>
        <translation>Cuánto duran las partidas</translation>
    </message>
    <message>
        <source>The number of games of each length.</source>
        <translation>El número de partidas de cada duración.</translation>
    </message>
    <message>
        <source>Moves of all seats, and of chance</source>
        <translation>Jugadas de todos los puestos y del azar</translation>
    </message>
    <message>
        <source>Where moves end</source>
        <translation>Dónde terminan las jugadas</translation>
    </message>
    <message>
        <source>In %1 games. Grey cells had none.</source>
        <translation>En %1 partidas. En las casillas grises, ninguna.</translation>
    </message>
    <message>
        <source>How much choice there is</source>
        <translation>Cuánto se puede elegir</translation>
    </message>
    <message>
        <source>The mean number of legal moves.</source>
        <translation>El número medio de jugadas legales.</translation>
    </message>
    <message>
        <source>Move of the game</source>
        <translation>Jugada de la partida</translation>
    </message>
    <message>
        <source>How often the lead changes</source>
        <translation>Cuántas veces cambia la ventaja</translation>
    </message>
    <message>
        <source>The number of games, by the computer&apos;s estimate of who leads.</source>
        <translation>El número de partidas, según quién va delante para el ordenador.</translation>
    </message>
    <message>
        <source>Lead changes</source>
        <translation>Cambios de ventaja</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
    <message>
        <source>Skill against luck</source>
        <translation>Habilidad frente a suerte</translation>
    </message>
    <message>
        <source>The strong opponent&apos;s points. Luck alone would reach the dashed line.</source>
        <translation>Los puntos del rival fuerte. Solo con suerte llegaría a la línea discontinua.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Rules and pieces</source>
        <translation>Reglas y piezas</translation>
    </message>
    <message>
        <source>The share of games in which each was used.</source>
        <translation>La proporción de partidas en que se usó cada una.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Una junto a otra</translation>
    </message>
    <message>
        <source>Under each figure is the range in which the truth is 95% likely to lie.</source>
        <translation>Bajo cada cifra está el intervalo que contiene el valor real con un 95 % de probabilidad.</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Victoria de</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>The first %1.</source>
        <translation>Las primeras %1.</translation>
    </message>
    <message>
        <source>Tournament in %1</source>
        <translation>Torneo de %1</translation>
    </message>
    <message>
        <source>Games: %1, of %2 planned.</source>
        <translation>Partidas: %1, de %2 previstas.</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>Share of the points</source>
        <translation>Proporción de los puntos</translation>
    </message>
    <message>
        <source>Playtest of %1</source>
        <translation>Prueba de juego de %1</translation>
    </message>
    <message>
        <source>Each version&apos;s own report is at the end.</source>
        <translation>El informe de cada versión está al final.</translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation>Versiones de %1</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Testing skill against %1</source>
        <translation>Probando la habilidad contra %1</translation>
    </message>
    <message>
        <source>The game is over before anybody has moved, so there is nothing to test. %1</source>
        <translation>El juego termina antes de que nadie mueva, así que no hay nada que probar. %1</translation>
    </message>
    <message>
        <source>There is no seat %1: this game&apos;s seats are 1 to %2.</source>
        <translation>No existe el puesto %1: los de este juego van de 1 a %2.</translation>
    </message>
    <message>
        <source>Opponents had %1 ms a move.</source>
        <translation>Los rivales tuvieron %1 ms por jugada.</translation>
    </message>
    <message>
        <source>Opponents looked at up to %1 positions a move.</source>
        <translation>Los rivales examinaron hasta %1 posiciones por jugada.</translation>
    </message>
    <message>
        <source>Opponents looked up to %1 plies ahead.</source>
        <translation>Los rivales miraron hasta %1 medias jugadas por delante.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victoria de %1</translation>
    </message>
    <message>
        <source>Never ended</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Mean length, in moves</source>
        <translation>Duración media, en jugadas</translation>
    </message>
    <message>
        <source>Shortest game</source>
        <translation>Partida más corta</translation>
    </message>
    <message>
        <source>Median game</source>
        <translation>Partida mediana</translation>
    </message>
    <message>
        <source>Longest game</source>
        <translation>Partida más larga</translation>
    </message>
    <message>
        <source>Moves to choose from</source>
        <translation>Jugadas para elegir</translation>
    </message>
    <message>
        <source>Lead changes a game</source>
        <translation>Cambios de ventaja por partida</translation>
    </message>
    <message>
        <source>Won from behind</source>
        <translation>Remontadas</translation>
    </message>
    <message>
        <source>Points of strong against %1</source>
        <translation>Puntos del fuerte contra %1</translation>
    </message>
    <message>
        <source>Games: %1.</source>
        <translation>Partidas: %1.</translation>
    </message>
    <message>
        <source>In every seat: %1.</source>
        <translation>En todos los puestos: %1.</translation>
    </message>
    <message>
        <source>By seat: %1.</source>
        <translation>Por puesto: %1.</translation>
    </message>
    <message>
        <source>Random moves at the start: %1.</source>
        <translation>Jugadas aleatorias al principio: %1.</translation>
    </message>
    <message>
        <source>Seed: %1.</source>
        <translation>Semilla: %1.</translation>
    </message>
    <message>
        <source>The piece &quot;%1&quot;</source>
        <translation>La pieza «%1»</translation>
    </message>
    <message>
        <source>The card &quot;%1&quot;</source>
        <translation>La carta «%1»</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>Trigger %1</source>
        <translation>Disparador %1</translation>
    </message>
    <message>
        <source>Ending %1</source>
        <translation>Final %1</translation>
    </message>
    <message>
        <source>%1 (&quot;%2&quot;)</source>
        <translation>%1 («%2»)</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Too few games were played to say who is best.</source>
        <translation>Se jugaron muy pocas partidas para decir quién es el mejor.</translation>
    </message>
    <message>
        <source>%1 took %2 of the points against %3 (%4 to %5, at 95% confidence).</source>
        <translation>%1 logró el %2 de los puntos contra %3 (de %4 a %5, con un 95 % de confianza).</translation>
    </message>
    <message>
        <source>%1 Most of those games were forfeited, so this says little about strength.</source>
        <translation>%1 La mayoría de esas partidas acabó en descalificación, así que dice poco de la fuerza.</translation>
    </message>
    <message>
        <source>%1 It is the stronger, by at least %2 Elo.</source>
        <translation>%1 Es el más fuerte, por al menos %2 Elo.</translation>
    </message>
    <message>
        <source>%1 That does not show it to be the stronger. More games would tell.</source>
        <translation>%1 Eso no demuestra que sea el más fuerte. Más partidas lo aclararían.</translation>
    </message>
    <message>
        <source>A tournament needs a game with at least two sides.</source>
        <translation>Un torneo necesita un juego de al menos dos bandos.</translation>
    </message>
    <message>
        <source>The game is over before it begins, so there is nothing to play.</source>
        <translation>El juego termina antes de empezar, así que no hay nada que jugar.</translation>
    </message>
    <message>
        <source>That would be more than the limit of %1 games.</source>
        <translation>Eso superaría el límite de %1 partidas.</translation>
    </message>
    <message>
        <source>The opening &quot;%1&quot; cannot be played. %2</source>
        <translation>No se puede jugar la apertura «%1». %2</translation>
    </message>
    <message>
        <source>The game was called a draw after %1 plies.</source>
        <translation>La partida se declaró empate tras %1 medias jugadas.</translation>
    </message>
    <message>
        <source>A tournament needs from 2 to %1 opponents.</source>
        <translation>Un torneo necesita de 2 a %1 rivales.</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>95% within</source>
        <translation>95 % entre</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Won-drawn-lost</source>
        <translation>Ganadas-empatadas-perdidas</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation>Comprobando el resultado</translation>
    </message>
    <message>
        <source>No better weights were found, so the opponent is unchanged.</source>
        <translation>No se han encontrado pesos mejores, así que el rival no cambia.</translation>
    </message>
    <message>
        <source>The tuned weights are stronger: they took %1 of the points from the old ones (likely %2 to %3).</source>
        <translation>Los pesos afinados son más fuertes: lograron el %1 de los puntos contra los anteriores (probablemente de %2 a %3).</translation>
    </message>
    <message>
        <source>The tuned weights took %1 of the points from the old ones (likely %2 to %3), which may be luck.</source>
        <translation>Los pesos afinados lograron el %1 de los puntos contra los anteriores (probablemente de %2 a %3), lo que puede ser suerte.</translation>
    </message>
    <message>
        <source>This opponent plays by Monte Carlo search, which has no weights to tune. Set its method to alpha-beta.</source>
        <translation>Este rival juega con búsqueda Montecarlo, que no tiene pesos que afinar. Cambia su método a alfa-beta.</translation>
    </message>
    <message>
        <source>The chances of %1 rise from %2% to %3%.</source>
        <translation>Las probabilidades de %1 suben del %2 % al %3 %.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The last move.</source>
        <translation>La última jugada.</translation>
    </message>
    <message>
        <source>%1 would have forced a win.</source>
        <translation>%1 habría forzado la victoria.</translation>
    </message>
    <message>
        <source>Now %1 can no longer avoid losing. %2 was better, with chances of %3%.</source>
        <translation>Ahora %1 ya no puede evitar la derrota. Era mejor %2, con un %3 % de probabilidades.</translation>
    </message>
    <message>
        <source>%1 was better: it gives %2 chances of %3% rather than %4%.</source>
        <translation>Era mejor %1: da a %2 un %3 % de probabilidades en vez de un %4 %.</translation>
    </message>
    <message>
        <source>It gives %1 chances of %2%, where the obvious %3 gives %4%.</source>
        <translation>Da a %1 un %2 % de probabilidades, mientras que la obvia %3 da un %4 %.</translation>
    </message>
    <message>
        <source>A blunder. %1</source>
        <translation>Un error grave. %1</translation>
    </message>
    <message>
        <source>A mistake. %1</source>
        <translation>Un error. %1</translation>
    </message>
    <message>
        <source>An inaccuracy. %1</source>
        <translation>Una imprecisión. %1</translation>
    </message>
    <message>
        <source>A good move, and hard to find. %1</source>
        <translation>Una buena jugada, difícil de encontrar. %1</translation>
    </message>
    <message>
        <source>Brilliant, for at first it looks wrong. %1</source>
        <translation>Brillante, porque al principio parece mala. %1</translation>
    </message>
    <message>
        <source>It looks wrong at first, but it holds. %1</source>
        <translation>Al principio parece mala, pero se sostiene. %1</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprecisión</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Buena jugada</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Jugada brillante</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Jugada interesante</translation>
    </message>
    <message>
        <source>In a game with a script, the computer has no weights to tune. It follows the script&apos;s &quot;advise&quot;.</source>
        <translation>En un juego con script, el ordenador no tiene pesos que afinar. Sigue el «advise» del script.</translation>
    </message>
    <message>
        <source>Now %1 can no longer avoid losing. %2 was better.</source>
        <translation>Ahora %1 ya no puede evitar la derrota. Era mejor %2.</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>Something covers %1. Take it away, so that the whole board can be read.</source>
        <translation>Algo tapa %1. Quítalo para que se pueda leer todo el tablero.</translation>
    </message>
    <message>
        <source>%1 has made %2 moves and %3 has made %4, which cannot happen in turn. Check the pieces, and the calibration.</source>
        <translation>%1 ha hecho %2 jugadas y %3 ha hecho %4, lo que no puede pasar por turnos. Revisa las piezas y la calibración.</translation>
    </message>
    <message>
        <source>No legal move can have led to what is on %1.</source>
        <translation>Ninguna jugada legal puede haber llevado a lo que hay en %1.</translation>
    </message>
    <message>
        <source>The pieces of this game cannot be told apart on this table. Set up the starting position, or give the position as text.</source>
        <translation>Las piezas de este juego no se distinguen en esta mesa. Monta la posición inicial, o indica la posición como texto.</translation>
    </message>
    <message>
        <source>Confirm %1 in place of the last move.</source>
        <translation>Confirma %1 en lugar de la última jugada.</translation>
    </message>
    <message>
        <source>Confirm the move %1.</source>
        <translation>Confirma la jugada %1.</translation>
    </message>
    <message>
        <source>Which piece is it? If play goes on, the move counts as %1.</source>
        <translation>¿Qué pieza es? Si se sigue jugando, la jugada cuenta como %1.</translation>
    </message>
    <message>
        <source>That could be %1 or %2. Which was it?</source>
        <translation>Podría ser %1 o %2. ¿Cuál ha sido?</translation>
    </message>
    <message>
        <source>That is a move out of turn, unless it replaces the last. Was it %1?</source>
        <translation>Es una jugada fuera de turno, salvo que sustituya a la última. ¿Ha sido %1?</translation>
    </message>
    <message>
        <source>That is a move out of turn, unless a roll allowed no move. Was it %1?</source>
        <translation>Es una jugada fuera de turno, salvo que una tirada no permitiera mover. ¿Ha sido %1?</translation>
    </message>
    <message>
        <source>That may be the move %1, but it is hard to make out. Set the piece straight, or confirm the move.</source>
        <translation>Puede ser la jugada %1, pero no se distingue bien. Coloca bien la pieza, o confirma la jugada.</translation>
    </message>
    <message>
        <source>The device&apos;s plug-in failed: %1</source>
        <translation>Ha fallado el complemento del dispositivo: %1</translation>
    </message>
    <message>
        <source>The table does not match the game.</source>
        <translation>La mesa no coincide con la partida.</translation>
    </message>
    <message>
        <source>Or adopt the position, to play on from it.</source>
        <translation>O adopta la posición, para seguir jugando desde ella.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Todavía no es tu turno.</translation>
    </message>
    <message>
        <source>That is not a legal move.</source>
        <translation>Esa jugada no es legal.</translation>
    </message>
    <message>
        <source>The piece on %1 has been removed.</source>
        <translation>Se ha quitado la pieza de %1.</translation>
    </message>
    <message>
        <source>%1 pieces have been removed.</source>
        <translation>Se han quitado %1 piezas.</translation>
    </message>
    <message>
        <source>The piece on %1 is of the wrong kind: %2 instead of %3.</source>
        <translation>La pieza de %1 es de un tipo equivocado: %2 en vez de %3.</translation>
    </message>
    <message>
        <source>The piece on %1 has the wrong colour: %2 instead of %3.</source>
        <translation>La pieza de %1 tiene un color equivocado: %2 en vez de %3.</translation>
    </message>
    <message>
        <source>The last move has not been made on the table yet.</source>
        <translation>La última jugada aún no se ha hecho en la mesa.</translation>
    </message>
    <message>
        <source>The piece for %1 belongs in column %2, not column %3. Move it there.</source>
        <translation>La pieza de %1 va en la columna %2, no en la %3. Llévala allí.</translation>
    </message>
    <message>
        <source>The piece for %1 belongs on %2, not on %3. Move it there.</source>
        <translation>La pieza de %1 va en %2, no en %3. Llévala allí.</translation>
    </message>
    <message>
        <source>There are %1 new pieces at once, on %2. Make one move at a time: take away all that are not part of it.</source>
        <translation>Hay %1 piezas nuevas a la vez, en %2. Haz las jugadas de una en una: quita todas las que no formen parte de esta.</translation>
    </message>
    <message>
        <source>That is the wrong colour: it is the turn of %1, not %2.</source>
        <translation>Ese color no es: le toca a %1, no a %2.</translation>
    </message>
    <message>
        <source>A piece that has been played stays where it is.</source>
        <translation>Una pieza jugada se queda donde está.</translation>
    </message>
    <message>
        <source>This game is not being saved. %1</source>
        <translation>Esta partida no se está guardando. %1</translation>
    </message>
    <message>
        <source>This game was left unfinished</source>
        <translation>Esta partida se quedó sin terminar</translation>
    </message>
    <message>
        <source>The event&apos;s &quot;%1&quot; is missing or damaged. Start the event again.</source>
        <translation>El dato «%1» del evento falta o está dañado. Vuelve a iniciar el evento.</translation>
    </message>
    <message>
        <source>You have rolled %1.</source>
        <translation>Has sacado %1.</translation>
    </message>
    <message>
        <source>One moment, please</source>
        <translation>Un momento, por favor</translation>
    </message>
    <message>
        <source>The table will be back shortly.</source>
        <translation>La mesa volverá enseguida.</translation>
    </message>
    <message>
        <source>Come and play!</source>
        <translation>¡Ven a jugar!</translation>
    </message>
    <message>
        <source>Clear the board to start a new game.</source>
        <translation>Vacía el tablero para empezar otra partida.</translation>
    </message>
    <message>
        <source>Set the pieces up as shown to start a new game.</source>
        <translation>Coloca las piezas como se muestra para empezar otra partida.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>%1 win!</source>
        <translation>¡Ganan %1!</translation>
    </message>
    <message>
        <source>Still playing?</source>
        <translation>¿Sigues jugando?</translation>
    </message>
    <message>
        <source>Make a move, or this game ends in %1 s.</source>
        <translation>Haz una jugada, o esta partida terminará en %1 s.</translation>
    </message>
    <message>
        <source>The arm needs help</source>
        <translation>El brazo necesita ayuda</translation>
    </message>
    <message>
        <source>Is this right?</source>
        <translation>¿Es correcto?</translation>
    </message>
    <message>
        <source>Check the board</source>
        <translation>Revisa el tablero</translation>
    </message>
    <message>
        <source>Hands off, please</source>
        <translation>No toques, por favor</translation>
    </message>
    <message>
        <source>Move for %1</source>
        <translation>Mueve por %1</translation>
    </message>
    <message>
        <source>Over to you</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>Make a move for %1.</source>
        <translation>Haz una jugada por %1.</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>Make your move on the board.</source>
        <translation>Haz tu jugada en el tablero.</translation>
    </message>
    <message>
        <source>Choose a PIN of %1 to %2 digits.</source>
        <translation>Elige un PIN de %1 a %2 dígitos.</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ese no es el PIN.</translation>
    </message>
    <message>
        <source>Too many wrong PINs. Try again in %1 s.</source>
        <translation>Demasiados PIN erróneos. Inténtalo de nuevo en %1 s.</translation>
    </message>
    <message>
        <source>Video will be recorded once a match begins.</source>
        <translation>Se grabará vídeo cuando empiece una partida.</translation>
    </message>
    <message>
        <source>No video is being recorded, because the match is not being saved.</source>
        <translation>No se graba vídeo, porque la partida no se está guardando.</translation>
    </message>
    <message>
        <source>The match is over, and video is no longer recorded.</source>
        <translation>La partida ha terminado y ya no se graba vídeo.</translation>
    </message>
    <message>
        <source>No camera follows this board. Name one by its number instead.</source>
        <translation>Ninguna cámara sigue este tablero. Indica una por su número.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>The game has no piece &quot;%1&quot;. Write a seat&apos;s number, a colon and the name of a piece.</source>
        <translation>El juego no tiene la pieza «%1». Escribe el número de un puesto, dos puntos y el nombre de una pieza.</translation>
    </message>
    <message>
        <source>The look of &quot;%1&quot; needs a name.</source>
        <translation>El aspecto de «%1» necesita un nombre.</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>The game is a draw.</source>
        <translation>La partida acaba en empate.</translation>
    </message>
    <message>
        <source>The game is won by %1.</source>
        <translation>Gana %1.</translation>
    </message>
    <message>
        <source>The winners are %1.</source>
        <translation>Ganan %1.</translation>
    </message>
    <message>
        <source>%1 to roll and move.</source>
        <translation>%1 tira y mueve.</translation>
    </message>
    <message>
        <source>Chance decides…</source>
        <translation>Decide el azar…</translation>
    </message>
    <message>
        <source>Thinking of a move for %1…</source>
        <translation>Pensando una jugada para %1…</translation>
    </message>
    <message>
        <source>Waiting for %1 to move.</source>
        <translation>Esperando a que mueva %1.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Juega %1.</translation>
    </message>
    <message>
        <source>Finish the move, or put the pieces back.</source>
        <translation>Termina la jugada, o devuelve las piezas a su sitio.</translation>
    </message>
    <message>
        <source>Something is in the way of %1.</source>
        <translation>Algo tapa %1.</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Leyendo la mesa…</translation>
    </message>
    <message>
        <source>This file holds a match of %1, not of %2, and is left as it is. Choose another file.</source>
        <translation>Este archivo contiene una partida de %1, no de %2, y se deja como está. Elige otro archivo.</translation>
    </message>
    <message>
        <source>The match in this file has %1=%2, not %3, and is left as it is. Set that option, or choose another file.</source>
        <translation>La partida de este archivo tiene %1=%2, no %3, y se deja como está. Fija esa opción, o elige otro archivo.</translation>
    </message>
    <message>
        <source>The match in this file was begun with another board or other pieces, and is left as it is. Choose another file.</source>
        <translation>La partida de este archivo se empezó con otro tablero u otras piezas, y se deja como está. Elige otro archivo.</translation>
    </message>
    <message>
        <source>There is no seat %1: this game&apos;s seats are 1 to %2.</source>
        <translation>No existe el puesto %1: los de este juego van de 1 a %2.</translation>
    </message>
    <message>
        <source>A position can be adopted only from an input, such as a camera.</source>
        <translation>Solo se puede adoptar una posición de una entrada, como una cámara.</translation>
    </message>
    <message>
        <source>A match starts either from what is on the table or from a given position, not from both.</source>
        <translation>Una partida empieza con lo que hay en la mesa o con una posición dada, no con ambas.</translation>
    </message>
    <message>
        <source>Roll and move. Enter the roll if you like, or if it allows no move.</source>
        <translation>Tira y mueve. Introduce la tirada si quieres, o si no permite mover.</translation>
    </message>
    <message>
        <source>The move was recorded as %1. Was it another piece?</source>
        <translation>La jugada se anotó como %1. ¿Era otra pieza?</translation>
    </message>
    <message>
        <source>Set the pieces as the screen shows them, then tell the arm to go on.</source>
        <translation>Coloca las piezas como las muestra la pantalla y manda continuar al brazo.</translation>
    </message>
    <message>
        <source>The arm was interrupted, and no input can tell how far it got.</source>
        <translation>El brazo se interrumpió, y ninguna entrada puede decir hasta dónde llegó.</translation>
    </message>
    <message>
        <source>The arm has not put its piece where it belongs.</source>
        <translation>El brazo no ha puesto su pieza donde corresponde.</translation>
    </message>
    <message>
        <source>The arm cannot lift the piece on %1.</source>
        <translation>El brazo no puede levantar la pieza de %1.</translation>
    </message>
    <message>
        <source>The arm has brought no piece in %1 tries, so its supply may be empty.</source>
        <translation>El brazo no ha traído ninguna pieza en %1 intentos, así que su reserva puede estar vacía.</translation>
    </message>
    <message>
        <source>The arm is stopped until you tell it to go on.</source>
        <translation>El brazo está parado hasta que le mandes continuar.</translation>
    </message>
    <message>
        <source>Refill it and tell the arm to go on, or make its move by hand.</source>
        <translation>Rellénala y manda continuar al brazo, o haz su jugada a mano.</translation>
    </message>
    <message>
        <source>The arm is not connected.</source>
        <translation>El brazo no está conectado.</translation>
    </message>
    <message>
        <source>Finish the move by hand, then tell the arm to go on.</source>
        <translation>Termina la jugada a mano y manda continuar al brazo.</translation>
    </message>
    <message>
        <source>Waiting for the arm to start…</source>
        <translation>Esperando a que arranque el brazo…</translation>
    </message>
    <message>
        <source>The arm missed, and is trying again. Keep clear of the board.</source>
        <translation>El brazo ha fallado y lo está reintentando. No te acerques al tablero.</translation>
    </message>
    <message>
        <source>The arm is making the move. Keep clear of the board.</source>
        <translation>El brazo está haciendo la jugada. No te acerques al tablero.</translation>
    </message>
    <message>
        <source>The arm is waiting for a clear view of the board, with no hands over it.</source>
        <translation>El brazo espera a ver bien el tablero, sin manos encima.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; gives no pictures.</source>
        <translation>El dispositivo «%1» no da imágenes.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; senses nothing, so it cannot be an input.</source>
        <translation>El dispositivo «%1» no detecta nada, así que no puede ser una entrada.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; shows nothing, so it cannot be an output.</source>
        <translation>El dispositivo «%1» no muestra nada, así que no puede ser una salida.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has failed.</source>
        <translation>El dispositivo «%1» ha fallado.</translation>
    </message>
    <message>
        <source>Choose a game first.</source>
        <translation>Elige antes un juego.</translation>
    </message>
    <message>
        <source>No match has been started.</source>
        <translation>No se ha empezado ninguna partida.</translation>
    </message>
    <message>
        <source>The input ended before the board was seen at rest, so no position was adopted.</source>
        <translation>La entrada terminó antes de ver el tablero en reposo, así que no se ha adoptado ninguna posición.</translation>
    </message>
    <message>
        <source>The server has played %1, which this version of Tafla does not allow. %2</source>
        <translation>El servidor ha jugado %1, que esta versión de Tafla no permite. %2</translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a bundled game, and the file has no &quot;rules&quot;.</source>
        <translation>«%1» no es un juego incluido, y el archivo no tiene «rules».</translation>
    </message>
    <message>
        <source>&quot;devices&quot; must be a list, in [ and ].</source>
        <translation>«devices» debe ser una lista, entre [ y ].</translation>
    </message>
    <message>
        <source>Device %1 needs a &quot;device&quot;, and a &quot;role&quot; that is input or output. A &quot;calibration&quot; must be an object.</source>
        <translation>El dispositivo %1 necesita un «device» y un «role» que sea input u output. «calibration» debe ser un objeto.</translation>
    </message>
    <message>
        <source>&quot;calibrations&quot; must hold an object for each plug-in. Calibrate again.</source>
        <translation>«calibrations» debe contener un objeto por complemento. Vuelve a calibrar.</translation>
    </message>
    <message>
        <source>This table was set up for &quot;%1&quot;, with another board or other seats than &quot;%2&quot; has here. Calibrate it again.</source>
        <translation>Esta mesa se preparó para «%1», con otro tablero u otros puestos que los que tiene aquí «%2». Vuelve a calibrarla.</translation>
    </message>
    <message>
        <source>The file is empty, so it holds no table.</source>
        <translation>El archivo está vacío, así que no contiene ninguna mesa.</translation>
    </message>
    <message>
        <source>The table would be larger than the limit of %1 MiB, so it was not saved.</source>
        <translation>La mesa superaría el límite de %1 MiB, así que no se ha guardado.</translation>
    </message>
    <message>
        <source>The computer player failed: %1</source>
        <translation>Ha fallado el jugador del ordenador: %1</translation>
    </message>
    <message>
        <source>The pieces stand as they did before the last move.</source>
        <translation>Las piezas están como antes de la última jugada.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Deshacerla</translation>
    </message>
    <message>
        <source>If the table is right after all, say which move was made.</source>
        <translation>Si al final la mesa está bien, indica qué jugada se hizo.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no self-tests or lessons.</source>
        <translation>El dispositivo «%1» no tiene autopruebas ni lecciones.</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; has no procedure &quot;%2&quot;. It has: %3.</source>
        <translation>El dispositivo «%1» no tiene el procedimiento «%2». Tiene: %3.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Move the piece on %1 to %2.</source>
        <translation>Mueve la pieza de %1 a %2.</translation>
    </message>
    <message>
        <source>Change the piece on %1 to %2.</source>
        <translation>Cambia la pieza de %1 por %2.</translation>
    </message>
    <message>
        <source>Change the pieces on %1 to %2.</source>
        <translation>Cambia las piezas de %1 por %2.</translation>
    </message>
    <message>
        <source>Take %1 from %2.</source>
        <translation>Quita %1 de %2.</translation>
    </message>
    <message>
        <source>Add %1 to %2.</source>
        <translation>Añade %1 a %2.</translation>
    </message>
    <message>
        <source>Take away the piece on %1.</source>
        <translation>Quita la pieza de %1.</translation>
    </message>
    <message>
        <source>Take away the pieces on %1.</source>
        <translation>Quita las piezas de %1.</translation>
    </message>
    <message>
        <source>Drop a piece for %1 into column %2.</source>
        <translation>Deja caer una pieza de %1 en la columna %2.</translation>
    </message>
    <message>
        <source>Put a piece for %1 on %2.</source>
        <translation>Pon una pieza de %1 en %2.</translation>
    </message>
    <message>
        <source>Put pieces for %1 on %2.</source>
        <translation>Pon piezas de %1 en %2.</translation>
    </message>
    <message>
        <source>That cannot be done there. Choose one of the lit places.</source>
        <translation>Eso no se puede hacer ahí. Elige uno de los lugares iluminados.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
    <message>
        <source>That has no place on the board, so the buttons cannot choose it.</source>
        <translation>Eso no tiene lugar en el tablero, así que no se puede elegir con los botones.</translation>
    </message>
    <message>
        <source>No place was chosen in time, so nothing has been done.</source>
        <translation>No se eligió ningún lugar a tiempo, así que no se ha hecho nada.</translation>
    </message>
    <message>
        <source>Hold the buttons of two edges together, to choose the lit corner between them.</source>
        <translation>Mantén pulsados a la vez los botones de dos aristas para elegir la esquina iluminada entre ellas.</translation>
    </message>
    <message>
        <source>Press the button of one lit edge.</source>
        <translation>Pulsa el botón de una arista iluminada.</translation>
    </message>
    <message>
        <source>Press one button on a lit tile.</source>
        <translation>Pulsa un botón de una loseta iluminada.</translation>
    </message>
    <message>
        <source>Press a button at one of the lit places. Two edges held together choose their corner.</source>
        <translation>Pulsa un botón en uno de los lugares iluminados. Dos aristas pulsadas a la vez eligen su esquina.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Confirm the move.</source>
        <translation>Confirma la jugada.</translation>
    </message>
    <message>
        <source>Which move is it?</source>
        <translation>¿Qué jugada es?</translation>
    </message>
    <message>
        <source>Roll the dice, and enter the roll.</source>
        <translation>Tira los dados e introduce la tirada.</translation>
    </message>
    <message>
        <source>This table has no buttons that choose places.</source>
        <translation>Esta mesa no tiene botones para elegir lugares.</translation>
    </message>
    <message>
        <source>The server&apos;s position cannot be read here. %1</source>
        <translation>Aquí no se puede leer la posición del servidor. %1</translation>
    </message>
    <message>
        <source>Your last move is still on its way to the server.</source>
        <translation>Tu última jugada aún va camino del servidor.</translation>
    </message>
</context>
<context>
    <name>tafla::editor::Drafts</name>
    <message>
        <source>Recover draft</source>
        <translation>Recuperar borrador</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ActionButton</name>
    <message>
        <source>Cost: %1</source>
        <translation>Coste: %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::AddMenu</name>
    <message>
        <source>Attached now</source>
        <translation>Conectados ahora</translation>
    </message>
    <message>
        <source>Simulators, to try without hardware</source>
        <translation>Simuladores, para probar sin hardware</translation>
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
        <translation>Parar (Esc)</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Let the arm set &amp;up</source>
        <translation>Que lo &amp;monte el brazo</translation>
    </message>
    <message>
        <source>Stop the arm</source>
        <translation>Parar el brazo</translation>
    </message>
    <message>
        <source>Ends a stop, or tells the arm that you have done what it asked for.</source>
        <translation>Termina una parada, o indica al brazo que has hecho lo que pedía.</translation>
    </message>
    <message>
        <source>The arm sets the pieces as the screen shows them.</source>
        <translation>El brazo coloca las piezas como las muestra la pantalla.</translation>
    </message>
    <message>
        <source>Robot arm</source>
        <translation>Brazo robótico</translation>
    </message>
</context>
<context>
    <name>tafla::gui::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1, vacía</translation>
    </message>
    <message>
        <source>%1, held by %2</source>
        <translation>%1, ocupada por %2</translation>
    </message>
    <message>
        <source>%1, occupied</source>
        <translation>%1, ocupada</translation>
    </message>
</context>
<context>
    <name>tafla::gui::CalibrationView</name>
    <message>
        <source>The arrow keys move a crosshair, finely with Shift. Space clicks, and Backspace takes a click back.</source>
        <translation>Las flechas mueven una mira, despacio con Mayús. Espacio hace clic, y Retroceso deshace un clic.</translation>
    </message>
    <message>
        <source>The picture appears here once a camera or a file is chosen.</source>
        <translation>La imagen aparecerá aquí al elegir una cámara o un archivo.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::CardView</name>
    <message>
        <source>Face down</source>
        <translation>Boca abajo</translation>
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
        <translation>Cómo se lee cada casilla</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leída como</translation>
    </message>
    <message>
        <source>Sure</source>
        <translation>Certeza</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Tapada</translation>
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
        <translation>¿Por dónde?</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>¿Qué pieza?</translation>
    </message>
    <message>
        <source>How many?</source>
        <translation>¿Cuántas?</translation>
    </message>
    <message>
        <source>%1 (key %2)</source>
        <translation>%1 (tecla %2)</translation>
    </message>
    <message>
        <source>&amp;End the move here</source>
        <translation>&amp;Terminar aquí la jugada</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ClipPane</name>
    <message>
        <source>Video of the move</source>
        <translation>Vídeo de la jugada</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>Cámara %1</translation>
    </message>
    <message>
        <source>Go to a move to see its video.</source>
        <translation>Ve a una jugada para ver su vídeo.</translation>
    </message>
    <message>
        <source>There is no video of this move.</source>
        <translation>No hay vídeo de esta jugada.</translation>
    </message>
    <message>
        <source>Opening the video…</source>
        <translation>Abriendo el vídeo…</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>tafla::gui::DevicePane</name>
    <message>
        <source>The simulator above it has set this device up.</source>
        <translation>El simulador de arriba ha configurado este dispositivo.</translation>
    </message>
    <message>
        <source>It is not running.</source>
        <translation>No está en marcha.</translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation>Aún no hay imagen</translation>
    </message>
    <message>
        <source>What the device senses</source>
        <translation>Lo que detecta el dispositivo</translation>
    </message>
    <message>
        <source>Teach and test</source>
        <translation>Enseñar y probar</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Calibrar…</translation>
    </message>
    <message>
        <source>Forget what it was taught</source>
        <translation>Olvidar lo aprendido</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>tafla::gui::DeviceView</name>
    <message>
        <source>Make trouble</source>
        <translation>Provocar un fallo</translation>
    </message>
    <message>
        <source>See what happens when this simulated device misbehaves.</source>
        <translation>Mira qué pasa cuando este dispositivo simulado se porta mal.</translation>
    </message>
    <message>
        <source>Cable pulled</source>
        <translation>Cable desconectado</translation>
    </message>
    <message>
        <source>No answers</source>
        <translation>Sin respuestas</translation>
    </message>
    <message>
        <source>Send garbage</source>
        <translation>Enviar basura</translation>
    </message>
    <message>
        <source>Restart it</source>
        <translation>Reiniciarlo</translation>
    </message>
    <message>
        <source>Click a button to press it, or a corner to hold the two beside it.</source>
        <translation>Haz clic en un botón para pulsarlo, o en una esquina para mantener los dos de al lado.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::EventDialog</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Visitors &amp;confirm each move, with a button or the space bar</source>
        <translation>Los visitantes &amp;confirman cada jugada, con un pulsador o la barra espaciadora</translation>
    </message>
    <message>
        <source>&amp;Go on with the last event&apos;s tally and game</source>
        <translation>&amp;Seguir con el marcador y la partida del último evento</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>PIN again</source>
        <translation>Repite el PIN</translation>
    </message>
    <message>
        <source>Event mode</source>
        <translation>Modo evento</translation>
    </message>
    <message>
        <source>Minutes until an untouched game ends</source>
        <translation>Minutos hasta que termina una partida sin tocar</translation>
    </message>
    <message>
        <source> min untouched</source>
        <translation> min sin tocar</translation>
    </message>
    <message>
        <source>Four digits or more</source>
        <translation>Cuatro dígitos o más</translation>
    </message>
    <message>
        <source>Time out</source>
        <translation>Tiempo límite</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Start the event</source>
        <translation>&amp;Iniciar el evento</translation>
    </message>
    <message>
        <source>One game after another, in full screen. Only the PIN leaves it: after a crash or a power cut, Tafla goes straight back to the same game.</source>
        <translation>Una partida tras otra, a pantalla completa. Solo se sale con el PIN: tras un fallo o un corte de luz, Tafla vuelve directamente a la misma partida.</translation>
    </message>
    <message>
        <source>A rehearsal of %1 on the virtual table</source>
        <translation>Un ensayo de %1 en la mesa virtual</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>Visitantes</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordenador: %1</translation>
    </message>
    <message>
        <source>No table has been saved yet. To run your own, finish its five steps first.</source>
        <translation>Aún no se ha guardado ninguna mesa. Para usar la tuya, completa antes sus cinco pasos.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::EventScreen</name>
    <message>
        <source>Tafla: event mode</source>
        <translation>Tafla: modo evento</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>Visitantes</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>A rehearsal on the virtual table: click the board to move and to clear it.</source>
        <translation>Un ensayo en la mesa virtual: haz clic en el tablero para mover y para vaciarlo.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ExerciseList</name>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>A question for the selected position</source>
        <translation>Una pregunta para la posición elegida</translation>
    </message>
    <message>
        <source>Moves from the start, or a position</source>
        <translation>Jugadas desde el inicio, o una posición</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>The position on the board</source>
        <translation>La posición del tablero</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ExportMenu</name>
    <message>
        <source>Animated &amp;GIF…</source>
        <translation>&amp;GIF animado…</translation>
    </message>
    <message>
        <source>Annotated &amp;PDF…</source>
        <translation>&amp;PDF anotado…</translation>
    </message>
    <message>
        <source>&amp;Highlights film…</source>
        <translation>Película de &amp;momentos clave…</translation>
    </message>
    <message>
        <source>A video &amp;clip for each move…</source>
        <translation>Un &amp;clip de vídeo por jugada…</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Exportar una animación</translation>
    </message>
    <message>
        <source>Animations (*.gif)</source>
        <translation>Animaciones (*.gif)</translation>
    </message>
    <message>
        <source>Export the annotated game</source>
        <translation>Exportar la partida anotada</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export the highlights</source>
        <translation>Exportar los momentos clave</translation>
    </message>
    <message>
        <source>Films (*.mp4)</source>
        <translation>Películas (*.mp4)</translation>
    </message>
    <message>
        <source>Choose where to put the folder of clips</source>
        <translation>Elige dónde poner la carpeta de clips</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Se ha escrito %1.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::HandPane</name>
    <message>
        <source>Show or cover the cards of %1</source>
        <translation>Mostrar o tapar las cartas de %1</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Tus cartas</translation>
    </message>
    <message>
        <source>Cards of %1</source>
        <translation>Cartas de %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>tafla::gui::HintBar</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation>Árbol de juego</translation>
    </message>
    <message>
        <source>Watch how a computer thinks about this match, in a window of its own</source>
        <translation>Ver cómo piensa un ordenador en esta partida, en una ventana aparte</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Buscando una buena jugada…</translation>
    </message>
    <message>
        <source>Try %1. %2</source>
        <translation>Prueba %1. %2</translation>
    </message>
    <message>
        <source>You seem to be ahead.</source>
        <translation>Parece que vas por delante.</translation>
    </message>
    <message>
        <source>You seem to be behind.</source>
        <translation>Parece que vas por detrás.</translation>
    </message>
    <message>
        <source>The game looks open.</source>
        <translation>La partida parece abierta.</translation>
    </message>
    <message>
        <source>It wins.</source>
        <translation>Gana.</translation>
    </message>
    <message>
        <source>With it you can force a win.</source>
        <translation>Con ella puedes forzar la victoria.</translation>
    </message>
    <message>
        <source>With the best play, this is a draw.</source>
        <translation>Con el mejor juego, es un empate.</translation>
    </message>
    <message>
        <source>Against the best play every move loses, so hope for a slip.</source>
        <translation>Contra el mejor juego todas las jugadas pierden, así que espera un descuido.</translation>
    </message>
    <message>
        <source>Try this: %1</source>
        <translation>Prueba esto: %1</translation>
    </message>
    <message>
        <source>at the star</source>
        <translation>en la estrella</translation>
    </message>
</context>
<context>
    <name>tafla::gui::HostCard</name>
    <message>
        <source>Let the local network in</source>
        <translation>Dejar entrar a la red local</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>A&amp;lojar</translation>
    </message>
    <message>
        <source>&amp;Stop hosting</source>
        <translation>&amp;Dejar de alojar</translation>
    </message>
    <message>
        <source>Open the &amp;teacher&apos;s page</source>
        <translation>Abrir la &amp;página del docente</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>Port </source>
        <translation>Puerto </translation>
    </message>
    <message>
        <source>Any free port</source>
        <translation>Cualquier puerto libre</translation>
    </message>
    <message>
        <source>No browser could be started. Open %1 in one.</source>
        <translation>No se ha podido iniciar un navegador. Abre %1 en uno.</translation>
    </message>
    <message>
        <source>Hosting at %1</source>
        <translation>Alojando en %1</translation>
    </message>
    <message>
        <source>Host matches on this computer</source>
        <translation>Alojar partidas en este ordenador</translation>
    </message>
    <message>
        <source>Only programs on this computer can reach the server.</source>
        <translation>Solo los programas de este ordenador llegan al servidor.</translation>
    </message>
    <message>
        <source>Everybody on your local network will be able to reach the server, until you stop it.</source>
        <translation>Cualquiera de tu red local podrá llegar al servidor, hasta que lo detengas.</translation>
    </message>
    <message>
        <source>This computer is on no network. Join one or start a hotspot, and then host again.</source>
        <translation>Este ordenador no está en ninguna red. Conéctate a una o crea un punto de acceso, y vuelve a alojar.</translation>
    </message>
    <message>
        <source>Everybody on your local network can reach this server, and join its open matches. Phones scan the code. Matches are kept when you stop or close the window.</source>
        <translation>Cualquiera de tu red local puede llegar a este servidor y unirse a sus partidas abiertas. Los móviles escanean el código. Las partidas se conservan al detenerlo o cerrar la ventana.</translation>
    </message>
    <message>
        <source>You are hosting. If you quit, the others cannot play on until you host again.</source>
        <translation>Estás alojando partidas. Si sales, los demás no podrán seguir jugando hasta que vuelvas a alojarlas.</translation>
    </message>
    <message>
        <source>Stop hosting and quit</source>
        <translation>Dejar de alojar y salir</translation>
    </message>
</context>
<context>
    <name>tafla::gui::HowToPlay</name>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Playing a few games to find examples…</source>
        <translation>Jugando unas partidas para buscar ejemplos…</translation>
    </message>
</context>
<context>
    <name>tafla::gui::LanguageMenu</name>
    <message>
        <source>As on this computer</source>
        <translation>Como en este ordenador</translation>
    </message>
</context>
<context>
    <name>tafla::gui::LibraryPage</name>
    <message>
        <source>Unfinished matches: click one to go on</source>
        <translation>Partidas sin terminar: haz clic en una para seguir</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Unfinished matches</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Abrir un archivo…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Choose a game, or drop a game, a table or a record here.</source>
        <translation>Elige un juego, o suelta aquí un juego, una mesa o un registro.</translation>
    </message>
    <message>
        <source>&amp;Start the match</source>
        <translation>&amp;Empezar la partida</translation>
    </message>
    <message>
        <source>Set up a real &amp;table…</source>
        <translation>Preparar una &amp;mesa real…</translation>
    </message>
    <message>
        <source>&amp;Edit this game</source>
        <translation>&amp;Editar el juego</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>Tras la jugada %1</translation>
    </message>
    <message>
        <source>Open a game, table or record</source>
        <translation>Abrir un juego, una mesa o un registro</translation>
    </message>
    <message>
        <source>Games, tables and records (%1);;All files (*)</source>
        <translation>Juegos, mesas y registros (%1);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::LobbyPage</name>
    <message>
        <source>Where to play</source>
        <translation>Dónde jugar</translation>
    </message>
    <message>
        <source>&amp;Light stands in for the others&apos; pieces</source>
        <translation>La l&amp;uz sustituye a las piezas de los demás</translation>
    </message>
    <message>
        <source>C&amp;reate the match</source>
        <translation>C&amp;rear la partida</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>A server&apos;s address, or an invitation</source>
        <translation>La dirección de un servidor, o una invitación</translation>
    </message>
    <message>
        <source>Co&amp;nnect</source>
        <translation>Co&amp;nectar</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>En la pantalla</translation>
    </message>
    <message>
        <source>On the virtual table</source>
        <translation>En la mesa virtual</translation>
    </message>
    <message>
        <source>On the table “%1”</source>
        <translation>En la mesa «%1»</translation>
    </message>
    <message>
        <source>Turn this off to put down the others&apos; pieces where the lights show.</source>
        <translation>Desactívalo para poner las piezas de los demás donde indiquen las luces.</translation>
    </message>
    <message>
        <source>Play with people at other tables, on other computers or on their phones.</source>
        <translation>Juega con gente en otras mesas, en otros ordenadores o con sus móviles.</translation>
    </message>
    <message>
        <source>There are none yet. Create one, and pass its invitation on.</source>
        <translation>Aún no hay ninguna. Crea una y pasa su invitación.</translation>
    </message>
    <message>
        <source>Connect to a server, or host one, to see its matches and your saved ones.</source>
        <translation>Conéctate a un servidor, o aloja uno, para ver sus partidas y las que tienes guardadas.</translation>
    </message>
    <message>
        <source>If you hosted this match, press Host to go on. %1</source>
        <translation>Si alojabas esta partida, pulsa «Alojar» para continuar. %1</translation>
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
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>Cambiar entre claro y oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseñar</translation>
    </message>
</context>
<context>
    <name>tafla::gui::MatchForm</name>
    <message>
        <source>Where to play</source>
        <translation>Dónde jugar</translation>
    </message>
    <message>
        <source>&amp;Light stands in for computers&apos; pieces</source>
        <translation>La &amp;luz sustituye a las piezas del ordenador</translation>
    </message>
    <message>
        <source>Play with &amp;clocks</source>
        <translation>Jugar con relo&amp;jes</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>On the virtual table</source>
        <translation>En la mesa virtual</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>En la pantalla</translation>
    </message>
    <message>
        <source>On the table “%1”</source>
        <translation>En la mesa «%1»</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Puestos</translation>
    </message>
    <message>
        <source>The projector or the LEDs show them, so nobody has to put them down.</source>
        <translation>Las muestran el proyector o los LED, así que nadie tiene que colocarlas.</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Minutes for each seat</source>
        <translation>Minutos para cada puesto</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>Incremento</translation>
    </message>
    <message>
        <source>Seconds that each move adds</source>
        <translation>Segundos que suma cada jugada</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordenador: %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
</context>
<context>
    <name>tafla::gui::MatchList</name>
    <message>
        <source>Seat</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Mirar</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copiar la invitación</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tuya</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privada</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>Any free seat</source>
        <translation>Cualquier puesto libre</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>Unir&amp;se</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>&amp;Continuar</translation>
    </message>
</context>
<context>
    <name>tafla::gui::MatchLog</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Lo que ha pasado</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>En palabras</translation>
    </message>
    <message>
        <source>As moves</source>
        <translation>Como jugadas</translation>
    </message>
    <message>
        <source>Move %1: %2 played %3</source>
        <translation>Jugada %1: %2 jugó %3</translation>
    </message>
</context>
<context>
    <name>tafla::gui::MatchPanel</name>
    <message>
        <source>Confirm each move</source>
        <translation>Confirmar cada jugada</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados reales</translation>
    </message>
    <message>
        <source>&amp;Put the pieces right</source>
        <translation>&amp;Corregir las piezas</translation>
    </message>
    <message>
        <source>&amp;Adopt this position</source>
        <translation>&amp;Adoptar esta posición</translation>
    </message>
    <message>
        <source>Starts a new match from what stands on the table. This one stays in the Library.</source>
        <translation>Empieza una partida nueva con lo que hay en la mesa. Esta se queda en la Biblioteca.</translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation>Aún no hay imagen</translation>
    </message>
    <message>
        <source>A move on the table counts only once it is confirmed.</source>
        <translation>Una jugada en la mesa solo cuenta una vez confirmada.</translation>
    </message>
    <message>
        <source>People at the table roll their own dice, from the next roll on.</source>
        <translation>La gente de la mesa tira sus propios dados, desde la próxima tirada.</translation>
    </message>
    <message>
        <source>The piece is being checked…</source>
        <translation>Comprobando la pieza…</translation>
    </message>
    <message>
        <source>The light shows where the piece goes.</source>
        <translation>La luz indica dónde va la pieza.</translation>
    </message>
    <message>
        <source>The table is being read…</source>
        <translation>Leyendo la mesa…</translation>
    </message>
    <message>
        <source>Make your move on the table.</source>
        <translation>Haz tu jugada en la mesa.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Esperando</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>Rolling</source>
        <translation>Tirando</translation>
    </message>
    <message>
        <source>It&apos;s a draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>Gana: %1</translation>
    </message>
    <message>
        <source>Winners: %1</source>
        <translation>Ganan: %1</translation>
    </message>
    <message>
        <source>You have no move, so the turn passes.</source>
        <translation>No tienes jugada, así que pasa el turno.</translation>
    </message>
    <message>
        <source>Put it on a dot. Wheel: rotate. Right click: flip.</source>
        <translation>Ponla en un punto. Rueda: girar. Clic derecho: voltear.</translation>
    </message>
    <message>
        <source>It does not fit this way. Wheel: rotate. Right click: flip.</source>
        <translation>Así no cabe. Rueda: girar. Clic derecho: voltear.</translation>
    </message>
    <message>
        <source>Several routes lead there. Choose one, or click the next hop.</source>
        <translation>Varias rutas llevan ahí. Elige una, o haz clic en el siguiente salto.</translation>
    </message>
    <message>
        <source>Make your choice.</source>
        <translation>Elige.</translation>
    </message>
    <message>
        <source>Choose a piece from the tray.</source>
        <translation>Elige una pieza de la bandeja.</translation>
    </message>
    <message>
        <source>Go on to a marked place, or press Esc to start again.</source>
        <translation>Sigue a un lugar marcado, o pulsa Esc para empezar de nuevo.</translation>
    </message>
    <message>
        <source>Click the board to make your move.</source>
        <translation>Haz clic en el tablero para mover.</translation>
    </message>
    <message>
        <source>Click the board, or choose a piece from the tray.</source>
        <translation>Haz clic en el tablero, o elige una pieza de la bandeja.</translation>
    </message>
    <message>
        <source>What the camera reads</source>
        <translation>Lo que lee la cámara</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
</context>
<context>
    <name>tafla::gui::NewMatchCard</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Pri&amp;vate: only by invitation</source>
        <translation>Pri&amp;vada: solo por invitación</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Abrir un archivo de juego</translation>
    </message>
    <message>
        <source>A name for the match, if you like</source>
        <translation>Un nombre para la partida, si quieres</translation>
    </message>
    <message>
        <source>Name of the match</source>
        <translation>Nombre de la partida</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir un juego</translation>
    </message>
    <message>
        <source>Games (*.tafla);;All files (*)</source>
        <translation>Juegos (*.tafla);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>tafla::gui::OperatorPanel</name>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Back to the game</source>
        <translation>&amp;Volver a la partida</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Introduce el PIN.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Leave event mode</source>
        <translation>&amp;Salir del modo evento</translation>
    </message>
    <message>
        <source>No picture yet</source>
        <translation>Aún no hay imagen</translation>
    </message>
    <message>
        <source>A move that the camera missed</source>
        <translation>Una jugada que la cámara no vio</translation>
    </message>
    <message>
        <source>Games left unfinished: %1</source>
        <translation>Partidas sin terminar: %1</translation>
    </message>
    <message>
        <source>&amp;Really reset it?</source>
        <translation>¿&amp;Reiniciarlo de verdad?</translation>
    </message>
    <message>
        <source>&amp;Reset the tally</source>
        <translation>&amp;Reiniciar el marcador</translation>
    </message>
    <message>
        <source>Type a missed move, such as %1, and press Enter</source>
        <translation>Escribe una jugada no vista, como %1, y pulsa Intro</translation>
    </message>
</context>
<context>
    <name>tafla::gui::OptionsForm</name>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
</context>
<context>
    <name>tafla::gui::PagePreview</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::PictureView</name>
    <message>
        <source>Camera picture</source>
        <translation>Imagen de la cámara</translation>
    </message>
</context>
<context>
    <name>tafla::gui::PlayPage</name>
    <message>
        <source>Turn the board</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisar</translation>
    </message>
    <message>
        <source>Go through this match and analyse it. The match stays as it is.</source>
        <translation>Repasar y analizar esta partida. La partida queda como está.</translation>
    </message>
    <message>
        <source>&amp;Follow the lights for me</source>
        <translation>&amp;Seguir las luces por mí</translation>
    </message>
    <message>
        <source>Turn this off to put down the computer&apos;s pieces yourself, rightly or wrongly.</source>
        <translation>Desactívalo para poner tú las piezas del ordenador, bien o mal.</translation>
    </message>
    <message>
        <source>On the virtual table, with a simulated camera and lights</source>
        <translation>En la mesa virtual, con cámara y luces simuladas</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>En la pantalla</translation>
    </message>
    <message>
        <source>On the table “%1”, which is simulated</source>
        <translation>En la mesa simulada «%1»</translation>
    </message>
    <message>
        <source>On the table “%1”. Click the board to enter a move by hand.</source>
        <translation>En la mesa «%1». Haz clic en el tablero para introducir una jugada a mano.</translation>
    </message>
    <message>
        <source>Click a column to drop a disc. The simulated camera reads it, and the computer&apos;s answer lights up, just as it would on a real table.</source>
        <translation>Haz clic en una columna para soltar un disco. La cámara simulada lo lee, y la respuesta del ordenador se ilumina, igual que en una mesa real.</translation>
    </message>
    <message>
        <source>Click the board to make a move. The simulated camera reads it, and the computer&apos;s answer lights up, just as it would on a real table.</source>
        <translation>Haz clic en el tablero para mover. La cámara simulada lo lee, y la respuesta del ordenador se ilumina, igual que en una mesa real.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Choose a game in the Library.</source>
        <translation>Elige un juego en la Biblioteca.</translation>
    </message>
    <message>
        <source>Play by the rules</source>
        <translation>Jugar según las reglas</translation>
    </message>
    <message>
        <source>or make a mistake:</source>
        <translation>o cometer un error:</translation>
    </message>
    <message>
        <source>Put down a piece of %1, whatever the rules say</source>
        <translation>Poner una pieza de %1, digan lo que digan las reglas</translation>
    </message>
    <message>
        <source>Take a piece off the table (or right-click it)</source>
        <translation>Quitar una pieza de la mesa (o clic derecho en ella)</translation>
    </message>
    <message>
        <source>A match with hidden cards can be reviewed once it is over.</source>
        <translation>Una partida con cartas ocultas se puede revisar cuando haya terminado.</translation>
    </message>
    <message>
        <source>On the table “%1”</source>
        <translation>En la mesa «%1»</translation>
    </message>
</context>
<context>
    <name>tafla::gui::PrintDialog</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Print %1</source>
        <translation>Imprimir %1</translation>
    </message>
    <message>
        <source>Pages done</source>
        <translation>Páginas hechas</translation>
    </message>
    <message>
        <source>Page %v of %m</source>
        <translation>Página %v de %m</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The position on the board, as a PNG or SVG picture.</source>
        <translation>La posición del tablero, como imagen PNG o SVG.</translation>
    </message>
    <message>
        <source>Playing a few games to find examples…</source>
        <translation>Jugando unas partidas para buscar ejemplos…</translation>
    </message>
    <message>
        <source>&amp;Save picture…</source>
        <translation>&amp;Guardar imagen…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>%1-rules.pdf</source>
        <translation>%1-reglas.pdf</translation>
    </message>
    <message>
        <source>%1-kit.pdf</source>
        <translation>%1-kit.pdf</translation>
    </message>
    <message>
        <source>%1-worksheet.pdf</source>
        <translation>%1-ejercicios.pdf</translation>
    </message>
    <message>
        <source>%1.png</source>
        <translation>%1.png</translation>
    </message>
    <message>
        <source>game</source>
        <translation>juego</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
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
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::PrintForm</name>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>With the &amp;rule book</source>
        <translation>Con el &amp;reglamento</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Print and play</source>
        <translation>Imprime y juega</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de ejercicios</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>At true scale</source>
        <translation>A tamaño real</translation>
    </message>
    <message>
        <source>Fitted to one page</source>
        <translation>Ajustado a una página</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> píxeles</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ProcedurePane</name>
    <message>
        <source>Waiting for the device…</source>
        <translation>Esperando al dispositivo…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>tafla::gui::QuestionBar</name>
    <message>
        <source>&amp;Confirm %1</source>
        <translation>C&amp;onfirmar %1</translation>
    </message>
    <message>
        <source>The roll</source>
        <translation>La tirada</translation>
    </message>
    <message>
        <source>The roll, such as %1</source>
        <translation>La tirada, como %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::RemoteBar</name>
    <message>
        <source>Personal link</source>
        <translation>Enlace personal</translation>
    </message>
    <message>
        <source>Copies a link that gives your seat to another device</source>
        <translation>Copia un enlace que da tu puesto a otro dispositivo</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Copies the link by which others join or watch</source>
        <translation>Copia el enlace con el que otros se unen o miran</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Ofrecer un empate</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Abandonar…</translation>
    </message>
    <message>
        <source>Give up my seat</source>
        <translation>Dejar mi puesto</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Se ha copiado la invitación.</translation>
    </message>
    <message>
        <source>Your personal link has been copied. Whoever has it plays as you.</source>
        <translation>Se ha copiado tu enlace personal. Quien lo tenga juega en tu nombre.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Resigning ends the match for everybody, and you lose it.</source>
        <translation>Abandonar termina la partida para todos, y la pierdes.</translation>
    </message>
    <message>
        <source>To join, scan the code or open
%1</source>
        <translation>Para unirte, escanea el código o abre
%1</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Start now</source>
        <translation>Empezar ya</translation>
    </message>
    <message>
        <source>The computer takes any seats that are still free</source>
        <translation>El ordenador ocupa los puestos que sigan libres</translation>
    </message>
</context>
<context>
    <name>tafla::gui::SeatList</name>
    <message>
        <source>Dice: %1</source>
        <translation>Dados: %1</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Ordenador: %1</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>En mano: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Ha pasado</translation>
    </message>
</context>
<context>
    <name>tafla::gui::SeatPanel</name>
    <message>
        <source>I am %1: show my cards</source>
        <translation>Soy %1: mostrar mis cartas</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::SettingsForm</name>
    <message>
        <source>Show advanced settings</source>
        <translation>Mostrar ajustes avanzados</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Examinar</translation>
    </message>
</context>
<context>
    <name>tafla::gui::ShowButton</name>
    <message>
        <source>Project</source>
        <translation>Proyectar</translation>
    </message>
    <message>
        <source>Shows this board on a projector, or on a table&apos;s lights.</source>
        <translation>Muestra este tablero en un proyector, o con las luces de una mesa.</translation>
    </message>
    <message>
        <source>On the second screen</source>
        <translation>En la segunda pantalla</translation>
    </message>
    <message>
        <source>On the table “%1”</source>
        <translation>En la mesa «%1»</translation>
    </message>
    <message>
        <source>Set up a table on the Table page first</source>
        <translation>Prepara antes una mesa en la página Mesa</translation>
    </message>
</context>
<context>
    <name>tafla::gui::StepPane</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Click a card to add one.</source>
        <translation>Haz clic en una carta para añadir una.</translation>
    </message>
    <message>
        <source>Choose one of the green marks on the board.</source>
        <translation>Elige una de las marcas verdes del tablero.</translation>
    </message>
    <message>
        <source>One fewer: %1</source>
        <translation>Una menos: %1</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::TablePage</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>&amp;Play…</source>
        <translation>&amp;Jugar…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Use them here</source>
        <translation>Usarlos aquí</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>&amp;Add a device</source>
        <translation>&amp;Añadir un dispositivo</translation>
    </message>
    <message>
        <source>Name of the table</source>
        <translation>Nombre de la mesa</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Dispositivos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Tafla</source>
        <translation>Tafla</translation>
    </message>
    <message>
        <source>Save your changes to the table “%1”?</source>
        <translation>¿Guardar tus cambios en la mesa «%1»?</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>&amp;Start the match</source>
        <translation>&amp;Empezar la partida</translation>
    </message>
    <message>
        <source>Put together the devices that follow and show a game.</source>
        <translation>Reúne los dispositivos que siguen y muestran un juego.</translation>
    </message>
    <message>
        <source>%1, with unsaved changes</source>
        <translation>%1, con cambios sin guardar</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardada como %1</translation>
    </message>
    <message>
        <source>The match is using its devices. It can lend them for as long as this page shows.</source>
        <translation>La partida está usando sus dispositivos. Puede prestarlos mientras se muestre esta página.</translation>
    </message>
    <message>
        <source>Add a device to begin.

A projector is enough to play on a bare table.
A camera or a sensing board follows real pieces, and lights or an arm answer them.

With no hardware at hand, add a simulator.</source>
        <translation>Añade un dispositivo para empezar.

Basta un proyector para jugar sobre una mesa vacía.
Una cámara o un tablero sensor siguen piezas reales, y unas luces o un brazo les responden.

Si no tienes hardware a mano, añade un simulador.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::TableWizard</name>
    <message>
        <source>&amp;Open a saved table</source>
        <translation>Abrir una &amp;mesa guardada</translation>
    </message>
    <message>
        <source>Put that match aside</source>
        <translation>Apartar esa partida</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>A&amp;trás</translation>
    </message>
    <message>
        <source>&amp;Event mode…</source>
        <translation>Modo e&amp;vento…</translation>
    </message>
    <message>
        <source>Runs a table unattended, in full screen, for the public.</source>
        <translation>Deja una mesa funcionando sola, a pantalla completa, para el público.</translation>
    </message>
    <message>
        <source>Set up a real table</source>
        <translation>Preparar una mesa real</translation>
    </message>
    <message>
        <source>Teach a camera your board and pieces, and play with them.</source>
        <translation>Enseña a una cámara tu tablero y tus piezas, y juega con ellos.</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>It stays in the Library, from where it can be resumed.</source>
        <translation>Se queda en la Biblioteca, desde donde se puede reanudar.</translation>
    </message>
    <message>
        <source>&amp;Save and play</source>
        <translation>&amp;Guardar y jugar</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
</context>
<context>
    <name>tafla::gui::Tray</name>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>R, or the mouse wheel</source>
        <translation>R, o la rueda del ratón</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>F, or a right click</source>
        <translation>F, o un clic derecho</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::BoardCanvas</name>
    <message>
        <source>Drag rectangles (or hold Shift)</source>
        <translation>Arrastrar rectángulos (o mantener Mayús)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Alejar (−)</translation>
    </message>
    <message>
        <source>Show the whole board (0)</source>
        <translation>Mostrar todo el tablero (0)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Acercar (+)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::BoardTab</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Strike them out</source>
        <translation>Tacharlas</translation>
    </message>
    <message>
        <source>Takes every cell that is gone out of the starts, regions, tracks, walls and rules.</source>
        <translation>Quita de las salidas, regiones, recorridos, muros y reglas todas las casillas que ya no existen.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Todos los ajustes</translation>
    </message>
    <message>
        <source>Strike out what does not fit</source>
        <translation>Tachar lo que no encaja</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>This no longer fits the board:</source>
        <translation>Esto ya no encaja en el tablero:</translation>
    </message>
    <message>
        <source>• %1: %2</source>
        <translation>• %1: %2</translation>
    </message>
    <message>
        <source>• and %1 more</source>
        <translation>• y %1 más</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ColourChooser</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Pale green</source>
        <translation>Verde claro</translation>
    </message>
    <message>
        <source>Pale blue</source>
        <translation>Azul claro</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Otro color…</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::DesignPage</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Volver a tu juego</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nueva</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarlo</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseñar</translation>
    </message>
    <message>
        <source>Make a game of your own, with no code.</source>
        <translation>Crea tu propio juego, sin programar.</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>%1, with unsaved changes</source>
        <translation>%1, con cambios sin guardar</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardada como %1</translation>
    </message>
    <message>
        <source>Undo: %1 (Ctrl+Z)</source>
        <translation>Deshacer: %1 (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Redo: %1 (Ctrl+Y)</source>
        <translation>Rehacer: %1 (Ctrl+Y)</translation>
    </message>
    <message>
        <source>The game has an error, which must be mended first.</source>
        <translation>El juego tiene un error, que hay que corregir antes.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Mostrarlo</translation>
    </message>
    <message>
        <source>Tafla closed before “%1” was saved, but your work was kept.</source>
        <translation>Tafla se cerró antes de guardar «%1», pero tu trabajo se ha conservado.</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba de juego</translation>
    </message>
    <message>
        <source>The computer plays the game many times, and says whether it is fair.</source>
        <translation>El ordenador juega muchas partidas y dice si el juego es justo.</translation>
    </message>
    <message>
        <source>Play on the virtual table</source>
        <translation>Jugar en la mesa virtual</translation>
    </message>
    <message>
        <source>Shows how well a camera reads this board and these pieces.</source>
        <translation>Muestra lo bien que una cámara lee este tablero y estas piezas.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Desk</name>
    <message>
        <source>Design</source>
        <translation>Diseñar</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Your work is not being autosaved. %1</source>
        <translation>Tu trabajo no se está guardando automáticamente. %1</translation>
    </message>
    <message>
        <source>Untitled game</source>
        <translation>Juego sin título</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir un juego</translation>
    </message>
    <message>
        <source>Tafla games (*.tafla);;All files (*)</source>
        <translation>Juegos de Tafla (*.tafla);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Throw away the unsaved work on “%1”? It cannot be brought back.</source>
        <translation>¿Descartar el trabajo sin guardar de «%1»? No se podrá recuperar.</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>¿Guardar tus cambios en «%1»?</translation>
    </message>
    <message>
        <source>Another program has changed %1. Throw its changes away, or save yours under another name?</source>
        <translation>Otro programa ha cambiado %1. ¿Descartar sus cambios, o guardar los tuyos con otro nombre?</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Throw its changes away</source>
        <translation>Descartar sus cambios</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar el juego</translation>
    </message>
    <message>
        <source>Tafla games (*.tafla)</source>
        <translation>Juegos de Tafla (*.tafla)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::DirectionPicker</name>
    <message>
        <source>Directions from the middle cell</source>
        <translation>Direcciones desde la casilla central</translation>
    </message>
    <message>
        <source>Turn with each seat</source>
        <translation>Girar con cada puesto</translation>
    </message>
    <message>
        <source>The piece in the middle points forward. Without this, every seat goes the same way on the screen.</source>
        <translation>La pieza del centro apunta hacia delante. Sin esto, todos los puestos van en la misma dirección en la pantalla.</translation>
    </message>
    <message>
        <source>Where the piece can go</source>
        <translation>Adónde puede ir la pieza</translation>
    </message>
    <message>
        <source>Click to put the piece somewhere else, and right-click to put an enemy in its way.</source>
        <translation>Haz clic para poner la pieza en otro sitio, y clic derecho para ponerle una enemiga en el camino.</translation>
    </message>
    <message>
        <source>With no direction, it may go to any cell.</source>
        <translation>Sin dirección, puede ir a cualquier casilla.</translation>
    </message>
    <message>
        <source>Click the cells that it leads to.</source>
        <translation>Haz clic en las casillas a las que lleva.</translation>
    </message>
    <message>
        <source>Along every line</source>
        <translation>Por todas las líneas</translation>
    </message>
    <message>
        <source>All sides</source>
        <translation>Todos los lados</translation>
    </message>
    <message>
        <source>All corners</source>
        <translation>Todas las esquinas</translation>
    </message>
    <message>
        <source>Change directions</source>
        <translation>Cambiar direcciones</translation>
    </message>
    <message>
        <source>That one comes only with all corners. Clear “All corners” first.</source>
        <translation>Esa solo va con todas las esquinas. Desmarca antes «Todas las esquinas».</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Editor</name>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Change the action</source>
        <translation>Cambiar la acción</translation>
    </message>
    <message>
        <source>Clear “%1”</source>
        <translation>Vaciar «%1»</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Añadir «%1»</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message>
        <source>Click on the board instead</source>
        <translation>Elegir en el tablero</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Choose from menus instead</source>
        <translation>Elegir con menús</translation>
    </message>
    <message>
        <source>Add to “%1”</source>
        <translation>Añadir a «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove from “%1”</source>
        <translation>Quitar de «%1»</translation>
    </message>
    <message>
        <source>More for “%1”</source>
        <translation>Más para «%1»</translation>
    </message>
    <message>
        <source>One for each seat</source>
        <translation>Uno para cada puesto</translation>
    </message>
    <message>
        <source>The same for all seats</source>
        <translation>Igual para todos los puestos</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Añadir otro</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Reorder “%1”</source>
        <translation>Reordenar «%1»</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The rules that use it follow a change of name.</source>
        <translation>Las reglas que lo usan siguen el cambio de nombre.</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>Renombrar «%1»</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Como de costumbre</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures (%1);;All files (*)</source>
        <translation>Imágenes (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Your own, %1</source>
        <translation>La tuya, %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Mix another colour…</source>
        <translation>Mezclar otro color…</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::EntryChooser</name>
    <message>
        <source>Delete it</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ExpressionTree</name>
    <message>
        <source>Cells and pieces</source>
        <translation>Casillas y piezas</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Condiciones</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Direcciones</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Otros</translation>
    </message>
    <message>
        <source>Something other than a number</source>
        <translation>Algo que no sea un número</translation>
    </message>
    <message>
        <source>Names of sites</source>
        <translation>Nombres de lugares</translation>
    </message>
    <message>
        <source>Click them on the board…</source>
        <translation>Elegirlos en el tablero…</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Añadir: %1</translation>
    </message>
    <message>
        <source>Put it inside “%1”</source>
        <translation>Ponerlo dentro de «%1»</translation>
    </message>
    <message>
        <source>Keep only its first part</source>
        <translation>Conservar solo su primera parte</translation>
    </message>
    <message>
        <source>Type it instead</source>
        <translation>Escribirlo</translation>
    </message>
    <message>
        <source>Remove this part</source>
        <translation>Quitar esta parte</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::FindBar</name>
    <message>
        <source>Find in the text</source>
        <translation>Buscar en el texto</translation>
    </message>
    <message>
        <source>Find (Ctrl+F)</source>
        <translation>Buscar (Ctrl+F)</translation>
    </message>
    <message>
        <source>Find the one before (Shift+F3)</source>
        <translation>Buscar el anterior (Mayús+F3)</translation>
    </message>
    <message>
        <source>Find the next (F3)</source>
        <translation>Buscar el siguiente (F3)</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No encontrado</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::GameTab</name>
    <message>
        <source>About the game</source>
        <translation>Acerca del juego</translation>
    </message>
    <message>
        <source>An option is a number or a switch that players may change, such as the board&apos;s size.</source>
        <translation>Una opción es un número o un interruptor que los jugadores pueden cambiar, como el tamaño del tablero.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::LooksCard</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Players put it on the board</source>
        <translation>Los jugadores la colocan</translation>
    </message>
    <message>
        <source>From a supply of</source>
        <translation>De una reserva de</translation>
    </message>
    <message>
        <source>How many each seat has to place</source>
        <translation>Cuántas tiene cada puesto para colocar</translation>
    </message>
    <message>
        <source>It covers several cells</source>
        <translation>Cubre varias casillas</translation>
    </message>
    <message>
        <source>The cells that the piece covers</source>
        <translation>Las casillas que cubre la pieza</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sin imagen</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Tu propia imagen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Import a picture</source>
        <translation>Importar una imagen</translation>
    </message>
    <message>
        <source>Change moves</source>
        <translation>Cambiar jugadas</translation>
    </message>
    <message>
        <source>Change form</source>
        <translation>Cambiar forma</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Piedra</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Peón</translation>
    </message>
    <message>
        <source>Tile, which fills its cell</source>
        <translation>Loseta, que llena su casilla</translation>
    </message>
    <message>
        <source>Change shape</source>
        <translation>Cambiar figura</translation>
    </message>
    <message>
        <source>Change picture</source>
        <translation>Cambiar imagen</translation>
    </message>
    <message>
        <source>Change supply</source>
        <translation>Cambiar reserva</translation>
    </message>
    <message>
        <source>Change these for %1 alone</source>
        <translation>Cambiar solo para %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::MovesCard</name>
    <message>
        <source>The piece&apos;s moves</source>
        <translation>Las jugadas de la pieza</translation>
    </message>
    <message>
        <source>How far</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Lands on</source>
        <translation>Cae en</translation>
    </message>
    <message>
        <source>Show this move alone on the board</source>
        <translation>Mostrar solo esta jugada en el tablero</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Un paso</translation>
    </message>
    <message>
        <source>Any distance</source>
        <translation>Cualquier distancia</translation>
    </message>
    <message>
        <source>Jumps over a piece</source>
        <translation>Salta sobre una pieza</translation>
    </message>
    <message>
        <source>Jumps and captures an enemy</source>
        <translation>Salta y captura una enemiga</translation>
    </message>
    <message>
        <source>As far as the dice say</source>
        <translation>Lo que marquen los dados</translation>
    </message>
    <message>
        <source>An empty cell</source>
        <translation>Una casilla vacía</translation>
    </message>
    <message>
        <source>An enemy, capturing it</source>
        <translation>Una enemiga, y la captura</translation>
    </message>
    <message>
        <source>An empty cell or an enemy</source>
        <translation>Casilla vacía o enemiga</translation>
    </message>
    <message>
        <source>Any cell, sharing it</source>
        <translation>Cualquiera, y la comparte</translation>
    </message>
    <message>
        <source>As its rule says</source>
        <translation>Como diga su regla</translation>
    </message>
    <message>
        <source>Delete this move</source>
        <translation>Eliminar esta jugada</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Add a move</source>
        <translation>Añadir jugada</translation>
    </message>
    <message>
        <source>Add a capture</source>
        <translation>Añadir captura</translation>
    </message>
    <message>
        <source>Add move</source>
        <translation>Añadir jugada</translation>
    </message>
    <message>
        <source>Delete move</source>
        <translation>Eliminar jugada</translation>
    </message>
    <message>
        <source>Change move</source>
        <translation>Cambiar jugada</translation>
    </message>
    <message>
        <source>Capture %1 of %2</source>
        <translation>Captura %1 de %2</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::NameEdit</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::NumbersCard</name>
    <message>
        <source>To move</source>
        <translation>Mueve</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Moves played</source>
        <translation>Jugadas hechas</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (turn %2)</source>
        <translation>%1 (turno %2)</translation>
    </message>
    <message>
        <source>Not rolled yet</source>
        <translation>Aún sin tirar</translation>
    </message>
    <message>
        <source>Supply of %1</source>
        <translation>Reserva de %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::PiecesTab</name>
    <message>
        <source>Seat</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>What the other seats get</source>
        <translation>Lo que reciben los demás puestos</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Set out</source>
        <translation>Colocación</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>All settings</source>
        <translation>Todos los ajustes</translation>
    </message>
    <message>
        <source>Kinds of piece</source>
        <translation>Tipos de pieza</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Pieza</translation>
    </message>
    <message>
        <source>Add a kind of piece</source>
        <translation>Añadir un tipo de pieza</translation>
    </message>
    <message>
        <source>Delete this kind of piece, with its moves</source>
        <translation>Eliminar este tipo de pieza, con sus jugadas</translation>
    </message>
    <message>
        <source>Add piece</source>
        <translation>Añadir pieza</translation>
    </message>
    <message>
        <source>Delete piece</source>
        <translation>Eliminar pieza</translation>
    </message>
    <message>
        <source>Other seats: turned round</source>
        <translation>Otros puestos: girado</translation>
    </message>
    <message>
        <source>Other seats: mirrored</source>
        <translation>Otros puestos: reflejado</translation>
    </message>
    <message>
        <source>Other seats: the same cells</source>
        <translation>Otros puestos: mismas casillas</translation>
    </message>
    <message>
        <source>Other seats: no change</source>
        <translation>Otros puestos: sin cambios</translation>
    </message>
    <message>
        <source>Use the pieces&apos; own starts</source>
        <translation>Usar las salidas de las piezas</translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation>Cambiar el inicio</translation>
    </message>
    <message>
        <source>The game starts from a position saved on the Test tab.</source>
        <translation>El juego empieza desde una posición guardada en la pestaña Prueba.</translation>
    </message>
    <message>
        <source>Dots show where it can go, and rings what it can capture. Click to put it somewhere else, and right-click to put an enemy in its way.</source>
        <translation>Los puntos indican adónde puede ir, y los anillos, qué puede capturar. Haz clic para ponerla en otro sitio, y clic derecho para ponerle una enemiga en el camino.</translation>
    </message>
    <message>
        <source>Click or drag where this piece stands at the start. The right button takes pieces off.</source>
        <translation>Haz clic o arrastra donde empieza esta pieza. El botón derecho quita piezas.</translation>
    </message>
    <message>
        <source>The script says where pieces stand and how they move.</source>
        <translation>El script dice dónde están las piezas y cómo se mueven.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::PlayCard</name>
    <message>
        <source>The computer plays</source>
        <translation>El ordenador juega</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordenador</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>Empate.</translation>
    </message>
    <message>
        <source>Won by %1.</source>
        <translation>Victoria de %1.</translation>
    </message>
    <message>
        <source>%1 rolled %2</source>
        <translation>%1 sacó %2</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Robar una carta</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>From the supply</source>
        <translation>De la reserva</translation>
    </message>
    <message>
        <source>End the move here</source>
        <translation>Terminar aquí la jugada</translation>
    </message>
    <message>
        <source>Does not play</source>
        <translation>No juega</translation>
    </message>
    <message>
        <source>Plays against %1</source>
        <translation>Juega contra %1</translation>
    </message>
    <message>
        <source>Plays every seat</source>
        <translation>Juega en todos los puestos</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::PositionsCard</name>
    <message>
        <source>Saved positions</source>
        <translation>Posiciones guardadas</translation>
    </message>
    <message>
        <source>A name for this position</source>
        <translation>Un nombre para esta posición</translation>
    </message>
    <message>
        <source>Make this the game&apos;s start</source>
        <translation>Usarla como inicio del juego</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Delete this saved position</source>
        <translation>Eliminar esta posición guardada</translation>
    </message>
    <message>
        <source>Delete position</source>
        <translation>Eliminar posición</translation>
    </message>
    <message>
        <source>Change the start</source>
        <translation>Cambiar el inicio</translation>
    </message>
    <message>
        <source>The game now starts like this.</source>
        <translation>Ahora el juego empieza así.</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posición %1</translation>
    </message>
    <message>
        <source>Save position</source>
        <translation>Guardar posición</translation>
    </message>
    <message>
        <source>Saved in the game as “%1”.</source>
        <translation>Guardada en el juego como «%1».</translation>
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
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Show more problems at once</source>
        <translation>Mostrar más problemas a la vez</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Sin problemas</translation>
    </message>
    <message>
        <source>One error</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 errores</translation>
    </message>
    <message>
        <source>One warning</source>
        <translation>Un aviso</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 avisos</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::RuleList</name>
    <message>
        <source>“%1” leads %2.</source>
        <translation>«%1» lleva %2.</translation>
    </message>
    <message>
        <source>“%1” is %2.</source>
        <translation>«%1» significa: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The deck “%1” has %n kind(s) of card.</source>
        <translation>
            <numerusform>El mazo «%1» tiene %n tipo de carta.</numerusform>
            <numerusform>El mazo «%1» tiene %n tipos de carta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>%1: none yet</source>
        <translation>%1: aún no hay</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::RulesTab</name>
    <message>
        <source>Move this rule up</source>
        <translation>Subir esta regla</translation>
    </message>
    <message>
        <source>Move this rule down</source>
        <translation>Bajar esta regla</translation>
    </message>
    <message>
        <source>Duplicate this rule</source>
        <translation>Duplicar esta regla</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Quitar esta regla</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Add a move</source>
        <translation>Añadir jugada</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Add an ending</source>
        <translation>Añadir un final</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Add another kind of rule</source>
        <translation>Añadir otro tipo de regla</translation>
    </message>
    <message>
        <source>Remove a rule</source>
        <translation>Quitar una regla</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Añadir una regla</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Representa</translation>
    </message>
    <message>
        <source>Duplicate a rule</source>
        <translation>Duplicar una regla</translation>
    </message>
    <message>
        <source>Reorder the rules</source>
        <translation>Reordenar las reglas</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ScriptTab</name>
    <message>
        <source>Every script has these: the first state, whose turn it is, who has won, and what a seat sees.</source>
        <translation>Todo script las tiene: el primer estado, a quién le toca, quién ha ganado y qué ve un puesto.</translation>
    </message>
    <message>
        <source>Something that can be done. Give a sentence from may or check to refuse it. Only play changes the state.</source>
        <translation>Algo que se puede hacer. Devuelve una frase desde may o check para rechazarlo. Solo play cambia el estado.</translation>
    </message>
    <message>
        <source>What an action takes.</source>
        <translation>Lo que recibe una acción.</translation>
    </message>
    <message>
        <source>In view: pieces on the board, cards in a hand, and numbers. HIDDEN is the back of a card.</source>
        <translation>En view: piezas del tablero, cartas de una mano y números. HIDDEN es el dorso de una carta.</translation>
    </message>
    <message>
        <source>Who is waited for, which may be several seats or CHANCE; the points; what to do now.</source>
        <translation>A quién se espera, que pueden ser varios puestos o CHANCE; los puntos; qué hacer ahora.</translation>
    </message>
    <message>
        <source>For the computer: a new deal of what the viewer cannot see, and a move of your own choosing.</source>
        <translation>Para el ordenador: un nuevo reparto de lo que el observador no ve, y una jugada de tu elección.</translation>
    </message>
    <message>
        <source>Sentences, and notices for everybody or for some seats.</source>
        <translation>Frases, y avisos para todos o para algunos puestos.</translation>
    </message>
    <message>
        <source>The board, the number of seats and the options.</source>
        <translation>El tablero, el número de puestos y las opciones.</translation>
    </message>
    <message>
        <source>Start a script</source>
        <translation>Empezar un script</translation>
    </message>
    <message>
        <source>Rules that blocks cannot say</source>
        <translation>Reglas que los bloques no pueden expresar</translation>
    </message>
    <message>
        <source>Most games need no script. For hidden hands, bids, trades or moves out of turn, write the rules in the language Lua.</source>
        <translation>La mayoría de los juegos no necesita script. Para manos ocultas, pujas, intercambios o jugadas fuera de turno, escribe las reglas en el lenguaje Lua.</translation>
    </message>
    <message>
        <source>The board and the pieces stay. A small working script takes the place of all that is on the Rules tab, and Undo brings that back.</source>
        <translation>El tablero y las piezas se quedan. Un pequeño script que funciona sustituye a todo lo de la pestaña Reglas, y Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Remove the script</source>
        <translation>Quitar el script</translation>
    </message>
    <message>
        <source>Beside the script</source>
        <translation>Junto al script</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Recordatorio</translation>
    </message>
    <message>
        <source>Rule book and settings</source>
        <translation>Reglamento y ajustes</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::SetUpCard</name>
    <message>
        <source>Clear the board</source>
        <translation>Vaciar el tablero</translation>
    </message>
    <message>
        <source>No rules apply. Choose a piece to put down, or drag any piece anywhere.</source>
        <translation>No se aplica ninguna regla. Elige una pieza que poner, o arrastra cualquiera adonde quieras.</translation>
    </message>
    <message>
        <source>Move pieces</source>
        <translation>Mover piezas</translation>
    </message>
    <message>
        <source>Take pieces off (or right-click them)</source>
        <translation>Quitar piezas (o clic derecho en ellas)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The mark “%1”</source>
        <translation>La marca «%1»</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::ShapeCard</name>
    <message>
        <source>Cells</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Cells along one side</source>
        <translation>Casillas de un lado</translation>
    </message>
    <message>
        <source>Names of the cells</source>
        <translation>Nombres de las casillas</translation>
    </message>
    <message>
        <source>The picture&apos;s width, in cells</source>
        <translation>El ancho de la imagen, en casillas</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Free points and lines</source>
        <translation>Puntos y líneas libres</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>Rhombus</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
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
        <translation>1, 2, 3 desde arriba</translation>
    </message>
    <message>
        <source>1, 2, 3 winding</source>
        <translation>1, 2, 3 en zigzag</translation>
    </message>
    <message>
        <source> cells wide</source>
        <translation> casillas de ancho</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Change the cells</source>
        <translation>Cambiar las casillas</translation>
    </message>
    <message>
        <source>Change the outline</source>
        <translation>Cambiar el contorno</translation>
    </message>
    <message>
        <source>Rename the cells</source>
        <translation>Renombrar las casillas</translation>
    </message>
    <message>
        <source>Scale the picture</source>
        <translation>Escalar la imagen</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Redimensionar el tablero</translation>
    </message>
    <message>
        <source>Change the board&apos;s picture</source>
        <translation>Cambiar la imagen del tablero</translation>
    </message>
    <message>
        <source>Take the picture away</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>Put a picture under the board…</source>
        <translation>Poner una imagen de fondo…</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::SitePicker</name>
    <message>
        <source>Cells to choose from</source>
        <translation>Casillas para elegir</translation>
    </message>
    <message>
        <source>From each seat&apos;s side</source>
        <translation>Desde el lado de cada puesto</translation>
    </message>
    <message>
        <source>Whole rows are then chosen for the first seat, and turn with the others.</source>
        <translation>Entonces se eligen filas enteras para el primer puesto, y giran con los demás.</translation>
    </message>
    <message>
        <source>Click or drag over the cells.</source>
        <translation>Haz clic o arrastra sobre las casillas.</translation>
    </message>
    <message>
        <source>Choose cells</source>
        <translation>Elegir casillas</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::StartScreen</name>
    <message>
        <source>Go on with one of your games</source>
        <translation>Sigue con uno de tus juegos</translation>
    </message>
    <message>
        <source>Start a new game</source>
        <translation>Empieza un juego nuevo</translation>
    </message>
    <message>
        <source>Change a copy of a known game</source>
        <translation>Cambia una copia de un juego conocido</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Your unsaved work on “%1” was kept, as of %2.</source>
        <translation>Se ha conservado tu trabajo sin guardar en «%1», con fecha %2.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::TestTab</name>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Montar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>There is nothing to test until the board and the seats are put right.</source>
        <translation>No hay nada que probar hasta corregir el tablero y los puestos.</translation>
    </message>
    <message>
        <source>The wheel or R turns the piece, and the right button or F flips it.</source>
        <translation>La rueda o R gira la pieza, y el botón derecho o F la voltea.</translation>
    </message>
    <message>
        <source>The game has errors, so this is played without the rules that are at fault.</source>
        <translation>El juego tiene errores, así que se juega sin las reglas defectuosas.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::TextTab</name>
    <message>
        <source>The game file&apos;s text</source>
        <translation>El texto del archivo del juego</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>The game&apos;s script</source>
        <translation>El script del juego</translation>
    </message>
    <message>
        <source>Tab indents. To leave the script, press Escape and then Tab.</source>
        <translation>Tab sangra. Para salir del script, pulsa Esc y luego Tab.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Workbench</name>
    <message>
        <source>Parts of the game</source>
        <translation>Partes del juego</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>The text has a mistake that keeps the forms from reading it. Click the error below to mend it, or undo.</source>
        <translation>El texto tiene un fallo que impide leerlo a los formularios. Haz clic abajo en el error para corregirlo, o deshaz el cambio.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>A game with a script is tried with “Play it”, above, which has room for hands and actions.</source>
        <translation>Un juego con script se prueba con «Jugarlo», arriba, donde hay sitio para manos y acciones.</translation>
    </message>
    <message>
        <source>This game&apos;s moves and endings are on the Script tab.</source>
        <translation>Las jugadas y los finales de este juego están en la pestaña Script.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::design::Workspace</name>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::CompareTab</name>
    <message>
        <source>What to compare</source>
        <translation>Qué comparar</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Did a change make the game fairer? Compare it with another version, or try several values of one of its options.</source>
        <translation>¿Ha hecho un cambio más justo el juego? Compáralo con otra versión, o prueba varios valores de una de sus opciones.</translation>
    </message>
    <message>
        <source>The option&apos;s values</source>
        <translation>Los valores de la opción</translation>
    </message>
    <message>
        <source>A list such as 5, 7, 9; or a range such as 3..6, or 0.5..8.5:2 with a step</source>
        <translation>Una lista como 5, 7, 9; o un intervalo como 3..6, o 0.5..8.5:2 con un paso</translation>
    </message>
    <message>
        <source>This and another version</source>
        <translation>Esta y otra versión</translation>
    </message>
    <message>
        <source>Values of “%1”</source>
        <translation>Valores de «%1»</translation>
    </message>
    <message>
        <source>Versions of %1</source>
        <translation>Versiones de %1</translation>
    </message>
    <message>
        <source>% of games</source>
        <translation>% de partidas</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Wins in each version</source>
        <translation>Victorias en cada versión</translation>
    </message>
    <message>
        <source>Wins, with 95% confidence intervals</source>
        <translation>Victorias, con intervalos de confianza del 95 %</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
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
        <translation>Juego</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Opciones…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir un juego</translation>
    </message>
    <message>
        <source>Games (*.tafla)</source>
        <translation>Juegos (*.tafla)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::HeatMap</name>
    <message>
        <source>Where moves end</source>
        <translation>Dónde terminan las jugadas</translation>
    </message>
    <message>
        <source>Moves that ended on %1: %L2</source>
        <translation>Jugadas que terminaron en %1: %L2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::LabPage</name>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Let the computer find out whether a game is any good.</source>
        <translation>Deja que el ordenador averigüe si un juego vale la pena.</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba de juego</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Build a computer player, try it, and watch it think.</source>
        <translation>Construye un jugador automático, pruébalo y mira cómo piensa.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseñar</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Game tree</source>
        <translation>Árbol de juego</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::OpponentTab</name>
    <message>
        <source>Open an opponent</source>
        <translation>Abrir un rival</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>New or open…</source>
        <translation>Nuevo o abrir…</translation>
    </message>
    <message>
        <source>The opponent&apos;s name</source>
        <translation>El nombre del rival</translation>
    </message>
    <message>
        <source>Play against it</source>
        <translation>Jugar contra él</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Unsaved opponent</source>
        <translation>Rival sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to this opponent first?</source>
        <translation>¿Guardar antes los cambios de este rival?</translation>
    </message>
    <message>
        <source>A new opponent</source>
        <translation>Un rival nuevo</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Opponent %1</source>
        <translation>Rival %1</translation>
    </message>
    <message>
        <source>Opponents (*%1)</source>
        <translation>Rivales (*%1)</translation>
    </message>
    <message>
        <source>Weights that this game has no use for are left out: %1.</source>
        <translation>Se omiten los pesos que no sirven en este juego: %1.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>%1 has %L2 points: a %3% chance to win.</source>
        <translation>%1 tiene %L2 puntos: un %3 % de probabilidad de ganar.</translation>
    </message>
    <message>
        <source>In a game with a script, the computer follows the script&apos;s own advice, or else plays games out. Weights change nothing here.</source>
        <translation>En un juego con script, el ordenador sigue el consejo del propio script o, si no, juega partidas hasta el final. Aquí los pesos no cambian nada.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::PlaytestForm</name>
    <message>
        <source>How many games to play</source>
        <translation>Cuántas partidas jugar</translation>
    </message>
    <message>
        <source>The most time for a move</source>
        <translation>El tiempo máximo por jugada</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Random moves at the start of each game, so that the games differ</source>
        <translation>Jugadas aleatorias al principio de cada partida, para que difieran</translation>
    </message>
    <message>
        <source>at random</source>
        <translation>al azar</translation>
    </message>
    <message>
        <source>For about 20 s</source>
        <translation>Unos 20 s</translation>
    </message>
    <message>
        <source>To suit the game</source>
        <translation>Según el juego</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>How they play</source>
        <translation>Cómo juegan</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Time a move</source>
        <translation>Tiempo por jugada</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>Primeras jugadas</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::PlaytestTab</name>
    <message>
        <source>The computer plays the game against itself, and reports who wins, how long it takes, whether skill matters and which rules are never used. Press Playtest to begin.</source>
        <translation>El ordenador juega contra sí mismo e informa de quién gana, cuánto se tarda, si importa la habilidad y qué reglas no se usan nunca. Pulsa Prueba de juego para empezar.</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Prueba de juego</translation>
    </message>
    <message>
        <source>Playtest of %1</source>
        <translation>Prueba de juego de %1</translation>
    </message>
    <message>
        <source>Where moves end: the darker, the more often</source>
        <translation>Dónde terminan las jugadas: cuanto más oscuro, más a menudo</translation>
    </message>
    <message>
        <source>% of games</source>
        <translation>% de partidas</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Wins, with 95% confidence intervals</source>
        <translation>Victorias, con intervalos de confianza del 95 %</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Moves in a game</source>
        <translation>Jugadas de una partida</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>% of the points</source>
        <translation>% de los puntos</translation>
    </message>
    <message>
        <source>Against Random</source>
        <translation>Contra Aleatorio</translation>
    </message>
    <message>
        <source>Against Easy</source>
        <translation>Contra Fácil</translation>
    </message>
    <message>
        <source>What Strong scores. Luck alone gives the dashed line</source>
        <translation>Lo que logra Fuerte. Solo con suerte daría la línea discontinua</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Elección</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Jugadas legales</translation>
    </message>
    <message>
        <source>Drama</source>
        <translation>Emoción</translation>
    </message>
    <message>
        <source>Changes of the lead</source>
        <translation>Cambios de ventaja</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Rules and pieces</source>
        <translation>Reglas y piezas</translation>
    </message>
    <message>
        <source>Games that used it</source>
        <translation>Partidas que la usaron</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::PositionPane</name>
    <message>
        <source>Go to a position</source>
        <translation>Ir a una posición</translation>
    </message>
    <message>
        <source>Play a move</source>
        <translation>Hacer una jugada</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Ir a…</translation>
    </message>
    <message>
        <source>Play…</source>
        <translation>Jugar…</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>A random position</source>
        <translation>Una posición aleatoria</translation>
    </message>
    <message>
        <source>The match on the Play page</source>
        <translation>La partida de la página Jugar</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>La partida acaba en empate.</translation>
    </message>
    <message>
        <source>%1 has won.</source>
        <translation>Ha ganado %1.</translation>
    </message>
    <message>
        <source>Chance is to move. Choose what happens under Play.</source>
        <translation>Le toca al azar. Elige en Jugar lo que ocurre.</translation>
    </message>
    <message>
        <source>%1 to move. Choose the move under Play.</source>
        <translation>Juega %1. Elige la jugada en Jugar.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Juega %1.</translation>
    </message>
    <message>
        <source>Won by %1.</source>
        <translation>Victoria de %1.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::ReportSheet</name>
    <message>
        <source>Save as a web page…</source>
        <translation>Guardar como página web…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Guardar el informe</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::RunBar</name>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3</source>
        <translation>%1: %L2 de %L3</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::SolveTab</name>
    <message>
        <source>The most memory that the solver may take</source>
        <translation>El máximo de memoria que puede usar el solucionador</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>Solve this position</source>
        <translation>Resolver esta posición</translation>
    </message>
    <message>
        <source>The value of each move</source>
        <translation>El valor de cada jugada</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>With perfect play</source>
        <translation>Con juego perfecto</translation>
    </message>
    <message>
        <source>The solver tries every way in which the game can go on. That works for small games, and near the end of large ones. Double-click a move to play it.</source>
        <translation>El solucionador prueba todas las continuaciones posibles. Funciona en juegos pequeños, y cerca del final de los grandes. Haz doble clic en una jugada para hacerla.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>With perfect play, this is a draw.</source>
        <translation>Con juego perfecto, es un empate.</translation>
    </message>
    <message>
        <source>%1 wins, on move %2 from here.</source>
        <translation>%1 gana, en la jugada %2 desde aquí.</translation>
    </message>
    <message>
        <source>%1 loses, on move %2 from here.</source>
        <translation>%1 pierde, en la jugada %2 desde aquí.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Victoria en %1</translation>
    </message>
    <message>
        <source>Loss in %1</source>
        <translation>Derrota en %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::ThinkingForm</name>
    <message>
        <source>How it searches</source>
        <translation>Cómo busca</translation>
    </message>
    <message>
        <source>What ends its thinking</source>
        <translation>Qué pone fin a su reflexión</translation>
    </message>
    <message>
        <source>How many moves it looks ahead, counting both sides</source>
        <translation>Cuántas jugadas mira por delante, contando ambos bandos</translation>
    </message>
    <message>
        <source>The time for each move</source>
        <translation>El tiempo de cada jugada</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Whichever suits</source>
        <translation>El que convenga</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alfa-beta</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation>Montecarlo</translation>
    </message>
    <message>
        <source>Alpha-beta judges positions by the sliders. Monte Carlo plays games out instead.</source>
        <translation>Alfa-beta evalúa las posiciones según los deslizadores. Montecarlo, en cambio, juega partidas hasta el final.</translation>
    </message>
    <message>
        <source>For a time</source>
        <translation>Por tiempo</translation>
    </message>
    <message>
        <source>To a depth</source>
        <translation>Por profundidad</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>How much it misjudges positions, and how often it overlooks a reply</source>
        <translation>Cuánto se equivoca al evaluar, y cuántas veces no ve una respuesta</translation>
    </message>
    <message>
        <source>Thinks by</source>
        <translation>Piensa con</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TournamentTab</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Games between each two, half of them with the seats exchanged</source>
        <translation>Partidas de cada pareja, la mitad con los puestos cambiados</translation>
    </message>
    <message>
        <source>The most time for a move</source>
        <translation>El tiempo máximo por jugada</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Start the tournament</source>
        <translation>Empezar el torneo</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Añadir un motor…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Time a move</source>
        <translation>Tiempo por jugada</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TournamentView</name>
    <message>
        <source>Everybody plays everybody, each opening from both sides. Tick who plays, and start the tournament to see who is stronger, and how surely.</source>
        <translation>Todos juegan contra todos, cada apertura por ambos bandos. Marca quién juega y empieza el torneo para ver quién es más fuerte, y con qué certeza.</translation>
    </message>
    <message>
        <source>Games played: %L1 of %L2.</source>
        <translation>Partidas jugadas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Tournament in %1</source>
        <translation>Torneo de %1</translation>
    </message>
    <message>
        <source>Wins – draws – losses, of each row against each column</source>
        <translation>Victorias – empates – derrotas de cada fila contra cada columna</translation>
    </message>
    <message>
        <source>Elo, with 95% confidence intervals</source>
        <translation>Elo, con intervalos de confianza del 95 %</translation>
    </message>
    <message>
        <source>Games. Double-click one to open it. They are saved in %1</source>
        <translation>Partidas. Haz doble clic en una para abrirla. Están guardadas en %1</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95 %</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 (%2 by forfeit)</source>
        <translation>%1 (%2 por descalificación)</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Players, in the order of the seats</source>
        <translation>Jugadores, en el orden de los puestos</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Victoria de</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Why it ended</source>
        <translation>Por qué terminó</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TreeCanvas</name>
    <message>
        <source>Game tree</source>
        <translation>Árbol de juego</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>podada</translation>
    </message>
    <message>
        <source>(moves left out here: %1)</source>
        <translation>(jugadas omitidas aquí: %1)</translation>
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
        <translation>● Azar</translation>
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
        <translation>Cuántas jugadas mira por delante</translation>
    </message>
    <message>
        <source>How many moves it tries in each position</source>
        <translation>Cuántas jugadas prueba en cada posición</translation>
    </message>
    <message>
        <source>&amp;Prune (alpha-beta)</source>
        <translation>&amp;Podar (alfa-beta)</translation>
    </message>
    <message>
        <source>&amp;Best moves first</source>
        <translation>Las &amp;mejores primero</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Trying the most promising move first lets it prune more.</source>
        <translation>Probar primero la jugada más prometedora permite podar más.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>El paso anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>The next step. After the last comes the first.</source>
        <translation>El paso siguiente. Tras el último viene el primero.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Step of the search</source>
        <translation>Paso de la búsqueda</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>The game is over, so there is nothing to search.</source>
        <translation>La partida ha terminado, así que no hay nada que buscar.</translation>
    </message>
    <message>
        <source>Positions so far: %L1. In all, %L2 with pruning and %L3 without: pruning saves %4%.</source>
        <translation>Posiciones hasta ahora: %L1. En total, %L2 con poda y %L3 sin ella: la poda ahorra un %4 %.</translation>
    </message>
    <message>
        <source>A tree deeper than %1 would be too large to draw.</source>
        <translation>Un árbol de profundidad mayor que %1 sería demasiado grande para dibujarlo.</translation>
    </message>
    <message>
        <source>This game has hidden cards, so there is no one tree to show: the computer has to guess.</source>
        <translation>Este juego tiene cartas ocultas, así que no hay un único árbol que mostrar: el ordenador tiene que adivinar.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TreeTab</name>
    <message>
        <source>Follow the match…</source>
        <translation>Seguir la partida…</translation>
    </message>
    <message>
        <source>Each position at the bottom gets the points of the Design tab. MAX takes the highest value below it, and MIN the lowest. A cross marks a branch that cannot change the result, so it is pruned.</source>
        <translation>Cada posición de abajo recibe los puntos de la pestaña Diseñar. MAX toma el valor más alto que tiene debajo, y MIN el más bajo. Una cruz marca una rama que no puede cambiar el resultado, y por eso se poda.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TreeWindow</name>
    <message>
        <source>When the tree changes</source>
        <translation>Cuándo cambia el árbol</translation>
    </message>
    <message>
        <source>How the computer thinks</source>
        <translation>Cómo piensa el ordenador</translation>
    </message>
    <message>
        <source>The computer&apos;s moves</source>
        <translation>Las jugadas del ordenador</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>Todas las jugadas</translation>
    </message>
    <message>
        <source>Hold this tree</source>
        <translation>Mantener este árbol</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>On %1 (%2 × %3)</source>
        <translation>En %1 (%2 × %3)</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Salir de pantalla completa</translation>
    </message>
    <message>
        <source>Start a match, and its tree will show here.</source>
        <translation>Empieza una partida y su árbol aparecerá aquí.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::TuneCard</name>
    <message>
        <source>The tuned weights&apos; score against the old ones, round by round</source>
        <translation>El resultado de los pesos afinados contra los anteriores, ronda a ronda</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Afinar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Tune lets it play itself, and moves the sliders if other weights win more.</source>
        <translation>Afinar lo hace jugar contra sí mismo, y mueve los deslizadores si otros pesos ganan más.</translation>
    </message>
    <message>
        <source>Its share of the points against the old weights, after each round.</source>
        <translation>Su proporción de los puntos contra los pesos anteriores, tras cada ronda.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::lab::WeightsForm</name>
    <message>
        <source>What counts</source>
        <translation>Qué cuenta</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Cuánto</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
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
        <translation>%1 gana</translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation>%1 pierde</translation>
    </message>
    <message>
        <source>Who analyses</source>
        <translation>Quién analiza</translation>
    </message>
    <message>
        <source>Time for each position</source>
        <translation>Tiempo por posición</translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation>En &amp;directo</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>How far the analysis is</source>
        <translation>Por dónde va el análisis</translation>
    </message>
    <message>
        <source>Shows the computer&apos;s move in every position that you visit. Key: L. B plays that move.</source>
        <translation>Muestra la jugada del ordenador en cada posición que visitas. Tecla: L. B hace esa jugada.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Añadir un motor…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>&amp;Analyse</source>
        <translation>A&amp;nalizar</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::ChanceChart</name>
    <message>
        <source>Winning chances through the game</source>
        <translation>Probabilidades de ganar a lo largo de la partida</translation>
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
        <translation>Ascender la &amp;variante</translation>
    </message>
    <message>
        <source>Make this the &amp;main line</source>
        <translation>Hacerla línea &amp;principal</translation>
    </message>
    <message>
        <source>&amp;Delete from here</source>
        <translation>&amp;Eliminar desde aquí</translation>
    </message>
    <message>
        <source>&amp;Remove arrows and highlights</source>
        <translation>Quitar &amp;flechas y resaltes</translation>
    </message>
    <message>
        <source>Play on from &amp;here…</source>
        <translation>&amp;Seguir jugando desde aquí…</translation>
    </message>
    <message>
        <source>Play on…</source>
        <translation>Seguir jugando…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Copy the game</source>
        <translation>&amp;Copiar la partida</translation>
    </message>
    <message>
        <source>Copy the p&amp;osition</source>
        <translation>Copiar la p&amp;osición</translation>
    </message>
    <message>
        <source>&amp;Paste a record or position</source>
        <translation>Pegar un &amp;registro o una posición</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Players and &amp;event…</source>
        <translation>&amp;Jugadores y evento…</translation>
    </message>
    <message>
        <source>&amp;Remove the analysis</source>
        <translation>&amp;Quitar el análisis</translation>
    </message>
    <message>
        <source>&amp;Discard my changes…</source>
        <translation>&amp;Descartar mis cambios…</translation>
    </message>
    <message>
        <source>Discard every change to this game that has not been saved?</source>
        <translation>¿Descartar todos los cambios sin guardar de esta partida?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>&amp;Teclas y ratón</translation>
    </message>
    <message>
        <source>This file&apos;s format cannot hold everything. %1 To keep it all, save as a Tafla match.</source>
        <translation>El formato de este archivo no lo admite todo. %1 Para conservarlo todo, guarda como partida de Tafla.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Guardar de todos modos</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Document</name>
    <message>
        <source>Add a move</source>
        <translation>Añadir jugada</translation>
    </message>
    <message>
        <source>Make the main line</source>
        <translation>Hacer línea principal</translation>
    </message>
    <message>
        <source>Promote the variation</source>
        <translation>Ascender la variante</translation>
    </message>
    <message>
        <source>Delete moves</source>
        <translation>Eliminar jugadas</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Remove the drawings</source>
        <translation>Quitar los dibujos</translation>
    </message>
    <message>
        <source>Change the details</source>
        <translation>Cambiar los datos</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Take in the match&apos;s moves</source>
        <translation>Incorporar las jugadas de la partida</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::GameList</name>
    <message>
        <source>Which games to list</source>
        <translation>Qué partidas listar</translation>
    </message>
    <message>
        <source>Delete this match</source>
        <translation>Eliminar esta partida</translation>
    </message>
    <message>
        <source>Search the games</source>
        <translation>Buscar en las partidas</translation>
    </message>
    <message>
        <source>Player, game, date…</source>
        <translation>Jugador, juego, fecha…</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>My matches</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Pegado</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Delete your unsaved changes to this game?</source>
        <translation>¿Eliminar tus cambios sin guardar de esta partida?</translation>
    </message>
    <message>
        <source>Delete this match and the others in its file for good?</source>
        <translation>¿Eliminar para siempre esta partida y las demás de su archivo?</translation>
    </message>
    <message>
        <source>Delete this match and its video for good?</source>
        <translation>¿Eliminar para siempre esta partida y su vídeo?</translation>
    </message>
    <message>
        <source>Delete this match for good?</source>
        <translation>¿Eliminar para siempre esta partida?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Partidas: %1</translation>
    </message>
    <message>
        <source>Found: %1 of %2</source>
        <translation>Encontradas: %1 de %2</translation>
    </message>
    <message>
        <source>%1 · broken: %2</source>
        <translation>%1 · dañadas: %2</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::GameTable</name>
    <message>
        <source>Broken</source>
        <translation>Dañada</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Victoria de %1</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partida %1</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>dañada</translation>
    </message>
    <message>
        <source>Broken · from line %1</source>
        <translation>Dañada · desde la línea %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::MoveList</name>
    <message>
        <source>(set-up)</source>
        <translation>(montaje)</translation>
    </message>
    <message>
        <source>(note)</source>
        <translation>(nota)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Move on the board to add the first move.</source>
        <translation>Mueve en el tablero para añadir la primera jugada.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::NotesCard</name>
    <message>
        <source>%1 (key %2)</source>
        <translation>%1 (tecla %2)</translation>
    </message>
    <message>
        <source>Your comment</source>
        <translation>Tu comentario</translation>
    </message>
    <message>
        <source>Rate the position</source>
        <translation>Valorar la posición</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Igualdad</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Poco clara</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>La única jugada</translation>
    </message>
    <message>
        <source>A new move</source>
        <translation>Una novedad</translation>
    </message>
    <message>
        <source>%1 is slightly better</source>
        <translation>%1 está algo mejor</translation>
    </message>
    <message>
        <source>%1 is better</source>
        <translation>%1 está mejor</translation>
    </message>
    <message>
        <source>%1 is winning</source>
        <translation>%1 tiene ventaja decisiva</translation>
    </message>
    <message>
        <source>Comment on this position</source>
        <translation>Comentar esta posición</translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation>Comentar %1</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::ReplayPage</name>
    <message>
        <source>Open a record</source>
        <translation>Abrir un registro</translation>
    </message>
    <message>
        <source>Records (%1);;All files (*)</source>
        <translation>Registros (%1);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Stage</name>
    <message>
        <source>A draw.</source>
        <translation>Empate.</translation>
    </message>
    <message>
        <source>Won by %1.</source>
        <translation>Victoria de %1.</translation>
    </message>
    <message>
        <source>Choose the roll</source>
        <translation>Elegir la tirada</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Juega %1.</translation>
    </message>
    <message>
        <source>Chance decides.</source>
        <translation>Decide el azar.</translation>
    </message>
    <message>
        <source>This is a variation.</source>
        <translation>Esto es una variante.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Standing</name>
    <message>
        <source>Chances of winning</source>
        <translation>Probabilidades de ganar</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Puntuación: %1</translation>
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
        <translation>Momentos clave</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Una jugada atrás</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Una jugada adelante</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Moves a second (keys + and −)</source>
        <translation>Jugadas por segundo (teclas + y −)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Plays only the turning points (H). The keys [ and ] step through them.</source>
        <translation>Reproduce solo los momentos clave (H). Las teclas [ y ] los recorren.</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Velocidad: %1</translation>
    </message>
    <message>
        <source>%1 of %2: %3. %4</source>
        <translation>%1 de %2: %3. %4</translation>
    </message>
    <message>
        <source>Analyse the game to find its turning points.</source>
        <translation>Analiza la partida para encontrar sus momentos clave.</translation>
    </message>
</context>
<context>
    <name>tafla::gui::replay::Workspace</name>
    <message>
        <source>Turn the board</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Choose a match from the list</source>
        <translation>Elige una partida de la lista</translation>
    </message>
    <message>
        <source>Or open, drop or paste a record or a position:
PGN, PDN, SGF, Pentobi, an Othello transcript, FEN, or just the moves.</source>
        <translation>O abre, suelta o pega un registro o una posición:
PGN, PDN, SGF, Pentobi, una transcripción de Othello, FEN o solo las jugadas.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Go through any match, analyse it, annotate it and share it.</source>
        <translation>Repasa cualquier partida, analízala, anótala y compártela.</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
</context>
<context>
    <name>tafla::projector::ProjectorPlugin</name>
    <message>
        <source>Screen %1 (%2×%3)</source>
        <translation>Pantalla %1 (%2×%3)</translation>
    </message>
</context>
<context>
    <name>tafla::table::Visitor</name>
    <message>
        <source>The visitor puts it right.</source>
        <translation>El visitante lo corrige.</translation>
    </message>
    <message>
        <source>The visitor plays a piece of the wrong colour.</source>
        <translation>El visitante juega una pieza del color equivocado.</translation>
    </message>
    <message>
        <source>The visitor plays %1.</source>
        <translation>El visitante juega %1.</translation>
    </message>
</context>
<context>
    <name>trial</name>
    <message>
        <source>No socket can be opened on this computer: %1</source>
        <translation>No se puede abrir ningún socket en este ordenador: %1</translation>
    </message>
    <message>
        <source>The server has stopped answering.</source>
        <translation>El servidor ha dejado de responder.</translation>
    </message>
    <message>
        <source>The camera or the LEDs have stopped answering.</source>
        <translation>La cámara o los LED han dejado de responder.</translation>
    </message>
    <message>
        <source>The camera followed none of the moves.</source>
        <translation>La cámara no siguió ninguna de las jugadas.</translation>
    </message>
</context>
<context>
    <name>video</name>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation>No se puede crear la carpeta: %1.</translation>
    </message>
    <message>
        <source>FFmpeg has stopped.</source>
        <translation>FFmpeg se ha detenido.</translation>
    </message>
    <message>
        <source>It sends no pictures.</source>
        <translation>No envía imágenes.</translation>
    </message>
    <message>
        <source>The camera &quot;%1&quot; is named twice.</source>
        <translation>La cámara «%1» se ha indicado dos veces.</translation>
    </message>
    <message>
        <source>There is no camera to record from. Name one as camera1.</source>
        <translation>No hay ninguna cámara con la que grabar. Indica una como camera1.</translation>
    </message>
    <message>
        <source>The disk is nearly full, and its last %1 MB are left for saving matches.</source>
        <translation>El disco está casi lleno, y sus últimos %1 MB se reservan para guardar partidas.</translation>
    </message>
    <message>
        <source>No video is being recorded. %1</source>
        <translation>No se está grabando vídeo. %1</translation>
    </message>
    <message>
        <source>No video is being recorded.</source>
        <translation>No se está grabando vídeo.</translation>
    </message>
    <message>
        <source>Recording video from one camera.</source>
        <translation>Grabando vídeo con una cámara.</translation>
    </message>
    <message>
        <source>Recording video from %1 cameras.</source>
        <translation>Grabando vídeo con %1 cámaras.</translation>
    </message>
    <message>
        <source>%1 Camera %2: %3</source>
        <translation>%1 Cámara %2: %3</translation>
    </message>
</context>
<context>
    <name>vision</name>
    <message>
        <source>The position to learn from does not belong to this game.</source>
        <translation>La posición de la que aprender no es de este juego.</translation>
    </message>
    <message>
        <source>The sample at %1 shows nothing that this game has.</source>
        <translation>La muestra de %1 no enseña nada que tenga este juego.</translation>
    </message>
    <message>
        <source>The sample at %1 is not on the board. Give the middle of a cell, in pixels from the picture&apos;s top left, and check the corners.</source>
        <translation>La muestra de %1 no está en el tablero. Indica el centro de una casilla, en píxeles desde la esquina superior izquierda de la imagen, y revisa las esquinas.</translation>
    </message>
    <message>
        <source>Two samples fall on %1, one of &quot;%2&quot; and one of &quot;%3&quot;. Remove the wrong one.</source>
        <translation>Dos muestras caen en %1, una de «%2» y otra de «%3». Quita la equivocada.</translation>
    </message>
    <message>
        <source>The picture is %1 by %2 pixels, but the calibration is for %3 by %4. Give the board&apos;s corners in this picture, or calibrate again.</source>
        <translation>La imagen tiene %1 por %2 píxeles, pero la calibración es para %3 por %4. Indica las esquinas del tablero en esta imagen, o vuelve a calibrar.</translation>
    </message>
    <message>
        <source>The calibration&apos;s &quot;%1&quot; is missing or damaged. Calibrate again.</source>
        <translation>El dato «%1» de la calibración falta o está dañado. Vuelve a calibrar.</translation>
    </message>
    <message>
        <source>The camera is not calibrated. Calibrate it for this game first.</source>
        <translation>La cámara no está calibrada. Calíbrala antes para este juego.</translation>
    </message>
    <message>
        <source>The calibration has version %1, but this Tafla reads only up to %2. Update Tafla, or calibrate again.</source>
        <translation>La calibración tiene la versión %1, pero este Tafla solo lee hasta la %2. Actualiza Tafla, o vuelve a calibrar.</translation>
    </message>
    <message>
        <source>The clicks lie in one line, or two on one spot. Drag them to the cells that are shown, or start again.</source>
        <translation>Los clics están en línea, o dos en el mismo punto. Arrástralos a las casillas indicadas, o empieza de nuevo.</translation>
    </message>
    <message>
        <source>Click %1 does not line up with the others. Drag it to its cell, or start again if a cell was skipped.</source>
        <translation>El clic %1 no se alinea con los demás. Arrástralo a su casilla, o empieza de nuevo si te saltaste una.</translation>
    </message>
    <message>
        <source>The markers do not lie as they were printed. Flatten the board, and check that its sheets are joined at their marks.</source>
        <translation>Los marcadores no están como se imprimieron. Alisa el tablero y comprueba que sus hojas están unidas por las marcas.</translation>
    </message>
    <message>
        <source>The markers belong to the board of another game, or of another size. Choose the game and options that it was printed for, or print this game&apos;s board.</source>
        <translation>Los marcadores son del tablero de otro juego, o de otro tamaño. Elige el juego y las opciones para los que se imprimió, o imprime el tablero de este juego.</translation>
    </message>
    <message>
        <source>Only %1 of the board&apos;s four markers can be seen, and three are needed. Uncover them, and bring the whole sheet into the picture.</source>
        <translation>De los cuatro marcadores del tablero solo se ven %1, y hacen falta tres. Destápalos y encuadra toda la hoja.</translation>
    </message>
    <message>
        <source>No printed markers can be seen in the picture.</source>
        <translation>No se ven marcadores impresos en la imagen.</translation>
    </message>
    <message>
        <source>There is no picture yet.</source>
        <translation>Aún no hay imagen.</translation>
    </message>
    <message>
        <source>The picture could not be searched for markers. Use a smaller or squarer one.</source>
        <translation>No se han podido buscar marcadores en la imagen. Usa una más pequeña o más cuadrada.</translation>
    </message>
    <message>
        <source>The corner %1 is outside the picture, which is %2 by %3 pixels. Give corners in pixels from the picture&apos;s top left.</source>
        <translation>La esquina %1 está fuera de la imagen, que tiene %2 por %3 píxeles. Indica las esquinas en píxeles desde la esquina superior izquierda de la imagen.</translation>
    </message>
    <message>
        <source>Three of the corners lie in one line, or two on one spot. Give the centres of the board&apos;s four corner cells.</source>
        <translation>Tres de las esquinas están en línea, o dos en el mismo punto. Indica los centros de las cuatro casillas de las esquinas.</translation>
    </message>
    <message>
        <source>The corners cross over or fold inwards. Give them in order around the board: top left, top right, bottom right, bottom left.</source>
        <translation>Las esquinas se cruzan o se pliegan hacia dentro. Indícalas en orden alrededor del tablero: superior izquierda, superior derecha, inferior derecha, inferior izquierda.</translation>
    </message>
    <message>
        <source>A camera cannot follow this board, because its cells lie in one line.</source>
        <translation>Una cámara no puede seguir este tablero, porque sus casillas están en una sola línea.</translation>
    </message>
    <message>
        <source>With these corners a cell is less than %1 pixels wide. Check them, or bring the camera closer.</source>
        <translation>Con estas esquinas, una casilla mide menos de %1 píxeles de ancho. Revísalas, o acerca la cámara.</translation>
    </message>
    <message>
        <source>With these corners the board is seen almost edge on. Check them, or point the camera more squarely at the board.</source>
        <translation>Con estas esquinas, el tablero se ve casi de canto. Revísalas, o apunta la cámara más de frente al tablero.</translation>
    </message>
    <message>
        <source>This game has nothing that a camera could see.</source>
        <translation>Este juego no tiene nada que pueda ver una cámara.</translation>
    </message>
    <message>
        <source>This picture is damaged or cut short. Copy it again, or take another.</source>
        <translation>Esta imagen está dañada o cortada. Vuelve a copiarla, o toma otra.</translation>
    </message>
    <message>
        <source>There is no such picture.</source>
        <translation>No existe esa imagen.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a picture.</source>
        <translation>Esto es una carpeta o un dispositivo, no una imagen.</translation>
    </message>
    <message>
        <source>This picture cannot be opened: %1.</source>
        <translation>No se puede abrir esta imagen: %1.</translation>
    </message>
    <message>
        <source>This is not a picture that Tafla can read. Use a JPEG or PNG file.</source>
        <translation>Esto no es una imagen que Tafla pueda leer. Usa un archivo JPEG o PNG.</translation>
    </message>
    <message>
        <source>This picture is %1 by %2 pixels, and the limit is %3 megapixels. Scale it down.</source>
        <translation>Esta imagen tiene %1 por %2 píxeles, y el límite es de %3 megapíxeles. Redúcela.</translation>
    </message>
    <message>
        <source>There is not enough memory for this picture.</source>
        <translation>No hay memoria suficiente para esta imagen.</translation>
    </message>
    <message>
        <source>A camera cannot follow this board, because its cells are too far apart.</source>
        <translation>Una cámara no puede seguir este tablero, porque sus casillas están demasiado separadas.</translation>
    </message>
    <message>
        <source>The board could not be cut out of the picture. Check the corners, or use a smaller picture.</source>
        <translation>No se ha podido recortar el tablero de la imagen. Revisa las esquinas, o usa una imagen menor.</translation>
    </message>
    <message>
        <source>The camera does not see %1.</source>
        <translation>La cámara no ve %1.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>&quot;%1&quot; looks too much like an empty cell. Check the samples, add light, or use pieces that stand out from the board and from what is behind it.</source>
        <translation>«%1» se parece demasiado a una casilla vacía. Revisa las muestras, añade luz, o usa piezas que destaquen sobre el tablero y el fondo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; look too alike. Check the samples, use white light, or choose pieces that differ more.</source>
        <translation>«%1» y «%2» se parecen demasiado. Revisa las muestras, usa luz blanca, o elige piezas más distintas.</translation>
    </message>
    <message>
        <source>The picture is very dark. Add light, and lock the exposure again afterwards.</source>
        <translation>La imagen es muy oscura. Añade luz y vuelve a bloquear después la exposición.</translation>
    </message>
    <message>
        <source>The picture is blurred. Focus the camera, clean its lens, and steady its stand.</source>
        <translation>La imagen está borrosa. Enfoca la cámara, limpia su objetivo y afianza su soporte.</translation>
    </message>
    <message>
        <source>Some cells are only %1 pixels wide. Bring the camera closer, or point it more squarely at the board.</source>
        <translation>Algunas casillas solo miden %1 píxeles de ancho. Acerca la cámara, o apúntala más de frente al tablero.</translation>
    </message>
    <message>
        <source>The picture does not show %1. Move the camera back.</source>
        <translation>En la imagen no se ve %1. Aleja la cámara.</translation>
    </message>
    <message>
        <source>There is glare on %1. Move the lamp or the camera aside, or stand a plain card behind the frame.</source>
        <translation>Hay reflejos en %1. Aparta la lámpara o la cámara, o pon una cartulina lisa detrás del marco.</translation>
    </message>
    <message>
        <source>There is glare on %1. Move the lamp or the camera aside, or soften the light.</source>
        <translation>Hay reflejos en %1. Aparta la lámpara o la cámara, o suaviza la luz.</translation>
    </message>
</context>
<context>
    <name>words</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, {%2 p:|adj:|un f:una |un:un |tu:tu |no f:ninguna |no:ningún }%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 {no:ni|o} {%2 p:|adj:|un f:una |un:un |tu:tu |no f:ninguna |no:ningún }%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2{con}</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>an %1</source>
        <translation>{f:una|un} %1{un}</translation>
    </message>
    <message>
        <source>a %1</source>
        <translation>{f:una|un} %1{un}</translation>
    </message>
    <message>
        <source>which</source>
        <translation>cuáles</translation>
    </message>
    <message>
        <source>going</source>
        <translation>dirección</translation>
    </message>
    <message>
        <source>how many</source>
        <translation>cuántas</translation>
    </message>
    <message>
        <source>first</source>
        <translation>primero</translation>
    </message>
    <message>
        <source>second</source>
        <translation>segundo</translation>
    </message>
    <message>
        <source>What stands there</source>
        <translation>Lo que hay</translation>
    </message>
    <message>
        <source>empty cells</source>
        <translation>casillas vacías</translation>
    </message>
    <message>
        <source>your pieces</source>
        <translation>tus piezas</translation>
    </message>
    <message>
        <source>enemy pieces</source>
        <translation>piezas enemigas</translation>
    </message>
    <message>
        <source>any pieces</source>
        <translation>cualquier pieza</translation>
    </message>
    <message>
        <source>your team-mates&apos; pieces</source>
        <translation>piezas de tus compañeros</translation>
    </message>
    <message>
        <source>nobody&apos;s pieces</source>
        <translation>piezas de nadie</translation>
    </message>
    <message>
        <source>cells under attack</source>
        <translation>casillas atacadas</translation>
    </message>
    <message>
        <source>piles that hold…</source>
        <translation>pilas que contienen…</translation>
    </message>
    <message>
        <source>piles of a height</source>
        <translation>pilas de una altura</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>This move</source>
        <translation>Esta jugada</translation>
    </message>
    <message>
        <source>where the move ends</source>
        <translation>donde termina la jugada</translation>
    </message>
    <message>
        <source>where the move begins</source>
        <translation>donde empieza la jugada</translation>
    </message>
    <message>
        <source>what the move passes or jumps</source>
        <translation>lo que la jugada cruza o salta</translation>
    </message>
    <message>
        <source>where the action before ended</source>
        <translation>donde terminó la acción anterior</translation>
    </message>
    <message>
        <source>number</source>
        <translation>número</translation>
    </message>
    <message>
        <source>Places on the board</source>
        <translation>Lugares del tablero</translation>
    </message>
    <message>
        <source>rows from your side (−1 is the far row)</source>
        <translation>filas desde tu lado (−1 es la última)</translation>
    </message>
    <message>
        <source>rows by number</source>
        <translation>filas por número</translation>
    </message>
    <message>
        <source>columns by number</source>
        <translation>columnas por número</translation>
    </message>
    <message>
        <source>chosen cells</source>
        <translation>casillas elegidas</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>{=f p}casillas</translation>
    </message>
    <message>
        <source>the rim of the board</source>
        <translation>el borde del tablero</translation>
    </message>
    <message>
        <source>towards</source>
        <translation>hacia</translation>
    </message>
    <message>
        <source>dark cells</source>
        <translation>casillas oscuras</translation>
    </message>
    <message>
        <source>light cells</source>
        <translation>casillas claras</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>en cualquier parte</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>en ninguna parte</translation>
    </message>
    <message>
        <source>all cells</source>
        <translation>todas las casillas</translation>
    </message>
    <message>
        <source>the edges between cells</source>
        <translation>las aristas entre casillas</translation>
    </message>
    <message>
        <source>the corners between cells</source>
        <translation>las esquinas entre casillas</translation>
    </message>
    <message>
        <source>Neighbours, lines and groups</source>
        <translation>Vecinas, líneas y grupos</translation>
    </message>
    <message>
        <source>next to…</source>
        <translation>junto a…</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>al menos</translation>
    </message>
    <message>
        <source>in a straight line from…</source>
        <translation>en línea recta desde…</translation>
    </message>
    <message>
        <source>from</source>
        <translation>desde</translation>
    </message>
    <message>
        <source>through</source>
        <translation>a través de</translation>
    </message>
    <message>
        <source>most steps</source>
        <translation>máximo de pasos</translation>
    </message>
    <message>
        <source>connected to…</source>
        <translation>conectado con…</translation>
    </message>
    <message>
        <source>trapped between…</source>
        <translation>encerrado entre…</translation>
    </message>
    <message>
        <source>one end</source>
        <translation>un extremo</translation>
    </message>
    <message>
        <source>what is trapped</source>
        <translation>lo encerrado</translation>
    </message>
    <message>
        <source>other end</source>
        <translation>otro extremo</translation>
    </message>
    <message>
        <source>part of a line</source>
        <translation>parte de una línea</translation>
    </message>
    <message>
        <source>part of a line of an exact length</source>
        <translation>parte de una línea de longitud exacta</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>all of these at once</source>
        <translation>todo esto a la vez</translation>
    </message>
    <message>
        <source>any of these</source>
        <translation>cualquiera de estos</translation>
    </message>
    <message>
        <source>anything but…</source>
        <translation>todo menos…</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>there is at least one…</source>
        <translation>hay al menos un…</translation>
    </message>
    <message>
        <source>there is no…</source>
        <translation>no hay ningún…</translation>
    </message>
    <message>
        <source>there is a line</source>
        <translation>hay una línea</translation>
    </message>
    <message>
        <source>one group connects…</source>
        <translation>un grupo conecta…</translation>
    </message>
    <message>
        <source>to</source>
        <translation>hasta</translation>
    </message>
    <message>
        <source>you have no legal move</source>
        <translation>no tienes ninguna jugada legal</translation>
    </message>
    <message>
        <source>Compare numbers</source>
        <translation>Comparar números</translation>
    </message>
    <message>
        <source>is exactly</source>
        <translation>es exactamente</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>es al menos</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>es como mucho</translation>
    </message>
    <message>
        <source>is more than</source>
        <translation>es mayor que</translation>
    </message>
    <message>
        <source>is less than</source>
        <translation>es menor que</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>no es</translation>
    </message>
    <message>
        <source>test</source>
        <translation>condición</translation>
    </message>
    <message>
        <source>all of these hold</source>
        <translation>se cumplen todas</translation>
    </message>
    <message>
        <source>any of these holds</source>
        <translation>se cumple alguna</translation>
    </message>
    <message>
        <source>this does not hold</source>
        <translation>esto no se cumple</translation>
    </message>
    <message>
        <source>this holds for every player</source>
        <translation>esto se cumple para todos los jugadores</translation>
    </message>
    <message>
        <source>this holds for some player</source>
        <translation>esto se cumple para algún jugador</translation>
    </message>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>the number of…</source>
        <translation>el número de…</translation>
    </message>
    <message>
        <source>the pieces in piles</source>
        <translation>las piezas de las pilas</translation>
    </message>
    <message>
        <source>on</source>
        <translation>en</translation>
    </message>
    <message>
        <source>the number of separate groups</source>
        <translation>el número de grupos separados</translation>
    </message>
    <message>
        <source>the pieces in your supply</source>
        <translation>las piezas de tu reserva</translation>
    </message>
    <message>
        <source>your supply of one kind</source>
        <translation>tu reserva de un tipo</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>tipo</translation>
    </message>
    <message>
        <source>The game so far</source>
        <translation>La partida hasta ahora</translation>
    </message>
    <message>
        <source>the roll of the dice</source>
        <translation>la tirada de los dados</translation>
    </message>
    <message>
        <source>one die (1 is the highest)</source>
        <translation>un dado (1 es el más alto)</translation>
    </message>
    <message>
        <source>the length of this move</source>
        <translation>la longitud de esta jugada</translation>
    </message>
    <message>
        <source>the pieces that this move captured</source>
        <translation>las piezas que ha capturado esta jugada</translation>
    </message>
    <message>
        <source>the moves played</source>
        <translation>las jugadas hechas</translation>
    </message>
    <message>
        <source>the moves without progress</source>
        <translation>las jugadas sin avance</translation>
    </message>
    <message>
        <source>the passes in a row</source>
        <translation>los pases seguidos</translation>
    </message>
    <message>
        <source>how often this came up before</source>
        <translation>cuántas veces se ha dado esto antes</translation>
    </message>
    <message>
        <source>board or position</source>
        <translation>board o position</translation>
    </message>
    <message>
        <source>your seat&apos;s number</source>
        <translation>{=def}{sin:|el }número de tu puesto</translation>
    </message>
    <message>
        <source>the number of players</source>
        <translation>{=def}{sin:|el }número de jugadores</translation>
    </message>
    <message>
        <source>Calculate</source>
        <translation>Calcular</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>más</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>times</source>
        <translation>por</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>dividido entre</translation>
    </message>
    <message>
        <source>the remainder after dividing by</source>
        <translation>el resto de dividir entre</translation>
    </message>
    <message>
        <source>the smaller of two</source>
        <translation>el menor de dos</translation>
    </message>
    <message>
        <source>the larger of two</source>
        <translation>el mayor de dos</translation>
    </message>
    <message>
        <source>rounded down</source>
        <translation>redondeado hacia abajo</translation>
    </message>
    <message>
        <source>Several ways</source>
        <translation>Varias direcciones</translation>
    </message>
    <message>
        <source>through any side</source>
        <translation>por cualquier lado</translation>
    </message>
    <message>
        <source>diagonally</source>
        <translation>en diagonal</translation>
    </message>
    <message>
        <source>through any corner</source>
        <translation>por cualquier esquina</translation>
    </message>
    <message>
        <source>in any direction</source>
        <translation>en cualquier dirección</translation>
    </message>
    <message>
        <source>along any straight line</source>
        <translation>por cualquier línea recta</translation>
    </message>
    <message>
        <source>between a cell and its edges or corners</source>
        <translation>entre una casilla y sus aristas o esquinas</translation>
    </message>
    <message>
        <source>to the cell with row and column exchanged</source>
        <translation>a la casilla con la fila y la columna intercambiadas</translation>
    </message>
    <message>
        <source>As the player sits</source>
        <translation>Según se sienta el jugador</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>hacia delante</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>hacia atrás</translation>
    </message>
    <message>
        <source>sideways</source>
        <translation>de lado</translation>
    </message>
    <message>
        <source>diagonally forward</source>
        <translation>en diagonal hacia delante</translation>
    </message>
    <message>
        <source>diagonally backward</source>
        <translation>en diagonal hacia atrás</translation>
    </message>
    <message>
        <source>to your left</source>
        <translation>a tu izquierda</translation>
    </message>
    <message>
        <source>to your right</source>
        <translation>a tu derecha</translation>
    </message>
    <message>
        <source>forward and to your left</source>
        <translation>hacia delante y a tu izquierda</translation>
    </message>
    <message>
        <source>forward and to your right</source>
        <translation>hacia delante y a tu derecha</translation>
    </message>
    <message>
        <source>backward and to your left</source>
        <translation>hacia atrás y a tu izquierda</translation>
    </message>
    <message>
        <source>backward and to your right</source>
        <translation>hacia atrás y a tu derecha</translation>
    </message>
    <message>
        <source>The same for everybody</source>
        <translation>Igual para todos</translation>
    </message>
    <message>
        <source>up</source>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>down</source>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>up and to the left</source>
        <translation>hacia arriba y a la izquierda</translation>
    </message>
    <message>
        <source>up and to the right</source>
        <translation>hacia arriba y a la derecha</translation>
    </message>
    <message>
        <source>down and to the left</source>
        <translation>hacia abajo y a la izquierda</translation>
    </message>
    <message>
        <source>down and to the right</source>
        <translation>hacia abajo y a la derecha</translation>
    </message>
    <message>
        <source>straight on</source>
        <translation>en la misma dirección</translation>
    </message>
    <message>
        <source>straight back</source>
        <translation>en la dirección contraria</translation>
    </message>
    <message>
        <source>to either side</source>
        <translation>a uno u otro lado</translation>
    </message>
    <message>
        <source>step</source>
        <translation>paso</translation>
    </message>
    <message>
        <source>then</source>
        <translation>luego</translation>
    </message>
    <message>
        <source>a leap, turned any way</source>
        <translation>un salto, con cualquier giro</translation>
    </message>
    <message>
        <source>a leap, one way only</source>
        <translation>un salto, en una sola dirección</translation>
    </message>
    <message>
        <source>along a track</source>
        <translation>por un recorrido</translation>
    </message>
    <message>
        <source>the opposite of…</source>
        <translation>lo contrario de…</translation>
    </message>
    <message>
        <source>turned either way</source>
        <translation>girado a uno u otro lado</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>grados</translation>
    </message>
    <message>
        <source>It depends</source>
        <translation>Depende</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>one or the other, by a test</source>
        <translation>uno u otro, según una condición</translation>
    </message>
    <message>
        <source>if</source>
        <translation>si</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>si no</translation>
    </message>
    <message>
        <source>for the next player</source>
        <translation>para el jugador siguiente</translation>
    </message>
    <message>
        <source>for one seat</source>
        <translation>para un puesto</translation>
    </message>
    <message>
        <source>seat</source>
        <translation>puesto</translation>
    </message>
    <message>
        <source>%1 of the next player&apos;s</source>
        <translation>%1 del jugador siguiente</translation>
    </message>
    <message>
        <source>%1 that belongs to nobody</source>
        <translation>%1 sin dueño</translation>
    </message>
    <message>
        <source>take another turn</source>
        <translation>juega otro turno</translation>
    </message>
    <message>
        <source>miss your next turn</source>
        <translation>pierde tu próximo turno</translation>
    </message>
    <message>
        <source>skip the next player</source>
        <translation>sáltate al jugador siguiente</translation>
    </message>
    <message>
        <source>reverse the order of play</source>
        <translation>invierte el orden de juego</translation>
    </message>
    <message>
        <source>If it lands on other pieces, it goes on top of them.</source>
        <translation>Si cae sobre otras piezas, se pone encima.</translation>
    </message>
    <message>
        <source>If it lands on another piece, the two change places.</source>
        <translation>Si cae sobre otra pieza, las dos se intercambian.</translation>
    </message>
    <message>
        <source>An enemy piece that it lands on goes back to its start.</source>
        <translation>La pieza enemiga sobre la que cae vuelve a su salida.</translation>
    </message>
    <message>
        <source>An enemy piece that it lands on goes back to its owner&apos;s supply.</source>
        <translation>La pieza enemiga sobre la que cae vuelve a la reserva de su dueño.</translation>
    </message>
    <message>
        <source>any number of</source>
        <translation>cualquier número de</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>one step %1</source>
        <translation>un paso %1</translation>
    </message>
    <message>
        <source>any distance %1</source>
        <translation>cualquier distancia %1</translation>
    </message>
    <message>
        <source>%1, as many steps as you rolled,</source>
        <translation>%1, tantos pasos como hayas sacado,</translation>
    </message>
    <message>
        <source>%1, as many steps as %2,</source>
        <translation>%1, tantos pasos como %2,</translation>
    </message>
    <message>
        <source>%1 steps %2</source>
        <translation>%1 pasos %2</translation>
    </message>
    <message>
        <source>a piece from your supply</source>
        <translation>una pieza de tu reserva</translation>
    </message>
    <message>
        <source>Place %1 on a free edge between %2.</source>
        <translation>Coloca %1 en una arista libre entre %2.</translation>
    </message>
    <message>
        <source>Place %1 on a free corner between %2.</source>
        <translation>Coloca %1 en una esquina libre entre %2.</translation>
    </message>
    <message>
        <source>Place %1 on %2.</source>
        <translation>Coloca %1 sobre %2.</translation>
    </message>
    <message>
        <source>Place %1 %2.</source>
        <translation>Coloca %1 %2.</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 sobre %2</translation>
    </message>
    <message>
        <source>%1 onto %2</source>
        <translation>%1 hasta %2</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, y luego %2</translation>
    </message>
    <message>
        <source>to an empty %1 or to capture an enemy piece</source>
        <translation>hasta {f:una|un} %1 vací{f p:as|p:os|f:a|o} o para capturar una pieza enemiga</translation>
    </message>
    <message>
        <source>to capture %1</source>
        <translation>para capturar %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>Move %1 %2, anywhere on the board.</source>
        <translation>Mueve %1 %2, en cualquier parte del tablero.</translation>
    </message>
    <message>
        <source>Jump %1 %2 %3.</source>
        <translation>Salta con %1 %2 %3.</translation>
    </message>
    <message>
        <source>Move %1 %2 %3.</source>
        <translation>Mueve %1 %2 %3.</translation>
    </message>
    <message>
        <source>Nothing blocks its way.</source>
        <translation>Nada le bloquea el camino.</translation>
    </message>
    <message>
        <source>It may pass only %1.</source>
        <translation>Solo puede pasar por %1.</translation>
    </message>
    <message>
        <source>If the way ends first, it stops there.</source>
        <translation>Si el camino acaba antes, se detiene ahí.</translation>
    </message>
    <message>
        <source>If the way ends first, it goes back for the steps that are left.</source>
        <translation>Si el camino acaba antes, retrocede los pasos que falten.</translation>
    </message>
    <message>
        <source>The whole pile moves.</source>
        <translation>Se mueve toda la pila.</translation>
    </message>
    <message>
        <source>You lift %1 pieces off the pile.</source>
        <translation>Levantas %1 piezas de la pila.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Retira %1.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>la totalidad de</translation>
    </message>
    <message>
        <source>Take %1 %2 from %3.</source>
        <translation>Retira %1 %2 {%3 def f:de %3{con}|def:del %3{sin}|de %3{con}}.</translation>
    </message>
    <message>
        <source>Pick up all the %1 from one %2 %3, and drop them one by one %4.</source>
        <translation>Recoge tod{f:as las|os los} %1 de {%2 f:una|un} %2 %3, y repárte{f:las de una en una|los de uno en uno} %4.</translation>
    </message>
    <message>
        <source>Drop them only %1.</source>
        <translation>Reparte solo %1.</translation>
    </message>
    <message>
        <source>This move does nothing yet.</source>
        <translation>Esta jugada aún no hace nada.</translation>
    </message>
    <message>
        <source>You may pass.</source>
        <translation>Puedes pasar.</translation>
    </message>
    <message>
        <source>You may choose %1.</source>
        <translation>Puedes elegir %1.</translation>
    </message>
    <message>
        <source>Otherwise it must cover %1.</source>
        <translation>Si no, debe cubrir %1.</translation>
    </message>
    <message>
        <source>Then %1.</source>
        <translation>Luego, %1.</translation>
    </message>
    <message>
        <source>When it has stopped, %1.</source>
        <translation>Cuando se haya detenido, %1.</translation>
    </message>
    <message>
        <source>This is allowed only if afterwards %1.</source>
        <translation>Solo se permite si después %1.</translation>
    </message>
    <message>
        <source>Whenever you can do this, it goes before any ordinary move.</source>
        <translation>Siempre que puedas hacer esto, va antes que cualquier jugada normal.</translation>
    </message>
    <message>
        <source>You may do this only if you have no other move.</source>
        <translation>Solo puedes hacer esto si no tienes otra jugada.</translation>
    </message>
    <message>
        <source>This is %1, which only follows another move.</source>
        <translation>Esta es la jugada %1, que solo sigue a otra.</translation>
    </message>
    <message>
        <source>This is allowed only if %1.</source>
        <translation>Solo se permite si %1.</translation>
    </message>
    <message>
        <source>It must not land %1.</source>
        <translation>No debe caer %1.</translation>
    </message>
    <message>
        <source>It must land %1.</source>
        <translation>Debe caer %1.</translation>
    </message>
    <message>
        <source>If %1, it must cover %2.</source>
        <translation>Si %1, debe cubrir %2.</translation>
    </message>
    <message>
        <source>It must cover %1.</source>
        <translation>Debe cubrir %1.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>cero</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>It jumps over %1.</source>
        <translation>Salta sobre %1.</translation>
    </message>
    <message>
        <source>It may cross %1 empty %3 before the jump, and %2 empty %3 after it.</source>
        <translation>Puede cruzar %1 %3 vací{%3 f:as|os} antes del salto, y %2 %3 vací{%3 f:as|os} después.</translation>
    </message>
    <message>
        <source>It goes %1 onto %2.</source>
        <translation>Va %1 hasta %2.</translation>
    </message>
    <message>
        <source>It goes %1.</source>
        <translation>Va %1.</translation>
    </message>
    <message>
        <source>It may go on in the same way as often as you like.</source>
        <translation>Puede seguir del mismo modo cuantas veces quieras.</translation>
    </message>
    <message>
        <source>It must go on in the same way for as long as it can.</source>
        <translation>Debe seguir del mismo modo mientras pueda.</translation>
    </message>
    <message>
        <source>You must choose a longest such run.</source>
        <translation>Debes elegir una de las series más largas.</translation>
    </message>
    <message>
        <source>It may not turn straight back.</source>
        <translation>No puede volver directamente atrás.</translation>
    </message>
    <message>
        <source>It may not land where it has been.</source>
        <translation>No puede caer donde ya ha estado.</translation>
    </message>
    <message>
        <source>you may play %1</source>
        <translation>puedes jugar %1</translation>
    </message>
    <message>
        <source>you must play %1</source>
        <translation>debes jugar %1</translation>
    </message>
    <message>
        <source>you must play %1 if you can</source>
        <translation>debes jugar %1 si puedes</translation>
    </message>
    <message>
        <source>If %1, %2.</source>
        <translation>Si %1, %2.</translation>
    </message>
    <message>
        <source>After that, %1.</source>
        <translation>Después, %1.</translation>
    </message>
    <message>
        <source>the top piece of %2</source>
        <translation>la pieza superior {%2 def f:de %2{con}|def:del %2{sin}|de %2{con}}</translation>
    </message>
    <message>
        <source>the top %1 pieces of %2</source>
        <translation>las %1 piezas superiores {%2 def f:de %2{con}|def:del %2{sin}|de %2{con}}</translation>
    </message>
    <message>
        <source>put %1 under %2</source>
        <translation>pon %1 bajo %2</translation>
    </message>
    <message>
        <source>put %1 on %2</source>
        <translation>pon %1 en %2</translation>
    </message>
    <message>
        <source>take %1 into your supply</source>
        <translation>lleva %1 a tu reserva</translation>
    </message>
    <message>
        <source>return %1 to its owner&apos;s supply</source>
        <translation>devuelve %1 a la reserva de su dueño</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>quita %1</translation>
    </message>
    <message>
        <source>move %1 one step %2</source>
        <translation>mueve %1 un paso %2</translation>
    </message>
    <message>
        <source>put %1 under the pile on %2</source>
        <translation>pon %1 bajo la pila {%2 def f:de %2{con}|def:del %2{sin}|de %2{con}}</translation>
    </message>
    <message>
        <source>move %1 to %2</source>
        <translation>mueve %1 {%2 def f:a %2{con}|def:al %2{sin}|a %2{con}}</translation>
    </message>
    <message>
        <source>take over %1</source>
        <translation>quédate con %1</translation>
    </message>
    <message>
        <source>a piece</source>
        <translation>una pieza</translation>
    </message>
    <message>
        <source>change %1 into %2</source>
        <translation>convierte %1 en %2</translation>
    </message>
    <message>
        <source>%1 of yours</source>
        <translation>%1 de tu color</translation>
    </message>
    <message>
        <source>mark %1 as %2</source>
        <translation>marca %1 como %2</translation>
    </message>
    <message>
        <source>take the mark %2 off %1</source>
        <translation>quita la marca %2 {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>draw a card from the deck %1</source>
        <translation>roba una carta del mazo %1</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>no hagas nada</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>suma %1 {%2 def f:a %2{con}|def:al %2{sin}|a %2{con}}</translation>
    </message>
    <message>
        <source>take %1 from %2</source>
        <translation>resta %1 {%2 def f:de %2{con}|def:del %2{sin}|de %2{con}}</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>pon %1 en %2</translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation>%1 si %2</translation>
    </message>
    <message>
        <source>points</source>
        <translation>{=p}puntos</translation>
    </message>
    <message>
        <source>point</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>pits</source>
        <translation>{=p}hoyos</translation>
    </message>
    <message>
        <source>pit</source>
        <translation>hoyo</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>{=f p}casillas</translation>
    </message>
    <message>
        <source>space</source>
        <translation>{=f}casilla</translation>
    </message>
    <message>
        <source>squares</source>
        <translation>{=f p}casillas</translation>
    </message>
    <message>
        <source>square</source>
        <translation>{=f}casilla</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>{=f}casilla</translation>
    </message>
    <message>
        <source>%1 (for the next player)</source>
        <translation>%1 (para el jugador siguiente)</translation>
    </message>
    <message>
        <source>%1 (for seat %2)</source>
        <translation>%1 (para el puesto %2)</translation>
    </message>
    <message>
        <source>along a row or column</source>
        <translation>por una fila o columna</translation>
    </message>
    <message>
        <source>along a line</source>
        <translation>por una línea</translation>
    </message>
    <message>
        <source>in any of the six directions</source>
        <translation>en cualquiera de las seis direcciones</translation>
    </message>
    <message>
        <source>along a strip of triangles</source>
        <translation>por una franja de triángulos</translation>
    </message>
    <message>
        <source>along %1</source>
        <translation>por {f p:las|p:los|f:la|el} %1</translation>
    </message>
    <message>
        <source>along the track</source>
        <translation>por el recorrido</translation>
    </message>
    <message>
        <source>the opposite way to %1</source>
        <translation>en sentido contrario (en vez de %1)</translation>
    </message>
    <message>
        <source>%1° to either side of %2</source>
        <translation>%2, con un giro de %1° a uno u otro lado</translation>
    </message>
    <message>
        <source>by a leap (%1, turned any way)</source>
        <translation>con un salto (%1, con cualquier giro)</translation>
    </message>
    <message>
        <source>by a leap (%1)</source>
        <translation>con un salto (%1)</translation>
    </message>
    <message>
        <source>A script decides the moves and the end.</source>
        <translation>Un script decide las jugadas y el final.</translation>
    </message>
    <message>
        <source>on the dark cells</source>
        <translation>en las casillas oscuras</translation>
    </message>
    <message>
        <source>on the light cells</source>
        <translation>en las casillas claras</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>seat %1</source>
        <translation>el puesto %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>%1 is a game for one player.</source>
        <translation>%1 es un juego para un jugador.</translation>
    </message>
    <message>
        <source>%1 is a game for %2 players: %3.</source>
        <translation>%1 es un juego para %2 jugadores: %3.</translation>
    </message>
    <message>
        <source>%1 plays for the team %2.</source>
        <translation>%1 juega en el equipo %2.</translation>
    </message>
    <message>
        <source>%1 plays alone.</source>
        <translation>%1 juega en solitario.</translation>
    </message>
    <message>
        <source>For this seat, forward is %1.</source>
        <translation>Para este puesto, avanzar es ir %1.</translation>
    </message>
    <message>
        <source>%1 is on unless you switch it off.</source>
        <translation>La opción %1 está activada salvo que la desactives.</translation>
    </message>
    <message>
        <source>%1 is off unless you switch it on.</source>
        <translation>La opción %1 está desactivada salvo que la actives.</translation>
    </message>
    <message>
        <source>%1 is usually %2, and can be from %3 to %4.</source>
        <translation>%1 suele ser %2, y puede ir de %3 a %4.</translation>
    </message>
    <message>
        <source>%1 is usually %2.</source>
        <translation>%1 suele ser %2.</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>{=p}hexágonos</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>{=p}triángulos</translation>
    </message>
    <message>
        <source>The board has %1 %2.</source>
        <translation>El tablero tiene %1 %2.</translation>
    </message>
    <message>
        <source>The board has %1 by %2 %3.</source>
        <translation>El tablero tiene %1 por %2 %3.</translation>
    </message>
    <message>
        <source>The board is a hexagon of %1, %2 to a side.</source>
        <translation>El tablero es un hexágono de %1, con %2 por lado.</translation>
    </message>
    <message>
        <source>The board is a triangle of %1, %2 to a side.</source>
        <translation>El tablero es un triángulo de %1, con %2 por lado.</translation>
    </message>
    <message>
        <source>The board is a star of %1, with points of %2 rows.</source>
        <translation>El tablero es una estrella de %1, con puntas de %2 filas.</translation>
    </message>
    <message>
        <source>The board is a rhombus of %1, %2 to a side.</source>
        <translation>El tablero es un rombo de %1, con %2 por lado.</translation>
    </message>
    <message>
        <source>No piece ever stands %1.</source>
        <translation>Nunca hay ninguna pieza %1.</translation>
    </message>
    <message>
        <source>Several pieces can share one %1.</source>
        <translation>Varias piezas pueden compartir {f:una|un} %1.</translation>
    </message>
    <message>
        <source>A wall divides %1 in two.</source>
        <translation>Un muro parte %1 en dos.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Walls part %1.</source>
        <translation>Los muros separan %1.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Arrows lead %1.</source>
        <translation>Las flechas llevan %1.</translation>
    </message>
    <message>
        <source>Ladders lead %1.</source>
        <translation>Las escaleras llevan %1.</translation>
    </message>
    <message>
        <source>Snakes lead %1.</source>
        <translation>Las serpientes llevan %1.</translation>
    </message>
    <message>
        <source>Lines lead %1.</source>
        <translation>Las líneas llevan %1.</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>color</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>el texto «%1»</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>una imagen</translation>
    </message>
    <message>
        <source>There is %1 %2.</source>
        <translation>Se pone %1 %2.</translation>
    </message>
    <message>
        <source>At the start there are %1 %2 %3.</source>
        <translation>Al principio hay %1 %2 %3.</translation>
    </message>
    <message>
        <source>At the start there are %1 %2.</source>
        <translation>Al principio hay %1 %2.</translation>
    </message>
    <message>
        <source>Each player has %1 %2 to place.</source>
        <translation>Cada jugador tiene %1 %2 para colocar.</translation>
    </message>
    <message>
        <source>The supply of %1 is %2.</source>
        <translation>La reserva de %1 es de %2.</translation>
    </message>
    <message>
        <source>No %1 are on the board at the start.</source>
        <translation>Al principio no hay %1 en el tablero.</translation>
    </message>
    <message>
        <source>On the board they belong to nobody.</source>
        <translation>En el tablero no son de nadie.</translation>
    </message>
    <message>
        <source>They may not be turned.</source>
        <translation>No se pueden girar.</translation>
    </message>
    <message>
        <source>They may be turned, but not flipped.</source>
        <translation>Se pueden girar, pero no voltear.</translation>
    </message>
    <message>
        <source>They may be turned and flipped.</source>
        <translation>Se pueden girar y voltear.</translation>
    </message>
    <message>
        <source>The mark %1 lasts for one move.</source>
        <translation>La marca %1 dura una jugada.</translation>
    </message>
    <message>
        <source>The mark %1 lasts until a piece comes or goes there.</source>
        <translation>La marca %1 dura hasta que llega o sale de ahí una pieza.</translation>
    </message>
    <message>
        <source>The mark %1 stays until a rule takes it off.</source>
        <translation>La marca %1 se queda hasta que la quita una regla.</translation>
    </message>
    <message>
        <source>At the start it is on %1.</source>
        <translation>Al principio está en %1.</translation>
    </message>
    <message>
        <source>Everybody shares the count %1, which begins at %2.</source>
        <translation>Todos comparten el contador %1, que empieza en %2.</translation>
    </message>
    <message>
        <source>Each player keeps a count of %1, which begins at %2.</source>
        <translation>Cada jugador lleva un contador %1, que empieza en %2.</translation>
    </message>
    <message>
        <source>When you draw “%1”, %2.</source>
        <translation>Cuando robes «%1», %2.</translation>
    </message>
    <message>
        <source>The deck has %1 of these.</source>
        <translation>El mazo tiene %1 de estas.</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>de 1 a %1</translation>
    </message>
    <message>
        <source>Before each move, roll a die that shows %1.</source>
        <translation>Antes de cada jugada, tira un dado que marca %1.</translation>
    </message>
    <message>
        <source>Before each move, roll %1 dice that each show %2.</source>
        <translation>Antes de cada jugada, tira %1 dados, cada uno de los cuales marca %2.</translation>
    </message>
    <message>
        <source>Take turns, beginning with %1.</source>
        <translation>Se juega por turnos, y empieza %1.</translation>
    </message>
    <message>
        <source>The order of play is %1, again and again.</source>
        <translation>El orden de juego es %1, una y otra vez.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Si no puedes mover, pasas.</translation>
    </message>
    <message>
        <source>If you cannot move, your turn is skipped.</source>
        <translation>Si no puedes mover, se salta tu turno.</translation>
    </message>
    <message>
        <source>If you cannot move, the game is over.</source>
        <translation>Si no puedes mover, el juego termina.</translation>
    </message>
    <message>
        <source>A move is allowed only if afterwards %1.</source>
        <translation>Una jugada solo se permite si después %1.</translation>
    </message>
    <message>
        <source>When %1, %2.</source>
        <translation>Si %1, %2.</translation>
    </message>
    <message>
        <source>After every move, %1.</source>
        <translation>Tras cada jugada, %1.</translation>
    </message>
    <message>
        <source>if, on your turn, %1</source>
        <translation>si, en tu turno, %1</translation>
    </message>
    <message>
        <source>if, after your move, %1</source>
        <translation>si, tras tu jugada, %1</translation>
    </message>
    <message>
        <source>when %1</source>
        <translation>cuando %1</translation>
    </message>
    <message>
        <source>You win %1.</source>
        <translation>Ganas %1.</translation>
    </message>
    <message>
        <source>You lose %1.</source>
        <translation>Pierdes %1.</translation>
    </message>
    <message>
        <source>The game is drawn %1.</source>
        <translation>Hay empate %1.</translation>
    </message>
    <message>
        <source>The position %1 comes with a question: %2</source>
        <translation>La posición %1 va con una pregunta: %2</translation>
    </message>
    <message>
        <source>You can come back to the position %1.</source>
        <translation>Puedes volver a la posición %1.</translation>
    </message>
    <message>
        <source>The rule book has the chapter %1.</source>
        <translation>El reglamento tiene el capítulo %1.</translation>
    </message>
    <message>
        <source>Your score is %1.</source>
        <translation>Tu puntuación es %1.</translation>
    </message>
    <message>
        <source>The lowest score wins.</source>
        <translation>Gana la puntuación más baja.</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>Gana la puntuación más alta.</translation>
    </message>
    <message>
        <source>Moves are written as in chess.</source>
        <translation>Las jugadas se anotan como en ajedrez.</translation>
    </message>
    <message>
        <source>A move is written as the number of its column.</source>
        <translation>Una jugada se anota con el número de su columna.</translation>
    </message>
    <message>
        <source>A move is written with the names of its cells.</source>
        <translation>Una jugada se anota con los nombres de sus casillas.</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>no cell</source>
        <translation>ninguna casilla</translation>
    </message>
    <message>
        <source>others</source>
        <translation>otras</translation>
    </message>
    <message>
        <source>what was passed over</source>
        <translation>lo que se ha cruzado</translation>
    </message>
    <message>
        <source>the %1 where the move began</source>
        <translation>{=+def}{f:la |sin:|el }%1 donde empezó la jugada</translation>
    </message>
    <message>
        <source>the %1 just played</source>
        <translation>{=+def}{f:la |sin:|el }%1 recién jugad{f p:as|p:os|f:a|o}</translation>
    </message>
    <message>
        <source>the %1 just reached</source>
        <translation>{=+def}{f:la |sin:|el }%1 recién alcanzad{f p:as|p:os|f:a|o}</translation>
    </message>
    <message>
        <source>empty %1</source>
        <translation>%1 vací{f p:as|p:os|f:a|o}</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>{=f p}piezas</translation>
    </message>
    <message>
        <source>piece</source>
        <translation>{=f}pieza</translation>
    </message>
    <message>
        <source>enemy %1</source>
        <translation>%1{+adj} enemig{f p:as|p:os|f:a|o}</translation>
    </message>
    <message>
        <source>allied %1</source>
        <translation>%1{+adj} aliad{f p:as|p:os|f:a|o}</translation>
    </message>
    <message>
        <source>neutral %1</source>
        <translation>%1{+adj} neutral{p:es}</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>tu{p:s} %1{tu}</translation>
    </message>
    <message>
        <source>none of your %1</source>
        <translation>{=+nada}ningun{f:a|o} de tus %1</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>{=+nada}{f:ninguna|ningún} %1{no}</translation>
    </message>
    <message>
        <source>each of your %1</source>
        <translation>cada un{f:a|o} de tus %1</translation>
    </message>
    <message>
        <source>each %1</source>
        <translation>cada %1</translation>
    </message>
    <message>
        <source>one of your %1</source>
        <translation>un{f:a|o} de tus %1</translation>
    </message>
    <message>
        <source>%2 if %1, and otherwise %3</source>
        <translation>{=x}%2{con} si %1{con}, y si no, %3{con}</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>cualquier %1</translation>
    </message>
    <message>
        <source>%1, if it is %2,</source>
        <translation>%1, si está %2{esta},</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1{con}</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>sin %1{con}</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>no (%1)</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>{esta:en cualquier sitio salvo|que no esté} %1</translation>
    </message>
    <message>
        <source>either %1</source>
        <translation>ya sea %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>with %1 in the pile</source>
        <translation>con %1{con} en la pila</translation>
    </message>
    <message>
        <source>marked %1</source>
        <translation>con la marca %1</translation>
    </message>
    <message>
        <source>with no piece</source>
        <translation>{esta:libre|sin pieza}</translation>
    </message>
    <message>
        <source>on a dark %1</source>
        <translation>en {f:una|un} %1 oscur{f p:as|p:os|f:a|o}</translation>
    </message>
    <message>
        <source>on a light %1</source>
        <translation>en {f:una|un} %1 clar{f p:as|p:os|f:a|o}</translation>
    </message>
    <message>
        <source>under attack</source>
        <translation>bajo ataque</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>en el camino</translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation>en la fila %1</translation>
    </message>
    <message>
        <source>in rows %1 to %2</source>
        <translation>en las filas %1 a %2</translation>
    </message>
    <message>
        <source>in column %1</source>
        <translation>en la columna %1</translation>
    </message>
    <message>
        <source>in columns %1 to %2</source>
        <translation>en las columnas %1 a %2</translation>
    </message>
    <message>
        <source>with a pile of %1</source>
        <translation>con una pila {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>with a pile of %1 to %2</source>
        <translation>con una pila de %1 a %2</translation>
    </message>
    <message>
        <source>in your first row</source>
        <translation>en tu primera fila</translation>
    </message>
    <message>
        <source>in the far row</source>
        <translation>en la última fila</translation>
    </message>
    <message>
        <source>in row %1 from the far side</source>
        <translation>en la fila %1 desde el lado opuesto</translation>
    </message>
    <message>
        <source>in your first %1 rows</source>
        <translation>en tus %1 primeras filas</translation>
    </message>
    <message>
        <source>in the farthest %1 rows</source>
        <translation>en las %1 últimas filas</translation>
    </message>
    <message>
        <source>in row %1 from your side</source>
        <translation>en la fila %1 desde tu lado</translation>
    </message>
    <message>
        <source>in rows %1 to %2 from your side</source>
        <translation>en las filas %1 a %2 desde tu lado</translation>
    </message>
    <message>
        <source>the rim</source>
        <translation>{=def}{sin:|el }borde</translation>
    </message>
    <message>
        <source>the top edge</source>
        <translation>{=def}{sin:|el }borde superior</translation>
    </message>
    <message>
        <source>the bottom edge</source>
        <translation>{=def}{sin:|el }borde inferior</translation>
    </message>
    <message>
        <source>the left edge</source>
        <translation>{=def}{sin:|el }borde izquierdo</translation>
    </message>
    <message>
        <source>the right edge</source>
        <translation>{=def}{sin:|el }borde derecho</translation>
    </message>
    <message>
        <source>the far edge</source>
        <translation>{=def}{sin:|el }borde opuesto</translation>
    </message>
    <message>
        <source>your own edge</source>
        <translation>tu propio borde</translation>
    </message>
    <message>
        <source>the last %1 going %2</source>
        <translation>{=+def}{f:la |sin:|el }últim{f p:as|p:os|f:a|o} %1 yendo %2</translation>
    </message>
    <message>
        <source>at least %1 of %2</source>
        <translation>al menos %1 %2</translation>
    </message>
    <message>
        <source>next to %1</source>
        <translation>junto {%1 def f:a %1{con}|def:al %1{sin}|a %1{con}}</translation>
    </message>
    <message>
        <source>touching %1</source>
        <translation>en contacto con %1{con}</translation>
    </message>
    <message>
        <source>touching %1 at a side or corner</source>
        <translation>en contacto con %1{con} por un lado o una esquina</translation>
    </message>
    <message>
        <source>corner to corner with %1</source>
        <translation>esquina con esquina con %1{con}</translation>
    </message>
    <message>
        <source>diagonally next to %1</source>
        <translation>en diagonal junto {%1 def f:a %1{con}|def:al %1{sin}|a %1{con}}</translation>
    </message>
    <message>
        <source>just above %1</source>
        <translation>justo encima {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>just below %1</source>
        <translation>justo debajo {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>just left of %1</source>
        <translation>justo a la izquierda {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>just right of %1</source>
        <translation>justo a la derecha {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>just behind %1</source>
        <translation>justo detrás {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>just before %1</source>
        <translation>justo antes {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>just in front of %1</source>
        <translation>justo delante {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>beside %1</source>
        <translation>al lado {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>side by side with %1</source>
        <translation>lado con lado con %1{con}</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>in a group that touches %1</source>
        <translation>en un grupo {nada:sin|en} contacto con %1{con}</translation>
    </message>
    <message>
        <source>in an empty area that touches %1</source>
        <translation>en una zona vacía {nada:sin|en} contacto con %1{con}</translation>
    </message>
    <message>
        <source>in an empty area that touches %1 but %2</source>
        <translation>en una zona vacía en contacto con %1{con} y sin contacto con %2{con}</translation>
    </message>
    <message>
        <source>in a line of %1 or more</source>
        <translation>en una línea de %1 o más</translation>
    </message>
    <message>
        <source>in a line of exactly %1</source>
        <translation>en una línea de exactamente %1</translation>
    </message>
    <message>
        <source>in a line of %3 between %1 and %2</source>
        <translation>en una línea de %3 entre %1{con} y %2{con}</translation>
    </message>
    <message>
        <source>in an unbroken line between %1 and %2</source>
        <translation>en una línea continua entre %1{con} y %2{con}</translation>
    </message>
    <message>
        <source>within reach of %1</source>
        <translation>al alcance {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>joined through %2 to %1</source>
        <translation>en conexión con %1{con} a través {%2 def f:de %2{con}|def:del %2{sin}|de %2{con}}</translation>
    </message>
    <message>
        <source>one step %2 from %1</source>
        <translation>a un paso %2 desde %1{con}</translation>
    </message>
    <message>
        <source>up to %4 steps %2 from %1 over %3</source>
        <translation>a un máximo de %4 pasos %2 desde %1{con} sobre %3{con}</translation>
    </message>
    <message>
        <source>in a straight line from %1, across %3</source>
        <translation>en línea recta desde %1{con}, a través {%3 def f:de %3{con}|def:del %3{sin}|de %3{con}}</translation>
    </message>
    <message>
        <source>in a straight line %2 from %1, across %3</source>
        <translation>en línea recta %2 desde %1{con}, a través {%3 def f:de %3{con}|def:del %3{sin}|de %3{con}}</translation>
    </message>
    <message>
        <source>Kinds of piece</source>
        <translation>Tipos de pieza</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Tracks and named directions</source>
        <translation>Recorridos y direcciones con nombre</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definiciones</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactamente %1</translation>
    </message>
    <message>
        <source>other than %1</source>
        <translation>algo distinto {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>menos {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como mucho %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>más {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>minus %1</source>
        <translation>menos %1</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 más %2{con}</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 menos %2{con}</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 por %2{con}</translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation>%1 dividido entre %2{con}</translation>
    </message>
    <message>
        <source>the remainder of %1 divided by %2</source>
        <translation>{=def}{sin:|el }resto de dividir %1{con} entre %2{con}</translation>
    </message>
    <message>
        <source>the number of %1 just covered</source>
        <translation>{=def}{sin:|el }número de %1 que acabas de cubrir</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>{=def}{sin:|el }número {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>the number of groups of %1</source>
        <translation>{=def}{sin:|el }número de grupos {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}}</translation>
    </message>
    <message>
        <source>the number of %1 in your supply</source>
        <translation>{=def}{sin:|el }número de %1 de tu reserva</translation>
    </message>
    <message>
        <source>the highest die</source>
        <translation>{=def}{sin:|el }dado más alto</translation>
    </message>
    <message>
        <source>die %1, counted from the highest</source>
        <translation>{=def}{sin:|el }dado %1, contando desde el más alto</translation>
    </message>
    <message>
        <source>how often this position has come up before</source>
        <translation>{=def}{sin:|el }número de veces que se ha dado antes esta posición</translation>
    </message>
    <message>
        <source>the smaller of %1 and %2</source>
        <translation>{=def}{sin:|el }menor entre %1{con} y %2{con}</translation>
    </message>
    <message>
        <source>the larger of %1 and %2</source>
        <translation>{=def}{sin:|el }mayor entre %1{con} y %2{con}</translation>
    </message>
    <message>
        <source>%1 (rounded down)</source>
        <translation>%1 (redondeado hacia abajo)</translation>
    </message>
    <message>
        <source>%2 if %1</source>
        <translation>{=x}%2{con} si %1{con}</translation>
    </message>
    <message>
        <source>1 if %1</source>
        <translation>{=x}1 si %1{con}</translation>
    </message>
    <message>
        <source>the number of pieces in your supply</source>
        <translation>{=def}{sin:|el }número de piezas de tu reserva</translation>
    </message>
    <message>
        <source>the number of pieces captured</source>
        <translation>{=def}{sin:|el }número de piezas capturadas</translation>
    </message>
    <message>
        <source>the number of moves played</source>
        <translation>{=def}{sin:|el }número de jugadas hechas</translation>
    </message>
    <message>
        <source>the number of moves without progress</source>
        <translation>{=def}{sin:|el }número de jugadas sin avance</translation>
    </message>
    <message>
        <source>the number of passes in a row</source>
        <translation>{=def}{sin:|el }número de pases seguidos</translation>
    </message>
    <message>
        <source>%1 ends the move %2</source>
        <translation>%1 termina la jugada %2</translation>
    </message>
    <message>
        <source>the move ends %1</source>
        <translation>la jugada termina %1</translation>
    </message>
    <message>
        <source>the move does not end %1</source>
        <translation>la jugada no termina %1</translation>
    </message>
    <message>
        <source>there is a way from %1 to %2</source>
        <translation>hay un camino desde %1 hasta %2</translation>
    </message>
    <message>
        <source>there is no way from %1 to %2</source>
        <translation>no hay camino desde %1 hasta %2</translation>
    </message>
    <message>
        <source>its group is %1</source>
        <translation>su grupo está %1{esta}</translation>
    </message>
    <message>
        <source>its group is not %1</source>
        <translation>su grupo no está %1{esta}</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 está %2{esta}</translation>
    </message>
    <message>
        <source>the board is full</source>
        <translation>el tablero está lleno</translation>
    </message>
    <message>
        <source>%1 is on the board</source>
        <translation>%1 está en el tablero</translation>
    </message>
    <message>
        <source>%1 is left</source>
        <translation>{nada:no queda|queda} %1</translation>
    </message>
    <message>
        <source>this position has not come up before</source>
        <translation>esta posición no se ha dado antes</translation>
    </message>
    <message>
        <source>the same position has come up %1 times</source>
        <translation>la misma posición se ha dado %1 veces</translation>
    </message>
    <message>
        <source>no move has been played</source>
        <translation>no se ha hecho ninguna jugada</translation>
    </message>
    <message>
        <source>%1 moves have been played</source>
        <translation>se han hecho %1 jugadas</translation>
    </message>
    <message>
        <source>%1 single moves have passed without progress</source>
        <translation>han pasado %1 jugadas individuales sin avance</translation>
    </message>
    <message>
        <source>there have been %1 passes in a row</source>
        <translation>ha habido %1 pases seguidos</translation>
    </message>
    <message>
        <source>you rolled %1</source>
        <translation>has sacado %1</translation>
    </message>
    <message>
        <source>your supply is used up</source>
        <translation>tu reserva se ha agotado</translation>
    </message>
    <message>
        <source>you play %1</source>
        <translation>juegas con %1</translation>
    </message>
    <message>
        <source>you have %1 %2 %3</source>
        <translation>tienes %1 %2 %3</translation>
    </message>
    <message>
        <source>on the board</source>
        <translation>en el tablero</translation>
    </message>
    <message>
        <source>you have %1 %2 in a row</source>
        <translation>tienes %1 %2 en raya</translation>
    </message>
    <message>
        <source>there are %1 %2 in a row</source>
        <translation>hay %1 %2 en raya</translation>
    </message>
    <message>
        <source>one group of %1 connects %2</source>
        <translation>un grupo {%1 def f:de %1{con}|def:del %1{sin}|de %1{con}} conecta %2</translation>
    </message>
    <message>
        <source>%1, and likewise for every other player</source>
        <translation>%1, y lo mismo para todos los demás jugadores</translation>
    </message>
    <message>
        <source>%1, or likewise for any other player</source>
        <translation>%1, o lo mismo para cualquier otro jugador</translation>
    </message>
    <message>
        <source>you have a legal move</source>
        <translation>tienes una jugada legal</translation>
    </message>
    <message>
        <source>(always)</source>
        <translation>(siempre)</translation>
    </message>
    <message>
        <source>(never)</source>
        <translation>(nunca)</translation>
    </message>
    <message>
        <source>the option %1 is on</source>
        <translation>la opción %1 está activada</translation>
    </message>
    <message>
        <source>the option %1 is off</source>
        <translation>la opción %1 está desactivada</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>no es cierto que %1</translation>
    </message>
    <message>
        <source>The game ends %1. Then the score decides.</source>
        <translation>El juego termina %1. Entonces decide la puntuación.</translation>
    </message>
    <message>
        <source>directly between %1 and %2</source>
        <translation>justo entre %1{con} y %2{con}</translation>
    </message>
    <message>
        <source>exactly one move has been played</source>
        <translation>se ha hecho exactamente una jugada</translation>
    </message>
    <message>
        <source>more than one move has been played</source>
        <translation>se ha hecho más de una jugada</translation>
    </message>
    <message>
        <source>your move has captured a piece</source>
        <translation>tu jugada ha capturado una pieza</translation>
    </message>
    <message>
        <source>just one enemy piece is on the board</source>
        <translation>solo hay una pieza enemiga en el tablero</translation>
    </message>
    <message>
        <source>nobody has a legal move</source>
        <translation>nadie tiene una jugada legal</translation>
    </message>
    <message>
        <source>one step short of %2 going %1</source>
        <translation>a un paso de llegar a %2{con} yendo %1</translation>
    </message>
</context>
<context>
    <name>words/number</name>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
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
