format: 1
system: gboh
ruleset: spqr   # or simple; this file serves both
title: Paestum
date: 332 BC
background: >
  Alexander of Epirus has come round by sea to Paestum, behind the Lucanians' mountains. This time the
  Samnites march to their neighbours' aid, the Linen Legion among them, and the allies offer battle on the
  plain. It will be the king's last great victory: within two years he is speared at a ford near Pandosia.
reconstruction: >
  The whole map, every leader's ratings and most units' are reconstructed, and so is the place of each
  piece not given by the original. The Samnites and Lucanians meet the printed totals of units, Size and rout
  points. The Epirotes are the army of Sipontum, as yet without losses. The Barbarian module's own rules
  for the Samnites are not known, so their legions fight as Roman ones. Formations, lines, seizure
  attempts, retreat edges and withdrawal levels follow the original scenario.

map:
  board: {first-column: 1, columns: 45, first-row: 0, rows: 46, shifted: odd, compass: north-east}
  terrain:
    woods: [1301-03, 1340-41, 1401-04, 1440-42, 1500-04, 1540-44, 1601-04, 1642-45, 1701-03, 1741-45,
            1842-45, 1942-44, 2829-31, 2928-31, 3026-32, 3125-31, 3225-31, 3325-28, 3426-28, 3607-10,
            3706-10, 3806-11, 3905-11, 4006-11, 4106-10, 4207-10]
  levels:
    1: [2613-16, 2712-19, 2812-20, 2911-14, 2917-20, 3012-14, 3018-21, 3112-14, 3117-20, 3213-20, 3316-19]
    2: [2915-16, 3015-17, 3115-16]

armies:
  epirotes:
    name: Epirote Army
    edge: low
    withdraws-at: 100
    rout-ratio: 40
    groups:
      screen: {name: "Socrates, SK and LI", set-up: {hexes: in or south-west of hexrow 11xx}}
      main: {name: All others, set-up: {hexes: in or south-west of hexrow 07xx}}
    formations:
      - {name: Right Wing Cavalry, commanders: [Alexander], types: [HC, LC]}
      - {name: Epirotes, commanders: [Sotimus], types: [PH, HI]}
      - {name: Italiots, commanders: [Minnio], types: [PH, HI, MI]}
      - {name: Left Wing Cavalry, commanders: [Zeuxis], types: [HC, LC]}
      - {name: Skirmish, types: [SK, LI], skirmish: true}
    formation-groups:
      - {name: Cavalry, formations: [Left Wing Cavalry, Right Wing Cavalry]}
    lines:
      - {types: [SK], spacing: 3}
      - {types: [SK, LI], spacing: 2}
      - {types: [PH, HI, MI]}
      - {types: [HC, LC]}
    units:
      # The army of Sipontum, in a suggested set-up.
      - {name: Crete, type: SK, at: [1130, 1133, 1136], tq: 4, size: 1, ma: 6, missile: A, colour: red,
         group: screen, formation: Skirmish, known: [tq, size, ma]}
      - {name: Epirus, type: SK, at: "1127", tq: 4, size: 1, ma: 6, missile: S, colour: red, number: "1",
         group: screen, formation: Skirmish}
      - {name: Epirus, type: SK, at: "1124", tq: 4, size: 1, ma: 6, missile: S, colour: red, number: "2",
         group: screen, formation: Skirmish}
      - {name: Epirus, type: SK, at: "1121", tq: 4, size: 1, ma: 6, missile: S, colour: red, number: "3",
         group: screen, formation: Skirmish}
      - {name: Crete, type: SK, at: [1106, 1109, 1112, 1115, 1118], tq: 4, size: 1, ma: 6, missile: A,
         colour: yellow, group: screen, formation: Skirmish, known: [tq, size, ma]}
      - {name: Illyrian, type: LI, at: "1031", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "1",
         group: screen, formation: Skirmish}
      - {name: Illyrian, type: LI, at: "1029", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "2",
         group: screen, formation: Skirmish}
      - {name: Aetolian, type: LI, at: "1027", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "1",
         group: screen, formation: Skirmish}
      - {name: Aetolian, type: LI, at: "1025", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "2",
         group: screen, formation: Skirmish}
      - {name: Appolonia, type: LI, at: "1023", tq: 5, size: 5, ma: 5, missile: J, colour: red,
         group: screen, formation: Skirmish}
      - {name: Tarentine, type: SK, at: [1006, 1009, 1012, 1015, 1018], tq: 3, size: 1, ma: 6, missile: S,
         colour: yellow, group: screen, formation: Skirmish}
      - {name: Thessalian, type: HC, at: 0736-38, tq: 7, size: 4, ma: 8, colour: orange,
         reduced-side: true, group: main, formation: Right Wing Cavalry}
      - {name: Acarnanian, type: LC, at: "0739", tq: 5, size: 4, ma: 8, missile: J, colour: orange,
         group: main, formation: Right Wing Cavalry}
      - {name: Chaonian, type: HI, at: 0732-34, tq: 6, size: 6, ma: 5, colour: red, reduced-side: true,
         group: main, formation: Epirotes}
      - {name: Molossian, type: PH, at: [0730+0731, 0728+0729], tq: 7, size: 10, ma: 4, colour: red,
         reduced-side: true, group: main, formation: Epirotes}
      - {name: Thesprotian, type: HI, at: 0726-27, tq: 6, size: 6, ma: 5, colour: red, reduced-side: true,
         group: main, formation: Epirotes}
      - {name: Tarentine, type: PH, at: [0724+0725, 0722+0723], tq: 6, size: 10, ma: 4, colour: yellow,
         reduced-side: true, group: main, formation: Italiots}
      - {name: Tarentine, type: HI, at: 0718-21, tq: 6, size: 6, ma: 5, colour: yellow, reduced-side: true,
         group: main, formation: Italiots}
      - {name: Italiot, type: MI, at: 0711-17, tq: 5, size: 5, ma: 5, colour: yellow, group: main,
         formation: Italiots}
      - {name: Thurian, type: MI, at: 0709-10, tq: 5, size: 4, ma: 5, colour: yellow, group: main,
         formation: Italiots}
      - {name: Italiot, type: HC, at: "0707", tq: 6, size: 4, ma: 8, colour: yellow, reduced-side: true,
         group: main, formation: Left Wing Cavalry}
      - {name: Tarentine, type: LC, at: 0705-06, tq: 5, size: 5, ma: 8, missile: J, colour: yellow,
         group: main, formation: Left Wing Cavalry}
    leaders:
      - {name: Alexander, at: "0737", initiative: 6, range: 7, charisma: 2, strategy: 6, overall: true,
         seizures: 5, group: main}
      - {name: Sotimus, at: "0730", initiative: 4, range: 6, charisma: 1, seizures: 2, group: main}
      - {name: Minnio, at: "0718", initiative: 4, range: 6, charisma: 1, seizures: 3, group: main}
      - {name: Zeuxis, at: "0707", initiative: 3, range: 4, charisma: 0, group: main}
      - {name: Socrates, at: "1023", initiative: 4, range: 6, charisma: 0, colour: purple, spqr-only: true,
         group: screen}

  samnites:
    name: Samnite and Lucanian Army
    edge: high
    withdraws-at: 120
    rout-ratio: 35
    totals: {units: 56, size: 220, rout-points: 351}
    formations:
      - {name: Samnites, commanders: [Herrenius], types: [LG, LI]}
      - {name: Lucanians, commanders: [Rutilus], types: [MI, LI]}
      - {name: Left Wing Cavalry, commanders: [Aspansius], types: [LC]}
      - {name: Right Wing Cavalry, commanders: [Statius], types: [HC, RC, LC]}
    formation-groups:
      - {name: Cavalry, formations: [Left Wing Cavalry, Right Wing Cavalry]}
    lines:
      - {types: [LI], spacing: 2}
      - {types: [MI]}
      - {types: [LG], spacing: 2}
      - {types: [HC, RC, LC]}
    units:
      # Placed by the original scenario.
      - {name: Samnite Van, type: LG, at: "2209", tq: 6, size: 4, ma: 5, missile: J, colour: red,
         number: "a", class: Van, formation: Samnites, known: [at, tq, size]}
      - {name: Samnite Van, type: LG, at: "2209", tq: 5, size: 4, ma: 5, missile: J, colour: red,
         number: "b", class: Van, formation: Samnites, known: [at, tq, size]}
      - {name: Samnite Van, type: LG, at: "2211", tq: 5, size: 4, ma: 5, missile: J, colour: red,
         number: "c", class: Van, formation: Samnites, known: [at, tq, size]}
      - {name: Samnite Van, type: LG, at: "2211", tq: 5, size: 4, ma: 5, missile: J, colour: red,
         number: "d", class: Van, formation: Samnites, known: [at, tq, size]}
      - {name: Samnite Main, type: LG, at: "2409", tq: 6, size: 4, ma: 5, missile: J, colour: red,
         number: "a", class: Main, formation: Samnites, known: [at, tq, size]}
      - {name: Samnite Main, type: LG, at: "2409", tq: 6, size: 4, ma: 5, missile: J, colour: red,
         number: "b", class: Main, formation: Samnites, known: [at, tq, size]}
      - {name: Samnite Main, type: LG, at: "2411", tq: 6, size: 4, ma: 5, missile: J, colour: red,
         number: "c", class: Main, formation: Samnites, known: [at, tq, size]}
      - {name: Samnite Main, type: LG, at: "2411", tq: 6, size: 4, ma: 5, missile: J, colour: red,
         number: "d", class: Main, formation: Samnites, known: [at, tq, size]}
      - {name: Legio Van, type: LG, at: "2213", tq: 7, size: 4, ma: 5, missile: J, colour: white,
         number: "a", class: Van, formation: Samnites, known: [at, tq, size]}
      - {name: Legio Van, type: LG, at: "2213", tq: 6, size: 4, ma: 5, missile: J, colour: white,
         number: "b", class: Van, formation: Samnites, known: [at, tq, size]}
      - {name: Legio Van, type: LG, at: "2215", tq: 7, size: 4, ma: 5, missile: J, colour: white,
         number: "c", class: Van, formation: Samnites, known: [at]}
      - {name: Legio Van, type: LG, at: "2215", tq: 7, size: 4, ma: 5, missile: J, colour: white,
         number: "d", class: Van, formation: Samnites, known: [at]}
      - {name: Legio Van, type: LG, at: "2217", tq: 7, size: 4, ma: 5, missile: J, colour: white,
         number: "e", class: Van, formation: Samnites, known: [at]}
      - {name: Legio Van, type: LG, at: "2217", tq: 7, size: 4, ma: 5, missile: J, colour: white,
         number: "f", class: Van, formation: Samnites, known: [at]}
      - {name: Legio Van, type: LG, at: "2219", tq: 7, size: 4, ma: 5, missile: J, colour: white,
         number: "g", class: Van, formation: Samnites, known: [at]}
      - {name: Legio Van, type: LG, at: "2219", tq: 7, size: 4, ma: 5, missile: J, colour: white,
         number: "h", class: Van, formation: Samnites, known: [at]}
      # Reconstructed, to meet the totals.
      - {name: Legio Main, type: LG, at: "2413", tq: 8, size: 4, ma: 5, missile: J, colour: white,
         number: "a", class: Main, formation: Samnites, known: [tq, size]}
      - {name: Legio Main, type: LG, at: "2413", tq: 7, size: 4, ma: 5, missile: J, colour: white,
         number: "b", class: Main, formation: Samnites, known: [tq, size]}
      - {name: Legio Main, type: LG, at: "2415", tq: 8, size: 4, ma: 5, missile: J, colour: white,
         number: "c", class: Main, formation: Samnites}
      - {name: Legio Main, type: LG, at: "2415", tq: 8, size: 4, ma: 5, missile: J, colour: white,
         number: "d", class: Main, formation: Samnites}
      - {name: Legio Main, type: LG, at: "2417", tq: 8, size: 4, ma: 5, missile: J, colour: white,
         number: "e", class: Main, formation: Samnites}
      - {name: Legio Main, type: LG, at: "2417", tq: 8, size: 4, ma: 5, missile: J, colour: white,
         number: "f", class: Main, formation: Samnites}
      - {name: Legio Main, type: LG, at: "2419", tq: 8, size: 4, ma: 5, missile: J, colour: white,
         number: "g", class: Main, formation: Samnites}
      - {name: Legio Main, type: LG, at: "2419", tq: 8, size: 4, ma: 5, missile: J, colour: white,
         number: "h", class: Main, formation: Samnites}
      - {name: Samnite, type: LI, at: [2010, 2012], tq: 5, size: 4, ma: 5, missile: J, colour: red,
         formation: Samnites, known: [tq, size]}
      - {name: Legio, type: LI, at: "2016", tq: 6, size: 4, ma: 5, missile: J, colour: white,
         formation: Samnites, known: [tq, size]}
      - {name: Lucanian, type: LI, at: 2022-34 even, tq: 5, size: 3, ma: 5, missile: J, colour: green,
         formation: Lucanians}
      - {name: Lucanian, type: MI, at: 2222-23, tq: 7, size: 5, ma: 5, colour: green, formation: Lucanians}
      - {name: Lucanian, type: MI, at: 2224-26, tq: 6, size: 5, ma: 5, colour: green, formation: Lucanians}
      - {name: Lucanian, type: MI, at: 2227-35, tq: 6, size: 4, ma: 5, colour: green, formation: Lucanians}
      - {name: Samnite, type: LC, at: 2302-03, tq: 6, size: 4, ma: 8, missile: J, colour: red,
         formation: Right Wing Cavalry, known: [tq, size]}
      - {name: Campanian, type: RC, at: 2304-05, tq: 7, size: 3, ma: 8, colour: orange,
         formation: Right Wing Cavalry}
      - {name: Legio, type: HC, at: "2306", tq: 7, size: 4, ma: 8, colour: white,
         formation: Right Wing Cavalry, known: [tq, size]}
      - {name: Lucanian, type: LC, at: 2337-39, tq: 6, size: 4, ma: 8, missile: J, colour: green,
         formation: Left Wing Cavalry}
    leaders:
      # Pontius may start anywhere, and Herrenius with any LG.
      - {name: Pontius, at: "2620", initiative: 5, range: 7, charisma: 2, strategy: 5, overall: true,
         seizures: 3, colour: orange}
      - {name: Herrenius, at: "2415", initiative: 4, range: 6, charisma: 1, seizures: 1, colour: orange}
      - {name: Rutilus, at: "2228", initiative: 4, range: 6, charisma: 1, seizures: 1}
      - {name: Aspansius, at: "2338", initiative: 3, range: 4, charisma: 0}
      - {name: Statius, at: "2306", initiative: 4, range: 4, charisma: 1}

settings:
  pre-game:
    map: >
      The Sentinum map of the Barbarian module.
    counters: >
      Units from Deluxe SPQR and the Barbarian module, and the leaders of the insert in C3i 26. Colours
      are least confusing if the yellow Tarentines face the red Samnites.
    playing-time: About two hours
    balance: >
      Close to even. The allies stand in depth and have plenty of horse.
    difficulty: >
      The allies must win with the Samnites before the Lucanians give way. The Epirotes must hold the
      Samnites off while they break the Lucanians.
