#include "tests/sheets/printed.h"

#include <QProcess>
#include <QRegularExpression>

namespace acies::tests {

Printed::Printed(const QStringList& arguments, const QString& suffix)
    : m_path(m_folder.filePath("sheet." + suffix)) {
    QProcess program;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("QT_QPA_PLATFORM");
    environment.insert("XDG_CONFIG_HOME", m_folder.path());
    program.setProcessEnvironment(environment);
    program.start(ACIES_PROGRAM, QStringList{"sheet", "--lang", "en", "-o", m_path} + arguments);
    m_status = program.waitForFinished(120'000) && program.exitStatus() == QProcess::NormalExit
                   ? program.exitCode()
                   : -1;
    m_errors = program.readAllStandardError();
}

QString Printed::asked(const QString& tool, const QStringList& options, const QStringList& after) const {
    QProcess program;
    program.start(tool, options + QStringList{m_path} + after);
    if (!program.waitForFinished(120'000) || program.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(tool), program.readAllStandardError().constData());
    return program.readAllStandardOutput();
}

QStringList Printed::pages() const {
    QStringList found = asked("pdftotext", {"-raw"}, {"-"}).split(u'\f');
    found.removeLast();
    for (QString& page : found)
        page = page.simplified();
    return found;
}

QString Printed::strayWord() const {
    constexpr double margin = 29;
    // DejaVu's ascent and descent together, which poppler takes for a word's height.
    constexpr double leastHeight = 8 * 1.16;
    const QString boxes = asked("pdftotext", {"-bbox"}, {"-"});
    static const QRegularExpression entry(
        R"re(<page width="([\d.]+)" height="([\d.]+)"|xMin="([-\d.]+)" yMin="([-\d.]+)" xMax="([-\d.]+)" yMax="([-\d.]+)">.*<)re");
    QRectF inside;
    int words = 0;
    for (const auto& found : entry.globalMatch(boxes)) {
        const auto at = [&found](int first) {
            return QPointF(found.captured(first).toDouble(), found.captured(first + 1).toDouble());
        };
        const QRectF box(at(3), at(5));
        if (found.hasCaptured(1))
            inside = QRectF({0, 0}, at(1)).adjusted(margin, margin, -margin, -margin);
        else if (++words; !inside.contains(box) || box.height() < leastHeight)
            return found.captured();
    }
    return words > 0 ? QString() : QStringLiteral("no words at all");
}

QList<QImage> Printed::pictures(int dotsToTheInch) const {
    asked("pdftoppm", {"-r", QString::number(dotsToTheInch)}, {m_folder.filePath("page")});
    QList<QImage> found;
    for (const QFileInfo& file : QDir(m_folder.path()).entryInfoList({"page*"}, QDir::Files, QDir::Name))
        found.append(QImage(file.filePath()));
    return found;
}

} // namespace acies::tests
