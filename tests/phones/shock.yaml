format: 1
system: gboh
title: Shock
armies:
  rome:
    name: Romans
    withdraws-at: 50
    units: [{id: a, type: HI, tq: 7, size: 5, ma: 5, at: "2020"}]
  epirus:
    name: Epirotes
    withdraws-at: 50
    units: [{id: d, type: HI, tq: 7, size: 5, ma: 5, at: "2120"}]
