#pragma once

#include "app/ui/board_source.h"

namespace acies::editor {

class MapCanvas;

/// What the pointer does on the map. A whole stroke is one step for undo.
class Tool {
public:
    using Pointer = ui::BoardSource::Pointer;

    explicit Tool(MapCanvas& canvas) : m_canvas(canvas) {}
    Q_DISABLE_COPY_MOVE(Tool)
    virtual ~Tool() = default;

    /// By this the buttons and palettes know it.
    virtual QString id() const = 0;
    virtual QString hint() const = 0;

    /// Returns whether a stroke begins. The pointer is on the board, unless worksOffBoard().
    virtual bool press(const Pointer& /*pointer*/) { return false; }
    /// The stroke has come to another hex of the board.
    virtual void move(std::optional<Hex> /*from*/, Hex /*to*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    virtual void decorate(paint::Overlay& /*overlay*/) const {}
    virtual void followDocument() {}

    /// Whether the brush, the line and the fill are its shapes.
    virtual bool paints() const { return false; }
    virtual bool worksOffBoard() const { return false; }
    /// With any other tool, the right button erases.
    virtual bool takesRightButton() const { return false; }

protected:
    MapCanvas& m_canvas;
};

} // namespace acies::editor
