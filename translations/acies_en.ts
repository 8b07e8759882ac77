<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>AncientsCaptions</name>
    <message numerus="yes">
        <source>%1: lose %n block(s)</source>
        <translation>
            <numerusform>%1: lose %n block</numerusform>
            <numerusform>%1: lose %n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with a %2: back to %n block(s)</source>
        <translation>
            <numerusform>%1, with a %2: back to %n block</numerusform>
            <numerusform>%1, with a %2: back to %n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n banner(s)</source>
        <translation>
            <numerusform>%1 of %n banner</numerusform>
            <numerusform>%1 of %n banners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ignore %n flag(s)</source>
        <translation>
            <numerusform>Ignore %n flag</numerusform>
            <numerusform>Ignore %n flags</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>retreat %n hex(es)</source>
        <translation>
            <numerusform>retreat %n hex</numerusform>
            <numerusform>retreat %n hexes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End the battles, though %n unit(s) could still fight</source>
        <translation>
            <numerusform>End the battles, though %n unit could still fight</numerusform>
            <numerusform>End the battles, though %n units could still fight</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es) %1 (%2)</source>
        <translation>
            <numerusform>%n hex %1 (%2)</numerusform>
            <numerusform>%n hexes %1 (%2)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AncientsDrawing</name>
    <message numerus="yes">
        <source>%n hex(es)</source>
        <translation>
            <numerusform>%n hex</numerusform>
            <numerusform>%n hexes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AncientsGestures</name>
    <message numerus="yes">
        <source>As a field card it orders only %n unit(s), all in one section.</source>
        <translation>
            <numerusform>As a field card it orders only %n unit, all in one section.</numerusform>
            <numerusform>As a field card it orders only %n units, all in one section.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AncientsOverrideControls</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BalanceText</name>
    <message numerus="yes">
        <source>%n game(s) of %1 (%2) against %3 (%4), of %5 player turns on average.</source>
        <translation>
            <numerusform>%n game of %1 (%2) against %3 (%4), of %5 player turns on average.</numerusform>
            <numerusform>%n games of %1 (%2) against %3 (%4), of %5 player turns on average.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) of %1 (%2) against %3 (%4), of %5 game turns on average.</source>
        <translation>
            <numerusform>%n game of %1 (%2) against %3 (%4), of %5 game turns on average.</numerusform>
            <numerusform>%n games of %1 (%2) against %3 (%4), of %5 game turns on average.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 withdraws at %n rout point(s).</source>
        <translation>
            <numerusform>%1 withdraws at %n rout point.</numerusform>
            <numerusform>%1 withdraws at %n rout points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins with %n banner(s).</source>
        <translation>
            <numerusform>%1 wins with %n banner.</numerusform>
            <numerusform>%1 wins with %n banners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No piece ever stopped in %n hex(es), of %1.</source>
        <translation>
            <numerusform>No piece ever stopped in %n of the %1 hexes.</numerusform>
            <numerusform>No piece ever stopped in %n of the %1 hexes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardHint</name>
    <message numerus="yes">
        <source>%1 to %2, %n hex(es). %3</source>
        <translation>
            <numerusform>%1 to %2, %n hex. %3</numerusform>
            <numerusform>%1 to %2, %n hexes. %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) will move as one.</source>
        <translation>
            <numerusform>%n piece will move as one.</numerusform>
            <numerusform>%n pieces will move as one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChartSheet</name>
    <message numerus="yes">
        <source>Correct the %n other open table(s) too</source>
        <translation>
            <numerusform>Correct %n other open table too</numerusform>
            <numerusform>Correct the %n other open tables too</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Club</name>
    <message numerus="yes">
        <source>The club is short of %n item(s).</source>
        <translation>
            <numerusform>The club is short of %n item.</numerusform>
            <numerusform>The club is short of %n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s).</source>
        <translation>
            <numerusform>%n unit.</numerusform>
            <numerusform>%n units.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Combat</name>
    <message numerus="yes">
        <source>%1 lose %n block(s), leaving %2.</source>
        <translation>
            <numerusform>%1 lose %n block, leaving %2.</numerusform>
            <numerusform>%1 lose %n blocks, leaving %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 face %n flag(s). How many do they ignore?</source>
        <translation>
            <numerusform>%1 face %n flag. How many do they ignore?</numerusform>
            <numerusform>%1 face %n flags. How many do they ignore?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es). Where do they stop?</source>
        <translation>
            <numerusform>%1 must retreat %n hex. Where do they stop?</numerusform>
            <numerusform>%1 must retreat %n hexes. Where do they stop?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice for %1.</source>
        <translation>
            <numerusform>%n die for %1.</numerusform>
            <numerusform>%n dice for %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice for %1 at full strength.</source>
        <translation>
            <numerusform>%n die for %1 at full strength.</numerusform>
            <numerusform>%n dice for %1 at full strength.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice for elephants against %1.</source>
        <translation>
            <numerusform>%n die for elephants against %1.</numerusform>
            <numerusform>%n dice for elephants against %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Always %n dice, moved or not.</source>
        <translation>
            <numerusform>Always %n die, moved or not.</numerusform>
            <numerusform>Always %n dice, moved or not.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer out of this terrain: %1.</source>
        <translation>
            <numerusform>%n die fewer out of this terrain: %1.</numerusform>
            <numerusform>%n dice fewer out of this terrain: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice out of this terrain: %1.</source>
        <translation>
            <numerusform>At most %n die out of this terrain: %1.</numerusform>
            <numerusform>At most %n dice out of this terrain: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice into this terrain: %1.</source>
        <translation>
            <numerusform>At most %n die into this terrain: %1.</numerusform>
            <numerusform>At most %n dice into this terrain: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice from a hill.</source>
        <translation>
            <numerusform>At most %n die from a hill.</numerusform>
            <numerusform>At most %n dice from a hill.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice uphill.</source>
        <translation>
            <numerusform>At most %n die uphill.</numerusform>
            <numerusform>At most %n dice uphill.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice more for %1.</source>
        <translation>
            <numerusform>%n die more for %1.</numerusform>
            <numerusform>%n dice more for %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice more.</source>
        <translation>
            <numerusform>%n die more.</numerusform>
            <numerusform>%n dice more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer.</source>
        <translation>
            <numerusform>%n die fewer.</numerusform>
            <numerusform>%n dice fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat %n hex(es), at %2 for each flag.</source>
        <translation>
            <numerusform>%1 must retreat %n hex, at %2 for each flag.</numerusform>
            <numerusform>%1 must retreat %n hexes, at %2 for each flag.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have nowhere to go, and fall %n hex(es) short.</source>
        <translation>
            <numerusform>%1 have nowhere to go, and fall %n hex short.</numerusform>
            <numerusform>%1 have nowhere to go, and fall %n hexes short.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moves %n hex(es).</source>
        <translation>
            <numerusform>Moves %n hex.</numerusform>
            <numerusform>Moves %n hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moves up to %n hex(es), or %1 and attacks.</source>
        <translation>
            <numerusform>Moves up to %n hex, or %1 and attacks.</numerusform>
            <numerusform>Moves up to %n hexes, or %1 and attacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fires %n dice, to range %1.</source>
        <translation>
            <numerusform>Fires %n die, to range %1.</numerusform>
            <numerusform>Fires %n dice, to range %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %n helmet(s) hit.</source>
        <translation>
            <numerusform>Up to %n helmet hits.</numerusform>
            <numerusform>Up to %n helmets hit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ignores %n sword(s).</source>
        <translation>
            <numerusform>Ignores %n sword.</numerusform>
            <numerusform>Ignores %n swords.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Retreats %n hex(es) a flag.</source>
        <translation>
            <numerusform>Retreats %n hex a flag.</numerusform>
            <numerusform>Retreats %n hexes a flag.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cannot retreat: take %n block(s) off each unit in their rear hexes, on the table and on the screen.</source>
        <translation>
            <numerusform>%1 cannot retreat: take %n block off each unit in their rear hexes, on the table and on the screen.</numerusform>
            <numerusform>%1 cannot retreat: take %n blocks off each unit in their rear hexes, on the table and on the screen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message numerus="yes">
        <source>Waiting for a roll of %n dice.</source>
        <translation>
            <numerusform>Waiting for a roll of %n die.</numerusform>
            <numerusform>Waiting for a roll of %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n banner(s)</source>
        <translation>
            <numerusform>%1: %n banner</numerusform>
            <numerusform>%1: %n banners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n rout point(s)</source>
        <translation>
            <numerusform>%1: %n rout point</numerusform>
            <numerusform>%1: %n rout points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message numerus="yes">
        <source>%n line command(s)</source>
        <translation>
            <numerusform>%n line command</numerusform>
            <numerusform>%n line commands</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EpicPages</name>
    <message numerus="yes">
        <source>Your hand starts with %n card(s).</source>
        <translation>
            <numerusform>Your hand starts with %n card.</numerusform>
            <numerusform>Your hand starts with %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck of %n card(s)</source>
        <translation>
            <numerusform>The deck of %n card</numerusform>
            <numerusform>The deck of %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in the enemy’s turn, with %n dice more</source>
        <translation>
            <numerusform>in the enemy’s turn, with %n die more</numerusform>
            <numerusform>in the enemy’s turn, with %n dice more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>as %n field card(s)</source>
        <translation>
            <numerusform>as a field card</numerusform>
            <numerusform>as %n field cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>as a field card, for up to %n unit(s)</source>
        <translation>
            <numerusform>as a field card, for up to %n unit</numerusform>
            <numerusform>as a field card, for up to %n units</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Event</name>
    <message numerus="yes">
        <source>%1: your Command is now %n card(s). Draw up to it at the end of a turn, and draw nothing while you hold more.</source>
        <translation>
            <numerusform>%1: your Command is now %n card. Draw up to it at the end of a turn, and draw nothing while you hold more.</numerusform>
            <numerusform>%1: your Command is now %n cards. Draw up to it at the end of a turn, and draw nothing while you hold more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 passes: discard %n card(s) and draw as many.</source>
        <translation>
            <numerusform>%1 passes: discard %n card and draw as many.</numerusform>
            <numerusform>%1 passes: discard %n cards and draw as many.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pass, and change %n card(s)</source>
        <translation>
            <numerusform>Pass, and change %n card</numerusform>
            <numerusform>Pass, and change %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a miss; no more than %n helmet(s) can hit.</source>
        <translation>
            <numerusform>a miss; no more than %n helmet can hit.</numerusform>
            <numerusform>a miss; no more than %n helmets can hit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Units that withdrew the whole way may recover: %n more block(s) to give.</source>
        <translation>
            <numerusform>Units that withdrew the whole way may recover: %n more block to give.</numerusform>
            <numerusform>Units that withdrew the whole way may recover: %n more blocks to give.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may bring back %n more unit(s) this turn.</source>
        <translation>
            <numerusform>%1 may bring back %n more unit this turn.</numerusform>
            <numerusform>%1 may bring back %n more units this turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n unit(s) may return in a turn.</source>
        <translation>
            <numerusform>No more than %n unit may return in a turn.</numerusform>
            <numerusform>No more than %n units may return in a turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice fewer against higher ground.</source>
        <translation>
            <numerusform>%n die fewer against higher ground.</numerusform>
            <numerusform>%n dice fewer against higher ground.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n free loss(es) left.</source>
        <translation>
            <numerusform>%1 has %n free loss left.</numerusform>
            <numerusform>%1 has %n free losses left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is worth %n banner(s).</source>
        <translation>
            <numerusform>%1 is worth %n banner.</numerusform>
            <numerusform>%1 is worth %n banners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has been played %n time(s), which ends the battle.</source>
        <translation>
            <numerusform>%1 has been played once, which ends the battle.</numerusform>
            <numerusform>%1 has been played %n times, which ends the battle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds the objective with %n unit(s).</source>
        <translation>
            <numerusform>%1 holds the objective with %n unit.</numerusform>
            <numerusform>%1 holds the objective with %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n piece(s) on its objective: the mission is accomplished.</source>
        <translation>
            <numerusform>%1 has %n piece on its objective: the mission is accomplished.</numerusform>
            <numerusform>%1 has %n pieces on its objective: the mission is accomplished.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may not leave more than %n unit(s) behind.</source>
        <translation>
            <numerusform>%1 may not leave more than %n unit behind.</numerusform>
            <numerusform>%1 may not leave more than %n units behind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hex(es) not yet taken.</source>
        <translation>
            <numerusform>%n hex not yet taken.</numerusform>
            <numerusform>%n hexes not yet taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds hexes worth %n banner(s).</source>
        <translation>
            <numerusform>%1 holds hexes worth %n banner.</numerusform>
            <numerusform>%1 holds hexes worth %n banners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each side has had %n turn(s), and time is up.</source>
        <translation>
            <numerusform>Each side has had %n turn, and time is up.</numerusform>
            <numerusform>Each side has had %n turns, and time is up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A retreat of %n hex(es) for %1.</source>
        <translation>
            <numerusform>A retreat of %n hex for %1.</numerusform>
            <numerusform>A retreat of %n hexes for %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a battle.</source>
        <translation>
            <numerusform>This may be done only once in a battle.</numerusform>
            <numerusform>This may be done only %n times in a battle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a turn.</source>
        <translation>
            <numerusform>This may be done only once in a turn.</numerusform>
            <numerusform>This may be done only %n times in a turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worth %n banner(s): %1.</source>
        <translation>
            <numerusform>Worth %n banner: %1.</numerusform>
            <numerusform>Worth %n banners: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice, by a special rule.</source>
        <translation>
            <numerusform>%n die, by a special rule.</numerusform>
            <numerusform>%n dice, by a special rule.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n dice.</source>
        <translation>
            <numerusform>At least %n die.</numerusform>
            <numerusform>At least %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n dice.</source>
        <translation>
            <numerusform>At most %n die.</numerusform>
            <numerusform>At most %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: draw %n card(s), and discard one of them.</source>
        <translation>
            <numerusform>%1: draw %n card, and discard one of them.</numerusform>
            <numerusform>%1: draw %n cards, and discard one of them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gboh</name>
    <message numerus="yes">
        <source>%1 take %n hit(s), making %2 on TQ %3.</source>
        <translation>
            <numerusform>%1 take %n hit, making %2 on TQ %3.</numerusform>
            <numerusform>%1 take %n hits, making %2 on TQ %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 stand, with %n hit(s).</source>
        <translation>
            <numerusform>%1 stand, with %n hit.</numerusform>
            <numerusform>%1 stand, with %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both sides would rout, but %1 hold on with %n hit(s).</source>
        <translation>
            <numerusform>Both sides would rout, but %1 hold on with %n hit.</numerusform>
            <numerusform>Both sides would rout, but %1 hold on with %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 suffers %n rout point(s), making %2.</source>
        <translation>
            <numerusform>%1 suffers %n rout point, making %2.</numerusform>
            <numerusform>%1 suffers %n rout points, making %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 suffers %n rout point(s), making %2 (the value is borrowed from SPQR).</source>
        <translation>
            <numerusform>%1 suffers %n rout point, making %2 (the value is borrowed from SPQR).</numerusform>
            <numerusform>%1 suffers %n rout points, making %2 (the value is borrowed from SPQR).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is %n hex(es) to the target, which is out of range for %1.</source>
        <translation>
            <numerusform>It is %n hex to the target, which is out of range for %1.</numerusform>
            <numerusform>It is %n hexes to the target, which is out of range for %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ride on for up to %n hex(es). Where to?</source>
        <translation>
            <numerusform>%1 ride on for up to %n hex. Where to?</numerusform>
            <numerusform>%1 ride on for up to %n hexes. Where to?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 recover %n hit(s), leaving %2.</source>
        <translation>
            <numerusform>%1 recover %n hit, leaving %2.</numerusform>
            <numerusform>%1 recover %n hits, leaving %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee lowers the ratings of %1 by %n point(s).</source>
        <translation>
            <numerusform>The referee lowers the ratings of %1 by %n point.</numerusform>
            <numerusform>The referee lowers the ratings of %1 by %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the ratings of %2 are now %n point(s) lower.</source>
        <translation>
            <numerusform>%1: the ratings of %2 are now %n point lower.</numerusform>
            <numerusform>%1: the ratings of %2 are now %n points lower.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es), to %3.</source>
        <translation>
            <numerusform>%1: move %2 %n hex, to %3.</numerusform>
            <numerusform>%1: move %2 %n hexes, to %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es), to %3 and %4.</source>
        <translation>
            <numerusform>%1: move %2 %n hex, to %3 and %4.</numerusform>
            <numerusform>%1: move %2 %n hexes, to %3 and %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es).</source>
        <translation>
            <numerusform>%1: move %2 %n hex.</numerusform>
            <numerusform>%1: move %2 %n hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n routed unit(s), which will run on when the turn ends.</source>
        <translation>
            <numerusform>%1 has %n routed unit, which will run on when the turn ends.</numerusform>
            <numerusform>%1 has %n routed units, which will run on when the turn ends.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n piece(s) of “%2” outside their set-up zone.</source>
        <translation>
            <numerusform>%1 has %n piece of “%2” outside its set-up zone.</numerusform>
            <numerusform>%1 has %n pieces of “%2” outside their set-up zone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n hit(s).</source>
        <translation>
            <numerusform>The referee sets %1 to %n hit.</numerusform>
            <numerusform>The referee sets %1 to %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n rout point(s).</source>
        <translation>
            <numerusform>The referee sets %1 to %n rout point.</numerusform>
            <numerusform>The referee sets %1 to %n rout points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hand out %n hit(s) as their owner pleases. Who takes the next?</source>
        <translation>
            <numerusform>%1 hand out %n hit as their owner pleases. Who takes the next?</numerusform>
            <numerusform>%1 hand out %n hits as their owner pleases. Who takes the next?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: mark %2 with %n hit(s) in all.</source>
        <translation>
            <numerusform>%1: mark %2 with %n hit in all.</numerusform>
            <numerusform>%1: mark %2 with %n hits in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: your line of %n unit(s) now stands from %2 to %3.</source>
        <translation>
            <numerusform>%1: your line of %n unit now stands from %2 to %3.</numerusform>
            <numerusform>%1: your line of %n units now stands from %2 to %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) in all</source>
        <translation>
            <numerusform>%n hit in all</numerusform>
            <numerusform>%n hits in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ratings %n point(s) lower</source>
        <translation>
            <numerusform>Ratings %n point lower</numerusform>
            <numerusform>Ratings %n points lower</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es), to %3</source>
        <translation>
            <numerusform>Move %n hex, to %3</numerusform>
            <numerusform>Move %n hexes, to %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es), to %3 and %4</source>
        <translation>
            <numerusform>Move %n hex, to %3 and %4</numerusform>
            <numerusform>Move %n hexes, to %3 and %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es)</source>
        <translation>
            <numerusform>Move %n hex</numerusform>
            <numerusform>Move %n hexes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 retreat before the shock, to %2, with %n movement point(s).</source>
        <translation>
            <numerusform>%1 retreat before the shock, to %2, with %n movement point.</numerusform>
            <numerusform>%1 retreat before the shock, to %2, with %n movement points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GbohCaptions</name>
    <message numerus="yes">
        <source>%1 of %n rout point(s)</source>
        <translation>
            <numerusform>%1 of %n rout point</numerusform>
            <numerusform>%1 of %n rout points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rout point(s)</source>
        <translation>
            <numerusform>%n rout point</numerusform>
            <numerusform>%n rout points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>TQ %1, Size %2, MA %3, %n hit(s)</source>
        <translation>
            <numerusform>TQ %1, Size %2, MA %3, %n hit</numerusform>
            <numerusform>TQ %1, Size %2, MA %3, %n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GbohTurn</name>
    <message numerus="yes">
        <source>%1 has %n order(s) left. Drag a unit, or click it and then a hex or a target.</source>
        <translation>
            <numerusform>%1 has %n order left. Drag a unit, or click it and then a hex or a target.</numerusform>
            <numerusform>%1 has %n orders left. Drag a unit, or click it and then a hex or a target.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 commands a line of %n unit(s), with %2.</source>
        <translation>
            <numerusform>%1 commands a line of %n unit, with %2.</numerusform>
            <numerusform>%1 commands a line of %n units, with %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its unit(s) are out of command.</source>
        <translation>
            <numerusform>%n of its units is out of command.</numerusform>
            <numerusform>%n of its units are out of command.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 seizes the turn, and has %n attempt(s) left.</source>
        <translation>
            <numerusform>%1 seizes the turn, and has %n attempt left.</numerusform>
            <numerusform>%1 seizes the turn, and has %n attempts left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fails, and has %n attempt(s) left.</source>
        <translation>
            <numerusform>%1 fails, and has %n attempt left.</numerusform>
            <numerusform>%1 fails, and has %n attempts left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no way for %1 to reach %2 with %n movement point(s).</source>
        <translation>
            <numerusform>There is no way for %1 to reach %2 with %n movement point.</numerusform>
            <numerusform>There is no way for %1 to reach %2 with %n movement points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shock(s) declared. To add an attack or take one back, click the unit and then its target.</source>
        <translation>
            <numerusform>%n shock declared. To add an attack or take one back, click the unit and then its target.</numerusform>
            <numerusform>%n shocks declared. To add an attack or take one back, click the unit and then its target.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GbohTurnCaptions</name>
    <message numerus="yes">
        <source>%1 tries (%n left)</source>
        <translation>
            <numerusform>%1 tries (%n left)</numerusform>
            <numerusform>%1 tries (%n left)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line of %n unit(s), %1 to %2</source>
        <translation>
            <numerusform>Line of %n unit, %1 to %2</numerusform>
            <numerusform>Line of %n units, %1 to %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GbohTurnDrawing</name>
    <message numerus="yes">
        <source>%1 MP, %n hit(s)</source>
        <translation>
            <numerusform>%1 MP, %n hit</numerusform>
            <numerusform>%1 MP, %n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseWording</name>
    <message numerus="yes">
        <source>%1, always with %n dice</source>
        <translation>
            <numerusform>%1, always with %n die</numerusform>
            <numerusform>%1, always with %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>once</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rolls %n dice</source>
        <translation>
            <numerusform>%1 rolls %n die</numerusform>
            <numerusform>%1 rolls %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n hit(s) to %1</source>
        <translation>
            <numerusform>give %n hit to %1</numerusform>
            <numerusform>give %n hits to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n block(s) off %1</source>
        <translation>
            <numerusform>take %n block off %1</numerusform>
            <numerusform>take %n blocks off %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n hit(s) off %1</source>
        <translation>
            <numerusform>take %n hit off %1</numerusform>
            <numerusform>take %n hits off %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n block(s) back to %1</source>
        <translation>
            <numerusform>give %n block back to %1</numerusform>
            <numerusform>give %n blocks back to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>push %1 back as for %n flag(s)</source>
        <translation>
            <numerusform>push %1 back as for %n flag</numerusform>
            <numerusform>push %1 back as for %n flags</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>push %1 back %n hex(es)</source>
        <translation>
            <numerusform>push %1 back %n hex</numerusform>
            <numerusform>push %1 back %n hexes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n banner(s)</source>
        <translation>
            <numerusform>%1 loses %n banner</numerusform>
            <numerusform>%1 loses %n banners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %n banner(s)</source>
        <translation>
            <numerusform>%1 wins %n banner</numerusform>
            <numerusform>%1 wins %n banners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in a battle</source>
        <translation>
            <numerusform>once in a battle</numerusform>
            <numerusform>%n times in a battle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) in a turn</source>
        <translation>
            <numerusform>once in a turn</numerusform>
            <numerusform>%n times in a turn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>set %2 to %n “%1” marker(s)</source>
        <translation>
            <numerusform>set %2 to %n “%1” marker</numerusform>
            <numerusform>set %2 to %n “%1” markers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>take %n “%1” marker(s) off %2</source>
        <translation>
            <numerusform>take %n “%1” marker off %2</numerusform>
            <numerusform>take %n “%1” markers off %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>put %n “%1” marker(s) on %2</source>
        <translation>
            <numerusform>put %n “%1” marker on %2</numerusform>
            <numerusform>put %n “%1” markers on %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice more</source>
        <translation>
            <numerusform>%1 roll %n die more</numerusform>
            <numerusform>%1 roll %n dice more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice fewer</source>
        <translation>
            <numerusform>%1 roll %n die fewer</numerusform>
            <numerusform>%1 roll %n dice fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll at most %n dice</source>
        <translation>
            <numerusform>%1 roll at most %n die</numerusform>
            <numerusform>%1 roll at most %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move up to %n hex(es)</source>
        <translation>
            <numerusform>%1 move up to %n hex</numerusform>
            <numerusform>%1 move up to %n hexes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has at least %n banner(s)</source>
        <translation>
            <numerusform>%1 has at least %n banner</numerusform>
            <numerusform>%1 has at least %n banners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n card(s) of this name to the deck.</source>
        <translation>
            <numerusform>Add %n card of this name to the deck.</numerusform>
            <numerusform>Add %n cards of this name to the deck.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveReply</name>
    <message numerus="yes">
        <source>It moved %n hex(es) or less</source>
        <translation>
            <numerusform>It moved %n hex or less</numerusform>
            <numerusform>It moved %n hexes or less</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es)</source>
        <translation>
            <numerusform>It moved %n hex</numerusform>
            <numerusform>It moved %n hexes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moved %n hex(es) or more</source>
        <translation>
            <numerusform>It moved %n hex or more</numerusform>
            <numerusform>It moved %n hexes or more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MusterSheet</name>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n leader</numerusform>
            <numerusform>%n leaders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) of Size %1, worth %2 rout points. It withdraws at %3.</source>
        <translation>
            <numerusform>%n unit of total Size %1, worth %2 rout points. It withdraws at %3.</numerusform>
            <numerusform>%n units of total Size %1, worth %2 rout points. It withdraws at %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OddsText</name>
    <message numerus="yes">
        <source>stands with %n hit(s)</source>
        <translation>
            <numerusform>stands with %n hit</numerusform>
            <numerusform>stands with %n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes %n hit(s)</source>
        <translation>
            <numerusform>takes %n hit</numerusform>
            <numerusform>takes %n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnersBar</name>
    <message numerus="yes">
        <source>This battle can need %n figure(s) or rules of Simple that we could not establish. Do you have the book?</source>
        <translation>
            <numerusform>This battle can need %n figure or rule of Simple that we could not establish. Do you have the book?</numerusform>
            <numerusform>This battle can need %n figures and rules of Simple that we could not establish. Do you have the book?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnersSheet</name>
    <message numerus="yes">
        <source>%n still open. Your answers are kept for every new battle.</source>
        <translation>
            <numerusform>%n still open. Your answers are kept for every new battle.</numerusform>
            <numerusform>%n still open. Your answers are kept for every new battle.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PickList</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, for %n unit(s)</source>
        <translation>
            <numerusform>%1, for %n unit</numerusform>
            <numerusform>%1, for %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hill tile(s)</source>
        <translation>
            <numerusform>%n hill tile</numerusform>
            <numerusform>%n hill tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This battle takes %n boxes, since each has one board. Look in all of them for its blocks and tiles.</source>
        <translation>
            <numerusform>This battle takes %n boxes, since each has one board. Look in all of them for its blocks and tiles.</numerusform>
            <numerusform>This battle takes %n boxes, since each has one board. Look in all of them for its blocks and tiles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PieceName</name>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n block</numerusform>
            <numerusform>%n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerAid</name>
    <message numerus="yes">
        <source>Close combat into or out of it: %n dice at most.</source>
        <translation>
            <numerusform>Close combat into or out of it: %n die at most.</numerusform>
            <numerusform>Close combat into or out of it: %n dice at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire into it: %n dice at most.</source>
        <translation>
            <numerusform>Fire into it: %n die at most.</numerusform>
            <numerusform>Fire into it: %n dice at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire out of it: %n dice at most.</source>
        <translation>
            <numerusform>Fire out of it: %n die at most.</numerusform>
            <numerusform>Fire out of it: %n dice at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Close combat out of it: %n dice fewer.</source>
        <translation>
            <numerusform>Close combat out of it: %n die fewer.</numerusform>
            <numerusform>Close combat out of it: %n dice fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire out of it: %n dice fewer.</source>
        <translation>
            <numerusform>Fire out of it: %n die fewer.</numerusform>
            <numerusform>Fire out of it: %n dice fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They ignore %n sword(s) in close combat.</source>
        <translation>
            <numerusform>They ignore %n sword in close combat.</numerusform>
            <numerusform>They ignore %n swords in close combat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They may ignore %n flag(s).</source>
        <translation>
            <numerusform>They may ignore %n flag.</numerusform>
            <numerusform>They may ignore %n flags.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintChoices</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message numerus="yes">
        <source>this roll has %1 dice, but the “%2” roll that is due takes %n.</source>
        <translation>
            <numerusform>this roll has %1 dice, but the “%2” roll that is due takes %n.</numerusform>
            <numerusform>this roll has %1 dice, but the “%2” roll that is due takes %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in the layer “%1”, no label can be made of %n object(s) with no name.</source>
        <translation>
            <numerusform>in the layer “%1”, no label can be made of %n object with no name.</numerusform>
            <numerusform>in the layer “%1”, no label can be made of %n objects with no name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the tile “%1” matches no terrain, so it is taken as clear ground in %n hex(es).</source>
        <translation>
            <numerusform>the tile “%1” matches no terrain, so it is taken as clear ground in %n hex.</numerusform>
            <numerusform>the tile “%1” matches no terrain, so it is taken as clear ground in %n hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: no hex is given for %n piece(s), now placed at the army’s own edge.</source>
        <translation>
            <numerusform>%1: no hex is given for %n piece, now placed at the army’s own edge.</numerusform>
            <numerusform>%1: no hex is given for %n pieces, now placed at the army’s own edge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) lack a rating, and have the one typical of their type, marked as reconstructed.</source>
        <translation>
            <numerusform>%n piece lacks a rating, and has the one typical of its type, marked as reconstructed.</numerusform>
            <numerusform>%n pieces lack a rating, and have the one typical of their type, marked as reconstructed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message numerus="yes">
        <source>This roll takes %n dice, not %1.</source>
        <translation>
            <numerusform>This roll takes %n die, not %1.</numerusform>
            <numerusform>This roll takes %n dice, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have moved %n hex(es), too far for this kind of battle.</source>
        <translation>
            <numerusform>%1 have moved %n hex, too far for this kind of battle.</numerusform>
            <numerusform>%1 have moved %n hexes, too far for this kind of battle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is %n hex(es) to %1, and the unit fires from 2 to %2.</source>
        <translation>
            <numerusform>It is %n hex to %1, and the unit fires from 2 to %2.</numerusform>
            <numerusform>It is %n hexes to %1, and the unit fires from 2 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must retreat the whole %n hex(es) toward their own edge if any path allows it, or else as far as they can.</source>
        <translation>
            <numerusform>%1 must retreat the whole %n hex toward their own edge if any path allows it, or else as far as they can.</numerusform>
            <numerusform>%1 must retreat the whole %n hexes toward their own edge if any path allows it, or else as far as they can.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done only %n time(s) in a battle, and once in a turn.</source>
        <translation>
            <numerusform>This may be done only once in a battle, and once in a turn.</numerusform>
            <numerusform>This may be done only %n times in a battle, and once in a turn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>%n game turn(s).</source>
        <translation>
            <numerusform>%n game turn.</numerusform>
            <numerusform>%n game turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player turn(s).</source>
        <translation>
            <numerusform>%n player turn.</numerusform>
            <numerusform>%n player turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) taken</source>
        <translation>
            <numerusform>%n hit taken</numerusform>
            <numerusform>%n hits taken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) lost</source>
        <translation>
            <numerusform>%n block lost</numerusform>
            <numerusform>%n blocks lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leader(s)</source>
        <translation>
            <numerusform>%n leader</numerusform>
            <numerusform>%n leaders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck: its %n roll(s) gave the enemy %1 more hits than they cost it, against %2 expected (%3).</source>
        <translation>
            <numerusform>Luck: its %n roll gave the enemy %1 more hits than they cost it, against %2 expected (%3).</numerusform>
            <numerusform>Luck: its %n rolls gave the enemy %1 more hits than they cost it, against %2 expected (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck: hits in %n roll(s) came to %1, against %2 expected (%3).</source>
        <translation>
            <numerusform>Luck: hits in %n roll came to %1, against %2 expected (%3).</numerusform>
            <numerusform>Luck: hits in %n rolls came to %1, against %2 expected (%3).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleWording</name>
    <message numerus="yes">
        <source>The Command of %1 changes by %2 at the start of its turn %3, for %n turn(s) running.</source>
        <translation>
            <numerusform>The Command of %1 changes by %2 at the start of its turn %3, for %n turn running.</numerusform>
            <numerusform>The Command of %1 changes by %2 at the start of its turn %3, for %n turns running.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From its turn %2 on, %1 may pass in place of its turn, discarding %n card(s) and drawing as many.</source>
        <translation>
            <numerusform>From its turn %2 on, %1 may pass in place of its turn, discarding %n card and drawing as many.</numerusform>
            <numerusform>From its turn %2 on, %1 may pass in place of its turn, discarding %n cards and drawing as many.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A side may pass %n time(s) in the battle.</source>
        <translation>
            <numerusform>A side may pass once in the battle.</numerusform>
            <numerusform>A side may pass %n times in the battle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At the end of a turn under %1, roll %n dice for %2 that have lost blocks, have neither moved nor battled, and are within %3 linked hexes of a leader.</source>
        <translation>
            <numerusform>At the end of a turn under %1, roll %n die for %2 that have lost blocks, have neither moved nor battled, and are within %3 linked hexes of a leader.</numerusform>
            <numerusform>At the end of a turn under %1, roll %n dice for %2 that have lost blocks, have neither moved nor battled, and are within %3 linked hexes of a leader.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each may regain one block: on its colour, on a helmet, or on a flag if it then retreats in full. A sword serves up to %n unit(s) of %1.</source>
        <translation>
            <numerusform>Each may regain one block: on its colour, on a helmet, or on a flag if it then retreats in full. A sword serves up to %n unit of %1.</numerusform>
            <numerusform>Each may regain one block: on its colour, on a helmet, or on a flag if it then retreats in full. A sword serves up to %n units of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may invoke this %n time(s).</source>
        <translation>
            <numerusform>%1 may invoke this once.</numerusform>
            <numerusform>%1 may invoke this %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is worth %n banner(s) each time.</source>
        <translation>
            <numerusform>It is worth %n banner each time.</numerusform>
            <numerusform>It is worth %n banners each time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n helmet(s) can hit in one roll.</source>
        <translation>
            <numerusform>No more than %n helmet can hit in one roll.</numerusform>
            <numerusform>No more than %n helmets can hit in one roll.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice fewer when %2.</source>
        <translation>
            <numerusform>%1 roll %n die fewer when %2.</numerusform>
            <numerusform>%1 roll %n dice fewer when %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 roll %n dice more, above any terrain limit, when %2.</source>
        <translation>
            <numerusform>%1 roll %n die more, above any terrain limit, when %2.</numerusform>
            <numerusform>%1 roll %n dice more, above any terrain limit, when %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may fire at up to range %2, always with %n dice.</source>
        <translation>
            <numerusform>%1 may fire at up to range %2, always with %n die.</numerusform>
            <numerusform>%1 may fire at up to range %2, always with %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 retreat %n hex(es) for each flag.</source>
        <translation>
            <numerusform>%1 retreat %n hex for each flag.</numerusform>
            <numerusform>%1 retreat %n hexes for each flag.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 start with a pilum marker. Before its first close combat, unless the defender evades, each spends it to roll %n dice, the attacker first: colours, swords and flags count. If that kills a unit or drives it back, the attack is over.</source>
        <translation>
            <numerusform>%1 start with a pilum marker. Before its first close combat, unless the defender evades, each spends it to roll %n die, the attacker first: colours, swords and flags count. If that kills a unit or drives it back, the attack is over.</numerusform>
            <numerusform>%1 start with a pilum marker. Before its first close combat, unless the defender evades, each spends it to roll %n dice, the attacker first: colours, swords and flags count. If that kills a unit or drives it back, the attack is over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under Darken the Sky a unit may instead throw %n dice at an adjacent enemy unit.</source>
        <translation>
            <numerusform>Under Darken the Sky a unit may instead throw %n die at an adjacent enemy unit.</numerusform>
            <numerusform>Under Darken the Sky a unit may instead throw %n dice at an adjacent enemy unit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They ignore %n sword(s) in close combat.</source>
        <translation>
            <numerusform>They ignore %n sword in close combat.</numerusform>
            <numerusform>They ignore %n swords in close combat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They may ignore %n flag(s).</source>
        <translation>
            <numerusform>They may ignore %n flag.</numerusform>
            <numerusform>They may ignore %n flags.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) and still attack.</source>
        <translation>
            <numerusform>%1 may move %n hex and still attack.</numerusform>
            <numerusform>%1 may move %n hexes and still attack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) if they do not battle.</source>
        <translation>
            <numerusform>%1 may move %n hex if they do not battle.</numerusform>
            <numerusform>%1 may move %n hexes if they do not battle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may move %n hex(es) if they neither start in nor enter a hex beside an enemy unit.</source>
        <translation>
            <numerusform>%1 may move %n hex if they neither start in nor enter a hex beside an enemy unit.</numerusform>
            <numerusform>%1 may move %n hexes if they neither start in nor enter a hex beside an enemy unit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may not move or advance for %n turn(s) of their side.</source>
        <translation>
            <numerusform>%1 may not move or advance for %n turn of their side.</numerusform>
            <numerusform>%1 may not move or advance for %n turns of their side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Before the card is played, %1 may each move up to %n hex(es), neither starting in nor entering a hex beside an enemy unit. The card may then order them as usual.</source>
        <translation>
            <numerusform>Before the card is played, %1 may each move up to %n hex, neither starting in nor entering a hex beside an enemy unit. The card may then order them as usual.</numerusform>
            <numerusform>Before the card is played, %1 may each move up to %n hexes, neither starting in nor entering a hex beside an enemy unit. The card may then order them as usual.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be done %n time(s) in the battle, from that side’s turn %1 on.</source>
        <translation>
            <numerusform>This may be done once in the battle, from that side’s turn %1 on.</numerusform>
            <numerusform>This may be done %n times in the battle, from that side’s turn %1 on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of those that went the whole way, %n unit(s) may then regain a block.</source>
        <translation>
            <numerusform>Of those that went the whole way, %n unit may then regain a block.</numerusform>
            <numerusform>Of those that went the whole way, %n units may then regain a block.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A turn allows %n unit(s), and no more than %1 of cavalry.</source>
        <translation>
            <numerusform>A turn allows %n unit, and no more than %1 of cavalry.</numerusform>
            <numerusform>A turn allows %n units, and no more than %1 of cavalry.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of each type of cavalry, only %n unit(s) may return in the battle.</source>
        <translation>
            <numerusform>Of each type of cavalry, only %n unit may return in the battle.</numerusform>
            <numerusform>Of each type of cavalry, only %n units may return in the battle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Levels take the place of the usual hill rules. Close combat against a higher level has %n dice fewer, and a hex higher than the firer’s blocks fire.</source>
        <translation>
            <numerusform>Levels take the place of the usual hill rules. Close combat against a higher level has %n die fewer, and a hex higher than the firer’s blocks fire.</numerusform>
            <numerusform>Levels take the place of the usual hill rules. Close combat against a higher level has %n dice fewer, and a hex higher than the firer’s blocks fire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Close combat into or out of them has %n dice at most.</source>
        <translation>
            <numerusform>Close combat into or out of them has %n die at most.</numerusform>
            <numerusform>Close combat into or out of them has %n dice at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire into them has %n dice at most.</source>
        <translation>
            <numerusform>Fire into them has %n die at most.</numerusform>
            <numerusform>Fire into them has %n dice at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fire out of them has %n dice at most.</source>
        <translation>
            <numerusform>Fire out of them has %n die at most.</numerusform>
            <numerusform>Fire out of them has %n dice at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A unit in one attacks and battles back with %n dice fewer.</source>
        <translation>
            <numerusform>A unit in one attacks and battles back with %n die fewer.</numerusform>
            <numerusform>A unit in one attacks and battles back with %n dice fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A unit in one fires with %n dice fewer.</source>
        <translation>
            <numerusform>A unit in one fires with %n die fewer.</numerusform>
            <numerusform>A unit in one fires with %n dice fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A defender in one ignores %n sword(s).</source>
        <translation>
            <numerusform>A defender in one ignores %n sword.</numerusform>
            <numerusform>A defender in one ignores %n swords.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A defender in one may ignore %n flag(s).</source>
        <translation>
            <numerusform>A defender in one may ignore %n flag.</numerusform>
            <numerusform>A defender in one may ignore %n flags.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No banner is won for the first %n unit(s) that a side loses among %1.</source>
        <translation>
            <numerusform>No banner is won for the first unit that a side loses among %1.</numerusform>
            <numerusform>No banner is won for the first %n units that a side loses among %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Killing %1 is worth %n banner(s).</source>
        <translation>
            <numerusform>Killing %1 is worth %n banner.</numerusform>
            <numerusform>Killing %1 is worth %n banners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The battle is drawn at once when %1 has been played %n time(s), not counting a Counter Attack.</source>
        <translation>
            <numerusform>The battle is drawn at once when %1 has been played once, not counting a Counter Attack.</numerusform>
            <numerusform>The battle is drawn at once when %1 has been played %n times, not counting a Counter Attack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may not leave more than %n unit(s) behind.</source>
        <translation>
            <numerusform>%1 may not leave more than %n unit behind.</numerusform>
            <numerusform>%1 may not leave more than %n units behind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each unit that leaves wins %n banner(s).</source>
        <translation>
            <numerusform>Each unit that leaves wins %n banner.</numerusform>
            <numerusform>Each unit that leaves wins %n banners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 win %n banner(s), once and for good, for each hex in %2 that they hold at the start of their turn.</source>
        <translation>
            <numerusform>%1 win %n banner, once and for good, for each hex in %2 that they hold at the start of their turn.</numerusform>
            <numerusform>%1 win %n banners, once and for good, for each hex in %2 that they hold at the start of their turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 win %n banner(s), once and for good, for each hex in %2 that they take.</source>
        <translation>
            <numerusform>%1 win %n banner, once and for good, for each hex in %2 that they take.</numerusform>
            <numerusform>%1 win %n banners, once and for good, for each hex in %2 that they take.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The battle ends when each side has had %n turn(s).</source>
        <translation>
            <numerusform>The battle ends when each side has had %n turn.</numerusform>
            <numerusform>The battle ends when each side has had %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From round %1 on, roll %n dice once both sides have had their turn. Night ends the battle if %2 or more show %3.</source>
        <translation>
            <numerusform>From round %1 on, roll %n die once both sides have had their turn. Night ends the battle if %2 or more show %3.</numerusform>
            <numerusform>From round %1 on, roll %n dice once both sides have had their turn. Night ends the battle if %2 or more show %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n copy(s) of each of these cards: %1.</source>
        <translation>
            <numerusform>The deck has %n copy of each of these cards: %1.</numerusform>
            <numerusform>The deck has %n copies of each of these cards: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The battle ends after %n turn(s). The army with fewer rout points then wins.</source>
        <translation>
            <numerusform>The battle ends after %n turn. The army with fewer rout points then wins.</numerusform>
            <numerusform>The battle ends after %n turns. The army with fewer rout points then wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each hex in %2 is worth %n banner(s) while %1 hold it.</source>
        <translation>
            <numerusform>Each hex in %2 is worth %n banner while %1 hold it.</numerusform>
            <numerusform>Each hex in %2 is worth %n banners while %1 hold it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hexes in %2 are worth %n banner(s) while %1 hold %3.</source>
        <translation>
            <numerusform>The hexes in %2 are worth %n banner while %1 hold %3.</numerusform>
            <numerusform>The hexes in %2 are worth %n banners while %1 hold %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScenarioChanges</name>
    <message numerus="yes">
        <source>%1 has %2 in %3 with %n block(s).</source>
        <translation>
            <numerusform>%1 starts its %2 in %3 with %n block.</numerusform>
            <numerusform>%1 starts its %2 in %3 with %n blocks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SelectorWording</name>
    <message numerus="yes">
        <source>%1 within %n hex(es) of %2</source>
        <translation>
            <numerusform>%1 within %n hex of %2</numerusform>
            <numerusform>%1 within %n hexes of %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message numerus="yes">
        <source>%n banner(s).</source>
        <translation>
            <numerusform>%n banner.</numerusform>
            <numerusform>%n banners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n command card(s).</source>
        <translation>
            <numerusform>%n command card.</numerusform>
            <numerusform>%n command cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) of Size %1, worth %2 rout points. Retreats to the %3.</source>
        <translation>
            <numerusform>%n unit of Size %1, worth %2 rout points. Retreats to the %3.</numerusform>
            <numerusform>%n units of Size %1, worth %2 rout points. Retreats to the %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Withdraws at %n rout point(s).</source>
        <translation>
            <numerusform>Withdraws at %n rout point.</numerusform>
            <numerusform>Withdraws at %n rout points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SoloText</name>
    <message numerus="yes">
        <source>With it, %n unit(s) can attack or shoot this turn.</source>
        <translation>
            <numerusform>With it, %n unit can attack or shoot this turn.</numerusform>
            <numerusform>With it, %n units can attack or shoot this turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With it, %n unit(s) can move to better hexes.</source>
        <translation>
            <numerusform>With it, %n unit can move to better hexes.</numerusform>
            <numerusform>With it, %n units can move to better hexes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummaryText</name>
    <message numerus="yes">
        <source>%n special rule(s)</source>
        <translation>
            <numerusform>%n special rule</numerusform>
            <numerusform>%n special rules</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Turn</name>
    <message numerus="yes">
        <source>%1: discard %n more card(s).</source>
        <translation>
            <numerusform>%1: discard %n more card.</numerusform>
            <numerusform>%1: discard %n more cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n hex(es) to %2: %1.</source>
        <translation>
            <numerusform>Moved %n hex to %2: %1.</numerusform>
            <numerusform>Moved %n hexes to %2: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n card(s) from the shuffled deck.</source>
        <translation>
            <numerusform>%1: take %n card from the shuffled deck.</numerusform>
            <numerusform>%1: take %n cards from the shuffled deck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: draw %n card(s).</source>
        <translation>
            <numerusform>%1: draw %n card.</numerusform>
            <numerusform>%1: draw %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice, the army’s Command.</source>
        <translation>
            <numerusform>%n die, the army’s Command.</numerusform>
            <numerusform>%n dice, the army’s Command.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are %n block(s) short, and may rally.</source>
        <translation>
            <numerusform>%1 are %n block short, and may rally.</numerusform>
            <numerusform>%1 are %n blocks short, and may rally.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wins %n banner(s), making %2 of %3.</source>
        <translation>
            <numerusform>%1 wins %n banner, making %2 of %3.</numerusform>
            <numerusform>%1 wins %n banners, making %2 of %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n banner(s), leaving %2 of %3.</source>
        <translation>
            <numerusform>%1 loses %n banner, leaving %2 of %3.</numerusform>
            <numerusform>%1 loses %n banners, leaving %2 of %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n block(s) off %2, %3.</source>
        <translation>
            <numerusform>%1: take %n block off %2, %3.</numerusform>
            <numerusform>%1: take %n blocks off %2, %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: give %n block(s) back to %2, %3.</source>
        <translation>
            <numerusform>%1: give %n block back to %2, %3.</numerusform>
            <numerusform>%1: give %n blocks back to %2, %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: move %2 %n hex(es) %3, to %4.</source>
        <translation>
            <numerusform>%1: move %2 %n hex %3, to %4.</numerusform>
            <numerusform>%1: move %2 %n hexes %3, to %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: take %n banner(s).</source>
        <translation>
            <numerusform>%1: take %n banner.</numerusform>
            <numerusform>%1: take %n banners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: give back %n banner(s).</source>
        <translation>
            <numerusform>%1: give back %n banner.</numerusform>
            <numerusform>%1: give back %n banners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n block(s).</source>
        <translation>
            <numerusform>The referee sets %1 to %n block.</numerusform>
            <numerusform>The referee sets %1 to %n blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee notes a move of %n hex(es) by %1 this turn.</source>
        <translation>
            <numerusform>The referee notes a move of %n hex by %1 this turn.</numerusform>
            <numerusform>The referee notes a move of %n hexes by %1 this turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets %1 to %n banner(s).</source>
        <translation>
            <numerusform>The referee sets %1 to %n banner.</numerusform>
            <numerusform>The referee sets %1 to %n banners.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The referee sets this roll to %n dice.</source>
        <translation>
            <numerusform>The referee sets this roll to %n die.</numerusform>
            <numerusform>The referee sets this roll to %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n use(s) left.</source>
        <translation>
            <numerusform>%1 has %n use left.</numerusform>
            <numerusform>%1 has %n uses left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n use(s) left, from its turn %2.</source>
        <translation>
            <numerusform>%1 has %n use left, from its turn %2.</numerusform>
            <numerusform>%1 has %n uses left, from its turn %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is room on the table for %1 to retreat %n more hex(es): drag them to where they end.</source>
        <translation>
            <numerusform>There is room on the table for %1 to retreat %n more hex: drag them to where they end.</numerusform>
            <numerusform>There is room on the table for %1 to retreat %n more hexes: drag them to where they end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n block(s) off %2.</source>
        <translation>
            <numerusform>Take %n block off %2.</numerusform>
            <numerusform>Take %n blocks off %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n block(s) back to %2.</source>
        <translation>
            <numerusform>Give %n block back to %2.</numerusform>
            <numerusform>Give %n blocks back to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %2 %n hex(es) %3.</source>
        <translation>
            <numerusform>Move %2 %n hex %3.</numerusform>
            <numerusform>Move %2 %n hexes %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left.</source>
        <translation>
            <numerusform>%n order left.</numerusform>
            <numerusform>%n orders left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left %1.</source>
        <translation>
            <numerusform>%n order left %1.</numerusform>
            <numerusform>%n orders left %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n order(s) left for the colour %1.</source>
        <translation>
            <numerusform>%n order left for the colour %1.</numerusform>
            <numerusform>%n orders left for the colour %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %n block(s) off</source>
        <translation>
            <numerusform>Take %n block off</numerusform>
            <numerusform>Take %n blocks off</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n block(s) back</source>
        <translation>
            <numerusform>Give %n block back</numerusform>
            <numerusform>Give %n blocks back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es) %3, to %4</source>
        <translation>
            <numerusform>Move %n hex %3, to %4</numerusform>
            <numerusform>Move %n hexes %3, to %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n hex(es) %3</source>
        <translation>
            <numerusform>Move %n hex %3</numerusform>
            <numerusform>Move %n hexes %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ViewText</name>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Roll %n die</numerusform>
            <numerusform>Roll %n dice</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::editor::Editor</name>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::editor::MapImport</name>
    <message numerus="yes">
        <source>%1: %n hex(es)</source>
        <translation>
            <numerusform>%1: %n hex</numerusform>
            <numerusform>%1: %n hexes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::editor::Paste</name>
    <message numerus="yes">
        <source>%1: %n piece(s) set up in %2</source>
        <translation>
            <numerusform>%1: %n piece sets up in %2</numerusform>
            <numerusform>%1: %n pieces set up in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n piece(s) at %2</source>
        <translation>
            <numerusform>%1: %n piece at %2</numerusform>
            <numerusform>%1: %n pieces at %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They replace %n piece(s).</source>
        <translation>
            <numerusform>They replace %n piece.</numerusform>
            <numerusform>They replace %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n piece(s)</source>
        <translation>
            <numerusform>%1: %n piece</numerusform>
            <numerusform>%1: %n pieces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::library::BattleSearch</name>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n battle</numerusform>
            <numerusform>%n battles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::print::PrintPreview</name>
    <message numerus="yes">
        <source>The inventory is short of %n item(s).</source>
        <translation>
            <numerusform>The inventory is short of %n item.</numerusform>
            <numerusform>The inventory is short of %n items.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::referee::GeneralsBar</name>
    <message numerus="yes">
        <source>%n to move</source>
        <translation>
            <numerusform>%n to move</numerusform>
            <numerusform>%n to move</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to battle</source>
        <translation>
            <numerusform>%n to battle</numerusform>
            <numerusform>%n to battle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>acies::referee::OwnersPage</name>
    <message numerus="yes">
        <source>That is %n value(s) more than this chart has cells from there on.</source>
        <translation>
            <numerusform>That is %n value more than this chart has cells from there on.</numerusform>
            <numerusform>That is %n values more than this chart has cells from there on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file differs from your own answers in %n cell(s). Yours were kept.</source>
        <translation>
            <numerusform>The file differs from your own answers in %n cell. Yours were kept.</numerusform>
            <numerusform>The file differs from your own answers in %n cells. Yours were kept.</numerusform>
        </translation>
    </message>
</context>
</TS>
