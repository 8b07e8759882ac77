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
