#include "app/text/phrases.h"

#include "app/text/grammar.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace acies::text {
namespace {

/// A right-to-left name would otherwise draw the numbers and brackets beside it into its own order.
QString isolated(const QString& text) {
    const bool runsLeft = std::ranges::any_of(text, [](QChar one) {
        return one.unicode() >= 0x590 && (one.direction() == QChar::DirR || one.direction() == QChar::DirAL);
    });
    return runsLeft ? QChar(0x2068) + text + QChar(0x2069) : text;
}

QString joined(QStringList items, const QString& lastPair) {
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return filled(lastPair, {items.join(QStringLiteral(", ")), last});
}

} // namespace

QString Phrasebook::find(std::string_view key, int count) const {
    for (const Phrase& phrase : phrases)
        if (key == phrase.key)
            // Given a count, Qt looks for a plural form, and falls back on English if there is none.
            return QCoreApplication::translate(
                context, phrase.source, nullptr,
                std::string_view(phrase.source).find("%n") == std::string_view::npos ? -1 : count);
    return {};
}

QString filled(const QString& pattern, const QStringList& arguments) {
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= arguments.size()) {
            const bool beginsSentence = (at == 0 && pattern.endsWith(u'.')) || result.endsWith(u". ");
            const bool hasVerb =
                at + 3 < pattern.size() && pattern[at + 2] == u' ' && pattern[at + 3].isLower();
            appendAgreeing(result, isolated(arguments[number - 1]), beginsSentence && hasVerb);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

QString allOf(const QStringList& items) {
    return joined(items, QCoreApplication::translate("List", "%1 and %2"));
}

QString oneOf(const QStringList& items) {
    return joined(items, QCoreApplication::translate("List", "%1 or %2"));
}

QString capitalised(QString text) {
    if (!text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

QString searchable(const QString& text) {
    static const QRegularExpression accents(QStringLiteral(R"(\p{Mn})"));
    return text.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded();
}

bool mentions(const QString& text, const QString& words) {
    return words.isEmpty() || std::ranges::all_of(searchable(words).simplified().split(u' '),
                                                  [plain = searchable(text)](const QString& word) {
                                                      return plain.contains(word);
                                                  });
}

} // namespace acies::text
