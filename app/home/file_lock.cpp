#include "app/home/file_lock.h"

#include "app/home/folders.h"

#include <QCryptographicHash>

namespace acies::home {

FileLock::FileLock(const QString& path) {
    // The locks are kept apart, so as not to litter the user's own folders.
    const QFileInfo file(path);
    const QString whole =
        file.exists() ? file.canonicalFilePath() : QDir(file.dir().canonicalPath()).filePath(file.fileName());
    m_lock = std::make_unique<QLockFile>(ownFolder("locks").filePath(
        QString::fromLatin1(QCryptographicHash::hash(whole.toUtf8(), QCryptographicHash::Sha1).toHex())));
    m_lock->setStaleLockTime(0);
    // Where no lock can be written, the attempt to save will say what is wrong.
    if (m_lock->tryLock() || m_lock->error() != QLockFile::LockFailedError)
        m_path = path;
}

FileLock FileLock::fresh(const QDir& folder, const std::string& title) {
    for (int number = 1;; ++number) {
        const QString path = folder.filePath(fileNameOf(title) + u'-' + QString::number(number) + ".yaml");
        if (QFile::exists(path))
            continue;
        if (FileLock lock(path); !lock.path().isEmpty() && !QFile::exists(path))
            return lock;
    }
}

} // namespace acies::home
