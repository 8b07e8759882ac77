#include "model/files/save_file.h"

#include <QSaveFile>

namespace acies::files {

std::optional<Problem> saveFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Qt 6.4's commit() does not notice a flush that fails, as on a full disk.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    return Problem{Severity::Error, {}, "file.not-saved"_say, {file.errorString().toStdString()}};
}

} // namespace acies::files
