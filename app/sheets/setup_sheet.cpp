#include "app/sheets/setup_sheet.h"

#include "app/paint/hex_layout.h"
#include "app/paint/map_painter.h"
#include "app/sheets/sheet_text.h"
#include "app/text/terms.h"

#include "model/files/systems.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace acies::sheets {
namespace {

using text::fromUtf8;
constexpr qreal margin = 36 * point;
constexpr qreal gap = 7 * point;

/// Lays out one scenario. `nextPage` leaves the painter on a fresh page.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    Sheet(QPainter& painter, const Scenario& scenario, paint::Scene scene, QPageSize::PageSizeId paper,
          std::function<void()> nextPage)
        : m_painter(painter),
          m_scenario(scenario),
          m_scene(std::move(scene)),
          m_page(QRectF({}, QPageSize::size(paper, QPageSize::Point) * point)
                     .adjusted(margin, margin, -margin, -margin)),
          m_nextPage(std::move(nextPage)) {}

    void paint(const std::vector<Paragraph>& paragraphs) {
        const ColumnFlow flow(paragraphs, m_page.width());
        const qreal top = paintTitle();
        const QRectF bounds = paint::fieldOf(m_scene);
        const qreal room = m_page.bottom() - top - key(0, 0, false) - key(1, 0, false) - 3 * gap;
        const qreal full = std::min(room, m_page.width() * bounds.height() / bounds.width());
        // The map gives up a little of its size if that keeps the battle on one page.
        const qreal fitting = room - flow.balancedHeight() - point;
        const qreal height = fitting >= 0.75 * full ? std::min(full, fitting) : full;

        const int upper = m_scenario.armies[0].edge == Edge::Top ? 0 : 1;
        qreal y = top;
        y += key(upper, y, true) + gap / 2;
        paint::paintMapIn(m_painter, {m_page.left(), y, m_page.width(), height}, m_scene, {.cropped = true});
        y += height + gap / 2;
        y += key(1 - upper, y, true) + 2 * gap;
        flow.paint(m_painter, {m_page.left(), y, m_page.width(), m_page.bottom() - y}, [this] {
            m_nextPage();
            const qreal below =
                write(m_page, fromUtf8(m_scenario.title), sheetFont(11, true, true), headingInk) + gap;
            return m_page.adjusted(0, below, 0, 0);
        });
    }

private:
    /// Returns the height taken.
    qreal write(const QRectF& box, const QString& words, const QFont& font, const QColor& ink,
                int alignment = Qt::AlignLeft) {
        constexpr qsizetype longest = 300;
        QRectF taken;
        m_painter.setFont(font);
        m_painter.setPen(ink);
        m_painter.drawText(box, alignment | Qt::TextWordWrap, words.simplified().left(longest), &taken);
        return taken.height();
    }

    qreal paintTitle() {
        const QRectF left = m_page.adjusted(0, 0, -m_page.width() * 0.3, 0);
        const QRectF right = m_page.adjusted(m_page.width() * 0.72, 0, 0, 0);
        const qreal title = write(left, fromUtf8(m_scenario.title), sheetFont(22, true, true), headingInk);
        QStringList credits;
        if (!m_scenario.author.empty())
            credits.append(text::filled(tr("by %1"), {fromUtf8(m_scenario.author)}));
        if (!m_scenario.reconstruction.empty())
            credits.append(tr("a reconstruction"));
        qreal side =
            write(right, fromUtf8(m_scenario.date), sheetFont(13, false, true), textInk, Qt::AlignRight);
        side += write(right.adjusted(0, side, 0, 0), credits.join(QStringLiteral(" · ")), sheetFont(8), textInk,
                      Qt::AlignRight);
        const qreal y = m_page.top() + std::max(title, side) + gap / 3;
        m_painter.fillRect(QRectF(m_page.left(), y, m_page.width(), point), headingInk);
        return y + gap;
    }

    /// An army's name, and the picture and number of each of its types. Returns the height taken.
    qreal key(int side, qreal top, bool draws) {
        constexpr qreal row = 19 * point;
        const Army& army = m_scenario.armies[side];
        QPointF at(m_page.left(), top);
        const auto add = [&](const QString& words, bool bold, std::optional<std::string_view> type) {
            const QFontMetricsF metrics(sheetFont(8, bold));
            const QString shown = metrics.elidedText(words, Qt::ElideRight, m_page.width() - row);
            const qreal indent = type ? row + point : 0;
            const qreal width = indent + metrics.horizontalAdvance(shown) + gap;
            if (at.x() + width - gap > m_page.right())
                at = {m_page.left(), at.y() + row};
            if (draws && type)
                paint::paintTypeIcon(m_painter, QRectF(at, QSizeF(row, row - point)), *type, side);
            if (draws)
                write({at.x() + indent, at.y(), width, row - point}, shown, sheetFont(8, bold), textInk,
                      Qt::AlignVCenter);
            at.rx() += width;
        };
        add(fromUtf8(army.title()), true, std::nullopt);
        for (const UnitTypeName& type : files::catalogueOf(m_scenario).unitTypes)
            if (const auto count = std::ranges::count(army.units, type.id, &Piece::type); count > 0)
                add(text::filled(tr("%1 × %2"), {QString::number(count), text::term("unit", type.id)}), false,
                    type.id);
        return at.y() + row - top;
    }

    QPainter& m_painter;
    const Scenario& m_scenario;
    paint::Scene m_scene;
    QRectF m_page;
    std::function<void()> m_nextPage;
};

QSize pictureSize(const paint::Scene& scene) {
    constexpr qreal longestSide = 8000;
    const QSizeF size = paint::mapBounds(scene.board).size();
    return (size * std::min(1.5, longestSide / std::max(size.width(), size.height())))
        .toSize()
        .expandedTo({1, 1});
}

QByteArray asPdf(const std::string& title, QPageSize::PageSizeId paper,
                 const std::function<void(QPainter&, const std::function<void()>&)>& draw) {
    constexpr int pointsToTheInch = 72;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize(paper));
    writer.setPageMargins({});
    writer.setResolution(pointsToTheInch * static_cast<int>(point));
    writer.setCreator(QStringLiteral("Acies"));
    writer.setTitle(fromUtf8(title));
    QPainter painter(&writer);
    draw(painter, [&writer] { writer.newPage(); });
    painter.end();
    return buffer.data();
}

} // namespace

QByteArray sheetsAsPdf(const std::vector<Scenario>& scenarios, QPageSize::PageSizeId paper) {
    return asPdf(scenarios.front().title, paper, [&](QPainter& painter, const std::function<void()>& nextPage) {
        for (const Scenario& scenario : scenarios) {
            if (&scenario != &scenarios.front())
                nextPage();
            Sheet(painter, scenario, paint::sceneOf(scenario), paper, nextPage).paint(sheetText(scenario));
        }
    });
}

QByteArray reportAsPdf(const Scenario& scenario, const paint::Scene& scene,
                       const std::vector<Paragraph>& paragraphs, QPageSize::PageSizeId paper) {
    return asPdf(scenario.title, paper, [&](QPainter& painter, const std::function<void()>& nextPage) {
        Sheet(painter, scenario, scene, paper, nextPage).paint(paragraphs);
    });
}

QList<QImage> sheetAsImages(const Scenario& scenario, QPageSize::PageSizeId paper, int width) {
    const QSizeF size = QPageSize::size(paper, QPageSize::Point) * point;
    const qreal scale = width / size.width();
    QList<QImage> pages;
    QPainter painter;
    const auto nextPage = [&] {
        if (painter.isActive())
            painter.end();
        pages.emplaceBack((size * scale).toSize(), QImage::Format_RGB32).fill(Qt::white);
        painter.begin(&pages.back());
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter.scale(scale, scale);
    };
    nextPage();
    Sheet(painter, scenario, paint::sceneOf(scenario), paper, nextPage).paint(sheetText(scenario));
    painter.end();
    return pages;
}

QByteArray mapAsPng(const Scenario& scenario) {
    const paint::Scene scene = paint::sceneOf(scenario);
    QImage image(pictureSize(scene), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paint::paintMapIn(painter, image.rect(), scene);
    painter.end();
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray mapAsSvg(const Scenario& scenario) {
    const paint::Scene scene = paint::sceneOf(scenario);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(pictureSize(scene));
    generator.setViewBox(QRect({}, generator.size()));
    // Qt writes the title as it is given.
    generator.setTitle(fromUtf8(scenario.title).simplified().toHtmlEscaped());
    generator.setDescription(QStringLiteral("Acies"));
    QPainter painter(&generator);
    paint::paintMapIn(painter, generator.viewBoxF(), scene);
    painter.end();
    return buffer.data();
}

QPageSize::PageSizeId usualPaper() {
    const QLocale::Territory territory = QLocale::system().territory();
    return territory == QLocale::UnitedStates || territory == QLocale::Canada ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

} // namespace acies::sheets
