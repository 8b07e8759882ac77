<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AdjustView</name>
    <message>
        <source>For this roll</source>
        <translation>Pour ce jet</translation>
    </message>
    <message>
        <source>Select a piece to change it.</source>
        <translation>Sélectionnez une pièce pour la modifier.</translation>
    </message>
    <message>
        <source>Give turn</source>
        <translation>Donner tour</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>AlignTool</name>
    <message>
        <source>Now drag from the middle of another hex in the picture, far from the first, to its hex on the grid.</source>
        <translation>Glissez maintenant du centre d’un autre hex de l’image, loin du premier, vers son hex sur la grille.</translation>
    </message>
    <message>
        <source>Drag from the middle of a hex in the picture to that hex on the grid.</source>
        <translation>Glissez du centre d’un hex de l’image vers cet hex sur la grille.</translation>
    </message>
    <message>
        <source>Take a second hex well away from the first.</source>
        <translation>Prenez un second hex bien éloigné du premier.</translation>
    </message>
</context>
<context>
    <name>AncientsCaptions</name>
    <message numerus="yes">
        <source>%1: lose %n block(s)</source>
        <translation>
            <numerusform>%1&#xa0;: perdre %n bloc</numerusform>
            <numerusform>%1&#xa0;: perdre %n blocs</numerusform>
        </translation>
    </message>
    <message>
        <source>Off the board: no banner</source>
        <translation>Hors du plateau&#xa0;: pas de bannière</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Attaquer %1</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Tirer sur %1</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Evade: only %1 hits, no battle back</source>
        <translation>Esquiver&#xa0;: seul le %1 touche, pas de riposte</translation>
    </message>
    <message>
        <source>First Strike: the defender rolls first</source>
        <translation>Première frappe&#xa0;: le défenseur lance d’abord</translation>
    </message>
    <message>
        <source>No battle back</source>
        <translation>Pas de riposte</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Cancel a sword: one hit fewer</source>
        <translation>Annuler une épée&#xa0;: une touche de moins</translation>
    </message>
    <message>
        <source>Take the sword: he may cancel a flag</source>
        <translation>Subir l’épée&#xa0;: il peut annuler un drapeau</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Advance into %1</source>
        <translation>Avancer en %1</translation>
    </message>
    <message>
        <source>Rally card (%1)</source>
        <translation>Carte Ralliement (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1, with a %2: back to %n block(s)</source>
        <translation>
            <numerusform>%1, avec «&#xa0;%2&#xa0;»&#xa0;: remonte à %n bloc</numerusform>
            <numerusform>%1, avec «&#xa0;%2&#xa0;»&#xa0;: remonte à %n blocs</numerusform>
        </translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Set up the rest as suggested</source>
        <translation>Déployer le reste comme suggéré</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n banner(s)</source>
        <translation>
            <numerusform>%1 sur %n bannière</numerusform>
            <numerusform>%1 sur %n bannières</numerusform>
        </translation>
    </message>
    <message>
        <source>No banners</source>
        <translation>Sans bannières</translation>
    </message>
    <message>
        <source>Command %1</source>
        <translation>Commandement %1</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>Déploiement</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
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
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Ignore none</source>
        <translation>N’en ignorer aucun</translation>
    </message>
    <message numerus="yes">
        <source>Ignore %n flag(s)</source>
        <translation>
            <numerusform>Ignorer %n drapeau</numerusform>
            <numerusform>Ignorer %n drapeaux</numerusform>
        </translation>
    </message>
    <message>
        <source>hold the hex</source>
        <translation>tenir l’hex</translation>
    </message>
    <message numerus="yes">
        <source>retreat %n hex(es)</source>
        <translation>
            <numerusform>reculer de %n hex</numerusform>
            <numerusform>reculer de %n hex</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloc</numerusform>
            <numerusform>%n blocs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 attack %2</source>
        <translation>%1&#xa0;: attaquer %2</translation>
    </message>
    <message>
        <source>%1 fire at %2</source>
        <translation>%1 tire sur %2</translation>
    </message>
    <message>
        <source>Do not move</source>
        <translation>Ne pas bouger</translation>
    </message>
    <message>
        <source>Give no orders, and end the turn</source>
        <translation>Aucun ordre, et fin du tour</translation>
    </message>
    <message>
        <source>End the orders</source>
        <translation>Fin des ordres</translation>
    </message>
    <message>
        <source>End the moves</source>
        <translation>Fin des mouvements</translation>
    </message>
    <message>
        <source>End the battles</source>
        <translation>Fin des combats</translation>
    </message>
    <message numerus="yes">
        <source>End the battles, though %n unit(s) could still fight</source>
        <translation>
            <numerusform>Fin des combats, bien que %n unité puisse encore combattre</numerusform>
            <numerusform>Fin des combats, bien que %n unités puissent encore combattre</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, niveau %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es) %1 (%2)</source>
        <translation>
            <numerusform>%n hex %1 (%2)</numerusform>
            <numerusform>%n hex %1 (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>No roll</source>
        <translation>Pas de jet</translation>
    </message>
    <message>
        <source>%2 of %1 cards</source>
        <translation>%2 cartes sur %1</translation>
    </message>
    <message>
        <source>No further card</source>
        <translation>Pas d’autre carte</translation>
    </message>
</context>
<context>
    <name>AncientsDrawing</name>
    <message>
        <source>That is farther than anything can fire.</source>
        <translation>C’est hors de portée de tout tir.</translation>
    </message>
    <message>
        <source>The line of sight is clear.</source>
        <translation>La ligne de vue est dégagée.</translation>
    </message>
    <message>
        <source>no battle</source>
        <translation>sans combat</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es)</source>
        <translation>
            <numerusform>%n hex</numerusform>
            <numerusform>%n hex</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AncientsGestures</name>
    <message>
        <source>After a move to a hex that is dotted red, the unit cannot battle this turn.</source>
        <translation>Après un mouvement vers un hex en pointillé rouge, l’unité ne peut pas combattre ce tour.</translation>
    </message>
    <message numerus="yes">
        <source>As a field card it orders only %n unit(s), all in one section.</source>
        <translation>
            <numerusform>Comme carte de terrain, elle n’active que %n unité, d’une seule section.</numerusform>
            <numerusform>Comme carte de terrain, elle n’active que %n unités, d’une seule section.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AncientsOverrideControls</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloc</numerusform>
            <numerusform>%n blocs</numerusform>
        </translation>
    </message>
    <message>
        <source>Moved %1</source>
        <translation>Mouv. %1</translation>
    </message>
    <message>
        <source>Remove, for no banner</source>
        <translation>Retirer, sans bannière</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>A bougé</translation>
    </message>
    <message>
        <source>Leader near</source>
        <translation>Chef proche</translation>
    </message>
    <message>
        <source>Outflanked</source>
        <translation>Débordée</translation>
    </message>
    <message>
        <source>Target’s leader</source>
        <translation>Chef de la cible</translation>
    </message>
    <message>
        <source>Target supported</source>
        <translation>Cible soutenue</translation>
    </message>
    <message>
        <source>Blocked by edge or terrain</source>
        <translation>Bloquée par le bord ou le terrain</translation>
    </message>
    <message>
        <source>Retreat blocked</source>
        <translation>Retraite bloquée</translation>
    </message>
    <message>
        <source>Blocked by units</source>
        <translation>Bloquée par des unités</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>%1: bring back %2</source>
        <translation>%1&#xa0;: ramener %2</translation>
    </message>
    <message>
        <source>%1: new %2</source>
        <translation>%1&#xa0;: ajouter %2</translation>
    </message>
</context>
<context>
    <name>BalanceText</name>
    <message>
        <source>%1% (%2 to %3)</source>
        <translation>%1&#xa0;% (%2 à %3)</translation>
    </message>
    <message>
        <source>random</source>
        <translation>aléatoire</translation>
    </message>
    <message>
        <source>greedy</source>
        <translation>glouton</translation>
    </message>
    <message>
        <source>tactical</source>
        <translation>tactique</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) of %1 (%2) against %3 (%4), of %5 player turns on average.</source>
        <translation>
            <numerusform>%n partie&#xa0;: %1 (%2) contre %3 (%4), en %5 tours de joueur en moyenne.</numerusform>
            <numerusform>%n parties&#xa0;: %1 (%2) contre %3 (%4), en %5 tours de joueur en moyenne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Victoires&#xa0;: %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Matchs nuls</translation>
    </message>
    <message>
        <source>Unfinished after %1 player turns</source>
        <translation>Inachevées après %1 tours de joueur</translation>
    </message>
    <message>
        <source>Most games had no winner.</source>
        <translation>La plupart des parties n’ont pas eu de vainqueur.</translation>
    </message>
    <message>
        <source>Even: neither army is measurably ahead.</source>
        <translation>Équilibré&#xa0;: aucune armée n’a d’avantage mesurable.</translation>
    </message>
    <message>
        <source>Too few games to tell who is ahead.</source>
        <translation>Trop peu de parties pour dire qui a l’avantage.</translation>
    </message>
    <message>
        <source>Nearly even: %1 is a little ahead.</source>
        <translation>Presque équilibré : léger avantage pour %1.</translation>
    </message>
    <message>
        <source>Lopsided: %1 wins about %2 in 10 of the games that are won.</source>
        <translation>Déséquilibré&#xa0;: %1 remporte environ %2 parties sur 10 parmi celles qui ont un vainqueur.</translation>
    </message>
    <message>
        <source>%1 has an edge, and wins about %2 in 10 of the games that are won.</source>
        <translation>%1 a l’avantage et remporte environ %2 parties sur 10 parmi celles qui ont un vainqueur.</translation>
    </message>
    <message>
        <source>Too close to call: the wins of %1 differ by %2 points (%3 to %4).</source>
        <translation>Trop serré pour conclure&#xa0;: les victoires du camp %1 diffèrent de %2 points (%3 à %4).</translation>
    </message>
    <message>
        <source>%1 wins more often in this version: %2 points (%3 to %4).</source>
        <translation>%1 gagne plus souvent dans cette version&#xa0;: %2 points (%3 à %4).</translation>
    </message>
    <message>
        <source>%1 wins less often in this version: %2 points (%3 to %4).</source>
        <translation>%1 gagne moins souvent dans cette version&#xa0;: %2 points (%3 à %4).</translation>
    </message>
    <message>
        <source>These are a computer’s results, not people’s. The ranges are 95% intervals.</source>
        <translation>Ces résultats sont ceux d’un ordinateur, non de joueurs humains. Les fourchettes sont des intervalles à 95&#xa0;%.</translation>
    </message>
    <message>
        <source>No verdict: random play says nothing about a battle’s balance.</source>
        <translation>Pas de verdict : le jeu au hasard ne dit rien de l’équilibre d’une bataille.</translation>
    </message>
    <message>
        <source>planner</source>
        <translation>planificateur</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) of %1 (%2) against %3 (%4), of %5 game turns on average.</source>
        <translation>
            <numerusform>%n partie de %1 (%2) contre %3 (%4), de %5 tours de jeu en moyenne.</numerusform>
            <numerusform>%n parties de %1 (%2) contre %3 (%4), de %5 tours de jeu en moyenne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 withdraws at %n rout point(s).</source>
        <translation>
            <numerusform>Le camp %1 se retire à %n point de déroute.</numerusform>
            <numerusform>Le camp %1 se retire à %n points de déroute.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins with %n banner(s).</source>
        <translation>
            <numerusform>Le camp %1 gagne avec %n bannière.</numerusform>
            <numerusform>Le camp %1 gagne avec %n bannières.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules of victory: %1.</source>
        <translation>Règles de victoire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Unfinished after %1 game turns</source>
        <translation>Inachevées après %1 tours de jeu</translation>
    </message>
    <message>
        <source>Every hex was used.</source>
        <translation>Tous les hexagones ont servi.</translation>
    </message>
    <message numerus="yes">
        <source>No piece ever stopped in %n hex(es), of %1.</source>
        <translation>
            <numerusform>Aucune pièce ne s’est arrêtée dans %n des %1 hexagones.</numerusform>
            <numerusform>Aucune pièce ne s’est arrêtée dans %n des %1 hexagones.</numerusform>
        </translation>
    </message>
    <message>
        <source>These games show neither army ahead, so there is nothing to mend.</source>
        <translation>Dans ces parties, aucune armée ne l’emporte nettement&#xa0;; il n’y a donc rien à corriger.</translation>
    </message>
    <message>
        <source>No small change made the battle fairer.</source>
        <translation>Aucun petit changement n’a rendu la bataille plus équilibrée.</translation>
    </message>
    <message>
        <source>%1 then takes %2 of the games that are won.</source>
        <translation>Le camp %1 remporte alors %2 des parties gagnées.</translation>
    </message>
    <message>
        <source>What each special rule adds to the wins of %1</source>
        <translation>Ce que chaque règle spéciale ajoute aux victoires du camp %1</translation>
    </message>
    <message>
        <source>%1 points (%2 to %3)</source>
        <translation>%1 points (de %2 à %3)</translation>
    </message>
</context>
<context>
    <name>BattleCard</name>
    <message>
        <source>Referee</source>
        <translation>Arbitrer</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Éditer</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>The army after %1, if you played it on paper</source>
        <translation>L’armée après %1, si vous l’avez jouée sur papier</translation>
    </message>
</context>
<context>
    <name>BattleFile</name>
    <message>
        <source>Another program, or another window of Acies, is writing to %1. That file is left as it is, and this battle goes on in %2.</source>
        <translation>Un autre programme, ou une autre fenêtre d’Acies, écrit dans %1. Ce fichier est laissé tel quel, et cette bataille se poursuit dans %2.</translation>
    </message>
    <message>
        <source>The battle goes on, but it is not being saved. Use “Save a copy” to keep it.</source>
        <translation>La bataille continue, mais elle n’est pas enregistrée. Utilisez «&#xa0;Sauver une copie&#xa0;» pour la conserver.</translation>
    </message>
</context>
<context>
    <name>BattleForm</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Contexte</translation>
    </message>
    <message>
        <source>Victory, in your own words</source>
        <translation>Victoire, en vos propres termes</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>What is reconstructed</source>
        <translation>Ce qui est reconstitué</translation>
    </message>
    <message>
        <source>Takes its rules from  (a file, or a bundled id)</source>
        <translation>Reprend les règles de  (un fichier, ou un id fourni)</translation>
    </message>
    <message>
        <source>Starts under</source>
        <translation>Règles au départ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nom court</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Groups that set up freely or arrive later</source>
        <translation>Groupes déployés librement ou arrivant plus tard</translation>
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
        <translation>nº %1 depuis votre gauche</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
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
        <translation>Vue d’ensemble de la carte</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
</context>
<context>
    <name>BoardHint</name>
    <message>
        <source>Hex %1_   Enter picks it; Shift+Enter moves the selection there.</source>
        <translation>Hex %1_   Entrée le choisit&#xa0;; Maj+Entrée y déplace la sélection.</translation>
    </message>
    <message>
        <source>Pick the hex where the piece stands, or press Esc.</source>
        <translation>Choisissez l’hex où se trouve la pièce, ou appuyez sur Échap.</translation>
    </message>
    <message>
        <source>Pick a hex, then point at another.</source>
        <translation>Choisissez un hex, puis pointez-en un autre.</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2, %n hex(es). %3</source>
        <translation>
            <numerusform>De %1 à %2, %n hex. %3</numerusform>
            <numerusform>De %1 à %2, %n hex. %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap pieces or sweep over them, then drag one.</source>
        <translation>Touchez ou balayez des pièces, puis faites-en glisser une.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) will move as one.</source>
        <translation>
            <numerusform>%n pièce se déplacera d’un seul tenant.</numerusform>
            <numerusform>%n pièces se déplaceront d’un seul tenant.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Space picks it; Shift+Enter moves the selection here.</source>
        <translation>%1. Espace le choisit&#xa0;; Maj+Entrée déplace la sélection ici.</translation>
    </message>
    <message>
        <source>Drag any piece anywhere, or select it.</source>
        <translation>Faites glisser une pièce où vous voulez, ou sélectionnez-la.</translation>
    </message>
    <message>
        <source>Shift and drag puts a piece anywhere.</source>
        <translation>Maj+glisser place une pièce n’importe où.</translation>
    </message>
    <message>
        <source>Drag pieces to where they stand. Type / and a hex to go there.</source>
        <translation>Faites glisser les pièces là où elles se trouvent. Tapez / puis un hex pour y aller.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hex %1</translation>
    </message>
</context>
<context>
    <name>BoardInput</name>
    <message>
        <source>Part of the group would leave the board.</source>
        <translation>Une partie du groupe sortirait du plateau.</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>%1. This battle needs %2, and your box holds %3.</source>
        <translation>%1. Cette bataille en demande %2, et votre boîte en contient %3.</translation>
    </message>
    <message>
        <source>Boxes like this</source>
        <translation>Boîtes identiques</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>Toutes les tuiles</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Tous les blocs</translation>
    </message>
    <message>
        <source>Blocks for one army: %1</source>
        <translation>Blocs pour une armée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Tuiles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Decks of cards</source>
        <translation>Paquets de cartes</translation>
    </message>
    <message>
        <source>Sets of dice</source>
        <translation>Jeux de dés</translation>
    </message>
    <message>
        <source>Victory banners</source>
        <translation>Bannières de victoire</translation>
    </message>
    <message>
        <source>Markers for special rules</source>
        <translation>Marqueurs pour les règles spéciales</translation>
    </message>
</context>
<context>
    <name>BuilderView</name>
    <message>
        <source>Earlier</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>CampaignRoom</name>
    <message>
        <source>Tick the pieces that are lost, raise the TQ of veterans, and add reinforcements. We could not establish the campaign’s tables, so take the numbers from your copy.</source>
        <translation>Cochez les pièces perdues, augmentez la TQ des vétérans et ajoutez des renforts. Nous n’avons pas pu établir les tables de la campagne&#xa0;; prenez donc les chiffres dans votre exemplaire.</translation>
    </message>
    <message>
        <source>Add a reinforcement</source>
        <translation>Ajouter un renfort</translation>
    </message>
    <message>
        <source>Print the army…</source>
        <translation>Imprimer l’armée…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Set up %1 with this army</source>
        <translation>Préparer %1 avec cette armée</translation>
    </message>
</context>
<context>
    <name>CardView</name>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Several sections</source>
        <translation>Plusieurs secteurs</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactiques</translation>
    </message>
    <message>
        <source>Find a card (C)</source>
        <translation>Chercher une carte (C)</translation>
    </message>
</context>
<context>
    <name>ChairText</name>
    <message>
        <source>Both armies on one phone</source>
        <translation>Les deux armées sur un téléphone</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Arbitre</translation>
    </message>
    <message>
        <source>Watcher</source>
        <translation>Spectateur</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ChartSheet</name>
    <message>
        <source>A correction, in bold, holds for this battle and for every new one. Empty a cell to put its value back.</source>
        <translation>Une correction, en gras, vaut pour cette bataille et pour toutes les nouvelles. Videz une case pour rétablir sa valeur.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>Correct the %n other open table(s) too</source>
        <translation>
            <numerusform>Corriger aussi %n autre table ouverte</numerusform>
            <numerusform>Corriger aussi les %n autres tables ouvertes</numerusform>
        </translation>
    </message>
    <message>
        <source>What this battle needs of Simple…</source>
        <translation>Ce que cette bataille demande à Simple…</translation>
    </message>
</context>
<context>
    <name>ChipForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message>
        <source>Combined pick list</source>
        <translation>Matériel cumulé</translation>
    </message>
    <message numerus="yes">
        <source>The club is short of %n item(s).</source>
        <translation>
            <numerusform>Il manque %n élément au club.</numerusform>
            <numerusform>Il manque %n éléments au club.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is known to be short.</source>
        <translation>Aucun manque connu.</translation>
    </message>
    <message>
        <source>A dash means that the inventory does not say.</source>
        <translation>Un tiret signifie que l’inventaire ne le précise pas.</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Requis</translation>
    </message>
    <message>
        <source>In the inventory</source>
        <translation>À l’inventaire</translation>
    </message>
    <message>
        <source>Short by</source>
        <translation>Manque</translation>
    </message>
    <message>
        <source>Block set “%1”</source>
        <translation>Jeu de blocs «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Soirée club</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Table %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s).</source>
        <translation>
            <numerusform>%n unité.</numerusform>
            <numerusform>%n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>Great Battles of History</source>
        <translation>Great Battles of History</translation>
    </message>
    <message>
        <source>Score slips</source>
        <translation>Fiches de score</translation>
    </message>
    <message>
        <source>Two games, with sides swapped</source>
        <translation>Deux parties, en changeant de camp</translation>
    </message>
    <message>
        <source>Rout points inflicted</source>
        <translation>Points de déroute infligés</translation>
    </message>
    <message>
        <source>Banners won</source>
        <translation>Bannières gagnées</translation>
    </message>
    <message>
        <source>As %1

%2: ______     Won ☐</source>
        <translation>Camp&#xa0;: %1

%2&#xa0;: ______     Gagné ☐</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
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
        <translation>Total</translation>
    </message>
    <message>
        <source>Winner of the match:</source>
        <translation>Vainqueur du match&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ClubDisplay</name>
    <message>
        <source>Club night – Acies</source>
        <translation>Soirée club – Acies</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ClubRoom</name>
    <message>
        <source>The round before</source>
        <translation>Ronde précédente</translation>
    </message>
    <message>
        <source>The round after</source>
        <translation>Ronde suivante</translation>
    </message>
    <message>
        <source>Name the players and add a battle. Acies then pairs them, and opens a table for each game.</source>
        <translation>Nommez les joueurs et ajoutez une bataille. Acies fait alors les appariements et ouvre une table par partie.</translation>
    </message>
    <message>
        <source>Results come in from the tables. For a game on paper, type the banners won or the rout points inflicted, and press Won or Drawn.</source>
        <translation>Les résultats arrivent des tables. Pour une partie sur papier, saisissez les bannières gagnées ou les points de déroute infligés, puis appuyez sur «&#xa0;Gagné&#xa0;» ou «&#xa0;Nul&#xa0;».</translation>
    </message>
    <message>
        <source>Print the tables’ cards…</source>
        <translation>Imprimer les fiches des tables…</translation>
    </message>
    <message>
        <source>Take back this round</source>
        <translation>Annuler cette ronde</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Screen for a projector</source>
        <translation>Écran pour un projecteur</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Enregistrer en CSV…</translation>
    </message>
</context>
<context>
    <name>Combat</name>
    <message>
        <source>%1 fire at %2.</source>
        <translation>L’unité %1 tire sur %2.</translation>
    </message>
    <message>
        <source>%1 attack %2.</source>
        <translation>L’unité %1 attaque %2.</translation>
    </message>
    <message>
        <source>Bonus combat: %1 attack %2.</source>
        <translation>Combat bonus&#xa0;: l’unité %1 attaque %2.</translation>
    </message>
    <message>
        <source>%1 battle back.</source>
        <translation>L’unité %1 riposte.</translation>
    </message>
    <message>
        <source>%1 do not battle back.</source>
        <translation>L’unité %1 ne riposte pas.</translation>
    </message>
    <message>
        <source>First Strike: %1 roll first, and will not battle back.</source>
        <translation>Première frappe&#xa0;: l’unité %1 lance les dés d’abord et ne ripostera pas.</translation>
    </message>
    <message>
        <source>%1 hold the wall, so they roll first and will not battle back.</source>
        <translation>L’unité %1 tient la muraille&#xa0;: elle lance les dés d’abord et ne ripostera pas.</translation>
    </message>
    <message>
        <source>The two no longer face each other, so the attack is over.</source>
        <translation>Les deux adversaires ne sont plus au contact&#xa0;: l’attaque prend fin.</translation>
    </message>
    <message>
        <source>No hits on %1.</source>
        <translation>Aucune touche sur %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lose %n block(s), leaving %2.</source>
        <translation>
            <numerusform>L’unité %1 perd %n bloc&#xa0;; il lui en reste %2.</numerusform>
            <numerusform>L’unité %1 perd %n blocs&#xa0;; il lui en reste %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 regain a block, making %2.</source>
        <translation>L’unité %1 regagne un bloc&#xa0;; elle en a %2.</translation>
    </message>
    <message>
        <source>%1 are eliminated.</source>
        <translation>L’unité %1 est éliminée.</translation>
    </message>
    <message>
        <source>Do %1 stand against %2, or evade?</source>
        <translation>L’unité %1 tient-elle face à l’unité %2, ou esquive-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Attack by %1 on %2</source>
        <translation>Attaque&#xa0;: %1 contre %2</translation>
    </message>
    <message>
        <source>Fire by %1 at %2</source>
        <translation>Tir&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Battle back by %1 against %2</source>
        <translation>Riposte&#xa0;: %1 contre %2</translation>
    </message>
    <message>
        <source>First Strike by %1 against %2</source>
        <translation>Première frappe&#xa0;: %1 contre %2</translation>
    </message>
    <message>
        <source>Re-roll for %1</source>
        <translation>Relance pour l’unité %1</translation>
    </message>
    <message>
        <source>Casualty check for %1</source>
        <translation>Test de survie pour %1</translation>
    </message>
    <message>
        <source>%1 tries to slip past %2</source>
        <translation>%1 tente d’échapper à l’unité %2</translation>
    </message>
    <message>
        <source>Rampage of %1 against %2</source>
        <translation>Furie&#xa0;: %1 contre %2</translation>
    </message>
    <message>
        <source>Marsh test at %2 for %1</source>
        <translation>Test de marais en %2 pour %1</translation>
    </message>
    <message>
        <source>The dice show %2. Does %1 cancel a sword, or keep his hold on a flag?</source>
        <translation>Les dés donnent&#xa0;: %2. %1 annule-t-il une épée, ou garde-t-il de quoi annuler un drapeau&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%1 face %n flag(s). How many do they ignore?</source>
        <translation>
            <numerusform>L’unité %1 subit %n drapeau. Combien en ignore-t-elle&#xa0;?</numerusform>
            <numerusform>L’unité %1 subit %n drapeaux. Combien en ignore-t-elle&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es). Where do they stop?</source>
        <translation>
            <numerusform>L’unité %1 doit reculer de %n hex. Où s’arrête-t-elle&#xa0;?</numerusform>
            <numerusform>L’unité %1 doit reculer de %n hex. Où s’arrête-t-elle&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Where do %1 evade to?</source>
        <translation>Vers où l’unité %1 esquive-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Where does %1 evade to?</source>
        <translation>Vers où %1 esquive-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Do %1 advance into %2?</source>
        <translation>L’unité %1 avance-t-elle en %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 may ride on one more hex.</source>
        <translation>L’unité %1 peut avancer d’un hex de plus.</translation>
    </message>
    <message>
        <source>%1 may fight a bonus combat.</source>
        <translation>L’unité %1 peut livrer un combat bonus.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice for %1.</source>
        <translation>
            <numerusform>%n dé pour ce type&#xa0;: %1.</numerusform>
            <numerusform>%n dés pour ce type&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice for %1 at full strength.</source>
        <translation>
            <numerusform>%n dé pour ce type à effectif complet&#xa0;: %1.</numerusform>
            <numerusform>%n dés pour ce type à effectif complet&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice for elephants against %1.</source>
        <translation>
            <numerusform>%n dé pour des éléphants contre %1.</numerusform>
            <numerusform>%n dés pour des éléphants contre %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>2 dice: the unit has not moved.</source>
        <translation>2 dés&#xa0;: l’unité n’a pas bougé.</translation>
    </message>
    <message>
        <source>1 die: the unit has moved.</source>
        <translation>1 dé&#xa0;: l’unité a bougé.</translation>
    </message>
    <message numerus="yes">
        <source>Always %n dice, moved or not.</source>
        <translation>
            <numerusform>Toujours %n dé, avec ou sans mouvement.</numerusform>
            <numerusform>Toujours %n dés, avec ou sans mouvement.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer out of this terrain: %1.</source>
        <translation>
            <numerusform>%n dé de moins depuis ce terrain&#xa0;: %1.</numerusform>
            <numerusform>%n dés de moins depuis ce terrain&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice out of this terrain: %1.</source>
        <translation>
            <numerusform>%n dé au plus depuis ce terrain&#xa0;: %1.</numerusform>
            <numerusform>%n dés au plus depuis ce terrain&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice into this terrain: %1.</source>
        <translation>
            <numerusform>%n dé au plus vers ce terrain&#xa0;: %1.</numerusform>
            <numerusform>%n dés au plus vers ce terrain&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice from a hill.</source>
        <translation>
            <numerusform>%n dé au plus depuis une colline.</numerusform>
            <numerusform>%n dés au plus depuis une colline.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice uphill.</source>
        <translation>
            <numerusform>%n dé au plus en montée.</numerusform>
            <numerusform>%n dés au plus en montée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice more for %1.</source>
        <translation>
            <numerusform>%n dé de plus grâce à la carte %1.</numerusform>
            <numerusform>%n dés de plus grâce à la carte %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice more.</source>
        <translation>
            <numerusform>%n dé de plus.</numerusform>
            <numerusform>%n dés de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer.</source>
        <translation>
            <numerusform>%n dé de moins.</numerusform>
            <numerusform>%n dés de moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each sword that hit is rolled again.</source>
        <translation>Chaque épée qui a touché est relancée.</translation>
    </message>
    <message>
        <source>Only %1 hits.</source>
        <translation>Seul le %1 touche.</translation>
    </message>
    <message>
        <source>His unit is gone: he dies on a helmet.</source>
        <translation>Son unité a disparu&#xa0;: il meurt sur un casque.</translation>
    </message>
    <message>
        <source>His unit lost blocks: he dies on two helmets.</source>
        <translation>Son unité a perdu des blocs&#xa0;: il meurt sur deux casques.</translation>
    </message>
    <message>
        <source>Any helmet kills him.</source>
        <translation>Tout casque le tue.</translation>
    </message>
    <message>
        <source>a hit on %1.</source>
        <translation>une touche sur ce type&#xa0;: %1.</translation>
    </message>
    <message>
        <source>a miss; it takes %2 to hit %1.</source>
        <translation>raté&#xa0;; il faut du %2 pour toucher ce type&#xa0;: %1.</translation>
    </message>
    <message>
        <source>a miss; only %1 hits.</source>
        <translation>raté&#xa0;; seul le %1 touche.</translation>
    </message>
    <message>
        <source>ignored; elephants shrug off one hit from horses.</source>
        <translation>ignoré&#xa0;; les éléphants ignorent une touche de la cavalerie ou des chars.</translation>
    </message>
    <message>
        <source>ignored; camels shrug off one hit from horses.</source>
        <translation>ignoré&#xa0;; les chameaux ignorent une touche de la cavalerie ou des chars.</translation>
    </message>
    <message>
        <source>a miss with missiles.</source>
        <translation>sans effet au tir.</translation>
    </message>
    <message>
        <source>a miss against a unit that evades.</source>
        <translation>sans effet contre une unité qui esquive.</translation>
    </message>
    <message>
        <source>a retreat, unless it is ignored.</source>
        <translation>une retraite, sauf s’il est ignoré.</translation>
    </message>
    <message>
        <source>a hit, thanks to %1.</source>
        <translation>une touche, grâce à %1.</translation>
    </message>
    <message>
        <source>a miss; no leader is with the unit or beside it.</source>
        <translation>raté&#xa0;; aucun chef n’est avec l’unité ni adjacent.</translation>
    </message>
    <message>
        <source>a miss; leaders do nothing for elephants.</source>
        <translation>raté&#xa0;; les chefs n’apportent rien aux éléphants.</translation>
    </message>
    <message>
        <source>a miss; %1 does nothing for a rival’s troops.</source>
        <translation>raté&#xa0;; %1 n’apporte rien aux troupes d’un rival.</translation>
    </message>
    <message>
        <source>a hit.</source>
        <translation>une touche.</translation>
    </message>
    <message>
        <source>a miss; %1 do not hit on swords.</source>
        <translation>raté&#xa0;; ce type (%1) ne touche pas sur les épées.</translation>
    </message>
    <message>
        <source>ignored, as %1 may ignore one.</source>
        <translation>ignorée, car ce type (%1) peut en ignorer une.</translation>
    </message>
    <message>
        <source>ignored, thanks to the %1.</source>
        <translation>ignorée, grâce au terrain (%1).</translation>
    </message>
    <message>
        <source>ignored; swords never hurt elephants.</source>
        <translation>ignorée&#xa0;; les épées ne blessent jamais les éléphants.</translation>
    </message>
    <message>
        <source>cancelled by %1.</source>
        <translation>annulée par %1.</translation>
    </message>
    <message>
        <source>the leader falls.</source>
        <translation>le chef tombe.</translation>
    </message>
    <message>
        <source>a miss; only a helmet kills a leader.</source>
        <translation>raté&#xa0;; seul un casque tue un chef.</translation>
    </message>
    <message>
        <source>One flag can be ignored, thanks to %1.</source>
        <translation>%1 permet d’ignorer un drapeau.</translation>
    </message>
    <message>
        <source>One flag can be ignored: two friends stand beside the unit.</source>
        <translation>Un drapeau peut être ignoré&#xa0;: deux amis sont adjacents à l’unité.</translation>
    </message>
    <message>
        <source>One flag can be ignored: elephants do not fear horses.</source>
        <translation>Un drapeau peut être ignoré&#xa0;: les éléphants ne craignent pas les chevaux.</translation>
    </message>
    <message>
        <source>One flag can be ignored: the unit was at full strength.</source>
        <translation>Un drapeau peut être ignoré&#xa0;: l’unité était à effectif complet.</translation>
    </message>
    <message>
        <source>One flag can be ignored, thanks to the %1.</source>
        <translation>Un drapeau peut être ignoré, grâce au terrain (%1).</translation>
    </message>
    <message>
        <source>%1 ignore every flag and hold their ground.</source>
        <translation>L’unité %1 ignore tous les drapeaux et tient sa position.</translation>
    </message>
    <message>
        <source>Horses flee one hex farther for each flag from %1.</source>
        <translation>Les chevaux fuient d’un hex de plus par drapeau infligé par des %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es), at %2 for each flag.</source>
        <translation>
            <numerusform>L’unité %1 doit reculer de %n hex, à raison de %2 par drapeau.</numerusform>
            <numerusform>L’unité %1 doit reculer de %n hex, à raison de %2 par drapeau.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 retreat to %2.</source>
        <translation>L’unité %1 recule en %2.</translation>
    </message>
    <message>
        <source>%1 retreat to %2, where %3 stops them.</source>
        <translation>L’unité %1 recule en %2, où %3 l’arrête.</translation>
    </message>
    <message numerus="yes">
        <source>%1 have nowhere to go, and fall %n hex(es) short.</source>
        <translation>
            <numerusform>L’unité %1 n’a nulle part où aller&#xa0;: il lui manque %n hex de retraite.</numerusform>
            <numerusform>L’unité %1 n’a nulle part où aller&#xa0;: il lui manque %n hex de retraite.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 evade: only their colour hits.</source>
        <translation>L’unité %1 esquive&#xa0;: seule sa couleur touche.</translation>
    </message>
    <message>
        <source>%1 evade to %2.</source>
        <translation>L’unité %1 esquive jusqu’en %2.</translation>
    </message>
    <message>
        <source>The crews of %1 abandon them. The unit leaves the board, for no banner.</source>
        <translation>Les servants de l’unité %1 abandonnent leurs machines. Elle quitte le plateau sans donner de bannière.</translation>
    </message>
    <message>
        <source>%1 rampage against %2.</source>
        <translation>L’unité %1 entre en furie contre %2.</translation>
    </message>
    <message>
        <source>%1 cannot retreat, and trample %2.</source>
        <translation>L’unité %1 ne peut pas reculer et piétine %2.</translation>
    </message>
    <message>
        <source>%1 survives his check (%2).</source>
        <translation>%1 survit à son test (%2).</translation>
    </message>
    <message>
        <source>%1 fails his check (%2).</source>
        <translation>%1 rate son test (%2).</translation>
    </message>
    <message>
        <source>%1 has had his check for this roll already.</source>
        <translation>%1 a déjà passé son test pour ce jet.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 est tué.</translation>
    </message>
    <message>
        <source>%1 evades to %2.</source>
        <translation>%1 esquive jusqu’en %2.</translation>
    </message>
    <message>
        <source>%1 leaves the field, for no banner.</source>
        <translation>%1 quitte le champ de bataille sans donner de bannière.</translation>
    </message>
    <message>
        <source>%1 has no way out.</source>
        <translation>%1 n’a aucune issue.</translation>
    </message>
    <message>
        <source>%1 advance into %2.</source>
        <translation>L’unité %1 avance en %2.</translation>
    </message>
    <message>
        <source>%1 ride on to %2.</source>
        <translation>L’unité %1 pousse jusqu’en %2.</translation>
    </message>
    <message>
        <source>War machines never advance.</source>
        <translation>Les machines de guerre n’avancent jamais après un combat.</translation>
    </message>
    <message>
        <source>%1 have moved this turn, so they cannot advance out of the %2.</source>
        <translation>L’unité %1 a bougé ce tour&#xa0;: elle ne peut pas avancer hors de ce terrain (%2).</translation>
    </message>
    <message>
        <source>%1 have no leader attached, so there is no bonus combat.</source>
        <translation>L’unité %1 n’a pas de chef attaché&#xa0;: pas de combat bonus.</translation>
    </message>
    <message>
        <source>%1 have just entered the %2, so there is no bonus combat.</source>
        <translation>L’unité %1 vient d’entrer dans ce terrain (%2)&#xa0;: pas de combat bonus.</translation>
    </message>
    <message>
        <source>There is no line of sight past %1.</source>
        <translation>La ligne de vue est bloquée par la pièce %1.</translation>
    </message>
    <message>
        <source>There is no line of sight past the %1 at %2.</source>
        <translation>La ligne de vue est bloquée par le terrain en %2 (%1).</translation>
    </message>
    <message>
        <source>There is no line of sight past the higher ground at %1.</source>
        <translation>La ligne de vue est bloquée par la hauteur en %1.</translation>
    </message>
    <message>
        <source>There is no line of sight between an obstruction and the edge of the board.</source>
        <translation>Il n’y a pas de ligne de vue entre un obstacle et le bord du plateau.</translation>
    </message>
    <message>
        <source>The line of sight runs along a hexside that is obstructed on both sides.</source>
        <translation>La ligne de vue longe un côté d’hex obstrué de part et d’autre.</translation>
    </message>
    <message>
        <source>%1 of %2 blocks; hit on %3.</source>
        <translation>Blocs&#xa0;: %1 sur %2&#xa0;; touchée sur le %3.</translation>
    </message>
    <message numerus="yes">
        <source>Moves %n hex(es).</source>
        <translation>
            <numerusform>Se déplace de %n hex.</numerusform>
            <numerusform>Se déplace de %n hex.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moves up to %n hex(es), or %1 and attacks.</source>
        <translation>
            <numerusform>Se déplace de %n hex au plus, ou de %1 et attaque.</numerusform>
            <numerusform>Se déplace de %n hex au plus, ou de %1 et attaque.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice: %1 attacking, %2 battling back.</source>
        <translation>Dés&#xa0;: %1 en attaque, %2 en riposte.</translation>
    </message>
    <message>
        <source>Dice: by opponent, %1 against medium infantry.</source>
        <translation>Dés&#xa0;: selon l’adversaire, %1 contre l’infanterie moyenne.</translation>
    </message>
    <message numerus="yes">
        <source>Fires %n dice, to range %1.</source>
        <translation>
            <numerusform>Tire avec %n dé, portée %1.</numerusform>
            <numerusform>Tire avec %n dés, portée %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swords hit in close combat.</source>
        <translation>Les épées touchent en mêlée.</translation>
    </message>
    <message>
        <source>Swords miss when it attacks.</source>
        <translation>Les épées ne touchent pas quand elle attaque.</translation>
    </message>
    <message>
        <source>Swords hit when %1.</source>
        <translation>Les épées touchent %1.</translation>
    </message>
    <message>
        <source>Swords hit some targets when %1.</source>
        <translation>Les épées touchent certaines cibles %1.</translation>
    </message>
    <message>
        <source>Helmets hit.</source>
        <translation>Les casques touchent.</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n helmet(s) hit.</source>
        <translation>
            <numerusform>%n casque au plus touche.</numerusform>
            <numerusform>%n casques au plus touchent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ignores %n sword(s).</source>
        <translation>
            <numerusform>Ignore %n épée.</numerusform>
            <numerusform>Ignore %n épées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ignores all swords.</source>
        <translation>Ignore toutes les épées.</translation>
    </message>
    <message>
        <source>%1 cancels a sword or a flag.</source>
        <translation>%1 annule une épée ou un drapeau.</translation>
    </message>
    <message>
        <source>%1 cancels a sword and a flag.</source>
        <translation>%1 annule une épée et un drapeau.</translation>
    </message>
    <message>
        <source>Never evades.</source>
        <translation>N’esquive jamais.</translation>
    </message>
    <message>
        <source>May evade anyone.</source>
        <translation>Peut esquiver tout attaquant.</translation>
    </message>
    <message>
        <source>May evade foot and heavy mounted.</source>
        <translation>Peut esquiver les unités à pied et les unités montées lourdes.</translation>
    </message>
    <message>
        <source>May evade foot and elephants.</source>
        <translation>Peut esquiver les unités à pied et les éléphants.</translation>
    </message>
    <message>
        <source>May evade, by a special rule.</source>
        <translation>Peut esquiver, par une règle spéciale.</translation>
    </message>
    <message numerus="yes">
        <source>Retreats %n hex(es) a flag.</source>
        <translation>
            <numerusform>Recule de %n hex par drapeau.</numerusform>
            <numerusform>Recule de %n hex par drapeau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Has its pilum.</source>
        <translation>A son pilum.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot retreat: take %n block(s) off each unit in their rear hexes, on the table and on the screen.</source>
        <translation>
            <numerusform>L’unité %1 ne peut pas reculer&#xa0;: retirez %n bloc à chaque unité de ses hex arrière, sur la table et à l’écran.</numerusform>
            <numerusform>L’unité %1 ne peut pas reculer&#xa0;: retirez %n blocs à chaque unité de ses hex arrière, sur la table et à l’écran.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counted in its dice already:</source>
        <translation>Déjà compté dans ses dés&#xa0;:</translation>
    </message>
</context>
<context>
    <name>CombatView</name>
    <message>
        <source>This roll uses reconstructed values</source>
        <translation>Ce jet utilise des valeurs reconstituées</translation>
    </message>
    <message>
        <source>Result, report and rematch…</source>
        <translation>Résultat, rapport et revanche…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tableaux</translation>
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
        <translation>Commandes et touches</translation>
    </message>
    <message>
        <source>Search the commands…</source>
        <translation>Chercher une commande…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>%1: no errors in “%2”.</source>
        <translation>%1&#xa0;: aucune erreur dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Print one JSON object for each file, on one line.</source>
        <translation>Affiche un objet JSON par fichier, sur une ligne.</translation>
    </message>
    <message>
        <source>Validates scenarios.</source>
        <translation>Valide des scénarios.</translation>
    </message>
    <message>
        <source>Works out rulings, explains them, and compares them with what they expect.</source>
        <translation>Résout des arbitrages, les explique et les compare au résultat attendu.</translation>
    </message>
    <message>
        <source>Gives the exact odds of a ruling, whatever its rolls.</source>
        <translation>Donne les probabilités exactes d’un arbitrage, quels que soient ses jets.</translation>
    </message>
    <message>
        <source>Replays a saved battle and reports on it.</source>
        <translation>Rejoue une bataille enregistrée et en fait le rapport.</translation>
    </message>
    <message>
        <source>Writes the sheets for a battle or a club night as .pdf, or the map alone as .png or .svg.</source>
        <translation>Écrit les fiches d’une bataille ou d’une soirée club en .pdf, ou la carte seule en .png ou .svg.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Le fichier à écrire.</translation>
    </message>
    <message>
        <source>a4 (the default) or letter.</source>
        <translation>a4 (par défaut) ou letter.</translation>
    </message>
    <message>
        <source>colour (the default), or black for sparing black and white.</source>
        <translation>colour (par défaut), ou black pour un noir et blanc économe.</translation>
    </message>
    <message>
        <source>all, or some of: setup, pick-list, aids, large-map, contents, score-slips.</source>
        <translation>all, ou un choix parmi&#xa0;: setup, pick-list, aids, large-map, contents, score-slips.</translation>
    </message>
    <message>
        <source>How many tables play each battle.</source>
        <translation>Le nombre de tables qui jouent chaque bataille.</translation>
    </message>
    <message>
        <source>Figures to use over the kept inventory, such as boxes=3,hill=18.</source>
        <translation>Des chiffres à préférer à l’inventaire enregistré, par exemple boxes=3,hill=18.</translation>
    </message>
    <message>
        <source>The width of a .png or .svg, in pixels.</source>
        <translation>La largeur d’un .png ou d’un .svg, en pixels.</translation>
    </message>
    <message>
        <source>Plays whole games and counts the results.</source>
        <translation>Joue des parties entières et compte les résultats.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Le nombre de parties à jouer.</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>La même graine donne les mêmes parties.</translation>
    </message>
    <message>
        <source>An earlier version of the battle, to compare with.</source>
        <translation>Une version antérieure de la bataille, pour comparer.</translation>
    </message>
    <message>
        <source>One of the games, counted from 1, to save as a battle.</source>
        <translation>Une des parties, comptée à partir de 1, à enregistrer comme bataille.</translation>
    </message>
    <message>
        <source>The file to save that game in.</source>
        <translation>Le fichier où enregistrer cette partie.</translation>
    </message>
    <message>
        <source>How many games to play at once; by default, one on each core.</source>
        <translation>Le nombre de parties jouées en même temps&#xa0;; par défaut, une par cœur.</translation>
    </message>
    <message>
        <source>Converts between a scenario (.yaml), a Tiled map (.tmx) and a roster (.csv, .tsv), or from a force list (.txt).</source>
        <translation>Convertit entre un scénario (.yaml), une carte Tiled (.tmx) et un tableau d’effectifs (.csv, .tsv), ou depuis une liste d’armée (.txt).</translation>
    </message>
    <message>
        <source>A scenario to take everything else from.</source>
        <translation>Un scénario d’où reprendre tout le reste.</translation>
    </message>
    <message>
        <source>The game that a Tiled map is for; by default, ancients.</source>
        <translation>Le jeu auquel une carte Tiled est destinée&#xa0;; par défaut, ancients.</translation>
    </message>
    <message>
        <source>Writes the JSON Schema of scenario files, for text editors.</source>
        <translation>Écrit le schéma JSON des fichiers de scénario, pour les éditeurs de texte.</translation>
    </message>
    <message>
        <source>Acies: a scenario editor and referee for ancients wargames.</source>
        <translation>Acies&#xa0;: éditeur de scénarios et arbitre pour wargames antiques.</translation>
    </message>
    <message>
        <source>Opens the window, with a scenario or a saved battle.</source>
        <translation>Ouvre la fenêtre, avec un scénario ou une bataille enregistrée.</translation>
    </message>
    <message>
        <source>Each takes --lang CODE and --help. The id of a bundled battle serves as a FILE.</source>
        <translation>Chacune accepte --lang CODE et --help. L’id d’une bataille fournie peut servir de FILE.</translation>
    </message>
    <message>
        <source>The language of messages and sheets.</source>
        <translation>La langue des messages et des fiches.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>acies: there is no translation into “%1”, so English is used.</source>
        <translation>acies&#xa0;: il n’y a pas de traduction «&#xa0;%1&#xa0;», l’anglais est donc utilisé.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une commande.</translation>
    </message>
    <message>
        <source>the usage is: %1</source>
        <translation>la syntaxe est&#xa0;: %1</translation>
    </message>
    <message>
        <source>Try “acies --help”.</source>
        <translation>Essayez «&#xa0;acies --help&#xa0;».</translation>
    </message>
    <message>
        <source>OUT must end in .yaml, .tmx, .csv or .tsv.</source>
        <translation>OUT doit se terminer par .yaml, .tmx, .csv ou .tsv.</translation>
    </message>
    <message>
        <source>--system takes ancients or gboh.</source>
        <translation>--system attend ancients ou gboh.</translation>
    </message>
    <message>
        <source>--into goes with a .tmx, .csv, .tsv or .txt file.</source>
        <translation>--into s’emploie avec un fichier .tmx, .csv, .tsv ou .txt.</translation>
    </message>
    <message>
        <source>The rules forbid this.</source>
        <translation>Les règles l’interdisent.</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for a roll of %n dice.</source>
        <translation>
            <numerusform>En attente d’un jet de %n dé.</numerusform>
            <numerusform>En attente d’un jet de %n dés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is as expected.</source>
        <translation>Le résultat est celui attendu.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n banner(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %n bannière</numerusform>
            <numerusform>%1&#xa0;: %n bannières</numerusform>
        </translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>éliminée</translation>
    </message>
    <message>
        <source>off the board</source>
        <translation>hors du plateau</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloc</numerusform>
            <numerusform>%n blocs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n rout point(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %n point de déroute</numerusform>
            <numerusform>%1&#xa0;: %n points de déroute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>routed</source>
        <translation>en déroute</translation>
    </message>
    <message>
        <source>-o must name a .pdf, .png or .svg file.</source>
        <translation>-o doit désigner un fichier .pdf, .png ou .svg.</translation>
    </message>
    <message>
        <source>--paper takes a4 or letter.</source>
        <translation>--paper accepte a4 ou letter.</translation>
    </message>
    <message>
        <source>--ink takes colour or black.</source>
        <translation>--ink accepte colour ou black.</translation>
    </message>
    <message>
        <source>a .png or .svg file holds one map; several battles need a .pdf.</source>
        <translation>un fichier .png ou .svg contient une seule carte&#xa0;; pour plusieurs batailles, il faut un .pdf.</translation>
    </message>
    <message>
        <source>--width takes a number of pixels from %1 to %2.</source>
        <translation>--width accepte un nombre de pixels de %1 à %2.</translation>
    </message>
    <message>
        <source>--parts takes “all”, or some of these with commas between them: %1.</source>
        <translation>--parts accepte «&#xa0;all&#xa0;», ou certains de ces mots séparés par des virgules&#xa0;: %1.</translation>
    </message>
    <message>
        <source>--tables takes a number from 1 to %1 for each battle, with commas between them.</source>
        <translation>--tables accepte un nombre de 1 à %1 par bataille, avec des virgules entre eux.</translation>
    </message>
    <message>
        <source>--box takes figures such as boxes=3,hill=18,medium-infantry=32.</source>
        <translation>--box accepte des chiffres tels que boxes=3,hill=18,medium-infantry=32.</translation>
    </message>
    <message>
        <source>--games and --threads take a whole number above 0, and --seed one of 0 or more.</source>
        <translation>--games et --threads acceptent un entier supérieur à 0, et --seed un entier positif ou nul.</translation>
    </message>
    <message>
        <source>--game takes the number of one of the games, and -o the file to save it in.</source>
        <translation>--game accepte le numéro d’une des parties, et -o le fichier où l’enregistrer.</translation>
    </message>
    <message>
        <source>%1: %2, or %3</source>
        <translation>%1&#xa0;: %2, soit %3</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play, of the first %1:</source>
        <translation>Parties où chaque règle spéciale a joué, sur les %1 premières&#xa0;:</translation>
    </message>
    <message>
        <source>--system goes with a .tmx file.</source>
        <translation>--system s’emploie avec un fichier .tmx.</translation>
    </message>
    <message>
        <source>Write OUT even if it holds a scenario, ruling or battle that would be lost.</source>
        <translation>Écrit OUT même s’il contient un scénario, un arbitrage ou une bataille qui serait perdu.</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Arbitrage rapide</translation>
    </message>
    <message>
        <source>New battle: free table, or strict play…</source>
        <translation>Nouvelle bataille&#xa0;: table libre ou jeu strict…</translation>
    </message>
    <message>
        <source>Name the table and its players, or close it…</source>
        <translation>Nommer la table et ses joueurs, ou la fermer…</translation>
    </message>
    <message>
        <source>Go to the start of any turn…</source>
        <translation>Aller au début d’un tour…</translation>
    </message>
    <message>
        <source>Result, report and rematch…</source>
        <translation>Résultat, rapport et revanche…</translation>
    </message>
    <message>
        <source>Table display, for a second screen</source>
        <translation>Affichage de table, pour un second écran</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Sauver une copie…</translation>
    </message>
    <message>
        <source>Save a copy of the scenario with the ratings and ground that you have corrected</source>
        <translation>Enregistrer une copie du scénario avec les valeurs et le terrain que vous avez corrigés</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>Search the rules…</source>
        <translation>Chercher dans les règles…</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Go through the log, where Enter opens a line’s rule</source>
        <translation>Parcourir le journal&#xa0;; Entrée ouvre la règle d’une ligne</translation>
    </message>
    <message>
        <source>Adjust the roll, the selected piece or the score</source>
        <translation>Ajuster le jet, la pièce sélectionnée ou le score</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>The next open battle</source>
        <translation>La bataille ouverte suivante</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Commands and keys</source>
        <translation>Commandes et touches</translation>
    </message>
    <message>
        <source>A die: green, blue, red, helmet, flag or sword</source>
        <translation>Un dé&#xa0;: vert, bleu, rouge, casque, drapeau ou épée</translation>
    </message>
    <message>
        <source>A die</source>
        <translation>Un dé</translation>
    </message>
    <message>
        <source>Let Acies roll</source>
        <translation>Laisser Acies lancer</translation>
    </message>
    <message>
        <source>The highlighted answer</source>
        <translation>La réponse en évidence</translation>
    </message>
    <message>
        <source>Take back a die, or the last answer</source>
        <translation>Reprendre un dé ou la dernière réponse</translation>
    </message>
    <message>
        <source>Drop the typed dice, the selection or a move</source>
        <translation>Abandonner les dés saisis, la sélection ou un mouvement</translation>
    </message>
    <message>
        <source>Evade</source>
        <translation>Esquiver</translation>
    </message>
    <message>
        <source>Play First Strike</source>
        <translation>Jouer Première frappe</translation>
    </message>
    <message>
        <source>No: decline what is offered</source>
        <translation>Non&#xa0;: refuser ce qui est proposé</translation>
    </message>
    <message>
        <source>End the turn, or this part of it</source>
        <translation>Finir le tour, ou cette partie du tour</translation>
    </message>
    <message>
        <source>Name a card</source>
        <translation>Indiquer une carte</translation>
    </message>
    <message>
        <source>For this roll: the unit has moved</source>
        <translation>Pour ce jet&#xa0;: l’unité a bougé</translation>
    </message>
    <message>
        <source>For this roll: a leader is near</source>
        <translation>Pour ce jet&#xa0;: un chef est proche</translation>
    </message>
    <message>
        <source>For this roll: the unit is outflanked</source>
        <translation>Pour ce jet&#xa0;: l’unité est débordée</translation>
    </message>
    <message>
        <source>For this roll: the target has a leader</source>
        <translation>Pour ce jet&#xa0;: la cible a un chef</translation>
    </message>
    <message>
        <source>For this roll: the target is supported</source>
        <translation>Pour ce jet&#xa0;: la cible est soutenue</translation>
    </message>
    <message>
        <source>For this roll: the target’s retreat is blocked</source>
        <translation>Pour ce jet&#xa0;: la retraite de la cible est bloquée</translation>
    </message>
    <message>
        <source>For this roll: units block the elephant’s retreat</source>
        <translation>Pour ce jet&#xa0;: des unités bloquent la retraite de l’éléphant</translation>
    </message>
    <message>
        <source>One die more, or fewer</source>
        <translation>Un dé de plus, ou de moins</translation>
    </message>
    <message>
        <source>Raise or lower this roll</source>
        <translation>Augmenter ou diminuer ce jet</translation>
    </message>
    <message>
        <source>The selected unit: one block more, or fewer</source>
        <translation>Unité sélectionnée&#xa0;: un bloc de plus, ou de moins</translation>
    </message>
    <message>
        <source>The selected unit: one hit more, or fewer</source>
        <translation>Unité sélectionnée&#xa0;: une touche de plus, ou de moins</translation>
    </message>
    <message>
        <source>The selected unit: one hex more moved, or fewer</source>
        <translation>Unité sélectionnée&#xa0;: un hex parcouru de plus, ou de moins</translation>
    </message>
    <message>
        <source>The selected unit: turn right, or left</source>
        <translation>Unité sélectionnée&#xa0;: tourner à droite, ou à gauche</translation>
    </message>
    <message>
        <source>The selected unit: it has just moved</source>
        <translation>Unité sélectionnée&#xa0;: elle vient de bouger</translation>
    </message>
    <message>
        <source>The selected unit: its missiles</source>
        <translation>Unité sélectionnée&#xa0;: ses projectiles</translation>
    </message>
    <message>
        <source>Go to a hex by its name</source>
        <translation>Aller à un hex par son nom</translation>
    </message>
    <message>
        <source>Pick the hex that the arrow keys have reached</source>
        <translation>Choisir l’hex atteint avec les flèches</translation>
    </message>
    <message>
        <source>Move the selection to that hex</source>
        <translation>Déplacer la sélection vers cet hex</translation>
    </message>
    <message>
        <source>Show what blocks a line of sight</source>
        <translation>Montrer ce qui bloque une ligne de vue</translation>
    </message>
    <message>
        <source>Gather a group, to drag as one</source>
        <translation>Former un groupe, à faire glisser d’un bloc</translation>
    </message>
    <message>
        <source>Overrule: drag or select any piece</source>
        <translation>Forcer&#xa0;: glisser ou sélectionner toute pièce</translation>
    </message>
    <message>
        <source>Put a piece on the board</source>
        <translation>Poser une pièce sur le plateau</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Effectifs</translation>
    </message>
    <message>
        <source>See the board from the other seat</source>
        <translation>Voir le plateau depuis l’autre place</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Show the whole battle</source>
        <translation>Montrer toute la bataille</translation>
    </message>
    <message>
        <source>The section on the screen’s left</source>
        <translation>La section à gauche de l’écran</translation>
    </message>
    <message>
        <source>The centre section</source>
        <translation>La section du centre</translation>
    </message>
    <message>
        <source>The section on the screen’s right</source>
        <translation>La section à droite de l’écran</translation>
    </message>
    <message>
        <source>Who plays both armies, or each in turn: random, greedy, tactical (the default) or planner.</source>
        <translation>Qui joue les deux armées, ou chacune dans l’ordre&#xa0;: random, greedy, tactical (par défaut) ou planner.</translation>
    </message>
    <message>
        <source>Looks for small changes that make the battle fair.</source>
        <translation>Cherche de petits changements qui équilibrent la bataille.</translation>
    </message>
    <message>
        <source>Measures what each special rule is worth.</source>
        <translation>Mesure ce que vaut chaque règle spéciale.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Fairer versions:</source>
        <translation>Versions plus équilibrées&#xa0;:</translation>
    </message>
    <message>
        <source>Stopped early. These are the games played so far.</source>
        <translation>Arrêté avant la fin. Voici les parties jouées jusqu’ici.</translation>
    </message>
    <message>
        <source>--player takes random, greedy, tactical or planner, or two of them with a comma between.</source>
        <translation>--player accepte random, greedy, tactical ou planner, ou deux d’entre eux séparés par une virgule.</translation>
    </message>
    <message>
        <source>Let the computer choose, if the deck is tracked; or give a hint in solo play</source>
        <translation>Laisser choisir l’ordinateur, si la pioche est suivie&#xa0;; ou donner un conseil en solo</translation>
    </message>
    <message>
        <source>Serves scenarios, saved battles or an event to phones, until it is stopped.</source>
        <translation>Sert des scénarios, des batailles enregistrées ou une soirée aux téléphones, jusqu’à son arrêt.</translation>
    </message>
    <message>
        <source>Where to listen; by default on 127.0.0.1, which only this computer can reach, and a free port.</source>
        <translation>Où écouter&#xa0;; par défaut sur 127.0.0.1, que seul cet ordinateur atteint, et un port libre.</translation>
    </message>
    <message>
        <source>How a scenario is played: on a free table (the default), strictly, or strictly with Acies dealing the cards.</source>
        <translation>Comment un scénario se joue&#xa0;: en table libre (par défaut), en jeu strict, ou en jeu strict avec Acies qui distribue les cartes.</translation>
    </message>
    <message>
        <source>Begin each scenario afresh, though its last battle is unfinished.</source>
        <translation>Recommencer chaque scénario, même si sa dernière bataille n’est pas finie.</translation>
    </message>
    <message>
        <source>Print the links as one line of JSON.</source>
        <translation>Afficher les liens sur une ligne de JSON.</translation>
    </message>
    <message>
        <source>%1, saved in %2</source>
        <translation>%1, enregistrement dans %2</translation>
    </message>
    <message>
        <source>The organiser’s page: %1</source>
        <translation>Page de l’organisateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>The screen for a projector: %1</source>
        <translation>Écran pour un projecteur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only this computer can open these links. For phones, give --listen its address on their network.</source>
        <translation>Seul cet ordinateur peut ouvrir ces liens. Pour les téléphones, donnez à --listen son adresse sur leur réseau.</translation>
    </message>
    <message>
        <source>The links are not encrypted. Every answer is saved at once, and Ctrl+C stops.</source>
        <translation>Les liaisons ne sont pas chiffrées. Chaque réponse est enregistrée aussitôt, et Ctrl+C arrête.</translation>
    </message>
    <message>
        <source>--listen takes an address of this computer and a port, such as 192.168.1.7:8000.</source>
        <translation>--listen attend une adresse de cet ordinateur et un port, comme 192.168.1.7:8000.</translation>
    </message>
    <message>
        <source>--play takes free, strict or dealt.</source>
        <translation>--play attend free, strict ou dealt.</translation>
    </message>
    <message>
        <source>only one event can be served at a time.</source>
        <translation>une seule soirée peut être servie à la fois.</translation>
    </message>
    <message>
        <source>cannot listen on %1: %2</source>
        <translation>impossible d’écouter sur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The name of the club night.</source>
        <translation>Le nom de la soirée.</translation>
    </message>
    <message>
        <source>Its date, as it is to be printed.</source>
        <translation>Sa date, telle qu’elle doit être imprimée.</translation>
    </message>
    <message>
        <source>Leave out the blank pages that give each table its own leaves.</source>
        <translation>Omet les pages blanches qui donnent à chaque table ses propres feuilles.</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play, of its share of the first %1:</source>
        <translation>Parties où chaque règle spéciale a joué, sur sa part des %1 premières :</translation>
    </message>
</context>
<context>
    <name>ControlFlow</name>
    <message>
        <source>Lower: %1</source>
        <translation>Diminuer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lower: %1 (%2)</source>
        <translation>Diminuer&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Augmenter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Raise: %1 (%2)</source>
        <translation>Augmenter&#xa0;: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>Counter</name>
    <message>
        <source>In %1  Rg %2  Ch %3</source>
        <extracomment>A leader&apos;s initiative, range and charisma, on a small counter.</extracomment>
        <translation>In %1  Ra %2  Ch %3</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Routed, on a counter.</extracomment>
        <translation>D</translation>
    </message>
    <message>
        <source>D</source>
        <extracomment>Depleted, reduced, low on missiles, out of missiles, on a counter.</extracomment>
        <translation>A</translation>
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
        <translation>E</translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message>
        <source>Deployment</source>
        <translation>Déploiement</translation>
    </message>
    <message>
        <source>A ? marks what is reconstructed. Where your counters differ, trust them.</source>
        <translation>Un&#xa0;? signale ce qui est reconstitué. Si vos pions diffèrent, fiez-vous à eux.</translation>
    </message>
    <message>
        <source>Totals and withdrawal</source>
        <translation>Totaux et retrait</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Rout points</source>
        <translation>Pts de déroute</translation>
    </message>
    <message>
        <source>Rout ratio</source>
        <translation>Taux de déroute</translation>
    </message>
    <message>
        <source>Withdraws at</source>
        <translation>Seuil de retrait</translation>
    </message>
    <message>
        <source>Retreat edge</source>
        <translation>Bord de retraite</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 (even hexes)</source>
        <translation>%1 (hex pairs)</translation>
    </message>
    <message>
        <source>%1 (odd hexes)</source>
        <translation>%1 (hex impairs)</translation>
    </message>
    <message>
        <source>%1 (2 ea)</source>
        <translation>%1 (2 par hex)</translation>
    </message>
    <message>
        <source>%1, facing %2</source>
        <translation>%1, orientation %2</translation>
    </message>
    <message>
        <source>suggested: %1</source>
        <translation>suggestion&#xa0;: %1</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Size-TQ-MA</source>
        <translation>Taille-TQ-MA</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisme</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>élite</translation>
    </message>
    <message>
        <source>heroic</source>
        <translation>héroïque</translation>
    </message>
    <message>
        <source>not used in Simple</source>
        <translation>inutilisé dans Simple</translation>
    </message>
    <message>
        <source>strategy %1</source>
        <translation>stratégie %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line command(s)</source>
        <translation>
            <numerusform>%n ordre de ligne</numerusform>
            <numerusform>%n ordres de ligne</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 [OC]</source>
        <translation>%1 [GC]</translation>
    </message>
    <message>
        <source>Commander / seizures</source>
        <translation>Commandant / saisies</translation>
    </message>
    <message>
        <source>(by a roll)</source>
        <translation>(sur un jet)</translation>
    </message>
    <message>
        <source>(auxiliaries)</source>
        <translation>(auxiliaires)</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Groupe&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (its line may skip a hex)</source>
        <translation>%1 (sa ligne peut sauter un hex)</translation>
    </message>
    <message>
        <source>Formation chart, for Simple GBoH</source>
        <translation>Tableau des formations, pour Simple GBoH</translation>
    </message>
    <message>
        <source>Units with a reduced side:</source>
        <translation>Unités ayant une face réduite&#xa0;:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>%1, in every third hex</source>
        <translation>%1, un hex sur trois</translation>
    </message>
    <message>
        <source>%1, in every other hex</source>
        <translation>%1, un hex sur deux</translation>
    </message>
    <message>
        <source>Lines, for SPQR</source>
        <translation>Lignes, pour SPQR</translation>
    </message>
    <message>
        <source>Rout-point track.</source>
        <translation>Piste des points de déroute.</translation>
    </message>
    <message>
        <source>One marker counts the ones, and another the tens.</source>
        <translation>Un marqueur compte les unités, un autre les dizaines.</translation>
    </message>
    <message>
        <source>orders only %1</source>
        <translation>ne commande que %1</translation>
    </message>
</context>
<context>
    <name>DepthSheet</name>
    <message>
        <source>Which rules will you play by?</source>
        <translation>Avec quelles règles jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>How closely should Acies follow the game?</source>
        <translation>Jusqu’où Acies doit-il suivre la partie&#xa0;?</translation>
    </message>
    <message>
        <source>SPQR, on a free table</source>
        <translation>SPQR, en table libre</translation>
    </message>
    <message>
        <source>Simple GBoH, on a free table</source>
        <translation>Simple GBoH, en table libre</translation>
    </message>
    <message>
        <source>SPQR, turn by turn: every leader, order and move is entered and checked.</source>
        <translation>SPQR, tour par tour&#xa0;: chaque chef, ordre et mouvement est saisi et vérifié.</translation>
    </message>
    <message>
        <source>Simple GBoH, turn by turn: every activation and move is entered and checked.</source>
        <translation>Simple GBoH, tour par tour&#xa0;: chaque activation et mouvement est saisi et vérifié.</translation>
    </message>
    <message>
        <source>Free table: drag pieces to where they stand, and ask for any combat or rally.</source>
        <translation>Table libre&#xa0;: faites glisser les pièces là où elles sont, et demandez tout combat ou ralliement.</translation>
    </message>
    <message>
        <source>Strict: every card, order and move is entered and checked. Hands stay secret.</source>
        <translation>Strict&#xa0;: chaque carte, ordre et mouvement est saisi et vérifié. Les mains restent secrètes.</translation>
    </message>
    <message>
        <source>Strict, with the deck tracked: every card dealt or drawn is entered too. The computer can then play an army.</source>
        <translation>Strict, avec suivi du paquet&#xa0;: chaque carte distribuée ou piochée est saisie aussi. L’ordinateur peut alors jouer une armée.</translation>
    </message>
    <message>
        <source>A battle that is under way stays open at its own table.</source>
        <translation>Une bataille en cours reste ouverte à sa propre table.</translation>
    </message>
    <message>
        <source>Alone, against the computer…</source>
        <translation>En solo, contre l’ordinateur…</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Casque</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Épée</translation>
    </message>
    <message>
        <source>Let Acies roll (A)</source>
        <translation>Laisser Acies lancer (A)</translation>
    </message>
    <message>
        <source>Under each die: the chart’s row, and its hits to the attacker (and the defender).</source>
        <translation>Sous chaque dé&#xa0;: la ligne de la table et ses touches à l’attaquant (et au défenseur).</translation>
    </message>
</context>
<context>
    <name>EditorMenus</name>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Paste a deployment table…</source>
        <translation>Coller un déploiement…</translation>
    </message>
    <message>
        <source>Paste a force list…</source>
        <translation>Coller une liste d’armée…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Select all of this type</source>
        <translation>Sélectionner tout ce type</translation>
    </message>
    <message>
        <source>Turn counter, rampart or stream</source>
        <translation>Tourner pion, retranchement ou ruisseau</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>Symétrie gauche-droite</translation>
    </message>
    <message>
        <source>Give the other army the same</source>
        <translation>Même chose pour l’autre armée</translation>
    </message>
    <message>
        <source>Take off the map, to come later</source>
        <translation>Ôter de la carte, pour arriver plus tard</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Fit the armies, or the map</source>
        <translation>Cadrer les armées, ou la carte</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panneau latéral</translation>
    </message>
    <message>
        <source>Next battle</source>
        <translation>Bataille suivante</translation>
    </message>
    <message>
        <source>Trace from a picture…</source>
        <translation>Décalquer une image…</translation>
    </message>
    <message>
        <source>Align the picture again</source>
        <translation>Réaligner l’image</translation>
    </message>
    <message>
        <source>Take the picture away</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>What your box holds</source>
        <translation>Contenu de votre boîte</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Pick up what is in a hex</source>
        <translation>Prélever le contenu d’un hexagone</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Balance lab…</source>
        <translation>Labo d’équilibre…</translation>
    </message>
</context>
<context>
    <name>EditorRoom</name>
    <message>
        <source>Another program has changed this file. Take up its version (Undo goes back)</source>
        <translation>Un autre programme a modifié ce fichier. Reprendre sa version (Annuler revient en arrière)</translation>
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
        <translation>Commandant en chef</translation>
    </message>
    <message numerus="yes">
        <source>Your hand starts with %n card(s).</source>
        <translation>
            <numerusform>Votre main compte au départ %n carte.</numerusform>
            <numerusform>Votre main compte au départ %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un tour</translation>
    </message>
    <message>
        <source>1. Cards</source>
        <translation>1. Cartes</translation>
    </message>
    <message>
        <source>Field cards</source>
        <translation>Cartes de terrain</translation>
    </message>
    <message>
        <source>Army card</source>
        <translation>Carte d’armée</translation>
    </message>
    <message>
        <source>2. Initiative</source>
        <translation>2. Initiative</translation>
    </message>
    <message>
        <source>3. Moves and battles</source>
        <translation>3. Mouvements et combats</translation>
    </message>
    <message>
        <source>4. Draw</source>
        <translation>4. Pioche</translation>
    </message>
    <message numerus="yes">
        <source>The deck of %n card(s)</source>
        <translation>
            <numerusform>Le paquet de %n carte</numerusform>
            <numerusform>Le paquet de %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Se joue</translation>
    </message>
    <message>
        <source>Your pieces, with those on a section line</source>
        <translation>Vos pièces, avec celles d’une ligne de section</translation>
    </message>
    <message>
        <source>With a card.</source>
        <translation>Avec une carte.</translation>
    </message>
    <message>
        <source>With none.</source>
        <translation>Sans carte.</translation>
    </message>
    <message numerus="yes">
        <source>in the enemy’s turn, with %n dice more</source>
        <translation>
            <numerusform>au tour de l’ennemi, avec %n dé de plus</numerusform>
            <numerusform>au tour de l’ennemi, avec %n dés de plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>as %n field card(s)</source>
        <translation>
            <numerusform>comme %n carte de terrain</numerusform>
            <numerusform>comme %n cartes de terrain</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>as a field card, for up to %n unit(s)</source>
        <translation>
            <numerusform>comme carte de terrain, pour %n unité au plus</numerusform>
            <numerusform>comme carte de terrain, pour %n unités au plus</numerusform>
        </translation>
    </message>
    <message>
        <source>as an army card</source>
        <translation>comme carte d’armée</translation>
    </message>
    <message>
        <source>as a field card for each section that it reaches</source>
        <translation>comme une carte de terrain par section atteinte</translation>
    </message>
    <message>
        <source>as an army card, or %1</source>
        <translation>comme carte d’armée, ou %1</translation>
    </message>
</context>
<context>
    <name>EpicTerm</name>
    <message>
        <source>left general</source>
        <translation>général de gauche</translation>
    </message>
    <message>
        <source>centre general</source>
        <translation>général du centre</translation>
    </message>
    <message>
        <source>right general</source>
        <translation>général de droite</translation>
    </message>
    <message>
        <source>left and centre generals</source>
        <translation>généraux de gauche et du centre</translation>
    </message>
    <message>
        <source>left and right generals</source>
        <translation>généraux de gauche et de droite</translation>
    </message>
    <message>
        <source>centre and right generals</source>
        <translation>généraux du centre et de droite</translation>
    </message>
    <message>
        <source>all three generals</source>
        <translation>les trois généraux</translation>
    </message>
    <message>
        <source>the whole army</source>
        <translation>toute l’armée</translation>
    </message>
    <message>
        <source>the ordinary 60 cards</source>
        <translation>les 60 cartes ordinaires</translation>
    </message>
    <message>
        <source>the Epic deck of 100 cards</source>
        <translation>le paquet Epic de 100 cartes</translation>
    </message>
    <message>
        <source>as for one flag</source>
        <translation>comme pour un drapeau</translation>
    </message>
    <message>
        <source>by its full move</source>
        <translation>de tout son mouvement</translation>
    </message>
    <message>
        <source>the general himself</source>
        <translation>le général lui-même</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>l’ennemi</translation>
    </message>
    <message>
        <source>Order One Unit Left</source>
        <translation>Une unité à gauche</translation>
    </message>
    <message>
        <source>Order One Unit Center</source>
        <translation>Une unité au centre</translation>
    </message>
    <message>
        <source>Order One Unit Right</source>
        <translation>Une unité à droite</translation>
    </message>
    <message>
        <source>Coordinated Advance</source>
        <translation>Avance coordonnée</translation>
    </message>
    <message>
        <source>Part Ranks and Pass Through</source>
        <translation>Ouvrir les rangs et passer</translation>
    </message>
    <message>
        <source>Retire and Reform</source>
        <translation>Se replier et se reformer</translation>
    </message>
    <message>
        <source>his own initiative</source>
        <translation>sa propre initiative</translation>
    </message>
</context>
<context>
    <name>EraseTool</name>
    <message>
        <source>Click or drag to remove pieces, then terrain.</source>
        <translation>Cliquez ou glissez pour retirer les pièces, puis le terrain.</translation>
    </message>
</context>
<context>
    <name>EveningPages</name>
    <message>
        <source>Table cards</source>
        <translation>Fiches des tables</translation>
    </message>
    <message>
        <source>Join the laptop’s network, then point your phone’s camera at your own code.</source>
        <translation>Rejoignez le réseau de l’ordinateur, puis visez votre propre code avec l’appareil photo du téléphone.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
</context>
<context>
    <name>Event</name>
    <message>
        <source>no dice</source>
        <translation>aucun dé</translation>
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
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: your Command is now %n card(s). Draw up to it at the end of a turn, and draw nothing while you hold more.</source>
        <translation>
            <numerusform>%1&#xa0;: votre Commandement est désormais de %n carte. Complétez votre main jusqu’à ce nombre en fin de tour, et ne piochez rien tant que vous en avez plus.</numerusform>
            <numerusform>%1&#xa0;: votre Commandement est désormais de %n cartes. Complétez votre main jusqu’à ce nombre en fin de tour, et ne piochez rien tant que vous en avez plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 passes: discard %n card(s) and draw as many.</source>
        <translation>
            <numerusform>%1 passe&#xa0;: défaussez %n carte et piochez-en autant.</numerusform>
            <numerusform>%1 passe&#xa0;: défaussez %n cartes et piochez-en autant.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle the draw pile, but not the discards.</source>
        <translation>Mélangez la pioche, mais pas la défausse.</translation>
    </message>
    <message numerus="yes">
        <source>Pass, and change %n card(s)</source>
        <translation>
            <numerusform>Passer et changer %n carte</numerusform>
            <numerusform>Passer et changer %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>No one may pass straight after a pass, his own or the enemy’s.</source>
        <translation>Nul ne peut passer juste après un tour passé, le sien ou celui de l’ennemi.</translation>
    </message>
    <message>
        <source>%1 has lost the leader that it needs in order to pass.</source>
        <translation>%1 a perdu le chef dont il faut disposer pour passer.</translation>
    </message>
    <message>
        <source>%1 rallies its line: %2.</source>
        <translation>%1 rallie sa ligne&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Rally the line (%1)</source>
        <translation>Rallier la ligne (%1)</translation>
    </message>
    <message>
        <source>%1 have moved or battled this turn.</source>
        <translation>L’unité %1 a bougé ou combattu ce tour.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 invokes this rule (use %2): %3</source>
        <translation>%1 invoque cette règle (utilisation %2)&#xa0;: %3</translation>
    </message>
    <message numerus="yes">
        <source>a miss; no more than %n helmet(s) can hit.</source>
        <translation>
            <numerusform>raté&#xa0;; pas plus de %n casque ne peut toucher.</numerusform>
            <numerusform>raté&#xa0;; pas plus de %n casques ne peuvent toucher.</numerusform>
        </translation>
    </message>
    <message>
        <source>a miss; helmets from %1 serve only the unit in the same hex.</source>
        <translation>raté&#xa0;; %1 ne fait profiter des casques que l’unité de son hex.</translation>
    </message>
    <message>
        <source>%1 will not enter the hex of a rival’s unit, %2.</source>
        <translation>%1 refuse d’entrer dans l’hex de l’unité d’un rival, %2.</translation>
    </message>
    <message>
        <source>a hit, by this unit’s special rule.</source>
        <translation>une touche, par la règle spéciale de cette unité.</translation>
    </message>
    <message>
        <source>a miss; this unit’s swords do not hit this target at this range.</source>
        <translation>raté&#xa0;; les épées de cette unité ne touchent pas cette cible à cette portée.</translation>
    </message>
    <message>
        <source>Outflanked: half the dice, rounded up, and no more than %1.</source>
        <translation>Unité débordée&#xa0;: moitié des dés, arrondie au supérieur, et pas plus de %1.</translation>
    </message>
    <message>
        <source>a miss; the unit is outflanked.</source>
        <translation>raté&#xa0;; l’unité est débordée.</translation>
    </message>
    <message>
        <source>%1 throw their pila at %2.</source>
        <translation>L’unité %1 lance ses pila sur %2.</translation>
    </message>
    <message>
        <source>Pila of %1 at %2</source>
        <translation>Pila&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Swords and %1 hit, and a flag counts as usual.</source>
        <translation>Les épées et le %1 touchent, et un drapeau compte normalement.</translation>
    </message>
    <message>
        <source>%1 throw pila at %2</source>
        <translation>%1&#xa0;: lancer les pila sur %2</translation>
    </message>
    <message>
        <source>That unit has no pila to throw.</source>
        <translation>Cette unité n’a pas de pila à lancer.</translation>
    </message>
    <message>
        <source>a hit; this unit needs no leader.</source>
        <translation>une touche&#xa0;; cette unité n’a pas besoin de chef.</translation>
    </message>
    <message>
        <source>ignored, by the target’s special rule.</source>
        <translation>ignorée, par la règle spéciale de la cible.</translation>
    </message>
    <message>
        <source>One flag can be ignored, by the unit’s special rule.</source>
        <translation>Un drapeau peut être ignoré, par la règle spéciale de l’unité.</translation>
    </message>
    <message>
        <source>No move is allowed to %1 in this battle.</source>
        <translation>La pièce %1 ne peut pas se déplacer dans cette bataille.</translation>
    </message>
    <message>
        <source>No move is allowed to %1 before turn %2.</source>
        <translation>La pièce %1 ne peut pas se déplacer avant le tour %2.</translation>
    </message>
    <message>
        <source>%2 is barred to %1.</source>
        <translation>%2 est interdit à la pièce %1.</translation>
    </message>
    <message>
        <source>%1 brings up its reserve.</source>
        <translation>%1 fait donner sa réserve.</translation>
    </message>
    <message>
        <source>%1 come up to %2.</source>
        <translation>L’unité %1 se porte en %2.</translation>
    </message>
    <message>
        <source>Bring up the reserve</source>
        <translation>Faire donner la réserve</translation>
    </message>
    <message>
        <source>No unit of the reserve is free to move.</source>
        <translation>Aucune unité de la réserve n’est libre de se déplacer.</translation>
    </message>
    <message>
        <source>%1 change places with %2.</source>
        <translation>L’unité %1 permute avec l’unité %2.</translation>
    </message>
    <message>
        <source>Swap %1 with %2</source>
        <translation>Permuter %1 et %2</translation>
    </message>
    <message>
        <source>Only two adjacent units of the kinds that the rule names may change places.</source>
        <translation>Seules deux unités adjacentes des types indiqués par la règle peuvent permuter.</translation>
    </message>
    <message>
        <source>At least one of the two must have no enemy unit adjacent.</source>
        <translation>Au moins une des deux ne doit avoir aucune unité ennemie adjacente.</translation>
    </message>
    <message>
        <source>%1 have changed places this turn, and may not battle in this way.</source>
        <translation>L’unité %1 a permuté ce tour et ne peut pas combattre de cette façon.</translation>
    </message>
    <message>
        <source>Only 1 die at a unit in refuge.</source>
        <translation>1 seul dé contre une unité réfugiée.</translation>
    </message>
    <message>
        <source>1 die more from a refuge.</source>
        <translation>1 dé de plus depuis un refuge.</translation>
    </message>
    <message>
        <source>ignored; the target is in refuge.</source>
        <translation>ignorée&#xa0;; la cible est réfugiée.</translation>
    </message>
    <message>
        <source>%1 are in refuge, and ignore every flag.</source>
        <translation>L’unité %1 est réfugiée et ignore tous les drapeaux.</translation>
    </message>
    <message>
        <source>%1: does any unit take refuge?</source>
        <translation>%1&#xa0;: une unité se réfugie-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>%1 take refuge.</source>
        <translation>L’unité %1 se réfugie.</translation>
    </message>
    <message>
        <source>%1 are relieved, and no longer in refuge.</source>
        <translation>L’unité %1 est secourue et n’est plus réfugiée.</translation>
    </message>
    <message>
        <source>There is no refuge for %1 here.</source>
        <translation>Il n’y a pas de refuge ici pour l’unité %1.</translation>
    </message>
    <message>
        <source>%1 may take refuge only if they have not moved or battled, and no enemy unit is adjacent.</source>
        <translation>L’unité %1 ne peut se réfugier que si elle n’a ni bougé ni combattu, et qu’aucune unité ennemie n’est adjacente.</translation>
    </message>
    <message>
        <source>%1 are in refuge, and move only when a Leadership card relieves them.</source>
        <translation>L’unité %1 est réfugiée et ne bouge que lorsqu’une carte de Chef la secourt.</translation>
    </message>
    <message>
        <source>%1 took refuge last turn, and cannot be relieved so soon.</source>
        <translation>L’unité %1 s’est réfugiée au tour dernier et ne peut pas être secourue si tôt.</translation>
    </message>
    <message>
        <source>%1 have moved, so they cannot fire at a unit in refuge.</source>
        <translation>L’unité %1 a bougé&#xa0;: elle ne peut pas tirer sur une unité réfugiée.</translation>
    </message>
    <message>
        <source>%1: which piece withdraws next?</source>
        <translation>%1&#xa0;: quelle pièce se replie maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Choose where to withdraw %1.</source>
        <translation>Choisissez où replier la pièce %1.</translation>
    </message>
    <message numerus="yes">
        <source>Units that withdrew the whole way may recover: %n more block(s) to give.</source>
        <translation>
            <numerusform>Les unités repliées de toute la distance peuvent récupérer&#xa0;: encore %n bloc à attribuer.</numerusform>
            <numerusform>Les unités repliées de toute la distance peuvent récupérer&#xa0;: encore %n blocs à attribuer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 orders a general withdrawal.</source>
        <translation>%1 ordonne un repli général.</translation>
    </message>
    <message>
        <source>%1 cannot withdraw at all.</source>
        <translation>La pièce %1 ne peut pas se replier du tout.</translation>
    </message>
    <message>
        <source>Order a general withdrawal</source>
        <translation>Ordonner un repli général</translation>
    </message>
    <message>
        <source>%1 return to the battle at full strength.</source>
        <translation>L’unité %1 revient dans la bataille à effectif complet.</translation>
    </message>
    <message>
        <source>Bring %1 back at %2</source>
        <translation>Ramener %1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 may bring back %n more unit(s) this turn.</source>
        <translation>
            <numerusform>%1 peut encore ramener %n unité ce tour.</numerusform>
            <numerusform>%1 peut encore ramener %n unités ce tour.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only an eliminated unit that the rule names can return.</source>
        <translation>Seule une unité éliminée désignée par la règle peut revenir.</translation>
    </message>
    <message numerus="yes">
        <source>No more than %n unit(s) may return in a turn.</source>
        <translation>
            <numerusform>Pas plus de %n unité ne peut revenir par tour.</numerusform>
            <numerusform>Pas plus de %n unités ne peuvent revenir par tour.</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit on returning cavalry keeps out %1.</source>
        <translation>La limite de retour de la cavalerie exclut l’unité %1.</translation>
    </message>
    <message>
        <source>A unit returns to an empty entry hex with no enemy unit adjacent.</source>
        <translation>Une unité revient dans un hex d’entrée vide, sans unité ennemie adjacente.</translation>
    </message>
    <message>
        <source>Arriving on the field: %1.</source>
        <translation>Arrivée sur le champ de bataille&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer against higher ground.</source>
        <translation>
            <numerusform>%n dé de moins contre une position plus élevée.</numerusform>
            <numerusform>%n dés de moins contre une position plus élevée.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a free loss for %1, and gives no banner.</source>
        <translation>C’est une perte gratuite pour %1&#xa0;: elle ne donne pas de bannière.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n free loss(es) left.</source>
        <translation>
            <numerusform>%1 a encore %n perte gratuite.</numerusform>
            <numerusform>%1 a encore %n pertes gratuites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is worth %n banner(s).</source>
        <translation>
            <numerusform>%1 vaut %n bannière.</numerusform>
            <numerusform>%1 vaut %n bannières.</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 dead, his army gives up the fight.</source>
        <translation>%1 est mort&#xa0;: son armée abandonne le combat.</translation>
    </message>
    <message>
        <source>%1 loses if %2 falls.</source>
        <translation>%1 perd si %2 tombe.</translation>
    </message>
    <message>
        <source>%1 has reached its goal. %2 has until the end of its next turn to do the same and draw.</source>
        <translation>%1 a atteint son but. %2 a jusqu’à la fin de son prochain tour pour en faire autant et obtenir le match nul.</translation>
    </message>
    <message>
        <source>%1 has not made up the difference.</source>
        <translation>%1 n’a pas comblé l’écart.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has been played %n time(s), which ends the battle.</source>
        <translation>
            <numerusform>La carte %1 a été jouée %n fois, ce qui met fin à la bataille.</numerusform>
            <numerusform>La carte %1 a été jouée %n fois, ce qui met fin à la bataille.</numerusform>
        </translation>
    </message>
    <message>
        <source>Played %1 of %2 times.</source>
        <translation>Jouée %1 fois sur %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds the objective with %n unit(s).</source>
        <translation>
            <numerusform>%1 tient l’objectif avec %n unité.</numerusform>
            <numerusform>%1 tient l’objectif avec %n unités.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n piece(s) on its objective: the mission is accomplished.</source>
        <translation>
            <numerusform>%1 a %n pièce sur son objectif&#xa0;: la mission est accomplie.</numerusform>
            <numerusform>%1 a %n pièces sur son objectif&#xa0;: la mission est accomplie.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has completed it.</source>
        <translation>%1 l’a accomplie.</translation>
    </message>
    <message>
        <source>Leaving the board, for good: %1.</source>
        <translation>Sortie définitive du plateau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Take %1 off the board</source>
        <translation>Sortir %1 du plateau</translation>
    </message>
    <message>
        <source>All of %1 that survives has left the board.</source>
        <translation>Tous les survivants du camp %1 ont quitté le plateau.</translation>
    </message>
    <message>
        <source>%1: %2 off the field, %3 still on it.</source>
        <translation>%1&#xa0;: %2 hors du champ de bataille, %3 encore dessus.</translation>
    </message>
    <message>
        <source>Only a piece that began the turn on an exit hex may leave.</source>
        <translation>Seule une pièce qui a commencé le tour sur un hex de sortie peut sortir.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not leave more than %n unit(s) behind.</source>
        <translation>
            <numerusform>%1 ne peut pas laisser plus de %n unité derrière lui.</numerusform>
            <numerusform>%1 ne peut pas laisser plus de %n unités derrière lui.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 prend %2.</translation>
    </message>
    <message>
        <source>Take the terrain tile off %1.</source>
        <translation>Retirez la tuile de terrain en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es) not yet taken.</source>
        <translation>
            <numerusform>Encore %n hex à prendre.</numerusform>
            <numerusform>Encore %n hex à prendre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds hexes worth %n banner(s).</source>
        <translation>
            <numerusform>%1 tient des hex valant %n bannière.</numerusform>
            <numerusform>%1 tient des hex valant %n bannières.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each side has had %n turn(s), and time is up.</source>
        <translation>
            <numerusform>Chaque camp a joué %n tour&#xa0;: le temps est écoulé.</numerusform>
            <numerusform>Chaque camp a joué %n tours&#xa0;: le temps est écoulé.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1 of %2.</source>
        <translation>Tour %1 sur %2.</translation>
    </message>
    <message>
        <source>Nightfall (%2 needed: %1)</source>
        <translation>Tombée de la nuit (faces «&#xa0;%2&#xa0;» requises&#xa0;: %1)</translation>
    </message>
    <message>
        <source>Night falls (%1).</source>
        <translation>La nuit tombe (%1).</translation>
    </message>
    <message>
        <source>There is still light to fight by (%1).</source>
        <translation>Il fait encore assez jour pour combattre (%1).</translation>
    </message>
    <message>
        <source>Rolled for after each round, from turn %1.</source>
        <translation>Jet après chaque tour complet, à partir du tour %1.</translation>
    </message>
    <message>
        <source>%1 rolls: %2</source>
        <translation>%1 lance les dés&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: pick a piece (%2).</source>
        <translation>%1&#xa0;: choisissez une pièce (%2).</translation>
    </message>
    <message>
        <source>%1: pick a hex (%2).</source>
        <translation>%1&#xa0;: choisissez un hex (%2).</translation>
    </message>
    <message>
        <source>%1: choose (%2).</source>
        <translation>%1&#xa0;: choisissez (%2).</translation>
    </message>
    <message>
        <source>%1 rolls %2.</source>
        <translation>%1 obtient %2.</translation>
    </message>
    <message>
        <source>Chosen: %1.</source>
        <translation>Choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” stands at %2.</source>
        <translation>«&#xa0;%1&#xa0;» est à %2.</translation>
    </message>
    <message>
        <source>%1: “%2” stands at %3.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» est à %3.</translation>
    </message>
    <message>
        <source>“%2” markers on %1: %3.</source>
        <translation>Marqueurs «&#xa0;%2&#xa0;» sur %1&#xa0;: %3.</translation>
    </message>
    <message>
        <source>There is no room for %1.</source>
        <translation>Il n’y a pas de place pour %1.</translation>
    </message>
    <message>
        <source>Placed in %2: %1.</source>
        <translation>À placer en %2&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>A retreat of %n hex(es) for %1.</source>
        <translation>
            <numerusform>Retraite de %n hex pour %1.</numerusform>
            <numerusform>Retraite de %n hex pour %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move or battle this turn for %1.</source>
        <translation>Ni mouvement ni combat ce tour-ci pour %1.</translation>
    </message>
    <message>
        <source>Going over to %2: %1.</source>
        <translation>Passage au camp %2&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Replace %1 with %2.</source>
        <translation>Remplacez %1 par %2.</translation>
    </message>
    <message>
        <source>New terrain in %1: %2.</source>
        <translation>Nouveau terrain en %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: you hold no cards.</source>
        <translation>%1&#xa0;: vous n’avez pas de cartes.</translation>
    </message>
    <message>
        <source>The battle ends: %1.</source>
        <translation>La bataille prend fin&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The rule “%1” goes round in a circle. House rules are stopped until the next action, after %2 clauses or %3 effects.</source>
        <translation>La règle «&#xa0;%1&#xa0;» tourne en rond. Après %2 clauses ou %3 effets, les règles maison s’arrêtent jusqu’à la prochaine action.</translation>
    </message>
    <message>
        <source>%1 may not %2.</source>
        <translation>%1&#xa0;: on ne peut pas %2.</translation>
    </message>
    <message>
        <source>%1 must %2.</source>
        <translation>%1&#xa0;: il faut %2.</translation>
    </message>
    <message>
        <source>That card cannot be played now. %1</source>
        <translation>Cette carte ne peut pas être jouée maintenant. %1</translation>
    </message>
    <message>
        <source>That cannot be done now. %1</source>
        <translation>C’est impossible pour le moment. %1</translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a battle.</source>
        <translation>
            <numerusform>Cela ne peut se faire que %n fois par bataille.</numerusform>
            <numerusform>Cela ne peut se faire que %n fois par bataille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a turn.</source>
        <translation>
            <numerusform>Cela ne peut se faire que %n fois par tour.</numerusform>
            <numerusform>Cela ne peut se faire que %n fois par tour.</numerusform>
        </translation>
    </message>
    <message>
        <source>No more than %1 can be ignored.</source>
        <translation>On ne peut pas en ignorer plus de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n banner(s): %1.</source>
        <translation>
            <numerusform>Vaut %n bannière&#xa0;: %1.</numerusform>
            <numerusform>Vaut %n bannières&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice, by a special rule.</source>
        <translation>
            <numerusform>%n dé, selon une règle spéciale.</numerusform>
            <numerusform>%n dés, selon une règle spéciale.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n dice.</source>
        <translation>
            <numerusform>Au moins %n dé.</numerusform>
            <numerusform>Au moins %n dés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice.</source>
        <translation>
            <numerusform>Au plus %n dé.</numerusform>
            <numerusform>Au plus %n dés.</numerusform>
        </translation>
    </message>
    <message>
        <source>no effect, by a special rule.</source>
        <translation>sans effet, selon une règle spéciale.</translation>
    </message>
    <message>
        <source>%1 by a special rule.</source>
        <translation>%1 selon une règle spéciale.</translation>
    </message>
    <message>
        <source>%1: play an army card, or the first of up to three field cards.</source>
        <translation>%1&#xa0;: jouez une carte d’armée, ou la première de trois cartes de terrain au plus.</translation>
    </message>
    <message>
        <source>%1: is there a further field card?</source>
        <translation>%1&#xa0;: y a-t-il une autre carte de terrain&#xa0;?</translation>
    </message>
    <message>
        <source>%1, %2: give the orders for %3.</source>
        <translation>%1, %2&#xa0;: donnez les ordres de %3.</translation>
    </message>
    <message>
        <source>%1, %2: with no card, he may roll for initiative.</source>
        <translation>%1, %2&#xa0;: sans carte, il peut lancer pour l’initiative.</translation>
    </message>
    <message>
        <source>%1: which unit of this section retreats (%2)?</source>
        <translation>%1&#xa0;: quelle unité de cette section bat en retraite (%2)&#xa0;?</translation>
    </message>
    <message>
        <source>%1: which unit of this section loses a block (%2)?</source>
        <translation>%1&#xa0;: quelle unité de cette section perd un bloc (%2)&#xa0;?</translation>
    </message>
    <message>
        <source>A colour orders a unit of that colour, and a helmet any piece. A flag makes a unit retreat, and a sword costs one a block.</source>
        <translation>Une couleur active une unité de cette couleur, et un casque toute pièce. Un drapeau fait reculer une unité, et une épée coûte un bloc à l’une d’elles.</translation>
    </message>
    <message>
        <source>Who picks the unit is unconfirmed, and is a setting of the Epic rule.</source>
        <translation>Qui choisit l’unité n’est pas confirmé&#xa0;; c’est un réglage de la règle Epic.</translation>
    </message>
    <message>
        <source>How far it retreats is unconfirmed, and is a setting of the Epic rule.</source>
        <translation>La longueur de la retraite n’est pas confirmée&#xa0;; c’est un réglage de la règle Epic.</translation>
    </message>
    <message>
        <source>The section lines divide the board in thirds. That is unconfirmed; a scenario can state its own.</source>
        <translation>Les lignes de section divisent le plateau en tiers. Ce n’est pas confirmé&#xa0;; un scénario peut indiquer les siennes.</translation>
    </message>
    <message>
        <source>%1 plays %2 (%3).</source>
        <translation>%1 joue %2 (%3).</translation>
    </message>
    <message>
        <source>%1 plays a second %2 (%3).</source>
        <translation>%1 joue une seconde fois %2 (%3).</translation>
    </message>
    <message>
        <source>Initiative (%1): %2.</source>
        <translation>Initiative (%1)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Initiative (%1): no roll.</source>
        <translation>Initiative (%1)&#xa0;: pas de jet.</translation>
    </message>
    <message>
        <source>No piece of this section fits that face, so nothing happens.</source>
        <translation>Aucune pièce de cette section ne répond à cette face&#xa0;; rien ne se passe.</translation>
    </message>
    <message>
        <source>No battle this turn for %1.</source>
        <translation>Pas de combat ce tour-ci pour %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: draw %n card(s), and discard one of them.</source>
        <translation>
            <numerusform>%1&#xa0;: piochez %n carte et défaussez-en une.</numerusform>
            <numerusform>%1&#xa0;: piochez %n cartes et défaussez-en une.</numerusform>
        </translation>
    </message>
    <message>
        <source>An army card is played alone, and a field card has been played already.</source>
        <translation>Une carte d’armée se joue seule, et une carte de terrain est déjà jouée.</translation>
    </message>
    <message>
        <source>%2 has been played there already (%1). Only a second copy of a section card may join it.</source>
        <translation>%2 y est déjà en jeu (%1). Seul un second exemplaire d’une carte de section peut s’y joindre.</translation>
    </message>
    <message>
        <source>That would count as more than three field cards.</source>
        <translation>Cela compterait pour plus de trois cartes de terrain.</translation>
    </message>
    <message>
        <source>A Counter Attack copies the enemy’s army card, or the card of the general opposite. There was none.</source>
        <translation>Une Contre-attaque copie la carte d’armée ennemie, ou celle du général d’en face. Il n’y en a pas eu.</translation>
    </message>
    <message>
        <source>The commander must play at least one card.</source>
        <translation>Le commandant doit jouer au moins une carte.</translation>
    </message>
    <message>
        <source>%1 cannot be played in that way.</source>
        <translation>%1 ne peut pas se jouer ainsi.</translation>
    </message>
    <message>
        <source>These orders are for another section (%2), so they do not reach %1.</source>
        <translation>Ces ordres sont pour une autre section (%2), et non pour %1.</translation>
    </message>
</context>
<context>
    <name>EventPlan</name>
    <message>
        <source>The event’s name</source>
        <translation>Nom de la soirée</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>One name to a line</source>
        <translation>Un nom par ligne</translation>
    </message>
    <message>
        <source>A battle for each round</source>
        <translation>Une bataille par ronde</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Add a battle</source>
        <translation>Ajouter une bataille</translation>
    </message>
    <message>
        <source>Return games, with sides swapped</source>
        <translation>Parties retour, camps inversés</translation>
    </message>
    <message>
        <source>At the tables</source>
        <translation>Aux tables</translation>
    </message>
    <message>
        <source>A free table: only combats are entered</source>
        <translation>Table libre&#xa0;: seuls les combats sont saisis</translation>
    </message>
    <message>
        <source>Strict play, with real cards</source>
        <translation>Jeu strict, avec de vraies cartes</translation>
    </message>
    <message>
        <source>Strict play, and Acies deals</source>
        <translation>Jeu strict, et Acies distribue</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Enregistré dans %1</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>Nouvelle soirée</translation>
    </message>
</context>
<context>
    <name>FieldTool</name>
    <message>
        <source>Nothing in that hex can go in this field.</source>
        <translation>Rien dans cet hex ne convient à ce champ.</translation>
    </message>
    <message>
        <source>Click or drag on the map to add to the field or take from it. Esc ends that.</source>
        <translation>Cliquez ou glissez sur la carte pour ajouter au champ ou en retirer. Échap termine.</translation>
    </message>
</context>
<context>
    <name>Fighter</name>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>%1 files (%2);;All files (*)</source>
        <translation>Fichiers %1 (%2);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>image</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Nothing was saved: that file holds a scenario, ruling or battle that would be lost. Pick another name.</source>
        <translation>Rien n’a été enregistré : ce fichier contient un scénario, un arbitrage ou une bataille qui serait perdu. Choisissez un autre nom.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>New: standard board</source>
        <translation>Nouveau&#xa0;: plateau standard</translation>
    </message>
    <message>
        <source>New: two boards, one above the other</source>
        <translation>Nouveau&#xa0;: deux plateaux, l’un au-dessus de l’autre</translation>
    </message>
    <message>
        <source>New: two boards, side by side</source>
        <translation>Nouveau&#xa0;: deux plateaux, côte à côte</translation>
    </message>
    <message>
        <source>New: Epic battle</source>
        <translation>Nouveau&#xa0;: bataille Epic</translation>
    </message>
    <message>
        <source>New: Great Battles of History</source>
        <translation>Nouveau&#xa0;: Great Battles of History</translation>
    </message>
    <message>
        <source>Make this Epic</source>
        <translation>Convertir en Epic</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Sauver sous…</translation>
    </message>
    <message>
        <source>Import a Tiled map…</source>
        <translation>Importer une carte Tiled…</translation>
    </message>
    <message>
        <source>Import a roster…</source>
        <translation>Importer des effectifs…</translation>
    </message>
    <message>
        <source>Export the map for Tiled…</source>
        <translation>Exporter la carte pour Tiled…</translation>
    </message>
    <message>
        <source>Export the roster…</source>
        <translation>Exporter les effectifs…</translation>
    </message>
    <message>
        <source>Export the schema for text editors…</source>
        <translation>Exporter le schéma pour éditeurs de texte…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>FormPages</name>
    <message>
        <source>Paste a deployment table…</source>
        <translation>Coller un déploiement…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>What your box of Ancients holds. A battle that needs more is pointed out at the foot of the window.</source>
        <translation>Le contenu de votre boîte d’Ancients. Si une bataille en demande plus, c’est signalé en bas de la fenêtre.</translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message>
        <source>Lower: %1</source>
        <translation>Diminuer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Augmenter&#xa0;: %1</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>Pick on the map: %1</source>
        <translation>Choisir sur la carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (obligatoire)</translation>
    </message>
</context>
<context>
    <name>FormView</name>
    <message>
        <source>Fewer conditions</source>
        <translation>Moins de conditions</translation>
    </message>
    <message>
        <source>More conditions</source>
        <translation>Plus de conditions</translation>
    </message>
</context>
<context>
    <name>GameLine</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Score of %1</source>
        <translation>Score de %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>Aller à la table</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nul</translation>
    </message>
</context>
<context>
    <name>Gboh</name>
    <message>
        <source>Pre-shock check for %1, on TQ %2</source>
        <translation>Test avant le choc pour l’unité %1, sous TQ %2</translation>
    </message>
    <message>
        <source>Shock, on column %1</source>
        <translation>Choc, colonne %1</translation>
    </message>
    <message>
        <source>Shock, with a modifier of %1</source>
        <translation>Choc, avec un modificateur de %1</translation>
    </message>
    <message>
        <source>Casualty check for %1, who is hit on a 0</source>
        <translation>Test de survie pour %1, touché sur un 0</translation>
    </message>
    <message>
        <source>%1 is hit: roll for his fate</source>
        <translation>%1 est touché&#xa0;: lancez le dé pour connaître son sort</translation>
    </message>
    <message>
        <source>Saving roll for %1, on TQ %2</source>
        <translation>Jet de sauvegarde pour l’unité %1, sous TQ %2</translation>
    </message>
    <message>
        <source>Check for %1, one hit short of TQ %2 in an enemy zone of control</source>
        <translation>Test pour l’unité %1, à une touche de sa TQ %2 dans une zone de contrôle ennemie</translation>
    </message>
    <message>
        <source>Check for %1, as routers push through</source>
        <translation>Test pour l’unité %1, traversée par des fuyards</translation>
    </message>
    <message>
        <source>Check for %1, as the unit beneath them routs</source>
        <translation>Test pour l’unité %1, car celle du dessous part en déroute</translation>
    </message>
    <message>
        <source>%1 must advance. Which further hex do they cover?</source>
        <translation>L’unité %1 doit avancer. Quel autre hex occupe-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Check for %1, who wheel in an enemy zone of control</source>
        <translation>Test pour l’unité %1, qui fait une conversion en zone de contrôle ennemie</translation>
    </message>
    <message>
        <source>%1 tries to rally %2, on %3 or less</source>
        <translation>%1 tente de rallier l’unité %2, sur %3 ou moins</translation>
    </message>
    <message>
        <source>Roll for the hits that %1 come back with</source>
        <translation>Jet pour les touches avec lesquelles revient l’unité %1</translation>
    </message>
    <message>
        <source>Where do %1 run to?</source>
        <translation>Où fuit l’unité %1&#xa0;?</translation>
    </message>
    <message>
        <source>Where do %1 retreat to?</source>
        <translation>Où recule l’unité %1&#xa0;?</translation>
    </message>
    <message>
        <source>Column %1 for %2 against the %3 of %4.</source>
        <translation>Colonne %1 pour l’unité %2 contre l’unité %4 (angle&#xa0;: %3).</translation>
    </message>
    <message>
        <source>Shift %1 for Size.</source>
        <translation>Décalage de %1 pour la Taille.</translation>
    </message>
    <message>
        <source>Shift %1: every defender is in woods or marsh.</source>
        <translation>Décalage de %1&#xa0;: tous les défenseurs sont dans des bois ou des marais.</translation>
    </message>
    <message>
        <source>Shift %1 for height.</source>
        <translation>Décalage de %1 pour la hauteur.</translation>
    </message>
    <message>
        <source>Shift %1 for a depleted unit.</source>
        <translation>Décalage de %1 pour une unité affaiblie.</translation>
    </message>
    <message>
        <source>Shift %1: friendly phalanxes cover the flanks.</source>
        <translation>Décalage de %1&#xa0;: des phalanges amies couvrent les flancs.</translation>
    </message>
    <message>
        <source>The attacker is superior by position, which doubles the defender’s hits.</source>
        <translation>L’attaquant a la supériorité de position, ce qui double les touches subies par le défenseur.</translation>
    </message>
    <message>
        <source>The attacker’s weapons are superior, which doubles the defender’s hits.</source>
        <translation>L’attaquant a la supériorité des armes, ce qui double les touches subies par le défenseur.</translation>
    </message>
    <message>
        <source>The defender’s weapons are superior, which triples the attacker’s hits.</source>
        <translation>Le défenseur a la supériorité des armes, ce qui triple les touches subies par l’attaquant.</translation>
    </message>
    <message>
        <source>Modifier %1 for the charisma of %2.</source>
        <translation>Modificateur %1 pour le charisme du chef (%2).</translation>
    </message>
    <message>
        <source>Modifier %1 for the death of %2.</source>
        <translation>Modificateur %1 pour la mort du chef (%2).</translation>
    </message>
    <message>
        <source>Modifier %1 for hits beyond TQ.</source>
        <translation>Modificateur %1 pour les touches au-delà de la TQ.</translation>
    </message>
    <message>
        <source>Modifier %1 for having attacked.</source>
        <translation>Modificateur %1 pour avoir attaqué.</translation>
    </message>
    <message>
        <source>Modifier %1 for being depleted.</source>
        <translation>Modificateur %1&#xa0;: l’unité est affaiblie.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is in woods.</source>
        <translation>Modificateur %1&#xa0;: la cible est dans des bois.</translation>
    </message>
    <message>
        <source>Modifier %1: point-blank into the front of heavy foot.</source>
        <translation>Modificateur %1&#xa0;: à bout portant sur le front d’une infanterie lourde.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is heavy foot.</source>
        <translation>Modificateur %1&#xa0;: la cible est une infanterie lourde.</translation>
    </message>
    <message>
        <source>Modifier %1: the target is skirmishers.</source>
        <translation>Modificateur %1&#xa0;: la cible est une unité de tirailleurs.</translation>
    </message>
    <message>
        <source>Modifier %1 for shooting on the move.</source>
        <translation>Modificateur %1 pour un tir en mouvement.</translation>
    </message>
    <message>
        <source>Modifier %1 for %2 against the %3 of %4.</source>
        <translation>Modificateur %1 pour l’unité %2 contre l’unité %4 (angle&#xa0;: %3).</translation>
    </message>
    <message>
        <source>Modifier %1 for TQ.</source>
        <translation>Modificateur %1 pour la TQ.</translation>
    </message>
    <message>
        <source>Modifier %1 for Size.</source>
        <translation>Modificateur %1 pour la Taille.</translation>
    </message>
    <message>
        <source>Modifier %1 for hits already taken.</source>
        <translation>Modificateur %1 pour les touches déjà subies.</translation>
    </message>
    <message>
        <source>Modifier %1 for the charge.</source>
        <translation>Modificateur %1 pour la charge.</translation>
    </message>
    <message>
        <source>Modifier %1 for %2.</source>
        <translation>Modificateur %1 pour %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for pila.</source>
        <translation>Modificateur %1 pour les pila.</translation>
    </message>
    <message>
        <source>Modifier %1 for charging pikes.</source>
        <translation>Modificateur %1 pour une charge contre des piques.</translation>
    </message>
    <message>
        <source>Modifier %1 from the shock result.</source>
        <translation>Modificateur %1 dû au résultat du choc.</translation>
    </message>
    <message>
        <source>Simple’s missile table is not known; this one is borrowed from SPQR.</source>
        <translation>Le tableau de tir de Simple est inconnu&#xa0;; celui-ci est emprunté à SPQR.</translation>
    </message>
    <message>
        <source>A roll of %1 or less hits.</source>
        <translation>Un jet de %1 ou moins touche.</translation>
    </message>
    <message>
        <source>One hex beyond range, downhill: only a 0 hits.</source>
        <translation>Un hex au-delà de la portée, en contrebas&#xa0;: seul un 0 touche.</translation>
    </message>
    <message>
        <source>Against skirmishers the attacker’s hits are halved, and at most 1.</source>
        <translation>Contre des tirailleurs, les touches subies par l’attaquant sont divisées par deux, et de 1 au plus.</translation>
    </message>
    <message>
        <source>Light cavalry inflicts half its hits on formed foot.</source>
        <translation>La cavalerie légère n’inflige que la moitié de ses touches à l’infanterie en formation.</translation>
    </message>
    <message numerus="yes">
        <source>%1 take %n hit(s), making %2 on TQ %3.</source>
        <translation>
            <numerusform>L’unité %1 subit %n touche, soit %2 pour une TQ de %3.</numerusform>
            <numerusform>L’unité %1 subit %n touches, soit %2 pour une TQ de %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>A %1 misses.</source>
        <translation>Un %1 rate.</translation>
    </message>
    <message>
        <source>%1 are low on missiles, with one shot left.</source>
        <translation>L’unité %1 est à court de projectiles&#xa0;: il lui reste un tir.</translation>
    </message>
    <message>
        <source>%1 have no missiles left.</source>
        <translation>L’unité %1 n’a plus de projectiles.</translation>
    </message>
    <message>
        <source>%1 pass, with a %2.</source>
        <translation>L’unité %1 réussit, avec un %2.</translation>
    </message>
    <message>
        <source>%1 fail, with a %2.</source>
        <translation>L’unité %1 échoue, avec un %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 stand, with %n hit(s).</source>
        <translation>
            <numerusform>L’unité %1 tient, avec %n touche.</numerusform>
            <numerusform>L’unité %1 tient, avec %n touches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both sides would rout, but %1 hold on with %n hit(s).</source>
        <translation>
            <numerusform>Les deux camps devraient partir en déroute, mais l’unité %1 tient bon avec %n touche.</numerusform>
            <numerusform>Les deux camps devraient partir en déroute, mais l’unité %1 tient bon avec %n touches.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 rout.</source>
        <translation>L’unité %1 part en déroute.</translation>
    </message>
    <message>
        <source>%1 run to %2.</source>
        <translation>L’unité %1 fuit en %2.</translation>
    </message>
    <message>
        <source>%1 have no way out.</source>
        <translation>L’unité %1 n’a aucune issue.</translation>
    </message>
    <message>
        <source>%1 leave the map.</source>
        <translation>L’unité %1 quitte la carte.</translation>
    </message>
    <message>
        <source>Eliminated: %1.</source>
        <translation>Élimination&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 suffers %n rout point(s), making %2.</source>
        <translation>
            <numerusform>%1 subit %n point de déroute, soit %2 au total.</numerusform>
            <numerusform>%1 subit %n points de déroute, soit %2 au total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 suffers %n rout point(s), making %2 (the value is borrowed from SPQR).</source>
        <translation>
            <numerusform>%1 subit %n point de déroute, soit %2 au total (valeur empruntée à SPQR).</numerusform>
            <numerusform>%1 subit %n points de déroute, soit %2 au total (valeur empruntée à SPQR).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 advance into %2.</source>
        <translation>L’unité %1 avance en %2.</translation>
    </message>
    <message>
        <source>%1 wheel into %2.</source>
        <translation>L’unité %1 fait une conversion en %2.</translation>
    </message>
    <message>
        <source>%1 rally, depleted, and may face as they like.</source>
        <translation>L’unité %1 se rallie, affaiblie, et peut s’orienter à sa guise.</translation>
    </message>
    <message>
        <source>%1 is caught alone.</source>
        <translation>%1 est surpris seul.</translation>
    </message>
    <message>
        <source>%1 is caught alone. Simple’s rule for this is not known, so the players must settle his fate.</source>
        <translation>%1 est surpris seul. La règle de Simple pour ce cas est inconnue&#xa0;: aux joueurs de décider de son sort.</translation>
    </message>
    <message>
        <source>%1 is unhurt.</source>
        <translation>%1 est indemne.</translation>
    </message>
    <message>
        <source>%1 is finished for the turn.</source>
        <translation>%1 a terminé pour ce tour.</translation>
    </message>
    <message>
        <source>%1 is wounded: he is finished for the turn, and his ratings fall by %2.</source>
        <translation>%1 est blessé&#xa0;: il a terminé pour ce tour, et ses valeurs baissent de %2.</translation>
    </message>
    <message>
        <source>No shock attack here can be made by %1.</source>
        <translation>La pièce %1 ne peut faire ici aucune attaque de choc.</translation>
    </message>
    <message>
        <source>%1 have none of the defenders in a front hex.</source>
        <translation>L’unité %1 n’a aucun des défenseurs dans un hex de front.</translation>
    </message>
    <message>
        <source>None of the attackers has %1 in a front hex.</source>
        <translation>Aucun des attaquants n’a l’unité %1 dans un hex de front.</translation>
    </message>
    <message>
        <source>The chart allows no attack by %1 on %2.</source>
        <translation>Le tableau n’autorise pas l’unité %1 à attaquer l’unité %2.</translation>
    </message>
    <message>
        <source>An attack from both the front and a flank or the rear must name a flank or rear unit first.</source>
        <translation>Une attaque menée à la fois de front et de flanc ou par l’arrière doit désigner d’abord une unité de flanc ou arrière.</translation>
    </message>
    <message>
        <source>%1 cannot end their move in that hex.</source>
        <translation>L’unité %1 ne peut pas finir son mouvement dans cet hex.</translation>
    </message>
    <message>
        <source>No shot can be taken by %1.</source>
        <translation>La pièce %1 ne peut pas tirer.</translation>
    </message>
    <message>
        <source>In Simple, pila are not shot; they give a bonus in a charge.</source>
        <translation>Dans Simple, les pila ne se tirent pas&#xa0;; ils donnent un bonus lors d’une charge.</translation>
    </message>
    <message>
        <source>Only the top unit of a stack shoots, and %1 are underneath.</source>
        <translation>Seule l’unité du dessus d’une pile tire, et l’unité %1 est dessous.</translation>
    </message>
    <message>
        <source>Light infantry archers move or shoot, not both.</source>
        <translation>Les archers d’infanterie légère bougent ou tirent, pas les deux.</translation>
    </message>
    <message numerus="yes">
        <source>It is %n hex(es) to the target, which is out of range for %1.</source>
        <translation>
            <numerusform>La cible est à %n hex, hors de portée de l’unité %1.</numerusform>
            <numerusform>La cible est à %n hex, hors de portée de l’unité %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shoot through their front or flanks only.</source>
        <translation>L’unité %1 ne tire que par son front ou ses flancs.</translation>
    </message>
    <message>
        <source>There is no line of sight to %1.</source>
        <translation>Il n’y a pas de ligne de vue vers l’unité %1.</translation>
    </message>
    <message>
        <source>Simple has no rallying.</source>
        <translation>Il n’y a pas de ralliement dans Simple.</translation>
    </message>
    <message>
        <source>A rally takes a leader and a routed unit of his own army.</source>
        <translation>Un ralliement demande un chef et une unité en déroute de sa propre armée.</translation>
    </message>
    <message>
        <source>%1 are out of the command range of %2.</source>
        <translation>L’unité %1 est hors du rayon de commandement de son chef (%2).</translation>
    </message>
    <message>
        <source>%1 can rally or recover only in clear terrain.</source>
        <translation>L’unité %1 ne peut se rallier ou récupérer qu’en terrain clair.</translation>
    </message>
    <message>
        <source>%1 cannot rally or recover so near to %2.</source>
        <translation>L’unité %1 ne peut ni se rallier ni récupérer si près de l’unité %2.</translation>
    </message>
    <message>
        <source>%1 has tried to rally %2 already this turn.</source>
        <translation>%1 a déjà tenté de rallier l’unité %2 ce tour.</translation>
    </message>
    <message>
        <source>Only a unit with hits recovers, and not one that is routed or has just rallied.</source>
        <translation>Seule une unité qui a des touches récupère, et pas si elle est en déroute ou vient de se rallier.</translation>
    </message>
    <message>
        <source>Simple’s first edition has no recovery of hits. A scenario can switch it on.</source>
        <translation>La première édition de Simple ne prévoit pas la récupération des touches. Un scénario peut l’activer.</translation>
    </message>
    <message>
        <source>No leader has %1 in his command range.</source>
        <translation>Aucun chef n’a l’unité %1 dans son rayon de commandement.</translation>
    </message>
    <message>
        <source>%1 began the turn in the zone of control of %2, who have not moved.</source>
        <translation>L’unité %1 a commencé le tour dans la zone de contrôle de l’unité %2, qui n’a pas bougé.</translation>
    </message>
    <message>
        <source>%1 would not be wholly on the map.</source>
        <translation>L’unité %1 ne serait pas entièrement sur la carte.</translation>
    </message>
    <message>
        <source>That takes a number from %1 to %2.</source>
        <translation>Il faut un nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>Rout check for %1, on TQ %2</source>
        <translation>Test de déroute pour l’unité %1, sous TQ %2</translation>
    </message>
    <message>
        <source>Pursuit check for %1, on TQ %2</source>
        <translation>Test de poursuite pour l’unité %1, sous TQ %2</translation>
    </message>
    <message>
        <source>Check for %1 after their retreat, on TQ %2</source>
        <translation>Test pour l’unité %1 après sa retraite, sous TQ %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 ride on for up to %n hex(es). Where to?</source>
        <translation>
            <numerusform>L’unité %1 continue sur %n hex au plus. Jusqu’où&#xa0;?</numerusform>
            <numerusform>L’unité %1 continue sur %n hex au plus. Jusqu’où&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Does an attacker follow up?</source>
        <translation>Un attaquant suit-il&#xa0;?</translation>
    </message>
    <message>
        <source>The die shows %1.</source>
        <translation>Le dé donne %1.</translation>
    </message>
    <message>
        <source>%1 join the shock.</source>
        <translation>L’unité %1 se joint au choc.</translation>
    </message>
    <message>
        <source>The type of %1 counts.</source>
        <translation>C’est le type de l’unité %1 qui compte.</translation>
    </message>
    <message>
        <source>Modifier %1 from the referee.</source>
        <translation>Modificateur %1 de l’arbitre.</translation>
    </message>
    <message>
        <source>Modifier %1 for terrain, from your chart.</source>
        <translation>Modificateur %1 pour le terrain, d’après votre tableau.</translation>
    </message>
    <message>
        <source>%1 advance into %2, and may turn one corner.</source>
        <translation>L’unité %1 avance en %2 et peut pivoter d’un sommet.</translation>
    </message>
    <message>
        <source>%1 keep their order with a %2, and may do nothing more this turn.</source>
        <translation>L’unité %1 reste en bon ordre avec un %2, et ne peut plus rien faire ce tour.</translation>
    </message>
    <message>
        <source>%1 fail with a %2, and pursue.</source>
        <translation>L’unité %1 échoue avec un %2, et poursuit.</translation>
    </message>
    <message>
        <source>The pursuit carries %1 this far.</source>
        <translation>La poursuite mène l’unité %1 jusque-là.</translation>
    </message>
    <message>
        <source>%1 pursue off the map, for no rout points. If recalled, they come back within 2 hexes of %2.</source>
        <translation>L’unité %1 poursuit hors de la carte, sans points de déroute. Si elle est rappelée, elle revient à 2 hex au plus de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 recover %n hit(s), leaving %2.</source>
        <translation>
            <numerusform>L’unité %1 récupère %n touche&#xa0;; il lui en reste %2.</numerusform>
            <numerusform>L’unité %1 récupère %n touches&#xa0;; il lui en reste %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only one, as %1 could shoot at them.</source>
        <translation>Une seule, car l’unité %1 pourrait lui tirer dessus.</translation>
    </message>
    <message>
        <source>%1 refill their missiles.</source>
        <translation>L’unité %1 refait le plein de projectiles.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>%1 has %2 rout points against a limit of %3, and withdraws.</source>
        <translation>%1 a %2 points de déroute pour un seuil de %3, et se retire.</translation>
    </message>
    <message>
        <source>Simple’s modifier for this terrain is not known, so none is applied.</source>
        <translation>Le modificateur de Simple pour ce terrain est inconnu&#xa0;: aucun n’est appliqué.</translation>
    </message>
    <message>
        <source>Simple’s terrain costs are not known; these are borrowed from SPQR.</source>
        <translation>Les coûts de terrain de Simple sont inconnus&#xa0;; ceux-ci sont empruntés à SPQR.</translation>
    </message>
    <message>
        <source>Simple may force this cavalry to pursue. Its test is not known, so none is made.</source>
        <translation>Simple peut forcer cette cavalerie à poursuivre. Son test est inconnu&#xa0;: aucun n’est donc fait.</translation>
    </message>
    <message>
        <source>Recovery is borrowed from SPQR.</source>
        <translation>La récupération est empruntée à SPQR.</translation>
    </message>
    <message>
        <source>Simple’s rule for both armies withdrawing is not known; this one is borrowed from SPQR.</source>
        <translation>La règle de Simple pour le retrait des deux armées est inconnue&#xa0;; celle-ci est empruntée à SPQR.</translation>
    </message>
    <message>
        <source>The Barbarian module’s own rules for %1 are not known; these are borrowed from Roman legions.</source>
        <translation>Les règles propres au module Barbarian pour l’unité %1 sont inconnues&#xa0;; celles-ci sont empruntées aux légions romaines.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 %3 of %1.</source>
        <translation>Reconstitué&#xa0;: %2 %3 pour %1.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 %3 and %4 %5 of %1.</source>
        <translation>Reconstitué&#xa0;: %2 %3 et %4 %5 pour %1.</translation>
    </message>
    <message>
        <source>Reconstructed: %2 at level %3 in %1.</source>
        <translation>Reconstitué&#xa0;: %2 au niveau %3 en %1.</translation>
    </message>
    <message>
        <source>Reconstructed: clear, even ground at %1.</source>
        <translation>Reconstitué&#xa0;: terrain clair et plat en %1.</translation>
    </message>
    <message>
        <source>The referee turns %1 to face %2.</source>
        <translation>L’arbitre oriente l’unité %1 %2.</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n hit(s).</source>
        <translation>
            <numerusform>L’arbitre met l’unité %1 à %n touche.</numerusform>
            <numerusform>L’arbitre met l’unité %1 à %n touches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee lowers the ratings of %1 by %n point(s).</source>
        <translation>
            <numerusform>L’arbitre baisse de %n point les valeurs du chef (%1).</numerusform>
            <numerusform>L’arbitre baisse de %n points les valeurs du chef (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee counts %1 as having just moved.</source>
        <translation>L’arbitre considère que l’unité %1 vient de bouger.</translation>
    </message>
    <message>
        <source>The referee counts %1 as not having moved.</source>
        <translation>L’arbitre considère que l’unité %1 n’a pas bougé.</translation>
    </message>
    <message>
        <source>The referee puts %1 on top.</source>
        <translation>L’arbitre met l’unité %1 sur le dessus.</translation>
    </message>
    <message>
        <source>The referee corrects %1: %2 %3.</source>
        <translation>L’arbitre corrige %1&#xa0;: %2 %3.</translation>
    </message>
    <message>
        <source>The referee corrects %1: %2 at level %3.</source>
        <translation>L’arbitre corrige %1&#xa0;: %2 au niveau %3.</translation>
    </message>
    <message>
        <source>The referee corrects a cell of the chart “%1” to %2.</source>
        <translation>L’arbitre corrige une case du tableau «&#xa0;%1&#xa0;» en %2.</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n rout point(s).</source>
        <translation>
            <numerusform>L’arbitre met le camp %1 à %n point de déroute.</numerusform>
            <numerusform>L’arbitre met le camp %1 à %n points de déroute.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take %2 off the map.</source>
        <translation>%1&#xa0;: retirez de la carte la pièce %2.</translation>
    </message>
    <message>
        <source>%1: take the hits off %2.</source>
        <translation>%1&#xa0;: ôtez les touches de l’unité %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: the ratings of %2 are now %n point(s) lower.</source>
        <translation>
            <numerusform>%1&#xa0;: %2 a désormais ses valeurs réduites de %n point.</numerusform>
            <numerusform>%1&#xa0;: %2 a désormais ses valeurs réduites de %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: mark %2 as %3.</source>
        <translation>%1&#xa0;: marquez la pièce %2 «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1: %2 no longer count as %3.</source>
        <translation>%1&#xa0;: la pièce %2 perd l’état «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1: turn %2 to face %3.</source>
        <translation>%1&#xa0;: orientez l’unité %2 %3.</translation>
    </message>
    <message>
        <source>%1: turn %2 toward your own edge.</source>
        <translation>%1&#xa0;: orientez l’unité %2 vers votre bord.</translation>
    </message>
    <message>
        <source>%1: your rout points stand at %2.</source>
        <translation>%1&#xa0;: votre total de points de déroute est de %2.</translation>
    </message>
    <message>
        <source>The referee takes %1 off the map, for no rout points.</source>
        <translation>L’arbitre retire la pièce %1 de la carte, sans points de déroute.</translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es), to %3.</source>
        <translation>
            <numerusform>%1&#xa0;: déplacez la pièce %2 de %n hex, jusqu’en %3.</numerusform>
            <numerusform>%1&#xa0;: déplacez la pièce %2 de %n hex, jusqu’en %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es), to %3 and %4.</source>
        <translation>
            <numerusform>%1&#xa0;: déplacez l’unité %2 de %n hex, jusqu’en %3 et %4.</numerusform>
            <numerusform>%1&#xa0;: déplacez l’unité %2 de %n hex, jusqu’en %3 et %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es).</source>
        <translation>
            <numerusform>%1&#xa0;: déplacez la pièce %2 de %n hex.</numerusform>
            <numerusform>%1&#xa0;: déplacez la pièce %2 de %n hex.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 run toward their own edge.</source>
        <translation>L’unité %1 fuit vers son bord.</translation>
    </message>
    <message>
        <source>%1 advance.</source>
        <translation>L’unité %1 avance.</translation>
    </message>
    <message>
        <source>%1 advance, and may turn one corner.</source>
        <translation>L’unité %1 avance et peut pivoter d’un sommet.</translation>
    </message>
    <message>
        <source>%1 wheel in.</source>
        <translation>L’unité %1 avance par conversion.</translation>
    </message>
    <message>
        <source>%1 is at its limit, and withdraws when the turn ends.</source>
        <translation>%1 a atteint son seuil et se retire à la fin du tour.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n routed unit(s), which will run on when the turn ends.</source>
        <translation>
            <numerusform>%1 a %n unité en déroute, qui fuira encore à la fin du tour.</numerusform>
            <numerusform>%1 a %n unités en déroute, qui fuiront encore à la fin du tour.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may set up “%2” anywhere in its outlined zone.</source>
        <translation>%1 peut déployer «&#xa0;%2&#xa0;» n’importe où dans la zone tracée.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n piece(s) of “%2” outside their set-up zone.</source>
        <translation>
            <numerusform>%1 a %n pièce du groupe «&#xa0;%2&#xa0;» hors de sa zone de déploiement.</numerusform>
            <numerusform>%1 a %n pièces du groupe «&#xa0;%2&#xa0;» hors de leur zone de déploiement.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hand out %n hit(s) as their owner pleases. Who takes the next?</source>
        <translation>
            <numerusform>L’unité %1 attribue %n touche au gré de son propriétaire. Qui subit la suivante&#xa0;?</numerusform>
            <numerusform>L’unité %1 répartit %n touches au gré de son propriétaire. Qui subit la suivante&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>The modifiers come to %1, which makes it %2.</source>
        <translation>Les modificateurs totalisent %1, ce qui donne %2.</translation>
    </message>
    <message>
        <source>Row %1 gives hits of %2 to the attacker and %3 to the defender.</source>
        <translation>La ligne %1 inflige en touches&#xa0;: %2 à l’attaquant et %3 au défenseur.</translation>
    </message>
    <message numerus="yes">
        <source>%1: mark %2 with %n hit(s) in all.</source>
        <translation>
            <numerusform>%1&#xa0;: marquez %n touche en tout sur l’unité %2.</numerusform>
            <numerusform>%1&#xa0;: marquez %n touches en tout sur l’unité %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your line of %n unit(s) now stands from %2 to %3.</source>
        <translation>
            <numerusform>%1&#xa0;: votre ligne de %n unité va maintenant de %2 à %3.</numerusform>
            <numerusform>%1&#xa0;: votre ligne de %n unités va maintenant de %2 à %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take off the map</source>
        <translation>Retirer de la carte</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) in all</source>
        <translation>
            <numerusform>%n touche en tout</numerusform>
            <numerusform>%n touches en tout</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the hits off</source>
        <translation>Retirer les touches</translation>
    </message>
    <message numerus="yes">
        <source>Ratings %n point(s) lower</source>
        <translation>
            <numerusform>Valeurs réduites de %n point</numerusform>
            <numerusform>Valeurs réduites de %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark as %3</source>
        <translation>Marquer «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>No longer %3</source>
        <translation>Retirer «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>Turn to face %3</source>
        <translation>Orienter %3</translation>
    </message>
    <message>
        <source>Turn toward your own edge</source>
        <translation>Orienter vers votre bord</translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es), to %3</source>
        <translation>
            <numerusform>Déplacer de %n hex, jusqu’en %3</numerusform>
            <numerusform>Déplacer de %n hex, jusqu’en %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es), to %3 and %4</source>
        <translation>
            <numerusform>Déplacer de %n hex, jusqu’en %3 et %4</numerusform>
            <numerusform>Déplacer de %n hex, jusqu’en %3 et %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es)</source>
        <translation>
            <numerusform>Déplacer de %n hex</numerusform>
            <numerusform>Déplacer de %n hex</numerusform>
        </translation>
    </message>
    <message>
        <source>Modifier %1 for African elephants against Indian ones.</source>
        <translation>Modificateur %1 pour des éléphants d’Afrique contre des éléphants d’Inde.</translation>
    </message>
    <message>
        <source>Only an unmodified 0 puts a lone leader at risk.</source>
        <translation>Seul un 0 non modifié met en danger un chef isolé.</translation>
    </message>
    <message>
        <source>%1 will not attack the front of elephants.</source>
        <translation>%1&#xa0;: pas d’attaque de front contre des éléphants.</translation>
    </message>
    <message>
        <source>TQ check for %1 (TQ %2), to close ranks</source>
        <translation>Test de TQ pour %1 (TQ %2), pour resserrer les rangs</translation>
    </message>
    <message>
        <source>Where do %1 come out?</source>
        <translation>Où ressortent %1&#xa0;?</translation>
    </message>
    <message>
        <source>Do %1 let the elephants through?</source>
        <translation>%1&#xa0;: laisser passer les éléphants&#xa0;?</translation>
    </message>
    <message>
        <source>Do %1 withdraw before the rampage?</source>
        <translation>%1&#xa0;: repli devant la furie&#xa0;?</translation>
    </message>
    <message>
        <source>Rampage of %1: roll %2 of at most 4</source>
        <translation>Furie de %1&#xa0;: jet %2 sur 4 au plus</translation>
    </message>
    <message>
        <source>%1 pass through to %2.</source>
        <translation>%1&#xa0;: passage jusqu’en %2.</translation>
    </message>
    <message>
        <source>Modifier %1 for opening ranks.</source>
        <translation>Modificateur %1 pour l’ouverture des rangs.</translation>
    </message>
    <message>
        <source>%1 open their ranks.</source>
        <translation>%1&#xa0;: les rangs s’ouvrent.</translation>
    </message>
    <message>
        <source>With its ranks open the defender takes half the hits, rounded down, and the elephants one fewer.</source>
        <translation>Rangs ouverts, le défenseur subit la moitié des touches, arrondie à l’inférieur, et les éléphants une de moins.</translation>
    </message>
    <message>
        <source>If so, they add 1 to their pre-shock roll and take half the shock’s hits. The elephants take one hit fewer, and come out behind them.</source>
        <translation>Dans ce cas, l’unité ajoute 1 à son jet avant le choc et subit la moitié des touches. Les éléphants subissent une touche de moins et ressortent derrière elle.</translation>
    </message>
    <message>
        <source>%1 are killed by their drivers.</source>
        <translation>%1&#xa0;: leurs cornacs les abattent.</translation>
    </message>
    <message>
        <source>1 to 6 name a hexside, clockwise from 1 to the %1. On a 0 they head for the nearest friend.</source>
        <translation>De 1 à 6, le dé désigne un côté d’hexagone, dans le sens horaire à partir du 1 (%1). Sur un 0, ils foncent vers l’unité amie la plus proche.</translation>
    </message>
    <message>
        <source>The rampage of %1 is over: it has had four rolls, or no unit is within 7 hexes.</source>
        <translation>La furie de %1 prend fin&#xa0;: il y a eu quatre jets, ou aucune unité n’est à 7 hexagones ou moins.</translation>
    </message>
    <message>
        <source>On 7 to 9 they run straight away from the unit that routed them.</source>
        <translation>De 7 à 9, ils s’éloignent tout droit de l’unité qui les a mis en déroute.</translation>
    </message>
    <message>
        <source>On 7 to 9 their drivers kill them.</source>
        <translation>De 7 à 9, leurs cornacs les abattent.</translation>
    </message>
    <message>
        <source>%1 rampage into %2.</source>
        <translation>%1&#xa0;: furie jusqu’en %2.</translation>
    </message>
    <message>
        <source>%1 cannot let the attacker through. That takes one unit of foot with an empty rear hex, charged in front by one elephant unit.</source>
        <translation>%1&#xa0;: impossible de laisser passer l’attaquant. Il faut une unité d’infanterie avec un hexagone arrière libre, chargée de front par une unité d’éléphants.</translation>
    </message>
    <message>
        <source>%1 run into %2 (%3).</source>
        <translation>%1&#xa0;: choc contre %2 (%3).</translation>
    </message>
    <message>
        <source>%1 shy at the elephants: 2 hits for each hex beside them.</source>
        <translation>%1&#xa0;: les chevaux s’effraient des éléphants, 2 touches par hexagone voisin.</translation>
    </message>
    <message>
        <source>%1 cannot get away, and is trampled.</source>
        <translation>%1 ne peut pas s’échapper et meurt piétiné.</translation>
    </message>
    <message>
        <source>Modifier %1 for elephants against the front of heavy foot.</source>
        <translation>Modificateur %1 pour des éléphants face au front d’une infanterie lourde.</translation>
    </message>
    <message>
        <source>%1 have made a pursuit check, and may not move, shoot or attack again this turn.</source>
        <translation>%1&#xa0;: après le test de poursuite, plus de mouvement, de tir ni d’attaque ce tour-ci.</translation>
    </message>
    <message>
        <source>Which cavalry makes the pursuit check?</source>
        <translation>Quelle cavalerie fait le test de poursuite&#xa0;?</translation>
    </message>
    <message>
        <source>%1 must advance. Into which hex?</source>
        <translation>%1&#xa0;: l’avance est obligatoire. Dans quel hexagone&#xa0;?</translation>
    </message>
    <message>
        <source>The screen of %1 shoots at %2</source>
        <translation>L’écran de l’unité %1 tire sur %2</translation>
    </message>
    <message>
        <source>A leader’s elephant is lost on a 0. After the first roll, 7 to 9 calms it.</source>
        <translation>L’éléphant d’un chef est perdu sur un 0. Après le premier jet, 7 à 9 le calme.</translation>
    </message>
    <message>
        <source>%1 are set to move, and cannot shoot.</source>
        <translation>L’unité %1 est en mode mouvement et ne peut pas tirer.</translation>
    </message>
    <message>
        <source>The attacker is superior by position, which triples the hits of a double-depth phalanx.</source>
        <translation>L’attaquant a la supériorité de position, ce qui triple les touches d’une phalange en double profondeur.</translation>
    </message>
    <message>
        <source>Modifier %1 for double depth.</source>
        <translation>Modificateur %1 pour la double profondeur.</translation>
    </message>
    <message>
        <source>Modifier %1 for facing a double-depth phalanx.</source>
        <translation>Modificateur %1 face à une phalange en double profondeur.</translation>
    </message>
    <message>
        <source>Modifier %1 for having routed foot.</source>
        <translation>Modificateur %1 pour avoir mis de l’infanterie en déroute.</translation>
    </message>
    <message>
        <source>%1 are set to move.</source>
        <translation>L’unité %1 passe en mode mouvement.</translation>
    </message>
    <message>
        <source>Both phalanxes rout, each to hexes of its own.</source>
        <translation>Les deux phalanges partent en déroute, chacune vers ses propres hexagones.</translation>
    </message>
    <message>
        <source>The hits beyond the TQ of %1 fall on the leader’s elephant.</source>
        <translation>Les touches au-delà de la TQ de l’unité %1 vont à l’éléphant du chef.</translation>
    </message>
    <message>
        <source>The screen of %1 is low on missiles, with one shot left.</source>
        <translation>Il reste un tir à l’écran de l’unité %1.</translation>
    </message>
    <message>
        <source>The screen of %1 has no missiles left.</source>
        <translation>L’écran de l’unité %1 n’a plus de projectiles.</translation>
    </message>
    <message>
        <source>%1 are engaged.</source>
        <translation>L’unité %1 est engagée.</translation>
    </message>
    <message>
        <source>That takes elephants, other than a leader’s, beside enemy cavalry.</source>
        <translation>Il faut des éléphants, autres que celui d’un chef, à côté d’une cavalerie ennemie.</translation>
    </message>
    <message>
        <source>No shot is made by or at %1, who are engaged.</source>
        <translation>L’unité %1 est engagée&#xa0;: elle ne tire pas et ne peut être visée.</translation>
    </message>
    <message>
        <source>%1 does not command %2.</source>
        <translation>%1 ne commande pas l’unité %2.</translation>
    </message>
    <message>
        <source>%1 do not move and attack until their army has half the rout points at which it withdraws.</source>
        <translation>L’unité %1 ne charge pas avant que son armée ait la moitié des points de déroute qui la font se retirer.</translation>
    </message>
    <message>
        <source>An elephant’s screen shoots in reaction only.</source>
        <translation>L’écran d’un éléphant ne tire qu’en réaction.</translation>
    </message>
    <message>
        <source>Check for %1, who cannot get away from the elephants, on TQ %2</source>
        <translation>Test pour l’unité %1, qui ne peut fuir les éléphants, sous TQ %2</translation>
    </message>
    <message>
        <source>Pursuit check for %1, who pursue on more than %2</source>
        <translation>Test de poursuite pour l’unité %1, qui poursuit au-dessus de %2</translation>
    </message>
    <message>
        <source>%1 have lost their rider, and rampage on 7 to 9</source>
        <translation>L’unité %1 a perdu son cavalier et entre en furie sur 7 à 9</translation>
    </message>
    <message>
        <source>%1 cannot shock, and must fall back. Where to?</source>
        <translation>L’unité %1 ne peut pas attaquer et doit reculer. Où&#xa0;?</translation>
    </message>
    <message>
        <source>Modifier %1 for Numidians.</source>
        <translation>Modificateur %1 pour des Numides.</translation>
    </message>
    <message>
        <source>Modifier %1 in an enemy zone of control.</source>
        <translation>Modificateur %1 en zone de contrôle ennemie.</translation>
    </message>
    <message>
        <source>%1 must withdraw from the elephants.</source>
        <translation>L’unité %1 doit se replier devant les éléphants.</translation>
    </message>
    <message>
        <source>%1 are led off the field.</source>
        <translation>L’unité %1 est emmenée hors du champ de bataille.</translation>
    </message>
    <message>
        <source>%1 break off, and fall back to %2.</source>
        <translation>L’unité %1 rompt le combat et recule en %2.</translation>
    </message>
    <message>
        <source>%1 come next to %2.</source>
        <translation>L’unité %1 arrive au contact de l’unité %2.</translation>
    </message>
    <message>
        <source>%1 are set to shoot.</source>
        <translation>L’unité %1 passe en mode tir.</translation>
    </message>
    <message>
        <source>%1 (unconfirmed).</source>
        <translation>%1 (non confirmé).</translation>
    </message>
    <message>
        <source>Hits are shared evenly, the odd one to the named unit.</source>
        <translation>Les touches sont réparties également, celle en surplus allant à l’unité désignée.</translation>
    </message>
    <message>
        <source>The hits of %1 have reached their TQ, which routs them.</source>
        <translation>Les touches de l’unité %1 ont atteint sa TQ, ce qui la met en déroute.</translation>
    </message>
    <message>
        <source>%1 rout, and do not come back.</source>
        <translation>L’unité %1 part en déroute et ne revient pas.</translation>
    </message>
    <message>
        <source>%1 flip to their reduced side, shed their hits and retreat.</source>
        <translation>L’unité %1 passe sur sa face réduite, efface ses touches et recule.</translation>
    </message>
    <message>
        <source>%1 have nowhere to retreat, and rout.</source>
        <translation>L’unité %1 n’a nulle part où reculer et part en déroute.</translation>
    </message>
    <message>
        <source>Only cavalry, skirmishers and light infantry retreat before shock, and only from slower attackers.</source>
        <translation>Seuls la cavalerie, les tirailleurs et l’infanterie légère reculent avant le choc, et seulement devant des attaquants plus lents.</translation>
    </message>
    <message numerus="yes">
        <source>%1 retreat before the shock, to %2, with %n movement point(s).</source>
        <translation>
            <numerusform>L’unité %1 recule avant le choc, en %2, avec %n point de mouvement.</numerusform>
            <numerusform>L’unité %1 recule avant le choc, en %2, avec %n points de mouvement.</numerusform>
        </translation>
    </message>
    <message>
        <source>Above its TQ a unit routs, and otherwise it retreats.</source>
        <translation>Au-dessus de sa TQ, une unité part en déroute&#xa0;; sinon, elle recule.</translation>
    </message>
    <message>
        <source>Pick a unit, then its target. To rally, pick the leader, then the routed unit.</source>
        <translation>Choisissez une unité, puis sa cible. Pour rallier, choisissez le chef, puis l’unité en déroute.</translation>
    </message>
</context>
<context>
    <name>GbohAid</name>
    <message>
        <source>Player aid</source>
        <translation>Aide de jeu</translation>
    </message>
    <message>
        <source>Seizure attempts, in Simple:</source>
        <translation>Tentatives de saisie, dans Simple&#xa0;:</translation>
    </message>
    <message>
        <source>Your attacks</source>
        <translation>Vos attaques</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>SPQR
Simple</source>
        <translation>SPQR
Simple</translation>
    </message>
    <message>
        <source>SPQR: the base column from the front, a flank and the rear, and who is superior in a frontal attack (AS the attacker; DS the defender; DSm unless he is out of missiles). Simple: the modifier from the front, and from a flank or the rear.</source>
        <translation>SPQR&#xa0;: la colonne de base de front, de flanc et par l’arrière, et qui a la supériorité dans une attaque frontale (AS l’attaquant&#xa0;; DS le défenseur&#xa0;; DSm sauf s’il n’a plus de projectiles). Simple&#xa0;: le modificateur de front, puis de flanc ou par l’arrière.</translation>
    </message>
    <message>
        <source>Missiles: highest roll that hits</source>
        <translation>Tir&#xa0;: plus haut jet qui touche</translation>
    </message>
    <message>
        <source>Range 1</source>
        <translation>Portée 1</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>MP</source>
        <translation>PM</translation>
    </message>
    <message>
        <source>Hits: PH, HI</source>
        <translation>Touches&#xa0;: PH, HI</translation>
    </message>
    <message>
        <source>Other foot</source>
        <translation>Autre inf.</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalerie</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>infranchissable</translation>
    </message>
    <message>
        <source>Missiles and terrain are SPQR’s. Simple has charts of its own, which we could not establish.</source>
        <translation>Le tir et le terrain sont ceux de SPQR. Simple a ses propres tableaux, que nous n’avons pas pu établir.</translation>
    </message>
    <message>
        <source>A star marks a figure that you have corrected.</source>
        <translation>Un astérisque signale une valeur que vous avez corrigée.</translation>
    </message>
    <message>
        <source>Special units, in SPQR</source>
        <translation>Unités spéciales, dans SPQR</translation>
    </message>
</context>
<context>
    <name>GbohCaptions</name>
    <message>
        <source>One to %1</source>
        <translation>Une à&#xa0;: %1</translation>
    </message>
    <message>
        <source>Share them evenly</source>
        <translation>Répartir également</translation>
    </message>
    <message>
        <source>Shock %1</source>
        <translation>Choc contre %1</translation>
    </message>
    <message>
        <source>Shoot at %1</source>
        <translation>Tirer sur %1</translation>
    </message>
    <message>
        <source>%1 rallies %2</source>
        <translation>%1 rallie %2</translation>
    </message>
    <message>
        <source>Recover hits</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>%1 attack too</source>
        <translation>%1&#xa0;: attaquer aussi</translation>
    </message>
    <message>
        <source>%1 are attacked too</source>
        <translation>%1&#xa0;: subir aussi l’attaque</translation>
    </message>
    <message>
        <source>Count the type of %1</source>
        <translation>Retenir le type&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 retreat before the shock</source>
        <translation>%1&#xa0;: reculer avant le choc</translation>
    </message>
    <message>
        <source>Off the map: eliminated</source>
        <translation>Hors carte&#xa0;: élimination</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Off the map</source>
        <translation>Hors carte</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n rout point(s)</source>
        <translation>
            <numerusform>%1 sur %n pt de déroute</numerusform>
            <numerusform>%1 sur %n pts de déroute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rout point(s)</source>
        <translation>
            <numerusform>%n point de déroute</numerusform>
            <numerusform>%n points de déroute</numerusform>
        </translation>
    </message>
    <message>
        <source>Retreats %1</source>
        <translation>Retraite&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, turn %2</source>
        <translation>%1, tour %2</translation>
    </message>
    <message>
        <source>%1 of the %2.</source>
        <translation>%1, camp %2.</translation>
    </message>
    <message>
        <source>Formation: %1.</source>
        <translation>Formation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its counter says %1.</source>
        <translation>Son pion indique %1.</translation>
    </message>
    <message>
        <source>Missile: %1, range %2.</source>
        <translation>Projectile&#xa0;: %1, portée %2.</translation>
    </message>
    <message>
        <source>It counts as TQ %1 now.</source>
        <translation>Sa TQ compte actuellement pour %1.</translation>
    </message>
    <message>
        <source>It has a reduced side.</source>
        <translation>Elle a une face réduite.</translation>
    </message>
    <message>
        <source>Overall commander.</source>
        <translation>Général en chef.</translation>
    </message>
    <message>
        <source>Heroic.</source>
        <translation>Héroïque.</translation>
    </message>
    <message>
        <source>Seizure attempts: %1.</source>
        <translation>Tentatives de saisie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rout points if lost: %1.</source>
        <translation>Points de déroute en cas de perte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A value with a question mark is reconstructed: correct it, or press it if it is right.</source>
        <translation>Une valeur suivie d’un point d’interrogation est reconstituée&#xa0;: corrigez-la, ou appuyez dessus si elle est juste.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Projectiles</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>low</source>
        <translation>peu</translation>
    </message>
    <message>
        <source>full</source>
        <translation>plein</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perte</translation>
    </message>
    <message>
        <source>off the map</source>
        <translation>hors carte</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, niveau %2</translation>
    </message>
    <message numerus="yes">
        <source>TQ %1, Size %2, MA %3, %n hit(s)</source>
        <translation>
            <numerusform>TQ %1, Taille %2, MA %3, %n touche</numerusform>
            <numerusform>TQ %1, Taille %2, MA %3, %n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>Initiative %1, range %2</source>
        <translation>Initiative %1, rayon %2</translation>
    </message>
    <message>
        <source>Let them through</source>
        <translation>Laisser passer</translation>
    </message>
    <message>
        <source>%1 withdraw</source>
        <translation>%1&#xa0;: se replier</translation>
    </message>
    <message>
        <source>%1 slips away</source>
        <translation>%1 se dérobe</translation>
    </message>
    <message>
        <source>Stand firm</source>
        <translation>Tenir bon</translation>
    </message>
    <message>
        <source>The screen of %1 shoots at %2</source>
        <translation>L’écran de l’unité %1 tire sur %2</translation>
    </message>
    <message>
        <source>They have just come next to %1</source>
        <translation>Ils viennent d’arriver à côté de %1</translation>
    </message>
    <message>
        <source>Fall back to %1</source>
        <translation>Reculer en %1</translation>
    </message>
    <message>
        <source>Set to shoot</source>
        <translation>Passer en mode tir</translation>
    </message>
    <message>
        <source>Set to move</source>
        <translation>Passer en mode mouvement</translation>
    </message>
    <message>
        <source>Its screen of archers shoots in reaction only.</source>
        <translation>Son écran d’archers ne tire qu’en réaction.</translation>
    </message>
    <message>
        <source>%1 rides an elephant, which goes wherever he does.</source>
        <translation>%1 monte un éléphant, qui le suit partout.</translation>
    </message>
    <message>
        <source>Rank: %1.</source>
        <translation>Rang&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>GbohDrawing</name>
    <message>
        <source>%1 ZOC</source>
        <translation>%1 ZdC</translation>
    </message>
    <message>
        <source>The line of sight is clear.</source>
        <translation>La ligne de vue est dégagée.</translation>
    </message>
    <message>
        <source>The line of sight is blocked at %1.</source>
        <translation>La ligne de vue est bloquée en %1.</translation>
    </message>
</context>
<context>
    <name>GbohOverrideControls</name>
    <message>
        <source>Wounds %1</source>
        <translation>Blessures %1</translation>
    </message>
    <message>
        <source>Eliminate</source>
        <translation>Éliminer</translation>
    </message>
    <message>
        <source>Remove, for no points</source>
        <translation>Retirer, sans points</translation>
    </message>
    <message>
        <source>Shoots on the move</source>
        <translation>Tire en mouvement</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>En charge</translation>
    </message>
    <message>
        <source>%1 charging</source>
        <translation>%1 en charge</translation>
    </message>
    <message>
        <source>Extra modifier %1</source>
        <translation>Modif. en plus %1</translation>
    </message>
    <message>
        <source>%1: bring on %2</source>
        <translation>%1&#xa0;: faire entrer %2</translation>
    </message>
    <message>
        <source>%1 %2?</source>
        <translation>%1 %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Hits %1</source>
        <translation>Touches %1</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Pivot à droite</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Pivot à gauche</translation>
    </message>
    <message>
        <source>Just moved</source>
        <translation>Vient de bouger</translation>
    </message>
    <message>
        <source>Missiles: full</source>
        <translation>Projectiles&#xa0;: plein</translation>
    </message>
    <message>
        <source>Missiles: low</source>
        <translation>Projectiles&#xa0;: peu</translation>
    </message>
    <message>
        <source>Missiles: none</source>
        <translation>Projectiles&#xa0;: aucun</translation>
    </message>
    <message>
        <source>Put on top</source>
        <translation>Mettre dessus</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
</context>
<context>
    <name>GbohTurn</name>
    <message>
        <source>Drag pieces to their places in the outlined zones, then begin.</source>
        <translation>Faites glisser les pièces à leur place dans les zones tracées, puis commencez.</translation>
    </message>
    <message>
        <source>The scenario does not say who starts. Agree, or let the higher roll decide.</source>
        <translation>Le scénario ne dit pas qui commence. Mettez-vous d’accord, ou laissez décider le plus haut jet.</translation>
    </message>
    <message>
        <source>Set up: %1.</source>
        <translation>Déploiement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The scenario fixes the place of %1. Shift and drag to overrule it.</source>
        <translation>Le scénario fixe la place de la pièce %1. Maj+glisser pour passer outre.</translation>
    </message>
    <message>
        <source>%2 is outside the set-up zone of %1.</source>
        <translation>%2 est hors de la zone de déploiement de la pièce %1.</translation>
    </message>
    <message>
        <source>Both sides have a leader of initiative %2. %1 rolls, and the higher die goes first.</source>
        <translation>Les deux camps ont un chef d’initiative %2. %1 lance le dé, et le plus haut jet commence.</translation>
    </message>
    <message>
        <source>Both commanders are elite. %1 rolls, and adds %2.</source>
        <translation>Les deux généraux sont d’élite. %1 lance le dé et ajoute %2.</translation>
    </message>
    <message>
        <source>%1 is elite, and may open the turn with one early orders phase.</source>
        <translation>%1 est d’élite et peut ouvrir le tour par une phase d’ordres anticipée.</translation>
    </message>
    <message>
        <source>%1 is due, with initiative %3.</source>
        <translation>%1 est le prochain à jouer, avec une initiative de %3.</translation>
    </message>
    <message>
        <source>Which leader of initiative %3 goes next for %2?</source>
        <translation>Quel chef d’initiative %3 joue maintenant pour %2&#xa0;?</translation>
    </message>
    <message>
        <source>Every leader is finished. Routers run and missiles refill, and then each army checks for withdrawal.</source>
        <translation>Tous les chefs ont terminé. Les unités en déroute fuient, on refait le plein de projectiles, puis chaque armée vérifie si elle se retire.</translation>
    </message>
    <message>
        <source>%1 trumps on %2 or less</source>
        <translation>%1 prend la main sur %2 ou moins</translation>
    </message>
    <message>
        <source>Does %1 try to trump %2?</source>
        <translation>%1&#xa0;: tenter de prendre la main sur %2&#xa0;?</translation>
    </message>
    <message>
        <source>%1 keeps his momentum on %2 or less</source>
        <translation>%1 garde son élan sur %2 ou moins</translation>
    </message>
    <message>
        <source>A 9 for momentum is rolled again</source>
        <translation>Un 9 au jet d’élan est relancé</translation>
    </message>
    <message>
        <source>A tie: neither has an early phase.</source>
        <translation>Égalité&#xa0;: personne n’a de phase anticipée.</translation>
    </message>
    <message>
        <source>A tie: both roll again.</source>
        <translation>Égalité&#xa0;: les deux relancent.</translation>
    </message>
    <message>
        <source>%1 goes first.</source>
        <translation>%1 joue en premier.</translation>
    </message>
    <message>
        <source>%1 gives orders.</source>
        <translation>%1 donne ses ordres.</translation>
    </message>
    <message>
        <source>%1 trumps.</source>
        <translation>%1 prend la main.</translation>
    </message>
    <message>
        <source>%1 is bypassed, and will have no momentum.</source>
        <translation>%1 est devancé et n’aura pas d’élan.</translation>
    </message>
    <message>
        <source>%1 waits to be freed from the enemy’s zone of control.</source>
        <translation>%1 attend d’être dégagé de la zone de contrôle ennemie.</translation>
    </message>
    <message>
        <source>%1 keeps his momentum.</source>
        <translation>%1 garde son élan.</translation>
    </message>
    <message>
        <source>%1 may activate any one leader, even one who is finished.</source>
        <translation>%1 peut activer un chef au choix, même s’il a terminé.</translation>
    </message>
    <message>
        <source>Nothing more comes of it.</source>
        <translation>Il ne se passe rien de plus.</translation>
    </message>
    <message>
        <source>No one else is activated this turn.</source>
        <translation>Plus personne n’est activé ce tour.</translation>
    </message>
    <message>
        <source>%1 has a withdrawal pre-arranged.</source>
        <translation>%1 a planifié un repli.</translation>
    </message>
    <message>
        <source>The pre-arranged withdrawal finishes %1, and limits the overall commander to two phases.</source>
        <translation>Avec le repli planifié, %1 a terminé, et le général en chef est limité à deux phases.</translation>
    </message>
    <message>
        <source>It is not that leader’s turn. The lowest initiative goes first.</source>
        <translation>Ce n’est pas au tour de ce chef. La plus basse initiative joue en premier.</translation>
    </message>
    <message>
        <source>A trump takes a waiting leader who outranks his friend in initiative, or at least matches his enemy. A side tries once in an activation.</source>
        <translation>Pour prendre la main, il faut un chef en attente dont l’initiative dépasse celle de son ami, ou égale au moins celle de son ennemi. Un camp n’essaie qu’une fois par activation.</translation>
    </message>
    <message>
        <source>%1 has trumped, and must give at least one order.</source>
        <translation>%1 a pris la main et doit donner au moins un ordre.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n order(s) left. Drag a unit, or click it and then a hex or a target.</source>
        <translation>
            <numerusform>%1 a encore %n ordre. Faites glisser une unité, ou cliquez sur elle puis sur un hex ou une cible.</numerusform>
            <numerusform>%1 a encore %n ordres. Faites glisser une unité, ou cliquez sur elle puis sur un hex ou une cible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line command by %1. Drag any unit to move the whole line, or click one to move it alone or shoot.</source>
        <translation>%1 donne un ordre de ligne. Faites glisser une unité pour déplacer toute la ligne, ou cliquez sur elle pour la déplacer seule ou tirer.</translation>
    </message>
    <message>
        <source>%1 may give a line command on %2 or less</source>
        <translation>%1 peut donner un ordre de ligne sur %2 ou moins</translation>
    </message>
    <message>
        <source>Modifier %1: part of the line is in an enemy zone of control.</source>
        <translation>Modificateur %1&#xa0;: une partie de la ligne est en zone de contrôle ennemie.</translation>
    </message>
    <message numerus="yes">
        <source>%1 commands a line of %n unit(s), with %2.</source>
        <translation>
            <numerusform>%1 commande une ligne de %n unité, comprenant l’unité %2.</numerusform>
            <numerusform>%1 commande une ligne de %n unités, comprenant l’unité %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gives no line command in this phase, but may give individual orders.</source>
        <translation>%1 ne donne pas d’ordre de ligne dans cette phase, mais peut donner des ordres individuels.</translation>
    </message>
    <message>
        <source>%1 go on top.</source>
        <translation>L’unité %1 passe sur le dessus.</translation>
    </message>
    <message>
        <source>%1 stays where he is when his unit moves.</source>
        <translation>%1 reste sur place quand son unité se déplace.</translation>
    </message>
    <message>
        <source>%1 goes along when his unit moves.</source>
        <translation>%1 accompagne son unité quand elle se déplace.</translation>
    </message>
    <message>
        <source>%1 are recalled, and come back.</source>
        <translation>L’unité %1 est rappelée et revient.</translation>
    </message>
    <message>
        <source>A replacement for %1 joins %2, and is finished for the turn.</source>
        <translation>%1 est remplacé&#xa0;; son remplaçant rejoint l’unité %2 et a terminé pour ce tour.</translation>
    </message>
    <message>
        <source>A replacement’s ratings are not known; the scenario gives him initiative %1 and range %2.</source>
        <translation>Les valeurs d’un remplaçant sont inconnues&#xa0;; le scénario lui donne une initiative de %1 et un rayon de %2.</translation>
    </message>
    <message>
        <source>%1 is in an enemy zone of control. He gives no orders, but units in his range may still attack.</source>
        <translation>%1 est en zone de contrôle ennemie. Il ne donne pas d’ordres, mais les unités dans son rayon peuvent toujours attaquer.</translation>
    </message>
    <message>
        <source>%1 has no orders left.</source>
        <translation>%1 n’a plus d’ordres.</translation>
    </message>
    <message>
        <source>That takes two orders, and %1 has only one left.</source>
        <translation>Il faut deux ordres, et %1 n’en a plus qu’un.</translation>
    </message>
    <message>
        <source>The line command does not take in %1, and a leader gives no individual orders besides.</source>
        <translation>L’ordre de ligne n’inclut pas la pièce %1, et un chef ne donne pas d’ordres individuels en plus.</translation>
    </message>
    <message>
        <source>Only the overall commander can order that.</source>
        <translation>Seul le général en chef peut donner cet ordre.</translation>
    </message>
    <message>
        <source>%1 must end within range of the line.</source>
        <translation>%1 doit finir avec la ligne dans son rayon.</translation>
    </message>
    <message>
        <source>%1 has given individual orders, or all his line commands.</source>
        <translation>%1 a donné des ordres individuels, ou tous ses ordres de ligne.</translation>
    </message>
    <message>
        <source>%1 cannot command a line from an enemy zone of control.</source>
        <translation>%1 ne peut pas commander une ligne depuis une zone de contrôle ennemie.</translation>
    </message>
    <message>
        <source>%1 may give no line command in this phase.</source>
        <translation>%1 ne peut pas donner d’ordre de ligne dans cette phase.</translation>
    </message>
    <message>
        <source>By the army’s line table, %1 are in no such line.</source>
        <translation>D’après le tableau des lignes de l’armée, l’unité %1 n’est pas dans une telle ligne.</translation>
    </message>
    <message>
        <source>%1 must be within 2 hexes of the line, and see it.</source>
        <translation>%1 doit être à 2 hex au plus de la ligne, et la voir.</translation>
    </message>
    <message>
        <source>Only a subordinate who has been lost is replaced, and only while replacements last.</source>
        <translation>Seul un subordonné perdu est remplacé, et seulement tant qu’il reste des remplaçants.</translation>
    </message>
    <message>
        <source>A recall is for pursuers who left the map in an earlier turn, and takes the whole phase.</source>
        <translation>Le rappel concerne les poursuivants sortis de la carte à un tour précédent, et prend toute la phase.</translation>
    </message>
    <message>
        <source>They come back in an empty hex on the map’s edge, within 2 hexes of %1.</source>
        <translation>L’unité revient dans un hex vide du bord de la carte, à 2 hex au plus de %1.</translation>
    </message>
    <message>
        <source>The other side is playing, so %1 cannot act.</source>
        <translation>C’est l’autre camp qui joue&#xa0;: la pièce %1 ne peut pas agir.</translation>
    </message>
    <message>
        <source>%1 are routed, and take no order but a rally.</source>
        <translation>L’unité %1 est en déroute et ne reçoit d’autre ordre qu’un ralliement.</translation>
    </message>
    <message>
        <source>%1 have just rallied, and take no orders until next turn.</source>
        <translation>L’unité %1 vient de se rallier et ne reçoit pas d’ordres avant le prochain tour.</translation>
    </message>
    <message>
        <source>%1 have not been activated.</source>
        <translation>La pièce %1 n’a pas été activée.</translation>
    </message>
    <message>
        <source>%1 shot without moving, and may not move now.</source>
        <translation>L’unité %1 a tiré sans bouger et ne peut plus se déplacer.</translation>
    </message>
    <message>
        <source>The move of %1 is over.</source>
        <translation>Le mouvement de la pièce %1 est terminé.</translation>
    </message>
    <message>
        <source>%1 have shot already.</source>
        <translation>L’unité %1 a déjà tiré.</translation>
    </message>
    <message>
        <source>%1 have recovered hits, and neither move nor shoot.</source>
        <translation>L’unité %1 a récupéré des touches&#xa0;: elle ne bouge ni ne tire.</translation>
    </message>
    <message>
        <source>A unit recovers 2 hits at most, and only if it neither moves nor shoots.</source>
        <translation>Une unité récupère 2 touches au plus, et seulement si elle ne bouge ni ne tire.</translation>
    </message>
    <message>
        <source>The last step of %1 was not toward that target.</source>
        <translation>Le dernier pas de l’unité %1 n’allait pas vers cette cible.</translation>
    </message>
    <message>
        <source>Shock attacks are declared once all moves are done.</source>
        <translation>Les attaques de choc se déclarent une fois tous les mouvements faits.</translation>
    </message>
    <message>
        <source>The scenario has that rule switched off.</source>
        <translation>Cette règle est désactivée dans le scénario.</translation>
    </message>
    <message>
        <source>Which formation or group does %1 put in command?</source>
        <translation>%1&#xa0;: quelle formation ou quel groupe mettre sous commandement&#xa0;?</translation>
    </message>
    <message>
        <source>Initiative roll for “%1”. On a 9 only one of its formations activates.</source>
        <translation>Jet d’initiative pour «&#xa0;%1&#xa0;». Sur un 9, une seule de ses formations s’active.</translation>
    </message>
    <message>
        <source>Only one formation of the group activates. Which?</source>
        <translation>Une seule formation du groupe s’active. Laquelle&#xa0;?</translation>
    </message>
    <message>
        <source>One unbroken line is in command beyond the commander’s range. Which?</source>
        <translation>Une seule ligne continue est sous commandement au-delà du rayon du commandant. Laquelle&#xa0;?</translation>
    </message>
    <message>
        <source>%1 moves and shoots. Drag a unit to move its line, or click it to move it alone or shoot.</source>
        <translation>%1 se déplace et tire. Faites glisser une unité pour déplacer sa ligne, ou cliquez sur elle pour la déplacer seule ou tirer.</translation>
    </message>
    <message>
        <source>Does %1 try to seize the next turn?</source>
        <translation>%1&#xa0;: tenter de saisir le prochain tour&#xa0;?</translation>
    </message>
    <message>
        <source>%1 seizes the turn on %2 or less</source>
        <translation>%1 saisit le tour sur %2 ou moins</translation>
    </message>
    <message>
        <source>All the others are activated too, out of command. Skirmish and cavalry formations among them may leave an enemy zone of control for 1 hit.</source>
        <translation>Toutes les autres sont activées aussi, hors commandement. Parmi elles, les formations de tirailleurs et de cavalerie peuvent quitter une zone de contrôle ennemie pour 1 touche.</translation>
    </message>
    <message>
        <source>The turn was seized, so nothing else is activated.</source>
        <translation>Le tour a été saisi&#xa0;: rien d’autre n’est activé.</translation>
    </message>
    <message>
        <source>“%1” is activated.</source>
        <translation>Activation&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The auxiliaries are activated.</source>
        <translation>Les auxiliaires sont activés.</translation>
    </message>
    <message>
        <source>%1 needs %2 or less.</source>
        <translation>%1 doit obtenir %2 ou moins.</translation>
    </message>
    <message>
        <source>“%1” answers to its commander.</source>
        <translation>La formation «&#xa0;%1&#xa0;» obéit à son commandant.</translation>
    </message>
    <message>
        <source>“%1” is wholly out of command.</source>
        <translation>La formation «&#xa0;%1&#xa0;» est entièrement hors commandement.</translation>
    </message>
    <message>
        <source>“%1” cannot join the group. Its commander must be in range of %2, and with or beside one of his own units.</source>
        <translation>La formation «&#xa0;%1&#xa0;» ne peut pas rejoindre le groupe. Son commandant doit être dans le rayon du chef du groupe (%2), et avec une de ses propres unités ou adjacent à elle.</translation>
    </message>
    <message numerus="yes">
        <source>%n of its unit(s) are out of command.</source>
        <translation>
            <numerusform>%n de ses unités est hors commandement.</numerusform>
            <numerusform>%n de ses unités sont hors commandement.</numerusform>
        </translation>
    </message>
    <message>
        <source>How auxiliaries come to be in command is not known; the scenario’s setting is used.</source>
        <translation>On ignore comment les auxiliaires passent sous commandement&#xa0;; le réglage du scénario s’applique.</translation>
    </message>
    <message>
        <source>The roll is unconfirmed, and any modifiers or penalty for failure are not known.</source>
        <translation>Le jet n’est pas confirmé, et d’éventuels modificateurs ou pénalités d’échec sont inconnus.</translation>
    </message>
    <message numerus="yes">
        <source>%1 seizes the turn, and has %n attempt(s) left.</source>
        <translation>
            <numerusform>%1 saisit le tour&#xa0;; il lui reste %n tentative.</numerusform>
            <numerusform>%1 saisit le tour&#xa0;; il lui reste %n tentatives.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fails, and has %n attempt(s) left.</source>
        <translation>
            <numerusform>%1 échoue&#xa0;; il lui reste %n tentative.</numerusform>
            <numerusform>%1 échoue&#xa0;; il lui reste %n tentatives.</numerusform>
        </translation>
    </message>
    <message>
        <source>That leader has no attempts left.</source>
        <translation>Ce chef n’a plus de tentatives.</translation>
    </message>
    <message>
        <source>%1 move to %2.</source>
        <translation>L’unité %1 va en %2.</translation>
    </message>
    <message>
        <source>%1 rides to %2.</source>
        <translation>%1 chevauche jusqu’en %2.</translation>
    </message>
    <message>
        <source>The line moves, with %1 going to %2.</source>
        <translation>La ligne se déplace, l’unité %1 allant en %2.</translation>
    </message>
    <message>
        <source>%1 get only as far as %2.</source>
        <translation>L’unité %1 ne va que jusqu’en %2.</translation>
    </message>
    <message>
        <source>%1 cannot keep up, and stay.</source>
        <translation>L’unité %1 ne peut pas suivre et reste sur place.</translation>
    </message>
    <message>
        <source>%1 turn to face %2.</source>
        <translation>L’unité %1 s’oriente %2.</translation>
    </message>
    <message>
        <source>%1 have moved before in this turn.</source>
        <translation>L’unité %1 a déjà bougé ce tour.</translation>
    </message>
    <message>
        <source>A further move in one turn costs a hit when it ends.</source>
        <translation>Un mouvement de plus dans le même tour coûte une touche quand il s’achève.</translation>
    </message>
    <message>
        <source>Check for %1, who stretch their march, on TQ %2</source>
        <translation>Test pour l’unité %1, qui force la marche, sous TQ %2</translation>
    </message>
    <message>
        <source>Which way do %1 face?</source>
        <translation>Quelle orientation prend l’unité %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1 form column.</source>
        <translation>L’unité %1 se forme en colonne.</translation>
    </message>
    <message>
        <source>%1 leave column.</source>
        <translation>L’unité %1 quitte la colonne.</translation>
    </message>
    <message>
        <source>The attacker is superior against a column, which doubles the defender’s hits.</source>
        <translation>L’attaquant a la supériorité contre une colonne, ce qui double les touches subies par le défenseur.</translation>
    </message>
    <message>
        <source>The line of %1 extends: the top units step sideways.</source>
        <translation>La ligne de l’unité %1 s’étend&#xa0;: les unités du dessus se décalent sur le côté.</translation>
    </message>
    <message>
        <source>%1 dart forward to throw at %2. Leave the counter in place.</source>
        <translation>L’unité %1 s’élance pour tirer sur l’unité %2. Laissez le pion en place.</translation>
    </message>
    <message>
        <source>Simple’s conditions for hit and run are not known; these are borrowed from SPQR.</source>
        <translation>Les conditions de Simple pour le harcèlement sont inconnues&#xa0;; celles-ci sont empruntées à SPQR.</translation>
    </message>
    <message>
        <source>%1 cannot leave the zone of control of %2, who are no slower.</source>
        <translation>L’unité %1 ne peut pas quitter la zone de contrôle de l’unité %2, qui n’est pas plus lente.</translation>
    </message>
    <message>
        <source>%1 are out of command, and cannot leave an enemy zone of control.</source>
        <translation>L’unité %1 est hors commandement et ne peut pas quitter une zone de contrôle ennemie.</translation>
    </message>
    <message>
        <source>%1 have turned in an enemy zone of control, and stay in their hex.</source>
        <translation>L’unité %1 a pivoté en zone de contrôle ennemie et reste dans son hex.</translation>
    </message>
    <message>
        <source>%1 are out of command, and may not move next to an enemy.</source>
        <translation>L’unité %1 est hors commandement et ne peut pas venir à côté d’un ennemi.</translation>
    </message>
    <message>
        <source>%1 began in an enemy zone of control, and may not move next to an enemy again.</source>
        <translation>L’unité %1 a commencé en zone de contrôle ennemie et ne peut pas revenir à côté d’un ennemi.</translation>
    </message>
    <message>
        <source>A leader enters an enemy zone of control only with a friendly unit, or to join one.</source>
        <translation>Un chef n’entre en zone de contrôle ennemie qu’avec une unité amie, ou pour en rejoindre une.</translation>
    </message>
    <message numerus="yes">
        <source>There is no way for %1 to reach %2 with %n movement point(s).</source>
        <translation>
            <numerusform>La pièce %1 n’a aucun moyen d’atteindre %2 avec %n point de mouvement.</numerusform>
            <numerusform>La pièce %1 n’a aucun moyen d’atteindre %2 avec %n points de mouvement.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot turn that way now.</source>
        <translation>L’unité %1 ne peut pas pivoter ainsi maintenant.</translation>
    </message>
    <message>
        <source>%1 have no movement point left for that.</source>
        <translation>L’unité %1 n’a plus de point de mouvement pour cela.</translation>
    </message>
    <message>
        <source>No column is formed by %1.</source>
        <translation>La pièce %1 ne se forme pas en colonne.</translation>
    </message>
    <message>
        <source>%1 are too close to the enemy for that.</source>
        <translation>L’unité %1 est trop près de l’ennemi pour cela.</translation>
    </message>
    <message>
        <source>Under a line command, a stack of legion foot that has not moved extends into an empty, clear flank hex outside enemy zones.</source>
        <translation>Sous un ordre de ligne, une pile d’infanterie légionnaire qui n’a pas bougé s’étend dans un hex de flanc vide, en terrain clair, hors des zones ennemies.</translation>
    </message>
    <message>
        <source>%1 have no clear path through their front to %2.</source>
        <translation>L’unité %1 n’a pas de chemin dégagé par son front jusqu’à l’unité %2.</translation>
    </message>
    <message>
        <source>Any reactions to %1?</source>
        <translation>Des réactions face à la pièce %1&#xa0;?</translation>
    </message>
    <message>
        <source>Any reactions to these moves?</source>
        <translation>Des réactions à ces mouvements&#xa0;?</translation>
    </message>
    <message>
        <source>Check for %1, who turn to meet the enemy, on TQ %2</source>
        <translation>Test pour l’unité %1, qui pivote face à l’ennemi, sous TQ %2</translation>
    </message>
    <message>
        <source>Do %1 shoot back at %2?</source>
        <translation>L’unité %1 répond-elle au tir de l’unité %2&#xa0;?</translation>
    </message>
    <message>
        <source>Where do %1 withdraw to?</source>
        <translation>Où se replie l’unité %1&#xa0;?</translation>
    </message>
    <message>
        <source>Where does %1 slip away to?</source>
        <translation>Où %1 se dérobe-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is alone, and is lost unless he slips away. Where to?</source>
        <translation>%1 est seul, et perdu s’il ne se dérobe pas. Où va-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Modifier %1 for the difference in MA.</source>
        <translation>Modificateur %1 pour la différence de MA.</translation>
    </message>
    <message>
        <source>Modifier %1 from the scenario’s settings.</source>
        <translation>Modificateur %1 dû aux réglages du scénario.</translation>
    </message>
    <message>
        <source>%1 withdraw to %2.</source>
        <translation>L’unité %1 se replie en %2.</translation>
    </message>
    <message>
        <source>They are approached from the %1, which costs a hit.</source>
        <translation>L’angle d’approche de l’ennemi (%1) lui coûte une touche.</translation>
    </message>
    <message>
        <source>%1 slips away to %2.</source>
        <translation>%1 se dérobe en %2.</translation>
    </message>
    <message>
        <source>The details are not known. Here a roll of TQ or less turns the unit one corner.</source>
        <translation>Les détails sont inconnus. Ici, un jet inférieur ou égal à la TQ fait pivoter l’unité d’un sommet.</translation>
    </message>
    <message>
        <source>Simple’s conditions for reaction fire are not known; these are borrowed from SPQR.</source>
        <translation>Les conditions de Simple pour le tir de réaction sont inconnues&#xa0;; celles-ci sont empruntées à SPQR.</translation>
    </message>
    <message numerus="yes">
        <source>%n shock(s) declared. To add an attack or take one back, click the unit and then its target.</source>
        <translation>
            <numerusform>%n choc déclaré. Pour ajouter ou retirer une attaque, cliquez sur l’unité puis sur sa cible.</numerusform>
            <numerusform>%n chocs déclarés. Pour ajouter ou retirer une attaque, cliquez sur l’unité puis sur sa cible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does any defender retreat before the shock?</source>
        <translation>Un défenseur recule-t-il avant le choc&#xa0;?</translation>
    </message>
    <message>
        <source>Units that have advanced may turn one corner.</source>
        <translation>Les unités qui ont avancé peuvent pivoter d’un sommet.</translation>
    </message>
    <message>
        <source>%1 will attack %2.</source>
        <translation>L’unité %1 attaquera l’unité %2.</translation>
    </message>
    <message>
        <source>%1 will not attack %2.</source>
        <translation>L’unité %1 n’attaquera pas l’unité %2.</translation>
    </message>
    <message>
        <source>%1 will not attack.</source>
        <translation>L’unité %1 n’attaquera pas.</translation>
    </message>
    <message>
        <source>All who may attack will.</source>
        <translation>Toutes les unités qui peuvent attaquer le feront.</translation>
    </message>
    <message>
        <source>%1 have charged, and must attack.</source>
        <translation>L’unité %1 a chargé et doit attaquer.</translation>
    </message>
    <message>
        <source>%1 are in the attacker’s zone of control, so someone must attack them.</source>
        <translation>L’unité %1 est dans la zone de contrôle de l’attaquant&#xa0;: quelqu’un doit donc l’attaquer.</translation>
    </message>
    <message>
        <source>That attack by %1 has been declared already.</source>
        <translation>Cette attaque de l’unité %1 a déjà été déclarée.</translation>
    </message>
    <message>
        <source>Nothing moves until this question is answered. Shift and drag to overrule.</source>
        <translation>Rien ne bouge avant la réponse à cette question. Maj+glisser pour passer outre.</translation>
    </message>
    <message>
        <source>%1 has moved, and gives no further line command.</source>
        <translation>%1 s’est déplacé et ne donne plus d’ordre de ligne.</translation>
    </message>
    <message>
        <source>Under one line command units either move, and may shoot as they go, or all shoot where they stand.</source>
        <translation>Sous un ordre de ligne, les unités se déplacent et peuvent tirer en chemin, ou bien toutes tirent sur place.</translation>
    </message>
    <message>
        <source>Light foot other than archers harasses an enemy 2 hexes off who is no faster. Light horse harasses a slower one 2 to 4 hexes off, but not skirmishers.</source>
        <translation>L’infanterie légère, archers exceptés, harcèle un ennemi à 2 hexagones qui n’est pas plus rapide. La cavalerie légère en harcèle un plus lent à 2 à 4 hexagones, mais pas des tirailleurs.</translation>
    </message>
    <message>
        <source>Do %1 shoot at %2 as they withdraw?</source>
        <translation>%1&#xa0;: tirer sur %2 en se repliant&#xa0;?</translation>
    </message>
    <message>
        <source>A phalanx turns by wheeling, which costs it 2 hits or more, and can rout it.</source>
        <translation>Une phalange tourne par conversion, ce qui lui coûte 2 touches ou plus et peut la mettre en déroute.</translation>
    </message>
    <message>
        <source>%1 stay in their hex in the phase in which the top unit moves off.</source>
        <translation>%1&#xa0;: l’unité du dessous reste en place pendant la phase où celle du dessus part.</translation>
    </message>
    <message>
        <source>%1 has a withdrawal pre-arranged. He gives only individual orders to that line, and none to move.</source>
        <translation>%1 a planifié un repli. Il ne donne que des ordres individuels à cette ligne, et aucun de mouvement.</translation>
    </message>
    <message>
        <source>Does %1 place an elephant leader?</source>
        <translation>%1 place-t-il un chef d’éléphants&#xa0;?</translation>
    </message>
    <message>
        <source>Place %1, an elephant leader, on %2.</source>
        <translation>Placez %1, chef d’éléphants, sur l’unité %2.</translation>
    </message>
    <message>
        <source>%1 is taken off the map.</source>
        <translation>%1 est retiré de la carte.</translation>
    </message>
    <message>
        <source>%1 may move from now on.</source>
        <translation>L’unité %1 peut désormais se déplacer.</translation>
    </message>
    <message>
        <source>%1 may turn, but stay until the enemy is within 3 hexes, or the rest of the legion 6 hexes off.</source>
        <translation>L’unité %1 peut pivoter, mais attend que l’ennemi soit à 3 hexagones ou le reste de la légion à 6.</translation>
    </message>
    <message>
        <source>A scorpion does one thing in a phase: it moves, shoots, recovers or changes between moving and shooting.</source>
        <translation>Un scorpion ne fait qu’une chose par phase&#xa0;: bouger, tirer, récupérer ou changer de mode.</translation>
    </message>
    <message>
        <source>In one phase %1 orders the legions’ cavalry or the allies’, not both.</source>
        <translation>En une phase, %1 commande la cavalerie des légions ou celle des alliés, pas les deux.</translation>
    </message>
    <message>
        <source>In one phase %1 orders one class of one legion, or any velites.</source>
        <translation>En une phase, %1 commande une classe d’une légion, ou des vélites quelconques.</translation>
    </message>
    <message>
        <source>Give the order to %1, and his elephant goes with him.</source>
        <translation>Donnez l’ordre à %1&#xa0;: son éléphant le suit.</translation>
    </message>
    <message>
        <source>%1 takes overall command, with a strategy of 1.</source>
        <translation>%1 prend le commandement en chef, avec une stratégie de 1.</translation>
    </message>
    <message>
        <source>%1 stays with the elephants all through this phase.</source>
        <translation>%1 reste avec les éléphants pendant toute la phase.</translation>
    </message>
    <message>
        <source>Which proconsul takes overall command?</source>
        <translation>Quel proconsul prend le commandement en chef&#xa0;?</translation>
    </message>
    <message>
        <source>Modifier %1 for a proconsul.</source>
        <translation>Modificateur %1 pour un proconsul.</translation>
    </message>
    <message>
        <source>%1 may shoot now, with no order.</source>
        <translation>L’unité %1 peut tirer maintenant, sans ordre.</translation>
    </message>
    <message>
        <source>%1 are engaged and in the leader’s range, so they must attack.</source>
        <translation>L’unité %1 est engagée et à portée du chef&#xa0;: elle doit attaquer.</translation>
    </message>
    <message>
        <source>Under an elephant leader %1 must go as far as they can, and turn only before they start.</source>
        <translation>Sous un chef d’éléphants, l’unité %1 doit aller aussi loin que possible et ne pivote qu’avant de partir.</translation>
    </message>
    <message>
        <source>On the overall commander’s order, a phalanx moves in under one that is straight ahead of it, with the same facing.</source>
        <translation>Sur ordre du général en chef, une phalange se glisse sous celle qui est juste devant elle, orientée de même.</translation>
    </message>
    <message>
        <source>%1 have had their first orders. They now move only for a leader who is with the elephants all through his phase.</source>
        <translation>L’unité %1 a reçu ses premiers ordres. Elle ne bouge plus que pour un chef resté avec les éléphants toute sa phase.</translation>
    </message>
    <message>
        <source>%1 are set to shoot. It takes an order to set them to move.</source>
        <translation>L’unité %1 est en mode tir. Il faut un ordre pour passer en mode mouvement.</translation>
    </message>
    <message>
        <source>No move or turn is allowed to %1 while engaged.</source>
        <translation>%1&#xa0;: ni mouvement ni pivot tant que le combat est engagé.</translation>
    </message>
    <message>
        <source>%1 shoot once in each of two friendly phases of a turn, and twice in each enemy phase.</source>
        <translation>L’unité %1 tire une fois dans chacune de deux phases amies du tour, et deux fois par phase ennemie.</translation>
    </message>
    <message>
        <source>%1 comes back with %2, and is finished for the turn.</source>
        <translation>%1 revient avec l’unité %2 et a terminé pour ce tour.</translation>
    </message>
    <message>
        <source>%1 form double depth under %2. Both have finished moving.</source>
        <translation>L’unité %1 forme la double profondeur sous l’unité %2. Toutes deux ont fini leur mouvement.</translation>
    </message>
    <message>
        <source>The line through %1 is in command.</source>
        <translation>La ligne passant par l’unité %1 est sous commandement.</translation>
    </message>
    <message>
        <source>%1 seized the turn, so the activation must be his.</source>
        <translation>%1 a saisi le tour&#xa0;: l’activation doit donc être la sienne.</translation>
    </message>
    <message>
        <source>Heavy units that moved into contact must attack.</source>
        <translation>Les unités lourdes venues au contact doivent attaquer.</translation>
    </message>
    <message>
        <source>%1 have nowhere to retreat, and by the scenario’s setting stay.</source>
        <translation>L’unité %1 n’a nulle part où reculer et, selon le réglage du scénario, reste sur place.</translation>
    </message>
    <message>
        <source>%1 acts on his own, and needs no roll.</source>
        <translation>%1 agit de lui-même, sans jet de dé.</translation>
    </message>
</context>
<context>
    <name>GbohTurnCaptions</name>
    <message>
        <source>%1 starts</source>
        <translation>%1 commence</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>Activer %1</translation>
    </message>
    <message>
        <source>%1 tries to trump</source>
        <translation>%1 tente de prendre la main</translation>
    </message>
    <message>
        <source>%1 waits</source>
        <translation>%1 attend</translation>
    </message>
    <message>
        <source>%1 pre-arranges a withdrawal</source>
        <translation>%1 planifie un repli</translation>
    </message>
    <message numerus="yes">
        <source>%1 tries (%n left)</source>
        <translation>
            <numerusform>%1 essaie (reste %n)</numerusform>
            <numerusform>%1 essaie (reste %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 shoot at %2</source>
        <translation>%1&#xa0;: tirer sur %2</translation>
    </message>
    <message>
        <source>Shoot at %2, then move</source>
        <translation>Tirer sur %2, puis bouger</translation>
    </message>
    <message>
        <source>Harass %2</source>
        <translation>Harceler %2</translation>
    </message>
    <message>
        <source>Go on top</source>
        <translation>Passer dessus</translation>
    </message>
    <message>
        <source>Extend the line into %1</source>
        <translation>Étendre la ligne en %1</translation>
    </message>
    <message>
        <source>Ride with the unit</source>
        <translation>Accompagner l’unité</translation>
    </message>
    <message>
        <source>Stay when the unit moves</source>
        <translation>Rester quand l’unité bouge</translation>
    </message>
    <message>
        <source>The line of %1 withdraws</source>
        <translation>%1&#xa0;: replier la ligne</translation>
    </message>
    <message>
        <source>%1 attack %2</source>
        <translation>%1&#xa0;: attaquer %2</translation>
    </message>
    <message>
        <source>%1 leave %2 alone</source>
        <translation>%1&#xa0;: ne pas attaquer %2</translation>
    </message>
    <message>
        <source>%1 do not attack</source>
        <translation>%1&#xa0;: ne pas attaquer</translation>
    </message>
    <message>
        <source>All who may attack</source>
        <translation>Toutes celles qui peuvent attaquer</translation>
    </message>
    <message>
        <source>End the moves</source>
        <translation>Fin des mouvements</translation>
    </message>
    <message>
        <source>Resolve the shocks</source>
        <translation>Résoudre les chocs</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Movement points left: %1.</source>
        <translation>Points de mouvement restants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>must attack</source>
        <translation>doit attaquer</translation>
    </message>
    <message>
        <source>Auxiliaries</source>
        <translation>Auxiliaires</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Groupe&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1, sous %2</translation>
    </message>
    <message numerus="yes">
        <source>Line of %n unit(s), %1 to %2</source>
        <translation>
            <numerusform>Ligne de %n unité, de %1 à %2</numerusform>
            <numerusform>Ligne de %n unités, de %1 à %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>S’orienter %1</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Pivot à droite</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Pivot à gauche</translation>
    </message>
    <message>
        <source>Face about</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>%1 turn right</source>
        <translation>%1&#xa0;: pivot à droite</translation>
    </message>
    <message>
        <source>%1 turn left</source>
        <translation>%1&#xa0;: pivot à gauche</translation>
    </message>
    <message>
        <source>%1 face about</source>
        <translation>%1&#xa0;: demi-tour</translation>
    </message>
    <message>
        <source>Leave column, to the right</source>
        <translation>Quitter la colonne, à droite</translation>
    </message>
    <message>
        <source>Leave column, to the left</source>
        <translation>Quitter la colonne, à gauche</translation>
    </message>
    <message>
        <source>Form column, to the left</source>
        <translation>Former la colonne, à gauche</translation>
    </message>
    <message>
        <source>Form column, to the right</source>
        <translation>Former la colonne, à droite</translation>
    </message>
    <message>
        <source>Decline all</source>
        <translation>Tout refuser</translation>
    </message>
    <message>
        <source>Stay, and be lost</source>
        <translation>Rester, et être perdu</translation>
    </message>
    <message>
        <source>Do not try</source>
        <translation>Ne pas tenter</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Make no attack</source>
        <translation>Ne pas attaquer</translation>
    </message>
    <message>
        <source>Place him on %1</source>
        <translation>Le placer sur %1</translation>
    </message>
    <message>
        <source>Take %1 off</source>
        <translation>Retirer %1</translation>
    </message>
</context>
<context>
    <name>GbohTurnDrawing</name>
    <message numerus="yes">
        <source>%1 MP, %n hit(s)</source>
        <translation>
            <numerusform>%1 PM, %n touche</numerusform>
            <numerusform>%1 PM, %n touches</numerusform>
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
        <translation>Les unités entourées sont sous commandement et peuvent encore bouger. Toute autre unité activée est hors commandement.</translation>
    </message>
    <message>
        <source>Outlined pieces can take an order.</source>
        <translation>Les pièces entourées peuvent recevoir un ordre.</translation>
    </message>
    <message>
        <source>A unit marked ! must attack. Click a unit for its choices.</source>
        <translation>Une unité marquée&#xa0;! doit attaquer. Cliquez sur une unité pour voir ses choix.</translation>
    </message>
    <message>
        <source>Click an outlined hex for its choices.</source>
        <translation>Cliquez sur un hex entouré pour voir ses choix.</translation>
    </message>
    <message>
        <source>To pre-arrange a line’s withdrawal for this turn, click its leader now.</source>
        <translation>Pour planifier le repli d’une ligne ce tour, cliquez maintenant sur son chef.</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Still to act, by initiative: %1.</source>
        <translation>Restent à jouer, par initiative&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>GbohTurnOverrideControls</name>
    <message>
        <source>Order: recall %1</source>
        <translation>Ordre&#xa0;: rappeler %1</translation>
    </message>
    <message>
        <source>Order: replace %1</source>
        <translation>Ordre&#xa0;: remplacer %1</translation>
    </message>
</context>
<context>
    <name>GeneralsView</name>
    <message>
        <source>Show the whole battle</source>
        <translation>Montrer toute la bataille</translation>
    </message>
    <message>
        <source>Go to this section</source>
        <translation>Aller à cette section</translation>
    </message>
</context>
<context>
    <name>GuideBar</name>
    <message>
        <source>To the Library</source>
        <translation>Vers les batailles</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Referee a first combat</source>
        <translation>Arbitrer un premier combat</translation>
    </message>
    <message>
        <source>Build a battle</source>
        <translation>Créer une bataille</translation>
    </message>
    <message>
        <source>Make a rule</source>
        <translation>Créer une règle</translation>
    </message>
    <message>
        <source>Run a club night</source>
        <translation>Organiser une soirée de club</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Nouveautés</translation>
    </message>
</context>
<context>
    <name>HexContents</name>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
</context>
<context>
    <name>HouseTerm</name>
    <message>
        <source>your own rules</source>
        <translation>vos propres règles</translation>
    </message>
    <message>
        <source>that side</source>
        <translation>ce camp</translation>
    </message>
    <message>
        <source>the enemy</source>
        <translation>l’ennemi</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>the piece’s colour</source>
        <translation>la couleur de la pièce</translation>
    </message>
    <message>
        <source>wagon</source>
        <translation>chariot</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>enseigne</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>tour</translation>
    </message>
    <message>
        <source>no one</source>
        <translation>personne</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>tout attaquant</translation>
    </message>
    <message>
        <source>foot and heavy mounted units</source>
        <translation>unités à pied et montées lourdes</translation>
    </message>
    <message>
        <source>foot and elephants</source>
        <translation>unités à pied et éléphants</translation>
    </message>
    <message>
        <source>no advance</source>
        <translation>pas d’avance</translation>
    </message>
    <message>
        <source>a bonus combat with a leader</source>
        <translation>un combat bonus avec un chef</translation>
    </message>
    <message>
        <source>a bonus combat</source>
        <translation>un combat bonus</translation>
    </message>
    <message>
        <source>an extra hex and a bonus combat</source>
        <translation>un hex de plus et un combat bonus</translation>
    </message>
    <message>
        <source>always</source>
        <translation>toujours</translation>
    </message>
    <message>
        <source>as an action</source>
        <translation>comme action</translation>
    </message>
    <message>
        <source>as the battle starts</source>
        <translation>au début de la bataille</translation>
    </message>
    <message>
        <source>as a turn starts</source>
        <translation>au début d’un tour</translation>
    </message>
    <message>
        <source>as a turn ends</source>
        <translation>à la fin d’un tour</translation>
    </message>
    <message>
        <source>when a card is played</source>
        <translation>quand une carte est jouée</translation>
    </message>
    <message>
        <source>when a piece is ordered</source>
        <translation>quand une pièce reçoit un ordre</translation>
    </message>
    <message>
        <source>when a piece has entered a hex</source>
        <translation>quand une pièce est entrée dans un hex</translation>
    </message>
    <message>
        <source>before a roll</source>
        <translation>avant un jet</translation>
    </message>
    <message>
        <source>after a roll</source>
        <translation>après un jet</translation>
    </message>
    <message>
        <source>when a piece is hit</source>
        <translation>quand une pièce est touchée</translation>
    </message>
    <message>
        <source>when a piece is lost</source>
        <translation>quand une pièce est perdue</translation>
    </message>
    <message>
        <source>when a banner is won</source>
        <translation>quand une bannière est gagnée</translation>
    </message>
    <message>
        <source>when a piece arrives</source>
        <translation>quand une pièce arrive</translation>
    </message>
    <message>
        <source>whenever the board changes</source>
        <translation>à chaque changement sur le plateau</translation>
    </message>
    <message>
        <source>before the card</source>
        <translation>avant la carte</translation>
    </message>
    <message>
        <source>with the orders</source>
        <translation>avec les ordres</translation>
    </message>
    <message>
        <source>with the moves</source>
        <translation>avec les mouvements</translation>
    </message>
    <message>
        <source>with the battles</source>
        <translation>avec les combats</translation>
    </message>
    <message>
        <source>the piece</source>
        <translation>la pièce</translation>
    </message>
    <message>
        <source>the acting piece</source>
        <translation>la pièce qui agit</translation>
    </message>
    <message>
        <source>the opposing piece</source>
        <translation>la pièce adverse</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unités</translation>
    </message>
    <message>
        <source>leaders</source>
        <translation>chefs</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>objets</translation>
    </message>
    <message>
        <source>have moved</source>
        <translation>ont bougé</translation>
    </message>
    <message>
        <source>are ordered</source>
        <translation>ont un ordre</translation>
    </message>
    <message>
        <source>have battled</source>
        <translation>ont combattu</translation>
    </message>
    <message>
        <source>have been hurt</source>
        <translation>ont subi des pertes</translation>
    </message>
    <message>
        <source>have a leader</source>
        <translation>ont un chef</translation>
    </message>
    <message>
        <source>are supported</source>
        <translation>ont du soutien</translation>
    </message>
    <message>
        <source>are beside the enemy</source>
        <translation>sont au contact de l’ennemi</translation>
    </message>
    <message>
        <source>are routed</source>
        <translation>sont en déroute</translation>
    </message>
    <message>
        <source>have been eliminated</source>
        <translation>ont péri</translation>
    </message>
    <message>
        <source>have left the board</source>
        <translation>ont quitté le plateau</translation>
    </message>
    <message>
        <source>have yet to arrive</source>
        <translation>doivent encore arriver</translation>
    </message>
    <message>
        <source>that hex</source>
        <translation>cet hex</translation>
    </message>
    <message>
        <source>next to that hex</source>
        <translation>voisin de cet hex</translation>
    </message>
    <message>
        <source>just ahead of that hex</source>
        <translation>juste devant cet hex</translation>
    </message>
    <message>
        <source>just behind that hex</source>
        <translation>juste derrière cet hex</translation>
    </message>
    <message>
        <source>the left section</source>
        <translation>la section de gauche</translation>
    </message>
    <message>
        <source>the centre section</source>
        <translation>la section du centre</translation>
    </message>
    <message>
        <source>the right section</source>
        <translation>la section de droite</translation>
    </message>
    <message>
        <source>the chosen section</source>
        <translation>la section choisie</translation>
    </message>
    <message>
        <source>move</source>
        <translation>bouger</translation>
    </message>
    <message>
        <source>enter</source>
        <translation>entrer</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>s’arrêter</translation>
    </message>
    <message>
        <source>move through friendly units</source>
        <translation>traverser des unités amies</translation>
    </message>
    <message>
        <source>advance</source>
        <translation>avancer</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>attaquer</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>tirer</translation>
    </message>
    <message>
        <source>battle back</source>
        <translation>riposter</translation>
    </message>
    <message>
        <source>fight a bonus combat</source>
        <translation>livrer un combat bonus</translation>
    </message>
    <message>
        <source>evade</source>
        <translation>esquiver</translation>
    </message>
    <message>
        <source>be ordered</source>
        <translation>recevoir un ordre</translation>
    </message>
    <message>
        <source>play the card</source>
        <translation>jouer la carte</translation>
    </message>
    <message>
        <source>throwing pila</source>
        <translation>au lancer de pila</translation>
    </message>
    <message>
        <source>a pre-shock check</source>
        <translation>lors d’un test avant le choc</translation>
    </message>
    <message>
        <source>a shock</source>
        <translation>lors d’un choc</translation>
    </message>
    <message>
        <source>a TQ check</source>
        <translation>lors d’un test de TQ</translation>
    </message>
    <message>
        <source>a saving roll</source>
        <translation>pour une sauvegarde</translation>
    </message>
    <message>
        <source>a check at the brink</source>
        <translation>lors d’un test au bord de la déroute</translation>
    </message>
    <message>
        <source>a rally</source>
        <translation>lors d’un ralliement</translation>
    </message>
    <message>
        <source>hits on rallying</source>
        <translation>pour les touches au ralliement</translation>
    </message>
    <message>
        <source>a leader’s check</source>
        <translation>lors du test d’un chef</translation>
    </message>
    <message>
        <source>initiative</source>
        <translation>pour l’initiative</translation>
    </message>
    <message>
        <source>a trump</source>
        <translation>pour prendre la main</translation>
    </message>
    <message>
        <source>momentum</source>
        <translation>pour l’élan</translation>
    </message>
    <message>
        <source>a seizure</source>
        <translation>lors d’une saisie</translation>
    </message>
    <message>
        <source>a line command</source>
        <translation>pour un ordre de ligne</translation>
    </message>
    <message>
        <source>a pursuit</source>
        <translation>lors d’une poursuite</translation>
    </message>
    <message>
        <source>have not moved</source>
        <translation>n’ont pas bougé</translation>
    </message>
    <message>
        <source>are not ordered</source>
        <translation>n’ont pas d’ordre</translation>
    </message>
    <message>
        <source>have not battled</source>
        <translation>n’ont pas combattu</translation>
    </message>
    <message>
        <source>are unhurt</source>
        <translation>n’ont pas subi de pertes</translation>
    </message>
    <message>
        <source>have no leader</source>
        <translation>n’ont pas de chef</translation>
    </message>
    <message>
        <source>are not supported</source>
        <translation>n’ont pas de soutien</translation>
    </message>
    <message>
        <source>are not beside the enemy</source>
        <translation>ne sont pas au contact de l’ennemi</translation>
    </message>
    <message>
        <source>are not routed</source>
        <translation>ne sont pas en déroute</translation>
    </message>
    <message>
        <source>have not been eliminated</source>
        <translation>n’ont pas péri</translation>
    </message>
    <message>
        <source>have not left the board</source>
        <translation>n’ont pas quitté le plateau</translation>
    </message>
    <message>
        <source>have arrived</source>
        <translation>ont rejoint la bataille</translation>
    </message>
</context>
<context>
    <name>HouseWording</name>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1, times %2</source>
        <translation>%1, multiplié par %2</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 passe à %2</translation>
    </message>
    <message>
        <source>%1 goes down by %2</source>
        <translation>%1 baisse de %2</translation>
    </message>
    <message>
        <source>%1 goes up by %2</source>
        <translation>%1 augmente de %2</translation>
    </message>
    <message>
        <source>%1 is never below %2</source>
        <translation>%1 ne descend jamais sous %2</translation>
    </message>
    <message>
        <source>%1 is never above %2</source>
        <translation>%1 ne dépasse jamais %2</translation>
    </message>
    <message>
        <source>%1 stays as it is</source>
        <translation>%1 ne change pas</translation>
    </message>
    <message>
        <source>%1 can ignore no flag</source>
        <translation>aucun drapeau n’est ignoré pour %1</translation>
    </message>
    <message>
        <source>%1 can ignore no sword</source>
        <translation>aucune épée n’est ignorée pour %1</translation>
    </message>
    <message>
        <source>the number of dice for %1</source>
        <translation>le nombre de dés pour %1</translation>
    </message>
    <message>
        <source>the number of swords ignored by %1</source>
        <translation>le nombre d’épées ignorées par %1</translation>
    </message>
    <message>
        <source>the number of flags ignored by %1</source>
        <translation>le nombre de drapeaux ignorés par %1</translation>
    </message>
    <message>
        <source>the move of %1</source>
        <translation>le mouvement pour %1</translation>
    </message>
    <message>
        <source>the move before an attack by %1</source>
        <translation>le mouvement avant une attaque par %1</translation>
    </message>
    <message>
        <source>the move before fire by %1</source>
        <translation>le mouvement avant un tir par %1</translation>
    </message>
    <message>
        <source>the range of %1</source>
        <translation>la portée pour %1</translation>
    </message>
    <message>
        <source>the retreat for each flag of %1</source>
        <translation>la retraite par drapeau pour %1</translation>
    </message>
    <message>
        <source>the worth to the enemy of %1</source>
        <translation>ce que l’ennemi gagne pour %1</translation>
    </message>
    <message>
        <source>the number of a card’s orders for %1</source>
        <translation>le nombre d’ordres d’une carte pour %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, always with %n dice</source>
        <translation>
            <numerusform>%1, toujours avec %n dé</numerusform>
            <numerusform>%1, toujours avec %n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 hit on %2</source>
        <translation>on touche sur %2 pour %1</translation>
    </message>
    <message>
        <source>%1 gain nothing by %2</source>
        <translation>aucun effet sur %2 pour %1</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>rien ne se passe</translation>
    </message>
    <message>
        <source>%1 may not play a card</source>
        <translation>%1 ne peut pas jouer de carte</translation>
    </message>
    <message>
        <source>%1 may %2</source>
        <translation>%1&#xa0;: on peut %2</translation>
    </message>
    <message>
        <source>%1 may not %2</source>
        <translation>%1&#xa0;: on ne peut pas %2</translation>
    </message>
    <message>
        <source>%1 must %2</source>
        <translation>%1&#xa0;: il faut %2</translation>
    </message>
    <message>
        <source>for each side, %1</source>
        <translation>pour chaque camp, %1</translation>
    </message>
    <message>
        <source>if %1, %2</source>
        <translation>lorsque %1, %2</translation>
    </message>
    <message>
        <source>if %1, %2, and otherwise %3</source>
        <translation>lorsque %1, %2, et sinon %3</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n fois</numerusform>
            <numerusform>%n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and only while %3, %2</source>
        <translation>%1 et seulement tant que %3, %2</translation>
    </message>
    <message>
        <source>for each hex in %1, %2</source>
        <translation>hex par hex (%1), %2</translation>
    </message>
    <message>
        <source>%1 may pick one of %2</source>
        <translation>%1 peut choisir une pièce parmi %2</translation>
    </message>
    <message>
        <source>%1 picks one of %2</source>
        <translation>%1 choisit une pièce parmi %2</translation>
    </message>
    <message>
        <source>%1 may pick a hex: %2</source>
        <translation>%1 peut choisir un hex (%2)</translation>
    </message>
    <message>
        <source>%1 picks a hex: %2</source>
        <translation>%1 choisit un hex (%2)</translation>
    </message>
    <message>
        <source>%1 picks a section</source>
        <translation>%1 choisit une section</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«&#xa0;%1&#xa0;» (%2)</translation>
    </message>
    <message>
        <source>%1 chooses %2</source>
        <translation>%1 choisit %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %n dice</source>
        <translation>
            <numerusform>%1 lance %n dé</numerusform>
            <numerusform>%1 lance %n dés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n hit(s) to %1</source>
        <translation>
            <numerusform>infligez %n touche (%1)</numerusform>
            <numerusform>infligez %n touches (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n block(s) off %1</source>
        <translation>
            <numerusform>retirez %n bloc (%1)</numerusform>
            <numerusform>retirez %n blocs (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n hit(s) off %1</source>
        <translation>
            <numerusform>retirez %n touche (%1)</numerusform>
            <numerusform>retirez %n touches (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n block(s) back to %1</source>
        <translation>
            <numerusform>rendez %n bloc (%1)</numerusform>
            <numerusform>rendez %n blocs (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>push %1 back as for %n flag(s)</source>
        <translation>
            <numerusform>faites reculer %1 comme pour %n drapeau</numerusform>
            <numerusform>faites reculer %1 comme pour %n drapeaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>push %1 back %n hex(es)</source>
        <translation>
            <numerusform>faites reculer %1 de %n hex</numerusform>
            <numerusform>faites reculer %1 de %n hex</numerusform>
        </translation>
    </message>
    <message>
        <source>place %1 in %2</source>
        <translation>placez %1 sur %2</translation>
    </message>
    <message>
        <source>bring on the %1 in %2</source>
        <translation>le groupe «&#xa0;%1&#xa0;» entre sur %2</translation>
    </message>
    <message>
        <source>bring on the %1</source>
        <translation>le groupe «&#xa0;%1&#xa0;» entre en jeu</translation>
    </message>
    <message>
        <source>%1, ordered and with one hex of movement spent</source>
        <translation>%1, avec un ordre et un hex de mouvement dépensé</translation>
    </message>
    <message>
        <source>take %1 off the board, for no score</source>
        <translation>retirez %1 du plateau, sans marquer de point</translation>
    </message>
    <message>
        <source>eliminate %1</source>
        <translation>éliminez %1</translation>
    </message>
    <message>
        <source>hand %1 over to %2</source>
        <translation>cédez %1 à %2</translation>
    </message>
    <message>
        <source>replace %1 with %2</source>
        <translation>remplacez %1 par %2</translation>
    </message>
    <message>
        <source>the terrain in %1 becomes %2</source>
        <translation>le terrain sur %1 devient %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n banner(s)</source>
        <translation>
            <numerusform>%1 perd %n bannière</numerusform>
            <numerusform>%1 perd %n bannières</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %n banner(s)</source>
        <translation>
            <numerusform>%1 gagne %n bannière</numerusform>
            <numerusform>%1 gagne %n bannières</numerusform>
        </translation>
    </message>
    <message>
        <source>the Command of %1</source>
        <translation>le Commandement pour %1</translation>
    </message>
    <message>
        <source>order %1</source>
        <translation>donnez un ordre (%1)</translation>
    </message>
    <message>
        <source>there is no further move or battle this turn for %1</source>
        <translation>plus de mouvement ni de combat ce tour-ci pour %1</translation>
    </message>
    <message>
        <source>the turn goes on to the moves, with no card’s orders</source>
        <translation>le tour passe aux mouvements, sans ordres de carte</translation>
    </message>
    <message>
        <source>%1 wins the battle</source>
        <translation>%1 gagne la bataille</translation>
    </message>
    <message>
        <source>the battle ends, and the better score wins</source>
        <translation>la bataille prend fin et le meilleur score l’emporte</translation>
    </message>
    <message>
        <source>the battle is drawn</source>
        <translation>la bataille est nulle</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>on an order to %1</source>
        <translation>sur un ordre pour %1</translation>
    </message>
    <message>
        <source>after a move by %1</source>
        <translation>après un mouvement par %1</translation>
    </message>
    <message>
        <source>before a roll by %1</source>
        <translation>avant un jet pour %1</translation>
    </message>
    <message>
        <source>after a roll by %1</source>
        <translation>après un jet pour %1</translation>
    </message>
    <message>
        <source>on a hit against %1</source>
        <translation>sur une touche contre %1</translation>
    </message>
    <message>
        <source>on the loss of %1</source>
        <translation>à la perte d’une pièce parmi %1</translation>
    </message>
    <message>
        <source>on the arrival of %1</source>
        <translation>à l’arrivée d’une pièce parmi %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1, pour %2</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in a battle</source>
        <translation>
            <numerusform>%n fois par bataille</numerusform>
            <numerusform>%n fois par bataille</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in a turn</source>
        <translation>
            <numerusform>%n fois par tour</numerusform>
            <numerusform>%n fois par tour</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>the piece is among %1</source>
        <translation>la pièce est parmi %1</translation>
    </message>
    <message>
        <source>it is up against %1</source>
        <translation>l’adversaire est parmi %1</translation>
    </message>
    <message>
        <source>it is in %1</source>
        <translation>cela se passe sur %1</translation>
    </message>
    <message>
        <source>it crosses a hexside with %1 on one side and %2 on the other</source>
        <translation>l’on franchit un côté d’hex avec %1 d’une part et %2 de l’autre</translation>
    </message>
    <message>
        <source>the roll is for %1</source>
        <translation>le jet se fait %1</translation>
    </message>
    <message>
        <source>the card is %1</source>
        <translation>la carte est %1</translation>
    </message>
    <message>
        <source>it is the turn of %1</source>
        <translation>le camp actif est %1</translation>
    </message>
    <message>
        <source>all of these hold (%1)</source>
        <translation>tout ceci est vrai (%1)</translation>
    </message>
    <message>
        <source>one of these holds (%1)</source>
        <translation>l’un de ces points est vrai (%1)</translation>
    </message>
    <message>
        <source>it is not so that %1</source>
        <translation>ceci est faux (%1)</translation>
    </message>
    <message>
        <source>it is turn %1 or later</source>
        <translation>le tour %1 est atteint</translation>
    </message>
    <message>
        <source>%1 dice match</source>
        <translation>%1 dés sont identiques</translation>
    </message>
    <message>
        <source>a die shows %1</source>
        <translation>l’un des dés montre %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vaut %2</translation>
    </message>
    <message>
        <source>%1 is from %2 to %3</source>
        <translation>%1 vaut de %2 à %3</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 vaut au moins %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 vaut au plus %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 dépasse %2</translation>
    </message>
    <message>
        <source>the total of rout points of %1</source>
        <translation>le total des points de déroute pour %1</translation>
    </message>
    <message>
        <source>the number of banners of %1</source>
        <translation>le nombre de bannières pour %1</translation>
    </message>
    <message>
        <source>the count of “%1” for %2</source>
        <translation>le compteur «&#xa0;%1&#xa0;» pour %2</translation>
    </message>
    <message>
        <source>the count of “%1”</source>
        <translation>le compteur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the number of “%1” markers on %2</source>
        <translation>le nombre de marqueurs «&#xa0;%1&#xa0;» sur %2</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>le nombre de pièces (%1)</translation>
    </message>
    <message>
        <source>the number of dice that show %1</source>
        <translation>le nombre de dés montrant %1</translation>
    </message>
    <message>
        <source>the number of dice that match</source>
        <translation>le nombre de dés identiques</translation>
    </message>
    <message>
        <source>the die</source>
        <translation>le dé</translation>
    </message>
    <message>
        <source>the distance to the nearest of %1</source>
        <translation>la distance à la plus proche pièce parmi %1</translation>
    </message>
    <message>
        <source>the number of hexes that the piece has moved</source>
        <translation>le nombre d’hex parcourus par la pièce</translation>
    </message>
    <message>
        <source>the piece’s TQ less its hits</source>
        <translation>la TQ de la pièce moins ses touches</translation>
    </message>
    <message>
        <source>the piece’s number of blocks</source>
        <translation>le nombre de blocs de la pièce</translation>
    </message>
    <message>
        <source>the number of the turn</source>
        <translation>le numéro du tour</translation>
    </message>
    <message>
        <source>%1 for each die that shows its colour</source>
        <translation>%1 pour chaque dé de sa couleur</translation>
    </message>
    <message>
        <source>%1 for each %2 rolled</source>
        <translation>%1 pour chaque dé montrant %2</translation>
    </message>
    <message>
        <source>take all “%1” markers off %2</source>
        <translation>retirez tous les marqueurs «&#xa0;%1&#xa0;» (%2)</translation>
    </message>
    <message numerus="yes">
        <source>set %2 to %n “%1” marker(s)</source>
        <translation>
            <numerusform>laissez %n marqueur «&#xa0;%1&#xa0;» sur %2</numerusform>
            <numerusform>laissez %n marqueurs «&#xa0;%1&#xa0;» sur %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n “%1” marker(s) off %2</source>
        <translation>
            <numerusform>retirez %n marqueur «&#xa0;%1&#xa0;» (%2)</numerusform>
            <numerusform>retirez %n marqueurs «&#xa0;%1&#xa0;» (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>put %n “%1” marker(s) on %2</source>
        <translation>
            <numerusform>posez %n marqueur «&#xa0;%1&#xa0;» sur %2</numerusform>
            <numerusform>posez %n marqueurs «&#xa0;%1&#xa0;» sur %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 modify the die by %2</source>
        <translation>le dé est modifié de %2 pour %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice more</source>
        <translation>
            <numerusform>%n dé de plus pour %1</numerusform>
            <numerusform>%n dés de plus pour %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice fewer</source>
        <translation>
            <numerusform>%n dé de moins pour %1</numerusform>
            <numerusform>%n dés de moins pour %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll at most %n dice</source>
        <translation>
            <numerusform>au plus %n dé pour %1</numerusform>
            <numerusform>au plus %n dés pour %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move up to %n hex(es)</source>
        <translation>
            <numerusform>le mouvement est de %n hex pour %1</numerusform>
            <numerusform>le mouvement est de %n hex pour %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 are worth %2 to the enemy</source>
        <translation>l’ennemi marque %2 pour %1</translation>
    </message>
    <message>
        <source>for each %1 rolled</source>
        <translation>pour chaque dé montrant %1</translation>
    </message>
    <message>
        <source>for %1, each in turn, %2</source>
        <translation>pour %1, pièce par pièce, %2</translation>
    </message>
    <message>
        <source>%1 picks one of its %2</source>
        <translation>%1 choisit une pièce parmi ses %2</translation>
    </message>
    <message>
        <source>when %1 plays %2</source>
        <translation>quand %1 joue %2</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>lorsque %1</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1, %2.</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contre %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>across a hexside between %1 and %2</source>
        <translation>à travers un côté d’hex entre %1 et %2</translation>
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
        <translation>avec la carte %1</translation>
    </message>
    <message>
        <source>from turn %1</source>
        <translation>à partir du tour %1</translation>
    </message>
    <message>
        <source>except %1</source>
        <translation>sauf %1</translation>
    </message>
    <message>
        <source>there are %1</source>
        <translation>l’on compte au moins une pièce parmi %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 has at least %n banner(s)</source>
        <translation>
            <numerusform>%1 a au moins %n bannière</numerusform>
            <numerusform>%1 a au moins %n bannières</numerusform>
        </translation>
    </message>
    <message>
        <source>go one way or the other</source>
        <translation>selon le cas</translation>
    </message>
    <message numerus="yes">
        <source>Add %n card(s) of this name to the deck.</source>
        <translation>
            <numerusform>Ajoutez au paquet %n carte de ce nom.</numerusform>
            <numerusform>Ajoutez au paquet %n cartes de ce nom.</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives the orders of %1.</source>
        <translation>Elle donne les ordres de %1.</translation>
    </message>
    <message>
        <source>The following holds only under this card.</source>
        <translation>Ce qui suit ne vaut qu’avec cette carte.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Ratings that are not listed under “known” are only typical of their type.</source>
        <translation>Les valeurs qui ne figurent pas sous «&#xa0;known&#xa0;» sont seulement typiques de leur type.</translation>
    </message>
</context>
<context>
    <name>Instructions</name>
    <message>
        <source>On the table</source>
        <translation>Sur la table</translation>
    </message>
</context>
<context>
    <name>KeyInput</name>
    <message>
        <source>Some dice are typed already. Esc takes them back.</source>
        <translation>Des dés sont déjà saisis. Échap les reprend.</translation>
    </message>
    <message>
        <source>This comes first, and then the turn can end.</source>
        <translation>Il faut d’abord régler ceci&#xa0;; le tour pourra ensuite finir.</translation>
    </message>
    <message>
        <source>There is no hex “%1”.</source>
        <translation>Il n’y a pas d’hex «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The roll is made with its last die.</source>
        <translation>Le jet est fait avec son dernier dé.</translation>
    </message>
    <message>
        <source>No answer is highlighted, so Enter does nothing.</source>
        <translation>Aucune réponse n’est en évidence, donc Entrée ne fait rien.</translation>
    </message>
    <message>
        <source>The key “%1” does nothing here. Press ? for the commands.</source>
        <translation>La touche «&#xa0;%1&#xa0;» ne fait rien ici. Tapez&#xa0;? pour les commandes.</translation>
    </message>
    <message>
        <source>The key “%1” cannot be used now. It stands for this: %2</source>
        <translation>La touche «&#xa0;%1&#xa0;» ne peut pas servir maintenant. Elle signifie&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>LabSheet</name>
    <message>
        <source>Balance lab</source>
        <translation>Labo d’équilibre</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The computer is playing both armies…</source>
        <translation>L’ordinateur joue les deux armées…</translation>
    </message>
    <message>
        <source>The battle has changed since this run.</source>
        <translation>La bataille a changé depuis cette série.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Length, in player turns</source>
        <translation>Durée, en tours de joueur</translation>
    </message>
    <message>
        <source>Games in which each special rule came into play</source>
        <translation>Parties où chaque règle spéciale a joué</translation>
    </message>
    <message>
        <source>Losses in a game, on average</source>
        <translation>Pertes moyennes par partie</translation>
    </message>
    <message>
        <source>Where the fighting falls: each hex’s share of all attacks and shots</source>
        <translation>Où l’on se bat&#xa0;: part de chaque hex dans l’ensemble des attaques et des tirs</translation>
    </message>
    <message>
        <source>Keep this run to compare with</source>
        <translation>Garder cette série pour comparer</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Step through it</source>
        <translation>Voir pas à pas</translation>
    </message>
    <message>
        <source>Opens it at a table of its own. Redo plays it on.</source>
        <translation>L’ouvre à sa propre table. Rétablir la fait avancer.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Length, in turns</source>
        <translation>Durée, en tours</translation>
    </message>
</context>
<context>
    <name>LabStudies</name>
    <message>
        <source>Find a fair version</source>
        <translation>Trouver une version équilibrée</translation>
    </message>
    <message>
        <source>What is each rule worth?</source>
        <translation>Que vaut chaque règle&#xa0;?</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Changes the scenario. Undo takes it back.</source>
        <translation>Modifie le scénario. Annuler revient en arrière.</translation>
    </message>
</context>
<context>
    <name>LabelSheet</name>
    <message>
        <source>This table</source>
        <translation>Cette table</translation>
    </message>
    <message>
        <source>Its name, such as “Table 2”</source>
        <translation>Son nom, par exemple «&#xa0;Table 2&#xa0;»</translation>
    </message>
    <message>
        <source>Who plays the %1</source>
        <translation>Qui joue le camp %1</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Fermer la table</translation>
    </message>
    <message>
        <source>The battle stays saved, and the Library can resume it</source>
        <translation>La bataille reste enregistrée, et peut être reprise sous Batailles</translation>
    </message>
    <message>
        <source>Go on as a free table</source>
        <translation>Continuer en table libre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Left general</source>
        <translation>Général de gauche</translation>
    </message>
    <message>
        <source>Centre general</source>
        <translation>Général du centre</translation>
    </message>
    <message>
        <source>Right general</source>
        <translation>Général de droite</translation>
    </message>
</context>
<context>
    <name>LevelTool</name>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Click or drag to paint. A right click removes; Esc goes back to selecting.</source>
        <translation>Cliquez ou glissez pour peindre. Un clic droit retire&#xa0;; Échap revient à la sélection.</translation>
    </message>
</context>
<context>
    <name>LibraryRoom</name>
    <message>
        <source>Where you left off</source>
        <translation>Là où vous en étiez</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Show all older battles (%1)</source>
        <translation>Afficher toutes les batailles plus anciennes (%1)</translation>
    </message>
    <message>
        <source>New here? Referee your first combat in five minutes</source>
        <translation>Première fois&#xa0;? Arbitrez un combat en cinq minutes</translation>
    </message>
    <message>
        <source>Show more (%1)</source>
        <translation>Afficher la suite (%1)</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>Show every reason of every roll</source>
        <translation>Montrer toutes les raisons de chaque jet</translation>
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
        <translation>Bord de retraite&#xa0;: %1</translation>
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
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Hexes across</source>
        <translation>Hex en largeur</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Left section line</source>
        <translation>Limite de section gauche</translation>
    </message>
    <message>
        <source>Right section line</source>
        <translation>Limite de section droite</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Première colonne</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Première rangée</translation>
    </message>
    <message>
        <source>Odd columns are shifted</source>
        <translation>Colonnes impaires décalées</translation>
    </message>
    <message>
        <source>Higher columns lie to the</source>
        <translation>Sens des colonnes croissantes</translation>
    </message>
    <message>
        <source>Zones, for set-up, objectives, exits and entries</source>
        <translation>Zones de déploiement, d’objectif, de sortie et d’entrée</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Stream along</source>
        <translation>Ruisseau le long de</translation>
    </message>
    <message>
        <source>Protected sides</source>
        <translation>Côtés protégés</translation>
    </message>
</context>
<context>
    <name>MapImportSheet</name>
    <message>
        <source>What does each tile stand for?</source>
        <translation>Que représente chaque tuile&#xa0;?</translation>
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
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>A tile that is left unmatched is clear ground.</source>
        <translation>Une tuile laissée sans correspondance est du terrain clair.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Replace the open map</source>
        <translation>Remplacer la carte ouverte</translation>
    </message>
    <message>
        <source>Open as a new battle</source>
        <translation>Ouvrir en nouvelle bataille</translation>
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
        <translation>Zones tracées&#xa0;:</translation>
    </message>
    <message>
        <source>Large map</source>
        <translation>Grande carte</translation>
    </message>
    <message>
        <source>%1 of %2 across, %3 of %4 down</source>
        <translation>%1 sur %2 en largeur, %3 sur %4 en hauteur</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>MoveReply</name>
    <message>
        <source>It has not moved</source>
        <translation>Pas de mouvement</translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es) or less</source>
        <translation>
            <numerusform>Déplacée de %n hex au plus</numerusform>
            <numerusform>Déplacée de %n hex au plus</numerusform>
        </translation>
    </message>
    <message>
        <source>It moved</source>
        <translation>Elle a bougé</translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es)</source>
        <translation>
            <numerusform>Déplacée de %n hex</numerusform>
            <numerusform>Déplacée de %n hex</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es) or more</source>
        <translation>
            <numerusform>Déplacée de %n hex ou plus</numerusform>
            <numerusform>Déplacée de %n hex ou plus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MusterLine</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Size %1, MA %2</source>
        <translation>Taille %1, MA %2</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Taille %1</translation>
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
        <translation>Perte</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add a reinforcement like %1</source>
        <translation>Ajouter un renfort comme %1</translation>
    </message>
</context>
<context>
    <name>MusterSheet</name>
    <message>
        <source>%1 (TQ %2 to %3)</source>
        <translation>%1 (TQ de %2 à %3)</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Néant.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numéros</translation>
    </message>
    <message>
        <source>After %1, before %2</source>
        <translation>Après %1, avant %2</translation>
    </message>
    <message>
        <source>Survivors:</source>
        <translation>Survivants&#xa0;:</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 et %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n chef</numerusform>
            <numerusform>%n chefs</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses:</source>
        <translation>Pertes&#xa0;:</translation>
    </message>
    <message>
        <source>Veterans:</source>
        <translation>Vétérans&#xa0;:</translation>
    </message>
    <message>
        <source>Reinforcements:</source>
        <translation>Renforts&#xa0;:</translation>
    </message>
    <message>
        <source>The army now:</source>
        <translation>L’armée à présent&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) of Size %1, worth %2 rout points. It withdraws at %3.</source>
        <translation>
            <numerusform>%n unité de Taille %1, valant %2 points de déroute. Elle se retire à %3.</numerusform>
            <numerusform>%n unités de Taille %1, valant %2 points de déroute. Elle se retire à %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>Enregistrer vos modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Les abandonner</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>OddsText</name>
    <message>
        <source>regains %1</source>
        <translation>regagne %1</translation>
    </message>
    <message>
        <source>unhurt</source>
        <translation>indemne</translation>
    </message>
    <message>
        <source>eliminated</source>
        <translation>éliminée</translation>
    </message>
    <message>
        <source>loses %1</source>
        <translation>perd %1</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>recule</translation>
    </message>
    <message numerus="yes">
        <source>stands with %n hit(s)</source>
        <translation>
            <numerusform>tient avec %n touche</numerusform>
            <numerusform>tient avec %n touches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes %n hit(s)</source>
        <translation>
            <numerusform>subit %n touche</numerusform>
            <numerusform>subit %n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>routs</source>
        <translation>déroute</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>tué</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>OddsView</name>
    <message>
        <source>Odds, to the end of this combat</source>
        <translation>Probabilités, jusqu’à la fin de ce combat</translation>
    </message>
    <message>
        <source>If it stands</source>
        <translation>Si elle tient</translation>
    </message>
    <message>
        <source>If it evades</source>
        <translation>Si elle esquive</translation>
    </message>
    <message>
        <source>The odds show here before each roll of a combat.</source>
        <translation>Les probabilités s’affichent ici avant chaque jet d’un combat.</translation>
    </message>
</context>
<context>
    <name>OwnUnit</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>An object, and no unit. It never battles, any piece may enter its hex, and it moves only into empty hexes, by the terrain limits of %1.</source>
        <translation>Un objet, et non une unité. Il ne combat jamais, toute pièce peut entrer dans son hex, et il ne va que dans des hex vides, avec les limites de terrain du type %1.</translation>
    </message>
    <message>
        <source>As %1.</source>
        <translation>Comme le type %1.</translation>
    </message>
    <message>
        <source>As %1, but for these figures.</source>
        <translation>Comme le type %1, sauf pour ces valeurs.</translation>
    </message>
</context>
<context>
    <name>OwnersBar</name>
    <message numerus="yes">
        <source>This battle can need %n figure(s) or rules of Simple that we could not establish. Do you have the book?</source>
        <translation>
            <numerusform>Cette bataille peut demander %n donnée de Simple que nous n’avons pas pu établir. Avez-vous le livret&#xa0;?</numerusform>
            <numerusform>Cette bataille peut demander %n données de Simple que nous n’avons pas pu établir. Avez-vous le livret&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill them in…</source>
        <translation>Les saisir…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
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
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>OwnersSheet</name>
    <message>
        <source>Your book of Simple GBoH</source>
        <translation>Votre livret de Simple GBoH</translation>
    </message>
    <message>
        <source>These are the figures and rules that this battle can need, and that we could not establish. Until you answer, Acies uses what is shown in grey or outlined. Type a value, or paste several to fill a chart from that cell on. NA means out of range or forbidden.</source>
        <translation>Voici les chiffres et les règles que cette bataille peut demander, et que nous n’avons pas pu établir. Tant que vous n’avez pas répondu, Acies utilise ce qui est grisé ou entouré. Tapez une valeur, ou collez-en plusieurs pour remplir un tableau à partir de cette case. NA signifie hors de portée ou interdit.</translation>
    </message>
    <message>
        <source>Nothing is open. Your answers are kept for every new battle.</source>
        <translation>Plus rien n’est en suspens. Vos réponses sont gardées pour chaque nouvelle bataille.</translation>
    </message>
    <message numerus="yes">
        <source>%n still open. Your answers are kept for every new battle.</source>
        <translation>
            <numerusform>Encore %n en suspens. Vos réponses sont gardées pour chaque nouvelle bataille.</numerusform>
            <numerusform>Encore %n en suspens. Vos réponses sont gardées pour chaque nouvelle bataille.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take answers from a file…</source>
        <translation>Prendre les réponses d’un fichier…</translation>
    </message>
    <message>
        <source>Share yours as a file…</source>
        <translation>Partager les vôtres dans un fichier…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Arbitrage rapide</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Let Acies roll</source>
        <translation>Laisser Acies lancer</translation>
    </message>
    <message>
        <source>Let the dice count</source>
        <translation>Laisser compter les dés</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Name a card</source>
        <translation>Indiquer une carte</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Keep in mind</source>
        <translation>À garder en tête</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Setup map</source>
        <translation>Carte de mise en place</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Show the whole battle</source>
        <translation>Montrer toute la bataille</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Le plateau</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Pas de connexion. Nouvel essai…</translation>
    </message>
    <message>
        <source>Withdraw this code</source>
        <translation>Révoquer ce code</translation>
    </message>
    <message>
        <source>Withdraw it? Phones that have this code will lose their seat.</source>
        <translation>Le révoquer&#xa0;? Les téléphones qui ont ce code perdront leur place.</translation>
    </message>
    <message>
        <source>Circumstances</source>
        <translation>Circonstances</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Pas de résultat</translation>
    </message>
    <message>
        <source>Enter the result</source>
        <translation>Saisir le résultat</translation>
    </message>
    <message>
        <source>Table cards (PDF)</source>
        <translation>Fiches des tables (PDF)</translation>
    </message>
    <message>
        <source>Standings (PDF)</source>
        <translation>Classement (PDF)</translation>
    </message>
    <message>
        <source>Standings (CSV)</source>
        <translation>Classement (CSV)</translation>
    </message>
    <message>
        <source>Screen for a projector</source>
        <translation>Écran pour un projecteur</translation>
    </message>
    <message>
        <source>Take back this round</source>
        <translation>Annuler cette ronde</translation>
    </message>
    <message>
        <source>This link is not encrypted.</source>
        <translation>Cette liaison n’est pas chiffrée.</translation>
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
        <translation>Règles</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Textes</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Effectifs</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Langues</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>Show the side panel (F9)</source>
        <translation>Afficher le panneau latéral (F9)</translation>
    </message>
    <message>
        <source>Fold the side panel away (F9)</source>
        <translation>Replier le panneau latéral (F9)</translation>
    </message>
</context>
<context>
    <name>PaletteView</name>
    <message>
        <source>Search terrain and units</source>
        <translation>Chercher un terrain ou une unité</translation>
    </message>
    <message>
        <source>No terrain or unit has that name.</source>
        <translation>Aucun terrain ni aucune unité ne porte ce nom.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Units and leaders</source>
        <translation>Unités et chefs</translation>
    </message>
</context>
<context>
    <name>PanTool</name>
    <message>
        <source>Drag to move the map. The middle button always does.</source>
        <translation>Glissez pour déplacer la carte. Le bouton du milieu le fait toujours.</translation>
    </message>
</context>
<context>
    <name>PasteSheet</name>
    <message>
        <source>Deployment table</source>
        <translation>Tableau de déploiement</translation>
    </message>
    <message>
        <source>Force list</source>
        <translation>Liste d’armée</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Les placer</translation>
    </message>
    <message>
        <source>Paste a deployment table, or a roster with its headings</source>
        <translation>Collez un tableau de déploiement, ou une liste d’effectifs avec ses en-têtes</translation>
    </message>
    <message>
        <source>Paste a force list, or a roster with its headings</source>
        <translation>Collez une liste de forces, ou une liste d’effectifs avec ses en-têtes</translation>
    </message>
</context>
<context>
    <name>PasteTool</name>
    <message>
        <source>Click where the first piece goes.</source>
        <translation>Cliquez là où va la première pièce.</translation>
    </message>
</context>
<context>
    <name>PhonesSheet</name>
    <message>
        <source>Which network are the phones on?</source>
        <translation>Sur quel réseau sont les téléphones&#xa0;?</translation>
    </message>
    <message>
        <source>Phones on</source>
        <translation>Téléphones actifs</translation>
    </message>
    <message>
        <source>Each player can have the table on a phone, with nothing to install and no internet. The phones and this computer must share a network, such as the club’s Wi-Fi or a phone’s hotspot.</source>
        <translation>Chaque joueur peut avoir la table sur son téléphone, sans rien installer et sans internet. Les téléphones et cet ordinateur doivent être sur le même réseau, comme le Wi-Fi du club ou le partage de connexion d’un téléphone.</translation>
    </message>
    <message>
        <source>Pick a seat, and let its player scan the code.</source>
        <translation>Choisissez une place, et laissez son joueur scanner le code.</translation>
    </message>
    <message>
        <source>Open a battle under Referee, and come back here for its codes.</source>
        <translation>Ouvrez une bataille sur l’écran de l’arbitre, puis revenez ici pour ses codes.</translation>
    </message>
    <message>
        <source>Acies deals the cards</source>
        <translation>Acies distribue les cartes</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Code QR</translation>
    </message>
    <message>
        <source>The link is not encrypted, so someone on the same network could listen in. Use a network that you trust.</source>
        <translation>La liaison n’est pas chiffrée&#xa0;: quelqu’un sur le même réseau pourrait l’écouter. Utilisez un réseau de confiance.</translation>
    </message>
    <message>
        <source>Withdraw this code</source>
        <translation>Révoquer ce code</translation>
    </message>
    <message>
        <source>Phones that have it lose their seat, and a new code takes its place.</source>
        <translation>Les téléphones qui l’ont perdent leur place, et un nouveau code le remplace.</translation>
    </message>
    <message>
        <source>Print the table’s card…</source>
        <translation>Imprimer la fiche…</translation>
    </message>
    <message>
        <source>Switch phones off</source>
        <translation>Couper les téléphones</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>PickList</name>
    <message>
        <source>Pick list</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En tout</translation>
    </message>
    <message>
        <source>%1, block set “%2”</source>
        <translation>%1, jeu de blocs «&#xa0;%2&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloc</numerusform>
            <numerusform>%n blocs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, for %n unit(s)</source>
        <translation>
            <numerusform>%1, pour %n unité</numerusform>
            <numerusform>%1, pour %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Terrain tiles, banners and markers</source>
        <translation>Tuiles de terrain, bannières et marqueurs</translation>
    </message>
    <message>
        <source>A board’s lowest level takes no tile. Each level above it is one hill tile, and other terrain lies on top.</source>
        <translation>Le niveau le plus bas d’un plateau ne prend pas de tuile. Chaque niveau au-dessus est une tuile de colline, et tout autre terrain se pose par-dessus.</translation>
    </message>
    <message>
        <source>Victory banners: %1</source>
        <translation>Bannières de victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Markers: %1</source>
        <translation>Marqueurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1&#xa0;%2</source>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n hill tile(s)</source>
        <translation>
            <numerusform>%n tuile de colline</numerusform>
            <numerusform>%n tuiles de colline</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, toward %2</source>
        <translation>%1, côté %2</translation>
    </message>
    <message>
        <source>leader %1</source>
        <translation>chef %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Placement, row by row from the top</source>
        <translation>Placement, rangée par rangée depuis le haut</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Rang.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Aside</source>
        <translation>À part</translation>
    </message>
    <message>
        <source>There is nothing to pick.</source>
        <translation>Il n’y a rien à choisir.</translation>
    </message>
    <message>
        <source>Boards and cards</source>
        <translation>Plateaux et cartes</translation>
    </message>
    <message numerus="yes">
        <source>This battle takes %n boxes, since each has one board. Look in all of them for its blocks and tiles.</source>
        <translation>
            <numerusform>Cette bataille demande %n boîtes, car chacune a un plateau. Cherchez ses blocs et ses tuiles dans toutes.</numerusform>
            <numerusform>Cette bataille demande %n boîtes, car chacune a un plateau. Cherchez ses blocs et ses tuiles dans toutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>Command cards</source>
        <translation>Cartes de commandement</translation>
    </message>
</context>
<context>
    <name>PickerTool</name>
    <message>
        <source>Click a piece or a hex to go on with its like.</source>
        <translation>Cliquez sur une pièce ou un hex pour en poser de semblables.</translation>
    </message>
</context>
<context>
    <name>PieceForm</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nom court</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
</context>
<context>
    <name>PieceName</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n bloc</numerusform>
            <numerusform>%n blocs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerAid</name>
    <message>
        <source>Player aid</source>
        <translation>Aide de jeu</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Bannières</translation>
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
        <translation>%1 (p. %2)</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mouv.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drap.</translation>
    </message>
    <message>
        <source>Move: hexes (and still attack). Dice: attacking / battling back. Fire: dice if it has not moved, to that range. Flag: hexes to retreat. All are for a unit at full strength on clear ground, with no leader.</source>
        <translation>Mouv.&#xa0;: hex (en pouvant encore attaquer). Dés&#xa0;: en attaque / en riposte. Tir&#xa0;: dés si l’unité n’a pas bougé (p.&#xa0;: portée). Drap.&#xa0;: hex de retraite par drapeau. Le tout pour une unité à effectif complet, en terrain clair, sans chef.</translation>
    </message>
    <message>
        <source>Impassable.</source>
        <translation>Infranchissable.</translation>
    </message>
    <message>
        <source>Impassable to %1.</source>
        <translation>Infranchissable pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Stops a move.</source>
        <translation>Arrête le mouvement.</translation>
    </message>
    <message>
        <source>Stops %1.</source>
        <translation>Arrête&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No battle in the turn of entry.</source>
        <translation>Pas de combat au tour d’entrée.</translation>
    </message>
    <message>
        <source>No battle in the turn of entry for %1.</source>
        <translation>Pas de combat au tour d’entrée pour&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Close combat into or out of it: %n dice at most.</source>
        <translation>
            <numerusform>Mêlée vers ou depuis ce terrain&#xa0;: %n dé au plus.</numerusform>
            <numerusform>Mêlée vers ou depuis ce terrain&#xa0;: %n dés au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire into it: %n dice at most.</source>
        <translation>
            <numerusform>Tir vers ce terrain&#xa0;: %n dé au plus.</numerusform>
            <numerusform>Tir vers ce terrain&#xa0;: %n dés au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire out of it: %n dice at most.</source>
        <translation>
            <numerusform>Tir depuis ce terrain&#xa0;: %n dé au plus.</numerusform>
            <numerusform>Tir depuis ce terrain&#xa0;: %n dés au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Close combat out of it: %n dice fewer.</source>
        <translation>
            <numerusform>Mêlée depuis ce terrain&#xa0;: %n dé de moins.</numerusform>
            <numerusform>Mêlée depuis ce terrain&#xa0;: %n dés de moins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire out of it: %n dice fewer.</source>
        <translation>
            <numerusform>Tir depuis ce terrain&#xa0;: %n dé de moins.</numerusform>
            <numerusform>Tir depuis ce terrain&#xa0;: %n dés de moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Blocks sight.</source>
        <translation>Bloque la vue.</translation>
    </message>
    <message>
        <source>Shelters any unit.</source>
        <translation>Abrite toute unité.</translation>
    </message>
    <message>
        <source>Shelters %1.</source>
        <translation>Abrite&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>They ignore %n sword(s) in close combat.</source>
        <translation>
            <numerusform>Les unités abritées ignorent %n épée en mêlée.</numerusform>
            <numerusform>Les unités abritées ignorent %n épées en mêlée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They may ignore %n flag(s).</source>
        <translation>
            <numerusform>Les unités abritées peuvent ignorer %n drapeau.</numerusform>
            <numerusform>Les unités abritées peuvent ignorer %n drapeaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>That holds only across its protected sides.</source>
        <translation>Cela ne vaut qu’à travers ses côtés protégés.</translation>
    </message>
    <message>
        <source>No effect.</source>
        <translation>Aucun effet.</translation>
    </message>
    <message>
        <source>A hill blocks sight across it.</source>
        <translation>Une colline bloque la vue à travers elle.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
</context>
<context>
    <name>PreferencesSheet</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The translations are model-made. Corrections are welcome.</source>
        <translation>Les traductions sont produites par un modèle d’IA. Les corrections sont bienvenues.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Buttons and forms grow as far as the window has room. Rulings and the log grow in any case.</source>
        <translation>Les boutons et les formulaires grandissent tant que la fenêtre le permet. Les arbitrages et le journal grandissent dans tous les cas.</translation>
    </message>
    <message>
        <source>Acies %1 is unofficial. The games belong to their designers and to GMT Games.</source>
        <translation>Acies %1 n’est pas officiel. Les jeux appartiennent à leurs auteurs et à GMT Games.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>PrintChoices</name>
    <message>
        <source>This battle</source>
        <translation>Cette bataille</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Soirée club</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Export PDF…</source>
        <translation>Export PDF…</translation>
    </message>
    <message>
        <source>The club’s inventory…</source>
        <translation>Inventaire du club…</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Paper, ink and language</source>
        <translation>Papier, encre et langue</translation>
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
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Noir et blanc</translation>
    </message>
    <message>
        <source>Language: %1</source>
        <translation>Langue&#xa0;: %1</translation>
    </message>
    <message>
        <source>The map alone</source>
        <translation>La carte seule</translation>
    </message>
    <message>
        <source>Export PNG…</source>
        <translation>Export PNG…</translation>
    </message>
    <message>
        <source>Export SVG…</source>
        <translation>Export SVG…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>The name of the event</source>
        <translation>Le nom de l’événement</translation>
    </message>
    <message>
        <source>Its date</source>
        <translation>La date</translation>
    </message>
    <message>
        <source>Tables, in the order picked</source>
        <translation>Tables, dans l’ordre choisi</translation>
    </message>
    <message>
        <source>Tables %1–%2: %3</source>
        <translation>Tables %1–%2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Table %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Each table on its own leaves, for printing on both sides</source>
        <translation>Chaque table sur ses propres feuilles, pour le recto verso</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>L’imprimante n’a pas accepté les pages.</translation>
    </message>
</context>
<context>
    <name>PrintRoom</name>
    <message>
        <source>Pick at least one battle and one part.</source>
        <translation>Choisissez au moins une bataille et un élément.</translation>
    </message>
    <message>
        <source>What one box of Ancients holds, and how many boxes the club has. A figure that is left empty is not checked.</source>
        <translation>Le contenu d’une boîte d’Ancients, et le nombre de boîtes du club. Un chiffre laissé vide n’est pas vérifié.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>there is no such file, and no bundled battle has that name.</source>
        <translation>ce fichier n’existe pas, et aucune bataille fournie ne porte ce nom.</translation>
    </message>
    <message>
        <source>the file cannot be read: %1.</source>
        <translation>le fichier est illisible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the file could not be saved (%1). If it existed, it is unchanged.</source>
        <translation>le fichier n’a pas pu être enregistré (%1). S’il existait, il est inchangé.</translation>
    </message>
    <message>
        <source>this is not a scenario, which has entries such as “title:” and “armies:”.</source>
        <translation>ce n’est pas un scénario, lequel a des entrées telles que «&#xa0;title:&#xa0;» et «&#xa0;armies:&#xa0;».</translation>
    </message>
    <message>
        <source>this is a saved battle, not a scenario. Open it in the window, or use “acies replay”.</source>
        <translation>c’est une bataille enregistrée, pas un scénario. Ouvrez-la dans la fenêtre, ou utilisez «&#xa0;acies replay&#xa0;».</translation>
    </message>
    <message>
        <source>the file does not say its format, so “format: %1” is assumed.</source>
        <translation>le fichier n’indique pas son format&#xa0;: «&#xa0;format: %1&#xa0;» est supposé.</translation>
    </message>
    <message>
        <source>this file is in format %1, from a newer Acies; this one reads up to format %2.</source>
        <translation>ce fichier est au format %1, d’un Acies plus récent&#xa0;; celui-ci lit jusqu’au format %2.</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB.</source>
        <translation>le fichier dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>the file is nested deeper than the limit of %1 levels.</source>
        <translation>le fichier dépasse la limite de %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>the file has more than the limit of %1 nodes.</source>
        <translation>le fichier dépasse la limite de %1 nœuds.</translation>
    </message>
    <message>
        <source>the map has more than the limit of %1 hexes.</source>
        <translation>la carte dépasse la limite de %1 hex.</translation>
    </message>
    <message>
        <source>the armies have more than the limit of %1 pieces.</source>
        <translation>les armées dépassent la limite de %1 pièces.</translation>
    </message>
    <message>
        <source>the battle has more than the limit of %1 answers.</source>
        <translation>la bataille dépasse la limite de %1 réponses.</translation>
    </message>
    <message>
        <source>a roll has more than the limit of %1 dice.</source>
        <translation>un jet dépasse la limite de %1 dés.</translation>
    </message>
    <message>
        <source>this line is indented with a tab. Use spaces.</source>
        <translation>cette ligne est indentée par une tabulation. Utilisez des espaces.</translation>
    </message>
    <message>
        <source>this is a no-break space, as in text copied from a web page. Type an ordinary space in its place.</source>
        <translation>ceci est une espace insécable, comme dans un texte copié d’une page web. Tapez une espace ordinaire à la place.</translation>
    </message>
    <message>
        <source>this line of backticks came along with text copied from a web page. Remove it.</source>
        <translation>cette ligne d’accents graves est venue avec un texte copié d’une page web. Supprimez-la.</translation>
    </message>
    <message>
        <source>the quotation mark %1 that opens here is never closed.</source>
        <translation>le guillemet %1 ouvert ici n’est jamais fermé.</translation>
    </message>
    <message>
        <source>the bracket %1 that opens here is never closed.</source>
        <translation>le crochet ou l’accolade %1 qui s’ouvre ici ne se ferme jamais.</translation>
    </message>
    <message>
        <source>this colon is out of place. Put a text that holds “: ” in double quotes, and check that this line is indented like its neighbours.</source>
        <translation>ce deux-points est mal placé. Mettez entre guillemets droits doubles un texte qui contient un deux-points suivi d’une espace, et vérifiez que cette ligne est indentée comme ses voisines.</translation>
    </message>
    <message>
        <source>this line does not line up with the entries above it, or something follows a finished value.</source>
        <translation>cette ligne n’est pas alignée sur les entrées au-dessus, ou quelque chose suit une valeur terminée.</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing here. Inside brackets, put a text that holds ? : [ ] { } or a comma in double quotes.</source>
        <translation>il manque ici une virgule, ou un crochet ou une accolade de fermeture. Entre crochets ou accolades, mettez entre guillemets droits doubles un texte qui contient&#xa0;?&#xa0;: [ ] { } ou une virgule.</translation>
    </message>
    <message>
        <source>this alias names no anchor. If it is a text that begins with *, put it in double quotes.</source>
        <translation>cet alias ne désigne aucune ancre. S’il s’agit d’un texte qui commence par *, mettez-le entre guillemets droits doubles.</translation>
    </message>
    <message>
        <source>this alias stands for something that contains it.</source>
        <translation>cet alias désigne quelque chose qui le contient.</translation>
    </message>
    <message>
        <source>this entry has no name. Write a word before the colon; the word “null” needs double quotes.</source>
        <translation>cette entrée n’a pas de nom. Écrivez un mot avant les deux-points&#xa0;; le mot «&#xa0;null&#xa0;» demande des guillemets doubles.</translation>
    </message>
    <message>
        <source>“%1” is given twice; the first is on line %2.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois&#xa0;; la première est à la ligne %2.</translation>
    </message>
    <message>
        <source>a second document begins here. A file holds only one; remove the “---” above.</source>
        <translation>un second document commence ici. Un fichier n’en contient qu’un&#xa0;; supprimez le «&#xa0;---&#xa0;» au-dessus.</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1).</source>
        <translation>ce n’est pas du YAML valide (%1).</translation>
    </message>
    <message>
        <source>one value is expected here, not a list or a group of entries. Put a text with brackets in double quotes.</source>
        <translation>une seule valeur est attendue ici, pas une liste ni un groupe d’entrées. Mettez entre guillemets droits doubles un texte qui contient des crochets ou des accolades.</translation>
    </message>
    <message>
        <source>“%1” takes entries of the form “name: value”.</source>
        <translation>«&#xa0;%1&#xa0;» attend des entrées de la forme «&#xa0;nom: valeur&#xa0;».</translation>
    </message>
    <message>
        <source>this item must hold entries, such as {type: auxilia, at: C4}.</source>
        <translation>cet élément doit contenir des entrées, par exemple {type: auxilia, at: C4}.</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %3 to %4, not “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» attend un entier de %3 à %4, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” takes true or false, not “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» attend true ou false, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>il manque «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>there is no “%1” here.</source>
        <translation>il n’y a pas de «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. It is kept in the file, and has no effect.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de sens ici. L’entrée reste dans le fichier, sans effet.</translation>
    </message>
    <message>
        <source>“%1” stands alone here. Several values go in square brackets, as in “at: [C4, C7]”.</source>
        <translation>«&#xa0;%1&#xa0;» est isolé ici. Plusieurs valeurs se mettent entre crochets, comme dans «&#xa0;at: [C4, C7]&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not a type of unit.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type d’unité.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of terrain.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type de terrain.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of special rule.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type de règle spéciale.</translation>
    </message>
    <message>
        <source>“%1” is not a face of the die.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une face du dé.</translation>
    </message>
    <message>
        <source>no piece has the id “%1”.</source>
        <translation>aucune pièce n’a l’id «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>no leader is called “%1”.</source>
        <translation>aucun chef ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>no army has the id “%1”.</source>
        <translation>aucune armée n’a l’id «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>the battle that this one is based on has no army “%1”.</source>
        <translation>la bataille qui sert de base à celle-ci n’a pas d’armée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>no zone is called “%1”.</source>
        <translation>aucune zone ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>no group is called “%1”.</source>
        <translation>aucun groupe ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>no piece has the force or tag “%1”.</source>
        <translation>aucune pièce n’a la force ou l’étiquette «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not allowed here.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas permis ici.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. Write a row letter and a number, such as E7, or a run such as C3-C6.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un hex. Écrivez une lettre de rangée et un nombre, comme E7, ou une suite comme C3-C6.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. On two boards, write the map too, such as 2/E7, or a run such as 1/C3-C6.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un hex. Sur deux plateaux, écrivez aussi la carte, comme 2/E7, ou une suite comme 1/C3-C6.</translation>
    </message>
    <message>
        <source>“%1” is not a hex. Write four digits, such as 0709, or a run such as 1610-18.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un hex. Écrivez quatre chiffres, comme 0709, ou une suite comme 1610-18.</translation>
    </message>
    <message>
        <source>“%1” joins more than two hexes. List each two-hex unit by itself.</source>
        <translation>«&#xa0;%1&#xa0;» relie plus de deux hex. Indiquez séparément chaque unité de deux hex.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 est hors du plateau.</translation>
    </message>
    <message>
        <source>%1 is off the board: that row ends at %2.</source>
        <translation>%1 est hors du plateau&#xa0;: cette rangée s’arrête à %2.</translation>
    </message>
    <message>
        <source>the board has no row “%1”.</source>
        <translation>le plateau n’a pas de rangée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>the run %1 must stay in one row.</source>
        <translation>la suite %1 doit rester dans une seule rangée.</translation>
    </message>
    <message>
        <source>“sections” takes two hex numbers, the smaller first, such as [5, 9].</source>
        <translation>«&#xa0;sections&#xa0;» attend deux numéros d’hex, le plus petit d’abord, comme [5, 9].</translation>
    </message>
    <message>
        <source>%1 cannot be both %2 and %3. Only a hill shares a hex with another kind.</source>
        <translation>%1 ne peut pas être à la fois %2 et %3. Seule une colline partage un hex avec un autre terrain.</translation>
    </message>
    <message>
        <source>%1 is given two levels.</source>
        <translation>%1 reçoit deux niveaux.</translation>
    </message>
    <message>
        <source>%1 has protected sides, but is not a rampart.</source>
        <translation>%1 a des côtés protégés, mais n’est pas un retranchement.</translation>
    </message>
    <message>
        <source>“%1” is neither a bundled battle nor a file beside this one.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une bataille fournie ni un fichier voisin de celui-ci.</translation>
    </message>
    <message>
        <source>“%1”, which this file is based on, has an error on its line %2.</source>
        <translation>«&#xa0;%1&#xa0;», qui sert de base à ce fichier, a une erreur à sa ligne %2.</translation>
    </message>
    <message>
        <source>“%1” leads back to itself through “based-on”, or through too many files.</source>
        <translation>«&#xa0;%1&#xa0;» ramène à lui-même par «&#xa0;based-on&#xa0;», ou passe par trop de fichiers.</translation>
    </message>
    <message>
        <source>“%1”, which this file is based on, is of another game system.</source>
        <translation>«&#xa0;%1&#xa0;», qui sert de base à ce fichier, relève d’un autre système de jeu.</translation>
    </message>
    <message>
        <source>a battle needs two entries under “armies”, and this file has %1.</source>
        <translation>une bataille demande deux entrées sous «&#xa0;armies&#xa0;», et ce fichier en a %1.</translation>
    </message>
    <message>
        <source>both armies have the same edge. One sits at the bottom and the other at the top.</source>
        <translation>les deux armées ont le même bord. L’une se place en bas et l’autre en haut.</translation>
    </message>
    <message>
        <source>both armies are marked to move first.</source>
        <translation>les deux armées sont indiquées comme jouant en premier.</translation>
    </message>
    <message>
        <source>%1 has no units.</source>
        <translation>%1 n’a pas d’unités.</translation>
    </message>
    <message>
        <source>%1 needs %2 banners, but the enemy has only %3 units and leaders to lose.</source>
        <translation>%1 a besoin de %2 bannières, mais l’ennemi n’a que %3 unités et chefs à perdre.</translation>
    </message>
    <message>
        <source>two pieces are called “%1”. Give one of them another name or id.</source>
        <translation>deux pièces s’appellent «&#xa0;%1&#xa0;». Donnez à l’une un autre nom ou un autre id.</translation>
    </message>
    <message>
        <source>“%1” names one piece, so it takes one hex.</source>
        <translation>«&#xa0;%1&#xa0;» désigne une seule pièce, et prend donc un seul hex.</translation>
    </message>
    <message>
        <source>a unit cannot have %1 blocks when it starts with %2. Raise “start-blocks” for an oversized unit.</source>
        <translation>une unité ne peut pas avoir %1 blocs si elle commence avec %2. Augmentez «&#xa0;start-blocks&#xa0;» pour une unité en sureffectif.</translation>
    </message>
    <message>
        <source>two units stand on %1.</source>
        <translation>deux unités se trouvent en %1.</translation>
    </message>
    <message>
        <source>a two-hex unit lies along its own flanks, and with this facing %1 and %2 do not.</source>
        <translation>une unité de deux hex s’étend dans l’axe de ses flancs, ce qui n’est pas le cas de %1 et %2 avec cette orientation.</translation>
    </message>
    <message>
        <source>a unit with %1 hits and TQ %2 would have routed already.</source>
        <translation>une unité avec %1 touches et une TQ de %2 serait déjà en déroute.</translation>
    </message>
    <message>
        <source>too many units stand on %1. Two may stack, but not with a two-hex unit.</source>
        <translation>trop d’unités se trouvent en %1. Deux peuvent s’empiler, mais pas avec une unité de deux hex.</translation>
    </message>
    <message>
        <source>the units on %1 must face the same way.</source>
        <translation>les unités en %1 doivent avoir la même orientation.</translation>
    </message>
    <message>
        <source>two leaders stand on %1.</source>
        <translation>deux chefs se trouvent en %1.</translation>
    </message>
    <message>
        <source>pieces of both armies stand on %1.</source>
        <translation>des pièces des deux armées se trouvent en %1.</translation>
    </message>
    <message>
        <source>this piece cannot stand on %1, which is impassable to it (%2).</source>
        <translation>cette pièce ne peut pas se trouver en %1, infranchissable pour elle (%2).</translation>
    </message>
    <message>
        <source>this piece has no hex. Give it “at”, or a group that is set up freely or arrives later.</source>
        <translation>cette pièce n’a pas d’hex. Donnez-lui «&#xa0;at&#xa0;», ou un groupe déployé librement ou arrivant plus tard.</translation>
    </message>
    <message>
        <source>the suggested hex %1 is outside this piece’s set-up zone.</source>
        <translation>l’hex suggéré %1 est hors de la zone de déploiement de cette pièce.</translation>
    </message>
    <message>
        <source>the set-up zones have too few hexes for the units that set up in them.</source>
        <translation>les zones de déploiement ont trop peu d’hex pour les unités qui s’y déploient.</translation>
    </message>
    <message>
        <source>this “%1” rule contradicts or repeats the “%2” rule on line %3. Switch one off, or narrow what it applies to.</source>
        <translation>cette règle «&#xa0;%1&#xa0;» contredit ou répète la règle «&#xa0;%2&#xa0;» de la ligne %3. Désactivez-en une, ou restreignez sa portée.</translation>
    </message>
    <message>
        <source>this “%1” rule waits for a mission, but no “mission” rule is switched on.</source>
        <translation>cette règle «&#xa0;%1&#xa0;» attend une mission, mais aucune règle «&#xa0;mission&#xa0;» n’est activée.</translation>
    </message>
    <message>
        <source>this “%1” rule needs more faces than it rolls dice, so it never takes effect.</source>
        <translation>cette règle «&#xa0;%1&#xa0;» demande plus de faces qu’elle ne lance de dés&#xa0;: elle ne s’applique jamais.</translation>
    </message>
    <message>
        <source>this “%1” rule needs “where”, since a piece of its group has no hex of its own.</source>
        <translation>cette règle «&#xa0;%1&#xa0;» demande «&#xa0;where&#xa0;», car une pièce de son groupe n’a pas d’hex propre.</translation>
    </message>
    <message>
        <source>“%1” does not work with hills. Use “elevation”, or a terrain kind of your own.</source>
        <translation>«&#xa0;%1&#xa0;» ne fonctionne pas avec les collines. Utilisez «&#xa0;elevation&#xa0;», ou un terrain personnalisé.</translation>
    </message>
    <message>
        <source>this “%1” rule names a kind of terrain that exists already.</source>
        <translation>cette règle «&#xa0;%1&#xa0;» nomme un type de terrain qui existe déjà.</translation>
    </message>
    <message>
        <source>the action is over before this roll.</source>
        <translation>l’action est terminée avant ce jet.</translation>
    </message>
    <message numerus="yes">
        <source>this roll has %1 dice, but the “%2” roll that is due takes %n.</source>
        <translation>
            <numerusform>le nombre de dés de ce jet est %1, mais le jet «&#xa0;%2&#xa0;» attendu en demande %n.</numerusform>
            <numerusform>le nombre de dés de ce jet est %1, mais le jet «&#xa0;%2&#xa0;» attendu en demande %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was expected to be %2, but is %3.</source>
        <translation>«&#xa0;%1&#xa0;» devait valoir %2, mais vaut %3.</translation>
    </message>
    <message>
        <source>the result has no “%1” here.</source>
        <translation>le résultat n’a pas de «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>this is not a saved battle: it has no “record”.</source>
        <translation>ce n’est pas une bataille enregistrée&#xa0;: il n’y a pas de «&#xa0;record&#xa0;».</translation>
    </message>
    <message>
        <source>the position that the battle kept up to here is damaged.</source>
        <translation>la position que la bataille a conservée jusqu’ici est endommagée.</translation>
    </message>
    <message>
        <source>no formation is called “%1”.</source>
        <translation>aucune formation ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” does not say which columns are meant, since on this map they rise to the %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne dit pas de quelles colonnes il s’agit, car sur cette carte elles croissent en direction&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has %2 units, but its stated total is %3.</source>
        <translation>%1 a %2 unités, mais son total annoncé est de %3.</translation>
    </message>
    <message>
        <source>the units of %1 add up to Size %2, but the stated total is %3.</source>
        <translation>les unités du camp %1 totalisent une Taille de %2, mais le total annoncé est de %3.</translation>
    </message>
    <message>
        <source>the units of %1 are worth %2 rout points, but the stated total is %3.</source>
        <translation>les unités du camp %1 valent %2 points de déroute, mais le total annoncé est de %3.</translation>
    </message>
    <message>
        <source>by its rout ratio %1 withdraws at %2, but the stated level is %3.</source>
        <translation>d’après son taux de déroute, %1 se retire à %2, mais le seuil annoncé est de %3.</translation>
    </message>
    <message>
        <source>the charts have no “%1” here.</source>
        <translation>les tableaux n’ont pas de «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>row “%1” has %2 cells for %3 columns.</source>
        <translation>la ligne «&#xa0;%1&#xa0;» a %2 cases pour %3 colonnes.</translation>
    </message>
    <message>
        <source>“%1” cannot stand in chart “%2” at row %3, column %4.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas figurer dans le tableau «&#xa0;%2&#xa0;» à la ligne %3, colonne %4.</translation>
    </message>
    <message>
        <source>this row needs its units, colour and hexes, parted by | or by tabs.</source>
        <translation>cette ligne demande ses unités, sa couleur et ses hex, séparés par | ou par des tabulations.</translation>
    </message>
    <message>
        <source>counters: %1; hexes: %2. They do not match, so %3 will be placed, in the first hexes.</source>
        <translation>pions&#xa0;: %1&#xa0;; hex&#xa0;: %2. Ils ne concordent pas&#xa0;: on en placera %3, dans les premiers hex.</translation>
    </message>
    <message>
        <source>there is no such unit yet for %1 to stand with.</source>
        <translation>cette unité n’existe pas encore&#xa0;: %1 ne peut pas se placer avec elle.</translation>
    </message>
    <message>
        <source>this action has too many outcomes for exact odds.</source>
        <translation>cette action a trop d’issues pour des probabilités exactes.</translation>
    </message>
    <message>
        <source>the file’s lists of hexes add up to more than the limit of %1.</source>
        <translation>les listes d’hex du fichier dépassent au total la limite de %1.</translation>
    </message>
    <message>
        <source>the list is past the limit of %1 lines of %2 characters.</source>
        <translation>la liste dépasse la limite de %1 lignes de %2 caractères.</translation>
    </message>
    <message>
        <source>the map’s layers have more than the limit of %1 cells in all.</source>
        <translation>les calques de la carte dépassent au total la limite de %1 cellules.</translation>
    </message>
    <message>
        <source>the map uses more than the limit of %1 different tiles.</source>
        <translation>la carte dépasse la limite de %1 tuiles différentes.</translation>
    </message>
    <message>
        <source>the layer “%1” unpacks to more than its %2 cells; the limit for a map is %3 hexes.</source>
        <translation>une fois décompressé, le calque «&#xa0;%1&#xa0;» dépasse ses %2 cellules&#xa0;; la limite pour une carte est de %3 hex.</translation>
    </message>
    <message>
        <source>the picture is larger than the limit of %1 megapixels. Scale it down first.</source>
        <translation>l’image dépasse la limite de %1 mégapixels. Réduisez-la d’abord.</translation>
    </message>
    <message>
        <source>the file cannot be read as a picture: %1.</source>
        <translation>le fichier ne peut pas être lu comme une image&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is taken for a comment. If it is part of the text, put the whole text in double quotes.</source>
        <translation>«&#xa0;%1&#xa0;» est pris pour un commentaire. Si cela fait partie du texte, mettez tout le texte entre guillemets droits doubles.</translation>
    </message>
    <message>
        <source>the file breaks off in this line. The battle opens at its last whole answer.</source>
        <translation>le fichier s’interrompt à cette ligne. La bataille s’ouvre à sa dernière réponse complète.</translation>
    </message>
    <message>
        <source>this is not valid XML (%1).</source>
        <translation>ce n’est pas du XML valide (%1).</translation>
    </message>
    <message>
        <source>the file declares entities of its own, which Tiled never does.</source>
        <translation>le fichier déclare ses propres entités, ce que Tiled ne fait jamais.</translation>
    </message>
    <message>
        <source>this is not a Tiled map. For a tileset, open the map that uses it.</source>
        <translation>ce n’est pas une carte Tiled. Pour un jeu de tuiles, ouvrez la carte qui l’utilise.</translation>
    </message>
    <message>
        <source>this map is “%1”, and only hexagonal maps can be read.</source>
        <translation>cette carte est de type «&#xa0;%1&#xa0;», et seules les cartes hexagonales peuvent être lues.</translation>
    </message>
    <message>
        <source>the tiles of the layer “%1” are damaged.</source>
        <translation>les tuiles du calque «&#xa0;%1&#xa0;» sont endommagées.</translation>
    </message>
    <message>
        <source>the layer “%1” does not match the map’s size. Tiles: %2; cells: %3.</source>
        <translation>le calque «&#xa0;%1&#xa0;» ne correspond pas à la taille de la carte. Tuiles&#xa0;: %2&#xa0;; cellules&#xa0;: %3.</translation>
    </message>
    <message>
        <source>the tileset “%1” is missing, too large or unreadable, so its tiles have no names.</source>
        <translation>le jeu de tuiles «&#xa0;%1&#xa0;» est absent, trop gros ou illisible&#xa0;; ses tuiles n’ont donc pas de nom.</translation>
    </message>
    <message>
        <source>the layer “%1” is hidden, and is left out.</source>
        <translation>le calque «&#xa0;%1&#xa0;» est masqué, et il est ignoré.</translation>
    </message>
    <message>
        <source>the picture layer “%1” is left out.</source>
        <translation>le calque d’image «&#xa0;%1&#xa0;» est ignoré.</translation>
    </message>
    <message numerus="yes">
        <source>in the layer “%1”, no label can be made of %n object(s) with no name.</source>
        <translation>
            <numerusform>dans le calque «&#xa0;%1&#xa0;», %n objet sans nom ne peut pas donner de libellé.</numerusform>
            <numerusform>dans le calque «&#xa0;%1&#xa0;», %n objets sans nom ne peuvent pas donner de libellé.</numerusform>
        </translation>
    </message>
    <message>
        <source>the label “%1” lies off the map, and is left out.</source>
        <translation>le libellé «&#xa0;%1&#xa0;» est hors de la carte, et il est ignoré.</translation>
    </message>
    <message numerus="yes">
        <source>the tile “%1” matches no terrain, so it is taken as clear ground in %n hex(es).</source>
        <translation>
            <numerusform>la tuile «&#xa0;%1&#xa0;» ne correspond à aucun terrain&#xa0;; elle compte donc comme terrain clair sur %n hex.</numerusform>
            <numerusform>la tuile «&#xa0;%1&#xa0;» ne correspond à aucun terrain&#xa0;; elle compte donc comme terrain clair sur %n hex.</numerusform>
        </translation>
    </message>
    <message>
        <source>the map’s hexes have flat tops, so it has been turned a quarter: its left edge is now the bottom.</source>
        <translation>les hex de la carte ont un côté plat en haut&#xa0;; elle a donc été tournée d’un quart de tour&#xa0;: son bord gauche est maintenant en bas.</translation>
    </message>
    <message>
        <source>a board has long and short rows in turn, so clear hexes were added or dropped at its sides. Hexes before: %1; now: %2.</source>
        <translation>un plateau alterne rangées longues et courtes&#xa0;; des hex de terrain clair ont donc été ajoutés ou retirés sur ses côtés. Hex avant&#xa0;: %1&#xa0;; maintenant&#xa0;: %2.</translation>
    </message>
    <message>
        <source>a map of Great Battles of History has at most 100 hexes each way.</source>
        <translation>une carte de Great Battles of History compte au plus 100 hex dans chaque sens.</translation>
    </message>
    <message>
        <source>this map has another shape than the scenario’s board, so its pieces, zones and rules would not fit.</source>
        <translation>cette carte n’a pas la forme du plateau du scénario&#xa0;; les pièces, zones et règles de celui-ci ne conviendraient donc pas.</translation>
    </message>
    <message>
        <source>a Tiled map holds only the ground. Not carried: %1.</source>
        <translation>une carte Tiled ne contient que le terrain. Non repris&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is a terrain of this battle’s own, and is written as “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» est un terrain propre à cette bataille, et il est écrit comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>no row near the top names the columns. A roster needs a header such as “army, type, name, at”.</source>
        <translation>aucune des premières lignes ne nomme les colonnes. Un tableau d’effectifs demande un en-tête tel que «&#xa0;army, type, name, at&#xa0;».</translation>
    </message>
    <message>
        <source>the column “%1” means nothing here, and is left out.</source>
        <translation>la colonne «&#xa0;%1&#xa0;» n’a pas de sens ici, et elle est ignorée.</translation>
    </message>
    <message>
        <source>the column “%1” gives “%2” a second time.</source>
        <translation>la colonne «&#xa0;%1&#xa0;» donne «&#xa0;%2&#xa0;» une seconde fois.</translation>
    </message>
    <message>
        <source>“%1” is in a column with no heading, and is left out. If it belongs to the cell before, put both in double quotes.</source>
        <translation>«&#xa0;%1&#xa0;» est dans une colonne sans en-tête, et est ignoré. Si cela fait partie de la cellule précédente, mettez l’ensemble entre guillemets droits doubles.</translation>
    </message>
    <message>
        <source>this row names no piece, and is left out.</source>
        <translation>cette ligne ne nomme aucune pièce, et elle est ignorée.</translation>
    </message>
    <message>
        <source>“%1” would be a third army.</source>
        <translation>«&#xa0;%1&#xa0;» serait une troisième armée.</translation>
    </message>
    <message>
        <source>pieces with no army are given to %1.</source>
        <translation>les pièces sans armée sont attribuées au camp %1.</translation>
    </message>
    <message>
        <source>the battle has no army “%2”, so its pieces are given to %1.</source>
        <translation>la bataille n’a pas d’armée «&#xa0;%2&#xa0;»&#xa0;; ses pièces sont donc attribuées au camp %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: no hex is given for %n piece(s), now placed at the army’s own edge.</source>
        <translation>
            <numerusform>%1&#xa0;: aucun hex n’est indiqué pour %n pièce, désormais placée sur le bord de l’armée.</numerusform>
            <numerusform>%1&#xa0;: aucun hex n’est indiqué pour %n pièces, désormais placées sur le bord de l’armée.</numerusform>
        </translation>
    </message>
    <message>
        <source>a roster holds only the pieces. Not carried: %1.</source>
        <translation>un tableau d’effectifs ne contient que les pièces. Non repris&#xa0;: %1.</translation>
    </message>
    <message>
        <source>no line counts any pieces, as “x2 Light Infantry, x1 Leader (Varro)” does.</source>
        <translation>aucune ligne ne dénombre de pièces, comme le fait «&#xa0;x2 Light Infantry, x1 Leader (Varro)&#xa0;».</translation>
    </message>
    <message>
        <source>force lists are for Ancients. For Great Battles of History, paste a deployment table.</source>
        <translation>les listes d’armée sont pour Ancients. Pour Great Battles of History, collez un tableau de déploiement.</translation>
    </message>
    <message>
        <source>each leader needs his name in brackets, as in “x2 Leaders (Varro and Paullus)”.</source>
        <translation>chaque chef doit avoir son nom entre parenthèses, comme dans « x2 Leaders (Varro and Paullus) ».</translation>
    </message>
    <message>
        <source>“%1” is not carried over. A special rule or a note can say it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas repris. Une règle spéciale ou une note peut l’indiquer.</translation>
    </message>
    <message>
        <source>this battle has one board, so “Map %1” is taken to be that.</source>
        <translation>cette bataille n’a qu’un plateau&#xa0;; «&#xa0;Map %1&#xa0;» est donc compris comme ce plateau.</translation>
    </message>
    <message>
        <source>the set-up zone has too few free hexes on this map, so the pieces stand at their own edge with no zone.</source>
        <translation>la zone de déploiement a trop peu d’hex libres sur cette carte&#xa0;; les pièces sont donc placées sur leur bord, sans zone.</translation>
    </message>
    <message>
        <source>the map has no room for these pieces.</source>
        <translation>la carte n’a pas de place pour ces pièces.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are taken for two armies. If they are one, spell them alike.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» sont pris pour deux armées. S’il n’y en a qu’une, écrivez les deux noms de la même façon.</translation>
    </message>
    <message>
        <source>the roster lists no pieces.</source>
        <translation>le tableau d’effectifs ne contient aucune pièce.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>%1 The choices are %2.</source>
        <translation>%1 Les choix sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>this differs from “%1” in a way that “based-on” cannot say, so all that it took from there is now written out in this file.</source>
        <translation>ceci diffère de «&#xa0;%1&#xa0;» d’une façon que «&#xa0;based-on&#xa0;» ne peut pas exprimer&#xa0;; tout ce qui en était repris est donc désormais écrit dans ce fichier.</translation>
    </message>
    <message>
        <source>“%1” is a formation of the other army.</source>
        <translation>«&#xa0;%1&#xa0;» est une formation de l’autre armée.</translation>
    </message>
    <message>
        <source>exactly one of these belongs here: %1.</source>
        <translation>il faut ici exactement un de ces éléments : %1.</translation>
    </message>
    <message>
        <source>this battle was played with a later Acies, which is needed to open it.</source>
        <translation>cette bataille a été jouée avec un Acies plus récent, nécessaire pour l’ouvrir.</translation>
    </message>
    <message>
        <source>this file holds a scenario, ruling or battle that would be lost, so it is left as it is. Write to another file; or, to keep the rest of a scenario when converting, name it with --into. --replace replaces it anyway.</source>
        <translation>ce fichier contient un scénario, un arbitrage ou une bataille qui serait perdu ; il reste donc tel quel. Écrivez dans un autre fichier ; ou, pour garder le reste d’un scénario lors d’une conversion, nommez-le avec --into. --replace le remplace quand même.</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file, so nothing was saved there.</source>
        <translation>c’est un périphérique ou un tube, pas un fichier ; rien n’y a été enregistré.</translation>
    </message>
    <message>
        <source>this is not a text file, or is UTF-16 with no byte-order mark. If it is text, save it again with the encoding UTF-8.</source>
        <translation>ce n’est pas un fichier texte, ou c’est de l’UTF-16 sans indicateur d’ordre des octets. Si c’est du texte, enregistrez-le de nouveau en UTF-8.</translation>
    </message>
    <message>
        <source>this is a workbook or another packed document, not a text file. In a spreadsheet, choose “Save as” and “CSV UTF-8”, and open that file.</source>
        <translation>c’est un classeur ou un autre document compressé, pas un fichier texte. Dans le tableur, choisissez « Enregistrer sous » et « CSV UTF-8 », puis ouvrez ce fichier.</translation>
    </message>
    <message>
        <source>the file is not UTF-8, so this letter cannot be read. Open it in the program that made it, choose “Save as”, and pick the encoding UTF-8 (in a spreadsheet, “CSV UTF-8”).</source>
        <translation>le fichier n’est pas en UTF-8, cette lettre est donc illisible. Ouvrez-le dans le programme qui l’a créé, choisissez « Enregistrer sous » et l’encodage UTF-8 (dans un tableur, « CSV UTF-8 »).</translation>
    </message>
    <message>
        <source>%1 has no units, so no game can be played. Place both armies first.</source>
        <translation>%1 n’a aucune unité, aucune partie ne peut donc être jouée. Placez d’abord les deux armées.</translation>
    </message>
    <message>
        <source>this answer is not possible at this point of the battle. %1</source>
        <translation>cette réponse est impossible à ce stade de la bataille. %1</translation>
    </message>
    <message>
        <source>from about here the replay no longer agrees with the record, as when a rule has been corrected since. The battle opens at the position that it kept, with its old log; undo stops there. %1</source>
        <translation>à peu près à partir d’ici, la partie rejouée ne concorde plus avec l’enregistrement, comme lorsqu’une règle a été corrigée depuis. La bataille s’ouvre à la position conservée, avec son ancien journal&#xa0;; l’annulation s’arrête là. %1</translation>
    </message>
    <message>
        <source>your corrections are left out, so that the ruling is the same for everyone. To use them, copy “charts” from this file into the ruling.</source>
        <translation>vos corrections ne sont pas appliquées, pour que la décision soit la même pour tous. Pour les utiliser, copiez « charts » de ce fichier dans la décision.</translation>
    </message>
    <message>
        <source>this is not well-formed JSON: %1.</source>
        <translation>ce JSON est mal formé : %1.</translation>
    </message>
    <message>
        <source>the layer “%1” is stored as “%2”. In Tiled’s map properties, set the tile layer format to CSV.</source>
        <translation>le calque « %1 » est enregistré en « %2 ». Dans les propriétés de la carte de Tiled, choisissez le format de calque CSV.</translation>
    </message>
    <message>
        <source>the offset of the layer “%1” moves some of its tiles off the map, and those are left out.</source>
        <translation>le décalage du calque « %1 » fait sortir des tuiles de la carte ; elles ne sont pas reprises.</translation>
    </message>
    <message>
        <source>the object “%1” is hidden, and is left out.</source>
        <translation>l’objet « %1 » est masqué et n’est pas repris.</translation>
    </message>
    <message>
        <source>the quotation mark that opens this cell has no partner at the cell’s end. Close it there, and double any quotation mark inside the cell.</source>
        <translation>le guillemet qui ouvre cette cellule n’a pas de pendant à la fin de celle-ci. Fermez-le à cet endroit et doublez tout guillemet dans la cellule.</translation>
    </message>
    <message>
        <source>that game is too long for a saved battle. Pick another.</source>
        <translation>cette partie est trop longue pour une bataille enregistrée. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>this is not understood, and would be lost, since the change needs its part of the file written afresh. Mend it or take it out first.</source>
        <translation>ceci n’est pas compris et serait perdu, car la modification oblige à réécrire cette partie du fichier. Corrigez-le ou retirez-le d’abord.</translation>
    </message>
    <message>
        <source>the zone “%1” has no hex on this board, so the rule “%2” cannot apply there. Give the zone hexes, or switch the rule off.</source>
        <translation>la zone «&#xa0;%1&#xa0;» n’a aucun hex sur ce plateau, donc la règle «&#xa0;%2&#xa0;» ne peut s’y appliquer. Donnez-lui des hex ou désactivez la règle.</translation>
    </message>
    <message>
        <source>the rule “%1” is for hexes that this map does not have, so it cannot apply. Give it others, or switch it off.</source>
        <translation>la règle «&#xa0;%1&#xa0;» vise des hex absents de cette carte, et ne peut donc s’appliquer. Donnez-lui-en d’autres ou désactivez-la.</translation>
    </message>
    <message>
        <source>the template “%1” is missing, too large or unreadable, so its objects have only what the map says of them.</source>
        <translation>le modèle «&#xa0;%1&#xa0;» est absent, trop gros ou illisible, donc ses objets n’ont que ce qu’en dit la carte.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) lack a rating, and have the one typical of their type, marked as reconstructed.</source>
        <translation>
            <numerusform>il manque une valeur à %n pièce, qui reçoit celle de son type, marquée comme reconstituée.</numerusform>
            <numerusform>il manque une valeur à %n pièces, qui reçoivent celle de leur type, marquée comme reconstituée.</numerusform>
        </translation>
    </message>
    <message>
        <source>A position of this battle has no entry “%1”.</source>
        <translation>Une position de cette bataille n’a pas d’entrée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a position that the battle could be in.</source>
        <translation>La bataille ne peut pas se trouver dans cette position.</translation>
    </message>
    <message>
        <source>This is no answer in this battle.</source>
        <translation>Ceci n’est pas une réponse dans cette bataille.</translation>
    </message>
    <message>
        <source>This does nothing, since it states no effect or change.</source>
        <translation>Ceci ne fait rien, faute d’effet ou de changement indiqué.</translation>
    </message>
    <message>
        <source>“%1” cannot be used here.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas servir ici.</translation>
    </message>
    <message>
        <source>“%1” speaks of something that is not known at this point of the clause.</source>
        <translation>«&#xa0;%1&#xa0;» parle d’une chose qui n’est pas connue à ce point de la clause.</translation>
    </message>
    <message>
        <source>“%1” holds for as long as its conditions do, so it needs a clause with “when: always”.</source>
        <translation>«&#xa0;%1&#xa0;» vaut tant que ses conditions sont vraies&#xa0;; il lui faut donc une clause avec «&#xa0;when: always&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” happens at a moment, so its clause needs a “when” other than “always”.</source>
        <translation>«&#xa0;%1&#xa0;» arrive à un moment précis&#xa0;; sa clause demande donc un «&#xa0;when&#xa0;» autre que «&#xa0;always&#xa0;».</translation>
    </message>
    <message>
        <source>The condition “%1” can never hold.</source>
        <translation>La condition «&#xa0;%1&#xa0;» ne peut jamais être vraie.</translation>
    </message>
    <message>
        <source>No piece of this battle fits this part.</source>
        <translation>Aucune pièce de cette bataille ne répond à cet élément.</translation>
    </message>
    <message>
        <source>No hex of this map fits this part.</source>
        <translation>Aucun hex de cette carte ne répond à cet élément.</translation>
    </message>
    <message>
        <source>No hexside lies between these two places.</source>
        <translation>Aucun côté d’hex ne sépare ces deux lieux.</translation>
    </message>
    <message>
        <source>No rule sets a counter “%1” that the armies share.</source>
        <translation>Aucune règle ne modifie un compteur «&#xa0;%1&#xa0;» commun aux armées.</translation>
    </message>
    <message>
        <source>No rule sets a counter “%1” for an army.</source>
        <translation>Aucune règle ne modifie un compteur «&#xa0;%1&#xa0;» propre à une armée.</translation>
    </message>
    <message>
        <source>No rule puts a marker “%1” on a piece.</source>
        <translation>Aucune règle ne pose un marqueur «&#xa0;%1&#xa0;» sur une pièce.</translation>
    </message>
    <message>
        <source>No rule puts a marker “%1” in a hex.</source>
        <translation>Aucune règle ne pose un marqueur «&#xa0;%1&#xa0;» dans un hex.</translation>
    </message>
    <message>
        <source>The house rules of a battle can have no more than %1 parts.</source>
        <translation>Les règles maison d’une bataille ne peuvent compter plus de %1 éléments.</translation>
    </message>
    <message>
        <source>A battle can have no more than %1 unit types of its own.</source>
        <translation>Une bataille ne peut avoir plus de %1 types d’unité qui lui soient propres.</translation>
    </message>
    <message>
        <source>“%1” is a word of the game’s already. Give this type another id.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà un mot du jeu. Donnez un autre identifiant à ce type.</translation>
    </message>
    <message>
        <source>“%1” is not, in the end, like any type of the game’s.</source>
        <translation>«&#xa0;%1&#xa0;» ne remonte à aucun type du jeu.</translation>
    </message>
    <message>
        <source>Only a battle of Ancients can have unit types of its own.</source>
        <translation>Seule une bataille d’Ancients peut avoir ses propres types d’unité.</translation>
    </message>
    <message>
        <source>There are two objects in %1.</source>
        <translation>Il y a deux objets en %1.</translation>
    </message>
    <message>
        <source>this “%1” rule leaves too few cards for both hands and a draw pile.</source>
        <translation>cette règle «&#xa0;%1&#xa0;» laisse trop peu de cartes pour les deux mains et une pioche.</translation>
    </message>
    <message>
        <source>this “%1” rule names only cards that this battle’s deck does not have.</source>
        <translation>cette règle «&#xa0;%1&#xa0;» ne nomme que des cartes absentes du paquet de cette bataille.</translation>
    </message>
    <message>
        <source>the deck has no room for the card of this “%1” rule. A battle can have 27 kinds of its own.</source>
        <translation>le paquet n’a pas de place pour la carte de cette règle «&#xa0;%1&#xa0;». Une bataille peut en avoir 27 sortes à elle.</translation>
    </message>
    <message>
        <source>the rider “%1” must be a leader of this army in the same hex, with one elephant to himself.</source>
        <translation>le cavalier «&#xa0;%1&#xa0;» doit être un chef de cette armée dans le même hexagone, avec un seul éléphant à lui.</translation>
    </message>
    <message>
        <source>there are too many outcomes to follow them all, so these odds are good to about 1 point.</source>
        <translation>il y a trop d’issues pour les suivre toutes&#xa0;; ces probabilités sont donc justes à 1 point près environ.</translation>
    </message>
    <message>
        <source>“%1” may hold no more than %2 entries.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas avoir plus de %2 entrées.</translation>
    </message>
    <message>
        <source>“%1” is in this round twice.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois dans cette ronde.</translation>
    </message>
    <message>
        <source>two players are called “%1”.</source>
        <translation>deux joueurs s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not among the players, and is taken for one who has left.</source>
        <translation>«&#xa0;%1&#xa0;» ne figure pas parmi les joueurs, et compte comme ayant quitté la soirée.</translation>
    </message>
    <message>
        <source>a game’s “%1” must be a list of two.</source>
        <translation>dans une partie, «&#xa0;%1&#xa0;» doit être une liste de deux.</translation>
    </message>
    <message>
        <source>a result needs either “winner”, with one of the game’s two players, or “drawn: true”.</source>
        <translation>un résultat demande soit «&#xa0;winner&#xa0;», avec l’un des deux joueurs, soit «&#xa0;drawn: true&#xa0;».</translation>
    </message>
    <message>
        <source>the battle “%1” cannot be found, or has errors.</source>
        <translation>la bataille «&#xa0;%1&#xa0;» est introuvable ou contient des erreurs.</translation>
    </message>
    <message>
        <source>another copy of Acies is running this event.</source>
        <translation>une autre instance d’Acies gère cette soirée.</translation>
    </message>
    <message>
        <source>no installed font has the character “%1”, so it will not print. Install %2.</source>
        <translation>aucune police installée n’a le caractère «&#xa0;%1&#xa0;», qui ne sera donc pas imprimé. Installez %2.</translation>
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
        <translation>Dans la règle «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
</context>
<context>
    <name>QuickForm</name>
    <message>
        <source>Roll again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Save as a ruling file…</source>
        <translation>Sauver l’arbitrage…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Inverser les camps</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A circumstance is flipped at a free table, for a roll that it bears on.</source>
        <translation>Une circonstance s’inverse en table libre, pour un jet sur lequel elle influe.</translation>
    </message>
    <message>
        <source>That cannot be done at this point.</source>
        <translation>Ce n’est pas possible à ce stade.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>La bataille est terminée.</translation>
    </message>
    <message>
        <source>There is no such piece, hex or army in this battle.</source>
        <translation>Cette pièce, cet hex ou cette armée n’existe pas dans cette bataille.</translation>
    </message>
    <message>
        <source>This battle has no such special rule.</source>
        <translation>Cette bataille n’a pas cette règle spéciale.</translation>
    </message>
    <message numerus="yes">
        <source>This roll takes %n dice, not %1.</source>
        <translation>
            <numerusform>Ce jet demande %n dé, pas %1.</numerusform>
            <numerusform>Ce jet demande %n dés, pas %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No roll is waiting.</source>
        <translation>Aucun jet n’est en attente.</translation>
    </message>
    <message>
        <source>The number must be from 0 to %1.</source>
        <translation>Le nombre doit être compris entre 0 et %1.</translation>
    </message>
    <message>
        <source>Not on the board: %1.</source>
        <translation>Pas sur le plateau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A saved battle holds no more than %1 answers.</source>
        <translation>Une bataille enregistrée ne contient pas plus de %1 réponses.</translation>
    </message>
    <message>
        <source>Only a unit on the board can battle; leaders never do.</source>
        <translation>Seule une unité sur le plateau peut combattre&#xa0;; les chefs, jamais.</translation>
    </message>
    <message>
        <source>The target must be an enemy on the board.</source>
        <translation>La cible doit être un ennemi sur le plateau.</translation>
    </message>
    <message>
        <source>%1 is with a unit, and cannot be singled out.</source>
        <translation>%1 est avec une unité et ne peut pas être pris seul pour cible.</translation>
    </message>
    <message>
        <source>Close combat needs an adjacent target, and there is a gap before %1.</source>
        <translation>La mêlée demande une cible adjacente, et la pièce %1 ne l’est pas.</translation>
    </message>
    <message>
        <source>%1 have battled this turn already.</source>
        <translation>L’unité %1 a déjà combattu ce tour.</translation>
    </message>
    <message>
        <source>%1 would have no dice to roll.</source>
        <translation>L’unité %1 n’aurait aucun dé à lancer.</translation>
    </message>
    <message>
        <source>No unit may fire under %1.</source>
        <translation>Aucune unité ne peut tirer avec la carte %1.</translation>
    </message>
    <message>
        <source>No unit may attack in close combat under %1.</source>
        <translation>Aucune unité ne peut attaquer en mêlée avec la carte %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 have moved %n hex(es), too far for this kind of battle.</source>
        <translation>
            <numerusform>L’unité %1 a parcouru %n hex, trop pour ce genre de combat.</numerusform>
            <numerusform>L’unité %1 a parcouru %n hex, trop pour ce genre de combat.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot battle in the turn that they enter the %2.</source>
        <translation>L’unité %1 ne peut pas combattre au tour où elle entre dans ce terrain (%2).</translation>
    </message>
    <message>
        <source>%1 have no missiles, so they can only attack an adjacent enemy.</source>
        <translation>L’unité %1 n’a pas de projectiles&#xa0;: elle ne peut attaquer qu’un ennemi adjacent.</translation>
    </message>
    <message>
        <source>%1 cannot fire while an enemy unit is adjacent.</source>
        <translation>L’unité %1 ne peut pas tirer tant qu’une unité ennemie est adjacente.</translation>
    </message>
    <message numerus="yes">
        <source>It is %n hex(es) to %1, and the unit fires from 2 to %2.</source>
        <translation>
            <numerusform>La cible %1 est à %n hex, et l’unité tire de 2 à %2.</numerusform>
            <numerusform>La cible %1 est à %n hex, et l’unité tire de 2 à %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may attack a wall only if they began the turn beside it.</source>
        <translation>L’unité %1 ne peut attaquer une muraille que si elle a commencé le tour à côté.</translation>
    </message>
    <message>
        <source>%1 have charged, and must attack.</source>
        <translation>L’unité %1 a chargé et doit attaquer.</translation>
    </message>
    <message>
        <source>%1 may not evade %2.</source>
        <translation>L’unité %1 ne peut pas esquiver l’unité %2.</translation>
    </message>
    <message>
        <source>%1 have no open hex behind them to evade into.</source>
        <translation>L’unité %1 n’a aucun hex libre derrière elle pour esquiver.</translation>
    </message>
    <message>
        <source>%1 must evade two hexes toward their own edge, or one if there is no way to a second.</source>
        <translation>L’unité %1 doit esquiver de deux hex vers son bord, ou d’un seul si aucun second n’est accessible.</translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat the whole %n hex(es) toward their own edge if any path allows it, or else as far as they can.</source>
        <translation>
            <numerusform>L’unité %1 doit reculer de la distance entière, %n hex, vers son bord si un chemin le permet, sinon aussi loin que possible.</numerusform>
            <numerusform>L’unité %1 doit reculer de la distance entière, %n hex, vers son bord si un chemin le permet, sinon aussi loin que possible.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 must evade one to three hexes toward his own edge, and cannot stop with an enemy or another leader.</source>
        <translation>%1 doit esquiver d’un à trois hex vers son bord, et ne peut pas s’arrêter avec un ennemi ou un autre chef.</translation>
    </message>
    <message>
        <source>That is no piece of %1 on the board.</source>
        <translation>Ce n’est pas une pièce du camp %1 sur le plateau.</translation>
    </message>
    <message>
        <source>%1 cannot be holding %2.</source>
        <translation>%1 ne peut pas avoir la carte %2 en main.</translation>
    </message>
    <message>
        <source>Every copy of %1 is in the discards.</source>
        <translation>Tous les exemplaires de la carte %1 sont dans la défausse.</translation>
    </message>
    <message>
        <source>There is no order for %1.</source>
        <translation>La pièce %1 n’a pas reçu d’ordre.</translation>
    </message>
    <message>
        <source>No further order can be given to %1 this turn.</source>
        <translation>La pièce %1 ne peut plus recevoir d’ordre ce tour.</translation>
    </message>
    <message>
        <source>%1 does not order %2.</source>
        <translation>La carte %1 n’active pas la pièce %2.</translation>
    </message>
    <message>
        <source>%1 has no order left for that piece.</source>
        <translation>La carte %1 n’a plus d’ordre pour cette pièce.</translation>
    </message>
    <message>
        <source>The single order must go to a unit.</source>
        <translation>L’ordre unique doit aller à une unité.</translation>
    </message>
    <message>
        <source>%1 is not in the card’s section.</source>
        <translation>La pièce %1 n’est pas dans la section de la carte.</translation>
    </message>
    <message>
        <source>%2 cannot leave his unit under %1.</source>
        <translation>%2 ne peut pas quitter son unité avec la carte %1.</translation>
    </message>
    <message>
        <source>No ordered piece is adjacent to %1.</source>
        <translation>Aucune pièce activée n’est adjacente à la pièce %1.</translation>
    </message>
    <message>
        <source>No further move is open to %1 this turn.</source>
        <translation>La pièce %1 ne peut plus se déplacer ce tour.</translation>
    </message>
    <message>
        <source>No piece may move under %1.</source>
        <translation>Aucune pièce ne peut se déplacer avec la carte %1.</translation>
    </message>
    <message>
        <source>%2 is out of reach for %1.</source>
        <translation>%2 est hors d’atteinte pour la pièce %1.</translation>
    </message>
    <message>
        <source>The %2 is impassable to %1.</source>
        <translation>Ce terrain (%2) est infranchissable pour la pièce %1.</translation>
    </message>
    <message>
        <source>%1 is occupied.</source>
        <translation>%1 est occupé.</translation>
    </message>
    <message>
        <source>There is a leader at %1 already.</source>
        <translation>Il y a déjà un chef en %1.</translation>
    </message>
    <message>
        <source>That hex is outside the set-up zone of %1.</source>
        <translation>Cet hex est hors de la zone de déploiement de la pièce %1.</translation>
    </message>
    <message>
        <source>%1 must start with a unit of the type that the scenario names.</source>
        <translation>%1 doit commencer avec une unité du type indiqué par le scénario.</translation>
    </message>
    <message>
        <source>%1 is needed for a piece that has nowhere else to set up.</source>
        <translation>%1 doit rester libre pour une pièce qui ne peut se déployer nulle part ailleurs.</translation>
    </message>
    <message>
        <source>%1 has no leader on the board, so the card orders one unit and rallies nothing.</source>
        <translation>%1 n’a pas de chef sur le plateau&#xa0;: la carte active une unité et ne rallie rien.</translation>
    </message>
    <message>
        <source>This rally cannot serve %1.</source>
        <translation>Ce ralliement ne peut pas servir à la pièce %1.</translation>
    </message>
    <message>
        <source>%1 have lost no blocks.</source>
        <translation>L’unité %1 n’a perdu aucun bloc.</translation>
    </message>
    <message>
        <source>No leader who would rally %1 is near enough.</source>
        <translation>Aucun chef pouvant rallier l’unité %1 n’est assez près.</translation>
    </message>
    <message>
        <source>No die is left that can restore a block to %1.</source>
        <translation>Il ne reste aucun dé pouvant rendre un bloc à l’unité %1.</translation>
    </message>
    <message>
        <source>This cannot be done under %1.</source>
        <translation>Ce n’est pas possible avec cette carte (%1).</translation>
    </message>
    <message>
        <source>This must be declared before the turn’s card is played.</source>
        <translation>Cela doit être déclaré avant de jouer la carte du tour.</translation>
    </message>
    <message>
        <source>%1 may not do this before its turn %2.</source>
        <translation>%1 ne peut pas le faire avant son tour %2.</translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a battle, and once in a turn.</source>
        <translation>
            <numerusform>Cela ne peut se faire que %n fois par bataille, et une fois par tour.</numerusform>
            <numerusform>Cela ne peut se faire que %n fois par bataille, et une fois par tour.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has not accomplished its mission yet.</source>
        <translation>%1 n’a pas encore accompli sa mission.</translation>
    </message>
    <message>
        <source>%1 and %2 belong to rival forces, and one card serves one force.</source>
        <translation>Les pièces %1 et %2 appartiennent à des forces rivales, et une carte ne sert qu’une force.</translation>
    </message>
    <message>
        <source>That is for another seat to say.</source>
        <translation>C’est à une autre place d’en décider.</translation>
    </message>
    <message>
        <source>That question has been answered already.</source>
        <translation>Cette question a déjà reçu une réponse.</translation>
    </message>
    <message>
        <source>The defender has yet to say whether it strikes first.</source>
        <translation>Le défenseur doit encore dire s’il frappe le premier.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>%n game turn(s).</source>
        <translation>
            <numerusform>%n tour de jeu.</numerusform>
            <numerusform>%n tours de jeu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player turn(s).</source>
        <translation>
            <numerusform>%n tour de joueur.</numerusform>
            <numerusform>%n tours de joueur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle is not over.</source>
        <translation>La bataille n’est pas terminée.</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) taken</source>
        <translation>
            <numerusform>%n touche subie</numerusform>
            <numerusform>%n touches subies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) lost</source>
        <translation>
            <numerusform>%n bloc perdu</numerusform>
            <numerusform>%n blocs perdus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
    <message>
        <source>%1 (%2):</source>
        <translation>%1 (%2)&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n chef</numerusform>
            <numerusform>%n chefs</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses and luck are counted from where the battle was reopened under corrected rules.</source>
        <translation>Les pertes et la chance sont comptées depuis la réouverture de la bataille avec des règles corrigées.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Result at %1</source>
        <translation>Résultat (%1)</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>La bataille</translation>
    </message>
    <message>
        <source>It rolled no dice in combat.</source>
        <translation>Ce camp n’a lancé aucun dé au combat.</translation>
    </message>
    <message numerus="yes">
        <source>Luck: its %n roll(s) gave the enemy %1 more hits than they cost it, against %2 expected (%3).</source>
        <translation>
            <numerusform>Chance&#xa0;: en %n jet, ce camp a infligé %1 touches de plus qu’il n’en a subi, contre %2 attendues (%3).</numerusform>
            <numerusform>Chance&#xa0;: en %n jets, ce camp a infligé %1 touches de plus qu’il n’en a subi, contre %2 attendues (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck: hits in %n roll(s) came to %1, against %2 expected (%3).</source>
        <translation>
            <numerusform>Chance&#xa0;: en %n jet, le total des touches est de %1, contre %2 attendues (%3).</numerusform>
            <numerusform>Chance&#xa0;: en %n jets, le total des touches est de %1, contre %2 attendues (%3).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>%1; %2 and %3 eliminated. %4</source>
        <translation>%1&#xa0;; pertes&#xa0;: %2 et %3. %4</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Save as PDF…</source>
        <translation>Sauver en PDF…</translation>
    </message>
    <message>
        <source>Save as Markdown…</source>
        <translation>Sauver en Markdown…</translation>
    </message>
    <message>
        <source>Rematch, sides swapped</source>
        <translation>Revanche, camps inversés</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ReshapeSheet</name>
    <message>
        <source>The board now</source>
        <translation>Le plateau actuel</translation>
    </message>
    <message>
        <source>The new board</source>
        <translation>Le nouveau plateau</translation>
    </message>
    <message>
        <source>Put the old map here: %1</source>
        <translation>Placer l’ancienne carte ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>Where does the old map go on the new board?</source>
        <translation>Où va l’ancienne carte sur le nouveau plateau&#xa0;?</translation>
    </message>
    <message>
        <source>Keep the hexes’ names</source>
        <translation>Garder les noms des hex</translation>
    </message>
    <message>
        <source>Nothing falls off.</source>
        <translation>Rien n’est perdu.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Change the board</source>
        <translation>Changer le plateau</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>%1. Units: %2. Blocks: %3. Leaders: %4.</source>
        <translation>%1. Unités&#xa0;: %2. Blocs&#xa0;: %3. Chefs&#xa0;: %4.</translation>
    </message>
</context>
<context>
    <name>Rule</name>
    <message>
        <source>Leaders cancel swords</source>
        <translation>Les chefs annulent des épées</translation>
    </message>
    <message>
        <source>An attached leader cancels a sword, in place of a flag or as well.</source>
        <translation>Un chef attaché annule une épée, à la place d’un drapeau ou en plus.</translation>
    </message>
    <message>
        <source>Helmet limit</source>
        <translation>Limite de casques</translation>
    </message>
    <message>
        <source>Only so many helmets hit in one roll.</source>
        <translation>Seul un nombre limité de casques touche par jet.</translation>
    </message>
    <message>
        <source>Junior leaders</source>
        <translation>Chefs subalternes</translation>
    </message>
    <message>
        <source>Some leaders give helmet hits only to their own unit.</source>
        <translation>Certains chefs ne font toucher sur les casques que leur propre unité.</translation>
    </message>
    <message>
        <source>Rival forces</source>
        <translation>Forces rivales</translation>
    </message>
    <message>
        <source>The forces of one army share no card and no leader.</source>
        <translation>Les forces d’une même armée ne partagent ni carte ni chef.</translation>
    </message>
    <message>
        <source>Swords hit</source>
        <translation>Les épées touchent</translation>
    </message>
    <message>
        <source>Units hit on swords where they otherwise would not.</source>
        <translation>Des unités touchent sur les épées là où elles ne le feraient pas.</translation>
    </message>
    <message>
        <source>Outflanking</source>
        <translation>Unités débordées</translation>
    </message>
    <message>
        <source>A surrounded unit battles back weakly.</source>
        <translation>Une unité encerclée riposte faiblement.</translation>
    </message>
    <message>
        <source>Extra dice</source>
        <translation>Dés en plus</translation>
    </message>
    <message>
        <source>Units roll more dice, or fewer.</source>
        <translation>Des unités lancent plus de dés, ou moins.</translation>
    </message>
    <message>
        <source>Missiles</source>
        <translation>Projectiles</translation>
    </message>
    <message>
        <source>Units fire that otherwise could not, or fire farther.</source>
        <translation>Des unités tirent alors qu’elles ne le pourraient pas, ou tirent plus loin.</translation>
    </message>
    <message>
        <source>May evade</source>
        <translation>Esquive permise</translation>
    </message>
    <message>
        <source>Units evade attackers that they otherwise could not.</source>
        <translation>Des unités esquivent des attaquants qu’elles ne pourraient pas esquiver.</translation>
    </message>
    <message>
        <source>Retreat distance</source>
        <translation>Distance de retraite</translation>
    </message>
    <message>
        <source>Units retreat another distance for each flag.</source>
        <translation>Des unités reculent d’une autre distance par drapeau.</translation>
    </message>
    <message>
        <source>Pila</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Each legionary unit has one volley, thrown before its first close combat.</source>
        <translation>Chaque unité de légionnaires a une volée, lancée avant sa première mêlée.</translation>
    </message>
    <message>
        <source>Marian and Julian legions</source>
        <translation>Légions de Marius et de César</translation>
    </message>
    <message>
        <source>Legionaries throw pila as missiles, and Julian ones march faster.</source>
        <translation>Les légionnaires lancent leurs pila comme projectiles, et ceux de César marchent plus vite.</translation>
    </message>
    <message>
        <source>Elite units</source>
        <translation>Unités d’élite</translation>
    </message>
    <message>
        <source>Units score helmets by themselves, or ignore swords and flags.</source>
        <translation>Des unités touchent seules sur les casques, ou ignorent épées et drapeaux.</translation>
    </message>
    <message>
        <source>Longer move</source>
        <translation>Mouvement allongé</translation>
    </message>
    <message>
        <source>Units move farther.</source>
        <translation>Des unités se déplacent plus loin.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marche</translation>
    </message>
    <message>
        <source>Units move farther while they keep away from the enemy.</source>
        <translation>Des unités se déplacent plus loin tant qu’elles restent à l’écart de l’ennemi.</translation>
    </message>
    <message>
        <source>Held in place</source>
        <translation>Immobilisation</translation>
    </message>
    <message>
        <source>Pieces may not move, for the first turns or at all.</source>
        <translation>Des pièces ne peuvent pas bouger, aux premiers tours ou du tout.</translation>
    </message>
    <message>
        <source>Barred hexes</source>
        <translation>Hex interdits</translation>
    </message>
    <message>
        <source>Units may not enter some hexes, or battle into them.</source>
        <translation>Des unités ne peuvent pas entrer dans certains hex, ou les attaquer.</translation>
    </message>
    <message>
        <source>Reserve move</source>
        <translation>Mouvement de réserve</translation>
    </message>
    <message>
        <source>A free move before the card, a few times in a battle.</source>
        <translation>Un mouvement gratuit avant la carte, quelques fois par bataille.</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Relève</translation>
    </message>
    <message>
        <source>Two neighbours change places for one order.</source>
        <translation>Deux unités voisines permutent pour un seul ordre.</translation>
    </message>
    <message>
        <source>Taking refuge</source>
        <translation>Refuge</translation>
    </message>
    <message>
        <source>Units make a stand until a leader relieves them.</source>
        <translation>Des unités tiennent sur place jusqu’à ce qu’un chef les secoure.</translation>
    </message>
    <message>
        <source>General withdrawal</source>
        <translation>Repli général</translation>
    </message>
    <message>
        <source>Once, in place of a turn, the whole army falls back.</source>
        <translation>Une fois, à la place d’un tour, toute l’armée se replie.</translation>
    </message>
    <message>
        <source>Returning units</source>
        <translation>Retour d’unités</translation>
    </message>
    <message>
        <source>Eliminated units come back, each in place of an order.</source>
        <translation>Des unités éliminées reviennent, chacune à la place d’un ordre.</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>Changed card</source>
        <translation>Carte modifiée</translation>
    </message>
    <message>
        <source>A card’s orders, sections or dice change.</source>
        <translation>Les ordres, les sections ou les dés d’une carte changent.</translation>
    </message>
    <message>
        <source>Opening hand</source>
        <translation>Main de départ</translation>
    </message>
    <message>
        <source>Cards that a first hand must hold, or may not.</source>
        <translation>Les cartes qu’une première main doit contenir, ou ne peut pas contenir.</translation>
    </message>
    <message>
        <source>Changing Command</source>
        <translation>Commandement variable</translation>
    </message>
    <message>
        <source>A hand grows or shrinks, by turn or when a leader dies.</source>
        <translation>Une main grandit ou diminue, selon le tour ou à la mort d’un chef.</translation>
    </message>
    <message>
        <source>Pass turn</source>
        <translation>Passer son tour</translation>
    </message>
    <message>
        <source>A side changes cards in place of its turn.</source>
        <translation>Un camp change des cartes à la place de son tour.</translation>
    </message>
    <message>
        <source>Swords rally</source>
        <translation>Les épées rallient</translation>
    </message>
    <message>
        <source>Swords on the Rally card restore blocks.</source>
        <translation>Avec la carte Ralliement, les épées rendent des blocs.</translation>
    </message>
    <message>
        <source>Line rally</source>
        <translation>Ralliement de ligne</translation>
    </message>
    <message>
        <source>After some cards, idle units near a leader roll to regain a block.</source>
        <translation>Après certaines cartes, les unités inactives près d’un chef lancent les dés pour regagner un bloc.</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Relief</translation>
    </message>
    <message>
        <source>Levels take the place of hills, for dice and for sight.</source>
        <translation>Des niveaux remplacent les collines, pour les dés et pour la vue.</translation>
    </message>
    <message>
        <source>Changed terrain</source>
        <translation>Terrain modifié</translation>
    </message>
    <message>
        <source>A kind of terrain has other effects.</source>
        <translation>Un type de terrain a d’autres effets.</translation>
    </message>
    <message>
        <source>Terrain of your own</source>
        <translation>Terrain personnalisé</translation>
    </message>
    <message>
        <source>A new kind of terrain, with its effects.</source>
        <translation>Un nouveau type de terrain, avec ses effets.</translation>
    </message>
    <message>
        <source>Fordable and impassable hexes</source>
        <translation>Hex guéables et infranchissables</translation>
    </message>
    <message>
        <source>Some hexes count as another kind of terrain.</source>
        <translation>Certains hex comptent comme un autre type de terrain.</translation>
    </message>
    <message>
        <source>Free loss</source>
        <translation>Perte gratuite</translation>
    </message>
    <message>
        <source>The first losses of some units give no banner.</source>
        <translation>Les premières pertes de certaines unités ne donnent pas de bannière.</translation>
    </message>
    <message>
        <source>Leader’s worth</source>
        <translation>Valeur d’un chef</translation>
    </message>
    <message>
        <source>A leader is worth more banners, or none.</source>
        <translation>Un chef vaut plus de bannières, ou aucune.</translation>
    </message>
    <message>
        <source>Irreplaceable leader</source>
        <translation>Chef irremplaçable</translation>
    </message>
    <message>
        <source>A side loses at once when a named leader is killed.</source>
        <translation>Un camp perd aussitôt si un chef désigné est tué.</translation>
    </message>
    <message>
        <source>Reply turn</source>
        <translation>Tour de réplique</translation>
    </message>
    <message>
        <source>The losing side has one more turn in which to force a draw.</source>
        <translation>Le camp perdant a un tour de plus pour arracher le match nul.</translation>
    </message>
    <message>
        <source>Drawn by a card</source>
        <translation>Match nul par une carte</translation>
    </message>
    <message>
        <source>The battle is drawn when a card is played once too often.</source>
        <translation>Il y a match nul quand une carte est jouée une fois de trop.</translation>
    </message>
    <message>
        <source>Sudden death by ground</source>
        <translation>Mort subite par le terrain</translation>
    </message>
    <message>
        <source>A side wins when enough of its units stand in some hexes.</source>
        <translation>Un camp gagne quand assez de ses unités occupent certains hex.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>A side must bring enough pieces to some hexes.</source>
        <translation>Un camp doit amener assez de pièces dans certains hex.</translation>
    </message>
    <message>
        <source>Leaving the board</source>
        <translation>Sortie du plateau</translation>
    </message>
    <message>
        <source>Pieces exit by given hexes, for banners or for the win.</source>
        <translation>Des pièces sortent par des hex donnés, pour des bannières ou pour la victoire.</translation>
    </message>
    <message>
        <source>Banner for taking a hex</source>
        <translation>Bannière pour un hex pris</translation>
    </message>
    <message>
        <source>A banner, once and for good, for each objective taken.</source>
        <translation>Une bannière, une fois pour toutes, par objectif pris.</translation>
    </message>
    <message>
        <source>Banner for holding hexes</source>
        <translation>Bannière pour des hex tenus</translation>
    </message>
    <message>
        <source>Banners that last while hexes are held.</source>
        <translation>Des bannières qui durent tant que des hex sont tenus.</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Limite de tours</translation>
    </message>
    <message>
        <source>The battle ends after so many turns.</source>
        <translation>La bataille s’achève après un certain nombre de tours.</translation>
    </message>
    <message>
        <source>Nightfall</source>
        <translation>Tombée de la nuit</translation>
    </message>
    <message>
        <source>Dice decide when the battle ends.</source>
        <translation>Les dés décident de la fin de la bataille.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Your own words, printed on the sheet and shown to the referee.</source>
        <translation>Votre propre texte, imprimé sur la fiche et montré à l’arbitre.</translation>
    </message>
    <message>
        <source>Only after the mission</source>
        <translation>Seulement après la mission</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Also these units</source>
        <translation>Aussi ces unités</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Only at the start of its turn</source>
        <translation>Seulement au début de son tour</translation>
    </message>
    <message>
        <source>May not enter</source>
        <translation>Ne peut pas entrer dans</translation>
    </message>
    <message>
        <source>Banners</source>
        <translation>Bannières</translation>
    </message>
    <message>
        <source>Impassable to</source>
        <translation>Infranchissable pour</translation>
    </message>
    <message>
        <source>No attacks or fire into them either</source>
        <translation>Ni attaque ni tir vers ces hex non plus</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Bloque la vue</translation>
    </message>
    <message>
        <source>Cancel a sword and a flag</source>
        <translation>Annulent une épée et un drapeau</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Cavalry in a turn</source>
        <translation>Cavalerie par tour</translation>
    </message>
    <message>
        <source>Cavalry of each type in a battle</source>
        <translation>Cavalerie de chaque type par bataille</translation>
    </message>
    <message>
        <source>Orders in the centre</source>
        <translation>Ordres au centre</translation>
    </message>
    <message>
        <source>Change in Command</source>
        <translation>Variation du Commandement</translation>
    </message>
    <message>
        <source>Most dice in close combat</source>
        <translation>Dés max. en mêlée</translation>
    </message>
    <message>
        <source>Extra dice in close combat</source>
        <translation>Dés en plus en mêlée</translation>
    </message>
    <message>
        <source>Dice lost in close combat out of it</source>
        <translation>Dés perdus en mêlée depuis ce terrain</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Compte comme</translation>
    </message>
    <message>
        <source>Dice under Darken the Sky</source>
        <translation>Dés avec Obscurcir le ciel</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Cards changed</source>
        <translation>Cartes changées</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Légions</translation>
    </message>
    <message>
        <source>Units in a turn</source>
        <translation>Unités par tour</translation>
    </message>
    <message>
        <source>Not under these cards</source>
        <translation>Pas avec ces cartes</translation>
    </message>
    <message>
        <source>Extra orders</source>
        <translation>Ordres en plus</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>In fire, only against</source>
        <translation>Au tir, seulement contre</translation>
    </message>
    <message>
        <source>Most dice in fire into it</source>
        <translation>Dés max. au tir vers ce terrain</translation>
    </message>
    <message>
        <source>Most dice in fire out of it</source>
        <translation>Dés max. au tir depuis ce terrain</translation>
    </message>
    <message>
        <source>Extra dice in fire</source>
        <translation>Dés en plus au tir</translation>
    </message>
    <message>
        <source>Dice lost in fire out of it</source>
        <translation>Dés perdus au tir depuis ce terrain</translation>
    </message>
    <message>
        <source>In fire, only up to range</source>
        <translation>Au tir, seulement jusqu’à la portée</translation>
    </message>
    <message>
        <source>Flags ignored</source>
        <translation>Drapeaux ignorés</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Helmets with a great leader</source>
        <translation>Casques avec un grand chef</translation>
    </message>
    <message>
        <source>Great leaders</source>
        <translation>Grands chefs</translation>
    </message>
    <message>
        <source>Reach of a great leader</source>
        <translation>Rayon d’un grand chef</translation>
    </message>
    <message>
        <source>Great leaders help adjacent units too</source>
        <translation>Les grands chefs aident aussi les unités adjacentes</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Helmets that hit</source>
        <translation>Casques qui touchent</translation>
    </message>
    <message>
        <source>Helmets hit with no leader</source>
        <translation>Les casques touchent sans chef</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Must hold</source>
        <translation>Doit tenir</translation>
    </message>
    <message>
        <source>Standing in</source>
        <translation>Se trouvant sur</translation>
    </message>
    <message>
        <source>Kind of terrain</source>
        <translation>Type de terrain</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Orders on the left</source>
        <translation>Ordres à gauche</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Drawn like</source>
        <translation>Dessiné comme</translation>
    </message>
    <message>
        <source>May still attack</source>
        <translation>Peut encore attaquer</translation>
    </message>
    <message>
        <source>Most dice</source>
        <translation>Dés max.</translation>
    </message>
    <message>
        <source>With or beside these leaders</source>
        <translation>Avec ou à côté de ces chefs</translation>
    </message>
    <message>
        <source>Faces needed</source>
        <translation>Faces requises</translation>
    </message>
    <message>
        <source>No battle on entry for</source>
        <translation>Pas de combat à l’entrée pour</translation>
    </message>
    <message>
        <source>Never straight after a pass</source>
        <translation>Jamais juste après un tour passé</translation>
    </message>
    <message>
        <source>On losing these leaders</source>
        <translation>À la perte de ces chefs</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Units and leaders</source>
        <translation>Unités et chefs</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Fois jouée</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Reach in linked hexes</source>
        <translation>Rayon en hex reliés</translation>
    </message>
    <message>
        <source>Leaders who must wait</source>
        <translation>Chefs qui doivent attendre</translation>
    </message>
    <message>
        <source>Units that recover a block</source>
        <translation>Unités qui regagnent un bloc</translation>
    </message>
    <message>
        <source>Remove the tile</source>
        <translation>Retirer la tuile</translation>
    </message>
    <message>
        <source>Orders on the right</source>
        <translation>Ordres à droite</translation>
    </message>
    <message>
        <source>Gives cover to</source>
        <translation>Abrite</translation>
    </message>
    <message>
        <source>Shown to the referee</source>
        <translation>Montrée à l’arbitre</translation>
    </message>
    <message>
        <source>Shuffle the draw pile afterwards</source>
        <translation>Mélanger ensuite la pioche</translation>
    </message>
    <message>
        <source>Pieces stay in</source>
        <translation>Les pièces restent sur</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Arrête</translation>
    </message>
    <message>
        <source>A sword serves</source>
        <translation>Une épée sert à</translation>
    </message>
    <message>
        <source>Units for each sword</source>
        <translation>Unités par épée</translation>
    </message>
    <message>
        <source>Swords ignored</source>
        <translation>Épées ignorées</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Times in a battle</source>
        <translation>Fois par bataille</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Types d’unité</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Dice lost uphill</source>
        <translation>Dés perdus en montée</translation>
    </message>
    <message>
        <source>Uses in a battle</source>
        <translation>Utilisations par bataille</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Only while one of these is on the board</source>
        <translation>Seulement si l’un d’eux est sur le plateau</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Winner, whatever the banners</source>
        <translation>Vainqueur, quelles que soient les bannières</translation>
    </message>
    <message>
        <source>Wins the battle</source>
        <translation>Gagne la bataille</translation>
    </message>
    <message>
        <source>With these leaders</source>
        <translation>Avec ces chefs</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>Advance out of a ford</source>
        <translation>Avance hors d’un gué</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Joue en premier</translation>
    </message>
    <message>
        <source>Blocks now</source>
        <translation>Blocs actuels</translation>
    </message>
    <message>
        <source>Blocks at the start</source>
        <translation>Blocs au départ</translation>
    </message>
    <message>
        <source>Hexes moved</source>
        <translation>Hex parcourus</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>Commence avec</translation>
    </message>
    <message>
        <source>Withdraws at</source>
        <translation>Seuil de retrait</translation>
    </message>
    <message>
        <source>Rout ratio (%)</source>
        <translation>Taux de déroute (%)</translation>
    </message>
    <message>
        <source>Stated totals</source>
        <translation>Totaux annoncés</translation>
    </message>
    <message>
        <source>Rout points</source>
        <translation>Points de déroute</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formations</translation>
    </message>
    <message>
        <source>Formation groups</source>
        <translation>Groupes de formations</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Commanders</source>
        <translation>Commandants</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Types act singly (and/or)</source>
        <translation>Types agissant séparément (et/ou)</translation>
    </message>
    <message>
        <source>Skirmish formation</source>
        <translation>Formation de tirailleurs</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>A unit in every nth hex</source>
        <translation>Une unité tous les n hex</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>TQ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>MA</source>
        <translation>MA</translation>
    </message>
    <message>
        <source>Missile</source>
        <translation>Projectile</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Counter number</source>
        <translation>Numéro du pion</translation>
    </message>
    <message>
        <source>Printed as</source>
        <translation>Inscription</translation>
    </message>
    <message>
        <source>Has a reduced side</source>
        <translation>A une face réduite</translation>
    </message>
    <message>
        <source>Not reconstructed</source>
        <translation>Non reconstitué</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Charisma</source>
        <translation>Charisme</translation>
    </message>
    <message>
        <source>Line commands</source>
        <translation>Ordres de ligne</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Seizure attempts</source>
        <translation>Tentatives de saisie</translation>
    </message>
    <message>
        <source>Overall commander</source>
        <translation>Général en chef</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Élite</translation>
    </message>
    <message>
        <source>Heroic</source>
        <translation>Héroïque</translation>
    </message>
    <message>
        <source>Left out of Simple</source>
        <translation>Absent de Simple</translation>
    </message>
    <message>
        <source>Cavalry pursues in SPQR</source>
        <translation>La cavalerie poursuit dans SPQR</translation>
    </message>
    <message>
        <source>Units recover hits in Simple</source>
        <translation>Récupération des touches dans Simple</translation>
    </message>
    <message>
        <source>Hexes that are not reconstructed</source>
        <translation>Hex non reconstitués</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Avant la partie</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Playing time</source>
        <translation>Durée de jeu</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Équilibre</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>He is</source>
        <translation>Il est</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>Soutenue</translation>
    </message>
    <message>
        <source>Hexes of room to retreat</source>
        <translation>Hex libres pour reculer</translation>
    </message>
    <message>
        <source>Outflanked</source>
        <translation>Débordée</translation>
    </message>
    <message>
        <source>Pilum thrown</source>
        <translation>Pilum lancé</translation>
    </message>
    <message>
        <source>In refuge</source>
        <translation>Réfugiée</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Comes from the</source>
        <translation>Angle d’attaque</translation>
    </message>
    <message>
        <source>With a leader</source>
        <translation>Avec un chef</translation>
    </message>
    <message>
        <source>Depleted</source>
        <translation>Affaiblie</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>En déroute</translation>
    </message>
    <message>
        <source>On its reduced side</source>
        <translation>Sur sa face réduite</translation>
    </message>
    <message>
        <source>Low on missiles</source>
        <translation>Peu de projectiles</translation>
    </message>
    <message>
        <source>Out of missiles</source>
        <translation>Sans projectiles</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Retreat blocked</source>
        <translation>Retraite bloquée</translation>
    </message>
    <message>
        <source>Replacement leaders in SPQR</source>
        <translation>Chefs remplaçants dans SPQR</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Next battle (a bundled id, or a file)</source>
        <translation>Bataille suivante (un id fourni, ou un fichier)</translation>
    </message>
    <message>
        <source>Unconfirmed rules</source>
        <translation>Règles non confirmées</translation>
    </message>
    <message>
        <source>Simple: one roll serves a whole group</source>
        <translation>Simple&#xa0;: un seul jet pour tout un groupe</translation>
    </message>
    <message>
        <source>Simple: a line in command must reach into its commander’s range</source>
        <translation>Simple&#xa0;: une ligne sous commandement doit atteindre le rayon de son commandant</translation>
    </message>
    <message>
        <source>Simple: auxiliaries in command need a leader in range</source>
        <translation>Simple&#xa0;: les auxiliaires sous commandement doivent être dans le rayon d’un chef</translation>
    </message>
    <message>
        <source>Simple: a leader who seizes the turn activates his own formation</source>
        <translation>Simple&#xa0;: un chef qui saisit le tour active sa propre formation</translation>
    </message>
    <message>
        <source>Simple: a third turn running may be seized</source>
        <translation>Simple&#xa0;: un troisième tour de suite peut être saisi</translation>
    </message>
    <message>
        <source>Simple: entering an enemy zone ends a move</source>
        <translation>Simple&#xa0;: entrer en zone ennemie arrête le mouvement</translation>
    </message>
    <message>
        <source>Simple: movement points to turn a corner</source>
        <translation>Simple&#xa0;: points de mouvement pour pivoter d’un sommet</translation>
    </message>
    <message>
        <source>Simple: hits for a phalanx’s pivot</source>
        <translation>Simple&#xa0;: touches pour le pivot d’une phalange</translation>
    </message>
    <message>
        <source>Simple: a leader’s MA</source>
        <translation>Simple&#xa0;: MA d’un chef</translation>
    </message>
    <message>
        <source>Simple: legion foot stacks in pairs</source>
        <translation>Simple&#xa0;: l’infanterie légionnaire s’empile par deux</translation>
    </message>
    <message>
        <source>Simple: a threatened unit may try to turn</source>
        <translation>Simple&#xa0;: une unité menacée peut tenter de pivoter</translation>
    </message>
    <message>
        <source>Simple: units may form column</source>
        <translation>Simple&#xa0;: les unités peuvent se former en colonne</translation>
    </message>
    <message>
        <source>Simple: reaction fire, as in SPQR</source>
        <translation>Simple&#xa0;: tir de réaction, comme dans SPQR</translation>
    </message>
    <message>
        <source>Simple: hit and run, as SPQR’s harassment</source>
        <translation>Simple&#xa0;: harcèlement, comme dans SPQR</translation>
    </message>
    <message>
        <source>Simple: missiles run out, as in SPQR</source>
        <translation>Simple&#xa0;: les projectiles s’épuisent, comme dans SPQR</translation>
    </message>
    <message>
        <source>Simple: heavy units that charge must attack</source>
        <translation>Simple&#xa0;: les unités lourdes qui chargent doivent attaquer</translation>
    </message>
    <message>
        <source>Simple: faster light troops and cavalry may retreat before shock</source>
        <translation>Simple&#xa0;: troupes légères et cavalerie plus rapides peuvent reculer avant le choc</translation>
    </message>
    <message>
        <source>Simple: added to every rout check</source>
        <translation>Simple&#xa0;: ajouté à chaque test de déroute</translation>
    </message>
    <message>
        <source>Simple: a unit routs when its hits reach its TQ</source>
        <translation>Simple&#xa0;: une unité part en déroute quand ses touches atteignent sa TQ</translation>
    </message>
    <message>
        <source>Simple: a unit with nowhere to retreat routs</source>
        <translation>Simple&#xa0;: une unité qui ne peut pas reculer part en déroute</translation>
    </message>
    <message>
        <source>SPQR: legions of class Van or Main drill as Roman ones</source>
        <translation>SPQR&#xa0;: les légions de classe Van ou Main manœuvrent à la romaine</translation>
    </message>
    <message>
        <source>SPQR: a replacement’s initiative</source>
        <translation>SPQR&#xa0;: initiative d’un remplaçant</translation>
    </message>
    <message>
        <source>SPQR: a replacement’s range</source>
        <translation>SPQR&#xa0;: rayon d’un remplaçant</translation>
    </message>
    <message>
        <source>Block set, if not the army’s own</source>
        <translation>Jeu de blocs, si ce n’est pas celui de l’armée</translation>
    </message>
    <message>
        <source>Command range</source>
        <translation>Rayon de commandement</translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>Bloquée par</translation>
    </message>
    <message>
        <source>House rule</source>
        <translation>Règle maison</translation>
    </message>
    <message>
        <source>A rule of your own, put together from parts: when, if and then.</source>
        <translation>Une règle à vous, faite d’éléments&#xa0;: quand, si et alors.</translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation>Clauses</translation>
    </message>
    <message>
        <source>Plainer words for the sheet</source>
        <translation>Mots plus simples pour la feuille</translation>
    </message>
    <message>
        <source>Times in a battle, for each side</source>
        <translation>Fois par bataille et par camp</translation>
    </message>
    <message>
        <source>Times in a turn</source>
        <translation>Fois par tour</translation>
    </message>
    <message>
        <source>Taken by one of</source>
        <translation>Accomplie par</translation>
    </message>
    <message>
        <source>Offered</source>
        <translation>Proposée</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Si</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Alors</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sinon</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Tant que</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Just</source>
        <translation>Seulement</translation>
    </message>
    <message>
        <source>Kinds of piece</source>
        <translation>Sortes de pièces</translation>
    </message>
    <message>
        <source>That</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>With the marker</source>
        <translation>Avec le marqueur</translation>
    </message>
    <message>
        <source>Near other pieces</source>
        <translation>Près d’autres pièces</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Sauf</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Section</translation>
    </message>
    <message>
        <source>On the baseline of</source>
        <translation>Sur la ligne de base de</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Occupé par</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Et</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>More than</source>
        <translation>Plus que</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Multiplié par</translation>
    </message>
    <message>
        <source>By</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Faces</translation>
    </message>
    <message>
        <source>Faces that hit</source>
        <translation>Faces qui touchent</translation>
    </message>
    <message>
        <source>Faces that do nothing</source>
        <translation>Faces sans effet</translation>
    </message>
    <message>
        <source>May decline</source>
        <translation>Peut refuser</translation>
    </message>
    <message>
        <source>Counted in flags</source>
        <translation>Compté en drapeaux</translation>
    </message>
    <message>
        <source>Ordered as they enter</source>
        <translation>Avec un ordre dès l’entrée</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>The better score wins</source>
        <translation>Le meilleur score l’emporte</translation>
    </message>
    <message>
        <source>Across a hexside</source>
        <translation>À travers un côté d’hex</translation>
    </message>
    <message>
        <source>The roll is for</source>
        <translation>Le jet se fait</translation>
    </message>
    <message>
        <source>Whose turn it is</source>
        <translation>À qui est le tour</translation>
    </message>
    <message>
        <source>Any of</source>
        <translation>L’une de</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>None of</source>
        <translation>Aucune de</translation>
    </message>
    <message>
        <source>The turn</source>
        <translation>Le tour</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Le score</translation>
    </message>
    <message>
        <source>A counter</source>
        <translation>Un compteur</translation>
    </message>
    <message>
        <source>Markers on the piece</source>
        <translation>Marqueurs sur la pièce</translation>
    </message>
    <message>
        <source>Markers in the hex</source>
        <translation>Marqueurs dans l’hex</translation>
    </message>
    <message>
        <source>A number of pieces</source>
        <translation>Un nombre de pièces</translation>
    </message>
    <message>
        <source>Dice that show a face</source>
        <translation>Dés montrant une face</translation>
    </message>
    <message>
        <source>Dice that match</source>
        <translation>Dés identiques</translation>
    </message>
    <message>
        <source>The die</source>
        <translation>Le dé</translation>
    </message>
    <message>
        <source>A distance</source>
        <translation>Une distance</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Modifier to a roll</source>
        <translation>Modificateur d’un jet</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Move and still attack</source>
        <translation>Bouger puis attaquer</translation>
    </message>
    <message>
        <source>Move and still fire</source>
        <translation>Bouger puis tirer</translation>
    </message>
    <message>
        <source>Hexes for each flag</source>
        <translation>Hex par drapeau</translation>
    </message>
    <message>
        <source>Worth of a lost piece</source>
        <translation>Valeur d’une pièce perdue</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Interdire</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>Imposer</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer les dés</translation>
    </message>
    <message>
        <source>Only if…</source>
        <translation>Seulement si…</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>For each piece</source>
        <translation>Pour chaque pièce</translation>
    </message>
    <message>
        <source>For each hex</source>
        <translation>Pour chaque hex</translation>
    </message>
    <message>
        <source>For each army</source>
        <translation>Pour chaque armée</translation>
    </message>
    <message>
        <source>Pick a piece</source>
        <translation>Choisir une pièce</translation>
    </message>
    <message>
        <source>Pick a hex</source>
        <translation>Choisir un hex</translation>
    </message>
    <message>
        <source>Pick a section</source>
        <translation>Choisir une section</translation>
    </message>
    <message>
        <source>Choose an option</source>
        <translation>Choisir une option</translation>
    </message>
    <message>
        <source>Change a counter</source>
        <translation>Modifier un compteur</translation>
    </message>
    <message>
        <source>Mark a piece</source>
        <translation>Marquer une pièce</translation>
    </message>
    <message>
        <source>Mark a hex</source>
        <translation>Marquer un hex</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Toucher</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Remettre en état</translation>
    </message>
    <message>
        <source>Push back</source>
        <translation>Repousser</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Placer</translation>
    </message>
    <message>
        <source>Bring on a group</source>
        <translation>Faire entrer un groupe</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Eliminate</source>
        <translation>Éliminer</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>Céder</translation>
    </message>
    <message>
        <source>Change type</source>
        <translation>Changer de type</translation>
    </message>
    <message>
        <source>Change terrain</source>
        <translation>Changer le terrain</translation>
    </message>
    <message>
        <source>Change the score</source>
        <translation>Modifier le score</translation>
    </message>
    <message>
        <source>Change Command</source>
        <translation>Modifier le Commandement</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Donner un ordre</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Skip the card</source>
        <translation>Sauter la carte</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Finir la bataille</translation>
    </message>
    <message>
        <source>Tell the referee</source>
        <translation>Prévenir l’arbitre</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Comme</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>White border</source>
        <translation>Bordure blanche</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Move and still battle</source>
        <translation>Bouger puis combattre</translation>
    </message>
    <message>
        <source>Dice in a battle back</source>
        <translation>Dés en riposte</translation>
    </message>
    <message>
        <source>Hits on swords</source>
        <translation>Touche sur les épées</translation>
    </message>
    <message>
        <source>Evades</source>
        <translation>Esquive</translation>
    </message>
    <message>
        <source>After a win</source>
        <translation>Après une victoire</translation>
    </message>
    <message>
        <source>An object, and no unit</source>
        <translation>Un objet, et non une unité</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Epic</translation>
    </message>
    <message>
        <source>A commander gives up to three cards a turn to his three generals.</source>
        <translation>Un commandant donne jusqu’à trois cartes par tour à ses trois généraux.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>A general’s flag sends a unit back (unconfirmed)</source>
        <translation>Retraite sur le drapeau d’un général (non confirmé)</translation>
    </message>
    <message>
        <source>The unit that suffers is picked by (unconfirmed)</source>
        <translation>L’unité touchée est choisie par (non confirmé)</translation>
    </message>
    <message>
        <source>Changed deck</source>
        <translation>Paquet modifié</translation>
    </message>
    <message>
        <source>The deck has more copies of some cards, or fewer, or none.</source>
        <translation>Le paquet a plus d’exemplaires de certaines cartes, ou moins, ou aucun.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>It gives the orders of</source>
        <translation>Elle donne les ordres de</translation>
    </message>
    <message>
        <source>On a 1, an elephant rampages to the</source>
        <translation>Sur un 1, direction d’un éléphant en furie</translation>
    </message>
    <message>
        <source>Of an allied wing (ala)</source>
        <translation>D’une aile alliée (ala)</translation>
    </message>
    <message>
        <source>From turn</source>
        <translation>À partir du tour</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>The leader whose elephant it is</source>
        <translation>Le chef dont c’est l’éléphant</translation>
    </message>
    <message>
        <source>Commands only</source>
        <translation>Ne commande que</translation>
    </message>
    <message>
        <source>Worth only his initiative</source>
        <translation>Ne vaut que son initiative</translation>
    </message>
    <message>
        <source>Only on turn</source>
        <translation>Seulement au tour</translation>
    </message>
    <message>
        <source>Only on a roll of at most</source>
        <translation>Seulement sur un jet d’au plus</translation>
    </message>
    <message>
        <source>Independent subordinates</source>
        <translation>Subordonnés autonomes</translation>
    </message>
    <message>
        <source>Elephant command</source>
        <translation>Commandement des éléphants</translation>
    </message>
    <message>
        <source>SPQR, optional: after their first orders, elephants need a leader among them.</source>
        <translation>SPQR, facultatif&#xa0;: après leurs premiers ordres, les éléphants ont besoin d’un chef parmi eux.</translation>
    </message>
    <message>
        <source>Engaged</source>
        <translation>Engagés</translation>
    </message>
    <message>
        <source>SPQR, optional: units that a shock leaves in contact must fight on.</source>
        <translation>SPQR, facultatif&#xa0;: les unités restées au contact après un choc doivent continuer le combat.</translation>
    </message>
    <message>
        <source>Pursuit ratings</source>
        <translation>Valeurs de poursuite</translation>
    </message>
    <message>
        <source>SPQR, optional: cavalry checks for pursuit by its type, and not by its TQ.</source>
        <translation>SPQR, facultatif&#xa0;: la cavalerie teste la poursuite selon son type, et non selon sa TQ.</translation>
    </message>
    <message>
        <source>Double-depth phalanxes</source>
        <translation>Phalanges en double profondeur</translation>
    </message>
    <message>
        <source>SPQR: two phalanxes may stand in the same hexes.</source>
        <translation>SPQR&#xa0;: deux phalanges peuvent occuper les mêmes hexagones.</translation>
    </message>
    <message>
        <source>Triarii doctrine</source>
        <translation>Doctrine des triaires</translation>
    </message>
    <message>
        <source>SPQR: the triarii stay back until they are needed.</source>
        <translation>SPQR&#xa0;: les triaires restent en arrière jusqu’à ce qu’on ait besoin d’eux.</translation>
    </message>
    <message>
        <source>A group waits off the board, and enters later.</source>
        <translation>Un groupe attend hors du plateau et entre plus tard.</translation>
    </message>
    <message>
        <source>Simple: a unit with a reduced side flips, sheds its hits and retreats in place of a first rout</source>
        <translation>Simple&#xa0;: une unité à face réduite se retourne, perd ses touches et recule au lieu d’une première déroute</translation>
    </message>
    <message>
        <source>Simple: a seizure needs a roll of the leader’s initiative or less, with no modifier or penalty</source>
        <translation>Simple&#xa0;: une prise de tour exige un jet au plus égal à l’initiative du chef, sans modificateur ni pénalité</translation>
    </message>
    <message>
        <source>Simple: units recover hits as in SPQR</source>
        <translation>Simple&#xa0;: les unités récupèrent leurs touches comme dans SPQR</translation>
    </message>
    <message>
        <source>Simple: in a rout check a unit routs above its TQ, and otherwise retreats</source>
        <translation>Simple&#xa0;: dans un test de déroute, l’unité fuit au-dessus de sa TQ, et sinon recule</translation>
    </message>
    <message>
        <source>Simple: a routed unit leaves the map for good</source>
        <translation>Simple&#xa0;: une unité en déroute quitte la carte pour de bon</translation>
    </message>
    <message>
        <source>Simple: hits are shared evenly, the odd one to the named unit</source>
        <translation>Simple&#xa0;: les touches sont réparties également, celle en surplus allant à l’unité désignée</translation>
    </message>
    <message>
        <source>Simple: Samnite legions fight as Roman ones</source>
        <translation>Simple&#xa0;: les légions samnites combattent comme les romaines</translation>
    </message>
    <message>
        <source>Simple: if both armies withdraw, the one less far past its level wins</source>
        <translation>Simple&#xa0;: si les deux armées se retirent, celle qui dépasse le moins son seuil gagne</translation>
    </message>
    <message>
        <source>SPQR: they need no leave for a first line command.</source>
        <translation>SPQR&#xa0;: leur premier ordre de ligne se passe d’autorisation.</translation>
    </message>
</context>
<context>
    <name>RuleChooser</name>
    <message>
        <source>Search the kinds of special rule, the presets, and other battles’ rules</source>
        <translation>Chercher parmi les types de règle spéciale, les préréglages et les règles d’autres batailles</translation>
    </message>
    <message>
        <source>No rule has all of those words. Try fewer, or add a house rule and make it from parts.</source>
        <translation>Aucune règle ne contient tous ces mots. Essayez-en moins, ou ajoutez une règle maison et composez-la vous-même.</translation>
    </message>
</context>
<context>
    <name>RuleLine</name>
    <message>
        <source>Edit chart</source>
        <translation>Éditer le tableau</translation>
    </message>
</context>
<context>
    <name>RuleSheet</name>
    <message>
        <source>Rule: %1</source>
        <translation>Règle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open its chart</source>
        <translation>Ouvrir son tableau</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Search the rules…</source>
        <translation>Chercher dans les règles…</translation>
    </message>
</context>
<context>
    <name>RuleTemplates</name>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Ready-made elites and generals</source>
        <translation>Élites et généraux prêts à l’emploi</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Source&#xa0;: %1</translation>
    </message>
    <message>
        <source>A preset needs a name, and a rule that is switched on.</source>
        <translation>Un préréglage demande un nom et une règle activée.</translation>
    </message>
    <message>
        <source>“Add a rule” now offers “%1”.</source>
        <translation>«&#xa0;Ajouter une règle&#xa0;» propose désormais «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Examples made from parts</source>
        <translation>Exemples faits d’éléments</translation>
    </message>
</context>
<context>
    <name>RuleText</name>
    <message>
        <source>Rows are lettered from A at the bottom, and hexes are numbered from the left as seen from row A.</source>
        <translation>Les rangées portent des lettres à partir de A en bas, et les hex sont numérotés depuis la gauche, vus de la rangée A.</translation>
    </message>
    <message>
        <source>A hex has room for one unit and one leader, both of the same side.</source>
        <translation>Un hex peut contenir une unité et un chef, tous deux du même camp.</translation>
    </message>
    <message>
        <source>Start from the unit’s own dice. Take off any that its terrain costs, come down to the lowest terrain cap, and then add dice from the card or a leader. With no dice left there is no battle.</source>
        <translation>Partez des dés de l’unité. Retirez ceux que lui coûte son terrain, descendez au plus bas plafond de terrain, puis ajoutez les dés de la carte ou d’un chef. S’il ne reste aucun dé, il n’y a pas de combat.</translation>
    </message>
    <message>
        <source>The target’s colour always hits, and a flag drives it back. In close combat a sword hits too, unless the roller is light, and so does a helmet when a leader is near. Each hit removes a block.</source>
        <translation>La couleur de la cible touche toujours, et un drapeau la repousse. En mêlée, une épée touche aussi, sauf si l’unité qui lance est légère, de même qu’un casque si un chef est proche. Chaque touche retire un bloc.</translation>
    </message>
    <message>
        <source>Each type has its own blocks, move, dice, evasion and retreat. Select a unit to see its figures in this battle.</source>
        <translation>Chaque type a ses propres blocs, mouvement, dés, esquive et retraite. Sélectionnez une unité pour voir ses valeurs dans cette bataille.</translation>
    </message>
    <message>
        <source>Warriors and barbarian chariots that begin a combat with all their blocks roll one more die and may ignore a flag, until that combat ends.</source>
        <translation>Les guerriers et les chars barbares qui commencent un combat avec tous leurs blocs lancent un dé de plus et peuvent ignorer un drapeau, jusqu’à la fin de ce combat.</translation>
    </message>
    <message>
        <source>Warriors take a second hex only to get beside an enemy unit, and must then attack.</source>
        <translation>Les guerriers ne parcourent un second hex que pour venir à côté d’une unité ennemie, et doivent alors attaquer.</translation>
    </message>
    <message>
        <source>In close combat with horses a camel ignores one blue hit, and each of its flags drives them one hex farther.</source>
        <translation>En mêlée contre de la cavalerie ou des chars, les chameaux ignorent une touche bleue, et chacun de leurs drapeaux repousse cet adversaire d’un hex de plus.</translation>
    </message>
    <message>
        <source>Set up the pieces as the scenario shows, shuffle, and deal each side as many cards as its Command.</source>
        <translation>Placez les pièces comme l’indique le scénario, mélangez, et distribuez à chaque camp autant de cartes que son Commandement.</translation>
    </message>
    <message>
        <source>Play a card, name the pieces that it orders, move them all, battle with them one at a time, and draw.</source>
        <translation>Jouez une carte, désignez les pièces qu’elle active, déplacez-les toutes, combattez avec elles une à une, puis piochez.</translation>
    </message>
    <message>
        <source>A piece takes one order a turn at most, and only an ordered piece moves or battles.</source>
        <translation>Une pièce reçoit au plus un ordre par tour, et seule une pièce activée se déplace ou combat.</translation>
    </message>
    <message>
        <source>An attached leader gets an order of his own only from a section card, Order Mounted Troops or I Am Spartacus, and leaves before his unit moves.</source>
        <translation>Un chef attaché ne reçoit d’ordre propre que d’une carte de section, d’Ordre aux troupes montées ou de Je suis Spartacus, et part avant que son unité ne bouge.</translation>
    </message>
    <message>
        <source>Linked hexes touch one another in a chain, as the pieces stand before anything moves.</source>
        <translation>Des hex reliés se touchent en chaîne, d’après la position des pièces avant tout mouvement.</translation>
    </message>
    <message>
        <source>A unit moves in any direction up to its allowance, but not into another unit, an enemy leader or impassable ground.</source>
        <translation>Une unité se déplace dans toute direction, dans la limite de son mouvement, mais n’entre pas dans l’hex d’une autre unité ou d’un chef ennemi, ni en terrain infranchissable.</translation>
    </message>
    <message>
        <source>A unit with no leader may enter a lone friendly leader’s hex. It stops there, and he joins it.</source>
        <translation>Une unité sans chef peut entrer dans l’hex d’un chef ami isolé. Elle s’y arrête, et il s’attache à elle.</translation>
    </message>
    <message>
        <source>A leader alone moves up to 3 hexes, through friends but not through enemies, and may not end with another leader.</source>
        <translation>Un chef seul se déplace de 3 hex au plus, à travers les amis mais pas les ennemis, et ne peut pas finir avec un autre chef.</translation>
    </message>
    <message>
        <source>An ordered unit fires or attacks once, at one enemy. A bonus combat and Darken the Sky are the exceptions.</source>
        <translation>Une unité activée tire ou attaque une fois, contre un seul ennemi. Le combat bonus et Obscurcir le ciel font exception.</translation>
    </message>
    <message>
        <source>A missile unit with no enemy unit beside it may fire at an enemy in sight, from 2 hexes up to its range. The target can neither evade nor battle back.</source>
        <translation>Une unité de tir sans unité ennemie adjacente peut tirer sur un ennemi en vue, de 2 hex jusqu’à sa portée. La cible ne peut ni esquiver ni riposter.</translation>
    </message>
    <message>
        <source>Fire takes 2 dice, or 1 after moving. Auxilia that moved 2 hexes and war machines that moved at all cannot fire.</source>
        <translation>Le tir se fait avec 2 dés, ou 1 après un mouvement. Les auxiliaires qui ont parcouru 2 hex et les machines de guerre qui ont bougé ne peuvent pas tirer.</translation>
    </message>
    <message>
        <source>Pieces of either side, forests, camps, walls and hills block a line of sight that crosses their hex. The two end hexes never do.</source>
        <translation>Les pièces des deux camps, les forêts, les camps fortifiés, les murailles et les collines bloquent une ligne de vue qui traverse leur hex. Les deux hex d’extrémité ne la bloquent jamais.</translation>
    </message>
    <message>
        <source>A line exactly along a hexside is blocked only if both sides of it are obstructed.</source>
        <translation>Une ligne qui longe exactement un côté d’hex n’est bloquée que s’il est obstrué de part et d’autre.</translation>
    </message>
    <message>
        <source>The edge of the board counts as an obstruction beside a line that runs along it.</source>
        <translation>Le bord du plateau compte comme un obstacle à côté d’une ligne qui le longe.</translation>
    </message>
    <message>
        <source>A hill between two hexes blocks sight, unless both stand on that same hill.</source>
        <translation>Une colline entre deux hex bloque la vue, sauf s’ils sont tous deux sur cette même colline.</translation>
    </message>
    <message>
        <source>The defender stands, evades or strikes first. The attacker rolls; blocks come off, a leader is checked, and flags are settled. If the defender is gone the attacker may advance; otherwise it battles back.</source>
        <translation>Le défenseur tient, esquive ou frappe en premier. L’attaquant lance les dés&#xa0;; on retire les blocs, on teste le chef et on résout les drapeaux. Si le défenseur n’est plus là, l’attaquant peut avancer&#xa0;; sinon, le défenseur riposte.</translation>
    </message>
    <message>
        <source>Some units ignore a sword or a colour on every close-combat roll, as do foot behind a rampart or in a camp. This never applies to fire.</source>
        <translation>Certaines unités ignorent une épée ou une couleur à chaque jet de mêlée, tout comme les unités à pied derrière un retranchement ou dans un camp. Cela ne s’applique jamais au tir.</translation>
    </message>
    <message>
        <source>A defender that is still in its hex may strike back, with no order and no dice from the card. It never advances.</source>
        <translation>Un défenseur encore dans son hex peut riposter, sans ordre et sans les dés de la carte. Il n’avance jamais.</translation>
    </message>
    <message>
        <source>A unit that may evade this attacker, and has a rear hex open, is hit only by its colour. It then falls back 2 hexes, or 1 if that is all there is. No one battles back or advances.</source>
        <translation>Une unité qui peut esquiver cet attaquant, et dont un hex arrière est libre, n’est touchée que par sa couleur. Elle recule ensuite de 2 hex, ou de 1 s’il n’y en a pas d’autre. Personne ne riposte ni n’avance.</translation>
    </message>
    <message>
        <source>A war machine that evades and survives is taken off the board, for no banner.</source>
        <translation>Une machine de guerre qui esquive et survit est retirée du plateau, sans donner de bannière.</translation>
    </message>
    <message>
        <source>With this card the defender rolls before the attacker, who goes on only if it is still in its hex. There is no battle back afterwards.</source>
        <translation>Avec cette carte, le défenseur lance les dés avant l’attaquant, qui ne continue que s’il est encore dans son hex. Il n’y a pas de riposte ensuite.</translation>
    </message>
    <message>
        <source>On each roll a unit may ignore one flag for an attached leader, one for support, and one for each of full strength, cover and an elite ability.</source>
        <translation>À chaque jet, une unité peut ignorer un drapeau pour un chef attaché, un pour le soutien, un pour l’effectif complet, un pour le couvert et un pour une capacité d’élite.</translation>
    </message>
    <message>
        <source>A unit is supported when two or more neighbouring hexes hold a friendly unit or lone leader. Elephants give support but get none.</source>
        <translation>Une unité est soutenue quand au moins deux hex voisins contiennent une unité amie ou un chef ami isolé. Les éléphants apportent un soutien mais n’en reçoivent pas.</translation>
    </message>
    <message>
        <source>Each flag that is not ignored drives a unit back by its type’s retreat distance, and all of it must be covered.</source>
        <translation>Chaque drapeau non ignoré repousse une unité de la distance de retraite de son type, qui doit être entièrement parcourue.</translation>
    </message>
    <message>
        <source>Every step of a retreat goes toward the unit’s own edge. Its owner picks the way, and an attached leader goes along.</source>
        <translation>Chaque pas d’une retraite va vers le bord de l’unité. Son propriétaire choisit le chemin, et un chef attaché l’accompagne.</translation>
    </message>
    <message>
        <source>A unit loses a block for each hex of its retreat that it cannot cover. It must take a way with no loss if there is one.</source>
        <translation>Une unité perd un bloc par hex de retraite qu’elle ne peut pas parcourir. Elle doit prendre un chemin sans perte s’il en existe un.</translation>
    </message>
    <message>
        <source>A unit with no leader that retreats onto a lone friendly leader stops there with no further loss, and he joins it.</source>
        <translation>Une unité sans chef qui recule sur un chef ami isolé s’y arrête sans autre perte, et il s’attache à elle.</translation>
    </message>
    <message>
        <source>An elephant’s dice depend on its opponent: 2 against the lightest troops, up to 5 against heavy infantry, and 1 against a lone leader.</source>
        <translation>Les dés d’un éléphant dépendent de son adversaire&#xa0;: 2 contre les troupes les plus légères, jusqu’à 5 contre l’infanterie lourde, et 1 contre un chef isolé.</translation>
    </message>
    <message>
        <source>Each sword that hits for an elephant is rolled again, for as long as swords come up. The new faces count in full.</source>
        <translation>Chaque épée qui touche pour un éléphant est relancée, tant que des épées sortent. Les nouvelles faces comptent pleinement.</translation>
    </message>
    <message>
        <source>An elephant takes no hits from swords.</source>
        <translation>Un éléphant ne subit aucune touche sur les épées.</translation>
    </message>
    <message>
        <source>A leader gives an elephant neither helmet hits nor an ignored flag.</source>
        <translation>Un chef n’apporte à un éléphant ni touches sur les casques ni drapeau ignoré.</translation>
    </message>
    <message>
        <source>In close combat with horses an elephant ignores one red hit and may ignore one flag, and its flags drive them one hex farther.</source>
        <translation>En mêlée contre de la cavalerie ou des chars, un éléphant ignore une touche rouge et peut ignorer un drapeau, et ses drapeaux les repoussent d’un hex de plus.</translation>
    </message>
    <message>
        <source>Before an elephant retreats, 2 dice are rolled against each neighbour, friend or foe. Only a unit’s colour hits it, and a helmet kills a lone leader.</source>
        <translation>Avant qu’un éléphant recule, on lance 2 dés contre chaque voisin, ami ou ennemi. Une unité n’est touchée que par sa couleur, et un casque tue un chef isolé.</translation>
    </message>
    <message>
        <source>When units block an elephant’s retreat, it is they who pay: each loses a block for every hex that it could not cover.</source>
        <translation>Quand des unités bloquent la retraite d’un éléphant, ce sont elles qui paient&#xa0;: chacune perd un bloc par hex qu’il n’a pas pu parcourir.</translation>
    </message>
    <message>
        <source>An attacker whose target has died or retreated may move into the empty hex.</source>
        <translation>Un attaquant dont la cible est éliminée ou a reculé peut entrer dans l’hex libéré.</translation>
    </message>
    <message>
        <source>No one advances after fire, an evade, a battle back or an attack on a lone leader, and a war machine never does.</source>
        <translation>Personne n’avance après un tir, une esquive, une riposte ou une attaque contre un chef isolé, et une machine de guerre n’avance jamais.</translation>
    </message>
    <message>
        <source>After its first advance of a turn, cavalry may move one more hex in any direction.</source>
        <translation>Après sa première avance du tour, la cavalerie peut se déplacer d’un hex de plus dans toute direction.</translation>
    </message>
    <message>
        <source>After advancing, mounted units, warriors and foot with an attached leader may attack once more.</source>
        <translation>Après avoir avancé, les unités montées, les guerriers et les unités à pied ayant un chef attaché peuvent attaquer une fois de plus.</translation>
    </message>
    <message>
        <source>Winning a bonus combat allows one last advance, and nothing further.</source>
        <translation>Gagner un combat bonus permet une dernière avance, et rien de plus.</translation>
    </message>
    <message>
        <source>Forest and broken ground deny a bonus combat to units that cannot battle on entering them. Only a unit that has not moved advances out of a marsh.</source>
        <translation>La forêt et le terrain accidenté privent de combat bonus les unités qui ne peuvent pas combattre en y entrant. Seule une unité qui n’a pas bougé avance hors d’un marais.</translation>
    </message>
    <message>
        <source>In close combat, helmets hit if a friendly leader is with the roller or beside it. This is not so for elephants, or against an evader.</source>
        <translation>En mêlée, les casques touchent si un chef ami est avec l’unité qui lance ou adjacent. Cela ne vaut ni pour les éléphants ni contre une unité qui esquive.</translation>
    </message>
    <message>
        <source>When his unit loses blocks, a leader dies on two helmets from 2 dice. If it is eliminated, he dies on a helmet from 1 die, and otherwise evades.</source>
        <translation>Quand son unité perd des blocs, un chef meurt sur deux casques avec 2 dés. Si elle est éliminée, il meurt sur un casque avec 1 dé, et sinon il esquive.</translation>
    </message>
    <message>
        <source>One check covers a roll together with the retreat that it causes.</source>
        <translation>Un seul test couvre un jet et la retraite qu’il provoque.</translation>
    </message>
    <message>
        <source>Only a lone leader can be a target. Any helmet kills him; otherwise he must evade.</source>
        <translation>Seul un chef isolé peut être pris pour cible. Tout casque le tue&#xa0;; sinon, il doit esquiver.</translation>
    </message>
    <message>
        <source>A leader evades 1 to 3 hexes toward his own edge, and may leave the board for no banner. With nowhere to go he is eliminated.</source>
        <translation>Un chef esquive de 1 à 3 hex vers son bord, et peut quitter le plateau sans donner de bannière. S’il n’a nulle part où aller, il est éliminé.</translation>
    </message>
    <message>
        <source>For each enemy unit that an evading leader passes through, that unit rolls its dice, and any helmet kills him.</source>
        <translation>Chaque unité ennemie que traverse un chef en esquivant lance ses dés, et tout casque le tue.</translation>
    </message>
    <message>
        <source>Each enemy unit eliminated and each enemy leader killed is worth a banner, whatever the cause.</source>
        <translation>Chaque unité ennemie éliminée et chaque chef ennemi tué vaut une bannière, quelle qu’en soit la cause.</translation>
    </message>
    <message>
        <source>A side wins as soon as it has the banners that the scenario asks for, even in the middle of a combat.</source>
        <translation>Un camp gagne dès qu’il a les bannières que demande le scénario, même au milieu d’un combat.</translation>
    </message>
    <message>
        <source>A leader who evades off the board and a war machine that is abandoned give no banner.</source>
        <translation>Un chef qui esquive hors du plateau et une machine de guerre abandonnée ne donnent pas de bannière.</translation>
    </message>
    <message>
        <source>Clear ground has no effect.</source>
        <translation>Le terrain clair n’a aucun effet.</translation>
    </message>
    <message>
        <source>A forest stops a move, and only light foot and warriors battle on entering it. It caps close combat at 2 dice and fire into it at 1, and blocks sight.</source>
        <translation>Une forêt arrête le mouvement, et seuls les unités légères à pied et les guerriers combattent en y entrant. Elle limite la mêlée à 2 dés et le tir vers elle à 1, et bloque la vue.</translation>
    </message>
    <message>
        <source>Close combat onto a hill is capped at 2 dice. From a hill, foot roll at most 3 and mounted units at most 2.</source>
        <translation>La mêlée vers une colline est limitée à 2 dés. Depuis une colline, les unités à pied en lancent 3 au plus et les unités montées 2 au plus.</translation>
    </message>
    <message>
        <source>Broken ground stops mounted units, who cannot battle on entering it, and bars war machines. It caps close combat at 2 dice.</source>
        <translation>Le terrain accidenté arrête les unités montées, qui ne peuvent pas combattre en y entrant, et il est interdit aux machines de guerre. Il limite la mêlée à 2 dés.</translation>
    </message>
    <message>
        <source>No piece may enter a river that is not fordable.</source>
        <translation>Aucune pièce ne peut entrer dans une rivière qui n’est pas guéable.</translation>
    </message>
    <message>
        <source>A fordable river stops a move. It caps close combat at 2 dice, and fire out of it at 1.</source>
        <translation>Une rivière guéable arrête le mouvement. Elle limite la mêlée à 2 dés, et le tir depuis son hex à 1.</translation>
    </message>
    <message>
        <source>No piece may enter the sea or a lake.</source>
        <translation>Aucune pièce ne peut entrer dans la mer ou un lac.</translation>
    </message>
    <message>
        <source>A steep hill is impassable, and blocks sight.</source>
        <translation>Une colline escarpée est infranchissable et bloque la vue.</translation>
    </message>
    <message>
        <source>Foot that are attacked across a protected side ignore one sword and may ignore one flag; against fire, only the flag.</source>
        <translation>Les unités à pied attaquées à travers un côté protégé ignorent une épée et peuvent ignorer un drapeau&#xa0;; contre un tir, seulement le drapeau.</translation>
    </message>
    <message>
        <source>Foot that defend a camp ignore one sword in close combat and may ignore one flag. Any unit in it rolls one die fewer.</source>
        <translation>Les unités à pied qui défendent un camp ignorent une épée en mêlée et peuvent ignorer un drapeau. Toute unité qui s’y trouve lance un dé de moins.</translation>
    </message>
    <message>
        <source>A marsh stops a move and bars war machines. It caps close combat at 2 dice, and fire out of it at 1.</source>
        <translation>Un marais arrête le mouvement et est interdit aux machines de guerre. Il limite la mêlée à 2 dés, et le tir depuis son hex à 1.</translation>
    </message>
    <message>
        <source>Roll a die for each marsh hex entered. A unit loses a block on its colour, and a lone leader dies on a helmet.</source>
        <translation>Lancez un dé à chaque entrée dans un hex de marais. Une unité perd un bloc sur sa couleur, et un chef isolé meurt sur un casque.</translation>
    </message>
    <message>
        <source>A bridge caps close combat at 2 dice and fire from it at 1. Foot on it may ignore one flag.</source>
        <translation>Un pont limite la mêlée à 2 dés et le tir depuis son hex à 1. Les unités à pied qui s’y trouvent peuvent ignorer un drapeau.</translation>
    </message>
    <message>
        <source>A wall caps close combat at 2 dice. Its defender ignores one sword and may ignore one flag.</source>
        <translation>Une muraille limite la mêlée à 2 dés. Son défenseur ignore une épée et peut ignorer un drapeau.</translation>
    </message>
    <message>
        <source>Only foot and leaders climb a wall, and only from beside it. Its defender strikes first at any attacker who is not on the wall too.</source>
        <translation>Seuls les unités à pied et les chefs escaladent une muraille, et seulement depuis un hex adjacent. Son défenseur frappe en premier tout attaquant qui n’est pas lui aussi sur la muraille.</translation>
    </message>
    <message>
        <source>A fortified city wall is impassable, and blocks sight.</source>
        <translation>Une muraille fortifiée est infranchissable et bloque la vue.</translation>
    </message>
    <message>
        <source>Each order goes to a unit or leader in that section. A hex on a section line belongs to both.</source>
        <translation>Chaque ordre va à une unité ou à un chef de cette section. Un hex sur une limite de section appartient aux deux.</translation>
    </message>
    <message>
        <source>Orders as many green units as the side’s Command. Light foot may pass through friends.</source>
        <translation>Active autant d’unités vertes que le Commandement du camp. Les unités légères à pied peuvent traverser leurs amis.</translation>
    </message>
    <message>
        <source>Orders as many blue units as the side’s Command.</source>
        <translation>Active autant d’unités bleues que le Commandement du camp.</translation>
    </message>
    <message>
        <source>Orders as many red units as the side’s Command.</source>
        <translation>Active autant d’unités rouges que le Commandement du camp.</translation>
    </message>
    <message>
        <source>Orders as many mounted units and leaders as the side’s Command.</source>
        <translation>Active autant d’unités montées et de chefs que le Commandement du camp.</translation>
    </message>
    <message>
        <source>Orders a leader’s hex and a few more that are linked to it, or else any one unit.</source>
        <translation>Active l’hex d’un chef et quelques autres qui lui sont reliés, ou bien une unité au choix.</translation>
    </message>
    <message>
        <source>Orders every unit that is beside an enemy unit. None moves or fires, and each has 2 more dice in its first close combat.</source>
        <translation>Active toutes les unités adjacentes à une unité ennemie. Aucune ne bouge ni ne tire, et chacune a 2 dés de plus à sa première mêlée.</translation>
    </message>
    <message>
        <source>Repeats the enemy’s last card on the same part of the board, with your own Command.</source>
        <translation>Répète la dernière carte de l’ennemi sur la même partie du plateau, avec votre propre Commandement.</translation>
    </message>
    <message>
        <source>Orders every missile unit. None moves or attacks, and each may fire twice.</source>
        <translation>Active toutes les unités de tir. Aucune ne bouge ni n’attaque, et chacune peut tirer deux fois.</translation>
    </message>
    <message>
        <source>Orders up to 4 linked foot units, which may move 2 hexes and still attack; warriors may move 3. None fires.</source>
        <translation>Active jusqu’à 4 unités à pied reliées, qui peuvent parcourir 2 hex et attaquer quand même&#xa0;; les guerriers peuvent en parcourir 3. Aucune ne tire.</translation>
    </message>
    <message>
        <source>It is played in the enemy’s turn, to roll before an attacker. As a turn’s card it orders nothing.</source>
        <translation>Se joue pendant le tour ennemi, pour lancer les dés avant un attaquant. Jouée comme carte du tour, elle n’active rien.</translation>
    </message>
    <message>
        <source>Roll as many dice as your Command. Each colour orders a unit of that colour and each helmet any piece, with one more die in battle. Then the deck is reshuffled.</source>
        <translation>Lancez autant de dés que votre Commandement. Chaque couleur active une unité de cette couleur et chaque casque une pièce au choix, avec un dé de plus au combat. Le paquet est ensuite remélangé.</translation>
    </message>
    <message>
        <source>Orders one linked group of foot units of any size, each moving 1 hex at most.</source>
        <translation>Active un groupe d’unités à pied reliées, de toute taille, chacune se déplaçant de 1 hex au plus.</translation>
    </message>
    <message>
        <source>Orders as many mounted units as the side’s Command, with one more die in close combat. Heavy ones may move 3. None fires.</source>
        <translation>Active autant d’unités montées que le Commandement du camp, avec un dé de plus en mêlée. Les lourdes peuvent parcourir 3 hex. Aucune ne tire.</translation>
    </message>
    <message>
        <source>Orders as many green units as the side’s Command. They move, fire and move again, and do not attack.</source>
        <translation>Active autant d’unités vertes que le Commandement du camp. Elles bougent, tirent et bougent encore, et n’attaquent pas.</translation>
    </message>
    <message>
        <source>Roll as many dice as your Command. A colour restores a block to a unit of that colour, and a helmet to any, if it is with or beside a leader. Elephants and chariots never rally.</source>
        <translation>Lancez autant de dés que votre Commandement. Une couleur rend un bloc à une unité de cette couleur, et un casque à n’importe laquelle, si elle est avec un chef ou adjacente à lui. Les éléphants et les chars ne se rallient jamais.</translation>
    </message>
    <message>
        <source>A side with no unit of the kind that a card names orders any one unit, with no benefit from the card.</source>
        <translation>Un camp sans unité du type indiqué par une carte active une unité au choix, sans aucun avantage de la carte.</translation>
    </message>
    <message>
        <source>A card may be played even if it orders nothing.</source>
        <translation>Une carte peut être jouée même si elle n’active rien.</translation>
    </message>
    <message>
        <source>When the draw pile runs out, the discards are shuffled into a new one.</source>
        <translation>Quand la pioche est épuisée, on mélange la défausse pour en former une nouvelle.</translation>
    </message>
    <message>
        <source>The referee may overrule anything. Acies refuses only what the table could not hold.</source>
        <translation>L’arbitre peut passer outre à tout. Acies ne refuse que ce qui ne pourrait pas tenir sur la table.</translation>
    </message>
    <message>
        <source>This is what the players must now do with their pieces.</source>
        <translation>Voici ce que les joueurs doivent maintenant faire de leurs pièces.</translation>
    </message>
    <message>
        <source>The die has ten sides and is read 0 to 9. A TQ check fails only on a roll above TQ.</source>
        <translation>Le dé a dix faces et se lit de 0 à 9. Un test de TQ n’échoue que sur un jet supérieur à la TQ.</translation>
    </message>
    <message>
        <source>A hex is named by two digits for its column and two for its place along it.</source>
        <translation>Un hex est désigné par deux chiffres pour sa colonne et deux pour sa place dans celle-ci.</translation>
    </message>
    <message>
        <source>The printed map was not to hand, so this ground is our reconstruction. Click a hex to correct its terrain and level from your own map.</source>
        <translation>Nous n’avions pas la carte imprimée&#xa0;: ce terrain est notre reconstitution. Cliquez sur un hex pour corriger son terrain et son niveau d’après votre carte.</translation>
    </message>
    <message>
        <source>This rating is our reconstruction. Select the unit to correct it from your own counter.</source>
        <translation>Cette valeur est notre reconstitution. Sélectionnez l’unité pour la corriger d’après votre pion.</translation>
    </message>
    <message>
        <source>This rating is our reconstruction. Select the leader to correct it from your own counter.</source>
        <translation>Cette valeur est notre reconstitution. Sélectionnez le chef pour la corriger d’après votre pion.</translation>
    </message>
    <message>
        <source>The Barbarian module has its own missile and shock rules for Samnite legions, which we could not establish. They fight here as Roman legions; add what your rulebook says as an extra modifier.</source>
        <translation>Le module Barbarian a ses propres règles de tir et de choc pour les légions samnites, que nous n’avons pas pu établir. Elles combattent ici comme des légions romaines&#xa0;; ajoutez ce que dit votre livret comme modificateur en plus.</translation>
    </message>
    <message>
        <source>A game turn ends when all leaders have acted. Routed units then run, missiles are refilled, and each army checks for withdrawal.</source>
        <translation>Un tour de jeu s’achève quand tous les chefs ont agi. Les unités en déroute fuient alors, on refait le plein de projectiles, et chaque armée vérifie si elle se retire.</translation>
    </message>
    <message>
        <source>Chargers and their targets make a TQ check first, and take any excess as hits. Leaders present are checked. One die is then read on the clash column, with charisma added; superiority doubles the defender’s hits or triples the attacker’s. An attacker takes on every enemy to its front that no friend is attacking.</source>
        <translation>Les unités qui chargent et leurs cibles font d’abord un test de TQ, et subissent tout excédent en touches. Les chefs présents sont testés. On lit ensuite un dé, charisme ajouté, dans la colonne de contact&#xa0;; la supériorité double les touches subies par le défenseur ou triple celles de l’attaquant. Un attaquant affronte tout ennemi sur son front qu’aucun ami n’attaque.</translation>
    </message>
    <message>
        <source>The two types that count, and whether the attack comes from front, flank or rear, give the column to start from.</source>
        <translation>Les deux types qui comptent, et l’angle de l’attaque (front, flanc ou arrière), donnent la colonne de départ.</translation>
    </message>
    <message>
        <source>In a frontal attack the chart says whether either side’s weapons are superior. An attack on flank or rear is usually superior by position.</source>
        <translation>Dans une attaque frontale, le tableau dit si l’un des camps a la supériorité des armes. Une attaque de flanc ou par l’arrière a en général la supériorité de position.</translation>
    </message>
    <message>
        <source>The column moves right for the attacker and left for the defender: for the ratio of Sizes, woods or marsh, height, depletion, and phalanxes that cover each other’s flanks.</source>
        <translation>La colonne se décale à droite en faveur de l’attaquant et à gauche en faveur du défenseur&#xa0;: pour le rapport des Tailles, les bois ou les marais, la hauteur, l’affaiblissement, et les phalanges qui se couvrent mutuellement les flancs.</translation>
    </message>
    <message>
        <source>The modified roll, kept within 0 to 9, and the final column give each side’s hits.</source>
        <translation>Le jet modifié, ramené entre 0 et 9, et la colonne finale donnent les touches subies par chaque camp.</translation>
    </message>
    <message>
        <source>If every unit in a shock would rout, only the side that is furthest past its TQ does, and on a tie the defender.</source>
        <translation>Si toutes les unités d’un choc devaient partir en déroute, seul le camp qui dépasse le plus sa TQ le fait, et le défenseur en cas d’égalité.</translation>
    </message>
    <message>
        <source>After a shock, a unit one hit short of its TQ in an enemy zone of control checks. It sheds a hit if it passes, and routs if it fails.</source>
        <translation>Après un choc, une unité à une touche de sa TQ en zone de contrôle ennemie fait un test. Elle efface une touche si elle le réussit, et part en déroute si elle le rate.</translation>
    </message>
    <message>
        <source>Attackers must enter the hexes that the defenders left. Terrain hits apply but never rout them, and a one-hex unit may then turn a corner.</source>
        <translation>Les attaquants doivent entrer dans les hex que les défenseurs ont quittés. Les touches de terrain s’appliquent mais ne les mettent jamais en déroute, et une unité d’un hex peut ensuite pivoter d’un sommet.</translation>
    </message>
    <message>
        <source>A phalanx advances only with both halves, or wheels into its centre front hex if one enemy is left to its front.</source>
        <translation>Une phalange n’avance qu’avec ses deux moitiés, ou fait une conversion dans son hex de front central s’il reste un seul ennemi sur son front.</translation>
    </message>
    <message>
        <source>A pursuer follows the rout and fights again on contact. If its victims are gone it rides on toward their edge: half its MA after foot, all of it after cavalry.</source>
        <translation>Un poursuivant suit la déroute et combat de nouveau au contact. Si ses victimes ont disparu, il continue vers leur bord&#xa0;: de la moitié de sa MA après de l’infanterie, de toute sa MA après de la cavalerie.</translation>
    </message>
    <message>
        <source>Pursuers that leave the map cost no rout points. The overall commander can recall them.</source>
        <translation>Les poursuivants qui quittent la carte ne coûtent pas de points de déroute. Le général en chef peut les rappeler.</translation>
    </message>
    <message>
        <source>A modified roll at or below the chart’s number for that weapon and range gives one hit.</source>
        <translation>Un jet modifié inférieur ou égal au nombre du tableau pour cette arme et cette portée inflige une touche.</translation>
    </message>
    <message>
        <source>A unit shoots once an order, through its front or flanks.</source>
        <translation>Une unité tire une fois par ordre, par son front ou ses flancs.</translation>
    </message>
    <message>
        <source>Woods, villages, units and higher ground block sight, even along one side of the line. A bow shoots over a unit that is nearer to it than to the target.</source>
        <translation>Les bois, les villages, les unités et les hauteurs bloquent la vue, même d’un seul côté de la ligne. Un arc tire par-dessus une unité plus proche de lui que de la cible.</translation>
    </message>
    <message>
        <source>At a lower target a unit reaches one hex farther, where only a 0 hits.</source>
        <translation>Contre une cible en contrebas, une unité porte un hex plus loin, où seul un 0 touche.</translation>
    </message>
    <message>
        <source>An unmodified 9, or 7 to 9 with javelins, leaves a unit with one shot.</source>
        <translation>Un 9 non modifié, ou 7 à 9 avec des javelots, ne laisse qu’un tir à l’unité.</translation>
    </message>
    <message>
        <source>Legionaries have one throw. Foot with javelins have none left after any shock.</source>
        <translation>Les légionnaires n’ont qu’un lancer. L’infanterie à javelots n’en a plus après un choc.</translation>
    </message>
    <message>
        <source>At the end of a turn a unit refills, if it is outside enemy zones of control and no enemy can shoot at it.</source>
        <translation>À la fin d’un tour, une unité refait le plein de projectiles si elle est hors des zones de contrôle ennemies et qu’aucun ennemi ne peut lui tirer dessus.</translation>
    </message>
    <message>
        <source>A phalanx turns by swinging one half forward, for a hit. In an enemy zone of control it also checks, and takes at least one more.</source>
        <translation>Une phalange pivote en avançant une de ses moitiés, pour une touche. En zone de contrôle ennemie, elle fait aussi un test et en subit au moins une de plus.</translation>
    </message>
    <message>
        <source>Command range is counted in hexes that are free of enemy units and impassable ground, and of enemy zones of control where no friend stands.</source>
        <translation>Le rayon de commandement se compte en hex libres d’unités ennemies et de terrain infranchissable, ainsi que de zones de contrôle ennemies où ne se tient aucun ami.</translation>
    </message>
    <message>
        <source>Rough ground, streams and slopes cost movement points and hits, most of all for heavy foot. Villages and rivers are impassable.</source>
        <translation>Le terrain difficile, les ruisseaux et les pentes coûtent des points de mouvement et des touches, surtout à l’infanterie lourde. Les villages et les rivières sont infranchissables.</translation>
    </message>
    <message>
        <source>A stack adds its Sizes in shock. Only the top unit shoots, and it takes the missile hits unless they come from the rear.</source>
        <translation>Une pile additionne ses Tailles au choc. Seule l’unité du dessus tire, et elle subit les touches de tir, sauf si elles viennent de l’arrière.</translation>
    </message>
    <message>
        <source>When the upper unit of a stack routs, the lower goes too. When the lower routs, the upper must check.</source>
        <translation>Quand l’unité du dessus d’une pile part en déroute, celle du dessous aussi. Quand c’est celle du dessous, celle du dessus doit faire un test.</translation>
    </message>
    <message>
        <source>A routing unit faces its own edge, drops its hits and runs 2 hexes. Skirmishers are eliminated instead.</source>
        <translation>Une unité qui part en déroute s’oriente vers son bord, efface ses touches et fuit de 2 hex. Les tirailleurs, eux, sont éliminés.</translation>
    </message>
    <message>
        <source>Routers take the most direct open way, through friends if they must. With no way out, or off the map, they are eliminated.</source>
        <translation>Les fuyards prennent le chemin libre le plus direct, à travers leurs amis s’il le faut. Sans issue, ou hors de la carte, ils sont éliminés.</translation>
    </message>
    <message>
        <source>A routed unit has TQ 1, and any hit eliminates it.</source>
        <translation>Une unité en déroute a une TQ de 1, et toute touche l’élimine.</translation>
    </message>
    <message>
        <source>At the end of a turn routed phalanxes are eliminated, and other routers run their whole MA.</source>
        <translation>À la fin d’un tour, les phalanges en déroute sont éliminées, et les autres unités en déroute fuient de toute leur MA.</translation>
    </message>
    <message>
        <source>An order removes 2 hits from a unit that is in clear terrain and not beside an enemy, or 1 if enemy missiles can reach it. It is given once a phase, and the unit neither moves nor shoots.</source>
        <translation>Un ordre retire 2 touches à une unité en terrain clair et non adjacente à un ennemi, ou 1 si des projectiles ennemis peuvent l’atteindre. Il se donne une fois par phase, et l’unité ne bouge ni ne tire.</translation>
    </message>
    <message>
        <source>A leader rallies a safe routed unit on his initiative plus one or less, once a turn. If it fails the unit runs on, or is eliminated if the roll is above its TQ.</source>
        <translation>Un chef rallie une unité en déroute et en sûreté sur un jet inférieur ou égal à son initiative plus un, une fois par tour. En cas d’échec, l’unité continue de fuir, ou est éliminée si le jet dépasse sa TQ.</translation>
    </message>
    <message>
        <source>A rallied unit is depleted for the rest of the battle, and rolls for the hits that it comes back with. Foot have no missiles.</source>
        <translation>Une unité ralliée est affaiblie pour le reste de la bataille, et lance le dé pour les touches avec lesquelles elle revient. L’infanterie n’a plus de projectiles.</translation>
    </message>
    <message>
        <source>A leader in a shock, or in a hex shot at with a 0, is a casualty on a 0. A second roll of 7 or 8 lowers his ratings, and 9 kills him.</source>
        <translation>Un chef pris dans un choc, ou dans un hex visé par un tir ayant donné 0, est touché sur un 0. Un second jet de 7 ou 8 baisse ses valeurs, et un 9 le tue.</translation>
    </message>
    <message>
        <source>A leader who is caught alone by the enemy is eliminated.</source>
        <translation>Un chef surpris seul par l’ennemi est éliminé.</translation>
    </message>
    <message>
        <source>A lost unit counts its TQ, a phalanx double, skirmishers and elephants 2, and a named leader five times his initiative. An army at its limit at the end of a turn withdraws.</source>
        <translation>Une unité perdue compte pour sa TQ, une phalange pour le double, les tirailleurs et les éléphants pour 2, et un chef nommé pour cinq fois son initiative. Une armée à son seuil à la fin d’un tour se retire.</translation>
    </message>
    <message>
        <source>The sides take player turns in turn, unless one is seized. Each ends with the withdrawal check.</source>
        <translation>Les camps jouent leurs tours en alternance, sauf si un tour est saisi. Chacun s’achève par la vérification du retrait.</translation>
    </message>
    <message>
        <source>A unit attacks enemies in its front hexes, and attacks or is attacked only once a turn.</source>
        <translation>Une unité attaque les ennemis situés dans ses hex de front, et n’attaque ou n’est attaquée qu’une fois par tour.</translation>
    </message>
    <message>
        <source>Several units may attack one, and one several. Each side adds its Sizes.</source>
        <translation>Plusieurs unités peuvent en attaquer une, et une unité plusieurs. Chaque camp additionne ses Tailles.</translation>
    </message>
    <message>
        <source>A side with several units names the one whose type counts, the attacker first.</source>
        <translation>Un camp qui a plusieurs unités désigne celle dont le type compte, l’attaquant d’abord.</translation>
    </message>
    <message>
        <source>An attack from both the front and a flank or the rear must name a unit on the flank or rear.</source>
        <translation>Une attaque menée à la fois de front et de flanc ou par l’arrière doit désigner une unité située sur le flanc ou l’arrière.</translation>
    </message>
    <message>
        <source>A defender that did not begin the turn in an enemy zone of control may fall back before the shock, keeping its facing; light infantry then checks. That only faster cavalry and light troops may, and by the difference in MA, is unconfirmed.</source>
        <translation>Un défenseur qui n’a pas commencé le tour en zone de contrôle ennemie peut reculer avant le choc, en gardant son orientation&#xa0;; l’infanterie légère fait alors un test. Il n’est pas confirmé que seules la cavalerie et les troupes légères plus rapides le peuvent, ni que ce soit de la différence de MA.</translation>
    </message>
    <message>
        <source>The weapon matrix gives a modifier for the two named types, and forbids a few attacks.</source>
        <translation>La matrice des armes donne un modificateur pour les deux types désignés, et interdit quelques attaques.</translation>
    </message>
    <message>
        <source>All modifiers are added to one roll. A plus favours the attacker.</source>
        <translation>Tous les modificateurs s’ajoutent à un seul jet. Un plus favorise l’attaquant.</translation>
    </message>
    <message>
        <source>The weapon matrix gives a modifier for the two named types, through the front or through flank and rear.</source>
        <translation>La matrice des armes donne un modificateur pour les deux types désignés, de front, ou de flanc et par l’arrière.</translation>
    </message>
    <message>
        <source>Add the difference in TQ between the named units, up to 3 either way.</source>
        <translation>Ajoutez la différence de TQ entre les unités désignées, jusqu’à 3 dans un sens ou dans l’autre.</translation>
    </message>
    <message>
        <source>The side that is larger by 2 Size or more gets 1, or 2 if it is at least double.</source>
        <translation>Le camp dont la Taille est supérieure de 2 ou plus obtient 1, ou 2 si elle est au moins double.</translation>
    </message>
    <message>
        <source>Add the defenders’ hits less the attackers’, up to 3 either way.</source>
        <translation>Ajoutez les touches des défenseurs moins celles des attaquants, jusqu’à 3 dans un sens ou dans l’autre.</translation>
    </message>
    <message>
        <source>Add 1 if an attacker has moved into contact this turn.</source>
        <translation>Ajoutez 1 si un attaquant est venu au contact ce tour.</translation>
    </message>
    <message>
        <source>A leader stacked with either side gives it 1. A heroic leader who is in a shock this turn gives it to all within 2 hexes.</source>
        <translation>Un chef empilé avec l’un ou l’autre camp lui donne 1. Un chef héroïque engagé dans un choc ce tour le donne à tous dans un rayon de 2 hex.</translation>
    </message>
    <message>
        <source>Legionaries who moved to attack add 1 for their pila.</source>
        <translation>Les légionnaires qui ont bougé pour attaquer ajoutent 1 pour leurs pila.</translation>
    </message>
    <message>
        <source>Take off 1 for charging the front of a phalanx, unless the attacker is PH or HI.</source>
        <translation>Retirez 1 pour une charge contre le front d’une phalange, sauf si l’attaquant est PH ou HI.</translation>
    </message>
    <message>
        <source>The terrain modifier that is best for the defender applies. We could not establish Simple’s values; type them into the chart from your own copy.</source>
        <translation>Le modificateur de terrain le plus favorable au défenseur s’applique. Nous n’avons pas pu établir les valeurs de Simple&#xa0;; saisissez-les dans le tableau d’après votre exemplaire.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s terrain chart. Until you type it in, SPQR’s costs are borrowed.</source>
        <translation>Nous n’avons pas pu établir le tableau des terrains de Simple. Tant que vous ne l’avez pas saisi, les coûts sont empruntés à SPQR.</translation>
    </message>
    <message>
        <source>The modified roll gives each side’s hits, and perhaps a retreat, a rout check or a rout.</source>
        <translation>Le jet modifié donne les touches subies par chaque camp, et parfois une retraite, un test de déroute ou une déroute.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: a unit that rolls above its TQ routs, and otherwise it retreats.</source>
        <translation>De mémoire, non confirmé&#xa0;: une unité dont le jet dépasse sa TQ part en déroute&#xa0;; sinon, elle recule.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: a unit routs when its hits reach its TQ.</source>
        <translation>De mémoire, non confirmé&#xa0;: une unité part en déroute quand ses touches atteignent sa TQ.</translation>
    </message>
    <message>
        <source>We could not establish how Simple shares hits. Here they are shared evenly, with the odd one on the named unit.</source>
        <translation>Nous n’avons pas pu établir comment Simple répartit les touches. Ici, elles sont réparties également, celle en surplus allant à l’unité désignée.</translation>
    </message>
    <message>
        <source>A retreat is one hex, straight away from the enemy if it can be, and never into a front hex or an enemy zone of control. Off the map, the unit is eliminated.</source>
        <translation>Une retraite est d’un hex, à l’opposé de l’ennemi si possible, et jamais dans un hex de front ni en zone de contrôle ennemie. Hors de la carte, l’unité est éliminée.</translation>
    </message>
    <message>
        <source>There is no rallying in Simple. As we recall it, a routed unit leaves the map and counts its rout points.</source>
        <translation>Il n’y a pas de ralliement dans Simple. De mémoire, une unité en déroute quitte la carte et compte ses points de déroute.</translation>
    </message>
    <message>
        <source>A reduced side has 2 less TQ. As we recall it, a full unit that has one flips and retreats in place of routing.</source>
        <translation>Une face réduite a 2 de TQ en moins. De mémoire, une unité complète qui en a une est retournée et recule au lieu de partir en déroute.</translation>
    </message>
    <message>
        <source>An attacker must enter the hex that its defender left, and may then turn a corner. Defenders never advance.</source>
        <translation>Un attaquant doit entrer dans l’hex que son défenseur a quitté, et peut ensuite pivoter d’un sommet. Les défenseurs n’avancent jamais.</translation>
    </message>
    <message>
        <source>Simple’s first edition has no recovery of hits. A scenario may switch on SPQR’s rule for it.</source>
        <translation>La première édition de Simple ne prévoit pas la récupération des touches. Un scénario peut activer la règle de SPQR à cet effet.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s missile table. Until you type it in, SPQR’s is borrowed.</source>
        <translation>Nous n’avons pas pu établir le tableau de tir de Simple. Tant que vous ne l’avez pas saisi, il est emprunté à SPQR.</translation>
    </message>
    <message>
        <source>In Simple, pila are not shot. They add to a charge instead.</source>
        <translation>Dans Simple, les pila ne se tirent pas. Ils renforcent une charge.</translation>
    </message>
    <message>
        <source>Victorious cavalry may have to pursue, but we could not establish the test. Make it by your rulebook, and drag the unit.</source>
        <translation>La cavalerie victorieuse peut devoir poursuivre, mais nous n’avons pas pu établir le test. Faites-le d’après votre livret, et faites glisser l’unité.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s leader casualties. Settle them by your rulebook, and eliminate the leader here if he falls.</source>
        <translation>Nous n’avons pas pu établir les pertes de chefs de Simple. Résolvez-les d’après votre livret, et éliminez ici le chef s’il tombe.</translation>
    </message>
    <message>
        <source>An army withdraws, and loses, when its rout points reach the scenario’s level.</source>
        <translation>Une armée se retire, et perd, quand ses points de déroute atteignent le seuil du scénario.</translation>
    </message>
    <message>
        <source>We could not establish Simple’s rout points. Until you type them in, SPQR’s are borrowed.</source>
        <translation>Nous n’avons pas pu établir les points de déroute de Simple. Tant que vous ne les avez pas saisis, ils sont empruntés à SPQR.</translation>
    </message>
    <message>
        <source>Pieces that set up freely may stand anywhere in their zone. The map shows only a suggestion: drag them to where the player has put them.</source>
        <translation>Les pièces à déploiement libre peuvent se placer n’importe où dans leur zone. La carte ne montre qu’une suggestion&#xa0;: faites-les glisser là où le joueur les a mises.</translation>
    </message>
    <message>
        <source>Leaders go in order of initiative, the lowest first. In a tie between the sides the higher roll goes first, and they then take turns. Within a side the owner chooses.</source>
        <translation>Les chefs jouent par ordre d’initiative, la plus basse d’abord. En cas d’égalité entre les camps, le plus haut jet commence, puis ils alternent. Dans un même camp, le joueur choisit.</translation>
    </message>
    <message>
        <source>After an orders phase, a roll at or below his initiative earns a leader another, up to three in a turn. He has none if he was in an enemy zone of control, trumped or bypassed.</source>
        <translation>Après une phase d’ordres, un jet inférieur ou égal à son initiative en donne une autre au chef, jusqu’à trois par tour. Il n’y a pas droit s’il a été en zone de contrôle ennemie, si on lui a pris la main ou s’il a été devancé.</translation>
    </message>
    <message>
        <source>A 9 for momentum is rolled again. On 0 or 1 the opponent activates any leader, and on a 9 the activations end.</source>
        <translation>Un 9 au jet d’élan est relancé. Sur 0 ou 1, l’adversaire active un chef au choix, et sur un 9 les activations prennent fin.</translation>
    </message>
    <message>
        <source>In place of the leader due, a waiting friend of higher initiative may try to go, on a roll at or below it. If he fails he is finished.</source>
        <translation>À la place du chef dont c’est le tour, un ami en attente d’initiative supérieure peut tenter de jouer, sur un jet inférieur ou égal à celle-ci. S’il échoue, il a terminé.</translation>
    </message>
    <message>
        <source>After a successful trump or momentum roll, a waiting enemy of at least that initiative may roll to take over. Whoever loses is finished.</source>
        <translation>Après un jet réussi de prise de main ou d’élan, un ennemi en attente d’initiative au moins égale peut lancer le dé pour prendre la main. Le perdant a terminé.</translation>
    </message>
    <message>
        <source>Leaders whom a trump jumps over lose their momentum, and the trumper must do something.</source>
        <translation>Les chefs devancés par une prise de main perdent leur élan, et celui qui a pris la main doit faire quelque chose.</translation>
    </message>
    <message>
        <source>An elite overall commander may open the turn with one orders phase, his own or that of a leader in his range. It counts as one of that leader’s three.</source>
        <translation>Un général en chef d’élite peut ouvrir le tour par une phase d’ordres, la sienne ou celle d’un chef dans son rayon. Elle compte parmi les trois de ce chef.</translation>
    </message>
    <message>
        <source>A leader who passes is finished. One who is due in an enemy zone of control may wait, and goes next once he is freed, with no momentum.</source>
        <translation>Un chef qui passe a terminé. Celui dont le tour vient en zone de contrôle ennemie peut attendre, et joue dès qu’il est dégagé, sans élan.</translation>
    </message>
    <message>
        <source>In a phase a leader gives individual orders up to his initiative, or else line commands up to his line rating.</source>
        <translation>Dans une phase, un chef donne des ordres individuels à concurrence de son initiative, ou bien des ordres de ligne à concurrence de sa valeur de ligne.</translation>
    </message>
    <message>
        <source>An order lets one unit move and shoot, recover hits, rally, or change places in its stack. No unit moves or shoots twice in a phase. A stack takes two orders, or one if the overall commander goes with it.</source>
        <translation>Un ordre permet à une unité de bouger et tirer, de récupérer des touches, de se rallier ou de changer de place dans sa pile. Aucune unité ne bouge ni ne tire deux fois dans une phase. Une pile demande deux ordres, ou un seul si le général en chef l’accompagne.</translation>
    </message>
    <message>
        <source>A line command moves or fires any of the units of one line. The leader starts within 2 hexes of it, in sight and outside enemy zones. Unless it is all flank to flank or all front to rear, only units in his range count.</source>
        <translation>Un ordre de ligne fait bouger ou tirer les unités voulues d’une même ligne. Le chef commence à 2 hex au plus de celle-ci, en vue et hors des zones ennemies. Si elle n’est pas entièrement flanc contre flanc ou entièrement front contre arrière, seules comptent les unités dans son rayon.</translation>
    </message>
    <message>
        <source>A subordinate gives line commands on turn 1, or within the overall commander’s range, or on a roll at or below that commander’s strategy. By momentum he always rolls, and must have given one in his first phase.</source>
        <translation>Un subordonné donne des ordres de ligne au tour 1, ou dans le rayon du général en chef, ou sur un jet inférieur ou égal à la stratégie de celui-ci. Sur un élan, il lance toujours le dé, et doit en avoir donné un dans sa première phase.</translation>
    </message>
    <message>
        <source>A subordinate in an enemy zone of control gives no orders, though units in his range may attack.</source>
        <translation>Un subordonné en zone de contrôle ennemie ne donne pas d’ordres, mais les unités dans son rayon peuvent attaquer.</translation>
    </message>
    <message>
        <source>Only the overall commander orders himself out of an enemy zone, moves another leader, places a replacement or recalls pursuers.</source>
        <translation>Seul le général en chef peut s’ordonner de quitter une zone ennemie, déplacer un autre chef, placer un remplaçant ou rappeler des poursuivants.</translation>
    </message>
    <message>
        <source>A unit enters front hexes only, must pay the whole cost of each, and takes terrain hits at once.</source>
        <translation>Une unité n’entre que dans ses hex de front, doit payer le coût entier de chacun, et subit aussitôt les touches de terrain.</translation>
    </message>
    <message>
        <source>Each move after a unit’s first in a turn costs it a hit. Skirmishers are exempt.</source>
        <translation>Chaque mouvement d’une unité après le premier du tour lui coûte une touche. Les tirailleurs en sont exemptés.</translation>
    </message>
    <message>
        <source>Turning costs 1 movement point a corner: none for skirmishers, and 1 for any angle for legion foot. In rough ground each corner also costs a hit.</source>
        <translation>Pivoter coûte 1 point de mouvement par sommet&#xa0;: rien pour les tirailleurs, et 1 quel que soit l’angle pour l’infanterie légionnaire. En terrain difficile, chaque sommet coûte aussi une touche.</translation>
    </message>
    <message>
        <source>A phalanx may stretch to one more movement point. On its first move that takes a TQ check, and on a later one it makes the penalty 2 hits.</source>
        <translation>Une phalange peut forcer la marche d’un point de mouvement. À son premier mouvement, cela demande un test de TQ&#xa0;; à un suivant, cela porte la pénalité à 2 touches.</translation>
    </message>
    <message>
        <source>When an enemy comes adjacent, a unit that no other enemy holds may turn one corner, once a phase, for at least a hit. Cavalry turns free against foot. A phalanx may only face about.</source>
        <translation>Quand un ennemi devient adjacent, une unité qu’aucun autre ennemi ne fixe peut pivoter d’un sommet, une fois par phase, pour au moins une touche. La cavalerie pivote gratuitement face à l’infanterie. Une phalange ne peut que faire demi-tour.</translation>
    </message>
    <message>
        <source>Foot enters or leaves column for 1 movement point at the end of a move. A column is faster, has 2 less TQ, cannot fight or react, and its attacker is superior.</source>
        <translation>L’infanterie forme ou quitte la colonne pour 1 point de mouvement à la fin d’un mouvement. Une colonne est plus rapide, a 2 de TQ en moins, ne peut ni combattre ni réagir, et son attaquant a la supériorité.</translation>
    </message>
    <message>
        <source>Entering an enemy zone of control ends a move. To leave one, a unit needs an empty front hex and a higher MA than every enemy that holds it and could attack.</source>
        <translation>Entrer en zone de contrôle ennemie arrête le mouvement. Pour en sortir, il faut à une unité un hex de front vide et une MA supérieure à celle de tout ennemi qui la fixe et pourrait attaquer.</translation>
    </message>
    <message>
        <source>A unit that is held by only one such enemy, and holds none itself, may turn for up to half its MA. It then stays in its hex.</source>
        <translation>Une unité fixée par un seul ennemi de ce genre, et qui n’en fixe aucun, peut pivoter pour la moitié de sa MA au plus. Elle reste alors dans son hex.</translation>
    </message>
    <message>
        <source>The top units of a line of legion stacks may step sideways into empty clear hexes: as a reaction, or under a line command, which takes 2 off their MA.</source>
        <translation>Les unités du dessus d’une ligne de piles légionnaires peuvent se décaler sur le côté dans des hex vides en terrain clair&#xa0;: en réaction, ou sous un ordre de ligne, ce qui retire 2 à leur MA.</translation>
    </message>
    <message>
        <source>A faster unit may back away from an enemy who comes within 2 hexes, by the difference in MA; skirmishers go 2 hexes. Most foot takes a hit for it. A line of cavalry near a leader may go together, and so may foot whose withdrawal was pre-arranged.</source>
        <translation>Une unité plus rapide peut se replier devant un ennemi qui vient à 2 hex ou moins, de la différence de MA&#xa0;; les tirailleurs, de 2 hex. La plupart des unités d’infanterie subissent pour cela une touche. Une ligne de cavalerie près d’un chef peut se replier d’un bloc, de même que l’infanterie dont le repli a été planifié.</translation>
    </message>
    <message>
        <source>Light troops may dart forward, throw at range 1 and return, for their whole move. The enemy may turn and shoot, and all the shots are simultaneous.</source>
        <translation>Les troupes légères peuvent s’élancer, tirer à portée 1 et revenir, pour tout leur mouvement. L’ennemi peut pivoter et tirer, et tous les tirs sont simultanés.</translation>
    </message>
    <message>
        <source>Without an order a unit may shoot at an enemy who enters its zone of control, who leaves it (at range 2), or who has shot at it.</source>
        <translation>Sans ordre, une unité peut tirer sur un ennemi qui entre dans sa zone de contrôle, qui la quitte (à portée 2), ou qui lui a tiré dessus.</translation>
    </message>
    <message>
        <source>A subordinate can be replaced while replacement counters last. The overall commander cannot.</source>
        <translation>Un subordonné peut être remplacé tant qu’il reste des pions de remplaçant. Le général en chef, non.</translation>
    </message>
    <message>
        <source>Each army’s line table says which types may form a line together, and how far apart.</source>
        <translation>Le tableau des lignes de chaque armée indique quels types peuvent former une ligne ensemble, et avec quel espacement.</translation>
    </message>
    <message>
        <source>The Barbarian module’s legions stack as Roman ones do. Whether they also turn, extend and withdraw so is not known, and is a setting.</source>
        <translation>Les légions du module Barbarian s’empilent comme les romaines. On ignore si elles pivotent, s’étendent et se replient de même&#xa0;: c’est un réglage.</translation>
    </message>
    <message>
        <source>The scenario may name the side that starts.</source>
        <translation>Le scénario peut désigner le camp qui commence.</translation>
    </message>
    <message>
        <source>A player activates, moves and shoots, declares all his shocks and resolves them in turn. Then each army checks for withdrawal. The order is unconfirmed.</source>
        <translation>Un joueur active, se déplace et tire, déclare tous ses chocs et les résout un à un. Puis chaque armée vérifie si elle se retire. Cet ordre n’est pas confirmé.</translation>
    </message>
    <message>
        <source>Each row of the formation chart is a formation. One with no commander is auxiliaries.</source>
        <translation>Chaque ligne du tableau des formations est une formation. Celle qui n’a pas de commandant constitue les auxiliaires.</translation>
    </message>
    <message>
        <source>Activating a formation activates its units and its commander.</source>
        <translation>Activer une formation active ses unités et son commandant.</translation>
    </message>
    <message>
        <source>A formation joins a group if its commander is in the group commander’s range, and with or beside one of his own units.</source>
        <translation>Une formation rejoint un groupe si son commandant est dans le rayon du commandant du groupe, et avec une de ses propres unités ou adjacent à elle.</translation>
    </message>
    <message>
        <source>A group with no commander rolls. A formation whose commander’s initiative is below the roll is out of command, and on a 9 only one formation activates.</source>
        <translation>Un groupe sans commandant lance le dé. Une formation dont le commandant a une initiative inférieure au jet est hors commandement, et sur un 9 une seule formation s’active.</translation>
    </message>
    <message>
        <source>Unless the turn was seized, any or all formations may be activated, but only one formation or group is in command.</source>
        <translation>Sauf si le tour a été saisi, on peut activer tout ou partie des formations, mais une seule formation ou un seul groupe est sous commandement.</translation>
    </message>
    <message>
        <source>A unit is in command within its commander’s range, or in one unbroken line of its formation that reaches into that range.</source>
        <translation>Une unité est sous commandement dans le rayon de son commandant, ou dans une seule ligne continue de sa formation qui atteint ce rayon.</translation>
    </message>
    <message>
        <source>A unit out of command may not move next to an enemy or leave an enemy zone of control. It may turn there until it faces an enemy.</source>
        <translation>Une unité hors commandement ne peut ni venir à côté d’un ennemi ni quitter une zone de contrôle ennemie. Elle peut y pivoter jusqu’à faire face à un ennemi.</translation>
    </message>
    <message>
        <source>A unit that leaves an enemy zone of control may not move next to an enemy again that turn.</source>
        <translation>Une unité qui quitte une zone de contrôle ennemie ne peut pas revenir à côté d’un ennemi ce tour.</translation>
    </message>
    <message>
        <source>We could not establish how auxiliaries come to be in command. By default they are within any friendly leader’s range.</source>
        <translation>Nous n’avons pas pu établir comment les auxiliaires passent sous commandement. Par défaut, ils le sont dans le rayon de tout chef ami.</translation>
    </message>
    <message>
        <source>A leader has so many attempts at seizure for the whole battle, and spends one whether or not it succeeds.</source>
        <translation>Un chef a un nombre donné de tentatives de saisie pour toute la bataille, et en dépense une, qu’elle réussisse ou non.</translation>
    </message>
    <message>
        <source>A seizure gives a second turn running. As we recall it, unconfirmed: it needs a roll at or below the leader’s initiative, the activation is his, and there is no third turn.</source>
        <translation>Une saisie donne un second tour de suite. De mémoire, non confirmé&#xa0;: il faut un jet inférieur ou égal à l’initiative du chef, l’activation est la sienne, et il n’y a pas de troisième tour.</translation>
    </message>
    <message>
        <source>On a seized turn only one formation or group is activated.</source>
        <translation>Lors d’un tour saisi, une seule formation ou un seul groupe est activé.</translation>
    </message>
    <message>
        <source>We could not establish whether a seizure has modifiers, or its failure a penalty. Add your own at the roll.</source>
        <translation>Nous n’avons pas pu établir si une saisie a des modificateurs, ou son échec une pénalité. Ajoutez les vôtres au moment du jet.</translation>
    </message>
    <message>
        <source>A unit enters front hexes only, up to its MA, and may take hits for terrain and for passing through friends.</source>
        <translation>Une unité n’entre que dans ses hex de front, dans la limite de sa MA, et peut subir des touches pour le terrain et pour traverser des amis.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: entering an enemy’s front hex ends a move, and turning costs 1 movement point a corner.</source>
        <translation>De mémoire, non confirmé&#xa0;: entrer dans un hex de front ennemi arrête le mouvement, et pivoter coûte 1 point de mouvement par sommet.</translation>
    </message>
    <message>
        <source>As we recall it, unconfirmed: one unit stands in a hex, or two of legion foot.</source>
        <translation>De mémoire, non confirmé&#xa0;: un hex contient une unité, ou deux d’infanterie légionnaire.</translation>
    </message>
    <message>
        <source>A threatened unit may try to turn toward the enemy by a roll against TQ. We could not establish the details.</source>
        <translation>Une unité menacée peut tenter de pivoter vers l’ennemi par un jet contre sa TQ. Nous n’avons pas pu établir les détails.</translation>
    </message>
    <message>
        <source>An optional rule: away from the enemy, a unit enters or leaves column for 1 movement point at the end of its move. A column has 1 more MA and one front hex.</source>
        <translation>Règle optionnelle&#xa0;: à l’écart de l’ennemi, une unité forme ou quitte la colonne pour 1 point de mouvement à la fin de son mouvement. Une colonne a 1 de MA en plus et un seul hex de front.</translation>
    </message>
    <message>
        <source>Simple has reaction fire, and hit and run. We could not establish their conditions, and borrow SPQR’s.</source>
        <translation>Simple prévoit le tir de réaction et le harcèlement. Nous n’avons pas pu établir leurs conditions, et empruntons celles de SPQR.</translation>
    </message>
    <message>
        <source>In one turn a unit attacks at most once, and is attacked at most once.</source>
        <translation>En un tour, une unité attaque au plus une fois, et est attaquée au plus une fois.</translation>
    </message>
    <message>
        <source>One order in that section. At the draw, take one card more than is due, and discard one of those drawn.</source>
        <translation>Un ordre dans cette section. À la pioche, prenez une carte de plus que dû et défaussez l’une de celles piochées.</translation>
    </message>
    <message>
        <source>Up to three units may each go 2 hexes, through friendly units that have no order, and still battle.</source>
        <translation>Jusqu’à trois unités peuvent parcourir chacune 2 hex, à travers des unités amies sans ordre, puis combattre.</translation>
    </message>
    <message>
        <source>Up to three units each fall back 2 hexes, regain a lost block, and do not battle. Elephants and heavy chariots cannot.</source>
        <translation>Jusqu’à trois unités reculent chacune de 2 hex, regagnent un bloc perdu et ne combattent pas. Les éléphants et les chars lourds ne le peuvent pas.</translation>
    </message>
    <message>
        <source>The board is 26 hexes by 9, in three sections. Where their lines run is unconfirmed: in thirds, unless the scenario states its own.</source>
        <translation>Le plateau fait 26 hex sur 9, en trois sections. Le tracé de leurs lignes n’est pas confirmé&#xa0;: par tiers, sauf si le scénario indique les siennes.</translation>
    </message>
    <message>
        <source>The commander plays at least one card: up to three field cards, or a single army card.</source>
        <translation>Le commandant joue au moins une carte&#xa0;: jusqu’à trois cartes de terrain, ou une seule carte d’armée.</translation>
    </message>
    <message>
        <source>A field card goes to one general, and orders pieces in his section alone.</source>
        <translation>Une carte de terrain va à un général, et n’active que des pièces de sa section.</translation>
    </message>
    <message>
        <source>Two identical section cards may go to one general, who has the orders of both. They count as two.</source>
        <translation>Deux cartes de section identiques peuvent aller à un général, qui a les ordres des deux. Elles comptent pour deux.</translation>
    </message>
    <message>
        <source>A card that orders in several sections counts once for each, and is the card of each of those generals. Leadership, Double Time and Line Command may reach one section, two neighbours or all three.</source>
        <translation>Une carte qui agit dans plusieurs sections compte une fois pour chacune, et est la carte de chacun de ces généraux. Les cartes de chef, Pas de charge et Ordre de ligne peuvent couvrir une section, deux voisines ou les trois.</translation>
    </message>
    <message>
        <source>An army card orders anywhere, and is played alone. Its Command is the number of cards in hand, itself included. No general rolls.</source>
        <translation>Une carte d’armée agit partout et se joue seule. Son Commandement est le nombre de cartes en main, elle comprise. Aucun général ne lance le dé.</translation>
    </message>
    <message>
        <source>After field cards, a general who has none may roll one die. A colour orders one of his units of that colour, and a helmet any piece. A flag makes one of his units retreat, and a sword costs one a block; that unit does not battle.</source>
        <translation>Après les cartes de terrain, un général qui n’en a pas peut lancer un dé. Une couleur active une de ses unités de cette couleur, et un casque toute pièce. Un drapeau fait reculer une de ses unités, et une épée coûte un bloc à l’une d’elles&#xa0;; cette unité ne combat pas.</translation>
    </message>
    <message>
        <source>No piece takes two orders in a turn. A card’s benefits belong to the pieces that it ordered.</source>
        <translation>Aucune pièce ne reçoit deux ordres dans un tour. Les avantages d’une carte vont aux pièces qu’elle a activées.</translation>
    </message>
    <message>
        <source>All the army’s orders are given, then all moves are made, and then all battles are fought.</source>
        <translation>Tous les ordres de l’armée sont donnés, puis tous les mouvements faits, puis tous les combats livrés.</translation>
    </message>
    <message>
        <source>Draw two cards, or one if two would take the hand above its starting size.</source>
        <translation>Piochez deux cartes, ou une seule si deux portaient la main au-delà de sa taille de départ.</translation>
    </message>
    <message>
        <source>In Epic, First Strike adds 2 dice; or 1, with the Epic deck.</source>
        <translation>En Epic, Première frappe ajoute 2 dés&#xa0;; ou 1, avec le paquet Epic.</translation>
    </message>
    <message>
        <source>In Epic, Counter Attack copies the enemy’s army card, or the field card of the general opposite.</source>
        <translation>En Epic, Contre-attaque copie la carte d’armée ennemie, ou la carte de terrain du général d’en face.</translation>
    </message>
    <message>
        <source>African elephants add 1 to their pre-shock roll when they fight Indian ones.</source>
        <translation>Les éléphants d’Afrique ajoutent 1 à leur jet avant le choc quand ils combattent des éléphants d’Inde.</translation>
    </message>
    <message>
        <source>A routed phalanx runs straight back or straight forward, toward its own edge if it can. If it runs back, it turns about.</source>
        <translation>Une phalange en déroute fuit droit en arrière ou droit devant, vers son propre bord si elle le peut. Si elle fuit en arrière, elle fait demi-tour.</translation>
    </message>
    <message>
        <source>Foot that is charged in front by one elephant unit may let it through, if a rear hex is empty. It adds 1 to its pre-shock roll, takes half the hits, and checks TQ afterwards.</source>
        <translation>L’infanterie chargée de front par une unité d’éléphants peut la laisser passer si un hexagone arrière est libre. Elle ajoute 1 à son jet avant le choc, subit la moitié des touches, puis fait un test de TQ.</translation>
    </message>
    <message>
        <source>Routed elephants rampage 3 hexes for each roll, and are lost after four rolls at most. A unit in their way takes 1 hit in front and otherwise 2; cavalry always takes 2.</source>
        <translation>Des éléphants en déroute parcourent 3 hexagones par jet et sont perdus après quatre jets au plus. Une unité sur leur chemin subit 1 touche de front, sinon 2&#xa0;; la cavalerie en subit toujours 2.</translation>
    </message>
    <message>
        <source>Cavalry never attacks the front of elephants, nor chooses to enter their zone of control. Each hex that it enters beside them costs 2 hits.</source>
        <translation>La cavalerie n’attaque jamais des éléphants de front et n’entre pas d’elle-même dans leur zone de contrôle. Chaque hexagone voisin où elle entre coûte 2 touches.</translation>
    </message>
    <message>
        <source>A unit routs when its hits reach its TQ. In a shock a phalanx first has a saving roll, harder if it attacked, unless it was taken in flank or rear.</source>
        <translation>Une unité part en déroute quand ses touches atteignent sa TQ. Dans un choc, une phalange a d’abord un jet de sauvegarde, plus difficile si elle a attaqué, sauf si elle est prise de flanc ou à revers.</translation>
    </message>
    <message>
        <source>Cavalry that routs all its defenders makes a TQ check, and pursues if it fails. Either way it may then only react and recover in that turn.</source>
        <translation>La cavalerie qui met tous ses défenseurs en déroute fait un test de TQ et poursuit si elle échoue. Dans les deux cas, elle ne peut plus que réagir et récupérer ce tour-là.</translation>
    </message>
    <message>
        <source>One unit stands in a hex, or two of legion foot. A friend that routers push through takes a hit and a TQ check; velites and units of one legion cost less.</source>
        <translation>Un hexagone contient une unité, ou deux d’infanterie légionnaire. Un ami traversé par des fuyards subit une touche et un test de TQ&#xa0;; les vélites et les unités d’une même légion coûtent moins.</translation>
    </message>
    <message>
        <source>An elephant’s riders throw as mounted javelins. Its screen of archers shoots in reaction only, with missiles of its own, and then both may shoot.</source>
        <translation>L’équipage d’un éléphant lance comme des javeliniers montés. Son écran d’archers ne tire qu’en réaction, avec ses propres projectiles, et les deux peuvent alors tirer.</translation>
    </message>
    <message>
        <source>When elephants come next to enemy cavalry, it must withdraw. If it cannot, it checks TQ and takes at least 1 hit, and is eliminated if that routs it.</source>
        <translation>Quand des éléphants arrivent à côté d’une cavalerie ennemie, elle doit se replier. Sinon, elle teste sa TQ, subit au moins 1 touche, et est éliminée si cela la met en déroute.</translation>
    </message>
    <message>
        <source>A leader’s elephant goes wherever he does, stacks with any friend but cavalry, has no zone of control and never attacks. If either is lost, roll for the other.</source>
        <translation>L’éléphant d’un chef le suit partout, s’empile avec tout ami sauf la cavalerie, n’a pas de zone de contrôle et n’attaque jamais. Si l’un des deux est perdu, on lance le dé pour l’autre.</translation>
    </message>
    <message>
        <source>After their first orders, elephants move only for a leader who stays with one of them, or for an elephant leader. One of those may be placed as a turn ends, and two may be in play. He has initiative 1, and sends his line of elephants its whole MA with no turn on the way.</source>
        <translation>Après leurs premiers ordres, les éléphants ne bougent que pour un chef qui reste avec l’un d’eux, ou pour un chef d’éléphants. On peut en placer un en fin de tour, et en avoir deux en jeu. Il a une initiative de 1 et lance sa ligne d’éléphants de toute sa MA, sans pivot en chemin.</translation>
    </message>
    <message>
        <source>Units of both sides that a shock leaves in their hexes are engaged, until one side routs or advances, or they are out of each other’s zones.</source>
        <translation>Les unités des deux camps restées dans leurs hexagones après un choc sont engagées, jusqu’à ce qu’un camp fuie ou avance, ou qu’elles quittent les zones adverses.</translation>
    </message>
    <message>
        <source>An engaged unit does not move, turn, shoot or pursue, and is not shot at.</source>
        <translation>Une unité engagée ne bouge pas, ne pivote pas, ne tire pas, ne poursuit pas et ne peut être visée.</translation>
    </message>
    <message>
        <source>Within the active leader’s range an engaged unit must shock, whatever he commands.</source>
        <translation>À portée du chef actif, une unité engagée doit attaquer, quoi qu’il commande.</translation>
    </message>
    <message>
        <source>Cavalry, skirmishers and light infantry that are engaged with slower units may fall back one hex instead. Those that cannot shock must.</source>
        <translation>La cavalerie, les tirailleurs et l’infanterie légère engagés contre des unités plus lentes peuvent à la place reculer d’un hexagone. Ceux qui ne peuvent pas attaquer le doivent.</translation>
    </message>
    <message>
        <source>In one phase a tribune gives individual orders to one class of one legion’s foot, and a prefect of allies to one class of one ala; all velites are one class. Either may command any line of foot.</source>
        <translation>En une phase, un tribun donne des ordres individuels à une classe d’infanterie d’une légion, et un préfet des alliés à une classe d’une aile&#xa0;; tous les vélites forment une classe. Tous deux peuvent commander toute ligne d’infanterie.</translation>
    </message>
    <message>
        <source>A cavalry prefect commands only cavalry. In one phase his individual orders go to the legions’ or to the allies’.</source>
        <translation>Un préfet de cavalerie ne commande que la cavalerie. En une phase, ses ordres individuels vont à celle des légions ou à celle des alliés.</translation>
    </message>
    <message>
        <source>For one order the overall commander puts a lost tribune or prefect back, as often as need be, with a unit that he commands.</source>
        <translation>Pour un ordre, le général en chef remet en jeu un tribun ou un préfet perdu, autant de fois qu’il le faut, avec une unité que celui-ci commande.</translation>
    </message>
    <message>
        <source>A proconsul takes 1 off his roll for a line command beyond the overall commander’s range, and succeeds him if he dies, with a strategy of 1.</source>
        <translation>Un proconsul retire 1 à son jet d’ordre de ligne hors de portée du général en chef, et lui succède s’il meurt, avec une stratégie de 1.</translation>
    </message>
    <message>
        <source>In his first phase a subordinate, unless he is a replacement, gives line commands anywhere and with no roll.</source>
        <translation>Dans sa première phase, un subordonné qui n’est pas un remplaçant donne des ordres de ligne n’importe où et sans jet.</translation>
    </message>
    <message>
        <source>Triarii may turn, but do not move until an enemy other than elephants is within 3 hexes and sight of their line, or all other legion foot is 6 hexes off. They do not move and attack until their army has half its withdrawal level.</source>
        <translation>Les triaires peuvent pivoter, mais ne bougent pas avant qu’un ennemi autre que des éléphants soit en vue à 3 hexagones de leur ligne, ou que tout le reste de l’infanterie légionnaire soit à 6. Ils ne chargent pas avant que leur armée ait la moitié de son seuil de retraite.</translation>
    </message>
    <message>
        <source>A scorpion moves and defends as light infantry, has no facing and never attacks. It is eliminated if it routs.</source>
        <translation>Un scorpion se déplace et se défend comme de l’infanterie légère, n’a pas d’orientation et n’attaque jamais. S’il part en déroute, il est éliminé.</translation>
    </message>
    <message>
        <source>A scorpion is set either to shoot or to move. Changing takes an order from any leader, and its whole phase.</source>
        <translation>Un scorpion est en mode tir ou en mode mouvement. En changer demande un ordre de n’importe quel chef, et toute sa phase.</translation>
    </message>
    <message>
        <source>With no order, a scorpion shoots once in each of two friendly phases of a turn, and twice in each enemy phase, at any moment of its moves.</source>
        <translation>Sans ordre, un scorpion tire une fois dans chacune de deux phases amies du tour, et deux fois par phase ennemie, à tout moment de ses mouvements.</translation>
    </message>
    <message>
        <source>A scorpion reaches 7 hexes, and never runs out of bolts.</source>
        <translation>Un scorpion porte à 7 hexagones et ne manque jamais de traits.</translation>
    </message>
    <message>
        <source>On the overall commander’s order a phalanx moves in under one straight ahead of it, for 1 more movement point. Only he orders the pair.</source>
        <translation>Sur ordre du général en chef, une phalange se glisse sous celle qui la précède, pour 1 point de mouvement de plus. Lui seul commande la paire.</translation>
    </message>
    <message>
        <source>A pair moves as one for two orders, with MA 4. It cannot wheel, face about or form column, and no unit enters its hexes.</source>
        <translation>Une paire se déplace d’un bloc pour deux ordres, avec une MA de 4. Elle ne peut ni converser, ni faire demi-tour, ni former la colonne, et aucune unité n’entre dans ses hexagones.</translation>
    </message>
    <message>
        <source>Its Sizes add. The top phalanx checks first, or the lower from the rear, and the other only if that takes hits. Before a shock its target adds 1 to the roll, and in defence it takes 1 off.</source>
        <translation>Les tailles s’additionnent. La phalange du dessus teste d’abord, ou celle du dessous à revers, et l’autre seulement si la première subit des touches. Avant le choc, sa cible ajoute 1 au jet, et en défense elle retire 1.</translation>
    </message>
    <message>
        <source>In flank or rear a pair takes triple hits. The odd hit is the top phalanx’s.</source>
        <translation>De flanc ou à revers, une paire subit le triple de touches. Celle en surplus va à la phalange du dessus.</translation>
    </message>
    <message>
        <source>If one phalanx of a pair routs, both do, to separate hexes. One that finds none is eliminated.</source>
        <translation>Si une phalange d’une paire part en déroute, les deux fuient, vers des hexagones distincts. Celle qui n’en trouve pas est éliminée.</translation>
    </message>
</context>
<context>
    <name>RuleWording</name>
    <message>
        <source>a leader</source>
        <translation>un chef</translation>
    </message>
    <message>
        <source>it gives %1 orders at most</source>
        <translation>son nombre d’ordres est limité à %1</translation>
    </message>
    <message>
        <source>its orders on the left are %1</source>
        <translation>son nombre d’ordres à gauche est de %1</translation>
    </message>
    <message>
        <source>its orders in the centre are %1</source>
        <translation>son nombre d’ordres au centre est de %1</translation>
    </message>
    <message>
        <source>its orders on the right are %1</source>
        <translation>son nombre d’ordres à droite est de %1</translation>
    </message>
    <message>
        <source>its orders, or the dice rolled for them, change by %1</source>
        <translation>ses ordres, ou les dés lancés pour eux, varient de %1</translation>
    </message>
    <message>
        <source>its units’ attack dice change by %1</source>
        <translation>les dés d’attaque de ses unités varient de %1</translation>
    </message>
    <message>
        <source>its units’ fire dice change by %1</source>
        <translation>les dés de tir de ses unités varient de %1</translation>
    </message>
    <message>
        <source>it may also order %1</source>
        <translation>la carte peut aussi activer ces troupes&#xa0;: %1</translation>
    </message>
    <message>
        <source>When %1 plays %2, %3.</source>
        <translation>Quand %1 joue %2, %3.</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>l’un ou l’autre camp</translation>
    </message>
    <message>
        <source>nothing changes</source>
        <translation>rien ne change</translation>
    </message>
    <message>
        <source>This lasts while %1 is on the board.</source>
        <translation>Cela ne dure qu’avec %1 sur le plateau.</translation>
    </message>
    <message>
        <source>%1 starts with %2 in hand, and draws the rest.</source>
        <translation>%1 commence avec %2 en main, et pioche le reste.</translation>
    </message>
    <message>
        <source>%1 starts without %2, which is shuffled into the deck after the deal.</source>
        <translation>%1 commence sans %2, que l’on mélange au paquet après la donne.</translation>
    </message>
    <message>
        <source>The opening hands are dealt as usual.</source>
        <translation>Les mains de départ sont distribuées normalement.</translation>
    </message>
    <message>
        <source>The Command of %1 changes by %2 when it loses %4.</source>
        <translation>%1 voit son Commandement varier de %2 en perdant %4.</translation>
    </message>
    <message numerus="yes">
        <source>The Command of %1 changes by %2 at the start of its turn %3, for %n turn(s) running.</source>
        <translation>
            <numerusform>%1 voit son Commandement varier de %2 au début de son tour %3, pendant %n tour.</numerusform>
            <numerusform>%1 voit son Commandement varier de %2 au début de son tour %3, pendant %n tours de suite.</numerusform>
        </translation>
    </message>
    <message>
        <source>A side draws up to its Command at the end of a turn, and draws nothing while it holds more.</source>
        <translation>Un camp complète sa main jusqu’à son Commandement en fin de tour, et ne pioche rien tant qu’il a plus de cartes.</translation>
    </message>
    <message numerus="yes">
        <source>From its turn %2 on, %1 may pass in place of its turn, discarding %n card(s) and drawing as many.</source>
        <translation>
            <numerusform>À partir de son tour %2, %1 peut passer au lieu de jouer son tour, en défaussant %n carte et en en piochant autant.</numerusform>
            <numerusform>À partir de son tour %2, %1 peut passer au lieu de jouer son tour, en défaussant %n cartes et en en piochant autant.</numerusform>
        </translation>
    </message>
    <message>
        <source>The draw pile is then shuffled.</source>
        <translation>La pioche est ensuite mélangée.</translation>
    </message>
    <message numerus="yes">
        <source>A side may pass %n time(s) in the battle.</source>
        <translation>
            <numerusform>Un camp peut passer %n fois dans la bataille.</numerusform>
            <numerusform>Un camp peut passer %n fois dans la bataille.</numerusform>
        </translation>
    </message>
    <message>
        <source>It may not pass in two of its turns running, or straight after an enemy pass.</source>
        <translation>On ne peut pas passer deux de ses tours de suite, ni juste après que l’ennemi a passé.</translation>
    </message>
    <message>
        <source>It needs %1 on the board.</source>
        <translation>Il faut avoir %1 sur le plateau.</translation>
    </message>
    <message>
        <source>On the Rally card, %1 may use a sword to restore a block to any eligible unit.</source>
        <translation>Avec la carte Ralliement, %1 peut utiliser une épée pour rendre un bloc à toute unité éligible.</translation>
    </message>
    <message numerus="yes">
        <source>At the end of a turn under %1, roll %n dice for %2 that have lost blocks, have neither moved nor battled, and are within %3 linked hexes of a leader.</source>
        <translation>
            <numerusform>À la fin d’un tour joué avec %1, lancez %n dé pour les troupes concernées (%2) qui ont perdu des blocs, n’ont ni bougé ni combattu, et sont à %3 hex reliés au plus d’un chef.</numerusform>
            <numerusform>À la fin d’un tour joué avec %1, lancez %n dés pour les troupes concernées (%2) qui ont perdu des blocs, n’ont ni bougé ni combattu, et sont à %3 hex reliés au plus d’un chef.</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 the reach is %2.</source>
        <translation>Pour %1, le rayon est de %2.</translation>
    </message>
    <message numerus="yes">
        <source>Each may regain one block: on its colour, on a helmet, or on a flag if it then retreats in full. A sword serves up to %n unit(s) of %1.</source>
        <translation>
            <numerusform>Chacune peut regagner un bloc&#xa0;: sur sa couleur, sur un casque, ou sur un drapeau si elle effectue alors toute sa retraite. Une épée sert jusqu’à %n unité de type %1.</numerusform>
            <numerusform>Chacune peut regagner un bloc&#xa0;: sur sa couleur, sur un casque, ou sur un drapeau si elle effectue alors toute sa retraite. Une épée sert jusqu’à %n unités de type %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may invoke this %n time(s).</source>
        <translation>
            <numerusform>%1 peut invoquer cette règle %n fois.</numerusform>
            <numerusform>%1 peut invoquer cette règle %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is worth %n banner(s) each time.</source>
        <translation>
            <numerusform>Elle rapporte %n bannière à chaque fois.</numerusform>
            <numerusform>Elle rapporte %n bannières à chaque fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, if attached, may cancel one sword hit on his unit in each roll, in place of ignoring a flag.</source>
        <translation>%1, s’il est attaché, peut annuler à chaque jet une touche d’épée sur son unité, au lieu d’ignorer un drapeau.</translation>
    </message>
    <message>
        <source>%1 may do both.</source>
        <translation>Les deux à la fois sont permis pour %1.</translation>
    </message>
    <message numerus="yes">
        <source>No more than %n helmet(s) can hit in one roll.</source>
        <translation>
            <numerusform>Pas plus de %n casque ne peut toucher par jet.</numerusform>
            <numerusform>Pas plus de %n casques ne peuvent toucher par jet.</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1 attached or adjacent, the limit is %2.</source>
        <translation>Avec %1 attaché ou adjacent, la limite est de %2.</translation>
    </message>
    <message>
        <source>With %1 attached, the limit is %2.</source>
        <translation>Avec %1 attaché, la limite est de %2.</translation>
    </message>
    <message>
        <source>Helmet hits from %1 serve only the unit in the same hex.</source>
        <translation>%1 ne fait toucher sur les casques que l’unité de son hex.</translation>
    </message>
    <message>
        <source>%1 may order only one of its forces with each card. A leader never moves into the hex of another force’s unit, and gives it no helmets, support, rally or link.</source>
        <translation>%1 ne peut activer qu’une de ses forces par carte. Un chef n’entre jamais dans l’hex d’une unité d’une autre force, et ne lui apporte ni casques, ni soutien, ni ralliement, ni liaison.</translation>
    </message>
    <message>
        <source>firing at %1</source>
        <translation>au tir (cibles&#xa0;: %1)</translation>
    </message>
    <message>
        <source>%1 within range %2</source>
        <translation>%1 jusqu’à la portée %2</translation>
    </message>
    <message>
        <source>%1 hit on swords when %2.</source>
        <translation>%1&#xa0;: ces troupes touchent sur les épées %2.</translation>
    </message>
    <message>
        <source>%1 are outflanked if each of the six hexes around them holds or touches an enemy unit; never at the edge of the board. They then battle back with half their dice, rounded up, %2 at most, and their helmets miss.</source>
        <translation>%1&#xa0;: ces troupes sont débordées si chacun des six hex qui les entourent contient une unité ennemie ou est adjacent à l’une d’elles&#xa0;; jamais au bord du plateau. Elles ripostent alors avec la moitié de leurs dés, arrondie au supérieur, %2 au plus, et leurs casques ne touchent pas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice fewer when %2.</source>
        <translation>
            <numerusform>%1&#xa0;: ces troupes lancent %n dé de moins %2.</numerusform>
            <numerusform>%1&#xa0;: ces troupes lancent %n dés de moins %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice more, above any terrain limit, when %2.</source>
        <translation>
            <numerusform>%1&#xa0;: ces troupes lancent %n dé de plus %2, au-delà de toute limite de terrain.</numerusform>
            <numerusform>%1&#xa0;: ces troupes lancent %n dés de plus %2, au-delà de toute limite de terrain.</numerusform>
        </translation>
    </message>
    <message>
        <source>This holds only against %1.</source>
        <translation>Cela ne vaut que contre ces cibles&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may fire at up to range %2, always with %n dice.</source>
        <translation>
            <numerusform>%1&#xa0;: ces troupes peuvent tirer jusqu’à la portée %2, toujours avec %n dé.</numerusform>
            <numerusform>%1&#xa0;: ces troupes peuvent tirer jusqu’à la portée %2, toujours avec %n dés.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may fire at up to range %2, with 2 dice, or 1 after moving.</source>
        <translation>%1&#xa0;: ces troupes peuvent tirer jusqu’à la portée %2, avec 2 dés, ou 1 après un mouvement.</translation>
    </message>
    <message>
        <source>%1 may evade when attacked by %2.</source>
        <translation>%1&#xa0;: ces troupes peuvent esquiver face à ces attaquants&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 retreat %n hex(es) for each flag.</source>
        <translation>
            <numerusform>%1&#xa0;: ces troupes reculent de %n hex par drapeau.</numerusform>
            <numerusform>%1&#xa0;: ces troupes reculent de %n hex par drapeau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 start with a pilum marker. Before its first close combat, unless the defender evades, each spends it to roll %n dice, the attacker first: colours, swords and flags count. If that kills a unit or drives it back, the attack is over.</source>
        <translation>
            <numerusform>%1&#xa0;: ces troupes commencent avec un marqueur de pilum. Avant sa première mêlée, sauf si le défenseur esquive, chaque unité le dépense pour lancer %n dé, l’attaquant d’abord&#xa0;: couleurs, épées et drapeaux comptent. Si cela élimine ou repousse une unité, l’attaque prend fin.</numerusform>
            <numerusform>%1&#xa0;: ces troupes commencent avec un marqueur de pilum. Avant sa première mêlée, sauf si le défenseur esquive, chaque unité le dépense pour lancer %n dés, l’attaquant d’abord&#xa0;: couleurs, épées et drapeaux comptent. Si cela élimine ou repousse une unité, l’attaque prend fin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under Darken the Sky a unit may instead throw %n dice at an adjacent enemy unit.</source>
        <translation>
            <numerusform>Avec Obscurcir le ciel, une unité peut à la place lancer %n dé contre une unité ennemie adjacente.</numerusform>
            <numerusform>Avec Obscurcir le ciel, une unité peut à la place lancer %n dés contre une unité ennemie adjacente.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may fire 1 die at range 2, even after moving a hex.</source>
        <translation>%1&#xa0;: ces troupes peuvent tirer avec 1 dé à portée 2, même après avoir parcouru un hex.</translation>
    </message>
    <message>
        <source>They may instead move 2 hexes and not battle.</source>
        <translation>Elles peuvent à la place parcourir 2 hex sans combattre.</translation>
    </message>
    <message>
        <source>%1 are elite.</source>
        <translation>%1&#xa0;: ces troupes sont d’élite.</translation>
    </message>
    <message>
        <source>Their helmets hit in close combat with no leader near.</source>
        <translation>Leurs casques touchent en mêlée sans chef à proximité.</translation>
    </message>
    <message numerus="yes">
        <source>They ignore %n sword(s) in close combat.</source>
        <translation>
            <numerusform>Elles ignorent %n épée en mêlée.</numerusform>
            <numerusform>Elles ignorent %n épées en mêlée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They may ignore %n flag(s).</source>
        <translation>
            <numerusform>Elles peuvent ignorer %n drapeau.</numerusform>
            <numerusform>Elles peuvent ignorer %n drapeaux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) and still attack.</source>
        <translation>
            <numerusform>%1&#xa0;: ces troupes peuvent parcourir %n hex et attaquer quand même.</numerusform>
            <numerusform>%1&#xa0;: ces troupes peuvent parcourir %n hex et attaquer quand même.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) if they do not battle.</source>
        <translation>
            <numerusform>%1&#xa0;: ces troupes peuvent parcourir %n hex si elles ne combattent pas.</numerusform>
            <numerusform>%1&#xa0;: ces troupes peuvent parcourir %n hex si elles ne combattent pas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) if they neither start in nor enter a hex beside an enemy unit.</source>
        <translation>
            <numerusform>%1&#xa0;: ces troupes peuvent parcourir %n hex si elles ne commencent ni n’entrent dans un hex adjacent à une unité ennemie.</numerusform>
            <numerusform>%1&#xa0;: ces troupes peuvent parcourir %n hex si elles ne commencent ni n’entrent dans un hex adjacent à une unité ennemie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a move may not enter %1.</source>
        <translation>Un tel mouvement ne peut pas entrer sur %1.</translation>
    </message>
    <message>
        <source>It is not allowed under %1.</source>
        <translation>Il n’est pas permis avec %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not move or advance for %n turn(s) of their side.</source>
        <translation>
            <numerusform>%1&#xa0;: ces pièces ne peuvent ni se déplacer ni avancer pendant %n tour de leur camp.</numerusform>
            <numerusform>%1&#xa0;: ces pièces ne peuvent ni se déplacer ni avancer pendant %n tours de leur camp.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may not move or advance.</source>
        <translation>%1&#xa0;: ces pièces ne peuvent ni se déplacer ni avancer.</translation>
    </message>
    <message>
        <source>%1 may not move, advance, attack or fire into %2.</source>
        <translation>%1&#xa0;: ces troupes ne peuvent ni se déplacer, ni avancer, ni attaquer, ni tirer sur ces hex&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 may not move or advance into %2.</source>
        <translation>%1&#xa0;: ces troupes ne peuvent ni se déplacer ni avancer sur %2.</translation>
    </message>
    <message numerus="yes">
        <source>Before the card is played, %1 may each move up to %n hex(es), neither starting in nor entering a hex beside an enemy unit. The card may then order them as usual.</source>
        <translation>
            <numerusform>%1&#xa0;: avant que la carte soit jouée, ces troupes peuvent chacune parcourir jusqu’à %n hex, sans commencer ni entrer dans un hex adjacent à une unité ennemie. La carte peut ensuite les activer normalement.</numerusform>
            <numerusform>%1&#xa0;: avant que la carte soit jouée, ces troupes peuvent chacune parcourir jusqu’à %n hex, sans commencer ni entrer dans un hex adjacent à une unité ennemie. La carte peut ensuite les activer normalement.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done %n time(s) in the battle, from that side’s turn %1 on.</source>
        <translation>
            <numerusform>Cela peut se faire %n fois dans la bataille, à partir du tour %1 de ce camp.</numerusform>
            <numerusform>Cela peut se faire %n fois dans la bataille, à partir du tour %1 de ce camp.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under %1, one order lets two adjacent units change places, if one of them has no enemy unit adjacent. This is open to %2.</source>
        <translation>Avec %1, un seul ordre permet à deux unités adjacentes de permuter, si l’une d’elles n’a aucune unité ennemie adjacente. Troupes concernées&#xa0;: %2.</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>n’importe quelle carte</translation>
    </message>
    <message>
        <source>%1, and to %2</source>
        <translation>%1, et aussi %2</translation>
    </message>
    <message>
        <source>They may then attack, but not fire.</source>
        <translation>Elles peuvent ensuite attaquer, mais pas tirer.</translation>
    </message>
    <message>
        <source>They may not battle that turn.</source>
        <translation>Elles ne peuvent pas combattre à ce tour.</translation>
    </message>
    <message>
        <source>At the end of their turn, %1 in %2 that have not moved or battled, and have no enemy unit adjacent, may take refuge and regain a block.</source>
        <translation>%1&#xa0;: à la fin de leur tour, celles de ces troupes qui sont sur %2, n’ont ni bougé ni combattu et n’ont aucune unité ennemie adjacente peuvent se réfugier et regagner un bloc.</translation>
    </message>
    <message>
        <source>The mission must be accomplished first.</source>
        <translation>La mission doit d’abord être accomplie.</translation>
    </message>
    <message>
        <source>A unit in refuge ignores every flag and the first sword of an attack, is never outflanked, and battles back with 1 die more. Only unmoved units may fire at it, with 1 die. It moves only under a Leadership card, which ends the refuge, and not in the very next turn.</source>
        <translation>Une unité réfugiée ignore tous les drapeaux et la première épée d’une attaque, n’est jamais débordée, et riposte avec 1 dé de plus. Seules les unités qui n’ont pas bougé peuvent lui tirer dessus, avec 1 dé. Elle ne bouge qu’avec une carte de Chef, qui met fin au refuge, et pas dès le tour suivant.</translation>
    </message>
    <message>
        <source>Once, from its turn %2 on, %1 may withdraw in place of its turn: every piece retreats from 1 to %3 hexes, and a unit that cannot loses a block.</source>
        <translation>Une fois, à partir de son tour %2, %1 peut se replier au lieu de jouer son tour&#xa0;: chaque pièce recule de 1 à %3 hex, et une unité qui ne le peut pas perd un bloc.</translation>
    </message>
    <message>
        <source>Pieces in %1 stay.</source>
        <translation>Les pièces situées sur %1 restent sur place.</translation>
    </message>
    <message numerus="yes">
        <source>Of those that went the whole way, %n unit(s) may then regain a block.</source>
        <translation>
            <numerusform>Parmi celles qui ont parcouru toute la distance, %n unité peut ensuite regagner un bloc.</numerusform>
            <numerusform>Parmi celles qui ont parcouru toute la distance, %n unités peuvent ensuite regagner un bloc.</numerusform>
        </translation>
    </message>
    <message>
        <source>Under %3, %1 that were eliminated may return at full strength, each in place of an order, to an empty hex in %2 with no enemy unit adjacent. They do nothing else that turn.</source>
        <translation>%1&#xa0;: avec %3, celles de ces troupes qui ont été éliminées peuvent revenir à effectif complet, chacune à la place d’un ordre, dans un hex vide sans unité ennemie adjacente (entrée&#xa0;: %2). Elles ne font rien d’autre à ce tour.</translation>
    </message>
    <message numerus="yes">
        <source>A turn allows %n unit(s), and no more than %1 of cavalry.</source>
        <translation>
            <numerusform>Un tour autorise %n unité, dont %1 de cavalerie au plus.</numerusform>
            <numerusform>Un tour autorise %n unités, dont %1 de cavalerie au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of each type of cavalry, only %n unit(s) may return in the battle.</source>
        <translation>
            <numerusform>Pour chaque type de cavalerie, seulement %n unité peut revenir dans la bataille.</numerusform>
            <numerusform>Pour chaque type de cavalerie, seulement %n unités peuvent revenir dans la bataille.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wait off the board until their side plays %3, from its turn %2 on.</source>
        <translation>%1&#xa0;: ces pièces attendent hors du plateau que leur camp joue %3, à partir de son tour %2.</translation>
    </message>
    <message>
        <source>%1 wait off the board until the start of their side’s turn %2.</source>
        <translation>%1&#xa0;: ces pièces attendent hors du plateau jusqu’au début du tour %2 de leur camp.</translation>
    </message>
    <message>
        <source>They enter in %1.</source>
        <translation>Elles entrent sur %1.</translation>
    </message>
    <message>
        <source>They enter where the map shows them.</source>
        <translation>Elles entrent là où la carte les montre.</translation>
    </message>
    <message numerus="yes">
        <source>Levels take the place of the usual hill rules. Close combat against a higher level has %n dice fewer, and a hex higher than the firer’s blocks fire.</source>
        <translation>
            <numerusform>Les niveaux remplacent les règles habituelles des collines. La mêlée contre un niveau supérieur se fait avec %n dé de moins, et un hex plus élevé que celui du tireur bloque le tir.</numerusform>
            <numerusform>Les niveaux remplacent les règles habituelles des collines. La mêlée contre un niveau supérieur se fait avec %n dés de moins, et un hex plus élevé que celui du tireur bloque le tir.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this battle, %1 hexes differ from the rulebook as follows.</source>
        <translation>Dans cette bataille, les hex de type %1 diffèrent du livret de règles comme suit.</translation>
    </message>
    <message>
        <source>%1 hexes are like clear ground, except as follows.</source>
        <translation>Les hex de type %1 sont comme du terrain clair, sauf pour ce qui suit.</translation>
    </message>
    <message>
        <source>Treat %1 as %2.</source>
        <translation>Traitez %1 comme ce terrain&#xa0;: %2.</translation>
    </message>
    <message>
        <source>They are impassable to %1.</source>
        <translation>Ils sont infranchissables pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>They stop %1.</source>
        <translation>Ils arrêtent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>They keep %1 from battling in the turn of entry.</source>
        <translation>Ils interdisent le combat au tour d’entrée pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>They give cover to %1.</source>
        <translation>Ils abritent&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Close combat into or out of them has %n dice at most.</source>
        <translation>
            <numerusform>La mêlée vers ou depuis ces hex se fait avec %n dé au plus.</numerusform>
            <numerusform>La mêlée vers ou depuis ces hex se fait avec %n dés au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>They set no limit on close-combat dice.</source>
        <translation>Ils ne limitent pas les dés de mêlée.</translation>
    </message>
    <message numerus="yes">
        <source>Fire into them has %n dice at most.</source>
        <translation>
            <numerusform>Le tir vers ces hex se fait avec %n dé au plus.</numerusform>
            <numerusform>Le tir vers ces hex se fait avec %n dés au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire into them is not limited.</source>
        <translation>Le tir vers ces hex n’est pas limité.</translation>
    </message>
    <message numerus="yes">
        <source>Fire out of them has %n dice at most.</source>
        <translation>
            <numerusform>Le tir depuis ces hex se fait avec %n dé au plus.</numerusform>
            <numerusform>Le tir depuis ces hex se fait avec %n dés au plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fire out of them is not limited.</source>
        <translation>Le tir depuis ces hex n’est pas limité.</translation>
    </message>
    <message numerus="yes">
        <source>A unit in one attacks and battles back with %n dice fewer.</source>
        <translation>
            <numerusform>Une unité qui s’y trouve attaque et riposte avec %n dé de moins.</numerusform>
            <numerusform>Une unité qui s’y trouve attaque et riposte avec %n dés de moins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A unit in one fires with %n dice fewer.</source>
        <translation>
            <numerusform>Une unité qui s’y trouve tire avec %n dé de moins.</numerusform>
            <numerusform>Une unité qui s’y trouve tire avec %n dés de moins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A defender in one ignores %n sword(s).</source>
        <translation>
            <numerusform>Un défenseur qui s’y trouve ignore %n épée.</numerusform>
            <numerusform>Un défenseur qui s’y trouve ignore %n épées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A defender in one may ignore %n flag(s).</source>
        <translation>
            <numerusform>Un défenseur qui s’y trouve peut ignorer %n drapeau.</numerusform>
            <numerusform>Un défenseur qui s’y trouve peut ignorer %n drapeaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>They block line of sight.</source>
        <translation>Ils bloquent la ligne de vue.</translation>
    </message>
    <message>
        <source>They do not block line of sight.</source>
        <translation>Ils ne bloquent pas la ligne de vue.</translation>
    </message>
    <message numerus="yes">
        <source>No banner is won for the first %n unit(s) that a side loses among %1.</source>
        <translation>
            <numerusform>%1&#xa0;: parmi ces troupes, la première perte d’un camp (%n unité) ne donne pas de bannière.</numerusform>
            <numerusform>%1&#xa0;: parmi ces troupes, les %n premières unités perdues par un camp ne donnent pas de bannière.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Killing %1 is worth %n banner(s).</source>
        <translation>
            <numerusform>Tuer %1 rapporte %n bannière.</numerusform>
            <numerusform>Tuer %1 rapporte %n bannières.</numerusform>
        </translation>
    </message>
    <message>
        <source>If %1 is killed, his side loses at once.</source>
        <translation>Si %1 est tué, son camp perd aussitôt.</translation>
    </message>
    <message>
        <source>When a side has its banners, play goes on to the end of the enemy’s next turn. If the enemy has its own by then, the battle is drawn.</source>
        <translation>Quand un camp a ses bannières, le jeu continue jusqu’à la fin du prochain tour ennemi. Si l’ennemi a alors les siennes, il y a match nul.</translation>
    </message>
    <message numerus="yes">
        <source>The battle is drawn at once when %1 has been played %n time(s), not counting a Counter Attack.</source>
        <translation>
            <numerusform>Il y a aussitôt match nul quand on a joué %n fois %1, sans compter une Contre-attaque.</numerusform>
            <numerusform>Il y a aussitôt match nul quand on a joué %n fois %1, sans compter une Contre-attaque.</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle is won at once when %1 of %2 stand in %3.</source>
        <translation>%2&#xa0;: la bataille est aussitôt gagnée quand le nombre de ces unités sur %3 atteint %1.</translation>
    </message>
    <message>
        <source>The mission is accomplished once %1 of %2 stand in %3 at the end of an enemy turn.</source>
        <translation>%2&#xa0;: la mission est accomplie dès que le nombre de ces pièces sur %3 atteint %1 à la fin d’un tour ennemi.</translation>
    </message>
    <message>
        <source>That wins the battle.</source>
        <translation>Cela donne la victoire.</translation>
    </message>
    <message>
        <source>%1 that begin a turn in %2 may be ordered off the board by %3, for good and at no cost in banners.</source>
        <translation>%1&#xa0;: celles de ces pièces qui commencent un tour sur %2 peuvent recevoir, avec %3, l’ordre de quitter le plateau, définitivement et sans coûter de bannière.</translation>
    </message>
    <message numerus="yes">
        <source>%1 may not leave more than %n unit(s) behind.</source>
        <translation>
            <numerusform>%1 ne peut pas laisser plus de %n unité derrière lui.</numerusform>
            <numerusform>%1 ne peut pas laisser plus de %n unités derrière lui.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each unit that leaves wins %n banner(s).</source>
        <translation>
            <numerusform>Chaque unité qui sort rapporte %n bannière.</numerusform>
            <numerusform>Chaque unité qui sort rapporte %n bannières.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins when all of its survivors have left.</source>
        <translation>%1 gagne quand tous ses survivants sont sortis.</translation>
    </message>
    <message numerus="yes">
        <source>%1 win %n banner(s), once and for good, for each hex in %2 that they hold at the start of their turn.</source>
        <translation>
            <numerusform>%1&#xa0;: ces troupes gagnent %n bannière, une fois pour toutes, par hex d’objectif qu’elles tiennent au début de leur tour (objectifs&#xa0;: %2).</numerusform>
            <numerusform>%1&#xa0;: ces troupes gagnent %n bannières, une fois pour toutes, par hex d’objectif qu’elles tiennent au début de leur tour (objectifs&#xa0;: %2).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 win %n banner(s), once and for good, for each hex in %2 that they take.</source>
        <translation>
            <numerusform>%1&#xa0;: ces troupes gagnent %n bannière, une fois pour toutes, par hex d’objectif qu’elles prennent (objectifs&#xa0;: %2).</numerusform>
            <numerusform>%1&#xa0;: ces troupes gagnent %n bannières, une fois pour toutes, par hex d’objectif qu’elles prennent (objectifs&#xa0;: %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Its tile is then removed.</source>
        <translation>Sa tuile est alors retirée.</translation>
    </message>
    <message>
        <source>A banner comes at the start of their turn, and goes as soon as the ground is lost.</source>
        <translation>Une bannière est acquise au début de leur tour, et perdue dès que le terrain l’est.</translation>
    </message>
    <message>
        <source>A banner goes as soon as the ground is lost.</source>
        <translation>Une bannière est perdue dès que le terrain l’est.</translation>
    </message>
    <message numerus="yes">
        <source>The battle ends when each side has had %n turn(s).</source>
        <translation>
            <numerusform>La bataille s’achève quand chaque camp a joué %n tour.</numerusform>
            <numerusform>La bataille s’achève quand chaque camp a joué %n tours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From round %1 on, roll %n dice once both sides have had their turn. Night ends the battle if %2 or more show %3.</source>
        <translation>
            <numerusform>À partir du tour %1, lancez %n dé une fois que les deux camps ont joué. La nuit met fin à la bataille si la face «&#xa0;%3&#xa0;» sort %2 fois ou plus.</numerusform>
            <numerusform>À partir du tour %1, lancez %n dés une fois que les deux camps ont joué. La nuit met fin à la bataille si la face «&#xa0;%3&#xa0;» sort %2 fois ou plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 then wins.</source>
        <translation>%1 gagne alors.</translation>
    </message>
    <message>
        <source>It is then drawn.</source>
        <translation>Il y a alors match nul.</translation>
    </message>
    <message>
        <source>The side with more banners then wins.</source>
        <translation>Le camp qui a le plus de bannières gagne alors.</translation>
    </message>
    <message>
        <source>This is an Epic battle, played with %1. Each turn the commander plays one army card, or up to three field cards for his generals.</source>
        <translation>C’est une bataille Epic, jouée avec %1. À chaque tour, le commandant joue une carte d’armée, ou jusqu’à trois cartes de terrain pour ses généraux.</translation>
    </message>
    <message>
        <source>Unconfirmed: after a general’s flag a unit retreats %1, and %2 picks the unit that a flag or sword falls on.</source>
        <translation>Non confirmé&#xa0;: sur le drapeau d’un général, une unité recule %1, et %2 choisit l’unité que frappe un drapeau ou une épée.</translation>
    </message>
    <message>
        <source>Take these cards out of the deck: %1.</source>
        <translation>Retirez ces cartes du paquet&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n copy(s) of each of these cards: %1.</source>
        <translation>
            <numerusform>Le paquet a %n exemplaire de chacune de ces cartes&#xa0;: %1.</numerusform>
            <numerusform>Le paquet a %n exemplaires de chacune de ces cartes&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>For %1 alone.</source>
        <translation>Seulement pour %1.</translation>
    </message>
    <message>
        <source>Cavalry pursues on a roll above 5 if it is LC or LN, and otherwise above 3. Add 1 for Numidians and 2 after foot. Subtract a leader’s charisma, and 1 in an enemy zone of control.</source>
        <translation>La cavalerie poursuit sur un jet supérieur à 5 si elle est LC ou LN, et sinon supérieur à 3. Ajoutez 1 pour des Numides et 2 après de l’infanterie. Retirez le charisme d’un chef, et 1 en zone de contrôle ennemie.</translation>
    </message>
    <message>
        <source>%1 wait off the map. From turn %2 on, roll as each turn starts: they enter on %3 or less.</source>
        <translation>%1 attendent hors de la carte. À partir du tour %2, lancez le dé au début de chaque tour&#xa0;: l’entrée se fait sur %3 ou moins.</translation>
    </message>
    <message>
        <source>%1 wait off the map until turn %2 starts.</source>
        <translation>%1 attendent hors de la carte jusqu’au début du tour %2.</translation>
    </message>
    <message numerus="yes">
        <source>The battle ends after %n turn(s). The army with fewer rout points then wins.</source>
        <translation>
            <numerusform>La bataille prend fin après %n tour. L’armée qui a le moins de points de déroute l’emporte alors.</numerusform>
            <numerusform>La bataille prend fin après %n tours. L’armée qui a le moins de points de déroute l’emporte alors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each hex in %2 is worth %n banner(s) while %1 hold it.</source>
        <translation>
            <numerusform>Chaque hexagone de l’objectif (%2) vaut %n bannière tant qu’il est tenu. Cela vaut pour&#xa0;: %1.</numerusform>
            <numerusform>Chaque hexagone de l’objectif (%2) vaut %n bannières tant qu’il est tenu. Cela vaut pour&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hexes in %2 are worth %n banner(s) while %1 hold %3.</source>
        <translation>
            <numerusform>Les hexagones de l’objectif (%2) valent %n bannière tant que l’on en tient %3. Cela vaut pour&#xa0;: %1.</numerusform>
            <numerusform>Les hexagones de l’objectif (%2) valent %n bannières tant que l’on en tient %3. Cela vaut pour&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A unit is outflanked if each of the six hexes around it holds or touches an enemy unit; never at the edge of the board. It then battles back with half its dice, rounded up, %2 at most, and its helmets miss.</source>
        <translation>Une unité est débordée si chacun des six hex qui l’entourent contient une unité ennemie ou en touche une&#xa0;; jamais au bord du plateau. Elle riposte alors avec la moitié de ses dés, arrondie au supérieur, %2 au plus, et ses casques ne touchent pas.</translation>
    </message>
    <message>
        <source>Any piece may enter them.</source>
        <translation>Toute pièce peut y entrer.</translation>
    </message>
    <message>
        <source>They do not stop a move.</source>
        <translation>Ils n’arrêtent pas le mouvement.</translation>
    </message>
    <message>
        <source>A unit may battle in the turn of entry.</source>
        <translation>Une unité peut combattre au tour où elle y entre.</translation>
    </message>
    <message>
        <source>They give no cover.</source>
        <translation>Ils n’offrent aucun couvert.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>This battle is played by the base rules.</source>
        <translation>Cette bataille se joue avec les règles de base.</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (désactivée)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Régler</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Retirer cette règle</translation>
    </message>
    <message>
        <source>Add a rule…</source>
        <translation>Ajouter une règle…</translation>
    </message>
    <message>
        <source>To keep these as house rules, name them</source>
        <translation>Pour les garder comme règles maison, nommez-les</translation>
    </message>
    <message>
        <source>Try this rule</source>
        <translation>Essayer cette règle</translation>
    </message>
</context>
<context>
    <name>ScenarioChanges</name>
    <message>
        <source>They are battles of different games.</source>
        <translation>Ce sont des batailles de jeux différents.</translation>
    </message>
    <message>
        <source>%1 moves first.</source>
        <translation>Le camp %1 joue en premier.</translation>
    </message>
    <message>
        <source>The map differs.</source>
        <translation>La carte diffère.</translation>
    </message>
    <message>
        <source>The settings or the types of unit differ.</source>
        <translation>Les réglages ou les types d’unité diffèrent.</translation>
    </message>
    <message>
        <source>The armies, the map and the rules are the same.</source>
        <translation>Les armées, la carte et les règles sont les mêmes.</translation>
    </message>
    <message>
        <source>%1 withdraws at %2, in place of %3.</source>
        <translation>Le camp %1 se retire à %2, au lieu de %3.</translation>
    </message>
    <message>
        <source>%1 has a Command of %2, in place of %3.</source>
        <translation>Le camp %1 a un Commandement de %2, au lieu de %3.</translation>
    </message>
    <message>
        <source>Banners for %1 to win: %2, in place of %3.</source>
        <translation>Bannières pour que le camp %1 gagne&#xa0;: %2, au lieu de %3.</translation>
    </message>
    <message>
        <source>%1 has one unit fewer: %2 in %3.</source>
        <translation>Le camp %1 a une unité de moins&#xa0;: %2 en %3.</translation>
    </message>
    <message>
        <source>%1 has one unit more: %2 in %3.</source>
        <translation>Le camp %1 a une unité de plus&#xa0;: %2 en %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %2 in %3 with %n block(s).</source>
        <translation>
            <numerusform>%1&#xa0;: %2 en %3 avec %n bloc.</numerusform>
            <numerusform>%1&#xa0;: %2 en %3 avec %n blocs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The units of %1 differ.</source>
        <translation>Les unités du camp %1 diffèrent.</translation>
    </message>
    <message>
        <source>The leaders of %1 differ.</source>
        <translation>Les chefs du camp %1 diffèrent.</translation>
    </message>
    <message>
        <source>The rule “%1” differs.</source>
        <translation>La règle «&#xa0;%1&#xa0;» diffère.</translation>
    </message>
    <message>
        <source>The rule “%1” is off.</source>
        <translation>La règle «&#xa0;%1&#xa0;» est désactivée.</translation>
    </message>
    <message>
        <source>The rule “%1” is on.</source>
        <translation>La règle «&#xa0;%1&#xa0;» est activée.</translation>
    </message>
</context>
<context>
    <name>ScenarioTabs</name>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (non enregistré)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ScoreBar</name>
    <message>
        <source>Its turn · %1</source>
        <translation>Son tour · %1</translation>
    </message>
</context>
<context>
    <name>SearchBar</name>
    <message>
        <source>Find a battle, an army or a leader</source>
        <translation>Chercher une bataille, une armée ou un chef</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Stop listing %1. Its files stay as they are.</source>
        <translation>Ne plus lister %1. Ses fichiers restent tels quels.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click or drag a box to select; Ctrl adds. Drag pieces to move them, or a leader by his name.</source>
        <translation>Cliquez ou tracez un cadre pour sélectionner&#xa0;; Ctrl ajoute. Faites glisser les pièces, ou un chef par son nom.</translation>
    </message>
</context>
<context>
    <name>SelectionView</name>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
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
        <translation>unités et chefs</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unités</translation>
    </message>
    <message>
        <source>that side’s %1</source>
        <translation>%1 de ce camp</translation>
    </message>
    <message>
        <source>the enemy’s %1</source>
        <translation>%1 de l’ennemi</translation>
    </message>
    <message>
        <source>%2’s %1</source>
        <translation>%1 du camp %2</translation>
    </message>
    <message>
        <source>%1 of the %2</source>
        <translation>%1 du groupe «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 of the force “%2”</source>
        <translation>%1 de la force «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 marked “%2”</source>
        <translation>%1 portant l’étiquette «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 with %2 attached</source>
        <translation>%1 ayant pour chef attaché %2</translation>
    </message>
    <message>
        <source>%1 with or beside %2</source>
        <translation>%1 ayant pour chef attaché ou adjacent %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 within %n hex(es) of %2</source>
        <translation>
            <numerusform>%1 à %n hex au plus d’une pièce parmi %2</numerusform>
            <numerusform>%1 à %n hex au plus d’une pièce parmi %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 that %2</source>
        <translation>%1 qui %2</translation>
    </message>
    <message>
        <source>%1 (except %2)</source>
        <translation>%1 (sauf %2)</translation>
    </message>
    <message>
        <source>any hex</source>
        <translation>tout hex</translation>
    </message>
    <message>
        <source>any %1 hex</source>
        <translation>tout hex de type %1</translation>
    </message>
    <message>
        <source>%1 of level %2</source>
        <translation>%1 de niveau %2</translation>
    </message>
    <message>
        <source>%1 on the baseline of %2</source>
        <translation>%1 de la ligne de base (%2)</translation>
    </message>
    <message>
        <source>%1 with %2 in it</source>
        <translation>%1 contenant %2</translation>
    </message>
    <message>
        <source>%1, if empty</source>
        <translation>%1, s’il est vide</translation>
    </message>
    <message>
        <source>%1, if occupied</source>
        <translation>%1, s’il est occupé</translation>
    </message>
    <message>
        <source>each side</source>
        <translation>chaque camp</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>la rangée %1</translation>
    </message>
    <message>
        <source>rows %1–%2</source>
        <translation>les rangées %1–%2</translation>
    </message>
    <message>
        <source>no hex</source>
        <translation>aucun hex</translation>
    </message>
    <message>
        <source>%1 with “%2” markers</source>
        <translation>%1 portant des marqueurs «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 with no “%2” marker</source>
        <translation>%1 sans marqueur «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>«&#xa0;%1&#xa0;» (%2)</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>▶&#xa0;moves first</source>
        <translation>▶ joue en premier</translation>
    </message>
    <message>
        <source>retreats %1</source>
        <translation>retraite&#xa0;: %1</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>a reconstruction</source>
        <translation>une reconstitution</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>Background</source>
        <translation>Contexte historique</translation>
    </message>
    <message>
        <source>Reconstruction.</source>
        <translation>Reconstitution.</translation>
    </message>
    <message>
        <source>War council</source>
        <translation>Conseil de guerre</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message numerus="yes">
        <source>%n banner(s).</source>
        <translation>
            <numerusform>%n bannière.</numerusform>
            <numerusform>%n bannières.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scores no banners.</source>
        <translation>Ne gagne pas de bannières.</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Règles spéciales</translation>
    </message>
    <message>
        <source>Fords.</source>
        <translation>Gués.</translation>
    </message>
    <message>
        <source>A unit may advance out of a ford only if it began the turn there.</source>
        <translation>Une unité ne peut avancer hors d’un gué que si elle y a commencé le tour.</translation>
    </message>
    <message>
        <source>Before the game</source>
        <translation>Avant la partie</translation>
    </message>
    <message>
        <source>%1, %2:</source>
        <translation>%1, %2&#xa0;:</translation>
    </message>
    <message>
        <source>Set up freely in %1; the map shows a suggestion.</source>
        <translation>Déploiement libre sur %1&#xa0;; la carte montre une suggestion.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) of Size %1, worth %2 rout points. Retreats to the %3.</source>
        <translation>
            <numerusform>%n unité, de Taille totale %1, valant %2 points de déroute. Direction de retraite&#xa0;: %3.</numerusform>
            <numerusform>%n unités, de Taille totale %1, valant %2 points de déroute. Direction de retraite&#xa0;: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Withdraws at %n rout point(s).</source>
        <translation>
            <numerusform>Se retire à %n point de déroute.</numerusform>
            <numerusform>Se retire à %n points de déroute.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cavalry does not pursue.</source>
        <translation>La cavalerie ne poursuit pas.</translation>
    </message>
    <message>
        <source>Units recover hits in Simple, as they do in SPQR.</source>
        <translation>Les unités récupèrent des touches dans Simple, comme dans SPQR.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1&#xa0;:</translation>
    </message>
    <message>
        <source>Led by %1.</source>
        <translation>Commandée par %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n command card(s).</source>
        <translation>
            <numerusform>%n carte de commandement.</numerusform>
            <numerusform>%n cartes de commandement.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sits at the top edge.</source>
        <translation>Occupe le bord supérieur.</translation>
    </message>
    <message>
        <source>Sits at the bottom edge.</source>
        <translation>Occupe le bord inférieur.</translation>
    </message>
    <message>
        <source>Moves first.</source>
        <translation>Joue en premier.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>%1 commence avec une unité de ce type&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Set up freely at step %1, in %2; the map shows a suggestion.</source>
        <translation>Déploiement libre à l’étape %1, sur %2&#xa0;; la carte montre une suggestion.</translation>
    </message>
    <message>
        <source>In a rampage, a 1 is the hexside nearest the %1, and 2 to 6 follow clockwise.</source>
        <translation>En furie, le 1 est le côté le plus proche de la direction %1, et 2 à 6 suivent dans le sens horaire.</translation>
    </message>
</context>
<context>
    <name>SidePages</name>
    <message>
        <source>Paste cells from a spreadsheet…</source>
        <translation>Coller des cellules d’un tableur…</translation>
    </message>
</context>
<context>
    <name>SoloSheet</name>
    <message>
        <source>Which army is yours?</source>
        <translation>Quelle est votre armée&#xa0;?</translation>
    </message>
    <message>
        <source>How well should the computer play?</source>
        <translation>À quel niveau l’ordinateur doit-il jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Easy (%1)</source>
        <translation>Facile (%1)</translation>
    </message>
    <message>
        <source>Sound (%1)</source>
        <translation>Solide (%1)</translation>
    </message>
    <message>
        <source>Hard (%1)</source>
        <translation>Difficile (%1)</translation>
    </message>
    <message>
        <source>Play by Simple GBoH, and not SPQR</source>
        <translation>Jouer avec Simple GBoH, et non SPQR</translation>
    </message>
    <message>
        <source>You move both armies on the table, and roll for both or have Acies roll. Acies deals any cards, so leave yours in the box.</source>
        <translation>Vous déplacez les deux armées sur la table, et lancez les dés pour les deux ou laissez Acies le faire. Acies distribue les cartes&#xa0;; laissez donc les vôtres dans la boîte.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
</context>
<context>
    <name>SoloText</name>
    <message numerus="yes">
        <source>With it, %n unit(s) can attack or shoot this turn.</source>
        <translation>
            <numerusform>Avec elle, %n unité peut attaquer ou tirer ce tour-ci.</numerusform>
            <numerusform>Avec elle, %n unités peuvent attaquer ou tirer ce tour-ci.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With it, %n unit(s) can move to better hexes.</source>
        <translation>
            <numerusform>Avec elle, %n unité peut gagner de meilleurs hexagones.</numerusform>
            <numerusform>Avec elle, %n unités peuvent gagner de meilleurs hexagones.</numerusform>
        </translation>
    </message>
    <message>
        <source>That gives it a target: %1.</source>
        <translation>Cela lui donne une cible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>That brings it nearer to the enemy.</source>
        <translation>Cela la rapproche de l’ennemi.</translation>
    </message>
    <message>
        <source>That takes it farther from the enemy.</source>
        <translation>Cela l’éloigne de l’ennemi.</translation>
    </message>
    <message>
        <source>That brings it nearer to its objective.</source>
        <translation>Cela la rapproche de son objectif.</translation>
    </message>
    <message>
        <source>On average the enemy loses %1 blocks by it, and you lose %2.</source>
        <translation>En moyenne, l’ennemi y perd %1 blocs, et vous %2.</translation>
    </message>
    <message>
        <source>Nothing more that can be done here would gain anything.</source>
        <translation>Rien de ce qui reste possible ici n’apporterait quoi que ce soit.</translation>
    </message>
    <message>
        <source>Of the choices here, the computer rates this one highest.</source>
        <translation>Parmi les choix possibles, c’est celui que l’ordinateur juge le meilleur.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>Le camp %1 joue %2.</translation>
    </message>
    <message>
        <source>%1 plays %2. Ordered: %3.</source>
        <translation>Le camp %1 joue %2. Ont un ordre&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Your hand: %1.</source>
        <translation>Votre main&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 vers %2</translation>
    </message>
    <message>
        <source>Hint: %1. %2</source>
        <translation>Conseil&#xa0;: %1. %2</translation>
    </message>
</context>
<context>
    <name>SoloView</name>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problème</numerusform>
            <numerusform>%n problèmes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>Lower: %1</source>
        <translation>Diminuer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Raise: %1</source>
        <translation>Augmenter&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>SummaryText</name>
    <message>
        <source>Reconstruction</source>
        <translation>Reconstitution</translation>
    </message>
    <message>
        <source>SPQR and Simple GBoH</source>
        <translation>SPQR et Simple GBoH</translation>
    </message>
    <message>
        <source>Base rules</source>
        <translation>Règles de base</translation>
    </message>
    <message numerus="yes">
        <source>%n special rule(s)</source>
        <translation>
            <numerusform>%n règle spéciale</numerusform>
            <numerusform>%n règles spéciales</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
</context>
<context>
    <name>TableDisplay</name>
    <message>
        <source>Table display – Acies</source>
        <translation>Affichage de table – Acies</translation>
    </message>
</context>
<context>
    <name>TableTabBar</name>
    <message>
        <source>Quick ruling</source>
        <translation>Arbitrage rapide</translation>
    </message>
    <message>
        <source>New battle…</source>
        <translation>Autre partie…</translation>
    </message>
</context>
<context>
    <name>Term</name>
    <message>
        <source>light infantry</source>
        <translation>infanterie légère</translation>
    </message>
    <message>
        <source>light bowmen</source>
        <translation>archers légers</translation>
    </message>
    <message>
        <source>light slingers</source>
        <translation>frondeurs légers</translation>
    </message>
    <message>
        <source>auxilia</source>
        <translation>auxiliaires</translation>
    </message>
    <message>
        <source>medium infantry</source>
        <translation>infanterie moyenne</translation>
    </message>
    <message>
        <source>warriors</source>
        <translation>guerriers</translation>
    </message>
    <message>
        <source>heavy infantry</source>
        <translation>infanterie lourde</translation>
    </message>
    <message>
        <source>heavy war machines</source>
        <translation>machines de guerre lourdes</translation>
    </message>
    <message>
        <source>light cavalry</source>
        <translation>cavalerie légère</translation>
    </message>
    <message>
        <source>light bow cavalry</source>
        <translation>archers légers à cheval</translation>
    </message>
    <message>
        <source>medium cavalry</source>
        <translation>cavalerie moyenne</translation>
    </message>
    <message>
        <source>heavy cavalry</source>
        <translation>cavalerie lourde</translation>
    </message>
    <message>
        <source>cataphract cavalry</source>
        <translation>cavalerie cataphracte</translation>
    </message>
    <message>
        <source>barbarian chariots</source>
        <translation>chars barbares</translation>
    </message>
    <message>
        <source>heavy chariots</source>
        <translation>chars lourds</translation>
    </message>
    <message>
        <source>camels</source>
        <translation>chameaux</translation>
    </message>
    <message>
        <source>cataphract camels</source>
        <translation>chameaux cataphractes</translation>
    </message>
    <message>
        <source>elephants</source>
        <translation>éléphants</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>chef</translation>
    </message>
    <message>
        <source>foot units</source>
        <translation>unités à pied</translation>
    </message>
    <message>
        <source>light foot</source>
        <translation>unités légères à pied</translation>
    </message>
    <message>
        <source>mounted units</source>
        <translation>unités montées</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>cavalerie</translation>
    </message>
    <message>
        <source>chariots</source>
        <translation>chars</translation>
    </message>
    <message>
        <source>cavalry and chariots</source>
        <translation>cavalerie et chars</translation>
    </message>
    <message>
        <source>heavy mounted units</source>
        <translation>unités montées lourdes</translation>
    </message>
    <message>
        <source>light (green) units</source>
        <translation>unités légères (vertes)</translation>
    </message>
    <message>
        <source>medium (blue) units</source>
        <translation>unités moyennes (bleues)</translation>
    </message>
    <message>
        <source>heavy (red) units</source>
        <translation>unités lourdes (rouges)</translation>
    </message>
    <message>
        <source>clear ground</source>
        <translation>terrain clair</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>colline</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>forêt</translation>
    </message>
    <message>
        <source>broken ground</source>
        <translation>terrain accidenté</translation>
    </message>
    <message>
        <source>river</source>
        <translation>rivière</translation>
    </message>
    <message>
        <source>fordable river</source>
        <translation>rivière guéable</translation>
    </message>
    <message>
        <source>sea or lake</source>
        <translation>mer ou lac</translation>
    </message>
    <message>
        <source>steep hill</source>
        <translation>colline escarpée</translation>
    </message>
    <message>
        <source>rampart</source>
        <translation>retranchement</translation>
    </message>
    <message>
        <source>fortified camp</source>
        <translation>camp fortifié</translation>
    </message>
    <message>
        <source>marsh</source>
        <translation>marais</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>pont</translation>
    </message>
    <message>
        <source>city wall</source>
        <translation>muraille</translation>
    </message>
    <message>
        <source>fortified city wall</source>
        <translation>muraille fortifiée</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>helmet</source>
        <translation>casque</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>drapeau</translation>
    </message>
    <message>
        <source>sword</source>
        <translation>épée</translation>
    </message>
    <message>
        <source>in refuge</source>
        <translation>réfugiée</translation>
    </message>
    <message>
        <source>pilum thrown</source>
        <translation>pilum lancé</translation>
    </message>
    <message>
        <source>has battled</source>
        <translation>a combattu</translation>
    </message>
    <message>
        <source>leaders</source>
        <translation>chefs</translation>
    </message>
    <message>
        <source>combat</source>
        <translation>combat</translation>
    </message>
    <message>
        <source>elites and generals</source>
        <translation>élites et généraux</translation>
    </message>
    <message>
        <source>movement</source>
        <translation>mouvement</translation>
    </message>
    <message>
        <source>cards and turns</source>
        <translation>cartes et tours</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>terrain</translation>
    </message>
    <message>
        <source>victory</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notes</translation>
    </message>
    <message>
        <source>always</source>
        <translation>toujours</translation>
    </message>
    <message>
        <source>only if it began the turn there</source>
        <translation>seulement si elle y a débuté le tour</translation>
    </message>
    <message>
        <source>every piece</source>
        <translation>toutes les pièces</translation>
    </message>
    <message>
        <source>no piece</source>
        <translation>aucune pièce</translation>
    </message>
    <message>
        <source>lone leaders</source>
        <translation>chefs isolés</translation>
    </message>
    <message>
        <source>no card</source>
        <translation>aucune carte</translation>
    </message>
    <message>
        <source>Order Two Units Left</source>
        <translation>Deux unités à gauche</translation>
    </message>
    <message>
        <source>Order Two Units Center</source>
        <translation>Deux unités au centre</translation>
    </message>
    <message>
        <source>Order Two Units Right</source>
        <translation>Deux unités à droite</translation>
    </message>
    <message>
        <source>Order Three Units Left</source>
        <translation>Trois unités à gauche</translation>
    </message>
    <message>
        <source>Order Three Units Center</source>
        <translation>Trois unités au centre</translation>
    </message>
    <message>
        <source>Order Three Units Right</source>
        <translation>Trois unités à droite</translation>
    </message>
    <message>
        <source>Order Four Units Left</source>
        <translation>Quatre unités à gauche</translation>
    </message>
    <message>
        <source>Order Four Units Center</source>
        <translation>Quatre unités au centre</translation>
    </message>
    <message>
        <source>Order Four Units Right</source>
        <translation>Quatre unités à droite</translation>
    </message>
    <message>
        <source>Coordinated Attack</source>
        <translation>Attaque coordonnée</translation>
    </message>
    <message>
        <source>Out Flanked</source>
        <translation>Débordement</translation>
    </message>
    <message>
        <source>Order Light Troops</source>
        <translation>Ordre aux troupes légères</translation>
    </message>
    <message>
        <source>Order Medium Troops</source>
        <translation>Ordre aux troupes moyennes</translation>
    </message>
    <message>
        <source>Order Heavy Troops</source>
        <translation>Ordre aux troupes lourdes</translation>
    </message>
    <message>
        <source>Order Mounted Troops</source>
        <translation>Ordre aux troupes montées</translation>
    </message>
    <message>
        <source>Inspired Left Leadership</source>
        <translation>Chef inspiré à gauche</translation>
    </message>
    <message>
        <source>Inspired Center Leadership</source>
        <translation>Chef inspiré au centre</translation>
    </message>
    <message>
        <source>Inspired Right Leadership</source>
        <translation>Chef inspiré à droite</translation>
    </message>
    <message>
        <source>Leadership Any Section</source>
        <translation>Chef, section au choix</translation>
    </message>
    <message>
        <source>Clash of Shields</source>
        <translation>Choc des boucliers</translation>
    </message>
    <message>
        <source>Counter Attack</source>
        <translation>Contre-attaque</translation>
    </message>
    <message>
        <source>Darken the Sky</source>
        <translation>Obscurcir le ciel</translation>
    </message>
    <message>
        <source>Double Time</source>
        <translation>Pas de charge</translation>
    </message>
    <message>
        <source>First Strike</source>
        <translation>Première frappe</translation>
    </message>
    <message>
        <source>I Am Spartacus</source>
        <translation>Je suis Spartacus</translation>
    </message>
    <message>
        <source>Line Command</source>
        <translation>Ordre de ligne</translation>
    </message>
    <message>
        <source>Mounted Charge</source>
        <translation>Charge montée</translation>
    </message>
    <message>
        <source>Move-Fire-Move</source>
        <translation>Mouvement-Tir-Mouvement</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>a section card</source>
        <translation>une carte de section</translation>
    </message>
    <message>
        <source>a Leadership card</source>
        <translation>une carte de Chef</translation>
    </message>
    <message>
        <source>firing</source>
        <translation>au tir</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>en attaque</translation>
    </message>
    <message>
        <source>battling back</source>
        <translation>en riposte</translation>
    </message>
    <message>
        <source>striking first</source>
        <translation>en première frappe</translation>
    </message>
    <message>
        <source>on your left</source>
        <translation>sur votre gauche</translation>
    </message>
    <message>
        <source>between your left and centre</source>
        <translation>entre votre gauche et votre centre</translation>
    </message>
    <message>
        <source>in your centre</source>
        <translation>dans votre centre</translation>
    </message>
    <message>
        <source>between your centre and right</source>
        <translation>entre votre centre et votre droite</translation>
    </message>
    <message>
        <source>on your right</source>
        <translation>sur votre droite</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>vers la gauche</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>vers la droite</translation>
    </message>
    <message>
        <source>straight ahead</source>
        <translation>droit devant</translation>
    </message>
    <message>
        <source>ahead and to the left</source>
        <translation>vers l’avant gauche</translation>
    </message>
    <message>
        <source>ahead and to the right</source>
        <translation>vers l’avant droit</translation>
    </message>
    <message>
        <source>straight back</source>
        <translation>droit en arrière</translation>
    </message>
    <message>
        <source>back and to the left</source>
        <translation>vers l’arrière gauche</translation>
    </message>
    <message>
        <source>back and to the right</source>
        <translation>vers l’arrière droit</translation>
    </message>
    <message>
        <source>bottom edge</source>
        <translation>bord inférieur</translation>
    </message>
    <message>
        <source>top edge</source>
        <translation>bord supérieur</translation>
    </message>
    <message>
        <source>Marian</source>
        <translation>de Marius</translation>
    </message>
    <message>
        <source>Julian</source>
        <translation>de César</translation>
    </message>
    <message>
        <source>most banners wins</source>
        <translation>victoire aux bannières</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>match nul</translation>
    </message>
    <message>
        <source>each hex by itself</source>
        <translation>chaque hex séparément</translation>
    </message>
    <message>
        <source>more than half</source>
        <translation>plus de la moitié</translation>
    </message>
    <message>
        <source>more than the enemy</source>
        <translation>plus que l’ennemi</translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>la totalité</translation>
    </message>
    <message>
        <source>as the battle starts</source>
        <translation>au début de la bataille</translation>
    </message>
    <message>
        <source>as a turn starts</source>
        <translation>au début d’un tour</translation>
    </message>
    <message>
        <source>as a turn ends</source>
        <translation>à la fin d’un tour</translation>
    </message>
    <message>
        <source>when a card is played</source>
        <translation>quand une carte est jouée</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>phalangites</source>
        <translation>phalangites</translation>
    </message>
    <message>
        <source>legionaries</source>
        <translation>légionnaires</translation>
    </message>
    <message>
        <source>barbarian infantry</source>
        <translation>infanterie barbare</translation>
    </message>
    <message>
        <source>peltasts</source>
        <translation>peltastes</translation>
    </message>
    <message>
        <source>skirmishers</source>
        <translation>tirailleurs</translation>
    </message>
    <message>
        <source>Roman cavalry</source>
        <translation>cavalerie romaine</translation>
    </message>
    <message>
        <source>lancers</source>
        <translation>lanciers</translation>
    </message>
    <message>
        <source>front</source>
        <translation>front</translation>
    </message>
    <message>
        <source>flank</source>
        <translation>flanc</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>arrière</translation>
    </message>
    <message>
        <source>woods</source>
        <translation>bois</translation>
    </message>
    <message>
        <source>village</source>
        <translation>village</translation>
    </message>
    <message>
        <source>stream</source>
        <translation>ruisseau</translation>
    </message>
    <message>
        <source>standard, 13 by 9</source>
        <translation>standard, 13 sur 9</translation>
    </message>
    <message>
        <source>two, one above the other</source>
        <translation>deux, l’un au-dessus de l’autre</translation>
    </message>
    <message>
        <source>two, side by side</source>
        <translation>deux, côte à côte</translation>
    </message>
    <message>
        <source>of its own size</source>
        <translation>de taille libre</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>top</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droite</translation>
    </message>
    <message>
        <source>upper right</source>
        <translation>haut droite</translation>
    </message>
    <message>
        <source>upper left</source>
        <translation>haut gauche</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>lower left</source>
        <translation>bas gauche</translation>
    </message>
    <message>
        <source>lower right</source>
        <translation>bas droite</translation>
    </message>
    <message>
        <source>no road</source>
        <translation>pas de route</translation>
    </message>
    <message>
        <source>dirt road</source>
        <translation>chemin de terre</translation>
    </message>
    <message>
        <source>Roman road</source>
        <translation>voie romaine</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>en déroute</translation>
    </message>
    <message>
        <source>depleted</source>
        <translation>affaiblie</translation>
    </message>
    <message>
        <source>reduced</source>
        <translation>réduite</translation>
    </message>
    <message>
        <source>low on missiles</source>
        <translation>peu de projectiles</translation>
    </message>
    <message>
        <source>out of missiles</source>
        <translation>sans projectiles</translation>
    </message>
    <message>
        <source>in column</source>
        <translation>en colonne</translation>
    </message>
    <message>
        <source>moved this turn</source>
        <translation>a bougé ce tour</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>a terminé</translation>
    </message>
    <message>
        <source>out of command</source>
        <translation>hors commandement</translation>
    </message>
    <message>
        <source>just rallied</source>
        <translation>juste ralliée</translation>
    </message>
    <message>
        <source>done pursuing</source>
        <translation>poursuite achevée</translation>
    </message>
    <message>
        <source>in a shock this turn</source>
        <translation>dans un choc ce tour</translation>
    </message>
    <message>
        <source>hex</source>
        <translation>hex</translation>
    </message>
    <message>
        <source>TQ</source>
        <translation>TQ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>MA</source>
        <translation>MA</translation>
    </message>
    <message>
        <source>initiative</source>
        <translation>initiative</translation>
    </message>
    <message>
        <source>range</source>
        <translation>rayon</translation>
    </message>
    <message>
        <source>charisma</source>
        <translation>charisme</translation>
    </message>
    <message>
        <source>bow</source>
        <translation>arc</translation>
    </message>
    <message>
        <source>sling</source>
        <translation>fronde</translation>
    </message>
    <message>
        <source>javelin</source>
        <translation>javelot</translation>
    </message>
    <message>
        <source>up and to the left (F0)</source>
        <translation>vers le haut à gauche (F0)</translation>
    </message>
    <message>
        <source>the higher columns (F1)</source>
        <translation>vers les colonnes croissantes (F1)</translation>
    </message>
    <message>
        <source>up and to the right (F2)</source>
        <translation>vers le haut à droite (F2)</translation>
    </message>
    <message>
        <source>down and to the right (F3)</source>
        <translation>vers le bas à droite (F3)</translation>
    </message>
    <message>
        <source>the lower columns (F4)</source>
        <translation>vers les colonnes décroissantes (F4)</translation>
    </message>
    <message>
        <source>down and to the left (F5)</source>
        <translation>vers le bas à gauche (F5)</translation>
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
        <translation>sud-ouest</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>nord-ouest</translation>
    </message>
    <message>
        <source>SPQR: clash, front</source>
        <translation>SPQR&#xa0;: contact, front</translation>
    </message>
    <message>
        <source>SPQR: clash, flank</source>
        <translation>SPQR&#xa0;: contact, flanc</translation>
    </message>
    <message>
        <source>SPQR: clash, rear</source>
        <translation>SPQR&#xa0;: contact, arrière</translation>
    </message>
    <message>
        <source>SPQR: weapon superiority</source>
        <translation>SPQR&#xa0;: supériorité des armes</translation>
    </message>
    <message>
        <source>SPQR: attacker’s hits</source>
        <translation>SPQR&#xa0;: touches sur l’attaquant</translation>
    </message>
    <message>
        <source>SPQR: defender’s hits</source>
        <translation>SPQR&#xa0;: touches sur le défenseur</translation>
    </message>
    <message>
        <source>SPQR: missiles</source>
        <translation>SPQR&#xa0;: tir</translation>
    </message>
    <message>
        <source>SPQR: missile modifiers</source>
        <translation>SPQR&#xa0;: modificateurs de tir</translation>
    </message>
    <message>
        <source>SPQR: terrain</source>
        <translation>SPQR&#xa0;: terrain</translation>
    </message>
    <message>
        <source>SPQR: hits on rallying</source>
        <translation>SPQR&#xa0;: touches au ralliement</translation>
    </message>
    <message>
        <source>Simple: weapons, front</source>
        <translation>Simple&#xa0;: armes, front</translation>
    </message>
    <message>
        <source>Simple: weapons, flank and rear</source>
        <translation>Simple&#xa0;: armes, flanc et arrière</translation>
    </message>
    <message>
        <source>Simple: shock results</source>
        <translation>Simple&#xa0;: résultats du choc</translation>
    </message>
    <message>
        <source>Simple: missiles</source>
        <translation>Simple&#xa0;: tir</translation>
    </message>
    <message>
        <source>Simple: missile modifiers</source>
        <translation>Simple&#xa0;: modificateurs de tir</translation>
    </message>
    <message>
        <source>Simple: terrain</source>
        <translation>Simple&#xa0;: terrain</translation>
    </message>
    <message>
        <source>Simple: rout points</source>
        <translation>Simple&#xa0;: points de déroute</translation>
    </message>
    <message>
        <source>mounted javelin</source>
        <translation>javelot monté</translation>
    </message>
    <message>
        <source>mounted bow</source>
        <translation>arc monté</translation>
    </message>
    <message>
        <source>add</source>
        <translation>ajouter</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>clair</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>accidenté</translation>
    </message>
    <message>
        <source>up one level</source>
        <translation>monter d’un niveau</translation>
    </message>
    <message>
        <source>up more</source>
        <translation>monter plus</translation>
    </message>
    <message>
        <source>down</source>
        <translation>descendre</translation>
    </message>
    <message>
        <source>at PH or HI</source>
        <translation>sur PH ou HI</translation>
    </message>
    <message>
        <source>point-blank, front</source>
        <translation>bout portant, front</translation>
    </message>
    <message>
        <source>at SK</source>
        <translation>sur SK</translation>
    </message>
    <message>
        <source>on the move</source>
        <translation>en mouvement</translation>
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
        <translation>autre inf.</translation>
    </message>
    <message>
        <source>EL</source>
        <translation>EL</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>choc</translation>
    </message>
    <message>
        <source>TQ up to 5</source>
        <translation>TQ jusqu’à 5</translation>
    </message>
    <message>
        <source>TQ from 6</source>
        <translation>TQ 6 et plus</translation>
    </message>
    <message>
        <source>attacker’s hits</source>
        <translation>touches sur l’att.</translation>
    </message>
    <message>
        <source>attacker</source>
        <translation>attaquant</translation>
    </message>
    <message>
        <source>defender’s hits</source>
        <translation>touches sur le déf.</translation>
    </message>
    <message>
        <source>defender</source>
        <translation>défenseur</translation>
    </message>
    <message>
        <source>times rating</source>
        <translation>fois la valeur</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>other units</source>
        <translation>autres unités</translation>
    </message>
    <message>
        <source>having moved</source>
        <translation>ayant bougé</translation>
    </message>
    <message>
        <source>having a leader near</source>
        <translation>ayant un chef à proximité</translation>
    </message>
    <message>
        <source>outflanked</source>
        <translation>débordée</translation>
    </message>
    <message>
        <source>having a leader attached</source>
        <translation>ayant un chef attaché</translation>
    </message>
    <message>
        <source>supported</source>
        <translation>soutenue</translation>
    </message>
    <message>
        <source>having their retreat blocked</source>
        <translation>ayant sa retraite bloquée</translation>
    </message>
    <message>
        <source>close combat</source>
        <translation>mêlée</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>tir</translation>
    </message>
    <message>
        <source>rally</source>
        <translation>ralliement</translation>
    </message>
    <message>
        <source>line rally</source>
        <translation>ralliement de ligne</translation>
    </message>
    <message>
        <source>attached</source>
        <translation>attaché</translation>
    </message>
    <message>
        <source>adjacent</source>
        <translation>adjacent</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>back</source>
        <translation>en arrière</translation>
    </message>
    <message>
        <source>into the empty hex</source>
        <translation>vers l’hex libéré</translation>
    </message>
    <message>
        <source>having units behind them</source>
        <translation>ayant des unités derrière elle</translation>
    </message>
    <message>
        <source>the edge or terrain</source>
        <translation>le bord ou le terrain</translation>
    </message>
    <message>
        <source>left flank</source>
        <translation>aile gauche</translation>
    </message>
    <message>
        <source>left of centre</source>
        <translation>centre gauche</translation>
    </message>
    <message>
        <source>centre</source>
        <translation>centre</translation>
    </message>
    <message>
        <source>right of centre</source>
        <translation>centre droit</translation>
    </message>
    <message>
        <source>right flank</source>
        <translation>aile droite</translation>
    </message>
    <message>
        <source>scorpions</source>
        <translation>scorpions</translation>
    </message>
    <message>
        <source>screen low on missiles</source>
        <translation>écran à court de projectiles</translation>
    </message>
    <message>
        <source>screen out of missiles</source>
        <translation>écran sans projectiles</translation>
    </message>
    <message>
        <source>engaged</source>
        <translation>engagée</translation>
    </message>
    <message>
        <source>set to move</source>
        <translation>en mode mouvement</translation>
    </message>
    <message>
        <source>tribune</source>
        <translation>tribun</translation>
    </message>
    <message>
        <source>prefect of allies</source>
        <translation>préfet des alliés</translation>
    </message>
    <message>
        <source>proconsul</source>
        <translation>proconsul</translation>
    </message>
    <message>
        <source>cavalry prefect</source>
        <translation>préfet de cavalerie</translation>
    </message>
    <message>
        <source>elephant leader</source>
        <translation>chef d’éléphants</translation>
    </message>
    <message>
        <source>SPQR: scorpions</source>
        <translation>SPQR&#xa0;: scorpions</translation>
    </message>
    <message>
        <source>elephants’ screen</source>
        <translation>écran d’éléphants</translation>
    </message>
    <message>
        <source>scorpion</source>
        <translation>scorpion</translation>
    </message>
    <message>
        <source>bolt</source>
        <translation>trait</translation>
    </message>
    <message>
        <source>survivor</source>
        <translation>survivant</translation>
    </message>
    <message>
        <source>veteran</source>
        <translation>vétéran</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdu</translation>
    </message>
    <message>
        <source>reinforcement</source>
        <translation>renfort</translation>
    </message>
    <message>
        <source>Simple: points of the rules</source>
        <translation>Simple&#xa0;: points de règle</translation>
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
        <translation>Cliquez ou glissez pour peindre. R, ou un autre clic, fait pivoter.</translation>
    </message>
    <message>
        <source>Click or drag to paint. A right click removes; Esc goes back to selecting.</source>
        <translation>Cliquez ou glissez pour peindre. Un clic droit retire&#xa0;; Échap revient à la sélection.</translation>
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
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Referee</source>
        <translation>Arbitrer</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (non enregistré)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Retour à l’édition</translation>
    </message>
    <message>
        <source>Language, theme and text size (Ctrl+,)</source>
        <translation>Langue, thème et taille du texte (Ctrl+,)</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Phones on</source>
        <translation>Téléphones actifs</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Téléphones…</translation>
    </message>
    <message>
        <source>Acies is listening on %1.</source>
        <translation>Acies écoute sur %1.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
</context>
<context>
    <name>Totals</name>
    <message>
        <source>%1, as stated</source>
        <translation>%1, comme annoncé</translation>
    </message>
    <message>
        <source>%1, but %2 is stated</source>
        <translation>%1, mais %2 annoncé</translation>
    </message>
    <message>
        <source>%1. Units: %2. Size: %3. Rout points: %4. Withdraws at: %5.</source>
        <translation>%1. Unités&#xa0;: %2. Taille&#xa0;: %3. Points de déroute&#xa0;: %4. Seuil de retrait&#xa0;: %5.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
</context>
<context>
    <name>TranslationView</name>
    <message>
        <source>Pick a language, and write each text in it. Whatever you leave empty is shown as you first wrote it.</source>
        <translation>Choisissez une langue et traduisez chaque texte. Ce qui reste vide s’affiche dans sa version d’origine.</translation>
    </message>
</context>
<context>
    <name>TrialSheet</name>
    <message>
        <source>With the rule</source>
        <translation>Avec la règle</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Sans elle</translation>
    </message>
    <message>
        <source>Another position</source>
        <translation>Autre position</translation>
    </message>
    <message>
        <source>Keep as a ruling file…</source>
        <translation>Garder comme fichier d’arbitrage…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message>
        <source>%1: where do you place %2?</source>
        <translation>%1&#xa0;: où placez-vous la pièce %2&#xa0;?</translation>
    </message>
    <message>
        <source>Pick an attacker, then its target.</source>
        <translation>Choisissez un attaquant, puis sa cible.</translation>
    </message>
    <message>
        <source>%1: which card do you play?</source>
        <translation>%1&#xa0;: quelle carte jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>%1: which card is drawn?</source>
        <translation>%1&#xa0;: quelle carte est piochée&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%1: discard %n more card(s).</source>
        <translation>
            <numerusform>%1&#xa0;: défaussez encore %n carte.</numerusform>
            <numerusform>%1&#xa0;: défaussez encore %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: give the orders for %2.</source>
        <translation>%1&#xa0;: donnez les ordres de la carte %2.</translation>
    </message>
    <message>
        <source>%1 rolls for orders</source>
        <translation>%1 lance les dés pour ses ordres</translation>
    </message>
    <message>
        <source>%1: which piece moves next?</source>
        <translation>%1&#xa0;: quelle pièce se déplace maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Choose a hex for %1.</source>
        <translation>Choisissez un hex pour %1.</translation>
    </message>
    <message>
        <source>%1: which unit battles next?</source>
        <translation>%1&#xa0;: quelle unité combat maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>%1 rolls to rally</source>
        <translation>%1 lance les dés de ralliement</translation>
    </message>
    <message>
        <source>Still to be spent: %1. Which unit regains a block?</source>
        <translation>Reste à dépenser&#xa0;: %1. Quelle unité regagne un bloc&#xa0;?</translation>
    </message>
    <message>
        <source>Set up: %1.</source>
        <translation>Déploiement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no room to set up %1; the referee may place the piece.</source>
        <translation>Il n’y a pas de place pour déployer la pièce %1&#xa0;; l’arbitre peut la placer.</translation>
    </message>
    <message>
        <source>%2, turn %1</source>
        <translation>%2, tour %1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 joue %2.</translation>
    </message>
    <message>
        <source>It acts as %1.</source>
        <translation>Elle agit comme la carte %1.</translation>
    </message>
    <message>
        <source>There is no card to copy.</source>
        <translation>Il n’y a aucune carte à copier.</translation>
    </message>
    <message>
        <source>The card orders nothing.</source>
        <translation>La carte n’active rien.</translation>
    </message>
    <message>
        <source>The army has nothing that %1 calls for, so it orders any one unit instead.</source>
        <translation>L’armée n’a rien de ce que demande la carte %1&#xa0;: elle active à la place une unité au choix.</translation>
    </message>
    <message>
        <source>Ordered: %1.</source>
        <translation>Ordre donné&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The dice for orders show %1.</source>
        <translation>Les dés d’ordres donnent&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Moved %n hex(es) to %2: %1.</source>
        <translation>
            <numerusform>Déplacement de %n hex jusqu’en %2&#xa0;: %1.</numerusform>
            <numerusform>Déplacement de %n hex jusqu’en %2&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n card(s) from the shuffled deck.</source>
        <translation>
            <numerusform>%1&#xa0;: prenez %n carte dans le paquet mélangé.</numerusform>
            <numerusform>%1&#xa0;: prenez %n cartes dans le paquet mélangé.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take a %2 card out of the deck for your opening hand.</source>
        <translation>%1&#xa0;: sortez du paquet une carte «&#xa0;%2&#xa0;» pour votre main de départ.</translation>
    </message>
    <message>
        <source>%1: your opening hand may not hold %2. Leave it out of the deal, and shuffle it in afterwards.</source>
        <translation>%1&#xa0;: votre main de départ ne peut pas contenir la carte «&#xa0;%2&#xa0;». Écartez-la de la donne, puis mélangez-la au paquet.</translation>
    </message>
    <message numerus="yes">
        <source>%1: draw %n card(s).</source>
        <translation>
            <numerusform>%1&#xa0;: piochez %n carte.</numerusform>
            <numerusform>%1&#xa0;: piochez %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The draw pile is empty: shuffle the discards into a new one.</source>
        <translation>La pioche est vide&#xa0;: mélangez la défausse pour en former une nouvelle.</translation>
    </message>
    <message>
        <source>Shuffle the draw pile, the discards and the card just played together.</source>
        <translation>Mélangez ensemble la pioche, la défausse et la carte qui vient d’être jouée.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice, the army’s Command.</source>
        <translation>
            <numerusform>%n dé, soit le Commandement de l’armée.</numerusform>
            <numerusform>%n dés, soit le Commandement de l’armée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are %n block(s) short, and may rally.</source>
        <translation>
            <numerusform>Il manque %n bloc à l’unité %1, qui peut se rallier.</numerusform>
            <numerusform>Il manque %n blocs à l’unité %1, qui peut se rallier.</numerusform>
        </translation>
    </message>
    <message>
        <source>a block for %1.</source>
        <translation>un bloc pour l’unité %1.</translation>
    </message>
    <message>
        <source>no eligible unit takes it.</source>
        <translation>aucune unité éligible n’en profite.</translation>
    </message>
    <message>
        <source>restores nothing.</source>
        <translation>ne rend rien.</translation>
    </message>
    <message>
        <source>Invoke the note (%1)</source>
        <translation>Invoquer la note (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %n banner(s), making %2 of %3.</source>
        <translation>
            <numerusform>%1 gagne %n bannière, soit %2 sur %3.</numerusform>
            <numerusform>%1 gagne %n bannières, soit %2 sur %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n banner(s), leaving %2 of %3.</source>
        <translation>
            <numerusform>%1 perd %n bannière et en garde %2 sur %3.</numerusform>
            <numerusform>%1 perd %n bannières et en garde %2 sur %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has all the banners that it needs.</source>
        <translation>%1 a toutes les bannières requises.</translation>
    </message>
    <message>
        <source>Both armies have all the banners that they need.</source>
        <translation>Les deux armées ont toutes les bannières requises.</translation>
    </message>
    <message>
        <source>%1 wins the battle.</source>
        <translation>%1 remporte la bataille.</translation>
    </message>
    <message>
        <source>The battle is drawn.</source>
        <translation>La bataille se solde par un match nul.</translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n block(s) off %2, %3.</source>
        <translation>
            <numerusform>%1&#xa0;: retirez %n bloc à l’unité %2, %3.</numerusform>
            <numerusform>%1&#xa0;: retirez %n blocs à l’unité %2, %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: give %n block(s) back to %2, %3.</source>
        <translation>
            <numerusform>%1&#xa0;: rendez %n bloc à l’unité %2, %3.</numerusform>
            <numerusform>%1&#xa0;: rendez %n blocs à l’unité %2, %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take %2, %3, off the board.</source>
        <translation>%1&#xa0;: retirez du plateau la pièce %2, %3.</translation>
    </message>
    <message>
        <source>%1: put %2 on the board, %3.</source>
        <translation>%1&#xa0;: posez la pièce %2 sur le plateau, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es) %3, to %4.</source>
        <translation>
            <numerusform>%1&#xa0;: déplacez la pièce %2 de %n hex %3, jusqu’en %4.</numerusform>
            <numerusform>%1&#xa0;: déplacez la pièce %2 de %n hex %3, jusqu’en %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: take the pilum marker off %2, %3.</source>
        <translation>%1&#xa0;: retirez le marqueur de pilum de l’unité %2, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n banner(s).</source>
        <translation>
            <numerusform>%1&#xa0;: prenez %n bannière.</numerusform>
            <numerusform>%1&#xa0;: prenez %n bannières.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: give back %n banner(s).</source>
        <translation>
            <numerusform>%1&#xa0;: rendez %n bannière.</numerusform>
            <numerusform>%1&#xa0;: rendez %n bannières.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee puts %1 on %2.</source>
        <translation>L’arbitre place la pièce %1 en %2.</translation>
    </message>
    <message>
        <source>The referee takes %1 off the board, for no banner.</source>
        <translation>L’arbitre retire la pièce %1 du plateau, sans donner de bannière.</translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n block(s).</source>
        <translation>
            <numerusform>L’arbitre met l’unité %1 à %n bloc.</numerusform>
            <numerusform>L’arbitre met l’unité %1 à %n blocs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee marks %1: %2.</source>
        <translation>L’arbitre marque la pièce %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The referee takes a mark off %1: %2.</source>
        <translation>L’arbitre retire une marque à la pièce %1&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The referee notes a move of %n hex(es) by %1 this turn.</source>
        <translation>
            <numerusform>L’arbitre note un mouvement de %n hex ce tour pour %1.</numerusform>
            <numerusform>L’arbitre note un mouvement de %n hex ce tour pour %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n banner(s).</source>
        <translation>
            <numerusform>L’arbitre met le camp %1 à %n bannière.</numerusform>
            <numerusform>L’arbitre met le camp %1 à %n bannières.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets this roll to %n dice.</source>
        <translation>
            <numerusform>L’arbitre fixe ce jet à %n dé.</numerusform>
            <numerusform>L’arbitre fixe ce jet à %n dés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The referee gives the turn to %1.</source>
        <translation>L’arbitre donne le tour au camp %1.</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 in place.</source>
        <translation>%1 en a %2 sur %3 en place.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n use(s) left.</source>
        <translation>
            <numerusform>%1 a encore %n utilisation.</numerusform>
            <numerusform>%1 a encore %n utilisations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n use(s) left, from its turn %2.</source>
        <translation>
            <numerusform>%1 a encore %n utilisation, à partir de son tour %2.</numerusform>
            <numerusform>%1 a encore %n utilisations, à partir de son tour %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>For this action, the referee counts %1 as %2.</source>
        <translation>Pour cette action, l’arbitre considère l’unité %1 comme %2.</translation>
    </message>
    <message>
        <source>For this action, the referee does not count %1 as %2.</source>
        <translation>Pour cette action, l’arbitre ne considère pas l’unité %1 comme %2.</translation>
    </message>
    <message>
        <source>The battle goes on as a free table.</source>
        <translation>La bataille continue en table libre.</translation>
    </message>
    <message numerus="yes">
        <source>There is room on the table for %1 to retreat %n more hex(es): drag them to where they end.</source>
        <translation>
            <numerusform>Sur la table, l’unité %1 a la place de reculer encore de %n hex&#xa0;: faites-la glisser là où elle s’arrête.</numerusform>
            <numerusform>Sur la table, l’unité %1 a la place de reculer encore de %n hex&#xa0;: faites-la glisser là où elle s’arrête.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open now; pick one of the lit hexes.</source>
        <translation>Disponible&#xa0;; choisissez un des hex éclairés.</translation>
    </message>
    <message>
        <source>Open now; select a piece that may use it, such as %1.</source>
        <translation>Disponible&#xa0;; sélectionnez une pièce qui peut s’en servir, par exemple %1.</translation>
    </message>
    <message numerus="yes">
        <source>Take %n block(s) off %2.</source>
        <translation>
            <numerusform>Retirez %n bloc à l’unité %2.</numerusform>
            <numerusform>Retirez %n blocs à l’unité %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n block(s) back to %2.</source>
        <translation>
            <numerusform>Rendez %n bloc à l’unité %2.</numerusform>
            <numerusform>Rendez %n blocs à l’unité %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take %2 off the board.</source>
        <translation>Retirez du plateau la pièce %2.</translation>
    </message>
    <message numerus="yes">
        <source>Move %2 %n hex(es) %3.</source>
        <translation>
            <numerusform>Déplacez la pièce %2 de %n hex %3.</numerusform>
            <numerusform>Déplacez la pièce %2 de %n hex %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the pilum marker off %2.</source>
        <translation>Retirez le marqueur de pilum de l’unité %2.</translation>
    </message>
    <message>
        <source>%1 fall back.</source>
        <translation>L’unité %1 recule.</translation>
    </message>
    <message>
        <source>%1 get away.</source>
        <translation>L’unité %1 se dérobe.</translation>
    </message>
    <message>
        <source>Do %1 advance?</source>
        <translation>L’unité %1 avance-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>%1 advance.</source>
        <translation>L’unité %1 avance.</translation>
    </message>
    <message>
        <source>The rules went on for %1 steps with no question, so the battle is stopped. Undo, and look at its special rules.</source>
        <translation>Les règles ont enchaîné %1 étapes sans aucune question, la bataille est donc arrêtée. Annulez, puis vérifiez ses règles spéciales.</translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left.</source>
        <translation>
            <numerusform>Il reste %n ordre.</numerusform>
            <numerusform>Il reste %n ordres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left %1.</source>
        <translation>
            <numerusform>Il reste %n ordre %1.</numerusform>
            <numerusform>Il reste %n ordres %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left for the colour %1.</source>
        <translation>
            <numerusform>Il reste %n ordre pour la couleur %1.</numerusform>
            <numerusform>Il reste %n ordres pour la couleur %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n block(s) off</source>
        <translation>
            <numerusform>Retirer %n bloc</numerusform>
            <numerusform>Retirer %n blocs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n block(s) back</source>
        <translation>
            <numerusform>Rendre %n bloc</numerusform>
            <numerusform>Rendre %n blocs</numerusform>
        </translation>
    </message>
    <message>
        <source>Take off the board</source>
        <translation>Retirer du plateau</translation>
    </message>
    <message>
        <source>Put on the board</source>
        <translation>Poser sur le plateau</translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es) %3, to %4</source>
        <translation>
            <numerusform>Déplacer de %n hex %3, jusqu’en %4</numerusform>
            <numerusform>Déplacer de %n hex %3, jusqu’en %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es) %3</source>
        <translation>
            <numerusform>Déplacer de %n hex %3</numerusform>
            <numerusform>Déplacer de %n hex %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Take the pilum marker off</source>
        <translation>Retirer le marqueur de pilum</translation>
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
        <translation>Cliquez ou glissez pour placer. Un clic droit retire&#xa0;; Échap revient à la sélection.</translation>
    </message>
    <message>
        <source>There is no room for it there.</source>
        <translation>Il n’y a pas de place à cet endroit.</translation>
    </message>
    <message>
        <source>Leader %1</source>
        <translation>Chef %1</translation>
    </message>
</context>
<context>
    <name>UnitTypeForm</name>
    <message>
        <source>Unit types and objects of your own</source>
        <translation>Vos propres types d’unité et objets</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Nom court</translation>
    </message>
</context>
<context>
    <name>Unplayable</name>
    <message>
        <source>This scenario has errors. Mend them in the Editor first.</source>
        <translation>Ce scénario contient des erreurs. Corrigez-les d’abord dans l’Éditeur.</translation>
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
        <translation>%2&#xa0;: %1</translation>
    </message>
    <message>
        <source>Roll the d10</source>
        <translation>Lancez le d10</translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Lancez %n dé</numerusform>
            <numerusform>Lancez %n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing changes.</source>
        <translation>Rien ne change.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>YamlView</name>
    <message>
        <source>The scenario as YAML</source>
        <translation>Le scénario en YAML</translation>
    </message>
</context>
<context>
    <name>acies::campaign::Campaign</name>
    <message>
        <source>Open the scenario of the next battle</source>
        <translation>Ouvrir le scénario de la prochaine bataille</translation>
    </message>
    <message>
        <source>The next battle could not be opened.</source>
        <translation>La prochaine bataille n’a pas pu être ouverte.</translation>
    </message>
    <message>
        <source>That battle has no army with the id “%1”.</source>
        <translation>Cette bataille n’a pas d’armée dont l’identifiant est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Save the army list as</source>
        <translation>Enregistrer la liste d’armée sous</translation>
    </message>
</context>
<context>
    <name>acies::club::Evening</name>
    <message>
        <source>That change cannot be written into the event’s file, which is left as it is.</source>
        <translation>Cette modification ne peut pas être écrite dans le fichier de la soirée, qui reste tel quel.</translation>
    </message>
    <message>
        <source>Every game of this round needs a result first.</source>
        <translation>Il faut d’abord un résultat pour chaque partie de cette ronde.</translation>
    </message>
    <message>
        <source>It takes two players to make a round.</source>
        <translation>Il faut deux joueurs pour faire une ronde.</translation>
    </message>
    <message>
        <source>Add a battle for the next round.</source>
        <translation>Ajoutez une bataille pour la prochaine ronde.</translation>
    </message>
    <message>
        <source>These players cannot be paired again without a repeat.</source>
        <translation>Ces joueurs ne peuvent plus être appariés sans répétition.</translation>
    </message>
    <message>
        <source>A round that has results cannot be taken back.</source>
        <translation>Une ronde qui a des résultats ne peut pas être annulée.</translation>
    </message>
    <message>
        <source>The battle in %1 is missing, so its table begins again.</source>
        <translation>La bataille de %1 est introuvable&#xa0;; sa table recommence donc.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
</context>
<context>
    <name>acies::editor::Document</name>
    <message>
        <source>New battle</source>
        <translation>Nouvelle bataille</translation>
    </message>
    <message>
        <source>Southern Army</source>
        <translation>Armée du Sud</translation>
    </message>
    <message>
        <source>Northern Army</source>
        <translation>Armée du Nord</translation>
    </message>
    <message>
        <source>The YAML cannot be read. Mend it or undo it first, so that nothing you typed is lost.</source>
        <translation>Le YAML est illisible. Corrigez-le ou annulez d’abord, pour ne rien perdre de votre saisie.</translation>
    </message>
    <message>
        <source>Another program has changed the file, and this is its new state. Undo goes back.</source>
        <translation>Un autre programme a modifié le fichier, dont voici le nouvel état. Annuler revient en arrière.</translation>
    </message>
    <message>
        <source>The file has been moved or deleted. The scenario stays open, and Save writes it again.</source>
        <translation>Le fichier a été déplacé ou supprimé. Le scénario reste ouvert, et «&#xa0;Sauver&#xa0;» l’écrit de nouveau.</translation>
    </message>
    <message>
        <source>Your unsaved changes cannot be kept against a crash. Save the scenario soon.</source>
        <translation>Vos modifications non enregistrées ne peuvent pas être protégées d’un plantage. Enregistrez le scénario sans tarder.</translation>
    </message>
    <message>
        <source>The change has not been made.</source>
        <translation>La modification n’a pas été faite.</translation>
    </message>
</context>
<context>
    <name>acies::editor::Editor</name>
    <message>
        <source>Hex %1</source>
        <translation>Hex %1</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n pièce</numerusform>
            <numerusform>%n pièces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::editor::MapCanvas</name>
    <message>
        <source>There is no room for it there.</source>
        <translation>Il n’y a pas de place à cet endroit.</translation>
    </message>
    <message>
        <source>A hex holds one unit and one leader, of the same army, and every piece must stay on the board.</source>
        <translation>Un hex contient une unité et un chef de la même armée, et toute pièce doit rester sur le plateau.</translation>
    </message>
</context>
<context>
    <name>acies::editor::MapImport</name>
    <message>
        <source>level %1</source>
        <translation>niveau %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hex(es)</source>
        <translation>
            <numerusform>%1&#xa0;: %n hex</numerusform>
            <numerusform>%1&#xa0;: %n hex</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::editor::Paste</name>
    <message numerus="yes">
        <source>%1: %n piece(s) set up in %2</source>
        <translation>
            <numerusform>%1&#xa0;: %n pièce à déployer sur %2</numerusform>
            <numerusform>%1&#xa0;: %n pièces à déployer sur %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n piece(s) at %2</source>
        <translation>
            <numerusform>%1&#xa0;: %n pièce en %2</numerusform>
            <numerusform>%1&#xa0;: %n pièces en %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, %2: %3</source>
        <translation>Ligne %1, %2&#xa0;: %3</translation>
    </message>
    <message numerus="yes">
        <source>They replace %n piece(s).</source>
        <translation>
            <numerusform>Elles remplacent %n pièce.</numerusform>
            <numerusform>Elles remplacent %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table gives no ratings, so new pieces have typical ones, marked as reconstructed.</source>
        <translation>Le tableau ne donne pas de valeurs&#xa0;: les nouvelles pièces en reçoivent de typiques, marquées comme reconstituées.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n piece(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %n pièce</numerusform>
            <numerusform>%1&#xa0;: %n pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>acies::editor::Reshaping</name>
    <message>
        <source>Ground is lost in %1.</source>
        <translation>Du terrain est perdu en %1.</translation>
    </message>
    <message>
        <source>The pieces in %1 leave the map, and stay in the roster.</source>
        <translation>Les pièces en %1 quittent la carte et restent dans la liste d’effectifs.</translation>
    </message>
    <message>
        <source>Zones and rules lose %1.</source>
        <translation>Les zones et les règles perdent %1.</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleBuilder</name>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>a moment…</source>
        <translation>un moment…</translation>
    </message>
    <message>
        <source>a further clause…</source>
        <translation>une autre clause…</translation>
    </message>
    <message>
        <source>a condition…</source>
        <translation>une condition…</translation>
    </message>
    <message>
        <source>an effect…</source>
        <translation>un effet…</translation>
    </message>
    <message>
        <source>an option…</source>
        <translation>une option…</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Ajouter une option</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleList</name>
    <message>
        <source>Heading</source>
        <translation>Intitulé</translation>
    </message>
    <message>
        <source>Flavour line, for the sheet</source>
        <translation>Ligne d’ambiance, pour la fiche</translation>
    </message>
    <message>
        <source>The palette now has its units.</source>
        <translation>La palette contient maintenant ses unités.</translation>
    </message>
    <message>
        <source>objective, goal</source>
        <translation>objectif, but</translation>
    </message>
</context>
<context>
    <name>acies::editor::RuleTrialView</name>
    <message>
        <source>Open only here: %1.</source>
        <translation>Possible ici seulement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Rien ne se passe.</translation>
    </message>
    <message>
        <source>In many random turns this rule never made a difference. Check that the battle has the pieces and places that it speaks of.</source>
        <translation>En de nombreux tours au hasard, cette règle n’a jamais rien changé. Vérifiez que la bataille a les pièces et les lieux dont elle parle.</translation>
    </message>
    <message>
        <source>Mend the errors first. They are listed at the foot of the window.</source>
        <translation>Corrigez d’abord les erreurs. Elles figurent en bas de la fenêtre.</translation>
    </message>
</context>
<context>
    <name>acies::editor::ScenarioFiles</name>
    <message>
        <source>The file could not be opened.</source>
        <translation>Impossible d’ouvrir le fichier.</translation>
    </message>
    <message>
        <source>Open a picture to trace from</source>
        <translation>Ouvrir une image à décalquer</translation>
    </message>
    <message>
        <source>Another program has changed this file. Save the scenario as</source>
        <translation>Un autre programme a modifié ce fichier. Enregistrer le scénario sous</translation>
    </message>
    <message>
        <source>Save the scenario as</source>
        <translation>Enregistrer le scénario sous</translation>
    </message>
    <message>
        <source>Import a Tiled map</source>
        <translation>Importer une carte Tiled</translation>
    </message>
    <message>
        <source>Import a roster</source>
        <translation>Importer des effectifs</translation>
    </message>
    <message>
        <source>Only part of the file could be imported.</source>
        <translation>Seule une partie du fichier a pu être importée.</translation>
    </message>
    <message>
        <source>The file has been imported.</source>
        <translation>Le fichier a été importé.</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exporter sous</translation>
    </message>
    <message>
        <source>The file has been exported.</source>
        <translation>Le fichier a été exporté.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>Only a battle of Ancients on the standard board can be made Epic.</source>
        <translation>Seule une bataille d’Ancients sur le plateau standard peut devenir Epic.</translation>
    </message>
    <message>
        <source>This is a new scenario. Its Command and banners are proposals, and its special rules keep their numbers.</source>
        <translation>C’est un nouveau scénario. Commandement et bannières sont des propositions, et les règles spéciales gardent leurs nombres.</translation>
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
        <translation>Copiez d’abord des pièces de ce jeu.</translation>
    </message>
</context>
<context>
    <name>acies::forms::Form</name>
    <message>
        <source>To add one, fill in:</source>
        <translation>Pour en ajouter, remplissez&#xa0;:</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>Nº %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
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
        <translation>Saisissez un entier de %1 à %2, ou «&#xa0;aucun&#xa0;».</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Saisissez un entier de %1 à %2.</translation>
    </message>
</context>
<context>
    <name>acies::lab::Lab</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>killed in %1</source>
        <translation>tué dans %1 des cas</translation>
    </message>
    <message>
        <source>%1 blocks; lost in %2</source>
        <translation>%1 blocs&#xa0;; perdue dans %2 des cas</translation>
    </message>
    <message>
        <source>Mend the scenario’s errors first.</source>
        <translation>Corrigez d’abord les erreurs du scénario.</translation>
    </message>
    <message>
        <source>Against the kept run of “%1”. %2</source>
        <translation>Par rapport à la série conservée de «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>This run is kept. Change the battle and run again to compare.</source>
        <translation>Cette série est conservée. Modifiez la bataille et relancez pour comparer.</translation>
    </message>
    <message>
        <source>Lab game %1</source>
        <translation>Partie de labo %1</translation>
    </message>
    <message>
        <source>lost in %1</source>
        <translation>perdue dans %1</translation>
    </message>
    <message>
        <source>Fairer versions</source>
        <translation>Versions plus équilibrées</translation>
    </message>
    <message>
        <source>Rout points lost: %1</source>
        <translation>Points de déroute perdus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Final banners: %1</source>
        <translation>Bannières à la fin&#xa0;: %1</translation>
    </message>
    <message>
        <source>Red hexes have over half as many as the busiest, and green ones over a quarter. A dot marks a hex that was never used.</source>
        <translation>Les hexagones rouges en ont plus de la moitié du plus disputé, et les verts plus du quart. Un point marque un hexagone qui n’a jamais servi.</translation>
    </message>
</context>
<context>
    <name>acies::library::BattleSearch</name>
    <message>
        <source>No date</source>
        <translation>Sans date</translation>
    </message>
    <message>
        <source>%1–%2 BC</source>
        <translation>%1–%2 av. J.-C.</translation>
    </message>
    <message>
        <source>AD %1–%2</source>
        <translation>%1–%2 apr. J.-C.</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Toute époque</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Les deux jeux</translation>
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
        <translation>Toute taille</translation>
    </message>
    <message>
        <source>Up to %1 units</source>
        <translation>Jusqu’à %1 unités</translation>
    </message>
    <message>
        <source>%1 to %2 units</source>
        <translation>De %1 à %2 unités</translation>
    </message>
    <message>
        <source>More than %1 units</source>
        <translation>Plus de %1 unités</translation>
    </message>
    <message>
        <source>Reading your folders…</source>
        <translation>Lecture de vos dossiers…</translation>
    </message>
    <message>
        <source>No battle fits.</source>
        <translation>Aucune bataille ne correspond.</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n bataille</numerusform>
            <numerusform>%n batailles</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a folder of battles</source>
        <translation>Ajouter un dossier de batailles</translation>
    </message>
</context>
<context>
    <name>acies::library::Library</name>
    <message>
        <source>Recover unsaved changes to %1 (%2)</source>
        <translation>Récupérer les modifications non enregistrées&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>Resume %1 (%2)</source>
        <translation>Reprendre %1 (%2)</translation>
    </message>
</context>
<context>
    <name>acies::manual::ManualBrowser</name>
    <message>
        <source>No page has all of those words</source>
        <translation>Aucune page ne contient tous ces mots</translation>
    </message>
    <message>
        <source>Pages that have those words</source>
        <translation>Pages qui contiennent ces mots</translation>
    </message>
</context>
<context>
    <name>acies::manual::ManualWindow</name>
    <message>
        <source>The Acies manual</source>
        <translation>Le manuel d’Acies</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Search the manual, which is in English</source>
        <translation>Chercher dans le manuel, qui est en anglais</translation>
    </message>
</context>
<context>
    <name>acies::organiser::Organiser</name>
    <message>
        <source>The event has been opened, with a warning.</source>
        <translation>La soirée a été ouverte, avec un avertissement.</translation>
    </message>
    <message>
        <source>The event could not be opened.</source>
        <translation>La soirée n’a pas pu être ouverte.</translation>
    </message>
    <message>
        <source>Club night</source>
        <translation>Soirée club</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
    </message>
    <message>
        <source>Two players are called “%1”. Add an initial to one of them.</source>
        <translation>Deux joueurs s’appellent «&#xa0;%1&#xa0;». Ajoutez une initiale à l’un d’eux.</translation>
    </message>
    <message>
        <source>An event can have no more than %1 players.</source>
        <translation>Une soirée ne peut pas avoir plus de %1 joueurs.</translation>
    </message>
    <message>
        <source>Save the standings as</source>
        <translation>Enregistrer le classement sous</translation>
    </message>
</context>
<context>
    <name>acies::organiser::Phones</name>
    <message>
        <source>This computer only, to try it in a browser</source>
        <translation>Cet ordinateur seul, pour essayer dans un navigateur</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Acies cannot listen on that network: %1</source>
        <translation>Acies ne peut pas écouter sur ce réseau&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>acies::phones::Host</name>
    <message>
        <source>This code opens no seat just now. The round may be over, or the code withdrawn. Scan a new one.</source>
        <translation>Ce code n’ouvre aucune place pour l’instant. La ronde est peut-être finie, ou le code révoqué. Scannez-en un nouveau.</translation>
    </message>
    <message>
        <source>Too many phones are using this code, or this laptop. Close the page on one of them, and wait a minute.</source>
        <translation>Trop de téléphones utilisent ce code ou cet ordinateur. Fermez la page sur l’un d’eux et attendez une minute.</translation>
    </message>
</context>
<context>
    <name>acies::phones::Panel</name>
    <message>
        <source>This undo needs the other side or the referee. They have been asked.</source>
        <translation>Pour défaire cela, il faut l’accord de l’autre camp ou de l’arbitre. La demande est partie.</translation>
    </message>
    <message>
        <source>%1 asks to take back the last step.</source>
        <translation>%1 demande à reprendre la dernière étape.</translation>
    </message>
    <message>
        <source>The enemy’s dice count once you have had your say.</source>
        <translation>Les dés de l’ennemi compteront quand vous aurez décidé.</translation>
    </message>
    <message>
        <source>Your dice count once the other side has had its say.</source>
        <translation>Vos dés compteront quand l’autre camp aura décidé.</translation>
    </message>
    <message>
        <source>Waiting for: %1</source>
        <translation>En attente de&#xa0;: %1</translation>
    </message>
    <message>
        <source>The battle had moved on before that arrived, so it was left out. This is how things stand now.</source>
        <translation>La bataille avait déjà avancé quand cela est arrivé&#xa0;; ce n’a donc pas compté. Voici où en sont les choses.</translation>
    </message>
</context>
<context>
    <name>acies::phones::Scoreboard</name>
    <message>
        <source>Club night</source>
        <translation>Soirée club</translation>
    </message>
    <message>
        <source>No round has been paired yet.</source>
        <translation>Aucune ronde n’est encore appariée.</translation>
    </message>
    <message>
        <source>Round %1, return game: %2</source>
        <translation>Ronde %1, partie retour&#xa0;: %2</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Ronde %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has a bye, which counts as a win.</source>
        <translation>%1 ne joue pas cette ronde, qui lui compte comme une victoire.</translation>
    </message>
    <message>
        <source>Begin the return games</source>
        <translation>Lancer les parties retour</translation>
    </message>
    <message>
        <source>Pair the first round</source>
        <translation>Apparier la première ronde</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Apparier la ronde suivante</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
</context>
<context>
    <name>acies::print::PrintPreview</name>
    <message>
        <source>%1 (as it is open)</source>
        <translation>%1 (version ouverte)</translation>
    </message>
    <message>
        <source>Setup sheet</source>
        <translation>Fiche de mise en place</translation>
    </message>
    <message>
        <source>Pick list and placement</source>
        <translation>Matériel et placement</translation>
    </message>
    <message>
        <source>Player aids</source>
        <translation>Aides de jeu</translation>
    </message>
    <message>
        <source>Large map, over several pages</source>
        <translation>Grande carte, sur plusieurs pages</translation>
    </message>
    <message>
        <source>Contents and combined pick list</source>
        <translation>Sommaire et matériel cumulé</translation>
    </message>
    <message>
        <source>Score slips</source>
        <translation>Fiches de score</translation>
    </message>
    <message numerus="yes">
        <source>The inventory is short of %n item(s).</source>
        <translation>
            <numerusform>Il manque %n élément à l’inventaire.</numerusform>
            <numerusform>Il manque %n éléments à l’inventaire.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exporter sous</translation>
    </message>
    <message>
        <source>No installed font has these characters, so they will not print: %1. Install %2, and start Acies again.</source>
        <translation>Aucune police installée n’a ces caractères, qui ne seront donc pas imprimés&#xa0;: %1. Installez %2, puis relancez Acies.</translation>
    </message>
</context>
<context>
    <name>acies::referee::BattleFiles</name>
    <message>
        <source>The battle has been opened, with a warning.</source>
        <translation>La bataille a été ouverte, avec un avertissement.</translation>
    </message>
    <message>
        <source>The battle could not be opened.</source>
        <translation>Impossible d’ouvrir la bataille.</translation>
    </message>
    <message>
        <source>Nothing was saved: that is the scenario’s own file, which a battle never changes. Pick another name.</source>
        <translation>Rien n’a été enregistré&#xa0;: c’est le fichier du scénario, qu’une bataille ne modifie jamais. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Save a copy of the battle as</source>
        <translation>Enregistrer une copie de la bataille sous</translation>
    </message>
    <message>
        <source>Save the corrected scenario as</source>
        <translation>Enregistrer le scénario corrigé sous</translation>
    </message>
    <message>
        <source>Save the ruling as</source>
        <translation>Enregistrer l’arbitrage sous</translation>
    </message>
    <message>
        <source>Save the battle report as</source>
        <translation>Enregistrer le rapport de bataille sous</translation>
    </message>
    <message>
        <source>Next battle, with the survivors of the %1</source>
        <translation>Bataille suivante, avec les survivants du camp %1</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Rien n’a été enregistré.</translation>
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
        <translation>La carte de ce tour était-elle l’une de celles-ci&#xa0;?</translation>
    </message>
    <message>
        <source>That depends on the turn’s card. Which was played?</source>
        <translation>Cela dépend de la carte du tour. Laquelle a été jouée&#xa0;?</translation>
    </message>
    <message>
        <source>That is the ruling.</source>
        <translation>Voilà l’arbitrage.</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le début</translation>
    </message>
    <message>
        <source>The latest answer</source>
        <translation>La dernière réponse</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hex %1</translation>
    </message>
    <message>
        <source>You dragged %1. Was that a move just now?</source>
        <translation>Vous avez fait glisser&#xa0;: %1. Était-ce un mouvement à l’instant&#xa0;?</translation>
    </message>
    <message>
        <source>You dragged %1. Was that a move of this turn?</source>
        <translation>Vous avez fait glisser&#xa0;: %1. Était-ce un mouvement de ce tour&#xa0;?</translation>
    </message>
    <message>
        <source>Now pick its target.</source>
        <translation>Choisissez maintenant sa cible.</translation>
    </message>
    <message>
        <source>Who is given %1?</source>
        <translation>Qui reçoit %1&#xa0;?</translation>
    </message>
    <message>
        <source>Acies deals in this battle, so cards are played on the players’ own phones.</source>
        <translation>Acies distribue dans cette bataille&#xa0;; les cartes se jouent donc sur les téléphones des joueurs.</translation>
    </message>
</context>
<context>
    <name>acies::referee::CardGrid</name>
    <message>
        <source>Inspired</source>
        <translation>Inspiré</translation>
    </message>
</context>
<context>
    <name>acies::referee::ChartEditor</name>
    <message>
        <source>Your corrected charts are not in use, and will not be changed, until this is mended: %1</source>
        <translation>Vos tableaux corrigés ne seront ni utilisés ni modifiés tant que ceci n’est pas réparé&#xa0;: %1</translation>
    </message>
    <message>
        <source>We could not establish this chart. For a ? the figure is borrowed from SPQR, if SPQR has one. Type in your own.</source>
        <translation>Nous n’avons pas pu établir ce tableau. Pour un&#xa0;?, le chiffre est emprunté à SPQR, si SPQR en a un. Saisissez les vôtres.</translation>
    </message>
    <message>
        <source>A row is the defender, and a column the attacker. NA forbids the attack.</source>
        <translation>En ligne le défenseur, en colonne l’attaquant. NA interdit l’attaque.</translation>
    </message>
    <message>
        <source>A row is the modified roll, from −3 or less to 12 or more.</source>
        <translation>En ligne le jet modifié, de −3 ou moins à 12 ou plus.</translation>
    </message>
    <message>
        <source>A row is the modified roll, and a column the final one of the clash.</source>
        <translation>En ligne le jet modifié, en colonne la colonne finale du contact.</translation>
    </message>
    <message>
        <source>The highest roll that hits, by range.</source>
        <translation>Le plus haut jet qui touche, selon la portée.</translation>
    </message>
    <message>
        <source>Movement points, then hits by kind of unit.</source>
        <translation>Points de mouvement, puis touches selon le genre d’unité.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>“%1” cannot stand in that cell, which takes %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas figurer dans cette case, qui accepte %2.</translation>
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
        <translation>Hors du plateau</translation>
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
        <translation>pas encore de carte</translation>
    </message>
    <message>
        <source>has yet to order</source>
        <translation>ordres à venir</translation>
    </message>
    <message>
        <source>may roll for initiative</source>
        <translation>peut lancer le dé</translation>
    </message>
    <message>
        <source>gives orders now</source>
        <translation>donne ses ordres</translation>
    </message>
    <message numerus="yes">
        <source>%n to move</source>
        <translation>
            <numerusform>%n à déplacer</numerusform>
            <numerusform>%n à déplacer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to battle</source>
        <translation>
            <numerusform>%n à faire combattre</numerusform>
            <numerusform>%n à faire combattre</numerusform>
        </translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, twice</source>
        <translation>%1, deux fois</translation>
    </message>
    <message>
        <source>That general cannot be given this card.</source>
        <translation>Ce général ne peut pas recevoir cette carte.</translation>
    </message>
</context>
<context>
    <name>acies::referee::Guide</name>
    <message>
        <source>Your first combat</source>
        <translation>Votre premier combat</translation>
    </message>
    <message>
        <source>Roman Army</source>
        <translation>Armée romaine</translation>
    </message>
    <message>
        <source>Carthaginian Army</source>
        <translation>Armée carthaginoise</translation>
    </message>
    <message>
        <source>The screen follows the real table. Drag the dark unit one hex forward, so that it touches the enemy.</source>
        <translation>L’écran suit la vraie table. Faites glisser l’unité sombre d’un hex vers l’avant, au contact de l’ennemi.</translation>
    </message>
    <message>
        <source>To start a combat, click the attacker and then its target. Dragging it onto the target does the same.</source>
        <translation>Pour lancer un combat, cliquez sur l’attaquant puis sur sa cible. Le faire glisser sur la cible revient au même.</translation>
    </message>
    <message>
        <source>The card says how many dice to roll, and why. Click the faces that came up, or type them. With no dice at hand, try b, h, f, g and g.</source>
        <translation>La fiche dit combien de dés lancer, et pourquoi. Cliquez sur les faces obtenues, ou tapez-les. Sans dés, essayez b, h, f, g et g.</translation>
    </message>
    <message>
        <source>Each die says what it did. Now there is a choice: press Enter for the highlighted answer, or just type the next roll.</source>
        <translation>Chaque dé dit ce qu’il a fait. Il y a maintenant un choix&#xa0;: Entrée prend la réponse en évidence, ou tapez simplement le jet suivant.</translation>
    </message>
    <message>
        <source>Another roll is due, and the card says whose. Enter it in the same way, or press A to let Acies roll. Backspace takes back a die.</source>
        <translation>Un autre jet est dû, et la fiche dit de qui. Saisissez-le de même, ou tapez A pour qu’Acies lance. Retour arrière reprend un dé.</translation>
    </message>
    <message>
        <source>The yellow box says what to do on the table. A click on any line opens its rule, Ctrl+Z undoes, and ? lists every command. That is all there is to it.</source>
        <translation>Le cadre jaune dit quoi faire sur la table. Un clic sur une ligne ouvre sa règle, Ctrl+Z annule, et&#xa0;? liste les commandes. C’est tout.</translation>
    </message>
</context>
<context>
    <name>acies::referee::OddsChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calcul des probabilités…</translation>
    </message>
    <message>
        <source>There are too many outcomes for exact odds.</source>
        <translation>Il y a trop d’issues pour des probabilités exactes.</translation>
    </message>
    <message>
        <source>No one can be hurt by this roll.</source>
        <translation>Ce jet ne peut nuire à personne.</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, estimation</translation>
    </message>
</context>
<context>
    <name>acies::referee::OfferList</name>
    <message>
        <source>Another card</source>
        <translation>Une autre carte</translation>
    </message>
</context>
<context>
    <name>acies::referee::OverridePanel</name>
    <message>
        <source>“%1”: %2</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1”, %3: %2</source>
        <translation>«&#xa0;%1&#xa0;», %3&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>acies::referee::OwnersPage</name>
    <message>
        <source>This scenario decides it for this battle.</source>
        <translation>Ce scénario en décide pour cette bataille.</translation>
    </message>
    <message>
        <source>Acies knows no other way, so overrule it when it arises.</source>
        <translation>Acies ne connaît pas d’autre façon&#xa0;; passez outre quand le cas se présente.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n value(s) more than this chart has cells from there on.</source>
        <translation>
            <numerusform>Il y a %n valeur de plus que ce tableau n’a de cases à partir de là.</numerusform>
            <numerusform>Il y a %n valeurs de plus que ce tableau n’a de cases à partir de là.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save your charts as</source>
        <translation>Enregistrer vos tableaux sous</translation>
    </message>
    <message>
        <source>Open another player’s charts</source>
        <translation>Ouvrir les tableaux d’un autre joueur</translation>
    </message>
    <message>
        <source>Those charts could not be read.</source>
        <translation>Ces tableaux n’ont pas pu être lus.</translation>
    </message>
    <message numerus="yes">
        <source>The file differs from your own answers in %n cell(s). Yours were kept.</source>
        <translation>
            <numerusform>Le fichier diffère de vos réponses dans %n case. Les vôtres ont été gardées.</numerusform>
            <numerusform>Le fichier diffère de vos réponses dans %n cases. Les vôtres ont été gardées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::referee::QuickQuestion</name>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Has just moved</source>
        <translation>Vient de bouger</translation>
    </message>
    <message>
        <source>Hexes moved</source>
        <translation>Hex parcourus</translation>
    </message>
    <message>
        <source>Quick ruling</source>
        <translation>Arbitrage rapide</translation>
    </message>
</context>
<context>
    <name>acies::referee::QuickRulingForm</name>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Ancients, base rules</source>
        <translation>Ancients, règles de base</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
</context>
<context>
    <name>acies::referee::RefereeSeat</name>
    <message>
        <source>Fall back to %1</source>
        <translation>Reculer en %1</translation>
    </message>
    <message>
        <source>No roll is waiting, so that die does not count.</source>
        <translation>Aucun jet n’est attendu, donc ce dé ne compte pas.</translation>
    </message>
    <message>
        <source>Taken as answered: %1.</source>
        <translation>Réponse supposée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No roll is waiting.</source>
        <translation>Aucun jet n’est en attente.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Il n’y a rien à reprendre.</translation>
    </message>
    <message>
        <source>That must wait. This comes first: %1</source>
        <translation>Cela doit attendre. D’abord ceci&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>acies::referee::SoloPlayer</name>
    <message>
        <source>The computer’s next step</source>
        <translation>Prochaine étape de l’ordinateur</translation>
    </message>
    <message>
        <source>Let the computer choose for %1</source>
        <translation>L’ordinateur choisit pour %1</translation>
    </message>
</context>
<context>
    <name>acies::referee::TableTabs</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>acies::table::Tables</name>
    <message>
        <source>This battle could not be saved. Use “Save a copy” to keep it, or close again to give it up.</source>
        <translation>Cette bataille n’a pas pu être enregistrée. Utilisez «&#xa0;Sauver une copie&#xa0;» pour la conserver, ou fermez de nouveau pour l’abandonner.</translation>
    </message>
</context>
<context>
    <name>acies::ui::Preferences</name>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
</context>
<context>
    <name>acies::window::Workspace</name>
    <message>
        <source>This battle keeps the map and rules that it began with. “New battle” takes up your changes.</source>
        <translation>Cette bataille garde la carte et les règles de son début. «&#xa0;Autre partie&#xa0;» prend en compte vos modifications.</translation>
    </message>
    <message>
        <source>Open a scenario or a saved battle</source>
        <translation>Ouvrir un scénario ou une bataille enregistrée</translation>
    </message>
    <message>
        <source>Save the ruling as</source>
        <translation>Enregistrer l’arbitrage sous</translation>
    </message>
    <message>
        <source>Mend the errors first. They are listed at the foot of the window.</source>
        <translation>Corrigez d’abord les erreurs. Elles figurent en bas de la fenêtre.</translation>
    </message>
</context>
</TS>
