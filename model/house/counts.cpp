#include "model/house/counts.h"

#include "model/play/game.h"

namespace acies::house {
namespace {

Slot slotOf(const Answer& answer) {
    return answer.piece  ? Slot::of(answer.subject, answer.piece)
           : answer.cell ? Slot::of(answer.subject, answer.cell)
                         : Slot::of(answer.subject, answer.side);
}

void addOverrides(const Book& book, const Memory& memory, Answer answer, std::vector<Answer>& found) {
    for (answer.subject = 0; answer.subject < std::ssize(book.names); answer.subject += 1) {
        answer.value = memory[slotOf(answer)];
        if (book.names[answer.subject].holders.has(slotOf(answer).holder))
            found.push_back(answer);
    }
}

} // namespace

Event reminderOf(const World& world, Slot slot) {
    const Name& name = world.book.names[slot.name];
    const OwnText text{name.text};
    const int count = world.memory[slot];
    switch (slot.holder) {
    case Slot::Holder::Battle: return {name.rule, "house.counter"_say, {text, count}};
    case Slot::Holder::Army: return {name.rule, "house.army-counter"_say, {Side(slot.index), text, count}};
    case Slot::Holder::Piece:
        return {name.rule, "house.marker"_say, {world.at(PieceId(slot.index)), text, count}};
    case Slot::Holder::Hex: break;
    }
    return {name.rule, "house.marker"_say, {Cell(slot.index), text, count}};
}

void remind(const World& world, Events& found) {
    for (const auto& [slot, count] : world.memory.entries())
        if (world.book.names[slot.name].kind == Name::Kind::Counter)
            found.push_back(reminderOf(world, slot));
}

std::vector<Answer> markerOverrides(const Book& book, const Memory& memory, PieceId piece, Cell cell) {
    std::vector<Answer> found;
    if (piece)
        addOverrides(book, memory, {Verb::SetCount, piece}, found);
    if (cell)
        addOverrides(book, memory, {.verb = Verb::SetCount, .cell = cell}, found);
    return found;
}

std::vector<Answer> counterOverrides(const Book& book, const Memory& memory) {
    std::vector<Answer> found;
    for (const Side side : {Side(), Side(0), Side(1)})
        addOverrides(book, memory, {.verb = Verb::SetCount, .side = side}, found);
    return found;
}

Refusal whyNotSetCount(const Book& book, const Answer& answer) {
    if (answer.subject < 0 || answer.subject >= std::ssize(book.names) ||
        !book.names[answer.subject].holders.has(slotOf(answer).holder))
        return Event{overrideRule, "refuse.no-such-thing"_say};
    if (std::abs(answer.value) > mostCount ||
        (answer.value < 0 && book.names[answer.subject].kind == Name::Kind::Marker))
        return Event{overrideRule, "refuse.range"_say, {mostCount}};
    return std::nullopt;
}

void setCount(Actor& actor, const Answer& answer) {
    actor.memory().set(slotOf(answer), answer.value);
    actor.tell(reminderOf(actor.world(), slotOf(answer)).as(Tone::Override));
    actor.countChanged();
}

Words savedNames(const Book& book) {
    constexpr std::array prefixes{"counter.", "marker.", "uses.", "uses-this-turn."};
    Words words;
    for (const Name& name : book.names)
        words.push_back(prefixes[indexOf(name.kind)] + name.text);
    return words;
}

} // namespace acies::house
