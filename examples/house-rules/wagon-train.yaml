# An object. Here an enemy unit destroys a wagon by entering its hex, which wins the usual banner.
format: 1
title: Wagon train

unit-types:
  wagon: {like: heavy-cavalry, name: wagons, object: true, move: 2}

armies:
  rome:
    name: Rome
    command: 5
    banners: 4
    units:
      - {type: light-bow, at: [D4, D9]}
      - {type: medium-infantry, at: [C5, C8]}
      - {type: heavy-infantry, at: [C6, C7]}
      - {type: wagon, at: [B6, C11]}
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
    name: Wagon train
    clauses:
      - if:
          - who: {types: wagon}
          - not:
              - card: [section-cards, mounted-troops, mounted-charge]
        then:
          - forbid: order
      - if:
          - who: {types: wagon}
          - card: [mounted-troops, mounted-charge]
        then:
          - allow: order
      - if:
          - who: {types: wagon}
          - card: mounted-charge
        then:
          - move: {to: 3}
      - if:
          - who: {types: wagon, in: {holding: {sorts: [units, leaders]}}}
        then:
          - forbid: move
      - if:
          - where: {holding: {types: wagon}}
        then:
          - require: stop
      - when: action
        label: Drive off
        actor: {types: wagon, in: {hexes: [E13, F12]}, state: ordered, except: {state: moved}}
        during: moves
        then: [remove, award]
      - when: hex-entered
        if:
          - who: {sorts: units}
        then:
          - eliminate: {who: {army: enemy, types: wagon, in: {the: hex}}}

translations:
  de: {title: Tross, names: {Wagon train: Tross, wagons: Wagen, Drive off: Abfahren}}
  es: {title: Tren de bagajes, names: {Wagon train: Tren de bagajes, wagons: carretas, Drive off: Salir}}
  fr: {title: Train de bagages, names: {Wagon train: Train de bagages, wagons: chariots, Drive off: Partir}}
  it: {title: Convoglio di carri, names: {Wagon train: Convoglio di carri, wagons: carri, Drive off: Uscire}}
