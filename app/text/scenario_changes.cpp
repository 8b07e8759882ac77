#include "app/text/scenario_changes.h"

#include "app/text/event_text.h"
#include "app/text/phrases.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/files/scenario/systems.h"
#include "model/gboh/pieces/totals.h"

#include <QCoreApplication>

namespace acies::text {
namespace {

class ScenarioChanges {
    Q_DECLARE_TR_FUNCTIONS(ScenarioChanges)

public:
    ScenarioChanges(const Scenario& before, const Scenario& after) : m_before(before), m_after(after) {}

    QString sentences() && {
        if (m_before.system != m_after.system)
            return tr("They are battles of different games.");
        for (const Side side : bothSides) {
            addCouncil(side);
            addUnits(side);
        }
        if (m_before.firstArmy() != m_after.firstArmy())
            add(tr("%1 moves first."), {armyName(m_after, Side(m_after.firstArmy()))});
        addRules();
        if (m_before.map != m_after.map)
            add(tr("The map differs."));
        if (m_before.settings != m_after.settings || m_before.ruleset != m_after.ruleset ||
            m_before.unitTypes != m_after.unitTypes)
            add(tr("The settings or the types of unit differ."));
        return m_sentences.isEmpty() ? tr("The armies, the map and the rules are the same.")
                                     : m_sentences.join(u' ');
    }

private:
    void add(const QString& pattern, const QStringList& words = {}) {
        m_sentences.append(capitalised(filled(pattern, words)));
    }

    void addCouncil(Side side) {
        const auto figure = [side](const Scenario& scenario, std::string_view key) {
            const Army& army = scenario.armies[side.index()];
            const std::optional<int> value =
                files::isGboh(scenario)
                    ? gboh::withdrawalLevel(army)
                    : withDefaults(army.council, files::catalogueOf(scenario).armyFields).limit(key);
            return value ? QString::number(*value) : QStringLiteral("–");
        };
        const auto compare = [&](std::string_view key, const QString& pattern) {
            if (figure(m_before, key) != figure(m_after, key))
                add(pattern, {armyName(m_after, side), figure(m_after, key), figure(m_before, key)});
        };
        if (files::isGboh(m_after))
            return compare({}, tr("%1 withdraws at %2, in place of %3."));
        compare("command", tr("%1 has a Command of %2, in place of %3."));
        compare("banners", tr("Banners for %1 to win: %2, in place of %3."));
    }

    void addUnits(Side side) {
        const Army& before = m_before.armies[side.index()];
        const Army& after = m_after.armies[side.index()];
        const auto only = [](std::vector<Piece> units, const std::vector<Piece>& others) {
            std::erase_if(units, [&others](const Piece& unit) { return holds(others, unit); });
            return units;
        };
        const std::vector<Piece> gone = only(before.units, after.units);
        const std::vector<Piece> come = only(after.units, before.units);
        const auto named = [&](const Piece& unit) {
            return QStringList{armyName(m_after, side), term("unit", unit.type),
                               unit.at ? fromUtf8(Board(m_after.map.board).name(*unit.at))
                                       : QStringLiteral("–")};
        };
        if (gone.size() == 1 && come.empty())
            add(tr("%1 has one unit fewer: %2 in %3."), named(gone.front()));
        else if (come.size() == 1 && gone.empty())
            add(tr("%1 has one unit more: %2 in %3."), named(come.front()));
        else if (come.size() == 1 && gone.size() == 1 && come.front().at == gone.front().at &&
                 come.front().type == gone.front().type && come.front().details.has("blocks") &&
                 come.front().details.number("blocks") != gone.front().details.number("blocks"))
            add(tr("%1 has %2 in %3 with %n block(s).", nullptr, come.front().details.number("blocks")),
                named(come.front()));
        else if (!gone.empty() || !come.empty())
            add(tr("The units of %1 differ."), {armyName(m_after, side)});
        if (before.leaders != after.leaders)
            add(tr("The leaders of %1 differ."), {armyName(m_after, side)});
    }

    void addRules() {
        const auto isOnIn = [](const Scenario& scenario, const RuleSetting& rule) {
            return std::ranges::any_of(scenario.rules, [&rule](const RuleSetting& one) {
                return one.enabled && one.kind == rule.kind && one.name == rule.name;
            });
        };
        for (const RuleSetting& rule : m_before.rules)
            if (rule.enabled && !holds(m_after.rules, rule)) {
                RuleSetting off = rule;
                off.enabled = false;
                add(isOnIn(m_after, rule) && !holds(m_after.rules, off) ? tr("The rule “%1” differs.")
                                                                        : tr("The rule “%1” is off."),
                    {ruleTitle(rule)});
            }
        for (const RuleSetting& rule : m_after.rules)
            if (rule.enabled && !isOnIn(m_before, rule))
                add(tr("The rule “%1” is on."), {ruleTitle(rule)});
    }

    const Scenario& m_before;
    const Scenario& m_after;
    QStringList m_sentences;
};

} // namespace

QString changesBetween(const Scenario& before, const Scenario& after) {
    return ScenarioChanges(before, after).sentences();
}

} // namespace acies::text
