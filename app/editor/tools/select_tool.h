#pragma once

#include "app/editor/tools/tool.h"

#include <QCoreApplication>

namespace acies::editor {

/// Selects by a click or a box, and moves what is selected.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    using Tool::Tool;

    QString id() const override { return QStringLiteral("select"); }
    QString hint() const override {
        return tr(
            "Click or drag a box to select; Ctrl adds. Drag pieces to move them, or a leader by his name.");
    }
    bool press(const Pointer& pointer) override;
    void move(std::optional<Hex> /*from*/, Hex to) override { m_reached = to; }
    void release(const Pointer& pointer) override;
    void decorate(paint::Overlay& overlay) const override;

private:
    enum class Stroke : std::uint8_t { None, Box, Drag };

    Stroke m_stroke = Stroke::None;
    Pointer m_pressed;
    /// The last hex of the board that the stroke was in, so that a box goes on to the edge.
    Hex m_reached;
    bool m_wasSelected = false;
};

} // namespace acies::editor
