#include "app/referee/drawing.h"
#include "app/text/language.h"
#include "app/text/terms.h"
#include "model/gboh/combat/sight.h"
#include "model/gboh/simple/activation.h"
#include "model/gboh/spqr/line_command.h"
#include "model/gboh/turn/attacks.h"
#include "model/gboh/turn/moves.h"
#include "model/gboh/turn/orders.h"

#include <QCoreApplication>
#include <QLocale>

namespace acies::referee {
namespace {

using gboh::Deed;
using gboh::Phase;
using text::filled;
using text::fromUtf8;

class GbohDrawing : public table::ForGboh<Drawing> {
    Q_DECLARE_TR_FUNCTIONS(GbohDrawing)

public:
    using ForGboh::ForGboh;

    paint::Scene scene() const override {
        const Scenario scenario = text::inLanguageInUse(m_table.rules.scenario);
        paint::Scene scene = paint::groundOf(scenario);
        addMarkers(scene);
        // Set-up zones matter until the first blow.
        if (m_table.state.turn == 1 && m_table.sequence().phase == gboh::Phase::SetUp &&
            std::ranges::none_of(m_table.state.pieces,
                                 [](const gboh::PieceState& piece) { return piece.has(gboh::Mark::Fought); }))
            paint::addSetUpZones(scene, scenario);
        for (int index = 0; index < m_table.board().size(); ++index) {
            const gboh::Site& site = m_table.site(Cell(index));
            if (site == m_table.rules.start.sites[index])
                continue;
            Ground ground = scene.map.at(hex(Cell(index)));
            ground.kind = site.terrain == gboh::Terrain::Clear ? "" : gboh::terrainIds[indexOf(site.terrain)];
            ground.level = site.level;
            ground.road = site.road;
            ground.streams = site.streams;
            scene.map.set(hex(Cell(index)), ground);
        }
        gboh::Pieces pieces = m_table.pieces();
        std::ranges::stable_sort(pieces, {}, [this](PieceId piece) { return int{m_table[piece].layer}; });
        for (const PieceId piece : pieces) {
            const gboh::PieceState& state = m_table[piece];
            const Piece& written = *scenario.piece(piece.index());
            scene.counters.push_back(
                {hex(state.at), state.second ? std::optional(hex(state.second)) : std::nullopt,
                 state.side.index(), m_table.counter(piece),
                 state.has(gboh::Mark::Routed) ? m_table.counter(piece).tq : m_table.tq(piece), state.facing,
                 state.hits, state.marks, state.moved, fromUtf8(written.name),
                 fromUtf8(written.details.text("number"))});
        }
        return scene;
    }

    void decorate(paint::Overlay& overlay, PieceId selected, const AnyBattle& before) const override {
        for (const gboh::Aspect aspect : {gboh::Aspect::Front, gboh::Aspect::Flank, gboh::Aspect::Rear}) {
            const QString word = text::term("aspect", gboh::aspectIds[indexOf(aspect)]);
            for (const Cell cell : m_table.isUnit(selected) ? m_table.cellsTo(selected, aspect) : gboh::Cells())
                overlay.aspects.push_back(
                    {hex(cell), m_table.controls(selected, cell) ? filled(tr("%1 ZOC"), {word}) : word,
                     m_table.controls(selected, cell)});
        }
        for (const gboh::Pieces* side : {&m_table.shock().attackers, &m_table.shock().defenders})
            for (const PieceId unit : *side)
                for (const Cell cell : m_table.cellsOf(unit))
                    overlay.lit.push_back({hex(cell), side == &m_table.shock().attackers
                                                          ? paint::Light::Selected
                                                          : paint::Light::Target});
        for (const Answer& option : prompt().options)
            if (option.cell && m_table.isUnit(option.piece))
                overlay.arrows.push_back(
                    {{hex(m_table[option.piece].at), hex(option.cell)}, paint::Arrow::Kind::Way});
        const gboh::Table then = before.gboh()->table();
        for (const PieceId piece : then.pieces()) {
            if (!m_table.onMap(piece))
                overlay.badges.push_back({hex(then[piece].at), QStringLiteral("✕")});
            else if (then.isUnit(piece) && m_table[piece].at != then[piece].at)
                overlay.arrows.push_back(
                    {{hex(then[piece].at), hex(m_table[piece].at)},
                     m_table.stands(piece) ? paint::Arrow::Kind::Move : paint::Arrow::Kind::Retreat});
        }
    }

    Sight sight(Cell from, Cell to) const override {
        const gboh::Cells blockers = gboh::obstructions(m_table, from, to);
        QStringList names;
        for (const Cell cell : blockers)
            names.append(name(cell));
        return {blockers.empty() ? tr("The line of sight is clear.")
                                 : filled(tr("The line of sight is blocked at %1."), {text::allOf(names)}),
                blockers};
    }
};

class GbohTurnDrawing : public GbohDrawing {
    Q_DECLARE_TR_FUNCTIONS(GbohTurnDrawing)

public:
    using GbohDrawing::GbohDrawing;

    void decorate(paint::Overlay& overlay, PieceId selected, const AnyBattle& before) const override {
        GbohDrawing::decorate(overlay, selected, before);
        const auto light = [&](const gboh::Pieces& pieces, paint::Light how) {
            for (const PieceId piece : pieces)
                for (const Cell cell : m_table.cellsOf(piece))
                    overlay.lit.push_back({hex(cell), how});
        };
        for (const Answer& option : prompt().options) {
            if (option.verb == Verb::Activate && m_table.onMap(option.piece))
                overlay.badges.push_back(
                    {hex(m_table[option.piece].at), name(option.piece, Naming::Bare), false});
            if (option.verb == Verb::Line)
                light(lineOf(option), paint::Light::Option);
        }
        if (isIn(Phase::Orders) && !selected) {
            gboh::Pieces ready = gboh::piecesAwaitingOrders(m_table);
            std::erase_if(ready, [this](PieceId piece) {
                return m_table.did(piece, Deed::OutOfCommand) ||
                       (m_table.rules.simple && !m_table.isUnit(piece));
            });
            light(ready, paint::Light::Option);
        }
        if (const PieceId leader = m_table.sequence().activation.leader; leader && isIn(Phase::Orders))
            light({leader}, paint::Light::Selected);
        for (const auto& [unit, target] : isIn(Phase::Shock) ? m_table.sequence().attacks : gboh::Pairs()) {
            overlay.arrows.push_back(
                {{hex(nearestHalf(unit, target)), hex(nearestHalf(target, unit))}, paint::Arrow::Kind::Attack});
            if (gboh::mustAttack(m_table, unit))
                overlay.badges.push_back({hex(m_table[unit].at), QStringLiteral("!")});
        }
        for (const gboh::Leg& leg : m_table.state.march.legs)
            if (!leg.strides.empty())
                overlay.arrows.push_back(
                    {{hex(leg.at.front()), hex(leg.strides.back().to.front())}, paint::Arrow::Kind::Move});
    }

    void preview(paint::Overlay& overlay, const Answer& answer) const override {
        if (answer.verb == Verb::Place && answer.cell)
            overlay.arrows.push_back({{hex(battle().anchorOf(answer.piece)), hex(answer.cell)}});
        for (const PieceId unit : answer.verb == Verb::Line ? lineOf(answer) : gboh::Pieces())
            overlay.lit.push_back({hex(m_table[unit].at), paint::Light::Selected});
        if ((answer.verb != Verb::Move && answer.verb != Verb::MoveLine) || !isIn(Phase::Orders))
            return;
        for (const gboh::Leg& leg : gboh::legsOf(m_table, answer)) {
            std::vector path{hex(std::ranges::min(leg.at))};
            int hits = 0;
            for (const gboh::Stride& stride : leg.strides) {
                hits += stride.hits[0];
                if (const Hex next = hex(std::ranges::min(stride.to)); next != path.back())
                    path.push_back(next);
            }
            const QString points =
                leg.strides.empty() ? QString()
                                    : QLocale(text::languageInUse()).toString(leg.strides.back().spent / 2.0);
            // A line has too many legs for words, and its hits matter most.
            if (answer.verb == Verb::Move)
                overlay.badges.push_back(
                    {path.back(),
                     filled(hits > 0 ? tr("%1 MP, %n hit(s)", nullptr, hits) : tr("%1 MP"), {points}),
                     hits > 0});
            else if (hits > 0)
                overlay.badges.push_back({path.back(), QString::asprintf("%+d", hits)});
            overlay.arrows.push_back({path, paint::Arrow::Kind::Move});
        }
    }

private:
    gboh::Pieces lineOf(const Answer& option) const {
        return m_table.rules.simple ? gboh::simple::lineOf(m_table, option)
                                    : gboh::spqr::lineOf(m_table, option);
    }
    Cell nearestHalf(PieceId unit, PieceId another) const {
        return std::ranges::min(m_table.cellsOf(unit), {},
                                [&](Cell cell) { return m_table.distance(another, cell); });
    }
};

} // namespace

std::unique_ptr<Drawing> Drawing::ofGboh(const AnyBattle& battle, bool hasBoard) {
    if (battle.isStrict())
        return std::make_unique<GbohTurnDrawing>(battle, hasBoard);
    return std::make_unique<GbohDrawing>(battle, hasBoard);
}

} // namespace acies::referee
