#include "app/referee/unit_palette.h"

namespace acies::referee {
namespace {

constexpr std::array keysOfUnit{"tq", "size", "ma", "missile", "reduced-side", "blocks", "tag", "force"};

} // namespace

std::vector<PaletteUnit> paletteOf(const Army& army, const Words& types, bool hasRatings) {
    std::vector<PaletteUnit> units;
    for (const std::string& type : types) {
        for (const Piece& piece : army.units) {
            if (piece.type != type)
                continue;
            Settings choices{{"type", type}};
            if (hasRatings)
                choices.set({"missile", std::string("none")});
            for (const char* key : keysOfUnit)
                if (const Setting* setting = piece.details.find(key))
                    choices.set(*setting);
            if (std::ranges::count(units, choices, &PaletteUnit::choices) == 0)
                units.push_back({choices, true});
        }
    }
    for (const std::string& type : types)
        if (std::ranges::count(army.units, type, &Piece::type) == 0)
            units.push_back({{{"type", type}}});
    return units;
}

Settings withUnit(Settings earlier, const PaletteUnit& unit) {
    for (const char* key : keysOfUnit)
        earlier.erase(key);
    for (const Setting& setting : unit.choices.entries())
        earlier.set(setting);
    return earlier;
}

} // namespace acies::referee
