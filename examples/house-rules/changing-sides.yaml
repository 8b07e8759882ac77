# The enemy's score is what a side has lost.
format: 1
title: Changing sides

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
      allies: {}
    units:
      - {type: auxilia, at: [F4, F9]}
      - {type: warriors, at: [G5, G8]}
      - {type: heavy-infantry, at: [G6, G7]}
      - {type: light-cavalry, at: [G2, G12], group: allies}
    leaders:
      - {name: General, at: G7}

rules:
  - rule: house-rule
    name: Changing sides
    clauses:
      - when: turn-start
        army: carthage
        if:
          - score: {army: enemy, at-least: 3}
          - pieces: {who: {army: own, group: allies}}
        then:
          - roll
          - branch:
              if:
                - showed: {faces: flag}
              then:
                - hand-over: {who: {group: allies}}

translations:
  de: {title: Seitenwechsel, names: {Changing sides: Seitenwechsel}}
  es: {title: Cambio de bando, names: {Changing sides: Cambio de bando}}
  fr: {title: Changement de camp, names: {Changing sides: Changement de camp}}
  it: {title: Cambio di fronte, names: {Changing sides: Cambio di fronte}}
