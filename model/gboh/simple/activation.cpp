#include "model/gboh/simple/activation.h"

#include "model/gboh/turn/lines.h"
#include "model/gboh/turn/phases.h"

#include <functional>

namespace acies::gboh::simple {
namespace {

constexpr int highestRoll = 9;

const Formation& formationAt(const Table& table, int index) {
    return table.rules.armies.formations[index];
}

Pieces onMap(const Table& table, Pieces pieces) {
    std::erase_if(pieces, [&table](PieceId piece) { return !table.onMap(piece); });
    return pieces;
}

bool isWithinHexes(const Table& table, PieceId leader, PieceId piece) {
    return table.distance(leader, piece) <= table.rating(leader, Rating::Range);
}

/// The first that is on the map, unless the owner has picked another.
PieceId commanderOf(const Table& table, const Formation& formation, PieceId picked = {}) {
    const Pieces commanders = onMap(table, formation.commanders);
    return holds(commanders, picked) ? picked : commanders.empty() ? PieceId() : commanders.front();
}

void activate(Game& game, const Formation& formation, bool on = true) {
    const Pieces units = onMap(game, formation.units);
    // S-ACT-5
    const bool isLight = formation.skirmish ||
                         std::ranges::all_of(units, [&game](PieceId unit) { return game.is(unit, cavalry); });
    for (const Pieces& pieces : {units, onMap(game, formation.commanders)}) {
        for (const PieceId piece : pieces) {
            game.note(piece, Deed::Activated, on || !game.isUnit(piece));
            game.note(piece, Deed::Ordered, on || !game.isUnit(piece));
            game.note(piece, Deed::OutOfCommand, game.isUnit(piece));
            game.note(piece, Deed::MayDisengage,
                      game.isUnit(piece) && isLight && !game.sequence().activation.leader);
        }
    }
}

/// S-CMD-1: the lines that would bring more units into command.
std::vector<Answer> linesOf(const Table& table, int index) {
    const Formation& formation = formationAt(table, index);
    const auto isOut = [&table](PieceId unit) { return table.did(unit, Deed::OutOfCommand); };
    std::vector<std::pair<Answer, Pieces>> found;
    for (const Shape shape : {Shape::Abreast, Shape::File}) {
        for (const PieceId unit : onMap(table, formation.units)) {
            if (isOut(unit) && table.plays(Point::LineNeedsRange))
                continue;
            const Answer answer{.verb = Verb::Line,
                                .piece = unit,
                                .value = formation.skirmish ? 2 : 1,
                                .subject = static_cast<int>(shape)};
            Pieces gained = lineOf(table, answer);
            const bool isLine = gained.size() > table.stackOf(unit).size();
            std::erase_if(gained, std::not_fn(isOut));
            if (!isLine || gained.empty() || std::ranges::any_of(found, [&](const auto& one) {
                    return std::ranges::includes(one.second, gained);
                }))
                continue;
            std::erase_if(found,
                          [&gained](const auto& one) { return std::ranges::includes(gained, one.second); });
            found.emplace_back(answer, gained);
        }
    }
    std::ranges::stable_sort(found, std::greater(), [](const auto& one) { return one.second.size(); });
    std::vector<Answer> answers;
    std::ranges::transform(found, std::back_inserter(answers), [](const auto& one) { return one.first; });
    return answers;
}

struct Report {
    Small index;

    void run(Game& game) const {
        const Formation& formation = formationAt(game, index);
        const auto out = std::ranges::count_if(
            onMap(game, formation.units), [&game](PieceId unit) { return game.did(unit, Deed::OutOfCommand); });
        if (out > 0)
            game.say("S-CMD-1"_rule, "gboh.out-of-command"_say, Count{static_cast<int>(out)});
    }
};

struct PickLine {
    Small index;

    bool ask(const Table& table, Prompt& prompt) const {
        prompt.options.append(linesOf(table, index));
        return !prompt.options.empty() &&
               prompt.choose(table.state.side, table.event("S-CMD-1"_rule, "gboh.ask.which-line"_say));
    }
    static void take(Game& game, const Answer& answer) {
        game.tell(game.recalled(Point::LineNeedsRange,
                                game.event("S-CMD-1"_rule, "gboh.line-in-command"_say, answer.piece)));
        for (const PieceId unit : lineOf(game, answer))
            game.note(unit, Deed::OutOfCommand, false);
    }
};

/// S-CMD-1, S-CMD-6
struct TakeCommand {
    Small index;
    PieceId picked;

    void run(Game& game) const {
        const Formation& formation = formationAt(game, index);
        const PieceId commander = commanderOf(game, formation, picked);
        activate(game, formation);
        if (!commander)
            game.caution(Point::AuxiliariesNeedLeader, "S-CMD-6"_rule, "gboh.auxiliaries-unknown"_say);
        for (const PieceId unit : onMap(game, formation.units)) {
            const auto commands = [&](PieceId leader) {
                return !game.isUnit(leader) && game[leader].side == formation.side &&
                       isWithinHexes(game, leader, unit);
            };
            const bool isIn = commander ? commands(commander)
                                        : !game.plays(Point::AuxiliariesNeedLeader) ||
                                              std::ranges::any_of(game.pieces(), commands);
            game.note(unit, Deed::OutOfCommand, !isIn);
            game.note(unit, Deed::MayDisengage, false);
        }
        game.then({PickLine{index}, Report{index}});
    }
};

/// S-ACT-4: on a 9, one formation of the group alone.
struct OnlyOne {
    Small group;

    bool ask(const Table& table, Prompt& prompt) const {
        for (const int member : formationAt(table, group).members)
            if (!onMap(table, formationAt(table, member).units).empty())
                prompt.offer({.verb = Verb::Command, .value = member});
        return !prompt.options.empty() &&
               prompt.choose(table.state.side, table.event("S-ACT-4"_rule, "gboh.ask.only-one"_say));
    }
    void take(Game& game, const Answer& answer) const {
        for (const int member : formationAt(game, group).members)
            activate(game, formationAt(game, member), member == answer.value);
        const PieceId commander = commanderOf(game, formationAt(game, answer.value));
        game.say("S-ACT-4"_rule, "gboh.formation-out"_say, OwnText{formationAt(game, answer.value).name});
        if (commander && game.rating(commander, Rating::Initiative) >= highestRoll)
            game.then({TakeCommand{answer.value}});
    }
};

struct GroupRoll {
    Small group;
    /// The member that this roll is for, if each has its own.
    Small place;

    PieceId roller(const Table& table) const {
        const std::vector<int>& members = formationAt(table, group).members;
        return place < std::ssize(members) ? commanderOf(table, formationAt(table, members[place])) : PieceId();
    }
    bool ask(const Table& table, Prompt& prompt) const {
        const Formation& all = formationAt(table, group);
        for (const int member : all.members)
            if (const PieceId commander = commanderOf(table, formationAt(table, member));
                commander && (table.plays(Point::OneGroupRoll) || commander == roller(table)))
                prompt.explain(table.event("S-ACT-4"_rule, "gboh.group-needs"_say, commander,
                                           table.rating(commander, Rating::Initiative)));
        return roller(table) &&
               askForDie(table, prompt, roller(table), Purpose::Initiative,
                         table.event("S-ACT-4"_rule, "gboh.ask.group-roll"_say, OwnText{all.name}));
    }
    /// A member with no commander has no one to roll for, and stays out of command.
    void run(Game& game) const {
        if (place < std::ssize(formationAt(game, group).members))
            game.then({GroupRoll{group, place + 1}});
    }
    void take(Game& game, const Answer& answer) const {
        if (answer.value == highestRoll)
            return game.then({OnlyOne{group}});
        const std::vector<int>& members = formationAt(game, group).members;
        const int end = game.plays(Point::OneGroupRoll) ? static_cast<int>(members.size()) : place + 1;
        std::vector<Step> steps;
        for (int index = place; index < end; ++index) {
            const Formation& member = formationAt(game, members[index]);
            const PieceId commander = commanderOf(game, member);
            const bool passes = commander && game.rolled(answer) <= game.rating(commander, Rating::Initiative);
            game.say("S-ACT-4"_rule, passes ? "gboh.formation-in"_say : "gboh.formation-out"_say,
                     OwnText{member.name});
            if (passes)
                steps.emplace_back(TakeCommand{members[index]});
        }
        steps.emplace_back(GroupRoll{group, end});
        game.then(steps);
    }
};

/// S-ACT-3
bool mayJoin(const Table& table, const Formation& member, PieceId groupCommander) {
    const PieceId commander = commanderOf(table, member);
    return commander && isWithinHexes(table, groupCommander, commander) &&
           std::ranges::any_of(onMap(table, member.units),
                               [&](PieceId unit) { return table.distance(commander, unit) <= 1; });
}

struct Choose {
    static bool isLedBy(const Table& table, const Formation& formation, PieceId leader) {
        return holds(formation.commanders, leader) || std::ranges::any_of(formation.members, [&](int member) {
                   return holds(formationAt(table, member).commanders, leader);
               });
    }
    /// S-SEIZE-2. A leader with no formation of his own may use any.
    static bool isOpenToSeizer(const Table& table, const Formation& formation) {
        const PieceId seizer = table.sequence().activation.leader;
        return !seizer || !table.plays(Point::SeizerActivates) || isLedBy(table, formation, seizer) ||
               std::ranges::none_of(table.rules.armies.formations, [&](const Formation& one) {
                   return holds(one.commanders, seizer) && hasUnits(table, one);
               });
    }
    static bool hasUnits(const Table& table, const Formation& formation) {
        return !onMap(table, formation.units).empty() ||
               std::ranges::any_of(formation.members, [&table](int member) {
                   return hasUnits(table, formationAt(table, member));
               });
    }

    static bool ask(const Table& table, Prompt& prompt) {
        for (int index = 0; index < std::ssize(table.rules.armies.formations); ++index) {
            const Formation& formation = formationAt(table, index);
            if (formation.side != table.state.side || !hasUnits(table, formation) ||
                !isOpenToSeizer(table, formation))
                continue;
            const Pieces commanders = onMap(table, formation.commanders);
            for (const PieceId commander : commanders.size() > 1 ? commanders : Pieces{PieceId()})
                prompt.offer({.verb = Verb::Command, .piece = commander, .value = index});
        }
        if (prompt.options.empty())
            prompt.offer({Verb::Decline});
        const PieceId seizer = table.sequence().activation.leader;
        if (seizer)
            prompt.explain(table.event("S-SEIZE-3"_rule, "gboh.seized-alone"_say));
        else
            prompt.explain(table.event("S-ACT-6"_rule, "gboh.others-out"_say));
        return askAtRest(prompt, table.state.side,
                         table.event("S-ACT-1"_rule, "gboh.ask.formation"_say, table.state.side));
    }
    static Refusal whyNot(const Table& table, const Answer& answer) {
        const PieceId seizer = table.sequence().activation.leader;
        return answer.verb == Verb::Command && seizer
                   ? table.recalled(Point::SeizerActivates,
                                    table.event("S-SEIZE-2"_rule, "gboh.refuse.not-seizers"_say, seizer))
                   : Refusal();
    }

    static void take(Game& game, const Answer& answer) {
        game.now.sequence.phase = Phase::Orders;
        const bool isSeized = static_cast<bool>(game.sequence().activation.leader);
        for (const PieceId piece : game.pieces()) {
            game.note(piece, Deed::BeganInZone, game.isUnit(piece) && game.inEnemyZone(piece));
            const bool rides = !game.isUnit(piece) && game[piece].side == game.state.side &&
                               (!isSeized || piece == game.sequence().activation.leader);
            game.note(piece, Deed::Ordered, rides);
        }
        for (const Formation& formation : game.rules.armies.formations)
            if (formation.side == game.state.side && !isSeized)
                activate(game, formation);
        if (answer.verb == Verb::Decline)
            return;
        const Formation& chosen = formationAt(game, answer.value);
        game.say(Tone::Heading, "S-ACT-2"_rule,
                 chosen.name.empty() ? "gboh.auxiliaries-activated"_say : "gboh.formation-activated"_say,
                 OwnText{chosen.name});
        if (chosen.members.empty())
            return game.then({TakeCommand{answer.value, answer.piece}});
        const PieceId commander = commanderOf(game, chosen);
        activate(game, chosen);
        std::vector<Step> steps;
        for (const int member : chosen.members) {
            if (!commander)
                activate(game, formationAt(game, member));
            else if (mayJoin(game, formationAt(game, member), commander))
                steps.emplace_back(TakeCommand{member});
            else
                game.say("S-ACT-3"_rule, "gboh.cannot-join"_say, OwnText{formationAt(game, member).name},
                         commander);
        }
        game.then(commander ? steps : std::vector<Step>{GroupRoll{answer.value}});
    }
};

struct SeizureRoll {
    PieceId leader;

    bool ask(const Table& table, Prompt& prompt) const {
        if (!table.isConfirmed(Point::SeizureRoll))
            prompt.explain(table.event("S-SEIZE-4"_rule, "gboh.seizure-unconfirmed"_say).as(Tone::Caveat));
        return table.onMap(leader) && askForDie(table, prompt, leader, Purpose::Seizure,
                                                table.event("S-SEIZE-2"_rule, "gboh.ask.seizure-roll"_say,
                                                            leader, table.rating(leader, Rating::Initiative)));
    }
    void take(Game& game, const Answer& answer) const {
        game.progressOf(leader).seizures += 1;
        const bool seizes = game.rolled(answer) <= game.rating(leader, Rating::Initiative);
        game.say("S-SEIZE-1"_rule, seizes ? "gboh.seizes"_say : "gboh.fails-to-seize"_say,
                 Count{game.traitsOf(leader).seizures - game.progress(leader).seizures}, leader);
        beginPlayerTurn(game, seizes ? game.state.side : other(game.state.side), seizes ? leader : PieceId());
    }
};

struct Seizure {
    static bool ask(const Table& table, Prompt& prompt) {
        prompt.offer({Verb::Decline});
        const bool isBarred = table.sequence().activation.leader && !table.plays(Point::ThirdTurn);
        for (const PieceId leader : isBarred ? Pieces() : table.pieces())
            if (table[leader].side == table.state.side &&
                table.progress(leader).seizures < table.traitsOf(leader).seizures)
                prompt.offer({Verb::Seize, leader});
        return prompt.options.size() > 1 &&
               askAtRest(prompt, table.state.side,
                         table.event("S-SEIZE-2"_rule, "gboh.ask.seize"_say, table.state.side));
    }
    static Refusal whyNot(const Table& table, const Answer& answer) {
        return answer.verb == Verb::Seize ? table.event("S-SEIZE-1"_rule, "gboh.refuse.no-seizure"_say)
                                          : Refusal();
    }
    static void run(Game& game) { beginPlayerTurn(game, other(game.state.side)); }
    static void take(Game& game, const Answer& answer) {
        if (answer.verb == Verb::Decline)
            run(game);
        else
            game.then({SeizureRoll{answer.piece}});
    }
};

} // namespace

Step activation(const Table& table) {
    return table.sequence().phase == Phase::Seizure ? Step(Seizure{}) : Choose{};
}

Pieces lineOf(const Table& table, const Answer& answer) {
    for (const Formation& formation : table.rules.armies.formations)
        if (holds(formation.units, answer.piece))
            return lineThrough(table, answer.piece, onMap(table, formation.units), answer.value,
                               static_cast<Shape>(int{answer.subject}));
    return {};
}

} // namespace acies::gboh::simple
