format: 1
system: ancients
title: Pila, re-rolls, a rampage and leaders, all in one combat
armies:
  rome:
    units:
      - {id: a, type: heavy-infantry, at: D7}
      - {id: b, type: light-infantry, at: D6, blocks: 2}
    leaders: [{name: Consul, at: D7}]
  carthage:
    units:
      - {id: d, type: elephant, at: E7}
      - {id: e, type: elephant, at: E8}
    leaders: [{name: General, at: E7}]
rules:
  - {rule: pilum, who: {army: rome}}
action: {do: attack, by: a, target: d}
