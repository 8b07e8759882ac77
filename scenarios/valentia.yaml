format: 1
system: ancients
title: Valentia
date: 75 BC
background: >
  Sertorius has held most of Spain against the Senate for years, with an army of Roman exiles and Iberians
  drilled in the Roman way. While he is elsewhere, the young Pompey comes down the coast and finds two of
  his lieutenants, Herennius and Perpenna, drawn up behind a shallow river before Valentia. Each has his own
  troops and neither will serve under the other. Pompey crosses, breaks them one after the other, and sacks
  the city; Herennius is among the dead.
reconstruction: >
  The map and both orders of battle are reconstructed around the river that parted the armies. The war
  council, victory conditions and special rules follow the original scenario.

map:
  board: standard
  terrain:
    ford: [E1-E4, F4, F5, E6-E9, D9, D10, E11-E13]   # the Turia
    hill: [H1, I1-I2]
    forest: [A13, B12]
    fortwall: I12-I13                                # the walls of Valentia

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
      # Herennius holds the hills and the upper fords.
      - {type: light-infantry, at: F3, force: herennius}
      - {type: auxilia, at: [G3-G4, H4], force: herennius}
      - {type: medium-infantry, at: G5-G6, force: herennius}
      - {type: heavy-infantry, at: H6, force: herennius}
      - {type: light-cavalry, at: H2, force: herennius}
      # Perpenna covers the city.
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
    also: {army: sertorians, types: auxilia}
    cards: section-cards
  - rule: swords-hit
    name: Elite slingers
    who: {army: rome, types: light-sling}
    when: [fire, battle-back, first-strike]
    fire-against: {types: light-foot}
  - rule: may-evade
    name: Iberian auxilia
    who: {army: sertorians, types: auxilia}
    against: {types: [medium-infantry, heavy-infantry]}
  - rule: outflanking
  - rule: terrain-effects
    name: The shallow river
    kind: ford
    stops: no-one
    close-cap: none
    fire-cap-out-of: none
    close-penalty: 1
  - rule: rival-forces
    army: sertorians

# Model-made; corrections are welcome.
translations:
  de:
    date: 75 v. Chr.
    background: >-
      Sertorius behauptet seit Jahren den größten Teil Spaniens gegen den Senat, mit einem Heer aus römischen
      Verbannten und nach römischer Art gedrillten Iberern. Während er anderswo ist, zieht der junge Pompeius
      die Küste herab und findet zwei von dessen Unterfeldherren, Herennius und Perpenna, hinter einem
      seichten Fluss vor Valentia aufgestellt. Jeder hat seine eigenen Truppen, und keiner will unter dem
      anderen dienen. Pompeius geht über den Fluss, schlägt sie nacheinander und plündert die Stadt; Herennius
      ist unter den Toten.
    reconstruction: >-
      Die Karte und beide Schlachtordnungen sind rund um den Fluss rekonstruiert, der die Armeen trennte.
      Kriegsrat, Siegbedingungen und Sonderregeln folgen dem Originalszenario.
    names:
      Pompeian Army: Pompeianische Armee
      Sertorian Army: Sertorianische Armee
      Cohort manoeuvres: Kohortenmanöver
      Elite slingers: Eliteschleuderer
      Iberian auxilia: Iberische Auxilia
      The shallow river: Der seichte Fluss
  es:
    date: 75 a. C.
    background: >-
      Sertorio lleva años dominando la mayor parte de Hispania frente al Senado, con un ejército de exiliados
      romanos e iberos instruidos a la romana. Mientras él está en otra parte, el joven Pompeyo baja por la
      costa y encuentra a dos lugartenientes de Sertorio, Herenio y Perpenna, formados tras un río poco
      profundo ante Valentia. Cada uno tiene sus propias tropas y ninguno quiere servir a las órdenes del
      otro. Pompeyo cruza, los derrota uno tras otro y saquea la ciudad; Herenio está entre los muertos.
    reconstruction: >-
      El mapa y ambos órdenes de batalla se han reconstruido en torno al río que separaba a los ejércitos. El
      consejo de guerra, las condiciones de victoria y las reglas especiales siguen el escenario original.
    names:
      Pompeian Army: Ejército pompeyano
      Sertorian Army: Ejército sertoriano
      Cohort manoeuvres: Maniobras de cohortes
      Elite slingers: Honderos de élite
      Iberian auxilia: Auxilia iberos
      The shallow river: El río poco profundo
  fr:
    date: "75 av. J.-C."
    background: >-
      Depuis des années, Sertorius tient la plus grande partie de l’Espagne contre le Sénat, avec une armée
      d’exilés romains et d’Ibères entraînés à la romaine. Pendant qu’il est ailleurs, le jeune Pompée descend
      la côte et trouve deux des lieutenants de Sertorius, Herennius et Perpenna, rangés derrière une rivière
      peu profonde devant Valentia. Chacun a ses propres troupes et aucun ne veut servir sous l’autre. Pompée
      traverse, les enfonce l’un après l’autre et met la ville à sac ; Herennius est parmi les morts.
    reconstruction: >-
      La carte et les deux ordres de bataille sont reconstitués autour de la rivière qui séparait les armées.
      Le conseil de guerre, les conditions de victoire et les règles spéciales suivent le scénario original.
    names:
      Pompeian Army: Armée pompéienne
      Sertorian Army: Armée sertorienne
      Cohort manoeuvres: Manœuvres de cohortes
      Elite slingers: Frondeurs d’élite
      Iberian auxilia: Auxiliaires ibères
      The shallow river: La rivière peu profonde
  it:
    date: 75 a.C.
    background: >-
      Da anni Sertorio tiene la maggior parte della Spagna contro il Senato, con un esercito di esuli romani e
      di Iberi addestrati alla romana. Mentre lui è altrove, il giovane Pompeo scende lungo la costa e trova
      due luogotenenti di Sertorio, Erennio e Perpenna, schierati dietro un fiume poco profondo davanti a
      Valentia. Ognuno ha le proprie truppe e nessuno dei due vuole servire sotto l’altro. Pompeo attraversa,
      li sbaraglia uno dopo l’altro e saccheggia la città; Erennio è tra i caduti.
    reconstruction: >-
      La mappa ed entrambi gli ordini di battaglia sono ricostruiti attorno al fiume che separava gli
      eserciti. Il consiglio di guerra, le condizioni di vittoria e le regole speciali seguono lo scenario
      originale.
    names:
      Pompeian Army: Esercito pompeiano
      Sertorian Army: Esercito sertoriano
      Cohort manoeuvres: Manovre delle coorti
      Elite slingers: Frombolieri scelti
      Iberian auxilia: Ausiliari iberici
      The shallow river: Il fiume poco profondo
