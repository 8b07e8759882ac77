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

# Model-made; corrections are welcome.
translations:
  de:
    date: 332 v. Chr.
    background: >-
      Alexander von Epirus ist auf dem Seeweg nach Paestum gelangt, hinter die Berge der Lukaner. Diesmal
      ziehen die Samniten ihren Nachbarn zu Hilfe, unter ihnen die Leinenlegion, und die Verbündeten bieten in
      der Ebene die Schlacht an. Es wird der letzte große Sieg des Königs sein: Binnen zwei Jahren durchbohrt
      ihn an einer Furt bei Pandosia ein Speer.
    reconstruction: >-
      Die ganze Karte, die Werte aller Anführer und die der meisten Einheiten sind rekonstruiert, ebenso der
      Standort jedes Spielsteins, für den das Original keinen angibt. Die Samniten und Lukaner erreichen die
      gedruckten Summen an Einheiten, Größe und Fluchtpunkten. Die Epiroten sind die Armee von Sipontum, noch
      ohne Verluste. Die eigenen Regeln des Moduls Barbarian für die Samniten sind nicht bekannt, daher
      kämpfen ihre Legionen wie römische. Formationen, Linien, Übernahmeversuche, Rückzugsränder und
      Abzugsschwellen folgen dem Originalszenario.
    names:
      Epirote Army: Epirotische Armee
      "Socrates, SK and LI": "Socrates, SK und LI"
      All others: Alle übrigen
      Samnite and Lucanian Army: Samnitisch-lukanische Armee
      The Sentinum map of the Barbarian module.: Die Karte Sentinum aus dem Modul Barbarian.
      "Units from Deluxe SPQR and the Barbarian module, and the leaders of the insert in C3i 26. Colours are least confusing if the yellow Tarentines face the red Samnites.": >-
        Einheiten aus Deluxe SPQR und dem Modul Barbarian sowie die Anführer der Beilage in C3i 26. Die Farben
        verwirren am wenigsten, wenn die gelben Tarentiner den roten Samniten gegenüberstehen.
      About two hours: Etwa zwei Stunden
      Close to even. The allies stand in depth and have plenty of horse.: >-
        Nahezu ausgeglichen. Die Verbündeten stehen tief gestaffelt und haben reichlich Reiterei.
      The allies must win with the Samnites before the Lucanians give way. The Epirotes must hold the Samnites off while they break the Lucanians.: >-
        Die Verbündeten müssen mit den Samniten siegen, bevor die Lukaner weichen. Die Epiroten müssen die
        Samniten aufhalten, während sie die Lukaner zerschlagen.
  es:
    date: 332 a. C.
    background: >-
      Alejandro de Epiro ha dado la vuelta por mar hasta Paestum, a espaldas de las montañas de los lucanos.
      Esta vez los samnitas acuden en ayuda de sus vecinos, con la Legión de Lino entre ellos, y los aliados
      presentan batalla en la llanura. Será la última gran victoria del rey: antes de dos años cae alanceado
      en un vado cerca de Pandosia.
    reconstruction: >-
      Se han reconstruido todo el mapa, los valores de todos los líderes y los de la mayoría de las unidades,
      así como la posición de cada pieza cuando el original no la da. Los samnitas y lucanos cumplen los
      totales impresos de unidades, Tamaño y puntos de desbandada. Los epirotas son el ejército de la batalla
      de Siponto, todavía sin bajas. No se conocen las reglas propias del módulo Barbarian para los samnitas,
      así que sus legiones combaten como las romanas. Las formaciones, las líneas, los intentos de robo de
      turno, los bordes de retirada y los niveles de retirada siguen el escenario original.
    names:
      Epirote Army: Ejército epirota
      "Socrates, SK and LI": "Socrates, SK y LI"
      All others: Todos los demás
      Samnite and Lucanian Army: Ejército samnita y lucano
      The Sentinum map of the Barbarian module.: El mapa Sentinum del módulo Barbarian.
      "Units from Deluxe SPQR and the Barbarian module, and the leaders of the insert in C3i 26. Colours are least confusing if the yellow Tarentines face the red Samnites.": >-
        Unidades de Deluxe SPQR y del módulo Barbarian, y los líderes del encarte de C3i 26. Los colores
        confunden menos si los tarentinos amarillos quedan frente a los samnitas rojos.
      About two hours: Unas dos horas
      Close to even. The allies stand in depth and have plenty of horse.: >-
        Casi igualado. Los aliados forman en profundidad y tienen caballería en abundancia.
      The allies must win with the Samnites before the Lucanians give way. The Epirotes must hold the Samnites off while they break the Lucanians.: >-
        Los aliados deben vencer con los samnitas antes de que cedan los lucanos. Los epirotas deben contener
        a los samnitas mientras rompen a los lucanos.
  fr:
    date: "332 av. J.-C."
    background: >-
      Alexandre d’Épire a fait le tour par la mer jusqu’à Paestum, derrière les montagnes des Lucaniens. Cette
      fois, les Samnites marchent au secours de leurs voisins, la Légion de lin parmi eux, et les alliés
      offrent la bataille dans la plaine. Ce sera la dernière grande victoire du roi : dans les deux ans, il
      tombe percé d’une lance à un gué près de Pandosia.
    reconstruction: >-
      Toute la carte, les valeurs de tous les chefs et celles de la plupart des unités sont reconstituées, de
      même que chaque emplacement de pièce que l’original ne donne pas. Les Samnites et les Lucaniens
      respectent les totaux imprimés d’unités, de Taille et de points de déroute. Les Épirotes sont l’armée de
      la bataille de Siponte, encore sans pertes. Les règles propres au module Barbarian pour les Samnites ne
      sont pas connues ; leurs légions combattent donc comme des légions romaines. Les formations, les lignes,
      les tentatives de saisie, les bords de retraite et les seuils de retrait suivent le scénario original.
    names:
      Epirote Army: Armée épirote
      "Socrates, SK and LI": "Socrates, SK et LI"
      All others: Tous les autres
      Samnite and Lucanian Army: Armée samnite et lucanienne
      The Sentinum map of the Barbarian module.: La carte Sentinum du module Barbarian.
      "Units from Deluxe SPQR and the Barbarian module, and the leaders of the insert in C3i 26. Colours are least confusing if the yellow Tarentines face the red Samnites.": >-
        Les unités de Deluxe SPQR et du module Barbarian, et les chefs de l’encart de C3i 26. Les couleurs
        prêtent le moins à confusion si les Tarentins jaunes font face aux Samnites rouges.
      About two hours: Environ deux heures
      Close to even. The allies stand in depth and have plenty of horse.: >-
        Presque équilibré. Les alliés sont déployés en profondeur et ont beaucoup de cavalerie.
      The allies must win with the Samnites before the Lucanians give way. The Epirotes must hold the Samnites off while they break the Lucanians.: >-
        Les alliés doivent l’emporter avec les Samnites avant que les Lucaniens ne cèdent. Les Épirotes
        doivent contenir les Samnites pendant qu’ils enfoncent les Lucaniens.
  it:
    date: 332 a.C.
    background: >-
      Alessandro d’Epiro è giunto via mare a Paestum, alle spalle dei monti dei Lucani. Questa volta i Sanniti
      marciano in aiuto dei vicini, e tra loro c’è la Legione Linteata; gli alleati offrono battaglia in
      pianura. Sarà l’ultima grande vittoria del re: entro due anni cade trafitto da una lancia a un guado
      presso Pandosia.
    reconstruction: >-
      Sono ricostruiti l’intera mappa, i valori di tutti i comandanti e quelli della maggior parte delle
      unità, come pure la posizione di ogni pezzo per cui l’originale non la indica. Sanniti e Lucani
      rispettano i totali stampati di unità, Taglia e punti rotta. Gli Epiroti sono l’esercito della battaglia
      di Siponto, ancora senza perdite. Le regole specifiche del modulo Barbarian per i Sanniti non sono note,
      quindi le loro legioni combattono come quelle romane. Formazioni, linee, tentativi di sottrazione, bordi
      di ritirata e soglie di ritiro seguono lo scenario originale.
    names:
      Epirote Army: Esercito epirota
      "Socrates, SK and LI": "Socrates, SK e LI"
      All others: Tutti gli altri
      Samnite and Lucanian Army: Esercito sannita e lucano
      The Sentinum map of the Barbarian module.: La mappa Sentinum del modulo Barbarian.
      "Units from Deluxe SPQR and the Barbarian module, and the leaders of the insert in C3i 26. Colours are least confusing if the yellow Tarentines face the red Samnites.": >-
        Unità di Deluxe SPQR e del modulo Barbarian, e i comandanti dell’inserto di C3i 26. I colori
        confondono meno se i Tarantini gialli fronteggiano i Sanniti rossi.
      About two hours: Circa due ore
      Close to even. The allies stand in depth and have plenty of horse.: >-
        Quasi in equilibrio. Gli alleati sono schierati in profondità e hanno molta cavalleria.
      The allies must win with the Samnites before the Lucanians give way. The Epirotes must hold the Samnites off while they break the Lucanians.: >-
        Gli alleati devono vincere con i Sanniti prima che i Lucani cedano. Gli Epiroti devono tenere a bada i
        Sanniti mentre sbaragliano i Lucani.
