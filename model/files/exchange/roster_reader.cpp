// Rows become the entries of `armies`, so that a roster is read as forgivingly as a scenario.
#include "model/files/exchange/auto_placement.h"
#include "model/files/exchange/roster.h"
#include "model/files/exchange/roster_counters.h"
#include "model/files/exchange/roster_table.h"
#include "model/files/scenario/army_reader.h"
#include "model/files/scenario/systems.h"
#include "model/scenario/spelling.h"

#include <QRegularExpression>

namespace acies::files {
namespace {

QString cellOf(const Node& row, const char* column) {
    const Node* cell = row.find(column);
    return cell != nullptr ? QString::fromStdString(cell->text) : QString();
}

Node taken(Node& row, std::string_view column) {
    const Node* cell = row.find(column);
    Node copy = cell != nullptr ? *cell : Node();
    std::erase_if(row.items, [column](const Node& one) { return one.key == column; });
    return copy;
}

void split(Node& cell, const QRegularExpression& gaps) {
    for (const QString& part : QString::fromStdString(cell.text).split(gaps, Qt::SkipEmptyParts))
        cell.items.push_back({Node::Kind::Scalar, part.toStdString(), cell.place, cell.key});
    cell.kind = Node::Kind::List;
}

bool isList(const Fields& fields, std::string_view key) {
    const Field* field = findField(fields, key);
    return field != nullptr && field->type == Field::Type::Words;
}

/// The usual board of the roster's system, or else the smallest that has all its hexes.
Scenario blankFor(const std::vector<Node>& rows) {
    static const QRegularExpression numbered(
        QStringLiteral("(?<![\\d-])(\\d?\\d)(\\d\\d)(?:-\\d*(\\d\\d))?\\b"));
    static const QRegularExpression lettered(QStringLiteral("\\b([A-Za-z]{1,2})(\\d{1,2})(?:-(\\d{1,2}))?\\b"));
    const bool hasCounters = std::ranges::any_of(rows, [](const Node& row) {
        return row.find("tq") != nullptr || row.find("class") != nullptr || row.find("initiative") != nullptr ||
               cellOf(row, "at").contains(numbered);
    });
    Scenario blank = blankScenario(hasCounters ? gboh::catalogue().system : ancients::catalogue().system);
    BoardShape& shape = blank.map.board;
    BoardShape reach = shape;
    const Board standard;
    for (const Node& row : rows) {
        const QString at = cellOf(row, "at");
        if (!hasCounters && at.contains(u'/'))
            shape.layout = BoardShape::Layout::Stacked;
        for (const QRegularExpressionMatch& match : (hasCounters ? numbered : lettered).globalMatch(at)) {
            const int last = std::max(match.captured(2).toInt(), match.captured(3).toInt());
            if (hasCounters) {
                reach.firstColumn = std::min(reach.firstColumn, match.captured(1).toInt());
                reach.columns = std::max(reach.columns, match.captured(1).toInt());
                reach.rows = std::max(reach.rows, last + 1);
            } else if (const auto hex =
                           standard.parse((match.captured(1) + QString::number(last)).toStdString())) {
                reach.columns = std::max(reach.columns, (hex->x + 1) / 2 + 1);
                reach.rows = std::max(reach.rows, std::min(hex->y + 1, 99));
            }
        }
    }
    // B13 alone is more likely a slip than a wider board.
    const bool isLarger = reach.columns > standard.columns() + 1 || reach.rows > standard.rows();
    reach.columns += hasCounters ? 1 - reach.firstColumn : 0;
    if (hasCounters)
        shape = reach;
    else if (isLarger && shape == BoardShape())
        shape = reach.rows == standard.rows() && reach.columns <= 2 * standard.columns()
                    ? BoardShape{BoardShape::Layout::Wide}
                    : BoardShape{BoardShape::Layout::Custom, reach.columns, reach.rows};
    return blank;
}

class RosterReader {
public:
    RosterReader(Scenario scenario, bool isBlank, Problems problems)
        : m_scenario(std::move(scenario)),
          m_isBlank(isBlank),
          m_problems(std::move(problems)),
          m_reading(m_problems) {}

    Imported read(std::vector<Node> rows, int army) && {
        std::erase_if(rows, [this](Node& row) { return !isPiece(row); });
        if (rows.empty())
            m_problems.push_back({Severity::Error, {}, "roster.empty"_say});
        if (rows.empty() || !matchArmies(rows, army))
            return {std::nullopt, m_problems};
        const int guessed = isGboh(m_scenario) ? completeCounters(rows) : 0;
        std::array<bool, 2> replaced{};
        std::array<Node, 2> entries;
        for (Node& row : rows) {
            const int side = m_sides.at(normal(taken(row, "army").text));
            replaced[side] = true;
            addRow(std::move(row), side, entries[side]);
        }
        for (const int side : {0, 1}) {
            if (!replaced[side])
                continue;
            m_scenario.armies[side].units.clear();
            m_scenario.armies[side].leaders.clear();
        }
        for (const int side : {0, 1})
            if (replaced[side] && !readPieces(m_reading, entries[side].items, side, m_scenario))
                return {std::nullopt, {{Severity::Error, {}, "limit.pieces"_say, {mostPieces}}}};
        for (const int side : {0, 1})
            if (replaced[side] && !complete(side))
                return {std::nullopt, m_problems};
        Imported imported = checked(std::move(m_scenario), std::move(m_problems));
        imported.guessesRatings = guessed > 0;
        for (const int side : {0, 1})
            if (replaced[side])
                forgetPlaces(imported.scenario->armies[side]);
        return imported;
    }

private:
    /// A row that is not may name the army of those below, as a merged cell does.
    bool isPiece(Node& row) {
        const bool namesPiece =
            row.find("type") != nullptr || row.find("at") != nullptr || row.find("leader") != nullptr;
        const bool isTotal = spelled(row.text, {"total", "totals", "sum"}).has_value();
        if (isTotal || (!namesPiece &&
                        (row.items.size() != 1 || row.find("army") == nullptr || row.text.starts_with('#')))) {
            m_problems.push_back({Severity::Warning, row.place, "roster.row"_say});
            return false;
        }
        if (const Node* army = row.find("army"))
            m_lastArmy = *army;
        else if (m_lastArmy)
            row.items.push_back(*m_lastArmy);
        return namesPiece;
    }

    /// Returns how many rows have guesses now.
    int completeCounters(std::vector<Node>& rows) {
        std::ranges::for_each(rows, spellOutCounter);
        const auto lacksRating = [](Node row) { return guessRatings(row); };
        const int guessed = static_cast<int>(std::ranges::count_if(rows, lacksRating));
        if (guessed == 0)
            return 0;
        m_problems.push_back({Severity::Warning,
                              std::ranges::find_if(rows, lacksRating)->place,
                              "roster.guessed"_say,
                              {Count{guessed}}});
        for (Node& row : rows) {
            noteKnownRatings(row);
            guessRatings(row);
        }
        // The scenario becomes a reconstruction, which must cast no doubt on the pieces that it had.
        for (int index = 0;
             Piece* piece = m_scenario.reconstruction.empty() ? m_scenario.piece(index) : nullptr; ++index)
            piece->details.set({"known", piece->type.empty() ? Words{"at", "initiative", "range", "charisma"}
                                                             : Words{"at", "tq", "size", "ma"}});
        return guessed;
    }

    /// By id or name; any other name takes an army that is left.
    bool matchArmies(const std::vector<Node>& rows, int army) {
        std::vector<Node> named;
        for (const Node& row : rows) {
            const Node cell = row.find("army") != nullptr ? *row.find("army") : Node{.place = row.place};
            if (std::ranges::none_of(
                    named, [&cell](const Node& one) { return normal(one.text) == normal(cell.text); }))
                named.push_back(cell);
            if (named.size() > 2) {
                m_problems.push_back(unknownWord(cell.place, "roster.third-army"_say, cell.text,
                                                 {named[0].text, named[1].text}));
                return false;
            }
        }
        if (named.size() == 2 && nearest(named[1].text, {named[0].text}))
            m_problems.push_back(
                {Severity::Warning, named[1].place, "roster.like-names"_say, {named[0].text, named[1].text}});
        std::array<bool, 2> isTaken{};
        for (const Node& cell : named)
            for (const int side : {0, 1})
                if (const Army& own = m_scenario.armies[side]; !m_isBlank && !isTaken[side] &&
                                                               !cell.text.empty() &&
                                                               spelled(cell.text, {own.id, own.name}))
                    isTaken[side] = m_sides.emplace(normal(cell.text), side).second;
        for (const Node& cell : named) {
            if (m_sides.contains(normal(cell.text)))
                continue;
            const int wanted = named.size() == 1 ? army : 0;
            const int side = isTaken[wanted] ? 1 - wanted : wanted;
            isTaken[side] = m_sides.emplace(normal(cell.text), side).second;
            adopt(cell, side);
        }
        if (m_scenario.armies[0].id == m_scenario.armies[1].id)
            m_scenario.armies[1].id += "-2";
        return true;
    }

    void adopt(const Node& cell, int side) {
        Army& army = m_scenario.armies[side];
        if (m_isBlank && !normal(cell.text).empty()) {
            army.id = normal(cell.text);
            army.name = cell.text == army.id ? "" : cell.text;
        } else {
            m_problems.push_back({Severity::Warning,
                                  cell.place,
                                  cell.text.empty() ? "roster.no-army"_say : "roster.other-army"_say,
                                  {army.title(), cell.text}});
        }
    }

    void addRow(Node row, int side, Node& entries) {
        static const QRegularExpression commas(QStringLiteral("\\s*[,;]\\s*"));
        static const QRegularExpression gaps(QStringLiteral("[\\s,;]+"));
        static const QRegularExpression shortened(QStringLiteral("^(\\d{3})(\\.0+)?$|^(\\d{4})\\.0+$"));
        const Catalogue& catalogue = catalogueOf(m_scenario);
        const Node name = taken(row, "army-name");
        const Node edgeCell = taken(row, "edge");
        if (const auto edge = m_reading.word(&edgeCell, catalogue.edges); edge && m_isBlank) {
            m_scenario.armies[side].edge = edge == catalogue.edges.front() ? Edge::Bottom : Edge::Top;
            m_scenario.armies[1 - side].edge = edge == catalogue.edges.front() ? Edge::Top : Edge::Bottom;
        }
        if (m_isBlank && !isAbsent(&name))
            m_scenario.armies[side].name = name.text;
        for (Node& cell : row.items) {
            // A spreadsheet takes 0709 for a number, and drops its zero.
            if (const auto match = shortened.match(QString::fromStdString(cell.text));
                cell.key == "at" && match.hasMatch())
                cell.text = (match.captured(1) + match.captured(3)).rightJustified(4, u'0').toStdString();
            if (cell.key == "number" && !isGboh(m_scenario))
                cell.key = "count";
            if (cell.key == "at" || isList(catalogue.unitFields, cell.key) ||
                isList(catalogue.leaderFields, cell.key))
                split(cell, cell.key == "at" || cell.text.find(',') != std::string::npos ? commas : gaps);
        }
        Node leader = taken(row, "leader");
        leader.key = "name";
        const bool isLeader = spelled(cellOf(row, "type").toStdString(), {"leader", "general"}) ||
                              (row.find("type") == nullptr && !isAbsent(&leader));
        if (isLeader) {
            taken(row, "type");
            if (cellOf(row, "count") == u"1")
                taken(row, "count");
            if (row.find("name") == nullptr)
                row.items.push_back(leader);
        }
        row.key = isLeader ? "leaders" : "units";
        entries.items.push_back(row);
        if (isLeader || isAbsent(&leader))
            return;
        Node attached{Node::Kind::Map, "", leader.place, "leaders", {}, {leader}};
        for (const char* shared : {"at", "group", "force"})
            if (const Node* cell = row.find(shared))
                attached.items.push_back(*cell);
        entries.items.push_back(attached);
    }

    /// A roster only names its groups and formations, and may give no hexes. False if the board is too small.
    bool complete(int side) {
        Army& army = m_scenario.armies[side];
        std::vector<Settings> formations = army.council.records("formations");
        std::vector<Piece*> waiting;
        for (auto* pieces : {&army.units, &army.leaders}) {
            for (Piece& piece : *pieces) {
                const std::string& group = piece.details.text("group");
                const bool isKnown = std::ranges::count(army.groups, group, &Group::id) > 0;
                if (!group.empty() && !isKnown)
                    army.groups.push_back({group});
                if (!piece.at &&
                    (m_isBlank || isGboh(m_scenario) || !isKnown ||
                     std::ranges::find(army.groups, group, &Group::id)->details.empty()) &&
                    !arrivesLater(group))
                    waiting.push_back(&piece);
                const std::string& formation = piece.details.text("formation");
                if (!formation.empty() && std::ranges::none_of(formations, [&](const Settings& one) {
                        return one.text("name") == formation;
                    }))
                    formations.push_back({{"name", formation}});
            }
        }
        if (!formations.empty())
            army.council.set({"formations", formations});
        if (!waiting.empty() && !hasErrors(m_problems)) {
            if (!placeNearEdge(m_scenario, side, waiting, Board(m_scenario.map.board).hexes())) {
                m_problems.push_back({Severity::Error, waiting.front()->place, "force.no-room"_say});
                return false;
            }
            m_problems.push_back({Severity::Warning,
                                  waiting.front()->place,
                                  "roster.mustered"_say,
                                  {Count{static_cast<int>(waiting.size())}, army.title()}});
        }
        return true;
    }

    bool arrivesLater(const std::string& group) const {
        return std::ranges::any_of(m_scenario.rules, [&group](const RuleSetting& rule) {
            return rule.kind == "reinforcements" && rule.parameters.text("group") == group;
        });
    }

    Scenario m_scenario;
    bool m_isBlank;
    Problems m_problems;
    Reading m_reading;
    std::optional<Node> m_lastArmy;
    /// By what the roster calls each army, in normal spelling.
    std::map<std::string, int> m_sides;
};

} // namespace

Imported readRoster(const QByteArray& bytes, const Scenario* into, int army, const std::string& name) {
    Problems problems;
    auto rows = rosterRows(bytes, problems);
    if (!rows || hasErrors(problems))
        return {std::nullopt, problems};
    if (into == nullptr && !name.empty() &&
        std::ranges::none_of(*rows, [](const Node& row) { return row.find("army") != nullptr; }))
        for (Node& row : *rows)
            if (row.find("type") != nullptr || row.find("at") != nullptr || row.find("leader") != nullptr)
                row.items.push_back({Node::Kind::Scalar, name, row.place, "army", row.place});
    Scenario scenario = into != nullptr ? *into : blankFor(*rows);
    return RosterReader(std::move(scenario), into == nullptr, std::move(problems)).read(*std::move(rows), army);
}

} // namespace acies::files
