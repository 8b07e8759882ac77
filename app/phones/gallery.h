#pragma once

#include <QHash>
#include <QPainter>
#include <functional>
#include <memory>

namespace acies::phones {

/// The pictures that pages may fetch. Each has an address that cannot be guessed, and lasts while someone holds
/// it.
class Gallery {
public:
    struct Picture {
        QString address;
        std::function<QByteArray()> svg;
    };
    using Held = std::shared_ptr<const Picture>;

    Held add(std::function<QByteArray()> svg);
    /// The address of a subject of paint::paintSubject(); empty for none.
    QString iconOf(const QString& subject);
    /// Null if there is no such picture.
    Held at(const QString& address) const { return m_pictures.value(address).lock(); }

private:
    QHash<QString, std::weak_ptr<const Picture>> m_pictures;
    QHash<QString, Held> m_icons;
    qsizetype m_sweptAt = 0;
};

} // namespace acies::phones
