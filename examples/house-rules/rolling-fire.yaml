# An action. The path is marked first, so that a unit which retreats along it is not burnt twice.
format: 1
title: Rolling fire

map:
  terrain:
    hill: [G5, G8]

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
    name: Rolling fire
    clauses:
      - when: action
        army: carthage
        actor: {types: foot, in: {terrain: hill}, state: ordered, except: {state: moved}}
        during: moves
        if:
          - not:
              - card: [clash-of-shields, counter-attack, darken-the-sky, double-time, i-am-spartacus, line-command,
                       mounted-charge, move-fire-move, rally]
        then:
          - halt
          - repeat:
              count: 3
              while:
                - where: {terrain: [clear, hill]}
              then:
                - pick-hex: {where: {the: ahead, except: {terrain: hill}}}
                - mark-hex: {name: fire}
          - push: {who: {sorts: leaders, in: {marked: fire}}}
          - each:
              who: {in: {marked: fire}}
              then:
                - roll: {dice: 2}
                - hit: {for-each: {showed: {faces: its-colour}}}
                - push: {by-flags: true, for-each: {showed: {faces: flag}}}
          - mark-hex: {name: fire, to: 0, where: {marked: fire}}
          - hit: {who: {the: actor}}

translations:
  de: {title: Rollendes Feuer, names: {Rolling fire: Rollendes Feuer}}
  es: {title: Fuego rodante, names: {Rolling fire: Fuego rodante}}
  fr: {title: Feu roulant, names: {Rolling fire: Feu roulant}}
  it: {title: Fuoco rotolante, names: {Rolling fire: Fuoco rotolante}}
