#include "app/phones/gallery.h"

#include "app/paint/icons.h"
#include "app/paint/svg.h"
#include "app/phones/key_ring.h"

namespace acies::phones {

Gallery::Held Gallery::add(std::function<QByteArray()> svg) {
    if (m_pictures.size() > 2 * m_sweptAt) {
        m_pictures.removeIf([](const auto& entry) { return entry.value().expired(); });
        m_sweptAt = m_pictures.size();
    }
    auto picture = std::make_shared<const Picture>(Picture{"/picture/" + newKey(), std::move(svg)});
    m_pictures[picture->address] = picture;
    return picture;
}

QString Gallery::iconOf(const QString& subject) {
    if (subject.isEmpty())
        return {};
    Held& icon = m_icons[subject];
    if (!icon)
        icon = add([subject] {
            constexpr QRect box(0, 0, 100, 100);
            return paint::asSvg(box.size(),
                                [&](QPainter& painter) { paint::paintSubject(painter, box, subject); });
        });
    return icon->address;
}

} // namespace acies::phones
