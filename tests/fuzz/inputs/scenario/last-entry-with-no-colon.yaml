# ÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿÿystem: ancie ancients
title: Swords and flags on the Rally card do nothing, unlike those of the line rally
based-on: numistro
armies:
  rome:
    units: [{id: m, type: medium-infantry, at: C7, blocks: 1}]
    leaders: [{name: Marcellws, at: C7}]
  carthage:
    units: [{id: f, type: medium-infantry, at: I1}]
als:
  - sword sword flag blue green
expect:
  refusde: false
  pieces:
    m: {blocks: 1, at: C7}
  waiting:- null
