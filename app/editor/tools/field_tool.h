#pragma once

#include "app/editor/tools/paint_tools.h"
#include "app/forms/form.h"

namespace acies::editor {

/// Fills in a form's field from the map: its hexes by strokes, or a word by a click on what it names.
class FieldTool : public StrokeTool {
    Q_DECLARE_TR_FUNCTIONS(FieldTool)

public:
    FieldTool(MapCanvas& canvas, forms::Form& form, QString path)
        : StrokeTool(canvas), m_form(form), m_path(std::move(path)) {}

    QString id() const override { return QStringLiteral("field"); }
    QString hint() const override {
        return tr("Click or drag on the map to add to the field or take from it. Esc ends that.");
    }
    bool isFor(const forms::Form* form) const { return form == &m_form; }
    const QString& path() const { return m_path; }
    bool takesRightButton() const override { return true; }
    bool press(const Pointer& pointer) override;
    void move(std::optional<Hex> from, Hex to) override;
    void release(const Pointer& pointer) override;
    void decorate(paint::Overlay& overlay) const override;
    void followDocument() override { startAgain(); }

private:
    bool takesHexes() const { return m_form.fieldAt(m_path).type == Field::Type::Hexes; }
    void applyAt(Hex hex) override;
    void startAgain() override { m_picked = m_form.hexesAt(m_path); }
    void pickWord(const Pointer& pointer);

    forms::Form& m_form;
    QString m_path;
    /// The field's hexes, with the stroke so far.
    Hexes m_picked = m_form.hexesAt(m_path);
    bool m_adds = true;
};

} // namespace acies::editor
