#pragma once

#include "app/library/summary.h"

#include <QDateTime>
#include <QDirIterator>
#include <QSet>
#include <QTimer>
#include <memory>

namespace acies::library {

/// The scenarios that there are: recent ones, the bundled ones, and those in the user's folders. The folders
/// are read a little at a time, so that a large one delays nothing.
class Shelf : public QObject {
    Q_OBJECT

public:
    /// No more files than this are looked at in one folder, with those below it.
    static constexpr int mostFiles = 20'000;

    explicit Shelf(QObject* parent);

    static QStringList folders();
    void setFolders(const QStringList& folders);
    /// Only what has changed is read again.
    void refresh();
    bool isReading() const { return m_ticking.isActive(); }
    /// Recent ones, the bundled ones with the simplest first, and then the rest by title.
    std::vector<const Summary*> all() const;

signals:
    void changed();

private:
    struct Known {
        QDateTime modified;
        qint64 bytes = -1;
        std::optional<Summary> summary;
    };

    void read(const QString& path);
    void readSomeMore();

    QString m_language;
    std::map<QString, Known> m_known;
    QStringList m_first;
    /// The folders' files as of the last whole reading, and those met so far in the one in hand.
    QSet<QString> m_inFolders;
    QSet<QString> m_met;
    QStringList m_foldersLeft;
    std::unique_ptr<QDirIterator> m_walk;
    int m_filesLeft = 0;
    QTimer m_ticking;
};

} // namespace acies::library
