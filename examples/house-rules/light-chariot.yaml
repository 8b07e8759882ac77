# A type of unit of one's own. The figures are ours.
format: 1
title: Light chariots

unit-types:
  light-chariot:
    like: heavy-chariot
    name: light chariots
    colour: green
    bordered: false
    move: 4
    range: 2
    dice: 2
    hits-on-swords: false
    swords-ignored: 0
    retreat: 3
    evades: anyone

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
      - {type: light-chariot, at: [G2, G12]}
    leaders:
      - {name: General, at: G7}

translations:
  de: {title: Leichte Streitwagen, names: {light chariots: Leichte Streitwagen}}
  es: {title: Carros ligeros, names: {light chariots: carros ligeros}}
  fr: {title: Chars légers, names: {light chariots: chars légers}}
  it: {title: Carri leggeri, names: {light chariots: carri leggeri}}
