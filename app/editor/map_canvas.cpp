#include "app/editor/map_canvas.h"

#include "app/editor/hex_contents.h"
#include "app/editor/tools/paint_tools.h"
#include "app/editor/tools/select_tool.h"
#include "app/editor/tools/small_tools.h"
#include "app/paint/hex_layout.h"
#include "model/files/scenario/systems.h"

namespace acies::editor {

MapCanvas::MapCanvas(Document& document, QObject* parent)
    : BoardSource(parent), m_document(document), m_tool(std::make_shared<SelectTool>(*this)) {
    connect(&document, &Document::changed, this, &MapCanvas::followDocument);
    connect(&document, &Document::checked, this, &MapCanvas::overlayChanged);
    connect(&document, &Document::opened, this, [this] {
        m_selection.clear();
        m_hex.reset();
        m_draft = m_document.scenario();
        m_paint = TerrainTool(*this, files::catalogueOf(m_draft).terrainKinds.front()).id();
        showDraft();
        useSelectTool();
        emit reframed();
    });
    connect(this, &MapCanvas::toolChanged, this, &MapCanvas::overlayChanged);
}

void MapCanvas::followDocument() {
    // Indices mean other pieces once some have come or gone.
    if (const int count = pieceCount(m_document.scenario()); std::exchange(m_pieceCount, count) != count)
        m_selection.clear();
    m_draft = m_document.scenario();
    // A stroke has drawn its ground already, so the end of an edit seldom needs the whole map drawn again.
    paint::Scene next = draftScene();
    if (const auto changed = paint::changesBetween(scene(), next); !changed || !changed->empty())
        show(std::move(next), changed.value_or(QList<QRectF>()));
    std::shared_ptr(m_tool)->followDocument();
    select(m_selection, m_hex);
}

void MapCanvas::use(std::shared_ptr<Tool> tool) {
    m_tool = std::move(tool);
    if (m_tool->id().contains(u'/'))
        m_paint = m_tool->id();
    // The eraser has a button of its own, so no shape that is out of sight may rule it.
    if (dynamic_cast<const EraseTool*>(m_tool.get()) != nullptr)
        m_shape = Brush;
    emit toolChanged();
}

void MapCanvas::paintWith(Shape shape) {
    m_shape = shape;
    use(paints() ? m_tool : toolNamed(m_paint, *this));
}

QString MapCanvas::pointedAt() const {
    return m_hover && scene().board.contains(*m_hover) ? contentsOf(scene(), *m_hover) : QString();
}

void MapCanvas::useTool(const QString& id) {
    use(toolNamed(id, *this));
}

void MapCanvas::useSelectTool() {
    use(std::make_shared<SelectTool>(*this));
}

void MapCanvas::cancel() {
    if (dynamic_cast<const SelectTool*>(m_tool.get()) != nullptr)
        select({});
    useSelectTool();
}

void MapCanvas::setArmy(int army) {
    m_army = army;
    emit toolChanged();
}

bool MapCanvas::press(const Pointer& pointer) {
    m_hover = pointer.hex;
    const std::shared_ptr<Tool> tool = pointer.button == Qt::RightButton && !m_tool->takesRightButton()
                                           ? std::make_shared<EraseTool>(*this)
                                           : m_tool;
    m_stroke = (pointer.hex || tool->worksOffBoard()) && tool->press(pointer) ? tool : nullptr;
    return m_stroke != nullptr;
}

void MapCanvas::move(const Pointer& pointer) {
    const std::optional<Hex> last = std::exchange(m_hover, pointer.hex);
    if (last == m_hover)
        return;
    if (m_stroke && m_hover)
        m_stroke->move(last, *m_hover);
    emit overlayChanged();
}

void MapCanvas::release(const Pointer& pointer) {
    if (const std::shared_ptr<Tool> tool = std::exchange(m_stroke, nullptr))
        tool->release(pointer);
    emit overlayChanged();
}

paint::Overlay MapCanvas::overlay() const {
    paint::Overlay overlay;
    const auto light = [&overlay](const std::optional<Hex>& hex, paint::Light how) {
        if (hex)
            overlay.lit.push_back({*hex, how});
    };
    for (const Problem& problem : m_document.shownProblems())
        light(problem.hex, paint::Light::Problem);
    m_tool->decorate(overlay);
    light(m_hex, paint::Light::Selected);
    for (const int index : m_selection) {
        if (const Piece* piece = m_document.scenario().piece(index)) {
            light(piece->at == m_hex ? std::nullopt : piece->at, paint::Light::Selected);
            light(piece->second, paint::Light::Selected);
        }
    }
    light(m_hover, paint::Light::Hover);
    return overlay;
}

void MapCanvas::select(Selection selection, std::optional<Hex> hex) {
    std::ranges::sort(selection);
    selection.erase(std::ranges::unique(selection).begin(), selection.end());
    m_selection = std::move(selection);
    m_hex = hex && scene().board.contains(*hex) ? hex : std::nullopt;
    emit selectionChanged();
    emit overlayChanged();
}

void MapCanvas::selectPiece(int piece, bool adds) {
    Selection chosen = adds ? m_selection : Selection();
    if (std::erase(chosen, piece) == 0)
        chosen.push_back(piece);
    select(chosen);
    if (const auto at = m_draft.piece(piece)->at; at && !adds)
        emit pointedOut(*at);
}

int MapCanvas::pieceUnder(const Pointer& pointer) const {
    const Selection there = pointer.hex ? piecesAt(m_draft, *pointer.hex) : Selection();
    return there.empty()                                                    ? -1
           : pointer.onCaption && m_draft.piece(there.back())->type.empty() ? there.back()
                                                                            : there.front();
}

paint::Scene MapCanvas::draftScene() const {
    paint::Scene scene = paint::sceneOf(m_draft);
    scene.underlay = m_document.tracing().underlay();
    return scene;
}

void MapCanvas::showDraft(const std::vector<Hex>& changed) {
    // The neighbours of a river or a road bend to meet it, and a two-hex unit covers the next hex.
    QList<QRectF> areas;
    for (const Hex hex : changed)
        areas.append(paint::areaAround(hex, isNumbered() ? 2.3 : 1.7));
    show(draftScene(), areas);
}

void MapCanvas::show(paint::Scene next, const QList<QRectF>& changed) {
    // A zone may follow the terrain, and on a board of Ancients its caption moves to a hex that is free.
    const bool reachesFar =
        next.zones != scene().zones || (!next.zones.empty() && next.pieces != scene().pieces);
    setScene(std::move(next), reachesFar ? QList<QRectF>() : changed);
}

void MapCanvas::commit(bool hasRoom) {
    if (hasRoom)
        m_document.edit(m_draft);
    else
        emit refused(isNumbered() ? tr("There is no room for it there.")
                                  : tr("A hex holds one unit and one leader, of the same army, and every piece "
                                       "must stay on the board."));
}

void MapCanvas::putDown(const Clippings& clippings) {
    const auto added = paste(m_draft, clippings);
    commit(added.has_value());
    if (!added)
        return;
    useSelectTool();
    select(*added);
}

Problems MapCanvas::trace(const QString& picture) {
    Problems problems = m_document.tracing().open(picture, paint::mapBounds(scene().board));
    showDraft();
    if (problems.empty())
        use(std::make_shared<AlignTool>(*this));
    return problems;
}

void MapCanvas::removePicture() {
    m_document.tracing().remove();
    showDraft();
    useSelectTool();
}

void MapCanvas::movePicture(const QTransform& by) {
    m_document.tracing().move(by);
    showDraft();
}

} // namespace acies::editor
