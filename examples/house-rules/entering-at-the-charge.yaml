# A card brings on two groups, which may go on to move and battle.
format: 1
title: Entering at the charge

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
    groups:
      left-wing: {name: left wing}
      right-wing: {name: right wing}
    units:
      - {type: auxilia, at: [F4, F9]}
      - {type: warriors, at: [G5, G8]}
      - {type: heavy-infantry, at: [G6, G7]}
      - {type: medium-cavalry, group: left-wing}
      - {type: heavy-cavalry, group: right-wing}
    leaders:
      - {name: General, at: G7}

rules:
  - rule: house-rule
    name: Entering at the charge
    clauses:
      - when: card
        army: carthage
        if:
          - card: [inspired-left, inspired-centre, inspired-right]
        then:
          - bring-on: {group: left-wing, where: {hexes: [E13, F12, G13]}, ordered: true}
          - bring-on: {group: right-wing, where: {hexes: [E1, F1, G1]}, ordered: true}

translations:
  de: {title: Im Sturm aufs Feld, names: {Entering at the charge: Im Sturm aufs Feld, left wing: linker Flügel, right wing: rechter Flügel}}
  es: {title: Entrada a la carga, names: {Entering at the charge: Entrada a la carga, left wing: ala izquierda, right wing: ala derecha}}
  fr: {title: Entrée à la charge, names: {Entering at the charge: Entrée à la charge, left wing: aile gauche, right wing: aile droite}}
  it: {title: Ingresso alla carica, names: {Entering at the charge: Ingresso alla carica, left wing: ala sinistra, right wing: ala destra}}
