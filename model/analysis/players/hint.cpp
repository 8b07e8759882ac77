#include "model/analysis/players/hint.h"

#include "model/analysis/odds/odds.h"

namespace acies::analysis {
namespace {

using Reason = Hint::Reason;

bool isBlow(const Answer& answer) {
    return answer.verb == Verb::Attack || answer.verb == Verb::Fire;
}

/// The nearest enemy unit's distance from that hex.
int gapAt(const AnyBattle& battle, Side side, Cell cell) {
    int gap = battle.board().size();
    for (int index = 0; index < battle.pieceCount(); ++index)
        if (const PieceId enemy(index);
            battle.cellOf(enemy) && battle.sideOf(enemy) != side && !battle.isLeader(enemy))
            gap = std::min(gap, battle.board().distance(cell, battle.cellOf(enemy)));
    return gap;
}

Hint withOdds(Hint hint, ancients::Battle battle) {
    const ancients::State before = battle.state();
    battle.take(hint.answer);
    const std::optional<Odds> odds = oddsOf(battle);
    if (!odds || before.pieces[hint.answer.target.index()].isLeader())
        return hint;
    const auto lost = [&](PieceId unit) {
        const std::vector<double>& ends = (*odds)[unit.index()].ends;
        double blocks = before.pieces[unit.index()].blocks;
        for (std::size_t left = 0; left < ends.size(); ++left)
            blocks -= static_cast<double>(left) * ends[left];
        return std::max(0.0, blocks);
    };
    return {.answer = hint.answer,
            .reason = Reason::GoodOdds,
            .given = lost(hint.answer.target),
            .taken = lost(hint.answer.piece)};
}

/// The battle once the computer has gone on as far as its first blow, or until dice or the enemy are needed.
AnyBattle carriedOn(AnyBattle battle, Answer answer, Computer& computer, Chance& chance) {
    const Side side = battle.prompt().chooser();
    const int turn = battle.turns();
    while (!isBlow(answer) && (battle.gboh() == nullptr || answer.verb != Verb::Done)) {
        battle.take(answer);
        const Prompt& prompt = battle.prompt();
        if (prompt.kind != Prompt::Kind::Choice || prompt.chooser() != side || battle.turns() != turn)
            break;
        answer = computer.answer(battle, chance);
    }
    return battle;
}

Hint ofMove(Hint hint, const AnyBattle& battle, const AnyBattle& after, const Aims* aims) {
    const PieceId piece = hint.answer.piece;
    const OptionList& options = after.prompt().options;
    if (const auto blow = std::ranges::find_if(
            options, [piece](const Answer& one) { return isBlow(one) && one.piece == piece; });
        blow != options.end())
        return {hint.answer, Reason::Reaches, blow->target};
    const Cell from = battle.cellOf(piece);
    const Cell to = after.cellOf(piece);
    if (!from || !to)
        return hint;
    const auto nearsAim = [&] {
        const Weights usual;
        Course course(battle.board(), *aims, usual);
        course.setFor(battle.ancients()->table(), piece, nullptr);
        return course.worth(to) > course.worth(from);
    };
    const int closer = gapAt(battle, battle.sideOf(piece), from) - gapAt(battle, battle.sideOf(piece), to);
    hint.reason = aims != nullptr && nearsAim() ? Reason::NearsAim
                  : closer > 0                  ? Reason::Closes
                  : closer < 0                  ? Reason::GetsAway
                                                : Reason::Best;
    return hint;
}

Hint ofCard(Hint hint, const AnyBattle& battle, const AnyBattle& after) {
    int moved = 0;
    for (int index = 0; index < battle.pieceCount(); ++index) {
        const PieceId piece(index);
        moved += battle.cellOf(piece) != after.cellOf(piece) && !battle.isLeader(piece) ? 1 : 0;
        hint.count +=
            std::ranges::any_of(after.prompt().options,
                                [piece](const Answer& one) { return isBlow(one) && one.piece == piece; })
                ? 1
                : 0;
    }
    hint.reason = hint.count > 0 ? Reason::BringsBlows : moved > 0 ? Reason::Manoeuvres : Reason::Best;
    hint.count = hint.count > 0 ? hint.count : moved;
    return hint;
}

} // namespace

Hint hintFor(const AnyBattle& battle, Chance chance) {
    const std::shared_ptr<const Aims> aims = aimsOf(battle);
    Computer computer(Skill::Planner, battle, battle.prompt().chooser(), aims);
    const Hint hint{computer.answer(battle, chance)};
    if (hint.answer.verb == Verb::Done)
        return {hint.answer, Reason::NothingLeft};
    if (isBlow(hint.answer))
        return battle.ancients() != nullptr ? withOdds(hint, *battle.ancients()) : hint;
    const AnyBattle after = carriedOn(battle, hint.answer, computer, chance);
    return hint.answer.verb == Verb::Play ? ofCard(hint, battle, after)
           : hint.answer.piece            ? ofMove(hint, battle, after, aims.get())
                                          : hint;
}

} // namespace acies::analysis
