format: 1
system: ancients
title: Heavy against medium infantry, each with a leader
armies:
  rome:
    units: [{id: a, type: heavy-infantry, at: D7}]
    leaders: [{name: Consul, at: D7}]
  carthage:
    units: [{id: d, type: medium-infantry, at: E7}]
    leaders: [{name: General, at: E7}]
action: {do: attack, by: a, target: d}
