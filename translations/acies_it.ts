<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>AdjustView</name>
    <message>
        <source>For this roll</source>
        <translation>Per questo lancio</translation>
    </message>
    <message>
        <source>Select a piece to change it.</source>
        <translation>Selezionare un pezzo per modificarlo.</translation>
    </message>
    <message>
        <source>Give turn</source>
        <translation>Dai il turno</translation>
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
        <translation>Ora trascinare dal centro di un altro esagono dell’immagine, lontano dal primo, al suo esagono sulla griglia.</translation>
    </message>
    <message>
        <source>Drag from the middle of a hex in the picture to that hex on the grid.</source>
        <translation>Trascinare dal centro di un esagono dell’immagine a quell’esagono sulla griglia.</translation>
    </message>
    <message>
        <source>Take a second hex well away from the first.</source>
        <translation>Scegliere un secondo esagono ben lontano dal primo.</translation>
    </message>
</context>
<context>
    <name>AncientsCaptions</name>
    <message numerus="yes">
        <source>%1: lose %n block(s)</source>
        <translation>
            <numerusform>%1: perde %n blocco</numerusform>
            <numerusform>%1: perde %n blocchi</numerusform>
        </translation>
    </message>
    <message>
        <source>Off the board: no banner</source>
        <translation>Fuori dal tabellone: nessuno stendardo</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Attacca %1</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Tira su %1</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Resisti</translation>
    </message>
    <message>
        <source>Evade: only %1 hits, no battle back</source>
        <translation>Evadi: colpisce solo il %1, nessuna risposta</translation>
    </message>
    <message>
        <source>First Strike: the defender rolls first</source>
        <translation>Primo Colpo: il difensore lancia per primo</translation>
    </message>
    <message>
        <source>No battle back</source>
        <translation>Nessuna risposta</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Resta</translation>
    </message>
    <message>
        <source>Cancel a sword: one hit fewer</source>
        <translation>Annulla una spada: un colpo in meno</translation>
    </message>
    <message>
        <source>Take the sword: he may cancel a flag</source>
        <translation>Subisci la spada: può annullare una bandiera</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Avanza</translation>
    </message>
    <message>
        <source>Advance into %1</source>
        <translation>Avanza in %1</translation>
    </message>
    <message>
        <source>Rally card (%1)</source>
        <translation>Carta Riorganizzazione (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1, with a %2: back to %n block(s)</source>
        <translation>
            <numerusform>%1, con %2: torna a %n blocco</numerusform>
            <numerusform>%1, con %2: torna a %n blocchi</numerusform>
        </translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Fine turno</translation>
    </message>
    <message>
        <source>Set up the rest as suggested</source>
        <translation>Schiera il resto come suggerito</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n banner(s)</source>
        <translation>
            <numerusform>%1 su %n stendardo</numerusform>
            <numerusform>%1 su %n stendardi</numerusform>
        </translation>
    </message>
    <message>
        <source>No banners</source>
        <translation>Nessuno stendardo</translation>
    </message>
    <message>
        <source>Command %1</source>
        <translation>Comando %1</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Schieramento</translation>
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
        <translation>Non ignorarne</translation>
    </message>
    <message numerus="yes">
        <source>Ignore %n flag(s)</source>
        <translation>
            <numerusform>Ignora %n bandiera</numerusform>
            <numerusform>Ignora %n bandiere</numerusform>
        </translation>
    </message>
    <message>
        <source>hold the hex</source>
        <translation>tiene l’esagono</translation>
    </message>
    <message numerus="yes">
        <source>retreat %n hex(es)</source>
        <translation>
            <numerusform>si ritira di %n esagono</numerusform>
            <numerusform>si ritira di %n esagoni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n blocco</numerusform>
            <numerusform>%n blocchi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 attack %2</source>
        <translation>%1: attacca %2</translation>
    </message>
    <message>
        <source>%1 fire at %2</source>
        <translation>%1 tira su %2</translation>
    </message>
    <message>
        <source>Do not move</source>
        <translation>Non muovere</translation>
    </message>
    <message>
        <source>Give no orders, and end the turn</source>
        <translation>Nessun ordine, e fine turno</translation>
    </message>
    <message>
        <source>End the orders</source>
        <translation>Fine ordini</translation>
    </message>
    <message>
        <source>End the moves</source>
        <translation>Fine movimenti</translation>
    </message>
    <message>
        <source>End the battles</source>
        <translation>Fine combattimenti</translation>
    </message>
    <message numerus="yes">
        <source>End the battles, though %n unit(s) could still fight</source>
        <translation>
            <numerusform>Fine combattimenti, anche se %n unità può ancora combattere</numerusform>
            <numerusform>Fine combattimenti, anche se %n unità possono ancora combattere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, livello %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es) %1 (%2)</source>
        <translation>
            <numerusform>%n esagono %1 (%2)</numerusform>
            <numerusform>%n esagoni %1 (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Nessun tiro</translation>
    </message>
    <message>
        <source>%2 of %1 cards</source>
        <translation>%2 carte su %1</translation>
    </message>
    <message>
        <source>No further card</source>
        <translation>Nessun’altra carta</translation>
    </message>
</context>
<context>
    <name>AncientsDrawing</name>
    <message>
        <source>That is farther than anything can fire.</source>
        <translation>È oltre la gittata di qualsiasi unità.</translation>
    </message>
    <message>
        <source>The line of sight is clear.</source>
        <translation>La linea di vista è libera.</translation>
    </message>
    <message>
        <source>no battle</source>
        <translation>non combatte</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es)</source>
        <translation>
            <numerusform>%n esagono</numerusform>
            <numerusform>%n esagoni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AncientsGestures</name>
    <message>
        <source>After a move to a hex that is dotted red, the unit cannot battle this turn.</source>
        <translation>Dopo un movimento in un esagono a puntini rossi, l’unità non può combattere in questo turno.</translation>
    </message>
    <message numerus="yes">
        <source>As a field card it orders only %n unit(s), all in one section.</source>
        <translation>
            <numerusform>Come carta di campo ordina solo %n unità, tutte di una sezione.</numerusform>
            <numerusform>Come carta di campo ordina solo %n unità, tutte di una sezione.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AncientsOverrideControls</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n blocco</numerusform>
            <numerusform>%n blocchi</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved %1</source>
        <translation>Mosso di %1</translation>
    </message>
    <message>
        <source>Remove, for no banner</source>
        <translation>Rimuovi, senza stendardo</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Ha mosso</translation>
    </message>
    <message>
        <source>Leader near</source>
        <translation>Com. vicino</translation>
    </message>
    <message>
        <source>Outflanked</source>
        <translation>Aggirata</translation>
    </message>
    <message>
        <source>Target’s leader</source>
        <translation>Com. del bersaglio</translation>
    </message>
    <message>
        <source>Target supported</source>
        <translation>Bersaglio supportato</translation>
    </message>
    <message>
        <source>Blocked by edge or terrain</source>
        <translation>Bloccata da bordo o terreno</translation>
    </message>
    <message>
        <source>Retreat blocked</source>
        <translation>Ritirata bloccata</translation>
    </message>
    <message>
        <source>Blocked by units</source>
        <translation>Bloccata da unità</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dadi</translation>
    </message>
    <message>
        <source>%1: bring back %2</source>
        <translation>%1: rimetti in gioco %2</translation>
    </message>
    <message>
        <source>%1: new %2</source>
        <translation>%1: aggiungi %2</translation>
    </message>
</context>
<context>
    <name>BalanceText</name>
    <message>
        <source>%1% (%2 to %3)</source>
        <translation>%1% (da %2 a %3)</translation>
    </message>
    <message>
        <source>random</source>
        <translation>casuale</translation>
    </message>
    <message>
        <source>greedy</source>
        <translation>avido</translation>
    </message>
    <message>
        <source>tactical</source>
        <translation>tattico</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) of %1 (%2) against %3 (%4), of %5 player turns on average.</source>
        <translation>
            <numerusform>%n partita di %1 (%2) contro %3 (%4), con una media di %5 turni di giocatore.</numerusform>
            <numerusform>%n partite di %1 (%2) contro %3 (%4), con una media di %5 turni di giocatore.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Vittorie di %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Pareggi</translation>
    </message>
    <message>
        <source>Unfinished after %1 player turns</source>
        <translation>Non concluse dopo %1 turni di giocatore</translation>
    </message>
    <message>
        <source>Most games had no winner.</source>
        <translation>La maggior parte delle partite non ha avuto un vincitore.</translation>
    </message>
    <message>
        <source>Even: neither army is measurably ahead.</source>
        <translation>Equilibrio: nessun esercito ha un vantaggio misurabile.</translation>
    </message>
    <message>
        <source>Too few games to tell who is ahead.</source>
        <translation>Troppo poche partite per dire chi è in vantaggio.</translation>
    </message>
    <message>
        <source>Nearly even: %1 is a little ahead.</source>
        <translation>Quasi in equilibrio: leggero vantaggio per %1.</translation>
    </message>
    <message>
        <source>Lopsided: %1 wins about %2 in 10 of the games that are won.</source>
        <translation>Squilibrio: su 10 partite con un vincitore, %1 ne vince circa %2.</translation>
    </message>
    <message>
        <source>%1 has an edge, and wins about %2 in 10 of the games that are won.</source>
        <translation>%1 ha un vantaggio: su 10 partite con un vincitore ne vince circa %2.</translation>
    </message>
    <message>
        <source>Too close to call: the wins of %1 differ by %2 points (%3 to %4).</source>
        <translation>Scarto troppo piccolo per giudicare: le vittorie di %1 differiscono di %2 punti (da %3 a %4).</translation>
    </message>
    <message>
        <source>%1 wins more often in this version: %2 points (%3 to %4).</source>
        <translation>%1 vince più spesso in questa versione: %2 punti (da %3 a %4).</translation>
    </message>
    <message>
        <source>%1 wins less often in this version: %2 points (%3 to %4).</source>
        <translation>%1 vince meno spesso in questa versione: %2 punti (da %3 a %4).</translation>
    </message>
    <message>
        <source>These are a computer’s results, not people’s. The ranges are 95% intervals.</source>
        <translation>Sono risultati di un computer, non di persone. Gli intervalli sono al 95%.</translation>
    </message>
    <message>
        <source>No verdict: random play says nothing about a battle’s balance.</source>
        <translation>Nessun verdetto: il gioco casuale non dice nulla sull’equilibrio di una battaglia.</translation>
    </message>
    <message>
        <source>planner</source>
        <translation>pianificatore</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) of %1 (%2) against %3 (%4), of %5 game turns on average.</source>
        <translation>
            <numerusform>%n partita di %1 (%2) contro %3 (%4), in media di %5 turni di gioco.</numerusform>
            <numerusform>%n partite di %1 (%2) contro %3 (%4), in media di %5 turni di gioco.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 withdraws at %n rout point(s).</source>
        <translation>
            <numerusform>%1 si ritira a %n punto rotta.</numerusform>
            <numerusform>%1 si ritira a %n punti rotta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins with %n banner(s).</source>
        <translation>
            <numerusform>%1 vince con %n stendardo.</numerusform>
            <numerusform>%1 vince con %n stendardi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules of victory: %1.</source>
        <translation>Regole di vittoria: %1.</translation>
    </message>
    <message>
        <source>Unfinished after %1 game turns</source>
        <translation>Non finite dopo %1 turni di gioco</translation>
    </message>
    <message>
        <source>Every hex was used.</source>
        <translation>Ogni esagono è stato usato.</translation>
    </message>
    <message numerus="yes">
        <source>No piece ever stopped in %n hex(es), of %1.</source>
        <translation>
            <numerusform>Nessun pezzo si è mai fermato in %n dei %1 esagoni.</numerusform>
            <numerusform>Nessun pezzo si è mai fermato in %n dei %1 esagoni.</numerusform>
        </translation>
    </message>
    <message>
        <source>These games show neither army ahead, so there is nothing to mend.</source>
        <translation>In queste partite nessun esercito è in vantaggio, quindi non c’è nulla da correggere.</translation>
    </message>
    <message>
        <source>No small change made the battle fairer.</source>
        <translation>Nessuna piccola modifica ha reso la battaglia più equilibrata.</translation>
    </message>
    <message>
        <source>%1 then takes %2 of the games that are won.</source>
        <translation>%1 ottiene allora il %2 delle partite con un vincitore.</translation>
    </message>
    <message>
        <source>What each special rule adds to the wins of %1</source>
        <translation>Quanto ogni regola speciale aggiunge alle vittorie di %1</translation>
    </message>
    <message>
        <source>%1 points (%2 to %3)</source>
        <translation>%1 punti (da %2 a %3)</translation>
    </message>
</context>
<context>
    <name>BattleCard</name>
    <message>
        <source>Referee</source>
        <translation>Arbitra</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Stampa</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagna</translation>
    </message>
    <message>
        <source>The army after %1, if you played it on paper</source>
        <translation>L’esercito dopo %1, se è stata giocata su carta</translation>
    </message>
</context>
<context>
    <name>BattleFile</name>
    <message>
        <source>Another program, or another window of Acies, is writing to %1. That file is left as it is, and this battle goes on in %2.</source>
        <translation>Un altro programma, o un’altra finestra di Acies, sta scrivendo in %1. Quel file resta com’è, e questa battaglia prosegue in %2.</translation>
    </message>
    <message>
        <source>The battle goes on, but it is not being saved. Use “Save a copy” to keep it.</source>
        <translation>La battaglia prosegue, ma non viene salvata. Usare «Salva copia» per conservarla.</translation>
    </message>
</context>
<context>
    <name>BattleForm</name>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autore</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Contesto storico</translation>
    </message>
    <message>
        <source>Victory, in your own words</source>
        <translation>Vittoria, con parole proprie</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>What is reconstructed</source>
        <translation>Che cosa è ricostruito</translation>
    </message>
    <message>
        <source>Takes its rules from  (a file, or a bundled id)</source>
        <translation>Prende le regole da  (un file o l’id di una battaglia inclusa)</translation>
    </message>
    <message>
        <source>Starts under</source>
        <translation>Regole iniziali</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nome breve</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Bordo</translation>
    </message>
    <message>
        <source>Groups that set up freely or arrive later</source>
        <translation>Gruppi a schieramento libero o che arrivano dopo</translation>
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
        <translation>n. %1 da sinistra</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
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
        <translation>Panoramica della mappa</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
</context>
<context>
    <name>BoardHint</name>
    <message>
        <source>Hex %1_   Enter picks it; Shift+Enter moves the selection there.</source>
        <translation>Esagono %1_   Invio lo sceglie; Maiusc+Invio vi sposta la selezione.</translation>
    </message>
    <message>
        <source>Pick the hex where the piece stands, or press Esc.</source>
        <translation>Scegliere l’esagono in cui si trova il pezzo, o premere Esc.</translation>
    </message>
    <message>
        <source>Pick a hex, then point at another.</source>
        <translation>Scegliere un esagono, poi indicarne un altro.</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2, %n hex(es). %3</source>
        <translation>
            <numerusform>Da %1 a %2, %n esagono. %3</numerusform>
            <numerusform>Da %1 a %2, %n esagoni. %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap pieces or sweep over them, then drag one.</source>
        <translation>Toccare i pezzi o passarci sopra, poi trascinarne uno.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) will move as one.</source>
        <translation>
            <numerusform>Si muoverà %n pezzo.</numerusform>
            <numerusform>%n pezzi si muoveranno insieme.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Space picks it; Shift+Enter moves the selection here.</source>
        <translation>%1. Spazio lo sceglie; Maiusc+Invio sposta qui la selezione.</translation>
    </message>
    <message>
        <source>Drag any piece anywhere, or select it.</source>
        <translation>Trascinare un pezzo qualsiasi ovunque, o selezionarlo.</translation>
    </message>
    <message>
        <source>Shift and drag puts a piece anywhere.</source>
        <translation>Maiusc e trascinamento mette un pezzo ovunque.</translation>
    </message>
    <message>
        <source>Drag pieces to where they stand. Type / and a hex to go there.</source>
        <translation>Trascinare i pezzi dove si trovano. Digitare / e un esagono per andarci.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Esagono %1</translation>
    </message>
</context>
<context>
    <name>BoardInput</name>
    <message>
        <source>Part of the group would leave the board.</source>
        <translation>Parte del gruppo uscirebbe dal tabellone.</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>%1. This battle needs %2, and your box holds %3.</source>
        <translation>%1. Questa battaglia ne richiede %2 e la scatola ne contiene %3.</translation>
    </message>
    <message>
        <source>Boxes like this</source>
        <translation>Scatole come questa</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>Tutte le tessere</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Tutti i blocchi</translation>
    </message>
    <message>
        <source>Blocks for one army: %1</source>
        <translation>Blocchi per un esercito: %1</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Tessere: %1</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tabelloni</translation>
    </message>
    <message>
        <source>Decks of cards</source>
        <translation>Mazzi di carte</translation>
    </message>
    <message>
        <source>Sets of dice</source>
        <translation>Set di dadi</translation>
    </message>
    <message>
        <source>Victory banners</source>
        <translation>Stendardi di vittoria</translation>
    </message>
    <message>
        <source>Markers for special rules</source>
        <translation>Segnalini per le regole speciali</translation>
    </message>
</context>
<context>
    <name>BuilderView</name>
    <message>
        <source>Earlier</source>
        <translation>Sposta su</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
</context>
<context>
    <name>CampaignRoom</name>
    <message>
        <source>Tick the pieces that are lost, raise the TQ of veterans, and add reinforcements. We could not establish the campaign’s tables, so take the numbers from your copy.</source>
        <translation>Spuntare i pezzi persi, alzare la TQ dei veterani e aggiungere i rinforzi. Non abbiamo potuto stabilire le tabelle della campagna, quindi prendere i numeri dalla propria copia.</translation>
    </message>
    <message>
        <source>Add a reinforcement</source>
        <translation>Aggiungi un rinforzo</translation>
    </message>
    <message>
        <source>Print the army…</source>
        <translation>Stampa l’esercito…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salva come PDF…</translation>
    </message>
    <message>
        <source>Set up %1 with this army</source>
        <translation>Prepara %1 con questo esercito</translation>
    </message>
</context>
<context>
    <name>CardView</name>
    <message>
        <source>Left</source>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Several sections</source>
        <translation>Più sezioni</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppe</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tattiche</translation>
    </message>
    <message>
        <source>Find a card (C)</source>
        <translation>Cerca una carta (C)</translation>
    </message>
</context>
<context>
    <name>ChairText</name>
    <message>
        <source>Both armies on one phone</source>
        <translation>Entrambi gli eserciti su un telefono</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Arbitro</translation>
    </message>
    <message>
        <source>Watcher</source>
        <translation>Spettatore</translation>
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
        <translation>Una correzione, in grassetto, vale per questa battaglia e per tutte le nuove. Svuotare una cella per ripristinarne il valore.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message numerus="yes">
        <source>Correct the %n other open table(s) too</source>
        <translation>
            <numerusform>Correggi anche %n altro tavolo aperto</numerusform>
            <numerusform>Correggi anche gli altri %n tavoli aperti</numerusform>
        </translation>
    </message>
    <message>
        <source>What this battle needs of Simple…</source>
        <translation>Che cosa serve di Simple a questa battaglia…</translation>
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
        <translation>Altro…</translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>Combined pick list</source>
        <translation>Lista complessiva dei componenti</translation>
    </message>
    <message numerus="yes">
        <source>The club is short of %n item(s).</source>
        <translation>
            <numerusform>Al club manca %n voce.</numerusform>
            <numerusform>Al club mancano %n voci.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is known to be short.</source>
        <translation>Non risulta mancare nulla.</translation>
    </message>
    <message>
        <source>A dash means that the inventory does not say.</source>
        <translation>Un trattino significa che l’inventario non lo indica.</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Necessari</translation>
    </message>
    <message>
        <source>In the inventory</source>
        <translation>In inventario</translation>
    </message>
    <message>
        <source>Short by</source>
        <translation>Mancanti</translation>
    </message>
    <message>
        <source>Block set “%1”</source>
        <translation>Set di blocchi «%1»</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Serata al club</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Tavolo %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n tavolo</numerusform>
            <numerusform>%n tavoli</numerusform>
        </translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Battaglia</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Eserciti</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagine</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pedine</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contro %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s).</source>
        <translation>
            <numerusform>%n unità.</numerusform>
            <numerusform>%n unità.</numerusform>
        </translation>
    </message>
    <message>
        <source>Great Battles of History</source>
        <translation>Great Battles of History</translation>
    </message>
    <message>
        <source>Score slips</source>
        <translation>Schede segnapunti</translation>
    </message>
    <message>
        <source>Two games, with sides swapped</source>
        <translation>Due partite, a parti invertite</translation>
    </message>
    <message>
        <source>Rout points inflicted</source>
        <translation>Punti rotta inflitti</translation>
    </message>
    <message>
        <source>Banners won</source>
        <translation>Stendardi conquistati</translation>
    </message>
    <message>
        <source>As %1

%2: ______     Won ☐</source>
        <translation>Con %1

%2: ______     Vinta ☐</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Game 1</source>
        <translation>Partita 1</translation>
    </message>
    <message>
        <source>Game 2</source>
        <translation>Partita 2</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Winner of the match:</source>
        <translation>Vincitore dell’incontro:</translation>
    </message>
</context>
<context>
    <name>ClubDisplay</name>
    <message>
        <source>Club night – Acies</source>
        <translation>Serata al club – Acies</translation>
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
        <translation>Turno precedente</translation>
    </message>
    <message>
        <source>The round after</source>
        <translation>Turno successivo</translation>
    </message>
    <message>
        <source>Name the players and add a battle. Acies then pairs them, and opens a table for each game.</source>
        <translation>Indicare i giocatori e aggiungere una battaglia. Acies li abbina e apre un tavolo per ogni partita.</translation>
    </message>
    <message>
        <source>Results come in from the tables. For a game on paper, type the banners won or the rout points inflicted, and press Won or Drawn.</source>
        <translation>I risultati arrivano dai tavoli. Per una partita su carta, digitare gli stendardi vinti o i punti rotta inflitti e premere «Vinta» o «Patta».</translation>
    </message>
    <message>
        <source>Print the tables’ cards…</source>
        <translation>Stampa le schede dei tavoli…</translation>
    </message>
    <message>
        <source>Take back this round</source>
        <translation>Annulla questo turno</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Screen for a projector</source>
        <translation>Schermata per il proiettore</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Stampa…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Salva come CSV…</translation>
    </message>
</context>
<context>
    <name>Combat</name>
    <message>
        <source>%1 fire at %2.</source>
        <translation>L’unità %1 tira su %2.</translation>
    </message>
    <message>
        <source>%1 attack %2.</source>
        <translation>L’unità %1 attacca %2.</translation>
    </message>
    <message>
        <source>Bonus combat: %1 attack %2.</source>
        <translation>Combattimento bonus: l’unità %1 attacca %2.</translation>
    </message>
    <message>
        <source>%1 battle back.</source>
        <translation>L’unità %1 risponde all’attacco.</translation>
    </message>
    <message>
        <source>%1 do not battle back.</source>
        <translation>L’unità %1 non risponde all’attacco.</translation>
    </message>
    <message>
        <source>First Strike: %1 roll first, and will not battle back.</source>
        <translation>Primo Colpo: l’unità %1 lancia i dadi per prima e non risponderà all’attacco.</translation>
    </message>
    <message>
        <source>%1 hold the wall, so they roll first and will not battle back.</source>
        <translation>L’unità %1 difende le mura, quindi lancia i dadi per prima e non risponderà all’attacco.</translation>
    </message>
    <message>
        <source>The two no longer face each other, so the attack is over.</source>
        <translation>Le due unità non si fronteggiano più, quindi l’attacco è finito.</translation>
    </message>
    <message>
        <source>No hits on %1.</source>
        <translation>Nessun colpo su %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lose %n block(s), leaving %2.</source>
        <translation>
            <numerusform>L’unità %1 perde %n blocco e resta con %2.</numerusform>
            <numerusform>L’unità %1 perde %n blocchi e resta con %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 regain a block, making %2.</source>
        <translation>L’unità %1 recupera un blocco e sale a %2.</translation>
    </message>
    <message>
        <source>%1 are eliminated.</source>
        <translation>L’unità %1 è eliminata.</translation>
    </message>
    <message>
        <source>Do %1 stand against %2, or evade?</source>
        <translation>L’unità %1 resiste contro %2 o evade?</translation>
    </message>
    <message>
        <source>Attack by %1 on %2</source>
        <translation>Attacco di %1 contro %2</translation>
    </message>
    <message>
        <source>Fire by %1 at %2</source>
        <translation>Tiro di %1 su %2</translation>
    </message>
    <message>
        <source>Battle back by %1 against %2</source>
        <translation>Risposta di %1 contro %2</translation>
    </message>
    <message>
        <source>First Strike by %1 against %2</source>
        <translation>Primo Colpo di %1 contro %2</translation>
    </message>
    <message>
        <source>Re-roll for %1</source>
        <translation>Nuovo lancio per %1</translation>
    </message>
    <message>
        <source>Casualty check for %1</source>
        <translation>Test di perdita per %1</translation>
    </message>
    <message>
        <source>%1 tries to slip past %2</source>
        <translation>%1 tenta di sfuggire all’unità %2</translation>
    </message>
    <message>
        <source>Rampage of %1 against %2</source>
        <translation>Furia di %1 contro %2</translation>
    </message>
    <message>
        <source>Marsh test at %2 for %1</source>
        <translation>Test della palude in %2 per %1</translation>
    </message>
    <message>
        <source>The dice show %2. Does %1 cancel a sword, or keep his hold on a flag?</source>
        <translation>I dadi mostrano %2. %1 annulla una spada o conserva la facoltà di ignorare una bandiera?</translation>
    </message>
    <message numerus="yes">
        <source>%1 face %n flag(s). How many do they ignore?</source>
        <translation>
            <numerusform>L’unità %1 subisce %n bandiera. Quante ne ignora?</numerusform>
            <numerusform>L’unità %1 subisce %n bandiere. Quante ne ignora?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es). Where do they stop?</source>
        <translation>
            <numerusform>L’unità %1 deve ritirarsi di %n esagono. Dove si ferma?</numerusform>
            <numerusform>L’unità %1 deve ritirarsi di %n esagoni. Dove si ferma?</numerusform>
        </translation>
    </message>
    <message>
        <source>Where do %1 evade to?</source>
        <translation>Dove evade l’unità %1?</translation>
    </message>
    <message>
        <source>Where does %1 evade to?</source>
        <translation>Dove evade %1?</translation>
    </message>
    <message>
        <source>Do %1 advance into %2?</source>
        <translation>L’unità %1 avanza in %2?</translation>
    </message>
    <message>
        <source>%1 may ride on one more hex.</source>
        <translation>L’unità %1 può proseguire di un altro esagono.</translation>
    </message>
    <message>
        <source>%1 may fight a bonus combat.</source>
        <translation>L’unità %1 può effettuare un combattimento bonus.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice for %1.</source>
        <translation>
            <numerusform>%n dado per %1.</numerusform>
            <numerusform>%n dadi per %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice for %1 at full strength.</source>
        <translation>
            <numerusform>%n dado per %1 a piena forza.</numerusform>
            <numerusform>%n dadi per %1 a piena forza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice for elephants against %1.</source>
        <translation>
            <numerusform>%n dado per gli elefanti contro %1.</numerusform>
            <numerusform>%n dadi per gli elefanti contro %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>2 dice: the unit has not moved.</source>
        <translation>2 dadi: l’unità non ha mosso.</translation>
    </message>
    <message>
        <source>1 die: the unit has moved.</source>
        <translation>1 dado: l’unità ha mosso.</translation>
    </message>
    <message numerus="yes">
        <source>Always %n dice, moved or not.</source>
        <translation>
            <numerusform>Sempre %n dado, che abbia mosso o no.</numerusform>
            <numerusform>Sempre %n dadi, che abbia mosso o no.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer out of this terrain: %1.</source>
        <translation>
            <numerusform>%n dado in meno da questo terreno: %1.</numerusform>
            <numerusform>%n dadi in meno da questo terreno: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice out of this terrain: %1.</source>
        <translation>
            <numerusform>Al massimo %n dado da questo terreno: %1.</numerusform>
            <numerusform>Al massimo %n dadi da questo terreno: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice into this terrain: %1.</source>
        <translation>
            <numerusform>Al massimo %n dado verso questo terreno: %1.</numerusform>
            <numerusform>Al massimo %n dadi verso questo terreno: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice from a hill.</source>
        <translation>
            <numerusform>Al massimo %n dado da una collina.</numerusform>
            <numerusform>Al massimo %n dadi da una collina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice uphill.</source>
        <translation>
            <numerusform>Al massimo %n dado in salita.</numerusform>
            <numerusform>Al massimo %n dadi in salita.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice more for %1.</source>
        <translation>
            <numerusform>%n dado in più per %1.</numerusform>
            <numerusform>%n dadi in più per %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice more.</source>
        <translation>
            <numerusform>%n dado in più.</numerusform>
            <numerusform>%n dadi in più.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer.</source>
        <translation>
            <numerusform>%n dado in meno.</numerusform>
            <numerusform>%n dadi in meno.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each sword that hit is rolled again.</source>
        <translation>Ogni spada che ha colpito si rilancia.</translation>
    </message>
    <message>
        <source>Only %1 hits.</source>
        <translation>Colpisce solo il %1.</translation>
    </message>
    <message>
        <source>His unit is gone: he dies on a helmet.</source>
        <translation>La sua unità è distrutta: muore con un elmo.</translation>
    </message>
    <message>
        <source>His unit lost blocks: he dies on two helmets.</source>
        <translation>La sua unità ha perso blocchi: muore con due elmi.</translation>
    </message>
    <message>
        <source>Any helmet kills him.</source>
        <translation>Basta un elmo per ucciderlo.</translation>
    </message>
    <message>
        <source>a hit on %1.</source>
        <translation>un colpo su %1.</translation>
    </message>
    <message>
        <source>a miss; it takes %2 to hit %1.</source>
        <translation>a vuoto; per colpire %1 serve il %2.</translation>
    </message>
    <message>
        <source>a miss; only %1 hits.</source>
        <translation>a vuoto; colpisce solo il %1.</translation>
    </message>
    <message>
        <source>ignored; elephants shrug off one hit from horses.</source>
        <translation>si ignora; gli elefanti ignorano un colpo inferto dai cavalli.</translation>
    </message>
    <message>
        <source>ignored; camels shrug off one hit from horses.</source>
        <translation>si ignora; i cammelli ignorano un colpo inferto dai cavalli.</translation>
    </message>
    <message>
        <source>a miss with missiles.</source>
        <translation>a vuoto nel tiro.</translation>
    </message>
    <message>
        <source>a miss against a unit that evades.</source>
        <translation>a vuoto contro un’unità che evade.</translation>
    </message>
    <message>
        <source>a retreat, unless it is ignored.</source>
        <translation>una ritirata, a meno che non venga ignorata.</translation>
    </message>
    <message>
        <source>a hit, thanks to %1.</source>
        <translation>un colpo, grazie a %1.</translation>
    </message>
    <message>
        <source>a miss; no leader is with the unit or beside it.</source>
        <translation>a vuoto; nessun comandante è con l’unità o accanto a essa.</translation>
    </message>
    <message>
        <source>a miss; leaders do nothing for elephants.</source>
        <translation>a vuoto; i comandanti non aiutano gli elefanti.</translation>
    </message>
    <message>
        <source>a miss; %1 does nothing for a rival’s troops.</source>
        <translation>a vuoto; %1 non aiuta le truppe di un rivale.</translation>
    </message>
    <message>
        <source>a hit.</source>
        <translation>un colpo.</translation>
    </message>
    <message>
        <source>a miss; %1 do not hit on swords.</source>
        <translation>a vuoto; le unità di %1 non colpiscono con le spade.</translation>
    </message>
    <message>
        <source>ignored, as %1 may ignore one.</source>
        <translation>si ignora, perché le unità di %1 possono ignorarne una.</translation>
    </message>
    <message>
        <source>ignored, thanks to the %1.</source>
        <translation>si ignora, grazie al terreno (%1).</translation>
    </message>
    <message>
        <source>ignored; swords never hurt elephants.</source>
        <translation>si ignora; le spade non feriscono mai gli elefanti.</translation>
    </message>
    <message>
        <source>cancelled by %1.</source>
        <translation>annullata da %1.</translation>
    </message>
    <message>
        <source>the leader falls.</source>
        <translation>il comandante cade.</translation>
    </message>
    <message>
        <source>a miss; only a helmet kills a leader.</source>
        <translation>a vuoto; solo un elmo uccide un comandante.</translation>
    </message>
    <message>
        <source>One flag can be ignored, thanks to %1.</source>
        <translation>Si può ignorare una bandiera, grazie a %1.</translation>
    </message>
    <message>
        <source>One flag can be ignored: two friends stand beside the unit.</source>
        <translation>Si può ignorare una bandiera: l’unità ha due amici accanto.</translation>
    </message>
    <message>
        <source>One flag can be ignored: elephants do not fear horses.</source>
        <translation>Si può ignorare una bandiera: gli elefanti non temono i cavalli.</translation>
    </message>
    <message>
        <source>One flag can be ignored: the unit was at full strength.</source>
        <translation>Si può ignorare una bandiera: l’unità era a piena forza.</translation>
    </message>
    <message>
        <source>One flag can be ignored, thanks to the %1.</source>
        <translation>Si può ignorare una bandiera, grazie al terreno (%1).</translation>
    </message>
    <message>
        <source>%1 ignore every flag and hold their ground.</source>
        <translation>L’unità %1 ignora tutte le bandiere e tiene la posizione.</translation>
    </message>
    <message>
        <source>Horses flee one hex farther for each flag from %1.</source>
        <translation>I cavalli fuggono di un esagono in più per ogni bandiera inflitta da %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es), at %2 for each flag.</source>
        <translation>
            <numerusform>L’unità %1 deve ritirarsi di %n esagono, in ragione di %2 per bandiera.</numerusform>
            <numerusform>L’unità %1 deve ritirarsi di %n esagoni, in ragione di %2 per bandiera.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 retreat to %2.</source>
        <translation>L’unità %1 si ritira in %2.</translation>
    </message>
    <message>
        <source>%1 retreat to %2, where %3 stops them.</source>
        <translation>L’unità %1 si ritira in %2, dove %3 la ferma.</translation>
    </message>
    <message numerus="yes">
        <source>%1 have nowhere to go, and fall %n hex(es) short.</source>
        <translation>
            <numerusform>L’unità %1 non ha dove andare: le manca %n esagono di ritirata.</numerusform>
            <numerusform>L’unità %1 non ha dove andare: le mancano %n esagoni di ritirata.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 evade: only their colour hits.</source>
        <translation>L’unità %1 evade: la colpisce solo il suo colore.</translation>
    </message>
    <message>
        <source>%1 evade to %2.</source>
        <translation>L’unità %1 evade in %2.</translation>
    </message>
    <message>
        <source>The crews of %1 abandon them. The unit leaves the board, for no banner.</source>
        <translation>%1: i serventi abbandonano le macchine. L’unità lascia il tabellone, senza dare stendardi.</translation>
    </message>
    <message>
        <source>%1 rampage against %2.</source>
        <translation>L’unità %1 si infuria contro %2.</translation>
    </message>
    <message>
        <source>%1 cannot retreat, and trample %2.</source>
        <translation>L’unità %1 non può ritirarsi e calpesta %2.</translation>
    </message>
    <message>
        <source>%1 survives his check (%2).</source>
        <translation>%1 supera il test (%2).</translation>
    </message>
    <message>
        <source>%1 fails his check (%2).</source>
        <translation>%1 fallisce il test (%2).</translation>
    </message>
    <message>
        <source>%1 has had his check for this roll already.</source>
        <translation>%1 ha già effettuato il test per questo lancio.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 è ucciso.</translation>
    </message>
    <message>
        <source>%1 evades to %2.</source>
        <translation>%1 evade in %2.</translation>
    </message>
    <message>
        <source>%1 leaves the field, for no banner.</source>
        <translation>%1 lascia il campo, senza dare stendardi.</translation>
    </message>
    <message>
        <source>%1 has no way out.</source>
        <translation>%1 non ha via di scampo.</translation>
    </message>
    <message>
        <source>%1 advance into %2.</source>
        <translation>L’unità %1 avanza in %2.</translation>
    </message>
    <message>
        <source>%1 ride on to %2.</source>
        <translation>L’unità %1 prosegue fino a %2.</translation>
    </message>
    <message>
        <source>War machines never advance.</source>
        <translation>Le macchine da guerra non avanzano mai.</translation>
    </message>
    <message>
        <source>%1 have moved this turn, so they cannot advance out of the %2.</source>
        <translation>L’unità %1 ha mosso in questo turno, quindi non può avanzare da questo terreno: %2.</translation>
    </message>
    <message>
        <source>%1 have no leader attached, so there is no bonus combat.</source>
        <translation>L’unità %1 non ha un comandante aggregato, quindi non c’è combattimento bonus.</translation>
    </message>
    <message>
        <source>%1 have just entered the %2, so there is no bonus combat.</source>
        <translation>L’unità %1 è appena entrata in questo terreno (%2), quindi non c’è combattimento bonus.</translation>
    </message>
    <message>
        <source>There is no line of sight past %1.</source>
        <translation>Non c’è linea di vista oltre %1.</translation>
    </message>
    <message>
        <source>There is no line of sight past the %1 at %2.</source>
        <translation>Non c’è linea di vista oltre %2 (%1).</translation>
    </message>
    <message>
        <source>There is no line of sight past the higher ground at %1.</source>
        <translation>Non c’è linea di vista oltre il terreno più elevato in %1.</translation>
    </message>
    <message>
        <source>There is no line of sight between an obstruction and the edge of the board.</source>
        <translation>Non c’è linea di vista tra un ostacolo e il bordo del tabellone.</translation>
    </message>
    <message>
        <source>The line of sight runs along a hexside that is obstructed on both sides.</source>
        <translation>La linea di vista corre lungo un lato d’esagono ostruito da entrambe le parti.</translation>
    </message>
    <message>
        <source>%1 of %2 blocks; hit on %3.</source>
        <translation>Blocchi: %1 su %2; la colpisce il %3.</translation>
    </message>
    <message numerus="yes">
        <source>Moves %n hex(es).</source>
        <translation>
            <numerusform>Muove di %n esagono.</numerusform>
            <numerusform>Muove di %n esagoni.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moves up to %n hex(es), or %1 and attacks.</source>
        <translation>
            <numerusform>Muove fino a %n esagono, oppure di %1 e attacca.</numerusform>
            <numerusform>Muove fino a %n esagoni, oppure di %1 e attacca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice: %1 attacking, %2 battling back.</source>
        <translation>Dadi: %1 in attacco, %2 in risposta.</translation>
    </message>
    <message>
        <source>Dice: by opponent, %1 against medium infantry.</source>
        <translation>Dadi: secondo l’avversario, %1 contro la fanteria media.</translation>
    </message>
    <message numerus="yes">
        <source>Fires %n dice, to range %1.</source>
        <translation>
            <numerusform>Tira con %n dado, a gittata %1.</numerusform>
            <numerusform>Tira con %n dadi, a gittata %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swords hit in close combat.</source>
        <translation>Le spade colpiscono in mischia.</translation>
    </message>
    <message>
        <source>Swords miss when it attacks.</source>
        <translation>Le spade vanno a vuoto quando attacca.</translation>
    </message>
    <message>
        <source>Swords hit when %1.</source>
        <translation>Le spade colpiscono %1.</translation>
    </message>
    <message>
        <source>Swords hit some targets when %1.</source>
        <translation>Le spade colpiscono alcuni bersagli %1.</translation>
    </message>
    <message>
        <source>Helmets hit.</source>
        <translation>Gli elmi colpiscono.</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n helmet(s) hit.</source>
        <translation>
            <numerusform>Colpisce al massimo %n elmo.</numerusform>
            <numerusform>Colpiscono al massimo %n elmi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ignores %n sword(s).</source>
        <translation>
            <numerusform>Ignora %n spada.</numerusform>
            <numerusform>Ignora %n spade.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignores all swords.</source>
        <translation>Ignora tutte le spade.</translation>
    </message>
    <message>
        <source>%1 cancels a sword or a flag.</source>
        <translation>%1 annulla una spada o una bandiera.</translation>
    </message>
    <message>
        <source>%1 cancels a sword and a flag.</source>
        <translation>%1 annulla una spada e una bandiera.</translation>
    </message>
    <message>
        <source>Never evades.</source>
        <translation>Non evade mai.</translation>
    </message>
    <message>
        <source>May evade anyone.</source>
        <translation>Può evadere da chiunque.</translation>
    </message>
    <message>
        <source>May evade foot and heavy mounted.</source>
        <translation>Può evadere da unità a piedi e montate pesanti.</translation>
    </message>
    <message>
        <source>May evade foot and elephants.</source>
        <translation>Può evadere da unità a piedi ed elefanti.</translation>
    </message>
    <message>
        <source>May evade, by a special rule.</source>
        <translation>Può evadere, per una regola speciale.</translation>
    </message>
    <message numerus="yes">
        <source>Retreats %n hex(es) a flag.</source>
        <translation>
            <numerusform>Si ritira di %n esagono per bandiera.</numerusform>
            <numerusform>Si ritira di %n esagoni per bandiera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Has its pilum.</source>
        <translation>Ha il suo pilum.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot retreat: take %n block(s) off each unit in their rear hexes, on the table and on the screen.</source>
        <translation>
            <numerusform>L’unità %1 non può ritirarsi: togliere %n blocco a ogni unità nei suoi esagoni posteriori, sul tavolo e sullo schermo.</numerusform>
            <numerusform>L’unità %1 non può ritirarsi: togliere %n blocchi a ogni unità nei suoi esagoni posteriori, sul tavolo e sullo schermo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counted in its dice already:</source>
        <translation>Già compreso nei suoi dadi:</translation>
    </message>
</context>
<context>
    <name>CombatView</name>
    <message>
        <source>This roll uses reconstructed values</source>
        <translation>Questo lancio usa valori ricostruiti</translation>
    </message>
    <message>
        <source>Result, report and rematch…</source>
        <translation>Esito, resoconto e rivincita…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Correggi</translation>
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
        <translation>Regole</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tabelle</translation>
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
        <translation>Comandi e tasti</translation>
    </message>
    <message>
        <source>Search the commands…</source>
        <translation>Cerca nei comandi…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1: no errors in “%2”.</source>
        <translation>%1: nessun errore in «%2».</translation>
    </message>
    <message>
        <source>Print one JSON object for each file, on one line.</source>
        <translation>Stampa un oggetto JSON per ogni file, su una riga.</translation>
    </message>
    <message>
        <source>Validates scenarios.</source>
        <translation>Convalida gli scenari.</translation>
    </message>
    <message>
        <source>Works out rulings, explains them, and compares them with what they expect.</source>
        <translation>Calcola i verdetti, li spiega e li confronta con il risultato atteso.</translation>
    </message>
    <message>
        <source>Gives the exact odds of a ruling, whatever its rolls.</source>
        <translation>Dà le probabilità esatte di un verdetto, quali che siano i suoi lanci.</translation>
    </message>
    <message>
        <source>Replays a saved battle and reports on it.</source>
        <translation>Rigioca una battaglia salvata e ne fa il resoconto.</translation>
    </message>
    <message>
        <source>Writes the sheets for a battle or a club night as .pdf, or the map alone as .png or .svg.</source>
        <translation>Scrive le schede di una battaglia o di una serata al club in .pdf, o la sola mappa in .png o .svg.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Il file da scrivere.</translation>
    </message>
    <message>
        <source>a4 (the default) or letter.</source>
        <translation>a4 (predefinito) o letter.</translation>
    </message>
    <message>
        <source>colour (the default), or black for sparing black and white.</source>
        <translation>colour (predefinito), o black per un bianco e nero economico.</translation>
    </message>
    <message>
        <source>all, or some of: setup, pick-list, aids, large-map, contents, score-slips.</source>
        <translation>all, o alcuni tra: setup, pick-list, aids, large-map, contents, score-slips.</translation>
    </message>
    <message>
        <source>How many tables play each battle.</source>
        <translation>Quanti tavoli giocano ciascuna battaglia.</translation>
    </message>
    <message>
        <source>Figures to use over the kept inventory, such as boxes=3,hill=18.</source>
        <translation>Quantità da usare al posto di quelle dell’inventario salvato, ad esempio boxes=3,hill=18.</translation>
    </message>
    <message>
        <source>The width of a .png or .svg, in pixels.</source>
        <translation>La larghezza di un .png o .svg, in pixel.</translation>
    </message>
    <message>
        <source>Plays whole games and counts the results.</source>
        <translation>Gioca partite intere e ne conta i risultati.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Quante partite giocare.</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>Lo stesso seme dà le stesse partite.</translation>
    </message>
    <message>
        <source>An earlier version of the battle, to compare with.</source>
        <translation>Una versione precedente della battaglia, per il confronto.</translation>
    </message>
    <message>
        <source>One of the games, counted from 1, to save as a battle.</source>
        <translation>Una delle partite, contando da 1, da salvare come battaglia.</translation>
    </message>
    <message>
        <source>The file to save that game in.</source>
        <translation>Il file in cui salvare quella partita.</translation>
    </message>
    <message>
        <source>How many games to play at once; by default, one on each core.</source>
        <translation>Quante partite giocare insieme; di norma, una per ogni core.</translation>
    </message>
    <message>
        <source>Converts between a scenario (.yaml), a Tiled map (.tmx) and a roster (.csv, .tsv), or from a force list (.txt).</source>
        <translation>Converte tra uno scenario (.yaml), una mappa di Tiled (.tmx) e un organico (.csv, .tsv), oppure da una lista d’armata (.txt).</translation>
    </message>
    <message>
        <source>A scenario to take everything else from.</source>
        <translation>Uno scenario da cui prendere tutto il resto.</translation>
    </message>
    <message>
        <source>The game that a Tiled map is for; by default, ancients.</source>
        <translation>Il gioco a cui è destinata una mappa di Tiled; se non indicato, ancients.</translation>
    </message>
    <message>
        <source>Writes the JSON Schema of scenario files, for text editors.</source>
        <translation>Scrive lo schema JSON dei file di scenario, per gli editor di testo.</translation>
    </message>
    <message>
        <source>Acies: a scenario editor and referee for ancients wargames.</source>
        <translation>Acies: editor di scenari e arbitro per wargame di ambientazione antica.</translation>
    </message>
    <message>
        <source>Opens the window, with a scenario or a saved battle.</source>
        <translation>Apre la finestra, con uno scenario o una battaglia salvata.</translation>
    </message>
    <message>
        <source>Each takes --lang CODE and --help. The id of a bundled battle serves as a FILE.</source>
        <translation>Ognuno accetta --lang CODE e --help. L’id di una battaglia inclusa vale come FILE.</translation>
    </message>
    <message>
        <source>The language of messages and sheets.</source>
        <translation>La lingua dei messaggi e delle schede.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra questo aiuto.</translation>
    </message>
    <message>
        <source>acies: there is no translation into “%1”, so English is used.</source>
        <translation>acies: non esiste una traduzione in «%1», quindi si usa l’inglese.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>«%1» non è un comando.</translation>
    </message>
    <message>
        <source>the usage is: %1</source>
        <translation>l’uso è: %1</translation>
    </message>
    <message>
        <source>Try “acies --help”.</source>
        <translation>Provare «acies --help».</translation>
    </message>
    <message>
        <source>OUT must end in .yaml, .tmx, .csv or .tsv.</source>
        <translation>OUT deve terminare in .yaml, .tmx, .csv o .tsv.</translation>
    </message>
    <message>
        <source>--system takes ancients or gboh.</source>
        <translation>--system accetta ancients o gboh.</translation>
    </message>
    <message>
        <source>--into goes with a .tmx, .csv, .tsv or .txt file.</source>
        <translation>--into si usa con un file .tmx, .csv, .tsv o .txt.</translation>
    </message>
    <message>
        <source>The rules forbid this.</source>
        <translation>Le regole lo vietano.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for a roll of %n dice.</source>
        <translation>
            <numerusform>In attesa di un lancio di %n dado.</numerusform>
            <numerusform>In attesa di un lancio di %n dadi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is as expected.</source>
        <translation>Il risultato è quello atteso.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n banner(s)</source>
        <translation>
            <numerusform>%1: %n stendardo</numerusform>
            <numerusform>%1: %n stendardi</numerusform>
        </translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>pezzo eliminato</translation>
    </message>
    <message>
        <source>off the board</source>
        <translation>fuori dal tabellone</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n blocco</numerusform>
            <numerusform>%n blocchi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n rout point(s)</source>
        <translation>
            <numerusform>%1: %n punto rotta</numerusform>
            <numerusform>%1: %n punti rotta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n colpo</numerusform>
            <numerusform>%n colpi</numerusform>
        </translation>
    </message>
    <message>
        <source>routed</source>
        <translation>in rotta</translation>
    </message>
    <message>
        <source>-o must name a .pdf, .png or .svg file.</source>
        <translation>-o deve indicare un file .pdf, .png o .svg.</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter.</source>
        <translation>--paper accetta a4 o letter.</translation>
    </message>
    <message>
        <source>--ink takes colour or black.</source>
        <translation>--ink accetta colour o black.</translation>
    </message>
    <message>
        <source>a .png or .svg file holds one map; several battles need a .pdf.</source>
        <translation>un file .png o .svg contiene una sola mappa; per più battaglie serve un .pdf.</translation>
    </message>
    <message>
        <source>--width takes a number of pixels from %1 to %2.</source>
        <translation>--width accetta un numero di pixel da %1 a %2.</translation>
    </message>
    <message>
        <source>--parts takes “all”, or some of these with commas between them: %1.</source>
        <translation>--parts accetta «all», o alcuni di questi separati da virgole: %1.</translation>
    </message>
    <message>
        <source>--tables takes a number from 1 to %1 for each battle, with commas between them.</source>
        <translation>--tables accetta un numero da 1 a %1 per ogni battaglia, con virgole tra l’uno e l’altro.</translation>
    </message>
    <message>
        <source>--box takes figures such as boxes=3,hill=18,medium-infantry=32.</source>
        <translation>--box accetta quantità come boxes=3,hill=18,medium-infantry=32.</translation>
    </message>
    <message>
        <source>--games and --threads take a whole number above 0, and --seed one of 0 or more.</source>
        <translation>--games e --threads accettano un intero maggiore di 0, e --seed un intero da 0 in su.</translation>
    </message>
    <message>
        <source>--game takes the number of one of the games, and -o the file to save it in.</source>
        <translation>--game accetta il numero di una delle partite, e -o il file in cui salvarla.</translation>
    </message>
    <message>
        <source>%1: %2, or %3</source>
        <translation>%1: %2, ossia %3</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play, of the first %1:</source>
        <translation>Partite in cui è entrata in gioco ciascuna regola speciale, sulle prime %1:</translation>
    </message>
    <message>
        <source>--system goes with a .tmx file.</source>
        <translation>--system si usa con un file .tmx.</translation>
    </message>
    <message>
        <source>Write OUT even if it holds a scenario, ruling or battle that would be lost.</source>
        <translation>Scrive OUT anche se contiene uno scenario, una decisione o una battaglia che andrebbe persa.</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Verdetto rapido</translation>
    </message>
    <message>
        <source>New battle: free table, or strict play…</source>
        <translation>Nuova battaglia: tavolo libero o gioco rigoroso…</translation>
    </message>
    <message>
        <source>Name the table and its players, or close it…</source>
        <translation>Dai un nome al tavolo e ai giocatori, o chiudilo…</translation>
    </message>
    <message>
        <source>Go to the start of any turn…</source>
        <translation>Vai all’inizio di un turno…</translation>
    </message>
    <message>
        <source>Result, report and rematch…</source>
        <translation>Esito, resoconto e rivincita…</translation>
    </message>
    <message>
        <source>Table display, for a second screen</source>
        <translation>Vista del tavolo, per un secondo schermo</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Salva copia…</translation>
    </message>
    <message>
        <source>Save a copy of the scenario with the ratings and ground that you have corrected</source>
        <translation>Salva una copia dello scenario con le correzioni fatte a valori e terreno</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Search the rules…</source>
        <translation>Cerca nelle regole…</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Go through the log, where Enter opens a line’s rule</source>
        <translation>Scorri il registro; Invio apre la regola di una riga</translation>
    </message>
    <message>
        <source>Adjust the roll, the selected piece or the score</source>
        <translation>Correggi il lancio, il pezzo selezionato o il punteggio</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>The next open battle</source>
        <translation>La prossima battaglia aperta</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Commands and keys</source>
        <translation>Comandi e tasti</translation>
    </message>
    <message>
        <source>A die: green, blue, red, helmet, flag or sword</source>
        <translation>Un dado: verde, blu, rosso, elmo, bandiera o spada</translation>
    </message>
    <message>
        <source>A die</source>
        <translation>Un dado</translation>
    </message>
    <message>
        <source>Let Acies roll</source>
        <translation>Fai lanciare ad Acies</translation>
    </message>
    <message>
        <source>The highlighted answer</source>
        <translation>La risposta evidenziata</translation>
    </message>
    <message>
        <source>Take back a die, or the last answer</source>
        <translation>Annulla un dado o l’ultima risposta</translation>
    </message>
    <message>
        <source>Drop the typed dice, the selection or a move</source>
        <translation>Scarta i dadi inseriti, la selezione o un movimento</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>Evadi</translation>
    </message>
    <message>
        <source>Play First Strike</source>
        <translation>Gioca Primo Colpo</translation>
    </message>
    <message>
        <source>No: decline what is offered</source>
        <translation>No: rifiuta ciò che è offerto</translation>
    </message>
    <message>
        <source>End the turn, or this part of it</source>
        <translation>Termina il turno, o questa sua parte</translation>
    </message>
    <message>
        <source>Name a card</source>
        <translation>Indica una carta</translation>
    </message>
    <message>
        <source>For this roll: the unit has moved</source>
        <translation>Per questo lancio: l’unità si è mossa</translation>
    </message>
    <message>
        <source>For this roll: a leader is near</source>
        <translation>Per questo lancio: un comandante è vicino</translation>
    </message>
    <message>
        <source>For this roll: the unit is outflanked</source>
        <translation>Per questo lancio: l’unità è aggirata</translation>
    </message>
    <message>
        <source>For this roll: the target has a leader</source>
        <translation>Per questo lancio: il bersaglio ha un comandante</translation>
    </message>
    <message>
        <source>For this roll: the target is supported</source>
        <translation>Per questo lancio: il bersaglio è supportato</translation>
    </message>
    <message>
        <source>For this roll: the target’s retreat is blocked</source>
        <translation>Per questo lancio: la ritirata del bersaglio è bloccata</translation>
    </message>
    <message>
        <source>For this roll: units block the elephant’s retreat</source>
        <translation>Per questo lancio: delle unità bloccano la ritirata dell’elefante</translation>
    </message>
    <message>
        <source>One die more, or fewer</source>
        <translation>Un dado in più, o in meno</translation>
    </message>
    <message>
        <source>Raise or lower this roll</source>
        <translation>Aumenta o riduci questo lancio</translation>
    </message>
    <message>
        <source>The selected unit: one block more, or fewer</source>
        <translation>Unità selezionata: un blocco in più, o in meno</translation>
    </message>
    <message>
        <source>The selected unit: one hit more, or fewer</source>
        <translation>Unità selezionata: un colpo in più, o in meno</translation>
    </message>
    <message>
        <source>The selected unit: one hex more moved, or fewer</source>
        <translation>Unità selezionata: un esagono percorso in più, o in meno</translation>
    </message>
    <message>
        <source>The selected unit: turn right, or left</source>
        <translation>Unità selezionata: ruota a destra, o a sinistra</translation>
    </message>
    <message>
        <source>The selected unit: it has just moved</source>
        <translation>Unità selezionata: si è appena mossa</translation>
    </message>
    <message>
        <source>The selected unit: its missiles</source>
        <translation>Unità selezionata: i suoi proiettili</translation>
    </message>
    <message>
        <source>Go to a hex by its name</source>
        <translation>Vai a un esagono per nome</translation>
    </message>
    <message>
        <source>Pick the hex that the arrow keys have reached</source>
        <translation>Scegli l’esagono raggiunto con le frecce</translation>
    </message>
    <message>
        <source>Move the selection to that hex</source>
        <translation>Sposta la selezione in quell’esagono</translation>
    </message>
    <message>
        <source>Show what blocks a line of sight</source>
        <translation>Mostra cosa blocca una linea di vista</translation>
    </message>
    <message>
        <source>Gather a group, to drag as one</source>
        <translation>Raduna un gruppo, da trascinare insieme</translation>
    </message>
    <message>
        <source>Overrule: drag or select any piece</source>
        <translation>Forzatura: trascina o seleziona qualsiasi pezzo</translation>
    </message>
    <message>
        <source>Put a piece on the board</source>
        <translation>Metti un pezzo sul tabellone</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Organico</translation>
    </message>
    <message>
        <source>See the board from the other seat</source>
        <translation>Guarda il tabellone dall’altro posto</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Riduci</translation>
    </message>
    <message>
        <source>Show the whole battle</source>
        <translation>Mostra tutta la battaglia</translation>
    </message>
    <message>
        <source>The section on the screen’s left</source>
        <translation>La sezione a sinistra sullo schermo</translation>
    </message>
    <message>
        <source>The centre section</source>
        <translation>La sezione centrale</translation>
    </message>
    <message>
        <source>The section on the screen’s right</source>
        <translation>La sezione a destra sullo schermo</translation>
    </message>
    <message>
        <source>Who plays both armies, or each in turn: random, greedy, tactical (the default) or planner.</source>
        <translation>Chi gioca entrambi gli eserciti, o ciascuno in ordine: random, greedy, tactical (predefinito) o planner.</translation>
    </message>
    <message>
        <source>Looks for small changes that make the battle fair.</source>
        <translation>Cerca piccole modifiche che rendano equilibrata la battaglia.</translation>
    </message>
    <message>
        <source>Measures what each special rule is worth.</source>
        <translation>Misura quanto vale ogni regola speciale.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Fairer versions:</source>
        <translation>Versioni più equilibrate:</translation>
    </message>
    <message>
        <source>Stopped early. These are the games played so far.</source>
        <translation>Interrotto in anticipo. Queste sono le partite giocate finora.</translation>
    </message>
    <message>
        <source>--player takes random, greedy, tactical or planner, or two of them with a comma between.</source>
        <translation>--player accetta random, greedy, tactical o planner, oppure due di essi separati da una virgola.</translation>
    </message>
    <message>
        <source>Let the computer choose, if the deck is tracked; or give a hint in solo play</source>
        <translation>Far scegliere al computer, se il mazzo è seguito; o dare un consiglio in solitario</translation>
    </message>
    <message>
        <source>Serves scenarios, saved battles or an event to phones, until it is stopped.</source>
        <translation>Offre ai telefoni scenari, battaglie salvate o un evento, finché non viene fermato.</translation>
    </message>
    <message>
        <source>Where to listen; by default on 127.0.0.1, which only this computer can reach, and a free port.</source>
        <translation>Dove ascoltare; se omesso su 127.0.0.1, raggiungibile solo da questo computer, e una porta libera.</translation>
    </message>
    <message>
        <source>How a scenario is played: on a free table (the default), strictly, or strictly with Acies dealing the cards.</source>
        <translation>Come si gioca uno scenario: a tavolo libero (predefinito), in modo rigoroso, o rigoroso con Acies che dà le carte.</translation>
    </message>
    <message>
        <source>Begin each scenario afresh, though its last battle is unfinished.</source>
        <translation>Ricomincia ogni scenario, anche se la sua ultima battaglia non è finita.</translation>
    </message>
    <message>
        <source>Print the links as one line of JSON.</source>
        <translation>Stampa i collegamenti in una riga di JSON.</translation>
    </message>
    <message>
        <source>%1, saved in %2</source>
        <translation>%1, salvataggio in %2</translation>
    </message>
    <message>
        <source>The organiser’s page: %1</source>
        <translation>Pagina dell’organizzatore: %1</translation>
    </message>
    <message>
        <source>The screen for a projector: %1</source>
        <translation>Schermata per il proiettore: %1</translation>
    </message>
    <message>
        <source>Only this computer can open these links. For phones, give --listen its address on their network.</source>
        <translation>Solo questo computer può aprire questi collegamenti. Per i telefoni, indicare con --listen il suo indirizzo sulla loro rete.</translation>
    </message>
    <message>
        <source>The links are not encrypted. Every answer is saved at once, and Ctrl+C stops.</source>
        <translation>I collegamenti non sono cifrati. Ogni risposta è salvata subito, e Ctrl+C interrompe.</translation>
    </message>
    <message>
        <source>--listen takes an address of this computer and a port, such as 192.168.1.7:8000.</source>
        <translation>--listen vuole un indirizzo di questo computer e una porta, come 192.168.1.7:8000.</translation>
    </message>
    <message>
        <source>--play takes free, strict or dealt.</source>
        <translation>--play vuole free, strict o dealt.</translation>
    </message>
    <message>
        <source>only one event can be served at a time.</source>
        <translation>si può offrire un solo evento alla volta.</translation>
    </message>
    <message>
        <source>cannot listen on %1: %2</source>
        <translation>impossibile ascoltare su %1: %2</translation>
    </message>
    <message>
        <source>The name of the club night.</source>
        <translation>Il nome della serata.</translation>
    </message>
    <message>
        <source>Its date, as it is to be printed.</source>
        <translation>La sua data, così come va stampata.</translation>
    </message>
    <message>
        <source>Leave out the blank pages that give each table its own leaves.</source>
        <translation>Omette le pagine bianche che danno a ogni tavolo i propri fogli.</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play, of its share of the first %1:</source>
        <translation>Partite in cui è entrata in gioco ciascuna regola speciale, sulla sua quota delle prime %1:</translation>
    </message>
</context>
<context>
    <name>ControlFlow</name>
    <message>
        <source>Lower: %1</source>
        <translation>Diminuisci: %1</translation>
    </message>
    <message>
        <source>Lower: %1 (%2)</source>
        <translation>Diminuisci: %1 (%2)</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Aumenta: %1</translation>
    </message>
    <message>
        <source>Raise: %1 (%2)</source>
        <translation>Aumenta: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message>
        <source>In %1  Rg %2  Ch %3</source>
        <extracomment>A leader&apos;s initiative, range and charisma, on a small counter.</extracomment>
        <translation>In %1  Rg %2  Ca %3</translation>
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
        <translation>I</translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message>
        <source>Deployment</source>
        <translation>Schieramento</translation>
    </message>
    <message>
        <source>A ? marks what is reconstructed. Where your counters differ, trust them.</source>
        <translation>Un ? indica ciò che è ricostruito. Se le proprie pedine differiscono, fanno fede quelle.</translation>
    </message>
    <message>
        <source>Totals and withdrawal</source>
        <translation>Totali e ritiro</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>Rout points</source>
        <translation>Punti rotta</translation>
    </message>
    <message>
        <source>Rout ratio</source>
        <translation>Quota di rotta</translation>
    </message>
    <message>
        <source>Withdraws at</source>
        <translation>Soglia di ritiro</translation>
    </message>
    <message>
        <source>Retreat edge</source>
        <translation>Bordo di ritirata</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 (even hexes)</source>
        <translation>%1 (esagoni pari)</translation>
    </message>
    <message>
        <source>%1 (odd hexes)</source>
        <translation>%1 (esagoni dispari)</translation>
    </message>
    <message>
        <source>%1 (2 ea)</source>
        <translation>%1 (2 per esagono)</translation>
    </message>
    <message>
        <source>%1, facing %2</source>
        <translation>%1, fronte %2</translation>
    </message>
    <message>
        <source>suggested: %1</source>
        <translation>suggerimento: %1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Size-TQ-MA</source>
        <translation>Taglia-TQ-MA</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Esagoni</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formazione</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniziativa</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Raggio</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Carisma</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Esagono</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>d’élite</translation>
    </message>
    <message>
        <source>heroic</source>
        <translation>eroico</translation>
    </message>
    <message>
        <source>not used in Simple</source>
        <translation>non usato in Simple</translation>
    </message>
    <message>
        <source>strategy %1</source>
        <translation>strategia %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line command(s)</source>
        <translation>
            <numerusform>%n comando di linea</numerusform>
            <numerusform>%n comandi di linea</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 [OC]</source>
        <translation>%1 [OC]</translation>
    </message>
    <message>
        <source>Commander / seizures</source>
        <translation>Comandante / sottrazioni</translation>
    </message>
    <message>
        <source>(by a roll)</source>
        <translation>(con un lancio)</translation>
    </message>
    <message>
        <source>(auxiliaries)</source>
        <translation>(ausiliari)</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Gruppo: %1</translation>
    </message>
    <message>
        <source>%1 (its line may skip a hex)</source>
        <translation>%1 (la sua linea può saltare un esagono)</translation>
    </message>
    <message>
        <source>Formation chart, for Simple GBoH</source>
        <translation>Tabella delle formazioni, per Simple GBoH</translation>
    </message>
    <message>
        <source>Units with a reduced side:</source>
        <translation>Unità con un lato ridotto:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nessuna</translation>
    </message>
    <message>
        <source>%1, in every third hex</source>
        <translation>%1, un esagono ogni tre</translation>
    </message>
    <message>
        <source>%1, in every other hex</source>
        <translation>%1, a esagoni alterni</translation>
    </message>
    <message>
        <source>Lines, for SPQR</source>
        <translation>Linee, per SPQR</translation>
    </message>
    <message>
        <source>Rout-point track.</source>
        <translation>Tracciato dei punti rotta.</translation>
    </message>
    <message>
        <source>One marker counts the ones, and another the tens.</source>
        <translation>Un segnalino conta le unità e un altro le decine.</translation>
    </message>
    <message>
        <source>orders only %1</source>
        <translation>comanda solo %1</translation>
    </message>
</context>
<context>
    <name>DepthSheet</name>
    <message>
        <source>Which rules will you play by?</source>
        <translation>Con quali regole si gioca?</translation>
    </message>
    <message>
        <source>How closely should Acies follow the game?</source>
        <translation>Quanto da vicino deve seguire la partita Acies?</translation>
    </message>
    <message>
        <source>SPQR, on a free table</source>
        <translation>SPQR, a tavolo libero</translation>
    </message>
    <message>
        <source>Simple GBoH, on a free table</source>
        <translation>Simple GBoH, a tavolo libero</translation>
    </message>
    <message>
        <source>SPQR, turn by turn: every leader, order and move is entered and checked.</source>
        <translation>SPQR, turno per turno: ogni comandante, ordine e movimento viene inserito e verificato.</translation>
    </message>
    <message>
        <source>Simple GBoH, turn by turn: every activation and move is entered and checked.</source>
        <translation>Simple GBoH, turno per turno: ogni attivazione e movimento viene inserito e verificato.</translation>
    </message>
    <message>
        <source>Free table: drag pieces to where they stand, and ask for any combat or rally.</source>
        <translation>Tavolo libero: si trascinano i pezzi dove si trovano e si chiede qualsiasi combattimento o riorganizzazione.</translation>
    </message>
    <message>
        <source>Strict: every card, order and move is entered and checked. Hands stay secret.</source>
        <translation>Rigoroso: ogni carta, ordine e movimento viene inserito e verificato. Le mani restano segrete.</translation>
    </message>
    <message>
        <source>Strict, with the deck tracked: every card dealt or drawn is entered too. The computer can then play an army.</source>
        <translation>Rigoroso, seguendo il mazzo: si inserisce anche ogni carta distribuita o pescata. Il computer può così giocare un esercito.</translation>
    </message>
    <message>
        <source>A battle that is under way stays open at its own table.</source>
        <translation>Una battaglia in corso resta aperta al proprio tavolo.</translation>
    </message>
    <message>
        <source>Alone, against the computer…</source>
        <translation>In solitario, contro il computer…</translation>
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
        <translation>Blu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Elmo</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandiera</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Spada</translation>
    </message>
    <message>
        <source>Let Acies roll (A)</source>
        <translation>Fai lanciare ad Acies (A)</translation>
    </message>
    <message>
        <source>Under each die: the chart’s row, and its hits to the attacker (and the defender).</source>
        <translation>Sotto ogni dado: la riga della tabella e i colpi all’attaccante (e al difensore).</translation>
    </message>
</context>
<context>
    <name>EditorMenus</name>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Paste a deployment table…</source>
        <translation>Incolla tabella di schieramento…</translation>
    </message>
    <message>
        <source>Paste a force list…</source>
        <translation>Incolla lista d’armata…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleziona tutto</translation>
    </message>
    <message>
        <source>Select all of this type</source>
        <translation>Seleziona tutti di questo tipo</translation>
    </message>
    <message>
        <source>Turn counter, rampart or stream</source>
        <translation>Ruota pedina, terrapieno o torrente</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>Rifletti da sinistra a destra</translation>
    </message>
    <message>
        <source>Give the other army the same</source>
        <translation>Dai gli stessi all’altro esercito</translation>
    </message>
    <message>
        <source>Take off the map, to come later</source>
        <translation>Togli dalla mappa, per arrivare dopo</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Riduci</translation>
    </message>
    <message>
        <source>Fit the armies, or the map</source>
        <translation>Inquadra gli eserciti o la mappa</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Pannello laterale</translation>
    </message>
    <message>
        <source>Next battle</source>
        <translation>Battaglia successiva</translation>
    </message>
    <message>
        <source>Trace from a picture…</source>
        <translation>Ricalca da un’immagine…</translation>
    </message>
    <message>
        <source>Align the picture again</source>
        <translation>Riallinea l’immagine</translation>
    </message>
    <message>
        <source>Take the picture away</source>
        <translation>Togli l’immagine</translation>
    </message>
    <message>
        <source>What your box holds</source>
        <translation>Contenuto della scatola</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Strumenti</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleziona</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Scorri</translation>
    </message>
    <message>
        <source>Pick up what is in a hex</source>
        <translation>Preleva il contenuto di un esagono</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pennello</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linea</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Riempi</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Gomma</translation>
    </message>
    <message>
        <source>Balance lab…</source>
        <translation>Prova di equilibrio…</translation>
    </message>
</context>
<context>
    <name>EditorRoom</name>
    <message>
        <source>Another program has changed this file. Take up its version (Undo goes back)</source>
        <translation>Un altro programma ha modificato questo file. Adotta la sua versione (Annulla torna indietro)</translation>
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
        <translation>Comandante in capo</translation>
    </message>
    <message numerus="yes">
        <source>Your hand starts with %n card(s).</source>
        <translation>
            <numerusform>La mano iniziale ha %n carta.</numerusform>
            <numerusform>La mano iniziale ha %n carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un turno</translation>
    </message>
    <message>
        <source>1. Cards</source>
        <translation>1. Carte</translation>
    </message>
    <message>
        <source>Field cards</source>
        <translation>Carte di campo</translation>
    </message>
    <message>
        <source>Army card</source>
        <translation>Carta d’esercito</translation>
    </message>
    <message>
        <source>2. Initiative</source>
        <translation>2. Iniziativa</translation>
    </message>
    <message>
        <source>3. Moves and battles</source>
        <translation>3. Movimenti e combattimenti</translation>
    </message>
    <message>
        <source>4. Draw</source>
        <translation>4. Pesca</translation>
    </message>
    <message numerus="yes">
        <source>The deck of %n card(s)</source>
        <translation>
            <numerusform>Il mazzo di %n carta</numerusform>
            <numerusform>Il mazzo di %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Si gioca</translation>
    </message>
    <message>
        <source>Your pieces, with those on a section line</source>
        <translation>I propri pezzi, con quelli su una linea di sezione</translation>
    </message>
    <message>
        <source>With a card.</source>
        <translation>Con una carta.</translation>
    </message>
    <message>
        <source>With none.</source>
        <translation>Senza carta.</translation>
    </message>
    <message numerus="yes">
        <source>in the enemy’s turn, with %n dice more</source>
        <translation>
            <numerusform>nel turno nemico, con %n dado in più</numerusform>
            <numerusform>nel turno nemico, con %n dadi in più</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>as %n field card(s)</source>
        <translation>
            <numerusform>come %n carta di campo</numerusform>
            <numerusform>come %n carte di campo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>as a field card, for up to %n unit(s)</source>
        <translation>
            <numerusform>come carta di campo, per al massimo %n unità</numerusform>
            <numerusform>come carta di campo, per al massimo %n unità</numerusform>
        </translation>
    </message>
    <message>
        <source>as an army card</source>
        <translation>come carta d’esercito</translation>
    </message>
    <message>
        <source>as a field card for each section that it reaches</source>
        <translation>come una carta di campo per ogni sezione raggiunta</translation>
    </message>
    <message>
        <source>as an army card, or %1</source>
        <translation>come carta d’esercito, o %1</translation>
    </message>
</context>
<context>
    <name>EpicTerm</name>
    <message>
        <source>left general</source>
        <translation>generale di sinistra</translation>
    </message>
    <message>
        <source>centre general</source>
        <translation>generale del centro</translation>
    </message>
    <message>
        <source>right general</source>
        <translation>generale di destra</translation>
    </message>
    <message>
        <source>left and centre generals</source>
        <translation>generali di sinistra e del centro</translation>
    </message>
    <message>
        <source>left and right generals</source>
        <translation>generali di sinistra e di destra</translation>
    </message>
    <message>
        <source>centre and right generals</source>
        <translation>generali del centro e di destra</translation>
    </message>
    <message>
        <source>all three generals</source>
        <translation>tutti e tre i generali</translation>
    </message>
    <message>
        <source>the whole army</source>
        <translation>tutto l’esercito</translation>
    </message>
    <message>
        <source>the ordinary 60 cards</source>
        <translation>le 60 carte normali</translation>
    </message>
    <message>
        <source>the Epic deck of 100 cards</source>
        <translation>il mazzo Epic di 100 carte</translation>
    </message>
    <message>
        <source>as for one flag</source>
        <translation>come per una bandiera</translation>
    </message>
    <message>
        <source>by its full move</source>
        <translation>di tutto il suo movimento</translation>
    </message>
    <message>
        <source>the general himself</source>
        <translation>il generale stesso</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>il nemico</translation>
    </message>
    <message>
        <source>Order One Unit Left</source>
        <translation>Ordina Una Unità a Sinistra</translation>
    </message>
    <message>
        <source>Order One Unit Center</source>
        <translation>Ordina Una Unità al Centro</translation>
    </message>
    <message>
        <source>Order One Unit Right</source>
        <translation>Ordina Una Unità a Destra</translation>
    </message>
    <message>
        <source>Coordinated Advance</source>
        <translation>Avanzata Coordinata</translation>
    </message>
    <message>
        <source>Part Ranks and Pass Through</source>
        <translation>Aprire i Ranghi e Passare</translation>
    </message>
    <message>
        <source>Retire and Reform</source>
        <translation>Ripiegare e Riformarsi</translation>
    </message>
    <message>
        <source>his own initiative</source>
        <translation>iniziativa propria</translation>
    </message>
</context>
<context>
    <name>EraseTool</name>
    <message>
        <source>Click or drag to remove pieces, then terrain.</source>
        <translation>Fare clic o trascinare per rimuovere i pezzi, poi il terreno.</translation>
    </message>
</context>
<context>
    <name>EveningPages</name>
    <message>
        <source>Table cards</source>
        <translation>Schede dei tavoli</translation>
    </message>
    <message>
        <source>Join the laptop’s network, then point your phone’s camera at your own code.</source>
        <translation>Collegarsi alla rete del portatile, poi inquadrare il proprio codice con la fotocamera del telefono.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classifica</translation>
    </message>
</context>
<context>
    <name>Event</name>
    <message>
        <source>no dice</source>
        <translation>nessun dado</translation>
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
            <numerusform>%1: il Comando è ora di %n carta. A fine turno pescare fino a quel numero, e non pescare finché se ne hanno di più.</numerusform>
            <numerusform>%1: il Comando è ora di %n carte. A fine turno pescare fino a quel numero, e non pescare finché se ne hanno di più.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 passes: discard %n card(s) and draw as many.</source>
        <translation>
            <numerusform>%1 passa: scartare %n carta e pescarne un’altra.</numerusform>
            <numerusform>%1 passa: scartare %n carte e pescarne altrettante.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle the draw pile, but not the discards.</source>
        <translation>Mescolare il mazzo di pesca, ma non gli scarti.</translation>
    </message>
    <message numerus="yes">
        <source>Pass, and change %n card(s)</source>
        <translation>
            <numerusform>Passa e cambia %n carta</numerusform>
            <numerusform>Passa e cambia %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>No one may pass straight after a pass, his own or the enemy’s.</source>
        <translation>Non si può passare subito dopo un turno passato, proprio o del nemico.</translation>
    </message>
    <message>
        <source>%1 has lost the leader that it needs in order to pass.</source>
        <translation>%1 ha perso il comandante necessario per poter passare.</translation>
    </message>
    <message>
        <source>%1 rallies its line: %2.</source>
        <translation>%1 riorganizza la propria linea: %2.</translation>
    </message>
    <message>
        <source>Rally the line (%1)</source>
        <translation>Riorganizza la linea (%1)</translation>
    </message>
    <message>
        <source>%1 have moved or battled this turn.</source>
        <translation>L’unità %1 ha mosso o combattuto in questo turno.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 invokes this rule (use %2): %3</source>
        <translation>%1 ricorre a questa regola (uso n. %2): %3</translation>
    </message>
    <message numerus="yes">
        <source>a miss; no more than %n helmet(s) can hit.</source>
        <translation>
            <numerusform>a vuoto; non può colpire più di %n elmo.</numerusform>
            <numerusform>a vuoto; non possono colpire più di %n elmi.</numerusform>
        </translation>
    </message>
    <message>
        <source>a miss; helmets from %1 serve only the unit in the same hex.</source>
        <translation>a vuoto; gli elmi di %1 valgono solo per l’unità nello stesso esagono.</translation>
    </message>
    <message>
        <source>%1 will not enter the hex of a rival’s unit, %2.</source>
        <translation>%1 non entra nell’esagono dell’unità di un rivale, %2.</translation>
    </message>
    <message>
        <source>a hit, by this unit’s special rule.</source>
        <translation>un colpo, per la regola speciale di questa unità.</translation>
    </message>
    <message>
        <source>a miss; this unit’s swords do not hit this target at this range.</source>
        <translation>a vuoto; le spade di questa unità non colpiscono questo bersaglio a questa distanza.</translation>
    </message>
    <message>
        <source>Outflanked: half the dice, rounded up, and no more than %1.</source>
        <translation>Unità aggirata: metà dei dadi, per eccesso, e non più di %1.</translation>
    </message>
    <message>
        <source>a miss; the unit is outflanked.</source>
        <translation>a vuoto; l’unità è aggirata.</translation>
    </message>
    <message>
        <source>%1 throw their pila at %2.</source>
        <translation>L’unità %1 scaglia i pila contro %2.</translation>
    </message>
    <message>
        <source>Pila of %1 at %2</source>
        <translation>Pila di %1 contro %2</translation>
    </message>
    <message>
        <source>Swords and %1 hit, and a flag counts as usual.</source>
        <translation>Colpiscono le spade e il %1, e una bandiera conta come al solito.</translation>
    </message>
    <message>
        <source>%1 throw pila at %2</source>
        <translation>%1: scaglia i pila contro %2</translation>
    </message>
    <message>
        <source>That unit has no pila to throw.</source>
        <translation>Quell’unità non ha pila da scagliare.</translation>
    </message>
    <message>
        <source>a hit; this unit needs no leader.</source>
        <translation>un colpo; a questa unità non serve un comandante.</translation>
    </message>
    <message>
        <source>ignored, by the target’s special rule.</source>
        <translation>si ignora, per la regola speciale del bersaglio.</translation>
    </message>
    <message>
        <source>One flag can be ignored, by the unit’s special rule.</source>
        <translation>Si può ignorare una bandiera, per la regola speciale dell’unità.</translation>
    </message>
    <message>
        <source>No move is allowed to %1 in this battle.</source>
        <translation>In questa battaglia non è consentito alcun movimento a %1.</translation>
    </message>
    <message>
        <source>No move is allowed to %1 before turn %2.</source>
        <translation>Prima del turno %2 non è consentito alcun movimento a %1.</translation>
    </message>
    <message>
        <source>%2 is barred to %1.</source>
        <translation>L’esagono %2 è vietato a %1.</translation>
    </message>
    <message>
        <source>%1 brings up its reserve.</source>
        <translation>%1 fa avanzare la riserva.</translation>
    </message>
    <message>
        <source>%1 come up to %2.</source>
        <translation>L’unità %1 si porta in %2.</translation>
    </message>
    <message>
        <source>Bring up the reserve</source>
        <translation>Fai avanzare la riserva</translation>
    </message>
    <message>
        <source>No unit of the reserve is free to move.</source>
        <translation>Nessuna unità della riserva è libera di muovere.</translation>
    </message>
    <message>
        <source>%1 change places with %2.</source>
        <translation>L’unità %1 si scambia di posto con l’unità %2.</translation>
    </message>
    <message>
        <source>Swap %1 with %2</source>
        <translation>Scambia %1 con %2</translation>
    </message>
    <message>
        <source>Only two adjacent units of the kinds that the rule names may change places.</source>
        <translation>Possono scambiarsi di posto solo due unità adiacenti dei tipi indicati dalla regola.</translation>
    </message>
    <message>
        <source>At least one of the two must have no enemy unit adjacent.</source>
        <translation>Almeno una delle due non deve avere unità nemiche adiacenti.</translation>
    </message>
    <message>
        <source>%1 have changed places this turn, and may not battle in this way.</source>
        <translation>L’unità %1 si è scambiata di posto in questo turno e non può combattere in questo modo.</translation>
    </message>
    <message>
        <source>Only 1 die at a unit in refuge.</source>
        <translation>Solo 1 dado contro un’unità in rifugio.</translation>
    </message>
    <message>
        <source>1 die more from a refuge.</source>
        <translation>1 dado in più da un rifugio.</translation>
    </message>
    <message>
        <source>ignored; the target is in refuge.</source>
        <translation>si ignora; il bersaglio è in rifugio.</translation>
    </message>
    <message>
        <source>%1 are in refuge, and ignore every flag.</source>
        <translation>L’unità %1 è in rifugio e ignora tutte le bandiere.</translation>
    </message>
    <message>
        <source>%1: does any unit take refuge?</source>
        <translation>%1: qualche unità si rifugia?</translation>
    </message>
    <message>
        <source>%1 take refuge.</source>
        <translation>L’unità %1 si rifugia.</translation>
    </message>
    <message>
        <source>%1 are relieved, and no longer in refuge.</source>
        <translation>L’unità %1 è soccorsa e non è più in rifugio.</translation>
    </message>
    <message>
        <source>There is no refuge for %1 here.</source>
        <translation>Qui non c’è rifugio per %1.</translation>
    </message>
    <message>
        <source>%1 may take refuge only if they have not moved or battled, and no enemy unit is adjacent.</source>
        <translation>L’unità %1 può rifugiarsi solo se non ha né mosso né combattuto e non ha unità nemiche adiacenti.</translation>
    </message>
    <message>
        <source>%1 are in refuge, and move only when a Leadership card relieves them.</source>
        <translation>L’unità %1 è in rifugio e muove solo quando una carta Leadership la soccorre.</translation>
    </message>
    <message>
        <source>%1 took refuge last turn, and cannot be relieved so soon.</source>
        <translation>L’unità %1 si è rifugiata il turno scorso e non può essere soccorsa così presto.</translation>
    </message>
    <message>
        <source>%1 have moved, so they cannot fire at a unit in refuge.</source>
        <translation>L’unità %1 ha mosso, quindi non può tirare su un’unità in rifugio.</translation>
    </message>
    <message>
        <source>%1: which piece withdraws next?</source>
        <translation>%1: quale pezzo ripiega ora?</translation>
    </message>
    <message>
        <source>Choose where to withdraw %1.</source>
        <translation>Scegliere dove far ripiegare %1.</translation>
    </message>
    <message numerus="yes">
        <source>Units that withdrew the whole way may recover: %n more block(s) to give.</source>
        <translation>
            <numerusform>Le unità che hanno ripiegato per l’intera distanza possono recuperare: ancora %n blocco da assegnare.</numerusform>
            <numerusform>Le unità che hanno ripiegato per l’intera distanza possono recuperare: ancora %n blocchi da assegnare.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 orders a general withdrawal.</source>
        <translation>%1 ordina un ripiegamento generale.</translation>
    </message>
    <message>
        <source>%1 cannot withdraw at all.</source>
        <translation>%1: impossibile ripiegare.</translation>
    </message>
    <message>
        <source>Order a general withdrawal</source>
        <translation>Ordina un ripiegamento generale</translation>
    </message>
    <message>
        <source>%1 return to the battle at full strength.</source>
        <translation>L’unità %1 rientra in battaglia a piena forza.</translation>
    </message>
    <message>
        <source>Bring %1 back at %2</source>
        <translation>Fai rientrare %1 in %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 may bring back %n more unit(s) this turn.</source>
        <translation>
            <numerusform>%1 può far rientrare ancora %n unità in questo turno.</numerusform>
            <numerusform>%1 può far rientrare ancora %n unità in questo turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only an eliminated unit that the rule names can return.</source>
        <translation>Può rientrare solo un’unità eliminata tra quelle indicate dalla regola.</translation>
    </message>
    <message numerus="yes">
        <source>No more than %n unit(s) may return in a turn.</source>
        <translation>
            <numerusform>In un turno non può rientrare più di %n unità.</numerusform>
            <numerusform>In un turno non possono rientrare più di %n unità.</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit on returning cavalry keeps out %1.</source>
        <translation>Il limite al rientro della cavalleria esclude l’unità %1.</translation>
    </message>
    <message>
        <source>A unit returns to an empty entry hex with no enemy unit adjacent.</source>
        <translation>Un’unità rientra in un esagono di ingresso vuoto e senza unità nemiche adiacenti.</translation>
    </message>
    <message>
        <source>Arriving on the field: %1.</source>
        <translation>In arrivo sul campo: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer against higher ground.</source>
        <translation>
            <numerusform>%n dado in meno contro un terreno più elevato.</numerusform>
            <numerusform>%n dadi in meno contro un terreno più elevato.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a free loss for %1, and gives no banner.</source>
        <translation>Per %1 questa è una perdita gratuita, e non dà stendardi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n free loss(es) left.</source>
        <translation>
            <numerusform>%1 ha ancora %n perdita gratuita.</numerusform>
            <numerusform>%1 ha ancora %n perdite gratuite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is worth %n banner(s).</source>
        <translation>
            <numerusform>%1 vale %n stendardo.</numerusform>
            <numerusform>%1 vale %n stendardi.</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 dead, his army gives up the fight.</source>
        <translation>Con la morte di %1, il suo esercito abbandona la lotta.</translation>
    </message>
    <message>
        <source>%1 loses if %2 falls.</source>
        <translation>%1 perde se cade %2.</translation>
    </message>
    <message>
        <source>%1 has reached its goal. %2 has until the end of its next turn to do the same and draw.</source>
        <translation>%1 ha raggiunto il proprio traguardo. %2 ha tempo fino al termine del suo prossimo turno per fare altrettanto e pareggiare.</translation>
    </message>
    <message>
        <source>%1 has not made up the difference.</source>
        <translation>%1 non ha colmato il divario.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has been played %n time(s), which ends the battle.</source>
        <translation>
            <numerusform>La carta %1 è stata giocata %n volta, il che pone fine alla battaglia.</numerusform>
            <numerusform>La carta %1 è stata giocata %n volte, il che pone fine alla battaglia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played %1 of %2 times.</source>
        <translation>Volte giocata: %1 su %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds the objective with %n unit(s).</source>
        <translation>
            <numerusform>%1 tiene l’obiettivo con %n unità.</numerusform>
            <numerusform>%1 tiene l’obiettivo con %n unità.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n piece(s) on its objective: the mission is accomplished.</source>
        <translation>
            <numerusform>%1 ha %n pezzo sull’obiettivo: la missione è compiuta.</numerusform>
            <numerusform>%1 ha %n pezzi sull’obiettivo: la missione è compiuta.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has completed it.</source>
        <translation>%1 l’ha compiuta.</translation>
    </message>
    <message>
        <source>Leaving the board, for good: %1.</source>
        <translation>Uscita definitiva dal tabellone: %1.</translation>
    </message>
    <message>
        <source>Take %1 off the board</source>
        <translation>Fai uscire %1 dal tabellone</translation>
    </message>
    <message>
        <source>All of %1 that survives has left the board.</source>
        <translation>Tutti i superstiti di %1 hanno lasciato il tabellone.</translation>
    </message>
    <message>
        <source>%1: %2 off the field, %3 still on it.</source>
        <translation>%1: %2 fuori dal campo, %3 ancora in campo.</translation>
    </message>
    <message>
        <source>Only a piece that began the turn on an exit hex may leave.</source>
        <translation>Può uscire solo un pezzo che ha iniziato il turno in un esagono di uscita.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not leave more than %n unit(s) behind.</source>
        <translation>
            <numerusform>%1 non può lasciare indietro più di %n unità.</numerusform>
            <numerusform>%1 non può lasciare indietro più di %n unità.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 conquista %2.</translation>
    </message>
    <message>
        <source>Take the terrain tile off %1.</source>
        <translation>Togliere la tessera di terreno da %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es) not yet taken.</source>
        <translation>
            <numerusform>%n esagono non ancora conquistato.</numerusform>
            <numerusform>%n esagoni non ancora conquistati.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds hexes worth %n banner(s).</source>
        <translation>
            <numerusform>%1 tiene esagoni che valgono %n stendardo.</numerusform>
            <numerusform>%1 tiene esagoni che valgono %n stendardi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each side has had %n turn(s), and time is up.</source>
        <translation>
            <numerusform>Ciascuna parte ha giocato %n turno, e il tempo è scaduto.</numerusform>
            <numerusform>Ciascuna parte ha giocato %n turni, e il tempo è scaduto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1 of %2.</source>
        <translation>Turno %1 di %2.</translation>
    </message>
    <message>
        <source>Nightfall (%2 needed: %1)</source>
        <translation>Calar della notte (risultati «%2» necessari: %1)</translation>
    </message>
    <message>
        <source>Night falls (%1).</source>
        <translation>Cala la notte (%1).</translation>
    </message>
    <message>
        <source>There is still light to fight by (%1).</source>
        <translation>C’è ancora luce per combattere (%1).</translation>
    </message>
    <message>
        <source>Rolled for after each round, from turn %1.</source>
        <translation>Si lancia dopo ogni round, dal turno %1.</translation>
    </message>
    <message>
        <source>%1 rolls: %2</source>
        <translation>%1 tira: %2</translation>
    </message>
    <message>
        <source>%1: pick a piece (%2).</source>
        <translation>%1: scegliere un pezzo (%2).</translation>
    </message>
    <message>
        <source>%1: pick a hex (%2).</source>
        <translation>%1: scegliere un esagono (%2).</translation>
    </message>
    <message>
        <source>%1: choose (%2).</source>
        <translation>%1: scegliere (%2).</translation>
    </message>
    <message>
        <source>%1 rolls %2.</source>
        <translation>%1 ottiene %2.</translation>
    </message>
    <message>
        <source>Chosen: %1.</source>
        <translation>Scelta: %1.</translation>
    </message>
    <message>
        <source>“%1” stands at %2.</source>
        <translation>«%1» è a %2.</translation>
    </message>
    <message>
        <source>%1: “%2” stands at %3.</source>
        <translation>%1: «%2» è a %3.</translation>
    </message>
    <message>
        <source>“%2” markers on %1: %3.</source>
        <translation>%1 – segnalini «%2»: %3.</translation>
    </message>
    <message>
        <source>There is no room for %1.</source>
        <translation>Non c’è posto per %1.</translation>
    </message>
    <message>
        <source>Placed in %2: %1.</source>
        <translation>Da piazzare in %2: %1.</translation>
    </message>
    <message numerus="yes">
        <source>A retreat of %n hex(es) for %1.</source>
        <translation>
            <numerusform>Ritirata di %n esagono per %1.</numerusform>
            <numerusform>Ritirata di %n esagoni per %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move or battle this turn for %1.</source>
        <translation>Né movimento né combattimento in questo turno per %1.</translation>
    </message>
    <message>
        <source>Going over to %2: %1.</source>
        <translation>Passaggio a %2: %1.</translation>
    </message>
    <message>
        <source>Replace %1 with %2.</source>
        <translation>Sostituire %1 con %2.</translation>
    </message>
    <message>
        <source>New terrain in %1: %2.</source>
        <translation>Nuovo terreno in %1: %2.</translation>
    </message>
    <message>
        <source>%1: you hold no cards.</source>
        <translation>%1: nessuna carta in mano.</translation>
    </message>
    <message>
        <source>The battle ends: %1.</source>
        <translation>La battaglia finisce: %1.</translation>
    </message>
    <message>
        <source>The rule “%1” goes round in a circle. House rules are stopped until the next action, after %2 clauses or %3 effects.</source>
        <translation>La regola «%1» gira in tondo. Dopo %2 clausole o %3 effetti, le regole della casa si fermano fino alla prossima azione.</translation>
    </message>
    <message>
        <source>%1 may not %2.</source>
        <translation>%1: non è permesso %2.</translation>
    </message>
    <message>
        <source>%1 must %2.</source>
        <translation>%1: è obbligatorio %2.</translation>
    </message>
    <message>
        <source>That card cannot be played now. %1</source>
        <translation>Quella carta non si può giocare ora. %1</translation>
    </message>
    <message>
        <source>That cannot be done now. %1</source>
        <translation>Ora non si può fare. %1</translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a battle.</source>
        <translation>
            <numerusform>Si può fare solo %n volta per battaglia.</numerusform>
            <numerusform>Si può fare solo %n volte per battaglia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a turn.</source>
        <translation>
            <numerusform>Si può fare solo %n volta per turno.</numerusform>
            <numerusform>Si può fare solo %n volte per turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>No more than %1 can be ignored.</source>
        <translation>Non se ne possono ignorare più di %1.</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n banner(s): %1.</source>
        <translation>
            <numerusform>Vale %n stendardo: %1.</numerusform>
            <numerusform>Vale %n stendardi: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice, by a special rule.</source>
        <translation>
            <numerusform>%n dado, per una regola speciale.</numerusform>
            <numerusform>%n dadi, per una regola speciale.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n dice.</source>
        <translation>
            <numerusform>Almeno %n dado.</numerusform>
            <numerusform>Almeno %n dadi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice.</source>
        <translation>
            <numerusform>Al massimo %n dado.</numerusform>
            <numerusform>Al massimo %n dadi.</numerusform>
        </translation>
    </message>
    <message>
        <source>no effect, by a special rule.</source>
        <translation>nessun effetto, per una regola speciale.</translation>
    </message>
    <message>
        <source>%1 by a special rule.</source>
        <translation>%1 per una regola speciale.</translation>
    </message>
    <message>
        <source>%1: play an army card, or the first of up to three field cards.</source>
        <translation>%1: giocare una carta d’esercito, o la prima di al massimo tre carte di campo.</translation>
    </message>
    <message>
        <source>%1: is there a further field card?</source>
        <translation>%1: c’è un’altra carta di campo?</translation>
    </message>
    <message>
        <source>%1, %2: give the orders for %3.</source>
        <translation>%1, %2: dare gli ordini di %3.</translation>
    </message>
    <message>
        <source>%1, %2: with no card, he may roll for initiative.</source>
        <translation>%1, %2: senza carta, può tirare per l’iniziativa.</translation>
    </message>
    <message>
        <source>%1: which unit of this section retreats (%2)?</source>
        <translation>%1: quale unità di questa sezione si ritira (%2)?</translation>
    </message>
    <message>
        <source>%1: which unit of this section loses a block (%2)?</source>
        <translation>%1: quale unità di questa sezione perde un blocco (%2)?</translation>
    </message>
    <message>
        <source>A colour orders a unit of that colour, and a helmet any piece. A flag makes a unit retreat, and a sword costs one a block.</source>
        <translation>Un colore ordina un’unità di quel colore, e un elmo qualsiasi pezzo. Una bandiera fa ritirare un’unità, e una spada costa un blocco a una di esse.</translation>
    </message>
    <message>
        <source>Who picks the unit is unconfirmed, and is a setting of the Epic rule.</source>
        <translation>Chi sceglie l’unità non è confermato, ed è un’impostazione della regola Epic.</translation>
    </message>
    <message>
        <source>How far it retreats is unconfirmed, and is a setting of the Epic rule.</source>
        <translation>Di quanto si ritira non è confermato, ed è un’impostazione della regola Epic.</translation>
    </message>
    <message>
        <source>The section lines divide the board in thirds. That is unconfirmed; a scenario can state its own.</source>
        <translation>Le linee di sezione dividono il tabellone in terzi. Non è confermato; uno scenario può indicare le proprie.</translation>
    </message>
    <message>
        <source>%1 plays %2 (%3).</source>
        <translation>%1 gioca %2 (%3).</translation>
    </message>
    <message>
        <source>%1 plays a second %2 (%3).</source>
        <translation>%1 gioca una seconda volta %2 (%3).</translation>
    </message>
    <message>
        <source>Initiative (%1): %2.</source>
        <translation>Iniziativa (%1): %2.</translation>
    </message>
    <message>
        <source>Initiative (%1): no roll.</source>
        <translation>Iniziativa (%1): nessun tiro.</translation>
    </message>
    <message>
        <source>No piece of this section fits that face, so nothing happens.</source>
        <translation>Nessun pezzo di questa sezione corrisponde a quella faccia, quindi non succede nulla.</translation>
    </message>
    <message>
        <source>No battle this turn for %1.</source>
        <translation>Nessun combattimento in questo turno per %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: draw %n card(s), and discard one of them.</source>
        <translation>
            <numerusform>%1: pescare %n carta e scartarne una.</numerusform>
            <numerusform>%1: pescare %n carte e scartarne una.</numerusform>
        </translation>
    </message>
    <message>
        <source>An army card is played alone, and a field card has been played already.</source>
        <translation>Una carta d’esercito si gioca da sola, ed è già stata giocata una carta di campo.</translation>
    </message>
    <message>
        <source>%2 has been played there already (%1). Only a second copy of a section card may join it.</source>
        <translation>Lì è già in gioco %2 (%1). Può aggiungersi solo una seconda copia di una carta di sezione.</translation>
    </message>
    <message>
        <source>That would count as more than three field cards.</source>
        <translation>Conterebbe come più di tre carte di campo.</translation>
    </message>
    <message>
        <source>A Counter Attack copies the enemy’s army card, or the card of the general opposite. There was none.</source>
        <translation>Un Contrattacco copia la carta d’esercito nemica, o quella del generale di fronte. Non ce n’era.</translation>
    </message>
    <message>
        <source>The commander must play at least one card.</source>
        <translation>Il comandante in capo deve giocare almeno una carta.</translation>
    </message>
    <message>
        <source>%1 cannot be played in that way.</source>
        <translation>%1 non si può giocare così.</translation>
    </message>
    <message>
        <source>These orders are for another section (%2), so they do not reach %1.</source>
        <translation>Questi ordini sono per un’altra sezione (%2), non per %1.</translation>
    </message>
</context>
<context>
    <name>EventPlan</name>
    <message>
        <source>The event’s name</source>
        <translation>Nome dell’evento</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>One name to a line</source>
        <translation>Un nome per riga</translation>
    </message>
    <message>
        <source>A battle for each round</source>
        <translation>Una battaglia per turno</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Rimuovi %1</translation>
    </message>
    <message>
        <source>Add a battle</source>
        <translation>Aggiungi una battaglia</translation>
    </message>
    <message>
        <source>Return games, with sides swapped</source>
        <translation>Partite di ritorno, a parti invertite</translation>
    </message>
    <message>
        <source>At the tables</source>
        <translation>Ai tavoli</translation>
    </message>
    <message>
        <source>A free table: only combats are entered</source>
        <translation>Tavolo libero: si inseriscono solo i combattimenti</translation>
    </message>
    <message>
        <source>Strict play, with real cards</source>
        <translation>Gioco rigoroso, con carte vere</translation>
    </message>
    <message>
        <source>Strict play, and Acies deals</source>
        <translation>Gioco rigoroso, e Acies dà le carte</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Salvato in %1</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>Nuovo evento</translation>
    </message>
</context>
<context>
    <name>FieldTool</name>
    <message>
        <source>Nothing in that hex can go in this field.</source>
        <translation>Nulla di quell’esagono può andare in questo campo.</translation>
    </message>
    <message>
        <source>Click or drag on the map to add to the field or take from it. Esc ends that.</source>
        <translation>Fare clic o trascinare sulla mappa per aggiungere al campo o togliere. Esc termina.</translation>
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
        <translation>File %1 (%2);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>immagine</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Non è stato salvato nulla.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Salvato come %1</translation>
    </message>
    <message>
        <source>Nothing was saved: that file holds a scenario, ruling or battle that would be lost. Pick another name.</source>
        <translation>Non è stato salvato nulla: quel file contiene uno scenario, una decisione o una battaglia che andrebbe persa. Scegli un altro nome.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>New: standard board</source>
        <translation>Nuovo: tabellone standard</translation>
    </message>
    <message>
        <source>New: two boards, one above the other</source>
        <translation>Nuovo: due tabelloni, uno sopra l’altro</translation>
    </message>
    <message>
        <source>New: two boards, side by side</source>
        <translation>Nuovo: due tabelloni, affiancati</translation>
    </message>
    <message>
        <source>New: Epic battle</source>
        <translation>Nuovo: battaglia Epic</translation>
    </message>
    <message>
        <source>New: Great Battles of History</source>
        <translation>Nuovo: Great Battles of History</translation>
    </message>
    <message>
        <source>Make this Epic</source>
        <translation>Trasforma in Epic</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Apri…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salva come…</translation>
    </message>
    <message>
        <source>Import a Tiled map…</source>
        <translation>Importa mappa di Tiled…</translation>
    </message>
    <message>
        <source>Import a roster…</source>
        <translation>Importa organico…</translation>
    </message>
    <message>
        <source>Export the map for Tiled…</source>
        <translation>Esporta la mappa per Tiled…</translation>
    </message>
    <message>
        <source>Export the roster…</source>
        <translation>Esporta l’organico…</translation>
    </message>
    <message>
        <source>Export the schema for text editors…</source>
        <translation>Esporta lo schema per editor di testo…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>FormPages</name>
    <message>
        <source>Paste a deployment table…</source>
        <translation>Incolla tabella di schieramento…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>What your box of Ancients holds. A battle that needs more is pointed out at the foot of the window.</source>
        <translation>Ciò che contiene la scatola di Ancients. Se una battaglia richiede di più, è indicato in fondo alla finestra.</translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message>
        <source>Lower: %1</source>
        <translation>Diminuisci: %1</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Aumenta: %1</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non impostato</translation>
    </message>
    <message>
        <source>Pick on the map: %1</source>
        <translation>Scegli sulla mappa: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (obbligatorio)</translation>
    </message>
</context>
<context>
    <name>FormView</name>
    <message>
        <source>Fewer conditions</source>
        <translation>Meno condizioni</translation>
    </message>
    <message>
        <source>More conditions</source>
        <translation>Altre condizioni</translation>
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
        <translation>Punteggio di %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>Vai al tavolo</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Patta</translation>
    </message>
</context>
<context>
    <name>Gboh</name>
    <message>
        <source>Pre-shock check for %1, on TQ %2</source>
        <translation>Test pre-urto per %1, con TQ %2</translation>
    </message>
    <message>
        <source>Shock, on column %1</source>
        <translation>Urto, sulla colonna %1</translation>
    </message>
    <message>
        <source>Shock, with a modifier of %1</source>
        <translation>Urto, con modificatore %1</translation>
    </message>
    <message>
        <source>Casualty check for %1, who is hit on a 0</source>
        <translation>Test di perdita per %1, che è colpito con uno 0</translation>
    </message>
    <message>
        <source>%1 is hit: roll for his fate</source>
        <translation>%1 è colpito: lanciare per la sua sorte</translation>
    </message>
    <message>
        <source>Saving roll for %1, on TQ %2</source>
        <translation>Lancio di salvezza per %1, con TQ %2</translation>
    </message>
    <message>
        <source>Check for %1, one hit short of TQ %2 in an enemy zone of control</source>
        <translation>Test per l’unità %1, a un colpo dalla TQ %2 in una zona di controllo nemica</translation>
    </message>
    <message>
        <source>Check for %1, as routers push through</source>
        <translation>Test per l’unità %1, attraversata da truppe in rotta</translation>
    </message>
    <message>
        <source>Check for %1, as the unit beneath them routs</source>
        <translation>Test per l’unità %1, perché quella sotto di essa va in rotta</translation>
    </message>
    <message>
        <source>%1 must advance. Which further hex do they cover?</source>
        <translation>L’unità %1 deve avanzare. Quale altro esagono occupa?</translation>
    </message>
    <message>
        <source>Check for %1, who wheel in an enemy zone of control</source>
        <translation>Test per l’unità %1, che fa perno in una zona di controllo nemica</translation>
    </message>
    <message>
        <source>%1 tries to rally %2, on %3 or less</source>
        <translation>%1 tenta di riorganizzare l’unità %2, con %3 o meno</translation>
    </message>
    <message>
        <source>Roll for the hits that %1 come back with</source>
        <translation>Lanciare per i colpi con cui rientra l’unità %1</translation>
    </message>
    <message>
        <source>Where do %1 run to?</source>
        <translation>Dove fugge l’unità %1?</translation>
    </message>
    <message>
        <source>Where do %1 retreat to?</source>
        <translation>Dove si ritira l’unità %1?</translation>
    </message>
    <message>
        <source>Column %1 for %2 against the %3 of %4.</source>
        <translation>Colonna %1 per %2 contro il %3 di %4.</translation>
    </message>
    <message>
        <source>Shift %1 for Size.</source>
        <translation>Spostamento di %1 per la Taglia.</translation>
    </message>
    <message>
        <source>Shift %1: every defender is in woods or marsh.</source>
        <translation>Spostamento di %1: tutti i difensori sono in un bosco o in una palude.</translation>
    </message>
    <message>
        <source>Shift %1 for height.</source>
        <translation>Spostamento di %1 per il dislivello.</translation>
    </message>
    <message>
        <source>Shift %1 for a depleted unit.</source>
        <translation>Spostamento di %1 per un’unità decimata.</translation>
    </message>
    <message>
        <source>Shift %1: friendly phalanxes cover the flanks.</source>
        <translation>Spostamento di %1: falangi amiche coprono i fianchi.</translation>
    </message>
    <message>
        <source>The attacker is superior by position, which doubles the defender’s hits.</source>
        <translation>L’attaccante ha la superiorità di posizione, che raddoppia i colpi subiti dal difensore.</translation>
    </message>
    <message>
        <source>The attacker’s weapons are superior, which doubles the defender’s hits.</source>
        <translation>L’attaccante ha armi superiori, il che raddoppia i colpi subiti dal difensore.</translation>
    </message>
    <message>
        <source>The defender’s weapons are superior, which triples the attacker’s hits.</source>
        <translation>Il difensore ha armi superiori, il che triplica i colpi subiti dall’attaccante.</translation>
    </message>
    <message>
        <source>Modifier %1 for the charisma of %2.</source>
        <translation>Modificatore %1 per il carisma di %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for the death of %2.</source>
        <translation>Modificatore %1 per la morte di %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for hits beyond TQ.</source>
        <translation>Modificatore %1 per i colpi oltre la TQ.</translation>
    </message>
    <message>
        <source>Modifier %1 for having attacked.</source>
        <translation>Modificatore %1 per aver attaccato.</translation>
    </message>
    <message>
        <source>Modifier %1 for being depleted.</source>
        <translation>Modificatore %1 perché l’unità è decimata.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is in woods.</source>
        <translation>Modificatore %1: il bersaglio è in un bosco.</translation>
    </message>
    <message>
        <source>Modifier %1: point-blank into the front of heavy foot.</source>
        <translation>Modificatore %1: a bruciapelo contro il fronte di fanti pesanti.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is heavy foot.</source>
        <translation>Modificatore %1: il bersaglio è un’unità di fanti pesanti.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is skirmishers.</source>
        <translation>Modificatore %1: il bersaglio è un’unità di schermagliatori.</translation>
    </message>
    <message>
        <source>Modifier %1 for shooting on the move.</source>
        <translation>Modificatore %1 per il tiro in movimento.</translation>
    </message>
    <message>
        <source>Modifier %1 for %2 against the %3 of %4.</source>
        <translation>Modificatore %1 per %2 contro il %3 di %4.</translation>
    </message>
    <message>
        <source>Modifier %1 for TQ.</source>
        <translation>Modificatore %1 per la TQ.</translation>
    </message>
    <message>
        <source>Modifier %1 for Size.</source>
        <translation>Modificatore %1 per la Taglia.</translation>
    </message>
    <message>
        <source>Modifier %1 for hits already taken.</source>
        <translation>Modificatore %1 per i colpi già subiti.</translation>
    </message>
    <message>
        <source>Modifier %1 for the charge.</source>
        <translation>Modificatore %1 per la carica.</translation>
    </message>
    <message>
        <source>Modifier %1 for %2.</source>
        <translation>Modificatore %1 per %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for pila.</source>
        <translation>Modificatore %1 per i pila.</translation>
    </message>
    <message>
        <source>Modifier %1 for charging pikes.</source>
        <translation>Modificatore %1 per la carica contro le picche.</translation>
    </message>
    <message>
        <source>Modifier %1 from the shock result.</source>
        <translation>Modificatore %1 dall’esito dell’urto.</translation>
    </message>
    <message>
        <source>Simple’s missile table is not known; this one is borrowed from SPQR.</source>
        <translation>La tabella di tiro di Simple non è nota; questa è presa da SPQR.</translation>
    </message>
    <message>
        <source>A roll of %1 or less hits.</source>
        <translation>Si colpisce con %1 o meno.</translation>
    </message>
    <message>
        <source>One hex beyond range, downhill: only a 0 hits.</source>
        <translation>Un esagono oltre la gittata, verso il basso: colpisce solo uno 0.</translation>
    </message>
    <message>
        <source>Against skirmishers the attacker’s hits are halved, and at most 1.</source>
        <translation>Contro gli schermagliatori i colpi subiti dall’attaccante sono dimezzati, con un massimo di 1.</translation>
    </message>
    <message>
        <source>Light cavalry inflicts half its hits on formed foot.</source>
        <translation>La cavalleria leggera infligge metà dei colpi ai fanti in ordine chiuso.</translation>
    </message>
    <message numerus="yes">
        <source>%1 take %n hit(s), making %2 on TQ %3.</source>
        <translation>
            <numerusform>L’unità %1 subisce %n colpo e arriva a %2 con TQ %3.</numerusform>
            <numerusform>L’unità %1 subisce %n colpi e arriva a %2 con TQ %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>A %1 misses.</source>
        <translation>Con %1 il tiro va a vuoto.</translation>
    </message>
    <message>
        <source>%1 are low on missiles, with one shot left.</source>
        <translation>L’unità %1 ha munizioni scarse: le resta un tiro.</translation>
    </message>
    <message>
        <source>%1 have no missiles left.</source>
        <translation>L’unità %1 non ha più munizioni.</translation>
    </message>
    <message>
        <source>%1 pass, with a %2.</source>
        <translation>L’unità %1 supera il test, con %2.</translation>
    </message>
    <message>
        <source>%1 fail, with a %2.</source>
        <translation>L’unità %1 fallisce il test, con %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 stand, with %n hit(s).</source>
        <translation>
            <numerusform>L’unità %1 resiste, con %n colpo.</numerusform>
            <numerusform>L’unità %1 resiste, con %n colpi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both sides would rout, but %1 hold on with %n hit(s).</source>
        <translation>
            <numerusform>Entrambe le parti andrebbero in rotta, ma l’unità %1 tiene, con %n colpo.</numerusform>
            <numerusform>Entrambe le parti andrebbero in rotta, ma l’unità %1 tiene, con %n colpi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rout.</source>
        <translation>L’unità %1 va in rotta.</translation>
    </message>
    <message>
        <source>%1 run to %2.</source>
        <translation>L’unità %1 fugge in %2.</translation>
    </message>
    <message>
        <source>%1 have no way out.</source>
        <translation>L’unità %1 non ha via di scampo.</translation>
    </message>
    <message>
        <source>%1 leave the map.</source>
        <translation>L’unità %1 esce dalla mappa.</translation>
    </message>
    <message>
        <source>Eliminated: %1.</source>
        <translation>Eliminazione: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 suffers %n rout point(s), making %2.</source>
        <translation>
            <numerusform>%1 subisce %n punto rotta e arriva a %2.</numerusform>
            <numerusform>%1 subisce %n punti rotta e arriva a %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 suffers %n rout point(s), making %2 (the value is borrowed from SPQR).</source>
        <translation>
            <numerusform>%1 subisce %n punto rotta e arriva a %2 (il valore è preso da SPQR).</numerusform>
            <numerusform>%1 subisce %n punti rotta e arriva a %2 (il valore è preso da SPQR).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 advance into %2.</source>
        <translation>L’unità %1 avanza in %2.</translation>
    </message>
    <message>
        <source>%1 wheel into %2.</source>
        <translation>L’unità %1 fa perno ed entra in %2.</translation>
    </message>
    <message>
        <source>%1 rally, depleted, and may face as they like.</source>
        <translation>L’unità %1 si riorganizza, decimata, e può orientarsi a piacere.</translation>
    </message>
    <message>
        <source>%1 is caught alone.</source>
        <translation>%1 è sorpreso da solo.</translation>
    </message>
    <message>
        <source>%1 is caught alone. Simple’s rule for this is not known, so the players must settle his fate.</source>
        <translation>%1 è sorpreso da solo. La regola di Simple per questo caso non è nota, quindi la sua sorte va decisa dai giocatori.</translation>
    </message>
    <message>
        <source>%1 is unhurt.</source>
        <translation>%1 è illeso.</translation>
    </message>
    <message>
        <source>%1 is finished for the turn.</source>
        <translation>%1 ha finito per questo turno.</translation>
    </message>
    <message>
        <source>%1 is wounded: he is finished for the turn, and his ratings fall by %2.</source>
        <translation>%1 è ferito: ha finito per questo turno e i suoi valori calano di %2.</translation>
    </message>
    <message>
        <source>No shock attack here can be made by %1.</source>
        <translation>%1 non può effettuare qui alcun attacco d’urto.</translation>
    </message>
    <message>
        <source>%1 have none of the defenders in a front hex.</source>
        <translation>L’unità %1 non ha nessuno dei difensori in un esagono frontale.</translation>
    </message>
    <message>
        <source>None of the attackers has %1 in a front hex.</source>
        <translation>Nessuno degli attaccanti ha l’unità %1 in un esagono frontale.</translation>
    </message>
    <message>
        <source>The chart allows no attack by %1 on %2.</source>
        <translation>La tabella non consente attacchi di %1 contro %2.</translation>
    </message>
    <message>
        <source>An attack from both the front and a flank or the rear must name a flank or rear unit first.</source>
        <translation>Un attacco sia dal fronte sia da un fianco o dal retro deve designare per prima un’unità sul fianco o sul retro.</translation>
    </message>
    <message>
        <source>%1 cannot end their move in that hex.</source>
        <translation>L’unità %1 non può terminare il movimento in quell’esagono.</translation>
    </message>
    <message>
        <source>No shot can be taken by %1.</source>
        <translation>%1 non può effettuare alcun tiro.</translation>
    </message>
    <message>
        <source>In Simple, pila are not shot; they give a bonus in a charge.</source>
        <translation>In Simple i pila non si tirano: danno un bonus in carica.</translation>
    </message>
    <message>
        <source>Only the top unit of a stack shoots, and %1 are underneath.</source>
        <translation>In un impilamento tira solo l’unità in cima, e l’unità %1 è sotto.</translation>
    </message>
    <message>
        <source>Light infantry archers move or shoot, not both.</source>
        <translation>Gli arcieri di fanteria leggera muovono o tirano, non entrambe le cose.</translation>
    </message>
    <message numerus="yes">
        <source>It is %n hex(es) to the target, which is out of range for %1.</source>
        <translation>
            <numerusform>Il bersaglio è a %n esagono, fuori gittata per %1.</numerusform>
            <numerusform>Il bersaglio è a %n esagoni, fuori gittata per %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shoot through their front or flanks only.</source>
        <translation>L’unità %1 tira solo attraverso il fronte o i fianchi.</translation>
    </message>
    <message>
        <source>There is no line of sight to %1.</source>
        <translation>Non c’è linea di vista verso %1.</translation>
    </message>
    <message>
        <source>Simple has no rallying.</source>
        <translation>In Simple non c’è riorganizzazione.</translation>
    </message>
    <message>
        <source>A rally takes a leader and a routed unit of his own army.</source>
        <translation>Per riorganizzare servono un comandante e un’unità in rotta del suo stesso esercito.</translation>
    </message>
    <message>
        <source>%1 are out of the command range of %2.</source>
        <translation>L’unità %1 è fuori dal raggio di comando di %2.</translation>
    </message>
    <message>
        <source>%1 can rally or recover only in clear terrain.</source>
        <translation>L’unità %1 può riorganizzarsi o recuperare solo in terreno aperto.</translation>
    </message>
    <message>
        <source>%1 cannot rally or recover so near to %2.</source>
        <translation>L’unità %1 non può riorganizzarsi né recuperare così vicino a %2.</translation>
    </message>
    <message>
        <source>%1 has tried to rally %2 already this turn.</source>
        <translation>%1 ha già tentato di riorganizzare l’unità %2 in questo turno.</translation>
    </message>
    <message>
        <source>Only a unit with hits recovers, and not one that is routed or has just rallied.</source>
        <translation>Recupera solo un’unità che ha colpi, e non se è in rotta o si è appena riorganizzata.</translation>
    </message>
    <message>
        <source>Simple’s first edition has no recovery of hits. A scenario can switch it on.</source>
        <translation>La prima edizione di Simple non prevede il recupero dei colpi. Uno scenario può attivarlo.</translation>
    </message>
    <message>
        <source>No leader has %1 in his command range.</source>
        <translation>Nessun comandante ha l’unità %1 nel proprio raggio di comando.</translation>
    </message>
    <message>
        <source>%1 began the turn in the zone of control of %2, who have not moved.</source>
        <translation>L’unità %1 ha iniziato il turno nella zona di controllo dell’unità %2, che non ha mosso.</translation>
    </message>
    <message>
        <source>%1 would not be wholly on the map.</source>
        <translation>L’unità %1 non sarebbe interamente sulla mappa.</translation>
    </message>
    <message>
        <source>That takes a number from %1 to %2.</source>
        <translation>Serve un numero da %1 a %2.</translation>
    </message>
    <message>
        <source>Rout check for %1, on TQ %2</source>
        <translation>Test di rotta per %1, con TQ %2</translation>
    </message>
    <message>
        <source>Pursuit check for %1, on TQ %2</source>
        <translation>Test di inseguimento per %1, con TQ %2</translation>
    </message>
    <message>
        <source>Check for %1 after their retreat, on TQ %2</source>
        <translation>Test per %1 dopo la ritirata, con TQ %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 ride on for up to %n hex(es). Where to?</source>
        <translation>
            <numerusform>L’unità %1 prosegue fino a %n esagono. Verso dove?</numerusform>
            <numerusform>L’unità %1 prosegue fino a %n esagoni. Verso dove?</numerusform>
        </translation>
    </message>
    <message>
        <source>Does an attacker follow up?</source>
        <translation>Un attaccante incalza?</translation>
    </message>
    <message>
        <source>The die shows %1.</source>
        <translation>Il dado mostra %1.</translation>
    </message>
    <message>
        <source>%1 join the shock.</source>
        <translation>L’unità %1 si unisce all’urto.</translation>
    </message>
    <message>
        <source>The type of %1 counts.</source>
        <translation>Conta il tipo dell’unità %1.</translation>
    </message>
    <message>
        <source>Modifier %1 from the referee.</source>
        <translation>Modificatore %1 dell’arbitro.</translation>
    </message>
    <message>
        <source>Modifier %1 for terrain, from your chart.</source>
        <translation>Modificatore %1 per il terreno, dalla tabella inserita.</translation>
    </message>
    <message>
        <source>%1 advance into %2, and may turn one corner.</source>
        <translation>L’unità %1 avanza in %2 e può ruotare di un vertice.</translation>
    </message>
    <message>
        <source>%1 keep their order with a %2, and may do nothing more this turn.</source>
        <translation>L’unità %1 mantiene i ranghi con %2, e non può fare altro in questo turno.</translation>
    </message>
    <message>
        <source>%1 fail with a %2, and pursue.</source>
        <translation>L’unità %1 fallisce il test con %2, e insegue.</translation>
    </message>
    <message>
        <source>The pursuit carries %1 this far.</source>
        <translation>L’inseguimento porta l’unità %1 fin qui.</translation>
    </message>
    <message>
        <source>%1 pursue off the map, for no rout points. If recalled, they come back within 2 hexes of %2.</source>
        <translation>L’unità %1 insegue fuori dalla mappa, senza costare punti rotta. Se richiamata, rientra entro 2 esagoni da %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 recover %n hit(s), leaving %2.</source>
        <translation>
            <numerusform>L’unità %1 recupera %n colpo e resta con %2.</numerusform>
            <numerusform>L’unità %1 recupera %n colpi e resta con %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one, as %1 could shoot at them.</source>
        <translation>Uno solo, perché l’unità %1 potrebbe tirarle contro.</translation>
    </message>
    <message>
        <source>%1 refill their missiles.</source>
        <translation>L’unità %1 si rifornisce di munizioni.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>%1 has %2 rout points against a limit of %3, and withdraws.</source>
        <translation>%1 ha %2 punti rotta su un limite di %3, e si ritira dal campo.</translation>
    </message>
    <message>
        <source>Simple’s modifier for this terrain is not known, so none is applied.</source>
        <translation>Il modificatore di Simple per questo terreno non è noto, quindi non se ne applica nessuno.</translation>
    </message>
    <message>
        <source>Simple’s terrain costs are not known; these are borrowed from SPQR.</source>
        <translation>I costi del terreno di Simple non sono noti; questi sono presi da SPQR.</translation>
    </message>
    <message>
        <source>Simple may force this cavalry to pursue. Its test is not known, so none is made.</source>
        <translation>Simple potrebbe obbligare questa cavalleria a inseguire. Il test non è noto, quindi non viene effettuato.</translation>
    </message>
    <message>
        <source>Recovery is borrowed from SPQR.</source>
        <translation>Il recupero è preso da SPQR.</translation>
    </message>
    <message>
        <source>Simple’s rule for both armies withdrawing is not known; this one is borrowed from SPQR.</source>
        <translation>La regola di Simple per il ritiro di entrambi gli eserciti non è nota; questa è presa da SPQR.</translation>
    </message>
    <message>
        <source>The Barbarian module’s own rules for %1 are not known; these are borrowed from Roman legions.</source>
        <translation>Le regole proprie del modulo Barbarian per %1 non sono note; queste sono prese dalle legioni romane.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 %3 of %1.</source>
        <translation>Ricostruzione: %2 %3 di %1.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 %3 and %4 %5 of %1.</source>
        <translation>Ricostruzione: %2 %3 e %4 %5 di %1.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 at level %3 in %1.</source>
        <translation>Ricostruzione: %2 a livello %3 in %1.</translation>
    </message>
    <message>
        <source>Reconstructed: clear, even ground at %1.</source>
        <translation>Ricostruzione: terreno aperto e piano in %1.</translation>
    </message>
    <message>
        <source>The referee turns %1 to face %2.</source>
        <translation>L’arbitro orienta l’unità %1 %2.</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n hit(s).</source>
        <translation>
            <numerusform>L’arbitro porta l’unità %1 a %n colpo.</numerusform>
            <numerusform>L’arbitro porta l’unità %1 a %n colpi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee lowers the ratings of %1 by %n point(s).</source>
        <translation>
            <numerusform>L’arbitro riduce i valori di %1 di %n punto.</numerusform>
            <numerusform>L’arbitro riduce i valori di %1 di %n punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee counts %1 as having just moved.</source>
        <translation>Per l’arbitro l’unità %1 ha appena mosso.</translation>
    </message>
    <message>
        <source>The referee counts %1 as not having moved.</source>
        <translation>Per l’arbitro l’unità %1 non ha mosso.</translation>
    </message>
    <message>
        <source>The referee puts %1 on top.</source>
        <translation>L’arbitro mette in cima l’unità %1.</translation>
    </message>
    <message>
        <source>The referee corrects %1: %2 %3.</source>
        <translation>L’arbitro corregge %1: %2 %3.</translation>
    </message>
    <message>
        <source>The referee corrects %1: %2 at level %3.</source>
        <translation>L’arbitro corregge %1: %2 a livello %3.</translation>
    </message>
    <message>
        <source>The referee corrects a cell of the chart “%1” to %2.</source>
        <translation>L’arbitro corregge in %2 una cella della tabella «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n rout point(s).</source>
        <translation>
            <numerusform>L’arbitro porta %1 a %n punto rotta.</numerusform>
            <numerusform>L’arbitro porta %1 a %n punti rotta.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take %2 off the map.</source>
        <translation>%1: togliere %2 dalla mappa.</translation>
    </message>
    <message>
        <source>%1: take the hits off %2.</source>
        <translation>%1: togliere i colpi all’unità %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the ratings of %2 are now %n point(s) lower.</source>
        <translation>
            <numerusform>%1: i valori di %2 sono ora più bassi di %n punto.</numerusform>
            <numerusform>%1: i valori di %2 sono ora più bassi di %n punti.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: mark %2 as %3.</source>
        <translation>%1: segnare su %2 lo stato «%3».</translation>
    </message>
    <message>
        <source>%1: %2 no longer count as %3.</source>
        <translation>%1: togliere a %2 lo stato «%3».</translation>
    </message>
    <message>
        <source>%1: turn %2 to face %3.</source>
        <translation>%1: orientare l’unità %2 %3.</translation>
    </message>
    <message>
        <source>%1: turn %2 toward your own edge.</source>
        <translation>%1: orientare l’unità %2 verso il proprio bordo.</translation>
    </message>
    <message>
        <source>%1: your rout points stand at %2.</source>
        <translation>%1: i punti rotta sono a quota %2.</translation>
    </message>
    <message>
        <source>The referee takes %1 off the map, for no rout points.</source>
        <translation>L’arbitro toglie %1 dalla mappa, senza punti rotta.</translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es), to %3.</source>
        <translation>
            <numerusform>%1: muovere %2 di %n esagono, fino a %3.</numerusform>
            <numerusform>%1: muovere %2 di %n esagoni, fino a %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es), to %3 and %4.</source>
        <translation>
            <numerusform>%1: muovere %2 di %n esagono, fino a %3 e %4.</numerusform>
            <numerusform>%1: muovere %2 di %n esagoni, fino a %3 e %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es).</source>
        <translation>
            <numerusform>%1: muovere %2 di %n esagono.</numerusform>
            <numerusform>%1: muovere %2 di %n esagoni.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 run toward their own edge.</source>
        <translation>L’unità %1 fugge verso il proprio bordo.</translation>
    </message>
    <message>
        <source>%1 advance.</source>
        <translation>L’unità %1 avanza.</translation>
    </message>
    <message>
        <source>%1 advance, and may turn one corner.</source>
        <translation>L’unità %1 avanza e può ruotare di un vertice.</translation>
    </message>
    <message>
        <source>%1 wheel in.</source>
        <translation>L’unità %1 entra facendo perno.</translation>
    </message>
    <message>
        <source>%1 is at its limit, and withdraws when the turn ends.</source>
        <translation>%1 ha raggiunto il limite e a fine turno si ritira dal campo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n routed unit(s), which will run on when the turn ends.</source>
        <translation>
            <numerusform>%1 ha %n unità in rotta, che a fine turno continuerà la fuga.</numerusform>
            <numerusform>%1 ha %n unità in rotta, che a fine turno continueranno la fuga.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may set up “%2” anywhere in its outlined zone.</source>
        <translation>%1 può schierare «%2» ovunque nella sua zona evidenziata.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n piece(s) of “%2” outside their set-up zone.</source>
        <translation>
            <numerusform>%1 ha %n pezzo di «%2» fuori dalla zona di schieramento.</numerusform>
            <numerusform>%1 ha %n pezzi di «%2» fuori dalla zona di schieramento.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hand out %n hit(s) as their owner pleases. Who takes the next?</source>
        <translation>
            <numerusform>L’unità %1 assegna %n colpo a piacere del proprietario. Chi subisce il prossimo?</numerusform>
            <numerusform>L’unità %1 distribuisce %n colpi a piacere del proprietario. Chi subisce il prossimo?</numerusform>
        </translation>
    </message>
    <message>
        <source>The modifiers come to %1, which makes it %2.</source>
        <translation>I modificatori sommano a %1, il che dà %2.</translation>
    </message>
    <message>
        <source>Row %1 gives hits of %2 to the attacker and %3 to the defender.</source>
        <translation>Alla riga %1 i colpi subiti sono %2 per l’attaccante e %3 per il difensore.</translation>
    </message>
    <message numerus="yes">
        <source>%1: mark %2 with %n hit(s) in all.</source>
        <translation>
            <numerusform>%1: segnare %n colpo in tutto sull’unità %2.</numerusform>
            <numerusform>%1: segnare %n colpi in tutto sull’unità %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your line of %n unit(s) now stands from %2 to %3.</source>
        <translation>
            <numerusform>%1: la linea di %n unità va ora da %2 a %3.</numerusform>
            <numerusform>%1: la linea di %n unità va ora da %2 a %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take off the map</source>
        <translation>Togliere dalla mappa</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) in all</source>
        <translation>
            <numerusform>%n colpo in tutto</numerusform>
            <numerusform>%n colpi in tutto</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the hits off</source>
        <translation>Togliere i colpi</translation>
    </message>
    <message numerus="yes">
        <source>Ratings %n point(s) lower</source>
        <translation>
            <numerusform>Valori ridotti di %n punto</numerusform>
            <numerusform>Valori ridotti di %n punti</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark as %3</source>
        <translation>Segnare «%3»</translation>
    </message>
    <message>
        <source>No longer %3</source>
        <translation>Non più «%3»</translation>
    </message>
    <message>
        <source>Turn to face %3</source>
        <translation>Orientare %3</translation>
    </message>
    <message>
        <source>Turn toward your own edge</source>
        <translation>Orientare verso il proprio bordo</translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es), to %3</source>
        <translation>
            <numerusform>Muovere di %n esagono, fino a %3</numerusform>
            <numerusform>Muovere di %n esagoni, fino a %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es), to %3 and %4</source>
        <translation>
            <numerusform>Muovere di %n esagono, fino a %3 e %4</numerusform>
            <numerusform>Muovere di %n esagoni, fino a %3 e %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es)</source>
        <translation>
            <numerusform>Muovere di %n esagono</numerusform>
            <numerusform>Muovere di %n esagoni</numerusform>
        </translation>
    </message>
    <message>
        <source>Modifier %1 for African elephants against Indian ones.</source>
        <translation>Modificatore %1 per elefanti africani contro indiani.</translation>
    </message>
    <message>
        <source>Only an unmodified 0 puts a lone leader at risk.</source>
        <translation>Solo uno 0 non modificato mette in pericolo un comandante isolato.</translation>
    </message>
    <message>
        <source>%1 will not attack the front of elephants.</source>
        <translation>%1: non si attaccano gli elefanti di fronte.</translation>
    </message>
    <message>
        <source>TQ check for %1 (TQ %2), to close ranks</source>
        <translation>Prova di TQ per %1 (TQ %2), per serrare i ranghi</translation>
    </message>
    <message>
        <source>Where do %1 come out?</source>
        <translation>Dove escono %1?</translation>
    </message>
    <message>
        <source>Do %1 let the elephants through?</source>
        <translation>%1: lasciar passare gli elefanti?</translation>
    </message>
    <message>
        <source>Do %1 withdraw before the rampage?</source>
        <translation>%1: ripiegare davanti alla furia?</translation>
    </message>
    <message>
        <source>Rampage of %1: roll %2 of at most 4</source>
        <translation>Furia di %1: tiro %2 di 4 al massimo</translation>
    </message>
    <message>
        <source>%1 pass through to %2.</source>
        <translation>%1: passaggio fino a %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for opening ranks.</source>
        <translation>Modificatore %1 per l’apertura dei ranghi.</translation>
    </message>
    <message>
        <source>%1 open their ranks.</source>
        <translation>%1: si aprono i ranghi.</translation>
    </message>
    <message>
        <source>With its ranks open the defender takes half the hits, rounded down, and the elephants one fewer.</source>
        <translation>A ranghi aperti il difensore subisce metà dei colpi, per difetto, e gli elefanti uno in meno.</translation>
    </message>
    <message>
        <source>If so, they add 1 to their pre-shock roll and take half the shock’s hits. The elephants take one hit fewer, and come out behind them.</source>
        <translation>In tal caso l’unità aggiunge 1 al tiro prima dell’urto e subisce metà dei colpi. Gli elefanti subiscono un colpo in meno ed escono alle sue spalle.</translation>
    </message>
    <message>
        <source>%1 are killed by their drivers.</source>
        <translation>%1: i conducenti li abbattono.</translation>
    </message>
    <message>
        <source>1 to 6 name a hexside, clockwise from 1 to the %1. On a 0 they head for the nearest friend.</source>
        <translation>Da 1 a 6 il dado indica un lato dell’esagono, in senso orario a partire dall’1 (%1). Con 0 puntano sull’unità amica più vicina.</translation>
    </message>
    <message>
        <source>The rampage of %1 is over: it has had four rolls, or no unit is within 7 hexes.</source>
        <translation>La furia di %1 finisce: ci sono stati quattro tiri, oppure nessuna unità è entro 7 esagoni.</translation>
    </message>
    <message>
        <source>On 7 to 9 they run straight away from the unit that routed them.</source>
        <translation>Da 7 a 9 si allontanano in linea retta dall’unità che li ha messi in rotta.</translation>
    </message>
    <message>
        <source>On 7 to 9 their drivers kill them.</source>
        <translation>Da 7 a 9 i conducenti li abbattono.</translation>
    </message>
    <message>
        <source>%1 rampage into %2.</source>
        <translation>%1: furia fino a %2.</translation>
    </message>
    <message>
        <source>%1 cannot let the attacker through. That takes one unit of foot with an empty rear hex, charged in front by one elephant unit.</source>
        <translation>%1: non si può lasciar passare l’attaccante. Serve un’unità di fanteria con un esagono posteriore libero, caricata di fronte da un’unità di elefanti.</translation>
    </message>
    <message>
        <source>%1 run into %2 (%3).</source>
        <translation>%1: urto contro %2 (%3).</translation>
    </message>
    <message>
        <source>%1 shy at the elephants: 2 hits for each hex beside them.</source>
        <translation>%1: i cavalli si adombrano davanti agli elefanti, 2 colpi per ogni esagono adiacente.</translation>
    </message>
    <message>
        <source>%1 cannot get away, and is trampled.</source>
        <translation>%1 non riesce a fuggire e viene travolto.</translation>
    </message>
    <message>
        <source>Modifier %1 for elephants against the front of heavy foot.</source>
        <translation>Modificatore %1 per elefanti contro il fronte di fanteria pesante.</translation>
    </message>
    <message>
        <source>%1 have made a pursuit check, and may not move, shoot or attack again this turn.</source>
        <translation>%1: dopo il test di inseguimento non si può più muovere, tirare o attaccare in questo turno.</translation>
    </message>
    <message>
        <source>Which cavalry makes the pursuit check?</source>
        <translation>Quale cavalleria fa il test di inseguimento?</translation>
    </message>
    <message>
        <source>%1 must advance. Into which hex?</source>
        <translation>%1: l’avanzata è obbligatoria. In quale esagono?</translation>
    </message>
    <message>
        <source>The screen of %1 shoots at %2</source>
        <translation>Lo schermo di %1 tira su %2</translation>
    </message>
    <message>
        <source>A leader’s elephant is lost on a 0. After the first roll, 7 to 9 calms it.</source>
        <translation>L’elefante di un comandante è perso con uno 0. Dopo il primo tiro, da 7 a 9 si calma.</translation>
    </message>
    <message>
        <source>%1 are set to move, and cannot shoot.</source>
        <translation>L’unità %1 è in assetto di marcia e non può tirare.</translation>
    </message>
    <message>
        <source>The attacker is superior by position, which triples the hits of a double-depth phalanx.</source>
        <translation>L’attaccante è superiore per posizione, il che triplica i colpi di una falange a doppia profondità.</translation>
    </message>
    <message>
        <source>Modifier %1 for double depth.</source>
        <translation>Modificatore %1 per la doppia profondità.</translation>
    </message>
    <message>
        <source>Modifier %1 for facing a double-depth phalanx.</source>
        <translation>Modificatore %1 contro una falange a doppia profondità.</translation>
    </message>
    <message>
        <source>Modifier %1 for having routed foot.</source>
        <translation>Modificatore %1 per aver mandato in rotta della fanteria.</translation>
    </message>
    <message>
        <source>%1 are set to move.</source>
        <translation>L’unità %1 passa in assetto di marcia.</translation>
    </message>
    <message>
        <source>Both phalanxes rout, each to hexes of its own.</source>
        <translation>Entrambe le falangi vanno in rotta, ciascuna in esagoni propri.</translation>
    </message>
    <message>
        <source>The hits beyond the TQ of %1 fall on the leader’s elephant.</source>
        <translation>I colpi oltre la TQ dell’unità %1 vanno all’elefante del comandante.</translation>
    </message>
    <message>
        <source>The screen of %1 is low on missiles, with one shot left.</source>
        <translation>Allo schermo dell’unità %1 resta un tiro.</translation>
    </message>
    <message>
        <source>The screen of %1 has no missiles left.</source>
        <translation>Lo schermo dell’unità %1 non ha più munizioni.</translation>
    </message>
    <message>
        <source>%1 are engaged.</source>
        <translation>L’unità %1 è ingaggiata.</translation>
    </message>
    <message>
        <source>That takes elephants, other than a leader’s, beside enemy cavalry.</source>
        <translation>Servono elefanti, diversi da quello di un comandante, accanto a cavalleria nemica.</translation>
    </message>
    <message>
        <source>No shot is made by or at %1, who are engaged.</source>
        <translation>L’unità %1 è ingaggiata: non tira e non può essere bersaglio.</translation>
    </message>
    <message>
        <source>%1 does not command %2.</source>
        <translation>%1 non comanda l’unità %2.</translation>
    </message>
    <message>
        <source>%1 do not move and attack until their army has half the rout points at which it withdraws.</source>
        <translation>L’unità %1 non muove e attacca finché il suo esercito non ha metà dei punti rotta a cui si ritira.</translation>
    </message>
    <message>
        <source>An elephant’s screen shoots in reaction only.</source>
        <translation>Lo schermo di un elefante tira solo in reazione.</translation>
    </message>
    <message>
        <source>Check for %1, who cannot get away from the elephants, on TQ %2</source>
        <translation>Test per l’unità %1, che non può sfuggire agli elefanti, con TQ %2</translation>
    </message>
    <message>
        <source>Pursuit check for %1, who pursue on more than %2</source>
        <translation>Test di inseguimento per %1: insegue con più di %2</translation>
    </message>
    <message>
        <source>%1 have lost their rider, and rampage on 7 to 9</source>
        <translation>L’unità %1 ha perso chi la montava e va in furia con 7-9</translation>
    </message>
    <message>
        <source>%1 cannot shock, and must fall back. Where to?</source>
        <translation>L’unità %1 non può attaccare e deve arretrare. Dove?</translation>
    </message>
    <message>
        <source>Modifier %1 for Numidians.</source>
        <translation>Modificatore %1 per i Numidi.</translation>
    </message>
    <message>
        <source>Modifier %1 in an enemy zone of control.</source>
        <translation>Modificatore %1 in una zona di controllo nemica.</translation>
    </message>
    <message>
        <source>%1 must withdraw from the elephants.</source>
        <translation>L’unità %1 deve ripiegare davanti agli elefanti.</translation>
    </message>
    <message>
        <source>%1 are led off the field.</source>
        <translation>L’unità %1 viene condotta fuori dal campo.</translation>
    </message>
    <message>
        <source>%1 break off, and fall back to %2.</source>
        <translation>L’unità %1 si sgancia e arretra in %2.</translation>
    </message>
    <message>
        <source>%1 come next to %2.</source>
        <translation>L’unità %1 arriva accanto a %2.</translation>
    </message>
    <message>
        <source>%1 are set to shoot.</source>
        <translation>L’unità %1 passa in assetto di tiro.</translation>
    </message>
    <message>
        <source>%1 (unconfirmed).</source>
        <translation>%1 (non confermato).</translation>
    </message>
    <message>
        <source>Hits are shared evenly, the odd one to the named unit.</source>
        <translation>I colpi si dividono in parti uguali, e quello dispari va all’unità designata.</translation>
    </message>
    <message>
        <source>The hits of %1 have reached their TQ, which routs them.</source>
        <translation>I colpi dell’unità %1 hanno raggiunto la sua TQ, il che la manda in rotta.</translation>
    </message>
    <message>
        <source>%1 rout, and do not come back.</source>
        <translation>L’unità %1 va in rotta e non rientra.</translation>
    </message>
    <message>
        <source>%1 flip to their reduced side, shed their hits and retreat.</source>
        <translation>L’unità %1 si gira sul lato ridotto, azzera i colpi e si ritira.</translation>
    </message>
    <message>
        <source>%1 have nowhere to retreat, and rout.</source>
        <translation>L’unità %1 non ha dove ritirarsi e va in rotta.</translation>
    </message>
    <message>
        <source>Only cavalry, skirmishers and light infantry retreat before shock, and only from slower attackers.</source>
        <translation>Solo cavalleria, schermagliatori e fanteria leggera si ritirano prima dell’urto, e solo davanti ad attaccanti più lenti.</translation>
    </message>
    <message numerus="yes">
        <source>%1 retreat before the shock, to %2, with %n movement point(s).</source>
        <translation>
            <numerusform>L’unità %1 si ritira prima dell’urto in %2, con %n punto movimento.</numerusform>
            <numerusform>L’unità %1 si ritira prima dell’urto in %2, con %n punti movimento.</numerusform>
        </translation>
    </message>
    <message>
        <source>Above its TQ a unit routs, and otherwise it retreats.</source>
        <translation>Con un risultato superiore alla sua TQ un’unità va in rotta, altrimenti si ritira.</translation>
    </message>
    <message>
        <source>Pick a unit, then its target. To rally, pick the leader, then the routed unit.</source>
        <translation>Scegliere un’unità, poi il bersaglio. Per riorganizzare, scegliere il comandante, poi l’unità in rotta.</translation>
    </message>
</context>
<context>
    <name>GbohAid</name>
    <message>
        <source>Player aid</source>
        <translation>Scheda di riferimento</translation>
    </message>
    <message>
        <source>Seizure attempts, in Simple:</source>
        <translation>Tentativi di sottrazione, in Simple:</translation>
    </message>
    <message>
        <source>Your attacks</source>
        <translation>I propri attacchi</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaccante</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>contro %1</translation>
    </message>
    <message>
        <source>SPQR
Simple</source>
        <translation>SPQR
Simple</translation>
    </message>
    <message>
        <source>SPQR: the base column from the front, a flank and the rear, and who is superior in a frontal attack (AS the attacker; DS the defender; DSm unless he is out of missiles). Simple: the modifier from the front, and from a flank or the rear.</source>
        <translation>SPQR: la colonna base dal fronte, da un fianco e dal retro, e chi è superiore in un attacco frontale (AS l’attaccante; DS il difensore; DSm salvo che sia senza munizioni). Simple: il modificatore dal fronte, e da un fianco o dal retro.</translation>
    </message>
    <message>
        <source>Missiles: highest roll that hits</source>
        <translation>Tiro: risultato massimo che colpisce</translation>
    </message>
    <message>
        <source>Range 1</source>
        <translation>Distanza 1</translation>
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
        <translation>Colpi: PH, HI</translation>
    </message>
    <message>
        <source>Other foot</source>
        <translation>Altri fanti</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalleria</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>intransitabile</translation>
    </message>
    <message>
        <source>Missiles and terrain are SPQR’s. Simple has charts of its own, which we could not establish.</source>
        <translation>Tiro e terreno sono quelli di SPQR. Simple ha tabelle proprie, che non abbiamo potuto accertare.</translation>
    </message>
    <message>
        <source>A star marks a figure that you have corrected.</source>
        <translation>Un asterisco indica un valore che hai corretto.</translation>
    </message>
    <message>
        <source>Special units, in SPQR</source>
        <translation>Unità speciali, in SPQR</translation>
    </message>
</context>
<context>
    <name>GbohCaptions</name>
    <message>
        <source>One to %1</source>
        <translation>Uno a: %1</translation>
    </message>
    <message>
        <source>Share them evenly</source>
        <translation>Distribuisci in parti uguali</translation>
    </message>
    <message>
        <source>Shock %1</source>
        <translation>Urto contro %1</translation>
    </message>
    <message>
        <source>Shoot at %1</source>
        <translation>Tira su %1</translation>
    </message>
    <message>
        <source>%1 rallies %2</source>
        <translation>%1 riorganizza %2</translation>
    </message>
    <message>
        <source>Recover hits</source>
        <translation>Recupera colpi</translation>
    </message>
    <message>
        <source>%1 attack too</source>
        <translation>Attacca anche con %1</translation>
    </message>
    <message>
        <source>%1 are attacked too</source>
        <translation>Attacca anche contro %1</translation>
    </message>
    <message>
        <source>Count the type of %1</source>
        <translation>Conta il tipo di %1</translation>
    </message>
    <message>
        <source>%1 retreat before the shock</source>
        <translation>%1: ritirata prima dell’urto</translation>
    </message>
    <message>
        <source>Off the map: eliminated</source>
        <translation>Fuori mappa: eliminata</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Off the map</source>
        <translation>Fuori mappa</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Resta</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Fine turno</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n rout point(s)</source>
        <translation>
            <numerusform>%1 su %n punto rotta</numerusform>
            <numerusform>%1 su %n punti rotta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rout point(s)</source>
        <translation>
            <numerusform>%n punto rotta</numerusform>
            <numerusform>%n punti rotta</numerusform>
        </translation>
    </message>
    <message>
        <source>Retreats %1</source>
        <translation>Ritirata a %1</translation>
    </message>
    <message>
        <source>%1, turn %2</source>
        <translation>%1, turno %2</translation>
    </message>
    <message>
        <source>%1 of the %2.</source>
        <translation>%1 di %2.</translation>
    </message>
    <message>
        <source>Formation: %1.</source>
        <translation>Formazione: %1.</translation>
    </message>
    <message>
        <source>Its counter says %1.</source>
        <translation>La pedina riporta %1.</translation>
    </message>
    <message>
        <source>Missile: %1, range %2.</source>
        <translation>Arma da tiro: %1, gittata %2.</translation>
    </message>
    <message>
        <source>It counts as TQ %1 now.</source>
        <translation>Ora conta come TQ %1.</translation>
    </message>
    <message>
        <source>It has a reduced side.</source>
        <translation>Ha un lato ridotto.</translation>
    </message>
    <message>
        <source>Overall commander.</source>
        <translation>Comandante in capo.</translation>
    </message>
    <message>
        <source>Heroic.</source>
        <translation>Eroico.</translation>
    </message>
    <message>
        <source>Seizure attempts: %1.</source>
        <translation>Tentativi di sottrazione: %1.</translation>
    </message>
    <message>
        <source>Rout points if lost: %1.</source>
        <translation>Punti rotta in caso di perdita: %1.</translation>
    </message>
    <message>
        <source>A value with a question mark is reconstructed: correct it, or press it if it is right.</source>
        <translation>Un valore con il punto interrogativo è ricostruito: correggerlo, o premerlo se è giusto.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Colpi</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Munizioni</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>finite</translation>
    </message>
    <message>
        <source>low</source>
        <translation>scarse</translation>
    </message>
    <message>
        <source>full</source>
        <translation>piene</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>pezzo perso</translation>
    </message>
    <message>
        <source>off the map</source>
        <translation>fuori mappa</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, livello %2</translation>
    </message>
    <message numerus="yes">
        <source>TQ %1, Size %2, MA %3, %n hit(s)</source>
        <translation>
            <numerusform>TQ %1, Taglia %2, MA %3, %n colpo</numerusform>
            <numerusform>TQ %1, Taglia %2, MA %3, %n colpi</numerusform>
        </translation>
    </message>
    <message>
        <source>Initiative %1, range %2</source>
        <translation>Iniziativa %1, raggio %2</translation>
    </message>
    <message>
        <source>Let them through</source>
        <translation>Lasciar passare</translation>
    </message>
    <message>
        <source>%1 withdraw</source>
        <translation>%1: ripiega</translation>
    </message>
    <message>
        <source>%1 slips away</source>
        <translation>%1 si mette in salvo</translation>
    </message>
    <message>
        <source>Stand firm</source>
        <translation>Resistere</translation>
    </message>
    <message>
        <source>The screen of %1 shoots at %2</source>
        <translation>Lo schermo di %1 tira su %2</translation>
    </message>
    <message>
        <source>They have just come next to %1</source>
        <translation>Sono appena arrivati accanto a %1</translation>
    </message>
    <message>
        <source>Fall back to %1</source>
        <translation>Arretrare in %1</translation>
    </message>
    <message>
        <source>Set to shoot</source>
        <translation>Assetto di tiro</translation>
    </message>
    <message>
        <source>Set to move</source>
        <translation>Assetto di marcia</translation>
    </message>
    <message>
        <source>Its screen of archers shoots in reaction only.</source>
        <translation>Il suo schermo di arcieri tira solo in reazione.</translation>
    </message>
    <message>
        <source>%1 rides an elephant, which goes wherever he does.</source>
        <translation>%1 monta un elefante, che va dove va lui.</translation>
    </message>
    <message>
        <source>Rank: %1.</source>
        <translation>Grado: %1.</translation>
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
        <translation>La linea di vista è libera.</translation>
    </message>
    <message>
        <source>The line of sight is blocked at %1.</source>
        <translation>La linea di vista è bloccata in %1.</translation>
    </message>
</context>
<context>
    <name>GbohOverrideControls</name>
    <message>
        <source>Wounds %1</source>
        <translation>Ferite %1</translation>
    </message>
    <message>
        <source>Eliminate</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Remove, for no points</source>
        <translation>Rimuovi, senza punti</translation>
    </message>
    <message>
        <source>Shoots on the move</source>
        <translation>Tira in movimento</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>In carica</translation>
    </message>
    <message>
        <source>%1 charging</source>
        <translation>%1 in carica</translation>
    </message>
    <message>
        <source>Extra modifier %1</source>
        <translation>Modificatore extra %1</translation>
    </message>
    <message>
        <source>%1: bring on %2</source>
        <translation>%1: fai entrare %2</translation>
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
        <translation>Colpi %1</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Ruota a destra</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Ruota a sinistra</translation>
    </message>
    <message>
        <source>Just moved</source>
        <translation>Appena mossa</translation>
    </message>
    <message>
        <source>Missiles: full</source>
        <translation>Munizioni: piene</translation>
    </message>
    <message>
        <source>Missiles: low</source>
        <translation>Munizioni: scarse</translation>
    </message>
    <message>
        <source>Missiles: none</source>
        <translation>Munizioni: finite</translation>
    </message>
    <message>
        <source>Put on top</source>
        <translation>Metti in cima</translation>
    </message>
    <message>
        <source>level</source>
        <translation>livello</translation>
    </message>
</context>
<context>
    <name>GbohTurn</name>
    <message>
        <source>Drag pieces to their places in the outlined zones, then begin.</source>
        <translation>Trascinare i pezzi al loro posto nelle zone evidenziate, poi iniziare.</translation>
    </message>
    <message>
        <source>The scenario does not say who starts. Agree, or let the higher roll decide.</source>
        <translation>Lo scenario non dice chi inizia. Accordarsi, o far decidere al lancio più alto.</translation>
    </message>
    <message>
        <source>Set up: %1.</source>
        <translation>Schieramento: %1.</translation>
    </message>
    <message>
        <source>The scenario fixes the place of %1. Shift and drag to overrule it.</source>
        <translation>Lo scenario fissa la posizione di %1. Maiusc e trascinamento per forzarla.</translation>
    </message>
    <message>
        <source>%2 is outside the set-up zone of %1.</source>
        <translation>%2 è fuori dalla zona di schieramento di %1.</translation>
    </message>
    <message>
        <source>Both sides have a leader of initiative %2. %1 rolls, and the higher die goes first.</source>
        <translation>Entrambe le parti hanno un comandante con iniziativa %2. Lancia %1, e il dado più alto agisce per primo.</translation>
    </message>
    <message>
        <source>Both commanders are elite. %1 rolls, and adds %2.</source>
        <translation>Entrambi i comandanti sono d’élite. %1 lancia e aggiunge %2.</translation>
    </message>
    <message>
        <source>%1 is elite, and may open the turn with one early orders phase.</source>
        <translation>%1 è d’élite e può aprire il turno con una fase degli ordini anticipata.</translation>
    </message>
    <message>
        <source>%1 is due, with initiative %3.</source>
        <translation>Tocca a %1, con iniziativa %3.</translation>
    </message>
    <message>
        <source>Which leader of initiative %3 goes next for %2?</source>
        <translation>Quale comandante con iniziativa %3 agisce ora per %2?</translation>
    </message>
    <message>
        <source>Every leader is finished. Routers run and missiles refill, and then each army checks for withdrawal.</source>
        <translation>Tutti i comandanti hanno finito. Le unità in rotta fuggono e le munizioni si riforniscono, poi ogni esercito verifica il ritiro.</translation>
    </message>
    <message>
        <source>%1 trumps on %2 or less</source>
        <translation>%1 riesce nel trump con %2 o meno</translation>
    </message>
    <message>
        <source>Does %1 try to trump %2?</source>
        <translation>%1 tenta un trump su %2?</translation>
    </message>
    <message>
        <source>%1 keeps his momentum on %2 or less</source>
        <translation>%1 mantiene lo slancio con %2 o meno</translation>
    </message>
    <message>
        <source>A 9 for momentum is rolled again</source>
        <translation>Dopo un 9 per lo slancio si lancia di nuovo</translation>
    </message>
    <message>
        <source>A tie: neither has an early phase.</source>
        <translation>Parità: nessuno ha una fase anticipata.</translation>
    </message>
    <message>
        <source>A tie: both roll again.</source>
        <translation>Parità: entrambi rilanciano.</translation>
    </message>
    <message>
        <source>%1 goes first.</source>
        <translation>%1 ha la precedenza.</translation>
    </message>
    <message>
        <source>%1 gives orders.</source>
        <translation>%1 impartisce gli ordini.</translation>
    </message>
    <message>
        <source>%1 trumps.</source>
        <translation>%1 riesce nel trump.</translation>
    </message>
    <message>
        <source>%1 is bypassed, and will have no momentum.</source>
        <translation>%1 è scavalcato e non avrà slancio.</translation>
    </message>
    <message>
        <source>%1 waits to be freed from the enemy’s zone of control.</source>
        <translation>%1 attende di essere liberato dalla zona di controllo nemica.</translation>
    </message>
    <message>
        <source>%1 keeps his momentum.</source>
        <translation>%1 mantiene lo slancio.</translation>
    </message>
    <message>
        <source>%1 may activate any one leader, even one who is finished.</source>
        <translation>%1 può attivare un comandante qualsiasi, anche uno che ha finito.</translation>
    </message>
    <message>
        <source>Nothing more comes of it.</source>
        <translation>Non ci sono altri effetti.</translation>
    </message>
    <message>
        <source>No one else is activated this turn.</source>
        <translation>Nessun altro si attiva in questo turno.</translation>
    </message>
    <message>
        <source>%1 has a withdrawal pre-arranged.</source>
        <translation>%1 ha predisposto un ripiegamento.</translation>
    </message>
    <message>
        <source>The pre-arranged withdrawal finishes %1, and limits the overall commander to two phases.</source>
        <translation>Con il ripiegamento predisposto %1 ha finito, e il comandante in capo è limitato a due fasi.</translation>
    </message>
    <message>
        <source>It is not that leader’s turn. The lowest initiative goes first.</source>
        <translation>Non tocca a quel comandante. Agisce per prima l’iniziativa più bassa.</translation>
    </message>
    <message>
        <source>A trump takes a waiting leader who outranks his friend in initiative, or at least matches his enemy. A side tries once in an activation.</source>
        <translation>Per un trump serve un comandante in attesa con iniziativa superiore a quella dell’amico, o almeno pari a quella del nemico. Ogni parte tenta una volta per attivazione.</translation>
    </message>
    <message>
        <source>%1 has trumped, and must give at least one order.</source>
        <translation>%1 ha effettuato un trump e deve impartire almeno un ordine.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n order(s) left. Drag a unit, or click it and then a hex or a target.</source>
        <translation>
            <numerusform>A %1 resta %n ordine. Trascinare un’unità, o fare clic su di essa e poi su un esagono o un bersaglio.</numerusform>
            <numerusform>A %1 restano %n ordini. Trascinare un’unità, o fare clic su di essa e poi su un esagono o un bersaglio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line command by %1. Drag any unit to move the whole line, or click one to move it alone or shoot.</source>
        <translation>Comando di linea di %1. Trascinare un’unità per muovere tutta la linea, o fare clic su una per muoverla da sola o tirare.</translation>
    </message>
    <message>
        <source>%1 may give a line command on %2 or less</source>
        <translation>%1 può impartire un comando di linea con %2 o meno</translation>
    </message>
    <message>
        <source>Modifier %1: part of the line is in an enemy zone of control.</source>
        <translation>Modificatore %1: parte della linea è in una zona di controllo nemica.</translation>
    </message>
    <message numerus="yes">
        <source>%1 commands a line of %n unit(s), with %2.</source>
        <translation>
            <numerusform>%1 comanda una linea di %n unità, che comprende %2.</numerusform>
            <numerusform>%1 comanda una linea di %n unità, che comprende %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gives no line command in this phase, but may give individual orders.</source>
        <translation>%1 non impartisce comandi di linea in questa fase, ma può impartire ordini individuali.</translation>
    </message>
    <message>
        <source>%1 go on top.</source>
        <translation>L’unità %1 passa in cima.</translation>
    </message>
    <message>
        <source>%1 stays where he is when his unit moves.</source>
        <translation>%1 resta dov’è quando la sua unità muove.</translation>
    </message>
    <message>
        <source>%1 goes along when his unit moves.</source>
        <translation>%1 segue la sua unità quando questa muove.</translation>
    </message>
    <message>
        <source>%1 are recalled, and come back.</source>
        <translation>L’unità %1 è richiamata e rientra.</translation>
    </message>
    <message>
        <source>A replacement for %1 joins %2, and is finished for the turn.</source>
        <translation>Un sostituto di %1 raggiunge l’unità %2, e ha finito per questo turno.</translation>
    </message>
    <message>
        <source>A replacement’s ratings are not known; the scenario gives him initiative %1 and range %2.</source>
        <translation>I valori di un sostituto non sono noti; lo scenario gli assegna iniziativa %1 e raggio %2.</translation>
    </message>
    <message>
        <source>%1 is in an enemy zone of control. He gives no orders, but units in his range may still attack.</source>
        <translation>%1 è in una zona di controllo nemica. Non impartisce ordini, ma le unità nel suo raggio possono comunque attaccare.</translation>
    </message>
    <message>
        <source>%1 has no orders left.</source>
        <translation>%1 non ha più ordini.</translation>
    </message>
    <message>
        <source>That takes two orders, and %1 has only one left.</source>
        <translation>Servono due ordini, e a %1 ne resta uno solo.</translation>
    </message>
    <message>
        <source>The line command does not take in %1, and a leader gives no individual orders besides.</source>
        <translation>Il comando di linea non comprende %1, e un comandante non vi aggiunge ordini individuali.</translation>
    </message>
    <message>
        <source>Only the overall commander can order that.</source>
        <translation>Solo il comandante in capo può ordinarlo.</translation>
    </message>
    <message>
        <source>%1 must end within range of the line.</source>
        <translation>%1 deve terminare entro il proprio raggio da un’unità della linea.</translation>
    </message>
    <message>
        <source>%1 has given individual orders, or all his line commands.</source>
        <translation>%1 ha impartito ordini individuali, oppure tutti i suoi comandi di linea.</translation>
    </message>
    <message>
        <source>%1 cannot command a line from an enemy zone of control.</source>
        <translation>%1 non può comandare una linea da una zona di controllo nemica.</translation>
    </message>
    <message>
        <source>%1 may give no line command in this phase.</source>
        <translation>%1 non può impartire comandi di linea in questa fase.</translation>
    </message>
    <message>
        <source>By the army’s line table, %1 are in no such line.</source>
        <translation>Secondo la tabella delle linee dell’esercito, l’unità %1 non fa parte di una linea simile.</translation>
    </message>
    <message>
        <source>%1 must be within 2 hexes of the line, and see it.</source>
        <translation>%1 deve trovarsi entro 2 esagoni dalla linea, e vederla.</translation>
    </message>
    <message>
        <source>Only a subordinate who has been lost is replaced, and only while replacements last.</source>
        <translation>Si sostituisce solo un subordinato perduto, e solo finché ci sono sostituti.</translation>
    </message>
    <message>
        <source>A recall is for pursuers who left the map in an earlier turn, and takes the whole phase.</source>
        <translation>Il richiamo vale per gli inseguitori usciti dalla mappa in un turno precedente, e occupa l’intera fase.</translation>
    </message>
    <message>
        <source>They come back in an empty hex on the map’s edge, within 2 hexes of %1.</source>
        <translation>L’unità rientra in un esagono vuoto sul bordo della mappa, entro 2 esagoni da %1.</translation>
    </message>
    <message>
        <source>The other side is playing, so %1 cannot act.</source>
        <translation>Sta giocando l’altra parte, quindi %1 non può agire.</translation>
    </message>
    <message>
        <source>%1 are routed, and take no order but a rally.</source>
        <translation>L’unità %1 è in rotta e non riceve altro ordine che la riorganizzazione.</translation>
    </message>
    <message>
        <source>%1 have just rallied, and take no orders until next turn.</source>
        <translation>L’unità %1 si è appena riorganizzata e non riceve ordini fino al prossimo turno.</translation>
    </message>
    <message>
        <source>%1 have not been activated.</source>
        <translation>%1: il pezzo non è stato attivato.</translation>
    </message>
    <message>
        <source>%1 shot without moving, and may not move now.</source>
        <translation>L’unità %1 ha tirato senza muovere e ora non può muovere.</translation>
    </message>
    <message>
        <source>The move of %1 is over.</source>
        <translation>Il movimento di %1 è concluso.</translation>
    </message>
    <message>
        <source>%1 have shot already.</source>
        <translation>L’unità %1 ha già tirato.</translation>
    </message>
    <message>
        <source>%1 have recovered hits, and neither move nor shoot.</source>
        <translation>L’unità %1 ha recuperato colpi, e non muove né tira.</translation>
    </message>
    <message>
        <source>A unit recovers 2 hits at most, and only if it neither moves nor shoots.</source>
        <translation>Un’unità recupera al massimo 2 colpi, e solo se non muove né tira.</translation>
    </message>
    <message>
        <source>The last step of %1 was not toward that target.</source>
        <translation>L’ultimo passo dell’unità %1 non era verso quel bersaglio.</translation>
    </message>
    <message>
        <source>Shock attacks are declared once all moves are done.</source>
        <translation>Gli attacchi d’urto si dichiarano dopo aver concluso tutti i movimenti.</translation>
    </message>
    <message>
        <source>The scenario has that rule switched off.</source>
        <translation>Nello scenario quella regola è disattivata.</translation>
    </message>
    <message>
        <source>Which formation or group does %1 put in command?</source>
        <translation>Quale formazione o gruppo mette in comando %1?</translation>
    </message>
    <message>
        <source>Initiative roll for “%1”. On a 9 only one of its formations activates.</source>
        <translation>Lancio di iniziativa per «%1». Con un 9 si attiva una sola delle sue formazioni.</translation>
    </message>
    <message>
        <source>Only one formation of the group activates. Which?</source>
        <translation>Si attiva una sola formazione del gruppo. Quale?</translation>
    </message>
    <message>
        <source>One unbroken line is in command beyond the commander’s range. Which?</source>
        <translation>Una sola linea ininterrotta è in comando oltre il raggio del comandante. Quale?</translation>
    </message>
    <message>
        <source>%1 moves and shoots. Drag a unit to move its line, or click it to move it alone or shoot.</source>
        <translation>%1 muove e tira. Trascinare un’unità per muoverne la linea, o fare clic su di essa per muoverla da sola o tirare.</translation>
    </message>
    <message>
        <source>Does %1 try to seize the next turn?</source>
        <translation>%1 tenta di sottrarre il prossimo turno?</translation>
    </message>
    <message>
        <source>%1 seizes the turn on %2 or less</source>
        <translation>%1 sottrae il turno con %2 o meno</translation>
    </message>
    <message>
        <source>All the others are activated too, out of command. Skirmish and cavalry formations among them may leave an enemy zone of control for 1 hit.</source>
        <translation>Si attivano anche tutte le altre, fuori comando. Tra queste, le formazioni di schermaglia e di cavalleria possono lasciare una zona di controllo nemica al costo di 1 colpo.</translation>
    </message>
    <message>
        <source>The turn was seized, so nothing else is activated.</source>
        <translation>Il turno è stato sottratto, quindi non si attiva nient’altro.</translation>
    </message>
    <message>
        <source>“%1” is activated.</source>
        <translation>Si attiva «%1».</translation>
    </message>
    <message>
        <source>The auxiliaries are activated.</source>
        <translation>Si attivano gli ausiliari.</translation>
    </message>
    <message>
        <source>%1 needs %2 or less.</source>
        <translation>A %1 serve %2 o meno.</translation>
    </message>
    <message>
        <source>“%1” answers to its commander.</source>
        <translation>«%1» obbedisce al proprio comandante.</translation>
    </message>
    <message>
        <source>“%1” is wholly out of command.</source>
        <translation>La formazione «%1» è interamente fuori comando.</translation>
    </message>
    <message>
        <source>“%1” cannot join the group. Its commander must be in range of %2, and with or beside one of his own units.</source>
        <translation>«%1» non può unirsi al gruppo. Il suo comandante deve essere nel raggio di %2, e con una delle proprie unità o accanto a essa.</translation>
    </message>
    <message numerus="yes">
        <source>%n of its unit(s) are out of command.</source>
        <translation>
            <numerusform>%n delle sue unità è fuori comando.</numerusform>
            <numerusform>%n delle sue unità sono fuori comando.</numerusform>
        </translation>
    </message>
    <message>
        <source>How auxiliaries come to be in command is not known; the scenario’s setting is used.</source>
        <translation>Non è noto come gli ausiliari risultino in comando; si usa l’impostazione dello scenario.</translation>
    </message>
    <message>
        <source>The roll is unconfirmed, and any modifiers or penalty for failure are not known.</source>
        <translation>Il lancio non è confermato, e non sono noti eventuali modificatori o penalità per il fallimento.</translation>
    </message>
    <message numerus="yes">
        <source>%1 seizes the turn, and has %n attempt(s) left.</source>
        <translation>
            <numerusform>%1 sottrae il turno, e gli resta %n tentativo.</numerusform>
            <numerusform>%1 sottrae il turno, e gli restano %n tentativi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fails, and has %n attempt(s) left.</source>
        <translation>
            <numerusform>%1 fallisce, e gli resta %n tentativo.</numerusform>
            <numerusform>%1 fallisce, e gli restano %n tentativi.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leader has no attempts left.</source>
        <translation>Quel comandante non ha più tentativi.</translation>
    </message>
    <message>
        <source>%1 move to %2.</source>
        <translation>L’unità %1 muove in %2.</translation>
    </message>
    <message>
        <source>%1 rides to %2.</source>
        <translation>%1 cavalca fino a %2.</translation>
    </message>
    <message>
        <source>The line moves, with %1 going to %2.</source>
        <translation>La linea muove, e l’unità %1 va in %2.</translation>
    </message>
    <message>
        <source>%1 get only as far as %2.</source>
        <translation>L’unità %1 arriva solo fino a %2.</translation>
    </message>
    <message>
        <source>%1 cannot keep up, and stay.</source>
        <translation>L’unità %1 non riesce a tenere il passo e resta ferma.</translation>
    </message>
    <message>
        <source>%1 turn to face %2.</source>
        <translation>L’unità %1 si orienta %2.</translation>
    </message>
    <message>
        <source>%1 have moved before in this turn.</source>
        <translation>L’unità %1 ha già mosso in questo turno.</translation>
    </message>
    <message>
        <source>A further move in one turn costs a hit when it ends.</source>
        <translation>Un ulteriore movimento nello stesso turno costa un colpo quando termina.</translation>
    </message>
    <message>
        <source>Check for %1, who stretch their march, on TQ %2</source>
        <translation>Test per l’unità %1, che forza la marcia, con TQ %2</translation>
    </message>
    <message>
        <source>Which way do %1 face?</source>
        <translation>Come si orienta l’unità %1?</translation>
    </message>
    <message>
        <source>%1 form column.</source>
        <translation>L’unità %1 si mette in colonna.</translation>
    </message>
    <message>
        <source>%1 leave column.</source>
        <translation>L’unità %1 scioglie la colonna.</translation>
    </message>
    <message>
        <source>The attacker is superior against a column, which doubles the defender’s hits.</source>
        <translation>L’attaccante è superiore contro una colonna, il che raddoppia i colpi subiti dal difensore.</translation>
    </message>
    <message>
        <source>The line of %1 extends: the top units step sideways.</source>
        <translation>La linea di %1 si estende: le unità in cima si spostano di lato.</translation>
    </message>
    <message>
        <source>%1 dart forward to throw at %2. Leave the counter in place.</source>
        <translation>L’unità %1 scatta in avanti per tirare su %2. Lasciare la pedina dov’è.</translation>
    </message>
    <message>
        <source>Simple’s conditions for hit and run are not known; these are borrowed from SPQR.</source>
        <translation>Le condizioni di Simple per il mordi e fuggi non sono note; queste sono prese da SPQR.</translation>
    </message>
    <message>
        <source>%1 cannot leave the zone of control of %2, who are no slower.</source>
        <translation>L’unità %1 non può lasciare la zona di controllo dell’unità %2, che non è più lenta.</translation>
    </message>
    <message>
        <source>%1 are out of command, and cannot leave an enemy zone of control.</source>
        <translation>L’unità %1 è fuori comando e non può lasciare una zona di controllo nemica.</translation>
    </message>
    <message>
        <source>%1 have turned in an enemy zone of control, and stay in their hex.</source>
        <translation>L’unità %1 ha ruotato in una zona di controllo nemica e resta nel suo esagono.</translation>
    </message>
    <message>
        <source>%1 are out of command, and may not move next to an enemy.</source>
        <translation>L’unità %1 è fuori comando e non può muovere accanto a un nemico.</translation>
    </message>
    <message>
        <source>%1 began in an enemy zone of control, and may not move next to an enemy again.</source>
        <translation>L’unità %1 è partita da una zona di controllo nemica e non può muovere di nuovo accanto a un nemico.</translation>
    </message>
    <message>
        <source>A leader enters an enemy zone of control only with a friendly unit, or to join one.</source>
        <translation>Un comandante entra in una zona di controllo nemica solo con un’unità amica, o per raggiungerne una.</translation>
    </message>
    <message numerus="yes">
        <source>There is no way for %1 to reach %2 with %n movement point(s).</source>
        <translation>
            <numerusform>%1 non ha modo di raggiungere %2 con %n punto movimento.</numerusform>
            <numerusform>%1 non ha modo di raggiungere %2 con %n punti movimento.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot turn that way now.</source>
        <translation>L’unità %1 ora non può ruotare in quel modo.</translation>
    </message>
    <message>
        <source>%1 have no movement point left for that.</source>
        <translation>L’unità %1 non ha più punti movimento per farlo.</translation>
    </message>
    <message>
        <source>No column is formed by %1.</source>
        <translation>%1 non può mettersi in colonna.</translation>
    </message>
    <message>
        <source>%1 are too close to the enemy for that.</source>
        <translation>L’unità %1 è troppo vicina al nemico per farlo.</translation>
    </message>
    <message>
        <source>Under a line command, a stack of legion foot that has not moved extends into an empty, clear flank hex outside enemy zones.</source>
        <translation>Con un comando di linea, un impilamento di fanti di legione che non ha mosso si estende in un esagono di fianco vuoto, in terreno aperto e fuori dalle zone nemiche.</translation>
    </message>
    <message>
        <source>%1 have no clear path through their front to %2.</source>
        <translation>L’unità %1 non ha un percorso libero attraverso il proprio fronte fino a %2.</translation>
    </message>
    <message>
        <source>Any reactions to %1?</source>
        <translation>Ci sono reazioni a %1?</translation>
    </message>
    <message>
        <source>Any reactions to these moves?</source>
        <translation>Ci sono reazioni a questi movimenti?</translation>
    </message>
    <message>
        <source>Check for %1, who turn to meet the enemy, on TQ %2</source>
        <translation>Test per l’unità %1, che ruota per affrontare il nemico, con TQ %2</translation>
    </message>
    <message>
        <source>Do %1 shoot back at %2?</source>
        <translation>L’unità %1 risponde al tiro di %2?</translation>
    </message>
    <message>
        <source>Where do %1 withdraw to?</source>
        <translation>Dove ripiega l’unità %1?</translation>
    </message>
    <message>
        <source>Where does %1 slip away to?</source>
        <translation>Dove si mette in salvo %1?</translation>
    </message>
    <message>
        <source>%1 is alone, and is lost unless he slips away. Where to?</source>
        <translation>%1 è solo, ed è perduto se non si mette in salvo. Dove va?</translation>
    </message>
    <message>
        <source>Modifier %1 for the difference in MA.</source>
        <translation>Modificatore %1 per la differenza di MA.</translation>
    </message>
    <message>
        <source>Modifier %1 from the scenario’s settings.</source>
        <translation>Modificatore %1 dalle impostazioni dello scenario.</translation>
    </message>
    <message>
        <source>%1 withdraw to %2.</source>
        <translation>L’unità %1 ripiega in %2.</translation>
    </message>
    <message>
        <source>They are approached from the %1, which costs a hit.</source>
        <translation>Il nemico le si avvicina dal %1, il che costa un colpo.</translation>
    </message>
    <message>
        <source>%1 slips away to %2.</source>
        <translation>%1 si mette in salvo in %2.</translation>
    </message>
    <message>
        <source>The details are not known. Here a roll of TQ or less turns the unit one corner.</source>
        <translation>I dettagli non sono noti. Qui un risultato pari o inferiore alla TQ fa ruotare l’unità di un vertice.</translation>
    </message>
    <message>
        <source>Simple’s conditions for reaction fire are not known; these are borrowed from SPQR.</source>
        <translation>Le condizioni di Simple per il tiro di reazione non sono note; queste sono prese da SPQR.</translation>
    </message>
    <message numerus="yes">
        <source>%n shock(s) declared. To add an attack or take one back, click the unit and then its target.</source>
        <translation>
            <numerusform>%n urto dichiarato. Per aggiungere o annullare un attacco, fare clic sull’unità e poi sul bersaglio.</numerusform>
            <numerusform>%n urti dichiarati. Per aggiungere o annullare un attacco, fare clic sull’unità e poi sul bersaglio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does any defender retreat before the shock?</source>
        <translation>Qualche difensore si ritira prima dell’urto?</translation>
    </message>
    <message>
        <source>Units that have advanced may turn one corner.</source>
        <translation>Le unità che sono avanzate possono ruotare di un vertice.</translation>
    </message>
    <message>
        <source>%1 will attack %2.</source>
        <translation>L’unità %1 attaccherà %2.</translation>
    </message>
    <message>
        <source>%1 will not attack %2.</source>
        <translation>L’unità %1 non attaccherà %2.</translation>
    </message>
    <message>
        <source>%1 will not attack.</source>
        <translation>L’unità %1 non attaccherà.</translation>
    </message>
    <message>
        <source>All who may attack will.</source>
        <translation>Attaccheranno tutte le unità che possono.</translation>
    </message>
    <message>
        <source>%1 have charged, and must attack.</source>
        <translation>L’unità %1 ha caricato e deve attaccare.</translation>
    </message>
    <message>
        <source>%1 are in the attacker’s zone of control, so someone must attack them.</source>
        <translation>L’unità %1 è nella zona di controllo dell’attaccante, quindi qualcuno deve attaccarla.</translation>
    </message>
    <message>
        <source>That attack by %1 has been declared already.</source>
        <translation>Quell’attacco di %1 è già stato dichiarato.</translation>
    </message>
    <message>
        <source>Nothing moves until this question is answered. Shift and drag to overrule.</source>
        <translation>Nulla si muove finché non si risponde a questa domanda. Maiusc e trascinamento per forzare.</translation>
    </message>
    <message>
        <source>%1 has moved, and gives no further line command.</source>
        <translation>%1 si è mosso e non dà altri comandi di linea.</translation>
    </message>
    <message>
        <source>Under one line command units either move, and may shoot as they go, or all shoot where they stand.</source>
        <translation>Con un comando di linea le unità muovono, e possono tirare muovendo, oppure tirano tutte da ferme.</translation>
    </message>
    <message>
        <source>Light foot other than archers harasses an enemy 2 hexes off who is no faster. Light horse harasses a slower one 2 to 4 hexes off, but not skirmishers.</source>
        <translation>La fanteria leggera, tranne gli arcieri, molesta un nemico a 2 esagoni che non sia più veloce. La cavalleria leggera ne molesta uno più lento da 2 a 4 esagoni, ma non gli schermagliatori.</translation>
    </message>
    <message>
        <source>Do %1 shoot at %2 as they withdraw?</source>
        <translation>%1: tirare su %2 durante il ripiegamento?</translation>
    </message>
    <message>
        <source>A phalanx turns by wheeling, which costs it 2 hits or more, and can rout it.</source>
        <translation>Una falange gira con una conversione, che le costa 2 o più colpi e può mandarla in rotta.</translation>
    </message>
    <message>
        <source>%1 stay in their hex in the phase in which the top unit moves off.</source>
        <translation>%1: l’unità di sotto resta ferma nella fase in cui parte quella di sopra.</translation>
    </message>
    <message>
        <source>%1 has a withdrawal pre-arranged. He gives only individual orders to that line, and none to move.</source>
        <translation>%1 ha predisposto un ripiegamento. Dà solo ordini individuali a quella linea, e nessuno di movimento.</translation>
    </message>
    <message>
        <source>Does %1 place an elephant leader?</source>
        <translation>%1 piazza un comandante degli elefanti?</translation>
    </message>
    <message>
        <source>Place %1, an elephant leader, on %2.</source>
        <translation>Piazzare %1, comandante degli elefanti, su %2.</translation>
    </message>
    <message>
        <source>%1 is taken off the map.</source>
        <translation>%1 è tolto dalla mappa.</translation>
    </message>
    <message>
        <source>%1 may move from now on.</source>
        <translation>L’unità %1 può muovere da ora in poi.</translation>
    </message>
    <message>
        <source>%1 may turn, but stay until the enemy is within 3 hexes, or the rest of the legion 6 hexes off.</source>
        <translation>L’unità %1 può ruotare, ma resta ferma finché il nemico non è a 3 esagoni o il resto della legione a 6.</translation>
    </message>
    <message>
        <source>A scorpion does one thing in a phase: it moves, shoots, recovers or changes between moving and shooting.</source>
        <translation>Uno scorpione fa una sola cosa per fase: muovere, tirare, recuperare o cambiare assetto.</translation>
    </message>
    <message>
        <source>In one phase %1 orders the legions’ cavalry or the allies’, not both.</source>
        <translation>In una fase %1 dà ordini alla cavalleria delle legioni o a quella alleata, non a entrambe.</translation>
    </message>
    <message>
        <source>In one phase %1 orders one class of one legion, or any velites.</source>
        <translation>In una fase %1 dà ordini a una classe di una legione, o a veliti qualsiasi.</translation>
    </message>
    <message>
        <source>Give the order to %1, and his elephant goes with him.</source>
        <translation>Dare l’ordine a %1: il suo elefante lo segue.</translation>
    </message>
    <message>
        <source>%1 takes overall command, with a strategy of 1.</source>
        <translation>%1 assume il comando in capo, con strategia 1.</translation>
    </message>
    <message>
        <source>%1 stays with the elephants all through this phase.</source>
        <translation>%1 resta con gli elefanti per tutta la fase.</translation>
    </message>
    <message>
        <source>Which proconsul takes overall command?</source>
        <translation>Quale proconsole assume il comando in capo?</translation>
    </message>
    <message>
        <source>Modifier %1 for a proconsul.</source>
        <translation>Modificatore %1 per un proconsole.</translation>
    </message>
    <message>
        <source>%1 may shoot now, with no order.</source>
        <translation>L’unità %1 può tirare ora, senza ordini.</translation>
    </message>
    <message>
        <source>%1 are engaged and in the leader’s range, so they must attack.</source>
        <translation>L’unità %1 è ingaggiata e nel raggio del comandante, quindi deve attaccare.</translation>
    </message>
    <message>
        <source>Under an elephant leader %1 must go as far as they can, and turn only before they start.</source>
        <translation>Sotto un comandante degli elefanti l’unità %1 deve andare il più lontano possibile, e ruota solo prima di partire.</translation>
    </message>
    <message>
        <source>On the overall commander’s order, a phalanx moves in under one that is straight ahead of it, with the same facing.</source>
        <translation>Per ordine del comandante in capo, una falange entra sotto quella che le sta subito davanti, con lo stesso orientamento.</translation>
    </message>
    <message>
        <source>%1 have had their first orders. They now move only for a leader who is with the elephants all through his phase.</source>
        <translation>L’unità %1 ha già avuto i primi ordini. Ora muove solo per un comandante che resta con gli elefanti per tutta la sua fase.</translation>
    </message>
    <message>
        <source>%1 are set to shoot. It takes an order to set them to move.</source>
        <translation>L’unità %1 è in assetto di tiro. Serve un ordine per passare a quello di marcia.</translation>
    </message>
    <message>
        <source>No move or turn is allowed to %1 while engaged.</source>
        <translation>%1: né movimento né rotazione finché dura l’ingaggio.</translation>
    </message>
    <message>
        <source>%1 shoot once in each of two friendly phases of a turn, and twice in each enemy phase.</source>
        <translation>L’unità %1 tira una volta in ciascuna di due fasi amiche del turno, e due volte in ogni fase nemica.</translation>
    </message>
    <message>
        <source>%1 comes back with %2, and is finished for the turn.</source>
        <translation>%1 torna con %2 e ha finito per questo turno.</translation>
    </message>
    <message>
        <source>%1 form double depth under %2. Both have finished moving.</source>
        <translation>L’unità %1 forma la doppia profondità sotto %2. Entrambe hanno finito di muovere.</translation>
    </message>
    <message>
        <source>The line through %1 is in command.</source>
        <translation>La linea che passa per %1 è in comando.</translation>
    </message>
    <message>
        <source>%1 seized the turn, so the activation must be his.</source>
        <translation>%1 ha sottratto il turno, quindi l’attivazione deve essere sua.</translation>
    </message>
    <message>
        <source>Heavy units that moved into contact must attack.</source>
        <translation>Le unità pesanti che hanno mosso a contatto devono attaccare.</translation>
    </message>
    <message>
        <source>%1 have nowhere to retreat, and by the scenario’s setting stay.</source>
        <translation>L’unità %1 non ha dove ritirarsi e, per impostazione dello scenario, resta dov’è.</translation>
    </message>
    <message>
        <source>%1 acts on his own, and needs no roll.</source>
        <translation>%1 agisce di propria iniziativa, senza tiro.</translation>
    </message>
</context>
<context>
    <name>GbohTurnCaptions</name>
    <message>
        <source>%1 starts</source>
        <translation>Inizia %1</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>Attiva %1</translation>
    </message>
    <message>
        <source>%1 tries to trump</source>
        <translation>%1 tenta un trump</translation>
    </message>
    <message>
        <source>%1 waits</source>
        <translation>%1 attende</translation>
    </message>
    <message>
        <source>%1 pre-arranges a withdrawal</source>
        <translation>%1 predispone un ripiegamento</translation>
    </message>
    <message numerus="yes">
        <source>%1 tries (%n left)</source>
        <translation>
            <numerusform>%1 tenta (ne resta %n)</numerusform>
            <numerusform>%1 tenta (ne restano %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shoot at %2</source>
        <translation>%1: tira su %2</translation>
    </message>
    <message>
        <source>Shoot at %2, then move</source>
        <translation>Tira su %2, poi muovi</translation>
    </message>
    <message>
        <source>Harass %2</source>
        <translation>Disturba %2</translation>
    </message>
    <message>
        <source>Go on top</source>
        <translation>Passa in cima</translation>
    </message>
    <message>
        <source>Extend the line into %1</source>
        <translation>Estendi la linea in %1</translation>
    </message>
    <message>
        <source>Ride with the unit</source>
        <translation>Segui l’unità</translation>
    </message>
    <message>
        <source>Stay when the unit moves</source>
        <translation>Resta quando l’unità muove</translation>
    </message>
    <message>
        <source>The line of %1 withdraws</source>
        <translation>La linea di %1 ripiega</translation>
    </message>
    <message>
        <source>%1 attack %2</source>
        <translation>%1: attacca %2</translation>
    </message>
    <message>
        <source>%1 leave %2 alone</source>
        <translation>%1: non attaccare %2</translation>
    </message>
    <message>
        <source>%1 do not attack</source>
        <translation>%1: non attaccare</translation>
    </message>
    <message>
        <source>All who may attack</source>
        <translation>Attacca con tutti i possibili</translation>
    </message>
    <message>
        <source>End the moves</source>
        <translation>Fine movimenti</translation>
    </message>
    <message>
        <source>Resolve the shocks</source>
        <translation>Risolvi gli urti</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Movement points left: %1.</source>
        <translation>Punti movimento rimasti: %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>must attack</source>
        <translation>deve attaccare</translation>
    </message>
    <message>
        <source>Auxiliaries</source>
        <translation>Ausiliari</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Gruppo: %1</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1, agli ordini di %2</translation>
    </message>
    <message numerus="yes">
        <source>Line of %n unit(s), %1 to %2</source>
        <translation>
            <numerusform>Linea di %n unità, da %1 a %2</numerusform>
            <numerusform>Linea di %n unità, da %1 a %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>Orienta %1</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Ruota a destra</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Ruota a sinistra</translation>
    </message>
    <message>
        <source>Face about</source>
        <translation>Dietrofront</translation>
    </message>
    <message>
        <source>%1 turn right</source>
        <translation>%1: ruota a destra</translation>
    </message>
    <message>
        <source>%1 turn left</source>
        <translation>%1: ruota a sinistra</translation>
    </message>
    <message>
        <source>%1 face about</source>
        <translation>%1: dietrofront</translation>
    </message>
    <message>
        <source>Leave column, to the right</source>
        <translation>Sciogli la colonna, a destra</translation>
    </message>
    <message>
        <source>Leave column, to the left</source>
        <translation>Sciogli la colonna, a sinistra</translation>
    </message>
    <message>
        <source>Form column, to the left</source>
        <translation>In colonna, a sinistra</translation>
    </message>
    <message>
        <source>Form column, to the right</source>
        <translation>In colonna, a destra</translation>
    </message>
    <message>
        <source>Decline all</source>
        <translation>Rinuncia a tutto</translation>
    </message>
    <message>
        <source>Stay, and be lost</source>
        <translation>Resta, ed è perduto</translation>
    </message>
    <message>
        <source>Do not try</source>
        <translation>Non tentare</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Make no attack</source>
        <translation>Non attaccare</translation>
    </message>
    <message>
        <source>Place him on %1</source>
        <translation>Piazzarlo su %1</translation>
    </message>
    <message>
        <source>Take %1 off</source>
        <translation>Togliere %1</translation>
    </message>
</context>
<context>
    <name>GbohTurnDrawing</name>
    <message numerus="yes">
        <source>%1 MP, %n hit(s)</source>
        <translation>
            <numerusform>%1 PM, %n colpo</numerusform>
            <numerusform>%1 PM, %n colpi</numerusform>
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
        <translation>Le unità evidenziate sono in comando e possono ancora muovere. Ogni altra unità attivata è fuori comando.</translation>
    </message>
    <message>
        <source>Outlined pieces can take an order.</source>
        <translation>I pezzi evidenziati possono ricevere un ordine.</translation>
    </message>
    <message>
        <source>A unit marked ! must attack. Click a unit for its choices.</source>
        <translation>Un’unità segnata con ! deve attaccare. Fare clic su un’unità per le sue scelte.</translation>
    </message>
    <message>
        <source>Click an outlined hex for its choices.</source>
        <translation>Fare clic su un esagono evidenziato per le sue scelte.</translation>
    </message>
    <message>
        <source>To pre-arrange a line’s withdrawal for this turn, click its leader now.</source>
        <translation>Per predisporre il ripiegamento di una linea in questo turno, fare clic ora sul suo comandante.</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Still to act, by initiative: %1.</source>
        <translation>Devono ancora agire, per iniziativa: %1.</translation>
    </message>
</context>
<context>
    <name>GbohTurnOverrideControls</name>
    <message>
        <source>Order: recall %1</source>
        <translation>Ordine: richiama %1</translation>
    </message>
    <message>
        <source>Order: replace %1</source>
        <translation>Ordine: sostituisci %1</translation>
    </message>
</context>
<context>
    <name>GeneralsView</name>
    <message>
        <source>Show the whole battle</source>
        <translation>Mostra tutta la battaglia</translation>
    </message>
    <message>
        <source>Go to this section</source>
        <translation>Vai a questa sezione</translation>
    </message>
</context>
<context>
    <name>GuideBar</name>
    <message>
        <source>To the Library</source>
        <translation>Alla Libreria</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Manual</source>
        <translation>Manuale</translation>
    </message>
    <message>
        <source>Referee a first combat</source>
        <translation>Arbitrare un primo combattimento</translation>
    </message>
    <message>
        <source>Build a battle</source>
        <translation>Creare una battaglia</translation>
    </message>
    <message>
        <source>Make a rule</source>
        <translation>Creare una regola</translation>
    </message>
    <message>
        <source>Run a club night</source>
        <translation>Organizzare una serata del club</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Novità</translation>
    </message>
</context>
<context>
    <name>HexContents</name>
    <message>
        <source>level %1</source>
        <translation>livello %1</translation>
    </message>
</context>
<context>
    <name>HouseTerm</name>
    <message>
        <source>your own rules</source>
        <translation>regole proprie</translation>
    </message>
    <message>
        <source>that side</source>
        <translation>quella parte</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>parte nemica</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sì</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>the piece’s colour</source>
        <translation>il colore del pezzo</translation>
    </message>
    <message>
        <source>wagon</source>
        <translation>carro</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>insegna</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>torre</translation>
    </message>
    <message>
        <source>no one</source>
        <translation>nessuno</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>chiunque</translation>
    </message>
    <message>
        <source>foot and heavy mounted units</source>
        <translation>unità a piedi e montate pesanti</translation>
    </message>
    <message>
        <source>foot and elephants</source>
        <translation>unità a piedi ed elefanti</translation>
    </message>
    <message>
        <source>no advance</source>
        <translation>nessuna avanzata</translation>
    </message>
    <message>
        <source>a bonus combat with a leader</source>
        <translation>un combattimento bonus con un comandante</translation>
    </message>
    <message>
        <source>a bonus combat</source>
        <translation>un combattimento bonus</translation>
    </message>
    <message>
        <source>an extra hex and a bonus combat</source>
        <translation>un esagono in più e un combattimento bonus</translation>
    </message>
    <message>
        <source>always</source>
        <translation>sempre</translation>
    </message>
    <message>
        <source>as an action</source>
        <translation>come azione</translation>
    </message>
    <message>
        <source>as the battle starts</source>
        <translation>a inizio battaglia</translation>
    </message>
    <message>
        <source>as a turn starts</source>
        <translation>a inizio turno</translation>
    </message>
    <message>
        <source>as a turn ends</source>
        <translation>a fine turno</translation>
    </message>
    <message>
        <source>when a card is played</source>
        <translation>quando si gioca una carta</translation>
    </message>
    <message>
        <source>when a piece is ordered</source>
        <translation>quando un pezzo riceve un ordine</translation>
    </message>
    <message>
        <source>when a piece has entered a hex</source>
        <translation>quando un pezzo è entrato in un esagono</translation>
    </message>
    <message>
        <source>before a roll</source>
        <translation>prima di un tiro di dadi</translation>
    </message>
    <message>
        <source>after a roll</source>
        <translation>dopo un tiro di dadi</translation>
    </message>
    <message>
        <source>when a piece is hit</source>
        <translation>quando un pezzo è colpito</translation>
    </message>
    <message>
        <source>when a piece is lost</source>
        <translation>quando si perde un pezzo</translation>
    </message>
    <message>
        <source>when a banner is won</source>
        <translation>quando si vince uno stendardo</translation>
    </message>
    <message>
        <source>when a piece arrives</source>
        <translation>quando arriva un pezzo</translation>
    </message>
    <message>
        <source>whenever the board changes</source>
        <translation>a ogni cambiamento sul tabellone</translation>
    </message>
    <message>
        <source>before the card</source>
        <translation>prima della carta</translation>
    </message>
    <message>
        <source>with the orders</source>
        <translation>con gli ordini</translation>
    </message>
    <message>
        <source>with the moves</source>
        <translation>con i movimenti</translation>
    </message>
    <message>
        <source>with the battles</source>
        <translation>con i combattimenti</translation>
    </message>
    <message>
        <source>the piece</source>
        <translation>quel pezzo</translation>
    </message>
    <message>
        <source>the acting piece</source>
        <translation>chi agisce</translation>
    </message>
    <message>
        <source>the opposing piece</source>
        <translation>quel pezzo avversario</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unità</translation>
    </message>
    <message>
        <source>leaders</source>
        <translation>comandanti</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>oggetti</translation>
    </message>
    <message>
        <source>have moved</source>
        <translation>hanno mosso</translation>
    </message>
    <message>
        <source>are ordered</source>
        <translation>hanno un ordine</translation>
    </message>
    <message>
        <source>have battled</source>
        <translation>hanno combattuto</translation>
    </message>
    <message>
        <source>have been hurt</source>
        <translation>hanno subito perdite</translation>
    </message>
    <message>
        <source>have a leader</source>
        <translation>hanno un comandante</translation>
    </message>
    <message>
        <source>are supported</source>
        <translation>hanno supporto</translation>
    </message>
    <message>
        <source>are beside the enemy</source>
        <translation>sono accanto al nemico</translation>
    </message>
    <message>
        <source>are routed</source>
        <translation>sono in rotta</translation>
    </message>
    <message>
        <source>have been eliminated</source>
        <translation>sono fra le perdite</translation>
    </message>
    <message>
        <source>have left the board</source>
        <translation>hanno lasciato il tabellone</translation>
    </message>
    <message>
        <source>have yet to arrive</source>
        <translation>devono ancora arrivare</translation>
    </message>
    <message>
        <source>that hex</source>
        <translation>quell’esagono</translation>
    </message>
    <message>
        <source>next to that hex</source>
        <translation>accanto a quell’esagono</translation>
    </message>
    <message>
        <source>just ahead of that hex</source>
        <translation>subito davanti a quell’esagono</translation>
    </message>
    <message>
        <source>just behind that hex</source>
        <translation>subito dietro quell’esagono</translation>
    </message>
    <message>
        <source>the left section</source>
        <translation>sezione sinistra</translation>
    </message>
    <message>
        <source>the centre section</source>
        <translation>sezione centrale</translation>
    </message>
    <message>
        <source>the right section</source>
        <translation>sezione destra</translation>
    </message>
    <message>
        <source>the chosen section</source>
        <translation>sezione scelta</translation>
    </message>
    <message>
        <source>move</source>
        <translation>muovere</translation>
    </message>
    <message>
        <source>enter</source>
        <translation>entrare</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>fermarsi</translation>
    </message>
    <message>
        <source>move through friendly units</source>
        <translation>attraversare unità amiche</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>avanzare</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>attaccare</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>tirare</translation>
    </message>
    <message>
        <source>battle back</source>
        <translation>rispondere</translation>
    </message>
    <message>
        <source>fight a bonus combat</source>
        <translation>fare un combattimento bonus</translation>
    </message>
    <message>
        <source>evade</source>
        <translation>evadere</translation>
    </message>
    <message>
        <source>be ordered</source>
        <translation>ricevere ordini</translation>
    </message>
    <message>
        <source>play the card</source>
        <translation>giocare la carta</translation>
    </message>
    <message>
        <source>throwing pila</source>
        <translation>nel lancio dei pila</translation>
    </message>
    <message>
        <source>a pre-shock check</source>
        <translation>in un test pre-urto</translation>
    </message>
    <message>
        <source>a shock</source>
        <translation>in un urto</translation>
    </message>
    <message>
        <source>a TQ check</source>
        <translation>in un test di TQ</translation>
    </message>
    <message>
        <source>a saving roll</source>
        <translation>per salvarsi</translation>
    </message>
    <message>
        <source>a check at the brink</source>
        <translation>in un test sull’orlo della rotta</translation>
    </message>
    <message>
        <source>a rally</source>
        <translation>in una riorganizzazione</translation>
    </message>
    <message>
        <source>hits on rallying</source>
        <translation>per i colpi nella riorganizzazione</translation>
    </message>
    <message>
        <source>a leader’s check</source>
        <translation>nel test di un comandante</translation>
    </message>
    <message>
        <source>initiative</source>
        <translation>per l’iniziativa</translation>
    </message>
    <message>
        <source>a trump</source>
        <translation>in un trump</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>per lo slancio</translation>
    </message>
    <message>
        <source>a seizure</source>
        <translation>in una sottrazione</translation>
    </message>
    <message>
        <source>a line command</source>
        <translation>per un comando di linea</translation>
    </message>
    <message>
        <source>a pursuit</source>
        <translation>in un inseguimento</translation>
    </message>
    <message>
        <source>have not moved</source>
        <translation>non hanno mosso</translation>
    </message>
    <message>
        <source>are not ordered</source>
        <translation>non hanno un ordine</translation>
    </message>
    <message>
        <source>have not battled</source>
        <translation>non hanno combattuto</translation>
    </message>
    <message>
        <source>are unhurt</source>
        <translation>non hanno subito perdite</translation>
    </message>
    <message>
        <source>have no leader</source>
        <translation>non hanno un comandante</translation>
    </message>
    <message>
        <source>are not supported</source>
        <translation>non hanno supporto</translation>
    </message>
    <message>
        <source>are not beside the enemy</source>
        <translation>non sono accanto al nemico</translation>
    </message>
    <message>
        <source>are not routed</source>
        <translation>non sono in rotta</translation>
    </message>
    <message>
        <source>have not been eliminated</source>
        <translation>non sono fra le perdite</translation>
    </message>
    <message>
        <source>have not left the board</source>
        <translation>non hanno lasciato il tabellone</translation>
    </message>
    <message>
        <source>have arrived</source>
        <translation>hanno raggiunto il campo</translation>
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
        <translation>%1, moltiplicato per %2</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 diventa %2</translation>
    </message>
    <message>
        <source>%1 goes down by %2</source>
        <translation>%1 scende di %2</translation>
    </message>
    <message>
        <source>%1 goes up by %2</source>
        <translation>%1 sale di %2</translation>
    </message>
    <message>
        <source>%1 is never below %2</source>
        <translation>%1 non scende mai sotto %2</translation>
    </message>
    <message>
        <source>%1 is never above %2</source>
        <translation>%1 non supera mai %2</translation>
    </message>
    <message>
        <source>%1 stays as it is</source>
        <translation>%1 non cambia</translation>
    </message>
    <message>
        <source>%1 can ignore no flag</source>
        <translation>nessuna bandiera è ignorata da %1</translation>
    </message>
    <message>
        <source>%1 can ignore no sword</source>
        <translation>nessuna spada è ignorata da %1</translation>
    </message>
    <message>
        <source>the number of dice for %1</source>
        <translation>il numero di dadi di %1</translation>
    </message>
    <message>
        <source>the number of swords ignored by %1</source>
        <translation>il numero di spade ignorate da %1</translation>
    </message>
    <message>
        <source>the number of flags ignored by %1</source>
        <translation>il numero di bandiere ignorate da %1</translation>
    </message>
    <message>
        <source>the move of %1</source>
        <translation>il movimento di %1</translation>
    </message>
    <message>
        <source>the move before an attack by %1</source>
        <translation>il movimento prima di un attacco di %1</translation>
    </message>
    <message>
        <source>the move before fire by %1</source>
        <translation>il movimento prima di un tiro di %1</translation>
    </message>
    <message>
        <source>the range of %1</source>
        <translation>la gittata di %1</translation>
    </message>
    <message>
        <source>the retreat for each flag of %1</source>
        <translation>la ritirata per bandiera di %1</translation>
    </message>
    <message>
        <source>the worth to the enemy of %1</source>
        <translation>il valore per il nemico di %1</translation>
    </message>
    <message>
        <source>the number of a card’s orders for %1</source>
        <translation>il numero di ordini di una carta per %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, always with %n dice</source>
        <translation>
            <numerusform>%1, sempre con %n dado</numerusform>
            <numerusform>%1, sempre con %n dadi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hit on %2</source>
        <translation>si colpisce con %2 per %1</translation>
    </message>
    <message>
        <source>%1 gain nothing by %2</source>
        <translation>nessun effetto con %2 per %1</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>non succede nulla</translation>
    </message>
    <message>
        <source>%1 may not play a card</source>
        <translation>%1 non può giocare una carta</translation>
    </message>
    <message>
        <source>%1 may %2</source>
        <translation>è permesso a %1 di %2</translation>
    </message>
    <message>
        <source>%1 may not %2</source>
        <translation>è vietato a %1 di %2</translation>
    </message>
    <message>
        <source>%1 must %2</source>
        <translation>per %1 è obbligatorio %2</translation>
    </message>
    <message>
        <source>for each side, %1</source>
        <translation>per ciascuna parte, %1</translation>
    </message>
    <message>
        <source>if %1, %2</source>
        <translation>se %1, %2</translation>
    </message>
    <message>
        <source>if %1, %2, and otherwise %3</source>
        <translation>se %1, %2, e altrimenti %3</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n volta</numerusform>
            <numerusform>%n volte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and only while %3, %2</source>
        <translation>%1 e solo finché %3, %2</translation>
    </message>
    <message>
        <source>for each hex in %1, %2</source>
        <translation>esagono per esagono (%1), %2</translation>
    </message>
    <message>
        <source>%1 may pick one of %2</source>
        <translation>%1 può scegliere un pezzo fra %2</translation>
    </message>
    <message>
        <source>%1 picks one of %2</source>
        <translation>%1 sceglie un pezzo fra %2</translation>
    </message>
    <message>
        <source>%1 may pick a hex: %2</source>
        <translation>%1 può scegliere un esagono (%2)</translation>
    </message>
    <message>
        <source>%1 picks a hex: %2</source>
        <translation>%1 sceglie un esagono (%2)</translation>
    </message>
    <message>
        <source>%1 picks a section</source>
        <translation>%1 sceglie una sezione</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«%1» (%2)</translation>
    </message>
    <message>
        <source>%1 chooses %2</source>
        <translation>%1 sceglie %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %n dice</source>
        <translation>
            <numerusform>%1 tira %n dado</numerusform>
            <numerusform>%1 tira %n dadi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n hit(s) to %1</source>
        <translation>
            <numerusform>infliggere %n colpo a %1</numerusform>
            <numerusform>infliggere %n colpi a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n block(s) off %1</source>
        <translation>
            <numerusform>togliere %n blocco a %1</numerusform>
            <numerusform>togliere %n blocchi a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n hit(s) off %1</source>
        <translation>
            <numerusform>togliere %n colpo a %1</numerusform>
            <numerusform>togliere %n colpi a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n block(s) back to %1</source>
        <translation>
            <numerusform>restituire %n blocco a %1</numerusform>
            <numerusform>restituire %n blocchi a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>push %1 back as for %n flag(s)</source>
        <translation>
            <numerusform>far arretrare %1 come per %n bandiera</numerusform>
            <numerusform>far arretrare %1 come per %n bandiere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>push %1 back %n hex(es)</source>
        <translation>
            <numerusform>far arretrare %1 di %n esagono</numerusform>
            <numerusform>far arretrare %1 di %n esagoni</numerusform>
        </translation>
    </message>
    <message>
        <source>place %1 in %2</source>
        <translation>piazzare %1 in %2</translation>
    </message>
    <message>
        <source>bring on the %1 in %2</source>
        <translation>il gruppo «%1» entra in %2</translation>
    </message>
    <message>
        <source>bring on the %1</source>
        <translation>entra il gruppo «%1»</translation>
    </message>
    <message>
        <source>%1, ordered and with one hex of movement spent</source>
        <translation>%1, con un ordine e un esagono di movimento speso</translation>
    </message>
    <message>
        <source>take %1 off the board, for no score</source>
        <translation>togliere %1 dal tabellone, senza punteggio</translation>
    </message>
    <message>
        <source>eliminate %1</source>
        <translation>eliminare %1</translation>
    </message>
    <message>
        <source>hand %1 over to %2</source>
        <translation>cedere %1 a %2</translation>
    </message>
    <message>
        <source>replace %1 with %2</source>
        <translation>sostituire %1 con %2</translation>
    </message>
    <message>
        <source>the terrain in %1 becomes %2</source>
        <translation>il terreno in %1 diventa %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n banner(s)</source>
        <translation>
            <numerusform>%1 perde %n stendardo</numerusform>
            <numerusform>%1 perde %n stendardi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %n banner(s)</source>
        <translation>
            <numerusform>%1 vince %n stendardo</numerusform>
            <numerusform>%1 vince %n stendardi</numerusform>
        </translation>
    </message>
    <message>
        <source>the Command of %1</source>
        <translation>il Comando di %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>dare un ordine a %1</translation>
    </message>
    <message>
        <source>there is no further move or battle this turn for %1</source>
        <translation>niente più movimento né combattimento in questo turno per %1</translation>
    </message>
    <message>
        <source>the turn goes on to the moves, with no card’s orders</source>
        <translation>il turno passa ai movimenti, senza ordini da carta</translation>
    </message>
    <message>
        <source>%1 wins the battle</source>
        <translation>%1 vince la battaglia</translation>
    </message>
    <message>
        <source>the battle ends, and the better score wins</source>
        <translation>la battaglia finisce e vince il punteggio migliore</translation>
    </message>
    <message>
        <source>the battle is drawn</source>
        <translation>la battaglia finisce in parità</translation>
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
        <translation>a un ordine per %1</translation>
    </message>
    <message>
        <source>after a move by %1</source>
        <translation>dopo un movimento di %1</translation>
    </message>
    <message>
        <source>before a roll by %1</source>
        <translation>prima di un tiro di dadi per %1</translation>
    </message>
    <message>
        <source>after a roll by %1</source>
        <translation>dopo un tiro di dadi per %1</translation>
    </message>
    <message>
        <source>on a hit against %1</source>
        <translation>a un colpo contro %1</translation>
    </message>
    <message>
        <source>on the loss of %1</source>
        <translation>alla perdita di %1</translation>
    </message>
    <message>
        <source>on the arrival of %1</source>
        <translation>all’arrivo di %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1, per %2</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in a battle</source>
        <translation>
            <numerusform>%n volta per battaglia</numerusform>
            <numerusform>%n volte per battaglia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in a turn</source>
        <translation>
            <numerusform>%n volta per turno</numerusform>
            <numerusform>%n volte per turno</numerusform>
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
        <translation>il pezzo è fra %1</translation>
    </message>
    <message>
        <source>it is up against %1</source>
        <translation>affronta %1</translation>
    </message>
    <message>
        <source>it is in %1</source>
        <translation>avviene in %1</translation>
    </message>
    <message>
        <source>it crosses a hexside with %1 on one side and %2 on the other</source>
        <translation>si attraversa un lato con %1 da una parte e %2 dall’altra</translation>
    </message>
    <message>
        <source>the roll is for %1</source>
        <translation>i dadi si tirano %1</translation>
    </message>
    <message>
        <source>the card is %1</source>
        <translation>la carta è %1</translation>
    </message>
    <message>
        <source>it is the turn of %1</source>
        <translation>gioca %1</translation>
    </message>
    <message>
        <source>all of these hold (%1)</source>
        <translation>vale tutto questo (%1)</translation>
    </message>
    <message>
        <source>one of these holds (%1)</source>
        <translation>vale una di queste cose (%1)</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>non è vero che %1</translation>
    </message>
    <message>
        <source>it is turn %1 or later</source>
        <translation>è il turno %1 o successivo</translation>
    </message>
    <message>
        <source>%1 dice match</source>
        <translation>%1 dadi sono uguali</translation>
    </message>
    <message>
        <source>a die shows %1</source>
        <translation>un dado mostra %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 è %2</translation>
    </message>
    <message>
        <source>%1 is from %2 to %3</source>
        <translation>%1 è fra %2 e %3</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 è almeno %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 è al massimo %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 supera %2</translation>
    </message>
    <message>
        <source>the total of rout points of %1</source>
        <translation>il totale dei punti rotta di %1</translation>
    </message>
    <message>
        <source>the number of banners of %1</source>
        <translation>il numero di stendardi di %1</translation>
    </message>
    <message>
        <source>the count of “%1” for %2</source>
        <translation>il contatore «%1» di %2</translation>
    </message>
    <message>
        <source>the count of “%1”</source>
        <translation>il contatore «%1»</translation>
    </message>
    <message>
        <source>the number of “%1” markers on %2</source>
        <translation>il numero di segnalini «%1» su %2</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>il numero di %1</translation>
    </message>
    <message>
        <source>the number of dice that show %1</source>
        <translation>il numero di dadi che mostrano %1</translation>
    </message>
    <message>
        <source>the number of dice that match</source>
        <translation>il numero di dadi uguali</translation>
    </message>
    <message>
        <source>the die</source>
        <translation>il dado</translation>
    </message>
    <message>
        <source>the distance to the nearest of %1</source>
        <translation>la distanza dal pezzo più vicino fra %1</translation>
    </message>
    <message>
        <source>the number of hexes that the piece has moved</source>
        <translation>il numero di esagoni percorsi dal pezzo</translation>
    </message>
    <message>
        <source>the piece’s TQ less its hits</source>
        <translation>la TQ del pezzo meno i suoi colpi</translation>
    </message>
    <message>
        <source>the piece’s number of blocks</source>
        <translation>il numero di blocchi del pezzo</translation>
    </message>
    <message>
        <source>the number of the turn</source>
        <translation>il numero del turno</translation>
    </message>
    <message>
        <source>%1 for each die that shows its colour</source>
        <translation>%1 per ogni dado del suo colore</translation>
    </message>
    <message>
        <source>%1 for each %2 rolled</source>
        <translation>%1 per ogni dado che mostra %2</translation>
    </message>
    <message>
        <source>take all “%1” markers off %2</source>
        <translation>togliere tutti i segnalini «%1» da %2</translation>
    </message>
    <message numerus="yes">
        <source>set %2 to %n “%1” marker(s)</source>
        <translation>
            <numerusform>portare %2 a %n segnalino «%1»</numerusform>
            <numerusform>portare %2 a %n segnalini «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n “%1” marker(s) off %2</source>
        <translation>
            <numerusform>togliere %n segnalino «%1» da %2</numerusform>
            <numerusform>togliere %n segnalini «%1» da %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>put %n “%1” marker(s) on %2</source>
        <translation>
            <numerusform>mettere %n segnalino «%1» su %2</numerusform>
            <numerusform>mettere %n segnalini «%1» su %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 modify the die by %2</source>
        <translation>il dado di %1 ha %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice more</source>
        <translation>
            <numerusform>%n dado in più per %1</numerusform>
            <numerusform>%n dadi in più per %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice fewer</source>
        <translation>
            <numerusform>%n dado in meno per %1</numerusform>
            <numerusform>%n dadi in meno per %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll at most %n dice</source>
        <translation>
            <numerusform>al massimo %n dado per %1</numerusform>
            <numerusform>al massimo %n dadi per %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move up to %n hex(es)</source>
        <translation>
            <numerusform>il movimento di %1 è di %n esagono</numerusform>
            <numerusform>il movimento di %1 è di %n esagoni</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are worth %2 to the enemy</source>
        <translation>il valore di %1 per il nemico è %2</translation>
    </message>
    <message>
        <source>for each %1 rolled</source>
        <translation>per ogni dado che mostra %1</translation>
    </message>
    <message>
        <source>for %1, each in turn, %2</source>
        <translation>per %1, un pezzo alla volta, %2</translation>
    </message>
    <message>
        <source>%1 picks one of its %2</source>
        <translation>%1 sceglie un proprio pezzo fra %2</translation>
    </message>
    <message>
        <source>when %1 plays %2</source>
        <translation>quando %1 gioca %2</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>se %1</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contro %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>across a hexside between %1 and %2</source>
        <translation>attraverso un lato fra %1 e %2</translation>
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
        <translation>dal turno %1</translation>
    </message>
    <message>
        <source>except %1</source>
        <translation>tranne %1</translation>
    </message>
    <message>
        <source>there are %1</source>
        <translation>ci sono %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 has at least %n banner(s)</source>
        <translation>
            <numerusform>%1 ha almeno %n stendardo</numerusform>
            <numerusform>%1 ha almeno %n stendardi</numerusform>
        </translation>
    </message>
    <message>
        <source>go one way or the other</source>
        <translation>a seconda del caso</translation>
    </message>
    <message numerus="yes">
        <source>Add %n card(s) of this name to the deck.</source>
        <translation>
            <numerusform>Aggiungere al mazzo %n carta con questo nome.</numerusform>
            <numerusform>Aggiungere al mazzo %n carte con questo nome.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives the orders of %1.</source>
        <translation>Dà gli ordini di %1.</translation>
    </message>
    <message>
        <source>The following holds only under this card.</source>
        <translation>Quanto segue vale solo con questa carta.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Ratings that are not listed under “known” are only typical of their type.</source>
        <translation>I valori non elencati sotto «known» sono solo quelli tipici del loro tipo.</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>On the table</source>
        <translation>Sul tavolo</translation>
    </message>
</context>
<context>
    <name>KeyInput</name>
    <message>
        <source>Some dice are typed already. Esc takes them back.</source>
        <translation>Alcuni dadi sono già inseriti. Esc li annulla.</translation>
    </message>
    <message>
        <source>This comes first, and then the turn can end.</source>
        <translation>Prima viene questo, poi il turno può terminare.</translation>
    </message>
    <message>
        <source>There is no hex “%1”.</source>
        <translation>L’esagono «%1» non esiste.</translation>
    </message>
    <message>
        <source>The roll is made with its last die.</source>
        <translation>Il lancio si compie con l’ultimo dado.</translation>
    </message>
    <message>
        <source>No answer is highlighted, so Enter does nothing.</source>
        <translation>Nessuna risposta è evidenziata, quindi Invio non fa nulla.</translation>
    </message>
    <message>
        <source>The key “%1” does nothing here. Press ? for the commands.</source>
        <translation>Il tasto «%1» qui non fa nulla. Premere ? per i comandi.</translation>
    </message>
    <message>
        <source>The key “%1” cannot be used now. It stands for this: %2</source>
        <translation>Il tasto «%1» ora non si può usare. Significa: %2</translation>
    </message>
</context>
<context>
    <name>LabSheet</name>
    <message>
        <source>Balance lab</source>
        <translation>Prova di equilibrio</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Avvia</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>The computer is playing both armies…</source>
        <translation>Il computer sta giocando entrambi gli eserciti…</translation>
    </message>
    <message>
        <source>The battle has changed since this run.</source>
        <translation>La battaglia è cambiata dopo questa prova.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Length, in player turns</source>
        <translation>Durata, in turni di giocatore</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play</source>
        <translation>Partite in cui è entrata in gioco ciascuna regola speciale</translation>
    </message>
    <message>
        <source>Losses in a game, on average</source>
        <translation>Perdite medie in una partita</translation>
    </message>
    <message>
        <source>Where the fighting falls: each hex’s share of all attacks and shots</source>
        <translation>Dove si combatte: la quota di attacchi e tiri di ciascun esagono</translation>
    </message>
    <message>
        <source>Keep this run to compare with</source>
        <translation>Conserva la prova per confronto</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partita</translation>
    </message>
    <message>
        <source>Step through it</source>
        <translation>Rivedi passo passo</translation>
    </message>
    <message>
        <source>Opens it at a table of its own. Redo plays it on.</source>
        <translation>La apre a un tavolo a sé. Ripeti la fa avanzare.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Length, in turns</source>
        <translation>Durata, in turni</translation>
    </message>
</context>
<context>
    <name>LabStudies</name>
    <message>
        <source>Find a fair version</source>
        <translation>Trova una versione equilibrata</translation>
    </message>
    <message>
        <source>What is each rule worth?</source>
        <translation>Quanto vale ogni regola?</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Applica</translation>
    </message>
    <message>
        <source>Changes the scenario. Undo takes it back.</source>
        <translation>Modifica lo scenario. Annulla lo ripristina.</translation>
    </message>
</context>
<context>
    <name>LabelSheet</name>
    <message>
        <source>This table</source>
        <translation>Questo tavolo</translation>
    </message>
    <message>
        <source>Its name, such as “Table 2”</source>
        <translation>Il suo nome, ad esempio «Tavolo 2»</translation>
    </message>
    <message>
        <source>Who plays the %1</source>
        <translation>Chi gioca con %1</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Chiudi il tavolo</translation>
    </message>
    <message>
        <source>The battle stays saved, and the Library can resume it</source>
        <translation>La battaglia resta salvata e si può riprendere dalla Libreria</translation>
    </message>
    <message>
        <source>Go on as a free table</source>
        <translation>Prosegui a tavolo libero</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Left general</source>
        <translation>Generale di sinistra</translation>
    </message>
    <message>
        <source>Centre general</source>
        <translation>Generale del centro</translation>
    </message>
    <message>
        <source>Right general</source>
        <translation>Generale di destra</translation>
    </message>
</context>
<context>
    <name>LevelTool</name>
    <message>
        <source>Level %1</source>
        <translation>Livello %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Click or drag to paint. A right click removes; Esc goes back to selecting.</source>
        <translation>Fare clic o trascinare per dipingere. Il clic destro rimuove; Esc torna alla selezione.</translation>
    </message>
</context>
<context>
    <name>LibraryRoom</name>
    <message>
        <source>Where you left off</source>
        <translation>Lasciato in sospeso</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Battaglie</translation>
    </message>
    <message>
        <source>Show all older battles (%1)</source>
        <translation>Mostra tutte le battaglie precedenti (%1)</translation>
    </message>
    <message>
        <source>New here? Referee your first combat in five minutes</source>
        <translation>È la prima volta? Arbitra un combattimento in cinque minuti</translation>
    </message>
    <message>
        <source>Show more (%1)</source>
        <translation>Mostra altre (%1)</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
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
        <translation>Mostra tutti i motivi di ogni lancio</translation>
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
        <translation>Bordo di ritirata: %1</translation>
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
        <translation>Tabellone</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Hexes across</source>
        <translation>Esagoni in larghezza</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>Left section line</source>
        <translation>Linea di sezione sinistra</translation>
    </message>
    <message>
        <source>Right section line</source>
        <translation>Linea di sezione destra</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Prima colonna</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Prima riga</translation>
    </message>
    <message>
        <source>Odd columns are shifted</source>
        <translation>Colonne dispari sfalsate</translation>
    </message>
    <message>
        <source>Higher columns lie to the</source>
        <translation>Le colonne maggiori sono a</translation>
    </message>
    <message>
        <source>Zones, for set-up, objectives, exits and entries</source>
        <translation>Zone, per schieramento, obiettivi, uscite e ingressi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Esagoni</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etichetta</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Stream along</source>
        <translation>Torrente sui lati</translation>
    </message>
    <message>
        <source>Protected sides</source>
        <translation>Lati protetti</translation>
    </message>
</context>
<context>
    <name>MapImportSheet</name>
    <message>
        <source>What does each tile stand for?</source>
        <translation>Che cosa rappresenta ogni tessera?</translation>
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
        <translation>Scegli…</translation>
    </message>
    <message>
        <source>A tile that is left unmatched is clear ground.</source>
        <translation>Una tessera lasciata senza abbinamento è terreno aperto.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Replace the open map</source>
        <translation>Sostituisci la mappa aperta</translation>
    </message>
    <message>
        <source>Open as a new battle</source>
        <translation>Apri come nuova battaglia</translation>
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
        <translation>Zone evidenziate:</translation>
    </message>
    <message>
        <source>Large map</source>
        <translation>Mappa grande</translation>
    </message>
    <message>
        <source>%1 of %2 across, %3 of %4 down</source>
        <translation>%1 di %2 in orizzontale, %3 di %4 in verticale</translation>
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
        <translation>Non si è mossa</translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es) or less</source>
        <translation>
            <numerusform>Mossa di %n esagono al massimo</numerusform>
            <numerusform>Mossa di %n esagoni al massimo</numerusform>
        </translation>
    </message>
    <message>
        <source>It moved</source>
        <translation>Si è mossa</translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es)</source>
        <translation>
            <numerusform>Mossa di %n esagono</numerusform>
            <numerusform>Mossa di %n esagoni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es) or more</source>
        <translation>
            <numerusform>Mossa di %n esagono o più</numerusform>
            <numerusform>Mossa di %n esagoni o più</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MusterLine</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Size %1, MA %2</source>
        <translation>Taglia %1, MA %2</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Taglia %1</translation>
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
        <translation>Perdita</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Add a reinforcement like %1</source>
        <translation>Aggiungi un rinforzo come %1</translation>
    </message>
</context>
<context>
    <name>MusterSheet</name>
    <message>
        <source>%1 (TQ %2 to %3)</source>
        <translation>%1 (TQ da %2 a %3)</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Nulla.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pedine</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantità</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numeri</translation>
    </message>
    <message>
        <source>After %1, before %2</source>
        <translation>Dopo %1, prima di %2</translation>
    </message>
    <message>
        <source>Survivors:</source>
        <translation>Superstiti:</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 e %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unità</numerusform>
            <numerusform>%n unità</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n comandante</numerusform>
            <numerusform>%n comandanti</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses:</source>
        <translation>Perdite:</translation>
    </message>
    <message>
        <source>Veterans:</source>
        <translation>Veterani:</translation>
    </message>
    <message>
        <source>Reinforcements:</source>
        <translation>Rinforzi:</translation>
    </message>
    <message>
        <source>The army now:</source>
        <translation>L’esercito ora:</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) of Size %1, worth %2 rout points. It withdraws at %3.</source>
        <translation>
            <numerusform>%n unità di Taglia %1, per %2 punti rotta. Si ritira a %3.</numerusform>
            <numerusform>%n unità di Taglia %1, per %2 punti rotta. Si ritira a %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>Salvare le modifiche a «%1»?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Non salvare</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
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
        <translation>indenne</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>eliminata</translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation>perde %1</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>si ritira</translation>
    </message>
    <message numerus="yes">
        <source>stands with %n hit(s)</source>
        <translation>
            <numerusform>resiste con %n colpo</numerusform>
            <numerusform>resiste con %n colpi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes %n hit(s)</source>
        <translation>
            <numerusform>subisce %n colpo</numerusform>
            <numerusform>subisce %n colpi</numerusform>
        </translation>
    </message>
    <message>
        <source>routs</source>
        <translation>va in rotta</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>ucciso</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>OddsView</name>
    <message>
        <source>Odds, to the end of this combat</source>
        <translation>Probabilità, fino a fine combattimento</translation>
    </message>
    <message>
        <source>If it stands</source>
        <translation>Se resiste</translation>
    </message>
    <message>
        <source>If it evades</source>
        <translation>Se evade</translation>
    </message>
    <message>
        <source>The odds show here before each roll of a combat.</source>
        <translation>Le probabilità compaiono qui prima di ogni lancio di un combattimento.</translation>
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
        <translation>Un oggetto, non un’unità. Non combatte mai, ogni pezzo può entrare nel suo esagono, e muove solo in esagoni vuoti, con i limiti di terreno di %1.</translation>
    </message>
    <message>
        <source>As %1.</source>
        <translation>Come %1.</translation>
    </message>
    <message>
        <source>As %1, but for these figures.</source>
        <translation>Come %1, tranne questi valori.</translation>
    </message>
</context>
<context>
    <name>OwnersBar</name>
    <message numerus="yes">
        <source>This battle can need %n figure(s) or rules of Simple that we could not establish. Do you have the book?</source>
        <translation>
            <numerusform>A questa battaglia può servire %n dato di Simple che non abbiamo potuto stabilire. Il regolamento è a portata di mano?</numerusform>
            <numerusform>A questa battaglia possono servire %n dati di Simple che non abbiamo potuto stabilire. Il regolamento è a portata di mano?</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill them in…</source>
        <translation>Inseriscili…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Non ora</translation>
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
        <translation>Sì</translation>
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
        <translation>Il proprio regolamento di Simple GBoH</translation>
    </message>
    <message>
        <source>These are the figures and rules that this battle can need, and that we could not establish. Until you answer, Acies uses what is shown in grey or outlined. Type a value, or paste several to fill a chart from that cell on. NA means out of range or forbidden.</source>
        <translation>Questi sono i numeri e le regole che possono servire a questa battaglia e che non abbiamo potuto stabilire. In mancanza di risposta, Acies usa ciò che è in grigio o contornato. Digitare un valore, o incollarne diversi per riempire una tabella da quella cella in poi. NA significa fuori gittata o vietato.</translation>
    </message>
    <message>
        <source>Nothing is open. Your answers are kept for every new battle.</source>
        <translation>Non resta nulla in sospeso. Le risposte valgono per ogni nuova battaglia.</translation>
    </message>
    <message numerus="yes">
        <source>%n still open. Your answers are kept for every new battle.</source>
        <translation>
            <numerusform>Ancora %n in sospeso. Le risposte valgono per ogni nuova battaglia.</numerusform>
            <numerusform>Ancora %n in sospeso. Le risposte valgono per ogni nuova battaglia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take answers from a file…</source>
        <translation>Prendi le risposte da un file…</translation>
    </message>
    <message>
        <source>Share yours as a file…</source>
        <translation>Condividi le tue in un file…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Verdetto rapido</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Battaglia</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Posti</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Let Acies roll</source>
        <translation>Fai lanciare ad Acies</translation>
    </message>
    <message>
        <source>Let the dice count</source>
        <translation>Fai valere i dadi</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>Name a card</source>
        <translation>Indica una carta</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Consenti</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Correggi</translation>
    </message>
    <message>
        <source>Keep in mind</source>
        <translation>Da ricordare</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Setup map</source>
        <translation>Mappa dello schieramento</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Tira di nuovo</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Inverti le parti</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Più</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Meno</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Riduci</translation>
    </message>
    <message>
        <source>Show the whole battle</source>
        <translation>Mostra tutta la battaglia</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Il tabellone</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Nessuna connessione. Nuovo tentativo…</translation>
    </message>
    <message>
        <source>Withdraw this code</source>
        <translation>Revoca questo codice</translation>
    </message>
    <message>
        <source>Withdraw it? Phones that have this code will lose their seat.</source>
        <translation>Revocarlo? I telefoni con questo codice perderanno il posto.</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Circostanze</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Patta</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Nessun risultato</translation>
    </message>
    <message>
        <source>Enter the result</source>
        <translation>Inserisci il risultato</translation>
    </message>
    <message>
        <source>Table cards (PDF)</source>
        <translation>Schede dei tavoli (PDF)</translation>
    </message>
    <message>
        <source>Standings (PDF)</source>
        <translation>Classifica (PDF)</translation>
    </message>
    <message>
        <source>Standings (CSV)</source>
        <translation>Classifica (CSV)</translation>
    </message>
    <message>
        <source>Screen for a projector</source>
        <translation>Schermata per il proiettore</translation>
    </message>
    <message>
        <source>Take back this round</source>
        <translation>Annulla questo turno</translation>
    </message>
    <message>
        <source>This link is not encrypted.</source>
        <translation>Questo collegamento non è cifrato.</translation>
    </message>
</context>
<context>
    <name>PageRail</name>
    <message>
        <source>Palette</source>
        <translation>Tavolozza</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Testi</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Eserciti</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Organico</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Lingue</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Show the side panel (F9)</source>
        <translation>Mostra il pannello laterale (F9)</translation>
    </message>
    <message>
        <source>Fold the side panel away (F9)</source>
        <translation>Chiudi il pannello laterale (F9)</translation>
    </message>
</context>
<context>
    <name>PaletteView</name>
    <message>
        <source>Search terrain and units</source>
        <translation>Cerca terreni e unità</translation>
    </message>
    <message>
        <source>No terrain or unit has that name.</source>
        <translation>Nessun terreno e nessuna unità ha questo nome.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Units and leaders</source>
        <translation>Unità e comandanti</translation>
    </message>
</context>
<context>
    <name>PanTool</name>
    <message>
        <source>Drag to move the map. The middle button always does.</source>
        <translation>Trascinare per spostare la mappa. Il tasto centrale lo fa sempre.</translation>
    </message>
</context>
<context>
    <name>PasteSheet</name>
    <message>
        <source>Deployment table</source>
        <translation>Tabella di schieramento</translation>
    </message>
    <message>
        <source>Force list</source>
        <translation>Lista d’armata</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Piazza</translation>
    </message>
    <message>
        <source>Paste a deployment table, or a roster with its headings</source>
        <translation>Incollare una tabella di schieramento, o un organico con le intestazioni</translation>
    </message>
    <message>
        <source>Paste a force list, or a roster with its headings</source>
        <translation>Incollare una lista di forze, o un organico con le intestazioni</translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Click where the first piece goes.</source>
        <translation>Fare clic dove va il primo pezzo.</translation>
    </message>
</context>
<context>
    <name>PhonesSheet</name>
    <message>
        <source>Which network are the phones on?</source>
        <translation>Su quale rete sono i telefoni?</translation>
    </message>
    <message>
        <source>Phones on</source>
        <translation>Telefoni attivi</translation>
    </message>
    <message>
        <source>Each player can have the table on a phone, with nothing to install and no internet. The phones and this computer must share a network, such as the club’s Wi-Fi or a phone’s hotspot.</source>
        <translation>Ogni giocatore può avere il tavolo sul telefono, senza installare nulla e senza internet. I telefoni e questo computer devono essere sulla stessa rete, come il Wi-Fi del club o l’hotspot di un telefono.</translation>
    </message>
    <message>
        <source>Pick a seat, and let its player scan the code.</source>
        <translation>Scegliere un posto e far inquadrare il codice al suo giocatore.</translation>
    </message>
    <message>
        <source>Open a battle under Referee, and come back here for its codes.</source>
        <translation>Aprire una battaglia nella schermata dell’arbitro e tornare qui per i suoi codici.</translation>
    </message>
    <message>
        <source>Acies deals the cards</source>
        <translation>Acies dà le carte</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Codice QR</translation>
    </message>
    <message>
        <source>The link is not encrypted, so someone on the same network could listen in. Use a network that you trust.</source>
        <translation>Il collegamento non è cifrato, quindi chi è sulla stessa rete potrebbe intercettarlo. Usare una rete fidata.</translation>
    </message>
    <message>
        <source>Withdraw this code</source>
        <translation>Revoca questo codice</translation>
    </message>
    <message>
        <source>Phones that have it lose their seat, and a new code takes its place.</source>
        <translation>I telefoni che lo hanno perdono il posto, e un nuovo codice lo sostituisce.</translation>
    </message>
    <message>
        <source>Print the table’s card…</source>
        <translation>Stampa la scheda…</translation>
    </message>
    <message>
        <source>Switch phones off</source>
        <translation>Disattiva i telefoni</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>PickList</name>
    <message>
        <source>Pick list</source>
        <translation>Lista dei componenti</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocchi</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>In tutto</translation>
    </message>
    <message>
        <source>%1, block set “%2”</source>
        <translation>%1, set di blocchi «%2»</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n blocco</numerusform>
            <numerusform>%n blocchi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, for %n unit(s)</source>
        <translation>
            <numerusform>%1, per %n unità</numerusform>
            <numerusform>%1, per %n unità</numerusform>
        </translation>
    </message>
    <message>
        <source>Terrain tiles, banners and markers</source>
        <translation>Tessere di terreno, stendardi e segnalini</translation>
    </message>
    <message>
        <source>A board’s lowest level takes no tile. Each level above it is one hill tile, and other terrain lies on top.</source>
        <translation>Il livello più basso del tabellone non richiede tessere. Ogni livello superiore è una tessera di collina, e gli altri terreni vanno sopra.</translation>
    </message>
    <message>
        <source>Victory banners: %1</source>
        <translation>Stendardi di vittoria: %1</translation>
    </message>
    <message>
        <source>Markers: %1</source>
        <translation>Segnalini: %1</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hill tile(s)</source>
        <translation>
            <numerusform>%n tessera di collina</numerusform>
            <numerusform>%n tessere di collina</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, toward %2</source>
        <translation>%1, verso %2</translation>
    </message>
    <message>
        <source>leader %1</source>
        <translation>comandante %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Placement, row by row from the top</source>
        <translation>Piazzamento, riga per riga dall’alto</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Riga</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Aside</source>
        <translation>Da parte</translation>
    </message>
    <message>
        <source>There is nothing to pick.</source>
        <translation>Non c’è nulla da scegliere.</translation>
    </message>
    <message>
        <source>Boards and cards</source>
        <translation>Tabelloni e carte</translation>
    </message>
    <message numerus="yes">
        <source>This battle takes %n boxes, since each has one board. Look in all of them for its blocks and tiles.</source>
        <translation>
            <numerusform>Questa battaglia richiede %n scatole, perché ognuna ha un tabellone. Cercare in tutte i blocchi e le tessere.</numerusform>
            <numerusform>Questa battaglia richiede %n scatole, perché ognuna ha un tabellone. Cercare in tutte i blocchi e le tessere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Tabelloni</translation>
    </message>
    <message>
        <source>Command cards</source>
        <translation>Carte comando</translation>
    </message>
</context>
<context>
    <name>PickerTool</name>
    <message>
        <source>Click a piece or a hex to go on with its like.</source>
        <translation>Fare clic su un pezzo o un esagono per continuare con lo stesso tipo.</translation>
    </message>
</context>
<context>
    <name>PieceForm</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nome breve</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Esagono</translation>
    </message>
</context>
<context>
    <name>PieceName</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n blocco</numerusform>
            <numerusform>%n blocchi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n colpo</numerusform>
            <numerusform>%n colpi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerAid</name>
    <message>
        <source>Player aid</source>
        <translation>Scheda di riferimento</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Stendardi</translation>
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
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unità</translation>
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
        <translation>Dadi</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Band.</translation>
    </message>
    <message>
        <source>Move: hexes (and still attack). Dice: attacking / battling back. Fire: dice if it has not moved, to that range. Flag: hexes to retreat. All are for a unit at full strength on clear ground, with no leader.</source>
        <translation>Mov.: esagoni (e potendo ancora attaccare). Dadi: in attacco / in risposta. Tiro: dadi se non ha mosso, fino a quella gittata. Band.: esagoni di ritirata per bandiera. Tutto vale per un’unità a piena forza in terreno aperto, senza comandante.</translation>
    </message>
    <message>
        <source>Impassable.</source>
        <translation>Intransitabile.</translation>
    </message>
    <message>
        <source>Impassable to %1.</source>
        <translation>Intransitabile per %1.</translation>
    </message>
    <message>
        <source>Stops a move.</source>
        <translation>Ferma il movimento.</translation>
    </message>
    <message>
        <source>Stops %1.</source>
        <translation>Ferma %1.</translation>
    </message>
    <message>
        <source>No battle in the turn of entry.</source>
        <translation>Non si combatte nel turno di ingresso.</translation>
    </message>
    <message>
        <source>No battle in the turn of entry for %1.</source>
        <translation>Nessun combattimento nel turno di ingresso per %1.</translation>
    </message>
    <message numerus="yes">
        <source>Close combat into or out of it: %n dice at most.</source>
        <translation>
            <numerusform>Mischia da o verso questo terreno: al massimo %n dado.</numerusform>
            <numerusform>Mischia da o verso questo terreno: al massimo %n dadi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire into it: %n dice at most.</source>
        <translation>
            <numerusform>Tiro verso questo terreno: al massimo %n dado.</numerusform>
            <numerusform>Tiro verso questo terreno: al massimo %n dadi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire out of it: %n dice at most.</source>
        <translation>
            <numerusform>Tiro da questo terreno: al massimo %n dado.</numerusform>
            <numerusform>Tiro da questo terreno: al massimo %n dadi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Close combat out of it: %n dice fewer.</source>
        <translation>
            <numerusform>Mischia da questo terreno: %n dado in meno.</numerusform>
            <numerusform>Mischia da questo terreno: %n dadi in meno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire out of it: %n dice fewer.</source>
        <translation>
            <numerusform>Tiro da questo terreno: %n dado in meno.</numerusform>
            <numerusform>Tiro da questo terreno: %n dadi in meno.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks sight.</source>
        <translation>Blocca la vista.</translation>
    </message>
    <message>
        <source>Shelters any unit.</source>
        <translation>Protegge qualsiasi unità.</translation>
    </message>
    <message>
        <source>Shelters %1.</source>
        <translation>Protegge %1.</translation>
    </message>
    <message numerus="yes">
        <source>They ignore %n sword(s) in close combat.</source>
        <translation>
            <numerusform>Le unità protette ignorano %n spada in mischia.</numerusform>
            <numerusform>Le unità protette ignorano %n spade in mischia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They may ignore %n flag(s).</source>
        <translation>
            <numerusform>Le unità protette possono ignorare %n bandiera.</numerusform>
            <numerusform>Le unità protette possono ignorare %n bandiere.</numerusform>
        </translation>
    </message>
    <message>
        <source>That holds only across its protected sides.</source>
        <translation>Ciò vale solo attraverso i lati protetti.</translation>
    </message>
    <message>
        <source>No effect.</source>
        <translation>Nessun effetto.</translation>
    </message>
    <message>
        <source>A hill blocks sight across it.</source>
        <translation>Una collina blocca la vista che la attraversa.</translation>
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
        <translation>Lingua</translation>
    </message>
    <message>
        <source>The translations are model-made. Corrections are welcome.</source>
        <translation>Le traduzioni sono prodotte da un modello di IA. Le correzioni sono benvenute.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Dimensione testo</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Buttons and forms grow as far as the window has room. Rulings and the log grow in any case.</source>
        <translation>Pulsanti e moduli si ingrandiscono finché c’è spazio nella finestra. I verdetti e il registro si ingrandiscono in ogni caso.</translation>
    </message>
    <message>
        <source>Acies %1 is unofficial. The games belong to their designers and to GMT Games.</source>
        <translation>Acies %1 non è ufficiale. I giochi appartengono ai loro autori e a GMT Games.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>PrintChoices</name>
    <message>
        <source>This battle</source>
        <translation>Questa battaglia</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Serata al club</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Stampa…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Esporta PDF…</translation>
    </message>
    <message>
        <source>The club’s inventory…</source>
        <translation>Inventario del club…</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Parti</translation>
    </message>
    <message>
        <source>Paper, ink and language</source>
        <translation>Carta, inchiostro e lingua</translation>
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
        <translation>Colore</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Bianco e nero</translation>
    </message>
    <message>
        <source>Language: %1</source>
        <translation>Lingua: %1</translation>
    </message>
    <message>
        <source>The map alone</source>
        <translation>Solo la mappa</translation>
    </message>
    <message>
        <source>Export PNG…</source>
        <translation>Esporta PNG…</translation>
    </message>
    <message>
        <source>Export SVG…</source>
        <translation>Esporta SVG…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n pagina</numerusform>
            <numerusform>%n pagine</numerusform>
        </translation>
    </message>
    <message>
        <source>The name of the event</source>
        <translation>Il nome dell’evento</translation>
    </message>
    <message>
        <source>Its date</source>
        <translation>La data</translation>
    </message>
    <message>
        <source>Tables, in the order picked</source>
        <translation>Tavoli, nell’ordine scelto</translation>
    </message>
    <message>
        <source>Tables %1–%2: %3</source>
        <translation>Tavoli %1–%2: %3</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Tavolo %1: %2</translation>
    </message>
    <message>
        <source>Each table on its own leaves, for printing on both sides</source>
        <translation>Ogni tavolo su fogli propri, per la stampa fronte-retro</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La stampante non ha accettato le pagine.</translation>
    </message>
</context>
<context>
    <name>PrintRoom</name>
    <message>
        <source>Pick at least one battle and one part.</source>
        <translation>Scegliere almeno una battaglia e una parte.</translation>
    </message>
    <message>
        <source>What one box of Ancients holds, and how many boxes the club has. A figure that is left empty is not checked.</source>
        <translation>Che cosa contiene una scatola di Ancients, e quante scatole ha il club. Una quantità lasciata vuota non viene controllata.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>there is no such file, and no bundled battle has that name.</source>
        <translation>il file non esiste, e nessuna battaglia inclusa ha quel nome.</translation>
    </message>
    <message>
        <source>the file cannot be read: %1.</source>
        <translation>impossibile leggere il file: %1.</translation>
    </message>
    <message>
        <source>the file could not be saved (%1). If it existed, it is unchanged.</source>
        <translation>impossibile salvare il file (%1). Se esisteva già, è rimasto invariato.</translation>
    </message>
    <message>
        <source>this is not a scenario, which has entries such as “title:” and “armies:”.</source>
        <translation>questo non è uno scenario, che contiene voci come «title:» e «armies:».</translation>
    </message>
    <message>
        <source>this is a saved battle, not a scenario. Open it in the window, or use “acies replay”.</source>
        <translation>questa è una battaglia salvata, non uno scenario. Aprirla nella finestra, o usare «acies replay».</translation>
    </message>
    <message>
        <source>the file does not say its format, so “format: %1” is assumed.</source>
        <translation>il file non indica il proprio formato, quindi si assume «format: %1».</translation>
    </message>
    <message>
        <source>this file is in format %1, from a newer Acies; this one reads up to format %2.</source>
        <translation>questo file è nel formato %1, di un Acies più recente; questo legge fino al formato %2.</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB.</source>
        <translation>il file supera il limite di %1 MiB.</translation>
    </message>
    <message>
        <source>the file is nested deeper than the limit of %1 levels.</source>
        <translation>l’annidamento del file supera il limite di %1 livelli.</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 nodes.</source>
        <translation>il file supera il limite di %1 nodi.</translation>
    </message>
    <message>
        <source>the map has more than the limit of %1 hexes.</source>
        <translation>la mappa supera il limite di %1 esagoni.</translation>
    </message>
    <message>
        <source>the armies have more than the limit of %1 pieces.</source>
        <translation>gli eserciti superano il limite di %1 pezzi.</translation>
    </message>
    <message>
        <source>the battle has more than the limit of %1 answers.</source>
        <translation>la battaglia supera il limite di %1 risposte.</translation>
    </message>
    <message>
        <source>a roll has more than the limit of %1 dice.</source>
        <translation>un lancio supera il limite di %1 dadi.</translation>
    </message>
    <message>
        <source>this line is indented with a tab. Use spaces.</source>
        <translation>questa riga è rientrata con una tabulazione. Usare gli spazi.</translation>
    </message>
    <message>
        <source>this is a no-break space, as in text copied from a web page. Type an ordinary space in its place.</source>
        <translation>questo è uno spazio unificatore, come nel testo copiato da una pagina web. Sostituirlo con uno spazio normale.</translation>
    </message>
    <message>
        <source>this line of backticks came along with text copied from a web page. Remove it.</source>
        <translation>questa riga di apici inversi è arrivata con un testo copiato da una pagina web. Rimuoverla.</translation>
    </message>
    <message>
        <source>the quotation mark %1 that opens here is never closed.</source>
        <translation>le virgolette %1 che si aprono qui non vengono mai chiuse.</translation>
    </message>
    <message>
        <source>the bracket %1 that opens here is never closed.</source>
        <translation>la parentesi %1 che si apre qui non viene mai chiusa.</translation>
    </message>
    <message>
        <source>this colon is out of place. Put a text that holds “: ” in double quotes, and check that this line is indented like its neighbours.</source>
        <translation>questi due punti sono fuori posto. Racchiudere tra virgolette doppie un testo che contiene «: », e controllare che la riga sia rientrata come quelle vicine.</translation>
    </message>
    <message>
        <source>this line does not line up with the entries above it, or something follows a finished value.</source>
        <translation>questa riga non è allineata con le voci precedenti, oppure qualcosa segue un valore già concluso.</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing here. Inside brackets, put a text that holds ? : [ ] { } or a comma in double quotes.</source>
        <translation>qui manca una virgola o una parentesi di chiusura. Tra parentesi, racchiudere tra virgolette doppie un testo che contiene ? : [ ] { } o una virgola.</translation>
    </message>
    <message>
        <source>this alias names no anchor. If it is a text that begins with *, put it in double quotes.</source>
        <translation>questo alias non indica alcuna àncora. Se è un testo che inizia con *, racchiuderlo tra virgolette doppie.</translation>
    </message>
    <message>
        <source>this alias stands for something that contains it.</source>
        <translation>questo alias rimanda a qualcosa che lo contiene.</translation>
    </message>
    <message>
        <source>this entry has no name. Write a word before the colon; the word “null” needs double quotes.</source>
        <translation>questa voce non ha un nome. Scrivere una parola prima dei due punti; la parola «null» richiede le virgolette doppie.</translation>
    </message>
    <message>
        <source>“%1” is given twice; the first is on line %2.</source>
        <translation>«%1» compare due volte; la prima è alla riga %2.</translation>
    </message>
    <message>
        <source>a second document begins here. A file holds only one; remove the “---” above.</source>
        <translation>qui inizia un secondo documento. Un file ne contiene uno solo; rimuovere il «---» qui sopra.</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>questo non è YAML valido (%1).</translation>
    </message>
    <message>
        <source>one value is expected here, not a list or a group of entries. Put a text with brackets in double quotes.</source>
        <translation>qui è atteso un solo valore, non un elenco o un gruppo di voci. Racchiudere tra virgolette doppie un testo con parentesi.</translation>
    </message>
    <message>
        <source>“%1” takes entries of the form “name: value”.</source>
        <translation>«%1» accetta voci della forma «nome: valore».</translation>
    </message>
    <message>
        <source>this item must hold entries, such as {type: auxilia, at: C4}.</source>
        <translation>questo elemento deve contenere delle voci, ad esempio {type: auxilia, at: C4}.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %3 to %4, not “%2”.</source>
        <translation>«%1» accetta un numero intero da %3 a %4, non «%2».</translation>
    </message>
    <message>
        <source>“%1” takes true or false, not “%2”.</source>
        <translation>«%1» accetta true o false, non «%2».</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>qui manca «%1».</translation>
    </message>
    <message>
        <source>there is no “%1” here.</source>
        <translation>qui non esiste «%1».</translation>
    </message>
    <message>
        <source>“%1” means nothing here. It is kept in the file, and has no effect.</source>
        <translation>«%1» qui non significa nulla. Resta nel file e non ha effetto.</translation>
    </message>
    <message>
        <source>“%1” stands alone here. Several values go in square brackets, as in “at: [C4, C7]”.</source>
        <translation>«%1» qui è isolato. Più valori vanno tra parentesi quadre, come in «at: [C4, C7]».</translation>
    </message>
    <message>
        <source>“%1” is not a type of unit.</source>
        <translation>«%1» non è un tipo di unità.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of terrain.</source>
        <translation>«%1» non è un tipo di terreno.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of special rule.</source>
        <translation>«%1» non è un tipo di regola speciale.</translation>
    </message>
    <message>
        <source>“%1” is not a face of the die.</source>
        <translation>«%1» non è una faccia del dado.</translation>
    </message>
    <message>
        <source>no piece has the id “%1”.</source>
        <translation>nessun pezzo ha l’id «%1».</translation>
    </message>
    <message>
        <source>no leader is called “%1”.</source>
        <translation>nessun comandante si chiama «%1».</translation>
    </message>
    <message>
        <source>no army has the id “%1”.</source>
        <translation>nessun esercito ha l’id «%1».</translation>
    </message>
    <message>
        <source>the battle that this one is based on has no army “%1”.</source>
        <translation>la battaglia su cui si basa questa non ha un esercito «%1».</translation>
    </message>
    <message>
        <source>no zone is called “%1”.</source>
        <translation>nessuna zona si chiama «%1».</translation>
    </message>
    <message>
        <source>no group is called “%1”.</source>
        <translation>nessun gruppo si chiama «%1».</translation>
    </message>
    <message>
        <source>no piece has the force or tag “%1”.</source>
        <translation>nessun pezzo ha il contingente o il contrassegno «%1».</translation>
    </message>
    <message>
        <source>“%1” is not allowed here.</source>
        <translation>«%1» qui non è consentito.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. Write a row letter and a number, such as E7, or a run such as C3-C6.</source>
        <translation>«%1» non è un esagono. Scrivere la lettera della riga e un numero, come E7, o una serie come C3-C6.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. On two boards, write the map too, such as 2/E7, or a run such as 1/C3-C6.</source>
        <translation>«%1» non è un esagono. Con due tabelloni, scrivere anche la mappa, come 2/E7, o una serie come 1/C3-C6.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. Write four digits, such as 0709, or a run such as 1610-18.</source>
        <translation>«%1» non è un esagono. Scrivere quattro cifre, come 0709, o una serie come 1610-18.</translation>
    </message>
    <message>
        <source>“%1” joins more than two hexes. List each two-hex unit by itself.</source>
        <translation>«%1» unisce più di due esagoni. Elencare separatamente ogni unità di due esagoni.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 è fuori dal tabellone.</translation>
    </message>
    <message>
        <source>%1 is off the board: that row ends at %2.</source>
        <translation>%1 è fuori dal tabellone: quella riga termina con %2.</translation>
    </message>
    <message>
        <source>the board has no row “%1”.</source>
        <translation>il tabellone non ha una riga «%1».</translation>
    </message>
    <message>
        <source>the run %1 must stay in one row.</source>
        <translation>la serie %1 deve restare in una sola riga.</translation>
    </message>
    <message>
        <source>“sections” takes two hex numbers, the smaller first, such as [5, 9].</source>
        <translation>«sections» accetta due numeri di esagono, prima il minore, come [5, 9].</translation>
    </message>
    <message>
        <source>%1 cannot be both %2 and %3. Only a hill shares a hex with another kind.</source>
        <translation>%1 non può essere sia %2 sia %3. Solo una collina condivide l’esagono con un altro tipo.</translation>
    </message>
    <message>
        <source>%1 is given two levels.</source>
        <translation>a %1 sono assegnati due livelli.</translation>
    </message>
    <message>
        <source>%1 has protected sides, but is not a rampart.</source>
        <translation>%1 ha lati protetti, ma non è un terrapieno.</translation>
    </message>
    <message>
        <source>“%1” is neither a bundled battle nor a file beside this one.</source>
        <translation>«%1» non è né una battaglia inclusa né un file accanto a questo.</translation>
    </message>
    <message>
        <source>“%1”, which this file is based on, has an error on its line %2.</source>
        <translation>«%1», su cui si basa questo file, ha un errore alla riga %2.</translation>
    </message>
    <message>
        <source>“%1” leads back to itself through “based-on”, or through too many files.</source>
        <translation>«%1» rimanda a sé stesso tramite «based-on», o passa per troppi file.</translation>
    </message>
    <message>
        <source>“%1”, which this file is based on, is of another game system.</source>
        <translation>«%1», su cui si basa questo file, è di un altro sistema di gioco.</translation>
    </message>
    <message>
        <source>a battle needs two entries under “armies”, and this file has %1.</source>
        <translation>una battaglia richiede due voci sotto «armies», e questo file ne ha %1.</translation>
    </message>
    <message>
        <source>both armies have the same edge. One sits at the bottom and the other at the top.</source>
        <translation>i due eserciti hanno lo stesso bordo. Uno sta in basso e l’altro in alto.</translation>
    </message>
    <message>
        <source>both armies are marked to move first.</source>
        <translation>entrambi gli eserciti sono indicati come primi a muovere.</translation>
    </message>
    <message>
        <source>%1 has no units.</source>
        <translation>%1 non ha unità.</translation>
    </message>
    <message>
        <source>%1 needs %2 banners, but the enemy has only %3 units and leaders to lose.</source>
        <translation>%1 ha bisogno di %2 stendardi, ma il nemico può perdere solo %3 tra unità e comandanti.</translation>
    </message>
    <message>
        <source>two pieces are called “%1”. Give one of them another name or id.</source>
        <translation>due pezzi si chiamano «%1». Dare a uno dei due un altro nome o id.</translation>
    </message>
    <message>
        <source>“%1” names one piece, so it takes one hex.</source>
        <translation>«%1» indica un solo pezzo, quindi accetta un solo esagono.</translation>
    </message>
    <message>
        <source>a unit cannot have %1 blocks when it starts with %2. Raise “start-blocks” for an oversized unit.</source>
        <translation>un’unità non può avere %1 blocchi se inizia con %2. Aumentare «start-blocks» per un’unità sovradimensionata.</translation>
    </message>
    <message>
        <source>two units stand on %1.</source>
        <translation>ci sono due unità in %1.</translation>
    </message>
    <message>
        <source>a two-hex unit lies along its own flanks, and with this facing %1 and %2 do not.</source>
        <translation>un’unità di due esagoni si estende lungo i propri fianchi, e con questo orientamento %1 e %2 non sono disposti così.</translation>
    </message>
    <message>
        <source>a unit with %1 hits and TQ %2 would have routed already.</source>
        <translation>un’unità con %1 colpi e TQ %2 sarebbe già andata in rotta.</translation>
    </message>
    <message>
        <source>too many units stand on %1. Two may stack, but not with a two-hex unit.</source>
        <translation>ci sono troppe unità in %1. Se ne possono impilare due, ma non con un’unità di due esagoni.</translation>
    </message>
    <message>
        <source>the units on %1 must face the same way.</source>
        <translation>le unità in %1 devono avere lo stesso orientamento.</translation>
    </message>
    <message>
        <source>two leaders stand on %1.</source>
        <translation>ci sono due comandanti in %1.</translation>
    </message>
    <message>
        <source>pieces of both armies stand on %1.</source>
        <translation>ci sono pezzi di entrambi gli eserciti in %1.</translation>
    </message>
    <message>
        <source>this piece cannot stand on %1, which is impassable to it (%2).</source>
        <translation>questo pezzo non può stare in %1, che per esso è intransitabile (%2).</translation>
    </message>
    <message>
        <source>this piece has no hex. Give it “at”, or a group that is set up freely or arrives later.</source>
        <translation>questo pezzo non ha un esagono. Assegnargli «at», o un gruppo che si schiera liberamente o arriva dopo.</translation>
    </message>
    <message>
        <source>the suggested hex %1 is outside this piece’s set-up zone.</source>
        <translation>l’esagono suggerito %1 è fuori dalla zona di schieramento di questo pezzo.</translation>
    </message>
    <message>
        <source>the set-up zones have too few hexes for the units that set up in them.</source>
        <translation>le zone di schieramento hanno troppo pochi esagoni per le unità che vi si schierano.</translation>
    </message>
    <message>
        <source>this “%1” rule contradicts or repeats the “%2” rule on line %3. Switch one off, or narrow what it applies to.</source>
        <translation>questa regola «%1» contraddice o ripete la regola «%2» alla riga %3. Disattivarne una, o restringerne l’ambito.</translation>
    </message>
    <message>
        <source>this “%1” rule waits for a mission, but no “mission” rule is switched on.</source>
        <translation>questa regola «%1» attende una missione, ma nessuna regola «mission» è attiva.</translation>
    </message>
    <message>
        <source>this “%1” rule needs more faces than it rolls dice, so it never takes effect.</source>
        <translation>questa regola «%1» richiede più facce di quanti dadi lancia, quindi non ha mai effetto.</translation>
    </message>
    <message>
        <source>this “%1” rule needs “where”, since a piece of its group has no hex of its own.</source>
        <translation>questa regola «%1» richiede «where», perché un pezzo del suo gruppo non ha un proprio esagono.</translation>
    </message>
    <message>
        <source>“%1” does not work with hills. Use “elevation”, or a terrain kind of your own.</source>
        <translation>«%1» non funziona con le colline. Usare «elevation», o un tipo di terreno personalizzato.</translation>
    </message>
    <message>
        <source>this “%1” rule names a kind of terrain that exists already.</source>
        <translation>questa regola «%1» indica un tipo di terreno che esiste già.</translation>
    </message>
    <message>
        <source>the action is over before this roll.</source>
        <translation>l’azione è conclusa prima di questo lancio.</translation>
    </message>
    <message numerus="yes">
        <source>this roll has %1 dice, but the “%2” roll that is due takes %n.</source>
        <translation>
            <numerusform>questo lancio ha %1 dadi, ma il lancio «%2» previsto ne richiede %n.</numerusform>
            <numerusform>questo lancio ha %1 dadi, ma il lancio «%2» previsto ne richiede %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was expected to be %2, but is %3.</source>
        <translation>per «%1» era atteso %2, ma risulta %3.</translation>
    </message>
    <message>
        <source>the result has no “%1” here.</source>
        <translation>qui il risultato non ha «%1».</translation>
    </message>
    <message>
        <source>this is not a saved battle: it has no “record”.</source>
        <translation>questa non è una battaglia salvata: manca «record».</translation>
    </message>
    <message>
        <source>the position that the battle kept up to here is damaged.</source>
        <translation>la posizione che la battaglia ha conservato fin qui è danneggiata.</translation>
    </message>
    <message>
        <source>no formation is called “%1”.</source>
        <translation>nessuna formazione si chiama «%1».</translation>
    </message>
    <message>
        <source>“%1” does not say which columns are meant, since on this map they rise to the %2.</source>
        <translation>«%1» non dice quali colonne si intendono, perché su questa mappa crescono verso %2.</translation>
    </message>
    <message>
        <source>%1 has %2 units, but its stated total is %3.</source>
        <translation>%1 ha %2 unità, ma il totale dichiarato è %3.</translation>
    </message>
    <message>
        <source>the units of %1 add up to Size %2, but the stated total is %3.</source>
        <translation>le unità di %1 hanno Taglia complessiva %2, ma il totale dichiarato è %3.</translation>
    </message>
    <message>
        <source>the units of %1 are worth %2 rout points, but the stated total is %3.</source>
        <translation>le unità di %1 valgono %2 punti rotta, ma il totale dichiarato è %3.</translation>
    </message>
    <message>
        <source>by its rout ratio %1 withdraws at %2, but the stated level is %3.</source>
        <translation>in base alla quota di rotta %1 si ritira a %2, ma la soglia dichiarata è %3.</translation>
    </message>
    <message>
        <source>the charts have no “%1” here.</source>
        <translation>qui le tabelle non hanno «%1».</translation>
    </message>
    <message>
        <source>row “%1” has %2 cells for %3 columns.</source>
        <translation>la riga «%1» ha %2 celle per %3 colonne.</translation>
    </message>
    <message>
        <source>“%1” cannot stand in chart “%2” at row %3, column %4.</source>
        <translation>«%1» non può stare nella tabella «%2» alla riga %3, colonna %4.</translation>
    </message>
    <message>
        <source>this row needs its units, colour and hexes, parted by | or by tabs.</source>
        <translation>questa riga richiede unità, colore ed esagoni, separati da | o da tabulazioni.</translation>
    </message>
    <message>
        <source>counters: %1; hexes: %2. They do not match, so %3 will be placed, in the first hexes.</source>
        <translation>pedine: %1; esagoni: %2. Non corrispondono, quindi se ne piazzeranno %3, nei primi esagoni.</translation>
    </message>
    <message>
        <source>there is no such unit yet for %1 to stand with.</source>
        <translation>non c’è ancora un’unità simile con cui possa stare %1.</translation>
    </message>
    <message>
        <source>this action has too many outcomes for exact odds.</source>
        <translation>questa azione ha troppi esiti per calcolare le probabilità esatte.</translation>
    </message>
    <message>
        <source>the file’s lists of hexes add up to more than the limit of %1.</source>
        <translation>gli elenchi di esagoni del file superano in totale il limite di %1.</translation>
    </message>
    <message>
        <source>the list is past the limit of %1 lines of %2 characters.</source>
        <translation>la lista supera il limite di %1 righe di %2 caratteri.</translation>
    </message>
    <message>
        <source>the map’s layers have more than the limit of %1 cells in all.</source>
        <translation>i livelli della mappa superano in totale il limite di %1 celle.</translation>
    </message>
    <message>
        <source>the map uses more than the limit of %1 different tiles.</source>
        <translation>la mappa supera il limite di %1 tessere diverse.</translation>
    </message>
    <message>
        <source>the layer “%1” unpacks to more than its %2 cells; the limit for a map is %3 hexes.</source>
        <translation>una volta decompresso, il livello «%1» supera le sue %2 celle; il limite per una mappa è di %3 esagoni.</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of %1 megapixels. Scale it down first.</source>
        <translation>l’immagine supera il limite di %1 megapixel. Occorre prima ridurla.</translation>
    </message>
    <message>
        <source>the file cannot be read as a picture: %1.</source>
        <translation>il file non si può leggere come immagine: %1.</translation>
    </message>
    <message>
        <source>“%1” is taken for a comment. If it is part of the text, put the whole text in double quotes.</source>
        <translation>«%1» viene letto come commento. Se fa parte del testo, racchiudere tutto il testo tra virgolette doppie.</translation>
    </message>
    <message>
        <source>the file breaks off in this line. The battle opens at its last whole answer.</source>
        <translation>il file si interrompe in questa riga. La battaglia si apre all’ultima risposta completa.</translation>
    </message>
    <message>
        <source>this is not valid XML (%1).</source>
        <translation>questo non è XML valido (%1).</translation>
    </message>
    <message>
        <source>the file declares entities of its own, which Tiled never does.</source>
        <translation>il file dichiara entità proprie, cosa che Tiled non fa mai.</translation>
    </message>
    <message>
        <source>this is not a Tiled map. For a tileset, open the map that uses it.</source>
        <translation>questa non è una mappa di Tiled. Per un set di tessere, aprire la mappa che lo usa.</translation>
    </message>
    <message>
        <source>this map is “%1”, and only hexagonal maps can be read.</source>
        <translation>questa mappa è di tipo «%1», e si possono leggere solo mappe esagonali.</translation>
    </message>
    <message>
        <source>the tiles of the layer “%1” are damaged.</source>
        <translation>le tessere del livello «%1» sono danneggiate.</translation>
    </message>
    <message>
        <source>the layer “%1” does not match the map’s size. Tiles: %2; cells: %3.</source>
        <translation>il livello «%1» non corrisponde alle dimensioni della mappa. Tessere: %2; celle: %3.</translation>
    </message>
    <message>
        <source>the tileset “%1” is missing, too large or unreadable, so its tiles have no names.</source>
        <translation>il set di tessere «%1» manca, è troppo grande o è illeggibile, quindi le sue tessere non hanno nome.</translation>
    </message>
    <message>
        <source>the layer “%1” is hidden, and is left out.</source>
        <translation>il livello «%1» è nascosto, e viene tralasciato.</translation>
    </message>
    <message>
        <source>the picture layer “%1” is left out.</source>
        <translation>il livello immagine «%1» viene tralasciato.</translation>
    </message>
    <message numerus="yes">
        <source>in the layer “%1”, no label can be made of %n object(s) with no name.</source>
        <translation>
            <numerusform>nel livello «%1», %n oggetto senza nome non può diventare un’etichetta.</numerusform>
            <numerusform>nel livello «%1», %n oggetti senza nome non possono diventare etichette.</numerusform>
        </translation>
    </message>
    <message>
        <source>the label “%1” lies off the map, and is left out.</source>
        <translation>l’etichetta «%1» è fuori dalla mappa, e viene tralasciata.</translation>
    </message>
    <message numerus="yes">
        <source>the tile “%1” matches no terrain, so it is taken as clear ground in %n hex(es).</source>
        <translation>
            <numerusform>la tessera «%1» non corrisponde ad alcun terreno, quindi vale come terreno aperto in %n esagono.</numerusform>
            <numerusform>la tessera «%1» non corrisponde ad alcun terreno, quindi vale come terreno aperto in %n esagoni.</numerusform>
        </translation>
    </message>
    <message>
        <source>the map’s hexes have flat tops, so it has been turned a quarter: its left edge is now the bottom.</source>
        <translation>gli esagoni della mappa hanno un lato piatto in alto, quindi è stata ruotata di un quarto di giro: il suo bordo sinistro è ora in basso.</translation>
    </message>
    <message>
        <source>a board has long and short rows in turn, so clear hexes were added or dropped at its sides. Hexes before: %1; now: %2.</source>
        <translation>un tabellone alterna file lunghe e corte, quindi ai lati sono stati aggiunti o tolti esagoni di terreno aperto. Esagoni prima: %1; ora: %2.</translation>
    </message>
    <message>
        <source>a map of Great Battles of History has at most 100 hexes each way.</source>
        <translation>una mappa di Great Battles of History ha al massimo 100 esagoni in ciascuna direzione.</translation>
    </message>
    <message>
        <source>this map has another shape than the scenario’s board, so its pieces, zones and rules would not fit.</source>
        <translation>questa mappa ha una forma diversa dal tabellone dello scenario, quindi i pezzi, le zone e le regole di quest’ultimo non vi si adatterebbero.</translation>
    </message>
    <message>
        <source>a Tiled map holds only the ground. Not carried: %1.</source>
        <translation>una mappa di Tiled contiene solo il terreno. Resta fuori: %1.</translation>
    </message>
    <message>
        <source>“%1” is a terrain of this battle’s own, and is written as “%2”.</source>
        <translation>«%1» è un terreno proprio di questa battaglia, e viene scritto come «%2».</translation>
    </message>
    <message>
        <source>no row near the top names the columns. A roster needs a header such as “army, type, name, at”.</source>
        <translation>nessuna delle prime righe dà un nome alle colonne. Un organico richiede un’intestazione come «army, type, name, at».</translation>
    </message>
    <message>
        <source>the column “%1” means nothing here, and is left out.</source>
        <translation>la colonna «%1» qui non ha significato, e viene tralasciata.</translation>
    </message>
    <message>
        <source>the column “%1” gives “%2” a second time.</source>
        <translation>la colonna «%1» indica «%2» una seconda volta.</translation>
    </message>
    <message>
        <source>“%1” is in a column with no heading, and is left out. If it belongs to the cell before, put both in double quotes.</source>
        <translation>«%1» è in una colonna senza intestazione, e viene tralasciato. Se appartiene alla cella precedente, racchiudere il tutto tra virgolette doppie.</translation>
    </message>
    <message>
        <source>this row names no piece, and is left out.</source>
        <translation>questa riga non nomina alcun pezzo, e viene tralasciata.</translation>
    </message>
    <message>
        <source>“%1” would be a third army.</source>
        <translation>«%1» sarebbe un terzo esercito.</translation>
    </message>
    <message>
        <source>pieces with no army are given to %1.</source>
        <translation>i pezzi senza esercito vengono assegnati a %1.</translation>
    </message>
    <message>
        <source>the battle has no army “%2”, so its pieces are given to %1.</source>
        <translation>la battaglia non ha un esercito «%2», quindi i suoi pezzi vengono assegnati a %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: no hex is given for %n piece(s), now placed at the army’s own edge.</source>
        <translation>
            <numerusform>%1: non è indicato alcun esagono per %n pezzo, ora collocato sul bordo del proprio esercito.</numerusform>
            <numerusform>%1: non è indicato alcun esagono per %n pezzi, ora collocati sul bordo del proprio esercito.</numerusform>
        </translation>
    </message>
    <message>
        <source>a roster holds only the pieces. Not carried: %1.</source>
        <translation>un organico contiene solo i pezzi. Resta fuori: %1.</translation>
    </message>
    <message>
        <source>no line counts any pieces, as “x2 Light Infantry, x1 Leader (Varro)” does.</source>
        <translation>nessuna riga elenca dei pezzi, come fa «x2 Light Infantry, x1 Leader (Varro)».</translation>
    </message>
    <message>
        <source>force lists are for Ancients. For Great Battles of History, paste a deployment table.</source>
        <translation>le liste d’armata sono per Ancients. Per Great Battles of History, incollare una tabella di schieramento.</translation>
    </message>
    <message>
        <source>each leader needs his name in brackets, as in “x2 Leaders (Varro and Paullus)”.</source>
        <translation>ogni comandante deve avere il nome tra parentesi, come in «x2 Leaders (Varro and Paullus)».</translation>
    </message>
    <message>
        <source>“%1” is not carried over. A special rule or a note can say it.</source>
        <translation>«%1» non viene riportato. Lo si può indicare in una regola speciale o in una nota.</translation>
    </message>
    <message>
        <source>this battle has one board, so “Map %1” is taken to be that.</source>
        <translation>questa battaglia ha un solo tabellone, quindi «Map %1» viene inteso come quello.</translation>
    </message>
    <message>
        <source>the set-up zone has too few free hexes on this map, so the pieces stand at their own edge with no zone.</source>
        <translation>la zona di schieramento ha troppo pochi esagoni liberi su questa mappa, quindi i pezzi stanno sul proprio bordo, senza zona.</translation>
    </message>
    <message>
        <source>the map has no room for these pieces.</source>
        <translation>la mappa non ha posto per questi pezzi.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are taken for two armies. If they are one, spell them alike.</source>
        <translation>«%1» e «%2» vengono intesi come due eserciti. Se sono uno solo, scriverli allo stesso modo.</translation>
    </message>
    <message>
        <source>the roster lists no pieces.</source>
        <translation>l’organico non elenca alcun pezzo.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 Forse si intendeva «%2»?</translation>
    </message>
    <message>
        <source>%1 The choices are %2.</source>
        <translation>%1 Le scelte possibili sono %2.</translation>
    </message>
    <message>
        <source>this differs from “%1” in a way that “based-on” cannot say, so all that it took from there is now written out in this file.</source>
        <translation>questo differisce da «%1» in un modo che «based-on» non può esprimere, quindi tutto ciò che ne riprendeva è ora scritto in questo file.</translation>
    </message>
    <message>
        <source>“%1” is a formation of the other army.</source>
        <translation>«%1» è una formazione dell’altro esercito.</translation>
    </message>
    <message>
        <source>exactly one of these belongs here: %1.</source>
        <translation>qui va esattamente uno di questi: %1.</translation>
    </message>
    <message>
        <source>this battle was played with a later Acies, which is needed to open it.</source>
        <translation>questa battaglia è stata giocata con un Acies più recente, che serve per aprirla.</translation>
    </message>
    <message>
        <source>this file holds a scenario, ruling or battle that would be lost, so it is left as it is. Write to another file; or, to keep the rest of a scenario when converting, name it with --into. --replace replaces it anyway.</source>
        <translation>questo file contiene uno scenario, una decisione o una battaglia che andrebbe persa, quindi resta com’è. Scrivi in un altro file; oppure, per conservare il resto di uno scenario nella conversione, indicalo con --into. --replace lo sostituisce comunque.</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file, so nothing was saved there.</source>
        <translation>è un dispositivo o una pipe, non un file, quindi lì non è stato salvato nulla.</translation>
    </message>
    <message>
        <source>this is not a text file, or is UTF-16 with no byte-order mark. If it is text, save it again with the encoding UTF-8.</source>
        <translation>non è un file di testo, oppure è UTF-16 senza marca dell’ordine dei byte. Se è testo, salvalo di nuovo con la codifica UTF-8.</translation>
    </message>
    <message>
        <source>this is a workbook or another packed document, not a text file. In a spreadsheet, choose “Save as” and “CSV UTF-8”, and open that file.</source>
        <translation>è una cartella di lavoro o un altro documento compresso, non un file di testo. Nel foglio di calcolo scegli «Salva con nome» e «CSV UTF-8», poi apri quel file.</translation>
    </message>
    <message>
        <source>the file is not UTF-8, so this letter cannot be read. Open it in the program that made it, choose “Save as”, and pick the encoding UTF-8 (in a spreadsheet, “CSV UTF-8”).</source>
        <translation>il file non è UTF-8, quindi questa lettera non si può leggere. Aprilo nel programma che l’ha creato, scegli «Salva con nome» e la codifica UTF-8 (in un foglio di calcolo, «CSV UTF-8»).</translation>
    </message>
    <message>
        <source>%1 has no units, so no game can be played. Place both armies first.</source>
        <translation>%1 non ha unità, quindi non si può giocare alcuna partita. Schiera prima entrambi gli eserciti.</translation>
    </message>
    <message>
        <source>this answer is not possible at this point of the battle. %1</source>
        <translation>questa risposta non è possibile a questo punto della battaglia. %1</translation>
    </message>
    <message>
        <source>from about here the replay no longer agrees with the record, as when a rule has been corrected since. The battle opens at the position that it kept, with its old log; undo stops there. %1</source>
        <translation>da qui circa la ripetizione non concorda più con la registrazione, come accade se nel frattempo una regola è stata corretta. La battaglia si apre nella posizione conservata, con il vecchio registro; l’annullamento si ferma lì. %1</translation>
    </message>
    <message>
        <source>your corrections are left out, so that the ruling is the same for everyone. To use them, copy “charts” from this file into the ruling.</source>
        <translation>le tue correzioni non sono applicate, perché la decisione sia uguale per tutti. Per usarle, copia «charts» da questo file nella decisione.</translation>
    </message>
    <message>
        <source>this is not well-formed JSON: %1.</source>
        <translation>questo non è JSON ben formato: %1.</translation>
    </message>
    <message>
        <source>the layer “%1” is stored as “%2”. In Tiled’s map properties, set the tile layer format to CSV.</source>
        <translation>il livello «%1» è salvato come «%2». Nelle proprietà della mappa di Tiled, imposta il formato del livello su CSV.</translation>
    </message>
    <message>
        <source>the offset of the layer “%1” moves some of its tiles off the map, and those are left out.</source>
        <translation>lo spostamento del livello «%1» porta alcune tessere fuori dalla mappa, e queste vengono tralasciate.</translation>
    </message>
    <message>
        <source>the object “%1” is hidden, and is left out.</source>
        <translation>l’oggetto «%1» è nascosto e viene tralasciato.</translation>
    </message>
    <message>
        <source>the quotation mark that opens this cell has no partner at the cell’s end. Close it there, and double any quotation mark inside the cell.</source>
        <translation>le virgolette che aprono questa cella non si chiudono alla sua fine. Chiudile lì e raddoppia quelle all’interno della cella.</translation>
    </message>
    <message>
        <source>that game is too long for a saved battle. Pick another.</source>
        <translation>quella partita è troppo lunga per una battaglia salvata. Sceglierne un’altra.</translation>
    </message>
    <message>
        <source>this is not understood, and would be lost, since the change needs its part of the file written afresh. Mend it or take it out first.</source>
        <translation>questo non è compreso e andrebbe perso, perché la modifica richiede di riscrivere questa parte del file. Prima correggerlo o toglierlo.</translation>
    </message>
    <message>
        <source>the zone “%1” has no hex on this board, so the rule “%2” cannot apply there. Give the zone hexes, or switch the rule off.</source>
        <translation>la zona «%1» non ha esagoni su questo tabellone, quindi la regola «%2» non può valere lì. Darle degli esagoni o disattivare la regola.</translation>
    </message>
    <message>
        <source>the rule “%1” is for hexes that this map does not have, so it cannot apply. Give it others, or switch it off.</source>
        <translation>la regola «%1» riguarda esagoni che questa mappa non ha, quindi non può valere. Dargliene altri o disattivarla.</translation>
    </message>
    <message>
        <source>the template “%1” is missing, too large or unreadable, so its objects have only what the map says of them.</source>
        <translation>il modello «%1» manca, è troppo grande o illeggibile, quindi i suoi oggetti hanno solo ciò che dice la mappa.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) lack a rating, and have the one typical of their type, marked as reconstructed.</source>
        <translation>
            <numerusform>a %n pezzo manca un valore: riceve quello tipico, segnato come ricostruito.</numerusform>
            <numerusform>a %n pezzi manca un valore: ricevono quello tipico, segnato come ricostruito.</numerusform>
        </translation>
    </message>
    <message>
        <source>A position of this battle has no entry “%1”.</source>
        <translation>Una posizione di questa battaglia non ha la voce «%1».</translation>
    </message>
    <message>
        <source>This is not a position that the battle could be in.</source>
        <translation>La battaglia non può trovarsi in questa posizione.</translation>
    </message>
    <message>
        <source>This is no answer in this battle.</source>
        <translation>Questa non è una risposta in questa battaglia.</translation>
    </message>
    <message>
        <source>This does nothing, since it states no effect or change.</source>
        <translation>Questo non fa nulla, perché non indica effetti né modifiche.</translation>
    </message>
    <message>
        <source>“%1” cannot be used here.</source>
        <translation>«%1» non si può usare qui.</translation>
    </message>
    <message>
        <source>“%1” speaks of something that is not known at this point of the clause.</source>
        <translation>«%1» parla di qualcosa che non è noto in questo punto della clausola.</translation>
    </message>
    <message>
        <source>“%1” holds for as long as its conditions do, so it needs a clause with “when: always”.</source>
        <translation>«%1» vale finché valgono le sue condizioni, quindi richiede una clausola con «when: always».</translation>
    </message>
    <message>
        <source>“%1” happens at a moment, so its clause needs a “when” other than “always”.</source>
        <translation>«%1» avviene in un momento, quindi la sua clausola richiede un «when» diverso da «always».</translation>
    </message>
    <message>
        <source>The condition “%1” can never hold.</source>
        <translation>La condizione «%1» non può mai valere.</translation>
    </message>
    <message>
        <source>No piece of this battle fits this part.</source>
        <translation>Nessun pezzo di questa battaglia corrisponde a questo elemento.</translation>
    </message>
    <message>
        <source>No hex of this map fits this part.</source>
        <translation>Nessun esagono di questa mappa corrisponde a questo elemento.</translation>
    </message>
    <message>
        <source>No hexside lies between these two places.</source>
        <translation>Non c’è alcun lato di esagono fra questi due luoghi.</translation>
    </message>
    <message>
        <source>No rule sets a counter “%1” that the armies share.</source>
        <translation>Nessuna regola imposta un contatore «%1» comune agli eserciti.</translation>
    </message>
    <message>
        <source>No rule sets a counter “%1” for an army.</source>
        <translation>Nessuna regola imposta un contatore «%1» per un esercito.</translation>
    </message>
    <message>
        <source>No rule puts a marker “%1” on a piece.</source>
        <translation>Nessuna regola mette un segnalino «%1» su un pezzo.</translation>
    </message>
    <message>
        <source>No rule puts a marker “%1” in a hex.</source>
        <translation>Nessuna regola mette un segnalino «%1» in un esagono.</translation>
    </message>
    <message>
        <source>The house rules of a battle can have no more than %1 parts.</source>
        <translation>Le regole della casa di una battaglia non possono avere più di %1 elementi.</translation>
    </message>
    <message>
        <source>A battle can have no more than %1 unit types of its own.</source>
        <translation>Una battaglia non può avere più di %1 tipi di unità propri.</translation>
    </message>
    <message>
        <source>“%1” is a word of the game’s already. Give this type another id.</source>
        <translation>«%1» è già una parola del gioco. Dare un altro identificativo a questo tipo.</translation>
    </message>
    <message>
        <source>“%1” is not, in the end, like any type of the game’s.</source>
        <translation>«%1» non risale ad alcun tipo del gioco.</translation>
    </message>
    <message>
        <source>Only a battle of Ancients can have unit types of its own.</source>
        <translation>Solo una battaglia di Ancients può avere tipi di unità propri.</translation>
    </message>
    <message>
        <source>There are two objects in %1.</source>
        <translation>Ci sono due oggetti in %1.</translation>
    </message>
    <message>
        <source>this “%1” rule leaves too few cards for both hands and a draw pile.</source>
        <translation>questa regola «%1» lascia troppo poche carte per le due mani e un mazzo di pesca.</translation>
    </message>
    <message>
        <source>this “%1” rule names only cards that this battle’s deck does not have.</source>
        <translation>questa regola «%1» nomina solo carte che il mazzo di questa battaglia non ha.</translation>
    </message>
    <message>
        <source>the deck has no room for the card of this “%1” rule. A battle can have 27 kinds of its own.</source>
        <translation>il mazzo non ha posto per la carta di questa regola «%1». Una battaglia può averne 27 tipi propri.</translation>
    </message>
    <message>
        <source>the rider “%1” must be a leader of this army in the same hex, with one elephant to himself.</source>
        <translation>chi monta, «%1», deve essere un comandante di questo esercito nello stesso esagono, con un solo elefante suo.</translation>
    </message>
    <message>
        <source>there are too many outcomes to follow them all, so these odds are good to about 1 point.</source>
        <translation>gli esiti sono troppi per seguirli tutti, quindi queste probabilità sono precise a circa 1 punto.</translation>
    </message>
    <message>
        <source>“%1” may hold no more than %2 entries.</source>
        <translation>«%1» non può avere più di %2 voci.</translation>
    </message>
    <message>
        <source>“%1” is in this round twice.</source>
        <translation>«%1» compare due volte in questo turno.</translation>
    </message>
    <message>
        <source>two players are called “%1”.</source>
        <translation>due giocatori si chiamano «%1».</translation>
    </message>
    <message>
        <source>“%1” is not among the players, and is taken for one who has left.</source>
        <translation>«%1» non è tra i giocatori, e si considera ritirato.</translation>
    </message>
    <message>
        <source>a game’s “%1” must be a list of two.</source>
        <translation>in una partita, «%1» deve essere un elenco di due.</translation>
    </message>
    <message>
        <source>a result needs either “winner”, with one of the game’s two players, or “drawn: true”.</source>
        <translation>un risultato richiede «winner», con uno dei due giocatori, oppure «drawn: true».</translation>
    </message>
    <message>
        <source>the battle “%1” cannot be found, or has errors.</source>
        <translation>la battaglia «%1» non si trova o contiene errori.</translation>
    </message>
    <message>
        <source>another copy of Acies is running this event.</source>
        <translation>un’altra copia di Acies sta gestendo questo evento.</translation>
    </message>
    <message>
        <source>no installed font has the character “%1”, so it will not print. Install %2.</source>
        <translation>nessun font installato ha il carattere «%1», che quindi non sarà stampato. Installare %2.</translation>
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
        <translation>Nella regola «%1»: %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>riga %1</translation>
    </message>
</context>
<context>
    <name>QuickForm</name>
    <message>
        <source>Roll again</source>
        <translation>Rilancia</translation>
    </message>
    <message>
        <source>Save as a ruling file…</source>
        <translation>Salva come file di verdetto…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regole: %1</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Scambia le parti</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaccante</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Difensore</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recenti</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A circumstance is flipped at a free table, for a roll that it bears on.</source>
        <translation>Una circostanza si inverte a tavolo libero, per un lancio su cui influisce.</translation>
    </message>
    <message>
        <source>That cannot be done at this point.</source>
        <translation>Non si può fare in questo momento.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>La battaglia è finita.</translation>
    </message>
    <message>
        <source>There is no such piece, hex or army in this battle.</source>
        <translation>In questa battaglia quel pezzo, esagono o esercito non esiste.</translation>
    </message>
    <message>
        <source>This battle has no such special rule.</source>
        <translation>Questa battaglia non ha quella regola speciale.</translation>
    </message>
    <message numerus="yes">
        <source>This roll takes %n dice, not %1.</source>
        <translation>
            <numerusform>Questo lancio richiede %n dado, non %1.</numerusform>
            <numerusform>Questo lancio richiede %n dadi, non %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No roll is waiting.</source>
        <translation>Non c’è alcun lancio in attesa.</translation>
    </message>
    <message>
        <source>The number must be from 0 to %1.</source>
        <translation>Il numero deve essere compreso tra 0 e %1.</translation>
    </message>
    <message>
        <source>Not on the board: %1.</source>
        <translation>Non è sul tabellone: %1.</translation>
    </message>
    <message>
        <source>A saved battle holds no more than %1 answers.</source>
        <translation>Una battaglia salvata non contiene più di %1 risposte.</translation>
    </message>
    <message>
        <source>Only a unit on the board can battle; leaders never do.</source>
        <translation>Solo un’unità sul tabellone può combattere; i comandanti non lo fanno mai.</translation>
    </message>
    <message>
        <source>The target must be an enemy on the board.</source>
        <translation>Il bersaglio deve essere un nemico sul tabellone.</translation>
    </message>
    <message>
        <source>%1 is with a unit, and cannot be singled out.</source>
        <translation>%1 è con un’unità e non può essere preso di mira da solo.</translation>
    </message>
    <message>
        <source>Close combat needs an adjacent target, and there is a gap before %1.</source>
        <translation>La mischia richiede un bersaglio adiacente, e non c’è contatto con %1.</translation>
    </message>
    <message>
        <source>%1 have battled this turn already.</source>
        <translation>L’unità %1 ha già combattuto in questo turno.</translation>
    </message>
    <message>
        <source>%1 would have no dice to roll.</source>
        <translation>L’unità %1 non avrebbe dadi da lanciare.</translation>
    </message>
    <message>
        <source>No unit may fire under %1.</source>
        <translation>Nessuna unità può tirare con %1.</translation>
    </message>
    <message>
        <source>No unit may attack in close combat under %1.</source>
        <translation>Nessuna unità può attaccare in mischia con %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 have moved %n hex(es), too far for this kind of battle.</source>
        <translation>
            <numerusform>L’unità %1 ha mosso di %n esagono, troppo per questo tipo di combattimento.</numerusform>
            <numerusform>L’unità %1 ha mosso di %n esagoni, troppi per questo tipo di combattimento.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot battle in the turn that they enter the %2.</source>
        <translation>L’unità %1 non può combattere nel turno in cui entra in questo terreno: %2.</translation>
    </message>
    <message>
        <source>%1 have no missiles, so they can only attack an adjacent enemy.</source>
        <translation>L’unità %1 non ha armi da tiro, quindi può solo attaccare un nemico adiacente.</translation>
    </message>
    <message>
        <source>%1 cannot fire while an enemy unit is adjacent.</source>
        <translation>L’unità %1 non può tirare finché ha un’unità nemica adiacente.</translation>
    </message>
    <message numerus="yes">
        <source>It is %n hex(es) to %1, and the unit fires from 2 to %2.</source>
        <translation>
            <numerusform>Il bersaglio %1 è a %n esagono, e l’unità tira da 2 a %2.</numerusform>
            <numerusform>Il bersaglio %1 è a %n esagoni, e l’unità tira da 2 a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may attack a wall only if they began the turn beside it.</source>
        <translation>L’unità %1 può attaccare le mura solo se ha iniziato il turno accanto a esse.</translation>
    </message>
    <message>
        <source>%1 have charged, and must attack.</source>
        <translation>L’unità %1 ha caricato e deve attaccare.</translation>
    </message>
    <message>
        <source>%1 may not evade %2.</source>
        <translation>L’unità %1 non può evadere davanti a %2.</translation>
    </message>
    <message>
        <source>%1 have no open hex behind them to evade into.</source>
        <translation>L’unità %1 non ha alle spalle un esagono libero in cui evadere.</translation>
    </message>
    <message>
        <source>%1 must evade two hexes toward their own edge, or one if there is no way to a second.</source>
        <translation>L’unità %1 deve evadere di due esagoni verso il proprio bordo, o di uno se non c’è modo di raggiungerne un secondo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat the whole %n hex(es) toward their own edge if any path allows it, or else as far as they can.</source>
        <translation>
            <numerusform>L’unità %1 deve compiere l’intera ritirata di %n esagono verso il proprio bordo se un percorso lo consente, altrimenti ritirarsi il più possibile.</numerusform>
            <numerusform>L’unità %1 deve compiere l’intera ritirata di %n esagoni verso il proprio bordo se un percorso lo consente, altrimenti ritirarsi il più possibile.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must evade one to three hexes toward his own edge, and cannot stop with an enemy or another leader.</source>
        <translation>%1 deve evadere da uno a tre esagoni verso il proprio bordo, e non può fermarsi con un nemico o con un altro comandante.</translation>
    </message>
    <message>
        <source>That is no piece of %1 on the board.</source>
        <translation>Quello non è un pezzo di %1 sul tabellone.</translation>
    </message>
    <message>
        <source>%1 cannot be holding %2.</source>
        <translation>%1 non può avere in mano %2.</translation>
    </message>
    <message>
        <source>Every copy of %1 is in the discards.</source>
        <translation>Tutte le copie di %1 sono negli scarti.</translation>
    </message>
    <message>
        <source>There is no order for %1.</source>
        <translation>Non c’è un ordine per %1.</translation>
    </message>
    <message>
        <source>No further order can be given to %1 this turn.</source>
        <translation>In questo turno non si possono dare altri ordini a %1.</translation>
    </message>
    <message>
        <source>%1 does not order %2.</source>
        <translation>La carta %1 non dà ordini a %2.</translation>
    </message>
    <message>
        <source>%1 has no order left for that piece.</source>
        <translation>La carta %1 non ha più ordini per quel pezzo.</translation>
    </message>
    <message>
        <source>The single order must go to a unit.</source>
        <translation>L’unico ordine deve andare a un’unità.</translation>
    </message>
    <message>
        <source>%1 is not in the card’s section.</source>
        <translation>%1: il pezzo non è nella sezione della carta.</translation>
    </message>
    <message>
        <source>%2 cannot leave his unit under %1.</source>
        <translation>%2 non può lasciare la sua unità con %1.</translation>
    </message>
    <message>
        <source>No ordered piece is adjacent to %1.</source>
        <translation>Nessun pezzo che ha ricevuto un ordine è adiacente a %1.</translation>
    </message>
    <message>
        <source>No further move is open to %1 this turn.</source>
        <translation>In questo turno non sono consentiti altri movimenti a %1.</translation>
    </message>
    <message>
        <source>No piece may move under %1.</source>
        <translation>Nessun pezzo può muovere con %1.</translation>
    </message>
    <message>
        <source>%2 is out of reach for %1.</source>
        <translation>%2 è fuori portata per %1.</translation>
    </message>
    <message>
        <source>The %2 is impassable to %1.</source>
        <translation>Questo terreno (%2) è intransitabile per %1.</translation>
    </message>
    <message>
        <source>%1 is occupied.</source>
        <translation>L’esagono %1 è occupato.</translation>
    </message>
    <message>
        <source>There is a leader at %1 already.</source>
        <translation>In %1 c’è già un comandante.</translation>
    </message>
    <message>
        <source>That hex is outside the set-up zone of %1.</source>
        <translation>Quell’esagono è fuori dalla zona di schieramento di %1.</translation>
    </message>
    <message>
        <source>%1 must start with a unit of the type that the scenario names.</source>
        <translation>%1 deve iniziare con un’unità del tipo indicato dallo scenario.</translation>
    </message>
    <message>
        <source>%1 is needed for a piece that has nowhere else to set up.</source>
        <translation>L’esagono %1 serve a un pezzo che non può schierarsi altrove.</translation>
    </message>
    <message>
        <source>%1 has no leader on the board, so the card orders one unit and rallies nothing.</source>
        <translation>%1 non ha comandanti sul tabellone, quindi la carta dà un ordine a una sola unità e non riorganizza nulla.</translation>
    </message>
    <message>
        <source>This rally cannot serve %1.</source>
        <translation>Questa riorganizzazione non vale per %1.</translation>
    </message>
    <message>
        <source>%1 have lost no blocks.</source>
        <translation>L’unità %1 non ha perso blocchi.</translation>
    </message>
    <message>
        <source>No leader who would rally %1 is near enough.</source>
        <translation>Nessun comandante che possa riorganizzare l’unità %1 è abbastanza vicino.</translation>
    </message>
    <message>
        <source>No die is left that can restore a block to %1.</source>
        <translation>Non resta alcun dado che possa restituire un blocco all’unità %1.</translation>
    </message>
    <message>
        <source>This cannot be done under %1.</source>
        <translation>Non si può fare con %1.</translation>
    </message>
    <message>
        <source>This must be declared before the turn’s card is played.</source>
        <translation>Va dichiarato prima di giocare la carta del turno.</translation>
    </message>
    <message>
        <source>%1 may not do this before its turn %2.</source>
        <translation>%1 non può farlo prima del proprio turno %2.</translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a battle, and once in a turn.</source>
        <translation>
            <numerusform>Si può fare solo %n volta per battaglia, e una volta per turno.</numerusform>
            <numerusform>Si può fare solo %n volte per battaglia, e una volta per turno.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has not accomplished its mission yet.</source>
        <translation>%1 non ha ancora compiuto la propria missione.</translation>
    </message>
    <message>
        <source>%1 and %2 belong to rival forces, and one card serves one force.</source>
        <translation>%1 e %2 appartengono a contingenti rivali, e una carta vale per un solo contingente.</translation>
    </message>
    <message>
        <source>That is for another seat to say.</source>
        <translation>Spetta a un altro posto deciderlo.</translation>
    </message>
    <message>
        <source>That question has been answered already.</source>
        <translation>Questa domanda ha già avuto risposta.</translation>
    </message>
    <message>
        <source>The defender has yet to say whether it strikes first.</source>
        <translation>Il difensore deve ancora dire se colpisce per primo.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>%n game turn(s).</source>
        <translation>
            <numerusform>%n turno di gioco.</numerusform>
            <numerusform>%n turni di gioco.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player turn(s).</source>
        <translation>
            <numerusform>%n turno di giocatore.</numerusform>
            <numerusform>%n turni di giocatore.</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle is not over.</source>
        <translation>La battaglia non è finita.</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) taken</source>
        <translation>
            <numerusform>%n colpo subito</numerusform>
            <numerusform>%n colpi subiti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) lost</source>
        <translation>
            <numerusform>%n blocco perso</numerusform>
            <numerusform>%n blocchi persi</numerusform>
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
            <numerusform>%n unità</numerusform>
            <numerusform>%n unità</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n comandante</numerusform>
            <numerusform>%n comandanti</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses and luck are counted from where the battle was reopened under corrected rules.</source>
        <translation>Perdite e fortuna sono contate dal punto in cui la battaglia è stata riaperta con le regole corrette.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Result at %1</source>
        <translation>Esito (%1)</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La battaglia</translation>
    </message>
    <message>
        <source>It rolled no dice in combat.</source>
        <translation>Non ha lanciato dadi in combattimento.</translation>
    </message>
    <message numerus="yes">
        <source>Luck: its %n roll(s) gave the enemy %1 more hits than they cost it, against %2 expected (%3).</source>
        <translation>
            <numerusform>Fortuna: in %n lancio il saldo tra colpi inflitti e subiti è stato %1, contro un valore atteso di %2 (%3).</numerusform>
            <numerusform>Fortuna: in %n lanci il saldo tra colpi inflitti e subiti è stato %1, contro un valore atteso di %2 (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck: hits in %n roll(s) came to %1, against %2 expected (%3).</source>
        <translation>
            <numerusform>Fortuna: in %n lancio i colpi sono stati %1, contro un valore atteso di %2 (%3).</numerusform>
            <numerusform>Fortuna: in %n lanci i colpi sono stati %1, contro un valore atteso di %2 (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1; %2 and %3 eliminated. %4</source>
        <translation>%1; perdite: %2 e %3. %4</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Save as PDF…</source>
        <translation>Salva come PDF…</translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation>Salva come Markdown…</translation>
    </message>
    <message>
        <source>Rematch, sides swapped</source>
        <translation>Rivincita a parti invertite</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>ReshapeSheet</name>
    <message>
        <source>The board now</source>
        <translation>Il tabellone attuale</translation>
    </message>
    <message>
        <source>The new board</source>
        <translation>Il nuovo tabellone</translation>
    </message>
    <message>
        <source>Put the old map here: %1</source>
        <translation>Metti qui la vecchia mappa: %1</translation>
    </message>
    <message>
        <source>Where does the old map go on the new board?</source>
        <translation>Dove va la vecchia mappa sul nuovo tabellone?</translation>
    </message>
    <message>
        <source>Keep the hexes’ names</source>
        <translation>Mantieni i nomi</translation>
    </message>
    <message>
        <source>Nothing falls off.</source>
        <translation>Non si perde nulla.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Change the board</source>
        <translation>Cambia il tabellone</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>%1. Units: %2. Blocks: %3. Leaders: %4.</source>
        <translation>%1. Unità: %2. Blocchi: %3. Comandanti: %4.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Leaders cancel swords</source>
        <translation>I comandanti annullano le spade</translation>
    </message>
    <message>
        <source>An attached leader cancels a sword, in place of a flag or as well.</source>
        <translation>Un comandante aggregato annulla una spada, al posto di una bandiera o in aggiunta.</translation>
    </message>
    <message>
        <source>Helmet limit</source>
        <translation>Limite di elmi</translation>
    </message>
    <message>
        <source>Only so many helmets hit in one roll.</source>
        <translation>In un lancio colpisce solo un certo numero di elmi.</translation>
    </message>
    <message>
        <source>Junior leaders</source>
        <translation>Comandanti minori</translation>
    </message>
    <message>
        <source>Some leaders give helmet hits only to their own unit.</source>
        <translation>Alcuni comandanti fanno colpire con gli elmi solo la propria unità.</translation>
    </message>
    <message>
        <source>Rival forces</source>
        <translation>Contingenti rivali</translation>
    </message>
    <message>
        <source>The forces of one army share no card and no leader.</source>
        <translation>I contingenti di un esercito non condividono né carte né comandanti.</translation>
    </message>
    <message>
        <source>Swords hit</source>
        <translation>Le spade colpiscono</translation>
    </message>
    <message>
        <source>Units hit on swords where they otherwise would not.</source>
        <translation>Alcune unità colpiscono con le spade quando altrimenti non lo farebbero.</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>Unità aggirate</translation>
    </message>
    <message>
        <source>A surrounded unit battles back weakly.</source>
        <translation>Un’unità circondata risponde debolmente all’attacco.</translation>
    </message>
    <message>
        <source>Extra dice</source>
        <translation>Dadi extra</translation>
    </message>
    <message>
        <source>Units roll more dice, or fewer.</source>
        <translation>Alcune unità lanciano più dadi, o meno.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Armi da tiro</translation>
    </message>
    <message>
        <source>Units fire that otherwise could not, or fire farther.</source>
        <translation>Tirano unità che altrimenti non potrebbero, o tirano più lontano.</translation>
    </message>
    <message>
        <source>May evade</source>
        <translation>Può evadere</translation>
    </message>
    <message>
        <source>Units evade attackers that they otherwise could not.</source>
        <translation>Alcune unità evadono davanti ad attaccanti da cui altrimenti non potrebbero.</translation>
    </message>
    <message>
        <source>Retreat distance</source>
        <translation>Distanza di ritirata</translation>
    </message>
    <message>
        <source>Units retreat another distance for each flag.</source>
        <translation>Alcune unità si ritirano di una distanza diversa per ogni bandiera.</translation>
    </message>
    <message>
        <source>Pila</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Each legionary unit has one volley, thrown before its first close combat.</source>
        <translation>Ogni unità di legionari ha una salva, che scaglia prima della sua prima mischia.</translation>
    </message>
    <message>
        <source>Marian and Julian legions</source>
        <translation>Legioni di Mario e di Cesare</translation>
    </message>
    <message>
        <source>Legionaries throw pila as missiles, and Julian ones march faster.</source>
        <translation>I legionari usano i pila come armi da tiro, e quelli di Cesare marciano più in fretta.</translation>
    </message>
    <message>
        <source>Elite units</source>
        <translation>Unità d’élite</translation>
    </message>
    <message>
        <source>Units score helmets by themselves, or ignore swords and flags.</source>
        <translation>Alcune unità colpiscono con gli elmi da sole, o ignorano spade e bandiere.</translation>
    </message>
    <message>
        <source>Longer move</source>
        <translation>Movimento esteso</translation>
    </message>
    <message>
        <source>Units move farther.</source>
        <translation>Alcune unità muovono più lontano.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marcia</translation>
    </message>
    <message>
        <source>Units move farther while they keep away from the enemy.</source>
        <translation>Alcune unità muovono più lontano finché si tengono a distanza dal nemico.</translation>
    </message>
    <message>
        <source>Held in place</source>
        <translation>Fermi sul posto</translation>
    </message>
    <message>
        <source>Pieces may not move, for the first turns or at all.</source>
        <translation>Alcuni pezzi non possono muovere, nei primi turni o mai.</translation>
    </message>
    <message>
        <source>Barred hexes</source>
        <translation>Esagoni vietati</translation>
    </message>
    <message>
        <source>Units may not enter some hexes, or battle into them.</source>
        <translation>Alcune unità non possono entrare in certi esagoni, o combattere contro di essi.</translation>
    </message>
    <message>
        <source>Reserve move</source>
        <translation>Movimento della riserva</translation>
    </message>
    <message>
        <source>A free move before the card, a few times in a battle.</source>
        <translation>Un movimento gratuito prima della carta, poche volte per battaglia.</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Avvicendamento</translation>
    </message>
    <message>
        <source>Two neighbours change places for one order.</source>
        <translation>Due unità vicine si scambiano di posto con un solo ordine.</translation>
    </message>
    <message>
        <source>Taking refuge</source>
        <translation>Rifugio</translation>
    </message>
    <message>
        <source>Units make a stand until a leader relieves them.</source>
        <translation>Alcune unità si arroccano finché un comandante non le soccorre.</translation>
    </message>
    <message>
        <source>General withdrawal</source>
        <translation>Ripiegamento generale</translation>
    </message>
    <message>
        <source>Once, in place of a turn, the whole army falls back.</source>
        <translation>Una volta, al posto di un turno, l’intero esercito ripiega.</translation>
    </message>
    <message>
        <source>Returning units</source>
        <translation>Rientro delle unità</translation>
    </message>
    <message>
        <source>Eliminated units come back, each in place of an order.</source>
        <translation>Le unità eliminate rientrano, ciascuna al posto di un ordine.</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Rinforzi</translation>
    </message>
    <message>
        <source>Changed card</source>
        <translation>Carta modificata</translation>
    </message>
    <message>
        <source>A card’s orders, sections or dice change.</source>
        <translation>Cambiano gli ordini, le sezioni o i dadi di una carta.</translation>
    </message>
    <message>
        <source>Opening hand</source>
        <translation>Mano iniziale</translation>
    </message>
    <message>
        <source>Cards that a first hand must hold, or may not.</source>
        <translation>Carte che la prima mano deve contenere, o non può contenere.</translation>
    </message>
    <message>
        <source>Changing Command</source>
        <translation>Comando variabile</translation>
    </message>
    <message>
        <source>A hand grows or shrinks, by turn or when a leader dies.</source>
        <translation>La mano cresce o cala, secondo il turno o alla morte di un comandante.</translation>
    </message>
    <message>
        <source>Pass turn</source>
        <translation>Passare il turno</translation>
    </message>
    <message>
        <source>A side changes cards in place of its turn.</source>
        <translation>Una parte cambia carte al posto del proprio turno.</translation>
    </message>
    <message>
        <source>Swords rally</source>
        <translation>Le spade riorganizzano</translation>
    </message>
    <message>
        <source>Swords on the Rally card restore blocks.</source>
        <translation>Con la carta Riorganizzazione le spade restituiscono blocchi.</translation>
    </message>
    <message>
        <source>Line rally</source>
        <translation>Riorganizzazione di linea</translation>
    </message>
    <message>
        <source>After some cards, idle units near a leader roll to regain a block.</source>
        <translation>Dopo certe carte, le unità inattive vicine a un comandante lanciano per recuperare un blocco.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Elevazione</translation>
    </message>
    <message>
        <source>Levels take the place of hills, for dice and for sight.</source>
        <translation>I livelli sostituiscono le colline, per i dadi e per la vista.</translation>
    </message>
    <message>
        <source>Changed terrain</source>
        <translation>Terreno modificato</translation>
    </message>
    <message>
        <source>A kind of terrain has other effects.</source>
        <translation>Un tipo di terreno ha effetti diversi.</translation>
    </message>
    <message>
        <source>Terrain of your own</source>
        <translation>Terreno personalizzato</translation>
    </message>
    <message>
        <source>A new kind of terrain, with its effects.</source>
        <translation>Un nuovo tipo di terreno, con i suoi effetti.</translation>
    </message>
    <message>
        <source>Fordable and impassable hexes</source>
        <translation>Esagoni guadabili e intransitabili</translation>
    </message>
    <message>
        <source>Some hexes count as another kind of terrain.</source>
        <translation>Alcuni esagoni contano come un altro tipo di terreno.</translation>
    </message>
    <message>
        <source>Free loss</source>
        <translation>Perdita gratuita</translation>
    </message>
    <message>
        <source>The first losses of some units give no banner.</source>
        <translation>Le prime perdite di alcune unità non danno stendardi.</translation>
    </message>
    <message>
        <source>Leader’s worth</source>
        <translation>Valore del comandante</translation>
    </message>
    <message>
        <source>A leader is worth more banners, or none.</source>
        <translation>Un comandante vale più stendardi, o nessuno.</translation>
    </message>
    <message>
        <source>Irreplaceable leader</source>
        <translation>Comandante insostituibile</translation>
    </message>
    <message>
        <source>A side loses at once when a named leader is killed.</source>
        <translation>Una parte perde subito quando un dato comandante viene ucciso.</translation>
    </message>
    <message>
        <source>Reply turn</source>
        <translation>Turno di replica</translation>
    </message>
    <message>
        <source>The losing side has one more turn in which to force a draw.</source>
        <translation>La parte perdente ha ancora un turno per strappare il pareggio.</translation>
    </message>
    <message>
        <source>Drawn by a card</source>
        <translation>Pareggio per una carta</translation>
    </message>
    <message>
        <source>The battle is drawn when a card is played once too often.</source>
        <translation>La battaglia è pari quando una carta viene giocata una volta di troppo.</translation>
    </message>
    <message>
        <source>Sudden death by ground</source>
        <translation>Vittoria immediata per posizione</translation>
    </message>
    <message>
        <source>A side wins when enough of its units stand in some hexes.</source>
        <translation>Una parte vince quando ha abbastanza unità in certi esagoni.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Missione</translation>
    </message>
    <message>
        <source>A side must bring enough pieces to some hexes.</source>
        <translation>Una parte deve portare abbastanza pezzi in certi esagoni.</translation>
    </message>
    <message>
        <source>Leaving the board</source>
        <translation>Uscita dal tabellone</translation>
    </message>
    <message>
        <source>Pieces exit by given hexes, for banners or for the win.</source>
        <translation>I pezzi escono da certi esagoni, per ottenere stendardi o la vittoria.</translation>
    </message>
    <message>
        <source>Banner for taking a hex</source>
        <translation>Stendardo per la presa di un esagono</translation>
    </message>
    <message>
        <source>A banner, once and for good, for each objective taken.</source>
        <translation>Uno stendardo, una volta sola e per sempre, per ogni obiettivo conquistato.</translation>
    </message>
    <message>
        <source>Banner for holding hexes</source>
        <translation>Stendardo per il possesso di esagoni</translation>
    </message>
    <message>
        <source>Banners that last while hexes are held.</source>
        <translation>Stendardi che durano finché si tengono certi esagoni.</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Limite di turni</translation>
    </message>
    <message>
        <source>The battle ends after so many turns.</source>
        <translation>La battaglia termina dopo un dato numero di turni.</translation>
    </message>
    <message>
        <source>Nightfall</source>
        <translation>Calar della notte</translation>
    </message>
    <message>
        <source>Dice decide when the battle ends.</source>
        <translation>I dadi decidono quando termina la battaglia.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Your own words, printed on the sheet and shown to the referee.</source>
        <translation>Un testo libero, stampato sulla scheda e mostrato all’arbitro.</translation>
    </message>
    <message>
        <source>Only after the mission</source>
        <translation>Solo dopo la missione</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contro</translation>
    </message>
    <message>
        <source>Also these units</source>
        <translation>Anche queste unità</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Esercito</translation>
    </message>
    <message>
        <source>Only at the start of its turn</source>
        <translation>Solo all’inizio del suo turno</translation>
    </message>
    <message>
        <source>May not enter</source>
        <translation>Non può entrare in</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Stendardi</translation>
    </message>
    <message>
        <source>Impassable to</source>
        <translation>Intransitabile per</translation>
    </message>
    <message>
        <source>No attacks or fire into them either</source>
        <translation>Vietati anche attacchi e tiri verso di essi</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Blocca la vista</translation>
    </message>
    <message>
        <source>Cancel a sword and a flag</source>
        <translation>Annullano una spada e una bandiera</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Cavalry in a turn</source>
        <translation>Cavalleria per turno</translation>
    </message>
    <message>
        <source>Cavalry of each type in a battle</source>
        <translation>Cavalleria di ogni tipo per battaglia</translation>
    </message>
    <message>
        <source>Orders in the centre</source>
        <translation>Ordini al centro</translation>
    </message>
    <message>
        <source>Change in Command</source>
        <translation>Variazione del Comando</translation>
    </message>
    <message>
        <source>Most dice in close combat</source>
        <translation>Massimo di dadi in mischia</translation>
    </message>
    <message>
        <source>Extra dice in close combat</source>
        <translation>Dadi extra in mischia</translation>
    </message>
    <message>
        <source>Dice lost in close combat out of it</source>
        <translation>Dadi persi in mischia da qui</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Conta come</translation>
    </message>
    <message>
        <source>Dice under Darken the Sky</source>
        <translation>Dadi con Oscurare il Cielo</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dadi</translation>
    </message>
    <message>
        <source>Cards changed</source>
        <translation>Carte cambiate</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Addestramento</translation>
    </message>
    <message>
        <source>Units in a turn</source>
        <translation>Unità per turno</translation>
    </message>
    <message>
        <source>Not under these cards</source>
        <translation>Non con queste carte</translation>
    </message>
    <message>
        <source>Extra orders</source>
        <translation>Ordini extra</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Faccia</translation>
    </message>
    <message>
        <source>In fire, only against</source>
        <translation>Nel tiro, solo contro</translation>
    </message>
    <message>
        <source>Most dice in fire into it</source>
        <translation>Massimo di dadi nel tiro verso qui</translation>
    </message>
    <message>
        <source>Most dice in fire out of it</source>
        <translation>Massimo di dadi nel tiro da qui</translation>
    </message>
    <message>
        <source>Extra dice in fire</source>
        <translation>Dadi extra nel tiro</translation>
    </message>
    <message>
        <source>Dice lost in fire out of it</source>
        <translation>Dadi persi nel tiro da qui</translation>
    </message>
    <message>
        <source>In fire, only up to range</source>
        <translation>Nel tiro, solo fino a distanza</translation>
    </message>
    <message>
        <source>Flags ignored</source>
        <translation>Bandiere ignorate</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Contingente</translation>
    </message>
    <message>
        <source>Helmets with a great leader</source>
        <translation>Elmi con un grande comandante</translation>
    </message>
    <message>
        <source>Great leaders</source>
        <translation>Grandi comandanti</translation>
    </message>
    <message>
        <source>Reach of a great leader</source>
        <translation>Portata di un grande comandante</translation>
    </message>
    <message>
        <source>Great leaders help adjacent units too</source>
        <translation>I grandi comandanti aiutano anche le unità adiacenti</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppo</translation>
    </message>
    <message>
        <source>Helmets that hit</source>
        <translation>Elmi che colpiscono</translation>
    </message>
    <message>
        <source>Helmets hit with no leader</source>
        <translation>Gli elmi colpiscono senza comandante</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Esagoni</translation>
    </message>
    <message>
        <source>Must hold</source>
        <translation>Deve tenere</translation>
    </message>
    <message>
        <source>Standing in</source>
        <translation>Che si trovano in</translation>
    </message>
    <message>
        <source>Kind of terrain</source>
        <translation>Tipo di terreno</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Comandanti</translation>
    </message>
    <message>
        <source>Orders on the left</source>
        <translation>Ordini a sinistra</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Drawn like</source>
        <translation>Disegnato come</translation>
    </message>
    <message>
        <source>May still attack</source>
        <translation>Può ancora attaccare</translation>
    </message>
    <message>
        <source>Most dice</source>
        <translation>Massimo di dadi</translation>
    </message>
    <message>
        <source>With or beside these leaders</source>
        <translation>Con o accanto a questi comandanti</translation>
    </message>
    <message>
        <source>Faces needed</source>
        <translation>Facce necessarie</translation>
    </message>
    <message>
        <source>No battle on entry for</source>
        <translation>Niente combattimento all’ingresso per</translation>
    </message>
    <message>
        <source>Never straight after a pass</source>
        <translation>Mai subito dopo un turno passato</translation>
    </message>
    <message>
        <source>On losing these leaders</source>
        <translation>Alla perdita di questi comandanti</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordini</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Units and leaders</source>
        <translation>Unità e comandanti</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Volte giocata</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Gittata / raggio</translation>
    </message>
    <message>
        <source>Reach in linked hexes</source>
        <translation>Portata in esagoni collegati</translation>
    </message>
    <message>
        <source>Leaders who must wait</source>
        <translation>Comandanti che devono attendere</translation>
    </message>
    <message>
        <source>Units that recover a block</source>
        <translation>Unità che recuperano un blocco</translation>
    </message>
    <message>
        <source>Remove the tile</source>
        <translation>Rimuovi la tessera</translation>
    </message>
    <message>
        <source>Orders on the right</source>
        <translation>Ordini a destra</translation>
    </message>
    <message>
        <source>Gives cover to</source>
        <translation>Dà copertura a</translation>
    </message>
    <message>
        <source>Shown to the referee</source>
        <translation>Mostrata all’arbitro</translation>
    </message>
    <message>
        <source>Shuffle the draw pile afterwards</source>
        <translation>Poi rimescola il mazzo di pesca</translation>
    </message>
    <message>
        <source>Pieces stay in</source>
        <translation>Restano i pezzi in</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>A sword serves</source>
        <translation>Una spada vale per</translation>
    </message>
    <message>
        <source>Units for each sword</source>
        <translation>Unità per ogni spada</translation>
    </message>
    <message>
        <source>Swords ignored</source>
        <translation>Spade ignorate</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Contrassegno</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Times in a battle</source>
        <translation>Volte per battaglia</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turni</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Tipi di unità</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Dice lost uphill</source>
        <translation>Dadi persi in salita</translation>
    </message>
    <message>
        <source>Uses in a battle</source>
        <translation>Usi per battaglia</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dove</translation>
    </message>
    <message>
        <source>Only while one of these is on the board</source>
        <translation>Solo finché uno di questi è sul tabellone</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Chi</translation>
    </message>
    <message>
        <source>Winner, whatever the banners</source>
        <translation>Vincitore, a prescindere dagli stendardi</translation>
    </message>
    <message>
        <source>Wins the battle</source>
        <translation>Vince la battaglia</translation>
    </message>
    <message>
        <source>With these leaders</source>
        <translation>Con questi comandanti</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Senza</translation>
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
        <translation>Avanzata da un guado</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Muove per primo</translation>
    </message>
    <message>
        <source>Blocks now</source>
        <translation>Blocchi attuali</translation>
    </message>
    <message>
        <source>Blocks at the start</source>
        <translation>Blocchi iniziali</translation>
    </message>
    <message>
        <source>Hexes moved</source>
        <translation>Esagoni percorsi</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Inizia con</translation>
    </message>
    <message>
        <source>Withdraws at</source>
        <translation>Soglia di ritiro</translation>
    </message>
    <message>
        <source>Rout ratio (%)</source>
        <translation>Quota di rotta (%)</translation>
    </message>
    <message>
        <source>Stated totals</source>
        <translation>Totali dichiarati</translation>
    </message>
    <message>
        <source>Rout points</source>
        <translation>Punti rotta</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formazioni</translation>
    </message>
    <message>
        <source>Formation groups</source>
        <translation>Gruppi di formazioni</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formazione</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Comandanti</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>Types act singly (and/or)</source>
        <translation>I tipi agiscono da soli (e/o)</translation>
    </message>
    <message>
        <source>Skirmish formation</source>
        <translation>Formazione di schermaglia</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linee</translation>
    </message>
    <message>
        <source>A unit in every nth hex</source>
        <translation>Un’unità ogni n esagoni</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>TQ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>MA</source>
        <translation>MA</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Arma da tiro</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientamento</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Colpi</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Counter number</source>
        <translation>Numero di pedina</translation>
    </message>
    <message>
        <source>Printed as</source>
        <translation>Stampato come</translation>
    </message>
    <message>
        <source>Has a reduced side</source>
        <translation>Ha un lato ridotto</translation>
    </message>
    <message>
        <source>Not reconstructed</source>
        <translation>Non ricostruiti</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniziativa</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Carisma</translation>
    </message>
    <message>
        <source>Line commands</source>
        <translation>Comandi di linea</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategia</translation>
    </message>
    <message>
        <source>Seizure attempts</source>
        <translation>Tentativi di sottrazione</translation>
    </message>
    <message>
        <source>Overall commander</source>
        <translation>Comandante in capo</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Élite</translation>
    </message>
    <message>
        <source>Heroic</source>
        <translation>Eroico</translation>
    </message>
    <message>
        <source>Left out of Simple</source>
        <translation>Escluso da Simple</translation>
    </message>
    <message>
        <source>Cavalry pursues in SPQR</source>
        <translation>In SPQR la cavalleria insegue</translation>
    </message>
    <message>
        <source>Units recover hits in Simple</source>
        <translation>In Simple le unità recuperano colpi</translation>
    </message>
    <message>
        <source>Hexes that are not reconstructed</source>
        <translation>Esagoni non ricostruiti</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Prima della partita</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pedine</translation>
    </message>
    <message>
        <source>Playing time</source>
        <translation>Durata</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficoltà</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Azione</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>He is</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Supportata</translation>
    </message>
    <message>
        <source>Hexes of room to retreat</source>
        <translation>Esagoni liberi per ritirarsi</translation>
    </message>
    <message>
        <source>Outflanked</source>
        <translation>Aggirata</translation>
    </message>
    <message>
        <source>Pilum thrown</source>
        <translation>Pilum scagliato</translation>
    </message>
    <message>
        <source>In refuge</source>
        <translation>In rifugio</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Comes from the</source>
        <translation>Arriva dal</translation>
    </message>
    <message>
        <source>With a leader</source>
        <translation>Con comandante</translation>
    </message>
    <message>
        <source>Depleted</source>
        <translation>Decimata</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>In rotta</translation>
    </message>
    <message>
        <source>On its reduced side</source>
        <translation>Sul lato ridotto</translation>
    </message>
    <message>
        <source>Low on missiles</source>
        <translation>Munizioni scarse</translation>
    </message>
    <message>
        <source>Out of missiles</source>
        <translation>Senza munizioni</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Retreat blocked</source>
        <translation>Ritirata bloccata</translation>
    </message>
    <message>
        <source>Replacement leaders in SPQR</source>
        <translation>Comandanti sostituti in SPQR</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagna</translation>
    </message>
    <message>
        <source>Next battle (a bundled id, or a file)</source>
        <translation>Battaglia successiva (un id incluso o un file)</translation>
    </message>
    <message>
        <source>Unconfirmed rules</source>
        <translation>Regole non confermate</translation>
    </message>
    <message>
        <source>Simple: one roll serves a whole group</source>
        <translation>Simple: un solo lancio vale per tutto il gruppo</translation>
    </message>
    <message>
        <source>Simple: a line in command must reach into its commander’s range</source>
        <translation>Simple: una linea in comando deve arrivare nel raggio del suo comandante</translation>
    </message>
    <message>
        <source>Simple: auxiliaries in command need a leader in range</source>
        <translation>Simple: per essere in comando gli ausiliari devono stare nel raggio di un comandante</translation>
    </message>
    <message>
        <source>Simple: a leader who seizes the turn activates his own formation</source>
        <translation>Simple: il comandante che sottrae il turno attiva la propria formazione</translation>
    </message>
    <message>
        <source>Simple: a third turn running may be seized</source>
        <translation>Simple: si può sottrarre un terzo turno consecutivo</translation>
    </message>
    <message>
        <source>Simple: entering an enemy zone ends a move</source>
        <translation>Simple: entrare in una zona nemica termina il movimento</translation>
    </message>
    <message>
        <source>Simple: movement points to turn a corner</source>
        <translation>Simple: punti movimento per ruotare di un vertice</translation>
    </message>
    <message>
        <source>Simple: hits for a phalanx’s pivot</source>
        <translation>Simple: colpi per una falange che fa perno</translation>
    </message>
    <message>
        <source>Simple: a leader’s MA</source>
        <translation>Simple: MA di un comandante</translation>
    </message>
    <message>
        <source>Simple: legion foot stacks in pairs</source>
        <translation>Simple: i fanti di legione si impilano a coppie</translation>
    </message>
    <message>
        <source>Simple: a threatened unit may try to turn</source>
        <translation>Simple: un’unità minacciata può tentare di ruotare</translation>
    </message>
    <message>
        <source>Simple: units may form column</source>
        <translation>Simple: le unità possono mettersi in colonna</translation>
    </message>
    <message>
        <source>Simple: reaction fire, as in SPQR</source>
        <translation>Simple: tiro di reazione, come in SPQR</translation>
    </message>
    <message>
        <source>Simple: hit and run, as SPQR’s harassment</source>
        <translation>Simple: mordi e fuggi, come il disturbo di SPQR</translation>
    </message>
    <message>
        <source>Simple: missiles run out, as in SPQR</source>
        <translation>Simple: le munizioni si esauriscono, come in SPQR</translation>
    </message>
    <message>
        <source>Simple: heavy units that charge must attack</source>
        <translation>Simple: le unità pesanti che caricano devono attaccare</translation>
    </message>
    <message>
        <source>Simple: faster light troops and cavalry may retreat before shock</source>
        <translation>Simple: truppe leggere e cavalleria più veloci possono ritirarsi prima dell’urto</translation>
    </message>
    <message>
        <source>Simple: added to every rout check</source>
        <translation>Simple: da aggiungere a ogni test di rotta</translation>
    </message>
    <message>
        <source>Simple: a unit routs when its hits reach its TQ</source>
        <translation>Simple: un’unità va in rotta quando i colpi raggiungono la sua TQ</translation>
    </message>
    <message>
        <source>Simple: a unit with nowhere to retreat routs</source>
        <translation>Simple: un’unità che non ha dove ritirarsi va in rotta</translation>
    </message>
    <message>
        <source>SPQR: legions of class Van or Main drill as Roman ones</source>
        <translation>SPQR: le legioni di classe Van o Main manovrano come quelle romane</translation>
    </message>
    <message>
        <source>SPQR: a replacement’s initiative</source>
        <translation>SPQR: iniziativa di un sostituto</translation>
    </message>
    <message>
        <source>SPQR: a replacement’s range</source>
        <translation>SPQR: raggio di un sostituto</translation>
    </message>
    <message>
        <source>Block set, if not the army’s own</source>
        <translation>Set di blocchi, se diverso da quello dell’esercito</translation>
    </message>
    <message>
        <source>Command range</source>
        <translation>Raggio di comando</translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>Bloccata da</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Regola della casa</translation>
    </message>
    <message>
        <source>A rule of your own, put together from parts: when, if and then.</source>
        <translation>Una regola propria, fatta di elementi: quando, se e allora.</translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation>Clausole</translation>
    </message>
    <message>
        <source>Plainer words for the sheet</source>
        <translation>Parole più semplici per il foglio</translation>
    </message>
    <message>
        <source>Times in a battle, for each side</source>
        <translation>Volte per battaglia e per parte</translation>
    </message>
    <message>
        <source>Times in a turn</source>
        <translation>Volte per turno</translation>
    </message>
    <message>
        <source>Taken by one of</source>
        <translation>Compiuta da</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Offerta</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etichetta</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Se</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Allora</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Altrimenti</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Finché</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>Just</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Kinds of piece</source>
        <translation>Generi di pezzo</translation>
    </message>
    <message>
        <source>That</source>
        <translation>Che</translation>
    </message>
    <message>
        <source>With the marker</source>
        <translation>Con il segnalino</translation>
    </message>
    <message>
        <source>Near other pieces</source>
        <translation>Vicino ad altri pezzi</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Tranne</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sezione</translation>
    </message>
    <message>
        <source>On the baseline of</source>
        <translation>Sulla linea di base di</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vuoto</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Occupato da</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Fra</translation>
    </message>
    <message>
        <source>And</source>
        <translation>E</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Almeno</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Al massimo</translation>
    </message>
    <message>
        <source>More than</source>
        <translation>Più di</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Moltiplicato per</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Di</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantità</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Facce</translation>
    </message>
    <message>
        <source>Faces that hit</source>
        <translation>Facce che colpiscono</translation>
    </message>
    <message>
        <source>Faces that do nothing</source>
        <translation>Facce senza effetto</translation>
    </message>
    <message>
        <source>May decline</source>
        <translation>Può rinunciare</translation>
    </message>
    <message>
        <source>Counted in flags</source>
        <translation>Contato in bandiere</translation>
    </message>
    <message>
        <source>Ordered as they enter</source>
        <translation>Con un ordine all’ingresso</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vincitore</translation>
    </message>
    <message>
        <source>The better score wins</source>
        <translation>Vince il punteggio migliore</translation>
    </message>
    <message>
        <source>Across a hexside</source>
        <translation>Attraverso un lato</translation>
    </message>
    <message>
        <source>The roll is for</source>
        <translation>I dadi si tirano</translation>
    </message>
    <message>
        <source>Whose turn it is</source>
        <translation>A chi tocca</translation>
    </message>
    <message>
        <source>Any of</source>
        <translation>Una fra</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>None of</source>
        <translation>Nessuna fra</translation>
    </message>
    <message>
        <source>The turn</source>
        <translation>Il turno</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Il punteggio</translation>
    </message>
    <message>
        <source>A counter</source>
        <translation>Un contatore</translation>
    </message>
    <message>
        <source>Markers on the piece</source>
        <translation>Segnalini sul pezzo</translation>
    </message>
    <message>
        <source>Markers in the hex</source>
        <translation>Segnalini nell’esagono</translation>
    </message>
    <message>
        <source>A number of pieces</source>
        <translation>Un numero di pezzi</translation>
    </message>
    <message>
        <source>Dice that show a face</source>
        <translation>Dadi che mostrano una faccia</translation>
    </message>
    <message>
        <source>Dice that match</source>
        <translation>Dadi uguali</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Il dado</translation>
    </message>
    <message>
        <source>A distance</source>
        <translation>Una distanza</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Forza</translation>
    </message>
    <message>
        <source>Modifier to a roll</source>
        <translation>Modificatore a un tiro</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Move and still attack</source>
        <translation>Muovere e poi attaccare</translation>
    </message>
    <message>
        <source>Move and still fire</source>
        <translation>Muovere e poi tirare</translation>
    </message>
    <message>
        <source>Hexes for each flag</source>
        <translation>Esagoni per bandiera</translation>
    </message>
    <message>
        <source>Worth of a lost piece</source>
        <translation>Valore di un pezzo perso</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permettere</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Vietare</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>Imporre</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Tirare i dadi</translation>
    </message>
    <message>
        <source>Only if…</source>
        <translation>Solo se…</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Ripetere</translation>
    </message>
    <message>
        <source>For each piece</source>
        <translation>Per ogni pezzo</translation>
    </message>
    <message>
        <source>For each hex</source>
        <translation>Per ogni esagono</translation>
    </message>
    <message>
        <source>For each army</source>
        <translation>Per ogni esercito</translation>
    </message>
    <message>
        <source>Pick a piece</source>
        <translation>Scegliere un pezzo</translation>
    </message>
    <message>
        <source>Pick a hex</source>
        <translation>Scegliere un esagono</translation>
    </message>
    <message>
        <source>Pick a section</source>
        <translation>Scegliere una sezione</translation>
    </message>
    <message>
        <source>Choose an option</source>
        <translation>Scegliere un’opzione</translation>
    </message>
    <message>
        <source>Change a counter</source>
        <translation>Cambiare un contatore</translation>
    </message>
    <message>
        <source>Mark a piece</source>
        <translation>Segnare un pezzo</translation>
    </message>
    <message>
        <source>Mark a hex</source>
        <translation>Segnare un esagono</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Colpire</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Recuperare</translation>
    </message>
    <message>
        <source>Push back</source>
        <translation>Respingere</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Piazzare</translation>
    </message>
    <message>
        <source>Bring on a group</source>
        <translation>Far entrare un gruppo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Eliminate</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Cedere</translation>
    </message>
    <message>
        <source>Change type</source>
        <translation>Cambiare tipo</translation>
    </message>
    <message>
        <source>Change terrain</source>
        <translation>Cambiare terreno</translation>
    </message>
    <message>
        <source>Change the score</source>
        <translation>Cambiare il punteggio</translation>
    </message>
    <message>
        <source>Change Command</source>
        <translation>Cambiare il Comando</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Dare un ordine</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Fermare</translation>
    </message>
    <message>
        <source>Skip the card</source>
        <translation>Saltare la carta</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Finire la battaglia</translation>
    </message>
    <message>
        <source>Tell the referee</source>
        <translation>Avvisare l’arbitro</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Come</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Simbolo</translation>
    </message>
    <message>
        <source>White border</source>
        <translation>Bordo bianco</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocchi</translation>
    </message>
    <message>
        <source>Move and still battle</source>
        <translation>Muovere e poi combattere</translation>
    </message>
    <message>
        <source>Dice in a battle back</source>
        <translation>Dadi in risposta</translation>
    </message>
    <message>
        <source>Hits on swords</source>
        <translation>Colpisce con le spade</translation>
    </message>
    <message>
        <source>Evades</source>
        <translation>Evade da</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Dopo una vittoria</translation>
    </message>
    <message>
        <source>An object, and no unit</source>
        <translation>Un oggetto, non un’unità</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Epic</translation>
    </message>
    <message>
        <source>A commander gives up to three cards a turn to his three generals.</source>
        <translation>Un comandante in capo dà fino a tre carte per turno ai suoi tre generali.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>A general’s flag sends a unit back (unconfirmed)</source>
        <translation>Ritirata per la bandiera di un generale (non confermato)</translation>
    </message>
    <message>
        <source>The unit that suffers is picked by (unconfirmed)</source>
        <translation>L’unità colpita la sceglie (non confermato)</translation>
    </message>
    <message>
        <source>Changed deck</source>
        <translation>Mazzo modificato</translation>
    </message>
    <message>
        <source>The deck has more copies of some cards, or fewer, or none.</source>
        <translation>Il mazzo ha più copie di alcune carte, o meno, o nessuna.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>It gives the orders of</source>
        <translation>Dà gli ordini di</translation>
    </message>
    <message>
        <source>On a 1, an elephant rampages to the</source>
        <translation>Con 1, un elefante infuriato va verso</translation>
    </message>
    <message>
        <source>Of an allied wing (ala)</source>
        <translation>Di un’ala di alleati</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>Dal turno</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Grado</translation>
    </message>
    <message>
        <source>The leader whose elephant it is</source>
        <translation>Il comandante di cui è l’elefante</translation>
    </message>
    <message>
        <source>Commands only</source>
        <translation>Comanda solo</translation>
    </message>
    <message>
        <source>Worth only his initiative</source>
        <translation>Vale solo la sua iniziativa</translation>
    </message>
    <message>
        <source>Only on turn</source>
        <translation>Solo nel turno</translation>
    </message>
    <message>
        <source>Only on a roll of at most</source>
        <translation>Solo con un tiro di al massimo</translation>
    </message>
    <message>
        <source>Independent subordinates</source>
        <translation>Subordinati autonomi</translation>
    </message>
    <message>
        <source>Elephant command</source>
        <translation>Comando degli elefanti</translation>
    </message>
    <message>
        <source>SPQR, optional: after their first orders, elephants need a leader among them.</source>
        <translation>SPQR, facoltativa: dopo i primi ordini, gli elefanti hanno bisogno di un comandante tra loro.</translation>
    </message>
    <message>
        <source>Engaged</source>
        <translation>Ingaggiati</translation>
    </message>
    <message>
        <source>SPQR, optional: units that a shock leaves in contact must fight on.</source>
        <translation>SPQR, facoltativa: le unità rimaste a contatto dopo un urto devono continuare a combattere.</translation>
    </message>
    <message>
        <source>Pursuit ratings</source>
        <translation>Valori di inseguimento</translation>
    </message>
    <message>
        <source>SPQR, optional: cavalry checks for pursuit by its type, and not by its TQ.</source>
        <translation>SPQR, facoltativa: la cavalleria fa il test di inseguimento in base al tipo, non alla TQ.</translation>
    </message>
    <message>
        <source>Double-depth phalanxes</source>
        <translation>Falangi a doppia profondità</translation>
    </message>
    <message>
        <source>SPQR: two phalanxes may stand in the same hexes.</source>
        <translation>SPQR: due falangi possono occupare gli stessi esagoni.</translation>
    </message>
    <message>
        <source>Triarii doctrine</source>
        <translation>Dottrina dei triari</translation>
    </message>
    <message>
        <source>SPQR: the triarii stay back until they are needed.</source>
        <translation>SPQR: i triari restano indietro finché non servono.</translation>
    </message>
    <message>
        <source>A group waits off the board, and enters later.</source>
        <translation>Un gruppo attende fuori dal tabellone ed entra più tardi.</translation>
    </message>
    <message>
        <source>Simple: a unit with a reduced side flips, sheds its hits and retreats in place of a first rout</source>
        <translation>Simple: un’unità con lato ridotto si gira, perde i colpi e arretra invece della prima rotta</translation>
    </message>
    <message>
        <source>Simple: a seizure needs a roll of the leader’s initiative or less, with no modifier or penalty</source>
        <translation>Simple: per strappare il turno serve un tiro pari o inferiore all’iniziativa del comandante, senza modificatori né penalità</translation>
    </message>
    <message>
        <source>Simple: units recover hits as in SPQR</source>
        <translation>Simple: le unità recuperano colpi come in SPQR</translation>
    </message>
    <message>
        <source>Simple: in a rout check a unit routs above its TQ, and otherwise retreats</source>
        <translation>Simple: in un test di rotta l’unità va in rotta sopra la sua TQ, altrimenti arretra</translation>
    </message>
    <message>
        <source>Simple: a routed unit leaves the map for good</source>
        <translation>Simple: un’unità in rotta lascia la mappa per sempre</translation>
    </message>
    <message>
        <source>Simple: hits are shared evenly, the odd one to the named unit</source>
        <translation>Simple: i colpi si dividono in parti uguali, e quello dispari va all’unità designata</translation>
    </message>
    <message>
        <source>Simple: Samnite legions fight as Roman ones</source>
        <translation>Simple: le legioni sannite combattono come quelle romane</translation>
    </message>
    <message>
        <source>Simple: if both armies withdraw, the one less far past its level wins</source>
        <translation>Simple: se entrambi gli eserciti si ritirano, vince quello che ha superato di meno il suo livello</translation>
    </message>
    <message>
        <source>SPQR: they need no leave for a first line command.</source>
        <translation>SPQR: non serve permesso per il primo comando di linea.</translation>
    </message>
</context>
<context>
    <name>RuleChooser</name>
    <message>
        <source>Search the kinds of special rule, the presets, and other battles’ rules</source>
        <translation>Cerca tra i tipi di regola speciale, i modelli e le regole di altre battaglie</translation>
    </message>
    <message>
        <source>No rule has all of those words. Try fewer, or add a house rule and make it from parts.</source>
        <translation>Nessuna regola contiene tutte queste parole. Provarne meno, oppure aggiungere una regola della casa e comporla a pezzi.</translation>
    </message>
</context>
<context>
    <name>RuleLine</name>
    <message>
        <source>Edit chart</source>
        <translation>Modifica tabella</translation>
    </message>
</context>
<context>
    <name>RuleSheet</name>
    <message>
        <source>Rule: %1</source>
        <translation>Regola: %1</translation>
    </message>
    <message>
        <source>Open its chart</source>
        <translation>Apri la tabella</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Search the rules…</source>
        <translation>Cerca nelle regole…</translation>
    </message>
</context>
<context>
    <name>RuleTemplates</name>
    <message>
        <source>House rules</source>
        <translation>Regole della casa</translation>
    </message>
    <message>
        <source>Ready-made elites and generals</source>
        <translation>Élite e generali già pronti</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Da %1</translation>
    </message>
    <message>
        <source>A preset needs a name, and a rule that is switched on.</source>
        <translation>Un modello richiede un nome e una regola attiva.</translation>
    </message>
    <message>
        <source>“Add a rule” now offers “%1”.</source>
        <translation>«Aggiungi una regola» ora propone «%1».</translation>
    </message>
    <message>
        <source>Examples made from parts</source>
        <translation>Esempi fatti di elementi</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Rows are lettered from A at the bottom, and hexes are numbered from the left as seen from row A.</source>
        <translation>Le righe sono indicate con lettere, da A in basso, e gli esagoni sono numerati da sinistra, guardando dalla riga A.</translation>
    </message>
    <message>
        <source>A hex has room for one unit and one leader, both of the same side.</source>
        <translation>In un esagono c’è posto per un’unità e un comandante, entrambi della stessa parte.</translation>
    </message>
    <message>
        <source>Start from the unit’s own dice. Take off any that its terrain costs, come down to the lowest terrain cap, and then add dice from the card or a leader. With no dice left there is no battle.</source>
        <translation>Si parte dai dadi propri dell’unità. Si tolgono quelli che le costa il suo terreno, si scende al limite di terreno più basso e poi si aggiungono i dadi della carta o di un comandante. Se non restano dadi non c’è combattimento.</translation>
    </message>
    <message>
        <source>The target’s colour always hits, and a flag drives it back. In close combat a sword hits too, unless the roller is light, and so does a helmet when a leader is near. Each hit removes a block.</source>
        <translation>Il colore del bersaglio colpisce sempre, e una bandiera lo fa arretrare. In mischia colpisce anche la spada, a meno che chi lancia non sia un’unità leggera, e così l’elmo se c’è un comandante vicino. Ogni colpo toglie un blocco.</translation>
    </message>
    <message>
        <source>Each type has its own blocks, move, dice, evasion and retreat. Select a unit to see its figures in this battle.</source>
        <translation>Ogni tipo ha i propri blocchi, movimento, dadi, evasione e ritirata. Selezionare un’unità per vederne i valori in questa battaglia.</translation>
    </message>
    <message>
        <source>Warriors and barbarian chariots that begin a combat with all their blocks roll one more die and may ignore a flag, until that combat ends.</source>
        <translation>I guerrieri e i carri barbari che iniziano un combattimento con tutti i blocchi lanciano un dado in più e possono ignorare una bandiera, fino al termine di quel combattimento.</translation>
    </message>
    <message>
        <source>Warriors take a second hex only to get beside an enemy unit, and must then attack.</source>
        <translation>I guerrieri muovono di un secondo esagono solo per portarsi accanto a un’unità nemica, e poi devono attaccare.</translation>
    </message>
    <message>
        <source>In close combat with horses a camel ignores one blue hit, and each of its flags drives them one hex farther.</source>
        <translation>In mischia con i cavalli i cammelli ignorano un colpo blu, e ogni loro bandiera fa arretrare i cavalli di un esagono in più.</translation>
    </message>
    <message>
        <source>Set up the pieces as the scenario shows, shuffle, and deal each side as many cards as its Command.</source>
        <translation>Schierare i pezzi come indica lo scenario, mescolare e distribuire a ciascuna parte tante carte quanto è il suo Comando.</translation>
    </message>
    <message>
        <source>Play a card, name the pieces that it orders, move them all, battle with them one at a time, and draw.</source>
        <translation>Giocare una carta, indicare i pezzi a cui dà ordini, muoverli tutti, combattere con uno alla volta e pescare.</translation>
    </message>
    <message>
        <source>A piece takes one order a turn at most, and only an ordered piece moves or battles.</source>
        <translation>Un pezzo riceve al massimo un ordine per turno, e solo un pezzo che ha ricevuto un ordine muove o combatte.</translation>
    </message>
    <message>
        <source>An attached leader gets an order of his own only from a section card, Order Mounted Troops or I Am Spartacus, and leaves before his unit moves.</source>
        <translation>Un comandante aggregato riceve un ordine proprio solo da una carta di sezione, da Ordina Truppe Montate o da Io Sono Spartaco, e si stacca prima che la sua unità muova.</translation>
    </message>
    <message>
        <source>Linked hexes touch one another in a chain, as the pieces stand before anything moves.</source>
        <translation>Gli esagoni collegati si toccano a catena, secondo la posizione dei pezzi prima di qualsiasi movimento.</translation>
    </message>
    <message>
        <source>A unit moves in any direction up to its allowance, but not into another unit, an enemy leader or impassable ground.</source>
        <translation>Un’unità muove in qualsiasi direzione fino alla sua capacità, ma non dove c’è un’altra unità, un comandante nemico o un terreno intransitabile.</translation>
    </message>
    <message>
        <source>A unit with no leader may enter a lone friendly leader’s hex. It stops there, and he joins it.</source>
        <translation>Un’unità senza comandante può entrare nell’esagono di un comandante amico isolato. Lì si ferma, e lui le si aggrega.</translation>
    </message>
    <message>
        <source>A leader alone moves up to 3 hexes, through friends but not through enemies, and may not end with another leader.</source>
        <translation>Un comandante da solo muove fino a 3 esagoni, attraverso gli amici ma non attraverso i nemici, e non può terminare con un altro comandante.</translation>
    </message>
    <message>
        <source>An ordered unit fires or attacks once, at one enemy. A bonus combat and Darken the Sky are the exceptions.</source>
        <translation>Un’unità che ha ricevuto un ordine tira o attacca una volta, contro un solo nemico. Fanno eccezione il combattimento bonus e Oscurare il Cielo.</translation>
    </message>
    <message>
        <source>A missile unit with no enemy unit beside it may fire at an enemy in sight, from 2 hexes up to its range. The target can neither evade nor battle back.</source>
        <translation>Un’unità da tiro senza unità nemiche accanto può tirare su un nemico in vista, da 2 esagoni fino alla sua gittata. Il bersaglio non può né evadere né rispondere.</translation>
    </message>
    <message>
        <source>Fire takes 2 dice, or 1 after moving. Auxilia that moved 2 hexes and war machines that moved at all cannot fire.</source>
        <translation>Si tira con 2 dadi, o con 1 dopo aver mosso. Gli ausiliari che hanno mosso di 2 esagoni e le macchine da guerra che hanno mosso anche di poco non possono tirare.</translation>
    </message>
    <message>
        <source>Pieces of either side, forests, camps, walls and hills block a line of sight that crosses their hex. The two end hexes never do.</source>
        <translation>I pezzi di entrambe le parti, le foreste, i campi fortificati, le mura e le colline bloccano una linea di vista che attraversa il loro esagono. I due esagoni alle estremità non la bloccano mai.</translation>
    </message>
    <message>
        <source>A line exactly along a hexside is blocked only if both sides of it are obstructed.</source>
        <translation>Una linea che corre esattamente lungo un lato d’esagono è bloccata solo se è ostruita da entrambe le parti.</translation>
    </message>
    <message>
        <source>The edge of the board counts as an obstruction beside a line that runs along it.</source>
        <translation>Il bordo del tabellone conta come ostacolo accanto a una linea che vi corre lungo.</translation>
    </message>
    <message>
        <source>A hill between two hexes blocks sight, unless both stand on that same hill.</source>
        <translation>Una collina tra due esagoni blocca la vista, a meno che entrambi non si trovino su quella stessa collina.</translation>
    </message>
    <message>
        <source>The defender stands, evades or strikes first. The attacker rolls; blocks come off, a leader is checked, and flags are settled. If the defender is gone the attacker may advance; otherwise it battles back.</source>
        <translation>Il difensore resiste, evade o colpisce per primo. L’attaccante lancia; si tolgono i blocchi, si effettua il test del comandante e si risolvono le bandiere. Se il difensore non c’è più l’attaccante può avanzare; altrimenti il difensore risponde all’attacco.</translation>
    </message>
    <message>
        <source>Some units ignore a sword or a colour on every close-combat roll, as do foot behind a rampart or in a camp. This never applies to fire.</source>
        <translation>Alcune unità ignorano una spada o un colore in ogni lancio di mischia, come le unità a piedi dietro un terrapieno o in un campo fortificato. Ciò non vale mai per il tiro.</translation>
    </message>
    <message>
        <source>A defender that is still in its hex may strike back, with no order and no dice from the card. It never advances.</source>
        <translation>Un difensore che è ancora nel suo esagono può rispondere all’attacco, senza ordine e senza dadi dalla carta. Non avanza mai.</translation>
    </message>
    <message>
        <source>A unit that may evade this attacker, and has a rear hex open, is hit only by its colour. It then falls back 2 hexes, or 1 if that is all there is. No one battles back or advances.</source>
        <translation>Un’unità che può evadere davanti a questo attaccante, e ha un esagono libero alle spalle, è colpita solo dal suo colore. Poi arretra di 2 esagoni, o di 1 se non ce ne sono altri. Nessuno risponde all’attacco né avanza.</translation>
    </message>
    <message>
        <source>A war machine that evades and survives is taken off the board, for no banner.</source>
        <translation>Una macchina da guerra che evade e sopravvive è tolta dal tabellone, senza dare stendardi.</translation>
    </message>
    <message>
        <source>With this card the defender rolls before the attacker, who goes on only if it is still in its hex. There is no battle back afterwards.</source>
        <translation>Con questa carta il difensore lancia prima dell’attaccante, che prosegue solo se è ancora nel suo esagono. Dopo non c’è risposta all’attacco.</translation>
    </message>
    <message>
        <source>On each roll a unit may ignore one flag for an attached leader, one for support, and one for each of full strength, cover and an elite ability.</source>
        <translation>A ogni lancio un’unità può ignorare una bandiera per un comandante aggregato, una per il supporto, e una ciascuno per piena forza, copertura e abilità d’élite.</translation>
    </message>
    <message>
        <source>A unit is supported when two or more neighbouring hexes hold a friendly unit or lone leader. Elephants give support but get none.</source>
        <translation>Un’unità è supportata quando due o più esagoni adiacenti contengono un’unità amica o un comandante amico isolato. Gli elefanti danno supporto ma non ne ricevono.</translation>
    </message>
    <message>
        <source>Each flag that is not ignored drives a unit back by its type’s retreat distance, and all of it must be covered.</source>
        <translation>Ogni bandiera non ignorata fa arretrare l’unità della distanza di ritirata del suo tipo, che va percorsa per intero.</translation>
    </message>
    <message>
        <source>Every step of a retreat goes toward the unit’s own edge. Its owner picks the way, and an attached leader goes along.</source>
        <translation>Ogni passo di una ritirata va verso il bordo dell’unità. Il proprietario sceglie il percorso, e un comandante aggregato la segue.</translation>
    </message>
    <message>
        <source>A unit loses a block for each hex of its retreat that it cannot cover. It must take a way with no loss if there is one.</source>
        <translation>Un’unità perde un blocco per ogni esagono di ritirata che non può percorrere. Deve scegliere un percorso senza perdite, se ce n’è uno.</translation>
    </message>
    <message>
        <source>A unit with no leader that retreats onto a lone friendly leader stops there with no further loss, and he joins it.</source>
        <translation>Un’unità senza comandante che ritirandosi raggiunge un comandante amico isolato si ferma lì senza altre perdite, e lui le si aggrega.</translation>
    </message>
    <message>
        <source>An elephant’s dice depend on its opponent: 2 against the lightest troops, up to 5 against heavy infantry, and 1 against a lone leader.</source>
        <translation>I dadi degli elefanti dipendono dall’avversario: 2 contro le truppe più leggere, fino a 5 contro la fanteria pesante, e 1 contro un comandante isolato.</translation>
    </message>
    <message>
        <source>Each sword that hits for an elephant is rolled again, for as long as swords come up. The new faces count in full.</source>
        <translation>Ogni spada con cui gli elefanti colpiscono si rilancia, finché continuano a uscire spade. Le nuove facce valgono a tutti gli effetti.</translation>
    </message>
    <message>
        <source>An elephant takes no hits from swords.</source>
        <translation>Gli elefanti non subiscono colpi dalle spade.</translation>
    </message>
    <message>
        <source>A leader gives an elephant neither helmet hits nor an ignored flag.</source>
        <translation>Un comandante non dà agli elefanti né colpi con gli elmi né una bandiera da ignorare.</translation>
    </message>
    <message>
        <source>In close combat with horses an elephant ignores one red hit and may ignore one flag, and its flags drive them one hex farther.</source>
        <translation>In mischia con i cavalli gli elefanti ignorano un colpo rosso e possono ignorare una bandiera, e le loro bandiere fanno arretrare i cavalli di un esagono in più.</translation>
    </message>
    <message>
        <source>Before an elephant retreats, 2 dice are rolled against each neighbour, friend or foe. Only a unit’s colour hits it, and a helmet kills a lone leader.</source>
        <translation>Prima che gli elefanti si ritirino, si lanciano 2 dadi contro ogni vicino, amico o nemico. Un’unità è colpita solo dal suo colore, e un elmo uccide un comandante isolato.</translation>
    </message>
    <message>
        <source>When units block an elephant’s retreat, it is they who pay: each loses a block for every hex that it could not cover.</source>
        <translation>Quando delle unità bloccano la ritirata degli elefanti, sono loro a pagare: ciascuna perde un blocco per ogni esagono che gli elefanti non hanno potuto percorrere.</translation>
    </message>
    <message>
        <source>An attacker whose target has died or retreated may move into the empty hex.</source>
        <translation>Un attaccante il cui bersaglio è stato eliminato o si è ritirato può entrare nell’esagono vuoto.</translation>
    </message>
    <message>
        <source>No one advances after fire, an evade, a battle back or an attack on a lone leader, and a war machine never does.</source>
        <translation>Nessuno avanza dopo un tiro, un’evasione, una risposta o un attacco a un comandante isolato, e una macchina da guerra non avanza mai.</translation>
    </message>
    <message>
        <source>After its first advance of a turn, cavalry may move one more hex in any direction.</source>
        <translation>Dopo la sua prima avanzata del turno, la cavalleria può muovere di un altro esagono in qualsiasi direzione.</translation>
    </message>
    <message>
        <source>After advancing, mounted units, warriors and foot with an attached leader may attack once more.</source>
        <translation>Dopo l’avanzata possono attaccare ancora una volta le unità montate, i guerrieri, e le unità a piedi che hanno un comandante aggregato.</translation>
    </message>
    <message>
        <source>Winning a bonus combat allows one last advance, and nothing further.</source>
        <translation>Vincere un combattimento bonus consente un’ultima avanzata, e nient’altro.</translation>
    </message>
    <message>
        <source>Forest and broken ground deny a bonus combat to units that cannot battle on entering them. Only a unit that has not moved advances out of a marsh.</source>
        <translation>Foresta e terreno accidentato negano il combattimento bonus alle unità che non possono combattere quando vi entrano. Da una palude avanza solo un’unità che non ha mosso.</translation>
    </message>
    <message>
        <source>In close combat, helmets hit if a friendly leader is with the roller or beside it. This is not so for elephants, or against an evader.</source>
        <translation>In mischia gli elmi colpiscono se un comandante amico è con l’unità che lancia o accanto a essa. Ciò non vale per gli elefanti, né contro chi evade.</translation>
    </message>
    <message>
        <source>When his unit loses blocks, a leader dies on two helmets from 2 dice. If it is eliminated, he dies on a helmet from 1 die, and otherwise evades.</source>
        <translation>Quando la sua unità perde blocchi, un comandante muore con due elmi su 2 dadi. Se l’unità è eliminata, muore con un elmo su 1 dado, altrimenti evade.</translation>
    </message>
    <message>
        <source>One check covers a roll together with the retreat that it causes.</source>
        <translation>Un solo test copre un lancio e la ritirata che esso provoca.</translation>
    </message>
    <message>
        <source>Only a lone leader can be a target. Any helmet kills him; otherwise he must evade.</source>
        <translation>Solo un comandante isolato può essere un bersaglio. Basta un elmo per ucciderlo; altrimenti deve evadere.</translation>
    </message>
    <message>
        <source>A leader evades 1 to 3 hexes toward his own edge, and may leave the board for no banner. With nowhere to go he is eliminated.</source>
        <translation>Un comandante evade da 1 a 3 esagoni verso il proprio bordo, e può lasciare il tabellone senza dare stendardi. Se non ha dove andare è eliminato.</translation>
    </message>
    <message>
        <source>For each enemy unit that an evading leader passes through, that unit rolls its dice, and any helmet kills him.</source>
        <translation>Ogni unità nemica attraversata da un comandante che evade lancia i propri dadi, e basta un elmo per ucciderlo.</translation>
    </message>
    <message>
        <source>Each enemy unit eliminated and each enemy leader killed is worth a banner, whatever the cause.</source>
        <translation>Ogni unità nemica eliminata e ogni comandante nemico ucciso vale uno stendardo, qualunque sia la causa.</translation>
    </message>
    <message>
        <source>A side wins as soon as it has the banners that the scenario asks for, even in the middle of a combat.</source>
        <translation>Una parte vince non appena ha gli stendardi richiesti dallo scenario, anche nel mezzo di un combattimento.</translation>
    </message>
    <message>
        <source>A leader who evades off the board and a war machine that is abandoned give no banner.</source>
        <translation>Un comandante che evade fuori dal tabellone e una macchina da guerra abbandonata non danno stendardi.</translation>
    </message>
    <message>
        <source>Clear ground has no effect.</source>
        <translation>Il terreno aperto non ha effetti.</translation>
    </message>
    <message>
        <source>A forest stops a move, and only light foot and warriors battle on entering it. It caps close combat at 2 dice and fire into it at 1, and blocks sight.</source>
        <translation>Una foresta ferma il movimento, e solo le unità leggere a piedi e i guerrieri combattono quando vi entrano. Limita la mischia a 2 dadi e il tiro verso di essa a 1, e blocca la vista.</translation>
    </message>
    <message>
        <source>Close combat onto a hill is capped at 2 dice. From a hill, foot roll at most 3 and mounted units at most 2.</source>
        <translation>La mischia verso una collina è limitata a 2 dadi. Da una collina le unità a piedi ne lanciano al massimo 3 e quelle montate al massimo 2.</translation>
    </message>
    <message>
        <source>Broken ground stops mounted units, who cannot battle on entering it, and bars war machines. It caps close combat at 2 dice.</source>
        <translation>Il terreno accidentato ferma le unità montate, che non possono combattere quando vi entrano, ed è vietato alle macchine da guerra. Limita la mischia a 2 dadi.</translation>
    </message>
    <message>
        <source>No piece may enter a river that is not fordable.</source>
        <translation>Nessun pezzo può entrare in un fiume non guadabile.</translation>
    </message>
    <message>
        <source>A fordable river stops a move. It caps close combat at 2 dice, and fire out of it at 1.</source>
        <translation>Un fiume guadabile ferma il movimento. Limita la mischia a 2 dadi, e il tiro da esso a 1.</translation>
    </message>
    <message>
        <source>No piece may enter the sea or a lake.</source>
        <translation>Nessun pezzo può entrare nel mare o in un lago.</translation>
    </message>
    <message>
        <source>A steep hill is impassable, and blocks sight.</source>
        <translation>Una collina ripida è intransitabile e blocca la vista.</translation>
    </message>
    <message>
        <source>Foot that are attacked across a protected side ignore one sword and may ignore one flag; against fire, only the flag.</source>
        <translation>Le unità a piedi attaccate attraverso un lato protetto ignorano una spada e possono ignorare una bandiera; contro il tiro, solo la bandiera.</translation>
    </message>
    <message>
        <source>Foot that defend a camp ignore one sword in close combat and may ignore one flag. Any unit in it rolls one die fewer.</source>
        <translation>Le unità a piedi che difendono un campo fortificato ignorano una spada in mischia e possono ignorare una bandiera. Qualsiasi unità al suo interno lancia un dado in meno.</translation>
    </message>
    <message>
        <source>A marsh stops a move and bars war machines. It caps close combat at 2 dice, and fire out of it at 1.</source>
        <translation>Una palude ferma il movimento ed è vietata alle macchine da guerra. Limita la mischia a 2 dadi, e il tiro da essa a 1.</translation>
    </message>
    <message>
        <source>Roll a die for each marsh hex entered. A unit loses a block on its colour, and a lone leader dies on a helmet.</source>
        <translation>Lanciare un dado per ogni esagono di palude in cui si entra. Un’unità perde un blocco con il suo colore, e un comandante isolato muore con un elmo.</translation>
    </message>
    <message>
        <source>A bridge caps close combat at 2 dice and fire from it at 1. Foot on it may ignore one flag.</source>
        <translation>Un ponte limita la mischia a 2 dadi e il tiro da esso a 1. Le unità a piedi sul ponte possono ignorare una bandiera.</translation>
    </message>
    <message>
        <source>A wall caps close combat at 2 dice. Its defender ignores one sword and may ignore one flag.</source>
        <translation>Le mura limitano la mischia a 2 dadi. Chi le difende ignora una spada e può ignorare una bandiera.</translation>
    </message>
    <message>
        <source>Only foot and leaders climb a wall, and only from beside it. Its defender strikes first at any attacker who is not on the wall too.</source>
        <translation>Solo le unità a piedi e i comandanti scalano le mura, e solo partendo accanto a esse. Chi le difende colpisce per primo ogni attaccante che non sia anch’esso sulle mura.</translation>
    </message>
    <message>
        <source>A fortified city wall is impassable, and blocks sight.</source>
        <translation>Le mura fortificate sono intransitabili e bloccano la vista.</translation>
    </message>
    <message>
        <source>Each order goes to a unit or leader in that section. A hex on a section line belongs to both.</source>
        <translation>Ogni ordine va a un’unità o a un comandante in quella sezione. Un esagono sulla linea tra due sezioni appartiene a entrambe.</translation>
    </message>
    <message>
        <source>Orders as many green units as the side’s Command. Light foot may pass through friends.</source>
        <translation>Dà ordini a tante unità verdi quanto è il proprio Comando. Le unità leggere a piedi possono attraversare gli amici.</translation>
    </message>
    <message>
        <source>Orders as many blue units as the side’s Command.</source>
        <translation>Dà ordini a tante unità blu quanto è il proprio Comando.</translation>
    </message>
    <message>
        <source>Orders as many red units as the side’s Command.</source>
        <translation>Dà ordini a tante unità rosse quanto è il proprio Comando.</translation>
    </message>
    <message>
        <source>Orders as many mounted units and leaders as the side’s Command.</source>
        <translation>Dà ordini a un numero di unità montate e comandanti pari al proprio Comando.</translation>
    </message>
    <message>
        <source>Orders a leader’s hex and a few more that are linked to it, or else any one unit.</source>
        <translation>Dà ordini all’esagono di un comandante e ad alcuni altri a esso collegati, oppure a una sola unità qualsiasi.</translation>
    </message>
    <message>
        <source>Orders every unit that is beside an enemy unit. None moves or fires, and each has 2 more dice in its first close combat.</source>
        <translation>Dà ordini a ogni unità che è accanto a un’unità nemica. Nessuna muove o tira, e ciascuna ha 2 dadi in più nella sua prima mischia.</translation>
    </message>
    <message>
        <source>Repeats the enemy’s last card on the same part of the board, with your own Command.</source>
        <translation>Ripete l’ultima carta del nemico nella stessa parte del tabellone, con il proprio Comando.</translation>
    </message>
    <message>
        <source>Orders every missile unit. None moves or attacks, and each may fire twice.</source>
        <translation>Dà ordini a ogni unità da tiro. Nessuna muove o attacca, e ciascuna può tirare due volte.</translation>
    </message>
    <message>
        <source>Orders up to 4 linked foot units, which may move 2 hexes and still attack; warriors may move 3. None fires.</source>
        <translation>Dà ordini a un massimo di 4 unità a piedi collegate, che possono muovere di 2 esagoni e attaccare comunque; i guerrieri possono muovere di 3. Nessuna tira.</translation>
    </message>
    <message>
        <source>It is played in the enemy’s turn, to roll before an attacker. As a turn’s card it orders nothing.</source>
        <translation>Si gioca nel turno nemico, per lanciare prima di un attaccante. Come carta del turno non dà ordini.</translation>
    </message>
    <message>
        <source>Roll as many dice as your Command. Each colour orders a unit of that colour and each helmet any piece, with one more die in battle. Then the deck is reshuffled.</source>
        <translation>Lanciare tanti dadi quanto è il proprio Comando. Ogni colore dà un ordine a un’unità di quel colore e ogni elmo a un pezzo qualsiasi, con un dado in più in combattimento. Poi si rimescola il mazzo.</translation>
    </message>
    <message>
        <source>Orders one linked group of foot units of any size, each moving 1 hex at most.</source>
        <translation>Dà ordini a un gruppo collegato di unità a piedi, di qualsiasi dimensione; ciascuna muove al massimo di 1 esagono.</translation>
    </message>
    <message>
        <source>Orders as many mounted units as the side’s Command, with one more die in close combat. Heavy ones may move 3. None fires.</source>
        <translation>Dà ordini a tante unità montate quanto è il proprio Comando, con un dado in più in mischia. Quelle pesanti possono muovere di 3. Nessuna tira.</translation>
    </message>
    <message>
        <source>Orders as many green units as the side’s Command. They move, fire and move again, and do not attack.</source>
        <translation>Dà ordini a tante unità verdi quanto è il proprio Comando. Esse muovono, tirano e muovono di nuovo, e non attaccano.</translation>
    </message>
    <message>
        <source>Roll as many dice as your Command. A colour restores a block to a unit of that colour, and a helmet to any, if it is with or beside a leader. Elephants and chariots never rally.</source>
        <translation>Lanciare tanti dadi quanto è il proprio Comando. Un colore restituisce un blocco a un’unità di quel colore, e un elmo a una qualsiasi, purché l’unità sia con un comandante o accanto a lui. Elefanti e carri non si riorganizzano mai.</translation>
    </message>
    <message>
        <source>A side with no unit of the kind that a card names orders any one unit, with no benefit from the card.</source>
        <translation>Una parte che non ha unità del tipo indicato da una carta dà un ordine a una sola unità qualsiasi, senza i benefici della carta.</translation>
    </message>
    <message>
        <source>A card may be played even if it orders nothing.</source>
        <translation>Una carta si può giocare anche se non dà alcun ordine.</translation>
    </message>
    <message>
        <source>When the draw pile runs out, the discards are shuffled into a new one.</source>
        <translation>Quando il mazzo di pesca si esaurisce, si mescolano gli scarti per formarne uno nuovo.</translation>
    </message>
    <message>
        <source>The referee may overrule anything. Acies refuses only what the table could not hold.</source>
        <translation>L’arbitro può forzare qualsiasi cosa. Acies rifiuta solo ciò che non potrebbe stare sul tavolo.</translation>
    </message>
    <message>
        <source>This is what the players must now do with their pieces.</source>
        <translation>Ecco che cosa devono fare ora i giocatori con i loro pezzi.</translation>
    </message>
    <message>
        <source>The die has ten sides and is read 0 to 9. A TQ check fails only on a roll above TQ.</source>
        <translation>Il dado ha dieci facce e si legge da 0 a 9. Un test di TQ fallisce solo con un risultato superiore alla TQ.</translation>
    </message>
    <message>
        <source>A hex is named by two digits for its column and two for its place along it.</source>
        <translation>Un esagono è indicato da due cifre per la colonna e due per la posizione lungo di essa.</translation>
    </message>
    <message>
        <source>The printed map was not to hand, so this ground is our reconstruction. Click a hex to correct its terrain and level from your own map.</source>
        <translation>Non avevamo a disposizione la mappa stampata, quindi questo terreno è una nostra ricostruzione. Fare clic su un esagono per correggerne terreno e livello in base alla propria mappa.</translation>
    </message>
    <message>
        <source>This rating is our reconstruction. Select the unit to correct it from your own counter.</source>
        <translation>Questo valore è una nostra ricostruzione. Selezionare l’unità per correggerlo in base alla propria pedina.</translation>
    </message>
    <message>
        <source>This rating is our reconstruction. Select the leader to correct it from your own counter.</source>
        <translation>Questo valore è una nostra ricostruzione. Selezionare il comandante per correggerlo in base alla propria pedina.</translation>
    </message>
    <message>
        <source>The Barbarian module has its own missile and shock rules for Samnite legions, which we could not establish. They fight here as Roman legions; add what your rulebook says as an extra modifier.</source>
        <translation>Il modulo Barbarian ha regole proprie di tiro e di urto per le legioni sannite, che non abbiamo potuto accertare. Qui combattono come legioni romane; aggiungere come modificatore extra ciò che dice il proprio regolamento.</translation>
    </message>
    <message>
        <source>A game turn ends when all leaders have acted. Routed units then run, missiles are refilled, and each army checks for withdrawal.</source>
        <translation>Un turno di gioco termina quando tutti i comandanti hanno agito. Poi le unità in rotta fuggono, si riforniscono le munizioni e ogni esercito verifica il ritiro.</translation>
    </message>
    <message>
        <source>Chargers and their targets make a TQ check first, and take any excess as hits. Leaders present are checked. One die is then read on the clash column, with charisma added; superiority doubles the defender’s hits or triples the attacker’s. An attacker takes on every enemy to its front that no friend is attacking.</source>
        <translation>Le unità in carica e i loro bersagli effettuano prima un test di TQ, e subiscono l’eventuale eccedenza come colpi. Si effettua il test dei comandanti presenti. Poi si legge un dado sulla colonna dello scontro, aggiungendo il carisma; la superiorità raddoppia i colpi subiti dal difensore o triplica quelli subiti dall’attaccante. Un attaccante affronta ogni nemico sul proprio fronte che nessun amico sta attaccando.</translation>
    </message>
    <message>
        <source>The two types that count, and whether the attack comes from front, flank or rear, give the column to start from.</source>
        <translation>I due tipi che contano, e se l’attacco arriva dal fronte, dal fianco o dal retro, determinano la colonna di partenza.</translation>
    </message>
    <message>
        <source>In a frontal attack the chart says whether either side’s weapons are superior. An attack on flank or rear is usually superior by position.</source>
        <translation>In un attacco frontale la tabella dice se una delle parti ha armi superiori. Un attacco sul fianco o sul retro ha di norma la superiorità di posizione.</translation>
    </message>
    <message>
        <source>The column moves right for the attacker and left for the defender: for the ratio of Sizes, woods or marsh, height, depletion, and phalanxes that cover each other’s flanks.</source>
        <translation>La colonna si sposta a destra a favore dell’attaccante e a sinistra a favore del difensore: per il rapporto tra le Taglie, bosco o palude, dislivello, unità decimate e falangi che si coprono i fianchi a vicenda.</translation>
    </message>
    <message>
        <source>The modified roll, kept within 0 to 9, and the final column give each side’s hits.</source>
        <translation>Il risultato modificato, mantenuto tra 0 e 9, e la colonna finale danno i colpi subiti da ciascuna parte.</translation>
    </message>
    <message>
        <source>If every unit in a shock would rout, only the side that is furthest past its TQ does, and on a tie the defender.</source>
        <translation>Se tutte le unità di un urto dovessero andare in rotta, ci va solo la parte che ha superato di più la propria TQ, e in caso di parità il difensore.</translation>
    </message>
    <message>
        <source>After a shock, a unit one hit short of its TQ in an enemy zone of control checks. It sheds a hit if it passes, and routs if it fails.</source>
        <translation>Dopo un urto, un’unità a un colpo dalla propria TQ in una zona di controllo nemica effettua un test. Se lo supera toglie un colpo, se lo fallisce va in rotta.</translation>
    </message>
    <message>
        <source>Attackers must enter the hexes that the defenders left. Terrain hits apply but never rout them, and a one-hex unit may then turn a corner.</source>
        <translation>Gli attaccanti devono entrare negli esagoni lasciati dai difensori. I colpi del terreno si applicano ma non li mandano mai in rotta, e un’unità di un solo esagono può poi ruotare di un vertice.</translation>
    </message>
    <message>
        <source>A phalanx advances only with both halves, or wheels into its centre front hex if one enemy is left to its front.</source>
        <translation>Una falange avanza solo con entrambe le metà, oppure fa perno nell’esagono frontale centrale se le resta un nemico di fronte.</translation>
    </message>
    <message>
        <source>A pursuer follows the rout and fights again on contact. If its victims are gone it rides on toward their edge: half its MA after foot, all of it after cavalry.</source>
        <translation>Un inseguitore segue la rotta e al contatto combatte di nuovo. Se le sue vittime non ci sono più prosegue verso il loro bordo: per metà della sua MA dopo dei fanti, per tutta dopo della cavalleria.</translation>
    </message>
    <message>
        <source>Pursuers that leave the map cost no rout points. The overall commander can recall them.</source>
        <translation>Gli inseguitori che escono dalla mappa non costano punti rotta. Il comandante in capo può richiamarli.</translation>
    </message>
    <message>
        <source>A modified roll at or below the chart’s number for that weapon and range gives one hit.</source>
        <translation>Un risultato modificato pari o inferiore al numero in tabella per quell’arma e quella distanza infligge un colpo.</translation>
    </message>
    <message>
        <source>A unit shoots once an order, through its front or flanks.</source>
        <translation>Un’unità tira una volta per ordine, attraverso il fronte o i fianchi.</translation>
    </message>
    <message>
        <source>Woods, villages, units and higher ground block sight, even along one side of the line. A bow shoots over a unit that is nearer to it than to the target.</source>
        <translation>Boschi, villaggi, unità e terreno più elevato bloccano la vista, anche lungo un solo lato della linea. Un arco tira sopra un’unità che è più vicina a esso che al bersaglio.</translation>
    </message>
    <message>
        <source>At a lower target a unit reaches one hex farther, where only a 0 hits.</source>
        <translation>Contro un bersaglio più in basso un’unità arriva un esagono più lontano, dove colpisce solo uno 0.</translation>
    </message>
    <message>
        <source>An unmodified 9, or 7 to 9 with javelins, leaves a unit with one shot.</source>
        <translation>Un 9 non modificato, o da 7 a 9 con i giavellotti, lascia l’unità con un solo tiro.</translation>
    </message>
    <message>
        <source>Legionaries have one throw. Foot with javelins have none left after any shock.</source>
        <translation>I legionari hanno un solo tiro. I fanti con giavellotti restano senza dopo qualsiasi urto.</translation>
    </message>
    <message>
        <source>At the end of a turn a unit refills, if it is outside enemy zones of control and no enemy can shoot at it.</source>
        <translation>A fine turno un’unità si rifornisce, se è fuori dalle zone di controllo nemiche e nessun nemico può tirarle contro.</translation>
    </message>
    <message>
        <source>A phalanx turns by swinging one half forward, for a hit. In an enemy zone of control it also checks, and takes at least one more.</source>
        <translation>Una falange ruota portando avanti una metà, al costo di un colpo. In una zona di controllo nemica effettua anche un test, e ne subisce almeno un altro.</translation>
    </message>
    <message>
        <source>Command range is counted in hexes that are free of enemy units and impassable ground, and of enemy zones of control where no friend stands.</source>
        <translation>Il raggio di comando si conta attraverso esagoni liberi da unità nemiche e terreno intransitabile, e da zone di controllo nemiche in cui non si trovi un amico.</translation>
    </message>
    <message>
        <source>Rough ground, streams and slopes cost movement points and hits, most of all for heavy foot. Villages and rivers are impassable.</source>
        <translation>Terreno difficile, torrenti e pendii costano punti movimento e colpi, soprattutto ai fanti pesanti. Villaggi e fiumi sono intransitabili.</translation>
    </message>
    <message>
        <source>A stack adds its Sizes in shock. Only the top unit shoots, and it takes the missile hits unless they come from the rear.</source>
        <translation>Nell’urto un impilamento somma le sue Taglie. Tira solo l’unità in cima, che subisce anche i colpi del tiro, a meno che non arrivino dal retro.</translation>
    </message>
    <message>
        <source>When the upper unit of a stack routs, the lower goes too. When the lower routs, the upper must check.</source>
        <translation>Quando va in rotta l’unità superiore di un impilamento, ci va anche quella inferiore. Quando va in rotta quella inferiore, la superiore deve effettuare un test.</translation>
    </message>
    <message>
        <source>A routing unit faces its own edge, drops its hits and runs 2 hexes. Skirmishers are eliminated instead.</source>
        <translation>Un’unità che va in rotta si orienta verso il proprio bordo, azzera i colpi e fugge di 2 esagoni. Gli schermagliatori sono invece eliminati.</translation>
    </message>
    <message>
        <source>Routers take the most direct open way, through friends if they must. With no way out, or off the map, they are eliminated.</source>
        <translation>Le unità in rotta prendono la via libera più diretta, attraverso gli amici se necessario. Senza via di scampo, o fuori dalla mappa, sono eliminate.</translation>
    </message>
    <message>
        <source>A routed unit has TQ 1, and any hit eliminates it.</source>
        <translation>Un’unità in rotta ha TQ 1, e qualsiasi colpo la elimina.</translation>
    </message>
    <message>
        <source>At the end of a turn routed phalanxes are eliminated, and other routers run their whole MA.</source>
        <translation>A fine turno le falangi in rotta sono eliminate, e le altre unità in rotta fuggono per tutta la loro MA.</translation>
    </message>
    <message>
        <source>An order removes 2 hits from a unit that is in clear terrain and not beside an enemy, or 1 if enemy missiles can reach it. It is given once a phase, and the unit neither moves nor shoots.</source>
        <translation>Un ordine toglie 2 colpi a un’unità che è in terreno aperto e non accanto a un nemico, o 1 se il tiro nemico può raggiungerla. Si impartisce una volta per fase, e l’unità non muove né tira.</translation>
    </message>
    <message>
        <source>A leader rallies a safe routed unit on his initiative plus one or less, once a turn. If it fails the unit runs on, or is eliminated if the roll is above its TQ.</source>
        <translation>Un comandante riorganizza un’unità in rotta al sicuro con un risultato non superiore alla sua iniziativa più uno, una volta per turno. Se fallisce l’unità continua la fuga, o è eliminata se il risultato supera la sua TQ.</translation>
    </message>
    <message>
        <source>A rallied unit is depleted for the rest of the battle, and rolls for the hits that it comes back with. Foot have no missiles.</source>
        <translation>Un’unità riorganizzata è decimata per il resto della battaglia, e lancia per i colpi con cui rientra. I fanti sono senza munizioni.</translation>
    </message>
    <message>
        <source>A leader in a shock, or in a hex shot at with a 0, is a casualty on a 0. A second roll of 7 or 8 lowers his ratings, and 9 kills him.</source>
        <translation>Un comandante coinvolto in un urto, o in un esagono su cui si è tirato ottenendo 0, è colpito con uno 0. Al secondo lancio, 7 o 8 riduce i suoi valori e 9 lo uccide.</translation>
    </message>
    <message>
        <source>A leader who is caught alone by the enemy is eliminated.</source>
        <translation>Un comandante sorpreso da solo dal nemico è eliminato.</translation>
    </message>
    <message>
        <source>A lost unit counts its TQ, a phalanx double, skirmishers and elephants 2, and a named leader five times his initiative. An army at its limit at the end of a turn withdraws.</source>
        <translation>Un’unità persa vale la sua TQ, una falange il doppio, schermagliatori ed elefanti 2, e un comandante con un nome cinque volte la sua iniziativa. Un esercito che a fine turno ha raggiunto il limite si ritira dal campo.</translation>
    </message>
    <message>
        <source>The sides take player turns in turn, unless one is seized. Each ends with the withdrawal check.</source>
        <translation>Le parti si alternano nei turni di giocatore, a meno che uno non venga sottratto. Ogni turno termina con la verifica del ritiro.</translation>
    </message>
    <message>
        <source>A unit attacks enemies in its front hexes, and attacks or is attacked only once a turn.</source>
        <translation>Un’unità attacca i nemici nei suoi esagoni frontali, e attacca o è attaccata una sola volta per turno.</translation>
    </message>
    <message>
        <source>Several units may attack one, and one several. Each side adds its Sizes.</source>
        <translation>Più unità possono attaccarne una, e una può attaccarne più d’una. Ciascuna parte somma le sue Taglie.</translation>
    </message>
    <message>
        <source>A side with several units names the one whose type counts, the attacker first.</source>
        <translation>Una parte con più unità designa quella il cui tipo conta, a cominciare dall’attaccante.</translation>
    </message>
    <message>
        <source>An attack from both the front and a flank or the rear must name a unit on the flank or rear.</source>
        <translation>Un attacco sia dal fronte sia da un fianco o dal retro deve designare un’unità sul fianco o sul retro.</translation>
    </message>
    <message>
        <source>A defender that did not begin the turn in an enemy zone of control may fall back before the shock, keeping its facing; light infantry then checks. That only faster cavalry and light troops may, and by the difference in MA, is unconfirmed.</source>
        <translation>Un difensore che non ha iniziato il turno in una zona di controllo nemica può arretrare prima dell’urto, mantenendo l’orientamento; la fanteria leggera poi effettua un test. Non è confermato che possano farlo solo cavalleria e truppe leggere più veloci, e per la differenza di MA.</translation>
    </message>
    <message>
        <source>The weapon matrix gives a modifier for the two named types, and forbids a few attacks.</source>
        <translation>La matrice delle armi dà un modificatore per i due tipi designati, e vieta alcuni attacchi.</translation>
    </message>
    <message>
        <source>All modifiers are added to one roll. A plus favours the attacker.</source>
        <translation>Tutti i modificatori si sommano a un unico lancio. Un valore positivo favorisce l’attaccante.</translation>
    </message>
    <message>
        <source>The weapon matrix gives a modifier for the two named types, through the front or through flank and rear.</source>
        <translation>La matrice delle armi dà un modificatore per i due tipi designati, attraverso il fronte o attraverso fianco e retro.</translation>
    </message>
    <message>
        <source>Add the difference in TQ between the named units, up to 3 either way.</source>
        <translation>Aggiungere la differenza di TQ tra le unità designate, fino a 3 in un senso o nell’altro.</translation>
    </message>
    <message>
        <source>The side that is larger by 2 Size or more gets 1, or 2 if it is at least double.</source>
        <translation>La parte che ha Taglia maggiore di 2 o più ottiene 1, o 2 se è almeno il doppio.</translation>
    </message>
    <message>
        <source>Add the defenders’ hits less the attackers’, up to 3 either way.</source>
        <translation>Aggiungere i colpi dei difensori meno quelli degli attaccanti, fino a 3 in un senso o nell’altro.</translation>
    </message>
    <message>
        <source>Add 1 if an attacker has moved into contact this turn.</source>
        <translation>Aggiungere 1 se un attaccante ha mosso a contatto in questo turno.</translation>
    </message>
    <message>
        <source>A leader stacked with either side gives it 1. A heroic leader who is in a shock this turn gives it to all within 2 hexes.</source>
        <translation>Un comandante impilato con una delle parti le dà 1. Un comandante eroico coinvolto in un urto in questo turno lo dà a tutti entro 2 esagoni.</translation>
    </message>
    <message>
        <source>Legionaries who moved to attack add 1 for their pila.</source>
        <translation>I legionari che hanno mosso per attaccare aggiungono 1 per i pila.</translation>
    </message>
    <message>
        <source>Take off 1 for charging the front of a phalanx, unless the attacker is PH or HI.</source>
        <translation>Sottrarre 1 per la carica contro il fronte di una falange, a meno che l’attaccante non sia PH o HI.</translation>
    </message>
    <message>
        <source>The terrain modifier that is best for the defender applies. We could not establish Simple’s values; type them into the chart from your own copy.</source>
        <translation>Si applica il modificatore del terreno più favorevole al difensore. Non abbiamo potuto accertare i valori di Simple; inserirli nella tabella dalla propria copia.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s terrain chart. Until you type it in, SPQR’s costs are borrowed.</source>
        <translation>Non abbiamo potuto accertare la tabella del terreno di Simple. Finché non viene inserita, si usano i costi di SPQR.</translation>
    </message>
    <message>
        <source>The modified roll gives each side’s hits, and perhaps a retreat, a rout check or a rout.</source>
        <translation>Il risultato modificato dà i colpi subiti da ciascuna parte, ed eventualmente una ritirata, un test di rotta o una rotta.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: a unit that rolls above its TQ routs, and otherwise it retreats.</source>
        <translation>Per come la ricordiamo, senza conferma: un’unità che ottiene più della sua TQ va in rotta, altrimenti si ritira.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: a unit routs when its hits reach its TQ.</source>
        <translation>Per come la ricordiamo, senza conferma: un’unità va in rotta quando i colpi raggiungono la sua TQ.</translation>
    </message>
    <message>
        <source>We could not establish how Simple shares hits. Here they are shared evenly, with the odd one on the named unit.</source>
        <translation>Non abbiamo potuto accertare come Simple ripartisce i colpi. Qui si dividono in parti uguali, e quello dispari va all’unità designata.</translation>
    </message>
    <message>
        <source>A retreat is one hex, straight away from the enemy if it can be, and never into a front hex or an enemy zone of control. Off the map, the unit is eliminated.</source>
        <translation>La ritirata è di un esagono, se possibile in direzione opposta al nemico, e mai in un esagono frontale o in una zona di controllo nemica. Fuori dalla mappa, l’unità è eliminata.</translation>
    </message>
    <message>
        <source>There is no rallying in Simple. As we recall it, a routed unit leaves the map and counts its rout points.</source>
        <translation>In Simple non c’è riorganizzazione. Per come la ricordiamo, un’unità in rotta lascia la mappa e se ne contano i punti rotta.</translation>
    </message>
    <message>
        <source>A reduced side has 2 less TQ. As we recall it, a full unit that has one flips and retreats in place of routing.</source>
        <translation>Un lato ridotto ha 2 di TQ in meno. Per come la ricordiamo, un’unità integra che ne ha uno si gira e si ritira invece di andare in rotta.</translation>
    </message>
    <message>
        <source>An attacker must enter the hex that its defender left, and may then turn a corner. Defenders never advance.</source>
        <translation>Un attaccante deve entrare nell’esagono lasciato dal suo difensore, e può poi ruotare di un vertice. I difensori non avanzano mai.</translation>
    </message>
    <message>
        <source>Simple’s first edition has no recovery of hits. A scenario may switch on SPQR’s rule for it.</source>
        <translation>La prima edizione di Simple non prevede il recupero dei colpi. Uno scenario può attivare la relativa regola di SPQR.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s missile table. Until you type it in, SPQR’s is borrowed.</source>
        <translation>Non abbiamo potuto accertare la tabella di tiro di Simple. Finché non viene inserita, si usa quella di SPQR.</translation>
    </message>
    <message>
        <source>In Simple, pila are not shot. They add to a charge instead.</source>
        <translation>In Simple i pila non si tirano. Danno invece un bonus alla carica.</translation>
    </message>
    <message>
        <source>Victorious cavalry may have to pursue, but we could not establish the test. Make it by your rulebook, and drag the unit.</source>
        <translation>La cavalleria vittoriosa potrebbe dover inseguire, ma non abbiamo potuto accertare il test. Effettuarlo secondo il proprio regolamento e trascinare l’unità.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s leader casualties. Settle them by your rulebook, and eliminate the leader here if he falls.</source>
        <translation>Non abbiamo potuto accertare le regole di Simple sulle perdite dei comandanti. Risolverle secondo il proprio regolamento, ed eliminare qui il comandante se cade.</translation>
    </message>
    <message>
        <source>An army withdraws, and loses, when its rout points reach the scenario’s level.</source>
        <translation>Un esercito si ritira dal campo, e perde, quando i suoi punti rotta raggiungono la soglia dello scenario.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s rout points. Until you type them in, SPQR’s are borrowed.</source>
        <translation>Non abbiamo potuto accertare i punti rotta di Simple. Finché non vengono inseriti, si usano quelli di SPQR.</translation>
    </message>
    <message>
        <source>Pieces that set up freely may stand anywhere in their zone. The map shows only a suggestion: drag them to where the player has put them.</source>
        <translation>I pezzi a schieramento libero possono stare ovunque nella loro zona. La mappa mostra solo un suggerimento: trascinarli dove li ha messi il giocatore.</translation>
    </message>
    <message>
        <source>Leaders go in order of initiative, the lowest first. In a tie between the sides the higher roll goes first, and they then take turns. Within a side the owner chooses.</source>
        <translation>I comandanti agiscono in ordine di iniziativa, a partire dalla più bassa. In caso di parità tra le parti agisce per primo chi ottiene il lancio più alto, poi ci si alterna. All’interno di una parte sceglie il proprietario.</translation>
    </message>
    <message>
        <source>After an orders phase, a roll at or below his initiative earns a leader another, up to three in a turn. He has none if he was in an enemy zone of control, trumped or bypassed.</source>
        <translation>Dopo una fase degli ordini, un risultato pari o inferiore alla sua iniziativa ne dà al comandante un’altra, fino a tre per turno. Non ne ha diritto se era in una zona di controllo nemica, ha subito un trump o è stato scavalcato.</translation>
    </message>
    <message>
        <source>A 9 for momentum is rolled again. On 0 or 1 the opponent activates any leader, and on a 9 the activations end.</source>
        <translation>Dopo un 9 per lo slancio si lancia di nuovo. Con 0 o 1 l’avversario attiva un comandante qualsiasi, e con un 9 le attivazioni terminano.</translation>
    </message>
    <message>
        <source>In place of the leader due, a waiting friend of higher initiative may try to go, on a roll at or below it. If he fails he is finished.</source>
        <translation>Al posto del comandante di turno può tentare di agire un amico in attesa con iniziativa più alta, con un risultato pari o inferiore a essa. Se fallisce, ha finito.</translation>
    </message>
    <message>
        <source>After a successful trump or momentum roll, a waiting enemy of at least that initiative may roll to take over. Whoever loses is finished.</source>
        <translation>Dopo un lancio riuscito di trump o di slancio, un nemico in attesa con iniziativa almeno pari può lanciare per subentrare. Chi perde ha finito.</translation>
    </message>
    <message>
        <source>Leaders whom a trump jumps over lose their momentum, and the trumper must do something.</source>
        <translation>I comandanti scavalcati da un trump perdono lo slancio, e chi ha effettuato il trump deve fare qualcosa.</translation>
    </message>
    <message>
        <source>An elite overall commander may open the turn with one orders phase, his own or that of a leader in his range. It counts as one of that leader’s three.</source>
        <translation>Un comandante in capo d’élite può aprire il turno con una fase degli ordini, sua o di un comandante nel suo raggio. Conta come una delle tre di quel comandante.</translation>
    </message>
    <message>
        <source>A leader who passes is finished. One who is due in an enemy zone of control may wait, and goes next once he is freed, with no momentum.</source>
        <translation>Un comandante che passa ha finito. Se al suo turno è in una zona di controllo nemica può attendere, e agisce non appena viene liberato, senza slancio.</translation>
    </message>
    <message>
        <source>In a phase a leader gives individual orders up to his initiative, or else line commands up to his line rating.</source>
        <translation>In una fase un comandante impartisce ordini individuali fino alla sua iniziativa, oppure comandi di linea fino al suo valore di linea.</translation>
    </message>
    <message>
        <source>An order lets one unit move and shoot, recover hits, rally, or change places in its stack. No unit moves or shoots twice in a phase. A stack takes two orders, or one if the overall commander goes with it.</source>
        <translation>Un ordine consente a un’unità di muovere e tirare, recuperare colpi, riorganizzarsi o cambiare posto nel suo impilamento. Nessuna unità muove o tira due volte in una fase. Un impilamento richiede due ordini, o uno se lo accompagna il comandante in capo.</translation>
    </message>
    <message>
        <source>A line command moves or fires any of the units of one line. The leader starts within 2 hexes of it, in sight and outside enemy zones. Unless it is all flank to flank or all front to rear, only units in his range count.</source>
        <translation>Un comando di linea fa muovere o tirare a scelta le unità di una linea. Il comandante parte entro 2 esagoni da essa, in vista e fuori dalle zone nemiche. A meno che la linea non sia tutta fianco a fianco o tutta fronte contro retro, contano solo le unità nel suo raggio.</translation>
    </message>
    <message>
        <source>A subordinate gives line commands on turn 1, or within the overall commander’s range, or on a roll at or below that commander’s strategy. By momentum he always rolls, and must have given one in his first phase.</source>
        <translation>Un subordinato impartisce comandi di linea nel turno 1, o entro il raggio del comandante in capo, o con un risultato pari o inferiore alla strategia di quest’ultimo. In una fase di slancio lancia sempre, e deve averne impartito uno nella sua prima fase.</translation>
    </message>
    <message>
        <source>A subordinate in an enemy zone of control gives no orders, though units in his range may attack.</source>
        <translation>Un subordinato in una zona di controllo nemica non impartisce ordini, anche se le unità nel suo raggio possono attaccare.</translation>
    </message>
    <message>
        <source>Only the overall commander orders himself out of an enemy zone, moves another leader, places a replacement or recalls pursuers.</source>
        <translation>Solo il comandante in capo ordina a sé stesso di uscire da una zona nemica, muove un altro comandante, piazza un sostituto o richiama gli inseguitori.</translation>
    </message>
    <message>
        <source>A unit enters front hexes only, must pay the whole cost of each, and takes terrain hits at once.</source>
        <translation>Un’unità entra solo in esagoni frontali, deve pagare l’intero costo di ciascuno e subisce subito i colpi del terreno.</translation>
    </message>
    <message>
        <source>Each move after a unit’s first in a turn costs it a hit. Skirmishers are exempt.</source>
        <translation>Ogni movimento di un’unità dopo il primo del turno le costa un colpo. Gli schermagliatori sono esenti.</translation>
    </message>
    <message>
        <source>Turning costs 1 movement point a corner: none for skirmishers, and 1 for any angle for legion foot. In rough ground each corner also costs a hit.</source>
        <translation>Ruotare costa 1 punto movimento per vertice: nulla per gli schermagliatori, e 1 per qualsiasi angolo per i fanti di legione. In terreno difficile ogni vertice costa anche un colpo.</translation>
    </message>
    <message>
        <source>A phalanx may stretch to one more movement point. On its first move that takes a TQ check, and on a later one it makes the penalty 2 hits.</source>
        <translation>Una falange può forzare la marcia per un punto movimento in più. Al suo primo movimento ciò richiede un test di TQ, e in uno successivo porta la penalità a 2 colpi.</translation>
    </message>
    <message>
        <source>When an enemy comes adjacent, a unit that no other enemy holds may turn one corner, once a phase, for at least a hit. Cavalry turns free against foot. A phalanx may only face about.</source>
        <translation>Quando un nemico le arriva adiacente, un’unità non impegnata da altri nemici può ruotare di un vertice, una volta per fase, al costo di almeno un colpo. La cavalleria ruota senza costi contro i fanti. Una falange può solo fare dietrofront.</translation>
    </message>
    <message>
        <source>Foot enters or leaves column for 1 movement point at the end of a move. A column is faster, has 2 less TQ, cannot fight or react, and its attacker is superior.</source>
        <translation>I fanti formano o sciolgono la colonna per 1 punto movimento al termine di un movimento. Una colonna è più veloce, ha 2 di TQ in meno, non può combattere né reagire, e chi la attacca è superiore.</translation>
    </message>
    <message>
        <source>Entering an enemy zone of control ends a move. To leave one, a unit needs an empty front hex and a higher MA than every enemy that holds it and could attack.</source>
        <translation>Entrare in una zona di controllo nemica termina il movimento. Per uscirne, un’unità deve avere un esagono frontale vuoto e una MA superiore a quella di ogni nemico che la impegna e potrebbe attaccare.</translation>
    </message>
    <message>
        <source>A unit that is held by only one such enemy, and holds none itself, may turn for up to half its MA. It then stays in its hex.</source>
        <translation>Un’unità impegnata da un solo nemico di questo genere, e che a sua volta non ne impegna nessuno, può ruotare spendendo fino a metà della sua MA. Poi resta nel suo esagono.</translation>
    </message>
    <message>
        <source>The top units of a line of legion stacks may step sideways into empty clear hexes: as a reaction, or under a line command, which takes 2 off their MA.</source>
        <translation>Le unità in cima a una linea di impilamenti di legione possono spostarsi di lato in esagoni vuoti di terreno aperto: come reazione, oppure con un comando di linea, che toglie 2 alla loro MA.</translation>
    </message>
    <message>
        <source>A faster unit may back away from an enemy who comes within 2 hexes, by the difference in MA; skirmishers go 2 hexes. Most foot takes a hit for it. A line of cavalry near a leader may go together, and so may foot whose withdrawal was pre-arranged.</source>
        <translation>Un’unità più veloce può ripiegare davanti a un nemico che arriva entro 2 esagoni, per la differenza di MA; gli schermagliatori vanno di 2 esagoni. La maggior parte dei fanti subisce per questo un colpo. Una linea di cavalleria vicina a un comandante può ripiegare insieme, e così i fanti il cui ripiegamento era predisposto.</translation>
    </message>
    <message>
        <source>Light troops may dart forward, throw at range 1 and return, for their whole move. The enemy may turn and shoot, and all the shots are simultaneous.</source>
        <translation>Le truppe leggere possono scattare in avanti, tirare a distanza 1 e tornare, usando l’intero movimento. Il nemico può ruotare e tirare, e tutti i tiri sono simultanei.</translation>
    </message>
    <message>
        <source>Without an order a unit may shoot at an enemy who enters its zone of control, who leaves it (at range 2), or who has shot at it.</source>
        <translation>Senza ordini un’unità può tirare su un nemico che entra nella sua zona di controllo, che ne esce (a distanza 2) o che le ha tirato contro.</translation>
    </message>
    <message>
        <source>A subordinate can be replaced while replacement counters last. The overall commander cannot.</source>
        <translation>Un subordinato si può sostituire finché ci sono pedine di sostituti. Il comandante in capo no.</translation>
    </message>
    <message>
        <source>Each army’s line table says which types may form a line together, and how far apart.</source>
        <translation>La tabella delle linee di ciascun esercito dice quali tipi possono formare insieme una linea, e a che distanza.</translation>
    </message>
    <message>
        <source>The Barbarian module’s legions stack as Roman ones do. Whether they also turn, extend and withdraw so is not known, and is a setting.</source>
        <translation>Le legioni del modulo Barbarian si impilano come quelle romane. Non è noto se allo stesso modo ruotino, si estendano e ripieghino: è un’impostazione.</translation>
    </message>
    <message>
        <source>The scenario may name the side that starts.</source>
        <translation>Lo scenario può indicare la parte che inizia.</translation>
    </message>
    <message>
        <source>A player activates, moves and shoots, declares all his shocks and resolves them in turn. Then each army checks for withdrawal. The order is unconfirmed.</source>
        <translation>Un giocatore attiva, muove e tira, dichiara tutti i suoi urti e li risolve uno alla volta. Poi ogni esercito verifica il ritiro. La sequenza non è confermata.</translation>
    </message>
    <message>
        <source>Each row of the formation chart is a formation. One with no commander is auxiliaries.</source>
        <translation>Ogni riga della tabella delle formazioni è una formazione. Una senza comandante è di ausiliari.</translation>
    </message>
    <message>
        <source>Activating a formation activates its units and its commander.</source>
        <translation>Attivare una formazione attiva le sue unità e il suo comandante.</translation>
    </message>
    <message>
        <source>A formation joins a group if its commander is in the group commander’s range, and with or beside one of his own units.</source>
        <translation>Una formazione si unisce a un gruppo se il suo comandante è nel raggio del comandante del gruppo, e con una delle proprie unità o accanto a essa.</translation>
    </message>
    <message>
        <source>A group with no commander rolls. A formation whose commander’s initiative is below the roll is out of command, and on a 9 only one formation activates.</source>
        <translation>Un gruppo senza comandante lancia il dado. Una formazione il cui comandante ha iniziativa inferiore al risultato è fuori comando, e con un 9 si attiva una sola formazione.</translation>
    </message>
    <message>
        <source>Unless the turn was seized, any or all formations may be activated, but only one formation or group is in command.</source>
        <translation>A meno che il turno non sia stato sottratto, si possono attivare alcune o tutte le formazioni, ma solo una formazione o un gruppo è in comando.</translation>
    </message>
    <message>
        <source>A unit is in command within its commander’s range, or in one unbroken line of its formation that reaches into that range.</source>
        <translation>Un’unità è in comando entro il raggio del suo comandante, o in una sola linea ininterrotta della sua formazione che arrivi entro quel raggio.</translation>
    </message>
    <message>
        <source>A unit out of command may not move next to an enemy or leave an enemy zone of control. It may turn there until it faces an enemy.</source>
        <translation>Un’unità fuori comando non può muovere accanto a un nemico né lasciare una zona di controllo nemica. Lì può ruotare finché non fronteggia un nemico.</translation>
    </message>
    <message>
        <source>A unit that leaves an enemy zone of control may not move next to an enemy again that turn.</source>
        <translation>Un’unità che lascia una zona di controllo nemica non può muovere di nuovo accanto a un nemico in quel turno.</translation>
    </message>
    <message>
        <source>We could not establish how auxiliaries come to be in command. By default they are within any friendly leader’s range.</source>
        <translation>Non abbiamo potuto accertare come gli ausiliari risultino in comando. Per impostazione predefinita lo sono entro il raggio di qualsiasi comandante amico.</translation>
    </message>
    <message>
        <source>A leader has so many attempts at seizure for the whole battle, and spends one whether or not it succeeds.</source>
        <translation>Un comandante ha un dato numero di tentativi di sottrazione del turno per tutta la battaglia, e ne spende uno che riesca o no.</translation>
    </message>
    <message>
        <source>A seizure gives a second turn running. As we recall it, unconfirmed: it needs a roll at or below the leader’s initiative, the activation is his, and there is no third turn.</source>
        <translation>La sottrazione dà un secondo turno consecutivo. Per come la ricordiamo, senza conferma: richiede un risultato pari o inferiore all’iniziativa del comandante, l’attivazione è sua e non c’è un terzo turno.</translation>
    </message>
    <message>
        <source>On a seized turn only one formation or group is activated.</source>
        <translation>In un turno sottratto si attiva una sola formazione o un solo gruppo.</translation>
    </message>
    <message>
        <source>We could not establish whether a seizure has modifiers, or its failure a penalty. Add your own at the roll.</source>
        <translation>Non abbiamo potuto accertare se la sottrazione abbia modificatori, o il suo fallimento una penalità. Aggiungere i propri al momento del lancio.</translation>
    </message>
    <message>
        <source>A unit enters front hexes only, up to its MA, and may take hits for terrain and for passing through friends.</source>
        <translation>Un’unità entra solo in esagoni frontali, fino alla sua MA, e può subire colpi per il terreno e per l’attraversamento di amici.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: entering an enemy’s front hex ends a move, and turning costs 1 movement point a corner.</source>
        <translation>Per come la ricordiamo, senza conferma: entrare nell’esagono frontale di un nemico termina il movimento, e ruotare costa 1 punto movimento per vertice.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: one unit stands in a hex, or two of legion foot.</source>
        <translation>Per come la ricordiamo, senza conferma: in un esagono sta un’unità, o due di fanti di legione.</translation>
    </message>
    <message>
        <source>A threatened unit may try to turn toward the enemy by a roll against TQ. We could not establish the details.</source>
        <translation>Un’unità minacciata può tentare di ruotare verso il nemico con un lancio contro la TQ. Non abbiamo potuto accertare i dettagli.</translation>
    </message>
    <message>
        <source>An optional rule: away from the enemy, a unit enters or leaves column for 1 movement point at the end of its move. A column has 1 more MA and one front hex.</source>
        <translation>Regola opzionale: lontano dal nemico, un’unità forma o scioglie la colonna per 1 punto movimento al termine del suo movimento. Una colonna ha 1 di MA in più e un solo esagono frontale.</translation>
    </message>
    <message>
        <source>Simple has reaction fire, and hit and run. We could not establish their conditions, and borrow SPQR’s.</source>
        <translation>Simple prevede il tiro di reazione e il mordi e fuggi. Non abbiamo potuto accertarne le condizioni, e usiamo quelle di SPQR.</translation>
    </message>
    <message>
        <source>In one turn a unit attacks at most once, and is attacked at most once.</source>
        <translation>In un turno un’unità attacca al massimo una volta, ed è attaccata al massimo una volta.</translation>
    </message>
    <message>
        <source>One order in that section. At the draw, take one card more than is due, and discard one of those drawn.</source>
        <translation>Un ordine in quella sezione. Alla pesca, prendere una carta in più del dovuto e scartare una di quelle pescate.</translation>
    </message>
    <message>
        <source>Up to three units may each go 2 hexes, through friendly units that have no order, and still battle.</source>
        <translation>Fino a tre unità possono muovere di 2 esagoni ciascuna, attraverso unità amiche senza ordine, e poi combattere.</translation>
    </message>
    <message>
        <source>Up to three units each fall back 2 hexes, regain a lost block, and do not battle. Elephants and heavy chariots cannot.</source>
        <translation>Fino a tre unità arretrano di 2 esagoni ciascuna, recuperano un blocco perso e non combattono. Elefanti e carri pesanti non possono.</translation>
    </message>
    <message>
        <source>The board is 26 hexes by 9, in three sections. Where their lines run is unconfirmed: in thirds, unless the scenario states its own.</source>
        <translation>Il tabellone è di 26 esagoni per 9, in tre sezioni. Dove passino le linee non è confermato: in terzi, se lo scenario non indica le proprie.</translation>
    </message>
    <message>
        <source>The commander plays at least one card: up to three field cards, or a single army card.</source>
        <translation>Il comandante in capo gioca almeno una carta: fino a tre carte di campo, o una sola carta d’esercito.</translation>
    </message>
    <message>
        <source>A field card goes to one general, and orders pieces in his section alone.</source>
        <translation>Una carta di campo va a un generale, e ordina solo pezzi della sua sezione.</translation>
    </message>
    <message>
        <source>Two identical section cards may go to one general, who has the orders of both. They count as two.</source>
        <translation>Due carte di sezione identiche possono andare a un generale, che ha gli ordini di entrambe. Contano come due.</translation>
    </message>
    <message>
        <source>A card that orders in several sections counts once for each, and is the card of each of those generals. Leadership, Double Time and Line Command may reach one section, two neighbours or all three.</source>
        <translation>Una carta che ordina in più sezioni conta una volta per ciascuna, ed è la carta di ognuno di quei generali. Leadership, Passo di Corsa e Comando di Linea possono raggiungere una sezione, due vicine o tutte e tre.</translation>
    </message>
    <message>
        <source>An army card orders anywhere, and is played alone. Its Command is the number of cards in hand, itself included. No general rolls.</source>
        <translation>Una carta d’esercito ordina ovunque e si gioca da sola. Il suo Comando è il numero di carte in mano, essa compresa. Nessun generale tira.</translation>
    </message>
    <message>
        <source>After field cards, a general who has none may roll one die. A colour orders one of his units of that colour, and a helmet any piece. A flag makes one of his units retreat, and a sword costs one a block; that unit does not battle.</source>
        <translation>Dopo le carte di campo, un generale senza carta può tirare un dado. Un colore ordina una sua unità di quel colore, e un elmo qualsiasi pezzo. Una bandiera fa ritirare una sua unità, e una spada costa un blocco a una di esse; quell’unità non combatte.</translation>
    </message>
    <message>
        <source>No piece takes two orders in a turn. A card’s benefits belong to the pieces that it ordered.</source>
        <translation>Nessun pezzo riceve due ordini in un turno. I vantaggi di una carta spettano ai pezzi che ha ordinato.</translation>
    </message>
    <message>
        <source>All the army’s orders are given, then all moves are made, and then all battles are fought.</source>
        <translation>Si danno tutti gli ordini dell’esercito, poi si fanno tutti i movimenti e poi tutti i combattimenti.</translation>
    </message>
    <message>
        <source>Draw two cards, or one if two would take the hand above its starting size.</source>
        <translation>Pescare due carte, o una se due porterebbero la mano oltre la sua dimensione iniziale.</translation>
    </message>
    <message>
        <source>In Epic, First Strike adds 2 dice; or 1, with the Epic deck.</source>
        <translation>In Epic, Primo Colpo aggiunge 2 dadi; o 1, con il mazzo Epic.</translation>
    </message>
    <message>
        <source>In Epic, Counter Attack copies the enemy’s army card, or the field card of the general opposite.</source>
        <translation>In Epic, Contrattacco copia la carta d’esercito nemica, o la carta di campo del generale di fronte.</translation>
    </message>
    <message>
        <source>African elephants add 1 to their pre-shock roll when they fight Indian ones.</source>
        <translation>Gli elefanti africani aggiungono 1 al tiro prima dell’urto quando combattono contro elefanti indiani.</translation>
    </message>
    <message>
        <source>A routed phalanx runs straight back or straight forward, toward its own edge if it can. If it runs back, it turns about.</source>
        <translation>Una falange in rotta fugge dritta all’indietro o in avanti, verso il proprio bordo se può. Se fugge all’indietro, fa dietrofront.</translation>
    </message>
    <message>
        <source>Foot that is charged in front by one elephant unit may let it through, if a rear hex is empty. It adds 1 to its pre-shock roll, takes half the hits, and checks TQ afterwards.</source>
        <translation>La fanteria caricata di fronte da un’unità di elefanti può lasciarla passare se un esagono posteriore è libero. Aggiunge 1 al tiro prima dell’urto, subisce metà dei colpi e poi fa una prova di TQ.</translation>
    </message>
    <message>
        <source>Routed elephants rampage 3 hexes for each roll, and are lost after four rolls at most. A unit in their way takes 1 hit in front and otherwise 2; cavalry always takes 2.</source>
        <translation>Gli elefanti in rotta percorrono 3 esagoni per tiro e sono persi dopo quattro tiri al massimo. Un’unità sul loro cammino subisce 1 colpo di fronte, altrimenti 2; la cavalleria sempre 2.</translation>
    </message>
    <message>
        <source>Cavalry never attacks the front of elephants, nor chooses to enter their zone of control. Each hex that it enters beside them costs 2 hits.</source>
        <translation>La cavalleria non attacca mai gli elefanti di fronte né entra di sua volontà nella loro zona di controllo. Ogni esagono adiacente in cui entra costa 2 colpi.</translation>
    </message>
    <message>
        <source>A unit routs when its hits reach its TQ. In a shock a phalanx first has a saving roll, harder if it attacked, unless it was taken in flank or rear.</source>
        <translation>Un’unità va in rotta quando i colpi raggiungono la sua TQ. In un urto una falange ha prima un tiro salvezza, più difficile se ha attaccato, a meno che sia presa sul fianco o alle spalle.</translation>
    </message>
    <message>
        <source>Cavalry that routs all its defenders makes a TQ check, and pursues if it fails. Either way it may then only react and recover in that turn.</source>
        <translation>La cavalleria che manda in rotta tutti i difensori fa un test di TQ e insegue se lo fallisce. In ogni caso, in quel turno può solo reagire e recuperare.</translation>
    </message>
    <message>
        <source>One unit stands in a hex, or two of legion foot. A friend that routers push through takes a hit and a TQ check; velites and units of one legion cost less.</source>
        <translation>In un esagono sta un’unità, o due di fanteria legionaria. Un amico attraversato da fuggitivi subisce un colpo e un test di TQ; i veliti e le unità della stessa legione costano meno.</translation>
    </message>
    <message>
        <source>An elephant’s riders throw as mounted javelins. Its screen of archers shoots in reaction only, with missiles of its own, and then both may shoot.</source>
        <translation>L’equipaggio di un elefante lancia come giavellottisti a cavallo. Il suo schermo di arcieri tira solo in reazione, con munizioni proprie, e allora possono tirare entrambi.</translation>
    </message>
    <message>
        <source>When elephants come next to enemy cavalry, it must withdraw. If it cannot, it checks TQ and takes at least 1 hit, and is eliminated if that routs it.</source>
        <translation>Quando degli elefanti arrivano accanto a cavalleria nemica, questa deve ripiegare. Se non può, fa un test di TQ, subisce almeno 1 colpo ed è eliminata se ciò la manda in rotta.</translation>
    </message>
    <message>
        <source>A leader’s elephant goes wherever he does, stacks with any friend but cavalry, has no zone of control and never attacks. If either is lost, roll for the other.</source>
        <translation>L’elefante di un comandante va dove va lui, si impila con ogni amico tranne la cavalleria, non ha zona di controllo e non attacca mai. Se uno dei due è perso, si tira per l’altro.</translation>
    </message>
    <message>
        <source>After their first orders, elephants move only for a leader who stays with one of them, or for an elephant leader. One of those may be placed as a turn ends, and two may be in play. He has initiative 1, and sends his line of elephants its whole MA with no turn on the way.</source>
        <translation>Dopo i primi ordini, gli elefanti muovono solo per un comandante che resta con uno di loro, o per un comandante degli elefanti. Se ne può piazzare uno a fine turno, e averne due in gioco. Ha iniziativa 1 e manda la sua linea di elefanti per tutta la MA, senza ruotare lungo il percorso.</translation>
    </message>
    <message>
        <source>Units of both sides that a shock leaves in their hexes are engaged, until one side routs or advances, or they are out of each other’s zones.</source>
        <translation>Le unità di entrambe le parti che un urto lascia nei loro esagoni sono ingaggiate, finché una parte non va in rotta o avanza, o escono dalle zone avversarie.</translation>
    </message>
    <message>
        <source>An engaged unit does not move, turn, shoot or pursue, and is not shot at.</source>
        <translation>Un’unità ingaggiata non muove, non ruota, non tira, non insegue e non può essere bersaglio.</translation>
    </message>
    <message>
        <source>Within the active leader’s range an engaged unit must shock, whatever he commands.</source>
        <translation>Nel raggio del comandante attivo un’unità ingaggiata deve attaccare, qualunque cosa egli comandi.</translation>
    </message>
    <message>
        <source>Cavalry, skirmishers and light infantry that are engaged with slower units may fall back one hex instead. Those that cannot shock must.</source>
        <translation>Cavalleria, schermagliatori e fanteria leggera ingaggiati con unità più lente possono invece arretrare di un esagono. Chi non può attaccare deve farlo.</translation>
    </message>
    <message>
        <source>In one phase a tribune gives individual orders to one class of one legion’s foot, and a prefect of allies to one class of one ala; all velites are one class. Either may command any line of foot.</source>
        <translation>In una fase un tribuno dà ordini individuali a una classe di fanteria di una legione, e un prefetto degli alleati a una classe di un’ala; tutti i veliti sono una classe. Entrambi possono comandare qualsiasi linea di fanteria.</translation>
    </message>
    <message>
        <source>A cavalry prefect commands only cavalry. In one phase his individual orders go to the legions’ or to the allies’.</source>
        <translation>Un prefetto di cavalleria comanda solo cavalleria. In una fase i suoi ordini individuali vanno a quella delle legioni o a quella alleata.</translation>
    </message>
    <message>
        <source>For one order the overall commander puts a lost tribune or prefect back, as often as need be, with a unit that he commands.</source>
        <translation>Con un ordine il comandante in capo rimette in gioco un tribuno o un prefetto perso, tutte le volte che serve, con un’unità che questi comanda.</translation>
    </message>
    <message>
        <source>A proconsul takes 1 off his roll for a line command beyond the overall commander’s range, and succeeds him if he dies, with a strategy of 1.</source>
        <translation>Un proconsole sottrae 1 al tiro per un comando di linea fuori dal raggio del comandante in capo, e gli succede se muore, con strategia 1.</translation>
    </message>
    <message>
        <source>In his first phase a subordinate, unless he is a replacement, gives line commands anywhere and with no roll.</source>
        <translation>Nella sua prima fase un subordinato, se non è un sostituto, dà comandi di linea ovunque e senza tiro.</translation>
    </message>
    <message>
        <source>Triarii may turn, but do not move until an enemy other than elephants is within 3 hexes and sight of their line, or all other legion foot is 6 hexes off. They do not move and attack until their army has half its withdrawal level.</source>
        <translation>I triari possono ruotare, ma non muovono finché un nemico diverso dagli elefanti non è in vista entro 3 esagoni dalla loro linea, o tutta l’altra fanteria legionaria è a 6. Non muovono e attaccano finché il loro esercito non ha metà del livello di ritirata.</translation>
    </message>
    <message>
        <source>A scorpion moves and defends as light infantry, has no facing and never attacks. It is eliminated if it routs.</source>
        <translation>Uno scorpione muove e si difende come fanteria leggera, non ha orientamento e non attacca mai. Se va in rotta è eliminato.</translation>
    </message>
    <message>
        <source>A scorpion is set either to shoot or to move. Changing takes an order from any leader, and its whole phase.</source>
        <translation>Uno scorpione è in assetto di tiro o di marcia. Cambiarlo richiede un ordine di un comandante qualsiasi e tutta la sua fase.</translation>
    </message>
    <message>
        <source>With no order, a scorpion shoots once in each of two friendly phases of a turn, and twice in each enemy phase, at any moment of its moves.</source>
        <translation>Senza ordini, uno scorpione tira una volta in ciascuna di due fasi amiche del turno, e due volte in ogni fase nemica, in qualsiasi momento dei suoi movimenti.</translation>
    </message>
    <message>
        <source>A scorpion reaches 7 hexes, and never runs out of bolts.</source>
        <translation>Uno scorpione arriva a 7 esagoni e non resta mai senza dardi.</translation>
    </message>
    <message>
        <source>On the overall commander’s order a phalanx moves in under one straight ahead of it, for 1 more movement point. Only he orders the pair.</source>
        <translation>Per ordine del comandante in capo una falange entra sotto quella che le sta davanti, per 1 punto movimento in più. Solo lui dà ordini alla coppia.</translation>
    </message>
    <message>
        <source>A pair moves as one for two orders, with MA 4. It cannot wheel, face about or form column, and no unit enters its hexes.</source>
        <translation>Una coppia muove insieme per due ordini, con MA 4. Non può fare perno in zona nemica, fare dietrofront o formare colonna, e nessuna unità entra nei suoi esagoni.</translation>
    </message>
    <message>
        <source>Its Sizes add. The top phalanx checks first, or the lower from the rear, and the other only if that takes hits. Before a shock its target adds 1 to the roll, and in defence it takes 1 off.</source>
        <translation>Le dimensioni si sommano. Fa il test prima la falange di sopra, o quella di sotto se presa alle spalle, e l’altra solo se quella subisce colpi. Prima dell’urto il suo bersaglio aggiunge 1 al tiro, e in difesa essa sottrae 1.</translation>
    </message>
    <message>
        <source>In flank or rear a pair takes triple hits. The odd hit is the top phalanx’s.</source>
        <translation>Sul fianco o alle spalle una coppia subisce colpi tripli. Quello dispari va alla falange di sopra.</translation>
    </message>
    <message>
        <source>If one phalanx of a pair routs, both do, to separate hexes. One that finds none is eliminated.</source>
        <translation>Se una falange della coppia va in rotta, ci vanno entrambe, in esagoni separati. Quella che non ne trova è eliminata.</translation>
    </message>
</context>
<context>
    <name>RuleWording</name>
    <message>
        <source>a leader</source>
        <translation>un comandante</translation>
    </message>
    <message>
        <source>it gives %1 orders at most</source>
        <translation>il massimo di ordini è %1</translation>
    </message>
    <message>
        <source>its orders on the left are %1</source>
        <translation>gli ordini a sinistra sono %1</translation>
    </message>
    <message>
        <source>its orders in the centre are %1</source>
        <translation>gli ordini al centro sono %1</translation>
    </message>
    <message>
        <source>its orders on the right are %1</source>
        <translation>gli ordini a destra sono %1</translation>
    </message>
    <message>
        <source>its orders, or the dice rolled for them, change by %1</source>
        <translation>gli ordini, o i dadi lanciati per ottenerli, variano di %1</translation>
    </message>
    <message>
        <source>its units’ attack dice change by %1</source>
        <translation>i dadi di attacco delle unità ordinate variano di %1</translation>
    </message>
    <message>
        <source>its units’ fire dice change by %1</source>
        <translation>i dadi di tiro delle unità ordinate variano di %1</translation>
    </message>
    <message>
        <source>it may also order %1</source>
        <translation>la carta può dare ordini anche a %1</translation>
    </message>
    <message>
        <source>When %1 plays %2, %3.</source>
        <translation>Quando %1 gioca %2, %3.</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>una delle due parti</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>non cambia nulla</translation>
    </message>
    <message>
        <source>This lasts while %1 is on the board.</source>
        <translation>Ciò vale finché %1 è sul tabellone.</translation>
    </message>
    <message>
        <source>%1 starts with %2 in hand, and draws the rest.</source>
        <translation>%1 inizia con %2 in mano, e pesca le altre carte.</translation>
    </message>
    <message>
        <source>%1 starts without %2, which is shuffled into the deck after the deal.</source>
        <translation>%1 inizia senza %2, da rimescolare nel mazzo dopo la distribuzione.</translation>
    </message>
    <message>
        <source>The opening hands are dealt as usual.</source>
        <translation>Le mani iniziali si distribuiscono come al solito.</translation>
    </message>
    <message>
        <source>The Command of %1 changes by %2 when it loses %4.</source>
        <translation>Il Comando di %1 varia di %2 quando perde %4.</translation>
    </message>
    <message numerus="yes">
        <source>The Command of %1 changes by %2 at the start of its turn %3, for %n turn(s) running.</source>
        <translation>
            <numerusform>Il Comando di %1 varia di %2 all’inizio del suo turno %3, per %n turno.</numerusform>
            <numerusform>Il Comando di %1 varia di %2 all’inizio del suo turno %3, per %n turni consecutivi.</numerusform>
        </translation>
    </message>
    <message>
        <source>A side draws up to its Command at the end of a turn, and draws nothing while it holds more.</source>
        <translation>A fine turno una parte pesca fino al proprio Comando, e non pesca finché ha più carte.</translation>
    </message>
    <message numerus="yes">
        <source>From its turn %2 on, %1 may pass in place of its turn, discarding %n card(s) and drawing as many.</source>
        <translation>
            <numerusform>Dal proprio turno %2 in poi, %1 può passare invece di giocare il turno, scartando %n carta e pescandone un’altra.</numerusform>
            <numerusform>Dal proprio turno %2 in poi, %1 può passare invece di giocare il turno, scartando %n carte e pescandone altrettante.</numerusform>
        </translation>
    </message>
    <message>
        <source>The draw pile is then shuffled.</source>
        <translation>Poi si rimescola il mazzo di pesca.</translation>
    </message>
    <message numerus="yes">
        <source>A side may pass %n time(s) in the battle.</source>
        <translation>
            <numerusform>Una parte può passare %n volta nella battaglia.</numerusform>
            <numerusform>Una parte può passare %n volte nella battaglia.</numerusform>
        </translation>
    </message>
    <message>
        <source>It may not pass in two of its turns running, or straight after an enemy pass.</source>
        <translation>Non può passare in due suoi turni consecutivi, né subito dopo che ha passato il nemico.</translation>
    </message>
    <message>
        <source>It needs %1 on the board.</source>
        <translation>Deve avere %1 sul tabellone.</translation>
    </message>
    <message>
        <source>On the Rally card, %1 may use a sword to restore a block to any eligible unit.</source>
        <translation>Con la carta Riorganizzazione, %1 può usare una spada per restituire un blocco a qualsiasi unità idonea.</translation>
    </message>
    <message numerus="yes">
        <source>At the end of a turn under %1, roll %n dice for %2 that have lost blocks, have neither moved nor battled, and are within %3 linked hexes of a leader.</source>
        <translation>
            <numerusform>%2: al termine di un turno giocato con %1, lanciare %n dado per le unità che hanno perso blocchi, non hanno né mosso né combattuto e sono entro %3 esagoni collegati da un comandante.</numerusform>
            <numerusform>%2: al termine di un turno giocato con %1, lanciare %n dadi per le unità che hanno perso blocchi, non hanno né mosso né combattuto e sono entro %3 esagoni collegati da un comandante.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 the reach is %2.</source>
        <translation>Da %1 la portata è %2.</translation>
    </message>
    <message numerus="yes">
        <source>Each may regain one block: on its colour, on a helmet, or on a flag if it then retreats in full. A sword serves up to %n unit(s) of %1.</source>
        <translation>
            <numerusform>Ciascuna può recuperare un blocco: con il suo colore, con un elmo, o con una bandiera se poi compie l’intera ritirata. Una spada vale per al massimo %n unità di tipo %1.</numerusform>
            <numerusform>Ciascuna può recuperare un blocco: con il suo colore, con un elmo, o con una bandiera se poi compie l’intera ritirata. Una spada vale per al massimo %n unità di tipo %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may invoke this %n time(s).</source>
        <translation>
            <numerusform>%1 può ricorrervi %n volta.</numerusform>
            <numerusform>%1 può ricorrervi %n volte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is worth %n banner(s) each time.</source>
        <translation>
            <numerusform>Vale %n stendardo ogni volta.</numerusform>
            <numerusform>Vale %n stendardi ogni volta.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, if attached, may cancel one sword hit on his unit in each roll, in place of ignoring a flag.</source>
        <translation>%1, se aggregato, può annullare in ogni lancio un colpo di spada sulla sua unità, invece di ignorare una bandiera.</translation>
    </message>
    <message>
        <source>%1 may do both.</source>
        <translation>Entrambe le cose sono consentite a %1.</translation>
    </message>
    <message numerus="yes">
        <source>No more than %n helmet(s) can hit in one roll.</source>
        <translation>
            <numerusform>In un lancio non può colpire più di %n elmo.</numerusform>
            <numerusform>In un lancio non possono colpire più di %n elmi.</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 attached or adjacent, the limit is %2.</source>
        <translation>Con %1 aggregato o adiacente, il limite è %2.</translation>
    </message>
    <message>
        <source>With %1 attached, the limit is %2.</source>
        <translation>Con %1 aggregato, il limite è %2.</translation>
    </message>
    <message>
        <source>Helmet hits from %1 serve only the unit in the same hex.</source>
        <translation>I colpi con gli elmi dovuti a %1 valgono solo per l’unità nello stesso esagono.</translation>
    </message>
    <message>
        <source>%1 may order only one of its forces with each card. A leader never moves into the hex of another force’s unit, and gives it no helmets, support, rally or link.</source>
        <translation>Con ogni carta %1 può dare ordini a uno solo dei suoi contingenti. Un comandante non entra mai nell’esagono di un’unità di un altro contingente, e non le dà elmi, supporto, riorganizzazione né collegamento.</translation>
    </message>
    <message>
        <source>firing at %1</source>
        <translation>nel tiro contro %1</translation>
    </message>
    <message>
        <source>%1 within range %2</source>
        <translation>%1 entro distanza %2</translation>
    </message>
    <message>
        <source>%1 hit on swords when %2.</source>
        <translation>%1: le spade colpiscono %2.</translation>
    </message>
    <message>
        <source>%1 are outflanked if each of the six hexes around them holds or touches an enemy unit; never at the edge of the board. They then battle back with half their dice, rounded up, %2 at most, and their helmets miss.</source>
        <translation>%1: un’unità è aggirata se ciascuno dei sei esagoni attorno a essa contiene o tocca un’unità nemica; mai sul bordo del tabellone. In tal caso risponde all’attacco con metà dei dadi, per eccesso e al massimo %2, e i suoi elmi vanno a vuoto.</translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice fewer when %2.</source>
        <translation>
            <numerusform>%1: %n dado in meno %2.</numerusform>
            <numerusform>%1: %n dadi in meno %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice more, above any terrain limit, when %2.</source>
        <translation>
            <numerusform>%1: %n dado in più %2, oltre ogni limite del terreno.</numerusform>
            <numerusform>%1: %n dadi in più %2, oltre ogni limite del terreno.</numerusform>
        </translation>
    </message>
    <message>
        <source>This holds only against %1.</source>
        <translation>Ciò vale solo contro %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may fire at up to range %2, always with %n dice.</source>
        <translation>
            <numerusform>%1: ogni unità può tirare fino a distanza %2, sempre con %n dado.</numerusform>
            <numerusform>%1: ogni unità può tirare fino a distanza %2, sempre con %n dadi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may fire at up to range %2, with 2 dice, or 1 after moving.</source>
        <translation>%1: ogni unità può tirare fino a distanza %2, con 2 dadi, o con 1 dopo aver mosso.</translation>
    </message>
    <message>
        <source>%1 may evade when attacked by %2.</source>
        <translation>%1: ogni unità può evadere se attaccata da %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 retreat %n hex(es) for each flag.</source>
        <translation>
            <numerusform>%1: la ritirata è di %n esagono per ogni bandiera.</numerusform>
            <numerusform>%1: la ritirata è di %n esagoni per ogni bandiera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 start with a pilum marker. Before its first close combat, unless the defender evades, each spends it to roll %n dice, the attacker first: colours, swords and flags count. If that kills a unit or drives it back, the attack is over.</source>
        <translation>
            <numerusform>%1: ogni unità inizia con un segnalino pilum. Prima della sua prima mischia, a meno che il difensore non evada, lo spende per lanciare %n dado, a cominciare dall’attaccante: contano colori, spade e bandiere. Se ciò elimina un’unità o la fa arretrare, l’attacco è finito.</numerusform>
            <numerusform>%1: ogni unità inizia con un segnalino pilum. Prima della sua prima mischia, a meno che il difensore non evada, lo spende per lanciare %n dadi, a cominciare dall’attaccante: contano colori, spade e bandiere. Se ciò elimina un’unità o la fa arretrare, l’attacco è finito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under Darken the Sky a unit may instead throw %n dice at an adjacent enemy unit.</source>
        <translation>
            <numerusform>Con Oscurare il Cielo un’unità può invece scagliarlo con %n dado contro un’unità nemica adiacente.</numerusform>
            <numerusform>Con Oscurare il Cielo un’unità può invece scagliarlo con %n dadi contro un’unità nemica adiacente.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may fire 1 die at range 2, even after moving a hex.</source>
        <translation>%1: ogni unità può tirare con 1 dado a distanza 2, anche dopo aver mosso di un esagono.</translation>
    </message>
    <message>
        <source>They may instead move 2 hexes and not battle.</source>
        <translation>In alternativa può muovere di 2 esagoni senza combattere.</translation>
    </message>
    <message>
        <source>%1 are elite.</source>
        <translation>%1: queste truppe sono d’élite.</translation>
    </message>
    <message>
        <source>Their helmets hit in close combat with no leader near.</source>
        <translation>I loro elmi colpiscono in mischia anche senza un comandante vicino.</translation>
    </message>
    <message numerus="yes">
        <source>They ignore %n sword(s) in close combat.</source>
        <translation>
            <numerusform>Ignorano %n spada in mischia.</numerusform>
            <numerusform>Ignorano %n spade in mischia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They may ignore %n flag(s).</source>
        <translation>
            <numerusform>Possono ignorare %n bandiera.</numerusform>
            <numerusform>Possono ignorare %n bandiere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) and still attack.</source>
        <translation>
            <numerusform>%1: ogni unità può muovere di %n esagono e attaccare comunque.</numerusform>
            <numerusform>%1: ogni unità può muovere di %n esagoni e attaccare comunque.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) if they do not battle.</source>
        <translation>
            <numerusform>%1: ogni unità può muovere di %n esagono se non combatte.</numerusform>
            <numerusform>%1: ogni unità può muovere di %n esagoni se non combatte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) if they neither start in nor enter a hex beside an enemy unit.</source>
        <translation>
            <numerusform>%1: ogni unità può muovere di %n esagono se non parte da un esagono accanto a un’unità nemica e non entra in un esagono simile.</numerusform>
            <numerusform>%1: ogni unità può muovere di %n esagoni se non parte da un esagono accanto a un’unità nemica e non entra in un esagono simile.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a move may not enter %1.</source>
        <translation>Con tale movimento è vietato entrare in %1.</translation>
    </message>
    <message>
        <source>It is not allowed under %1.</source>
        <translation>Non è consentito con %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not move or advance for %n turn(s) of their side.</source>
        <translation>
            <numerusform>%1: questi pezzi non possono muovere né avanzare per %n turno della loro parte.</numerusform>
            <numerusform>%1: questi pezzi non possono muovere né avanzare per %n turni della loro parte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may not move or advance.</source>
        <translation>%1: questi pezzi non possono muovere né avanzare.</translation>
    </message>
    <message>
        <source>%1 may not move, advance, attack or fire into %2.</source>
        <translation>%1: è vietato entrare in %2, muovendo o avanzando, e attaccare o tirare su chi vi si trova.</translation>
    </message>
    <message>
        <source>%1 may not move or advance into %2.</source>
        <translation>%1: è vietato entrare in %2, muovendo o avanzando.</translation>
    </message>
    <message numerus="yes">
        <source>Before the card is played, %1 may each move up to %n hex(es), neither starting in nor entering a hex beside an enemy unit. The card may then order them as usual.</source>
        <translation>
            <numerusform>%1: prima che si giochi la carta, ogni unità può muovere fino a %n esagono, senza partire da un esagono accanto a un’unità nemica né entrare in un esagono simile. La carta può poi darle ordini come al solito.</numerusform>
            <numerusform>%1: prima che si giochi la carta, ogni unità può muovere fino a %n esagoni, senza partire da un esagono accanto a un’unità nemica né entrare in un esagono simile. La carta può poi darle ordini come al solito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done %n time(s) in the battle, from that side’s turn %1 on.</source>
        <translation>
            <numerusform>Si può fare %n volta nella battaglia, dal turno %1 di quella parte in poi.</numerusform>
            <numerusform>Si può fare %n volte nella battaglia, dal turno %1 di quella parte in poi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under %1, one order lets two adjacent units change places, if one of them has no enemy unit adjacent. This is open to %2.</source>
        <translation>Con %1, un ordine consente a due unità adiacenti di scambiarsi di posto, se una delle due non ha unità nemiche adiacenti. Ciò vale per %2.</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>qualsiasi carta</translation>
    </message>
    <message>
        <source>%1, and to %2</source>
        <translation>%1, e per %2</translation>
    </message>
    <message>
        <source>They may then attack, but not fire.</source>
        <translation>Possono poi attaccare, ma non tirare.</translation>
    </message>
    <message>
        <source>They may not battle that turn.</source>
        <translation>In quel turno non possono combattere.</translation>
    </message>
    <message>
        <source>At the end of their turn, %1 in %2 that have not moved or battled, and have no enemy unit adjacent, may take refuge and regain a block.</source>
        <translation>%1: al termine del proprio turno, ogni unità in %2 che non ha né mosso né combattuto, e non ha unità nemiche adiacenti, può rifugiarsi e recuperare un blocco.</translation>
    </message>
    <message>
        <source>The mission must be accomplished first.</source>
        <translation>Prima deve essere compiuta la missione.</translation>
    </message>
    <message>
        <source>A unit in refuge ignores every flag and the first sword of an attack, is never outflanked, and battles back with 1 die more. Only unmoved units may fire at it, with 1 die. It moves only under a Leadership card, which ends the refuge, and not in the very next turn.</source>
        <translation>Un’unità in rifugio ignora tutte le bandiere e la prima spada di un attacco, non è mai aggirata e risponde all’attacco con 1 dado in più. Possono tirarle contro solo le unità che non hanno mosso, con 1 dado. Muove solo con una carta Leadership, che pone fine al rifugio, e non nel turno immediatamente successivo.</translation>
    </message>
    <message>
        <source>Once, from its turn %2 on, %1 may withdraw in place of its turn: every piece retreats from 1 to %3 hexes, and a unit that cannot loses a block.</source>
        <translation>Una sola volta, dal proprio turno %2 in poi, %1 può ripiegare invece di giocare il turno: ogni pezzo si ritira da 1 a %3 esagoni, e un’unità che non può farlo perde un blocco.</translation>
    </message>
    <message>
        <source>Pieces in %1 stay.</source>
        <translation>I pezzi in %1 restano fermi.</translation>
    </message>
    <message numerus="yes">
        <source>Of those that went the whole way, %n unit(s) may then regain a block.</source>
        <translation>
            <numerusform>Tra quelle che hanno percorso l’intera distanza, %n unità può poi recuperare un blocco.</numerusform>
            <numerusform>Tra quelle che hanno percorso l’intera distanza, %n unità possono poi recuperare un blocco.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under %3, %1 that were eliminated may return at full strength, each in place of an order, to an empty hex in %2 with no enemy unit adjacent. They do nothing else that turn.</source>
        <translation>%1: con %3, le unità eliminate possono rientrare a piena forza, ciascuna al posto di un ordine, in un esagono vuoto e senza unità nemiche adiacenti, in %2. In quel turno non fanno altro.</translation>
    </message>
    <message numerus="yes">
        <source>A turn allows %n unit(s), and no more than %1 of cavalry.</source>
        <translation>
            <numerusform>In un turno può rientrare %n unità, e non più di %1 di cavalleria.</numerusform>
            <numerusform>In un turno possono rientrare %n unità, e non più di %1 di cavalleria.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of each type of cavalry, only %n unit(s) may return in the battle.</source>
        <translation>
            <numerusform>Per ogni tipo di cavalleria, nella battaglia può rientrare solo %n unità.</numerusform>
            <numerusform>Per ogni tipo di cavalleria, nella battaglia possono rientrare solo %n unità.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wait off the board until their side plays %3, from its turn %2 on.</source>
        <translation>%1: questi pezzi attendono fuori dal tabellone finché la loro parte non gioca %3, dal proprio turno %2 in poi.</translation>
    </message>
    <message>
        <source>%1 wait off the board until the start of their side’s turn %2.</source>
        <translation>%1: questi pezzi attendono fuori dal tabellone fino all’inizio del turno %2 della loro parte.</translation>
    </message>
    <message>
        <source>They enter in %1.</source>
        <translation>Entrano in %1.</translation>
    </message>
    <message>
        <source>They enter where the map shows them.</source>
        <translation>Entrano dove li mostra la mappa.</translation>
    </message>
    <message numerus="yes">
        <source>Levels take the place of the usual hill rules. Close combat against a higher level has %n dice fewer, and a hex higher than the firer’s blocks fire.</source>
        <translation>
            <numerusform>I livelli sostituiscono le normali regole delle colline. La mischia contro un livello più alto ha %n dado in meno, e un esagono più alto di quello di chi tira blocca il tiro.</numerusform>
            <numerusform>I livelli sostituiscono le normali regole delle colline. La mischia contro un livello più alto ha %n dadi in meno, e un esagono più alto di quello di chi tira blocca il tiro.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this battle, %1 hexes differ from the rulebook as follows.</source>
        <translation>In questa battaglia gli esagoni di %1 differiscono dal regolamento come segue.</translation>
    </message>
    <message>
        <source>%1 hexes are like clear ground, except as follows.</source>
        <translation>Gli esagoni di %1 sono come il terreno aperto, salvo quanto segue.</translation>
    </message>
    <message>
        <source>Treat %1 as %2.</source>
        <translation>Considerare %1 come %2.</translation>
    </message>
    <message>
        <source>They are impassable to %1.</source>
        <translation>Sono intransitabili per %1.</translation>
    </message>
    <message>
        <source>They stop %1.</source>
        <translation>Fermano %1.</translation>
    </message>
    <message>
        <source>They keep %1 from battling in the turn of entry.</source>
        <translation>Impediscono a %1 di combattere nel turno di ingresso.</translation>
    </message>
    <message>
        <source>They give cover to %1.</source>
        <translation>Danno copertura a %1.</translation>
    </message>
    <message numerus="yes">
        <source>Close combat into or out of them has %n dice at most.</source>
        <translation>
            <numerusform>La mischia da o verso di essi ha al massimo %n dado.</numerusform>
            <numerusform>La mischia da o verso di essi ha al massimo %n dadi.</numerusform>
        </translation>
    </message>
    <message>
        <source>They set no limit on close-combat dice.</source>
        <translation>Non pongono limiti ai dadi in mischia.</translation>
    </message>
    <message numerus="yes">
        <source>Fire into them has %n dice at most.</source>
        <translation>
            <numerusform>Il tiro verso di essi ha al massimo %n dado.</numerusform>
            <numerusform>Il tiro verso di essi ha al massimo %n dadi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire into them is not limited.</source>
        <translation>Il tiro verso di essi non è limitato.</translation>
    </message>
    <message numerus="yes">
        <source>Fire out of them has %n dice at most.</source>
        <translation>
            <numerusform>Il tiro da essi ha al massimo %n dado.</numerusform>
            <numerusform>Il tiro da essi ha al massimo %n dadi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire out of them is not limited.</source>
        <translation>Il tiro da essi non è limitato.</translation>
    </message>
    <message numerus="yes">
        <source>A unit in one attacks and battles back with %n dice fewer.</source>
        <translation>
            <numerusform>Un’unità che vi si trova attacca e risponde con %n dado in meno.</numerusform>
            <numerusform>Un’unità che vi si trova attacca e risponde con %n dadi in meno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A unit in one fires with %n dice fewer.</source>
        <translation>
            <numerusform>Un’unità che vi si trova tira con %n dado in meno.</numerusform>
            <numerusform>Un’unità che vi si trova tira con %n dadi in meno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A defender in one ignores %n sword(s).</source>
        <translation>
            <numerusform>Un difensore che vi si trova ignora %n spada.</numerusform>
            <numerusform>Un difensore che vi si trova ignora %n spade.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A defender in one may ignore %n flag(s).</source>
        <translation>
            <numerusform>Un difensore che vi si trova può ignorare %n bandiera.</numerusform>
            <numerusform>Un difensore che vi si trova può ignorare %n bandiere.</numerusform>
        </translation>
    </message>
    <message>
        <source>They block line of sight.</source>
        <translation>Bloccano la linea di vista.</translation>
    </message>
    <message>
        <source>They do not block line of sight.</source>
        <translation>Non bloccano la linea di vista.</translation>
    </message>
    <message numerus="yes">
        <source>No banner is won for the first %n unit(s) that a side loses among %1.</source>
        <translation>
            <numerusform>Non si ottengono stendardi per la prima unità (%n) che una parte perde tra le seguenti: %1.</numerusform>
            <numerusform>Non si ottengono stendardi per le prime %n unità che una parte perde tra le seguenti: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Killing %1 is worth %n banner(s).</source>
        <translation>
            <numerusform>Uccidere %1 vale %n stendardo.</numerusform>
            <numerusform>Uccidere %1 vale %n stendardi.</numerusform>
        </translation>
    </message>
    <message>
        <source>If %1 is killed, his side loses at once.</source>
        <translation>Se %1 viene ucciso, la sua parte perde immediatamente.</translation>
    </message>
    <message>
        <source>When a side has its banners, play goes on to the end of the enemy’s next turn. If the enemy has its own by then, the battle is drawn.</source>
        <translation>Quando una parte ha i suoi stendardi, si continua fino al termine del successivo turno nemico. Se a quel punto anche il nemico ha i suoi, la battaglia finisce in pareggio.</translation>
    </message>
    <message numerus="yes">
        <source>The battle is drawn at once when %1 has been played %n time(s), not counting a Counter Attack.</source>
        <translation>
            <numerusform>La battaglia finisce subito in pareggio quando si è giocata %n volta %1, senza contare un Contrattacco.</numerusform>
            <numerusform>La battaglia finisce subito in pareggio quando si è giocata %n volte %1, senza contare un Contrattacco.</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle is won at once when %1 of %2 stand in %3.</source>
        <translation>%2: la battaglia è vinta immediatamente quando il numero di queste unità in %3 arriva a %1.</translation>
    </message>
    <message>
        <source>The mission is accomplished once %1 of %2 stand in %3 at the end of an enemy turn.</source>
        <translation>%2: la missione è compiuta quando, al termine di un turno nemico, il numero di questi pezzi in %3 è almeno %1.</translation>
    </message>
    <message>
        <source>That wins the battle.</source>
        <translation>Con ciò la battaglia è vinta.</translation>
    </message>
    <message>
        <source>%1 that begin a turn in %2 may be ordered off the board by %3, for good and at no cost in banners.</source>
        <translation>%1: i pezzi che iniziano un turno in %2 possono ricevere da %3 l’ordine di uscire dal tabellone, definitivamente e senza costare stendardi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not leave more than %n unit(s) behind.</source>
        <translation>
            <numerusform>%1 non può lasciare indietro più di %n unità.</numerusform>
            <numerusform>%1 non può lasciare indietro più di %n unità.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each unit that leaves wins %n banner(s).</source>
        <translation>
            <numerusform>Ogni unità che esce fa ottenere %n stendardo.</numerusform>
            <numerusform>Ogni unità che esce fa ottenere %n stendardi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins when all of its survivors have left.</source>
        <translation>%1 vince quando tutti i suoi superstiti sono usciti.</translation>
    </message>
    <message numerus="yes">
        <source>%1 win %n banner(s), once and for good, for each hex in %2 that they hold at the start of their turn.</source>
        <translation>
            <numerusform>%1: queste truppe ottengono %n stendardo, una volta sola e per sempre, per ogni esagono che tengono in %2 all’inizio del loro turno.</numerusform>
            <numerusform>%1: queste truppe ottengono %n stendardi, una volta sola e per sempre, per ogni esagono che tengono in %2 all’inizio del loro turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 win %n banner(s), once and for good, for each hex in %2 that they take.</source>
        <translation>
            <numerusform>%1: queste truppe ottengono %n stendardo, una volta sola e per sempre, per ogni esagono che conquistano in %2.</numerusform>
            <numerusform>%1: queste truppe ottengono %n stendardi, una volta sola e per sempre, per ogni esagono che conquistano in %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its tile is then removed.</source>
        <translation>La sua tessera viene poi rimossa.</translation>
    </message>
    <message>
        <source>A banner comes at the start of their turn, and goes as soon as the ground is lost.</source>
        <translation>Lo stendardo si ottiene all’inizio del loro turno, e si perde non appena si perde la posizione.</translation>
    </message>
    <message>
        <source>A banner goes as soon as the ground is lost.</source>
        <translation>Lo stendardo si perde non appena si perde la posizione.</translation>
    </message>
    <message numerus="yes">
        <source>The battle ends when each side has had %n turn(s).</source>
        <translation>
            <numerusform>La battaglia termina quando ciascuna parte ha giocato %n turno.</numerusform>
            <numerusform>La battaglia termina quando ciascuna parte ha giocato %n turni.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From round %1 on, roll %n dice once both sides have had their turn. Night ends the battle if %2 or more show %3.</source>
        <translation>
            <numerusform>Dal round %1 in poi, lanciare %n dado dopo che entrambe le parti hanno giocato il loro turno. La notte pone fine alla battaglia se i risultati «%3» sono %2 o più.</numerusform>
            <numerusform>Dal round %1 in poi, lanciare %n dadi dopo che entrambe le parti hanno giocato il loro turno. La notte pone fine alla battaglia se i risultati «%3» sono %2 o più.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 then wins.</source>
        <translation>In tal caso vince %1.</translation>
    </message>
    <message>
        <source>It is then drawn.</source>
        <translation>In tal caso è un pareggio.</translation>
    </message>
    <message>
        <source>The side with more banners then wins.</source>
        <translation>In tal caso vince la parte con più stendardi.</translation>
    </message>
    <message>
        <source>This is an Epic battle, played with %1. Each turn the commander plays one army card, or up to three field cards for his generals.</source>
        <translation>Questa è una battaglia Epic (%1). A ogni turno il comandante in capo gioca una carta d’esercito, o fino a tre carte di campo per i suoi generali.</translation>
    </message>
    <message>
        <source>Unconfirmed: after a general’s flag a unit retreats %1, and %2 picks the unit that a flag or sword falls on.</source>
        <translation>Non confermato: dopo la bandiera di un generale un’unità si ritira %1, e %2 sceglie l’unità su cui cade una bandiera o una spada.</translation>
    </message>
    <message>
        <source>Take these cards out of the deck: %1.</source>
        <translation>Togliere queste carte dal mazzo: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n copy(s) of each of these cards: %1.</source>
        <translation>
            <numerusform>Il mazzo ha %n copia di ciascuna di queste carte: %1.</numerusform>
            <numerusform>Il mazzo ha %n copie di ciascuna di queste carte: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1 alone.</source>
        <translation>Solo per %1.</translation>
    </message>
    <message>
        <source>Cavalry pursues on a roll above 5 if it is LC or LN, and otherwise above 3. Add 1 for Numidians and 2 after foot. Subtract a leader’s charisma, and 1 in an enemy zone of control.</source>
        <translation>La cavalleria insegue con un tiro oltre 5 se è LC o LN, altrimenti oltre 3. Aggiungere 1 per i Numidi e 2 dopo la fanteria. Sottrarre il carisma di un comandante, e 1 in una zona di controllo nemica.</translation>
    </message>
    <message>
        <source>%1 wait off the map. From turn %2 on, roll as each turn starts: they enter on %3 or less.</source>
        <translation>%1 attendono fuori dalla mappa. Dal turno %2, tirare all’inizio di ogni turno: entrano con %3 o meno.</translation>
    </message>
    <message>
        <source>%1 wait off the map until turn %2 starts.</source>
        <translation>%1 attendono fuori dalla mappa fino all’inizio del turno %2.</translation>
    </message>
    <message numerus="yes">
        <source>The battle ends after %n turn(s). The army with fewer rout points then wins.</source>
        <translation>
            <numerusform>La battaglia termina dopo %n turno. Vince allora l’esercito con meno punti rotta.</numerusform>
            <numerusform>La battaglia termina dopo %n turni. Vince allora l’esercito con meno punti rotta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each hex in %2 is worth %n banner(s) while %1 hold it.</source>
        <translation>
            <numerusform>Ogni esagono dell’obiettivo (%2) vale %n stendardo finché lo tengono %1.</numerusform>
            <numerusform>Ogni esagono dell’obiettivo (%2) vale %n stendardi finché lo tengono %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hexes in %2 are worth %n banner(s) while %1 hold %3.</source>
        <translation>
            <numerusform>Gli esagoni dell’obiettivo (%2) valgono %n stendardo finché %1 ne tengono %3.</numerusform>
            <numerusform>Gli esagoni dell’obiettivo (%2) valgono %n stendardi finché %1 ne tengono %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>A unit is outflanked if each of the six hexes around it holds or touches an enemy unit; never at the edge of the board. It then battles back with half its dice, rounded up, %2 at most, and its helmets miss.</source>
        <translation>Un’unità è aggirata se ciascuno dei sei esagoni attorno a essa contiene o tocca un’unità nemica; mai sul bordo del tabellone. In tal caso risponde all’attacco con metà dei dadi, per eccesso e al massimo %2, e i suoi elmi vanno a vuoto.</translation>
    </message>
    <message>
        <source>Any piece may enter them.</source>
        <translation>Qualsiasi pezzo può entrarvi.</translation>
    </message>
    <message>
        <source>They do not stop a move.</source>
        <translation>Non fermano il movimento.</translation>
    </message>
    <message>
        <source>A unit may battle in the turn of entry.</source>
        <translation>Un’unità può combattere nel turno in cui vi entra.</translation>
    </message>
    <message>
        <source>They give no cover.</source>
        <translation>Non offrono copertura.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>This battle is played by the base rules.</source>
        <translation>Questa battaglia si gioca con le regole base.</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (disattivata)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Imposta</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Rimuovi questa regola</translation>
    </message>
    <message>
        <source>Add a rule…</source>
        <translation>Aggiungi una regola…</translation>
    </message>
    <message>
        <source>To keep these as house rules, name them</source>
        <translation>Un nome per salvarle come regole della casa</translation>
    </message>
    <message>
        <source>Try this rule</source>
        <translation>Provare questa regola</translation>
    </message>
</context>
<context>
    <name>ScenarioChanges</name>
    <message>
        <source>They are battles of different games.</source>
        <translation>Sono battaglie di giochi diversi.</translation>
    </message>
    <message>
        <source>%1 moves first.</source>
        <translation>%1 muove per primo.</translation>
    </message>
    <message>
        <source>The map differs.</source>
        <translation>La mappa è diversa.</translation>
    </message>
    <message>
        <source>The settings or the types of unit differ.</source>
        <translation>Le impostazioni o i tipi di unità sono diversi.</translation>
    </message>
    <message>
        <source>The armies, the map and the rules are the same.</source>
        <translation>Eserciti, mappa e regole sono gli stessi.</translation>
    </message>
    <message>
        <source>%1 withdraws at %2, in place of %3.</source>
        <translation>%1 si ritira a %2, anziché a %3.</translation>
    </message>
    <message>
        <source>%1 has a Command of %2, in place of %3.</source>
        <translation>%1 ha Comando %2, anziché %3.</translation>
    </message>
    <message>
        <source>Banners for %1 to win: %2, in place of %3.</source>
        <translation>Stendardi per la vittoria di %1: %2, anziché %3.</translation>
    </message>
    <message>
        <source>%1 has one unit fewer: %2 in %3.</source>
        <translation>%1 ha un’unità in meno: %2 in %3.</translation>
    </message>
    <message>
        <source>%1 has one unit more: %2 in %3.</source>
        <translation>%1 ha un’unità in più: %2 in %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 in %3 with %n block(s).</source>
        <translation>
            <numerusform>%1: %2 in %3 con %n blocco.</numerusform>
            <numerusform>%1: %2 in %3 con %n blocchi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The units of %1 differ.</source>
        <translation>Le unità di %1 sono diverse.</translation>
    </message>
    <message>
        <source>The leaders of %1 differ.</source>
        <translation>I comandanti di %1 sono diversi.</translation>
    </message>
    <message>
        <source>The rule “%1” differs.</source>
        <translation>La regola «%1» è diversa.</translation>
    </message>
    <message>
        <source>The rule “%1” is off.</source>
        <translation>La regola «%1» è disattivata.</translation>
    </message>
    <message>
        <source>The rule “%1” is on.</source>
        <translation>La regola «%1» è attiva.</translation>
    </message>
</context>
<context>
    <name>ScenarioTabs</name>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (non salvato)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>ScoreBar</name>
    <message>
        <source>Its turn · %1</source>
        <translation>Di turno · %1</translation>
    </message>
</context>
<context>
    <name>SearchBar</name>
    <message>
        <source>Find a battle, an army or a leader</source>
        <translation>Cerca una battaglia, un esercito o un comandante</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Aggiungi una cartella…</translation>
    </message>
    <message>
        <source>Stop listing %1. Its files stay as they are.</source>
        <translation>Non elencare più %1. I suoi file restano come sono.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click or drag a box to select; Ctrl adds. Drag pieces to move them, or a leader by his name.</source>
        <translation>Fare clic o tracciare un riquadro per selezionare; Ctrl aggiunge. Trascinare i pezzi per spostarli, un comandante dal nome.</translation>
    </message>
</context>
<context>
    <name>SelectionView</name>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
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
        <translation>unità e comandanti</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unità</translation>
    </message>
    <message>
        <source>that side’s %1</source>
        <translation>%1 di quella parte</translation>
    </message>
    <message>
        <source>the enemy’s %1</source>
        <translation>%1 del nemico</translation>
    </message>
    <message>
        <source>%2’s %1</source>
        <translation>%1 di %2</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation>%1 del gruppo %2</translation>
    </message>
    <message>
        <source>%1 of the force “%2”</source>
        <translation>%1 del contingente «%2»</translation>
    </message>
    <message>
        <source>%1 marked “%2”</source>
        <translation>%1 con contrassegno «%2»</translation>
    </message>
    <message>
        <source>%1 with %2 attached</source>
        <translation>%1 con %2 aggregato</translation>
    </message>
    <message>
        <source>%1 with or beside %2</source>
        <translation>%1 con o accanto a %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 within %n hex(es) of %2</source>
        <translation>
            <numerusform>%1 entro %n esagono da %2</numerusform>
            <numerusform>%1 entro %n esagoni da %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 that %2</source>
        <translation>%1 che %2</translation>
    </message>
    <message>
        <source>%1 (except %2)</source>
        <translation>%1 (tranne %2)</translation>
    </message>
    <message>
        <source>any hex</source>
        <translation>qualsiasi esagono</translation>
    </message>
    <message>
        <source>any %1 hex</source>
        <translation>qualsiasi esagono di %1</translation>
    </message>
    <message>
        <source>%1 of level %2</source>
        <translation>%1 di livello %2</translation>
    </message>
    <message>
        <source>%1 on the baseline of %2</source>
        <translation>%1 sulla linea di base di %2</translation>
    </message>
    <message>
        <source>%1 with %2 in it</source>
        <translation>%1 che contiene %2</translation>
    </message>
    <message>
        <source>%1, if empty</source>
        <translation>%1, se vuoto</translation>
    </message>
    <message>
        <source>%1, if occupied</source>
        <translation>%1, se occupato</translation>
    </message>
    <message>
        <source>each side</source>
        <translation>ciascuna parte</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>riga %1</translation>
    </message>
    <message>
        <source>rows %1–%2</source>
        <translation>righe %1–%2</translation>
    </message>
    <message>
        <source>no hex</source>
        <translation>nessun esagono</translation>
    </message>
    <message>
        <source>%1 with “%2” markers</source>
        <translation>%1 con segnalini «%2»</translation>
    </message>
    <message>
        <source>%1 with no “%2” marker</source>
        <translation>%1 senza segnalino «%2»</translation>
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
        <translation>▶ muove per primo</translation>
    </message>
    <message>
        <source>retreats %1</source>
        <translation>ritirata a %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>di %1</translation>
    </message>
    <message>
        <source>a reconstruction</source>
        <translation>una ricostruzione</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>Background</source>
        <translation>Contesto storico</translation>
    </message>
    <message>
        <source>Reconstruction.</source>
        <translation>Ricostruzione.</translation>
    </message>
    <message>
        <source>War council</source>
        <translation>Consiglio di guerra</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Schieramento</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Vittoria</translation>
    </message>
    <message numerus="yes">
        <source>%n banner(s).</source>
        <translation>
            <numerusform>%n stendardo.</numerusform>
            <numerusform>%n stendardi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores no banners.</source>
        <translation>Non ottiene stendardi.</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Regole speciali</translation>
    </message>
    <message>
        <source>Fords.</source>
        <translation>Guadi.</translation>
    </message>
    <message>
        <source>A unit may advance out of a ford only if it began the turn there.</source>
        <translation>Un’unità può avanzare da un guado solo se vi ha iniziato il turno.</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Prima della partita</translation>
    </message>
    <message>
        <source>%1, %2:</source>
        <translation>%1, %2:</translation>
    </message>
    <message>
        <source>Set up freely in %1; the map shows a suggestion.</source>
        <translation>Schieramento libero in %1; la mappa mostra un suggerimento.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) of Size %1, worth %2 rout points. Retreats to the %3.</source>
        <translation>
            <numerusform>%n unità di Taglia %1, per un valore di %2 punti rotta. Ritirata verso %3.</numerusform>
            <numerusform>%n unità di Taglia complessiva %1, per un valore di %2 punti rotta. Ritirata verso %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Withdraws at %n rout point(s).</source>
        <translation>
            <numerusform>Si ritira dal campo a %n punto rotta.</numerusform>
            <numerusform>Si ritira dal campo a %n punti rotta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cavalry does not pursue.</source>
        <translation>La cavalleria non insegue.</translation>
    </message>
    <message>
        <source>Units recover hits in Simple, as they do in SPQR.</source>
        <translation>In Simple le unità recuperano colpi, come in SPQR.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sì</translation>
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
        <translation>Al comando: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n command card(s).</source>
        <translation>
            <numerusform>%n carta di comando.</numerusform>
            <numerusform>%n carte di comando.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sits at the top edge.</source>
        <translation>Occupa il bordo superiore.</translation>
    </message>
    <message>
        <source>Sits at the bottom edge.</source>
        <translation>Occupa il bordo inferiore.</translation>
    </message>
    <message>
        <source>Moves first.</source>
        <translation>Muove per primo.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>%1 inizia con %2.</translation>
    </message>
    <message>
        <source>Set up freely at step %1, in %2; the map shows a suggestion.</source>
        <translation>Schieramento libero al passo %1, in %2; la mappa mostra un suggerimento.</translation>
    </message>
    <message>
        <source>In a rampage, a 1 is the hexside nearest the %1, and 2 to 6 follow clockwise.</source>
        <translation>In una furia, l’1 è il lato più vicino a %1, e dal 2 al 6 seguono in senso orario.</translation>
    </message>
</context>
<context>
    <name>SidePages</name>
    <message>
        <source>Paste cells from a spreadsheet…</source>
        <translation>Incolla celle da un foglio di calcolo…</translation>
    </message>
</context>
<context>
    <name>SoloSheet</name>
    <message>
        <source>Which army is yours?</source>
        <translation>Qual è il proprio esercito?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>Quanto bene deve giocare il computer?</translation>
    </message>
    <message>
        <source>Easy (%1)</source>
        <translation>Facile (%1)</translation>
    </message>
    <message>
        <source>Sound (%1)</source>
        <translation>Solido (%1)</translation>
    </message>
    <message>
        <source>Hard (%1)</source>
        <translation>Difficile (%1)</translation>
    </message>
    <message>
        <source>Play by Simple GBoH, and not SPQR</source>
        <translation>Giocare con Simple GBoH, e non con SPQR</translation>
    </message>
    <message>
        <source>You move both armies on the table, and roll for both or have Acies roll. Acies deals any cards, so leave yours in the box.</source>
        <translation>Si muovono entrambi gli eserciti sul tavolo, e si tira per entrambi o si lascia tirare Acies. Le carte le distribuisce Acies, quindi le proprie restano nella scatola.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
</context>
<context>
    <name>SoloText</name>
    <message numerus="yes">
        <source>With it, %n unit(s) can attack or shoot this turn.</source>
        <translation>
            <numerusform>Con essa, %n unità può attaccare o tirare in questo turno.</numerusform>
            <numerusform>Con essa, %n unità possono attaccare o tirare in questo turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With it, %n unit(s) can move to better hexes.</source>
        <translation>
            <numerusform>Con essa, %n unità può raggiungere esagoni migliori.</numerusform>
            <numerusform>Con essa, %n unità possono raggiungere esagoni migliori.</numerusform>
        </translation>
    </message>
    <message>
        <source>That gives it a target: %1.</source>
        <translation>Così ha un bersaglio: %1.</translation>
    </message>
    <message>
        <source>That brings it nearer to the enemy.</source>
        <translation>Così si avvicina al nemico.</translation>
    </message>
    <message>
        <source>That takes it farther from the enemy.</source>
        <translation>Così si allontana dal nemico.</translation>
    </message>
    <message>
        <source>That brings it nearer to its objective.</source>
        <translation>Così si avvicina al suo obiettivo.</translation>
    </message>
    <message>
        <source>On average the enemy loses %1 blocks by it, and you lose %2.</source>
        <translation>In media il nemico ci perde %1 blocchi, e la propria parte %2.</translation>
    </message>
    <message>
        <source>Nothing more that can be done here would gain anything.</source>
        <translation>Nulla di ciò che resta possibile qui porterebbe vantaggio.</translation>
    </message>
    <message>
        <source>Of the choices here, the computer rates this one highest.</source>
        <translation>Tra le scelte possibili, il computer giudica questa la migliore.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 gioca %2.</translation>
    </message>
    <message>
        <source>%1 plays %2. Ordered: %3.</source>
        <translation>%1 gioca %2. Con un ordine: %3.</translation>
    </message>
    <message>
        <source>Your hand: %1.</source>
        <translation>La propria mano: %1.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Hint: %1. %2</source>
        <translation>Consiglio: %1. %2</translation>
    </message>
</context>
<context>
    <name>SoloView</name>
    <message>
        <source>Hint</source>
        <translation>Consiglio</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Lower: %1</source>
        <translation>Diminuisci: %1</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Aumenta: %1</translation>
    </message>
</context>
<context>
    <name>SummaryText</name>
    <message>
        <source>Reconstruction</source>
        <translation>Ricostruzione</translation>
    </message>
    <message>
        <source>SPQR and Simple GBoH</source>
        <translation>SPQR e Simple GBoH</translation>
    </message>
    <message>
        <source>Base rules</source>
        <translation>Regole base</translation>
    </message>
    <message numerus="yes">
        <source>%n special rule(s)</source>
        <translation>
            <numerusform>%n regola speciale</numerusform>
            <numerusform>%n regole speciali</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Senza titolo</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contro %2</translation>
    </message>
</context>
<context>
    <name>TableDisplay</name>
    <message>
        <source>Table display – Acies</source>
        <translation>Schermo del tavolo – Acies</translation>
    </message>
</context>
<context>
    <name>TableTabBar</name>
    <message>
        <source>Quick ruling</source>
        <translation>Verdetto rapido</translation>
    </message>
    <message>
        <source>New battle…</source>
        <translation>Nuova battaglia…</translation>
    </message>
</context>
<context>
    <name>Term</name>
    <message>
        <source>light infantry</source>
        <translation>fanteria leggera</translation>
    </message>
    <message>
        <source>light bowmen</source>
        <translation>arcieri leggeri</translation>
    </message>
    <message>
        <source>light slingers</source>
        <translation>frombolieri leggeri</translation>
    </message>
    <message>
        <source>auxilia</source>
        <translation>ausiliari</translation>
    </message>
    <message>
        <source>medium infantry</source>
        <translation>fanteria media</translation>
    </message>
    <message>
        <source>warriors</source>
        <translation>guerrieri</translation>
    </message>
    <message>
        <source>heavy infantry</source>
        <translation>fanteria pesante</translation>
    </message>
    <message>
        <source>heavy war machines</source>
        <translation>macchine da guerra pesanti</translation>
    </message>
    <message>
        <source>light cavalry</source>
        <translation>cavalleria leggera</translation>
    </message>
    <message>
        <source>light bow cavalry</source>
        <translation>arcieri a cavallo leggeri</translation>
    </message>
    <message>
        <source>medium cavalry</source>
        <translation>cavalleria media</translation>
    </message>
    <message>
        <source>heavy cavalry</source>
        <translation>cavalleria pesante</translation>
    </message>
    <message>
        <source>cataphract cavalry</source>
        <translation>cavalleria catafratta</translation>
    </message>
    <message>
        <source>barbarian chariots</source>
        <translation>carri barbari</translation>
    </message>
    <message>
        <source>heavy chariots</source>
        <translation>carri pesanti</translation>
    </message>
    <message>
        <source>camels</source>
        <translation>cammelli</translation>
    </message>
    <message>
        <source>cataphract camels</source>
        <translation>cammelli catafratti</translation>
    </message>
    <message>
        <source>elephants</source>
        <translation>elefanti</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>comandante</translation>
    </message>
    <message>
        <source>foot units</source>
        <translation>unità a piedi</translation>
    </message>
    <message>
        <source>light foot</source>
        <translation>unità leggere a piedi</translation>
    </message>
    <message>
        <source>mounted units</source>
        <translation>unità montate</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>cavalleria</translation>
    </message>
    <message>
        <source>chariots</source>
        <translation>carri</translation>
    </message>
    <message>
        <source>cavalry and chariots</source>
        <translation>cavalleria e carri</translation>
    </message>
    <message>
        <source>heavy mounted units</source>
        <translation>unità montate pesanti</translation>
    </message>
    <message>
        <source>light (green) units</source>
        <translation>unità leggere (verdi)</translation>
    </message>
    <message>
        <source>medium (blue) units</source>
        <translation>unità medie (blu)</translation>
    </message>
    <message>
        <source>heavy (red) units</source>
        <translation>unità pesanti (rosse)</translation>
    </message>
    <message>
        <source>clear ground</source>
        <translation>terreno aperto</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>collina</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>foresta</translation>
    </message>
    <message>
        <source>broken ground</source>
        <translation>terreno accidentato</translation>
    </message>
    <message>
        <source>river</source>
        <translation>fiume</translation>
    </message>
    <message>
        <source>fordable river</source>
        <translation>fiume guadabile</translation>
    </message>
    <message>
        <source>sea or lake</source>
        <translation>mare o lago</translation>
    </message>
    <message>
        <source>steep hill</source>
        <translation>collina ripida</translation>
    </message>
    <message>
        <source>rampart</source>
        <translation>terrapieno</translation>
    </message>
    <message>
        <source>fortified camp</source>
        <translation>campo fortificato</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>palude</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>ponte</translation>
    </message>
    <message>
        <source>city wall</source>
        <translation>mura cittadine</translation>
    </message>
    <message>
        <source>fortified city wall</source>
        <translation>mura fortificate</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blu</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rosso</translation>
    </message>
    <message>
        <source>helmet</source>
        <translation>elmo</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandiera</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>spada</translation>
    </message>
    <message>
        <source>in refuge</source>
        <translation>in rifugio</translation>
    </message>
    <message>
        <source>pilum thrown</source>
        <translation>pilum scagliato</translation>
    </message>
    <message>
        <source>has battled</source>
        <translation>ha combattuto</translation>
    </message>
    <message>
        <source>leaders</source>
        <translation>comandanti</translation>
    </message>
    <message>
        <source>combat</source>
        <translation>combattimento</translation>
    </message>
    <message>
        <source>elites and generals</source>
        <translation>élite e generali</translation>
    </message>
    <message>
        <source>movement</source>
        <translation>movimento</translation>
    </message>
    <message>
        <source>cards and turns</source>
        <translation>carte e turni</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>terreno</translation>
    </message>
    <message>
        <source>victory</source>
        <translation>vittoria</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>note</translation>
    </message>
    <message>
        <source>always</source>
        <translation>sempre</translation>
    </message>
    <message>
        <source>only if it began the turn there</source>
        <translation>solo se vi ha iniziato il turno</translation>
    </message>
    <message>
        <source>every piece</source>
        <translation>tutti i pezzi</translation>
    </message>
    <message>
        <source>no piece</source>
        <translation>nessun pezzo</translation>
    </message>
    <message>
        <source>lone leaders</source>
        <translation>comandanti isolati</translation>
    </message>
    <message>
        <source>no card</source>
        <translation>nessuna carta</translation>
    </message>
    <message>
        <source>Order Two Units Left</source>
        <translation>Ordina Due Unità a Sinistra</translation>
    </message>
    <message>
        <source>Order Two Units Center</source>
        <translation>Ordina Due Unità al Centro</translation>
    </message>
    <message>
        <source>Order Two Units Right</source>
        <translation>Ordina Due Unità a Destra</translation>
    </message>
    <message>
        <source>Order Three Units Left</source>
        <translation>Ordina Tre Unità a Sinistra</translation>
    </message>
    <message>
        <source>Order Three Units Center</source>
        <translation>Ordina Tre Unità al Centro</translation>
    </message>
    <message>
        <source>Order Three Units Right</source>
        <translation>Ordina Tre Unità a Destra</translation>
    </message>
    <message>
        <source>Order Four Units Left</source>
        <translation>Ordina Quattro Unità a Sinistra</translation>
    </message>
    <message>
        <source>Order Four Units Center</source>
        <translation>Ordina Quattro Unità al Centro</translation>
    </message>
    <message>
        <source>Order Four Units Right</source>
        <translation>Ordina Quattro Unità a Destra</translation>
    </message>
    <message>
        <source>Coordinated Attack</source>
        <translation>Attacco Coordinato</translation>
    </message>
    <message>
        <source>Out Flanked</source>
        <translation>Aggiramento</translation>
    </message>
    <message>
        <source>Order Light Troops</source>
        <translation>Ordina Truppe Leggere</translation>
    </message>
    <message>
        <source>Order Medium Troops</source>
        <translation>Ordina Truppe Medie</translation>
    </message>
    <message>
        <source>Order Heavy Troops</source>
        <translation>Ordina Truppe Pesanti</translation>
    </message>
    <message>
        <source>Order Mounted Troops</source>
        <translation>Ordina Truppe Montate</translation>
    </message>
    <message>
        <source>Inspired Left Leadership</source>
        <translation>Leadership Ispirata a Sinistra</translation>
    </message>
    <message>
        <source>Inspired Center Leadership</source>
        <translation>Leadership Ispirata al Centro</translation>
    </message>
    <message>
        <source>Inspired Right Leadership</source>
        <translation>Leadership Ispirata a Destra</translation>
    </message>
    <message>
        <source>Leadership Any Section</source>
        <translation>Leadership in Qualsiasi Sezione</translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation>Scontro di Scudi</translation>
    </message>
    <message>
        <source>Counter Attack</source>
        <translation>Contrattacco</translation>
    </message>
    <message>
        <source>Darken the Sky</source>
        <translation>Oscurare il Cielo</translation>
    </message>
    <message>
        <source>Double Time</source>
        <translation>Passo di Corsa</translation>
    </message>
    <message>
        <source>First Strike</source>
        <translation>Primo Colpo</translation>
    </message>
    <message>
        <source>I Am Spartacus</source>
        <translation>Io Sono Spartaco</translation>
    </message>
    <message>
        <source>Line Command</source>
        <translation>Comando di Linea</translation>
    </message>
    <message>
        <source>Mounted Charge</source>
        <translation>Carica Montata</translation>
    </message>
    <message>
        <source>Move-Fire-Move</source>
        <translation>Muovi-Tira-Muovi</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Riorganizzazione</translation>
    </message>
    <message>
        <source>a section card</source>
        <translation>una carta di sezione</translation>
    </message>
    <message>
        <source>a Leadership card</source>
        <translation>una carta Leadership</translation>
    </message>
    <message>
        <source>firing</source>
        <translation>nel tiro</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>in attacco</translation>
    </message>
    <message>
        <source>battling back</source>
        <translation>in risposta</translation>
    </message>
    <message>
        <source>striking first</source>
        <translation>nel primo colpo</translation>
    </message>
    <message>
        <source>on your left</source>
        <translation>sulla propria sinistra</translation>
    </message>
    <message>
        <source>between your left and centre</source>
        <translation>tra la propria sinistra e il centro</translation>
    </message>
    <message>
        <source>in your centre</source>
        <translation>al centro</translation>
    </message>
    <message>
        <source>between your centre and right</source>
        <translation>tra il centro e la propria destra</translation>
    </message>
    <message>
        <source>on your right</source>
        <translation>sulla propria destra</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>a sinistra</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>a destra</translation>
    </message>
    <message>
        <source>straight ahead</source>
        <translation>dritto in avanti</translation>
    </message>
    <message>
        <source>ahead and to the left</source>
        <translation>in avanti a sinistra</translation>
    </message>
    <message>
        <source>ahead and to the right</source>
        <translation>in avanti a destra</translation>
    </message>
    <message>
        <source>straight back</source>
        <translation>dritto all’indietro</translation>
    </message>
    <message>
        <source>back and to the left</source>
        <translation>indietro a sinistra</translation>
    </message>
    <message>
        <source>back and to the right</source>
        <translation>indietro a destra</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>bordo inferiore</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>bordo superiore</translation>
    </message>
    <message>
        <source>Marian</source>
        <translation>di Mario</translation>
    </message>
    <message>
        <source>Julian</source>
        <translation>di Cesare</translation>
    </message>
    <message>
        <source>most banners wins</source>
        <translation>vince chi ha più stendardi</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>pareggio</translation>
    </message>
    <message>
        <source>each hex by itself</source>
        <translation>ogni esagono a sé</translation>
    </message>
    <message>
        <source>more than half</source>
        <translation>più della metà</translation>
    </message>
    <message>
        <source>more than the enemy</source>
        <translation>più del nemico</translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>la totalità</translation>
    </message>
    <message>
        <source>as the battle starts</source>
        <translation>a inizio battaglia</translation>
    </message>
    <message>
        <source>as a turn starts</source>
        <translation>a inizio turno</translation>
    </message>
    <message>
        <source>as a turn ends</source>
        <translation>a fine turno</translation>
    </message>
    <message>
        <source>when a card is played</source>
        <translation>quando si gioca una carta</translation>
    </message>
    <message>
        <source>never</source>
        <translation>mai</translation>
    </message>
    <message>
        <source>phalangites</source>
        <translation>falangiti</translation>
    </message>
    <message>
        <source>legionaries</source>
        <translation>legionari</translation>
    </message>
    <message>
        <source>barbarian infantry</source>
        <translation>fanteria barbara</translation>
    </message>
    <message>
        <source>peltasts</source>
        <translation>peltasti</translation>
    </message>
    <message>
        <source>skirmishers</source>
        <translation>schermagliatori</translation>
    </message>
    <message>
        <source>Roman cavalry</source>
        <translation>cavalleria romana</translation>
    </message>
    <message>
        <source>lancers</source>
        <translation>lancieri</translation>
    </message>
    <message>
        <source>front</source>
        <translation>fronte</translation>
    </message>
    <message>
        <source>flank</source>
        <translation>fianco</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>retro</translation>
    </message>
    <message>
        <source>woods</source>
        <translation>bosco</translation>
    </message>
    <message>
        <source>village</source>
        <translation>villaggio</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>torrente</translation>
    </message>
    <message>
        <source>standard, 13 by 9</source>
        <translation>standard, 13 per 9</translation>
    </message>
    <message>
        <source>two, one above the other</source>
        <translation>due, uno sopra l’altro</translation>
    </message>
    <message>
        <source>two, side by side</source>
        <translation>due, affiancati</translation>
    </message>
    <message>
        <source>of its own size</source>
        <translation>su misura</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>in basso</translation>
    </message>
    <message>
        <source>top</source>
        <translation>in alto</translation>
    </message>
    <message>
        <source>right</source>
        <translation>destra</translation>
    </message>
    <message>
        <source>upper right</source>
        <translation>destra in alto</translation>
    </message>
    <message>
        <source>upper left</source>
        <translation>sinistra in alto</translation>
    </message>
    <message>
        <source>left</source>
        <translation>sinistra</translation>
    </message>
    <message>
        <source>lower left</source>
        <translation>sinistra in basso</translation>
    </message>
    <message>
        <source>lower right</source>
        <translation>destra in basso</translation>
    </message>
    <message>
        <source>no road</source>
        <translation>nessuna strada</translation>
    </message>
    <message>
        <source>dirt road</source>
        <translation>strada sterrata</translation>
    </message>
    <message>
        <source>Roman road</source>
        <translation>strada romana</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>in rotta</translation>
    </message>
    <message>
        <source>depleted</source>
        <translation>decimata</translation>
    </message>
    <message>
        <source>reduced</source>
        <translation>ridotta</translation>
    </message>
    <message>
        <source>low on missiles</source>
        <translation>munizioni scarse</translation>
    </message>
    <message>
        <source>out of missiles</source>
        <translation>senza munizioni</translation>
    </message>
    <message>
        <source>in column</source>
        <translation>in colonna</translation>
    </message>
    <message>
        <source>moved this turn</source>
        <translation>ha mosso nel turno</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>ha finito</translation>
    </message>
    <message>
        <source>out of command</source>
        <translation>fuori comando</translation>
    </message>
    <message>
        <source>just rallied</source>
        <translation>appena riorganizzata</translation>
    </message>
    <message>
        <source>done pursuing</source>
        <translation>ha già inseguito</translation>
    </message>
    <message>
        <source>in a shock this turn</source>
        <translation>in un urto in questo turno</translation>
    </message>
    <message>
        <source>hex</source>
        <translation>esagono</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>TQ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taglia</translation>
    </message>
    <message>
        <source>MA</source>
        <translation>MA</translation>
    </message>
    <message>
        <source>initiative</source>
        <translation>iniziativa</translation>
    </message>
    <message>
        <source>range</source>
        <translation>raggio</translation>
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
        <translation>fionda</translation>
    </message>
    <message>
        <source>javelin</source>
        <translation>giavellotto</translation>
    </message>
    <message>
        <source>up and to the left (F0)</source>
        <translation>verso l’alto a sinistra (F0)</translation>
    </message>
    <message>
        <source>the higher columns (F1)</source>
        <translation>verso le colonne maggiori (F1)</translation>
    </message>
    <message>
        <source>up and to the right (F2)</source>
        <translation>verso l’alto a destra (F2)</translation>
    </message>
    <message>
        <source>down and to the right (F3)</source>
        <translation>verso il basso a destra (F3)</translation>
    </message>
    <message>
        <source>the lower columns (F4)</source>
        <translation>verso le colonne minori (F4)</translation>
    </message>
    <message>
        <source>down and to the left (F5)</source>
        <translation>verso il basso a sinistra (F5)</translation>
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
        <translation>nord</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>nord-est</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>sud-est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>sud-ovest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ovest</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nord-ovest</translation>
    </message>
    <message>
        <source>SPQR: clash, front</source>
        <translation>SPQR: scontro, fronte</translation>
    </message>
    <message>
        <source>SPQR: clash, flank</source>
        <translation>SPQR: scontro, fianco</translation>
    </message>
    <message>
        <source>SPQR: clash, rear</source>
        <translation>SPQR: scontro, retro</translation>
    </message>
    <message>
        <source>SPQR: weapon superiority</source>
        <translation>SPQR: superiorità delle armi</translation>
    </message>
    <message>
        <source>SPQR: attacker’s hits</source>
        <translation>SPQR: colpi all’attaccante</translation>
    </message>
    <message>
        <source>SPQR: defender’s hits</source>
        <translation>SPQR: colpi al difensore</translation>
    </message>
    <message>
        <source>SPQR: missiles</source>
        <translation>SPQR: tiro</translation>
    </message>
    <message>
        <source>SPQR: missile modifiers</source>
        <translation>SPQR: modificatori al tiro</translation>
    </message>
    <message>
        <source>SPQR: terrain</source>
        <translation>SPQR: terreno</translation>
    </message>
    <message>
        <source>SPQR: hits on rallying</source>
        <translation>SPQR: colpi alla riorganizzazione</translation>
    </message>
    <message>
        <source>Simple: weapons, front</source>
        <translation>Simple: armi, fronte</translation>
    </message>
    <message>
        <source>Simple: weapons, flank and rear</source>
        <translation>Simple: armi, fianco e retro</translation>
    </message>
    <message>
        <source>Simple: shock results</source>
        <translation>Simple: esiti dell’urto</translation>
    </message>
    <message>
        <source>Simple: missiles</source>
        <translation>Simple: tiro</translation>
    </message>
    <message>
        <source>Simple: missile modifiers</source>
        <translation>Simple: modificatori al tiro</translation>
    </message>
    <message>
        <source>Simple: terrain</source>
        <translation>Simple: terreno</translation>
    </message>
    <message>
        <source>Simple: rout points</source>
        <translation>Simple: punti rotta</translation>
    </message>
    <message>
        <source>mounted javelin</source>
        <translation>giavellotto, montati</translation>
    </message>
    <message>
        <source>mounted bow</source>
        <translation>arco, montati</translation>
    </message>
    <message>
        <source>add</source>
        <translation>aggiungi</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>aperto</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>accidentato</translation>
    </message>
    <message>
        <source>up one level</source>
        <translation>salita di 1 livello</translation>
    </message>
    <message>
        <source>up more</source>
        <translation>salita maggiore</translation>
    </message>
    <message>
        <source>down</source>
        <translation>discesa</translation>
    </message>
    <message>
        <source>at PH or HI</source>
        <translation>contro PH o HI</translation>
    </message>
    <message>
        <source>point-blank, front</source>
        <translation>a bruciapelo, fronte</translation>
    </message>
    <message>
        <source>at SK</source>
        <translation>contro SK</translation>
    </message>
    <message>
        <source>on the move</source>
        <translation>in movimento</translation>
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
        <translation>altri fanti</translation>
    </message>
    <message>
        <source>EL</source>
        <translation>EL</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>urto</translation>
    </message>
    <message>
        <source>TQ up to 5</source>
        <translation>TQ fino a 5</translation>
    </message>
    <message>
        <source>TQ from 6</source>
        <translation>TQ da 6</translation>
    </message>
    <message>
        <source>attacker’s hits</source>
        <translation>colpi all’attaccante</translation>
    </message>
    <message>
        <source>attacker</source>
        <translation>attaccante</translation>
    </message>
    <message>
        <source>defender’s hits</source>
        <translation>colpi al difensore</translation>
    </message>
    <message>
        <source>defender</source>
        <translation>difensore</translation>
    </message>
    <message>
        <source>times rating</source>
        <translation>per il valore</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>più</translation>
    </message>
    <message>
        <source>other units</source>
        <translation>altre unità</translation>
    </message>
    <message>
        <source>having moved</source>
        <translation>ha mosso</translation>
    </message>
    <message>
        <source>having a leader near</source>
        <translation>comandante vicino</translation>
    </message>
    <message>
        <source>outflanked</source>
        <translation>aggirata</translation>
    </message>
    <message>
        <source>having a leader attached</source>
        <translation>comandante aggregato</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>supportata</translation>
    </message>
    <message>
        <source>having their retreat blocked</source>
        <translation>ritirata bloccata</translation>
    </message>
    <message>
        <source>close combat</source>
        <translation>mischia</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>tiro</translation>
    </message>
    <message>
        <source>rally</source>
        <translation>riorganizzazione</translation>
    </message>
    <message>
        <source>line rally</source>
        <translation>riorganizzazione di linea</translation>
    </message>
    <message>
        <source>attached</source>
        <translation>aggregato</translation>
    </message>
    <message>
        <source>adjacent</source>
        <translation>adiacente</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nessuna</translation>
    </message>
    <message>
        <source>back</source>
        <translation>indietro</translation>
    </message>
    <message>
        <source>into the empty hex</source>
        <translation>nell’esagono vuoto</translation>
    </message>
    <message>
        <source>having units behind them</source>
        <translation>unità alle spalle</translation>
    </message>
    <message>
        <source>the edge or terrain</source>
        <translation>bordo o terreno</translation>
    </message>
    <message>
        <source>left flank</source>
        <translation>ala sinistra</translation>
    </message>
    <message>
        <source>left of centre</source>
        <translation>centro sinistra</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>right of centre</source>
        <translation>centro destra</translation>
    </message>
    <message>
        <source>right flank</source>
        <translation>ala destra</translation>
    </message>
    <message>
        <source>scorpions</source>
        <translation>scorpioni</translation>
    </message>
    <message>
        <source>screen low on missiles</source>
        <translation>schermo con munizioni scarse</translation>
    </message>
    <message>
        <source>screen out of missiles</source>
        <translation>schermo senza munizioni</translation>
    </message>
    <message>
        <source>engaged</source>
        <translation>ingaggiata</translation>
    </message>
    <message>
        <source>set to move</source>
        <translation>in assetto di marcia</translation>
    </message>
    <message>
        <source>tribune</source>
        <translation>tribuno</translation>
    </message>
    <message>
        <source>prefect of allies</source>
        <translation>prefetto degli alleati</translation>
    </message>
    <message>
        <source>proconsul</source>
        <translation>proconsole</translation>
    </message>
    <message>
        <source>cavalry prefect</source>
        <translation>prefetto di cavalleria</translation>
    </message>
    <message>
        <source>elephant leader</source>
        <translation>comandante degli elefanti</translation>
    </message>
    <message>
        <source>SPQR: scorpions</source>
        <translation>SPQR: scorpioni</translation>
    </message>
    <message>
        <source>elephants’ screen</source>
        <translation>schermo degli elefanti</translation>
    </message>
    <message>
        <source>scorpion</source>
        <translation>scorpione</translation>
    </message>
    <message>
        <source>bolt</source>
        <translation>dardo</translation>
    </message>
    <message>
        <source>survivor</source>
        <translation>superstite</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>veterano</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdita</translation>
    </message>
    <message>
        <source>reinforcement</source>
        <translation>rinforzo</translation>
    </message>
    <message>
        <source>Simple: points of the rules</source>
        <translation>Simple: punti delle regole</translation>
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
        <translation>Fare clic o trascinare per dipingere. R, o un altro clic, lo ruota.</translation>
    </message>
    <message>
        <source>Click or drag to paint. A right click removes; Esc goes back to selecting.</source>
        <translation>Fare clic o trascinare per dipingere. Il clic destro rimuove; Esc torna alla selezione.</translation>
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
        <translation>Libreria</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Arbitro</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Stampa</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (non salvato)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Torna all’editor</translation>
    </message>
    <message>
        <source>Language, theme and text size (Ctrl+,)</source>
        <translation>Lingua, tema e dimensione del testo (Ctrl+,)</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandi</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagna</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Phones on</source>
        <translation>Telefoni attivi</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Telefoni…</translation>
    </message>
    <message>
        <source>Acies is listening on %1.</source>
        <translation>Acies è in ascolto su %1.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aiuto</translation>
    </message>
</context>
<context>
    <name>Totals</name>
    <message>
        <source>%1, as stated</source>
        <translation>%1, come dichiarato</translation>
    </message>
    <message>
        <source>%1, but %2 is stated</source>
        <translation>%1, ma è dichiarato %2</translation>
    </message>
    <message>
        <source>%1. Units: %2. Size: %3. Rout points: %4. Withdraws at: %5.</source>
        <translation>%1. Unità: %2. Taglia: %3. Punti rotta: %4. Soglia di ritiro: %5.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>mai</translation>
    </message>
</context>
<context>
    <name>TranslationView</name>
    <message>
        <source>Pick a language, and write each text in it. Whatever you leave empty is shown as you first wrote it.</source>
        <translation>Scegliere una lingua e tradurre ogni testo. Ciò che resta vuoto appare nella versione originale.</translation>
    </message>
</context>
<context>
    <name>TrialSheet</name>
    <message>
        <source>With the rule</source>
        <translation>Con la regola</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Senza</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Altra posizione</translation>
    </message>
    <message>
        <source>Keep as a ruling file…</source>
        <translation>Salvare come file di verdetto…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message>
        <source>%1: where do you place %2?</source>
        <translation>%1: dove si piazza %2?</translation>
    </message>
    <message>
        <source>Pick an attacker, then its target.</source>
        <translation>Scegliere un attaccante, poi il suo bersaglio.</translation>
    </message>
    <message>
        <source>%1: which card do you play?</source>
        <translation>%1: quale carta si gioca?</translation>
    </message>
    <message>
        <source>%1: which card is drawn?</source>
        <translation>%1: quale carta è stata pescata?</translation>
    </message>
    <message numerus="yes">
        <source>%1: discard %n more card(s).</source>
        <translation>
            <numerusform>%1: scartare ancora %n carta.</numerusform>
            <numerusform>%1: scartare ancora %n carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: give the orders for %2.</source>
        <translation>%1: impartire gli ordini per %2.</translation>
    </message>
    <message>
        <source>%1 rolls for orders</source>
        <translation>%1 lancia per gli ordini</translation>
    </message>
    <message>
        <source>%1: which piece moves next?</source>
        <translation>%1: quale pezzo muove ora?</translation>
    </message>
    <message>
        <source>Choose a hex for %1.</source>
        <translation>Scegliere un esagono per %1.</translation>
    </message>
    <message>
        <source>%1: which unit battles next?</source>
        <translation>%1: quale unità combatte ora?</translation>
    </message>
    <message>
        <source>%1 rolls to rally</source>
        <translation>%1 lancia per la riorganizzazione</translation>
    </message>
    <message>
        <source>Still to be spent: %1. Which unit regains a block?</source>
        <translation>Ancora da usare: %1. Quale unità recupera un blocco?</translation>
    </message>
    <message>
        <source>Set up: %1.</source>
        <translation>Schieramento: %1.</translation>
    </message>
    <message>
        <source>There is no room to set up %1; the referee may place the piece.</source>
        <translation>Non c’è posto per schierare %1; l’arbitro può piazzare il pezzo.</translation>
    </message>
    <message>
        <source>%2, turn %1</source>
        <translation>%2, turno %1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 gioca %2.</translation>
    </message>
    <message>
        <source>It acts as %1.</source>
        <translation>Vale come %1.</translation>
    </message>
    <message>
        <source>There is no card to copy.</source>
        <translation>Non c’è una carta da copiare.</translation>
    </message>
    <message>
        <source>The card orders nothing.</source>
        <translation>La carta non dà alcun ordine.</translation>
    </message>
    <message>
        <source>The army has nothing that %1 calls for, so it orders any one unit instead.</source>
        <translation>L’esercito non ha nulla di ciò che richiede %1, quindi dà invece un ordine a una sola unità qualsiasi.</translation>
    </message>
    <message>
        <source>Ordered: %1.</source>
        <translation>Ordine a: %1.</translation>
    </message>
    <message>
        <source>The dice for orders show %1.</source>
        <translation>I dadi per gli ordini mostrano %1.</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n hex(es) to %2: %1.</source>
        <translation>
            <numerusform>Movimento di %n esagono fino a %2: %1.</numerusform>
            <numerusform>Movimento di %n esagoni fino a %2: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n card(s) from the shuffled deck.</source>
        <translation>
            <numerusform>%1: prendere %n carta dal mazzo mescolato.</numerusform>
            <numerusform>%1: prendere %n carte dal mazzo mescolato.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take a %2 card out of the deck for your opening hand.</source>
        <translation>%1: prendere dal mazzo una carta %2 per la mano iniziale.</translation>
    </message>
    <message>
        <source>%1: your opening hand may not hold %2. Leave it out of the deal, and shuffle it in afterwards.</source>
        <translation>%1: la mano iniziale non può contenere %2. Escludere la carta dalla distribuzione, e poi rimescolarla nel mazzo.</translation>
    </message>
    <message numerus="yes">
        <source>%1: draw %n card(s).</source>
        <translation>
            <numerusform>%1: pescare %n carta.</numerusform>
            <numerusform>%1: pescare %n carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The draw pile is empty: shuffle the discards into a new one.</source>
        <translation>Il mazzo di pesca è esaurito: mescolare gli scarti per formarne uno nuovo.</translation>
    </message>
    <message>
        <source>Shuffle the draw pile, the discards and the card just played together.</source>
        <translation>Mescolare insieme il mazzo di pesca, gli scarti e la carta appena giocata.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice, the army’s Command.</source>
        <translation>
            <numerusform>%n dado, il Comando dell’esercito.</numerusform>
            <numerusform>%n dadi, il Comando dell’esercito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are %n block(s) short, and may rally.</source>
        <translation>
            <numerusform>All’unità %1 manca %n blocco: può riorganizzarsi.</numerusform>
            <numerusform>All’unità %1 mancano %n blocchi: può riorganizzarsi.</numerusform>
        </translation>
    </message>
    <message>
        <source>a block for %1.</source>
        <translation>un blocco per %1.</translation>
    </message>
    <message>
        <source>no eligible unit takes it.</source>
        <translation>nessuna unità idonea ne beneficia.</translation>
    </message>
    <message>
        <source>restores nothing.</source>
        <translation>non restituisce nulla.</translation>
    </message>
    <message>
        <source>Invoke the note (%1)</source>
        <translation>Ricorri alla nota (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %n banner(s), making %2 of %3.</source>
        <translation>
            <numerusform>%1 ottiene %n stendardo e sale a %2 su %3.</numerusform>
            <numerusform>%1 ottiene %n stendardi e sale a %2 su %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n banner(s), leaving %2 of %3.</source>
        <translation>
            <numerusform>%1 perde %n stendardo e scende a %2 su %3.</numerusform>
            <numerusform>%1 perde %n stendardi e scende a %2 su %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has all the banners that it needs.</source>
        <translation>%1 ha tutti gli stendardi necessari.</translation>
    </message>
    <message>
        <source>Both armies have all the banners that they need.</source>
        <translation>Entrambi gli eserciti hanno tutti gli stendardi necessari.</translation>
    </message>
    <message>
        <source>%1 wins the battle.</source>
        <translation>%1 vince la battaglia.</translation>
    </message>
    <message>
        <source>The battle is drawn.</source>
        <translation>La battaglia finisce in pareggio.</translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n block(s) off %2, %3.</source>
        <translation>
            <numerusform>%1: togliere %n blocco all’unità %2, %3.</numerusform>
            <numerusform>%1: togliere %n blocchi all’unità %2, %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: give %n block(s) back to %2, %3.</source>
        <translation>
            <numerusform>%1: restituire %n blocco all’unità %2, %3.</numerusform>
            <numerusform>%1: restituire %n blocchi all’unità %2, %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take %2, %3, off the board.</source>
        <translation>%1: togliere dal tabellone %2, %3.</translation>
    </message>
    <message>
        <source>%1: put %2 on the board, %3.</source>
        <translation>%1: mettere sul tabellone %2, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es) %3, to %4.</source>
        <translation>
            <numerusform>%1: muovere %2 di %n esagono %3, fino a %4.</numerusform>
            <numerusform>%1: muovere %2 di %n esagoni %3, fino a %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take the pilum marker off %2, %3.</source>
        <translation>%1: togliere il segnalino pilum all’unità %2, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n banner(s).</source>
        <translation>
            <numerusform>%1: prendere %n stendardo.</numerusform>
            <numerusform>%1: prendere %n stendardi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: give back %n banner(s).</source>
        <translation>
            <numerusform>%1: restituire %n stendardo.</numerusform>
            <numerusform>%1: restituire %n stendardi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee puts %1 on %2.</source>
        <translation>L’arbitro mette %1 in %2.</translation>
    </message>
    <message>
        <source>The referee takes %1 off the board, for no banner.</source>
        <translation>L’arbitro toglie %1 dal tabellone, senza assegnare stendardi.</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n block(s).</source>
        <translation>
            <numerusform>L’arbitro porta l’unità %1 a %n blocco.</numerusform>
            <numerusform>L’arbitro porta l’unità %1 a %n blocchi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee marks %1: %2.</source>
        <translation>L’arbitro segna uno stato su %1: %2.</translation>
    </message>
    <message>
        <source>The referee takes a mark off %1: %2.</source>
        <translation>L’arbitro toglie uno stato a %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The referee notes a move of %n hex(es) by %1 this turn.</source>
        <translation>
            <numerusform>L’arbitro annota per %1 un movimento di %n esagono in questo turno.</numerusform>
            <numerusform>L’arbitro annota per %1 un movimento di %n esagoni in questo turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n banner(s).</source>
        <translation>
            <numerusform>L’arbitro porta %1 a %n stendardo.</numerusform>
            <numerusform>L’arbitro porta %1 a %n stendardi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets this roll to %n dice.</source>
        <translation>
            <numerusform>L’arbitro fissa questo lancio a %n dado.</numerusform>
            <numerusform>L’arbitro fissa questo lancio a %n dadi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee gives the turn to %1.</source>
        <translation>L’arbitro dà il turno a %1.</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 in place.</source>
        <translation>%1 ne ha %2 su %3 in posizione.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n use(s) left.</source>
        <translation>
            <numerusform>%1 ha ancora %n uso.</numerusform>
            <numerusform>%1 ha ancora %n usi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n use(s) left, from its turn %2.</source>
        <translation>
            <numerusform>%1 ha ancora %n uso, dal proprio turno %2.</numerusform>
            <numerusform>%1 ha ancora %n usi, dal proprio turno %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>For this action, the referee counts %1 as %2.</source>
        <translation>Per questa azione l’arbitro applica a %1 la condizione «%2».</translation>
    </message>
    <message>
        <source>For this action, the referee does not count %1 as %2.</source>
        <translation>Per questa azione l’arbitro non applica a %1 la condizione «%2».</translation>
    </message>
    <message>
        <source>The battle goes on as a free table.</source>
        <translation>La battaglia prosegue a tavolo libero.</translation>
    </message>
    <message numerus="yes">
        <source>There is room on the table for %1 to retreat %n more hex(es): drag them to where they end.</source>
        <translation>
            <numerusform>Sul tavolo l’unità %1 ha spazio per ritirarsi ancora di %n esagono: trascinarla dove si ferma.</numerusform>
            <numerusform>Sul tavolo l’unità %1 ha spazio per ritirarsi ancora di %n esagoni: trascinarla dove si ferma.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open now; pick one of the lit hexes.</source>
        <translation>Disponibile ora; scegliere uno degli esagoni illuminati.</translation>
    </message>
    <message>
        <source>Open now; select a piece that may use it, such as %1.</source>
        <translation>Disponibile ora; selezionare un pezzo che può usarla, ad esempio %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take %n block(s) off %2.</source>
        <translation>
            <numerusform>Togliere %n blocco all’unità %2.</numerusform>
            <numerusform>Togliere %n blocchi all’unità %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n block(s) back to %2.</source>
        <translation>
            <numerusform>Restituire %n blocco all’unità %2.</numerusform>
            <numerusform>Restituire %n blocchi all’unità %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take %2 off the board.</source>
        <translation>Togliere dal tabellone %2.</translation>
    </message>
    <message numerus="yes">
        <source>Move %2 %n hex(es) %3.</source>
        <translation>
            <numerusform>Muovere %2 di %n esagono %3.</numerusform>
            <numerusform>Muovere %2 di %n esagoni %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the pilum marker off %2.</source>
        <translation>Togliere il segnalino pilum all’unità %2.</translation>
    </message>
    <message>
        <source>%1 fall back.</source>
        <translation>L’unità %1 arretra.</translation>
    </message>
    <message>
        <source>%1 get away.</source>
        <translation>L’unità %1 si sgancia.</translation>
    </message>
    <message>
        <source>Do %1 advance?</source>
        <translation>L’unità %1 avanza?</translation>
    </message>
    <message>
        <source>%1 advance.</source>
        <translation>L’unità %1 avanza.</translation>
    </message>
    <message>
        <source>The rules went on for %1 steps with no question, so the battle is stopped. Undo, and look at its special rules.</source>
        <translation>Le regole sono andate avanti per %1 passi senza alcuna domanda, quindi la battaglia è fermata. Annulla e controlla le sue regole speciali.</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left.</source>
        <translation>
            <numerusform>Resta %n ordine.</numerusform>
            <numerusform>Restano %n ordini.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left %1.</source>
        <translation>
            <numerusform>Resta %n ordine %1.</numerusform>
            <numerusform>Restano %n ordini %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left for the colour %1.</source>
        <translation>
            <numerusform>Resta %n ordine per il colore %1.</numerusform>
            <numerusform>Restano %n ordini per il colore %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n block(s) off</source>
        <translation>
            <numerusform>Togliere %n blocco</numerusform>
            <numerusform>Togliere %n blocchi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n block(s) back</source>
        <translation>
            <numerusform>Restituire %n blocco</numerusform>
            <numerusform>Restituire %n blocchi</numerusform>
        </translation>
    </message>
    <message>
        <source>Take off the board</source>
        <translation>Togliere dal tabellone</translation>
    </message>
    <message>
        <source>Put on the board</source>
        <translation>Mettere sul tabellone</translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es) %3, to %4</source>
        <translation>
            <numerusform>Muovere di %n esagono %3, fino a %4</numerusform>
            <numerusform>Muovere di %n esagoni %3, fino a %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es) %3</source>
        <translation>
            <numerusform>Muovere di %n esagono %3</numerusform>
            <numerusform>Muovere di %n esagoni %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the pilum marker off</source>
        <translation>Togliere il segnalino pilum</translation>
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
        <translation>Fare clic o trascinare per piazzare. Il clic destro rimuove; Esc torna alla selezione.</translation>
    </message>
    <message>
        <source>There is no room for it there.</source>
        <translation>Lì non c’è posto.</translation>
    </message>
    <message>
        <source>Leader %1</source>
        <translation>Comandante %1</translation>
    </message>
</context>
<context>
    <name>UnitTypeForm</name>
    <message>
        <source>Unit types and objects of your own</source>
        <translation>Tipi di unità e oggetti propri</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nome breve</translation>
    </message>
</context>
<context>
    <name>Unplayable</name>
    <message>
        <source>This scenario has errors. Mend them in the Editor first.</source>
        <translation>Questo scenario contiene errori. Correggerli prima nell’Editor.</translation>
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
        <translation>Lanciare il d10</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Lanciare %n dado</numerusform>
            <numerusform>Lanciare %n dadi</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Non cambia nulla.</translation>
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
        <translation>Lo scenario in YAML</translation>
    </message>
</context>
<context>
    <name>acies::campaign::Campaign</name>
    <message>
        <source>Open the scenario of the next battle</source>
        <translation>Apri lo scenario della prossima battaglia</translation>
    </message>
    <message>
        <source>The next battle could not be opened.</source>
        <translation>Impossibile aprire la prossima battaglia.</translation>
    </message>
    <message>
        <source>That battle has no army with the id “%1”.</source>
        <translation>Quella battaglia non ha un esercito con l’identificativo «%1».</translation>
    </message>
    <message>
        <source>Save the army list as</source>
        <translation>Salva la lista dell’esercito come</translation>
    </message>
</context>
<context>
    <name>acies::club::Evening</name>
    <message>
        <source>That change cannot be written into the event’s file, which is left as it is.</source>
        <translation>Questa modifica non si può scrivere nel file dell’evento, che resta com’è.</translation>
    </message>
    <message>
        <source>Every game of this round needs a result first.</source>
        <translation>Prima serve un risultato per ogni partita di questo turno.</translation>
    </message>
    <message>
        <source>It takes two players to make a round.</source>
        <translation>Servono due giocatori per fare un turno.</translation>
    </message>
    <message>
        <source>Add a battle for the next round.</source>
        <translation>Aggiungere una battaglia per il prossimo turno.</translation>
    </message>
    <message>
        <source>These players cannot be paired again without a repeat.</source>
        <translation>Questi giocatori non si possono abbinare ancora senza ripetizioni.</translation>
    </message>
    <message>
        <source>A round that has results cannot be taken back.</source>
        <translation>Un turno che ha risultati non si può annullare.</translation>
    </message>
    <message>
        <source>The battle in %1 is missing, so its table begins again.</source>
        <translation>Manca la battaglia in %1, quindi il suo tavolo ricomincia.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tavolo %1</translation>
    </message>
</context>
<context>
    <name>acies::editor::Document</name>
    <message>
        <source>New battle</source>
        <translation>Nuova battaglia</translation>
    </message>
    <message>
        <source>Southern Army</source>
        <translation>Esercito del Sud</translation>
    </message>
    <message>
        <source>Northern Army</source>
        <translation>Esercito del Nord</translation>
    </message>
    <message>
        <source>The YAML cannot be read. Mend it or undo it first, so that nothing you typed is lost.</source>
        <translation>Impossibile leggere lo YAML. Correggerlo o annullare prima le modifiche, per non perdere nulla di quanto digitato.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and this is its new state. Undo goes back.</source>
        <translation>Un altro programma ha modificato il file, e questo è il suo nuovo stato. Annulla torna indietro.</translation>
    </message>
    <message>
        <source>The file has been moved or deleted. The scenario stays open, and Save writes it again.</source>
        <translation>Il file è stato spostato o eliminato. Lo scenario resta aperto, e «Salva» lo scrive di nuovo.</translation>
    </message>
    <message>
        <source>Your unsaved changes cannot be kept against a crash. Save the scenario soon.</source>
        <translation>Le modifiche non salvate non si possono proteggere da un arresto anomalo. Salvare presto lo scenario.</translation>
    </message>
    <message>
        <source>The change has not been made.</source>
        <translation>La modifica non è stata fatta.</translation>
    </message>
</context>
<context>
    <name>acies::editor::Editor</name>
    <message>
        <source>Hex %1</source>
        <translation>Esagono %1</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n pezzo</numerusform>
            <numerusform>%n pezzi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::editor::MapCanvas</name>
    <message>
        <source>There is no room for it there.</source>
        <translation>Lì non c’è posto.</translation>
    </message>
    <message>
        <source>A hex holds one unit and one leader, of the same army, and every piece must stay on the board.</source>
        <translation>Un esagono contiene un’unità e un comandante, dello stesso esercito, e ogni pezzo deve restare sul tabellone.</translation>
    </message>
</context>
<context>
    <name>acies::editor::MapImport</name>
    <message>
        <source>level %1</source>
        <translation>livello %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hex(es)</source>
        <translation>
            <numerusform>%1: %n esagono</numerusform>
            <numerusform>%1: %n esagoni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::editor::Paste</name>
    <message numerus="yes">
        <source>%1: %n piece(s) set up in %2</source>
        <translation>
            <numerusform>%1: %n pezzo da schierare in %2</numerusform>
            <numerusform>%1: %n pezzi da schierare in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n piece(s) at %2</source>
        <translation>
            <numerusform>%1: %n pezzo in %2</numerusform>
            <numerusform>%1: %n pezzi in %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, %2: %3</source>
        <translation>Riga %1, %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>They replace %n piece(s).</source>
        <translation>
            <numerusform>Sostituiscono %n pezzo.</numerusform>
            <numerusform>Sostituiscono %n pezzi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table gives no ratings, so new pieces have typical ones, marked as reconstructed.</source>
        <translation>La tabella non indica valori, quindi i nuovi pezzi ne hanno di tipici, segnati come ricostruiti.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n piece(s)</source>
        <translation>
            <numerusform>%1: %n pezzo</numerusform>
            <numerusform>%1: %n pezzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Riga %1: %2</translation>
    </message>
</context>
<context>
    <name>acies::editor::Reshaping</name>
    <message>
        <source>Ground is lost in %1.</source>
        <translation>Si perde terreno in %1.</translation>
    </message>
    <message>
        <source>The pieces in %1 leave the map, and stay in the roster.</source>
        <translation>I pezzi in %1 lasciano la mappa e restano nell’organico.</translation>
    </message>
    <message>
        <source>Zones and rules lose %1.</source>
        <translation>Zone e regole perdono %1.</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleBuilder</name>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>a moment…</source>
        <translation>un momento…</translation>
    </message>
    <message>
        <source>a further clause…</source>
        <translation>un’altra clausola…</translation>
    </message>
    <message>
        <source>a condition…</source>
        <translation>una condizione…</translation>
    </message>
    <message>
        <source>an effect…</source>
        <translation>un effetto…</translation>
    </message>
    <message>
        <source>an option…</source>
        <translation>un’opzione…</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Aggiungere un’opzione</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleList</name>
    <message>
        <source>Heading</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>Flavour line, for the sheet</source>
        <translation>Frase d’atmosfera, per la scheda</translation>
    </message>
    <message>
        <source>The palette now has its units.</source>
        <translation>La tavolozza ora ha le sue unità.</translation>
    </message>
    <message>
        <source>objective, goal</source>
        <translation>obiettivo, meta</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleTrialView</name>
    <message>
        <source>Open only here: %1.</source>
        <translation>Possibile solo qui: %1.</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Non succede nulla.</translation>
    </message>
    <message>
        <source>In many random turns this rule never made a difference. Check that the battle has the pieces and places that it speaks of.</source>
        <translation>In molti turni casuali questa regola non ha mai cambiato nulla. Controllare che la battaglia abbia i pezzi e i luoghi di cui parla.</translation>
    </message>
    <message>
        <source>Mend the errors first. They are listed at the foot of the window.</source>
        <translation>Correggere prima gli errori. Sono elencati in fondo alla finestra.</translation>
    </message>
</context>
<context>
    <name>acies::editor::ScenarioFiles</name>
    <message>
        <source>The file could not be opened.</source>
        <translation>Impossibile aprire il file.</translation>
    </message>
    <message>
        <source>Open a picture to trace from</source>
        <translation>Apri un’immagine da ricalcare</translation>
    </message>
    <message>
        <source>Another program has changed this file. Save the scenario as</source>
        <translation>Un altro programma ha modificato questo file. Salva lo scenario come</translation>
    </message>
    <message>
        <source>Save the scenario as</source>
        <translation>Salva lo scenario come</translation>
    </message>
    <message>
        <source>Import a Tiled map</source>
        <translation>Importa una mappa di Tiled</translation>
    </message>
    <message>
        <source>Import a roster</source>
        <translation>Importa un organico</translation>
    </message>
    <message>
        <source>Only part of the file could be imported.</source>
        <translation>È stato possibile importare solo una parte del file.</translation>
    </message>
    <message>
        <source>The file has been imported.</source>
        <translation>Il file è stato importato.</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Esporta come</translation>
    </message>
    <message>
        <source>The file has been exported.</source>
        <translation>Il file è stato esportato.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Non è stato salvato nulla.</translation>
    </message>
    <message>
        <source>Only a battle of Ancients on the standard board can be made Epic.</source>
        <translation>Solo una battaglia di Ancients sul tabellone standard può diventare Epic.</translation>
    </message>
    <message>
        <source>This is a new scenario. Its Command and banners are proposals, and its special rules keep their numbers.</source>
        <translation>Questo è un nuovo scenario. Comando e stendardi sono proposte, e le regole speciali mantengono i loro numeri.</translation>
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
        <translation>Copiare prima dei pezzi di questo gioco.</translation>
    </message>
</context>
<context>
    <name>acies::forms::Form</name>
    <message>
        <source>To add one, fill in:</source>
        <translation>Per aggiungere una voce, compilare:</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>N. %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nessuno</translation>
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
        <translation>Digitare un numero intero da %1 a %2, oppure «nessuno».</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Digitare un numero intero da %1 a %2.</translation>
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
        <translation>ucciso: %1 delle partite</translation>
    </message>
    <message>
        <source>%1 blocks; lost in %2</source>
        <translation>%1 blocchi; eliminata: %2 delle partite</translation>
    </message>
    <message>
        <source>Mend the scenario’s errors first.</source>
        <translation>Correggere prima gli errori dello scenario.</translation>
    </message>
    <message>
        <source>Against the kept run of “%1”. %2</source>
        <translation>Confronto con la prova conservata di «%1». %2</translation>
    </message>
    <message>
        <source>This run is kept. Change the battle and run again to compare.</source>
        <translation>Questa prova è conservata. Modificare la battaglia e avviarne un’altra per confrontare.</translation>
    </message>
    <message>
        <source>Lab game %1</source>
        <translation>Partita di prova %1</translation>
    </message>
    <message>
        <source>lost in %1</source>
        <translation>persa nel %1</translation>
    </message>
    <message>
        <source>Fairer versions</source>
        <translation>Versioni più equilibrate</translation>
    </message>
    <message>
        <source>Rout points lost: %1</source>
        <translation>Punti rotta persi: %1</translation>
    </message>
    <message>
        <source>Final banners: %1</source>
        <translation>Stendardi alla fine: %1</translation>
    </message>
    <message>
        <source>Red hexes have over half as many as the busiest, and green ones over a quarter. A dot marks a hex that was never used.</source>
        <translation>Gli esagoni rossi ne hanno più della metà del più conteso, quelli verdi più di un quarto. Un punto indica un esagono mai usato.</translation>
    </message>
</context>
<context>
    <name>acies::library::BattleSearch</name>
    <message>
        <source>No date</source>
        <translation>Senza data</translation>
    </message>
    <message>
        <source>%1–%2 BC</source>
        <translation>%1–%2 a.C.</translation>
    </message>
    <message>
        <source>AD %1–%2</source>
        <translation>%1–%2 d.C.</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Qualsiasi data</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Entrambi i giochi</translation>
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
        <translation>Qualsiasi dimensione</translation>
    </message>
    <message>
        <source>Up to %1 units</source>
        <translation>Fino a %1 unità</translation>
    </message>
    <message>
        <source>%1 to %2 units</source>
        <translation>Da %1 a %2 unità</translation>
    </message>
    <message>
        <source>More than %1 units</source>
        <translation>Più di %1 unità</translation>
    </message>
    <message>
        <source>Reading your folders…</source>
        <translation>Lettura delle cartelle…</translation>
    </message>
    <message>
        <source>No battle fits.</source>
        <translation>Nessuna battaglia corrisponde.</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n battaglia</numerusform>
            <numerusform>%n battaglie</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder of battles</source>
        <translation>Aggiungi una cartella di battaglie</translation>
    </message>
</context>
<context>
    <name>acies::library::Library</name>
    <message>
        <source>Recover unsaved changes to %1 (%2)</source>
        <translation>Recupera le modifiche non salvate a %1 (%2)</translation>
    </message>
    <message>
        <source>Resume %1 (%2)</source>
        <translation>Riprendi %1 (%2)</translation>
    </message>
</context>
<context>
    <name>acies::manual::ManualBrowser</name>
    <message>
        <source>No page has all of those words</source>
        <translation>Nessuna pagina contiene tutte queste parole</translation>
    </message>
    <message>
        <source>Pages that have those words</source>
        <translation>Pagine che contengono queste parole</translation>
    </message>
</context>
<context>
    <name>acies::manual::ManualWindow</name>
    <message>
        <source>The Acies manual</source>
        <translation>Il manuale di Acies</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Search the manual, which is in English</source>
        <translation>Cerca nel manuale, che è in inglese</translation>
    </message>
</context>
<context>
    <name>acies::organiser::Organiser</name>
    <message>
        <source>The event has been opened, with a warning.</source>
        <translation>L’evento è stato aperto, con un avviso.</translation>
    </message>
    <message>
        <source>The event could not be opened.</source>
        <translation>Impossibile aprire l’evento.</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Serata al club</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Non è stato salvato nulla.</translation>
    </message>
    <message>
        <source>Two players are called “%1”. Add an initial to one of them.</source>
        <translation>Due giocatori si chiamano «%1». Aggiungere un’iniziale a uno dei due.</translation>
    </message>
    <message>
        <source>An event can have no more than %1 players.</source>
        <translation>Un evento non può avere più di %1 giocatori.</translation>
    </message>
    <message>
        <source>Save the standings as</source>
        <translation>Salva la classifica come</translation>
    </message>
</context>
<context>
    <name>acies::organiser::Phones</name>
    <message>
        <source>This computer only, to try it in a browser</source>
        <translation>Solo questo computer, per provare in un browser</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Acies cannot listen on that network: %1</source>
        <translation>Acies non può ascoltare su quella rete: %1</translation>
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
        <translation>Ora questo codice non apre alcun posto. Forse il turno è finito o il codice è stato revocato. Inquadrarne uno nuovo.</translation>
    </message>
    <message>
        <source>Too many phones are using this code, or this laptop. Close the page on one of them, and wait a minute.</source>
        <translation>Troppi telefoni usano questo codice o questo portatile. Chiudere la pagina su uno di essi e attendere un minuto.</translation>
    </message>
</context>
<context>
    <name>acies::phones::Panel</name>
    <message>
        <source>This undo needs the other side or the referee. They have been asked.</source>
        <translation>Per annullare serve l’altra parte o l’arbitro. La richiesta è stata inviata.</translation>
    </message>
    <message>
        <source>%1 asks to take back the last step.</source>
        <translation>%1 chiede di annullare l’ultimo passo.</translation>
    </message>
    <message>
        <source>The enemy’s dice count once you have had your say.</source>
        <translation>I dadi del nemico valgono dopo la vostra decisione.</translation>
    </message>
    <message>
        <source>Your dice count once the other side has had its say.</source>
        <translation>I dadi valgono dopo che l’altra parte ha deciso.</translation>
    </message>
    <message>
        <source>Waiting for: %1</source>
        <translation>In attesa di: %1</translation>
    </message>
    <message>
        <source>The battle had moved on before that arrived, so it was left out. This is how things stand now.</source>
        <translation>La battaglia era già andata avanti, quindi quella risposta è stata tralasciata. Ecco la situazione attuale.</translation>
    </message>
</context>
<context>
    <name>acies::phones::Scoreboard</name>
    <message>
        <source>Club night</source>
        <translation>Serata al club</translation>
    </message>
    <message>
        <source>No round has been paired yet.</source>
        <translation>Nessun turno è stato ancora abbinato.</translation>
    </message>
    <message>
        <source>Round %1, return game: %2</source>
        <translation>Turno %1, ritorno: %2</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Turno %1: %2</translation>
    </message>
    <message>
        <source>%1 has a bye, which counts as a win.</source>
        <translation>%1 riposa, il che vale come una vittoria.</translation>
    </message>
    <message>
        <source>Begin the return games</source>
        <translation>Inizia le partite di ritorno</translation>
    </message>
    <message>
        <source>Pair the first round</source>
        <translation>Abbina il primo turno</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Abbina il prossimo turno</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tavolo %1</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1 ha vinto</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Patta</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posto</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Fatti</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Subiti</translation>
    </message>
</context>
<context>
    <name>acies::print::PrintPreview</name>
    <message>
        <source>%1 (as it is open)</source>
        <translation>%1 (versione aperta)</translation>
    </message>
    <message>
        <source>Setup sheet</source>
        <translation>Scheda di schieramento</translation>
    </message>
    <message>
        <source>Pick list and placement</source>
        <translation>Componenti e piazzamento</translation>
    </message>
    <message>
        <source>Player aids</source>
        <translation>Schede di riferimento</translation>
    </message>
    <message>
        <source>Large map, over several pages</source>
        <translation>Mappa grande, su più pagine</translation>
    </message>
    <message>
        <source>Contents and combined pick list</source>
        <translation>Indice e lista complessiva dei componenti</translation>
    </message>
    <message>
        <source>Score slips</source>
        <translation>Schede segnapunti</translation>
    </message>
    <message numerus="yes">
        <source>The inventory is short of %n item(s).</source>
        <translation>
            <numerusform>Nell’inventario manca %n voce.</numerusform>
            <numerusform>Nell’inventario mancano %n voci.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Esporta come</translation>
    </message>
    <message>
        <source>No installed font has these characters, so they will not print: %1. Install %2, and start Acies again.</source>
        <translation>Nessun font installato ha questi caratteri, che quindi non saranno stampati: %1. Installare %2 e riavviare Acies.</translation>
    </message>
</context>
<context>
    <name>acies::referee::BattleFiles</name>
    <message>
        <source>The battle has been opened, with a warning.</source>
        <translation>La battaglia è stata aperta, con un avviso.</translation>
    </message>
    <message>
        <source>The battle could not be opened.</source>
        <translation>Impossibile aprire la battaglia.</translation>
    </message>
    <message>
        <source>Nothing was saved: that is the scenario’s own file, which a battle never changes. Pick another name.</source>
        <translation>Non è stato salvato nulla: quello è il file dello scenario, che una battaglia non modifica mai. Scegliere un altro nome.</translation>
    </message>
    <message>
        <source>Save a copy of the battle as</source>
        <translation>Salva una copia della battaglia come</translation>
    </message>
    <message>
        <source>Save the corrected scenario as</source>
        <translation>Salva lo scenario corretto come</translation>
    </message>
    <message>
        <source>Save the ruling as</source>
        <translation>Salva il verdetto come</translation>
    </message>
    <message>
        <source>Save the battle report as</source>
        <translation>Salva il resoconto della battaglia come</translation>
    </message>
    <message>
        <source>Next battle, with the survivors of the %1</source>
        <translation>Battaglia successiva, con i superstiti di %1</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Non è stato salvato nulla.</translation>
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
        <translation>La carta di questo turno era una di queste?</translation>
    </message>
    <message>
        <source>That depends on the turn’s card. Which was played?</source>
        <translation>Dipende dalla carta del turno. Quale è stata giocata?</translation>
    </message>
    <message>
        <source>That is the ruling.</source>
        <translation>Questo è il verdetto.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>L’inizio</translation>
    </message>
    <message>
        <source>The latest answer</source>
        <translation>L’ultima risposta</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Esagono %1</translation>
    </message>
    <message>
        <source>You dragged %1. Was that a move just now?</source>
        <translation>Trascinato: %1. Era un movimento appena fatto?</translation>
    </message>
    <message>
        <source>You dragged %1. Was that a move of this turn?</source>
        <translation>Trascinato: %1. Era un movimento di questo turno?</translation>
    </message>
    <message>
        <source>Now pick its target.</source>
        <translation>Ora scegliere il bersaglio.</translation>
    </message>
    <message>
        <source>Who is given %1?</source>
        <translation>Chi riceve %1?</translation>
    </message>
    <message>
        <source>Acies deals in this battle, so cards are played on the players’ own phones.</source>
        <translation>In questa battaglia dà le carte Acies, quindi si giocano sui telefoni dei giocatori.</translation>
    </message>
</context>
<context>
    <name>acies::referee::CardGrid</name>
    <message>
        <source>Inspired</source>
        <translation>Ispirata</translation>
    </message>
</context>
<context>
    <name>acies::referee::ChartEditor</name>
    <message>
        <source>Your corrected charts are not in use, and will not be changed, until this is mended: %1</source>
        <translation>Le tabelle corrette non sono in uso, e non saranno modificate, finché non si risolve questo problema: %1</translation>
    </message>
    <message>
        <source>We could not establish this chart. For a ? the figure is borrowed from SPQR, if SPQR has one. Type in your own.</source>
        <translation>Non abbiamo potuto accertare questa tabella. Per un ? il valore è preso da SPQR, se SPQR ne ha uno. Inserire i propri.</translation>
    </message>
    <message>
        <source>A row is the defender, and a column the attacker. NA forbids the attack.</source>
        <translation>La riga è il difensore e la colonna l’attaccante. NA vieta l’attacco.</translation>
    </message>
    <message>
        <source>A row is the modified roll, from −3 or less to 12 or more.</source>
        <translation>La riga è il risultato modificato, da −3 o meno a 12 o più.</translation>
    </message>
    <message>
        <source>A row is the modified roll, and a column the final one of the clash.</source>
        <translation>La riga è il risultato modificato, e la colonna è quella finale dello scontro.</translation>
    </message>
    <message>
        <source>The highest roll that hits, by range.</source>
        <translation>Il risultato massimo che colpisce, secondo la distanza.</translation>
    </message>
    <message>
        <source>Movement points, then hits by kind of unit.</source>
        <translation>Punti movimento, poi colpi per tipo di unità.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un numero da %1 a %2</translation>
    </message>
    <message>
        <source>“%1” cannot stand in that cell, which takes %2.</source>
        <translation>«%1» non può stare in quella cella, che accetta %2.</translation>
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
        <translation>Fuori dal tabellone</translation>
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
        <translation>ancora senza carta</translation>
    </message>
    <message>
        <source>has yet to order</source>
        <translation>deve ancora ordinare</translation>
    </message>
    <message>
        <source>may roll for initiative</source>
        <translation>può tirare l’iniziativa</translation>
    </message>
    <message>
        <source>gives orders now</source>
        <translation>ordina ora</translation>
    </message>
    <message numerus="yes">
        <source>%n to move</source>
        <translation>
            <numerusform>%n da muovere</numerusform>
            <numerusform>%n da muovere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to battle</source>
        <translation>
            <numerusform>%n da far combattere</numerusform>
            <numerusform>%n da far combattere</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <translation>fatto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, twice</source>
        <translation>%1, due volte</translation>
    </message>
    <message>
        <source>That general cannot be given this card.</source>
        <translation>Quel generale non può ricevere questa carta.</translation>
    </message>
</context>
<context>
    <name>acies::referee::Guide</name>
    <message>
        <source>Your first combat</source>
        <translation>Il primo combattimento</translation>
    </message>
    <message>
        <source>Roman Army</source>
        <translation>Esercito romano</translation>
    </message>
    <message>
        <source>Carthaginian Army</source>
        <translation>Esercito cartaginese</translation>
    </message>
    <message>
        <source>The screen follows the real table. Drag the dark unit one hex forward, so that it touches the enemy.</source>
        <translation>Lo schermo segue il tavolo reale. Trascinare l’unità scura avanti di un esagono, a contatto col nemico.</translation>
    </message>
    <message>
        <source>To start a combat, click the attacker and then its target. Dragging it onto the target does the same.</source>
        <translation>Per iniziare un combattimento, fare clic sull’attaccante e poi sul bersaglio. Trascinarlo sul bersaglio fa lo stesso.</translation>
    </message>
    <message>
        <source>The card says how many dice to roll, and why. Click the faces that came up, or type them. With no dice at hand, try b, h, f, g and g.</source>
        <translation>La scheda dice quanti dadi lanciare e perché. Fare clic sulle facce uscite, o digitarle. Senza dadi, provare b, h, f, g e g.</translation>
    </message>
    <message>
        <source>Each die says what it did. Now there is a choice: press Enter for the highlighted answer, or just type the next roll.</source>
        <translation>Ogni dado dice cosa ha fatto. Ora c’è una scelta: premere Invio per la risposta evidenziata, o digitare subito il lancio successivo.</translation>
    </message>
    <message>
        <source>Another roll is due, and the card says whose. Enter it in the same way, or press A to let Acies roll. Backspace takes back a die.</source>
        <translation>Tocca a un altro lancio, e la scheda dice di chi. Inserirlo allo stesso modo, o premere A per far lanciare Acies. Backspace annulla un dado.</translation>
    </message>
    <message>
        <source>The yellow box says what to do on the table. A click on any line opens its rule, Ctrl+Z undoes, and ? lists every command. That is all there is to it.</source>
        <translation>Il riquadro giallo dice cosa fare sul tavolo. Un clic su una riga apre la sua regola, Ctrl+Z annulla e ? elenca tutti i comandi. È tutto.</translation>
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
        <translation>Calcolo delle probabilità…</translation>
    </message>
    <message>
        <source>There are too many outcomes for exact odds.</source>
        <translation>Ci sono troppi esiti per calcolare le probabilità esatte.</translation>
    </message>
    <message>
        <source>No one can be hurt by this roll.</source>
        <translation>Questo lancio non può danneggiare nessuno.</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, stima</translation>
    </message>
</context>
<context>
    <name>acies::referee::OfferList</name>
    <message>
        <source>Another card</source>
        <translation>Un’altra carta</translation>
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
        <translation>Per questa battaglia lo decide lo scenario.</translation>
    </message>
    <message>
        <source>Acies knows no other way, so overrule it when it arises.</source>
        <translation>Acies non conosce un altro modo, quindi va scavalcato quando il caso si presenta.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n value(s) more than this chart has cells from there on.</source>
        <translation>
            <numerusform>C’è %n valore in più rispetto alle celle che questa tabella ha da lì in poi.</numerusform>
            <numerusform>Ci sono %n valori in più rispetto alle celle che questa tabella ha da lì in poi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save your charts as</source>
        <translation>Salva le tabelle come</translation>
    </message>
    <message>
        <source>Open another player’s charts</source>
        <translation>Apri le tabelle di un altro giocatore</translation>
    </message>
    <message>
        <source>Those charts could not be read.</source>
        <translation>Impossibile leggere quelle tabelle.</translation>
    </message>
    <message numerus="yes">
        <source>The file differs from your own answers in %n cell(s). Yours were kept.</source>
        <translation>
            <numerusform>Il file differisce dalle risposte già date in %n cella. Sono state mantenute quelle già date.</numerusform>
            <numerusform>Il file differisce dalle risposte già date in %n celle. Sono state mantenute quelle già date.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::referee::QuickQuestion</name>
    <message>
        <source>Blocks</source>
        <translation>Blocchi</translation>
    </message>
    <message>
        <source>Has just moved</source>
        <translation>Ha appena mosso</translation>
    </message>
    <message>
        <source>Hexes moved</source>
        <translation>Esagoni percorsi</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Verdetto rapido</translation>
    </message>
</context>
<context>
    <name>acies::referee::QuickRulingForm</name>
    <message>
        <source>Attacker</source>
        <translation>Attaccante</translation>
    </message>
    <message>
        <source>Ancients, base rules</source>
        <translation>Ancients, regole base</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Difensore</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contro %2</translation>
    </message>
</context>
<context>
    <name>acies::referee::RefereeSeat</name>
    <message>
        <source>Fall back to %1</source>
        <translation>Arretrare in %1</translation>
    </message>
    <message>
        <source>No roll is waiting, so that die does not count.</source>
        <translation>Nessun lancio è in attesa, quindi quel dado non conta.</translation>
    </message>
    <message>
        <source>Taken as answered: %1.</source>
        <translation>Dato per risposto: %1.</translation>
    </message>
    <message>
        <source>No roll is waiting.</source>
        <translation>Non c’è alcun lancio in attesa.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Non c’è nulla da annullare.</translation>
    </message>
    <message>
        <source>That must wait. This comes first: %1</source>
        <translation>Questo deve aspettare. Prima viene: %1</translation>
    </message>
</context>
<context>
    <name>acies::referee::SoloPlayer</name>
    <message>
        <source>The computer’s next step</source>
        <translation>Prossimo passo del computer</translation>
    </message>
    <message>
        <source>Let the computer choose for %1</source>
        <translation>Il computer sceglie per %1</translation>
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
        <translation>Non è stato possibile salvare questa battaglia. Usare «Salva copia» per conservarla, oppure chiudere di nuovo per rinunciarvi.</translation>
    </message>
</context>
<context>
    <name>acies::ui::Preferences</name>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
</context>
<context>
    <name>acies::window::Workspace</name>
    <message>
        <source>This battle keeps the map and rules that it began with. “New battle” takes up your changes.</source>
        <translation>Questa battaglia mantiene la mappa e le regole con cui è iniziata. «Nuova battaglia» adotta le modifiche.</translation>
    </message>
    <message>
        <source>Open a scenario or a saved battle</source>
        <translation>Apri uno scenario o una battaglia salvata</translation>
    </message>
    <message>
        <source>Save the ruling as</source>
        <translation>Salva il verdetto come</translation>
    </message>
    <message>
        <source>Mend the errors first. They are listed at the foot of the window.</source>
        <translation>Correggere prima gli errori. Sono elencati in fondo alla finestra.</translation>
    </message>
</context>
</TS>
