#include "model/files/disk/save_file.h"

#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace acies::files {
namespace {

/// A file's new name outlasts a power cut only once its folder is on disk too.
void syncFolderOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    if (const int folder = ::open(QFile::encodeName(QFileInfo(path).absolutePath()).constData(), O_RDONLY);
        folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

/// A disk that fills up takes part of a write, and gives its reason only at the next.
bool writeAll(QFileDevice& file, QByteArrayView bytes) {
    for (qint64 taken = 0; !bytes.isEmpty(); bytes = bytes.sliced(taken))
        if (taken = file.write(bytes.data(), bytes.size()); taken <= 0)
            return false;
    // Qt 6.4's commit() does not notice a flush that fails.
    return file.flush();
}

} // namespace

std::optional<Problem> extendFile(const QString& path, const QByteArray& bytes, qsizetype saved) {
    QFile file(path);
    if (saved == 0 || file.size() != saved ||
        !file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return saveFile(path, bytes);
    if (!writeAll(file, QByteArrayView(bytes).sliced(saved))) {
        Problem problem{Severity::Error, {}, "file.not-saved"_say, {file.errorString().toStdString()}};
        file.resize(saved);
        return problem;
    }
#ifdef Q_OS_UNIX
    ::fsync(file.handle());
#endif
    return std::nullopt;
}

std::optional<Problem> saveFile(const QString& path, const QByteArray& bytes) {
    // The rename would put a plain file in the place of a device or a pipe.
    if (const QFileInfo there(path); there.exists() && !there.isFile() && !there.isDir())
        return Problem{Severity::Error, {}, "file.not-regular"_say};
    QSaveFile file(path);

    if (file.open(QIODevice::WriteOnly) && writeAll(file, bytes) && file.commit()) {
        syncFolderOf(path);
        return std::nullopt;
    }
    return Problem{Severity::Error, {}, "file.not-saved"_say, {file.errorString().toStdString()}};
}

} // namespace acies::files
