#include "app/ui/file_dialogs.h"

#include "app/home/folders.h"
#include "app/text/phrases.h"
#include "model/files/battle/replacement.h"
#include "model/files/disk/save_file.h"

#include <QFileDialog>

namespace acies::ui {

FileDialogs::FileDialogs(Messages& messages)
    : m_messages(messages),
      m_folder(home::settings()
                   .value("window/folder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
                   .toString()) {
    if (!QFileInfo::exists(m_folder))
        m_folder = QDir::homePath();
}

FileDialogs::~FileDialogs() = default;

void FileDialogs::ask(const QString& caption, const QString& name, const QString& suffix,
                      const PathAction& then) {
    if (m_dialog)
        m_dialog.release()->deleteLater();
    const QString patterns = suffix == u"yaml"                    ? QStringLiteral("*.yaml *.yml")
                             : suffix == u"csv"                   ? QStringLiteral("*.csv *.tsv")
                             : suffix == u"tmx" && name.isEmpty() ? QStringLiteral("*.tmx *.tmj")
                             : suffix == u"picture"               ? QStringLiteral("*.png *.jpg *.jpeg *.bmp")
                                                                  : "*." + suffix;
    m_dialog = std::make_unique<QFileDialog>(
        nullptr, caption, m_folder,
        text::filled(tr("%1 files (%2);;All files (*)"),
                     {suffix == u"picture" ? tr("Picture") : suffix.toUpper(), patterns}));
    m_dialog->setAcceptMode(name.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    m_dialog->setFileMode(suffix == u"folder" ? QFileDialog::Directory
                          : name.isEmpty()    ? QFileDialog::ExistingFile
                                              : QFileDialog::AnyFile);
    m_dialog->setOption(QFileDialog::ShowDirsOnly, suffix == u"folder");
    m_dialog->setDefaultSuffix(suffix == u"picture" || suffix == u"folder" ? QString() : suffix);
    m_dialog->selectFile(name);
    m_dialog->setWindowModality(Qt::ApplicationModal);
    QObject::connect(m_dialog.get(), &QFileDialog::fileSelected, &m_messages,
                     [this, then](const QString& path) {
                         m_folder = QFileInfo(path).absolutePath();
                         home::settings().setValue("window/folder", m_folder);
                         then(path);
                     });
    m_dialog->show();
}

bool FileDialogs::write(const QString& path, const QByteArray& bytes, const QString& own) {
    if (files::wouldLoseWork(path, bytes, own)) {
        m_messages.complain(tr("Nothing was saved: that file holds a scenario, ruling or battle that would be "
                               "lost. Pick another name."),
                            path);
        return false;
    }
    const auto problem = files::saveFile(path, bytes);
    if (problem)
        m_messages.complain(tr("Nothing was saved."), path, {*problem});
    else
        emit m_messages.noticed(text::filled(tr("Saved as %1"), {QDir::toNativeSeparators(path)}));
    return !problem;
}

} // namespace acies::ui
