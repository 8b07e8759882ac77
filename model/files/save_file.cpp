#include "model/files/save_file.h"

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

} // namespace

std::optional<Problem> extendFile(const QString& path, const QByteArray& bytes, qsizetype saved) {
    QFile file(path);
    if (saved == 0 || file.size() != saved ||
        !file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return saveFile(path, bytes);
    if (file.write(bytes.constData() + saved, bytes.size() - saved) != bytes.size() - saved) {
        const Problem problem{Severity::Error, {}, "file.not-saved"_say, {file.errorString().toStdString()}};
        file.resize(saved);
        return problem;
    }
#ifdef Q_OS_UNIX
    ::fsync(file.handle());
#endif
    return std::nullopt;
}

std::optional<Problem> saveFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Qt 6.4's commit() does not notice a flush that fails, as on a full disk.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit()) {
        syncFolderOf(path);
        return std::nullopt;
    }
    return Problem{Severity::Error, {}, "file.not-saved"_say, {file.errorString().toStdString()}};
}

} // namespace acies::files
