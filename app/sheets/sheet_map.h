// The map on paper: whole, from either seat, or tiled over pages.
#pragma once

#include "app/paint/scene.h"
#include "app/sheets/composer.h"

namespace acies::sheets {

class SheetMap {
public:
    /// Zones and objectives are numbered on the map, and named in legend().
    explicit SheetMap(const Scenario& scenario);
    SheetMap(const Scenario& scenario, paint::Scene scene);

    /// At the full width of the room, and the least at which its hexes still carry their names.
    qreal fullHeight(qreal width) const;
    qreal leastHeight(qreal width) const;
    /// `seat` is the edge that is nearest to the reader. The composer's fit may shrink it.
    void add(Composer& composer, qreal height, Edge seat = Edge::Bottom) const;
    /// The same with its legend, for a page that can do without both.
    void addForSeat(Composer& composer, qreal height, Edge seat) const;
    /// One that shows only those hexes, and a little around them.
    SheetMap around(const Hexes& hexes) const;
    /// Empty if there are no zones or objectives.
    const Paragraph& legend() const { return m_legend; }
    /// As many pages as it takes to name every hex.
    void addTiled(Composer& composer, const QString& title) const;

private:
    std::shared_ptr<const paint::Scene> m_scene;
    QRectF m_field;
    Paragraph m_legend;
};

} // namespace acies::sheets
