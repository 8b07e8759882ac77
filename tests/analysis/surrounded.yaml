format: 1
system: ancients
title: An elephant that rampages among six neighbours
armies:
  rome:
    units:
      - {id: a, type: heavy-infantry, at: D7}
      - {type: medium-infantry, at: [D6, E6]}
      - {type: light-infantry, at: E8}
    leaders: [{name: Consul, at: D7}, {name: Tribune, at: E6}]
  carthage:
    units:
      - {id: d, type: elephant, at: E7}
      - {type: auxilia, at: F6}
      - {type: warriors, at: F7}
    leaders: [{name: General, at: F7}]
action: {do: attack, by: a, target: d}
