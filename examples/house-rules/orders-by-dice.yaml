# An army with no cards. Each die that shows a face leads to one pick.
format: 1
title: Orders by dice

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
    name: Orders by dice
    clauses:
      - when: battle-start
        army: carthage
        then:
          - hand: {to: 0}
      - when: turn-start
        army: carthage
        then:
          - roll: {dice: 2}
          - repeat:
              for-each: {showed: {faces: flag}}
              then:
                - pick: {who: {army: own}}
                - push: {by-flags: true}
          - repeat:
              for-each: {showed: {faces: sword}}
              then:
                - pick: {who: {army: own}}
                - hit
          - repeat:
              for-each: {showed: {faces: green}}
              then:
                - pick: {who: {army: own, types: green, except: {state: ordered}}}
                - order
          - repeat:
              for-each: {showed: {faces: blue}}
              then:
                - pick: {who: {army: own, types: blue, except: {state: ordered}}}
                - order
          - repeat:
              for-each: {showed: {faces: red}}
              then:
                - pick: {who: {army: own, types: red, except: {state: ordered}}}
                - order
          - repeat:
              for-each: {showed: {faces: helmet}}
              then:
                - pick: {who: {army: own, sorts: [units, leaders], except: {state: ordered}}}
                - order
          - skip-card

translations:
  de: {title: Befehle per Würfel, names: {Orders by dice: Befehle per Würfel}}
  es: {title: Órdenes por dados, names: {Orders by dice: Órdenes por dados}}
  fr: {title: Ordres aux dés, names: {Orders by dice: Ordres aux dés}}
  it: {title: Ordini con i dadi, names: {Orders by dice: Ordini con i dadi}}
