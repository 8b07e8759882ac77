# Rout points for a camp and for a leader.
format: 1
system: gboh
title: Camp and general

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
    name: Camp and general
    clauses:
      - when: hex-entered
        army: rome
        times: 1
        if:
          - who: {sorts: units}
          - where: {hexes: 2015}
        then:
          - award: {army: enemy, by: 10}
      - if:
          - who: {sorts: leaders}
        then:
          - worth: {to: 12}

translations:
  de: {title: Lager und Feldherr, names: {Camp and general: Lager und Feldherr}}
  es: {title: Campamento y general, names: {Camp and general: Campamento y general}}
  fr: {title: Camp et général, names: {Camp and general: Camp et général}}
  it: {title: Accampamento e generale, names: {Camp and general: Accampamento e generale}}
