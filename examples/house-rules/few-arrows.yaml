# Markers that are handed out, spent, asked after and made up again.
format: 1
title: Few arrows

map:
  terrain:
    camp: C4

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
    name: Few arrows
    clauses:
      - when: battle-start
        then:
          - set-marker: {name: arrows, to: 3, who: {types: light-bow}}
      - when: after-roll
        if:
          - who: {types: light-bow}
          - rolling: fire
        then:
          - set-marker: {name: arrows, by: -1}
      - if:
          - who: {types: light-bow, except: {marked: arrows}}
        then:
          - forbid: fire
      - when: turn-end
        then:
          - set-marker: {name: arrows, to: 3, who: {army: own, types: light-bow, in: {terrain: camp}}}

translations:
  de: {title: Wenige Pfeile, names: {Few arrows: Wenige Pfeile}}
  es: {title: Pocas flechas, names: {Few arrows: Pocas flechas}}
  fr: {title: Peu de flèches, names: {Few arrows: Peu de flèches}}
  it: {title: Poche frecce, names: {Few arrows: Poche frecce}}
