// Tables of translatable sentences, found by key.
#pragma once

#include <QString>
#include <QStringList>

#include <span>
#include <string_view>

namespace acies::text {

struct Phrase {
    const char* key;
    /// Marked with QT_TRANSLATE_NOOP, or with QT_TRANSLATE_N_NOOP if it holds %n.
    const char* source;
};

struct Phrasebook {
    /// The context in which its phrases are marked.
    const char* context;
    std::span<const Phrase> phrases;

    /// The translated phrase with %n filled in; a null string if the key is not here.
    QString find(std::string_view key, int count = -1) const;
};

/// Fills %1 to %9 in one pass, so that a "%2" in an author's text stays as it is. See also appendAgreeing().
QString filled(const QString& pattern, const QStringList& arguments);

inline QString fromUtf8(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// "a, b and c", and "a, b or c".
QString allOf(const QStringList& items);
QString oneOf(const QStringList& items);
QString capitalised(QString text);

/// With no accents and no capitals.
QString searchable(const QString& text);
/// Whether each of the words is somewhere in the text, when both are spelt that way.
bool mentions(const QString& text, const QString& words);

} // namespace acies::text
