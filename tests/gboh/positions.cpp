#include "tests/gboh/positions.h"

#include "model/files/battle/charts_file.h"
#include "model/gboh/pieces/catalogue.h"
#include "model/gboh/pieces/state.h"

#include <QStringList>

namespace acies::tests {
namespace {

QString armyYaml(const QString& line) {
    QStringList units;
    QStringList leaders;
    QString council;
    for (const QString& piece : line.split("; ")) {
        const QStringList words = piece.split(' ');
        if (words.size() == 1) {
            council += QString(piece).replace(":", ": ").replace("=", ": ") + ", ";
            continue;
        }
        const bool isLeader = words[0].front().isUpper();
        const QStringList keys = isLeader ? QStringList{"name", "at", "initiative", "range", "charisma"}
                                          : QStringList{"id", "type", "at", "tq", "size", "ma"};
        QStringList entries;
        for (int index = 0; index < words.size(); ++index)
            entries.append(index < keys.size() ? keys[index] + ": " + words[index]
                                               : QString(words[index]).replace("=", ": "));
        (isLeader ? leaders : units).append('{' + entries.join(", ") + '}');
    }
    return '{' + council + "units: [" + units.join(", ") + "], leaders: [" + leaders.join(", ") + "]}";
}

} // namespace

files::ScenarioFile fileOf(const QString& low, const QString& high, const QStringList& more) {
    return files::readScenario(("format: 1\nsystem: gboh\narmies:\n  low: " + armyYaml(low) +
                                "\n  high: " + armyYaml(high) + '\n' + more.join('\n'))
                                   .toUtf8());
}

Scenario melee(analysis::Chance& chance) {
    Scenario scenario{.system = "gboh",
                      .ruleset = chance.below(3) == 0 ? "simple" : "spqr",
                      .map = {{BoardShape::Layout::Numbered, 6, 5}}};
    scenario.armies = {Army{"low"}, Army{.id = "high", .edge = Edge::Top}};
    const Board board(scenario.map.board);
    const auto anyHex = [&] { return board.hexes()[chance.below(board.size())]; };
    for (int count = 0; count < 5; ++count)
        scenario.map.set(anyHex(), {.kind = gboh::terrainIds[1 + chance.below(5)], .level = chance.below(3)});
    for (int count = 0; count < 4; ++count) {
        Ground& ground = scenario.map.ground[anyHex()];
        ground.road = static_cast<Road>(1 + chance.below(2));
        ground.streams.set(allDirections[chance.below(6)]);
    }
    for (const char* kind : {"engaged", "pursuit-ratings", "double-depth", "triarii-doctrine",
                             "elephant-command", "independent-subordinates"})
        if (chance.below(2) == 0)
            scenario.rules.push_back({.kind = kind});
    for (int count = 0; count < 24; ++count) {
        const int tq = 3 + chance.below(6);
        const int facing = chance.below(6);
        Piece piece{.type = chance.below(10) == 0 ? "EL" : gboh::typeIds[chance.below(15)],
                    .at = anyHex(),
                    .details = {{"tq", tq},
                                {"size", 1 + chance.below(9)},
                                {"ma", 4 + chance.below(5)},
                                {"hits", chance.below(tq)},
                                {"moved", chance.below(2)},
                                {"facing", std::string(gboh::facingIds[facing])},
                                {"reduced-side", chance.below(2) == 0},
                                {"missile", std::string(gboh::missileIds[1 + chance.below(3)])}}};
        if (const int status = chance.below(8); status < 3)
            piece.details.set({"status", Words{status == 0 ? "routed" : "engaged"}});
        if (piece.type == "LI" || piece.type == "HI")
            piece.details.set({"class", std::string(chance.below(2) == 0 ? ""
                                                    : piece.type == "LI" ? "VE"
                                                                         : "TR")});
        if (const Hex second = gboh::secondHex(*piece.at, facing); piece.type == "PH" && board.contains(second))
            piece.second = second;
        Army& army = scenario.armies[chance.below(2)];
        std::vector<Piece>& pieces = count < 21 ? army.units : army.leaders;
        pieces.push_back(count < 21 ? piece
                                    : Piece{.name = std::to_string(count),
                                            .at = piece.at,
                                            .details = {{"initiative", 2}, {"range", 9}}});
        if (hasErrors(gboh::validate(scenario))) {
            pieces.pop_back();
            continue;
        }
        // Some phalanxes get a second beneath them, and some leaders an elephant.
        if (count >= 21) {
            piece.type = "EL";
            piece.second.reset();
            piece.details.erase("status");
            piece.details.set({"rider", std::to_string(count)});
        }
        if ((count >= 21 || piece.second) && chance.below(2) == 0) {
            army.units.push_back(piece);
            if (hasErrors(gboh::validate(scenario)))
                army.units.pop_back();
        }
    }
    return scenario;
}

Answer randomOverride(const AnyBattle& battle, analysis::Chance& chance) {
    const Lexicon lexicon = battle.lexicon();
    const auto overrides = std::ranges::count_if(
        lexicon.spellings, [](const Spelling& one) { return Answer{one.verb}.isOverride(); });
    const Verb verb = chance.below(3) == 0
                          ? Verb::SetMoved
                          : lexicon.spellings.last(overrides)[chance.below(static_cast<int>(overrides))].verb;
    // Most often a piece of the action in hand, which is where an override can do harm.
    const PieceId piece = battle.prompt().piece && chance.below(2) == 0
                              ? battle.prompt().piece
                              : PieceId(chance.below(battle.pieceCount()));
    const int names = static_cast<int>(battle.houseRules().names.size());
    if (verb == Verb::SetCount)
        return names == 0 ? Answer{Verb::SetMoved, piece}
                          : Answer{.verb = verb,
                                   .piece = piece,
                                   .value = chance.below(6),
                                   .subject = chance.below(names)};
    const bool isChart = verb == Verb::SetChart;
    const Answer full{verb,
                      piece,
                      {},
                      Cell(chance.below(battle.board().size())),
                      Side(chance.below(2)),
                      chance.below(isChart                  ? static_cast<int>(gboh::chartValues().size())
                                   : verb == Verb::SetMoved ? 2
                                                            : 6),
                      {},
                      chance.below(isChart ? files::bundledCharts().size() : 6)};
    return lexicon.answerFrom(lexicon.wordsOf(full)).value();
}

} // namespace acies::tests
