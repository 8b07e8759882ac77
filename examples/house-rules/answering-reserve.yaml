# One clause notes an arrival, and another acts on it a turn later.
format: 1
title: Answering reserve

armies:
  rome:
    name: Rome
    command: 5
    banners: 4
    groups:
      second-line: {name: second line}
    units:
      - {type: light-bow, at: [D4, D9]}
      - {type: medium-infantry, at: [C5, C8]}
      - {type: heavy-infantry, at: [C6, C7]}
      - {type: heavy-infantry, count: 2, group: second-line}
    leaders:
      - {name: Consul, at: C7}
  carthage:
    name: Carthage
    command: 5
    banners: 4
    groups:
      reserve: {}
    units:
      - {type: auxilia, at: [F4, F9]}
      - {type: warriors, at: [G5, G8]}
      - {type: heavy-infantry, at: [G6, G7]}
      - {type: medium-cavalry, count: 2, group: reserve}
    leaders:
      - {name: General, at: G7}

rules:
  - {rule: reinforcements, group: reserve, from-turn: 2, where: {hexes: I5-I9}}
  - rule: house-rule
    name: Answering reserve
    clauses:
      - when: arrival
        army: carthage
        times: 1
        if:
          - who: {group: reserve}
        then:
          - set-counter: {name: alarm}
      - when: turn-start
        army: rome
        if:
          - counter: {name: alarm}
        then:
          - bring-on: {group: second-line, where: {baseline: own}}

translations:
  de: {title: Gegenreserve, names: {Answering reserve: Gegenreserve, second line: zweites Treffen}}
  es: {title: Reserva de respuesta, names: {Answering reserve: Reserva de respuesta, second line: segunda línea}}
  fr: {title: Réserve en riposte, names: {Answering reserve: Réserve en riposte, second line: deuxième ligne}}
  it: {title: Riserva di risposta, names: {Answering reserve: Riserva di risposta, second line: seconda linea}}
