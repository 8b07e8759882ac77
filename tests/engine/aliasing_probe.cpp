// g++ 12 loses a store like this one if Event::Argument is not a complete type before the array of them is
// made. See "A fault of g++ 12" in docs/developers/building.md. It shows only at -O2, so this is a program of
// its own.
#include "model/play/event.h"

/// It is not private to this file, or the compiler would see through the references.
[[gnu::noinline]] void copyBetweenStores(acies::Event& from, acies::Event& to, acies::PieceAt& inFrom,
                                         acies::PieceAt first, acies::PieceAt second) {
    inFrom = first;
    to = from;
    inFrom = second;
}

int main() {
    acies::Event from{.arguments = {acies::PieceAt()}};
    acies::Event to;
    copyBetweenStores(from, to, *std::get_if<acies::PieceAt>(from.arguments.data()), {acies::PieceId(7)}, {});
    return to.piece().id == acies::PieceId(7) ? 0 : 1;
}
