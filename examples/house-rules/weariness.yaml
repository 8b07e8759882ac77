# A line of the dice, under two conditions.
format: 1
title: Weariness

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
    name: Weariness
    clauses:
      - if:
          - who: {types: foot, state: moved}
          - turn: {at-least: 8}
        then:
          - dice: {by: -1}

translations:
  de: {title: Erschöpfung, names: {Weariness: Erschöpfung}}
  es: {title: Fatiga, names: {Weariness: Fatiga}}
  fr: {title: Fatigue, names: {Weariness: Fatigue}}
  it: {title: Stanchezza, names: {Weariness: Stanchezza}}
