#include "model/files/exchange/deployment.h"

#include "model/files/scenario/hex_text.h"
#include "model/gboh/pieces/catalogue.h"
#include "model/scenario/spelling.h"

#include <QRegularExpression>

#include <span>

namespace acies::files {
namespace {

using Row = Deployment::Row;

QRegularExpression pattern(const QString& text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
}

/// Takes the first match out of the text, and returns its first group.
QString extracted(QString& text, const QRegularExpression& what) {
    const QRegularExpressionMatch match = what.match(text);
    QString found = match.captured(1);
    if (match.hasMatch())
        text.replace(match.capturedStart(), match.capturedLength(), u' ');
    return found;
}

const QRegularExpression& typeCode() {
    static const QRegularExpression code(QStringLiteral("\\b(PH|HI|LG|MI|BI|LP|LI|SK|HC|RC|LN|LC|EL|CH)\\b"));
    return code;
}

/// "1-6" and "a-d" are identifiers, and a bare number is a count of counters that have none.
std::optional<Words> identifiersIn(const QString& text) {
    static const QRegularExpression run = pattern(QStringLiteral("^(\\d{1,3}|[a-z])(?:-(\\d{1,3}|[a-z]))?$"));
    Words found;
    const QStringList parts = text.split(u',');
    for (const QString& part : parts) {
        const QRegularExpressionMatch match = run.match(part.simplified().remove(u' '));
        if (!match.hasMatch())
            return std::nullopt;
        const QString first = match.captured(1);
        const QString last = match.hasCaptured(2) ? match.captured(2) : first;
        if (first[0].isDigit() != last[0].isDigit())
            return std::nullopt;
        if (parts.size() == 1 && first[0].isDigit() && !match.hasCaptured(2))
            return Words(first.toInt());
        for (int number = first.toInt(); first[0].isDigit() && number <= last.toInt(); ++number)
            found.push_back(std::to_string(number));
        for (char letter = first[0].toLatin1(); !first[0].isDigit() && letter <= last[0].toLatin1(); ++letter)
            found.emplace_back(1, letter);
    }
    return found;
}

class DeploymentReader {
public:
    DeploymentReader(const Scenario& scenario, int army)
        : m_result{scenario}, m_board(scenario.map.board), m_side(army) {
        m_old = std::exchange(this->army().units, {});
    }

    Deployment read(const QString& text) && {
        static const QRegularExpression breaks(QStringLiteral("\r\n|\r|\n"));
        static const QRegularExpression dashes(QStringLiteral("[\u2011\u2013\u2014]"));
        int number = 0;
        for (const QString& line : QString(text).replace(dashes, "-").split(breaks))
            readLine(line, ++number);
        army().units.insert(army().units.begin(), m_old.begin(), m_old.end());
        for (const auto& [row, leader, where] : m_floating)
            placeWithUnit(m_result.rows[row], leader, where);
        for (const auto& [row, who] : m_zones)
            fillZone(m_result.rows[row], who);
        return std::move(m_result);
    }

private:
    Army& army() { return m_result.scenario.armies[m_side]; }
    static void fault(Row& row, Severity severity, Key key, std::vector<Problem::Argument> arguments = {}) {
        row.problems.push_back({severity, {row.line, 1}, key, std::move(arguments)});
    }

    void readLine(const QString& line, int number) {
        static const QRegularExpression bars(QStringLiteral("[|\t]"));
        static const QRegularExpression zone =
            pattern(QStringLiteral("^(.*?)(?: can deploy| deploys?)?(?: anywhere)? (in or .* of .*\\d\\dxx)"));
        static const QRegularExpression heading = pattern(QStringLiteral("^(hex|[-: ]+$)"));
        static const QRegularExpression hexes(QStringLiteral("\\b\\d{4}\\b"));
        if (const QRegularExpressionMatch match = zone.match(line.simplified()); match.hasMatch()) {
            Row& row = m_result.rows.emplace_back(
                Row{.line = number, .name = match.captured(1).toStdString(), .isZone = true});
            row.hexes = hexesFrom(match.captured(2).toStdString(), m_board, {number, 1}, row.problems);
            m_zones.emplace_back(m_result.rows.size() - 1, match.captured(1));
            return;
        }
        QString inside = line.trimmed();
        inside.remove(0, inside.startsWith(u'|') ? 1 : 0);
        QStringList cells = inside.split(bars);
        for (QString& cell : cells)
            cell = cell.simplified();
        // A table may have no column of colours.
        if (cells.value(1).contains(hexes) && cells.value(2).isEmpty())
            cells.insert(1, QString());
        const bool isTitle =
            cells.value(2).isEmpty() && !line.contains(hexes) && (cells.value(1).isEmpty() || cells.size() < 3);
        if (isTitle || cells.value(2).contains(heading))
            return;
        Row& row = m_result.rows.emplace_back(Row{.line = number, .name = cells[0].toStdString()});
        if (cells.value(2).isEmpty())
            return fault(row, Severity::Error, "deployment.cells"_say);
        readRow(row, cells[0], cells[1], cells[2]);
    }

    void readRow(Row& row, QString name, const QString& colour, const QString& where) {
        static const QRegularExpression overall = pattern(QStringLiteral("\\[(OC)\\]"));
        static const QRegularExpression footnote(QStringLiteral("\\[\\w\\]"));
        static const QRegularExpression last(QStringLiteral("\\(([^)]*)\\)\\s*$"));
        static const QRegularExpression printed = pattern(QStringLiteral("\\((?:or use )?([^)]*)\\)"));
        static const QRegularExpression unitClass(QStringLiteral("\\b(Van|Main|VE|CO|TR)\\b"));
        static const QRegularExpression floating = pattern(QStringLiteral("^(anywhere|with)\\b"));
        const bool isOverall = !extracted(name, overall).isEmpty();
        name.remove(footnote);
        row.type = extracted(name, typeCode()).toStdString();
        const auto identifiers = row.type.empty() ? std::nullopt : identifiersIn(last.match(name).captured(1));
        if (identifiers)
            name.remove(last);
        const std::string counters = extracted(name, printed).simplified().toStdString();
        row.name = name.simplified().toStdString();

        Piece piece{.type = row.type, .name = row.name, .details = ratingsOf(row.name, row.type)};
        for (const auto& [key, text] :
             {std::pair("colour",
                        colour.toLower().replace("lt ", "light ").replace("dk ", "dark ").toStdString()),
              std::pair("printed", counters),
              std::pair("class", row.type.empty() ? "" : unitClass.match(name).captured(1).toStdString())})
            if (!text.empty())
                piece.details.set({key, text});
        if (isOverall && row.type.empty())
            piece.details.set({"overall", true});
        if (row.type.empty() && where.contains(floating))
            m_floating.push_back({m_result.rows.size() - 1, piece, where});
        else
            place(row, piece, identifiers, where);
    }

    /// Those of its namesake in the army, if it has one.
    Settings ratingsOf(const std::string& name, const std::string& type) {
        for (const Piece& known : type.empty() ? army().leaders : m_old) {
            if (normal(known.name) != normal(name) || known.type != type)
                continue;
            Settings details = known.details;
            for (const char* key : {"number", "hits", "moved", "status", "group", "facing"})
                details.erase(key);
            return details;
        }
        m_result.guessesRatings = true;
        return gboh::typicalDetails(type);
    }

    void place(Row& row, Piece piece, const std::optional<Words>& identifiers, QString where) {
        static const QRegularExpression each =
            pattern(QStringLiteral("\\(\\s*([12])\\s*(?:ea|each)\\.?\\s*\\)"));
        const int stacked = std::max(1, extracted(where, each).toInt());
        const std::vector<Hex> hexes = hexesFrom(where.toStdString(), m_board, {row.line, 1}, row.problems);
        const int width = row.type == "PH" ? 2 : 1;
        const int room = static_cast<int>(hexes.size()) / width * stacked;
        const int counters = row.type.empty() ? 1 : identifiers ? static_cast<int>(identifiers->size()) : room;
        if (!row.problems.empty())
            return;
        if (counters != room || hexes.size() % width != 0)
            fault(row, room == 0 ? Severity::Error : Severity::Warning, "deployment.count"_say,
                  {counters, static_cast<int>(hexes.size()), std::min(counters, room)});
        Words known = piece.details.words("known");
        if (!holds(known, "at"))
            known.insert(known.begin(), "at");
        piece.details.set({"known", known});
        for (int index = 0; index < std::min(counters, room); ++index) {
            const auto halves =
                std::span(hexes).subspan(static_cast<std::size_t>(index / stacked) * width, width);
            piece.at = std::ranges::min(halves);
            piece.second = width == 2 ? std::optional(std::ranges::max(halves)) : std::nullopt;
            if (identifiers && !(*identifiers)[index].empty())
                piece.details.set({"number", (*identifiers)[index]});
            add(row, piece);
        }
    }

    void add(Row& row, const Piece& piece) {
        const auto isDisplaced = [&piece](const Piece& old) {
            if (piece.type.empty())
                return normal(old.name) == normal(piece.name);
            return old.at == piece.at || old.second == piece.at ||
                   (piece.second && (old.at == piece.second || old.second == piece.second));
        };
        m_result.replaced +=
            static_cast<int>(std::erase_if(piece.type.empty() ? army().leaders : m_old, isDisplaced));
        (piece.type.empty() ? army().leaders : army().units).push_back(piece);
        row.pieces += 1;
        for (const std::optional<Hex> hex : {piece.at, piece.second})
            if (hex && !holds(row.hexes, *hex))
                row.hexes.push_back(*hex);
    }

    /// "Anywhere", or "With any LG unit".
    void placeWithUnit(Row& row, Piece leader, const QString& where) {
        const std::string type = typeCode().match(where).captured(1).toStdString();
        const auto suits = [&](const Piece& unit) { return unit.at && (type.empty() || unit.type == type); };
        auto unit = std::ranges::find_if(army().units, [&](const Piece& one) {
            return suits(one) && std::ranges::count(army().leaders, one.at, &Piece::at) == 0;
        });
        unit = unit != army().units.end() ? unit : std::ranges::find_if(army().units, suits);
        if (unit == army().units.end())
            return fault(row, Severity::Error, "deployment.no-unit"_say, {row.name});
        leader.at = unit->at;
        add(row, leader);
    }

    /// `who` names leaders and types, or says "all other".
    void fillZone(Row& row, const QString& who) {
        if (!row.problems.empty())
            return;
        std::ranges::sort(row.hexes);
        const bool isRest = who.contains(pattern(QStringLiteral("\\bother|\\ball (units|leaders)")));
        const std::string id = normal(runsOf(row.hexes, m_board).front());
        std::erase_if(army().groups, [&id](const Group& group) { return group.id == id; });
        army().groups.push_back({id, {{"name", row.name}, {"set-up", Settings{{"hexes", row.hexes}}}}});
        for (auto* pieces : {&army().units, &army().leaders}) {
            for (Piece& piece : *pieces) {
                const QString name = QString::fromStdString(piece.type.empty() ? piece.name : piece.type);
                if (isRest
                        ? holds(m_zoned, &piece)
                        : !who.contains(QRegularExpression("\\b" + QRegularExpression::escape(name) + "\\b")))
                    continue;
                piece.details.set({"group", id});
                m_zoned.push_back(&piece);
                row.pieces += 1;
            }
        }
    }

    struct UnplacedPiece {
        std::size_t row;
        Piece leader;
        QString where;
    };

    Deployment m_result;
    Board m_board;
    int m_side;
    /// The army's units from before, apart from the new ones, which may stack with each other.
    std::vector<Piece> m_old;
    std::vector<UnplacedPiece> m_floating;
    std::vector<std::pair<std::size_t, QString>> m_zones;
    std::vector<const Piece*> m_zoned;
};

} // namespace

Deployment readDeployment(const QString& text, const Scenario& scenario, int army) {
    return DeploymentReader(scenario, army).read(text);
}

} // namespace acies::files
