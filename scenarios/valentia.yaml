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
