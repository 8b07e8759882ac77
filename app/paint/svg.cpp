#include "app/paint/svg.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace acies::paint {

QByteArray asSvg(QSize size, const std::function<void(QPainter&)>& draw, const QString& title) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(size);
    generator.setViewBox(QRect({}, size));
    // Only some versions of Qt escape a title, so it is put in afterwards.
    generator.setTitle(QStringLiteral("-"));
    generator.setDescription(QStringLiteral("Acies"));
    QPainter painter(&generator);
    draw(painter);
    painter.end();
    // Qt passes on characters that XML forbids.
    static const QRegularExpression forbidden(
        QStringLiteral(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])"));
    // It writes a group for each change of the painter's state, and most of them hold nothing.
    static const QRegularExpression idle(QStringLiteral(R"(<g [^>]*>\s*</g>\s*)"));
    static const QRegularExpression face(QStringLiteral(R"((<[^<>]* font-family="[^"]*)\")"));
    return QString::fromUtf8(buffer.data())
        .replace("<title>-</title>", "<title>" + title.toHtmlEscaped() + "</title>")
        .replace(forbidden, QChar(QChar::ReplacementCharacter))
        .remove(idle)
        .replace(face, QStringLiteral(R"(\1, Helvetica, Arial, sans-serif")"))
        .toUtf8();
}

} // namespace acies::paint
