#include "model/systems/statistics.h"

#include "model/ancients/turn/sequence.h"

namespace acies {
namespace {

/// A larger roll has too many ways to count while someone waits, and is left out.
constexpr int mostDiceCounted = 10;

int scoredBy(AnyBattle battle, const Answer& roll, Side side) {
    Events events;
    battle.take(roll, &events);
    // The dice are read only once a leader has chosen what to cancel.
    if (const Prompt& next = battle.prompt();
        !next.options.empty() && next.options.front().verb == Verb::CancelSword)
        battle.take(Answer(next.options.front()), &events);
    int scored = 0;
    for (const Event& event : events) {
        if (battle.ancients() != nullptr)
            scored += event.die && event.die != Face::Flag && event.tone == Tone::Hit ? 1 : 0;
        else if (event.kind == Event::Kind::Damage)
            scored += battle.sideOf(event.piece().id) == side ? -event.count() : event.count();
    }
    return scored;
}

/// Goes through the counts of each face from `face` on, for the dice that are left.
double meanOver(const AnyBattle& battle, Side side, Faces faces, std::size_t face, int left, double chance) {
    if (face + 1 == allFaces.size()) {
        faces.add(allFaces[face], left);
        for (int die = 0; die < left; ++die)
            chance /= 6;
        return chance * scoredBy(battle, {.verb = Verb::Roll, .faces = faces}, side);
    }
    double mean = 0;
    for (int count = 0; count <= left; ++count) {
        mean += meanOver(battle, side, faces, face + 1, left - count, chance);
        faces.add(allFaces[face]);
        chance *= (left - count) / (6.0 * (count + 1));
    }
    return mean;
}

void addRoll(const AnyBattle& battle, const Answer& roll, std::array<ArmyStatistics, 2>& sides) {
    const Prompt& prompt = battle.prompt();
    if (battle.ancients() != nullptr && (!isStrike(prompt.purpose) || prompt.dice > mostDiceCounted))
        return;
    const Side side = prompt.seat.side;
    ArmyStatistics& own = sides[side.index()];
    own.rolls += 1;
    own.scored += scoredBy(battle, roll, side);
    if (battle.ancients() != nullptr)
        own.expected += meanOver(battle, side, {}, 0, prompt.dice, 1);
    for (int die = 0; battle.gboh() != nullptr && die < 10; ++die)
        own.expected += scoredBy(battle, {.verb = Verb::Roll, .value = die}, side) / 10.0;
}

} // namespace

std::array<ArmyStatistics, 2> statisticsOf(const History<AnyBattle>& history, std::optional<Section> section) {
    std::array<ArmyStatistics, 2> sides;
    AnyBattle battle = history.after(0);
    for (const auto& entry : history.entries()) {
        const Answer& answer = entry.answer;
        const auto counts = [&](PieceId piece) {
            // A piece that is not on the board yet goes to the centre, so that the three add up.
            return !section || (battle.ancients()->table().onBoard(piece)
                                    ? generalOf(battle.ancients()->table(), piece).has(*section)
                                    : section == Section::Centre);
        };
        if (answer.verb == Verb::Roll && counts(battle.prompt().piece))
            addRoll(battle, answer, sides);
        if (answer.verb == Verb::SetBlocks && !battle.ancients()->table()[answer.piece].isLeader() &&
            counts(answer.piece))
            sides[battle.sideOf(answer.piece).index()].damage +=
                std::max(0, battle.ancients()->table()[answer.piece].blocks - answer.value);
        Events losses;
        std::ranges::copy_if(entry.events, std::back_inserter(losses), [&counts](const Event& event) {
            return (event.kind == Event::Kind::Damage || event.kind == Event::Kind::Elimination) &&
                   counts(event.piece().id);
        });
        battle.take(answer);
        for (const Event& event : losses) {
            ArmyStatistics& owner = sides[battle.sideOf(event.piece().id).index()];
            if (event.kind == Event::Kind::Damage)
                owner.damage += event.count();
            else
                (event.piece().isLeader() ? owner.leadersLost : owner.unitsLost) += 1;
        }
    }
    for (const Side side : bothSides)
        sides[side.index()].score = battle.ancients() != nullptr
                                        ? battle.ancients()->table().army(side).banners
                                        : battle.gboh()->state().routPoints[side.index()];
    return sides;
}

} // namespace acies
