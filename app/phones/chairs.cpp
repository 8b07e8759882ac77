#include "app/phones/chairs.h"

#include "app/text/event_text.h"
#include "app/text/phrases.h"
#include "app/text/terms.h"
#include "model/ancients/turn/card_play.h"

namespace acies::phones {
namespace {

struct ChairText {
    Q_DECLARE_TR_FUNCTIONS(ChairText)
};

} // namespace

std::vector<Chair> chairsOf(const table::Table& table) {
    const AnyBattle& battle = table.battle();
    const bool hasGenerals = battle.ancients() != nullptr && battle.ancients()->rules().epic &&
                             battle.options().depth == Depth::Strict;
    std::vector<Chair> chairs;
    const auto add = [&chairs](QString id, Seat seat) {
        // An author may call an army anything.
        while (id == Chair::both || id == Chair::referee || id == Chair::watcher ||
               std::ranges::count(chairs, id, &Chair::id) > 0)
            id += u'+';
        chairs.push_back({id, seat});
    };
    for (const Side side : bothSides) {
        const QString army = text::fromUtf8(battle.scenario().armies[side.index()].id);
        add(army, Seat::of(side));
        for (const Section section : allSections)
            if (hasGenerals)
                add(army + u'-' + text::fromUtf8(ancients::nameOf({section}).word),
                    ancients::seatOf(side, {section}));
    }
    if (!table.record().label().isDealt)
        chairs.push_back({Chair::both, Seat::referee()});
    chairs.insert(chairs.end(), {{Chair::referee, Seat::referee()}, {Chair::watcher, Seat()}});
    return chairs;
}

QString nameOf(const Chair& chair, const table::Table& table) {
    const Seat seat = chair.seat;
    if (!seat.side)
        return chair.id == Chair::both      ? ChairText::tr("Both armies on one phone")
               : chair.id == Chair::referee ? ChairText::tr("Referee")
                                            : ChairText::tr("Watcher");
    const files::BattleRecord::Label& label = table.record().label();
    QString name = text::armyName(table.battle().scenario(), seat.side);
    if (seat.general > 0)
        name = text::filled(ChairText::tr("%1, %2"),
                            {name, text::term(ancients::nameOf({allSections[seat.general - 1]}))});
    const std::string& player = seat.general > 0 ? label.generals[seat.side.index()][seat.general - 1]
                                                 : label.players[seat.side.index()];
    return player.empty() ? name : text::filled(ChairText::tr("%1: %2"), {text::fromUtf8(player), name});
}

} // namespace acies::phones
