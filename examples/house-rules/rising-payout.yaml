# A marker keeps a hex from counting twice.
format: 1
title: Rising payout

map:
  terrain:
    camp: [E2, E7, E12]

armies:
  rome:
    name: Rome
    command: 5
    banners: 4
    units:
      - {type: light-bow, at: [D4, D9]}
      - {type: medium-infantry, at: [C5, C8]}
      - {type: heavy-infantry, at: [C6, C7]}
    leaders:
      - {name: Consul, at: C7}
  carthage:
    name: Carthage
    command: 5
    banners: 4
    units:
      - {type: auxilia, at: [F4, F9]}
      - {type: warriors, at: [G5, G8]}
      - {type: heavy-infantry, at: [G6, G7]}
    leaders:
      - {name: General, at: G7}

rules:
  - rule: house-rule
    name: Rising payout
    clauses:
      - when: hex-entered
        army: rome
        if:
          - who: {sorts: units}
          - where: {terrain: camp, except: {marked: taken}}
        then:
          - mark-hex: {name: taken}
          - set-counter: {name: camps}
          - branch:
              if:
                - counter: {name: camps, at-least: 2, at-most: 3}
              then: [award]

translations:
  de: {title: Steigende Beute, names: {Rising payout: Steigende Beute}}
  es: {title: Botín creciente, names: {Rising payout: Botín creciente}}
  fr: {title: Butin croissant, names: {Rising payout: Butin croissant}}
  it: {title: Bottino crescente, names: {Rising payout: Bottino crescente}}
