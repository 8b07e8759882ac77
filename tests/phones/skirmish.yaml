format: 1
system: ancients
title: Skirmish
armies:
  rome:
    name: Romans
    banners: 1
    units: [{id: a, type: heavy-infantry, at: D7}, {id: b, type: auxilia, at: B3}]
  carthage:
    name: Carthaginians
    banners: 1
    units: [{id: d, type: light-infantry, at: E7}, {id: e, type: warriors, at: H10}]
