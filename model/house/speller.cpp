#include "model/house/speller.h"

#include "model/house/counts.h"

namespace acies::house {

void MemorySpeller::counts(const Book& book, const Board& board, int pieces, Memory& memory) {
    constexpr std::array holderIds{"all", "army", "piece", "hex"};
    const Words keys = savedNames(book);
    for (int name = 0; name < std::ssize(keys); ++name) {
        // Each is the holder, then which one unless it is the whole battle, then the count: "hex:E7:2".
        std::string text;
        for (const auto& [slot, count] : memory.entries()) {
            const std::string which = slot.holder == Slot::Holder::Hex ? board.name(Cell(slot.index))
                                                                       : std::to_string(slot.index + 1);
            if (slot.name == name)
                append(text, holderIds[indexOf(slot.holder)] +
                                 (slot.holder == Slot::Holder::Battle ? "" : ':' + which) + ':' +
                                 std::to_string(count));
        }
        const std::string* read = exchange(keys[name], text);
        if (read == nullptr)
            continue;
        memory.forget(name);
        for (const std::string& entry : split(*read)) {
            const Words parts = split(entry, ':');
            const auto holder = acies::named<Slot::Holder>(holderIds, parts.empty() ? "" : parts.front());
            require(holder && parts.size() == (holder == Slot::Holder::Battle ? 2U : 3U));
            if (failed())
                return;
            const int index = holder == Slot::Holder::Battle ? 0
                              : holder == Slot::Holder::Hex
                                  ? cellNamed(parts[1]).index()
                                  : numberIn(parts[1], 1, holder == Slot::Holder::Army ? 2 : pieces) - 1;
            require(index >= 0);
            memory.set({name, *holder, index}, numberIn(parts.back(), -mostCount, mostCount));
        }
    }
}

} // namespace acies::house
