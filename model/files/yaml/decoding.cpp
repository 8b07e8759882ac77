#include "model/files/yaml/decoding.h"

#include <QStringDecoder>

namespace acies::files {
namespace {

QStringDecoder decoderFor(const QByteArray& bytes) {
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
}

QString unicodeOf(const QByteArray& bytes) {
    return decoderFor(bytes)(bytes);
}

} // namespace

std::optional<Problem> whyNotText(const QByteArray& bytes) {
    if (bytes.startsWith("PK\3\4") || bytes.startsWith("\xd0\xcf\x11\xe0"))
        return Problem{Severity::Error, {}, "file.workbook"_say};
    QStringDecoder decoder = decoderFor(bytes);
    QString text = decoder(bytes);
    if (text.contains(QChar::Null))
        return Problem{Severity::Error, {}, "file.not-text"_say};
    if (!decoder.hasError())
        return std::nullopt;
    text = text.left(text.indexOf(QChar::ReplacementCharacter)).replace("\r\n", "\n").replace(u'\r', u'\n');
    const Place place{static_cast<int>(text.count(u'\n')) + 1,
                      static_cast<int>(text.size() - text.lastIndexOf(u'\n'))};
    return Problem{Severity::Error, place, "file.not-utf8"_say};
}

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
