#include "model/files/yaml/decoding.h"

#include <QStringDecoder>

#include <bit>

namespace acies::files {
namespace {

QString fromWindows1252(const QByteArray& bytes) {
    // Qt has no such codec without ICU. It differs from Latin-1 in this one run.
    constexpr QStringView run =
        u"\u20ac\ufffd\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\ufffd\u017d\ufffd"
        u"\ufffd\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\ufffd\u017e\u0178";
    constexpr char16_t first = 0x80;
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text)
        if (character.unicode() >= first && character.unicode() < first + run.size())
            character = run[character.unicode() - first];
    return text;
}

/// UTF-8 into which a few bytes of Windows-1252 have strayed, or else Windows-1252 throughout.
QString fromMixed(const QByteArray& bytes) {
    QString text;
    qsizetype whole = 0;
    qsizetype stray = 0;
    for (qsizetype at = 0; at < bytes.size();) {
        const int length = std::countl_one(static_cast<unsigned char>(bytes[at]));
        if (length == 0) {
            text += QLatin1Char(bytes[at++]);
        } else if (const QByteArray letter = bytes.mid(at, length); letter.isValidUtf8()) {
            text += QString::fromUtf8(letter);
            at += length;
            ++whole;
        } else {
            text += fromWindows1252(bytes.mid(at++, 1));
            ++stray;
        }
    }
    // Two letters of Windows-1252 can pass for one of UTF-8, but seldom.
    return 4 * whole >= stray ? text : fromWindows1252(bytes);
}

QString unicodeOf(const QByteArray& bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0))
        encoding = bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() && !encoding ? fromMixed(bytes) : text;
}

} // namespace

std::string decoded(const QByteArray& bytes) {
    QByteArray text = unicodeOf(bytes).toUtf8();
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (!text.endsWith('\n'))
        text += '\n';
    return text.toStdString();
}

QByteArray encodedLike(const std::string& text, const QByteArray& like) {
    const QByteArray mark = "\xef\xbb\xbf";
    QByteArray bytes = QByteArray::fromStdString(text);
    if (unicodeOf(like).contains(u"\r\n"))
        bytes.replace("\n", "\r\n");
    return like.startsWith(mark) ? mark + bytes : bytes;
}

} // namespace acies::files
