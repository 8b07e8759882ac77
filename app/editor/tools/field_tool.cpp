#include "app/editor/tools/field_tool.h"

#include "app/editor/map_canvas.h"
#include "app/text/phrases.h"
#include "model/files/scenario/systems.h"

namespace acies::editor {

bool FieldTool::press(const Pointer& pointer) {
    m_adds = !holds(m_picked, *pointer.hex);
    if (takesHexes())
        return StrokeTool::press(pointer);
    pickWord(pointer);
    return true;
}

void FieldTool::move(std::optional<Hex> from, Hex to) {
    if (takesHexes())
        StrokeTool::move(from, to);
}

void FieldTool::release(const Pointer& /*pointer*/) {
    std::ranges::sort(m_picked);
    if (takesHexes())
        m_form.setHexes(m_path, m_picked);
}

void FieldTool::decorate(paint::Overlay& overlay) const {
    for (const Hex hex : m_picked)
        overlay.lit.push_back({hex, paint::Light::Option});
}

void FieldTool::applyAt(Hex hex) {
    std::erase(m_picked, hex);
    if (m_adds)
        m_picked.push_back(hex);
}

void FieldTool::pickWord(const Pointer& pointer) {
    const Field field = m_form.fieldAt(m_path);
    const Scenario& draft = m_canvas.draft();
    const Ground& ground = draft.map.at(*pointer.hex);
    Words there;
    for (const int index : piecesAt(draft, *pointer.hex)) {
        const Piece& piece = *draft.piece(index);
        there.push_back(field.vocabulary == vocabulary::leader ? piece.name
                        : field.vocabulary == vocabulary::army ? draft.armies[armyOf(draft, index)].id
                        : field.vocabulary == "unit"           ? piece.type
                                                               : piece.details.text(field.vocabulary));
    }
    if (field.vocabulary == vocabulary::terrain)
        there = {ground.kind, ground.hill ? "hill" : ""};
    for (const Zone& zone : draft.zones)
        if (field.vocabulary == vocabulary::zone && holds(zone.hexes, *pointer.hex))
            there.push_back(zone.id);
    const Words allowed = wordsOf(field, draft, files::catalogueOf(draft));
    const auto word = std::ranges::find_first_of(there, allowed);
    if (word == there.end())
        return emit m_canvas.refused(tr("Nothing in that hex can go in this field."));
    m_form.toggle(m_path, text::fromUtf8(*word));
    if (field.type == Field::Type::Word)
        m_canvas.useSelectTool();
}

} // namespace acies::editor
