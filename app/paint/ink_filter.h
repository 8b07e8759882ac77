// What a sheet is drawn on. It passes everything on to another painter, in colour or in sparing black and
// white, and tells the map's lettering how small it may be.
#pragma once

#include <QPaintDevice>

#include <memory>

class QPainter;

namespace acies::paint {

enum class Ink : std::uint8_t { Colour, Black };

class InkFilter : public QPaintDevice {
public:
    /// The sizes are in the target's present units.
    InkFilter(QPainter& target, QSize size, Ink ink, qreal leastLettering);
    ~InkFilter() override;

    QPaintEngine* paintEngine() const override;
    qreal leastLettering() const { return m_leastLettering; }

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    std::unique_ptr<QPaintEngine> m_engine;
    QSize m_size;
    qreal m_leastLettering;
};

} // namespace acies::paint
