<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AdjustView</name>
    <message>
        <source>For this roll</source>
        <translation>Para esta tirada</translation>
    </message>
    <message>
        <source>Select a piece to change it.</source>
        <translation>Seleccione una pieza para cambiarla.</translation>
    </message>
    <message>
        <source>Give turn</source>
        <translation>Dar turno</translation>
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
        <translation>Ahora arrastre desde el centro de otro hexágono de la imagen, lejos del primero, hasta su hexágono en la rejilla.</translation>
    </message>
    <message>
        <source>Drag from the middle of a hex in the picture to that hex on the grid.</source>
        <translation>Arrastre desde el centro de un hexágono de la imagen hasta ese hexágono en la rejilla.</translation>
    </message>
    <message>
        <source>Take a second hex well away from the first.</source>
        <translation>Elija un segundo hexágono bien lejos del primero.</translation>
    </message>
</context>
<context>
    <name>AncientsCaptions</name>
    <message numerus="yes">
        <source>%1: lose %n block(s)</source>
        <translation>
            <numerusform>%1: perder %n bloque</numerusform>
            <numerusform>%1: perder %n bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>Off the board: no banner</source>
        <translation>Fuera del tablero: sin estandarte</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Atacar a %1</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Disparar a %1</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Aguantar</translation>
    </message>
    <message>
        <source>Evade: only %1 hits, no battle back</source>
        <translation>Evadir: solo impacta %1, no devuelve el golpe</translation>
    </message>
    <message>
        <source>First Strike: the defender rolls first</source>
        <translation>Primer golpe: el defensor tira primero</translation>
    </message>
    <message>
        <source>No battle back</source>
        <translation>No devolver el golpe</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Cancel a sword: one hit fewer</source>
        <translation>Anular una espada: un impacto menos</translation>
    </message>
    <message>
        <source>Take the sword: he may cancel a flag</source>
        <translation>Aceptar la espada: puede anular una bandera</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Advance into %1</source>
        <translation>Avanzar a %1</translation>
    </message>
    <message>
        <source>Rally card (%1)</source>
        <translation>Carta Reagrupar (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1, with a %2: back to %n block(s)</source>
        <translation>
            <numerusform>%1, con %2: vuelve a %n bloque</numerusform>
            <numerusform>%1, con %2: vuelve a %n bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Terminar el turno</translation>
    </message>
    <message>
        <source>Set up the rest as suggested</source>
        <translation>Desplegar el resto como se sugiere</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n banner(s)</source>
        <translation>
            <numerusform>%1 de %n estandarte</numerusform>
            <numerusform>%1 de %n estandartes</numerusform>
        </translation>
    </message>
    <message>
        <source>No banners</source>
        <translation>Sin estandartes</translation>
    </message>
    <message>
        <source>Command %1</source>
        <translation>Mando %1</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Despliegue</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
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
        <translation>No ignorar ninguna</translation>
    </message>
    <message numerus="yes">
        <source>Ignore %n flag(s)</source>
        <translation>
            <numerusform>Ignorar %n bandera</numerusform>
            <numerusform>Ignorar %n banderas</numerusform>
        </translation>
    </message>
    <message>
        <source>hold the hex</source>
        <translation>mantener el hexágono</translation>
    </message>
    <message numerus="yes">
        <source>retreat %n hex(es)</source>
        <translation>
            <numerusform>retirarse %n hexágono</numerusform>
            <numerusform>retirarse %n hexágonos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloque</numerusform>
            <numerusform>%n bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 attack %2</source>
        <translation>%1: atacar a %2</translation>
    </message>
    <message>
        <source>%1 fire at %2</source>
        <translation>%1 dispara contra %2</translation>
    </message>
    <message>
        <source>Do not move</source>
        <translation>No mover</translation>
    </message>
    <message>
        <source>Give no orders, and end the turn</source>
        <translation>No dar órdenes y terminar el turno</translation>
    </message>
    <message>
        <source>End the orders</source>
        <translation>Terminar las órdenes</translation>
    </message>
    <message>
        <source>End the moves</source>
        <translation>Terminar de mover</translation>
    </message>
    <message>
        <source>End the battles</source>
        <translation>Terminar los combates</translation>
    </message>
    <message numerus="yes">
        <source>End the battles, though %n unit(s) could still fight</source>
        <translation>
            <numerusform>Terminar los combates, aunque %n unidad aún podría luchar</numerusform>
            <numerusform>Terminar los combates, aunque %n unidades aún podrían luchar</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, nivel %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es) %1 (%2)</source>
        <translation>
            <numerusform>%n hexágono %1 (%2)</numerusform>
            <numerusform>%n hexágonos %1 (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Sin tirada</translation>
    </message>
    <message>
        <source>%2 of %1 cards</source>
        <translation>%2 de %1 cartas</translation>
    </message>
    <message>
        <source>No further card</source>
        <translation>Ninguna carta más</translation>
    </message>
</context>
<context>
    <name>AncientsDrawing</name>
    <message>
        <source>That is farther than anything can fire.</source>
        <translation>Nada puede disparar tan lejos.</translation>
    </message>
    <message>
        <source>The line of sight is clear.</source>
        <translation>La línea de visión está despejada.</translation>
    </message>
    <message>
        <source>no battle</source>
        <translation>sin combate</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es)</source>
        <translation>
            <numerusform>%n hex.</numerusform>
            <numerusform>%n hex.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AncientsGestures</name>
    <message>
        <source>After a move to a hex that is dotted red, the unit cannot battle this turn.</source>
        <translation>Tras mover a un hexágono punteado en rojo, la unidad no puede combatir este turno.</translation>
    </message>
    <message numerus="yes">
        <source>As a field card it orders only %n unit(s), all in one section.</source>
        <translation>
            <numerusform>Como carta de campo solo ordena %n unidad, todas de una sección.</numerusform>
            <numerusform>Como carta de campo solo ordena %n unidades, todas de una sección.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AncientsOverrideControls</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloque</numerusform>
            <numerusform>%n bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved %1</source>
        <translation>Movió %1</translation>
    </message>
    <message>
        <source>Remove, for no banner</source>
        <translation>Quitar, sin estandarte</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Movió</translation>
    </message>
    <message>
        <source>Leader near</source>
        <translation>Líder cerca</translation>
    </message>
    <message>
        <source>Outflanked</source>
        <translation>Flanqueada</translation>
    </message>
    <message>
        <source>Target’s leader</source>
        <translation>Líder del objetivo</translation>
    </message>
    <message>
        <source>Target supported</source>
        <translation>Objetivo apoyado</translation>
    </message>
    <message>
        <source>Blocked by edge or terrain</source>
        <translation>Bloqueada por borde o terreno</translation>
    </message>
    <message>
        <source>Retreat blocked</source>
        <translation>Retirada bloqueada</translation>
    </message>
    <message>
        <source>Blocked by units</source>
        <translation>Bloqueada por unidades</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>%1: bring back %2</source>
        <translation>%1: reponer %2</translation>
    </message>
    <message>
        <source>%1: new %2</source>
        <translation>%1: añadir %2</translation>
    </message>
</context>
<context>
    <name>BalanceText</name>
    <message>
        <source>%1% (%2 to %3)</source>
        <translation>%1 % (de %2 a %3)</translation>
    </message>
    <message>
        <source>random</source>
        <translation>aleatorio</translation>
    </message>
    <message>
        <source>greedy</source>
        <translation>voraz</translation>
    </message>
    <message>
        <source>tactical</source>
        <translation>táctico</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) of %1 (%2) against %3 (%4), of %5 player turns on average.</source>
        <translation>
            <numerusform>%n partida de %1 (%2) contra %3 (%4), con una media de %5 turnos de jugador.</numerusform>
            <numerusform>%n partidas de %1 (%2) contra %3 (%4), con una media de %5 turnos de jugador.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victorias de %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Unfinished after %1 player turns</source>
        <translation>Sin terminar tras %1 turnos de jugador</translation>
    </message>
    <message>
        <source>Most games had no winner.</source>
        <translation>La mayoría de las partidas no tuvo ganador.</translation>
    </message>
    <message>
        <source>Even: neither army is measurably ahead.</source>
        <translation>Igualada: ningún ejército tiene una ventaja medible.</translation>
    </message>
    <message>
        <source>Too few games to tell who is ahead.</source>
        <translation>Hay demasiado pocas partidas para saber quién lleva ventaja.</translation>
    </message>
    <message>
        <source>Nearly even: %1 is a little ahead.</source>
        <translation>Casi igualada: ligera ventaja para %1.</translation>
    </message>
    <message>
        <source>Lopsided: %1 wins about %2 in 10 of the games that are won.</source>
        <translation>Desequilibrada: %1 gana cerca de %2 de cada 10 partidas con ganador.</translation>
    </message>
    <message>
        <source>%1 has an edge, and wins about %2 in 10 of the games that are won.</source>
        <translation>%1 tiene cierta ventaja y gana cerca de %2 de cada 10 partidas con ganador.</translation>
    </message>
    <message>
        <source>Too close to call: the wins of %1 differ by %2 points (%3 to %4).</source>
        <translation>Demasiado ajustado para decidir: las victorias de %1 difieren en %2 puntos (de %3 a %4).</translation>
    </message>
    <message>
        <source>%1 wins more often in this version: %2 points (%3 to %4).</source>
        <translation>%1 gana más a menudo en esta versión: %2 puntos (de %3 a %4).</translation>
    </message>
    <message>
        <source>%1 wins less often in this version: %2 points (%3 to %4).</source>
        <translation>%1 gana menos a menudo en esta versión: %2 puntos (de %3 a %4).</translation>
    </message>
    <message>
        <source>These are a computer’s results, not people’s. The ranges are 95% intervals.</source>
        <translation>Son resultados de un ordenador, no de personas. Los márgenes son intervalos del 95 %.</translation>
    </message>
    <message>
        <source>No verdict: random play says nothing about a battle’s balance.</source>
        <translation>Sin veredicto: el juego al azar no dice nada del equilibrio de una batalla.</translation>
    </message>
    <message>
        <source>planner</source>
        <translation>planificador</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) of %1 (%2) against %3 (%4), of %5 game turns on average.</source>
        <translation>
            <numerusform>%n partida de %1 (%2) contra %3 (%4), de %5 turnos de juego de media.</numerusform>
            <numerusform>%n partidas de %1 (%2) contra %3 (%4), de %5 turnos de juego de media.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 withdraws at %n rout point(s).</source>
        <translation>
            <numerusform>%1 se retira con %n punto de desbandada.</numerusform>
            <numerusform>%1 se retira con %n puntos de desbandada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins with %n banner(s).</source>
        <translation>
            <numerusform>%1 gana con %n estandarte.</numerusform>
            <numerusform>%1 gana con %n estandartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules of victory: %1.</source>
        <translation>Reglas de victoria: %1.</translation>
    </message>
    <message>
        <source>Unfinished after %1 game turns</source>
        <translation>Sin terminar tras %1 turnos de juego</translation>
    </message>
    <message>
        <source>Every hex was used.</source>
        <translation>Se usaron todos los hexágonos.</translation>
    </message>
    <message numerus="yes">
        <source>No piece ever stopped in %n hex(es), of %1.</source>
        <translation>
            <numerusform>Ninguna pieza se detuvo en %n de los %1 hexágonos.</numerusform>
            <numerusform>Ninguna pieza se detuvo en %n de los %1 hexágonos.</numerusform>
        </translation>
    </message>
    <message>
        <source>These games show neither army ahead, so there is nothing to mend.</source>
        <translation>En estas partidas ningún ejército va por delante, así que no hay nada que corregir.</translation>
    </message>
    <message>
        <source>No small change made the battle fairer.</source>
        <translation>Ningún cambio pequeño equilibró más la batalla.</translation>
    </message>
    <message>
        <source>%1 then takes %2 of the games that are won.</source>
        <translation>%1 se lleva entonces el %2 de las partidas con ganador.</translation>
    </message>
    <message>
        <source>What each special rule adds to the wins of %1</source>
        <translation>Lo que cada regla especial añade a las victorias de %1</translation>
    </message>
    <message>
        <source>%1 points (%2 to %3)</source>
        <translation>%1 puntos (de %2 a %3)</translation>
    </message>
</context>
<context>
    <name>BattleCard</name>
    <message>
        <source>Referee</source>
        <translation>Arbitrar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>The army after %1, if you played it on paper</source>
        <translation>El ejército tras %1, si la jugó sobre papel</translation>
    </message>
</context>
<context>
    <name>BattleFile</name>
    <message>
        <source>Another program, or another window of Acies, is writing to %1. That file is left as it is, and this battle goes on in %2.</source>
        <translation>Otro programa, u otra ventana de Acies, está escribiendo en %1. Ese archivo se deja como está, y esta batalla continúa en %2.</translation>
    </message>
    <message>
        <source>The battle goes on, but it is not being saved. Use “Save a copy” to keep it.</source>
        <translation>La batalla continúa, pero no se está guardando. Use «Guardar copia» para conservarla.</translation>
    </message>
</context>
<context>
    <name>BattleForm</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Trasfondo</translation>
    </message>
    <message>
        <source>Victory, in your own words</source>
        <translation>La victoria, con sus propias palabras</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>What is reconstructed</source>
        <translation>Qué se ha reconstruido</translation>
    </message>
    <message>
        <source>Takes its rules from  (a file, or a bundled id)</source>
        <translation>Toma sus reglas de  (un archivo o un id incluido)</translation>
    </message>
    <message>
        <source>Starts under</source>
        <translation>Reglamento inicial</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nombre corto</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Groups that set up freely or arrive later</source>
        <translation>Grupos que se despliegan libremente o llegan después</translation>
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
        <translation>n.º %1 desde su izquierda</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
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
        <translation>Vista general del mapa</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>BoardHint</name>
    <message>
        <source>Hex %1_   Enter picks it; Shift+Enter moves the selection there.</source>
        <translation>Hexágono %1_   Intro lo elige; Mayús+Intro mueve allí la selección.</translation>
    </message>
    <message>
        <source>Pick the hex where the piece stands, or press Esc.</source>
        <translation>Elija el hexágono donde está la pieza, o pulse Esc.</translation>
    </message>
    <message>
        <source>Pick a hex, then point at another.</source>
        <translation>Elija un hexágono y luego señale otro.</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2, %n hex(es). %3</source>
        <translation>
            <numerusform>De %1 a %2, %n hexágono. %3</numerusform>
            <numerusform>De %1 a %2, %n hexágonos. %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap pieces or sweep over them, then drag one.</source>
        <translation>Toque las piezas o pase sobre ellas, y luego arrastre una.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) will move as one.</source>
        <translation>
            <numerusform>%n pieza se moverá en grupo.</numerusform>
            <numerusform>%n piezas se moverán en grupo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Space picks it; Shift+Enter moves the selection here.</source>
        <translation>%1. Espacio lo elige; Mayús+Intro mueve aquí la selección.</translation>
    </message>
    <message>
        <source>Drag any piece anywhere, or select it.</source>
        <translation>Arrastre cualquier pieza adonde quiera, o selecciónela.</translation>
    </message>
    <message>
        <source>Shift and drag puts a piece anywhere.</source>
        <translation>Arrastrar con Mayús pone una pieza en cualquier sitio.</translation>
    </message>
    <message>
        <source>Drag pieces to where they stand. Type / and a hex to go there.</source>
        <translation>Arrastre las piezas adonde estén. Escriba / y un hexágono para ir allí.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hexágono %1</translation>
    </message>
</context>
<context>
    <name>BoardInput</name>
    <message>
        <source>Part of the group would leave the board.</source>
        <translation>Parte del grupo saldría del tablero.</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>%1. This battle needs %2, and your box holds %3.</source>
        <translation>%1. Esta batalla necesita %2 y su caja contiene %3.</translation>
    </message>
    <message>
        <source>Boxes like this</source>
        <translation>Cajas como esta</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>Todas las losetas</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Todos los bloques</translation>
    </message>
    <message>
        <source>Blocks for one army: %1</source>
        <translation>Bloques de un ejército: %1</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Losetas: %1</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Decks of cards</source>
        <translation>Mazos de cartas</translation>
    </message>
    <message>
        <source>Sets of dice</source>
        <translation>Juegos de dados</translation>
    </message>
    <message>
        <source>Victory banners</source>
        <translation>Estandartes de victoria</translation>
    </message>
    <message>
        <source>Markers for special rules</source>
        <translation>Marcadores para reglas especiales</translation>
    </message>
</context>
<context>
    <name>BuilderView</name>
    <message>
        <source>Earlier</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>CampaignRoom</name>
    <message>
        <source>Tick the pieces that are lost, raise the TQ of veterans, and add reinforcements. We could not establish the campaign’s tables, so take the numbers from your copy.</source>
        <translation>Marque las piezas perdidas, suba la TQ de los veteranos y añada refuerzos. No pudimos establecer las tablas de la campaña, así que tome las cifras de su ejemplar.</translation>
    </message>
    <message>
        <source>Add a reinforcement</source>
        <translation>Añadir un refuerzo</translation>
    </message>
    <message>
        <source>Print the army…</source>
        <translation>Imprimir el ejército…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Set up %1 with this army</source>
        <translation>Preparar %1 con este ejército</translation>
    </message>
</context>
<context>
    <name>CardView</name>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Several sections</source>
        <translation>Varias secciones</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tácticas</translation>
    </message>
    <message>
        <source>Find a card (C)</source>
        <translation>Buscar una carta (C)</translation>
    </message>
</context>
<context>
    <name>ChairText</name>
    <message>
        <source>Both armies on one phone</source>
        <translation>Los dos ejércitos en un móvil</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Árbitro</translation>
    </message>
    <message>
        <source>Watcher</source>
        <translation>Espectador</translation>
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
        <translation>Una corrección, en negrita, vale para esta batalla y para todas las nuevas. Vacíe una casilla para restaurar su valor.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message numerus="yes">
        <source>Correct the %n other open table(s) too</source>
        <translation>
            <numerusform>Corregir también %n mesa abierta más</numerusform>
            <numerusform>Corregir también las otras %n mesas abiertas</numerusform>
        </translation>
    </message>
    <message>
        <source>What this battle needs of Simple…</source>
        <translation>Lo que esta batalla necesita de Simple…</translation>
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
        <translation>Más…</translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>Combined pick list</source>
        <translation>Lista de material conjunta</translation>
    </message>
    <message numerus="yes">
        <source>The club is short of %n item(s).</source>
        <translation>
            <numerusform>Al club le falta %n elemento.</numerusform>
            <numerusform>Al club le faltan %n elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is known to be short.</source>
        <translation>No consta que falte nada.</translation>
    </message>
    <message>
        <source>A dash means that the inventory does not say.</source>
        <translation>Un guion significa que el inventario no lo indica.</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Se necesita</translation>
    </message>
    <message>
        <source>In the inventory</source>
        <translation>En el inventario</translation>
    </message>
    <message>
        <source>Short by</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>Block set “%1”</source>
        <translation>Juego de bloques «%1»</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Sesión de club</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Mesa %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n mesa</numerusform>
            <numerusform>%n mesas</numerusform>
        </translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Ejércitos</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s).</source>
        <translation>
            <numerusform>%n unidad.</numerusform>
            <numerusform>%n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Great Battles of History</source>
        <translation>Great Battles of History</translation>
    </message>
    <message>
        <source>Score slips</source>
        <translation>Hojas de puntuación</translation>
    </message>
    <message>
        <source>Two games, with sides swapped</source>
        <translation>Dos partidas, cambiando de bando</translation>
    </message>
    <message>
        <source>Rout points inflicted</source>
        <translation>Puntos de desbandada infligidos</translation>
    </message>
    <message>
        <source>Banners won</source>
        <translation>Estandartes ganados</translation>
    </message>
    <message>
        <source>As %1

%2: ______     Won ☐</source>
        <translation>Con %1

%2: ______     Ganó ☐</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Game 1</source>
        <translation>Partida 1</translation>
    </message>
    <message>
        <source>Game 2</source>
        <translation>Partida 2</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Winner of the match:</source>
        <translation>Ganador del encuentro:</translation>
    </message>
</context>
<context>
    <name>ClubDisplay</name>
    <message>
        <source>Club night – Acies</source>
        <translation>Sesión de club – Acies</translation>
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
        <translation>Ronda anterior</translation>
    </message>
    <message>
        <source>The round after</source>
        <translation>Ronda siguiente</translation>
    </message>
    <message>
        <source>Name the players and add a battle. Acies then pairs them, and opens a table for each game.</source>
        <translation>Escriba los jugadores y añada una batalla. Acies los empareja y abre una mesa para cada partida.</translation>
    </message>
    <message>
        <source>Results come in from the tables. For a game on paper, type the banners won or the rout points inflicted, and press Won or Drawn.</source>
        <translation>Los resultados llegan de las mesas. Para una partida en papel, escriba los estandartes ganados o los puntos de desbandada infligidos y pulse «Gana» o «Empate».</translation>
    </message>
    <message>
        <source>Print the tables’ cards…</source>
        <translation>Imprimir las tarjetas de mesa…</translation>
    </message>
    <message>
        <source>Take back this round</source>
        <translation>Anular esta ronda</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Screen for a projector</source>
        <translation>Pantalla para un proyector</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
</context>
<context>
    <name>Combat</name>
    <message>
        <source>%1 fire at %2.</source>
        <translation>%1: dispara contra %2.</translation>
    </message>
    <message>
        <source>%1 attack %2.</source>
        <translation>%1: ataca a %2.</translation>
    </message>
    <message>
        <source>Bonus combat: %1 attack %2.</source>
        <translation>Combate adicional de %1 contra %2.</translation>
    </message>
    <message>
        <source>%1 battle back.</source>
        <translation>%1: devuelve el golpe.</translation>
    </message>
    <message>
        <source>%1 do not battle back.</source>
        <translation>%1: no devuelve el golpe.</translation>
    </message>
    <message>
        <source>First Strike: %1 roll first, and will not battle back.</source>
        <translation>Primer golpe: la unidad de %1 tira primero y no devolverá el golpe.</translation>
    </message>
    <message>
        <source>%1 hold the wall, so they roll first and will not battle back.</source>
        <translation>La unidad de %1 defiende la muralla, así que tira primero y no devolverá el golpe.</translation>
    </message>
    <message>
        <source>The two no longer face each other, so the attack is over.</source>
        <translation>Ya no están frente a frente, así que el ataque termina.</translation>
    </message>
    <message>
        <source>No hits on %1.</source>
        <translation>Ningún impacto en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lose %n block(s), leaving %2.</source>
        <translation>
            <numerusform>%1: pierde %n bloque y se queda con %2.</numerusform>
            <numerusform>%1: pierde %n bloques y se queda con %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 regain a block, making %2.</source>
        <translation>%1: recupera un bloque y pasa a tener %2.</translation>
    </message>
    <message>
        <source>%1 are eliminated.</source>
        <translation>%1: unidad eliminada.</translation>
    </message>
    <message>
        <source>Do %1 stand against %2, or evade?</source>
        <translation>%1: ¿aguanta contra %2 o evade?</translation>
    </message>
    <message>
        <source>Attack by %1 on %2</source>
        <translation>Ataque de %1 contra %2</translation>
    </message>
    <message>
        <source>Fire by %1 at %2</source>
        <translation>Disparo de %1 contra %2</translation>
    </message>
    <message>
        <source>Battle back by %1 against %2</source>
        <translation>Golpe devuelto por %1 contra %2</translation>
    </message>
    <message>
        <source>First Strike by %1 against %2</source>
        <translation>Primer golpe de %1 contra %2</translation>
    </message>
    <message>
        <source>Re-roll for %1</source>
        <translation>Nueva tirada de %1</translation>
    </message>
    <message>
        <source>Casualty check for %1</source>
        <translation>Chequeo de baja de %1</translation>
    </message>
    <message>
        <source>%1 tries to slip past %2</source>
        <translation>%1 intenta escapar a través de %2</translation>
    </message>
    <message>
        <source>Rampage of %1 against %2</source>
        <translation>Estampida de %1 contra %2</translation>
    </message>
    <message>
        <source>Marsh test at %2 for %1</source>
        <translation>Chequeo de pantano en %2 para %1</translation>
    </message>
    <message>
        <source>The dice show %2. Does %1 cancel a sword, or keep his hold on a flag?</source>
        <translation>Los dados muestran: %2. ¿Anula %1 una espada o se reserva para una bandera?</translation>
    </message>
    <message numerus="yes">
        <source>%1 face %n flag(s). How many do they ignore?</source>
        <translation>
            <numerusform>%1: recibe %n bandera. ¿Cuántas ignora?</numerusform>
            <numerusform>%1: recibe %n banderas. ¿Cuántas ignora?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es). Where do they stop?</source>
        <translation>
            <numerusform>%1: debe retirarse %n hexágono. ¿Dónde se detiene?</numerusform>
            <numerusform>%1: debe retirarse %n hexágonos. ¿Dónde se detiene?</numerusform>
        </translation>
    </message>
    <message>
        <source>Where do %1 evade to?</source>
        <translation>¿Adónde evade la unidad de %1?</translation>
    </message>
    <message>
        <source>Where does %1 evade to?</source>
        <translation>¿Adónde evade %1?</translation>
    </message>
    <message>
        <source>Do %1 advance into %2?</source>
        <translation>¿Avanza la unidad de %1 a %2?</translation>
    </message>
    <message>
        <source>%1 may ride on one more hex.</source>
        <translation>%1: puede cabalgar un hexágono más.</translation>
    </message>
    <message>
        <source>%1 may fight a bonus combat.</source>
        <translation>%1: puede librar un combate adicional.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice for %1.</source>
        <translation>
            <numerusform>%n dado por ser %1.</numerusform>
            <numerusform>%n dados por ser %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice for %1 at full strength.</source>
        <translation>
            <numerusform>%n dado por ser %1 con todos sus bloques.</numerusform>
            <numerusform>%n dados por ser %1 con todos sus bloques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice for elephants against %1.</source>
        <translation>
            <numerusform>%n dado para elefantes contra %1.</numerusform>
            <numerusform>%n dados para elefantes contra %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>2 dice: the unit has not moved.</source>
        <translation>2 dados: la unidad no ha movido.</translation>
    </message>
    <message>
        <source>1 die: the unit has moved.</source>
        <translation>1 dado: la unidad ha movido.</translation>
    </message>
    <message numerus="yes">
        <source>Always %n dice, moved or not.</source>
        <translation>
            <numerusform>Siempre %n dado, haya movido o no.</numerusform>
            <numerusform>Siempre %n dados, haya movido o no.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer out of this terrain: %1.</source>
        <translation>
            <numerusform>%n dado menos desde este terreno: %1.</numerusform>
            <numerusform>%n dados menos desde este terreno: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice out of this terrain: %1.</source>
        <translation>
            <numerusform>Como máximo %n dado desde este terreno: %1.</numerusform>
            <numerusform>Como máximo %n dados desde este terreno: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice into this terrain: %1.</source>
        <translation>
            <numerusform>Como máximo %n dado hacia este terreno: %1.</numerusform>
            <numerusform>Como máximo %n dados hacia este terreno: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice from a hill.</source>
        <translation>
            <numerusform>Como máximo %n dado desde una colina.</numerusform>
            <numerusform>Como máximo %n dados desde una colina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice uphill.</source>
        <translation>
            <numerusform>Como máximo %n dado colina arriba.</numerusform>
            <numerusform>Como máximo %n dados colina arriba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice more for %1.</source>
        <translation>
            <numerusform>%n dado más por %1.</numerusform>
            <numerusform>%n dados más por %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice more.</source>
        <translation>
            <numerusform>%n dado más.</numerusform>
            <numerusform>%n dados más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer.</source>
        <translation>
            <numerusform>%n dado menos.</numerusform>
            <numerusform>%n dados menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each sword that hit is rolled again.</source>
        <translation>Cada espada que ha impactado se vuelve a tirar.</translation>
    </message>
    <message>
        <source>Only %1 hits.</source>
        <translation>Solo se impacta con %1.</translation>
    </message>
    <message>
        <source>His unit is gone: he dies on a helmet.</source>
        <translation>Su unidad ha caído: muere con un casco.</translation>
    </message>
    <message>
        <source>His unit lost blocks: he dies on two helmets.</source>
        <translation>Su unidad ha perdido bloques: muere con dos cascos.</translation>
    </message>
    <message>
        <source>Any helmet kills him.</source>
        <translation>Cualquier casco lo mata.</translation>
    </message>
    <message>
        <source>a hit on %1.</source>
        <translation>impacto en %1.</translation>
    </message>
    <message>
        <source>a miss; it takes %2 to hit %1.</source>
        <translation>fallo; hace falta %2 para impactar a %1.</translation>
    </message>
    <message>
        <source>a miss; only %1 hits.</source>
        <translation>fallo; solo se impacta con %1.</translation>
    </message>
    <message>
        <source>ignored; elephants shrug off one hit from horses.</source>
        <translation>se ignora; los elefantes anulan uno de los impactos de los caballos.</translation>
    </message>
    <message>
        <source>ignored; camels shrug off one hit from horses.</source>
        <translation>se ignora; los camellos anulan uno de los impactos de los caballos.</translation>
    </message>
    <message>
        <source>a miss with missiles.</source>
        <translation>fallo con proyectiles.</translation>
    </message>
    <message>
        <source>a miss against a unit that evades.</source>
        <translation>fallo contra una unidad que evade.</translation>
    </message>
    <message>
        <source>a retreat, unless it is ignored.</source>
        <translation>retirada, salvo que se ignore.</translation>
    </message>
    <message>
        <source>a hit, thanks to %1.</source>
        <translation>impacto, gracias a %1.</translation>
    </message>
    <message>
        <source>a miss; no leader is with the unit or beside it.</source>
        <translation>fallo; no hay ningún líder con la unidad ni adyacente a ella.</translation>
    </message>
    <message>
        <source>a miss; leaders do nothing for elephants.</source>
        <translation>fallo; los líderes no ayudan a los elefantes.</translation>
    </message>
    <message>
        <source>a miss; %1 does nothing for a rival’s troops.</source>
        <translation>fallo; %1 no ayuda a las tropas de un rival.</translation>
    </message>
    <message>
        <source>a hit.</source>
        <translation>impacto.</translation>
    </message>
    <message>
        <source>a miss; %1 do not hit on swords.</source>
        <translation>fallo; las unidades de %1 no impactan con espadas.</translation>
    </message>
    <message>
        <source>ignored, as %1 may ignore one.</source>
        <translation>se ignora, pues las unidades de %1 pueden ignorar una.</translation>
    </message>
    <message>
        <source>ignored, thanks to the %1.</source>
        <translation>se ignora, gracias al terreno (%1).</translation>
    </message>
    <message>
        <source>ignored; swords never hurt elephants.</source>
        <translation>se ignora; las espadas nunca dañan a los elefantes.</translation>
    </message>
    <message>
        <source>cancelled by %1.</source>
        <translation>la anula %1.</translation>
    </message>
    <message>
        <source>the leader falls.</source>
        <translation>el líder cae.</translation>
    </message>
    <message>
        <source>a miss; only a helmet kills a leader.</source>
        <translation>fallo; solo un casco mata a un líder.</translation>
    </message>
    <message>
        <source>One flag can be ignored, thanks to %1.</source>
        <translation>Se puede ignorar una bandera, gracias a %1.</translation>
    </message>
    <message>
        <source>One flag can be ignored: two friends stand beside the unit.</source>
        <translation>Se puede ignorar una bandera: hay dos piezas amigas junto a la unidad.</translation>
    </message>
    <message>
        <source>One flag can be ignored: elephants do not fear horses.</source>
        <translation>Se puede ignorar una bandera: los elefantes no temen a los caballos.</translation>
    </message>
    <message>
        <source>One flag can be ignored: the unit was at full strength.</source>
        <translation>Se puede ignorar una bandera: la unidad tenía todos sus bloques.</translation>
    </message>
    <message>
        <source>One flag can be ignored, thanks to the %1.</source>
        <translation>Se puede ignorar una bandera, gracias al terreno (%1).</translation>
    </message>
    <message>
        <source>%1 ignore every flag and hold their ground.</source>
        <translation>La unidad de %1 ignora todas las banderas y mantiene su posición.</translation>
    </message>
    <message>
        <source>Horses flee one hex farther for each flag from %1.</source>
        <translation>Los caballos huyen un hexágono más por cada bandera de %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es), at %2 for each flag.</source>
        <translation>
            <numerusform>%1: debe retirarse %n hexágono, a razón de %2 por bandera.</numerusform>
            <numerusform>%1: debe retirarse %n hexágonos, a razón de %2 por bandera.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 retreat to %2.</source>
        <translation>%1: se retira a %2.</translation>
    </message>
    <message>
        <source>%1 retreat to %2, where %3 stops them.</source>
        <translation>La unidad de %1 se retira a %2, donde %3 la detiene.</translation>
    </message>
    <message numerus="yes">
        <source>%1 have nowhere to go, and fall %n hex(es) short.</source>
        <translation>
            <numerusform>La unidad de %1 no tiene adónde ir y le queda %n hexágono por recorrer.</numerusform>
            <numerusform>La unidad de %1 no tiene adónde ir y le quedan %n hexágonos por recorrer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 evade: only their colour hits.</source>
        <translation>%1: evade; solo impacta su color.</translation>
    </message>
    <message>
        <source>%1 evade to %2.</source>
        <translation>%1: evade a %2.</translation>
    </message>
    <message>
        <source>The crews of %1 abandon them. The unit leaves the board, for no banner.</source>
        <translation>%1: las dotaciones abandonan las máquinas. La unidad sale del tablero, sin dar estandarte.</translation>
    </message>
    <message>
        <source>%1 rampage against %2.</source>
        <translation>%1: estampida contra %2.</translation>
    </message>
    <message>
        <source>%1 cannot retreat, and trample %2.</source>
        <translation>La unidad de %1 no puede retirarse y pisotea a %2.</translation>
    </message>
    <message>
        <source>%1 survives his check (%2).</source>
        <translation>%1 sobrevive al chequeo (%2).</translation>
    </message>
    <message>
        <source>%1 fails his check (%2).</source>
        <translation>%1 falla el chequeo (%2).</translation>
    </message>
    <message>
        <source>%1 has had his check for this roll already.</source>
        <translation>%1 ya ha hecho su chequeo por esta tirada.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 muere.</translation>
    </message>
    <message>
        <source>%1 evades to %2.</source>
        <translation>%1 evade a %2.</translation>
    </message>
    <message>
        <source>%1 leaves the field, for no banner.</source>
        <translation>%1 abandona el campo, sin dar estandarte.</translation>
    </message>
    <message>
        <source>%1 has no way out.</source>
        <translation>%1 no tiene escapatoria.</translation>
    </message>
    <message>
        <source>%1 advance into %2.</source>
        <translation>%1: avanza a %2.</translation>
    </message>
    <message>
        <source>%1 ride on to %2.</source>
        <translation>%1: sigue cabalgando hasta %2.</translation>
    </message>
    <message>
        <source>War machines never advance.</source>
        <translation>Las máquinas de guerra nunca avanzan.</translation>
    </message>
    <message>
        <source>%1 have moved this turn, so they cannot advance out of the %2.</source>
        <translation>La unidad de %1 ha movido este turno, así que no puede avanzar desde este terreno: %2.</translation>
    </message>
    <message>
        <source>%1 have no leader attached, so there is no bonus combat.</source>
        <translation>La unidad de %1 no tiene líder adjunto, así que no hay combate adicional.</translation>
    </message>
    <message>
        <source>%1 have just entered the %2, so there is no bonus combat.</source>
        <translation>La unidad de %1 acaba de entrar en un hexágono de %2, así que no hay combate adicional.</translation>
    </message>
    <message>
        <source>There is no line of sight past %1.</source>
        <translation>No hay línea de visión a través de %1.</translation>
    </message>
    <message>
        <source>There is no line of sight past the %1 at %2.</source>
        <translation>No hay línea de visión a través de %2 (%1).</translation>
    </message>
    <message>
        <source>There is no line of sight past the higher ground at %1.</source>
        <translation>No hay línea de visión a través del terreno más alto de %1.</translation>
    </message>
    <message>
        <source>There is no line of sight between an obstruction and the edge of the board.</source>
        <translation>No hay línea de visión entre un obstáculo y el borde del tablero.</translation>
    </message>
    <message>
        <source>The line of sight runs along a hexside that is obstructed on both sides.</source>
        <translation>La línea de visión corre por un lado de hexágono obstruido por ambas partes.</translation>
    </message>
    <message>
        <source>%1 of %2 blocks; hit on %3.</source>
        <translation>%1 de %2 bloques; se le impacta con %3.</translation>
    </message>
    <message numerus="yes">
        <source>Moves %n hex(es).</source>
        <translation>
            <numerusform>Mueve %n hexágono.</numerusform>
            <numerusform>Mueve %n hexágonos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moves up to %n hex(es), or %1 and attacks.</source>
        <translation>
            <numerusform>Mueve hasta %n hexágono, o %1 y ataca.</numerusform>
            <numerusform>Mueve hasta %n hexágonos, o %1 y ataca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice: %1 attacking, %2 battling back.</source>
        <translation>Dados: %1 al atacar, %2 al devolver el golpe.</translation>
    </message>
    <message>
        <source>Dice: by opponent, %1 against medium infantry.</source>
        <translation>Dados: según el rival; %1 contra infantería media.</translation>
    </message>
    <message numerus="yes">
        <source>Fires %n dice, to range %1.</source>
        <translation>
            <numerusform>Dispara %n dado, con alcance %1.</numerusform>
            <numerusform>Dispara %n dados, con alcance %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swords hit in close combat.</source>
        <translation>Sus espadas impactan cuerpo a cuerpo.</translation>
    </message>
    <message>
        <source>Swords miss when it attacks.</source>
        <translation>Sus espadas fallan cuando ataca.</translation>
    </message>
    <message>
        <source>Swords hit when %1.</source>
        <translation>Sus espadas impactan %1.</translation>
    </message>
    <message>
        <source>Swords hit some targets when %1.</source>
        <translation>Sus espadas impactan a algunos objetivos %1.</translation>
    </message>
    <message>
        <source>Helmets hit.</source>
        <translation>Sus cascos impactan.</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n helmet(s) hit.</source>
        <translation>
            <numerusform>Impacta hasta %n casco.</numerusform>
            <numerusform>Impactan hasta %n cascos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ignores %n sword(s).</source>
        <translation>
            <numerusform>Ignora %n espada.</numerusform>
            <numerusform>Ignora %n espadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignores all swords.</source>
        <translation>Ignora todas las espadas.</translation>
    </message>
    <message>
        <source>%1 cancels a sword or a flag.</source>
        <translation>%1 anula una espada o una bandera.</translation>
    </message>
    <message>
        <source>%1 cancels a sword and a flag.</source>
        <translation>%1 anula una espada y una bandera.</translation>
    </message>
    <message>
        <source>Never evades.</source>
        <translation>Nunca evade.</translation>
    </message>
    <message>
        <source>May evade anyone.</source>
        <translation>Puede evadir a cualquiera.</translation>
    </message>
    <message>
        <source>May evade foot and heavy mounted.</source>
        <translation>Puede evadir a unidades a pie y a montadas pesadas.</translation>
    </message>
    <message>
        <source>May evade foot and elephants.</source>
        <translation>Puede evadir a unidades a pie y a elefantes.</translation>
    </message>
    <message>
        <source>May evade, by a special rule.</source>
        <translation>Puede evadir, por una regla especial.</translation>
    </message>
    <message numerus="yes">
        <source>Retreats %n hex(es) a flag.</source>
        <translation>
            <numerusform>Se retira %n hexágono por bandera.</numerusform>
            <numerusform>Se retira %n hexágonos por bandera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Has its pilum.</source>
        <translation>Conserva su pilum.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot retreat: take %n block(s) off each unit in their rear hexes, on the table and on the screen.</source>
        <translation>
            <numerusform>La unidad de %1 no puede retirarse: quite %n bloque a cada unidad de sus hexágonos traseros, en la mesa y en la pantalla.</numerusform>
            <numerusform>La unidad de %1 no puede retirarse: quite %n bloques a cada unidad de sus hexágonos traseros, en la mesa y en la pantalla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counted in its dice already:</source>
        <translation>Ya incluido en sus dados:</translation>
    </message>
</context>
<context>
    <name>CombatView</name>
    <message>
        <source>This roll uses reconstructed values</source>
        <translation>Esta tirada usa valores reconstruidos</translation>
    </message>
    <message>
        <source>Result, report and rematch…</source>
        <translation>Resultado, informe y revancha…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tablas</translation>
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
        <translation>Comandos y teclas</translation>
    </message>
    <message>
        <source>Search the commands…</source>
        <translation>Buscar en los comandos…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1: no errors in “%2”.</source>
        <translation>%1: no hay errores en «%2».</translation>
    </message>
    <message>
        <source>Print one JSON object for each file, on one line.</source>
        <translation>Escribe un objeto JSON por archivo, en una sola línea.</translation>
    </message>
    <message>
        <source>Validates scenarios.</source>
        <translation>Valida escenarios.</translation>
    </message>
    <message>
        <source>Works out rulings, explains them, and compares them with what they expect.</source>
        <translation>Calcula resoluciones, las explica y las compara con el resultado que esperan.</translation>
    </message>
    <message>
        <source>Gives the exact odds of a ruling, whatever its rolls.</source>
        <translation>Da las probabilidades exactas de una resolución, sean cuales sean sus tiradas.</translation>
    </message>
    <message>
        <source>Replays a saved battle and reports on it.</source>
        <translation>Reproduce una batalla guardada e informa sobre ella.</translation>
    </message>
    <message>
        <source>Writes the sheets for a battle or a club night as .pdf, or the map alone as .png or .svg.</source>
        <translation>Escribe las hojas de una batalla o de una sesión de club en .pdf, o solo el mapa en .png o .svg.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribirá.</translation>
    </message>
    <message>
        <source>a4 (the default) or letter.</source>
        <translation>a4 (predeterminado) o letter.</translation>
    </message>
    <message>
        <source>colour (the default), or black for sparing black and white.</source>
        <translation>colour (predeterminado), o black para un blanco y negro que ahorra tinta.</translation>
    </message>
    <message>
        <source>all, or some of: setup, pick-list, aids, large-map, contents, score-slips.</source>
        <translation>all, o algunas de estas: setup, pick-list, aids, large-map, contents, score-slips.</translation>
    </message>
    <message>
        <source>How many tables play each battle.</source>
        <translation>Cuántas mesas juegan cada batalla.</translation>
    </message>
    <message>
        <source>Figures to use over the kept inventory, such as boxes=3,hill=18.</source>
        <translation>Cifras que sustituyen a las del inventario guardado, como boxes=3,hill=18.</translation>
    </message>
    <message>
        <source>The width of a .png or .svg, in pixels.</source>
        <translation>La anchura de un .png o .svg, en píxeles.</translation>
    </message>
    <message>
        <source>Plays whole games and counts the results.</source>
        <translation>Juega partidas completas y cuenta los resultados.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Cuántas partidas se juegan.</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>La misma semilla da las mismas partidas.</translation>
    </message>
    <message>
        <source>An earlier version of the battle, to compare with.</source>
        <translation>Una versión anterior de la batalla, para comparar.</translation>
    </message>
    <message>
        <source>One of the games, counted from 1, to save as a battle.</source>
        <translation>Una de las partidas, contando desde 1, para guardarla como batalla.</translation>
    </message>
    <message>
        <source>The file to save that game in.</source>
        <translation>El archivo en que se guardará esa partida.</translation>
    </message>
    <message>
        <source>How many games to play at once; by default, one on each core.</source>
        <translation>Cuántas partidas se juegan a la vez; de forma predeterminada, una por núcleo.</translation>
    </message>
    <message>
        <source>Converts between a scenario (.yaml), a Tiled map (.tmx) and a roster (.csv, .tsv), or from a force list (.txt).</source>
        <translation>Convierte entre un escenario (.yaml), un mapa de Tiled (.tmx) y una tabla de tropas (.csv, .tsv), o desde una lista de ejército (.txt).</translation>
    </message>
    <message>
        <source>A scenario to take everything else from.</source>
        <translation>Un escenario del que tomar todo lo demás.</translation>
    </message>
    <message>
        <source>The game that a Tiled map is for; by default, ancients.</source>
        <translation>El juego al que se destina un mapa de Tiled; por defecto, ancients.</translation>
    </message>
    <message>
        <source>Writes the JSON Schema of scenario files, for text editors.</source>
        <translation>Escribe el esquema JSON de los archivos de escenario, para editores de texto.</translation>
    </message>
    <message>
        <source>Acies: a scenario editor and referee for ancients wargames.</source>
        <translation>Acies: editor de escenarios y árbitro para wargames de la Antigüedad.</translation>
    </message>
    <message>
        <source>Opens the window, with a scenario or a saved battle.</source>
        <translation>Abre la ventana, con un escenario o una batalla guardada.</translation>
    </message>
    <message>
        <source>Each takes --lang CODE and --help. The id of a bundled battle serves as a FILE.</source>
        <translation>Todos admiten --lang CODE y --help. El id de una batalla incluida sirve como FILE.</translation>
    </message>
    <message>
        <source>The language of messages and sheets.</source>
        <translation>El idioma de los mensajes y las hojas.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>acies: there is no translation into “%1”, so English is used.</source>
        <translation>acies: no hay traducción a «%1», así que se usa el inglés.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>«%1» no es un comando.</translation>
    </message>
    <message>
        <source>the usage is: %1</source>
        <translation>el uso es: %1</translation>
    </message>
    <message>
        <source>Try “acies --help”.</source>
        <translation>Pruebe «acies --help».</translation>
    </message>
    <message>
        <source>OUT must end in .yaml, .tmx, .csv or .tsv.</source>
        <translation>OUT debe terminar en .yaml, .tmx, .csv o .tsv.</translation>
    </message>
    <message>
        <source>--system takes ancients or gboh.</source>
        <translation>--system admite ancients o gboh.</translation>
    </message>
    <message>
        <source>--into goes with a .tmx, .csv, .tsv or .txt file.</source>
        <translation>--into se usa con un archivo .tmx, .csv, .tsv o .txt.</translation>
    </message>
    <message>
        <source>The rules forbid this.</source>
        <translation>Las reglas lo prohíben.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for a roll of %n dice.</source>
        <translation>
            <numerusform>A la espera de una tirada de %n dado.</numerusform>
            <numerusform>A la espera de una tirada de %n dados.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is as expected.</source>
        <translation>El resultado es el esperado.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n banner(s)</source>
        <translation>
            <numerusform>%1: %n estandarte</numerusform>
            <numerusform>%1: %n estandartes</numerusform>
        </translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>eliminada</translation>
    </message>
    <message>
        <source>off the board</source>
        <translation>fuera del tablero</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloque</numerusform>
            <numerusform>%n bloques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n rout point(s)</source>
        <translation>
            <numerusform>%1: %n punto de desbandada</numerusform>
            <numerusform>%1: %n puntos de desbandada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n impacto</numerusform>
            <numerusform>%n impactos</numerusform>
        </translation>
    </message>
    <message>
        <source>routed</source>
        <translation>en desbandada</translation>
    </message>
    <message>
        <source>-o must name a .pdf, .png or .svg file.</source>
        <translation>-o debe indicar un archivo .pdf, .png o .svg.</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter.</source>
        <translation>--paper admite a4 o letter.</translation>
    </message>
    <message>
        <source>--ink takes colour or black.</source>
        <translation>--ink admite colour o black.</translation>
    </message>
    <message>
        <source>a .png or .svg file holds one map; several battles need a .pdf.</source>
        <translation>un archivo .png o .svg contiene un solo mapa; para varias batallas hace falta un .pdf.</translation>
    </message>
    <message>
        <source>--width takes a number of pixels from %1 to %2.</source>
        <translation>--width admite un número de píxeles de %1 a %2.</translation>
    </message>
    <message>
        <source>--parts takes “all”, or some of these with commas between them: %1.</source>
        <translation>--parts admite «all», o algunas de estas separadas por comas: %1.</translation>
    </message>
    <message>
        <source>--tables takes a number from 1 to %1 for each battle, with commas between them.</source>
        <translation>--tables admite un número de 1 a %1 por batalla, separados por comas.</translation>
    </message>
    <message>
        <source>--box takes figures such as boxes=3,hill=18,medium-infantry=32.</source>
        <translation>--box admite cifras como boxes=3,hill=18,medium-infantry=32.</translation>
    </message>
    <message>
        <source>--games and --threads take a whole number above 0, and --seed one of 0 or more.</source>
        <translation>--games y --threads admiten un número entero mayor que 0, y --seed, uno igual o mayor que 0.</translation>
    </message>
    <message>
        <source>--game takes the number of one of the games, and -o the file to save it in.</source>
        <translation>--game admite el número de una de las partidas, y -o, el archivo en que guardarla.</translation>
    </message>
    <message>
        <source>%1: %2, or %3</source>
        <translation>%1: %2, es decir, %3</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play, of the first %1:</source>
        <translation>Partidas en que intervino cada regla especial, de las primeras %1:</translation>
    </message>
    <message>
        <source>--system goes with a .tmx file.</source>
        <translation>--system se usa con un archivo .tmx.</translation>
    </message>
    <message>
        <source>Write OUT even if it holds a scenario, ruling or battle that would be lost.</source>
        <translation>Escribe OUT aunque contenga un escenario, una resolución o una batalla que se perdería.</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Consulta rápida</translation>
    </message>
    <message>
        <source>New battle: free table, or strict play…</source>
        <translation>Nueva batalla: mesa libre o juego estricto…</translation>
    </message>
    <message>
        <source>Name the table and its players, or close it…</source>
        <translation>Nombrar la mesa y a sus jugadores, o cerrarla…</translation>
    </message>
    <message>
        <source>Go to the start of any turn…</source>
        <translation>Ir al inicio de un turno…</translation>
    </message>
    <message>
        <source>Result, report and rematch…</source>
        <translation>Resultado, informe y revancha…</translation>
    </message>
    <message>
        <source>Table display, for a second screen</source>
        <translation>Vista de mesa, para una segunda pantalla</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar copia…</translation>
    </message>
    <message>
        <source>Save a copy of the scenario with the ratings and ground that you have corrected</source>
        <translation>Guardar una copia del escenario con los valores y el terreno que ha corregido</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Search the rules…</source>
        <translation>Buscar en las reglas…</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Go through the log, where Enter opens a line’s rule</source>
        <translation>Recorrer el registro; Intro abre la regla de una línea</translation>
    </message>
    <message>
        <source>Adjust the roll, the selected piece or the score</source>
        <translation>Ajustar la tirada, la pieza seleccionada o el marcador</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>The next open battle</source>
        <translation>La siguiente batalla abierta</translation>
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
        <source>Commands and keys</source>
        <translation>Comandos y teclas</translation>
    </message>
    <message>
        <source>A die: green, blue, red, helmet, flag or sword</source>
        <translation>Un dado: verde, azul, rojo, casco, bandera o espada</translation>
    </message>
    <message>
        <source>A die</source>
        <translation>Un dado</translation>
    </message>
    <message>
        <source>Let Acies roll</source>
        <translation>Que tire Acies</translation>
    </message>
    <message>
        <source>The highlighted answer</source>
        <translation>La respuesta resaltada</translation>
    </message>
    <message>
        <source>Take back a die, or the last answer</source>
        <translation>Quitar un dado o la última respuesta</translation>
    </message>
    <message>
        <source>Drop the typed dice, the selection or a move</source>
        <translation>Descartar los dados escritos, la selección o un movimiento</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>Evadir</translation>
    </message>
    <message>
        <source>Play First Strike</source>
        <translation>Jugar Primer golpe</translation>
    </message>
    <message>
        <source>No: decline what is offered</source>
        <translation>No: rechazar lo que se ofrece</translation>
    </message>
    <message>
        <source>End the turn, or this part of it</source>
        <translation>Terminar el turno, o esta parte de él</translation>
    </message>
    <message>
        <source>Name a card</source>
        <translation>Indicar una carta</translation>
    </message>
    <message>
        <source>For this roll: the unit has moved</source>
        <translation>Para esta tirada: la unidad se ha movido</translation>
    </message>
    <message>
        <source>For this roll: a leader is near</source>
        <translation>Para esta tirada: hay un líder cerca</translation>
    </message>
    <message>
        <source>For this roll: the unit is outflanked</source>
        <translation>Para esta tirada: la unidad está flanqueada</translation>
    </message>
    <message>
        <source>For this roll: the target has a leader</source>
        <translation>Para esta tirada: el objetivo tiene un líder</translation>
    </message>
    <message>
        <source>For this roll: the target is supported</source>
        <translation>Para esta tirada: el objetivo está apoyado</translation>
    </message>
    <message>
        <source>For this roll: the target’s retreat is blocked</source>
        <translation>Para esta tirada: la retirada del objetivo está bloqueada</translation>
    </message>
    <message>
        <source>For this roll: units block the elephant’s retreat</source>
        <translation>Para esta tirada: hay unidades que bloquean la retirada del elefante</translation>
    </message>
    <message>
        <source>One die more, or fewer</source>
        <translation>Un dado más, o menos</translation>
    </message>
    <message>
        <source>Raise or lower this roll</source>
        <translation>Subir o bajar esta tirada</translation>
    </message>
    <message>
        <source>The selected unit: one block more, or fewer</source>
        <translation>Unidad seleccionada: un bloque más, o menos</translation>
    </message>
    <message>
        <source>The selected unit: one hit more, or fewer</source>
        <translation>Unidad seleccionada: un impacto más, o menos</translation>
    </message>
    <message>
        <source>The selected unit: one hex more moved, or fewer</source>
        <translation>Unidad seleccionada: un hexágono más movido, o menos</translation>
    </message>
    <message>
        <source>The selected unit: turn right, or left</source>
        <translation>Unidad seleccionada: girar a la derecha, o a la izquierda</translation>
    </message>
    <message>
        <source>The selected unit: it has just moved</source>
        <translation>Unidad seleccionada: acaba de moverse</translation>
    </message>
    <message>
        <source>The selected unit: its missiles</source>
        <translation>Unidad seleccionada: sus proyectiles</translation>
    </message>
    <message>
        <source>Go to a hex by its name</source>
        <translation>Ir a un hexágono por su nombre</translation>
    </message>
    <message>
        <source>Pick the hex that the arrow keys have reached</source>
        <translation>Elegir el hexágono al que han llegado las flechas</translation>
    </message>
    <message>
        <source>Move the selection to that hex</source>
        <translation>Mover la selección a ese hexágono</translation>
    </message>
    <message>
        <source>Show what blocks a line of sight</source>
        <translation>Mostrar qué bloquea una línea de visión</translation>
    </message>
    <message>
        <source>Gather a group, to drag as one</source>
        <translation>Reunir un grupo para arrastrarlo junto</translation>
    </message>
    <message>
        <source>Overrule: drag or select any piece</source>
        <translation>Forzar: arrastrar o seleccionar cualquier pieza</translation>
    </message>
    <message>
        <source>Put a piece on the board</source>
        <translation>Poner una pieza en el tablero</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>See the board from the other seat</source>
        <translation>Ver el tablero desde el otro asiento</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Show the whole battle</source>
        <translation>Mostrar toda la batalla</translation>
    </message>
    <message>
        <source>The section on the screen’s left</source>
        <translation>La sección a la izquierda de la pantalla</translation>
    </message>
    <message>
        <source>The centre section</source>
        <translation>La sección central</translation>
    </message>
    <message>
        <source>The section on the screen’s right</source>
        <translation>La sección a la derecha de la pantalla</translation>
    </message>
    <message>
        <source>Who plays both armies, or each in turn: random, greedy, tactical (the default) or planner.</source>
        <translation>Quién juega ambos ejércitos, o cada uno por orden: random, greedy, tactical (por defecto) o planner.</translation>
    </message>
    <message>
        <source>Looks for small changes that make the battle fair.</source>
        <translation>Busca cambios pequeños que equilibren la batalla.</translation>
    </message>
    <message>
        <source>Measures what each special rule is worth.</source>
        <translation>Mide cuánto vale cada regla especial.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fairer versions:</source>
        <translation>Versiones más equilibradas:</translation>
    </message>
    <message>
        <source>Stopped early. These are the games played so far.</source>
        <translation>Detenido antes de tiempo. Estas son las partidas jugadas hasta ahora.</translation>
    </message>
    <message>
        <source>--player takes random, greedy, tactical or planner, or two of them with a comma between.</source>
        <translation>--player admite random, greedy, tactical o planner, o dos de ellos separados por una coma.</translation>
    </message>
    <message>
        <source>Let the computer choose, if the deck is tracked; or give a hint in solo play</source>
        <translation>Dejar que elija el ordenador, si se sigue el mazo; o dar una pista en solitario</translation>
    </message>
    <message>
        <source>Serves scenarios, saved battles or an event to phones, until it is stopped.</source>
        <translation>Sirve escenarios, batallas guardadas o un evento a los móviles, hasta que se detiene.</translation>
    </message>
    <message>
        <source>Where to listen; by default on 127.0.0.1, which only this computer can reach, and a free port.</source>
        <translation>Dónde escuchar; por defecto en 127.0.0.1, que solo alcanza este equipo, y un puerto libre.</translation>
    </message>
    <message>
        <source>How a scenario is played: on a free table (the default), strictly, or strictly with Acies dealing the cards.</source>
        <translation>Cómo se juega un escenario: en mesa libre (por defecto), de forma estricta, o estricta con Acies repartiendo las cartas.</translation>
    </message>
    <message>
        <source>Begin each scenario afresh, though its last battle is unfinished.</source>
        <translation>Empezar de nuevo cada escenario, aunque su última batalla no haya terminado.</translation>
    </message>
    <message>
        <source>Print the links as one line of JSON.</source>
        <translation>Mostrar los enlaces en una línea de JSON.</translation>
    </message>
    <message>
        <source>%1, saved in %2</source>
        <translation>%1, se guarda en %2</translation>
    </message>
    <message>
        <source>The organiser’s page: %1</source>
        <translation>Página del organizador: %1</translation>
    </message>
    <message>
        <source>The screen for a projector: %1</source>
        <translation>Pantalla para un proyector: %1</translation>
    </message>
    <message>
        <source>Only this computer can open these links. For phones, give --listen its address on their network.</source>
        <translation>Solo este equipo puede abrir estos enlaces. Para los móviles, indique con --listen su dirección en la red de estos.</translation>
    </message>
    <message>
        <source>The links are not encrypted. Every answer is saved at once, and Ctrl+C stops.</source>
        <translation>Las conexiones no están cifradas. Cada respuesta se guarda al momento, y Ctrl+C detiene el programa.</translation>
    </message>
    <message>
        <source>--listen takes an address of this computer and a port, such as 192.168.1.7:8000.</source>
        <translation>--listen admite una dirección de este equipo y un puerto, como 192.168.1.7:8000.</translation>
    </message>
    <message>
        <source>--play takes free, strict or dealt.</source>
        <translation>--play admite free, strict o dealt.</translation>
    </message>
    <message>
        <source>only one event can be served at a time.</source>
        <translation>solo se puede servir un evento a la vez.</translation>
    </message>
    <message>
        <source>cannot listen on %1: %2</source>
        <translation>no se puede escuchar en %1: %2</translation>
    </message>
    <message>
        <source>The name of the club night.</source>
        <translation>El nombre de la velada.</translation>
    </message>
    <message>
        <source>Its date, as it is to be printed.</source>
        <translation>Su fecha, tal como debe imprimirse.</translation>
    </message>
    <message>
        <source>Leave out the blank pages that give each table its own leaves.</source>
        <translation>Omite las páginas en blanco que dan a cada mesa sus propias hojas.</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play, of its share of the first %1:</source>
        <translation>Partidas en que intervino cada regla especial, de su parte de las primeras %1:</translation>
    </message>
</context>
<context>
    <name>ControlFlow</name>
    <message>
        <source>Lower: %1</source>
        <translation>Reducir: %1</translation>
    </message>
    <message>
        <source>Lower: %1 (%2)</source>
        <translation>Reducir: %1 (%2)</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Aumentar: %1</translation>
    </message>
    <message>
        <source>Raise: %1 (%2)</source>
        <translation>Aumentar: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message>
        <source>In %1  Rg %2  Ch %3</source>
        <extracomment>A leader&apos;s initiative, range and charisma, on a small counter.</extracomment>
        <translation>In %1  Ra %2  Ca %3</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Routed, on a counter.</extracomment>
        <translation>R</translation>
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
        <translation>T</translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message>
        <source>Deployment</source>
        <translation>Despliegue</translation>
    </message>
    <message>
        <source>A ? marks what is reconstructed. Where your counters differ, trust them.</source>
        <translation>Un ? señala lo reconstruido. Si sus fichas difieren, fíese de ellas.</translation>
    </message>
    <message>
        <source>Totals and withdrawal</source>
        <translation>Totales y retirada</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Rout points</source>
        <translation>Puntos de desbandada</translation>
    </message>
    <message>
        <source>Rout ratio</source>
        <translation>Tasa de desbandada</translation>
    </message>
    <message>
        <source>Withdraws at</source>
        <translation>Se retira con</translation>
    </message>
    <message>
        <source>Retreat edge</source>
        <translation>Borde de retirada</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 (even hexes)</source>
        <translation>%1 (hex. pares)</translation>
    </message>
    <message>
        <source>%1 (odd hexes)</source>
        <translation>%1 (hex. impares)</translation>
    </message>
    <message>
        <source>%1 (2 ea)</source>
        <translation>%1 (2 en cada uno)</translation>
    </message>
    <message>
        <source>%1, facing %2</source>
        <translation>%1, mirando hacia %2</translation>
    </message>
    <message>
        <source>suggested: %1</source>
        <translation>sugerencia: %1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Size-TQ-MA</source>
        <translation>Tam.-TQ-MA</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formación</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Líder</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Carisma</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex.</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>de élite</translation>
    </message>
    <message>
        <source>heroic</source>
        <translation>heroico</translation>
    </message>
    <message>
        <source>not used in Simple</source>
        <translation>no se usa en Simple</translation>
    </message>
    <message>
        <source>strategy %1</source>
        <translation>estrategia %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line command(s)</source>
        <translation>
            <numerusform>%n orden de línea</numerusform>
            <numerusform>%n órdenes de línea</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 [OC]</source>
        <translation>%1 [en jefe]</translation>
    </message>
    <message>
        <source>Commander / seizures</source>
        <translation>Comandante / robos de turno</translation>
    </message>
    <message>
        <source>(by a roll)</source>
        <translation>(por tirada)</translation>
    </message>
    <message>
        <source>(auxiliaries)</source>
        <translation>(auxiliares)</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Grupo: %1</translation>
    </message>
    <message>
        <source>%1 (its line may skip a hex)</source>
        <translation>%1 (su línea puede saltar un hexágono)</translation>
    </message>
    <message>
        <source>Formation chart, for Simple GBoH</source>
        <translation>Tabla de formaciones, para Simple GBoH</translation>
    </message>
    <message>
        <source>Units with a reduced side:</source>
        <translation>Unidades con cara reducida:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>%1, in every third hex</source>
        <translation>%1, en uno de cada tres hexágonos</translation>
    </message>
    <message>
        <source>%1, in every other hex</source>
        <translation>%1, en hexágonos alternos</translation>
    </message>
    <message>
        <source>Lines, for SPQR</source>
        <translation>Líneas, para SPQR</translation>
    </message>
    <message>
        <source>Rout-point track.</source>
        <translation>Registro de puntos de desbandada.</translation>
    </message>
    <message>
        <source>One marker counts the ones, and another the tens.</source>
        <translation>Un marcador cuenta las unidades y otro las decenas.</translation>
    </message>
    <message>
        <source>orders only %1</source>
        <translation>solo manda %1</translation>
    </message>
</context>
<context>
    <name>DepthSheet</name>
    <message>
        <source>Which rules will you play by?</source>
        <translation>¿Con qué reglas va a jugar?</translation>
    </message>
    <message>
        <source>How closely should Acies follow the game?</source>
        <translation>¿Con cuánto detalle debe Acies seguir la partida?</translation>
    </message>
    <message>
        <source>SPQR, on a free table</source>
        <translation>SPQR, en mesa libre</translation>
    </message>
    <message>
        <source>Simple GBoH, on a free table</source>
        <translation>Simple GBoH, en mesa libre</translation>
    </message>
    <message>
        <source>SPQR, turn by turn: every leader, order and move is entered and checked.</source>
        <translation>SPQR, turno a turno: se introduce y se comprueba cada líder, orden y movimiento.</translation>
    </message>
    <message>
        <source>Simple GBoH, turn by turn: every activation and move is entered and checked.</source>
        <translation>Simple GBoH, turno a turno: se introduce y se comprueba cada activación y movimiento.</translation>
    </message>
    <message>
        <source>Free table: drag pieces to where they stand, and ask for any combat or rally.</source>
        <translation>Mesa libre: arrastre las piezas adonde estén y pida cualquier combate o reagrupamiento.</translation>
    </message>
    <message>
        <source>Strict: every card, order and move is entered and checked. Hands stay secret.</source>
        <translation>Estricto: se introduce y se comprueba cada carta, orden y movimiento. Las manos siguen siendo secretas.</translation>
    </message>
    <message>
        <source>Strict, with the deck tracked: every card dealt or drawn is entered too. The computer can then play an army.</source>
        <translation>Estricto, con seguimiento del mazo: se introduce también cada carta repartida o robada. Así el ordenador puede llevar un ejército.</translation>
    </message>
    <message>
        <source>A battle that is under way stays open at its own table.</source>
        <translation>Una batalla en curso sigue abierta en su propia mesa.</translation>
    </message>
    <message>
        <source>Alone, against the computer…</source>
        <translation>En solitario, contra el ordenador…</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Espada</translation>
    </message>
    <message>
        <source>Let Acies roll (A)</source>
        <translation>Que tire Acies (A)</translation>
    </message>
    <message>
        <source>Under each die: the chart’s row, and its hits to the attacker (and the defender).</source>
        <translation>Bajo cada dado: la fila de la tabla y sus impactos al atacante (y al defensor).</translation>
    </message>
</context>
<context>
    <name>EditorMenus</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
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
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Paste a deployment table…</source>
        <translation>Pegar una tabla de despliegue…</translation>
    </message>
    <message>
        <source>Paste a force list…</source>
        <translation>Pegar una lista de ejército…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Select all of this type</source>
        <translation>Seleccionar todas las de este tipo</translation>
    </message>
    <message>
        <source>Turn counter, rampart or stream</source>
        <translation>Girar ficha, terraplén o arroyo</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>Reflejar de izquierda a derecha</translation>
    </message>
    <message>
        <source>Give the other army the same</source>
        <translation>Dar lo mismo al otro ejército</translation>
    </message>
    <message>
        <source>Take off the map, to come later</source>
        <translation>Sacar del mapa, para llegar después</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit the armies, or the map</source>
        <translation>Ajustar a los ejércitos o al mapa</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panel lateral</translation>
    </message>
    <message>
        <source>Next battle</source>
        <translation>Batalla siguiente</translation>
    </message>
    <message>
        <source>Trace from a picture…</source>
        <translation>Calcar de una imagen…</translation>
    </message>
    <message>
        <source>Align the picture again</source>
        <translation>Volver a alinear la imagen</translation>
    </message>
    <message>
        <source>Take the picture away</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>What your box holds</source>
        <translation>Contenido de su caja</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Pick up what is in a hex</source>
        <translation>Tomar lo que hay en un hexágono</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Llenar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Balance lab…</source>
        <translation>Banco de pruebas…</translation>
    </message>
</context>
<context>
    <name>EditorRoom</name>
    <message>
        <source>Another program has changed this file. Take up its version (Undo goes back)</source>
        <translation>Otro programa ha modificado este archivo. Adoptar su versión (Deshacer vuelve atrás)</translation>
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
        <translation>Comandante en jefe</translation>
    </message>
    <message numerus="yes">
        <source>Your hand starts with %n card(s).</source>
        <translation>
            <numerusform>Su mano empieza con %n carta.</numerusform>
            <numerusform>Su mano empieza con %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un turno</translation>
    </message>
    <message>
        <source>1. Cards</source>
        <translation>1. Cartas</translation>
    </message>
    <message>
        <source>Field cards</source>
        <translation>Cartas de campo</translation>
    </message>
    <message>
        <source>Army card</source>
        <translation>Carta de ejército</translation>
    </message>
    <message>
        <source>2. Initiative</source>
        <translation>2. Iniciativa</translation>
    </message>
    <message>
        <source>3. Moves and battles</source>
        <translation>3. Movimientos y combates</translation>
    </message>
    <message>
        <source>4. Draw</source>
        <translation>4. Robar</translation>
    </message>
    <message numerus="yes">
        <source>The deck of %n card(s)</source>
        <translation>
            <numerusform>El mazo de %n carta</numerusform>
            <numerusform>El mazo de %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Se juega</translation>
    </message>
    <message>
        <source>Your pieces, with those on a section line</source>
        <translation>Sus piezas, con las de una línea de sección</translation>
    </message>
    <message>
        <source>With a card.</source>
        <translation>Con carta.</translation>
    </message>
    <message>
        <source>With none.</source>
        <translation>Sin carta.</translation>
    </message>
    <message numerus="yes">
        <source>in the enemy’s turn, with %n dice more</source>
        <translation>
            <numerusform>en el turno enemigo, con %n dado más</numerusform>
            <numerusform>en el turno enemigo, con %n dados más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>as %n field card(s)</source>
        <translation>
            <numerusform>como %n carta de campo</numerusform>
            <numerusform>como %n cartas de campo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>as a field card, for up to %n unit(s)</source>
        <translation>
            <numerusform>como carta de campo, para hasta %n unidad</numerusform>
            <numerusform>como carta de campo, para hasta %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>as an army card</source>
        <translation>como carta de ejército</translation>
    </message>
    <message>
        <source>as a field card for each section that it reaches</source>
        <translation>como una carta de campo por cada sección que alcance</translation>
    </message>
    <message>
        <source>as an army card, or %1</source>
        <translation>como carta de ejército, o %1</translation>
    </message>
</context>
<context>
    <name>EpicTerm</name>
    <message>
        <source>left general</source>
        <translation>general de la izquierda</translation>
    </message>
    <message>
        <source>centre general</source>
        <translation>general del centro</translation>
    </message>
    <message>
        <source>right general</source>
        <translation>general de la derecha</translation>
    </message>
    <message>
        <source>left and centre generals</source>
        <translation>generales de la izquierda y del centro</translation>
    </message>
    <message>
        <source>left and right generals</source>
        <translation>generales de la izquierda y de la derecha</translation>
    </message>
    <message>
        <source>centre and right generals</source>
        <translation>generales del centro y de la derecha</translation>
    </message>
    <message>
        <source>all three generals</source>
        <translation>los tres generales</translation>
    </message>
    <message>
        <source>the whole army</source>
        <translation>todo el ejército</translation>
    </message>
    <message>
        <source>the ordinary 60 cards</source>
        <translation>las 60 cartas normales</translation>
    </message>
    <message>
        <source>the Epic deck of 100 cards</source>
        <translation>el mazo Epic de 100 cartas</translation>
    </message>
    <message>
        <source>as for one flag</source>
        <translation>como por una bandera</translation>
    </message>
    <message>
        <source>by its full move</source>
        <translation>todo su movimiento</translation>
    </message>
    <message>
        <source>the general himself</source>
        <translation>el propio general</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>el enemigo</translation>
    </message>
    <message>
        <source>Order One Unit Left</source>
        <translation>Una unidad a la izquierda</translation>
    </message>
    <message>
        <source>Order One Unit Center</source>
        <translation>Una unidad en el centro</translation>
    </message>
    <message>
        <source>Order One Unit Right</source>
        <translation>Una unidad a la derecha</translation>
    </message>
    <message>
        <source>Coordinated Advance</source>
        <translation>Avance coordinado</translation>
    </message>
    <message>
        <source>Part Ranks and Pass Through</source>
        <translation>Abrir filas y pasar</translation>
    </message>
    <message>
        <source>Retire and Reform</source>
        <translation>Replegarse y rehacerse</translation>
    </message>
    <message>
        <source>his own initiative</source>
        <translation>su propia iniciativa</translation>
    </message>
</context>
<context>
    <name>EraseTool</name>
    <message>
        <source>Click or drag to remove pieces, then terrain.</source>
        <translation>Haga clic o arrastre para quitar piezas y, después, terreno.</translation>
    </message>
</context>
<context>
    <name>EveningPages</name>
    <message>
        <source>Table cards</source>
        <translation>Tarjetas de mesa</translation>
    </message>
    <message>
        <source>Join the laptop’s network, then point your phone’s camera at your own code.</source>
        <translation>Conéctese a la red del portátil y apunte la cámara del móvil a su propio código.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
</context>
<context>
    <name>Event</name>
    <message>
        <source>no dice</source>
        <translation>ningún dado</translation>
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
            <numerusform>%1: su Mando es ahora de %n carta. Robe hasta igualarlo al final del turno, y no robe nada mientras tenga más.</numerusform>
            <numerusform>%1: su Mando es ahora de %n cartas. Robe hasta igualarlo al final del turno, y no robe nada mientras tenga más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 passes: discard %n card(s) and draw as many.</source>
        <translation>
            <numerusform>%1 pasa: descarte %n carta y robe otra.</numerusform>
            <numerusform>%1 pasa: descarte %n cartas y robe otras tantas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle the draw pile, but not the discards.</source>
        <translation>Baraje el mazo, pero no los descartes.</translation>
    </message>
    <message numerus="yes">
        <source>Pass, and change %n card(s)</source>
        <translation>
            <numerusform>Pasar y cambiar %n carta</numerusform>
            <numerusform>Pasar y cambiar %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>No one may pass straight after a pass, his own or the enemy’s.</source>
        <translation>Nadie puede pasar justo después de un pase, propio o enemigo.</translation>
    </message>
    <message>
        <source>%1 has lost the leader that it needs in order to pass.</source>
        <translation>%1 ha perdido al líder que necesita para pasar.</translation>
    </message>
    <message>
        <source>%1 rallies its line: %2.</source>
        <translation>%1 reagrupa su línea: %2.</translation>
    </message>
    <message>
        <source>Rally the line (%1)</source>
        <translation>Reagrupar la línea (%1)</translation>
    </message>
    <message>
        <source>%1 have moved or battled this turn.</source>
        <translation>La unidad de %1 ha movido o combatido este turno.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 invokes this rule (use %2): %3</source>
        <translation>%1 invoca esta regla (uso n.º %2): %3</translation>
    </message>
    <message numerus="yes">
        <source>a miss; no more than %n helmet(s) can hit.</source>
        <translation>
            <numerusform>fallo; no puede impactar más de %n casco.</numerusform>
            <numerusform>fallo; no pueden impactar más de %n cascos.</numerusform>
        </translation>
    </message>
    <message>
        <source>a miss; helmets from %1 serve only the unit in the same hex.</source>
        <translation>fallo; los cascos de %1 solo sirven a la unidad de su mismo hexágono.</translation>
    </message>
    <message>
        <source>%1 will not enter the hex of a rival’s unit, %2.</source>
        <translation>%1 no entra en el hexágono de la unidad de un rival: %2.</translation>
    </message>
    <message>
        <source>a hit, by this unit’s special rule.</source>
        <translation>impacto, por la regla especial de esta unidad.</translation>
    </message>
    <message>
        <source>a miss; this unit’s swords do not hit this target at this range.</source>
        <translation>fallo; las espadas de esta unidad no impactan a este objetivo a esta distancia.</translation>
    </message>
    <message>
        <source>Outflanked: half the dice, rounded up, and no more than %1.</source>
        <translation>Flanqueada: la mitad de los dados, redondeando hacia arriba, y no más de %1.</translation>
    </message>
    <message>
        <source>a miss; the unit is outflanked.</source>
        <translation>fallo; la unidad está flanqueada.</translation>
    </message>
    <message>
        <source>%1 throw their pila at %2.</source>
        <translation>%1: lanza sus pila contra %2.</translation>
    </message>
    <message>
        <source>Pila of %1 at %2</source>
        <translation>Pila de %1 contra %2</translation>
    </message>
    <message>
        <source>Swords and %1 hit, and a flag counts as usual.</source>
        <translation>Se impacta con espadas y con %1, y una bandera cuenta como siempre.</translation>
    </message>
    <message>
        <source>%1 throw pila at %2</source>
        <translation>%1: lanzar pila contra %2</translation>
    </message>
    <message>
        <source>That unit has no pila to throw.</source>
        <translation>Esa unidad no tiene pila que lanzar.</translation>
    </message>
    <message>
        <source>a hit; this unit needs no leader.</source>
        <translation>impacto; esta unidad no necesita líder.</translation>
    </message>
    <message>
        <source>ignored, by the target’s special rule.</source>
        <translation>se ignora, por la regla especial del objetivo.</translation>
    </message>
    <message>
        <source>One flag can be ignored, by the unit’s special rule.</source>
        <translation>Se puede ignorar una bandera, por la regla especial de la unidad.</translation>
    </message>
    <message>
        <source>No move is allowed to %1 in this battle.</source>
        <translation>%1: no puede mover en esta batalla.</translation>
    </message>
    <message>
        <source>No move is allowed to %1 before turn %2.</source>
        <translation>%1: no puede mover antes del turno %2.</translation>
    </message>
    <message>
        <source>%2 is barred to %1.</source>
        <translation>%2 está vedado a %1.</translation>
    </message>
    <message>
        <source>%1 brings up its reserve.</source>
        <translation>%1 adelanta su reserva.</translation>
    </message>
    <message>
        <source>%1 come up to %2.</source>
        <translation>%1: acude a %2.</translation>
    </message>
    <message>
        <source>Bring up the reserve</source>
        <translation>Adelantar la reserva</translation>
    </message>
    <message>
        <source>No unit of the reserve is free to move.</source>
        <translation>Ninguna unidad de la reserva está libre para mover.</translation>
    </message>
    <message>
        <source>%1 change places with %2.</source>
        <translation>%1: intercambia su puesto con %2.</translation>
    </message>
    <message>
        <source>Swap %1 with %2</source>
        <translation>Intercambiar %1 con %2</translation>
    </message>
    <message>
        <source>Only two adjacent units of the kinds that the rule names may change places.</source>
        <translation>Solo pueden intercambiar sus puestos dos unidades adyacentes de los tipos que indica la regla.</translation>
    </message>
    <message>
        <source>At least one of the two must have no enemy unit adjacent.</source>
        <translation>Al menos una de las dos debe estar sin unidades enemigas adyacentes.</translation>
    </message>
    <message>
        <source>%1 have changed places this turn, and may not battle in this way.</source>
        <translation>La unidad de %1 ha intercambiado su puesto este turno y no puede combatir de esta forma.</translation>
    </message>
    <message>
        <source>Only 1 die at a unit in refuge.</source>
        <translation>Solo 1 dado contra una unidad en refugio.</translation>
    </message>
    <message>
        <source>1 die more from a refuge.</source>
        <translation>1 dado más desde un refugio.</translation>
    </message>
    <message>
        <source>ignored; the target is in refuge.</source>
        <translation>se ignora; el objetivo está en refugio.</translation>
    </message>
    <message>
        <source>%1 are in refuge, and ignore every flag.</source>
        <translation>La unidad de %1 está en refugio e ignora todas las banderas.</translation>
    </message>
    <message>
        <source>%1: does any unit take refuge?</source>
        <translation>%1: ¿se refugia alguna unidad?</translation>
    </message>
    <message>
        <source>%1 take refuge.</source>
        <translation>%1: se refugia.</translation>
    </message>
    <message>
        <source>%1 are relieved, and no longer in refuge.</source>
        <translation>La unidad de %1 es socorrida y deja de estar en refugio.</translation>
    </message>
    <message>
        <source>There is no refuge for %1 here.</source>
        <translation>Aquí no hay refugio para %1.</translation>
    </message>
    <message>
        <source>%1 may take refuge only if they have not moved or battled, and no enemy unit is adjacent.</source>
        <translation>La unidad de %1 solo puede refugiarse si no ha movido ni combatido y no hay ninguna unidad enemiga adyacente.</translation>
    </message>
    <message>
        <source>%1 are in refuge, and move only when a Leadership card relieves them.</source>
        <translation>La unidad de %1 está en refugio y solo mueve cuando la socorre una carta de Liderazgo.</translation>
    </message>
    <message>
        <source>%1 took refuge last turn, and cannot be relieved so soon.</source>
        <translation>La unidad de %1 se refugió el turno pasado y no puede ser socorrida tan pronto.</translation>
    </message>
    <message>
        <source>%1 have moved, so they cannot fire at a unit in refuge.</source>
        <translation>La unidad de %1 ha movido, así que no puede disparar a una unidad en refugio.</translation>
    </message>
    <message>
        <source>%1: which piece withdraws next?</source>
        <translation>%1: ¿qué pieza se repliega ahora?</translation>
    </message>
    <message>
        <source>Choose where to withdraw %1.</source>
        <translation>Elija adónde replegar a %1.</translation>
    </message>
    <message numerus="yes">
        <source>Units that withdrew the whole way may recover: %n more block(s) to give.</source>
        <translation>
            <numerusform>Las unidades que se replegaron toda la distancia pueden recuperarse: queda %n bloque por dar.</numerusform>
            <numerusform>Las unidades que se replegaron toda la distancia pueden recuperarse: quedan %n bloques por dar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 orders a general withdrawal.</source>
        <translation>%1 ordena un repliegue general.</translation>
    </message>
    <message>
        <source>%1 cannot withdraw at all.</source>
        <translation>%1: no puede replegarse en absoluto.</translation>
    </message>
    <message>
        <source>Order a general withdrawal</source>
        <translation>Ordenar un repliegue general</translation>
    </message>
    <message>
        <source>%1 return to the battle at full strength.</source>
        <translation>%1: vuelve a la batalla con todos sus bloques.</translation>
    </message>
    <message>
        <source>Bring %1 back at %2</source>
        <translation>Hacer volver a %1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 may bring back %n more unit(s) this turn.</source>
        <translation>
            <numerusform>%1 puede hacer volver %n unidad más este turno.</numerusform>
            <numerusform>%1 puede hacer volver %n unidades más este turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only an eliminated unit that the rule names can return.</source>
        <translation>Solo puede volver una unidad eliminada de las que indica la regla.</translation>
    </message>
    <message numerus="yes">
        <source>No more than %n unit(s) may return in a turn.</source>
        <translation>
            <numerusform>No puede volver más de %n unidad por turno.</numerusform>
            <numerusform>No pueden volver más de %n unidades por turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit on returning cavalry keeps out %1.</source>
        <translation>El límite de caballería que puede volver deja fuera a %1.</translation>
    </message>
    <message>
        <source>A unit returns to an empty entry hex with no enemy unit adjacent.</source>
        <translation>Una unidad vuelve a un hexágono de entrada vacío y sin unidades enemigas adyacentes.</translation>
    </message>
    <message>
        <source>Arriving on the field: %1.</source>
        <translation>Llega al campo: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer against higher ground.</source>
        <translation>
            <numerusform>%n dado menos contra terreno más alto.</numerusform>
            <numerusform>%n dados menos contra terreno más alto.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a free loss for %1, and gives no banner.</source>
        <translation>Es una baja sin coste para %1 y no da estandarte.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n free loss(es) left.</source>
        <translation>
            <numerusform>A %1 le queda %n baja sin coste.</numerusform>
            <numerusform>A %1 le quedan %n bajas sin coste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is worth %n banner(s).</source>
        <translation>
            <numerusform>%1 vale %n estandarte.</numerusform>
            <numerusform>%1 vale %n estandartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 dead, his army gives up the fight.</source>
        <translation>Muerto %1, su ejército abandona la lucha.</translation>
    </message>
    <message>
        <source>%1 loses if %2 falls.</source>
        <translation>%1 pierde si cae %2.</translation>
    </message>
    <message>
        <source>%1 has reached its goal. %2 has until the end of its next turn to do the same and draw.</source>
        <translation>%1 ha alcanzado su meta. %2 tiene hasta el final de su próximo turno para hacer lo mismo y empatar.</translation>
    </message>
    <message>
        <source>%1 has not made up the difference.</source>
        <translation>%1 no ha remontado la diferencia.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has been played %n time(s), which ends the battle.</source>
        <translation>
            <numerusform>La carta %1 se ha jugado %n vez, lo que pone fin a la batalla.</numerusform>
            <numerusform>La carta %1 se ha jugado %n veces, lo que pone fin a la batalla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played %1 of %2 times.</source>
        <translation>Jugada %1 de %2 veces.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds the objective with %n unit(s).</source>
        <translation>
            <numerusform>%1 ocupa el objetivo con %n unidad.</numerusform>
            <numerusform>%1 ocupa el objetivo con %n unidades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n piece(s) on its objective: the mission is accomplished.</source>
        <translation>
            <numerusform>%1 tiene %n pieza en su objetivo: misión cumplida.</numerusform>
            <numerusform>%1 tiene %n piezas en su objetivo: misión cumplida.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has completed it.</source>
        <translation>%1 la ha cumplido.</translation>
    </message>
    <message>
        <source>Leaving the board, for good: %1.</source>
        <translation>Sale del tablero, para siempre: %1.</translation>
    </message>
    <message>
        <source>Take %1 off the board</source>
        <translation>Sacar del tablero a %1</translation>
    </message>
    <message>
        <source>All of %1 that survives has left the board.</source>
        <translation>Todos los supervivientes de %1 han salido del tablero.</translation>
    </message>
    <message>
        <source>%1: %2 off the field, %3 still on it.</source>
        <translation>%1: %2 fuera del campo, %3 aún en él.</translation>
    </message>
    <message>
        <source>Only a piece that began the turn on an exit hex may leave.</source>
        <translation>Solo puede salir una pieza que haya empezado el turno en un hexágono de salida.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not leave more than %n unit(s) behind.</source>
        <translation>
            <numerusform>%1 no puede dejar atrás más de %n unidad.</numerusform>
            <numerusform>%1 no puede dejar atrás más de %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 toma %2.</translation>
    </message>
    <message>
        <source>Take the terrain tile off %1.</source>
        <translation>Quite la loseta de terreno de %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es) not yet taken.</source>
        <translation>
            <numerusform>%n hexágono aún sin tomar.</numerusform>
            <numerusform>%n hexágonos aún sin tomar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds hexes worth %n banner(s).</source>
        <translation>
            <numerusform>%1 ocupa hexágonos que valen %n estandarte.</numerusform>
            <numerusform>%1 ocupa hexágonos que valen %n estandartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each side has had %n turn(s), and time is up.</source>
        <translation>
            <numerusform>Cada bando ha jugado %n turno y se ha acabado el tiempo.</numerusform>
            <numerusform>Cada bando ha jugado %n turnos y se ha acabado el tiempo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1 of %2.</source>
        <translation>Turno %1 de %2.</translation>
    </message>
    <message>
        <source>Nightfall (%2 needed: %1)</source>
        <translation>Anochecer (hace falta %1 × %2)</translation>
    </message>
    <message>
        <source>Night falls (%1).</source>
        <translation>Cae la noche (%1).</translation>
    </message>
    <message>
        <source>There is still light to fight by (%1).</source>
        <translation>Aún queda luz para combatir (%1).</translation>
    </message>
    <message>
        <source>Rolled for after each round, from turn %1.</source>
        <translation>Se tira tras cada ronda, a partir del turno %1.</translation>
    </message>
    <message>
        <source>%1 rolls: %2</source>
        <translation>%1 tira: %2</translation>
    </message>
    <message>
        <source>%1: pick a piece (%2).</source>
        <translation>%1: elija una pieza (%2).</translation>
    </message>
    <message>
        <source>%1: pick a hex (%2).</source>
        <translation>%1: elija un hexágono (%2).</translation>
    </message>
    <message>
        <source>%1: choose (%2).</source>
        <translation>%1: elija (%2).</translation>
    </message>
    <message>
        <source>%1 rolls %2.</source>
        <translation>%1 saca %2.</translation>
    </message>
    <message>
        <source>Chosen: %1.</source>
        <translation>Elección: %1.</translation>
    </message>
    <message>
        <source>“%1” stands at %2.</source>
        <translation>«%1» queda en %2.</translation>
    </message>
    <message>
        <source>%1: “%2” stands at %3.</source>
        <translation>%1: «%2» queda en %3.</translation>
    </message>
    <message>
        <source>“%2” markers on %1: %3.</source>
        <translation>Marcadores «%2» en %1: %3.</translation>
    </message>
    <message>
        <source>There is no room for %1.</source>
        <translation>No hay sitio para %1.</translation>
    </message>
    <message>
        <source>Placed in %2: %1.</source>
        <translation>Se coloca en %2: %1.</translation>
    </message>
    <message numerus="yes">
        <source>A retreat of %n hex(es) for %1.</source>
        <translation>
            <numerusform>Retirada de %n hexágono para %1.</numerusform>
            <numerusform>Retirada de %n hexágonos para %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move or battle this turn for %1.</source>
        <translation>Ni movimiento ni combate este turno para %1.</translation>
    </message>
    <message>
        <source>Going over to %2: %1.</source>
        <translation>Cambio al bando de %2: %1.</translation>
    </message>
    <message>
        <source>Replace %1 with %2.</source>
        <translation>Sustituya %1 por %2.</translation>
    </message>
    <message>
        <source>New terrain in %1: %2.</source>
        <translation>Nuevo terreno en %1: %2.</translation>
    </message>
    <message>
        <source>%1: you hold no cards.</source>
        <translation>%1: no tiene cartas.</translation>
    </message>
    <message>
        <source>The battle ends: %1.</source>
        <translation>La batalla termina: %1.</translation>
    </message>
    <message>
        <source>The rule “%1” goes round in a circle. House rules are stopped until the next action, after %2 clauses or %3 effects.</source>
        <translation>La regla «%1» da vueltas en círculo. Tras %2 cláusulas o %3 efectos, las reglas caseras se detienen hasta la siguiente acción.</translation>
    </message>
    <message>
        <source>%1 may not %2.</source>
        <translation>%1: no se permite %2.</translation>
    </message>
    <message>
        <source>%1 must %2.</source>
        <translation>%1: es obligatorio %2.</translation>
    </message>
    <message>
        <source>That card cannot be played now. %1</source>
        <translation>Esa carta no puede jugarse ahora. %1</translation>
    </message>
    <message>
        <source>That cannot be done now. %1</source>
        <translation>Eso no puede hacerse ahora. %1</translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a battle.</source>
        <translation>
            <numerusform>Solo puede hacerse %n vez por batalla.</numerusform>
            <numerusform>Solo puede hacerse %n veces por batalla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a turn.</source>
        <translation>
            <numerusform>Solo puede hacerse %n vez por turno.</numerusform>
            <numerusform>Solo puede hacerse %n veces por turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>No more than %1 can be ignored.</source>
        <translation>No pueden ignorarse más de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n banner(s): %1.</source>
        <translation>
            <numerusform>Vale %n estandarte: %1.</numerusform>
            <numerusform>Vale %n estandartes: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice, by a special rule.</source>
        <translation>
            <numerusform>%n dado, por una regla especial.</numerusform>
            <numerusform>%n dados, por una regla especial.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n dice.</source>
        <translation>
            <numerusform>Al menos %n dado.</numerusform>
            <numerusform>Al menos %n dados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice.</source>
        <translation>
            <numerusform>Como mucho %n dado.</numerusform>
            <numerusform>Como mucho %n dados.</numerusform>
        </translation>
    </message>
    <message>
        <source>no effect, by a special rule.</source>
        <translation>sin efecto, por una regla especial.</translation>
    </message>
    <message>
        <source>%1 by a special rule.</source>
        <translation>%1 por una regla especial.</translation>
    </message>
    <message>
        <source>%1: play an army card, or the first of up to three field cards.</source>
        <translation>%1: juegue una carta de ejército, o la primera de hasta tres cartas de campo.</translation>
    </message>
    <message>
        <source>%1: is there a further field card?</source>
        <translation>%1: ¿hay otra carta de campo?</translation>
    </message>
    <message>
        <source>%1, %2: give the orders for %3.</source>
        <translation>%1, %2: dé las órdenes de %3.</translation>
    </message>
    <message>
        <source>%1, %2: with no card, he may roll for initiative.</source>
        <translation>%1, %2: sin carta, puede tirar por la iniciativa.</translation>
    </message>
    <message>
        <source>%1: which unit of this section retreats (%2)?</source>
        <translation>%1: ¿qué unidad de esta sección se retira (%2)?</translation>
    </message>
    <message>
        <source>%1: which unit of this section loses a block (%2)?</source>
        <translation>%1: ¿qué unidad de esta sección pierde un bloque (%2)?</translation>
    </message>
    <message>
        <source>A colour orders a unit of that colour, and a helmet any piece. A flag makes a unit retreat, and a sword costs one a block.</source>
        <translation>Un color ordena una unidad de ese color, y un casco cualquier pieza. Una bandera hace retirarse a una unidad, y una espada le cuesta un bloque a una.</translation>
    </message>
    <message>
        <source>Who picks the unit is unconfirmed, and is a setting of the Epic rule.</source>
        <translation>Quién elige la unidad está sin confirmar, y es un ajuste de la regla Epic.</translation>
    </message>
    <message>
        <source>How far it retreats is unconfirmed, and is a setting of the Epic rule.</source>
        <translation>Cuánto se retira está sin confirmar, y es un ajuste de la regla Epic.</translation>
    </message>
    <message>
        <source>The section lines divide the board in thirds. That is unconfirmed; a scenario can state its own.</source>
        <translation>Las líneas de sección dividen el tablero en tercios. Está sin confirmar; un escenario puede indicar las suyas.</translation>
    </message>
    <message>
        <source>%1 plays %2 (%3).</source>
        <translation>%1 juega %2 (%3).</translation>
    </message>
    <message>
        <source>%1 plays a second %2 (%3).</source>
        <translation>%1 juega por segunda vez %2 (%3).</translation>
    </message>
    <message>
        <source>Initiative (%1): %2.</source>
        <translation>Iniciativa (%1): %2.</translation>
    </message>
    <message>
        <source>Initiative (%1): no roll.</source>
        <translation>Iniciativa (%1): sin tirada.</translation>
    </message>
    <message>
        <source>No piece of this section fits that face, so nothing happens.</source>
        <translation>Ninguna pieza de esta sección corresponde a esa cara, así que no pasa nada.</translation>
    </message>
    <message>
        <source>No battle this turn for %1.</source>
        <translation>Sin combate este turno para %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: draw %n card(s), and discard one of them.</source>
        <translation>
            <numerusform>%1: robe %n carta y descarte una de ellas.</numerusform>
            <numerusform>%1: robe %n cartas y descarte una de ellas.</numerusform>
        </translation>
    </message>
    <message>
        <source>An army card is played alone, and a field card has been played already.</source>
        <translation>Una carta de ejército se juega sola, y ya se ha jugado una carta de campo.</translation>
    </message>
    <message>
        <source>%2 has been played there already (%1). Only a second copy of a section card may join it.</source>
        <translation>Allí ya se ha jugado %2 (%1). Solo puede unírsele una segunda copia de una carta de sección.</translation>
    </message>
    <message>
        <source>That would count as more than three field cards.</source>
        <translation>Eso contaría como más de tres cartas de campo.</translation>
    </message>
    <message>
        <source>A Counter Attack copies the enemy’s army card, or the card of the general opposite. There was none.</source>
        <translation>Un Contraataque copia la carta de ejército enemiga, o la del general de enfrente. No la hubo.</translation>
    </message>
    <message>
        <source>The commander must play at least one card.</source>
        <translation>El comandante debe jugar al menos una carta.</translation>
    </message>
    <message>
        <source>%1 cannot be played in that way.</source>
        <translation>%1 no puede jugarse así.</translation>
    </message>
    <message>
        <source>These orders are for another section (%2), so they do not reach %1.</source>
        <translation>Estas órdenes son para otra sección (%2), no para %1.</translation>
    </message>
</context>
<context>
    <name>EventPlan</name>
    <message>
        <source>The event’s name</source>
        <translation>Nombre del evento</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>One name to a line</source>
        <translation>Un nombre por línea</translation>
    </message>
    <message>
        <source>A battle for each round</source>
        <translation>Una batalla por ronda</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Add a battle</source>
        <translation>Añadir una batalla</translation>
    </message>
    <message>
        <source>Return games, with sides swapped</source>
        <translation>Partidas de vuelta, con cambio de bando</translation>
    </message>
    <message>
        <source>At the tables</source>
        <translation>En las mesas</translation>
    </message>
    <message>
        <source>A free table: only combats are entered</source>
        <translation>Mesa libre: solo se introducen los combates</translation>
    </message>
    <message>
        <source>Strict play, with real cards</source>
        <translation>Juego estricto, con cartas reales</translation>
    </message>
    <message>
        <source>Strict play, and Acies deals</source>
        <translation>Juego estricto, y Acies reparte</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Se guarda en %1</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>Nuevo evento</translation>
    </message>
</context>
<context>
    <name>FieldTool</name>
    <message>
        <source>Nothing in that hex can go in this field.</source>
        <translation>Nada de ese hexágono puede ir en este campo.</translation>
    </message>
    <message>
        <source>Click or drag on the map to add to the field or take from it. Esc ends that.</source>
        <translation>Haga clic o arrastre en el mapa para añadir al campo o quitar de él. Esc termina.</translation>
    </message>
</context>
<context>
    <name>Fighter</name>
    <message>
        <source>With %1</source>
        <translation>Con %1</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 files (%2);;All files (*)</source>
        <translation>Archivos de tipo %1 (%2);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Nothing was saved: that file holds a scenario, ruling or battle that would be lost. Pick another name.</source>
        <translation>No se ha guardado nada: ese archivo contiene un escenario, una resolución o una batalla que se perdería. Elige otro nombre.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>New: standard board</source>
        <translation>Nuevo: tablero estándar</translation>
    </message>
    <message>
        <source>New: two boards, one above the other</source>
        <translation>Nuevo: dos tableros, uno sobre otro</translation>
    </message>
    <message>
        <source>New: two boards, side by side</source>
        <translation>Nuevo: dos tableros, uno junto a otro</translation>
    </message>
    <message>
        <source>New: Epic battle</source>
        <translation>Nuevo: batalla Epic</translation>
    </message>
    <message>
        <source>New: Great Battles of History</source>
        <translation>Nuevo: Great Battles of History</translation>
    </message>
    <message>
        <source>Make this Epic</source>
        <translation>Convertir en Epic</translation>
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
        <source>Import a Tiled map…</source>
        <translation>Importar un mapa de Tiled…</translation>
    </message>
    <message>
        <source>Import a roster…</source>
        <translation>Importar una tabla de tropas…</translation>
    </message>
    <message>
        <source>Export the map for Tiled…</source>
        <translation>Exportar el mapa para Tiled…</translation>
    </message>
    <message>
        <source>Export the roster…</source>
        <translation>Exportar la tabla de tropas…</translation>
    </message>
    <message>
        <source>Export the schema for text editors…</source>
        <translation>Exportar el esquema para editores de texto…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>FormPages</name>
    <message>
        <source>Paste a deployment table…</source>
        <translation>Pegar una tabla de despliegue…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>What your box of Ancients holds. A battle that needs more is pointed out at the foot of the window.</source>
        <translation>Lo que contiene su caja de Ancients. Si una batalla necesita más, se indica al pie de la ventana.</translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message>
        <source>Lower: %1</source>
        <translation>Reducir: %1</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Aumentar: %1</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sin fijar</translation>
    </message>
    <message>
        <source>Pick on the map: %1</source>
        <translation>Elegir en el mapa: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (obligatorio)</translation>
    </message>
</context>
<context>
    <name>FormView</name>
    <message>
        <source>Fewer conditions</source>
        <translation>Menos condiciones</translation>
    </message>
    <message>
        <source>More conditions</source>
        <translation>Más condiciones</translation>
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
        <translation>Puntuación de %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>Ir a la mesa</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
</context>
<context>
    <name>Gboh</name>
    <message>
        <source>Pre-shock check for %1, on TQ %2</source>
        <translation>Chequeo previo al choque de %1, con TQ %2</translation>
    </message>
    <message>
        <source>Shock, on column %1</source>
        <translation>Choque, en la columna %1</translation>
    </message>
    <message>
        <source>Shock, with a modifier of %1</source>
        <translation>Choque, con un modificador de %1</translation>
    </message>
    <message>
        <source>Casualty check for %1, who is hit on a 0</source>
        <translation>Chequeo de baja de %1, alcanzado con un 0</translation>
    </message>
    <message>
        <source>%1 is hit: roll for his fate</source>
        <translation>%1 es alcanzado: tire para saber su suerte</translation>
    </message>
    <message>
        <source>Saving roll for %1, on TQ %2</source>
        <translation>Tirada de salvación de %1, con TQ %2</translation>
    </message>
    <message>
        <source>Check for %1, one hit short of TQ %2 in an enemy zone of control</source>
        <translation>Chequeo de %1, a un impacto de su TQ %2 en zona de control enemiga</translation>
    </message>
    <message>
        <source>Check for %1, as routers push through</source>
        <translation>Chequeo de %1, al abrirse paso tropas en desbandada</translation>
    </message>
    <message>
        <source>Check for %1, as the unit beneath them routs</source>
        <translation>Chequeo de %1, al desbandarse la unidad de debajo</translation>
    </message>
    <message>
        <source>%1 must advance. Which further hex do they cover?</source>
        <translation>La unidad de %1 debe avanzar. ¿Qué otro hexágono ocupa?</translation>
    </message>
    <message>
        <source>Check for %1, who wheel in an enemy zone of control</source>
        <translation>Chequeo de %1, por pivotar en zona de control enemiga</translation>
    </message>
    <message>
        <source>%1 tries to rally %2, on %3 or less</source>
        <translation>%1 intenta reagrupar a %2, con %3 o menos</translation>
    </message>
    <message>
        <source>Roll for the hits that %1 come back with</source>
        <translation>Tirada de los impactos con que vuelve la unidad de %1</translation>
    </message>
    <message>
        <source>Where do %1 run to?</source>
        <translation>¿Adónde huye la unidad de %1?</translation>
    </message>
    <message>
        <source>Where do %1 retreat to?</source>
        <translation>¿Adónde se retira la unidad de %1?</translation>
    </message>
    <message>
        <source>Column %1 for %2 against the %3 of %4.</source>
        <translation>Columna %1 para %2 contra %4, por su %3.</translation>
    </message>
    <message>
        <source>Shift %1 for Size.</source>
        <translation>Desplazamiento de %1 por Tamaño.</translation>
    </message>
    <message>
        <source>Shift %1: every defender is in woods or marsh.</source>
        <translation>Desplazamiento de %1: todos los defensores están en bosque o pantano.</translation>
    </message>
    <message>
        <source>Shift %1 for height.</source>
        <translation>Desplazamiento de %1 por altura.</translation>
    </message>
    <message>
        <source>Shift %1 for a depleted unit.</source>
        <translation>Desplazamiento de %1 por una unidad diezmada.</translation>
    </message>
    <message>
        <source>Shift %1: friendly phalanxes cover the flanks.</source>
        <translation>Desplazamiento de %1: falanges amigas cubren los flancos.</translation>
    </message>
    <message>
        <source>The attacker is superior by position, which doubles the defender’s hits.</source>
        <translation>El atacante es superior por posición, lo que duplica los impactos que sufre el defensor.</translation>
    </message>
    <message>
        <source>The attacker’s weapons are superior, which doubles the defender’s hits.</source>
        <translation>Las armas del atacante son superiores, lo que duplica los impactos que sufre el defensor.</translation>
    </message>
    <message>
        <source>The defender’s weapons are superior, which triples the attacker’s hits.</source>
        <translation>Las armas del defensor son superiores, lo que triplica los impactos que sufre el atacante.</translation>
    </message>
    <message>
        <source>Modifier %1 for the charisma of %2.</source>
        <translation>Modificador %1 por el carisma de %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for the death of %2.</source>
        <translation>Modificador %1 por la muerte de %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for hits beyond TQ.</source>
        <translation>Modificador %1 por los impactos que exceden la TQ.</translation>
    </message>
    <message>
        <source>Modifier %1 for having attacked.</source>
        <translation>Modificador %1 por haber atacado.</translation>
    </message>
    <message>
        <source>Modifier %1 for being depleted.</source>
        <translation>Modificador %1 por estar diezmada.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is in woods.</source>
        <translation>Modificador %1: el objetivo está en bosque.</translation>
    </message>
    <message>
        <source>Modifier %1: point-blank into the front of heavy foot.</source>
        <translation>Modificador %1: a bocajarro contra el frente de tropas pesadas a pie.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is heavy foot.</source>
        <translation>Modificador %1: el objetivo es una unidad pesada a pie.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is skirmishers.</source>
        <translation>Modificador %1: el objetivo es una unidad de hostigadores.</translation>
    </message>
    <message>
        <source>Modifier %1 for shooting on the move.</source>
        <translation>Modificador %1 por disparar en movimiento.</translation>
    </message>
    <message>
        <source>Modifier %1 for %2 against the %3 of %4.</source>
        <translation>Modificador %1 para %2 contra %4, por su %3.</translation>
    </message>
    <message>
        <source>Modifier %1 for TQ.</source>
        <translation>Modificador %1 por TQ.</translation>
    </message>
    <message>
        <source>Modifier %1 for Size.</source>
        <translation>Modificador %1 por Tamaño.</translation>
    </message>
    <message>
        <source>Modifier %1 for hits already taken.</source>
        <translation>Modificador %1 por los impactos ya sufridos.</translation>
    </message>
    <message>
        <source>Modifier %1 for the charge.</source>
        <translation>Modificador %1 por la carga.</translation>
    </message>
    <message>
        <source>Modifier %1 for %2.</source>
        <translation>Modificador %1 por %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for pila.</source>
        <translation>Modificador %1 por los pila.</translation>
    </message>
    <message>
        <source>Modifier %1 for charging pikes.</source>
        <translation>Modificador %1 por cargar contra picas.</translation>
    </message>
    <message>
        <source>Modifier %1 from the shock result.</source>
        <translation>Modificador %1 por el resultado del choque.</translation>
    </message>
    <message>
        <source>Simple’s missile table is not known; this one is borrowed from SPQR.</source>
        <translation>No se conoce la tabla de proyectiles de Simple; esta se toma de SPQR.</translation>
    </message>
    <message>
        <source>A roll of %1 or less hits.</source>
        <translation>Se impacta con una tirada de %1 o menos.</translation>
    </message>
    <message>
        <source>One hex beyond range, downhill: only a 0 hits.</source>
        <translation>Un hexágono más allá del alcance, cuesta abajo: solo impacta un 0.</translation>
    </message>
    <message>
        <source>Against skirmishers the attacker’s hits are halved, and at most 1.</source>
        <translation>Contra hostigadores, los impactos que sufre el atacante se reducen a la mitad, y a 1 como máximo.</translation>
    </message>
    <message>
        <source>Light cavalry inflicts half its hits on formed foot.</source>
        <translation>La caballería ligera inflige la mitad de sus impactos a las tropas a pie en formación.</translation>
    </message>
    <message numerus="yes">
        <source>%1 take %n hit(s), making %2 on TQ %3.</source>
        <translation>
            <numerusform>%1: sufre %n impacto y acumula %2, con TQ %3.</numerusform>
            <numerusform>%1: sufre %n impactos y acumula %2, con TQ %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>A %1 misses.</source>
        <translation>Un %1 falla.</translation>
    </message>
    <message>
        <source>%1 are low on missiles, with one shot left.</source>
        <translation>%1: poca munición; le queda un disparo.</translation>
    </message>
    <message>
        <source>%1 have no missiles left.</source>
        <translation>%1: se queda sin munición.</translation>
    </message>
    <message>
        <source>%1 pass, with a %2.</source>
        <translation>%1: supera el chequeo con un %2.</translation>
    </message>
    <message>
        <source>%1 fail, with a %2.</source>
        <translation>%1: falla con un %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 stand, with %n hit(s).</source>
        <translation>
            <numerusform>%1: aguanta, con %n impacto.</numerusform>
            <numerusform>%1: aguanta, con %n impactos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both sides would rout, but %1 hold on with %n hit(s).</source>
        <translation>
            <numerusform>Ambos bandos se desbandarían, pero la unidad de %1 resiste con %n impacto.</numerusform>
            <numerusform>Ambos bandos se desbandarían, pero la unidad de %1 resiste con %n impactos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rout.</source>
        <translation>%1: se desbanda.</translation>
    </message>
    <message>
        <source>%1 run to %2.</source>
        <translation>%1: huye a %2.</translation>
    </message>
    <message>
        <source>%1 have no way out.</source>
        <translation>%1: no tiene escapatoria.</translation>
    </message>
    <message>
        <source>%1 leave the map.</source>
        <translation>%1: sale del mapa.</translation>
    </message>
    <message>
        <source>Eliminated: %1.</source>
        <translation>Se elimina: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 suffers %n rout point(s), making %2.</source>
        <translation>
            <numerusform>%1 sufre %n punto de desbandada y acumula %2.</numerusform>
            <numerusform>%1 sufre %n puntos de desbandada y acumula %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 suffers %n rout point(s), making %2 (the value is borrowed from SPQR).</source>
        <translation>
            <numerusform>%1 sufre %n punto de desbandada y acumula %2 (el valor se toma de SPQR).</numerusform>
            <numerusform>%1 sufre %n puntos de desbandada y acumula %2 (el valor se toma de SPQR).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 advance into %2.</source>
        <translation>%1: avanza a %2.</translation>
    </message>
    <message>
        <source>%1 wheel into %2.</source>
        <translation>%1: pivota hasta %2.</translation>
    </message>
    <message>
        <source>%1 rally, depleted, and may face as they like.</source>
        <translation>La unidad de %1 se reagrupa, diezmada, y puede encararse como quiera.</translation>
    </message>
    <message>
        <source>%1 is caught alone.</source>
        <translation>%1 es sorprendido a solas.</translation>
    </message>
    <message>
        <source>%1 is caught alone. Simple’s rule for this is not known, so the players must settle his fate.</source>
        <translation>%1 es sorprendido a solas. No se conoce la regla de Simple para este caso, así que los jugadores deben decidir su suerte.</translation>
    </message>
    <message>
        <source>%1 is unhurt.</source>
        <translation>%1 sale ileso.</translation>
    </message>
    <message>
        <source>%1 is finished for the turn.</source>
        <translation>%1 queda finalizado por este turno.</translation>
    </message>
    <message>
        <source>%1 is wounded: he is finished for the turn, and his ratings fall by %2.</source>
        <translation>%1 resulta herido: queda finalizado por este turno y sus valores bajan en %2.</translation>
    </message>
    <message>
        <source>No shock attack here can be made by %1.</source>
        <translation>%1: no puede hacer aquí ningún ataque de choque.</translation>
    </message>
    <message>
        <source>%1 have none of the defenders in a front hex.</source>
        <translation>La unidad de %1 no tiene a ninguno de los defensores en un hexágono frontal.</translation>
    </message>
    <message>
        <source>None of the attackers has %1 in a front hex.</source>
        <translation>Ninguno de los atacantes tiene a %1 en un hexágono frontal.</translation>
    </message>
    <message>
        <source>The chart allows no attack by %1 on %2.</source>
        <translation>La tabla no permite el ataque de %1 contra %2.</translation>
    </message>
    <message>
        <source>An attack from both the front and a flank or the rear must name a flank or rear unit first.</source>
        <translation>En un ataque a la vez por el frente y por un flanco o la retaguardia debe designarse primero una unidad del flanco o de la retaguardia.</translation>
    </message>
    <message>
        <source>%1 cannot end their move in that hex.</source>
        <translation>%1: no puede terminar su movimiento en ese hexágono.</translation>
    </message>
    <message>
        <source>No shot can be taken by %1.</source>
        <translation>%1: no puede disparar.</translation>
    </message>
    <message>
        <source>In Simple, pila are not shot; they give a bonus in a charge.</source>
        <translation>En Simple los pila no se disparan; dan una bonificación en la carga.</translation>
    </message>
    <message>
        <source>Only the top unit of a stack shoots, and %1 are underneath.</source>
        <translation>Solo dispara la unidad superior de un apilamiento, y la unidad de %1 está debajo.</translation>
    </message>
    <message>
        <source>Light infantry archers move or shoot, not both.</source>
        <translation>Los arqueros de infantería ligera mueven o disparan, pero no ambas cosas.</translation>
    </message>
    <message numerus="yes">
        <source>It is %n hex(es) to the target, which is out of range for %1.</source>
        <translation>
            <numerusform>El objetivo está a %n hexágono, fuera del alcance de %1.</numerusform>
            <numerusform>El objetivo está a %n hexágonos, fuera del alcance de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shoot through their front or flanks only.</source>
        <translation>La unidad de %1 solo dispara por su frente o sus flancos.</translation>
    </message>
    <message>
        <source>There is no line of sight to %1.</source>
        <translation>No hay línea de visión hasta %1.</translation>
    </message>
    <message>
        <source>Simple has no rallying.</source>
        <translation>En Simple no hay reagrupamiento.</translation>
    </message>
    <message>
        <source>A rally takes a leader and a routed unit of his own army.</source>
        <translation>Para reagrupar hacen falta un líder y una unidad en desbandada de su propio ejército.</translation>
    </message>
    <message>
        <source>%1 are out of the command range of %2.</source>
        <translation>%1: está fuera del radio de mando de %2.</translation>
    </message>
    <message>
        <source>%1 can rally or recover only in clear terrain.</source>
        <translation>La unidad de %1 solo puede reagruparse o recuperarse en terreno despejado.</translation>
    </message>
    <message>
        <source>%1 cannot rally or recover so near to %2.</source>
        <translation>La unidad de %1 no puede reagruparse ni recuperarse tan cerca de %2.</translation>
    </message>
    <message>
        <source>%1 has tried to rally %2 already this turn.</source>
        <translation>%1 ya ha intentado reagrupar a %2 este turno.</translation>
    </message>
    <message>
        <source>Only a unit with hits recovers, and not one that is routed or has just rallied.</source>
        <translation>Solo se recupera una unidad con impactos, y no si está en desbandada o acaba de reagruparse.</translation>
    </message>
    <message>
        <source>Simple’s first edition has no recovery of hits. A scenario can switch it on.</source>
        <translation>En la primera edición de Simple no se recuperan impactos. Un escenario puede permitirlo.</translation>
    </message>
    <message>
        <source>No leader has %1 in his command range.</source>
        <translation>Ningún líder tiene a %1 en su radio de mando.</translation>
    </message>
    <message>
        <source>%1 began the turn in the zone of control of %2, who have not moved.</source>
        <translation>La unidad de %1 empezó el turno en la zona de control de la unidad de %2, que no ha movido.</translation>
    </message>
    <message>
        <source>%1 would not be wholly on the map.</source>
        <translation>%1: no quedaría por completo dentro del mapa.</translation>
    </message>
    <message>
        <source>That takes a number from %1 to %2.</source>
        <translation>Ahí hace falta un número de %1 a %2.</translation>
    </message>
    <message>
        <source>Rout check for %1, on TQ %2</source>
        <translation>Chequeo de desbandada de %1, con TQ %2</translation>
    </message>
    <message>
        <source>Pursuit check for %1, on TQ %2</source>
        <translation>Chequeo de persecución de %1, con TQ %2</translation>
    </message>
    <message>
        <source>Check for %1 after their retreat, on TQ %2</source>
        <translation>Chequeo de %1 tras su retirada, con TQ %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 ride on for up to %n hex(es). Where to?</source>
        <translation>
            <numerusform>%1: sigue cabalgando hasta %n hexágono. ¿Adónde?</numerusform>
            <numerusform>%1: sigue cabalgando hasta %n hexágonos. ¿Adónde?</numerusform>
        </translation>
    </message>
    <message>
        <source>Does an attacker follow up?</source>
        <translation>¿Avanza algún atacante tras el enemigo?</translation>
    </message>
    <message>
        <source>The die shows %1.</source>
        <translation>Sale un %1.</translation>
    </message>
    <message>
        <source>%1 join the shock.</source>
        <translation>%1: se suma al choque.</translation>
    </message>
    <message>
        <source>The type of %1 counts.</source>
        <translation>Cuenta el tipo de %1.</translation>
    </message>
    <message>
        <source>Modifier %1 from the referee.</source>
        <translation>Modificador %1 del árbitro.</translation>
    </message>
    <message>
        <source>Modifier %1 for terrain, from your chart.</source>
        <translation>Modificador %1 por terreno, según su tabla.</translation>
    </message>
    <message>
        <source>%1 advance into %2, and may turn one corner.</source>
        <translation>%1: avanza a %2 y puede girar un vértice.</translation>
    </message>
    <message>
        <source>%1 keep their order with a %2, and may do nothing more this turn.</source>
        <translation>La unidad de %1 mantiene el orden con un %2 y no puede hacer nada más este turno.</translation>
    </message>
    <message>
        <source>%1 fail with a %2, and pursue.</source>
        <translation>%1: falla con un %2 y persigue.</translation>
    </message>
    <message>
        <source>The pursuit carries %1 this far.</source>
        <translation>La persecución lleva a %1 hasta aquí.</translation>
    </message>
    <message>
        <source>%1 pursue off the map, for no rout points. If recalled, they come back within 2 hexes of %2.</source>
        <translation>La unidad de %1 sale del mapa en persecución, sin costar puntos de desbandada. Si se la llama, vuelve a 2 hexágonos o menos de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 recover %n hit(s), leaving %2.</source>
        <translation>
            <numerusform>%1: se recupera de %n impacto y se queda con %2.</numerusform>
            <numerusform>%1: se recupera de %n impactos y se queda con %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one, as %1 could shoot at them.</source>
        <translation>Solo uno, pues la unidad de %1 podría dispararle.</translation>
    </message>
    <message>
        <source>%1 refill their missiles.</source>
        <translation>%1: repone su munición.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>%1 has %2 rout points against a limit of %3, and withdraws.</source>
        <translation>%1 tiene %2 puntos de desbandada, con un límite de %3, y se retira.</translation>
    </message>
    <message>
        <source>Simple’s modifier for this terrain is not known, so none is applied.</source>
        <translation>No se conoce el modificador de Simple para este terreno, así que no se aplica ninguno.</translation>
    </message>
    <message>
        <source>Simple’s terrain costs are not known; these are borrowed from SPQR.</source>
        <translation>No se conocen los costes de terreno de Simple; estos se toman de SPQR.</translation>
    </message>
    <message>
        <source>Simple may force this cavalry to pursue. Its test is not known, so none is made.</source>
        <translation>Simple podría obligar a esta caballería a perseguir. No se conoce su chequeo, así que no se hace ninguno.</translation>
    </message>
    <message>
        <source>Recovery is borrowed from SPQR.</source>
        <translation>La recuperación se toma de SPQR.</translation>
    </message>
    <message>
        <source>Simple’s rule for both armies withdrawing is not known; this one is borrowed from SPQR.</source>
        <translation>No se conoce la regla de Simple para cuando se retiran ambos ejércitos; esta se toma de SPQR.</translation>
    </message>
    <message>
        <source>The Barbarian module’s own rules for %1 are not known; these are borrowed from Roman legions.</source>
        <translation>No se conocen las reglas propias del módulo Barbarian para %1; estas se toman de las legiones romanas.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 %3 of %1.</source>
        <translation>Reconstruido: %2 %3 de %1.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 %3 and %4 %5 of %1.</source>
        <translation>Reconstruido: %2 %3 y %4 %5 de %1.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 at level %3 in %1.</source>
        <translation>Reconstruido: %2 de nivel %3 en %1.</translation>
    </message>
    <message>
        <source>Reconstructed: clear, even ground at %1.</source>
        <translation>Reconstruido: terreno despejado y llano en %1.</translation>
    </message>
    <message>
        <source>The referee turns %1 to face %2.</source>
        <translation>El árbitro encara a %1 hacia %2.</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n hit(s).</source>
        <translation>
            <numerusform>El árbitro deja a %1 con %n impacto.</numerusform>
            <numerusform>El árbitro deja a %1 con %n impactos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee lowers the ratings of %1 by %n point(s).</source>
        <translation>
            <numerusform>El árbitro rebaja los valores de %1 en %n punto.</numerusform>
            <numerusform>El árbitro rebaja los valores de %1 en %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee counts %1 as having just moved.</source>
        <translation>%1: el árbitro considera que acaba de mover.</translation>
    </message>
    <message>
        <source>The referee counts %1 as not having moved.</source>
        <translation>%1: el árbitro considera que no ha movido.</translation>
    </message>
    <message>
        <source>The referee puts %1 on top.</source>
        <translation>El árbitro pone encima a %1.</translation>
    </message>
    <message>
        <source>The referee corrects %1: %2 %3.</source>
        <translation>El árbitro corrige %1: %2 %3.</translation>
    </message>
    <message>
        <source>The referee corrects %1: %2 at level %3.</source>
        <translation>El árbitro corrige %1: %2 de nivel %3.</translation>
    </message>
    <message>
        <source>The referee corrects a cell of the chart “%1” to %2.</source>
        <translation>El árbitro cambia a %2 una casilla de la tabla «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n rout point(s).</source>
        <translation>
            <numerusform>El árbitro deja a %1 con %n punto de desbandada.</numerusform>
            <numerusform>El árbitro deja a %1 con %n puntos de desbandada.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take %2 off the map.</source>
        <translation>%1: quite del mapa a %2.</translation>
    </message>
    <message>
        <source>%1: take the hits off %2.</source>
        <translation>%1: quite los impactos a %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the ratings of %2 are now %n point(s) lower.</source>
        <translation>
            <numerusform>%1: los valores de %2 quedan rebajados en %n punto.</numerusform>
            <numerusform>%1: los valores de %2 quedan rebajados en %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: mark %2 as %3.</source>
        <translation>%1: ponga a %2 la marca «%3».</translation>
    </message>
    <message>
        <source>%1: %2 no longer count as %3.</source>
        <translation>%1: quite a %2 la marca «%3».</translation>
    </message>
    <message>
        <source>%1: turn %2 to face %3.</source>
        <translation>%1: encare a %2 hacia %3.</translation>
    </message>
    <message>
        <source>%1: turn %2 toward your own edge.</source>
        <translation>%1: encare a %2 hacia su propio borde.</translation>
    </message>
    <message>
        <source>%1: your rout points stand at %2.</source>
        <translation>%1: su total de puntos de desbandada es %2.</translation>
    </message>
    <message>
        <source>The referee takes %1 off the map, for no rout points.</source>
        <translation>El árbitro quita del mapa a %1, sin puntos de desbandada.</translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es), to %3.</source>
        <translation>
            <numerusform>%1: mueva a %2 %n hexágono, hasta %3.</numerusform>
            <numerusform>%1: mueva a %2 %n hexágonos, hasta %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es), to %3 and %4.</source>
        <translation>
            <numerusform>%1: mueva a %2 %n hexágono, hasta %3 y %4.</numerusform>
            <numerusform>%1: mueva a %2 %n hexágonos, hasta %3 y %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es).</source>
        <translation>
            <numerusform>%1: mueva a %2 %n hexágono.</numerusform>
            <numerusform>%1: mueva a %2 %n hexágonos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 run toward their own edge.</source>
        <translation>%1: huye hacia su propio borde.</translation>
    </message>
    <message>
        <source>%1 advance.</source>
        <translation>%1: avanza.</translation>
    </message>
    <message>
        <source>%1 advance, and may turn one corner.</source>
        <translation>%1: avanza y puede girar un vértice.</translation>
    </message>
    <message>
        <source>%1 wheel in.</source>
        <translation>%1: entra pivotando.</translation>
    </message>
    <message>
        <source>%1 is at its limit, and withdraws when the turn ends.</source>
        <translation>%1 ha llegado a su límite y se retira al terminar el turno.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n routed unit(s), which will run on when the turn ends.</source>
        <translation>
            <numerusform>%1 tiene %n unidad en desbandada, que seguirá huyendo al terminar el turno.</numerusform>
            <numerusform>%1 tiene %n unidades en desbandada, que seguirán huyendo al terminar el turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may set up “%2” anywhere in its outlined zone.</source>
        <translation>%1 puede desplegar «%2» en cualquier lugar de su zona resaltada.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n piece(s) of “%2” outside their set-up zone.</source>
        <translation>
            <numerusform>%1 tiene %n pieza de «%2» fuera de su zona de despliegue.</numerusform>
            <numerusform>%1 tiene %n piezas de «%2» fuera de su zona de despliegue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hand out %n hit(s) as their owner pleases. Who takes the next?</source>
        <translation>
            <numerusform>La unidad de %1 asigna %n impacto como quiera su dueño. ¿Quién sufre el siguiente?</numerusform>
            <numerusform>La unidad de %1 reparte %n impactos como quiera su dueño. ¿Quién sufre el siguiente?</numerusform>
        </translation>
    </message>
    <message>
        <source>The modifiers come to %1, which makes it %2.</source>
        <translation>Los modificadores suman %1, lo que da %2.</translation>
    </message>
    <message>
        <source>Row %1 gives hits of %2 to the attacker and %3 to the defender.</source>
        <translation>En la fila %1, los impactos son %2 al atacante y %3 al defensor.</translation>
    </message>
    <message numerus="yes">
        <source>%1: mark %2 with %n hit(s) in all.</source>
        <translation>
            <numerusform>%1: marque a %2 con %n impacto en total.</numerusform>
            <numerusform>%1: marque a %2 con %n impactos en total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your line of %n unit(s) now stands from %2 to %3.</source>
        <translation>
            <numerusform>%1: su línea de %n unidad va ahora de %2 a %3.</numerusform>
            <numerusform>%1: su línea de %n unidades va ahora de %2 a %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take off the map</source>
        <translation>Quitar del mapa</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) in all</source>
        <translation>
            <numerusform>%n impacto en total</numerusform>
            <numerusform>%n impactos en total</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the hits off</source>
        <translation>Quitar los impactos</translation>
    </message>
    <message numerus="yes">
        <source>Ratings %n point(s) lower</source>
        <translation>
            <numerusform>Valores %n punto más bajos</numerusform>
            <numerusform>Valores %n puntos más bajos</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark as %3</source>
        <translation>Marcar «%3»</translation>
    </message>
    <message>
        <source>No longer %3</source>
        <translation>Quitar «%3»</translation>
    </message>
    <message>
        <source>Turn to face %3</source>
        <translation>Encarar hacia %3</translation>
    </message>
    <message>
        <source>Turn toward your own edge</source>
        <translation>Encarar hacia su borde</translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es), to %3</source>
        <translation>
            <numerusform>Mover %n hexágono, hasta %3</numerusform>
            <numerusform>Mover %n hexágonos, hasta %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es), to %3 and %4</source>
        <translation>
            <numerusform>Mover %n hexágono, hasta %3 y %4</numerusform>
            <numerusform>Mover %n hexágonos, hasta %3 y %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es)</source>
        <translation>
            <numerusform>Mover %n hexágono</numerusform>
            <numerusform>Mover %n hexágonos</numerusform>
        </translation>
    </message>
    <message>
        <source>Modifier %1 for African elephants against Indian ones.</source>
        <translation>Modificador %1 por elefantes africanos contra indios.</translation>
    </message>
    <message>
        <source>Only an unmodified 0 puts a lone leader at risk.</source>
        <translation>Solo un 0 sin modificar pone en peligro a un líder aislado.</translation>
    </message>
    <message>
        <source>%1 will not attack the front of elephants.</source>
        <translation>%1: no se ataca a los elefantes de frente.</translation>
    </message>
    <message>
        <source>TQ check for %1 (TQ %2), to close ranks</source>
        <translation>Chequeo de TQ de %1 (TQ %2) para cerrar filas</translation>
    </message>
    <message>
        <source>Where do %1 come out?</source>
        <translation>¿Por dónde salen %1?</translation>
    </message>
    <message>
        <source>Do %1 let the elephants through?</source>
        <translation>%1: ¿dejar pasar a los elefantes?</translation>
    </message>
    <message>
        <source>Do %1 withdraw before the rampage?</source>
        <translation>%1: ¿repliegue ante la estampida?</translation>
    </message>
    <message>
        <source>Rampage of %1: roll %2 of at most 4</source>
        <translation>Estampida de %1: tirada %2 de 4 como máximo</translation>
    </message>
    <message>
        <source>%1 pass through to %2.</source>
        <translation>%1: paso hasta %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for opening ranks.</source>
        <translation>Modificador %1 por abrir las filas.</translation>
    </message>
    <message>
        <source>%1 open their ranks.</source>
        <translation>%1: se abren las filas.</translation>
    </message>
    <message>
        <source>With its ranks open the defender takes half the hits, rounded down, and the elephants one fewer.</source>
        <translation>Con las filas abiertas, el defensor recibe la mitad de los impactos, redondeando a la baja, y los elefantes uno menos.</translation>
    </message>
    <message>
        <source>If so, they add 1 to their pre-shock roll and take half the shock’s hits. The elephants take one hit fewer, and come out behind them.</source>
        <translation>En tal caso, suman 1 a su tirada previa al choque y reciben la mitad de los impactos. Los elefantes reciben un impacto menos y salen a su espalda.</translation>
    </message>
    <message>
        <source>%1 are killed by their drivers.</source>
        <translation>%1: sus cornacas los matan.</translation>
    </message>
    <message>
        <source>1 to 6 name a hexside, clockwise from 1 to the %1. On a 0 they head for the nearest friend.</source>
        <translation>Del 1 al 6 indican un lado del hexágono, en sentido horario desde el 1 (%1). Con un 0 van hacia la unidad amiga más cercana.</translation>
    </message>
    <message>
        <source>The rampage of %1 is over: it has had four rolls, or no unit is within 7 hexes.</source>
        <translation>La estampida de %1 termina: ha habido cuatro tiradas o no hay ninguna unidad a 7 hexágonos o menos.</translation>
    </message>
    <message>
        <source>On 7 to 9 they run straight away from the unit that routed them.</source>
        <translation>Con 7 a 9 se alejan en línea recta de la unidad que los puso en fuga.</translation>
    </message>
    <message>
        <source>On 7 to 9 their drivers kill them.</source>
        <translation>Con 7 a 9 sus cornacas los matan.</translation>
    </message>
    <message>
        <source>%1 rampage into %2.</source>
        <translation>%1: estampida hasta %2.</translation>
    </message>
    <message>
        <source>%1 cannot let the attacker through. That takes one unit of foot with an empty rear hex, charged in front by one elephant unit.</source>
        <translation>%1: no se puede dejar pasar al atacante. Hace falta una unidad de infantería con un hexágono de retaguardia libre, cargada de frente por una unidad de elefantes.</translation>
    </message>
    <message>
        <source>%1 run into %2 (%3).</source>
        <translation>%1: embestida contra %2 (%3).</translation>
    </message>
    <message>
        <source>%1 shy at the elephants: 2 hits for each hex beside them.</source>
        <translation>%1: los caballos se espantan ante los elefantes, 2 impactos por cada hexágono junto a ellos.</translation>
    </message>
    <message>
        <source>%1 cannot get away, and is trampled.</source>
        <translation>%1 no puede escapar y muere aplastado.</translation>
    </message>
    <message>
        <source>Modifier %1 for elephants against the front of heavy foot.</source>
        <translation>Modificador %1 por elefantes contra el frente de infantería pesada.</translation>
    </message>
    <message>
        <source>%1 have made a pursuit check, and may not move, shoot or attack again this turn.</source>
        <translation>%1: tras el chequeo de persecución no se puede mover, disparar ni atacar de nuevo este turno.</translation>
    </message>
    <message>
        <source>Which cavalry makes the pursuit check?</source>
        <translation>¿Qué caballería hace el chequeo de persecución?</translation>
    </message>
    <message>
        <source>%1 must advance. Into which hex?</source>
        <translation>%1: el avance es obligatorio. ¿A qué hexágono?</translation>
    </message>
    <message>
        <source>The screen of %1 shoots at %2</source>
        <translation>La pantalla de %1 dispara a %2</translation>
    </message>
    <message>
        <source>A leader’s elephant is lost on a 0. After the first roll, 7 to 9 calms it.</source>
        <translation>El elefante de un líder se pierde con un 0. Tras la primera tirada, de 7 a 9 lo calma.</translation>
    </message>
    <message>
        <source>%1 are set to move, and cannot shoot.</source>
        <translation>%1: está en modo de marcha y no puede disparar.</translation>
    </message>
    <message>
        <source>The attacker is superior by position, which triples the hits of a double-depth phalanx.</source>
        <translation>El atacante es superior por posición, lo que triplica los impactos de una falange de doble fondo.</translation>
    </message>
    <message>
        <source>Modifier %1 for double depth.</source>
        <translation>Modificador %1 por doble fondo.</translation>
    </message>
    <message>
        <source>Modifier %1 for facing a double-depth phalanx.</source>
        <translation>Modificador %1 por enfrentarse a una falange de doble fondo.</translation>
    </message>
    <message>
        <source>Modifier %1 for having routed foot.</source>
        <translation>Modificador %1 por haber desbandado a infantería.</translation>
    </message>
    <message>
        <source>%1 are set to move.</source>
        <translation>%1: pasa al modo de marcha.</translation>
    </message>
    <message>
        <source>Both phalanxes rout, each to hexes of its own.</source>
        <translation>Ambas falanges se desbandan, cada una a hexágonos propios.</translation>
    </message>
    <message>
        <source>The hits beyond the TQ of %1 fall on the leader’s elephant.</source>
        <translation>%1: los impactos que superan su TQ recaen en el elefante del líder.</translation>
    </message>
    <message>
        <source>The screen of %1 is low on missiles, with one shot left.</source>
        <translation>%1: a la pantalla le queda un disparo.</translation>
    </message>
    <message>
        <source>The screen of %1 has no missiles left.</source>
        <translation>%1: la pantalla se queda sin munición.</translation>
    </message>
    <message>
        <source>%1 are engaged.</source>
        <translation>%1: queda trabada.</translation>
    </message>
    <message>
        <source>That takes elephants, other than a leader’s, beside enemy cavalry.</source>
        <translation>Hacen falta elefantes, que no sean el de un líder, junto a caballería enemiga.</translation>
    </message>
    <message>
        <source>No shot is made by or at %1, who are engaged.</source>
        <translation>%1: una unidad trabada no dispara ni recibe disparos.</translation>
    </message>
    <message>
        <source>%1 does not command %2.</source>
        <translation>%1 no manda a la unidad de %2.</translation>
    </message>
    <message>
        <source>%1 do not move and attack until their army has half the rout points at which it withdraws.</source>
        <translation>%1: no se mueve y ataca hasta que su ejército tenga la mitad de los puntos de desbandada con que se retira.</translation>
    </message>
    <message>
        <source>An elephant’s screen shoots in reaction only.</source>
        <translation>La pantalla de un elefante solo dispara como reacción.</translation>
    </message>
    <message>
        <source>Check for %1, who cannot get away from the elephants, on TQ %2</source>
        <translation>Chequeo de %1, que no puede apartarse de los elefantes, con TQ %2</translation>
    </message>
    <message>
        <source>Pursuit check for %1, who pursue on more than %2</source>
        <translation>Chequeo de persecución de %1: persigue con más de %2</translation>
    </message>
    <message>
        <source>%1 have lost their rider, and rampage on 7 to 9</source>
        <translation>%1: su jinete ha caído; estampida con 7 a 9</translation>
    </message>
    <message>
        <source>%1 cannot shock, and must fall back. Where to?</source>
        <translation>%1: no puede atacar y debe retroceder. ¿Adónde?</translation>
    </message>
    <message>
        <source>Modifier %1 for Numidians.</source>
        <translation>Modificador %1 por ser númidas.</translation>
    </message>
    <message>
        <source>Modifier %1 in an enemy zone of control.</source>
        <translation>Modificador %1 en zona de control enemiga.</translation>
    </message>
    <message>
        <source>%1 must withdraw from the elephants.</source>
        <translation>%1: debe replegarse ante los elefantes.</translation>
    </message>
    <message>
        <source>%1 are led off the field.</source>
        <translation>%1: se retira del campo.</translation>
    </message>
    <message>
        <source>%1 break off, and fall back to %2.</source>
        <translation>%1: se destraba y retrocede a %2.</translation>
    </message>
    <message>
        <source>%1 come next to %2.</source>
        <translation>%1: llega junto a %2.</translation>
    </message>
    <message>
        <source>%1 are set to shoot.</source>
        <translation>%1: pasa al modo de tiro.</translation>
    </message>
    <message>
        <source>%1 (unconfirmed).</source>
        <translation>%1 (sin confirmar).</translation>
    </message>
    <message>
        <source>Hits are shared evenly, the odd one to the named unit.</source>
        <translation>Los impactos se reparten por igual, y el sobrante va a la unidad designada.</translation>
    </message>
    <message>
        <source>The hits of %1 have reached their TQ, which routs them.</source>
        <translation>Los impactos de la unidad de %1 han alcanzado su TQ, por lo que se desbanda.</translation>
    </message>
    <message>
        <source>%1 rout, and do not come back.</source>
        <translation>%1: se desbanda y no vuelve.</translation>
    </message>
    <message>
        <source>%1 flip to their reduced side, shed their hits and retreat.</source>
        <translation>La unidad de %1 pasa a su cara reducida, se quita los impactos y se retira.</translation>
    </message>
    <message>
        <source>%1 have nowhere to retreat, and rout.</source>
        <translation>La unidad de %1 no tiene adónde retirarse y se desbanda.</translation>
    </message>
    <message>
        <source>Only cavalry, skirmishers and light infantry retreat before shock, and only from slower attackers.</source>
        <translation>Solo la caballería, los hostigadores y la infantería ligera se retiran antes del choque, y solo ante atacantes más lentos.</translation>
    </message>
    <message numerus="yes">
        <source>%1 retreat before the shock, to %2, with %n movement point(s).</source>
        <translation>
            <numerusform>%1: se retira antes del choque a %2, con %n punto de movimiento.</numerusform>
            <numerusform>%1: se retira antes del choque a %2, con %n puntos de movimiento.</numerusform>
        </translation>
    </message>
    <message>
        <source>Above its TQ a unit routs, and otherwise it retreats.</source>
        <translation>Por encima de su TQ, la unidad se desbanda; si no, se retira.</translation>
    </message>
    <message>
        <source>Pick a unit, then its target. To rally, pick the leader, then the routed unit.</source>
        <translation>Elija una unidad y luego su objetivo. Para reagrupar, el líder y luego la unidad en desbandada.</translation>
    </message>
</context>
<context>
    <name>GbohAid</name>
    <message>
        <source>Player aid</source>
        <translation>Hoja de ayuda</translation>
    </message>
    <message>
        <source>Seizure attempts, in Simple:</source>
        <translation>Intentos de robo de turno, en Simple:</translation>
    </message>
    <message>
        <source>Your attacks</source>
        <translation>Sus ataques</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>contra %1</translation>
    </message>
    <message>
        <source>SPQR
Simple</source>
        <translation>SPQR
Simple</translation>
    </message>
    <message>
        <source>SPQR: the base column from the front, a flank and the rear, and who is superior in a frontal attack (AS the attacker; DS the defender; DSm unless he is out of missiles). Simple: the modifier from the front, and from a flank or the rear.</source>
        <translation>SPQR: la columna base por el frente, un flanco y la retaguardia, y quién es superior en un ataque frontal (AS, el atacante; DS, el defensor; DSm, salvo que esté sin munición). Simple: el modificador por el frente, y por un flanco o la retaguardia.</translation>
    </message>
    <message>
        <source>Missiles: highest roll that hits</source>
        <translation>Proyectiles: tirada más alta que impacta</translation>
    </message>
    <message>
        <source>Range 1</source>
        <translation>Distancia 1</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>MP</source>
        <translation>PM</translation>
    </message>
    <message>
        <source>Hits: PH, HI</source>
        <translation>Impactos: PH, HI</translation>
    </message>
    <message>
        <source>Other foot</source>
        <translation>Otros a pie</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Caballería</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>infranqueable</translation>
    </message>
    <message>
        <source>Missiles and terrain are SPQR’s. Simple has charts of its own, which we could not establish.</source>
        <translation>Los proyectiles y el terreno son los de SPQR. Simple tiene tablas propias, que no hemos podido determinar.</translation>
    </message>
    <message>
        <source>A star marks a figure that you have corrected.</source>
        <translation>Un asterisco señala una cifra que has corregido.</translation>
    </message>
    <message>
        <source>Special units, in SPQR</source>
        <translation>Unidades especiales, en SPQR</translation>
    </message>
</context>
<context>
    <name>GbohCaptions</name>
    <message>
        <source>One to %1</source>
        <translation>Uno a %1</translation>
    </message>
    <message>
        <source>Share them evenly</source>
        <translation>Repartir por igual</translation>
    </message>
    <message>
        <source>Shock %1</source>
        <translation>Choque contra %1</translation>
    </message>
    <message>
        <source>Shoot at %1</source>
        <translation>Disparar a %1</translation>
    </message>
    <message>
        <source>%1 rallies %2</source>
        <translation>%1 reagrupa a %2</translation>
    </message>
    <message>
        <source>Recover hits</source>
        <translation>Quitar impactos</translation>
    </message>
    <message>
        <source>%1 attack too</source>
        <translation>%1: atacar también</translation>
    </message>
    <message>
        <source>%1 are attacked too</source>
        <translation>Atacar también a %1</translation>
    </message>
    <message>
        <source>Count the type of %1</source>
        <translation>Contar el tipo de %1</translation>
    </message>
    <message>
        <source>%1 retreat before the shock</source>
        <translation>%1: retirarse antes del choque</translation>
    </message>
    <message>
        <source>Off the map: eliminated</source>
        <translation>Fuera del mapa: eliminada</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Off the map</source>
        <translation>Fuera del mapa</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Terminar el turno</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n rout point(s)</source>
        <translation>
            <numerusform>%1 de %n pto. de desbandada</numerusform>
            <numerusform>%1 de %n ptos. de desbandada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rout point(s)</source>
        <translation>
            <numerusform>%n pto. de desbandada</numerusform>
            <numerusform>%n ptos. de desbandada</numerusform>
        </translation>
    </message>
    <message>
        <source>Retreats %1</source>
        <translation>Se retira al %1</translation>
    </message>
    <message>
        <source>%1, turn %2</source>
        <translation>%1, turno %2</translation>
    </message>
    <message>
        <source>%1 of the %2.</source>
        <translation>%1 de %2.</translation>
    </message>
    <message>
        <source>Formation: %1.</source>
        <translation>Formación: %1.</translation>
    </message>
    <message>
        <source>Its counter says %1.</source>
        <translation>Su ficha dice %1.</translation>
    </message>
    <message>
        <source>Missile: %1, range %2.</source>
        <translation>Proyectil: %1, alcance %2.</translation>
    </message>
    <message>
        <source>It counts as TQ %1 now.</source>
        <translation>Ahora cuenta como TQ %1.</translation>
    </message>
    <message>
        <source>It has a reduced side.</source>
        <translation>Tiene cara reducida.</translation>
    </message>
    <message>
        <source>Overall commander.</source>
        <translation>Comandante en jefe.</translation>
    </message>
    <message>
        <source>Heroic.</source>
        <translation>Heroico.</translation>
    </message>
    <message>
        <source>Seizure attempts: %1.</source>
        <translation>Intentos de robo de turno: %1.</translation>
    </message>
    <message>
        <source>Rout points if lost: %1.</source>
        <translation>Puntos de desbandada si se pierde: %1.</translation>
    </message>
    <message>
        <source>A value with a question mark is reconstructed: correct it, or press it if it is right.</source>
        <translation>Un valor con interrogación es reconstruido: corríjalo, o púlselo si es correcto.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Munición</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>agotada</translation>
    </message>
    <message>
        <source>low</source>
        <translation>poca</translation>
    </message>
    <message>
        <source>full</source>
        <translation>completa</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>baja</translation>
    </message>
    <message>
        <source>off the map</source>
        <translation>fuera del mapa</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, nivel %2</translation>
    </message>
    <message numerus="yes">
        <source>TQ %1, Size %2, MA %3, %n hit(s)</source>
        <translation>
            <numerusform>TQ %1, Tamaño %2, MA %3, %n impacto</numerusform>
            <numerusform>TQ %1, Tamaño %2, MA %3, %n impactos</numerusform>
        </translation>
    </message>
    <message>
        <source>Initiative %1, range %2</source>
        <translation>Iniciativa %1, radio %2</translation>
    </message>
    <message>
        <source>Let them through</source>
        <translation>Dejar pasar</translation>
    </message>
    <message>
        <source>%1 withdraw</source>
        <translation>%1: replegarse</translation>
    </message>
    <message>
        <source>%1 slips away</source>
        <translation>%1 se escabulle</translation>
    </message>
    <message>
        <source>Stand firm</source>
        <translation>Mantenerse firme</translation>
    </message>
    <message>
        <source>The screen of %1 shoots at %2</source>
        <translation>La pantalla de %1 dispara a %2</translation>
    </message>
    <message>
        <source>They have just come next to %1</source>
        <translation>Acaban de llegar junto a %1</translation>
    </message>
    <message>
        <source>Fall back to %1</source>
        <translation>Retroceder a %1</translation>
    </message>
    <message>
        <source>Set to shoot</source>
        <translation>Pasar al modo de tiro</translation>
    </message>
    <message>
        <source>Set to move</source>
        <translation>Pasar al modo de marcha</translation>
    </message>
    <message>
        <source>Its screen of archers shoots in reaction only.</source>
        <translation>Su pantalla de arqueros solo dispara como reacción.</translation>
    </message>
    <message>
        <source>%1 rides an elephant, which goes wherever he does.</source>
        <translation>%1 monta un elefante, que va adonde él vaya.</translation>
    </message>
    <message>
        <source>Rank: %1.</source>
        <translation>Rango: %1.</translation>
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
        <translation>La línea de visión está despejada.</translation>
    </message>
    <message>
        <source>The line of sight is blocked at %1.</source>
        <translation>La línea de visión está bloqueada en %1.</translation>
    </message>
</context>
<context>
    <name>GbohOverrideControls</name>
    <message>
        <source>Wounds %1</source>
        <translation>Heridas %1</translation>
    </message>
    <message>
        <source>Eliminate</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Remove, for no points</source>
        <translation>Quitar, sin puntos</translation>
    </message>
    <message>
        <source>Shoots on the move</source>
        <translation>Dispara en movimiento</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>A la carga</translation>
    </message>
    <message>
        <source>%1 charging</source>
        <translation>%1 a la carga</translation>
    </message>
    <message>
        <source>Extra modifier %1</source>
        <translation>Modificador extra %1</translation>
    </message>
    <message>
        <source>%1: bring on %2</source>
        <translation>%1: hacer entrar a %2</translation>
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
        <translation>Impactos %1</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a dcha.</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a izda.</translation>
    </message>
    <message>
        <source>Just moved</source>
        <translation>Recién movida</translation>
    </message>
    <message>
        <source>Missiles: full</source>
        <translation>Munición: completa</translation>
    </message>
    <message>
        <source>Missiles: low</source>
        <translation>Munición: poca</translation>
    </message>
    <message>
        <source>Missiles: none</source>
        <translation>Munición: agotada</translation>
    </message>
    <message>
        <source>Put on top</source>
        <translation>Poner encima</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
</context>
<context>
    <name>GbohTurn</name>
    <message>
        <source>Drag pieces to their places in the outlined zones, then begin.</source>
        <translation>Arrastre las piezas a sus puestos en las zonas resaltadas y empiece.</translation>
    </message>
    <message>
        <source>The scenario does not say who starts. Agree, or let the higher roll decide.</source>
        <translation>El escenario no dice quién empieza. Acuérdenlo, o que decida la tirada más alta.</translation>
    </message>
    <message>
        <source>Set up: %1.</source>
        <translation>Se despliega: %1.</translation>
    </message>
    <message>
        <source>The scenario fixes the place of %1. Shift and drag to overrule it.</source>
        <translation>El escenario fija la posición de %1. Arrastre con Mayús para forzarlo.</translation>
    </message>
    <message>
        <source>%2 is outside the set-up zone of %1.</source>
        <translation>%2 está fuera de la zona de despliegue de %1.</translation>
    </message>
    <message>
        <source>Both sides have a leader of initiative %2. %1 rolls, and the higher die goes first.</source>
        <translation>Ambos bandos tienen un líder de iniciativa %2. Tira %1, y el dado más alto va primero.</translation>
    </message>
    <message>
        <source>Both commanders are elite. %1 rolls, and adds %2.</source>
        <translation>Ambos comandantes son de élite. Tira %1 y suma %2.</translation>
    </message>
    <message>
        <source>%1 is elite, and may open the turn with one early orders phase.</source>
        <translation>%1 es de élite y puede abrir el turno con una fase de órdenes adelantada.</translation>
    </message>
    <message>
        <source>%1 is due, with initiative %3.</source>
        <translation>Le toca a %1, con iniciativa %3.</translation>
    </message>
    <message>
        <source>Which leader of initiative %3 goes next for %2?</source>
        <translation>¿Qué líder de iniciativa %3 de %2 actúa ahora?</translation>
    </message>
    <message>
        <source>Every leader is finished. Routers run and missiles refill, and then each army checks for withdrawal.</source>
        <translation>Todos los líderes han finalizado. Las unidades en desbandada huyen, se repone la munición y luego cada ejército comprueba si se retira.</translation>
    </message>
    <message>
        <source>%1 trumps on %2 or less</source>
        <translation>%1 se anticipa con %2 o menos</translation>
    </message>
    <message>
        <source>Does %1 try to trump %2?</source>
        <translation>¿Intenta %1 anticiparse a %2?</translation>
    </message>
    <message>
        <source>%1 keeps his momentum on %2 or less</source>
        <translation>%1 conserva el impulso con %2 o menos</translation>
    </message>
    <message>
        <source>A 9 for momentum is rolled again</source>
        <translation>Tras un 9 en la tirada de impulso se tira de nuevo</translation>
    </message>
    <message>
        <source>A tie: neither has an early phase.</source>
        <translation>Empate: ninguno tiene fase adelantada.</translation>
    </message>
    <message>
        <source>A tie: both roll again.</source>
        <translation>Empate: ambos vuelven a tirar.</translation>
    </message>
    <message>
        <source>%1 goes first.</source>
        <translation>%1 va primero.</translation>
    </message>
    <message>
        <source>%1 gives orders.</source>
        <translation>%1 da órdenes.</translation>
    </message>
    <message>
        <source>%1 trumps.</source>
        <translation>%1 se anticipa.</translation>
    </message>
    <message>
        <source>%1 is bypassed, and will have no momentum.</source>
        <translation>%1 queda postergado y no tendrá impulso.</translation>
    </message>
    <message>
        <source>%1 waits to be freed from the enemy’s zone of control.</source>
        <translation>%1 espera a quedar libre de la zona de control enemiga.</translation>
    </message>
    <message>
        <source>%1 keeps his momentum.</source>
        <translation>%1 conserva el impulso.</translation>
    </message>
    <message>
        <source>%1 may activate any one leader, even one who is finished.</source>
        <translation>%1 puede activar a un líder cualquiera, aunque esté finalizado.</translation>
    </message>
    <message>
        <source>Nothing more comes of it.</source>
        <translation>No hay más consecuencias.</translation>
    </message>
    <message>
        <source>No one else is activated this turn.</source>
        <translation>Nadie más se activa este turno.</translation>
    </message>
    <message>
        <source>%1 has a withdrawal pre-arranged.</source>
        <translation>%1 tiene un repliegue planificado.</translation>
    </message>
    <message>
        <source>The pre-arranged withdrawal finishes %1, and limits the overall commander to two phases.</source>
        <translation>El repliegue planificado deja finalizado a %1 y limita al comandante en jefe a dos fases.</translation>
    </message>
    <message>
        <source>It is not that leader’s turn. The lowest initiative goes first.</source>
        <translation>No le toca a ese líder. La iniciativa más baja va primero.</translation>
    </message>
    <message>
        <source>A trump takes a waiting leader who outranks his friend in initiative, or at least matches his enemy. A side tries once in an activation.</source>
        <translation>Para anticiparse hace falta un líder en espera que supere en iniciativa al líder amigo, o que al menos iguale al enemigo. Cada bando lo intenta una vez por activación.</translation>
    </message>
    <message>
        <source>%1 has trumped, and must give at least one order.</source>
        <translation>%1 se ha anticipado y debe dar al menos una orden.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n order(s) left. Drag a unit, or click it and then a hex or a target.</source>
        <translation>
            <numerusform>A %1 le queda %n orden. Arrastre una unidad, o haga clic en ella y luego en un hexágono o un objetivo.</numerusform>
            <numerusform>A %1 le quedan %n órdenes. Arrastre una unidad, o haga clic en ella y luego en un hexágono o un objetivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line command by %1. Drag any unit to move the whole line, or click one to move it alone or shoot.</source>
        <translation>Orden de línea de %1. Arrastre cualquier unidad para mover toda la línea, o haga clic en una para moverla sola o disparar.</translation>
    </message>
    <message>
        <source>%1 may give a line command on %2 or less</source>
        <translation>%1 puede dar una orden de línea con %2 o menos</translation>
    </message>
    <message>
        <source>Modifier %1: part of the line is in an enemy zone of control.</source>
        <translation>Modificador %1: parte de la línea está en zona de control enemiga.</translation>
    </message>
    <message numerus="yes">
        <source>%1 commands a line of %n unit(s), with %2.</source>
        <translation>
            <numerusform>%1 manda una línea de %n unidad, que incluye a %2.</numerusform>
            <numerusform>%1 manda una línea de %n unidades, que incluye a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gives no line command in this phase, but may give individual orders.</source>
        <translation>%1 no da ninguna orden de línea en esta fase, pero puede dar órdenes individuales.</translation>
    </message>
    <message>
        <source>%1 go on top.</source>
        <translation>%1: pasa arriba.</translation>
    </message>
    <message>
        <source>%1 stays where he is when his unit moves.</source>
        <translation>%1 se queda donde está cuando su unidad mueve.</translation>
    </message>
    <message>
        <source>%1 goes along when his unit moves.</source>
        <translation>%1 acompaña a su unidad cuando mueve.</translation>
    </message>
    <message>
        <source>%1 are recalled, and come back.</source>
        <translation>%1: acude a la llamada y vuelve.</translation>
    </message>
    <message>
        <source>A replacement for %1 joins %2, and is finished for the turn.</source>
        <translation>Un sustituto de %1 se une a %2 y queda finalizado por este turno.</translation>
    </message>
    <message>
        <source>A replacement’s ratings are not known; the scenario gives him initiative %1 and range %2.</source>
        <translation>No se conocen los valores de un sustituto; el escenario le da iniciativa %1 y radio %2.</translation>
    </message>
    <message>
        <source>%1 is in an enemy zone of control. He gives no orders, but units in his range may still attack.</source>
        <translation>%1 está en zona de control enemiga. No da órdenes, pero las unidades en su radio aún pueden atacar.</translation>
    </message>
    <message>
        <source>%1 has no orders left.</source>
        <translation>A %1 no le quedan órdenes.</translation>
    </message>
    <message>
        <source>That takes two orders, and %1 has only one left.</source>
        <translation>Eso requiere dos órdenes, y a %1 solo le queda una.</translation>
    </message>
    <message>
        <source>The line command does not take in %1, and a leader gives no individual orders besides.</source>
        <translation>La orden de línea no incluye a %1, y un líder no da además órdenes individuales.</translation>
    </message>
    <message>
        <source>Only the overall commander can order that.</source>
        <translation>Solo el comandante en jefe puede ordenar eso.</translation>
    </message>
    <message>
        <source>%1 must end within range of the line.</source>
        <translation>%1 debe terminar con la línea dentro de su radio.</translation>
    </message>
    <message>
        <source>%1 has given individual orders, or all his line commands.</source>
        <translation>%1 ya ha dado órdenes individuales, o todas sus órdenes de línea.</translation>
    </message>
    <message>
        <source>%1 cannot command a line from an enemy zone of control.</source>
        <translation>%1 no puede mandar una línea desde una zona de control enemiga.</translation>
    </message>
    <message>
        <source>%1 may give no line command in this phase.</source>
        <translation>%1 no puede dar ninguna orden de línea en esta fase.</translation>
    </message>
    <message>
        <source>By the army’s line table, %1 are in no such line.</source>
        <translation>Según la tabla de líneas del ejército, la unidad de %1 no está en ninguna línea así.</translation>
    </message>
    <message>
        <source>%1 must be within 2 hexes of the line, and see it.</source>
        <translation>%1 debe estar a 2 hexágonos o menos de la línea, y verla.</translation>
    </message>
    <message>
        <source>Only a subordinate who has been lost is replaced, and only while replacements last.</source>
        <translation>Solo se sustituye a un subordinado perdido, y solo mientras queden sustitutos.</translation>
    </message>
    <message>
        <source>A recall is for pursuers who left the map in an earlier turn, and takes the whole phase.</source>
        <translation>Solo se llama de vuelta a perseguidores que salieron del mapa en un turno anterior, y eso ocupa toda la fase.</translation>
    </message>
    <message>
        <source>They come back in an empty hex on the map’s edge, within 2 hexes of %1.</source>
        <translation>Vuelven en un hexágono vacío del borde del mapa, a 2 hexágonos o menos de %1.</translation>
    </message>
    <message>
        <source>The other side is playing, so %1 cannot act.</source>
        <translation>%1: no puede actuar, pues juega el otro bando.</translation>
    </message>
    <message>
        <source>%1 are routed, and take no order but a rally.</source>
        <translation>La unidad de %1 está en desbandada y no acepta más orden que la de reagruparse.</translation>
    </message>
    <message>
        <source>%1 have just rallied, and take no orders until next turn.</source>
        <translation>La unidad de %1 acaba de reagruparse y no acepta órdenes hasta el próximo turno.</translation>
    </message>
    <message>
        <source>%1 have not been activated.</source>
        <translation>%1: no se ha activado.</translation>
    </message>
    <message>
        <source>%1 shot without moving, and may not move now.</source>
        <translation>La unidad de %1 disparó sin mover y ya no puede mover.</translation>
    </message>
    <message>
        <source>The move of %1 is over.</source>
        <translation>El movimiento de %1 ha terminado.</translation>
    </message>
    <message>
        <source>%1 have shot already.</source>
        <translation>La unidad de %1 ya ha disparado.</translation>
    </message>
    <message>
        <source>%1 have recovered hits, and neither move nor shoot.</source>
        <translation>La unidad de %1 se ha recuperado de impactos y no mueve ni dispara.</translation>
    </message>
    <message>
        <source>A unit recovers 2 hits at most, and only if it neither moves nor shoots.</source>
        <translation>Una unidad se recupera de 2 impactos como máximo, y solo si no mueve ni dispara.</translation>
    </message>
    <message>
        <source>The last step of %1 was not toward that target.</source>
        <translation>El último paso de %1 no fue hacia ese objetivo.</translation>
    </message>
    <message>
        <source>Shock attacks are declared once all moves are done.</source>
        <translation>Los ataques de choque se declaran una vez hechos todos los movimientos.</translation>
    </message>
    <message>
        <source>The scenario has that rule switched off.</source>
        <translation>El escenario tiene desactivada esa regla.</translation>
    </message>
    <message>
        <source>Which formation or group does %1 put in command?</source>
        <translation>¿Qué formación o grupo pone %1 bajo mando?</translation>
    </message>
    <message>
        <source>Initiative roll for “%1”. On a 9 only one of its formations activates.</source>
        <translation>Tirada de iniciativa de «%1». Con un 9 solo se activa una de sus formaciones.</translation>
    </message>
    <message>
        <source>Only one formation of the group activates. Which?</source>
        <translation>Solo se activa una formación del grupo. ¿Cuál?</translation>
    </message>
    <message>
        <source>One unbroken line is in command beyond the commander’s range. Which?</source>
        <translation>Una línea ininterrumpida está bajo mando más allá del radio del comandante. ¿Cuál?</translation>
    </message>
    <message>
        <source>%1 moves and shoots. Drag a unit to move its line, or click it to move it alone or shoot.</source>
        <translation>%1 mueve y dispara. Arrastre una unidad para mover su línea, o haga clic en ella para moverla sola o disparar.</translation>
    </message>
    <message>
        <source>Does %1 try to seize the next turn?</source>
        <translation>¿Intenta %1 robar el próximo turno?</translation>
    </message>
    <message>
        <source>%1 seizes the turn on %2 or less</source>
        <translation>%1 roba el turno con %2 o menos</translation>
    </message>
    <message>
        <source>All the others are activated too, out of command. Skirmish and cavalry formations among them may leave an enemy zone of control for 1 hit.</source>
        <translation>Se activan también todas las demás, fuera de mando. De ellas, las formaciones de hostigadores y de caballería pueden salir de una zona de control enemiga a costa de 1 impacto.</translation>
    </message>
    <message>
        <source>The turn was seized, so nothing else is activated.</source>
        <translation>El turno es robado, así que no se activa nada más.</translation>
    </message>
    <message>
        <source>“%1” is activated.</source>
        <translation>Se activa «%1».</translation>
    </message>
    <message>
        <source>The auxiliaries are activated.</source>
        <translation>Se activan los auxiliares.</translation>
    </message>
    <message>
        <source>%1 needs %2 or less.</source>
        <translation>%1 necesita %2 o menos.</translation>
    </message>
    <message>
        <source>“%1” answers to its commander.</source>
        <translation>«%1» responde a su comandante.</translation>
    </message>
    <message>
        <source>“%1” is wholly out of command.</source>
        <translation>«%1» está por completo fuera de mando.</translation>
    </message>
    <message>
        <source>“%1” cannot join the group. Its commander must be in range of %2, and with or beside one of his own units.</source>
        <translation>«%1» no puede unirse al grupo. Su comandante debe estar en el radio de %2, y con una de sus propias unidades o adyacente a ella.</translation>
    </message>
    <message numerus="yes">
        <source>%n of its unit(s) are out of command.</source>
        <translation>
            <numerusform>%n de sus unidades está fuera de mando.</numerusform>
            <numerusform>%n de sus unidades están fuera de mando.</numerusform>
        </translation>
    </message>
    <message>
        <source>How auxiliaries come to be in command is not known; the scenario’s setting is used.</source>
        <translation>No se sabe cómo quedan bajo mando los auxiliares; se usa el ajuste del escenario.</translation>
    </message>
    <message>
        <source>The roll is unconfirmed, and any modifiers or penalty for failure are not known.</source>
        <translation>La tirada está sin confirmar, y no se conocen sus posibles modificadores ni la penalización por fallar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 seizes the turn, and has %n attempt(s) left.</source>
        <translation>
            <numerusform>%1 roba el turno y le queda %n intento.</numerusform>
            <numerusform>%1 roba el turno y le quedan %n intentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fails, and has %n attempt(s) left.</source>
        <translation>
            <numerusform>%1 falla y le queda %n intento.</numerusform>
            <numerusform>%1 falla y le quedan %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leader has no attempts left.</source>
        <translation>A ese líder no le quedan intentos.</translation>
    </message>
    <message>
        <source>%1 move to %2.</source>
        <translation>%1: mueve a %2.</translation>
    </message>
    <message>
        <source>%1 rides to %2.</source>
        <translation>%1 cabalga hasta %2.</translation>
    </message>
    <message>
        <source>The line moves, with %1 going to %2.</source>
        <translation>La línea mueve, y la unidad de %1 va a %2.</translation>
    </message>
    <message>
        <source>%1 get only as far as %2.</source>
        <translation>%1: solo llega hasta %2.</translation>
    </message>
    <message>
        <source>%1 cannot keep up, and stay.</source>
        <translation>%1: no puede seguir el paso y se queda.</translation>
    </message>
    <message>
        <source>%1 turn to face %2.</source>
        <translation>%1: se encara hacia %2.</translation>
    </message>
    <message>
        <source>%1 have moved before in this turn.</source>
        <translation>%1: ya había movido en este turno.</translation>
    </message>
    <message>
        <source>A further move in one turn costs a hit when it ends.</source>
        <translation>Un movimiento adicional en un mismo turno cuesta un impacto al terminar.</translation>
    </message>
    <message>
        <source>Check for %1, who stretch their march, on TQ %2</source>
        <translation>Chequeo de %1, por forzar la marcha, con TQ %2</translation>
    </message>
    <message>
        <source>Which way do %1 face?</source>
        <translation>¿Hacia dónde se encara la unidad de %1?</translation>
    </message>
    <message>
        <source>%1 form column.</source>
        <translation>%1: forma en columna.</translation>
    </message>
    <message>
        <source>%1 leave column.</source>
        <translation>%1: deshace la columna.</translation>
    </message>
    <message>
        <source>The attacker is superior against a column, which doubles the defender’s hits.</source>
        <translation>El atacante es superior contra una columna, lo que duplica los impactos que sufre el defensor.</translation>
    </message>
    <message>
        <source>The line of %1 extends: the top units step sideways.</source>
        <translation>La línea de %1 se extiende: las unidades superiores se desplazan de lado.</translation>
    </message>
    <message>
        <source>%1 dart forward to throw at %2. Leave the counter in place.</source>
        <translation>La unidad de %1 se adelanta a la carrera para disparar contra %2. Deje la ficha en su sitio.</translation>
    </message>
    <message>
        <source>Simple’s conditions for hit and run are not known; these are borrowed from SPQR.</source>
        <translation>No se conocen las condiciones de Simple para golpear y huir; estas se toman de SPQR.</translation>
    </message>
    <message>
        <source>%1 cannot leave the zone of control of %2, who are no slower.</source>
        <translation>%1: no puede salir de la zona de control de la unidad de %2, que no es más lenta.</translation>
    </message>
    <message>
        <source>%1 are out of command, and cannot leave an enemy zone of control.</source>
        <translation>%1: está fuera de mando y no puede salir de una zona de control enemiga.</translation>
    </message>
    <message>
        <source>%1 have turned in an enemy zone of control, and stay in their hex.</source>
        <translation>La unidad de %1 ha girado en zona de control enemiga y se queda en su hexágono.</translation>
    </message>
    <message>
        <source>%1 are out of command, and may not move next to an enemy.</source>
        <translation>%1: está fuera de mando y no puede mover junto a un enemigo.</translation>
    </message>
    <message>
        <source>%1 began in an enemy zone of control, and may not move next to an enemy again.</source>
        <translation>%1: empezó en zona de control enemiga y no puede volver a mover junto a un enemigo.</translation>
    </message>
    <message>
        <source>A leader enters an enemy zone of control only with a friendly unit, or to join one.</source>
        <translation>Un líder solo entra en zona de control enemiga con una unidad amiga, o para unirse a una.</translation>
    </message>
    <message numerus="yes">
        <source>There is no way for %1 to reach %2 with %n movement point(s).</source>
        <translation>
            <numerusform>%1: no tiene forma de llegar a %2 con %n punto de movimiento.</numerusform>
            <numerusform>%1: no tiene forma de llegar a %2 con %n puntos de movimiento.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot turn that way now.</source>
        <translation>%1: ahora no puede girar así.</translation>
    </message>
    <message>
        <source>%1 have no movement point left for that.</source>
        <translation>%1: no le quedan puntos de movimiento para eso.</translation>
    </message>
    <message>
        <source>No column is formed by %1.</source>
        <translation>%1: no puede formar en columna.</translation>
    </message>
    <message>
        <source>%1 are too close to the enemy for that.</source>
        <translation>%1: está demasiado cerca del enemigo para eso.</translation>
    </message>
    <message>
        <source>Under a line command, a stack of legion foot that has not moved extends into an empty, clear flank hex outside enemy zones.</source>
        <translation>Con una orden de línea, un apilamiento de infantería legionaria que no ha movido se extiende a un hexágono de flanco vacío, despejado y fuera de zonas enemigas.</translation>
    </message>
    <message>
        <source>%1 have no clear path through their front to %2.</source>
        <translation>La unidad de %1 no tiene un camino libre por su frente hasta %2.</translation>
    </message>
    <message>
        <source>Any reactions to %1?</source>
        <translation>¿Alguna reacción ante %1?</translation>
    </message>
    <message>
        <source>Any reactions to these moves?</source>
        <translation>¿Alguna reacción ante estos movimientos?</translation>
    </message>
    <message>
        <source>Check for %1, who turn to meet the enemy, on TQ %2</source>
        <translation>Chequeo de %1, por girar hacia el enemigo, con TQ %2</translation>
    </message>
    <message>
        <source>Do %1 shoot back at %2?</source>
        <translation>¿Responde la unidad de %1 al disparo de %2?</translation>
    </message>
    <message>
        <source>Where do %1 withdraw to?</source>
        <translation>¿Adónde se repliega la unidad de %1?</translation>
    </message>
    <message>
        <source>Where does %1 slip away to?</source>
        <translation>¿Adónde se escabulle %1?</translation>
    </message>
    <message>
        <source>%1 is alone, and is lost unless he slips away. Where to?</source>
        <translation>%1 está solo y se pierde si no se escabulle. ¿Adónde?</translation>
    </message>
    <message>
        <source>Modifier %1 for the difference in MA.</source>
        <translation>Modificador %1 por la diferencia de MA.</translation>
    </message>
    <message>
        <source>Modifier %1 from the scenario’s settings.</source>
        <translation>Modificador %1 por los ajustes del escenario.</translation>
    </message>
    <message>
        <source>%1 withdraw to %2.</source>
        <translation>%1: se repliega a %2.</translation>
    </message>
    <message>
        <source>They are approached from the %1, which costs a hit.</source>
        <translation>El enemigo se le acerca por su %1, lo que cuesta un impacto.</translation>
    </message>
    <message>
        <source>%1 slips away to %2.</source>
        <translation>%1 se escabulle a %2.</translation>
    </message>
    <message>
        <source>The details are not known. Here a roll of TQ or less turns the unit one corner.</source>
        <translation>No se conocen los detalles. Aquí, con una tirada igual o inferior a la TQ la unidad gira un vértice.</translation>
    </message>
    <message>
        <source>Simple’s conditions for reaction fire are not known; these are borrowed from SPQR.</source>
        <translation>No se conocen las condiciones de Simple para el disparo de reacción; estas se toman de SPQR.</translation>
    </message>
    <message numerus="yes">
        <source>%n shock(s) declared. To add an attack or take one back, click the unit and then its target.</source>
        <translation>
            <numerusform>%n choque declarado. Para añadir o anular un ataque, haga clic en la unidad y luego en su objetivo.</numerusform>
            <numerusform>%n choques declarados. Para añadir o anular un ataque, haga clic en la unidad y luego en su objetivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does any defender retreat before the shock?</source>
        <translation>¿Se retira algún defensor antes del choque?</translation>
    </message>
    <message>
        <source>Units that have advanced may turn one corner.</source>
        <translation>Las unidades que han avanzado pueden girar un vértice.</translation>
    </message>
    <message>
        <source>%1 will attack %2.</source>
        <translation>%1: atacará a %2.</translation>
    </message>
    <message>
        <source>%1 will not attack %2.</source>
        <translation>%1: no atacará a %2.</translation>
    </message>
    <message>
        <source>%1 will not attack.</source>
        <translation>%1: no atacará.</translation>
    </message>
    <message>
        <source>All who may attack will.</source>
        <translation>Atacarán todas las que puedan.</translation>
    </message>
    <message>
        <source>%1 have charged, and must attack.</source>
        <translation>La unidad de %1 ha cargado y debe atacar.</translation>
    </message>
    <message>
        <source>%1 are in the attacker’s zone of control, so someone must attack them.</source>
        <translation>La unidad de %1 está en la zona de control del atacante, así que alguien debe atacarla.</translation>
    </message>
    <message>
        <source>That attack by %1 has been declared already.</source>
        <translation>Ese ataque de %1 ya está declarado.</translation>
    </message>
    <message>
        <source>Nothing moves until this question is answered. Shift and drag to overrule.</source>
        <translation>Nada mueve hasta que se responda a esta pregunta. Arrastre con Mayús para forzarlo.</translation>
    </message>
    <message>
        <source>%1 has moved, and gives no further line command.</source>
        <translation>%1 se ha movido y no da más órdenes de línea.</translation>
    </message>
    <message>
        <source>Under one line command units either move, and may shoot as they go, or all shoot where they stand.</source>
        <translation>Con una orden de línea las unidades se mueven, y pueden disparar al hacerlo, o bien disparan todas sin moverse.</translation>
    </message>
    <message>
        <source>Light foot other than archers harasses an enemy 2 hexes off who is no faster. Light horse harasses a slower one 2 to 4 hexes off, but not skirmishers.</source>
        <translation>La infantería ligera, salvo los arqueros, hostiga a un enemigo a 2 hexágonos que no sea más rápido. La caballería ligera hostiga a uno más lento a entre 2 y 4 hexágonos, pero no a hostigadores.</translation>
    </message>
    <message>
        <source>Do %1 shoot at %2 as they withdraw?</source>
        <translation>%1: ¿disparar a %2 al replegarse?</translation>
    </message>
    <message>
        <source>A phalanx turns by wheeling, which costs it 2 hits or more, and can rout it.</source>
        <translation>Una falange gira pivotando, lo que le cuesta 2 impactos o más y puede ponerla en fuga.</translation>
    </message>
    <message>
        <source>%1 stay in their hex in the phase in which the top unit moves off.</source>
        <translation>%1: la unidad de abajo no se mueve en la fase en que sale la de arriba.</translation>
    </message>
    <message>
        <source>%1 has a withdrawal pre-arranged. He gives only individual orders to that line, and none to move.</source>
        <translation>%1 tiene un repliegue planificado. Solo da órdenes individuales a esa línea, y ninguna de movimiento.</translation>
    </message>
    <message>
        <source>Does %1 place an elephant leader?</source>
        <translation>¿Coloca %1 un líder de elefantes?</translation>
    </message>
    <message>
        <source>Place %1, an elephant leader, on %2.</source>
        <translation>Coloque a %1, líder de elefantes, sobre %2.</translation>
    </message>
    <message>
        <source>%1 is taken off the map.</source>
        <translation>%1 se retira del mapa.</translation>
    </message>
    <message>
        <source>%1 may move from now on.</source>
        <translation>%1: puede moverse a partir de ahora.</translation>
    </message>
    <message>
        <source>%1 may turn, but stay until the enemy is within 3 hexes, or the rest of the legion 6 hexes off.</source>
        <translation>%1: puede girar, pero no se mueve hasta que el enemigo esté a 3 hexágonos o el resto de la legión a 6.</translation>
    </message>
    <message>
        <source>A scorpion does one thing in a phase: it moves, shoots, recovers or changes between moving and shooting.</source>
        <translation>Un escorpión hace una sola cosa por fase: moverse, disparar, recuperarse o cambiar de modo.</translation>
    </message>
    <message>
        <source>In one phase %1 orders the legions’ cavalry or the allies’, not both.</source>
        <translation>En una fase %1 da órdenes a la caballería de las legiones o a la aliada, no a ambas.</translation>
    </message>
    <message>
        <source>In one phase %1 orders one class of one legion, or any velites.</source>
        <translation>En una fase %1 da órdenes a una clase de una legión, o a cualesquiera vélites.</translation>
    </message>
    <message>
        <source>Give the order to %1, and his elephant goes with him.</source>
        <translation>Dé la orden a %1, y su elefante irá con él.</translation>
    </message>
    <message>
        <source>%1 takes overall command, with a strategy of 1.</source>
        <translation>%1 asume el mando en jefe, con estrategia 1.</translation>
    </message>
    <message>
        <source>%1 stays with the elephants all through this phase.</source>
        <translation>%1 se queda con los elefantes toda la fase.</translation>
    </message>
    <message>
        <source>Which proconsul takes overall command?</source>
        <translation>¿Qué procónsul asume el mando en jefe?</translation>
    </message>
    <message>
        <source>Modifier %1 for a proconsul.</source>
        <translation>Modificador %1 por ser procónsul.</translation>
    </message>
    <message>
        <source>%1 may shoot now, with no order.</source>
        <translation>%1: puede disparar ahora, sin orden.</translation>
    </message>
    <message>
        <source>%1 are engaged and in the leader’s range, so they must attack.</source>
        <translation>%1: está trabada y en el radio del líder, así que debe atacar.</translation>
    </message>
    <message>
        <source>Under an elephant leader %1 must go as far as they can, and turn only before they start.</source>
        <translation>%1: con un líder de elefantes debe avanzar todo lo posible, y solo gira antes de salir.</translation>
    </message>
    <message>
        <source>On the overall commander’s order, a phalanx moves in under one that is straight ahead of it, with the same facing.</source>
        <translation>Por orden del comandante en jefe, una falange se coloca bajo otra que tenga justo delante, con el mismo encaramiento.</translation>
    </message>
    <message>
        <source>%1 have had their first orders. They now move only for a leader who is with the elephants all through his phase.</source>
        <translation>%1: ya recibió sus primeras órdenes. Ahora solo se mueve para un líder que esté con los elefantes toda su fase.</translation>
    </message>
    <message>
        <source>%1 are set to shoot. It takes an order to set them to move.</source>
        <translation>%1: está en modo de tiro. Hace falta una orden para pasar al de marcha.</translation>
    </message>
    <message>
        <source>No move or turn is allowed to %1 while engaged.</source>
        <translation>%1: no puede moverse ni girar mientras dure el combate trabado.</translation>
    </message>
    <message>
        <source>%1 shoot once in each of two friendly phases of a turn, and twice in each enemy phase.</source>
        <translation>%1: dispara una vez en cada una de dos fases propias del turno, y dos veces en cada fase enemiga.</translation>
    </message>
    <message>
        <source>%1 comes back with %2, and is finished for the turn.</source>
        <translation>%1 vuelve con %2 y queda finalizado por este turno.</translation>
    </message>
    <message>
        <source>%1 form double depth under %2. Both have finished moving.</source>
        <translation>%1: forma doble fondo bajo %2. Ambas han terminado de moverse.</translation>
    </message>
    <message>
        <source>The line through %1 is in command.</source>
        <translation>La línea que pasa por %1 está bajo mando.</translation>
    </message>
    <message>
        <source>%1 seized the turn, so the activation must be his.</source>
        <translation>%1 robó el turno, así que la activación debe ser suya.</translation>
    </message>
    <message>
        <source>Heavy units that moved into contact must attack.</source>
        <translation>Las unidades pesadas que han movido hasta el contacto deben atacar.</translation>
    </message>
    <message>
        <source>%1 have nowhere to retreat, and by the scenario’s setting stay.</source>
        <translation>La unidad de %1 no tiene adónde retirarse y, por el ajuste del escenario, se queda.</translation>
    </message>
    <message>
        <source>%1 acts on his own, and needs no roll.</source>
        <translation>%1 actúa por su cuenta y no necesita tirada.</translation>
    </message>
</context>
<context>
    <name>GbohTurnCaptions</name>
    <message>
        <source>%1 starts</source>
        <translation>Empieza %1</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>Activar a %1</translation>
    </message>
    <message>
        <source>%1 tries to trump</source>
        <translation>%1 intenta anticiparse</translation>
    </message>
    <message>
        <source>%1 waits</source>
        <translation>%1 espera</translation>
    </message>
    <message>
        <source>%1 pre-arranges a withdrawal</source>
        <translation>%1 planifica un repliegue</translation>
    </message>
    <message numerus="yes">
        <source>%1 tries (%n left)</source>
        <translation>
            <numerusform>%1 lo intenta (queda %n)</numerusform>
            <numerusform>%1 lo intenta (quedan %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shoot at %2</source>
        <translation>%1: disparar a %2</translation>
    </message>
    <message>
        <source>Shoot at %2, then move</source>
        <translation>Disparar a %2 y luego mover</translation>
    </message>
    <message>
        <source>Harass %2</source>
        <translation>Hostigar a %2</translation>
    </message>
    <message>
        <source>Go on top</source>
        <translation>Pasar arriba</translation>
    </message>
    <message>
        <source>Extend the line into %1</source>
        <translation>Extender la línea a %1</translation>
    </message>
    <message>
        <source>Ride with the unit</source>
        <translation>Ir con la unidad</translation>
    </message>
    <message>
        <source>Stay when the unit moves</source>
        <translation>Quedarse si la unidad mueve</translation>
    </message>
    <message>
        <source>The line of %1 withdraws</source>
        <translation>La línea de %1 se repliega</translation>
    </message>
    <message>
        <source>%1 attack %2</source>
        <translation>%1: atacar a %2</translation>
    </message>
    <message>
        <source>%1 leave %2 alone</source>
        <translation>%1: no atacar a %2</translation>
    </message>
    <message>
        <source>%1 do not attack</source>
        <translation>%1: no atacar</translation>
    </message>
    <message>
        <source>All who may attack</source>
        <translation>Atacar con todas</translation>
    </message>
    <message>
        <source>End the moves</source>
        <translation>Terminar de mover</translation>
    </message>
    <message>
        <source>Resolve the shocks</source>
        <translation>Resolver los choques</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Movement points left: %1.</source>
        <translation>Puntos de movimiento restantes: %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>must attack</source>
        <translation>debe atacar</translation>
    </message>
    <message>
        <source>Auxiliaries</source>
        <translation>Auxiliares</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Grupo: %1</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1, bajo el mando de %2</translation>
    </message>
    <message numerus="yes">
        <source>Line of %n unit(s), %1 to %2</source>
        <translation>
            <numerusform>Línea de %n unidad, de %1 a %2</numerusform>
            <numerusform>Línea de %n unidades, de %1 a %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Encarar hacia %1</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a dcha.</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a izda.</translation>
    </message>
    <message>
        <source>Face about</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>%1 turn right</source>
        <translation>%1: girar a dcha.</translation>
    </message>
    <message>
        <source>%1 turn left</source>
        <translation>%1: girar a izda.</translation>
    </message>
    <message>
        <source>%1 face about</source>
        <translation>%1: media vuelta</translation>
    </message>
    <message>
        <source>Leave column, to the right</source>
        <translation>Deshacer columna, a la derecha</translation>
    </message>
    <message>
        <source>Leave column, to the left</source>
        <translation>Deshacer columna, a la izquierda</translation>
    </message>
    <message>
        <source>Form column, to the left</source>
        <translation>Formar columna, a la izquierda</translation>
    </message>
    <message>
        <source>Form column, to the right</source>
        <translation>Formar columna, a la derecha</translation>
    </message>
    <message>
        <source>Decline all</source>
        <translation>Renunciar a todo</translation>
    </message>
    <message>
        <source>Stay, and be lost</source>
        <translation>Quedarse y perderlo</translation>
    </message>
    <message>
        <source>Do not try</source>
        <translation>No intentarlo</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Make no attack</source>
        <translation>No atacar</translation>
    </message>
    <message>
        <source>Place him on %1</source>
        <translation>Colocarlo sobre %1</translation>
    </message>
    <message>
        <source>Take %1 off</source>
        <translation>Retirar a %1</translation>
    </message>
</context>
<context>
    <name>GbohTurnDrawing</name>
    <message numerus="yes">
        <source>%1 MP, %n hit(s)</source>
        <translation>
            <numerusform>%1 PM, %n impacto</numerusform>
            <numerusform>%1 PM, %n impactos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 MP</source>
        <translation>%1 PM</translation>
    </message>
</context>
<context>
    <name>GbohTurnGestures</name>
    <message>
        <source>Outlined units are in command and may still move. Any other activated unit is out of command.</source>
        <translation>Las unidades resaltadas están bajo mando y aún pueden mover. Cualquier otra unidad activada está fuera de mando.</translation>
    </message>
    <message>
        <source>Outlined pieces can take an order.</source>
        <translation>Las piezas resaltadas pueden recibir una orden.</translation>
    </message>
    <message>
        <source>A unit marked ! must attack. Click a unit for its choices.</source>
        <translation>Una unidad marcada con ! debe atacar. Haga clic en una unidad para ver sus opciones.</translation>
    </message>
    <message>
        <source>Click an outlined hex for its choices.</source>
        <translation>Haga clic en un hexágono resaltado para ver sus opciones.</translation>
    </message>
    <message>
        <source>To pre-arrange a line’s withdrawal for this turn, click its leader now.</source>
        <translation>Para planificar el repliegue de una línea en este turno, haga clic ahora en su líder.</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Still to act, by initiative: %1.</source>
        <translation>Faltan por actuar, por iniciativa: %1.</translation>
    </message>
</context>
<context>
    <name>GbohTurnOverrideControls</name>
    <message>
        <source>Order: recall %1</source>
        <translation>Orden: hacer volver a %1</translation>
    </message>
    <message>
        <source>Order: replace %1</source>
        <translation>Orden: sustituir a %1</translation>
    </message>
</context>
<context>
    <name>GeneralsView</name>
    <message>
        <source>Show the whole battle</source>
        <translation>Mostrar toda la batalla</translation>
    </message>
    <message>
        <source>Go to this section</source>
        <translation>Ir a esta sección</translation>
    </message>
</context>
<context>
    <name>GuideBar</name>
    <message>
        <source>To the Library</source>
        <translation>A la Biblioteca</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Referee a first combat</source>
        <translation>Arbitrar un primer combate</translation>
    </message>
    <message>
        <source>Build a battle</source>
        <translation>Crear una batalla</translation>
    </message>
    <message>
        <source>Make a rule</source>
        <translation>Crear una regla</translation>
    </message>
    <message>
        <source>Run a club night</source>
        <translation>Organizar una velada del club</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Novedades</translation>
    </message>
</context>
<context>
    <name>HexContents</name>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
</context>
<context>
    <name>HouseTerm</name>
    <message>
        <source>your own rules</source>
        <translation>reglas propias</translation>
    </message>
    <message>
        <source>that side</source>
        <translation>ese bando</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>su enemigo</translation>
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
        <source>the piece’s colour</source>
        <translation>el color de la pieza</translation>
    </message>
    <message>
        <source>wagon</source>
        <translation>carreta</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>enseña</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>torre</translation>
    </message>
    <message>
        <source>no one</source>
        <translation>a nadie</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>a cualquiera</translation>
    </message>
    <message>
        <source>foot and heavy mounted units</source>
        <translation>a infantería y montadas pesadas</translation>
    </message>
    <message>
        <source>foot and elephants</source>
        <translation>a infantería y elefantes</translation>
    </message>
    <message>
        <source>no advance</source>
        <translation>sin avance</translation>
    </message>
    <message>
        <source>a bonus combat with a leader</source>
        <translation>un combate adicional con un líder</translation>
    </message>
    <message>
        <source>a bonus combat</source>
        <translation>un combate adicional</translation>
    </message>
    <message>
        <source>an extra hex and a bonus combat</source>
        <translation>un hexágono más y un combate adicional</translation>
    </message>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>as an action</source>
        <translation>como acción</translation>
    </message>
    <message>
        <source>as the battle starts</source>
        <translation>al empezar la batalla</translation>
    </message>
    <message>
        <source>as a turn starts</source>
        <translation>al empezar un turno</translation>
    </message>
    <message>
        <source>as a turn ends</source>
        <translation>al terminar un turno</translation>
    </message>
    <message>
        <source>when a card is played</source>
        <translation>al jugarse una carta</translation>
    </message>
    <message>
        <source>when a piece is ordered</source>
        <translation>cuando una pieza recibe una orden</translation>
    </message>
    <message>
        <source>when a piece has entered a hex</source>
        <translation>cuando una pieza ha entrado en un hexágono</translation>
    </message>
    <message>
        <source>before a roll</source>
        <translation>antes de una tirada</translation>
    </message>
    <message>
        <source>after a roll</source>
        <translation>tras una tirada</translation>
    </message>
    <message>
        <source>when a piece is hit</source>
        <translation>cuando una pieza recibe un impacto</translation>
    </message>
    <message>
        <source>when a piece is lost</source>
        <translation>cuando se pierde una pieza</translation>
    </message>
    <message>
        <source>when a banner is won</source>
        <translation>cuando se gana un estandarte</translation>
    </message>
    <message>
        <source>when a piece arrives</source>
        <translation>cuando llega una pieza</translation>
    </message>
    <message>
        <source>whenever the board changes</source>
        <translation>siempre que cambie el tablero</translation>
    </message>
    <message>
        <source>before the card</source>
        <translation>antes de la carta</translation>
    </message>
    <message>
        <source>with the orders</source>
        <translation>con las órdenes</translation>
    </message>
    <message>
        <source>with the moves</source>
        <translation>con los movimientos</translation>
    </message>
    <message>
        <source>with the battles</source>
        <translation>con los combates</translation>
    </message>
    <message>
        <source>the piece</source>
        <translation>la pieza</translation>
    </message>
    <message>
        <source>the acting piece</source>
        <translation>la pieza que actúa</translation>
    </message>
    <message>
        <source>the opposing piece</source>
        <translation>la pieza contraria</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unidades</translation>
    </message>
    <message>
        <source>leaders</source>
        <translation>líderes</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>objetos</translation>
    </message>
    <message>
        <source>have moved</source>
        <translation>se han movido</translation>
    </message>
    <message>
        <source>are ordered</source>
        <translation>tienen orden</translation>
    </message>
    <message>
        <source>have battled</source>
        <translation>han combatido</translation>
    </message>
    <message>
        <source>have been hurt</source>
        <translation>han sufrido pérdidas</translation>
    </message>
    <message>
        <source>have a leader</source>
        <translation>tienen un líder</translation>
    </message>
    <message>
        <source>are supported</source>
        <translation>tienen apoyo</translation>
    </message>
    <message>
        <source>are beside the enemy</source>
        <translation>están junto al enemigo</translation>
    </message>
    <message>
        <source>are routed</source>
        <translation>están en desbandada</translation>
    </message>
    <message>
        <source>have been eliminated</source>
        <translation>han caído</translation>
    </message>
    <message>
        <source>have left the board</source>
        <translation>han salido del tablero</translation>
    </message>
    <message>
        <source>have yet to arrive</source>
        <translation>aún no han llegado</translation>
    </message>
    <message>
        <source>that hex</source>
        <translation>ese hexágono</translation>
    </message>
    <message>
        <source>next to that hex</source>
        <translation>junto a ese hexágono</translation>
    </message>
    <message>
        <source>just ahead of that hex</source>
        <translation>justo delante de ese hexágono</translation>
    </message>
    <message>
        <source>just behind that hex</source>
        <translation>justo detrás de ese hexágono</translation>
    </message>
    <message>
        <source>the left section</source>
        <translation>la sección izquierda</translation>
    </message>
    <message>
        <source>the centre section</source>
        <translation>la sección central</translation>
    </message>
    <message>
        <source>the right section</source>
        <translation>la sección derecha</translation>
    </message>
    <message>
        <source>the chosen section</source>
        <translation>la sección elegida</translation>
    </message>
    <message>
        <source>move</source>
        <translation>moverse</translation>
    </message>
    <message>
        <source>enter</source>
        <translation>entrar</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>detenerse</translation>
    </message>
    <message>
        <source>move through friendly units</source>
        <translation>atravesar unidades amigas</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>avanzar</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>atacar</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>disparar</translation>
    </message>
    <message>
        <source>battle back</source>
        <translation>devolver el golpe</translation>
    </message>
    <message>
        <source>fight a bonus combat</source>
        <translation>librar un combate adicional</translation>
    </message>
    <message>
        <source>evade</source>
        <translation>evadir</translation>
    </message>
    <message>
        <source>be ordered</source>
        <translation>recibir órdenes</translation>
    </message>
    <message>
        <source>play the card</source>
        <translation>jugar la carta</translation>
    </message>
    <message>
        <source>throwing pila</source>
        <translation>al lanzar los pila</translation>
    </message>
    <message>
        <source>a pre-shock check</source>
        <translation>en un chequeo previo al choque</translation>
    </message>
    <message>
        <source>a shock</source>
        <translation>en un choque</translation>
    </message>
    <message>
        <source>a TQ check</source>
        <translation>en un chequeo de TQ</translation>
    </message>
    <message>
        <source>a saving roll</source>
        <translation>para salvarse</translation>
    </message>
    <message>
        <source>a check at the brink</source>
        <translation>en un chequeo al borde de la desbandada</translation>
    </message>
    <message>
        <source>a rally</source>
        <translation>al reagrupar</translation>
    </message>
    <message>
        <source>hits on rallying</source>
        <translation>para los impactos al reagrupar</translation>
    </message>
    <message>
        <source>a leader’s check</source>
        <translation>en el chequeo de un líder</translation>
    </message>
    <message>
        <source>initiative</source>
        <translation>por la iniciativa</translation>
    </message>
    <message>
        <source>a trump</source>
        <translation>al anticiparse</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>por el ímpetu</translation>
    </message>
    <message>
        <source>a seizure</source>
        <translation>en un robo de turno</translation>
    </message>
    <message>
        <source>a line command</source>
        <translation>para una orden de línea</translation>
    </message>
    <message>
        <source>a pursuit</source>
        <translation>en una persecución</translation>
    </message>
    <message>
        <source>have not moved</source>
        <translation>no se han movido</translation>
    </message>
    <message>
        <source>are not ordered</source>
        <translation>no tienen orden</translation>
    </message>
    <message>
        <source>have not battled</source>
        <translation>no han combatido</translation>
    </message>
    <message>
        <source>are unhurt</source>
        <translation>no han sufrido pérdidas</translation>
    </message>
    <message>
        <source>have no leader</source>
        <translation>no tienen líder</translation>
    </message>
    <message>
        <source>are not supported</source>
        <translation>no tienen apoyo</translation>
    </message>
    <message>
        <source>are not beside the enemy</source>
        <translation>no están junto al enemigo</translation>
    </message>
    <message>
        <source>are not routed</source>
        <translation>no están en desbandada</translation>
    </message>
    <message>
        <source>have not been eliminated</source>
        <translation>no han caído</translation>
    </message>
    <message>
        <source>have not left the board</source>
        <translation>no han salido del tablero</translation>
    </message>
    <message>
        <source>have arrived</source>
        <translation>ya han llegado</translation>
    </message>
</context>
<context>
    <name>HouseWording</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1, times %2</source>
        <translation>%1, multiplicado por %2</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 pasa a ser %2</translation>
    </message>
    <message>
        <source>%1 goes down by %2</source>
        <translation>%1 baja en %2</translation>
    </message>
    <message>
        <source>%1 goes up by %2</source>
        <translation>%1 sube en %2</translation>
    </message>
    <message>
        <source>%1 is never below %2</source>
        <translation>%1 nunca baja de %2</translation>
    </message>
    <message>
        <source>%1 is never above %2</source>
        <translation>%1 nunca pasa de %2</translation>
    </message>
    <message>
        <source>%1 stays as it is</source>
        <translation>%1 no cambia</translation>
    </message>
    <message>
        <source>%1 can ignore no flag</source>
        <translation>no se ignora ninguna bandera contra %1</translation>
    </message>
    <message>
        <source>%1 can ignore no sword</source>
        <translation>no se ignora ninguna espada contra %1</translation>
    </message>
    <message>
        <source>the number of dice for %1</source>
        <translation>el número de dados de %1</translation>
    </message>
    <message>
        <source>the number of swords ignored by %1</source>
        <translation>el número de espadas ignoradas por %1</translation>
    </message>
    <message>
        <source>the number of flags ignored by %1</source>
        <translation>el número de banderas ignoradas por %1</translation>
    </message>
    <message>
        <source>the move of %1</source>
        <translation>el movimiento de %1</translation>
    </message>
    <message>
        <source>the move before an attack by %1</source>
        <translation>el movimiento previo a un ataque de %1</translation>
    </message>
    <message>
        <source>the move before fire by %1</source>
        <translation>el movimiento previo a un disparo de %1</translation>
    </message>
    <message>
        <source>the range of %1</source>
        <translation>el alcance de %1</translation>
    </message>
    <message>
        <source>the retreat for each flag of %1</source>
        <translation>la retirada por bandera de %1</translation>
    </message>
    <message>
        <source>the worth to the enemy of %1</source>
        <translation>el valor para el enemigo de %1</translation>
    </message>
    <message>
        <source>the number of a card’s orders for %1</source>
        <translation>el número de órdenes de una carta para %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, always with %n dice</source>
        <translation>
            <numerusform>%1, siempre con %n dado</numerusform>
            <numerusform>%1, siempre con %n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hit on %2</source>
        <translation>hay impacto con %2 para %1</translation>
    </message>
    <message>
        <source>%1 gain nothing by %2</source>
        <translation>no hay efecto con %2 para %1</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>no pasa nada</translation>
    </message>
    <message>
        <source>%1 may not play a card</source>
        <translation>%1 no puede jugar una carta</translation>
    </message>
    <message>
        <source>%1 may %2</source>
        <translation>se permite a %1 %2</translation>
    </message>
    <message>
        <source>%1 may not %2</source>
        <translation>se prohíbe a %1 %2</translation>
    </message>
    <message>
        <source>%1 must %2</source>
        <translation>se obliga a %1 a %2</translation>
    </message>
    <message>
        <source>for each side, %1</source>
        <translation>para cada bando, %1</translation>
    </message>
    <message>
        <source>if %1, %2</source>
        <translation>si %1, %2</translation>
    </message>
    <message>
        <source>if %1, %2, and otherwise %3</source>
        <translation>si %1, %2, y si no, %3</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n vez</numerusform>
            <numerusform>%n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and only while %3, %2</source>
        <translation>%1 y solo mientras %3, %2</translation>
    </message>
    <message>
        <source>for each hex in %1, %2</source>
        <translation>hexágono a hexágono (%1), %2</translation>
    </message>
    <message>
        <source>%1 may pick one of %2</source>
        <translation>%1 puede elegir una pieza de entre %2</translation>
    </message>
    <message>
        <source>%1 picks one of %2</source>
        <translation>%1 elige una pieza de entre %2</translation>
    </message>
    <message>
        <source>%1 may pick a hex: %2</source>
        <translation>%1 puede elegir un hexágono (%2)</translation>
    </message>
    <message>
        <source>%1 picks a hex: %2</source>
        <translation>%1 elige un hexágono (%2)</translation>
    </message>
    <message>
        <source>%1 picks a section</source>
        <translation>%1 elige una sección</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«%1» (%2)</translation>
    </message>
    <message>
        <source>%1 chooses %2</source>
        <translation>%1 elige %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %n dice</source>
        <translation>
            <numerusform>%1 tira %n dado</numerusform>
            <numerusform>%1 tira %n dados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n hit(s) to %1</source>
        <translation>
            <numerusform>dé %n impacto a %1</numerusform>
            <numerusform>dé %n impactos a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n block(s) off %1</source>
        <translation>
            <numerusform>quite %n bloque a %1</numerusform>
            <numerusform>quite %n bloques a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n hit(s) off %1</source>
        <translation>
            <numerusform>quite %n impacto a %1</numerusform>
            <numerusform>quite %n impactos a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n block(s) back to %1</source>
        <translation>
            <numerusform>devuelva %n bloque a %1</numerusform>
            <numerusform>devuelva %n bloques a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>push %1 back as for %n flag(s)</source>
        <translation>
            <numerusform>haga retroceder %1 como por %n bandera</numerusform>
            <numerusform>haga retroceder %1 como por %n banderas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>push %1 back %n hex(es)</source>
        <translation>
            <numerusform>haga retroceder %1 %n hexágono</numerusform>
            <numerusform>haga retroceder %1 %n hexágonos</numerusform>
        </translation>
    </message>
    <message>
        <source>place %1 in %2</source>
        <translation>coloque %1 en %2</translation>
    </message>
    <message>
        <source>bring on the %1 in %2</source>
        <translation>el grupo «%1» entra en %2</translation>
    </message>
    <message>
        <source>bring on the %1</source>
        <translation>entra el grupo «%1»</translation>
    </message>
    <message>
        <source>%1, ordered and with one hex of movement spent</source>
        <translation>%1, con orden y con un hexágono de movimiento gastado</translation>
    </message>
    <message>
        <source>take %1 off the board, for no score</source>
        <translation>retire %1 del tablero, sin puntuar</translation>
    </message>
    <message>
        <source>eliminate %1</source>
        <translation>elimine %1</translation>
    </message>
    <message>
        <source>hand %1 over to %2</source>
        <translation>entregue %1 a %2</translation>
    </message>
    <message>
        <source>replace %1 with %2</source>
        <translation>sustituya %1 por %2</translation>
    </message>
    <message>
        <source>the terrain in %1 becomes %2</source>
        <translation>el terreno en %1 pasa a ser %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n banner(s)</source>
        <translation>
            <numerusform>%1 pierde %n estandarte</numerusform>
            <numerusform>%1 pierde %n estandartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %n banner(s)</source>
        <translation>
            <numerusform>%1 gana %n estandarte</numerusform>
            <numerusform>%1 gana %n estandartes</numerusform>
        </translation>
    </message>
    <message>
        <source>the Command of %1</source>
        <translation>el Mando de %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>dé una orden a %1</translation>
    </message>
    <message>
        <source>there is no further move or battle this turn for %1</source>
        <translation>no hay más movimiento ni combate este turno para %1</translation>
    </message>
    <message>
        <source>the turn goes on to the moves, with no card’s orders</source>
        <translation>el turno pasa a los movimientos, sin órdenes de carta</translation>
    </message>
    <message>
        <source>%1 wins the battle</source>
        <translation>%1 gana la batalla</translation>
    </message>
    <message>
        <source>the battle ends, and the better score wins</source>
        <translation>la batalla termina y gana la mejor puntuación</translation>
    </message>
    <message>
        <source>the battle is drawn</source>
        <translation>la batalla termina en empate</translation>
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
        <translation>al dar una orden a %1</translation>
    </message>
    <message>
        <source>after a move by %1</source>
        <translation>tras un movimiento de %1</translation>
    </message>
    <message>
        <source>before a roll by %1</source>
        <translation>antes de una tirada de %1</translation>
    </message>
    <message>
        <source>after a roll by %1</source>
        <translation>tras una tirada de %1</translation>
    </message>
    <message>
        <source>on a hit against %1</source>
        <translation>con un impacto contra %1</translation>
    </message>
    <message>
        <source>on the loss of %1</source>
        <translation>con la pérdida de %1</translation>
    </message>
    <message>
        <source>on the arrival of %1</source>
        <translation>con la llegada de %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1, para %2</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in a battle</source>
        <translation>
            <numerusform>%n vez por batalla</numerusform>
            <numerusform>%n veces por batalla</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in a turn</source>
        <translation>
            <numerusform>%n vez por turno</numerusform>
            <numerusform>%n veces por turno</numerusform>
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
        <translation>la pieza está entre %1</translation>
    </message>
    <message>
        <source>it is up against %1</source>
        <translation>se enfrenta a %1</translation>
    </message>
    <message>
        <source>it is in %1</source>
        <translation>ocurre en %1</translation>
    </message>
    <message>
        <source>it crosses a hexside with %1 on one side and %2 on the other</source>
        <translation>se cruza un borde con %1 a un lado y %2 al otro</translation>
    </message>
    <message>
        <source>the roll is for %1</source>
        <translation>la tirada se hace %1</translation>
    </message>
    <message>
        <source>the card is %1</source>
        <translation>la carta es %1</translation>
    </message>
    <message>
        <source>it is the turn of %1</source>
        <translation>juega %1</translation>
    </message>
    <message>
        <source>all of these hold (%1)</source>
        <translation>se cumple todo esto (%1)</translation>
    </message>
    <message>
        <source>one of these holds (%1)</source>
        <translation>se cumple algo de esto (%1)</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>no se cumple que %1</translation>
    </message>
    <message>
        <source>it is turn %1 or later</source>
        <translation>es el turno %1 o posterior</translation>
    </message>
    <message>
        <source>%1 dice match</source>
        <translation>%1 dados coinciden</translation>
    </message>
    <message>
        <source>a die shows %1</source>
        <translation>un dado muestra %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>%1 is from %2 to %3</source>
        <translation>%1 está entre %2 y %3</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 es al menos %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 es como mucho %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 es mayor que %2</translation>
    </message>
    <message>
        <source>the total of rout points of %1</source>
        <translation>el total de puntos de desbandada de %1</translation>
    </message>
    <message>
        <source>the number of banners of %1</source>
        <translation>el número de estandartes de %1</translation>
    </message>
    <message>
        <source>the count of “%1” for %2</source>
        <translation>el contador «%1» de %2</translation>
    </message>
    <message>
        <source>the count of “%1”</source>
        <translation>el contador «%1»</translation>
    </message>
    <message>
        <source>the number of “%1” markers on %2</source>
        <translation>el número de marcadores «%1» sobre %2</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>el número de %1</translation>
    </message>
    <message>
        <source>the number of dice that show %1</source>
        <translation>el número de dados que muestran %1</translation>
    </message>
    <message>
        <source>the number of dice that match</source>
        <translation>el número de dados iguales</translation>
    </message>
    <message>
        <source>the die</source>
        <translation>el dado</translation>
    </message>
    <message>
        <source>the distance to the nearest of %1</source>
        <translation>la distancia a la pieza más cercana de entre %1</translation>
    </message>
    <message>
        <source>the number of hexes that the piece has moved</source>
        <translation>el número de hexágonos que ha movido la pieza</translation>
    </message>
    <message>
        <source>the piece’s TQ less its hits</source>
        <translation>la TQ de la pieza menos sus impactos</translation>
    </message>
    <message>
        <source>the piece’s number of blocks</source>
        <translation>el número de bloques de la pieza</translation>
    </message>
    <message>
        <source>the number of the turn</source>
        <translation>el número del turno</translation>
    </message>
    <message>
        <source>%1 for each die that shows its colour</source>
        <translation>%1 por cada dado de su color</translation>
    </message>
    <message>
        <source>%1 for each %2 rolled</source>
        <translation>%1 por cada dado que muestre %2</translation>
    </message>
    <message>
        <source>take all “%1” markers off %2</source>
        <translation>quite todos los marcadores «%1» de %2</translation>
    </message>
    <message numerus="yes">
        <source>set %2 to %n “%1” marker(s)</source>
        <translation>
            <numerusform>deje %n marcador «%1» sobre %2</numerusform>
            <numerusform>deje %n marcadores «%1» sobre %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n “%1” marker(s) off %2</source>
        <translation>
            <numerusform>quite %n marcador «%1» de %2</numerusform>
            <numerusform>quite %n marcadores «%1» de %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>put %n “%1” marker(s) on %2</source>
        <translation>
            <numerusform>ponga %n marcador «%1» sobre %2</numerusform>
            <numerusform>ponga %n marcadores «%1» sobre %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 modify the die by %2</source>
        <translation>hay un %2 al dado de %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice more</source>
        <translation>
            <numerusform>hay %n dado más para %1</numerusform>
            <numerusform>hay %n dados más para %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice fewer</source>
        <translation>
            <numerusform>hay %n dado menos para %1</numerusform>
            <numerusform>hay %n dados menos para %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll at most %n dice</source>
        <translation>
            <numerusform>hay como mucho %n dado para %1</numerusform>
            <numerusform>hay como mucho %n dados para %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move up to %n hex(es)</source>
        <translation>
            <numerusform>el movimiento de %1 es de %n hexágono</numerusform>
            <numerusform>el movimiento de %1 es de %n hexágonos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are worth %2 to the enemy</source>
        <translation>el valor de %1 para el enemigo es %2</translation>
    </message>
    <message>
        <source>for each %1 rolled</source>
        <translation>por cada dado que muestre %1</translation>
    </message>
    <message>
        <source>for %1, each in turn, %2</source>
        <translation>para %1, pieza a pieza, %2</translation>
    </message>
    <message>
        <source>%1 picks one of its %2</source>
        <translation>%1 elige una pieza de entre sus %2</translation>
    </message>
    <message>
        <source>when %1 plays %2</source>
        <translation>cuando %1 juega %2</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>si %1</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contra %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>across a hexside between %1 and %2</source>
        <translation>a través de un borde entre %1 y %2</translation>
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
        <translation>con la carta %1</translation>
    </message>
    <message>
        <source>from turn %1</source>
        <translation>a partir del turno %1</translation>
    </message>
    <message>
        <source>except %1</source>
        <translation>salvo %1</translation>
    </message>
    <message>
        <source>there are %1</source>
        <translation>hay %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 has at least %n banner(s)</source>
        <translation>
            <numerusform>%1 tiene al menos %n estandarte</numerusform>
            <numerusform>%1 tiene al menos %n estandartes</numerusform>
        </translation>
    </message>
    <message>
        <source>go one way or the other</source>
        <translation>según el caso</translation>
    </message>
    <message numerus="yes">
        <source>Add %n card(s) of this name to the deck.</source>
        <translation>
            <numerusform>Añada al mazo %n carta con este nombre.</numerusform>
            <numerusform>Añada al mazo %n cartas con este nombre.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives the orders of %1.</source>
        <translation>Da las órdenes de %1.</translation>
    </message>
    <message>
        <source>The following holds only under this card.</source>
        <translation>Lo que sigue solo rige con esta carta.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Ratings that are not listed under “known” are only typical of their type.</source>
        <translation>Los valores que no figuran en «known» son solo los típicos de su tipo.</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>On the table</source>
        <translation>En la mesa</translation>
    </message>
</context>
<context>
    <name>KeyInput</name>
    <message>
        <source>Some dice are typed already. Esc takes them back.</source>
        <translation>Ya hay algunos dados escritos. Esc los quita.</translation>
    </message>
    <message>
        <source>This comes first, and then the turn can end.</source>
        <translation>Primero va esto, y después podrá terminar el turno.</translation>
    </message>
    <message>
        <source>There is no hex “%1”.</source>
        <translation>No existe el hexágono «%1».</translation>
    </message>
    <message>
        <source>The roll is made with its last die.</source>
        <translation>La tirada se hace con su último dado.</translation>
    </message>
    <message>
        <source>No answer is highlighted, so Enter does nothing.</source>
        <translation>No hay respuesta resaltada, así que Intro no hace nada.</translation>
    </message>
    <message>
        <source>The key “%1” does nothing here. Press ? for the commands.</source>
        <translation>La tecla «%1» no hace nada aquí. Pulse ? para ver los comandos.</translation>
    </message>
    <message>
        <source>The key “%1” cannot be used now. It stands for this: %2</source>
        <translation>La tecla «%1» no puede usarse ahora. Significa: %2</translation>
    </message>
</context>
<context>
    <name>LabSheet</name>
    <message>
        <source>Balance lab</source>
        <translation>Banco de pruebas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The computer is playing both armies…</source>
        <translation>El ordenador está llevando ambos ejércitos…</translation>
    </message>
    <message>
        <source>The battle has changed since this run.</source>
        <translation>La batalla ha cambiado desde esta serie.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Length, in player turns</source>
        <translation>Duración, en turnos de jugador</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play</source>
        <translation>Partidas en que intervino cada regla especial</translation>
    </message>
    <message>
        <source>Losses in a game, on average</source>
        <translation>Bajas por partida, de media</translation>
    </message>
    <message>
        <source>Where the fighting falls: each hex’s share of all attacks and shots</source>
        <translation>Dónde se combate: la parte de cada hexágono en el total de ataques y disparos</translation>
    </message>
    <message>
        <source>Keep this run to compare with</source>
        <translation>Conservar esta serie para comparar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Step through it</source>
        <translation>Ver paso a paso</translation>
    </message>
    <message>
        <source>Opens it at a table of its own. Redo plays it on.</source>
        <translation>La abre en su propia mesa. Rehacer la hace avanzar.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Length, in turns</source>
        <translation>Duración, en turnos</translation>
    </message>
</context>
<context>
    <name>LabStudies</name>
    <message>
        <source>Find a fair version</source>
        <translation>Buscar una versión equilibrada</translation>
    </message>
    <message>
        <source>What is each rule worth?</source>
        <translation>¿Cuánto vale cada regla?</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Changes the scenario. Undo takes it back.</source>
        <translation>Cambia el escenario. Deshacer lo revierte.</translation>
    </message>
</context>
<context>
    <name>LabelSheet</name>
    <message>
        <source>This table</source>
        <translation>Esta mesa</translation>
    </message>
    <message>
        <source>Its name, such as “Table 2”</source>
        <translation>Su nombre, como «Mesa 2»</translation>
    </message>
    <message>
        <source>Who plays the %1</source>
        <translation>Quién juega con %1</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Cerrar la mesa</translation>
    </message>
    <message>
        <source>The battle stays saved, and the Library can resume it</source>
        <translation>La batalla queda guardada y se puede reanudar desde la Biblioteca</translation>
    </message>
    <message>
        <source>Go on as a free table</source>
        <translation>Seguir como mesa libre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Left general</source>
        <translation>General de la izquierda</translation>
    </message>
    <message>
        <source>Centre general</source>
        <translation>General del centro</translation>
    </message>
    <message>
        <source>Right general</source>
        <translation>General de la derecha</translation>
    </message>
</context>
<context>
    <name>LevelTool</name>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Click or drag to paint. A right click removes; Esc goes back to selecting.</source>
        <translation>Haga clic o arrastre para pintar. El clic derecho quita; Esc vuelve a la selección.</translation>
    </message>
</context>
<context>
    <name>LibraryRoom</name>
    <message>
        <source>Where you left off</source>
        <translation>Donde lo dejó</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batallas</translation>
    </message>
    <message>
        <source>Show all older battles (%1)</source>
        <translation>Mostrar todas las batallas anteriores (%1)</translation>
    </message>
    <message>
        <source>New here? Referee your first combat in five minutes</source>
        <translation>¿Es la primera vez? Arbitre un combate en cinco minutos</translation>
    </message>
    <message>
        <source>Show more (%1)</source>
        <translation>Mostrar más (%1)</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Show every reason of every roll</source>
        <translation>Mostrar todos los motivos de cada tirada</translation>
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
        <translation>Borde de retirada: %1</translation>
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
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Hexes across</source>
        <translation>Hexágonos de ancho</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Left section line</source>
        <translation>Línea de sección izquierda</translation>
    </message>
    <message>
        <source>Right section line</source>
        <translation>Línea de sección derecha</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Primera columna</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Primera fila</translation>
    </message>
    <message>
        <source>Odd columns are shifted</source>
        <translation>Columnas impares desplazadas</translation>
    </message>
    <message>
        <source>Higher columns lie to the</source>
        <translation>Las columnas mayores están al</translation>
    </message>
    <message>
        <source>Zones, for set-up, objectives, exits and entries</source>
        <translation>Zonas de despliegue, objetivos, salidas y entradas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Stream along</source>
        <translation>Arroyo por los lados</translation>
    </message>
    <message>
        <source>Protected sides</source>
        <translation>Lados protegidos</translation>
    </message>
</context>
<context>
    <name>MapImportSheet</name>
    <message>
        <source>What does each tile stand for?</source>
        <translation>¿Qué representa cada loseta?</translation>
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
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>A tile that is left unmatched is clear ground.</source>
        <translation>Una loseta que quede sin asignar es terreno despejado.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Replace the open map</source>
        <translation>Sustituir el mapa abierto</translation>
    </message>
    <message>
        <source>Open as a new battle</source>
        <translation>Abrir como batalla nueva</translation>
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
        <translation>Con contorno:</translation>
    </message>
    <message>
        <source>Large map</source>
        <translation>Mapa grande</translation>
    </message>
    <message>
        <source>%1 of %2 across, %3 of %4 down</source>
        <translation>%1 de %2 a lo ancho, %3 de %4 a lo alto</translation>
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
        <translation>No se ha movido</translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es) or less</source>
        <translation>
            <numerusform>Movió %n hexágono o menos</numerusform>
            <numerusform>Movió %n hexágonos o menos</numerusform>
        </translation>
    </message>
    <message>
        <source>It moved</source>
        <translation>Se ha movido</translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es)</source>
        <translation>
            <numerusform>Movió %n hexágono</numerusform>
            <numerusform>Movió %n hexágonos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es) or more</source>
        <translation>
            <numerusform>Movió %n hexágono o más</numerusform>
            <numerusform>Movió %n hexágonos o más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MusterLine</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Size %1, MA %2</source>
        <translation>Tamaño %1, MA %2</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Tamaño %1</translation>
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
        <translation>Baja</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add a reinforcement like %1</source>
        <translation>Añadir un refuerzo como %1</translation>
    </message>
</context>
<context>
    <name>MusterSheet</name>
    <message>
        <source>%1 (TQ %2 to %3)</source>
        <translation>%1 (TQ de %2 a %3)</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Nada.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>After %1, before %2</source>
        <translation>Tras %1, antes de %2</translation>
    </message>
    <message>
        <source>Survivors:</source>
        <translation>Supervivientes:</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 y %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n líder</numerusform>
            <numerusform>%n líderes</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses:</source>
        <translation>Bajas:</translation>
    </message>
    <message>
        <source>Veterans:</source>
        <translation>Veteranos:</translation>
    </message>
    <message>
        <source>Reinforcements:</source>
        <translation>Refuerzos:</translation>
    </message>
    <message>
        <source>The army now:</source>
        <translation>El ejército ahora:</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) of Size %1, worth %2 rout points. It withdraws at %3.</source>
        <translation>
            <numerusform>%n unidad de Tamaño %1, con %2 puntos de desbandada. Se retira con %3.</numerusform>
            <numerusform>%n unidades de Tamaño %1, con %2 puntos de desbandada. Se retira con %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Descartarlos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>OddsText</name>
    <message>
        <source>regains %1</source>
        <translation>recupera %1</translation>
    </message>
    <message>
        <source>unhurt</source>
        <translation>sin daño</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>eliminada</translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation>pierde %1</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>se retira</translation>
    </message>
    <message numerus="yes">
        <source>stands with %n hit(s)</source>
        <translation>
            <numerusform>aguanta con %n impacto</numerusform>
            <numerusform>aguanta con %n impactos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes %n hit(s)</source>
        <translation>
            <numerusform>sufre %n impacto</numerusform>
            <numerusform>sufre %n impactos</numerusform>
        </translation>
    </message>
    <message>
        <source>routs</source>
        <translation>se desbanda</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>muere</translation>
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
        <translation>Probabilidades hasta el final del combate</translation>
    </message>
    <message>
        <source>If it stands</source>
        <translation>Si aguanta</translation>
    </message>
    <message>
        <source>If it evades</source>
        <translation>Si evade</translation>
    </message>
    <message>
        <source>The odds show here before each roll of a combat.</source>
        <translation>Las probabilidades aparecen aquí antes de cada tirada de un combate.</translation>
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
        <translation>Un objeto, no una unidad. Nunca combate, cualquier pieza puede entrar en su hexágono y solo se mueve a hexágonos vacíos, con los límites de terreno de %1.</translation>
    </message>
    <message>
        <source>As %1.</source>
        <translation>Como %1.</translation>
    </message>
    <message>
        <source>As %1, but for these figures.</source>
        <translation>Como %1, salvo por estos valores.</translation>
    </message>
</context>
<context>
    <name>OwnersBar</name>
    <message numerus="yes">
        <source>This battle can need %n figure(s) or rules of Simple that we could not establish. Do you have the book?</source>
        <translation>
            <numerusform>Esta batalla puede necesitar %n dato de Simple que no pudimos establecer. ¿Tiene el reglamento?</numerusform>
            <numerusform>Esta batalla puede necesitar %n datos de Simple que no pudimos establecer. ¿Tiene el reglamento?</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill them in…</source>
        <translation>Rellenarlos…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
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
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>OwnersSheet</name>
    <message>
        <source>Your book of Simple GBoH</source>
        <translation>Su reglamento de Simple GBoH</translation>
    </message>
    <message>
        <source>These are the figures and rules that this battle can need, and that we could not establish. Until you answer, Acies uses what is shown in grey or outlined. Type a value, or paste several to fill a chart from that cell on. NA means out of range or forbidden.</source>
        <translation>Estas son las cifras y reglas que esta batalla puede necesitar y que no pudimos establecer. Hasta que responda, Acies usa lo que aparece en gris o con borde. Escriba un valor, o pegue varios para llenar una tabla desde esa celda. NA significa fuera de alcance o prohibido.</translation>
    </message>
    <message>
        <source>Nothing is open. Your answers are kept for every new battle.</source>
        <translation>No queda nada pendiente. Sus respuestas se guardan para cada nueva batalla.</translation>
    </message>
    <message numerus="yes">
        <source>%n still open. Your answers are kept for every new battle.</source>
        <translation>
            <numerusform>Queda %n pendiente. Sus respuestas se guardan para cada nueva batalla.</numerusform>
            <numerusform>Quedan %n pendientes. Sus respuestas se guardan para cada nueva batalla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take answers from a file…</source>
        <translation>Tomar respuestas de un archivo…</translation>
    </message>
    <message>
        <source>Share yours as a file…</source>
        <translation>Compartir las suyas como archivo…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Consulta rápida</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Asientos</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Let Acies roll</source>
        <translation>Que tire Acies</translation>
    </message>
    <message>
        <source>Let the dice count</source>
        <translation>Que cuenten los dados</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Name a card</source>
        <translation>Indicar una carta</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Keep in mind</source>
        <translation>Tenga en cuenta</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Setup map</source>
        <translation>Mapa de despliegue</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Tirar de nuevo</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Cambiar bandos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Show the whole battle</source>
        <translation>Mostrar toda la batalla</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Sin conexión. Reintentando…</translation>
    </message>
    <message>
        <source>Withdraw this code</source>
        <translation>Retirar este código</translation>
    </message>
    <message>
        <source>Withdraw it? Phones that have this code will lose their seat.</source>
        <translation>¿Retirarlo? Los móviles con este código perderán su asiento.</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Circunstancias</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Sin resultado</translation>
    </message>
    <message>
        <source>Enter the result</source>
        <translation>Anotar el resultado</translation>
    </message>
    <message>
        <source>Table cards (PDF)</source>
        <translation>Tarjetas de mesa (PDF)</translation>
    </message>
    <message>
        <source>Standings (PDF)</source>
        <translation>Clasificación (PDF)</translation>
    </message>
    <message>
        <source>Standings (CSV)</source>
        <translation>Clasificación (CSV)</translation>
    </message>
    <message>
        <source>Screen for a projector</source>
        <translation>Pantalla para un proyector</translation>
    </message>
    <message>
        <source>Take back this round</source>
        <translation>Anular esta ronda</translation>
    </message>
    <message>
        <source>This link is not encrypted.</source>
        <translation>Esta conexión no está cifrada.</translation>
    </message>
</context>
<context>
    <name>PageRail</name>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Textos</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Ejércitos</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Tropas</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Idiomas</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Show the side panel (F9)</source>
        <translation>Mostrar el panel lateral (F9)</translation>
    </message>
    <message>
        <source>Fold the side panel away (F9)</source>
        <translation>Plegar el panel lateral (F9)</translation>
    </message>
</context>
<context>
    <name>PaletteView</name>
    <message>
        <source>Search terrain and units</source>
        <translation>Buscar terreno y unidades</translation>
    </message>
    <message>
        <source>No terrain or unit has that name.</source>
        <translation>Ningún terreno ni unidad se llama así.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Units and leaders</source>
        <translation>Unidades y líderes</translation>
    </message>
</context>
<context>
    <name>PanTool</name>
    <message>
        <source>Drag to move the map. The middle button always does.</source>
        <translation>Arrastre para mover el mapa. El botón central lo mueve siempre.</translation>
    </message>
</context>
<context>
    <name>PasteSheet</name>
    <message>
        <source>Deployment table</source>
        <translation>Tabla de despliegue</translation>
    </message>
    <message>
        <source>Force list</source>
        <translation>Lista de ejército</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Colocarlas</translation>
    </message>
    <message>
        <source>Paste a deployment table, or a roster with its headings</source>
        <translation>Pegue una tabla de despliegue, o una lista de tropas con sus encabezados</translation>
    </message>
    <message>
        <source>Paste a force list, or a roster with its headings</source>
        <translation>Pegue una lista de fuerzas, o una lista de tropas con sus encabezados</translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Click where the first piece goes.</source>
        <translation>Haga clic donde va la primera pieza.</translation>
    </message>
</context>
<context>
    <name>PhonesSheet</name>
    <message>
        <source>Which network are the phones on?</source>
        <translation>¿En qué red están los móviles?</translation>
    </message>
    <message>
        <source>Phones on</source>
        <translation>Móviles activos</translation>
    </message>
    <message>
        <source>Each player can have the table on a phone, with nothing to install and no internet. The phones and this computer must share a network, such as the club’s Wi-Fi or a phone’s hotspot.</source>
        <translation>Cada jugador puede tener la mesa en el móvil, sin instalar nada y sin internet. Los móviles y este equipo deben compartir una red, como la wifi del club o el punto de acceso de un móvil.</translation>
    </message>
    <message>
        <source>Pick a seat, and let its player scan the code.</source>
        <translation>Elija un asiento y deje que su jugador escanee el código.</translation>
    </message>
    <message>
        <source>Open a battle under Referee, and come back here for its codes.</source>
        <translation>Abra una batalla en la pantalla del árbitro y vuelva aquí por sus códigos.</translation>
    </message>
    <message>
        <source>Acies deals the cards</source>
        <translation>Acies reparte las cartas</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
    <message>
        <source>The link is not encrypted, so someone on the same network could listen in. Use a network that you trust.</source>
        <translation>La conexión no está cifrada, así que alguien en la misma red podría espiarla. Use una red de confianza.</translation>
    </message>
    <message>
        <source>Withdraw this code</source>
        <translation>Retirar este código</translation>
    </message>
    <message>
        <source>Phones that have it lose their seat, and a new code takes its place.</source>
        <translation>Los móviles que lo tengan pierden su asiento, y un código nuevo lo sustituye.</translation>
    </message>
    <message>
        <source>Print the table’s card…</source>
        <translation>Imprimir la tarjeta…</translation>
    </message>
    <message>
        <source>Switch phones off</source>
        <translation>Desactivar los móviles</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>PickList</name>
    <message>
        <source>Pick list</source>
        <translation>Lista de material</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>%1, block set “%2”</source>
        <translation>%1, juego de bloques «%2»</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloque</numerusform>
            <numerusform>%n bloques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, for %n unit(s)</source>
        <translation>
            <numerusform>%1, para %n unidad</numerusform>
            <numerusform>%1, para %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>Terrain tiles, banners and markers</source>
        <translation>Losetas de terreno, estandartes y marcadores</translation>
    </message>
    <message>
        <source>A board’s lowest level takes no tile. Each level above it is one hill tile, and other terrain lies on top.</source>
        <translation>El nivel más bajo del tablero no lleva loseta. Cada nivel por encima es una loseta de colina, y el resto del terreno va encima.</translation>
    </message>
    <message>
        <source>Victory banners: %1</source>
        <translation>Estandartes de victoria: %1</translation>
    </message>
    <message>
        <source>Markers: %1</source>
        <translation>Marcadores: %1</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hill tile(s)</source>
        <translation>
            <numerusform>%n loseta de colina</numerusform>
            <numerusform>%n losetas de colina</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, toward %2</source>
        <translation>%1, hacia: %2</translation>
    </message>
    <message>
        <source>leader %1</source>
        <translation>líder %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Placement, row by row from the top</source>
        <translation>Colocación, fila a fila desde arriba</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Aside</source>
        <translation>Aparte</translation>
    </message>
    <message>
        <source>There is nothing to pick.</source>
        <translation>No hay nada que elegir.</translation>
    </message>
    <message>
        <source>Boards and cards</source>
        <translation>Tableros y cartas</translation>
    </message>
    <message numerus="yes">
        <source>This battle takes %n boxes, since each has one board. Look in all of them for its blocks and tiles.</source>
        <translation>
            <numerusform>Esta batalla necesita %n cajas, pues cada una trae un tablero. Busque en todas sus bloques y losetas.</numerusform>
            <numerusform>Esta batalla necesita %n cajas, pues cada una trae un tablero. Busque en todas sus bloques y losetas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tableros</translation>
    </message>
    <message>
        <source>Command cards</source>
        <translation>Cartas de mando</translation>
    </message>
</context>
<context>
    <name>PickerTool</name>
    <message>
        <source>Click a piece or a hex to go on with its like.</source>
        <translation>Haga clic en una pieza o un hexágono para seguir con otros iguales.</translation>
    </message>
</context>
<context>
    <name>PieceForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nombre corto</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hexágono</translation>
    </message>
</context>
<context>
    <name>PieceName</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloque</numerusform>
            <numerusform>%n bloques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n impacto</numerusform>
            <numerusform>%n impactos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerAid</name>
    <message>
        <source>Player aid</source>
        <translation>Hoja de ayuda</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Estandartes</translation>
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
        <translation>%1 hasta %2</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mov.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Move: hexes (and still attack). Dice: attacking / battling back. Fire: dice if it has not moved, to that range. Flag: hexes to retreat. All are for a unit at full strength on clear ground, with no leader.</source>
        <translation>Mov.: hexágonos (y pudiendo aún atacar). Dados: al atacar / al devolver el golpe. Disparo: dados si no ha movido, hasta ese alcance. Bandera: hexágonos de retirada. Todo vale para una unidad con todos sus bloques, en terreno despejado y sin líder.</translation>
    </message>
    <message>
        <source>Impassable.</source>
        <translation>Infranqueable.</translation>
    </message>
    <message>
        <source>Impassable to %1.</source>
        <translation>Infranqueable para %1.</translation>
    </message>
    <message>
        <source>Stops a move.</source>
        <translation>Detiene el movimiento.</translation>
    </message>
    <message>
        <source>Stops %1.</source>
        <translation>Detiene a %1.</translation>
    </message>
    <message>
        <source>No battle in the turn of entry.</source>
        <translation>No se combate en el turno de entrada.</translation>
    </message>
    <message>
        <source>No battle in the turn of entry for %1.</source>
        <translation>Sin combate en el turno de entrada para %1.</translation>
    </message>
    <message numerus="yes">
        <source>Close combat into or out of it: %n dice at most.</source>
        <translation>
            <numerusform>Cuerpo a cuerpo hacia o desde este terreno: %n dado como máximo.</numerusform>
            <numerusform>Cuerpo a cuerpo hacia o desde este terreno: %n dados como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire into it: %n dice at most.</source>
        <translation>
            <numerusform>Disparo hacia este terreno: %n dado como máximo.</numerusform>
            <numerusform>Disparo hacia este terreno: %n dados como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire out of it: %n dice at most.</source>
        <translation>
            <numerusform>Disparo desde este terreno: %n dado como máximo.</numerusform>
            <numerusform>Disparo desde este terreno: %n dados como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Close combat out of it: %n dice fewer.</source>
        <translation>
            <numerusform>Cuerpo a cuerpo desde este terreno: %n dado menos.</numerusform>
            <numerusform>Cuerpo a cuerpo desde este terreno: %n dados menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire out of it: %n dice fewer.</source>
        <translation>
            <numerusform>Disparo desde este terreno: %n dado menos.</numerusform>
            <numerusform>Disparo desde este terreno: %n dados menos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks sight.</source>
        <translation>Bloquea la visión.</translation>
    </message>
    <message>
        <source>Shelters any unit.</source>
        <translation>Protege a cualquier unidad.</translation>
    </message>
    <message>
        <source>Shelters %1.</source>
        <translation>Protege a %1.</translation>
    </message>
    <message numerus="yes">
        <source>They ignore %n sword(s) in close combat.</source>
        <translation>
            <numerusform>Las unidades protegidas ignoran %n espada cuerpo a cuerpo.</numerusform>
            <numerusform>Las unidades protegidas ignoran %n espadas cuerpo a cuerpo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They may ignore %n flag(s).</source>
        <translation>
            <numerusform>Las unidades protegidas pueden ignorar %n bandera.</numerusform>
            <numerusform>Las unidades protegidas pueden ignorar %n banderas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That holds only across its protected sides.</source>
        <translation>Eso solo vale a través de sus lados protegidos.</translation>
    </message>
    <message>
        <source>No effect.</source>
        <translation>Sin efecto.</translation>
    </message>
    <message>
        <source>A hill blocks sight across it.</source>
        <translation>Una colina bloquea la visión a través de ella.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
</context>
<context>
    <name>PreferencesSheet</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The translations are model-made. Corrections are welcome.</source>
        <translation>Las traducciones las ha hecho un modelo de IA. Se agradecen las correcciones.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Buttons and forms grow as far as the window has room. Rulings and the log grow in any case.</source>
        <translation>Los botones y los formularios crecen mientras quepan en la ventana. Las resoluciones y el registro crecen en cualquier caso.</translation>
    </message>
    <message>
        <source>Acies %1 is unofficial. The games belong to their designers and to GMT Games.</source>
        <translation>Acies %1 no es oficial. Los juegos pertenecen a sus autores y a GMT Games.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>PrintChoices</name>
    <message>
        <source>This battle</source>
        <translation>Esta batalla</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Sesión de club</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Exportar PDF…</translation>
    </message>
    <message>
        <source>The club’s inventory…</source>
        <translation>Inventario del club…</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>Paper, ink and language</source>
        <translation>Papel, tinta e idioma</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Blanco y negro</translation>
    </message>
    <message>
        <source>Language: %1</source>
        <translation>Idioma: %1</translation>
    </message>
    <message>
        <source>The map alone</source>
        <translation>Solo el mapa</translation>
    </message>
    <message>
        <source>Export PNG…</source>
        <translation>Exportar PNG…</translation>
    </message>
    <message>
        <source>Export SVG…</source>
        <translation>Exportar SVG…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n página</numerusform>
            <numerusform>%n páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>The name of the event</source>
        <translation>El nombre del evento</translation>
    </message>
    <message>
        <source>Its date</source>
        <translation>La fecha</translation>
    </message>
    <message>
        <source>Tables, in the order picked</source>
        <translation>Mesas, en el orden elegido</translation>
    </message>
    <message>
        <source>Tables %1–%2: %3</source>
        <translation>Mesas %1–%2: %3</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Mesa %1: %2</translation>
    </message>
    <message>
        <source>Each table on its own leaves, for printing on both sides</source>
        <translation>Cada mesa en sus propias hojas, para imprimir a doble cara</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La impresora no aceptó las páginas.</translation>
    </message>
</context>
<context>
    <name>PrintRoom</name>
    <message>
        <source>Pick at least one battle and one part.</source>
        <translation>Elija al menos una batalla y una parte.</translation>
    </message>
    <message>
        <source>What one box of Ancients holds, and how many boxes the club has. A figure that is left empty is not checked.</source>
        <translation>Qué contiene una caja de Ancients y cuántas cajas tiene el club. Las cifras que se dejan vacías no se comprueban.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>there is no such file, and no bundled battle has that name.</source>
        <translation>no existe ese archivo, y ninguna batalla incluida se llama así.</translation>
    </message>
    <message>
        <source>the file cannot be read: %1.</source>
        <translation>no se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>the file could not be saved (%1). If it existed, it is unchanged.</source>
        <translation>no se pudo guardar el archivo (%1). Si ya existía, no ha cambiado.</translation>
    </message>
    <message>
        <source>this is not a scenario, which has entries such as “title:” and “armies:”.</source>
        <translation>esto no es un escenario, que tiene entradas como «title:» y «armies:».</translation>
    </message>
    <message>
        <source>this is a saved battle, not a scenario. Open it in the window, or use “acies replay”.</source>
        <translation>esto es una batalla guardada, no un escenario. Ábrala en la ventana o use «acies replay».</translation>
    </message>
    <message>
        <source>the file does not say its format, so “format: %1” is assumed.</source>
        <translation>el archivo no indica su formato, así que se supone «format: %1».</translation>
    </message>
    <message>
        <source>this file is in format %1, from a newer Acies; this one reads up to format %2.</source>
        <translation>este archivo está en el formato %1, de un Acies más reciente; este lee hasta el formato %2.</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB.</source>
        <translation>el archivo supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>the file is nested deeper than the limit of %1 levels.</source>
        <translation>el archivo supera el límite de %1 niveles de anidamiento.</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 nodes.</source>
        <translation>el archivo supera el límite de %1 nodos.</translation>
    </message>
    <message>
        <source>the map has more than the limit of %1 hexes.</source>
        <translation>el mapa supera el límite de %1 hexágonos.</translation>
    </message>
    <message>
        <source>the armies have more than the limit of %1 pieces.</source>
        <translation>los ejércitos superan el límite de %1 piezas.</translation>
    </message>
    <message>
        <source>the battle has more than the limit of %1 answers.</source>
        <translation>la batalla supera el límite de %1 respuestas.</translation>
    </message>
    <message>
        <source>a roll has more than the limit of %1 dice.</source>
        <translation>una tirada supera el límite de %1 dados.</translation>
    </message>
    <message>
        <source>this line is indented with a tab. Use spaces.</source>
        <translation>esta línea está sangrada con un tabulador. Use espacios.</translation>
    </message>
    <message>
        <source>this is a no-break space, as in text copied from a web page. Type an ordinary space in its place.</source>
        <translation>esto es un espacio de no separación, como los del texto copiado de una página web. Escriba un espacio normal en su lugar.</translation>
    </message>
    <message>
        <source>this line of backticks came along with text copied from a web page. Remove it.</source>
        <translation>esta línea de acentos graves vino con texto copiado de una página web. Quítela.</translation>
    </message>
    <message>
        <source>the quotation mark %1 that opens here is never closed.</source>
        <translation>la comilla %1 que se abre aquí no se cierra nunca.</translation>
    </message>
    <message>
        <source>the bracket %1 that opens here is never closed.</source>
        <translation>el corchete o la llave %1 que se abre aquí no se cierra nunca.</translation>
    </message>
    <message>
        <source>this colon is out of place. Put a text that holds “: ” in double quotes, and check that this line is indented like its neighbours.</source>
        <translation>estos dos puntos están fuera de lugar. Ponga entre comillas dobles el texto que contenga «: » y compruebe que esta línea tiene la misma sangría que las vecinas.</translation>
    </message>
    <message>
        <source>this line does not line up with the entries above it, or something follows a finished value.</source>
        <translation>esta línea no está alineada con las entradas anteriores, o hay algo tras un valor ya terminado.</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing here. Inside brackets, put a text that holds ? : [ ] { } or a comma in double quotes.</source>
        <translation>aquí falta una coma, o un corchete o llave de cierre. Dentro de corchetes o llaves, ponga entre comillas dobles el texto que contenga ? : [ ] { } o una coma.</translation>
    </message>
    <message>
        <source>this alias names no anchor. If it is a text that begins with *, put it in double quotes.</source>
        <translation>este alias no corresponde a ninguna ancla. Si es un texto que empieza por *, póngalo entre comillas dobles.</translation>
    </message>
    <message>
        <source>this alias stands for something that contains it.</source>
        <translation>este alias remite a algo que lo contiene.</translation>
    </message>
    <message>
        <source>this entry has no name. Write a word before the colon; the word “null” needs double quotes.</source>
        <translation>esta entrada no tiene nombre. Escriba una palabra antes de los dos puntos; la palabra «null» necesita comillas dobles.</translation>
    </message>
    <message>
        <source>“%1” is given twice; the first is on line %2.</source>
        <translation>«%1» aparece dos veces; la primera, en la línea %2.</translation>
    </message>
    <message>
        <source>a second document begins here. A file holds only one; remove the “---” above.</source>
        <translation>aquí empieza un segundo documento. Un archivo contiene solo uno; quite el «---» de arriba.</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>esto no es YAML válido (%1).</translation>
    </message>
    <message>
        <source>one value is expected here, not a list or a group of entries. Put a text with brackets in double quotes.</source>
        <translation>aquí se espera un solo valor, no una lista ni un grupo de entradas. Ponga entre comillas dobles el texto que lleve corchetes o llaves.</translation>
    </message>
    <message>
        <source>“%1” takes entries of the form “name: value”.</source>
        <translation>«%1» admite entradas de la forma «nombre: valor».</translation>
    </message>
    <message>
        <source>this item must hold entries, such as {type: auxilia, at: C4}.</source>
        <translation>este elemento debe contener entradas, como {type: auxilia, at: C4}.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %3 to %4, not “%2”.</source>
        <translation>«%1» admite un número entero de %3 a %4, no «%2».</translation>
    </message>
    <message>
        <source>“%1” takes true or false, not “%2”.</source>
        <translation>«%1» admite true o false, no «%2».</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>aquí falta «%1».</translation>
    </message>
    <message>
        <source>there is no “%1” here.</source>
        <translation>aquí no existe «%1».</translation>
    </message>
    <message>
        <source>“%1” means nothing here. It is kept in the file, and has no effect.</source>
        <translation>«%1» no significa nada aquí. Se conserva en el archivo y no tiene efecto.</translation>
    </message>
    <message>
        <source>“%1” stands alone here. Several values go in square brackets, as in “at: [C4, C7]”.</source>
        <translation>«%1» aparece aquí por separado. Varios valores van entre corchetes, como en «at: [C4, C7]».</translation>
    </message>
    <message>
        <source>“%1” is not a type of unit.</source>
        <translation>«%1» no es un tipo de unidad.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of terrain.</source>
        <translation>«%1» no es un tipo de terreno.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of special rule.</source>
        <translation>«%1» no es un tipo de regla especial.</translation>
    </message>
    <message>
        <source>“%1” is not a face of the die.</source>
        <translation>«%1» no es una cara del dado.</translation>
    </message>
    <message>
        <source>no piece has the id “%1”.</source>
        <translation>ninguna pieza tiene el id «%1».</translation>
    </message>
    <message>
        <source>no leader is called “%1”.</source>
        <translation>ningún líder se llama «%1».</translation>
    </message>
    <message>
        <source>no army has the id “%1”.</source>
        <translation>ningún ejército tiene el id «%1».</translation>
    </message>
    <message>
        <source>the battle that this one is based on has no army “%1”.</source>
        <translation>la batalla en que se basa esta no tiene ningún ejército «%1».</translation>
    </message>
    <message>
        <source>no zone is called “%1”.</source>
        <translation>ninguna zona se llama «%1».</translation>
    </message>
    <message>
        <source>no group is called “%1”.</source>
        <translation>ningún grupo se llama «%1».</translation>
    </message>
    <message>
        <source>no piece has the force or tag “%1”.</source>
        <translation>ninguna pieza tiene la fuerza o la etiqueta «%1».</translation>
    </message>
    <message>
        <source>“%1” is not allowed here.</source>
        <translation>«%1» no se admite aquí.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. Write a row letter and a number, such as E7, or a run such as C3-C6.</source>
        <translation>«%1» no es un hexágono. Escriba una letra de fila y un número, como E7, o un tramo, como C3-C6.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. On two boards, write the map too, such as 2/E7, or a run such as 1/C3-C6.</source>
        <translation>«%1» no es un hexágono. Con dos tableros, escriba también el mapa, como 2/E7, o un tramo, como 1/C3-C6.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. Write four digits, such as 0709, or a run such as 1610-18.</source>
        <translation>«%1» no es un hexágono. Escriba cuatro cifras, como 0709, o un tramo, como 1610-18.</translation>
    </message>
    <message>
        <source>“%1” joins more than two hexes. List each two-hex unit by itself.</source>
        <translation>«%1» une más de dos hexágonos. Indique por separado cada unidad de dos hexágonos.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 está fuera del tablero.</translation>
    </message>
    <message>
        <source>%1 is off the board: that row ends at %2.</source>
        <translation>%1 está fuera del tablero: esa fila termina en %2.</translation>
    </message>
    <message>
        <source>the board has no row “%1”.</source>
        <translation>el tablero no tiene ninguna fila «%1».</translation>
    </message>
    <message>
        <source>the run %1 must stay in one row.</source>
        <translation>el tramo %1 debe quedar en una sola fila.</translation>
    </message>
    <message>
        <source>“sections” takes two hex numbers, the smaller first, such as [5, 9].</source>
        <translation>«sections» admite dos números de hexágono, el menor primero, como [5, 9].</translation>
    </message>
    <message>
        <source>%1 cannot be both %2 and %3. Only a hill shares a hex with another kind.</source>
        <translation>%1 no puede ser a la vez %2 y %3. Solo una colina comparte hexágono con otro tipo.</translation>
    </message>
    <message>
        <source>%1 is given two levels.</source>
        <translation>%1 tiene asignados dos niveles.</translation>
    </message>
    <message>
        <source>%1 has protected sides, but is not a rampart.</source>
        <translation>%1 tiene lados protegidos, pero no es un terraplén.</translation>
    </message>
    <message>
        <source>“%1” is neither a bundled battle nor a file beside this one.</source>
        <translation>«%1» no es una batalla incluida ni un archivo situado junto a este.</translation>
    </message>
    <message>
        <source>“%1”, which this file is based on, has an error on its line %2.</source>
        <translation>«%1», en que se basa este archivo, tiene un error en su línea %2.</translation>
    </message>
    <message>
        <source>“%1” leads back to itself through “based-on”, or through too many files.</source>
        <translation>«%1» remite a sí mismo a través de «based-on», o pasa por demasiados archivos.</translation>
    </message>
    <message>
        <source>“%1”, which this file is based on, is of another game system.</source>
        <translation>«%1», en que se basa este archivo, es de otro sistema de juego.</translation>
    </message>
    <message>
        <source>a battle needs two entries under “armies”, and this file has %1.</source>
        <translation>una batalla necesita dos entradas en «armies», y este archivo tiene %1.</translation>
    </message>
    <message>
        <source>both armies have the same edge. One sits at the bottom and the other at the top.</source>
        <translation>ambos ejércitos tienen el mismo borde. Uno se sitúa abajo y el otro arriba.</translation>
    </message>
    <message>
        <source>both armies are marked to move first.</source>
        <translation>ambos ejércitos están marcados para mover primero.</translation>
    </message>
    <message>
        <source>%1 has no units.</source>
        <translation>%1 no tiene unidades.</translation>
    </message>
    <message>
        <source>%1 needs %2 banners, but the enemy has only %3 units and leaders to lose.</source>
        <translation>%1 necesita %2 estandartes, pero el enemigo solo tiene %3 unidades y líderes que perder.</translation>
    </message>
    <message>
        <source>two pieces are called “%1”. Give one of them another name or id.</source>
        <translation>dos piezas se llaman «%1». Dé a una de ellas otro nombre u otro id.</translation>
    </message>
    <message>
        <source>“%1” names one piece, so it takes one hex.</source>
        <translation>«%1» designa una sola pieza, así que admite un solo hexágono.</translation>
    </message>
    <message>
        <source>a unit cannot have %1 blocks when it starts with %2. Raise “start-blocks” for an oversized unit.</source>
        <translation>una unidad no puede tener %1 bloques si empieza con %2. Aumente «start-blocks» para una unidad más grande de lo normal.</translation>
    </message>
    <message>
        <source>two units stand on %1.</source>
        <translation>hay dos unidades en %1.</translation>
    </message>
    <message>
        <source>a two-hex unit lies along its own flanks, and with this facing %1 and %2 do not.</source>
        <translation>una unidad de dos hexágonos se extiende hacia sus propios flancos, y con este encaramiento %1 y %2 no lo cumplen.</translation>
    </message>
    <message>
        <source>a unit with %1 hits and TQ %2 would have routed already.</source>
        <translation>una unidad con %1 impactos y TQ %2 ya se habría desbandado.</translation>
    </message>
    <message>
        <source>too many units stand on %1. Two may stack, but not with a two-hex unit.</source>
        <translation>hay demasiadas unidades en %1. Pueden apilarse dos, pero no con una unidad de dos hexágonos.</translation>
    </message>
    <message>
        <source>the units on %1 must face the same way.</source>
        <translation>las unidades de %1 deben tener el mismo encaramiento.</translation>
    </message>
    <message>
        <source>two leaders stand on %1.</source>
        <translation>hay dos líderes en %1.</translation>
    </message>
    <message>
        <source>pieces of both armies stand on %1.</source>
        <translation>hay piezas de ambos ejércitos en %1.</translation>
    </message>
    <message>
        <source>this piece cannot stand on %1, which is impassable to it (%2).</source>
        <translation>esta pieza no puede estar en %1, que es infranqueable para ella (%2).</translation>
    </message>
    <message>
        <source>this piece has no hex. Give it “at”, or a group that is set up freely or arrives later.</source>
        <translation>esta pieza no tiene hexágono. Dele un «at», o un grupo que se despliegue libremente o llegue después.</translation>
    </message>
    <message>
        <source>the suggested hex %1 is outside this piece’s set-up zone.</source>
        <translation>el hexágono sugerido %1 está fuera de la zona de despliegue de esta pieza.</translation>
    </message>
    <message>
        <source>the set-up zones have too few hexes for the units that set up in them.</source>
        <translation>las zonas de despliegue no tienen hexágonos suficientes para las unidades que se despliegan en ellas.</translation>
    </message>
    <message>
        <source>this “%1” rule contradicts or repeats the “%2” rule on line %3. Switch one off, or narrow what it applies to.</source>
        <translation>esta regla «%1» contradice o repite la regla «%2» de la línea %3. Desactive una o restrinja aquello a lo que se aplica.</translation>
    </message>
    <message>
        <source>this “%1” rule waits for a mission, but no “mission” rule is switched on.</source>
        <translation>esta regla «%1» espera a una misión, pero no hay ninguna regla «mission» activada.</translation>
    </message>
    <message>
        <source>this “%1” rule needs more faces than it rolls dice, so it never takes effect.</source>
        <translation>esta regla «%1» exige más caras que dados tira, así que nunca surte efecto.</translation>
    </message>
    <message>
        <source>this “%1” rule needs “where”, since a piece of its group has no hex of its own.</source>
        <translation>esta regla «%1» necesita «where», pues una pieza de su grupo no tiene hexágono propio.</translation>
    </message>
    <message>
        <source>“%1” does not work with hills. Use “elevation”, or a terrain kind of your own.</source>
        <translation>«%1» no funciona con colinas. Use «elevation» o un tipo de terreno propio.</translation>
    </message>
    <message>
        <source>this “%1” rule names a kind of terrain that exists already.</source>
        <translation>esta regla «%1» nombra un tipo de terreno que ya existe.</translation>
    </message>
    <message>
        <source>the action is over before this roll.</source>
        <translation>la acción termina antes de esta tirada.</translation>
    </message>
    <message numerus="yes">
        <source>this roll has %1 dice, but the “%2” roll that is due takes %n.</source>
        <translation>
            <numerusform>esta tirada tiene %1 dados, pero la tirada «%2» que toca requiere %n.</numerusform>
            <numerusform>esta tirada tiene %1 dados, pero la tirada «%2» que toca requiere %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was expected to be %2, but is %3.</source>
        <translation>se esperaba que «%1» fuera %2, pero es %3.</translation>
    </message>
    <message>
        <source>the result has no “%1” here.</source>
        <translation>el resultado no tiene «%1» aquí.</translation>
    </message>
    <message>
        <source>this is not a saved battle: it has no “record”.</source>
        <translation>esto no es una batalla guardada: no tiene «record».</translation>
    </message>
    <message>
        <source>the position that the battle kept up to here is damaged.</source>
        <translation>la posición que la batalla guardó hasta aquí está dañada.</translation>
    </message>
    <message>
        <source>no formation is called “%1”.</source>
        <translation>ninguna formación se llama «%1».</translation>
    </message>
    <message>
        <source>“%1” does not say which columns are meant, since on this map they rise to the %2.</source>
        <translation>«%1» no indica de qué columnas se trata, pues en este mapa crecen hacia «%2».</translation>
    </message>
    <message>
        <source>%1 has %2 units, but its stated total is %3.</source>
        <translation>%1 tiene %2 unidades, pero su total declarado es %3.</translation>
    </message>
    <message>
        <source>the units of %1 add up to Size %2, but the stated total is %3.</source>
        <translation>las unidades de %1 suman un Tamaño de %2, pero el total declarado es %3.</translation>
    </message>
    <message>
        <source>the units of %1 are worth %2 rout points, but the stated total is %3.</source>
        <translation>las unidades de %1 valen %2 puntos de desbandada, pero el total declarado es %3.</translation>
    </message>
    <message>
        <source>by its rout ratio %1 withdraws at %2, but the stated level is %3.</source>
        <translation>por su tasa de desbandada, %1 se retira con %2, pero el nivel declarado es %3.</translation>
    </message>
    <message>
        <source>the charts have no “%1” here.</source>
        <translation>las tablas no tienen «%1» aquí.</translation>
    </message>
    <message>
        <source>row “%1” has %2 cells for %3 columns.</source>
        <translation>la fila «%1» tiene %2 casillas para %3 columnas.</translation>
    </message>
    <message>
        <source>“%1” cannot stand in chart “%2” at row %3, column %4.</source>
        <translation>«%1» no puede figurar en la tabla «%2», fila %3, columna %4.</translation>
    </message>
    <message>
        <source>this row needs its units, colour and hexes, parted by | or by tabs.</source>
        <translation>esta fila necesita sus unidades, su color y sus hexágonos, separados por | o por tabuladores.</translation>
    </message>
    <message>
        <source>counters: %1; hexes: %2. They do not match, so %3 will be placed, in the first hexes.</source>
        <translation>fichas: %1; hexágonos: %2. No coinciden, así que se colocarán %3, en los primeros hexágonos.</translation>
    </message>
    <message>
        <source>there is no such unit yet for %1 to stand with.</source>
        <translation>aún no existe esa unidad con la que colocar a %1.</translation>
    </message>
    <message>
        <source>this action has too many outcomes for exact odds.</source>
        <translation>esta acción tiene demasiados desenlaces para dar probabilidades exactas.</translation>
    </message>
    <message>
        <source>the file’s lists of hexes add up to more than the limit of %1.</source>
        <translation>las listas de hexágonos del archivo superan en total el límite de %1.</translation>
    </message>
    <message>
        <source>the list is past the limit of %1 lines of %2 characters.</source>
        <translation>la lista supera el límite de %1 líneas de %2 caracteres.</translation>
    </message>
    <message>
        <source>the map’s layers have more than the limit of %1 cells in all.</source>
        <translation>las capas del mapa superan en total el límite de %1 celdas.</translation>
    </message>
    <message>
        <source>the map uses more than the limit of %1 different tiles.</source>
        <translation>el mapa supera el límite de %1 losetas distintas.</translation>
    </message>
    <message>
        <source>the layer “%1” unpacks to more than its %2 cells; the limit for a map is %3 hexes.</source>
        <translation>al descomprimirse, la capa «%1» supera sus %2 celdas; el límite de un mapa es de %3 hexágonos.</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of %1 megapixels. Scale it down first.</source>
        <translation>la imagen supera el límite de %1 megapíxeles. Redúzcala primero.</translation>
    </message>
    <message>
        <source>the file cannot be read as a picture: %1.</source>
        <translation>el archivo no se puede leer como imagen: %1.</translation>
    </message>
    <message>
        <source>“%1” is taken for a comment. If it is part of the text, put the whole text in double quotes.</source>
        <translation>«%1» se toma por un comentario. Si forma parte del texto, ponga todo el texto entre comillas dobles.</translation>
    </message>
    <message>
        <source>the file breaks off in this line. The battle opens at its last whole answer.</source>
        <translation>el archivo se corta en esta línea. La batalla se abre en su última respuesta completa.</translation>
    </message>
    <message>
        <source>this is not valid XML (%1).</source>
        <translation>esto no es XML válido (%1).</translation>
    </message>
    <message>
        <source>the file declares entities of its own, which Tiled never does.</source>
        <translation>el archivo declara entidades propias, cosa que Tiled nunca hace.</translation>
    </message>
    <message>
        <source>this is not a Tiled map. For a tileset, open the map that uses it.</source>
        <translation>esto no es un mapa de Tiled. Si es un conjunto de losetas, abra el mapa que lo usa.</translation>
    </message>
    <message>
        <source>this map is “%1”, and only hexagonal maps can be read.</source>
        <translation>este mapa es de tipo «%1», y solo se pueden leer mapas hexagonales.</translation>
    </message>
    <message>
        <source>the tiles of the layer “%1” are damaged.</source>
        <translation>las losetas de la capa «%1» están dañadas.</translation>
    </message>
    <message>
        <source>the layer “%1” does not match the map’s size. Tiles: %2; cells: %3.</source>
        <translation>la capa «%1» no coincide con el tamaño del mapa. Losetas: %2; celdas: %3.</translation>
    </message>
    <message>
        <source>the tileset “%1” is missing, too large or unreadable, so its tiles have no names.</source>
        <translation>el conjunto de losetas «%1» falta, es demasiado grande o no se puede leer, así que sus losetas no tienen nombre.</translation>
    </message>
    <message>
        <source>the layer “%1” is hidden, and is left out.</source>
        <translation>la capa «%1» está oculta, y se omite.</translation>
    </message>
    <message>
        <source>the picture layer “%1” is left out.</source>
        <translation>la capa de imagen «%1» se omite.</translation>
    </message>
    <message numerus="yes">
        <source>in the layer “%1”, no label can be made of %n object(s) with no name.</source>
        <translation>
            <numerusform>en la capa «%1», %n objeto sin nombre no puede convertirse en rótulo.</numerusform>
            <numerusform>en la capa «%1», %n objetos sin nombre no pueden convertirse en rótulos.</numerusform>
        </translation>
    </message>
    <message>
        <source>the label “%1” lies off the map, and is left out.</source>
        <translation>el rótulo «%1» queda fuera del mapa, y se omite.</translation>
    </message>
    <message numerus="yes">
        <source>the tile “%1” matches no terrain, so it is taken as clear ground in %n hex(es).</source>
        <translation>
            <numerusform>la loseta «%1» no corresponde a ningún terreno, así que se toma como terreno despejado en %n hexágono.</numerusform>
            <numerusform>la loseta «%1» no corresponde a ningún terreno, así que se toma como terreno despejado en %n hexágonos.</numerusform>
        </translation>
    </message>
    <message>
        <source>the map’s hexes have flat tops, so it has been turned a quarter: its left edge is now the bottom.</source>
        <translation>los hexágonos del mapa tienen un lado plano arriba, así que se ha girado un cuarto de vuelta: su borde izquierdo es ahora el inferior.</translation>
    </message>
    <message>
        <source>a board has long and short rows in turn, so clear hexes were added or dropped at its sides. Hexes before: %1; now: %2.</source>
        <translation>un tablero alterna filas largas y cortas, así que se han añadido o quitado hexágonos despejados en sus lados. Hexágonos antes: %1; ahora: %2.</translation>
    </message>
    <message>
        <source>a map of Great Battles of History has at most 100 hexes each way.</source>
        <translation>un mapa de Great Battles of History tiene como máximo 100 hexágonos en cada dirección.</translation>
    </message>
    <message>
        <source>this map has another shape than the scenario’s board, so its pieces, zones and rules would not fit.</source>
        <translation>este mapa no tiene la forma del tablero del escenario, así que las piezas, zonas y reglas de este no encajarían.</translation>
    </message>
    <message>
        <source>a Tiled map holds only the ground. Not carried: %1.</source>
        <translation>un mapa de Tiled solo contiene el terreno. No se incluye: %1.</translation>
    </message>
    <message>
        <source>“%1” is a terrain of this battle’s own, and is written as “%2”.</source>
        <translation>«%1» es un terreno propio de esta batalla, y se escribe como «%2».</translation>
    </message>
    <message>
        <source>no row near the top names the columns. A roster needs a header such as “army, type, name, at”.</source>
        <translation>ninguna de las primeras filas nombra las columnas. Una tabla de tropas necesita un encabezado como «army, type, name, at».</translation>
    </message>
    <message>
        <source>the column “%1” means nothing here, and is left out.</source>
        <translation>la columna «%1» no significa nada aquí, y se omite.</translation>
    </message>
    <message>
        <source>the column “%1” gives “%2” a second time.</source>
        <translation>la columna «%1» indica «%2» por segunda vez.</translation>
    </message>
    <message>
        <source>“%1” is in a column with no heading, and is left out. If it belongs to the cell before, put both in double quotes.</source>
        <translation>«%1» está en una columna sin encabezado, y se omite. Si pertenece a la celda anterior, ponga ambos textos juntos entre comillas dobles.</translation>
    </message>
    <message>
        <source>this row names no piece, and is left out.</source>
        <translation>esta fila no nombra ninguna pieza, y se omite.</translation>
    </message>
    <message>
        <source>“%1” would be a third army.</source>
        <translation>«%1» sería un tercer ejército.</translation>
    </message>
    <message>
        <source>pieces with no army are given to %1.</source>
        <translation>las piezas sin ejército se asignan a %1.</translation>
    </message>
    <message>
        <source>the battle has no army “%2”, so its pieces are given to %1.</source>
        <translation>la batalla no tiene ningún ejército «%2», así que sus piezas se asignan a %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: no hex is given for %n piece(s), now placed at the army’s own edge.</source>
        <translation>
            <numerusform>%1: no se indica hexágono para %n pieza, que queda colocada en el borde propio del ejército.</numerusform>
            <numerusform>%1: no se indica hexágono para %n piezas, que quedan colocadas en el borde propio del ejército.</numerusform>
        </translation>
    </message>
    <message>
        <source>a roster holds only the pieces. Not carried: %1.</source>
        <translation>una tabla de tropas solo contiene las piezas. No se incluye: %1.</translation>
    </message>
    <message>
        <source>no line counts any pieces, as “x2 Light Infantry, x1 Leader (Varro)” does.</source>
        <translation>ninguna línea enumera piezas, como lo hace «x2 Light Infantry, x1 Leader (Varro)».</translation>
    </message>
    <message>
        <source>force lists are for Ancients. For Great Battles of History, paste a deployment table.</source>
        <translation>las listas de ejército son para Ancients. Para Great Battles of History, pegue una tabla de despliegue.</translation>
    </message>
    <message>
        <source>each leader needs his name in brackets, as in “x2 Leaders (Varro and Paullus)”.</source>
        <translation>cada líder necesita su nombre entre paréntesis, como en «x2 Leaders (Varro and Paullus)».</translation>
    </message>
    <message>
        <source>“%1” is not carried over. A special rule or a note can say it.</source>
        <translation>«%1» no se incorpora. Puede indicarse en una regla especial o en una nota.</translation>
    </message>
    <message>
        <source>this battle has one board, so “Map %1” is taken to be that.</source>
        <translation>esta batalla tiene un solo tablero, así que se entiende que «Map %1» es ese.</translation>
    </message>
    <message>
        <source>the set-up zone has too few free hexes on this map, so the pieces stand at their own edge with no zone.</source>
        <translation>la zona de despliegue no tiene suficientes hexágonos libres en este mapa, así que las piezas quedan en su propio borde, sin zona.</translation>
    </message>
    <message>
        <source>the map has no room for these pieces.</source>
        <translation>el mapa no tiene sitio para estas piezas.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are taken for two armies. If they are one, spell them alike.</source>
        <translation>«%1» y «%2» se toman por dos ejércitos. Si son uno solo, escríbalos igual.</translation>
    </message>
    <message>
        <source>the roster lists no pieces.</source>
        <translation>la tabla de tropas no contiene ninguna pieza.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 ¿Quiso decir «%2»?</translation>
    </message>
    <message>
        <source>%1 The choices are %2.</source>
        <translation>%1 Las opciones son %2.</translation>
    </message>
    <message>
        <source>this differs from “%1” in a way that “based-on” cannot say, so all that it took from there is now written out in this file.</source>
        <translation>esto difiere de «%1» de un modo que «based-on» no puede expresar, así que todo lo que tomaba de allí queda ahora escrito en este archivo.</translation>
    </message>
    <message>
        <source>“%1” is a formation of the other army.</source>
        <translation>«%1» es una formación del otro ejército.</translation>
    </message>
    <message>
        <source>exactly one of these belongs here: %1.</source>
        <translation>aquí va exactamente uno de estos: %1.</translation>
    </message>
    <message>
        <source>this battle was played with a later Acies, which is needed to open it.</source>
        <translation>esta batalla se jugó con un Acies posterior, que hace falta para abrirla.</translation>
    </message>
    <message>
        <source>this file holds a scenario, ruling or battle that would be lost, so it is left as it is. Write to another file; or, to keep the rest of a scenario when converting, name it with --into. --replace replaces it anyway.</source>
        <translation>este archivo contiene un escenario, una resolución o una batalla que se perdería, así que se deja como está. Escribe en otro archivo; o, para conservar el resto de un escenario al convertir, indícalo con --into. --replace lo reemplaza de todos modos.</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file, so nothing was saved there.</source>
        <translation>es un dispositivo o una tubería, no un archivo, así que no se ha guardado nada allí.</translation>
    </message>
    <message>
        <source>this is not a text file, or is UTF-16 with no byte-order mark. If it is text, save it again with the encoding UTF-8.</source>
        <translation>no es un archivo de texto, o es UTF-16 sin marca de orden de bytes. Si es texto, guárdalo de nuevo con la codificación UTF-8.</translation>
    </message>
    <message>
        <source>this is a workbook or another packed document, not a text file. In a spreadsheet, choose “Save as” and “CSV UTF-8”, and open that file.</source>
        <translation>es un libro u otro documento empaquetado, no un archivo de texto. En la hoja de cálculo, elige «Guardar como» y «CSV UTF-8», y abre ese archivo.</translation>
    </message>
    <message>
        <source>the file is not UTF-8, so this letter cannot be read. Open it in the program that made it, choose “Save as”, and pick the encoding UTF-8 (in a spreadsheet, “CSV UTF-8”).</source>
        <translation>el archivo no es UTF-8, así que esta letra no se puede leer. Ábrelo en el programa que lo creó, elige «Guardar como» y la codificación UTF-8 (en una hoja de cálculo, «CSV UTF-8»).</translation>
    </message>
    <message>
        <source>%1 has no units, so no game can be played. Place both armies first.</source>
        <translation>%1 no tiene unidades, así que no se puede jugar ninguna partida. Coloca antes ambos ejércitos.</translation>
    </message>
    <message>
        <source>this answer is not possible at this point of the battle. %1</source>
        <translation>esta respuesta no es posible en este punto de la batalla. %1</translation>
    </message>
    <message>
        <source>from about here the replay no longer agrees with the record, as when a rule has been corrected since. The battle opens at the position that it kept, with its old log; undo stops there. %1</source>
        <translation>más o menos desde aquí la reproducción ya no coincide con el registro, como ocurre si después se ha corregido una regla. La batalla se abre en la posición que guardó, con su diario anterior; no se puede deshacer más atrás. %1</translation>
    </message>
    <message>
        <source>your corrections are left out, so that the ruling is the same for everyone. To use them, copy “charts” from this file into the ruling.</source>
        <translation>tus correcciones no se aplican, para que la resolución sea igual para todos. Para usarlas, copia «charts» de este archivo en la resolución.</translation>
    </message>
    <message>
        <source>this is not well-formed JSON: %1.</source>
        <translation>esto no es JSON bien formado: %1.</translation>
    </message>
    <message>
        <source>the layer “%1” is stored as “%2”. In Tiled’s map properties, set the tile layer format to CSV.</source>
        <translation>la capa «%1» está guardada como «%2». En las propiedades del mapa de Tiled, elige CSV como formato de capa.</translation>
    </message>
    <message>
        <source>the offset of the layer “%1” moves some of its tiles off the map, and those are left out.</source>
        <translation>el desplazamiento de la capa «%1» saca algunas losetas del mapa, y esas se omiten.</translation>
    </message>
    <message>
        <source>the object “%1” is hidden, and is left out.</source>
        <translation>el objeto «%1» está oculto y se omite.</translation>
    </message>
    <message>
        <source>the quotation mark that opens this cell has no partner at the cell’s end. Close it there, and double any quotation mark inside the cell.</source>
        <translation>las comillas que abren esta celda no tienen pareja al final de la celda. Ciérralas allí y duplica las comillas que haya dentro.</translation>
    </message>
    <message>
        <source>that game is too long for a saved battle. Pick another.</source>
        <translation>esa partida es demasiado larga para una batalla guardada. Elija otra.</translation>
    </message>
    <message>
        <source>this is not understood, and would be lost, since the change needs its part of the file written afresh. Mend it or take it out first.</source>
        <translation>esto no se entiende y se perdería, pues el cambio obliga a reescribir esta parte del archivo. Corríjalo o quítelo antes.</translation>
    </message>
    <message>
        <source>the zone “%1” has no hex on this board, so the rule “%2” cannot apply there. Give the zone hexes, or switch the rule off.</source>
        <translation>la zona «%1» no tiene ningún hexágono en este tablero, así que la regla «%2» no puede aplicarse allí. Dele hexágonos o desactive la regla.</translation>
    </message>
    <message>
        <source>the rule “%1” is for hexes that this map does not have, so it cannot apply. Give it others, or switch it off.</source>
        <translation>la regla «%1» es para hexágonos que este mapa no tiene, así que no puede aplicarse. Dele otros o desactívela.</translation>
    </message>
    <message>
        <source>the template “%1” is missing, too large or unreadable, so its objects have only what the map says of them.</source>
        <translation>la plantilla «%1» falta, es demasiado grande o ilegible, así que sus objetos solo tienen lo que dice el mapa.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) lack a rating, and have the one typical of their type, marked as reconstructed.</source>
        <translation>
            <numerusform>a %n pieza le falta un valor, y recibe el típico de su tipo, marcado como reconstruido.</numerusform>
            <numerusform>a %n piezas les falta un valor, y reciben el típico de su tipo, marcado como reconstruido.</numerusform>
        </translation>
    </message>
    <message>
        <source>A position of this battle has no entry “%1”.</source>
        <translation>Una posición de esta batalla no tiene la entrada «%1».</translation>
    </message>
    <message>
        <source>This is not a position that the battle could be in.</source>
        <translation>La batalla no podría estar en esta posición.</translation>
    </message>
    <message>
        <source>This is no answer in this battle.</source>
        <translation>Esto no es una respuesta en esta batalla.</translation>
    </message>
    <message>
        <source>This does nothing, since it states no effect or change.</source>
        <translation>Esto no hace nada, pues no indica ningún efecto ni cambio.</translation>
    </message>
    <message>
        <source>“%1” cannot be used here.</source>
        <translation>«%1» no puede usarse aquí.</translation>
    </message>
    <message>
        <source>“%1” speaks of something that is not known at this point of the clause.</source>
        <translation>«%1» habla de algo que no se conoce en este punto de la cláusula.</translation>
    </message>
    <message>
        <source>“%1” holds for as long as its conditions do, so it needs a clause with “when: always”.</source>
        <translation>«%1» rige mientras se cumplan sus condiciones, así que necesita una cláusula con «when: always».</translation>
    </message>
    <message>
        <source>“%1” happens at a moment, so its clause needs a “when” other than “always”.</source>
        <translation>«%1» ocurre en un momento, así que su cláusula necesita un «when» distinto de «always».</translation>
    </message>
    <message>
        <source>The condition “%1” can never hold.</source>
        <translation>La condición «%1» nunca puede cumplirse.</translation>
    </message>
    <message>
        <source>No piece of this battle fits this part.</source>
        <translation>Ninguna pieza de esta batalla encaja en este elemento.</translation>
    </message>
    <message>
        <source>No hex of this map fits this part.</source>
        <translation>Ningún hexágono de este mapa encaja en este elemento.</translation>
    </message>
    <message>
        <source>No hexside lies between these two places.</source>
        <translation>No hay ningún borde de hexágono entre estos dos lugares.</translation>
    </message>
    <message>
        <source>No rule sets a counter “%1” that the armies share.</source>
        <translation>Ninguna regla fija un contador «%1» común a los ejércitos.</translation>
    </message>
    <message>
        <source>No rule sets a counter “%1” for an army.</source>
        <translation>Ninguna regla fija un contador «%1» para un ejército.</translation>
    </message>
    <message>
        <source>No rule puts a marker “%1” on a piece.</source>
        <translation>Ninguna regla pone un marcador «%1» sobre una pieza.</translation>
    </message>
    <message>
        <source>No rule puts a marker “%1” in a hex.</source>
        <translation>Ninguna regla pone un marcador «%1» en un hexágono.</translation>
    </message>
    <message>
        <source>The house rules of a battle can have no more than %1 parts.</source>
        <translation>Las reglas caseras de una batalla no pueden tener más de %1 elementos.</translation>
    </message>
    <message>
        <source>A battle can have no more than %1 unit types of its own.</source>
        <translation>Una batalla no puede tener más de %1 tipos de unidad propios.</translation>
    </message>
    <message>
        <source>“%1” is a word of the game’s already. Give this type another id.</source>
        <translation>«%1» ya es una palabra del juego. Dé otro identificador a este tipo.</translation>
    </message>
    <message>
        <source>“%1” is not, in the end, like any type of the game’s.</source>
        <translation>«%1» no se remonta a ningún tipo del juego.</translation>
    </message>
    <message>
        <source>Only a battle of Ancients can have unit types of its own.</source>
        <translation>Solo una batalla de Ancients puede tener tipos de unidad propios.</translation>
    </message>
    <message>
        <source>There are two objects in %1.</source>
        <translation>Hay dos objetos en %1.</translation>
    </message>
    <message>
        <source>this “%1” rule leaves too few cards for both hands and a draw pile.</source>
        <translation>esta regla «%1» deja muy pocas cartas para ambas manos y un mazo de robo.</translation>
    </message>
    <message>
        <source>this “%1” rule names only cards that this battle’s deck does not have.</source>
        <translation>esta regla «%1» solo nombra cartas que el mazo de esta batalla no tiene.</translation>
    </message>
    <message>
        <source>the deck has no room for the card of this “%1” rule. A battle can have 27 kinds of its own.</source>
        <translation>el mazo no tiene sitio para la carta de esta regla «%1». Una batalla puede tener 27 clases propias.</translation>
    </message>
    <message>
        <source>the rider “%1” must be a leader of this army in the same hex, with one elephant to himself.</source>
        <translation>el jinete «%1» debe ser un líder de este ejército en el mismo hexágono, con un solo elefante propio.</translation>
    </message>
    <message>
        <source>there are too many outcomes to follow them all, so these odds are good to about 1 point.</source>
        <translation>hay demasiados resultados para seguirlos todos, así que estas probabilidades tienen un margen de cerca de 1 punto.</translation>
    </message>
    <message>
        <source>“%1” may hold no more than %2 entries.</source>
        <translation>«%1» no puede tener más de %2 entradas.</translation>
    </message>
    <message>
        <source>“%1” is in this round twice.</source>
        <translation>«%1» aparece dos veces en esta ronda.</translation>
    </message>
    <message>
        <source>two players are called “%1”.</source>
        <translation>dos jugadores se llaman «%1».</translation>
    </message>
    <message>
        <source>“%1” is not among the players, and is taken for one who has left.</source>
        <translation>«%1» no está entre los jugadores, y se entiende que se ha retirado.</translation>
    </message>
    <message>
        <source>a game’s “%1” must be a list of two.</source>
        <translation>en una partida, «%1» debe ser una lista de dos.</translation>
    </message>
    <message>
        <source>a result needs either “winner”, with one of the game’s two players, or “drawn: true”.</source>
        <translation>un resultado necesita «winner», con uno de los dos jugadores, o bien «drawn: true».</translation>
    </message>
    <message>
        <source>the battle “%1” cannot be found, or has errors.</source>
        <translation>la batalla «%1» no se encuentra o tiene errores.</translation>
    </message>
    <message>
        <source>another copy of Acies is running this event.</source>
        <translation>otra copia de Acies está llevando este evento.</translation>
    </message>
    <message>
        <source>no installed font has the character “%1”, so it will not print. Install %2.</source>
        <translation>ninguna fuente instalada tiene el carácter «%1», así que no se imprimirá. Instale %2.</translation>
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
        <translation>En la regla «%1»: %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
</context>
<context>
    <name>QuickForm</name>
    <message>
        <source>Roll again</source>
        <translation>Volver a tirar</translation>
    </message>
    <message>
        <source>Save as a ruling file…</source>
        <translation>Guardar la resolución…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Cambiar de bando</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A circumstance is flipped at a free table, for a roll that it bears on.</source>
        <translation>Una circunstancia se cambia en mesa libre, para una tirada en la que influya.</translation>
    </message>
    <message>
        <source>That cannot be done at this point.</source>
        <translation>Eso no se puede hacer en este momento.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>La batalla ha terminado.</translation>
    </message>
    <message>
        <source>There is no such piece, hex or army in this battle.</source>
        <translation>No existe esa pieza, hexágono o ejército en esta batalla.</translation>
    </message>
    <message>
        <source>This battle has no such special rule.</source>
        <translation>Esta batalla no tiene esa regla especial.</translation>
    </message>
    <message numerus="yes">
        <source>This roll takes %n dice, not %1.</source>
        <translation>
            <numerusform>Esta tirada requiere %n dado, no %1.</numerusform>
            <numerusform>Esta tirada requiere %n dados, no %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No roll is waiting.</source>
        <translation>No hay ninguna tirada pendiente.</translation>
    </message>
    <message>
        <source>The number must be from 0 to %1.</source>
        <translation>El número debe estar entre 0 y %1.</translation>
    </message>
    <message>
        <source>Not on the board: %1.</source>
        <translation>No está en el tablero: %1.</translation>
    </message>
    <message>
        <source>A saved battle holds no more than %1 answers.</source>
        <translation>Una batalla guardada no admite más de %1 respuestas.</translation>
    </message>
    <message>
        <source>Only a unit on the board can battle; leaders never do.</source>
        <translation>Solo puede combatir una unidad que esté en el tablero; los líderes nunca lo hacen.</translation>
    </message>
    <message>
        <source>The target must be an enemy on the board.</source>
        <translation>El objetivo debe ser un enemigo que esté en el tablero.</translation>
    </message>
    <message>
        <source>%1 is with a unit, and cannot be singled out.</source>
        <translation>%1 está con una unidad y no puede ser objetivo por separado.</translation>
    </message>
    <message>
        <source>Close combat needs an adjacent target, and there is a gap before %1.</source>
        <translation>El combate cuerpo a cuerpo exige un objetivo adyacente, y hay un hueco hasta %1.</translation>
    </message>
    <message>
        <source>%1 have battled this turn already.</source>
        <translation>La unidad de %1 ya ha combatido este turno.</translation>
    </message>
    <message>
        <source>%1 would have no dice to roll.</source>
        <translation>La unidad de %1 no tendría dados que tirar.</translation>
    </message>
    <message>
        <source>No unit may fire under %1.</source>
        <translation>Ninguna unidad puede disparar con %1.</translation>
    </message>
    <message>
        <source>No unit may attack in close combat under %1.</source>
        <translation>Ninguna unidad puede atacar cuerpo a cuerpo con %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 have moved %n hex(es), too far for this kind of battle.</source>
        <translation>
            <numerusform>La unidad de %1 ha movido %n hexágono, demasiado para este tipo de combate.</numerusform>
            <numerusform>La unidad de %1 ha movido %n hexágonos, demasiado para este tipo de combate.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot battle in the turn that they enter the %2.</source>
        <translation>La unidad de %1 no puede combatir en el turno en que entra en un hexágono de %2.</translation>
    </message>
    <message>
        <source>%1 have no missiles, so they can only attack an adjacent enemy.</source>
        <translation>La unidad de %1 no tiene proyectiles, así que solo puede atacar a un enemigo adyacente.</translation>
    </message>
    <message>
        <source>%1 cannot fire while an enemy unit is adjacent.</source>
        <translation>La unidad de %1 no puede disparar mientras haya una unidad enemiga adyacente.</translation>
    </message>
    <message numerus="yes">
        <source>It is %n hex(es) to %1, and the unit fires from 2 to %2.</source>
        <translation>
            <numerusform>Hay %n hexágono hasta %1, y la unidad dispara a distancias de 2 a %2.</numerusform>
            <numerusform>Hay %n hexágonos hasta %1, y la unidad dispara a distancias de 2 a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may attack a wall only if they began the turn beside it.</source>
        <translation>La unidad de %1 solo puede atacar una muralla si empezó el turno junto a ella.</translation>
    </message>
    <message>
        <source>%1 have charged, and must attack.</source>
        <translation>La unidad de %1 ha cargado y debe atacar.</translation>
    </message>
    <message>
        <source>%1 may not evade %2.</source>
        <translation>La unidad de %1 no puede evadir a %2.</translation>
    </message>
    <message>
        <source>%1 have no open hex behind them to evade into.</source>
        <translation>La unidad de %1 no tiene detrás ningún hexágono libre al que evadir.</translation>
    </message>
    <message>
        <source>%1 must evade two hexes toward their own edge, or one if there is no way to a second.</source>
        <translation>La unidad de %1 debe evadir dos hexágonos hacia su propio borde, o uno si no hay forma de llegar a un segundo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat the whole %n hex(es) toward their own edge if any path allows it, or else as far as they can.</source>
        <translation>
            <numerusform>La unidad de %1 debe completar su retirada de %n hexágono hacia su propio borde si algún camino lo permite o, si no, llegar lo más lejos que pueda.</numerusform>
            <numerusform>La unidad de %1 debe completar su retirada de %n hexágonos hacia su propio borde si algún camino lo permite o, si no, llegar lo más lejos que pueda.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must evade one to three hexes toward his own edge, and cannot stop with an enemy or another leader.</source>
        <translation>%1 debe evadir de uno a tres hexágonos hacia su propio borde, y no puede detenerse con un enemigo ni con otro líder.</translation>
    </message>
    <message>
        <source>That is no piece of %1 on the board.</source>
        <translation>Esa no es una pieza de %1 que esté en el tablero.</translation>
    </message>
    <message>
        <source>%1 cannot be holding %2.</source>
        <translation>%1 no puede tener %2 en la mano.</translation>
    </message>
    <message>
        <source>Every copy of %1 is in the discards.</source>
        <translation>Todas las copias de %1 están en los descartes.</translation>
    </message>
    <message>
        <source>There is no order for %1.</source>
        <translation>No hay ninguna orden para %1.</translation>
    </message>
    <message>
        <source>No further order can be given to %1 this turn.</source>
        <translation>No se puede dar otra orden a %1 este turno.</translation>
    </message>
    <message>
        <source>%1 does not order %2.</source>
        <translation>La carta %1 no da órdenes a %2.</translation>
    </message>
    <message>
        <source>%1 has no order left for that piece.</source>
        <translation>A la carta %1 no le queda ninguna orden para esa pieza.</translation>
    </message>
    <message>
        <source>The single order must go to a unit.</source>
        <translation>La única orden debe ir a una unidad.</translation>
    </message>
    <message>
        <source>%1 is not in the card’s section.</source>
        <translation>%1: no está en la sección de la carta.</translation>
    </message>
    <message>
        <source>%2 cannot leave his unit under %1.</source>
        <translation>Con la carta %1, %2 no puede separarse de su unidad.</translation>
    </message>
    <message>
        <source>No ordered piece is adjacent to %1.</source>
        <translation>No hay ninguna pieza con orden adyacente a %1.</translation>
    </message>
    <message>
        <source>No further move is open to %1 this turn.</source>
        <translation>%1: no puede mover más este turno.</translation>
    </message>
    <message>
        <source>No piece may move under %1.</source>
        <translation>Ninguna pieza puede mover con %1.</translation>
    </message>
    <message>
        <source>%2 is out of reach for %1.</source>
        <translation>%1: no puede llegar a %2.</translation>
    </message>
    <message>
        <source>The %2 is impassable to %1.</source>
        <translation>Este terreno (%2) es infranqueable para %1.</translation>
    </message>
    <message>
        <source>%1 is occupied.</source>
        <translation>%1 está ocupado.</translation>
    </message>
    <message>
        <source>There is a leader at %1 already.</source>
        <translation>Ya hay un líder en %1.</translation>
    </message>
    <message>
        <source>That hex is outside the set-up zone of %1.</source>
        <translation>Ese hexágono está fuera de la zona de despliegue de %1.</translation>
    </message>
    <message>
        <source>%1 must start with a unit of the type that the scenario names.</source>
        <translation>%1 debe empezar con una unidad del tipo que indica el escenario.</translation>
    </message>
    <message>
        <source>%1 is needed for a piece that has nowhere else to set up.</source>
        <translation>%1 hace falta para una pieza que no tiene otro sitio donde desplegarse.</translation>
    </message>
    <message>
        <source>%1 has no leader on the board, so the card orders one unit and rallies nothing.</source>
        <translation>%1 no tiene ningún líder en el tablero, así que la carta da orden a una unidad y no reagrupa nada.</translation>
    </message>
    <message>
        <source>This rally cannot serve %1.</source>
        <translation>Este reagrupamiento no sirve para %1.</translation>
    </message>
    <message>
        <source>%1 have lost no blocks.</source>
        <translation>La unidad de %1 no ha perdido ningún bloque.</translation>
    </message>
    <message>
        <source>No leader who would rally %1 is near enough.</source>
        <translation>Ningún líder que pudiera reagrupar a %1 está lo bastante cerca.</translation>
    </message>
    <message>
        <source>No die is left that can restore a block to %1.</source>
        <translation>No queda ningún dado que pueda devolver un bloque a %1.</translation>
    </message>
    <message>
        <source>This cannot be done under %1.</source>
        <translation>Esto no se puede hacer con %1.</translation>
    </message>
    <message>
        <source>This must be declared before the turn’s card is played.</source>
        <translation>Esto debe declararse antes de jugar la carta del turno.</translation>
    </message>
    <message>
        <source>%1 may not do this before its turn %2.</source>
        <translation>%1 no puede hacer esto antes de su turno %2.</translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a battle, and once in a turn.</source>
        <translation>
            <numerusform>Esto solo puede hacerse %n vez por batalla, y una vez por turno.</numerusform>
            <numerusform>Esto solo puede hacerse %n veces por batalla, y una vez por turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has not accomplished its mission yet.</source>
        <translation>%1 aún no ha cumplido su misión.</translation>
    </message>
    <message>
        <source>%1 and %2 belong to rival forces, and one card serves one force.</source>
        <translation>%1 y %2 pertenecen a fuerzas rivales, y cada carta sirve a una sola fuerza.</translation>
    </message>
    <message>
        <source>That is for another seat to say.</source>
        <translation>Eso le toca decirlo a otro puesto.</translation>
    </message>
    <message>
        <source>That question has been answered already.</source>
        <translation>Esa pregunta ya se ha respondido.</translation>
    </message>
    <message>
        <source>The defender has yet to say whether it strikes first.</source>
        <translation>El defensor aún debe decir si golpea primero.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>%n game turn(s).</source>
        <translation>
            <numerusform>%n turno de juego.</numerusform>
            <numerusform>%n turnos de juego.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player turn(s).</source>
        <translation>
            <numerusform>%n turno de jugador.</numerusform>
            <numerusform>%n turnos de jugador.</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle is not over.</source>
        <translation>La batalla no ha terminado.</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) taken</source>
        <translation>
            <numerusform>%n impacto sufrido</numerusform>
            <numerusform>%n impactos sufridos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) lost</source>
        <translation>
            <numerusform>%n bloque perdido</numerusform>
            <numerusform>%n bloques perdidos</numerusform>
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
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n líder</numerusform>
            <numerusform>%n líderes</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses and luck are counted from where the battle was reopened under corrected rules.</source>
        <translation>Las bajas y la suerte se cuentan desde que la batalla se reabrió con las reglas corregidas.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Result at %1</source>
        <translation>Resultado en %1</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La batalla</translation>
    </message>
    <message>
        <source>It rolled no dice in combat.</source>
        <translation>No tiró ningún dado en combate.</translation>
    </message>
    <message numerus="yes">
        <source>Luck: its %n roll(s) gave the enemy %1 more hits than they cost it, against %2 expected (%3).</source>
        <translation>
            <numerusform>Suerte: en %n tirada infligió %1 impactos más de los que sufrió, frente a %2 esperados (%3).</numerusform>
            <numerusform>Suerte: en %n tiradas infligió %1 impactos más de los que sufrió, frente a %2 esperados (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck: hits in %n roll(s) came to %1, against %2 expected (%3).</source>
        <translation>
            <numerusform>Suerte: los impactos en %n tirada sumaron %1, frente a %2 esperados (%3).</numerusform>
            <numerusform>Suerte: los impactos en %n tiradas sumaron %1, frente a %2 esperados (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1; %2 and %3 eliminated. %4</source>
        <translation>%1; bajas: %2 y %3. %4</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation>Guardar como Markdown…</translation>
    </message>
    <message>
        <source>Rematch, sides swapped</source>
        <translation>Revancha, cambiando bandos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ReshapeSheet</name>
    <message>
        <source>The board now</source>
        <translation>El tablero actual</translation>
    </message>
    <message>
        <source>The new board</source>
        <translation>El nuevo tablero</translation>
    </message>
    <message>
        <source>Put the old map here: %1</source>
        <translation>Poner el mapa anterior aquí: %1</translation>
    </message>
    <message>
        <source>Where does the old map go on the new board?</source>
        <translation>¿Dónde va el mapa anterior en el nuevo tablero?</translation>
    </message>
    <message>
        <source>Keep the hexes’ names</source>
        <translation>Conservar los nombres</translation>
    </message>
    <message>
        <source>Nothing falls off.</source>
        <translation>No se pierde nada.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Change the board</source>
        <translation>Cambiar el tablero</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>%1. Units: %2. Blocks: %3. Leaders: %4.</source>
        <translation>%1. Unidades: %2. Bloques: %3. Líderes: %4.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Leaders cancel swords</source>
        <translation>Los líderes anulan espadas</translation>
    </message>
    <message>
        <source>An attached leader cancels a sword, in place of a flag or as well.</source>
        <translation>Un líder adjunto anula una espada, en lugar de una bandera o además de ella.</translation>
    </message>
    <message>
        <source>Helmet limit</source>
        <translation>Límite de cascos</translation>
    </message>
    <message>
        <source>Only so many helmets hit in one roll.</source>
        <translation>En una tirada solo impacta cierto número de cascos.</translation>
    </message>
    <message>
        <source>Junior leaders</source>
        <translation>Líderes subalternos</translation>
    </message>
    <message>
        <source>Some leaders give helmet hits only to their own unit.</source>
        <translation>Algunos líderes solo dan impactos con cascos a su propia unidad.</translation>
    </message>
    <message>
        <source>Rival forces</source>
        <translation>Fuerzas rivales</translation>
    </message>
    <message>
        <source>The forces of one army share no card and no leader.</source>
        <translation>Las fuerzas de un mismo ejército no comparten cartas ni líderes.</translation>
    </message>
    <message>
        <source>Swords hit</source>
        <translation>Las espadas impactan</translation>
    </message>
    <message>
        <source>Units hit on swords where they otherwise would not.</source>
        <translation>Hay unidades que impactan con espadas cuando normalmente no lo harían.</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>Flanqueo</translation>
    </message>
    <message>
        <source>A surrounded unit battles back weakly.</source>
        <translation>Una unidad rodeada devuelve el golpe con poca fuerza.</translation>
    </message>
    <message>
        <source>Extra dice</source>
        <translation>Dados adicionales</translation>
    </message>
    <message>
        <source>Units roll more dice, or fewer.</source>
        <translation>Hay unidades que tiran más dados, o menos.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Proyectiles</translation>
    </message>
    <message>
        <source>Units fire that otherwise could not, or fire farther.</source>
        <translation>Hay unidades que disparan cuando normalmente no podrían, o que disparan más lejos.</translation>
    </message>
    <message>
        <source>May evade</source>
        <translation>Puede evadir</translation>
    </message>
    <message>
        <source>Units evade attackers that they otherwise could not.</source>
        <translation>Hay unidades que evaden a atacantes a los que normalmente no podrían.</translation>
    </message>
    <message>
        <source>Retreat distance</source>
        <translation>Distancia de retirada</translation>
    </message>
    <message>
        <source>Units retreat another distance for each flag.</source>
        <translation>Hay unidades que se retiran otra distancia por cada bandera.</translation>
    </message>
    <message>
        <source>Pila</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Each legionary unit has one volley, thrown before its first close combat.</source>
        <translation>Cada unidad legionaria tiene una andanada, que lanza antes de su primer combate cuerpo a cuerpo.</translation>
    </message>
    <message>
        <source>Marian and Julian legions</source>
        <translation>Legiones de Mario y de César</translation>
    </message>
    <message>
        <source>Legionaries throw pila as missiles, and Julian ones march faster.</source>
        <translation>Los legionarios lanzan pila como proyectiles, y los de César marchan más deprisa.</translation>
    </message>
    <message>
        <source>Elite units</source>
        <translation>Unidades de élite</translation>
    </message>
    <message>
        <source>Units score helmets by themselves, or ignore swords and flags.</source>
        <translation>Hay unidades que impactan con cascos por sí solas, o que ignoran espadas y banderas.</translation>
    </message>
    <message>
        <source>Longer move</source>
        <translation>Movimiento ampliado</translation>
    </message>
    <message>
        <source>Units move farther.</source>
        <translation>Hay unidades que mueven más lejos.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marcha</translation>
    </message>
    <message>
        <source>Units move farther while they keep away from the enemy.</source>
        <translation>Hay unidades que mueven más lejos mientras se mantienen apartadas del enemigo.</translation>
    </message>
    <message>
        <source>Held in place</source>
        <translation>Piezas inmóviles</translation>
    </message>
    <message>
        <source>Pieces may not move, for the first turns or at all.</source>
        <translation>Hay piezas que no pueden mover, en los primeros turnos o nunca.</translation>
    </message>
    <message>
        <source>Barred hexes</source>
        <translation>Hexágonos vedados</translation>
    </message>
    <message>
        <source>Units may not enter some hexes, or battle into them.</source>
        <translation>Hay unidades que no pueden entrar en ciertos hexágonos, o combatir contra ellos.</translation>
    </message>
    <message>
        <source>Reserve move</source>
        <translation>Movimiento de reserva</translation>
    </message>
    <message>
        <source>A free move before the card, a few times in a battle.</source>
        <translation>Un movimiento gratuito antes de la carta, unas pocas veces por batalla.</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>Two neighbours change places for one order.</source>
        <translation>Dos unidades vecinas intercambian sus puestos con una sola orden.</translation>
    </message>
    <message>
        <source>Taking refuge</source>
        <translation>Refugio</translation>
    </message>
    <message>
        <source>Units make a stand until a leader relieves them.</source>
        <translation>Hay unidades que se hacen fuertes hasta que un líder las socorre.</translation>
    </message>
    <message>
        <source>General withdrawal</source>
        <translation>Repliegue general</translation>
    </message>
    <message>
        <source>Once, in place of a turn, the whole army falls back.</source>
        <translation>Una vez, en lugar de un turno, todo el ejército retrocede.</translation>
    </message>
    <message>
        <source>Returning units</source>
        <translation>Unidades que vuelven</translation>
    </message>
    <message>
        <source>Eliminated units come back, each in place of an order.</source>
        <translation>Las unidades eliminadas vuelven, cada una en lugar de una orden.</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Refuerzos</translation>
    </message>
    <message>
        <source>Changed card</source>
        <translation>Carta modificada</translation>
    </message>
    <message>
        <source>A card’s orders, sections or dice change.</source>
        <translation>Cambian las órdenes, las secciones o los dados de una carta.</translation>
    </message>
    <message>
        <source>Opening hand</source>
        <translation>Mano inicial</translation>
    </message>
    <message>
        <source>Cards that a first hand must hold, or may not.</source>
        <translation>Cartas que la primera mano debe contener, o que no puede contener.</translation>
    </message>
    <message>
        <source>Changing Command</source>
        <translation>Mando variable</translation>
    </message>
    <message>
        <source>A hand grows or shrinks, by turn or when a leader dies.</source>
        <translation>La mano crece o mengua, según el turno o cuando muere un líder.</translation>
    </message>
    <message>
        <source>Pass turn</source>
        <translation>Pasar el turno</translation>
    </message>
    <message>
        <source>A side changes cards in place of its turn.</source>
        <translation>Un bando cambia cartas en lugar de jugar su turno.</translation>
    </message>
    <message>
        <source>Swords rally</source>
        <translation>Las espadas reagrupan</translation>
    </message>
    <message>
        <source>Swords on the Rally card restore blocks.</source>
        <translation>Con la carta Reagrupar, las espadas devuelven bloques.</translation>
    </message>
    <message>
        <source>Line rally</source>
        <translation>Reagrupar la línea</translation>
    </message>
    <message>
        <source>After some cards, idle units near a leader roll to regain a block.</source>
        <translation>Tras ciertas cartas, las unidades inactivas cercanas a un líder tiran para recuperar un bloque.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevación</translation>
    </message>
    <message>
        <source>Levels take the place of hills, for dice and for sight.</source>
        <translation>Los niveles sustituyen a las colinas, para los dados y para la visión.</translation>
    </message>
    <message>
        <source>Changed terrain</source>
        <translation>Terreno modificado</translation>
    </message>
    <message>
        <source>A kind of terrain has other effects.</source>
        <translation>Un tipo de terreno tiene otros efectos.</translation>
    </message>
    <message>
        <source>Terrain of your own</source>
        <translation>Terreno propio</translation>
    </message>
    <message>
        <source>A new kind of terrain, with its effects.</source>
        <translation>Un nuevo tipo de terreno, con sus efectos.</translation>
    </message>
    <message>
        <source>Fordable and impassable hexes</source>
        <translation>Hexágonos vadeables e infranqueables</translation>
    </message>
    <message>
        <source>Some hexes count as another kind of terrain.</source>
        <translation>Algunos hexágonos cuentan como otro tipo de terreno.</translation>
    </message>
    <message>
        <source>Free loss</source>
        <translation>Baja sin coste</translation>
    </message>
    <message>
        <source>The first losses of some units give no banner.</source>
        <translation>Las primeras bajas de ciertas unidades no dan estandarte.</translation>
    </message>
    <message>
        <source>Leader’s worth</source>
        <translation>Valor de un líder</translation>
    </message>
    <message>
        <source>A leader is worth more banners, or none.</source>
        <translation>Un líder vale más estandartes, o ninguno.</translation>
    </message>
    <message>
        <source>Irreplaceable leader</source>
        <translation>Líder insustituible</translation>
    </message>
    <message>
        <source>A side loses at once when a named leader is killed.</source>
        <translation>Un bando pierde de inmediato cuando muere cierto líder.</translation>
    </message>
    <message>
        <source>Reply turn</source>
        <translation>Turno de réplica</translation>
    </message>
    <message>
        <source>The losing side has one more turn in which to force a draw.</source>
        <translation>El bando que pierde tiene un turno más para forzar el empate.</translation>
    </message>
    <message>
        <source>Drawn by a card</source>
        <translation>Empate por una carta</translation>
    </message>
    <message>
        <source>The battle is drawn when a card is played once too often.</source>
        <translation>La batalla acaba en empate cuando una carta se juega una vez de más.</translation>
    </message>
    <message>
        <source>Sudden death by ground</source>
        <translation>Muerte súbita por terreno</translation>
    </message>
    <message>
        <source>A side wins when enough of its units stand in some hexes.</source>
        <translation>Un bando gana cuando tiene suficientes unidades en ciertos hexágonos.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Misión</translation>
    </message>
    <message>
        <source>A side must bring enough pieces to some hexes.</source>
        <translation>Un bando debe llevar suficientes piezas a ciertos hexágonos.</translation>
    </message>
    <message>
        <source>Leaving the board</source>
        <translation>Salir del tablero</translation>
    </message>
    <message>
        <source>Pieces exit by given hexes, for banners or for the win.</source>
        <translation>Las piezas salen por ciertos hexágonos, para ganar estandartes o la batalla.</translation>
    </message>
    <message>
        <source>Banner for taking a hex</source>
        <translation>Estandarte por tomar un hexágono</translation>
    </message>
    <message>
        <source>A banner, once and for good, for each objective taken.</source>
        <translation>Un estandarte, una sola vez y para siempre, por cada objetivo tomado.</translation>
    </message>
    <message>
        <source>Banner for holding hexes</source>
        <translation>Estandarte por ocupar hexágonos</translation>
    </message>
    <message>
        <source>Banners that last while hexes are held.</source>
        <translation>Estandartes que duran mientras se ocupan ciertos hexágonos.</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Límite de turnos</translation>
    </message>
    <message>
        <source>The battle ends after so many turns.</source>
        <translation>La batalla termina tras cierto número de turnos.</translation>
    </message>
    <message>
        <source>Nightfall</source>
        <translation>Anochecer</translation>
    </message>
    <message>
        <source>Dice decide when the battle ends.</source>
        <translation>Los dados deciden cuándo termina la batalla.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Your own words, printed on the sheet and shown to the referee.</source>
        <translation>Sus propias palabras, impresas en la hoja y mostradas al árbitro.</translation>
    </message>
    <message>
        <source>Only after the mission</source>
        <translation>Solo tras la misión</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Also these units</source>
        <translation>También estas unidades</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Ejército</translation>
    </message>
    <message>
        <source>Only at the start of its turn</source>
        <translation>Solo al empezar su turno</translation>
    </message>
    <message>
        <source>May not enter</source>
        <translation>No puede entrar en</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Estandartes</translation>
    </message>
    <message>
        <source>Impassable to</source>
        <translation>Infranqueable para</translation>
    </message>
    <message>
        <source>No attacks or fire into them either</source>
        <translation>Tampoco se ataca ni se dispara hacia ellos</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Bloquea la visión</translation>
    </message>
    <message>
        <source>Cancel a sword and a flag</source>
        <translation>Anulan una espada y una bandera</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Cavalry in a turn</source>
        <translation>Caballería por turno</translation>
    </message>
    <message>
        <source>Cavalry of each type in a battle</source>
        <translation>Caballería de cada tipo por batalla</translation>
    </message>
    <message>
        <source>Orders in the centre</source>
        <translation>Órdenes en el centro</translation>
    </message>
    <message>
        <source>Change in Command</source>
        <translation>Cambio en el Mando</translation>
    </message>
    <message>
        <source>Most dice in close combat</source>
        <translation>Máximo de dados cuerpo a cuerpo</translation>
    </message>
    <message>
        <source>Extra dice in close combat</source>
        <translation>Dados extra cuerpo a cuerpo</translation>
    </message>
    <message>
        <source>Dice lost in close combat out of it</source>
        <translation>Dados menos cuerpo a cuerpo desde él</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Cuenta como</translation>
    </message>
    <message>
        <source>Dice under Darken the Sky</source>
        <translation>Dados con Oscurecer el cielo</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Cards changed</source>
        <translation>Cartas cambiadas</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Instrucción</translation>
    </message>
    <message>
        <source>Units in a turn</source>
        <translation>Unidades por turno</translation>
    </message>
    <message>
        <source>Not under these cards</source>
        <translation>No con estas cartas</translation>
    </message>
    <message>
        <source>Extra orders</source>
        <translation>Órdenes extra</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>In fire, only against</source>
        <translation>Al disparar, solo contra</translation>
    </message>
    <message>
        <source>Most dice in fire into it</source>
        <translation>Máximo de dados al disparar hacia él</translation>
    </message>
    <message>
        <source>Most dice in fire out of it</source>
        <translation>Máximo de dados al disparar desde él</translation>
    </message>
    <message>
        <source>Extra dice in fire</source>
        <translation>Dados extra al disparar</translation>
    </message>
    <message>
        <source>Dice lost in fire out of it</source>
        <translation>Dados menos al disparar desde él</translation>
    </message>
    <message>
        <source>In fire, only up to range</source>
        <translation>Al disparar, solo hasta distancia</translation>
    </message>
    <message>
        <source>Flags ignored</source>
        <translation>Banderas ignoradas</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Helmets with a great leader</source>
        <translation>Cascos con un gran líder</translation>
    </message>
    <message>
        <source>Great leaders</source>
        <translation>Grandes líderes</translation>
    </message>
    <message>
        <source>Reach of a great leader</source>
        <translation>Radio de un gran líder</translation>
    </message>
    <message>
        <source>Great leaders help adjacent units too</source>
        <translation>Los grandes líderes ayudan también a las adyacentes</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Helmets that hit</source>
        <translation>Cascos que impactan</translation>
    </message>
    <message>
        <source>Helmets hit with no leader</source>
        <translation>Los cascos impactan sin líder</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Must hold</source>
        <translation>Debe ocupar</translation>
    </message>
    <message>
        <source>Standing in</source>
        <translation>Situadas en</translation>
    </message>
    <message>
        <source>Kind of terrain</source>
        <translation>Tipo de terreno</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Líderes</translation>
    </message>
    <message>
        <source>Orders on the left</source>
        <translation>Órdenes a la izquierda</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Drawn like</source>
        <translation>Se dibuja como</translation>
    </message>
    <message>
        <source>May still attack</source>
        <translation>Aún puede atacar</translation>
    </message>
    <message>
        <source>Most dice</source>
        <translation>Máximo de dados</translation>
    </message>
    <message>
        <source>With or beside these leaders</source>
        <translation>Con estos líderes o junto a ellos</translation>
    </message>
    <message>
        <source>Faces needed</source>
        <translation>Caras necesarias</translation>
    </message>
    <message>
        <source>No battle on entry for</source>
        <translation>Sin combate al entrar para</translation>
    </message>
    <message>
        <source>Never straight after a pass</source>
        <translation>Nunca justo tras un pase</translation>
    </message>
    <message>
        <source>On losing these leaders</source>
        <translation>Al perder a estos líderes</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Units and leaders</source>
        <translation>Unidades y líderes</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Veces jugada</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Reach in linked hexes</source>
        <translation>Radio en hexágonos enlazados</translation>
    </message>
    <message>
        <source>Leaders who must wait</source>
        <translation>Líderes que deben esperar</translation>
    </message>
    <message>
        <source>Units that recover a block</source>
        <translation>Unidades que recuperan un bloque</translation>
    </message>
    <message>
        <source>Remove the tile</source>
        <translation>Quitar la loseta</translation>
    </message>
    <message>
        <source>Orders on the right</source>
        <translation>Órdenes a la derecha</translation>
    </message>
    <message>
        <source>Gives cover to</source>
        <translation>Da cobertura a</translation>
    </message>
    <message>
        <source>Shown to the referee</source>
        <translation>Se muestra al árbitro</translation>
    </message>
    <message>
        <source>Shuffle the draw pile afterwards</source>
        <translation>Barajar después el mazo</translation>
    </message>
    <message>
        <source>Pieces stay in</source>
        <translation>Se quedan las piezas de</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Detiene a</translation>
    </message>
    <message>
        <source>A sword serves</source>
        <translation>Una espada sirve a</translation>
    </message>
    <message>
        <source>Units for each sword</source>
        <translation>Unidades por espada</translation>
    </message>
    <message>
        <source>Swords ignored</source>
        <translation>Espadas ignoradas</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Times in a battle</source>
        <translation>Veces por batalla</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Tipos de unidad</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Dice lost uphill</source>
        <translation>Dados menos cuesta arriba</translation>
    </message>
    <message>
        <source>Uses in a battle</source>
        <translation>Usos por batalla</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Only while one of these is on the board</source>
        <translation>Solo mientras uno de estos siga en el tablero</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Winner, whatever the banners</source>
        <translation>Ganador, al margen de los estandartes</translation>
    </message>
    <message>
        <source>Wins the battle</source>
        <translation>Gana la batalla</translation>
    </message>
    <message>
        <source>With these leaders</source>
        <translation>Con estos líderes</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sin</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Advance out of a ford</source>
        <translation>Avance desde un vado</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Mueve primero</translation>
    </message>
    <message>
        <source>Blocks now</source>
        <translation>Bloques actuales</translation>
    </message>
    <message>
        <source>Blocks at the start</source>
        <translation>Bloques iniciales</translation>
    </message>
    <message>
        <source>Hexes moved</source>
        <translation>Hexágonos movidos</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Empieza con</translation>
    </message>
    <message>
        <source>Withdraws at</source>
        <translation>Se retira con</translation>
    </message>
    <message>
        <source>Rout ratio (%)</source>
        <translation>Tasa de desbandada (%)</translation>
    </message>
    <message>
        <source>Stated totals</source>
        <translation>Totales declarados</translation>
    </message>
    <message>
        <source>Rout points</source>
        <translation>Puntos de desbandada</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formaciones</translation>
    </message>
    <message>
        <source>Formation groups</source>
        <translation>Grupos de formaciones</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formación</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Comandantes</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>Types act singly (and/or)</source>
        <translation>Tipos por separado (y/o)</translation>
    </message>
    <message>
        <source>Skirmish formation</source>
        <translation>Formación de hostigadores</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>A unit in every nth hex</source>
        <translation>Una unidad cada n hexágonos</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>TQ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>MA</source>
        <translation>MA</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Proyectil</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Encaramiento</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Impactos</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Counter number</source>
        <translation>Número de ficha</translation>
    </message>
    <message>
        <source>Printed as</source>
        <translation>Impresa como</translation>
    </message>
    <message>
        <source>Has a reduced side</source>
        <translation>Tiene cara reducida</translation>
    </message>
    <message>
        <source>Not reconstructed</source>
        <translation>No reconstruido</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Carisma</translation>
    </message>
    <message>
        <source>Line commands</source>
        <translation>Órdenes de línea</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Estrategia</translation>
    </message>
    <message>
        <source>Seizure attempts</source>
        <translation>Intentos de robo de turno</translation>
    </message>
    <message>
        <source>Overall commander</source>
        <translation>Comandante en jefe</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>De élite</translation>
    </message>
    <message>
        <source>Heroic</source>
        <translation>Heroico</translation>
    </message>
    <message>
        <source>Left out of Simple</source>
        <translation>No se usa en Simple</translation>
    </message>
    <message>
        <source>Cavalry pursues in SPQR</source>
        <translation>La caballería persigue en SPQR</translation>
    </message>
    <message>
        <source>Units recover hits in Simple</source>
        <translation>Se recuperan impactos en Simple</translation>
    </message>
    <message>
        <source>Hexes that are not reconstructed</source>
        <translation>Hexágonos no reconstruidos</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Antes de la partida</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Playing time</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Líder</translation>
    </message>
    <message>
        <source>He is</source>
        <translation>Está</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Apoyada</translation>
    </message>
    <message>
        <source>Hexes of room to retreat</source>
        <translation>Hexágonos libres para retirarse</translation>
    </message>
    <message>
        <source>Outflanked</source>
        <translation>Flanqueada</translation>
    </message>
    <message>
        <source>Pilum thrown</source>
        <translation>Pilum lanzado</translation>
    </message>
    <message>
        <source>In refuge</source>
        <translation>En refugio</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Comes from the</source>
        <translation>Ataca por</translation>
    </message>
    <message>
        <source>With a leader</source>
        <translation>Con un líder</translation>
    </message>
    <message>
        <source>Depleted</source>
        <translation>Diezmada</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>En desbandada</translation>
    </message>
    <message>
        <source>On its reduced side</source>
        <translation>Por su cara reducida</translation>
    </message>
    <message>
        <source>Low on missiles</source>
        <translation>Con poca munición</translation>
    </message>
    <message>
        <source>Out of missiles</source>
        <translation>Sin munición</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Retreat blocked</source>
        <translation>Retirada bloqueada</translation>
    </message>
    <message>
        <source>Replacement leaders in SPQR</source>
        <translation>Líderes sustitutos en SPQR</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Next battle (a bundled id, or a file)</source>
        <translation>Siguiente batalla (un id incluido o un archivo)</translation>
    </message>
    <message>
        <source>Unconfirmed rules</source>
        <translation>Reglas sin confirmar</translation>
    </message>
    <message>
        <source>Simple: one roll serves a whole group</source>
        <translation>Simple: una sola tirada sirve para todo un grupo</translation>
    </message>
    <message>
        <source>Simple: a line in command must reach into its commander’s range</source>
        <translation>Simple: una línea bajo mando debe llegar al radio de su comandante</translation>
    </message>
    <message>
        <source>Simple: auxiliaries in command need a leader in range</source>
        <translation>Simple: los auxiliares bajo mando deben estar en el radio de un líder</translation>
    </message>
    <message>
        <source>Simple: a leader who seizes the turn activates his own formation</source>
        <translation>Simple: el líder que roba el turno activa su propia formación</translation>
    </message>
    <message>
        <source>Simple: a third turn running may be seized</source>
        <translation>Simple: se puede robar un tercer turno seguido</translation>
    </message>
    <message>
        <source>Simple: entering an enemy zone ends a move</source>
        <translation>Simple: entrar en zona enemiga termina el movimiento</translation>
    </message>
    <message>
        <source>Simple: movement points to turn a corner</source>
        <translation>Simple: puntos de movimiento por girar un vértice</translation>
    </message>
    <message>
        <source>Simple: hits for a phalanx’s pivot</source>
        <translation>Simple: impactos por pivotar una falange</translation>
    </message>
    <message>
        <source>Simple: a leader’s MA</source>
        <translation>Simple: MA de un líder</translation>
    </message>
    <message>
        <source>Simple: legion foot stacks in pairs</source>
        <translation>Simple: la infantería legionaria se apila por parejas</translation>
    </message>
    <message>
        <source>Simple: a threatened unit may try to turn</source>
        <translation>Simple: una unidad amenazada puede intentar girar</translation>
    </message>
    <message>
        <source>Simple: units may form column</source>
        <translation>Simple: las unidades pueden formar en columna</translation>
    </message>
    <message>
        <source>Simple: reaction fire, as in SPQR</source>
        <translation>Simple: disparo de reacción, como en SPQR</translation>
    </message>
    <message>
        <source>Simple: hit and run, as SPQR’s harassment</source>
        <translation>Simple: golpear y huir, como el hostigamiento de SPQR</translation>
    </message>
    <message>
        <source>Simple: missiles run out, as in SPQR</source>
        <translation>Simple: la munición se agota, como en SPQR</translation>
    </message>
    <message>
        <source>Simple: heavy units that charge must attack</source>
        <translation>Simple: las unidades pesadas que cargan deben atacar</translation>
    </message>
    <message>
        <source>Simple: faster light troops and cavalry may retreat before shock</source>
        <translation>Simple: las tropas ligeras y la caballería más rápidas pueden retirarse antes del choque</translation>
    </message>
    <message>
        <source>Simple: added to every rout check</source>
        <translation>Simple: se suma a cada chequeo de desbandada</translation>
    </message>
    <message>
        <source>Simple: a unit routs when its hits reach its TQ</source>
        <translation>Simple: una unidad se desbanda cuando sus impactos alcanzan su TQ</translation>
    </message>
    <message>
        <source>Simple: a unit with nowhere to retreat routs</source>
        <translation>Simple: una unidad que no tiene adónde retirarse se desbanda</translation>
    </message>
    <message>
        <source>SPQR: legions of class Van or Main drill as Roman ones</source>
        <translation>SPQR: las legiones de clase Van o Main maniobran como las romanas</translation>
    </message>
    <message>
        <source>SPQR: a replacement’s initiative</source>
        <translation>SPQR: iniciativa de un sustituto</translation>
    </message>
    <message>
        <source>SPQR: a replacement’s range</source>
        <translation>SPQR: radio de un sustituto</translation>
    </message>
    <message>
        <source>Block set, if not the army’s own</source>
        <translation>Juego de bloques, si no es el del ejército</translation>
    </message>
    <message>
        <source>Command range</source>
        <translation>Radio de mando</translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>Bloqueada por</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Regla casera</translation>
    </message>
    <message>
        <source>A rule of your own, put together from parts: when, if and then.</source>
        <translation>Una regla propia, hecha de elementos: cuándo, si y entonces.</translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation>Cláusulas</translation>
    </message>
    <message>
        <source>Plainer words for the sheet</source>
        <translation>Palabras más sencillas para la hoja</translation>
    </message>
    <message>
        <source>Times in a battle, for each side</source>
        <translation>Veces por batalla y bando</translation>
    </message>
    <message>
        <source>Times in a turn</source>
        <translation>Veces por turno</translation>
    </message>
    <message>
        <source>Taken by one of</source>
        <translation>La realiza una de</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Se ofrece</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Si</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Entonces</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Si no</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Mientras</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Just</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Kinds of piece</source>
        <translation>Clases de pieza</translation>
    </message>
    <message>
        <source>That</source>
        <translation>Que</translation>
    </message>
    <message>
        <source>With the marker</source>
        <translation>Con el marcador</translation>
    </message>
    <message>
        <source>Near other pieces</source>
        <translation>Cerca de otras piezas</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>On the baseline of</source>
        <translation>En la línea de base de</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Ocupado por</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Al menos</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Como mucho</translation>
    </message>
    <message>
        <source>More than</source>
        <translation>Más que</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Multiplicado por</translation>
    </message>
    <message>
        <source>By</source>
        <translation>En</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Caras</translation>
    </message>
    <message>
        <source>Faces that hit</source>
        <translation>Caras que impactan</translation>
    </message>
    <message>
        <source>Faces that do nothing</source>
        <translation>Caras sin efecto</translation>
    </message>
    <message>
        <source>May decline</source>
        <translation>Puede renunciar</translation>
    </message>
    <message>
        <source>Counted in flags</source>
        <translation>Contado en banderas</translation>
    </message>
    <message>
        <source>Ordered as they enter</source>
        <translation>Con orden al entrar</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vencedor</translation>
    </message>
    <message>
        <source>The better score wins</source>
        <translation>Gana la mejor puntuación</translation>
    </message>
    <message>
        <source>Across a hexside</source>
        <translation>A través de un borde</translation>
    </message>
    <message>
        <source>The roll is for</source>
        <translation>La tirada se hace</translation>
    </message>
    <message>
        <source>Whose turn it is</source>
        <translation>A quién le toca</translation>
    </message>
    <message>
        <source>Any of</source>
        <translation>Alguna de</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>None of</source>
        <translation>Ninguna de</translation>
    </message>
    <message>
        <source>The turn</source>
        <translation>El turno</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>La puntuación</translation>
    </message>
    <message>
        <source>A counter</source>
        <translation>Un contador</translation>
    </message>
    <message>
        <source>Markers on the piece</source>
        <translation>Marcadores sobre la pieza</translation>
    </message>
    <message>
        <source>Markers in the hex</source>
        <translation>Marcadores en el hexágono</translation>
    </message>
    <message>
        <source>A number of pieces</source>
        <translation>Un número de piezas</translation>
    </message>
    <message>
        <source>Dice that show a face</source>
        <translation>Dados que muestran una cara</translation>
    </message>
    <message>
        <source>Dice that match</source>
        <translation>Dados iguales</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>El dado</translation>
    </message>
    <message>
        <source>A distance</source>
        <translation>Una distancia</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Modifier to a roll</source>
        <translation>Modificador a una tirada</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Move and still attack</source>
        <translation>Mover y aun así atacar</translation>
    </message>
    <message>
        <source>Move and still fire</source>
        <translation>Mover y aun así disparar</translation>
    </message>
    <message>
        <source>Hexes for each flag</source>
        <translation>Hexágonos por bandera</translation>
    </message>
    <message>
        <source>Worth of a lost piece</source>
        <translation>Valor de una pieza perdida</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Prohibir</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>Exigir</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Only if…</source>
        <translation>Solo si…</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>For each piece</source>
        <translation>Para cada pieza</translation>
    </message>
    <message>
        <source>For each hex</source>
        <translation>Para cada hexágono</translation>
    </message>
    <message>
        <source>For each army</source>
        <translation>Para cada ejército</translation>
    </message>
    <message>
        <source>Pick a piece</source>
        <translation>Elegir una pieza</translation>
    </message>
    <message>
        <source>Pick a hex</source>
        <translation>Elegir un hexágono</translation>
    </message>
    <message>
        <source>Pick a section</source>
        <translation>Elegir una sección</translation>
    </message>
    <message>
        <source>Choose an option</source>
        <translation>Elegir una opción</translation>
    </message>
    <message>
        <source>Change a counter</source>
        <translation>Cambiar un contador</translation>
    </message>
    <message>
        <source>Mark a piece</source>
        <translation>Marcar una pieza</translation>
    </message>
    <message>
        <source>Mark a hex</source>
        <translation>Marcar un hexágono</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Causar impactos</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Push back</source>
        <translation>Hacer retroceder</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Bring on a group</source>
        <translation>Hacer entrar un grupo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Eliminate</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Change type</source>
        <translation>Cambiar de tipo</translation>
    </message>
    <message>
        <source>Change terrain</source>
        <translation>Cambiar el terreno</translation>
    </message>
    <message>
        <source>Change the score</source>
        <translation>Cambiar la puntuación</translation>
    </message>
    <message>
        <source>Change Command</source>
        <translation>Cambiar el Mando</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Dar una orden</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Skip the card</source>
        <translation>Omitir la carta</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Terminar la batalla</translation>
    </message>
    <message>
        <source>Tell the referee</source>
        <translation>Avisar al árbitro</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Como</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>White border</source>
        <translation>Borde blanco</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Move and still battle</source>
        <translation>Mover y aun así combatir</translation>
    </message>
    <message>
        <source>Dice in a battle back</source>
        <translation>Dados al devolver el golpe</translation>
    </message>
    <message>
        <source>Hits on swords</source>
        <translation>Impacta con espadas</translation>
    </message>
    <message>
        <source>Evades</source>
        <translation>Evade</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Tras vencer</translation>
    </message>
    <message>
        <source>An object, and no unit</source>
        <translation>Un objeto, no una unidad</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Epic</translation>
    </message>
    <message>
        <source>A commander gives up to three cards a turn to his three generals.</source>
        <translation>Un comandante da hasta tres cartas por turno a sus tres generales.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>A general’s flag sends a unit back (unconfirmed)</source>
        <translation>Retirada por la bandera de un general (sin confirmar)</translation>
    </message>
    <message>
        <source>The unit that suffers is picked by (unconfirmed)</source>
        <translation>La unidad afectada la elige (sin confirmar)</translation>
    </message>
    <message>
        <source>Changed deck</source>
        <translation>Mazo modificado</translation>
    </message>
    <message>
        <source>The deck has more copies of some cards, or fewer, or none.</source>
        <translation>El mazo tiene más copias de algunas cartas, menos o ninguna.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>It gives the orders of</source>
        <translation>Da las órdenes de</translation>
    </message>
    <message>
        <source>On a 1, an elephant rampages to the</source>
        <translation>Con un 1, la estampida de un elefante va hacia el</translation>
    </message>
    <message>
        <source>Of an allied wing (ala)</source>
        <translation>De un ala de aliados</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>Desde el turno</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>The leader whose elephant it is</source>
        <translation>El líder al que pertenece este elefante</translation>
    </message>
    <message>
        <source>Commands only</source>
        <translation>Solo manda</translation>
    </message>
    <message>
        <source>Worth only his initiative</source>
        <translation>Solo vale su iniciativa</translation>
    </message>
    <message>
        <source>Only on turn</source>
        <translation>Solo en el turno</translation>
    </message>
    <message>
        <source>Only on a roll of at most</source>
        <translation>Solo con una tirada de como máximo</translation>
    </message>
    <message>
        <source>Independent subordinates</source>
        <translation>Subordinados independientes</translation>
    </message>
    <message>
        <source>Elephant command</source>
        <translation>Mando de elefantes</translation>
    </message>
    <message>
        <source>SPQR, optional: after their first orders, elephants need a leader among them.</source>
        <translation>SPQR, opcional: tras sus primeras órdenes, los elefantes necesitan un líder entre ellos.</translation>
    </message>
    <message>
        <source>Engaged</source>
        <translation>Trabados</translation>
    </message>
    <message>
        <source>SPQR, optional: units that a shock leaves in contact must fight on.</source>
        <translation>SPQR, opcional: las unidades que siguen en contacto tras un choque deben seguir luchando.</translation>
    </message>
    <message>
        <source>Pursuit ratings</source>
        <translation>Valores de persecución</translation>
    </message>
    <message>
        <source>SPQR, optional: cavalry checks for pursuit by its type, and not by its TQ.</source>
        <translation>SPQR, opcional: la caballería chequea la persecución según su tipo, y no según su TQ.</translation>
    </message>
    <message>
        <source>Double-depth phalanxes</source>
        <translation>Falanges de doble fondo</translation>
    </message>
    <message>
        <source>SPQR: two phalanxes may stand in the same hexes.</source>
        <translation>SPQR: dos falanges pueden ocupar los mismos hexágonos.</translation>
    </message>
    <message>
        <source>Triarii doctrine</source>
        <translation>Doctrina de los triarios</translation>
    </message>
    <message>
        <source>SPQR: the triarii stay back until they are needed.</source>
        <translation>SPQR: los triarios se quedan atrás hasta que hacen falta.</translation>
    </message>
    <message>
        <source>A group waits off the board, and enters later.</source>
        <translation>Un grupo espera fuera del tablero y entra más tarde.</translation>
    </message>
    <message>
        <source>Simple: a unit with a reduced side flips, sheds its hits and retreats in place of a first rout</source>
        <translation>Simple: una unidad con cara reducida se voltea, pierde sus impactos y retrocede en vez de su primera desbandada</translation>
    </message>
    <message>
        <source>Simple: a seizure needs a roll of the leader’s initiative or less, with no modifier or penalty</source>
        <translation>Simple: arrebatar el turno exige sacar la iniciativa del líder o menos, sin modificador ni penalización</translation>
    </message>
    <message>
        <source>Simple: units recover hits as in SPQR</source>
        <translation>Simple: las unidades recuperan impactos como en SPQR</translation>
    </message>
    <message>
        <source>Simple: in a rout check a unit routs above its TQ, and otherwise retreats</source>
        <translation>Simple: en un chequeo de desbandada la unidad se desbanda por encima de su TQ, y si no, retrocede</translation>
    </message>
    <message>
        <source>Simple: a routed unit leaves the map for good</source>
        <translation>Simple: una unidad desbandada deja el mapa para siempre</translation>
    </message>
    <message>
        <source>Simple: hits are shared evenly, the odd one to the named unit</source>
        <translation>Simple: los impactos se reparten por igual, y el sobrante va a la unidad designada</translation>
    </message>
    <message>
        <source>Simple: Samnite legions fight as Roman ones</source>
        <translation>Simple: las legiones samnitas luchan como las romanas</translation>
    </message>
    <message>
        <source>Simple: if both armies withdraw, the one less far past its level wins</source>
        <translation>Simple: si ambos ejércitos se retiran, gana el que menos haya superado su nivel</translation>
    </message>
    <message>
        <source>SPQR: they need no leave for a first line command.</source>
        <translation>SPQR: no necesitan permiso para su primera orden de línea.</translation>
    </message>
</context>
<context>
    <name>RuleChooser</name>
    <message>
        <source>Search the kinds of special rule, the presets, and other battles’ rules</source>
        <translation>Buscar entre los tipos de regla especial, las predefinidas y las de otras batallas</translation>
    </message>
    <message>
        <source>No rule has all of those words. Try fewer, or add a house rule and make it from parts.</source>
        <translation>Ninguna regla contiene todas esas palabras. Pruebe con menos, o añada una regla casera y compóngala por partes.</translation>
    </message>
</context>
<context>
    <name>RuleLine</name>
    <message>
        <source>Edit chart</source>
        <translation>Editar tabla</translation>
    </message>
</context>
<context>
    <name>RuleSheet</name>
    <message>
        <source>Rule: %1</source>
        <translation>Regla: %1</translation>
    </message>
    <message>
        <source>Open its chart</source>
        <translation>Abrir su tabla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Search the rules…</source>
        <translation>Buscar en las reglas…</translation>
    </message>
</context>
<context>
    <name>RuleTemplates</name>
    <message>
        <source>House rules</source>
        <translation>Reglas caseras</translation>
    </message>
    <message>
        <source>Ready-made elites and generals</source>
        <translation>Élites y generales predefinidos</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>A preset needs a name, and a rule that is switched on.</source>
        <translation>Un conjunto predefinido necesita un nombre y una regla activada.</translation>
    </message>
    <message>
        <source>“Add a rule” now offers “%1”.</source>
        <translation>«Añadir una regla» ofrece ahora «%1».</translation>
    </message>
    <message>
        <source>Examples made from parts</source>
        <translation>Ejemplos hechos de elementos</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Rows are lettered from A at the bottom, and hexes are numbered from the left as seen from row A.</source>
        <translation>Las filas llevan letras desde la A, abajo, y los hexágonos se numeran desde la izquierda, vistos desde la fila A.</translation>
    </message>
    <message>
        <source>A hex has room for one unit and one leader, both of the same side.</source>
        <translation>En un hexágono caben una unidad y un líder, ambos del mismo bando.</translation>
    </message>
    <message>
        <source>Start from the unit’s own dice. Take off any that its terrain costs, come down to the lowest terrain cap, and then add dice from the card or a leader. With no dice left there is no battle.</source>
        <translation>Parta de los dados propios de la unidad. Reste los que le cueste su terreno, baje hasta el menor límite por terreno y sume después los dados de la carta o de un líder. Si no quedan dados, no hay combate.</translation>
    </message>
    <message>
        <source>The target’s colour always hits, and a flag drives it back. In close combat a sword hits too, unless the roller is light, and so does a helmet when a leader is near. Each hit removes a block.</source>
        <translation>El color del objetivo impacta siempre, y una bandera lo hace retroceder. Cuerpo a cuerpo también impacta una espada, salvo que quien tira sea una unidad ligera, y también un casco si hay un líder cerca. Cada impacto quita un bloque.</translation>
    </message>
    <message>
        <source>Each type has its own blocks, move, dice, evasion and retreat. Select a unit to see its figures in this battle.</source>
        <translation>Cada tipo tiene sus propios bloques, movimiento, dados, evasión y retirada. Seleccione una unidad para ver sus valores en esta batalla.</translation>
    </message>
    <message>
        <source>Warriors and barbarian chariots that begin a combat with all their blocks roll one more die and may ignore a flag, until that combat ends.</source>
        <translation>Los guerreros y los carros bárbaros que empiezan un combate con todos sus bloques tiran un dado más y pueden ignorar una bandera, hasta que ese combate termina.</translation>
    </message>
    <message>
        <source>Warriors take a second hex only to get beside an enemy unit, and must then attack.</source>
        <translation>Los guerreros solo mueven un segundo hexágono para quedar junto a una unidad enemiga, y entonces deben atacar.</translation>
    </message>
    <message>
        <source>In close combat with horses a camel ignores one blue hit, and each of its flags drives them one hex farther.</source>
        <translation>Cuerpo a cuerpo contra caballos, un camello ignora un impacto azul, y cada bandera suya los hace retroceder un hexágono más.</translation>
    </message>
    <message>
        <source>Set up the pieces as the scenario shows, shuffle, and deal each side as many cards as its Command.</source>
        <translation>Despliegue las piezas como indica el escenario, baraje y reparta a cada bando tantas cartas como su Mando.</translation>
    </message>
    <message>
        <source>Play a card, name the pieces that it orders, move them all, battle with them one at a time, and draw.</source>
        <translation>Juegue una carta, indique las piezas a las que da órdenes, muévalas todas, combata con ellas de una en una y robe.</translation>
    </message>
    <message>
        <source>A piece takes one order a turn at most, and only an ordered piece moves or battles.</source>
        <translation>Una pieza recibe como máximo una orden por turno, y solo mueve o combate la pieza que tiene orden.</translation>
    </message>
    <message>
        <source>An attached leader gets an order of his own only from a section card, Order Mounted Troops or I Am Spartacus, and leaves before his unit moves.</source>
        <translation>Un líder adjunto solo recibe una orden propia con una carta de sección, Orden a tropas montadas o Yo soy Espartaco, y se separa antes de que mueva su unidad.</translation>
    </message>
    <message>
        <source>Linked hexes touch one another in a chain, as the pieces stand before anything moves.</source>
        <translation>Los hexágonos enlazados se tocan formando una cadena, según estén las piezas antes de que mueva ninguna.</translation>
    </message>
    <message>
        <source>A unit moves in any direction up to its allowance, but not into another unit, an enemy leader or impassable ground.</source>
        <translation>Una unidad mueve en cualquier dirección hasta su capacidad de movimiento, pero no entra donde haya otra unidad, un líder enemigo o terreno infranqueable.</translation>
    </message>
    <message>
        <source>A unit with no leader may enter a lone friendly leader’s hex. It stops there, and he joins it.</source>
        <translation>Una unidad sin líder puede entrar en el hexágono de un líder amigo solitario. Se detiene allí, y él se le une.</translation>
    </message>
    <message>
        <source>A leader alone moves up to 3 hexes, through friends but not through enemies, and may not end with another leader.</source>
        <translation>Un líder que va por su cuenta mueve hasta 3 hexágonos; atraviesa piezas amigas, pero no enemigas, y no puede terminar con otro líder.</translation>
    </message>
    <message>
        <source>An ordered unit fires or attacks once, at one enemy. A bonus combat and Darken the Sky are the exceptions.</source>
        <translation>Una unidad con orden dispara o ataca una vez, contra un solo enemigo. Las excepciones son el combate adicional y Oscurecer el cielo.</translation>
    </message>
    <message>
        <source>A missile unit with no enemy unit beside it may fire at an enemy in sight, from 2 hexes up to its range. The target can neither evade nor battle back.</source>
        <translation>Una unidad con proyectiles sin unidades enemigas adyacentes puede disparar a un enemigo que vea, desde 2 hexágonos hasta su alcance. El objetivo no puede evadir ni devolver el golpe.</translation>
    </message>
    <message>
        <source>Fire takes 2 dice, or 1 after moving. Auxilia that moved 2 hexes and war machines that moved at all cannot fire.</source>
        <translation>Se dispara con 2 dados, o con 1 tras mover. No pueden disparar los auxilia que hayan movido 2 hexágonos ni las máquinas de guerra que hayan movido.</translation>
    </message>
    <message>
        <source>Pieces of either side, forests, camps, walls and hills block a line of sight that crosses their hex. The two end hexes never do.</source>
        <translation>Las piezas de cualquier bando, los bosques, los campamentos, las murallas y las colinas bloquean la línea de visión que cruza su hexágono. Los dos hexágonos de los extremos nunca la bloquean.</translation>
    </message>
    <message>
        <source>A line exactly along a hexside is blocked only if both sides of it are obstructed.</source>
        <translation>Una línea que corre exactamente por un lado de hexágono solo queda bloqueada si hay obstáculos a ambos lados.</translation>
    </message>
    <message>
        <source>The edge of the board counts as an obstruction beside a line that runs along it.</source>
        <translation>El borde del tablero cuenta como obstáculo junto a una línea que corre a lo largo de él.</translation>
    </message>
    <message>
        <source>A hill between two hexes blocks sight, unless both stand on that same hill.</source>
        <translation>Una colina entre dos hexágonos bloquea la visión, salvo que ambos estén en esa misma colina.</translation>
    </message>
    <message>
        <source>The defender stands, evades or strikes first. The attacker rolls; blocks come off, a leader is checked, and flags are settled. If the defender is gone the attacker may advance; otherwise it battles back.</source>
        <translation>El defensor aguanta, evade o golpea primero. El atacante tira; se quitan bloques, se hace el chequeo del líder y se resuelven las banderas. Si el defensor ya no está, el atacante puede avanzar; si sigue allí, devuelve el golpe.</translation>
    </message>
    <message>
        <source>Some units ignore a sword or a colour on every close-combat roll, as do foot behind a rampart or in a camp. This never applies to fire.</source>
        <translation>Algunas unidades ignoran una espada o un color en cada tirada cuerpo a cuerpo, igual que las unidades a pie tras un terraplén o en un campamento. Esto nunca se aplica a los disparos.</translation>
    </message>
    <message>
        <source>A defender that is still in its hex may strike back, with no order and no dice from the card. It never advances.</source>
        <translation>Un defensor que sigue en su hexágono puede devolver el golpe, sin orden y sin dados de la carta. Nunca avanza.</translation>
    </message>
    <message>
        <source>A unit that may evade this attacker, and has a rear hex open, is hit only by its colour. It then falls back 2 hexes, or 1 if that is all there is. No one battles back or advances.</source>
        <translation>A una unidad que puede evadir a este atacante y tiene libre un hexágono trasero solo le impacta su color. Después retrocede 2 hexágonos, o 1 si no hay más. Nadie devuelve el golpe ni avanza.</translation>
    </message>
    <message>
        <source>A war machine that evades and survives is taken off the board, for no banner.</source>
        <translation>Una máquina de guerra que evade y sobrevive se quita del tablero, sin dar estandarte.</translation>
    </message>
    <message>
        <source>With this card the defender rolls before the attacker, who goes on only if it is still in its hex. There is no battle back afterwards.</source>
        <translation>Con esta carta el defensor tira antes que el atacante, que solo continúa si sigue en su hexágono. Después no se devuelve el golpe.</translation>
    </message>
    <message>
        <source>On each roll a unit may ignore one flag for an attached leader, one for support, and one for each of full strength, cover and an elite ability.</source>
        <translation>En cada tirada, una unidad puede ignorar una bandera por líder adjunto, una por apoyo y una por cada una de estas causas: tener todos sus bloques, cobertura y una capacidad de élite.</translation>
    </message>
    <message>
        <source>A unit is supported when two or more neighbouring hexes hold a friendly unit or lone leader. Elephants give support but get none.</source>
        <translation>Una unidad está apoyada cuando dos o más hexágonos vecinos contienen una unidad amiga o un líder amigo solitario. Los elefantes dan apoyo, pero no lo reciben.</translation>
    </message>
    <message>
        <source>Each flag that is not ignored drives a unit back by its type’s retreat distance, and all of it must be covered.</source>
        <translation>Cada bandera no ignorada hace retroceder a la unidad la distancia de retirada de su tipo, que debe recorrerse entera.</translation>
    </message>
    <message>
        <source>Every step of a retreat goes toward the unit’s own edge. Its owner picks the way, and an attached leader goes along.</source>
        <translation>Cada paso de una retirada va hacia el borde propio de la unidad. Su dueño elige el camino, y el líder adjunto la acompaña.</translation>
    </message>
    <message>
        <source>A unit loses a block for each hex of its retreat that it cannot cover. It must take a way with no loss if there is one.</source>
        <translation>Una unidad pierde un bloque por cada hexágono de su retirada que no pueda recorrer. Debe tomar un camino sin pérdidas si lo hay.</translation>
    </message>
    <message>
        <source>A unit with no leader that retreats onto a lone friendly leader stops there with no further loss, and he joins it.</source>
        <translation>Una unidad sin líder que se retira hasta un líder amigo solitario se detiene allí sin más pérdidas, y él se le une.</translation>
    </message>
    <message>
        <source>An elephant’s dice depend on its opponent: 2 against the lightest troops, up to 5 against heavy infantry, and 1 against a lone leader.</source>
        <translation>Los dados de un elefante dependen de su rival: 2 contra las tropas más ligeras, hasta 5 contra infantería pesada y 1 contra un líder solitario.</translation>
    </message>
    <message>
        <source>Each sword that hits for an elephant is rolled again, for as long as swords come up. The new faces count in full.</source>
        <translation>Cada espada con que impacta un elefante se vuelve a tirar, mientras sigan saliendo espadas. Las nuevas caras cuentan a todos los efectos.</translation>
    </message>
    <message>
        <source>An elephant takes no hits from swords.</source>
        <translation>Un elefante no sufre impactos por espadas.</translation>
    </message>
    <message>
        <source>A leader gives an elephant neither helmet hits nor an ignored flag.</source>
        <translation>Un líder no da a un elefante impactos con cascos ni le permite ignorar una bandera.</translation>
    </message>
    <message>
        <source>In close combat with horses an elephant ignores one red hit and may ignore one flag, and its flags drive them one hex farther.</source>
        <translation>Cuerpo a cuerpo contra caballos, un elefante ignora un impacto rojo y puede ignorar una bandera, y sus banderas los hacen retroceder un hexágono más.</translation>
    </message>
    <message>
        <source>Before an elephant retreats, 2 dice are rolled against each neighbour, friend or foe. Only a unit’s colour hits it, and a helmet kills a lone leader.</source>
        <translation>Antes de que un elefante se retire, se tiran 2 dados contra cada vecino, amigo o enemigo. A una unidad solo le impacta su color, y un casco mata a un líder solitario.</translation>
    </message>
    <message>
        <source>When units block an elephant’s retreat, it is they who pay: each loses a block for every hex that it could not cover.</source>
        <translation>Si hay unidades que bloquean la retirada de un elefante, son ellas las que lo pagan: cada una pierde un bloque por cada hexágono que él no haya podido recorrer.</translation>
    </message>
    <message>
        <source>An attacker whose target has died or retreated may move into the empty hex.</source>
        <translation>Un atacante cuyo objetivo ha sido eliminado o se ha retirado puede entrar en el hexágono vacío.</translation>
    </message>
    <message>
        <source>No one advances after fire, an evade, a battle back or an attack on a lone leader, and a war machine never does.</source>
        <translation>Nadie avanza tras un disparo, una evasión, un golpe devuelto o un ataque a un líder solitario, y una máquina de guerra no lo hace nunca.</translation>
    </message>
    <message>
        <source>After its first advance of a turn, cavalry may move one more hex in any direction.</source>
        <translation>Tras su primer avance del turno, la caballería puede mover un hexágono más en cualquier dirección.</translation>
    </message>
    <message>
        <source>After advancing, mounted units, warriors and foot with an attached leader may attack once more.</source>
        <translation>Tras avanzar, pueden atacar una vez más las unidades montadas y los guerreros, y también las unidades a pie con líder adjunto.</translation>
    </message>
    <message>
        <source>Winning a bonus combat allows one last advance, and nothing further.</source>
        <translation>Ganar un combate adicional permite un último avance, y nada más.</translation>
    </message>
    <message>
        <source>Forest and broken ground deny a bonus combat to units that cannot battle on entering them. Only a unit that has not moved advances out of a marsh.</source>
        <translation>El bosque y el terreno accidentado niegan el combate adicional a las unidades que no pueden combatir al entrar en ellos. Desde un pantano solo avanza una unidad que no haya movido.</translation>
    </message>
    <message>
        <source>In close combat, helmets hit if a friendly leader is with the roller or beside it. This is not so for elephants, or against an evader.</source>
        <translation>Cuerpo a cuerpo, los cascos impactan si hay un líder amigo con quien tira o adyacente a él. No es así para los elefantes, ni contra quien evade.</translation>
    </message>
    <message>
        <source>When his unit loses blocks, a leader dies on two helmets from 2 dice. If it is eliminated, he dies on a helmet from 1 die, and otherwise evades.</source>
        <translation>Cuando su unidad pierde bloques, un líder muere con dos cascos en 2 dados. Si la unidad es eliminada, muere con un casco en 1 dado y, si no muere, evade.</translation>
    </message>
    <message>
        <source>One check covers a roll together with the retreat that it causes.</source>
        <translation>Un solo chequeo cubre una tirada y la retirada que esta provoque.</translation>
    </message>
    <message>
        <source>Only a lone leader can be a target. Any helmet kills him; otherwise he must evade.</source>
        <translation>Un líder solo puede ser objetivo si no está con una unidad. Cualquier casco lo mata; si no muere, debe evadir.</translation>
    </message>
    <message>
        <source>A leader evades 1 to 3 hexes toward his own edge, and may leave the board for no banner. With nowhere to go he is eliminated.</source>
        <translation>Un líder evade de 1 a 3 hexágonos hacia su propio borde, y puede salir del tablero sin dar estandarte. Si no tiene adónde ir, es eliminado.</translation>
    </message>
    <message>
        <source>For each enemy unit that an evading leader passes through, that unit rolls its dice, and any helmet kills him.</source>
        <translation>Cada unidad enemiga que atraviesa un líder al evadir tira sus dados, y cualquier casco lo mata.</translation>
    </message>
    <message>
        <source>Each enemy unit eliminated and each enemy leader killed is worth a banner, whatever the cause.</source>
        <translation>Cada unidad enemiga eliminada y cada líder enemigo muerto valen un estandarte, sea cual sea la causa.</translation>
    </message>
    <message>
        <source>A side wins as soon as it has the banners that the scenario asks for, even in the middle of a combat.</source>
        <translation>Un bando gana en cuanto tiene los estandartes que pide el escenario, incluso en mitad de un combate.</translation>
    </message>
    <message>
        <source>A leader who evades off the board and a war machine that is abandoned give no banner.</source>
        <translation>Ni un líder que evade fuera del tablero ni una máquina de guerra abandonada dan estandarte.</translation>
    </message>
    <message>
        <source>Clear ground has no effect.</source>
        <translation>El terreno despejado no tiene efecto.</translation>
    </message>
    <message>
        <source>A forest stops a move, and only light foot and warriors battle on entering it. It caps close combat at 2 dice and fire into it at 1, and blocks sight.</source>
        <translation>Un bosque detiene el movimiento, y al entrar en él solo combaten las tropas ligeras a pie y los guerreros. Limita el cuerpo a cuerpo a 2 dados y el disparo hacia él a 1, y bloquea la visión.</translation>
    </message>
    <message>
        <source>Close combat onto a hill is capped at 2 dice. From a hill, foot roll at most 3 and mounted units at most 2.</source>
        <translation>El cuerpo a cuerpo hacia una colina se limita a 2 dados. Desde una colina, las unidades a pie tiran como máximo 3, y las montadas, como máximo 2.</translation>
    </message>
    <message>
        <source>Broken ground stops mounted units, who cannot battle on entering it, and bars war machines. It caps close combat at 2 dice.</source>
        <translation>El terreno accidentado detiene a las unidades montadas, que no pueden combatir al entrar en él, y está vedado a las máquinas de guerra. Limita el cuerpo a cuerpo a 2 dados.</translation>
    </message>
    <message>
        <source>No piece may enter a river that is not fordable.</source>
        <translation>Ninguna pieza puede entrar en un río que no sea vadeable.</translation>
    </message>
    <message>
        <source>A fordable river stops a move. It caps close combat at 2 dice, and fire out of it at 1.</source>
        <translation>Un río vadeable detiene el movimiento. Limita el cuerpo a cuerpo a 2 dados y el disparo desde él a 1.</translation>
    </message>
    <message>
        <source>No piece may enter the sea or a lake.</source>
        <translation>Ninguna pieza puede entrar en el mar ni en un lago.</translation>
    </message>
    <message>
        <source>A steep hill is impassable, and blocks sight.</source>
        <translation>Una colina escarpada es infranqueable y bloquea la visión.</translation>
    </message>
    <message>
        <source>Foot that are attacked across a protected side ignore one sword and may ignore one flag; against fire, only the flag.</source>
        <translation>Las unidades a pie atacadas a través de un lado protegido ignoran una espada y pueden ignorar una bandera; contra disparos, solo la bandera.</translation>
    </message>
    <message>
        <source>Foot that defend a camp ignore one sword in close combat and may ignore one flag. Any unit in it rolls one die fewer.</source>
        <translation>Las unidades a pie que defienden un campamento ignoran una espada cuerpo a cuerpo y pueden ignorar una bandera. Cualquier unidad que esté en él tira un dado menos.</translation>
    </message>
    <message>
        <source>A marsh stops a move and bars war machines. It caps close combat at 2 dice, and fire out of it at 1.</source>
        <translation>Un pantano detiene el movimiento y está vedado a las máquinas de guerra. Limita el cuerpo a cuerpo a 2 dados y el disparo desde él a 1.</translation>
    </message>
    <message>
        <source>Roll a die for each marsh hex entered. A unit loses a block on its colour, and a lone leader dies on a helmet.</source>
        <translation>Tire un dado por cada hexágono de pantano en que se entre. Una unidad pierde un bloque con su color, y un líder solitario muere con un casco.</translation>
    </message>
    <message>
        <source>A bridge caps close combat at 2 dice and fire from it at 1. Foot on it may ignore one flag.</source>
        <translation>Un puente limita el cuerpo a cuerpo a 2 dados y el disparo desde él a 1. Las unidades a pie que estén en él pueden ignorar una bandera.</translation>
    </message>
    <message>
        <source>A wall caps close combat at 2 dice. Its defender ignores one sword and may ignore one flag.</source>
        <translation>Una muralla limita el cuerpo a cuerpo a 2 dados. Su defensor ignora una espada y puede ignorar una bandera.</translation>
    </message>
    <message>
        <source>Only foot and leaders climb a wall, and only from beside it. Its defender strikes first at any attacker who is not on the wall too.</source>
        <translation>Solo las unidades a pie y los líderes escalan una muralla, y solo desde un hexágono adyacente. Su defensor golpea primero a cualquier atacante que no esté también en la muralla.</translation>
    </message>
    <message>
        <source>A fortified city wall is impassable, and blocks sight.</source>
        <translation>Una muralla fortificada es infranqueable y bloquea la visión.</translation>
    </message>
    <message>
        <source>Each order goes to a unit or leader in that section. A hex on a section line belongs to both.</source>
        <translation>Cada orden va a una unidad o un líder de esa sección. Un hexágono sobre una línea de sección pertenece a ambas.</translation>
    </message>
    <message>
        <source>Orders as many green units as the side’s Command. Light foot may pass through friends.</source>
        <translation>Da órdenes a tantas unidades verdes como el Mando del bando. Las tropas ligeras a pie pueden atravesar unidades amigas.</translation>
    </message>
    <message>
        <source>Orders as many blue units as the side’s Command.</source>
        <translation>Da órdenes a tantas unidades azules como el Mando del bando.</translation>
    </message>
    <message>
        <source>Orders as many red units as the side’s Command.</source>
        <translation>Da órdenes a tantas unidades rojas como el Mando del bando.</translation>
    </message>
    <message>
        <source>Orders as many mounted units and leaders as the side’s Command.</source>
        <translation>Da órdenes a tantas unidades montadas y líderes como el Mando del bando.</translation>
    </message>
    <message>
        <source>Orders a leader’s hex and a few more that are linked to it, or else any one unit.</source>
        <translation>Da órdenes al hexágono de un líder y a algunos más enlazados con él, o bien a una unidad cualquiera.</translation>
    </message>
    <message>
        <source>Orders every unit that is beside an enemy unit. None moves or fires, and each has 2 more dice in its first close combat.</source>
        <translation>Da órdenes a todas las unidades adyacentes a una unidad enemiga. Ninguna mueve ni dispara, y cada una tiene 2 dados más en su primer combate cuerpo a cuerpo.</translation>
    </message>
    <message>
        <source>Repeats the enemy’s last card on the same part of the board, with your own Command.</source>
        <translation>Repite la última carta del enemigo en la misma parte del tablero, con el Mando propio.</translation>
    </message>
    <message>
        <source>Orders every missile unit. None moves or attacks, and each may fire twice.</source>
        <translation>Da órdenes a todas las unidades con proyectiles. Ninguna mueve ni ataca, y cada una puede disparar dos veces.</translation>
    </message>
    <message>
        <source>Orders up to 4 linked foot units, which may move 2 hexes and still attack; warriors may move 3. None fires.</source>
        <translation>Da órdenes a un máximo de 4 unidades a pie enlazadas, que pueden mover 2 hexágonos y aun así atacar; los guerreros pueden mover 3. Ninguna dispara.</translation>
    </message>
    <message>
        <source>It is played in the enemy’s turn, to roll before an attacker. As a turn’s card it orders nothing.</source>
        <translation>Se juega en el turno enemigo, para tirar antes que un atacante. Como carta del turno no da ninguna orden.</translation>
    </message>
    <message>
        <source>Roll as many dice as your Command. Each colour orders a unit of that colour and each helmet any piece, with one more die in battle. Then the deck is reshuffled.</source>
        <translation>Tire tantos dados como su Mando. Cada color da orden a una unidad de ese color y cada casco a cualquier pieza, con un dado más en combate. Después se vuelve a barajar el mazo.</translation>
    </message>
    <message>
        <source>Orders one linked group of foot units of any size, each moving 1 hex at most.</source>
        <translation>Da órdenes a un grupo de unidades a pie enlazadas, de cualquier tamaño; cada una mueve 1 hexágono como máximo.</translation>
    </message>
    <message>
        <source>Orders as many mounted units as the side’s Command, with one more die in close combat. Heavy ones may move 3. None fires.</source>
        <translation>Da órdenes a tantas unidades montadas como el Mando del bando, con un dado más cuerpo a cuerpo. Las pesadas pueden mover 3. Ninguna dispara.</translation>
    </message>
    <message>
        <source>Orders as many green units as the side’s Command. They move, fire and move again, and do not attack.</source>
        <translation>Da órdenes a tantas unidades verdes como el Mando del bando. Mueven, disparan y vuelven a mover, y no atacan.</translation>
    </message>
    <message>
        <source>Roll as many dice as your Command. A colour restores a block to a unit of that colour, and a helmet to any, if it is with or beside a leader. Elephants and chariots never rally.</source>
        <translation>Tire tantos dados como su Mando. Un color devuelve un bloque a una unidad de ese color, y un casco a cualquiera, siempre que esté con un líder o adyacente a él. Los elefantes y los carros nunca se reagrupan.</translation>
    </message>
    <message>
        <source>A side with no unit of the kind that a card names orders any one unit, with no benefit from the card.</source>
        <translation>Un bando sin unidades del tipo que indica la carta da orden a una unidad cualquiera, sin ninguna ventaja de la carta.</translation>
    </message>
    <message>
        <source>A card may be played even if it orders nothing.</source>
        <translation>Se puede jugar una carta aunque no dé ninguna orden.</translation>
    </message>
    <message>
        <source>When the draw pile runs out, the discards are shuffled into a new one.</source>
        <translation>Cuando se agota el mazo, se barajan los descartes para formar uno nuevo.</translation>
    </message>
    <message>
        <source>The referee may overrule anything. Acies refuses only what the table could not hold.</source>
        <translation>El árbitro puede forzar cualquier cosa. Acies solo rechaza lo que no podría darse sobre la mesa.</translation>
    </message>
    <message>
        <source>This is what the players must now do with their pieces.</source>
        <translation>Esto es lo que los jugadores deben hacer ahora con sus piezas.</translation>
    </message>
    <message>
        <source>The die has ten sides and is read 0 to 9. A TQ check fails only on a roll above TQ.</source>
        <translation>El dado tiene diez caras y se lee de 0 a 9. Un chequeo de TQ solo se falla con una tirada superior a la TQ.</translation>
    </message>
    <message>
        <source>A hex is named by two digits for its column and two for its place along it.</source>
        <translation>Un hexágono se designa con dos cifras para su columna y dos para su posición en ella.</translation>
    </message>
    <message>
        <source>The printed map was not to hand, so this ground is our reconstruction. Click a hex to correct its terrain and level from your own map.</source>
        <translation>No disponíamos del mapa impreso, así que este terreno es una reconstrucción nuestra. Haga clic en un hexágono para corregir su terreno y su nivel según su propio mapa.</translation>
    </message>
    <message>
        <source>This rating is our reconstruction. Select the unit to correct it from your own counter.</source>
        <translation>Este valor es una reconstrucción nuestra. Seleccione la unidad para corregirlo según su propia ficha.</translation>
    </message>
    <message>
        <source>This rating is our reconstruction. Select the leader to correct it from your own counter.</source>
        <translation>Este valor es una reconstrucción nuestra. Seleccione el líder para corregirlo según su propia ficha.</translation>
    </message>
    <message>
        <source>The Barbarian module has its own missile and shock rules for Samnite legions, which we could not establish. They fight here as Roman legions; add what your rulebook says as an extra modifier.</source>
        <translation>El módulo Barbarian tiene sus propias reglas de proyectiles y de choque para las legiones samnitas, que no hemos podido determinar. Aquí luchan como legiones romanas; añada como modificador extra lo que diga su reglamento.</translation>
    </message>
    <message>
        <source>A game turn ends when all leaders have acted. Routed units then run, missiles are refilled, and each army checks for withdrawal.</source>
        <translation>Un turno de juego termina cuando han actuado todos los líderes. Entonces huyen las unidades en desbandada, se repone la munición y cada ejército comprueba si se retira.</translation>
    </message>
    <message>
        <source>Chargers and their targets make a TQ check first, and take any excess as hits. Leaders present are checked. One die is then read on the clash column, with charisma added; superiority doubles the defender’s hits or triples the attacker’s. An attacker takes on every enemy to its front that no friend is attacking.</source>
        <translation>Las unidades que cargan y sus objetivos hacen primero un chequeo de TQ y sufren el exceso como impactos. Se chequea a los líderes presentes. Luego se lee un dado en la columna del encuentro, sumando el carisma; la superioridad duplica los impactos que sufre el defensor o triplica los que sufre el atacante. Un atacante se enfrenta a todos los enemigos de su frente a los que no ataque una unidad amiga.</translation>
    </message>
    <message>
        <source>The two types that count, and whether the attack comes from front, flank or rear, give the column to start from.</source>
        <translation>Los dos tipos que cuentan, y que el ataque llegue por el frente, el flanco o la retaguardia, dan la columna de partida.</translation>
    </message>
    <message>
        <source>In a frontal attack the chart says whether either side’s weapons are superior. An attack on flank or rear is usually superior by position.</source>
        <translation>En un ataque frontal, la tabla dice si las armas de algún bando son superiores. Un ataque por el flanco o la retaguardia suele ser superior por posición.</translation>
    </message>
    <message>
        <source>The column moves right for the attacker and left for the defender: for the ratio of Sizes, woods or marsh, height, depletion, and phalanxes that cover each other’s flanks.</source>
        <translation>La columna se desplaza a la derecha a favor del atacante y a la izquierda a favor del defensor: por la proporción de Tamaños, el bosque o el pantano, la altura, las unidades diezmadas y las falanges que se cubren mutuamente los flancos.</translation>
    </message>
    <message>
        <source>The modified roll, kept within 0 to 9, and the final column give each side’s hits.</source>
        <translation>La tirada modificada, acotada entre 0 y 9, y la columna final dan los impactos que sufre cada bando.</translation>
    </message>
    <message>
        <source>If every unit in a shock would rout, only the side that is furthest past its TQ does, and on a tie the defender.</source>
        <translation>Si todas las unidades de un choque fueran a desbandarse, solo lo hace el bando que más excede su TQ y, en caso de empate, el defensor.</translation>
    </message>
    <message>
        <source>After a shock, a unit one hit short of its TQ in an enemy zone of control checks. It sheds a hit if it passes, and routs if it fails.</source>
        <translation>Tras un choque, una unidad que está a un impacto de su TQ en zona de control enemiga hace un chequeo. Si lo supera se quita un impacto, y si lo falla se desbanda.</translation>
    </message>
    <message>
        <source>Attackers must enter the hexes that the defenders left. Terrain hits apply but never rout them, and a one-hex unit may then turn a corner.</source>
        <translation>Los atacantes deben entrar en los hexágonos que dejaron los defensores. Se aplican los impactos por terreno, pero nunca los desbandan, y una unidad de un hexágono puede girar después un vértice.</translation>
    </message>
    <message>
        <source>A phalanx advances only with both halves, or wheels into its centre front hex if one enemy is left to its front.</source>
        <translation>Una falange solo avanza con ambas mitades, o pivota hasta su hexágono frontal central si queda un enemigo en su frente.</translation>
    </message>
    <message>
        <source>A pursuer follows the rout and fights again on contact. If its victims are gone it rides on toward their edge: half its MA after foot, all of it after cavalry.</source>
        <translation>El perseguidor sigue a los que huyen y vuelve a combatir al contactar. Si sus víctimas ya no están, sigue cabalgando hacia el borde de estas: la mitad de su MA tras tropas a pie, toda tras caballería.</translation>
    </message>
    <message>
        <source>Pursuers that leave the map cost no rout points. The overall commander can recall them.</source>
        <translation>Los perseguidores que salen del mapa no cuestan puntos de desbandada. El comandante en jefe puede hacerlos volver.</translation>
    </message>
    <message>
        <source>A modified roll at or below the chart’s number for that weapon and range gives one hit.</source>
        <translation>Una tirada modificada igual o inferior al número de la tabla para esa arma y distancia causa un impacto.</translation>
    </message>
    <message>
        <source>A unit shoots once an order, through its front or flanks.</source>
        <translation>Una unidad dispara una vez por orden, por su frente o sus flancos.</translation>
    </message>
    <message>
        <source>Woods, villages, units and higher ground block sight, even along one side of the line. A bow shoots over a unit that is nearer to it than to the target.</source>
        <translation>Los bosques, las aldeas, las unidades y el terreno más alto bloquean la visión, incluso a un solo lado de la línea. Un arco dispara por encima de una unidad que esté más cerca de él que del objetivo.</translation>
    </message>
    <message>
        <source>At a lower target a unit reaches one hex farther, where only a 0 hits.</source>
        <translation>Contra un objetivo más bajo, una unidad alcanza un hexágono más, donde solo impacta un 0.</translation>
    </message>
    <message>
        <source>An unmodified 9, or 7 to 9 with javelins, leaves a unit with one shot.</source>
        <translation>Un 9 sin modificar, o de 7 a 9 con jabalinas, deja a la unidad con un solo disparo.</translation>
    </message>
    <message>
        <source>Legionaries have one throw. Foot with javelins have none left after any shock.</source>
        <translation>Los legionarios tienen un solo lanzamiento. Las unidades a pie con jabalinas se quedan sin ellas tras cualquier choque.</translation>
    </message>
    <message>
        <source>At the end of a turn a unit refills, if it is outside enemy zones of control and no enemy can shoot at it.</source>
        <translation>Al final del turno una unidad repone su munición, si está fuera de zonas de control enemigas y ningún enemigo puede dispararle.</translation>
    </message>
    <message>
        <source>A phalanx turns by swinging one half forward, for a hit. In an enemy zone of control it also checks, and takes at least one more.</source>
        <translation>Una falange gira adelantando una de sus mitades, a costa de un impacto. En zona de control enemiga hace además un chequeo y sufre al menos uno más.</translation>
    </message>
    <message>
        <source>Command range is counted in hexes that are free of enemy units and impassable ground, and of enemy zones of control where no friend stands.</source>
        <translation>El radio de mando se cuenta por hexágonos libres de unidades enemigas, de terreno infranqueable y de zonas de control enemigas en las que no haya una unidad amiga.</translation>
    </message>
    <message>
        <source>Rough ground, streams and slopes cost movement points and hits, most of all for heavy foot. Villages and rivers are impassable.</source>
        <translation>El terreno difícil, los arroyos y las pendientes cuestan puntos de movimiento e impactos, sobre todo a las tropas pesadas a pie. Las aldeas y los ríos son infranqueables.</translation>
    </message>
    <message>
        <source>A stack adds its Sizes in shock. Only the top unit shoots, and it takes the missile hits unless they come from the rear.</source>
        <translation>Un apilamiento suma sus Tamaños en el choque. Solo dispara la unidad superior, que sufre los impactos de proyectiles salvo que lleguen por la retaguardia.</translation>
    </message>
    <message>
        <source>When the upper unit of a stack routs, the lower goes too. When the lower routs, the upper must check.</source>
        <translation>Cuando se desbanda la unidad superior de un apilamiento, la inferior también lo hace. Cuando se desbanda la inferior, la superior debe hacer un chequeo.</translation>
    </message>
    <message>
        <source>A routing unit faces its own edge, drops its hits and runs 2 hexes. Skirmishers are eliminated instead.</source>
        <translation>Una unidad que se desbanda se encara hacia su propio borde, se quita los impactos y huye 2 hexágonos. Los hostigadores, en cambio, son eliminados.</translation>
    </message>
    <message>
        <source>Routers take the most direct open way, through friends if they must. With no way out, or off the map, they are eliminated.</source>
        <translation>Las unidades en desbandada toman el camino libre más directo, a través de unidades amigas si es preciso. Sin escapatoria, o fuera del mapa, son eliminadas.</translation>
    </message>
    <message>
        <source>A routed unit has TQ 1, and any hit eliminates it.</source>
        <translation>Una unidad en desbandada tiene TQ 1, y cualquier impacto la elimina.</translation>
    </message>
    <message>
        <source>At the end of a turn routed phalanxes are eliminated, and other routers run their whole MA.</source>
        <translation>Al final del turno se eliminan las falanges en desbandada, y las demás unidades en desbandada huyen con toda su MA.</translation>
    </message>
    <message>
        <source>An order removes 2 hits from a unit that is in clear terrain and not beside an enemy, or 1 if enemy missiles can reach it. It is given once a phase, and the unit neither moves nor shoots.</source>
        <translation>Una orden quita 2 impactos a una unidad que esté en terreno despejado y no adyacente a un enemigo, o 1 si pueden alcanzarla proyectiles enemigos. Se da una vez por fase, y la unidad no mueve ni dispara.</translation>
    </message>
    <message>
        <source>A leader rallies a safe routed unit on his initiative plus one or less, once a turn. If it fails the unit runs on, or is eliminated if the roll is above its TQ.</source>
        <translation>Un líder reagrupa a una unidad en desbandada que esté a salvo con una tirada igual o inferior a su iniciativa más uno, una vez por turno. Si falla, la unidad sigue huyendo, o es eliminada si la tirada supera su TQ.</translation>
    </message>
    <message>
        <source>A rallied unit is depleted for the rest of the battle, and rolls for the hits that it comes back with. Foot have no missiles.</source>
        <translation>Una unidad reagrupada queda diezmada el resto de la batalla, y tira para ver con cuántos impactos vuelve. Las unidades a pie quedan sin munición.</translation>
    </message>
    <message>
        <source>A leader in a shock, or in a hex shot at with a 0, is a casualty on a 0. A second roll of 7 or 8 lowers his ratings, and 9 kills him.</source>
        <translation>Un líder en un choque, o en un hexágono al que se dispara con un 0, es baja con un 0. En una segunda tirada, un 7 o un 8 rebaja sus valores, y un 9 lo mata.</translation>
    </message>
    <message>
        <source>A leader who is caught alone by the enemy is eliminated.</source>
        <translation>Un líder al que el enemigo sorprende a solas es eliminado.</translation>
    </message>
    <message>
        <source>A lost unit counts its TQ, a phalanx double, skirmishers and elephants 2, and a named leader five times his initiative. An army at its limit at the end of a turn withdraws.</source>
        <translation>Una unidad perdida vale su TQ; una falange, el doble; los hostigadores y los elefantes, 2; y un líder con nombre, cinco veces su iniciativa. El ejército que ha llegado a su límite al final de un turno se retira.</translation>
    </message>
    <message>
        <source>The sides take player turns in turn, unless one is seized. Each ends with the withdrawal check.</source>
        <translation>Los bandos alternan sus turnos de jugador, salvo que se robe uno. Cada turno termina con la comprobación de retirada.</translation>
    </message>
    <message>
        <source>A unit attacks enemies in its front hexes, and attacks or is attacked only once a turn.</source>
        <translation>Una unidad ataca a los enemigos de sus hexágonos frontales, y solo ataca o es atacada una vez por turno.</translation>
    </message>
    <message>
        <source>Several units may attack one, and one several. Each side adds its Sizes.</source>
        <translation>Varias unidades pueden atacar a una, y una a varias. Cada bando suma sus Tamaños.</translation>
    </message>
    <message>
        <source>A side with several units names the one whose type counts, the attacker first.</source>
        <translation>El bando que tiene varias unidades designa aquella cuyo tipo cuenta; primero, el atacante.</translation>
    </message>
    <message>
        <source>An attack from both the front and a flank or the rear must name a unit on the flank or rear.</source>
        <translation>En un ataque a la vez por el frente y por un flanco o la retaguardia debe designarse una unidad del flanco o de la retaguardia.</translation>
    </message>
    <message>
        <source>A defender that did not begin the turn in an enemy zone of control may fall back before the shock, keeping its facing; light infantry then checks. That only faster cavalry and light troops may, and by the difference in MA, is unconfirmed.</source>
        <translation>Un defensor que no empezó el turno en zona de control enemiga puede retroceder antes del choque, conservando su encaramiento; la infantería ligera hace entonces un chequeo. Está sin confirmar que solo puedan hacerlo la caballería y las tropas ligeras más rápidas, y por la diferencia de MA.</translation>
    </message>
    <message>
        <source>The weapon matrix gives a modifier for the two named types, and forbids a few attacks.</source>
        <translation>La matriz de armas da un modificador para los dos tipos designados, y prohíbe algunos ataques.</translation>
    </message>
    <message>
        <source>All modifiers are added to one roll. A plus favours the attacker.</source>
        <translation>Todos los modificadores se suman a una sola tirada. Los positivos favorecen al atacante.</translation>
    </message>
    <message>
        <source>The weapon matrix gives a modifier for the two named types, through the front or through flank and rear.</source>
        <translation>La matriz de armas da un modificador para los dos tipos designados, por el frente o por el flanco y la retaguardia.</translation>
    </message>
    <message>
        <source>Add the difference in TQ between the named units, up to 3 either way.</source>
        <translation>Sume la diferencia de TQ entre las unidades designadas, hasta 3 en uno u otro sentido.</translation>
    </message>
    <message>
        <source>The side that is larger by 2 Size or more gets 1, or 2 if it is at least double.</source>
        <translation>El bando que supera al otro en 2 o más de Tamaño obtiene 1, o 2 si al menos lo duplica.</translation>
    </message>
    <message>
        <source>Add the defenders’ hits less the attackers’, up to 3 either way.</source>
        <translation>Sume los impactos que llevan los defensores menos los que llevan los atacantes, hasta 3 en uno u otro sentido.</translation>
    </message>
    <message>
        <source>Add 1 if an attacker has moved into contact this turn.</source>
        <translation>Sume 1 si algún atacante ha movido hasta el contacto este turno.</translation>
    </message>
    <message>
        <source>A leader stacked with either side gives it 1. A heroic leader who is in a shock this turn gives it to all within 2 hexes.</source>
        <translation>Un líder apilado con cualquiera de los bandos le da 1. Un líder heroico que participe en un choque este turno lo da a todas las unidades a 2 hexágonos o menos.</translation>
    </message>
    <message>
        <source>Legionaries who moved to attack add 1 for their pila.</source>
        <translation>Los legionarios que han movido para atacar suman 1 por sus pila.</translation>
    </message>
    <message>
        <source>Take off 1 for charging the front of a phalanx, unless the attacker is PH or HI.</source>
        <translation>Reste 1 por cargar contra el frente de una falange, salvo que el atacante sea PH o HI.</translation>
    </message>
    <message>
        <source>The terrain modifier that is best for the defender applies. We could not establish Simple’s values; type them into the chart from your own copy.</source>
        <translation>Se aplica el modificador de terreno más favorable al defensor. No hemos podido determinar los valores de Simple; escríbalos en la tabla a partir de su propio ejemplar.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s terrain chart. Until you type it in, SPQR’s costs are borrowed.</source>
        <translation>No hemos podido determinar la tabla de terreno de Simple. Hasta que la escriba, se toman los costes de SPQR.</translation>
    </message>
    <message>
        <source>The modified roll gives each side’s hits, and perhaps a retreat, a rout check or a rout.</source>
        <translation>La tirada modificada da los impactos que sufre cada bando y, quizá, una retirada, un chequeo de desbandada o una desbandada.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: a unit that rolls above its TQ routs, and otherwise it retreats.</source>
        <translation>Según recordamos, sin confirmar: una unidad que saca más que su TQ se desbanda; si no, se retira.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: a unit routs when its hits reach its TQ.</source>
        <translation>Según recordamos, sin confirmar: una unidad se desbanda cuando sus impactos alcanzan su TQ.</translation>
    </message>
    <message>
        <source>We could not establish how Simple shares hits. Here they are shared evenly, with the odd one on the named unit.</source>
        <translation>No hemos podido determinar cómo reparte Simple los impactos. Aquí se reparten por igual, y el sobrante va a la unidad designada.</translation>
    </message>
    <message>
        <source>A retreat is one hex, straight away from the enemy if it can be, and never into a front hex or an enemy zone of control. Off the map, the unit is eliminated.</source>
        <translation>Una retirada es de un hexágono, en dirección opuesta al enemigo si es posible, y nunca a un hexágono frontal ni a una zona de control enemiga. Si sale del mapa, la unidad es eliminada.</translation>
    </message>
    <message>
        <source>There is no rallying in Simple. As we recall it, a routed unit leaves the map and counts its rout points.</source>
        <translation>En Simple no hay reagrupamiento. Según recordamos, una unidad desbandada sale del mapa y se cuentan sus puntos de desbandada.</translation>
    </message>
    <message>
        <source>A reduced side has 2 less TQ. As we recall it, a full unit that has one flips and retreats in place of routing.</source>
        <translation>La cara reducida tiene 2 menos de TQ. Según recordamos, una unidad completa que la tenga se voltea y se retira en vez de desbandarse.</translation>
    </message>
    <message>
        <source>An attacker must enter the hex that its defender left, and may then turn a corner. Defenders never advance.</source>
        <translation>Un atacante debe entrar en el hexágono que dejó su defensor, y después puede girar un vértice. Los defensores nunca avanzan.</translation>
    </message>
    <message>
        <source>Simple’s first edition has no recovery of hits. A scenario may switch on SPQR’s rule for it.</source>
        <translation>En la primera edición de Simple no se recuperan impactos. Un escenario puede activar la regla de SPQR para ello.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s missile table. Until you type it in, SPQR’s is borrowed.</source>
        <translation>No hemos podido determinar la tabla de proyectiles de Simple. Hasta que la escriba, se toma la de SPQR.</translation>
    </message>
    <message>
        <source>In Simple, pila are not shot. They add to a charge instead.</source>
        <translation>En Simple los pila no se disparan. En su lugar, suman en la carga.</translation>
    </message>
    <message>
        <source>Victorious cavalry may have to pursue, but we could not establish the test. Make it by your rulebook, and drag the unit.</source>
        <translation>La caballería victoriosa puede verse obligada a perseguir, pero no hemos podido determinar el chequeo. Hágalo según su reglamento y arrastre la unidad.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s leader casualties. Settle them by your rulebook, and eliminate the leader here if he falls.</source>
        <translation>No hemos podido determinar las bajas de líderes de Simple. Resuélvalas según su reglamento y elimine aquí al líder si cae.</translation>
    </message>
    <message>
        <source>An army withdraws, and loses, when its rout points reach the scenario’s level.</source>
        <translation>Un ejército se retira, y pierde, cuando sus puntos de desbandada alcanzan el nivel del escenario.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s rout points. Until you type them in, SPQR’s are borrowed.</source>
        <translation>No hemos podido determinar los puntos de desbandada de Simple. Hasta que los escriba, se toman los de SPQR.</translation>
    </message>
    <message>
        <source>Pieces that set up freely may stand anywhere in their zone. The map shows only a suggestion: drag them to where the player has put them.</source>
        <translation>Las piezas de despliegue libre pueden colocarse en cualquier lugar de su zona. El mapa solo muestra una sugerencia: arrástrelas adonde las haya puesto el jugador.</translation>
    </message>
    <message>
        <source>Leaders go in order of initiative, the lowest first. In a tie between the sides the higher roll goes first, and they then take turns. Within a side the owner chooses.</source>
        <translation>Los líderes actúan por orden de iniciativa, empezando por la más baja. Si hay empate entre bandos, va primero la tirada más alta y luego se alternan. Dentro de un bando elige su dueño.</translation>
    </message>
    <message>
        <source>After an orders phase, a roll at or below his initiative earns a leader another, up to three in a turn. He has none if he was in an enemy zone of control, trumped or bypassed.</source>
        <translation>Tras una fase de órdenes, un líder gana otra con una tirada igual o inferior a su iniciativa, hasta tres por turno. No tiene esa opción si estuvo en zona de control enemiga, se le anticiparon o quedó postergado.</translation>
    </message>
    <message>
        <source>A 9 for momentum is rolled again. On 0 or 1 the opponent activates any leader, and on a 9 the activations end.</source>
        <translation>Tras un 9 en la tirada de impulso se tira de nuevo. Con 0 o 1 el rival activa a cualquier líder, y con un 9 terminan las activaciones.</translation>
    </message>
    <message>
        <source>In place of the leader due, a waiting friend of higher initiative may try to go, on a roll at or below it. If he fails he is finished.</source>
        <translation>En lugar del líder al que le toca, un líder amigo en espera de mayor iniciativa puede intentar actuar, con una tirada igual o inferior a ella. Si falla, queda finalizado.</translation>
    </message>
    <message>
        <source>After a successful trump or momentum roll, a waiting enemy of at least that initiative may roll to take over. Whoever loses is finished.</source>
        <translation>Tras una tirada de anticipación o de impulso con éxito, un líder enemigo en espera con al menos esa iniciativa puede tirar para anticiparse. El que pierde queda finalizado.</translation>
    </message>
    <message>
        <source>Leaders whom a trump jumps over lose their momentum, and the trumper must do something.</source>
        <translation>Los líderes a los que salta una anticipación pierden su impulso, y quien se anticipa debe hacer algo.</translation>
    </message>
    <message>
        <source>An elite overall commander may open the turn with one orders phase, his own or that of a leader in his range. It counts as one of that leader’s three.</source>
        <translation>Un comandante en jefe de élite puede abrir el turno con una fase de órdenes, suya o de un líder en su radio. Cuenta como una de las tres de ese líder.</translation>
    </message>
    <message>
        <source>A leader who passes is finished. One who is due in an enemy zone of control may wait, and goes next once he is freed, with no momentum.</source>
        <translation>Un líder que pasa queda finalizado. Si le toca estando en zona de control enemiga, puede esperar, y es el siguiente en actuar una vez liberado, sin impulso.</translation>
    </message>
    <message>
        <source>In a phase a leader gives individual orders up to his initiative, or else line commands up to his line rating.</source>
        <translation>En una fase, un líder da órdenes individuales hasta su iniciativa, o bien órdenes de línea hasta su valor de línea.</translation>
    </message>
    <message>
        <source>An order lets one unit move and shoot, recover hits, rally, or change places in its stack. No unit moves or shoots twice in a phase. A stack takes two orders, or one if the overall commander goes with it.</source>
        <translation>Una orden permite a una unidad mover y disparar, recuperarse de impactos, reagruparse o cambiar de puesto en su apilamiento. Ninguna unidad mueve ni dispara dos veces en una fase. Un apilamiento requiere dos órdenes, o una si el comandante en jefe lo acompaña.</translation>
    </message>
    <message>
        <source>A line command moves or fires any of the units of one line. The leader starts within 2 hexes of it, in sight and outside enemy zones. Unless it is all flank to flank or all front to rear, only units in his range count.</source>
        <translation>Una orden de línea mueve o hace disparar a cualesquiera unidades de una línea. El líder empieza a 2 hexágonos o menos de ella, viéndola y fuera de zonas enemigas. Salvo que toda ella esté flanco con flanco o toda frente con retaguardia, solo cuentan las unidades en su radio.</translation>
    </message>
    <message>
        <source>A subordinate gives line commands on turn 1, or within the overall commander’s range, or on a roll at or below that commander’s strategy. By momentum he always rolls, and must have given one in his first phase.</source>
        <translation>Un subordinado da órdenes de línea en el turno 1, o dentro del radio del comandante en jefe, o con una tirada igual o inferior a la estrategia de este. Por impulso tira siempre, y debe haber dado una en su primera fase.</translation>
    </message>
    <message>
        <source>A subordinate in an enemy zone of control gives no orders, though units in his range may attack.</source>
        <translation>Un subordinado en zona de control enemiga no da órdenes, aunque las unidades en su radio pueden atacar.</translation>
    </message>
    <message>
        <source>Only the overall commander orders himself out of an enemy zone, moves another leader, places a replacement or recalls pursuers.</source>
        <translation>Solo el comandante en jefe se ordena a sí mismo salir de una zona enemiga, mueve a otro líder, coloca a un sustituto o hace volver a los perseguidores.</translation>
    </message>
    <message>
        <source>A unit enters front hexes only, must pay the whole cost of each, and takes terrain hits at once.</source>
        <translation>Una unidad solo entra en hexágonos frontales, debe pagar el coste íntegro de cada uno y sufre de inmediato los impactos por terreno.</translation>
    </message>
    <message>
        <source>Each move after a unit’s first in a turn costs it a hit. Skirmishers are exempt.</source>
        <translation>Cada movimiento de una unidad después del primero del turno le cuesta un impacto. Los hostigadores están exentos.</translation>
    </message>
    <message>
        <source>Turning costs 1 movement point a corner: none for skirmishers, and 1 for any angle for legion foot. In rough ground each corner also costs a hit.</source>
        <translation>Girar cuesta 1 punto de movimiento por vértice: nada a los hostigadores, y 1 por cualquier ángulo a la infantería legionaria. En terreno difícil cada vértice cuesta además un impacto.</translation>
    </message>
    <message>
        <source>A phalanx may stretch to one more movement point. On its first move that takes a TQ check, and on a later one it makes the penalty 2 hits.</source>
        <translation>Una falange puede forzar la marcha un punto de movimiento más. En su primer movimiento eso exige un chequeo de TQ, y en uno posterior eleva la penalización a 2 impactos.</translation>
    </message>
    <message>
        <source>When an enemy comes adjacent, a unit that no other enemy holds may turn one corner, once a phase, for at least a hit. Cavalry turns free against foot. A phalanx may only face about.</source>
        <translation>Cuando un enemigo se pone adyacente, una unidad a la que no fije otro enemigo puede girar un vértice, una vez por fase, a costa de al menos un impacto. La caballería gira sin coste ante tropas a pie. Una falange solo puede dar media vuelta.</translation>
    </message>
    <message>
        <source>Foot enters or leaves column for 1 movement point at the end of a move. A column is faster, has 2 less TQ, cannot fight or react, and its attacker is superior.</source>
        <translation>Las unidades a pie forman o deshacen la columna por 1 punto de movimiento al final de un movimiento. Una columna es más rápida, tiene 2 menos de TQ, no puede combatir ni reaccionar, y quien la ataca es superior.</translation>
    </message>
    <message>
        <source>Entering an enemy zone of control ends a move. To leave one, a unit needs an empty front hex and a higher MA than every enemy that holds it and could attack.</source>
        <translation>Entrar en zona de control enemiga termina el movimiento. Para salir de una, la unidad necesita un hexágono frontal vacío y una MA mayor que la de cada enemigo que la fije y pueda atacar.</translation>
    </message>
    <message>
        <source>A unit that is held by only one such enemy, and holds none itself, may turn for up to half its MA. It then stays in its hex.</source>
        <translation>Una unidad fijada por uno solo de esos enemigos, y que no fije a ninguno, puede girar gastando hasta la mitad de su MA. Después se queda en su hexágono.</translation>
    </message>
    <message>
        <source>The top units of a line of legion stacks may step sideways into empty clear hexes: as a reaction, or under a line command, which takes 2 off their MA.</source>
        <translation>Las unidades superiores de una línea de apilamientos legionarios pueden desplazarse de lado a hexágonos despejados vacíos: como reacción, o con una orden de línea, lo que resta 2 a su MA.</translation>
    </message>
    <message>
        <source>A faster unit may back away from an enemy who comes within 2 hexes, by the difference in MA; skirmishers go 2 hexes. Most foot takes a hit for it. A line of cavalry near a leader may go together, and so may foot whose withdrawal was pre-arranged.</source>
        <translation>Una unidad más rápida puede replegarse ante un enemigo que llegue a 2 hexágonos o menos, tanto como la diferencia de MA; los hostigadores, 2 hexágonos. La mayoría de las unidades a pie sufre un impacto por ello. Una línea de caballería cercana a un líder puede replegarse junta, y también las tropas a pie cuyo repliegue se haya planificado.</translation>
    </message>
    <message>
        <source>Light troops may dart forward, throw at range 1 and return, for their whole move. The enemy may turn and shoot, and all the shots are simultaneous.</source>
        <translation>Las tropas ligeras pueden adelantarse a la carrera, disparar a distancia 1 y volver, gastando todo su movimiento. El enemigo puede girar y disparar, y todos los disparos son simultáneos.</translation>
    </message>
    <message>
        <source>Without an order a unit may shoot at an enemy who enters its zone of control, who leaves it (at range 2), or who has shot at it.</source>
        <translation>Sin orden, una unidad puede disparar a un enemigo que entre en su zona de control, que salga de ella (a distancia 2) o que le haya disparado.</translation>
    </message>
    <message>
        <source>A subordinate can be replaced while replacement counters last. The overall commander cannot.</source>
        <translation>Un subordinado puede ser sustituido mientras queden fichas de sustituto. El comandante en jefe, no.</translation>
    </message>
    <message>
        <source>Each army’s line table says which types may form a line together, and how far apart.</source>
        <translation>La tabla de líneas de cada ejército dice qué tipos pueden formar juntos una línea, y con qué separación.</translation>
    </message>
    <message>
        <source>The Barbarian module’s legions stack as Roman ones do. Whether they also turn, extend and withdraw so is not known, and is a setting.</source>
        <translation>Las legiones del módulo Barbarian se apilan como las romanas. No se sabe si también giran, se extienden y se repliegan como ellas, y eso es un ajuste.</translation>
    </message>
    <message>
        <source>The scenario may name the side that starts.</source>
        <translation>El escenario puede indicar qué bando empieza.</translation>
    </message>
    <message>
        <source>A player activates, moves and shoots, declares all his shocks and resolves them in turn. Then each army checks for withdrawal. The order is unconfirmed.</source>
        <translation>Un jugador activa, mueve y dispara, declara todos sus choques y los resuelve uno a uno. Después cada ejército comprueba si se retira. El orden está sin confirmar.</translation>
    </message>
    <message>
        <source>Each row of the formation chart is a formation. One with no commander is auxiliaries.</source>
        <translation>Cada fila de la tabla de formaciones es una formación. La que no tiene comandante es de auxiliares.</translation>
    </message>
    <message>
        <source>Activating a formation activates its units and its commander.</source>
        <translation>Activar una formación activa a sus unidades y a su comandante.</translation>
    </message>
    <message>
        <source>A formation joins a group if its commander is in the group commander’s range, and with or beside one of his own units.</source>
        <translation>Una formación se une a un grupo si su comandante está en el radio del comandante del grupo, y con una de sus propias unidades o adyacente a ella.</translation>
    </message>
    <message>
        <source>A group with no commander rolls. A formation whose commander’s initiative is below the roll is out of command, and on a 9 only one formation activates.</source>
        <translation>Un grupo sin comandante hace una tirada. La formación cuyo comandante tenga una iniciativa inferior a la tirada queda fuera de mando, y con un 9 solo se activa una formación.</translation>
    </message>
    <message>
        <source>Unless the turn was seized, any or all formations may be activated, but only one formation or group is in command.</source>
        <translation>Salvo que el turno sea robado, pueden activarse algunas formaciones o todas, pero solo una formación o un grupo está bajo mando.</translation>
    </message>
    <message>
        <source>A unit is in command within its commander’s range, or in one unbroken line of its formation that reaches into that range.</source>
        <translation>Una unidad está bajo mando dentro del radio de su comandante, o en una única línea ininterrumpida de su formación que llegue hasta ese radio.</translation>
    </message>
    <message>
        <source>A unit out of command may not move next to an enemy or leave an enemy zone of control. It may turn there until it faces an enemy.</source>
        <translation>Una unidad fuera de mando no puede mover junto a un enemigo ni salir de una zona de control enemiga. Puede girar en ella hasta encarar a un enemigo.</translation>
    </message>
    <message>
        <source>A unit that leaves an enemy zone of control may not move next to an enemy again that turn.</source>
        <translation>Una unidad que sale de una zona de control enemiga no puede volver a mover junto a un enemigo ese turno.</translation>
    </message>
    <message>
        <source>We could not establish how auxiliaries come to be in command. By default they are within any friendly leader’s range.</source>
        <translation>No hemos podido determinar cómo quedan bajo mando los auxiliares. De forma predeterminada, lo están dentro del radio de cualquier líder amigo.</translation>
    </message>
    <message>
        <source>A leader has so many attempts at seizure for the whole battle, and spends one whether or not it succeeds.</source>
        <translation>Un líder tiene cierto número de intentos de robo de turno para toda la batalla, y gasta uno tenga éxito o no.</translation>
    </message>
    <message>
        <source>A seizure gives a second turn running. As we recall it, unconfirmed: it needs a roll at or below the leader’s initiative, the activation is his, and there is no third turn.</source>
        <translation>Un robo de turno da un segundo turno seguido. Según recordamos, sin confirmar: exige una tirada igual o inferior a la iniciativa del líder, la activación es suya y no hay tercer turno.</translation>
    </message>
    <message>
        <source>On a seized turn only one formation or group is activated.</source>
        <translation>En un turno robado solo se activa una formación o un grupo.</translation>
    </message>
    <message>
        <source>We could not establish whether a seizure has modifiers, or its failure a penalty. Add your own at the roll.</source>
        <translation>No hemos podido determinar si el robo de turno tiene modificadores, ni si fallarlo tiene penalización. Añada los suyos en la tirada.</translation>
    </message>
    <message>
        <source>A unit enters front hexes only, up to its MA, and may take hits for terrain and for passing through friends.</source>
        <translation>Una unidad solo entra en hexágonos frontales, hasta su MA, y puede sufrir impactos por terreno y por atravesar unidades amigas.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: entering an enemy’s front hex ends a move, and turning costs 1 movement point a corner.</source>
        <translation>Según recordamos, sin confirmar: entrar en un hexágono frontal de un enemigo termina el movimiento, y girar cuesta 1 punto de movimiento por vértice.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: one unit stands in a hex, or two of legion foot.</source>
        <translation>Según recordamos, sin confirmar: en un hexágono cabe una unidad, o dos de infantería legionaria.</translation>
    </message>
    <message>
        <source>A threatened unit may try to turn toward the enemy by a roll against TQ. We could not establish the details.</source>
        <translation>Una unidad amenazada puede intentar girar hacia el enemigo con una tirada contra su TQ. No hemos podido determinar los detalles.</translation>
    </message>
    <message>
        <source>An optional rule: away from the enemy, a unit enters or leaves column for 1 movement point at the end of its move. A column has 1 more MA and one front hex.</source>
        <translation>Regla opcional: lejos del enemigo, una unidad forma o deshace la columna por 1 punto de movimiento al final de su movimiento. Una columna tiene 1 más de MA y un solo hexágono frontal.</translation>
    </message>
    <message>
        <source>Simple has reaction fire, and hit and run. We could not establish their conditions, and borrow SPQR’s.</source>
        <translation>Simple tiene disparo de reacción, y golpear y huir. No hemos podido determinar sus condiciones, y tomamos las de SPQR.</translation>
    </message>
    <message>
        <source>In one turn a unit attacks at most once, and is attacked at most once.</source>
        <translation>En un turno, una unidad ataca como máximo una vez y es atacada como máximo una vez.</translation>
    </message>
    <message>
        <source>One order in that section. At the draw, take one card more than is due, and discard one of those drawn.</source>
        <translation>Una orden en esa sección. Al robar, tome una carta más de las debidas y descarte una de las robadas.</translation>
    </message>
    <message>
        <source>Up to three units may each go 2 hexes, through friendly units that have no order, and still battle.</source>
        <translation>Hasta tres unidades pueden mover 2 hexágonos cada una, a través de unidades amigas sin orden, y aun así combatir.</translation>
    </message>
    <message>
        <source>Up to three units each fall back 2 hexes, regain a lost block, and do not battle. Elephants and heavy chariots cannot.</source>
        <translation>Hasta tres unidades retroceden 2 hexágonos cada una, recuperan un bloque perdido y no combaten. Los elefantes y los carros pesados no pueden.</translation>
    </message>
    <message>
        <source>The board is 26 hexes by 9, in three sections. Where their lines run is unconfirmed: in thirds, unless the scenario states its own.</source>
        <translation>El tablero mide 26 hexágonos por 9, en tres secciones. Dónde van sus líneas está sin confirmar: en tercios, salvo que el escenario indique las suyas.</translation>
    </message>
    <message>
        <source>The commander plays at least one card: up to three field cards, or a single army card.</source>
        <translation>El comandante juega al menos una carta: hasta tres cartas de campo, o una sola carta de ejército.</translation>
    </message>
    <message>
        <source>A field card goes to one general, and orders pieces in his section alone.</source>
        <translation>Una carta de campo va a un general, y solo ordena piezas de su sección.</translation>
    </message>
    <message>
        <source>Two identical section cards may go to one general, who has the orders of both. They count as two.</source>
        <translation>Dos cartas de sección idénticas pueden ir a un general, que tiene las órdenes de ambas. Cuentan como dos.</translation>
    </message>
    <message>
        <source>A card that orders in several sections counts once for each, and is the card of each of those generals. Leadership, Double Time and Line Command may reach one section, two neighbours or all three.</source>
        <translation>Una carta que ordena en varias secciones cuenta una vez por cada una, y es la carta de cada uno de esos generales. Liderazgo, Paso ligero y Mando de línea pueden alcanzar una sección, dos contiguas o las tres.</translation>
    </message>
    <message>
        <source>An army card orders anywhere, and is played alone. Its Command is the number of cards in hand, itself included. No general rolls.</source>
        <translation>Una carta de ejército ordena en cualquier lugar y se juega sola. Su Mando es el número de cartas en mano, ella incluida. Ningún general tira.</translation>
    </message>
    <message>
        <source>After field cards, a general who has none may roll one die. A colour orders one of his units of that colour, and a helmet any piece. A flag makes one of his units retreat, and a sword costs one a block; that unit does not battle.</source>
        <translation>Tras las cartas de campo, un general sin carta puede tirar un dado. Un color ordena una de sus unidades de ese color, y un casco cualquier pieza. Una bandera hace retirarse a una de sus unidades, y una espada le cuesta un bloque a una; esa unidad no combate.</translation>
    </message>
    <message>
        <source>No piece takes two orders in a turn. A card’s benefits belong to the pieces that it ordered.</source>
        <translation>Ninguna pieza recibe dos órdenes en un turno. Las ventajas de una carta son de las piezas que ordenó.</translation>
    </message>
    <message>
        <source>All the army’s orders are given, then all moves are made, and then all battles are fought.</source>
        <translation>Se dan todas las órdenes del ejército, luego se hacen todos los movimientos y luego todos los combates.</translation>
    </message>
    <message>
        <source>Draw two cards, or one if two would take the hand above its starting size.</source>
        <translation>Robe dos cartas, o una si dos llevarían la mano por encima de su tamaño inicial.</translation>
    </message>
    <message>
        <source>In Epic, First Strike adds 2 dice; or 1, with the Epic deck.</source>
        <translation>En Epic, Primer golpe añade 2 dados; o 1, con el mazo Epic.</translation>
    </message>
    <message>
        <source>In Epic, Counter Attack copies the enemy’s army card, or the field card of the general opposite.</source>
        <translation>En Epic, Contraataque copia la carta de ejército enemiga, o la carta de campo del general de enfrente.</translation>
    </message>
    <message>
        <source>African elephants add 1 to their pre-shock roll when they fight Indian ones.</source>
        <translation>Los elefantes africanos suman 1 a su tirada previa al choque cuando luchan contra elefantes indios.</translation>
    </message>
    <message>
        <source>A routed phalanx runs straight back or straight forward, toward its own edge if it can. If it runs back, it turns about.</source>
        <translation>Una falange en desbandada huye en línea recta hacia atrás o hacia delante, hacia su propio borde si puede. Si huye hacia atrás, da media vuelta.</translation>
    </message>
    <message>
        <source>Foot that is charged in front by one elephant unit may let it through, if a rear hex is empty. It adds 1 to its pre-shock roll, takes half the hits, and checks TQ afterwards.</source>
        <translation>La infantería cargada de frente por una unidad de elefantes puede dejarla pasar si tiene libre un hexágono de retaguardia. Suma 1 a su tirada previa al choque, recibe la mitad de los impactos y después hace un chequeo de TQ.</translation>
    </message>
    <message>
        <source>Routed elephants rampage 3 hexes for each roll, and are lost after four rolls at most. A unit in their way takes 1 hit in front and otherwise 2; cavalry always takes 2.</source>
        <translation>Los elefantes en fuga recorren 3 hexágonos en estampida por tirada y se pierden tras cuatro tiradas como máximo. Una unidad en su camino recibe 1 impacto de frente y 2 en otro caso; la caballería, siempre 2.</translation>
    </message>
    <message>
        <source>Cavalry never attacks the front of elephants, nor chooses to enter their zone of control. Each hex that it enters beside them costs 2 hits.</source>
        <translation>La caballería nunca ataca a los elefantes de frente ni entra voluntariamente en su zona de control. Cada hexágono en que entra junto a ellos cuesta 2 impactos.</translation>
    </message>
    <message>
        <source>A unit routs when its hits reach its TQ. In a shock a phalanx first has a saving roll, harder if it attacked, unless it was taken in flank or rear.</source>
        <translation>Una unidad se desbanda cuando sus impactos alcanzan su TQ. En un choque, una falange tiene antes una tirada de salvación, más difícil si atacó, salvo que la tomen de flanco o por la retaguardia.</translation>
    </message>
    <message>
        <source>Cavalry that routs all its defenders makes a TQ check, and pursues if it fails. Either way it may then only react and recover in that turn.</source>
        <translation>La caballería que pone en fuga a todos sus defensores hace un chequeo de TQ y persigue si lo falla. En ambos casos, ese turno ya solo puede reaccionar y recuperarse.</translation>
    </message>
    <message>
        <source>One unit stands in a hex, or two of legion foot. A friend that routers push through takes a hit and a TQ check; velites and units of one legion cost less.</source>
        <translation>En un hexágono cabe una unidad, o dos de infantería legionaria. Una unidad amiga atravesada por fugitivos sufre un impacto y un chequeo de TQ; los vélites y las unidades de una misma legión cuestan menos.</translation>
    </message>
    <message>
        <source>An elephant’s riders throw as mounted javelins. Its screen of archers shoots in reaction only, with missiles of its own, and then both may shoot.</source>
        <translation>Los jinetes de un elefante lanzan como jabalineros montados. Su pantalla de arqueros solo dispara como reacción, con munición propia, y entonces pueden disparar ambos.</translation>
    </message>
    <message>
        <source>When elephants come next to enemy cavalry, it must withdraw. If it cannot, it checks TQ and takes at least 1 hit, and is eliminated if that routs it.</source>
        <translation>Cuando unos elefantes llegan junto a caballería enemiga, esta debe replegarse. Si no puede, chequea su TQ y sufre al menos 1 impacto, y queda eliminada si eso la desbanda.</translation>
    </message>
    <message>
        <source>A leader’s elephant goes wherever he does, stacks with any friend but cavalry, has no zone of control and never attacks. If either is lost, roll for the other.</source>
        <translation>El elefante de un líder va adonde él vaya, se apila con cualquier unidad amiga salvo caballería, no tiene zona de control y nunca ataca. Si se pierde uno de los dos, se tira por el otro.</translation>
    </message>
    <message>
        <source>After their first orders, elephants move only for a leader who stays with one of them, or for an elephant leader. One of those may be placed as a turn ends, and two may be in play. He has initiative 1, and sends his line of elephants its whole MA with no turn on the way.</source>
        <translation>Tras sus primeras órdenes, los elefantes solo se mueven para un líder que permanezca con uno de ellos, o para un líder de elefantes. Puede colocarse uno de estos al final del turno, y haber dos en juego. Tiene iniciativa 1 y lanza su línea de elefantes toda su MA sin girar por el camino.</translation>
    </message>
    <message>
        <source>Units of both sides that a shock leaves in their hexes are engaged, until one side routs or advances, or they are out of each other’s zones.</source>
        <translation>Las unidades de ambos bandos que siguen en sus hexágonos tras un choque quedan trabadas, hasta que un bando se desbande o avance, o salgan de las zonas contrarias.</translation>
    </message>
    <message>
        <source>An engaged unit does not move, turn, shoot or pursue, and is not shot at.</source>
        <translation>Una unidad trabada no se mueve, gira, dispara ni persigue, y no recibe disparos.</translation>
    </message>
    <message>
        <source>Within the active leader’s range an engaged unit must shock, whatever he commands.</source>
        <translation>En el radio del líder activo, una unidad trabada debe atacar, mande él lo que mande.</translation>
    </message>
    <message>
        <source>Cavalry, skirmishers and light infantry that are engaged with slower units may fall back one hex instead. Those that cannot shock must.</source>
        <translation>La caballería, los hostigadores y la infantería ligera trabados con unidades más lentas pueden en su lugar retroceder un hexágono. Quienes no pueden atacar deben hacerlo.</translation>
    </message>
    <message>
        <source>In one phase a tribune gives individual orders to one class of one legion’s foot, and a prefect of allies to one class of one ala; all velites are one class. Either may command any line of foot.</source>
        <translation>En una fase, un tribuno da órdenes individuales a una clase de infantería de una legión, y un prefecto de aliados a una clase de un ala; todos los vélites son una clase. Ambos pueden mandar cualquier línea de infantería.</translation>
    </message>
    <message>
        <source>A cavalry prefect commands only cavalry. In one phase his individual orders go to the legions’ or to the allies’.</source>
        <translation>Un prefecto de caballería solo manda caballería. En una fase, sus órdenes individuales van a la de las legiones o a la aliada.</translation>
    </message>
    <message>
        <source>For one order the overall commander puts a lost tribune or prefect back, as often as need be, with a unit that he commands.</source>
        <translation>Por una orden, el comandante en jefe repone a un tribuno o prefecto perdido, cuantas veces haga falta, junto a una unidad que este mande.</translation>
    </message>
    <message>
        <source>A proconsul takes 1 off his roll for a line command beyond the overall commander’s range, and succeeds him if he dies, with a strategy of 1.</source>
        <translation>Un procónsul resta 1 a su tirada de orden de línea fuera del radio del comandante en jefe, y lo sucede si muere, con estrategia 1.</translation>
    </message>
    <message>
        <source>In his first phase a subordinate, unless he is a replacement, gives line commands anywhere and with no roll.</source>
        <translation>En su primera fase, un subordinado que no sea un sustituto da órdenes de línea en cualquier lugar y sin tirada.</translation>
    </message>
    <message>
        <source>Triarii may turn, but do not move until an enemy other than elephants is within 3 hexes and sight of their line, or all other legion foot is 6 hexes off. They do not move and attack until their army has half its withdrawal level.</source>
        <translation>Los triarios pueden girar, pero no se mueven hasta que un enemigo que no sean elefantes esté a la vista y a 3 hexágonos de su línea, o toda la demás infantería legionaria a 6. No se mueven y atacan hasta que su ejército tenga la mitad de su nivel de retirada.</translation>
    </message>
    <message>
        <source>A scorpion moves and defends as light infantry, has no facing and never attacks. It is eliminated if it routs.</source>
        <translation>Un escorpión se mueve y defiende como infantería ligera, no tiene encaramiento y nunca ataca. Si se desbanda, queda eliminado.</translation>
    </message>
    <message>
        <source>A scorpion is set either to shoot or to move. Changing takes an order from any leader, and its whole phase.</source>
        <translation>Un escorpión está en modo de tiro o de marcha. Cambiar requiere una orden de cualquier líder y toda su fase.</translation>
    </message>
    <message>
        <source>With no order, a scorpion shoots once in each of two friendly phases of a turn, and twice in each enemy phase, at any moment of its moves.</source>
        <translation>Sin orden, un escorpión dispara una vez en cada una de dos fases propias del turno, y dos veces en cada fase enemiga, en cualquier momento de sus movimientos.</translation>
    </message>
    <message>
        <source>A scorpion reaches 7 hexes, and never runs out of bolts.</source>
        <translation>Un escorpión alcanza 7 hexágonos y nunca se queda sin virotes.</translation>
    </message>
    <message>
        <source>On the overall commander’s order a phalanx moves in under one straight ahead of it, for 1 more movement point. Only he orders the pair.</source>
        <translation>Por orden del comandante en jefe, una falange se coloca bajo otra que tenga justo delante, por 1 punto de movimiento más. Solo él da órdenes a la pareja.</translation>
    </message>
    <message>
        <source>A pair moves as one for two orders, with MA 4. It cannot wheel, face about or form column, and no unit enters its hexes.</source>
        <translation>Una pareja se mueve junta por dos órdenes, con MA 4. No puede pivotar en zona enemiga, dar media vuelta ni formar columna, y ninguna unidad entra en sus hexágonos.</translation>
    </message>
    <message>
        <source>Its Sizes add. The top phalanx checks first, or the lower from the rear, and the other only if that takes hits. Before a shock its target adds 1 to the roll, and in defence it takes 1 off.</source>
        <translation>Sus tamaños se suman. Chequea primero la falange de arriba, o la de abajo desde la retaguardia, y la otra solo si aquella sufre impactos. Antes del choque su objetivo suma 1 a la tirada, y al defender ella resta 1.</translation>
    </message>
    <message>
        <source>In flank or rear a pair takes triple hits. The odd hit is the top phalanx’s.</source>
        <translation>De flanco o por la retaguardia, una pareja sufre el triple de impactos. El sobrante es para la falange de arriba.</translation>
    </message>
    <message>
        <source>If one phalanx of a pair routs, both do, to separate hexes. One that finds none is eliminated.</source>
        <translation>Si una falange de la pareja se desbanda, lo hacen ambas, a hexágonos distintos. La que no los encuentra queda eliminada.</translation>
    </message>
</context>
<context>
    <name>RuleWording</name>
    <message>
        <source>a leader</source>
        <translation>un líder</translation>
    </message>
    <message>
        <source>it gives %1 orders at most</source>
        <translation>sus órdenes son como máximo %1</translation>
    </message>
    <message>
        <source>its orders on the left are %1</source>
        <translation>sus órdenes a la izquierda son %1</translation>
    </message>
    <message>
        <source>its orders in the centre are %1</source>
        <translation>sus órdenes en el centro son %1</translation>
    </message>
    <message>
        <source>its orders on the right are %1</source>
        <translation>sus órdenes a la derecha son %1</translation>
    </message>
    <message>
        <source>its orders, or the dice rolled for them, change by %1</source>
        <translation>sus órdenes, o los dados que se tiran para ellas, cambian en %1</translation>
    </message>
    <message>
        <source>its units’ attack dice change by %1</source>
        <translation>los dados de ataque de sus unidades cambian en %1</translation>
    </message>
    <message>
        <source>its units’ fire dice change by %1</source>
        <translation>los dados de disparo de sus unidades cambian en %1</translation>
    </message>
    <message>
        <source>it may also order %1</source>
        <translation>también puede dar órdenes a %1</translation>
    </message>
    <message>
        <source>When %1 plays %2, %3.</source>
        <translation>Cuando %1 juega %2, %3.</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>cualquier bando</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>nada cambia</translation>
    </message>
    <message>
        <source>This lasts while %1 is on the board.</source>
        <translation>Esto dura mientras %1 esté en el tablero.</translation>
    </message>
    <message>
        <source>%1 starts with %2 in hand, and draws the rest.</source>
        <translation>%1 empieza con %2 en la mano y roba el resto.</translation>
    </message>
    <message>
        <source>%1 starts without %2, which is shuffled into the deck after the deal.</source>
        <translation>%1 empieza sin %2, que se baraja en el mazo tras el reparto.</translation>
    </message>
    <message>
        <source>The opening hands are dealt as usual.</source>
        <translation>Las manos iniciales se reparten como siempre.</translation>
    </message>
    <message>
        <source>The Command of %1 changes by %2 when it loses %4.</source>
        <translation>El Mando de %1 cambia en %2 cuando pierde a %4.</translation>
    </message>
    <message numerus="yes">
        <source>The Command of %1 changes by %2 at the start of its turn %3, for %n turn(s) running.</source>
        <translation>
            <numerusform>El Mando de %1 cambia en %2 al empezar su turno %3, y lo hace durante %n turno.</numerusform>
            <numerusform>El Mando de %1 cambia en %2 al empezar su turno %3, y lo hace %n turnos seguidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A side draws up to its Command at the end of a turn, and draws nothing while it holds more.</source>
        <translation>Al final del turno, un bando roba hasta igualar su Mando, y no roba nada mientras tenga más cartas.</translation>
    </message>
    <message numerus="yes">
        <source>From its turn %2 on, %1 may pass in place of its turn, discarding %n card(s) and drawing as many.</source>
        <translation>
            <numerusform>A partir de su turno %2, %1 puede pasar en lugar de jugar su turno, descartando %n carta y robando otra.</numerusform>
            <numerusform>A partir de su turno %2, %1 puede pasar en lugar de jugar su turno, descartando %n cartas y robando otras tantas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The draw pile is then shuffled.</source>
        <translation>Después se baraja el mazo.</translation>
    </message>
    <message numerus="yes">
        <source>A side may pass %n time(s) in the battle.</source>
        <translation>
            <numerusform>Un bando puede pasar %n vez en la batalla.</numerusform>
            <numerusform>Un bando puede pasar %n veces en la batalla.</numerusform>
        </translation>
    </message>
    <message>
        <source>It may not pass in two of its turns running, or straight after an enemy pass.</source>
        <translation>No puede pasar en dos turnos suyos seguidos, ni justo después de un pase enemigo.</translation>
    </message>
    <message>
        <source>It needs %1 on the board.</source>
        <translation>Necesita tener a %1 en el tablero.</translation>
    </message>
    <message>
        <source>On the Rally card, %1 may use a sword to restore a block to any eligible unit.</source>
        <translation>Con la carta Reagrupar, %1 puede usar una espada para devolver un bloque a cualquier unidad que cumpla los requisitos.</translation>
    </message>
    <message numerus="yes">
        <source>At the end of a turn under %1, roll %n dice for %2 that have lost blocks, have neither moved nor battled, and are within %3 linked hexes of a leader.</source>
        <translation>
            <numerusform>Al final de un turno jugado con %1, tire %n dado por aquellas unidades (%2) que hayan perdido bloques, no hayan movido ni combatido y estén a %3 hexágonos enlazados o menos de un líder.</numerusform>
            <numerusform>Al final de un turno jugado con %1, tire %n dados por aquellas unidades (%2) que hayan perdido bloques, no hayan movido ni combatido y estén a %3 hexágonos enlazados o menos de un líder.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 the reach is %2.</source>
        <translation>Desde %1, el radio es %2.</translation>
    </message>
    <message numerus="yes">
        <source>Each may regain one block: on its colour, on a helmet, or on a flag if it then retreats in full. A sword serves up to %n unit(s) of %1.</source>
        <translation>
            <numerusform>Cada una puede recuperar un bloque: con su color, con un casco, o con una bandera si después completa la retirada. Una espada sirve para un máximo de %n unidad de %1.</numerusform>
            <numerusform>Cada una puede recuperar un bloque: con su color, con un casco, o con una bandera si después completa la retirada. Una espada sirve para un máximo de %n unidades de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may invoke this %n time(s).</source>
        <translation>
            <numerusform>%1 puede invocar esto %n vez.</numerusform>
            <numerusform>%1 puede invocar esto %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is worth %n banner(s) each time.</source>
        <translation>
            <numerusform>Vale %n estandarte cada vez.</numerusform>
            <numerusform>Vale %n estandartes cada vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, if attached, may cancel one sword hit on his unit in each roll, in place of ignoring a flag.</source>
        <translation>%1, si está adjunto, puede anular en cada tirada un impacto de espada sobre su unidad, en lugar de ignorar una bandera.</translation>
    </message>
    <message>
        <source>%1 may do both.</source>
        <translation>Se permiten ambas cosas a %1.</translation>
    </message>
    <message numerus="yes">
        <source>No more than %n helmet(s) can hit in one roll.</source>
        <translation>
            <numerusform>En una tirada no puede impactar más de %n casco.</numerusform>
            <numerusform>En una tirada no pueden impactar más de %n cascos.</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 attached or adjacent, the limit is %2.</source>
        <translation>Con %1 adjunto o adyacente, el límite es %2.</translation>
    </message>
    <message>
        <source>With %1 attached, the limit is %2.</source>
        <translation>Con %1 adjunto, el límite es %2.</translation>
    </message>
    <message>
        <source>Helmet hits from %1 serve only the unit in the same hex.</source>
        <translation>Los impactos con cascos que da %1 solo sirven a la unidad de su mismo hexágono.</translation>
    </message>
    <message>
        <source>%1 may order only one of its forces with each card. A leader never moves into the hex of another force’s unit, and gives it no helmets, support, rally or link.</source>
        <translation>%1 solo puede dar órdenes a una de sus fuerzas con cada carta. Un líder nunca entra en el hexágono de una unidad de otra fuerza, y no le da cascos, apoyo, reagrupamiento ni enlace.</translation>
    </message>
    <message>
        <source>firing at %1</source>
        <translation>al disparar contra %1</translation>
    </message>
    <message>
        <source>%1 within range %2</source>
        <translation>%1 a distancia %2 o menos</translation>
    </message>
    <message>
        <source>%1 hit on swords when %2.</source>
        <translation>%1: impactan con espadas %2.</translation>
    </message>
    <message>
        <source>%1 are outflanked if each of the six hexes around them holds or touches an enemy unit; never at the edge of the board. They then battle back with half their dice, rounded up, %2 at most, and their helmets miss.</source>
        <translation>%1: estas unidades quedan flanqueadas si cada uno de los seis hexágonos que las rodean contiene una unidad enemiga o es adyacente a una; nunca en el borde del tablero. Entonces devuelven el golpe con la mitad de sus dados, redondeando hacia arriba, %2 como máximo, y sus cascos fallan.</translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice fewer when %2.</source>
        <translation>
            <numerusform>%1: tiran %n dado menos %2.</numerusform>
            <numerusform>%1: tiran %n dados menos %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice more, above any terrain limit, when %2.</source>
        <translation>
            <numerusform>%1: tiran %n dado más, por encima de cualquier límite de terreno, %2.</numerusform>
            <numerusform>%1: tiran %n dados más, por encima de cualquier límite de terreno, %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This holds only against %1.</source>
        <translation>Esto solo vale contra %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may fire at up to range %2, always with %n dice.</source>
        <translation>
            <numerusform>%1: pueden disparar con alcance %2, siempre con %n dado.</numerusform>
            <numerusform>%1: pueden disparar con alcance %2, siempre con %n dados.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may fire at up to range %2, with 2 dice, or 1 after moving.</source>
        <translation>%1: pueden disparar con alcance %2, con 2 dados, o con 1 tras mover.</translation>
    </message>
    <message>
        <source>%1 may evade when attacked by %2.</source>
        <translation>%1: pueden evadir los ataques de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 retreat %n hex(es) for each flag.</source>
        <translation>
            <numerusform>%1: se retiran %n hexágono por bandera.</numerusform>
            <numerusform>%1: se retiran %n hexágonos por bandera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 start with a pilum marker. Before its first close combat, unless the defender evades, each spends it to roll %n dice, the attacker first: colours, swords and flags count. If that kills a unit or drives it back, the attack is over.</source>
        <translation>
            <numerusform>%1: empiezan con un marcador de pilum. Antes de su primer combate cuerpo a cuerpo, salvo que el defensor evada, cada unidad lo gasta para tirar %n dado, primero el atacante: cuentan los colores, las espadas y las banderas. Si eso elimina a una unidad o la hace retroceder, el ataque termina.</numerusform>
            <numerusform>%1: empiezan con un marcador de pilum. Antes de su primer combate cuerpo a cuerpo, salvo que el defensor evada, cada unidad lo gasta para tirar %n dados, primero el atacante: cuentan los colores, las espadas y las banderas. Si eso elimina a una unidad o la hace retroceder, el ataque termina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under Darken the Sky a unit may instead throw %n dice at an adjacent enemy unit.</source>
        <translation>
            <numerusform>Con Oscurecer el cielo, una unidad puede, en vez de eso, lanzar %n dado contra una unidad enemiga adyacente.</numerusform>
            <numerusform>Con Oscurecer el cielo, una unidad puede, en vez de eso, lanzar %n dados contra una unidad enemiga adyacente.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may fire 1 die at range 2, even after moving a hex.</source>
        <translation>%1: pueden disparar con 1 dado a distancia 2, incluso tras mover un hexágono.</translation>
    </message>
    <message>
        <source>They may instead move 2 hexes and not battle.</source>
        <translation>En vez de eso, pueden mover 2 hexágonos y no combatir.</translation>
    </message>
    <message>
        <source>%1 are elite.</source>
        <translation>%1: son de élite.</translation>
    </message>
    <message>
        <source>Their helmets hit in close combat with no leader near.</source>
        <translation>Sus cascos impactan cuerpo a cuerpo sin un líder cerca.</translation>
    </message>
    <message numerus="yes">
        <source>They ignore %n sword(s) in close combat.</source>
        <translation>
            <numerusform>Ignoran %n espada cuerpo a cuerpo.</numerusform>
            <numerusform>Ignoran %n espadas cuerpo a cuerpo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They may ignore %n flag(s).</source>
        <translation>
            <numerusform>Pueden ignorar %n bandera.</numerusform>
            <numerusform>Pueden ignorar %n banderas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) and still attack.</source>
        <translation>
            <numerusform>%1: pueden mover %n hexágono y aun así atacar.</numerusform>
            <numerusform>%1: pueden mover %n hexágonos y aun así atacar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) if they do not battle.</source>
        <translation>
            <numerusform>%1: pueden mover %n hexágono si no combaten.</numerusform>
            <numerusform>%1: pueden mover %n hexágonos si no combaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) if they neither start in nor enter a hex beside an enemy unit.</source>
        <translation>
            <numerusform>%1: pueden mover %n hexágono si no empiezan ni entran en un hexágono adyacente a una unidad enemiga.</numerusform>
            <numerusform>%1: pueden mover %n hexágonos si no empiezan ni entran en un hexágono adyacente a una unidad enemiga.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a move may not enter %1.</source>
        <translation>Ese movimiento no puede entrar en %1.</translation>
    </message>
    <message>
        <source>It is not allowed under %1.</source>
        <translation>No se permite con %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not move or advance for %n turn(s) of their side.</source>
        <translation>
            <numerusform>%1: no pueden mover ni avanzar durante %n turno de su bando.</numerusform>
            <numerusform>%1: no pueden mover ni avanzar durante %n turnos de su bando.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may not move or advance.</source>
        <translation>%1: no pueden mover ni avanzar.</translation>
    </message>
    <message>
        <source>%1 may not move, advance, attack or fire into %2.</source>
        <translation>%1: no pueden entrar, moviendo o avanzando, en %2, ni atacar o disparar hacia allí.</translation>
    </message>
    <message>
        <source>%1 may not move or advance into %2.</source>
        <translation>%1: no pueden entrar, moviendo o avanzando, en %2.</translation>
    </message>
    <message numerus="yes">
        <source>Before the card is played, %1 may each move up to %n hex(es), neither starting in nor entering a hex beside an enemy unit. The card may then order them as usual.</source>
        <translation>
            <numerusform>%1: antes de jugar la carta, cada unidad puede mover hasta %n hexágono, sin empezar ni entrar en un hexágono adyacente a una unidad enemiga. Después la carta puede darles órdenes como siempre.</numerusform>
            <numerusform>%1: antes de jugar la carta, cada unidad puede mover hasta %n hexágonos, sin empezar ni entrar en un hexágono adyacente a una unidad enemiga. Después la carta puede darles órdenes como siempre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done %n time(s) in the battle, from that side’s turn %1 on.</source>
        <translation>
            <numerusform>Puede hacerse %n vez en la batalla, a partir del turno %1 de ese bando.</numerusform>
            <numerusform>Puede hacerse %n veces en la batalla, a partir del turno %1 de ese bando.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under %1, one order lets two adjacent units change places, if one of them has no enemy unit adjacent. This is open to %2.</source>
        <translation>Con %1, una orden permite que dos unidades adyacentes intercambien sus puestos, si una de ellas no tiene unidades enemigas adyacentes. Esto vale para %2.</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>cualquier carta</translation>
    </message>
    <message>
        <source>%1, and to %2</source>
        <translation>%1, y para %2</translation>
    </message>
    <message>
        <source>They may then attack, but not fire.</source>
        <translation>Después pueden atacar, pero no disparar.</translation>
    </message>
    <message>
        <source>They may not battle that turn.</source>
        <translation>No pueden combatir ese turno.</translation>
    </message>
    <message>
        <source>At the end of their turn, %1 in %2 that have not moved or battled, and have no enemy unit adjacent, may take refuge and regain a block.</source>
        <translation>%1: al final de su turno, las unidades que estén en %2, no hayan movido ni combatido y no tengan unidades enemigas adyacentes pueden refugiarse y recuperar un bloque.</translation>
    </message>
    <message>
        <source>The mission must be accomplished first.</source>
        <translation>Antes debe haberse cumplido la misión.</translation>
    </message>
    <message>
        <source>A unit in refuge ignores every flag and the first sword of an attack, is never outflanked, and battles back with 1 die more. Only unmoved units may fire at it, with 1 die. It moves only under a Leadership card, which ends the refuge, and not in the very next turn.</source>
        <translation>Una unidad en refugio ignora todas las banderas y la primera espada de un ataque, nunca queda flanqueada y devuelve el golpe con 1 dado más. Solo pueden dispararle unidades que no hayan movido, con 1 dado. Solo mueve con una carta de Liderazgo, que pone fin al refugio, y no en el turno inmediatamente siguiente.</translation>
    </message>
    <message>
        <source>Once, from its turn %2 on, %1 may withdraw in place of its turn: every piece retreats from 1 to %3 hexes, and a unit that cannot loses a block.</source>
        <translation>Una vez, a partir de su turno %2, %1 puede replegarse en lugar de jugar su turno: cada pieza se retira de 1 a %3 hexágonos, y la unidad que no pueda pierde un bloque.</translation>
    </message>
    <message>
        <source>Pieces in %1 stay.</source>
        <translation>Las piezas que estén en %1 se quedan.</translation>
    </message>
    <message numerus="yes">
        <source>Of those that went the whole way, %n unit(s) may then regain a block.</source>
        <translation>
            <numerusform>De las que hayan recorrido toda la distancia, %n unidad puede recuperar después un bloque.</numerusform>
            <numerusform>De las que hayan recorrido toda la distancia, %n unidades pueden recuperar después un bloque.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under %3, %1 that were eliminated may return at full strength, each in place of an order, to an empty hex in %2 with no enemy unit adjacent. They do nothing else that turn.</source>
        <translation>%1: con %3, las unidades eliminadas pueden volver con todos sus bloques, cada una en lugar de una orden, a un hexágono vacío en %2 sin unidades enemigas adyacentes. No hacen nada más ese turno.</translation>
    </message>
    <message numerus="yes">
        <source>A turn allows %n unit(s), and no more than %1 of cavalry.</source>
        <translation>
            <numerusform>Por turno se permite %n unidad, y no más de %1 de caballería.</numerusform>
            <numerusform>Por turno se permiten %n unidades, y no más de %1 de caballería.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of each type of cavalry, only %n unit(s) may return in the battle.</source>
        <translation>
            <numerusform>De cada tipo de caballería solo puede volver %n unidad en la batalla.</numerusform>
            <numerusform>De cada tipo de caballería solo pueden volver %n unidades en la batalla.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wait off the board until their side plays %3, from its turn %2 on.</source>
        <translation>%1: esperan fuera del tablero hasta que su bando juegue %3, a partir de su turno %2.</translation>
    </message>
    <message>
        <source>%1 wait off the board until the start of their side’s turn %2.</source>
        <translation>%1: esperan fuera del tablero hasta el comienzo del turno %2 de su bando.</translation>
    </message>
    <message>
        <source>They enter in %1.</source>
        <translation>Entran por %1.</translation>
    </message>
    <message>
        <source>They enter where the map shows them.</source>
        <translation>Entran por donde indica el mapa.</translation>
    </message>
    <message numerus="yes">
        <source>Levels take the place of the usual hill rules. Close combat against a higher level has %n dice fewer, and a hex higher than the firer’s blocks fire.</source>
        <translation>
            <numerusform>Los niveles sustituyen a las reglas habituales de colinas. El cuerpo a cuerpo contra un nivel más alto tiene %n dado menos, y un hexágono más alto que el del tirador bloquea el disparo.</numerusform>
            <numerusform>Los niveles sustituyen a las reglas habituales de colinas. El cuerpo a cuerpo contra un nivel más alto tiene %n dados menos, y un hexágono más alto que el del tirador bloquea el disparo.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this battle, %1 hexes differ from the rulebook as follows.</source>
        <translation>En esta batalla, los hexágonos de %1 difieren del reglamento en lo siguiente.</translation>
    </message>
    <message>
        <source>%1 hexes are like clear ground, except as follows.</source>
        <translation>Los hexágonos de %1 son como el terreno despejado, salvo en lo siguiente.</translation>
    </message>
    <message>
        <source>Treat %1 as %2.</source>
        <translation>Trate %1 como %2.</translation>
    </message>
    <message>
        <source>They are impassable to %1.</source>
        <translation>Son infranqueables para %1.</translation>
    </message>
    <message>
        <source>They stop %1.</source>
        <translation>Detienen a %1.</translation>
    </message>
    <message>
        <source>They keep %1 from battling in the turn of entry.</source>
        <translation>Impiden combatir a %1 en el turno de entrada.</translation>
    </message>
    <message>
        <source>They give cover to %1.</source>
        <translation>Dan cobertura a %1.</translation>
    </message>
    <message numerus="yes">
        <source>Close combat into or out of them has %n dice at most.</source>
        <translation>
            <numerusform>El cuerpo a cuerpo hacia o desde ellos tiene %n dado como máximo.</numerusform>
            <numerusform>El cuerpo a cuerpo hacia o desde ellos tiene %n dados como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>They set no limit on close-combat dice.</source>
        <translation>No limitan los dados cuerpo a cuerpo.</translation>
    </message>
    <message numerus="yes">
        <source>Fire into them has %n dice at most.</source>
        <translation>
            <numerusform>El disparo hacia ellos tiene %n dado como máximo.</numerusform>
            <numerusform>El disparo hacia ellos tiene %n dados como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire into them is not limited.</source>
        <translation>El disparo hacia ellos no está limitado.</translation>
    </message>
    <message numerus="yes">
        <source>Fire out of them has %n dice at most.</source>
        <translation>
            <numerusform>El disparo desde ellos tiene %n dado como máximo.</numerusform>
            <numerusform>El disparo desde ellos tiene %n dados como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire out of them is not limited.</source>
        <translation>El disparo desde ellos no está limitado.</translation>
    </message>
    <message numerus="yes">
        <source>A unit in one attacks and battles back with %n dice fewer.</source>
        <translation>
            <numerusform>Una unidad en uno de ellos ataca y devuelve el golpe con %n dado menos.</numerusform>
            <numerusform>Una unidad en uno de ellos ataca y devuelve el golpe con %n dados menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A unit in one fires with %n dice fewer.</source>
        <translation>
            <numerusform>Una unidad en uno de ellos dispara con %n dado menos.</numerusform>
            <numerusform>Una unidad en uno de ellos dispara con %n dados menos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A defender in one ignores %n sword(s).</source>
        <translation>
            <numerusform>Un defensor en uno de ellos ignora %n espada.</numerusform>
            <numerusform>Un defensor en uno de ellos ignora %n espadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A defender in one may ignore %n flag(s).</source>
        <translation>
            <numerusform>Un defensor en uno de ellos puede ignorar %n bandera.</numerusform>
            <numerusform>Un defensor en uno de ellos puede ignorar %n banderas.</numerusform>
        </translation>
    </message>
    <message>
        <source>They block line of sight.</source>
        <translation>Bloquean la línea de visión.</translation>
    </message>
    <message>
        <source>They do not block line of sight.</source>
        <translation>No bloquean la línea de visión.</translation>
    </message>
    <message numerus="yes">
        <source>No banner is won for the first %n unit(s) that a side loses among %1.</source>
        <translation>
            <numerusform>%1: no da estandarte la primera baja (%n unidad) que un bando sufra entre estas tropas.</numerusform>
            <numerusform>%1: no dan estandarte las primeras %n unidades que un bando pierda entre estas tropas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Killing %1 is worth %n banner(s).</source>
        <translation>
            <numerusform>Matar a %1 vale %n estandarte.</numerusform>
            <numerusform>Matar a %1 vale %n estandartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>If %1 is killed, his side loses at once.</source>
        <translation>Si muere %1, su bando pierde de inmediato.</translation>
    </message>
    <message>
        <source>When a side has its banners, play goes on to the end of the enemy’s next turn. If the enemy has its own by then, the battle is drawn.</source>
        <translation>Cuando un bando tiene sus estandartes, se sigue jugando hasta el final del siguiente turno enemigo. Si para entonces el enemigo tiene los suyos, la batalla acaba en empate.</translation>
    </message>
    <message numerus="yes">
        <source>The battle is drawn at once when %1 has been played %n time(s), not counting a Counter Attack.</source>
        <translation>
            <numerusform>La batalla acaba en empate de inmediato cuando se ha jugado %1 %n vez, sin contar un Contraataque.</numerusform>
            <numerusform>La batalla acaba en empate de inmediato cuando se ha jugado %1 %n veces, sin contar un Contraataque.</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle is won at once when %1 of %2 stand in %3.</source>
        <translation>%2: la batalla se gana de inmediato al tener %1 de estas unidades en %3.</translation>
    </message>
    <message>
        <source>The mission is accomplished once %1 of %2 stand in %3 at the end of an enemy turn.</source>
        <translation>%2: la misión se cumple al tener %1 de estas piezas en %3 al final de un turno enemigo.</translation>
    </message>
    <message>
        <source>That wins the battle.</source>
        <translation>Con ello se gana la batalla.</translation>
    </message>
    <message>
        <source>%1 that begin a turn in %2 may be ordered off the board by %3, for good and at no cost in banners.</source>
        <translation>%1: las piezas que empiecen un turno en %2 pueden recibir con %3 la orden de salir del tablero, para siempre y sin coste en estandartes.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not leave more than %n unit(s) behind.</source>
        <translation>
            <numerusform>%1 no puede dejar atrás más de %n unidad.</numerusform>
            <numerusform>%1 no puede dejar atrás más de %n unidades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each unit that leaves wins %n banner(s).</source>
        <translation>
            <numerusform>Cada unidad que sale gana %n estandarte.</numerusform>
            <numerusform>Cada unidad que sale gana %n estandartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins when all of its survivors have left.</source>
        <translation>%1 gana cuando han salido todos sus supervivientes.</translation>
    </message>
    <message numerus="yes">
        <source>%1 win %n banner(s), once and for good, for each hex in %2 that they hold at the start of their turn.</source>
        <translation>
            <numerusform>%1: ganan %n estandarte, una sola vez y para siempre, por cada hexágono que ocupen en %2 al empezar su turno.</numerusform>
            <numerusform>%1: ganan %n estandartes, una sola vez y para siempre, por cada hexágono que ocupen en %2 al empezar su turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 win %n banner(s), once and for good, for each hex in %2 that they take.</source>
        <translation>
            <numerusform>%1: ganan %n estandarte, una sola vez y para siempre, por cada hexágono que tomen en %2.</numerusform>
            <numerusform>%1: ganan %n estandartes, una sola vez y para siempre, por cada hexágono que tomen en %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its tile is then removed.</source>
        <translation>Después se quita su loseta.</translation>
    </message>
    <message>
        <source>A banner comes at the start of their turn, and goes as soon as the ground is lost.</source>
        <translation>El estandarte se obtiene al empezar su turno y se pierde en cuanto se pierde el terreno.</translation>
    </message>
    <message>
        <source>A banner goes as soon as the ground is lost.</source>
        <translation>El estandarte se pierde en cuanto se pierde el terreno.</translation>
    </message>
    <message numerus="yes">
        <source>The battle ends when each side has had %n turn(s).</source>
        <translation>
            <numerusform>La batalla termina cuando cada bando ha jugado %n turno.</numerusform>
            <numerusform>La batalla termina cuando cada bando ha jugado %n turnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From round %1 on, roll %n dice once both sides have had their turn. Night ends the battle if %2 or more show %3.</source>
        <translation>
            <numerusform>A partir de la ronda %1, tire %n dado cuando ambos bandos hayan jugado su turno. La noche pone fin a la batalla si sale %3 en %2 o más.</numerusform>
            <numerusform>A partir de la ronda %1, tire %n dados cuando ambos bandos hayan jugado su turno. La noche pone fin a la batalla si sale %3 en %2 o más.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 then wins.</source>
        <translation>Entonces gana %1.</translation>
    </message>
    <message>
        <source>It is then drawn.</source>
        <translation>Entonces acaba en empate.</translation>
    </message>
    <message>
        <source>The side with more banners then wins.</source>
        <translation>Entonces gana el bando con más estandartes.</translation>
    </message>
    <message>
        <source>This is an Epic battle, played with %1. Each turn the commander plays one army card, or up to three field cards for his generals.</source>
        <translation>Esta es una batalla Epic, que se juega con %1. Cada turno, el comandante juega una carta de ejército o hasta tres cartas de campo para sus generales.</translation>
    </message>
    <message>
        <source>Unconfirmed: after a general’s flag a unit retreats %1, and %2 picks the unit that a flag or sword falls on.</source>
        <translation>Sin confirmar: tras la bandera de un general, una unidad se retira %1, y %2 elige la unidad sobre la que cae una bandera o una espada.</translation>
    </message>
    <message>
        <source>Take these cards out of the deck: %1.</source>
        <translation>Quite estas cartas del mazo: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n copy(s) of each of these cards: %1.</source>
        <translation>
            <numerusform>El mazo tiene %n copia de cada una de estas cartas: %1.</numerusform>
            <numerusform>El mazo tiene %n copias de cada una de estas cartas: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1 alone.</source>
        <translation>Solo para %1.</translation>
    </message>
    <message>
        <source>Cavalry pursues on a roll above 5 if it is LC or LN, and otherwise above 3. Add 1 for Numidians and 2 after foot. Subtract a leader’s charisma, and 1 in an enemy zone of control.</source>
        <translation>La caballería persigue con una tirada mayor que 5 si es LC o LN, y si no, mayor que 3. Sume 1 por númidas y 2 tras infantería. Reste el carisma de un líder, y 1 en zona de control enemiga.</translation>
    </message>
    <message>
        <source>%1 wait off the map. From turn %2 on, roll as each turn starts: they enter on %3 or less.</source>
        <translation>%1 esperan fuera del mapa. Desde el turno %2, tire al empezar cada turno: entran con %3 o menos.</translation>
    </message>
    <message>
        <source>%1 wait off the map until turn %2 starts.</source>
        <translation>%1 esperan fuera del mapa hasta que empiece el turno %2.</translation>
    </message>
    <message numerus="yes">
        <source>The battle ends after %n turn(s). The army with fewer rout points then wins.</source>
        <translation>
            <numerusform>La batalla termina tras %n turno. Gana entonces el ejército con menos puntos de desbandada.</numerusform>
            <numerusform>La batalla termina tras %n turnos. Gana entonces el ejército con menos puntos de desbandada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each hex in %2 is worth %n banner(s) while %1 hold it.</source>
        <translation>
            <numerusform>Cada hexágono de %2 vale %n estandarte mientras lo ocupen %1.</numerusform>
            <numerusform>Cada hexágono de %2 vale %n estandartes mientras lo ocupen %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hexes in %2 are worth %n banner(s) while %1 hold %3.</source>
        <translation>
            <numerusform>Los hexágonos de %2 valen %n estandarte mientras %1 ocupen %3.</numerusform>
            <numerusform>Los hexágonos de %2 valen %n estandartes mientras %1 ocupen %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>A unit is outflanked if each of the six hexes around it holds or touches an enemy unit; never at the edge of the board. It then battles back with half its dice, rounded up, %2 at most, and its helmets miss.</source>
        <translation>Una unidad queda flanqueada si cada uno de los seis hexágonos que la rodean contiene una unidad enemiga o es adyacente a una; nunca en el borde del tablero. Entonces devuelve el golpe con la mitad de sus dados, redondeando hacia arriba, %2 como máximo, y sus cascos fallan.</translation>
    </message>
    <message>
        <source>Any piece may enter them.</source>
        <translation>Cualquier pieza puede entrar en ellos.</translation>
    </message>
    <message>
        <source>They do not stop a move.</source>
        <translation>No detienen el movimiento.</translation>
    </message>
    <message>
        <source>A unit may battle in the turn of entry.</source>
        <translation>Una unidad puede combatir en el turno en que entra.</translation>
    </message>
    <message>
        <source>They give no cover.</source>
        <translation>No dan cobertura.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>This battle is played by the base rules.</source>
        <translation>Esta batalla se juega con las reglas básicas.</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (inactiva)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Quitar esta regla</translation>
    </message>
    <message>
        <source>Add a rule…</source>
        <translation>Añadir una regla…</translation>
    </message>
    <message>
        <source>To keep these as house rules, name them</source>
        <translation>Para guardarlas como reglas caseras, deles un nombre</translation>
    </message>
    <message>
        <source>Try this rule</source>
        <translation>Probar esta regla</translation>
    </message>
</context>
<context>
    <name>ScenarioChanges</name>
    <message>
        <source>They are battles of different games.</source>
        <translation>Son batallas de juegos distintos.</translation>
    </message>
    <message>
        <source>%1 moves first.</source>
        <translation>%1 mueve primero.</translation>
    </message>
    <message>
        <source>The map differs.</source>
        <translation>El mapa es distinto.</translation>
    </message>
    <message>
        <source>The settings or the types of unit differ.</source>
        <translation>Los ajustes o los tipos de unidad son distintos.</translation>
    </message>
    <message>
        <source>The armies, the map and the rules are the same.</source>
        <translation>Los ejércitos, el mapa y las reglas son los mismos.</translation>
    </message>
    <message>
        <source>%1 withdraws at %2, in place of %3.</source>
        <translation>%1 se retira con %2, en vez de %3.</translation>
    </message>
    <message>
        <source>%1 has a Command of %2, in place of %3.</source>
        <translation>%1 tiene Mando %2, en vez de %3.</translation>
    </message>
    <message>
        <source>Banners for %1 to win: %2, in place of %3.</source>
        <translation>Estandartes para que gane %1: %2, en vez de %3.</translation>
    </message>
    <message>
        <source>%1 has one unit fewer: %2 in %3.</source>
        <translation>%1 tiene una unidad menos: %2 en %3.</translation>
    </message>
    <message>
        <source>%1 has one unit more: %2 in %3.</source>
        <translation>%1 tiene una unidad más: %2 en %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 in %3 with %n block(s).</source>
        <translation>
            <numerusform>%1: %2 en %3 con %n bloque.</numerusform>
            <numerusform>%1: %2 en %3 con %n bloques.</numerusform>
        </translation>
    </message>
    <message>
        <source>The units of %1 differ.</source>
        <translation>Las unidades de %1 son distintas.</translation>
    </message>
    <message>
        <source>The leaders of %1 differ.</source>
        <translation>Los líderes de %1 son distintos.</translation>
    </message>
    <message>
        <source>The rule “%1” differs.</source>
        <translation>La regla «%1» es distinta.</translation>
    </message>
    <message>
        <source>The rule “%1” is off.</source>
        <translation>La regla «%1» está desactivada.</translation>
    </message>
    <message>
        <source>The rule “%1” is on.</source>
        <translation>La regla «%1» está activada.</translation>
    </message>
</context>
<context>
    <name>ScenarioTabs</name>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (sin guardar)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ScoreBar</name>
    <message>
        <source>Its turn · %1</source>
        <translation>Su turno · %1</translation>
    </message>
</context>
<context>
    <name>SearchBar</name>
    <message>
        <source>Find a battle, an army or a leader</source>
        <translation>Buscar una batalla, un ejército o un líder</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Añadir una carpeta…</translation>
    </message>
    <message>
        <source>Stop listing %1. Its files stay as they are.</source>
        <translation>Dejar de mostrar %1. Sus archivos quedan como están.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click or drag a box to select; Ctrl adds. Drag pieces to move them, or a leader by his name.</source>
        <translation>Seleccione con un clic o un recuadro; Ctrl añade. Arrastre las piezas para moverlas, o a un líder por su nombre.</translation>
    </message>
</context>
<context>
    <name>SelectionView</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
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
        <translation>unidades y líderes</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unidades</translation>
    </message>
    <message>
        <source>that side’s %1</source>
        <translation>%1 de ese bando</translation>
    </message>
    <message>
        <source>the enemy’s %1</source>
        <translation>%1 del enemigo</translation>
    </message>
    <message>
        <source>%2’s %1</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation>%1 del grupo «%2»</translation>
    </message>
    <message>
        <source>%1 of the force “%2”</source>
        <translation>%1 de la fuerza «%2»</translation>
    </message>
    <message>
        <source>%1 marked “%2”</source>
        <translation>%1 con la etiqueta «%2»</translation>
    </message>
    <message>
        <source>%1 with %2 attached</source>
        <translation>%1 con %2 como líder adjunto</translation>
    </message>
    <message>
        <source>%1 with or beside %2</source>
        <translation>%1 con o junto a %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 within %n hex(es) of %2</source>
        <translation>
            <numerusform>%1 a no más de %n hexágono de %2</numerusform>
            <numerusform>%1 a no más de %n hexágonos de %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 that %2</source>
        <translation>%1 que %2</translation>
    </message>
    <message>
        <source>%1 (except %2)</source>
        <translation>%1 (salvo %2)</translation>
    </message>
    <message>
        <source>any hex</source>
        <translation>cualquier hexágono</translation>
    </message>
    <message>
        <source>any %1 hex</source>
        <translation>cualquier hexágono de %1</translation>
    </message>
    <message>
        <source>%1 of level %2</source>
        <translation>%1 de nivel %2</translation>
    </message>
    <message>
        <source>%1 on the baseline of %2</source>
        <translation>%1 de la línea de base de %2</translation>
    </message>
    <message>
        <source>%1 with %2 in it</source>
        <translation>%1 que contenga %2</translation>
    </message>
    <message>
        <source>%1, if empty</source>
        <translation>%1, si está vacío</translation>
    </message>
    <message>
        <source>%1, if occupied</source>
        <translation>%1, si está ocupado</translation>
    </message>
    <message>
        <source>each side</source>
        <translation>cada bando</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>rows %1–%2</source>
        <translation>las filas %1–%2</translation>
    </message>
    <message>
        <source>no hex</source>
        <translation>ningún hexágono</translation>
    </message>
    <message>
        <source>%1 with “%2” markers</source>
        <translation>%1 con marcadores «%2»</translation>
    </message>
    <message>
        <source>%1 with no “%2” marker</source>
        <translation>%1 sin marcador «%2»</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«%1» (%2)</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>▶&#xa0;moves first</source>
        <translation>▶ mueve primero</translation>
    </message>
    <message>
        <source>retreats %1</source>
        <translation>se retira al %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>a reconstruction</source>
        <translation>una reconstrucción</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>Background</source>
        <translation>Trasfondo</translation>
    </message>
    <message>
        <source>Reconstruction.</source>
        <translation>Reconstrucción.</translation>
    </message>
    <message>
        <source>War council</source>
        <translation>Consejo de guerra</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Despliegue</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message numerus="yes">
        <source>%n banner(s).</source>
        <translation>
            <numerusform>%n estandarte.</numerusform>
            <numerusform>%n estandartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores no banners.</source>
        <translation>No puntúa estandartes.</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Reglas especiales</translation>
    </message>
    <message>
        <source>Fords.</source>
        <translation>Vados.</translation>
    </message>
    <message>
        <source>A unit may advance out of a ford only if it began the turn there.</source>
        <translation>Una unidad solo puede avanzar desde un vado si empezó allí el turno.</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Antes de la partida</translation>
    </message>
    <message>
        <source>%1, %2:</source>
        <translation>%1, %2:</translation>
    </message>
    <message>
        <source>Set up freely in %1; the map shows a suggestion.</source>
        <translation>Despliegue libre en %1; el mapa muestra una sugerencia.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) of Size %1, worth %2 rout points. Retreats to the %3.</source>
        <translation>
            <numerusform>%n unidad de Tamaño %1, que vale %2 puntos de desbandada. Se retira hacia el %3.</numerusform>
            <numerusform>%n unidades con un Tamaño total de %1, que valen %2 puntos de desbandada. Se retira hacia el %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Withdraws at %n rout point(s).</source>
        <translation>
            <numerusform>Abandona la batalla con %n punto de desbandada.</numerusform>
            <numerusform>Abandona la batalla con %n puntos de desbandada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cavalry does not pursue.</source>
        <translation>La caballería no persigue.</translation>
    </message>
    <message>
        <source>Units recover hits in Simple, as they do in SPQR.</source>
        <translation>En Simple las unidades se recuperan de impactos, como en SPQR.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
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
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Led by %1.</source>
        <translation>Al mando: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n command card(s).</source>
        <translation>
            <numerusform>%n carta de mando.</numerusform>
            <numerusform>%n cartas de mando.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sits at the top edge.</source>
        <translation>Se sitúa en el borde superior.</translation>
    </message>
    <message>
        <source>Sits at the bottom edge.</source>
        <translation>Se sitúa en el borde inferior.</translation>
    </message>
    <message>
        <source>Moves first.</source>
        <translation>Mueve primero.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>%1 empieza con %2.</translation>
    </message>
    <message>
        <source>Set up freely at step %1, in %2; the map shows a suggestion.</source>
        <translation>Despliegue libre en el paso %1, en %2; el mapa muestra una sugerencia.</translation>
    </message>
    <message>
        <source>In a rampage, a 1 is the hexside nearest the %1, and 2 to 6 follow clockwise.</source>
        <translation>En una estampida, el 1 es el lado más cercano al %1, y del 2 al 6 siguen en sentido horario.</translation>
    </message>
</context>
<context>
    <name>SidePages</name>
    <message>
        <source>Paste cells from a spreadsheet…</source>
        <translation>Pegar celdas de una hoja de cálculo…</translation>
    </message>
</context>
<context>
    <name>SoloSheet</name>
    <message>
        <source>Which army is yours?</source>
        <translation>¿Cuál es su ejército?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>¿Con qué nivel debe jugar el ordenador?</translation>
    </message>
    <message>
        <source>Easy (%1)</source>
        <translation>Fácil (%1)</translation>
    </message>
    <message>
        <source>Sound (%1)</source>
        <translation>Sólido (%1)</translation>
    </message>
    <message>
        <source>Hard (%1)</source>
        <translation>Difícil (%1)</translation>
    </message>
    <message>
        <source>Play by Simple GBoH, and not SPQR</source>
        <translation>Jugar con Simple GBoH, y no con SPQR</translation>
    </message>
    <message>
        <source>You move both armies on the table, and roll for both or have Acies roll. Acies deals any cards, so leave yours in the box.</source>
        <translation>Usted mueve ambos ejércitos en la mesa, y tira por ambos o deja que tire Acies. Acies reparte las cartas, así que deje las suyas en la caja.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>SoloText</name>
    <message numerus="yes">
        <source>With it, %n unit(s) can attack or shoot this turn.</source>
        <translation>
            <numerusform>Con ella, %n unidad puede atacar o disparar este turno.</numerusform>
            <numerusform>Con ella, %n unidades pueden atacar o disparar este turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With it, %n unit(s) can move to better hexes.</source>
        <translation>
            <numerusform>Con ella, %n unidad puede ir a mejores hexágonos.</numerusform>
            <numerusform>Con ella, %n unidades pueden ir a mejores hexágonos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That gives it a target: %1.</source>
        <translation>Así tiene un blanco: %1.</translation>
    </message>
    <message>
        <source>That brings it nearer to the enemy.</source>
        <translation>Así se acerca al enemigo.</translation>
    </message>
    <message>
        <source>That takes it farther from the enemy.</source>
        <translation>Así se aleja del enemigo.</translation>
    </message>
    <message>
        <source>That brings it nearer to its objective.</source>
        <translation>Así se acerca a su objetivo.</translation>
    </message>
    <message>
        <source>On average the enemy loses %1 blocks by it, and you lose %2.</source>
        <translation>De media el enemigo pierde con ello %1 bloques, y usted %2.</translation>
    </message>
    <message>
        <source>Nothing more that can be done here would gain anything.</source>
        <translation>Nada de lo que aún puede hacerse aquí daría ventaja.</translation>
    </message>
    <message>
        <source>Of the choices here, the computer rates this one highest.</source>
        <translation>De las opciones que hay, el ordenador valora esta como la mejor.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 juega %2.</translation>
    </message>
    <message>
        <source>%1 plays %2. Ordered: %3.</source>
        <translation>%1 juega %2. Con orden: %3.</translation>
    </message>
    <message>
        <source>Your hand: %1.</source>
        <translation>Su mano: %1.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Hint: %1. %2</source>
        <translation>Pista: %1. %2</translation>
    </message>
</context>
<context>
    <name>SoloView</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Lower: %1</source>
        <translation>Reducir: %1</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Aumentar: %1</translation>
    </message>
</context>
<context>
    <name>SummaryText</name>
    <message>
        <source>Reconstruction</source>
        <translation>Reconstrucción</translation>
    </message>
    <message>
        <source>SPQR and Simple GBoH</source>
        <translation>SPQR y Simple GBoH</translation>
    </message>
    <message>
        <source>Base rules</source>
        <translation>Reglas básicas</translation>
    </message>
    <message numerus="yes">
        <source>%n special rule(s)</source>
        <translation>
            <numerusform>%n regla especial</numerusform>
            <numerusform>%n reglas especiales</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
</context>
<context>
    <name>TableDisplay</name>
    <message>
        <source>Table display – Acies</source>
        <translation>Pantalla de mesa – Acies</translation>
    </message>
</context>
<context>
    <name>TableTabBar</name>
    <message>
        <source>Quick ruling</source>
        <translation>Consulta rápida</translation>
    </message>
    <message>
        <source>New battle…</source>
        <translation>Nueva batalla…</translation>
    </message>
</context>
<context>
    <name>Term</name>
    <message>
        <source>light infantry</source>
        <translation>infantería ligera</translation>
    </message>
    <message>
        <source>light bowmen</source>
        <translation>arqueros ligeros</translation>
    </message>
    <message>
        <source>light slingers</source>
        <translation>honderos ligeros</translation>
    </message>
    <message>
        <source>auxilia</source>
        <translation>auxilia</translation>
    </message>
    <message>
        <source>medium infantry</source>
        <translation>infantería media</translation>
    </message>
    <message>
        <source>warriors</source>
        <translation>guerreros</translation>
    </message>
    <message>
        <source>heavy infantry</source>
        <translation>infantería pesada</translation>
    </message>
    <message>
        <source>heavy war machines</source>
        <translation>máquinas de guerra pesadas</translation>
    </message>
    <message>
        <source>light cavalry</source>
        <translation>caballería ligera</translation>
    </message>
    <message>
        <source>light bow cavalry</source>
        <translation>arqueros ligeros a caballo</translation>
    </message>
    <message>
        <source>medium cavalry</source>
        <translation>caballería media</translation>
    </message>
    <message>
        <source>heavy cavalry</source>
        <translation>caballería pesada</translation>
    </message>
    <message>
        <source>cataphract cavalry</source>
        <translation>caballería catafracta</translation>
    </message>
    <message>
        <source>barbarian chariots</source>
        <translation>carros bárbaros</translation>
    </message>
    <message>
        <source>heavy chariots</source>
        <translation>carros pesados</translation>
    </message>
    <message>
        <source>camels</source>
        <translation>camellos</translation>
    </message>
    <message>
        <source>cataphract camels</source>
        <translation>camellos catafractos</translation>
    </message>
    <message>
        <source>elephants</source>
        <translation>elefantes</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>líder</translation>
    </message>
    <message>
        <source>foot units</source>
        <translation>unidades a pie</translation>
    </message>
    <message>
        <source>light foot</source>
        <translation>tropas ligeras a pie</translation>
    </message>
    <message>
        <source>mounted units</source>
        <translation>unidades montadas</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>caballería</translation>
    </message>
    <message>
        <source>chariots</source>
        <translation>carros</translation>
    </message>
    <message>
        <source>cavalry and chariots</source>
        <translation>caballería y carros</translation>
    </message>
    <message>
        <source>heavy mounted units</source>
        <translation>unidades montadas pesadas</translation>
    </message>
    <message>
        <source>light (green) units</source>
        <translation>unidades ligeras (verdes)</translation>
    </message>
    <message>
        <source>medium (blue) units</source>
        <translation>unidades medias (azules)</translation>
    </message>
    <message>
        <source>heavy (red) units</source>
        <translation>unidades pesadas (rojas)</translation>
    </message>
    <message>
        <source>clear ground</source>
        <translation>terreno despejado</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>colina</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>bosque</translation>
    </message>
    <message>
        <source>broken ground</source>
        <translation>terreno accidentado</translation>
    </message>
    <message>
        <source>river</source>
        <translation>río</translation>
    </message>
    <message>
        <source>fordable river</source>
        <translation>río vadeable</translation>
    </message>
    <message>
        <source>sea or lake</source>
        <translation>mar o lago</translation>
    </message>
    <message>
        <source>steep hill</source>
        <translation>colina escarpada</translation>
    </message>
    <message>
        <source>rampart</source>
        <translation>terraplén</translation>
    </message>
    <message>
        <source>fortified camp</source>
        <translation>campamento fortificado</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>pantano</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>puente</translation>
    </message>
    <message>
        <source>city wall</source>
        <translation>muralla</translation>
    </message>
    <message>
        <source>fortified city wall</source>
        <translation>muralla fortificada</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>helmet</source>
        <translation>casco</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandera</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>espada</translation>
    </message>
    <message>
        <source>in refuge</source>
        <translation>en refugio</translation>
    </message>
    <message>
        <source>pilum thrown</source>
        <translation>pilum lanzado</translation>
    </message>
    <message>
        <source>has battled</source>
        <translation>ha combatido</translation>
    </message>
    <message>
        <source>leaders</source>
        <translation>líderes</translation>
    </message>
    <message>
        <source>combat</source>
        <translation>combate</translation>
    </message>
    <message>
        <source>elites and generals</source>
        <translation>élites y generales</translation>
    </message>
    <message>
        <source>movement</source>
        <translation>movimiento</translation>
    </message>
    <message>
        <source>cards and turns</source>
        <translation>cartas y turnos</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>terreno</translation>
    </message>
    <message>
        <source>victory</source>
        <translation>victoria</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>only if it began the turn there</source>
        <translation>solo si empezó allí el turno</translation>
    </message>
    <message>
        <source>every piece</source>
        <translation>todas las piezas</translation>
    </message>
    <message>
        <source>no piece</source>
        <translation>ninguna pieza</translation>
    </message>
    <message>
        <source>lone leaders</source>
        <translation>líderes solitarios</translation>
    </message>
    <message>
        <source>no card</source>
        <translation>ninguna carta</translation>
    </message>
    <message>
        <source>Order Two Units Left</source>
        <translation>Dos unidades a la izquierda</translation>
    </message>
    <message>
        <source>Order Two Units Center</source>
        <translation>Dos unidades en el centro</translation>
    </message>
    <message>
        <source>Order Two Units Right</source>
        <translation>Dos unidades a la derecha</translation>
    </message>
    <message>
        <source>Order Three Units Left</source>
        <translation>Tres unidades a la izquierda</translation>
    </message>
    <message>
        <source>Order Three Units Center</source>
        <translation>Tres unidades en el centro</translation>
    </message>
    <message>
        <source>Order Three Units Right</source>
        <translation>Tres unidades a la derecha</translation>
    </message>
    <message>
        <source>Order Four Units Left</source>
        <translation>Cuatro unidades a la izquierda</translation>
    </message>
    <message>
        <source>Order Four Units Center</source>
        <translation>Cuatro unidades en el centro</translation>
    </message>
    <message>
        <source>Order Four Units Right</source>
        <translation>Cuatro unidades a la derecha</translation>
    </message>
    <message>
        <source>Coordinated Attack</source>
        <translation>Ataque coordinado</translation>
    </message>
    <message>
        <source>Out Flanked</source>
        <translation>Flanqueo</translation>
    </message>
    <message>
        <source>Order Light Troops</source>
        <translation>Orden a tropas ligeras</translation>
    </message>
    <message>
        <source>Order Medium Troops</source>
        <translation>Orden a tropas medias</translation>
    </message>
    <message>
        <source>Order Heavy Troops</source>
        <translation>Orden a tropas pesadas</translation>
    </message>
    <message>
        <source>Order Mounted Troops</source>
        <translation>Orden a tropas montadas</translation>
    </message>
    <message>
        <source>Inspired Left Leadership</source>
        <translation>Liderazgo inspirado a la izquierda</translation>
    </message>
    <message>
        <source>Inspired Center Leadership</source>
        <translation>Liderazgo inspirado en el centro</translation>
    </message>
    <message>
        <source>Inspired Right Leadership</source>
        <translation>Liderazgo inspirado a la derecha</translation>
    </message>
    <message>
        <source>Leadership Any Section</source>
        <translation>Liderazgo en cualquier sección</translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation>Choque de escudos</translation>
    </message>
    <message>
        <source>Counter Attack</source>
        <translation>Contraataque</translation>
    </message>
    <message>
        <source>Darken the Sky</source>
        <translation>Oscurecer el cielo</translation>
    </message>
    <message>
        <source>Double Time</source>
        <translation>Paso ligero</translation>
    </message>
    <message>
        <source>First Strike</source>
        <translation>Primer golpe</translation>
    </message>
    <message>
        <source>I Am Spartacus</source>
        <translation>Yo soy Espartaco</translation>
    </message>
    <message>
        <source>Line Command</source>
        <translation>Mando de línea</translation>
    </message>
    <message>
        <source>Mounted Charge</source>
        <translation>Carga montada</translation>
    </message>
    <message>
        <source>Move-Fire-Move</source>
        <translation>Mover-disparar-mover</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Reagrupar</translation>
    </message>
    <message>
        <source>a section card</source>
        <translation>una carta de sección</translation>
    </message>
    <message>
        <source>a Leadership card</source>
        <translation>una carta de Liderazgo</translation>
    </message>
    <message>
        <source>firing</source>
        <translation>al disparar</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>al atacar</translation>
    </message>
    <message>
        <source>battling back</source>
        <translation>al devolver el golpe</translation>
    </message>
    <message>
        <source>striking first</source>
        <translation>al golpear primero</translation>
    </message>
    <message>
        <source>on your left</source>
        <translation>en su ala izquierda</translation>
    </message>
    <message>
        <source>between your left and centre</source>
        <translation>entre su ala izquierda y su centro</translation>
    </message>
    <message>
        <source>in your centre</source>
        <translation>en su centro</translation>
    </message>
    <message>
        <source>between your centre and right</source>
        <translation>entre su centro y su ala derecha</translation>
    </message>
    <message>
        <source>on your right</source>
        <translation>en su ala derecha</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>a la izquierda</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>a la derecha</translation>
    </message>
    <message>
        <source>straight ahead</source>
        <translation>recto hacia delante</translation>
    </message>
    <message>
        <source>ahead and to the left</source>
        <translation>hacia delante y a la izquierda</translation>
    </message>
    <message>
        <source>ahead and to the right</source>
        <translation>hacia delante y a la derecha</translation>
    </message>
    <message>
        <source>straight back</source>
        <translation>recto hacia atrás</translation>
    </message>
    <message>
        <source>back and to the left</source>
        <translation>hacia atrás y a la izquierda</translation>
    </message>
    <message>
        <source>back and to the right</source>
        <translation>hacia atrás y a la derecha</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>borde inferior</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>borde superior</translation>
    </message>
    <message>
        <source>Marian</source>
        <translation>de Mario</translation>
    </message>
    <message>
        <source>Julian</source>
        <translation>de César</translation>
    </message>
    <message>
        <source>most banners wins</source>
        <translation>gana quien tenga más estandartes</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>each hex by itself</source>
        <translation>cada hexágono por separado</translation>
    </message>
    <message>
        <source>more than half</source>
        <translation>más de la mitad</translation>
    </message>
    <message>
        <source>more than the enemy</source>
        <translation>más que el enemigo</translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>as the battle starts</source>
        <translation>al empezar la batalla</translation>
    </message>
    <message>
        <source>as a turn starts</source>
        <translation>al empezar un turno</translation>
    </message>
    <message>
        <source>as a turn ends</source>
        <translation>al terminar un turno</translation>
    </message>
    <message>
        <source>when a card is played</source>
        <translation>al jugarse una carta</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>phalangites</source>
        <translation>falangitas</translation>
    </message>
    <message>
        <source>legionaries</source>
        <translation>legionarios</translation>
    </message>
    <message>
        <source>barbarian infantry</source>
        <translation>infantería bárbara</translation>
    </message>
    <message>
        <source>peltasts</source>
        <translation>peltastas</translation>
    </message>
    <message>
        <source>skirmishers</source>
        <translation>hostigadores</translation>
    </message>
    <message>
        <source>Roman cavalry</source>
        <translation>caballería romana</translation>
    </message>
    <message>
        <source>lancers</source>
        <translation>lanceros</translation>
    </message>
    <message>
        <source>front</source>
        <translation>frente</translation>
    </message>
    <message>
        <source>flank</source>
        <translation>flanco</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>retaguardia</translation>
    </message>
    <message>
        <source>woods</source>
        <translation>bosque</translation>
    </message>
    <message>
        <source>village</source>
        <translation>aldea</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>arroyo</translation>
    </message>
    <message>
        <source>standard, 13 by 9</source>
        <translation>estándar, 13 por 9</translation>
    </message>
    <message>
        <source>two, one above the other</source>
        <translation>dos, uno sobre otro</translation>
    </message>
    <message>
        <source>two, side by side</source>
        <translation>dos, uno junto a otro</translation>
    </message>
    <message>
        <source>of its own size</source>
        <translation>de tamaño propio</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>top</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>upper right</source>
        <translation>arriba a la derecha</translation>
    </message>
    <message>
        <source>upper left</source>
        <translation>arriba a la izquierda</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>lower left</source>
        <translation>abajo a la izquierda</translation>
    </message>
    <message>
        <source>lower right</source>
        <translation>abajo a la derecha</translation>
    </message>
    <message>
        <source>no road</source>
        <translation>sin camino</translation>
    </message>
    <message>
        <source>dirt road</source>
        <translation>camino de tierra</translation>
    </message>
    <message>
        <source>Roman road</source>
        <translation>calzada romana</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>en desbandada</translation>
    </message>
    <message>
        <source>depleted</source>
        <translation>diezmada</translation>
    </message>
    <message>
        <source>reduced</source>
        <translation>reducida</translation>
    </message>
    <message>
        <source>low on missiles</source>
        <translation>con poca munición</translation>
    </message>
    <message>
        <source>out of missiles</source>
        <translation>sin munición</translation>
    </message>
    <message>
        <source>in column</source>
        <translation>en columna</translation>
    </message>
    <message>
        <source>moved this turn</source>
        <translation>ha movido este turno</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>finalizado</translation>
    </message>
    <message>
        <source>out of command</source>
        <translation>fuera de mando</translation>
    </message>
    <message>
        <source>just rallied</source>
        <translation>recién reagrupada</translation>
    </message>
    <message>
        <source>done pursuing</source>
        <translation>persecución terminada</translation>
    </message>
    <message>
        <source>in a shock this turn</source>
        <translation>en un choque este turno</translation>
    </message>
    <message>
        <source>hex</source>
        <translation>hexágono</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>TQ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>MA</source>
        <translation>MA</translation>
    </message>
    <message>
        <source>initiative</source>
        <translation>iniciativa</translation>
    </message>
    <message>
        <source>range</source>
        <translation>radio</translation>
    </message>
    <message>
        <source>charisma</source>
        <translation>carisma</translation>
    </message>
    <message>
        <source>bow</source>
        <translation>arco</translation>
    </message>
    <message>
        <source>sling</source>
        <translation>honda</translation>
    </message>
    <message>
        <source>javelin</source>
        <translation>jabalina</translation>
    </message>
    <message>
        <source>up and to the left (F0)</source>
        <translation>arriba a la izquierda (F0)</translation>
    </message>
    <message>
        <source>the higher columns (F1)</source>
        <translation>las columnas mayores (F1)</translation>
    </message>
    <message>
        <source>up and to the right (F2)</source>
        <translation>arriba a la derecha (F2)</translation>
    </message>
    <message>
        <source>down and to the right (F3)</source>
        <translation>abajo a la derecha (F3)</translation>
    </message>
    <message>
        <source>the lower columns (F4)</source>
        <translation>las columnas menores (F4)</translation>
    </message>
    <message>
        <source>down and to the left (F5)</source>
        <translation>abajo a la izquierda (F5)</translation>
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
        <translation>norte</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>noreste</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sureste</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>suroeste</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>noroeste</translation>
    </message>
    <message>
        <source>SPQR: clash, front</source>
        <translation>SPQR: encuentro, frente</translation>
    </message>
    <message>
        <source>SPQR: clash, flank</source>
        <translation>SPQR: encuentro, flanco</translation>
    </message>
    <message>
        <source>SPQR: clash, rear</source>
        <translation>SPQR: encuentro, retaguardia</translation>
    </message>
    <message>
        <source>SPQR: weapon superiority</source>
        <translation>SPQR: superioridad de armas</translation>
    </message>
    <message>
        <source>SPQR: attacker’s hits</source>
        <translation>SPQR: impactos al atacante</translation>
    </message>
    <message>
        <source>SPQR: defender’s hits</source>
        <translation>SPQR: impactos al defensor</translation>
    </message>
    <message>
        <source>SPQR: missiles</source>
        <translation>SPQR: proyectiles</translation>
    </message>
    <message>
        <source>SPQR: missile modifiers</source>
        <translation>SPQR: modificadores de disparo</translation>
    </message>
    <message>
        <source>SPQR: terrain</source>
        <translation>SPQR: terreno</translation>
    </message>
    <message>
        <source>SPQR: hits on rallying</source>
        <translation>SPQR: impactos al reagrupar</translation>
    </message>
    <message>
        <source>Simple: weapons, front</source>
        <translation>Simple: armas, frente</translation>
    </message>
    <message>
        <source>Simple: weapons, flank and rear</source>
        <translation>Simple: armas, flanco y retaguardia</translation>
    </message>
    <message>
        <source>Simple: shock results</source>
        <translation>Simple: resultados del choque</translation>
    </message>
    <message>
        <source>Simple: missiles</source>
        <translation>Simple: proyectiles</translation>
    </message>
    <message>
        <source>Simple: missile modifiers</source>
        <translation>Simple: modificadores de disparo</translation>
    </message>
    <message>
        <source>Simple: terrain</source>
        <translation>Simple: terreno</translation>
    </message>
    <message>
        <source>Simple: rout points</source>
        <translation>Simple: puntos de desbandada</translation>
    </message>
    <message>
        <source>mounted javelin</source>
        <translation>jabalina montada</translation>
    </message>
    <message>
        <source>mounted bow</source>
        <translation>arco montado</translation>
    </message>
    <message>
        <source>add</source>
        <translation>sumar</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>despejado</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>accidentado</translation>
    </message>
    <message>
        <source>up one level</source>
        <translation>subir un nivel</translation>
    </message>
    <message>
        <source>up more</source>
        <translation>subir más</translation>
    </message>
    <message>
        <source>down</source>
        <translation>bajar</translation>
    </message>
    <message>
        <source>at PH or HI</source>
        <translation>contra PH o HI</translation>
    </message>
    <message>
        <source>point-blank, front</source>
        <translation>a bocajarro, frente</translation>
    </message>
    <message>
        <source>at SK</source>
        <translation>contra SK</translation>
    </message>
    <message>
        <source>on the move</source>
        <translation>en movimiento</translation>
    </message>
    <message>
        <source>MP</source>
        <translation>PM</translation>
    </message>
    <message>
        <source>PH, HI</source>
        <translation>PH, HI</translation>
    </message>
    <message>
        <source>other foot</source>
        <translation>otros a pie</translation>
    </message>
    <message>
        <source>EL</source>
        <translation>EL</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>choque</translation>
    </message>
    <message>
        <source>TQ up to 5</source>
        <translation>TQ hasta 5</translation>
    </message>
    <message>
        <source>TQ from 6</source>
        <translation>TQ desde 6</translation>
    </message>
    <message>
        <source>attacker’s hits</source>
        <translation>impactos al atacante</translation>
    </message>
    <message>
        <source>attacker</source>
        <translation>atacante</translation>
    </message>
    <message>
        <source>defender’s hits</source>
        <translation>impactos al defensor</translation>
    </message>
    <message>
        <source>defender</source>
        <translation>defensor</translation>
    </message>
    <message>
        <source>times rating</source>
        <translation>por el valor</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>más</translation>
    </message>
    <message>
        <source>other units</source>
        <translation>otras unidades</translation>
    </message>
    <message>
        <source>having moved</source>
        <translation>ha movido</translation>
    </message>
    <message>
        <source>having a leader near</source>
        <translation>líder cerca</translation>
    </message>
    <message>
        <source>outflanked</source>
        <translation>flanqueada</translation>
    </message>
    <message>
        <source>having a leader attached</source>
        <translation>líder adjunto</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>apoyada</translation>
    </message>
    <message>
        <source>having their retreat blocked</source>
        <translation>retirada bloqueada</translation>
    </message>
    <message>
        <source>close combat</source>
        <translation>cuerpo a cuerpo</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>disparo</translation>
    </message>
    <message>
        <source>rally</source>
        <translation>reagrupamiento</translation>
    </message>
    <message>
        <source>line rally</source>
        <translation>reagrupar la línea</translation>
    </message>
    <message>
        <source>attached</source>
        <translation>adjunto</translation>
    </message>
    <message>
        <source>adjacent</source>
        <translation>adyacente</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>back</source>
        <translation>hacia atrás</translation>
    </message>
    <message>
        <source>into the empty hex</source>
        <translation>hasta el hexágono vacío</translation>
    </message>
    <message>
        <source>having units behind them</source>
        <translation>con unidades detrás</translation>
    </message>
    <message>
        <source>the edge or terrain</source>
        <translation>el borde o el terreno</translation>
    </message>
    <message>
        <source>left flank</source>
        <translation>ala izquierda</translation>
    </message>
    <message>
        <source>left of centre</source>
        <translation>centro izquierda</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>right of centre</source>
        <translation>centro derecha</translation>
    </message>
    <message>
        <source>right flank</source>
        <translation>ala derecha</translation>
    </message>
    <message>
        <source>scorpions</source>
        <translation>escorpiones</translation>
    </message>
    <message>
        <source>screen low on missiles</source>
        <translation>pantalla con poca munición</translation>
    </message>
    <message>
        <source>screen out of missiles</source>
        <translation>pantalla sin munición</translation>
    </message>
    <message>
        <source>engaged</source>
        <translation>trabada</translation>
    </message>
    <message>
        <source>set to move</source>
        <translation>en modo de marcha</translation>
    </message>
    <message>
        <source>tribune</source>
        <translation>tribuno</translation>
    </message>
    <message>
        <source>prefect of allies</source>
        <translation>prefecto de aliados</translation>
    </message>
    <message>
        <source>proconsul</source>
        <translation>procónsul</translation>
    </message>
    <message>
        <source>cavalry prefect</source>
        <translation>prefecto de caballería</translation>
    </message>
    <message>
        <source>elephant leader</source>
        <translation>líder de elefantes</translation>
    </message>
    <message>
        <source>SPQR: scorpions</source>
        <translation>SPQR: escorpiones</translation>
    </message>
    <message>
        <source>elephants’ screen</source>
        <translation>pantalla de elefantes</translation>
    </message>
    <message>
        <source>scorpion</source>
        <translation>escorpión</translation>
    </message>
    <message>
        <source>bolt</source>
        <translation>virote</translation>
    </message>
    <message>
        <source>survivor</source>
        <translation>superviviente</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>veterano</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>baja</translation>
    </message>
    <message>
        <source>reinforcement</source>
        <translation>refuerzo</translation>
    </message>
    <message>
        <source>Simple: points of the rules</source>
        <translation>Simple: puntos de las reglas</translation>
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
        <translation>Haga clic o arrastre para pintar. R, u otro clic, lo gira.</translation>
    </message>
    <message>
        <source>Click or drag to paint. A right click removes; Esc goes back to selecting.</source>
        <translation>Haga clic o arrastre para pintar. El clic derecho quita; Esc vuelve a la selección.</translation>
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
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Arbitrar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (sin guardar)</translation>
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
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Volver a editar</translation>
    </message>
    <message>
        <source>Language, theme and text size (Ctrl+,)</source>
        <translation>Idioma, tema y tamaño del texto (Ctrl+,)</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Phones on</source>
        <translation>Móviles activos</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Móviles…</translation>
    </message>
    <message>
        <source>Acies is listening on %1.</source>
        <translation>Acies escucha en %1.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>Totals</name>
    <message>
        <source>%1, as stated</source>
        <translation>%1, como se declara</translation>
    </message>
    <message>
        <source>%1, but %2 is stated</source>
        <translation>%1, pero se declara %2</translation>
    </message>
    <message>
        <source>%1. Units: %2. Size: %3. Rout points: %4. Withdraws at: %5.</source>
        <translation>%1. Unidades: %2. Tamaño: %3. Puntos de desbandada: %4. Se retira con: %5.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
</context>
<context>
    <name>TranslationView</name>
    <message>
        <source>Pick a language, and write each text in it. Whatever you leave empty is shown as you first wrote it.</source>
        <translation>Elija un idioma y traduzca cada texto. Lo que deje vacío se muestra en su versión original.</translation>
    </message>
</context>
<context>
    <name>TrialSheet</name>
    <message>
        <source>With the rule</source>
        <translation>Con la regla</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Sin ella</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Otra posición</translation>
    </message>
    <message>
        <source>Keep as a ruling file…</source>
        <translation>Guardar como archivo de resolución…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message>
        <source>%1: where do you place %2?</source>
        <translation>%1: ¿dónde coloca a %2?</translation>
    </message>
    <message>
        <source>Pick an attacker, then its target.</source>
        <translation>Elija un atacante y luego su objetivo.</translation>
    </message>
    <message>
        <source>%1: which card do you play?</source>
        <translation>%1: ¿qué carta juega?</translation>
    </message>
    <message>
        <source>%1: which card is drawn?</source>
        <translation>%1: ¿qué carta se roba?</translation>
    </message>
    <message numerus="yes">
        <source>%1: discard %n more card(s).</source>
        <translation>
            <numerusform>%1: descarte %n carta más.</numerusform>
            <numerusform>%1: descarte %n cartas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: give the orders for %2.</source>
        <translation>%1: dé las órdenes de %2.</translation>
    </message>
    <message>
        <source>%1 rolls for orders</source>
        <translation>%1 tira para las órdenes</translation>
    </message>
    <message>
        <source>%1: which piece moves next?</source>
        <translation>%1: ¿qué pieza mueve ahora?</translation>
    </message>
    <message>
        <source>Choose a hex for %1.</source>
        <translation>Elija un hexágono para %1.</translation>
    </message>
    <message>
        <source>%1: which unit battles next?</source>
        <translation>%1: ¿qué unidad combate ahora?</translation>
    </message>
    <message>
        <source>%1 rolls to rally</source>
        <translation>%1 tira para reagrupar</translation>
    </message>
    <message>
        <source>Still to be spent: %1. Which unit regains a block?</source>
        <translation>Queda por gastar: %1. ¿Qué unidad recupera un bloque?</translation>
    </message>
    <message>
        <source>Set up: %1.</source>
        <translation>Se despliega: %1.</translation>
    </message>
    <message>
        <source>There is no room to set up %1; the referee may place the piece.</source>
        <translation>No hay sitio para desplegar a %1; el árbitro puede colocar la pieza.</translation>
    </message>
    <message>
        <source>%2, turn %1</source>
        <translation>%2, turno %1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 juega %2.</translation>
    </message>
    <message>
        <source>It acts as %1.</source>
        <translation>Actúa como %1.</translation>
    </message>
    <message>
        <source>There is no card to copy.</source>
        <translation>No hay ninguna carta que copiar.</translation>
    </message>
    <message>
        <source>The card orders nothing.</source>
        <translation>La carta no da ninguna orden.</translation>
    </message>
    <message>
        <source>The army has nothing that %1 calls for, so it orders any one unit instead.</source>
        <translation>El ejército no tiene nada de lo que pide %1, así que en su lugar da orden a una unidad cualquiera.</translation>
    </message>
    <message>
        <source>Ordered: %1.</source>
        <translation>Con orden: %1.</translation>
    </message>
    <message>
        <source>The dice for orders show %1.</source>
        <translation>Los dados de órdenes muestran: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n hex(es) to %2: %1.</source>
        <translation>
            <numerusform>%1: mueve %n hexágono, hasta %2.</numerusform>
            <numerusform>%1: mueve %n hexágonos, hasta %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n card(s) from the shuffled deck.</source>
        <translation>
            <numerusform>%1: tome %n carta del mazo barajado.</numerusform>
            <numerusform>%1: tome %n cartas del mazo barajado.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take a %2 card out of the deck for your opening hand.</source>
        <translation>%1: saque del mazo una carta %2 para su mano inicial.</translation>
    </message>
    <message>
        <source>%1: your opening hand may not hold %2. Leave it out of the deal, and shuffle it in afterwards.</source>
        <translation>%1: su mano inicial no puede contener %2. Apártela del reparto y barájela después en el mazo.</translation>
    </message>
    <message numerus="yes">
        <source>%1: draw %n card(s).</source>
        <translation>
            <numerusform>%1: robe %n carta.</numerusform>
            <numerusform>%1: robe %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The draw pile is empty: shuffle the discards into a new one.</source>
        <translation>El mazo se ha agotado: baraje los descartes para formar uno nuevo.</translation>
    </message>
    <message>
        <source>Shuffle the draw pile, the discards and the card just played together.</source>
        <translation>Baraje juntos el mazo, los descartes y la carta recién jugada.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice, the army’s Command.</source>
        <translation>
            <numerusform>%n dado, el Mando del ejército.</numerusform>
            <numerusform>%n dados, el Mando del ejército.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are %n block(s) short, and may rally.</source>
        <translation>
            <numerusform>%1: le falta %n bloque y puede reagruparse.</numerusform>
            <numerusform>%1: le faltan %n bloques y puede reagruparse.</numerusform>
        </translation>
    </message>
    <message>
        <source>a block for %1.</source>
        <translation>un bloque para %1.</translation>
    </message>
    <message>
        <source>no eligible unit takes it.</source>
        <translation>ninguna unidad válida lo aprovecha.</translation>
    </message>
    <message>
        <source>restores nothing.</source>
        <translation>no devuelve nada.</translation>
    </message>
    <message>
        <source>Invoke the note (%1)</source>
        <translation>Invocar la nota (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %n banner(s), making %2 of %3.</source>
        <translation>
            <numerusform>%1 gana %n estandarte y suma %2 de %3.</numerusform>
            <numerusform>%1 gana %n estandartes y suma %2 de %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n banner(s), leaving %2 of %3.</source>
        <translation>
            <numerusform>%1 pierde %n estandarte y se queda con %2 de %3.</numerusform>
            <numerusform>%1 pierde %n estandartes y se queda con %2 de %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has all the banners that it needs.</source>
        <translation>%1 tiene todos los estandartes que necesita.</translation>
    </message>
    <message>
        <source>Both armies have all the banners that they need.</source>
        <translation>Ambos ejércitos tienen todos los estandartes que necesitan.</translation>
    </message>
    <message>
        <source>%1 wins the battle.</source>
        <translation>%1 gana la batalla.</translation>
    </message>
    <message>
        <source>The battle is drawn.</source>
        <translation>La batalla acaba en empate.</translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n block(s) off %2, %3.</source>
        <translation>
            <numerusform>%1: quite %n bloque a %2, %3.</numerusform>
            <numerusform>%1: quite %n bloques a %2, %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: give %n block(s) back to %2, %3.</source>
        <translation>
            <numerusform>%1: devuelva %n bloque a %2, %3.</numerusform>
            <numerusform>%1: devuelva %n bloques a %2, %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take %2, %3, off the board.</source>
        <translation>%1: quite del tablero a %2, %3.</translation>
    </message>
    <message>
        <source>%1: put %2 on the board, %3.</source>
        <translation>%1: ponga en el tablero a %2, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es) %3, to %4.</source>
        <translation>
            <numerusform>%1: mueva a %2 %n hexágono %3, hasta %4.</numerusform>
            <numerusform>%1: mueva a %2 %n hexágonos %3, hasta %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take the pilum marker off %2, %3.</source>
        <translation>%1: quite el marcador de pilum a %2, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n banner(s).</source>
        <translation>
            <numerusform>%1: tome %n estandarte.</numerusform>
            <numerusform>%1: tome %n estandartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: give back %n banner(s).</source>
        <translation>
            <numerusform>%1: devuelva %n estandarte.</numerusform>
            <numerusform>%1: devuelva %n estandartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee puts %1 on %2.</source>
        <translation>El árbitro pone a %1 en %2.</translation>
    </message>
    <message>
        <source>The referee takes %1 off the board, for no banner.</source>
        <translation>El árbitro quita del tablero a %1, sin dar estandarte.</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n block(s).</source>
        <translation>
            <numerusform>El árbitro deja a %1 con %n bloque.</numerusform>
            <numerusform>El árbitro deja a %1 con %n bloques.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee marks %1: %2.</source>
        <translation>El árbitro pone una marca a %1: %2.</translation>
    </message>
    <message>
        <source>The referee takes a mark off %1: %2.</source>
        <translation>El árbitro quita una marca a %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The referee notes a move of %n hex(es) by %1 this turn.</source>
        <translation>
            <numerusform>El árbitro anota a %1 un movimiento de %n hexágono este turno.</numerusform>
            <numerusform>El árbitro anota a %1 un movimiento de %n hexágonos este turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n banner(s).</source>
        <translation>
            <numerusform>El árbitro deja a %1 con %n estandarte.</numerusform>
            <numerusform>El árbitro deja a %1 con %n estandartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets this roll to %n dice.</source>
        <translation>
            <numerusform>El árbitro fija esta tirada en %n dado.</numerusform>
            <numerusform>El árbitro fija esta tirada en %n dados.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee gives the turn to %1.</source>
        <translation>El árbitro da el turno a %1.</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 in place.</source>
        <translation>%1 tiene %2 de %3 en posición.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n use(s) left.</source>
        <translation>
            <numerusform>A %1 le queda %n uso.</numerusform>
            <numerusform>A %1 le quedan %n usos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n use(s) left, from its turn %2.</source>
        <translation>
            <numerusform>A %1 le queda %n uso, a partir de su turno %2.</numerusform>
            <numerusform>A %1 le quedan %n usos, a partir de su turno %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>For this action, the referee counts %1 as %2.</source>
        <translation>Para esta acción, el árbitro aplica a %1 la circunstancia «%2».</translation>
    </message>
    <message>
        <source>For this action, the referee does not count %1 as %2.</source>
        <translation>Para esta acción, el árbitro no aplica a %1 la circunstancia «%2».</translation>
    </message>
    <message>
        <source>The battle goes on as a free table.</source>
        <translation>La batalla continúa como mesa libre.</translation>
    </message>
    <message numerus="yes">
        <source>There is room on the table for %1 to retreat %n more hex(es): drag them to where they end.</source>
        <translation>
            <numerusform>En la mesa hay sitio para que la unidad de %1 se retire %n hexágono más: arrástrela hasta donde termine.</numerusform>
            <numerusform>En la mesa hay sitio para que la unidad de %1 se retire %n hexágonos más: arrástrela hasta donde termine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open now; pick one of the lit hexes.</source>
        <translation>Disponible ahora; elija uno de los hexágonos iluminados.</translation>
    </message>
    <message>
        <source>Open now; select a piece that may use it, such as %1.</source>
        <translation>Disponible ahora; seleccione una pieza que pueda usarla, como %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take %n block(s) off %2.</source>
        <translation>
            <numerusform>Quite %n bloque a %2.</numerusform>
            <numerusform>Quite %n bloques a %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n block(s) back to %2.</source>
        <translation>
            <numerusform>Devuelva %n bloque a %2.</numerusform>
            <numerusform>Devuelva %n bloques a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take %2 off the board.</source>
        <translation>Quite del tablero a %2.</translation>
    </message>
    <message numerus="yes">
        <source>Move %2 %n hex(es) %3.</source>
        <translation>
            <numerusform>Mueva a %2 %n hexágono %3.</numerusform>
            <numerusform>Mueva a %2 %n hexágonos %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the pilum marker off %2.</source>
        <translation>Quite el marcador de pilum a %2.</translation>
    </message>
    <message>
        <source>%1 fall back.</source>
        <translation>%1: retrocede.</translation>
    </message>
    <message>
        <source>%1 get away.</source>
        <translation>%1: escapa.</translation>
    </message>
    <message>
        <source>Do %1 advance?</source>
        <translation>¿Avanza la unidad de %1?</translation>
    </message>
    <message>
        <source>%1 advance.</source>
        <translation>%1: avanza.</translation>
    </message>
    <message>
        <source>The rules went on for %1 steps with no question, so the battle is stopped. Undo, and look at its special rules.</source>
        <translation>Las reglas han seguido %1 pasos sin preguntar nada, así que se detiene la batalla. Deshaz y revisa sus reglas especiales.</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left.</source>
        <translation>
            <numerusform>Queda %n orden.</numerusform>
            <numerusform>Quedan %n órdenes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left %1.</source>
        <translation>
            <numerusform>Queda %n orden %1.</numerusform>
            <numerusform>Quedan %n órdenes %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left for the colour %1.</source>
        <translation>
            <numerusform>Queda %n orden para el color %1.</numerusform>
            <numerusform>Quedan %n órdenes para el color %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n block(s) off</source>
        <translation>
            <numerusform>Quitar %n bloque</numerusform>
            <numerusform>Quitar %n bloques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n block(s) back</source>
        <translation>
            <numerusform>Devolver %n bloque</numerusform>
            <numerusform>Devolver %n bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>Take off the board</source>
        <translation>Quitar del tablero</translation>
    </message>
    <message>
        <source>Put on the board</source>
        <translation>Poner en el tablero</translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es) %3, to %4</source>
        <translation>
            <numerusform>Mover %n hexágono %3, hasta %4</numerusform>
            <numerusform>Mover %n hexágonos %3, hasta %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es) %3</source>
        <translation>
            <numerusform>Mover %n hexágono %3</numerusform>
            <numerusform>Mover %n hexágonos %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the pilum marker off</source>
        <translation>Quitar el marcador de pilum</translation>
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
        <translation>Haga clic o arrastre para colocar. El clic derecho quita; Esc vuelve a la selección.</translation>
    </message>
    <message>
        <source>There is no room for it there.</source>
        <translation>Ahí no hay sitio.</translation>
    </message>
    <message>
        <source>Leader %1</source>
        <translation>Líder %1</translation>
    </message>
</context>
<context>
    <name>UnitTypeForm</name>
    <message>
        <source>Unit types and objects of your own</source>
        <translation>Tipos de unidad y objetos propios</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nombre corto</translation>
    </message>
</context>
<context>
    <name>Unplayable</name>
    <message>
        <source>This scenario has errors. Mend them in the Editor first.</source>
        <translation>Este escenario tiene errores. Corríjalos antes en el Editor.</translation>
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
        <translation>Tire el d10</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Tire %n dado</numerusform>
            <numerusform>Tire %n dados</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Nada cambia.</translation>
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
        <translation>El escenario en YAML</translation>
    </message>
</context>
<context>
    <name>acies::campaign::Campaign</name>
    <message>
        <source>Open the scenario of the next battle</source>
        <translation>Abrir el escenario de la próxima batalla</translation>
    </message>
    <message>
        <source>The next battle could not be opened.</source>
        <translation>No se pudo abrir la próxima batalla.</translation>
    </message>
    <message>
        <source>That battle has no army with the id “%1”.</source>
        <translation>Esa batalla no tiene ningún ejército con el identificador «%1».</translation>
    </message>
    <message>
        <source>Save the army list as</source>
        <translation>Guardar la lista del ejército como</translation>
    </message>
</context>
<context>
    <name>acies::club::Evening</name>
    <message>
        <source>That change cannot be written into the event’s file, which is left as it is.</source>
        <translation>Ese cambio no se puede escribir en el archivo del evento, que queda como estaba.</translation>
    </message>
    <message>
        <source>Every game of this round needs a result first.</source>
        <translation>Antes, todas las partidas de esta ronda necesitan un resultado.</translation>
    </message>
    <message>
        <source>It takes two players to make a round.</source>
        <translation>Hacen falta dos jugadores para una ronda.</translation>
    </message>
    <message>
        <source>Add a battle for the next round.</source>
        <translation>Añada una batalla para la próxima ronda.</translation>
    </message>
    <message>
        <source>These players cannot be paired again without a repeat.</source>
        <translation>No se puede emparejar de nuevo a estos jugadores sin repetir.</translation>
    </message>
    <message>
        <source>A round that has results cannot be taken back.</source>
        <translation>No se puede anular una ronda que tiene resultados.</translation>
    </message>
    <message>
        <source>The battle in %1 is missing, so its table begins again.</source>
        <translation>Falta la batalla de %1, así que su mesa empieza de nuevo.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Mesa %1</translation>
    </message>
</context>
<context>
    <name>acies::editor::Document</name>
    <message>
        <source>New battle</source>
        <translation>Nueva batalla</translation>
    </message>
    <message>
        <source>Southern Army</source>
        <translation>Ejército del Sur</translation>
    </message>
    <message>
        <source>Northern Army</source>
        <translation>Ejército del Norte</translation>
    </message>
    <message>
        <source>The YAML cannot be read. Mend it or undo it first, so that nothing you typed is lost.</source>
        <translation>No se puede leer el YAML. Corríjalo o deshágalo primero, para que no se pierda nada de lo escrito.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and this is its new state. Undo goes back.</source>
        <translation>Otro programa ha modificado el archivo, y este es su nuevo estado. Deshacer vuelve atrás.</translation>
    </message>
    <message>
        <source>The file has been moved or deleted. The scenario stays open, and Save writes it again.</source>
        <translation>El archivo se ha movido o eliminado. El escenario sigue abierto, y «Guardar» lo vuelve a escribir.</translation>
    </message>
    <message>
        <source>Your unsaved changes cannot be kept against a crash. Save the scenario soon.</source>
        <translation>Sus cambios sin guardar no se pueden proteger de un cierre inesperado. Guarde pronto el escenario.</translation>
    </message>
    <message>
        <source>The change has not been made.</source>
        <translation>El cambio no se ha hecho.</translation>
    </message>
</context>
<context>
    <name>acies::editor::Editor</name>
    <message>
        <source>Hex %1</source>
        <translation>Hexágono %1</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n pieza</numerusform>
            <numerusform>%n piezas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::editor::MapCanvas</name>
    <message>
        <source>There is no room for it there.</source>
        <translation>Ahí no hay sitio.</translation>
    </message>
    <message>
        <source>A hex holds one unit and one leader, of the same army, and every piece must stay on the board.</source>
        <translation>En un hexágono caben una unidad y un líder, del mismo ejército, y todas las piezas deben quedar en el tablero.</translation>
    </message>
</context>
<context>
    <name>acies::editor::MapImport</name>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hex(es)</source>
        <translation>
            <numerusform>%1: %n hexágono</numerusform>
            <numerusform>%1: %n hexágonos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::editor::Paste</name>
    <message numerus="yes">
        <source>%1: %n piece(s) set up in %2</source>
        <translation>
            <numerusform>%1: %n pieza que se despliega en %2</numerusform>
            <numerusform>%1: %n piezas que se despliegan en %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n piece(s) at %2</source>
        <translation>
            <numerusform>%1: %n pieza en %2</numerusform>
            <numerusform>%1: %n piezas en %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, %2: %3</source>
        <translation>Línea %1, %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>They replace %n piece(s).</source>
        <translation>
            <numerusform>Sustituyen a %n pieza.</numerusform>
            <numerusform>Sustituyen a %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table gives no ratings, so new pieces have typical ones, marked as reconstructed.</source>
        <translation>La tabla no da valores, así que las piezas nuevas llevan los típicos, marcados como reconstruidos.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n piece(s)</source>
        <translation>
            <numerusform>%1: %n pieza</numerusform>
            <numerusform>%1: %n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>acies::editor::Reshaping</name>
    <message>
        <source>Ground is lost in %1.</source>
        <translation>Se pierde terreno en %1.</translation>
    </message>
    <message>
        <source>The pieces in %1 leave the map, and stay in the roster.</source>
        <translation>Las piezas de %1 salen del mapa y siguen en la lista de tropas.</translation>
    </message>
    <message>
        <source>Zones and rules lose %1.</source>
        <translation>Las zonas y reglas pierden %1.</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleBuilder</name>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>a moment…</source>
        <translation>un momento…</translation>
    </message>
    <message>
        <source>a further clause…</source>
        <translation>otra cláusula…</translation>
    </message>
    <message>
        <source>a condition…</source>
        <translation>una condición…</translation>
    </message>
    <message>
        <source>an effect…</source>
        <translation>un efecto…</translation>
    </message>
    <message>
        <source>an option…</source>
        <translation>una opción…</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Añadir una opción</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleList</name>
    <message>
        <source>Heading</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Flavour line, for the sheet</source>
        <translation>Frase de ambientación, para la hoja</translation>
    </message>
    <message>
        <source>The palette now has its units.</source>
        <translation>La paleta ya tiene sus unidades.</translation>
    </message>
    <message>
        <source>objective, goal</source>
        <translation>objetivo, meta</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleTrialView</name>
    <message>
        <source>Open only here: %1.</source>
        <translation>Solo es posible aquí: %1.</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>No pasa nada.</translation>
    </message>
    <message>
        <source>In many random turns this rule never made a difference. Check that the battle has the pieces and places that it speaks of.</source>
        <translation>En muchos turnos al azar, esta regla nunca cambió nada. Compruebe que la batalla tiene las piezas y los lugares que menciona.</translation>
    </message>
    <message>
        <source>Mend the errors first. They are listed at the foot of the window.</source>
        <translation>Corrija antes los errores. Aparecen al pie de la ventana.</translation>
    </message>
</context>
<context>
    <name>acies::editor::ScenarioFiles</name>
    <message>
        <source>The file could not be opened.</source>
        <translation>No se pudo abrir el archivo.</translation>
    </message>
    <message>
        <source>Open a picture to trace from</source>
        <translation>Abrir una imagen para calcar</translation>
    </message>
    <message>
        <source>Another program has changed this file. Save the scenario as</source>
        <translation>Otro programa ha modificado este archivo. Guardar el escenario como</translation>
    </message>
    <message>
        <source>Save the scenario as</source>
        <translation>Guardar el escenario como</translation>
    </message>
    <message>
        <source>Import a Tiled map</source>
        <translation>Importar un mapa de Tiled</translation>
    </message>
    <message>
        <source>Import a roster</source>
        <translation>Importar una tabla de tropas</translation>
    </message>
    <message>
        <source>Only part of the file could be imported.</source>
        <translation>Solo se ha podido importar una parte del archivo.</translation>
    </message>
    <message>
        <source>The file has been imported.</source>
        <translation>Se ha importado el archivo.</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exportar como</translation>
    </message>
    <message>
        <source>The file has been exported.</source>
        <translation>Se ha exportado el archivo.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>Only a battle of Ancients on the standard board can be made Epic.</source>
        <translation>Solo una batalla de Ancients en el tablero estándar puede convertirse en Epic.</translation>
    </message>
    <message>
        <source>This is a new scenario. Its Command and banners are proposals, and its special rules keep their numbers.</source>
        <translation>Este es un escenario nuevo. Su Mando y sus estandartes son propuestas, y sus reglas especiales conservan sus números.</translation>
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
        <translation>Copie antes algunas piezas de este juego.</translation>
    </message>
</context>
<context>
    <name>acies::forms::Form</name>
    <message>
        <source>To add one, fill in:</source>
        <translation>Para añadir una entrada, rellene:</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>N.º %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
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
        <translation>Escriba un número entero de %1 a %2, o «ninguno».</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Escriba un número entero de %1 a %2.</translation>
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
        <translation>muere en el %1</translation>
    </message>
    <message>
        <source>%1 blocks; lost in %2</source>
        <translation>%1 bloques; eliminada en el %2</translation>
    </message>
    <message>
        <source>Mend the scenario’s errors first.</source>
        <translation>Corrija antes los errores del escenario.</translation>
    </message>
    <message>
        <source>Against the kept run of “%1”. %2</source>
        <translation>Frente a la serie conservada de «%1». %2</translation>
    </message>
    <message>
        <source>This run is kept. Change the battle and run again to compare.</source>
        <translation>Esta serie se conserva. Cambie la batalla e inicie otra para comparar.</translation>
    </message>
    <message>
        <source>Lab game %1</source>
        <translation>Partida de prueba %1</translation>
    </message>
    <message>
        <source>lost in %1</source>
        <translation>perdida en el %1</translation>
    </message>
    <message>
        <source>Fairer versions</source>
        <translation>Versiones más equilibradas</translation>
    </message>
    <message>
        <source>Rout points lost: %1</source>
        <translation>Puntos de desbandada perdidos: %1</translation>
    </message>
    <message>
        <source>Final banners: %1</source>
        <translation>Estandartes al final: %1</translation>
    </message>
    <message>
        <source>Red hexes have over half as many as the busiest, and green ones over a quarter. A dot marks a hex that was never used.</source>
        <translation>Los hexágonos rojos tienen más de la mitad que el más disputado, y los verdes más de un cuarto. Un punto marca un hexágono que nunca se usó.</translation>
    </message>
</context>
<context>
    <name>acies::library::BattleSearch</name>
    <message>
        <source>No date</source>
        <translation>Sin fecha</translation>
    </message>
    <message>
        <source>%1–%2 BC</source>
        <translation>%1–%2 a. C.</translation>
    </message>
    <message>
        <source>AD %1–%2</source>
        <translation>%1–%2 d. C.</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Ambos juegos</translation>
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
        <translation>Cualquier tamaño</translation>
    </message>
    <message>
        <source>Up to %1 units</source>
        <translation>Hasta %1 unidades</translation>
    </message>
    <message>
        <source>%1 to %2 units</source>
        <translation>De %1 a %2 unidades</translation>
    </message>
    <message>
        <source>More than %1 units</source>
        <translation>Más de %1 unidades</translation>
    </message>
    <message>
        <source>Reading your folders…</source>
        <translation>Leyendo sus carpetas…</translation>
    </message>
    <message>
        <source>No battle fits.</source>
        <translation>Ninguna batalla coincide.</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n batalla</numerusform>
            <numerusform>%n batallas</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder of battles</source>
        <translation>Añadir una carpeta de batallas</translation>
    </message>
</context>
<context>
    <name>acies::library::Library</name>
    <message>
        <source>Recover unsaved changes to %1 (%2)</source>
        <translation>Recuperar los cambios sin guardar de %1 (%2)</translation>
    </message>
    <message>
        <source>Resume %1 (%2)</source>
        <translation>Reanudar %1 (%2)</translation>
    </message>
</context>
<context>
    <name>acies::manual::ManualBrowser</name>
    <message>
        <source>No page has all of those words</source>
        <translation>Ninguna página contiene todas esas palabras</translation>
    </message>
    <message>
        <source>Pages that have those words</source>
        <translation>Páginas que contienen esas palabras</translation>
    </message>
</context>
<context>
    <name>acies::manual::ManualWindow</name>
    <message>
        <source>The Acies manual</source>
        <translation>El manual de Acies</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Search the manual, which is in English</source>
        <translation>Buscar en el manual, que está en inglés</translation>
    </message>
</context>
<context>
    <name>acies::organiser::Organiser</name>
    <message>
        <source>The event has been opened, with a warning.</source>
        <translation>El evento se ha abierto, con un aviso.</translation>
    </message>
    <message>
        <source>The event could not be opened.</source>
        <translation>No se pudo abrir el evento.</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Sesión de club</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
    </message>
    <message>
        <source>Two players are called “%1”. Add an initial to one of them.</source>
        <translation>Dos jugadores se llaman «%1». Añada una inicial a uno de ellos.</translation>
    </message>
    <message>
        <source>An event can have no more than %1 players.</source>
        <translation>Un evento no puede tener más de %1 jugadores.</translation>
    </message>
    <message>
        <source>Save the standings as</source>
        <translation>Guardar la clasificación como</translation>
    </message>
</context>
<context>
    <name>acies::organiser::Phones</name>
    <message>
        <source>This computer only, to try it in a browser</source>
        <translation>Solo este equipo, para probarlo en un navegador</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Acies cannot listen on that network: %1</source>
        <translation>Acies no puede escuchar en esa red: %1</translation>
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
        <translation>Este código no abre ningún asiento ahora. Quizá la ronda haya terminado o el código se haya retirado. Escanee uno nuevo.</translation>
    </message>
    <message>
        <source>Too many phones are using this code, or this laptop. Close the page on one of them, and wait a minute.</source>
        <translation>Demasiados móviles usan este código o este portátil. Cierre la página en uno de ellos y espere un minuto.</translation>
    </message>
</context>
<context>
    <name>acies::phones::Panel</name>
    <message>
        <source>This undo needs the other side or the referee. They have been asked.</source>
        <translation>Para deshacer esto hace falta el otro bando o el árbitro. Ya se les ha pedido.</translation>
    </message>
    <message>
        <source>%1 asks to take back the last step.</source>
        <translation>%1 pide deshacer el último paso.</translation>
    </message>
    <message>
        <source>The enemy’s dice count once you have had your say.</source>
        <translation>Los dados del enemigo cuentan cuando usted haya decidido.</translation>
    </message>
    <message>
        <source>Your dice count once the other side has had its say.</source>
        <translation>Sus dados cuentan cuando el otro bando haya decidido.</translation>
    </message>
    <message>
        <source>Waiting for: %1</source>
        <translation>Esperando a: %1</translation>
    </message>
    <message>
        <source>The battle had moved on before that arrived, so it was left out. This is how things stand now.</source>
        <translation>La batalla ya había avanzado cuando llegó eso, así que se ha omitido. Así están las cosas ahora.</translation>
    </message>
</context>
<context>
    <name>acies::phones::Scoreboard</name>
    <message>
        <source>Club night</source>
        <translation>Sesión de club</translation>
    </message>
    <message>
        <source>No round has been paired yet.</source>
        <translation>Aún no se ha emparejado ninguna ronda.</translation>
    </message>
    <message>
        <source>Round %1, return game: %2</source>
        <translation>Ronda %1, vuelta: %2</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Ronda %1: %2</translation>
    </message>
    <message>
        <source>%1 has a bye, which counts as a win.</source>
        <translation>%1 descansa, lo que cuenta como victoria.</translation>
    </message>
    <message>
        <source>Begin the return games</source>
        <translation>Empezar las partidas de vuelta</translation>
    </message>
    <message>
        <source>Pair the first round</source>
        <translation>Emparejar la primera ronda</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Emparejar la próxima ronda</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Mesa %1</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1 ha ganado</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>For</source>
        <translation>A favor</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>En contra</translation>
    </message>
</context>
<context>
    <name>acies::print::PrintPreview</name>
    <message>
        <source>%1 (as it is open)</source>
        <translation>%1 (tal como está abierta)</translation>
    </message>
    <message>
        <source>Setup sheet</source>
        <translation>Hoja de despliegue</translation>
    </message>
    <message>
        <source>Pick list and placement</source>
        <translation>Lista de material y colocación</translation>
    </message>
    <message>
        <source>Player aids</source>
        <translation>Hojas de ayuda</translation>
    </message>
    <message>
        <source>Large map, over several pages</source>
        <translation>Mapa grande, en varias páginas</translation>
    </message>
    <message>
        <source>Contents and combined pick list</source>
        <translation>Índice y lista de material conjunta</translation>
    </message>
    <message>
        <source>Score slips</source>
        <translation>Hojas de puntuación</translation>
    </message>
    <message numerus="yes">
        <source>The inventory is short of %n item(s).</source>
        <translation>
            <numerusform>En el inventario falta %n elemento.</numerusform>
            <numerusform>En el inventario faltan %n elementos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exportar como</translation>
    </message>
    <message>
        <source>No installed font has these characters, so they will not print: %1. Install %2, and start Acies again.</source>
        <translation>Ninguna fuente instalada tiene estos caracteres, así que no se imprimirán: %1. Instale %2 y vuelva a abrir Acies.</translation>
    </message>
</context>
<context>
    <name>acies::referee::BattleFiles</name>
    <message>
        <source>The battle has been opened, with a warning.</source>
        <translation>La batalla se ha abierto, con una advertencia.</translation>
    </message>
    <message>
        <source>The battle could not be opened.</source>
        <translation>No se pudo abrir la batalla.</translation>
    </message>
    <message>
        <source>Nothing was saved: that is the scenario’s own file, which a battle never changes. Pick another name.</source>
        <translation>No se guardó nada: ese es el archivo del propio escenario, que una batalla nunca modifica. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Save a copy of the battle as</source>
        <translation>Guardar una copia de la batalla como</translation>
    </message>
    <message>
        <source>Save the corrected scenario as</source>
        <translation>Guardar el escenario corregido como</translation>
    </message>
    <message>
        <source>Save the ruling as</source>
        <translation>Guardar la resolución como</translation>
    </message>
    <message>
        <source>Save the battle report as</source>
        <translation>Guardar el informe de la batalla como</translation>
    </message>
    <message>
        <source>Next battle, with the survivors of the %1</source>
        <translation>Siguiente batalla, con los supervivientes de %1</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>No se guardó nada.</translation>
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
        <translation>¿Fue una de estas la carta de este turno?</translation>
    </message>
    <message>
        <source>That depends on the turn’s card. Which was played?</source>
        <translation>Eso depende de la carta del turno. ¿Cuál se jugó?</translation>
    </message>
    <message>
        <source>That is the ruling.</source>
        <translation>Esa es la resolución.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El comienzo</translation>
    </message>
    <message>
        <source>The latest answer</source>
        <translation>La última respuesta</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hexágono %1</translation>
    </message>
    <message>
        <source>You dragged %1. Was that a move just now?</source>
        <translation>Ha arrastrado: %1. ¿Ha sido un movimiento ahora mismo?</translation>
    </message>
    <message>
        <source>You dragged %1. Was that a move of this turn?</source>
        <translation>Ha arrastrado: %1. ¿Ha sido un movimiento de este turno?</translation>
    </message>
    <message>
        <source>Now pick its target.</source>
        <translation>Ahora elija su objetivo.</translation>
    </message>
    <message>
        <source>Who is given %1?</source>
        <translation>¿Quién recibe %1?</translation>
    </message>
    <message>
        <source>Acies deals in this battle, so cards are played on the players’ own phones.</source>
        <translation>En esta batalla reparte Acies, así que las cartas se juegan en los móviles de los jugadores.</translation>
    </message>
</context>
<context>
    <name>acies::referee::CardGrid</name>
    <message>
        <source>Inspired</source>
        <translation>Inspirado</translation>
    </message>
</context>
<context>
    <name>acies::referee::ChartEditor</name>
    <message>
        <source>Your corrected charts are not in use, and will not be changed, until this is mended: %1</source>
        <translation>Sus tablas corregidas no se usan, ni se modificarán, hasta que se arregle esto: %1</translation>
    </message>
    <message>
        <source>We could not establish this chart. For a ? the figure is borrowed from SPQR, if SPQR has one. Type in your own.</source>
        <translation>No hemos podido determinar esta tabla. Donde hay un ?, la cifra se toma de SPQR, si SPQR la tiene. Escriba la suya.</translation>
    </message>
    <message>
        <source>A row is the defender, and a column the attacker. NA forbids the attack.</source>
        <translation>La fila es el defensor, y la columna, el atacante. NA prohíbe el ataque.</translation>
    </message>
    <message>
        <source>A row is the modified roll, from −3 or less to 12 or more.</source>
        <translation>La fila es la tirada modificada, desde −3 o menos hasta 12 o más.</translation>
    </message>
    <message>
        <source>A row is the modified roll, and a column the final one of the clash.</source>
        <translation>La fila es la tirada modificada, y la columna, la final del encuentro.</translation>
    </message>
    <message>
        <source>The highest roll that hits, by range.</source>
        <translation>La tirada más alta que impacta, según la distancia.</translation>
    </message>
    <message>
        <source>Movement points, then hits by kind of unit.</source>
        <translation>Puntos de movimiento y, después, impactos según el tipo de unidad.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>“%1” cannot stand in that cell, which takes %2.</source>
        <translation>«%1» no puede ir en esa celda, que admite %2.</translation>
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
        <translation>Fuera del tablero</translation>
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
        <translation>aún sin carta</translation>
    </message>
    <message>
        <source>has yet to order</source>
        <translation>aún debe ordenar</translation>
    </message>
    <message>
        <source>may roll for initiative</source>
        <translation>puede tirar iniciativa</translation>
    </message>
    <message>
        <source>gives orders now</source>
        <translation>ordena ahora</translation>
    </message>
    <message numerus="yes">
        <source>%n to move</source>
        <translation>
            <numerusform>%n por mover</numerusform>
            <numerusform>%n por mover</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to battle</source>
        <translation>
            <numerusform>%n por combatir</numerusform>
            <numerusform>%n por combatir</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <translation>listo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, twice</source>
        <translation>%1, dos veces</translation>
    </message>
    <message>
        <source>That general cannot be given this card.</source>
        <translation>Ese general no puede recibir esta carta.</translation>
    </message>
</context>
<context>
    <name>acies::referee::Guide</name>
    <message>
        <source>Your first combat</source>
        <translation>Su primer combate</translation>
    </message>
    <message>
        <source>Roman Army</source>
        <translation>Ejército romano</translation>
    </message>
    <message>
        <source>Carthaginian Army</source>
        <translation>Ejército cartaginés</translation>
    </message>
    <message>
        <source>The screen follows the real table. Drag the dark unit one hex forward, so that it touches the enemy.</source>
        <translation>La pantalla sigue a la mesa real. Arrastre la unidad oscura un hexágono hacia delante, hasta tocar al enemigo.</translation>
    </message>
    <message>
        <source>To start a combat, click the attacker and then its target. Dragging it onto the target does the same.</source>
        <translation>Para iniciar un combate, haga clic en el atacante y luego en su objetivo. Arrastrarlo sobre el objetivo hace lo mismo.</translation>
    </message>
    <message>
        <source>The card says how many dice to roll, and why. Click the faces that came up, or type them. With no dice at hand, try b, h, f, g and g.</source>
        <translation>La ficha indica cuántos dados tirar y por qué. Haga clic en las caras que salgan, o escríbalas. Sin dados a mano, pruebe b, h, f, g y g.</translation>
    </message>
    <message>
        <source>Each die says what it did. Now there is a choice: press Enter for the highlighted answer, or just type the next roll.</source>
        <translation>Cada dado dice lo que ha hecho. Ahora hay que elegir: pulse Intro para la respuesta resaltada, o escriba sin más la siguiente tirada.</translation>
    </message>
    <message>
        <source>Another roll is due, and the card says whose. Enter it in the same way, or press A to let Acies roll. Backspace takes back a die.</source>
        <translation>Toca otra tirada, y la ficha dice de quién. Introdúzcala igual, o pulse A para que tire Acies. Retroceso quita un dado.</translation>
    </message>
    <message>
        <source>The yellow box says what to do on the table. A click on any line opens its rule, Ctrl+Z undoes, and ? lists every command. That is all there is to it.</source>
        <translation>El recuadro amarillo dice qué hacer en la mesa. Un clic en una línea abre su regla, Ctrl+Z deshace y ? muestra todos los comandos. Eso es todo.</translation>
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
        <translation>Calculando las probabilidades…</translation>
    </message>
    <message>
        <source>There are too many outcomes for exact odds.</source>
        <translation>Hay demasiados desenlaces para dar probabilidades exactas.</translation>
    </message>
    <message>
        <source>No one can be hurt by this roll.</source>
        <translation>Esta tirada no puede dañar a nadie.</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, estimación</translation>
    </message>
</context>
<context>
    <name>acies::referee::OfferList</name>
    <message>
        <source>Another card</source>
        <translation>Otra carta</translation>
    </message>
</context>
<context>
    <name>acies::referee::OverridePanel</name>
    <message>
        <source>“%1”: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message>
        <source>“%1”, %3: %2</source>
        <translation>«%1», %3: %2</translation>
    </message>
</context>
<context>
    <name>acies::referee::OwnersPage</name>
    <message>
        <source>This scenario decides it for this battle.</source>
        <translation>Este escenario lo decide para esta batalla.</translation>
    </message>
    <message>
        <source>Acies knows no other way, so overrule it when it arises.</source>
        <translation>Acies no conoce otra forma, así que corríjalo cuando surja.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n value(s) more than this chart has cells from there on.</source>
        <translation>
            <numerusform>Sobra %n valor para las celdas que tiene esta tabla desde ahí.</numerusform>
            <numerusform>Sobran %n valores para las celdas que tiene esta tabla desde ahí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save your charts as</source>
        <translation>Guardar sus tablas como</translation>
    </message>
    <message>
        <source>Open another player’s charts</source>
        <translation>Abrir las tablas de otro jugador</translation>
    </message>
    <message>
        <source>Those charts could not be read.</source>
        <translation>No se pudieron leer esas tablas.</translation>
    </message>
    <message numerus="yes">
        <source>The file differs from your own answers in %n cell(s). Yours were kept.</source>
        <translation>
            <numerusform>El archivo difiere de sus respuestas en %n celda. Se conservaron las suyas.</numerusform>
            <numerusform>El archivo difiere de sus respuestas en %n celdas. Se conservaron las suyas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::referee::QuickQuestion</name>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Has just moved</source>
        <translation>Acaba de mover</translation>
    </message>
    <message>
        <source>Hexes moved</source>
        <translation>Hexágonos movidos</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Consulta rápida</translation>
    </message>
</context>
<context>
    <name>acies::referee::QuickRulingForm</name>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Ancients, base rules</source>
        <translation>Ancients, reglas básicas</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
</context>
<context>
    <name>acies::referee::RefereeSeat</name>
    <message>
        <source>Fall back to %1</source>
        <translation>Retroceder a %1</translation>
    </message>
    <message>
        <source>No roll is waiting, so that die does not count.</source>
        <translation>No hay tirada pendiente, así que ese dado no cuenta.</translation>
    </message>
    <message>
        <source>Taken as answered: %1.</source>
        <translation>Se da por respondido: %1.</translation>
    </message>
    <message>
        <source>No roll is waiting.</source>
        <translation>No hay ninguna tirada pendiente.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>That must wait. This comes first: %1</source>
        <translation>Eso debe esperar. Antes va esto: %1</translation>
    </message>
</context>
<context>
    <name>acies::referee::SoloPlayer</name>
    <message>
        <source>The computer’s next step</source>
        <translation>Siguiente paso del ordenador</translation>
    </message>
    <message>
        <source>Let the computer choose for %1</source>
        <translation>El ordenador elige por %1</translation>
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
        <translation>No se ha podido guardar esta batalla. Use «Guardar copia» para conservarla, o vuelva a cerrar para descartarla.</translation>
    </message>
</context>
<context>
    <name>acies::ui::Preferences</name>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
</context>
<context>
    <name>acies::window::Workspace</name>
    <message>
        <source>This battle keeps the map and rules that it began with. “New battle” takes up your changes.</source>
        <translation>Esta batalla conserva el mapa y las reglas con que empezó. «Nueva batalla» incorpora sus cambios.</translation>
    </message>
    <message>
        <source>Open a scenario or a saved battle</source>
        <translation>Abrir un escenario o una batalla guardada</translation>
    </message>
    <message>
        <source>Save the ruling as</source>
        <translation>Guardar la resolución como</translation>
    </message>
    <message>
        <source>Mend the errors first. They are listed at the foot of the window.</source>
        <translation>Corrija antes los errores. Aparecen al pie de la ventana.</translation>
    </message>
</context>
</TS>
