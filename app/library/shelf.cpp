#include "app/library/shelf.h"

#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/text/language.h"
#include "model/files/disk/open_file.h"

#include <QElapsedTimer>

namespace acies::library {
namespace {

constexpr const char* foldersSetting = "library/folders";

/// In milliseconds. The first lets the Library be drawn, and the later ones let it take keys.
constexpr int firstPause = 250;
constexpr int laterPause = 10;

} // namespace

Shelf::Shelf(QObject* parent) : QObject(parent) {
    connect(&m_ticking, &QTimer::timeout, this, &Shelf::readSomeMore);
}

QStringList Shelf::folders() {
    return home::settings().value(foldersSetting).toStringList();
}

void Shelf::setFolders(const QStringList& folders) {
    home::settings().setValue(foldersSetting, folders);
    m_inFolders.clear();
    refresh();
}

void Shelf::refresh() {
    if (std::exchange(m_language, text::languageInUse()) != m_language)
        m_known.clear();
    m_first = home::knownScenarios();
    for (const QString& path : std::as_const(m_first))
        read(path);
    m_met.clear();
    m_walk.reset();
    m_foldersLeft = folders();
    if (m_foldersLeft.isEmpty())
        m_ticking.stop();
    else
        m_ticking.start(firstPause);
    emit changed();
}

void Shelf::read(const QString& path) {
    const QFileInfo file(files::located(path));
    if (Known& known = m_known[path]; known.bytes != file.size() || known.modified != file.lastModified())
        known = {file.lastModified(), file.size(), summaryOf(path)};
}

void Shelf::readSomeMore() {
    m_ticking.setInterval(laterPause);
    QElapsedTimer clock;
    for (clock.start(); isReading() && !clock.hasExpired(15);) {
        if (m_walk && m_walk->hasNext() && m_filesLeft-- > 0) {
            if (const QString path = m_walk->next();
                path.endsWith(u".yaml", Qt::CaseInsensitive) || path.endsWith(u".yml", Qt::CaseInsensitive)) {
                read(path);
                m_met.insert(path);
                m_inFolders.insert(path);
            }
        } else if (!m_foldersLeft.isEmpty()) {
            m_walk = std::make_unique<QDirIterator>(m_foldersLeft.takeFirst(),
                                                    QDir::AllEntries | QDir::NoDotAndDotDot,
                                                    QDirIterator::Subdirectories);
            m_filesLeft = mostFiles;
        } else {
            m_inFolders = m_met;
            m_ticking.stop();
        }
    }
    emit changed();
}

std::vector<const Summary*> Shelf::all() const {
    const QStringList bundled = files::bundledBattles();
    std::multimap<std::pair<int, QString>, const Summary*> ranked;
    const auto summaryAt = [this](const QString& path) {
        const auto found = m_known.find(path);
        return found == m_known.end() || !found->second.summary ? nullptr : &*found->second.summary;
    };
    for (const QString& path : m_first)
        if (const Summary* one = summaryAt(path))
            ranked.emplace(std::pair(!bundled.contains(path) ? 0
                                     : one->isGboh           ? 3
                                     : one->hasRules         ? 2
                                                             : 1,
                                     QString()),
                           one);
    for (const QString& path : m_inFolders)
        if (const Summary* one = summaryAt(path); one != nullptr && !m_first.contains(path))
            ranked.emplace(std::pair(4, one->words), one);
    std::vector<const Summary*> found;
    found.reserve(ranked.size());
    for (const auto& [rank, one] : ranked)
        found.push_back(one);
    return found;
}

} // namespace acies::library
