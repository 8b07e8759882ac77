#include "app/cli/commands.h"
#include "app/text/language.h"
#include "app/window/window.h"
#include "model/files/battle/charts_file.h"

#include <QApplication>
#include <QFontDatabase>
#include <QThreadPool>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(AciesPlugin)

int main(int argc, char* argv[]) {
    using acies::cli::Commands;
    QCoreApplication::setApplicationName(QStringLiteral("acies"));
    QCoreApplication::setApplicationVersion(QStringLiteral(ACIES_VERSION));
    // The kind of application depends on the arguments, so they are read before there is one.
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments.append(QString::fromLocal8Bit(argv[index]));

    if (Commands::draws(arguments)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Standard error is for problems in files, not for what a desktop session lacks.
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        const QGuiApplication application(argc, argv);
        return Commands::run(arguments);
    }
    if (Commands::wanted(arguments)) {
        const QCoreApplication application(argc, argv);
        return Commands::run(arguments);
    }
    // The other core reads the charts while this one connects to the display.
    QThreadPool::globalInstance()->start([] { acies::files::bundledCharts(); });
    // File dialogs are widgets, since Qt Quick's own does not ask before it overwrites.
    const QApplication application(argc, argv);
    // The installed fonts are listed on the other core, while the battle and the QML are read.
    QThreadPool::globalInstance()->start([] { QFontDatabase::families(); });
    const auto file = Commands::fileForWindow(arguments);
    if (!file)
        return acies::cli::wrongUsage;
    if (arguments.filter(QStringLiteral("--lang")).isEmpty())
        acies::text::useLanguage(acies::ui::Preferences::language());
    acies::window::Window window;
    if (!file->isEmpty())
        window.workspace().open(*file);
    return window.show() != nullptr ? QApplication::exec() : acies::cli::faultyInput;
}
