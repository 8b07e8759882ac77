#include "app/inventory/inventory.h"
#include "app/sheets/ancients_pages.h"
#include "app/sheets/setup_sheet.h"
#include "app/text/special_rule_text.h"
#include "app/text/terms.h"
#include "model/ancients/aids/components.h"
#include "model/ancients/pieces/catalogue.h"
#include "model/ancients/pieces/decks.h"
#include "model/files/scenario/hex_text.h"
#include "model/house/survey.h"

#include <QCoreApplication>

namespace acies::sheets {
namespace {

using text::filled;
using text::fromUtf8;

class PickList {
    Q_DECLARE_TR_FUNCTIONS(PickList)

public:
    PickList(Composer& composer, const Scenario& scenario)
        : m_composer(composer),
          m_scenario(scenario),
          m_board(scenario.map.board),
          m_components(ancients::componentsOf(scenario)),
          m_hills(ancients::hillTilesOf(scenario)) {}

    void all() {
        m_composer.begin(fromUtf8(m_scenario.title).simplified(), tr("Pick list"));
        boardsAndCards();
        blocks();
        tiles();
        placement();
    }

private:
    QString runs(const std::vector<Hex>& hexes) const {
        QStringList words;
        for (const std::string& run : files::runsOf(hexes, m_board))
            words.append(fromUtf8(run));
        return words.join(QStringLiteral(", "));
    }

    /// Only for a battle that needs more than one box holds.
    void boardsAndCards() {
        const int boards = inventory::boardsFor(m_scenario);
        const int cards = ancients::deckOf(m_scenario).deckSize();
        if (boards == 1 && cards == ancients::standardCards().deckSize())
            return;
        m_composer.heading(tr("Boards and cards"));
        if (boards > 1)
            m_composer.paragraph({{},
                                  tr("This battle takes %n boxes, since each has one board. Look in all of "
                                     "them for its blocks and tiles.",
                                     nullptr, boards)});
        m_composer.table(
            {{}, {8.5, 4.5}, {{{tr("Boards"), toPull(boards)}}, {{tr("Command cards"), toPull(cards)}}}});
    }

    void blocks() {
        m_composer.heading(tr("Blocks"));
        Table table{{tr("Type")}, {4, 4.5, 4.5}};
        QStringList totals{tr("In all")};
        for (const int side : {0, 1}) {
            const Army& army = m_scenario.armies[side];
            table.head.append(
                filled(tr("%1, block set “%2”"),
                       {fromUtf8(army.title()), text::capitalised(fromUtf8(ancients::blockSetOf(army)))}));
            int total = 0;
            for (const auto& [type, count] : m_components.blocks[side])
                total += count;
            totals.append(tr("%n block(s)", nullptr, total));
        }
        std::vector<UnitTypeName> types = unitTypesOf(m_scenario, ancients::catalogue());
        types.push_back({"leader"});
        for (const UnitTypeName& type : types) {
            const bool isFirsts = m_components.blocks[0].contains(type.id);
            if (isFirsts || m_components.blocks[1].contains(type.id))
                table.rows.push_back({{text::capitalised(text::unitName(m_scenario, type.id)),
                                       blocksOf(0, type.id), blocksOf(1, type.id)},
                                      typeIcon(m_scenario, type.id, isFirsts ? 0 : 1)});
        }
        table.rows.push_back({totals});
        m_composer.table(table);
    }

    QString blocksOf(int side, const std::string& type) const {
        if (!m_components.blocks[side].contains(type))
            return QStringLiteral("–");
        const int units =
            static_cast<int>(std::ranges::count(m_scenario.armies[side].units, type, &Piece::type));
        const QString pulled = boxes(1) + u' ' + tr("%n block(s)", nullptr, m_components.blocks[side].at(type));
        return units == 0 ? pulled : filled(tr("%1, for %n unit(s)", nullptr, units), {pulled});
    }

    static QString toPull(int count) { return boxes(1) + u' ' + QString::number(count); }

    void tiles() {
        m_composer.heading(tr("Terrain tiles, banners and markers"));
        Table table{{}, {8.5, 4.5}};
        for (const auto& [kind, count] : m_components.tiles)
            table.rows.push_back({{text::capitalised(terrainName(m_scenario, kind)), toPull(count)},
                                  terrainIcon(drawnKind(m_scenario, kind))});
        addMarkers(table);
        m_composer.table(table);
        if (std::ranges::any_of(m_scenario.map.ground,
                                [](const auto& entry) { return entry.second.level > 0; }))
            m_composer.paragraph({{},
                                  tr("A board’s lowest level takes no tile. Each level above it is one hill "
                                     "tile, and other terrain lies on top.")});
    }

    void addMarkers(Table& table) const {
        for (const int side : {0, 1})
            if (m_components.banners[side] > 0)
                table.rows.push_back(
                    {{filled(tr("Victory banners: %1"), {fromUtf8(m_scenario.armies[side].title())}),
                      toPull(m_components.banners[side])}});
        std::map<int, int> counts;
        for (const ancients::Tally& tally : m_components.tallies)
            counts[tally.rule] += tally.count;
        for (const auto& [rule, count] : counts)
            table.rows.push_back(
                {{filled(tr("Markers: %1"), {text::ruleTitle(m_scenario.rules[rule])}), toPull(count)}});
        using house::Part;
        for (const std::string& name :
             house::namesSetBy(m_scenario, {Part::SetCounter, Part::SetMarker, Part::MarkHex}))
            table.rows.push_back({{filled(tr("Markers: %1"), {fromUtf8(name)}), boxes(1)}});
    }

    /// Neighbouring hexes that hold the same thing are named as one run.
    QString listed(const std::vector<std::pair<Hex, QString>>& entries) const {
        QStringList lines;
        std::vector<Hex> hexes;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            hexes.push_back(entries[index].first);
            if (index + 1 == entries.size() || entries[index + 1].second != entries[index].second)
                lines.append(filled(tr("%1\u00a0%2"), {runs(std::exchange(hexes, {})), entries[index].second}));
        }
        return lines.join(QStringLiteral(" · "));
    }

    QString groundAt(Hex hex) const {
        const Ground& ground = m_scenario.map.at(hex);
        QStringList parts;
        if (const auto hills = m_hills.find(hex); hills != m_hills.end())
            parts.append(hills->second == 1 ? text::term("terrain", "hill")
                                            : tr("%n hill tile(s)", nullptr, hills->second));
        if (!ground.kind.empty())
            parts.append(terrainName(m_scenario, ground.kind));
        QStringList sides;
        for (const Direction way : allDirections)
            if (const Hex next = neighbour(hex, way); ground.kind == "rampart" &&
                                                      protectedSides(m_board, hex, ground).has(way) &&
                                                      m_board.contains(next))
                sides.append(fromUtf8(m_board.name(next)));
        return sides.isEmpty()
                   ? parts.join(QStringLiteral(" + "))
                   : filled(tr("%1, toward %2"), {parts.join(QStringLiteral(" + ")), text::allOf(sides)});
    }

    QString nameOf(const Piece& piece) const {
        if (piece.type.empty())
            return filled(tr("leader %1"), {fromUtf8(piece.name)});
        QStringList notes{fromUtf8(piece.name), fromUtf8(piece.details.text("force")),
                          fromUtf8(piece.details.text("tag"))};
        if (piece.details.has("blocks") || piece.details.has("start-blocks"))
            notes.append(tr("%n block(s)", nullptr, ancients::blocksNow(m_scenario, piece)));
        notes.removeAll(QString());
        return filled(notes.isEmpty() ? QStringLiteral("%1") : tr("%1 (%2)"),
                      {text::unitName(m_scenario, piece.type), notes.join(QStringLiteral(", "))});
    }

    void placement() {
        m_composer.heading(tr("Placement, row by row from the top"));
        Table table{{tr("Row"), tr("Terrain"), fromUtf8(m_scenario.armies[0].title()),
                     fromUtf8(m_scenario.armies[1].title())},
                    {1, 3, 3, 3}};
        std::map<int, std::array<std::vector<std::pair<Hex, QString>>, 3>, std::greater<>> rows;
        std::array<QStringList, 2> later;
        for (const auto& [hex, ground] : m_scenario.map.ground)
            if (const QString words = groundAt(hex); !words.isEmpty())
                rows[hex.y][0].emplace_back(hex, words);
        for (const int side : {0, 1}) {
            for (const auto* pieces : {&m_scenario.armies[side].units, &m_scenario.armies[side].leaders}) {
                std::vector<Piece> sorted = *pieces;
                std::ranges::stable_sort(sorted, {}, &Piece::at);
                for (const Piece& piece : sorted)
                    piece.at ? void(rows[piece.at->y][side + 1].emplace_back(*piece.at, nameOf(piece)))
                             : later[side].append(nameOf(piece));
            }
        }
        for (const auto& [y, cells] : rows) {
            QString name = fromUtf8(m_board.name(*std::ranges::find(m_board.hexes(), y, &Hex::y)));
            while (name.back().isDigit())
                name.chop(1);
            table.rows.push_back({{name, listed(cells[0]), listed(cells[1]), listed(cells[2])}});
        }
        if (!later[0].isEmpty() || !later[1].isEmpty())
            table.rows.push_back({{tr("Aside"), {}, later[0].join(u'\n'), later[1].join(u'\n')}});
        // The column with the most to say gets the most room.
        for (const int column : {1, 2, 3})
            for (const Table::Row& row : table.rows)
                table.shares[column] =
                    std::max(table.shares[column], std::min(9.0, std::sqrt(row.cells[column].size()) / 2));
        m_composer.table(table);
    }

    Composer& m_composer;
    const Scenario& m_scenario;
    Board m_board;
    ancients::Components m_components;
    std::map<Hex, int> m_hills;
};

} // namespace

void addPickList(Composer& composer, const Scenario& scenario) {
    PickList(composer, scenario).all();
}

QString terrainName(const Scenario& scenario, const std::string& kind) {
    for (const OwnTerrain& own : ancients::catalogue().ownTerrain(scenario))
        if (own.id == kind && !own.name.empty())
            return fromUtf8(own.name);
    return text::term("terrain", kind);
}

std::string drawnKind(const Scenario& scenario, const std::string& kind) {
    for (const OwnTerrain& own : ancients::catalogue().ownTerrain(scenario))
        if (own.id == kind)
            return own.like;
    return kind;
}

} // namespace acies::sheets
