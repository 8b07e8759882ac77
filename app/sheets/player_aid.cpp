// One side's reference for Ancients. Its figures are read from the engine, with the special rules in force.
#include "app/sheets/ancients_pages.h"
#include "app/sheets/setup_sheet.h"
#include "app/sheets/sheet_text.h"
#include "app/text/event_text.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/ancients/aids/components.h"
#include "model/ancients/aids/unit_card.h"

#include <QCoreApplication>

#include <set>

namespace acies::sheets {
namespace {

using ancients::UnitTypes;
using text::filled;
using text::fromUtf8;

int numberIn(const Event& event, std::size_t index) {
    const Event::Argument& argument = event.arguments[index];

    return std::holds_alternative<int>(argument) ? std::get<int>(argument) : std::get<Count>(argument).value;
}

class PlayerAid {
    Q_DECLARE_TR_FUNCTIONS(PlayerAid)

public:
    PlayerAid(Composer& composer, const Scenario& scenario, int side)
        : m_composer(composer), m_scenario(scenario), m_side(side), m_rules(scenario, {Depth::FreeTable}) {}

    void all(const SheetMap& map) {
        const Army& army = m_scenario.armies[m_side];
        m_composer.begin(fromUtf8(army.title()).simplified(), tr("Player aid"),
                         fromUtf8(m_scenario.title).simplified());
        m_composer.need(400 * point);
        map.addForSeat(
            m_composer,
            std::min(m_composer.room().height() - 50 * point, map.leastHeight(m_composer.room().width())),
            army.edge);
        tallies();
        units();
        terrain();
        m_composer.skip(gap);
        m_composer.columns(rulesText(m_scenario));
    }

private:
    void tallies() {
        const ancients::Components components = ancients::componentsOf(m_scenario);
        Table table{{}, {1, 3}};
        if (components.banners[m_side] > 0)
            table.rows.push_back({{tr("Banners"), boxes(components.banners[m_side])}});
        std::map<int, QStringList> uses;
        for (const ancients::Tally& tally : components.tallies) {
            const Piece* unit = tally.unit ? m_scenario.piece(tally.unit.index()) : nullptr;
            if (!tally.side || tally.side.index() == m_side)
                uses[tally.rule].append(boxes(tally.count) +
                                        (unit != nullptr && unit->at
                                             ? u'\u00a0' + fromUtf8(m_rules.board.name(*unit->at))
                                             : QString()));
        }
        for (const auto& [rule, marks] : uses)
            table.rows.push_back(
                {{text::ruleTitle(m_scenario.rules[rule]), marks.join(QStringLiteral("   "))}});
        m_composer.table(table);
    }

    /// Name, move, dice, fire, retreat, and the rest.
    QStringList cellsOf(int index) const {
        const Piece& unit = *m_scenario.piece(index);
        QStringList cells{
            text::capitalised(text::unitName(m_scenario, unit.type)), {}, {}, QStringLiteral("–"), {}};
        for (const char* key : {"tag", "force"})
            if (unit.details.has(key))
                cells[0] = filled(tr("%1, %2"), {cells[0], fromUtf8(unit.details.text(key))});
        if (m_rules.start.pieces[index].isObject)
            return {cells[0], QString::number(m_rules.unitTypes[m_rules.start.pieces[index].type].move),
                    cells[3], cells[3],
                    cells[3], {}};
        QStringList notes;
        const ancients::ReferenceCard card = ancients::referenceCard(m_scenario, PieceId(index));
        for (const Event& line : card.lines) {
            const auto number = [&line](std::size_t at) { return QString::number(numberIn(line, at)); };
            if (line.key == "card.moves"_say)
                cells[1] = number(0);
            else if (line.key == "card.moves-and-attacks"_say)
                cells[1] = filled(tr("%1 (%2)"), {number(0), number(1)});
            else if (line.key == "card.dice"_say)
                cells[2] = filled(tr("%1 / %2"), {number(0), number(1)});
            else if (line.key == "card.fires"_say)
                cells[3] = filled(tr("%1 to %2"), {number(0), number(1)});
            else if (line.key == "card.retreats"_say)
                cells[4] = number(0);
            else if (line.key != "card.blocks"_say)
                notes.append(withRule(line, *card.rules));
        }
        return cells << notes.join(u' ');
    }
    static QString withRule(const Event& line, const ancients::Rules& rules) {
        const QString sentence = text::describe(line, rules.scenario, rules.board);
        const QString heading = text::ruleHeading(line.rule, rules.scenario);
        return heading.isEmpty() ? sentence : filled(tr("%1 (%2)"), {sentence, heading});
    }

    void units() {
        m_composer.heading(tr("Units"));
        Table table{{tr("Type"), tr("Move"), tr("Dice"), tr("Fire"), tr("Flag"), {}},
                    {3.4, 1, 1, 1.1, 0.9, 7.2}};
        for (const int side : {m_side, 1 - m_side}) {
            const Army& army = m_scenario.armies[side];
            const int first =
                side == 0
                    ? 0
                    : static_cast<int>(m_scenario.armies[0].units.size() + m_scenario.armies[0].leaders.size());
            table.rows.push_back({{fromUtf8(army.title())}, {}, true});
            for (const auto& [type, count] : typesIn(m_scenario, side)) {
                std::set<std::tuple<std::string, std::string, std::string>> kinds;
                std::set<QStringList> figures;
                for (int index = 0; index < std::ssize(army.units); ++index) {
                    const Piece& unit = army.units[index];
                    if (unit.type != type || !kinds
                                                  .emplace(unit.details.text("tag"), unit.details.text("force"),
                                                           unit.details.text("group"))
                                                  .second)
                        continue;
                    QStringList cells = cellsOf(first + index);
                    if (const auto group =
                            std::ranges::find(army.groups, unit.details.text("group"), &Group::id);
                        group != army.groups.end())
                        cells[0] = filled(tr("%1, %2"), {cells[0], fromUtf8(group->title())});
                    if (figures.insert(cells.mid(1)).second)
                        table.rows.push_back({cells, typeIcon(m_scenario, type, side)});
                }
                if (figures.size() == 1)
                    table.rows.back().cells[0] = text::capitalised(text::unitName(m_scenario, type));
            }
        }
        m_composer.table(table);
        m_composer.paragraph({{},
                              tr("Move: hexes (and still attack). Dice: attacking / battling back. Fire: dice "
                                 "if it has not moved, to that range. Flag: hexes to retreat. All are for a "
                                 "unit at full strength on clear ground, with no leader.")});
    }

    /// One of two sentences, by whether it goes for every type in this battle.
    void sayOf(QStringList& sentences, UnitTypes types, const QString& ofAll, const QString& ofSome,
               UnitTypes except = {}) const {
        QStringList names;
        bool isAll = true;
        for (const ancients::UnitFigures& figures : m_rules.unitTypes) {
            const auto has = [&figures](const Army& army) {
                return std::ranges::count(army.units, figures.id, &Piece::type) > 0;
            };
            if (!std::ranges::any_of(m_scenario.armies, has))
                continue;
            const bool applies = types.has(figures) && !except.has(figures);
            if (applies)
                names.append(text::unitName(m_scenario, figures.id));
            isAll = isAll && applies;
        }
        if (!names.isEmpty())
            sentences.append(isAll ? ofAll : filled(ofSome, {text::allOf(names)}));
    }

    QString effectsOf(const ancients::Terrain& kind) const {
        QStringList sentences;
        sayOf(sentences, kind.barred, tr("Impassable."), tr("Impassable to %1."));
        sayOf(sentences, kind.stops, tr("Stops a move."), tr("Stops %1."), kind.barred);
        sayOf(sentences, kind.noBattleOnEntry, tr("No battle in the turn of entry."),
              tr("No battle in the turn of entry for %1."), kind.barred);
        const auto add = [&sentences](bool applies, const QString& sentence) {
            if (applies)
                sentences.append(sentence);
        };
        add(kind.closeCap < ancients::noCap,
            tr("Close combat into or out of it: %n dice at most.", nullptr, kind.closeCap));
        add(kind.fireCapInto < ancients::noCap,
            tr("Fire into it: %n dice at most.", nullptr, kind.fireCapInto));
        add(kind.fireCapOutOf < ancients::noCap,
            tr("Fire out of it: %n dice at most.", nullptr, kind.fireCapOutOf));
        add(kind.closePenalty > 0, tr("Close combat out of it: %n dice fewer.", nullptr, kind.closePenalty));
        add(kind.firePenalty > 0, tr("Fire out of it: %n dice fewer.", nullptr, kind.firePenalty));
        add(kind.blocksSight, tr("Blocks sight."));
        const qsizetype before = sentences.size();
        if (kind.swordsIgnored + kind.flagsIgnored > 0)
            sayOf(sentences, kind.sheltered, tr("Shelters any unit."), tr("Shelters %1."));
        const bool shelters = sentences.size() > before;
        add(shelters && kind.swordsIgnored > 0,
            tr("They ignore %n sword(s) in close combat.", nullptr, kind.swordsIgnored));
        add(shelters && kind.flagsIgnored > 0, tr("They may ignore %n flag(s).", nullptr, kind.flagsIgnored));
        add(shelters && kind.sided, tr("That holds only across its protected sides."));
        add(kind.marsh, text::ruleText({"terrain.marsh.test"_rule}, m_scenario));
        add(kind.wall, text::ruleText({"terrain.wall.rules"_rule}, m_scenario));
        return sentences.isEmpty() ? tr("No effect.") : sentences.join(u' ');
    }

    void terrain() {
        Table table{{}, {3.4, 11.2}};
        std::set<int> kinds;
        for (const ancients::HexFacts& hex : m_rules.hexes)
            kinds.insert(hex.terrain);
        const auto elevation = std::ranges::find_if(
            m_scenario.rules, [](const RuleSetting& rule) { return rule.enabled && rule.kind == "elevation"; });
        if (elevation != m_scenario.rules.end())
            table.rows.push_back({{text::ruleTitle(*elevation), text::ruleSentence(*elevation, m_scenario)},
                                  terrainIcon("hill")});
        else if (std::ranges::any_of(m_rules.hexes, &ancients::HexFacts::hill))
            table.rows.push_back({{text::capitalised(text::term("terrain", "hill")),
                                   text::ruleText({"terrain.hill.caps"_rule}, m_scenario) + u' ' +
                                       tr("A hill blocks sight across it.")},
                                  terrainIcon("hill")});
        for (const int index : kinds)
            if (const ancients::Terrain& kind = m_rules.terrain[index]; index > 0)
                table.rows.push_back({{text::capitalised(terrainName(m_scenario, kind.id)), effectsOf(kind)},
                                      terrainIcon(drawnKind(m_scenario, kind.id))});
        if (table.rows.empty())
            return;
        m_composer.heading(tr("Terrain"));
        m_composer.table(table);
    }

    Composer& m_composer;
    const Scenario& m_scenario;
    int m_side;
    ancients::Rules m_rules;
};

} // namespace

void addPlayerAid(Composer& composer, const Scenario& scenario, const SheetMap& map, int side) {
    PlayerAid(composer, scenario, side).all(map);
}

} // namespace acies::sheets
