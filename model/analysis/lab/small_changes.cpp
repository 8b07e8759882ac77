#include "model/analysis/lab/small_changes.h"

#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/pieces/validation.h"
#include "model/ancients/rules.h"
#include "model/gboh/pieces/catalogue.h"
#include "model/gboh/pieces/totals.h"

namespace acies::analysis {
namespace {

/// The first unit of each type that has a hex and no leader.
std::vector<Piece> sampleUnits(const Army& army) {
    std::vector<Piece> found;
    for (const Piece& unit : army.units)
        if (unit.at && std::ranges::count(army.leaders, unit.at, &Piece::at) == 0 &&
            std::ranges::count(found, unit.type, &Piece::type) == 0)
            found.push_back(unit);
    return found;
}

class ChangeList {
public:
    explicit ChangeList(const Scenario& scenario) : m_scenario(scenario) {}

    std::vector<Change> of(Side behind) && {
        for (const Side side : bothSides) {
            const int help = side == behind ? 1 : -1;
            addCouncil(side, help);
            for (const Piece& unit : sampleUnits(m_scenario.armies[side.index()]))
                addUnit(side, unit, help);
        }
        if (!gboh::isGboh(m_scenario) || m_scenario.ruleset == "simple")
            m_changes.emplace_back([first = m_scenario.firstArmy()](Scenario& changed) {
                changed.armies[first].council.erase("first");
                changed.armies[1 - first].council.set({"first", true});
            });
        for (std::size_t index = 0; index < m_scenario.rules.size(); ++index)
            if (const RuleSetting& rule = m_scenario.rules[index];
                rule.enabled && rule.kind != "note" && rule.kind != "epic")
                m_changes.emplace_back([index](Scenario& changed) { changed.rules[index].enabled = false; });
        return std::move(m_changes);
    }

private:
    void setCouncil(Side side, const char* key, int value, int most) {
        if (value >= 1 && value <= most)
            m_changes.emplace_back(
                [=](Scenario& changed) { changed.armies[side.index()].council.set({key, value}); });
    }

    void addCouncil(Side side, int help) {
        const Army& army = m_scenario.armies[side.index()];
        if (gboh::isGboh(m_scenario)) {
            if (const std::optional<int> level = gboh::withdrawalLevel(army))
                for (const int tenths : {1, 2, 3})
                    setCouncil(side, "withdraws-at", *level + help * std::max(tenths, *level * tenths / 10),
                               2 * *level);
            return;
        }
        const Fields& fields = ancients::catalogue().armyFields;
        const Settings council = withDefaults(army.council, fields);
        setCouncil(side, "command", council.number("command") + help, findField(fields, "command")->most);
        if (const std::optional<int> banners = council.limit("banners"))
            for (const int by : {1, 2})
                setCouncil(side, "banners", *banners - help * by, findField(fields, "banners")->most);
    }

    /// The unit is found again by its hex, since another change may have taken one out of the list.
    void changeUnit(Side side, const Piece& unit,
                    const std::function<void(std::vector<Piece>&, std::size_t)>& how) {
        m_changes.emplace_back([side, at = unit.at, how](Scenario& changed) {
            std::vector<Piece>& units = changed.armies[side.index()].units;
            if (const auto found = std::ranges::find(units, at, &Piece::at); found != units.end())
                how(units, found - units.begin());
        });
    }

    void addUnit(Side side, const Piece& unit, int help) {
        if (help < 0 && m_scenario.armies[side.index()].units.size() > 1)
            changeUnit(side, unit, [](auto& units, std::size_t index) {
                units.erase(units.begin() + static_cast<std::ptrdiff_t>(index));
            });
        if (const std::optional<Hex> hex =
                help > 0 && !unit.second ? freeHexBehind(side, *unit.at) : std::nullopt)
            changeUnit(side, unit, [hex](auto& units, std::size_t index) {
                units.push_back({.type = units[index].type, .at = hex, .details = units[index].details});
            });
        if (gboh::isGboh(m_scenario))
            return;
        const ancients::Rules rules(m_scenario, {Depth::FreeTable});
        const auto index = std::ranges::find(m_scenario.armies[side.index()].units, unit) -
                           m_scenario.armies[side.index()].units.begin();
        const std::size_t first =
            side.index() * (m_scenario.armies[0].units.size() + m_scenario.armies[0].leaders.size());
        const ancients::PieceState& state = rules.start.pieces[first + index];
        if (const int blocks = state.blocks + help;
            blocks > 0 && state.blocks == state.startBlocks && !unit.details.has("start-blocks"))
            changeUnit(side, unit, [blocks](auto& units, std::size_t found) {
                units[found].details.set({"blocks", blocks});
            });
    }

    std::optional<Hex> freeHexBehind(Side side, Hex hex) const {
        const Board board(m_scenario.map.board);
        for (const Cell cell : board.rearHexes(board.cell(hex), m_scenario.armies[side.index()].edge)) {
            const auto isThere = [&](const Piece& piece) {
                return piece.at == board.hex(cell) || piece.second == board.hex(cell);
            };
            if (cell && std::ranges::none_of(m_scenario.armies, [&](const Army& army) {
                    return std::ranges::any_of(army.units, isThere) ||
                           std::ranges::any_of(army.leaders, isThere);
                }))
                return board.hex(cell);
        }
        return std::nullopt;
    }

    const Scenario& m_scenario;
    std::vector<Change> m_changes;
};

} // namespace

std::vector<Change> smallChanges(const Scenario& scenario, Side behind) {
    return ChangeList(scenario).of(behind);
}

bool isSound(const Scenario& scenario) {
    return !hasErrors(gboh::isGboh(scenario) ? gboh::validate(scenario) : ancients::validate(scenario));
}

} // namespace acies::analysis
