# A saved battle. Acies adds a line to its record for each answer.
format: 1
play: strict
track-deck: true
scenario: |
  format: 1
  system: ancients
  title: Valentia
  date: 75 BC
  background: >
    Sertorius has held most of Spain against the Senate for years, with an army of Roman exiles and
    Iberians drilled in the Roman way. While he is elsewhere, the young Pompey comes down the coast and
    finds two of his lieutenants, Herennius and Perpenna, drawn up behind a shallow river before Valentia.
    Each has his own troops and neither will serve under the other. Pompey crosses, breaks them one after
    the other, and sacks the city; Herennius is among the dead.
  reconstruction: >
    The map and both orders of battle are reconstructed around the river that parted the armies. The war
    council, victory conditions and special rules follow the original scenario.

  map:
    board: standard
    terrain:
      ford: [D9-D10, E1-E4, E6-E9, E11-E13, F4-F5]
      forest: [A13, B12]
      fortwall: I12-I13
      hill: [H1, I1-I2]

  armies:
    rome:
      name: Pompeian Army
      edge: bottom
      command: 5
      banners: 8
      first: true
      units:
        - {type: light-sling, at: D5}
        - {type: light-infantry, at: D8}
        - {type: auxilia, at: [C3, C11]}
        - {type: medium-infantry, at: C5-C9}
        - {type: heavy-infantry, at: B6-B7}
        - {type: medium-cavalry, at: [B2, B11]}
      leaders:
        - {name: Pompey, at: B6}
        - {name: Afranius, at: C8}

    sertorians:
      name: Sertorian Army
      edge: top
      command: 4
      banners: 8
      block-set: carthage
      units:
        - {type: light-infantry, at: F3, force: herennius}
        - {type: auxilia, at: [G3-G4, H4], force: herennius}
        - {type: medium-infantry, at: G5-G6, force: herennius}
        - {type: heavy-infantry, at: H6, force: herennius}
        - {type: light-cavalry, at: H2, force: herennius}
        - {type: light-infantry, at: F10, force: perpenna}
        - {type: auxilia, at: [G10-G11, H9], force: perpenna}
        - {type: medium-infantry, at: G8-G9, force: perpenna}
        - {type: medium-cavalry, at: H11, force: perpenna}
      leaders:
        - {name: Herennius, at: G5, force: herennius}
        - {name: Perpenna, at: G9, force: perpenna}

  rules:
    - rule: leader-cancels-sword
      both: [Pompey]
    - rule: helmet-limit
      helmets: 1
      great-leaders: [Pompey]
      great-when-adjacent: true
    - rule: rally-swords
    - rule: pilum
      who: {types: [medium-infantry, heavy-infantry]}
    - rule: relief
      name: Cohort manoeuvres
      who: {types: [medium-infantry, heavy-infantry]}
      also: {army: sertorians, types: [auxilia]}
      cards: [section-cards]
    - rule: swords-hit
      name: Elite slingers
      who: {army: rome, types: [light-sling]}
      when: [fire, battle-back, first-strike]
      fire-against: {types: [light-foot]}
    - rule: may-evade
      name: Iberian auxilia
      who: {army: sertorians, types: [auxilia]}
      against: {types: [medium-infantry, heavy-infantry]}
    - rule: outflanking
    - rule: terrain-effects
      name: The shallow river
      kind: ford
      stops: [no-one]
      close-cap: none
      fire-cap-out-of: none
      close-penalty: 1
    - rule: rival-forces
      army: sertorians

  translations:
    de:
      date: 75 v. Chr.
      background: >
        Sertorius behauptet seit Jahren den größten Teil Spaniens gegen den Senat, mit einem Heer aus
        römischen Verbannten und nach römischer Art gedrillten Iberern. Während er anderswo ist, zieht
        der junge Pompeius die Küste herab und findet zwei von dessen Unterfeldherren, Herennius und
        Perpenna, hinter einem seichten Fluss vor Valentia aufgestellt. Jeder hat seine eigenen Truppen,
        und keiner will unter dem anderen dienen. Pompeius geht über den Fluss, schlägt sie nacheinander
        und plündert die Stadt; Herennius ist unter den Toten.
      reconstruction: >
        Die Karte und beide Schlachtordnungen sind rund um den Fluss rekonstruiert, der die Armeen
        trennte. Kriegsrat, Siegbedingungen und Sonderregeln folgen dem Originalszenario.
      names:
        Cohort manoeuvres: Kohortenmanöver
        Elite slingers: Eliteschleuderer
        Iberian auxilia: Iberische Auxilia
        Pompeian Army: Pompeianische Armee
        Sertorian Army: Sertorianische Armee
        The shallow river: Der seichte Fluss
    es:
      date: 75 a. C.
      background: >
        Sertorio lleva años dominando la mayor parte de Hispania frente al Senado, con un ejército de
        exiliados romanos e iberos instruidos a la romana. Mientras él está en otra parte, el joven
        Pompeyo baja por la costa y encuentra a dos lugartenientes de Sertorio, Herenio y Perpenna,
        formados tras un río poco profundo ante Valentia. Cada uno tiene sus propias tropas y ninguno
        quiere servir a las órdenes del otro. Pompeyo cruza, los derrota uno tras otro y saquea la
        ciudad; Herenio está entre los muertos.
      reconstruction: >
        El mapa y ambos órdenes de batalla se han reconstruido en torno al río que separaba a los
        ejércitos. El consejo de guerra, las condiciones de victoria y las reglas especiales siguen el
        escenario original.
      names:
        Cohort manoeuvres: Maniobras de cohortes
        Elite slingers: Honderos de élite
        Iberian auxilia: Auxilia iberos
        Pompeian Army: Ejército pompeyano
        Sertorian Army: Ejército sertoriano
        The shallow river: El río poco profundo
    fr:
      date: 75 av. J.-C.
      background: >
        Depuis des années, Sertorius tient la plus grande partie de l’Espagne contre le Sénat, avec
        une armée d’exilés romains et d’Ibères entraînés à la romaine. Pendant qu’il est
        ailleurs, le jeune Pompée descend la côte et trouve deux des lieutenants de Sertorius, Herennius
        et Perpenna, rangés derrière une rivière peu profonde devant Valentia. Chacun a ses propres
        troupes et aucun ne veut servir sous l’autre. Pompée traverse, les enfonce l’un après
        l’autre et met la ville à sac ; Herennius est parmi les morts.
      reconstruction: >
        La carte et les deux ordres de bataille sont reconstitués autour de la rivière qui séparait les
        armées. Le conseil de guerre, les conditions de victoire et les règles spéciales suivent le
        scénario original.
      names:
        Cohort manoeuvres: Manœuvres de cohortes
        Elite slingers: Frondeurs d’élite
        Iberian auxilia: Auxiliaires ibères
        Pompeian Army: Armée pompéienne
        Sertorian Army: Armée sertorienne
        The shallow river: La rivière peu profonde
    it:
      date: 75 a.C.
      background: >
        Da anni Sertorio tiene la maggior parte della Spagna contro il Senato, con un esercito di esuli
        romani e di Iberi addestrati alla romana. Mentre lui è altrove, il giovane Pompeo scende lungo la
        costa e trova due luogotenenti di Sertorio, Erennio e Perpenna, schierati dietro un fiume poco
        profondo davanti a Valentia. Ognuno ha le proprie truppe e nessuno dei due vuole servire sotto
        l’altro. Pompeo attraversa, li sbaraglia uno dopo l’altro e saccheggia la città; Erennio è
        tra i caduti.
      reconstruction: >
        La mappa ed entrambi gli ordini di battaglia sono ricostruiti attorno al fiume che separava gli
        eserciti. Il consiglio di guerra, le condizioni di vittoria e le regole speciali seguono lo
        scenario originale.
      names:
        Cohort manoeuvres: Manovre delle coorti
        Elite slingers: Frombolieri scelti
        Iberian auxilia: Ausiliari iberici
        Pompeian Army: Esercito pompeiano
        Sertorian Army: Esercito sertoriano
        The shallow river: Il fiume poco profondo
record:
  - {do: [begin], log: ["Pompeian Army: take 5 cards from the shuffled deck.", "Sertorian Army: take 4 cards from the shuffled deck."]}
  - {do: [draw, two-right]}
  - {do: [draw, mounted-charge]}
  - {do: [draw, four-centre]}
  - {do: [draw, three-left]}
  - {do: [draw, heavy-troops]}
  - {do: [draw, three-right]}
  - {do: [draw, leadership]}
  - {do: [draw, out-flanked]}
  - {do: [draw, two-right], log: ["Pompeian Army, turn 1"], now: {Afranius.army: rome, Afranius.at: C8, Afranius.began: C8, Afranius.blocks: "1", Afranius.marks: "", Afranius.moved: "0", Afranius.since: "-1", Afranius.start-blocks: "1", Afranius.state: active, Afranius.type: leader, Herennius.army: sertorians, Herennius.at: G5, Herennius.began: G5, Herennius.blocks: "1", Herennius.marks: "", Herennius.moved: "0", Herennius.since: "-1", Herennius.start-blocks: "1", Herennius.state: active, Herennius.type: leader, Perpenna.army: sertorians, Perpenna.at: G9, Perpenna.began: G9, Perpenna.blocks: "1", Perpenna.marks: "", Perpenna.moved: "0", Perpenna.since: "-1", Perpenna.start-blocks: "1", Perpenna.state: active, Perpenna.type: leader, Pompey.army: rome, Pompey.at: B6, Pompey.began: B6, Pompey.blocks: "1", Pompey.marks: "", Pompey.moved: "0", Pompey.since: "-1", Pompey.start-blocks: "1", Pompey.state: active, Pompey.type: leader, acting: none, banners-1: "0", banners-2: "0", command-1: "5", command-2: "4", commander: "-1", discards: "", fallback: "false", flank: left centre right, free-table: "false", given-0: "0", given-1: "0", given-2: "0", given-3: "0", given-4: "0", given-5: "0", given-6: "0", given-7: "0", hand-1: two-right three-right out-flanked heavy-troops leadership, hand-2: two-right three-left four-centre mounted-charge, hand-size-1: "5", hand-size-2: "4", last-card-1: none, last-card-2: none, last-flank-1: "", last-flank-2: "", mission-1: "false", mission-2: "false", orders: "0", orders-1: "0", orders-2: "0", orders-3: "0", over: "false", phase: card, pieces: "32", pile: two-left two-left two-left two-centre two-centre two-centre two-centre two-right three-left three-left three-centre three-centre three-centre three-centre three-right three-right four-left four-right coordinated-attack coordinated-attack out-flanked light-troops light-troops light-troops light-troops medium-troops medium-troops medium-troops heavy-troops mounted-troops inspired-left inspired-centre inspired-right leadership leadership clash-of-shields counter-attack counter-attack darken-the-sky double-time double-time first-strike i-am-spartacus line-command line-command line-command line-command mounted-charge move-fire-move move-fire-move rally, pile-size: "51", played: none, razed: "", rome-1.army: rome, rome-1.at: D5, rome-1.began: D5, rome-1.blocks: "4", rome-1.marks: "", rome-1.moved: "0", rome-1.since: "-1", rome-1.start-blocks: "4", rome-1.state: active, rome-1.type: light-sling, rome-10.army: rome, rome-10.at: B6, rome-10.began: B6, rome-10.blocks: "4", rome-10.marks: "", rome-10.moved: "0", rome-10.since: "-1", rome-10.start-blocks: "4", rome-10.state: active, rome-10.type: heavy-infantry, rome-11.army: rome, rome-11.at: B7, rome-11.began: B7, rome-11.blocks: "4", rome-11.marks: "", rome-11.moved: "0", rome-11.since: "-1", rome-11.start-blocks: "4", rome-11.state: active, rome-11.type: heavy-infantry, rome-12.army: rome, rome-12.at: B2, rome-12.began: B2, rome-12.blocks: "3", rome-12.marks: "", rome-12.moved: "0", rome-12.since: "-1", rome-12.start-blocks: "3", rome-12.state: active, rome-12.type: medium-cavalry, rome-13.army: rome, rome-13.at: B11, rome-13.began: B11, rome-13.blocks: "3", rome-13.marks: "", rome-13.moved: "0", rome-13.since: "-1", rome-13.start-blocks: "3", rome-13.state: active, rome-13.type: medium-cavalry, rome-2.army: rome, rome-2.at: D8, rome-2.began: D8, rome-2.blocks: "4", rome-2.marks: "", rome-2.moved: "0", rome-2.since: "-1", rome-2.start-blocks: "4", rome-2.state: active, rome-2.type: light-infantry, rome-3.army: rome, rome-3.at: C3, rome-3.began: C3, rome-3.blocks: "4", rome-3.marks: "", rome-3.moved: "0", rome-3.since: "-1", rome-3.start-blocks: "4", rome-3.state: active, rome-3.type: auxilia, rome-4.army: rome, rome-4.at: C11, rome-4.began: C11, rome-4.blocks: "4", rome-4.marks: "", rome-4.moved: "0", rome-4.since: "-1", rome-4.start-blocks: "4", rome-4.state: active, rome-4.type: auxilia, rome-5.army: rome, rome-5.at: C5, rome-5.began: C5, rome-5.blocks: "4", rome-5.marks: "", rome-5.moved: "0", rome-5.since: "-1", rome-5.start-blocks: "4", rome-5.state: active, rome-5.type: medium-infantry, rome-6.army: rome, rome-6.at: C6, rome-6.began: C6, rome-6.blocks: "4", rome-6.marks: "", rome-6.moved: "0", rome-6.since: "-1", rome-6.start-blocks: "4", rome-6.state: active, rome-6.type: medium-infantry, rome-7.army: rome, rome-7.at: C7, rome-7.began: C7, rome-7.blocks: "4", rome-7.marks: "", rome-7.moved: "0", rome-7.since: "-1", rome-7.start-blocks: "4", rome-7.state: active, rome-7.type: medium-infantry, rome-8.army: rome, rome-8.at: C8, rome-8.began: C8, rome-8.blocks: "4", rome-8.marks: "", rome-8.moved: "0", rome-8.since: "-1", rome-8.start-blocks: "4", rome-8.state: active, rome-8.type: medium-infantry, rome-9.army: rome, rome-9.at: C9, rome-9.began: C9, rome-9.blocks: "4", rome-9.marks: "", rome-9.moved: "0", rome-9.since: "-1", rome-9.start-blocks: "4", rome-9.state: active, rome-9.type: medium-infantry, sertorians-1.army: sertorians, sertorians-1.at: F3, sertorians-1.began: F3, sertorians-1.blocks: "4", sertorians-1.marks: "", sertorians-1.moved: "0", sertorians-1.since: "-1", sertorians-1.start-blocks: "4", sertorians-1.state: active, sertorians-1.type: light-infantry, sertorians-10.army: sertorians, sertorians-10.at: G10, sertorians-10.began: G10, sertorians-10.blocks: "4", sertorians-10.marks: "", sertorians-10.moved: "0", sertorians-10.since: "-1", sertorians-10.start-blocks: "4", sertorians-10.state: active, sertorians-10.type: auxilia, sertorians-11.army: sertorians, sertorians-11.at: G11, sertorians-11.began: G11, sertorians-11.blocks: "4", sertorians-11.marks: "", sertorians-11.moved: "0", sertorians-11.since: "-1", sertorians-11.start-blocks: "4", sertorians-11.state: active, sertorians-11.type: auxilia, sertorians-12.army: sertorians, sertorians-12.at: H9, sertorians-12.began: H9, sertorians-12.blocks: "4", sertorians-12.marks: "", sertorians-12.moved: "0", sertorians-12.since: "-1", sertorians-12.start-blocks: "4", sertorians-12.state: active, sertorians-12.type: auxilia, sertorians-13.army: sertorians, sertorians-13.at: G8, sertorians-13.began: G8, sertorians-13.blocks: "4", sertorians-13.marks: "", sertorians-13.moved: "0", sertorians-13.since: "-1", sertorians-13.start-blocks: "4", sertorians-13.state: active, sertorians-13.type: medium-infantry, sertorians-14.army: sertorians, sertorians-14.at: G9, sertorians-14.began: G9, sertorians-14.blocks: "4", sertorians-14.marks: "", sertorians-14.moved: "0", sertorians-14.since: "-1", sertorians-14.start-blocks: "4", sertorians-14.state: active, sertorians-14.type: medium-infantry, sertorians-15.army: sertorians, sertorians-15.at: H11, sertorians-15.began: H11, sertorians-15.blocks: "3", sertorians-15.marks: "", sertorians-15.moved: "0", sertorians-15.since: "-1", sertorians-15.start-blocks: "3", sertorians-15.state: active, sertorians-15.type: medium-cavalry, sertorians-2.army: sertorians, sertorians-2.at: G3, sertorians-2.began: G3, sertorians-2.blocks: "4", sertorians-2.marks: "", sertorians-2.moved: "0", sertorians-2.since: "-1", sertorians-2.start-blocks: "4", sertorians-2.state: active, sertorians-2.type: auxilia, sertorians-3.army: sertorians, sertorians-3.at: G4, sertorians-3.began: G4, sertorians-3.blocks: "4", sertorians-3.marks: "", sertorians-3.moved: "0", sertorians-3.since: "-1", sertorians-3.start-blocks: "4", sertorians-3.state: active, sertorians-3.type: auxilia, sertorians-4.army: sertorians, sertorians-4.at: H4, sertorians-4.began: H4, sertorians-4.blocks: "4", sertorians-4.marks: "", sertorians-4.moved: "0", sertorians-4.since: "-1", sertorians-4.start-blocks: "4", sertorians-4.state: active, sertorians-4.type: auxilia, sertorians-5.army: sertorians, sertorians-5.at: G5, sertorians-5.began: G5, sertorians-5.blocks: "4", sertorians-5.marks: "", sertorians-5.moved: "0", sertorians-5.since: "-1", sertorians-5.start-blocks: "4", sertorians-5.state: active, sertorians-5.type: medium-infantry, sertorians-6.army: sertorians, sertorians-6.at: G6, sertorians-6.began: G6, sertorians-6.blocks: "4", sertorians-6.marks: "", sertorians-6.moved: "0", sertorians-6.since: "-1", sertorians-6.start-blocks: "4", sertorians-6.state: active, sertorians-6.type: medium-infantry, sertorians-7.army: sertorians, sertorians-7.at: H6, sertorians-7.began: H6, sertorians-7.blocks: "4", sertorians-7.marks: "", sertorians-7.moved: "0", sertorians-7.since: "-1", sertorians-7.start-blocks: "4", sertorians-7.state: active, sertorians-7.type: heavy-infantry, sertorians-8.army: sertorians, sertorians-8.at: H2, sertorians-8.began: H2, sertorians-8.blocks: "3", sertorians-8.marks: "", sertorians-8.moved: "0", sertorians-8.since: "-1", sertorians-8.start-blocks: "3", sertorians-8.state: active, sertorians-8.type: light-cavalry, sertorians-9.army: sertorians, sertorians-9.at: F10, sertorians-9.began: F10, sertorians-9.blocks: "4", sertorians-9.marks: "", sertorians-9.moved: "0", sertorians-9.since: "-1", sertorians-9.start-blocks: "4", sertorians-9.state: active, sertorians-9.type: light-infantry, side: rome, turn: "1", turns-1: "1", turns-2: "0", unseen-discards: "0", winner: ""}}
  - {do: [play, leadership], log: [Pompeian Army plays Leadership Any Section.], now: {acting: leadership, hand-1: two-right three-right out-flanked heavy-troops, hand-size-1: "4", orders: "1", phase: orders, played: leadership}}
  - {do: [order, Afranius], log: ["Ordered: Afranius.", "Ordered: the medium infantry (C8)."], now: {Afranius.marks: ordered halted, commander: "14", flank: centre, given-0: "1", orders: "4", rome-8.marks: ordered}}
  - {do: [order, rome-7], log: ["Ordered: the medium infantry (C7)."], now: {given-0: "2", rome-7.marks: ordered}}
  - {do: [order, rome-6], log: ["Ordered: the medium infantry (C6)."], now: {given-0: "3", rome-6.marks: ordered}}
  - {do: [order, rome-1], log: ["Ordered: the light slingers (D5)."], now: {given-0: "4", phase: move, rome-1.marks: ordered}}
  - {do: [pick, rome-1]}
  - {do: [move, rome-1, D7], log: ["Moved 2 hexes to D7: the light slingers (D5)."], now: {rome-1.at: D7, rome-1.marks: ordered halted reckoned, rome-1.moved: "2"}}
  - {do: [pick, rome-6]}
  - {do: [move, rome-6, D6], log: ["Moved 1 hex to D6: the medium infantry (C6)."], now: {rome-6.at: D6, rome-6.marks: ordered halted reckoned, rome-6.moved: "1"}}
