format: 1
system: gboh
ruleset: spqr   # or simple; this file serves both
title: Sipontum
date: 334 BC
background: >
  Tarentum, hard pressed by its Italian neighbours, has called in Alexander of Epirus, uncle and
  brother-in-law of the Macedonian. He marches north into Apulia with a phalanx and good horse, making for the
  port of Sipontum. The tribes wait for him among woods and stony ground, where pikes will lose their
  dressing and javelins may tell.
reconstruction: >
  The whole map, every leader's ratings and most units' are reconstructed, and so is the place of each
  piece not given by the original. Both armies meet the printed totals of units, Size and rout points.
  Formations, lines, seizure attempts, retreat edges and withdrawal levels follow the original scenario.

map:
  board: {first-column: 1, columns: 45, first-row: 0, rows: 46, shifted: odd}
  terrain:
    woods: [0507-10, 0607-11, 0706-11, 0806-12, 0906-11, 0934-36, 1007-11, 1034-37, 1107-10, 1133-37,
            1234-37, 1334-36, 2205-07, 2209-10, 2216-17, 2232-34, 2304-10, 2315-17, 2331-34, 2404-10,
            2416-17, 2431-35, 2504-07, 2530-34, 2605-07, 2631-34, 3601-03, 3700-03, 3800-04, 3900-03,
            4001-03]
    broken: [1702-03, 1802-04, 1902-03, 2126-27, 2220-21, 2226-28, 2239-40, 2311-12, 2319-21, 2325-27,
             2338-40, 2411-13, 2419-21, 2425-27, 2439-40, 2511-12, 2518-20, 2525-26, 2537-38, 2619-20,
             2637-39, 2737-38]
  levels:
    1: [0624-28, 0723-28, 0812-17, 0823-29, 0911-17, 0922-29, 1011-13, 1017-18, 1023-30, 1110-12, 1117,
        1123-29, 1210-12, 1218, 1223-29, 1309-12, 1317-18, 1322-28, 1410-13, 1417-28, 1510-24, 1611-24,
        1711-17, 1719-23, 1812-17, 3732-35, 3832-36, 3931-36, 4031-37, 4131-36, 4232-36, 4332-35]
    2: [0919-21, 1014-16, 1019-22, 1113-16, 1118-22, 1213-17, 1219-22, 1313-16, 1319-21, 1414-16]
  roads:
    roman: [0123, 0223, 0323, 0423, 0523, 0623, 0723, 0823, 0923, 1023, 1123, 1223, 1323, 1423, 1523, 1623,
            1723, 1823, 1923, 2023, 2123, 2223, 2323, 2423, 2523, 2623, 2723, 2823, 2923, 3023, 3123, 3223,
            3323, 3423, 3523, 3623, 3723, 3823, 3923, 4023, 4123, 4223, 4323, 4423, 4523]
  streams:
    2040-45: [ne, nw]

armies:
  apulians:
    name: Apulian Army
    edge: low
    withdraws-at: 100
    rout-ratio: 35
    totals: {units: 53, size: 223, rout-points: 277}
    formations:
      - {name: Apulians, commanders: [Varro], types: [MI, LI]}
      - {name: Allies, commanders: [Aspansius], types: [MI]}
      - {name: Left Wing Cavalry, commanders: [Rutilus], types: [LN]}
      - {name: Right Wing Cavalry, commanders: [Septimus], types: [RC]}
      - {name: Skirmishers, types: [LI], skirmish: true}
    formation-groups:
      - {name: Cavalry, formations: [Left Wing Cavalry, Right Wing Cavalry]}
    lines:
      - {types: [LI], spacing: 2}
      - {types: [MI, LI]}
      - {types: [LN, RC]}
    units:
      # Placed by the original scenario.
      - {name: Peuceti, type: LI, at: "1908", tq: 5, size: 3, ma: 5, missile: J, colour: light brown,
         number: "1", printed: Marines, formation: Skirmishers, known: [at]}
      - {name: Peuceti, type: LI, at: "1910", tq: 5, size: 3, ma: 5, missile: J, colour: light brown,
         number: "2", printed: Marines, formation: Skirmishers, known: [at]}
      - {name: Peuceti, type: LI, at: "1912", tq: 5, size: 3, ma: 5, missile: J, colour: light brown,
         number: "3", printed: Marines, formation: Skirmishers, known: [at]}
      - {name: Peuceti, type: LI, at: "1914", tq: 5, size: 3, ma: 5, missile: J, colour: light brown,
         number: "4", printed: Marines, formation: Skirmishers, known: [at]}
      - {name: Peuceti, type: LI, at: "1916", tq: 5, size: 3, ma: 5, missile: J, colour: light brown,
         number: "5", printed: Marines, formation: Skirmishers, known: [at]}
      - {name: Peuceti, type: LI, at: "1918", tq: 5, size: 3, ma: 5, missile: J, colour: light brown,
         number: "6", printed: Marines, formation: Skirmishers, known: [at]}
      - {name: Messapi, type: LI, at: "1920", tq: 5, size: 4, ma: 5, missile: J, colour: light brown,
         number: "1", printed: Italy, formation: Skirmishers, known: [at]}
      - {name: Messapi, type: LI, at: "1922", tq: 5, size: 4, ma: 5, missile: J, colour: light brown,
         number: "2", printed: Italy, formation: Skirmishers, known: [at]}
      - {name: Messapi, type: LI, at: "1924", tq: 5, size: 4, ma: 5, missile: J, colour: light brown,
         number: "3", printed: Italy, formation: Skirmishers, known: [at]}
      - {name: Messapi, type: LI, at: "1926", tq: 5, size: 4, ma: 5, missile: J, colour: light brown,
         number: "4", printed: Italy, formation: Skirmishers, known: [at]}
      - {name: Lucania, type: LI, at: "2128", tq: 5, size: 3, ma: 5, missile: J, colour: dark green,
         number: "21", printed: Numidia, formation: Skirmishers, known: [at]}
      - {name: Lucania, type: LI, at: "2130", tq: 5, size: 3, ma: 5, missile: J, colour: dark green,
         number: "22", printed: Numidia, formation: Skirmishers, known: [at]}
      - {name: Lucania, type: LI, at: "2132", tq: 5, size: 3, ma: 5, missile: J, colour: dark green,
         number: "23", printed: Numidia, formation: Skirmishers, known: [at]}
      - {name: Lucania, type: LI, at: "2134", tq: 5, size: 3, ma: 5, missile: J, colour: dark green,
         number: "24", printed: Numidia, formation: Skirmishers, known: [at]}
      - {name: Lucania, type: LI, at: "2136", tq: 5, size: 3, ma: 5, missile: J, colour: dark green,
         number: "25", printed: Numidia, formation: Skirmishers, known: [at]}
      - {name: Lucania, type: LI, at: "2138", tq: 5, size: 3, ma: 5, missile: J, colour: dark green,
         number: "26", printed: Numidia, formation: Skirmishers, known: [at]}
      - {name: Dauni, type: LI, at: "1610", tq: 5, size: 4, ma: 5, missile: J, colour: brown, number: "1",
         printed: Iberia, formation: Apulians, known: [at]}
      - {name: Dauni, type: LI, at: "1611", tq: 5, size: 4, ma: 5, missile: J, colour: brown, number: "2",
         printed: Iberia, formation: Apulians, known: [at]}
      - {name: Dauni, type: LI, at: "1612", tq: 5, size: 4, ma: 5, missile: J, colour: brown, number: "3",
         printed: Iberia, formation: Apulians, known: [at]}
      - {name: Dauni, type: LI, at: "1613", tq: 5, size: 4, ma: 5, missile: J, colour: brown, number: "4",
         printed: Iberia, formation: Apulians, known: [at]}
      - {name: Dauni, type: LI, at: "1614", tq: 5, size: 4, ma: 5, missile: J, colour: brown, number: "5",
         printed: Iberia, formation: Apulians, known: [at]}
      - {name: Dauni, type: LI, at: "1615", tq: 5, size: 4, ma: 5, missile: J, colour: brown, number: "6",
         printed: Iberia, formation: Apulians, known: [at]}
      - {name: Dauni, type: LI, at: "1616", tq: 5, size: 4, ma: 5, missile: J, colour: brown, number: "7",
         printed: Iberia, formation: Apulians, known: [at]}
      - {name: Dauni, type: LI, at: "1617", tq: 5, size: 4, ma: 5, missile: J, colour: brown, number: "8",
         printed: Iberia, formation: Apulians, known: [at]}
      - {name: Dauni, type: LI, at: "1618", tq: 5, size: 4, ma: 5, missile: J, colour: brown, number: "9",
         printed: Iberia, formation: Apulians, known: [at]}
      # Reconstructed, to meet the totals.
      - {name: Apuli, type: MI, at: 1619-23, tq: 6, size: 6, ma: 5, colour: brown, formation: Apulians}
      - {name: Apuli, type: MI, at: 1624-29, tq: 5, size: 5, ma: 5, colour: brown, formation: Apulians}
      - {name: Allied, type: MI, at: 1630-39, tq: 5, size: 5, ma: 5, colour: green, formation: Allies}
      - {name: Apuli, type: LN, at: 1605-08, tq: 6, size: 4, ma: 8, colour: brown,
         formation: Left Wing Cavalry}
      - {name: Allied, type: RC, at: 1641-42, tq: 6, size: 3, ma: 8, colour: green,
         formation: Right Wing Cavalry}
      - {name: Samnite, type: RC, at: "1643", tq: 6, size: 3, ma: 8, colour: orange,
         formation: Right Wing Cavalry}
    leaders:
      # He stands for the Apulian chieftain.
      - {name: Varro, at: "1614", initiative: 4, range: 7, charisma: 1, strategy: 4, overall: true,
         seizures: 2, colour: white, known: [at]}
      - {name: Culchas, at: "2020", initiative: 3, range: 6, charisma: 0, colour: brown, spqr-only: true,
         known: [at]}
      - {name: Aspansius, at: "1634", initiative: 3, range: 5, charisma: 0}
      - {name: Rutilus, at: "1607", initiative: 4, range: 4, charisma: 1, seizures: 1}
      - {name: Septimus, at: "1642", initiative: 3, range: 4, charisma: 0}

  epirotes:
    name: Epirote Army
    edge: high
    withdraws-at: 100
    rout-ratio: 40
    totals: {units: 50, size: 208, rout-points: 250}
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
      # Placed by the original scenario.
      - {name: Crete, type: SK, at: [2808, 2811, 2814], tq: 4, size: 1, ma: 6, missile: A, colour: red,
         formation: Skirmish, known: [at, tq, size, ma]}
      - {name: Epirus, type: SK, at: "2817", tq: 4, size: 1, ma: 6, missile: S, colour: red, number: "1",
         formation: Skirmish, known: [at]}
      - {name: Epirus, type: SK, at: "2820", tq: 4, size: 1, ma: 6, missile: S, colour: red, number: "2",
         formation: Skirmish, known: [at]}
      - {name: Epirus, type: SK, at: "2823", tq: 4, size: 1, ma: 6, missile: S, colour: red, number: "3",
         formation: Skirmish, known: [at]}
      - {name: Crete, type: SK, at: [2826, 2829, 2832, 2835, 2838], tq: 4, size: 1, ma: 6, missile: A,
         colour: yellow, formation: Skirmish, known: [at, tq, size, ma]}
      - {name: Illyrian, type: LI, at: "3013", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "1",
         formation: Skirmish, known: [at]}
      - {name: Illyrian, type: LI, at: "3015", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "2",
         formation: Skirmish, known: [at]}
      - {name: Aetolian, type: LI, at: "3017", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "1",
         formation: Skirmish, known: [at]}
      - {name: Aetolian, type: LI, at: "3019", tq: 5, size: 5, ma: 5, missile: J, colour: red, number: "2",
         formation: Skirmish, known: [at]}
      - {name: Appolonia, type: LI, at: "3021", tq: 5, size: 5, ma: 5, missile: J, colour: red,
         formation: Skirmish, known: [at]}
      # Reconstructed, to meet the totals.
      - {name: Tarentine, type: SK, at: [3026, 3029, 3032, 3035, 3038], tq: 3, size: 1, ma: 6, missile: S,
         colour: yellow, formation: Skirmish}
      - {name: Thessalian, type: HC, at: 3306-08, tq: 7, size: 4, ma: 8, colour: orange,
         reduced-side: true, formation: Right Wing Cavalry}
      - {name: Acarnanian, type: LC, at: "3305", tq: 5, size: 4, ma: 8, missile: J, colour: orange,
         formation: Right Wing Cavalry}
      - {name: Chaonian, type: HI, at: 3310-12, tq: 6, size: 6, ma: 5, colour: red, reduced-side: true,
         formation: Epirotes}
      - {name: Molossian, type: PH, at: [3313+3314, 3315+3316], tq: 7, size: 10, ma: 4, colour: red,
         reduced-side: true, formation: Epirotes}
      - {name: Thesprotian, type: HI, at: 3317-18, tq: 6, size: 6, ma: 5, colour: red, reduced-side: true,
         formation: Epirotes}
      - {name: Tarentine, type: PH, at: [3319+3320, 3321+3322], tq: 6, size: 10, ma: 4, colour: yellow,
         reduced-side: true, formation: Italiots}
      - {name: Tarentine, type: HI, at: 3323-26, tq: 6, size: 6, ma: 5, colour: yellow, reduced-side: true,
         formation: Italiots}
      - {name: Italiot, type: MI, at: 3327-33, tq: 5, size: 5, ma: 5, colour: yellow, formation: Italiots}
      - {name: Thurian, type: MI, at: 3334-35, tq: 5, size: 4, ma: 5, colour: yellow, formation: Italiots}
      - {name: Italiot, type: HC, at: "3337", tq: 6, size: 4, ma: 8, colour: yellow, reduced-side: true,
         formation: Left Wing Cavalry}
      - {name: Tarentine, type: LC, at: 3338-39, tq: 5, size: 5, ma: 8, missile: J, colour: yellow,
         formation: Left Wing Cavalry}
    leaders:
      - {name: Alexander, at: "3307", initiative: 6, range: 7, charisma: 2, strategy: 6, overall: true,
         seizures: 5}
      - {name: Sotimus, at: "3314", initiative: 4, range: 6, charisma: 1, seizures: 2}
      - {name: Minnio, at: "3326", initiative: 4, range: 6, charisma: 1, seizures: 3}
      - {name: Zeuxis, at: "3337", initiative: 3, range: 4, charisma: 0}
      - {name: Socrates, at: "3021", initiative: 4, range: 6, charisma: 0, colour: purple, spqr-only: true,
         known: [at]}

settings:
  campaign: {army: epirotes, next: consentia}
  pre-game:
    map: >
      SPQR's Beneventum map. The Roman camp is not there; its hexes are clear.
    counters: >
      Units from Deluxe SPQR, and the leaders of the insert in C3i 26.
    playing-time: About two hours
    balance: >
      The Epirotes are favoured, though the woods and broken ground suit the Apulians, who are strong in
      horse.
    difficulty: >
      The Apulians must blunt the phalanx and heavy cavalry, and get the most from their javelins and
      lancers. The Epirotes must bring their foot up in good order and time their cavalry well.

# Model-made; corrections are welcome.
translations:
  de:
    date: 334 v. Chr.
    background: >-
      Tarent, von seinen italischen Nachbarn hart bedrängt, hat Alexander von Epirus zu Hilfe gerufen, den
      Onkel und Schwager des Makedonen. Mit einer Phalanx und guter Reiterei zieht er nordwärts nach Apulien,
      auf den Hafen Sipontum zu. Die Stämme erwarten ihn zwischen Wäldern und steinigem Gelände, wo die Piken
      aus dem Glied geraten werden und Wurfspeere den Ausschlag geben können.
    reconstruction: >-
      Die ganze Karte, die Werte aller Anführer und die der meisten Einheiten sind rekonstruiert, ebenso der
      Standort jedes Spielsteins, für den das Original keinen angibt. Beide Armeen erreichen die gedruckten
      Summen an Einheiten, Größe und Fluchtpunkten. Formationen, Linien, Übernahmeversuche, Rückzugsränder und
      Abzugsschwellen folgen dem Originalszenario.
    names:
      Apulian Army: Apulische Armee
      Epirote Army: Epirotische Armee
      SPQR's Beneventum map. The Roman camp is not there; its hexes are clear.: >-
        Die Karte Beneventum aus SPQR. Das römische Lager entfällt; seine Felder sind offenes Gelände.
      "Units from Deluxe SPQR, and the leaders of the insert in C3i 26.": >-
        Einheiten aus Deluxe SPQR und die Anführer der Beilage in C3i 26.
      About two hours: Etwa zwei Stunden
      "The Epirotes are favoured, though the woods and broken ground suit the Apulians, who are strong in horse.": >-
        Die Epiroten sind im Vorteil, auch wenn Wälder und unwegsames Gelände den Apuliern entgegenkommen, die
        eine starke Reiterei haben.
      "The Apulians must blunt the phalanx and heavy cavalry, and get the most from their javelins and lancers. The Epirotes must bring their foot up in good order and time their cavalry well.": >-
        Die Apulier müssen der Phalanx und der schweren Kavallerie die Wucht nehmen und das Beste aus ihren
        Wurfspeeren und Lanzenreitern herausholen. Die Epiroten müssen ihre Fußtruppen geordnet heranführen
        und ihre Kavallerie im richtigen Moment einsetzen.
  es:
    title: Siponto
    date: 334 a. C.
    background: >-
      Tarento, acosada por sus vecinos itálicos, ha llamado a Alejandro de Epiro, tío y cuñado del macedonio.
      Este marcha hacia el norte y entra en Apulia con una falange y buena caballería, rumbo al puerto de
      Siponto. Las tribus lo esperan entre bosques y pedregales, donde las picas perderán la alineación y las
      jabalinas pueden hacerse notar.
    reconstruction: >-
      Se han reconstruido todo el mapa, los valores de todos los líderes y los de la mayoría de las unidades,
      así como la posición de cada pieza cuando el original no la da. Ambos ejércitos cumplen los totales
      impresos de unidades, Tamaño y puntos de desbandada. Las formaciones, las líneas, los intentos de robo
      de turno, los bordes de retirada y los niveles de retirada siguen el escenario original.
    names:
      Apulian Army: Ejército apulio
      Epirote Army: Ejército epirota
      SPQR's Beneventum map. The Roman camp is not there; its hexes are clear.: >-
        El mapa Beneventum de SPQR. El campamento romano no existe; sus hexágonos son terreno despejado.
      "Units from Deluxe SPQR, and the leaders of the insert in C3i 26.": >-
        Unidades de Deluxe SPQR, y los líderes del encarte de C3i 26.
      About two hours: Unas dos horas
      "The Epirotes are favoured, though the woods and broken ground suit the Apulians, who are strong in horse.": >-
        Los epirotas son favoritos, aunque los bosques y el terreno accidentado convienen a los apulios, que
        son fuertes en caballería.
      "The Apulians must blunt the phalanx and heavy cavalry, and get the most from their javelins and lancers. The Epirotes must bring their foot up in good order and time their cavalry well.": >-
        Los apulios deben frenar el empuje de la falange y de la caballería pesada, y sacar el máximo partido
        de sus jabalinas y lanceros. Los epirotas deben acercar su infantería en buen orden y lanzar su
        caballería en el momento justo.
  fr:
    title: Siponte
    date: "334 av. J.-C."
    background: >-
      Tarente, pressée par ses voisins italiques, a fait appel à Alexandre d’Épire, oncle et beau-frère du
      Macédonien. Il marche vers le nord et entre en Apulie avec une phalange et une bonne cavalerie, en
      direction du port de Siponte. Les tribus l’attendent parmi les bois et les terrains pierreux, où les
      piques perdront leur alignement et où les javelots pourraient faire la différence.
    reconstruction: >-
      Toute la carte, les valeurs de tous les chefs et celles de la plupart des unités sont reconstituées, de
      même que chaque emplacement de pièce que l’original ne donne pas. Les deux armées respectent les totaux
      imprimés d’unités, de Taille et de points de déroute. Les formations, les lignes, les tentatives de
      saisie, les bords de retraite et les seuils de retrait suivent le scénario original.
    names:
      Apulian Army: Armée apulienne
      Epirote Army: Armée épirote
      SPQR's Beneventum map. The Roman camp is not there; its hexes are clear.: >-
        La carte Beneventum de SPQR. Le camp romain n’existe pas ; ses hex sont du terrain clair.
      "Units from Deluxe SPQR, and the leaders of the insert in C3i 26.": >-
        Les unités de Deluxe SPQR, et les chefs de l’encart de C3i 26.
      About two hours: Environ deux heures
      "The Epirotes are favoured, though the woods and broken ground suit the Apulians, who are strong in horse.": >-
        Les Épirotes sont favoris, même si les bois et le terrain accidenté conviennent aux Apuliens, qui sont
        forts en cavalerie.
      "The Apulians must blunt the phalanx and heavy cavalry, and get the most from their javelins and lancers. The Epirotes must bring their foot up in good order and time their cavalry well.": >-
        Les Apuliens doivent émousser la phalange et la cavalerie lourde, et tirer le meilleur parti de leurs
        javelots et de leurs lanciers. Les Épirotes doivent amener leur infanterie en bon ordre et engager
        leur cavalerie au bon moment.
  it:
    title: Siponto
    date: 334 a.C.
    background: >-
      Taranto, incalzata dai vicini italici, ha chiamato Alessandro d’Epiro, zio e cognato del Macedone. Egli
      marcia a nord, in Apulia, con una falange e una buona cavalleria, diretto al porto di Siponto. Le tribù
      lo attendono tra boschi e terreni sassosi, dove le picche perderanno l’allineamento e i giavellotti
      potranno farsi sentire.
    reconstruction: >-
      Sono ricostruiti l’intera mappa, i valori di tutti i comandanti e quelli della maggior parte delle
      unità, come pure la posizione di ogni pezzo per cui l’originale non la indica. Entrambi gli eserciti
      rispettano i totali stampati di unità, Taglia e punti rotta. Formazioni, linee, tentativi di
      sottrazione, bordi di ritirata e soglie di ritiro seguono lo scenario originale.
    names:
      Apulian Army: Esercito apulo
      Epirote Army: Esercito epirota
      SPQR's Beneventum map. The Roman camp is not there; its hexes are clear.: >-
        La mappa Beneventum di SPQR. L’accampamento romano non c’è; i suoi esagoni sono terreno aperto.
      "Units from Deluxe SPQR, and the leaders of the insert in C3i 26.": >-
        Unità di Deluxe SPQR, e i comandanti dell’inserto di C3i 26.
      About two hours: Circa due ore
      "The Epirotes are favoured, though the woods and broken ground suit the Apulians, who are strong in horse.": >-
        Gli Epiroti sono favoriti, anche se i boschi e il terreno accidentato giovano agli Apuli, che sono
        forti nella cavalleria.
      "The Apulians must blunt the phalanx and heavy cavalry, and get the most from their javelins and lancers. The Epirotes must bring their foot up in good order and time their cavalry well.": >-
        Gli Apuli devono smorzare l’impeto della falange e della cavalleria pesante, e sfruttare al massimo
        giavellotti e lancieri. Gli Epiroti devono portare avanti i fanti in buon ordine e impiegare la
        cavalleria al momento giusto.
