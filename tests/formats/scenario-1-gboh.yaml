# A scenario of Great Battles of History in format 1, with every entry. It must open in every release.
format: 1
system: gboh
ruleset: simple
title: Format one, numbered
map:
  board: {first-column: 5, columns: 20, first-row: 1, rows: 30, shifted: odd}
  terrain: {woods: [0709, "0810"], broken: 1201-03, marsh: 1305, village: 1406, river: 1501-04}
  levels: {1: 1610-12}
  roads: {dirt: 1801-04, roman: 1901-04}
  streams: {2101-03: [ne, nw]}
reconstruction: Only the king's initiative is known.
settings:
  pursuit: false
  recovery-in-simple: true
  known-hexes: 05xx-06xx
  unconfirmed: {third-turn: true, turn-cost: 2}
  campaign: {next: paestum}
  pre-game: {map: Ours, counters: Any, playing-time: An hour, balance: Even, difficulty: Low}
armies:
  west:
    name: The West
    edge: low
    withdraws-at: 100
    totals: {units: 8, size: 35, rout-points: 52}
    groups:
      wing: {name: The wing, set-up: {hexes: in or south of hexrow 11xx}}
    formations:
      - {name: Foot, commanders: [The King], types: [PH, LG], and-or: true}
      - {name: Screen, types: [SK], skirmish: true}
    formation-groups: [{name: All, formations: [Foot, Screen], commander: The King}]
    lines: [{types: [SK], spacing: 3}]

    units:
      # The main line.
      - {type: PH, at: [1010+1011, 1012+1013], tq: 7, size: 10, ma: 4, reduced-side: true}
      - {type: SK, at: 1208-12 even, tq: 4, size: 1, ma: 6, missile: A, status: [missile-low]}
      - {type: LG, at: [0709, 0709], tq: 6, size: 4, ma: 5, class: Van, colour: white, facing: F2}
      - {id: horse, name: The Horse, type: HC, at: 1020, tq: 6, size: 4, ma: 8, hits: 2, moved: 1,
         number: "1", printed: Thessaly, formation: Foot, group: wing, known: [at, tq, size, ma]}
    leaders:
      - {name: The King, at: 1011, initiative: 5, range: 6, charisma: 2, line-commands: 2, strategy: 7, seizures: 3,
         overall: true, elite: true, heroic: true, junior: false, spqr-only: false, known: [initiative]}
  east:
    first: true
    rout-ratio: 40
    units: [{type: MI, at: 2010-13, tq: 5, size: 5, ma: 5}]
