format: 1
system: gboh
ruleset: spqr   # or simple; this file serves both
title: Consentia
date: 333 BC
background: >
  With Apulia quiet, Alexander of Epirus turns south against the Bruttians, herdsmen of the toe of Italy
  who have lately thrown off their Lucanian masters and taken several Greek towns. They stand on the
  ridges before their capital, with Lucanian and Apulian allies, and leave it to the phalanx to do the
  climbing.
reconstruction: >
  The whole map, every leader's ratings and most units' are reconstructed, and so is the place of each
  piece not given by the original. The Bruttians meet the printed totals of units, Size and rout points, which
  takes a high TQ throughout. The Epirotes are the army of Sipontum, as yet without losses. Formations,
  lines, seizure attempts, retreat edges and withdrawal levels follow the original scenario.

map:
  board: {first-column: 1, columns: 45, first-row: 0, rows: 46, shifted: odd}
  terrain:
    woods: [0305-07, 0405-08, 0504-08, 0605-08, 0705-07, 3404-06, 3503-06, 3528-31, 3603-07, 3628-32,
            3703-06, 3727-32, 3804-06, 3827-33, 3927-32, 4028-32, 4128-31]
    broken: [2013-14, 2036-37, 2107-08, 2112-14, 2127-28, 2135-37, 2207-09, 2213-14, 2217-18, 2227-29,
             2232-33, 2236-37, 2307-08, 2316-18, 2327-28, 2331-33, 2417-18, 2432-33, 2439-40, 2538-40,
             2639-40, 3117-18, 3217-19, 3317-18]
  levels:
    1: [0635-38, 0734-38, 0834-39, 0933-39, 1034-39, 1134-38, 1235-38, 1702-04, 1802-05, 1901-05, 2002-05,
        2102-04, 2406-10, 2412-16, 2418-30, 2505-21, 2525-30, 2532-36, 2605-08, 2612-13, 2617-18, 2626-37,
        2704-07, 2712, 2717, 2729-37, 2804-07, 2830-38, 2904-07, 2912, 2917, 2930-31, 2934-38, 3005-08,
        3012-13, 3017-18, 3022-25, 3030-31, 3035-38, 3105-22, 3125, 3129-31, 3134-37, 3206-10, 3212-16,
        3218-22, 3226-30, 3232-37, 3332-36]
    2: [2522-24, 2609-11, 2614-16, 2619-25, 2708-11, 2713-16, 2718-28, 2808-17, 2820-29, 2908-11, 2913-16,
        2920-29, 2932-33, 3009-11, 3014-16, 3020-21, 3026-29, 3032-34, 3126-28, 3132-33]
    3: [2818-19, 2918-19, 3019]
  streams:
    2000-10: [ne, nw]

armies:
  epirotes:
    name: Epirote Army
    edge: low
    withdraws-at: 100
    rout-ratio: 40
    groups:
      screen: {name: "Socrates, SK and LI", set-up: {hexes: in or south of hexrow 18xx}}
      main: {name: All others, set-up: {hexes: in or south of hexrow 15xx}}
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
      # The printed table leaves this line out, though the other two battles have it.
      - {types: [HC, LC]}
    units:
      # The army of Sipontum, in a suggested set-up.
      - {name: Crete, type: SK, at: [1830, 1833, 1836], tq: 4, size: 1, ma: 6, missile: A, colour: red,
         group: screen, formation: Skirmish, known: [tq, size, ma]}
      - {name: Epirus, type: SK, at: "1827", tq: 4, size: 1, ma: 6, missile: S, colour: red, number: "1",
         group: screen, formation: Skirmish}
      - {name: Epirus, type: SK, at: "1824", tq: 4, size: 1, ma: 6, missile: S, colour: red, number: "2",
         group: screen, formation: Skirmish}
      - {name: Epirus, type: SK, at: "1821", tq: 4, size: 1, ma: 6, missile: S, colour: red, number: "3",
         group: screen, formation: Skirmish}
      - {name: Crete, type: SK, at: [1806, 1809, 1812, 1815, 1818], tq: 4, size: 1, ma: 6, missile: A,
         colour: yellow, group: screen, formation: Skirmish, known: [tq, size, ma]}
      - {name: Illyrian, type: LI, at: "1731", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "1",
         group: screen, formation: Skirmish}
      - {name: Illyrian, type: LI, at: "1729", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "2",
         group: screen, formation: Skirmish}
      - {name: Aetolian, type: LI, at: "1727", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "1",
         group: screen, formation: Skirmish}
      - {name: Aetolian, type: LI, at: "1725", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "2",
         group: screen, formation: Skirmish}
      - {name: Appolonia, type: LI, at: "1723", tq: 5, size: 5, ma: 5, missile: J, colour: red,
         group: screen, formation: Skirmish}
      - {name: Tarentine, type: SK, at: [1706, 1709, 1712, 1715, 1718], tq: 3, size: 1, ma: 6, missile: S,
         colour: yellow, group: screen, formation: Skirmish}
      - {name: Thessalian, type: HC, at: 1536-38, tq: 7, size: 4, ma: 8, colour: orange,
         reduced-side: true, group: main, formation: Right Wing Cavalry}
      - {name: Acarnanian, type: LC, at: "1539", tq: 5, size: 4, ma: 8, missile: J, colour: orange,
         group: main, formation: Right Wing Cavalry}
      - {name: Chaonian, type: HI, at: 1532-34, tq: 6, size: 6, ma: 5, colour: red, reduced-side: true,
         group: main, formation: Epirotes}
      - {name: Molossian, type: PH, at: [1530+1531, 1528+1529], tq: 7, size: 10, ma: 4, colour: red,
         reduced-side: true, group: main, formation: Epirotes}
      - {name: Thesprotian, type: HI, at: 1526-27, tq: 6, size: 6, ma: 5, colour: red, reduced-side: true,
         group: main, formation: Epirotes}
      - {name: Tarentine, type: PH, at: [1524+1525, 1522+1523], tq: 6, size: 10, ma: 4, colour: yellow,
         reduced-side: true, group: main, formation: Italiots}
      - {name: Tarentine, type: HI, at: 1518-21, tq: 6, size: 6, ma: 5, colour: yellow, reduced-side: true,
         group: main, formation: Italiots}
      - {name: Italiot, type: MI, at: 1511-17, tq: 5, size: 5, ma: 5, colour: yellow, group: main,
         formation: Italiots}
      - {name: Thurian, type: MI, at: 1509-10, tq: 5, size: 4, ma: 5, colour: yellow, group: main,
         formation: Italiots}
      - {name: Italiot, type: HC, at: "1507", tq: 6, size: 4, ma: 8, colour: yellow, reduced-side: true,
         group: main, formation: Left Wing Cavalry}
      - {name: Tarentine, type: LC, at: 1505-06, tq: 5, size: 5, ma: 8, missile: J, colour: yellow,
         group: main, formation: Left Wing Cavalry}
    leaders:
      - {name: Alexander, at: "1537", initiative: 6, range: 7, charisma: 2, strategy: 6, overall: true,
         seizures: 5, group: main}
      - {name: Sotimus, at: "1530", initiative: 4, range: 6, charisma: 1, seizures: 2, group: main}
      - {name: Minnio, at: "1518", initiative: 4, range: 6, charisma: 1, seizures: 3, group: main}
      - {name: Zeuxis, at: "1507", initiative: 3, range: 4, charisma: 0, group: main}
      - {name: Socrates, at: "1723", initiative: 4, range: 6, charisma: 0, colour: purple, spqr-only: true,
         group: screen}

  bruttians:
    name: Bruttian Army
    edge: high
    withdraws-at: 110
    rout-ratio: 35
    totals: {units: 48, size: 246, rout-points: 326}
    formations:
      - {name: Bruttians, commanders: [Sulpicius], types: [MI]}
      - {name: Allies, commanders: [Rutilus], types: [MI]}
      - {name: Left Wing Cavalry, commanders: [Attenes], types: [LN, RC]}
      - {name: Right Wing Cavalry, commanders: [Septimus], types: [LN, LC]}
      - {name: Skirmishers, types: [LI], skirmish: true}
    formation-groups:
      - {name: Cavalry, formations: [Left Wing Cavalry, Right Wing Cavalry]}
    lines:
      - {types: [LI], spacing: 2}
      - {types: [MI, LI]}
      - {types: [LN, RC, LC]}
    units:
      # Placed by the original scenario. It gives the eight Bruttian LI nine hexes; they take the first eight.
      - {name: Apulian, type: LI, at: "2405", tq: 7, size: 4, ma: 5, missile: J, colour: brown,
         number: "1", printed: Iberia, formation: Skirmishers, known: [at]}
      - {name: Apulian, type: LI, at: "2407", tq: 7, size: 4, ma: 5, missile: J, colour: brown,
         number: "2", printed: Iberia, formation: Skirmishers, known: [at]}
      - {name: Apulian, type: LI, at: "2409", tq: 7, size: 4, ma: 5, missile: J, colour: brown,
         number: "3", printed: Iberia, formation: Skirmishers, known: [at]}
      - {name: Lucanian, type: LI, at: "2411", tq: 6, size: 3, ma: 5, missile: J, colour: dark green,
         number: "21", printed: Numidia, formation: Skirmishers, known: [at]}
      - {name: Lucanian, type: LI, at: "2413", tq: 6, size: 3, ma: 5, missile: J, colour: dark green,
         number: "22", printed: Numidia, formation: Skirmishers, known: [at]}
      - {name: Lucanian, type: LI, at: "2415", tq: 6, size: 3, ma: 5, missile: J, colour: dark green,
         number: "23", printed: Numidia, formation: Skirmishers, known: [at]}
      - {name: Lucanian, type: LI, at: "2417", tq: 6, size: 3, ma: 5, missile: J, colour: dark green,
         number: "24", printed: Numidia, formation: Skirmishers, known: [at]}
      - {name: Lucanian, type: LI, at: "2419", tq: 6, size: 3, ma: 5, missile: J, colour: dark green,
         number: "25", printed: Numidia, formation: Skirmishers, known: [at]}
      - {name: Bruttian, type: LI, at: "2421", tq: 7, size: 4, ma: 5, missile: J, colour: light blue,
         number: "1", printed: Iberian, formation: Skirmishers, known: [at]}
      - {name: Bruttian, type: LI, at: "2423", tq: 7, size: 4, ma: 5, missile: J, colour: light blue,
         number: "2", printed: Iberian, formation: Skirmishers, known: [at]}
      - {name: Bruttian, type: LI, at: "2425", tq: 7, size: 4, ma: 5, missile: J, colour: light blue,
         number: "3", printed: Iberian, formation: Skirmishers, known: [at]}
      - {name: Bruttian, type: LI, at: "2427", tq: 7, size: 4, ma: 5, missile: J, colour: light blue,
         number: "4", printed: Iberian, formation: Skirmishers, known: [at]}
      - {name: Bruttian, type: LI, at: "2429", tq: 7, size: 4, ma: 5, missile: J, colour: light blue,
         number: "5", printed: Iberian, formation: Skirmishers, known: [at]}
      - {name: Bruttian, type: LI, at: "2431", tq: 7, size: 4, ma: 5, missile: J, colour: light blue,
         number: "6", printed: Iberian, formation: Skirmishers, known: [at]}
      - {name: Bruttian, type: LI, at: "2433", tq: 7, size: 4, ma: 5, missile: J, colour: light blue,
         number: "7", printed: Iberian, formation: Skirmishers, known: [at]}
      - {name: Bruttian, type: LI, at: "2435", tq: 7, size: 4, ma: 5, missile: J, colour: light blue,
         number: "8", printed: Iberian, formation: Skirmishers, known: [at]}
      - {name: Apulian, type: MI, at: "2705", tq: 6, size: 5, ma: 5, colour: brown, number: "1",
         printed: Nmdia, formation: Allies, known: [at, size]}
      - {name: Apulian, type: MI, at: "2706", tq: 6, size: 5, ma: 5, colour: brown, number: "2",
         printed: Nmdia, formation: Allies, known: [at, size]}
      - {name: Apulian, type: MI, at: "2707", tq: 6, size: 5, ma: 5, colour: brown, number: "3",
         printed: Nmdia, formation: Allies, known: [at, size]}
      - {name: Apulian, type: MI, at: "2708", tq: 6, size: 5, ma: 5, colour: brown, number: "4",
         printed: Nmdia, formation: Allies, known: [at, size]}
      - {name: Apulian, type: MI, at: "2709", tq: 6, size: 5, ma: 5, colour: brown, number: "5",
         printed: Nmdia, formation: Allies, known: [at, size]}
      - {name: Apulian, type: MI, at: "2710", tq: 6, size: 5, ma: 5, colour: brown, number: "6",
         printed: Nmdia, formation: Allies, known: [at, size]}
      # Reconstructed, to meet the totals.
      - {name: Lucanian, type: MI, at: 2711-16, tq: 7, size: 7, ma: 5, colour: green, formation: Allies}
      - {name: Bruttian, type: MI, at: [2717-22, 2724-29], tq: 7, size: 7, ma: 5, colour: blue,
         formation: Bruttians}
      - {name: Picked men, type: MI, at: "2723", tq: 8, size: 6, ma: 5, colour: blue, formation: Bruttians}
      - {name: Bruttian, type: LC, at: 2700-01, tq: 7, size: 3, ma: 8, missile: J, colour: blue,
         formation: Right Wing Cavalry}
      - {name: Bruttian, type: LN, at: 2702-03, tq: 7, size: 4, ma: 8, colour: blue,
         formation: Right Wing Cavalry}
      - {name: Apulian, type: LN, at: 2731-32, tq: 7, size: 4, ma: 8, colour: brown,
         formation: Left Wing Cavalry}
      - {name: Samnite, type: RC, at: "2733", tq: 7, size: 3, ma: 8, colour: orange,
         formation: Left Wing Cavalry}
    leaders:
      - {name: Sulpicius, at: "2723", initiative: 4, range: 7, charisma: 1, strategy: 4, overall: true,
         seizures: 2}
      - {name: Aspansius, at: "2419", initiative: 3, range: 5, charisma: 0, colour: green, spqr-only: true,
         known: [at]}
      - {name: Rutilus, at: "2712", initiative: 4, range: 6, charisma: 1, seizures: 1, colour: white,
         known: [at]}
      - {name: Attenes, at: "2732", initiative: 3, range: 4, charisma: 0}
      - {name: Septimus, at: "2702", initiative: 3, range: 4, charisma: 0}

settings:
  campaign: {army: epirotes, next: paestum}
  pre-game:
    map: >
      SPQR's Cynoscephalae map.
    counters: >
      Units from Deluxe SPQR, and the leaders of the insert in C3i 26.
    playing-time: About two hours
    balance: >
      The Epirotes are favoured, though the hills and broken ground suit the Bruttians.
    difficulty: >
      The Bruttians must strike the phalanx and heavy cavalry once the ground has disordered them, and use
      their javelins. The Epirotes must bring their foot up in good order and time their cavalry well.

# Model-made; corrections are welcome.
translations:
  de:
    date: 333 v. Chr.
    background: >-
      Als in Apulien Ruhe herrscht, wendet sich Alexander von Epirus nach Süden gegen die Bruttier, Hirten aus
      der Stiefelspitze Italiens, die vor Kurzem ihre lukanischen Herren abgeschüttelt und mehrere griechische
      Städte eingenommen haben. Sie stehen mit lukanischen und apulischen Verbündeten auf den Höhenzügen vor
      ihrer Hauptstadt und überlassen das Klettern der Phalanx.
    reconstruction: >-
      Die ganze Karte, die Werte aller Anführer und die der meisten Einheiten sind rekonstruiert, ebenso der
      Standort jedes Spielsteins, für den das Original keinen angibt. Die Bruttier erreichen die gedruckten
      Summen an Einheiten, Größe und Fluchtpunkten, was durchweg eine hohe TQ erfordert. Die Epiroten sind die
      Armee von Sipontum, noch ohne Verluste. Formationen, Linien, Übernahmeversuche, Rückzugsränder und
      Abzugsschwellen folgen dem Originalszenario.
    names:
      Epirote Army: Epirotische Armee
      "Socrates, SK and LI": "Socrates, SK und LI"
      All others: Alle übrigen
      Bruttian Army: Bruttische Armee
      Picked men: Auserlesene
      SPQR's Cynoscephalae map.: Die Karte Cynoscephalae aus SPQR.
      "Units from Deluxe SPQR, and the leaders of the insert in C3i 26.": >-
        Einheiten aus Deluxe SPQR und die Anführer der Beilage in C3i 26.
      About two hours: Etwa zwei Stunden
      "The Epirotes are favoured, though the hills and broken ground suit the Bruttians.": >-
        Die Epiroten sind im Vorteil, auch wenn Hügel und unwegsames Gelände den Bruttiern entgegenkommen.
      "The Bruttians must strike the phalanx and heavy cavalry once the ground has disordered them, and use their javelins. The Epirotes must bring their foot up in good order and time their cavalry well.": >-
        Die Bruttier müssen Phalanx und schwere Kavallerie angreifen, sobald das Gelände sie in Unordnung
        gebracht hat, und ihre Wurfspeere nutzen. Die Epiroten müssen ihre Fußtruppen geordnet heranführen und
        ihre Kavallerie im richtigen Moment einsetzen.
  es:
    date: 333 a. C.
    background: >-
      Con Apulia en calma, Alejandro de Epiro se vuelve hacia el sur contra los brucios, pastores de la punta
      de Italia que acaban de sacudirse el yugo de sus amos lucanos y de tomar varias ciudades griegas.
      Aguardan en las crestas ante su capital, con aliados lucanos y apulios, y dejan que sea la falange la
      que suba.
    reconstruction: >-
      Se han reconstruido todo el mapa, los valores de todos los líderes y los de la mayoría de las unidades,
      así como la posición de cada pieza cuando el original no la da. Los brucios cumplen los totales impresos
      de unidades, Tamaño y puntos de desbandada, lo que exige una TQ alta en todo el ejército. Los epirotas
      son el ejército de la batalla de Siponto, todavía sin bajas. Las formaciones, las líneas, los intentos
      de robo de turno, los bordes de retirada y los niveles de retirada siguen el escenario original.
    names:
      Epirote Army: Ejército epirota
      "Socrates, SK and LI": "Socrates, SK y LI"
      All others: Todos los demás
      Bruttian Army: Ejército brucio
      Picked men: Hombres escogidos
      SPQR's Cynoscephalae map.: El mapa Cynoscephalae de SPQR.
      "Units from Deluxe SPQR, and the leaders of the insert in C3i 26.": >-
        Unidades de Deluxe SPQR, y los líderes del encarte de C3i 26.
      About two hours: Unas dos horas
      "The Epirotes are favoured, though the hills and broken ground suit the Bruttians.": >-
        Los epirotas son favoritos, aunque las colinas y el terreno accidentado convienen a los brucios.
      "The Bruttians must strike the phalanx and heavy cavalry once the ground has disordered them, and use their javelins. The Epirotes must bring their foot up in good order and time their cavalry well.": >-
        Los brucios deben golpear a la falange y a la caballería pesada una vez que el terreno las haya
        desordenado, y usar sus jabalinas. Los epirotas deben acercar su infantería en buen orden y lanzar su
        caballería en el momento justo.
  fr:
    date: "333 av. J.-C."
    background: >-
      L’Apulie étant calme, Alexandre d’Épire se tourne vers le sud contre les Bruttiens, des bergers de la
      pointe de l’Italie qui viennent de secouer le joug de leurs maîtres lucaniens et de prendre plusieurs
      villes grecques. Ils se tiennent sur les crêtes devant leur capitale, avec des alliés lucaniens et
      apuliens, et laissent à la phalange le soin de grimper.
    reconstruction: >-
      Toute la carte, les valeurs de tous les chefs et celles de la plupart des unités sont reconstituées, de
      même que chaque emplacement de pièce que l’original ne donne pas. Les Bruttiens respectent les totaux
      imprimés d’unités, de Taille et de points de déroute, ce qui demande partout une TQ élevée. Les Épirotes
      sont l’armée de la bataille de Siponte, encore sans pertes. Les formations, les lignes, les tentatives
      de saisie, les bords de retraite et les seuils de retrait suivent le scénario original.
    names:
      Epirote Army: Armée épirote
      "Socrates, SK and LI": "Socrates, SK et LI"
      All others: Tous les autres
      Bruttian Army: Armée bruttienne
      Picked men: Hommes d’élite
      SPQR's Cynoscephalae map.: La carte Cynoscephalae de SPQR.
      "Units from Deluxe SPQR, and the leaders of the insert in C3i 26.": >-
        Les unités de Deluxe SPQR, et les chefs de l’encart de C3i 26.
      About two hours: Environ deux heures
      "The Epirotes are favoured, though the hills and broken ground suit the Bruttians.": >-
        Les Épirotes sont favoris, même si les collines et le terrain accidenté conviennent aux Bruttiens.
      "The Bruttians must strike the phalanx and heavy cavalry once the ground has disordered them, and use their javelins. The Epirotes must bring their foot up in good order and time their cavalry well.": >-
        Les Bruttiens doivent frapper la phalange et la cavalerie lourde une fois que le terrain les a
        désorganisées, et se servir de leurs javelots. Les Épirotes doivent amener leur infanterie en bon
        ordre et engager leur cavalerie au bon moment.
  it:
    title: Cosenza
    date: 333 a.C.
    background: >-
      Con l’Apulia tranquilla, Alessandro d’Epiro si volge a sud contro i Bruzi, pastori della punta d’Italia
      che da poco si sono liberati dei padroni lucani e hanno preso diverse città greche. Si schierano sui
      crinali davanti alla loro capitale, con alleati lucani e apuli, e lasciano alla falange la fatica della
      salita.
    reconstruction: >-
      Sono ricostruiti l’intera mappa, i valori di tutti i comandanti e quelli della maggior parte delle
      unità, come pure la posizione di ogni pezzo per cui l’originale non la indica. I Bruzi rispettano i
      totali stampati di unità, Taglia e punti rotta, il che richiede ovunque una TQ alta. Gli Epiroti sono
      l’esercito della battaglia di Siponto, ancora senza perdite. Formazioni, linee, tentativi di
      sottrazione, bordi di ritirata e soglie di ritiro seguono lo scenario originale.
    names:
      Epirote Army: Esercito epirota
      "Socrates, SK and LI": "Socrates, SK e LI"
      All others: Tutti gli altri
      Bruttian Army: Esercito bruzio
      Picked men: Uomini scelti
      SPQR's Cynoscephalae map.: La mappa Cynoscephalae di SPQR.
      "Units from Deluxe SPQR, and the leaders of the insert in C3i 26.": >-
        Unità di Deluxe SPQR, e i comandanti dell’inserto di C3i 26.
      About two hours: Circa due ore
      "The Epirotes are favoured, though the hills and broken ground suit the Bruttians.": >-
        Gli Epiroti sono favoriti, anche se le colline e il terreno accidentato giovano ai Bruzi.
      "The Bruttians must strike the phalanx and heavy cavalry once the ground has disordered them, and use their javelins. The Epirotes must bring their foot up in good order and time their cavalry well.": >-
        I Bruzi devono colpire la falange e la cavalleria pesante dopo che il terreno le ha scompaginate, e
        usare i giavellotti. Gli Epiroti devono portare avanti i fanti in buon ordine e impiegare la
        cavalleria al momento giusto.
