#pragma once

#include "app/ui/messages.h"

#include <QCoreApplication>
#include <functional>

class QFileDialog;

namespace acies::ui {

/// Asks where a file is or goes, and writes it there. It remembers the folder.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    using PathAction = std::function<void(const QString&)>;

    explicit FileDialogs(Messages& messages);
    ~FileDialogs();
    Q_DISABLE_COPY_MOVE(FileDialogs)

    Messages& messages() const { return m_messages; }
    /// `suffix` is an extension, "picture" or "folder".
    void askToOpen(const QString& caption, const QString& suffix, const PathAction& then) {
        ask(caption, {}, suffix, then);
    }
    void askToWrite(const QString& caption, const QString& name, const QString& suffix,
                    const PathAction& then) {
        ask(caption, name, suffix, then);
    }
    /// Tells the user how it went. It loses no scenario, ruling or battle but the one in the file `own`.
    bool write(const QString& path, const QByteArray& bytes, const QString& own = {});

private:
    void ask(const QString& caption, const QString& name, const QString& suffix, const PathAction& then);

    Messages& m_messages;
    QString m_folder;
    std::unique_ptr<QFileDialog> m_dialog;
};

} // namespace acies::ui
