// The tools that change each hex of a stroke.
#pragma once

#include "app/editor/tools/tool.h"

#include <QCoreApplication>

namespace acies::editor {

/// Goes by the canvas's shape: each hex that is crossed, a line from the first, or the region round it.
class StrokeTool : public Tool {
public:
    using Tool::Tool;

    bool press(const Pointer& pointer) override;
    void move(std::optional<Hex> from, Hex to) override;
    void release(const Pointer& pointer) override;
    bool paints() const override { return true; }

protected:
    virtual void applyAt(Hex hex) = 0;
    virtual bool fills() const { return true; }
    /// Takes back the stroke so far, since a line is drawn afresh as its end moves.
    virtual void startAgain();
    const Pointer& pressed() const { return m_pressed; }
    void setPressed(const Pointer& pointer) { m_pressed = pointer; }

private:
    void apply(const std::vector<Hex>& hexes);

    Pointer m_pressed;
    std::vector<Hex> m_line;
};

/// See paintGround() for its kinds.
class TerrainTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(TerrainTool)

public:
    TerrainTool(MapCanvas& canvas, std::string kind) : StrokeTool(canvas), m_kind(std::move(kind)) {}

    QString id() const override { return "terrain/" + QString::fromStdString(m_kind); }
    QString name() const;
    QString hint() const override;
    bool press(const Pointer& pointer) override;

private:
    void applyAt(Hex hex) override;

    std::string m_kind;
};

/// Sets heights.
class LevelTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(LevelTool)

public:
    LevelTool(MapCanvas& canvas, int level) : StrokeTool(canvas), m_level(level) {}

    QString id() const override { return "level/" + QString::number(m_level); }
    QString name() const;
    QString hint() const override;

private:
    void applyAt(Hex hex) override;

    int m_level;
};

/// Places units of one type, or with "leader" one leader.
class UnitTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(UnitTool)

public:
    UnitTool(MapCanvas& canvas, std::string type) : StrokeTool(canvas), m_type(std::move(type)) {}

    QString id() const override { return "unit/" + QString::fromStdString(m_type); }
    QString name() const;
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void decorate(paint::Overlay& overlay) const override;

private:
    void applyAt(Hex hex) override;
    bool fills() const override { return false; }
    bool isLeader() const { return m_type == "leader"; }
    std::string newLeaderName() const;

    std::string m_type;
};

/// One stroke takes pieces or terrain, as it began, and never both.
class EraseTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(EraseTool)

public:
    using StrokeTool::StrokeTool;

    QString id() const override { return QStringLiteral("erase"); }
    QString hint() const override { return tr("Click or drag to remove pieces, then terrain."); }
    bool paints() const override { return false; }
    bool press(const Pointer& pointer) override;

private:
    void applyAt(Hex hex) override;
    bool fills() const override { return !m_takesPieces; }

    bool m_takesPieces = false;
};

} // namespace acies::editor
