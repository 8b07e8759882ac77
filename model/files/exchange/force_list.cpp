#include "model/files/exchange/force_list.h"

#include "model/ancients/pieces/catalogue.h"
#include "model/files/exchange/auto_placement.h"
#include "model/files/exchange/force_line.h"
#include "model/files/yaml/decoding.h"
#include "model/files/yaml/node.h"
#include "model/scenario/spelling.h"
#include "model/scenario/where.h"

#include <QRegularExpression>

namespace acies::files {
namespace {

constexpr qsizetype longestLine = 2000;

class ForceListReader {
public:
    ForceListReader(const Scenario& scenario, int army, bool namesArmies)
        : m_result{scenario}, m_board(scenario.map.board), m_side(army), m_namesArmies(namesArmies) {}

    Deployment read(const QString& text) && {
        static const QRegularExpression dashes(QStringLiteral("[\u2011\u2013\u2014]"));
        noteNamedArmies(text);
        int number = 0;
        for (const QStringView line : QStringTokenizer(text, u'\n')) {
            ++number;
            if (line.trimmed().isEmpty())
                continue;
            Deployment::Row row{.line = number, .isZone = true};
            if (line.size() > longestLine || std::ssize(m_result.rows) > mostPieces)
                return refused(row, "limit.lines"_say, {mostPieces, static_cast<int>(longestLine)});
            ForceLine force =
                parseForceLine(line.toString().simplified().replace(dashes, "-"), number, row.problems);
            if (scenario().piece(std::max(0, mostPieces - static_cast<int>(force.pieces.size()))) != nullptr ||
                std::ssize(force.pieces) > mostPieces)
                return refused(row, "limit.pieces"_say, {mostPieces});
            if (force.pieces.empty() && row.problems.empty() && readHeading(force.rest, row)) {
                m_hasHeadingsApart = true;
                row.name = army().title();
                if (!row.problems.empty())
                    m_result.rows.push_back(row);
                continue;
            }
            // "Roman Army: x2 Light Infantry". Under a heading, such a name would be a group's.
            if (const QString name = QString::fromStdString(force.name);
                (sideNamed(name) || (!m_hasHeadingsApart && name.endsWith(u"army", Qt::CaseInsensitive))) &&
                readHeading(name, row))
                force.name.clear();
            row.name = force.name.empty() ? army().title() : force.name;
            if (force.pieces.empty() && row.problems.empty())
                row.problems.push_back(
                    {Severity::Warning, {number, 1}, "force.unread"_say, {force.rest.toStdString()}});
            else if (!hasErrors(row.problems))
                add(row, force);
            m_result.rows.push_back(row);
        }
        return std::move(m_result);
    }

private:
    Scenario& scenario() { return m_result.scenario; }
    Army& army() { return scenario().armies[m_side]; }
    Deployment refused(Deployment::Row row, Key limit, std::vector<Problem::Argument> arguments) {
        row.problems = {{Severity::Error, {row.line, 1}, limit, std::move(arguments)}};
        m_result.rows = {row};
        return std::move(m_result);
    }

    void noteNamedArmies(const QString& text) {
        int lines = 0;
        for (const QStringView line : QStringTokenizer(text, u'\n')) {
            // A longer list is refused.
            if (line.trimmed().isEmpty() || ++lines > 2 * mostPieces)
                continue;
            if (const auto side = sideNamed(headOf(line.left(longestLine).toString().simplified())))
                m_named[*side] = true;
        }
    }

    static QString headOf(const QString& line) {
        static const QRegularExpression heading(QStringLiteral("^([^:(]+?) ?(?:[:(]|$)"));
        return heading.match(line).captured(1);
    }
    std::optional<int> sideNamed(const QString& name) {
        for (const int side : {0, 1})
            if (const Army& one = scenario().armies[side];
                !name.isEmpty() && spelled(name.toStdString(), {one.id, one.title()}))
                return side;
        return std::nullopt;
    }

    /// "Carthaginian Army: (Sets up Second, Moves Second)". One that names neither army stands for the one that
    /// no heading names, or else for the next.
    bool readHeading(const QString& line, Deployment::Row& row) {
        static const QRegularExpression anArmy(QStringLiteral("\\b(Army|ARMY|Forces)$"));
        static const QRegularExpression understood(
            QStringLiteral("free set.?up( as detailed below)?|(sets?.?up|moves) (first|second)"),
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression remark(QStringLiteral("\\w(.*\\w)?"),
                                               QRegularExpression::UseUnicodePropertiesOption);
        const QString name = headOf(line);
        const auto known = sideNamed(name);
        if (known)
            m_side = *known;
        else if (!name.contains(anArmy) || m_headings == 2 || normal(name.toStdString()) == "main-army")
            return false;
        else if (m_named[0] != m_named[1])
            m_side = m_named[0] ? 1 : 0;
        else if (m_headings > 0)
            m_side = 1 - m_side;
        m_headings = std::min(m_headings + 1, 2);
        if (m_namesArmies && !known)
            army().name = name.toStdString();
        else if (!known)
            row.problems.push_back({Severity::Warning,
                                    {row.line, 1},
                                    "roster.other-army"_say,
                                    {army().title(), name.toStdString()}});
        if (const QString rest = remark.match(line.mid(name.size()).remove(understood)).captured();
            !rest.isEmpty())
            row.problems.push_back(
                {Severity::Warning, {row.line, 1}, "force.unread"_say, {rest.toStdString()}});
        const QString words = line.toLower().replace(u'-', u' ');
        m_order = words.contains(u"up second") ? 2 : 1;
        if (words.contains(u"moves first")) {
            army().council.set({"first", true});
            scenario().armies[1 - m_side].council.erase("first");
        }
        return true;
    }

    std::string freshGroupId(const std::string& name) {
        const Words taken = wordsOf(field::word("", vocabulary::group), scenario(), ancients::catalogue());
        constexpr std::size_t longest = 40;
        const std::string wanted = normal(name).empty() || name.size() > longest ? army().id : normal(name);
        std::string id = wanted;
        for (std::size_t number = 2; holds(taken, id); number = std::max(number + 1, taken.size()))
            id = wanted + '-' + std::to_string(number);
        return id;
    }

    void add(Deployment::Row& row, ForceLine& force) {
        auto setUp = parseSetUp(force, m_board, row.line, row.problems);
        std::vector<Piece*> pieces;
        for (Piece& piece : force.pieces) {
            pieces.push_back(&piece);
            m_result.replaced += static_cast<int>(std::erase_if(army().leaders, [&piece](const Piece& old) {
                return piece.type.empty() && normal(old.name) == normal(piece.name);
            }));
        }
        if (setUp && !placeNearEdge(scenario(), m_side, pieces, hexesWhere(*setUp, scenario(), m_board))) {
            row.problems.push_back({Severity::Warning, {row.line, 1}, "force.no-zone"_say});
            setUp.reset();
        }
        for (Piece* piece : setUp ? std::vector<Piece*>() : pieces)
            piece->at.reset();
        if (!setUp && !placeNearEdge(scenario(), m_side, pieces, m_board.hexes()))
            return row.problems.push_back({Severity::Error, {row.line, 1}, "force.no-room"_say});

        Group group{freshGroupId(force.name)};
        if (!force.name.empty())
            group.details.set({"name", force.name});
        if (setUp) {
            group.details.set({"set-up", *setUp});
            group.details.set({"order", m_order});
        }
        if (!group.details.empty())
            army().groups.push_back(group);
        row.isZone = setUp.has_value();
        row.pieces = static_cast<int>(pieces.size());
        row.hexes = setUp ? hexesWhere(*setUp, scenario(), m_board) : Hexes();
        for (Piece& piece : force.pieces) {
            if (!group.details.empty())
                piece.details.set({"group", group.id});
            if (!setUp && !holds(row.hexes, *piece.at))
                row.hexes.push_back(*piece.at);
            (piece.type.empty() ? army().leaders : army().units).push_back(piece);
        }
        std::ranges::sort(row.hexes);
    }

    Deployment m_result;
    Board m_board;
    int m_side;
    bool m_namesArmies;
    /// Whether some line is headed by that army's own name.
    std::array<bool, 2> m_named{};
    bool m_hasHeadingsApart = false;
    int m_headings = 0;
    int m_order = 1;
};

} // namespace

Deployment readForceList(const QString& text, const Scenario& scenario, int army) {
    return ForceListReader(scenario, army, false).read(text);
}

Imported readForceFile(const QByteArray& bytes, const Scenario* into) {
    if (bytes.size() > Limits{}.bytes())
        return {std::nullopt, {{Severity::Error, {}, "limit.size"_say, {Limits{}.mebibytes}}}};
    if (into != nullptr && into->system != ancients::catalogue().system)
        return {std::nullopt, {{Severity::Error, {}, "force.system"_say}}};
    if (const std::optional<Problem> fault = whyNotText(bytes))
        return {std::nullopt, {*fault}};
    const QString text = QString::fromStdString(decoded(bytes));
    Scenario scenario = into != nullptr ? *into : blankScenario(ancients::catalogue().system);
    if (into == nullptr && text.contains(u"map 2", Qt::CaseInsensitive))
        scenario.map.board.layout = BoardShape::Layout::Stacked;
    Deployment read = ForceListReader(scenario, 0, into == nullptr).read(text);
    Problems problems;
    for (const Deployment::Row& row : read.rows)
        problems.insert(problems.end(), row.problems.begin(), row.problems.end());
    if (!hasErrors(problems) &&
        std::ranges::count(read.rows, 0, &Deployment::Row::pieces) == std::ssize(read.rows))
        return {std::nullopt, {{Severity::Error, {}, "force.none"_say}}};
    return checked(std::move(read.scenario), std::move(problems));
}

} // namespace acies::files
