#include "app/referee/drawing.h"
#include "app/text/language.h"
#include "model/ancients/aids/lookahead.h"
#include "model/ancients/combat/sight.h"
#include "model/hex/sight_line.h"

#include <QCoreApplication>

namespace acies::referee {
namespace {

class AncientsDrawing : public table::ForAncients<Drawing> {
    Q_DECLARE_TR_FUNCTIONS(AncientsDrawing)

public:
    using ForAncients::ForAncients;

    paint::Scene scene() const override {
        const Scenario scenario = text::inLanguageInUse(m_table.rules.scenario);
        paint::Scene scene = paint::groundOf(scenario);
        addMarkers(scene);
        for (int index = 0; index < m_table.board().size(); ++index)
            if (const ancients::HexState& its = m_table.state.hexes[Cell(index)]; its.isLaid)
                scene.map.ground[hex(Cell(index))].kind =
                    its.terrain == 0 ? "" : m_table.terrain(Cell(index)).id;
        for (const PieceId id : m_table.pieces()) {
            const ancients::PieceState& piece = m_table[id];
            const ancients::Roster& roster = m_table.rules.facts(id);
            if (!piece.at)
                continue;
            paint::ScenePiece& drawn = scene.pieces.emplace_back(
                paint::pieceOf(scenario, m_table.figures(id).id, hex(piece.at), piece.side.index()));
            drawn.blocks = piece.blocks;
            drawn.startBlocks = piece.startBlocks;
            drawn.name = QString::fromStdString(roster.name);
            drawn.tag = QString::fromStdString(roster.tag);
            drawn.force = QString::fromStdString(roster.force);
            const auto carries = [&](const auto& special) { return special->carriesPilum(m_table, id); };
            drawn.markers.set(paint::Marker::Pilum, std::ranges::any_of(m_table.rules.specials, carries));
            drawn.markers.set(paint::Marker::Refuge, piece.has(ancients::Mark::Refuge));
            drawn.markers.set(paint::Marker::Battled, piece.has(ancients::Mark::Battled));
        }
        return scene;
    }

    void decorate(paint::Overlay& overlay, PieceId /*selected*/, const AnyBattle& before) const override {
        if (battle().isStrict() && m_table.turn().phase == ancients::Phase::Orders)
            for (const PieceId piece : m_table.pieces())
                if (m_table[piece].has(ancients::Mark::Ordered) && m_table[piece].at)
                    overlay.badges.push_back({hex(m_table[piece].at), QStringLiteral("✓"), false});
        for (const Answer& option : prompt().options) {
            if (option.verb != Verb::Retreat || !option.cell || !m_table.isUnit(option.piece))
                continue;
            overlay.arrows.push_back({pathOf(m_table, option.piece, option.cell), paint::Arrow::Kind::Way});
            if (const int lost = ancients::blocksForRetreat(*battle().ancients(), option); lost > 0)
                overlay.badges.push_back({hex(option.cell), u'−' + QString::number(lost)});
        }
        const ancients::Table then = before.ancients()->table();
        for (const PieceId piece : then.pieces()) {
            const ancients::PieceState& now = m_table[piece];
            if (!then[piece].at || (now.isLeader() && m_table.unitAt(now.at) && then.unitAt(then[piece].at)))
                continue;
            if (now.at && now.moved > then[piece].moved && now.at != then[piece].at)
                overlay.arrows.push_back({{hex(then[piece].at), hex(now.at)}});
            else if (now.at && now.at != then[piece].at)
                overlay.arrows.push_back({pathOf(then, piece, now.at), paint::Arrow::Kind::Retreat});
            if (const int gained = now.blocks - then[piece].blocks; gained != 0 && !now.isLeader())
                overlay.badges.push_back({hex(now.at ? now.at : then[piece].at),
                                          (gained > 0 ? u'+' : u'−') + QString::number(std::abs(gained))});
        }
    }

    void showReach(paint::Overlay& overlay, PieceId piece) const override {
        if (!battle().isStrict() || (m_table.turn().phase != ancients::Phase::Move &&
                                     m_table.turn().phase != ancients::Phase::SecondMove))
            return;
        for (const auto& [cell, hexes, forfeitsBattle] : ancients::moveCosts(m_table, piece)) {
            overlay.lit.push_back({hex(cell), forfeitsBattle ? paint::Light::Problem : paint::Light::Option});
            overlay.aspects.push_back(
                {hex(cell), forfeitsBattle ? tr("no battle") : tr("%n hex(es)", nullptr, hexes)});
        }
    }

    Sight sight(Cell from, Cell to) const override {
        if (m_table.board().distance(from, to) > ancients::longestRange)
            return {tr("That is farther than anything can fire.")};
        const Refusal blocked = ancients::whyNoSight(m_table, from, to);
        Sight found{blocked ? words(*blocked) : tr("The line of sight is clear.")};
        const SightLine line = sightLine(hex(from), hex(to));
        for (const std::vector<Hex>* hexes : {&line.crossed, &line.left, &line.right})
            for (const Hex between : *hexes)
                if (const Cell cell = m_table.board().cell(between);
                    blocked && cell && ancients::obstructs(m_table, from, to, cell))
                    found.blockers.push_back(cell);
        return found;
    }

private:
    std::vector<Hex> pathOf(const ancients::Table& table, PieceId piece, Cell to) const {
        std::vector<Hex> path;
        for (const Cell cell : ancients::retreatPath(table, piece, to))
            path.push_back(hex(cell));
        return path;
    }
};

} // namespace

std::unique_ptr<Drawing> Drawing::ofAncients(const AnyBattle& battle, bool hasBoard) {
    return std::make_unique<AncientsDrawing>(battle, hasBoard);
}

} // namespace acies::referee
