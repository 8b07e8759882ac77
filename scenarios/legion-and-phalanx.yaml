format: 1
system: gboh
title: Legion and Phalanx
date: about 275 BC
background: >
  A king has crossed to Italy with pikes, horse and elephants, and a consul meets him with one legion and its allies.
  This battle never took place. It is a small one of our own design, made to teach SPQR: a note at the start of each
  turn says what to try. Play it turn by turn.

map:
  board: {first-column: 1, columns: 24, first-row: 1, rows: 22}
  terrain:
    woods: [1101-02, 1201-02, 1301]
    broken: [1212-13, 1312, 1220-21, 1320]
  levels:
    1: [0315-17, 0415-18, 0515-17, 0616-17]

armies:
  rome:
    name: Roman Army
    edge: low
    rout-ratio: 55
    formations:
      - {name: Legion, commanders: [Consul, Tribune], types: [LG, HI]}
      - {name: Cavalry, commanders: [Cavalry Prefect], types: [RC]}
      - {name: Velites, commanders: [Prefect], types: [LI, SC], skirmish: true}
    lines:
      - {types: [LI], spacing: 2}
      - {types: [LG], spacing: 2}
      - {types: [HI], spacing: 2}
      - {types: [RC]}
    units:
      - {name: Velites, type: LI, class: VE, at: ["1008", "1010"], tq: 5, size: 3, ma: 6, missile: J, colour: red}
      - {name: Velites, type: LI, class: VE, at: ["1012", "1014"], tq: 5, size: 3, ma: 6, missile: J, colour: red,
         ala: true}
      - {name: Hastati, type: LG, class: HA, at: 0807-10, tq: 6, size: 3, ma: 5, missile: J, colour: red}
      - {name: Cohort, type: LG, class: CO, at: 0811-14, tq: 6, size: 3, ma: 5, missile: J, colour: red}
      - {name: Principes, type: LG, class: PR, at: ["0609", "0611"], tq: 8, size: 3, ma: 5, missile: J, colour: red}
      - {name: Principes, type: LG, class: PR, at: ["0609", "0611"], tq: 7, size: 3, ma: 5, missile: J, colour: red}
      - {name: Triarii, type: HI, class: TR, at: ["0409", "0411"], tq: 7, size: 2, ma: 4, colour: red}
      - {name: Equites, type: RC, at: 0817-18, tq: 6, size: 3, ma: 8, colour: red}
      - {name: Allied Horse, type: RC, at: "0819", tq: 6, size: 3, ma: 8, colour: red, ala: true}
      - {type: SC, at: "0616", tq: 5, size: 1, ma: 4, missile: B}
    leaders:
      - {name: Consul, at: "0710", initiative: 5, range: 7, charisma: 1, strategy: 5, overall: true, seizures: 2}
      - {name: Tribune, at: "0708", initiative: 3, range: 4, rank: tribune}
      - {name: Prefect, at: "0912", initiative: 3, range: 4, rank: prefect}
      - {name: Cavalry Prefect, at: "0818", initiative: 3, range: 4, rank: cavalry-prefect}
  king:
    name: Royal Army
    edge: high
    rout-ratio: 55
    first: true
    formations:
      - {name: Phalanx, commanders: [General, King], types: [PH, HI, MI]}
      - {name: Cavalry, commanders: [Hipparch], types: [HC, LC]}
      - {name: Elephants, commanders: [King], types: [EL]}
      - {name: Skirmishers, types: [SK, LI], skirmish: true}
    lines:
      - {types: [SK, LI], spacing: 2}
      - {types: [EL], spacing: 2}
      - {types: [PH, HI, MI]}
      - {types: [HC, LC]}
    units:
      - {name: Archers, type: SK, at: ["1408", "1412"], tq: 4, size: 1, ma: 6, missile: A}
      - {name: Slingers, type: SK, at: "1410", tq: 3, size: 1, ma: 6, missile: S}
      - {name: Javelinmen, type: LI, at: ["1406", "1414"], tq: 5, size: 4, ma: 5, missile: J}
      - {name: Elephants, type: EL, class: Indian, at: ["1512", "1514", "1516"], tq: 6, size: 5, ma: 7, missile: J}
      - {name: Phalanx, type: PH, at: [1708+1709, 1710+1711], tq: 7, size: 10, ma: 4, reduced-side: true}
      - {name: Levy, type: PH, at: [1712+1713, 1810+1811], tq: 5, size: 10, ma: 4}
      - {name: Hoplites, type: HI, at: ["1707", "1714"], tq: 6, size: 5, ma: 5}
      - {name: Allies, type: MI, at: [1705-06, 1715-16], tq: 5, size: 4, ma: 5}
      - {name: Companions, type: HC, at: 1718-19, tq: 7, size: 4, ma: 8}
      - {name: Light Horse, type: LC, at: 1720-21, tq: 5, size: 3, ma: 8, missile: J}
    leaders:
      - {name: King, at: "1612", initiative: 6, range: 7, charisma: 2, line-commands: 2, strategy: 6, overall: true,
         seizures: 3}
      - {name: General, at: "1809", initiative: 4, range: 5}
      - {name: Hipparch, at: "1719", initiative: 4, range: 4, charisma: 1, commands: [HC, LC]}

rules:
  - {rule: triarii-doctrine, army: rome}
  - {rule: double-depth, army: king}
  - {rule: engaged, enabled: false}
  - {rule: elephant-command, enabled: false}
  - {rule: turn-limit, turns: 4}
  - rule: note
    name: Turn 1
    shown: turn-start
    on-turn: 1
    text: >-
      Give line commands, which move a whole line for one order. Bring the light troops into range and shoot. Let the
      velites withdraw when heavier troops come near.
  - rule: note
    name: Turn 2
    shown: turn-start
    on-turn: 2
    text: >-
      Send the elephants in. Rome may open its ranks to them, and each missile that strikes them does 2 hits. See what
      they do to horses, and what a routed one does to everyone.
  - rule: note
    name: Turn 3
    shown: turn-start
    on-turn: 3
    text: >-
      The main lines meet. A phalanx is very strong in front, so keep the pikes together and off the broken ground.
      Rome should hold them, and work round a flank.
  - rule: note
    name: Turn 4
    shown: turn-start
    on-turn: 4
    text: >-
      This is the last turn. Rally routed units before they leave the map, and commit the reserves. Next time, switch
      on the two optional rules.

translations:
  de:
    title: Legion und Phalanx
    date: um 275 v. Chr.
    background: >-
      Ein König ist mit Piken, Reitern und Elefanten nach Italien übergesetzt, und ein Konsul tritt ihm mit einer Legion
      und ihren Bundesgenossen entgegen. Diese Schlacht hat nie stattgefunden. Wir haben sie klein entworfen, um SPQR zu
      lehren: Eine Notiz zu Beginn jedes Zugs sagt, was Sie ausprobieren können. Spielen Sie sie Zug um Zug.
    names:
      Roman Army: Römische Armee
      Royal Army: Königliche Armee
      Turn 1: Zug 1
      Turn 2: Zug 2
      Turn 3: Zug 3
      Turn 4: Zug 4
      Cavalry: Reiterei
      Velites: Veliten
      Cohort: Kohorte
      Triarii: Triarier
      Allied Horse: Bundesreiter
      Consul: Konsul
      Tribune: Tribun
      Prefect: Präfekt
      Cavalry Prefect: Reiterpräfekt
      Elephants: Elefanten
      Skirmishers: Plänkler
      Archers: Bogenschützen
      Slingers: Schleuderer
      Javelinmen: Speerwerfer
      Levy: Aufgebot
      Hoplites: Hopliten
      Allies: Verbündete
      Companions: Hetairen
      Light Horse: Leichte Reiter
      King: König
      ? >-
        Give line commands, which move a whole line for one order. Bring the light troops into range and shoot.
        Let the velites withdraw when heavier troops come near.
      : >-
        Geben Sie Linienbefehle, die eine ganze Linie mit einem Befehl bewegen. Bringen Sie die Leichten in
        Reichweite und schießen Sie. Lassen Sie die Veliten sich absetzen, wenn Schwerere nahen.
      ? >-
        Send the elephants in. Rome may open its ranks to them, and each missile that strikes them does 2 hits.
        See what they do to horses, and what a routed one does to everyone.
      : >-
        Schicken Sie die Elefanten vor. Rom darf ihnen die Reihen öffnen, und jedes Geschoss, das sie trifft,
        macht 2 Treffer. Sehen Sie, was sie mit Pferden machen, und was ein fliehender mit allen macht.
      ? >-
        The main lines meet. A phalanx is very strong in front, so keep the pikes together and off the broken
        ground. Rome should hold them, and work round a flank.
      : >-
        Die Hauptlinien treffen aufeinander. Eine Phalanx ist vorn sehr stark; halten Sie die Piken beisammen
        und fern vom unebenen Gelände. Rom sollte sie binden und eine Flanke umgehen.
      ? >-
        This is the last turn. Rally routed units before they leave the map, and commit the reserves. Next time,
        switch on the two optional rules.
      : >-
        Dies ist der letzte Zug. Sammeln Sie fliehende Einheiten, bevor sie die Karte verlassen, und setzen Sie
        die Reserven ein. Schalten Sie beim nächsten Mal die beiden optionalen Regeln ein.
  es:
    title: Legión y falange
    date: hacia 275 a. C.
    background: >-
      Un rey ha cruzado a Italia con picas, caballería y elefantes, y un cónsul le sale al paso con una legión y sus
      aliados. Esta batalla nunca ocurrió. Es una pequeña, de diseño propio, hecha para enseñar SPQR: una nota al empezar
      cada turno dice qué probar. Juéguela turno a turno.
    names:
      Roman Army: Ejército romano
      Royal Army: Ejército real
      Turn 1: Turno 1
      Turn 2: Turno 2
      Turn 3: Turno 3
      Turn 4: Turno 4
      Legion: Legión
      Cavalry: Caballería
      Velites: Vélites
      Cohort: Cohorte
      Triarii: Triarios
      Allied Horse: Jinetes aliados
      Consul: Cónsul
      Tribune: Tribuno
      Prefect: Prefecto
      Cavalry Prefect: Prefecto de caballería
      Phalanx: Falange
      Elephants: Elefantes
      Skirmishers: Hostigadores
      Archers: Arqueros
      Slingers: Honderos
      Javelinmen: Jabalineros
      Levy: Leva
      Hoplites: Hoplitas
      Allies: Aliados
      Companions: Compañeros
      Light Horse: Jinetes ligeros
      King: Rey
      Hipparch: Hiparco
      ? >-
        Give line commands, which move a whole line for one order. Bring the light troops into range and shoot.
        Let the velites withdraw when heavier troops come near.
      : >-
        Dé órdenes de línea, que mueven toda una línea con una orden. Ponga a las tropas ligeras a tiro y
        dispare. Deje que los vélites se replieguen cuando se acerquen tropas más pesadas.
      ? >-
        Send the elephants in. Rome may open its ranks to them, and each missile that strikes them does 2 hits.
        See what they do to horses, and what a routed one does to everyone.
      : >-
        Lance los elefantes. Roma puede abrirles sus filas, y cada proyectil que los alcanza causa 2 impactos.
        Vea lo que hacen a los caballos, y lo que uno desbandado hace a todos.
      ? >-
        The main lines meet. A phalanx is very strong in front, so keep the pikes together and off the broken
        ground. Rome should hold them, and work round a flank.
      : >-
        Chocan las líneas principales. Una falange es muy fuerte de frente, así que mantenga las picas juntas y
        fuera del terreno quebrado. Roma debería fijarlas y rodear un flanco.
      ? >-
        This is the last turn. Rally routed units before they leave the map, and commit the reserves. Next time,
        switch on the two optional rules.
      : >-
        Es el último turno. Reagrupe a las unidades desbandadas antes de que salgan del mapa, y emplee las
        reservas. La próxima vez, active las dos reglas opcionales.
  fr:
    title: Légion et phalange
    date: vers 275 av. J.-C.
    background: >-
      Un roi a débarqué en Italie avec des piques, des cavaliers et des éléphants, et un consul se porte à sa rencontre
      avec une légion et ses alliés. Cette bataille n’a jamais eu lieu. Nous l’avons conçue petite, pour enseigner SPQR.
      Au début de chaque tour, une note dit quoi essayer. Jouez-la tour par tour.
    names:
      Roman Army: Armée romaine
      Royal Army: Armée royale
      Turn 1: Tour 1
      Turn 2: Tour 2
      Turn 3: Tour 3
      Turn 4: Tour 4
      Legion: Légion
      Cavalry: Cavalerie
      Velites: Vélites
      Cohort: Cohorte
      Triarii: Triaires
      Allied Horse: Cavaliers alliés
      Tribune: Tribun
      Prefect: Préfet
      Cavalry Prefect: Préfet de cavalerie
      Phalanx: Phalange
      Elephants: Éléphants
      Skirmishers: Tirailleurs
      Slingers: Frondeurs
      Javelinmen: Javeliniers
      Levy: Levée
      Allies: Alliés
      Companions: Compagnons
      Light Horse: Cavaliers légers
      King: Roi
      General: Général
      Hipparch: Hipparque
      ? >-
        Give line commands, which move a whole line for one order. Bring the light troops into range and shoot.
        Let the velites withdraw when heavier troops come near.
      : >-
        Donnez des ordres de ligne, qui déplacent toute une ligne en un ordre. Amenez les troupes légères à
        portée et tirez. Laissez les vélites se replier quand des troupes plus lourdes approchent.
      ? >-
        Send the elephants in. Rome may open its ranks to them, and each missile that strikes them does 2 hits.
        See what they do to horses, and what a routed one does to everyone.
      : >-
        Lancez les éléphants. Rome peut leur ouvrir ses rangs, et chaque projectile qui les atteint fait 2
        touches. Voyez ce qu’ils font aux chevaux, et ce qu’un éléphant en déroute fait à tous.
      ? >-
        The main lines meet. A phalanx is very strong in front, so keep the pikes together and off the broken
        ground. Rome should hold them, and work round a flank.
      : >-
        Les lignes principales se rencontrent. Une phalange est très forte de front, alors gardez les piques
        groupées et hors du terrain accidenté. Rome devrait les fixer et déborder un flanc.
      ? >-
        This is the last turn. Rally routed units before they leave the map, and commit the reserves. Next time,
        switch on the two optional rules.
      : >-
        C’est le dernier tour. Ralliez les unités en déroute avant qu’elles quittent la carte, et engagez les
        réserves. La prochaine fois, activez les deux règles facultatives.
  it:
    title: Legione e falange
    date: circa 275 a.C.
    background: >-
      Un re è sbarcato in Italia con picche, cavalieri ed elefanti, e un console gli va incontro con una legione e i suoi
      alleati. Questa battaglia non è mai avvenuta. È piccola e di nostra ideazione, fatta per insegnare SPQR: una nota
      all’inizio di ogni turno dice che cosa provare. Va giocata turno per turno.
    names:
      Roman Army: Esercito romano
      Royal Army: Esercito reale
      Turn 1: Turno 1
      Turn 2: Turno 2
      Turn 3: Turno 3
      Turn 4: Turno 4
      Legion: Legione
      Cavalry: Cavalleria
      Velites: Veliti
      Cohort: Coorte
      Triarii: Triari
      Allied Horse: Cavalieri alleati
      Consul: Console
      Tribune: Tribuno
      Prefect: Prefetto
      Cavalry Prefect: Prefetto di cavalleria
      Phalanx: Falange
      Elephants: Elefanti
      Skirmishers: Schermagliatori
      Archers: Arcieri
      Slingers: Frombolieri
      Javelinmen: Giavellottisti
      Levy: Leva
      Hoplites: Opliti
      Allies: Alleati
      Companions: Eteri
      Light Horse: Cavalieri leggeri
      King: Re
      General: Generale
      Hipparch: Ipparco
      ? >-
        Give line commands, which move a whole line for one order. Bring the light troops into range and shoot.
        Let the velites withdraw when heavier troops come near.
      : >-
        Dare comandi di linea, che muovono un’intera linea con un ordine. Portare a tiro le truppe leggere e
        tirare. Lasciare che i veliti ripieghino quando si avvicinano truppe più pesanti.
      ? >-
        Send the elephants in. Rome may open its ranks to them, and each missile that strikes them does 2 hits.
        See what they do to horses, and what a routed one does to everyone.
      : >-
        Mandare avanti gli elefanti. Roma può aprire loro i ranghi, e ogni proiettile che li colpisce fa 2
        colpi. Osservare che cosa fanno ai cavalli, e che cosa fa a tutti uno in rotta.
      ? >-
        The main lines meet. A phalanx is very strong in front, so keep the pikes together and off the broken
        ground. Rome should hold them, and work round a flank.
      : >-
        Le linee principali si scontrano. Una falange è molto forte di fronte, quindi tenere le picche unite e
        fuori dal terreno accidentato. Roma dovrebbe bloccarle e aggirare un fianco.
      ? >-
        This is the last turn. Rally routed units before they leave the map, and commit the reserves. Next time,
        switch on the two optional rules.
      : >-
        È l’ultimo turno. Radunare le unità in rotta prima che escano dalla mappa, e impegnare le riserve. La
        prossima volta, attivare le due regole facoltative.
