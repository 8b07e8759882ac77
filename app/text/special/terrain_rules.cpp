// Every word of the rules for terrain: titles, labels, events and the sheet's sentences.
#include "app/text/phrasebooks.h"
#include "app/text/rule_wording.h"

namespace acies::text {
namespace {

// clang-format off
const Phrase terrainRuleLabels[] = {
    {"elevation", QT_TRANSLATE_NOOP("Rule", "Elevation")},
    {"elevation?", QT_TRANSLATE_NOOP("Rule", "Levels take the place of hills, for dice and for sight.")},
    {".uphill-penalty", QT_TRANSLATE_NOOP("Rule", "Dice lost uphill")},
    {"terrain-effects", QT_TRANSLATE_NOOP("Rule", "Changed terrain")},
    {"terrain-effects?", QT_TRANSLATE_NOOP("Rule", "A kind of terrain has other effects.")},
    {"own-terrain", QT_TRANSLATE_NOOP("Rule", "Terrain of your own")},
    {"own-terrain?", QT_TRANSLATE_NOOP("Rule", "A new kind of terrain, with its effects.")},
    {"terrain-change", QT_TRANSLATE_NOOP("Rule", "Fordable and impassable hexes")},
    {"terrain-change?", QT_TRANSLATE_NOOP("Rule", "Some hexes count as another kind of terrain.")},
    {".counts-as", QT_TRANSLATE_NOOP("Rule", "Counts as")},
};

const Phrase terrainRuleEvents[] = {
    {"dice.uphill", QT_TRANSLATE_N_NOOP("Event", "%n dice fewer against higher ground.")},
};
// clang-format on

} // namespace

RuleWords terrainRuleWords() {
    return {{"Rule", terrainRuleLabels}, {"Event", terrainRuleEvents}};
}

void RuleWording::terrain() {
    if (is("elevation")) {
        say(tr("Levels take the place of the usual hill rules. Close combat against a higher level has %n dice "
               "fewer, and a hex higher than the firer’s blocks fire.",
               nullptr, count("uphill-penalty")));
    } else if (is("terrain-effects")) {
        say(tr("In this battle, %1 hexes differ from the rulebook as follows."), {terrainName(word("kind"))});
        sayTerrainEffects();
    } else if (is("own-terrain")) {
        say(tr("%1 hexes are like clear ground, except as follows."), {terrainName(word("kind"))});
        sayTerrainEffects();
    } else if (is("terrain-change")) {
        say(tr("Treat %1 as %2."), {where(), terrainName(word("counts-as"))});
    }
}

void RuleWording::sayTerrainEffects() {
    for (const auto& [key, pattern, denial] :
         {std::tuple("bars", tr("They are impassable to %1."), tr("Any piece may enter them.")),
          std::tuple("stops", tr("They stop %1."), tr("They do not stop a move.")),
          std::tuple("no-battle-on-entry", tr("They keep %1 from battling in the turn of entry."),
                     tr("A unit may battle in the turn of entry.")),
          std::tuple("shelters", tr("They give cover to %1."), tr("They give no cover."))})
        if (has(key) && m_settings.words(key) == Words{"no-one"})
            say(denial);
        else if (has(key))
            say(pattern, {allOf(names("unit", key))});
    const auto sayCap = [this](const char* key, const QString& limited, const QString& unlimited) {
        if (m_settings.has(key))
            say(has(key) ? limited : unlimited);
    };
    sayCap("close-cap",
           tr("Close combat into or out of them has %n dice at most.", nullptr, count("close-cap")),
           tr("They set no limit on close-combat dice."));
    sayCap("fire-cap-into", tr("Fire into them has %n dice at most.", nullptr, count("fire-cap-into")),
           tr("Fire into them is not limited."));
    sayCap("fire-cap-out-of", tr("Fire out of them has %n dice at most.", nullptr, count("fire-cap-out-of")),
           tr("Fire out of them is not limited."));
    for (const auto& [key, sentence] :
         {std::pair("close-penalty", tr("A unit in one attacks and battles back with %n dice fewer.", nullptr,
                                        count("close-penalty"))),
          std::pair("fire-penalty",
                    tr("A unit in one fires with %n dice fewer.", nullptr, count("fire-penalty"))),
          std::pair("swords-ignored",
                    tr("A defender in one ignores %n sword(s).", nullptr, count("swords-ignored"))),
          std::pair("flags-ignored",
                    tr("A defender in one may ignore %n flag(s).", nullptr, count("flags-ignored")))})
        if (has(key))
            say(sentence);
    if (m_settings.has("blocks-sight"))
        say(flag("blocks-sight") ? tr("They block line of sight.") : tr("They do not block line of sight."));
}

} // namespace acies::text
