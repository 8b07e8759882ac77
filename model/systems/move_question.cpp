// No list says which rules read a move, since special rules do too. The action is played on copies instead,
// once for each length of move, and the copies are compared.
#include "model/systems/move_question.h"

#include "model/ancients/turn/movement.h"

namespace acies {
namespace {

struct Drag {
    int most = 0;
    int likely = 0;
};

std::optional<Drag> dragOf(const ancients::Table& table, PieceId unit) {
    if (!table.isUnit(unit) || !table[unit].draggedFrom)
        return std::nullopt;
    const ancients::Allowance allowance = ancients::allowanceOf(table, unit);
    const int most = std::max(allowance.move, allowance.charge);
    const int hexes =
        std::max<int>(table[unit].moved, table.board().distance(table[unit].draggedFrom, table[unit].at));
    // A drag that is longer than any move is the screen catching up with earlier turns.
    return Drag{std::min(hexes, most), hexes <= most ? hexes : 0};
}

std::optional<Drag> dragOf(const gboh::Table& table, PieceId unit, const Answer& action) {
    const Cell origin = table[unit].draggedFrom;
    // Only units at the combat can matter, and a copy of a large battle is slow to play on.
    const auto isBy = [&](PieceId another) {
        return table.onMap(another) && table.distance(unit, another) <= 1;
    };
    if (!table.isUnit(unit) || !origin || (!isBy(action.piece) && !isBy(action.target)))
        return std::nullopt;
    const bool wasInContact = table.onMap(action.target) && table.distance(action.target, origin) <= 1;
    return Drag{1, action.verb == Verb::Fire || !wasInContact ? 1 : 0};
}

/// What the referee would be asked and told.
struct Course {
    std::vector<Prompt> prompts;
    Events events;
    bool isRefused = false;

    bool operator==(const Course&) const = default;
};

/// Every die shows that face, and every choice is the usual one.
Course courseOf(AnyBattle battle, std::span<const Answer> answers, int face) {
    constexpr std::size_t mostPrompts = 30;
    Course course;
    for (const Answer& answer : answers)
        if (battle.answer(answer, &course.events))
            return {.isRefused = true};
    while (!battle.prompt().atRest && !battle.isOver() && course.prompts.size() < mostPrompts) {
        const Prompt& prompt = course.prompts.emplace_back(battle.prompt());
        Answer next{Verb::Roll};
        if (prompt.kind != Prompt::Kind::Roll)
            next = prompt.options.front();
        else if (battle.gboh() != nullptr)
            next.value = face;
        else
            next.faces.add(allFaces[face], prompt.dice);
        battle.take(next, &course.events);
    }
    return course;
}

std::vector<MoveQuestion::Reply> repliesFor(const AnyBattle& battle, std::span<const Answer> answers,
                                            PieceId piece, Drag drag) {
    const int faces = battle.gboh() != nullptr ? 10 : static_cast<int>(allFaces.size());
    std::vector<MoveQuestion::Reply> replies;
    std::optional<AnyBattle> shorter;
    for (int hexes = 0; hexes <= drag.most; ++hexes) {
        const Answer answer{.verb = Verb::SetMoved, .piece = piece, .value = hexes};
        AnyBattle moved = battle;
        moved.take(answer);
        bool differs = !shorter;
        for (int face = 0; face < faces && !differs; ++face)
            differs = courseOf(*shorter, answers, face) != courseOf(moved, answers, face);
        if (differs)
            replies.push_back({hexes, hexes, answer});
        replies.back().most = hexes;
        if (hexes == drag.likely)
            replies.back().answer = answer;
        shorter = std::move(moved);
    }
    std::ranges::stable_partition(
        replies, [&drag](const MoveQuestion::Reply& reply) { return reply.answer.value == drag.likely; });
    return replies;
}

} // namespace

std::optional<MoveQuestion> moveQuestion(const AnyBattle& battle, std::span<const Answer> answers) {
    if (battle.isStrict() || (answers.empty() ? battle.prompt().atRest : answers.back().isOverride()))
        return std::nullopt;
    Answer action = answers.empty() ? Answer() : answers.back();
    action.piece = action.piece ? action.piece : battle.prompt().piece;
    action.target = action.target ? action.target : battle.prompt().target;
    for (int index = 0; index < battle.pieceCount(); ++index) {
        const PieceId piece(index);
        const std::optional<Drag> drag = battle.gboh() != nullptr
                                             ? dragOf(battle.gboh()->table(), piece, action)
                                             : dragOf(battle.ancients()->table(), piece);
        if (!drag)
            continue;
        if (std::vector<MoveQuestion::Reply> replies = repliesFor(battle, answers, piece, *drag);
            replies.size() > 1)
            return MoveQuestion{piece, std::move(replies)};
    }
    return std::nullopt;
}

} // namespace acies
