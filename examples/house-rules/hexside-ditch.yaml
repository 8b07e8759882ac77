# The ditch lies on every side that one list of hexes shares with the other.
format: 1
title: Hexside ditch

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
    name: Hexside ditch
    clauses:
      - if:
          - across: {between: {hexes: E5-E9}, and: {hexes: D4-D9}}
        then:
          - require: stop
      - if:
          - across: {between: {hexes: E5-E9}, and: {hexes: D4-D9}}
          - rolling: attack
        then:
          - dice: {at-most: 2}

translations:
  de: {title: Graben an der Feldkante, names: {Hexside ditch: Graben an der Feldkante}}
  es: {title: Foso en el borde, names: {Hexside ditch: Foso en el borde}}
  fr: {title: Fossé de bordure, names: {Hexside ditch: Fossé de bordure}}
  it: {title: Fossato sul lato, names: {Hexside ditch: Fossato sul lato}}
