#pragma once

#include "app/paint/overlay.h"
#include "app/table/battle_reader.h"

namespace acies::referee {

/// What each game system puts on the board.
class Drawing : public table::BattleReader {
public:
    using BattleReader::BattleReader;
    static std::unique_ptr<Drawing> of(const AnyBattle& battle, bool hasBoard) {
        return battle.gboh() != nullptr ? ofGboh(battle, hasBoard) : ofAncients(battle, hasBoard);
    }

    struct Sight {
        QString verdict;
        std::vector<Cell> blockers;
    };

    virtual paint::Scene scene() const = 0;
    /// Adds the hexes round the selected piece, retreat paths, and changes since `before`.
    virtual void decorate(paint::Overlay& overlay, PieceId selected, const AnyBattle& before) const = 0;
    /// Shows where an answer would lead.
    virtual void preview(paint::Overlay& /*overlay*/, const Answer& /*answer*/) const {}
    /// Shows what each move of that piece would cost.
    virtual void showReach(paint::Overlay& /*overlay*/, PieceId /*piece*/) const {}
    virtual Sight sight(Cell from, Cell to) const = 0;

protected:
    void addMarkers(paint::Scene& scene) const {
        for (const auto& [slot, count] : battle().counts().entries()) {
            const house::Name& marker = battle().houseRules().names[slot.name];
            const Cell cell = slot.holder == house::Slot::Holder::Hex ? Cell(slot.index)
                                                                      : battle().cellOf(PieceId(slot.index));
            if (marker.kind == house::Name::Kind::Marker && cell)
                scene.markers.push_back({hex(cell), QString::fromStdString(marker.text), count});
        }
    }

private:
    static std::unique_ptr<Drawing> ofAncients(const AnyBattle& battle, bool hasBoard);
    static std::unique_ptr<Drawing> ofGboh(const AnyBattle& battle, bool hasBoard);
};

} // namespace acies::referee
