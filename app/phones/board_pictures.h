#pragma once

#include "app/paint/overlay.h"
#include "app/phones/gallery.h"

#include <QJsonArray>
#include <QJsonObject>

namespace acies::phones {

/// A board as a page lays it out: tiles of ground, which seldom change, and a picture of each hex's pieces. Its
/// places are in map units, turned about the origin for the top army's seat.
class BoardPictures {
public:
    BoardPictures(Gallery& gallery, bool isTurned) : m_gallery(gallery), m_isTurned(isTurned) {}

    /// Draws again only what has changed.
    void show(paint::Scene scene);
    /// The pieces of the armies in `movers` can be dragged.
    QJsonObject json(const std::array<bool, 2>& movers) const;
    /// A picture of the whole board's size, as an address that holds it.
    QString addressOf(const paint::Overlay& overlay) const;
    QJsonArray boxOf(const QRectF& area) const;
    Cell cellAt(QPointF point) const;

    /// Whoever shows a battle notes here which moment of it that is.
    int question = -1;

private:
    /// What stands in one hex.
    struct Stack {
        std::vector<paint::ScenePiece> pieces;
        std::vector<paint::SceneCounter> counters;
        std::vector<paint::SceneMarker> markers;

        bool operator==(const Stack&) const = default;
    };
    struct Sprite {
        Stack stack;
        Gallery::Held picture;
    };

    void drawGround();

    Gallery& m_gallery;
    bool m_isTurned;
    paint::Scene m_scene;
    std::vector<std::pair<QRectF, Gallery::Held>> m_tiles;
    std::map<Hex, Sprite> m_sprites;
    /// A page may still be fetching the last ones.
    std::map<Hex, Sprite> m_former;
};

} // namespace acies::phones
