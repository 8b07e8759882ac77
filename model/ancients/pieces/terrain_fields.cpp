#include "model/ancients/pieces/terrain_fields.h"

namespace acies::ancients {
namespace {

constexpr std::array<std::pair<const char*, UnitTypes Terrain::*>, 4> typeFields{
    {{"bars", &Terrain::barred},
     {"stops", &Terrain::stops},
     {"no-battle-on-entry", &Terrain::noBattleOnEntry},
     {"shelters", &Terrain::sheltered}}};
constexpr std::array<std::pair<const char*, int Terrain::*>, 3> capFields{
    {{"close-cap", &Terrain::closeCap},
     {"fire-cap-into", &Terrain::fireCapInto},
     {"fire-cap-out-of", &Terrain::fireCapOutOf}}};
constexpr std::array<std::pair<const char*, int Terrain::*>, 4> numberFields{
    {{"close-penalty", &Terrain::closePenalty},
     {"fire-penalty", &Terrain::firePenalty},
     {"swords-ignored", &Terrain::swordsIgnored},
     {"flags-ignored", &Terrain::flagsIgnored}}};

} // namespace

Fields withTerrainFields(Fields first) {
    Words pieces{"everyone", "no-one", "leaders"};
    std::ranges::copy(standardUnits().words(), std::back_inserter(pieces));
    for (const auto& [key, member] : typeFields)
        first.push_back(field::open(field::words(key, "unit", pieces)));
    for (const auto& [key, member] : capFields)
        first.push_back(field::optionalLimit(key, 0, 9));
    for (const auto& [key, member] : numberFields)
        first.push_back(field::number(key, std::nullopt, 0, 9));
    first.push_back(field::flag("blocks-sight", std::nullopt));
    return first;
}

void applyTerrainFields(RuleSource& source, Terrain& terrain) {
    const Settings& stated = source.parameters;
    for (const auto& [key, member] : typeFields) {
        const Words& words = stated.words(key);
        if (words.empty())
            continue;
        terrain.*member = std::ranges::count(words, "everyone") > 0 ? groups::everyone
                                                                    : source.rules.unitTypes.allNamed(words);
        if (std::ranges::count(words, "leaders") > 0)
            terrain.*member = terrain.*member | groups::leaders;
    }
    const auto set = [&](const char* key, int Terrain::* member) {
        if (!stated.has(key))
            return;
        terrain.*member = stated.limit(key).value_or(noCap);
        source.stipulate(terrain.id + '/' + key, std::to_string(terrain.*member));
    };
    for (const auto& [key, member] : capFields)
        set(key, member);
    for (const auto& [key, member] : numberFields)
        set(key, member);
    if (stated.has("blocks-sight"))
        terrain.blocksSight = stated.flag("blocks-sight");
    if (terrain.sheltered.empty() && !stated.has("shelters") &&
        terrain.swordsIgnored + terrain.flagsIgnored > 0)
        terrain.sheltered = groups::units;
    terrain.rule = source.rule().id;
}

} // namespace acies::ancients
