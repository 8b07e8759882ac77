format: 1
system: ancients
title: Po River
date: 203 BC
background: >
  Mago, Hannibal's youngest brother, has spent two years raising Ligurians and Gauls in the north of
  Italy. In the country of the Insubres, four legions under the proconsul Cornelius and the praetor
  Varus bar his way south, and he offers battle. His elephants, held back until the Roman horse is
  committed, scatter it and all but win the day. Then the legions' javelins turn the beasts on their
  own side, and Mago is carried from the field with the wound that will kill him on the voyage home.
reconstruction: >
  The map and both orders of battle are reconstructed from the accounts of the battle. The war council,
  victory conditions and special rules follow the original scenario.

map:
  board: standard
  terrain:
    hill: [G1, H1-H2, I1-I2]
    forest: [A1, B1, E1]
    river: [A13, B12, C13, D12, E13, F12, G13, H12, I13]   # the Po closes one flank

armies:
  rome:
    name: Roman Army
    edge: bottom
    command: 4
    banners: 9
    first: true
    units:
      - {type: light-infantry, at: [D4, D6, D8]}
      - {type: auxilia, at: [C4, C10]}
      # The praetor's legions stand in front, the proconsul's behind.
      - {type: medium-infantry, at: C5-C9}
      - {type: heavy-infantry, at: B6-B7}
      - {type: medium-infantry, at: [B5, B8]}
      - {type: medium-cavalry, at: [B2, B10]}
    leaders:
      - {name: Cornelius, at: B6}
      - {name: Varus, at: C8}

  carthage:
    name: Carthaginian Army
    edge: top
    command: 5
    banners: 9
    units:
      - {type: light-sling, at: [F5, F8]}
      - {type: auxilia, at: [G4, G10]}        # Ligurians
      - {type: medium-infantry, at: [G5, G9]} # Spaniards
      - {type: heavy-infantry, at: G6-G8}     # Africans
      - {type: warriors, at: [H5, H8]}        # Gauls, in the second line
      - {type: elephant, at: I7-I8}
      - {type: light-cavalry, at: [G2, G11]}
    leaders:
      - {name: Mago, at: G7}

rules:
  - rule: swords-hit
    name: Balearic slingers
    who: {army: carthage, types: light-sling}
    when: [fire, battle-back, first-strike]
    fire-against: {types: green}
  - rule: opening-hand
    army: rome
    with: line-command
  - rule: reserve-move
    name: Elephant reserve move
    who: {army: carthage, types: elephant}
    hexes: 4
    from-turn: 3
  - rule: leader-cancels-sword
    both: [Mago]
  - rule: helmet-limit
    helmets: 1
  - rule: outflanking
  - rule: free-loss
    who: {army: rome, types: light-infantry}
  - rule: leader-banners
    leaders: [Mago]
    banners: 2

# Model-made; corrections are welcome.
translations:
  de:
    title: Am Po
    date: 203 v. Chr.
    background: >-
      Mago, Hannibals jüngster Bruder, hat zwei Jahre lang im Norden Italiens Ligurer und Gallier angeworben.
      Im Land der Insubrer versperren ihm vier Legionen unter dem Prokonsul Cornelius und dem Prätor Varus den
      Weg nach Süden, und er bietet die Schlacht an. Seine Elefanten, zurückgehalten, bis die römische
      Reiterei eingesetzt ist, zersprengen diese und erringen beinahe den Sieg. Dann treiben die Wurfspeere
      der Legionen die Tiere in die eigenen Reihen, und Mago wird mit der Wunde vom Feld getragen, an der er
      auf der Heimfahrt sterben wird.
    reconstruction: >-
      Die Karte und beide Schlachtordnungen sind nach den Berichten über die Schlacht rekonstruiert.
      Kriegsrat, Siegbedingungen und Sonderregeln folgen dem Originalszenario.
    names:
      Roman Army: Römische Armee
      Carthaginian Army: Karthagische Armee
      Balearic slingers: Balearische Schleuderer
      Elephant reserve move: Bewegung der Elefantenreserve
  es:
    title: Río Po
    date: 203 a. C.
    background: >-
      Magón, el hermano menor de Aníbal, lleva dos años reclutando ligures y galos en el norte de Italia. En
      el país de los ínsubres, cuatro legiones al mando del procónsul Cornelio y del pretor Varo le cierran el
      paso hacia el sur, y él presenta batalla. Sus elefantes, reservados hasta que la caballería romana entra
      en combate, la dispersan y casi ganan la jornada. Entonces las jabalinas de las legiones vuelven a las
      bestias contra los suyos, y a Magón lo sacan del campo con la herida que lo matará en la travesía de
      regreso.
    reconstruction: >-
      El mapa y ambos órdenes de batalla se han reconstruido a partir de los relatos de la batalla. El consejo
      de guerra, las condiciones de victoria y las reglas especiales siguen el escenario original.
    names:
      Roman Army: Ejército romano
      Carthaginian Army: Ejército cartaginés
      Balearic slingers: Honderos baleares
      Elephant reserve move: Movimiento de la reserva de elefantes
  fr:
    title: Le Pô
    date: "203 av. J.-C."
    background: >-
      Magon, le plus jeune frère d’Hannibal, a passé deux ans à lever des Ligures et des Gaulois dans le nord
      de l’Italie. Au pays des Insubres, quatre légions commandées par le proconsul Cornelius et le préteur
      Varus lui barrent la route du sud, et il offre la bataille. Ses éléphants, gardés en réserve jusqu’à ce
      que la cavalerie romaine soit engagée, la dispersent et manquent de peu d’emporter la journée. Puis les
      javelots des légions retournent les bêtes contre leur propre camp, et Magon est emporté du champ de
      bataille avec la blessure dont il mourra pendant la traversée du retour.
    reconstruction: >-
      La carte et les deux ordres de bataille sont reconstitués d’après les récits de la bataille. Le conseil
      de guerre, les conditions de victoire et les règles spéciales suivent le scénario original.
    names:
      Roman Army: Armée romaine
      Carthaginian Army: Armée carthaginoise
      Balearic slingers: Frondeurs baléares
      Elephant reserve move: Mouvement de la réserve d’éléphants
  it:
    title: Fiume Po
    date: 203 a.C.
    background: >-
      Magone, il fratello più giovane di Annibale, ha passato due anni ad arruolare Liguri e Galli nel nord
      dell’Italia. Nel paese degli Insubri quattro legioni, al comando del proconsole Cornelio e del pretore
      Varo, gli sbarrano la via verso sud, ed egli offre battaglia. I suoi elefanti, trattenuti finché la
      cavalleria romana non è impegnata, la disperdono e per poco non vincono la giornata. Poi i giavellotti
      delle legioni rivolgono le bestie contro le loro stesse file, e Magone è portato via dal campo con la
      ferita che lo ucciderà durante la traversata verso casa.
    reconstruction: >-
      La mappa ed entrambi gli ordini di battaglia sono ricostruiti dai resoconti della battaglia. Il
      consiglio di guerra, le condizioni di vittoria e le regole speciali seguono lo scenario originale.
    names:
      Roman Army: Esercito romano
      Carthaginian Army: Esercito cartaginese
      Balearic slingers: Frombolieri delle Baleari
      Elephant reserve move: Movimento della riserva di elefanti
