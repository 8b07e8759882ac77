# A modifier for some units.
format: 1
system: gboh
title: Veterans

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
    name: Veterans
    clauses:
      - if:
          - who: {army: rome, types: LG}
          - rolling: [pre-shock, rout-check]
        then:
          - modifier: {by: -1}

translations:
  de: {title: Veteranen, names: {Veterans: Veteranen}}
  es: {title: Veteranos, names: {Veterans: Veteranos}}
  fr: {title: Vétérans, names: {Veterans: Vétérans}}
  it: {title: Veterani, names: {Veterans: Veterani}}
