// Asking where a file goes, and writing it there.
#include "app/home/folders.h"
#include "app/home/recent.h"
#include "app/referee/report.h"
#include "app/text/phrases.h"
#include "app/window/studio.h"
#include "model/files/save_file.h"
#include "model/files/scenario_writer.h"
#include "model/gboh/overrides.h"

#include <QFileDialog>

namespace acies::window {

using text::filled;

void Studio::save() {
    saveThen(false, [] {});
}

void Studio::saveAs() {
    saveThen(true, [] {});
}

void Studio::saveThen(bool asksForPath, const Action& next) {
    const auto saveTo = [this, next](const QString& path) {
        const QByteArray bytes = m_document->bytesFor(path);
        if (!write(path, bytes))
            return;
        m_document->markSaved(path, bytes);
        home::rememberScenario(path);
        next();
    };
    const QString& path = m_document->path();
    const bool changedElsewhere = m_document->wasChangedElsewhere();
    if (!asksForPath && !path.isEmpty() && !changedElsewhere)
        return saveTo(path);
    askForPath(changedElsewhere ? tr("Another program has changed this file. Save the scenario as")
                                : tr("Save the scenario as"),
               path.isEmpty() ? home::fileNameOf(m_document->scenario().title) + ".yaml" : path, "yaml",
               saveTo);
}

void Studio::saveCopy(const QString& caption, const QString& ending,
                      const std::function<QByteArray(const QString&)>& bytes) {
    askForPath(caption, home::fileNameOf(referee().battle().scenario().title) + ending,
               ending.section(u'.', -1), [this, bytes](const QString& path) {
                   if (!m_document->isOpen(path))
                       write(path, bytes(path));
                   else
                       complain(tr("Nothing was saved: that is the scenario’s own file, which a battle never "
                                   "changes. Pick another name."),
                                {}, {});
               });
}

void Studio::saveBattleAs() {
    saveCopy(tr("Save a copy of the battle as"), QStringLiteral("-battle.yaml"),
             [this](const QString&) { return referee().record().bytes(); });
}

void Studio::saveCorrections() {
    saveCopy(tr("Save the corrected scenario as"), QStringLiteral("-corrected.yaml"),
             [this](const QString& path) {
                 const Scenario scenario = gboh::corrected(referee().battle().gboh()->table());
                 return m_tables->isFollowing(m_document->scenario()) ? m_document->bytesFor(path, scenario)
                                                                      : files::writeScenario(scenario);
             });
}

void Studio::saveRuling() {
    saveCopy(tr("Save the ruling as"), QStringLiteral(".yaml"),
             [this](const QString&) { return m_tables->quick()->fileText(); });
}

void Studio::exportReport(const QString& suffix) {
    saveCopy(tr("Save the battle report as"), "-report." + suffix, [this, suffix](const QString&) {
        return suffix == u"pdf" ? referee::reportAsPdf(referee().record())
                                : referee::reportAsMarkdown(referee().record());
    });
}

void Studio::exportSheet(const QString& suffix) {
    askForPath(tr("Export as"), home::fileNameOf(m_preview->title()) + u'.' + suffix, suffix,
               [this, suffix](const QString& path) { write(path, m_preview->exported(suffix)); });
}

void Studio::askForPath(const QString& caption, const QString& name, const QString& suffix,
                        const PathAction& then) {
    if (m_dialog)
        m_dialog.release()->deleteLater();
    const QString patterns = suffix == u"yaml"      ? QStringLiteral("*.yaml *.yml")
                             : suffix == u"csv"     ? QStringLiteral("*.csv *.tsv")
                             : suffix == u"picture" ? QStringLiteral("*.png *.jpg *.jpeg *.bmp")
                                                    : "*." + suffix;
    m_dialog = std::make_unique<QFileDialog>(
        nullptr, caption, m_folder,
        filled(tr("%1 files (%2);;All files (*)"),
               {suffix == u"picture" ? tr("Picture") : suffix.toUpper(), patterns}));
    m_dialog->setAcceptMode(name.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    m_dialog->setFileMode(name.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    m_dialog->setDefaultSuffix(suffix == u"picture" ? QString() : suffix);
    m_dialog->selectFile(name);
    m_dialog->setWindowModality(Qt::ApplicationModal);
    connect(m_dialog.get(), &QFileDialog::fileSelected, this, [this, then](const QString& path) {
        m_folder = QFileInfo(path).absolutePath();
        home::settings().setValue("window/folder", m_folder);
        then(path);
    });
    m_dialog->show();
}

bool Studio::write(const QString& path, const QByteArray& bytes) {
    const auto problem = files::saveFile(path, bytes);
    if (problem)
        complain(tr("Nothing was saved."), path, {*problem});
    else
        emit noticed(filled(tr("Saved as %1"), {QDir::toNativeSeparators(path)}));
    return !problem;
}

} // namespace acies::window
