# A roll, a counter and an end to the battle.
format: 1
title: Dusk on doubles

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
    name: Dusk on doubles
    clauses:
      - when: turn-start
        then:
          - roll: {dice: 2}
          - branch:
              if: [alike]
              then:
                - set-counter: {name: dusk}
          - branch:
              if:
                - counter: {name: dusk, at-least: 3}
              then: [end]

translations:
  de: {title: Dämmerung bei Pasch, names: {Dusk on doubles: Dämmerung bei Pasch}}
  es: {title: Ocaso con dobles, names: {Dusk on doubles: Ocaso con dobles}}
  fr: {title: Crépuscule sur un double, names: {Dusk on doubles: Crépuscule sur un double}}
  it: {title: Crepuscolo con i doppi, names: {Dusk on doubles: Crepuscolo con i doppi}}
