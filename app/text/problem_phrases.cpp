// What is wrong with a file.
#include "app/text/phrasebooks.h"

namespace acies::text {
namespace {

// clang-format off
const Phrase phrases[] = {
    {"file.missing", QT_TRANSLATE_NOOP("Problem", "there is no such file, and no bundled battle has that name.")},
    {"file.unreadable", QT_TRANSLATE_NOOP("Problem", "the file cannot be read: %1.")},
    {"file.not-saved", QT_TRANSLATE_NOOP("Problem", "the file could not be saved (%1). If it existed, it is unchanged.")},
    {"file.not-text", QT_TRANSLATE_NOOP("Problem", "this is not a text file.")},
    {"file.not-scenario", QT_TRANSLATE_NOOP("Problem", "this is not a scenario, which has entries such as “title:” and “armies:”.")},
    {"file.is-battle", QT_TRANSLATE_NOOP("Problem", "this is a saved battle, not a scenario. Open it in the window, or use “acies replay”.")},
    {"file.no-format", QT_TRANSLATE_NOOP("Problem", "the file does not say its format, so “format: %1” is assumed.")},
    {"file.newer", QT_TRANSLATE_NOOP("Problem", "this file is in format %1, from a newer Acies; this one reads up to format %2.")},
    {"file.system", QT_TRANSLATE_NOOP("Problem", "this version of Acies has only the commands check, resolve and convert for Great Battles of History.")},
    {"limit.size", QT_TRANSLATE_NOOP("Problem", "the file is larger than the limit of %1 MiB.")},
    {"limit.depth", QT_TRANSLATE_NOOP("Problem", "the file is nested deeper than the limit of %1 levels.")},
    {"limit.nodes", QT_TRANSLATE_NOOP("Problem", "the file has more than the limit of %1 nodes.")},
    {"limit.hexes", QT_TRANSLATE_NOOP("Problem", "the map has more than the limit of %1 hexes.")},
    {"limit.pieces", QT_TRANSLATE_NOOP("Problem", "the armies have more than the limit of %1 pieces.")},
    {"limit.answers", QT_TRANSLATE_NOOP("Problem", "the battle has more than the limit of %1 answers.")},
    {"limit.dice", QT_TRANSLATE_NOOP("Problem", "a roll has more than the limit of %1 dice.")},

    {"yaml.tab", QT_TRANSLATE_NOOP("Problem", "this line is indented with a tab. Use spaces.")},
    {"yaml.hard-space", QT_TRANSLATE_NOOP("Problem", "this is a no-break space, as in text copied from a web page. Type an ordinary space in its place.")},
    {"yaml.fence", QT_TRANSLATE_NOOP("Problem", "this line of backticks came along with text copied from a web page. Remove it.")},
    {"yaml.unclosed-quote", QT_TRANSLATE_NOOP("Problem", "the quotation mark %1 that opens here is never closed.")},
    {"yaml.unclosed-bracket", QT_TRANSLATE_NOOP("Problem", "the bracket %1 that opens here is never closed.")},
    {"yaml.colon", QT_TRANSLATE_NOOP("Problem", "this colon is out of place. Put a text that holds “: ” in double quotes, and check that this line is indented like its neighbours.")},
    {"yaml.indent", QT_TRANSLATE_NOOP("Problem", "this line does not line up with the entries above it, or something follows a finished value.")},
    {"yaml.comma", QT_TRANSLATE_NOOP("Problem", "a comma or a closing bracket is missing here. Inside brackets, put a text that holds ? : [ ] { } or a comma in double quotes.")},
    {"yaml.anchor", QT_TRANSLATE_NOOP("Problem", "this alias names no anchor. If it is a text that begins with *, put it in double quotes.")},
    {"yaml.circle", QT_TRANSLATE_NOOP("Problem", "this alias stands for something that contains it.")},
    {"yaml.key-twice", QT_TRANSLATE_NOOP("Problem", "“%1” is given twice; the first is on line %2.")},
    {"yaml.second-document", QT_TRANSLATE_NOOP("Problem", "a second document begins here. A file holds only one; remove the “---” above.")},
    {"yaml.other", QT_TRANSLATE_NOOP("Problem", "this is not valid YAML (%1).")},

    {"shape.single", QT_TRANSLATE_NOOP("Problem", "one value is expected here, not a list or a group of entries. Put a text with brackets in double quotes.")},
    {"shape.map", QT_TRANSLATE_NOOP("Problem", "“%1” takes entries of the form “name: value”.")},
    {"shape.item", QT_TRANSLATE_NOOP("Problem", "this item must hold entries, such as {type: auxilia, at: C4}.")},
    {"shape.number", QT_TRANSLATE_NOOP("Problem", "“%1” takes a whole number from %3 to %4, not “%2”.")},
    {"shape.flag", QT_TRANSLATE_NOOP("Problem", "“%1” takes true or false, not “%2”.")},
    {"field.missing", QT_TRANSLATE_NOOP("Problem", "“%1” is missing here.")},
    {"key.unknown", QT_TRANSLATE_NOOP("Problem", "there is no “%1” here.")},
    {"key.ignored", QT_TRANSLATE_NOOP("Problem", "“%1” means nothing here. It is kept in the file, and has no effect.")},
    {"key.stray", QT_TRANSLATE_NOOP("Problem", "“%1” stands alone here. Several values go in square brackets, as in “at: [C4, C7]”.")},

    {"word.unit", QT_TRANSLATE_NOOP("Problem", "“%1” is not a type of unit.")},
    {"word.terrain", QT_TRANSLATE_NOOP("Problem", "“%1” is not a kind of terrain.")},
    {"word.rule", QT_TRANSLATE_NOOP("Problem", "“%1” is not a kind of special rule.")},
    {"word.face", QT_TRANSLATE_NOOP("Problem", "“%1” is not a face of the die.")},
    {"word.piece", QT_TRANSLATE_NOOP("Problem", "no piece has the id “%1”.")},
    {"word.leader", QT_TRANSLATE_NOOP("Problem", "no leader is called “%1”.")},
    {"word.army", QT_TRANSLATE_NOOP("Problem", "no army has the id “%1”.")},
    {"word.base-army", QT_TRANSLATE_NOOP("Problem", "the battle that this one is based on has no army “%1”.")},
    {"word.zone", QT_TRANSLATE_NOOP("Problem", "no zone is called “%1”.")},
    {"word.group", QT_TRANSLATE_NOOP("Problem", "no group is called “%1”.")},
    {"word.label", QT_TRANSLATE_NOOP("Problem", "no piece has the force or tag “%1”.")},
    {"word.other", QT_TRANSLATE_NOOP("Problem", "“%1” is not allowed here.")},

    {"hex.malformed", QT_TRANSLATE_NOOP("Problem", "“%1” is not a hex. Write a row letter and a number, such as E7, or a run such as C3-C6.")},
    {"hex.malformed-stacked", QT_TRANSLATE_NOOP("Problem", "“%1” is not a hex. On two boards, write the map too, such as 2/E7, or a run such as 1/C3-C6.")},
    {"hex.malformed-numbered", QT_TRANSLATE_NOOP("Problem", "“%1” is not a hex. Write four digits, such as 0709, or a run such as 1610-18.")},
    {"hex.pair", QT_TRANSLATE_NOOP("Problem", "“%1” joins more than two hexes. List each two-hex unit by itself.")},
    {"hex.off-board", QT_TRANSLATE_NOOP("Problem", "%1 is off the board.")},
    {"hex.past-row", QT_TRANSLATE_NOOP("Problem", "%1 is off the board: that row ends at %2.")},
    {"hex.no-row", QT_TRANSLATE_NOOP("Problem", "the board has no row “%1”.")},
    {"hex.run", QT_TRANSLATE_NOOP("Problem", "the run %1 must stay in one row.")},
    {"map.sections", QT_TRANSLATE_NOOP("Problem", "“sections” takes two hex numbers, the smaller first, such as [5, 9].")},
    {"map.two-kinds", QT_TRANSLATE_NOOP("Problem", "%1 cannot be both %2 and %3. Only a hill shares a hex with another kind.")},
    {"map.two-levels", QT_TRANSLATE_NOOP("Problem", "%1 is given two levels.")},
    {"map.no-rampart", QT_TRANSLATE_NOOP("Problem", "%1 has protected sides, but is not a rampart.")},

    {"base.missing", QT_TRANSLATE_NOOP("Problem", "“%1” is neither a bundled battle nor a file beside this one.")},
    {"base.broken", QT_TRANSLATE_NOOP("Problem", "“%1”, which this file is based on, has an error on its line %2.")},
    {"base.circle", QT_TRANSLATE_NOOP("Problem", "“%1” leads back to itself through “based-on”, or through too many files.")},
    {"base.other-system", QT_TRANSLATE_NOOP("Problem", "“%1”, which this file is based on, is of another game system.")},
    {"army.count", QT_TRANSLATE_NOOP("Problem", "a battle needs two entries under “armies”, and this file has %1.")},
    {"army.same-edge", QT_TRANSLATE_NOOP("Problem", "both armies have the same edge. One sits at the bottom and the other at the top.")},
    {"army.both-first", QT_TRANSLATE_NOOP("Problem", "both armies are marked to move first.")},
    {"army.empty", QT_TRANSLATE_NOOP("Problem", "%1 has no units.")},
    {"army.cannot-win", QT_TRANSLATE_NOOP("Problem", "%1 needs %2 banners, but the enemy has only %3 units and leaders to lose.")},
    {"piece.id-twice", QT_TRANSLATE_NOOP("Problem", "two pieces are called “%1”. Give one of them another name or id.")},
    {"piece.several", QT_TRANSLATE_NOOP("Problem", "“%1” names one piece, so it takes one hex.")},
    {"piece.blocks", QT_TRANSLATE_NOOP("Problem", "a unit cannot have %1 blocks when it starts with %2. Raise “start-blocks” for an oversized unit.")},
    {"piece.two-units", QT_TRANSLATE_NOOP("Problem", "two units stand on %1.")},
    {"piece.two-hexes", QT_TRANSLATE_NOOP("Problem", "a two-hex unit lies along its own flanks, and with this facing %1 and %2 do not.")},
    {"piece.hits", QT_TRANSLATE_NOOP("Problem", "a unit with %1 hits and TQ %2 would have routed already.")},
    {"piece.overstacked", QT_TRANSLATE_NOOP("Problem", "too many units stand on %1. Two may stack, but not with a two-hex unit.")},
    {"piece.stack-facing", QT_TRANSLATE_NOOP("Problem", "the units on %1 must face the same way.")},
    {"piece.two-leaders", QT_TRANSLATE_NOOP("Problem", "two leaders stand on %1.")},
    {"piece.both-armies", QT_TRANSLATE_NOOP("Problem", "pieces of both armies stand on %1.")},
    {"piece.impassable", QT_TRANSLATE_NOOP("Problem", "this piece cannot stand on %1, which is impassable to it (%2).")},
    {"piece.nowhere", QT_TRANSLATE_NOOP("Problem", "this piece has no hex. Give it “at”, or a group that is set up freely or arrives later.")},
    {"piece.outside-zone", QT_TRANSLATE_NOOP("Problem", "the suggested hex %1 is outside this piece’s set-up zone.")},
    {"set-up.too-small", QT_TRANSLATE_NOOP("Problem", "the set-up zones have too few hexes for the units that set up in them.")},

    {"rule.contradicts", QT_TRANSLATE_NOOP("Problem", "this “%1” rule contradicts or repeats the “%2” rule on line %3. Switch one off, or narrow what it applies to.")},
    {"rule.needs-mission", QT_TRANSLATE_NOOP("Problem", "this “%1” rule waits for a mission, but no “mission” rule is switched on.")},
    {"rule.never-happens", QT_TRANSLATE_NOOP("Problem", "this “%1” rule needs more faces than it rolls dice, so it never takes effect.")},
    {"rule.nowhere-to-enter", QT_TRANSLATE_NOOP("Problem", "this “%1” rule needs “where”, since a piece of its group has no hex of its own.")},
    {"rule.not-for-hills", QT_TRANSLATE_NOOP("Problem", "“%1” does not work with hills. Use “elevation”, or a terrain kind of your own.")},
    {"rule.terrain-taken", QT_TRANSLATE_NOOP("Problem", "this “%1” rule names a kind of terrain that exists already.")},

    {"ruling.spare-roll", QT_TRANSLATE_NOOP("Problem", "the action is over before this roll.")},
    {"ruling.wrong-dice", QT_TRANSLATE_N_NOOP("Problem", "this roll has %1 dice, but the “%2” roll that is due takes %n.")},
    {"expect.unmet", QT_TRANSLATE_NOOP("Problem", "“%1” was expected to be %2, but is %3.")},
    {"expect.unknown", QT_TRANSLATE_NOOP("Problem", "the result has no “%1” here.")},
    {"battle.not-one", QT_TRANSLATE_NOOP("Problem", "this is not a saved battle: it has no “record”.")},
    {"battle.bad-answer", QT_TRANSLATE_NOOP("Problem", "this answer is not possible at this point of the battle.")},
    {"battle.bad-position", QT_TRANSLATE_NOOP("Problem", "the position that the battle kept up to here is damaged.")},
    {"battle.disagrees", QT_TRANSLATE_NOOP("Problem", "from about here the replay no longer agrees with the record, as when a rule has been corrected since. The battle opens at the position that it kept, with its old log; undo stops there.")},
};
// clang-format on

} // namespace

Phrasebook problemPhrases() {
    return {"Problem", phrases};
}

} // namespace acies::text
