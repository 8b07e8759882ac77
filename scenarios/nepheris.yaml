format: 1
system: ancients
title: Nepheris
date: 149 BC
background: >
  The siege of Carthage is going badly, and Hasdrubal's field army lies in the hills behind the Roman lines.
  Against the advice of the tribune Scipio Aemilianus, the consul Manilius marches inland, fords a river and
  climbs toward the enemy's stronghold. He can neither storm it nor stay. On the way back the column jams
  at the fords, and only Scipio's cavalry, charging by turns, gets it across. Four cohorts are cut off on
  a hilltop, and he goes back for them too.
reconstruction: >
  The terrain, apart from the two camps, and the suggested set-up are reconstructed. The forces, set-up
  zones, war council, victory conditions and special rules follow the original scenario.

map:
  board: stacked
  terrain:
    ford: [2/E1-2/E3, 2/F3-2/F5, 2/E6-2/E9, 2/F9-2/F10, 2/E11-2/E13]
    forest: [2/B1, 2/C13, 2/H1, 1/B11, 1/C12, 1/H11]
    broken: [2/G12, 1/A1, 1/D9, 1/E10]
    camp: [1/G3, 1/G6]
    rampart: [1/F2-1/F6, 1/G2, 1/G7]
  # The river valley is level 0, the slopes and the plateau 1, and the heights on it 2.
  levels:
    1: [2/H2-2/H4, 2/H9-2/H11, 2/I1-2/I5, 2/I9-2/I13, 1/A1-1/A13, 1/B1-1/B2, 1/B5-1/B12, 1/C1-1/C3, 1/C5-1/C9,
        1/C11-1/C13, 1/D1-1/D9, 1/D11-1/D12, row 1/E, 1/F1, 1/F7-1/F12, 1/G1, 1/G8-1/G13, 1/H1, 1/H7-1/H12, row 1/I]
    2: [1/B3-1/B4, 1/C4, 1/C10, 1/D10, 1/F2-1/F6, 1/G2-1/G7, 1/H2-1/H6]

zones:
  plateau: rows 1/E-1/I
  returns: [1/G3, 1/G6, row 1/I]

armies:
  rome:
    name: Roman Army
    edge: bottom
    command: 5
    banners: none
    first: true
    groups:
      advance-guard: {name: Advance Guard, set-up: {hexes: rows 2/C-2/D}, order: 1}
      column: {name: Main Army, set-up: {hexes: rows 2/A-2/B}, order: 1}
    units:
      - {type: light-infantry, at: [2/D5, 2/D8], group: advance-guard}
      - {type: auxilia, at: [2/C5, 2/C9], group: advance-guard}
      - {type: medium-infantry, at: 2/C6-2/C7, group: advance-guard}
      - {type: medium-cavalry, at: 2/C11, group: advance-guard}
      - {type: medium-infantry, at: 2/B5-2/B7, group: column}
      - {type: heavy-infantry, at: 2/A6-2/A8, group: column}
      - {type: medium-cavalry, at: 2/B3-2/B4, group: column}
    leaders:
      - {name: Manilius, at: 2/A7, group: column}
      - {name: Scipio, at: 2/B4, group: column, starts-with: medium-cavalry}
      - {name: Tribunes, at: 2/C7, group: advance-guard}

  carthage:
    name: Carthaginian Army
    edge: top
    command: 5
    banners: 9
    groups:
      field-army: {name: Main Army, set-up: {hexes: rows 1/D-1/I}, order: 2}
      skirmishers: {name: Skirmishers, set-up: {hexes: rows 1/C-1/I}, order: 2}
      garrison: {name: Stronghold Garrison, set-up: {terrain: [rampart, camp]}, order: 2}
    units:
      - {type: light-infantry, at: 1/D4, group: field-army}
      - {type: auxilia, at: 1/E9, group: field-army}
      - {type: medium-infantry, at: 1/E6-1/E8, group: field-army}
      - {type: light-cavalry, at: 1/E12, group: field-army}
      - {type: medium-cavalry, at: 1/E3, group: field-army}
      - {type: light-infantry, at: [1/C4, 1/C10], group: skirmishers}
      - {type: auxilia, at: 1/C7, group: skirmishers}
      - {type: auxilia, at: 1/F3, group: garrison}
      - {type: medium-infantry, at: 1/F5, group: garrison}
      - {type: light-cavalry, at: 1/G6, group: garrison}
    leaders:
      - {name: Hasdrubal, at: 1/E7, group: field-army}
      - {name: Mago, at: 1/F5, group: garrison}

rules:
  - rule: hold-to-win
    name: The stronghold falls
    who: {army: rome}
    where: {terrain: [rampart, camp]}
    units: 5
  - rule: mission
    name: Reach the plateau
    who: {army: rome}
    where: {zone: plateau}
    pieces: 10
  - rule: exits
    name: Bring the army home
    who: {army: rome}
    where: {hexes: row 2/A}
    cards: section-cards
    after-mission: true
    wins: true
    rearguard:
      - {leaders: Manilius, units: 8}
      - {leaders: Scipio, units: 2}
  - rule: leader-cancels-sword
  - rule: helmet-limit
    helmets: 1
    great-leaders: [Scipio, Hasdrubal]
    great-when-adjacent: true
  - rule: own-unit-helmets
    name: The Tribunes
    leaders: [Tribunes]
  - rule: rally-swords
  - rule: held
    name: The garrison
    who: {group: garrison}
    turns: 2
  - rule: march
    who: {types: [medium-infantry, heavy-infantry]}
    except-cards: [double-time, line-command]
    avoid: {terrain: ford}
  - rule: swords-hit
    name: Numidian riposte
    who: {army: carthage, types: light-cavalry}
    when: [battle-back, first-strike]
  - rule: retreat-distance
    name: Numidian horsemanship
    who: {army: carthage, types: light-cavalry}
    hexes: 2
  - rule: general-withdrawal
    army: carthage
    from-turn: 4
    stay-in: {terrain: [rampart, camp]}
  - rule: returning-units
    who: {army: carthage}
    where: {zone: returns}
  - rule: missiles
    name: Scipio's javelins
    who: {army: rome, types: medium-cavalry, near: Scipio}
    range: 2
  - rule: retreat-distance
    name: Roman cavalry discipline
    who: {army: rome, types: medium-cavalry}
    hexes: 2
  - rule: barred-hexes
    name: No horses at the walls
    who: {army: rome, types: cavalry}
    where: {terrain: [rampart, camp]}
  - rule: refuge
    who: {army: rome, types: [medium-infantry, heavy-infantry]}
    where: {level: 2}
    after-mission: true
  - rule: outflanking
  - rule: pass-turn
    name: Discard option
    discards: 3
    from-turn: 5
    while: [Manilius, Scipio, Hasdrubal]
  - rule: terrain-effects
    name: The river
    kind: ford
    close-cap: none
    close-penalty: 1
  - rule: elevation

# Model-made; corrections are welcome.
translations:
  de:
    date: 149 v. Chr.
    background: >-
      Die Belagerung Karthagos verläuft schlecht, und Hasdrubals Feldheer liegt in den Hügeln hinter den
      römischen Linien. Gegen den Rat des Tribunen Scipio Aemilianus marschiert der Konsul Manilius ins
      Landesinnere, durchquert einen Fluss und steigt zur Festung des Feindes hinauf. Er kann sie weder
      stürmen noch dort bleiben. Auf dem Rückweg staut sich die Kolonne an den Furten, und nur Scipios Reiter,
      die abwechselnd angreifen, bringen sie hinüber. Vier Kohorten sind auf einer Hügelkuppe abgeschnitten,
      und er kehrt um, um auch sie zu holen.
    reconstruction: >-
      Das Gelände, bis auf die beiden Lager, und die vorgeschlagene Aufstellung sind rekonstruiert. Truppen,
      Aufstellungszonen, Kriegsrat, Siegbedingungen und Sonderregeln folgen dem Originalszenario.
    names:
      Roman Army: Römische Armee
      Advance Guard: Vorhut
      Main Army: Hauptmacht
      Carthaginian Army: Karthagische Armee
      Skirmishers: Plänkler
      Stronghold Garrison: Festungsbesatzung
      The stronghold falls: Die Festung fällt
      Reach the plateau: Die Hochebene erreichen
      Bring the army home: Die Armee heimführen
      The Tribunes: Die Tribunen
      The garrison: Die Besatzung
      Numidian riposte: Numidischer Gegenschlag
      Numidian horsemanship: Numidische Reitkunst
      Scipio's javelins: Scipios Wurfspeere
      Roman cavalry discipline: Disziplin der römischen Reiterei
      No horses at the walls: Keine Pferde an den Wällen
      Discard option: Abwurfoption
      The river: Der Fluss
  es:
    title: Neferis
    date: 149 a. C.
    background: >-
      El asedio de Cartago va mal, y el ejército de campaña de Asdrúbal está en las colinas, tras las líneas
      romanas. Contra el consejo del tribuno Escipión Emiliano, el cónsul Manilio marcha tierra adentro, vadea
      un río y sube hacia la fortaleza enemiga. No puede ni tomarla al asalto ni quedarse. A la vuelta, la
      columna se atasca en los vados, y solo la caballería de Escipión, cargando por turnos, logra que cruce.
      Cuatro cohortes quedan aisladas en lo alto de una colina, y él vuelve también a por ellas.
    reconstruction: >-
      Se han reconstruido el terreno, salvo los dos campamentos, y el despliegue sugerido. Las fuerzas, las
      zonas de despliegue, el consejo de guerra, las condiciones de victoria y las reglas especiales siguen el
      escenario original.
    names:
      Roman Army: Ejército romano
      Advance Guard: Vanguardia
      Main Army: Grueso del ejército
      Carthaginian Army: Ejército cartaginés
      Skirmishers: Hostigadores
      Stronghold Garrison: Guarnición de la fortaleza
      The stronghold falls: Cae la fortaleza
      Reach the plateau: Alcanzar la meseta
      Bring the army home: Traer de vuelta al ejército
      The Tribunes: Los tribunos
      The garrison: La guarnición
      Numidian riposte: Réplica númida
      Numidian horsemanship: Destreza ecuestre númida
      Scipio's javelins: Las jabalinas de Escipión
      Roman cavalry discipline: Disciplina de la caballería romana
      No horses at the walls: Sin caballos en las murallas
      Discard option: Opción de descarte
      The river: El río
  fr:
    title: Néphéris
    date: "149 av. J.-C."
    background: >-
      Le siège de Carthage tourne mal, et l’armée de campagne d’Hasdrubal se tient dans les collines, derrière
      les lignes romaines. Contre l’avis du tribun Scipion Émilien, le consul Manilius marche vers
      l’intérieur, passe une rivière à gué et monte vers la place forte ennemie. Il ne peut ni la prendre
      d’assaut ni rester. Au retour, la colonne s’engorge aux gués, et seule la cavalerie de Scipion,
      chargeant par vagues alternées, lui permet de traverser. Quatre cohortes sont isolées au sommet d’une
      colline, et il retourne les chercher elles aussi.
    reconstruction: >-
      Le terrain, hormis les deux camps, et le déploiement suggéré sont reconstitués. Les forces, les zones de
      déploiement, le conseil de guerre, les conditions de victoire et les règles spéciales suivent le
      scénario original.
    names:
      Roman Army: Armée romaine
      Advance Guard: Avant-garde
      Main Army: Gros de l’armée
      Carthaginian Army: Armée carthaginoise
      Skirmishers: Tirailleurs
      Stronghold Garrison: Garnison de la place forte
      The stronghold falls: La place forte tombe
      Reach the plateau: Atteindre le haut plateau
      Bring the army home: Ramener l’armée
      The Tribunes: Les tribuns
      The garrison: La garnison
      Numidian riposte: Riposte numide
      Numidian horsemanship: Art équestre numide
      Scipio's javelins: Les javelots de Scipion
      Roman cavalry discipline: Discipline de la cavalerie romaine
      No horses at the walls: Pas de chevaux aux remparts
      Discard option: Option de défausse
      The river: La rivière
  it:
    title: Neferi
    date: 149 a.C.
    background: >-
      L’assedio di Cartagine va male, e l’esercito campale di Asdrubale è sulle colline alle spalle delle
      linee romane. Contro il parere del tribuno Scipione Emiliano, il console Manilio marcia verso l’interno,
      guada un fiume e sale verso la roccaforte nemica. Non può né espugnarla né restare. Al ritorno la
      colonna si accalca ai guadi, e solo la cavalleria di Scipione, caricando a turno, le permette di
      passare. Quattro coorti restano isolate in cima a un colle, e lui torna a prendere anche quelle.
    reconstruction: >-
      Il terreno, a parte i due accampamenti, e lo schieramento suggerito sono ricostruiti. Le forze, le zone
      di schieramento, il consiglio di guerra, le condizioni di vittoria e le regole speciali seguono lo
      scenario originale.
    names:
      Roman Army: Esercito romano
      Advance Guard: Avanguardia
      Main Army: Grosso dell’esercito
      Carthaginian Army: Esercito cartaginese
      Skirmishers: Schermagliatori
      Stronghold Garrison: Guarnigione della roccaforte
      The stronghold falls: La roccaforte cade
      Reach the plateau: Raggiungere l’altopiano
      Bring the army home: Riportare a casa l’esercito
      The Tribunes: I tribuni
      The garrison: La guarnigione
      Numidian riposte: Risposta numida
      Numidian horsemanship: Abilità equestre numida
      Scipio's javelins: I giavellotti di Scipione
      Roman cavalry discipline: Disciplina della cavalleria romana
      No horses at the walls: Niente cavalli alle mura
      Discard option: Opzione di scarto
      The river: Il fiume
