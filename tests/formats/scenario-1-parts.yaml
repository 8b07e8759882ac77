# What format 1 gained with house rules and Epic.
format: 1
title: Parts and Epic

map:
  board: wide

unit-types:
  pikes: {like: heavy-infantry, name: pikemen, dice: 6}

armies:
  rome:
    banners: 1
    units:
      - {type: pikes, at: C7}
  carthage:
    banners: 1
    units:
      - {type: warriors, at: G7}

rules:
  - {rule: epic, deck: epic, flag-retreat: its-move, victim-picked-by: enemy}
  - {rule: deck-change, cards: rally, copies: 2}
  - rule: house-rule
    name: Ambush
    card: {like: two-centre, copies: 2}
    clauses:
      - if:
          - who: {types: foot}
        then:
          - dice: {by: 1}
