#include "model/files/scenario/hex_text.h"

#include <QRegularExpression>

namespace acies::files {
namespace {

class Parser {
public:
    Parser(const Board& board, Place place, Problems& problems)
        : m_board(board), m_place(place), m_problems(problems) {}

    std::vector<Hex> found;

    void rows(const QString& first, const QString& last) {
        const auto from = m_board.parse((first + u'1').toStdString());
        const auto to = m_board.parse((completed(last, first, false) + u'1').toStdString());
        if (!from || !to || std::max(from->y, to->y) >= m_board.rows())
            return fail("hex.no-row"_say, from && from->y < m_board.rows() ? last : first);
        std::ranges::copy_if(m_board.hexes(), std::back_inserter(found), [&](Hex hex) {
            return hex.y >= std::min(from->y, to->y) && hex.y <= std::max(from->y, to->y);
        });
    }

    bool isNumbered() const { return m_board.isNumbered(); }

    /// Whole numbered columns, each given as "18xx".
    void columns(const QString& first, const QString& last) {
        const int from = first.left(2).toInt() - m_board.shape().firstColumn;
        const int to = last.left(2).toInt() - m_board.shape().firstColumn;
        if (std::min(from, to) < 0 || std::max(from, to) >= m_board.rows())
            return fail("hex.off-board"_say, (from < 0 || from >= m_board.rows() ? first : last).toLower());
        std::ranges::copy_if(m_board.hexes(), std::back_inserter(found), [&](Hex hex) {
            return hex.y >= std::min(from, to) && hex.y <= std::max(from, to);
        });
    }

    /// A column, and all that lie toward that point of the compass.
    void columnsToward(const QString& bearing, const QString& column) {
        for (const Edge edge : {Edge::Bottom, Edge::Top})
            if (QString(m_board.bearingOf(edge)).remove(u'-') == bearing.toLower().remove(u'-').remove(u' '))
                return columns(
                    column, QString::number(100 + m_board.shape().firstColumn + m_board.homeRow(edge)).mid(1));
        m_problems.push_back({Severity::Error,
                              m_place,
                              "hex.bearing"_say,
                              {bearing.toLower().toStdString(), m_board.bearingOf(Edge::Top)}});
    }

    /// `parity` keeps only the hexes whose number is "EVEN" or "ODD".
    void run(const QString& text, const QString& parity) {
        const QStringList ends = text.split(u'-');
        if (ends.size() > 2 || ends.contains(u""))
            return fail("hex.malformed"_say, text);
        static const QRegularExpression column(QStringLiteral("^\\d\\dXX$"));
        if (isNumbered() && ends.front().contains(column) && ends.back().contains(column))
            return columns(ends.front(), ends.back());
        const auto from = hex(ends.front());
        const QString last =
            isNumbered() ? ends.front().left(4 - std::min<qsizetype>(ends.back().size(), 4)) + ends.back()
                         : completed(ends.back(), ends.front(), true);
        const auto to = from ? hex(last) : std::nullopt;
        if (!to)
            return;
        if (from->y != to->y)
            return fail("hex.run"_say, text);
        for (int x = std::min(from->x, to->x); x <= std::max(from->x, to->x); x += 2)
            if (parity.isEmpty() || (m_board.name(Hex{x, from->y}).back() % 2 == 0) == (parity == u"EVEN"))
                found.push_back({x, from->y});
    }

private:
    /// The end of a run may leave out the map, and the row, of its beginning.
    static QString completed(const QString& end, const QString& beginning, bool withRow) {
        static const QRegularExpression digits(QStringLiteral("\\d+$"));
        if (end.contains(u'/'))
            return end;
        if (withRow && end.front().isDigit())
            return QString(beginning).remove(digits) + end;
        return beginning.left(beginning.indexOf(u'/') + 1) + end;
    }
    void fail(Key key, const QString& text) {
        m_problems.push_back({Severity::Error, m_place, key, {text.toStdString()}});
    }

    std::optional<Hex> hex(const QString& name) {
        const auto parsed = m_board.parse(name.toStdString());
        if (parsed && m_board.contains(*parsed))
            return parsed;
        const bool stacked = m_board.shape().layout == BoardShape::Layout::Stacked;
        if (!parsed) {
            fail(isNumbered() ? "hex.malformed-numbered"_say
                 : stacked    ? "hex.malformed-stacked"_say
                              : "hex.malformed"_say,
                 name);
        } else if (isNumbered() || parsed->y >= m_board.rows()) {
            fail("hex.off-board"_say, name);
        } else {
            Hex last = *parsed;
            while (!m_board.contains(last) && last.x > 0)
                last.x -= 2;
            m_problems.push_back(
                {Severity::Error, m_place, "hex.past-row"_say, {name.toStdString(), m_board.name(last)}});
        }
        return std::nullopt;
    }

    const Board& m_board;
    Place m_place;
    Problems& m_problems;
};

} // namespace

std::vector<Hex> hexesFrom(const std::string& text, const Board& board, Place place, Problems& problems) {
    static const QRegularExpression quotes(QStringLiteral("[\u2018\u2019\u201c\u201d]"));
    static const QRegularExpression dash(QStringLiteral("\\s*[-\u2011\u2013\u2014]\\s*"));
    static const QRegularExpression slash(QStringLiteral("\\s*/\\s*"));
    static const QRegularExpression part(
        QStringLiteral("ROWS? ([^-,; ]+)(?:-([^-,; ]+))?|([^,; ]+)(?: \\(?(EVEN|ODD)(?: HEXES)?\\)?)?"));
    const QString tidy =
        QString::fromStdString(text).simplified().toUpper().remove(quotes).replace(dash, "-").replace(slash,
                                                                                                      "/");
    Parser parser(board, place, problems);
    static const QRegularExpression zone(
        QStringLiteral("^IN OR ([A-Z -]+) OF (?:HEXROW |COLUMN )?(\\d\\dXX)$"));
    if (const QRegularExpressionMatch match = zone.match(tidy); match.hasMatch() && parser.isNumbered()) {
        parser.columnsToward(match.captured(1), match.captured(2));
        return std::move(parser.found);
    }
    const QString parts = parser.isNumbered() ? QString(tidy).replace(u'+', u' ') : tidy;
    for (const QRegularExpressionMatch& match : part.globalMatch(parts)) {
        if (std::ssize(parser.found) > board.size())
            break;
        if (match.hasCaptured(1))
            parser.rows(match.captured(1), match.captured(match.hasCaptured(2) ? 2 : 1));
        else
            parser.run(match.captured(3), match.captured(4));
    }
    return std::move(parser.found);
}

Words runsOf(const std::vector<Hex>& hexes, const Board& board) {
    Words runs;
    for (std::size_t first = 0, last = 0; first < hexes.size(); first = ++last) {
        while (last + 1 < hexes.size() && hexes[last + 1] == neighbour(hexes[last], Direction::East))
            ++last;
        if (board.isNumbered() && static_cast<int>(last - first) + 1 == board.columns() &&
            board.columns() > 1) {
            const std::string column = board.name(hexes[first]).substr(0, 2) + "xx";
            if (first > 0 && runs.back().ends_with("xx") && hexes[first - 1].y + 1 == hexes[first].y)
                runs.back() = runs.back().substr(0, 4) + '-' + column;
            else
                runs.push_back(column);
            continue;
        }
        runs.push_back(board.name(hexes[first]) + (last > first ? '-' + board.name(hexes[last]) : ""));
    }
    return runs;
}

} // namespace acies::files
