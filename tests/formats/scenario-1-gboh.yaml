# A scenario of Great Battles of History in format 1, with every entry. It must open in every release.
format: 1
system: gboh
ruleset: simple
title: Format one, numbered
map:
  board: {first-column: 5, columns: 20, first-row: 1, rows: 30, shifted: odd}
  terrain: {woods: [0709, "0810"], broken: 1201-03, marsh: 1305, village: 1406, river: 1501-04}
  levels: {1: 1610-12}
armies:
  west:
    name: The West
    edge: low
    withdraws-at: 100
    units:
      # The main line.
      - {type: PH, at: [1010+1011, 1012+1013], tq: 7, size: 10, ma: 4, reduced-side: true}
      - {type: SK, at: 1208-12 even, tq: 4, size: 1, ma: 6, missile: A, status: [missile-low]}
      - {type: LG, at: [0709, 0709], tq: 6, size: 4, ma: 5, class: Van, colour: white, facing: F2}
      - {id: horse, name: The Horse, type: HC, at: 1020, tq: 6, size: 4, ma: 8, hits: 2, moved: 1}
    leaders:
      - {name: The King, at: 1011, initiative: 5, range: 6, charisma: 2}
  east:
    first: true
    units: [{type: MI, at: 2010-13, tq: 5, size: 5, ma: 5}]
