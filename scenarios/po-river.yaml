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
