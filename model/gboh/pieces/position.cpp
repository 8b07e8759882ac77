#include "model/gboh/pieces/position.h"

#include "model/gboh/aids/overrides.h"
#include "model/gboh/turn/lines.h"
#include "model/house/counts.h"
#include "model/house/speller.h"

namespace acies::gboh {
namespace {

/// m status, f facing, g terrain, v a chart's value, o formation, e deed, R rating, L shape of a line, K a
/// chart's cell, r house rule, X counter or marker.
constexpr Spelling spellings[]{{Verb::Roll, "roll", "n"},
                               {Verb::Attack, "shock", "pt"},
                               {Verb::Fire, "fire", "pt"},
                               {Verb::Rally, "rally", "pt"},
                               {Verb::Restore, "recover", "p"},
                               {Verb::Join, "join", "p"},
                               {Verb::Pick, "name", "p"},
                               {Verb::Evade, "retreat-before-shock", "p"},
                               {Verb::LetThrough, "pass-through", "p"},
                               {Verb::FireScreen, "fire-screen", "pt"},
                               {Verb::Approach, "approach", "pt"},
                               {Verb::Disengage, "disengage", "ph"},
                               {Verb::ChangeMode, "change-mode", "p"},
                               {Verb::Retreat, "retreat", "ph"},
                               {Verb::Advance, "advance", "ph"},
                               {Verb::Decline, "decline", ""},
                               {Verb::EndTurn, "end-turn", ""},
                               {Verb::Place, "place", "ph"},
                               {Verb::Start, "start", "s"},
                               {Verb::Activate, "activate", "p"},
                               {Verb::Trump, "trump", "p"},
                               {Verb::Wait, "wait", "p"},
                               {Verb::Plot, "plot", "p"},
                               {Verb::Command, "command", "op"},
                               {Verb::Seize, "seize", "p"},
                               {Verb::Line, "line", "pnL"},
                               {Verb::Move, "move", "ph"},
                               {Verb::MoveLine, "move-line", "ph"},
                               {Verb::Face, "face", "pf"},
                               {Verb::Column, "column", "pf"},
                               {Verb::FireMoving, "fire-moving", "pt"},
                               {Verb::Harass, "harass", "pt"},
                               {Verb::Swap, "swap", "p"},
                               {Verb::Extend, "extend", "ph"},
                               {Verb::Stay, "stay", "p"},
                               {Verb::Replace, "replace", "ph"},
                               {Verb::Recall, "recall", "ph"},
                               {Verb::Withdraw, "withdraw", "p"},
                               {Verb::WithdrawLine, "withdraw-line", "p"},
                               {Verb::Hold, "hold", "pt"},
                               {Verb::AttackAll, "shock-all", ""},
                               {Verb::Done, "done", ""},
                               {Verb::Use, "use", "rspN"},
                               {Verb::Choose, "choose", "phN"},
                               {Verb::SetCount, "set-count", "Xnpha"},
                               {Verb::Flip, "flip", "pe"},
                               {Verb::FreeTable, "free-table", ""},
                               {Verb::Put, "put", "ph"},
                               {Verb::PutToo, "put-too", "ph"},
                               {Verb::Remove, "remove", "p"},
                               {Verb::Eliminate, "eliminate", "p"},
                               {Verb::Restack, "restack", "p"},
                               {Verb::SetHits, "set-hits", "pn"},
                               {Verb::SetFacing, "set-facing", "pf"},
                               {Verb::SetMoved, "set-moved", "pn"},
                               {Verb::SetStatus, "set-status", "pm"},
                               {Verb::ClearStatus, "clear-status", "pm"},
                               {Verb::SetRoutPoints, "set-rout-points", "sn"},
                               {Verb::SetTurn, "set-turn", "s"},
                               {Verb::SetModifier, "set-modifier", "n"},
                               {Verb::SetRating, "set-rating", "pRn"},
                               {Verb::SetTerrain, "set-terrain", "hg"},
                               {Verb::SetLevel, "set-level", "hn"},
                               {Verb::SetChart, "set-chart", "Kv"}};

/// "army/name", with a + for each earlier one of that name.
Words formationWords(const Rules& rules) {
    Words words;
    for (const Formation& formation : rules.armies.formations) {
        std::string word = rules.scenario.armies[formation.side.index()].id + '/' + formation.name;
        while (holds(words, word))
            word += '+';
        words.push_back(word);
    }
    return words;
}

Words vocabularyOf(char part, const Rules& rules) {
    switch (part) {
    case 'p': return rules.ids;
    case 's': return {rules.scenario.armies[0].id, rules.scenario.armies[1].id};
    case 'm': return {markIds.begin(), markIds.end()};
    case 'f': return {facingIds.begin(), facingIds.end()};
    case 'g': return {terrainIds.begin(), terrainIds.end()};
    case 'o': return formationWords(rules);
    case 'e': return {deedIds.begin(), deedIds.end()};
    case 'L': return {shapeIds.begin(), shapeIds.end()};
    case 'R': return {ratingIds.begin(), ratingIds.end()};
    case 'X': return house::savedNames(rules.house);
    case 'r': {
        Words names;
        for (const auto& [index, name] : rules.houseRules)
            names.push_back(name);
        return names;
    }
    case 'K': return rules.start.charts.names();
    default: return chartValues();
    }
}

class Speller : public house::MemorySpeller {
public:
    Speller(const Rules& rules, Position* out, const Position* in)
        : MemorySpeller(rules.board, {rules.scenario.armies[0].id, rules.scenario.armies[1].id}, out, in),
          m_rules(rules) {}

    void all(State& state) {
        for (std::size_t index = 0; index < state.pieces.size(); ++index) {
            piece(m_rules.ids[index] + '.', state.pieces[index]);
            ratings(m_rules.ids[index] + '.', state.counters[index]);
        }
        number("rout-points-1", state.routPoints[0], 0);
        number("rout-points-2", state.routPoints[1], 0);
        number("turn", state.turn, 1);
        side("side", state.side);
        flag("over", state.over);
        side("winner", state.winner);
        pairs("rally-attempts", state.rallyAttempts);
        ground(state);
        charts(state);
        if (!m_rules.house.empty())
            houseRules(state);
        if (m_rules.start.strict)
            turnByTurn(state);
    }

private:
    void houseRules(State& state) {
        flag("opened", state.hasOpened);
        counts(m_rules.house, m_rules.board, static_cast<int>(state.pieces.size()), state.house);
        for (std::size_t index = 0; m_rules.house.has(house::Part::HandOver) && index < state.pieces.size();
             ++index) {
            side(m_rules.ids[index] + ".army", state.pieces[index].side);
            require(static_cast<bool>(state.pieces[index].side));
        }
    }
    void piece(const std::string& id, PieceState& piece) {
        cell(id + "at", piece.at);
        cell(id + "second", piece.second);
        number(id + "facing", piece.facing, 0, 5);
        number(id + "hits", piece.hits, 0);
        flag(id + "moved", piece.moved);
        cell(id + "dragged-from", piece.draggedFrom);
        number(id + "layer", piece.layer, 0);
        set(id + "marks", piece.marks, markIds);
    }
    void ratings(const std::string& id, Counter& counter) {
        for (const Rating rating : counter.ratings()) {
            Small value = counter[rating];
            number(id + ratingIds[indexOf(rating)], value, ratingBounds[indexOf(rating)][0],
                   ratingBounds[indexOf(rating)][1]);
            counter[rating] = value;
        }
        set(id + "reconstructed", counter.reconstructed, ratingIds);
    }
    /// The entries of a list, each of that many parts.
    std::vector<Words> entries(const std::string& key, const std::string& text, std::size_t parts,
                               char between) {
        const std::string* read = exchange(key, text);
        std::vector<Words> found;
        for (const std::string& entry : read != nullptr ? split(*read) : Words()) {
            require(split(entry, between).size() == parts);
            if (!failed())
                found.push_back(split(entry, between));
        }
        return found;
    }
    PieceId pieceIn(const std::string& text) {
        return PieceId(numberIn(text, 0, static_cast<int>(m_rules.ids.size()) - 1));
    }
    void pairs(const std::string& key, Pairs& list) {
        std::string text;
        for (const auto& [one, another] : list)
            append(text, std::to_string(one.index()) + '/' + std::to_string(another.index()));
        if (replaces(key))
            list.clear();
        for (const Words& pair : entries(key, text, 2, '/'))
            list.emplace_back(pieceIn(pair[0]), pieceIn(pair[1]));
    }
    void pieces(const std::string& key, Pieces& list) {
        std::string text;
        for (const PieceId piece : list)
            append(text, std::to_string(piece.index()));
        if (replaces(key))
            list.clear();
        for (const Words& entry : entries(key, text, 1, '/'))
            list.push_back(pieceIn(entry[0]));
    }
    void progress(const std::string& id, Progress& progress) {
        set(id + "deeds", progress.deeds, deedIds);
        for (const auto& [key, value] :
             {std::pair("spent", &progress.spent), std::pair("climbed", &progress.climbed),
              std::pair("recovered", &progress.recovered), std::pair("shots", &progress.shots),
              std::pair("phases", &progress.phases), std::pair("seizures", &progress.seizures)})
            number(id + key, *value, 0);
        cell(id + "origin", progress.origin);
        cell(id + "origin-second", progress.originSecond);
        cell(id + "last", progress.last);
    }
    void activation(Activation& now) {
        Pieces leader = now.leader ? Pieces{now.leader} : Pieces();
        pieces("leader", leader);
        now.leader = leader.empty() ? PieceId() : leader.back();
        number("orders", now.orders, 0);
        number("lines", now.lines, 0);
        flag("early", now.early);
        flag("by-momentum", now.byMomentum);
        flag("by-trump", now.byTrump);
        flag("line-allowed", now.lineAllowed);
        flag("line-denied", now.lineDenied);
        flag("recalls", now.recalls);
        flag("barred-from-lines", now.barredFromLines);
        flag("line-moves", now.lineMoves);
        flag("line-shoots", now.lineShoots);
    }
    void turnByTurn(State& state) {
        Sequence& sequence = state.sequence;
        flag("strict", state.strict);
        number("extra", state.extra, -mostExtra, mostExtra);
        named("phase", sequence.phase, phaseIds.size(), [](Phase phase) { return phaseIds[indexOf(phase)]; });
        activation(sequence.activation);
        flag("under-way", sequence.underWay);
        number("tie-rating", sequence.tieRating);
        side("tie-side", sequence.tieSide);
        for (const std::size_t army : {0U, 1U}) {
            const std::string ending = '-' + std::to_string(army + 1);
            flag("tried-trump" + ending, sequence.triedTrump[army]);
            flag("plot-used" + ending, sequence.plotUsed[army]);
            number("replacements" + ending, sequence.replacements[army], 0);
        }
        pairs("attacks", sequence.attacks);
        pieces("named", sequence.named);
        pairs("entry-fire", sequence.entryFire);
        pairs("screen-fire", sequence.screenFire);
        pairs("parting-shots", sequence.partingShots);
        for (std::size_t index = 0; index < state.pieces.size(); ++index) {
            progress(m_rules.ids[index] + '.', state.progress[index]);
            state.counters[index].junior =
                state.counters[index].junior || state.progress[index].deeds.has(Deed::Replacement);
        }
    }
    /// Only what the referee has corrected, here and for the charts.
    void ground(State& state) {
        std::string text;
        for (int index = 0; index < m_rules.board.size(); ++index)
            if (const Site& site = state.sites[index]; site != m_rules.start.sites[index])
                append(text, m_rules.board.name(Cell(index)) + '/' + terrainIds[indexOf(site.terrain)] + '/' +
                                 std::to_string(site.level));
        if (replaces("ground"))
            state.sites = m_rules.start.sites;
        for (const Words& parts : entries("ground", text, 3, '/')) {
            const Cell cell = cellNamed(parts[0]);
            const auto terrain = acies::named<Terrain>(terrainIds, parts[1]);
            require(cell && terrain);
            if (failed())
                return;
            Site& site = state.sites[cell.index()];
            site = {*terrain, numberIn(parts[2], 0, highestLevel), site.road, site.streams, false};
        }
    }
    void charts(State& state) {
        std::string text;
        const Words names = state.charts == m_rules.start.charts ? Words() : state.charts.names();
        for (int index = 0; index < std::ssize(names); ++index)
            if (const ChartCell cell(index); state.charts.value(cell) != m_rules.start.charts.value(cell))
                append(text, names[index] + '=' + state.charts.text(cell));
        if (replaces("charts"))
            state.charts = m_rules.start.charts;
        for (const Words& parts : entries("charts", text, 2, '=')) {
            const Words name = split(parts[0], '/');
            const ChartCell cell =
                name.size() == 3 ? state.charts.find(name[0], name[1], name[2]) : ChartCell();
            require(state.charts.accepts(cell, chartValue(parts[1]).value_or(-1)));
            if (!failed())
                state.charts.set(cell, *chartValue(parts[1]));
        }
    }

    const Rules& m_rules;
};

} // namespace

Lexicon lexiconOf(const Table& table) {
    return {spellings, table.board(), [&rules = table.rules](char part) { return vocabularyOf(part, rules); }};
}

Position positionOf(const Rules& rules, const State& state) {
    Position position;
    State copy = state;
    Speller(rules, &position, nullptr).all(copy);
    return position;
}

std::optional<State> stateFrom(const Rules& rules, const Position& position, State state) {
    Speller speller(rules, nullptr, &position);
    speller.all(state);
    if (speller.failed() || !inconsistency({rules, state}).empty())
        return std::nullopt;
    return state;
}

std::string_view inconsistency(const Table& table) {
    if (!table.state.side)
        return "it is someone's turn";
    const Phase phase = table.sequence().phase;
    if (const PieceId leader = table.sequence().activation.leader;
        leader ? !table.is(leader, {UnitType::Leader})
               : !table.rules.simple && phase >= Phase::Orders && phase <= Phase::Trump)
        return "a leader gives the orders";
    for (int index = 0; index < table.pieceCount(); ++index)
        if (const PieceId piece(index); (table.did(piece, Deed::Away) && !table.progress(piece).last) ||
                                        (table.did(piece, Deed::Moving) && !table.progress(piece).origin))
            return "a move begins somewhere";
    for (const PieceId piece : table.pieces()) {
        const Cells cells = table.cellsOf(piece);
        if (cells.size() != (table.counter(piece).twoHexes ? 2U : 1U) ||
            (cells.size() == 2 &&
             table.board().cell(secondHex(table.board().hex(std::ranges::min(cells)), table[piece].facing)) !=
                 std::ranges::max(cells)))
            return "a two-hex unit lies along its flanks";
        for (const Cell cell : table.isUnit(piece) ? cells : Cells()) {
            const Pieces stack = table.unitsAt(cell);
            Pieces crowd = stack;
            // A leader's elephant shares its hex as it begins to rampage.
            std::erase_if(crowd, [&table](PieceId unit) { return table.counter(unit).isMount; });
            const auto liesAcross = [&](PieceId unit) {
                return !table.counter(piece).isMount && table.cellsOf(unit) != cells;
            };
            if (crowd.size() > 2 || std::ranges::any_of(crowd, liesAcross) ||
                table[stack.front()].side != table[piece].side)
                return "a hex holds two units of one side at most";
            if (!table.isPassable(cell))
                return "no unit stands on impassable ground";
        }
    }
    return {};
}

} // namespace acies::gboh
