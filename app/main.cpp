#include "app/cli/commands.h"

#include <QGuiApplication>

int main(int argc, char* argv[]) {
    using acies::cli::Commands;
    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments.append(QString::fromLocal8Bit(argv[index]));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return Commands::run(arguments);
}
