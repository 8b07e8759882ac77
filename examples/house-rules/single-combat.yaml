# Each side keeps a count of its own, and the two are compared.
format: 1
title: Single combat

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
    name: Single combat
    clauses:
      - when: battle-start
        then:
          - each-army:
              then:
                - roll: {dice: 4}
                - set-counter: {name: swords, army: own, for-each: {showed: {faces: sword}}}
          - each-army:
              then:
                - branch:
                    if:
                      - counter: {name: swords, army: enemy, more-than: {counter: {name: swords, army: own}}}
                    then:
                      - hand: {by: -1}

translations:
  de: {title: Zweikampf, names: {Single combat: Zweikampf}}
  es: {title: Combate singular, names: {Single combat: Combate singular}}
  fr: {title: Combat singulier, names: {Single combat: Combat singulier}}
  it: {title: Duello, names: {Single combat: Duello}}
