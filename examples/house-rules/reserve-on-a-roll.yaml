# A reserve that enters on a roll.
format: 1
system: gboh
title: Reserve on a roll

map:
  board: {first-column: 10, columns: 12, first-row: 10, rows: 12}

armies:
  rome:
    name: Rome
    withdraws-at: 20
    groups:
      reserve: {}
    units:
      - {type: LG, at: [1514, 1515], tq: 6, size: 3, ma: 5}
      - {type: RC, at: 1015, tq: 6, size: 3, ma: 8, group: reserve}
    leaders:
      - {name: Consul, at: 1414, initiative: 4, range: 5}
  carthage:
    name: Carthage
    withdraws-at: 20
    units:
      - {type: MI, at: [1614, 1615], tq: 5, size: 5, ma: 5}
    leaders:
      - {name: General, at: 1714, initiative: 4, range: 5}

rules:
  - rule: house-rule
    name: Reserve on a roll
    clauses:
      - when: turn-start
        army: rome
        if:
          - turn: {at-least: 2}
          - pieces: {who: {group: reserve, state: waiting}}
        then:
          - roll
          - branch:
              if:
                - die: {at-most: 3}
              then:
                - bring-on: {group: reserve, where: {baseline: own}}

translations:
  de: {title: Reserve nach Wurf, names: {Reserve on a roll: Reserve nach Wurf}}
  es: {title: Reserva por tirada, names: {Reserve on a roll: Reserva por tirada}}
  fr: {title: Réserve sur un jet, names: {Reserve on a roll: Réserve sur un jet}}
  it: {title: Riserva a un tiro, names: {Reserve on a roll: Riserva a un tiro}}
