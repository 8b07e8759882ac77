#include "model/files/hex_text.h"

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

    void run(const QString& text) {
        const QStringList ends = text.split(u'-');
        if (ends.size() > 2 || ends.contains(u""))
            return fail("hex.malformed"_say, text);
        const auto from = hex(ends.front());
        const auto to = from ? hex(completed(ends.back(), ends.front(), true)) : std::nullopt;
        if (!to)
            return;
        if (from->y != to->y)
            return fail("hex.run"_say, text);
        for (int x = std::min(from->x, to->x); x <= std::max(from->x, to->x); x += 2)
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
            fail(stacked ? "hex.malformed-stacked"_say : "hex.malformed"_say, name);
        } else if (parsed->y >= m_board.rows()) {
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
    static const QRegularExpression part(QStringLiteral("ROWS? ([^-,; ]+)(?:-([^-,; ]+))?|[^,; ]+"));
    const QString tidy =
        QString::fromStdString(text).simplified().toUpper().remove(quotes).replace(dash, "-").replace(slash,
                                                                                                      "/");
    Parser parser(board, place, problems);
    for (const QRegularExpressionMatch& match : part.globalMatch(tidy)) {
        if (std::ssize(parser.found) > board.size())
            break;
        if (match.hasCaptured(1))
            parser.rows(match.captured(1), match.captured(match.hasCaptured(2) ? 2 : 1));
        else
            parser.run(match.captured());
    }
    return std::move(parser.found);
}

Words runsOf(const std::vector<Hex>& hexes, const Board& board) {
    Words runs;
    for (std::size_t first = 0, last = 0; first < hexes.size(); first = ++last) {
        while (last + 1 < hexes.size() && hexes[last + 1] == neighbour(hexes[last], Direction::East))
            ++last;
        runs.push_back(board.name(hexes[first]) + (last > first ? '-' + board.name(hexes[last]) : ""));
    }
    return runs;
}

} // namespace acies::files
