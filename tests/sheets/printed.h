// A PDF from `acies sheet`, read back with poppler's tools.
#pragma once

#include <QImage>
#include <QTemporaryDir>

namespace acies::tests {

class Printed {
public:
    /// The arguments of the command, but for -o.
    explicit Printed(const QStringList& arguments, const QString& suffix = QStringLiteral("pdf"));

    int status() const { return m_status; }
    const QString& errors() const { return m_errors; }
    const QString& path() const { return m_path; }

    /// Each page's words in the order in which they were set, with single spaces between them.
    QStringList pages() const;
    QString text() const { return pages().join(u' '); }
    /// The first word that is outside the margins or below 8 points, or empty.
    QString strayWord() const;
    QList<QImage> pictures(int dotsToTheInch) const;
    /// What one of poppler's tools prints about it.
    QString asked(const QString& tool, const QStringList& options = {}, const QStringList& after = {}) const;

private:
    QTemporaryDir m_folder;
    QString m_path;
    int m_status = 0;
    QString m_errors;
};

} // namespace acies::tests
