#pragma once

#include "app/paint/scene.h"
#include "model/scenario/problem.h"

#include <QString>

namespace acies::editor {

/// The picture under a scenario's grid, and its alignment. It is no part of the scenario, which others may be
/// given, so a copy is kept in the program's own folder under the scenario's path.
class Tracing {
public:
    Tracing() = default;
    /// With what was kept for that scenario, if anything.
    explicit Tracing(QString scenario);

    const paint::Underlay& underlay() const { return m_underlay; }
    bool isEmpty() const { return m_underlay.image.isNull(); }

    /// Fits that picture into those bounds. With a problem, nothing changes.
    Problems open(const QString& path, const QRectF& bounds);
    void remove();
    void move(const QTransform& by);
    /// The scenario has been saved there.
    void follow(const QString& scenario);
    /// For one more path, such as a draft's.
    void keepFor(const QString& scenario) const;

private:
    /// Empty until the scenario has a file.
    QString m_scenario;
    /// The name of the copy.
    QString m_picture;
    paint::Underlay m_underlay;
};

} // namespace acies::editor
