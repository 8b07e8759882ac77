#include "model/files/yaml/entry.h"

#include <QRegularExpression>
#include <QString>

namespace acies::files::writer {
namespace {

using Kind = Entry::Kind;
constexpr std::size_t step = 2;
constexpr std::size_t foldWidth = 104;
constexpr std::size_t longestUnfolded = 80;

/// Characters that break a line or that YAML forbids.
bool needsEscape(QChar character) {
    const char16_t code = character.unicode();
    return character.category() == QChar::Other_Control || code == 0x2028 || code == 0x2029 || code == 0xfeff ||
           code >= 0xfffe;
}

QString unicode(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Other programs, and our own reader for null, would take these for something other than text.
bool looksTyped(std::string_view text) {
    static const QRegularExpression typed(
        QStringLiteral(
            R"(^(null|true|false|yes|no|on|off|y|n|~|=|<<|[-+]?\.(inf|nan)|[-+]?\.?\d[-+\d_.:a-fox]*)$)"),
        QRegularExpression::CaseInsensitiveOption);
    return typed.match(unicode(text)).hasMatch();
}

std::string doubleQuoted(std::string_view text) {
    QString out = QStringLiteral("\"");
    for (const QChar character : unicode(text)) {
        if (character == u'"' || character == u'\\')
            out.append(u'\\').append(character);
        else if (character == u'\n')
            out += u"\\n";
        else if (needsEscape(character))
            out += QStringLiteral("\\u") + QString::number(character.unicode(), 16).rightJustified(4, u'0');
        else
            out += character;
    }
    return (out + u'"').toStdString();
}

bool shouldFold(const std::string& text) {
    const QString all = unicode(text);
    // Folding would lose or keep the wrong white space at the ends of a line.
    static const QRegularExpression looseEnds(QStringLiteral(R"(\A\s|\n | \n|\s\z)"));
    const auto isAwkward = [](QChar character) { return character != u'\n' && needsEscape(character); };
    return (text.size() > longestUnfolded || all.contains(u'\n')) && !all.contains(looseEnds) &&
           std::ranges::none_of(all, isAwkward);
}

std::string folded(const std::string& text, std::size_t indent) {
    const std::string newLine = '\n' + std::string(indent, ' ');
    std::string out = " >" + newLine;
    std::size_t column = indent;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char here = text[at];
        const bool isGap = here == ' ' && text[at - 1] != ' ' && text[at + 1] != ' ';
        const auto nextWord = [&] { return std::min(text.find_first_of(" \n", at + 1), text.size()) - at; };
        if (here == '\n') {
            out += text[at + 1] == '\n' ? "\n" : '\n' + newLine;
            column = indent;
        } else if (isGap && column + nextWord() > foldWidth) {
            out += newLine;
            column = indent;
        } else {
            out += here;
            ++column;
        }
    }
    return out;
}

std::string wrappedList(const Entry& list, std::size_t column) {
    std::string out = " [";
    std::size_t end = column;
    for (const Entry& item : list.items) {
        const std::string text = inlineText(item, Context::Flow);
        if (&item != &list.items.front()) {
            const bool wraps = end + text.size() + 2 > lineWidth;
            out += wraps ? ",\n" + std::string(column, ' ') : ", ";
            end = wraps ? column : end + 2;
        }
        out += text;
        end += text.size();
    }
    return out + ']';
}

bool isOneLine(const Entry& entry) {
    return entry.isScalar() || entry.flow || std::ranges::all_of(entry.items, &Entry::isOmitted);
}

/// YAML takes a key of over 1,024 characters only after a question mark.
bool isLongKey(const Entry& entry) {
    constexpr std::size_t longest = 1000;
    return entry.key.size() > longest / 10 && keyText(entry.key).size() > longest;
}

std::string blockChildren(const Entry& parent, std::size_t indent, bool mayFold) {
    std::string out;
    for (const Entry& child : parent.items)
        if (!child.isOmitted())
            out += (child.spaced && !out.empty() ? "\n" : "") + blockChild(child, indent, mayFold);
    return out;
}

} // namespace

bool Entry::isOmitted() const {
    return optional && std::ranges::all_of(items, &Entry::isOmitted);
}

const Entry* Entry::find(std::string_view name) const {
    const auto found = std::ranges::find(items, name, &Entry::key);
    return found == items.end() ? nullptr : &*found;
}

bool Entry::operator==(const Entry& other) const {
    return key == other.key && kind == other.kind && text == other.text && items == other.items;
}

bool canBePlain(std::string_view text, Context context) {
    const QString all = unicode(text);
    if (all.isEmpty() || all.front().isSpace() || all.back().isSpace() || all.endsWith(u':'))
        return false;
    if (QStringView(u"-?:,[]{}#&*!|>'\"%@`\u201c\u2018\u201e").contains(all.front()))
        return false;
    if (context == Context::Flow && text.find_first_of(",[]{}?:") != std::string_view::npos)
        return false;
    return !all.contains(u": ") && !all.contains(u" #") && std::ranges::none_of(all, needsEscape);
}

std::string scalarText(std::string_view text, Context context) {
    return canBePlain(text, context) && !looksTyped(text) ? std::string(text) : doubleQuoted(text);
}

std::string inlineText(const Entry& entry, Context context) {
    if (entry.isScalar())
        return entry.kind == Kind::Literal ? entry.text : scalarText(entry.text, context);
    if (entry.bare && entry.items.size() == 1)
        return inlineText(entry.items.front(), context);
    std::string inside;
    for (const Entry& child : entry.items)
        if (!child.isOmitted())
            inside += (inside.empty() ? "" : ", ") + flowChild(child);
    return entry.isMap() ? '{' + inside + '}' : '[' + inside + ']';
}

std::string keyText(std::string_view key) {
    return canBePlain(key, Context::Flow) && key != "<<" && key != "~" &&
                   unicode(key).compare(u"null", Qt::CaseInsensitive) != 0
               ? std::string(key)
               : doubleQuoted(key);
}

std::string flowChild(const Entry& entry) {
    return (entry.key.empty() ? "" : (isLongKey(entry) ? "? " : "") + keyText(entry.key) + ": ") +
           inlineText(entry, Context::Flow);
}

std::string blockValue(const Entry& entry, std::size_t indent, bool mayFold) {
    if (entry.kind == Kind::Prose && mayFold && shouldFold(entry.text))
        return folded(entry.text, indent + step);
    if (entry.kind == Kind::Hexes && entry.items.size() > 1)
        return wrappedList(entry, indent + entry.key.size() + std::string_view(": [").size());
    if (isOneLine(entry))
        return ' ' + inlineText(entry, Context::Block);
    std::string lines = '\n' + blockChildren(entry, indent + step, mayFold);
    lines.pop_back();
    return lines;
}

std::string blockChild(const Entry& entry, std::size_t indent, bool mayFold) {
    const std::string margin(indent, ' ');
    if (!entry.key.empty())
        return margin + (isLongKey(entry) ? "? " + keyText(entry.key) + '\n' + margin : keyText(entry.key)) +
               ':' + blockValue(entry, indent, mayFold) + '\n';
    if (isOneLine(entry))
        return margin + "- " + inlineText(entry, Context::Block) + '\n';
    return blockChildren(entry, indent + step, mayFold).replace(indent, 1, "-");
}

std::string documentText(const Entry& root) {
    return blockChildren(root, 0, true);
}

} // namespace acies::files::writer
