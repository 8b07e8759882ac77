#include "model/files/exchange/force_line.h"

#include "model/ancients/pieces/catalogue.h"
#include "model/files/exchange/tile_names.h"
#include "model/files/scenario/settings_reader.h"
#include "model/scenario/spelling.h"

#include <QRegularExpression>

namespace acies::files {
namespace {

QRegularExpression forcePattern(const QString& text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption |
                                        QRegularExpression::UseUnicodePropertiesOption);
}

Words typeIds() {
    Words ids;
    for (const UnitTypeName& type : ancients::catalogue().unitTypes)
        ids.push_back(type.id);
    return ids;
}

/// The type that the most words at the start of the text spell, or "leader"; those words are taken off it.
std::string takeType(QString& text) {
    static const QRegularExpression word = forcePattern(QStringLiteral("\\G[ _-]*\\p{L}+"));
    static const QRegularExpression unit = forcePattern(QStringLiteral("^ ?units?\\b"));
    static const Words ids = typeIds();
    constexpr int mostWords = 4;
    std::string found;
    qsizetype end = 0;
    qsizetype reach = 0;
    for (int words = 0; words < mostWords && word.match(text, reach).hasMatch(); ++words) {
        reach = word.match(text, reach).capturedEnd();
        const std::string typed = text.left(reach).toStdString();
        const std::string id = spelled(typed, {"leader", "leaders", "general", "generals"})
                                   ? "leader"
                                   : unitTypeId(typed, ancients::catalogue());
        if (id == "leader" || holds(ids, id)) {
            found = id;
            end = reach;
        }
    }
    text = text.mid(end).remove(unit);
    return found;
}

void addPieces(ForceLine& line, const std::string& type, int count, const QString& bracketed, Place place,
               Problems& problems) {
    static const QRegularExpression commas =
        forcePattern(QStringLiteral("\\s*(?:,\\s*and\\b|,|&|\\band\\b)\\s*"));
    static const QRegularExpression blocks = forcePattern(QStringLiteral("^(\\d+) ?blocks?$"));
    const bool areLeaders = type == "leader";
    const QStringList names =
        areLeaders && count > 1 ? bracketed.split(commas, Qt::SkipEmptyParts) : QStringList(count, bracketed);
    if (areLeaders && (names.size() != count || bracketed.isEmpty()))
        return problems.push_back({Severity::Error, place, "force.names"_say});
    const QString strength = areLeaders ? QString() : blocks.match(bracketed).captured(1);
    if (!strength.isEmpty() && (strength.toInt() < 1 || strength.toInt() > ancients::mostBlocks))
        return problems.push_back({Severity::Error,
                                   place,
                                   "shape.number"_say,
                                   {"blocks", strength.toStdString(), 1, ancients::mostBlocks}});
    for (const QString& name : names) {
        Piece& piece = line.pieces.emplace_back(Piece{.type = areLeaders ? "" : type});
        if (!strength.isEmpty())
            piece.details.set({"start-blocks", strength.toInt()});
        else
            piece.name = name.trimmed().toStdString();
    }
}

/// The rows that "the C and D hexrows" or "rows A-C" names, as letters.
QString rowsIn(const QString& sentence) {
    static const QString list = QStringLiteral("((?:\\b[A-Z]\\b(?:[ ,&-]|\\b(?:and|or|to|through)\\b)*)+)");
    static const QRegularExpression rows("(?|" + list + "(?i:hex ?-?)?(?i:rows?)\\b|(?i:rows?) " + list + u')');
    static const QRegularExpression run(QStringLiteral("\\b([A-Z])\\b(?: ?(?:-|to|through) ?([A-Z])\\b)?"));
    QString letters;
    for (const QRegularExpressionMatch& match : run.globalMatch(rows.match(sentence).captured(1)))
        for (char16_t letter = match.captured(1)[0].unicode();
             letter <= match.captured(match.hasCaptured(2) ? 2 : 1)[0].unicode(); ++letter)
            letters += QChar(letter);
    return letters;
}

Settings zoneIn(const QString& sentence, const Board& board, int number, Problems& problems) {
    static const QRegularExpression map = forcePattern(QStringLiteral("\\b(?:map|board) ?#?([12])\\b"));
    static const QRegularExpression except =
        forcePattern(QStringLiteral("\\b(except|but not|other than|not in|outside)\\b"));
    static const QRegularExpression tiles =
        forcePattern(QStringLiteral("\\b(?:any|the|a) ([a-z ,]{1,60}?) (?:tiles?|hex(?:es)?)\\b"));
    static const QRegularExpression choice = forcePattern(QStringLiteral(",| or | and "));
    const bool isStacked = board.shape().layout == BoardShape::Layout::Stacked;
    const QString onMap = map.match(sentence).captured(1);
    if (!onMap.isEmpty() && !isStacked)
        problems.push_back({Severity::Warning, {number, 1}, "force.one-map"_say, {onMap.toStdString()}});
    const QString rows = rowsIn(sentence);
    Hexes hexes;
    for (const Hex hex : board.hexes()) {
        const QString name = QString::fromStdString(board.name(hex));
        const QString own = name.section(u'/', -1);
        const bool isListed = rows.contains(own[0]) && own[1].isDigit();
        if ((!isStacked || name.startsWith(onMap)) && (rows.isEmpty() || isListed != sentence.contains(except)))
            hexes.push_back(hex);
    }
    Words kinds;
    for (const QString& word : tiles.match(sentence).captured(1).split(choice))
        if (const auto ground = groundNamed(word.toStdString(), ancients::catalogue().terrainKinds);
            ground && ground->kind != "clear" && ground->level == 0)
            kinds.push_back(ground->kind.empty() ? "hill" : ground->kind);
    Settings zone;
    // An exception that is not of rows is more than a zone can say.
    if (sentence.contains(except) && rows.isEmpty())
        return zone;
    if (!hexes.empty() && (!rows.isEmpty() || (isStacked && !onMap.isEmpty())))
        zone.set({"hexes", hexes});
    if (!kinds.empty())
        zone.set({"terrain", kinds});
    return zone;
}

bool readEscort(const QString& sentence, ForceLine& line) {
    static const QRegularExpression escort = forcePattern(QStringLiteral(
        "^(.+?) (?:must )?(?:start|begin)s? (?:stacked with|attached to|with) (?:an? |the |any )?(.+)"));
    const QRegularExpressionMatch match = escort.match(sentence);
    QString rest = match.captured(2);
    const std::string type = takeType(rest);
    for (Piece& piece : line.pieces) {
        if (piece.type.empty() && !type.empty() && type != "leader" &&
            normal(piece.name) == normal(match.captured(1).toStdString())) {
            piece.details.set({"starts-with", Words{type}});
            return true;
        }
    }
    return false;
}

} // namespace

ForceLine parseForceLine(const QString& line, int number, Problems& problems) {
    // "x2", "2x" or "2"; the last only where a type follows.
    static const QRegularExpression count = forcePattern(
        QStringLiteral("(?<![\\p{L}\\d/])(?|[x×] ?(\\d+)|(\\d+) ?[x×](?!\\p{L})|(\\d+)(?= \\p{L}))(?!\\d) ?"));
    static const QRegularExpression brackets = forcePattern(QStringLiteral("^ ?\\(([^)]*)\\)"));
    static const QRegularExpression joint = forcePattern(QStringLiteral("^(?:[ ,;+&]|and\\b|plus\\b)*"));
    static const QRegularExpression unknown =
        forcePattern(QStringLiteral("^[^,;:.(]{0,40}?(?= [x×] ?\\d|[,;:.(]|$)"));
    static const QRegularExpression trim = forcePattern(QStringLiteral("^[-*• ]+|[: ]+$"));
    ForceLine found;
    bool isFirst = true;
    QString rest = line;
    for (QRegularExpressionMatch match = count.match(rest);
         match.hasMatch() && std::ssize(found.pieces) <= mostPieces; match = count.match(rest)) {
        const Place place{number, static_cast<int>(line.size() - rest.size() + match.capturedEnd()) + 1};
        QString after = rest.mid(match.capturedEnd());
        const std::string type = takeType(after);
        const QString before = rest.left(match.capturedStart());
        const bool isMarked =
            match.captured().contains(u'x', Qt::CaseInsensitive) || match.captured().contains(u'×');
        const bool isListed =
            QString(before).remove(joint).isEmpty() || (isFirst && before.trimmed().endsWith(u':'));
        if (!isFirst && !isListed && !isMarked)
            break;
        if (isFirst && !isMarked && (!isListed || type.empty())) {
            found.name += rest.left(match.capturedEnd()).toStdString();
            rest = rest.mid(match.capturedEnd());
            continue;
        }
        if (isFirst)
            found.name = QString(QString::fromStdString(found.name) + before).remove(trim).toStdString();
        else if (!isListed)
            problems.push_back(
                {Severity::Warning, place, "force.unread"_say, {QString(before).remove(joint).toStdString()}});
        isFirst = false;
        if (type.empty()) {
            const QString words = unknown.match(after).captured();
            problems.push_back(unknownWord(place, "word.unit"_say, words.toStdString(), typeIds()));
            after = after.mid(words.size());
        }
        const QRegularExpressionMatch bracketed = brackets.match(after);
        // One piece past the limit is enough for the list to be refused.
        const int pieces = static_cast<int>(std::min(match.captured(1).toDouble(), mostPieces + 1.0));
        if (!type.empty())
            addPieces(found, type, pieces, bracketed.captured(1).trimmed(), place, problems);
        rest = after.mid(bracketed.capturedLength());
    }
    return isFirst ? ForceLine{.rest = line} : ForceLine{found.name, found.pieces, rest};
}

std::optional<Settings> parseSetUp(ForceLine& line, const Board& board, int number, Problems& problems) {
    static const QRegularExpression stops(QStringLiteral("\\.(?: |$)"));
    static const QRegularExpression lead(QStringLiteral("^[-:,; ]+"));
    static const QRegularExpression setsUp =
        forcePattern(QStringLiteral("\\b(sets?[ -]?up|deploys?|placed?)\\b"));
    std::optional<Settings> setUp;
    for (QString sentence : line.rest.split(stops)) {
        if (sentence.remove(lead).isEmpty() || readEscort(sentence, line))
            continue;
        if (const Settings zone =
                !setUp && sentence.contains(setsUp) ? zoneIn(sentence, board, number, problems) : Settings();
            !zone.empty())
            setUp = zone;
        else
            problems.push_back({Severity::Warning, {number, 1}, "force.unread"_say, {sentence.toStdString()}});
    }
    return setUp;
}

} // namespace acies::files
