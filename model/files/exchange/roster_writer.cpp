#include "model/files/exchange/delimited.h"
#include "model/files/exchange/roster.h"
#include "model/files/scenario/systems.h"

namespace acies::files {
namespace {

std::string cellOf(const Setting* setting) {
    if (setting == nullptr)
        return "";
    if (const auto* flag = std::get_if<bool>(&setting->value))
        return *flag ? "yes" : "no";
    if (const auto* number = std::get_if<int>(&setting->value))
        return std::to_string(*number);
    if (const auto* text = std::get_if<std::string>(&setting->value))
        return *text;
    std::string list;
    if (const auto* words = std::get_if<Words>(&setting->value))
        for (const std::string& word : *words)
            list += (list.empty() ? "" : " ") + word;
    return list;
}

Words leftBehind(const Scenario& scenario) {
    Words keys = keysBeyondMapAndArmies(scenario);
    keys.insert(keys.begin(), "map");
    for (const Army& army : scenario.armies) {
        for (const Setting& setting : army.council.entries())
            if (!holds(keys, setting.key))
                keys.push_back(setting.key);
        if (!army.groups.empty() && !holds(keys, "groups"))
            keys.emplace_back("groups");
    }
    return keys;
}

} // namespace

Exported writeRoster(const Scenario& scenario, char delimiter) {
    const Catalogue& catalogue = catalogueOf(scenario);
    const Board board(scenario.map.board);
    Words headings{"army", "type", "name", "at", "id"};
    const std::size_t firstDetail = headings.size();
    for (const Fields* fields : {&catalogue.unitFields, &catalogue.leaderFields})
        for (const Field& field : *fields)
            if (!holds(headings, field.key))
                headings.push_back(field.key);
    const std::size_t lastDetail = headings.size();
    headings.insert(headings.end(), {"army-name", "edge"});

    std::vector<Words> rows{headings};
    for (const Army& army : scenario.armies) {
        for (const auto* pieces : {&army.units, &army.leaders}) {
            for (const Piece& piece : *pieces) {
                const std::string at =
                    piece.at ? board.name(*piece.at) + (piece.second ? '+' + board.name(*piece.second) : "")
                             : "";
                Words& row = rows.emplace_back(
                    Words{army.id, piece.type.empty() ? "leader" : piece.type, piece.name, at, piece.id});
                for (std::size_t column = firstDetail; column < lastDetail; ++column)
                    row.push_back(cellOf(piece.details.find(headings[column])));
                row.insert(row.end(), {army.name, catalogue.edges[indexOf(army.edge)]});
            }
        }
    }
    // The first four are always there, to be filled in.
    for (std::size_t column = headings.size() - 1; column >= 4; --column)
        if (std::all_of(rows.begin() + 1, rows.end(),
                        [column](const Words& row) { return row[column].empty(); }))
            for (Words& row : rows)
                row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
    Exported made{writeDelimited(rows, delimiter)};
    addLeftBehind(made.problems, "roster.left-behind"_say, leftBehind(scenario));
    return made;
}

} // namespace acies::files
