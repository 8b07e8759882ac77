format: 1
system: ancients
title: Numistro
date: 210 BC
background: >
  Fresh from destroying a Roman army at Herdonia, Hannibal camps on high ground in Lucania. The consul
  Marcellus marches down from Samnium and offers battle the day after he arrives. Both generals form two
  lines, with the town by the Roman left and the hills by the Carthaginian right. Spaniards, slingers and
  elephants meet the first legion; as each front line tires, the second takes its place. Only darkness
  parts them. The next night Hannibal slips away into Apulia, and Marcellus follows.
reconstruction: >
  The map and both orders of battle are reconstructed from the description of the two lines. The war
  council, victory conditions and special rules follow the original scenario.

map:
  board: standard
  terrain:
    hill: [G1, H1-H2, I1-I3]   # the heights on which Hannibal's right leans
    fortwall: [C1, D1]         # the town
    forest: [E13, F12]

armies:
  rome:
    name: Roman Army
    edge: bottom
    command: 5
    banners: 10
    first: true
    units:
      - {type: light-infantry, at: [D5, D7, D9]}
      # The first legion and the right ala.
      - {type: auxilia, at: [C4, C10]}
      - {type: medium-infantry, at: C5-C9}
      # The third legion and the left ala.
      - {type: medium-infantry, at: [B4, B9]}
      - {type: heavy-infantry, at: [B5, B8]}
      - {type: medium-cavalry, at: [B2, B11]}
    leaders:
      - {name: Marcellus, at: C7}
      - {name: Nero, at: B5}

  carthage:
    name: Carthaginian Army
    edge: top
    command: 5
    banners: 10
    units:
      - {type: light-sling, at: [F5, F8]}
      - {type: light-infantry, at: F3}
      # The Spaniards.
      - {type: auxilia, at: [G4, G10]}
      - {type: medium-infantry, at: G5-G8}
      - {type: elephant, at: [H5, H8]}
      # The Gauls and Africans.
      - {type: warriors, at: [I5, I9]}
      - {type: heavy-infantry, at: I6-I7}
      - {type: medium-cavalry, at: H2}
      - {type: light-cavalry, at: H11}
    leaders:
      - {name: Hannibal, at: G7}
      - {name: Hanno, at: I6}

rules:
  - rule: card-change
    name: Cautious lines
    cards: line-command
    orders: 5
  - rule: line-rally
    great-leaders: [Hannibal, Marcellus]
  - rule: leader-cancels-sword
    both: [Hannibal, Marcellus]
  - rule: helmet-limit
    helmets: 1
    great-leaders: [Hannibal, Marcellus]
  - rule: swords-hit
    name: Balearic slingers
    who: {army: carthage, types: light-sling}
    when: fire
    fire-against: {types: [light-infantry, auxilia]}
    fire-range: 2
  - rule: opening-hand
    without: i-am-spartacus
  - rule: pass-turn
    discards: 3
    times: 3
    from-turn: 2
    while: [Hannibal, Marcellus]
    not-in-a-row: true
    shuffle: true
  - rule: relief
    name: Relieving the front line
    enabled: false   # optional
    who: {types: foot}
    cards: line-command
    may-attack: false
  - rule: free-loss
    who: {types: [light-infantry, light-sling]}
  - rule: leader-banners
    leaders: [Hannibal, Marcellus]
    banners: 2
  - rule: reply-turn
  - rule: drawn-by-card
    cards: i-am-spartacus
    plays: 2

# Model-made; corrections are welcome.
translations:
  de:
    date: 210 v. Chr.
    background: >-
      Kaum hat Hannibal bei Herdonia ein römisches Heer vernichtet, lagert er auf einer Anhöhe in Lukanien.
      Der Konsul Marcellus zieht aus Samnium herab und bietet am Tag nach seiner Ankunft die Schlacht an.
      Beide Feldherren bilden zwei Treffen; die Stadt liegt am linken Flügel der Römer, die Hügel am rechten
      der Karthager. Spanier, Schleuderer und Elefanten stoßen auf die erste Legion; wo das vordere Treffen
      ermüdet, rückt das zweite an seine Stelle. Erst die Dunkelheit trennt die Heere. In der nächsten Nacht
      entweicht Hannibal nach Apulien, und Marcellus folgt ihm.
    reconstruction: >-
      Die Karte und beide Schlachtordnungen sind nach der Beschreibung der beiden Linien rekonstruiert.
      Kriegsrat, Siegbedingungen und Sonderregeln folgen dem Originalszenario.
    names:
      Roman Army: Römische Armee
      Carthaginian Army: Karthagische Armee
      Cautious lines: Vorsichtige Linien
      Balearic slingers: Balearische Schleuderer
      Relieving the front line: Ablösung der vorderen Linie
  es:
    date: 210 a. C.
    background: >-
      Recién destruido un ejército romano en Herdonia, Aníbal acampa en un alto de Lucania. El cónsul Marcelo
      baja desde el Samnio y presenta batalla al día siguiente de llegar. Ambos generales forman dos líneas,
      con la ciudad junto a la izquierda romana y las colinas junto a la derecha cartaginesa. Hispanos,
      honderos y elefantes se enfrentan a la primera legión; a medida que cada primera línea se cansa, la
      segunda ocupa su lugar. Solo la oscuridad los separa. A la noche siguiente, Aníbal se escabulle hacia
      Apulia, y Marcelo lo sigue.
    reconstruction: >-
      El mapa y ambos órdenes de batalla se han reconstruido a partir de la descripción de las dos líneas. El
      consejo de guerra, las condiciones de victoria y las reglas especiales siguen el escenario original.
    names:
      Roman Army: Ejército romano
      Carthaginian Army: Ejército cartaginés
      Cautious lines: Líneas cautelosas
      Balearic slingers: Honderos baleares
      Relieving the front line: Relevo de la primera línea
  fr:
    date: "210 av. J.-C."
    background: >-
      Hannibal, qui vient de détruire une armée romaine à Herdonia, campe sur une hauteur de Lucanie. Le
      consul Marcellus descend du Samnium et offre la bataille le lendemain de son arrivée. Les deux généraux
      forment deux lignes, la ville près de la gauche romaine et les collines près de la droite carthaginoise.
      Espagnols, frondeurs et éléphants affrontent la première légion ; de chaque côté, quand la première
      ligne se fatigue, la seconde prend sa place. Seule l’obscurité les sépare. La nuit suivante, Hannibal se
      dérobe vers l’Apulie, et Marcellus le suit.
    reconstruction: >-
      La carte et les deux ordres de bataille sont reconstitués d’après la description des deux lignes. Le
      conseil de guerre, les conditions de victoire et les règles spéciales suivent le scénario original.
    names:
      Roman Army: Armée romaine
      Carthaginian Army: Armée carthaginoise
      Cautious lines: Lignes prudentes
      Balearic slingers: Frondeurs baléares
      Relieving the front line: Relève de la première ligne
  it:
    date: 210 a.C.
    background: >-
      Reduce dalla distruzione di un esercito romano a Erdonea, Annibale si accampa su un’altura in Lucania.
      Il console Marcello scende dal Sannio e offre battaglia il giorno dopo il suo arrivo. Entrambi i
      generali formano due linee, con la città presso la sinistra romana e le colline presso la destra
      cartaginese. Ispanici, frombolieri ed elefanti affrontano la prima legione; man mano che ciascuna prima
      linea si stanca, la seconda ne prende il posto. Solo il buio li separa. La notte seguente Annibale si
      allontana di nascosto verso l’Apulia, e Marcello lo segue.
    reconstruction: >-
      La mappa ed entrambi gli ordini di battaglia sono ricostruiti dalla descrizione delle due linee. Il
      consiglio di guerra, le condizioni di vittoria e le regole speciali seguono lo scenario originale.
    names:
      Roman Army: Esercito romano
      Carthaginian Army: Esercito cartaginese
      Cautious lines: Linee prudenti
      Balearic slingers: Frombolieri delle Baleari
      Relieving the front line: Cambio della prima linea
