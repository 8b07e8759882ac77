// How every bundled battle falls on its pages, judged by their pictures.
#include "app/paint/pen_work.h"
#include "app/sheets/composer.h"
#include "app/sheets/pack.h"
#include "app/text/language.h"
#include "model/files/battle/charts_file.h"
#include "model/files/disk/open_file.h"
#include "model/files/scenario/scenario_file.h"
#include "tests/support/suite.h"

#include <QTest>

namespace page_fit_test {

using namespace acies;

namespace {

/// One pixel to a point.
QImage pictureOf(const sheets::Document& document, int page) {
    const QImage whole =
        sheets::asImage(document, page, qRound(document.sizeOf(document.pages[page]).width() / sheets::point));
    // Less the margin and the footer.
    return whole.copy(0, 0, whole.width(), whole.height() - 42);
}

/// The lowest row with ink in that part of the width.
int lastRowOf(const QImage& page, int left, int right) {
    for (int y = page.height() - 1; y > 0; --y)
        for (int x = left; x < right; ++x)
            if (qGray(page.pixel(x, y)) < 200)
                return y;
    return 0;
}

/// Headings alone are red, so a last line that has red letters and no black ones is a heading.
bool endsInHeading(const QImage& page, int left, int right) {
    int red = 0;
    int black = 0;
    int run = 0;
    for (int last = lastRowOf(page, left, right), y = std::max(0, last - 6); y <= last; ++y) {
        for (int x = left; x < right; ++x) {
            const QRgb pixel = page.pixel(x, y);
            (qRed(pixel) > qGreen(pixel) + 40 ? red : black) += qGray(pixel) < 170 ? 1 : 0;
            // The last box of a rout-point track is red too, but no letter has so long an edge.
            run = qGray(pixel) < 200 ? run + 1 : 0;
            if (run > 20)
                return false;
        }
    }
    return red > 4 * black;
}

} // namespace

class PageFitTest : public QObject {
    Q_OBJECT

private slots:
    void noPageIsNearlyEmptyOrEndsInAHeading_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("language");
        for (const QString& id : files::bundledBattles())
            for (const QString& language : text::languages())
                QTest::newRow(qPrintable(id + ' ' + language)) << id << language;
    }

    void noPageIsNearlyEmptyOrEndsInAHeading() {
        QFETCH(const QString, id);
        QFETCH(const QString, language);
        QVERIFY(text::useLanguage(language));
        for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter}) {
            const sheets::Document pack = sheets::layOut({.battles = {{*files::openScenario(id).scenario}},
                                                          .paper = paper,
                                                          .charts = files::bundledCharts()});
            if (QStringList{"ford", "numistro", "po-river", "valentia"}.contains(id))
                QCOMPARE(pack.pages.size(), 4);
            for (int page = 0; page < std::ssize(pack.pages); ++page) {
                const QImage picture = pictureOf(pack, page);
                const QByteArray which =
                    (QPageSize::name(paper) + " page " + QString::number(page + 1)).toUtf8();
                const int middle = picture.width() / 2;
                QVERIFY2(lastRowOf(picture, 0, picture.width()) > picture.height() / 3, which);
                QVERIFY2(!endsInHeading(picture, 0, middle) && !endsInHeading(picture, middle, picture.width()),
                         which);
            }
        }
    }

    void aHeadingGoesOverWithItsTable() {
        for (int left = 0; left < 120; left += 4) {
            sheets::Document document;
            sheets::Composer composer(document);
            composer.begin({});
            composer.paragraph({{}, "Before"});
            composer.skip(composer.room().height() - left * sheets::point);
            composer.heading("Heading");
            composer.table({{"Head"}, {1}, {{{QStringList(6, "Line").join('\n')}}}});
            QVERIFY2(!endsInHeading(pictureOf(document, 0), 0, 300), QByteArray::number(left));
        }
    }

    void arabicLettersAreJoined() {
        // Joined, this letter has a third of the width that it has alone.
        const QString letter(QChar(0x628));
        const auto onSheet = [](const QString& words) { return sheets::TextBlock({{}, words}, 5000).width(); };
        QVERIFY(onSheet(letter.repeated(8)) < 5 * onSheet(letter));
        QVERIFY(paint::letteredWidth(letter.repeated(8), 40) < 5 * paint::letteredWidth(letter, 40));
    }

    void aStrandedHeadingWouldBeSeen() {
        sheets::Document document;
        sheets::Composer composer(document);
        composer.begin({});
        composer.columns({{{}, "Heading", true}});
        QVERIFY(endsInHeading(pictureOf(document, 0), 0, 300));
    }
};

const acies::tests::Suite<PageFitTest> suite("page_fit_test");

} // namespace page_fit_test

#include "page_fit_test.moc"
