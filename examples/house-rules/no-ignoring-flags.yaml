# A line that holds for one type against another.
format: 1
title: No ignoring flags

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
    name: No ignoring flags
    clauses:
      - if:
          - who: {types: warriors}
          - against: {types: heavy-infantry}
        then:
          - flags-ignored: {at-most: 0}

translations:
  de: {title: Keine Flagge ignorieren, names: {No ignoring flags: Keine Flagge ignorieren}}
  es: {title: Sin ignorar banderas, names: {No ignoring flags: Sin ignorar banderas}}
  fr: {title: Aucun drapeau ignoré, names: {No ignoring flags: Aucun drapeau ignoré}}
  it: {title: Nessuna bandiera ignorata, names: {No ignoring flags: Nessuna bandiera ignorata}}
