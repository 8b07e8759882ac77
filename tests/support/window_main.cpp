#include "tests/support/suite.h"

#include <QApplication>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(AciesPlugin)

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    return acies::tests::runSuite(argc, argv);
}
