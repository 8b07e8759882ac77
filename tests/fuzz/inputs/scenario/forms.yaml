format: 1
title: “Cannae: the trap”
based-on: numistro
map:
  board: {columns: 14, rows: 10}
  terrain: {forest: [E1–E3, row F], rampart: &wall C2}
  ramparts: {C2: [ne, nw]}
armies:
  rome:
    units:
      - &unit {type: HI, at: c04}
      - {<<: *unit, at: *wall}
translations:
  de: {title: Die Falle, names: {Roman Army: Römer}}
