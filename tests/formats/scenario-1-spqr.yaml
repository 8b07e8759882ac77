# Every key and kind of rule for the special units of SPQR, in format 1.
format: 1
system: gboh
title: Format one, with elephants
map:
  board: {first-column: 1, columns: 16, first-row: 1, rows: 14}
settings: {rampage-compass: north-east}
armies:
  rome:
    edge: low
    withdraws-at: 30
    groups: {reserve: {}}
    units:
      - {type: LG, class: HA, at: "0405", tq: 6, size: 3, ma: 5, missile: J, colour: red}
      - {type: LG, class: CO, at: "0406", tq: 6, size: 3, ma: 5, missile: J, colour: red}
      - {type: HI, class: TR, at: "0205", tq: 7, size: 2, ma: 4, colour: red}
      - {type: RC, at: "0410", tq: 6, size: 3, ma: 8, ala: true}
      - {type: RC, at: "0109", group: reserve, tq: 6, size: 3, ma: 8}
      - {type: SC, at: "0308", tq: 5, size: 1, ma: 4, missile: B, status: [limbered]}
    leaders:
      - {name: Consul, at: "0305", initiative: 5, range: 6, strategy: 5, overall: true}
      - {name: Proconsul, at: "0306", initiative: 4, range: 5, rank: proconsul}
      - {name: Tribune, at: "0405", initiative: 3, range: 4, rank: tribune}
  king:
    edge: high
    withdraws-at: 40
    units:
      - {type: PH, at: [1204+1205, 1304+1305], tq: 7, size: 10, ma: 4}
      - {type: EL, class: African, at: "1108", tq: 5, size: 4, ma: 7, missile: J, status: [screen-low]}
      - {type: EL, at: "1407", tq: 6, size: 1, ma: 9, rider: King}
      - {type: LC, class: Numidian, at: "1212", tq: 6, size: 3, ma: 9, missile: J}
    leaders:
      - {name: King, at: "1407", initiative: 6, range: 7, strategy: 6, overall: true}
      - {name: Hipparch, at: "1212", initiative: 4, range: 4, commands: [LC]}
rules:
  - engaged
  - pursuit-ratings
  - {rule: independent-subordinates, army: king}
  - {rule: elephant-command, army: king}
  - {rule: double-depth, army: king}
  - {rule: triarii-doctrine, army: rome}
  - {rule: reinforcements, group: reserve, from-turn: 2, on-a-roll: 4, where: {hexes: 0108-10}}
  - {rule: turn-limit, turns: 6}
  - {rule: note, text: The sun is in the Romans' eyes., shown: turn-start, on-turn: 2}
  - rule: house-rule
    name: Omens
    clauses:
      - when: battle-start
        then: [{say: The chickens will not eat.}]
