#include "app/library/library.h"

#include "app/home/file_lock.h"
#include "app/home/folders.h"
#include "app/text/phrases.h"
#include "model/files/battle/battle_record.h"

#include <QDateTime>
#include <QLocale>

namespace acies::library {
namespace {

constexpr qsizetype mostBattles = 12;

} // namespace

Library::Library(ui::FileDialogs& dialogs, QObject* parent)
    : QObject(parent), m_search(new BattleSearch(dialogs, this)) {}

void Library::refresh() {
    m_search->refresh();
    std::vector<FileRow> unfinished;
    const auto add = [&](const QFileInfoList& files, const QString& pattern) {
        for (const QFileInfo& file : files)
            // A draft that some window has open needs no recovery.
            if (file.dir() != home::draftsFolder() || !home::FileLock::isTaken(file.filePath()))
                unfinished.push_back(
                    {.path = file.filePath(),
                     .label = text::filled(
                         pattern,
                         {(file.completeBaseName() + u' ' + files::BattleRecord::labelIn(file.filePath()))
                              .trimmed(),
                          QLocale().toString(file.lastModified(), QLocale::ShortFormat)})});
    };
    add(home::draftsFolder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Time),
        tr("Recover unsaved changes to %1 (%2)"));
    const QFileInfoList battles = home::battlesFolder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Time);
    const QFileInfoList listed = m_showsAll ? battles : battles.mid(0, mostBattles);
    m_olderBattles = static_cast<int>(battles.size() - listed.size());
    add(listed, tr("Resume %1 (%2)"));
    m_unfinished->set(unfinished);
    emit refreshed();
}

void Library::showOlderBattles() {
    m_showsAll = true;
    refresh();
}

} // namespace acies::library
