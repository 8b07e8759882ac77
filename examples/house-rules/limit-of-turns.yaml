# It ends as a turn starts, so that the last turn's withdrawal check comes first.
format: 1
system: gboh
title: Limit of turns

map:
  board: {first-column: 10, columns: 12, first-row: 10, rows: 12}

armies:
  rome:
    name: Rome
    withdraws-at: 20
    units:
      - {type: LG, at: [1514, 1515], tq: 6, size: 3, ma: 5}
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
    name: Limit of turns
    clauses:
      - when: turn-start
        if:
          - turn: {at-least: 7}
        then:
          - end: {by-score: true}

translations:
  de: {title: Zuglimit, names: {Limit of turns: Zuglimit}}
  es: {title: Límite de turnos, names: {Limit of turns: Límite de turnos}}
  fr: {title: Limite de tours, names: {Limit of turns: Limite de tours}}
  it: {title: Limite di turni, names: {Limit of turns: Limite di turni}}
