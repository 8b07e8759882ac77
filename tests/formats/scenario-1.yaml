# A scenario in format 1 that uses every entry and every kind of special rule. It must open in every release.
format: 1
system: ancients
title: Format one
date: 100 BC
author: Acies
background: Every entry is here once.
reconstruction: All of it.
victory: Hold the bridge.
notes: Best with two boxes.
map:
  labels: {A1: The old road}
  board: {columns: 11, rows: 7}
  sections: [4, 8]
  terrain: {hill: D1-D2, forest: D2, rampart: F5, river: D10, vines: D5}
  levels: {1: D1-D2}
  ramparts: {F5: [w, sw, se]}
zones: {home: row A, far: rows F-G}
settings: {advance-from-ford: if-unmoved}
armies:
  south:
    name: The South
    edge: bottom
    command: 4
    banners: none
    groups:
      van: {name: Vanguard, set-up: {zone: home}, order: 2}
      late: {}
    units:
      - {id: first, name: The First, type: HI, at: B3, blocks: 3, start-blocks: 5, tag: old, status: [pilum-spent]}
      - {type: MC, count: 2, group: van}
      - {type: LI, at: A1-A2, group: late}
    leaders:
      - {id: general, name: The General, group: van, starts-with: cavalry}
  north:
    first: true
    block-set: grey
    banners: 4
    units: [{type: EL, at: G3, force: east}, {type: AX, at: F5, force: west, moved: 1}]
    leaders: [{name: The King, at: F5, force: west}]
rules:
  - {rule: barred-hexes, who: {types: cavalry}, where: {terrain: rampart}, battles-too: false}
  - {rule: card-change, army: south, cards: two-left, orders: 3, extra-orders: 1, left: 1, centre: 1, right: 0, close-dice: 1,
     fire-dice: -1, also: {tag: old}, while: The General}
  - {rule: drawn-by-card, cards: rally, plays: 3}
  - {rule: elevation, uphill-penalty: 2}
  - {rule: elite, name: Old hands, who: {tag: old}, helmets-hit: true, swords-ignored: 1, flags-ignored: 2}
  - {rule: exits, who: {army: south}, where: {hexes: row G}, cards: section-cards, after-mission: true, banners: 1, wins: true,
     rearguard: [{leaders: The General, units: 1}]}
  - {rule: extra-dice, who: {with: The King}, when: [attack], against: {near: The General}, dice: 2}
  - {rule: extra-move, who: {group: van}, hexes: 4, may-attack: false}
  - {rule: free-loss, who: {force: east}, units: 2}
  - {rule: general-withdrawal, army: north, from-turn: 2, hexes: 2, stay-in: {level: 1}, recover: 1}
  - {rule: hand-size, army: north, change: -1, from-turn: 2, times: 2, on-losing: The King}
  - {rule: held, who: {in: {zone: far}}, turns: none}
  - {rule: helmet-limit, helmets: 2, great-leaders: The King, great-helmets: 3, great-when-adjacent: true}
  - {rule: hold-hexes, who: {army: north}, where: {hexes: D1-D2}, holding: all, banners: 2, at-turn-start: true}
  - {rule: hold-to-win, who: {army: south}, where: {zone: far}, units: 3}
  - {rule: leader-banners, leaders: The General, banners: 3}
  - {rule: leader-cancels-sword, leaders: The General, both: The King}
  - {rule: leader-sudden-death, enabled: false, leaders: The King}
  - {rule: legions, who: {tag: old}, drill: julian}
  - {rule: line-rally, who: {types: foot}, cards: double-time, dice: 2, reach: 1, great-leaders: The King, great-reach: 2,
     sword-types: red, sword-units: 1}
  - {rule: march, who: {types: auxilia}, hexes: 3, except-cards: rally, avoid: {terrain: hill}}
  - {rule: may-evade, who: {types: auxilia}, against: {types: red}}
  - {rule: missiles, who: {types: elephant}, range: 3, dice: 1}
  - {rule: mission, who: {army: south}, where: {zone: far}, pieces: 2, wins: false}
  - {rule: nightfall, from-turn: 9, dice: 2, face: sword, needed: 2, outcome: draw}
  - {rule: note, text: "Omens: read them.", shown: card, army: south, on-turn: 2, cards: rally, uses: 1, banners: 1}
  - {rule: opening-hand, army: south, with: rally, without: first-strike}
  - {rule: outflanking, flavour: Beware the wings., who: {army: north}, most-dice: 1}
  - {rule: own-terrain, name: Vineyard, kind: vines, like: forest, bars: chariots, stops: [mounted, leaders], no-battle-on-entry: no-one,
     shelters: everyone, close-cap: 3, fire-cap-into: 1, fire-cap-out-of: none, close-penalty: 1, fire-penalty: 1, swords-ignored: 1,
     flags-ignored: 1, blocks-sight: true}
  - {rule: own-unit-helmets, leaders: The General}
  - {rule: pass-turn, army: north, discards: 2, times: 1, from-turn: 2, while: The King, not-in-a-row: true, shuffle: true}
  - {rule: pilum, who: {tag: old}, dice: 2, darken-dice: 3}
  - {rule: rally-swords, army: south}
  - {rule: refuge, who: {types: foot}, where: {level: 1}, after-mission: true}
  - {rule: reinforcements, group: late, from-turn: 2, cards: leadership-cards, where: {zone: home}}
  - {rule: relief, who: {types: foot}, also: {types: elephant}, cards: line-command, may-attack: false}
  - reply-turn
  - {rule: reserve-move, who: {types: elephant}, hexes: 2, from-turn: 1, times: 2}
  - {rule: retreat-distance, who: {types: cavalry}, hexes: 1}
  - {rule: returning-units, who: {army: north}, where: {zone: far}, cards: section-cards, each-turn: 1, cavalry-each-turn: 0,
     cavalry-of-each-type: none}
  - {rule: rival-forces, army: north}
  - {rule: swords-hit, who: {types: green}, when: [fire, attack], fire-against: {types: mounted}, fire-range: 2}
  - {rule: take-hex, who: {army: north}, where: {hexes: D5}, banners: 2, at-turn-start: true, remove-tile: true}
  - {rule: terrain-change, where: {terrain: river}, counts-as: ford}
  - {rule: terrain-effects, kind: forest, close-cap: 3}
  - {rule: turn-limit, turns: 20, outcome: most-banners, winner: north}
  - {rule: note, text: A second note., shown: never}
