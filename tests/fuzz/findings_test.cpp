// Every input that a fuzzer starts from, or has found a fault with.
#include "tests/fuzz/readers.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace findings_test {

using namespace acies::tests;

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void isReadOrRefused_data() {
        QTest::addColumn<QFileInfo>("file");
        for (QDirIterator files("tests/fuzz/inputs", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.dir().dirName() + '/' + file.fileName())) << file;
        }
    }
    void isReadOrRefused() {
        QFETCH(QFileInfo, file);
        QCOMPARE(QString(tryReader(file.dir().dirName().toStdString(), contentsOf(file.filePath()))), "");
    }
};

const acies::tests::Suite<FindingsTest> suite("findings_test");

} // namespace findings_test

#include "findings_test.moc"
