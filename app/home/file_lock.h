#pragma once

#include <QDir>
#include <QLockFile>

#include <memory>

namespace acies::home {

/// Tells other running copies of the program that this one writes a file unasked. It ends with its owner, even
/// in a crash.
class FileLock {
public:
    FileLock() = default;
    /// Empty if another copy holds the file.
    explicit FileLock(const QString& path);
    /// Of a path in the folder that no file has yet.
    static FileLock fresh(const QDir& folder, const std::string& title);
    static bool isTaken(const QString& path) { return FileLock(path).path().isEmpty(); }

    const QString& path() const { return m_path; }

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace acies::home
