#include "model/house/conditions.h"

namespace acies::house {
namespace {

bool hasBit(std::uint64_t members, int index) {
    return index >= 0 && (members >> static_cast<unsigned>(index) & 1U) != 0;
}

template <class Fits>
bool anyPiece(const World& world, const Fits& fits) {
    for (int index = 0; index < world.pieceCount(); ++index)
        if (fits(PieceId(index)))
            return true;
    return false;
}

/// A piece that has just been lost is still spoken of as in its last hex.
Cell cellOf(const World& world, PieceId piece, const Scope& scope) {
    const Cell at = world.facts(piece).at;
    return at || piece != scope.piece ? at : scope.hex;
}

bool isLed(const World& world, const std::optional<std::vector<PieceId>>& leaders, PieceId piece, int hexes) {
    return !leaders ||
           std::ranges::any_of(*leaders, [&](PieceId leader) { return world.isLedBy(piece, leader, hexes); });
}

bool hasStatuses(const World& world, EnumSet<Status> statuses, PieceId piece) {
    if (statuses.has(Status::Ordered) && !world.knowsOrders())
        statuses.remove(Status::Ordered);
    for (std::size_t index = 0; !statuses.empty() && index < statusIds.size(); ++index)
        if (const auto status = static_cast<Status>(index); statuses.has(status) && !world.is(piece, status))
            return false;
    return true;
}

/// To the nearest piece that is meant, other than `apart`.
int distanceTo(const World& world, const Who& who, Cell from, PieceId apart, const Scope& scope) {
    int nearest = mostCount;
    for (int index = 0; from && index < world.pieceCount(); ++index)
        if (const PieceId piece(index);
            piece != apart && world.facts(piece).at && matches(world, who, piece, scope))
            nearest = std::min(nearest, world.board.distance(from, world.facts(piece).at));
    return nearest;
}

bool isAtSpot(const World& world, Where::Spot spot, Cell cell, const Scope& scope) {
    if (spot == Where::Spot::Anywhere || !scope.hex)
        return spot == Where::Spot::Anywhere;
    if (spot == Where::Spot::Hex || spot == Where::Spot::Beside)
        return world.board.distance(cell, scope.hex) == (spot == Where::Spot::Hex ? 0 : 1);
    return holds(world.board.rearHexes(
                     scope.hex, world.edge(spot == Where::Spot::Behind ? scope.side : other(scope.side))),
                 cell);
}

bool crosses(const World& world, const Test& test, const Scope& scope) {
    const auto leads = [&](Cell one, Cell another) {
        return test.where->cells[one.index()] && test.beyond->cells[another.index()];
    };
    return scope.from && scope.hex && world.board.distance(scope.from, scope.hex) == 1 &&
           (leads(scope.from, scope.hex) || leads(scope.hex, scope.from));
}

bool holdsNow(const World& world, const Test& test, const Scope& scope) {
    const auto isTrue = [&](const Test& one) { return holdsNow(world, one, scope); };
    switch (test.part) {
    case Part::Who: return scope.piece && matches(world, *test.who, scope.piece, scope);
    case Part::Against: return scope.opponent && matches(world, *test.who, scope.opponent, scope);
    case Part::Where: return matches(world, *test.where, scope.hex, scope);
    case Part::Across: return crosses(world, test, scope);
    case Part::Rolling: return hasBit(test.members, scope.strike);
    case Part::Card:
        return scope.card >= 0 ? hasBit(test.members, scope.card) : (test.members & world.cards(scope)) != 0;
    case Part::Playing: return world.playing() == test.army.in(scope);
    case Part::All: return std::ranges::all_of(test.inner, isTrue);
    case Part::Any: return std::ranges::any_of(test.inner, isTrue);
    case Part::Not: return std::ranges::none_of(test.inner, isTrue);
    default: break;
    }
    const int value = valueOf(world, test, scope);
    return value >= test.least && value <= test.most &&
           (test.inner.empty() || value > valueOf(world, test.inner.front(), scope));
}

} // namespace

bool matches(const World& world, const Who& who, PieceId piece, const Scope& scope) {
    const PieceFacts facts = world.facts(piece);
    if (!who.sorts.has(facts.sort) || !hasBit(who.types, facts.type) ||
        (who.army.kind != Party::Kind::Unstated && who.army.in(scope) != facts.side) ||
        (who.the != nullptr && scope.*who.the != piece) ||
        (!who.named.empty() && (piece.index() >= std::ssize(who.named) || !who.named[piece.index()])))
        return false;
    const bool isExcepted = who.except && (world.knowsOrders() || !who.except->statuses.has(Status::Ordered)) &&
                            matches(world, *who.except, piece, scope);
    return !isExcepted && isLed(world, who.with, piece, 0) && isLed(world, who.near, piece, 1) &&
           hasStatuses(world, who.statuses, piece) &&
           (who.marker < 0 || world.memory[Slot::of(who.marker, piece)] > 0) &&
           (!who.in || matches(world, *who.in, cellOf(world, piece, scope), scope)) &&
           (!who.within ||
            distanceTo(world, *who.within, cellOf(world, piece, scope), piece, scope) <= who.reach);
}

bool matches(const World& world, const Where& where, Cell cell, const Scope& scope) {
    if (!cell || !where.cells[cell.index()] || !isAtSpot(world, where.the, cell, scope))
        return false;
    Sections wanted = where.sections;
    if (where.inPickedSection)
        wanted.set(scope.section);
    const Side home = where.baseline.in(scope);
    const auto isHere = [&](const std::string& kind) { return world.hasTerrain(cell, kind); };
    const auto isHeld = [&](PieceId piece) {
        return world.standsIn(piece, cell) && matches(world, *where.holding, piece, scope);
    };
    return (where.terrain.empty() || std::ranges::any_of(where.terrain, isHere)) &&
           (wanted.empty() || !(wanted & world.board.sections(cell, world.edge(scope.side))).empty()) &&
           (!home || world.board.hex(cell).y == world.board.homeRow(world.edge(home))) &&
           (!where.isEmpty || *where.isEmpty == world.isEmpty(cell)) &&
           (where.marker < 0 || world.memory[Slot::of(where.marker, cell)] > 0) &&
           (!where.holding || anyPiece(world, isHeld)) &&
           (!where.except || !matches(world, *where.except, cell, scope));
}

bool selects(const World& world, const Who& who, PieceId piece, const Scope& scope) {
    constexpr EnumSet<Status> absent{Status::Eliminated, Status::Left, Status::Waiting};
    return (world.facts(piece).at || who.the != nullptr || !(who.statuses & absent).empty()) &&
           matches(world, who, piece, scope);
}

int valueOf(const World& world, const Test& quantity, const Scope& scope) {
    int count = 0;
    switch (quantity.part) {
    case Part::Turn: return world.turn(scope.side);
    case Part::Score: return world.score(quantity.army.in(scope));
    case Part::Counter: return world.memory[Slot::of(quantity.name, quantity.army.in(scope))];
    case Part::Marker: return world.memory[Slot::of(quantity.name, scope.piece)];
    case Part::HexMarker: return world.memory[Slot::of(quantity.name, scope.hex)];
    case Part::Pieces:
        for (int index = 0; index < world.pieceCount(); ++index)
            count += selects(world, *quantity.who, PieceId(index), scope) ? 1 : 0;
        return count;
    case Part::Showed:
        for (const Face face : allFaces)
            if (hasBit(quantity.members, static_cast<int>(face)) ||
                (quantity.ownColour && scope.piece && face == world.colourOf(scope.piece)))
                count += scope.faces[face];
        return count;
    case Part::Alike:
        for (const Face face : allFaces)
            count = std::max(count, scope.faces[face]);
        return count;
    case Part::Die: return scope.die;
    case Part::Distance:
        return distanceTo(world, *quantity.who, scope.piece ? cellOf(world, scope.piece, scope) : scope.hex,
                          scope.piece, scope);
    case Part::Moved: return scope.piece ? world.hexesMoved(scope.piece) : 0;
    default: return scope.piece ? world.strength(scope.piece) : 0;
    }
}

bool allHold(const World& world, const Tests& tests, const Scope& scope) {
    return std::ranges::all_of(tests, [&](const Test& test) { return holdsNow(world, test, scope); });
}

bool applies(const World& world, const Effect& clause, const Scope& scope) {
    return (!clause.army.named || clause.army.named == scope.side) && allHold(world, clause.tests, scope);
}

int scaled(const World& world, const Effect& effect, int amount, const Scope& scope) {
    return effect.forEach ? std::clamp(amount * valueOf(world, *effect.forEach, scope), -mostCount, mostCount)
                          : amount;
}

Refusal objection(const World& world, Part stance, Act act, const Scope& scope) {
    for (const Standing& one : world.book.standing[indexOf(stance)]) {
        const Effect& clause = world.book.effects[one.clause];
        if (one.amount != static_cast<int>(act) || !applies(world, clause, scope))
            continue;
        const Term deed{"act", actIds[indexOf(act)]};
        if (act == Act::Play)
            return Event{clause.rule, "house.no-card"_say, {ownSentence}};
        if (stance == Part::Require)
            return Event{clause.rule, "house.required"_say, {world.at(scope.piece), deed}};
        if (scope.from && std::ranges::count(clause.tests, Part::Where, &Test::part) > 0)
            return Event{clause.rule, "refuse.barred"_say, {world.at(scope.piece), scope.hex}};
        return Event{clause.rule, "house.forbidden"_say, {world.at(scope.piece), deed}};
    }
    return std::nullopt;
}

} // namespace acies::house
