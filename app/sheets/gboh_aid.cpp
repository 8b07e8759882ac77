// One side's reference for Great Battles of History: the cells of the charts that this battle can reach.
#include "app/sheets/gboh_pages.h"
#include "app/sheets/setup_sheet.h"
#include "app/text/event_text.h"
#include "app/text/terms.h"
#include "model/files/battle/charts_file.h"
#include "model/gboh/aids/reminders.h"
#include "model/gboh/combat/missiles.h"
#include "model/gboh/spqr/clash.h"

#include <QCoreApplication>

#include <map>
#include <set>

namespace acies::sheets {
namespace {

using text::filled;
using text::fromUtf8;

class GbohAid {
    Q_DECLARE_TR_FUNCTIONS(GbohAid)

public:
    GbohAid(Composer& composer, const Scenario& scenario, const gboh::Charts& charts, int side)
        : m_composer(composer),
          m_scenario(scenario),
          m_charts(charts),
          m_side(side),
          m_rules(scenario, charts) {}

    void all(const SheetMap& map) {
        const Army& army = m_scenario.armies[m_side];
        m_composer.begin(fromUtf8(army.title()).simplified(), tr("Player aid"),
                         fromUtf8(m_scenario.title).simplified());
        m_composer.need(400 * point);
        map.addForSeat(m_composer,
                       std::min(m_composer.room().height() / 2, map.fullHeight(m_composer.room().width())),
                       army.edge);
        QStringList seizures;
        for (const Piece& leader : army.leaders)
            if (leader.details.number("seizures") > 0)
                seizures.append(fromUtf8(leader.name) + u' ' + boxes(leader.details.number("seizures")));
        if (!seizures.isEmpty())
            m_composer.paragraph({tr("Seizure attempts, in Simple:"), seizures.join(QStringLiteral("     "))});
        shock();
        missiles();
        terrain();
        specialUnits();
        if (m_charts != files::bundledCharts())
            m_composer.paragraph({{}, tr("A star marks a figure that you have corrected.")});
    }

private:
    QString mark(std::string_view chart, std::string_view row, std::string_view column) const {
        return m_charts.cell(chart, row, column) == files::bundledCharts().cell(chart, row, column) ? "" : "*";
    }

    QString cell(std::string_view chart, std::string_view row, std::string_view column) const {
        const std::string value = m_charts.cell(chart, row, column);
        return (value.empty() || value == "NA" ? QStringLiteral("–") : fromUtf8(value)) +
               mark(chart, row, column);
    }

    QString clash(const std::string& attacker, const std::string& defender) const {
        QStringList columns;
        for (const char* aspect : gboh::aspectIds)
            columns.append(cell(std::string("clash-") + (defender == "SC" ? "front" : aspect),
                                gboh::spqr::clashHeading(defender),
                                attacker == "SC" ? attacker : gboh::spqr::clashHeading(attacker)));
        const std::string row = defender == "SC" ? "LI" : defender;
        const QString superior = attacker == "SC" ? QString() : cell("superiority", row, attacker);
        const QString spqr = columns.count(u"–") == columns.size()
                                 ? columns.front()
                                 : columns.join(u'/') + (superior == u"no" ? QString() : u' ' + superior);
        QStringList modifiers;
        for (const char* chart : {"weapons-front", "weapons-flank"}) {
            const auto modifier = m_charts.number(defender == "SC" ? "weapons-front" : chart, row, attacker);
            modifiers.append(!modifier ? QStringLiteral("–")
                                       : QString::asprintf(*modifier == 0 ? "%d" : "%+d", *modifier));
            modifiers.back() += mark(chart, row, attacker);
        }
        return spqr + u'\n' + modifiers.join(u'/');
    }

    void shock() {
        constexpr std::size_t mostColumns = 7;
        m_composer.heading(tr("Your attacks"));
        const auto enemies = typesIn(m_scenario, 1 - m_side);
        for (std::size_t first = 0; first < enemies.size(); first += mostColumns) {
            const auto some = std::span(enemies).subspan(first, std::min(mostColumns, enemies.size() - first));
            Table table{{tr("Attacker")}, std::vector<qreal>(some.size() + 1, 1)};
            for (const auto& [enemy, count] : some)
                table.head.append(filled(tr("on %1"), {fromUtf8(enemy)}));
            for (const auto& [own, count] : typesIn(m_scenario, m_side)) {
                table.rows.push_back({{tr("SPQR\nSimple")}, typeIcon(m_scenario, own, m_side)});
                for (const auto& [enemy, number] : some)
                    table.rows.back().cells.append(clash(own, enemy));
            }
            m_composer.table(table);
        }
        m_composer.paragraph(
            {{},
             tr("SPQR: the base column from the front, a flank and the rear, and who is superior in a frontal "
                "attack (AS the attacker; DS the defender; DSm unless he is out of missiles). Simple: the "
                "modifier from the front, and from a flank or the rear.")});
    }

    void missiles() {
        const gboh::Table armies(m_rules, m_rules.start);
        std::map<std::pair<std::string, std::string>, QString> weapons;
        for (const PieceId unit : armies.pieces()) {
            for (const gboh::Shooter shooter : {gboh::Shooter(unit), gboh::Shooter(unit, true)}) {
                if (shooter.isScreen ? !gboh::hasScreen(armies, unit)
                                     : armies.counter(unit).missile == gboh::Missile::None)
                    continue;
                const auto [chart, row] = gboh::weaponOf(armies, shooter);
                weapons[{chart, row}] = text::capitalised(text::term("heading", row));
            }
        }
        const int ranges = weapons.contains({"artillery", "scorpion"}) ? gboh::longestShot - 1 : 4;
        Table table{{tr("Missiles: highest roll that hits"), tr("Range 1")}, {4, 1.3}};
        for (int range = 2; range <= ranges; ++range) {
            table.head.append(QString::number(range));
            table.shares.push_back(1);
        }
        for (const auto& [weapon, name] : weapons) {
            table.rows.push_back({{name}});
            for (int range = 1; range <= ranges; ++range)
                table.rows.back().cells.append(cell(weapon.first, weapon.second, std::to_string(range)));
        }
        m_composer.table(table);
    }

    /// The rules of the book that only some battles' pieces need.
    void specialUnits() {
        const auto rules = gboh::rulesForPieces(m_rules);
        if (!rules.empty())
            m_composer.heading(tr("Special units, in SPQR"));
        for (const RuleId rule : rules)
            m_composer.paragraph({{}, text::ruleText(rule, m_scenario)});
    }

    void terrain() {
        std::set<std::string> present{"clear"};
        for (const auto& [hex, ground] : m_scenario.map.ground) {
            present.insert({ground.kind, ground.road == Road::Roman ? "roman-road" : "",
                            ground.streams.empty() ? "" : "stream"});
            if (ground.level > 0)
                present.insert({"up", "down", ground.level > 1 ? "up-more" : ""});
        }
        Table table{{tr("Terrain"), tr("MP"), tr("Hits: PH, HI"), tr("Other foot"), tr("Cavalry"),
                     text::term("heading", "elephant")},
                    {3, 1, 1.4, 1.3, 1.3, 1}};
        const auto chart = std::ranges::find(m_charts.all(), "terrain", &gboh::Chart::id);
        for (const std::string& row : chart->rows) {
            if (!present.contains(row))
                continue;
            const bool isAdded = row == "stream" || row.starts_with("up") || row == "down";
            table.rows.push_back({{text::capitalised(text::term("heading", row)),
                                   (isAdded ? QStringLiteral("+") : QString()) + cell("terrain", row, "mp"),
                                   cell("terrain", row, "heavy"), cell("terrain", row, "foot"),
                                   cell("terrain", row, "cavalry"), cell("terrain", row, "elephant")}});
        }
        for (const char* kind : {"village", "river"})
            if (present.contains(kind))
                table.rows.push_back({{text::capitalised(text::term("heading", kind)), tr("impassable")}});
        m_composer.table(table);
        m_composer.paragraph({{},
                              tr("Missiles and terrain are SPQR’s. Simple has charts of its own, which we "
                                 "could not establish.")});
    }

    Composer& m_composer;
    const Scenario& m_scenario;
    const gboh::Charts& m_charts;
    int m_side;
    gboh::Rules m_rules;
};

} // namespace

void addGbohAid(Composer& composer, const Scenario& scenario, const gboh::Charts& charts, const SheetMap& map,
                int side) {
    GbohAid(composer, scenario, charts, side).all(map);
}

} // namespace acies::sheets
