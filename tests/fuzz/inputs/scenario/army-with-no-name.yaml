# A 0 and then a 9 kill hi32).
format: 1
system: gboh
ruleset: spqr
title: A leadee shock counts against his side and costs five times his initiative
armies:
  : {epirotes: 25, samnites: 0}
  waiting: null
