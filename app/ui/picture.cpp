#include "app/ui/picture.h"

#include "app/paint/icons.h"
#include "app/paint/map_painter.h"
#include "app/text/language.h"
#include "model/files/scenario/scenario_file.h"

#include <QCache>
#include <QPainter>

namespace acies::ui {

Picture::Picture(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &Picture::changed, this, [this] { update(); });
}

void Picture::paint(QPainter* painter) {
    // A file or an image may change, but a die or a block never does.
    if (m_image.isValid() || m_subject.startsWith(u"map/"))
        return draw(painter);
    const QSize pixels = painter->deviceTransform().mapRect(boundingRect()).size().toSize();
    const QString key = m_subject + QStringLiteral(" %1 %2").arg(pixels.width()).arg(pixels.height());
    // The scene graph may paint on a thread of its own.
    thread_local QCache<QString, QImage> drawn(500);
    if (!drawn.contains(key) && !pixels.isEmpty()) {
        QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter own(&image);
        own.scale(pixels.width() / width(), pixels.height() / height());
        draw(&own);
        own.end();
        drawn.insert(key, new QImage(image));
    }
    if (const QImage* image = drawn.object(key))
        painter->drawImage(boundingRect(), *image);
}

void Picture::draw(QPainter* painter) const {
    const QRectF box = boundingRect();
    if (const auto image = m_image.value<QImage>(); !image.isNull()) {
        const QSize pixels = painter->deviceTransform().mapRect(box).size().toSize();
        painter->drawImage(box, image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } else if (!m_subject.startsWith(u"map/")) {
        paint::paintSubject(*painter, box, m_subject);
    } else {
        if (const files::ScenarioFile file = files::openScenario(m_subject.section(u'/', 1)); file.scenario)
            paint::paintMapIn(*painter, box, paint::sceneOf(text::inLanguageInUse(*file.scenario)),
                              {.hexNames = false, .cropped = true});
    }
}

} // namespace acies::ui
