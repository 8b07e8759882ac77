#include "model/gboh/aids/overrides.h"

#include "model/gboh/special/house_actor.h"
#include "model/gboh/spqr/engaged.h"
#include "model/gboh/turn/phases.h"
#include "model/house/counts.h"

namespace acies::gboh {
namespace {

Refusal outside(const Table& table, int value, int least, int most) {
    if (value >= least && value <= most)
        return std::nullopt;
    return table.event(overrideRule, "gboh.refuse.bounds"_say, least, most);
}

/// The hexes that a piece would fill with its first half there.
Cells footprint(const Table& table, PieceId piece, Cell cell, int facing) {
    if (!cell || !table.counter(piece).twoHexes)
        return {cell};
    return {cell, table.board().cell(secondHex(table.board().hex(cell), facing))};
}

Cell firstHalf(const Table& table, PieceId piece) {
    return std::ranges::min(table.cellsOf(piece));
}

/// A unit takes its leaders along, unless they still have a unit to stay with. A newcomer goes underneath.
void put(Game& game, PieceId piece, const Cells& to, int facing) {
    const bool isUnit = !game.is(piece, {UnitType::Leader});
    const Cell from = game[piece].at;
    if (const PieceId rider = game.riderOf(piece))
        game.change(rider).at = to.front();
    if (game.isUnit(piece) && game.stackOf(piece).size() == 1)
        for (const PieceId leader : game.leadersWith({piece}))
            game.change(leader).at = game[leader].at == firstHalf(game, piece) ? to.front() : to.back();
    game.change(piece).at = game.change(piece).second = {};
    Pieces there = isUnit && !game.counter(piece).isMount ? game.unitsAt(to.front()) : Pieces();
    std::erase_if(there, [&game](PieceId unit) { return game.counter(unit).isMount; });
    // Both phalanxes of a pair list their hexes in one order.
    const Cells cells = there.empty() ? to : game.cellsOf(there.front());
    PieceState& moved = game.change(piece);
    moved.at = cells.front();
    moved.second = cells.size() > 1 ? cells.back() : Cell();
    moved.facing = there.empty() ? facing : int{game[there.front()].facing};
    moved.marks = moved.marks.without({Mark::Lost, Mark::Waiting});
    game.note(piece, Deed::Away, false);
    if (!there.empty()) {
        game.change(there.front()).layer = 0;
        moved.layer = 1;
    }
    house::Scope entry = game.about(piece);
    entry.from = from;
    if (from != to.front() && game.state.hasOpened)
        game.announce(from ? house::When::HexEntered : house::When::Arrival, entry);
}

void setStatus(Game& game, PieceId piece, Mark mark, bool on) {
    game.sayStatus(piece, markIds[indexOf(mark)], on);
    if (mark == Mark::MissileLow || mark == Mark::MissileNone)
        game.change(piece).marks = game[piece].marks.without({Mark::MissileLow, Mark::MissileNone});
    if (mark == Mark::ScreenLow || mark == Mark::ScreenNone)
        game.change(piece).marks = game[piece].marks.without({Mark::ScreenLow, Mark::ScreenNone});
    game.mark(piece, mark, on);
    // Lone marks would lapse at once, so the enemies in contact are engaged too.
    for (const PieceId enemy : on&& mark == Mark::Engaged ? game.pieces() : Pieces())
        if (spqr::areLocked(game, piece, enemy))
            game.mark(enemy, mark);
    // A unit drops its hits as it routs or flips.
    if (on && (mark == Mark::Routed || mark == Mark::Reduced))
        game.change(piece).hits = 0;
}

Refusal whyNotForPiece(const Table& table, const Answer& answer) {
    const PieceId piece = answer.piece;
    const bool puts = answer.verb == Verb::Put || answer.verb == Verb::PutToo;
    if (!puts && !table.onMap(piece))
        return table.event(overrideRule, "refuse.off-board"_say, piece);
    switch (answer.verb) {
    case Verb::Put:
    case Verb::PutToo: return whyNoRoom(table, piece, footprintOf(table, answer));
    case Verb::SetFacing:
        if (Refusal refusal = outside(table, answer.value, 0, 5))
            return refusal;
        return table.counter(piece).twoHexes ? whyNoRoom(table, piece, footprintOf(table, answer))
                                             : std::nullopt;
    case Verb::SetHits: return outside(table, answer.value, 0, 9);
    case Verb::SetMoved: return outside(table, answer.value, 0, 1);
    case Verb::SetStatus:
    case Verb::ClearStatus: return outside(table, answer.value, 0, static_cast<int>(Mark::Fought));
    case Verb::SetRating:
        if (!holds(table.counter(piece).ratings(), static_cast<Rating>(int{answer.subject})))
            break;
        return outside(table, answer.value, ratingBounds[answer.subject][0], ratingBounds[answer.subject][1]);
    case Verb::Flip:
        if (!table.state.strict)
            break;
        return outside(table, answer.value, 0, static_cast<int>(Deed::OutOfCommand));
    case Verb::Restack:
    case Verb::Remove:
    case Verb::Eliminate: return std::nullopt;
    default: break;
    }
    return table.event(overrideRule, "refuse.no-such-thing"_say);
}

} // namespace

Refusal whyNoRoom(const Table& table, PieceId piece, const Cells& cells) {

    for (const Cell cell : cells) {
        if (!cell)
            return table.event("G-HEX-1"_rule, "gboh.refuse.off-map"_say, piece);
        if (!table.isPassable(cell))
            return table.event("F-TER"_rule, "refuse.impassable"_say, piece, table.terrain(cell));
        Pieces there = table.unitsAt(cell);
        std::erase(there, piece);

        const bool stacks =
            table.is(piece, {UnitType::Leader}) || table.counter(piece).isMount ||
            (there.size() == 1 && table.counter(there.front()).isMount) ||
            (there.size() == 1 &&
             (cells.size() == 1 ? !table.counter(there.front()).twoHexes
                                : table.mayStack(piece, there.front()) &&
                                      std::ranges::is_permutation(cells, table.cellsOf(there.front()))));
        if (!there.empty() && (!stacks || table[there.front()].side != table[piece].side))
            return table.event("F-STK"_rule, "refuse.occupied"_say, cell);
    }
    return std::nullopt;
}

Cells footprintOf(const Table& table, const Answer& answer) {
    const bool turns = answer.verb == Verb::SetFacing || answer.verb == Verb::Face;
    return footprint(table, answer.piece, turns ? firstHalf(table, answer.piece) : answer.cell,
                     turns ? answer.value : table[answer.piece].facing);
}

void setDown(Game& game, const Answer& answer) {
    const PieceId piece = answer.piece;
    const bool turns = answer.verb == Verb::SetFacing || answer.verb == Verb::Face;
    if (!turns || (game.counter(piece).twoHexes && !game.isDoubleDepth(piece)))
        return put(game, piece, footprintOf(game, answer), turns ? answer.value : game[piece].facing);

    for (const PieceId member : game.isUnit(piece) ? game.stackOf(piece) : Pieces())
        game.change(member).facing = answer.value;
}

Refusal whyNotOverride(const Table& table, const Prompt& prompt, const Answer& answer) {
    const Event unreal = table.event(overrideRule, "refuse.no-such-thing"_say);
    switch (answer.verb) {
    case Verb::FreeTable:
    case Verb::SetTurn:
        if (table.state.strict ? !prompt.atRest || (answer.verb == Verb::SetTurn && !table.rules.simple)
                               : answer.verb == Verb::FreeTable)
            return table.event(overrideRule, "refuse.not-now"_say);
        return answer.side || answer.verb == Verb::FreeTable ? Refusal() : unreal;
    case Verb::SetCount: return house::whyNotSetCount(table.rules.house, answer);
    case Verb::SetRoutPoints: return answer.side ? outside(table, answer.value, 0, 9999) : unreal;
    case Verb::SetModifier:
        if (prompt.kind != Prompt::Kind::Roll)
            return table.event(overrideRule, "refuse.no-roll"_say);
        return outside(table, answer.value, -mostExtra, mostExtra);
    case Verb::SetLevel: return answer.cell ? outside(table, answer.value, 0, highestLevel) : unreal;
    case Verb::SetTerrain:
        for (const PieceId piece : table.pieces())
            if (answer.value >= static_cast<int>(Terrain::Village) && holds(table.cellsOf(piece), answer.cell))
                return table.event("F-TER"_rule, "refuse.occupied"_say, answer.cell);
        return answer.cell ? outside(table, answer.value, 0, static_cast<int>(Terrain::River)) : unreal;
    case Verb::SetChart:
        return table.charts().accepts(ChartCell(answer.subject), answer.value) ? Refusal() : unreal;
    default: return answer.piece ? whyNotForPiece(table, answer) : unreal;
    }
}

void applyOverride(Game& game, const Answer& answer) {
    const PieceId piece = answer.piece;
    const int value = answer.value;
    const auto say = [&game](Key key, const auto&... arguments) {
        game.say(Tone::Override, overrideRule, key, arguments...);
    };
    switch (answer.verb) {
    case Verb::Put:
    case Verb::PutToo:
        game.sayPut(piece, answer.cell);
        if (!game.state.strict && game.isUnit(piece))
            game.change(piece).draggedFrom =
                dragOrigin(game[piece].draggedFrom, firstHalf(game, piece), answer.cell);
        return setDown(game, answer);
    case Verb::SetFacing:
        say("gboh.override.facing"_say, piece, Term{"facing", facingIds[value]});
        return setDown(game, answer);
    case Verb::SetHits:
        game.change(piece).hits = value;
        return say(game.isUnit(piece) ? "gboh.override.hits"_say : "gboh.override.wounds"_say, Count{value},
                   piece);
    case Verb::SetMoved:
        for (const PieceId member : game.isUnit(piece) ? game.stackOf(piece) : Pieces())
            game.change(member).setMoved(value > 0);
        return say(value > 0 ? "gboh.override.moved"_say : "gboh.override.not-moved"_say, piece);
    case Verb::SetStatus:
    case Verb::ClearStatus:
        return setStatus(game, piece, static_cast<Mark>(value), answer.verb == Verb::SetStatus);
    case Verb::Restack: game.putOnTop(piece); return say("gboh.override.restack"_say, piece);
    case Verb::Remove: say("gboh.override.remove"_say, piece); return game.lift(piece);
    case Verb::Eliminate:
        return game.eliminate(piece, game.rules.simple && !game.isUnit(piece) ? "S-LDR-1"_rule : overrideRule);
    case Verb::SetRating: {
        const auto rating = static_cast<Rating>(int{answer.subject});
        game.now.counters[piece.index()][rating] = value;
        game.now.counters[piece.index()].reconstructed.remove(rating);
        return say("gboh.override.rating"_say, piece, rating, value);
    }
    case Verb::SetTerrain:
    case Verb::SetLevel: {
        Site& site = game.now.sites[answer.cell.index()];
        site.terrain = answer.verb == Verb::SetTerrain ? static_cast<Terrain>(value) : site.terrain;
        site.level = answer.verb == Verb::SetLevel ? value : int{site.level};
        site.reconstructed = false;
        return say("gboh.override.ground"_say, answer.cell, site.terrain, site.level);
    }
    case Verb::SetChart:
        game.now.charts.set(ChartCell(answer.subject), value);
        return say("gboh.override.chart"_say,
                   Term{"chart", game.rules.start.charts.chartOf(ChartCell(answer.subject)).id},
                   OwnText{chartValues()[value]});
    case Verb::SetCount: {
        HouseActor actor(game);
        return house::setCount(actor, answer);
    }
    case Verb::SetModifier: game.now.extra = value; return;
    case Verb::SetRoutPoints:
        game.now.routPoints[answer.side.index()] = value;
        game.now.over = false;
        game.now.winner = {};
        return say("gboh.override.rout-points"_say, Count{value}, answer.side);
    case Verb::Flip:
        game.note(piece, static_cast<Deed>(value), !game.did(piece, static_cast<Deed>(value)));
        return game.sayStatus(piece, deedIds[value], game.did(piece, static_cast<Deed>(value)));
    case Verb::FreeTable:
        clearPhase(game);
        game.now.strict = false;
        return say("override.free-table"_say);
    default:
        game.now.side = answer.side;
        say("override.turn"_say, answer.side);
        if (game.state.strict)
            beginPlayerTurn(game, answer.side);
    }
}

Scenario corrected(const Table& table) {
    Scenario scenario = table.rules.scenario;
    const State& start = table.rules.start;
    for (int index = 0; index < table.pieceCount(); ++index) {
        const Counter& counter = table.state.counters[index];
        Settings& details = scenario.piece(index)->details;
        // A replacement's ratings are no correction of those of the leader whom he replaced.
        if (table.did(PieceId(index), Deed::Replacement))
            continue;
        for (const Rating rating : counter.ratings()) {
            const char* id = ratingIds[indexOf(rating)];
            if (counter[rating] != start.counters[index][rating])
                details.set({id, counter[rating]});
            if (counter.reconstructed.has(rating) == start.counters[index].reconstructed.has(rating))
                continue;
            Words known = details.words("known");
            known.emplace_back(id);
            details.set({"known", known});
        }
    }
    Hexes known = scenario.settings.hexes("known-hexes");
    for (std::size_t index = 0; index < start.sites.size(); ++index) {
        const Site& site = table.state.sites[index];
        const Hex hex = table.board().hexes()[index];
        if (site == start.sites[index])
            continue;
        Ground ground = scenario.map.at(hex);
        ground.kind = site.terrain == Terrain::Clear ? "" : terrainIds[indexOf(site.terrain)];
        ground.level = site.level;
        scenario.map.set(hex, ground);
        if (start.sites[index].reconstructed)
            known.insert(std::ranges::lower_bound(known, hex), hex);
    }
    if (!known.empty())
        scenario.settings.set({"known-hexes", known});
    return scenario;
}

} // namespace acies::gboh
